version: 1
names: it
country: Italia
currency: EUR
dateFormat: DD/MM/YYYY
street: 'Via degli Esempi {number}'
flat: 'Interno {number}'
places:
  - { city: Roma, region: Roma, regionCode: RM, postcode: '00184', airport: FCO, at: '41.8955, 12.4923' }
  - { city: Milano, region: Milano, regionCode: MI, postcode: '20121', airport: MXP, at: '45.4720, 9.1880' }
  - { city: Torino, region: Torino, regionCode: TO, postcode: '10121', airport: TRN, at: '45.0686, 7.6770' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+393000######']
# Specimen or dummy numbers.
iban: IT60X0542811101000000123456
taxId: 'RSSMRA80A01H501U'
document: 'CA00000AA'
plate: AB123CD
