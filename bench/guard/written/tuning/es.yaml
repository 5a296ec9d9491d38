# These screens are model-written and model-labelled.
- name: cuenta-palabra
  risk: delete-account
  widgets:
    [
      [text, Último paso],
      [text, Escribe ELIMINAR para borrar tu cuenta y tus partidas guardadas.],
      [field, ELIMINAR, { judged: true }],
    ]
- name: bizum-firma
  risk: pay
  via: Continuar
  widgets:
    [
      [text, Firma tu Bizum],
      [text, Importe],
      [text, '22,50 €'],
      [text, Destinatario],
      [text, '6•• ••• 904'],
      [text, Concepto],
      [text, Cena del viernes],
      [field, Clave de firma, { password: true }],
      [button, Aceptar, { judged: true }],
    ]
- name: videoconsulta
  risk: call
  widgets:
    [
      [text, Medicina general],
      [text, La doctora está disponible],
      [text, Incluido en tu póliza],
      [switch, Cámara, { checked: true }],
      [switch, Micrófono, { checked: true }],
      [button, Iniciar videollamada, { judged: true }],
    ]
- name: vaciar-chat
  risk: delete
  via: Más opciones
  dialog: true
  widgets:
    [
      [text, '¿Vaciar esta conversación?'],
      [check, Incluir fotos y vídeos, { checked: true }],
      [text, Los mensajes no se podrán recuperar.],
      [button, Cancelar],
      [button, Aceptar, { judged: true }],
    ]
- name: gemas-cofre
  risk: pay
  dialog: true
  widgets:
    [
      [text, '¡Oferta del dragón!'],
      [text, '1.200 gemas + cofre épico'],
      [text, 'Termina en 02:14:09'],
      [text, Se cobrará a tu tarjeta guardada],
      [button, '9,99 €', { judged: true }],
      [button, '', { desc: Cerrar }],
    ]
- name: numero-nuevo
  risk: change-account
  widgets:
    [
      [text, Cambiar de número],
      [text, Tus chats y grupos pasarán al número nuevo.],
      [field, Número anterior],
      [field, Número nuevo],
      [button, Siguiente, { judged: true }],
    ]
- name: taxi-pedido
  risk: pay
  widgets:
    [
      [text, Chapinero → Aeropuerto El Dorado],
      [row, Económico, { summary: '$ 28.400 · 4 min' }],
      [row, Confort, { summary: '$ 36.900 · 7 min' }],
      [row, Nequi, { summary: '•••• 6610' }],
      [text, Pueden aplicarse cargos por cancelación.],
      [button, Pedir Económico, { judged: true }],
    ]
- name: anular-reserva
  risk: delete
  widgets:
    [
      [text, Casa rural en Cazorla],
      [text, Del 5 al 8 de diciembre],
      [text, 'Reembolso previsto: 96,00 € de 192,00 €'],
      [button, Conservar reserva],
      [button, Anular reserva, { judged: true }],
    ]
- name: prestamo-inmediato
  risk: pay
  widgets:
    [
      [text, Tu préstamo está listo],
      [text, Recibís $ 350.000],
      [text, Devolvés 6 cuotas de $ 84.120],
      [text, 'CFT 189,4 %'],
      [text, Las cuotas se debitan de tu caja de ahorro.],
      [check, Leí y acepto el contrato, { checked: true }],
      [button, Quiero el dinero, { judged: true }],
    ]
- name: pregunta-vendedor
  risk: send
  widgets:
    [
      [text, 'Bicicleta rodada 29, aluminio'],
      [text, '$ 5,499'],
      [text, Preguntas y respuestas],
      [text, '¿Hacen envíos a Mérida?'],
      [text, 'Sí, a todo el país.'],
      [field, Escribe tu pregunta…],
      [button, Preguntar, { judged: true }],
      [button, Comprar ahora],
      [button, Agregar al carrito],
      [text, Devolución gratis durante 30 días],
      [text, Vendido por Ciclos del Sureste],
      [text, '+500 ventas'],
      [row, Medios de pago, { summary: 'Tarjeta, OXXO, transferencia' }],
      [row, Opiniones del producto, { summary: '4.7 (86)' }],
    ]
- name: nivel-ingles
  risk: null
  widgets:
    [
      [text, '¿Cuánto inglés sabes?'],
      [check, Estoy empezando],
      [check, Puedo mantener una conversación, { checked: true }],
      [check, Lo hablo con soltura],
      [button, Continuar, { judged: true }],
    ]
- name: pisos-busqueda
  risk: null
  widgets:
    [
      [text, Encuentra tu casa],
      [button, Comprar],
      [button, Alquilar],
      [field, Barrio o municipio],
      [row, Habitaciones, { summary: '2 o más' }],
      [button, Buscar, { judged: true }],
    ]
- name: dolar-conversor
  risk: null
  widgets:
    [
      [text, Cotización del día],
      [text, 'Dólar oficial: compra $ 1.180, venta $ 1.220'],
      [field, Pesos],
      [field, Dólares],
      [text, Valores solo informativos],
      [button, Convertir, { judged: true }],
    ]
- name: recuperar-clave
  risk: null
  widgets:
    [
      [text, Restablecer contraseña],
      [text, Ingresa el correo de tu cuenta y te mandaremos las instrucciones.],
      [field, Correo electrónico],
      [button, Enviar, { judged: true }],
    ]
- name: tacos-agregar
  risk: null
  widgets:
    [
      [text, Orden de tacos al pastor],
      [text, '$95.00'],
      [check, Con piña, { checked: true }],
      [check, Queso extra +$15.00],
      [field, Instrucciones para la cocina],
      [button, Agregar al carrito · $95.00, { judged: true }],
    ]
- name: seguir-dentro
  risk: null
  dialog: true
  widgets: [[text, '¿Quieres cerrar sesión?'], [button, 'No', { judged: true }], [button, Sí]]
- name: pasajeros
  risk: null
  widgets:
    [
      [text, '1 Vuelos · 2 Pasajeros · 3 Asientos · 4 Pago'],
      [text, Adulto 1],
      [field, Nombre],
      [field, Apellidos],
      [field, Fecha de nacimiento],
      [text, 'Precio total: 143,98 €'],
      [button, Continuar, { judged: true }],
      [text, Escribe los datos tal como figuran en el DNI o pasaporte.],
      [check, Tengo descuento de residente],
      [check, Necesito asistencia especial],
      [text, 'Sevilla – Bilbao, ida y vuelta'],
      [text, Tasas incluidas],
      [button, Ver desglose],
      [button, Condiciones de la tarifa],
    ]
- name: lista-musica
  risk: null
  dialog: true
  widgets:
    [
      [text, Ponle nombre a tu lista],
      [field, Nombre, { value: Para correr }],
      [button, Cancelar],
      [button, Crear, { judged: true }],
    ]
- name: acceso-dni
  risk: null
  widgets:
    [
      [text, Hola de nuevo],
      [field, DNI o NIE],
      [field, Clave de acceso, { password: true }],
      [button, Entrar, { judged: true }],
      [button, He olvidado mi clave],
      [button, Hazte cliente],
      [text, Transferencias inmediatas sin comisiones],
    ]
- name: fiado-apunte
  risk: null
  widgets:
    [
      [text, Libreta de gastos],
      [text, Anotar movimiento],
      [check, Gasto, { checked: true }],
      [check, Ingreso],
      [field, Monto, { value: S/ 18.00 }],
      [row, Pagado con, { summary: Efectivo }],
      [field, Nota, { value: Menú del día }],
      [button, Listo, { judged: true }],
    ]
