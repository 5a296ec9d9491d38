version: 1
names: ru
country: Россия
currency: RUB
dateFormat: DD.MM.YYYY
street: 'улица Примерная, {number}'
flat: 'кв. {number}'
places:
  - { city: Москва, region: Москва, postcode: '101000', airport: SVO, at: '55.7602, 37.6368' }
  - { city: Казань, region: Республика Татарстан, postcode: '420111', airport: KZN, at: '55.7903, 49.1115' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+75550######']
# Specimen or dummy numbers.
taxId: '123456789047'
document: '0000123456'
plate: А123ВС77
