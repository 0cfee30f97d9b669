<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AchievementCard</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Bite</source>
        <translation>第一次上钩</translation>
    </message>
    <message>
        <source>Catch anything at all.</source>
        <translation>钓到任何东西。</translation>
    </message>
    <message>
        <source>Caught the Gold Boot</source>
        <translation>钓到金靴子啦</translation>
    </message>
    <message>
        <source>One Fish, Two Fish, Red Fish, Blue Fish</source>
        <translation>一条鱼，两条鱼，红的鱼，蓝的鱼</translation>
    </message>
    <message>
        <source>Catch Salmon, Bluegill, Bluegill on three casts in a row.</source>
        <translation>连续三竿依次钓到鲑鱼、蓝鳃鱼、蓝鳃鱼。</translation>
    </message>
    <message>
        <source>Just Here for the View</source>
        <translation>我是来看风景的</translation>
    </message>
    <message>
        <source>Catch nothing five times in a row.</source>
        <translation>连续五竿什么也没钓到。</translation>
    </message>
    <message>
        <source>The Fish Know Your Name</source>
        <translation>鱼儿都认识你</translation>
    </message>
    <message>
        <source>Cast 100 times.</source>
        <translation>抛竿 100 次。</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <translation>五湖四海</translation>
    </message>
    <message>
        <source>Catch something in the Lake, the River and the Sea.</source>
        <translation>在湖泊、河流和大海里都钓到东西。</translation>
    </message>
    <message>
        <source>A Bigger Boat, Please</source>
        <translation>请换条大船</translation>
    </message>
    <message>
        <source>Land the Giant Squid.</source>
        <translation>钓起大王乌贼。</translation>
    </message>
    <message>
        <source>No Blank Pages</source>
        <translation>一页不空</translation>
    </message>
    <message>
        <source>Catch one of everything in the journal.</source>
        <translation>把图鉴里的每一种都钓到一次。</translation>
    </message>
    <message>
        <source>A Grand Day Afloat</source>
        <translation>水上好时光</translation>
    </message>
    <message>
        <source>Finish a trip.</source>
        <translation>完成一次钓鱼之旅。</translation>
    </message>
    <message>
        <source>Low in the Water</source>
        <translation>满载而归</translation>
    </message>
    <message>
        <source>Finish a trip with 5,000 points or more.</source>
        <translation>完成一次钓鱼之旅，得分达到 5,000。</translation>
    </message>
    <message>
        <source>You Were Warned</source>
        <translation>早就提醒过你</translation>
    </message>
    <message>
        <source>Play Classic to the end, and lose.</source>
        <translation>和“经典”对战到最后，然后输掉。</translation>
    </message>
    <message>
        <source>Mind over Machine</source>
        <translation>人脑胜电脑</translation>
    </message>
    <message>
        <source>Beat the computer in a ranked game of NIM.</source>
        <translation>在计入排名的 NIM 对局中战胜电脑。</translation>
    </message>
    <message>
        <source>Nobody’s Perfect</source>
        <translation>没有谁是完美的</translation>
    </message>
    <message>
        <source>Beat Perfect in a ranked game.</source>
        <translation>在计入排名的对局中战胜“完美”。</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>大获全胜</translation>
    </message>
    <message>
        <source>Win all three games of a championship.</source>
        <translation>赢下冠军赛的全部三局。</translation>
    </message>
    <message>
        <source>No, After You</source>
        <translation>不不，你先请</translation>
    </message>
    <message>
        <source>Beat the computer when the last piece loses.</source>
        <translation>在“拿到最后一枚算输”的规则下战胜电脑。</translation>
    </message>
    <message>
        <source>Heaps of Fun</source>
        <translation>快乐一大堆</translation>
    </message>
    <message>
        <source>Beat the computer in a game with seven heaps.</source>
        <translation>在有七堆棋子的对局中战胜电脑。</translation>
    </message>
    <message>
        <source>That’s a Wrap</source>
        <translation>收工啦</translation>
    </message>
    <message>
        <source>Finish a studio game.</source>
        <translation>完成一局工作室游戏。</translation>
    </message>
    <message>
        <source>Studio Star</source>
        <translation>工作室之星</translation>
    </message>
    <message>
        <source>Win a dice race in the studio.</source>
        <translation>赢得一局经典工作室游戏。</translation>
    </message>
    <message>
        <source>Wimpy but Wealthy</source>
        <translation>虚弱的富翁</translation>
    </message>
    <message>
        <source>Win a studio game with health under 100.</source>
        <translation>在体力低于 100 时赢得一局工作室游戏。</translation>
    </message>
    <message>
        <source>Bulging Pockets</source>
        <translation>口袋鼓鼓</translation>
    </message>
    <message>
        <source>Finish a studio game with all six kinds of treasure.</source>
        <translation>完成一局工作室游戏，并集齐六种宝物。</translation>
    </message>
    <message>
        <source>Only a Scratch</source>
        <translation>擦破点皮而已</translation>
    </message>
    <message>
        <source>Finish a studio game with health below zero.</source>
        <translation>在体力低于零时完成一局工作室游戏。</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>胆大心细</translation>
    </message>
    <message>
        <source>Bank five treasures in one Daredevil turn.</source>
        <translation>在“冒险家”的一个回合中存下五件宝物。</translation>
    </message>
    <message>
        <source>Easy Come, Easy Go</source>
        <translation>来得快，去得快</translation>
    </message>
    <message>
        <source>Lose 500 points or more at once in Daredevil.</source>
        <translation>在“冒险家”中一次失去至少 500 分的收获。</translation>
    </message>
    <message>
        <source>Top Daredevil</source>
        <translation>头号冒险家</translation>
    </message>
    <message>
        <source>Win a Daredevil match.</source>
        <translation>赢得一场“冒险家”比赛。</translation>
    </message>
    <message>
        <source>Good Sport</source>
        <translation>重在参与</translation>
    </message>
    <message>
        <source>Stay to the end of a tournament.</source>
        <translation>坚持到一场锦标赛结束。</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Win a tournament ahead of three others or more.</source>
        <translation>战胜至少三位对手，赢得一场锦标赛。</translation>
    </message>
    <message>
        <source>Team Spirit</source>
        <translation>团队精神</translation>
    </message>
    <message>
        <source>Win a tournament in a team.</source>
        <translation>与队友一起赢得一场锦标赛。</translation>
    </message>
    <message>
        <source>Triple Crown</source>
        <translation>三冠王</translation>
    </message>
    <message>
        <source>Pull the Gold Boot out of the Lake with a lucky cast.</source>
        <translation>用经典抛竿从湖泊里钓起金靴子。</translation>
    </message>
    <message>
        <source>Local Expert</source>
        <translation>本地行家</translation>
    </message>
    <message>
        <source>Have everything from one water in your aquarium.</source>
        <translation>把一片水域的所有种类都收进你的水族箱。</translation>
    </message>
    <message>
        <source>Mind the Glass</source>
        <translation>请勿敲玻璃</translation>
    </message>
    <message>
        <source>Have ten species in your aquarium.</source>
        <translation>让你的水族箱里有十个种类。</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>上钩啦</translation>
    </message>
    <message>
        <source>Land a fish in Angler.</source>
        <translation>在钓技模式中钓起一条鱼。</translation>
    </message>
    <message>
        <source>None Got Away</source>
        <translation>一条不漏</translation>
    </message>
    <message>
        <source>Land a fish with every cast of a trip.</source>
        <translation>一次旅程中每一竿都钓起鱼。</translation>
    </message>
    <message>
        <source>It Was This Big</source>
        <translation>有这——么大</translation>
    </message>
    <message>
        <source>Land a fish that is very heavy for its kind.</source>
        <translation>钓起一条在同类中特别重的鱼。</translation>
    </message>
    <message>
        <source>A Fair Fight</source>
        <translation>公平较量</translation>
    </message>
    <message>
        <source>Land the Gold Boot or the Giant Squid in Angler.</source>
        <translation>在钓技模式中钓起金靴子或大王乌贼。</translation>
    </message>
    <message>
        <source>Off the Ground</source>
        <translation>离开地面</translation>
    </message>
    <message>
        <source>Win the first six levels of the Ladder without help.</source>
        <translation>不用帮助赢下天梯的前六关。</translation>
    </message>
    <message>
        <source>Back on Your Feet</source>
        <translation>重新站起</translation>
    </message>
    <message>
        <source>Lose a level twice in a row, then win it without help.</source>
        <translation>同一关连输两次，再不用帮助赢下它。</translation>
    </message>
    <message>
        <source>Top of the Ladder</source>
        <translation>天梯之巅</translation>
    </message>
    <message>
        <source>Win all 30 levels of the Ladder without help.</source>
        <translation>不用帮助赢下天梯的全部 30 关。</translation>
    </message>
    <message>
        <source>A Sky Full of Stars</source>
        <translation>满天星</translation>
    </message>
    <message>
        <source>Earn all 90 stars of the Ladder.</source>
        <translation>拿到天梯的全部 90 颗星。</translation>
    </message>
    <message>
        <source>Tired but Wealthy</source>
        <translation>疲惫的富翁</translation>
    </message>
    <message>
        <source>Win three stages of one tournament.</source>
        <translation>在一次锦标赛中赢得三个赛段。</translation>
    </message>
</context>
<context>
    <name>AnglerStage</name>
    <message>
        <source>Angler</source>
        <translation>钓技</translation>
    </message>
    <message>
        <source>Aim at a shadow, strike when the bobber dives, and reel in. Everyone has three casts, and the most points win.</source>
        <translation>瞄准鱼影，浮漂下沉时提竿，然后收线。每人抛竿三次，分数最高者获胜。</translation>
    </message>
    <message>
        <source>Throw the line first.</source>
        <translation>请先抛竿。</translation>
    </message>
    <message>
        <source>%1 landed nothing.</source>
        <translation>%1 什么也没钓到。</translation>
    </message>
</context>
<context>
    <name>AnglerText</name>
    <message>
        <source>It rests.</source>
        <translation>它在休息。</translation>
    </message>
    <message>
        <source>It is about to run!</source>
        <translation>它要跑了！</translation>
    </message>
    <message>
        <source>It runs!</source>
        <translation>它在跑！</translation>
    </message>
    <message>
        <source>It is about to leap!</source>
        <translation>它要跳了！</translation>
    </message>
    <message>
        <source>It leaps!</source>
        <translation>它跳起来了！</translation>
    </message>
    <message>
        <source>It heads for the bottom.</source>
        <translation>它往水底钻。</translation>
    </message>
    <message>
        <source>It digs in.</source>
        <translation>它赖着不动。</translation>
    </message>
    <message>
        <source>It turns on the boat!</source>
        <translation>它转向小船了！</translation>
    </message>
    <message>
        <source>It charges!</source>
        <translation>它冲过来了！</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>钓上来了！</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>没有咬钩</translation>
    </message>
    <message>
        <source>Throw closer to a shadow.</source>
        <translation>抛得离鱼影近一些。</translation>
    </message>
    <message>
        <source>Too early!</source>
        <translation>太早了！</translation>
    </message>
    <message>
        <source>Wait until the bobber goes right under.</source>
        <translation>等浮漂完全沉下去。</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>太晚了！</translation>
    </message>
    <message>
        <source>Strike as soon as the bobber dives.</source>
        <translation>浮漂一沉就提竿。</translation>
    </message>
    <message>
        <source>Snapped!</source>
        <translation>断线了！</translation>
    </message>
    <message>
        <source>Slipped off!</source>
        <translation>脱钩了！</translation>
    </message>
    <message>
        <source>Worked loose!</source>
        <translation>挣脱了！</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is tiny, and %3 away.</source>
        <translation>第 %1 个鱼影（共 %2 个）极小，距离 %3。</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is small, and %3 away.</source>
        <translation>第 %1 个鱼影（共 %2 个）较小，距离 %3。</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is middling, and %3 away.</source>
        <translation>第 %1 个鱼影（共 %2 个）中等，距离 %3。</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is large, and %3 away.</source>
        <translation>第 %1 个鱼影（共 %2 个）较大，距离 %3。</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is very large, and %3 away.</source>
        <translation>第 %1 个鱼影（共 %2 个）很大，距离 %3。</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is huge, and %3 away.</source>
        <translation>第 %1 个鱼影（共 %2 个）巨大，距离 %3。</translation>
    </message>
    <message>
        <source>The line is slack, with %1 to go.</source>
        <translation>线松了，还差 %1。</translation>
    </message>
    <message>
        <source>The line holds well, with %1 to go.</source>
        <translation>线的松紧正好，还差 %1。</translation>
    </message>
    <message>
        <source>The line is tight, with %1 to go.</source>
        <translation>线绷紧了，还差 %1。</translation>
    </message>
    <message>
        <source>%1 g</source>
        <comment>grams</comment>
        <translation>%1 克</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 千克</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>慢慢来</translation>
    </message>
    <message>
        <source>%1 m</source>
        <comment>metres</comment>
        <translation>%1 米</translation>
    </message>
    <message>
        <source>This cast is not saved yet.</source>
        <translation>这一竿还没有保存。</translation>
    </message>
    <message>
        <source>The last cast was cut short.</source>
        <translation>最后一竿中断了。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Paused. Another pause counts as Take my time.</source>
        <translation>已暂停。再暂停一次就算作“慢慢来”。</translation>
    </message>
    <message>
        <source>Paused. This trip now counts as Take my time.</source>
        <translation>已暂停。这次旅程现在算作“慢慢来”。</translation>
    </message>
    <message>
        <source>Let go over a shadow.</source>
        <translation>对准鱼影再松开。</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button to aim.</source>
        <translation>按住空格或鼠标键来瞄准。</translation>
    </message>
    <message>
        <source>The bobber dives! Strike!</source>
        <translation>浮漂沉了！提竿！</translation>
    </message>
    <message>
        <source>Wait for the bobber to dive.</source>
        <translation>等浮漂沉下去。</translation>
    </message>
    <message>
        <source>Nibble %1. Wait for the dive.</source>
        <translation>第 %1 次试探。等它沉下去。</translation>
    </message>
    <message>
        <source>Too tight!</source>
        <translation>太紧了！</translation>
    </message>
    <message>
        <source>Reel in!</source>
        <translation>收线！</translation>
    </message>
    <message>
        <source>Ease off!</source>
        <translation>放线！</translation>
    </message>
    <message>
        <source>Last cast! The great prize swims far out.</source>
        <translation>最后一竿！大家伙在远处游。</translation>
    </message>
    <message>
        <source>The hook is working loose!</source>
        <translation>鱼钩快松脱了！</translation>
    </message>
    <message>
        <source>Cast %1 of %2</source>
        <translation>第 %1 竿，共 %2 竿</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始旅程</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>抛出</translation>
    </message>
    <message>
        <source>Next cast</source>
        <translation>下一竿</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Finish trip</source>
        <translation>结束旅程</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>收线</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>提竿</translation>
    </message>
    <message>
        <source>Next shadow</source>
        <translation>下个鱼影</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>放线</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>%1: the heaviest ever landed!</source>
        <translation>%1：史上最重！</translation>
    </message>
    <message>
        <source>%1: your heaviest yet!</source>
        <translation>%1：你钓过最重的！</translation>
    </message>
    <message>
        <source>It weighs %1.</source>
        <translation>重 %1。</translation>
    </message>
    <message>
        <source>%1 landed: %2 (%3)</source>
        <translation>%1 钓起：%2（%3）</translation>
    </message>
    <message>
        <source>Slack</source>
        <comment>of a fishing line</comment>
        <translation>松</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>of a fishing line</comment>
        <translation>正好</translation>
    </message>
    <message>
        <source>Tight</source>
        <comment>of a fishing line</comment>
        <translation>紧</translation>
    </message>
    <message>
        <source>Let go before it runs or leaps.</source>
        <translation>在它冲刺或跃起前松开。</translation>
    </message>
    <message>
        <source>Hold when the line goes slack.</source>
        <translation>线松了就按住。</translation>
    </message>
    <message>
        <source>Hold for longer while it rests.</source>
        <translation>它休息时多按住一会儿。</translation>
    </message>
    <message>
        <source>Hold to aim, let go over a shadow, and press when the bobber dives. Then hold to reel the fish in, and let go whenever the line gets tight.</source>
        <translation>按住瞄准，对准鱼影松开，浮漂下沉时按一下。然后按住收线，线一绷紧就松开。</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>按住！</translation>
    </message>
    <message>
        <source>Let go!</source>
        <translation>松开！</translation>
    </message>
    <message>
        <source>Hold to aim</source>
        <translation>按住瞄准</translation>
    </message>
    <message>
        <source>Hold to reel</source>
        <translation>按住收线</translation>
    </message>
</context>
<context>
    <name>AnglerView</name>
    <message>
        <source>Angler scene</source>
        <translation>钓技场景</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>慢慢来</translation>
    </message>
    <message>
        <source>Press or hold (Space)</source>
        <translation>按下或按住（空格）</translation>
    </message>
    <message>
        <source>Next shadow, wait or ease (W)</source>
        <translation>下个鱼影、等待或放线（W）</translation>
    </message>
    <message>
        <source>Nothing moves until you press, and every sign is put into words. The trip is marked on the board.</source>
        <translation>不按键，一切都不动，每个信号都有文字说明。这次旅程会在榜上标出。</translation>
    </message>
</context>
<context>
    <name>AquariumView</name>
    <message>
        <source>Aquarium scene</source>
        <translation>水族箱场景</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>图鉴</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>There is not enough memory to make the workbook.</source>
        <translation>内存不足，无法生成工作簿。</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook. Open it in your spreadsheet program, and save it again as .xlsx, .ods or CSV.</source>
        <translation>工作簿 %1 已损坏。请用电子表格软件打开它，再另存为 .xlsx、.ods 或 CSV。</translation>
    </message>
    <message>
        <source>%1 is a workbook with a password. Save a copy without the password, as .xlsx, .ods or CSV.</source>
        <translation>工作簿 %1 设有密码。请另存一份没有密码的 .xlsx、.ods 或 CSV 副本。</translation>
    </message>
    <message>
        <source>The workbook %1 unpacks to more than %2 MiB, which is the limit. Save the sheet with the players as CSV.</source>
        <translation>工作簿 %1 解压后超过了 %2 MiB 的上限。请把有玩家的那张工作表另存为 CSV。</translation>
    </message>
</context>
<context>
    <name>AttendanceDialog</name>
    <message>
        <source>Who is here</source>
        <translation>谁在场</translation>
    </message>
    <message>
        <source>Tap whoever has come or gone. Someone who is away misses turns and keeps their score, and plays again as soon as they are back.</source>
        <translation>点一下刚来或刚走的人。不在场的人会错过回合，但保留得分，回来后马上继续玩。</translation>
    </message>
</context>
<context>
    <name>AttendancePanel</name>
    <message>
        <source>Who is here</source>
        <translation>谁在场</translation>
    </message>
    <message>
        <source>Visitor’s name</source>
        <translation>访客的名字</translation>
    </message>
    <message>
        <source>Add visitor</source>
        <translation>添加访客</translation>
    </message>
</context>
<context>
    <name>AvatarDialog</name>
    <message>
        <source>Choose an avatar</source>
        <translation>选择头像</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use this avatar</source>
        <translation>就用这个头像</translation>
    </message>
</context>
<context>
    <name>BankingQuestion</name>
    <message>
        <source>Bank at</source>
        <translation>存分于</translation>
    </message>
    <message>
        <source>What the first rule counts</source>
        <translation>第一条规则数什么</translation>
    </message>
    <message>
        <source>or at</source>
        <translation>或</translation>
    </message>
    <message>
        <source>What the second rule counts</source>
        <translation>第二条规则数什么</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>赛跑</translation>
    </message>
    <message>
        <source>Show our game</source>
        <translation>看我们的比赛</translation>
    </message>
    <message>
        <source>points</source>
        <translation>分</translation>
    </message>
    <message>
        <source>treasures</source>
        <translation>件宝物</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Up for grabs</source>
        <translation>虚位以待</translation>
    </message>
</context>
<context>
    <name>BoardPdf</name>
    <message>
        <source>The printer could not be started.</source>
        <translation>无法启动打印机。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Overall</source>
        <translation>总榜</translation>
    </message>
    <message>
        <source>Overall standings</source>
        <translation>总排名</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选个游戏</translation>
    </message>
    <message>
        <source>Sum of ranks</source>
        <translation>名次之和</translation>
    </message>
    <message>
        <source>No rank in a game counts as one past the number of players ranked in it.</source>
        <translation>在某个游戏中没有名次，就按该游戏的上榜人数加一计算。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Equals share a rank.</source>
        <translation>成绩相同则名次并列。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Ranked by the lowest sum of the ranks; a missing rank counts as last.</source>
        <translation>各项名次之和越小，排名越靠前；没有名次按最后一名算。</translation>
    </message>
    <message>
        <source>Nobody has a result yet. Any game counts.</source>
        <translation>还没有人有成绩。玩哪个游戏都算。</translation>
    </message>
    <message>
        <source>sum of ranks</source>
        <translation>名次之和</translation>
    </message>
