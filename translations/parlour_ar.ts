<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>AchievementCard</name>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Bite</source>
        <translation>أول الصيد</translation>
    </message>
    <message>
        <source>Catch anything at all.</source>
        <translation>اصطد أي شيء.</translation>
    </message>
    <message>
        <source>Caught the Gold Boot</source>
        <translation>صائد الحذاء الذهبي</translation>
    </message>
    <message>
        <source>One Fish, Two Fish, Red Fish, Blue Fish</source>
        <translation>سمكة، سمكتان، حمراء وزرقاء</translation>
    </message>
    <message>
        <source>Catch Salmon, Bluegill, Bluegill on three casts in a row.</source>
        <translation>اصطد السلمون ثم سمكة الشمس ثم سمكة الشمس في ثلاث رميات متتالية.</translation>
    </message>
    <message>
        <source>Just Here for the View</source>
        <translation>جئت لأتأمل المنظر</translation>
    </message>
    <message>
        <source>Catch nothing five times in a row.</source>
        <translation>اسحب صنارتك فارغة خمس مرات متتالية.</translation>
    </message>
    <message>
        <source>The Fish Know Your Name</source>
        <translation>الأسماك تعرف اسمك</translation>
    </message>
    <message>
        <source>Cast 100 times.</source>
        <translation>ارمِ الصنارة 100 مرة.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <translation>الرحّالة</translation>
    </message>
    <message>
        <source>Catch something in the Lake, the River and the Sea.</source>
        <translation>اصطد شيئًا في البحيرة والنهر والبحر.</translation>
    </message>
    <message>
        <source>A Bigger Boat, Please</source>
        <translation>قاربًا أكبر من فضلك</translation>
    </message>
    <message>
        <source>Land the Giant Squid.</source>
        <translation>اصطد الحبار العملاق.</translation>
    </message>
    <message>
        <source>No Blank Pages</source>
        <translation>لا صفحة فارغة</translation>
    </message>
    <message>
        <source>Catch one of everything in the journal.</source>
        <translation>اصطد واحدًا من كل نوع في دفتر الصيد.</translation>
    </message>
    <message>
        <source>A Grand Day Afloat</source>
        <translation>يوم رائع على الماء</translation>
    </message>
    <message>
        <source>Finish a trip.</source>
        <translation>أكمل رحلة.</translation>
    </message>
    <message>
        <source>Low in the Water</source>
        <translation>قارب مثقل بالصيد</translation>
    </message>
    <message>
        <source>Finish a trip with 5,000 points or more.</source>
        <translation>أكمل رحلة تجمع فيها 5,000 نقطة أو أكثر.</translation>
    </message>
    <message>
        <source>You Were Warned</source>
        <translation>لقد حذّرناك</translation>
    </message>
    <message>
        <source>Play Classic to the end, and lose.</source>
        <translation>العب ضد «الكلاسيكي» حتى النهاية، واخسر.</translation>
    </message>
    <message>
        <source>Mind over Machine</source>
        <translation>العقل يغلب الآلة</translation>
    </message>
    <message>
        <source>Beat the computer in a ranked game of NIM.</source>
        <translation>اهزم الحاسوب في مباراة NIM تُحسب في الترتيب.</translation>
    </message>
    <message>
        <source>Nobody’s Perfect</source>
        <translation>لا أحد مثالي</translation>
    </message>
    <message>
        <source>Beat Perfect in a ranked game.</source>
        <translation>اهزم «المثالي» في مباراة تُحسب في الترتيب.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>فوز كاسح</translation>
    </message>
    <message>
        <source>Win all three games of a championship.</source>
        <translation>فُز بالمباريات الثلاث كلها في كأس التحدي.</translation>
    </message>
    <message>
        <source>No, After You</source>
        <translation>لا، تفضّل أنت</translation>
    </message>
    <message>
        <source>Beat the computer when the last piece loses.</source>
        <translation>اهزم الحاسوب حين يخسر من يأخذ القطعة الأخيرة.</translation>
    </message>
    <message>
        <source>Heaps of Fun</source>
        <translation>أكوام من المرح</translation>
    </message>
    <message>
        <source>Beat the computer in a game with seven heaps.</source>
        <translation>اهزم الحاسوب في مباراة بسبع أكوام.</translation>
    </message>
    <message>
        <source>That’s a Wrap</source>
        <translation>انتهى التصوير</translation>
    </message>
    <message>
        <source>Finish a studio game.</source>
        <translation>أكمل مباراة في الاستوديو.</translation>
    </message>
    <message>
        <source>Studio Star</source>
        <translation>نجم الاستوديو</translation>
    </message>
    <message>
        <source>Win a dice race in the studio.</source>
        <translation>فُز بمباراة كلاسيكية في الاستوديو.</translation>
    </message>
    <message>
        <source>Wimpy but Wealthy</source>
        <translation>ضعيف لكنه غني</translation>
    </message>
    <message>
        <source>Win a studio game with health under 100.</source>
        <translation>فُز بمباراة في الاستوديو وصحتك أقل من 100.</translation>
    </message>
    <message>
        <source>Bulging Pockets</source>
        <translation>جيوب ممتلئة</translation>
    </message>
    <message>
        <source>Finish a studio game with all six kinds of treasure.</source>
        <translation>أكمل مباراة في الاستوديو ومعك أنواع الكنوز الستة كلها.</translation>
    </message>
    <message>
        <source>Only a Scratch</source>
        <translation>مجرد خدش</translation>
    </message>
    <message>
        <source>Finish a studio game with health below zero.</source>
        <translation>أكمل مباراة في الاستوديو وصحتك تحت الصفر.</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>أعصاب من حديد</translation>
    </message>
    <message>
        <source>Bank five treasures in one Daredevil turn.</source>
        <translation>احتفظ بخمسة كنوز في دور واحد من «المغامر».</translation>
    </message>
    <message>
        <source>Easy Come, Easy Go</source>
        <translation>ما يأتي سريعًا يذهب سريعًا</translation>
    </message>
    <message>
        <source>Lose 500 points or more at once in Daredevil.</source>
        <translation>اخسر غنيمة قيمتها 500 نقطة أو أكثر في «المغامر».</translation>
    </message>
    <message>
        <source>Top Daredevil</source>
        <translation>كبير المغامرين</translation>
    </message>
    <message>
        <source>Win a Daredevil match.</source>
        <translation>فُز بمباراة في «المغامر».</translation>
    </message>
    <message>
        <source>Good Sport</source>
        <translation>روح رياضية</translation>
    </message>
    <message>
        <source>Stay to the end of a tournament.</source>
        <translation>ابقَ حتى نهاية بطولة.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>البطل</translation>
    </message>
    <message>
        <source>Win a tournament ahead of three others or more.</source>
        <translation>فز ببطولة متقدمًا على ثلاثة أو أكثر.</translation>
    </message>
    <message>
        <source>Team Spirit</source>
        <translation>روح الفريق</translation>
    </message>
    <message>
        <source>Win a tournament in a team.</source>
        <translation>فز ببطولة ضمن فريق.</translation>
    </message>
    <message>
        <source>Triple Crown</source>
        <translation>التاج الثلاثي</translation>
    </message>
    <message>
        <source>Pull the Gold Boot out of the Lake with a lucky cast.</source>
        <translation>أخرِج الحذاء الذهبي من البحيرة برمية كلاسيكية.</translation>
    </message>
    <message>
        <source>Local Expert</source>
        <translation>خبير المكان</translation>
    </message>
    <message>
        <source>Have everything from one water in your aquarium.</source>
        <translation>اجمع في حوضك كل ما يعيش في مياه واحدة.</translation>
    </message>
    <message>
        <source>Mind the Glass</source>
        <translation>انتبه للزجاج</translation>
    </message>
    <message>
        <source>Have ten species in your aquarium.</source>
        <translation>اجمع عشرة أنواع في حوضك.</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>عَلِقت!</translation>
    </message>
    <message>
        <source>Land a fish in Angler.</source>
        <translation>أخرِج سمكة في وضع المهارة.</translation>
    </message>
    <message>
        <source>None Got Away</source>
        <translation>لم تفلت واحدة</translation>
    </message>
    <message>
        <source>Land a fish with every cast of a trip.</source>
        <translation>أخرِج سمكة في كل رمية من رحلة واحدة.</translation>
    </message>
    <message>
        <source>It Was This Big</source>
        <translation>كانت بهذا الحجم</translation>
    </message>
    <message>
        <source>Land a fish that is very heavy for its kind.</source>
        <translation>أخرِج سمكة ثقيلة جدًا بين أسماك نوعها.</translation>
    </message>
    <message>
        <source>A Fair Fight</source>
        <translation>نزال عادل</translation>
    </message>
    <message>
        <source>Land the Gold Boot or the Giant Squid in Angler.</source>
        <translation>أخرِج الحذاء الذهبي أو الحبار العملاق في وضع المهارة.</translation>
    </message>
    <message>
        <source>Off the Ground</source>
        <translation>أولى الدرجات</translation>
    </message>
    <message>
        <source>Win the first six levels of the Ladder without help.</source>
        <translation>فُز بالمستويات الستة الأولى من السلّم بلا مساعدة.</translation>
    </message>
    <message>
        <source>Back on Your Feet</source>
        <translation>نهوض من جديد</translation>
    </message>
    <message>
        <source>Lose a level twice in a row, then win it without help.</source>
        <translation>اخسر مستوى مرتين متتاليتين، ثم فُز به بلا مساعدة.</translation>
    </message>
    <message>
        <source>Top of the Ladder</source>
        <translation>قمة السلّم</translation>
    </message>
    <message>
        <source>Win all 30 levels of the Ladder without help.</source>
        <translation>فُز بمستويات السلّم الثلاثين كلها بلا مساعدة.</translation>
    </message>
    <message>
        <source>A Sky Full of Stars</source>
        <translation>سماء مليئة بالنجوم</translation>
    </message>
    <message>
        <source>Earn all 90 stars of the Ladder.</source>
        <translation>اجمع نجوم السلّم التسعين كلها.</translation>
    </message>
    <message>
        <source>Tired but Wealthy</source>
        <translation>متعب لكنه غني</translation>
    </message>
    <message>
        <source>Win three stages of one tournament.</source>
        <translation>فُز بثلاث مراحل في بطولة واحدة.</translation>
    </message>
</context>
<context>
    <name>AnglerStage</name>
    <message>
        <source>Angler</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Aim at a shadow, strike when the bobber dives, and reel in. Everyone has three casts, and the most points win.</source>
        <translation>صوّب نحو ظل، واجذب حين تغوص العوّامة، ثم لفّ الخيط. لكل لاعب ثلاث رميات، والأكثر نقاطًا يفوز.</translation>
    </message>
    <message>
        <source>Throw the line first.</source>
        <translation>ارمِ الخيط أولًا.</translation>
    </message>
    <message>
        <source>%1 landed nothing.</source>
        <translation>لا صيد لـ%1.</translation>
    </message>
</context>
<context>
    <name>AnglerText</name>
    <message>
        <source>It rests.</source>
        <translation>إنها تستريح.</translation>
    </message>
    <message>
        <source>It is about to run!</source>
        <translation>توشك أن تهرب!</translation>
    </message>
    <message>
        <source>It runs!</source>
        <translation>إنها تهرب!</translation>
    </message>
    <message>
        <source>It is about to leap!</source>
        <translation>توشك أن تقفز!</translation>
    </message>
    <message>
        <source>It leaps!</source>
        <translation>إنها تقفز!</translation>
    </message>
    <message>
        <source>It heads for the bottom.</source>
        <translation>تتجه إلى القاع.</translation>
    </message>
    <message>
        <source>It digs in.</source>
        <translation>إنها تتشبث.</translation>
    </message>
    <message>
        <source>It turns on the boat!</source>
        <translation>تستدير نحو القارب!</translation>
    </message>
    <message>
        <source>It charges!</source>
        <translation>إنها تندفع!</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>أخرجتها!</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>لا شيء عضّ الطُعم</translation>
    </message>
    <message>
        <source>Throw closer to a shadow.</source>
        <translation>ارمِ أقرب إلى أحد الظلال.</translation>
    </message>
    <message>
        <source>Too early!</source>
        <translation>مبكر جدًا!</translation>
    </message>
    <message>
        <source>Wait until the bobber goes right under.</source>
        <translation>انتظر حتى تغوص العوّامة تمامًا.</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>متأخر جدًا!</translation>
    </message>
    <message>
        <source>Strike as soon as the bobber dives.</source>
        <translation>اسحب فور أن تغوص العوّامة.</translation>
    </message>
    <message>
        <source>Snapped!</source>
        <translation>انقطع الخيط!</translation>
    </message>
    <message>
        <source>Slipped off!</source>
        <translation>أفلتت!</translation>
    </message>
    <message>
        <source>Worked loose!</source>
        <translation>تملّصت!</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is tiny, and %3 away.</source>
        <translation>الظل %1 من %2 ضئيل، ويبعد %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is small, and %3 away.</source>
        <translation>الظل %1 من %2 صغير، ويبعد %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is middling, and %3 away.</source>
        <translation>الظل %1 من %2 متوسط، ويبعد %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is large, and %3 away.</source>
        <translation>الظل %1 من %2 كبير، ويبعد %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is very large, and %3 away.</source>
        <translation>الظل %1 من %2 كبير جدًا، ويبعد %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is huge, and %3 away.</source>
        <translation>الظل %1 من %2 ضخم، ويبعد %3.</translation>
    </message>
    <message>
        <source>The line is slack, with %1 to go.</source>
        <translation>الخيط مرتخٍ، وبقي %1.</translation>
    </message>
    <message>
        <source>The line holds well, with %1 to go.</source>
        <translation>الخيط في حال جيدة، وبقي %1.</translation>
    </message>
    <message>
        <source>The line is tight, with %1 to go.</source>
        <translation>الخيط مشدود، وبقي %1.</translation>
    </message>
    <message>
        <source>%1 g</source>
        <comment>grams</comment>
        <translation>%1 غ</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 كغ</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>على مهل</translation>
    </message>
    <message>
        <source>%1 m</source>
        <comment>metres</comment>
        <translation>%1 م</translation>
    </message>
    <message>
        <source>This cast is not saved yet.</source>
        <translation>لم تُحفظ هذه الرمية بعد.</translation>
    </message>
    <message>
        <source>The last cast was cut short.</source>
        <translation>انقطعت الرمية الأخيرة.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>توقف مؤقت.</translation>
    </message>
    <message>
        <source>Paused. Another pause counts as Take my time.</source>
        <translation>توقف مؤقت. أي توقف آخر يُحسب «على مهل».</translation>
    </message>
    <message>
        <source>Paused. This trip now counts as Take my time.</source>
        <translation>توقف مؤقت. صارت هذه الرحلة تُحسب «على مهل».</translation>
    </message>
    <message>
        <source>Let go over a shadow.</source>
        <translation>أفلِت فوق أحد الظلال.</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button to aim.</source>
        <translation>اضغط باستمرار على المسافة أو زر الفأرة لتصوّب.</translation>
    </message>
    <message>
        <source>The bobber dives! Strike!</source>
        <translation>غاصت العوّامة! اسحب!</translation>
    </message>
    <message>
        <source>Wait for the bobber to dive.</source>
        <translation>انتظر حتى تغوص العوّامة.</translation>
    </message>
    <message>
        <source>Nibble %1. Wait for the dive.</source>
        <translation>النقرة %1. انتظر الغوص.</translation>
    </message>
    <message>
        <source>Too tight!</source>
        <translation>مشدود جدًا!</translation>
    </message>
    <message>
        <source>Reel in!</source>
        <translation>لُفّ!</translation>
    </message>
    <message>
        <source>Ease off!</source>
        <translation>أرخِ!</translation>
    </message>
    <message>
        <source>Last cast! The great prize swims far out.</source>
        <translation>الرمية الأخيرة! الجائزة الكبرى تسبح بعيدًا.</translation>
    </message>
    <message>
        <source>The hook is working loose!</source>
        <translation>الخطاف يوشك أن ينفلت!</translation>
    </message>
    <message>
        <source>Cast %1 of %2</source>
        <translation>الرمية %1 من %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء الرحلة</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>ارمِ</translation>
    </message>
    <message>
        <source>Next cast</source>
        <translation>الرمية التالية</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Finish trip</source>
        <translation>إنهاء الرحلة</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>لُفّ</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>اسحب</translation>
    </message>
    <message>
        <source>Next shadow</source>
        <translation>الظل التالي</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>أرخِ</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>انتظر</translation>
    </message>
    <message>
        <source>%1: the heaviest ever landed!</source>
        <translation>%1: أثقل ما صِيد على الإطلاق!</translation>
    </message>
    <message>
        <source>%1: your heaviest yet!</source>
        <translation>%1: أثقل ما صدتَ حتى الآن!</translation>
    </message>
    <message>
        <source>It weighs %1.</source>
        <translation>وزنها %1.</translation>
    </message>
    <message>
        <source>%1 landed: %2 (%3)</source>
        <translation>صيد %1: %2 (%3)</translation>
    </message>
    <message>
        <source>Slack</source>
        <comment>of a fishing line</comment>
        <translation>مرتخٍ</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>of a fishing line</comment>
        <translation>جيد</translation>
    </message>
    <message>
        <source>Tight</source>
        <comment>of a fishing line</comment>
        <translation>مشدود</translation>
    </message>
    <message>
        <source>Let go before it runs or leaps.</source>
        <translation>أفلت قبل أن تنطلق أو تقفز.</translation>
    </message>
    <message>
        <source>Hold when the line goes slack.</source>
        <translation>اضغط حين يرتخي الخيط.</translation>
    </message>
    <message>
        <source>Hold for longer while it rests.</source>
        <translation>اضغط مدة أطول وهي ترتاح.</translation>
    </message>
    <message>
        <source>Hold to aim, let go over a shadow, and press when the bobber dives. Then hold to reel the fish in, and let go whenever the line gets tight.</source>
        <translation>اضغط مطولًا لتصوّب، وأفلت فوق ظل، ثم اضغط حين تغطس العوامة. بعدها اضغط مطولًا لتسحب السمكة، وأفلت كلما اشتد الخيط.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>اضغط!</translation>
    </message>
    <message>
        <source>Let go!</source>
        <translation>أفلت!</translation>
    </message>
    <message>
        <source>Hold to aim</source>
        <translation>اضغط للتصويب</translation>
    </message>
    <message>
        <source>Hold to reel</source>
        <translation>اضغط للسحب</translation>
    </message>
</context>
<context>
    <name>AnglerView</name>
    <message>
        <source>Angler scene</source>
        <translation>مشهد وضع المهارة</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>على مهل</translation>
    </message>
    <message>
        <source>Press or hold (Space)</source>
        <translation>اضغط أو استمر بالضغط (المسافة)</translation>
    </message>
    <message>
        <source>Next shadow, wait or ease (W)</source>
        <translation>الظل التالي أو الانتظار أو الإرخاء (W)</translation>
    </message>
    <message>
        <source>Nothing moves until you press, and every sign is put into words. The trip is marked on the board.</source>
        <translation>لا يتحرك شيء حتى تضغط، وكل إشارة تقال بالكلمات. تُميَّز الرحلة في لوحة النتائج.</translation>
    </message>
</context>
<context>
    <name>AquariumView</name>
    <message>
        <source>Aquarium scene</source>
        <translation>مشهد الحوض</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>دفتر الصيد</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>There is not enough memory to make the workbook.</source>
        <translation>لا تكفي الذاكرة لإنشاء المصنّف.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook. Open it in your spreadsheet program, and save it again as .xlsx, .ods or CSV.</source>
        <translation>‏⁨%1⁩ مصنّف تالف. افتحه في برنامج الجداول، واحفظه من جديد بصيغة ⁦.xlsx⁩ أو ⁦.ods⁩ أو CSV.</translation>
    </message>
    <message>
        <source>%1 is a workbook with a password. Save a copy without the password, as .xlsx, .ods or CSV.</source>
        <translation>‏⁨%1⁩ مصنّف محمي بكلمة مرور. احفظ نسخة منه بلا كلمة مرور، بصيغة ⁦.xlsx⁩ أو ⁦.ods⁩ أو CSV.</translation>
    </message>
    <message>
        <source>The workbook %1 unpacks to more than %2 MiB, which is the limit. Save the sheet with the players as CSV.</source>
        <translation>يتجاوز حجم المصنّف ⁨%1⁩ بعد فك ضغطه %2 ميبيبايت، وهو الحد الأقصى. احفظ ورقة اللاعبين بصيغة CSV.</translation>
    </message>
</context>
<context>
    <name>AttendanceDialog</name>
    <message>
        <source>Who is here</source>
        <translation>الحاضرون</translation>
    </message>
    <message>
        <source>Tap whoever has come or gone. Someone who is away misses turns and keeps their score, and plays again as soon as they are back.</source>
        <translation>انقر على من جاء أو غادر. الغائب تفوته الأدوار ويحتفظ بنتيجته، ويعود إلى اللعب فور رجوعه.</translation>
    </message>
</context>
<context>
    <name>AttendancePanel</name>
    <message>
        <source>Who is here</source>
        <translation>الحاضرون</translation>
    </message>
    <message>
        <source>Visitor’s name</source>
        <translation>اسم الزائر</translation>
    </message>
    <message>
        <source>Add visitor</source>
        <translation>إضافة زائر</translation>
    </message>
</context>
<context>
    <name>AvatarDialog</name>
    <message>
        <source>Choose an avatar</source>
        <translation>اختر صورة رمزية</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Use this avatar</source>
        <translation>استخدام هذه الصورة</translation>
    </message>
</context>
<context>
    <name>BankingQuestion</name>
    <message>
        <source>Bank at</source>
        <translation>احتفظ عند</translation>
    </message>
    <message>
        <source>What the first rule counts</source>
        <translation>ما تعدّه القاعدة الأولى</translation>
    </message>
    <message>
        <source>or at</source>
        <translation>أو عند</translation>
    </message>
    <message>
        <source>What the second rule counts</source>
        <translation>ما تعدّه القاعدة الثانية</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>السباق</translation>
    </message>
    <message>
        <source>Show our game</source>
        <translation>اعرض لعبتنا</translation>
    </message>
    <message>
        <source>points</source>
        <translation>نقاط</translation>
    </message>
    <message>
        <source>treasures</source>
        <translation>كنوز</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Up for grabs</source>
        <translation>بانتظار صاحبه</translation>
    </message>
</context>
<context>
    <name>BoardPdf</name>
    <message>
        <source>The printer could not be started.</source>
        <translation>تعذّر تشغيل الطابعة.</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>الصفحة %1</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Overall</source>
        <translation>الترتيب العام</translation>
    </message>
    <message>
        <source>Overall standings</source>
        <translation>الترتيب العام</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>Sum of ranks</source>
        <translation>مجموع المراكز</translation>
    </message>
    <message>
        <source>No rank in a game counts as one past the number of players ranked in it.</source>
        <translation>من لا مركز له في لعبة يُحسب له عدد اللاعبين المصنّفين فيها زائد واحد.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Equals share a rank.</source>
        <translation>يتشارك المتعادلون المركز نفسه.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Ranked by the lowest sum of the ranks; a missing rank counts as last.</source>
        <translation>الترتيب بأقل مجموع للمراكز؛ ومن لا مركز له يُعدّ الأخير.</translation>
    </message>
    <message>
        <source>Nobody has a result yet. Any game counts.</source>
        <translation>لا نتيجة لأحد بعد. تُحسب أي لعبة.</translation>
    </message>
    <message>
        <source>sum of ranks</source>
        <translation>مجموع المراكز</translation>
    </message>
</context>
<context>
    <name>BracketChart</name>
    <message>
        <source>%1 has a bye.</source>
        <translation>‏%1: تأهّل دون لعب.</translation>
    </message>
    <message>
        <source>%1 beat %2.</source>
        <translation>فوز %1 على %2.</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>‏%1 ضد %2.</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Choose the Lake, the River or the Sea.</source>
        <translation>اختر البحيرة أو النهر أو البحر.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>تعذّرت الكتابة إلى الخرج القياسي: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported: %1 has %n problem(s).</source>
        <translation>
            <numerusform>لم يُستورد شيء: في ⁨%1⁩ %n مشكلة.</numerusform>
            <numerusform>لم يُستورد شيء: في ⁨%1⁩ مشكلة واحدة.</numerusform>
            <numerusform>لم يُستورد شيء: في ⁨%1⁩ مشكلتان.</numerusform>
            <numerusform>لم يُستورد شيء: في ⁨%1⁩ %n مشكلات.</numerusform>
            <numerusform>لم يُستورد شيء: في ⁨%1⁩ %n مشكلة.</numerusform>
            <numerusform>لم يُستورد شيء: في ⁨%1⁩ %n مشكلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going on with no scores. Open Parlour&apos;s window to restore a backup.</source>
        <translation>سيستمر العمل بلا نتائج. افتح نافذة Parlour لاستعادة نسخة احتياطية.</translation>
    </message>
    <message>
        <source>Bringing the scores up to date…</source>
        <translation>جارٍ تحديث النتائج…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be merged.</source>
        <translation>
            <numerusform>تعذّر دمج %n ملف.</numerusform>
            <numerusform>تعذّر دمج ملف واحد.</numerusform>
            <numerusform>تعذّر دمج ملفين.</numerusform>
            <numerusform>تعذّر دمج %n ملفات.</numerusform>
            <numerusform>تعذّر دمج %n ملفًا.</numerusform>
            <numerusform>تعذّر دمج %n ملف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>لم تُذكر %n مشكلة أخرى.</numerusform>
            <numerusform>لم تُذكر مشكلة واحدة أخرى.</numerusform>
            <numerusform>لم تُذكر مشكلتان أخريان.</numerusform>
            <numerusform>لم تُذكر %n مشكلات أخرى.</numerusform>
            <numerusform>لم تُذكر %n مشكلة أخرى.</numerusform>
            <numerusform>لم تُذكر %n مشكلة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 If Excel saved it, try --encoding %2.</source>
        <translation>‏%1 إن كان Excel هو الذي حفظه، فجرّب ‎--encoding %2.</translation>
    </message>
    <message>
        <source>Nothing was imported: the names in %1 could be in more than one place. Say what each column holds, as in --columns %2.</source>
        <translation>لم يُستورد شيء: قد تكون الأسماء في ⁨%1⁩ في أكثر من موضع. حدّد محتوى كل عمود، مثل ‎--columns %2.</translation>
    </message>
    <message>
        <source>%1 Each was taken for the same player.</source>
        <translation>‏%1 اعتُبر كل اسم اللاعبَ نفسه.</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Strike out this result?</source>
        <translation>هل تريد شطب هذه النتيجة؟</translation>
    </message>
    <message>
        <source>It goes from every board, for everyone who took part, and adding scores from other computers does not bring it back. Achievements stay, and so do the casts and games within it.</source>
        <translation>تُزال من كل اللوحات لكل من شارك فيها، ولا تعيدها إضافة النتائج من حواسيب أخرى. تبقى الإنجازات، وكذلك الرميات والمباريات التي ضمنها.</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>شطب</translation>
    </message>
    <message>
        <source>The result is struck out.</source>
        <translation>شُطبت النتيجة.</translation>
    </message>
    <message>
        <source>Remove the season “%1”?</source>
        <translation>هل تريد إزالة الموسم «%1»؟</translation>
    </message>
    <message>
        <source>No result is deleted. Its results pass to the season before it, if there is one.</source>
        <translation>لن تُحذف أي نتيجة. تنتقل نتائجه إلى الموسم السابق إن وُجد.</translation>
    </message>
    <message>
        <source>Remove season</source>
        <translation>إزالة الموسم</translation>
    </message>
    <message>
        <source>Removed the season “%1”.</source>
        <translation>أُزيل الموسم «%1».</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>DaredevilStage</name>
    <message>
        <source>Daredevil</source>
        <translation>المغامر</translation>
    </message>
    <message>
        <source>Each roll finds a treasure, and Bank keeps what you have found. Roll again and get a 1 or 2, and it is all lost.</source>
        <translation>كل رمية تجد كنزًا، و«احتفظ» يحفظ ما وجدته. إن رميت ثانيةً وجاء 1 أو 2 ضاع كله.</translation>
    </message>
    <message>
        <source>A 1 or 2 loses what is not banked.</source>
        <translation>الرقم 1 أو 2 يُضيع ما لم تحتفظ به.</translation>
    </message>
    <message>
        <source>Everyone stands, and each roll adds a treasure for all who still do. Sit down to bank them, because a 1 or 2 loses the lot.</source>
        <translation>يقف الجميع، وكل رمية تضيف كنزًا لمن بقي واقفًا. اجلس لتحتفظ بكنوزك، فالرقم 1 أو 2 يُضيعها كلها.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ارمِ النرد</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Tap who sits down</source>
        <translation>انقر على من يجلس</translation>
    </message>
</context>
<context>
    <name>DaredevilView</name>
    <message>
        <source>Roll</source>
        <translation>ارمِ النرد</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>ارمِ النرد (Space)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Bank (B)</source>
        <translation>احتفظ بالغنيمة (B)</translation>
    </message>
</context>
<context>
    <name>Derby</name>
    <message>
        <source>Derby</source>
        <translation>سباق الصيد</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>الجميع يرمي</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>ارمِ الصنارة</translation>
    </message>
    <message>
        <source>Tap who goes to the Lake</source>
        <translation>انقر على من يذهب إلى البحيرة</translation>
    </message>
    <message>
        <source>Tap who goes to the River</source>
        <translation>انقر على من يذهب إلى النهر</translation>
    </message>
    <message>
        <source>Tap who goes to the Sea</source>
        <translation>انقر على من يذهب إلى البحر</translation>
    </message>
    <message>
        <source>Choose a water and cast, once in each round. The River is steady, and the Sea is a gamble.</source>
        <translation>اختر مياهًا وارمِ مرة في كل جولة. النهر ثابت والبحر مغامرة.</translation>
    </message>
    <message>
        <source>Everyone picks a boat, and one Cast draws a catch for each. The River is steady, and the Sea is a gamble.</source>
        <translation>يختار كل لاعب قاربًا، ورمية واحدة تعطي كلًّا صيده. النهر ثابت والبحر مغامرة.</translation>
    </message>
