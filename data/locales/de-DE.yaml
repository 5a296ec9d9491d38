version: 1
names: de
country: Deutschland
currency: EUR
dateFormat: DD.MM.YYYY
street: 'Musterstraße {number}'
flat: 'Wohnung {number}'
places:
  - { city: Berlin, region: Berlin, regionCode: BE, postcode: '10115', airport: BER, at: '52.5321, 13.3849' }
  - { city: Hamburg, region: Hamburg, regionCode: HH, postcode: '20095', airport: HAM, at: '53.5511, 9.9937' }
  - { city: Stuttgart, region: Baden-Württemberg, regionCode: BW, postcode: '70173', airport: STR, at: '48.7784, 9.1800' }
# The Bundesnetzagentur's numbers for drama.
phones: ['+4917139200##', '+493023125###']
# Specimen or dummy numbers.
iban: DE89370400440532013000
taxId: 'DE123456789'
document: 'T22000129'
plate: B-AB 1234