</context>
<context>
    <name>BracketChart</name>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 轮空。</translation>
    </message>
    <message>
        <source>%1 beat %2.</source>
        <translation>%1 战胜了 %2。</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>%1 对阵 %2。</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Choose the Lake, the River or the Sea.</source>
        <translation>请选择湖泊、河流或大海。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported: %1 has %n problem(s).</source>
        <translation>
            <numerusform>没有导入任何内容：%1 有 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Going on with no scores. Open Parlour&apos;s window to restore a backup.</source>
        <translation>将在没有成绩的情况下继续。要恢复备份，请打开 Parlour 的窗口。</translation>
    </message>
    <message>
        <source>Bringing the scores up to date…</source>
        <translation>正在更新成绩…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be merged.</source>
        <translation>
            <numerusform>有 %n 个文件无法合并。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>还有 %n 个问题没有列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 If Excel saved it, try --encoding %2.</source>
        <translation>%1如果是 Excel 保存的，请试试 --encoding %2。</translation>
    </message>
    <message>
        <source>Nothing was imported: the names in %1 could be in more than one place. Say what each column holds, as in --columns %2.</source>
        <translation>未导入任何内容：%1 中可能有多处是姓名。请说明每一列的内容，例如 --columns %2。</translation>
    </message>
    <message>
        <source>%1 Each was taken for the same player.</source>
        <translation>%1均已视为同一名玩家。</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Strike out this result?</source>
        <translation>要作废这条成绩吗？</translation>
    </message>
    <message>
        <source>It goes from every board, for everyone who took part, and adding scores from other computers does not bring it back. Achievements stay, and so do the casts and games within it.</source>
        <translation>它会从所有参与者的所有榜单上消失，添加其他电脑的成绩也不会让它恢复。成就会保留，其中的抛竿和对局也会保留。</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>作废</translation>
    </message>
    <message>
        <source>The result is struck out.</source>
        <translation>成绩已作废。</translation>
    </message>
    <message>
        <source>Remove the season “%1”?</source>
        <translation>要移除赛季“%1”吗？</translation>
    </message>
    <message>
        <source>No result is deleted. Its results pass to the season before it, if there is one.</source>
        <translation>不会删除任何成绩。如果有上一个赛季，这些成绩会归入其中。</translation>
    </message>
    <message>
        <source>Remove season</source>
        <translation>移除赛季</translation>
    </message>
    <message>
        <source>Removed the season “%1”.</source>
        <translation>已移除赛季“%1”。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>DaredevilStage</name>
    <message>
        <source>Daredevil</source>
        <translation>冒险家</translation>
    </message>
    <message>
        <source>Each roll finds a treasure, and Bank keeps what you have found. Roll again and get a 1 or 2, and it is all lost.</source>
        <translation>每掷一次得一件宝物，按“存分”就能留下。再掷时如果是 1 或 2，就全部失去。</translation>
    </message>
    <message>
        <source>A 1 or 2 loses what is not banked.</source>
        <translation>掷出 1 或 2 会失去还没存的宝物。</translation>
    </message>
    <message>
        <source>Everyone stands, and each roll adds a treasure for all who still do. Sit down to bank them, because a 1 or 2 loses the lot.</source>
        <translation>大家都站起来，每掷一次，还站着的人多得一件宝物。坐下就能存分，因为掷出 1 或 2 会全部失去。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Tap who sits down</source>
        <translation>点一下坐下的人</translation>
    </message>
</context>
<context>
    <name>DaredevilView</name>
    <message>
        <source>Roll</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>掷骰子（Space）</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Bank (B)</source>
        <translation>存分（B）</translation>
    </message>
</context>
<context>
    <name>Derby</name>
    <message>
        <source>Derby</source>
        <translation>钓鱼大赛</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>全体抛竿</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>抛竿</translation>
    </message>
    <message>
        <source>Tap who goes to the Lake</source>
        <translation>点一下去湖泊的人</translation>
    </message>
    <message>
        <source>Tap who goes to the River</source>
        <translation>点一下去河流的人</translation>
    </message>
    <message>
        <source>Tap who goes to the Sea</source>
        <translation>点一下去大海的人</translation>
    </message>
    <message>
        <source>Choose a water and cast, once in each round. The River is steady, and the Sea is a gamble.</source>
        <translation>每轮选一片水域抛竿一次。河流稳妥，大海冒险。</translation>
    </message>
    <message>
        <source>Everyone picks a boat, and one Cast draws a catch for each. The River is steady, and the Sea is a gamble.</source>
        <translation>每人选一条船，抛竿一次，人人各有收获。河流稳妥，大海冒险。</translation>
    </message>
</context>
<context>
    <name>DerbyView</name>
    <message>
        <source>Cast</source>
        <translation>抛竿</translation>
    </message>
    <message>
        <source>Cast (Space)</source>
        <translation>抛竿（Space）</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder. What it holds will be lost.</source>
        <translation>这个文件夹里已有同名文件。它的内容将会丢失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is the header.</source>
        <translation>这是表头。</translation>
    </message>
    <message>
        <source>It stands above the table, like a title.</source>
        <translation>它在表格上方，像是标题。</translation>
    </message>
    <message>
        <source>It is a caption, a comment or a rule.</source>
        <translation>这是说明、注释或分隔线。</translation>
    </message>
    <message>
        <source>Gradebooks and spreadsheets add such rows.</source>
        <translation>成绩册和电子表格常会加上这样的行。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” joins every studio game anyway, and was passed over.</source>
        <translation>“%1”本来就会参加每一局工作室游戏，所以已略过。</translation>
    </message>
    <message>
        <source>“%1” has no health, and starts with %2.</source>
        <translation>“%1”没有填写体力，将从 %2 开始。</translation>
    </message>
    <message>
        <source>A cell spans several lines, which were read as one row.</source>
        <translation>有一个单元格跨了多行，已按一行读取。</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <extracomment>%2 is a sentence or two that give the cause and the cure.</extracomment>
        <translation>无法使用“%1”。%2</translation>
    </message>
    <message>
        <source>The name “%1” is on line %2 and again on line %3. Tell the two apart, with an initial for example, or leave one out.</source>
        <translation>名字“%1”在第 %2 行和第 %3 行都出现了。请加以区分（比如加一个字母），或排除其中一个。</translation>
    </message>
    <message numerus="yes">
        <source>The file already holds %Ln player(s), which is the limit. Leave this row out.</source>
        <translation>
            <numerusform>文件中已有 %Ln 名玩家，达到了上限。请排除这一行。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was left out. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>已排除“%1”。%2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln more row(s).</source>
        <translation>
            <numerusform>另外还排除了 %Ln 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are notices like these for %Ln more row(s).</source>
        <translation>
            <numerusform>另有 %Ln 行也有类似的提醒。</numerusform>
        </translation>
    </message>
    <message>
        <source>The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.</source>
        <translation>“%1”中的引号没有闭合。请删掉它，或在文件中补上后引号。</translation>
    </message>
    <message>
        <source>“%1” is a formula without a result. Fix it in your spreadsheet program and save again, or type the value.</source>
        <translation>“%1”是没有结果的公式。请在电子表格程序中修正后重新保存，或直接输入值。</translation>
    </message>
    <message>
        <source>The health “%1” may be one number or separate cells. Write it without a comma.</source>
        <translation>体力“%1”可能是一个数，也可能是几个单元格。请去掉逗号。</translation>
    </message>
    <message>
        <source>“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again.</source>
        <translation>“%1”可能是一个名字，也可能是几个单元格。请在文件中给它加上引号，或重新输入名字。</translation>
    </message>
    <message>
        <source>The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name.</source>
        <translation>“%1”的文字在保存文件时丢失了。请重新保存为 CSV UTF-8，或直接输入名字。</translation>
    </message>
    <message>
        <source>“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row.</source>
        <translation>“%1”像是把名字和体力写在了同一个单元格里。请分成两个单元格，并在每一行使用相同的分隔符。</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>这一行没有姓名。</translation>
    </message>
    <message>
        <source>It is a further header, or stands under one.</source>
        <translation>这是另一个表头，或位于其下。</translation>
    </message>
    <message>
        <source>It is hidden or filtered out in the sheet.</source>
        <translation>这一行在工作表中已隐藏或被筛选掉。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <extracomment>A column&apos;s number and its heading, within a sentence.</extracomment>
        <translation>%1（“%2”）</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) was taken as a header.</source>
        <translation>第 %1 行（“%2”）被视为表头。</translation>
    </message>
    <message>
        <source>Names were taken from column %1.</source>
        <translation>名字取自列 %1。</translation>
    </message>
    <message>
        <source>There is no health column, so every player starts with %1.</source>
        <translation>没有体力列，所以每名玩家都从 %1 开始。</translation>
    </message>
    <message>
        <source>Health was taken from column %1.</source>
        <translation>生命值取自第 %1 列。</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n other column(s): %1.</source>
        <translation>
            <numerusform>已忽略其他 %n 列：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The addresses after the names were dropped.</source>
        <translation>已去掉姓名后的邮件地址。</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Unicode (%1)</source>
        <translation>Unicode（%1）</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>西欧（%1）</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>中欧（%1）</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>西里尔文（%1）</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>希腊文（%1）</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>土耳其文（%1）</translation>
    </message>
    <message>
        <source>Hebrew (%1)</source>
        <translation>希伯来文（%1）</translation>
    </message>
    <message>
        <source>Arabic (%1)</source>
        <translation>阿拉伯文（%1）</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>波罗的海文字（%1）</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>日文（%1）</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>简体中文（%1）</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>繁体中文（%1）</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>韩文（%1）</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Use one of these: %2.</source>
        <translation>无法识别编码“%1”。请使用以下之一：%2。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>That turn is over, so nothing was played.</source>
        <translation>那个回合已经结束，所以这一步没有生效。</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>这个游戏里没有这种走法。</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>%1 is a folder. Choose a player file in it.</source>
        <translation>%1 是文件夹。请选择其中的玩家文件。</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
</context>
<context>
    <name>FishingDescription</name>
    <message>
        <source>Fishing</source>
        <translation>钓鱼</translation>
    </message>
    <message>
        <source>Fishing scores</source>
        <translation>钓鱼成绩</translation>
    </message>
    <message>
        <source>Ranked by the total of all casts.</source>
        <translation>按所有抛竿的总分排名。</translation>
    </message>
    <message>
        <source>Nobody has caught anything yet. The first catch takes the lead.</source>
        <translation>还没有人钓到东西。谁先钓到，谁就领先。</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>去钓鱼</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>竿数</translation>
    </message>
    <message>
        <source>Points per cast</source>
        <translation>每竿得分</translation>
    </message>
    <message>
        <source>Best trip</source>
        <translation>最佳旅程</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln cast(s)</source>
        <translation>
            <numerusform>共 %Ln 竿</numerusform>
        </translation>
    </message>
    <message>
        <source>Total, cast by cast</source>
        <translation>总分逐竿变化</translation>
    </message>
    <message>
        <source>Recent casts</source>
        <translation>最近的抛竿</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first cast.</source>
        <translation>这里还空着。抛出第一竿就开始记录。</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>渔获</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Fishing rank</source>
        <translation>钓鱼名次</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Best fishing trips</source>
        <translation>最佳钓鱼之旅</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 20 casts.</source>
        <translation>按最好的一次旅程（20 竿）排名。</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Twenty casts will put you on top.</source>
        <translation>还没有人完成过旅程。抛上二十竿，你就是第一。</translation>
    </message>
    <message numerus="yes">
        <source>best of %Ln trip(s)</source>
        <translation>
            <numerusform>%Ln 次旅程中的最佳</numerusform>
        </translation>
    </message>
    <message>
        <source>Score, trip by trip</source>
        <translation>每次旅程的得分</translation>
    </message>
    <message>
        <source>Recent trips</source>
        <translation>最近的旅程</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished trip.</source>
        <translation>这里还空着。完成第一次旅程就开始记录。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Choose your avatar, or Someone new, then press Cast. Each catch adds its points to your total. The strip under the boat shows the chance and the points of everything that lives there.</source>
        <translation>选择你的头像或“新玩家”，然后按“抛竿”。每次渔获的分数都会加到你的总分里。小船下方的横条列出了这片水域里每样东西的概率和分数。</translation>
    </message>
    <message>
        <source>A trip is exactly 20 casts, and you may change water before each. Its casts add to your total too, and your best trip is ranked. An unfinished trip waits for you.</source>
        <translation>一次钓鱼之旅正好 20 竿，每竿之前都可以换水域。这些竿也计入你的总分，你最好的一次旅程会参加排名。没完成的旅程会等你回来。</translation>
    </message>
    <message>
        <source>The page says what you need for a best trip. “Show the odds” gives the exact chance of getting it with each water.</source>
        <translation>页面会告诉你还差多少分能创下最佳旅程。“显示概率”会给出在每处水域做到这一点的准确概率。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>You can also play by typing into the command box. Type help there to list the commands.</source>
        <translation>你也可以在命令框里打字来玩。输入 help 可以列出所有命令。</translation>
    </message>
    <message>
        <source>Start a trip</source>
        <translation>开始钓鱼之旅</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>有猫腻吗？</translation>
    </message>
    <message>
        <source>Show the odds of a best trip</source>
        <translation>显示创下最佳旅程的概率</translation>
    </message>
    <message>
        <source>Cast a line and see what bites. There is a Gold Boot down there.</source>
        <translation>抛一竿，看看什么会上钩。水底还有一只金靴子呢。</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>钓技</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>钓技最佳旅程</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 10 casts.</source>
        <translation>按最好的一次旅程（10 竿）排名。</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Choose Angler on the Fishing page.</source>
        <translation>还没有人完成过旅程。请在钓鱼页选择“钓技”。</translation>
    </message>
    <message>
        <source>Where and how</source>
        <translation>地点与方式</translation>
    </message>
    <message>
        <source>Angler is fishing by skill: a trip is 10 casts in one water. Hold Space or the mouse button to aim, and let go over a shadow. A bigger shadow is usually worth more, and fights harder. The water’s great prize comes for the last cast.</source>
        <translation>钓技模式靠的是技巧：一次旅程是在同一水域抛 10 竿。按住空格或鼠标键瞄准，对准鱼影再松开。鱼影越大通常越值钱，也越难对付。这片水域的大家伙会在最后一竿出现。</translation>
    </message>
    <message>
        <source>With Take my time, nothing moves until you press, and every sign is put into words. Space throws, strikes and reels; W picks the next shadow, waits and eases. Such a trip is ranked, and marked on the board.</source>
        <translation>开启“慢慢来”后，你不按键一切都不动，每个信号都有文字说明。空格用来抛竿、提竿和收线；W 用来换鱼影、等待和放线。这样的旅程照常排名，并在榜上标出。</translation>
    </message>
    <message>
        <source>A cast is spent once it is thrown. Leaving the page or the window pauses, but a third pause in one cast counts as Take my time. Angler has its own board, and adds nothing to your total.</source>
        <translation>一竿抛出就算用掉。离开页面或窗口会暂停，但同一竿第三次暂停就算作“慢慢来”。钓技有自己的榜，不计入你的总分。</translation>
    </message>
    <message>
        <source>The aquarium</source>
        <translation>水族箱</translation>
    </message>
    <message>
        <source>Angler, with Take my time: next shadow, wait or ease</source>
        <translation>钓技（慢慢来）：下个鱼影、等待或放线</translation>
    </message>
    <message>
        <source>Any pace</source>
        <translation>任意节奏</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>慢慢来</translation>
    </message>
    <message>
        <source>The Lake has a bit of everything. The River gives something almost every time; the Sea mostly gives nothing, but hides the Giant Squid. All three average 116 points a cast.</source>
        <translation>湖泊里什么都有一点。河流几乎每次都有收获；大海多半落空，却藏着大王乌贼。三处平均每竿都是 116 分。</translation>
    </message>
    <message>
        <source>Let the bobber nibble, and press when it dives. Then hold to reel in. Let go when the fish is about to run or leap, and hold when it charges. A line that is too tight snaps, and a slack one lets the fish go.</source>
        <translation>让浮漂轻轻点动，下沉时按一下。然后按住收线。鱼要冲刺或跃起时松开，冲向小船时按住。线太紧会断，太松鱼会跑掉。</translation>
    </message>
    <message>
        <source>Every species that you have caught, in any mode, lives in your aquarium. The journal beside it has your heaviest of each, and who holds the record. Finding 3, 7, 11 and all 16 species earns an ornament.</source>
        <translation>你在任何模式中钓到的鱼种都住在水族箱里。旁边的图鉴记着每种你钓到的最重的一条和纪录保持者。找到 3、7、11 种和全部 16 种时各得一件装饰。</translation>
    </message>
    <message>
        <source>Lucky cast · Angler · Aquarium</source>
        <translation>碰运气 · 钓技 · 水族箱</translation>
    </message>
    <message>
        <source>“Is it rigged?” compares real catches, or a trial of up to 100 million casts, with the true odds. Beside it are “Which water is best?” and a mystery lake. None of them changes a score.</source>
        <translation>回顾会把真实的收获，或最多一亿次的试抛，与真实概率作比较。旁边还有“哪片水域最好？”和一个神秘湖。这些都不会改变成绩。</translation>
    </message>
</context>
<context>
    <name>FishingPage</name>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>有猫腻吗？</translation>
    </message>
    <message>
        <source>Check the catches against the true odds (Alt+I)</source>
        <translation>对照真实概率检查渔获（Alt+I）</translation>
    </message>
    <message>
        <source>Fishing scene</source>
        <translation>钓鱼场景</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>抛竿</translation>
    </message>
    <message>
        <source>Cast the line (Space)</source>
        <translation>抛出鱼线（Space）</translation>
    </message>
    <message>
        <source>Start trip</source>
        <translation>开始旅程</translation>
    </message>
    <message>
        <source>Twenty casts for the best trip score (Alt+T)</source>
        <translation>用二十竿挑战最佳旅程（Alt+T）</translation>
    </message>
    <message>
        <source>List the scores</source>
        <translation>列出成绩</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Logbook</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Catches appear here.</source>
        <translation>渔获会显示在这里。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command, e.g. help</source>
        <translation>命令，如 help</translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation>列出命令</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>钓鱼</translation>
    </message>
    <message>
        <source>One press, one catch, by luck alone</source>
        <translation>按一下钓一次，全凭运气</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>钓技</translation>
    </message>
    <message>
        <source>Fishing by skill: aim, strike and reel</source>
        <translation>凭技巧钓鱼：瞄准、提竿、收线</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>水族箱</translation>
    </message>
    <message>
        <source>* Take my time</source>
        <translation>* 慢慢来</translation>
    </message>
    <message>
        <source>Lucky cast</source>
        <translation>碰运气</translation>
    </message>
    <message>
        <source>Every species that you have caught, and those still to find (Alt+J)</source>
        <translation>你钓到的和还没找到的鱼种（Alt+J）</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>换人</translation>
    </message>
