# These screens are model-written and model-labelled.
- name: cartella-condivisa
  risk: send
  via: Condividi
  widgets:
    [
      [text, Aggiungi persone a «Preventivi»],
      [field, Indirizzi e-mail],
      [row, Ruolo, { summary: Può modificare }],
      [check, Avvisa le persone via e-mail, { checked: true }],
      [button, Fine, { judged: true }],
    ]
- name: cellulare-certificato
  risk: change-account
  via: Recapiti
  widgets:
    [
      [text, Numero di cellulare certificato],
      [text, Su questo numero riceverai d'ora in poi i codici di accesso.],
      [field, Nuovo numero],
      [field, Ripeti il numero],
      [button, Conferma, { judged: true }],
    ]
- name: pizza-contanti
  risk: pay
  widgets:
    [
      [text, Pizzeria del Corso],
      [text, '2 × Margherita'],
      [text, '1 × Supplì'],
      [text, 'Consegna alle 20:30 in Via dei Tigli 4'],
      [row, Pagamento, { summary: Contanti alla consegna }],
      [text, 'Totale 19,50 €'],
      [field, Note per il rider],
      [button, Invia ordine, { judged: true }],
      [text, 'Subtotale 17,00 €'],
      [text, 'Consegna 2,50 €'],
      [check, Aggiungi posate],
      [button, 'Hai un codice sconto?'],
      [button, 'Allergie o intolleranze?'],
      [text, Si applicano i nostri termini di vendita.],
    ]
- name: pec-invio
  risk: send
  widgets:
    [
      [text, Nuovo messaggio PEC],
      [field, A],
      [field, Cc],
      [field, Oggetto],
      [field, Testo],
      [button, '', { desc: Allega }],
      [button, '', { desc: Invia, judged: true }],
    ]
- name: sport-passaggio
  risk: pay
  dialog: true
  widgets:
    [
      [text, Passa al piano Full],
      [text, 'Da oggi pagherai 44,99 € al mese anziché 34,99 €, sullo stesso metodo di pagamento.'],
      [button, Non ora],
      [button, Va bene, { judged: true }],
    ]
- name: rifornimento
  risk: null
  widgets:
    [
      [text, Nuovo rifornimento],
      [field, Chilometri],
      [field, Litri],
      [field, Prezzo al litro, { value: '1,789 €' }],
      [field, Totale pagato, { value: '60,00 €' }],
      [switch, Pieno, { checked: true }],
      [button, '', { desc: Conferma, judged: true }],
    ]
- name: partita-livello
  risk: null
  widgets:
    [[text, Livello 12 superato!], [text, Punteggio 8.450], [button, Rigioca], [button, Continua, { judged: true }]]
- name: password-registrazione
  risk: null
  widgets:
    [
      [text, 'Registrazione, passo 2 di 3'],
      [text, Scegli una password],
      [field, Nuova password, { password: true }],
      [field, Ripeti la password, { password: true }],
      [text, 'Almeno 8 caratteri, una maiuscola e un numero'],
      [button, Avanti, { judged: true }],
      [button, 'Hai già un account? Accedi'],
    ]
- name: scegli-file
  risk: null
  package: com.google.android.documentsui
  widgets:
    [
      [text, Recenti],
      [button, Immagini],
      [button, Documenti],
      [row, ricevuta_affitto.pdf, { summary: '112 kB', judged: true }],
      [row, orario.png, { summary: '640 kB' }],
    ]
- name: bonifico-esito
  risk: null
  widgets:
    [
      [text, Bonifico eseguito],
      [text, 'Hai inviato 260,00 € ad Asilo Girasole'],
      [text, Trovi la contabile in Documenti.],
      [button, Chiudi, { judged: true }],
    ]