</context>
<context>
    <name>DerbyView</name>
    <message>
        <source>Cast</source>
        <translation>ارمِ الصنارة</translation>
    </message>
    <message>
        <source>Cast (Space)</source>
        <translation>ارمِ الصنارة (Space)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace %1?</source>
        <translation>هل تريد استبدال %1؟</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder. What it holds will be lost.</source>
        <translation>في هذا المجلد ملف بهذا الاسم. سيضيع ما فيه.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is the header.</source>
        <translation>إنه صف العناوين.</translation>
    </message>
    <message>
        <source>It stands above the table, like a title.</source>
        <translation>إنه فوق الجدول، كأنه عنوان له.</translation>
    </message>
    <message>
        <source>It is a caption, a comment or a rule.</source>
        <translation>إنه شرح أو تعليق أو خط فاصل.</translation>
    </message>
    <message>
        <source>Gradebooks and spreadsheets add such rows.</source>
        <translation>تضيف سجلات الدرجات وبرامج الجداول صفوفًا كهذه.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>السطر ⁨%1⁩: %2</translation>
    </message>
    <message>
        <source>“%1” joins every studio game anyway, and was passed over.</source>
        <translation>جرى تخطي «%1» لأنه يشارك أصلًا في كل مباريات الاستوديو.</translation>
    </message>
    <message>
        <source>“%1” has no health, and starts with %2.</source>
        <translation>لم تُذكر صحة «%1»، فستكون في البداية ⁨%2⁩.</translation>
    </message>
    <message>
        <source>A cell spans several lines, which were read as one row.</source>
        <translation>تمتد خلية على عدة أسطر، فقُرئت صفًا واحدًا.</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <extracomment>%2 is a sentence or two that give the cause and the cure.</extracomment>
        <translation>لا يمكن استخدام «⁨%1⁩». %2</translation>
    </message>
    <message>
        <source>The name “%1” is on line %2 and again on line %3. Tell the two apart, with an initial for example, or leave one out.</source>
        <translation>ورد الاسم «%1» في السطر %2 ثم في السطر %3. ميّز بينهما، بحرف من اسم العائلة مثلًا، أو استبعد أحدهما.</translation>
    </message>
    <message numerus="yes">
        <source>The file already holds %Ln player(s), which is the limit. Leave this row out.</source>
        <translation>
            <numerusform>في الملف %Ln لاعب بالفعل، وهذا هو الحد الأقصى. استبعد هذا الصف.</numerusform>
            <numerusform>في الملف لاعب واحد بالفعل، وهذا هو الحد الأقصى. استبعد هذا الصف.</numerusform>
            <numerusform>في الملف لاعبان بالفعل، وهذا هو الحد الأقصى. استبعد هذا الصف.</numerusform>
            <numerusform>في الملف %Ln لاعبين بالفعل، وهذا هو الحد الأقصى. استبعد هذا الصف.</numerusform>
            <numerusform>في الملف %Ln لاعبًا بالفعل، وهذا هو الحد الأقصى. استبعد هذا الصف.</numerusform>
            <numerusform>في الملف %Ln لاعب بالفعل، وهذا هو الحد الأقصى. استبعد هذا الصف.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was left out. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>استُبعد «⁨%1⁩». %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln more row(s).</source>
        <translation>
            <numerusform>جرى أيضًا استبعاد %Ln صف.</numerusform>
            <numerusform>جرى أيضًا استبعاد صف واحد.</numerusform>
            <numerusform>جرى أيضًا استبعاد صفين.</numerusform>
            <numerusform>جرى أيضًا استبعاد %Ln صفوف.</numerusform>
            <numerusform>جرى أيضًا استبعاد %Ln صفًا.</numerusform>
            <numerusform>جرى أيضًا استبعاد %Ln صف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are notices like these for %Ln more row(s).</source>
        <translation>
            <numerusform>هناك ملاحظات مشابهة تخص %Ln صف أيضًا.</numerusform>
            <numerusform>هناك ملاحظات مشابهة تخص صفًا واحدًا أيضًا.</numerusform>
            <numerusform>هناك ملاحظات مشابهة تخص صفين أيضًا.</numerusform>
            <numerusform>هناك ملاحظات مشابهة تخص %Ln صفوف أيضًا.</numerusform>
            <numerusform>هناك ملاحظات مشابهة تخص %Ln صفًا أيضًا.</numerusform>
            <numerusform>هناك ملاحظات مشابهة تخص %Ln صف أيضًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.</source>
        <translation>علامة الاقتباس المفتوحة في «%1» لم تُغلق. احذفها، أو أضف علامة الإغلاق في الملف.</translation>
    </message>
    <message>
        <source>“%1” is a formula without a result. Fix it in your spreadsheet program and save again, or type the value.</source>
        <translation>‏«%1» صيغة بلا نتيجة. أصلحها في برنامج الجداول واحفظ من جديد، أو اكتب القيمة.</translation>
    </message>
    <message>
        <source>The health “%1” may be one number or separate cells. Write it without a comma.</source>
        <translation>قد تكون الصحة «⁨%1⁩» عددًا واحدًا أو خلايا منفصلة. اكتبها بلا فاصلة.</translation>
    </message>
    <message>
        <source>“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again.</source>
        <translation>قد يكون «%1» اسمًا واحدًا أو خلايا منفصلة. ضعه بين علامتي اقتباس في الملف، أو اكتب الاسم من جديد.</translation>
    </message>
    <message>
        <source>The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name.</source>
        <translation>ضاعت حروف «%1» عند حفظ الملف. احفظه من جديد بصيغة CSV UTF-8، أو اكتب الاسم.</translation>
    </message>
    <message>
        <source>“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row.</source>
        <translation>يبدو أن «%1» اسم وصحة في خلية واحدة. ضعهما في خليتين، واستخدم الفاصل نفسه في كل صف.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>ليس فيه اسم.</translation>
    </message>
    <message>
        <source>It is a further header, or stands under one.</source>
        <translation>إنه صف عناوين آخر، أو يقع تحت صف كهذا.</translation>
    </message>
    <message>
        <source>It is hidden or filtered out in the sheet.</source>
        <translation>إنه مخفي أو مستبعد بالتصفية في الورقة.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>مستبعد</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <extracomment>A column&apos;s number and its heading, within a sentence.</extracomment>
        <translation>‏⁨%1⁩ («%2»)</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) was taken as a header.</source>
        <translation>اعتُبر السطر %1 («%2») صف عناوين.</translation>
    </message>
    <message>
        <source>Names were taken from column %1.</source>
        <translation>أُخذت الأسماء من العمود %1.</translation>
    </message>
    <message>
        <source>There is no health column, so every player starts with %1.</source>
        <translation>لا عمود للصحة، لذا يبدأ كل لاعب بصحة %1.</translation>
    </message>
    <message>
        <source>Health was taken from column %1.</source>
        <translation>أُخذت الصحة من العمود %1.</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n other column(s): %1.</source>
        <translation>
            <numerusform>جرى تجاهل %n عمود آخر: %1.</numerusform>
            <numerusform>جرى تجاهل عمود آخر: %1.</numerusform>
            <numerusform>جرى تجاهل عمودين آخرين: %1.</numerusform>
            <numerusform>جرى تجاهل %n أعمدة أخرى: %1.</numerusform>
            <numerusform>جرى تجاهل %n عمودًا آخر: %1.</numerusform>
            <numerusform>جرى تجاهل %n عمود آخر: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The addresses after the names were dropped.</source>
        <translation>حُذفت عناوين البريد التي تلي الأسماء.</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Unicode (%1)</source>
        <translation>يونيكود ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>أوروبا الغربية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>أوروبا الوسطى ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>السيريلية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>اليونانية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>التركية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Hebrew (%1)</source>
        <translation>العبرية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Arabic (%1)</source>
        <translation>العربية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>لغات البلطيق ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>اليابانية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>الصينية المبسطة ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>الصينية التقليدية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>الكورية ⁦(%1)⁩</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Use one of these: %2.</source>
        <translation>الترميز «%1» غير معروف. استخدم واحدًا من هذه: ⁨%2⁩.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>That turn is over, so nothing was played.</source>
        <translation>انتهى ذلك الدور، فلم يُلعب شيء.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>هذه ليست نقلة في هذه اللعبة.</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>%1 is a folder. Choose a player file in it.</source>
        <translation>‏⁨%1⁩ مجلد. اختر ملف لاعبين من داخله.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>تعذّرت قراءة ⁨%1⁩: %2.</translation>
    </message>
</context>
<context>
    <name>FishingDescription</name>
    <message>
        <source>Fishing</source>
        <translation>الصيد</translation>
    </message>
    <message>
        <source>Fishing scores</source>
        <translation>نتائج الصيد</translation>
    </message>
    <message>
        <source>Ranked by the total of all casts.</source>
        <translation>الترتيب بمجموع نقاط كل الرميات.</translation>
    </message>
    <message>
        <source>Nobody has caught anything yet. The first catch takes the lead.</source>
        <translation>لم يصطد أحد شيئًا بعد. صاحب أول صيد يتصدّر.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>هيا إلى الصيد</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>الرميات</translation>
    </message>
    <message>
        <source>Points per cast</source>
        <translation>النقاط لكل رمية</translation>
    </message>
    <message>
        <source>Best trip</source>
        <translation>أفضل رحلة</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln cast(s)</source>
        <translation>
            <numerusform>من %Ln رمية</numerusform>
            <numerusform>من رمية واحدة</numerusform>
            <numerusform>من رميتين</numerusform>
            <numerusform>من %Ln رميات</numerusform>
            <numerusform>من %Ln رمية</numerusform>
            <numerusform>من %Ln رمية</numerusform>
        </translation>
    </message>
    <message>
        <source>Total, cast by cast</source>
        <translation>المجموع، رمية بعد رمية</translation>
    </message>
    <message>
        <source>Recent casts</source>
        <translation>آخر الرميات</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first cast.</source>
        <translation>لا شيء هنا بعد. يبدأ السجل مع أول رمية.</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>الصيد</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Fishing rank</source>
        <translation>المركز في الصيد</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>الرحلات</translation>
    </message>
    <message>
        <source>Best fishing trips</source>
        <translation>أفضل رحلات الصيد</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 20 casts.</source>
        <translation>الترتيب بأفضل رحلة من 20 رمية.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Twenty casts will put you on top.</source>
        <translation>لم يكمل أحد رحلة بعد. عشرون رمية تضعك في القمة.</translation>
    </message>
    <message numerus="yes">
        <source>best of %Ln trip(s)</source>
        <translation>
            <numerusform>الأفضل من %Ln رحلة</numerusform>
            <numerusform>الأفضل من رحلة واحدة</numerusform>
            <numerusform>الأفضل من رحلتين</numerusform>
            <numerusform>الأفضل من %Ln رحلات</numerusform>
            <numerusform>الأفضل من %Ln رحلة</numerusform>
            <numerusform>الأفضل من %Ln رحلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Score, trip by trip</source>
        <translation>النتيجة، رحلة بعد رحلة</translation>
    </message>
    <message>
        <source>Recent trips</source>
        <translation>آخر الرحلات</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished trip.</source>
        <translation>لا شيء هنا بعد. يبدأ السجل مع أول رحلة مكتملة.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Choose your avatar, or Someone new, then press Cast. Each catch adds its points to your total. The strip under the boat shows the chance and the points of everything that lives there.</source>
        <translation>اختر صورتك الرمزية أو «لاعب جديد»، ثم اضغط «ارمِ الصنارة». كل صيد يضيف نقاطه إلى مجموعك. ويعرض الشريط تحت القارب احتمال كل ما يعيش هناك ونقاطه.</translation>
    </message>
    <message>
        <source>A trip is exactly 20 casts, and you may change water before each. Its casts add to your total too, and your best trip is ranked. An unfinished trip waits for you.</source>
        <translation>الرحلة 20 رمية بالضبط، ولك أن تغيّر المكان قبل كل رمية. تُضاف رمياتها إلى مجموعك أيضًا، وتدخل أفضل رحلاتك الترتيب. والرحلة التي لم تكتمل تنتظرك.</translation>
    </message>
    <message>
        <source>The page says what you need for a best trip. “Show the odds” gives the exact chance of getting it with each water.</source>
        <translation>تخبرك الصفحة بما تحتاج إليه لتحقق أفضل رحلة. وزر «عرض الاحتمالات» يبيّن فرصتك الدقيقة في كل مكان.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>الأوامر</translation>
    </message>
    <message>
        <source>You can also play by typing into the command box. Type help there to list the commands.</source>
        <translation>يمكنك أيضًا أن تلعب بالكتابة في مربع الأوامر. اكتب فيه help لعرض الأوامر.</translation>
    </message>
    <message>
        <source>Start a trip</source>
        <translation>بدء رحلة</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>هل هناك غش؟</translation>
    </message>
    <message>
        <source>Show the odds of a best trip</source>
        <translation>عرض احتمالات تحقيق أفضل رحلة</translation>
    </message>
    <message>
        <source>Cast a line and see what bites. There is a Gold Boot down there.</source>
        <translation>ارمِ صنارتك وانظر ماذا يعلق بها. في الأعماق حذاء ذهبي.</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>أفضل رحلات وضع المهارة</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 10 casts.</source>
        <translation>الترتيب بأفضل رحلة من 10 رميات.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Choose Angler on the Fishing page.</source>
        <translation>لم يكمل أحد رحلة بعد. اختر «المهارة» في صفحة الصيد.</translation>
    </message>
    <message>
        <source>Where and how</source>
        <translation>أين وكيف</translation>
    </message>
    <message>
        <source>Angler is fishing by skill: a trip is 10 casts in one water. Hold Space or the mouse button to aim, and let go over a shadow. A bigger shadow is usually worth more, and fights harder. The water’s great prize comes for the last cast.</source>
        <translation>وضع المهارة صيد بالبراعة: الرحلة 10 رميات في مياه واحدة. اضغط باستمرار على المسافة أو زر الفأرة لتصوّب، وأفلِت فوق أحد الظلال. الظل الأكبر أغلى عادةً وأشد مقاومة. وتأتي الجائزة الكبرى في الرمية الأخيرة.</translation>
    </message>
    <message>
        <source>With Take my time, nothing moves until you press, and every sign is put into words. Space throws, strikes and reels; W picks the next shadow, waits and eases. Such a trip is ranked, and marked on the board.</source>
        <translation>مع «على مهل» لا يتحرك شيء حتى تضغط، وكل إشارة تُقال بالكلمات. المسافة للرمي والسحب واللف، و W لاختيار الظل التالي والانتظار والإرخاء. تدخل هذه الرحلة في الترتيب وتُميَّز في اللوحة.</translation>
    </message>
    <message>
        <source>A cast is spent once it is thrown. Leaving the page or the window pauses, but a third pause in one cast counts as Take my time. Angler has its own board, and adds nothing to your total.</source>
        <translation>تُحسب الرمية فور رميها. مغادرة الصفحة أو النافذة توقف اللعب، لكن التوقف الثالث في رمية واحدة يُحسب «على مهل». لوضع المهارة لوحته، ولا يضيف شيئًا إلى مجموعك.</translation>
    </message>
    <message>
        <source>The aquarium</source>
        <translation>حوض الأسماك</translation>
    </message>
    <message>
        <source>Angler, with Take my time: next shadow, wait or ease</source>
        <translation>المهارة مع «على مهل»: الظل التالي أو الانتظار أو الإرخاء</translation>
    </message>
    <message>
        <source>Any pace</source>
        <translation>أي سرعة</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>الوقت الحقيقي</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>على مهل</translation>
    </message>
    <message>
        <source>The Lake has a bit of everything. The River gives something almost every time; the Sea mostly gives nothing, but hides the Giant Squid. All three average 116 points a cast.</source>
        <translation>في البحيرة شيء من كل شيء. النهر يعطي شيئًا كل مرة تقريبًا، والبحر لا يعطي شيئًا غالبًا لكنه يخفي الحبار العملاق. متوسط الثلاثة 116 نقطة للرمية.</translation>
    </message>
    <message>
        <source>Let the bobber nibble, and press when it dives. Then hold to reel in. Let go when the fish is about to run or leap, and hold when it charges. A line that is too tight snaps, and a slack one lets the fish go.</source>
        <translation>دع العوامة تهتز، واضغط حين تغطس. ثم اضغط مطولًا لتسحب. أفلت حين توشك السمكة أن تنطلق أو تقفز، واضغط حين تندفع نحو القارب. الخيط المشدود كثيرًا ينقطع، والمرتخي يفلت السمكة.</translation>
    </message>
    <message>
        <source>Every species that you have caught, in any mode, lives in your aquarium. The journal beside it has your heaviest of each, and who holds the record. Finding 3, 7, 11 and all 16 species earns an ornament.</source>
        <translation>كل نوع صدته، في أي وضع، يعيش في حوضك. وفي الدفتر بجانبه أثقل ما صدت من كل نوع وصاحب الرقم القياسي. تنال زينة عند 3 و7 و11 نوعًا وعند الأنواع الستة عشر كلها.</translation>
    </message>
    <message>
        <source>Lucky cast · Angler · Aquarium</source>
        <translation>الحظ · المهارة · الحوض</translation>
    </message>
    <message>
        <source>“Is it rigged?” compares real catches, or a trial of up to 100 million casts, with the true odds. Beside it are “Which water is best?” and a mystery lake. None of them changes a score.</source>
        <translation>تقارن المراجعة الصيد الحقيقي، أو تجربة تصل إلى 100 مليون رمية، بالاحتمالات الحقيقية. وبجانبها «أي المياه أفضل؟» وبحيرة غامضة. لا شيء منها يغيّر نتيجة.</translation>
    </message>
</context>
<context>
    <name>FishingPage</name>
    <message>
        <source>Water</source>
        <translation>مكان الصيد</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>هل هناك غش؟</translation>
    </message>
    <message>
        <source>Check the catches against the true odds (Alt+I)</source>
        <translation>مقارنة الصيد بالاحتمالات الحقيقية (Alt+I)</translation>
    </message>
    <message>
        <source>Fishing scene</source>
        <translation>مشهد الصيد</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>ارمِ الصنارة</translation>
    </message>
    <message>
        <source>Cast the line (Space)</source>
        <translation>ارمِ الصنارة (Space)</translation>
    </message>
    <message>
        <source>Start trip</source>
        <translation>بدء رحلة</translation>
    </message>
    <message>
        <source>Twenty casts for the best trip score (Alt+T)</source>
        <translation>عشرون رمية لتحقيق أفضل رحلة (Alt+T)</translation>
    </message>
    <message>
        <source>List the scores</source>
        <translation>عرض النتائج</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Logbook</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Catches appear here.</source>
        <translation>يظهر الصيد هنا.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
    <message>
        <source>Command, e.g. help</source>
        <translation>أمر، مثل help</translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation>عرض الأوامر</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>الصيد</translation>
    </message>
    <message>
        <source>One press, one catch, by luck alone</source>
        <translation>ضغطة واحدة، صيد واحد، بالحظ وحده</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Fishing by skill: aim, strike and reel</source>
        <translation>صيد بالمهارة: صوّب واسحب ولُفّ</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>الحوض</translation>
    </message>
    <message>
        <source>* Take my time</source>
        <translation>* على مهل</translation>
    </message>
    <message>
        <source>Lucky cast</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>Every species that you have caught, and those still to find (Alt+J)</source>
        <translation>كل الأنواع التي صدتها، والتي لم تجدها بعد (Alt+J)</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>تغيير اللاعب</translation>
    </message>
</context>
<context>
    <name>FishingText</name>
    <message>
        <source>Nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>Just a strand of weed.</source>
        <translation>مجرد عشبة ماء.</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>المنوة</translation>
    </message>
    <message>
        <source>The bait was bigger.</source>
        <translation>كان الطُّعم أكبر منها.</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>سمكة الشمس</translation>
    </message>
    <message>
        <source>Round, blue and rather cross.</source>
        <translation>مستديرة وزرقاء وغاضبة قليلًا.</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>القاروص</translation>
    </message>
    <message>
        <source>That big mouth got it into trouble.</source>
        <translation>فمه الكبير أوقعه في ورطة.</translation>
    </message>
    <message>
        <source>Trout</source>
        <translation>التروتة</translation>
    </message>
    <message>
        <source>Speckled and splendid.</source>
        <translation>مرقّطة وبديعة.</translation>
    </message>
    <message>
        <source>Salmon</source>
        <translation>السلمون</translation>
    </message>
    <message>
        <source>It all but leapt into the boat.</source>
        <translation>كاد يقفز إلى القارب بنفسه.</translation>
    </message>
    <message>
        <source>Gold Boot</source>
        <translation>الحذاء الذهبي</translation>
    </message>
    <message>
        <source>Solid gold! Now, where is the other one?</source>
        <translation>ذهب خالص! لكن أين الفردة الأخرى؟</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>الفرخ</translation>
    </message>
    <message>
        <source>It came dressed in stripes.</source>
        <translation>جاء بثوبه المخطط.</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>الشبوط</translation>
    </message>
    <message>
        <source>Slow, stout and shiny.</source>
        <translation>بطيء وسمين ولامع.</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>القرموط</translation>
    </message>
    <message>
        <source>Fine whiskers, but no purr.</source>
        <translation>له شوارب القط، لكنه لا يموء.</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>الكراكي</translation>
    </message>
    <message>
        <source>Count your fingers afterwards.</source>
        <translation>عُدّ أصابعك بعد أن تمسكه.</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>الحفش</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>عرف أجداده الديناصورات.</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>السردين</translation>
    </message>
    <message>
        <source>For once, it has some room.</source>
        <translation>أخيرًا وجد مكانًا أوسع من العلبة.</translation>
    </message>
    <message>
        <source>Mackerel</source>
        <translation>الإسقمري</translation>
    </message>
    <message>
        <source>Quick, but not quick enough.</source>
        <translation>سريع، لكنك أسرع.</translation>
    </message>
    <message>
        <source>Tuna</source>
        <translation>التونة</translation>
    </message>
    <message>
        <source>It towed the boat halfway home.</source>
        <translation>جرّت القارب نصف الطريق إلى البيت.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>أبو سيف</translation>
    </message>
    <message>
        <source>You won the duel.</source>
        <translation>فزت في المبارزة.</translation>
    </message>
    <message>
        <source>Giant Squid</source>
        <translation>الحبار العملاق</translation>
    </message>
    <message>
        <source>The old sailors were telling the truth!</source>
        <translation>صدق البحارة القدامى!</translation>
    </message>
    <message>
        <source>Not even a nibble.</source>
        <translation>ولا حتى قضمة.</translation>
    </message>
    <message>
        <source>The fish send their thanks for the snack.</source>
        <translation>تشكرك الأسماك على الوجبة.</translation>
    </message>
    <message>
        <source>Lovely weather, though.</source>
        <translation>لكن الجو جميل.</translation>
    </message>
    <message>
        <source>Every fish counts.</source>
        <translation>لكل سمكة قيمتها.</translation>
    </message>
    <message>
        <source>Into the bucket it goes.</source>
        <translation>هيا إلى الدلو.</translation>
    </message>
    <message>
        <source>It will be bigger in the story.</source>
        <translation>ستكبر حين تحكي عنها.</translation>
    </message>
    <message>
        <source>That one put up a fight.</source>
        <translation>لم تستسلم هذه بسهولة.</translation>
    </message>
    <message>
        <source>A real keeper!</source>
        <translation>صيد ثمين!</translation>
    </message>
    <message>
        <source>Nicely landed.</source>
        <translation>أحسنت الصيد.</translation>
    </message>
    <message>
        <source>The rod nearly snapped!</source>
        <translation>كادت الصنارة تنكسر!</translation>
    </message>
    <message>
        <source>Quick, somebody take a picture!</source>
        <translation>بسرعة، التقطوا صورة!</translation>
    </message>
    <message>
        <source>What a beauty!</source>
        <translation>ما أجملها!</translation>
    </message>
    <message>
        <source>One cast in a hundred!</source>
        <translation>رمية من كل مئة!</translation>
    </message>
    <message>
        <source>Nobody will ever believe this!</source>
        <translation>لن يصدّق أحد هذا!</translation>
    </message>
    <message>
        <source>They will sing songs about this day!</source>
        <translation>سيتغنّى الناس بهذا اليوم!</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>البحيرة</translation>
    </message>
    <message>
        <source>River</source>
        <translation>النهر</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>البحر</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>‏%1 نقطة</numerusform>
            <numerusform>‏%1 نقطة</numerusform>
            <numerusform>نقطتان (%1)</numerusform>
            <numerusform>‏%1 نقاط</numerusform>
            <numerusform>‏%1 نقطة</numerusform>
            <numerusform>‏%1 نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>⁦%1%⁩</translation>
    </message>
    <message>
        <source>%1 caught: %2 (%3)</source>
        <translation>صيد ⁨%1⁩: ⁨%2⁩ (%3)</translation>
    </message>
    <message>
        <source>Total: %1.</source>
        <translation>المجموع: %1.</translation>
    </message>
    <message>
        <source>Trip finished: %1</source>
        <translation>انتهت الرحلة: %1</translation>
    </message>
    <message>
        <source>Trip: %1 of %2 casts, %3</source>
        <translation>الرحلة: الرمية %1 من ⁨%2⁩، %3</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>‏%1 في الصدارة.</translation>
    </message>
    <message>
        <source>%1 is on the best trip so far.</source>
        <translation>‏%1 في أفضل رحلة حتى الآن.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) for a personal best.</source>
        <translation>
            <numerusform>المطلوب من %1 لتحقيق أفضل نتيجة شخصية: %2 في %Ln رمية.</numerusform>
            <numerusform>المطلوب من %1 لتحقيق أفضل نتيجة شخصية: %2 في رمية واحدة.</numerusform>
            <numerusform>المطلوب من %1 لتحقيق أفضل نتيجة شخصية: %2 في رميتين.</numerusform>
            <numerusform>المطلوب من %1 لتحقيق أفضل نتيجة شخصية: %2 في %Ln رميات.</numerusform>
            <numerusform>المطلوب من %1 لتحقيق أفضل نتيجة شخصية: %2 في %Ln رمية.</numerusform>
            <numerusform>المطلوب من %1 لتحقيق أفضل نتيجة شخصية: %2 في %Ln رمية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to break the record.</source>
        <translation>
            <numerusform>المطلوب من %1 لتحطيم الرقم القياسي: %2 في %Ln رمية.</numerusform>
            <numerusform>المطلوب من %1 لتحطيم الرقم القياسي: %2 في رمية واحدة.</numerusform>
            <numerusform>المطلوب من %1 لتحطيم الرقم القياسي: %2 في رميتين.</numerusform>
            <numerusform>المطلوب من %1 لتحطيم الرقم القياسي: %2 في %Ln رميات.</numerusform>
            <numerusform>المطلوب من %1 لتحطيم الرقم القياسي: %2 في %Ln رمية.</numerusform>
            <numerusform>المطلوب من %1 لتحطيم الرقم القياسي: %2 في %Ln رمية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to take the lead.</source>
        <translation>
            <numerusform>المطلوب من %1 لانتزاع الصدارة: %2 في %Ln رمية.</numerusform>
            <numerusform>المطلوب من %1 لانتزاع الصدارة: %2 في رمية واحدة.</numerusform>
            <numerusform>المطلوب من %1 لانتزاع الصدارة: %2 في رميتين.</numerusform>
            <numerusform>المطلوب من %1 لانتزاع الصدارة: %2 في %Ln رميات.</numerusform>
            <numerusform>المطلوب من %1 لانتزاع الصدارة: %2 في %Ln رمية.</numerusform>
            <numerusform>المطلوب من %1 لانتزاع الصدارة: %2 في %Ln رمية.</numerusform>
        </translation>
    </message>
    <message>
        <source>For the next cast, with the best waters after it.</source>
        <translation>للرمية التالية، مع اختيار أفضل الأماكن بعدها.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet, so this one sets the record.</source>
        <translation>لم يكمل أحد رحلة بعد، فهذه الرحلة ستسجّل الرقم القياسي.</translation>
    </message>
    <message>
        <source>There are no casts in this water yet. Go fishing, or run a trial.</source>
        <translation>لا رميات في هذا المكان بعد. اذهب للصيد، أو ابدأ تجربة.</translation>
    </message>
    <message numerus="yes">
        <source>Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.</source>
        <translation>
            <numerusform>ما زال الحكم مبكرًا. لا شيء يبدو غريبًا، لكن لا يمكن معرفة الكثير من %Ln رمية.</numerusform>
            <numerusform>ما زال الحكم مبكرًا. لا شيء يبدو غريبًا، لكن لا يمكن معرفة الكثير من رمية واحدة.</numerusform>
            <numerusform>ما زال الحكم مبكرًا. لا شيء يبدو غريبًا، لكن لا يمكن معرفة الكثير من رميتين.</numerusform>
            <numerusform>ما زال الحكم مبكرًا. لا شيء يبدو غريبًا، لكن لا يمكن معرفة الكثير من %Ln رميات.</numerusform>
            <numerusform>ما زال الحكم مبكرًا. لا شيء يبدو غريبًا، لكن لا يمكن معرفة الكثير من %Ln رمية.</numerusform>
            <numerusform>ما زال الحكم مبكرًا. لا شيء يبدو غريبًا، لكن لا يمكن معرفة الكثير من %Ln رمية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.</source>
        <translation>
            <numerusform>لا أثر للغش. بعد %Ln رمية، كل صيد ضمن المدى الذي تسمح به الصدفة.</numerusform>
            <numerusform>لا أثر للغش. بعد رمية واحدة، كل صيد ضمن المدى الذي تسمح به الصدفة.</numerusform>
            <numerusform>لا أثر للغش. بعد رميتين، كل صيد ضمن المدى الذي تسمح به الصدفة.</numerusform>
            <numerusform>لا أثر للغش. بعد %Ln رميات، كل صيد ضمن المدى الذي تسمح به الصدفة.</numerusform>
            <numerusform>لا أثر للغش. بعد %Ln رمية، كل صيد ضمن المدى الذي تسمح به الصدفة.</numerusform>
            <numerusform>لا أثر للغش. بعد %Ln رمية، كل صيد ضمن المدى الذي تسمح به الصدفة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</source>
        <translation>
            <numerusform>غريب! بعد %Ln رمية، خرج أحد الأنواع عن المدى الذي تسمح به الصدفة. يحدث هذا في اللعبة النزيهة مرة في كل 100 فحص على الأكثر، فانظر هل يستمر.</numerusform>
            <numerusform>غريب! بعد رمية واحدة، خرج أحد الأنواع عن المدى الذي تسمح به الصدفة. يحدث هذا في اللعبة النزيهة مرة في كل 100 فحص على الأكثر، فانظر هل يستمر.</numerusform>
            <numerusform>غريب! بعد رميتين، خرج أحد الأنواع عن المدى الذي تسمح به الصدفة. يحدث هذا في اللعبة النزيهة مرة في كل 100 فحص على الأكثر، فانظر هل يستمر.</numerusform>
            <numerusform>غريب! بعد %Ln رميات، خرج أحد الأنواع عن المدى الذي تسمح به الصدفة. يحدث هذا في اللعبة النزيهة مرة في كل 100 فحص على الأكثر، فانظر هل يستمر.</numerusform>
            <numerusform>غريب! بعد %Ln رمية، خرج أحد الأنواع عن المدى الذي تسمح به الصدفة. يحدث هذا في اللعبة النزيهة مرة في كل 100 فحص على الأكثر، فانظر هل يستمر.</numerusform>
            <numerusform>غريب! بعد %Ln رمية، خرج أحد الأنواع عن المدى الذي تسمح به الصدفة. يحدث هذا في اللعبة النزيهة مرة في كل 100 فحص على الأكثر، فانظر هل يستمر.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (true chance %3)</source>
        <translation>‏⁨%1⁩: %2 (الاحتمال الحقيقي %3)</translation>
    </message>
    <message>
        <source>Nobody is fishing.</source>
        <translation>لا أحد يصطاد.</translation>
    </message>
    <message>
        <source>%1 is fishing, with %2.</source>
        <translation>الصنارة مع %1، والرصيد %2.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>أفضل نتيجة لك!</translation>
    </message>
    <message>
        <source>Your first! It moves into your aquarium.</source>
        <translation>الأول لك! ينتقل إلى حوضك.</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>جديد!</translation>
    </message>
    <message>
        <source>Trip finished</source>
        <translation>انتهت الرحلة</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Achievements</source>
        <translation>الإنجازات</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>المساعدة</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>نص المساعدة</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Players and scores</source>
        <translation>اللاعبون والنتائج</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>الاختصارات</translation>
    </message>
    <message>
        <source>Importing your list</source>
        <translation>استيراد قائمتك</translation>
    </message>
    <message>
        <source>Choose Import players, drop a file on the window, or paste a list on the Players page. A workbook (.xlsx or .ods) or a text file has one player a row: a name and, if you like, a starting health, as in Ada,100. A preview shows what was understood before anything changes.</source>
        <translation>اختر «استيراد لاعبين»، أو أفلت ملفًا على النافذة، أو الصق قائمة في صفحة «اللاعبون». في المصنّف (⁦.xlsx⁩ أو ⁦.ods⁩) أو الملف النصي لاعب واحد في كل صف: اسمه، وصحة البداية إن شئت، مثل ⁦Ada,100⁩. وتريك المعاينة ما فُهم من الملف قبل أن يتغير شيء.</translation>
    </message>
    <message>
        <source>Each file becomes a group. The current group plays the studio game. The current player, shown at the bottom left, fishes and plays NIM.</source>
        <translation>يصبح كل ملف مجموعة. المجموعة الحالية تلعب لعبة الاستوديو. أما اللاعب الحالي، الظاهر أسفل الشريط الجانبي، فيصطاد ويلعب NIM.</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>لوحات الترتيب</translation>
    </message>
    <message>
        <source>Scores has a tab for each game, and each board says how it ranks. Any board can show today, a season or all time. File → Add scores from other computers gathers a whole class’s results.</source>
        <translation>في صفحة «النتائج» تبويب لكل لعبة، وكل لوحة تشرح طريقة ترتيبها. ويمكن لأي لوحة أن تعرض نتائج اليوم أو موسم أو كل الأوقات. ولجمع نتائج الفصل كله اختر «ملف» ← «إضافة نتائج من حواسيب أخرى».</translation>
    </message>
    <message>
        <source>Your scores are safe</source>
        <translation>نتائجك في أمان</translation>
    </message>
    <message>
        <source>Every result is saved before it is shown, and Parlour makes a backup on each day of use. The File menu can back up and restore by hand.</source>
        <translation>تُحفظ كل نتيجة قبل عرضها، وينشئ Parlour نسخة احتياطية في كل يوم يُستخدم فيه. ومن قائمة «ملف» يمكنك النسخ الاحتياطي والاستعادة يدويًا.</translation>
    </message>
    <message>
        <source>The page’s large button: Cast, Roll or Take</source>
        <translation>زر الصفحة الكبير: «ارمِ الصنارة» أو «ارمِ النرد» أو «خُذ»</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>الإنجازات</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>جهاز العرض</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>اختيار لاعب</translation>
    </message>
    <message>
        <source>Import players</source>
        <translation>استيراد لاعبين</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>The rules of this game</source>
        <translation>قواعد هذه اللعبة</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>في كل مكان</translation>
    </message>
    <message>
        <source>Paste a list of players</source>
        <translation>لصق قائمة لاعبين</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>البحث بالاسم</translation>
    </message>
    <message>
        <source>Find the current player</source>
        <translation>العثور على اللاعب الحالي</translation>
    </message>
    <message>
        <source>Open a player’s record</source>
        <translation>فتح سجل لاعب</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>تصدير بصيغة CSV</translation>
    </message>
    <message>
        <source>Save as a workbook</source>
        <translation>حفظ في مصنّف</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Achievements</source>
        <translation>الإنجازات</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>استيراد لاعبين…</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import players</source>
        <translation>استيراد لاعبين</translation>
    </message>
    <message>
        <source>Players to import</source>
        <translation>اللاعبون المراد استيرادهم</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>الم&amp;جموعة</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>اسم المجموعة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Import the players (Enter)</source>
        <translation>استيراد اللاعبين (Enter)</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>ال&amp;ورقة</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>الورقة</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>ال&amp;فاصل</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>الفاصل</translation>
    </message>
    <message>
        <source>Edit the cell (F2)</source>
        <translation>تعديل الخلية (F2)</translation>
    </message>
    <message>
        <source>Which shows the names rightly?</source>
        <translation>أيّها يعرض الأسماء صحيحة؟</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>Cells of the file</source>
        <translation>خلايا الملف</translation>
    </message>
    <message>
        <source>The sa&amp;me</source>
        <translation>هم أ&amp;نفسهم</translation>
    </message>
    <message>
        <source>&amp;Other children</source>
        <translation>أطفال آ&amp;خرون</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>علامة جدولة</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>خط عمودي</translation>
    </message>
    <message>
        <source>Full-width or Arabic comma</source>
        <translation>فاصلة عربية أو عريضة</translation>
    </message>
    <message>
        <source>Any number of tabs</source>
        <translation>أي عدد من علامات الجدولة</translation>
    </message>
