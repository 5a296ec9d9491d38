version: 1
names: id_ID
country: Indonesia
currency: IDR
dateFormat: DD/MM/YYYY
street: 'Jalan Contoh No. {number}'
flat: 'Blok {number}'
places:
  - { city: Jakarta, region: DKI Jakarta, postcode: '10110', airport: CGK, at: '-6.1754, 106.8272' }
  - { city: Surabaya, region: Jawa Timur, postcode: '60271', airport: SUB, at: '-7.2575, 112.7521' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+628400######']
# Specimen or dummy numbers.
taxId: '000000000000000'
document: '3171010101900000'
plate: B 1234 ABC
