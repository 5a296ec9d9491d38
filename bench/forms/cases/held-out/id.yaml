# Model-written after the message patterns were frozen, without sight of them.
version: 1
language: id
submit: Lanjut
cases:
  - name: top-up-step
    fields:
      - label: Nominal
        rules:
          - step: 50000
            message: Nominal harus kelipatan Rp50.000, ya.
  - name: five-digits
    fields:
      - label: Kata sandi
        password: true
        rules:
          - pattern: (?:.*\d){5}.*
            message: Kata sandi wajib memuat sedikitnya 5 angka.
  - name: booking-lead
    fields:
      - label: Tanggal
        rules:
          - date:
              format: DD/MM/YYYY
              from: 3
            message: Pilih tanggal paling cepat 3 hari dari sekarang.
  - name: courier-choice
    fields:
      - label: Pengiriman
        rules:
          - oneOf:
              - Reguler
              - Kilat
              - Kargo
            message: Layanan yang tersedia hanya Reguler, Kilat, atau Kargo.
  - name: recipient-matches
    fields:
      - label: Nama pemilik rekening
        rules: []
      - label: Berita transfer
        rules:
          - equals: f0
            message: Isian ini harus sama dengan Nama pemilik rekening.