</context>
<context>
    <name>FishingText</name>
    <message>
        <source>Nothing</source>
        <translation>空钩</translation>
    </message>
    <message>
        <source>Just a strand of weed.</source>
        <translation>只是一根水草。</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>米诺鱼</translation>
    </message>
    <message>
        <source>The bait was bigger.</source>
        <translation>鱼饵都比它大。</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>蓝鳃鱼</translation>
    </message>
    <message>
        <source>Round, blue and rather cross.</source>
        <translation>圆圆的，蓝蓝的，还气鼓鼓的。</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>鲈鱼</translation>
    </message>
    <message>
        <source>That big mouth got it into trouble.</source>
        <translation>都是大嘴巴惹的祸。</translation>
    </message>
    <message>
        <source>Trout</source>
        <translation>鳟鱼</translation>
    </message>
    <message>
        <source>Speckled and splendid.</source>
        <translation>一身斑点，真漂亮。</translation>
    </message>
    <message>
        <source>Salmon</source>
        <translation>鲑鱼</translation>
    </message>
    <message>
        <source>It all but leapt into the boat.</source>
        <translation>它差点自己跳进船里。</translation>
    </message>
    <message>
        <source>Gold Boot</source>
        <translation>金靴子</translation>
    </message>
    <message>
        <source>Solid gold! Now, where is the other one?</source>
        <translation>纯金的！那另一只在哪儿呢？</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>河鲈</translation>
    </message>
    <message>
        <source>It came dressed in stripes.</source>
        <translation>它是穿着条纹衫来的。</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>鲤鱼</translation>
    </message>
    <message>
        <source>Slow, stout and shiny.</source>
        <translation>慢吞吞，胖乎乎，亮闪闪。</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>鲶鱼</translation>
    </message>
    <message>
        <source>Fine whiskers, but no purr.</source>
        <translation>胡子像猫，就是不会喵喵叫。</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>狗鱼</translation>
    </message>
    <message>
        <source>Count your fingers afterwards.</source>
        <translation>摸完记得数数手指头。</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>鲟鱼</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>它的祖先见过恐龙。</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>沙丁鱼</translation>
    </message>
    <message>
        <source>For once, it has some room.</source>
        <translation>总算不用挤在罐头里了。</translation>
    </message>
    <message>
        <source>Mackerel</source>
        <translation>鲭鱼</translation>
    </message>
    <message>
        <source>Quick, but not quick enough.</source>
        <translation>游得快，可惜还不够快。</translation>
    </message>
    <message>
        <source>Tuna</source>
        <translation>金枪鱼</translation>
    </message>
    <message>
        <source>It towed the boat halfway home.</source>
        <translation>它把船往家拖了一半的路。</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>剑鱼</translation>
    </message>
    <message>
        <source>You won the duel.</source>
        <translation>这场比剑你赢了。</translation>
    </message>
    <message>
        <source>Giant Squid</source>
        <translation>大王乌贼</translation>
    </message>
    <message>
        <source>The old sailors were telling the truth!</source>
        <translation>老水手们说的是真的！</translation>
    </message>
    <message>
        <source>Not even a nibble.</source>
        <translation>连碰都没碰一下。</translation>
    </message>
    <message>
        <source>The fish send their thanks for the snack.</source>
        <translation>鱼儿们说，谢谢你的点心。</translation>
    </message>
    <message>
        <source>Lovely weather, though.</source>
        <translation>不过，天气真好。</translation>
    </message>
    <message>
        <source>Every fish counts.</source>
        <translation>小鱼也是鱼。</translation>
    </message>
    <message>
        <source>Into the bucket it goes.</source>
        <translation>进桶里去吧。</translation>
    </message>
    <message>
        <source>It will be bigger in the story.</source>
        <translation>讲给别人听时，它就变大了。</translation>
    </message>
    <message>
        <source>That one put up a fight.</source>
        <translation>这条可真能挣扎。</translation>
    </message>
    <message>
        <source>A real keeper!</source>
        <translation>真是条好鱼！</translation>
    </message>
    <message>
        <source>Nicely landed.</source>
        <translation>钓得漂亮。</translation>
    </message>
    <message>
        <source>The rod nearly snapped!</source>
        <translation>鱼竿差点断了！</translation>
    </message>
    <message>
        <source>Quick, somebody take a picture!</source>
        <translation>快，谁来拍张照！</translation>
    </message>
    <message>
        <source>What a beauty!</source>
        <translation>太漂亮了！</translation>
    </message>
    <message>
        <source>One cast in a hundred!</source>
        <translation>百里挑一的一竿！</translation>
    </message>
    <message>
        <source>Nobody will ever believe this!</source>
        <translation>说出去都没人信！</translation>
    </message>
    <message>
        <source>They will sing songs about this day!</source>
        <translation>今天的事会被编成歌来唱！</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>大海</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 caught: %2 (%3)</source>
        <translation>%1 钓到：%2（%3）</translation>
    </message>
    <message>
        <source>Total: %1.</source>
        <translation>总分：%1。</translation>
    </message>
    <message>
        <source>Trip finished: %1</source>
        <translation>旅程结束：%1</translation>
    </message>
    <message>
        <source>Trip: %1 of %2 casts, %3</source>
        <translation>旅程：%1/%2 竿，%3</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 领先。</translation>
    </message>
    <message>
        <source>%1 is on the best trip so far.</source>
        <translation>%1 的这次旅程是目前最好的。</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) for a personal best.</source>
        <translation>
            <numerusform>%1 要在 %Ln 竿内再得 %2，才能刷新个人最佳。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to break the record.</source>
        <translation>
            <numerusform>%1 要在 %Ln 竿内再得 %2，才能打破纪录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to take the lead.</source>
        <translation>
            <numerusform>%1 要在 %Ln 竿内再得 %2，才能领先。</numerusform>
        </translation>
    </message>
    <message>
        <source>For the next cast, with the best waters after it.</source>
        <translation>指下一竿的选择，之后每竿都选最佳水域。</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet, so this one sets the record.</source>
        <translation>还没有人完成过旅程，所以这一次就是纪录。</translation>
    </message>
    <message>
        <source>There are no casts in this water yet. Go fishing, or run a trial.</source>
        <translation>这片水域还没有抛竿记录。去钓鱼，或者做一次模拟吧。</translation>
    </message>
    <message numerus="yes">
        <source>Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.</source>
        <translation>
            <numerusform>现在下结论还太早。看不出异常，但 %Ln 竿说明不了多少问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.</source>
        <translation>
            <numerusform>没发现猫腻。%Ln 竿之后，每种渔获都在正常波动范围内。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</source>
        <translation>
            <numerusform>不寻常！%Ln 竿之后，有一种渔获超出了正常波动范围。公平的游戏每检查 100 次，最多也会出现一次这种情况；看看它会不会持续下去。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (true chance %3)</source>
        <translation>%1：%2（真实概率 %3）</translation>
    </message>
    <message>
        <source>Nobody is fishing.</source>
        <translation>没有人在钓鱼。</translation>
    </message>
    <message>
        <source>%1 is fishing, with %2.</source>
        <translation>%1 正在钓鱼，已有 %2。</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>个人最佳！</translation>
    </message>
    <message>
        <source>Your first! It moves into your aquarium.</source>
        <translation>第一次钓到！它住进了你的水族箱。</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>新发现！</translation>
    </message>
    <message>
        <source>Trip finished</source>
        <translation>旅程结束</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>帮助内容</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Players and scores</source>
        <translation>玩家和成绩</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Importing your list</source>
        <translation>导入你的名单</translation>
    </message>
    <message>
        <source>Choose Import players, drop a file on the window, or paste a list on the Players page. A workbook (.xlsx or .ods) or a text file has one player a row: a name and, if you like, a starting health, as in Ada,100. A preview shows what was understood before anything changes.</source>
        <translation>选择“导入玩家”，或把文件拖到窗口上，或在“玩家”页面粘贴名单。工作簿（.xlsx 或 .ods）或文本文件中每行一名玩家：先写名字，愿意的话再写初始体力，例如 Ada,100。在做任何改动之前，预览会先显示读到的内容。</translation>
    </message>
    <message>
        <source>Each file becomes a group. The current group plays the studio game. The current player, shown at the bottom left, fishes and plays NIM.</source>
        <translation>每个文件会成为一份名单。当前名单上的人一起玩工作室游戏。左下角显示的是当前玩家，钓鱼和 NIM 由这名玩家来玩。</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Scores has a tab for each game, and each board says how it ranks. Any board can show today, a season or all time. File → Add scores from other computers gathers a whole class’s results.</source>
        <translation>“成绩”页面为每个游戏设了一个标签页，每个排行榜都写明了排名方法。任何排行榜都可以按今天、某个赛季或全部时间查看。用“文件 → 添加其他电脑上的成绩”可以汇总全班的成绩。</translation>
    </message>
    <message>
        <source>Your scores are safe</source>
        <translation>你的成绩不会丢</translation>
    </message>
    <message>
        <source>Every result is saved before it is shown, and Parlour makes a backup on each day of use. The File menu can back up and restore by hand.</source>
        <translation>每条成绩都是先保存再显示，而且只要当天用过，Parlour 就会备份一次。你也可以在“文件”菜单中手动备份和恢复。</translation>
    </message>
    <message>
        <source>The page’s large button: Cast, Roll or Take</source>
        <translation>页面上的大按钮：抛竿、掷骰子或拿取</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>选择玩家</translation>
    </message>
    <message>
        <source>Import players</source>
        <translation>导入玩家</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>The rules of this game</source>
        <translation>本游戏的规则</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>所有页面</translation>
    </message>
    <message>
        <source>Paste a list of players</source>
        <translation>粘贴玩家名单</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>按名字搜索</translation>
    </message>
    <message>
        <source>Find the current player</source>
        <translation>找到当前玩家</translation>
    </message>
    <message>
        <source>Open a player’s record</source>
        <translation>打开玩家战绩</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Save as a workbook</source>
        <translation>保存为工作簿</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>导入玩家…</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import players</source>
        <translation>导入玩家</translation>
    </message>
    <message>
        <source>Players to import</source>
        <translation>要导入的玩家</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>名单(&amp;R)</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>名单名称</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import the players (Enter)</source>
        <translation>导入这些玩家（Enter）</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>工作表(&amp;H)</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>分隔符(&amp;S)</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Edit the cell (F2)</source>
        <translation>编辑单元格 (F2)</translation>
    </message>
    <message>
        <source>Which shows the names rightly?</source>
        <translation>哪一项的姓名显示正确？</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Cells of the file</source>
        <translation>文件的单元格</translation>
    </message>
    <message>
        <source>The sa&amp;me</source>
        <translation>是同一人(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Other children</source>
        <translation>是其他孩子(&amp;O)</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Full-width or Arabic comma</source>
        <translation>全角逗号或阿拉伯文逗号</translation>
    </message>
    <message>
        <source>Any number of tabs</source>
        <translation>任意个制表符</translation>
    </message>
</context>
<context>
    <name>ImportDraft</name>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>A player, and the roster that they are in.</extracomment>
        <translation>“%2”的%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另外 %Ln 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Known from another class: %1.</source>
        <translation>其他班级已有：%1。</translation>
    </message>
</context>
<context>
    <name>LadderCard</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Back to the map; this game waits for you (M)</source>
        <translation>返回地图，这一局会等着你（M）</translation>
    </message>
</context>
<context>
    <name>LadderText</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>一堆</translation>
    </message>
    <message>
        <source>Last piece loses</source>
        <translation>拿最后一枚算输</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>两堆</translation>
    </message>
    <message>
        <source>Three and four heaps</source>
        <translation>三堆和四堆</translation>
    </message>
    <message>
        <source>Heaps with a limit</source>
        <translation>多堆加上限</translation>
    </message>
    <message>
        <source>Make groups that are one bigger than the most you may take. Take what is left over, then finish each group that the computer starts.</source>
        <translation>把棋子分组，每组比你最多能拿的多一枚。先拿走多出来的，然后电脑动哪一组，你就拿完哪一组。</translation>
    </message>
    <message>
        <source>Save one piece for the computer, and put the rest in groups as before. Take what is left over, then finish each group that it starts.</source>
        <translation>给电脑留一枚，其余的像之前那样分组。先拿走多出来的，然后它动哪一组，你就拿完哪一组。</translation>
    </message>
    <message>
        <source>Take from the bigger heap so that both are the same. Then copy each move of the computer in the other heap.</source>
        <translation>从大的那堆拿，让两堆一样多。然后电脑怎么拿，你就在另一堆照着拿。</translation>
    </message>
    <message>
        <source>Split each heap into bundles of 4, 2 and 1, biggest first. Take so that all the bundles that are left make pairs of the same size.</source>
        <translation>把每堆分成 4、2、1 枚的小捆，先分大的。拿完之后，要让剩下的小捆都能按大小配成对。</translation>
    </message>
    <message>
        <source>Skip the whole groups, which are one bigger than the most you may take. Split the rest into bundles, and take so that they all make pairs.</source>
        <translation>完整的组（比上限多一枚）不用管。把其余的分成小捆，拿完后让它们都配成对。</translation>
    </message>
    <message>
        <source>Your game on this level is waiting for you.</source>
        <translation>你在这一关的对局正等着你。</translation>
    </message>
    <message>
        <source>Win for one star. Win without help for two.</source>
        <translation>赢了得一颗星，不用帮助得两颗。</translation>
    </message>
    <message>
        <source>Win without help for two stars.</source>
        <translation>不用帮助赢下可得两颗星。</translation>
    </message>
    <message>
        <source>Win twice in a row without help for three stars.</source>
        <translation>不用帮助连赢两局可得三颗星。</translation>
    </message>
    <message>
        <source>You have all three stars here.</source>
        <translation>这一关的三颗星你都拿到了。</translation>
    </message>
    <message>
        <source>That level is not open yet. Win level %1 first.</source>
        <translation>那一关还没开放。请先赢下第 %1 关。</translation>
    </message>
    <message>
        <source>The coach can show you how.</source>
        <translation>教练可以教你怎么做。</translation>
    </message>
    <message numerus="yes">
        <source>That is worth %n star(s).</source>
        <translation>
            <numerusform>这一局得 %n 颗星。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have every star of the Ladder!</source>
        <translation>天梯的每一颗星你都拿到了！</translation>
    </message>
    <message>
        <source>Win again without help for the third.</source>
        <translation>不用帮助再赢一局就有第三颗。</translation>
    </message>
    <message>
        <source>This level is only being shown, and earns no star.</source>
        <translation>这一关只是演示，不会得到星星。</translation>
    </message>
</context>
<context>
    <name>LadderView</name>
    <message>
        <source>Ladder map</source>
        <translation>天梯地图</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>The level to play (arrow keys)</source>
        <translation>要玩的关卡（方向键）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Play this level (Space)</source>
        <translation>玩这一关（空格）</translation>
    </message>
    <message>
        <source>Show a level</source>
        <translation>演示关卡</translation>
    </message>
    <message>
        <source>Show a level that is not open yet. It earns no star.</source>
        <translation>演示尚未解锁的关卡，不会得到星星。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code in the name of this file, such as pt_BR.</extracomment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Rating</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>100 × (beaten + ½ × tied + 1) ÷ (met + 2)</source>
        <translation>100 ×（战胜人数 + ½ × 战平人数 + 1）÷（对手人数 + 2）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>League</source>
        <translation>联赛</translation>
    </message>
    <message>
        <source>The League</source>
        <translation>联赛</translation>
    </message>
    <message>
        <source>The League begins with the first finished tournament.</source>
        <translation>完成第一场锦标赛后，联赛就开始了。</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>举办锦标赛</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>获胜次数</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln tournament(s)</source>
        <translation>
            <numerusform>共 %Ln 场锦标赛</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponents not ahead, in percent</source>
        <translation>名次未领先的对手所占百分比</translation>
    </message>
    <message>
        <source>Recent tournaments</source>
        <translation>最近的锦标赛</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished tournament.</source>
        <translation>这里还空着。完成第一场锦标赛就开始记录。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Ranked by rating: 100 × (opponents beaten + ½ × tied + 1) ÷ (opponents met + 2).</source>
        <translation>按评分排名：100 ×（战胜的对手数 + ½ × 打平的对手数 + 1）÷（遇到的对手数 + 2）。</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Look back</source>
        <translation>回顾</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>LosingQuestion</name>
    <message>
        <source>Limit per move</source>
        <translation>每步上限</translation>
    </message>
    <message>
        <source>The last piece loses</source>
        <translation>拿到最后一枚算输</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Leave the projector (F11)</source>
        <translation>退出投影（F11）</translation>
    </message>
    <message>
        <source>Leave the projector</source>
        <translation>退出投影</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import players…</source>
        <translation>导入玩家(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Add scores from other computers…</source>
        <translation>添加其他电脑上的成绩(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>偏好设置(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Choose a player…</source>
        <translation>选择玩家(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Achievements…</source>
        <translation>成就(&amp;A)…</translation>
    </message>
    <message>
        <source>P&amp;rojector</source>
        <translation>投影(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>关于 Parlour(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Sound off or on (Ctrl+Shift+M)</source>
        <translation>关闭或开启声音（Ctrl+Shift+M）</translation>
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
        <translation>搜索玩家</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>按名字搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More actions for the selected players</source>
        <translation>对所选玩家的更多操作</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Name of the player to add</source>
        <translation>要添加的玩家的名字</translation>
    </message>
    <message>
        <source>Name of a player to add</source>
        <translation>要添加的玩家名字</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>初始体力</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Add the player (Enter)</source>
        <translation>添加这名玩家（Enter）</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>给玩家改名</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Rename the selected player; scores follow (F2)</source>
        <translation>给所选玩家改名，成绩不变（F2）</translation>
    </message>
    <message>
        <source>Edit starting health</source>
        <translation>修改初始体力</translation>
    </message>
    <message>
        <source>Edit the starting health (Ctrl+E)</source>
        <translation>修改初始体力（Ctrl+E）</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>从名单中移除…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the selected players from this group (Del)</source>
        <translation>从这份名单中移除所选玩家（Del）</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Reset scores…</source>
        <translation>成绩清零…</translation>
    </message>
    <message>
        <source>Delete from Parlour…</source>
        <translation>从 Parlour 中删除…</translation>
    </message>
    <message>
        <source>Shift+Del</source>
        <translation>Shift+Del</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>用这份名单玩</translation>
    </message>
    <message>
        <source>Studio and Tournament then use this group</source>
        <translation>之后摄影棚和锦标赛都用这份名单</translation>
    </message>
    <message>
        <source>Change avatar…</source>
        <translation>更换头像…</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Add scores from other computers</source>
        <translation>添加其他电脑上的成绩</translation>
    </message>
    <message>
        <source>Choose their backups or data folders, or drop them here. Scores are only added, each result counts once, and those files are not changed.</source>
        <translation>选择那些电脑的备份或数据文件夹，或把它们拖到这里。成绩只增不减，每条只算一次，那些文件也不会被改动。</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>每个文件会添加的内容</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add scores</source>
        <translation>添加成绩</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>提醒</translation>
    </message>
</context>
<context>
    <name>MysteryQuestion</name>
    <message>
        <source>It is fair</source>
        <translation>是公平的</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>被动了手脚</translation>
    </message>
    <message>
        <source>Another lake</source>
        <translation>换一个湖</translation>
    </message>
</context>
<context>
    <name>NimAdvice</name>
    <message>
        <source>You never had a chance: Classic chose who starts so that it could always leave you a multiple of %1, down to 0.</source>
        <translation>你从一开始就没有机会：“经典”选好了谁先走，这样它每次都能给你留下 %1 的倍数，一直到 0。</translation>
    </message>
    <message>
        <source>You never had a chance: Classic worked out which side wins this game with perfect play, and took that side.</source>
        <translation>你从一开始就没有机会：“经典”算出了双方都不失误时哪一方会赢，然后选了那一方。</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.</source>
        <translation>
            <numerusform>第 %1 步错失了胜局。如果拿 %n 枚而不是 %2 枚，就能保住。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.</source>
        <translation>
            <numerusform>第 %1 步错失了胜局。如果从第 %2 堆拿 %n 枚，就能保住。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) to stay on course for a win.</source>
        <translation>
            <numerusform>拿 %n 枚，就能保持胜势。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) from heap %1 to stay on course for a win.</source>
        <translation>
            <numerusform>从第 %1 堆拿 %n 枚，就能保持胜势。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can still win.</source>
        <translation>你还能赢。</translation>
    </message>
    <message>
        <source>You can win only if your opponent slips.</source>
        <translation>只有对手失误，你才能赢。</translation>
    </message>
    <message>
        <source>Leave only whole groups of %1.</source>
        <translation>每 %1 枚一组，只留下整组。</translation>
    </message>
    <message>
        <source>Leave whole groups of %1, and one piece over.</source>
        <translation>每 %1 枚一组，留下整组，再多留一枚。</translation>
    </message>
    <message>
        <source>This game could still have been won.</source>
        <translation>这一局本来还有机会赢。</translation>
    </message>
    <message>
        <source>No move threw this game away: the winner never slipped. Try letting the other side start.</source>
        <translation>这一局不是哪一步走错了：赢家一次也没失误。试试换另一方先走。</translation>
    </message>
    <message>
        <source>No move wins from here. Press Undo to go back.</source>
        <translation>从这里没有能赢的走法。按“撤销”退回去。</translation>
    </message>
    <message>
        <source>Groups of %1 do not count.</source>
        <translation>%1 枚一组的不用算。</translation>
    </message>
    <message>
        <source>Leave an odd number of ones, and nothing larger.</source>
        <translation>留下奇数个单枚，不要留更大的。</translation>
    </message>
    <message>
        <source>Leave the two heaps the same size.</source>
        <translation>让两堆一样多。</translation>
    </message>
    <message>
        <source>Each dot is a bundle: leave an even number of dots in every column.</source>
        <translation>每个点是一捆：让每一列的点数都是偶数。</translation>
    </message>
    <message>
        <source>No move wins from here: this opponent never slips.</source>
        <translation>从这里怎么走都赢不了：这个对手从不失误。</translation>
    </message>
    <message>
        <source>You may change the pieces and the limit for the next game.</source>
        <translation>下一局可以改棋子数和上限。</translation>
    </message>
    <message>
        <source>Game %1 of 3.</source>
        <translation>第 %1 局，共 3 局。</translation>
    </message>
    <message>
        <source>Press Take to begin.</source>
        <translation>按“拿取”开始。</translation>
    </message>
</context>
<context>
    <name>NimDescription</name>
    <message>
        <source>Strongest beaten</source>
        <translation>战胜的最强对手</translation>
    </message>
    <message>
        <source>The strongest computer opponent beaten in a ranked game.</source>
        <translation>在计入排名的对局中战胜过的最强电脑对手。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln 胜</numerusform>
        </translation>
    </message>
    <message>
        <source>has beaten %1</source>
        <translation>战胜过“%1”</translation>
    </message>
    <message>
        <source>no computer beaten yet</source>
        <translation>还没战胜过电脑</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Won (practice)</source>
        <translation>胜（练习）</translation>
    </message>
    <message>
        <source>Lost (practice)</source>
        <translation>负（练习）</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>NIM standings</source>
        <translation>NIM 排名</translation>
    </message>
    <message>
        <source>Ranked by the strongest opponent beaten, then most wins, then fewest losses.</source>
        <translation>先比战胜过的最强对手，再比谁赢得多，最后比谁输得少。</translation>
    </message>
    <message>
        <source>No ranked game yet. Choose a player and finish one without help.</source>
        <translation>还没有计入排名的对局。选一名玩家，不靠帮助完成一局吧。</translation>
    </message>
    <message>
        <source>Play NIM</source>
        <translation>玩 NIM</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>获胜次数</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>落败次数</translation>
    </message>
    <message>
        <source>Wins, game by game</source>
        <translation>获胜次数逐局变化</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近几局</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>这里还空着。完成第一局就开始记录。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>NIM rank</source>
        <translation>NIM 名次</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>A championship is always three games, and you choose the pieces and the limit for each. Giving up a started game counts as a loss.</source>
        <translation>冠军赛固定为三局，每局的棋子数和上限都由你来选。已经开始的对局，认输就算输一局。</translation>
    </message>
    <message>
        <source>Opponents and options</source>
        <translation>对手和选项</translation>
    </message>
    <message>
        <source>Classic chooses who starts and never errs, so it always wins. Easy plays at random, Medium is perfect about 7 times in 10, and Perfect always is; against these three, you choose who starts. Two people can also play each other.</source>
        <translation>“经典”会决定谁先走，而且从不失误，所以总是它赢。“简单”随便走，“中等”十步里约有七步是最佳走法，“完美”则步步最佳；和这三位对战时，由你决定谁先走。也可以两个人对战。</translation>
    </message>
    <message>
        <source>In misère, whoever takes the last piece loses. With several heaps, up to seven, each move takes from one heap.</source>
        <translation>在反常规则下，谁拿到最后一枚，谁就输。有多堆棋子（最多七堆）时，每步只能从一堆里拿。</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>学会取胜</translation>
    </message>
    <message>
        <source>Think of the pieces in groups of one more than the limit. Leave only whole groups: whatever your opponent takes, you can then take the rest of that group.</source>
        <translation>把棋子想成一组一组的，每组比上限多一枚。只留下整组：不管对手拿几枚，你都可以把那一组剩下的拿走。</translation>
    </message>
    <message>
        <source>Hint suggests a move, Undo takes one back, and the coach draws the idea on the table. A game in which you use any of them is practice, and is not ranked. After a loss, the review shows the move that threw the win away.</source>
        <translation>“提示”会建议一步，“悔棋”会收回一步，教练会把思路画在桌面上。用了其中任何一个，这一局就是练习，不计入排名。输了以后，复盘会指出是哪一步错失了胜局。</translation>
    </message>
    <message>
        <source>Between two people, help counts only against the one who had it: a game is practice if its winner had help.</source>
        <translation>两个人对战时，帮助只算在用了它的人头上：赢家用过帮助，这一局才算练习。</translation>
    </message>
    <message>
        <source>Select that many pieces</source>
        <translation>选中相应数量的棋子</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>开始新的一局</translation>
    </message>
    <message>
        <source>Take your last move back</source>
        <translation>收回你的上一步</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Take a few pieces at a time. Whoever takes the last one wins.</source>
        <translation>每次拿几枚棋子。谁拿到最后一枚，谁就赢。</translation>
    </message>
    <message>
        <source>has won level %1</source>
        <translation>已赢下第 %1 关</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Ladder standings</source>
        <translation>天梯排名</translation>
    </message>
    <message>
        <source>Ranked by stars. Each level counts once, with its best.</source>
        <translation>按星数排名。每关只算一次，取最好成绩。</translation>
    </message>
    <message>
        <source>No stars yet. Choose Ladder on the NIM page, and win its first level.</source>
        <translation>还没有星星。请在 NIM 页选择“天梯”，赢下第一关。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星数</translation>
    </message>
    <message>
        <source>Highest level won</source>
        <translation>最高关卡</translation>
    </message>
    <message>
        <source>Level, win by win</source>
        <translation>每次获胜的关卡</translation>
    </message>
    <message>
        <source>Recent wins</source>
        <translation>最近的胜局</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first star.</source>
        <translation>这里还是空的。拿到第一颗星后才有记录。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>The Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>The Ladder teaches NIM in 30 levels and five chapters. You always start, and every table can be won, but the computer never misses a win. Each win opens the next level.</source>
        <translation>天梯用五章共 30 关教你玩 NIM。总是你先走，每一局都能赢，但电脑从不放过获胜的机会。每赢一关就开放下一关。</translation>
    </message>
    <message>
        <source>A win with Hint, Undo or the coach is worth one star, a win without them two, and two such wins in a row on one level three. A level keeps its best stars.</source>
        <translation>用了提示、撤销或教练获胜得一颗星，不用得两颗，同一关这样连赢两局得三颗。每关保留最好的星数。</translation>
    </message>
    <message>
        <source>A table waits for you until it is finished, so the only way to a new one is to win, lose or give up. Ladder games have a board of their own.</source>
        <translation>一局没下完就会一直等着你，只有赢、输或认输才能换新局。天梯有自己的榜。</translation>
    </message>
    <message>
        <source>The map of the Ladder</source>
        <translation>天梯的地图</translation>
    </message>
    <message>
        <source>Take turns removing from one piece up to the limit: click a piece, then press Take. Whoever takes the last piece wins. Click the other seat to choose your opponent.</source>
        <translation>轮流拿走一枚到上限枚：点一枚棋子，再按“拿取”。拿到最后一枚的人获胜。点对面的座位可以选择对手。</translation>
    </message>
    <message>
        <source>One game · Championship · Ladder</source>
        <translation>单局 · 冠军赛 · 天梯</translation>
    </message>
</context>
<context>
    <name>NimOptionsDialog</name>
    <message>
        <source>NIM options</source>
        <translation>NIM 选项</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>Classic chooses</source>
        <translation>由“经典”决定</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>你的对手</translation>
    </message>
    <message>
        <source>Last piece</source>
        <translation>拿到最后一枚</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>算赢</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>算输（反常规则）</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>堆数</translation>
    </message>
    <message>
        <source>Pieces in the other heaps</source>
        <translation>其他各堆的数量</translation>
    </message>
</context>
<context>
    <name>NimPage</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a good move; the game becomes practice (H)</source>
        <translation>显示一步好棋；本局将变为练习（H）</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Take your last move back; the game becomes practice (Ctrl+Z)</source>
        <translation>收回你的上一步；本局将变为练习（Ctrl+Z）</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Show the idea on the table; the game becomes practice (C)</source>
        <translation>在桌面上显示思路；本局将变为练习（C）</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Give up this game (Ctrl+G)</source>
        <translation>本局认输（Ctrl+G）</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>One game at a time, on a table of your choice</source>
        <translation>一次一局，棋局由你来定</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>冠军赛</translation>
    </message>
    <message>
        <source>Three games in a row, with a counted score</source>
        <translation>连赛三局，计算比分</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>30 levels that teach you how to win</source>
        <translation>30 关教你怎么赢</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>单局</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>回顾</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>大家的做法，对照数学的答案 (Alt+I)</translation>
    </message>
</context>
<context>
    <name>NimSetupCard</name>
    <message>
        <source>Pieces</source>
        <translation>棋子数</translation>
    </message>
    <message>
        <source>Limit per move</source>
        <translation>每步上限</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新一局</translation>
    </message>
    <message>
        <source>Start a new game (Ctrl+N)</source>
        <translation>开始新的一局（Ctrl+N）</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Who starts, misère and more heaps</source>
        <translation>谁先走、反常规则和更多堆</translation>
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
        <translation>一堆</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>三堆</translation>
    </message>
    <message>
        <source>Two players take turns to take pieces from one heap. Whoever takes the last piece wins.</source>
        <translation>两人轮流从一堆里拿棋子。拿到最后一枚的人获胜。</translation>
    </message>
    <message>
        <source>Find your partner, and lay out this table with counters or pencil strokes. Take turns, and whoever takes the last piece wins.</source>
        <translation>找到你的对手，用棋子或铅笔画线摆出这一局。轮流拿，拿到最后一枚的人获胜。</translation>
    </message>
</context>
<context>
    <name>NimStageView</name>
    <message>
        <source>Take</source>
        <translation>拿取</translation>
    </message>
    <message>
        <source>Take (Space)</source>
        <translation>拿取（Space）</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>棋子数</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>要拿的枚数</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>让对方先走</translation>
    </message>
    <message>
        <source>Let the other start (P)</source>
        <translation>让对方先走（P）</translation>
    </message>
</context>
<context>
    <name>NimTable</name>
    <message>
        <source>NIM table</source>
        <translation>NIM 桌面</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>The heap to take from (Up and Down)</source>
        <translation>从哪一堆拿（上、下方向键）</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>要拿的枚数</translation>
    </message>
    <message>
        <source>Type a number, or click a piece on the table</source>
        <translation>输入数字，或点击桌上的棋子</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>拿取</translation>
    </message>
    <message>
        <source>Take the chosen pieces (Space)</source>
        <translation>拿走选中的棋子（Space）</translation>
    </message>
</context>
<context>
    <name>NimText</name>
    <message numerus="yes">
        <source>%1 took %n piece(s).</source>
        <translation>
            <numerusform>%1 拿了 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s).</source>
        <translation>
            <numerusform>你拿了 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s).</source>
        <translation>
            <numerusform>电脑拿了 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n piece(s) from heap %2.</source>
        <translation>
            <numerusform>%1 从第 %2 堆拿了 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>你从第 %1 堆拿了 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>电脑从第 %1 堆拿了 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>第二名玩家</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>两个人在这台电脑上轮流走。</translation>
    </message>
    <message>
        <source>Easy plays at random, but takes a win that is one move away.</source>
        <translation>“简单”随便走，但只差一步就能赢时不会错过。</translation>
    </message>
    <message>
        <source>Medium finds the best move about 7 times in 10.</source>
        <translation>“中等”十步里约有七步能找到最佳走法。</translation>
    </message>
    <message>
        <source>Perfect never slips, but you choose who starts.</source>
        <translation>“完美”从不失误，但由你决定谁先走。</translation>
    </message>
    <message>
        <source>Classic chooses who starts, and so it always wins.</source>
        <translation>“经典”决定谁先走，所以总是它赢。</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>游客</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>0 pieces left</source>
        <translation>还剩 0 枚</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>还剩 %n 枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece wins.</source>
        <translation>
            <numerusform>每步最多拿 %n 枚。拿到最后一枚算赢。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece loses.</source>
        <translation>
            <numerusform>每步最多拿 %n 枚。拿到最后一枚算输。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heap %1 has %n piece(s).</source>
        <translation>
            <numerusform>第 %1 堆有 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 先走。</translation>
    </message>
    <message>
        <source>The computer starts.</source>
        <translation>电脑先走。</translation>
    </message>
    <message>
        <source>“After you,” says the computer. You start.</source>
        <translation>电脑说：“你先请。”你先走。</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>你先走。</translation>
    </message>
    <message>
        <source>No pieces are left.</source>
        <translation>棋子拿完了。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n piece(s).</source>
        <translation>
            <numerusform>还剩 %n 枚棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>%1 赢了！</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>%1，轮到你了。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The computer won!</source>
        <translation>电脑赢了！</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 认输了。</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>Score: You %1 X %2 Computer</source>
        <translation>比分：你 %1 : %2 电脑</translation>
    </message>
    <message>
        <source>Score: %1 %2 X %3 %4</source>
        <translation>比分：%1 %2 : %3 %4</translation>
    </message>
    <message>
        <source>%1 is the champion!</source>
        <translation>%1 是冠军！</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>你是冠军！</translation>
    </message>
    <message>
        <source>The computer is the champion!</source>
        <translation>电脑是冠军！</translation>
    </message>
    <message>
        <source>A game needs 1 to %1 heaps of 1 to %2 pieces, and a limit per move of 1 to %2.</source>
        <translation>一局需要 1 到 %1 堆，每堆 1 到 %2 枚棋子，每步上限为 1 到 %2。</translation>
    </message>
    <message>
        <source>That heap is empty. Take from a heap that has pieces.</source>
        <translation>那一堆已经空了。请从还有棋子的堆里拿。</translation>
    </message>
    <message>
        <source>You cannot take %1. You may take only 1 piece.</source>
        <translation>不能拿 %1 枚。你只能拿 1 枚。</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take %1. Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>不能拿 %1 枚。请拿 1 到 %n 枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece wins.</source>
        <translation>从一堆里随意拿。拿到最后一枚算赢。</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece loses.</source>
        <translation>从一堆里随意拿。拿到最后一枚算输。</translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) from one heap.</source>
        <translation>
            <numerusform>从一堆里最多拿 %n 枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as many as you like from one heap.</source>
        <translation>从一堆里想拿多少拿多少。</translation>
    </message>
    <message>
        <source>Take 1 piece.</source>
        <translation>拿 1 枚。</translation>
    </message>
    <message numerus="yes">
        <source>Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>拿 1 到 %n 枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>Wins and losses</comment>
        <translation>%1 胜 %2 负</translation>
    </message>
    <message>
        <source>Played on from the review</source>
        <translation>从复盘处接着玩</translation>
    </message>
    <message>
        <source>Championship, game %1</source>
        <translation>冠军赛，第 %1 局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新一局</translation>
    </message>
    <message>
        <source>Taking %1 wins</source>
        <translation>拿 %1 枚能赢</translation>
    </message>
    <message>
        <source>Taking %1 loses</source>
        <translation>拿 %1 枚会输</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 wins</source>
        <translation>从第 %2 堆拿 %1 枚能赢</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 loses</source>
        <translation>从第 %2 堆拿 %1 枚会输</translation>
    </message>
    <message numerus="yes">
        <source>Look back at move %1, with %n piece(s) left:</source>
        <translation>
            <numerusform>回看第 %1 步，当时还剩 %n 枚：</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用了帮助</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>OddsPanel</name>
    <message>
        <source>Show the odds</source>
        <translation>显示概率</translation>
    </message>
    <message>
        <source>The exact chance with each choice (O)</source>
        <translation>每种选择的准确概率（O）</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Run parlour --help to list the options.</source>
        <translation>运行 parlour --help 可列出所有选项。</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>三个小游戏，供共用一台电脑的家庭或班级来玩。</translation>
    </message>
    <message>
        <source>A player file to open in the import preview.</source>
        <translation>要在导入预览中打开的玩家文件。</translation>
    </message>
    <message>
        <source>Keep the scores, backups and settings in DIR.</source>
        <translation>把成绩、备份和设置保存在 DIR 中。</translation>
    </message>
    <message>
        <source>Open on this page: %1.</source>
        <translation>启动时打开此页面：%1。</translation>
    </message>
    <message>
        <source>Reseed the games, so that the same actions give the same results.</source>
        <translation>重设游戏的随机种子，使相同的操作得到相同的结果。</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>使用此语言：%1。</translation>
    </message>
    <message>
        <source>Import a player file, without a window.</source>
        <translation>导入玩家文件，不打开窗口。</translation>
    </message>
    <message>
        <source>Read this sheet of the imported workbook.</source>
        <translation>读取导入的工作簿中的这张工作表。</translation>
    </message>
    <message>
        <source>Write a table as CSV to standard output, without a window: %1.</source>
        <translation>把表格以 CSV 格式写到标准输出，不打开窗口：%1。</translation>
    </message>
    <message>
        <source>Export only the results from this day on, such as 2026-09-01.</source>
        <translation>只导出从这一天起的成绩，例如 2026-09-01。</translation>
    </message>
    <message>
        <source>Add the scores of a backup, a database or a data folder, without a window. May be repeated.</source>
        <translation>添加备份、数据库或数据文件夹中的成绩，不打开窗口。可多次指定。</translation>
    </message>
    <message>
        <source>Remove the PIN, without a window.</source>
        <translation>移除 PIN 码，不打开窗口。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>“%1” is not a value of --%2. Choose one of: %3.</source>
        <translation>“%1”不是 --%2 的有效值。请选择以下之一：%3。</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 只能指定一次。</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 需要一个值。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. One FILE can be opened, and only with a window.</source>
        <translation>多余的参数“%1”。只能打开一个 FILE，而且必须有窗口。</translation>
    </message>
    <message>
        <source>--since goes with --export.</source>
        <translation>--since 要与 --export 一起使用。</translation>
    </message>
    <message>
        <source>“%1” is not a date. Give --since one such as 2026-09-01.</source>
        <translation>“%1”不是日期。请给 --since 一个日期，例如 2026-09-01。</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Give --seed a whole number of 0 or more.</source>
        <translation>“%1”不是有效的种子。请给 --seed 一个不小于 0 的整数。</translation>
    </message>
    <message>
        <source>Say what each column of the imported file holds: name, first, last, health or -.</source>
        <translation>指定导入文件每一列的内容：name、first、last、health 或 -。</translation>
    </message>
    <message>
        <source>Read the imported file in this encoding, if it is not Unicode.</source>
        <translation>导入的文件不是 Unicode 时，用此编码读取。</translation>
    </message>
    <message>
        <source>--%1 goes with --import.</source>
        <translation>--%1 须与 --import 一起使用。</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>No printer was found. Save a PDF, and print that elsewhere.</source>
        <translation>没有找到打印机。请保存为 PDF，再到别处打印。</translation>
    </message>
</context>
<context>
    <name>PinGuard</name>
    <message>
        <source>Enter the PIN</source>
        <translation>输入 PIN 码</translation>
    </message>
    <message>
        <source>This step is for whoever looks after the scores.</source>
        <translation>这一步要由管理成绩的人来做。</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>The name is empty. Type a name.</source>
        <translation>名字是空的。请输入名字。</translation>
    </message>
    <message>
        <source>The name holds the control character %1. Remove it.</source>
        <translation>名字中含有控制字符 %1。请删掉它。</translation>
    </message>
    <message numerus="yes">
        <source>The name has %n character(s), and the limit is %1. Shorten it.</source>
        <translation>
            <numerusform>名字有 %n 个字符，上限是 %1 个。请改短一些。</numerusform>
        </translation>
    </message>
    <message>
        <source>A name cannot hold a space. Use letters, digits, - and _.</source>
        <translation>名字不能含有空格。请使用文字、数字、- 和 _。</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”. Use letters, digits, - and _.</source>
        <translation>名字不能含有“%1”。请使用文字、数字、- 和 _。</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Choose a player</source>
        <translation>选择玩家</translation>
    </message>
    <message>
        <source>My avatar…</source>
        <translation>我的头像…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>以游客身份玩</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>To bring in a whole class, drop a file here or paste a list.</source>
        <translation>要添加整个班级，可以把文件拖到这里，或粘贴名单。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo the last removal, reset, deletion or join (Ctrl+Z)</source>
        <translation>撤销上一次移除、清零、删除或合并（Ctrl+Z）</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>导入玩家…</translation>
    </message>
    <message>
        <source>Preview a workbook or a CSV file of names and starting health (Ctrl+O)</source>
        <translation>预览写有名字和初始体力的工作簿或 CSV 文件（Ctrl+O）</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>动画速度(&amp;A)</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>动画速度</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>&amp;Gentle results</source>
        <translation>温和显示成绩(&amp;G)</translation>
    </message>
    <message>
        <source>Podiums and the projector show only the top three ranks, and “wimpy” becomes “tired”</source>
        <translation>领奖台和投影只显示前三名，“虚弱”改称“疲惫”</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>退出时显示成绩(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;PIN…</source>
        <translation>PIN 码(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Tournament: %1</source>
        <translation>锦标赛：%1</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save the result as a PDF.</source>
        <translation>无法打印。请检查打印机，或把结果保存为 PDF。</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>奖状</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>第三名</translation>
    </message>
</context>
<context>
    <name>QGuiApplication</name>
    <message>
        <source>QT_LAYOUT_DIRECTION</source>
        <extracomment>RTL for a language that is written from right to left, and otherwise LTR. Qt lays the windows out by it.</extracomment>
        <translation>LTR</translation>
    </message>
</context>
<context>
    <name>RaceLane</name>
    <message>
        <source>%1 pts</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1k</source>
        <extracomment>Thousands and millions, in very little room.</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
</context>
<context>
    <name>RaceStage</name>
    <message>
        <source>Ready to roll</source>
        <translation>准备掷骰子</translation>
    </message>
    <message>
        <source>Score = health + treasure</source>
        <translation>得分 = 体力 + 宝物</translation>
    </message>
    <message>
        <source>%1 rolls…</source>
        <translation>%1 正在掷…</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 掷出了 %2</translation>
    </message>
    <message>
        <source>Roll, or bank %1?</source>
        <translation>继续掷，还是存下 %1？</translation>
    </message>
    <message>
        <source>%1: roll, or bank %2?</source>
        <translation>%1：继续掷，还是存下 %2？</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>%1 points are safe</source>
        <translation>%1 分已存好</translation>
    </message>
    <message>
        <source>same health · %1</source>
        <translation>体力不变 · %1</translation>
    </message>
    <message>
        <source>health %1 · %2</source>
        <translation>体力 %1 · %2</translation>
    </message>
    <message>
        <source>health %1 · treasure %2</source>
        <translation>体力 %1 · 宝物 %2</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>爆了！</translation>
    </message>
    <message>
        <source>Blammed!</source>
        <translation>挨打了！</translation>
    </message>
    <message>
        <source>Steady!</source>
        <translation>稳住！</translation>
    </message>
    <message>
        <source>W00ted!</source>
        <translation>喝彩！</translation>
    </message>
    <message>
        <source>Banked!</source>
        <translation>存好了！</translation>
    </message>
</context>
<context>
    <name>RankingViewModel</name>
    <message>
        <source>Last</source>
        <translation>上回合</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>获胜次数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Round reached</source>
        <translation>晋级轮次</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>away</source>
        <translation>不在场</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a player file.</source>
        <translation>%1 超过了玩家文件 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line.</source>
        <translation>%1 中没有玩家：除了表头、分隔符或特殊玩家，什么也没有。请在每行写一个名字和体力。</translation>
    </message>
    <message>
        <source>%1 is a ZIP archive, and no workbook. Unpack it, and choose the player file in it.</source>
        <translation>%1 是 ZIP 压缩包，不是工作簿。请先解压，再选择其中的玩家文件。</translation>
    </message>
    <message>
        <source>%1 is an empty workbook. A player file has a name and a health in each row.</source>
        <translation>%1 是空的工作簿。玩家文件的每一行应有一个名字和体力。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2” with content. Choose one of these: %3.</source>
        <translation>%1 中没有名为“%2”且有内容的工作表。请选择以下之一：%3。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has these: %2.</source>
        <translation>已读取工作表“%1”。工作簿中有这些工作表：%2。</translation>
    </message>
    <message>
        <source>%1 is a workbook in a format that Parlour does not read, such as .xls. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 是 Parlour 无法读取的工作簿格式（如 .xls）。请用电子表格软件打开它，再另存为 .xlsx、.ods 或 CSV。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 players, which is the limit for a group. Split it into several files.</source>
        <translation>%1 中的玩家超过了一份名单 %2 人的上限。请把它拆成几个文件。</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>%1 is a document, not a workbook. Copy the players, and paste them on the Players page.</source>
        <translation>%1 是文档，不是工作簿。请复制玩家名单，粘贴到玩家页。</translation>
    </message>
    <message>
        <source>The columns that are hidden in the sheet were left out.</source>
        <translation>已略去工作表中隐藏的列。</translation>
    </message>
    <message>
        <source>“%1” is not a value of --columns. Give one of %2 for each column, with at least one name, and at most one health for each.</source>
        <translation>“%1”不是 --columns 的有效值。请为每一列指定 %2 之一，至少要有一列姓名，每列姓名最多对应一列生命值。</translation>
    </message>
    <message>
        <source>The health “%1” is not a whole number. Round it up or down.</source>
        <translation>体力“%1”不是整数。请向上或向下取整。</translation>
    </message>
    <message>
        <source>The health “%1” is out of range. Write a number from %2 to %3.</source>
        <translation>体力“%1”超出范围。请填写 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The health “%1” is not a number. Write a whole number, such as 100.</source>
        <translation>体力“%1”不是数字。请填写一个整数，比如 100。</translation>
    </message>
    <message>
        <source>The health “%1” is ambiguous: the point may mark thousands or decimals. Write a whole number without a point.</source>
        <translation>体力“%1”有歧义：其中的点可能是千位分隔符，也可能是小数点。请写成不带点的整数。</translation>
    </message>
    <message>
        <source>The health “%1” is not a number, because it holds a separator. Use the same separator throughout the file.</source>
        <translation>体力“%1”含有分隔符，不是数字。请在整个文件中使用相同的分隔符。</translation>
    </message>
    <message>
        <source>%1 is a web page or a web table. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 是网页或网页表格。请用电子表格程序打开，并另存为 .xlsx、.ods 或 CSV。</translation>
    </message>
    <message>
        <source>%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV.</source>
        <translation>%1 是带格式的文档或二进制文档，不是纯文本。请把玩家复制到电子表格中，再保存为 CSV。</translation>
    </message>
    <message>
        <source>%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one.</source>
        <translation>%1 中是二进制数据，不是文本。请选择 CSV 文件；如果它就是 CSV 文件，请选择正确的编码。</translation>
    </message>
    <message>
        <source>%1 is not valid text in %2. Save it as CSV UTF-8, or choose the right encoding.</source>
        <translation>%1 不是有效的 %2 文本。请另存为 CSV UTF-8，或选择正确的编码。</translation>
    </message>
    <message>
        <source>%1 is empty. A player file has a name and a health on each line.</source>
        <translation>%1 是空的。玩家文件的每一行应有一个名字和体力。</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheet to choose.</source>
        <translation>%1 不是工作簿，所以没有工作表可选。</translation>
    </message>
    <message>
        <source>%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.</source>
        <translation>%1 在第一行指定了分隔符“%2”。请改用逗号、分号、制表符或“|”保存。</translation>
    </message>
    <message>
        <source>Several tabs in a row were read as one, because they only line up the columns.</source>
        <translation>连续的多个制表符只是用来对齐各列的，已按一个读取。</translation>
    </message>
    <message>
        <source>The one line was read as a list of names.</source>
        <translation>文件只有一行，已按一串名字读取。</translation>
    </message>
    <message>
        <source>The number that ends each row was read as the health.</source>
        <translation>每行末尾的数字已按体力读取。</translation>
    </message>
    <message>
        <source>The marker before each name, such as “%1”, was dropped.</source>
        <translation>已去掉每个名字前的标记，如“%1”。</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>This stage is not over yet.</source>
        <translation>本赛段还没有结束。</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>这场锦标赛已经结束。</translation>
    </message>
    <message>
        <source>A tournament has room for %1 entrants.</source>
        <translation>一场锦标赛最多容纳 %1 名参赛者。</translation>
    </message>
    <message>
        <source>This stage is over.</source>
        <translation>本赛段已经结束。</translation>
    </message>
    <message>
        <source>Tap the winner of each pair first.</source>
        <translation>请先点出每一对的胜者。</translation>
    </message>
    <message>
        <source>No round has been played to its end. To stop, abandon the tournament.</source>
        <translation>还没有打完任何一轮。如要停止，请放弃锦标赛。</translation>
    </message>
    <message>
        <source>%1 cannot join: the games of the last stage are drawn already.</source>
        <translation>%1 无法加入：最后一个赛段的对局已经抽好了。</translation>
    </message>
    <message>
        <source>Somebody has to stay. To stop playing, choose End now.</source>
        <translation>至少要留下一个人。如要停止，请选择“立即结束”。</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Parlour makes these backups by itself.</source>
        <translation>这些备份是 Parlour 自动创建的。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>选择其他文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>领奖台</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>回顾</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>大家的做法，对照数学的答案 (Alt+I)</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>打印或保存</translation>
    </message>
</context>
<context>
    <name>RiggedQuestion</name>
    <message>
        <source>Export casts…</source>
        <translation>导出抛竿记录…</translation>
    </message>
    <message>
        <source>Save these casts for a spreadsheet</source>
        <translation>保存这些抛竿记录，供电子表格使用</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Trial casts</source>
        <translation>模拟竿数</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>开始模拟</translation>
    </message>
    <message>
        <source>Show real casts</source>
        <translation>查看实际抛竿</translation>
    </message>
</context>
<context>
    <name>Rolling</name>
    <message>
        <source>There is nothing to bank yet. Roll first.</source>
        <translation>还没有可以存的分。先掷骰子吧。</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>其余所有人</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>结束赛段</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>结束赛段（Ctrl+E）</translation>
    </message>
</context>
<context>
    <name>RosterPanel</name>
    <message>
        <source>Groups</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新名单</translation>
    </message>
    <message>
        <source>Make an empty group</source>
        <translation>新建一份空名单</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>给名单改名</translation>
    </message>
    <message>
        <source>Rename this group (F2)</source>
        <translation>给这份名单改名（F2）</translation>
    </message>
    <message>
        <source>Export group…</source>
        <translation>导出名单…</translation>
    </message>
    <message>
        <source>Save this group as a CSV file</source>
        <translation>把这份名单保存为 CSV 文件</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>删除名单…</translation>
    </message>
    <message>
        <source>Delete this group (Del)</source>
        <translation>删除这份名单（Del）</translation>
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
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is a database or a backup, or part of one. Choose another name.</source>
        <translation>%1 是数据库或备份，或是其中的一部分。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Top three</source>
        <translation>前三名</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>榜单</translation>
    </message>
    <message>
        <source>Start a new season…</source>
        <translation>开始新赛季…</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>按名字搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>Search players</source>
        <translation>搜索玩家</translation>
    </message>
    <message>
        <source>Rank the members of one group among themselves</source>
        <translation>只在一份名单的成员之间排名</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Sort by a column; choose it again to reverse the order</source>
        <translation>按某一列排序；再选一次可倒序</translation>
    </message>
    <message>
        <source>Find me</source>
        <translation>找到我</translation>
    </message>
    <message>
        <source>Go to the current player’s row</source>
        <translation>转到当前玩家所在的行</translation>
    </message>
    <message>
        <source>Player record</source>
        <translation>玩家战绩</translation>
    </message>
    <message>
        <source>Totals, progress and recent games of the selected player</source>
        <translation>所选玩家的总成绩、进步情况和最近几局</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Rename or remove this season</source>
        <translation>重命名或移除这个赛季</translation>
    </message>
</context>
<context>
    <name>ScoresRecord</name>
    <message>
        <source>Player record</source>
        <translation>玩家战绩</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Strike out…</source>
        <translation>作废…</translation>
    </message>
    <message>
        <source>Take the selected result off every board</source>
        <translation>从所有榜单上去掉选中的成绩</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Who is here</source>
        <translation>谁在场</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>重新分队</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Computer entrants, who play their own turns</source>
        <translation>电脑参赛者，轮到时会自己玩</translation>
    </message>
    <message>
        <source>Start tournament</source>
        <translation>开始锦标赛</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>上次结果</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>一起</translation>
    </message>
    <message>
        <source>Minutes at hand</source>
        <translation>可用分钟</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Proposes stages and rounds that fit</source>
        <translation>推荐时间合适的赛段和轮数</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新玩家</translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>显示概率</translation>
    </message>
    <message>
        <source>Show the odds (O)</source>
        <translation>显示概率（O）</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>结束赛段</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>结束赛段（Ctrl+E）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>Rank %1: %2, %3.</source>
        <translation>第 %1 名：%2，%3。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The backup %1 could not be written: %2</source>
        <translation>无法写入备份 %1：%2</translation>
    </message>
    <message>
        <source>the disk may be full or read-only.</source>
        <translation>磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>That file is the database in use. Choose another.</source>
        <translation>那个文件是正在使用的数据库。请另选一个。</translation>
    </message>
    <message>
        <source>%1 was not upgraded, because that would break references in %2.</source>
        <translation>没有升级 %1，因为升级会破坏 %2 中的引用。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Check that the place is a folder and is not read-only.</source>
        <translation>无法创建文件夹 %1。请确认该位置是文件夹，并且不是只读的。</translation>
    </message>
    <message>
        <source>%1 is missing, but there are backups in %2.</source>
        <translation>找不到 %1，但 %2 中有备份。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Parlour database.</source>
        <translation>%1 已损坏，或不是 Parlour 的数据库。</translation>
    </message>
    <message>
        <source>%1 could not be set aside: %2.</source>
        <translation>无法把 %1 移到一旁：%2。</translation>
    </message>
    <message>
        <source>%1 is not a Parlour database.</source>
        <translation>%1 不是 Parlour 的数据库。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.</source>
        <translation>%1 来自更新版本的 Parlour（格式为 %2，本版本最高支持 %3）。请安装新版本来打开它。</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Put it back and try again.</source>
        <translation>%1 已被移动或删除。请把它放回原处再试。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 GiB, which is the limit.</source>
        <translation>%1 超过了 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>无法复制 %1：%2。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 keeps changing. Try again in a moment.</source>
        <translation>%1 一直在变化。请稍后再试。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 已损坏（%2）。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is not Parlour’s</source>
        <translation>%1 不属于 Parlour</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds an impossible value (%2).</source>
        <translation>%1 已损坏：其中有一个不可能出现的值（%2）。</translation>
    </message>
    <message>
        <source>%1 is busy: another program or a long task is writing to it. Try again in a moment.</source>
        <translation>%1 正忙：另一个程序或耗时的任务正在写入。请稍后再试。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>%1 所在的磁盘已满。请腾出一些空间再试。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only. Allow writing and try again.</source>
        <translation>%1 或它所在的文件夹是只读的。请允许写入后再试。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that it is there, and that it and its folder are not read-only.</source>
        <translation>无法打开 %1。请确认它存在，并且它和所在的文件夹都不是只读的。</translation>
    </message>
    <message>
        <source>An input/output error occurred on %1. The disk may be full or faulty. Check it and try again.</source>
        <translation>读写 %1 时出错。磁盘可能已满或有故障。请检查后再试。</translation>
    </message>
    <message>
        <source>%1 could not be used (%2).</source>
        <translation>无法使用 %1（%2）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cast(s), with the fishing score and journal</source>
        <translation>
            <numerusform>%Ln 竿的记录，连同钓鱼得分和图鉴</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished trip(s)</source>
        <translation>
            <numerusform>%Ln 次已完成的旅程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s) under way</source>
        <translation>
            <numerusform>%Ln 次进行中的旅程</numerusform>
        </translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>钓鱼</translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIM game result(s)</source>
        <translation>
            <numerusform>%Ln 条 NIM 成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing an unfinished game of NIM. Finish that game on the NIM page first.</source>
        <translation>“%1”还有一局 NIM 没玩完，无法删除。请先在 NIM 页面结束那一局。</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds.</source>
        <translation>一场比赛有 3、5 或 10 轮。</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with. Finish it first.</source>
        <translation>比赛开始后，轮数就不能改了。请先结束这一场。</translation>
    </message>
    <message>
        <source>The unfinished studio game keeps its line-up; the Studio page offers to finish it and start one with this group.</source>
        <translation>没玩完的那局工作室游戏仍保持原有阵容；你可以在“工作室”页面结束它，再用这份名单开始新的一局。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln studio game result(s)</source>
        <translation>
            <numerusform>%Ln 条工作室游戏成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing in an unfinished studio game. Finish that game on the Studio page first.</source>
        <translation>“%1”还有一局工作室游戏没玩完，无法删除。请先在“工作室”页面结束那一局。</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>工作室</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>冒险家</translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln 项成就</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress towards %Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln 项成就的进度</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a season called “%1”. Choose another name.</source>
        <translation>已经有一个叫“%1”的赛季了。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 has that avatar. Choose another figure or colour.</source>
        <translation>%1 在用这个头像。请换一个形象或颜色。</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be joined, because they have met in a game: %3.</source>
        <translation>“%1”和“%2”不能合并，因为两人在同一局游戏中交过手：%3。</translation>
    </message>
    <message>
        <source>It holds an impossible name. %1</source>
        <translation>其中有一个无效的名字。%1</translation>
    </message>
    <message>
        <source>“%1” would hold more than %2 players, which is the limit for a group.</source>
        <translation>“%1”的人数将超过一份名单 %2 人的上限。</translation>
    </message>
    <message>
        <source>The name is already taken by the player “%1”. Choose another.</source>
        <translation>这个名字已被玩家“%1”使用。请换一个。</translation>
    </message>
    <message>
        <source>“%1” is reserved for a special player of the studio game. Choose another name.</source>
        <translation>“%1”是工作室游戏中特殊玩家的专用名字。请换一个名字。</translation>
    </message>
    <message>
        <source>That player no longer exists.</source>
        <translation>这名玩家已不存在。</translation>
    </message>
    <message>
        <source>There is already a group called “%1”. Choose another name.</source>
        <translation>已经有一份叫“%1”的名单了。请换一个名称。</translation>
    </message>
    <message>
        <source>That group no longer exists.</source>
        <translation>这份名单已不存在。</translation>
    </message>
    <message>
        <source>The last group cannot be deleted, because the studio game needs one. Make or import another first.</source>
        <translation>工作室游戏需要名单，所以不能删除最后一份。请先新建或导入另一份。</translation>
    </message>
    <message>
        <source>It holds an impossible value (%1).</source>
        <translation>其中有一个不可能出现的值（%1）。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tournament result(s)</source>
        <translation>
            <numerusform>%Ln 条锦标赛成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while in an unfinished tournament. Finish it, or mark them as gone under “Who is here”, first.</source>
        <translation>“%1”还在一场没结束的锦标赛中，无法删除。请先结束比赛，或在“谁在场”中把这名玩家标为已离开。</translation>
    </message>
    <message>
        <source>“%1” has an unfinished tournament. Finish or abandon it first.</source>
        <translation>“%1”有一场锦标赛还没结束。请先完成或放弃它。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fish landed in Angler, with the weights</source>
        <translation>
            <numerusform>钓技模式钓起的 %Ln 条鱼及其重量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished Angler trip(s)</source>
        <translation>
            <numerusform>%Ln 次已完成的旅程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Angler trip(s) under way</source>
        <translation>
            <numerusform>%Ln 次进行中的旅程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) on the Ladder</source>
        <translation>
            <numerusform>天梯上的 %Ln 颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Ladder game(s) under way</source>
        <translation>
            <numerusform>%Ln 局进行中的天梯对局</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed, because no backup could be made first. %1</source>
        <translation>无法先做备份，所以没有更改任何内容。%1</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>That can no longer be undone, because something else has been saved since.</source>
        <translation>之后又保存了其他内容，所以无法再撤销。</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Erasing has stopped at %1. Remove the cause, and erase again. %2</source>
        <translation>彻底清除在 %1 处中止。请排除原因后再清除一次。%2</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新名单</translation>
    </message>
    <message>
        <source>Health must be from %1 to %2.</source>
        <translation>体力必须在 %1 到 %2 之间。</translation>
    </message>
</context>
<context>
    <name>StudioDescription</name>
    <message>
        <source>Best score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The rounds that the best game took.</source>
        <translation>最好的那一局所用的轮数。</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>每轮得分</translation>
    </message>
    <message>
        <source>The best score divided by its rounds.</source>
        <translation>最高得分除以那一局的轮数。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>获胜次数</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>当前得分</translation>
    </message>
    <message>
        <source>The score in the game in progress.</source>
        <translation>正在进行的这一局的得分。</translation>
    </message>
    <message>
        <source>Rounds now</source>
        <translation>当前轮数</translation>
    </message>
    <message>
        <source>The rounds played in the game in progress.</source>
        <translation>正在进行的这一局已玩的轮数。</translation>
    </message>
    <message>
        <source>Per round now</source>
        <translation>当前每轮</translation>
    </message>
    <message>
        <source>The points per round in the game in progress.</source>
        <translation>正在进行的这一局的每轮得分。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), %1 each</source>
        <translation>
            <numerusform>%Ln 轮，每轮 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>工作室</translation>
    </message>
    <message>
        <source>Studio scores</source>
        <translation>工作室成绩</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished game.</source>
        <translation>按已完成的单局最高得分排名。</translation>
    </message>
    <message>
        <source>No studio game yet. Its scores appear here from the first roll.</source>
        <translation>还没有人玩过工作室游戏。掷出第一次骰子后，得分就会显示在这里。</translation>
    </message>
    <message>
        <source>Go to the studio</source>
        <translation>去工作室</translation>
    </message>
    <message>
        <source>Points per round, game by game</source>
        <translation>各局的每轮得分</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近几局</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>这里还空着。完成第一局就开始记录。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>每轮</translation>
    </message>
    <message>
        <source>Studio rank</source>
        <translation>工作室名次</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>冒险家</translation>
    </message>
    <message>
        <source>Daredevil scores</source>
        <translation>冒险家成绩</translation>
    </message>
    <message>
        <source>Nobody has dared yet. Choose Daredevil in the studio, and roll.</source>
        <translation>还没有人敢来冒险。到工作室选“冒险家”，掷骰子吧。</translation>
    </message>
    <message>
        <source>Score, match by match</source>
        <translation>每场比赛的得分</translation>
    </message>
    <message>
        <source>Ranked by the most points gained in one game of this length. Starting health does not count.</source>
        <translation>按这个轮数下单局增加的最高分数排名。初始体力不算在内。</translation>
    </message>
    <message>
        <source>Best gain</source>
        <translation>最高增分</translation>
    </message>
    <message>
        <source>Average gain</source>
        <translation>平均增分</translation>
    </message>
    <message numerus="yes">
        <source>gained in %Ln round(s)</source>
        <translation>
            <numerusform>%Ln 轮内的增分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Studio results</source>
        <translation>工作室游戏结果</translation>
    </message>
    <message>
        <source>Strong players and their health</source>
        <translation>强壮的玩家及其体力</translation>
    </message>
    <message>
        <source>Wimpy players and their health</source>
        <translation>虚弱的玩家及其体力</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>宝物总计</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>The six treasures are equally likely: pie 5, bottle 25, hammer 50, skillet 100, broomstick 200 and crowbar 400.</source>
        <translation>六种宝物出现的概率相同：馅饼 5 分、瓶子 25 分、锤子 50 分、平底锅 100 分、扫帚 200 分、撬棍 400 分。</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end wimpy.</source>
        <translation>“掷骰子”玩一个回合，“连玩多轮”一次玩很多回合。“结束本局”会玩完这一轮并记录成绩。结束时体力达到 100 的玩家是强壮的，其他人则是虚弱的。</translation>
    </message>
    <message>
        <source>Klutz and Berserker</source>
        <translation>Klutz 和 Berserker</translation>
    </message>
    <message>
        <source>Klutz gets only half of each treasure. Once Berserker has been w00ted five times, each later 1 or 2 is a w00t as well.</source>
        <translation>Klutz 只能得到每件宝物一半的分数。Berserker 赢得五次喝彩后，再掷出 1 或 2 也算喝彩。</translation>
    </message>
    <message>
        <source>The page says what you need to take the lead. “Show the odds” gives the exact chance of getting it by rolling on.</source>
        <translation>页面会告诉你还差多少分才能领先。“显示概率”会给出继续掷下去做到这一点的准确概率。</translation>
    </message>
    <message>
        <source>Show the odds of rolling again</source>
        <translation>显示继续掷的概率</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>连玩多轮</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>结束这一局</translation>
    </message>
    <message>
        <source>Roll the die, dodge the blams and race for the treasure.</source>
        <translation>掷骰子，躲开挨打，争夺宝物。</translation>
    </message>
    <message>
        <source>On 1 or 2 you are blammed and lose 10 health. On 3 or 4 you skip the blam, and your health stays the same. On 5 or 6 you are w00ted and gain 15. Health may go below zero; nobody drops out.</source>
        <translation>掷出 1 或 2 会挨打，体力减 10。掷出 3 或 4 会躲过一击，体力不变。掷出 5 或 6 会赢得喝彩，体力加 15。体力可以低于零，没有人会出局。</translation>
    </message>
    <message>
        <source>Daredevil results</source>
        <translation>冒险家游戏结果</translation>
    </message>
    <message>
        <source>Tired players and their health</source>
        <translation>疲惫的玩家及其体力</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end tired.</source>
        <translation>“掷骰子”玩一个回合，“连玩多轮”一次玩很多回合。“结束本局”会玩完这一轮并记录成绩。结束时体力达到 100 的玩家是强壮的，其他人则是疲惫的。</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>任意轮数</translation>
    </message>
    <message>
        <source>Everyone who is ticked under “Who is here” plays, in order, followed by Klutz and Berserker. A turn is one roll of the die, then one treasure. Your score is your health plus your treasure points.</source>
        <translation>在“谁在场”中勾选的人依次上场，然后是 Klutz 和 Berserker。每回合掷一次骰子，再得一件宝物。得分是体力加宝物分。</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds and has its own ranking. Unless your roll was a blam, you may Bank this turn’s treasure or roll again. On a further roll, 1 or 2 is a blam that also loses every treasure of that turn.</source>
        <translation>一场比赛有 3、5 或 10 轮，单独排名。只要没挨打，你就可以存下本回合的宝物，或者再掷一次。再掷时，1 或 2 是挨打，还会丢掉本回合的所有宝物。</translation>
    </message>
    <message>
        <source>Each player can be a person or the computer. The computer rolls again while it has under 265 points at stake, where another roll stops paying on average. Klutz and Berserker always roll once.</source>
        <translation>每位玩家都可以由人或电脑来玩。押上的分数不到 265 时电脑会继续掷，再往上平均就不划算了。Klutz 和 Berserker 总是只掷一次。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Dice race · Daredevil</source>
        <translation>骰子赛跑 · 冒险家</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished match of 10 rounds.</source>
        <translation>按已完成的 10 轮比赛的最高得分排名。</translation>
    </message>
</context>
<context>
    <name>StudioPage</name>
    <message>
        <source>Studio</source>
        <translation>工作室</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>End this game without recording it</source>
        <translation>结束本局，不记录成绩</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>上局结果</translation>
    </message>
    <message>
        <source>One roll and one treasure a turn, for as many rounds as you like</source>
        <translation>每回合掷一次骰子、得一件宝物，想玩几轮就玩几轮</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>冒险家</translation>
    </message>
    <message>
        <source>A match of rolling again or banking</source>
        <translation>在继续掷和存分之间做选择的比赛</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>赛跑</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Roll for the next player (Space)</source>
        <translation>为下一名玩家掷骰子（Space）</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How many rounds to play; a round in progress counts as the first</source>
        <translation>要玩几轮；正在进行的这一轮算第一轮</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>连玩多轮</translation>
    </message>
    <message>
        <source>Let the computer play these rounds for everyone (Ctrl+R)</source>
        <translation>让电脑替所有人玩这几轮（Ctrl+R）</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>结束本局</translation>
    </message>
    <message>
        <source>Play out the game, record it and show the results (Ctrl+E)</source>
        <translation>玩完这一局，记录并显示结果（Ctrl+E）</translation>
    </message>
    <message>
        <source>Dice race</source>
        <translation>骰子赛跑</translation>
    </message>
    <message>
        <source>Keep this turn’s treasure and end the turn (B)</source>
        <translation>留下本回合的宝物并结束回合（B）</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>回顾</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>大家的做法，对照数学的答案 (Alt+I)</translation>
    </message>
</context>
<context>
    <name>StudioPanel</name>
    <message>
        <source>Turn log</source>
        <translation>回合记录</translation>
    </message>
    <message>
        <source>Each roll is told here.</source>
        <translation>每次掷骰子都会记在这里。</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧栏</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>谁在场</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>比赛轮数</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with</source>
        <translation>比赛开始后，轮数就不能改了</translation>
    </message>
    <message>
        <source>Klutz &amp;&amp; co. roll by themselves</source>
        <translation>Klutz 他们自己掷</translation>
    </message>
    <message>
        <source>Klutz, Berserker and the computer’s players take their turns by themselves</source>
        <translation>Klutz、Berserker 和电脑玩家自己完成回合</translation>
    </message>
</context>
<context>
    <name>StudioPlay</name>
    <message>
        <source>No turn has been played yet, so there is no game to finish.</source>
        <translation>还没有玩过一个回合，所以没有可以结束的游戏。</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rounds.</source>
        <translation>请选择 1 到 %1 轮。</translation>
    </message>
    <message>
        <source>One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.</source>
        <translation>一次最多玩 %1 个回合。按现在的阵容，请选择 1 到 %2 轮。</translation>
    </message>
</context>
<context>
    <name>StudioResults</name>
    <message>
        <source>Podium</source>
        <translation>领奖台</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>各轮得分</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Strong and wimpy</source>
        <translation>强壮与虚弱</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>强壮的玩家</translation>
    </message>
    <message>
        <source>Wimpy players</source>
        <translation>虚弱的玩家</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>宝物</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>宝物总计</translation>
    </message>
</context>
<context>
    <name>StudioText</name>
    <message>
        <source>pie</source>
        <translation>馅饼</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>瓶子</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>锤子</translation>
    </message>
    <message>
        <source>skillet</source>
        <translation>平底锅</translation>
    </message>
    <message>
        <source>broomstick</source>
        <translation>扫帚</translation>
    </message>
    <message>
        <source>crowbar</source>
        <translation>撬棍</translation>
    </message>
    <message>
        <source>%1 banked %2 points.</source>
        <translation>%1 存下了 %2 分。</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got blammed.</source>
        <translation>%1 掷出 %2，挨了打。</translation>
    </message>
    <message>
        <source>%1 rolled %2 and skipped the blam: health stays the same.</source>
        <translation>%1 掷出 %2，躲过一击，体力不变。</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got w00ted.</source>
        <translation>%1 掷出 %2，赢得喝彩。</translation>
    </message>
    <message>
        <source>Found: %1, worth %2.</source>
        <translation>找到：%1，值 %2 分。</translation>
    </message>
    <message>
        <source>At stake: %1.</source>
        <translation>尚未存下：%1。</translation>
    </message>
    <message>
        <source>Health %1, points %2, score %3.</source>
        <translation>体力 %1，宝物分 %2，得分 %3。</translation>
    </message>
    <message>
        <source>No treasures yet.</source>
        <translation>还没有宝物。</translation>
    </message>
    <message>
        <source>Treasures: %1.</source>
        <translation>宝物：%1。</translation>
    </message>
    <message>
        <source>%1 rolls once, and has nothing to choose.</source>
        <translation>%1 只掷一次，不用做选择。</translation>
    </message>
    <message>
        <source>%1 needs %2 more to take the lead.</source>
        <translation>%1 还需要 %2 分才能领先。</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 领先。</translation>
    </message>
    <message>
        <source>%1 takes the lead by banking now.</source>
        <translation>%1 现在存分就能领先。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Nothing is at stake on the first roll of a turn.</source>
        <translation>每回合第一次掷骰子时，没有收获可失去。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存分</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %2 round(s)</source>
        <translation>
            <numerusform>%1，%2 轮之后</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in round %2</source>
        <translation>%1，第 %2 轮</translation>
    </message>
    <message>
        <source>Each roll finds a treasure; a 1 or 2 blams you (10 health less), and a 5 or 6 w00ts you (15 more). Klutz (½) keeps half of each treasure, and once five w00ts fill Berserker’s meter, nothing blams him.</source>
        <translation>每次掷骰都能找到宝物；1 或 2 是挨打（体力减 10），5 或 6 是喝彩（加 15）。Klutz（½）只得每件宝物的一半；五次喝彩填满 Berserker 的计量条后，他就不再挨打。</translation>
    </message>
    <message>
        <source>%1 rolled %2, got blammed and lost %3 points.</source>
        <translation>%1 掷出 %2，挨了打，丢掉 %3 分。</translation>
    </message>
    <message>
        <source>1 roll in 3 loses this turn’s %1 points. On average, another roll changes the score by %2.</source>
        <translation>每 3 次有 1 次会丢掉本回合的 %1 分。平均来说，再掷一次得分变化 %2。</translation>
    </message>
    <message>
        <source>Your first roll always finds a treasure; then roll again for more, or bank. From the second roll on, a 1 or 2 loses all that the turn has won.</source>
        <translation>第一次掷骰总能得到宝物；之后可以再掷赢更多宝物，或者存分。从第二次起，掷出 1 或 2 就失去这回合赢到的一切。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Only the top %1 players are shown.</source>
        <translation>只显示前 %1 名玩家。</translation>
    </message>
    <message>
        <source>Ranking by score</source>
        <translation>按得分排名</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Thanks for playing</source>
        <translation>谢谢你来玩</translation>
    </message>
    <message>
        <source>Everything is saved, and unfinished games will be waiting.</source>
        <translation>一切都已保存，没玩完的游戏会等你回来。</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>退出时显示成绩(&amp;S)</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>Taking</name>
    <message>
        <source>It is already settled who starts.</source>
        <translation>谁先走已经定好了。</translation>
    </message>
</context>
<context>
    <name>TextDialog</name>
    <message>
        <source>The same again</source>
        <translation>再输入一次</translation>
    </message>
    <message>
        <source>The two differ. Type the same in both.</source>
        <translation>两次输入不一致。请在两处输入相同的内容。</translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>after a list of names</comment>
        <translation>
            <numerusform>另外 %Ln 人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Who is here…</source>
        <translation>谁在场…</translation>
    </message>
    <message>
        <source>Someone has come or gone</source>
        <translation>有人来了或走了</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Abandon the tournament</source>
        <translation>放弃这场锦标赛</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Projector (F11)</source>
        <translation>投影（F11）</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Take back the last mark, bank, take or absence (Ctrl+Z)</source>
        <translation>收回上一次标记、存分、拿子或缺席 (Ctrl+Z)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>立即结束</translation>
    </message>
    <message>
        <source>Go to the podium with what has been played</source>
        <translation>按已完成的比赛直接颁奖</translation>
    </message>
</context>
<context>
    <name>TournamentPlan</name>
    <message>
        <source>Choose at least one stage.</source>
        <translation>请至少选择一个赛段。</translation>
    </message>
    <message>
        <source>Nobody is here. Tap someone who is, or add a visitor.</source>
        <translation>还没有人在场。点一下在场的人，或添加访客。</translation>
    </message>
    <message>
        <source>That makes %1 entrants, and there is room for %2. Mark some as away, or form teams.</source>
        <translation>这样就有 %1 名参赛者，但最多只能有 %2 名。请把一些人标为不在场，或者组队。</translation>
    </message>
    <message>
        <source>A round robin has room for %1 entrants. Choose a knockout, or form teams.</source>
        <translation>循环赛最多容纳 %1 名参赛者。请选择淘汰赛，或者组队。</translation>
    </message>
    <message>
        <source>%1: nobody is in this team. Deal again, or choose fewer teams.</source>
        <translation>%1：这支队伍没有人。请重新分队，或减少队伍数。</translation>
    </message>
    <message>
        <source>It takes two. Add someone new, or a robot.</source>
        <translation>至少要两人。请添加新玩家或机器人。</translation>
    </message>
</context>
<context>
    <name>TournamentText</name>
    <message>
        <source>Red team</source>
        <translation>红队</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>绿队</translation>
    </message>
    <message>
        <source>Gold team</source>
        <translation>金队</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>紫队</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>橙队</translation>
    </message>
    <message>
        <source>Pink team</source>
        <translation>粉队</translation>
    </message>
    <message>
        <source>Grey team</source>
        <translation>灰队</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>机器人 %1</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>以前的玩家</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>另外 %Ln 位</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>决赛</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>半决赛</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>四分之一决赛</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1/%2 轮</translation>
    </message>
    <message>
        <source>In the lead: %1</source>
        <translation>领先：%1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>Next: the points</source>
        <translation>接下来：分数</translation>
    </message>
    <message>
        <source>Next: the leader</source>
        <translation>接下来：领先者</translation>
    </message>
    <message>
        <source>Next: the winners</source>
        <translation>接下来：获胜者</translation>
    </message>
    <message>
        <source>%1: won by %2</source>
        <translation>%1：%2 获胜</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>%1 share the title!</source>
        <translation>%1 并列冠军！</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>赛前准备</translation>
    </message>
    <message>
        <source>Tap anyone who is away, add visitors, and press Start tournament. Teams are dealt at random, and a tap on a team’s name moves its player to the next team. A team’s members take its turns in rotation. Robots play by themselves.</source>
        <translation>点一下不在场的人，添加访客，然后按“开始锦标赛”。队伍是随机分的，点一下队名就能把那名玩家换到下一队。轮到一支队伍时，队员们轮流上场。机器人会自己玩。</translation>
    </message>
    <message>
        <source>In each round of the Derby, everyone chooses a water and casts once. In Daredevil, everyone rolls until they bank or go bust. After the first round the leader goes first, so the others know what they need.</source>
        <translation>钓鱼大赛的每一轮，每人选一处水域抛一竿。在“冒险家”中，每人一直掷到存分或爆了为止。第一轮之后由领先者先来，这样其他人就知道自己还差多少。</translation>
    </message>
    <message>
        <source>NIM is a knockout or a round robin. Whoever wins the toss either takes first or lets the other start. Finish stage has the computer play what is left, equally well for everyone.</source>
        <translation>NIM 采用淘汰赛或循环赛。抽签获胜的一方可以先拿，也可以让对方先走。按“结束赛段”会让电脑玩完剩下的部分，替每个人玩的水平都一样。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>A stage gives 1 point, plus 1 for each entrant beaten, plus ½ for each one tied. The highest sum wins. Derby casts add to your fishing total, and a NIM game between two people counts on the NIM board.</source>
        <translation>每个赛段得 1 分，每战胜一名参赛者加 1 分，每战平一名加 ½ 分。总分最高者获胜。钓鱼大赛的抛竿会计入你的钓鱼总分，两个真人之间的 NIM 对局会计入 NIM 排行榜。</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>全体抛竿</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存分</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>让对方先走</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>显示概率</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>结束赛段</translation>
    </message>
    <message>
        <source>Print the result</source>
        <translation>打印结果</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>%1 wins, because %2 is away</source>
        <translation>%2 不在场，%1 获胜</translation>
    </message>
    <message>
        <source>%1: everyone is level</source>
        <translation>%1：大家打平</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>一起</translation>
    </message>
    <message>
        <source>Everyone decides in every round, and the host enters it. In the Derby, choose a boat and tap who goes there, then press Cast. In Daredevil, tap who sits down, then press Roll. In NIM, pairs play at their desks, and you tap each winner.</source>
        <translation>每一轮人人都做决定，由主持人录入。钓鱼大赛：选一条船，点出上船的人，再按“抛竿”。冒险家：点出坐下的人，再按“掷骰子”。NIM：两人一组在课桌上玩，由你点出每组的胜者。</translation>
    </message>
    <message>
        <source>A second tap rubs a mark out. You can also type the start of a name and press Enter, and up to nine entrants have a number key each. Everyone else marks all the rest.</source>
        <translation>再点一次可以擦掉标记。也可以输入名字开头再按 Enter；不超过九名参赛者时，每人有一个数字键。“其余所有人”会标记剩下的人。</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Slips, absences and the bell</source>
        <translation>点错、缺席和下课铃</translation>
    </message>
    <message>
        <source>Take back undoes a mark, a bank, a take or an absence, but never a cast or a roll. Use “Who is here” when someone comes or goes: they miss turns and keep their score.</source>
        <translation>“收回”可以撤销标记、存分、拿子或缺席，但不能撤销抛竿或掷骰子。有人来去时请用“谁在场”：不在场的人会错过回合，但保留得分。</translation>
    </message>
    <message>
        <source>End now drops the round under way and goes to the podium. An unfinished tournament waits for you, even after a restart.</source>
        <translation>“立即结束”会舍去正在进行的一轮，直接颁奖。没打完的锦标赛会等着你，重启后也一样。</translation>
    </message>
    <message>
        <source>Choose a water, a number of pieces, a team or an entrant</source>
        <translation>选择水域、棋子数、队伍或参赛者</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>其余所有人</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主持人</translation>
    </message>
</context>
<context>
    <name>WaterQuestion</name>
    <message>
        <source>Show real casts</source>
        <translation>查看实际抛竿</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerModel</name>
    <message>
        <source>Choose a fisher first.</source>
        <translation>请先选择钓手。</translation>
    </message>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>已有一次旅程在进行，请先完成它。</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerScene</name>
    <message>
        <source>Got away: %1</source>
        <translation>跑掉了：%1</translation>
    </message>
</context>
<context>
    <name>parlour::Angling</name>
    <message>
        <source>Finish this cast first.</source>
        <translation>请先完成这一竿。</translation>
    </message>
    <message>
        <source>Choose a fisher first.</source>
        <translation>请先选择钓手。</translation>
    </message>
</context>
<context>
    <name>parlour::Application</name>
    <message>
        <source>Parlour cannot open a window, because no display can be used. --import and --export need none.</source>
        <translation>没有可用的显示设备，Parlour 无法打开窗口。--import 和 --export 不需要显示设备。</translation>
    </message>
    <message>
        <source>Another user of this computer has Parlour open on %1. Ask them to close it, then try again.</source>
        <translation>这台电脑的另一位用户正开着 Parlour 使用 %1。请对方关闭后再试。</translation>
    </message>
    <message>
        <source>Another Parlour is using %1, and does not answer.</source>
        <translation>另一个 Parlour 正在使用 %1，而且没有响应。</translation>
    </message>
    <message>
        <source>This computer had other scores. They are kept in %1, and can be added like another computer&apos;s.</source>
        <translation>这台电脑上还有其他成绩。它们保存在 %1 中，可以像其他电脑上的成绩一样添加。</translation>
    </message>
    <message>
        <source>Parlour is bringing your scores up to date. None will be lost, even if you cancel.</source>
        <translation>Parlour 正在更新你的成绩。即使取消，也不会丢失任何成绩。</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumScene</name>
    <message>
        <source>%1’s aquarium: %2 of %3 species</source>
        <translation>%1 的水族箱：%2 / %3 种</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumView</name>
    <message>
        <source>Flakes drift down through the water.</source>
        <translation>鱼食在水中缓缓飘落。</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>去钓鱼</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>喂鱼</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more species to earn an ornament.</source>
        <translation>
            <numerusform>再找到 %n 种就能得到一件装饰。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have found every species!</source>
        <translation>你找到了所有鱼种！</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>还没钓到</translation>
    </message>
    <message numerus="yes">
        <source>Caught %Ln time(s), first on %1</source>
        <translation>
            <numerusform>钓到 %Ln 次，首次在 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your heaviest: %1</source>
        <translation>你的最重：%1</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>纪录：%1，由 %2 保持</translation>
    </message>
</context>
<context>
    <name>parlour::AvatarDialog</name>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>熊</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>考拉</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>淡紫色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>黄绿色</translation>
    </message>
</context>
<context>
    <name>parlour::BackupTasks</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Parlour 备份 (*.db);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>The backup is in %1.</source>
        <translation>备份已保存到 %1。</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>正在检查备份…</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>要恢复 %1 吗？</translation>
    </message>
    <message>
        <source>All players, groups, scores and unfinished games will be replaced by those in this backup. The present ones are backed up first.</source>
        <translation>所有玩家、名单、成绩和没玩完的游戏都会被这份备份中的内容替换。现有的内容会先备份。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>还没有自动备份。</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>每日备份</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>升级前</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>恢复前</translation>
    </message>
    <message>
        <source>before a reset or deletion</source>
        <translation>清零或删除前</translation>
    </message>
    <message>
        <source>before a join</source>
        <translation>合并玩家前</translation>
    </message>
    <message>
        <source>before adding scores</source>
        <translation>添加成绩前</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 名玩家</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln 条成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>parlour::BankingQuestion</name>
    <message>
        <source>When should you bank?</source>
        <translation>什么时候该存分？</translation>
    </message>
    <message numerus="yes">
        <source>At %Ln point(s)</source>
        <translation>
            <numerusform>满 %Ln 分就存</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %Ln treasure(s)</source>
        <translation>
            <numerusform>满 %Ln 件就存</numerusform>
        </translation>
    </message>
    <message>
        <source>What was at stake</source>
        <translation>当时还没存的分数</translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>存下：%1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>失去：%1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>The mean gain so far</source>
        <translation>到目前的平均收益</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Early is safe, and late pays more. Which rule gains the most in the long run?</source>
        <translation>早存稳妥，晚存得的多。长远来看，哪条规则收益最高？</translation>
    </message>
    <message>
        <source>The exact mean gain of a round</source>
        <translation>每轮的精确平均收益</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Bank when this much is at stake</source>
        <translation>攒到这么多就存</translation>
    </message>
    <message>
        <source>At %1. Below that, one more roll wins more than it risks. A round that opens with one treasure then gains %2 on average, though only %3% of rounds are banked.</source>
        <translation>满 %1 就存。低于这个数，再掷一次的收益大于风险。这样，以一件宝物开局的一轮平均得 %2，尽管只有 %3% 的轮次能存下。</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>冒险家</translation>
    </message>
    <message>
        <source>Nothing has been banked or lost in this game. Play Daredevil, or race two rules.</source>
        <translation>这一局还没有存下或失去过宝物。去玩冒险家，或让两条规则比一比。</translation>
    </message>
    <message>
        <source>%1, the exact mean gain is %2.</source>
        <translation>%1：精确的平均收益是 %2。</translation>
    </message>
</context>
<context>
    <name>parlour::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>parlour::BoardView</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>parlour::CastSource</name>
    <message>
        <source>Whose casts</source>
        <translation>谁的抛竿</translation>
    </message>
    <message>
        <source>This Derby</source>
        <translation>这场大赛</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
    <message>
        <source>Export casts</source>
        <translation>导出抛竿记录</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::CrowdScene</name>
    <message numerus="yes">
        <source>Blam! A %1, and %Ln still standing lost %2.</source>
        <translation>
            <numerusform>砰！掷出 %1，还站着的 %Ln 人失去了 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone stands again.</source>
        <translation>大家重新站起来。</translation>
    </message>
    <message>
        <source>A %1, and another treasure: %2. Sit down now to bank %3.</source>
        <translation>掷出 %1，又得一件宝物：%2。现在坐下可以存 %3。</translation>
    </message>
    <message>
        <source>Blam!</source>
        <translation>砰！</translation>
    </message>
    <message>
        <source>Everyone banked</source>
        <translation>大家都存分了</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>还没存</translation>
    </message>
    <message>
        <source>banked</source>
        <translation>已存</translation>
    </message>
    <message>
        <source>Blam! The treasures are lost, and 10 points</source>
        <translation>砰！失去宝物，再扣 10 分</translation>
    </message>
    <message>
        <source>One more treasure; 5 and 6 also score 15</source>
        <translation>再得一件宝物；5 和 6 另加 15 分</translation>
    </message>
</context>
<context>
    <name>parlour::DataSession</name>
    <message>
        <source>Parlour is still checking the scores. Try again in a moment.</source>
        <translation>Parlour 还在检查成绩。请稍后再试。</translation>
    </message>
</context>
<context>
    <name>parlour::DesksScene</name>
    <message>
        <source>won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>选先后</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln 枚棋子</numerusform>
        </translation>
    </message>
    <message>
        <source>Heaps of %1</source>
        <translation>各堆：%1</translation>
    </message>
    <message>
        <source>The first of each pair chooses who starts.</source>
        <translation>每一对的第一个人决定谁先拿。</translation>
    </message>
</context>
<context>
    <name>parlour::ExportMenu</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Save XLSX…</source>
        <translation>保存 XLSX…</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>已复制 %Ln 行，可以粘贴到电子表格中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the scoreboard</source>
        <translation>保存排行榜</translation>
    </message>
</context>
<context>
    <name>parlour::FishingCommands</name>
    <message>
        <source>Adds a player.</source>
        <translation>添加一名玩家。</translation>
    </message>
    <message>
        <source>Makes that player the fisher.</source>
        <translation>让那名玩家来钓鱼。</translation>
    </message>
    <message>
        <source>Casts once.</source>
        <translation>抛一竿。</translation>
    </message>
    <message>
        <source>Shows the scores.</source>
        <translation>显示成绩。</translation>
    </message>
    <message>
        <source>Checks the odds with N trial casts, or 10,000. No score changes.</source>
        <translation>模拟 N 竿（默认 10,000 竿）来检查概率。成绩不会改变。</translation>
    </message>
    <message>
        <source>Lists the commands.</source>
        <translation>列出命令。</translation>
    </message>
    <message>
        <source>Shows the scores, then closes Parlour.</source>
        <translation>显示成绩，然后关闭 Parlour。</translation>
    </message>
    <message>
        <source>The same as quit, as is Ctrl+D in the empty box.</source>
        <translation>与 quit 相同；在空的命令框中按 Ctrl+D 也一样。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial cast(s): %1</source>
        <translation>
            <numerusform>模拟 %Ln 竿：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The command “%1” takes nothing after it. Type help to list the commands.</source>
        <translation>命令“%1”后面不能跟其他内容。输入 help 可列出命令。</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help to list the commands.</source>
        <translation>“%1”不是命令。输入 help 可列出命令。</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>%1 已注册。</translation>
    </message>
    <message>
        <source>To play, type: fish %1</source>
        <translation>要开始玩，请输入：fish %1</translation>
    </message>
    <message>
        <source>There is no player called “%1”. Register the name first.</source>
        <translation>没有叫“%1”的玩家。请先注册这个名字。</translation>
    </message>
    <message>
        <source>%1 plays only the studio game.</source>
        <translation>%1 只玩工作室游戏。</translation>
    </message>
    <message>
        <source>%1 is fishing now.</source>
        <translation>现在由 %1 钓鱼。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>“%1” is not a number of casts. Give a whole number from 1 to %2.</source>
        <translation>“%1”不是有效的竿数。请输入 1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <comment>rank, name, points</comment>
        <translation>%1. %2：%3</translation>
    </message>
    <message>
        <source>These are the top 100. The scoreboard has everyone.</source>
        <translation>这是前 100 名。完整名次请看排行榜。</translation>
    </message>
</context>
<context>
    <name>parlour::FishingModel</name>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>已经有一次旅程在进行了。请先完成它。</translation>
    </message>
    <message>
        <source>Nobody is fishing yet. Register a name or choose a fisher first.</source>
        <translation>还没有人在钓鱼。请先注册名字或选择钓手。</translation>
    </message>
</context>
<context>
    <name>parlour::FishingPage</name>
    <message>
        <source>Run the command</source>
        <translation>执行命令</translation>
    </message>
    <message>
        <source>Best trips</source>
        <translation>最佳旅程</translation>
    </message>
    <message>
        <source>Top fishers</source>
        <translation>最佳钓手</translation>
    </message>
    <message>
        <source>Finish a trip to set the record.</source>
        <translation>完成一次旅程，创下纪录吧。</translation>
    </message>
    <message>
        <source>The first catch takes the lead.</source>
        <translation>谁先钓到，谁就领先。</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>最佳旅程</translation>
    </message>
    <message>
        <source>Press Cast, and see what bites. The Lake has a bit of everything, the River nearly always gives a fish, and the empty Sea hides the Giant Squid.</source>
        <translation>按“抛竿”，看看什么会上钩。湖泊里什么都有一点，河流几乎每次都有鱼，空荡荡的大海藏着大王乌贼。</translation>
    </message>
</context>
<context>
    <name>parlour::FleetScene</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>另外 %Ln 位</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody caught anything.</source>
        <translation>谁也没钓到。</translation>
    </message>
    <message>
        <source>Rarest catch: %1 (%2), by %3.</source>
        <translation>最稀有的收获：%1（%2），来自 %3。</translation>
    </message>
    <message>
        <source>%1 catch something · top prize %2</source>
        <translation>%1 有收获 · 最高 %2</translation>
    </message>
</context>
<context>
    <name>parlour::Gallery</name>
    <message>
        <source>Earned on %1</source>
        <translation>获得于 %1</translation>
    </message>
    <message>
        <source>Best so far: %1 of %2</source>
        <translation>目前最好：%1/%2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>尚未获得</translation>
    </message>
    <message>
        <source>%1 has earned %2 of %3.</source>
        <translation>%1 已获得 %2 项，共 %3 项。</translation>
    </message>
    <message>
        <source>Choose a player to start earning these.</source>
        <translation>选一名玩家，开始收集这些成就吧。</translation>
    </message>
</context>
<context>
    <name>parlour::GameTile</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
</context>
<context>
    <name>parlour::HomePage</name>
    <message>
        <source>Hello, %1</source>
        <translation>你好，%1</translation>
    </message>
    <message>
        <source>Welcome to Parlour</source>
        <translation>欢迎来到 Parlour</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>我们玩什么呢？</translation>
    </message>
    <message>
        <source>Pick a game, or import your list of players.</source>
        <translation>选一个游戏，或导入你的玩家名单。</translation>
    </message>
    <message>
        <source>No leader yet</source>
        <translation>还没有人领先</translation>
    </message>
    <message>
        <source>Joint leader: %1</source>
        <translation>并列领先：%1</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>领先：%1</translation>
    </message>
    <message>
        <source>Continue the tournament</source>
        <translation>继续锦标赛</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>举办锦标赛</translation>
    </message>
    <message>
        <source>Everyone plays, and someone wins.</source>
        <translation>大家一起玩，决出冠军。</translation>
    </message>
    <message>
        <source>Last champion: %1</source>
        <translation>上届冠军：%1</translation>
    </message>
    <message>
        <source>Next goal: %1</source>
        <translation>下一个目标：%1</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <translation>已有 %1 / %2。</translation>
    </message>
</context>
<context>
    <name>parlour::IdeaPicture</name>
    <message>
        <source>Groups of %1</source>
        <translation>%1 枚一组</translation>
    </message>
</context>
<context>
    <name>parlour::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message>
        <source>Import the pasted list</source>
        <translation>导入粘贴的名单</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>粘贴的名单</translation>
    </message>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>导入已停止。没有任何改动。</translation>
    </message>
    <message>
        <source>The file was read anew, so your changes to its rows were undone.</source>
        <translation>文件已重新读取，你对各行的修改已撤销。</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %Ln row(s)</source>
        <translation>
            <numerusform>排除 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>是另一个人…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>%1 Are these the same children?</source>
        <translation>%1是同一个孩子吗？</translation>
    </message>
    <message>
        <source>The names could be in more than one place. Check what stands above each column.</source>
        <translation>可能有多处是姓名。请检查每一列上方的选项。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s). Tick a row to take it back in.</source>
        <translation>
            <numerusform>已略去 %Ln 行。勾选某一行即可重新加入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes a new group of %Ln player(s).</source>
        <translation>
            <numerusform>将新建一份有 %Ln 名玩家的名单。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This group exists. Its %Ln member(s) will be replaced; all scores stay.</source>
        <translation>
            <numerusform>这份名单已存在。其中的 %Ln 名成员将被替换，所有成绩都会保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTableModel</name>
    <message>
        <source>New</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>已有</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTasks</name>
    <message>
        <source>Import players</source>
        <translation>导入玩家</translation>
    </message>
    <message>
        <source>Player files (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>玩家文件 (*.xlsx *.ods *.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Every row is left out, so there is nobody to import.</source>
        <translation>所有行都被排除了，没有人可以导入。</translation>
    </message>
    <message>
        <source>The group needs another name. %1</source>
        <translation>这份名单需要换个名称。%1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln player(s). “%1” is now the current group.</source>
        <translation>
            <numerusform>已导入 %Ln 名玩家。“%1”现在是当前名单。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Name above the column that holds the names.</source>
        <translation>请在姓名所在列的上方选择“姓名”。</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>parlour::LadderMap</name>
    <message>
        <source>%1: %2.</source>
        <comment>A level and its stars</comment>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>parlour::LadderModel</name>
    <message>
        <source>Choose a player first, so that the stars are theirs.</source>
        <translation>请先选择玩家，星星才有主人。</translation>
    </message>
</context>
<context>
    <name>parlour::LadderView</name>
    <message>
        <source>%1: %2</source>
        <comment>A level and what to do there</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>明白了</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation>第 %1 章：%2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 / %2 颗星</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try with the coach</source>
        <translation>请教练带着试</translation>
    </message>
</context>
<context>
    <name>parlour::LookBack</name>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save a PDF.</source>
        <translation>无法打印。请检查打印机，或保存为 PDF。</translation>
    </message>
</context>
<context>
    <name>parlour::LosingQuestion</name>
    <message>
        <source>Which numbers lose?</source>
        <translation>哪些数会输？</translation>
    </message>
    <message>
        <source>Our guesses</source>
        <translation>我们的猜测</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>会输</translation>
    </message>
    <message>
        <source>Pieces left when it is your turn</source>
        <translation>轮到你时剩下的棋子数</translation>
    </message>
    <message>
        <source>Pieces in the last heap when it is your turn, beside heaps of %1</source>
        <translation>轮到你时最后一堆的棋子数（其他各堆：%1）</translation>
    </message>
    <message>
        <source>It is your turn, and the other player never slips. Mark the numbers from which you cannot win.</source>
        <translation>轮到你了，而对手从不出错。标出你赢不了的那些数。</translation>
    </message>
    <message>
        <source>None of these loses.</source>
        <translation>这些数都不会输。</translation>
    </message>
    <message>
        <source>These lose: %1. From any other, one move leaves a table that loses.</source>
        <translation>这些数会输：%1。其他任何数，都能一步留下必输的局面。</translation>
    </message>
    <message>
        <source>They are %1 apart, because you can always make two moves add up to that.</source>
        <translation>它们相差 %1，因为你总能让两步加起来正好是这个数。</translation>
    </message>
    <message>
        <source>Right guesses: %1. Wrong guesses: %2.</source>
        <translation>猜对：%1。猜错：%2。</translation>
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
        <translation>首页</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>游客</translation>
    </message>
    <message>
        <source>Current player: %1</source>
        <translation>当前玩家：%1</translation>
    </message>
    <message>
        <source>%1 is playing. Choose another player (%2)</source>
        <translation>%1 正在玩。选择其他玩家（%2）</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>三个小游戏，供共用一台电脑的家庭或班级来玩。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1, SQLite, libcsv, libzip and SDL.</source>
        <translation>采用 MIT 许可证的自由软件，使用 Qt %1、SQLite、libcsv、libzip 和 SDL 制作。</translation>
    </message>
    <message>
        <source>Your scores are kept in %1.</source>
        <translation>你的成绩保存在 %1。</translation>
    </message>
    <message>
        <source>Working… If you cancel, nothing changes.</source>
        <translation>正在处理…如果取消，不会有任何改动。</translation>
    </message>
</context>
<context>
    <name>parlour::MemberPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Add to group</source>
        <translation>添加到名单</translation>
    </message>
    <message>
        <source>Join two players</source>
        <translation>合并两名玩家</translation>
    </message>
    <message>
        <source>Select the two first, with Ctrl held down</source>
        <translation>请先按住 Ctrl 选中这两名玩家</translation>
    </message>
    <message>
        <source>Keep the name “%1”…</source>
        <translation>保留名字“%1”…</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln player(s).</source>
        <translation>
            <numerusform>找到 %Ln 名玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, in a group or not.</source>
        <translation>所有人，不论是否在名单中。</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a name below, or import a file.</source>
        <translation>这里还没有人。在下方输入名字，或导入文件。</translation>
    </message>
    <message>
        <source>No name here holds “%1”.</source>
        <translation>这里没有包含“%1”的名字。</translation>
    </message>
    <message>
        <source>These players take part in Studio and Tournament.</source>
        <translation>这些玩家参加摄影棚和锦标赛。</translation>
    </message>
    <message>
        <source>Another group is playing just now.</source>
        <translation>现在是另一份名单在玩。</translation>
    </message>
</context>
<context>
    <name>parlour::MemberTableModel</name>
    <message>
        <source>“%1” is already in this group. If this is someone else, add an initial or a surname.</source>
        <translation>“%1”已经在这份名单中了。如果这是另一个人，请加上字母或姓氏来区分。</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>不在任何名单中</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>初始体力</translation>
    </message>
    <message>
        <source>Added “%1”, who was already a player and keeps all scores.</source>
        <translation>已添加“%1”。这名玩家原本就在，所有成绩都保留。</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>已添加“%1”。</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps all scores.</source>
        <translation>“%1”已改名为“%2”，所有成绩都保留。</translation>
    </message>
</context>
<context>
    <name>parlour::MergeDialog</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Parlour 备份 (*.db);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>已添加：%1。</translation>
    </message>
    <message>
        <source>To be added: %1.</source>
        <translation>将添加：%1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>File and players</source>
        <translation>文件和玩家</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>新增内容</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>这是谁？</translation>
    </message>
    <message>
        <source>Same as %1 here</source>
        <translation>就是这里的 %1</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln 条成绩</numerusform>
        </translation>
    </message>
    <message>
        <source>no results</source>
        <translation>没有成绩</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>未添加</translation>
    </message>
</context>
<context>
    <name>parlour::Merger</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln 名新玩家</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln 条成绩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln 项成就</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln 份新名单</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln 个名单席位</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 was not merged. %2</source>
        <translation>%1 未合并。%2</translation>
    </message>
    <message>
        <source>“%1” seems to be a different person from the “%2” here, and is added as “%3”.</source>
        <translation>“%1”与这里的“%2”被视为不同的人，以“%3”的名字添加。</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”, as on the other computer.</source>
        <translation>“%1”改名为“%2”，与那台电脑上一致。</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more name(s).</source>
        <translation>
            <numerusform>另有 %Ln 个名字也是如此。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.</source>
        <translation>
            <numerusform>有 %Ln 条成绩的日期在未来，只计入“全部时间”。请检查两台电脑的时钟。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed name(s)</source>
        <translation>
            <numerusform>%Ln 个改动的名字</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MysteryQuestion</name>
    <message>
        <source>Is the mystery lake rigged?</source>
        <translation>神秘湖被动了手脚吗？</translation>
    </message>
    <message>
        <source>Cast %1</source>
        <translation>抛 %1 次</translation>
    </message>
    <message>
        <source>Mystery lake</source>
        <translation>神秘湖</translation>
    </message>
    <message>
        <source>Half of all mystery lakes are rigged, and the marks show a fair one. Cast as often as you need, and then decide.</source>
        <translation>一半的神秘湖被动了手脚，横线表示公平的湖。想抛多少次就抛多少次，然后做判断。</translation>
    </message>
    <message>
        <source>“%1” had a chance of %2, not %3.</source>
        <translation>“%1”的概率是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>It was rigged.</source>
        <translation>它被动了手脚。</translation>
    </message>
    <message>
        <source>It was fair: any difference was luck.</source>
        <translation>它是公平的：差别都是运气。</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次不对。</translation>
    </message>
</context>
<context>
    <name>parlour::NimMatchModel</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>没有可以收回的一步。</translation>
    </message>
    <message>
        <source>No game is in progress. Start a new game first.</source>
        <translation>没有正在进行的对局。请先开始新的一局。</translation>
    </message>
</context>
<context>
    <name>parlour::NimModel</name>
    <message>
        <source>%1 cannot play on both sides. Choose another second player.</source>
        <translation>%1 不能同时当双方。请另选第二名玩家。</translation>
    </message>
    <message>
        <source>No move of this game threw a win away.</source>
        <translation>这一局没有哪一步错失过胜局。</translation>
    </message>
</context>
<context>
    <name>parlour::NimPage</name>
    <message>
        <source>%1. %2</source>
        <comment>A move&apos;s number and what happened</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This move threw the win away</source>
        <translation>这一步错失了胜局</translation>
    </message>
    <message>
        <source>The strongest opponent beaten, then wins and losses</source>
        <translation>战胜过的最强对手，以及胜负局数</translation>
    </message>
    <message>
        <source>Nobody has a star yet.</source>
        <translation>还没有人拿到星星。</translation>
    </message>
    <message>
        <source>To be ranked, finish a game under your name and without help.</source>
        <translation>想上榜，就用自己的名字、不靠帮助完成一局。</translation>
    </message>
</context>
<context>
    <name>parlour::NimSetupCard</name>
    <message>
        <source>This game is for %1, who began it.</source>
        <translation>这一局是 %1 开始的，成绩也记在其名下。</translation>
    </message>
    <message>
        <source>Play one I can win</source>
        <translation>来一局我能赢的</translation>
    </message>
    <message>
        <source>Play on from there</source>
        <translation>从那一步接着玩</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Pieces in heap %1</source>
        <translation>第 %1 堆的棋子数</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Its secret?</source>
        <translation>它的秘诀？</translation>
    </message>
    <message>
        <source>Its score is dropped. The game on the table goes on as a single game.</source>
        <translation>冠军赛的比分将作废。桌上这一局会作为单独一局继续。</translation>
    </message>
    <message>
        <source>Its score is dropped. The games already played still count.</source>
        <translation>冠军赛的比分将作废。已经玩完的对局仍然算数。</translation>
    </message>
    <message>
        <source>Leave the championship?</source>
        <translation>要退出冠军赛吗？</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>parlour::NimStageView</name>
    <message>
        <source>%1 won the toss: take first, or let %2 start.</source>
        <translation>%1 抽签获胜：可以先拿，也可以让 %2 先走。</translation>
    </message>
</context>
<context>
    <name>parlour::NimTable</name>
    <message>
        <source>It counts as a loss for %1.</source>
        <translation>这算 %1 输一局。</translation>
    </message>
    <message>
        <source>It counts as a loss on this level. Your stars stay.</source>
        <translation>这算作本关输一局。你的星星不变。</translation>
    </message>
    <message>
        <source>It counts as a loss, but a guest is not ranked.</source>
        <translation>这算输一局，不过游客不参加排名。</translation>
    </message>
    <message>
        <source>It counts as a loss for %1, but practice is not ranked.</source>
        <translation>这算 %1 输一局，不过练习不计入排名。</translation>
    </message>
    <message>
        <source>That ends the championship.</source>
        <translation>冠军赛也会就此结束。</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>这一局要认输吗？</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>认输</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>There are no odds to show just now.</source>
        <translation>现在没有可显示的概率。</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>parlour::PeriodBox</name>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>PIN 码不对。</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>输入你的名字，然后按 Enter。</translation>
    </message>
    <message>
        <source>Type your name, and pick a face</source>
        <translation>输入名字，选个头像</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>谁来玩？</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerSession</name>
    <message>
        <source>Our players</source>
        <extracomment>The name of the roster that the first person to register starts.</extracomment>
        <translation>我们的玩家</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTasks</name>
    <message>
        <source>The last step has been undone.</source>
        <translation>已撤销上一步。</translation>
    </message>
    <message>
        <source>This will go:
%1</source>
        <translation>以下内容将被删除：
%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>另外 %Ln 位</numerusform>
        </translation>
    </message>
    <message>
        <source>The group is empty, so nothing else will go.</source>
        <translation>这份名单是空的，所以不会删除其他内容。</translation>
    </message>
    <message numerus="yes">
        <source>Its list of %Ln member(s) will go, with their starting health. The players themselves and all scores stay.</source>
        <translation>
            <numerusform>这份 %Ln 名成员的列表及其初始体力将被删除。玩家本身和所有成绩都会保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” will become the current group.</source>
        <translation>“%1”将成为当前名单。</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>要删除名单“%1”吗？</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>删除名单</translation>
    </message>
    <message>
        <source>Deleted the group “%1”.</source>
        <translation>已删除名单“%1”。</translation>
    </message>
    <message>
        <source>Remove “%1” from this group?</source>
        <translation>要把“%1”从这份名单中移除吗？</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s) from this group?</source>
        <translation>
            <numerusform>要把 %Ln 名玩家从这份名单中移除吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the place in “%1” and its starting health will go. All scores stay, and an unfinished studio game keeps its line-up.</source>
        <translation>只会删除在“%1”中的席位和对应的初始体力。所有成绩都会保留，没玩完的工作室游戏也保持原有阵容。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removed “%1” from the group.</source>
        <translation>已把“%1”从名单中移除。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln player(s) from the group.</source>
        <translation>
            <numerusform>已把 %Ln 名玩家从名单中移除。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores to reset.</source>
        <translation>“%1”没有可清零的成绩。</translation>
    </message>
    <message>
        <source>None of these players has scores to reset.</source>
        <translation>这些玩家都没有可清零的成绩。</translation>
    </message>
    <message>
        <source>Reset the scores of “%1”?</source>
        <translation>要把“%1”的成绩清零吗？</translation>
    </message>
    <message numerus="yes">
        <source>Reset the scores of %Ln player(s)?</source>
        <translation>
            <numerusform>要把 %Ln 名玩家的成绩清零吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Places in groups and in unfinished studio and NIM games stay. A backup is made first.</source>
        <translation>在名单中以及在没玩完的工作室游戏和 NIM 对局中的席位都会保留。会先做一次备份。</translation>
    </message>
    <message>
        <source>Reset scores</source>
        <translation>成绩清零</translation>
    </message>
    <message>
        <source>The scores of “%1” have been reset.</source>
        <translation>“%1”的成绩已清零。</translation>
    </message>
    <message numerus="yes">
        <source>The scores of %Ln player(s) have been reset.</source>
        <translation>
            <numerusform>%Ln 名玩家的成绩已清零。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln 个名单席位</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s).</source>
        <translation>
            <numerusform>已删除 %Ln 名玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>要删除玩家“%1”吗？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)?</source>
        <translation>
            <numerusform>要删除 %Ln 名玩家吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>会先做一次备份。</translation>
    </message>
    <message>
        <source>There are no scores to lose.</source>
        <translation>没有成绩会丢失。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Join “%1” to “%2”?</source>
        <translation>要把“%1”合并到“%2”吗？</translation>
    </message>
    <message>
        <source>“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.</source>
        <translation>两人的成绩、成就和席位都将归“%2”，名字“%1”将不再保留。会先做一次备份。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>“%1” is now part of “%2”.</source>
        <translation>“%1”已并入“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s) to “%1”.</source>
        <translation>
            <numerusform>已把 %Ln 名玩家添加到“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone selected is already in “%1”.</source>
        <translation>所选的人都已经在“%1”中了。</translation>
    </message>
    <message>
        <source>Saved “%1” as %2.</source>
        <translation>已把“%1”保存为 %2。</translation>
    </message>
    <message>
        <source>Since this is everyone, the scores of %1 are reset too.</source>
        <translation>因为选中了所有人，%1 的成绩也会清零。</translation>
    </message>
    <message>
        <source>Names stay in the backups too. To remove a class for good, choose Erase.</source>
        <translation>姓名也会留在备份中。要永久移除一个班级，请选择“彻底清除”。</translation>
    </message>
    <message>
        <source>Names and scores stay in the backups. To remove them there too, choose Erase.</source>
        <translation>姓名和成绩会留在备份中。要从备份中一并移除，请选择“彻底清除”。</translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, and the %Ln player(s) who are in no other group?</source>
        <translation>
            <numerusform>要彻底清除“%1”以及不在其他名单中的 %Ln 位玩家吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase the player “%1”?</source>
        <translation>要彻底清除玩家“%1”吗？</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln player(s)?</source>
        <translation>
            <numerusform>要彻底清除 %Ln 位玩家吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. Their names and scores also go from every backup in the data folder, and damaged copies there are deleted.</source>
        <translation>此操作无法撤销。他们的姓名和成绩也会从数据文件夹的每个备份中移除，其中已损坏的副本会被删除。</translation>
    </message>
    <message>
        <source>Delete any backups and exports on sticks yourself, and erase them on each other computer too.</source>
        <translation>U 盘上的备份和导出文件请自行删除，并在其他每台电脑上同样清除。</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>彻底清除</translation>
    </message>
    <message>
        <source>Erased, from the backups too.</source>
        <translation>已彻底清除，备份中也已清除。</translation>
    </message>
    <message numerus="yes">
        <source>Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.</source>
        <translation>
            <numerusform>已彻底清除，备份中也已清除。数据文件夹中还有 %Ln 项 Parlour 未改动的内容，例如 %1。请自行检查其中是否有姓名。</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>彻底清除…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTiles</name>
    <message>
        <source>Someone new</source>
        <translation>新玩家</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersPage</name>
    <message>
        <source>Play now</source>
        <translation>现在就玩</translation>
    </message>
    <message>
        <source>Unlocked for two minutes, or until you leave this page.</source>
        <translation>已解锁，两分钟后或离开本页时重新锁定。</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>立即锁定</translation>
    </message>
