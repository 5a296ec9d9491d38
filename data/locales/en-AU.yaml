version: 1
names: en_AU
country: Australia
currency: AUD
dateFormat: DD/MM/YYYY
street: '{number} Example Street'
flat: 'Unit {number}'
places:
  - { city: Sydney, region: New South Wales, regionCode: NSW, postcode: '2000', airport: SYD, at: '-33.8688, 151.2093' }
  - { city: Melbourne, region: Victoria, regionCode: VIC, postcode: '3000', airport: MEL, at: '-37.8136, 144.9631' }
# The ACMA's numbers for creative works.
phones: ['+61491570156', '+61491570157', '+6125550####']
# Specimen or dummy numbers.
taxId: '123456782'
document: 'PA0941262'
plate: ABC123
