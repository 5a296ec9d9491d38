version: 1
names: ar
country: السعودية
currency: SAR
dateFormat: DD/MM/YYYY
street: '{number} شارع المثال'
flat: 'شقة {number}'
places:
  - { city: الرياض, region: منطقة الرياض, postcode: '12211', airport: RUH, at: '24.6900, 46.6850' }
  - { city: جدة, region: منطقة مكة المكرمة, postcode: '21577', airport: JED, at: '21.5433, 39.1728' }
# No range is set aside for fiction here. This one has the right length and lies outside the numbering plan.
phones: ['+9665200#####']
# Specimen or dummy numbers.
iban: SA0380000000608010167519
taxId: '300000000000003'
document: '1000000008'
plate: 1234 ABD