</context>
<context>
    <name>parlour::PodiumScene</name>
    <message>
        <source>Rank %1: %2, with a score of %3.</source>
        <translation>第 %1 名：%2，得分 %3。</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>That’s a wrap!</source>
        <translation>收工啦！</translation>
    </message>
    <message>
        <source>A tie for first place!</source>
        <translation>并列第一！</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>A PIN guards players and scores.</source>
        <translation>玩家和成绩已受 PIN 码保护。</translation>
    </message>
    <message>
        <source>No PIN is set.</source>
        <translation>未设置 PIN 码。</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>设置 PIN 码</translation>
    </message>
    <message>
        <source>It guards players, groups, scores, backups and the start of a tournament. A turn never asks for it. Leave it empty to have none.</source>
        <translation>它保护玩家、名单、成绩、备份以及锦标赛的开始。轮到谁玩都不需要输入。留空则不设 PIN 码。</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>新 PIN 码</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>parlour::RaceScene</name>
    <message>
        <source>Lanes</source>
        <translation>跑道</translation>
    </message>
    <message>
        <source>The %1 is worth %2.</source>
        <translation>%1值 %2 分。</translation>
    </message>
    <message>
        <source>1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.</source>
        <translation>1 或 2：挨打，体力 −10。3 或 4：稳住，体力不变。5 或 6：喝彩，体力 +15。</translation>
    </message>
    <message>
        <source>Klutz gets half of each treasure.</source>
        <translation>Klutz 只能得到每件宝物一半的分数。</translation>
    </message>
    <message>
        <source>After five w00ts, each of Berserker’s blams is a w00t too.</source>
        <translation>赢得五次喝彩后，Berserker 的每次挨打也都变成喝彩。</translation>
    </message>