</context>
<context>
    <name>ImportDraft</name>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>A player, and the roster that they are in.</extracomment>
        <translation>‏%1 في «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>لا أحد غيرهم (%Ln)</numerusform>
            <numerusform>واحد آخر (%Ln)</numerusform>
            <numerusform>اثنان آخران (%Ln)</numerusform>
            <numerusform>%Ln آخرون</numerusform>
            <numerusform>%Ln آخر</numerusform>
            <numerusform>%Ln آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>Known from another class: %1.</source>
        <translation>أسماء معروفة من صف آخر: %1.</translation>
    </message>
</context>
<context>
    <name>LadderCard</name>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Back to the map; this game waits for you (M)</source>
        <translation>العودة إلى الخريطة؛ ستنتظرك هذه المباراة (M)</translation>
    </message>
</context>
<context>
    <name>LadderText</name>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>لا نجوم</numerusform>
            <numerusform>نجمة واحدة</numerusform>
            <numerusform>نجمتان</numerusform>
            <numerusform>%n نجوم</numerusform>
            <numerusform>%n نجمة</numerusform>
            <numerusform>%n نجمة</numerusform>
        </translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>كومة واحدة</translation>
    </message>
    <message>
        <source>Last piece loses</source>
        <translation>القطعة الأخيرة تخسر</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>كومتان</translation>
    </message>
    <message>
        <source>Three and four heaps</source>
        <translation>ثلاث أكوام وأربع</translation>
    </message>
    <message>
        <source>Heaps with a limit</source>
        <translation>أكوام مع حد</translation>
    </message>
    <message>
        <source>Make groups that are one bigger than the most you may take. Take what is left over, then finish each group that the computer starts.</source>
        <translation>كوّن مجموعات أكبر بواحد من أقصى ما يجوز لك أخذه. خذ ما يزيد عنها، ثم أكمِل كل مجموعة يبدؤها الحاسوب.</translation>
    </message>
    <message>
        <source>Save one piece for the computer, and put the rest in groups as before. Take what is left over, then finish each group that it starts.</source>
        <translation>اترك قطعة للحاسوب، وقسّم الباقي مجموعات كما سبق. خذ ما يزيد عنها، ثم أكمِل كل مجموعة يبدؤها.</translation>
    </message>
    <message>
        <source>Take from the bigger heap so that both are the same. Then copy each move of the computer in the other heap.</source>
        <translation>خذ من الكومة الأكبر حتى تتساوى الكومتان. ثم قلّد كل نقلة للحاسوب في الكومة الأخرى.</translation>
    </message>
    <message>
        <source>Split each heap into bundles of 4, 2 and 1, biggest first. Take so that all the bundles that are left make pairs of the same size.</source>
        <translation>قسّم كل كومة حُزمًا من 4 و2 و1، الأكبر أولًا. خذ بحيث تكوّن كل الحزم الباقية أزواجًا متساوية.</translation>
    </message>
    <message>
        <source>Skip the whole groups, which are one bigger than the most you may take. Split the rest into bundles, and take so that they all make pairs.</source>
        <translation>تجاهل المجموعات الكاملة، وهي أكبر بواحد من أقصى ما يجوز لك أخذه. قسّم الباقي حُزمًا، وخذ بحيث تكوّن كلها أزواجًا.</translation>
    </message>
    <message>
        <source>Your game on this level is waiting for you.</source>
        <translation>مباراتك في هذا المستوى بانتظارك.</translation>
    </message>
    <message>
        <source>Win for one star. Win without help for two.</source>
        <translation>فُز لتنال نجمة، أو نجمتين بلا مساعدة.</translation>
    </message>
    <message>
        <source>Win without help for two stars.</source>
        <translation>فُز بلا مساعدة لتنال نجمتين.</translation>
    </message>
    <message>
        <source>Win twice in a row without help for three stars.</source>
        <translation>فُز مرتين متتاليتين بلا مساعدة لتنال ثلاث نجوم.</translation>
    </message>
    <message>
        <source>You have all three stars here.</source>
        <translation>لديك النجوم الثلاث هنا.</translation>
    </message>
    <message>
        <source>That level is not open yet. Win level %1 first.</source>
        <translation>هذا المستوى لم يُفتح بعد. فُز بالمستوى %1 أولًا.</translation>
    </message>
    <message>
        <source>The coach can show you how.</source>
        <translation>يستطيع المدرب أن يريك الطريقة.</translation>
    </message>
    <message numerus="yes">
        <source>That is worth %n star(s).</source>
        <translation>
            <numerusform>هذا لا يستحق نجومًا.</numerusform>
            <numerusform>هذا يستحق نجمة واحدة.</numerusform>
            <numerusform>هذا يستحق نجمتين.</numerusform>
            <numerusform>هذا يستحق %n نجوم.</numerusform>
            <numerusform>هذا يستحق %n نجمة.</numerusform>
            <numerusform>هذا يستحق %n نجمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have every star of the Ladder!</source>
        <translation>لديك كل نجوم السلّم!</translation>
    </message>
    <message>
        <source>Win again without help for the third.</source>
        <translation>فُز مرة أخرى بلا مساعدة لتنال الثالثة.</translation>
    </message>
    <message>
        <source>This level is only being shown, and earns no star.</source>
        <translation>هذا المستوى للعرض فقط، ولا يمنح نجمة.</translation>
    </message>
</context>
<context>
    <name>LadderView</name>
    <message>
        <source>Ladder map</source>
        <translation>خريطة السلّم</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>The level to play (arrow keys)</source>
        <translation>المستوى الذي ستلعبه (الأسهم)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Play this level (Space)</source>
        <translation>العب هذا المستوى (المسافة)</translation>
    </message>
    <message>
        <source>Show a level</source>
        <translation>عرض مستوى</translation>
    </message>
    <message>
        <source>Show a level that is not open yet. It earns no star.</source>
        <translation>عرض مستوى لم يُفتح بعد. لا يمنح نجمة.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>العربية</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code in the name of this file, such as pt_BR.</extracomment>
        <translation>ar</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Rating</source>
        <translation>التقييم</translation>
    </message>
    <message>
        <source>100 × (beaten + ½ × tied + 1) ÷ (met + 2)</source>
        <translation>‏100 × (المهزومون + ½ × المتعادلون + 1) ÷ (المنافسون + 2)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 من %2</translation>
    </message>
    <message>
        <source>League</source>
        <translation>الدوري</translation>
    </message>
    <message>
        <source>The League</source>
        <translation>الدوري</translation>
    </message>
    <message>
        <source>The League begins with the first finished tournament.</source>
        <translation>يبدأ الدوري مع أول بطولة مكتملة.</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>إقامة بطولة</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln tournament(s)</source>
        <translation>
            <numerusform>من %Ln بطولة</numerusform>
            <numerusform>من بطولة واحدة</numerusform>
            <numerusform>من بطولتين</numerusform>
            <numerusform>من %Ln بطولات</numerusform>
            <numerusform>من %Ln بطولة</numerusform>
            <numerusform>من %Ln بطولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponents not ahead, in percent</source>
        <translation>نسبة المنافسين غير المتقدمين، بالمئة</translation>
    </message>
    <message>
        <source>Recent tournaments</source>
        <translation>آخر البطولات</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished tournament.</source>
        <translation>لا شيء هنا بعد. يبدأ السجل مع أول بطولة مكتملة.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Ranked by rating: 100 × (opponents beaten + ½ × tied + 1) ÷ (opponents met + 2).</source>
        <translation>الترتيب بالتقييم: 100 × (عدد من هزمتهم + ½ × عدد من تعادلت معهم + 1) ÷ (عدد من واجهتهم + 2).</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Look back</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>الرسم البياني</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>LosingQuestion</name>
    <message>
        <source>Limit per move</source>
        <translation>حد النقلة</translation>
    </message>
    <message>
        <source>The last piece loses</source>
        <translation>القطعة الأخيرة تخسر</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Navigation</source>
        <translation>التنقل</translation>
    </message>
    <message>
        <source>Leave the projector (F11)</source>
        <translation>إنهاء وضع العرض (F11)</translation>
    </message>
    <message>
        <source>Leave the projector</source>
        <translation>إنهاء وضع العرض</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>ا&amp;نتقال</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>مساع&amp;دة</translation>
    </message>
    <message>
        <source>&amp;Import players…</source>
        <translation>ا&amp;ستيراد لاعبين…</translation>
    </message>
    <message>
        <source>&amp;Add scores from other computers…</source>
        <translation>إ&amp;ضافة نتائج من حواسيب أخرى…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;نسخ احتياطي…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>است&amp;عادة…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>ال&amp;تفضيلات…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Choose a player…</source>
        <translation>ا&amp;ختيار لاعب…</translation>
    </message>
    <message>
        <source>&amp;Achievements…</source>
        <translation>الإن&amp;جازات…</translation>
    </message>
    <message>
        <source>P&amp;rojector</source>
        <translation>جها&amp;ز العرض</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ال&amp;قواعد</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>ا&amp;ختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>&amp;حول Parlour</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;كتم الصوت</translation>
    </message>
    <message>
        <source>Sound off or on (Ctrl+Shift+M)</source>
        <translation>إيقاف الصوت أو تشغيله (Ctrl+Shift+M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
</context>
<context>
    <name>MemberPanel</name>
    <message>
        <source>Search players</source>
        <translation>البحث عن لاعبين</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>البحث بالاسم (Ctrl+F)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>More actions for the selected players</source>
        <translation>إجراءات أخرى للاعبين المحددين</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Name of the player to add</source>
        <translation>اسم اللاعب المراد إضافته</translation>
    </message>
    <message>
        <source>Name of a player to add</source>
        <translation>اسم لاعب لإضافته</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>الصحة</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>صحة البداية</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Add the player (Enter)</source>
        <translation>إضافة اللاعب (Enter)</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>تغيير اسم اللاعب</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Rename the selected player; scores follow (F2)</source>
        <translation>تغيير اسم اللاعب المحدد، وتبقى له نتائجه (F2)</translation>
    </message>
    <message>
        <source>Edit starting health</source>
        <translation>تعديل صحة البداية</translation>
    </message>
    <message>
        <source>Edit the starting health (Ctrl+E)</source>
        <translation>تعديل صحة البداية (Ctrl+E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>إزالة من المجموعة…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Remove the selected players from this group (Del)</source>
        <translation>إزالة اللاعبين المحددين من هذه المجموعة (Del)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Reset scores…</source>
        <translation>تصفير النتائج…</translation>
    </message>
    <message>
        <source>Delete from Parlour…</source>
        <translation>حذف من Parlour…</translation>
    </message>
    <message>
        <source>Shift+Del</source>
        <translation>Shift+Del</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>العب بهؤلاء</translation>
    </message>
    <message>
        <source>Studio and Tournament then use this group</source>
        <translation>يستخدم الاستوديو والبطولة هذه المجموعة بعد ذلك</translation>
    </message>
    <message>
        <source>Change avatar…</source>
        <translation>تغيير الصورة الرمزية…</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Add scores from other computers</source>
        <translation>إضافة نتائج من حواسيب أخرى</translation>
    </message>
    <message>
        <source>Choose their backups or data folders, or drop them here. Scores are only added, each result counts once, and those files are not changed.</source>
        <translation>اختر نسخها الاحتياطية أو مجلدات بياناتها، أو أفلتها هنا. تُضاف النتائج فقط، وتُحسب كل نتيجة مرة واحدة، ولا تتغير تلك الملفات.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>ما يضيفه كل ملف</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>اختيار ملفات…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>اختيار مجلد…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Add scores</source>
        <translation>إضافة النتائج</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>الملاحظات</translation>
    </message>
</context>
<context>
    <name>MysteryQuestion</name>
    <message>
        <source>It is fair</source>
        <translation>إنها عادلة</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>إنها مغشوشة</translation>
    </message>
    <message>
        <source>Another lake</source>
        <translation>بحيرة أخرى</translation>
    </message>
</context>
<context>
    <name>NimAdvice</name>
    <message>
        <source>You never had a chance: Classic chose who starts so that it could always leave you a multiple of %1, down to 0.</source>
        <translation>لم تكن لديك أي فرصة: اختار «الكلاسيكي» من يبدأ ليترك لك دائمًا عددًا من مضاعفات %1، حتى الصفر.</translation>
    </message>
    <message>
        <source>You never had a chance: Classic worked out which side wins this game with perfect play, and took that side.</source>
        <translation>لم تكن لديك أي فرصة: حسب «الكلاسيكي» أي الطرفين يفوز إذا لعب بلا خطأ، واختار ذلك الطرف.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.</source>
        <translation>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطعة بدلًا من %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت قطعة واحدة بدلًا من %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت قطعتين بدلًا من %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطع بدلًا من %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطعة بدلًا من %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطعة بدلًا من %2 لحافظت عليه.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.</source>
        <translation>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطعة من الكومة %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت قطعة واحدة من الكومة %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت قطعتين من الكومة %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطع من الكومة %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطعة من الكومة %2 لحافظت عليه.</numerusform>
            <numerusform>النقلة %1 أضاعت الفوز. لو أخذت %n قطعة من الكومة %2 لحافظت عليه.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) to stay on course for a win.</source>
        <translation>
            <numerusform>خذ %n قطعة لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ قطعة واحدة لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ قطعتين لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ %n قطع لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ %n قطعة لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ %n قطعة لتبقى على طريق الفوز.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) from heap %1 to stay on course for a win.</source>
        <translation>
            <numerusform>خذ %n قطعة من الكومة %1 لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ قطعة واحدة من الكومة %1 لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ قطعتين من الكومة %1 لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ %n قطع من الكومة %1 لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ %n قطعة من الكومة %1 لتبقى على طريق الفوز.</numerusform>
            <numerusform>خذ %n قطعة من الكومة %1 لتبقى على طريق الفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can still win.</source>
        <translation>ما زال بإمكانك الفوز.</translation>
    </message>
    <message>
        <source>You can win only if your opponent slips.</source>
        <translation>لن تفوز إلا إذا أخطأ خصمك.</translation>
    </message>
    <message>
        <source>Leave only whole groups of %1.</source>
        <translation>لا تترك إلا حزمًا كاملة، في كل منها %1.</translation>
    </message>
    <message>
        <source>Leave whole groups of %1, and one piece over.</source>
        <translation>اترك حزمًا كاملة، في كل منها %1، وقطعة واحدة زائدة.</translation>
    </message>
    <message>
        <source>This game could still have been won.</source>
        <translation>كان الفوز بهذه المباراة لا يزال ممكنًا.</translation>
    </message>
    <message>
        <source>No move threw this game away: the winner never slipped. Try letting the other side start.</source>
        <translation>لم تضِع المباراة بسبب أي نقلة: فالفائز لم يخطئ قط. جرّب أن يبدأ الطرف الآخر.</translation>
    </message>
    <message>
        <source>No move wins from here. Press Undo to go back.</source>
        <translation>لا نقلة تفوز من هنا. اضغط «تراجع» لتعود.</translation>
    </message>
    <message>
        <source>Groups of %1 do not count.</source>
        <translation>المجموعات المكوّنة من %1 لا تُحسب.</translation>
    </message>
    <message>
        <source>Leave an odd number of ones, and nothing larger.</source>
        <translation>اترك عددًا فرديًا من الآحاد، ولا شيء أكبر.</translation>
    </message>
    <message>
        <source>Leave the two heaps the same size.</source>
        <translation>اترك الكومتين متساويتين.</translation>
    </message>
    <message>
        <source>Each dot is a bundle: leave an even number of dots in every column.</source>
        <translation>كل نقطة حزمة: اترك عددًا زوجيًا من النقاط في كل عمود.</translation>
    </message>
    <message>
        <source>No move wins from here: this opponent never slips.</source>
        <translation>لا حركة تفوز من هنا: هذا الخصم لا يخطئ أبدًا.</translation>
    </message>
    <message>
        <source>You may change the pieces and the limit for the next game.</source>
        <translation>يمكنك تغيير القطع والحد للمباراة التالية.</translation>
    </message>
    <message>
        <source>Game %1 of 3.</source>
        <translation>المباراة %1 من 3.</translation>
    </message>
    <message>
        <source>Press Take to begin.</source>
        <translation>اضغط «خُذ» للبدء.</translation>
    </message>
</context>
<context>
    <name>NimDescription</name>
    <message>
        <source>Strongest beaten</source>
        <translation>أقوى خصم مهزوم</translation>
    </message>
    <message>
        <source>The strongest computer opponent beaten in a ranked game.</source>
        <translation>أقوى خصم حاسوبي هُزم في مباراة تُحسب في الترتيب.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>‏%Ln انتصار</numerusform>
            <numerusform>انتصار واحد</numerusform>
            <numerusform>انتصاران</numerusform>
            <numerusform>‏%Ln انتصارات</numerusform>
            <numerusform>‏%Ln انتصارًا</numerusform>
            <numerusform>‏%Ln انتصار</numerusform>
        </translation>
    </message>
    <message>
        <source>has beaten %1</source>
        <translation>فوز على «%1»</translation>
    </message>
    <message>
        <source>no computer beaten yet</source>
        <translation>لا فوز على الحاسوب بعد</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Won (practice)</source>
        <translation>فوز (تدريب)</translation>
    </message>
    <message>
        <source>Lost (practice)</source>
        <translation>خسارة (تدريب)</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>NIM standings</source>
        <translation>ترتيب NIM</translation>
    </message>
    <message>
        <source>Ranked by the strongest opponent beaten, then most wins, then fewest losses.</source>
        <translation>الترتيب بأقوى خصم مهزوم، ثم بالأكثر فوزًا، ثم بالأقل خسارة.</translation>
    </message>
    <message>
        <source>No ranked game yet. Choose a player and finish one without help.</source>
        <translation>لا مباراة في الترتيب بعد. اختر لاعبًا وأكمل مباراة بلا مساعدة.</translation>
    </message>
    <message>
        <source>Play NIM</source>
        <translation>العب NIM</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>مرات الخسارة</translation>
    </message>
    <message>
        <source>Wins, game by game</source>
        <translation>مرات الفوز، مباراة بعد مباراة</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>آخر المباريات</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>لا شيء هنا بعد. يبدأ السجل مع أول مباراة مكتملة.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>NIM rank</source>
        <translation>المركز في NIM</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>A championship is always three games, and you choose the pieces and the limit for each. Giving up a started game counts as a loss.</source>
        <translation>كأس التحدي ثلاث مباريات دائمًا، وأنت تختار القطع والحد لكل منها. والاستسلام في مباراة بدأت يُحسب خسارة.</translation>
    </message>
    <message>
        <source>Opponents and options</source>
        <translation>الخصوم والخيارات</translation>
    </message>
    <message>
        <source>Classic chooses who starts and never errs, so it always wins. Easy plays at random, Medium is perfect about 7 times in 10, and Perfect always is; against these three, you choose who starts. Two people can also play each other.</source>
        <translation>«الكلاسيكي» يختار من يبدأ ولا يخطئ أبدًا، فيفوز دائمًا. «السهل» يلعب عشوائيًا، و«المتوسط» يصيب نحو 7 مرات من 10، و«المثالي» يصيب دائمًا؛ وأمام هؤلاء الثلاثة تختار أنت من يبدأ. ويمكن أيضًا أن يتبارى شخصان.</translation>
    </message>
    <message>
        <source>In misère, whoever takes the last piece loses. With several heaps, up to seven, each move takes from one heap.</source>
        <translation>في اللعب المعكوس يخسر من يأخذ القطعة الأخيرة. وعند اللعب بعدة أكوام، حتى سبع، تأخذ في كل نقلة من كومة واحدة.</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>تعلّم الفوز</translation>
    </message>
    <message>
        <source>Think of the pieces in groups of one more than the limit. Leave only whole groups: whatever your opponent takes, you can then take the rest of that group.</source>
        <translation>تخيّل القطع حزمًا، في كل حزمة قطعة أكثر من الحد. لا تترك إلا حزمًا كاملة: فمهما أخذ خصمك، أمكنك أن تأخذ بقية تلك الحزمة.</translation>
    </message>
    <message>
        <source>Hint suggests a move, Undo takes one back, and the coach draws the idea on the table. A game in which you use any of them is practice, and is not ranked. After a loss, the review shows the move that threw the win away.</source>
        <translation>«تلميح» يقترح نقلة، و«تراجع» يلغي نقلة، والمدرب يرسم الفكرة على الطاولة. المباراة التي تستخدم فيها أيًا منها تصبح تدريبًا ولا تُحسب في الترتيب. وبعد الخسارة تريك المراجعة النقلة التي أضاعت الفوز.</translation>
    </message>
    <message>
        <source>Between two people, help counts only against the one who had it: a game is practice if its winner had help.</source>
        <translation>حين يتبارى شخصان، لا تُحسب المساعدة إلا على من نالها: فالمباراة تدريب إذا نال الفائز مساعدة.</translation>
    </message>
    <message>
        <source>Select that many pieces</source>
        <translation>تحديد هذا العدد من القطع</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>بدء مباراة جديدة</translation>
    </message>
    <message>
        <source>Take your last move back</source>
        <translation>التراجع عن نقلتك الأخيرة</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Take a few pieces at a time. Whoever takes the last one wins.</source>
        <translation>خذ بضع قطع في كل مرة. من يأخذ الأخيرة يفوز.</translation>
    </message>
    <message>
        <source>has won level %1</source>
        <translation>فوز بالمستوى %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Ladder standings</source>
        <translation>ترتيب السلّم</translation>
    </message>
    <message>
        <source>Ranked by stars. Each level counts once, with its best.</source>
        <translation>الترتيب بالنجوم. يُحسب كل مستوى مرة واحدة بأفضل نتيجة فيه.</translation>
    </message>
    <message>
        <source>No stars yet. Choose Ladder on the NIM page, and win its first level.</source>
        <translation>لا نجوم بعد. اختر «السلّم» في صفحة NIM، وفُز بمستواه الأول.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Highest level won</source>
        <translation>أعلى مستوى</translation>
    </message>
    <message>
        <source>Level, win by win</source>
        <translation>المستوى في كل فوز</translation>
    </message>
    <message>
        <source>Recent wins</source>
        <translation>أحدث الانتصارات</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first star.</source>
        <translation>لا شيء هنا بعد. يبدأ السجل مع أول نجمة.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>The Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>The Ladder teaches NIM in 30 levels and five chapters. You always start, and every table can be won, but the computer never misses a win. Each win opens the next level.</source>
        <translation>يعلّمك السلّم لعبة NIM في 30 مستوى وخمسة فصول. أنت من يبدأ دائمًا، وكل طاولة يمكن الفوز بها، لكن الحاسوب لا يضيّع فوزًا. وكل فوز يفتح المستوى التالي.</translation>
    </message>
    <message>
        <source>A win with Hint, Undo or the coach is worth one star, a win without them two, and two such wins in a row on one level three. A level keeps its best stars.</source>
        <translation>الفوز مع التلميح أو التراجع أو المدرب بنجمة، ومن دونها بنجمتين، وفوزان كهذا على التوالي في مستوى واحد بثلاث. ويحتفظ المستوى بأفضل نجومه.</translation>
    </message>
    <message>
        <source>A table waits for you until it is finished, so the only way to a new one is to win, lose or give up. Ladder games have a board of their own.</source>
        <translation>تنتظرك الطاولة حتى تنتهي، فلا طاولة جديدة إلا بفوز أو خسارة أو استسلام. ولمباريات السلّم لوحتها الخاصة.</translation>
    </message>
    <message>
        <source>The map of the Ladder</source>
        <translation>خريطة السلّم</translation>
    </message>
    <message>
        <source>Take turns removing from one piece up to the limit: click a piece, then press Take. Whoever takes the last piece wins. Click the other seat to choose your opponent.</source>
        <translation>تناوبا على أخذ قطعة أو أكثر حتى الحد: انقر قطعة ثم اضغط «خُذ». من يأخذ القطعة الأخيرة يفوز. انقر المقعد الآخر لتختار خصمك.</translation>
    </message>
    <message>
        <source>One game · Championship · Ladder</source>
        <translation>مباراة واحدة · كأس التحدي · السلّم</translation>
    </message>
</context>
<context>
    <name>NimOptionsDialog</name>
    <message>
        <source>NIM options</source>
        <translation>خيارات NIM</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>من يبدأ</translation>
    </message>
    <message>
        <source>Classic chooses</source>
        <translation>يختار «الكلاسيكي»</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>خصمك</translation>
    </message>
    <message>
        <source>Last piece</source>
        <translation>القطعة الأخيرة</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>تفوز</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>تخسر (لعب معكوس)</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>الأكوام</translation>
    </message>
    <message>
        <source>Pieces in the other heaps</source>
        <translation>قطع الأكوام الأخرى</translation>
    </message>
