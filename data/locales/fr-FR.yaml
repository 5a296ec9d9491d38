version: 1
names: fr
country: France
currency: EUR
dateFormat: DD/MM/YYYY
street: '{number} rue des Exemples'
flat: 'Appartement {number}'
places:
  - { city: Paris, region: Île-de-France, postcode: '75001', airport: CDG, at: '48.8606, 2.3376' }
  - { city: Lyon, region: Auvergne-Rhône-Alpes, postcode: '69001', airport: LYS, at: '45.7676, 4.8345' }
  - { city: Toulouse, region: Occitanie, postcode: '31000', airport: TLS, at: '43.6045, 1.4440' }
# Arcep's numbers for audiovisual works.
phones: ['+3363998####', '+3319900####']
# Specimen or dummy numbers.
iban: FR1420041010050500013M02606
taxId: 'FR00123456789'
document: 'X4RTBPFW4'
plate: AB-123-CD