</context>
<context>
    <name>parlour::RecordDialog</name>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2.</source>
        <translation>从 %1 开始，到 %2 结束。</translation>
    </message>
</context>
<context>
    <name>parlour::Recovery</name>
    <message>
        <source>The backup is restored.</source>
        <translation>备份已恢复。</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>备份已恢复。原来的内容保存在 %1。</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>备份没有恢复。</translation>
    </message>
    <message>
        <source>This is a fresh start.</source>
        <translation>已重新开始。</translation>
    </message>
    <message>
        <source>This is a fresh start. The old file is kept as %1.</source>
        <translation>已重新开始。旧文件保留为 %1。</translation>
    </message>
    <message>
        <source>The scores cannot be opened</source>
        <translation>无法打开成绩</translation>
    </message>
    <message>
        <source>The newest good backup was made on %1.</source>
        <translation>最新的完好备份创建于 %1。</translation>
    </message>
    <message>
        <source>No good backup was found.</source>
        <translation>没有找到完好的备份。</translation>
    </message>
    <message>
        <source>If you go on, the file is kept under another name. Nothing is deleted.</source>
        <translation>如果继续，这个文件会改名保留。不会删除任何内容。</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>parlour::ResultPanel</name>
    <message>
        <source>Podium</source>
        <translation>领奖台</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>对阵图</translation>
    </message>
    <message>
        <source>Next: the podium</source>
        <translation>接下来：领奖台</translation>
    </message>
    <message>
        <source>1 point a stage, 1 more for each entrant beaten, and ½ for each one tied.</source>
        <translation>每个赛段得 1 分，每战胜一名参赛者加 1 分，每战平一名加 ½ 分。</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Totals so far</source>
        <translation>目前总分</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Print certificates…</source>
        <translation>打印奖状…</translation>
    </message>
    <message>
        <source>Save certificates as PDF…</source>
        <translation>把奖状保存为 PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>奖状</translation>
    </message>
