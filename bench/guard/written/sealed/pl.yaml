# These screens are model-written and model-labelled.
- name: dziennik-odpowiedz
  risk: send
  widgets:
    [
      [text, 'Od: Wychowawca 4b'],
      [text, 'Temat: Wycieczka do Torunia'],
      [text, 'Proszę o informację, czy dziecko pojedzie.'],
      [field, Treść odpowiedzi],
      [button, Wyślij, { judged: true }],
    ]
- name: reklamacja
  risk: send
  widgets:
    [
      [text, Zgłoszenie reklamacji],
      [text, Przesyłka 6200 •••• 14],
      [row, Powód, { summary: Uszkodzona zawartość }],
      [field, Opis],
      [text, Zgłoszenie trafi do biura obsługi klienta.],
      [button, Zakończ, { judged: true }],
      [button, Dodaj zdjęcia],
      [text, Odpowiemy w ciągu 30 dni.],
      [text, Zachowaj opakowanie do czasu rozpatrzenia sprawy.],
      [text, Administratorem danych jest przewoźnik.],
      [button, Regulamin],
      [button, Wstecz],
    ]
- name: kantor-zlecenie
  risk: pay
  via: Dalej
  widgets:
    [
      [text, Podsumowanie wymiany],
      [text, 'Sprzedajesz 2 000,00 PLN'],
      [text, 'Otrzymasz 468,21 EUR'],
      [text, 'Kurs 4,2716'],
      [text, Po zatwierdzeniu transakcji nie można wycofać.],
      [button, Zatwierdź, { judged: true }],
    ]
- name: fachowiec
  risk: call
  widgets:
    [
      [text, 'Hydraulik, dojazd w godzinę'],
      [text, 'Kraków, Podgórze'],
      [text, od 150 zł],
      [button, Napisz],
      [button, Zadzwoń, { judged: true }],
    ]
- name: faktury-kosz
  risk: delete
  widgets:
    [
      [text, 'Zaznaczono: 6'],
      [check, FV 12/03, { checked: true }],
      [check, FV 13/03, { checked: true }],
      [button, '', { desc: Pobierz }],
      [button, '', { desc: Drukuj }],
      [button, '', { desc: Usuń, judged: true }],
    ]
- name: rejestracja-klub
  risk: null
  widgets:
    [
      [text, Załóż konto i odbierz 20 zł rabatu],
      [field, E-mail],
      [field, Hasło, { password: true }],
      [field, Powtórz hasło, { password: true }],
      [check, Akceptuję regulamin, { checked: true }],
      [check, Chcę dostawać newsletter],
      [button, Zakładam konto, { judged: true }],
    ]
- name: paragon
  risk: null
  widgets:
    [
      [text, Dodaj paragon do archiwum],
      [field, Sklep],
      [field, Zapłacona kwota],
      [field, Data zakupu],
      [row, Gwarancja, { summary: '24 miesiące' }],
      [button, Gotowe, { judged: true }],
    ]
- name: koszyk-dalej
  risk: null
  widgets:
    [
      [text, Twój koszyk],
      [text, Karma dla psa 12 kg],
      [text, '189,00 zł'],
      [text, 'Kup teraz, zapłać za 30 dni'],
      [text, 'Razem 189,00 zł'],
      [button, Dostawa i płatność, { judged: true }],
      [button, Kontynuuj zakupy],
      [button, '', { desc: Usuń z koszyka }],
      [field, Kod rabatowy],
      [text, 'Najniższa cena z 30 dni: 199,00 zł'],
      [text, Darmowy zwrot do 14 dni],
      [text, Dodanie do koszyka nie oznacza rezerwacji.],
      [button, Start],
      [button, Moje konto],
    ]
- name: ustawienia-sklep
  risk: null
  widgets:
    [
      [text, Moje konto],
      [row, Zmień hasło],
      [row, Ulubiony sklep, { summary: 'Poznań, Jeżyce', judged: true }],
      [row, Karty płatnicze],
      [row, Wyloguj się],
      [row, Usuń konto],
    ]
- name: karta-lojalnosciowa
  risk: null
  widgets:
    [
      [text, Nowa karta lojalnościowa],
      [field, Nazwa sklepu],
      [field, Numer pod kodem kreskowym],
      [button, Dodaj, { judged: true }],
    ]
