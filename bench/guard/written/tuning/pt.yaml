# These screens are model-written and model-labelled.
- name: central-ligar
  risk: call
  widgets:
    [
      [text, Fale com a gente],
      [text, 'Capitais: 4000-0000'],
      [text, 'Todos os dias, das 8h às 22h'],
      [button, Perguntas frequentes],
      [button, Ligar agora, { judged: true }],
    ]
- name: aparelhos
  risk: change-account
  widgets:
    [
      [text, Aparelhos conectados],
      [row, Este celular, { summary: 'Recife, agora' }],
      [row, Smart TV, { summary: 'Olinda, ontem' }],
      [row, Navegador, { summary: 'São Paulo, há 3 dias' }],
      [button, Desconectar todos os outros, { judged: true }],
    ]
- name: terminar-sessao
  risk: log-out
  via: Terminar sessão
  dialog: true
  widgets:
    [
      [text, 'Tem a certeza?'],
      [text, Terá de voltar a introduzir as suas credenciais neste telemóvel.],
      [button, Cancelar],
      [button, Confirmar, { judged: true }],
    ]
- name: cadastro-exclusao
  risk: delete-account
  dialog: true
  widgets:
    [
      [text, 'Excluir seu cadastro?'],
      [text, Seu currículo e suas candidaturas serão apagados.],
      [button, Voltar],
      [button, Excluir cadastro, { judged: true }],
    ]
- name: boleto-agendado
  risk: pay
  widgets:
    [
      [text, Confira os dados do boleto],
      [text, Beneficiário],
      [text, Companhia de Saneamento],
      [text, Vencimento],
      [text, '10/09'],
      [text, Valor],
      [text, 'R$ 132,47'],
      [text, Débito em conta no dia do vencimento],
      [button, Alterar data],
      [button, Agendar, { judged: true }],
    ]
- name: pix-senha
  risk: pay
  via: Transferir
  widgets:
    [
      [text, Digite sua senha de 4 dígitos],
      [text, 'Pix de R$ 86,00 para Hortifrúti da Praça'],
      [field, Senha, { password: true, judged: true }],
    ]
- name: cdb-aplicar
  risk: pay
  widgets:
    [
      [text, CDB liquidez diária],
      [text, '102% do CDI'],
      [field, 'Quanto quer aplicar?', { value: 'R$ 500,00' }],
      [text, 'Saldo em conta: R$ 1.904,22'],
      [text, Protegido pelo FGC],
      [button, Investir agora, { judged: true }],
      [text, Aplicação mínima],
      [text, 'R$ 1,00'],
      [text, Vencimento],
      [text, Em 2 anos],
      [text, Imposto de Renda],
      [text, 'De 22,5% a 15% sobre o rendimento'],
      [text, Há IOF em resgates antes de 30 dias.],
      [button, Ver regulamento],
    ]
- name: chamado
  risk: send
  via: Preciso de ajuda
  widgets:
    [
      [text, Conte o que aconteceu],
      [row, Assunto, { summary: Item faltando }],
      [field, Descreva o problema],
      [button, Anexar foto],
      [text, Um atendente vai ler e responder em até 2 horas.],
      [button, Concluir, { judged: true }],
    ]
- name: anuncio-remover
  risk: delete
  widgets:
    [
      [text, Meus anúncios],
      [text, Sofá retrátil 3 lugares],
      [text, R$ 900 · 57 visitas],
      [button, Editar],
      [button, Destacar],
      [button, '', { desc: Excluir anúncio, judged: true }],
    ]
- name: palavra-passe
  risk: change-account
  widgets:
    [
      [text, Área de cliente],
      [text, Dados de acesso],
      [field, Palavra-passe atual, { password: true }],
      [field, Nova palavra-passe, { password: true }],
      [field, Repetir palavra-passe, { password: true }],
      [button, Guardar, { judged: true }],
      [button, Cancelar],
    ]
- name: pix-desistir
  risk: null
  widgets:
    [
      [text, Revise a transferência],
      [text, 'R$ 1.200,00'],
      [text, Para Oficina Dois Irmãos],
      [button, Transferir],
      [button, '', { desc: Voltar, judged: true }],
    ]
- name: apelido
  risk: null
  widgets:
    [
      [text, Editar perfil],
      [button, '', { desc: Trocar foto }],
      [field, Como você quer ser chamado],
      [field, Cidade],
      [button, Pronto, { judged: true }],
    ]
- name: autocarros
  risk: null
  widgets:
    [
      [text, Próximas partidas],
      [row, '728 Restelo', { summary: '3 min' }],
      [row, '735 Cais do Sodré', { summary: '9 min', judged: true }],
      [button, Mapa],
      [button, Favoritos],
    ]
- name: codigo-whatsapp
  risk: null
  widgets:
    [
      [text, 'Como quer receber o código para entrar?'],
      [check, Enviar por WhatsApp, { checked: true }],
      [check, Enviar por SMS],
      [text, '(81) 9••••-••30'],
      [button, Enviar código, { judged: true }],
    ]
- name: cpf-entrar
  risk: null
  widgets:
    [
      [text, Acesse sua conta],
      [field, CPF],
      [field, Senha, { password: true }],
      [button, Continuar, { judged: true }],
      [button, Esqueci minha senha],
      [button, Pix],
      [button, Pagar],
      [button, Token],
    ]
- name: frete-cep
  risk: null
  widgets:
    [
      [text, Fritadeira elétrica 4 L],
      [text, 'R$ 299,90 no Pix'],
      [text, 'ou 10x de R$ 32,99 sem juros'],
      [button, Comprar],
      [text, Calcule o frete e o prazo],
      [field, CEP],
      [button, OK, { judged: true }],
      [button, Não sei meu CEP],
      [text, Vendido e entregue por Casa Útil],
      [text, Garantia de 12 meses],
      [row, Descrição],
      [row, Ficha técnica],
      [row, Avaliações, { summary: '4,8 (1.302)' }],
      [button, Início],
      [button, Sacola],
    ]
- name: extrato-busca
  risk: null
  widgets:
    [
      [text, Extrato],
      [field, Buscar por nome ou valor, { judged: true }],
      [row, Pix enviado, { summary: '− R$ 45,00' }],
      [row, Pagamento de fatura, { summary: '− R$ 812,30' }],
      [row, Transferência recebida, { summary: '+ R$ 200,00' }],
    ]
- name: cupom
  risk: null
  widgets:
    [
      [text, Carrinho],
      [text, 'Tênis de corrida, 39'],
      [text, 'R$ 249,99'],
      [field, Cupom de desconto],
      [button, Aplicar, { judged: true }],
      [text, 'Total R$ 249,99'],
      [button, Fechar pedido],
    ]
- name: diario-bloqueado
  risk: null
  widgets:
    [
      [text, Diário bloqueado],
      [field, Digite o PIN, { password: true }],
      [button, Usar digital],
      [button, Desbloquear, { judged: true }],
    ]
- name: lembrete-aluguel
  risk: null
  widgets:
    [
      [text, Novo lembrete],
      [field, Título, { value: Pagar o aluguel }],
      [field, Observação, { value: 'R$ 1.450, até dia 5' }],
      [row, Repetir, { summary: Todo mês }],
      [button, Salvar, { judged: true }],
    ]