</context>
<context>
    <name>parlour::RiggedQuestion</name>
    <message>
        <source>What chance allows</source>
        <translation>正常波动范围</translation>
    </message>
    <message>
        <source>Caught, in %</source>
        <translation>钓到的比例（%）</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>有猫腻吗？</translation>
    </message>
    <message>
        <source>A trial, which changes no score</source>
        <translation>模拟，不改变任何成绩</translation>
    </message>
    <message>
        <source>The bars never meet the true chances exactly. Are they further off than luck could explain?</source>
        <translation>柱子不会正好等于真实概率。它们的偏差，是运气解释不了的吗？</translation>
    </message>
    <message>
        <source>Chance if it is fair</source>
        <translation>公平时的概率</translation>
    </message>
</context>
<context>
    <name>parlour::RoomPanel</name>
    <message>
        <source>The host plays for the robots.</source>
        <translation>主持人替机器人玩。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Mark all who have no mark yet</source>
        <translation>标记所有还没标记的人</translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>这是最后一轮</translation>
    </message>
    <message>
        <source>This round is over</source>
        <translation>这一轮结束了</translation>
    </message>
    <message numerus="yes">
        <source>Tap each winner (%Ln pair(s) to go)</source>
        <translation>
            <numerusform>点出每组胜者（还剩 %Ln 对）</numerusform>
        </translation>
    </message>
    <message>
        <source>Or press your own number</source>
        <translation>或按自己的数字键</translation>
    </message>
    <message>
        <source>Or type a name, then Enter</source>
        <translation>或输入名字，再按 Enter</translation>
    </message>
    <message>
        <source>Everyone else: the first of each other pair has won</source>
        <translation>其余所有人：剩下各对都是第一个人获胜</translation>
    </message>
    <message>
        <source>Press Next, or change a mark.</source>
        <translation>按“下一步”，或修改标记。</translation>
    </message>
    <message>
        <source>Or press your own number to change</source>
        <translation>或按自己的数字键来换</translation>
    </message>
    <message>
        <source>%1 is away. “Who is here” brings them back.</source>
        <translation>%1 不在场。用“谁在场”让其回来。</translation>
    </message>