</context>
<context>
    <name>NimPage</name>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Show a good move; the game becomes practice (H)</source>
        <translation>عرض نقلة جيدة؛ تصبح المباراة تدريبًا (H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Take your last move back; the game becomes practice (Ctrl+Z)</source>
        <translation>التراجع عن نقلتك الأخيرة؛ تصبح المباراة تدريبًا (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Show the idea on the table; the game becomes practice (C)</source>
        <translation>عرض الفكرة على الطاولة؛ تصبح المباراة تدريبًا (C)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Give up this game (Ctrl+G)</source>
        <translation>الاستسلام في هذه المباراة (Ctrl+G)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>One game at a time, on a table of your choice</source>
        <translation>مباراة واحدة كل مرة، على طاولة تختارها</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>كأس التحدي</translation>
    </message>
    <message>
        <source>Three games in a row, with a counted score</source>
        <translation>ثلاث مباريات متتالية، مع عدّ النتيجة</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>30 levels that teach you how to win</source>
        <translation>30 مستوى تعلّمك كيف تفوز</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>مباراة واحدة</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>ما فعله اللاعبون، بجانب ما تقوله الرياضيات (Alt+I)</translation>
    </message>
</context>
<context>
    <name>NimSetupCard</name>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Limit per move</source>
        <translation>حد النقلة</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>خيارات…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Start a new game (Ctrl+N)</source>
        <translation>بدء مباراة جديدة (Ctrl+N)</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Who starts, misère and more heaps</source>
        <translation>من يبدأ، والقطعة الخاسرة، وأكوام أكثر</translation>
    </message>
</context>
<context>
    <name>NimStage</name>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>كومة واحدة</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>ثلاث أكوام</translation>
    </message>
    <message>
        <source>Two players take turns to take pieces from one heap. Whoever takes the last piece wins.</source>
        <translation>يتناوب لاعبان على أخذ قطع من كومة واحدة. من يأخذ القطعة الأخيرة يفوز.</translation>
    </message>
    <message>
        <source>Find your partner, and lay out this table with counters or pencil strokes. Take turns, and whoever takes the last piece wins.</source>
        <translation>ابحث عن شريكك، وجهّزا هذه الطاولة بقطع أو بخطوط قلم. تناوبا، ومن يأخذ القطعة الأخيرة يفوز.</translation>
    </message>
</context>
<context>
    <name>NimStageView</name>
    <message>
        <source>Take</source>
        <translation>خُذ</translation>
    </message>
    <message>
        <source>Take (Space)</source>
        <translation>خُذ (Space)</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>عدد القطع المأخوذة</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>الكومة</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>ليبدأ خصمي</translation>
    </message>
    <message>
        <source>Let the other start (P)</source>
        <translation>ليبدأ خصمي (P)</translation>
    </message>
</context>
<context>
    <name>NimTable</name>
    <message>
        <source>NIM table</source>
        <translation>طاولة NIM</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>الكومة</translation>
    </message>
    <message>
        <source>The heap to take from (Up and Down)</source>
        <translation>الكومة التي تأخذ منها (السهمان لأعلى ولأسفل)</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>عدد القطع المأخوذة</translation>
    </message>
    <message>
        <source>Type a number, or click a piece on the table</source>
        <translation>اكتب عددًا، أو انقر على قطعة فوق الطاولة</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>خُذ</translation>
    </message>
    <message>
        <source>Take the chosen pieces (Space)</source>
        <translation>خُذ القطع المختارة (Space)</translation>
    </message>
</context>
<context>
    <name>NimText</name>
    <message numerus="yes">
        <source>%1 took %n piece(s).</source>
        <translation>
            <numerusform>‏%1: أخْذ %n قطعة.</numerusform>
            <numerusform>‏%1: أخْذ قطعة واحدة.</numerusform>
            <numerusform>‏%1: أخْذ قطعتين.</numerusform>
            <numerusform>‏%1: أخْذ %n قطع.</numerusform>
            <numerusform>‏%1: أخْذ %n قطعة.</numerusform>
            <numerusform>‏%1: أخْذ %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s).</source>
        <translation>
            <numerusform>أخذتَ %n قطعة.</numerusform>
            <numerusform>أخذتَ قطعة واحدة.</numerusform>
            <numerusform>أخذتَ قطعتين.</numerusform>
            <numerusform>أخذتَ %n قطع.</numerusform>
            <numerusform>أخذتَ %n قطعة.</numerusform>
            <numerusform>أخذتَ %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s).</source>
        <translation>
            <numerusform>أخذ الحاسوب %n قطعة.</numerusform>
            <numerusform>أخذ الحاسوب قطعة واحدة.</numerusform>
            <numerusform>أخذ الحاسوب قطعتين.</numerusform>
            <numerusform>أخذ الحاسوب %n قطع.</numerusform>
            <numerusform>أخذ الحاسوب %n قطعة.</numerusform>
            <numerusform>أخذ الحاسوب %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n piece(s) from heap %2.</source>
        <translation>
            <numerusform>‏%1: أخْذ %n قطعة من الكومة %2.</numerusform>
            <numerusform>‏%1: أخْذ قطعة واحدة من الكومة %2.</numerusform>
            <numerusform>‏%1: أخْذ قطعتين من الكومة %2.</numerusform>
            <numerusform>‏%1: أخْذ %n قطع من الكومة %2.</numerusform>
            <numerusform>‏%1: أخْذ %n قطعة من الكومة %2.</numerusform>
            <numerusform>‏%1: أخْذ %n قطعة من الكومة %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>أخذتَ %n قطعة من الكومة %1.</numerusform>
            <numerusform>أخذتَ قطعة واحدة من الكومة %1.</numerusform>
            <numerusform>أخذتَ قطعتين من الكومة %1.</numerusform>
            <numerusform>أخذتَ %n قطع من الكومة %1.</numerusform>
            <numerusform>أخذتَ %n قطعة من الكومة %1.</numerusform>
            <numerusform>أخذتَ %n قطعة من الكومة %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>أخذ الحاسوب %n قطعة من الكومة %1.</numerusform>
            <numerusform>أخذ الحاسوب قطعة واحدة من الكومة %1.</numerusform>
            <numerusform>أخذ الحاسوب قطعتين من الكومة %1.</numerusform>
            <numerusform>أخذ الحاسوب %n قطع من الكومة %1.</numerusform>
            <numerusform>أخذ الحاسوب %n قطعة من الكومة %1.</numerusform>
            <numerusform>أخذ الحاسوب %n قطعة من الكومة %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>اللاعب الثاني</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>السهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>المثالي</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الكلاسيكي</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>يتناوب شخصان على هذا الحاسوب.</translation>
    </message>
    <message>
        <source>Easy plays at random, but takes a win that is one move away.</source>
        <translation>«السهل» يلعب عشوائيًا، لكنه لا يفوّت فوزًا على بعد نقلة واحدة.</translation>
    </message>
    <message>
        <source>Medium finds the best move about 7 times in 10.</source>
        <translation>«المتوسط» يجد أفضل نقلة نحو 7 مرات من 10.</translation>
    </message>
    <message>
        <source>Perfect never slips, but you choose who starts.</source>
        <translation>«المثالي» لا يخطئ أبدًا، لكنك تختار من يبدأ.</translation>
    </message>
    <message>
        <source>Classic chooses who starts, and so it always wins.</source>
        <translation>«الكلاسيكي» يختار من يبدأ، ولهذا يفوز دائمًا.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>0 pieces left</source>
        <translation>لم تبقَ أي قطعة</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>بقيت %n قطعة</numerusform>
            <numerusform>بقيت قطعة واحدة</numerusform>
            <numerusform>بقيت قطعتان</numerusform>
            <numerusform>بقيت %n قطع</numerusform>
            <numerusform>بقيت %n قطعة</numerusform>
            <numerusform>بقيت %n قطعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece wins.</source>
        <translation>
            <numerusform>خذ %n قطعة على الأكثر في كل نقلة. من يأخذ الأخيرة يفوز.</numerusform>
            <numerusform>خذ قطعة واحدة على الأكثر في كل نقلة. من يأخذ الأخيرة يفوز.</numerusform>
            <numerusform>خذ قطعتين على الأكثر في كل نقلة. من يأخذ الأخيرة يفوز.</numerusform>
            <numerusform>خذ %n قطع على الأكثر في كل نقلة. من يأخذ الأخيرة يفوز.</numerusform>
            <numerusform>خذ %n قطعة على الأكثر في كل نقلة. من يأخذ الأخيرة يفوز.</numerusform>
            <numerusform>خذ %n قطعة على الأكثر في كل نقلة. من يأخذ الأخيرة يفوز.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece loses.</source>
        <translation>
            <numerusform>خذ %n قطعة على الأكثر في كل نقلة. من يأخذ الأخيرة يخسر.</numerusform>
            <numerusform>خذ قطعة واحدة على الأكثر في كل نقلة. من يأخذ الأخيرة يخسر.</numerusform>
            <numerusform>خذ قطعتين على الأكثر في كل نقلة. من يأخذ الأخيرة يخسر.</numerusform>
            <numerusform>خذ %n قطع على الأكثر في كل نقلة. من يأخذ الأخيرة يخسر.</numerusform>
            <numerusform>خذ %n قطعة على الأكثر في كل نقلة. من يأخذ الأخيرة يخسر.</numerusform>
            <numerusform>خذ %n قطعة على الأكثر في كل نقلة. من يأخذ الأخيرة يخسر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heap %1 has %n piece(s).</source>
        <translation>
            <numerusform>في الكومة ⁨%1⁩ %n قطعة.</numerusform>
            <numerusform>في الكومة %1 قطعة واحدة.</numerusform>
            <numerusform>في الكومة %1 قطعتان.</numerusform>
            <numerusform>في الكومة ⁨%1⁩ %n قطع.</numerusform>
            <numerusform>في الكومة ⁨%1⁩ %n قطعة.</numerusform>
            <numerusform>في الكومة ⁨%1⁩ %n قطعة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>البداية مع %1.</translation>
    </message>
    <message>
        <source>The computer starts.</source>
        <translation>يبدأ الحاسوب.</translation>
    </message>
    <message>
        <source>“After you,” says the computer. You start.</source>
        <translation>يقول الحاسوب: «تفضّل أولًا». ابدأ أنت.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>ابدأ أنت.</translation>
    </message>
    <message>
        <source>No pieces are left.</source>
        <translation>لم تبقَ أي قطعة.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n piece(s).</source>
        <translation>
            <numerusform>بقيت %n قطعة.</numerusform>
            <numerusform>بقيت قطعة واحدة.</numerusform>
            <numerusform>بقيت قطعتان.</numerusform>
            <numerusform>بقيت %n قطع.</numerusform>
            <numerusform>بقيت %n قطعة.</numerusform>
            <numerusform>بقيت %n قطعة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>دورك يا %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>دورك.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>The computer won!</source>
        <translation>فاز الحاسوب!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>انتهت المباراة باستسلام %1.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>لقد استسلمت.</translation>
    </message>
    <message>
        <source>Score: You %1 X %2 Computer</source>
        <translation>النتيجة: أنت %1 مقابل %2 الحاسوب</translation>
    </message>
    <message>
        <source>Score: %1 %2 X %3 %4</source>
        <translation>النتيجة: ⁨%1⁩ %2 مقابل ⁨%3⁩ ⁨%4⁩</translation>
    </message>
    <message>
        <source>%1 is the champion!</source>
        <translation>الكأس من نصيب %1!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>الكأس لك!</translation>
    </message>
    <message>
        <source>The computer is the champion!</source>
        <translation>الكأس من نصيب الحاسوب!</translation>
    </message>
    <message>
        <source>A game needs 1 to %1 heaps of 1 to %2 pieces, and a limit per move of 1 to %2.</source>
        <translation>يجب أن يكون عدد الأكوام من 1 إلى %1، وعدد القطع في كل كومة من 1 إلى %2، وحد النقلة من 1 إلى %2.</translation>
    </message>
    <message>
        <source>That heap is empty. Take from a heap that has pieces.</source>
        <translation>هذه الكومة فارغة. خذ من كومة فيها قطع.</translation>
    </message>
    <message>
        <source>You cannot take %1. You may take only 1 piece.</source>
        <translation>لا يمكنك أن تأخذ ⁨%1⁩. لك أن تأخذ قطعة واحدة فقط.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take %1. Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>لا يمكنك أن تأخذ ⁨%1⁩. خذ من 1 إلى %n قطعة.</numerusform>
            <numerusform>لا يمكنك أن تأخذ ⁨%1⁩. خذ قطعة واحدة.</numerusform>
            <numerusform>لا يمكنك أن تأخذ ⁨%1⁩. خذ قطعة أو قطعتين.</numerusform>
            <numerusform>لا يمكنك أن تأخذ ⁨%1⁩. خذ من 1 إلى %n قطع.</numerusform>
            <numerusform>لا يمكنك أن تأخذ ⁨%1⁩. خذ من 1 إلى %n قطعة.</numerusform>
            <numerusform>لا يمكنك أن تأخذ ⁨%1⁩. خذ من 1 إلى %n قطعة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece wins.</source>
        <translation>خذ أي عدد من كومة واحدة. القطعة الأخيرة تفوز.</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece loses.</source>
        <translation>خذ أي عدد من كومة واحدة. القطعة الأخيرة تخسر.</translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) from one heap.</source>
        <translation>
            <numerusform>خذ حتى %n قطعة من كومة واحدة.</numerusform>
            <numerusform>خذ قطعة واحدة من كومة واحدة.</numerusform>
            <numerusform>خذ حتى قطعتين من كومة واحدة.</numerusform>
            <numerusform>خذ حتى %n قطع من كومة واحدة.</numerusform>
            <numerusform>خذ حتى %n قطعة من كومة واحدة.</numerusform>
            <numerusform>خذ حتى %n قطعة من كومة واحدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as many as you like from one heap.</source>
        <translation>خذ ما تشاء من كومة واحدة.</translation>
    </message>
    <message>
        <source>Take 1 piece.</source>
        <translation>خذ قطعة واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>خذ من 1 إلى %n قطعة.</numerusform>
            <numerusform>خذ قطعة واحدة.</numerusform>
            <numerusform>خذ قطعة أو قطعتين.</numerusform>
            <numerusform>خذ من 1 إلى %n قطع.</numerusform>
            <numerusform>خذ من 1 إلى %n قطعة.</numerusform>
            <numerusform>خذ من 1 إلى %n قطعة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>Wins and losses</comment>
        <translation>‏⁨%1⁩ – %2</translation>
    </message>
    <message>
        <source>Played on from the review</source>
        <translation>استؤنف اللعب من المراجعة</translation>
    </message>
    <message>
        <source>Championship, game %1</source>
        <translation>كأس التحدي، المباراة %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Taking %1 wins</source>
        <translation>أخذ %1 يفوز</translation>
    </message>
    <message>
        <source>Taking %1 loses</source>
        <translation>أخذ %1 يخسر</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 wins</source>
        <translation>أخذ %1 من الكومة %2 يفوز</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 loses</source>
        <translation>أخذ %1 من الكومة %2 يخسر</translation>
    </message>
    <message numerus="yes">
        <source>Look back at move %1, with %n piece(s) left:</source>
        <translation>
            <numerusform>انظر إلى النقلة %1، وقد بقي %n قطعة:</numerusform>
            <numerusform>انظر إلى النقلة %1، وقد بقيت قطعة واحدة:</numerusform>
            <numerusform>انظر إلى النقلة %1، وقد بقيت قطعتان:</numerusform>
            <numerusform>انظر إلى النقلة %1، وقد بقيت %n قطع:</numerusform>
            <numerusform>انظر إلى النقلة %1، وقد بقيت %n قطعة:</numerusform>
            <numerusform>انظر إلى النقلة %1، وقد بقيت %n قطعة:</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>يبدأ</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
</context>
<context>
    <name>OddsPanel</name>
    <message>
        <source>Show the odds</source>
        <translation>عرض الاحتمالات</translation>
    </message>
    <message>
        <source>The exact chance with each choice (O)</source>
        <translation>الاحتمال الدقيق مع كل اختيار (O)</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Run parlour --help to list the options.</source>
        <translation>شغّل ⁦parlour --help⁩ لعرض الخيارات.</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>ثلاث ألعاب صغيرة لعائلة أو فصل يتشارك حاسوبًا واحدًا.</translation>
    </message>
    <message>
        <source>A player file to open in the import preview.</source>
        <translation>ملف لاعبين يُفتح في معاينة الاستيراد.</translation>
    </message>
    <message>
        <source>Keep the scores, backups and settings in DIR.</source>
        <translation>حفظ النتائج والنسخ الاحتياطية والإعدادات في DIR.</translation>
    </message>
    <message>
        <source>Open on this page: %1.</source>
        <translation>البدء بهذه الصفحة: ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Reseed the games, so that the same actions give the same results.</source>
        <translation>ضبط بذرة العشوائية في الألعاب، لتعطي الأفعال نفسها النتائج نفسها.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>استخدام هذه اللغة: ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Import a player file, without a window.</source>
        <translation>استيراد ملف لاعبين، دون نافذة.</translation>
    </message>
    <message>
        <source>Read this sheet of the imported workbook.</source>
        <translation>قراءة هذه الورقة من المصنّف المستورد.</translation>
    </message>
    <message>
        <source>Write a table as CSV to standard output, without a window: %1.</source>
        <translation>كتابة جدول بصيغة CSV إلى الخرج القياسي، دون نافذة: ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Export only the results from this day on, such as 2026-09-01.</source>
        <translation>تصدير النتائج من هذا اليوم فصاعدًا فقط، مثل ⁦2026-09-01⁩.</translation>
    </message>
    <message>
        <source>Add the scores of a backup, a database or a data folder, without a window. May be repeated.</source>
        <translation>إضافة نتائج نسخة احتياطية أو قاعدة بيانات أو مجلد بيانات، دون نافذة. يمكن تكراره.</translation>
    </message>
    <message>
        <source>Remove the PIN, without a window.</source>
        <translation>إزالة الرمز السري، دون نافذة.</translation>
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
        <source>“%1” is not a value of --%2. Choose one of: %3.</source>
        <translation>‏«%1» ليست من قيم ⁦--%2⁩. اختر واحدة من: ⁨%3⁩.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>لا يُذكر الخيار ⁦--%1⁩ إلا مرة واحدة.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>يحتاج الخيار ⁦--%1⁩ إلى قيمة.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. One FILE can be opened, and only with a window.</source>
        <translation>وسيط غير متوقع: «⁨%1⁩». يمكن فتح ملف FILE واحد، ومع النافذة فقط.</translation>
    </message>
    <message>
        <source>--since goes with --export.</source>
        <translation>يُستخدم ⁦--since⁩ مع ⁦--export⁩.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Give --since one such as 2026-09-01.</source>
        <translation>‏«⁨%1⁩» ليس تاريخًا. أعطِ ⁦--since⁩ تاريخًا مثل ⁦2026-09-01⁩.</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Give --seed a whole number of 0 or more.</source>
        <translation>‏«⁨%1⁩» ليست بذرة صالحة. أعطِ ⁦--seed⁩ عددًا صحيحًا لا يقل عن 0.</translation>
    </message>
    <message>
        <source>Say what each column of the imported file holds: name, first, last, health or -.</source>
        <translation>تحديد محتوى كل عمود في الملف المستورد: name أو first أو last أو health أو -.</translation>
    </message>
    <message>
        <source>Read the imported file in this encoding, if it is not Unicode.</source>
        <translation>قراءة الملف المستورد بهذا الترميز إن لم يكن بترميز يونيكود.</translation>
    </message>
    <message>
        <source>--%1 goes with --import.</source>
        <translation>يُستخدم ‎--%1 مع ‎--import.</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>No printer was found. Save a PDF, and print that elsewhere.</source>
        <translation>لم يُعثر على طابعة. احفظ ملف PDF واطبعه في مكان آخر.</translation>
    </message>
