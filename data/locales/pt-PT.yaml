version: 1
names: pt_PT
country: Portugal
currency: EUR
dateFormat: DD/MM/YYYY
street: 'Rua do Exemplo {number}'
flat: 'Andar {number}'
places:
  - { city: Lisboa, region: Lisboa, postcode: '1100-148', airport: LIS, at: '38.7078, -9.1366' }
  - { city: Porto, region: Porto, postcode: '4000-286', airport: OPO, at: '41.1496, -8.6110' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+3519900#####']
# Specimen or dummy numbers.
iban: PT50000201231234567890154
taxId: '999999990'
document: '000000000ZZ4'
plate: AB-12-CD