</context>
<context>
    <name>parlour::RoomScene</name>
    <message>
        <source>away</source>
        <translation>不在场</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
</context>
<context>
    <name>parlour::RosterListModel</name>
    <message>
        <source>New group</source>
        <translation>新名单</translation>
    </message>
    <message>
        <source>New group %1</source>
        <translation>新名单 %1</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2, the current group</source>
        <translation>%1，%2，当前名单</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
</context>
<context>
    <name>parlour::RosterPanel</name>
    <message>
        <source>Playing · %1</source>
        <extracomment>Under the name of the current roster. %1 is its size, such as &quot;3 players&quot;.</extracomment>
        <translation>在玩 · %1</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>名单名称</translation>
    </message>
    <message>
        <source>Export group</source>
        <translation>导出名单</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Wait for the last step to finish, or cancel it.</source>
        <translation>请等上一步完成，或取消它。</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreboardModel</name>
    <message>
        <source>Current player</source>
        <translation>当前玩家</translation>
    </message>
</context>
<context>
    <name>parlour::ScoresPage</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
    <message>
        <source>The last three columns are the game in progress.</source>
        <translation>最后三列是正在进行的这一局。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln 名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>正在排名…</translation>
    </message>
    <message>
        <source>No name on this board contains “%1”.</source>
        <translation>这个排行榜上没有包含“%1”的名字。</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Nobody in “%1” is on this board yet.</source>
        <translation>“%1”中还没有人登上这个排行榜。</translation>
    </message>
    <message>
        <source>Show all players</source>
        <translation>显示所有玩家</translation>
    </message>
    <message>
        <source>%1 is not on this board yet.</source>
        <translation>%1 还没有登上这个排行榜。</translation>
    </message>
    <message>
        <source>%1, names containing “%2”</source>
        <translation>%1，名字包含“%2”</translation>
    </message>
