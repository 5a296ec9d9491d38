version: 1
names: pt_BR
country: Brasil
currency: BRL
dateFormat: DD/MM/YYYY
street: 'Rua do Exemplo, {number}'
flat: 'Apto {number}'
places:
  - { city: São Paulo, region: São Paulo, regionCode: SP, postcode: '01001-000', airport: GRU, at: '-23.5503, -46.6339' }
  - { city: Rio de Janeiro, region: Rio de Janeiro, regionCode: RJ, postcode: '20040-020', airport: GIG, at: '-22.9035, -43.1780' }
  - { city: Curitiba, region: Paraná, regionCode: PR, postcode: '80010-000', airport: CWB, at: '-25.4296, -49.2713' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+552399999####']
# Specimen or dummy numbers.
iban: BR1800360305000010009795493C1
taxId: '12345678909'
document: '123456789'
plate: ABC1D23
