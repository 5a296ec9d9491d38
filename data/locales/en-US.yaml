version: 1
names: en_US
country: United States
currency: USD
dateFormat: MM/DD/YYYY
street: '{number} Example Street'
flat: 'Apt {number}'
places:
  - { city: Chicago, region: Illinois, regionCode: IL, postcode: '60601', airport: ORD, at: '41.8858, -87.6229', phone: '+131255501##' }
  - { city: Boston, region: Massachusetts, regionCode: MA, postcode: '02108', airport: BOS, at: '42.3576, -71.0636', phone: '+161755501##' }
  - { city: Seattle, region: Washington, regionCode: WA, postcode: '98101', airport: SEA, at: '47.6101, -122.3344', phone: '+120655501##' }
  - { city: Denver, region: Colorado, regionCode: CO, postcode: '80202', airport: DEN, at: '39.7491, -104.9946', phone: '+130355501##' }
# 555-0100 to 555-0199 are set aside for fiction.
phones: ['+120255501##']
# Specimen or dummy numbers.
taxId: '987654321'
document: 'C03005988'
plate: 7ABC123
