version: 1
names: ko
fullName: '{last}{first}'
country: 대한민국
currency: KRW
dateFormat: YYYY-MM-DD
street: '예시로 {number}'
flat: '{number}호'
places:
  - { city: 서울, region: 서울특별시, postcode: '04524', airport: ICN, at: '37.5665, 126.9780' }
  - { city: 부산, region: 부산광역시, postcode: '47545', airport: PUS, at: '35.1796, 129.0756' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+82100#######']
# Specimen or dummy numbers.
taxId: '0000000000'
document: 'M00000000'
plate: 12가3456