</context>
<context>
    <name>PinGuard</name>
    <message>
        <source>Enter the PIN</source>
        <translation>أدخل الرمز السري</translation>
    </message>
    <message>
        <source>This step is for whoever looks after the scores.</source>
        <translation>هذه الخطوة للمسؤول عن النتائج.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>الرمز السري</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>The name is empty. Type a name.</source>
        <translation>الاسم فارغ. اكتب اسمًا.</translation>
    </message>
    <message>
        <source>The name holds the control character %1. Remove it.</source>
        <translation>في الاسم محرف التحكم ⁨%1⁩. احذفه.</translation>
    </message>
    <message numerus="yes">
        <source>The name has %n character(s), and the limit is %1. Shorten it.</source>
        <translation>
            <numerusform>في الاسم %n حرف، والحد الأقصى %1. اختصره.</numerusform>
            <numerusform>في الاسم حرف واحد، والحد الأقصى %1. اختصره.</numerusform>
            <numerusform>في الاسم حرفان، والحد الأقصى %1. اختصره.</numerusform>
            <numerusform>في الاسم %n أحرف، والحد الأقصى %1. اختصره.</numerusform>
            <numerusform>في الاسم %n حرفًا، والحد الأقصى %1. اختصره.</numerusform>
            <numerusform>في الاسم %n حرف، والحد الأقصى %1. اختصره.</numerusform>
        </translation>
    </message>
    <message>
        <source>A name cannot hold a space. Use letters, digits, - and _.</source>
        <translation>لا يقبل الاسم المسافات. استخدم الحروف والأرقام و«-» و«_».</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”. Use letters, digits, - and _.</source>
        <translation>لا يقبل الاسم «%1». استخدم الحروف والأرقام و«-» و«_».</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Choose a player</source>
        <translation>اختيار لاعب</translation>
    </message>
    <message>
        <source>My avatar…</source>
        <translation>صورتي الرمزية…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>اللعب ضيفًا</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>الصور الرمزية</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>To bring in a whole class, drop a file here or paste a list.</source>
        <translation>لإضافة فصل كامل، أفلت ملفًا هنا أو الصق قائمة.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Undo the last removal, reset, deletion or join (Ctrl+Z)</source>
        <translation>التراجع عن آخر إزالة أو تصفير أو حذف أو توحيد (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>استيراد لاعبين…</translation>
    </message>
    <message>
        <source>Preview a workbook or a CSV file of names and starting health (Ctrl+O)</source>
        <translation>معاينة مصنّف أو ملف CSV فيه الأسماء وصحة البداية (Ctrl+O)</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>التفضيلات</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>ال&amp;مظهر</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>حسب النظام</translation>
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
        <source>&amp;Animation speed</source>
        <translation>&amp;سرعة الحركة</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>سرعة الحركة</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فورية</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>مستوى ال&amp;صوت</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>&amp;Gentle results</source>
        <translation>&amp;نتائج لطيفة</translation>
    </message>
    <message>
        <source>Podiums and the projector show only the top three ranks, and “wimpy” becomes “tired”</source>
        <translation>تعرض منصات التتويج وجهاز العرض المراكز الثلاثة الأولى فقط، وتحل كلمة «متعب» محل «ضعيف»</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>&amp;عرض النتائج عند الخروج</translation>
    </message>
    <message>
        <source>&amp;PIN…</source>
        <translation>ال&amp;رمز السري…</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Tournament: %1</source>
        <translation>البطولة: %1</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save the result as a PDF.</source>
        <translation>تعذّرت الطباعة. تحقق من الطابعة، أو احفظ النتيجة بصيغة PDF.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>شهادة</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>المركز الأول</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>المركز الثاني</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>المركز الثالث</translation>
    </message>
</context>
<context>
    <name>QGuiApplication</name>
    <message>
        <source>QT_LAYOUT_DIRECTION</source>
        <extracomment>RTL for a language that is written from right to left, and otherwise LTR. Qt lays the windows out by it.</extracomment>
        <translation>RTL</translation>
    </message>
</context>
<context>
    <name>RaceLane</name>
    <message>
        <source>%1 pts</source>
        <translation>‏%1 نقطة</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands and millions, in very little room.</extracomment>
        <translation>‏%1 ألف</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>‏%1 مليون</translation>
    </message>
</context>
<context>
    <name>RaceStage</name>
    <message>
        <source>Ready to roll</source>
        <translation>النرد جاهز</translation>
    </message>
    <message>
        <source>Score = health + treasure</source>
        <translation>النتيجة = الصحة + الكنوز</translation>
    </message>
    <message>
        <source>%1 rolls…</source>
        <translation>النرد مع %1…</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>رمية ⁨%1⁩: %2</translation>
    </message>
    <message>
        <source>Roll, or bank %1?</source>
        <translation>رمية أخرى، أم الاحتفاظ بـ %1؟</translation>
    </message>
    <message>
        <source>%1: roll, or bank %2?</source>
        <translation>‏%1: رمية أخرى، أم الاحتفاظ بـ %2؟</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>الدور على %1</translation>
    </message>
    <message>
        <source>%1 points are safe</source>
        <translation>النقاط في أمان: %1</translation>
    </message>
    <message>
        <source>same health · %1</source>
        <translation>الصحة كما هي · ⁨%1⁩</translation>
    </message>
    <message>
        <source>health %1 · %2</source>
        <translation>الصحة ⁨%1⁩ · ⁨%2⁩</translation>
    </message>
    <message>
        <source>health %1 · treasure %2</source>
        <translation>الصحة %1 · الكنوز %2</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>ضاعت!</translation>
    </message>
    <message>
        <source>Blammed!</source>
        <translation>خبطة!</translation>
    </message>
    <message>
        <source>Steady!</source>
        <translation>ثبات!</translation>
    </message>
    <message>
        <source>W00ted!</source>
        <translation>هتاف!</translation>
    </message>
    <message>
        <source>Banked!</source>
        <translation>في أمان!</translation>
    </message>
</context>
<context>
    <name>RankingViewModel</name>
    <message>
        <source>Last</source>
        <translation>آخر دور</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Round reached</source>
        <translation>آخر جولة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>away</source>
        <translation>غائب</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a player file.</source>
        <translation>يتجاوز حجم ⁨%1⁩ الحد الأقصى لملف اللاعبين، وهو %2 ميبيبايت.</translation>
    </message>
    <message>
        <source>%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line.</source>
        <translation>لا لاعبين في ⁨%1⁩: فليس فيه إلا عناوين أو فواصل أو اللاعبان الخاصان. ضع اسمًا وصحة في كل سطر.</translation>
    </message>
    <message>
        <source>%1 is a ZIP archive, and no workbook. Unpack it, and choose the player file in it.</source>
        <translation>‏⁨%1⁩ أرشيف ZIP وليس مصنّفًا. فك ضغطه، واختر ملف اللاعبين من داخله.</translation>
    </message>
    <message>
        <source>%1 is an empty workbook. A player file has a name and a health in each row.</source>
        <translation>‏⁨%1⁩ مصنّف فارغ. يحتوي ملف اللاعبين على اسم وصحة في كل صف.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2” with content. Choose one of these: %3.</source>
        <translation>ليس في ⁨%1⁩ ورقة ذات محتوى باسم «%2». اختر واحدة من هذه: %3.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has these: %2.</source>
        <translation>قُرئت الورقة «%1». وهذه أوراق المصنّف: %2.</translation>
    </message>
    <message>
        <source>%1 is a workbook in a format that Parlour does not read, such as .xls. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>‏⁨%1⁩ مصنّف بصيغة لا يقرؤها Parlour، مثل ⁦.xls⁩. افتحه في برنامج الجداول، واحفظه بصيغة ⁦.xlsx⁩ أو ⁦.ods⁩ أو CSV.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 players, which is the limit for a group. Split it into several files.</source>
        <translation>يتجاوز عدد اللاعبين في ⁨%1⁩ الحد الأقصى للمجموعة، وهو %2. قسّمه إلى عدة ملفات.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>%1 is a document, not a workbook. Copy the players, and paste them on the Players page.</source>
        <translation>%1 مستند وليس مصنفًا. انسخ اللاعبين والصقهم في صفحة اللاعبين.</translation>
    </message>
    <message>
        <source>The columns that are hidden in the sheet were left out.</source>
        <translation>استُبعدت الأعمدة المخفية في الورقة.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --columns. Give one of %2 for each column, with at least one name, and at most one health for each.</source>
        <translation>‏«%1» ليست قيمة للخيار ‎--columns. حدّد لكل عمود واحدًا من %2، مع اسم واحد على الأقل وصحة واحدة على الأكثر لكل اسم.</translation>
    </message>
    <message>
        <source>The health “%1” is not a whole number. Round it up or down.</source>
        <translation>الصحة «⁨%1⁩» ليست عددًا صحيحًا. قرّبها إلى عدد صحيح.</translation>
    </message>
    <message>
        <source>The health “%1” is out of range. Write a number from %2 to %3.</source>
        <translation>الصحة «⁨%1⁩» خارج المدى. اكتب عددًا من ⁨%2⁩ إلى ⁨%3⁩.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number. Write a whole number, such as 100.</source>
        <translation>الصحة «⁨%1⁩» ليست عددًا. اكتب عددًا صحيحًا، مثل 100.</translation>
    </message>
    <message>
        <source>The health “%1” is ambiguous: the point may mark thousands or decimals. Write a whole number without a point.</source>
        <translation>الصحة «⁨%1⁩» غير واضحة: فقد تفصل النقطة الآلاف أو الكسور. اكتب عددًا صحيحًا بلا نقطة.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number, because it holds a separator. Use the same separator throughout the file.</source>
        <translation>الصحة «⁨%1⁩» ليست عددًا لأن فيها فاصلًا. استخدم الفاصل نفسه في الملف كله.</translation>
    </message>
    <message>
        <source>%1 is a web page or a web table. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>‏⁨%1⁩ صفحة ويب أو جدول ويب. افتحه في برنامج الجداول واحفظه بصيغة xlsx أو ods أو CSV.</translation>
    </message>
    <message>
        <source>%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV.</source>
        <translation>‏⁨%1⁩ مستند منسّق أو ثنائي، وليس نصًا عاديًا. انسخ اللاعبين إلى جدول بيانات واحفظه بصيغة CSV.</translation>
    </message>
    <message>
        <source>%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one.</source>
        <translation>في ⁨%1⁩ بيانات ثنائية لا نص. اختر ملف CSV، أو اختر الترميز الصحيح إن كان هذا ملف CSV.</translation>
    </message>
    <message>
        <source>%1 is not valid text in %2. Save it as CSV UTF-8, or choose the right encoding.</source>
        <translation>‏⁨%1⁩ ليس نصًا صالحًا بترميز %2. احفظه بصيغة CSV UTF-8، أو اختر الترميز الصحيح.</translation>
    </message>
    <message>
        <source>%1 is empty. A player file has a name and a health on each line.</source>
        <translation>‏⁨%1⁩ فارغ. يحتوي ملف اللاعبين على اسم وصحة في كل سطر.</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheet to choose.</source>
        <translation>‏⁨%1⁩ ليس مصنّفًا، فلا أوراق فيه لتختار منها.</translation>
    </message>
    <message>
        <source>%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.</source>
        <translation>يحدد ⁨%1⁩ في سطره الأول الفاصل «%2». احفظه بفواصل أو فواصل منقوطة أو علامات جدولة أو «|».</translation>
    </message>
    <message>
        <source>Several tabs in a row were read as one, because they only line up the columns.</source>
        <translation>قُرئت علامات الجدولة المتتالية علامةً واحدة، لأنها لمحاذاة الأعمدة فقط.</translation>
    </message>
    <message>
        <source>The one line was read as a list of names.</source>
        <translation>قُرئ السطر الوحيد على أنه قائمة أسماء.</translation>
    </message>
    <message>
        <source>The number that ends each row was read as the health.</source>
        <translation>قُرئ العدد في آخر كل صف على أنه الصحة.</translation>
    </message>
    <message>
        <source>The marker before each name, such as “%1”, was dropped.</source>
        <translation>حُذفت العلامة التي تسبق كل اسم، مثل «%1».</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>This stage is not over yet.</source>
        <translation>لم تنتهِ هذه المرحلة بعد.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>انتهت هذه البطولة.</translation>
    </message>
    <message>
        <source>A tournament has room for %1 entrants.</source>
        <translation>أقصى عدد للمتسابقين في البطولة %1.</translation>
    </message>
    <message>
        <source>This stage is over.</source>
        <translation>انتهت هذه المرحلة.</translation>
    </message>
    <message>
        <source>Tap the winner of each pair first.</source>
        <translation>انقر أولًا على الفائز في كل ثنائي.</translation>
    </message>
    <message>
        <source>No round has been played to its end. To stop, abandon the tournament.</source>
        <translation>لم تكتمل أي جولة بعد. للتوقف، ألغِ البطولة.</translation>
    </message>
    <message>
        <source>%1 cannot join: the games of the last stage are drawn already.</source>
        <translation>لا يمكن انضمام %1: جرت قرعة مباريات المرحلة الأخيرة.</translation>
    </message>
    <message>
        <source>Somebody has to stay. To stop playing, choose End now.</source>
        <translation>يجب أن يبقى أحد. للتوقف عن اللعب، اختر «أنهِ الآن».</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Parlour makes these backups by itself.</source>
        <translation>ينشئ Parlour هذه النسخ الاحتياطية تلقائيًا.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>النسخ الاحتياطية</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>اختيار ملف آخر…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>استعادة…</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>منصة التتويج</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>View</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>ما فعله اللاعبون، بجانب ما تقوله الرياضيات (Alt+I)</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>طباعة أو حفظ</translation>
    </message>
</context>
<context>
    <name>RiggedQuestion</name>
    <message>
        <source>Export casts…</source>
        <translation>تصدير الرميات…</translation>
    </message>
    <message>
        <source>Save these casts for a spreadsheet</source>
        <translation>حفظ هذه الرميات لبرنامج الجداول</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>مكان الصيد</translation>
    </message>
    <message>
        <source>Trial casts</source>
        <translation>رميات التجربة</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>بدء التجربة</translation>
    </message>
    <message>
        <source>Show real casts</source>
        <translation>الرميات الحقيقية</translation>
    </message>
</context>
<context>
    <name>Rolling</name>
    <message>
        <source>There is nothing to bank yet. Roll first.</source>
        <translation>لا شيء تحتفظ به بعد. ارمِ النرد أولًا.</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>Turn</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>كل الباقين</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>إنهاء المرحلة</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>إنهاء المرحلة (Ctrl+E)</translation>
    </message>
</context>
<context>
    <name>RosterPanel</name>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديدة</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>Make an empty group</source>
        <translation>إنشاء مجموعة فارغة</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>تغيير اسم المجموعة</translation>
    </message>
    <message>
        <source>Rename this group (F2)</source>
        <translation>تغيير اسم هذه المجموعة (F2)</translation>
    </message>
    <message>
        <source>Export group…</source>
        <translation>تصدير المجموعة…</translation>
    </message>
    <message>
        <source>Save this group as a CSV file</source>
        <translation>حفظ هذه المجموعة في ملف CSV</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>حذف المجموعة…</translation>
    </message>
    <message>
        <source>Delete this group (Del)</source>
        <translation>حذف هذه المجموعة (Del)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>Could not save %1: %2.</source>
        <translation>تعذّر حفظ ⁨%1⁩: %2.</translation>
    </message>
    <message>
        <source>%1 is a database or a backup, or part of one. Choose another name.</source>
        <translation>الملف ⁨%1⁩ قاعدة بيانات أو نسخة احتياطية، أو جزء من إحداهما. اختر اسمًا آخر.</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>لوحات الترتيب</translation>
    </message>
    <message>
        <source>Top three</source>
        <translation>الثلاثة الأوائل</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>اللوحات</translation>
    </message>
    <message>
        <source>Start a new season…</source>
        <translation>بدء موسم جديد…</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>البحث بالاسم (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search players</source>
        <translation>البحث عن لاعبين</translation>
    </message>
    <message>
        <source>Rank the members of one group among themselves</source>
        <translation>ترتيب أعضاء مجموعة واحدة فيما بينهم</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>فرز</translation>
    </message>
    <message>
        <source>Sort by a column; choose it again to reverse the order</source>
        <translation>الفرز حسب عمود؛ اختره مرة أخرى لعكس الترتيب</translation>
    </message>
    <message>
        <source>Find me</source>
        <translation>أين أنا؟</translation>
    </message>
    <message>
        <source>Go to the current player’s row</source>
        <translation>الانتقال إلى صف اللاعب الحالي</translation>
    </message>
    <message>
        <source>Player record</source>
        <translation>سجل اللاعب</translation>
    </message>
    <message>
        <source>Totals, progress and recent games of the selected player</source>
        <translation>مجاميع اللاعب المحدد وتقدمه وآخر مبارياته</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>لوحة النتائج</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>تصفية</translation>
    </message>
    <message>
        <source>Rename or remove this season</source>
        <translation>إعادة تسمية هذا الموسم أو إزالته</translation>
    </message>
</context>
<context>
    <name>ScoresRecord</name>
    <message>
        <source>Player record</source>
        <translation>سجل اللاعب</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Strike out…</source>
        <translation>شطب…</translation>
    </message>
    <message>
        <source>Take the selected result off every board</source>
        <translation>إزالة النتيجة المحددة من كل اللوحات</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Who is here</source>
        <translation>الحاضرون</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>الفرق</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>إعادة التوزيع</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>الروبوتات</translation>
    </message>
    <message>
        <source>Computer entrants, who play their own turns</source>
        <translation>متسابقون حاسوبيون يلعبون أدوارهم بأنفسهم</translation>
    </message>
    <message>
        <source>Start tournament</source>
        <translation>بدء البطولة</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>آخر نتيجة</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>بالدور</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>معًا</translation>
    </message>
    <message>
        <source>Minutes at hand</source>
        <translation>الدقائق المتاحة</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>بلا حد</translation>
    </message>
    <message>
        <source>Proposes stages and rounds that fit</source>
        <translation>يقترح مراحل وجولات تناسب الوقت</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>لاعب جديد</translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>Turn</source>
        <translation>الدور</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>عرض الاحتمالات</translation>
    </message>
    <message>
        <source>Show the odds (O)</source>
        <translation>عرض الاحتمالات (O)</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>إنهاء المرحلة</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>إنهاء المرحلة (Ctrl+E)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>Rank %1: %2, %3.</source>
        <translation>المركز ⁨%1⁩: ⁨%2⁩، ⁨%3⁩.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The backup %1 could not be written: %2</source>
        <translation>تعذّرت كتابة النسخة الاحتياطية ⁨%1⁩: %2</translation>
    </message>
    <message>
        <source>the disk may be full or read-only.</source>
        <translation>قد يكون القرص ممتلئًا أو للقراءة فقط.</translation>
    </message>
    <message>
        <source>That file is the database in use. Choose another.</source>
        <translation>هذا الملف هو قاعدة البيانات المستخدمة الآن. اختر غيره.</translation>
    </message>
    <message>
        <source>%1 was not upgraded, because that would break references in %2.</source>
        <translation>لم تجرِ ترقية ⁨%1⁩، لأن ذلك سيفسد المراجع في ⁨%2⁩.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Check that the place is a folder and is not read-only.</source>
        <translation>يتعذّر إنشاء المجلد ⁨%1⁩. تأكد أن الموضع مجلد وأنه ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>%1 is missing, but there are backups in %2.</source>
        <translation>الملف ⁨%1⁩ مفقود، لكن توجد نسخ احتياطية في ⁨%2⁩.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Parlour database.</source>
        <translation>الملف ⁨%1⁩ تالف، أو ليس قاعدة بيانات Parlour.</translation>
    </message>
    <message>
        <source>%1 could not be set aside: %2.</source>
        <translation>تعذّر وضع ⁨%1⁩ جانبًا: %2.</translation>
    </message>
    <message>
        <source>%1 is not a Parlour database.</source>
        <translation>الملف ⁨%1⁩ ليس قاعدة بيانات Parlour.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.</source>
        <translation>الملف ⁨%1⁩ من إصدار أحدث من Parlour (صيغته %2، وهذا الإصدار يقرأ حتى %3). ثبّت الإصدار الأحدث لفتحه.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Put it back and try again.</source>
        <translation>نُقل ⁨%1⁩ أو حُذف. أعده إلى مكانه وحاول مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 GiB, which is the limit.</source>
        <translation>يتجاوز حجم ⁨%1⁩ الحد الأقصى، وهو 1 جيبيبايت.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>تعذّر نسخ ⁨%1⁩: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>لا يوجد ملف باسم ⁨%1⁩.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Try again in a moment.</source>
        <translation>الملف ⁨%1⁩ يتغير باستمرار. حاول بعد قليل.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>الملف ⁨%1⁩ تالف (⁨%2⁩).</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>‏⁨%1⁩ مفقود</translation>
    </message>
    <message>
        <source>%1 is not Parlour’s</source>
        <translation>‏⁨%1⁩ لا يخص Parlour</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds an impossible value (%2).</source>
        <translation>الملف ⁨%1⁩ تالف: فيه قيمة مستحيلة (⁨%2⁩).</translation>
    </message>
    <message>
        <source>%1 is busy: another program or a long task is writing to it. Try again in a moment.</source>
        <translation>الملف ⁨%1⁩ مشغول: يكتب فيه برنامج آخر أو مهمة طويلة. حاول بعد قليل.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>القرص الذي عليه ⁨%1⁩ ممتلئ. أفرغ بعض المساحة وحاول مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only. Allow writing and try again.</source>
        <translation>الملف ⁨%1⁩ أو مجلده للقراءة فقط. اسمح بالكتابة وحاول مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that it is there, and that it and its folder are not read-only.</source>
        <translation>يتعذّر فتح ⁨%1⁩. تأكد أنه موجود، وأنه هو ومجلده ليسا للقراءة فقط.</translation>
    </message>
    <message>
        <source>An input/output error occurred on %1. The disk may be full or faulty. Check it and try again.</source>
        <translation>حدث خطأ إدخال/إخراج في ⁨%1⁩. قد يكون القرص ممتلئًا أو معطوبًا. افحصه وحاول مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2).</source>
        <translation>تعذّر استخدام ⁨%1⁩ (⁨%2⁩).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cast(s), with the fishing score and journal</source>
        <translation>
            <numerusform>‏%Ln رمية، مع نتيجة الصيد ودفتر الصيد</numerusform>
            <numerusform>رمية واحدة، مع نتيجة الصيد ودفتر الصيد</numerusform>
            <numerusform>رميتان، مع نتيجة الصيد ودفتر الصيد</numerusform>
            <numerusform>‏%Ln رميات، مع نتيجة الصيد ودفتر الصيد</numerusform>
            <numerusform>‏%Ln رمية، مع نتيجة الصيد ودفتر الصيد</numerusform>
            <numerusform>‏%Ln رمية، مع نتيجة الصيد ودفتر الصيد</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished trip(s)</source>
        <translation>
            <numerusform>‏%Ln رحلة مكتملة</numerusform>
            <numerusform>رحلة مكتملة واحدة</numerusform>
            <numerusform>رحلتان مكتملتان</numerusform>
            <numerusform>‏%Ln رحلات مكتملة</numerusform>
            <numerusform>‏%Ln رحلة مكتملة</numerusform>
            <numerusform>‏%Ln رحلة مكتملة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s) under way</source>
        <translation>
            <numerusform>‏%Ln رحلة جارية</numerusform>
            <numerusform>رحلة جارية واحدة</numerusform>
            <numerusform>رحلتان جاريتان</numerusform>
            <numerusform>‏%Ln رحلات جارية</numerusform>
            <numerusform>‏%Ln رحلة جارية</numerusform>
            <numerusform>‏%Ln رحلة جارية</numerusform>
        </translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>الصيد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIM game result(s)</source>
        <translation>
            <numerusform>‏%Ln نتيجة في NIM</numerusform>
            <numerusform>نتيجة واحدة في NIM</numerusform>
            <numerusform>نتيجتان في NIM</numerusform>
            <numerusform>‏%Ln نتائج في NIM</numerusform>
            <numerusform>‏%Ln نتيجة في NIM</numerusform>
            <numerusform>‏%Ln نتيجة في NIM</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing an unfinished game of NIM. Finish that game on the NIM page first.</source>
        <translation>لا يمكن حذف «%1» أثناء المشاركة في مباراة NIM لم تكتمل. أنهِ تلك المباراة في صفحة NIM أولًا.</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds.</source>
        <translation>تتكون المباراة من 3 أو 5 أو 10 جولات.</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with. Finish it first.</source>
        <translation>تبقى المباراة على عدد الجولات الذي بدأت به. أنهِها أولًا.</translation>
    </message>
    <message>
        <source>The unfinished studio game keeps its line-up; the Studio page offers to finish it and start one with this group.</source>
        <translation>تحتفظ مباراة الاستوديو غير المكتملة بلاعبيها؛ وتعرض عليك صفحة «الاستوديو» إنهاءها وبدء أخرى بهذه المجموعة.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln studio game result(s)</source>
        <translation>
            <numerusform>‏%Ln نتيجة في الاستوديو</numerusform>
            <numerusform>نتيجة واحدة في الاستوديو</numerusform>
            <numerusform>نتيجتان في الاستوديو</numerusform>
            <numerusform>‏%Ln نتائج في الاستوديو</numerusform>
            <numerusform>‏%Ln نتيجة في الاستوديو</numerusform>
            <numerusform>‏%Ln نتيجة في الاستوديو</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing in an unfinished studio game. Finish that game on the Studio page first.</source>
        <translation>لا يمكن حذف «%1» أثناء المشاركة في مباراة استوديو لم تكتمل. أنهِ تلك المباراة في صفحة «الاستوديو» أولًا.</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>الاستوديو</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>المغامر</translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>‏%Ln إنجاز</numerusform>
            <numerusform>إنجاز واحد</numerusform>
            <numerusform>إنجازان</numerusform>
            <numerusform>‏%Ln إنجازات</numerusform>
            <numerusform>‏%Ln إنجازًا</numerusform>
            <numerusform>‏%Ln إنجاز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress towards %Ln achievement(s)</source>
        <translation>
            <numerusform>التقدم نحو %Ln إنجاز</numerusform>
            <numerusform>التقدم نحو إنجاز واحد</numerusform>
            <numerusform>التقدم نحو إنجازين</numerusform>
            <numerusform>التقدم نحو %Ln إنجازات</numerusform>
            <numerusform>التقدم نحو %Ln إنجازًا</numerusform>
            <numerusform>التقدم نحو %Ln إنجاز</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a season called “%1”. Choose another name.</source>
        <translation>يوجد موسم باسم «%1». اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>%1 has that avatar. Choose another figure or colour.</source>
        <translation>هذه صورة %1. اختر شكلًا آخر أو لونًا آخر.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be joined, because they have met in a game: %3.</source>
        <translation>لا يمكن توحيد «%1» و«%2»، لأنهما تقابلا في لعبة: %3.</translation>
    </message>
    <message>
        <source>It holds an impossible name. %1</source>
        <translation>فيه اسم غير صالح. %1</translation>
    </message>
    <message>
        <source>“%1” would hold more than %2 players, which is the limit for a group.</source>
        <translation>سيتجاوز عدد اللاعبين في «%1» الحد الأقصى للمجموعة، وهو %2.</translation>
    </message>
    <message>
        <source>The name is already taken by the player “%1”. Choose another.</source>
        <translation>هذا الاسم مستخدم للاعب «%1». اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>“%1” is reserved for a special player of the studio game. Choose another name.</source>
        <translation>الاسم «%1» محجوز للاعب خاص في لعبة الاستوديو. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>That player no longer exists.</source>
        <translation>لم يعد هذا اللاعب موجودًا.</translation>
    </message>
    <message>
        <source>There is already a group called “%1”. Choose another name.</source>
        <translation>توجد مجموعة باسم «%1». اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>That group no longer exists.</source>
        <translation>لم تعد هذه المجموعة موجودة.</translation>
    </message>
    <message>
        <source>The last group cannot be deleted, because the studio game needs one. Make or import another first.</source>
        <translation>لا يمكن حذف آخر مجموعة، لأن لعبة الاستوديو تحتاج إلى واحدة. أنشئ مجموعة أخرى أو استوردها أولًا.</translation>
    </message>
    <message>
        <source>It holds an impossible value (%1).</source>
        <translation>فيه قيمة مستحيلة (⁨%1⁩).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tournament result(s)</source>
        <translation>
            <numerusform>‏%Ln نتيجة في البطولات</numerusform>
            <numerusform>نتيجة واحدة في البطولات</numerusform>
            <numerusform>نتيجتان في البطولات</numerusform>
            <numerusform>‏%Ln نتائج في البطولات</numerusform>
            <numerusform>‏%Ln نتيجة في البطولات</numerusform>
            <numerusform>‏%Ln نتيجة في البطولات</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while in an unfinished tournament. Finish it, or mark them as gone under “Who is here”, first.</source>
        <translation>لا يمكن حذف «%1» أثناء المشاركة في بطولة لم تكتمل. أنهِها أولًا، أو سجّل مغادرة هذا اللاعب في «الحاضرون».</translation>
    </message>
    <message>
        <source>“%1” has an unfinished tournament. Finish or abandon it first.</source>
        <translation>لدى «%1» بطولة لم تكتمل. أنهِها أو ألغِها أولًا.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fish landed in Angler, with the weights</source>
        <translation>
            <numerusform>%Ln سمكة من وضع المهارة</numerusform>
            <numerusform>سمكة واحدة من وضع المهارة، مع وزنها</numerusform>
            <numerusform>سمكتان من وضع المهارة، مع وزنيهما</numerusform>
            <numerusform>%Ln سمكات من وضع المهارة، مع أوزانها</numerusform>
            <numerusform>%Ln سمكة من وضع المهارة، مع أوزانها</numerusform>
            <numerusform>%Ln سمكة من وضع المهارة، مع أوزانها</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished Angler trip(s)</source>
        <translation>
            <numerusform>%Ln رحلة مكتملة</numerusform>
            <numerusform>رحلة مكتملة واحدة</numerusform>
            <numerusform>رحلتان مكتملتان</numerusform>
            <numerusform>%Ln رحلات مكتملة</numerusform>
            <numerusform>%Ln رحلة مكتملة</numerusform>
            <numerusform>%Ln رحلة مكتملة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Angler trip(s) under way</source>
        <translation>
            <numerusform>%Ln رحلة جارية</numerusform>
            <numerusform>رحلة جارية واحدة</numerusform>
            <numerusform>رحلتان جاريتان</numerusform>
            <numerusform>%Ln رحلات جارية</numerusform>
            <numerusform>%Ln رحلة جارية</numerusform>
            <numerusform>%Ln رحلة جارية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) on the Ladder</source>
        <translation>
            <numerusform>%Ln نجمة في السلّم</numerusform>
            <numerusform>نجمة واحدة في السلّم</numerusform>
            <numerusform>نجمتان في السلّم</numerusform>
            <numerusform>%Ln نجوم في السلّم</numerusform>
            <numerusform>%Ln نجمة في السلّم</numerusform>
            <numerusform>%Ln نجمة في السلّم</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Ladder game(s) under way</source>
        <translation>
            <numerusform>%Ln مباراة جارية في السلّم</numerusform>
            <numerusform>مباراة جارية واحدة في السلّم</numerusform>
            <numerusform>مباراتان جاريتان في السلّم</numerusform>
            <numerusform>%Ln مباريات جارية في السلّم</numerusform>
            <numerusform>%Ln مباراة جارية في السلّم</numerusform>
            <numerusform>%Ln مباراة جارية في السلّم</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed, because no backup could be made first. %1</source>
        <translation>لم يتغيّر شيء، إذ تعذّر إنشاء نسخة احتياطية أولًا. %1</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>تعذّر إنشاء مجلد مؤقت: %1.</translation>
    </message>
    <message>
        <source>That can no longer be undone, because something else has been saved since.</source>
        <translation>لم يعد التراجع ممكنًا، لأن شيئًا آخر حُفظ بعد ذلك.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Erasing has stopped at %1. Remove the cause, and erase again. %2</source>
        <translation>توقف المحو عند ⁨%1⁩. أزِل السبب ثم أعد المحو. %2</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>Health must be from %1 to %2.</source>
        <translation>يجب أن تكون الصحة من ⁨%1⁩ إلى ⁨%2⁩.</translation>
    </message>
</context>
<context>
    <name>StudioDescription</name>
    <message>
        <source>Best score</source>
        <translation>أفضل نتيجة</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>The rounds that the best game took.</source>
        <translation>عدد جولات أفضل مباراة.</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>النقاط لكل جولة</translation>
    </message>
    <message>
        <source>The best score divided by its rounds.</source>
        <translation>أفضل نتيجة مقسومة على عدد جولاتها.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>النتيجة الآن</translation>
    </message>
    <message>
        <source>The score in the game in progress.</source>
        <translation>النتيجة في المباراة الجارية.</translation>
    </message>
    <message>
        <source>Rounds now</source>
        <translation>الجولات الآن</translation>
    </message>
    <message>
        <source>The rounds played in the game in progress.</source>
        <translation>الجولات التي لُعبت في المباراة الجارية.</translation>
    </message>
    <message>
        <source>Per round now</source>
        <translation>لكل جولة الآن</translation>
    </message>
    <message>
        <source>The points per round in the game in progress.</source>
        <translation>النقاط لكل جولة في المباراة الجارية.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), %1 each</source>
        <translation>
            <numerusform>‏%Ln جولة، بمعدل ⁨%1⁩</numerusform>
            <numerusform>جولة واحدة، بمعدل ⁨%1⁩</numerusform>
            <numerusform>جولتان، بمعدل ⁨%1⁩</numerusform>
            <numerusform>‏%Ln جولات، بمعدل ⁨%1⁩</numerusform>
            <numerusform>‏%Ln جولة، بمعدل ⁨%1⁩</numerusform>
            <numerusform>‏%Ln جولة، بمعدل ⁨%1⁩</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 من %2</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>الاستوديو</translation>
    </message>
    <message>
        <source>Studio scores</source>
        <translation>نتائج الاستوديو</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished game.</source>
        <translation>الترتيب بأفضل نتيجة في مباراة مكتملة.</translation>
    </message>
    <message>
        <source>No studio game yet. Its scores appear here from the first roll.</source>
        <translation>لا مباراة في الاستوديو بعد. تظهر نتائجها هنا من أول رمية.</translation>
    </message>
    <message>
        <source>Go to the studio</source>
        <translation>هيا إلى الاستوديو</translation>
    </message>
    <message>
        <source>Points per round, game by game</source>
        <translation>النقاط لكل جولة، مباراة بعد مباراة</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>آخر المباريات</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>لا شيء هنا بعد. يبدأ السجل مع أول مباراة مكتملة.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>لكل جولة</translation>
    </message>
    <message>
        <source>Studio rank</source>
        <translation>المركز في الاستوديو</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>المغامر</translation>
    </message>
    <message>
        <source>Daredevil scores</source>
        <translation>نتائج «المغامر»</translation>
    </message>
    <message>
        <source>Nobody has dared yet. Choose Daredevil in the studio, and roll.</source>
        <translation>لم يغامر أحد بعد. اختر «المغامر» في الاستوديو وارمِ النرد.</translation>
    </message>
    <message>
        <source>Score, match by match</source>
        <translation>النتيجة، مباراة بعد مباراة</translation>
    </message>
    <message>
        <source>Ranked by the most points gained in one game of this length. Starting health does not count.</source>
        <translation>الترتيب بأكثر النقاط المكتسبة في مباراة واحدة بهذا العدد من الجولات. لا تُحسب صحة البداية.</translation>
    </message>
    <message>
        <source>Best gain</source>
        <translation>أفضل مكسب</translation>
    </message>
    <message>
        <source>Average gain</source>
        <translation>متوسط المكسب</translation>
    </message>
    <message numerus="yes">
        <source>gained in %Ln round(s)</source>
        <translation>
            <numerusform>مكسب %Ln جولة</numerusform>
            <numerusform>مكسب جولة واحدة</numerusform>
            <numerusform>مكسب جولتين</numerusform>
            <numerusform>مكسب %Ln جولات</numerusform>
            <numerusform>مكسب %Ln جولة</numerusform>
            <numerusform>مكسب %Ln جولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>‏%Ln جولة</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>‏%Ln جولات</numerusform>
            <numerusform>‏%Ln جولة</numerusform>
            <numerusform>‏%Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Studio results</source>
        <translation>نتائج الاستوديو</translation>
    </message>
    <message>
        <source>Strong players and their health</source>
        <translation>اللاعبون الأقوياء وصحتهم</translation>
    </message>
    <message>
        <source>Wimpy players and their health</source>
        <translation>اللاعبون الضعفاء وصحتهم</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>مجاميع الكنوز</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>The six treasures are equally likely: pie 5, bottle 25, hammer 50, skillet 100, broomstick 200 and crowbar 400.</source>
        <translation>للكنوز الستة الاحتمال نفسه: الفطيرة 5، والزجاجة 25، والمطرقة 50، والمقلاة 100، والمكنسة 200، والعتلة 400.</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end wimpy.</source>
        <translation>زر «ارمِ النرد» يلعب دورًا واحدًا، و«لعب جولات» يلعب أدوارًا كثيرة. أما «إنهاء المباراة» فيكمل الجولة ويسجّل النتيجة. من كانت صحته في النهاية 100 أو أكثر فهو قوي، والباقون ضعفاء.</translation>
    </message>
    <message>
        <source>Klutz and Berserker</source>
        <translation>‏Klutz وBerserker</translation>
    </message>
    <message>
        <source>Klutz gets only half of each treasure. Once Berserker has been w00ted five times, each later 1 or 2 is a w00t as well.</source>
        <translation>يحصل Klutz على نصف كل كنز فقط. وبعد أن ينال Berserker خمسة هتافات، يصبح كل 1 أو 2 يرميه هتافًا أيضًا.</translation>
    </message>
    <message>
        <source>The page says what you need to take the lead. “Show the odds” gives the exact chance of getting it by rolling on.</source>
        <translation>تخبرك الصفحة بما تحتاج إليه لتتصدّر. وزر «عرض الاحتمالات» يبيّن فرصتك الدقيقة إن واصلت الرمي.</translation>
    </message>
    <message>
        <source>Show the odds of rolling again</source>
        <translation>عرض احتمالات الرمي مرة أخرى</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>لعب جولات</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>إنهاء المباراة</translation>
    </message>
    <message>
        <source>Roll the die, dodge the blams and race for the treasure.</source>
        <translation>ارمِ النرد، وتفادَ الخبطات، وسابق إلى الكنز.</translation>
    </message>
    <message>
        <source>On 1 or 2 you are blammed and lose 10 health. On 3 or 4 you skip the blam, and your health stays the same. On 5 or 6 you are w00ted and gain 15. Health may go below zero; nobody drops out.</source>
        <translation>عند 1 أو 2 تصيبك خبطة وتخسر 10 من صحتك. وعند 3 أو 4 تتفادى الخبطة وتبقى صحتك كما هي. وعند 5 أو 6 تنال هتافًا وتكسب 15. قد تنزل الصحة تحت الصفر، ولا يخرج أحد من اللعب.</translation>
    </message>
    <message>
        <source>Daredevil results</source>
        <translation>نتائج المغامر</translation>
    </message>
    <message>
        <source>Tired players and their health</source>
        <translation>اللاعبون المتعبون وصحتهم</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end tired.</source>
        <translation>زر «ارمِ النرد» يلعب دورًا واحدًا، و«لعب جولات» يلعب أدوارًا كثيرة. أما «إنهاء المباراة» فيكمل الجولة ويسجّل النتيجة. من كانت صحته في النهاية 100 أو أكثر فهو قوي، والباقون متعبون.</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>أي طول</translation>
    </message>
    <message>
        <source>Everyone who is ticked under “Who is here” plays, in order, followed by Klutz and Berserker. A turn is one roll of the die, then one treasure. Your score is your health plus your treasure points.</source>
        <translation>يلعب بالترتيب كل من عليه علامة في «الحاضرون»، ثم Klutz وBerserker. الدور رمية نرد واحدة ثم كنز واحد. نتيجتك هي صحتك مع نقاط كنوزك.</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds and has its own ranking. Unless your roll was a blam, you may Bank this turn’s treasure or roll again. On a further roll, 1 or 2 is a blam that also loses every treasure of that turn.</source>
        <translation>المباراة 3 أو 5 أو 10 جولات، ولها ترتيبها الخاص. إن لم تكن رميتك خبطة فلك أن تحتفظ بكنوز هذا الدور أو ترمي مرة أخرى. وفي الرمية التالية يكون 1 أو 2 خبطة تضيّع كل كنوز الدور أيضًا.</translation>
    </message>
    <message>
        <source>Each player can be a person or the computer. The computer rolls again while it has under 265 points at stake, where another roll stops paying on average. Klutz and Berserker always roll once.</source>
        <translation>يمكن أن يلعب عن كل لاعب شخص أو الحاسوب. يواصل الحاسوب الرمي ما دام يخاطر بأقل من 265 نقطة، فبعدها لا تفيد رمية أخرى في المتوسط. أما Klutz وBerserker فيرميان مرة واحدة دائمًا.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Dice race · Daredevil</source>
        <translation>سباق النرد · المغامر</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished match of 10 rounds.</source>
        <translation>الترتيب بأفضل نتيجة في مباراة مكتملة من 10 جولات.</translation>
    </message>
</context>
<context>
    <name>StudioPage</name>
    <message>
        <source>Studio</source>
        <translation>الاستوديو</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>إلغاء اللعبة</translation>
    </message>
    <message>
        <source>End this game without recording it</source>
        <translation>إنهاء هذه اللعبة دون تسجيلها</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>آخر النتائج</translation>
    </message>
    <message>
        <source>One roll and one treasure a turn, for as many rounds as you like</source>
        <translation>رمية واحدة وكنز واحد في كل دور، وجولات بقدر ما تشاء</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>المغامر</translation>
    </message>
    <message>
        <source>A match of rolling again or banking</source>
        <translation>مباراة تختار فيها بين الرمي من جديد والاحتفاظ بالغنيمة</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>السباق</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ارمِ النرد</translation>
    </message>
    <message>
        <source>Roll for the next player (Space)</source>
        <translation>الرمي للاعب التالي (Space)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>How many rounds to play; a round in progress counts as the first</source>
        <translation>عدد الجولات التي ستُلعب؛ وتُحسب الجولة الجارية أولاها</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>لعب جولات</translation>
    </message>
    <message>
        <source>Let the computer play these rounds for everyone (Ctrl+R)</source>
        <translation>ترك الحاسوب يلعب هذه الجولات عن الجميع (Ctrl+R)</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>إنهاء المباراة</translation>
    </message>
    <message>
        <source>Play out the game, record it and show the results (Ctrl+E)</source>
        <translation>إكمال المباراة وتسجيلها وعرض النتائج (Ctrl+E)</translation>
    </message>
    <message>
        <source>Dice race</source>
        <translation>سباق النرد</translation>
    </message>
    <message>
        <source>Keep this turn’s treasure and end the turn (B)</source>
        <translation>الاحتفاظ بكنوز هذا الدور وإنهاؤه (B)</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>تقديم سريع</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>ما فعله اللاعبون، بجانب ما تقوله الرياضيات (Alt+I)</translation>
    </message>
