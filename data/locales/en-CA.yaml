version: 1
names: en_CA
country: Canada
currency: CAD
dateFormat: YYYY-MM-DD
street: '{number} Example Street'
flat: 'Unit {number}'
places:
  - { city: Toronto, region: Ontario, regionCode: ON, postcode: 'M5H 2N2', airport: YYZ, at: '43.6534, -79.3841', phone: '+141655501##' }
  - { city: Vancouver, region: British Columbia, regionCode: BC, postcode: 'V5Y 1V4', airport: YVR, at: '49.2609, -123.1139', phone: '+160455501##' }
# 555-0100 to 555-0199 are set aside for fiction.
phones: ['+161355501##']
# Specimen or dummy numbers.
taxId: '046454286'
document: 'ZE000509'
plate: ABCD 123
