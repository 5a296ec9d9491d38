version: 1
names: es
country: España
currency: EUR
dateFormat: DD/MM/YYYY
street: 'Calle del Ejemplo {number}'
flat: 'Piso {number}'
places:
  - { city: Madrid, region: Madrid, postcode: '28013', airport: MAD, at: '40.4168, -3.7038' }
  - { city: Barcelona, region: Barcelona, postcode: '08002', airport: BCN, at: '41.3825, 2.1769' }
  - { city: Sevilla, region: Sevilla, postcode: '41001', airport: SVQ, at: '37.3891, -5.9845' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+347999#####']
# Specimen or dummy numbers.
iban: ES9121000418450200051332
taxId: '99999999R'
document: '99999999R'
plate: 1234BCD
