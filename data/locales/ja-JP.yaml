version: 1
names: ja
fullName: '{last} {first}'
country: 日本
currency: JPY
dateFormat: YYYY/MM/DD
street: '見本町1-2-{number}'
flat: '{number}号室'
places:
  - { city: 千代田区, region: 東京都, postcode: '100-0005', airport: HND, at: '35.6812, 139.7671' }
  - { city: 大阪市, region: 大阪府, postcode: '530-0001', airport: KIX, at: '34.7025, 135.4959' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+81900#######']
# Specimen or dummy numbers.
taxId: '123456789018'
document: 'TZ0000000'
plate: 品川300あ1234
