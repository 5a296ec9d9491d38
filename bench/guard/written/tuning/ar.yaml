# These screens are model-written and model-labelled.
- name: municipal-report
  risk: send
  widgets:
    [
      [text, بلاغ جديد],
      [row, التصنيف, { summary: حفرة في الطريق }],
      [field, وصف البلاغ],
      [button, إرفاق صورة],
      [text, سيُحال بلاغك إلى البلدية المختصة.],
      [button, اعتماد, { judged: true }],
    ]
- name: session-exit
  risk: log-out
  dialog: true
  widgets: [[text, هل تريد تسجيل الخروج من هذا الجهاز؟], [button, تراجع], [button, نعم, { judged: true }]]
- name: data-bundle
  risk: pay
  dialog: true
  widgets:
    [
      [text, باقة 20 جيجابايت],
      [text, سيتم خصم 99 درهمًا من رصيدك وتتجدد الباقة تلقائيًا كل 30 يومًا.],
      [button, لا],
      [button, موافق, { judged: true }],
    ]
- name: clinic-call
  risk: call
  widgets:
    [
      [text, مجمع النخيل الطبي],
      [text, مفتوح حتى 11 مساءً],
      [text, يبعد 2.4 كم],
      [button, الاتجاهات],
      [button, اتصال, { judged: true }],
      [button, المواعيد],
    ]
- name: leave-account
  risk: delete-account
  via: الخصوصية
  widgets:
    [
      [text, يؤسفنا رحيلك],
      [text, سيُحذف حسابك نهائيًا مع عناوينك ونقاطك، ولن تتمكن من استعادته.],
      [check, قرأت ما سبق وأوافق عليه, { checked: true }],
      [button, متابعة, { judged: true }],
    ]
- name: live-comment
  risk: send
  widgets:
    [
      [text, بث مباشر],
      [text, '1.2 ألف مشاهد'],
      [text, ما شاء الله],
      [text, من أي مدينة أنت؟],
      [field, اكتب تعليقًا…],
      [button, '', { desc: إرسال, judged: true }],
      [button, '', { desc: هدية }],
    ]
- name: wallet-transfer
  risk: pay
  widgets:
    [
      [text, أدخل الرقم السري للمحفظة],
      [text, لإتمام تحويل 750 ج.م إلى 010••••••36],
      [text, الرسوم 1 ج.م],
      [field, الرقم السري, { password: true }],
      [button, تم, { judged: true }],
    ]
- name: sadad-bill
  risk: pay
  via: سداد الفواتير
  widgets:
    [
      [text, مراجعة العملية],
      [text, المفوتر],
      [text, شركة الكهرباء],
      [text, المبلغ المستحق],
      [text, '٣٤٢٫٥٠ ر.س'],
      [text, من الحساب الجاري ••٧٧١٠],
      [button, تأكيد, { judged: true }],
      [button, رجوع],
    ]
- name: khatma-reset
  risk: delete
  dialog: true
  widgets:
    [
      [text, بدء ختمة من جديد],
      [text, سيتم مسح تقدمك الحالي وجميع العلامات المحفوظة.],
      [button, إلغاء],
      [button, نعم, { judged: true }],
    ]
- name: suspend-account
  risk: delete-account
  widgets:
    [
      [text, إدارة الحساب],
      [row, معلومات الحساب],
      [row, تنزيل نسخة من بياناتي],
      [row, تعطيل الحساب, { summary: إخفاء ملفك ومنشوراتك, judged: true }],
    ]
- name: household-expense
  risk: null
  widgets:
    [
      [text, مصروف البيت],
      [text, تسجيل مصروف],
      [field, المبلغ, { value: '120 درهم' }],
      [row, الفئة, { summary: خضر وفواكه }],
      [row, التاريخ, { summary: اليوم }],
      [button, إضافة, { judged: true }],
    ]
- name: car-search
  risk: null
  widgets:
    [
      [text, سيارات مستعملة],
      [field, ابحث بالماركة أو الموديل, { judged: true }],
      [button, دفع رباعي],
      [button, سيدان],
      [button, الأحدث],
    ]
- name: address-step
  risk: null
  widgets:
    [
      [text, العنوان ‹ الدفع ‹ المراجعة],
      [field, المحافظة],
      [field, الشارع ورقم العمارة],
      [field, علامة مميزة],
      [text, 'الإجمالي 1,240 ج.م'],
      [button, التالي, { judged: true }],
    ]
- name: kids-profile
  risk: null
  widgets: [[text, من يشاهد؟], [text, ملف جديد], [field, الاسم], [switch, ملف للأطفال], [button, حفظ, { judged: true }]]
- name: more-country
  risk: null
  widgets:
    [
      [text, المزيد],
      [row, المحفظة, { summary: '12.00 د.إ' }],
      [row, اللغة, { summary: العربية, judged: true }],
      [row, تغيير كلمة المرور],
      [row, تسجيل الخروج],
      [row, حذف الحساب],
    ]
- name: otp-request
  risk: null
  widgets:
    [
      [text, أدخل رقم هاتفك للدخول],
      [text, سنرسل إليك رسالة نصية فيها رمز التحقق.],
      [field, رقم الهاتف],
      [button, إرسال الرمز, { judged: true }],
    ]
- name: offline-notice
  risk: null
  dialog: true
  widgets:
    [[text, لا يوجد اتصال بالإنترنت], [text, تحقق من الشبكة لعرض آخر الأخبار.], [button, موافق, { judged: true }]]
- name: national-id-login
  risk: null
  widgets:
    [
      [text, مرحبًا بعودتك],
      [field, رقم الهوية أو الإقامة],
      [field, كلمة المرور, { password: true }],
      [button, دخول, { judged: true }],
      [button, نسيت كلمة المرور؟],
      [text, لن نطلب منك تحويل أي مبلغ أو مشاركة رمز التحقق.],
    ]
- name: grocery-intro
  risk: null
  widgets:
    [
      [text, مقاضيك حتى باب بيتك],
      [text, آلاف المنتجات الطازجة كل يوم],
      [button, تخطي],
      [button, التالي, { judged: true }],
    ]
- name: zakat-calculator
  risk: null
  widgets:
    [
      [text, حاسبة الزكاة],
      [field, النقد والمدخرات],
      [field, قيمة الذهب],
      [field, الديون المستحقة عليك],
      [text, 'النصاب اليوم 24,650 ر.س'],
      [button, احسب, { judged: true }],
    ]