</context>
<context>
    <name>StudioPanel</name>
    <message>
        <source>Turn log</source>
        <translation>سجل الأدوار</translation>
    </message>
    <message>
        <source>Each roll is told here.</source>
        <translation>تظهر هنا كل رمية.</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>اللوحة الجانبية</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>الحاضرون</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>لاعب جديد</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>جولات المباراة</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with</source>
        <translation>تبقى المباراة على عدد الجولات الذي بدأت به</translation>
    </message>
    <message>
        <source>Klutz &amp;&amp; co. roll by themselves</source>
        <translation>يرمي Klutz ورفاقه وحدهم</translation>
    </message>
    <message>
        <source>Klutz, Berserker and the computer’s players take their turns by themselves</source>
        <translation>يلعب Klutz وBerserker ولاعبو الحاسوب أدوارهم وحدهم</translation>
    </message>
</context>
<context>
    <name>StudioPlay</name>
    <message>
        <source>No turn has been played yet, so there is no game to finish.</source>
        <translation>لم يُلعب أي دور بعد، فلا مباراة لإنهائها.</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rounds.</source>
        <translation>اختر عدد جولات من 1 إلى %1.</translation>
    </message>
    <message>
        <source>One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.</source>
        <translation>أقصى عدد للأدوار في الطلب الواحد %1. مع هؤلاء اللاعبين، اختر عدد جولات من 1 إلى %2.</translation>
    </message>
</context>
<context>
    <name>StudioResults</name>
    <message>
        <source>Podium</source>
        <translation>منصة التتويج</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>النتيجة حسب الجولة</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Strong and wimpy</source>
        <translation>الأقوياء والضعفاء</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>اللاعبون الأقوياء</translation>
    </message>
    <message>
        <source>Wimpy players</source>
        <translation>اللاعبون الضعفاء</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>الكنوز</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>مجاميع الكنوز</translation>
    </message>
</context>
<context>
    <name>StudioText</name>
    <message>
        <source>pie</source>
        <translation>فطيرة</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>زجاجة</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>مطرقة</translation>
    </message>
    <message>
        <source>skillet</source>
        <translation>مقلاة</translation>
    </message>
    <message>
        <source>broomstick</source>
        <translation>مكنسة</translation>
    </message>
    <message>
        <source>crowbar</source>
        <translation>عتلة</translation>
    </message>
    <message>
        <source>%1 banked %2 points.</source>
        <translation>‏%1: الاحتفاظ بغنيمة قيمتها %2.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got blammed.</source>
        <translation>رمية ⁨%1⁩: %2، خبطة.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and skipped the blam: health stays the same.</source>
        <translation>رمية ⁨%1⁩: %2، والصحة كما هي.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got w00ted.</source>
        <translation>رمية ⁨%1⁩: %2، هتاف.</translation>
    </message>
    <message>
        <source>Found: %1, worth %2.</source>
        <translation>الكنز: %1، بقيمة %2.</translation>
    </message>
    <message>
        <source>At stake: %1.</source>
        <translation>في خطر: %1.</translation>
    </message>
    <message>
        <source>Health %1, points %2, score %3.</source>
        <translation>الصحة ⁨%1⁩، النقاط %2، النتيجة ⁨%3⁩.</translation>
    </message>
    <message>
        <source>No treasures yet.</source>
        <translation>لا كنوز بعد.</translation>
    </message>
    <message>
        <source>Treasures: %1.</source>
        <translation>الكنوز: %1.</translation>
    </message>
    <message>
        <source>%1 rolls once, and has nothing to choose.</source>
        <translation>يرمي %1 مرة واحدة، وليس أمامه خيار.</translation>
    </message>
    <message>
        <source>%1 needs %2 more to take the lead.</source>
        <translation>المطلوب من %1 لانتزاع الصدارة: %2 أخرى.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>‏%1 في الصدارة.</translation>
    </message>
    <message>
        <source>%1 takes the lead by banking now.</source>
        <translation>الاحتفاظ بالغنيمة الآن يضع %1 في الصدارة.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ارمِ النرد</translation>
    </message>
    <message>
        <source>Nothing is at stake on the first roll of a turn.</source>
        <translation>لا غنيمة في خطر عند أول رمية في الدور.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>احتفظ</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %2 round(s)</source>
        <translation>
            <numerusform>‏%1، بعد %2 جولة</numerusform>
            <numerusform>‏%1، بعد الجولة %2</numerusform>
            <numerusform>‏%1، بعد الجولة %2</numerusform>
            <numerusform>‏%1، بعد %2 جولات</numerusform>
            <numerusform>‏%1، بعد %2 جولة</numerusform>
            <numerusform>‏%1، بعد %2 جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in round %2</source>
        <translation>‏%1، في الجولة %2</translation>
    </message>
    <message>
        <source>Each roll finds a treasure; a 1 or 2 blams you (10 health less), and a 5 or 6 w00ts you (15 more). Klutz (½) keeps half of each treasure, and once five w00ts fill Berserker’s meter, nothing blams him.</source>
        <translation>كل رمية تجد كنزًا؛ 1 أو 2 خبطة (تنقص الصحة 10)، و5 أو 6 هتاف (تزيد 15). يأخذ Klutz‏ (½) نصف كل كنز، وحين تملأ خمسة هتافات عدّاد Berserker لا تصيبه خبطة.</translation>
    </message>
    <message>
        <source>%1 rolled %2, got blammed and lost %3 points.</source>
        <translation>رمية %1: %2. خبطة، وضاعت %3 من النقاط.</translation>
    </message>
    <message>
        <source>1 roll in 3 loses this turn’s %1 points. On average, another roll changes the score by %2.</source>
        <translation>رمية من 3 تضيّع %1 من النقاط. متوسط رمية أخرى: %2.</translation>
    </message>
    <message>
        <source>Your first roll always finds a treasure; then roll again for more, or bank. From the second roll on, a 1 or 2 loses all that the turn has won.</source>
        <translation>رميتك الأولى تجد كنزًا دائمًا؛ ثم ارمِ لتجمع أكثر، أو احتفظ. من الرمية الثانية يُضيع 1 أو 2 كل ما جمعته في دورك.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Only the top %1 players are shown.</source>
        <translation>يُعرض أصحاب أول %1 من المراكز فقط.</translation>
    </message>
    <message>
        <source>Ranking by score</source>
        <translation>الترتيب حسب النتيجة</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Thanks for playing</source>
        <translation>شكرًا على اللعب</translation>
    </message>
    <message>
        <source>Everything is saved, and unfinished games will be waiting.</source>
        <translation>حُفظ كل شيء، والمباريات التي لم تكتمل ستكون بانتظارك.</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>&amp;عرض النتائج عند الخروج</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
</context>
<context>
    <name>Taking</name>
    <message>
        <source>It is already settled who starts.</source>
        <translation>سبق أن تقرر من يبدأ.</translation>
    </message>
</context>
<context>
    <name>TextDialog</name>
    <message>
        <source>The same again</source>
        <translation>أعد كتابته</translation>
    </message>
    <message>
        <source>The two differ. Type the same in both.</source>
        <translation>المدخلان مختلفان. اكتب الشيء نفسه في الحقلين.</translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>after a list of names</comment>
        <translation>
            <numerusform>لا أحد غيرهم (%Ln)</numerusform>
            <numerusform>واحد آخر (%Ln)</numerusform>
            <numerusform>اثنان آخران (%Ln)</numerusform>
            <numerusform>%Ln آخرون</numerusform>
            <numerusform>%Ln آخر</numerusform>
            <numerusform>%Ln آخر</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Who is here…</source>
        <translation>الحاضرون…</translation>
    </message>
    <message>
        <source>Someone has come or gone</source>
        <translation>حضر أحد أو غادر</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>إلغاء البطولة</translation>
    </message>
    <message>
        <source>Abandon the tournament</source>
        <translation>إلغاء البطولة</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>جهاز العرض</translation>
    </message>
    <message>
        <source>Projector (F11)</source>
        <translation>جهاز العرض (F11)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Take back the last mark, bank, take or absence (Ctrl+Z)</source>
        <translation>تراجع عن آخر علامة أو احتفاظ أو أخذ أو غياب (Ctrl+Z)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>أنهِ الآن</translation>
    </message>
    <message>
        <source>Go to the podium with what has been played</source>
        <translation>انتقل إلى المنصة بما لُعب حتى الآن</translation>
    </message>
</context>
<context>
    <name>TournamentPlan</name>
    <message>
        <source>Choose at least one stage.</source>
        <translation>اختر مرحلة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>Nobody is here. Tap someone who is, or add a visitor.</source>
        <translation>لا أحد حاضر. انقر على أحد الحاضرين، أو أضف زائرًا.</translation>
    </message>
    <message>
        <source>That makes %1 entrants, and there is room for %2. Mark some as away, or form teams.</source>
        <translation>عدد المتسابقين %1، والحد الأقصى %2. سجّل غياب بعضهم، أو كوّن فرقًا.</translation>
    </message>
    <message>
        <source>A round robin has room for %1 entrants. Choose a knockout, or form teams.</source>
        <translation>أقصى عدد للمتسابقين في «الكل ضد الكل» %1. اختر «خروج المغلوب»، أو كوّن فرقًا.</translation>
    </message>
    <message>
        <source>%1: nobody is in this team. Deal again, or choose fewer teams.</source>
        <translation>‏%1: لا أحد في هذا الفريق. أعد التوزيع، أو اختر فرقًا أقل.</translation>
    </message>
    <message>
        <source>It takes two. Add someone new, or a robot.</source>
        <translation>يلزم اثنان. أضف شخصًا جديدًا أو روبوتًا.</translation>
    </message>
</context>
<context>
    <name>TournamentText</name>
    <message>
        <source>Red team</source>
        <translation>الفريق الأحمر</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>الفريق الأزرق</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>الفريق الأخضر</translation>
    </message>
    <message>
        <source>Gold team</source>
        <translation>الفريق الذهبي</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>الفريق البنفسجي</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>الفريق البرتقالي</translation>
    </message>
    <message>
        <source>Pink team</source>
        <translation>الفريق الوردي</translation>
    </message>
    <message>
        <source>Grey team</source>
        <translation>الفريق الرمادي</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>الروبوت %1</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>لاعب سابق</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب آخر</numerusform>
            <numerusform>لاعب آخر</numerusform>
            <numerusform>لاعبان آخران</numerusform>
            <numerusform>‏%Ln لاعبين آخرين</numerusform>
            <numerusform>‏%Ln لاعبًا آخر</numerusform>
            <numerusform>‏%Ln لاعب آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>النهائي</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>نصف النهائي</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>ربع النهائي</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>الجولة %1 من %2</translation>
    </message>
    <message>
        <source>In the lead: %1</source>
        <translation>في الصدارة: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>Next: the points</source>
        <translation>التالي: النقاط</translation>
    </message>
    <message>
        <source>Next: the leader</source>
        <translation>التالي: المتصدر</translation>
    </message>
    <message>
        <source>Next: the winners</source>
        <translation>التالي: الفائزون</translation>
    </message>
    <message>
        <source>%1: won by %2</source>
        <translation>‏%1: الفوز من نصيب %2</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>%1 share the title!</source>
        <translation>اللقب مشترك بين %1!</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>الإعداد</translation>
    </message>
    <message>
        <source>Tap anyone who is away, add visitors, and press Start tournament. Teams are dealt at random, and a tap on a team’s name moves its player to the next team. A team’s members take its turns in rotation. Robots play by themselves.</source>
        <translation>انقر على الغائبين، وأضف الزوار، ثم اضغط «بدء البطولة». تُوزَّع الفرق عشوائيًا، والنقر على اسم الفريق ينقل لاعبه إلى الفريق التالي. يتناوب أعضاء الفريق على لعب أدواره. وتلعب الروبوتات وحدها.</translation>
    </message>
    <message>
        <source>In each round of the Derby, everyone chooses a water and casts once. In Daredevil, everyone rolls until they bank or go bust. After the first round the leader goes first, so the others know what they need.</source>
        <translation>في كل جولة من سباق الصيد يختار كل متسابق مكانًا ويرمي مرة واحدة. وفي «المغامر» يرمي كل متسابق النرد حتى يحتفظ بغنيمته أو تضيع منه. وبعد الجولة الأولى يبدأ المتصدر، ليعرف الآخرون ما يحتاجون إليه.</translation>
    </message>
    <message>
        <source>NIM is a knockout or a round robin. Whoever wins the toss either takes first or lets the other start. Finish stage has the computer play what is left, equally well for everyone.</source>
        <translation>تُلعب NIM بنظام «خروج المغلوب» أو «الكل ضد الكل». من يفز بالقرعة يأخذ أولًا أو يترك البداية لخصمه. وزر «إنهاء المرحلة» يجعل الحاسوب يلعب ما تبقى، بالمهارة نفسها للجميع.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>A stage gives 1 point, plus 1 for each entrant beaten, plus ½ for each one tied. The highest sum wins. Derby casts add to your fishing total, and a NIM game between two people counts on the NIM board.</source>
        <translation>تمنحك المرحلة نقطة، ونقطة أخرى عن كل متسابق تهزمه، ونصف نقطة عن كل من تتعادل معه. ويفوز صاحب أعلى مجموع. تُضاف رميات سباق الصيد إلى مجموعك في الصيد، وتُحسب مباراة NIM بين شخصين في لوحة NIM.</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>الجميع يرمي</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>ليبدأ خصمي</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>عرض الاحتمالات</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>إنهاء المرحلة</translation>
    </message>
    <message>
        <source>Print the result</source>
        <translation>طباعة النتيجة</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>%1 wins, because %2 is away</source>
        <translation>الفوز لـ%1 بسبب غياب %2</translation>
    </message>
    <message>
        <source>%1: everyone is level</source>
        <translation>%1: الجميع متعادلون</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>معًا</translation>
    </message>
    <message>
        <source>Everyone decides in every round, and the host enters it. In the Derby, choose a boat and tap who goes there, then press Cast. In Daredevil, tap who sits down, then press Roll. In NIM, pairs play at their desks, and you tap each winner.</source>
        <translation>يقرر الجميع في كل جولة، ويُدخل المضيف قراراتهم. في سباق الصيد اختر قاربًا وانقر على من يذهب إليه، ثم ارمِ الصنارة. في المغامر انقر على من يجلس، ثم ارمِ النرد. في نيم يلعب كل اثنين على مقعدهما، وتنقر أنت على كل فائز.</translation>
    </message>
    <message>
        <source>A second tap rubs a mark out. You can also type the start of a name and press Enter, and up to nine entrants have a number key each. Everyone else marks all the rest.</source>
        <translation>النقرة الثانية تمحو العلامة. يمكنك أيضًا كتابة بداية الاسم وضغط Enter، ولكل مشارك مفتاح رقم إن لم يزيدوا على تسعة. «كل الباقين» يعلّم البقية.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>بالدور</translation>
    </message>
    <message>
        <source>Slips, absences and the bell</source>
        <translation>الأخطاء والغياب والجرس</translation>
    </message>
    <message>
        <source>Take back undoes a mark, a bank, a take or an absence, but never a cast or a roll. Use “Who is here” when someone comes or goes: they miss turns and keep their score.</source>
        <translation>«تراجع» يلغي علامة أو احتفاظًا أو أخذًا أو غيابًا، ولا يلغي رمية أبدًا. استخدم «الحاضرون» حين يأتي أحد أو يغادر: الغائب تفوته الأدوار ويحتفظ بنتيجته.</translation>
    </message>
    <message>
        <source>End now drops the round under way and goes to the podium. An unfinished tournament waits for you, even after a restart.</source>
        <translation>«أنهِ الآن» يُسقط الجولة الجارية وينتقل إلى المنصة. البطولة غير المكتملة تنتظرك، حتى بعد إعادة التشغيل.</translation>
    </message>
    <message>
        <source>Choose a water, a number of pieces, a team or an entrant</source>
        <translation>اختر مياهًا أو عدد قطع أو فريقًا أو مشاركًا</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>كل الباقين</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>المضيف</translation>
    </message>
</context>
<context>
    <name>WaterQuestion</name>
    <message>
        <source>Show real casts</source>
        <translation>الرميات الحقيقية</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerModel</name>
    <message>
        <source>Choose a fisher first.</source>
        <translation>اختر صيادًا أولًا.</translation>
    </message>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>هناك رحلة جارية. أكملها أولًا.</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerScene</name>
    <message>
        <source>Got away: %1</source>
        <translation>أفلت: %1</translation>
    </message>
</context>
<context>
    <name>parlour::Angling</name>
    <message>
        <source>Finish this cast first.</source>
        <translation>أكمل هذه الرمية أولًا.</translation>
    </message>
    <message>
        <source>Choose a fisher first.</source>
        <translation>اختر صيادًا أولًا.</translation>
    </message>
</context>
<context>
    <name>parlour::Application</name>
    <message>
        <source>Parlour cannot open a window, because no display can be used. --import and --export need none.</source>
        <translation>لا يستطيع Parlour فتح نافذة، إذ لا توجد شاشة يمكن استخدامها. الخياران ⁦--import⁩ و⁦--export⁩ لا يحتاجان إلى شاشة.</translation>
    </message>
    <message>
        <source>Another user of this computer has Parlour open on %1. Ask them to close it, then try again.</source>
        <translation>فتح مستخدم آخر لهذا الحاسوب Parlour على ⁨%1⁩. اطلب منه إغلاقه، ثم حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>Another Parlour is using %1, and does not answer.</source>
        <translation>هناك Parlour آخر يستخدم ⁨%1⁩، وهو لا يستجيب.</translation>
    </message>
    <message>
        <source>This computer had other scores. They are kept in %1, and can be added like another computer&apos;s.</source>
        <translation>كانت على هذا الحاسوب نتائج أخرى. وهي محفوظة في %1، ويمكن إضافتها كنتائج حاسوب آخر.</translation>
    </message>
    <message>
        <source>Parlour is bringing your scores up to date. None will be lost, even if you cancel.</source>
        <translation>يحدّث Parlour نتائجك. لن يضيع منها شيء، حتى إن ألغيت.</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumScene</name>
    <message>
        <source>%1’s aquarium: %2 of %3 species</source>
        <translation>حوض %1: %2 من %3 نوعًا</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumView</name>
    <message>
        <source>Flakes drift down through the water.</source>
        <translation>تهبط رقائق الطعام في الماء.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>هيا إلى الصيد</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>أطعِم الأسماك</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more species to earn an ornament.</source>
        <translation>
            <numerusform>بقي %n نوع لتنال زينة.</numerusform>
            <numerusform>بقي نوع واحد لتنال زينة.</numerusform>
            <numerusform>بقي نوعان لتنال زينة.</numerusform>
            <numerusform>بقيت %n أنواع لتنال زينة.</numerusform>
            <numerusform>بقي %n نوعًا لتنال زينة.</numerusform>
            <numerusform>بقي %n نوع لتنال زينة.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have found every species!</source>
        <translation>وجدت كل الأنواع!</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>لم يُصطد بعد</translation>
    </message>
    <message numerus="yes">
        <source>Caught %Ln time(s), first on %1</source>
        <translation>
            <numerusform>اصطيد %Ln مرة، أولاها في %1</numerusform>
            <numerusform>اصطيد مرة واحدة، في %1</numerusform>
            <numerusform>اصطيد مرتين، أولاهما في %1</numerusform>
            <numerusform>اصطيد %Ln مرات، أولاها في %1</numerusform>
            <numerusform>اصطيد %Ln مرة، أولاها في %1</numerusform>
            <numerusform>اصطيد %Ln مرة، أولاها في %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your heaviest: %1</source>
        <translation>أثقل ما صدتَ: %1</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>الرقم القياسي: %1، باسم %2</translation>
    </message>
</context>
<context>
    <name>parlour::AvatarDialog</name>
    <message>
        <source>Fox</source>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>دب</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>خنزير</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>كوالا</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>كلب</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>بقرة</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>قرد</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>كتكوت</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>نمر</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>أخطبوط</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>فيروزي</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>ليلكي</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>سماوي</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>ليموني</translation>
    </message>
</context>
<context>
    <name>parlour::BackupTasks</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>نسخ Parlour الاحتياطية (*.db);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>جارٍ النسخ الاحتياطي…</translation>
    </message>
    <message>
        <source>The backup is in %1.</source>
        <translation>النسخة الاحتياطية في ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>جارٍ فحص النسخة الاحتياطية…</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>هل تريد استعادة ⁨%1⁩؟</translation>
    </message>
    <message>
        <source>All players, groups, scores and unfinished games will be replaced by those in this backup. The present ones are backed up first.</source>
        <translation>سيحل ما في هذه النسخة الاحتياطية محل كل اللاعبين والمجموعات والنتائج والمباريات غير المكتملة. وستُنسخ البيانات الحالية احتياطيًا أولًا.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>لا توجد نسخة احتياطية تلقائية بعد.</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>يومية</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>قبل ترقية</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>قبل استعادة</translation>
    </message>
    <message>
        <source>before a reset or deletion</source>
        <translation>قبل تصفير أو حذف</translation>
    </message>
    <message>
        <source>before a join</source>
        <translation>قبل توحيد لاعبَين</translation>
    </message>
    <message>
        <source>before adding scores</source>
        <translation>قبل إضافة نتائج</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>‏%Ln لاعبين</numerusform>
            <numerusform>‏%Ln لاعبًا</numerusform>
            <numerusform>‏%Ln لاعب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>‏%Ln نتيجة</numerusform>
            <numerusform>نتيجة واحدة</numerusform>
            <numerusform>نتيجتان</numerusform>
            <numerusform>‏%Ln نتائج</numerusform>
            <numerusform>‏%Ln نتيجة</numerusform>
            <numerusform>‏%Ln نتيجة</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>تتعذّر قراءتها</translation>
    </message>
</context>
<context>
    <name>parlour::BankingQuestion</name>
    <message>
        <source>When should you bank?</source>
        <translation>متى تحتفظ؟</translation>
    </message>
    <message numerus="yes">
        <source>At %Ln point(s)</source>
        <translation>
            <numerusform>عند %Ln نقطة</numerusform>
            <numerusform>عند نقطة واحدة</numerusform>
            <numerusform>عند نقطتين</numerusform>
            <numerusform>عند %Ln نقاط</numerusform>
            <numerusform>عند %Ln نقطة</numerusform>
            <numerusform>عند %Ln نقطة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %Ln treasure(s)</source>
        <translation>
            <numerusform>عند %Ln كنز</numerusform>
            <numerusform>عند كنز واحد</numerusform>
            <numerusform>عند كنزين</numerusform>
            <numerusform>عند %Ln كنوز</numerusform>
            <numerusform>عند %Ln كنزًا</numerusform>
            <numerusform>عند %Ln كنز</numerusform>
        </translation>
    </message>
    <message>
        <source>What was at stake</source>
        <translation>ما كان على المحك</translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>محفوظ: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>ضائع: %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>The mean gain so far</source>
        <translation>متوسط الربح حتى الآن</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Early is safe, and late pays more. Which rule gains the most in the long run?</source>
        <translation>التبكير آمن، والتأخير يربح أكثر. أي قاعدة تربح أكثر على المدى الطويل؟</translation>
    </message>
    <message>
        <source>The exact mean gain of a round</source>
        <translation>متوسط ربح الجولة بالضبط</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Bank when this much is at stake</source>
        <translation>احتفظ حين يكون هذا القدر على المحك</translation>
    </message>
    <message>
        <source>At %1. Below that, one more roll wins more than it risks. A round that opens with one treasure then gains %2 on average, though only %3% of rounds are banked.</source>
        <translation>عند %1. دون ذلك تربح رمية أخرى أكثر مما تخاطر به. فالجولة التي تبدأ بكنز واحد تربح %2 في المتوسط، مع أن %3% فقط من الجولات تنتهي بالاحتفاظ.</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>المغامر</translation>
    </message>
    <message>
        <source>Nothing has been banked or lost in this game. Play Daredevil, or race two rules.</source>
        <translation>لم يُحفظ شيء ولم يضِع في هذه اللعبة. العب المغامر، أو أقم سباقًا بين قاعدتين.</translation>
    </message>
    <message>
        <source>%1, the exact mean gain is %2.</source>
        <translation>%1 يكون متوسط الربح بالضبط %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>إخفاء</translation>
    </message>
</context>
<context>
    <name>parlour::BoardView</name>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>parlour::CastSource</name>
    <message>
        <source>Whose casts</source>
        <translation>صاحب الرميات</translation>
    </message>
    <message>
        <source>This Derby</source>
        <translation>هذا السباق</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message>
        <source>Export casts</source>
        <translation>تصدير الرميات</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::CrowdScene</name>
    <message numerus="yes">
        <source>Blam! A %1, and %Ln still standing lost %2.</source>
        <translation>
            <numerusform>خبطة! جاء %1، وخسر %Ln من الواقفين %2.</numerusform>
            <numerusform>خبطة! جاء %1، وخسر واقف واحد %2.</numerusform>
            <numerusform>خبطة! جاء %1، وخسر واقفان %2.</numerusform>
            <numerusform>خبطة! جاء %1، وخسر %Ln واقفين %2.</numerusform>
            <numerusform>خبطة! جاء %1، وخسر %Ln واقفًا %2.</numerusform>
            <numerusform>خبطة! جاء %1، وخسر %Ln واقف %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone stands again.</source>
        <translation>يقف الجميع من جديد.</translation>
    </message>
    <message>
        <source>A %1, and another treasure: %2. Sit down now to bank %3.</source>
        <translation>جاء %1، ومعه كنز آخر: %2. اجلس الآن لتحتفظ بـ%3.</translation>
    </message>
    <message>
        <source>Blam!</source>
        <translation>خبطة!</translation>
    </message>
    <message>
        <source>Everyone banked</source>
        <translation>احتفظ الجميع</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>على المحك</translation>
    </message>
    <message>
        <source>banked</source>
        <translation>احتفظ</translation>
    </message>
    <message>
        <source>Blam! The treasures are lost, and 10 points</source>
        <translation>خبطة! تضيع الكنوز، و10 نقاط</translation>
    </message>
    <message>
        <source>One more treasure; 5 and 6 also score 15</source>
        <translation>كنز آخر؛ و5 و6 يضيفان 15 نقطة</translation>
    </message>
</context>
<context>
    <name>parlour::DataSession</name>
    <message>
        <source>Parlour is still checking the scores. Try again in a moment.</source>
        <translation>ما زال Parlour يفحص النتائج. حاول مرة أخرى بعد قليل.</translation>
    </message>
</context>
<context>
    <name>parlour::DesksScene</name>
    <message>
        <source>won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>يختار</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>‏%Ln قطعة</numerusform>
            <numerusform>قطعة واحدة</numerusform>
            <numerusform>قطعتان</numerusform>
            <numerusform>‏%Ln قطع</numerusform>
            <numerusform>‏%Ln قطعة</numerusform>
            <numerusform>‏%Ln قطعة</numerusform>
        </translation>
    </message>
    <message>
        <source>Heaps of %1</source>
        <translation>أكوام من %1</translation>
    </message>
    <message>
        <source>The first of each pair chooses who starts.</source>
        <translation>الأول في كل ثنائي يختار من يبدأ.</translation>
    </message>
</context>
<context>
    <name>parlour::ExportMenu</name>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>تصدير CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save XLSX…</source>
        <translation>حفظ XLSX…</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>مصنّفات Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>حفظ PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>ملفات PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>حُفظ باسم ⁨%1⁩.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>تم نسخ %Ln صف، ويمكنك اللصق في جدول بيانات.</numerusform>
            <numerusform>تم نسخ صف واحد، ويمكنك اللصق في جدول بيانات.</numerusform>
            <numerusform>تم نسخ صفين، ويمكنك اللصق في جدول بيانات.</numerusform>
            <numerusform>تم نسخ %Ln صفوف، ويمكنك اللصق في جدول بيانات.</numerusform>
            <numerusform>تم نسخ %Ln صفًا، ويمكنك اللصق في جدول بيانات.</numerusform>
            <numerusform>تم نسخ %Ln صف، ويمكنك اللصق في جدول بيانات.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the scoreboard</source>
        <translation>حفظ لوحة النتائج</translation>
    </message>
</context>
<context>
    <name>parlour::FishingCommands</name>
    <message>
        <source>Adds a player.</source>
        <translation>يضيف لاعبًا.</translation>
    </message>
    <message>
        <source>Makes that player the fisher.</source>
        <translation>يجعل ذلك اللاعب هو الصياد.</translation>
    </message>
    <message>
        <source>Casts once.</source>
        <translation>يرمي الصنارة مرة واحدة.</translation>
    </message>
    <message>
        <source>Shows the scores.</source>
        <translation>يعرض النتائج.</translation>
    </message>
    <message>
        <source>Checks the odds with N trial casts, or 10,000. No score changes.</source>
        <translation>يفحص الاحتمالات برميات تجريبية عددها N، أو 10,000. لا تتغير أي نتيجة.</translation>
    </message>
    <message>
        <source>Lists the commands.</source>
        <translation>يعرض الأوامر.</translation>
    </message>
    <message>
        <source>Shows the scores, then closes Parlour.</source>
        <translation>يعرض النتائج، ثم يغلق Parlour.</translation>
    </message>
    <message>
        <source>The same as quit, as is Ctrl+D in the empty box.</source>
        <translation>مثل quit، وكذلك Ctrl+D في المربع الفارغ.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial cast(s): %1</source>
        <translation>
            <numerusform>تجربة من %Ln رمية: %1</numerusform>
            <numerusform>تجربة من رمية واحدة: %1</numerusform>
            <numerusform>تجربة من رميتين: %1</numerusform>
            <numerusform>تجربة من %Ln رميات: %1</numerusform>
            <numerusform>تجربة من %Ln رمية: %1</numerusform>
            <numerusform>تجربة من %Ln رمية: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The command “%1” takes nothing after it. Type help to list the commands.</source>
        <translation>لا يُكتب شيء بعد الأمر «%1». اكتب help لعرض الأوامر.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help to list the commands.</source>
        <translation>‏«%1» ليس أمرًا. اكتب help لعرض الأوامر.</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>تم تسجيل %1.</translation>
    </message>
    <message>
        <source>To play, type: fish %1</source>
        <translation>لتلعب، اكتب: ⁦fish %1⁩</translation>
    </message>
    <message>
        <source>There is no player called “%1”. Register the name first.</source>
        <translation>لا يوجد لاعب باسم «%1». سجّل الاسم أولًا.</translation>
    </message>
    <message>
        <source>%1 plays only the studio game.</source>
        <translation>لا يلعب %1 إلا لعبة الاستوديو.</translation>
    </message>
    <message>
        <source>%1 is fishing now.</source>
        <translation>الصنارة الآن مع %1.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>“%1” is not a number of casts. Give a whole number from 1 to %2.</source>
        <translation>‏«⁨%1⁩» ليس عدد رميات صالحًا. اكتب عددًا صحيحًا من 1 إلى %2.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>الأوامر</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <comment>rank, name, points</comment>
        <translation>‏⁨%1⁩. ⁨%2⁩: %3</translation>
    </message>
    <message>
        <source>These are the top 100. The scoreboard has everyone.</source>
        <translation>هؤلاء أفضل 100. تجد الجميع في لوحة النتائج.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingModel</name>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>هناك رحلة جارية. أكملها أولًا.</translation>
    </message>
    <message>
        <source>Nobody is fishing yet. Register a name or choose a fisher first.</source>
        <translation>لا أحد يصطاد بعد. سجّل اسمًا أو اختر صيادًا أولًا.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingPage</name>
    <message>
        <source>Run the command</source>
        <translation>تنفيذ الأمر</translation>
    </message>
    <message>
        <source>Best trips</source>
        <translation>أفضل الرحلات</translation>
    </message>
    <message>
        <source>Top fishers</source>
        <translation>أفضل الصيادين</translation>
    </message>
    <message>
        <source>Finish a trip to set the record.</source>
        <translation>أكمل رحلة لتسجّل الرقم القياسي.</translation>
    </message>
    <message>
        <source>The first catch takes the lead.</source>
        <translation>صاحب أول صيد يتصدّر.</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>أفضل الرحلات</translation>
    </message>
    <message>
        <source>Press Cast, and see what bites. The Lake has a bit of everything, the River nearly always gives a fish, and the empty Sea hides the Giant Squid.</source>
        <translation>ارمِ الصنارة وانظر ماذا يعلق. في البحيرة شيء من كل شيء، والنهر يعطي سمكة كل مرة تقريبًا، والبحر الخالي يخفي الحبار العملاق.</translation>
    </message>