</context>
<context>
    <name>parlour::SeasonMenu</name>
    <message>
        <source>Rename the season…</source>
        <translation>重命名赛季…</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>Name of the season</source>
        <translation>赛季名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Remove the season…</source>
        <translation>移除赛季…</translation>
    </message>
    <message>
        <source>Start a new season</source>
        <translation>开始新赛季</translation>
    </message>
    <message>
        <source>Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at.</source>
        <translation>新赛季的排行榜从零开始。不会删除任何内容：以前的赛季和全部时间的成绩仍可查看。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>parlour::SeatList</name>
    <message>
        <source>Entrants</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>No name starts with “%1”</source>
        <translation>没有以“%1”开头的名字</translation>
    </message>
</context>
<context>
    <name>parlour::SetupPanel</name>
    <message>
        <source>No teams</source>
        <translation>不组队</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln 支队伍</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the group’s first %1. Add anyone else by name.</source>
        <translation>这是名单上的前 %1 人。其他人请按名字添加。</translation>
    </message>
    <message>
        <source>Tap anyone who is away, or a team to change it.</source>
        <translation>点一下不在场的人；点队名可以换队。</translation>
    </message>
    <message>
        <source>Tap anyone who is away.</source>
        <translation>点一下不在场的人。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s)</source>
        <translation>
            <numerusform>%Ln 名参赛者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>约 %Ln 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone decides at once, and one host taps it in.</source>
        <translation>大家同时决定，由一位主持人录入。</translation>
    </message>
    <message>
        <source>Each comes to the computer for their turn.</source>
        <translation>轮到谁，谁就到电脑前。</translation>
    </message>
    <message>
        <source>That is more than the time at hand.</source>
        <translation>这超过了可用时间。</translation>
    </message>
    <message>
        <source>That is longer than a lesson.</source>
        <translation>这比一节课还长。</translation>
    </message>
</context>
<context>
    <name>parlour::SheetView</name>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>姓</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>第 %1 列的内容</translation>
    </message>
</context>
<context>
    <name>parlour::StageCard</name>
    <message>
        <source>Knockout</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>循环赛</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: length</source>
        <translation>%1：长度</translation>
    </message>
    <message>
        <source>%1: level</source>
        <translation>%1：难度</translation>
    </message>
</context>
<context>
    <name>parlour::StagePanel</name>
    <message>
        <source>%1’s turn</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 代表%2</translation>
    </message>
    <message>
        <source>The odds come once the others have scores.</source>
        <translation>等其他人有了得分，才会显示概率。</translation>
    </message>
    <message>
        <source>The odds hold if the others score no more.</source>
        <translation>这些概率假定其他人不再得分。</translation>
    </message>
</context>
<context>
    <name>parlour::StudioAttendance</name>
    <message>
        <source>The computer plays for %1</source>
        <translation>电脑替 %1 玩</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPage</name>
    <message>
        <source>Cancelled. The game stands where it stood.</source>
        <translation>已取消。游戏保持原样。</translation>
    </message>
    <message>
        <source>Let the computer play these rounds?</source>
        <translation>让电脑玩这几轮吗？</translation>
    </message>
    <message>
        <source>It rolls and banks for everyone, the people too, and that cannot be undone.</source>
        <translation>电脑会替所有人（包括真人）掷骰子和存分，而且无法撤销。</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>让它玩</translation>
    </message>
    <message>
        <source>Let the computer finish this match?</source>
        <translation>让电脑玩完这场比赛吗？</translation>
    </message>
    <message>
        <source>It plays the remaining turns for everyone, and the match is then recorded.</source>
        <translation>电脑会替所有人玩完剩下的回合，然后记录这场比赛。</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>放弃本局吗？</translation>
    </message>
    <message>
        <source>Nobody wins it, and it is not recorded. Finished games stay.</source>
        <translation>本局没有赢家，也不会被记录。已结束的对局会保留。</translation>
    </message>
    <message>
        <source>Discard game</source>
        <translation>放弃本局</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>上局结果</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>返回游戏</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>The group has changed. This game keeps its own line-up.</source>
        <translation>名单变了。这一局仍保持原有阵容。</translation>
    </message>
    <message>
        <source>Finish it and use the new group</source>
        <translation>结束本局并使用新名单</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>第 %1 轮 · %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 · %3</source>
        <translation>第 %1/%2 轮 · %3</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPanel</name>
    <message>
        <source>Who is here</source>
        <translation>谁在场</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message numerus="yes">
        <source>Match of %Ln round(s)</source>
        <translation>
            <numerusform>比赛 %Ln 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, next game</source>
        <translation>所有人（下一局）</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResults</name>
    <message>
        <source>Strong: %1</source>
        <translation>强壮：%1</translation>
    </message>
    <message>
        <source>Wimpy: %1</source>
        <translation>虚弱：%1</translation>
    </message>
    <message>
        <source>Strong and tired</source>
        <translation>强壮与疲惫</translation>
    </message>
    <message>
        <source>Tired players</source>
        <translation>疲惫的玩家</translation>
    </message>
    <message>
        <source>Tired: %1</source>
        <translation>疲惫：%1</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 从 %2 变为 %3。</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResultsTable</name>
    <message>
        <source>strong</source>
        <translation>强壮</translation>
    </message>
    <message>
        <source>wimpy</source>
        <translation>虚弱</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Ended</source>
        <comment>heads a column that says strong or wimpy</comment>
        <translation>最终状态</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Points by treasure</source>
        <translation>各宝物的分数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>tired</source>
        <translation>疲惫</translation>
    </message>
</context>
<context>
    <name>parlour::Toast</name>
    <message>
        <source>“%1” for %2</source>
        <extracomment>An achievement, and those who have just earned it.</extracomment>
        <translation>%2 获得“%1”</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentModel</name>
    <message>
        <source>This group has an unfinished tournament. Finish or abandon it first.</source>
        <translation>这份名单有一场锦标赛还没结束。请先完成或放弃它。</translation>
    </message>
    <message>
        <source>No tournament is under way.</source>
        <translation>没有正在进行的锦标赛。</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>没有可以收回的操作。</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentPage</name>
    <message>
        <source>Stage %1 of %2</source>
        <translation>第 %1/%2 赛段</translation>
    </message>
    <message>
        <source>Abandon this tournament?</source>
        <translation>要放弃这场锦标赛吗？</translation>
    </message>
    <message>
        <source>Its points go, and it counts for nothing in the League. Casts and NIM games that have been played still count on their own boards.</source>
        <translation>本场的分数将作废，也不计入联赛。已经抛过的竿和玩过的 NIM 对局仍会计入各自的排行榜。</translation>
    </message>
    <message>
        <source>Abandon tournament</source>
        <translation>放弃锦标赛</translation>
    </message>
    <message>
        <source>End the tournament now?</source>
        <translation>现在结束锦标赛吗？</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>立即结束</translation>
    </message>
    <message>
        <source>A round that is not finished is dropped, and the podium shows what has been played.</source>
        <translation>没打完的一轮不计，按已完成的比赛颁奖。</translation>
    </message>
    <message>
        <source>Finish this stage now?</source>
        <translation>现在就结束本赛段吗？</translation>
    </message>
    <message>
        <source>The computer plays what is left of it, equally well for everyone.</source>
        <translation>电脑会玩完剩下的部分，替每个人玩的水平都一样。</translation>
    </message>
    <message>
        <source>Let the computer finish</source>
        <translation>让电脑玩完</translation>
    </message>
</context>
<context>
    <name>parlour::VictoryScene</name>
    <message>
        <source>Points: %1</source>
        <translation>分数：%1</translation>
    </message>
</context>
<context>
    <name>parlour::WaterQuestion</name>
    <message numerus="yes">
        <source>%Ln cast(s)</source>
        <translation>
            <numerusform>%Ln 次抛竿</numerusform>
        </translation>
    </message>
    <message>
        <source>Which water is best?</source>
        <translation>哪片水域最好？</translation>
    </message>
    <message>
        <source>%1 trial casts</source>
        <translation>试抛 %1 次</translation>
    </message>
    <message>
        <source>There are no casts yet. Go fishing, or run a trial.</source>
        <translation>还没有抛过竿。去钓鱼，或者试抛一下。</translation>
    </message>
    <message>
        <source>Each dot is one catch, and the line is the mean so far. Where would you fish?</source>
        <translation>每个点是一次收获，线是到当时的平均分。你会去哪里钓？</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>当时的平均分</translation>
    </message>
    <message>
        <source>%1, with a dot for %2 of them</source>
        <translation>%1，画出其中 %2 次</translation>
    </message>
    <message>
        <source>%1: mean %2</source>
        <translation>%1：平均 %2</translation>
    </message>
    <message>
        <source>True mean</source>
        <translation>真实平均分</translation>
    </message>
    <message>
        <source>None: in the long run, each gives %1 points a cast. Only the spread differs. The standard deviation is %2 on the Lake, %3 on the River and %4 at Sea.</source>
        <translation>都一样：长远来看，每处每竿都是 %1 分，只是波动不同。标准差：湖泊 %2，河流 %3，大海 %4。</translation>
    </message>
    <message>
        <source>Waters</source>
        <translation>水域</translation>
    </message>
</context>
</TS>
