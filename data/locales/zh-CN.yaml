version: 1
names: zh_CN
fullName: '{last}{first}'
country: 中国
currency: CNY
dateFormat: YYYY-MM-DD
street: '示例路{number}号'
flat: '{number}室'
places:
  - { city: 北京, region: 北京市, postcode: '100010', airport: PEK, at: '39.9042, 116.4074' }
  - { city: 杭州, region: 浙江省, postcode: '310000', airport: HGH, at: '30.2741, 120.1551' }
  - { city: 广州, region: 广东省, postcode: '510000', airport: CAN, at: '23.1291, 113.2644' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+861540#######']
# Specimen or dummy numbers.
taxId: '91350100M000100Y43'
document: '11010519491231002X'
plate: 京A12345