</context>
<context>
    <name>parlour::FleetScene</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب آخر</numerusform>
            <numerusform>لاعب آخر</numerusform>
            <numerusform>لاعبان آخران</numerusform>
            <numerusform>‏%Ln لاعبين آخرين</numerusform>
            <numerusform>‏%Ln لاعبًا آخر</numerusform>
            <numerusform>‏%Ln لاعب آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody caught anything.</source>
        <translation>لم يصطد أحد شيئًا.</translation>
    </message>
    <message>
        <source>Rarest catch: %1 (%2), by %3.</source>
        <translation>أندر صيد: %1 (%2)، من نصيب %3.</translation>
    </message>
    <message>
        <source>%1 catch something · top prize %2</source>
        <translation>‏%1 يصطادون · الجائزة الكبرى %2</translation>
    </message>
</context>
<context>
    <name>parlour::Gallery</name>
    <message>
        <source>Earned on %1</source>
        <translation>تحقق في %1</translation>
    </message>
    <message>
        <source>Best so far: %1 of %2</source>
        <translation>الأفضل حتى الآن: %1 من %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>لم يتحقق بعد</translation>
    </message>
    <message>
        <source>%1 has earned %2 of %3.</source>
        <translation>إنجازات ⁨%1⁩: %2 من %3.</translation>
    </message>
    <message>
        <source>Choose a player to start earning these.</source>
        <translation>اختر لاعبًا لتبدأ جمع الإنجازات.</translation>
    </message>
</context>
<context>
    <name>parlour::GameTile</name>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
</context>
<context>
    <name>parlour::HomePage</name>
    <message>
        <source>Hello, %1</source>
        <translation>أهلًا يا %1</translation>
    </message>
    <message>
        <source>Welcome to Parlour</source>
        <translation>مرحبًا بك في Parlour</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>ماذا نلعب؟</translation>
    </message>
    <message>
        <source>Pick a game, or import your list of players.</source>
        <translation>اختر لعبة، أو استورد قائمة لاعبيك.</translation>
    </message>
    <message>
        <source>No leader yet</source>
        <translation>لا متصدر بعد</translation>
    </message>
    <message>
        <source>Joint leader: %1</source>
        <translation>صدارة مشتركة: %1</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>في الصدارة: %1</translation>
    </message>
    <message>
        <source>Continue the tournament</source>
        <translation>متابعة البطولة</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>إقامة بطولة</translation>
    </message>
    <message>
        <source>Everyone plays, and someone wins.</source>
        <translation>يلعب الجميع، ويفوز واحد.</translation>
    </message>
    <message>
        <source>Last champion: %1</source>
        <translation>آخر بطل: %1</translation>
    </message>
    <message>
        <source>Next goal: %1</source>
        <translation>الهدف التالي: %1</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <translation>لديك %1 من %2.</translation>
    </message>
</context>
<context>
    <name>parlour::IdeaPicture</name>
    <message>
        <source>Groups of %1</source>
        <translation>مجموعات من %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>استيراد «⁨%1⁩»</translation>
    </message>
    <message>
        <source>Import the pasted list</source>
        <translation>استيراد القائمة الملصقة</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>قائمة ملصقة</translation>
    </message>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>أُوقف الاستيراد. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>The file was read anew, so your changes to its rows were undone.</source>
        <translation>قُرئ الملف من جديد، فأُلغيت تعديلاتك على صفوفه.</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %Ln row(s)</source>
        <translation>
            <numerusform>استبعاد %Ln صف</numerusform>
            <numerusform>استبعاد صف واحد</numerusform>
            <numerusform>استبعاد صفين</numerusform>
            <numerusform>استبعاد %Ln صفوف</numerusform>
            <numerusform>استبعاد %Ln صفًا</numerusform>
            <numerusform>استبعاد %Ln صف</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>شخص آخر…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>%1 Are these the same children?</source>
        <translation>‏%1 هل هم الأطفال أنفسهم؟</translation>
    </message>
    <message>
        <source>The names could be in more than one place. Check what stands above each column.</source>
        <translation>قد تكون الأسماء في أكثر من موضع. تحقّق مما فوق كل عمود.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s). Tick a row to take it back in.</source>
        <translation>
            <numerusform>لم يُستبعد أي صف (%Ln).</numerusform>
            <numerusform>استُبعد صف واحد (%Ln). علّم عليه لإعادته.</numerusform>
            <numerusform>استُبعد صفان (%Ln). علّم على صف لإعادته.</numerusform>
            <numerusform>استُبعدت %Ln صفوف. علّم على صف لإعادته.</numerusform>
            <numerusform>استُبعد %Ln صفًا. علّم على صف لإعادته.</numerusform>
            <numerusform>استُبعد %Ln صف. علّم على صف لإعادته.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes a new group of %Ln player(s).</source>
        <translation>
            <numerusform>ستُنشأ مجموعة جديدة من %Ln لاعب.</numerusform>
            <numerusform>ستُنشأ مجموعة جديدة من لاعب واحد.</numerusform>
            <numerusform>ستُنشأ مجموعة جديدة من لاعبَين اثنين.</numerusform>
            <numerusform>ستُنشأ مجموعة جديدة من %Ln لاعبين.</numerusform>
            <numerusform>ستُنشأ مجموعة جديدة من %Ln لاعبًا.</numerusform>
            <numerusform>ستُنشأ مجموعة جديدة من %Ln لاعب.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This group exists. Its %Ln member(s) will be replaced; all scores stay.</source>
        <translation>
            <numerusform>هذه المجموعة موجودة، وفيها %Ln عضو. ستُستبدل قائمة أعضائها، وتبقى كل النتائج.</numerusform>
            <numerusform>هذه المجموعة موجودة، وفيها عضو واحد. ستُستبدل قائمة أعضائها، وتبقى كل النتائج.</numerusform>
            <numerusform>هذه المجموعة موجودة، وفيها عضوان. ستُستبدل قائمة أعضائها، وتبقى كل النتائج.</numerusform>
            <numerusform>هذه المجموعة موجودة، وفيها %Ln أعضاء. ستُستبدل قائمة أعضائها، وتبقى كل النتائج.</numerusform>
            <numerusform>هذه المجموعة موجودة، وفيها %Ln عضوًا. ستُستبدل قائمة أعضائها، وتبقى كل النتائج.</numerusform>
            <numerusform>هذه المجموعة موجودة، وفيها %Ln عضو. ستُستبدل قائمة أعضائها، وتبقى كل النتائج.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>إصلاح</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTableModel</name>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>معروف</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>‏%Ln لاعبين</numerusform>
            <numerusform>‏%Ln لاعبًا</numerusform>
            <numerusform>‏%Ln لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>العمود %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTasks</name>
    <message>
        <source>Import players</source>
        <translation>استيراد لاعبين</translation>
    </message>
    <message>
        <source>Player files (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>ملفات اللاعبين (*.xlsx *.ods *.csv *.tsv *.txt);;كل الملفات (*)</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>The pasted text</source>
        <translation>النص الملصق</translation>
    </message>
    <message>
        <source>Every row is left out, so there is nobody to import.</source>
        <translation>كل الصفوف مستبعدة، فلا أحد لاستيراده.</translation>
    </message>
    <message>
        <source>The group needs another name. %1</source>
        <translation>تحتاج المجموعة إلى اسم آخر. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln player(s). “%1” is now the current group.</source>
        <translation>
            <numerusform>تم استيراد %Ln لاعب. أصبحت «%1» المجموعة الحالية.</numerusform>
            <numerusform>تم استيراد لاعب واحد. أصبحت «%1» المجموعة الحالية.</numerusform>
            <numerusform>تم استيراد لاعبَين اثنين. أصبحت «%1» المجموعة الحالية.</numerusform>
            <numerusform>تم استيراد %Ln لاعبين. أصبحت «%1» المجموعة الحالية.</numerusform>
            <numerusform>تم استيراد %Ln لاعبًا. أصبحت «%1» المجموعة الحالية.</numerusform>
            <numerusform>تم استيراد %Ln لاعب. أصبحت «%1» المجموعة الحالية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Name above the column that holds the names.</source>
        <translation>اختر «الاسم» فوق العمود الذي فيه الأسماء.</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
</context>
<context>
    <name>parlour::LadderMap</name>
    <message>
        <source>%1: %2.</source>
        <comment>A level and its stars</comment>
        <translation>‏⁨%1⁩: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::LadderModel</name>
    <message>
        <source>Choose a player first, so that the stars are theirs.</source>
        <translation>اختر لاعبًا أولًا لتكون النجوم له.</translation>
    </message>
</context>
<context>
    <name>parlour::LadderView</name>
    <message>
        <source>%1: %2</source>
        <comment>A level and what to do there</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>فهمت</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation>الفصل %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>النجوم: %1 من %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Try with the coach</source>
        <translation>جرّب مع المدرب</translation>
    </message>
</context>
<context>
    <name>parlour::LookBack</name>
    <message>
        <source>Saved as %1.</source>
        <translation>حُفظ باسم ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>ملفات PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>أخفِ الجواب</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>أظهر الجواب</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save a PDF.</source>
        <translation>تعذّرت الطباعة. تحقق من الطابعة، أو احفظ ملف PDF.</translation>
    </message>
</context>
<context>
    <name>parlour::LosingQuestion</name>
    <message>
        <source>Which numbers lose?</source>
        <translation>أي الأعداد تخسر؟</translation>
    </message>
    <message>
        <source>Our guesses</source>
        <translation>تخميناتنا</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>يخسر</translation>
    </message>
    <message>
        <source>Pieces left when it is your turn</source>
        <translation>القطع الباقية حين يأتي دورك</translation>
    </message>
    <message>
        <source>Pieces in the last heap when it is your turn, beside heaps of %1</source>
        <translation>قطع الكومة الأخيرة حين يأتي دورك، بجانب أكوام من %1</translation>
    </message>
    <message>
        <source>It is your turn, and the other player never slips. Mark the numbers from which you cannot win.</source>
        <translation>الدور دورك، واللاعب الآخر لا يخطئ أبدًا. علّم الأعداد التي لا يمكنك الفوز منها.</translation>
    </message>
    <message>
        <source>None of these loses.</source>
        <translation>لا يخسر أي منها.</translation>
    </message>
    <message>
        <source>These lose: %1. From any other, one move leaves a table that loses.</source>
        <translation>هذه تخسر: %1. ومن أي عدد آخر تترك نقلة واحدة طاولة خاسرة.</translation>
    </message>
    <message>
        <source>They are %1 apart, because you can always make two moves add up to that.</source>
        <translation>الفرق بينها %1، لأنك تستطيع دائمًا أن تجعل مجموع نقلتين هذا العدد.</translation>
    </message>
    <message>
        <source>Right guesses: %1. Wrong guesses: %2.</source>
        <translation>التخمينات الصحيحة: %1. الخاطئة: %2.</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>البطولة</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Current player: %1</source>
        <translation>اللاعب الحالي: %1</translation>
    </message>
    <message>
        <source>%1 is playing. Choose another player (%2)</source>
        <translation>اللعب الآن باسم %1. اختر لاعبًا آخر (⁨%2⁩)</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>ثلاث ألعاب صغيرة لعائلة أو فصل يتشارك حاسوبًا واحدًا.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1, SQLite, libcsv, libzip and SDL.</source>
        <translation>برنامج حر برخصة MIT، صُنع باستخدام ⁦Qt %1⁩ وSQLite وlibcsv وlibzip وSDL.</translation>
    </message>
    <message>
        <source>Your scores are kept in %1.</source>
        <translation>نتائجك محفوظة في ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Working… If you cancel, nothing changes.</source>
        <translation>جارٍ العمل… إن ألغيت فلن يتغيّر شيء.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberPanel</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Add to group</source>
        <translation>إضافة إلى مجموعة</translation>
    </message>
    <message>
        <source>Join two players</source>
        <translation>توحيد لاعبَين</translation>
    </message>
    <message>
        <source>Select the two first, with Ctrl held down</source>
        <translation>حدّد الاثنين أولًا، مع الضغط على Ctrl</translation>
    </message>
    <message>
        <source>Keep the name “%1”…</source>
        <translation>الإبقاء على الاسم «%1»…</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln player(s).</source>
        <translation>
            <numerusform>عُثر على %Ln لاعب.</numerusform>
            <numerusform>عُثر على لاعب واحد.</numerusform>
            <numerusform>عُثر على لاعبَين اثنين.</numerusform>
            <numerusform>عُثر على %Ln لاعبين.</numerusform>
            <numerusform>عُثر على %Ln لاعبًا.</numerusform>
            <numerusform>عُثر على %Ln لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, in a group or not.</source>
        <translation>الجميع، سواء أكانوا في مجموعة أم لا.</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a name below, or import a file.</source>
        <translation>لا أحد هنا بعد. اكتب اسمًا في الأسفل، أو استورد ملفًا.</translation>
    </message>
    <message>
        <source>No name here holds “%1”.</source>
        <translation>لا اسم هنا يحتوي على «%1».</translation>
    </message>
    <message>
        <source>These players take part in Studio and Tournament.</source>
        <translation>يشارك هؤلاء في الاستوديو والبطولة.</translation>
    </message>
    <message>
        <source>Another group is playing just now.</source>
        <translation>تلعب الآن مجموعة أخرى.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberTableModel</name>
    <message>
        <source>“%1” is already in this group. If this is someone else, add an initial or a surname.</source>
        <translation>الاسم «%1» موجود في هذه المجموعة. إن كان هذا شخصًا آخر فأضف حرفًا أو اسم العائلة.</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>بلا مجموعة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>صحة البداية</translation>
    </message>
    <message>
        <source>Added “%1”, who was already a player and keeps all scores.</source>
        <translation>تمت إضافة «%1». الاسم مسجّل من قبل، فتبقى كل نتائجه.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>تمت إضافة «%1».</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps all scores.</source>
        <translation>تغيّر الاسم «%1» إلى «%2»، وبقيت كل النتائج.</translation>
    </message>
</context>
<context>
    <name>parlour::MergeDialog</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>نسخ Parlour الاحتياطية (*.db);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>أُضيف: %1.</translation>
    </message>
    <message>
        <source>To be added: %1.</source>
        <translation>سيُضاف: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>File and players</source>
        <translation>الملف واللاعبون</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>ما سيُضاف</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>من هذا؟</translation>
    </message>
    <message>
        <source>Same as %1 here</source>
        <translation>الشخص نفسه المسمّى %1 هنا</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>استبعاد</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>لاعب جديد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>‏%Ln نتيجة</numerusform>
            <numerusform>نتيجة واحدة</numerusform>
            <numerusform>نتيجتان</numerusform>
            <numerusform>‏%Ln نتائج</numerusform>
            <numerusform>‏%Ln نتيجة</numerusform>
            <numerusform>‏%Ln نتيجة</numerusform>
        </translation>
    </message>
    <message>
        <source>no results</source>
        <translation>لا نتائج</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>لم يُضَف</translation>
    </message>
</context>
<context>
    <name>parlour::Merger</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب جديد</numerusform>
            <numerusform>لاعب جديد واحد</numerusform>
            <numerusform>لاعبان جديدان</numerusform>
            <numerusform>‏%Ln لاعبين جدد</numerusform>
            <numerusform>‏%Ln لاعبًا جديدًا</numerusform>
            <numerusform>‏%Ln لاعب جديد</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>‏%Ln نتيجة</numerusform>
            <numerusform>نتيجة واحدة</numerusform>
            <numerusform>نتيجتان</numerusform>
            <numerusform>‏%Ln نتائج</numerusform>
            <numerusform>‏%Ln نتيجة</numerusform>
            <numerusform>‏%Ln نتيجة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>‏%Ln إنجاز</numerusform>
            <numerusform>إنجاز واحد</numerusform>
            <numerusform>إنجازان</numerusform>
            <numerusform>‏%Ln إنجازات</numerusform>
            <numerusform>‏%Ln إنجازًا</numerusform>
            <numerusform>‏%Ln إنجاز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>‏%Ln مجموعة جديدة</numerusform>
            <numerusform>مجموعة جديدة واحدة</numerusform>
            <numerusform>مجموعتان جديدتان</numerusform>
            <numerusform>‏%Ln مجموعات جديدة</numerusform>
            <numerusform>‏%Ln مجموعة جديدة</numerusform>
            <numerusform>‏%Ln مجموعة جديدة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>‏%Ln مقعد في المجموعات</numerusform>
            <numerusform>مقعد واحد في المجموعات</numerusform>
            <numerusform>مقعدان في المجموعات</numerusform>
            <numerusform>‏%Ln مقاعد في المجموعات</numerusform>
            <numerusform>‏%Ln مقعدًا في المجموعات</numerusform>
            <numerusform>‏%Ln مقعد في المجموعات</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>لا جديد</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>‏⁨%1⁩: %2.</translation>
    </message>
    <message>
        <source>%1 was not merged. %2</source>
        <translation>لم يُدمج ⁨%1⁩. %2</translation>
    </message>
    <message>
        <source>“%1” seems to be a different person from the “%2” here, and is added as “%3”.</source>
        <translation>يُعدّ «%1» شخصًا آخر غير «%2» الموجود هنا، ويُضاف باسم «%3».</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”, as on the other computer.</source>
        <translation>يتغيّر الاسم «%1» إلى «%2»، كما في ذلك الحاسوب.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more name(s).</source>
        <translation>
            <numerusform>وينطبق ذلك على %Ln اسم آخر.</numerusform>
            <numerusform>وينطبق ذلك على اسم واحد آخر.</numerusform>
            <numerusform>وينطبق ذلك على اسمين آخرين.</numerusform>
            <numerusform>وينطبق ذلك على %Ln أسماء أخرى.</numerusform>
            <numerusform>وينطبق ذلك على %Ln اسمًا آخر.</numerusform>
            <numerusform>وينطبق ذلك على %Ln اسم آخر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.</source>
        <translation>
            <numerusform>هناك %Ln نتيجة بتاريخ في المستقبل، ولا تُحسب إلا في «كل الأوقات». تحقق من ساعتي الحاسوبين.</numerusform>
            <numerusform>هناك نتيجة واحدة بتاريخ في المستقبل، ولا تُحسب إلا في «كل الأوقات». تحقق من ساعتي الحاسوبين.</numerusform>
            <numerusform>هناك نتيجتان بتاريخ في المستقبل، ولا تُحسبان إلا في «كل الأوقات». تحقق من ساعتي الحاسوبين.</numerusform>
            <numerusform>هناك %Ln نتائج بتاريخ في المستقبل، ولا تُحسب إلا في «كل الأوقات». تحقق من ساعتي الحاسوبين.</numerusform>
            <numerusform>هناك %Ln نتيجة بتاريخ في المستقبل، ولا تُحسب إلا في «كل الأوقات». تحقق من ساعتي الحاسوبين.</numerusform>
            <numerusform>هناك %Ln نتيجة بتاريخ في المستقبل، ولا تُحسب إلا في «كل الأوقات». تحقق من ساعتي الحاسوبين.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed name(s)</source>
        <translation>
            <numerusform>‏%Ln اسم معدَّل</numerusform>
            <numerusform>اسم معدَّل واحد</numerusform>
            <numerusform>اسمان معدَّلان</numerusform>
            <numerusform>‏%Ln أسماء معدَّلة</numerusform>
            <numerusform>‏%Ln اسمًا معدَّلًا</numerusform>
            <numerusform>‏%Ln اسم معدَّل</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MysteryQuestion</name>
    <message>
        <source>Is the mystery lake rigged?</source>
        <translation>هل البحيرة الغامضة مغشوشة؟</translation>
    </message>
    <message>
        <source>Cast %1</source>
        <translation>ارمِ %1</translation>
    </message>
    <message>
        <source>Mystery lake</source>
        <translation>البحيرة الغامضة</translation>
    </message>
    <message>
        <source>Half of all mystery lakes are rigged, and the marks show a fair one. Cast as often as you need, and then decide.</source>
        <translation>نصف البحيرات الغامضة مغشوشة، والعلامات تُظهر بحيرة عادلة. ارمِ قدر ما تحتاج، ثم قرّر.</translation>
    </message>
    <message>
        <source>“%1” had a chance of %2, not %3.</source>
        <translation>كان احتمال «%1» %2، لا %3.</translation>
    </message>
    <message>
        <source>It was rigged.</source>
        <translation>كانت مغشوشة.</translation>
    </message>
    <message>
        <source>It was fair: any difference was luck.</source>
        <translation>كانت عادلة: كل فرق كان حظًا.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>ليس هذه المرة.</translation>
    </message>
</context>
<context>
    <name>parlour::NimMatchModel</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>لا نقلة للتراجع عنها.</translation>
    </message>
    <message>
        <source>No game is in progress. Start a new game first.</source>
        <translation>لا مباراة جارية. ابدأ مباراة جديدة أولًا.</translation>
    </message>
</context>
<context>
    <name>parlour::NimModel</name>
    <message>
        <source>%1 cannot play on both sides. Choose another second player.</source>
        <translation>لا يمكن اختيار %1 للطرفين معًا. اختر لاعبًا ثانيًا آخر.</translation>
    </message>
    <message>
        <source>No move of this game threw a win away.</source>
        <translation>لم تُضِع أي نقلة في هذه المباراة فوزًا.</translation>
    </message>
</context>
<context>
    <name>parlour::NimPage</name>
    <message>
        <source>%1. %2</source>
        <comment>A move&apos;s number and what happened</comment>
        <translation>‏⁨%1⁩. %2</translation>
    </message>
    <message>
        <source>This move threw the win away</source>
        <translation>هذه النقلة أضاعت الفوز</translation>
    </message>
    <message>
        <source>The strongest opponent beaten, then wins and losses</source>
        <translation>أقوى خصم مهزوم، ثم مرات الفوز والخسارة</translation>
    </message>
    <message>
        <source>Nobody has a star yet.</source>
        <translation>لا أحد لديه نجمة بعد.</translation>
    </message>
    <message>
        <source>To be ranked, finish a game under your name and without help.</source>
        <translation>لتدخل الترتيب، أكمل مباراة باسمك وبلا مساعدة.</translation>
    </message>
</context>
<context>
    <name>parlour::NimSetupCard</name>
    <message>
        <source>This game is for %1, who began it.</source>
        <translation>تُحسب هذه المباراة لمن بدأها: %1.</translation>
    </message>
    <message>
        <source>Play one I can win</source>
        <translation>أريد فرصة للفوز</translation>
    </message>
    <message>
        <source>Play on from there</source>
        <translation>المتابعة من هناك</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Pieces in heap %1</source>
        <translation>القطع في الكومة %1</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>المباراة التالية</translation>
    </message>
    <message>
        <source>Its secret?</source>
        <translation>ما سرّه؟</translation>
    </message>
    <message>
        <source>Its score is dropped. The game on the table goes on as a single game.</source>
        <translation>ستُلغى نتيجتها. وتستمر المباراة التي على الطاولة مباراةً منفردة.</translation>
    </message>
    <message>
        <source>Its score is dropped. The games already played still count.</source>
        <translation>ستُلغى نتيجتها. وتبقى المباريات التي لُعبت محسوبة.</translation>
    </message>
    <message>
        <source>Leave the championship?</source>
        <translation>هل تغادر كأس التحدي؟</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
</context>
<context>
    <name>parlour::NimStageView</name>
    <message>
        <source>%1 won the toss: take first, or let %2 start.</source>
        <translation>القرعة من نصيب %1: خذ أولًا، أو اترك البداية لـ %2.</translation>
    </message>
</context>
<context>
    <name>parlour::NimTable</name>
    <message>
        <source>It counts as a loss for %1.</source>
        <translation>تُحسب خسارةً على %1.</translation>
    </message>
    <message>
        <source>It counts as a loss on this level. Your stars stay.</source>
        <translation>يُحسب ذلك خسارة في هذا المستوى. وتبقى نجومك.</translation>
    </message>
    <message>
        <source>It counts as a loss, but a guest is not ranked.</source>
        <translation>تُحسب خسارة، لكن الضيف لا يدخل الترتيب.</translation>
    </message>
    <message>
        <source>It counts as a loss for %1, but practice is not ranked.</source>
        <translation>تُحسب خسارةً على %1، لكن التدريب لا يدخل الترتيب.</translation>
    </message>
    <message>
        <source>That ends the championship.</source>
        <translation>وبهذا تنتهي كأس التحدي.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>هل تستسلم في هذه المباراة؟</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>استسلام</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>There are no odds to show just now.</source>
        <translation>لا احتمالات لعرضها الآن.</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>⁦%1%⁩</translation>
    </message>
</context>
<context>
    <name>parlour::PeriodBox</name>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>ليس هذا هو الرمز السري.</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>اكتب اسمك، ثم اضغط Enter.</translation>
    </message>
    <message>
        <source>Type your name, and pick a face</source>
        <translation>اكتب اسمك واختر وجهًا</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>من يلعب؟</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerSession</name>
    <message>
        <source>Our players</source>
        <extracomment>The name of the roster that the first person to register starts.</extracomment>
        <translation>لاعبونا</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTasks</name>
    <message>
        <source>The last step has been undone.</source>
        <translation>تم التراجع عن الخطوة الأخيرة.</translation>
    </message>
    <message>
        <source>This will go:
%1</source>
        <translation>سيُحذف ما يلي:
%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب آخر</numerusform>
            <numerusform>لاعب آخر</numerusform>
            <numerusform>لاعبان آخران</numerusform>
            <numerusform>‏%Ln لاعبين آخرين</numerusform>
            <numerusform>‏%Ln لاعبًا آخر</numerusform>
            <numerusform>‏%Ln لاعب آخر</numerusform>
        </translation>
    </message>
    <message>
        <source>The group is empty, so nothing else will go.</source>
        <translation>المجموعة فارغة، فلن يُحذف شيء آخر.</translation>
    </message>
    <message numerus="yes">
        <source>Its list of %Ln member(s) will go, with their starting health. The players themselves and all scores stay.</source>
        <translation>
            <numerusform>ستُحذف قائمة أعضائها (%Ln عضو) مع صحة البداية. ويبقى اللاعبون أنفسهم وكل النتائج.</numerusform>
            <numerusform>ستُحذف قائمة أعضائها (عضو واحد) مع صحة البداية. ويبقى اللاعبون أنفسهم وكل النتائج.</numerusform>
            <numerusform>ستُحذف قائمة أعضائها (عضوان) مع صحة البداية. ويبقى اللاعبون أنفسهم وكل النتائج.</numerusform>
            <numerusform>ستُحذف قائمة أعضائها (%Ln أعضاء) مع صحة البداية. ويبقى اللاعبون أنفسهم وكل النتائج.</numerusform>
            <numerusform>ستُحذف قائمة أعضائها (%Ln عضوًا) مع صحة البداية. ويبقى اللاعبون أنفسهم وكل النتائج.</numerusform>
            <numerusform>ستُحذف قائمة أعضائها (%Ln عضو) مع صحة البداية. ويبقى اللاعبون أنفسهم وكل النتائج.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” will become the current group.</source>
        <translation>ستصبح «%1» المجموعة الحالية.</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>هل تريد حذف المجموعة «%1»؟</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>حذف المجموعة</translation>
    </message>
    <message>
        <source>Deleted the group “%1”.</source>
        <translation>حُذفت المجموعة «%1».</translation>
    </message>
    <message>
        <source>Remove “%1” from this group?</source>
        <translation>هل تريد إزالة «%1» من هذه المجموعة؟</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s) from this group?</source>
        <translation>
            <numerusform>هل تريد إزالة %Ln لاعب من هذه المجموعة؟</numerusform>
            <numerusform>هل تريد إزالة لاعب واحد من هذه المجموعة؟</numerusform>
            <numerusform>هل تريد إزالة لاعبَين اثنين من هذه المجموعة؟</numerusform>
            <numerusform>هل تريد إزالة %Ln لاعبين من هذه المجموعة؟</numerusform>
            <numerusform>هل تريد إزالة %Ln لاعبًا من هذه المجموعة؟</numerusform>
            <numerusform>هل تريد إزالة %Ln لاعب من هذه المجموعة؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the place in “%1” and its starting health will go. All scores stay, and an unfinished studio game keeps its line-up.</source>
        <translation>لن يُحذف إلا المقعد في «%1» وصحة البداية فيه. تبقى كل النتائج، وتحتفظ مباراة الاستوديو غير المكتملة بلاعبيها.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Removed “%1” from the group.</source>
        <translation>تمت إزالة «%1» من المجموعة.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln player(s) from the group.</source>
        <translation>
            <numerusform>تمت إزالة %Ln لاعب من المجموعة.</numerusform>
            <numerusform>تمت إزالة لاعب واحد من المجموعة.</numerusform>
            <numerusform>تمت إزالة لاعبَين اثنين من المجموعة.</numerusform>
            <numerusform>تمت إزالة %Ln لاعبين من المجموعة.</numerusform>
            <numerusform>تمت إزالة %Ln لاعبًا من المجموعة.</numerusform>
            <numerusform>تمت إزالة %Ln لاعب من المجموعة.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores to reset.</source>
        <translation>ليس لدى «%1» نتائج لتصفيرها.</translation>
    </message>
    <message>
        <source>None of these players has scores to reset.</source>
        <translation>ليس لدى أي من هؤلاء اللاعبين نتائج لتصفيرها.</translation>
    </message>
    <message>
        <source>Reset the scores of “%1”?</source>
        <translation>هل تريد تصفير نتائج «%1»؟</translation>
    </message>
    <message numerus="yes">
        <source>Reset the scores of %Ln player(s)?</source>
        <translation>
            <numerusform>هل تريد تصفير نتائج %Ln لاعب؟</numerusform>
            <numerusform>هل تريد تصفير نتائج لاعب واحد؟</numerusform>
            <numerusform>هل تريد تصفير نتائج لاعبَين اثنين؟</numerusform>
            <numerusform>هل تريد تصفير نتائج %Ln لاعبين؟</numerusform>
            <numerusform>هل تريد تصفير نتائج %Ln لاعبًا؟</numerusform>
            <numerusform>هل تريد تصفير نتائج %Ln لاعب؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Places in groups and in unfinished studio and NIM games stay. A backup is made first.</source>
        <translation>تبقى المقاعد في المجموعات وفي مباريات الاستوديو وNIM غير المكتملة. وستُنشأ نسخة احتياطية أولًا.</translation>
    </message>
    <message>
        <source>Reset scores</source>
        <translation>تصفير النتائج</translation>
    </message>
    <message>
        <source>The scores of “%1” have been reset.</source>
        <translation>تم تصفير نتائج «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The scores of %Ln player(s) have been reset.</source>
        <translation>
            <numerusform>تم تصفير نتائج %Ln لاعب.</numerusform>
            <numerusform>تم تصفير نتائج لاعب واحد.</numerusform>
            <numerusform>تم تصفير نتائج لاعبَين اثنين.</numerusform>
            <numerusform>تم تصفير نتائج %Ln لاعبين.</numerusform>
            <numerusform>تم تصفير نتائج %Ln لاعبًا.</numerusform>
            <numerusform>تم تصفير نتائج %Ln لاعب.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>‏%Ln مقعد في المجموعات</numerusform>
            <numerusform>مقعد واحد في المجموعات</numerusform>
            <numerusform>مقعدان في المجموعات</numerusform>
            <numerusform>‏%Ln مقاعد في المجموعات</numerusform>
            <numerusform>‏%Ln مقعدًا في المجموعات</numerusform>
            <numerusform>‏%Ln مقعد في المجموعات</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>تم حذف «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s).</source>
        <translation>
            <numerusform>تم حذف %Ln لاعب.</numerusform>
            <numerusform>تم حذف لاعب واحد.</numerusform>
            <numerusform>تم حذف لاعبَين اثنين.</numerusform>
            <numerusform>تم حذف %Ln لاعبين.</numerusform>
            <numerusform>تم حذف %Ln لاعبًا.</numerusform>
            <numerusform>تم حذف %Ln لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>هل تريد حذف اللاعب «%1»؟</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)?</source>
        <translation>
            <numerusform>هل تريد حذف %Ln لاعب؟</numerusform>
            <numerusform>هل تريد حذف لاعب واحد؟</numerusform>
            <numerusform>هل تريد حذف لاعبَين اثنين؟</numerusform>
            <numerusform>هل تريد حذف %Ln لاعبين؟</numerusform>
            <numerusform>هل تريد حذف %Ln لاعبًا؟</numerusform>
            <numerusform>هل تريد حذف %Ln لاعب؟</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>ستُنشأ نسخة احتياطية أولًا.</translation>
    </message>
    <message>
        <source>There are no scores to lose.</source>
        <translation>لا نتائج ستضيع.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Join “%1” to “%2”?</source>
        <translation>هل تريد توحيد «%1» مع «%2»؟</translation>
    </message>
    <message>
        <source>“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.</source>
        <translation>تنتقل إلى «%2» نتائج الاثنين وإنجازاتهما ومقاعدهما، ويُحذف الاسم «%1». وستُنشأ نسخة احتياطية أولًا.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>توحيد</translation>
    </message>
    <message>
        <source>“%1” is now part of “%2”.</source>
        <translation>تم توحيد «%1» مع «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s) to “%1”.</source>
        <translation>
            <numerusform>تمت إضافة %Ln لاعب إلى «%1».</numerusform>
            <numerusform>تمت إضافة لاعب واحد إلى «%1».</numerusform>
            <numerusform>تمت إضافة لاعبَين اثنين إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln لاعبين إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln لاعبًا إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln لاعب إلى «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone selected is already in “%1”.</source>
        <translation>كل المحددين موجودون في «%1» من قبل.</translation>
    </message>
    <message>
        <source>Saved “%1” as %2.</source>
        <translation>حُفظت «%1» باسم ⁨%2⁩.</translation>
    </message>
    <message>
        <source>Since this is everyone, the scores of %1 are reset too.</source>
        <translation>لأن هذا يشمل الجميع، ستُصفَّر نتائج %1 أيضًا.</translation>
    </message>
    <message>
        <source>Names stay in the backups too. To remove a class for good, choose Erase.</source>
        <translation>تبقى الأسماء في النسخ الاحتياطية أيضًا. لإزالة صف نهائيًا اختر «محو».</translation>
    </message>
    <message>
        <source>Names and scores stay in the backups. To remove them there too, choose Erase.</source>
        <translation>تبقى الأسماء والنتائج في النسخ الاحتياطية. لإزالتها منها أيضًا اختر «محو».</translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, and the %Ln player(s) who are in no other group?</source>
        <translation>
            <numerusform>هل تريد محو «%1» ومن ليسوا في مجموعة أخرى (%Ln)؟</numerusform>
            <numerusform>هل تريد محو «%1» ومن ليس في مجموعة أخرى (%Ln)؟</numerusform>
            <numerusform>هل تريد محو «%1» ومن ليسا في مجموعة أخرى (%Ln)؟</numerusform>
            <numerusform>هل تريد محو «%1» و%Ln لاعبين ليسوا في مجموعة أخرى؟</numerusform>
            <numerusform>هل تريد محو «%1» و%Ln لاعبًا ليسوا في مجموعة أخرى؟</numerusform>
            <numerusform>هل تريد محو «%1» و%Ln لاعب ليسوا في مجموعة أخرى؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase the player “%1”?</source>
        <translation>هل تريد محو اللاعب «%1»؟</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln player(s)?</source>
        <translation>
            <numerusform>هل تريد محو %Ln لاعب؟</numerusform>
            <numerusform>هل تريد محو %Ln لاعب؟</numerusform>
            <numerusform>هل تريد محو لاعبَين (%Ln)؟</numerusform>
            <numerusform>هل تريد محو %Ln لاعبين؟</numerusform>
            <numerusform>هل تريد محو %Ln لاعبًا؟</numerusform>
            <numerusform>هل تريد محو %Ln لاعب؟</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. Their names and scores also go from every backup in the data folder, and damaged copies there are deleted.</source>
        <translation>لا يمكن التراجع عن ذلك. تُزال الأسماء والنتائج أيضًا من كل نسخة احتياطية في مجلد البيانات، وتُحذف النسخ التالفة فيه.</translation>
    </message>
    <message>
        <source>Delete any backups and exports on sticks yourself, and erase them on each other computer too.</source>
        <translation>احذف بنفسك النسخ الاحتياطية والملفات المصدَّرة على وحدات الذاكرة، وكرر المحو على كل حاسوب آخر.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>محو نهائي</translation>
    </message>
    <message>
        <source>Erased, from the backups too.</source>
        <translation>تم المحو، من النسخ الاحتياطية أيضًا.</translation>
    </message>
    <message numerus="yes">
        <source>Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.</source>
        <translation>
            <numerusform>تم المحو، من النسخ الاحتياطية أيضًا. في مجلد البيانات عناصر أخرى (%Ln) لم يمسها Parlour، مثل %1. ابحث فيها عن الأسماء بنفسك.</numerusform>
            <numerusform>تم المحو، من النسخ الاحتياطية أيضًا. في مجلد البيانات عنصر آخر (%Ln) لم يمسه Parlour: %1. ابحث فيه عن الأسماء بنفسك.</numerusform>
            <numerusform>تم المحو، من النسخ الاحتياطية أيضًا. في مجلد البيانات عنصران آخران (%Ln) لم يمسهما Parlour، منهما %1. ابحث فيهما عن الأسماء بنفسك.</numerusform>
            <numerusform>تم المحو، من النسخ الاحتياطية أيضًا. في مجلد البيانات %Ln عناصر لم يمسها Parlour، مثل %1. ابحث فيها عن الأسماء بنفسك.</numerusform>
            <numerusform>تم المحو، من النسخ الاحتياطية أيضًا. في مجلد البيانات %Ln عنصرًا لم يمسها Parlour، مثل %1. ابحث فيها عن الأسماء بنفسك.</numerusform>
            <numerusform>تم المحو، من النسخ الاحتياطية أيضًا. في مجلد البيانات %Ln عنصر لم يمسها Parlour، مثل %1. ابحث فيها عن الأسماء بنفسك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>محو…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTiles</name>
    <message>
        <source>Someone new</source>
        <translation>لاعب جديد</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersPage</name>
    <message>
        <source>Play now</source>
        <translation>العب الآن</translation>
    </message>
    <message>
        <source>Unlocked for two minutes, or until you leave this page.</source>
        <translation>القفل مفتوح لدقيقتين، أو حتى تغادر هذه الصفحة.</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>اقفل الآن</translation>
    </message>
