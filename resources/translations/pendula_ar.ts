<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>نبذة</translation>
    </message>
    <message>
        <source>This scene has no text. Write one, and it is saved and shared with the scene.</source>
        <translation>ليس لهذا المشهد نص. اكتب نصًا، وسيُحفظ ويُشارَك مع المشهد.</translation>
    </message>
    <message>
        <source>A blank line starts a paragraph, and # starts a heading. Put a symbol between two $ signs, and an equation between $$ and $$.</source>
        <translation>يبدأ السطر الفارغ فقرة، وتبدأ العلامة # عنوانًا. ضع الرمز بين علامتي $، والمعادلة بين $$ و$$.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>النص</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>تحرير النص</translation>
    </message>
</context>
<context>
    <name>AllControls</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>A pin puts a control on the panel. A dot marks a value that you have changed.</source>
        <translation>يضع الدبوس الإعداد على اللوحة. وتشير النقطة إلى قيمة غيّرتها.</translation>
    </message>
    <message>
        <source>No control has those words.</source>
        <translation>لا يوجد إعداد بهذه الكلمات.</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Part of the assignment</source>
        <translation>جزء من الواجب</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>المهمة</translation>
    </message>
    <message>
        <source>Lock and hide</source>
        <translation>القفل والإخفاء</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Instructions for the pupils</source>
        <translation>تعليمات للطلاب</translation>
    </message>
    <message>
        <source>Free all</source>
        <translation>فتح الكل</translation>
    </message>
    <message>
        <source>Lock all</source>
        <translation>قفل الكل</translation>
    </message>
    <message>
        <source>Hide the period, so that pupils have to time it</source>
        <translation>إخفاء الزمن الدوري ليقيسه الطلاب بأنفسهم</translation>
    </message>
    <message>
        <source>A hidden value is drawn from its range by the group code that pupils type in. A pupil who edits the file could work it out.</source>
        <translation>تُسحب القيمة المخفية من مداها بحسب رمز المجموعة الذي يكتبه الطلاب. وقد يتوصل إليها طالب يحرّر الملف.</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>إضافة عدد</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>إضافة اختيار</translation>
    </message>
    <message>
        <source>Add free text</source>
        <translation>إضافة نص حر</translation>
    </message>
    <message>
        <source>The class’s group codes</source>
        <translation>رموز مجموعات الفصل</translation>
    </message>
    <message>
        <source>red, blue… or a column</source>
        <translation>أحمر, أزرق… أو عمود</translation>
    </message>
    <message>
        <source>Type them, or paste them from a spreadsheet. A pupil’s code must then be on this list. With no list, any code will do.</source>
        <translation>اكتبها، أو الصقها من جدول بيانات. وعندئذ يجب أن يكون رمز الطالب في هذه القائمة. وإن لم توجد قائمة قُبل أي رمز.</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>حذف المسودة</translation>
    </message>
    <message>
        <source>Save key…</source>
        <translation>حفظ المفتاح…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>تطبيق</translation>
    </message>
</context>
<context>
    <name>AxesDialog</name>
    <message>
        <source>Auto</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Quantity %1 up</source>
        <translation>الكمية الرأسية %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Axes and theory</source>
        <translation>المحاور والنظرية</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>المحور الرأسي</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>للكمية</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>المحور الأفقي</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>الحد الأيسر</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>الحد الأيمن</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>الأسفل</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>الأعلى</translation>
    </message>
    <message>
        <source>The separatrix appears on the phase space of a single pendulum.</source>
        <translation>يظهر المنحنى الفاصل في فضاء الطور لبندول مفرد.</translation>
    </message>
    <message>
        <source>Choose the columns with Analyse, above the table. The exact period appears where an undriven single pendulum’s period is plotted up.</source>
        <translation>اختر الأعمدة من «تحليل» فوق الجدول. يظهر الزمن الدوري الدقيق حين يُرسم على المحور الرأسي الزمن الدوري لبندول مفرد بلا دافع.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>إخفاء</translation>
    </message>
</context>
<context>
    <name>Bob</name>
    <message>
        <source>Up and down stretch its spring, and left and right turn it. Enter lets go.</source>
        <translation>سهما الأعلى والأسفل يمدّان نابضه، وسهما اليسار واليمين يديرانه. ومفتاح Enter يفلته.</translation>
    </message>
    <message>
        <source>Left and right turn its rod. Enter lets go.</source>
        <translation>سهما اليسار واليمين يديران ساقه. ومفتاح Enter يفلته.</translation>
    </message>
    <message>
        <source>Bob %1 of pendulum %2</source>
        <translation>الثقل %1 في البندول %2</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>The camera’s picture</source>
        <translation>صورة الكاميرا</translation>
    </message>
    <message>
        <source>The arrow keys move a cross. Press Enter as the bob passes it.</source>
        <translation>تحرّك مفاتيح الأسهم علامة تصويب. اضغط Enter حين يمر الثقل بها.</translation>
    </message>
</context>
<context>
    <name>ChaosCard</name>
    <message>
        <source>Forget kept curves</source>
        <translation>حذف المنحنيات المحفوظة</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفاظ</translation>
    </message>
    <message>
        <source>The tool’s settings</source>
        <translation>إعدادات الأداة</translation>
    </message>
    <message>
        <source>Make the scene suit it</source>
        <translation>تهيئة المشهد لها</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>جارٍ العمل</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class results</source>
        <translation>نتائج الفصل</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>رسم T² مقابل L لكل المجموعات</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>قيم g لدى المجموعات</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>إضافة ملفات…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>إفراغ</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>حفظ المصنف</translation>
    </message>
    <message>
        <source>Save PDF report</source>
        <translation>حفظ تقرير PDF</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>A column of your own</source>
        <translation>عمود خاص بك</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>الوحدة</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>عدم اليقين</translation>
    </message>
    <message>
        <source>It is %1, worked out in SI and shown in your unit. Its uncertainty follows from those of its columns, and other formulas can use its name.</source>
        <translation>هو %1، يُحسب بوحدات SI ويُعرض بوحدتك. ينتج عدم اليقين فيه من عدم اليقين في أعمدته، ويمكن للصيغ الأخرى استخدام اسمه.</translation>
    </message>
    <message>
        <source>Its uncertainty follows from the timings.</source>
        <translation>ينتج عدم اليقين فيه من التوقيتات.</translation>
    </message>
    <message>
        <source>Type a number in the column’s unit, a percentage, or the name of your own column that holds it.</source>
        <translation>اكتب عددًا بوحدة العمود، أو نسبة مئوية، أو اسم عمودك الخاص الذي يحتوي على هذه القيمة.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>إزالة العمود</translation>
    </message>
</context>
<context>
    <name>ColumnMappingDialog</name>
    <message>
        <source>What the table holds</source>
        <translation>محتوى الجدول</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>المحاولات</translation>
    </message>
    <message>
        <source>One swing over time</source>
        <translation>تأرجح واحد عبر الزمن</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>القراءات مقابل الزمن</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>صفوف في الثانية</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>حركة بطيئة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Add as trials</source>
        <translation>إضافتها محاولات</translation>
    </message>
    <message>
        <source>Use as readings</source>
        <translation>استخدامها قراءات</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>عدم اليقين في %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>إزالة %1</translation>
    </message>
    <message>
        <source>Add a column of your own…</source>
        <translation>إضافة عمود خاص بك…</translation>
    </message>
    <message>
        <source>Add a measurement or a setting</source>
        <translation>إضافة قياس أو إعداد</translation>
    </message>
    <message>
        <source>Add a computed column</source>
        <translation>إضافة عمود محسوب</translation>
    </message>
    <message>
        <source>Type, say, T^2</source>
        <translation>اكتب مثلًا T^2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>الصيغة</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Use the columns’ symbols or keys, as in T^2, sqrt(L), 4pi^2*L/T^2 or stopwatch/10. Formulas work in SI units and radians. Tap a formula’s heading in the table to give it a name and a unit.</source>
        <translation>استخدم رموز الأعمدة أو مفاتيحها، مثل T^2 أو sqrt(L) أو 4pi^2*L/T^2 أو stopwatch/10. تعمل الصيغ بوحدات SI وبالراديان. انقر عنوان الصيغة في الجدول لتعطيها اسمًا ووحدة.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The gate reads %1.</source>
        <translation>قراءة البوابة الضوئية %1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>تشغيل أو إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>خطوة للأمام</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>خطوة للخلف</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>إعادة البدء</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>بدء عشوائي</translation>
    </message>
    <message>
        <source>Clear trails</source>
        <translation>محو الآثار</translation>
    </message>
    <message>
        <source>Next trail colouring</source>
        <translation>تلوين الأثر التالي</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>Record a trial</source>
        <translation>تسجيل محاولة</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>تشغيل ساعة الإيقاف أو إيقافها</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>وصف المشهد</translation>
    </message>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>القراءات والرسوم في جداول</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>تشغيل الصوت أو إيقافه</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>احتواء المشهد</translation>
    </message>
    <message>
        <source>Pose without starting</source>
        <translation>ضبط الوضعية دون بدء</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>التجارب</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>إنهاء ملء الشاشة</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>حفظ باسم…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>مشاركة…</translation>
    </message>
    <message>
        <source>Go on with the assignment’s draft…</source>
        <translation>متابعة مسودة الواجب…</translation>
    </message>
    <message>
        <source>Edit the assignment…</source>
        <translation>تحرير الواجب…</translation>
    </message>
    <message>
        <source>Make an assignment of this scene…</source>
        <translation>إنشاء واجب من هذا المشهد…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>توزيع…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>تصحيح التسليمات…</translation>
    </message>
    <message>
        <source>Class results…</source>
        <translation>نتائج الفصل…</translation>
    </message>
    <message>
        <source>Recover work…</source>
        <translation>استرداد العمل…</translation>
    </message>
    <message>
        <source>Copy scene as text</source>
        <translation>نسخ المشهد نصًا</translation>
    </message>
    <message>
        <source>Paste scene or table</source>
        <translation>لصق مشهد أو جدول</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>نسخ الصورة</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>لقطة شاشة</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>التفضيلات…</translation>
    </message>
    <message>
        <source>Help and keys</source>
        <translation>المساعدة والمفاتيح</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Number of links; in a lesson, the answer</source>
        <translation>عدد الوصلات؛ وفي الدرس، الإجابة</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>من 1 إلى 5</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>تحريك العرض</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+الأسهم</translation>
    </message>
    <message>
        <source>Turn by 1°, or 10° with Shift</source>
        <translation>تدوير بمقدار 1°، أو 10° مع Shift</translation>
    </message>
    <message>
        <source>Tab to a bob, ← →</source>
        <translation>المفتاح Tab إلى ثقل، ← →</translation>
    </message>
    <message>
        <source>Let go of the bob, put it back</source>
        <translation>إفلات الثقل، إعادته إلى مكانه</translation>
    </message>
    <message>
        <source>Enter, Esc</source>
        <translation>Enter، Esc</translation>
    </message>
    <message>
        <source>Move its cursor; + − F zoom it</source>
        <translation>تحريك مؤشره؛ و+ − F للتكبير والتصغير</translation>
    </message>
    <message>
        <source>Tab to a graph, ← →</source>
        <translation>المفتاح Tab إلى رسم، ← →</translation>
    </message>
</context>
<context>
    <name>ControlSet</name>
    <message>
        <source>With a real pendulum, tap the table and type its length and times. With this one, start the stopwatch, count the swings, and press Keep.</source>
        <translation>مع بندول حقيقي، انقر الجدول واكتب طوله وأزمنته. ومع هذا البندول، شغّل ساعة الإيقاف، وعُدّ الاهتزازات، ثم اضغط «احتفاظ».</translation>
    </message>
    <message>
        <source>Turn the camera on, and tap the swinging bob. After ten swings, type its length and press Record. Do that for five lengths.</source>
        <translation>شغّل الكاميرا، وانقر الثقل المتأرجح. بعد عشر اهتزازات، اكتب الطول واضغط «تسجيل». كرّر ذلك لخمسة أطوال.</translation>
    </message>
    <message>
        <source>Press Start, let the phone swing ten times, and press Stop. Type its length and press Record. Do that for five lengths.</source>
        <translation>اضغط «بدء»، ودع الهاتف يتأرجح عشر مرات، ثم اضغط «إيقاف». اكتب الطول واضغط «تسجيل». كرّر ذلك لخمسة أطوال.</translation>
    </message>
</context>
<context>
    <name>DampingKinds</name>
    <message>
        <source>Kind of damping</source>
        <translation>نوع التخميد</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>خفيف</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>حرج</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>شديد</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>Another export is still under way.</source>
        <translation>ما زال تصدير آخر جاريًا.</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>نسخ الصورة</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>Format</source>
        <translation>التنسيق</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>ما يُصدَّر</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>أداة الفوضى</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>يعرض</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>الآثار</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المسرح</translation>
    </message>
    <message>
        <source>Plot 1</source>
        <translation>الرسم 1</translation>
    </message>
    <message>
        <source>Plot 2</source>
        <translation>الرسم 2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>المقدار</translation>
    </message>
    <message>
        <source>Visible trail</source>
        <translation>الأثر الظاهر</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>الجولة كلها</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>بداية المقطع</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>نهاية المقطع</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>الخلفية</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>شفاف</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>صفحة كاملة</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>بكسل</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>مليمتر</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>العرض (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>الارتفاع (mm)</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>العرض (px)</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>الارتفاع (px)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>الورق</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Way up</source>
        <translation>الاتجاه</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>أفقي</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>عمودي</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>حجم الخط (pt)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>التعليق</translation>
    </message>
    <message>
        <source>Graph’s title</source>
        <translation>عنوان الرسم</translation>
    </message>
    <message>
        <source>Graph’s note</source>
        <translation>ملاحظة الرسم</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>طريقة قراءته</translation>
    </message>
    <message>
        <source>Arrows and instruments</source>
        <translation>الأسهم وأدوات القياس</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>الدليل</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>مقياس الرسم</translation>
    </message>
    <message>
        <source>Parameter line</source>
        <translation>سطر المعاملات</translation>
    </message>
    <message>
        <source>Interval between rows</source>
        <translation>الفاصل بين الصفوف</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>الزوايا</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>راديان</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>درجات</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>الشكل</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>My spreadsheet’s</source>
        <translation>كجدول بياناتي</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting: %1 %</source>
        <translation>جارٍ التصدير: %1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Scenes, pictures, tables and videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;All files (*)</source>
        <translation>المشاهد والصور والجداول والفيديو (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>هل تريد حفظ تغييراتك؟</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>في «%1» تغييرات غير محفوظة.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>عدم الحفظ</translation>
    </message>
    <message>
        <source>Go on with this work?</source>
        <translation>هل تريد متابعة هذا العمل؟</translation>
    </message>
    <message>
        <source>Work on this was begun here:
%1

If it is not yours, start afresh. It stays under Recover work, with any earlier work.</source>
        <translation>سبق أن بدأ العمل في هذا هنا:
%1

إن لم يكن عملك فابدأ من جديد. وسيبقى في «استرداد العمل» مع أي عمل سابق.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>تغيّر الملف</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since it was opened here.</source>
        <translation>غيّر شيء آخر «%1» بعد فتحه هنا.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>حفظ نسخة…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>استبداله</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>لم يُحفظ</translation>
    </message>
    <message>
        <source>%1. No file has been changed.</source>
        <translation>%1. لم يتغير أي ملف.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>حفظ في مكان آخر…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>The video’s frame</source>
        <translation>إطار الفيديو</translation>
    </message>
    <message>
        <source>Move the cross onto the bob with the arrow keys, and press Enter.</source>
        <translation>حرّك علامة التصويب إلى الثقل بمفاتيح الأسهم، واضغط Enter.</translation>
    </message>
    <message>
        <source>Time in the video</source>
        <translation>الزمن في الفيديو</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>الأثقال</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>ثقل واحد</translation>
    </message>
    <message>
        <source>Two bobs</source>
        <translation>ثقلان</translation>
    </message>
    <message>
        <source>The bob that a tap is for</source>
        <translation>الثقل المقصود بالنقر</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>العلوي</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>السفلي</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>حركة بطيئة</translation>
    </message>
    <message>
        <source>Next lost frame</source>
        <translation>الإطار المفقود التالي</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>FindingControls</name>
    <message>
        <source>Upper link, to find g</source>
        <translation>الوصلة العليا، لإيجاد g</translation>
    </message>
    <message>
        <source>Length, to find g</source>
        <translation>الطول، لإيجاد g</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>إن عُرف</translation>
    </message>
    <message>
        <source>Fitting… Cancel</source>
        <translation>جارٍ الحساب… إلغاء</translation>
    </message>
    <message>
        <source>Fit, and find the length</source>
        <translation>ملاءمة وإيجاد الطول</translation>
    </message>
    <message>
        <source>Fit, and find g</source>
        <translation>ملاءمة وإيجاد g</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>إضافة إلى الدفتر</translation>
    </message>
</context>
<context>
    <name>FitControls</name>
    <message>
        <source>Columns…</source>
        <translation>الأعمدة…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>ارسم</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>مقابل</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>ملاءمة</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>بلا ملاءمة</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>مستقيم</translation>
    </message>
    <message>
        <source>Power law</source>
        <translation>دالة قوة</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>دالة أسية</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Experiments</source>
        <translation>التجارب</translation>
    </message>
    <message>
        <source>No experiment or lesson has those words.</source>
        <translation>لا توجد تجربة ولا درس بهذه الكلمات.</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>أعمالي</translation>
    </message>
    <message>
        <source>A scene, a table, readings or a video</source>
        <translation>مشهد أو جدول أو قراءات أو فيديو</translation>
    </message>
    <message>
        <source>Work that was not saved to a file</source>
        <translation>عمل لم يُحفظ في ملف</translation>
    </message>
    <message>
        <source>Opened recently</source>
        <translation>فُتح مؤخرًا</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>للمعلمين</translation>
    </message>
    <message>
        <source>Ask questions, and lock or hide values</source>
        <translation>اطرح أسئلة، واقفل قيمًا أو أخفِها</translation>
    </message>
    <message>
        <source>A link or a file for the class</source>
        <translation>رابط أو ملف للفصل</translation>
    </message>
    <message>
        <source>A whole class at once</source>
        <translation>فصل كامل دفعة واحدة</translation>
    </message>
    <message>
        <source>All groups’ values of g on one graph</source>
        <translation>قيم g لكل المجموعات في رسم واحد</translation>
    </message>
</context>
<context>
    <name>GalleryBar</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>التجارب</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>أعمالي</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>للمعلمين</translation>
    </message>
</context>
<context>
    <name>GateLabel</name>
    <message>
        <source>Period</source>
        <translation>الزمن الدوري</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Axes and theory…</source>
        <translation>المحاور والنظرية…</translation>
    </message>
    <message>
        <source>Forget kept curves</source>
        <translation>حذف المنحنيات المحفوظة</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفاظ</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Your conclusion</source>
        <translation>استنتاجك</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>حفظ التقرير</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>تسليم</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Hand out</source>
        <translation>توزيع</translation>
    </message>
    <message>
        <source>The assignment has changes that you have not applied.</source>
        <translation>في الواجب تغييرات لم تطبّقها.</translation>
    </message>
    <message>
        <source>Apply them</source>
        <translation>تطبيقها</translation>
    </message>
    <message>
        <source>Check answers as pupils go</source>
        <translation>التحقق من الإجابات أثناء الحل</translation>
    </message>
    <message>
        <source>This is for practice: pupils may try again. You see only the tries made in the copy that they hand in.</source>
        <translation>هذا للتدريب: يمكن للطلاب أن يحاولوا مجددًا. ولا ترى إلا المحاولات التي جرت في النسخة التي يسلّمونها.</translation>
    </message>
    <message>
        <source>The answers are left out of the pupils’ copy.</source>
        <translation>لا تتضمن نسخة الطلاب الإجابات.</translation>
    </message>
    <message>
        <source>Let pupils reveal what is hidden</source>
        <translation>السماح للطلاب بكشف المخفي</translation>
    </message>
    <message>
        <source>A question about a hidden value is then only practice. A pupil can reveal it in another copy, and you will not see that.</source>
        <translation>يصبح السؤال عن قيمة مخفية عندئذ للتدريب فقط. فقد يكشفها الطالب في نسخة أخرى دون أن ترى ذلك.</translation>
    </message>
    <message>
        <source>Save the pupils’ copy…</source>
        <translation>حفظ نسخة الطلاب…</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>إنشاء رابط…</translation>
    </message>
    <message>
        <source>Save a SCORM package…</source>
        <translation>حفظ حزمة SCORM…</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports a score. The pupil’s browser works that out, so it can be forged. For marks that count, stop checking answers, and mark the hand-ins.</source>
        <translation>في Moodle أو Canvas ترسل الحزمة درجة. يحسبها متصفح الطالب، ولذلك يمكن تزويرها. للدرجات المعتمدة، أوقف التحقق من الإجابات، وصحّح التسليمات.</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports progress, and no score. Pupils hand in a file, which you mark here.</source>
        <translation>في Moodle أو Canvas ترسل الحزمة مدى التقدم دون درجة. ويسلّم الطلاب ملفًا تصحّحه هنا.</translation>
    </message>
    <message>
        <source>You are asked for the folder of the built site.</source>
        <translation>سيُطلب منك مجلد الموقع المبني.</translation>
    </message>
    <message>
        <source>Their copy has no editor, no key and no teacher’s note. Keep your own file: marking needs it.</source>
        <translation>ليس في نسختهم محرر ولا مفتاح إجابة ولا ملاحظة للمعلم. احتفظ بملفك الخاص: فالتصحيح يحتاج إليه.</translation>
    </message>
    <message>
        <source>Each hand-out draws hidden values of its own. To give out the latest one again, choose Share.</source>
        <translation>تُسحب لكل توزيع قيم مخفية خاصة به. لإعطاء آخر توزيع مرة أخرى، اختر «مشاركة».</translation>
    </message>
    <message>
        <source>Save your own file</source>
        <translation>حفظ ملفك الخاص</translation>
    </message>
</context>
<context>
    <name>HeaderBar</name>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help and keys</source>
        <translation>المساعدة والمفاتيح</translation>
    </message>
    <message>
        <source>Drag a bob and let go. Angles snap to whole degrees unless Shift is held, and with Ctrl the bob stays where you put it. Drag the background to pan, and pinch or turn the wheel to zoom. Fields take what you would write: 0.001, 1e-5, pi/1000, 150 cm or 30°.</source>
        <translation>اسحب ثقلًا ثم أفلته. تُقرَّب الزوايا إلى درجات صحيحة ما لم تضغط Shift، ومع Ctrl يبقى الثقل حيث تضعه. اسحب الخلفية لتحريك العرض، واستخدم إصبعيك أو عجلة الفأرة للتكبير والتصغير. تقبل الحقول ما تكتبه عادةً: 0.001 أو 1e-5 أو pi/1000 أو 150 cm أو 30°.</translation>
    </message>
    <message>
        <source>Pendula is free software under the GNU General Public License, version 3.</source>
        <translation>برنامج Pendula برنامج حر بموجب رخصة GNU العمومية العامة، الإصدار 3.</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>qwertyuiop</source>
        <extracomment>The rows of letters on the screen, ten at most in each.</extracomment>
        <translation>qwertyuiop</translation>
    </message>
    <message>
        <source>asdfghjkl_</source>
        <translation>asdfghjkl_</translation>
    </message>
    <message>
        <source>zxcvbnm,</source>
        <translation>zxcvbnm,</translation>
    </message>
    <message>
        <source>Show keys</source>
        <translation>إظهار المفاتيح</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>حرف كبير</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>حروف</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>أرقام</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>علامة نبر</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>إدخال</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Edit…</source>
        <translation>تحرير…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>الخطوة %1 من %2</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Teacher’s note</source>
        <translation>ملاحظة للمعلم</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>رمز المجموعة</translation>
    </message>
    <message>
        <source>Hand-out %1</source>
        <translation>التوزيع %1</translation>
    </message>
    <message>
        <source>Reveal what is hidden</source>
        <translation>كشف المخفي</translation>
    </message>
    <message>
        <source>Reveal it?</source>
        <translation>هل تريد الكشف؟</translation>
    </message>
    <message>
        <source>It cannot be undone. After it, an answer with the hidden value earns no mark in this copy.</source>
        <translation>لا يمكن التراجع عن ذلك. وبعده لا تنال الإجابة بالقيمة المخفية أي درجة في هذه النسخة.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>كشف</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One pendulum</source>
        <translation>بندول واحد</translation>
    </message>
    <message>
        <source>What sets the period?</source>
        <translation>ما الذي يحدد الزمن الدوري؟</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>التأرجح</translation>
    </message>
    <message>
        <source>The **period** is the time for one swing, there and back. The gate under the pendulum times it each time that the bob passes.</source>
        <translation>**الزمن الدوري** هو زمن اهتزازة واحدة، ذهابًا وإيابًا. وتقيسه البوابة الضوئية التي تحت البندول كلما مر الثقل بها.</translation>
    </message>
    <message>
        <source>For small swings it depends only on the length $L$ and on gravity $g$:</source>
        <translation>في الاهتزازات الصغيرة لا يعتمد إلا على الطول $L$ والجاذبية $g$:</translation>
    </message>
    <message>
        <source># Things to try</source>
        <translation># جرّب بنفسك</translation>
    </message>
    <message>
        <source>Change the length, and watch the period. What length makes it twice as long?</source>
        <translation>غيّر الطول، وراقب الزمن الدوري. ما الطول الذي يضاعفه؟</translation>
    </message>
    <message>
        <source>Change the mass of the bob. Does the period change?</source>
        <translation>غيّر كتلة الثقل. هل يتغير الزمن الدوري؟</translation>
    </message>
    <message>
        <source>Press Add another, and compare two pendulums side by side.</source>
        <translation>اضغط «إضافة آخر»، وقارن بين بندولين جنبًا إلى جنب.</translation>
    </message>
    <message>
        <source>Period and length</source>
        <translation>الزمن الدوري والطول</translation>
    </message>
    <message>
        <source>Four times as long takes twice the time</source>
        <translation>أربعة أمثال الطول تعطي مثلي الزمن</translation>
    </message>
    <message>
        <source>Each point of the curve is a pendulum of another length, timed by a gate. The dashed curve is the formula for small swings:</source>
        <translation>كل نقطة على المنحنى بندول بطول مختلف، قاست زمنه بوابة ضوئية. والمنحنى المتقطع هو صيغة الاهتزازات الصغيرة:</translation>
    </message>
    <message>
        <source>Tap the curve at 0.25 m, and then at 1 m. How do the periods compare?</source>
        <translation>انقر المنحنى عند 0.25 m، ثم عند 1 m. ما العلاقة بين الزمنين الدوريين؟</translation>
    </message>
    <message>
        <source>Press Keep, and then choose the Moon. The curve for Earth stays for comparison.</source>
        <translation>اضغط «احتفاظ»، ثم اختر القمر. يبقى منحنى الأرض للمقارنة.</translation>
    </message>
    <message>
        <source>Find g</source>
        <translation>أوجد g</translation>
    </message>
    <message>
        <source>A table, a straight line and its slope</source>
        <translation>جدول وخط مستقيم وميله</translation>
    </message>
    <message>
        <source>Squaring the formula for the period gives a straight line through the origin:</source>
        <translation>بتربيع صيغة الزمن الدوري نحصل على خط مستقيم يمر بنقطة الأصل:</translation>
    </message>
    <message>
        <source>So the slope of $T$² against $L$ gives $g$. The four trials in the table were worked out for this pendulum on Earth, and each has an uncertainty of 1 mm and 0.01 s.</source>
        <translation>إذن ميل $T$² مقابل $L$ يعطي $g$. حُسبت المحاولات الأربع في الجدول لهذا البندول على الأرض، وعدم اليقين في كل منها 1 mm و0.01 s.</translation>
    </message>
    <message>
        <source>Choose another length, wait for the gate, and press Record.</source>
        <translation>اختر طولًا آخر، وانتظر قراءة البوابة، ثم اضغط «تسجيل».</translation>
    </message>
    <message>
        <source>Tap a cell to type a reading from a real pendulum. Analyse, above the table, has the columns, the fit and the report.</source>
        <translation>انقر خلية لتكتب قراءة من بندول حقيقي. تجد في «تحليل»، فوق الجدول، الأعمدة والملاءمة والتقرير.</translation>
    </message>
    <message>
        <source>Light and heavy</source>
        <translation>خفيف وثقيل</translation>
    </message>
    <message>
        <source>Does the mass matter?</source>
        <translation>هل للكتلة أثر؟</translation>
    </message>
    <message>
        <source>For small swings, the time to go there and back depends only on the length $L$ and on gravity $g$:</source>
        <translation>في الاهتزازات الصغيرة لا يعتمد زمن الذهاب والإياب إلا على الطول $L$ والجاذبية $g$:</translation>
    </message>
    <message>
        <source>Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much.</source>
        <translation>لا تظهر الكتلة في الصيغة. فالثقل الأكبر كتلة يُجذب بقوة أكبر، لكن تحريكه أصعب بالقدر نفسه.</translation>
    </message>
    <message>
        <source>Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long.</source>
        <translation>تستغرق الاهتزازات الأوسع زمنًا أطول مما تعطيه الصيغة: بنسبة 0.2 % من 10°، و4 % من 45°، و18 % من 90°. ومن 179° تستغرق الاهتزازة نحو أربعة أمثال الزمن.</translation>
    </message>
    <message>
        <source>B starts with five times the mass of A. Look for any difference between their periods.</source>
        <translation>يبدأ B بكتلة تساوي خمسة أمثال كتلة A. ابحث عن أي فرق بين زمنيهما الدوريين.</translation>
    </message>
    <message>
        <source>Drag a bob out wide, and see the period grow.</source>
        <translation>اسحب ثقلًا إلى زاوية كبيرة، ولاحظ ازدياد الزمن الدوري.</translation>
    </message>
    <message>
        <source>Simple harmonic motion</source>
        <translation>الحركة التوافقية البسيطة</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>الإزاحة والسرعة والتسارع</translation>
    </message>
    <message>
        <source>A dot over a letter means its rate of change, and two dots the rate of change of that. Along the arc, only a part of the weight pulls the bob back:</source>
        <translation>النقطة فوق الحرف تعني معدل تغيره، والنقطتان تعنيان معدل تغير ذلك المعدل. وعلى امتداد القوس، لا يعيد الثقلَ إلا مركبةٌ من وزنه:</translation>
    </message>
    <message>
        <source>For a small angle in radians, sin $θ$ is almost $θ$. So the acceleration $a$ is in proportion to the displacement $s$ along the arc, and against it:</source>
        <translation>للزاوية الصغيرة بالراديان، يكاد sin $θ$ يساوي $θ$. ولذلك يتناسب التسارع $a$ طرديًا مع الإزاحة $s$ على امتداد القوس، ويعاكسها في الاتجاه:</translation>
    </message>
    <message>
        <source>So the graph of acceleration against displacement is a straight line that slopes down. Against time, the velocity is greatest where the displacement is zero, and the acceleration mirrors the displacement.</source>
        <translation>ولذلك فرسم التسارع مقابل الإزاحة خط مستقيم سالب الميل. ومقابل الزمن، تكون السرعة أكبر ما يمكن حين تنعدم الإزاحة، ويكون التسارع صورة معكوسة للإزاحة.</translation>
    </message>
    <message>
        <source>Tap a peak of the displacement, and look straight down at the other two curves.</source>
        <translation>انقر قمة للإزاحة، وانظر تحتها مباشرة إلى المنحنيين الآخرين.</translation>
    </message>
    <message>
        <source>Raise the angle to 90°, and watch the straight line bend.</source>
        <translation>زد الزاوية إلى 90°، وراقب انحناء الخط المستقيم.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>الطاقة</translation>
    </message>
    <message>
        <source>Kinetic and potential change hands</source>
        <translation>تبادل بين طاقتي الحركة والوضع</translation>
    </message>
    <message>
        <source>At the top of a swing all the energy is **potential**, and at the bottom all of it is **kinetic**. Without friction their sum never changes:</source>
        <translation>في أعلى الاهتزازة تكون الطاقة كلها **طاقة وضع**، وفي أسفلها تكون كلها **طاقة حركة**. ودون احتكاك لا يتغير مجموعهما أبدًا:</translation>
    </message>
    <message>
        <source>Pause at the bottom, and compare the bars.</source>
        <translation>أوقف الحركة مؤقتًا في الأسفل، وقارن بين الأعمدة.</translation>
    </message>
    <message>
        <source>Add some damping. Where does the energy go?</source>
        <translation>أضف بعض التخميد. أين تذهب الطاقة؟</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>القوى</translation>
    </message>
    <message>
        <source>Weight, tension and acceleration</source>
        <translation>الوزن والشد والتسارع</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its **weight**, straight down, and the rod’s **tension** $F$, along the rod. The rod holds up a part of the weight, and also bends the path into a circle:</source>
        <translation>تؤثر في الثقل قوتان: **وزنه** رأسيًا إلى أسفل، و**قوة الشد** $F$ في الساق على امتدادها. تحمل الساق مركبة من الوزن، وتحني المسار أيضًا ليصبح دائريًا:</translation>
    </message>
    <message>
        <source>Pause at the bottom. Is the tension more or less than the weight?</source>
        <translation>أوقف الحركة مؤقتًا في الأسفل. هل الشد أكبر من الوزن أم أصغر؟</translation>
    </message>
    <message>
        <source>Find the starting angle for which the tension at the bottom is three times the weight.</source>
        <translation>أوجد الزاوية الابتدائية التي تجعل الشد في الأسفل ثلاثة أمثال الوزن.</translation>
    </message>
    <message>
        <source>Large swings</source>
        <translation>الاهتزازات الكبيرة</translation>
    </message>
    <message>
        <source>Where the simple formula fails</source>
        <translation>حيث تخفق الصيغة البسيطة</translation>
    </message>
    <message>
        <source>The usual formula for the period does not mention the angle, and holds only for small swings. With $T_0$ for what it gives, and the starting angle $θ$ in radians, the true period is about</source>
        <translation>لا تذكر الصيغة المعتادة للزمن الدوري الزاوية، ولا تصح إلا للاهتزازات الصغيرة. فإذا كان $T_0$ ما تعطيه، وكانت الزاوية الابتدائية $θ$ بالراديان، فإن الزمن الدوري الحقيقي يساوي تقريبًا</translation>
    </message>
    <message>
        <source>Close to the top, the period grows without limit.</source>
        <translation>قرب القمة، يزداد الزمن الدوري بلا حد.</translation>
    </message>
    <message>
        <source>Tap the curve to find the angle at which the formula is wrong by 1 %.</source>
        <translation>انقر المنحنى لتجد الزاوية التي تخطئ عندها الصيغة بنسبة 1 %.</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>البندول المفرد</translation>
    </message>
    <message>
        <source>One closed loop in phase space</source>
        <translation>حلقة مغلقة واحدة في فضاء الطور</translation>
    </message>
    <message>
        <source>A **phase plot** shows the angle across and the rate of turning up, so one point tells all about the pendulum. A motion that repeats draws one closed loop.</source>
        <translation>يبيّن **مخطط الطور** الزاوية أفقيًا والسرعة الزاوية رأسيًا، فتكفي نقطة واحدة لوصف حالة البندول كلها. والحركة التي تتكرر ترسم حلقة مغلقة واحدة.</translation>
    </message>
    <message>
        <source>Drag the bob higher, and watch the ellipse become an eye.</source>
        <translation>اسحب الثقل إلى أعلى، وراقب القطع الناقص يتخذ شكل عين.</translation>
    </message>
    <message>
        <source>Raise the starting rate until the pendulum goes over the top. The loop then opens.</source>
        <translation>زد سرعة البدء الزاوية حتى يتجاوز البندول القمة. عندئذ تنفتح الحلقة.</translation>
    </message>
    <message>
        <source>Damped spiral</source>
        <translation>حلزون التخميد</translation>
    </message>
    <message>
        <source>Light, critical and heavy damping</source>
        <translation>التخميد الخفيف والحرج والشديد</translation>
    </message>
    <message>
        <source>Damping is a torque −$bω$ that always opposes the motion, and turns its energy into heat. What the energy loses, the heat gains.</source>
        <translation>التخميد عزم −$bω$ يعاكس الحركة دائمًا، ويحوّل طاقتها إلى حرارة. فما تفقده الطاقة تكسبه الحرارة.</translation>
    </message>
    <message>
        <source>In its phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.</source>
        <translation>في مخطط الطور تكون كل حلقة أصغر من سابقتها. ومن أي موضع أفلتّه، وبأي عدد من الوصلات، ينجذب المدار إلى نقطة الأصل: حيث يتدلى البندول رأسيًا ساكنًا.</translation>
    </message>
    <message>
        <source>Choose each kind of damping. Which brings the bob to rest soonest?</source>
        <translation>اختر كل نوع من أنواع التخميد. أيها يوصل الثقل إلى السكون أسرع؟</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>الرنين</translation>
    </message>
    <message>
        <source>Tap the curve to try a frequency</source>
        <translation>انقر المنحنى لتجرّب ترددًا</translation>
    </message>
    <message>
        <source>A **drive** puts back the energy that damping takes. Twist a pendulum to and fro with a torque $τ$, at Ω = 2π$f$. With $I$ for its moment of inertia and $ω_0$ for its natural rate:</source>
        <translation>يعوّض **الدافع** الطاقة التي يأخذها التخميد. أدر بندولًا ذهابًا وإيابًا بعزم $τ$، عند Ω = 2π$f$. فإذا كان $I$ عزم قصوره الذاتي و$ω_0$ تردده الزاوي الطبيعي:</translation>
    </message>
    <message>
        <source>Its own swing dies away, and it is left swinging at the drive’s frequency, a little late. While the swing is small, its amplitude is</source>
        <translation>يضمحل تأرجحه الذاتي، ويبقى متأرجحًا بتردد الدافع، متأخرًا عنه قليلًا. وما دام التأرجح صغيرًا فإن سعته هي</translation>
    </message>
    <message>
        <source>That is greatest near its natural frequency, where only the damping limits it. This is **resonance**. The **quality factor** says how tall and narrow the peak is. At Q = ½ the damping is **critical**, and it no longer swings by itself.</source>
        <translation>تبلغ السعة أقصاها قرب تردده الطبيعي، حيث لا يحدّها إلا التخميد. وهذا هو **الرنين**. ويبيّن **معامل الجودة** مدى ارتفاع القمة وضيقها. وعند Q = ½ يكون التخميد **حرجًا**، فلا يعود البندول يتأرجح من تلقاء نفسه.</translation>
    </message>
    <message>
        <source>Tap the curve, and the pendulum is driven at that frequency.</source>
        <translation>انقر المنحنى، فيُدفع البندول بذلك التردد.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping. The peak becomes lower and wider.</source>
        <translation>اضغط «احتفاظ»، وزد التخميد. تصبح القمة أخفض وأعرض.</translation>
    </message>
    <message>
        <source>Choose Phase lag from the title of the chart.</source>
        <translation>اختر «تأخر الطور» من عنوان المخطط.</translation>
    </message>
    <message>
        <source>Your own pendulum</source>
        <translation>بندولك الخاص</translation>
    </message>
    <message>
        <source>Fit the model to a video or readings</source>
        <translation>لائم النموذج مع فيديو أو قراءات</translation>
    </message>
    <message>
        <source>The points are readings of a swing, such as a phone’s video gives, and the line is the model. These readings are simulated. The other graph has the **residuals**, which are the readings less the model.</source>
        <translation>النقاط قراءات لتأرجح، كالتي يعطيها فيديو هاتف، والخط هو النموذج. وهذه القراءات من المحاكاة. وفي الرسم الآخر **البواقي**، وهي القراءات مطروحًا منها النموذج.</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. Then let the computer fit it.</source>
        <translation>غيّر الطول حتى يمر الخط بالنقاط. ثم دع الحاسوب يجري الملاءمة.</translation>
    </message>
    <message>
        <source>Film ten swings of a real pendulum with a camera that stands still, and open the video.</source>
        <translation>صوّر عشر اهتزازات لبندول حقيقي بكاميرا ثابتة، وافتح الفيديو.</translation>
    </message>
    <message>
        <source>Example readings</source>
        <translation>قراءات للتوضيح</translation>
    </message>
    <message>
        <source>Lab sheet</source>
        <translation>ورقة المختبر</translation>
    </message>
    <message>
        <source>Time ten swings at five lengths, and find g</source>
        <translation>قِس زمن عشر اهتزازات لخمسة أطوال، وأوجد g</translation>
    </message>
    <message>
        <source>The practical</source>
        <translation>التجربة العملية</translation>
    </message>
    <message>
        <source>Time ten whole swings three times, at each of five lengths or more. One whole swing is there and back. Keep the swing small, and measure the length to the middle of the bob.</source>
        <translation>قِس زمن عشر اهتزازات كاملة ثلاث مرات، لكل طول من خمسة أطوال أو أكثر. الاهتزازة الكاملة ذهاب وإياب. أبقِ التأرجح صغيرًا، وقِس الطول حتى منتصف الثقل.</translation>
    </message>
    <message>
        <source>The sheet takes the mean, and divides by ten. Squaring the formula for the period gives a straight line:</source>
        <translation>تحسب الورقة المتوسط، وتقسمه على عشرة. وبتربيع صيغة الزمن الدوري نحصل على خط مستقيم:</translation>
    </message>
    <message>
        <source>The best line gives $g$. The steepest and the shallowest line that still meet every error bar give its uncertainty.</source>
        <translation>يعطي أفضل خط قيمة $g$. ويعطي عدمَ اليقين فيها الخطان الأكبر والأصغر ميلًا اللذان يمران بكل أشرطة الخطأ.</translation>
    </message>
    <message>
        <source>With a real pendulum, tap a cell of the table and type. Enter goes on to the next cell. Tap a heading to change its uncertainty.</source>
        <translation>مع بندول حقيقي، انقر خلية في الجدول واكتب. ينقلك Enter إلى الخلية التالية. انقر عنوانًا لتغيّر عدم اليقين فيه.</translation>
    </message>
    <message>
        <source>With the one on the screen, press Start, count ten swings, and press Keep.</source>
        <translation>مع البندول الذي على الشاشة، اضغط «بدء»، وعُدّ عشر اهتزازات، ثم اضغط «احتفاظ».</translation>
    </message>
    <message>
        <source>Choose Camera or Phone, and let that do the timing.</source>
        <translation>اختر «الكاميرا» أو «الهاتف»، ودع الجهاز يقيس الزمن.</translation>
    </message>
    <message>
        <source>Time it with a camera</source>
        <translation>قِس الزمن بكاميرا</translation>
    </message>
    <message>
        <source>Point at a real pendulum, and tap the bob</source>
        <translation>وجّهها إلى بندول حقيقي، وانقر الثقل</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture, and does not come towards it. A bob whose colour differs from the wall’s is easiest to follow.</source>
        <translation>ثبّت الكاميرا بحيث يتأرجح البندول بعرض صورتها، لا باتجاهها. وأسهل الأثقال تتبعًا ما اختلف لونه عن لون الجدار.</translation>
    </message>
    <message>
        <source>Turn the camera on, set the pendulum swinging, and tap the bob. A ring follows it. After ten swings, type the length and press Record. Then change the length, and tap the bob again.</source>
        <translation>شغّل الكاميرا، واجعل البندول يتأرجح، وانقر الثقل. ستتبعه حلقة. بعد عشر اهتزازات، اكتب الطول واضغط «تسجيل». ثم غيّر الطول، وانقر الثقل مجددًا.</translation>
    </message>
    <message>
        <source>The period comes from a fit to all the swings. A wide swing is a little slower than a small one, and $T$ is corrected for that.</source>
        <translation>يُستخرج الزمن الدوري من ملاءمة لكل الاهتزازات. والاهتزازة الواسعة أبطأ قليلًا من الصغيرة، وتُصحَّح قيمة $T$ لمراعاة ذلك.</translation>
    </message>
    <message>
        <source>No picture is stored, and none leaves this device.</source>
        <translation>لا تُخزَّن أي صورة، ولا تغادر أي صورة هذا الجهاز.</translation>
    </message>
    <message>
        <source>The phone as the bob</source>
        <translation>الهاتف هو الثقل</translation>
    </message>
    <message>
        <source>Its gyroscope gives the period and the damping</source>
        <translation>يعطي جيروسكوبه الزمن الدوري والتخميد</translation>
    </message>
    <message>
        <source>Open this experiment in a phone’s browser. Put the phone into a bag or a cardboard tube, and hang that from two threads so that it cannot twist. Put something soft below it.</source>
        <translation>افتح هذه التجربة في متصفح هاتف. ضع الهاتف في كيس أو أنبوب من الورق المقوى، وعلّقه بخيطين حتى لا يلتفّ. وضع تحته شيئًا لينًا.</translation>
    </message>
    <message>
        <source>Press Start, let it swing ten times or more, and press Stop. The handling at both ends is left out, and is grey in the trace. Type the length, and press Record.</source>
        <translation>اضغط «بدء»، ودعه يتأرجح عشر مرات أو أكثر، ثم اضغط «إيقاف». تُستبعد فترتا الإمساك به في البداية والنهاية، وتظهران بالرمادي في المنحنى. اكتب الطول، واضغط «تسجيل».</translation>
    </message>
    <message>
        <source>The length is measured straight down, from the line of the two pivots to the middle of the phone. A phone is no point, so use lengths of 0.4 m and more.</source>
        <translation>يُقاس الطول رأسيًا إلى أسفل، من الخط الواصل بين نقطتي التعليق إلى منتصف الهاتف. والهاتف ليس جسمًا نقطيًا، فاستخدم أطوالًا لا تقل عن 0.4 m.</translation>
    </message>
    <message>
        <source>A swing of amplitude $A$ is slower than a small one, and $T$ is corrected for that:</source>
        <translation>الاهتزازة التي سعتها $A$ أبطأ من الاهتزازة الصغيرة، وتُصحَّح قيمة $T$ لمراعاة ذلك:</translation>
    </message>
    <message>
        <source>No reading leaves this device.</source>
        <translation>لا تغادر أي قراءة هذا الجهاز.</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>كتلة معلّقة بنابض</translation>
    </message>
    <message>
        <source>Pull it down, and time the bounce</source>
        <translation>اسحبها إلى أسفل، وقِس زمن الذبذبة</translation>
    </message>
    <message>
        <source>More oscillators</source>
        <translation>أجسام مهتزة أخرى</translation>
    </message>
    <message>
        <source>A spring pulls back in proportion to its stretch. Its **stiffness** $k$ is the force for each metre. Pull the mass down, and it bounces about the dashed line, where it would hang at rest:</source>
        <translation>يشد النابض بقوة إرجاع تتناسب طرديًا مع استطالته. و**ثابت النابض** $k$ هو القوة لكل متر. اسحب الكتلة إلى أسفل، فتتذبذب حول الخط المتقطع، وهو موضعها لو كانت ساكنة:</translation>
    </message>
    <message>
        <source>A real spring has to move itself as well, which adds a third of its own mass to $m$.</source>
        <translation>على النابض الحقيقي أن يحرّك نفسه أيضًا، وهذا يضيف ثلث كتلته إلى $m$.</translation>
    </message>
    <message>
        <source>Make the mass four times as large. What happens to the period?</source>
        <translation>اجعل الكتلة أربعة أمثال ما هي عليه. ماذا يحدث للزمن الدوري؟</translation>
    </message>
    <message>
        <source>Pull it twice as far. Then take it to the Moon. Does either change the period?</source>
        <translation>اسحبها مثلي المسافة. ثم انقلها إلى القمر. هل يغيّر أي من الأمرين الزمن الدوري؟</translation>
    </message>
    <message>
        <source>The graphs of SHM</source>
        <translation>رسوم الحركة التوافقية البسيطة</translation>
    </message>
    <message>
        <source>x, v and a, and the energies against x</source>
        <translation>الكميات x وv وa، والطاقات مقابل x</translation>
    </message>
    <message>
        <source>In **simple harmonic motion** the acceleration $a$ is in proportion to the displacement $x$, and against it. A mass on a spring does that exactly. Here $x$ is counted downwards from rest.</source>
        <translation>في **الحركة التوافقية البسيطة** يتناسب التسارع $a$ طرديًا مع الإزاحة $x$، ويعاكسها في الاتجاه. والكتلة المعلّقة بنابض تحقق ذلك تمامًا. وتُقاس $x$ هنا إلى أسفل من موضع السكون.</translation>
    </message>
    <message>
        <source>So the graph of $a$ against $x$ is a straight line, whose slope is −$k$/$m$. Against time, the velocity $v$ is a quarter of a cycle ahead of $x$, and $a$ mirrors $x$.</source>
        <translation>ولذلك فرسم $a$ مقابل $x$ خط مستقيم ميله −$k$/$m$. ومقابل الزمن، تسبق السرعة $v$ الإزاحة $x$ بربع دورة، ويكون $a$ صورة معكوسة للإزاحة $x$.</translation>
    </message>
    <message>
        <source>The potential energy is that of the spring and of gravity together, counted from rest. It is a parabola, and the kinetic energy is what is left of the total:</source>
        <translation>طاقة الوضع هي طاقة النابض وطاقة الجاذبية معًا، محسوبة من موضع السكون. ومنحناها قطع مكافئ، وطاقة الحركة هي ما يتبقى من الطاقة الكلية:</translation>
    </message>
    <message>
        <source>Find where the kinetic and the potential energy are equal. It is not half-way out.</source>
        <translation>أوجد الموضع الذي تتساوى فيه طاقة الحركة وطاقة الوضع. إنه ليس في منتصف المسافة.</translation>
    </message>
    <message>
        <source>Double the starting stretch. By how much does the total energy grow?</source>
        <translation>ضاعف الاستطالة الابتدائية. بكم تزداد الطاقة الكلية؟</translation>
    </message>
    <message>
        <source>Add a little damping, and watch the total fall.</source>
        <translation>أضف قليلًا من التخميد، وراقب تناقص الطاقة الكلية.</translation>
    </message>
    <message>
        <source>Resonance of a spring</source>
        <translation>رنين النابض</translation>
    </message>
    <message>
        <source>Shake its top up and down</source>
        <translation>هزّ طرفه العلوي صعودًا ونزولًا</translation>
    </message>
    <message>
        <source>A motor moves the top of the spring up and down by a stroke $A$, at Ω = 2π$f$. The curve shows how far the spring then stretches to either side of its rest:</source>
        <translation>يحرّك محرك طرف النابض العلوي صعودًا ونزولًا بشوط $A$، عند Ω = 2π$f$. ويبيّن المنحنى مقدار استطالة النابض عندئذ على جانبي موضع سكونه:</translation>
    </message>
    <message>
        <source>When the motor is slow, the mass just follows it, and the spring hardly stretches. When it is fast, the mass stays nearly still, and the spring takes up the whole stroke. Between them lies **resonance**.</source>
        <translation>حين يكون المحرك بطيئًا تتبعه الكتلة فحسب، ولا يكاد النابض يستطيل. وحين يكون سريعًا تبقى الكتلة شبه ساكنة، ويستوعب النابض الشوط كله. وبين الحالتين يقع **الرنين**.</translation>
    </message>
    <message>
        <source>Tap the curve, and the spring is driven at that frequency.</source>
        <translation>انقر المنحنى، فيُدفع النابض بذلك التردد.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping.</source>
        <translation>اضغط «احتفاظ»، وزد التخميد.</translation>
    </message>
    <message>
        <source>The swinging spring</source>
        <translation>النابض المتأرجح</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back</source>
        <translation>يتحول التذبذب إلى تأرجح، ثم يعود</translation>
    </message>
    <message>
        <source>A mass on a spring can bounce and swing. Here it bounces just twice in the time of one swing, so each bounce pumps the swing, as a child does by standing up and crouching. The energy passes from one to the other, and back.</source>
        <translation>يمكن للكتلة المعلّقة بنابض أن تتذبذب رأسيًا وأن تتأرجح. وهي هنا تتذبذب مرتين بالضبط في زمن اهتزازة واحدة، فتغذّي كل ذبذبة التأرجح، كما يفعل الطفل على الأرجوحة حين يقف ثم يقرفص. وتنتقل الطاقة من إحدى الحركتين إلى الأخرى، ثم تعود.</translation>
    </message>
    <message>
        <source>That takes a mass that stretches the spring by a third of its length $L$:</source>
        <translation>يتطلب ذلك كتلة تمدّ النابض بمقدار ثلث طوله $L$:</translation>
    </message>
    <message>
        <source>Change the stiffness to 30 N/m, and restart. The bounce now stays a bounce.</source>
        <translation>غيّر ثابت النابض إلى 30 N/m، وأعد البدء. يبقى التذبذب الآن تذبذبًا.</translation>
    </message>
    <message>
        <source>Set the starting angle to 0. With no swing to pump, nothing is passed on.</source>
        <translation>اجعل الزاوية الابتدائية 0. فحين لا يوجد تأرجح يُغذّى، لا ينتقل شيء.</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>بندولان مقترنان</translation>
    </message>
    <message>
        <source>Beats, and two normal modes</source>
        <translation>الضربات، ونمطان طبيعيان</translation>
    </message>
    <message>
        <source>A spring joins two equal pendulums. Start one, and it hands its whole swing to the other, and then gets it back. These are **beats**.</source>
        <translation>يصل نابض بين بندولين متماثلين. حرّك أحدهما، فينقل تأرجحه كله إلى الآخر، ثم يستعيده. وهذه هي **الضربات**.</translation>
    </message>
    <message>
        <source>There are two **normal modes**, in which nothing is handed over. In step, the spring never stretches. Opposite, a spring of stiffness $κ$, fixed $z$ below the pivots, helps gravity:</source>
        <translation>هناك **نمطان طبيعيان** لا ينتقل فيهما شيء. فإذا تزامن البندولان لم يستطل النابض أبدًا. وإذا تعاكسا فإن نابضًا ثابته $κ$، مثبتًا على بعد $z$ تحت نقطتي التعليق، يساعد الجاذبية:</translation>
    </message>
    <message>
        <source>Every small motion is a sum of the two. The swing goes over to B and comes back in the time</source>
        <translation>كل حركة صغيرة هي مجموع هذين النمطين. وينتقل التأرجح إلى B ثم يعود في الزمن</translation>
    </message>
    <message>
        <source>Halve the coupling, and the beats take about twice as long.</source>
        <translation>أنقص الاقتران إلى النصف، فتستغرق الضربات نحو مثلي الزمن.</translation>
    </message>
    <message>
        <source>Tap each mode, and compare their periods. Undo brings the beats back.</source>
        <translation>انقر كل نمط، وقارن بين زمنيهما الدوريين. يعيد «تراجع» الضربات.</translation>
    </message>
    <message>
        <source>The compound pendulum</source>
        <translation>البندول المركّب</translation>
    </message>
    <message>
        <source>Where does a metre rule swing quickest?</source>
        <translation>من أي نقطة تتأرجح المسطرة المترية أسرع؟</translation>
    </message>
    <message>
        <source>A metre rule hangs from a pivot that is $h$ above its centre of mass, which is marked. With $K$ for its **radius of gyration**, a small swing takes</source>
        <translation>تتدلى مسطرة مترية من نقطة تعليق تعلو بمسافة $h$ مركز كتلتها، وعليه علامة. فإذا كان $K$ **نصف قطر القصور** لها، فإن الاهتزازة الصغيرة تستغرق</translation>
    </message>
    <message>
        <source>A bob on a string of the **equivalent length** $h$ + $K$²/$h$ keeps step with it. The period is least where $h$ = $K$, which for a bare rule is 0.289 of its length.</source>
        <translation>يتزامن معها ثقل معلّق بخيط له **الطول المكافئ** $h$ + $K$²/$h$. ويكون الزمن الدوري أقل ما يمكن عند $h$ = $K$، وهذا للمسطرة وحدها 0.289 من طولها.</translation>
    </message>
    <message>
        <source>Tap the curve to hang the rule from that point. Find two points with the same period.</source>
        <translation>انقر المنحنى لتعلّق المسطرة من تلك النقطة. أوجد نقطتين لهما الزمن الدوري نفسه.</translation>
    </message>
    <message>
        <source>Move the pivot past the middle, and the rule hangs the other way up.</source>
        <translation>حرّك نقطة التعليق إلى ما بعد المنتصف، فتتدلى المسطرة مقلوبة.</translation>
    </message>
    <message>
        <source>The pendulum wave</source>
        <translation>موجة البندولات</translation>
    </message>
    <message>
        <source>Fifteen pendulums, and how to build them</source>
        <translation>خمسة عشر بندولًا، وطريقة صنعها</translation>
    </message>
    <message>
        <source>These pendulums hang in a row, and you see them from its end. In the time that they take to line up, each makes one swing more than the one before.</source>
        <translation>هذه البندولات معلّقة في صف، وأنت تراها من طرفه. وفي الزمن الذي تستغرقه لتصطف، يُتمّ كل منها اهتزازة واحدة أكثر من سابقه.</translation>
    </message>
    <message>
        <source>On the way they form a snake, then three rows, and at half time two. The lengths come from the exact period at the starting angle, so the row lines up again however wide the swing.</source>
        <translation>وفي أثناء ذلك تتخذ شكل ثعبان، ثم ثلاثة صفوف، ثم صفين في منتصف الزمن. والأطوال محسوبة من الزمن الدوري الدقيق عند الزاوية الابتدائية، ولذلك تصطف من جديد مهما اتسع التأرجح.</translation>
    </message>
    <message>
        <source>Pause at 30 s, and at 20 s. How many rows are there?</source>
        <translation>أوقف الحركة مؤقتًا عند 30 s، وعند 20 s. كم صفًا ترى؟</translation>
    </message>
    <message>
        <source>To build one, choose the angle that you will let it go from, and copy the lengths. Friction narrows a real swing, so a small angle works best.</source>
        <translation>لتصنع واحدة، اختر الزاوية التي ستفلتها منها، وانسخ الأطوال. الاحتكاك يضيّق التأرجح الحقيقي، ولذلك فالزاوية الصغيرة هي الأفضل.</translation>
    </message>
    <message>
        <source>The jump of a resonance</source>
        <translation>قفزة الرنين</translation>
    </message>
    <message>
        <source>Two swings for one drive: hysteresis</source>
        <translation>تأرجحان لدافع واحد: التخلفية</translation>
    </message>
    <message>
        <source>A wide swing is slower than a small one, so under a strong drive the resonance curve leans to the left. Over a range of frequencies there are then two steady swings.</source>
        <translation>الاهتزازة الواسعة أبطأ من الصغيرة، ولذلك يميل منحنى الرنين إلى اليسار تحت تأثير دافع قوي. وعندئذ يوجد تأرجحان مستقران في مدى من الترددات.</translation>
    </message>
    <message>
        <source>Which one you get depends on the past. That is **hysteresis**. Going up, the swing stays small until it has to jump. Going down, it grows wider and wider until it drops.</source>
        <translation>أيهما تحصل عليه يعتمد على الماضي. وهذه هي **التخلفية**. فعند رفع التردد يبقى التأرجح صغيرًا حتى يضطر إلى القفز. وعند خفضه يتسع أكثر فأكثر حتى يهبط فجأة.</translation>
    </message>
    <message>
        <source>Tap the upper branch, and then the lower one at the same frequency.</source>
        <translation>انقر الفرع العلوي، ثم السفلي عند التردد نفسه.</translation>
    </message>
    <message>
        <source>Start at 0.50 Hz, and lower the frequency in small steps, with a wait after each.</source>
        <translation>ابدأ عند 0.50 Hz، واخفض التردد بخطوات صغيرة، وانتظر بعد كل خطوة.</translation>
    </message>
    <message>
        <source>Weaken the torque until the two branches are one.</source>
        <translation>أضعف العزم حتى يصبح الفرعان فرعًا واحدًا.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>تجريب حر</translation>
    </message>
    <message>
        <source>One to five links, and a twin</source>
        <translation>من وصلة إلى خمس وصلات، وتوأم</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>الفوضى</translation>
    </message>
    <message>
        <source>Drag any bob and let go. The red pendulum, B, is a twin of A that starts a tiny angle away from it. With one link they keep together. With two or more they soon part for good, which is **chaos**.</source>
        <translation>اسحب أي ثقل ثم أفلته. البندول الأحمر، B، توأم للبندول A يبدأ بفارق زاوية ضئيل عنه. مع وصلة واحدة يبقيان معًا. ومع وصلتين أو أكثر سرعان ما يفترقان نهائيًا، وهذه هي **الفوضى**.</translation>
    </message>
    <message>
        <source>The phase plot shows the last rod’s rate of turning against its angle.</source>
        <translation>يبيّن مخطط الطور السرعة الزاوية للساق الأخيرة مقابل زاويتها.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. How much longer do the twins agree?</source>
        <translation>اجعل التوأم يبدأ أقرب ألف مرة. بكم تطول مدة اتفاق التوأمين؟</translation>
    </message>
    <message>
        <source>All controls has the lengths, the masses and everything else. Measure adds instruments and graphs, and Experiments has many more scenes.</source>
        <translation>تجد في «كل الإعدادات» الأطوال والكتل وكل ما عداها. ويضيف «قياس» أدوات قياس ورسومًا بيانية، وفي «التجارب» مشاهد أخرى كثيرة.</translation>
    </message>
    <message>
        <source>Butterfly effect</source>
        <translation>تأثير الفراشة</translation>
    </message>
    <message>
        <source>Two starts, two futures</source>
        <translation>بدايتان ومستقبلان</translation>
    </message>
    <message>
        <source>Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is **deterministic**.</source>
        <translation>لا شيء في البندول المزدوج متروك للمصادفة. أعد البدء، فيرسم المسار نفسه في كل مرة: إنه **حتمي**.</translation>
    </message>
    <message>
        <source>Yet let a second one, B, start one millionth of a radian from the first. That is far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is **chaos**: no start is known well enough to predict far ahead.</source>
        <translation>لكن دع بندولًا ثانيًا، B، يبدأ على بعد جزء من مليون من الراديان عن الأول. وهذا أقل بكثير من سمك شعرة. يتضاعف الفارق مرة كل ثانية تقريبًا. ترى بندولًا واحدًا بعض الوقت؛ ثم يصبحان اثنين، ولا يتزامنان بعدها أبدًا. هذه هي **الفوضى**: لا توجد بداية معروفة بدقة تكفي للتنبؤ البعيد.</translation>
    </message>
    <message>
        <source>The chart shows the gap between them on a log scale, where a straight climb means that it doubles in equal times.</source>
        <translation>يبيّن المخطط الفارق بينهما على تدريج لوغاريتمي، حيث يعني الصعود المستقيم أنه يتضاعف في أزمنة متساوية.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. It buys only a few seconds.</source>
        <translation>اجعل التوأم يبدأ أقرب ألف مرة. لن تكسب إلا بضع ثوانٍ.</translation>
    </message>
    <message>
        <source>Start both rods from 10°. Small swings are not chaotic.</source>
        <translation>أطلق الساقين من 10°. الاهتزازات الصغيرة ليست فوضوية.</translation>
    </message>
    <message>
        <source>Chaotic double</source>
        <translation>المزدوج الفوضوي</translation>
    </message>
    <message>
        <source>The simplest machine that is chaotic</source>
        <translation>أبسط آلة فوضوية</translation>
    </message>
    <message>
        <source>Hang one pendulum from another, and its wide swings never repeat. The trail’s colour shows the speed of the tip.</source>
        <translation>علّق بندولًا بآخر، فلا تتكرر اهتزازاته الواسعة أبدًا. ويبيّن لون الأثر سرعة الطرف.</translation>
    </message>
    <message>
        <source>Restart it. The path is the same every time.</source>
        <translation>أعد البدء. المسار هو نفسه في كل مرة.</translation>
    </message>
    <message>
        <source>Make the lower bob very light, and then very heavy.</source>
        <translation>اجعل الثقل السفلي خفيفًا جدًا، ثم ثقيلًا جدًا.</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>البندول الثلاثي</translation>
    </message>
    <message>
        <source>Three links never settle</source>
        <translation>ثلاث وصلات لا تستقر أبدًا</translation>
    </message>
    <message>
        <source>In a wide swing of three links, energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.</source>
        <translation>في التأرجح الواسع لثلاث وصلات تنتقل الطاقة من ساق إلى ساق، فينساب الطرف ببطء، ثم يلتف كالسوط. ويظلل مساره شيئًا فشيئًا كل المواضع التي تسمح له طاقته ببلوغها.</translation>
    </message>
    <message>
        <source>A phase plot shows the last rod’s rate $ω$ against its angle $θ$. A motion that repeats draws one closed loop. This one never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.</source>
        <translation>يبيّن مخطط الطور السرعة الزاوية $ω$ للساق الأخيرة مقابل زاويتها $θ$. والحركة التي تتكرر ترسم حلقة مغلقة واحدة. أما هذه فلا تتكرر أبدًا، ولأنها لا تفقد طاقة فهي لا تستقر أبدًا. والخط الذي يخرج عند 180° ويعود عند −180° يمثل تجاوز الساق للقمة.</translation>
    </message>
    <message>
        <source>With $c_{jk}$ for cos($θ_j$ − $θ_k$), the triple’s inertia and potential energy are:</source>
        <translation>إذا رمزنا بالرمز $c_{jk}$ إلى cos($θ_j$ − $θ_k$)، فإن القصور الذاتي وطاقة الوضع للبندول الثلاثي هما:</translation>
    </message>
    <message>
        <source>Under All controls, try four links, and five.</source>
        <translation>جرّب أربع وصلات، ثم خمسًا، من «كل الإعدادات».</translation>
    </message>
    <message>
        <source>Triple and its twin</source>
        <translation>الثلاثي وتوأمه</translation>
    </message>
    <message>
        <source>A thousandth of a radian apart</source>
        <translation>بينهما جزء من ألف من الراديان</translation>
    </message>
    <message>
        <source>Two triple pendulums start a thousandth of a radian apart. One graph shows their **separation**, which is the largest difference between an angle of A and of B.</source>
        <translation>يبدأ بندولان ثلاثيان وبينهما جزء من ألف من الراديان. ويبيّن أحد الرسمين **التباعد** بينهما، وهو أكبر فرق بين زاوية في A ونظيرتها في B.</translation>
    </message>
    <message>
        <source>Drag the timeline back to the moment at which they part.</source>
        <translation>اسحب الخط الزمني عائدًا إلى لحظة افتراقهما.</translation>
    </message>
    <message>
        <source>Export that moment as a picture for a worksheet.</source>
        <translation>صدّر تلك اللحظة صورةً لورقة عمل.</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>أس ليابونوف</translation>
    </message>
    <message>
        <source>One number that measures chaos</source>
        <translation>عدد واحد يقيس الفوضى</translation>
    </message>
    <message>
        <source>On a log scale, the climb of the separation $δ$ of two close starts is roughly straight. The **Lyapunov exponent** is the long-run slope of that climb, for a gap that is kept tiny:</source>
        <translation>على تدريج لوغاريتمي، يصعد التباعد $δ$ بين بدايتين متقاربتين في خط مستقيم تقريبًا. و**أس ليابونوف** هو ميل هذا الصعود على المدى الطويل، لفارق يُبقى ضئيلًا:</translation>
    </message>
    <message>
        <source>Above zero it means chaos, and a gap then doubles in the time ln 2 ÷ $λ$.</source>
        <translation>إذا كان أكبر من الصفر دلّ على الفوضى، وعندئذ يتضاعف الفارق في الزمن ln 2 ÷ $λ$.</translation>
    </message>
    <message>
        <source>A computer’s own tiny errors grow in the same way. The **trust horizon** says for how long the path on the stage is the true one.</source>
        <translation>تنمو أخطاء الحاسوب الضئيلة بالطريقة نفسها. ويبيّن **أفق الثقة** إلى متى يبقى المسار على المسرح هو المسار الحقيقي.</translation>
    </message>
    <message>
        <source>Start both rods from 10°, and the exponent cannot be told from zero.</source>
        <translation>أطلق الساقين من 10°، فلا يمكن تمييز الأس عن الصفر.</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>خريطة الانقلاب</translation>
    </message>
    <message>
        <source>A fractal of every start</source>
        <translation>شكل كسيري لكل البدايات</translation>
    </message>
    <message>
        <source>Each point is one start of a double pendulum, from rest. Its colour shows how soon a rod flips over the top. In the dark middle there is too little energy for any flip.</source>
        <translation>كل نقطة بداية واحدة لبندول مزدوج، من السكون. ويبيّن لونها متى تنقلب إحدى الساقين فوق القمة. وفي الوسط الداكن لا تكفي الطاقة لأي انقلاب.</translation>
    </message>
    <message>
        <source>Along the edges, neighbouring starts have quite different fates, however far you zoom in. Such an edge is a **fractal**.</source>
        <translation>على امتداد الحواف، تختلف مصائر البدايات المتجاورة تمامًا، مهما كبّرت. ومثل هذه الحافة **شكل كسيري**.</translation>
    </message>
    <message>
        <source>Tap a point to put that start on the stage.</source>
        <translation>انقر نقطة لتضع تلك البداية على المسرح.</translation>
    </message>
    <message>
        <source>Pinch, turn the wheel or press + to zoom in on an edge.</source>
        <translation>لتكبير حافة، باعد إصبعيك أو أدر عجلة الفأرة أو اضغط +.</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>مقطع بوانكاريه</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos</source>
        <translation>جزر من الانتظام في بحر من الفوضى</translation>
    </message>
    <message>
        <source>A **Poincaré section** takes one dot of the lower rod’s angle and momentum each time that the upper rod swings through the bottom to the right. All these orbits have the same energy.</source>
        <translation>يأخذ **مقطع بوانكاريه** نقطة واحدة تمثل زاوية الساق السفلى وزخمها كلما مرّت الساق العليا بأدنى موضع نحو اليمين. ولكل هذه المدارات الطاقة نفسها.</translation>
    </message>
    <message>
        <source>A regular motion draws a ring. A chaotic one scatters its dots over a whole sea.</source>
        <translation>الحركة المنتظمة ترسم حلقة. والحركة الفوضوية تنثر نقاطها على بحر كامل.</translation>
    </message>
    <message>
        <source>Raise the energy, and watch the rings melt.</source>
        <translation>زد الطاقة، وراقب ذوبان الحلقات.</translation>
    </message>
    <message>
        <source>Tap the middle of an island, and then the sea, and watch the pendulum.</source>
        <translation>انقر وسط جزيرة، ثم انقر البحر، وراقب البندول.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>السحابة</translation>
    </message>
    <message>
        <source>Twenty thousand pendulums at once</source>
        <translation>عشرون ألف بندول معًا</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. All start within a hair of each other, and the colour tells which start was which.</source>
        <translation>كل نقطة طرف بندول واحد، والضباب سيقانها. تبدأ كلها ولا يفصل بينها إلا قدر شعرة، ويدل اللون على بداية كل منها.</translation>
    </message>
    <message>
        <source>Chaos stretches the cloud and folds it, again and again, until it fills all the room that its energy allows.</source>
        <translation>تمطّ الفوضى السحابة وتطويها، مرة بعد مرة، حتى تملأ كل الحيز الذي تسمح به طاقتها.</translation>
    </message>
    <message>
        <source>Narrow the spread. The cloud holds together only a little longer.</source>
        <translation>ضيّق الانتشار. لن تبقى السحابة متماسكة إلا مدة أطول بقليل.</translation>
    </message>
    <message>
        <source>Choose Single. One link spreads slowly, and never folds.</source>
        <translation>اختر «مفرد». مع وصلة واحدة تنتشر السحابة ببطء، ولا تنطوي أبدًا.</translation>
    </message>
    <message>
        <source>The driven route to chaos</source>
        <translation>طريق البندول المدفوع إلى الفوضى</translation>
    </message>
    <message>
        <source>Period doubling in a bifurcation diagram</source>
        <translation>تضاعف الزمن الدوري في مخطط التفرع</translation>
    </message>
    <message>
        <source>A **bifurcation diagram** shows the angle once in each cycle of the drive, for every torque. One branch means that the motion repeats in every cycle, and two that it takes two cycles.</source>
        <translation>يبيّن **مخطط التفرع** الزاوية مرة في كل دورة للدافع، لكل قيمة للعزم. الفرع الواحد يعني أن الحركة تتكرر في كل دورة، والفرعان يعنيان أن تكرارها يستغرق دورتين.</translation>
    </message>
    <message>
        <source>This **period doubling** comes faster and faster, and ends in chaos. Each gap between doublings is about 4.669 times as wide as the next, which is Feigenbaum’s number.</source>
        <translation>يتوالى **تضاعف الزمن الدوري** هذا أسرع فأسرع، وينتهي بالفوضى. وكل فاصل بين تضاعفين يساوي الفاصل الذي يليه مضروبًا في نحو 4.669، وهذا هو عدد فايغنباوم.</translation>
    </message>
    <message>
        <source>Tap the diagram to put that torque on the stage.</source>
        <translation>انقر المخطط لتضع ذلك العزم على المسرح.</translation>
    </message>
    <message>
        <source>Zoom in on a fork, and find a smaller copy of the whole.</source>
        <translation>كبّر موضع تفرع، وابحث عن نسخة أصغر من الشكل كله.</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>الجاذب الغريب</translation>
    </message>
    <message>
        <source>The shape that chaos settles on</source>
        <translation>الشكل الذي تستقر عليه الفوضى</translation>
    </message>
    <message>
        <source>This driven pendulum never repeats itself. Yet its angle and rate, taken once in each cycle of the drive, always fall on one folded shape, a **strange attractor**.</source>
        <translation>هذا البندول المدفوع لا يكرر حركته أبدًا. ومع ذلك فإن زاويته وسرعته الزاوية، إذا أُخذتا مرة في كل دورة للدافع، تقعان دائمًا على شكل مطوي واحد، هو **الجاذب الغريب**.</translation>
    </message>
    <message>
        <source>Zoom in on a band. It is made of finer bands.</source>
        <translation>كبّر أحد الأشرطة. إنه مكوّن من أشرطة أدق.</translation>
    </message>
    <message>
        <source>Raise the damping, and the attractor grows thin.</source>
        <translation>زد التخميد، فيصبح الجاذب رفيعًا.</translation>
    </message>
    <message>
        <source>Long exposure</source>
        <translation>التعريض الطويل</translation>
    </message>
    <message>
        <source>Make a poster of the whole path</source>
        <translation>اصنع ملصقًا للمسار كله</translation>
    </message>
    <message>
        <source>Each pass of the tip adds light, as in a photograph with the shutter left open. The path slowly shades in all the places that its energy lets it reach.</source>
        <translation>كل مرور للطرف يضيف ضوءًا، كما في صورة التُقطت والغالق مفتوح. ويظلل المسار شيئًا فشيئًا كل المواضع التي تسمح الطاقة ببلوغها.</translation>
    </message>
    <message>
        <source>Let it run for a minute. Then press Export, and save the trails as a large picture.</source>
        <translation>دعه يعمل دقيقة. ثم اضغط «تصدير»، واحفظ الآثار في صورة كبيرة.</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>الأنماط الطبيعية</translation>
    </message>
    <message>
        <source>The simple motions in a tangle</source>
        <translation>الحركات البسيطة داخل حركة متشابكة</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>للتوسع</translation>
    </message>
    <message>
        <source>In a **normal mode** all the rods keep step, at one frequency. There is one mode for each link, and every small swing is a sum of them. The **spectrum** has a peak for each mode in the motion.</source>
        <translation>في **النمط الطبيعي** تتزامن السيقان كلها بتردد واحد. ولكل وصلة نمط واحد، وكل تأرجح صغير هو مجموع هذه الأنماط. وفي **الطيف** قمة لكل نمط موجود في الحركة.</translation>
    </message>
    <message>
        <source>Start each mode. The tangle becomes a straight line.</source>
        <translation>شغّل كل نمط. يصبح التشابك خطًا مستقيمًا.</translation>
    </message>
    <message>
        <source>Pushed in time</source>
        <translation>دفع في الوقت المناسب</translation>
    </message>
    <message>
        <source>One push in time, and one out of time</source>
        <translation>دفع في وقته، ودفع في غير وقته</translation>
    </message>
    <message>
        <source>A is pushed at first at 0.5 Hz, its natural frequency, and B just as hard at 0.3 Hz.</source>
        <translation>يُدفع A في البداية بتردد 0.5 Hz، وهو تردده الطبيعي، ويُدفع B بالشدة نفسها بتردد 0.3 Hz.</translation>
    </message>
    <message>
        <source>Compare the two curves once they are steady.</source>
        <translation>قارن بين المنحنيين بعد أن يستقرا.</translation>
    </message>
    <message>
        <source>Halve the length. Which frequency suits the pendulum now?</source>
        <translation>أنقص الطول إلى النصف. أي تردد يناسب البندول الآن؟</translation>
    </message>
    <message>
        <source>Parametric swing</source>
        <translation>التأرجح البارامتري</translation>
    </message>
    <message>
        <source>Pump it up as a child does</source>
        <translation>غذِّ التأرجح كما يفعل الطفل</translation>
    </message>
    <message>
        <source>Shaking the pivot up and down makes gravity seem to rise and fall. At twice the natural frequency that pumps up any small swing, which is **parametric resonance**.</source>
        <translation>هزّ نقطة التعليق صعودًا ونزولًا يجعل الجاذبية تبدو كأنها تزيد وتنقص. وعند مثلي التردد الطبيعي يغذّي ذلك أي تأرجح صغير، وهذا هو **الرنين البارامتري**.</translation>
    </message>
    <message>
        <source>Change the frequency a little, and restart. How narrow is the range that works?</source>
        <translation>غيّر التردد قليلًا، وأعد البدء. ما مدى ضيق المجال الذي ينجح فيه ذلك؟</translation>
    </message>
    <message>
        <source>Kapitza’s upright pendulum</source>
        <translation>بندول كابيتزا القائم</translation>
    </message>
    <message>
        <source>A fast shake holds it upside down</source>
        <translation>هزّ سريع يبقيه مقلوبًا</translation>
    </message>
    <message>
        <source>A pivot that shakes up and down fast enough holds a pendulum upright. With $A$ for the stroke and $Ω$ for 2π times the frequency, it stands if</source>
        <translation>نقطة التعليق التي تهتز صعودًا ونزولًا بسرعة كافية تبقي البندول قائمًا. فإذا كان $A$ الشوط و$Ω$ حاصل ضرب 2π في التردد، فإنه يبقى قائمًا إذا كان</translation>
    </message>
    <message>
        <source>Lower the frequency until it falls, and compare that with the formula.</source>
        <translation>اخفض التردد حتى يسقط، وقارن ذلك بالصيغة.</translation>
    </message>
    <message>
        <source>A double of two bars</source>
        <translation>مزدوج من ساقين مصمتتين</translation>
    </message>
    <message>
        <source>A compound pendulum with friction</source>
        <translation>بندول مركّب فيه احتكاك</translation>
    </message>
    <message>
        <source>Real double pendulums are made of solid bars, whose mass is spread along them. Each bar is a **compound pendulum**. Friction in the joints calms the chaos after a minute or so.</source>
        <translation>تُصنع البندولات المزدوجة الحقيقية من سيقان مصمتة تتوزع كتلتها على طولها. وكل ساق منها **بندول مركّب**. ويهدّئ الاحتكاك في المفاصل الفوضى بعد نحو دقيقة.</translation>
    </message>
    <message>
        <source>Take the friction away, and the chaos never ends.</source>
        <translation>أزل الاحتكاك، فلا تنتهي الفوضى أبدًا.</translation>
    </message>
    <message>
        <source>Two triples part</source>
        <translation>ثلاثيان يفترقان</translation>
    </message>
    <message>
        <source>Watch the gap between them grow</source>
        <translation>راقب ازدياد الفارق بينهما</translation>
    </message>
    <message>
        <source>The large graph shows the gap between two triple pendulums on a log scale. It climbs until it is as wide as a gap between angles can be.</source>
        <translation>يبيّن الرسم الكبير الفارق بين بندولين ثلاثيين على تدريج لوغاريتمي. وهو يصعد حتى يبلغ أكبر فارق ممكن بين زاويتين.</translation>
    </message>
    <message>
        <source>Let the twin start a hundred times closer, and compare the time that the climb takes.</source>
        <translation>اجعل التوأم يبدأ أقرب مئة مرة، وقارن الزمن الذي يستغرقه الصعود.</translation>
    </message>
    <message>
        <source>Energy changes hands</source>
        <translation>تبادل الطاقة</translation>
    </message>
    <message>
        <source>Where the equations come from</source>
        <translation>من أين تأتي المعادلات</translation>
    </message>
    <message>
        <source>Rod $j$ has a length $L_j$ and an angle $θ_j$ from straight down. $B_j$ is the mass of its bob and all below it. The **Lagrangian** is the kinetic energy less the potential energy:</source>
        <translation>للساق $j$ طول $L_j$ وزاوية $θ_j$ مقيسة من الاتجاه الرأسي إلى أسفل. و$B_j$ كتلة ثقلها وكل ما تحته. و**دالة لاغرانج** هي طاقة الحركة مطروحًا منها طاقة الوضع:</translation>
    </message>
    <message>
        <source>Here $n$ is the larger of $j$ and $k$:</source>
        <translation>هنا $n$ هو الأكبر من $j$ و$k$:</translation>
    </message>
    <message>
        <source>With a damping $b$, each rod then obeys Lagrange’s equation:</source>
        <translation>ومع تخميد $b$، تخضع كل ساق لمعادلة لاغرانج:</translation>
    </message>
    <message>
        <source>For two links without damping, that can be solved for the accelerations. With Δ for $θ_1$ − $θ_2$:</source>
        <translation>لوصلتين دون تخميد، يمكن حل ذلك لإيجاد التسارعين. فإذا رمزنا بالرمز Δ إلى $θ_1$ − $θ_2$:</translation>
    </message>
    <message>
        <source>On the graph, the two energies change wildly, and their total does not.</source>
        <translation>في الرسم، تتغير الطاقتان تغيرًا شديدًا، ولا يتغير مجموعهما.</translation>
    </message>
    <message>
        <source>Add some damping. The total then includes the heat.</source>
        <translation>أضف بعض التخميد. عندئذ يشمل المجموع الحرارة.</translation>
    </message>
    <message>
        <source>GLRK4 against RK4</source>
        <translation>طريقة GLRK4 مقابل RK4</translation>
    </message>
    <message>
        <source>Can we trust the computer?</source>
        <translation>هل نثق بالحاسوب؟</translation>
    </message>
    <message>
        <source>An **integrator** follows the equations in short steps. **Euler** goes straight along the present slope, and soon gains energy. **RK4**, the classical Runge–Kutta method of order 4, blends four slopes, so halving its step makes its error 16 times smaller. **DOP853**, Dormand and Prince’s method of order 8, blends twelve, for 256 times.</source>
        <translation>يتتبع **المُكامِل** المعادلات بخطوات قصيرة. تسير طريقة **أويلر** مستقيمة على الميل الحالي، وسرعان ما تكتسب طاقة. وتمزج **RK4**، وهي طريقة رونغه–كوتا التقليدية من الرتبة 4، أربعة ميول، ولذلك فإنقاص خطوتها إلى النصف يصغّر خطأها 16 مرة. وتمزج **DOP853**، وهي طريقة دورماند وبرنس من الرتبة 8، اثني عشر ميلًا، فيصغر خطؤها 256 مرة.</translation>
    </message>
    <message>
        <source>**GLRK4** is the Gauss–Legendre Runge–Kutta method, of order 4. Let $y$ hold the angles and momenta, and $f$ give their slopes. A step of $h$ needs two slopes that agree with each other:</source>
        <translation>أما **GLRK4** فهي طريقة رونغه–كوتا بصيغة غاوس–لوجندر، من الرتبة 4. لنفرض أن $y$ تضم الزوايا والزخوم، وأن $f$ تعطي ميولها. تحتاج الخطوة التي طولها $h$ إلى ميلين يتفق كل منهما مع الآخر:</translation>
    </message>
    <message>
        <source>It starts both from the present slope, and works them out again and again, until a round moves the result by no more than 10⁻¹². After 100 rounds it gives up. Then it takes the step:</source>
        <translation>تبدأ الطريقة كليهما من الميل الحالي، وتعيد حسابهما مرة بعد مرة، حتى لا يغيّر التكرار النتيجة بأكثر من 10⁻¹². وتتوقف عن المحاولة بعد 100 تكرار. ثم تخطو الخطوة:</translation>
    </message>
    <message>
        <source>RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is **symplectic**: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.</source>
        <translation>تنحاز أخطاء RK4 الضئيلة إلى جهة واحدة، فتنخفض طاقتها باستمرار. أما GLRK4 فهي **سمبلكتية**: أي أن كل خطوة، كالحركة الحقيقية، تحفظ المساحات في فضاء الزوايا والزخوم. ولذلك تتبع بدقة شبه تامة بندولًا مختلفًا اختلافًا طفيفًا جدًا، وذلك البندول يحفظ طاقته. ومن ثم يتذبذب خطأ الطاقة فيها، لكنه يبقى محدودًا.</translation>
    </message>
    <message>
        <source>Here A starts with GLRK4 and B has RK4, with long steps, no guard, and a minute to each second. The **accuracy guard** would redo a step as two halves whenever it spoiled the energy. Euler is never guarded.</source>
        <translation>هنا يبدأ A بطريقة GLRK4 ويستخدم B طريقة RK4، بخطوات طويلة، ودون حارس، وبمعدل دقيقة في كل ثانية. ولو عمل **حارس الدقة** لأعاد الخطوة في نصفين كلما أفسدت الطاقة. ولا يعمل الحارس مع طريقة أويلر أبدًا.</translation>
    </message>
    <message>
        <source>Halve the step, and restart. How much smaller does each error become?</source>
        <translation>أنقص الخطوة إلى النصف، وأعد البدء. بكم يصغر كل خطأ؟</translation>
    </message>
    <message>
        <source>Time a swing, and test mass, angle and length one at a time.</source>
        <translation>قِس زمن اهتزازة، واختبر الكتلة والزاوية والطول، كلًا على حدة.</translation>
    </message>
    <message>
        <source>Aims: to time a repeating motion well, to change one thing at a time, and to find that the length sets the period. About 20 minutes.

Before step 2, take a vote on the prediction. Many pupils expect the heavy bob to win. In step 3, compare the class’s stopwatch results: timing ten swings divides the reaction time by ten.

Answers. Step 2: they keep in step. Steps 3 and 4: 2.01 s. Step 5: neither; from 20° the period is 2.0225 s, only 0.6 % longer. Step 6: 0.25, 0.5 and 1.5 m give 1.00546, 1.42193 and 2.46286 s. Step 7: the power is 0.5. Step 8: about 4 m.

A trial that is recorded before a whole swing has passed the gate has no period. Pupils can tap it and delete it.</source>
        <translation>الأهداف: إتقان قياس زمن حركة متكررة، وتغيير عامل واحد في كل مرة، واكتشاف أن الطول هو ما يحدد الزمن الدوري. نحو 20 دقيقة.

قبل الخطوة 2، أجرِ تصويتًا على التوقع. يتوقع كثير من الطلاب أن يسبق الثقل الأثقل. وفي الخطوة 3، قارن نتائج ساعات الإيقاف في الفصل: فقياس زمن عشر اهتزازات يقسم زمن رد الفعل على عشرة.

الإجابات. الخطوة 2: يبقيان متزامنين. الخطوتان 3 و4: 2.01 s. الخطوة 5: لا هذه ولا تلك؛ فمن 20° يكون الزمن الدوري 2.0225 s، أي أطول بنسبة 0.6 % فقط. الخطوة 6: الأطوال 0.25 و0.5 و1.5 m تعطي 1.00546 و1.42193 و2.46286 s. الخطوة 7: الأس 0.5. الخطوة 8: نحو 4 m.

المحاولة التي تُسجَّل قبل أن تمر بالبوابة اهتزازة كاملة ليس لها زمن دوري. ويمكن للطلاب نقرها وحذفها.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>توقّع</translation>
    </message>
    <message>
        <source>Two pendulums hang side by side. Both are 1 m long, and both start from 10°. A’s bob is 1 kg. B’s is 4 kg.</source>
        <translation>بندولان معلّقان جنبًا إلى جنب. طول كل منهما 1 m، ويبدأ كلاهما من 10°. كتلة ثقل A هي 1 kg. وكتلة ثقل B هي 4 kg.</translation>
    </message>
    <message>
        <source>Which will get back to the start first?</source>
        <translation>أيهما يعود إلى نقطة البداية أولًا؟</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>الخفيف</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>الثقيل</translation>
    </message>
    <message>
        <source>They will arrive together</source>
        <translation>يصلان معًا</translation>
    </message>
    <message>
        <source>Press Next to find out.</source>
        <translation>اضغط «التالي» لتعرف.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>جرّب</translation>
    </message>
    <message>
        <source>Watch both bobs, and their curves on the graph. B is the larger, hollow bob, and its curve is hidden wherever it lies exactly under A’s.</source>
        <translation>راقب الثقلين، ومنحنييهما في الرسم. ثقل B هو الأكبر المفرغ، ويختفي منحناه حيثما وقع تحت منحنى A تمامًا.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>ماذا يحدث؟</translation>
    </message>
    <message>
        <source>The light one pulls ahead</source>
        <translation>يتقدم الخفيف</translation>
    </message>
    <message>
        <source>The heavy one pulls ahead</source>
        <translation>يتقدم الثقيل</translation>
    </message>
    <message>
        <source>They keep in step</source>
        <translation>يبقيان متزامنين</translation>
    </message>
    <message>
        <source>Look for any gap between the two bobs, or between their curves.</source>
        <translation>ابحث عن أي فارق بين الثقلين، أو بين منحنييهما.</translation>
    </message>
    <message>
        <source>Gravity pulls four times as hard on B, but B is four times as hard to speed up.</source>
        <translation>تجذب الجاذبية B بأربعة أمثال القوة، لكن تسريع B أصعب أربع مرات.</translation>
    </message>
    <message>
        <source>Time ten swings</source>
        <translation>قِس زمن عشر اهتزازات</translation>
    </message>
    <message>
        <source>The period is the time for one swing, there and back. Start the stopwatch as the bob passes the middle, and stop it ten swings later. The S key works too.</source>
        <translation>الزمن الدوري هو زمن اهتزازة واحدة، ذهابًا وإيابًا. شغّل ساعة الإيقاف حين يمر الثقل بالمنتصف، وأوقفها بعد عشر اهتزازات. ويمكنك استخدام المفتاح S أيضًا.</translation>
    </message>
    <message>
        <source>What is the period?</source>
        <translation>ما الزمن الدوري؟</translation>
    </message>
    <message>
        <source>Count “zero” as you start, count only when the bob passes in the same direction, and divide by ten.</source>
        <translation>قل «صفر» عند البدء، ولا تعدّ إلا حين يمر الثقل في الاتجاه نفسه، ثم اقسم على عشرة.</translation>
    </message>
    <message>
        <source>Timing ten swings makes your reaction time matter ten times less.</source>
        <translation>قياس زمن عشر اهتزازات يقلل أثر زمن رد فعلك إلى العُشر.</translation>
    </message>
    <message>
        <source>Use a gate</source>
        <translation>استخدم بوابة ضوئية</translation>
    </message>
    <message>
        <source>A gate times the bob each time it passes the middle, with no reaction time at all.</source>
        <translation>تسجّل البوابة الضوئية الزمن كلما مر الثقل بالمنتصف، دون أي زمن رد فعل.</translation>
    </message>
    <message>
        <source>What period does the gate show?</source>
        <translation>ما الزمن الدوري الذي تعرضه البوابة؟</translation>
    </message>
    <message>
        <source>Wait for a whole swing, then copy the number that the gate shows.</source>
        <translation>انتظر اهتزازة كاملة، ثم انقل العدد الذي تعرضه البوابة.</translation>
    </message>
    <message>
        <source>How close was your stopwatch?</source>
        <translation>ما مدى قرب قياسك بساعة الإيقاف؟</translation>
    </message>
    <message>
        <source>Mass and angle</source>
        <translation>الكتلة والزاوية</translation>
    </message>
    <message>
        <source>Change one thing at a time. Wait for the gate, and press Record (M). Then try 3 kg, and then 20°, and record each.</source>
        <translation>غيّر عاملًا واحدًا في كل مرة. انتظر قراءة البوابة، واضغط «تسجيل» (M). ثم جرّب 3 kg، ثم 20°، وسجّل كلًا منهما.</translation>
    </message>
    <message>
        <source>Which changes the period by more than 1 %?</source>
        <translation>أيهما يغيّر الزمن الدوري بأكثر من 1 %؟</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>الكتلة</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>الزاوية</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>لا هذه ولا تلك</translation>
    </message>
    <message>
        <source>1 % of 2 s is 0.02 s. Compare the periods in the table.</source>
        <translation>نسبة 1 % من 2 s هي 0.02 s. قارن الأزمنة الدورية في الجدول.</translation>
    </message>
    <message>
        <source>Mass changes nothing at all. A small angle changes very little.</source>
        <translation>الكتلة لا تغيّر شيئًا إطلاقًا. والزاوية الصغيرة أثرها ضئيل جدًا.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Now try lengths of 0.25, 0.5 and 1.5 m. Each time wait for the gate, and press Record (M).</source>
        <translation>جرّب الآن الأطوال 0.25 و0.5 و1.5 m. وفي كل مرة انتظر قراءة البوابة، واضغط «تسجيل» (M).</translation>
    </message>
    <message>
        <source>What is the period at 0.25 m?</source>
        <translation>ما الزمن الدوري عند 0.25 m؟</translation>
    </message>
    <message>
        <source>Set the length to 0.25 m, and wait for a whole swing.</source>
        <translation>اجعل الطول 0.25 m، وانتظر اهتزازة كاملة.</translation>
    </message>
    <message>
        <source>A quarter of the length gives half the period.</source>
        <translation>ربع الطول يعطي نصف الزمن الدوري.</translation>
    </message>
    <message>
        <source>Find the rule</source>
        <translation>أوجد القاعدة</translation>
    </message>
    <message>
        <source>The points lie on a curve. Choose Power law. It finds the power to which the length must be raised, to be in proportion to the period.</source>
        <translation>تقع النقاط على منحنى. اختر «دالة قوة». فهي تجد الأس الذي يجب أن يُرفع إليه الطول ليتناسب طرديًا مع الزمن الدوري.</translation>
    </message>
    <message>
        <source>What is the power?</source>
        <translation>ما قيمة الأس؟</translation>
    </message>
    <message>
        <source>It stands on the notebook’s graph. The fit needs at least three trials, of different lengths.</source>
        <translation>تجده مكتوبًا على رسم الدفتر. تحتاج الملاءمة إلى ثلاث محاولات على الأقل، بأطوال مختلفة.</translation>
    </message>
    <message>
        <source>A power of one half is a square root. With T for the period and L for the length, T = 2π√(L/g).</source>
        <translation>الأس نصف يعني الجذر التربيعي. فإذا كان T الزمن الدوري وL الطول، فإن T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>Use the rule</source>
        <translation>استخدم القاعدة</translation>
    </message>
    <message>
        <source>A clockmaker wants a pendulum with a period of 4 s. Work out its length, then type that in to test it.</source>
        <translation>يريد صانع ساعات بندولًا زمنه الدوري 4 s. احسب طوله، ثم أدخل هذا الطول لتختبره.</translation>
    </message>
    <message>
        <source>How long must it be?</source>
        <translation>كم يجب أن يكون طوله؟</translation>
    </message>
    <message>
        <source>To double the period, the length must do more than double.</source>
        <translation>لمضاعفة الزمن الدوري، لا تكفي مضاعفة الطول.</translation>
    </message>
    <message>
        <source>Twice the period needs four times the length.</source>
        <translation>مضاعفة الزمن الدوري تحتاج إلى أربعة أمثال الطول.</translation>
    </message>
    <message>
        <source>Find g on an unknown planet</source>
        <translation>أوجد g على كوكب مجهول</translation>
    </message>
    <message>
        <source>The full practical: repeats, error bars, a straight line, and g with its uncertainty.</source>
        <translation>التجربة العملية كاملة: تكرارات، وأشرطة خطأ، وخط مستقيم، وقيمة g مع عدم اليقين فيها.</translation>
    </message>
    <message>
        <source>Aims: to take repeats, to turn a curved relation into a straight line, to get a constant and its uncertainty from the slope, and to judge the result. About 45 minutes.

Give each group its own code, such as a colour. The code decides the planet, with g between 2 and 25 m/s². To print a key, choose Menu, Edit the assignment, type the codes and choose Save key. Hand out makes a copy with no key and no note. Mark hand-ins takes this lesson as the teacher’s file.

The gate is a real one: it reads to 0.001 s, and scatters by 0.01 s. For timing by hand, choose By hand under Analyse.

Answers. Step 2: weaker than on Earth if the period is over 2.01 s. Step 3: random. Step 5: T² against L. Step 6: g = 4π² ÷ slope, accepted within 5 %. Step 7: the slope’s percentage uncertainty is g’s. Step 8: a systematic error in L moves the intercept, and leaves the slope. Step 9: these error bars are generous for a mean of three, so nearly every group finds the true value within twice its uncertainty.

The swing is 5°, which makes g 0.1 % low. Lesson 3 finds out why. Forces and energies stay hidden until the reveal, since they would give g away.</source>
        <translation>الأهداف: تكرار القياسات، وتحويل علاقة منحنية إلى خط مستقيم، وإيجاد ثابت وعدم اليقين فيه من الميل، والحكم على النتيجة. نحو 45 دقيقة.

أعطِ كل مجموعة رمزًا خاصًا بها، كاسم لون. يحدد الرمز الكوكب، وتقع g بين 2 و25 m/s². لطباعة مفتاح الإجابة، اختر «القائمة»، ثم «تحرير الواجب»، واكتب الرموز، ثم اختر «حفظ المفتاح». ينشئ «توزيع» نسخة بلا مفتاح ولا ملاحظة. ويقبل «تصحيح التسليمات» هذا الدرس على أنه ملف المعلم.

البوابة هنا واقعية: تقرأ لأقرب 0.001 s، وتشتتها 0.01 s. لقياس الزمن يدويًا، اختر «يدويًا» من «تحليل».

الإجابات. الخطوة 2: أضعف منها على الأرض إذا زاد الزمن الدوري على 2.01 s. الخطوة 3: عشوائي. الخطوة 5: T² مقابل L. الخطوة 6: قيمة g هي 4π² ÷ الميل، وتُقبل ضمن 5 %. الخطوة 7: النسبة المئوية لعدم اليقين في الميل هي نفسها في g. الخطوة 8: الخطأ المنتظم في L يغيّر الجزء المقطوع، ولا يغيّر الميل. الخطوة 9: أشرطة الخطأ هذه واسعة بالنسبة إلى متوسط ثلاث قراءات، ولذلك تجد كل المجموعات تقريبًا القيمة الحقيقية ضمن مثلي عدم اليقين لديها.

زاوية التأرجح 5°، وهذا ينقص g بنسبة 0.1 %. ويكشف الدرس 3 السبب. وتبقى القوى والطاقات مخفية حتى الكشف، لأنها تدل على قيمة g.</translation>
    </message>
    <message>
        <source>You have landed</source>
        <translation>لقد هبطت</translation>
    </message>
    <message>
        <source>Nobody knows how strong gravity is here. You have a pendulum, and a gate that times it, though not perfectly. Type your group’s code: each group lands on a different planet.</source>
        <translation>لا أحد يعرف شدة الجاذبية هنا. لديك بندول، وبوابة ضوئية تقيس زمنه، وإن لم تكن تامة الدقة. اكتب رمز مجموعتك: فكل مجموعة تهبط على كوكب مختلف.</translation>
    </message>
    <message>
        <source>On Earth, this 1 m pendulum has a period of 2.01 s. Look at the gate.</source>
        <translation>على الأرض، الزمن الدوري لهذا البندول الذي طوله 1 m هو 2.01 s. انظر إلى البوابة.</translation>
    </message>
    <message>
        <source>How does gravity here compare with Earth’s?</source>
        <translation>كيف هي الجاذبية هنا مقارنة بجاذبية الأرض؟</translation>
    </message>
    <message>
        <source>It is weaker</source>
        <translation>أضعف</translation>
    </message>
    <message>
        <source>It is stronger</source>
        <translation>أقوى</translation>
    </message>
    <message>
        <source>You will know by the end.</source>
        <translation>ستعرف في النهاية.</translation>
    </message>
    <message>
        <source>One reading is not enough</source>
        <translation>قراءة واحدة لا تكفي</translation>
    </message>
    <message>
        <source>Wait for the gate, and press Record (M) three times. Look at the three periods in the table.</source>
        <translation>انتظر قراءة البوابة، واضغط «تسجيل» (M) ثلاث مرات. انظر إلى الأزمنة الدورية الثلاثة في الجدول.</translation>
    </message>
    <message>
        <source>The readings differ. What kind of error is that?</source>
        <translation>القراءات مختلفة. ما نوع هذا الخطأ؟</translation>
    </message>
    <message>
        <source>Random: a mean reduces it</source>
        <translation>عشوائي: يقلله المتوسط</translation>
    </message>
    <message>
        <source>Systematic: a mean leaves it</source>
        <translation>منتظم: لا يغيّره المتوسط</translation>
    </message>
    <message>
        <source>Is every reading off in the same direction?</source>
        <translation>هل تنحرف القراءات كلها في الاتجاه نفسه؟</translation>
    </message>
    <message>
        <source>So take the mean. Its uncertainty is half the range, or the gate’s own 0.01 s if that is more.</source>
        <translation>إذن خذ المتوسط. وعدم اليقين فيه هو نصف المدى، أو عدم يقين البوابة نفسها 0.01 s إن كان أكبر.</translation>
    </message>
    <message>
        <source>Time five lengths</source>
        <translation>قِس الزمن لخمسة أطوال</translation>
    </message>
    <message>
        <source>You have timed 1 m. Now set the length to 0.25, 0.5, 0.75 and 1.5 m in turn. Each time wait for the gate, and record three trials. Then average the alike trials: each mean gets an error bar.</source>
        <translation>لقد قست الزمن للطول 1 m. اجعل الطول الآن 0.25 ثم 0.5 ثم 0.75 ثم 1.5 m. وفي كل مرة انتظر قراءة البوابة، وسجّل ثلاث محاولات. ثم احسب متوسط المحاولات المتماثلة: فيصبح لكل متوسط شريط خطأ.</translation>
    </message>
    <message>
        <source>Make it straight</source>
        <translation>اجعله مستقيمًا</translation>
    </message>
    <message>
        <source>For small swings T = 2π√(L/g), so your points lie on a curve. A straight line is easier to measure.</source>
        <translation>في الاهتزازات الصغيرة T = 2π√(L/g)، ولذلك تقع نقاطك على منحنى. والخط المستقيم أسهل في القياس.</translation>
    </message>
    <message>
        <source>Which graph will be a straight line?</source>
        <translation>أي رسم سيكون خطًا مستقيمًا؟</translation>
    </message>
    <message>
        <source>T against L²</source>
        <translation>رسم T مقابل L²</translation>
    </message>
    <message>
        <source>T² against L</source>
        <translation>رسم T² مقابل L</translation>
    </message>
    <message>
        <source>T against 1/L</source>
        <translation>رسم T مقابل 1/L</translation>
    </message>
    <message>
        <source>Square both sides of the formula.</source>
        <translation>ربّع طرفي الصيغة.</translation>
    </message>
    <message>
        <source>T² = (4π²/g) × L, so the slope is 4π²/g.</source>
        <translation>لدينا T² = (4π²/g) × L، إذن الميل هو 4π²/g.</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>لائم خطًا مستقيمًا</translation>
    </message>
    <message>
        <source>Choose Columns and add the formula T^2. Under Plot choose T², against Length, and choose Line. Under Result, type g = 4pi^2/slope.</source>
        <translation>اختر «الأعمدة» وأضف الصيغة T^2. في «ارسم» اختر T²، مقابل «الطول»، ثم اختر «مستقيم». وفي «النتيجة» اكتب g = 4pi^2/slope.</translation>
    </message>
    <message>
        <source>What is g here?</source>
        <translation>ما قيمة g هنا؟</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope of T² against L. Check that every trial has a period.</source>
        <translation>اقسم 4π² على ميل T² مقابل L. وتحقّق من أن لكل محاولة زمنًا دوريًا.</translation>
    </message>
    <message>
        <source>Now find out how sure you can be.</source>
        <translation>اكتشف الآن إلى أي حد يمكنك أن تثق بنتيجتك.</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>ما مدى ثقتك؟</translation>
    </message>
    <message>
        <source>Switch on the steepest and shallowest lines. They are the worst lines that your error bars allow. Half the difference of their slopes is another measure of the slope’s uncertainty.</source>
        <translation>فعّل الخطين الأكبر والأصغر ميلًا. وهما أسوأ خطين تسمح بهما أشرطة الخطأ لديك. ونصف الفرق بين ميليهما مقياس آخر لعدم اليقين في الميل.</translation>
    </message>
    <message>
        <source>If the slope is uncertain by 2 %, then g is uncertain by…</source>
        <translation>إذا كان عدم اليقين في الميل 2 %، فإن عدم اليقين في g هو…</translation>
    </message>
    <message>
        <source>1 %</source>
        <translation>1 %</translation>
    </message>
    <message>
        <source>2 %</source>
        <translation>2 %</translation>
    </message>
    <message>
        <source>4 %</source>
        <translation>4 %</translation>
    </message>
    <message>
        <source>g = 4π² ÷ slope, and 4π² is exact.</source>
        <translation>قيمة g هي 4π² ÷ الميل، والمقدار 4π² دقيق تمامًا.</translation>
    </message>
    <message>
        <source>Dividing by a number keeps its percentage uncertainty. Squaring T doubled that of T.</source>
        <translation>القسمة على عدد تُبقي النسبة المئوية لعدم اليقين فيه كما هي. أما تربيع T فقد ضاعف نسبة عدم اليقين في T.</translation>
    </message>
    <message>
        <source>Look for a pattern</source>
        <translation>ابحث عن نمط</translation>
    </message>
    <message>
        <source>Switch on the residuals: how far each point lies above the line. Random errors scatter to both sides. A curve would mean that the law is wrong.</source>
        <translation>فعّل البواقي: وهي مقدار ارتفاع كل نقطة فوق الخط. الأخطاء العشوائية تتشتت على الجانبين. أما ظهور منحنى فيعني أن القانون خاطئ.</translation>
    </message>
    <message>
        <source>Suppose that every length were measured 2 cm too short. What would change?</source>
        <translation>افترض أن كل طول قيس أقصر من حقيقته بمقدار 2 cm. ما الذي يتغير؟</translation>
    </message>
    <message>
        <source>The slope, and so g</source>
        <translation>الميل، ومن ثم g</translation>
    </message>
    <message>
        <source>The intercept, and not g</source>
        <translation>الجزء المقطوع، لا g</translation>
    </message>
    <message>
        <source>The residuals</source>
        <translation>البواقي</translation>
    </message>
    <message>
        <source>Every point would move sideways by the same amount.</source>
        <translation>ستنزاح كل نقطة أفقيًا بالمقدار نفسه.</translation>
    </message>
    <message>
        <source>That is why the slope gives a better g than any one trial does.</source>
        <translation>لهذا يعطي الميل قيمة للتسارع g أفضل مما تعطيه أي محاولة منفردة.</translation>
    </message>
    <message>
        <source>How close were you?</source>
        <translation>كم اقتربت؟</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your g with its uncertainty, say whether it agrees, and name one thing that would improve it. Then hand in.</source>
        <translation>اكشف القيمة الحقيقية. اذكر في استنتاجك قيمة g التي وجدتها مع عدم اليقين فيها، وبيّن هل تتفق مع الحقيقية، واذكر أمرًا واحدًا يحسّنها. ثم سلّم عملك.</translation>
    </message>
    <message>
        <source>Which would reduce the uncertainty most?</source>
        <translation>أي مما يلي يقلل عدم اليقين أكثر؟</translation>
    </message>
    <message>
        <source>A heavier bob</source>
        <translation>ثقل أكبر كتلة</translation>
    </message>
    <message>
        <source>A wider swing</source>
        <translation>تأرجح أوسع</translation>
    </message>
    <message>
        <source>More repeats, over a wider range of lengths</source>
        <translation>تكرارات أكثر، على مدى أوسع من الأطوال</translation>
    </message>
    <message>
        <source>Which of them changes the error bars, or how far apart the points lie?</source>
        <translation>أيها يغيّر أشرطة الخطأ، أو مقدار تباعد النقاط؟</translation>
    </message>
    <message>
        <source>The mass makes no difference, and a wide swing would make g too low.</source>
        <translation>لا أثر للكتلة، والتأرجح الواسع يجعل g أقل من حقيقتها.</translation>
    </message>
    <message>
        <source>Where the small-angle formula fails</source>
        <translation>حيث تخفق صيغة الزوايا الصغيرة</translation>
    </message>
    <message>
        <source>Follow the period from 5° to 179°, and meet the exact curve.</source>
        <translation>تتبّع الزمن الدوري من 5° إلى 179°، وتعرّف المنحنى الدقيق.</translation>
    </message>
    <message>
        <source>Aims: to see that T = 2π√(L/g) rests on sin θ ≈ θ, to measure how it fails, and to say where it is good enough. About 20 minutes.

The ghost moves as the pendulum would if sin θ were θ. Share the angles of step 4 among the class if time is short. Ask why the period has no limit as the start nears 180°.

Answers. Step 2: it falls behind. Step 3: T₀ = 2.00709 s. Step 4: 30° gives 2.04203 s, 90° gives 2.36905 s, 170° gives 4.89602 s and 179° gives 7.82979 s. Step 5: it grows without limit. Step 6: 22.8°, where T = 2.0272 s.</source>
        <translation>الأهداف: إدراك أن T = 2π√(L/g) تقوم على التقريب sin θ ≈ θ، وقياس مقدار إخفاقها، وتحديد أين تكفي دقتها. نحو 20 دقيقة.

يتحرك الشبح كما كان البندول سيتحرك لو كان sin θ يساوي θ. وزّع زوايا الخطوة 4 على الفصل إن ضاق الوقت. واسأل لماذا يزداد الزمن الدوري بلا حد حين تقترب البداية من 180°.

الإجابات. الخطوة 2: يتأخر. الخطوة 3: T₀ = 2.00709 s. الخطوة 4: الزاوية 30° تعطي 2.04203 s، و90° تعطي 2.36905 s، و170° تعطي 4.89602 s، و179° تعطي 7.82979 s. الخطوة 5: يزداد بلا حد. الخطوة 6: 22.8°، حيث T = 2.0272 s.</translation>
    </message>
    <message>
        <source>The formula T = 2π√(L/g) does not mention the angle. The dashed ghost obeys it exactly. Both start from 60°.</source>
        <translation>لا تذكر الصيغة T = 2π√(L/g) الزاوية. والشبح المتقطع يتبعها تمامًا. يبدأ كلاهما من 60°.</translation>
    </message>
    <message>
        <source>What will the real pendulum do?</source>
        <translation>ماذا سيفعل البندول الحقيقي؟</translation>
    </message>
    <message>
        <source>Run ahead of the ghost</source>
        <translation>سيسبق الشبح</translation>
    </message>
    <message>
        <source>Keep in step</source>
        <translation>سيبقى متزامنًا معه</translation>
    </message>
    <message>
        <source>Fall behind</source>
        <translation>سيتأخر عنه</translation>
    </message>
    <message>
        <source>Press Next to let them go.</source>
        <translation>اضغط «التالي» لتفلتهما.</translation>
    </message>
    <message>
        <source>Watch the ghost</source>
        <translation>راقب الشبح</translation>
    </message>
    <message>
        <source>Watch a few swings. Then try 5°.</source>
        <translation>راقب بضع اهتزازات. ثم جرّب 5°.</translation>
    </message>
    <message>
        <source>From 60°, the real pendulum…</source>
        <translation>عند البدء من 60°، فإن البندول الحقيقي…</translation>
    </message>
    <message>
        <source>runs ahead</source>
        <translation>يسبق</translation>
    </message>
    <message>
        <source>keeps in step</source>
        <translation>يبقى متزامنًا</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>يتأخر</translation>
    </message>
    <message>
        <source>Restart (R), and see which gets back to the start first.</source>
        <translation>أعد البدء (R)، وانظر أيهما يعود إلى نقطة البداية أولًا.</translation>
    </message>
    <message>
        <source>The pull along the arc is mg sin θ. The formula takes it to be mg θ, which is always more.</source>
        <translation>القوة على امتداد القوس هي mg sin θ. والصيغة تعدّها mg θ، وهذا أكبر دائمًا.</translation>
    </message>
    <message>
        <source>The formula’s period</source>
        <translation>الزمن الدوري من الصيغة</translation>
    </message>
    <message>
        <source>Here L = 1 m and g = 9.80 m/s². You can type a sum, such as 2*pi*sqrt(3).</source>
        <translation>هنا L = 1 m وg = 9.80 m/s². يمكنك كتابة عملية حسابية، مثل 2*pi*sqrt(3).</translation>
    </message>
    <message>
        <source>What period T₀ does the formula give?</source>
        <translation>ما الزمن الدوري T₀ الذي تعطيه الصيغة؟</translation>
    </message>
    <message>
        <source>Work out 2π√(1/9.80).</source>
        <translation>احسب 2π√(1/9.80).</translation>
    </message>
    <message>
        <source>Even from 5°, the gate shows a little more.</source>
        <translation>حتى من 5°، تعرض البوابة قيمة أكبر قليلًا.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>قياس</translation>
    </message>
    <message>
        <source>Start from 5°, 30°, 60°, 90°, 120°, 150°, 170° and 179°. Each time wait for the gate, then record (M).</source>
        <translation>ابدأ من 5° و30° و60° و90° و120° و150° و170° و179°. وفي كل مرة انتظر قراءة البوابة، ثم سجّل (M).</translation>
    </message>
    <message>
        <source>What is the period from 90°?</source>
        <translation>ما الزمن الدوري عند البدء من 90°؟</translation>
    </message>
    <message>
        <source>Type 90 as the angle, and wait for a whole swing.</source>
        <translation>اكتب 90 في حقل الزاوية، وانتظر اهتزازة كاملة.</translation>
    </message>
    <message>
        <source>That is 18 % more than the formula says.</source>
        <translation>هذا أكبر مما تعطيه الصيغة بنسبة 18 %.</translation>
    </message>
    <message>
        <source>The exact curve</source>
        <translation>المنحنى الدقيق</translation>
    </message>
    <message>
        <source>The dashed curve is the exact period, which needs an elliptic integral. Your points should lie on it.</source>
        <translation>المنحنى المتقطع هو الزمن الدوري الدقيق، ويحتاج حسابه إلى تكامل إهليلجي. ينبغي أن تقع نقاطك عليه.</translation>
    </message>
    <message>
        <source>As the start nears 180°, the period…</source>
        <translation>حين تقترب البداية من 180°، فإن الزمن الدوري…</translation>
    </message>
    <message>
        <source>levels off near 8 s</source>
        <translation>يثبت قرب 8 s</translation>
    </message>
    <message>
        <source>grows without limit</source>
        <translation>يزداد بلا حد</translation>
    </message>
    <message>
        <source>falls again</source>
        <translation>يعود فينقص</translation>
    </message>
    <message>
        <source>Try 179.9° and 179.99°.</source>
        <translation>جرّب 179.9° و179.99°.</translation>
    </message>
    <message>
        <source>Near the top there is almost no pull along the arc, so the bob lingers there.</source>
        <translation>قرب القمة لا تكاد توجد قوة على امتداد القوس، ولذلك يطيل الثقل البقاء هناك.</translation>
    </message>
    <message>
        <source>How small is small?</source>
        <translation>متى تكون الزاوية صغيرة؟</translation>
    </message>
    <message>
        <source>Suppose that an error of 1 % is good enough. Hunt for the angle at which the period is 1 % more than T₀.</source>
        <translation>افترض أن خطأ نسبته 1 % مقبول. ابحث عن الزاوية التي يزيد عندها الزمن الدوري على T₀ بنسبة 1 %.</translation>
    </message>
    <message>
        <source>What is that angle?</source>
        <translation>ما تلك الزاوية؟</translation>
    </message>
    <message>
        <source>You are looking for a period of 2.0272 s. It lies between 20° and 30°.</source>
        <translation>أنت تبحث عن زمن دوري مقداره 2.0272 s. وتقع زاويته بين 20° و30°.</translation>
    </message>
    <message>
        <source>Below it, the formula is good to 1 %. That is why the book says “small swings”.</source>
        <translation>دون هذه الزاوية، تصح الصيغة في حدود 1 %. ولهذا يقول الكتاب «الاهتزازات الصغيرة».</translation>
    </message>
    <message>
        <source>Energy and forces</source>
        <translation>الطاقة والقوى</translation>
    </message>
    <message>
        <source>Predict the speed and the tension at the bottom, then account for friction.</source>
        <translation>توقّع السرعة والشد في الأسفل، ثم أدخل الاحتكاك في الحساب.</translation>
    </message>
    <message>
        <source>Aims: to use conservation of energy to predict a speed, to see that circular motion needs a net force, and to follow energy into heat. About 20 minutes.

Each value is hidden until the pupils have calculated it. Many expect the tension at the bottom to equal the weight. Ask which way the bob accelerates there.

Answers. Step 1: the height is 0.5 m, so 4.9 J. Step 2: √(2 × 9.80 × 0.5) = 3.1305 m/s. Step 4: mg cos 60° = 4.9 N. Step 5: mg + mv²/L = 19.6 N. Step 6: the sum stays at 4.9 J.</source>
        <translation>الأهداف: استخدام حفظ الطاقة لتوقع سرعة، وإدراك أن الحركة الدائرية تحتاج إلى قوة محصلة، وتتبع تحول الطاقة إلى حرارة. نحو 20 دقيقة.

تبقى كل قيمة مخفية حتى يحسبها الطلاب. يتوقع كثيرون أن يساوي الشد في الأسفل الوزن. اسألهم في أي اتجاه يتسارع الثقل هناك.

الإجابات. الخطوة 1: الارتفاع 0.5 m، فالطاقة 4.9 J. الخطوة 2: √(2 × 9.80 × 0.5) = 3.1305 m/s. الخطوة 4: mg cos 60° = 4.9 N. الخطوة 5: mg + mv²/L = 19.6 N. الخطوة 6: يبقى المجموع 4.9 J.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>الطاقة المختزنة</translation>
    </message>
    <message>
        <source>A 1 kg bob on a 1 m rod is held at 60°. Its height above the lowest point is L(1 − cos 60°), and g = 9.80 m/s².</source>
        <translation>ثقل كتلته 1 kg على ساق طولها 1 m ممسوك عند 60°. ارتفاعه فوق أدنى نقطة هو L(1 − cos 60°)، وg = 9.80 m/s².</translation>
    </message>
    <message>
        <source>How much potential energy has it?</source>
        <translation>ما مقدار طاقة وضعه؟</translation>
    </message>
    <message>
        <source>cos 60° is 0.5. Then use E = mgh. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>قيمة cos 60° هي 0.5. ثم استخدم E = mgh. عند كتابة عملية حسابية، اكتب cos(60°): فالعدد 60 وحده يُعدّ بالراديان.</translation>
    </message>
    <message>
        <source>At rest, that is all the energy that it has.</source>
        <translation>وهو ساكن، هذه هي طاقته كلها.</translation>
    </message>
    <message>
        <source>Predict the speed</source>
        <translation>توقّع السرعة</translation>
    </message>
    <message>
        <source>At the bottom, all of that energy will be kinetic: ½mv².</source>
        <translation>في الأسفل، ستصبح هذه الطاقة كلها طاقة حركة: ½mv².</translation>
    </message>
    <message>
        <source>How fast will it be going?</source>
        <translation>كم ستكون سرعته؟</translation>
    </message>
    <message>
        <source>Solve ½ × 1 × v² = 4.9.</source>
        <translation>حل المعادلة ½ × 1 × v² = 4.9.</translation>
    </message>
    <message>
        <source>Press Next to test it.</source>
        <translation>اضغط «التالي» لتختبر ذلك.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>اختبر ذلك</translation>
    </message>
    <message>
        <source>The swing pauses exactly at the bottom. Read the speed beside the arrow, and look at the bars. Press Play to go on.</source>
        <translation>يتوقف التأرجح مؤقتًا في الأسفل تمامًا. اقرأ السرعة بجانب السهم، وانظر إلى الأعمدة. اضغط «تشغيل» للمتابعة.</translation>
    </message>
    <message>
        <source>At the bottom, how hard do you think the rod pulls?</source>
        <translation>في الأسفل، ما مقدار قوة شد الساق في رأيك؟</translation>
    </message>
    <message>
        <source>Less than the bob’s weight</source>
        <translation>أقل من وزن الثقل</translation>
    </message>
    <message>
        <source>Just the bob’s weight</source>
        <translation>تساوي وزن الثقل</translation>
    </message>
    <message>
        <source>More than the bob’s weight</source>
        <translation>أكبر من وزن الثقل</translation>
    </message>
    <message>
        <source>The next two steps work it out.</source>
        <translation>ستحسبها في الخطوتين التاليتين.</translation>
    </message>
    <message>
        <source>Forces at release</source>
        <translation>القوى لحظة الإفلات</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its weight, straight down, and the rod’s tension, along the rod. At release the bob is not yet moving, so the rod holds only the part of the weight that lies along it.</source>
        <translation>تؤثر في الثقل قوتان: وزنه رأسيًا إلى أسفل، وقوة الشد في الساق على امتدادها. ولحظة الإفلات لا يكون الثقل قد تحرك بعد، فلا تحمل الساق إلا مركبة الوزن التي على امتدادها.</translation>
    </message>
    <message>
        <source>What is the tension at release?</source>
        <translation>ما مقدار الشد لحظة الإفلات؟</translation>
    </message>
    <message>
        <source>The part of the weight along the rod is mg cos 60°. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>مركبة الوزن على امتداد الساق هي mg cos 60°. عند كتابة عملية حسابية، اكتب cos(60°): فالعدد 60 وحده يُعدّ بالراديان.</translation>
    </message>
    <message>
        <source>That is half the weight. Switch on Rod tension to check.</source>
        <translation>هذا نصف الوزن. فعّل «شد الساق» لتتحقق.</translation>
    </message>
    <message>
        <source>Forces at the bottom</source>
        <translation>القوى في الأسفل</translation>
    </message>
    <message>
        <source>The swing pauses at the bottom again. There the rod holds the bob up, and also bends its path into a circle, which takes mv²/L.</source>
        <translation>يتوقف التأرجح مؤقتًا في الأسفل مرة أخرى. وهناك تحمل الساق الثقل، وتحني مساره أيضًا ليصبح دائريًا، وهذا يتطلب mv²/L.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>ما مقدار الشد الآن؟</translation>
    </message>
    <message>
        <source>Add the weight and mv²/L. The arrows give W and v.</source>
        <translation>اجمع الوزن وmv²/L. تعطيك الأسهم W وv.</translation>
    </message>
    <message>
        <source>Twice the weight. Switch on Rod tension and Acceleration to check.</source>
        <translation>مِثلا الوزن. فعّل «شد الساق» و«التسارع» لتتحقق.</translation>
    </message>
    <message>
        <source>Add friction</source>
        <translation>أضف الاحتكاك</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the swing dies away. Watch the bars and the graph until the run stops at ten seconds.</source>
        <translation>في نقطة التعليق الآن احتكاك، والتأرجح يضمحل. راقب الأعمدة والرسم حتى تتوقف الجولة عند عشر ثوانٍ.</translation>
    </message>
    <message>
        <source>What happens to kinetic + potential + heat?</source>
        <translation>ماذا يحدث للمجموع: طاقة الحركة + طاقة الوضع + الحرارة؟</translation>
    </message>
    <message>
        <source>It falls to zero</source>
        <translation>ينخفض إلى الصفر</translation>
    </message>
    <message>
        <source>It stays at 4.9 J</source>
        <translation>يبقى 4.9 J</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>يزداد</translation>
    </message>
    <message>
        <source>Watch the Total bar.</source>
        <translation>راقب عمود «الكلية».</translation>
    </message>
    <message>
        <source>No energy is lost. What the swing had becomes heat, joule for joule.</source>
        <translation>لا تضيع أي طاقة. فما كان في التأرجح يصبح حرارة، جولًا بجول.</translation>
    </message>
    <message>
        <source>Damping and phase space</source>
        <translation>التخميد وفضاء الطور</translation>
    </message>
    <message>
        <source>Find the border between swinging and looping, then damp the motion.</source>
        <translation>أوجد الحد الفاصل بين التأرجح والدوران، ثم خمّد الحركة.</translation>
    </message>
    <message>
        <source>Aims: to read a phase portrait, to find the separatrix by experiment and from energy, and to measure decay and critical damping. About 20 minutes.

Keep, above a graph, holds a curve while the next is drawn. In step 5 a tap on a graph pauses there, and the arrow keys then move the cursor by 0.01 s.

Answers. Step 2: 6.3 and 7 rad/s go over the top. Step 3: 2√(g/L) = 6.26099 rad/s. Step 4: a spiral in to the origin. Step 5: with b = 0.2 each small peak is 0.81807 of the last. Step 6: b = 2mL²√(g/L) = 6.261; 5.9 to 6.6 is accepted.</source>
        <translation>الأهداف: قراءة مخطط الطور، وإيجاد المنحنى الفاصل بالتجربة ومن الطاقة، وقياس الاضمحلال والتخميد الحرج. نحو 20 دقيقة.

يُبقي الزر «احتفاظ»، فوق الرسم، المنحنى ظاهرًا أثناء رسم المنحنى التالي. وفي الخطوة 5 يوقف النقر على الرسم الحركة مؤقتًا عند ذلك الموضع، ثم تحرّك مفاتيح الأسهم المؤشر بمقدار 0.01 s.

الإجابات. الخطوة 2: يتجاوز القمة عند 6.3 و7 rad/s. الخطوة 3: 2√(g/L) = 6.26099 rad/s. الخطوة 4: حلزون يتجه إلى نقطة الأصل. الخطوة 5: عند b = 0.2 تساوي كل قمة صغيرة 0.81807 من سابقتها. الخطوة 6: b = 2mL²√(g/L) = 6.261؛ وتُقبل القيم من 5.9 إلى 6.6.</translation>
    </message>
    <message>
        <source>A phase plot shows the angle across and the rate of turning up, so one point tells all about the pendulum. This one is pushed from the bottom at 3 rad/s.</source>
        <translation>يبيّن مخطط الطور الزاوية أفقيًا والسرعة الزاوية رأسيًا، فتكفي نقطة واحدة لوصف حالة البندول كلها. وهذا البندول يُدفع من الأسفل بسرعة 3 rad/s.</translation>
    </message>
    <message>
        <source>What shape will it draw?</source>
        <translation>ما الشكل الذي سيرسمه؟</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>خط مستقيم</translation>
    </message>
    <message>
        <source>A closed loop</source>
        <translation>حلقة مغلقة</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>Press Next to see.</source>
        <translation>اضغط «التالي» لترى.</translation>
    </message>
    <message>
        <source>Push harder</source>
        <translation>ادفع بقوة أكبر</translation>
    </message>
    <message>
        <source>When the curve is whole, press Keep above the phase plot. Then set the rate to 6.2, 6.3 and 7 rad/s, keeping each curve.</source>
        <translation>حين يكتمل المنحنى، اضغط «احتفاظ» فوق مخطط الطور. ثم اجعل السرعة الزاوية 6.2 ثم 6.3 ثم 7 rad/s، واحتفظ بكل منحنى.</translation>
    </message>
    <message>
        <source>Which pushes carry it over the top?</source>
        <translation>أي الدفعات تجعله يتجاوز القمة؟</translation>
    </message>
    <message>
        <source>Only 7 rad/s</source>
        <translation>الدفعة 7 rad/s فقط</translation>
    </message>
    <message>
        <source>6.3 and 7 rad/s</source>
        <translation>الدفعتان 6.3 و7 rad/s</translation>
    </message>
    <message>
        <source>6.2, 6.3 and 7 rad/s</source>
        <translation>الدفعات 6.2 و6.3 و7 rad/s</translation>
    </message>
    <message>
        <source>Watch the bob near the top, or see whether its curve closes.</source>
        <translation>راقب الثقل قرب القمة، أو انظر هل ينغلق منحناه.</translation>
    </message>
    <message>
        <source>A swing is a closed loop. A rotation runs off one side and comes back on the other.</source>
        <translation>التأرجح حلقة مغلقة. أما الدوران فيخرج من جانب ويعود من الجانب الآخر.</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>الحد الفاصل</translation>
    </message>
    <message>
        <source>The curve between the two kinds of motion is the separatrix. Hunt for it, or work it out: ½mL²ω² must just equal 2mgL. To draw it, open the graph’s title and choose Axes and theory.</source>
        <translation>يسمى المنحنى الواقع بين نوعي الحركة المنحنى الفاصل. ابحث عنه، أو احسبه: يجب أن يساوي ½mL²ω² المقدار 2mgL بالضبط. ولرسمه، افتح عنوان الرسم واختر «المحاور والنظرية».</translation>
    </message>
    <message>
        <source>Which push just reaches the top?</source>
        <translation>أي دفعة تكفي بالكاد لبلوغ القمة؟</translation>
    </message>
    <message>
        <source>It lies between 6.2 and 6.3. Solve for ω with L = 1 m and g = 9.80 m/s².</source>
        <translation>تقع بين 6.2 و6.3. حل المعادلة لإيجاد ω، حيث L = 1 m وg = 9.80 m/s².</translation>
    </message>
    <message>
        <source>ω = 2√(g/L). With exactly that push, the climb would take for ever.</source>
        <translation>لدينا ω = 2√(g/L). وبهذه الدفعة بالضبط، يستغرق الصعود زمنًا لا نهائيًا.</translation>
    </message>
    <message>
        <source>Add damping</source>
        <translation>أضف التخميد</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the push is 8 rad/s. The dashed curve is the separatrix.</source>
        <translation>في نقطة التعليق الآن احتكاك، والدفعة 8 rad/s. والمنحنى المتقطع هو المنحنى الفاصل.</translation>
    </message>
    <message>
        <source>Where does the path end?</source>
        <translation>أين ينتهي المسار؟</translation>
    </message>
    <message>
        <source>On the separatrix</source>
        <translation>على المنحنى الفاصل</translation>
    </message>
    <message>
        <source>On a small loop</source>
        <translation>على حلقة صغيرة</translation>
    </message>
    <message>
        <source>At the origin</source>
        <translation>عند نقطة الأصل</translation>
    </message>
    <message>
        <source>Wait half a minute, or raise the speed.</source>
        <translation>انتظر نصف دقيقة، أو زد السرعة.</translation>
    </message>
    <message>
        <source>It loses energy, drops inside the separatrix, and spirals in to rest.</source>
        <translation>يفقد طاقة، فيهبط إلى داخل المنحنى الفاصل، ويلتف حلزونيًا حتى يسكن.</translation>
    </message>
    <message>
        <source>Measure the decay</source>
        <translation>قِس الاضمحلال</translation>
    </message>
    <message>
        <source>This small swing has the same damping, b = 0.2. Tap a peak on the graph against time, and read its height. The arrow keys move the cursor finely. Then read the next peak above zero.</source>
        <translation>لهذا التأرجح الصغير التخميد نفسه، b = 0.2. انقر قمة في الرسم مقابل الزمن، واقرأ ارتفاعها. تحرّك مفاتيح الأسهم المؤشر بدقة. ثم اقرأ القمة التالية فوق الصفر.</translation>
    </message>
    <message>
        <source>What is the second height divided by the first?</source>
        <translation>ما ناتج قسمة الارتفاع الثاني على الأول؟</translation>
    </message>
    <message>
        <source>Use two neighbouring peaks on the same side. You can type the division itself.</source>
        <translation>استخدم قمتين متجاورتين في الجهة نفسها. ويمكنك كتابة عملية القسمة نفسها.</translation>
    </message>
    <message>
        <source>Every peak is the same share of the last, so the decay is exponential.</source>
        <translation>نسبة كل قمة إلى سابقتها ثابتة، إذن الاضمحلال أسي.</translation>
    </message>
    <message>
        <source>Critical damping</source>
        <translation>التخميد الحرج</translation>
    </message>
    <message>
        <source>A door closer should return fast and never overshoot. On the log graph, each pass through zero shows as a sharp dip. Raise the damping, and restart (R), until the dips are gone.</source>
        <translation>ينبغي لجهاز إغلاق الباب أن يعود بسرعة دون أن يتجاوز موضع السكون أبدًا. في الرسم اللوغاريتمي، يظهر كل مرور بالصفر على شكل انخفاض حاد. زد التخميد، وأعد البدء (R)، حتى تختفي الانخفاضات.</translation>
    </message>
    <message>
        <source>What is the least b with no overshoot?</source>
        <translation>ما أقل قيمة للتخميد b لا يحدث معها تجاوز؟</translation>
    </message>
    <message>
        <source>It lies between 5 and 8. Look for the last dip, late in the graph.</source>
        <translation>تقع بين 5 و8. ابحث عن آخر انخفاض، في أواخر الرسم.</translation>
    </message>
    <message>
        <source>Theory gives b = 2mL²√(g/L) = 6.261. More than that only slows the return.</source>
        <translation>تعطي النظرية b = 2mL²√(g/L) = 6.261. وما زاد على ذلك يبطئ العودة فحسب.</translation>
    </message>
    <message>
        <source>Find the two simple motions hidden in a double pendulum, and mix them.</source>
        <translation>أوجد الحركتين البسيطتين الكامنتين في البندول المزدوج، وامزجهما.</translation>
    </message>
    <message>
        <source>Aims: to find the normal modes of coupled oscillators, and to see any small motion as their sum. About 20 minutes.

The mode buttons start a swing of at most 5°, so the gate reads a little more than the linear theory: 1.5 % in the fastest mode of three links. For equal links ω² = (2 ∓ √2) g/L.

Answers. Step 2: 2.62239 s. Step 3: θ₂/θ₁ = +√2. Step 4: 1.08623 s, with θ₂/θ₁ = −√2. Step 5: two peaks, near 0.38 and 0.92 Hz. Step 6: the swing passes back and forth between the bobs. Step 7: three modes, of 3.113, 1.325 and 0.800 s.</source>
        <translation>الأهداف: إيجاد الأنماط الطبيعية لأجسام مهتزة مقترنة، وإدراك أن أي حركة صغيرة هي مجموعها. نحو 20 دقيقة.

تبدأ أزرار الأنماط تأرجحًا لا يتجاوز 5°، ولذلك تزيد قراءة البوابة قليلًا على النظرية الخطية: بنسبة 1.5 % في أسرع أنماط الوصلات الثلاث. وللوصلتين المتساويتين ω² = (2 ∓ √2) g/L.

الإجابات. الخطوة 2: 2.62239 s. الخطوة 3: θ₂/θ₁ = +√2. الخطوة 4: 1.08623 s، مع θ₂/θ₁ = −√2. الخطوة 5: قمتان، قرب 0.38 و0.92 Hz. الخطوة 6: ينتقل التأرجح ذهابًا وإيابًا بين الثقلين. الخطوة 7: ثلاثة أنماط، أزمنتها 3.113 و1.325 و0.800 s.</translation>
    </message>
    <message>
        <source>Even a small swing of a double pendulum looks untidy. The first graph plots one angle against the other.</source>
        <translation>حتى التأرجح الصغير للبندول المزدوج يبدو غير مرتب. يمثل الرسم الأول إحدى الزاويتين مقابل الأخرى.</translation>
    </message>
    <message>
        <source>Is there a start from which both rods keep in step?</source>
        <translation>هل توجد بداية تبقى الساقان بعدها متزامنتين؟</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Yes, one</source>
        <translation>نعم، واحدة</translation>
    </message>
    <message>
        <source>Yes, two</source>
        <translation>نعم، اثنتان</translation>
    </message>
    <message>
        <source>Press Next to look for one.</source>
        <translation>اضغط «التالي» لتبحث عن واحدة.</translation>
    </message>
    <message>
        <source>The slow mode</source>
        <translation>النمط البطيء</translation>
    </message>
    <message>
        <source>Start mode 1. The tangle becomes a straight line.</source>
        <translation>شغّل النمط 1. يصبح التشابك خطًا مستقيمًا.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>ما زمنه الدوري؟</translation>
    </message>
    <message>
        <source>Start mode 1, and wait for the gate.</source>
        <translation>شغّل النمط 1، وانتظر قراءة البوابة.</translation>
    </message>
    <message>
        <source>Both rods swing with one period. That is a normal mode.</source>
        <translation>تتأرجح الساقان بزمن دوري واحد. وهذا نمط طبيعي.</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>شكله</translation>
    </message>
    <message>
        <source>Tap the line near one end, and read both angles above the graph.</source>
        <translation>انقر الخط قرب أحد طرفيه، واقرأ الزاويتين فوق الرسم.</translation>
    </message>
    <message>
        <source>What is θ₂ ÷ θ₁?</source>
        <translation>ما قيمة θ₂ ÷ θ₁؟</translation>
    </message>
    <message>
        <source>Start mode 1 first. You can type the division itself.</source>
        <translation>شغّل النمط 1 أولًا. ويمكنك كتابة عملية القسمة نفسها.</translation>
    </message>
    <message>
        <source>It is √2, all through the swing.</source>
        <translation>إنها √2 طوال الاهتزازة.</translation>
    </message>
    <message>
        <source>The fast mode</source>
        <translation>النمط السريع</translation>
    </message>
    <message>
        <source>Now start mode 2. The line slopes the other way: θ₂ ÷ θ₁ = −√2.</source>
        <translation>شغّل الآن النمط 2. يميل الخط في الاتجاه الآخر: θ₂ ÷ θ₁ = −√2.</translation>
    </message>
    <message>
        <source>Start mode 2, press Play, and wait for the gate.</source>
        <translation>اختر النمط 2، واضغط «تشغيل»، وانتظر قراءة البوابة.</translation>
    </message>
    <message>
        <source>The rods swing against each other, so the pull back is stronger.</source>
        <translation>تتأرجح الساقان في اتجاهين متعاكسين، ولذلك تكون قوة الإرجاع أكبر.</translation>
    </message>
    <message>
        <source>A mixture</source>
        <translation>مزيج</translation>
    </message>
    <message>
        <source>This is the untidy start again. The spectrum shows which frequencies are in it. Let it run for a while.</source>
        <translation>هذه هي البداية غير المرتبة مرة أخرى. يبيّن الطيف الترددات التي فيها. دعها تعمل بعض الوقت.</translation>
    </message>
    <message>
        <source>What does the spectrum show?</source>
        <translation>ماذا يبيّن الطيف؟</translation>
    </message>
    <message>
        <source>One peak</source>
        <translation>قمة واحدة</translation>
    </message>
    <message>
        <source>Two peaks, one for each mode</source>
        <translation>قمتين، واحدة لكل نمط</translation>
    </message>
    <message>
        <source>A broad smear</source>
        <translation>انتشارًا عريضًا</translation>
    </message>
    <message>
        <source>Compare the peaks with 1 ÷ 2.62 s and 1 ÷ 1.09 s.</source>
        <translation>قارن القمتين بالقيمتين 1 ÷ 2.62 s و1 ÷ 1.09 s.</translation>
    </message>
    <message>
        <source>Any small motion is a sum of the two modes.</source>
        <translation>أي حركة صغيرة هي مجموع النمطين.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>الضربات</translation>
    </message>
    <message>
        <source>The top bob is now fifty times as heavy as the lower one, which brings the two periods close together.</source>
        <translation>كتلة الثقل العلوي الآن خمسون مثلًا لكتلة السفلي، وهذا يقرّب الزمنين الدوريين أحدهما من الآخر.</translation>
    </message>
    <message>
        <source>What does the lower bob’s swing do?</source>
        <translation>ماذا يحدث لتأرجح الثقل السفلي؟</translation>
    </message>
    <message>
        <source>It stays the same size</source>
        <translation>يبقى بالاتساع نفسه</translation>
    </message>
    <message>
        <source>It grows and shrinks in turn</source>
        <translation>يكبر ويصغر بالتناوب</translation>
    </message>
    <message>
        <source>It dies away for good</source>
        <translation>يضمحل نهائيًا</translation>
    </message>
    <message>
        <source>Watch the graph of θ₂ for twenty seconds.</source>
        <translation>راقب رسم θ₂ عشرين ثانية.</translation>
    </message>
    <message>
        <source>The two modes drift in and out of step, and pass energy between the bobs.</source>
        <translation>يتفق النمطان في الطور ثم يختلفان بالتناوب، فينقلان الطاقة بين الثقلين.</translation>
    </message>
    <message>
        <source>Three links</source>
        <translation>ثلاث وصلات</translation>
    </message>
    <message>
        <source>There is one mode for each link. Try all three.</source>
        <translation>لكل وصلة نمط واحد. جرّب الأنماط الثلاثة.</translation>
    </message>
    <message>
        <source>What is the period of the fastest?</source>
        <translation>ما الزمن الدوري لأسرعها؟</translation>
    </message>
    <message>
        <source>Start mode 3, and wait for the gate.</source>
        <translation>شغّل النمط 3، وانتظر قراءة البوابة.</translation>
    </message>
    <message>
        <source>In the fastest mode, each rod swings against its neighbours. The gate reads 1.5 % more than theory, because even 5° is not tiny.</source>
        <translation>في أسرع الأنماط، تتأرجح كل ساق بعكس ما يجاورها. وتزيد قراءة البوابة على النظرية بنسبة 1.5 %، لأنه حتى الزاوية 5° ليست ضئيلة.</translation>
    </message>
    <message>
        <source>From order to chaos</source>
        <translation>من الانتظام إلى الفوضى</translation>
    </message>
    <message>
        <source>Watch a tiny difference grow, and measure how fast.</source>
        <translation>راقب نمو فرق ضئيل، وقِس سرعة نموه.</translation>
    </message>
    <message>
        <source>Aims: to tell chaos from randomness, to see that small differences grow exponentially, and to see why better measurement buys little more prediction. About 20 minutes.

A and B have split when one of their angles differs by 0.5 rad. Take a vote in step 4: most pupils expect a thousand times as long. Link the ending to weather forecasts.

Answers. Step 1: exactly the same path. Step 2: from 10° there is no split in 60 s. Step 3: 6.82 s. Step 5: 10.54 s. Step 6: 14.7 s, since the gap grows by a factor of 1000 in 4 to 6 s. Step 7: all over the place. Step 8: at small angles, where there is too little energy to flip.</source>
        <translation>الأهداف: التمييز بين الفوضى والعشوائية، وإدراك أن الفروق الصغيرة تنمو أسيًا، وفهم لماذا لا يطيل تحسين القياس مدى التنبؤ إلا قليلًا. نحو 20 دقيقة.

يُعدّ A وB مفترقين حين يبلغ الفرق في إحدى زواياهما 0.5 rad. أجرِ تصويتًا في الخطوة 4: يتوقع معظم الطلاب مدة أطول ألف مرة. واربط الخاتمة بتنبؤات الطقس.

الإجابات. الخطوة 1: المسار نفسه تمامًا. الخطوة 2: من 10° لا يحدث افتراق خلال 60 s. الخطوة 3: 6.82 s. الخطوة 5: 10.54 s. الخطوة 6: 14.7 s، لأن الفارق يكبر 1000 مرة في مدة من 4 إلى 6 s. الخطوة 7: في كل مكان. الخطوة 8: عند الزوايا الصغيرة، حيث لا تكفي الطاقة للانقلاب.</translation>
    </message>
    <message>
        <source>Twice the same</source>
        <translation>الشيء نفسه مرتين</translation>
    </message>
    <message>
        <source>This double pendulum stops after 10 s. Press Keep above the large graph, then restart (R) and play it again.</source>
        <translation>يتوقف هذا البندول المزدوج بعد 10 s. اضغط «احتفاظ» فوق الرسم الكبير، ثم أعد البدء (R) وشغّله مجددًا.</translation>
    </message>
    <message>
        <source>How does the second run compare?</source>
        <translation>كيف هي الجولة الثانية مقارنة بالأولى؟</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>مطابقة لها تمامًا</translation>
    </message>
    <message>
        <source>It starts the same, then differs</source>
        <translation>تبدأ مثلها، ثم تختلف</translation>
    </message>
    <message>
        <source>It differs from the start</source>
        <translation>تختلف منذ البداية</translation>
    </message>
    <message>
        <source>Look for any gap between the kept curve and the new one.</source>
        <translation>ابحث عن أي فارق بين المنحنى المحفوظ والمنحنى الجديد.</translation>
    </message>
    <message>
        <source>Nothing here is random. The same start always gives the same motion.</source>
        <translation>لا شيء هنا عشوائي. البداية نفسها تعطي دائمًا الحركة نفسها.</translation>
    </message>
    <message>
        <source>A small swing</source>
        <translation>تأرجح صغير</translation>
    </message>
    <message>
        <source>B, in red, starts 0.001 rad from A: a millimetre at the first bob. Both start near 10°. The graph shows the gap between them.</source>
        <translation>يبدأ B، الأحمر، على بعد 0.001 rad من A: أي مليمتر واحد عند الثقل الأول. ويبدأ كلاهما قرب 10°. يبيّن الرسم الفارق بينهما.</translation>
    </message>
    <message>
        <source>What does the gap do in 60 s?</source>
        <translation>ماذا يحدث للفارق خلال 60 s؟</translation>
    </message>
    <message>
        <source>It stays tiny</source>
        <translation>يبقى ضئيلًا</translation>
    </message>
    <message>
        <source>It grows until they split</source>
        <translation>يكبر حتى يفترقا</translation>
    </message>
    <message>
        <source>The scale is logarithmic. Look at the numbers on it.</source>
        <translation>التدريج لوغاريتمي. انظر إلى الأعداد التي عليه.</translation>
    </message>
    <message>
        <source>In orderly motion, a small error stays small.</source>
        <translation>في الحركة المنتظمة، يبقى الخطأ الصغير صغيرًا.</translation>
    </message>
    <message>
        <source>A large swing</source>
        <translation>تأرجح كبير</translation>
    </message>
    <message>
        <source>The gap at the start is the same, but now both start from 120°.</source>
        <translation>الفارق في البداية هو نفسه، لكن كليهما يبدأ الآن من 120°.</translation>
    </message>
    <message>
        <source>When do A and B split?</source>
        <translation>متى يفترق A وB؟</translation>
    </message>
    <message>
        <source>The split is marked on the graph, where the gap reaches 0.5 rad.</source>
        <translation>على الرسم علامة للافتراق، حيث يبلغ الفارق 0.5 rad.</translation>
    </message>
    <message>
        <source>A millimetre has become a wholly different motion.</source>
        <translation>تحوّل مليمتر واحد إلى حركة مختلفة كليًا.</translation>
    </message>
    <message>
        <source>Now B starts a thousand times closer to A: a thousandth of a millimetre.</source>
        <translation>يبدأ B الآن أقرب إلى A ألف مرة: على بعد جزء من ألف من المليمتر.</translation>
    </message>
    <message>
        <source>How long will they stay together?</source>
        <translation>كم سيبقيان معًا؟</translation>
    </message>
    <message>
        <source>A few seconds longer</source>
        <translation>بضع ثوانٍ إضافية</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>نحو دقيقة</translation>
    </message>
    <message>
        <source>About two hours</source>
        <translation>نحو ساعتين</translation>
    </message>
    <message>
        <source>A thousand times closer</source>
        <translation>أقرب ألف مرة</translation>
    </message>
    <message>
        <source>Watch the gap climb.</source>
        <translation>راقب صعود الفارق.</translation>
    </message>
    <message>
        <source>When do they split now?</source>
        <translation>متى يفترقان الآن؟</translation>
    </message>
    <message>
        <source>Wait for the mark on the graph.</source>
        <translation>انتظر ظهور العلامة على الرسم.</translation>
    </message>
    <message>
        <source>A start that is a thousand times better buys less than four seconds.</source>
        <translation>البداية الأدق ألف مرة تكسبك أقل من أربع ثوانٍ.</translation>
    </message>
    <message>
        <source>Read the slope</source>
        <translation>اقرأ الميل</translation>
    </message>
    <message>
        <source>On this scale, each step up multiplies the gap. So a straight climb means that it doubles in equal times. Suppose that B starts a thousand times closer yet again, at 10⁻⁹ rad.</source>
        <translation>على هذا التدريج، كل درجة إلى أعلى تضرب الفارق في عدد ثابت. ولذلك يعني الصعود المستقيم أنه يتضاعف في أزمنة متساوية. افترض أن B يبدأ أقرب ألف مرة أخرى، على بعد 10⁻⁹ rad.</translation>
    </message>
    <message>
        <source>When will they split?</source>
        <translation>متى سيفترقان؟</translation>
    </message>
    <message>
        <source>At about 15 s</source>
        <translation>بعد نحو 15 s</translation>
    </message>
    <message>
        <source>At about 2 minutes</source>
        <translation>بعد نحو دقيقتين</translation>
    </message>
    <message>
        <source>At about 3 hours</source>
        <translation>بعد نحو 3 ساعات</translation>
    </message>
    <message>
        <source>See how long the line takes to climb by a factor of 1000, and add that.</source>
        <translation>انظر كم يستغرق الخط ليصعد بمعامل 1000، وأضف تلك المدة.</translation>
    </message>
    <message>
        <source>Each factor of 1000 buys the same few seconds. To test it, let the twin start apart by 1e-9. The long-run rate of this growth is the Lyapunov exponent.</source>
        <translation>كل معامل مقداره 1000 يكسبك الثواني القليلة نفسها. لتختبر ذلك، اجعل «فرق بداية التوأم» 1e-9. ومعدل هذا النمو على المدى الطويل هو أس ليابونوف.</translation>
    </message>
    <message>
        <source>A whole cloud</source>
        <translation>سحابة كاملة</translation>
    </message>
    <message>
        <source>Here are the tips of 20,000 pendulums, all started within a thousandth of a radian.</source>
        <translation>هذه أطراف 20000 بندول، بدأت كلها ضمن جزء من ألف من الراديان.</translation>
    </message>
    <message>
        <source>After 15 s, where could the tip be?</source>
        <translation>بعد 15 s، أين يمكن أن يكون الطرف؟</translation>
    </message>
    <message>
        <source>Still in one place</source>
        <translation>ما زال في مكان واحد</translation>
    </message>
    <message>
        <source>Almost anywhere within reach</source>
        <translation>في أي مكان يمكنه بلوغه تقريبًا</translation>
    </message>
    <message>
        <source>Wait for the cloud to burst.</source>
        <translation>انتظر حتى تتناثر السحابة.</translation>
    </message>
    <message>
        <source>The law is exact, yet the forecast is useless. The weather is like this too.</source>
        <translation>القانون دقيق، ومع ذلك فالتنبؤ عديم الفائدة. والطقس كذلك أيضًا.</translation>
    </message>
    <message>
        <source>A map of all starts</source>
        <translation>خريطة لكل البدايات</translation>
    </message>
    <message>
        <source>Each point of the map is one start, coloured by how soon a rod flips over. Tap a point to try it. Zoom in on an edge.</source>
        <translation>كل نقطة في الخريطة بداية واحدة، ملوّنة بحسب الزمن الذي يمضي حتى تنقلب إحدى الساقين. انقر نقطة لتجرّبها. وكبّر إحدى الحواف.</translation>
    </message>
    <message>
        <source>Where do the rods never flip?</source>
        <translation>أين لا تنقلب الساقان أبدًا؟</translation>
    </message>
    <message>
        <source>Near the corners</source>
        <translation>قرب الأركان</translation>
    </message>
    <message>
        <source>Around the middle</source>
        <translation>حول الوسط</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>لا يوجد مكان كهذا</translation>
    </message>
    <message>
        <source>The middle of the map is where both rods start hanging down.</source>
        <translation>وسط الخريطة هو حيث تبدأ الساقان متدليتين إلى أسفل.</translation>
    </message>
    <message>
        <source>Low starts lack the energy to flip. Outside that region, order and chaos are finely mixed.</source>
        <translation>البدايات المنخفضة تنقصها الطاقة اللازمة للانقلاب. وخارج تلك المنطقة، يمتزج الانتظام والفوضى امتزاجًا دقيقًا.</translation>
    </message>
    <message>
        <source>Catch a simulation making errors, and learn which checks to believe.</source>
        <translation>اكتشف أخطاء المحاكاة، وتعلّم بأي الاختبارات تثق.</translation>
    </message>
    <message>
        <source>Aims: to see that a simulation takes finite steps, to test it by a conserved quantity and by halving the step, and to see that good energy does not prove a true path. About 20 minutes.

The accuracy guard is off throughout, so each method is the textbook one. The energy error is a share of the pendulum’s energy scale, and shows below the stage.

Answers. Step 2: Euler at 0.01 s multiplies the energy by 2.491 in 10 s. Step 3: RK4. Step 4: about 32 times; the path’s error falls 16 times. Step 5: in an hour RK4 loses 10 to 20 % of the energy scale, while GLRK4’s error stays under 2×10⁻⁴. Step 6: about 19 s. Step 7: what holds for all paths.</source>
        <translation>الأهداف: إدراك أن المحاكاة تسير بخطوات محدودة الطول، واختبارها بكمية محفوظة وبإنقاص الخطوة إلى النصف، وإدراك أن صحة الطاقة لا تثبت صحة المسار. نحو 20 دقيقة.

حارس الدقة متوقف طوال الدرس، ولذلك تعمل كل طريقة كما في الكتب. وخطأ الطاقة نسبة من مقياس طاقة البندول، ويظهر تحت المسرح.

الإجابات. الخطوة 2: طريقة أويلر بخطوة 0.01 s تضرب الطاقة في 2.491 خلال 10 s. الخطوة 3: RK4. الخطوة 4: نحو 32 مرة؛ ويصغر خطأ المسار 16 مرة. الخطوة 5: في ساعة تفقد RK4 من 10 إلى 20 % من مقياس الطاقة، بينما يبقى خطأ GLRK4 دون 2×10⁻⁴. الخطوة 6: نحو 19 s. الخطوة 7: ما يصح لكل المسارات.</translation>
    </message>
    <message>
        <source>A computer moves a pendulum in small steps. Euler’s method, the simplest, assumes that nothing changes during a step. Here each step is 0.01 s, and there is no friction.</source>
        <translation>يحرّك الحاسوب البندول بخطوات صغيرة. وتفترض طريقة أويلر، وهي أبسط الطرق، أن لا شيء يتغير خلال الخطوة. طول كل خطوة هنا 0.01 s، ولا يوجد احتكاك.</translation>
    </message>
    <message>
        <source>What will the energy do?</source>
        <translation>ماذا سيحدث للطاقة؟</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>تبقى كما هي</translation>
    </message>
    <message>
        <source>Creep up</source>
        <translation>تزداد ببطء</translation>
    </message>
    <message>
        <source>Creep down</source>
        <translation>تنقص ببطء</translation>
    </message>
    <message>
        <source>Press Next to run it.</source>
        <translation>اضغط «التالي» للتشغيل.</translation>
    </message>
    <message>
        <source>Euler’s method</source>
        <translation>طريقة أويلر</translation>
    </message>
    <message>
        <source>The run stops at 10 s. It began with 1.313 J. Read the energy below the stage.</source>
        <translation>تتوقف الجولة عند 10 s. وقد بدأت بطاقة 1.313 J. اقرأ الطاقة تحت المسرح.</translation>
    </message>
    <message>
        <source>By what factor has the energy grown?</source>
        <translation>بأي معامل ازدادت الطاقة؟</translation>
    </message>
    <message>
        <source>Divide the energy at 10 s by 1.313 J.</source>
        <translation>اقسم الطاقة عند 10 s على 1.313 J.</translation>
    </message>
    <message>
        <source>A real pendulum cannot do this. Every step errs the same way, outwards.</source>
        <translation>لا يمكن لبندول حقيقي أن يفعل هذا. كل خطوة تخطئ في الاتجاه نفسه، نحو الخارج.</translation>
    </message>
    <message>
        <source>A better method</source>
        <translation>طريقة أفضل</translation>
    </message>
    <message>
        <source>A still uses Euler. B, in red, uses RK4, which samples the forces four times in each step.</source>
        <translation>ما زال A يستخدم طريقة أويلر. ويستخدم B، الأحمر، طريقة RK4، التي تحسب القوى أربع مرات في كل خطوة.</translation>
    </message>
    <message>
        <source>Which keeps its energy better?</source>
        <translation>أيهما أفضل في حفظ الطاقة؟</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>أويلر</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>They are alike</source>
        <translation>هما سواء</translation>
    </message>
    <message>
        <source>Look for the level line on the graph of the energy.</source>
        <translation>ابحث عن الخط الأفقي في رسم الطاقة.</translation>
    </message>
    <message>
        <source>For four times the work, its error is millions of times smaller.</source>
        <translation>مقابل أربعة أمثال العمل، يصغر خطؤها ملايين المرات.</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>أنقص الخطوة إلى النصف</translation>
    </message>
    <message>
        <source>This is RK4 with a long step of 0.04 s. Note the energy error at 10 s. Then set the step to 0.02 s, restart (R) and play.</source>
        <translation>هذه طريقة RK4 بخطوة طويلة مقدارها 0.04 s. دوّن خطأ الطاقة عند 10 s. ثم اجعل الخطوة 0.02 s، وأعد البدء (R) وشغّل.</translation>
    </message>
    <message>
        <source>About how many times smaller is the error?</source>
        <translation>كم مرة تقريبًا صغر الخطأ؟</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>Divide the first energy error by the second. Both are below the stage.</source>
        <translation>اقسم خطأ الطاقة الأول على الثاني. يظهر كلاهما تحت المسرح.</translation>
    </message>
    <message>
        <source>Halving the step is the standard test: a result that hardly changes can be believed.</source>
        <translation>إنقاص الخطوة إلى النصف هو الاختبار المعتاد: فالنتيجة التي لا تكاد تتغير يمكن الوثوق بها.</translation>
    </message>
    <message>
        <source>An hour in seconds</source>
        <translation>ساعة في ثوانٍ</translation>
    </message>
    <message>
        <source>A wild double pendulum runs for an hour, with steps of 0.02 s. A uses RK4. B uses GLRK4, which is built to respect the geometry of mechanics.</source>
        <translation>يعمل بندول مزدوج عنيف الحركة ساعة كاملة، بخطوات مقدارها 0.02 s. يستخدم A طريقة RK4. ويستخدم B طريقة GLRK4، المصممة لتراعي هندسة الميكانيكا.</translation>
    </message>
    <message>
        <source>After the hour…</source>
        <translation>بعد الساعة…</translation>
    </message>
    <message>
        <source>both have kept their energy</source>
        <translation>حفظت الطريقتان الطاقة</translation>
    </message>
    <message>
        <source>RK4 has leaked energy</source>
        <translation>سرّبت RK4 طاقة</translation>
    </message>
    <message>
        <source>GLRK4 has leaked energy</source>
        <translation>سرّبت GLRK4 طاقة</translation>
    </message>
    <message>
        <source>A is the blue curve, and B the red.</source>
        <translation>المنحنى الأزرق هو A، والأحمر هو B.</translation>
    </message>
    <message>
        <source>RK4’s small errors add up. GLRK4’s wobble, but cancel.</source>
        <translation>أخطاء RK4 الصغيرة تتراكم. أما أخطاء GLRK4 فتتذبذب، لكن يلغي بعضها بعضًا.</translation>
    </message>
    <message>
        <source>Good energy, wrong path</source>
        <translation>طاقة صحيحة ومسار خاطئ</translation>
    </message>
    <message>
        <source>GLRK4 keeps this pendulum’s energy almost perfectly. A far finer run follows it unseen, and the timeline marks where the two part.</source>
        <translation>تحفظ GLRK4 طاقة هذا البندول حفظًا شبه تام. وتتبعه جولة خفية أدق بكثير، وعلى الخط الزمني علامة حيث يفترقان.</translation>
    </message>
    <message>
        <source>Until when is the path on the screen the true one?</source>
        <translation>إلى متى يبقى المسار على الشاشة هو المسار الحقيقي؟</translation>
    </message>
    <message>
        <source>Let it run for 25 s, then read the trust horizon below this text.</source>
        <translation>دعه يعمل 25 s، ثم اقرأ أفق الثقة تحت هذا النص.</translation>
    </message>
    <message>
        <source>After that the energy is still right, but the position is not. Chaos magnifies the computer’s errors too.</source>
        <translation>بعد ذلك تبقى الطاقة صحيحة، أما الموضع فلا. فالفوضى تضخّم أخطاء الحاسوب أيضًا.</translation>
    </message>
    <message>
        <source>What can we trust?</source>
        <translation>بماذا نثق؟</translation>
    </message>
    <message>
        <source>Past the horizon, the screen shows a motion that this pendulum could make, though not from exactly this start.</source>
        <translation>بعد الأفق، تعرض الشاشة حركة يمكن أن يؤديها هذا البندول، لكن ليس من هذه البداية بالضبط.</translation>
    </message>
    <message>
        <source>Which result of a long run is worth believing?</source>
        <translation>أي نتائج الجولة الطويلة تستحق الثقة؟</translation>
    </message>
    <message>
        <source>Where the tip is at 60 s</source>
        <translation>موضع الطرف عند 60 s</translation>
    </message>
    <message>
        <source>How fast nearby paths part, on average</source>
        <translation>سرعة تباعد المسارات المتقاربة، في المتوسط</translation>
    </message>
    <message>
        <source>Which of them would survive a tiny change of the start?</source>
        <translation>أيهما يصمد أمام تغيير ضئيل في البداية؟</translation>
    </message>
    <message>
        <source>Averages survive when single paths do not. That is how climate can be forecast beyond the weather.</source>
        <translation>تصمد المتوسطات حين لا تصمد المسارات المنفردة. وهكذا يمكن التنبؤ بالمناخ لمدى أبعد من التنبؤ بالطقس.</translation>
    </message>
    <message>
        <source>Link displacement, velocity and acceleration, and find the period from a straight line.</source>
        <translation>اربط بين الإزاحة والسرعة والتسارع، وأوجد الزمن الدوري من خط مستقيم.</translation>
    </message>
    <message>
        <source>Aims: to read the three graphs of an oscillation together, to meet a = −ω²s as what makes a motion simple harmonic, and to get the period from ω. About 20 minutes.

Many pupils expect the acceleration to be greatest where the bob is fastest. All three quantities are along the arc, so the acceleration towards the pivot is not in them.

Answers. Step 2: at the ends. Step 3: a quarter of a period. Step 4: the slope is −9.8 per s²; at the end of a 5° swing it is −9.79. Step 5: 2π ÷ √9.8 = 2.007 s. Step 6: it doubles, to −19.6 per s². Step 7: it bends, since the pull goes with sin θ and not with θ.</source>
        <translation>الأهداف: قراءة الرسوم الثلاثة لحركة اهتزازية معًا، وتعرّف العلاقة a = −ω²s بوصفها ما يجعل الحركة توافقية بسيطة، وإيجاد الزمن الدوري من ω. نحو 20 دقيقة.

يتوقع كثير من الطلاب أن يكون التسارع أكبر ما يمكن حيث يكون الثقل أسرع. والكميات الثلاث كلها على امتداد القوس، ولذلك لا تشمل التسارع نحو نقطة التعليق.

الإجابات. الخطوة 2: عند الطرفين. الخطوة 3: ربع زمن دوري. الخطوة 4: الميل −9.8 لكل s²؛ وعند طرف اهتزازة زاويتها 5° يكون −9.79. الخطوة 5: 2π ÷ √9.8 = 2.007 s. الخطوة 6: يتضاعف، فيصبح −19.6 لكل s². الخطوة 7: ينحني، لأن القوة تتناسب مع sin θ لا مع θ.</translation>
    </message>
    <message>
        <source>The displacement is how far the bob is from the middle, along its arc. To the right is positive. This bob is about to be let go.</source>
        <translation>الإزاحة هي بعد الثقل عن المنتصف، على امتداد قوسه. والاتجاه نحو اليمين موجب. وهذا الثقل على وشك أن يُفلَت.</translation>
    </message>
    <message>
        <source>Where will its acceleration along the arc be largest?</source>
        <translation>أين سيكون تسارعه على امتداد القوس أكبر ما يمكن؟</translation>
    </message>
    <message>
        <source>In the middle, where it is fastest</source>
        <translation>في المنتصف، حيث يكون أسرع</translation>
    </message>
    <message>
        <source>At the ends, where it stops</source>
        <translation>عند الطرفين، حيث يتوقف</translation>
    </message>
    <message>
        <source>It is the same everywhere</source>
        <translation>هو نفسه في كل مكان</translation>
    </message>
    <message>
        <source>Three graphs</source>
        <translation>ثلاثة رسوم</translation>
    </message>
    <message>
        <source>The three graphs share one time axis. Tap a peak of the displacement, and look straight down at the other two.</source>
        <translation>تشترك الرسوم الثلاثة في محور زمن واحد. انقر قمة للإزاحة، وانظر تحتها مباشرة إلى الرسمين الآخرين.</translation>
    </message>
    <message>
        <source>Where is the acceleration largest in size?</source>
        <translation>أين يكون مقدار التسارع أكبر ما يمكن؟</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>في المنتصف</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>عند الطرفين</translation>
    </message>
    <message>
        <source>Compare the times of the peaks in the top and bottom graphs.</source>
        <translation>قارن أزمنة القمم في الرسمين العلوي والسفلي.</translation>
    </message>
    <message>
        <source>There the weight pulls hardest along the arc. The acceleration always points back to the middle.</source>
        <translation>هناك تكون مركبة الوزن على امتداد القوس أكبر ما يمكن. ويتجه التسارع دائمًا نحو المنتصف.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>اختلاف في الطور</translation>
    </message>
    <message>
        <source>Press Play if it has paused. Now compare the displacement with the velocity.</source>
        <translation>اضغط «تشغيل» إن كان متوقفًا مؤقتًا. قارن الآن الإزاحة بالسرعة.</translation>
    </message>
    <message>
        <source>How long before a peak of the displacement does the velocity peak?</source>
        <translation>بكم تسبق قمةُ السرعة قمةَ الإزاحة؟</translation>
    </message>
    <message>
        <source>No time at all</source>
        <translation>لا تسبقها إطلاقًا</translation>
    </message>
    <message>
        <source>A quarter of a period</source>
        <translation>بربع زمن دوري</translation>
    </message>
    <message>
        <source>Half a period</source>
        <translation>بنصف زمن دوري</translation>
    </message>
    <message>
        <source>The bob is fastest as it passes the middle. How much of a swing is left until it stops?</source>
        <translation>يكون الثقل أسرع ما يمكن حين يمر بالمنتصف. كم يبقى من الاهتزازة حتى يتوقف؟</translation>
    </message>
    <message>
        <source>And the acceleration peaks a quarter of a period before the velocity.</source>
        <translation>ويبلغ التسارع قمته قبل السرعة بربع زمن دوري.</translation>
    </message>
    <message>
        <source>This graph has the acceleration against the displacement. A straight line that slopes down is the mark of simple harmonic motion. Tap it near one end, and divide the acceleration by the displacement.</source>
        <translation>يمثل هذا الرسم التسارع مقابل الإزاحة. والخط المستقيم سالب الميل هو علامة الحركة التوافقية البسيطة. انقره قرب أحد طرفيه، واقسم التسارع على الإزاحة.</translation>
    </message>
    <message>
        <source>What is the slope, per s²?</source>
        <translation>ما قيمة الميل، لكل s²؟</translation>
    </message>
    <message>
        <source>Both values stand above the graph. One is negative, so the slope is too.</source>
        <translation>القيمتان مكتوبتان فوق الرسم. إحداهما سالبة، فالميل سالب أيضًا.</translation>
    </message>
    <message>
        <source>It is −g/L. Its size is called ω², so a = −ω²s.</source>
        <translation>إنه −g/L. ويسمى مقداره ω²، إذن a = −ω²s.</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>الزمن الدوري</translation>
    </message>
    <message>
        <source>A simple harmonic motion has the period T = 2π ÷ ω. You can type a sum, such as 2*pi/sqrt(4). Then switch on the gate to check.</source>
        <translation>الزمن الدوري للحركة التوافقية البسيطة هو T = 2π ÷ ω. يمكنك كتابة عملية حسابية، مثل 2*pi/sqrt(4). ثم شغّل البوابة لتتحقق.</translation>
    </message>
    <message>
        <source>What period does your slope give?</source>
        <translation>ما الزمن الدوري الذي يعطيه الميل الذي وجدته؟</translation>
    </message>
    <message>
        <source>ω is the square root of 9.8.</source>
        <translation>قيمة ω هي الجذر التربيعي للعدد 9.8.</translation>
    </message>
    <message>
        <source>That is T = 2π√(L/g), found from a graph.</source>
        <translation>هذه هي العلاقة T = 2π√(L/g)، وجدتها من رسم بياني.</translation>
    </message>
    <message>
        <source>A shorter pendulum</source>
        <translation>بندول أقصر</translation>
    </message>
    <message>
        <source>Press Keep above the graph. Then halve the length, to 0.5 m.</source>
        <translation>اضغط «احتفاظ» فوق الرسم. ثم أنقص الطول إلى النصف، أي إلى 0.5 m.</translation>
    </message>
    <message>
        <source>What happens to the slope?</source>
        <translation>ماذا يحدث للميل؟</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>ينقص إلى النصف</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>يبقى كما هو</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>يتضاعف</translation>
    </message>
    <message>
        <source>The acceleration at the ends is as before. What about the displacement?</source>
        <translation>التسارع عند الطرفين كما كان. فماذا عن الإزاحة؟</translation>
    </message>
    <message>
        <source>So ω is √2 times as large, and the period is shorter by that factor.</source>
        <translation>إذن تكبر ω بمعامل √2، ويقصر الزمن الدوري بالمعامل نفسه.</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>حدود صحتها</translation>
    </message>
    <message>
        <source>Raise the starting angle to 90°, and watch the line.</source>
        <translation>زد الزاوية الابتدائية إلى 90°، وراقب الخط.</translation>
    </message>
    <message>
        <source>For a wide swing, the line…</source>
        <translation>في التأرجح الواسع، فإن الخط…</translation>
    </message>
    <message>
        <source>stays straight</source>
        <translation>يبقى مستقيمًا</translation>
    </message>
    <message>
        <source>flattens towards its ends</source>
        <translation>يقل انحداره نحو طرفيه</translation>
    </message>
    <message>
        <source>steepens towards its ends</source>
        <translation>يزداد انحداره نحو طرفيه</translation>
    </message>
    <message>
        <source>Look at the far left and right of the graph.</source>
        <translation>انظر إلى أقصى يسار الرسم وأقصى يمينه.</translation>
    </message>
    <message>
        <source>The pull goes with sin θ, which falls behind θ. A wide swing is not simple harmonic, and takes longer.</source>
        <translation>تتناسب القوة مع sin θ، وهو يتخلف عن θ. فالتأرجح الواسع ليس حركة توافقية بسيطة، ويستغرق زمنًا أطول.</translation>
    </message>
    <message>
        <source>Push a pendulum at different frequencies, and see what damping does to its answer.</source>
        <translation>ادفع بندولًا بترددات مختلفة، ولاحظ أثر التخميد في استجابته.</translation>
    </message>
    <message>
        <source>Aims: to tell natural from driving frequency, to draw the resonance curve for three dampings, to meet the phase lag, and to name light, critical and heavy damping. About 30 minutes.

In step 3 the swing needs some 20 s to settle after each change: ask why the first swings are uneven. The drive is a torque of the same size at every frequency, so the peak moves a little to the left as the damping grows.

Answers. Step 1: 0.50 Hz. Step 3: 10.9° at 0.5 Hz, against 2.1° at 0.2 Hz and 0.6° at 1 Hz. Step 4: 0.494 Hz. Step 5: lower and broader. Step 6: 90°, a quarter of a cycle, whatever the damping. Step 7: critical. Step 8: Q = 6.3.</source>
        <translation>الأهداف: التمييز بين التردد الطبيعي وتردد الدافع، ورسم منحنى الرنين لثلاث قيم للتخميد، وتعرّف تأخر الطور، وتسمية التخميد الخفيف والحرج والشديد. نحو 30 دقيقة.

في الخطوة 3 يحتاج التأرجح إلى نحو 20 s ليستقر بعد كل تغيير: اسأل لماذا تكون الاهتزازات الأولى غير منتظمة. والدافع عزم له المقدار نفسه عند كل تردد، ولذلك تنزاح القمة قليلًا إلى اليسار مع ازدياد التخميد.

الإجابات. الخطوة 1: 0.50 Hz. الخطوة 3: 10.9° عند 0.5 Hz، مقابل 2.1° عند 0.2 Hz و0.6° عند 1 Hz. الخطوة 4: 0.494 Hz. الخطوة 5: أخفض وأعرض. الخطوة 6: 90°، أي ربع دورة، مهما كان التخميد. الخطوة 7: الحرج. الخطوة 8: Q = 6.3.</translation>
    </message>
    <message>
        <source>Its own frequency</source>
        <translation>تردده الخاص</translation>
    </message>
    <message>
        <source>Let go, a pendulum swings at its natural frequency. The gate gives its period, and the frequency is 1 divided by that.</source>
        <translation>إذا أُفلت البندول تأرجح بتردده الطبيعي. تعطي البوابة زمنه الدوري، والتردد هو 1 مقسومًا عليه.</translation>
    </message>
    <message>
        <source>What is its natural frequency?</source>
        <translation>ما تردده الطبيعي؟</translation>
    </message>
    <message>
        <source>Wait for two whole swings, and divide 1 by the period.</source>
        <translation>انتظر اهتزازتين كاملتين، واقسم 1 على الزمن الدوري.</translation>
    </message>
    <message>
        <source>About one swing in two seconds.</source>
        <translation>نحو اهتزازة واحدة كل ثانيتين.</translation>
    </message>
    <message>
        <source>Now it hangs at rest, and a motor will twist it gently to and fro. The twist is always as strong, but you choose how often it comes.</source>
        <translation>يتدلى الآن ساكنًا، وسيديره محرك برفق ذهابًا وإيابًا. شدة العزم هي نفسها دائمًا، لكنك تختار معدل تكراره.</translation>
    </message>
    <message>
        <source>Which frequency will make the widest swing?</source>
        <translation>أي تردد سيعطي أوسع تأرجح؟</translation>
    </message>
    <message>
        <source>0.2 Hz: slow pushes</source>
        <translation>دفعات بطيئة: 0.2 Hz</translation>
    </message>
    <message>
        <source>0.5 Hz: its own frequency</source>
        <translation>تردده الخاص: 0.5 Hz</translation>
    </message>
    <message>
        <source>1 Hz: many pushes</source>
        <translation>دفعات كثيرة: 1 Hz</translation>
    </message>
    <message>
        <source>Try all three</source>
        <translation>جرّب الثلاثة</translation>
    </message>
    <message>
        <source>The arrow at the pivot is the twist. Wait until the swing is steady, and read its amplitude. Then try 1 Hz, and then 0.5 Hz.</source>
        <translation>السهم عند نقطة التعليق يمثل العزم. انتظر حتى يستقر التأرجح، واقرأ سعته. ثم جرّب 1 Hz، ثم 0.5 Hz.</translation>
    </message>
    <message>
        <source>What is the steady amplitude at 0.5 Hz?</source>
        <translation>ما السعة المستقرة عند 0.5 Hz؟</translation>
    </message>
    <message>
        <source>Type 0.5 as the frequency, and wait until the amplitude stops changing.</source>
        <translation>اكتب 0.5 في حقل التردد، وانتظر حتى تتوقف السعة عن التغير.</translation>
    </message>
    <message>
        <source>In time with its own swing, every push adds energy. That is resonance.</source>
        <translation>حين تتزامن الدفعات مع تأرجحه الطبيعي، تضيف كل دفعة طاقة. وهذا هو الرنين.</translation>
    </message>
    <message>
        <source>The whole curve</source>
        <translation>المنحنى كاملًا</translation>
    </message>
    <message>
        <source>A sweep does that for 401 frequencies at once. Tap the curve anywhere, and the pendulum is driven at that frequency.</source>
        <translation>يفعل المسح ذلك لترددات عددها 401 في آن واحد. انقر المنحنى في أي موضع، فيُدفع البندول بذلك التردد.</translation>
    </message>
    <message>
        <source>At what frequency is the peak?</source>
        <translation>عند أي تردد تقع القمة؟</translation>
    </message>
    <message>
        <source>The line above the curve gives it.</source>
        <translation>تجده في السطر الذي فوق المنحنى.</translation>
    </message>
    <message>
        <source>With light damping the peak is very near the natural frequency.</source>
        <translation>مع التخميد الخفيف تكون القمة قريبة جدًا من التردد الطبيعي.</translation>
    </message>
    <message>
        <source>More damping</source>
        <translation>تخميد أكبر</translation>
    </message>
    <message>
        <source>Press Keep above the curve, and set the damping to 1. Keep that curve too, and set it to 2.</source>
        <translation>اضغط «احتفاظ» فوق المنحنى، واجعل التخميد 1. احتفظ بهذا المنحنى أيضًا، ثم اجعل التخميد 2.</translation>
    </message>
    <message>
        <source>With more damping, the peak is…</source>
        <translation>مع تخميد أكبر، تكون القمة…</translation>
    </message>
    <message>
        <source>higher and sharper</source>
        <translation>أعلى وأحدّ</translation>
    </message>
    <message>
        <source>lower and broader</source>
        <translation>أخفض وأعرض</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>كما هي تمامًا</translation>
    </message>
    <message>
        <source>Compare the three curves. The key names each one’s damping.</source>
        <translation>قارن بين المنحنيات الثلاثة. يذكر الدليل تخميد كل منها.</translation>
    </message>
    <message>
        <source>Damping takes out what the drive puts in. Far from the peak it hardly matters.</source>
        <translation>يأخذ التخميد ما يعطيه الدافع. وبعيدًا عن القمة لا يكاد يكون له أثر.</translation>
    </message>
    <message>
        <source>The swing comes a little after the twist. This curve shows by how much, with a whole cycle as 360°. The motor is now at the natural frequency. Read the lag, then tap the curve at a low frequency and at a high one, and watch the arrow and the bob.</source>
        <translation>يأتي التأرجح بعد العزم بقليل. ويبيّن هذا المنحنى مقدار التأخر، على أن الدورة الكاملة 360°. يعمل المحرك الآن بالتردد الطبيعي. اقرأ التأخر، ثم انقر المنحنى عند تردد منخفض وعند تردد مرتفع، وراقب السهم والثقل.</translation>
    </message>
    <message>
        <source>What is the lag at the natural frequency?</source>
        <translation>ما مقدار التأخر عند التردد الطبيعي؟</translation>
    </message>
    <message>
        <source>Tap the curve just short of 0.5 Hz. Any curves that you kept cross there.</source>
        <translation>انقر المنحنى قبل 0.5 Hz بقليل. تتقاطع هناك أي منحنيات احتفظت بها.</translation>
    </message>
    <message>
        <source>A quarter of a cycle: the twist is strongest just as the bob passes the middle, and pushes the way that it is going.</source>
        <translation>ربع دورة: يكون العزم أكبر ما يمكن لحظة مرور الثقل بالمنتصف، ويدفعه في اتجاه حركته.</translation>
    </message>
    <message>
        <source>Three kinds of damping</source>
        <translation>ثلاثة أنواع من التخميد</translation>
    </message>
    <message>
        <source>The motor is off. A car’s springs must come back to rest quickly, and not bounce. Try each kind of damping.</source>
        <translation>المحرك متوقف. يجب أن تعود نوابض السيارة إلى السكون بسرعة، دون أن تتذبذب. جرّب كل نوع من أنواع التخميد.</translation>
    </message>
    <message>
        <source>Which gets back soonest without passing the middle?</source>
        <translation>أيها يعود أسرع دون أن يتجاوز المنتصف؟</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>خفيف</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>حرج</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>شديد</translation>
    </message>
    <message>
        <source>Watch the graph after each tap.</source>
        <translation>راقب الرسم بعد كل نقرة.</translation>
    </message>
    <message>
        <source>Light damping overshoots, and heavy damping creeps.</source>
        <translation>مع التخميد الخفيف يتجاوز المنتصف، ومع التخميد الشديد يزحف ببطء.</translation>
    </message>
    <message>
        <source>One number for it</source>
        <translation>عدد واحد يصفه</translation>
    </message>
    <message>
        <source>The quality factor Q says how light the damping is. It is about the number of swings that you can see before they die away.</source>
        <translation>يبيّن معامل الجودة Q مدى خفة التخميد. وهو يساوي تقريبًا عدد الاهتزازات التي يمكنك رؤيتها قبل أن تضمحل.</translation>
    </message>
    <message>
        <source>What is Q for this pendulum?</source>
        <translation>ما قيمة Q لهذا البندول؟</translation>
    </message>
    <message>
        <source>The meter on the stage gives it after two swings.</source>
        <translation>يعطيها المقياس الذي على المسرح بعد اهتزازتين.</translation>
    </message>
    <message>
        <source>At resonance it swings Q times as wide as it does under very slow pushes.</source>
        <translation>عند الرنين تساوي سعته Q من أمثال سعته تحت دفعات بطيئة جدًا.</translation>
    </message>
    <message>
        <source>The swinging metre rule</source>
        <translation>المسطرة المترية المتأرجحة</translation>
    </message>
    <message>
        <source>Swing a solid rule beside a bob on a string, and explain its period by its moment of inertia.</source>
        <translation>أرجِح مسطرة مصمتة بجانب ثقل معلّق بخيط، وفسّر زمنها الدوري بعزم قصورها الذاتي.</translation>
    </message>
    <message>
        <source>Aims: to see that a solid body is not a bob at its centre of mass, to find its equivalent simple pendulum, and to use T = 2π√(I/Mgd). About 25 minutes. A real metre rule on a nail through its end hole gives nearly the same numbers.

In step 3 most pupils try 0.5 m first, where the centre of mass is. Let them. The point at two thirds is the centre of percussion, the sweet spot of a bat.

Answers. Step 2: 1.64 s. Step 3: 0.667 m. Step 4: no change. Step 5: 1.16 s. Step 6: 1.90 s, from I = 4ML²/3, a mass of 2M and d = 3L/4. Step 7: 2.01 s, that of a bob on a 1 m string.</source>
        <translation>الأهداف: إدراك أن الجسم الصلب ليس ثقلًا موضوعًا عند مركز كتلته، وإيجاد البندول البسيط المكافئ له، واستخدام T = 2π√(I/Mgd). نحو 25 دقيقة. وتعطي مسطرة مترية حقيقية معلّقة بمسمار من ثقب طرفها الأعداد نفسها تقريبًا.

في الخطوة 3 يجرّب معظم الطلاب 0.5 m أولًا، حيث مركز الكتلة. دعهم يفعلون. والنقطة الواقعة عند الثلثين هي مركز الصدم، وهي أفضل نقطة للضرب في المضرب.

الإجابات. الخطوة 2: 1.64 s. الخطوة 3: 0.667 m. الخطوة 4: لا تغيير. الخطوة 5: 1.16 s. الخطوة 6: 1.90 s، من I = 4ML²/3 وكتلة 2M وd = 3L/4. الخطوة 7: 2.01 s، وهو زمن ثقل معلّق بخيط طوله 1 m.</translation>
    </message>
    <message>
        <source>A is a bob of 0.1 kg on a string of 1 m. B has no bob: it is a metre rule, just as heavy, which hangs from one end. Both start from 10°.</source>
        <translation>البندول A ثقل كتلته 0.1 kg معلّق بخيط طوله 1 m. وليس للبندول B ثقل: فهو مسطرة مترية لها الكتلة نفسها، معلّقة من أحد طرفيها. يبدأ كلاهما من 10°.</translation>
    </message>
    <message>
        <source>The bob</source>
        <translation>الثقل</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>المسطرة</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>قِس زمنيهما</translation>
    </message>
    <message>
        <source>Each has a gate below it.</source>
        <translation>تحت كل منهما بوابة ضوئية.</translation>
    </message>
    <message>
        <source>What is the rule’s period?</source>
        <translation>ما الزمن الدوري للمسطرة؟</translation>
    </message>
    <message>
        <source>It stands below B, after one whole swing.</source>
        <translation>يظهر تحت B، بعد اهتزازة كاملة واحدة.</translation>
    </message>
    <message>
        <source>Most of the rule is nearer to the pivot than the bob is, so it swings faster.</source>
        <translation>معظم المسطرة أقرب إلى نقطة التعليق من الثقل، ولذلك تتأرجح أسرع.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>طابق بينهما</translation>
    </message>
    <message>
        <source>Shorten the string until the bob keeps step with the rule. You can type a length.</source>
        <translation>قصّر الخيط حتى يتزامن الثقل مع المسطرة. يمكنك كتابة الطول.</translation>
    </message>
    <message>
        <source>How long is the string then?</source>
        <translation>ما طول الخيط عندئذ؟</translation>
    </message>
    <message>
        <source>Half a metre, where the rule balances, is too short.</source>
        <translation>نصف متر، حيث تتزن المسطرة، أقصر مما يلزم.</translation>
    </message>
    <message>
        <source>Two thirds of the rule’s length. Its far end is the hardest part to swing, and counts for more.</source>
        <translation>ثلثا طول المسطرة. فطرفها البعيد أصعب أجزائها أرجحة، وأثره أكبر.</translation>
    </message>
    <message>
        <source>A heavier rule</source>
        <translation>مسطرة أثقل</translation>
    </message>
    <message>
        <source>Here is the rule alone, with no bob. Make it of steel: change the rod mass to 0.5 kg.</source>
        <translation>هذه هي المسطرة وحدها، بلا ثقل. اجعلها من الفولاذ: غيّر كتلة الساق إلى 0.5 kg.</translation>
    </message>
    <message>
        <source>What happens to the period?</source>
        <translation>ماذا يحدث للزمن الدوري؟</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>يطول</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>يقصر</translation>
    </message>
    <message>
        <source>Wait for a whole swing, and read the gate again.</source>
        <translation>انتظر اهتزازة كاملة، واقرأ البوابة مجددًا.</translation>
    </message>
    <message>
        <source>Its weight and its inertia grow together.</source>
        <translation>يزداد وزنها وقصورها الذاتي معًا.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>الصيغة</translation>
    </message>
    <message>
        <source>A body of mass M, whose centre of mass is d from the pivot, has T = 2π√(I/Mgd). For a rule the moment of inertia is I = ML²/3, and d = L/2. Work the next one out, and then test it.</source>
        <translation>لجسم كتلته M، يبعد مركز كتلته مسافة d عن نقطة التعليق، يكون T = 2π√(I/Mgd). وللمسطرة عزم قصور ذاتي I = ML²/3، وd = L/2. احسب الحالة التالية، ثم اختبرها.</translation>
    </message>
    <message>
        <source>What is the period of a half-metre rule?</source>
        <translation>ما الزمن الدوري لمسطرة طولها نصف متر؟</translation>
    </message>
    <message>
        <source>The mass cancels, and leaves T = 2π√(2L/3g). You can type 2*pi*sqrt(…).</source>
        <translation>تُختصر الكتلة، فيبقى T = 2π√(2L/3g). يمكنك كتابة 2*pi*sqrt(…).</translation>
    </message>
    <message>
        <source>Half the length divides the period by √2, as it does for a string.</source>
        <translation>نصف الطول يقسم الزمن الدوري على √2، كما في حالة الخيط.</translation>
    </message>
    <message>
        <source>Add a lump</source>
        <translation>أضف قطعة صلصال</translation>
    </message>
    <message>
        <source>A lump of clay as heavy as the rule is stuck to its tip, as a bob. It adds ML² to I, doubles the mass, and moves the centre of mass. Work out the period, and then switch on the gate.</source>
        <translation>أُلصقت بطرف المسطرة قطعة صلصال لها كتلة المسطرة نفسها، لتكون ثقلًا. فهي تضيف ML² إلى I، وتضاعف الكتلة، وتزيح مركز الكتلة. احسب الزمن الدوري، ثم شغّل البوابة.</translation>
    </message>
    <message>
        <source>What is the period now?</source>
        <translation>ما الزمن الدوري الآن؟</translation>
    </message>
    <message>
        <source>I = 4ML²/3, the mass is 2M, and d = 3L/4.</source>
        <translation>لدينا I = 4ML²/3، والكتلة 2M، وd = 3L/4.</translation>
    </message>
    <message>
        <source>It lies between that of the bare rule and that of the bob on a string.</source>
        <translation>يقع بين زمن المسطرة وحدها وزمن الثقل المعلّق بخيط.</translation>
    </message>
    <message>
        <source>More and more clay</source>
        <translation>صلصال أكثر فأكثر</translation>
    </message>
    <message>
        <source>This sweep times the rule with every lump from none to 2 kg. Tap the curve to try one.</source>
        <translation>يقيس هذا المسح زمن المسطرة مع كل قطعة صلصال، من الصفر إلى 2 kg. انقر المنحنى لتجرّب واحدة.</translation>
    </message>
    <message>
        <source>What period does it creep up to?</source>
        <translation>ما الزمن الدوري الذي يقترب منه شيئًا فشيئًا؟</translation>
    </message>
    <message>
        <source>Beside a very heavy lump, the rule’s own mass does not matter. What is left?</source>
        <translation>أمام قطعة ثقيلة جدًا، لا أهمية لكتلة المسطرة نفسها. فماذا يبقى؟</translation>
    </message>
    <message>
        <source>That of a bob on a 1 m string. A simple pendulum is the limit of a real one.</source>
        <translation>زمن ثقل معلّق بخيط طوله 1 m. فالبندول البسيط هو الحالة الحدية للبندول الحقيقي.</translation>
    </message>
    <message>
        <source>The road to chaos</source>
        <translation>الطريق إلى الفوضى</translation>
    </message>
    <message>
        <source>Push one pendulum harder and harder, and follow its period doubling into chaos.</source>
        <translation>ادفع بندولًا واحدًا بشدة متزايدة، وتتبّع تضاعف زمنه الدوري حتى الفوضى.</translation>
    </message>
    <message>
        <source>Aims: to meet period doubling, to read a bifurcation diagram, to estimate Feigenbaum’s number, and to see a strange attractor. About 35 minutes.

The pendulum is that of Taylor’s Classical Mechanics, chapter 12, in other units: it is driven at two thirds of its natural frequency, with Q = 2. Its weight gives a torque of 10 N·m when it is level, so the drive’s torque is ten times Taylor’s γ. Close to a doubling the motion settles very slowly, and the very closest points are drawn as undecided.

Answers. Step 1: one. Step 2: two. Step 3: four; 10.826 N·m gives eight. Step 4: 10.664 N·m. Step 5: the next are at 10.793 and 10.821 N·m, which gives 4.6. Step 6: 0.34 per s. Step 7: they lie on folded streaks. Step 8: three.</source>
        <translation>الأهداف: تعرّف تضاعف الزمن الدوري، وقراءة مخطط التفرع، وتقدير عدد فايغنباوم، ورؤية جاذب غريب. نحو 35 دقيقة.

البندول هو بندول الفصل 12 من كتاب «الميكانيكا الكلاسيكية» لتايلور، بوحدات أخرى: يُدفع بثلثي تردده الطبيعي، مع Q = 2. ويعطي وزنه عزمًا مقداره 10 N·m حين يكون أفقيًا، ولذلك فعزم الدافع عشرة أمثال γ عند تايلور. وقرب التضاعف تستقر الحركة ببطء شديد، وتُرسم أقرب النقاط إليه على أنها غير محسومة.

الإجابات. الخطوة 1: واحدة. الخطوة 2: اثنتان. الخطوة 3: أربع؛ ويعطي 10.826 N·m ثماني دورات. الخطوة 4: 10.664 N·m. الخطوة 5: التضاعفان التاليان عند 10.793 و10.821 N·m، وهذا يعطي 4.6. الخطوة 6: 0.34 في الثانية. الخطوة 7: تقع على خطوط مطوية. الخطوة 8: ثلاث.</translation>
    </message>
    <message>
        <source>A hard push</source>
        <translation>دفع شديد</translation>
    </message>
    <message>
        <source>This drive is strong enough to swing the pendulum over the top. Friction soon makes it forget its start. Wait until the phase plot shows one closed path.</source>
        <translation>هذا الدافع قوي بما يكفي ليتجاوز البندول القمة. وسرعان ما يُنسيه الاحتكاك بدايته. انتظر حتى يعرض مخطط الطور مسارًا مغلقًا واحدًا.</translation>
    </message>
    <message>
        <source>After how many cycles of the drive does it repeat?</source>
        <translation>بعد كم دورة للدافع تتكرر الحركة؟</translation>
    </message>
    <message>
        <source>One</source>
        <translation>واحدة</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>اثنتان</translation>
    </message>
    <message>
        <source>It never does</source>
        <translation>لا تتكرر أبدًا</translation>
    </message>
    <message>
        <source>Watch the arrow at the pivot. Is the bob in the same place each time that it points farthest left?</source>
        <translation>راقب السهم عند نقطة التعليق. هل يكون الثقل في الموضع نفسه كلما أشار السهم إلى أقصى اليسار؟</translation>
    </message>
    <message>
        <source>It has the drive’s own period, as you would expect.</source>
        <translation>للحركة الزمن الدوري للدافع نفسه، كما تتوقع.</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>أشد قليلًا</translation>
    </message>
    <message>
        <source>The torque is 2 % greater. This chart is like a strobe light: it has one dot for each cycle of the drive, once the motion has settled.</source>
        <translation>العزم أكبر بنسبة 2 %. وهذا المخطط كالضوء الوامض: فيه نقطة واحدة لكل دورة للدافع، بعد أن تستقر الحركة.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat now?</source>
        <translation>بعد كم دورة تتكرر الحركة الآن؟</translation>
    </message>
    <message>
        <source>Count the dots.</source>
        <translation>عُدّ النقاط.</translation>
    </message>
    <message>
        <source>Every other swing is different. The period has doubled, though the drive’s has not.</source>
        <translation>تتناوب اهتزازتان مختلفتان. لقد تضاعف الزمن الدوري، مع أن زمن الدافع لم يتضاعف.</translation>
    </message>
    <message>
        <source>Harder still</source>
        <translation>أشد من ذلك</translation>
    </message>
    <message>
        <source>Type a torque of 10.81 N·m, and zoom in on the dots. Then try 10.826 N·m.</source>
        <translation>اكتب عزمًا مقداره 10.81 N·m، وكبّر النقاط. ثم جرّب 10.826 N·m.</translation>
    </message>
    <message>
        <source>How many cycles make one repeat at 10.81 N·m?</source>
        <translation>كم دورة في التكرار الواحد عند 10.81 N·m؟</translation>
    </message>
    <message>
        <source>Each of the two dots has split.</source>
        <translation>انقسمت كل من النقطتين.</translation>
    </message>
    <message>
        <source>It has doubled again, after a far smaller change.</source>
        <translation>تضاعف مرة أخرى، بعد تغيير أصغر بكثير.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>الكل معًا</translation>
    </message>
    <message>
        <source>A bifurcation diagram has the strobed angles for every torque. Tap it to put a torque on the stage, and zoom in to see more.</source>
        <translation>يضم مخطط التفرع زوايا الومضات لكل قيمة للعزم. انقره لتضع عزمًا على المسرح، وكبّر لترى المزيد.</translation>
    </message>
    <message>
        <source>At what torque does one branch first split in two?</source>
        <translation>عند أي عزم ينقسم الفرع الواحد إلى فرعين أول مرة؟</translation>
    </message>
    <message>
        <source>Tap the fork, and read the torque above the chart.</source>
        <translation>انقر موضع التفرع، واقرأ العزم فوق المخطط.</translation>
    </message>
    <message>
        <source>Write that down, for the next step.</source>
        <translation>دوّن هذه القيمة للخطوة التالية.</translation>
    </message>
    <message>
        <source>Feigenbaum’s number</source>
        <translation>عدد فايغنباوم</translation>
    </message>
    <message>
        <source>Find the torques at which two branches become four, and four become eight. Divide the gap between the first two doublings by the gap between the second and third.</source>
        <translation>أوجد العزم الذي يصبح عنده الفرعان أربعة، والعزم الذي تصبح عنده الأربعة ثمانية. اقسم الفاصل بين التضاعفين الأول والثاني على الفاصل بين الثاني والثالث.</translation>
    </message>
    <message>
        <source>What is the ratio?</source>
        <translation>ما النسبة؟</translation>
    </message>
    <message>
        <source>They are near 10.79 and 10.82 N·m. Zoom in for a third decimal.</source>
        <translation>العزمان قريبان من 10.79 و10.82 N·m. كبّر لتقرأ منزلة عشرية ثالثة.</translation>
    </message>
    <message>
        <source>It tends to 4.669, in dripping taps and circuits too. The gaps shrink so fast that there are infinitely many before 10.83 N·m.</source>
        <translation>تؤول النسبة إلى 4.669، وكذلك في الصنابير التي تقطر وفي الدوائر الكهربائية. وتتقلص الفواصل بسرعة كبيرة حتى إن عددًا لا نهائيًا منها يقع قبل 10.83 N·m.</translation>
    </message>
    <message>
        <source>Beyond the doublings</source>
        <translation>ما بعد التضاعفات</translation>
    </message>
    <message>
        <source>At 11.05 N·m the motion never repeats. The Lyapunov exponent says how fast two almost equal starts move apart.</source>
        <translation>عند 11.05 N·m لا تتكرر الحركة أبدًا. ويبيّن أس ليابونوف سرعة تباعد بدايتين شبه متطابقتين.</translation>
    </message>
    <message>
        <source>What is the exponent, per second?</source>
        <translation>ما قيمة الأس، لكل ثانية؟</translation>
    </message>
    <message>
        <source>Wait until the number is steady.</source>
        <translation>انتظر حتى يستقر العدد.</translation>
    </message>
    <message>
        <source>Above zero is chaos. Any error in the start doubles about once in each cycle.</source>
        <translation>القيمة فوق الصفر تعني الفوضى. وأي خطأ في البداية يتضاعف مرة في كل دورة تقريبًا.</translation>
    </message>
    <message>
        <source>A strange attractor</source>
        <translation>جاذب غريب</translation>
    </message>
    <message>
        <source>With less friction and more torque, here are 32,000 strobes of a chaotic motion. Zoom in on them.</source>
        <translation>مع احتكاك أقل وعزم أكبر، هذه 32000 ومضة لحركة فوضوية. كبّرها.</translation>
    </message>
    <message>
        <source>The dots…</source>
        <translation>النقاط…</translation>
    </message>
    <message>
        <source>fill the chart evenly</source>
        <translation>تملأ المخطط بالتساوي</translation>
    </message>
    <message>
        <source>lie on folded streaks</source>
        <translation>تقع على خطوط مطوية</translation>
    </message>
    <message>
        <source>come back to a few places</source>
        <translation>تعود إلى مواضع قليلة</translation>
    </message>
    <message>
        <source>Look at how much of the chart stays empty.</source>
        <translation>انظر كم يبقى من المخطط فارغًا.</translation>
    </message>
    <message>
        <source>Nobody can say where the next dot will fall, but it will be on this pattern.</source>
        <translation>لا أحد يستطيع أن يحدد أين ستقع النقطة التالية، لكنها ستكون على هذا الشكل.</translation>
    </message>
    <message>
        <source>Order again</source>
        <translation>عودة الانتظام</translation>
    </message>
    <message>
        <source>More torque does not always mean more chaos. This diagram goes on past the first one. Find the gap in the chaos near 11.3 N·m, and tap it.</source>
        <translation>زيادة العزم لا تعني دائمًا زيادة الفوضى. يمتد هذا المخطط إلى ما بعد المخطط الأول. ابحث عن الفجوة في الفوضى قرب 11.3 N·m، وانقرها.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat there?</source>
        <translation>بعد كم دورة تتكرر الحركة هناك؟</translation>
    </message>
    <message>
        <source>The line above the chart gives the period at the torque that you tap.</source>
        <translation>يعطي السطر الذي فوق المخطط الزمن الدوري عند العزم الذي تنقره.</translation>
    </message>
    <message>
        <source>Such windows of order lie all through the chaos, and each ends in doublings of its own.</source>
        <translation>تنتشر نوافذ الانتظام هذه في الفوضى كلها، وتنتهي كل منها بتضاعفات خاصة بها.</translation>
    </message>
    <message>
        <source>Match a filmed pendulum</source>
        <translation>طابق بندولًا مصوَّرًا</translation>
    </message>
    <message>
        <source>Lay the model over readings, by hand and by a fit, and then film your own.</source>
        <translation>ضع النموذج فوق القراءات، يدويًا ثم بالملاءمة، ثم صوّر بندولك.</translation>
    </message>
    <message>
        <source>Aims: to test a model against readings, to read residuals, and to see what a fit can and cannot tell. About 25 minutes, and as long again to film.

The readings here are simulated, and are of no real pendulum: 0.64 m, g = 9.8 m/s², air drag and a little damping, 30 frames a second, and a scatter of 0.3°.

Answers. Step 1: shorter. Step 2: 0.64 m. Step 3: friction. Step 4: scatter. Step 5: only g ÷ L. Step 6: 9.8 m/s², within about 0.02.

For the last step each group needs a bob on a thread, a ruler and a phone that stands still. Opening their clip takes the place of the simulated readings.</source>
        <translation>الأهداف: اختبار نموذج بمقارنته بالقراءات، وقراءة البواقي، ومعرفة ما تكشفه الملاءمة وما لا تكشفه. نحو 25 دقيقة، ومثلها للتصوير.

القراءات هنا من المحاكاة، وليست لبندول حقيقي: الطول 0.64 m، وg = 9.8 m/s²، مع مقاومة هواء وقليل من التخميد، و30 إطارًا في الثانية، وتشتت مقداره 0.3°.

الإجابات. الخطوة 1: أقصر. الخطوة 2: 0.64 m. الخطوة 3: الاحتكاك. الخطوة 4: تشتت. الخطوة 5: النسبة g ÷ L فقط. الخطوة 6: 9.8 m/s²، في حدود 0.02 تقريبًا.

في الخطوة الأخيرة تحتاج كل مجموعة إلى ثقل معلّق بخيط، ومسطرة، وهاتف ثابت. وعند فتح مقطعها يحل محل قراءات المحاكاة.</translation>
    </message>
    <message>
        <source>Two pendulums</source>
        <translation>بندولان</translation>
    </message>
    <message>
        <source>The ring follows 15 s of readings, such as a phone’s video gives. These ones are simulated. The solid bob is your model.</source>
        <translation>تتبع الحلقة قراءات مدتها 15 s، كالتي يعطيها فيديو هاتف. وهذه القراءات من المحاكاة. والثقل المصمت هو نموذجك.</translation>
    </message>
    <message>
        <source>Compared with the model, the ring’s pendulum is…</source>
        <translation>مقارنةً بالنموذج، بندول الحلقة…</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>أقصر</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>أطول</translation>
    </message>
    <message>
        <source>Which of them swings faster?</source>
        <translation>أيهما يتأرجح أسرع؟</translation>
    </message>
    <message>
        <source>It is drawn as long as the model, so that you can compare their angles.</source>
        <translation>هو مرسوم بطول النموذج نفسه، لتتمكن من مقارنة زاويتيهما.</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>طابقه يدويًا</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. The small graph shows the residuals: each reading less the model. Make the typical miss as small as you can.</source>
        <translation>غيّر الطول حتى يمر الخط بالنقاط. يبيّن الرسم الصغير البواقي: كل قراءة مطروحًا منها النموذج. اجعل الانحراف المعتاد أصغر ما يمكن.</translation>
    </message>
    <message>
        <source>Which length fits best?</source>
        <translation>أي طول يعطي أفضل ملاءمة؟</translation>
    </message>
    <message>
        <source>If the model falls behind, shorten it. You can type a length.</source>
        <translation>إذا تأخر النموذج فقصّره. يمكنك كتابة الطول.</translation>
    </message>
    <message>
        <source>A small error in the period adds up, swing after swing.</source>
        <translation>الخطأ الصغير في الزمن الدوري يتراكم، اهتزازة بعد اهتزازة.</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>ماذا بقي؟</translation>
    </message>
    <message>
        <source>With the best length, the residuals still grow from swing to swing.</source>
        <translation>مع أفضل طول، ما زالت البواقي تزداد من اهتزازة إلى أخرى.</translation>
    </message>
    <message>
        <source>What does the model lack?</source>
        <translation>ما الذي ينقص النموذج؟</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>الاحتكاك</translation>
    </message>
    <message>
        <source>Stronger gravity</source>
        <translation>جاذبية أقوى</translation>
    </message>
    <message>
        <source>Compare the heights of the last peaks.</source>
        <translation>قارن ارتفاعات القمم الأخيرة.</translation>
    </message>
    <message>
        <source>Try a little damping.</source>
        <translation>جرّب قليلًا من التخميد.</translation>
    </message>
    <message>
        <source>Let the computer fit it</source>
        <translation>دع الحاسوب يجري الملاءمة</translation>
    </message>
    <message>
        <source>Press Fit. It varies the length, the start and three kinds of friction, until the residuals are as small as they can be.</source>
        <translation>اضغط «ملاءمة». فتغيّر الملاءمة الطول والبداية وثلاثة أنواع من الاحتكاك، حتى تصبح البواقي أصغر ما يمكن.</translation>
    </message>
    <message>
        <source>What do the residuals look like now?</source>
        <translation>كيف تبدو البواقي الآن؟</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>موجة</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>تشتت بلا نمط</translation>
    </message>
    <message>
        <source>Exactly zero</source>
        <translation>صفر تمامًا</translation>
    </message>
    <message>
        <source>Look at the residuals after the fit.</source>
        <translation>انظر إلى البواقي بعد الملاءمة.</translation>
    </message>
    <message>
        <source>Only the noise of the readings is left, so the model is good enough for them.</source>
        <translation>لم يبق إلا تشويش القراءات، فالنموذج جيد بما يكفي لها.</translation>
    </message>
    <message>
        <source>What can it tell?</source>
        <translation>ماذا تكشف الملاءمة؟</translation>
    </message>
    <message>
        <source>Double both the length and gravity, and watch the graphs.</source>
        <translation>ضاعف الطول والجاذبية معًا، وراقب الرسمين.</translation>
    </message>
    <message>
        <source>The swings alone tell…</source>
        <translation>الاهتزازات وحدها تعطي…</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>only g ÷ L</source>
        <translation>النسبة g ÷ L فقط</translation>
    </message>
    <message>
        <source>Did the period change?</source>
        <translation>هل تغيّر الزمن الدوري؟</translation>
    </message>
    <message>
        <source>So one of the two must be measured in another way.</source>
        <translation>إذن يجب قياس إحدى الكميتين بطريقة أخرى.</translation>
    </message>
    <message>
        <source>A ruler gives 0.640 m from the pivot to the middle of the bob. Type that below, and fit again.</source>
        <translation>تعطي المسطرة 0.640 m من نقطة التعليق إلى منتصف الثقل. اكتب ذلك أدناه، وأعد الملاءمة.</translation>
    </message>
    <message>
        <source>What is g?</source>
        <translation>ما قيمة g؟</translation>
    </message>
    <message>
        <source>Type the length above the Fit button.</source>
        <translation>اكتب الطول فوق زر «ملاءمة».</translation>
    </message>
    <message>
        <source>Most of its uncertainty is the ruler’s.</source>
        <translation>معظم عدم اليقين فيها مصدره المسطرة.</translation>
    </message>
    <message>
        <source>Film your own</source>
        <translation>صوّر بندولك</translation>
    </message>
    <message>
        <source>Stand a phone square to the swing, with the whole swing in view. Film ten swings, and measure the length. Then open the video, tap the bob, type the length and fit. Add each clip to the notebook: five lengths give T² against L.</source>
        <translation>ثبّت هاتفًا في مواجهة مستوى التأرجح تمامًا، بحيث يظهر التأرجح كله. صوّر عشر اهتزازات، وقِس الطول. ثم افتح الفيديو، وانقر الثقل، واكتب الطول، وأجرِ الملاءمة. أضف كل مقطع إلى الدفتر: فخمسة أطوال تعطي رسم T² مقابل L.</translation>
    </message>
    <message>
        <source>Find k from a bouncing mass</source>
        <translation>أوجد k من كتلة متذبذبة</translation>
    </message>
    <message>
        <source>Time a mass on an unknown spring, and get its stiffness from the graph of T² against m.</source>
        <translation>قِس زمن كتلة معلّقة بنابض مجهول، وأوجد ثابت النابض من رسم T² مقابل m.</translation>
    </message>
    <message>
        <source>Aims: to find what the period of a mass on a spring depends on, to get k from a straight line, and to explain why that line misses the origin. About 35 minutes.

Give each group its own code. The code decides the spring, with k between 15 and 45 N/m. To print a key, choose Menu, Edit the assignment, type the codes and choose Save key.

The spring’s own mass is 0.15 kg, so the line meets the mass axis at −0.05 kg. The gate reads to 0.001 s, and scatters by 0.002 s.

Answers. Step 3: it stays the same. Step 5: T² against m. Step 6: k = 4π² ÷ slope, accepted within 3 %. Step 7: the spring has to move its own mass too. Step 8: the same period, since g only moves the place of rest.</source>
        <translation>الأهداف: معرفة ما يعتمد عليه الزمن الدوري لكتلة معلّقة بنابض، وإيجاد k من خط مستقيم، وتفسير عدم مرور ذلك الخط بنقطة الأصل. نحو 35 دقيقة.

أعطِ كل مجموعة رمزًا خاصًا بها. يحدد الرمز النابض، وتقع k بين 15 و45 N/m. لطباعة مفتاح الإجابة، اختر «القائمة»، ثم «تحرير الواجب»، واكتب الرموز، ثم اختر «حفظ المفتاح».

كتلة النابض نفسه 0.15 kg، ولذلك يقطع الخط محور الكتلة عند −0.05 kg. تقرأ البوابة لأقرب 0.001 s، وتشتتها 0.002 s.

الإجابات. الخطوة 3: يبقى كما هو. الخطوة 5: T² مقابل m. الخطوة 6: قيمة k هي 4π² ÷ الميل، وتُقبل ضمن 3 %. الخطوة 7: على النابض أن يحرّك كتلته أيضًا. الخطوة 8: الزمن الدوري نفسه، لأن g لا تغيّر إلا موضع السكون.</translation>
    </message>
    <message>
        <source>An unknown spring</source>
        <translation>نابض مجهول</translation>
    </message>
    <message>
        <source>The stiffness k of this spring is not known. You will find it with a gate and some masses. Type your group’s code: each group gets a different spring.</source>
        <translation>الثابت k لهذا النابض مجهول. ستجده باستخدام بوابة ضوئية وبعض الكتل. اكتب رمز مجموعتك: فلكل مجموعة نابض مختلف.</translation>
    </message>
    <message>
        <source>The gate times each bounce as the mass passes the dashed line.</source>
        <translation>تقيس البوابة زمن كل ذبذبة حين تمر الكتلة بالخط المتقطع.</translation>
    </message>
    <message>
        <source>With a larger mass, the period will be…</source>
        <translation>مع كتلة أكبر، سيكون الزمن الدوري…</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>كما هو</translation>
    </message>
    <message>
        <source>You will soon see.</source>
        <translation>سترى قريبًا.</translation>
    </message>
    <message>
        <source>Pull it farther</source>
        <translation>اسحبها أبعد</translation>
    </message>
    <message>
        <source>Note the period. Then set the starting stretch to 0.2 m, and read the gate again.</source>
        <translation>دوّن الزمن الدوري. ثم اجعل الاستطالة الابتدائية 0.2 m، واقرأ البوابة مجددًا.</translation>
    </message>
    <message>
        <source>With twice the amplitude, the period…</source>
        <translation>عند مضاعفة السعة، فإن الزمن الدوري…</translation>
    </message>
    <message>
        <source>doubles</source>
        <translation>يتضاعف</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>ينقص إلى النصف</translation>
    </message>
    <message>
        <source>stays the same</source>
        <translation>يبقى كما هو</translation>
    </message>
    <message>
        <source>Readings of one period differ by a few thousandths of a second.</source>
        <translation>تختلف قراءات الزمن الدوري الواحد ببضعة أجزاء من ألف من الثانية.</translation>
    </message>
    <message>
        <source>It has twice as far to go, and the spring pulls twice as hard.</source>
        <translation>عليها أن تقطع مثلي المسافة، والنابض يشدها بمثلي القوة.</translation>
    </message>
    <message>
        <source>Time five masses</source>
        <translation>قِس الزمن لخمس كتل</translation>
    </message>
    <message>
        <source>Set the mass to 0.2, 0.4, 0.6, 0.8 and 1 kg in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>اجعل الكتلة 0.2 ثم 0.4 ثم 0.6 ثم 0.8 ثم 1 kg. وفي كل مرة انتظر قراءة البوابة، واضغط «تسجيل» (M).</translation>
    </message>
    <message>
        <source>Theory says that T = 2π√(m/k), so your points lie on a curve.</source>
        <translation>تقول النظرية إن T = 2π√(m/k)، ولذلك تقع نقاطك على منحنى.</translation>
    </message>
    <message>
        <source>T against m²</source>
        <translation>رسم T مقابل m²</translation>
    </message>
    <message>
        <source>T² against m</source>
        <translation>رسم T² مقابل m</translation>
    </message>
    <message>
        <source>T against 1/m</source>
        <translation>رسم T مقابل 1/m</translation>
    </message>
    <message>
        <source>T² = (4π²/k) × m, so the slope is 4π²/k.</source>
        <translation>لدينا T² = (4π²/k) × m، إذن الميل هو 4π²/k.</translation>
    </message>
    <message>
        <source>Here is T² against m, with the best line through your points. Read its slope.</source>
        <translation>هذا رسم T² مقابل m، مع أفضل خط يمر بنقاطك. اقرأ ميله.</translation>
    </message>
    <message>
        <source>What is the stiffness k?</source>
        <translation>ما قيمة ثابت النابض k؟</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope. You can type 4*pi^2/ and then the slope.</source>
        <translation>اقسم 4π² على الميل. يمكنك كتابة 4*pi^2/ ثم قيمة الميل.</translation>
    </message>
    <message>
        <source>The slope uses all your trials at once.</source>
        <translation>يستخدم الميل محاولاتك كلها معًا.</translation>
    </message>
    <message>
        <source>It misses the origin</source>
        <translation>لا يمر بنقطة الأصل</translation>
    </message>
    <message>
        <source>Look at the intercept. With no mass on it at all, the spring would still have a period.</source>
        <translation>انظر إلى الجزء المقطوع. حتى لو لم تُعلَّق بالنابض أي كتلة، لبقي له زمن دوري.</translation>
    </message>
    <message>
        <source>Why is that?</source>
        <translation>ما السبب؟</translation>
    </message>
    <message>
        <source>The gate is slow</source>
        <translation>البوابة بطيئة</translation>
    </message>
    <message>
        <source>The spring has to move its own mass too</source>
        <translation>على النابض أن يحرّك كتلته أيضًا</translation>
    </message>
    <message>
        <source>Gravity stretches the spring</source>
        <translation>الجاذبية تمدّ النابض</translation>
    </message>
    <message>
        <source>Would the effect be there for a spring that weighed nothing?</source>
        <translation>هل يظهر هذا الأثر في نابض لا وزن له؟</translation>
    </message>
    <message>
        <source>A third of the spring’s mass counts. That moves the line, and leaves its slope alone.</source>
        <translation>يدخل ثلث كتلة النابض في الحساب. وهذا يزيح الخط، ولا يغيّر ميله.</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your k, and say how well it agrees. Then hand in.</source>
        <translation>اكشف القيمة الحقيقية. اذكر في استنتاجك قيمة k التي وجدتها، وبيّن مدى اتفاقها مع الحقيقية. ثم سلّم عملك.</translation>
    </message>
    <message>
        <source>On the Moon, this mass on this spring would have…</source>
        <translation>على القمر، يكون لهذه الكتلة على هذا النابض…</translation>
    </message>
    <message>
        <source>a longer period</source>
        <translation>زمن دوري أطول</translation>
    </message>
    <message>
        <source>a shorter period</source>
        <translation>زمن دوري أقصر</translation>
    </message>
    <message>
        <source>the same period</source>
        <translation>الزمن الدوري نفسه</translation>
    </message>
    <message>
        <source>Is g in the formula?</source>
        <translation>هل تظهر g في الصيغة؟</translation>
    </message>
    <message>
        <source>It would hang higher, and bounce just as fast. Astronauts are weighed in this way.</source>
        <translation>ستتدلى في موضع أعلى، وتتذبذب بالسرعة نفسها. وبهذه الطريقة تُقاس كتل رواد الفضاء.</translation>
    </message>
    <message>
        <source>Beats and normal modes</source>
        <translation>الضربات والأنماط الطبيعية</translation>
    </message>
    <message>
        <source>Watch two coupled pendulums trade their swing, and predict the beat from their two modes.</source>
        <translation>راقب بندولين مقترنين يتبادلان التأرجح، وتوقّع الضربة من نمطيهما.</translation>
    </message>
    <message>
        <source>Aims: to see energy pass between coupled oscillators, to find the two normal modes, and to explain beats as their sum. About 25 minutes.

Both pendulums are 1 m long, with bobs of 1 kg. A spring of 6 N/m joins them half-way down. Two strings tied to a slack line do much the same on a bench.

Answers. Step 2: 14 s. Step 3: 2.01 s. Step 4: 1.76 s. Step 5: the spring adds to the restoring force. Step 6: 0.071 Hz, which is 1 ÷ 14 s. Step 7: about twice as long, 27 s.</source>
        <translation>الأهداف: رؤية انتقال الطاقة بين جسمين مهتزين مقترنين، وإيجاد النمطين الطبيعيين، وتفسير الضربات بأنها مجموعهما. نحو 25 دقيقة.

طول كل بندول 1 m، وكتلة ثقله 1 kg. ويصل بينهما عند منتصف الطول نابض ثابته 6 N/m. ويعطي خيطان مربوطان بحبل مرتخٍ نتيجة مشابهة على طاولة المختبر.

الإجابات. الخطوة 2: 14 s. الخطوة 3: 2.01 s. الخطوة 4: 1.76 s. الخطوة 5: يزيد النابض قوة الإرجاع. الخطوة 6: 0.071 Hz، أي 1 ÷ 14 s. الخطوة 7: نحو مثلي الزمن، 27 s.</translation>
    </message>
    <message>
        <source>A and B are alike, and a light spring joins them. A is pulled aside, and B hangs at rest. There is no friction.</source>
        <translation>البندولان A وB متماثلان، ويصل بينهما نابض خفيف. يُسحب A جانبًا، ويتدلى B ساكنًا. ولا يوجد احتكاك.</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>ماذا سيحدث؟</translation>
    </message>
    <message>
        <source>A swings, and B stays still</source>
        <translation>يتأرجح A، ويبقى B ساكنًا</translation>
    </message>
    <message>
        <source>They end up sharing the swing equally</source>
        <translation>يتقاسمان التأرجح بالتساوي في النهاية</translation>
    </message>
    <message>
        <source>The swing goes over to B, and comes back</source>
        <translation>ينتقل التأرجح إلى B، ثم يعود</translation>
    </message>
    <message>
        <source>Watch the graph. The swing of A dies away as that of B grows, and then it returns. Tap the graph to read a time.</source>
        <translation>راقب الرسم. يضمحل تأرجح A بينما يزداد تأرجح B، ثم يعود. انقر الرسم لتقرأ زمنًا.</translation>
    </message>
    <message>
        <source>How long does it take until A has its whole swing back?</source>
        <translation>كم يمضي من الزمن حتى يستعيد A تأرجحه كاملًا؟</translation>
    </message>
    <message>
        <source>Look for the first time after the start at which B is at rest again.</source>
        <translation>ابحث عن أول لحظة بعد البداية يعود فيها B إلى السكون.</translation>
    </message>
    <message>
        <source>That is one beat. The energy has gone to B and back.</source>
        <translation>هذه ضربة واحدة. لقد انتقلت الطاقة إلى B ثم عادت.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>متزامنان</translation>
    </message>
    <message>
        <source>Now both start from the same side. Nothing is handed over, and the motion has one frequency. That is a normal mode.</source>
        <translation>يبدأ كلاهما الآن من الجانب نفسه. لا ينتقل شيء بينهما، وللحركة تردد واحد. وهذا نمط طبيعي.</translation>
    </message>
    <message>
        <source>What is the period of this mode?</source>
        <translation>ما الزمن الدوري لهذا النمط؟</translation>
    </message>
    <message>
        <source>The gates give it after three swings.</source>
        <translation>تعطيه البوابتان بعد ثلاث اهتزازات.</translation>
    </message>
    <message>
        <source>That of a lone pendulum, since the spring never stretches.</source>
        <translation>هو زمن بندول منفرد، لأن النابض لا يستطيل أبدًا.</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>متعاكسان</translation>
    </message>
    <message>
        <source>In the other mode they start from opposite sides.</source>
        <translation>في النمط الآخر يبدآن من جانبين متعاكسين.</translation>
    </message>
    <message>
        <source>It is the quicker of the two.</source>
        <translation>وهو أسرع النمطين.</translation>
    </message>
    <message>
        <source>Why quicker?</source>
        <translation>لماذا هو أسرع؟</translation>
    </message>
    <message>
        <source>Tap each mode, and watch the spring.</source>
        <translation>انقر كل نمط، وراقب النابض.</translation>
    </message>
    <message>
        <source>The opposite mode is quicker because…</source>
        <translation>النمط المتعاكس أسرع لأن…</translation>
    </message>
    <message>
        <source>the bobs have less far to go</source>
        <translation>الثقلين يقطعان مسافة أقصر</translation>
    </message>
    <message>
        <source>the spring adds to the force that pulls them back</source>
        <translation>النابض يزيد القوة التي تعيدهما</translation>
    </message>
    <message>
        <source>the spring makes them lighter</source>
        <translation>النابض يجعلهما أخف</translation>
    </message>
    <message>
        <source>When they are far apart, which way does the spring pull?</source>
        <translation>حين يكونان متباعدين، في أي اتجاه يشد النابض؟</translation>
    </message>
    <message>
        <source>A larger restoring force on the same mass gives a higher frequency.</source>
        <translation>قوة إرجاع أكبر على الكتلة نفسها تعطي ترددًا أعلى.</translation>
    </message>
    <message>
        <source>Add the two</source>
        <translation>اجمع النمطين</translation>
    </message>
    <message>
        <source>Starting A alone is starting both modes at once: they add up for A, and cancel for B. They then drift out of step, and back. Work out each mode’s frequency from its period.</source>
        <translation>تحريك A وحده هو بدء النمطين معًا: فيعزز أحدهما الآخر في A، ويلغيه في B. ثم يختلفان في الطور تدريجيًا، ويعودان فيتفقان. احسب تردد كل نمط من زمنه الدوري.</translation>
    </message>
    <message>
        <source>What is the difference of the two frequencies?</source>
        <translation>ما الفرق بين الترددين؟</translation>
    </message>
    <message>
        <source>The periods were 2.01 s and 1.76 s, and f = 1/T.</source>
        <translation>كان الزمنان الدوريان 2.01 s و1.76 s، وf = 1/T.</translation>
    </message>
    <message>
        <source>1 divided by that is 14 s, which is the beat that you timed.</source>
        <translation>ناتج قسمة 1 على هذا الفرق هو 14 s، وهو زمن الضربة الذي قسته.</translation>
    </message>
    <message>
        <source>A weaker spring</source>
        <translation>نابض أضعف</translation>
    </message>
    <message>
        <source>Halve the coupling, to 3 N/m.</source>
        <translation>أنقص الاقتران إلى النصف، أي إلى 3 N/m.</translation>
    </message>
    <message>
        <source>Each beat now takes…</source>
        <translation>تستغرق كل ضربة الآن…</translation>
    </message>
    <message>
        <source>about half as long</source>
        <translation>نحو نصف الزمن</translation>
    </message>
    <message>
        <source>just as long</source>
        <translation>الزمن نفسه</translation>
    </message>
    <message>
        <source>about twice as long</source>
        <translation>نحو مثلي الزمن</translation>
    </message>
    <message>
        <source>Time it as before.</source>
        <translation>قِس زمنها كما فعلت من قبل.</translation>
    </message>
    <message>
        <source>The two frequencies are closer, so they take longer to drift apart.</source>
        <translation>الترددان أكثر تقاربًا، ولذلك يستغرق اختلافهما في الطور زمنًا أطول.</translation>
    </message>
    <message>
        <source>Move the pivot along a metre rule, find its least period, and get g from a straight line.</source>
        <translation>حرّك نقطة التعليق على طول مسطرة مترية، وأوجد أقل زمن دوري لها، واستخرج g من خط مستقيم.</translation>
    </message>
    <message>
        <source>Aims: to draw T against h for a rigid body, to find its minimum, and to get g and the radius of gyration from T²h against h². About 40 minutes. A metre rule with holes drilled along it gives nearly the same numbers.

The swing is 3°, and h is how far the centre of mass is below the pivot.

Answers. Step 2: 1.57 s. Step 3: it falls, and then rises. Step 4: 0.289 m, where the period is 1.525 s. Step 5: 0.208 m, since the two values of h multiply to K². Step 6: 9.8 m/s², from a slope of 4.03 s²/m. Step 7: it stays as it is put.</source>
        <translation>الأهداف: رسم T مقابل h لجسم صلب، وإيجاد قيمته الصغرى، واستخراج g ونصف قطر القصور من رسم T²h مقابل h². نحو 40 دقيقة. وتعطي مسطرة مترية مثقوبة على طولها الأعداد نفسها تقريبًا.

زاوية التأرجح 3°، وh هو بعد مركز الكتلة تحت نقطة التعليق.

الإجابات. الخطوة 2: 1.57 s. الخطوة 3: ينقص، ثم يزداد. الخطوة 4: 0.289 m، حيث الزمن الدوري 1.525 s. الخطوة 5: 0.208 m، لأن حاصل ضرب قيمتي h هو K². الخطوة 6: 9.8 m/s²، من ميل مقداره 4.03 s²/m. الخطوة 7: تبقى كما وُضعت.</translation>
    </message>
    <message>
        <source>A metre rule hangs from a hole 0.10 m below its top. The mark shows its centre of mass, which is h = 0.40 m below the pivot.</source>
        <translation>تتدلى مسطرة مترية من ثقب على بعد 0.10 m تحت قمتها. وتبيّن العلامة مركز كتلتها، وهو على بعد h = 0.40 m تحت نقطة التعليق.</translation>
    </message>
    <message>
        <source>As the pivot moves down towards the centre, the period will…</source>
        <translation>كلما نزلت نقطة التعليق نحو المركز، فإن الزمن الدوري…</translation>
    </message>
    <message>
        <source>get shorter all the way</source>
        <translation>يقصر باستمرار</translation>
    </message>
    <message>
        <source>get longer all the way</source>
        <translation>يطول باستمرار</translation>
    </message>
    <message>
        <source>get shorter, and then longer</source>
        <translation>يقصر، ثم يطول</translation>
    </message>
    <message>
        <source>You will measure it.</source>
        <translation>ستقيسه بنفسك.</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>قِس الزمن</translation>
    </message>
    <message>
        <source>The gate gives the period after one whole swing.</source>
        <translation>تعطي البوابة الزمن الدوري بعد اهتزازة كاملة واحدة.</translation>
    </message>
    <message>
        <source>It stands at the top left of the stage.</source>
        <translation>يظهر في أعلى يسار المسرح.</translation>
    </message>
    <message>
        <source>A bob on a string of 0.40 m would take only 1.27 s. The rule has to turn as well as to move.</source>
        <translation>الثقل المعلّق بخيط طوله 0.40 m لا يستغرق إلا 1.27 s. أما المسطرة فعليها أن تدور إضافة إلى انتقالها.</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>حرّك نقطة التعليق</translation>
    </message>
    <message>
        <source>Set the pivot to 0, 0.1, 0.2, 0.3, 0.4 and 0.45 m in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>اجعل نقطة التعليق عند 0 ثم 0.1 ثم 0.2 ثم 0.3 ثم 0.4 ثم 0.45 m. وفي كل مرة انتظر قراءة البوابة، واضغط «تسجيل» (M).</translation>
    </message>
    <message>
        <source>As h gets smaller, the period…</source>
        <translation>كلما صغر h، فإن الزمن الدوري…</translation>
    </message>
    <message>
        <source>falls all the way</source>
        <translation>ينقص باستمرار</translation>
    </message>
    <message>
        <source>rises all the way</source>
        <translation>يزداد باستمرار</translation>
    </message>
    <message>
        <source>falls, and then rises</source>
        <translation>ينقص، ثم يزداد</translation>
    </message>
    <message>
        <source>Read your graph from right to left.</source>
        <translation>اقرأ رسمك من اليمين إلى اليسار.</translation>
    </message>
    <message>
        <source>Near the centre of mass, the weight has hardly any lever to turn the rule with.</source>
        <translation>قرب مركز الكتلة، لا يكاد يكون للوزن ذراع يدير به المسطرة.</translation>
    </message>
    <message>
        <source>The least period</source>
        <translation>أقل زمن دوري</translation>
    </message>
    <message>
        <source>A sweep times the rule from every point. The formula is T = 2π√((K² + h²)/gh), where K is the radius of gyration.</source>
        <translation>يقيس المسح زمن المسطرة معلّقة من كل نقطة. والصيغة هي T = 2π√((K² + h²)/gh)، حيث K نصف قطر القصور.</translation>
    </message>
    <message>
        <source>At what h is the period least?</source>
        <translation>عند أي قيمة للبعد h يكون الزمن الدوري أقل ما يمكن؟</translation>
    </message>
    <message>
        <source>The line above the curve gives it. It asks for h, and not for the pivot’s place.</source>
        <translation>تجدها في السطر الذي فوق المنحنى. والمطلوب هو h، لا موضع نقطة التعليق.</translation>
    </message>
    <message>
        <source>There h = K. For a rule, K is its length divided by √12.</source>
        <translation>هناك h = K. وللمسطرة، K هو طولها مقسومًا على √12.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>توأمان</translation>
    </message>
    <message>
        <source>Every longer period comes twice. Tap the curve, and read the gate.</source>
        <translation>كل زمن دوري أطول من ذلك يظهر مرتين. انقر المنحنى، واقرأ البوابة.</translation>
    </message>
    <message>
        <source>Which other h has the same period as h = 0.40 m?</source>
        <translation>ما القيمة الأخرى للبعد h التي لها الزمن الدوري نفسه الذي عند h = 0.40 m؟</translation>
    </message>
    <message>
        <source>Look on the other side of the minimum, for 1.566 s.</source>
        <translation>ابحث عن 1.566 s في الجانب الآخر من القيمة الصغرى.</translation>
    </message>
    <message>
        <source>The two add up to 0.608 m, the length of the string that keeps step with both.</source>
        <translation>مجموع القيمتين 0.608 m، وهو طول الخيط الذي يتزامن مع الحالتين.</translation>
    </message>
    <message>
        <source>Squaring the formula gives T²h = (4π²/g) × h² + 4π²K²/g. Here are your trials, with T²h against h².</source>
        <translation>بتربيع الصيغة نحصل على T²h = (4π²/g) × h² + 4π²K²/g. وهذه محاولاتك، في رسم T²h مقابل h².</translation>
    </message>
    <message>
        <source>What is g, from the slope?</source>
        <translation>ما قيمة g، من الميل؟</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope.</source>
        <translation>اقسم 4π² على الميل.</translation>
    </message>
    <message>
        <source>You needed neither the rule’s mass nor its moment of inertia.</source>
        <translation>لم تحتج إلى كتلة المسطرة ولا إلى عزم قصورها الذاتي.</translation>
    </message>
    <message>
        <source>At the centre</source>
        <translation>عند المركز</translation>
    </message>
    <message>
        <source>Move the pivot to 0.5 m, and drag the dot at the rule’s end aside.</source>
        <translation>حرّك نقطة التعليق إلى 0.5 m، واسحب جانبًا النقطة التي عند طرف المسطرة.</translation>
    </message>
    <message>
        <source>What does the rule do?</source>
        <translation>ماذا تفعل المسطرة؟</translation>
    </message>
    <message>
        <source>It swings very fast</source>
        <translation>تتأرجح بسرعة كبيرة</translation>
    </message>
    <message>
        <source>It stays as it is put</source>
        <translation>تبقى كما وُضعت</translation>
    </message>
    <message>
        <source>It turns over</source>
        <translation>تنقلب</translation>
    </message>
    <message>
        <source>Its weight acts at the pivot.</source>
        <translation>يؤثر وزنها عند نقطة التعليق.</translation>
    </message>
    <message>
        <source>With h = 0 there is no torque, so the period has grown without limit.</source>
        <translation>عند h = 0 لا يوجد عزم، ولذلك ازداد الزمن الدوري بلا حد.</translation>
    </message>
</context>
<context>
    <name>LineControls</name>
    <message>
        <source>Weigh by the error bars</source>
        <translation>الترجيح بأشرطة الخطأ</translation>
    </message>
    <message>
        <source>Steepest and shallowest lines</source>
        <translation>الخطان الأكبر والأصغر ميلًا</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>البواقي</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>القراءات والرسوم في جداول</translation>
    </message>
    <message>
        <source>Up and down go from line to line, and left and right from part to part.</source>
        <translation>السهمان لأعلى ولأسفل ينتقلان بين الأسطر، والسهمان الأيسر والأيمن بين الأقسام.</translation>
    </message>
</context>
<context>
    <name>LivePane</name>
    <message>
        <source>Camera</source>
        <translation>الكاميرا</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Use the next camera</source>
        <translation>استخدام الكاميرا التالية</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>القراءات مقابل الزمن</translation>
    </message>
    <message>
        <source>Camera off</source>
        <translation>إيقاف الكاميرا</translation>
    </message>
    <message>
        <source>Camera on</source>
        <translation>تشغيل الكاميرا</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>الطول (m)</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Pendula</source>
        <translation>%1 – Pendula</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Open recent</source>
        <translation>فتح الأخيرة</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark</source>
        <translation>تصحيح</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>تصحيح: %1</translation>
    </message>
    <message>
        <source>Teacher’s file…</source>
        <translation>ملف المعلم…</translation>
    </message>
    <message>
        <source>Scenes (*.pendula);;All files (*)</source>
        <translation>المشاهد (*.pendula);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Built-in lesson</source>
        <translation>درس مضمَّن</translation>
    </message>
    <message>
        <source>Hand-ins…</source>
        <translation>التسليمات…</translation>
    </message>
    <message>
        <source>A folder of them…</source>
        <translation>مجلد تسليمات…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>إفراغ</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>حفظ المصنف</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>حفظ CSV</translation>
    </message>
    <message>
        <source>For the platform</source>
        <translation>للمنصة</translation>
    </message>
    <message>
        <source>Choose a class list…</source>
        <translation>اختيار قائمة الفصل…</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>حفظ سجل الدرجات</translation>
    </message>
    <message>
        <source>Save feedback, a file for each pupil</source>
        <translation>حفظ الملاحظات، ملف لكل طالب</translation>
    </message>
    <message>
        <source>Save feedback, all in one PDF</source>
        <translation>حفظ الملاحظات كلها في ملف PDF واحد</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.ods *.txt);;All files (*)</source>
        <translation>الجداول (*.csv *.xlsx *.ods *.txt);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>تصحيح %1</translation>
    </message>
</context>
<context>
    <name>MeasurePage</name>
    <message>
        <source>Graph 1</source>
        <translation>الرسم 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>الرسم 2</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>الدفتر</translation>
    </message>
    <message>
        <source>Real pendulum…</source>
        <translation>بندول حقيقي…</translation>
    </message>
    <message>
        <source>Chaos tools</source>
        <translation>أدوات الفوضى</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>أدوات القياس</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Tick at the bottom</source>
        <translation>نقرة عند أدنى نقطة</translation>
    </message>
    <message>
        <source>Pitch follows</source>
        <translation>حدة الصوت تتبع</translation>
    </message>
</context>
<context>
    <name>ModeList</name>
    <message>
        <source>Normal modes</source>
        <translation>الأنماط الطبيعية</translation>
    </message>
</context>
<context>
    <name>NotebookPage</name>
    <message>
        <source>Time the swings</source>
        <translation>توقيت الاهتزازات</translation>
    </message>
    <message>
        <source>By the gate</source>
        <translation>بالبوابة</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>يدويًا</translation>
    </message>
    <message>
        <source>Paste table</source>
        <translation>لصق جدول</translation>
    </message>
    <message>
        <source>Open table…</source>
        <translation>فتح جدول…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>الجداول (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>نسخ الجدول</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>حفظ CSV</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>حفظ المصنف</translation>
    </message>
</context>
<context>
    <name>OverrideList</name>
    <message>
        <source>Remove %1</source>
        <translation>إزالة %1</translation>
    </message>
    <message>
        <source>Change something else</source>
        <translation>تغيير شيء آخر</translation>
    </message>
</context>
<context>
    <name>OwnText</name>
    <message>
        <source>Read on</source>
        <translation>تابع القراءة</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Pendula cannot reach the activity. Open it again from your course, and keep that page open.</source>
        <translation>يتعذّر على Pendula الوصول إلى النشاط. افتحه من مقرّرك مرة أخرى، وأبقِ تلك الصفحة مفتوحة.</translation>
    </message>
    <message>
        <source>This activity is now open in another tab.</source>
        <translation>هذا النشاط مفتوح الآن في علامة تبويب أخرى.</translation>
    </message>
    <message>
        <source>This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later.</source>
        <translation>هذا المتصفح أقدم من أن يشغّل Pendula. يلزم Chrome أو Edge 103 أو Firefox 114 أو Safari 16.4 أو أحدث.</translation>
    </message>
    <message>
        <source>Pendula needs an address that starts with https.</source>
        <translation>يحتاج Pendula إلى عنوان يبدأ بـ https.</translation>
    </message>
    <message>
        <source>Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data.</source>
        <translation>يحتاج Pendula إلى تخزين ملفاته في هذا المتصفح. اخرج من التصفح الخاص، أو اسمح لهذا الموقع بتخزين البيانات.</translation>
    </message>
    <message>
        <source>Use with a screen reader</source>
        <translation>الاستخدام مع قارئ الشاشة</translation>
    </message>
    <message>
        <source>Open Pendula in a new tab</source>
        <translation>افتح Pendula في علامة تبويب جديدة</translation>
    </message>
    <message>
        <source>Licences and source</source>
        <translation>التراخيص والشيفرة المصدرية</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>جارٍ التحميل…</translation>
    </message>
    <message>
        <source>Pendula has stopped. Reload the page to carry on.</source>
        <translation>توقّف Pendula. أعد تحميل الصفحة للمتابعة.</translation>
    </message>
    <message>
        <source>Pendula could not be loaded. Check the connection, and reload the page.</source>
        <translation>تعذّر تحميل Pendula. تحقّق من الاتصال، ثم أعد تحميل الصفحة.</translation>
    </message>
    <message>
        <source>No learning platform has answered, so your work is kept only in this browser.</source>
        <translation>لم تستجب أي منصة تعليمية، لذا يُحفظ عملك في هذا المتصفح فقط.</translation>
    </message>
    <message>
        <source>The activity could not be loaded. Check the connection, and open it again.</source>
        <translation>تعذّر تحميل النشاط. تحقّق من الاتصال، ثم افتحه مرة أخرى.</translation>
    </message>
    <message>
        <source>Pendula needs a platform whose address starts with https.</source>
        <translation>يحتاج Pendula إلى منصة يبدأ عنوانها بـ https.</translation>
    </message>
</context>
<context>
    <name>PaneButton</name>
    <message>
        <source>Make this pane the large one</source>
        <translation>جعل هذا الجزء هو الكبير</translation>
    </message>
    <message>
        <source>Show the other panes</source>
        <translation>إظهار الأجزاء الأخرى</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>ملء النافذة</translation>
    </message>
</context>
<context>
    <name>PanelFooter</name>
    <message>
        <source>All controls</source>
        <translation>كل الإعدادات</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>قياس</translation>
    </message>
    <message>
        <source>About</source>
        <translation>نبذة</translation>
    </message>
    <message>
        <source>Lower the panel</source>
        <translation>خفض اللوحة</translation>
    </message>
    <message>
        <source>Raise the panel</source>
        <translation>رفع اللوحة</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Graph %1</source>
        <translation>الرسم %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>الرسم</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>الكاميرا</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>البندول</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>المخطط</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الجدول</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>الجزء</translation>
    </message>
</context>
<context>
    <name>PendulumChoice</name>
    <message>
        <source>Pendulum</source>
        <translation>البندول</translation>
    </message>
    <message>
        <source>Pendulum A</source>
        <translation>البندول A</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>البندول B</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>إضافة آخر</translation>
    </message>
    <message>
        <source>Remove pendulum B</source>
        <translation>إزالة البندول B</translation>
    </message>
</context>
<context>
    <name>PeriodGate</name>
    <message>
        <source>Period</source>
        <translation>الزمن الدوري</translation>
    </message>
</context>
<context>
    <name>PinnableControl</name>
    <message>
        <source>%1 has been changed</source>
        <translation>جرى تغيير %1</translation>
    </message>
    <message>
        <source>Pin to the panel: %1</source>
        <translation>تثبيت على اللوحة: %1</translation>
    </message>
</context>
<context>
    <name>PlotCard</name>
    <message>
        <source>Choose the graph</source>
        <translation>اختيار الرسم</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>ملاءمة عرض الرسم</translation>
    </message>
</context>
<context>
    <name>PreferenceList</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes. The manual’s page Languages says how to correct it, or add another.</source>
        <translation>أنجز هذه الترجمة نموذج لغوي، وقد تحتوي على أخطاء. تشرح صفحة Languages في الدليل كيفية تصحيحها أو إضافة لغة أخرى.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>الزوايا</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>درجات</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>راديان</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Reduced motion: start paused</source>
        <translation>تقليل الحركة: البدء بإيقاف مؤقت</translation>
    </message>
</context>
<context>
    <name>Protractor</name>
    <message>
        <source>Protractor at %1</source>
        <translation>المنقلة عند %1</translation>
    </message>
    <message>
        <source>Left and right turn its arm. Enter lays it on the first rod.</source>
        <translation>سهما اليسار واليمين يديران ذراعها. ومفتاح Enter يضعها على الساق الأولى.</translation>
    </message>
</context>
<context>
    <name>PupilMarksDialog</name>
    <message>
        <source>Your mark for %1</source>
        <translation>الدرجة التي تمنحها عن %1</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>كما هي</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>تعليقك</translation>
    </message>
    <message>
        <source>Leave this hand-in out</source>
        <translation>استبعاد هذا التسليم</translation>
    </message>
    <message>
        <source>Previous pupil</source>
        <translation>الطالب السابق</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>الطالب التالي</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>value ± uncertainty</source>
        <translation>القيمة ± عدم اليقين</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقّق</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>QuestionDraftRow</name>
    <message>
        <source>%1. A number, for 1 mark</source>
        <translation>%1. عدد، بدرجة واحدة</translation>
    </message>
    <message>
        <source>%1. A choice, for 1 mark</source>
        <translation>%1. اختيار، بدرجة واحدة</translation>
    </message>
    <message>
        <source>%1. Free text, for you to read</source>
        <translation>%1. نص حر، تقرؤه أنت</translation>
    </message>
    <message>
        <source>Remove question %1</source>
        <translation>إزالة السؤال %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>The options, one to a line</source>
        <translation>الخيارات، كل خيار في سطر</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>الخيار الصحيح</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>One number for all</source>
        <translation>عدد واحد للجميع</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>الوحدة</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>السماحية</translation>
    </message>
    <message>
        <source>Ask for its uncertainty too</source>
        <translation>طلب عدم اليقين أيضًا</translation>
    </message>
    <message>
        <source>A hint, if you wish</source>
        <translation>تلميح، إن شئت</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>ReadingsControls</name>
    <message>
        <source>Lay the model over a real pendulum.</source>
        <translation>ضع النموذج فوق بندول حقيقي.</translation>
    </message>
    <message>
        <source>Film ten swings or more with a camera that stands still. Or use readings from a tracker, a phone’s sensors, a data logger or a spreadsheet. You can also drop the file on the window.</source>
        <translation>صوّر عشر اهتزازات أو أكثر بكاميرا ثابتة. أو استخدم قراءات من برنامج تتبع أو مستشعرات هاتف أو مسجّل بيانات أو جدول بيانات. ويمكنك أيضًا إفلات الملف على النافذة.</translation>
    </message>
    <message>
        <source>The video is not here. Find it…</source>
        <translation>الفيديو غير موجود هنا. ابحث عنه…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Open a video or readings…</source>
        <translation>فتح فيديو أو قراءات…</translation>
    </message>
    <message>
        <source>Videos and readings (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>الفيديو والقراءات (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>لصق قراءات</translation>
    </message>
    <message>
        <source>Correct the columns…</source>
        <translation>تصويب الأعمدة…</translation>
    </message>
    <message>
        <source>Check the tracking…</source>
        <translation>فحص التتبع…</translation>
    </message>
    <message>
        <source>Remove the readings</source>
        <translation>إزالة القراءات</translation>
    </message>
</context>
<context>
    <name>ReadoutsBar</name>
    <message>
        <source>Fewer readouts</source>
        <translation>قيم أقل</translation>
    </message>
    <message>
        <source>All readouts</source>
        <translation>كل القيم</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>Your replies</source>
        <translation>إجاباتك</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover work</source>
        <translation>استرداد العمل</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>لا يوجد ما يُسترد.</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>حذف الكل…</translation>
    </message>
    <message>
        <source>Delete all?</source>
        <translation>هل تريد حذف الكل؟</translation>
    </message>
    <message>
        <source>Everything in this list will be deleted for good, whoever’s work it is.</source>
        <translation>سيُحذف كل ما في هذه القائمة نهائيًا، أيًا كان صاحبه.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاؤه</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>حذف الكل</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Some work was not saved to a file. It has been kept.</source>
        <translation>هناك عمل لم يُحفظ في ملف. وقد احتُفظ به.</translation>
    </message>
    <message>
        <source>Back to the activity</source>
        <translation>العودة إلى النشاط</translation>
    </message>
</context>
<context>
    <name>RepeatControls</name>
    <message>
        <source>Average the repeats</source>
        <translation>حساب متوسط التكرارات</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Alike trials</source>
        <translation>المتماثلة</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>كل المحاولات</translation>
    </message>
    <message>
        <source>Uncertainty of a mean</source>
        <translation>عدم اليقين في المتوسط</translation>
    </message>
    <message>
        <source>Half-range</source>
        <translation>نصف المدى</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>الخطأ المعياري</translation>
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>Save PDF report</source>
        <translation>حفظ تقرير PDF</translation>
    </message>
</context>
<context>
    <name>RuleRow</name>
    <message>
        <source>Free</source>
        <translation>حر</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>مقفل</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>مخفي</translation>
    </message>
    <message>
        <source>Drawn for each group between</source>
        <translation>تُسحب لكل مجموعة بين</translation>
    </message>
    <message>
        <source>%1, smallest</source>
        <translation>%1، أصغر قيمة</translation>
    </message>
    <message>
        <source>%1, largest</source>
        <translation>%1، أكبر قيمة</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>End %1 of the ruler, which reads %2</source>
        <translation>الطرف %1 للمسطرة، وقراءتها %2</translation>
    </message>
    <message>
        <source>The arrow keys move it. Enter takes it to the pivot or the next bob.</source>
        <translation>تحرّكه مفاتيح الأسهم. وينقله Enter إلى نقطة التعليق أو الثقل التالي.</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>Scale bar, %1</source>
        <translation>مقياس الرسم، %1</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Address of the site</source>
        <translation>عنوان الموقع</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>رمز QR للرابط</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>الرابط</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>نسخ الرابط</translation>
    </message>
    <message>
        <source>Embed code</source>
        <translation>رمز التضمين</translation>
    </message>
    <message>
        <source>Copy embed code</source>
        <translation>نسخ رمز التضمين</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>SheetControls</name>
    <message>
        <source>Swings in each timing</source>
        <translation>الاهتزازات في كل توقيت</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>الحسابات</translation>
    </message>
    <message>
        <source>It appears once the sheet has three lengths.</source>
        <translation>تظهر حين يصبح في الورقة ثلاثة أطوال.</translation>
    </message>
    <message>
        <source>It appears once those rows are corrected.</source>
        <translation>تظهر بعد تصويب تلك الصفوف.</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Several of its sheets hold numbers. Which do you want?</source>
        <translation>في عدة أوراق منه أعداد. أيها تريد؟</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>All controls</source>
        <translation>كل الإعدادات</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>قياس</translation>
    </message>
    <message>
        <source>About</source>
        <translation>نبذة</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>أداة الفوضى</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>بندول حقيقي</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>العودة إلى التجربة</translation>
    </message>
</context>
<context>
    <name>SpeedLegend</name>
    <message>
        <source>Tip speed, from blue at 0 to red at %1</source>
        <translation>سرعة الطرف، من الأزرق عند 0 إلى الأحمر عند %1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>سرعة الطرف</translation>
    </message>
</context>
<context>
    <name>SpeedPopup</name>
    <message>
        <source>Slow</source>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادية</translation>
    </message>
</context>
<context>
    <name>StageBand</name>
    <message>
        <source>%1 (the ring)</source>
        <translation>%1 (الحلقة)</translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفاظ</translation>
    </message>
    <message>
        <source>Puts the stopwatch’s reading into the lab sheet</source>
        <translation>يضع قراءة ساعة الإيقاف في ورقة المختبر</translation>
    </message>
    <message>
        <source>Reset the stopwatch</source>
        <translation>تصفير ساعة الإيقاف</translation>
    </message>
</context>
<context>
    <name>SweepControls</name>
    <message>
        <source>Vary</source>
        <translation>المتغير</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>ما يُقاس</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Analyse</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>المحاولات</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>المتوسطات</translation>
    </message>
</context>
<context>
    <name>TableTools</name>
    <message>
        <source>Readings from outside the simulation are in italics, and hollow on the graph.</source>
        <translation>القراءات التي من خارج المحاكاة مكتوبة بخط مائل، ونقاطها مفرغة في الرسم.</translation>
    </message>
    <message>
        <source>Tap a cell to type in it, a heading for its uncertainty, or a trial’s number for a note.</source>
        <translation>انقر خلية لتكتب فيها، أو عنوانًا لتحديد عدم اليقين، أو رقم محاولة لكتابة ملاحظة.</translation>
    </message>
</context>
<context>
    <name>ToolChoice</name>
    <message>
        <source>Chaos tool</source>
        <translation>أداة الفوضى</translation>
    </message>
</context>
<context>
    <name>ToolControls</name>
    <message>
        <source>Take the pendulum’s own energy</source>
        <translation>استخدام طاقة البندول نفسه</translation>
    </message>
</context>
<context>
    <name>ToolPage</name>
    <message>
        <source>Remove the tool</source>
        <translation>إزالة الأداة</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>الإعدادات</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Trial %1</source>
        <translation>المحاولة %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>حذف كل المحاولات</translation>
    </message>
    <message>
        <source>Delete this one</source>
        <translation>حذف هذه المحاولة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>TrialRow</name>
    <message>
        <source>New trial</source>
        <translation>محاولة جديدة</translation>
    </message>
    <message>
        <source>Trial %1: %2 %3</source>
        <translation>المحاولة %1: %2 %3</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>Means are worked out. Choose Trials to change a reading.</source>
        <translation>المتوسطات محسوبة. اختر «المحاولات» لتغيير قراءة.</translation>
    </message>
    <message>
        <source>This column is worked out from the others.</source>
        <translation>هذا العمود محسوب من الأعمدة الأخرى.</translation>
    </message>
    <message>
        <source>This period is worked out from the row’s timings.</source>
        <translation>هذا الزمن الدوري محسوب من توقيتات الصف.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>المحاولات</translation>
    </message>
</context>
<context>
    <name>TrustNote</name>
    <message>
        <source>Trust horizon</source>
        <translation>أفق الثقة</translation>
    </message>
    <message>
        <source>A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart.</source>
        <translation>تتبع البندولَ جولةٌ مرافقة أدق بكثير. والأفق هو حيث يبلغ الفرق بينهما 0.1 rad.</translation>
    </message>
</context>
<context>
    <name>TwinControls</name>
    <message>
        <source>Remove the twin</source>
        <translation>إزالة التوأم</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>إضافة توأم</translation>
    </message>
</context>
<context>
    <name>WaveLengths</name>
    <message>
        <source>Copy the lengths</source>
        <translation>نسخ الأطوال</translation>
    </message>
    <message>
        <source>Each is from the pivot to the middle of the bob.</source>
        <translation>يُقاس كل منها من نقطة التعليق إلى منتصف الثقل.</translation>
    </message>
    <message>
        <source>The lengths would give the hidden value away.</source>
        <translation>ستكشف الأطوال القيمة المخفية.</translation>
    </message>
</context>
<context>
    <name>pendula::AboutViewModel</name>
    <message>
        <source>This is the text of “%1”, which you have changed.</source>
        <translation>هذا نص «%1»، الذي غيّرته.</translation>
    </message>
    <message>
        <source>The text is too long</source>
        <translation>النص أطول مما ينبغي</translation>
    </message>
</context>
<context>
    <name>pendula::Activity</name>
    <message>
        <source>%1 of %2 answered</source>
        <translation>أُجيب عن %1 من %2</translation>
    </message>
    <message>
        <source>Step %1 of %2, %3</source>
        <translation>الخطوة %1 من %2، %3</translation>
    </message>
    <message>
        <source>Cannot bring back your work from the platform: %1</source>
        <translation>تعذّر استرجاع عملك من المنصة: %1</translation>
    </message>
    <message>
        <source>Your latest work was too large for the platform. Open the file that you saved, or go on from this earlier work</source>
        <translation>كان آخر عمل لك أكبر مما تقبله المنصة. افتح الملف الذي حفظته، أو تابع من هذا العمل السابق</translation>
    </message>
</context>
<context>
    <name>pendula::ActivityViewModel</name>
    <message>
        <source>This is not the activity, so the platform does not keep it.</source>
        <translation>هذا ليس النشاط، ولذلك لا تحفظه المنصة.</translation>
    </message>
    <message>
        <source>Your work is now too large for the platform. Save it as a file, to go on at another computer.</source>
        <translation>أصبح عملك أكبر مما تقبله المنصة. احفظه في ملف لتتابعه على حاسوب آخر.</translation>
    </message>
    <message>
        <source>The platform has not stored your latest work. Pendula keeps trying. To be safe, save it as a file.</source>
        <translation>لم تخزّن المنصة آخر عمل لك. يواصل Pendula المحاولة. احفظه في ملف احتياطًا.</translation>
    </message>
</context>
<context>
    <name>pendula::AnalysisViewModel</name>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>الاهتزازات</translation>
    </message>
</context>
<context>
    <name>pendula::AssignmentViewModel</name>
    <message>
        <source>Revealed: %1 = %2</source>
        <translation>كُشفت القيمة: %1 = %2</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>رمز المجموعة</translation>
    </message>
    <message>
        <source>The trials in the notebook were taken under another group code</source>
        <translation>أُجريت المحاولات التي في الدفتر برمز مجموعة آخر</translation>
    </message>
    <message>
        <source>Your trials stay with the code that you had, and come back with it</source>
        <translation>تبقى محاولاتك مع رمزك السابق، وتعود بعودته</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>كشف</translation>
    </message>
    <message>
        <source>1 group</source>
        <translation>مجموعة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>%n groups</source>
        <translation>
            <numerusform>لا مجموعات</numerusform>
            <numerusform>مجموعة واحدة</numerusform>
            <numerusform>مجموعتان</numerusform>
            <numerusform>%n مجموعات</numerusform>
            <numerusform>%n مجموعة</numerusform>
            <numerusform>%n مجموعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Each group’s own: %1</source>
        <translation>قيمة كل مجموعة: %1</translation>
    </message>
    <message>
        <source>The assignment is set. Try it, and then choose Hand out</source>
        <translation>الواجب جاهز. جرّبه، ثم اختر «توزيع»</translation>
    </message>
    <message>
        <source>A key needs a hidden value.</source>
        <translation>يحتاج مفتاح الإجابة إلى قيمة مخفية.</translation>
    </message>
    <message>
        <source>Group codes: list them with commas between, as in red, green, blue.</source>
        <translation>رموز المجموعات: اكتبها وبينها فواصل، مثل أحمر, أخضر, أزرق.</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>مفتاح %1</translation>
    </message>
</context>
<context>
    <name>pendula::ChaosViewModel</name>
    <message>
        <source>With a drive, the section is strobed once in each cycle, after the start has died away. Tap a point to start there.</source>
        <translation>مع وجود دافع، يُلتقط المقطع بومضة واحدة في كل دورة، بعد زوال أثر البداية. انقر نقطة لتبدأ منها.</translation>
    </message>
    <message>
        <source>It is taken as true at the change at %1 s.</source>
        <translation>يُعدّ المسار حقيقيًا عند التغيير الذي جرى عند %1 s.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>جارٍ القياس…</translation>
    </message>
</context>
<context>
    <name>pendula::ChartViewModel</name>
    <message>
        <source>%1 to %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>At the cursor: %1</source>
        <translation>عند المؤشر: %1</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>أفقيًا: %1</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>رأسيًا: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ClassViewModel</name>
    <message>
        <source>Reading the files…</source>
        <translation>جارٍ قراءة الملفات…</translation>
    </message>
    <message>
        <source>Drop the groups’ files here, or add them. Each is a saved lab sheet, a hand-in, or a table of L and T. Nothing leaves this computer.</source>
        <translation>أفلت ملفات المجموعات هنا، أو أضفها. كل ملف ورقة مختبر محفوظة، أو تسليم، أو جدول لقيم L وT. لا يغادر شيء هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>نتائج الفصل</translation>
    </message>
</context>
<context>
    <name>pendula::ColumnMappingViewModel</name>
    <message>
        <source>Cannot add it</source>
        <translation>تعذّرت إضافته</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>ينتج عنه: %1.</translation>
    </message>
    <message>
        <source>To find g from it, open Lab sheet first, under Experiments.</source>
        <translation>لإيجاد g منه، افتح أولًا «ورقة المختبر» من «التجارب».</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>صفوف في الثانية</translation>
    </message>
    <message>
        <source>Reading it…</source>
        <translation>جارٍ قراءته…</translation>
    </message>
    <message>
        <source>%1 rows over %2 s.</source>
        <translation>عدد الصفوف %1 خلال %2 s.</translation>
    </message>
</context>
<context>
    <name>pendula::ControlsViewModel</name>
    <message>
        <source>Swing</source>
        <translation>التأرجح</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>التذبذب</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>متزامنان</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>متعاكسان</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>النمط %1</translation>
    </message>
    <message>
        <source>Copied the lengths</source>
        <translation>نُسخت الأطوال</translation>
    </message>
    <message>
        <source>Without gravity there is no swing to damp</source>
        <translation>دون جاذبية لا يوجد تأرجح يُخمَّد</translation>
    </message>
    <message>
        <source>The joint damping alone is more than that</source>
        <translation>تخميد المفصل وحده أكبر من ذلك</translation>
    </message>
    <message>
        <source>That damping is outside the range %1</source>
        <translation>هذا التخميد خارج المدى %1</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>قفل الواجب هذا الإعداد: %1</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>البندول B</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>Each starts a small swing in which the rods keep step.</source>
        <translation>يبدأ كل منها تأرجحًا صغيرًا تتزامن فيه السيقان.</translation>
    </message>
    <message>
        <source>Each starts a small motion of one frequency.</source>
        <translation>يبدأ كل منها حركة صغيرة بتردد واحد.</translation>
    </message>
    <message>
        <source>Its period is from theory, without friction or a drive.</source>
        <translation>زمنه الدوري محسوب نظريًا، دون احتكاك أو دافع.</translation>
    </message>
    <message>
        <source>Modes, forces and energies are off until the hidden values are revealed.</source>
        <translation>الأنماط والقوى والطاقات معطّلة حتى تُكشف القيم المخفية.</translation>
    </message>
</context>
<context>
    <name>pendula::Document</name>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
</context>
<context>
    <name>pendula::DocumentViewModel</name>
    <message>
        <source>My work on %1</source>
        <translation>عملي في %1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>عمل</translation>
    </message>
    <message>
        <source>Copied the scene as text</source>
        <translation>نُسخ المشهد نصًا</translation>
    </message>
    <message>
        <source>The file now has %1. This window has %2.</source>
        <translation>في الملف الآن %1. وفي هذه النافذة %2.</translation>
    </message>
    <message>
        <source>The file now holds something that cannot be opened here.</source>
        <translation>في الملف الآن شيء لا يمكن فتحه هنا.</translation>
    </message>
    <message>
        <source>Saved %1. Send that file to your teacher. Recover work keeps a copy</source>
        <translation>حُفظ %1. أرسل هذا الملف إلى معلمك. وتبقى نسخة منه في «استرداد العمل»</translation>
    </message>
    <message>
        <source>%1 holds other work, of which no copy can be kept</source>
        <translation>في %1 عمل آخر لا يمكن الاحتفاظ بنسخة منه</translation>
    </message>
    <message>
        <source>Saved %1, without the assignment’s draft. Apply that under For teachers, and save again</source>
        <translation>حُفظ %1 دون مسودة الواجب. طبّقها من «للمعلمين»، ثم احفظ مجددًا</translation>
    </message>
    <message>
        <source>Pasted readings</source>
        <translation>قراءات ملصقة</translation>
    </message>
    <message>
        <source>Cannot use that text: %1</source>
        <translation>تعذّر استخدام هذا النص: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ExportViewModel</name>
    <message>
        <source>An export is under way. Wait for it, or cancel it</source>
        <translation>هناك تصدير جارٍ. انتظر انتهاءه، أو ألغِه</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>نُسخت الصورة</translation>
    </message>
    <message>
        <source>Cannot copy with the options in Export. %1</source>
        <translation>تعذّر النسخ بالخيارات المحددة في «تصدير». %1</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>الفاصل</translation>
    </message>
    <message>
        <source>Caption: it is longer than %1 characters.</source>
        <translation>التعليق: يزيد عدد أحرفه على %1.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>الارتفاع</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>حجم الخط</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>بداية المقطع</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>نهاية المقطع</translation>
    </message>
    <message>
        <source>What came before %1 s is no longer kept.</source>
        <translation>ما قبل %1 s لم يعد محفوظًا.</translation>
    </message>
    <message>
        <source>The clip must end after it starts.</source>
        <translation>يجب أن تكون نهاية المقطع بعد بدايته.</translation>
    </message>
    <message>
        <source>The cloud from %1 s to %2 s.</source>
        <translation>السحابة من %1 s إلى %2 s.</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s.</source>
        <translation>الجولة من %1 s إلى %2 s.</translation>
    </message>
    <message>
        <source>At a speed of %1× it plays for %2 s.</source>
        <translation>بسرعة %1× يستغرق العرض %2 s.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back its scene.</source>
        <translation>فتح هذه الصورة في Pendula يعيد مشهدها.</translation>
    </message>
    <message>
        <source>What came before is no longer kept.</source>
        <translation>ما سبق لم يعد محفوظًا.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back the experiment, paused at this moment.</source>
        <translation>فتح هذه الصورة في Pendula يعيد التجربة متوقفة مؤقتًا عند هذه اللحظة.</translation>
    </message>
    <message>
        <source>Settings were changed during this run, so opening this picture brings back the present settings but not this moment.</source>
        <translation>غُيّرت الإعدادات أثناء هذه الجولة، ولذلك يعيد فتح هذه الصورة الإعدادات الحالية ولا يعيد هذه اللحظة.</translation>
    </message>
    <message>
        <source>This chart does not move. Choose another format.</source>
        <translation>هذا المخطط لا يتحرك. اختر تنسيقًا آخر.</translation>
    </message>
</context>
<context>
    <name>pendula::FilmViewModel</name>
    <message>
        <source>Following… %1 %</source>
        <translation>جارٍ التتبع… %1 %</translation>
    </message>
    <message>
        <source>Followed in all %1 frames that were read. If the ring is off a bob, tap that bob.</source>
        <translation>جرى تتبعه في كل الإطارات المقروءة، وعددها %1. إن كانت الحلقة بعيدة عن ثقل فانقر ذلك الثقل.</translation>
    </message>
    <message>
        <source>Frames in which it was lost: %1, marked below. They are left out. Tap the bob in one to put it right.</source>
        <translation>الإطارات التي فُقد فيها: %1، وعليها علامات أدناه. وهي مستبعدة. انقر الثقل في أحدها لتصويبه.</translation>
    </message>
    <message>
        <source>Tap the bob. The camera says that this plays %1 times slower than life.</source>
        <translation>انقر الثقل. تفيد الكاميرا بأن هذا الفيديو أبطأ من الواقع بمعامل %1.</translation>
    </message>
    <message>
        <source>Tap the bob.</source>
        <translation>انقر الثقل.</translation>
    </message>
    <message>
        <source>Tap the upper bob, or the joint.</source>
        <translation>انقر الثقل العلوي، أو المفصل.</translation>
    </message>
    <message>
        <source>Now tap the lower bob.</source>
        <translation>انقر الآن الثقل السفلي.</translation>
    </message>
</context>
<context>
    <name>pendula::FitViewModel</name>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (محاكاة)</translation>
    </message>
    <message>
        <source>Gravity has changed. Fit again</source>
        <translation>تغيّرت الجاذبية. أعد الملاءمة</translation>
    </message>
    <message>
        <source>These readings are not from that video. Theirs was called “%1”</source>
        <translation>هذه القراءات ليست من ذلك الفيديو. كان اسم الفيديو الخاص بها «%1»</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>إضافة إلى الدفتر</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Its uncertainty</source>
        <translation>عدم اليقين فيه</translation>
    </message>
    <message>
        <source>it should be between zero and the length</source>
        <translation>يجب أن يكون بين الصفر والطول</translation>
    </message>
    <message>
        <source>If another g is expected, set Gravity to it, and fit again.</source>
        <translation>إن كنت تتوقع قيمة أخرى للتسارع g، فاضبط «الجاذبية» عليها، وأعد الملاءمة.</translation>
    </message>
</context>
<context>
    <name>pendula::GalleryViewModel</name>
    <message>
        <source>More experiments</source>
        <translation>تجارب أخرى</translation>
    </message>
    <message>
        <source>Age %1 · %2</source>
        <translation>العمر %1 · %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
</context>
<context>
    <name>pendula::Host</name>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>الملف %1 موجود بالفعل. هل تريد استبداله؟</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Choose the folder of the built site</source>
        <translation>اختر مجلد الموقع المبني</translation>
    </message>
    <message>
        <source>Cannot fetch the site’s files. Check the connection, and reload the page</source>
        <translation>تعذّر جلب ملفات الموقع. تحقّق من الاتصال، وأعد تحميل الصفحة</translation>
    </message>
    <message>
        <source>The browser did not allow copying</source>
        <translation>لم يسمح المتصفح بالنسخ</translation>
    </message>
    <message>
        <source>The browser did not allow pasting from the menu. Press Ctrl+V</source>
        <translation>لم يسمح المتصفح باللصق من القائمة. اضغط Ctrl+V</translation>
    </message>
</context>
<context>
    <name>pendula::LanguageViewModel</name>
    <message>
        <source>As the system</source>
        <translation>لغة النظام</translation>
    </message>
    <message>
        <source>The language changes when Pendula next starts</source>
        <translation>تتغير اللغة عند تشغيل Pendula في المرة القادمة</translation>
    </message>
</context>
<context>
    <name>pendula::LessonViewModel</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (صحيحة)</translation>
    </message>
    <message>
        <source>%1 (not right yet)</source>
        <translation>%1 (غير صحيحة بعد)</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>لا إجابة</translation>
    </message>
</context>
<context>
    <name>pendula::LiveLab</name>
    <message>
        <source>There is no period to record yet.</source>
        <translation>لا يوجد زمن دوري لتسجيله بعد.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>تسجيل</translation>
    </message>
</context>
<context>
    <name>pendula::LiveViewModel</name>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n اهتزازة</numerusform>
            <numerusform>اهتزازة واحدة</numerusform>
            <numerusform>اهتزازتان</numerusform>
            <numerusform>%n اهتزازات</numerusform>
            <numerusform>%n اهتزازة</numerusform>
            <numerusform>%n اهتزازة</numerusform>
        </translation>
    </message>
    <message>
        <source>The bob is lost. Bring it back into the picture, or tap it to begin again.</source>
        <translation>فُقد الثقل. أعده إلى الصورة، أو انقره لتبدأ من جديد.</translation>
    </message>
    <message>
        <source>The whole picture moves. Stand the camera on something, and tap the bob again.</source>
        <translation>الصورة كلها تتحرك. ثبّت الكاميرا على شيء، وانقر الثقل مجددًا.</translation>
    </message>
    <message>
        <source>The period so far is kept.</source>
        <translation>الزمن الدوري المقيس حتى الآن محفوظ.</translation>
    </message>
    <message>
        <source>This is a poor fit. The phone may wobble, so time it again if you can.</source>
        <translation>هذه ملاءمة ضعيفة. ربما كان الهاتف يترنح، فأعد القياس إن أمكن.</translation>
    </message>
    <message>
        <source>The swings that were timed have ended. Record them, or begin again.</source>
        <translation>انتهت الاهتزازات التي قيس زمنها. سجّلها، أو ابدأ من جديد.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Type the length, and press Record.</source>
        <translation>تكفي عشر اهتزازات. اكتب الطول، واضغط «تسجيل».</translation>
    </message>
    <message>
        <source>Ten swings are enough. Press Record.</source>
        <translation>تكفي عشر اهتزازات. اضغط «تسجيل».</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture. No picture leaves this device.</source>
        <translation>ثبّت الكاميرا بحيث يتأرجح البندول بعرض صورتها. لا تغادر أي صورة هذا الجهاز.</translation>
    </message>
    <message>
        <source>Hang the phone safely, from two threads. Press Start, and let it swing. No reading leaves this device.</source>
        <translation>علّق الهاتف بأمان بخيطين. اضغط «بدء»، ودعه يتأرجح. لا تغادر أي قراءة هذا الجهاز.</translation>
    </message>
    <message>
        <source>Waiting for the camera. If you are asked, allow it.</source>
        <translation>في انتظار الكاميرا. اسمح باستخدامها إن طُلب منك ذلك.</translation>
    </message>
    <message>
        <source>Set the pendulum swinging, and tap the bob.</source>
        <translation>اجعل البندول يتأرجح، وانقر الثقل.</translation>
    </message>
    <message>
        <source>Waiting for it to move. If it is swinging and gets no ring, tap it again.</source>
        <translation>في انتظار حركته. إن كان يتأرجح ولم تظهر حوله حلقة، فانقره مجددًا.</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>دعه يتأرجح. يظهر الزمن الدوري بعد بضع اهتزازات.</translation>
    </message>
    <message>
        <source>Type the length first, from the pivot to the bob’s middle.</source>
        <translation>اكتب الطول أولًا، من نقطة التعليق إلى منتصف الثقل.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>There is no period to record yet</source>
        <translation>لا يوجد زمن دوري لتسجيله بعد</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>سُجّلت المحاولة %1.</translation>
    </message>
</context>
<context>
    <name>pendula::MarkingViewModel</name>
    <message>
        <source>Marking… %1 %</source>
        <translation>جارٍ التصحيح… %1 %</translation>
    </message>
    <message>
        <source>Writing the feedback… %1 %</source>
        <translation>جارٍ كتابة الملاحظات… %1 %</translation>
    </message>
    <message>
        <source>Choose your own file of the assignment, or a built-in lesson.</source>
        <translation>اختر ملفك الخاص بالواجب، أو درسًا مضمَّنًا.</translation>
    </message>
    <message>
        <source>Choose the hand-ins. Nothing leaves this computer.</source>
        <translation>اختر التسليمات. لا يغادر شيء هذا الحاسوب.</translation>
    </message>
    <message>
        <source>There is no file there.</source>
        <translation>لا يوجد ملف هناك.</translation>
    </message>
    <message>
        <source>Marked %1 of %2. Tap a row to open that work.</source>
        <translation>صُحّح %1 من %2. انقر صفًا لتفتح ذلك العمل.</translation>
    </message>
    <message>
        <source>There is no file there</source>
        <translation>لا يوجد ملف هناك</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>درجات %1</translation>
    </message>
    <message>
        <source>%1 gradebook</source>
        <translation>سجل درجات %1</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>ملاحظات %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>الاستنتاج</translation>
    </message>
    <message numerus="yes">
        <source>The class list has %n names.</source>
        <translation>
            <numerusform>ليس في قائمة الفصل أسماء.</numerusform>
            <numerusform>في قائمة الفصل اسم واحد.</numerusform>
            <numerusform>في قائمة الفصل اسمان.</numerusform>
            <numerusform>في قائمة الفصل %n أسماء.</numerusform>
            <numerusform>في قائمة الفصل %n اسمًا.</numerusform>
            <numerusform>في قائمة الفصل %n اسم.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pendula::Messages</name>
    <message>
        <source>Saved %1</source>
        <translation>حُفظ %1</translation>
    </message>
</context>
<context>
    <name>pendula::MetersViewModel</name>
    <message>
        <source>Stopwatch</source>
        <translation>ساعة الإيقاف</translation>
    </message>
    <message>
        <source>1 swing</source>
        <translation>اهتزازة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n اهتزازة</numerusform>
            <numerusform>اهتزازة واحدة</numerusform>
            <numerusform>اهتزازتان</numerusform>
            <numerusform>%n اهتزازات</numerusform>
            <numerusform>%n اهتزازة</numerusform>
            <numerusform>%n اهتزازة</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed in mid-swing: restart for a clean trial.</source>
        <translation>حدث تغيير أثناء التأرجح: أعد البدء لمحاولة سليمة.</translation>
    </message>
</context>
<context>
    <name>pendula::NotebookViewModel</name>
    <message>
        <source>Record</source>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>لم يُسجَّل شيء.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>سُجّلت المحاولة %1.</translation>
    </message>
    <message>
        <source>Deleted all trials. Undo brings them back</source>
        <translation>حُذفت كل المحاولات. يعيدها «تراجع»</translation>
    </message>
    <message>
        <source>Formula: %1.</source>
        <translation>الصيغة: %1.</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>نُسخ الجدول</translation>
    </message>
    <message>
        <source>The stopwatch’s reading is in an earlier one.</source>
        <translation>قراءة ساعة الإيقاف مسجّلة في محاولة سابقة.</translation>
    </message>
    <message>
        <source>The period is hidden. Time some swings, work it out and type it in.</source>
        <translation>الزمن الدوري مخفي. قِس زمن بضع اهتزازات، ثم احسبه واكتبه.</translation>
    </message>
    <message>
        <source>For a period, start the stopwatch, and stop it after some whole swings.</source>
        <translation>لإيجاد الزمن الدوري، شغّل ساعة الإيقاف، وأوقفها بعد بضع اهتزازات كاملة.</translation>
    </message>
    <message>
        <source>The period gate is off, so it has no period.</source>
        <translation>البوابة الضوئية مطفأة، ولذلك ليس للمحاولة زمن دوري.</translation>
    </message>
    <message>
        <source>A is not shown, so the gate has not timed it.</source>
        <translation>البندول A غير معروض، ولذلك لم تقس البوابة زمنه.</translation>
    </message>
    <message>
        <source>A and B have not split yet.</source>
        <translation>لم يفترق A وB بعد.</translation>
    </message>
    <message>
        <source>Settings changed in mid-swing, so its starting angle is left blank.</source>
        <translation>تغيّرت الإعدادات أثناء التأرجح، ولذلك تُركت الزاوية الابتدائية فارغة.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>العمود</translation>
    </message>
</context>
<context>
    <name>pendula::OverlaysViewModel</name>
    <message>
        <source>Drag a bob, then let go</source>
        <translation>اسحب ثقلًا، ثم أفلته</translation>
    </message>
</context>
<context>
    <name>pendula::PanelViewModel</name>
    <message>
        <source>Lengths and masses</source>
        <translation>الأطوال والكتل</translation>
    </message>
    <message>
        <source>Gravity and damping</source>
        <translation>الجاذبية والتخميد</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the starting conditions</comment>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Second pendulum, B</source>
        <translation>البندول الثاني، B</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>الدافع</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>الاحتكاك</translation>
    </message>
    <message>
        <source>Solid rods</source>
        <translation>سيقان مصمتة</translation>
    </message>
    <message>
        <source>Spring in place of the rod</source>
        <translation>نابض بدل الساق</translation>
    </message>
    <message>
        <source>Spring between A and B</source>
        <translation>نابض بين A وB</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>موجة البندولات</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الزمن</translation>
    </message>
    <message>
        <source>Stage and trail</source>
        <translation>المسرح والأثر</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>المُكامِل</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>أدوات القياس</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>أداة الفوضى</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>الدفتر</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>بندول حقيقي</translation>
    </message>
    <message>
        <source>Pendulum A or B</source>
        <translation>البندول A أو B</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>التوأم</translation>
    </message>
    <message>
        <source>Random start and pose</source>
        <translation>البدء العشوائي والوضعية</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>الأنماط الطبيعية</translation>
    </message>
    <message>
        <source>Kind of damping</source>
        <translation>نوع التخميد</translation>
    </message>
    <message>
        <source>Columns and fit</source>
        <translation>الأعمدة والملاءمة</translation>
    </message>
    <message>
        <source>Average the repeats</source>
        <translation>حساب متوسط التكرارات</translation>
    </message>
    <message>
        <source>Lines and residuals</source>
        <translation>الخطوط والبواقي</translation>
    </message>
    <message>
        <source>Lab sheet’s working</source>
        <translation>حسابات ورقة المختبر</translation>
    </message>
    <message>
        <source>Readings and their fit</source>
        <translation>القراءات وملاءمتها</translation>
    </message>
    <message>
        <source>Tool’s settings</source>
        <translation>إعدادات الأداة</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>أفق الثقة</translation>
    </message>
    <message>
        <source>Equivalent length</source>
        <translation>الطول المكافئ</translation>
    </message>
    <message>
        <source>List of lengths</source>
        <translation>قائمة الأطوال</translation>
    </message>
    <message>
        <source>The panel holds six controls. Unpin one first</source>
        <translation>تتسع اللوحة لستة إعدادات. ألغِ تثبيت أحدها أولًا</translation>
    </message>
</context>
<context>
    <name>pendula::ParameterViewModel</name>
    <message>
        <source>%1 of B</source>
        <translation>%1 في B</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: that would leave the link with no mass. Give some to its bob or its rod.</source>
        <translation>%1: هذا يترك الوصلة بلا كتلة. أعطِ ثقلها أو ساقها كتلة.</translation>
    </message>
</context>
<context>
    <name>pendula::PlotViewModel</name>
    <message>
        <source>it is too large</source>
        <translation>القيمة أكبر مما ينبغي</translation>
    </message>
    <message>
        <source>a log scale has only values above zero</source>
        <translation>ليس في التدريج اللوغاريتمي إلا قيم أكبر من الصفر</translation>
    </message>
    <message>
        <source>an axis must end above where it begins</source>
        <translation>يجب أن تكون نهاية المحور أكبر من بدايته</translation>
    </message>
</context>
<context>
    <name>pendula::Preferences</name>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
</context>
<context>
    <name>pendula::PupilMarksViewModel</name>
    <message>
        <source>%1: %2 / %3</source>
        <translation>%1: %2 / %3</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>الاستنتاج</translation>
    </message>
</context>
<context>
    <name>pendula::PupilViewModel</name>
    <message>
        <source>Type it to start. If you have none, make one up.</source>
        <translation>اكتبه لتبدأ. وإن لم يكن لديك رمز فابتكر واحدًا.</translation>
    </message>
    <message>
        <source>Type it to start.</source>
        <translation>اكتبه لتبدأ.</translation>
    </message>
    <message numerus="yes">
        <source>%n questions have no answer yet.</source>
        <translation>
            <numerusform>لم يبق سؤال بلا إجابة.</numerusform>
            <numerusform>بقي سؤال واحد بلا إجابة.</numerusform>
            <numerusform>بقي سؤالان بلا إجابة.</numerusform>
            <numerusform>بقيت %n أسئلة بلا إجابة.</numerusform>
            <numerusform>بقي %n سؤالًا بلا إجابة.</numerusform>
            <numerusform>بقي %n سؤال بلا إجابة.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 question has no answer yet.</source>
        <translation>بقي سؤال واحد بلا إجابة.</translation>
    </message>
    <message>
        <source>A conclusion has at most %1 characters. The rest is not kept</source>
        <translation>أقصى عدد لأحرف الاستنتاج %1. ولا يُحفظ ما زاد على ذلك</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>تسليم</translation>
    </message>
    <message>
        <source>type your name first</source>
        <translation>اكتب اسمك أولًا</translation>
    </message>
    <message>
        <source>%1 for pupils</source>
        <translation>%1 للطلاب</translation>
    </message>
    <message>
        <source>That is your own file, which marking needs. Give the pupils’ copy another name</source>
        <translation>هذا ملفك الخاص الذي يحتاج إليه التصحيح. اختر لنسخة الطلاب اسمًا آخر</translation>
    </message>
    <message>
        <source>%1 for a platform</source>
        <translation>%1 للمنصة</translation>
    </message>
</context>
<context>
    <name>pendula::QuestionViewModel</name>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>ليس بعد.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>صحيح.</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>سُجّلت.</translation>
    </message>
    <message>
        <source>(Given after the reveal.)</source>
        <translation>(قُدّمت بعد الكشف.)</translation>
    </message>
</context>
<context>
    <name>pendula::ReadoutsViewModel</name>
    <message>
        <source>Playing, at %1 s.</source>
        <translation>قيد التشغيل، عند %1 s.</translation>
    </message>
    <message>
        <source>Paused at %1 s.</source>
        <translation>متوقف مؤقتًا عند %1 s.</translation>
    </message>
    <message>
        <source>The spring of %1 is stretched by %2 from rest.</source>
        <translation>استطال نابض %1 بمقدار %2 عن موضع السكون.</translation>
    </message>
    <message>
        <source>turning anticlockwise</source>
        <translation>تدور عكس اتجاه عقارب الساعة</translation>
    </message>
    <message>
        <source>turning clockwise</source>
        <translation>تدور في اتجاه عقارب الساعة</translation>
    </message>
    <message>
        <source>Rod %1 of %2 is at %3, %4.</source>
        <translation>الساق %1 في %2 عند %3، %4.</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>في حالة سكون</translation>
    </message>
    <message>
        <source>%1, with length %2 and gravity %3.</source>
        <translation>%1، الطول %2 والجاذبية %3.</translation>
    </message>
    <message>
        <source>%1 has been bouncing between %2 and %3.</source>
        <translation>يهتز %1 صعودًا وهبوطًا بين %2 و%3.</translation>
    </message>
    <message>
        <source>%1 has been going over the top.</source>
        <translation>يمر %1 فوق القمة.</translation>
    </message>
    <message>
        <source>%1 has been swinging between %2 and %3.</source>
        <translation>يتأرجح %1 بين %2 و%3.</translation>
    </message>
    <message>
        <source>A: %1, B: %2</source>
        <translation>A: %1، B: %2</translation>
    </message>
</context>
<context>
    <name>pendula::RecoveryViewModel</name>
    <message>
        <source>Hand-ins, and work that was in no file when something took its place. They are kept for %1 days, up to %2 MB in all, and anyone who shares this login can open them.</source>
        <translation>التسليمات، والأعمال التي لم تكن في ملف حين حلّ محلها شيء آخر. تُحفظ لمدة %1 من الأيام، وبحد أقصى %2 MB إجمالًا، ويستطيع فتحها كل من يشارك هذا الحساب.</translation>
    </message>
</context>
<context>
    <name>pendula::SceneOpener</name>
    <message>
        <source>The scene is open, but note: %1</source>
        <translation>المشهد مفتوح، لكن انتبه: %1</translation>
    </message>
    <message>
        <source>A hand-in opens read-only. Save makes a copy of it</source>
        <translation>يُفتح التسليم للقراءة فقط. وينشئ «حفظ» نسخة منه</translation>
    </message>
</context>
<context>
    <name>pendula::ScreenshotViewModel</name>
    <message>
        <source>%1 screenshot</source>
        <translation>لقطة شاشة %1</translation>
    </message>
</context>
<context>
    <name>pendula::ShareViewModel</name>
    <message>
        <source>This scene is too large for a link. Hand it out as a file.</source>
        <translation>هذا المشهد أكبر من أن يحمله رابط. وزّعه في ملف.</translation>
    </message>
    <message>
        <source>A link opens Pendula in a browser. Type the address at which your school has put it.</source>
        <translation>يفتح الرابط Pendula في متصفح. اكتب العنوان الذي وضعته فيه مدرستك.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>هذا الرابط أطول من أن يحمله رمز QR.</translation>
    </message>
    <message>
        <source>The link opens the pupils’ copy.</source>
        <translation>يفتح الرابط نسخة الطلاب.</translation>
    </message>
    <message>
        <source>The link holds the whole scene, but no trials or replies.</source>
        <translation>يحمل الرابط المشهد كله، دون المحاولات والإجابات.</translation>
    </message>
    <message>
        <source>Copied the embed code. Paste it into your page’s HTML</source>
        <translation>نُسخ رمز التضمين. الصقه في HTML صفحتك</translation>
    </message>
    <message>
        <source>Copied the link</source>
        <translation>نُسخ الرابط</translation>
    </message>
</context>
<context>
    <name>pendula::SoundViewModel</name>
    <message>
        <source>Nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>Sound is on. Measure has its settings</source>
        <translation>الصوت يعمل. إعداداته في «قياس»</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>الصوت متوقف</translation>
    </message>
</context>
<context>
    <name>pendula::TableViewModel</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>تعذّر اللصق</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>جدول ملصق</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>العمود</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>عدم اليقين</translation>
    </message>
</context>
<context>
    <name>pendula::Text</name>
    <message>
        <source>fast</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>يساوي</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>زائد</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>زائد أو ناقص</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>يساوي تقريبًا</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>أصغر من أو يساوي</translation>
    </message>
    <message>
        <source>tends to</source>
        <translation>يؤول إلى</translation>
    </message>
    <message>
        <source>times</source>
        <translation>ضرب</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>ما لا نهاية</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>تفاضل جزئي</translation>
    </message>
    <message>
        <source>the Lagrangian</source>
        <translation>دالة لاغرانج</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>ثيتا</translation>
    </message>
    <message>
        <source>omega</source>
        <translation>أوميغا</translation>
    </message>
    <message>
        <source>pi</source>
        <translation>باي</translation>
    </message>
    <message>
        <source>lambda</source>
        <translation>لامدا</translation>
    </message>
    <message>
        <source>delta</source>
        <translation>دلتا</translation>
    </message>
    <message>
        <source>tau</source>
        <translation>تاو</translation>
    </message>
    <message>
        <source>capital omega</source>
        <translation>أوميغا الكبيرة</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>جيب</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>جيب تمام</translation>
    </message>
    <message>
        <source>log of</source>
        <translation>لوغاريتم</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>كابا</translation>
    </message>
    <message>
        <source>the sum over %1 of</source>
        <translation>المجموع على %1 للمقدار</translation>
    </message>
    <message>
        <source>the limit, as %1, of</source>
        <translation>النهاية، عندما %1، للمقدار</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 تربيع</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 أس %2،</translation>
    </message>
    <message>
        <source>the fraction %1, over %2, end of fraction,</source>
        <translation>الكسر %1، على %2، نهاية الكسر،</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 على %2،</translation>
    </message>
    <message>
        <source>the square root of %1 end of root,</source>
        <translation>الجذر التربيعي للمقدار %1 نهاية الجذر،</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>افتح القوس %1 أغلق القوس</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 نقطة</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 نقطتان</translation>
    </message>
    <message>
        <source>row %1: %2;</source>
        <translation>الصف %1: %2؛</translation>
    </message>
    <message>
        <source>Time to the first flip, up to %1 s</source>
        <translation>الزمن حتى أول انقلاب، بحد أقصى %1 s</translation>
    </message>
    <message>
        <source>Lyapunov exponent over %1 s</source>
        <translation>أس ليابونوف خلال %1 s</translation>
    </message>
    <message>
        <source>Final angle after %1 s</source>
        <translation>الزاوية النهائية بعد %1 s</translation>
    </message>
    <message>
        <source>Over this time, even regular motion may read %1 per s.</source>
        <translation>خلال هذه المدة، حتى الحركة المنتظمة قد تعطي %1 في الثانية.</translation>
    </message>
    <message>
        <source>Separation of A and B</source>
        <translation>التباعد بين A وB</translation>
    </message>
    <message>
        <source>This needs a twin, B, that starts a little apart from A.</source>
        <translation>يحتاج هذا إلى توأم، B، يبدأ على بُعد صغير من A.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>التباعد</translation>
    </message>
    <message>
        <source>slope %1 per s</source>
        <translation>الميل %1 في الثانية</translation>
    </message>
    <message>
        <source>split</source>
        <translation>افتراق</translation>
    </message>
    <message>
        <source>Split at %1 s</source>
        <translation>افترقا عند %1 s</translation>
    </message>
    <message>
        <source>Not split yet</source>
        <translation>لم يفترقا بعد</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>أس ليابونوف</translation>
    </message>
    <message>
        <source>λ = %1 per s</source>
        <translation>الأس λ = %1 في الثانية</translation>
    </message>
    <message>
        <source>chaos ends near %1 s</source>
        <translation>تنتهي الفوضى قرب %1 s</translation>
    </message>
    <message>
        <source>Chaotic for about %1 s</source>
        <translation>فوضوية لنحو %1 s</translation>
    </message>
    <message>
        <source>A Poincaré section needs the double pendulum, or a drive: set links to 2.</source>
        <translation>يحتاج مقطع بوانكاريه إلى البندول المزدوج أو إلى دافع: اجعل عدد الوصلات 2.</translation>
    </message>
    <message>
        <source>Poincaré section at %1 J</source>
        <translation>مقطع بوانكاريه عند %1 J</translation>
    </message>
    <message>
        <source>A dot marks each time that the first rod swings through the bottom to the right. Rings are regular motion, and a sea of dots is chaos.</source>
        <translation>تُرسم نقطة كلما مرّت الساق الأولى بأدنى موضع نحو اليمين. الحلقات حركة منتظمة، وبحر النقاط فوضى.</translation>
    </message>
    <message>
        <source>%1, not from rest</source>
        <translation>%1، ليس من السكون</translation>
    </message>
    <message>
        <source>Every start has %1. For a map from rest, set the starting rates to 0.</source>
        <translation>في كل بداية %1. للحصول على خريطة من السكون، اجعل السرعات الزاوية الابتدائية 0.</translation>
    </message>
    <message>
        <source>%1 pendulums after %2 s</source>
        <translation>البندولات وعددها %1 بعد %2 s</translation>
    </message>
    <message>
        <source>Try longer rods, more even masses or less damping.</source>
        <translation>جرّب سيقانًا أطول، أو كتلًا أكثر تقاربًا، أو تخميدًا أقل.</translation>
    </message>
    <message>
        <source>A small difference doubles every %1 s.</source>
        <translation>يتضاعف الفرق الصغير كل %1 s.</translation>
    </message>
    <message>
        <source>A small difference halves every %1 s.</source>
        <translation>ينقص الفرق الصغير إلى النصف كل %1 s.</translation>
    </message>
    <message>
        <source>That is over the first %1 s. The motion is chaotic for about %2 s, and then friction calms it.</source>
        <translation>هذا خلال أول %1 s. تبقى الحركة فوضوية نحو %2 s، ثم يهدّئها الاحتكاك.</translation>
    </message>
    <message>
        <source>The motion is chaotic.</source>
        <translation>الحركة فوضوية.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then it settles.</source>
        <translation>تبقى الحركة فوضوية نحو %1 s، ثم تستقر.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then seems regular.</source>
        <translation>تبقى الحركة فوضوية نحو %1 s، ثم تبدو منتظمة.</translation>
    </message>
    <message>
        <source>After brief signs of chaos, the motion settles.</source>
        <translation>تستقر الحركة بعد علامات عابرة على الفوضى.</translation>
    </message>
    <message>
        <source>The motion settles.</source>
        <translation>تستقر الحركة.</translation>
    </message>
    <message>
        <source>So far that cannot be told from zero.</source>
        <translation>لا يمكن حتى الآن تمييز ذلك عن الصفر.</translation>
    </message>
    <message>
        <source>That cannot be told from zero: there is no sign of chaos.</source>
        <translation>لا يمكن تمييز ذلك عن الصفر: لا علامة على الفوضى.</translation>
    </message>
    <message>
        <source>There are signs of chaos, but too few for this run to decide.</source>
        <translation>هناك علامات على الفوضى، لكنها أقل من أن تحسم هذه الجولة الأمر.</translation>
    </message>
    <message>
        <source>This run is too short to tell chaos from order.</source>
        <translation>هذه الجولة أقصر من أن تميّز الفوضى من الانتظام.</translation>
    </message>
    <message>
        <source>The motion is too stiff to measure.</source>
        <translation>تغيّرات الحركة أحدّ من أن تُقاس.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>جارٍ القياس…</translation>
    </message>
    <message>
        <source>λ = %1 per s.</source>
        <translation>الأس λ = %1 في الثانية.</translation>
    </message>
    <message>
        <source>A and B split at %1 s.</source>
        <translation>افترق A وB عند %1 s.</translation>
    </message>
    <message>
        <source>A and B have not split.</source>
        <translation>لم يفترق A وB.</translation>
    </message>
    <message>
        <source>Until then the slope is %1 per s.</source>
        <translation>الميل حتى تلك اللحظة %1 في الثانية.</translation>
    </message>
    <message>
        <source>The slope is %1 per s.</source>
        <translation>الميل %1 في الثانية.</translation>
    </message>
    <message>
        <source>The difference has grown in proportion to time.</source>
        <translation>ازداد الفرق بتناسب طردي مع الزمن.</translation>
    </message>
    <message>
        <source>The run does not show by what law the difference grew.</source>
        <translation>لا تبيّن الجولة بأي قانون ازداد الفرق.</translation>
    </message>
    <message>
        <source>Of late the difference has hardly grown.</source>
        <translation>لم يكد الفرق يزداد في الفترة الأخيرة.</translation>
    </message>
    <message>
        <source>So far the difference follows no clear law.</source>
        <translation>لا يتبع الفرق قانونًا واضحًا حتى الآن.</translation>
    </message>
    <message>
        <source>The path is the true one for at least %1 s.</source>
        <translation>المسار هو المسار الحقيقي لمدة %1 s على الأقل.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s. After that it is only a likely one.</source>
        <translation>المسار هو المسار الحقيقي حتى %1 s. وبعد ذلك هو مسار محتمل فقط.</translation>
    </message>
    <message>
        <source>The path is the true one until at least %1 s. After that even the much finer shadow run cannot tell.</source>
        <translation>المسار هو المسار الحقيقي حتى %1 s على الأقل. وبعد ذلك تعجز عن الحكم حتى الجولة المرافقة الأدق بكثير.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s, where the run stops. Try a smaller step, or the guard.</source>
        <translation>المسار هو المسار الحقيقي حتى %1 s، حيث تتوقف الجولة. جرّب خطوة أصغر، أو الحارس.</translation>
    </message>
    <message>
        <source>Too stiff to follow</source>
        <translation>أحدّ من أن تُتابَع</translation>
    </message>
    <message>
        <source>No flip within %1 s</source>
        <translation>لا انقلاب خلال %1 s</translation>
    </message>
    <message>
        <source>Flips after %1 s</source>
        <translation>ينقلب بعد %1 s</translation>
    </message>
    <message>
        <source>Exponent %1 per s over %2 s</source>
        <translation>الأس %1 في الثانية خلال %2 s</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>ينتهي عند %1</translation>
    </message>
    <message>
        <source>Too stiff to follow: %1 of the starts.</source>
        <translation>أحدّ من أن تُتابَع: %1 من البدايات.</translation>
    </message>
    <message>
        <source>Slow motion: the cloud has reached %1 s.</source>
        <translation>حركة بطيئة: بلغت السحابة %1 s.</translation>
    </message>
    <message>
        <source>A cloud has 1 to %1 pendulums</source>
        <translation>عدد البندولات في السحابة من 1 إلى %1</translation>
    </message>
    <message>
        <source>A cloud is from %1 rad to a whole turn wide</source>
        <translation>عرض السحابة من %1 rad إلى دورة كاملة</translation>
    </message>
    <message>
        <source>Offset of θ₁</source>
        <translation>فرق θ₁</translation>
    </message>
    <message>
        <source>Direction of the last rod</source>
        <translation>اتجاه الساق الأخيرة</translation>
    </message>
    <message>
        <source>Time to flip</source>
        <translation>زمن الانقلاب</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>الأس</translation>
    </message>
    <message>
        <source>no flip</source>
        <translation>لا انقلاب</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>فشل</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size</source>
        <translation>لا تكفي الذاكرة لصورة بهذا الحجم</translation>
    </message>
    <message>
        <source>A map is over two starting angles, and a single pendulum has only one: set links to 2 or more</source>
        <translation>تُرسم الخريطة لزاويتين ابتدائيتين، وللبندول المفرد زاوية واحدة: اجعل عدد الوصلات 2 أو أكثر</translation>
    </message>
    <message>
        <source>A map has 1 to %1 px a side</source>
        <translation>طول ضلع الخريطة من 1 إلى %1 px</translation>
    </message>
    <message>
        <source>A map&apos;s angles must rise by at least %1 rad, within %2</source>
        <translation>يجب أن تزداد زوايا الخريطة بمقدار %1 rad على الأقل، ضمن %2</translation>
    </message>
    <message>
        <source>A map needs a duration above 0 s</source>
        <translation>تحتاج الخريطة إلى مدة أكبر من 0 s</translation>
    </message>
    <message>
        <source>A map&apos;s tolerance is from %1 to %2</source>
        <translation>سماحية الخريطة من %1 إلى %2</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>السعة</translation>
    </message>
    <message>
        <source>Phase lag</source>
        <translation>تأخر الطور</translation>
    </message>
    <message>
        <source>Strobed angle</source>
        <translation>زاوية الومضة</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>الزمن الدوري</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>النظرية</translation>
    </message>
    <message>
        <source>small-swing theory</source>
        <translation>نظرية الاهتزازات الصغيرة</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>تتكرر</translation>
    </message>
    <message>
        <source>Does not repeat</source>
        <translation>لا تتكرر</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>غير محسومة</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>صعودًا</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>نزولًا</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>محفوظ</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 مقابل %2</translation>
    </message>
    <message>
        <source>Small-swing theory has no curve for this.</source>
        <translation>ليس في نظرية الاهتزازات الصغيرة منحنى لهذه الحالة.</translation>
    </message>
    <message>
        <source>Strobed section</source>
        <translation>مقطع الومضات</translation>
    </message>
    <message>
        <source>A dot marks the last rod once in each cycle of the drive. A few dots are a motion that repeats, and folded streaks are a strange attractor.</source>
        <translation>تُرسم نقطة للساق الأخيرة مرة في كل دورة للدافع. النقاط القليلة حركة تتكرر، والخطوط المطوية جاذب غريب.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>توقفت</translation>
    </message>
    <message>
        <source>Too stiff</source>
        <translation>حادة جدًا</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>الزمن الدوري %1</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>لا تكرار</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>لم تستقر</translation>
    </message>
    <message>
        <source>No lag</source>
        <translation>لا تأخر</translation>
    </message>
    <message>
        <source>No period</source>
        <translation>لا زمن دوري</translation>
    </message>
    <message>
        <source>On the way up it jumps at %1.</source>
        <translation>في الصعود يقفز عند %1.</translation>
    </message>
    <message>
        <source>On the way down it jumps at %1.</source>
        <translation>في النزول يقفز عند %1.</translation>
    </message>
    <message>
        <source>Where the branches part, the swing depends on its past.</source>
        <translation>حيث يفترق الفرعان، يعتمد التأرجح على ماضيه.</translation>
    </message>
    <message>
        <source>The curve jumps at %1.</source>
        <translation>يقفز المنحنى عند %1.</translation>
    </message>
    <message>
        <source>The curve has jumps, the first at %1.</source>
        <translation>في المنحنى قفزات، أولاها عند %1.</translation>
    </message>
    <message>
        <source>Beside a jump, another start may keep up quite another swing.</source>
        <translation>قرب القفزة، قد تؤدي بداية أخرى إلى تأرجح مستمر مختلف تمامًا.</translation>
    </message>
    <message>
        <source>%1 going up, %2 going down, at %3</source>
        <translation>صعودًا %1، ونزولًا %2، عند %3</translation>
    </message>
    <message>
        <source>Peak %1 at %2</source>
        <translation>القمة %1 عند %2</translation>
    </message>
    <message>
        <source>Least %1 at %2</source>
        <translation>أقل قيمة %1 عند %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 عند %2</translation>
    </message>
    <message>
        <source>The spring shrinks to nothing, or is too violent to follow: %1 of the points.</source>
        <translation>ينكمش النابض حتى ينعدم طوله، أو حركته أعنف من أن تُتابَع: %1 من النقاط.</translation>
    </message>
    <message>
        <source>Not settled, and marked: %1 of the points.</source>
        <translation>لم تستقر، وعليها علامة: %1 من النقاط.</translation>
    </message>
    <message>
        <source>Without friction the start never dies away.</source>
        <translation>دون احتكاك لا يزول أثر البداية أبدًا.</translation>
    </message>
    <message>
        <source>No steady period: %1 of the points.</source>
        <translation>لا زمن دوري ثابت: %1 من النقاط.</translation>
    </message>
    <message>
        <source>A sweep measures at most %1 cycles of the drive: shorten its duration</source>
        <translation>يقيس المسح %1 من دورات الدافع على الأكثر: قصّر مدته</translation>
    </message>
    <message>
        <source>A strobe needs a duration of one cycle of the drive or more, which is %1 s</source>
        <translation>تحتاج الومضات إلى مدة لا تقل عن دورة واحدة للدافع، أي %1 s</translation>
    </message>
    <message>
        <source>A sweep holds at most %1 million strobes: use fewer points, or a shorter duration</source>
        <translation>يتسع المسح لما لا يزيد على %1 مليون ومضة: استخدم نقاطًا أقل أو مدة أقصر</translation>
    </message>
    <message>
        <source>A sweep has 1 to %1 points</source>
        <translation>عدد نقاط المسح من 1 إلى %1</translation>
    </message>
    <message>
        <source>%1 is of a link that the chain does not have</source>
        <translation>الإعداد %1 يخص وصلة غير موجودة في السلسلة</translation>
    </message>
    <message>
        <source>%1 has no effect unless that kind of drive is on</source>
        <translation>لا أثر للإعداد %1 ما لم يكن ذلك النوع من الدافع مشغّلًا</translation>
    </message>
    <message>
        <source>%1 has no effect on this pendulum</source>
        <translation>لا أثر للإعداد %1 في هذا البندول</translation>
    </message>
    <message>
        <source>A strobe or a lag needs a drive: choose a torque, or shake the pivot</source>
        <translation>تحتاج الومضات أو تأخر الطور إلى دافع: اختر عزمًا، أو هزّ نقطة التعليق</translation>
    </message>
    <message>
        <source>A sweep that carries the motion on has only one start, so it cannot vary that</source>
        <translation>للمسح الذي يواصل الحركة بداية واحدة فقط، فلا يمكنه تغييرها</translation>
    </message>
    <message>
        <source>Only an amplitude or a lag can be swept both ways at once</source>
        <translation>لا يمكن المسح في الاتجاهين معًا إلا للسعة أو لتأخر الطور</translation>
    </message>
    <message>
        <source>%1 has the range %2</source>
        <translation>مدى %1 هو %2</translation>
    </message>
    <message>
        <source>A sweep with a spring has no exponent, and a bounce has no strobed angle</source>
        <translation>ليس للمسح مع نابض أس، وليس للتذبذب الرأسي زاوية ومضة</translation>
    </message>
    <message>
        <source>give 2 to %1 options, one to a line</source>
        <translation>اكتب خيارات عددها من 2 إلى %1، كل خيار في سطر</translation>
    </message>
    <message>
        <source>choose the right option</source>
        <translation>اختر الخيار الصحيح</translation>
    </message>
    <message>
        <source>give the right answer</source>
        <translation>اكتب الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>give a tolerance, such as 0.01 or 2%</source>
        <translation>اكتب سماحية، مثل 0.01 أو 2%</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>يزيد عدد أحرفه على %1</translation>
    </message>
    <message>
        <source>its answer is a value that is no longer hidden</source>
        <translation>إجابته قيمة لم تعد مخفية</translation>
    </message>
    <message>
        <source>write what it asks</source>
        <translation>اكتب نص السؤال</translation>
    </message>
    <message>
        <source>%1: its range should go from a smaller value to a larger.</source>
        <translation>%1: يجب أن يمتد المدى من قيمة أصغر إلى قيمة أكبر.</translation>
    </message>
    <message>
        <source>%1: its range would leave the link with no mass.</source>
        <translation>%1: هذا المدى يترك الوصلة بلا كتلة.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>التعليمات</translation>
    </message>
    <message>
        <source>Group codes</source>
        <translation>رموز المجموعات</translation>
    </message>
    <message>
        <source>For some groups</source>
        <translation>لبعض المجموعات</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>السؤال %1</translation>
    </message>
    <message>
        <source>a tolerance cannot be below zero</source>
        <translation>لا يمكن أن تقل السماحية عن الصفر</translation>
    </message>
    <message>
        <source>%1 cannot be hidden; a length, a mass, gravity, a stiffness, friction or a number of the drive can</source>
        <translation>لا يمكن إخفاء %1؛ ويمكن إخفاء طول أو كتلة أو الجاذبية أو ثابت نابض أو احتكاك أو إحدى قيم الدافع</translation>
    </message>
    <message>
        <source>its range should go from a smaller value to a larger</source>
        <translation>يجب أن يمتد المدى من قيمة أصغر إلى قيمة أكبر</translation>
    </message>
    <message>
        <source>&quot;option_ids&quot; needs one entry for each option</source>
        <translation>يحتاج &quot;option_ids&quot; إلى مُدخَل واحد لكل خيار</translation>
    </message>
    <message>
        <source>free text has no &quot;answer&quot; and no &quot;options&quot;</source>
        <translation>ليس للنص الحر &quot;answer&quot; ولا &quot;options&quot;</translation>
    </message>
    <message>
        <source>its question needs &quot;ask&quot;</source>
        <translation>يحتاج سؤاله إلى &quot;ask&quot;</translation>
    </message>
    <message>
        <source>a number&apos;s &quot;answer&quot; needs a &quot;tolerance&quot;, such as 0.01 or &quot;2%&quot;</source>
        <translation>تحتاج &quot;answer&quot; العددية إلى &quot;tolerance&quot;، مثل 0.01 أو &quot;2%&quot;</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>السؤال %1</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters</source>
        <translation>يزيد عدد أحرف %1 على %2</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>عددها أكثر من %1</translation>
    </message>
    <message>
        <source>the code cannot be changed after a reveal</source>
        <translation>لا يمكن تغيير الرمز بعد الكشف</translation>
    </message>
    <message>
        <source>it cannot be left empty</source>
        <translation>لا يمكن تركه فارغًا</translation>
    </message>
    <message>
        <source>%1 is not on your teacher’s list</source>
        <translation>الرمز %1 ليس في قائمة معلمك</translation>
    </message>
    <message>
        <source>type your group’s code first</source>
        <translation>اكتب رمز مجموعتك أولًا</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is wider than careful readings would give.</source>
        <translation>قيمتك جيدة، لكن عدم اليقين فيها أكبر مما تعطيه قراءات متأنية.</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is too small. Look at the worst lines.</source>
        <translation>قيمتك جيدة، لكن عدم اليقين فيها أصغر مما ينبغي. انظر إلى أسوأ خطين.</translation>
    </message>
    <message>
        <source>it needs &quot;text&quot;</source>
        <translation>يحتاج إلى &quot;text&quot;</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>الخطوة %1</translation>
    </message>
    <message>
        <source>it needs &quot;steps&quot;</source>
        <translation>يحتاج إلى &quot;steps&quot;</translation>
    </message>
    <message>
        <source>settings were changed during the run</source>
        <translation>غُيّرت الإعدادات أثناء الجولة</translation>
    </message>
    <message>
        <source>Tip speed: 0</source>
        <translation>سرعة الطرف: 0</translation>
    </message>
    <message>
        <source>%1 timed live</source>
        <translation>%1 بقياس مباشر</translation>
    </message>
    <message>
        <source>%1 simulated</source>
        <translation>%1 بالمحاكاة</translation>
    </message>
    <message>
        <source>%1 with typed readings</source>
        <translation>%1 بقراءات مكتوبة</translation>
    </message>
    <message>
        <source>Trials: %1.</source>
        <translation>المحاولات: %1.</translation>
    </message>
    <message>
        <source>Each timing is of %1 swings, and the period is their mean over that number.</source>
        <translation>كل توقيت هو زمن %1 من الاهتزازات، والزمن الدوري هو متوسط التوقيتات مقسومًا على هذا العدد.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by half their range.</source>
        <translation>يؤخذ متوسط التكرارات، وعدم اليقين فيه نصف مداها.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by their standard error.</source>
        <translation>يؤخذ متوسط التكرارات، وعدم اليقين فيه خطؤها المعياري.</translation>
    </message>
    <message>
        <source>The result is %1.</source>
        <translation>النتيجة هي %1.</translation>
    </message>
    <message>
        <source>Left out, as they have the group code %1: %2.</source>
        <translation>المستبعد لأن رمز مجموعته %1: %2.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>الطريقة</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>after the reveal</source>
        <translation>بعد الكشف</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>الإجابة: %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>لا إجابة</translation>
    </message>
    <message>
        <source>The hidden values were revealed.</source>
        <translation>كُشفت القيم المخفية.</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>الاستنتاج</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>المتوسطات</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>المحاولات</translation>
    </message>
    <message>
        <source>* From a typed reading.</source>
        <translation>* من قراءة مكتوبة.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>المجموعة %1</translation>
    </message>
    <message>
        <source>A picture of this size has room for a font of %1 pt at most.</source>
        <translation>تتسع صورة بهذا الحجم لخط حجمه %1 pt على الأكثر.</translation>
    </message>
    <message>
        <source>Its text is %1 pt, which is hard to read in print. A larger picture, or one that shows less, has room for more</source>
        <translation>حجم نصها %1 pt، وتصعب قراءته مطبوعًا. الصورة الأكبر، أو التي تعرض أقل، تتسع لخط أكبر</translation>
    </message>
    <message>
        <source>%1 is no whole site of Pendula, as scripts/package-web makes it: it lacks %2</source>
        <translation>ليس %1 موقع Pendula كاملًا كما ينشئه scripts/package-web: ينقصه %2</translation>
    </message>
    <message>
        <source>The site is half updated, or is not Pendula’s. Load it afresh, and try again</source>
        <translation>الموقع محدَّث جزئيًا، أو ليس موقع Pendula. أعد تحميله، وحاول مجددًا</translation>
    </message>
    <message>
        <source>A package needs a lesson or an assignment. For an experiment alone, use the embed code</source>
        <translation>تحتاج الحزمة إلى درس أو واجب. للتجربة وحدها، استخدم رمز التضمين</translation>
    </message>
    <message>
        <source>This size is above H.264 level 5.1, so some phones, televisions and browsers will not play the video. 2560 × 1440 is within it</source>
        <translation>هذا الحجم يتجاوز المستوى 5.1 من H.264، ولذلك لن تشغّل الفيديو بعض الهواتف وأجهزة التلفاز والمتصفحات. أما الحجم 2560 × 1440 فيقع ضمنه</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>دعه يتأرجح. يظهر الزمن الدوري بعد بضع اهتزازات.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so its period need not be its own. Let it swing freely.</source>
        <translation>التأرجح يزداد أو هناك ما يبقيه مستمرًا، فقد لا يكون زمنه الدوري هو زمنه الطبيعي. دعه يتأرجح بحرية.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let it swing across the picture, and tap the bob again.</source>
        <translation>هذا لا يتأرجح كالبندول بعد. دعه يتأرجح بعرض الصورة، وانقر الثقل مجددًا.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let go of the phone, and hang it so that it cannot twist.</source>
        <translation>هذا لا يتأرجح كالبندول بعد. أفلت الهاتف، وعلّقه بحيث لا يلتفّ.</translation>
    </message>
    <message>
        <source>The phone swings in two ways, with periods of %1 s and %2 s.</source>
        <translation>يتأرجح الهاتف بطريقتين، زمناهما الدوريان %1 s و%2 s.</translation>
    </message>
    <message>
        <source>Hang it from two threads, so that it cannot twist.</source>
        <translation>علّقه بخيطين حتى لا يلتفّ.</translation>
    </message>
    <message>
        <source>Type its length, which tells the swing from the twist.</source>
        <translation>اكتب طوله، فبه يُميَّز التأرجح من الالتفاف.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle, and that this timing is of that length.</source>
        <translation>تحقّق من الطول، من نقطة التعليق إلى منتصف الثقل، ومن أن هذا التوقيت لذلك الطول.</translation>
    </message>
    <message>
        <source>Did you mean %1? Then type the unit too.</source>
        <translation>هل تقصد %1؟ إذن اكتب الوحدة أيضًا.</translation>
    </message>
    <message>
        <source>With %1 m, g would be %2 m/s², so that is no result.</source>
        <translation>بطول %1 m تكون قيمة g هي %2 m/s²، فلا تُعدّ هذه نتيجة.</translation>
    </message>
    <message>
        <source>The amplitude is %1 at first, and %2 at last.</source>
        <translation>السعة %1 في البداية، و%2 في النهاية.</translation>
    </message>
    <message>
        <source>These swings take %1 s. T is for a small swing, which is %2 % quicker.</source>
        <translation>تستغرق الواحدة من هذه الاهتزازات %1 s. أما T فللاهتزازة الصغيرة، وهي أسرع بنسبة %2 %.</translation>
    </message>
    <message>
        <source>The picture hardly tells how wide the swing is, which makes T less sure.</source>
        <translation>لا تكاد الصورة تبيّن اتساع التأرجح، وهذا يقلل الثقة في T.</translation>
    </message>
    <message>
        <source>The decay constant is %1 per s, and Q is %2.</source>
        <translation>ثابت الاضمحلال %1 في الثانية، وقيمة Q هي %2.</translation>
    </message>
    <message>
        <source>It has not died away enough to give the damping.</source>
        <translation>لم يضمحل التأرجح بما يكفي لإيجاد التخميد.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>مفتاح الإجابة: %1</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>رمز المجموعة</translation>
    </message>
    <message>
        <source>Hand-out %1, the next that you make</source>
        <translation>التوزيع %1، وهو التالي الذي ستنشئه</translation>
    </message>
    <message>
        <source>Copies that name no hand-out beside the group code</source>
        <translation>النسخ التي لا تذكر توزيعًا بجانب رمز المجموعة</translation>
    </message>
    <message>
        <source>Hand-out %1, the latest</source>
        <translation>التوزيع %1، وهو الأحدث</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>رسم T² مقابل L لكل المجموعات</translation>
    </message>
    <message>
        <source>No group has a result.</source>
        <translation>ليس لأي مجموعة نتيجة.</translation>
    </message>
    <message>
        <source>An outlier’s readings</source>
        <translation>قراءات نتيجة شاذة</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>قيم g لدى المجموعات</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>it has more than %1 rows</source>
        <translation>يزيد عدد صفوفها على %1</translation>
    </message>
    <message>
        <source>none of its rows has an ID or an e-mail address</source>
        <translation>ليس في أي من صفوفها معرّف أو بريد إلكتروني</translation>
    </message>
    <message>
        <source>a class list needs a row of headings, with Name and either ID or Email</source>
        <translation>تحتاج قائمة الفصل إلى صف عناوين فيه Name ومعه ID أو Email</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>نتائج الفصل</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>It needs lengths under L, and periods under T or timings under t₁.</source>
        <translation>يحتاج إلى أطوال تحت L، وأزمنة دورية تحت T أو توقيتات تحت t₁.</translation>
    </message>
    <message>
        <source>Its periods do not grow with its lengths.</source>
        <translation>أزمنته الدورية لا تزداد بازدياد أطواله.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>تعذّرت قراءته: %1.</translation>
    </message>
    <message>
        <source>%1, an outlier</source>
        <translation>%1، نتيجة شاذة</translation>
    </message>
    <message>
        <source>It has the same readings as %1, so it counts once.</source>
        <translation>قراءاته هي نفسها قراءات %1، فيُحسب مرة واحدة.</translation>
    </message>
    <message>
        <source>A mean needs the results of two groups.</source>
        <translation>يحتاج المتوسط إلى نتائج مجموعتين.</translation>
    </message>
    <message numerus="yes">
        <source>That is the mean of %n groups, with its standard error.</source>
        <translation>
            <numerusform>هذا متوسط %n مجموعة، مع خطئه المعياري.</numerusform>
            <numerusform>هذا متوسط مجموعة واحدة، مع خطئه المعياري.</numerusform>
            <numerusform>هذا متوسط مجموعتين، مع خطئه المعياري.</numerusform>
            <numerusform>هذا متوسط %n مجموعات، مع خطئه المعياري.</numerusform>
            <numerusform>هذا متوسط %n مجموعة، مع خطئه المعياري.</numerusform>
            <numerusform>هذا متوسط %n مجموعة، مع خطئه المعياري.</numerusform>
        </translation>
    </message>
    <message>
        <source>One outlier is left out.</source>
        <translation>استُبعدت نتيجة شاذة واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>%n outliers are left out.</source>
        <translation>
            <numerusform>لم تُستبعد أي نتيجة شاذة.</numerusform>
            <numerusform>استُبعدت نتيجة شاذة واحدة.</numerusform>
            <numerusform>استُبعدت نتيجتان شاذتان.</numerusform>
            <numerusform>استُبعدت %n نتائج شاذة.</numerusform>
            <numerusform>استُبعدت %n نتيجة شاذة.</numerusform>
            <numerusform>استُبعدت %n نتيجة شاذة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, for the reasons below.</source>
        <translation>لم يُحسب: %1، للأسباب أدناه.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>It is an outlier.</source>
        <translation>هذه نتيجة شاذة.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Score: %1 out of %2</source>
        <translation>المجموع: %1 من %2</translation>
    </message>
    <message>
        <source>%1, with some text not marked yet</source>
        <translation>%1، مع نص لم يُصحَّح بعد</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>لم تقدّم إجابة.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>إجابتك: %1</translation>
    </message>
    <message>
        <source>Mark: %1 out of 1</source>
        <translation>الدرجة: %1 من 1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>الإجابة الصحيحة: %1</translation>
    </message>
    <message>
        <source>No ID or e-mail address, which a class list can give: %1.</source>
        <translation>بلا معرّف أو بريد إلكتروني، ويمكن أن توفرهما قائمة الفصل: %1.</translation>
    </message>
    <message>
        <source>No ID or e-mail address, since they match no one or several on the class list: %1.</source>
        <translation>بلا معرّف أو بريد إلكتروني، لأن أسماءهم لا تطابق أحدًا في قائمة الفصل أو تطابق أكثر من واحد: %1.</translation>
    </message>
    <message>
        <source>No grade, since their hand-ins have different scores. Leave all but one out: %1.</source>
        <translation>بلا درجة، لأن مجاميع تسليماتهم مختلفة. استبعدها كلها إلا واحدًا: %1.</translation>
    </message>
    <message>
        <source>No grade until you have marked all their text: %1.</source>
        <translation>بلا درجة حتى تصحّح كل نصوصهم: %1.</translation>
    </message>
    <message>
        <source>Check these grades against the status in the table of marks: %1.</source>
        <translation>راجع هذه الدرجات مع الحالة في جدول الدرجات: %1.</translation>
    </message>
    <message>
        <source>They sent nothing that can be marked: %1.</source>
        <translation>لم يرسلوا ما يمكن تصحيحه: %1.</translation>
    </message>
    <message>
        <source>On the list, with no hand-in: %1.</source>
        <translation>في القائمة، وبلا تسليم: %1.</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1؛ و%2 غيرهم</translation>
    </message>
    <message>
        <source>it is no Pendula file</source>
        <translation>ليس ملف Pendula</translation>
    </message>
    <message>
        <source>it is a zip within two others. Unpack it</source>
        <translation>هو ملف zip داخل ملفين مضغوطين آخرين. فكّ ضغطه</translation>
    </message>
    <message>
        <source>it holds no Pendula file</source>
        <translation>ليس فيه ملف Pendula</translation>
    </message>
    <message>
        <source>it is larger than 8 MB, the most that a scene may be</source>
        <translation>حجمه أكبر من 8 MB، وهو أقصى حجم للمشهد</translation>
    </message>
    <message>
        <source>its zip holds more than 256 MB. Unpack that</source>
        <translation>محتوى ملف zip الذي يضمه أكبر من 256 MB. فكّ ضغطه</translation>
    </message>
    <message>
        <source>That is a pupils’ copy. Marking needs the teacher’s own file</source>
        <translation>هذه نسخة للطلاب. يحتاج التصحيح إلى ملف المعلم نفسه</translation>
    </message>
    <message>
        <source>The teacher’s file has no assignment and no lesson</source>
        <translation>ليس في ملف المعلم واجب ولا درس</translation>
    </message>
    <message>
        <source>Question %1 is practice, since pupils could reveal its answer.</source>
        <translation>السؤال %1 للتدريب، إذ كان بإمكان الطلاب كشف إجابته.</translation>
    </message>
    <message>
        <source>Questions %1 are practice, since pupils could reveal their answers.</source>
        <translation>الأسئلة %1 للتدريب، إذ كان بإمكان الطلاب كشف إجاباتها.</translation>
    </message>
    <message>
        <source>it has no name and no answers</source>
        <translation>ليس فيه اسم ولا إجابات</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>مطابق للملف %1</translation>
    </message>
    <message>
        <source>%1 has this name, with other work</source>
        <translation>يحمل %1 هذا الاسم، مع عمل آخر</translation>
    </message>
    <message>
        <source>its code is not on the list</source>
        <translation>رمزه ليس في القائمة</translation>
    </message>
    <message>
        <source>it was not done in a copy that you handed out</source>
        <translation>لم يُنجَز في نسخة وزّعتها أنت</translation>
    </message>
    <message>
        <source>it has no assignment and no lesson</source>
        <translation>ليس فيه واجب ولا درس</translation>
    </message>
    <message>
        <source>it is called %1</source>
        <translation>عنوانه %1</translation>
    </message>
    <message>
        <source>it asks other questions</source>
        <translation>يطرح أسئلة أخرى</translation>
    </message>
    <message>
        <source>its title or its hidden values differ</source>
        <translation>عنوانه أو قيمه المخفية مختلفة</translation>
    </message>
    <message>
        <source>it differs in a locked setting: %1</source>
        <translation>يختلف في إعداد مقفل: %1</translation>
    </message>
    <message>
        <source>question %1 was not asked</source>
        <translation>لم يُطرح السؤال %1</translation>
    </message>
    <message>
        <source>question %1 was asked differently</source>
        <translation>طُرح السؤال %1 بصيغة مختلفة</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>أصاب %1 من %2</translation>
    </message>
    <message>
        <source>%1 · %2 said: %3</source>
        <translation>%1 · أجاب %2: %3</translation>
    </message>
    <message>
        <source>Fewer than half got question %1 right.</source>
        <translation>أصاب أقل من النصف في السؤال %1.</translation>
    </message>
    <message>
        <source>Fewer than half got questions %1 right.</source>
        <translation>أصاب أقل من النصف في الأسئلة %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>غير مستخدم</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>القراءات</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>تكرار</translation>
    </message>
    <message>
        <source>An uncertainty</source>
        <translation>عدم يقين</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>%1 is not a column; the nearest is %2</source>
        <translation>لا يوجد عمود باسم %1؛ والأقرب إليه %2</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>دقيق</translation>
    </message>
    <message>
        <source>These values are too large to plot.</source>
        <translation>هذه القيم أكبر من أن تُرسم.</translation>
    </message>
    <message>
        <source>Notebook: %1 against %2</source>
        <translation>الدفتر: %1 مقابل %2</translation>
    </message>
    <message>
        <source>Each row of the table becomes a point.</source>
        <translation>يصبح كل صف في الجدول نقطة.</translation>
    </message>
    <message>
        <source>Record a trial, and it appears here.</source>
        <translation>سجّل محاولة لتظهر هنا.</translation>
    </message>
    <message>
        <source>No trial has both of these values.</source>
        <translation>لا توجد محاولة فيها هاتان القيمتان معًا.</translation>
    </message>
    <message>
        <source>Residuals of %1</source>
        <translation>بواقي %1</translation>
    </message>
    <message>
        <source>Choose a fit with Analyse, above the table.</source>
        <translation>اختر ملاءمة من «تحليل» فوق الجدول.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>الباقي</translation>
    </message>
    <message>
        <source>it is unclear how much is divided by: add brackets</source>
        <translation>المقسوم عليه غير واضح: أضف أقواسًا</translation>
    </message>
    <message>
        <source>it rests on itself, or on too many other formulas</source>
        <translation>تعتمد على نفسها، أو على صيغ أخرى أكثر مما ينبغي</translation>
    </message>
    <message>
        <source>a formula works in SI, and is turned into %1 for you. Add it again without the %2</source>
        <translation>تعمل الصيغة بوحدات SI، وتُحوَّل لك إلى %1. أضفها مجددًا دون %2</translation>
    </message>
    <message>
        <source>this formula gives a number in %1, which cannot be turned into %2</source>
        <translation>تعطي هذه الصيغة عددًا بوحدة %1، ولا يمكن تحويلها إلى %2</translation>
    </message>
    <message>
        <source>A fit needs at least three different means.</source>
        <translation>تحتاج الملاءمة إلى ثلاثة متوسطات مختلفة على الأقل.</translation>
    </message>
    <message>
        <source>A fit needs at least three trials.</source>
        <translation>تحتاج الملاءمة إلى ثلاث محاولات على الأقل.</translation>
    </message>
    <message>
        <source>A fit needs trials that differ across the graph.</source>
        <translation>تحتاج الملاءمة إلى محاولات تختلف قيمها على المحور الأفقي.</translation>
    </message>
    <message>
        <source>A power law needs values above zero.</source>
        <translation>تحتاج دالة القوة إلى قيم أكبر من الصفر.</translation>
    </message>
    <message>
        <source>An exponential needs values above zero.</source>
        <translation>تحتاج الدالة الأسية إلى قيم أكبر من الصفر.</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>ليس %1 من بين %2</translation>
    </message>
    <message>
        <source>These values are too large for a fit.</source>
        <translation>هذه القيم أكبر من أن تصلح للملاءمة.</translation>
    </message>
    <message>
        <source>The points scatter more than their error bars allow, so the uncertainties are made %1 times as wide.</source>
        <translation>تتشتت النقاط أكثر مما تسمح به أشرطة الخطأ، ولذلك ضُربت قيم عدم اليقين في %1.</translation>
    </message>
    <message>
        <source>The fit is weighted, and its uncertainties come from the error bars.</source>
        <translation>الملاءمة مرجَّحة، وعدم اليقين فيها مأخوذ من أشرطة الخطأ.</translation>
    </message>
    <message>
        <source>Some points have no error bar, so all count the same.</source>
        <translation>بعض النقاط بلا شريط خطأ، ولذلك تتساوى كلها في الأهمية.</translation>
    </message>
    <message>
        <source>Ideal instruments leave no scatter. Try Real instruments, under Measure.</source>
        <translation>الأدوات المثالية لا تترك تشتتًا. جرّب «أدوات واقعية» في «قياس».</translation>
    </message>
    <message>
        <source>All points count the same, and their scatter gives the uncertainties.</source>
        <translation>تتساوى النقاط كلها في الأهمية، ويعطي تشتتها قيم عدم اليقين.</translation>
    </message>
    <message>
        <source>slope %1
intercept %2</source>
        <translation>الميل %1
الجزء المقطوع %2</translation>
    </message>
    <message>
        <source>power %1
%2 at %3 = %4</source>
        <translation>الأس %1
القيمة %2 عند %3 = %4</translation>
    </message>
    <message>
        <source>rate %1
%2 at %3 = 0</source>
        <translation>المعدل %1
القيمة %2 عند %3 = 0</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>لكل %1</translation>
    </message>
    <message>
        <source>The error bars are too wide for a steepest line.</source>
        <translation>أشرطة الخطأ أعرض من أن تحدد خطًا أكبر ميلًا.</translation>
    </message>
    <message>
        <source>The steepest and shallowest lines need error bars.</source>
        <translation>يحتاج الخطان الأكبر والأصغر ميلًا إلى أشرطة خطأ.</translation>
    </message>
    <message>
        <source>The points scatter too widely for a steepest and a shallowest line.</source>
        <translation>تشتت النقاط أكبر من أن يسمح برسم الخطين الأكبر والأصغر ميلًا.</translation>
    </message>
    <message>
        <source>Steepest %1, shallowest %2: half their difference is %3.</source>
        <translation>أكبر ميل %1، وأصغر ميل %2: ونصف الفرق بينهما %3.</translation>
    </message>
    <message>
        <source>No line meets every error bar, so these two use the first and last.</source>
        <translation>لا يوجد خط يمر بكل أشرطة الخطأ، ولذلك يعتمد هذان الخطان على الأول والأخير.</translation>
    </message>
    <message>
        <source>With this fit, the result can use %1 and %2.</source>
        <translation>مع هذه الملاءمة، يمكن أن تستخدم النتيجة %1 و%2.</translation>
    </message>
    <message>
        <source>The result has no finite value.</source>
        <translation>ليس للنتيجة قيمة منتهية.</translation>
    </message>
    <message>
        <source>With %1 against %2, that formula gives a number in %3, and %4 is in %5. Check what is plotted.</source>
        <translation>عند رسم %1 مقابل %2، تعطي هذه الصيغة عددًا بوحدة %3، بينما وحدة %4 هي %5. تحقّق مما هو مرسوم.</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>بلا وحدة</translation>
    </message>
    <message>
        <source>By them, the result is uncertain by %1.</source>
        <translation>وفقًا لهما، عدم اليقين في النتيجة %1.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>slope %1, so %2 = %3 = %4</source>
        <translation>الميل %1، إذن %2 = %3 = %4</translation>
    </message>
    <message>
        <source>Best line, weighted: %1</source>
        <translation>أفضل خط، مرجَّحًا: %1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>أفضل خط: %1</translation>
    </message>
    <message>
        <source>Steepest line: %1</source>
        <translation>الخط الأكبر ميلًا: %1</translation>
    </message>
    <message>
        <source>Shallowest line: %1</source>
        <translation>الخط الأصغر ميلًا: %1</translation>
    </message>
    <message>
        <source>Uncertainty: (%1 − %2) / 2 = %3</source>
        <translation>عدم اليقين: (%1 − %2) / 2 = %3</translation>
    </message>
    <message>
        <source>The best line’s own standard error gives %1. That is larger, so it is used.</source>
        <translation>يعطي الخطأ المعياري لأفضل خط %1. وهذه القيمة أكبر، ولذلك تُستخدم.</translation>
    </message>
    <message>
        <source>Uncertainty: the best line’s standard error gives %1.</source>
        <translation>عدم اليقين: يعطي الخطأ المعياري لأفضل خط %1.</translation>
    </message>
    <message>
        <source>%1 is not a key such as own1</source>
        <translation>ليس %1 مفتاحًا مثل own1</translation>
    </message>
    <message>
        <source>a formula’s uncertainty follows from those of its columns</source>
        <translation>ينتج عدم اليقين في الصيغة من عدم اليقين في أعمدتها</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>لا يمكن أن يقل عدم اليقين عن الصفر</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>المحاولة %1</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>يزيد عدد مُدخَلات %1 على %2</translation>
    </message>
    <message>
        <source>That looks like the time of ten swings. Divide it by ten to get the period.</source>
        <translation>يبدو أن هذا زمن عشر اهتزازات. اقسمه على عشرة لتحصل على الزمن الدوري.</translation>
    </message>
    <message>
        <source>Did you time half swings? One whole swing is there and back.</source>
        <translation>هل قست زمن أنصاف اهتزازات؟ الاهتزازة الكاملة ذهاب وإياب.</translation>
    </message>
    <message>
        <source>Is the length in centimetres? It must be in metres, so 50 cm is 0.50 m.</source>
        <translation>هل الطول بالسنتيمتر؟ يجب أن يكون بالمتر، فالطول 50 cm هو 0.50 m.</translation>
    </message>
    <message>
        <source>One timing is far from another. Was it of half swings, or mistyped?</source>
        <translation>أحد التوقيتات بعيد عن غيره. هل كان لأنصاف اهتزازات، أم كُتب خطأً؟</translation>
    </message>
    <message numerus="yes">
        <source>That looks like the time of one swing. Each timing is of %n swings.</source>
        <translation>
            <numerusform>يبدو أن هذا زمن اهتزازة واحدة. كل توقيت هو زمن %n اهتزازة.</numerusform>
            <numerusform>يبدو أن هذا زمن اهتزازة واحدة. كل توقيت هو زمن اهتزازة واحدة.</numerusform>
            <numerusform>يبدو أن هذا زمن اهتزازة واحدة. كل توقيت هو زمن اهتزازتين.</numerusform>
            <numerusform>يبدو أن هذا زمن اهتزازة واحدة. كل توقيت هو زمن %n اهتزازات.</numerusform>
            <numerusform>يبدو أن هذا زمن اهتزازة واحدة. كل توقيت هو زمن %n اهتزازة.</numerusform>
            <numerusform>يبدو أن هذا زمن اهتزازة واحدة. كل توقيت هو زمن %n اهتزازة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the length in millimetres? It must be in metres, so 500 mm is 0.500 m.</source>
        <translation>هل الطول بالمليمتر؟ يجب أن يكون بالمتر، فالطول 500 mm هو 0.500 m.</translation>
    </message>
    <message>
        <source>Did you time %1 swings? The sheet divides by %2.</source>
        <translation>هل قست زمن %1 من الاهتزازات؟ الورقة تقسم على %2.</translation>
    </message>
    <message>
        <source>The length and the period do not go together. Check both, and the count of swings.</source>
        <translation>الطول والزمن الدوري لا يتفقان. تحقّق منهما، ومن عدد الاهتزازات.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>الصف %1</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>الصفوف %1</translation>
    </message>
    <message>
        <source>Did you divide the time of ten swings by ten?</source>
        <translation>هل قسمت زمن الاهتزازات العشر على عشرة؟</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so a sign in column %1 is lost. Save it as CSV in UTF-8, or copy its cells and paste them</source>
        <translation>ليس محفوظًا بترميز UTF-8، ولذلك فُقد رمز في العمود %1. احفظه بتنسيق CSV وترميز UTF-8، أو انسخ خلاياه والصقها</translation>
    </message>
    <message>
        <source>%1: %2 is not a number</source>
        <translation>%1: ليس %2 عددًا</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>القراءة</translation>
    </message>
    <message>
        <source>column %1 has no readings of its kind before it</source>
        <translation>لا تسبق العمودَ %1 قراءاتٌ من نوعه</translation>
    </message>
    <message>
        <source>it has no column of readings</source>
        <translation>ليس فيه عمود قراءات</translation>
    </message>
    <message>
        <source>a lab sheet has three timings, and column %1 is one more</source>
        <translation>في ورقة المختبر ثلاثة توقيتات، والعمود %1 زائد عليها</translation>
    </message>
    <message>
        <source>row %1 has more than %2 characters of words</source>
        <translation>يزيد عدد أحرف النص في الصف %1 على %2</translation>
    </message>
    <message numerus="yes">
        <source>Each time is taken to be that of %n swings.</source>
        <translation>
            <numerusform>يُعدّ كل زمن زمنَ %n اهتزازة.</numerusform>
            <numerusform>يُعدّ كل زمن زمنَ اهتزازة واحدة.</numerusform>
            <numerusform>يُعدّ كل زمن زمنَ اهتزازتين.</numerusform>
            <numerusform>يُعدّ كل زمن زمنَ %n اهتزازات.</numerusform>
            <numerusform>يُعدّ كل زمن زمنَ %n اهتزازة.</numerusform>
            <numerusform>يُعدّ كل زمن زمنَ %n اهتزازة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns are repeats of %2.</source>
        <translation>عدد الأعمدة التي هي تكرارات للكمية %2: %1.</translation>
    </message>
    <message>
        <source>Each blank cell of %1 repeats the one above.</source>
        <translation>كل خلية فارغة في %1 تكرّر الخلية التي فوقها.</translation>
    </message>
    <message>
        <source>it has more columns than can be typed in from that cell on</source>
        <translation>أعمدته أكثر مما يمكن إدخاله بدءًا من تلك الخلية</translation>
    </message>
    <message>
        <source>%1 is not a unit of %2</source>
        <translation>ليست %1 من وحدات %2</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>جرى اللصق في: %1.</translation>
    </message>
    <message>
        <source>T of B</source>
        <translation>قيمة T في B</translation>
    </message>
    <message>
        <source>Period of B</source>
        <translation>زمن B الدوري</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>ساعة الإيقاف</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>المسطرة</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>الذراع</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>المنقلة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الزمن</translation>
    </message>
    <message>
        <source>θ₁ now</source>
        <translation>θ₁ الآن</translation>
    </message>
    <message>
        <source>Present angle of rod 1</source>
        <translation>الزاوية الحالية للساق 1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>سرعة الطرف</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>الطاقة</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>الخطأ</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>خطأ الطاقة</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>الافتراق</translation>
    </message>
    <message>
        <source>Split time of A and B</source>
        <translation>زمن افتراق A وB</translation>
    </message>
    <message>
        <source>Amplitude, by the decay meter</source>
        <translation>السعة، بمقياس الاضمحلال</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>الاضمحلال</translation>
    </message>
    <message>
        <source>Decay constant</source>
        <translation>ثابت الاضمحلال</translation>
    </message>
    <message>
        <source>Quality factor Q</source>
        <translation>معامل الجودة Q</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>الاهتزازات</translation>
    </message>
    <message>
        <source>Swings on the stopwatch</source>
        <translation>الاهتزازات على ساعة الإيقاف</translation>
    </message>
    <message>
        <source>Live error</source>
        <translation>خطأ المباشر</translation>
    </message>
    <message>
        <source>Uncertainty of a period that was timed live</source>
        <translation>عدم اليقين في زمن دوري قيس مباشرة</translation>
    </message>
    <message>
        <source>Mean of the timings</source>
        <translation>متوسط التوقيتات</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>التوقيت %1</translation>
    </message>
    <message>
        <source>%1 of B</source>
        <translation>%1 في B</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>التذبذب</translation>
    </message>
    <message>
        <source>Amplitude of a bounce, by the decay meter</source>
        <translation>سعة التذبذب، بمقياس الاضمحلال</translation>
    </message>
    <message>
        <source>From the pivot to the centre of mass</source>
        <translation>من نقطة التعليق إلى مركز الكتلة</translation>
    </message>
    <message>
        <source>A camera followed the bob.</source>
        <translation>تتبّعت كاميرا الثقل.</translation>
    </message>
    <message>
        <source>A phone was the bob, and its gyroscope recorded the swings.</source>
        <translation>كان الثقل هاتفًا، وسجّل جيروسكوبه الاهتزازات.</translation>
    </message>
    <message>
        <source>A fit to the swings gives the period, corrected to that of a small swing.</source>
        <translation>تعطي ملاءمة الاهتزازات الزمن الدوري، مصحَّحًا إلى زمن اهتزازة صغيرة.</translation>
    </message>
    <message>
        <source>The motion is computed by %1.</source>
        <translation>تُحسب الحركة بطريقة %1.</translation>
    </message>
    <message>
        <source>Whole swings are timed by hand, with a stopwatch.</source>
        <translation>يُقاس زمن اهتزازات كاملة يدويًا بساعة إيقاف.</translation>
    </message>
    <message>
        <source>A gate gives the period to %1, with a scatter of %2.</source>
        <translation>تعطي بوابة ضوئية الزمن الدوري لأقرب %1، بتشتت مقداره %2.</translation>
    </message>
    <message>
        <source>An ideal gate gives the period.</source>
        <translation>تعطي بوابة ضوئية مثالية الزمن الدوري.</translation>
    </message>
    <message>
        <source>The ruler reads to %1, with a scatter of %2.</source>
        <translation>تقرأ المسطرة لأقرب %1، بتشتت مقداره %2.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>المحاولة %1</translation>
    </message>
    <message>
        <source>Trials %1</source>
        <translation>المحاولات %1</translation>
    </message>
    <message>
        <source>Phase space, tip</source>
        <translation>فضاء الطور، الطرف</translation>
    </message>
    <message>
        <source>Phase space, rod %1</source>
        <translation>فضاء الطور، الساق %1</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 مقابل الزمن</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>%1 and energy</source>
        <translation>%1 والطاقة</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 في %2</translation>
    </message>
    <message>
        <source>separatrix, undriven</source>
        <translation>المنحنى الفاصل، بلا دافع</translation>
    </message>
    <message>
        <source>separatrix</source>
        <translation>المنحنى الفاصل</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>القيمة</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>الآن: %1</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>طيف %1</translation>
    </message>
    <message>
        <source>The spring is too quick for the spectrum, which goes up to %1 Hz.</source>
        <translation>النابض أسرع من مدى الطيف، الذي يصل إلى %1 Hz.</translation>
    </message>
    <message>
        <source>This does not vary, so it has no spectrum.</source>
        <translation>هذه الكمية لا تتغير، فليس لها طيف.</translation>
    </message>
    <message>
        <source>A spectrum needs at least three whole swings of this quantity.</source>
        <translation>يحتاج الطيف إلى ثلاث اهتزازات كاملة على الأقل لهذه الكمية.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>التردد</translation>
    </message>
    <message>
        <source>Column %1 is headed %2, which its numbers cannot be in. Is it right to read it as “%3”?</source>
        <translation>عنوان العمود %1 هو %2، ولا يمكن أن تكون أعداده بهذه الوحدة. هل تصح قراءته على أنه «%3»؟</translation>
    </message>
    <message>
        <source>The assignment has locked or hidden settings that a fit would change. Open another scene first.</source>
        <translation>قفل الواجب أو أخفى إعدادات ستغيّرها الملاءمة. افتح مشهدًا آخر أولًا.</translation>
    </message>
    <message>
        <source>This is a poor fit: the model misses by %1 % of the swing. Check what the columns are taken for. Or the pendulum may wobble, or the readings be noisy.</source>
        <translation>هذه ملاءمة ضعيفة: ينحرف النموذج بنسبة %1 % من اتساع التأرجح. تحقّق مما يمثله كل عمود. وربما كان البندول يترنح، أو كانت القراءات مشوَّشة.</translation>
    </message>
    <message>
        <source>The swing does not die away steadily enough to give Q. If something drives it, the result is wrong.</source>
        <translation>لا يضمحل التأرجح بانتظام يكفي لإيجاد Q. وإن كان هناك ما يدفعه فالنتيجة خاطئة.</translation>
    </message>
    <message>
        <source>These readings hardly tell how wide the swing is, which makes the result less sure.</source>
        <translation>لا تكاد هذه القراءات تبيّن اتساع التأرجح، وهذا يقلل الثقة في النتيجة.</translation>
    </message>
    <message>
        <source>The record ends before the prediction fails, so that may hold for longer.</source>
        <translation>ينتهي التسجيل قبل أن يخفق التنبؤ، فقد يصح التنبؤ مدة أطول.</translation>
    </message>
    <message>
        <source>The upper link’s mass lies nearer to its pivot than a rod’s, so the scene only comes near to the fit.</source>
        <translation>كتلة الوصلة العليا أقرب إلى نقطة تعليقها من كتلة الساق العادية، ولذلك يقارب المشهد الملاءمة ولا يطابقها.</translation>
    </message>
    <message>
        <source>With no gravity, nothing swings. Give its value, or the length.</source>
        <translation>دون جاذبية لا يتأرجح شيء. أدخل قيمتها، أو الطول.</translation>
    </message>
    <message>
        <source>%1 (poor fit)</source>
        <translation>%1 (ملاءمة ضعيفة)</translation>
    </message>
    <message>
        <source>For a length of %1 ± %2 m.</source>
        <translation>لطول مقداره %1 ± %2 m.</translation>
    </message>
    <message>
        <source>That is the effective length, for g = %1 m/s².</source>
        <translation>هذا هو الطول الفعّال، عند g = %1 m/s².</translation>
    </message>
    <message>
        <source>That is from the pivot to the joint, for g = %1 m/s².</source>
        <translation>هذا من نقطة التعليق إلى المفصل، عند g = %1 m/s².</translation>
    </message>
    <message>
        <source>Its small swings take %1 s and %2 s.</source>
        <translation>تستغرق اهتزازاته الصغيرة %1 s و%2 s.</translation>
    </message>
    <message>
        <source>Started afresh at other moments, the model typically stays within 10° for %1 s.</source>
        <translation>إذا بدأ النموذج من جديد في لحظات أخرى، فإنه يبقى عادةً ضمن 10° لمدة %1 s.</translation>
    </message>
    <message>
        <source>The run that is shown stays within 10° for %1 s.</source>
        <translation>تبقى الجولة المعروضة ضمن 10° لمدة %1 s.</translation>
    </message>
    <message>
        <source>The masses in the scene are not measured: many others move alike.</source>
        <translation>الكتل في المشهد غير مقيسة: فهناك كتل أخرى كثيرة تعطي الحركة نفسها.</translation>
    </message>
    <message>
        <source>A small swing takes %1 s.</source>
        <translation>تستغرق الاهتزازة الصغيرة %1 s.</translation>
    </message>
    <message>
        <source>Q is %1 at first, and %2 at last.</source>
        <translation>قيمة Q هي %1 في البداية، و%2 في النهاية.</translation>
    </message>
    <message>
        <source>The fit missed by %1, as a root mean square.</source>
        <translation>انحرفت الملاءمة بمقدار %1، محسوبًا بجذر متوسط المربعات.</translation>
    </message>
    <message>
        <source>Over short stretches, the fit missed by %1. In a whole run, small errors of the model and of its start add up.</source>
        <translation>في الفترات القصيرة، انحرفت الملاءمة بمقدار %1. وفي الجولة الكاملة تتراكم الأخطاء الصغيرة في النموذج وفي بدايته.</translation>
    </message>
    <message>
        <source>it is longer than ten minutes. Trim it to the swings that you need</source>
        <translation>مدته تزيد على عشر دقائق. قصّه إلى الاهتزازات التي تحتاج إليها</translation>
    </message>
    <message>
        <source>The readings may be sideways, and not a height or a tension.</source>
        <translation>ربما كانت القراءات جانبية، لا ارتفاعًا ولا شدًا.</translation>
    </message>
    <message>
        <source>They are sideways</source>
        <translation>هي جانبية</translation>
    </message>
    <message>
        <source>The readings may be a height or a tension, which repeats twice in a swing.</source>
        <translation>ربما كانت القراءات ارتفاعًا أو شدًا، وكلاهما يتكرر مرتين في الاهتزازة.</translation>
    </message>
    <message>
        <source>They are a height or a tension</source>
        <translation>هي ارتفاع أو شد</translation>
    </message>
    <message>
        <source>It may play at its true speed.</source>
        <translation>ربما كان يُعرض بسرعته الحقيقية.</translation>
    </message>
    <message>
        <source>It may be slow motion, %1 times slower than life.</source>
        <translation>ربما كان بالحركة البطيئة، أبطأ من الواقع بمعامل %1.</translation>
    </message>
    <message>
        <source>It is not slow motion</source>
        <translation>ليس بالحركة البطيئة</translation>
    </message>
    <message>
        <source>It is slowed %1 times</source>
        <translation>هو مبطّأ بمعامل %1</translation>
    </message>
    <message>
        <source>The length is %1 m</source>
        <translation>الطول %1 m</translation>
    </message>
    <message>
        <source>The length may have been meant in cm.</source>
        <translation>ربما كان الطول المقصود بوحدة cm.</translation>
    </message>
    <message>
        <source>The length may have been meant in mm.</source>
        <translation>ربما كان الطول المقصود بوحدة mm.</translation>
    </message>
    <message>
        <source>The length may have been meant in inches.</source>
        <translation>ربما كان الطول المقصود بالبوصة.</translation>
    </message>
    <message>
        <source>The length may have been meant in feet.</source>
        <translation>ربما كان الطول المقصود بالقدم.</translation>
    </message>
    <message>
        <source>The length’s decimal mark may have slipped.</source>
        <translation>ربما كانت العلامة العشرية في الطول في غير موضعها.</translation>
    </message>
    <message>
        <source>With that length, g would be %1 times the expected %2 m/s², so that is no result.</source>
        <translation>بهذا الطول تساوي g القيمة المتوقعة %2 m/s² مضروبة في %1، فلا تُعدّ هذه نتيجة.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle.</source>
        <translation>تحقّق من الطول، من نقطة التعليق إلى منتصف الثقل.</translation>
    </message>
    <message>
        <source>The swing does not die away, so a drive may set its period.</source>
        <translation>التأرجح لا يضمحل، فربما كان هناك دافع يحدد زمنه الدوري.</translation>
    </message>
    <message>
        <source>Check the unit of time too. A rod or a rule swings faster than a bob on a thread as long.</source>
        <translation>تحقّق من وحدة الزمن أيضًا. الساق أو المسطرة تتأرجح أسرع من ثقل معلّق بخيط له الطول نفسه.</translation>
    </message>
    <message>
        <source>Find the length instead</source>
        <translation>إيجاد الطول بدلًا من ذلك</translation>
    </message>
    <message>
        <source>Its x and y do not lie on a circle. For a very small swing, use x alone.</source>
        <translation>لا تقع قيم x وy فيه على دائرة. للتأرجح الصغير جدًا، استخدم x وحدها.</translation>
    </message>
    <message>
        <source>The bob does not keep to a circle. The camera may have moved, or this is no pendulum.</source>
        <translation>لا يلزم الثقل مسارًا دائريًا. ربما تحركت الكاميرا، أو أن هذا ليس بندولًا.</translation>
    </message>
    <message>
        <source>Its x and y do not tell where the pivot is, so only the motion from side to side is used.</source>
        <translation>لا تبيّن قيم x وy فيه موضع نقطة التعليق، ولذلك تُستخدم الحركة الجانبية فقط.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned and cut to %2, which cover %3 s.</source>
        <translation>خُفّفت صفوفه وقُصّت من %1 إلى %2، وهي تغطي %3 s.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned to %2.</source>
        <translation>خُفّفت صفوفه من %1 إلى %2.</translation>
    </message>
    <message>
        <source>The second angle is taken to be measured from the first link.</source>
        <translation>تُعدّ الزاوية الثانية مقيسة من الوصلة الأولى.</translation>
    </message>
    <message>
        <source>It takes one angle, rate or sensor; two angles in a known unit; or x and y of one or two bobs.</source>
        <translation>المطلوب زاوية واحدة أو سرعة زاوية واحدة أو مستشعر واحد؛ أو زاويتان بوحدة معروفة؛ أو x وy لثقل واحد أو لثقلين.</translation>
    </message>
    <message>
        <source>The whole picture moves, so the camera was not still. Stand it on something, and film again.</source>
        <translation>الصورة كلها تتحرك، فالكاميرا لم تكن ثابتة. ثبّتها على شيء، وأعد التصوير.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from there. Tap the middle of the bob.</source>
        <translation>تعذّر تتبع أي شيء متحرك من هناك. انقر منتصف الثقل.</translation>
    </message>
    <message>
        <source>The bob was lost in %1 of %2 frames, which are left out.</source>
        <translation>فُقد الثقل في %1 من أصل %2 من الإطارات، وقد استُبعدت تلك الإطارات.</translation>
    </message>
    <message>
        <source>It is taken to play %1 times slower than life.</source>
        <translation>يُعدّ عرضه أبطأ من الواقع بمعامل %1.</translation>
    </message>
    <message>
        <source>It has under two whole swings, which is too few to fit. Record ten or more.</source>
        <translation>فيه أقل من اهتزازتين كاملتين، وهذا لا يكفي للملاءمة. سجّل عشرًا أو أكثر.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so something drives it or pushes it again, and its period need not be its own. Keep only one free swing.</source>
        <translation>التأرجح يزداد أو يبقى مستمرًا، فهناك ما يدفعه أو يعيد دفعه، وقد لا يكون زمنه الدوري هو زمنه الطبيعي. أبقِ تأرجحًا حرًا واحدًا فقط.</translation>
    </message>
    <message>
        <source>The middle of the swing wanders, so the camera or the pivot moved. Keep both still.</source>
        <translation>منتصف التأرجح ينزاح، فقد تحركت الكاميرا أو نقطة التعليق. أبقِهما ثابتتين.</translation>
    </message>
    <message>
        <source>Its middle sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. If it is one, take its column for that.</source>
        <translation>ينخفض منتصفه مع اضمحلاله، كما يحدث للارتفاع أو الشد. وكلاهما يتكرر مرتين في الاهتزازة. إن كان أحدهما فحدّد عموده على هذا الأساس.</translation>
    </message>
    <message>
        <source>That would be a pendulum of under 1 cm or over 100 m, or a gravity of over 300 m/s². Check the unit of time, and the rate.</source>
        <translation>يعني ذلك بندولًا أقصر من 1 cm أو أطول من 100 m، أو جاذبية تزيد على 300 m/s². تحقّق من وحدة الزمن ومن المعدل.</translation>
    </message>
    <message>
        <source>These readings do not swing as a pendulum does. Check what each column is taken for.</source>
        <translation>هذه القراءات لا تتأرجح كالبندول. تحقّق مما يمثله كل عمود.</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>حركة بطيئة</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>العمود %1</translation>
    </message>
    <message>
        <source>It has several runs, and they differ. Which is to be fitted?</source>
        <translation>فيه عدة جولات، وهي مختلفة. أيها تريد ملاءمته؟</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so the unit of column %1 is lost. Save it as UTF-8, or say what the column is.</source>
        <translation>ليس محفوظًا بترميز UTF-8، ولذلك فُقدت وحدة العمود %1. احفظه بترميز UTF-8، أو حدّد ما يمثله العمود.</translation>
    </message>
    <message>
        <source>The middle of column %1 sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. What is it?</source>
        <translation>ينخفض منتصف العمود %1 مع اضمحلاله، كما يحدث للارتفاع أو الشد. وكلاهما يتكرر مرتين في الاهتزازة. ماذا يمثل؟</translation>
    </message>
    <message>
        <source>The numbers in column %1 do not suit its heading or unit. What is it?</source>
        <translation>أعداد العمود %1 لا تناسب عنوانه أو وحدته. ماذا يمثل؟</translation>
    </message>
    <message>
        <source>Column %1 may be several things, which give different answers. What is it?</source>
        <translation>قد يمثل العمود %1 عدة أشياء تعطي إجابات مختلفة. ماذا يمثل؟</translation>
    </message>
    <message>
        <source>Column %1 alone</source>
        <translation>العمود %1 وحده</translation>
    </message>
    <message>
        <source>Each of its two angles swings as a single pendulum does. Are they two runs, or the links of a double pendulum?</source>
        <translation>كل من زاويتيه تتأرجح كبندول مفرد. هل هما جولتان، أم وصلتا بندول مزدوج؟</translation>
    </message>
    <message>
        <source>A double pendulum</source>
        <translation>بندول مزدوج</translation>
    </message>
    <message>
        <source>It has several runs, which agree. The uncertainty covers them all.</source>
        <translation>فيه عدة جولات، وهي متفقة. وعدم اليقين يشملها كلها.</translation>
    </message>
    <message>
        <source>Column %1 could be read in other ways, which adds %2 % to the uncertainty. A unit in its heading would settle that.</source>
        <translation>يمكن قراءة العمود %1 بطرق أخرى، وهذا يضيف %2 % إلى عدم اليقين. وجود وحدة في عنوانه يحسم الأمر.</translation>
    </message>
    <message>
        <source>Open readings or a video with Measure, under Real pendulum.</source>
        <translation>افتح قراءات أو فيديو من «قياس»، تحت «بندول حقيقي».</translation>
    </message>
    <message>
        <source>Simulated readings and the model</source>
        <translation>قراءات المحاكاة والنموذج</translation>
    </message>
    <message>
        <source>Readings and the model</source>
        <translation>القراءات والنموذج</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>النموذج</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>البواقي</translation>
    </message>
    <message>
        <source>There is nothing to compare here. The model needs as many links as the readings, and no drive.</source>
        <translation>لا يوجد ما يُقارَن هنا. يحتاج النموذج إلى عدد وصلات القراءات نفسه، وألا يكون فيه دافع.</translation>
    </message>
    <message>
        <source>Typical miss %1</source>
        <translation>الانحراف المعتاد %1</translation>
    </message>
    <message>
        <source>Simulated readings</source>
        <translation>قراءات محاكاة</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>بندول حقيقي</translation>
    </message>
    <message>
        <source>its times should rise, and stay under a million seconds</source>
        <translation>يجب أن تتزايد أزمنته، وأن تبقى دون مليون ثانية</translation>
    </message>
    <message>
        <source>%1 is not a unit like %2</source>
        <translation>ليست %1 وحدة مثل %2</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>الراديان</translation>
    </message>
    <message>
        <source>an unknown unit</source>
        <translation>غير معروفة</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>الزمن بوحدة %1</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>رقم الإطار</translation>
    </message>
    <message>
        <source>Angle in %1</source>
        <translation>الزاوية بوحدة %1</translation>
    </message>
    <message>
        <source>Rate in %1</source>
        <translation>السرعة الزاوية بوحدة %1</translation>
    </message>
    <message>
        <source>Acceleration without g, in %1</source>
        <translation>التسارع دون g، بوحدة %1</translation>
    </message>
    <message>
        <source>Sideways position, or a raw sensor</source>
        <translation>الموضع الجانبي، أو قراءة مستشعر خام</translation>
    </message>
    <message>
        <source>Height, or tension</source>
        <translation>الارتفاع، أو الشد</translation>
    </message>
    <message>
        <source>x of the bob</source>
        <translation>إحداثي x للثقل</translation>
    </message>
    <message>
        <source>y of the bob</source>
        <translation>إحداثي y للثقل</translation>
    </message>
    <message>
        <source>Angle of the lower link</source>
        <translation>زاوية الوصلة السفلى</translation>
    </message>
    <message>
        <source>x of the lower bob</source>
        <translation>إحداثي x للثقل السفلي</translation>
    </message>
    <message>
        <source>y of the lower bob</source>
        <translation>إحداثي y للثقل السفلي</translation>
    </message>
    <message>
        <source>, run %1</source>
        <translation>، الجولة %1</translation>
    </message>
    <message>
        <source>%1 should be NAME=N, with N from 1 to %2</source>
        <translation>يجب أن يكون %1 على الصورة NAME=N، حيث N من 1 إلى %2</translation>
    </message>
    <message>
        <source>run=N needs the column of the time too, as in t=1</source>
        <translation>يحتاج run=N إلى عمود الزمن أيضًا، مثل t=1</translation>
    </message>
    <message>
        <source>One row whose time is out of order is left out.</source>
        <translation>استُبعد صف واحد زمنه خارج الترتيب.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows whose times are out of order are left out.</source>
        <translation>
            <numerusform>لم يُستبعد أي صف زمنه خارج الترتيب.</numerusform>
            <numerusform>استُبعد صف واحد زمنه خارج الترتيب.</numerusform>
            <numerusform>استُبعد صفان زمناهما خارج الترتيب.</numerusform>
            <numerusform>استُبعدت %n صفوف أزمنتها خارج الترتيب.</numerusform>
            <numerusform>استُبعد %n صفًا أزمنتها خارج الترتيب.</numerusform>
            <numerusform>استُبعد %n صف أزمنتها خارج الترتيب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its clock does not start %1 times.</source>
        <translation>عدد مرات بدء ساعته أقل من %1.</translation>
    </message>
    <message>
        <source>Its clock starts %1 times, and run %2 is used.</source>
        <translation>عدد مرات بدء ساعته %1، وتُستخدم الجولة %2.</translation>
    </message>
    <message>
        <source>Its times are rounded, so the rows are taken to be evenly spaced.</source>
        <translation>أزمنته مقرَّبة، ولذلك تُعدّ الفواصل بين الصفوف متساوية.</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so %1 at %2 cannot be read. Save it as UTF-8.</source>
        <translation>ليس محفوظًا بترميز UTF-8، ولذلك تتعذر قراءة %1 في %2. احفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>Many cells are no numbers, such as %1 at %2.</source>
        <translation>خلايا كثيرة ليست أعدادًا، مثل %1 في %2.</translation>
    </message>
    <message>
        <source>Rows that are no numbers are left out, the first at %1.</source>
        <translation>استُبعدت الصفوف التي ليست أعدادًا، وأولها في %1.</translation>
    </message>
    <message>
        <source>A lone reading of %1 is left out.</source>
        <translation>استُبعدت قراءة منفردة قيمتها %1.</translation>
    </message>
    <message>
        <source>%1 rows that read %2 are taken for gaps, and left out.</source>
        <translation>عُدّت الصفوف التي قراءتها %2 فجوات واستُبعدت، وعددها %1.</translation>
    </message>
    <message>
        <source>Two columns are taken for the same thing.</source>
        <translation>هناك عمودان محددان للشيء نفسه.</translation>
    </message>
    <message>
        <source>The sensor hangs askew, so its axes are combined.</source>
        <translation>المستشعر معلّق مائلًا، ولذلك دُمجت محاوره.</translation>
    </message>
    <message>
        <source>No column is taken for an angle, a position, a rate or an acceleration.</source>
        <translation>لم يُحدَّد أي عمود لزاوية أو موضع أو سرعة زاوية أو تسارع.</translation>
    </message>
    <message>
        <source>How many are there in a second?</source>
        <translation>كم عددها في الثانية؟</translation>
    </message>
    <message>
        <source>It has its own times, so the rate is not used.</source>
        <translation>فيه أزمنته الخاصة، ولذلك لا يُستخدم المعدل.</translation>
    </message>
    <message>
        <source>Its newest row is first, so it is read from the end.</source>
        <translation>أحدث صفوفه هو الأول، ولذلك يُقرأ من آخره.</translation>
    </message>
    <message>
        <source>Column %1 counts frames or ticks, and not a known unit of time.</source>
        <translation>يعدّ العمود %1 إطارات أو نبضات، لا وحدة زمن معروفة.</translation>
    </message>
    <message>
        <source>The times in column %1 do not rise, so only its rows can be counted.</source>
        <translation>الأزمنة في العمود %1 لا تتزايد، فلا يمكن إلا عدّ صفوفه.</translation>
    </message>
    <message>
        <source>%1 at %2 is not a time, so only the rows can be counted.</source>
        <translation>القيمة %1 في %2 ليست زمنًا، فلا يمكن إلا عدّ الصفوف.</translation>
    </message>
    <message>
        <source>It has no time in it, only rows.</source>
        <translation>ليس فيه زمن، بل صفوف فقط.</translation>
    </message>
    <message>
        <source>The pivot is at the centre of mass, so the rod does not swing.</source>
        <translation>نقطة التعليق عند مركز الكتلة، ولذلك لا تتأرجح الساق.</translation>
    </message>
    <message>
        <source>The centre of mass is h = %1 below the pivot. The equivalent length is %2.</source>
        <translation>يقع مركز الكتلة على بعد h = %1 تحت نقطة التعليق. والطول المكافئ %2.</translation>
    </message>
    <message>
        <source>The rod now hangs the other way up.</source>
        <translation>تتدلى الساق الآن مقلوبة.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>theory, without drag</source>
        <translation>النظرية، دون مقاومة الهواء</translation>
    </message>
    <message>
        <source>small-angle, not shaken</source>
        <translation>زوايا صغيرة، دون هز</translation>
    </message>
    <message>
        <source>small-angle, damping only</source>
        <translation>زوايا صغيرة، بالتخميد فقط</translation>
    </message>
    <message>
        <source>small-angle</source>
        <translation>زوايا صغيرة</translation>
    </message>
    <message>
        <source>It is hidden. Time the swings yourself.</source>
        <translation>هو مخفي. قِس زمن الاهتزازات بنفسك.</translation>
    </message>
    <message>
        <source>A real gate: each trial gets a new reading</source>
        <translation>بوابة واقعية: لكل محاولة قراءة جديدة</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A: %1
B: %2</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>التأرجح</translation>
    </message>
    <message>
        <source>Amplitude %1</source>
        <translation>السعة %1</translation>
    </message>
    <message>
        <source>Decay %1 per s</source>
        <translation>الاضمحلال %1 في الثانية</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>الحركة</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>الوضع</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>الحرارة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الكلية</translation>
    </message>
    <message>
        <source>Work in</source>
        <translation>الشغل</translation>
    </message>
    <message>
        <source>Energy of %1 (J)</source>
        <translation>طاقة %1 (J)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>الطاقة (J)</translation>
    </message>
    <message>
        <source>this picture holds no scene; only a PNG exported by Pendula does</source>
        <translation>ليس في هذه الصورة مشهد؛ فلا يوجد المشهد إلا في صورة PNG صدّرها Pendula</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>تعذّر فتح %1: %2</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1</source>
        <translation>تعذّر إنشاء الصورة: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: a scene may not pass 8 MB. Delete some trials</source>
        <translation>تعذّرت كتابة %1: لا يجوز أن يتجاوز المشهد 8 MB. احذف بعض المحاولات</translation>
    </message>
    <message>
        <source>%1 is now read as it is written; Pendula used to take it for %2</source>
        <translation>يُقرأ %1 الآن كما هو مكتوب؛ وكان Pendula يعدّه %2</translation>
    </message>
    <message>
        <source>%1 is taken for %2, as it used to be, since the file cannot be read as it is written</source>
        <translation>يُعدّ %1 بمعنى %2 كما في السابق، إذ لا يمكن قراءة الملف كما هو مكتوب</translation>
    </message>
    <message>
        <source>%1 is not a lesson; there are %2</source>
        <translation>لا يوجد درس باسم %1؛ الدروس هي %2</translation>
    </message>
    <message>
        <source>%1 is not a preset; choose from %2</source>
        <translation>لا يوجد مشهد جاهز باسم %1؛ اختر من %2</translation>
    </message>
    <message>
        <source>it was made by a newer Pendula (scene version %1). Update Pendula to open it</source>
        <translation>أُنشئ بإصدار أحدث من Pendula (إصدار المشهد %1). حدّث Pendula لفتحه</translation>
    </message>
    <message>
        <source>there is no scene version %1</source>
        <translation>لا يوجد إصدار مشهد رقمه %1</translation>
    </message>
    <message>
        <source>it is not a scene: &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>ليس مشهدًا: يجب أن تكون قيمة &quot;format&quot; هي &quot;%1&quot;</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>الدفتر</translation>
    </message>
    <message>
        <source>assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>القراءات</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>المسودة</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>it holds no scene, which would start with &quot;%1&quot;</source>
        <translation>ليس فيه مشهد، فالمشهد يبدأ بالنص &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is cut short: a whole scene ends with &quot;;end&quot;</source>
        <translation>النص مبتور: فالمشهد الكامل ينتهي بالنص &quot;;end&quot;</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value is used</source>
        <translation>ورد %1 مرتين؛ وتُستخدم القيمة الأخيرة</translation>
    </message>
    <message>
        <source>some of its characters have been changed or lost</source>
        <translation>تغيّرت بعض أحرفه أو فُقدت</translation>
    </message>
    <message>
        <source>Cannot open this link: %1</source>
        <translation>تعذّر فتح هذا الرابط: %1</translation>
    </message>
    <message>
        <source>%1 is not the address of a web site</source>
        <translation>ليس %1 عنوان موقع ويب</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>عرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>عرض الإصدار.</translation>
    </message>
    <message>
        <source>Start from a preset, in place of FILE.</source>
        <translation>البدء من مشهد جاهز بدلًا من FILE.</translation>
    </message>
    <message>
        <source>Set a parameter, as in theta1=90deg. May be repeated.</source>
        <translation>ضبط معامل، مثل theta1=90deg. يمكن تكراره.</translation>
    </message>
    <message>
        <source>%1 is one argument too many: give one FILE</source>
        <translation>الوسيط %1 زائد: حدّد FILE واحدًا</translation>
    </message>
    <message>
        <source>Give FILE or --preset, not both</source>
        <translation>حدّد FILE أو --preset، لا كليهما</translation>
    </message>
    <message>
        <source>Warning about %1: %2</source>
        <translation>تحذير بشأن %1: %2</translation>
    </message>
    <message>
        <source>%1: the assignment has locked it</source>
        <translation>%1: قفله الواجب</translation>
    </message>
    <message>
        <source>--%1: %2 should be like 1366x768, each side from %3 to %4 px</source>
        <translation>--%1: يجب أن يكون %2 على مثال 1366x768، وكل ضلع من %3 إلى %4 px</translation>
    </message>
    <message>
        <source>the activity now has other questions</source>
        <translation>أصبحت للنشاط أسئلة أخرى</translation>
    </message>
    <message>
        <source>Pendulums for the classroom, from one link to chaos in five.</source>
        <translation>بندولات للفصل الدراسي، من وصلة واحدة إلى الفوضى في خمس وصلات.</translation>
    </message>
    <message>
        <source>A scene, a PNG exported by Pendula, a table or a video.</source>
        <translation>مشهد، أو صورة PNG صدّرها Pendula، أو جدول، أو فيديو.</translation>
    </message>
    <message>
        <source>The size of the window in px.</source>
        <translation>حجم النافذة بوحدة px.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>ملء الشاشة.</translation>
    </message>
    <message>
        <source>Open every scene paused.</source>
        <translation>فتح كل مشهد متوقفًا مؤقتًا.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>حفظ صورة للنافذة ثم الخروج.</translation>
    </message>
    <message>
        <source>The simulated time of that picture.</source>
        <translation>زمن المحاكاة في تلك الصورة.</translation>
    </message>
    <message>
        <source>
Examples:
</source>
        <translation>
أمثلة:
</translation>
    </message>
    <message>
        <source>--screenshot: %1 should end in .png</source>
        <translation>--screenshot: يجب أن ينتهي %1 بالامتداد .png</translation>
    </message>
    <message>
        <source>--at goes with --screenshot</source>
        <translation>يُستخدم --at مع --screenshot</translation>
    </message>
    <message>
        <source>There is no display to open a window on. --screenshot and pendula-cli need none</source>
        <translation>لا توجد شاشة لفتح نافذة عليها. ولا يحتاج --screenshot ولا pendula-cli إلى شاشة</translation>
    </message>
    <message>
        <source>The window could not be loaded; the lines above say what is missing</source>
        <translation>تعذّر تحميل النافذة؛ وتبيّن الأسطر أعلاه ما ينقص</translation>
    </message>
    <message>
        <source>The browser has not kept that scene. Any work in it is under Recover work</source>
        <translation>لم يحتفظ المتصفح بذلك المشهد. تجد أي عمل كان فيه في «استرداد العمل»</translation>
    </message>
    <message>
        <source>--renderer gpu: there is no OpenGL here; use --renderer software</source>
        <translation>--renderer gpu: لا يتوفر OpenGL هنا؛ استخدم --renderer software</translation>
    </message>
    <message>
        <source>Pendula did not start properly last time, so “%1” has been set aside under Recover work</source>
        <translation>لم يبدأ Pendula كما ينبغي في المرة السابقة، ولذلك وُضع «%1» جانبًا في «استرداد العمل»</translation>
    </message>
    <message>
        <source>The file %1 can no longer be read. Save this copy of it</source>
        <translation>لم تعد قراءة الملف %1 ممكنة. احفظ هذه النسخة منه</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save this copy of it</source>
        <translation>لم يعد الملف %1 موجودًا. احفظ هذه النسخة منه</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk, and is opened as it now is</source>
        <translation>تغيّر «%1» على القرص، وفُتح بحالته الحالية</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved scene from last time</source>
        <translation>يعيد «تراجع» المشهد غير المحفوظ من المرة السابقة</translation>
    </message>
    <message>
        <source>It is kept in %1</source>
        <translation>هو محفوظ في %1</translation>
    </message>
    <message>
        <source>Cannot bring back the scene from last time: %1. %2</source>
        <translation>تعذّر استرجاع المشهد من المرة السابقة: %1. %2</translation>
    </message>
    <message>
        <source>%1, so your work will not come back by itself. Save it to a file</source>
        <translation>%1، ولذلك لن يعود عملك تلقائيًا. احفظه في ملف</translation>
    </message>
    <message>
        <source>Cannot open this activity: %1</source>
        <translation>تعذّر فتح هذا النشاط: %1</translation>
    </message>
    <message>
        <source>It does not repeat</source>
        <translation>الحركة لا تتكرر</translation>
    </message>
    <message>
        <source>The tips span %1</source>
        <translation>تمتد الأطراف على %1</translation>
    </message>
    <message>
        <source>The tips lie within %1</source>
        <translation>تقع الأطراف ضمن %1</translation>
    </message>
    <message>
        <source>The cloud has had these settings from its start. Restart to compare it with the pendulum.</source>
        <translation>للسحابة هذه الإعدادات منذ بدايتها. أعد البدء لتقارنها بالبندول.</translation>
    </message>
    <message>
        <source>Chaos map</source>
        <translation>خريطة الفوضى</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>مقطع بوانكاريه</translation>
    </message>
    <message>
        <source>There is too little energy to reach that point</source>
        <translation>الطاقة أقل من أن تكفي لبلوغ تلك النقطة</translation>
    </message>
    <message>
        <source>A Poincaré section needs gravity.</source>
        <translation>يحتاج مقطع بوانكاريه إلى جاذبية.</translation>
    </message>
    <message>
        <source>A change in mid-swing has changed the pendulum’s energy. Restart to see its section.</source>
        <translation>تغيّرت طاقة البندول بسبب تعديل أثناء التأرجح. أعد البدء لترى مقطعه.</translation>
    </message>
    <message>
        <source>The pendulum has too little energy for a section. Lift it higher.</source>
        <translation>طاقة البندول أقل مما يلزم لرسم مقطع. ارفعه أكثر.</translation>
    </message>
    <message>
        <source>The pendulum has too much energy for a section. Start it more slowly.</source>
        <translation>طاقة البندول أكبر مما يصلح لرسم مقطع. أطلقه بسرعة أقل.</translation>
    </message>
    <message>
        <source>Orbits at %1 J</source>
        <translation>المدارات عند %1 J</translation>
    </message>
    <message>
        <source>Damping is left out.</source>
        <translation>التخميد مُهمَل.</translation>
    </message>
    <message>
        <source>This is for these settings from the start, and they were changed in mid-swing. Restart to compare it with the pendulum.</source>
        <translation>هذه نتيجة هذه الإعدادات لو كانت منذ البداية، وقد غُيّرت أثناء التأرجح. أعد البدء لتقارنها بالبندول.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>المسح</translation>
    </message>
    <message>
        <source>Restart to compare</source>
        <translation>أعد البدء للمقارنة</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>أُضيف: %1.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفاظ</translation>
    </message>
    <message numerus="yes">
        <source>Start the stopwatch, count %n whole swings, and then press Keep.</source>
        <translation>
            <numerusform>شغّل ساعة الإيقاف، وعُدّ %n اهتزازة كاملة، ثم اضغط «احتفاظ».</numerusform>
            <numerusform>شغّل ساعة الإيقاف، وعُدّ اهتزازة كاملة واحدة، ثم اضغط «احتفاظ».</numerusform>
            <numerusform>شغّل ساعة الإيقاف، وعُدّ اهتزازتين كاملتين، ثم اضغط «احتفاظ».</numerusform>
            <numerusform>شغّل ساعة الإيقاف، وعُدّ %n اهتزازات كاملة، ثم اضغط «احتفاظ».</numerusform>
            <numerusform>شغّل ساعة الإيقاف، وعُدّ %n اهتزازة كاملة، ثم اضغط «احتفاظ».</numerusform>
            <numerusform>شغّل ساعة الإيقاف، وعُدّ %n اهتزازة كاملة، ثم اضغط «احتفاظ».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was not %n whole swings. Time them again.</source>
        <translation>
            <numerusform>لم يكن ذلك %n اهتزازة كاملة. أعد القياس.</numerusform>
            <numerusform>لم يكن ذلك اهتزازة كاملة واحدة. أعد القياس.</numerusform>
            <numerusform>لم يكن ذلك اهتزازتين كاملتين. أعد القياس.</numerusform>
            <numerusform>لم يكن ذلك %n اهتزازات كاملة. أعد القياس.</numerusform>
            <numerusform>لم يكن ذلك %n اهتزازة كاملة. أعد القياس.</numerusform>
            <numerusform>لم يكن ذلك %n اهتزازة كاملة. أعد القياس.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was %1 whole swings, and not %2. One whole swing is there and back. Time them again.</source>
        <translation>كان عدد الاهتزازات الكاملة %1، لا %2. الاهتزازة الكاملة ذهاب وإياب. أعد القياس.</translation>
    </message>
    <message>
        <source>The count of swings was %1, and the sheet wants %2. Time them again.</source>
        <translation>كان عدد الاهتزازات %1، والورقة تطلب %2. أعد القياس.</translation>
    </message>
    <message>
        <source>Kept %1 as %2 in row %3.</source>
        <translation>حُفظت القيمة %1 تحت %2 في الصف %3.</translation>
    </message>
    <message>
        <source>gravity has been changed since the fit, so fit again</source>
        <translation>تغيّرت الجاذبية بعد الملاءمة، فأعد الملاءمة</translation>
    </message>
    <message>
        <source>This fit is trial %1 already.</source>
        <translation>هذه الملاءمة مسجّلة بالفعل في المحاولة %1.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>سُجّلت المحاولة %1.</translation>
    </message>
    <message>
        <source>Recorded trial %1. Its length was worked out from g, so it cannot test g.</source>
        <translation>سُجّلت المحاولة %1. طولها محسوب من g، ولذلك لا تصلح لاختبار g.</translation>
    </message>
    <message>
        <source>The assignment has locked the start</source>
        <translation>قفل الواجب البداية</translation>
    </message>
    <message>
        <source>That start is too fast for the stage</source>
        <translation>هذه البداية أسرع مما يحتمله المسرح</translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>إجابة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>%n replies</source>
        <translation>
            <numerusform>لا إجابات</numerusform>
            <numerusform>إجابة واحدة</numerusform>
            <numerusform>إجابتان</numerusform>
            <numerusform>%n إجابات</numerusform>
            <numerusform>%n إجابة</numerusform>
            <numerusform>%n إجابة</numerusform>
        </translation>
    </message>
    <message>
        <source>a text</source>
        <translation>نص</translation>
    </message>
    <message>
        <source>an assignment’s draft</source>
        <translation>مسودة واجب</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>واجب</translation>
    </message>
    <message>
        <source>Cannot keep “%1” for recovery. %2</source>
        <translation>تعذّر الاحتفاظ بنسخة من «%1» للاسترداد. %2</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>قفل الواجب هذا الإعداد: %1</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, and try again.</source>
        <translation>لم يُعثر على كاميرا. صِل واحدة، وحاول مجددًا.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the camera. Allow it in the settings of the browser or the system, and try again.</source>
        <translation>ليس لدى Pendula إذن باستخدام الكاميرا. اسمح بذلك في إعدادات المتصفح أو النظام، وحاول مجددًا.</translation>
    </message>
    <message>
        <source>The camera was turned off, since this tab was hidden.</source>
        <translation>أُوقفت الكاميرا لأن علامة التبويب هذه كانت مخفية.</translation>
    </message>
    <message>
        <source>The camera gives no picture. It may be unplugged, or in use by another program.</source>
        <translation>لا تعطي الكاميرا صورة. ربما كانت مفصولة، أو يستخدمها برنامج آخر.</translation>
    </message>
    <message>
        <source>The camera needs ffmpeg. Install it, or put it beside Pendula.</source>
        <translation>تحتاج الكاميرا إلى ffmpeg. ثبّته، أو ضعه بجانب Pendula.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>تعذّر على ffmpeg إنشاء الفيديو: %1</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>تعذّر إنشاء ملف مؤقت: %1</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1</source>
        <translation>تعذّرت قراءة ملف مؤقت: %1</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>تعذّرت الكتابة: %1</translation>
    </message>
    <message>
        <source>This computer has no gyroscope. Open this experiment in a phone’s browser: Share has a code to scan.</source>
        <translation>ليس في هذا الحاسوب جيروسكوب. افتح هذه التجربة في متصفح هاتف: تجد في «مشاركة» رمزًا تمسحه بالكاميرا.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones can be found</source>
        <translation>تعذر العثور على مكبر صوت أو سماعات</translation>
    </message>
    <message>
        <source>Sound needs the program aplay, from the package alsa-utils</source>
        <translation>يحتاج الصوت إلى البرنامج aplay من الحزمة alsa-utils</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg. Install it, or put it beside Pendula</source>
        <translation>تحتاج قراءة الفيديو إلى ffmpeg. ثبّته، أو ضعه بجانب Pendula</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later, and this one is older</source>
        <translation>تحتاج قراءة الفيديو إلى ffmpeg 5.1 أو أحدث، وهذا الإصدار أقدم</translation>
    </message>
    <message>
        <source>ffmpeg finds no video in it (%1)</source>
        <translation>لا يجد ffmpeg فيه أي فيديو (%1)</translation>
    </message>
    <message>
        <source>This ffmpeg cannot make an MP4 that browsers play: it has neither libx264 nor libopenh264. Install one that has, or export a GIF</source>
        <translation>لا تستطيع هذه النسخة من ffmpeg إنشاء ملف MP4 تشغّله المتصفحات: فليس فيها libx264 ولا libopenh264. ثبّت نسخة فيها أحدهما، أو صدّر ملف GIF</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. Get it from ffmpeg.org/download.html, and put ffmpeg.exe beside pendula.exe or on the PATH</source>
        <translation>يحتاج الفيديو إلى البرنامج الحر ffmpeg. نزّله من ffmpeg.org/download.html، وضع ffmpeg.exe بجانب pendula.exe أو في PATH</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install ffmpeg. For other systems, see ffmpeg.org/download.html</source>
        <translation>يحتاج الفيديو إلى البرنامج الحر ffmpeg. في Debian أو Ubuntu، نفّذ: sudo apt install ffmpeg. وللأنظمة الأخرى، راجع ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>This device gives no readings of a gyroscope. Use a phone, and allow motion sensors in its browser. Share has a code to scan.</source>
        <translation>لا يعطي هذا الجهاز قراءات جيروسكوب. استخدم هاتفًا، واسمح بمستشعرات الحركة في متصفحه. تجد في «مشاركة» رمزًا تمسحه بالكاميرا.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the motion sensors. Allow them in the browser’s settings, and try again.</source>
        <translation>ليس لدى Pendula إذن باستخدام مستشعرات الحركة. اسمح بها في إعدادات المتصفح، وحاول مجددًا.</translation>
    </message>
    <message>
        <source>The timing has stopped, since this tab was hidden or the screen went off.</source>
        <translation>توقف قياس الزمن لأن علامة التبويب هذه كانت مخفية أو لأن الشاشة انطفأت.</translation>
    </message>
    <message>
        <source>The browser’s storage is full, or turned off</source>
        <translation>مساحة تخزين المتصفح ممتلئة أو معطّلة</translation>
    </message>
    <message>
        <source>the browser’s storage, as %1</source>
        <translation>مساحة تخزين المتصفح، باسم %1</translation>
    </message>
    <message>
        <source>this browser cannot play it. Save it as an MP4 with H.264, or use the desktop program</source>
        <translation>لا يستطيع هذا المتصفح تشغيله. احفظه بتنسيق MP4 وترميز H.264، أو استخدم برنامج سطح المكتب</translation>
    </message>
    <message>
        <source>this browser is too old to give a video’s frames. Update it: Firefox needs version 132 or later</source>
        <translation>هذا المتصفح أقدم من أن يعطي إطارات الفيديو. حدّثه: يحتاج Firefox إلى الإصدار 132 أو أحدث</translation>
    </message>
    <message>
        <source>this browser will not play it for the page. Turn off any low power mode, allow this site to play video, and open it again</source>
        <translation>يرفض هذا المتصفح تشغيله للصفحة. أوقف أي وضع لتوفير الطاقة، واسمح لهذا الموقع بتشغيل الفيديو، ثم افتحه مجددًا</translation>
    </message>
    <message>
        <source>This browser could not make the video. Try a smaller size</source>
        <translation>تعذّر على هذا المتصفح إنشاء الفيديو. جرّب حجمًا أصغر</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>تعذّرت كتابة %1: %2</translation>
    </message>
    <message>
        <source>its folder takes no new file. Choose another folder</source>
        <translation>مجلده لا يقبل ملفات جديدة. اختر مجلدًا آخر</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>القرص ممتلئ</translation>
    </message>
    <message>
        <source>the panel holds at most %1</source>
        <translation>تتسع اللوحة لما لا يزيد على %1</translation>
    </message>
    <message>
        <source>the spring has shrunk to nothing. Start it with less stretch, or make it longer.</source>
        <translation>انكمش النابض حتى انعدم طوله. ابدأ باستطالة أقل، أو اجعله أطول.</translation>
    </message>
    <message>
        <source>a link has no mass. Give some to its bob or to its rod.</source>
        <translation>إحدى الوصلات بلا كتلة. أعطِ ثقلها أو ساقها كتلة.</translation>
    </message>
    <message>
        <source>the motion is too violent to follow accurately. Use less damping, more even masses and lengths, or a shorter step.</source>
        <translation>الحركة أعنف من أن تُتابَع بدقة. استخدم تخميدًا أقل، أو كتلًا وأطوالًا أكثر تقاربًا، أو خطوة أقصر.</translation>
    </message>
    <message>
        <source>%1 found no solution for its next step.</source>
        <translation>لم تجد طريقة %1 حلًا لخطوتها التالية.</translation>
    </message>
    <message>
        <source>with %1 the motion grew without limit.</source>
        <translation>بطريقة %1 ازدادت الحركة بلا حد.</translation>
    </message>
    <message>
        <source>Turn the accuracy guard on, or use a shorter step.</source>
        <translation>شغّل حارس الدقة، أو استخدم خطوة أقصر.</translation>
    </message>
    <message>
        <source>Choose another integrator, or use a shorter step.</source>
        <translation>اختر مُكامِلًا آخر، أو استخدم خطوة أقصر.</translation>
    </message>
    <message>
        <source>the step is too long for the spring, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>الخطوة أطول مما يناسب النابض، فهو يحتاج إلى %1 من الخطوات في كل دورة. استخدم خطوة أقصر، أو «تلقائي».</translation>
    </message>
    <message>
        <source>the step is too long for the drive, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>الخطوة أطول مما يناسب الدافع، فهو يحتاج إلى %1 من الخطوات في كل دورة. استخدم خطوة أقصر، أو «تلقائي».</translation>
    </message>
    <message>
        <source>It has not swung back often enough to show a decay.</source>
        <translation>لم يتأرجح مرات كافية ليظهر الاضمحلال.</translation>
    </message>
    <message>
        <source>Its peaks do not shrink by a steady ratio, so it has no decay constant.</source>
        <translation>قممه لا تتناقص بنسبة ثابتة، فليس له ثابت اضمحلال.</translation>
    </message>
    <message>
        <source>Turn the drive off to measure the decay.</source>
        <translation>أوقف الدافع لتقيس الاضمحلال.</translation>
    </message>
    <message>
        <source>Without friction it does not decay.</source>
        <translation>دون احتكاك لا يضمحل التأرجح.</translation>
    </message>
    <message>
        <source>from its latest peaks</source>
        <translation>من قممه الأخيرة</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>كتلة معلّقة بنابض</translation>
    </message>
    <message>
        <source>Swinging spring</source>
        <translation>نابض متأرجح</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>بندولان مقترنان</translation>
    </message>
    <message>
        <source>Compound pendulum</source>
        <translation>بندول مركّب</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>موجة البندولات</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>البندول المفرد</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>بندول مزدوج</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>البندول الثلاثي</translation>
    </message>
    <message numerus="yes">
        <source>Chain of %n links</source>
        <translation>
            <numerusform>سلسلة بلا وصلات</numerusform>
            <numerusform>سلسلة من وصلة واحدة</numerusform>
            <numerusform>سلسلة من وصلتين</numerusform>
            <numerusform>سلسلة من %n وصلات</numerusform>
            <numerusform>سلسلة من %n وصلة</numerusform>
            <numerusform>سلسلة من %n وصلة</numerusform>
        </translation>
    </message>
    <message>
        <source>guard off</source>
        <translation>الحارس متوقف</translation>
    </message>
    <message>
        <source>Stopped at %1 s: %2</source>
        <translation>توقف عند %1 s: %2</translation>
    </message>
    <message>
        <source>Pendulum %1 stopped at %2 s: %3</source>
        <translation>توقف البندول %1 عند %2 s: %3</translation>
    </message>
    <message>
        <source>With the pivot at the centre of mass there are no modes.</source>
        <translation>لا توجد أنماط حين تكون نقطة التعليق عند مركز الكتلة.</translation>
    </message>
    <message>
        <source>Without gravity there are no modes.</source>
        <translation>لا توجد أنماط دون جاذبية.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>مخفية</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate.</source>
        <translation>لم تمر بالبوابة اهتزازة كاملة.</translation>
    </message>
    <message>
        <source>The motion has no steady period.</source>
        <translation>ليس للحركة زمن دوري ثابت.</translation>
    </message>
    <message>
        <source>The motion has not repeated often enough to have a period.</source>
        <translation>لم تتكرر الحركة مرات كافية ليكون لها زمن دوري.</translation>
    </message>
    <message>
        <source>It is at rest, so it has no period.</source>
        <translation>هو ساكن، فليس له زمن دوري.</translation>
    </message>
    <message>
        <source>It is balanced on top, so it has no period: only round-off can topple it.</source>
        <translation>هو متزن عند القمة، فليس له زمن دوري: ولا يسقطه إلا خطأ التقريب.</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate for as long as it remembers.</source>
        <translation>لم تمر بالبوابة اهتزازة كاملة طوال المدة التي تتذكرها.</translation>
    </message>
    <message>
        <source>The spring is too quick for the gate, which times up to %1 Hz.</source>
        <translation>النابض أسرع من مدى البوابة، التي تقيس حتى %1 Hz.</translation>
    </message>
    <message>
        <source>one bounce</source>
        <translation>ذبذبة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n bounces</source>
        <translation>
            <numerusform>متوسط %n ذبذبة</numerusform>
            <numerusform>متوسط ذبذبة واحدة</numerusform>
            <numerusform>متوسط ذبذبتين</numerusform>
            <numerusform>متوسط %n ذبذبات</numerusform>
            <numerusform>متوسط %n ذبذبة</numerusform>
            <numerusform>متوسط %n ذبذبة</numerusform>
        </translation>
    </message>
    <message>
        <source>one rotation</source>
        <translation>دورة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n rotations</source>
        <translation>
            <numerusform>متوسط %n دورة</numerusform>
            <numerusform>متوسط دورة واحدة</numerusform>
            <numerusform>متوسط دورتين</numerusform>
            <numerusform>متوسط %n دورات</numerusform>
            <numerusform>متوسط %n دورة</numerusform>
            <numerusform>متوسط %n دورة</numerusform>
        </translation>
    </message>
    <message>
        <source>one swing</source>
        <translation>اهتزازة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n swings</source>
        <translation>
            <numerusform>متوسط %n اهتزازة</numerusform>
            <numerusform>متوسط اهتزازة واحدة</numerusform>
            <numerusform>متوسط اهتزازتين</numerusform>
            <numerusform>متوسط %n اهتزازات</numerusform>
            <numerusform>متوسط %n اهتزازة</numerusform>
            <numerusform>متوسط %n اهتزازة</numerusform>
        </translation>
    </message>
    <message>
        <source>It would give the hidden value away.</source>
        <translation>سيكشف ذلك القيمة المخفية.</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>محاولة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>لا محاولات</numerusform>
            <numerusform>محاولة واحدة</numerusform>
            <numerusform>محاولتان</numerusform>
            <numerusform>%n محاولات</numerusform>
            <numerusform>%n محاولة</numerusform>
            <numerusform>%n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>the notebook holds at most %1 columns</source>
        <translation>أقصى عدد للأعمدة في الدفتر %1</translation>
    </message>
    <message>
        <source>the notebook holds at most %1 trials</source>
        <translation>أقصى عدد للمحاولات في الدفتر %1</translation>
    </message>
    <message>
        <source>1 trial</source>
        <translation>محاولة واحدة</translation>
    </message>
    <message numerus="yes">
        <source>%n trials</source>
        <translation>
            <numerusform>لا محاولات</numerusform>
            <numerusform>محاولة واحدة</numerusform>
            <numerusform>محاولتان</numerusform>
            <numerusform>%n محاولات</numerusform>
            <numerusform>%n محاولة</numerusform>
            <numerusform>%n محاولة</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest difference between an angle of A and of B. On this scale, a straight climb doubles in equal times.</source>
        <translation>أكبر فرق بين زاوية في A ونظيرتها في B. على هذا التدريج، يعني الصعود المستقيم التضاعف في أزمنة متساوية.</translation>
    </message>
    <message>
        <source>How fast nearby starts move apart, on average over a long run. Above zero is chaos. The thin lines show the error.</source>
        <translation>سرعة تباعد البدايات المتقاربة، في المتوسط خلال جولة طويلة. القيمة فوق الصفر تعني الفوضى. وتبيّن الخطوط الرفيعة الخطأ.</translation>
    </message>
    <message>
        <source>Raise the energy, and the rings melt into a sea. Tap a point to launch its orbit, or zoom in for more.</source>
        <translation>زد الطاقة تذُب الحلقات في بحر. انقر نقطة لتطلق مدارها، أو كبّر لترى المزيد.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>السحابة</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. They all start almost where A does.</source>
        <translation>كل نقطة طرف بندول واحد، والضباب سيقانها. وكلها تبدأ من حيث يبدأ A تقريبًا.</translation>
    </message>
    <message>
        <source>Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel or press + to zoom in.</source>
        <translation>كل نقطة بداية واحدة. انقرها لتضعها على المسرح. للتكبير، باعد إصبعيك أو أدر عجلة الفأرة أو اضغط +.</translation>
    </message>
    <message>
        <source>Each value of one setting gets a run of its own. Tap the chart to put that value on the stage, or zoom in for more.</source>
        <translation>لكل قيمة من قيم إعداد واحد جولة خاصة بها. انقر المخطط لتضع تلك القيمة على المسرح، أو كبّر لترى المزيد.</translation>
    </message>
    <message>
        <source>link %1 has no mass to speak of: %2 and %3 must add up to %4 kg or more</source>
        <translation>ليس للوصلة %1 كتلة تُذكر: يجب أن يبلغ مجموع %2 و%3 مقدار %4 kg أو أكثر</translation>
    </message>
    <message>
        <source>a spring in place of the rod</source>
        <translation>نابض بدل الساق</translation>
    </message>
    <message>
        <source>a spring between A and B</source>
        <translation>نابض بين A وB</translation>
    </message>
    <message>
        <source>a pivot below the rod’s top</source>
        <translation>نقطة تعليق تحت قمة الساق</translation>
    </message>
    <message>
        <source>a pendulum wave</source>
        <translation>موجة بندولات</translation>
    </message>
    <message>
        <source>%1 works only with one link</source>
        <translation>لا يصح استخدام %1 إلا مع وصلة واحدة</translation>
    </message>
    <message>
        <source>%1 does not go together with %2</source>
        <translation>لا يمكن الجمع بين %1 و%2</translation>
    </message>
    <message>
        <source>with that starting stretch the spring would have no length</source>
        <translation>بهذه الاستطالة الابتدائية لا يبقى للنابض طول</translation>
    </message>
    <message>
        <source>the pivot would lie past the end of the rod</source>
        <translation>ستقع نقطة التعليق بعد نهاية الساق</translation>
    </message>
    <message>
        <source>the spring between A and B would be fixed past the end of a rod</source>
        <translation>سيُثبَّت النابض الذي بين A وB بعد نهاية إحدى الساقين</translation>
    </message>
    <message>
        <source>with all the mass at the pivot there is nothing to swing: give the rod some mass</source>
        <translation>إذا كانت الكتلة كلها عند نقطة التعليق فلا شيء يتأرجح: أعطِ الساق كتلة</translation>
    </message>
    <message>
        <source>coupled pendulums move together, so B cannot have an integrator, a step or a guard of its own</source>
        <translation>البندولان المقترنان يتحركان معًا، فلا يمكن أن يكون للبندول B مُكامِل أو خطوة أو حارس خاص به</translation>
    </message>
    <message>
        <source>coupled pendulums cannot be driven at two frequencies</source>
        <translation>لا يمكن دفع بندولين مقترنين بترددين</translation>
    </message>
    <message>
        <source>a wave needs 2 to %1 pendulums, or 0 for none</source>
        <translation>تحتاج الموجة إلى بندولات عددها من 2 إلى %1، أو 0 لإلغائها</translation>
    </message>
    <message>
        <source>a wave is let go from rest, and has no added inertia</source>
        <translation>تُفلَت الموجة من السكون، وليس لها قصور ذاتي مضاف</translation>
    </message>
    <message>
        <source>a wave needs gravity, and a start below the top</source>
        <translation>تحتاج الموجة إلى جاذبية، وإلى بداية دون القمة</translation>
    </message>
    <message>
        <source>this wave would need lengths below %1: give it fewer swings, or more time</source>
        <translation>ستحتاج هذه الموجة إلى أطوال أقل من %1: اجعل اهتزازاتها أقل، أو زمنها أطول</translation>
    </message>
    <message>
        <source>this wave would need lengths above %1: give it more swings, or less time</source>
        <translation>ستحتاج هذه الموجة إلى أطوال أكبر من %1: اجعل اهتزازاتها أكثر، أو زمنها أقصر</translation>
    </message>
    <message>
        <source>%1 is not a parameter; the nearest is %2</source>
        <translation>لا يوجد معامل باسم %1؛ والأقرب إليه %2</translation>
    </message>
    <message>
        <source>the assignment has locked it</source>
        <translation>قفله الواجب</translation>
    </message>
    <message>
        <source>A and B always share %1</source>
        <translation>يشترك A وB دائمًا في %1</translation>
    </message>
    <message>
        <source>%1 should have the form KEY=VALUE</source>
        <translation>يجب أن يكون %1 على الصورة KEY=VALUE</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>ثابت النابض</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>صلب</translation>
    </message>
    <message>
        <source>Starting stretch</source>
        <translation>الاستطالة الابتدائية</translation>
    </message>
    <message>
        <source>Starting rate of stretch</source>
        <translation>معدل الاستطالة الابتدائي</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>تخميد النابض</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>الاقتران</translation>
    </message>
    <message>
        <source>Spacing of the pivots</source>
        <translation>البعد بين نقطتي التعليق</translation>
    </message>
    <message>
        <source>Spring fixed at</source>
        <translation>موضع تثبيت النابض</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>الثقل</translation>
    </message>
    <message>
        <source>Pendulums in the wave</source>
        <translation>بندولات الموجة</translation>
    </message>
    <message>
        <source>Time to line up</source>
        <translation>زمن الاصطفاف</translation>
    </message>
    <message>
        <source>Swings of the longest</source>
        <translation>اهتزازات الأطول</translation>
    </message>
    <message>
        <source>Pivot below the top</source>
        <translation>بعد نقطة التعليق عن القمة</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>القيمة %1 خارج المدى %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>ليس %1 عددًا صحيحًا</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>، أو </translation>
    </message>
    <message>
        <source>On</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>المُكامِل</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>الخطوة</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Accuracy guard</source>
        <translation>حارس الدقة</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>زمن التوقف</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Trail colouring</source>
        <translation>تلوين الأثر</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>موحّد</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>متلاشٍ</translation>
    </message>
    <message>
        <source>Trail lasts</source>
        <translation>مدة الأثر</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Pendulums shown</source>
        <translation>البندولات المعروضة</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>كلاهما</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>الأثر</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>السيقان</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>الرسوم</translation>
    </message>
    <message>
        <source>Graphs shown</source>
        <translation>الرسوم المعروضة</translation>
    </message>
    <message>
        <source>First</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>القيم</translation>
    </message>
    <message>
        <source>Hung from</source>
        <translation>معلّق من</translation>
    </message>
    <message>
        <source>A pivot</source>
        <translation>نقطة</translation>
    </message>
    <message>
        <source>A beam</source>
        <translation>عارضة</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>أداة الفوضى</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>الدفتر</translation>
    </message>
    <message>
        <source>Large pane</source>
        <translation>الجزء الكبير</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المسرح</translation>
    </message>
    <message>
        <source>Graph 1</source>
        <translation>الرسم 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>الرسم 2</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>الأداة</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الجدول</translation>
    </message>
    <message>
        <source>Readings from</source>
        <translation>مصدر القراءات</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>المحاكاة</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>الكاميرا</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>أدوات القياس</translation>
    </message>
    <message>
        <source>Real instruments</source>
        <translation>أدوات واقعية</translation>
    </message>
    <message>
        <source>Gate’s resolution</source>
        <translation>دقة البوابة</translation>
    </message>
    <message>
        <source>Gate’s scatter</source>
        <translation>تشتت البوابة</translation>
    </message>
    <message>
        <source>Ruler’s resolution</source>
        <translation>دقة المسطرة</translation>
    </message>
    <message>
        <source>Ruler’s scatter</source>
        <translation>تشتت المسطرة</translation>
    </message>
    <message>
        <source>Seed of the scatter</source>
        <translation>بذرة التشتت</translation>
    </message>
    <message>
        <source>Period gate</source>
        <translation>البوابة الضوئية</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>أعمدة الطاقة</translation>
    </message>
    <message>
        <source>Small-angle ghost</source>
        <translation>شبح الزوايا الصغيرة</translation>
    </message>
    <message>
        <source>Decay meter</source>
        <translation>مقياس الاضمحلال</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>توقف عند</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>الأسفل</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>الرجوع</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>التسارع</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>الوزن</translation>
    </message>
    <message>
        <source>Rod tension</source>
        <translation>شد الساق</translation>
    </message>
    <message>
        <source>Spring tension</source>
        <translation>شد النابض</translation>
    </message>
    <message>
        <source>On bob</source>
        <translation>على الثقل</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>الطرف</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>يعرض</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>الطيف</translation>
    </message>
    <message>
        <source>Readings and model</source>
        <translation>القراءات والنموذج</translation>
    </message>
    <message>
        <source>Readings less model</source>
        <translation>القراءات ناقص النموذج</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>المحور الأفقي</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>المحور الرأسي</translation>
    </message>
    <message>
        <source>Log scale across</source>
        <translation>تدريج لوغاريتمي أفقي</translation>
    </message>
    <message>
        <source>Log scale up</source>
        <translation>تدريج لوغاريتمي رأسي</translation>
    </message>
    <message>
        <source>Theory: separatrix or exact period</source>
        <translation>النظرية: المنحنى الفاصل أو الزمن الدوري الدقيق</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Also up</source>
        <translation>لأعلى أيضًا</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>الزمن المعروض</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>الأحدث</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>الجولة كلها</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>الحد الأيسر</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>الحد الأيمن</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>الأعلى</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>الوصلات</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>مفرد</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>مزدوج</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ثلاثي</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>الطول %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Unstretched length</source>
        <translation>الطول دون استطالة</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>الكتلة %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>الكتلة</translation>
    </message>
    <message>
        <source>Bob mass</source>
        <translation>كتلة الثقل</translation>
    </message>
    <message>
        <source>Starting angle %1</source>
        <translation>الزاوية الابتدائية %1</translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation>الزاوية الابتدائية</translation>
    </message>
    <message>
        <source>Starting rate %1</source>
        <translation>سرعة البدء الزاوية %1</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>سرعة البدء الزاوية</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>الجاذبية</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>القمر</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>المريخ</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>الأرض</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>المشتري</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>التخميد</translation>
    </message>
    <message>
        <source>Twin starts apart by</source>
        <translation>فرق بداية التوأم</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>الدافع</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>عزم</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>جانبي</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>رأسي</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>تردد الدافع</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>عزم الدافع</translation>
    </message>
    <message>
        <source>Drive stroke</source>
        <translation>شوط الدافع</translation>
    </message>
    <message>
        <source>Joint damping %1</source>
        <translation>تخميد المفصل %1</translation>
    </message>
    <message>
        <source>Joint damping</source>
        <translation>تخميد المفصل</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>مقاومة الهواء</translation>
    </message>
    <message>
        <source>Dry friction</source>
        <translation>الاحتكاك الجاف</translation>
    </message>
    <message>
        <source>Rod mass %1</source>
        <translation>كتلة الساق %1</translation>
    </message>
    <message>
        <source>Rod mass</source>
        <translation>كتلة الساق</translation>
    </message>
    <message>
        <source>Spring’s own mass</source>
        <translation>كتلة النابض نفسه</translation>
    </message>
    <message>
        <source>Added inertia %1</source>
        <translation>القصور المضاف %1</translation>
    </message>
    <message>
        <source>Added inertia</source>
        <translation>القصور المضاف</translation>
    </message>
    <message>
        <source>Energy (1 lifts both rods level)</source>
        <translation>الطاقة (1 يرفع الساقين أفقيًا)</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>طاقته</translation>
    </message>
    <message>
        <source>Pendulums in the cloud</source>
        <translation>بندولات السحابة</translation>
    </message>
    <message>
        <source>Spread of their first angles</source>
        <translation>انتشار زواياها الأولى</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>دلالة اللون</translation>
    </message>
    <message>
        <source>First flip</source>
        <translation>أول انقلاب</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>الزاوية</translation>
    </message>
    <message>
        <source>Time for each start</source>
        <translation>زمن كل بداية</translation>
    </message>
    <message>
        <source>θ₁ in the middle of the map</source>
        <translation>قيمة θ₁ في وسط الخريطة</translation>
    </message>
    <message>
        <source>θ₂ in the middle of the map</source>
        <translation>قيمة θ₂ في وسط الخريطة</translation>
    </message>
    <message>
        <source>Width of the map</source>
        <translation>عرض الخريطة</translation>
    </message>
    <message>
        <source>Sweep a setting</source>
        <translation>مسح قيم إعداد</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>المتغير</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>قياس</translation>
    </message>
    <message>
        <source>Time to settle</source>
        <translation>زمن الاستقرار</translation>
    </message>
    <message>
        <source>Time measured</source>
        <translation>زمن القياس</translation>
    </message>
    <message>
        <source>Carry the motion on</source>
        <translation>مواصلة الحركة</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a sweep</comment>
        <translation>تصاعديًا</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>تنازليًا</translation>
    </message>
    <message>
        <source>Small-swing theory</source>
        <translation>نظرية الاهتزازات الصغيرة</translation>
    </message>
    <message>
        <source>Displacement along the spring</source>
        <translation>الإزاحة على امتداد النابض</translation>
    </message>
    <message>
        <source>Velocity along the spring</source>
        <translation>السرعة على امتداد النابض</translation>
    </message>
    <message>
        <source>Acceleration of the stretch</source>
        <translation>تسارع الاستطالة</translation>
    </message>
    <message>
        <source>Length of the spring</source>
        <translation>طول النابض</translation>
    </message>
    <message>
        <source>In the spring</source>
        <translation>في النابض</translation>
    </message>
    <message>
        <source>Energy in the coupling spring</source>
        <translation>الطاقة في نابض الاقتران</translation>
    </message>
    <message>
        <source>Angle of the last rod</source>
        <translation>زاوية الساق الأخيرة</translation>
    </message>
    <message>
        <source>Rate of the last rod</source>
        <translation>السرعة الزاوية للساق الأخيرة</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>طاقة الحركة</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>طاقة الوضع</translation>
    </message>
    <message>
        <source>Kinetic plus potential</source>
        <translation>طاقتا الحركة والوضع معًا</translation>
    </message>
    <message>
        <source>Energy plus heat</source>
        <translation>الطاقة مع الحرارة</translation>
    </message>
    <message>
        <source>Angle of rod %1</source>
        <translation>زاوية الساق %1</translation>
    </message>
    <message>
        <source>Rate of rod %1</source>
        <translation>السرعة الزاوية للساق %1</translation>
    </message>
    <message>
        <source>x of bob %1</source>
        <translation>إحداثي x للثقل %1</translation>
    </message>
    <message>
        <source>y of bob %1</source>
        <translation>إحداثي y للثقل %1</translation>
    </message>
    <message>
        <source>Speed of bob %1</source>
        <translation>سرعة الثقل %1</translation>
    </message>
    <message>
        <source>Acceleration of bob %1</source>
        <translation>تسارع الثقل %1</translation>
    </message>
    <message>
        <source>Tension in rod %1</source>
        <translation>الشد في الساق %1</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>الإزاحة</translation>
    </message>
    <message>
        <source>Displacement along the arc</source>
        <translation>الإزاحة على امتداد القوس</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>السرعة على امتداد القوس</translation>
    </message>
    <message>
        <source>Acceleration along the arc</source>
        <translation>التسارع على امتداد القوس</translation>
    </message>
    <message>
        <source>Work put in by the drive</source>
        <translation>الشغل الذي يبذله الدافع</translation>
    </message>
    <message>
        <source>give its uncertainty too, after ± or +-</source>
        <translation>اكتب عدم اليقين أيضًا، بعد ± أو +-</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Save it or fetch it again</source>
        <translation>هو مبتور أو تالف. احفظه أو نزّله مجددًا</translation>
    </message>
    <message>
        <source>it holds more than %1 files. Unpack it</source>
        <translation>يزيد عدد ملفاته على %1. فكّ ضغطه</translation>
    </message>
    <message>
        <source>it would unpack to more than 256 MB. Keep only the part that you need</source>
        <translation>سيزيد حجمه بعد فك الضغط على 256 MB. أبقِ الجزء الذي تحتاج إليه فقط</translation>
    </message>
    <message>
        <source>it is damaged, or packed in a rare way. Unpack it</source>
        <translation>هو تالف، أو مضغوط بطريقة نادرة. فكّ ضغطه</translation>
    </message>
    <message>
        <source>it is encrypted. Save a copy with no password, and open that</source>
        <translation>هو مشفّر. احفظ نسخة بلا كلمة مرور، وافتحها</translation>
    </message>
    <message>
        <source>There is too little memory to pack the file</source>
        <translation>لا تكفي الذاكرة لضغط الملف</translation>
    </message>
    <message>
        <source>its commas may separate columns, or mark decimals. Give each column a heading</source>
        <translation>قد تكون فواصله للفصل بين الأعمدة، أو علامات عشرية. ضع لكل عمود عنوانًا</translation>
    </message>
    <message>
        <source>%1: in %2, the comma may mark decimals or thousands</source>
        <translation>%1: في %2، قد تكون الفاصلة علامة عشرية أو فاصل آلاف</translation>
    </message>
    <message>
        <source>%1: in %2, the point may mark decimals or thousands</source>
        <translation>%1: في %2، قد تكون النقطة علامة عشرية أو فاصل آلاف</translation>
    </message>
    <message>
        <source>it has more than %1 columns. Give each reading a row of its own</source>
        <translation>يزيد عدد أعمدته على %1. ضع كل قراءة في صف خاص بها</translation>
    </message>
    <message>
        <source>It is laid out across, so each of its rows is read as a column.</source>
        <translation>هو مرتب أفقيًا، ولذلك يُقرأ كل صف منه على أنه عمود.</translation>
    </message>
    <message>
        <source>Rows that sum up others, such as a mean, are left out.</source>
        <translation>استُبعدت الصفوف التي تلخّص غيرها، مثل المتوسط.</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>ليس فيه جدول أعداد</translation>
    </message>
    <message>
        <source>column %1 of the row %2</source>
        <translation>العمود %1 من الصف %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>الصف %1، العمود %2</translation>
    </message>
    <message>
        <source>it has more than a million rows, or 120 MB. Keep only the part that you need, or record at a lower rate</source>
        <translation>يزيد على مليون صف، أو على 120 MB. أبقِ الجزء الذي تحتاج إليه فقط، أو سجّل بمعدل أقل</translation>
    </message>
    <message>
        <source>it is Tracker’s own file. In Tracker, choose File, Export, Data File, and open that table</source>
        <translation>هو ملف خاص ببرنامج Tracker. في Tracker، اختر File ثم Export ثم Data File، وافتح ذلك الجدول</translation>
    </message>
    <message>
        <source>it is a workbook of the old kind, .xls. Save or export it as .xlsx or as CSV</source>
        <translation>هو مصنف من النوع القديم .xls. احفظه أو صدّره بتنسيق .xlsx أو CSV</translation>
    </message>
    <message>
        <source>it is a program’s own file, and no table. Export the readings from that program as CSV</source>
        <translation>هو ملف خاص ببرنامج، وليس جدولًا. صدّر القراءات من ذلك البرنامج بتنسيق CSV</translation>
    </message>
    <message>
        <source>it is no .xlsx or .ods workbook, and has no CSV file in it</source>
        <translation>ليس مصنف .xlsx أو .ods، وليس فيه ملف CSV</translation>
    </message>
    <message>
        <source>it has no sheet %1; it has %2</source>
        <translation>ليس فيه ورقة %1؛ بل فيه %2</translation>
    </message>
    <message>
        <source>several of its sheets hold numbers: %1</source>
        <translation>في عدة أوراق منه أعداد: %1</translation>
    </message>
    <message>
        <source>it is no workbook, and so has no sheet %1</source>
        <translation>ليس مصنفًا، ولذلك ليس فيه ورقة %1</translation>
    </message>
    <message>
        <source>It is the sheet %1.</source>
        <translation>هذه هي الورقة %1.</translation>
    </message>
    <message>
        <source>its rows have more cells than it has headings, so its commas seem both to separate columns and to mark decimals. Save it with semicolons or tabs</source>
        <translation>خلايا صفوفه أكثر من عناوينه، فيبدو أن فواصله تفصل بين الأعمدة وتُستخدم علامات عشرية معًا. احفظه بفواصل منقوطة أو بعلامات جدولة</translation>
    </message>
    <message>
        <source>it is a damaged workbook. Open it in a spreadsheet, and save it again</source>
        <translation>هو مصنف تالف. افتحه في برنامج جداول بيانات، واحفظه مجددًا</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet, and save it again</source>
        <translation>ليس لصيغه قيم محفوظة. افتحه في برنامج جداول بيانات، واحفظه مجددًا</translation>
    </message>
    <message>
        <source>a paragraph may have %1 characters</source>
        <translation>أقصى عدد لأحرف الفقرة %1</translation>
    </message>
    <message>
        <source>it may have %1 paragraphs</source>
        <translation>أقصى عدد لفقراته %1</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>المطلوب عدد</translation>
    </message>
    <message>
        <source>%1 is unfinished</source>
        <translation>التعبير %1 غير مكتمل</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number</source>
        <translation>لا يمكن قراءة %1 على أنه عدد</translation>
    </message>
    <message>
        <source>%1 needs a number or a word</source>
        <translation>يحتاج %1 إلى عدد أو كلمة</translation>
    </message>
    <message>
        <source>it should be keys and values in curly brackets</source>
        <translation>يجب أن يكون مفاتيح وقيمًا بين قوسين معقوصين</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>ورد %1 مرتين</translation>
    </message>
    <message>
        <source>%1 is not known here; the nearest is %2</source>
        <translation>الاسم %1 غير معروف هنا؛ والأقرب إليه %2</translation>
    </message>
    <message>
        <source>%1: %2 is not one of %3</source>
        <translation>%1: ليس %2 من بين %3</translation>
    </message>
    <message>
        <source>%1 should be a list in square brackets</source>
        <translation>يجب أن يكون %1 قائمة بين قوسين مربعين</translation>
    </message>
    <message>
        <source>%1 should have %2 to %3 numbers</source>
        <translation>يجب أن يضم %1 من %2 إلى %3 من الأعداد</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>القيمة %1 خارج المدى من %2 إلى %3</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double</source>
        <translation>يجب أن تكون علامات الاقتباس مستقيمة ومزدوجة</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>لا تعليقات في JSON</translation>
    </message>
    <message>
        <source>a comma may be missing before it</source>
        <translation>ربما تنقص فاصلة قبله</translation>
    </message>
    <message>
        <source>it is cut short at line %1 (%2)</source>
        <translation>هو مبتور عند السطر %1 (%2)</translation>
    </message>
    <message>
        <source>there is a comma too many before the bracket in line %1</source>
        <translation>هناك فاصلة زائدة قبل القوس في السطر %1</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON at %2 (%3)</source>
        <translation>السطر %1 ليس JSON صالحًا عند %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value, in line %2, is used</source>
        <translation>ورد %1 مرتين؛ وتُستخدم القيمة الأخيرة، في السطر %2</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so some letters, such as those with accents, are lost. Save it as UTF-8 in the editor that made it</source>
        <translation>ليس محفوظًا بترميز UTF-8، ولذلك فُقدت بعض الحروف، مثل ذات علامات النبر. احفظه بترميز UTF-8 في المحرر الذي أنشأه</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>هو فارغ</translation>
    </message>
    <message>
        <source>it is not a scene, which would start with a curly bracket; line %1 has %2</source>
        <translation>ليس مشهدًا، فالمشهد يبدأ بقوس معقوص؛ وفي السطر %1 يوجد %2</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the point could mark thousands: write %2 or %3</source>
        <translation>العدد %1 ملتبس، فقد تكون النقطة فاصل آلاف: اكتب %2 أو %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the comma could mark thousands: write %2 or %3</source>
        <translation>العدد %1 ملتبس، فقد تكون الفاصلة فاصل آلاف: اكتب %2 أو %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the dot could mark decimals: write %2.%3 or %2*%3</source>
        <translation>التعبير %1 ملتبس، فقد تكون النقطة علامة عشرية: اكتب %2.%3 أو %2*%3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>ليس %1 عددًا</translation>
    </message>
    <message>
        <source>%1 is not a number in %2</source>
        <translation>ليس %1 عددًا بوحدة %2</translation>
    </message>
    <message>
        <source>%1 has no finite value</source>
        <translation>ليس للتعبير %1 قيمة منتهية</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Write &quot;same&quot; if a noun keeps its capital within a sentence, as in German, and else &quot;lower&quot;.</extracomment>
        <translation>same</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>لم يُصحَّح بعد</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>بلا درجة</translation>
    </message>
    <message>
        <source>%1 mark</source>
        <translation>الدرجة %1</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>بتقديرك</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>الصحيح: %1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>signed %1</source>
        <translation>باسم %1</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>مكشوف</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>مستبعد</translation>
    </message>
    <message>
        <source>no trial has %1. The table’s column is called %2</source>
        <translation>لا توجد محاولة فيها %1. اسم العمود في الجدول %2</translation>
    </message>
    <message>
        <source>no trial has a reading of %1 yet</source>
        <translation>لا توجد بعد محاولة فيها قراءة للكمية %1</translation>
    </message>
    <message>
        <source>no trial has a reading of %1. The table’s own columns are %2</source>
        <translation>لا توجد محاولة فيها قراءة للكمية %1. أعمدة الجدول الخاصة هي %2</translation>
    </message>
    <message>
        <source>its name needs a letter</source>
        <translation>يجب أن يحتوي اسمه على حرف</translation>
    </message>
    <message>
        <source>a name has at most %1 characters, and a unit %2</source>
        <translation>أقصى عدد للأحرف %1 في الاسم، و%2 في الوحدة</translation>
    </message>
    <message>
        <source>there is a column %1 already</source>
        <translation>يوجد بالفعل عمود باسم %1</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>الإزاحة والسرعة والتسارع</translation>
    </message>
    <message>
        <source>Acceleration against displacement</source>
        <translation>التسارع مقابل الإزاحة</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <translation>الزاوية مقابل الزمن</translation>
    </message>
    <message>
        <source>Kinetic, potential and total energy</source>
        <translation>طاقة الحركة وطاقة الوضع والطاقة الكلية</translation>
    </message>
    <message>
        <source>Along the spring: x, v and a</source>
        <translation>على امتداد النابض: x وv وa</translation>
    </message>
    <message>
        <source>Along the spring: a against x</source>
        <translation>على امتداد النابض: a مقابل x</translation>
    </message>
    <message>
        <source>Along the spring: energies against x</source>
        <translation>على امتداد النابض: الطاقات مقابل x</translation>
    </message>
    <message>
        <source>Phase space</source>
        <translation>فضاء الطور</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>الطاقة مقابل الزمن</translation>
    </message>
    <message>
        <source>Energy error against time</source>
        <translation>خطأ الطاقة مقابل الزمن</translation>
    </message>
    <message>
        <source>θ₂ against θ₁</source>
        <translation>الزاوية θ₂ مقابل θ₁</translation>
    </message>
</context>
<context>
    <name>pendula::TransportViewModel</name>
    <message>
        <source>Unknown after %1 s</source>
        <translation>مجهول بعد %1 s</translation>
    </message>
    <message>
        <source>True until %1 s</source>
        <translation>حقيقي حتى %1 s</translation>
    </message>
    <message>
        <source>Type a group code first</source>
        <translation>اكتب رمز مجموعة أولًا</translation>
    </message>
    <message>
        <source>Slow motion: this computer manages %1×</source>
        <translation>حركة بطيئة: يبلغ هذا الحاسوب %1×</translation>
    </message>
    <message>
        <source>The accuracy guard is refining steps</source>
        <translation>حارس الدقة يصغّر الخطوات</translation>
    </message>
    <message>
        <source>Paused at the stop time</source>
        <translation>متوقف مؤقتًا عند زمن التوقف</translation>
    </message>
    <message>
        <source>The first %1 s are no longer kept</source>
        <translation>لم تعد أول %1 s محفوظة</translation>
    </message>
</context>
<context>
    <name>pendula::ViewModel</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
</TS>
