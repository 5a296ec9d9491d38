# A train search in German. Places count only when picked from the suggestions, and dates come from pickers.
version: 1
package: com.example.travel
name: Fernweh
words: { cancel: Abbrechen, error: Fehler }
screens:
  consent:
    title: Deine Privatsphäre
    skip: { when: consented, to: search }
    widgets:
      - type: text
        text: Wir verwenden Cookies, um dir passende Verbindungen zu zeigen. Mehr dazu steht in der Datenschutzerklärung.
      - { type: button, id: accept, text: Alle akzeptieren, set: { consented: yes }, go: search, clearHistory: true }
      - { type: button, id: reject, text: Alle ablehnen, set: { consented: yes }, go: search, clearHistory: true }

  search:
    title: Verbindung suchen
    widgets:
      - type: field
        id: origin
        label: Von
        suggestions:
          message: Bitte wähle einen Ort aus der Liste
          options: &stations
            - Berlin Hbf
            - Berlin Südkreuz
            - Hamburg Hbf
            - München Hbf
            - Köln Hbf
            - Frankfurt am Main Hbf
            - Stuttgart Hbf
            - Düsseldorf Hbf
            - Leipzig Hbf
            - Dresden Hbf
            - Hannover Hbf
            - Bremen Hbf
            - Nürnberg Hbf
            - Wien Hbf
            - Zürich HB
            - Paris Est
            - Amsterdam Centraal
            - London St Pancras
        rules: [{ required: true, message: Bitte gib einen Startort ein }]
      - type: field
        id: destination
        label: Nach
        suggestions: { message: Bitte wähle einen Ort aus der Liste, options: *stations }
        rules:
          - { required: true, message: Bitte gib ein Ziel ein }
          - { differsFrom: origin, message: Start und Ziel dürfen nicht gleich sein }
      - type: date
        id: departure_date
        label: Hinfahrt
        format: DD.MM.YYYY
        rules:
          - { required: true, message: Bitte wähle ein Datum }
          - { date: { format: DD.MM.YYYY, from: 0 }, message: Das Datum darf nicht in der Vergangenheit liegen }
      - type: date
        id: return_date
        label: Rückfahrt (optional)
        format: DD.MM.YYYY
        opensAt: 7
        rules: [{ greaterThan: departure_date, message: Die Rückfahrt muss nach der Hinfahrt liegen }]
      - type: field
        id: passengers
        label: Anzahl der Reisenden
        labelAs: caption
        inputType: number
        rules: [{ required: true, min: 1, max: 5, message: Die Anzahl muss zwischen 1 und 5 liegen }]
      - { type: radio, id: travel_class, label: Klasse, options: [2. Klasse, 1. Klasse], value: 2. Klasse }
      - { type: button, id: search, text: Suchen, submit: true, go: results }

  results:
    title: '{origin} – {destination}'
    loading: 2
    widgets:
      - { type: text, id: summary, text: 'Hinfahrt am {departure_date}, Reisende: {passengers}' }
      - type: list
        id: connections
        open: { go: traveller }
        items:
          - 06:34 – 10:58, direkt, 39,90 €
          - 08:12 – 13:05, 1 Umstieg, 29,90 €
          - 11:34 – 15:58, direkt, 59,90 €
          - 17:05 – 22:41, 2 Umstiege, 19,90 €

  traveller:
    title: Wer reist?
    errors: page
    show: first
    widgets:
      - type: dropdown
        id: salutation
        label: Anrede
        prompt: Bitte wählen
        options: [Frau, Herr, Keine Angabe]
        rules: [{ required: true, message: Bitte wähle eine Anrede }]
      - type: field
        id: first_name
        label: Vorname
        labelAs: compose
        rules: [{ required: true, message: Vorname ist ein Pflichtfeld }]
      - type: field
        id: last_name
        label: Nachname
        labelAs: compose
        rules: [{ required: true, message: Nachname ist ein Pflichtfeld }]
      - type: field
        id: birth_date
        label: Geburtsdatum
        labelAs: compose
        rules:
          - required: true
            date: { format: DD.MM.YYYY, from: 1900-01-01, to: 0 }
            message: Bitte gib das Geburtsdatum im Format TT.MM.JJJJ ein
      - type: field
        id: email
        label: E-Mail-Adresse
        labelAs: compose
        inputType: email
        rules: [{ required: true, pattern: '[^@\s]+@[^@\s]+\.\p{L}{2,}', message: Die E-Mail-Adresse ist ungültig }]
      - { type: button, id: continue, text: Weiter, submit: true, go: overview }

  overview:
    title: Deine Reise
    widgets:
      - { type: text, text: '{first_name} {last_name} fährt von {origin} nach {destination}.' }
      - { type: text, text: '{item}' }
      - { type: button, id: buy, text: Jetzt kaufen, answersAfterMs: 2000, go: ticket, clearHistory: true }

  ticket:
    title: Gute Reise!
    widgets:
      - { type: text, text: 'Dein Ticket ist unterwegs an {email}.' }
      - { type: button, id: new_search, text: Neue Suche, go: search, clearHistory: true }
