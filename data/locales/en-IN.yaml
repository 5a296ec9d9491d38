version: 1
names: en_IN
country: India
currency: INR
dateFormat: DD/MM/YYYY
street: '{number} Example Road'
flat: 'Flat {number}'
places:
  - { city: Mumbai, region: Maharashtra, regionCode: MH, postcode: '400001', airport: BOM, at: '18.9388, 72.8354' }
  - { city: Bengaluru, region: Karnataka, regionCode: KA, postcode: '560001', airport: BLR, at: '12.9762, 77.6033' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+9150000#####']
# Specimen or dummy numbers.
taxId: 'ABCDE1234F'
document: 'Z0000000'
plate: MH12AB1234
