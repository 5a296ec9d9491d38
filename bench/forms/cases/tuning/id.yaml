# Model-written, and used to tune the reader of messages.
version: 1
language: id
submit: Lanjut
cases:
  - name: long-password
    fields:
      - label: Kata sandi
        password: true
        rules:
          - pattern: '.{16,}'
            message: Kata sandi min. 16 karakter ya
  - name: no-digits
    fields:
      - label: Nama pengguna
        rules:
          - notPattern: '.*\d.*'
            message: Nama pengguna tidak boleh mengandung angka
  - name: minimum
    fields:
      - label: Nominal
        rules:
          - min: 1000000
            message: Minimal transfer Rp1.000.000
  - name: maximum
    fields:
      - label: Nominal
        rules:
          - max: 50000
            message: Maksimal top up 50 ribu
  - name: multiple
    fields:
      - label: Nominal
        rules:
          - step: 100000
            message: Nominal harus kelipatan Rp 100.000
  - name: id-length
    fields:
      - label: NIK
        rules:
          - pattern: '\d{7}'
            message: Harus terdiri dari 7 digit
  - name: phone-prefix
    fields:
      - label: Nomor HP
        rules:
          - pattern: '62\d+'
            message: Nomor harus diawali 62
  - name: choice
    fields:
      - label: Golongan
        rules:
          - oneOf: [A, B, AB, O]
            message: 'Pilih salah satu: A, B, AB, O'
  - name: taken
    fields:
      - label: Email
        rules:
          - taken: 1
            message: Email ini sudah terdaftar