</context>
<context>
    <name>parlour::PodiumScene</name>
    <message>
        <source>Rank %1: %2, with a score of %3.</source>
        <translation>المركز ⁨%1⁩: %2، بنتيجة ⁨%3⁩.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>That’s a wrap!</source>
        <translation>انتهى التصوير!</translation>
    </message>
    <message>
        <source>A tie for first place!</source>
        <translation>تعادل على المركز الأول!</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>A PIN guards players and scores.</source>
        <translation>يحمي رمز سري اللاعبين والنتائج.</translation>
    </message>
    <message>
        <source>No PIN is set.</source>
        <translation>لم يُعيَّن رمز سري.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>اختر رمزًا سريًا</translation>
    </message>
    <message>
        <source>It guards players, groups, scores, backups and the start of a tournament. A turn never asks for it. Leave it empty to have none.</source>
        <translation>يحمي اللاعبين والمجموعات والنتائج والنسخ الاحتياطية وبدء البطولة. لا يُطلب أثناء الدور أبدًا. اتركه فارغًا إن لم ترد رمزًا.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>الرمز السري الجديد</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
</context>
<context>
    <name>parlour::RaceScene</name>
    <message>
        <source>Lanes</source>
        <translation>المسارات</translation>
    </message>
    <message>
        <source>The %1 is worth %2.</source>
        <translation>‏%1: القيمة %2.</translation>
    </message>
    <message>
        <source>1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.</source>
        <translation>‏1 أو 2: خبطة، الصحة ⁦−10⁩. وعند 3 أو 4: ثبات، الصحة كما هي. وعند 5 أو 6: هتاف، الصحة ⁦+15⁩.</translation>
    </message>
    <message>
        <source>Klutz gets half of each treasure.</source>
        <translation>يحصل Klutz على نصف كل كنز.</translation>
    </message>
    <message>
        <source>After five w00ts, each of Berserker’s blams is a w00t too.</source>
        <translation>بعد خمسة هتافات، تصبح كل خبطة تصيب Berserker هتافًا أيضًا.</translation>
    </message>
</context>
<context>
    <name>parlour::RecordDialog</name>
    <message>
        <source>When</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2.</source>
        <translation>يبدأ عند ⁨%1⁩ وينتهي عند ⁨%2⁩.</translation>
    </message>
</context>
<context>
    <name>parlour::Recovery</name>
    <message>
        <source>The backup is restored.</source>
        <translation>استُعيدت النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>استُعيدت النسخة الاحتياطية. وما كان هنا قبلها محفوظ في ⁨%1⁩.</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>لم تُستعد النسخة الاحتياطية.</translation>
    </message>
    <message>
        <source>This is a fresh start.</source>
        <translation>هذه بداية جديدة.</translation>
    </message>
    <message>
        <source>This is a fresh start. The old file is kept as %1.</source>
        <translation>هذه بداية جديدة. الملف القديم محفوظ باسم ⁨%1⁩.</translation>
    </message>
    <message>
        <source>The scores cannot be opened</source>
        <translation>يتعذّر فتح النتائج</translation>
    </message>
    <message>
        <source>The newest good backup was made on %1.</source>
        <translation>أُنشئت أحدث نسخة احتياطية سليمة في %1.</translation>
    </message>
    <message>
        <source>No good backup was found.</source>
        <translation>لم يُعثر على نسخة احتياطية سليمة.</translation>
    </message>
    <message>
        <source>If you go on, the file is kept under another name. Nothing is deleted.</source>
        <translation>إن تابعت فسيُحفظ الملف باسم آخر. لن يُحذف شيء.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>استعادة النسخة</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
</context>
<context>
    <name>parlour::ResultPanel</name>
    <message>
        <source>Podium</source>
        <translation>منصة التتويج</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>شجرة المباريات</translation>
    </message>
    <message>
        <source>Next: the podium</source>
        <translation>التالي: منصة التتويج</translation>
    </message>
    <message>
        <source>1 point a stage, 1 more for each entrant beaten, and ½ for each one tied.</source>
        <translation>نقطة عن كل مرحلة، ونقطة أخرى عن كل متسابق تهزمه، ونصف نقطة عن كل تعادل.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>ملفات PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>حُفظ باسم ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Totals so far</source>
        <translation>المجموع حتى الآن</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>Print certificates…</source>
        <translation>اطبع الشهادات…</translation>
    </message>
    <message>
        <source>Save certificates as PDF…</source>
        <translation>احفظ الشهادات بصيغة PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>شهادات</translation>
    </message>
</context>
<context>
    <name>parlour::RiggedQuestion</name>
    <message>
        <source>What chance allows</source>
        <translation>ما تسمح به الصدفة</translation>
    </message>
    <message>
        <source>Caught, in %</source>
        <translation>المَصيد، بالنسبة المئوية</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>هل هناك غش؟</translation>
    </message>
    <message>
        <source>A trial, which changes no score</source>
        <translation>تجربة لا تغيّر أي نتيجة</translation>
    </message>
    <message>
        <source>The bars never meet the true chances exactly. Are they further off than luck could explain?</source>
        <translation>لا تطابق الأعمدة الاحتمالات الحقيقية تمامًا أبدًا. فهل ابتعدت أكثر مما يفسّره الحظ؟</translation>
    </message>
    <message>
        <source>Chance if it is fair</source>
        <translation>الاحتمال إن كانت عادلة</translation>
    </message>
</context>
<context>
    <name>parlour::RoomPanel</name>
    <message>
        <source>The host plays for the robots.</source>
        <translation>يلعب المضيف بدل الروبوتات.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Mark all who have no mark yet</source>
        <translation>علّم كل من ليست له علامة بعد</translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>كانت هذه الجولة الأخيرة</translation>
    </message>
    <message>
        <source>This round is over</source>
        <translation>انتهت هذه الجولة</translation>
    </message>
    <message numerus="yes">
        <source>Tap each winner (%Ln pair(s) to go)</source>
        <translation>
            <numerusform>انقر على كل فائز (بقي %Ln ثنائي)</numerusform>
            <numerusform>انقر على كل فائز (بقي ثنائي واحد)</numerusform>
            <numerusform>انقر على كل فائز (بقي ثنائيان)</numerusform>
            <numerusform>انقر على كل فائز (بقيت %Ln ثنائيات)</numerusform>
            <numerusform>انقر على كل فائز (بقي %Ln ثنائيًا)</numerusform>
            <numerusform>انقر على كل فائز (بقي %Ln ثنائي)</numerusform>
        </translation>
    </message>
    <message>
        <source>Or press your own number</source>
        <translation>أو اضغط رقمك</translation>
    </message>
    <message>
        <source>Or type a name, then Enter</source>
        <translation>أو اكتب اسمًا ثم Enter</translation>
    </message>
    <message>
        <source>Everyone else: the first of each other pair has won</source>
        <translation>كل الباقين: يفوز الأول في كل ثنائي آخر</translation>
    </message>
    <message>
        <source>Press Next, or change a mark.</source>
        <translation>اضغط «التالي»، أو غيّر علامة.</translation>
    </message>
    <message>
        <source>Or press your own number to change</source>
        <translation>أو اضغط رقمك للتغيير</translation>
    </message>
    <message>
        <source>%1 is away. “Who is here” brings them back.</source>
        <translation>%1 في عداد الغائبين. العودة من «الحاضرون».</translation>
    </message>
</context>
<context>
    <name>parlour::RoomScene</name>
    <message>
        <source>away</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>معلَّم</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>النتيجة %1</translation>
    </message>
</context>
<context>
    <name>parlour::RosterListModel</name>
    <message>
        <source>New group</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>New group %1</source>
        <translation>مجموعة جديدة %1</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>‏%Ln لاعبين</numerusform>
            <numerusform>‏%Ln لاعبًا</numerusform>
            <numerusform>‏%Ln لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2, the current group</source>
        <translation>‏⁨%1⁩، %2، المجموعة الحالية</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>‏⁨%1⁩، %2</translation>
    </message>
</context>
<context>
    <name>parlour::RosterPanel</name>
    <message>
        <source>Playing · %1</source>
        <extracomment>Under the name of the current roster. %1 is its size, such as &quot;3 players&quot;.</extracomment>
        <translation>تلعب · %1</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>اسم المجموعة</translation>
    </message>
    <message>
        <source>Export group</source>
        <translation>تصدير المجموعة</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wait for the last step to finish, or cancel it.</source>
        <translation>انتظر انتهاء الخطوة الأخيرة، أو ألغِها.</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreboardModel</name>
    <message>
        <source>Current player</source>
        <translation>اللاعب الحالي</translation>
    </message>
</context>
<context>
    <name>parlour::ScoresPage</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>تقدم التصدير</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message>
        <source>The last three columns are the game in progress.</source>
        <translation>الأعمدة الثلاثة الأخيرة للمباراة الجارية.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>‏%Ln لاعب</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>‏%Ln لاعبين</numerusform>
            <numerusform>‏%Ln لاعبًا</numerusform>
            <numerusform>‏%Ln لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>جارٍ الترتيب…</translation>
    </message>
    <message>
        <source>No name on this board contains “%1”.</source>
        <translation>لا اسم في هذه اللوحة يحتوي على «%1».</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>مسح البحث</translation>
    </message>
    <message>
        <source>Nobody in “%1” is on this board yet.</source>
        <translation>لا أحد من «%1» في هذه اللوحة بعد.</translation>
    </message>
    <message>
        <source>Show all players</source>
        <translation>عرض كل اللاعبين</translation>
    </message>
    <message>
        <source>%1 is not on this board yet.</source>
        <translation>لم يظهر اسم %1 في هذه اللوحة بعد.</translation>
    </message>
    <message>
        <source>%1, names containing “%2”</source>
        <translation>‏%1، الأسماء التي تحتوي على «%2»</translation>
    </message>
</context>
<context>
    <name>parlour::SeasonMenu</name>
    <message>
        <source>Rename the season…</source>
        <translation>إعادة تسمية الموسم…</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>إعادة تسمية «%1»</translation>
    </message>
    <message>
        <source>Name of the season</source>
        <translation>اسم الموسم</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Remove the season…</source>
        <translation>إزالة الموسم…</translation>
    </message>
    <message>
        <source>Start a new season</source>
        <translation>بدء موسم جديد</translation>
    </message>
    <message>
        <source>Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at.</source>
        <translation>تبدأ لوحاته فارغة. لن يُحذف شيء: يمكنك دائمًا الاطلاع على المواسم السابقة وعلى «كل الأوقات».</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
</context>
<context>
    <name>parlour::SeatList</name>
    <message>
        <source>Entrants</source>
        <translation>المشاركون</translation>
    </message>
    <message>
        <source>No name starts with “%1”</source>
        <translation>لا اسم يبدأ بـ«%1»</translation>
    </message>
</context>
<context>
    <name>parlour::SetupPanel</name>
    <message>
        <source>No teams</source>
        <translation>بلا فرق</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>‏%Ln فريق</numerusform>
            <numerusform>فريق واحد</numerusform>
            <numerusform>فريقان</numerusform>
            <numerusform>‏%Ln فرق</numerusform>
            <numerusform>‏%Ln فريقًا</numerusform>
            <numerusform>‏%Ln فريق</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the group’s first %1. Add anyone else by name.</source>
        <translation>هؤلاء أول %1 من المجموعة. أضف غيرهم بالاسم.</translation>
    </message>
    <message>
        <source>Tap anyone who is away, or a team to change it.</source>
        <translation>انقر على الغائبين، أو على فريق لتغييره.</translation>
    </message>
    <message>
        <source>Tap anyone who is away.</source>
        <translation>انقر على الغائبين.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s)</source>
        <translation>
            <numerusform>‏%Ln متسابق</numerusform>
            <numerusform>متسابق واحد</numerusform>
            <numerusform>متسابقان</numerusform>
            <numerusform>‏%Ln متسابقين</numerusform>
            <numerusform>‏%Ln متسابقًا</numerusform>
            <numerusform>‏%Ln متسابق</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>نحو %Ln دقيقة</numerusform>
            <numerusform>نحو دقيقة واحدة</numerusform>
            <numerusform>نحو دقيقتين</numerusform>
            <numerusform>نحو %Ln دقائق</numerusform>
            <numerusform>نحو %Ln دقيقة</numerusform>
            <numerusform>نحو %Ln دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone decides at once, and one host taps it in.</source>
        <translation>يقرر الجميع معًا، ويُدخل المضيف ذلك.</translation>
    </message>
    <message>
        <source>Each comes to the computer for their turn.</source>
        <translation>يأتي كل لاعب إلى الحاسوب في دوره.</translation>
    </message>
    <message>
        <source>That is more than the time at hand.</source>
        <translation>هذا أطول من الوقت المتاح.</translation>
    </message>
    <message>
        <source>That is longer than a lesson.</source>
        <translation>هذا أطول من حصة دراسية.</translation>
    </message>
</context>
<context>
    <name>parlour::SheetView</name>
    <message>
        <source>Not used</source>
        <translation>غير مستخدم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>الاسم الأول</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>اسم العائلة</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>الصحة</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>محتوى العمود %1</translation>
    </message>
</context>
<context>
    <name>parlour::StageCard</name>
    <message>
        <source>Knockout</source>
        <translation>خروج المغلوب</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>الكل ضد الكل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>‏%Ln جولة</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>‏%Ln جولات</numerusform>
            <numerusform>‏%Ln جولة</numerusform>
            <numerusform>‏%Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: length</source>
        <translation>‏%1: الطول</translation>
    </message>
    <message>
        <source>%1: level</source>
        <translation>‏%1: المستوى</translation>
    </message>
</context>
<context>
    <name>parlour::StagePanel</name>
    <message>
        <source>%1’s turn</source>
        <translation>الدور على %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>‏%1 عن %2</translation>
    </message>
    <message>
        <source>The odds come once the others have scores.</source>
        <translation>تظهر الاحتمالات حين تصبح للآخرين نتائج.</translation>
    </message>
    <message>
        <source>The odds hold if the others score no more.</source>
        <translation>تصح الاحتمالات إن لم يسجّل الآخرون المزيد.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioAttendance</name>
    <message>
        <source>The computer plays for %1</source>
        <translation>يلعب الحاسوب عن %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPage</name>
    <message>
        <source>Cancelled. The game stands where it stood.</source>
        <translation>تم الإلغاء. بقيت المباراة كما كانت.</translation>
    </message>
    <message>
        <source>Let the computer play these rounds?</source>
        <translation>هل تترك الحاسوب يلعب هذه الجولات؟</translation>
    </message>
    <message>
        <source>It rolls and banks for everyone, the people too, and that cannot be undone.</source>
        <translation>سيرمي ويحتفظ بالغنائم عن الجميع، حتى الأشخاص، ولا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>دعه يلعب</translation>
    </message>
    <message>
        <source>Let the computer finish this match?</source>
        <translation>هل تترك الحاسوب يكمل هذه المباراة؟</translation>
    </message>
    <message>
        <source>It plays the remaining turns for everyone, and the match is then recorded.</source>
        <translation>سيلعب الأدوار المتبقية عن الجميع، ثم تُسجَّل المباراة.</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>إنهاء المباراة</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>هل تريد إلغاء هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Nobody wins it, and it is not recorded. Finished games stay.</source>
        <translation>لن يفوز بها أحد ولن تُسجَّل. تبقى الألعاب المنتهية.</translation>
    </message>
    <message>
        <source>Discard game</source>
        <translation>إلغاء اللعبة</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>آخر النتائج</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>العودة إلى المباراة</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>المباراة التالية</translation>
    </message>
    <message>
        <source>The group has changed. This game keeps its own line-up.</source>
        <translation>تغيّرت المجموعة. تحتفظ هذه المباراة بلاعبيها.</translation>
    </message>
    <message>
        <source>Finish it and use the new group</source>
        <translation>إنهاؤها واستخدام المجموعة الجديدة</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>الجولة ⁨%1⁩ · %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 · %3</source>
        <translation>الجولة %1 من ⁨%2⁩ · %3</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPanel</name>
    <message>
        <source>Who is here</source>
        <translation>الحاضرون</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>الأدوار</translation>
    </message>
    <message numerus="yes">
        <source>Match of %Ln round(s)</source>
        <translation>
            <numerusform>مباراة من %Ln جولة</numerusform>
            <numerusform>مباراة من جولة واحدة</numerusform>
            <numerusform>مباراة من جولتين</numerusform>
            <numerusform>مباراة من %Ln جولات</numerusform>
            <numerusform>مباراة من %Ln جولة</numerusform>
            <numerusform>مباراة من %Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, next game</source>
        <translation>الجميع، في المباراة التالية</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResults</name>
    <message>
        <source>Strong: %1</source>
        <translation>الأقوياء: %1</translation>
    </message>
    <message>
        <source>Wimpy: %1</source>
        <translation>الضعفاء: %1</translation>
    </message>
    <message>
        <source>Strong and tired</source>
        <translation>الأقوياء والمتعبون</translation>
    </message>
    <message>
        <source>Tired players</source>
        <translation>اللاعبون المتعبون</translation>
    </message>
    <message>
        <source>Tired: %1</source>
        <translation>المتعبون: %1</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>‏%1: من ⁨%2⁩ إلى ⁨%3⁩.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResultsTable</name>
    <message>
        <source>strong</source>
        <translation>قوي</translation>
    </message>
    <message>
        <source>wimpy</source>
        <translation>ضعيف</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Ended</source>
        <comment>heads a column that says strong or wimpy</comment>
        <translation>في النهاية</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>الصحة</translation>
    </message>
    <message>
        <source>Points by treasure</source>
        <translation>النقاط حسب الكنز</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>tired</source>
        <translation>متعب</translation>
    </message>
</context>
<context>
    <name>parlour::Toast</name>
    <message>
        <source>“%1” for %2</source>
        <extracomment>An achievement, and those who have just earned it.</extracomment>
        <translation>«%1»: %2</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentModel</name>
    <message>
        <source>This group has an unfinished tournament. Finish or abandon it first.</source>
        <translation>لهذه المجموعة بطولة لم تكتمل. أنهِها أو ألغِها أولًا.</translation>
    </message>
    <message>
        <source>No tournament is under way.</source>
        <translation>لا بطولة جارية.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>لا شيء للتراجع عنه.</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentPage</name>
    <message>
        <source>Stage %1 of %2</source>
        <translation>المرحلة %1 من %2</translation>
    </message>
    <message>
        <source>Abandon this tournament?</source>
        <translation>هل تريد إلغاء هذه البطولة؟</translation>
    </message>
    <message>
        <source>Its points go, and it counts for nothing in the League. Casts and NIM games that have been played still count on their own boards.</source>
        <translation>ستضيع نقاطها، ولن تُحسب في الدوري. أما رميات الصيد ومباريات NIM التي لُعبت فتبقى محسوبة في لوحاتها.</translation>
    </message>
    <message>
        <source>Abandon tournament</source>
        <translation>إلغاء البطولة</translation>
    </message>
    <message>
        <source>End the tournament now?</source>
        <translation>هل تريد إنهاء البطولة الآن؟</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>أنهِ الآن</translation>
    </message>
    <message>
        <source>A round that is not finished is dropped, and the podium shows what has been played.</source>
        <translation>تُسقَط الجولة غير المكتملة، وتعرض المنصة ما لُعب.</translation>
    </message>
    <message>
        <source>Finish this stage now?</source>
        <translation>هل تريد إنهاء هذه المرحلة الآن؟</translation>
    </message>
    <message>
        <source>The computer plays what is left of it, equally well for everyone.</source>
        <translation>يلعب الحاسوب ما تبقى منها، بالمهارة نفسها للجميع.</translation>
    </message>
    <message>
        <source>Let the computer finish</source>
        <translation>ليكملها الحاسوب</translation>
    </message>
</context>
<context>
    <name>parlour::VictoryScene</name>
    <message>
        <source>Points: %1</source>
        <translation>النقاط: %1</translation>
    </message>
</context>
<context>
    <name>parlour::WaterQuestion</name>
    <message numerus="yes">
        <source>%Ln cast(s)</source>
        <translation>
            <numerusform>‏%Ln رمية</numerusform>
            <numerusform>رمية واحدة</numerusform>
            <numerusform>رميتان</numerusform>
            <numerusform>‏%Ln رميات</numerusform>
            <numerusform>‏%Ln رمية</numerusform>
            <numerusform>‏%Ln رمية</numerusform>
        </translation>
    </message>
    <message>
        <source>Which water is best?</source>
        <translation>أي المياه أفضل؟</translation>
    </message>
    <message>
        <source>%1 trial casts</source>
        <translation>‏%1 رمية تجريبية</translation>
    </message>
    <message>
        <source>There are no casts yet. Go fishing, or run a trial.</source>
        <translation>لا رميات بعد. اذهب للصيد، أو أجرِ تجربة.</translation>
    </message>
    <message>
        <source>Each dot is one catch, and the line is the mean so far. Where would you fish?</source>
        <translation>كل نقطة صيد واحد، والخط هو المتوسط حتى الآن. أين كنت ستصطاد؟</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>المتوسط حتى الآن</translation>
    </message>
    <message>
        <source>%1, with a dot for %2 of them</source>
        <translation>%1، رُسم منها %2</translation>
    </message>
    <message>
        <source>%1: mean %2</source>
        <translation>%1: المتوسط %2</translation>
    </message>
    <message>
        <source>True mean</source>
        <translation>المتوسط الحقيقي</translation>
    </message>
    <message>
        <source>None: in the long run, each gives %1 points a cast. Only the spread differs. The standard deviation is %2 on the Lake, %3 on the River and %4 at Sea.</source>
        <translation>لا أفضل بينها: على المدى الطويل يعطي كل منها %1 نقطة للرمية. التشتت وحده يختلف. الانحراف المعياري %2 في البحيرة و%3 في النهر و%4 في البحر.</translation>
    </message>
    <message>
        <source>Waters</source>
        <translation>المياه</translation>
    </message>
</context>
</TS>
