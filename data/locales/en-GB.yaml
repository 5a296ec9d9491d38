version: 1
names: en_GB
country: United Kingdom
currency: GBP
dateFormat: DD/MM/YYYY
street: '{number} Example Road'
flat: 'Flat {number}'
places:
  - { city: London, region: Greater London, postcode: 'EC1A 1BB', airport: LHR, at: '51.5246, -0.1121' }
  - { city: Manchester, region: Greater Manchester, postcode: 'M1 1AE', airport: MAN, at: '53.4835, -2.2312' }
  - { city: Birmingham, region: West Midlands, postcode: 'B1 1BB', airport: BHX, at: '52.4800, -1.9025' }
# Ofcom's numbers for drama.
phones: ['+442079460###', '+447700900###']
# Specimen or dummy numbers.
taxId: 'QQ123456C'
document: '925076473'
plate: AB12 CDE
