version: 1
names: es_MX
country: México
currency: MXN
dateFormat: DD/MM/YYYY
street: 'Calle del Ejemplo {number}'
flat: 'Interior {number}'
places:
  - { city: Guadalajara, region: Jalisco, regionCode: JAL, postcode: '44100', airport: GDL, at: '20.6767, -103.3475' }
  - { city: Monterrey, region: Nuevo León, regionCode: NL, postcode: '64000', airport: MTY, at: '25.6714, -100.3090' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+525700######']
# Specimen or dummy numbers.
taxId: 'XAXX010101000'
document: 'XEXX010101HNEXXXA4'
plate: ABC-123-D
