<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AchievementCard</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Bite</source>
        <translation>Ça mord&#xa0;!</translation>
    </message>
    <message>
        <source>Catch anything at all.</source>
        <translation>Fais ta première prise.</translation>
    </message>
    <message>
        <source>Caught the Gold Boot</source>
        <translation>La Botte d’or est à moi</translation>
    </message>
    <message>
        <source>One Fish, Two Fish, Red Fish, Blue Fish</source>
        <translation>Un, deux, trois, du rouge, du bleu pour moi</translation>
    </message>
    <message>
        <source>Catch Salmon, Bluegill, Bluegill on three casts in a row.</source>
        <translation>Pêche saumon, crapet, crapet en trois lancers de suite.</translation>
    </message>
    <message>
        <source>Just Here for the View</source>
        <translation>Juste là pour la vue</translation>
    </message>
    <message>
        <source>Catch nothing five times in a row.</source>
        <translation>Ne pêche rien cinq fois de suite.</translation>
    </message>
    <message>
        <source>The Fish Know Your Name</source>
        <translation>Les poissons te tutoient</translation>
    </message>
    <message>
        <source>Cast 100 times.</source>
        <translation>Lance ta ligne 100 fois.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <translation>Entre trois eaux</translation>
    </message>
    <message>
        <source>Catch something in the Lake, the River and the Sea.</source>
        <translation>Fais une prise au lac, en rivière et en mer.</translation>
    </message>
    <message>
        <source>A Bigger Boat, Please</source>
        <translation>Un plus gros bateau, vite</translation>
    </message>
    <message>
        <source>Land the Giant Squid.</source>
        <translation>Remonte le calmar géant.</translation>
    </message>
    <message>
        <source>No Blank Pages</source>
        <translation>Plus une page blanche</translation>
    </message>
    <message>
        <source>Catch one of everything in the journal.</source>
        <translation>Pêche chaque espèce du carnet.</translation>
    </message>
    <message>
        <source>A Grand Day Afloat</source>
        <translation>Bateau sur l’eau</translation>
    </message>
    <message>
        <source>Finish a trip.</source>
        <translation>Termine une sortie.</translation>
    </message>
    <message>
        <source>Low in the Water</source>
        <translation>La barque est pleine</translation>
    </message>
    <message>
        <source>Finish a trip with 5,000 points or more.</source>
        <translation>Termine une sortie avec 5&#xa0;000 points ou plus.</translation>
    </message>
    <message>
        <source>That’s a Wrap</source>
        <translation>C’est dans la boîte</translation>
    </message>
    <message>
        <source>Finish a studio game.</source>
        <translation>Termine une partie au studio.</translation>
    </message>
    <message>
        <source>Studio Star</source>
        <translation>Star du studio</translation>
    </message>
    <message>
        <source>Win a dice race in the studio.</source>
        <translation>Gagne une partie classique au studio.</translation>
    </message>
    <message>
        <source>Wimpy but Wealthy</source>
        <translation>Raplapla, mais riche</translation>
    </message>
    <message>
        <source>Win a studio game with health under 100.</source>
        <translation>Gagne au studio avec moins de 100 de santé.</translation>
    </message>
    <message>
        <source>Bulging Pockets</source>
        <translation>Plein les poches</translation>
    </message>
    <message>
        <source>Finish a studio game with all six kinds of treasure.</source>
        <translation>Termine une partie au studio avec les six sortes de trésors.</translation>
    </message>
    <message>
        <source>Only a Scratch</source>
        <translation>Même pas mal</translation>
    </message>
    <message>
        <source>Finish a studio game with health below zero.</source>
        <translation>Termine une partie au studio avec une santé négative.</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>Des nerfs d’acier</translation>
    </message>
    <message>
        <source>Bank five treasures in one Daredevil turn.</source>
        <translation>Encaisse cinq trésors en un tour de Casse-cou.</translation>
    </message>
    <message>
        <source>Easy Come, Easy Go</source>
        <translation>Adieu veau, vache, cochon</translation>
    </message>
    <message>
        <source>Lose 500 points or more at once in Daredevil.</source>
        <translation>Perds un butin de 500 points ou plus à Casse-cou.</translation>
    </message>
    <message>
        <source>Top Daredevil</source>
        <translation>Qui ose gagne</translation>
    </message>
    <message>
        <source>Win a Daredevil match.</source>
        <translation>Gagne un match de Casse-cou.</translation>
    </message>
    <message>
        <source>You Were Warned</source>
        <translation>On te l’avait bien dit</translation>
    </message>
    <message>
        <source>Play Classic to the end, and lose.</source>
        <translation>Affronte Classique jusqu’au bout, et perds.</translation>
    </message>
    <message>
        <source>Mind over Machine</source>
        <translation>Plus malin que la machine</translation>
    </message>
    <message>
        <source>Beat the computer in a ranked game of NIM.</source>
        <translation>Bats l’ordinateur dans une partie classée de NIM.</translation>
    </message>
    <message>
        <source>Nobody’s Perfect</source>
        <translation>Nul n’est parfait</translation>
    </message>
    <message>
        <source>Beat Perfect in a ranked game.</source>
        <translation>Bats Parfait dans une partie classée.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Carton plein</translation>
    </message>
    <message>
        <source>Win all three games of a championship.</source>
        <translation>Gagne les trois parties d’un championnat.</translation>
    </message>
    <message>
        <source>No, After You</source>
        <translation>Je n’en ferai rien</translation>
    </message>
    <message>
        <source>Beat the computer when the last piece loses.</source>
        <translation>Bats l’ordinateur quand le dernier pion perd.</translation>
    </message>
    <message>
        <source>Heaps of Fun</source>
        <translation>Des tas d’idées</translation>
    </message>
    <message>
        <source>Beat the computer in a game with seven heaps.</source>
        <translation>Bats l’ordinateur dans une partie à sept tas.</translation>
    </message>
    <message>
        <source>Good Sport</source>
        <translation>Beau joueur</translation>
    </message>
    <message>
        <source>Stay to the end of a tournament.</source>
        <translation>Reste jusqu’à la fin d’un tournoi.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Win a tournament ahead of three others or more.</source>
        <translation>Gagne un tournoi devant au moins trois autres.</translation>
    </message>
    <message>
        <source>Team Spirit</source>
        <translation>Esprit d’équipe</translation>
    </message>
    <message>
        <source>Win a tournament in a team.</source>
        <translation>Gagne un tournoi en équipe.</translation>
    </message>
    <message>
        <source>Triple Crown</source>
        <translation>Triple couronne</translation>
    </message>
    <message>
        <source>Pull the Gold Boot out of the Lake with a lucky cast.</source>
        <translation>Sors la Botte d’or du Lac avec un lancer classique.</translation>
    </message>
    <message>
        <source>Local Expert</source>
        <translation>Enfant du pays</translation>
    </message>
    <message>
        <source>Have everything from one water in your aquarium.</source>
        <translation>Réunis dans ton aquarium tout ce qui vit dans une même eau.</translation>
    </message>
    <message>
        <source>Mind the Glass</source>
        <translation>Ne pas taper sur la vitre</translation>
    </message>
    <message>
        <source>Have ten species in your aquarium.</source>
        <translation>Réunis dix espèces dans ton aquarium.</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>Ça mord</translation>
    </message>
    <message>
        <source>Land a fish in Angler.</source>
        <translation>Ramène un poisson en mode Adresse.</translation>
    </message>
    <message>
        <source>None Got Away</source>
        <translation>Pas un n’a filé</translation>
    </message>
    <message>
        <source>Land a fish with every cast of a trip.</source>
        <translation>Ramène un poisson à chaque lancer d’une sortie.</translation>
    </message>
    <message>
        <source>It Was This Big</source>
        <translation>Il était grand comme ça</translation>
    </message>
    <message>
        <source>Land a fish that is very heavy for its kind.</source>
        <translation>Ramène un poisson très lourd pour son espèce.</translation>
    </message>
    <message>
        <source>A Fair Fight</source>
        <translation>À la loyale</translation>
    </message>
    <message>
        <source>Land the Gold Boot or the Giant Squid in Angler.</source>
        <translation>Ramène la Botte d’or ou le Calmar géant en mode Adresse.</translation>
    </message>
    <message>
        <source>Off the Ground</source>
        <translation>Premiers barreaux</translation>
    </message>
    <message>
        <source>Win the first six levels of the Ladder without help.</source>
        <translation>Gagne sans aide les six premiers niveaux de l’Échelle.</translation>
    </message>
    <message>
        <source>Back on Your Feet</source>
        <translation>De nouveau sur pied</translation>
    </message>
    <message>
        <source>Lose a level twice in a row, then win it without help.</source>
        <translation>Perds un niveau deux fois de suite, puis gagne-le sans aide.</translation>
    </message>
    <message>
        <source>Top of the Ladder</source>
        <translation>En haut de l’Échelle</translation>
    </message>
    <message>
        <source>Win all 30 levels of the Ladder without help.</source>
        <translation>Gagne sans aide les 30 niveaux de l’Échelle.</translation>
    </message>
    <message>
        <source>A Sky Full of Stars</source>
        <translation>Un ciel plein d’étoiles</translation>
    </message>
    <message>
        <source>Earn all 90 stars of the Ladder.</source>
        <translation>Obtiens les 90 étoiles de l’Échelle.</translation>
    </message>
    <message>
        <source>Tired but Wealthy</source>
        <translation>Fatigué, mais riche</translation>
    </message>
    <message>
        <source>Win three stages of one tournament.</source>
        <translation>Gagne trois étapes d’un même tournoi.</translation>
    </message>
</context>
<context>
    <name>AnglerStage</name>
    <message>
        <source>Angler</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Aim at a shadow, strike when the bobber dives, and reel in. Everyone has three casts, and the most points win.</source>
        <translation>Vise une ombre, ferre quand le bouchon plonge, et mouline. Chacun a trois lancers, et le plus de points l’emporte.</translation>
    </message>
    <message>
        <source>Throw the line first.</source>
        <translation>Lance d’abord la ligne.</translation>
    </message>
    <message>
        <source>%1 landed nothing.</source>
        <translation>%1 n’a rien pris.</translation>
    </message>
</context>
<context>
    <name>AnglerText</name>
    <message>
        <source>It rests.</source>
        <translation>Il se repose.</translation>
    </message>
    <message>
        <source>It is about to run!</source>
        <translation>Il va filer&#xa0;!</translation>
    </message>
    <message>
        <source>It runs!</source>
        <translation>Il file&#xa0;!</translation>
    </message>
    <message>
        <source>It is about to leap!</source>
        <translation>Il va sauter&#xa0;!</translation>
    </message>
    <message>
        <source>It leaps!</source>
        <translation>Il saute&#xa0;!</translation>
    </message>
    <message>
        <source>It heads for the bottom.</source>
        <translation>Il part vers le fond.</translation>
    </message>
    <message>
        <source>It digs in.</source>
        <translation>Il résiste.</translation>
    </message>
    <message>
        <source>It turns on the boat!</source>
        <translation>Il se tourne vers la barque&#xa0;!</translation>
    </message>
    <message>
        <source>It charges!</source>
        <translation>Il fonce&#xa0;!</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>Ramené&#xa0;!</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>Pas de touche</translation>
    </message>
    <message>
        <source>Throw closer to a shadow.</source>
        <translation>Lance plus près d’une ombre.</translation>
    </message>
    <message>
        <source>Too early!</source>
        <translation>Trop tôt&#xa0;!</translation>
    </message>
    <message>
        <source>Wait until the bobber goes right under.</source>
        <translation>Attends que le bouchon coule vraiment.</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>Trop tard&#xa0;!</translation>
    </message>
    <message>
        <source>Strike as soon as the bobber dives.</source>
        <translation>Ferre dès que le bouchon plonge.</translation>
    </message>
    <message>
        <source>Snapped!</source>
        <translation>Cassé&#xa0;!</translation>
    </message>
    <message>
        <source>Slipped off!</source>
        <translation>Décroché&#xa0;!</translation>
    </message>
    <message>
        <source>Worked loose!</source>
        <translation>Il s’est libéré&#xa0;!</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is tiny, and %3 away.</source>
        <translation>L’ombre %1 sur %2 est minuscule, à %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is small, and %3 away.</source>
        <translation>L’ombre %1 sur %2 est petite, à %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is middling, and %3 away.</source>
        <translation>L’ombre %1 sur %2 est moyenne, à %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is large, and %3 away.</source>
        <translation>L’ombre %1 sur %2 est grande, à %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is very large, and %3 away.</source>
        <translation>L’ombre %1 sur %2 est très grande, à %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is huge, and %3 away.</source>
        <translation>L’ombre %1 sur %2 est énorme, à %3.</translation>
    </message>
    <message>
        <source>The line is slack, with %1 to go.</source>
        <translation>La ligne est molle, encore %1.</translation>
    </message>
    <message>
        <source>The line holds well, with %1 to go.</source>
        <translation>La ligne tient bien, encore %1.</translation>
    </message>
    <message>
        <source>The line is tight, with %1 to go.</source>
        <translation>La ligne est tendue, encore %1.</translation>
    </message>
    <message>
        <source>%1 g</source>
        <comment>grams</comment>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>À mon rythme</translation>
    </message>
    <message>
        <source>%1 m</source>
        <comment>metres</comment>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>This cast is not saved yet.</source>
        <translation>Ce lancer n’est pas encore enregistré.</translation>
    </message>
    <message>
        <source>The last cast was cut short.</source>
        <translation>Le dernier lancer a été interrompu.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Paused. Another pause counts as Take my time.</source>
        <translation>En pause. Une de plus compte comme «&#xa0;À mon rythme&#xa0;».</translation>
    </message>
    <message>
        <source>Paused. This trip now counts as Take my time.</source>
        <translation>En pause. Cette sortie compte comme «&#xa0;À mon rythme&#xa0;».</translation>
    </message>
    <message>
        <source>Let go over a shadow.</source>
        <translation>Relâche au-dessus d’une ombre.</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button to aim.</source>
        <translation>Maintiens Espace ou le bouton de la souris pour viser.</translation>
    </message>
    <message>
        <source>The bobber dives! Strike!</source>
        <translation>Le bouchon plonge&#xa0;! Ferre&#xa0;!</translation>
    </message>
    <message>
        <source>Wait for the bobber to dive.</source>
        <translation>Attends que le bouchon plonge.</translation>
    </message>
    <message>
        <source>Nibble %1. Wait for the dive.</source>
        <translation>Touche %1. Attends qu’il plonge.</translation>
    </message>
    <message>
        <source>Too tight!</source>
        <translation>Trop tendue&#xa0;!</translation>
    </message>
    <message>
        <source>Reel in!</source>
        <translation>Mouline&#xa0;!</translation>
    </message>
    <message>
        <source>Ease off!</source>
        <translation>Relâche&#xa0;!</translation>
    </message>
    <message>
        <source>Last cast! The great prize swims far out.</source>
        <translation>Dernier lancer&#xa0;! La grosse prise nage au loin.</translation>
    </message>
    <message>
        <source>The hook is working loose!</source>
        <translation>L’hameçon se décroche&#xa0;!</translation>
    </message>
    <message>
        <source>Cast %1 of %2</source>
        <translation>Lancer %1 sur %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Next cast</source>
        <translation>Lancer suivant</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Finish trip</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Mouliner</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Ferrer</translation>
    </message>
    <message>
        <source>Next shadow</source>
        <translation>Autre ombre</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Relâcher</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>%1: the heaviest ever landed!</source>
        <translation>%1&#xa0;: le plus lourd jamais pris&#xa0;!</translation>
    </message>
    <message>
        <source>%1: your heaviest yet!</source>
        <translation>%1&#xa0;: ton plus lourd&#xa0;!</translation>
    </message>
    <message>
        <source>It weighs %1.</source>
        <translation>Il pèse %1.</translation>
    </message>
    <message>
        <source>%1 landed: %2 (%3)</source>
        <translation>%1 a ramené&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>Slack</source>
        <comment>of a fishing line</comment>
        <translation>Molle</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>of a fishing line</comment>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Tight</source>
        <comment>of a fishing line</comment>
        <translation>Tendue</translation>
    </message>
    <message>
        <source>Let go before it runs or leaps.</source>
        <translation>Lâche avant qu’il file ou saute.</translation>
    </message>
    <message>
        <source>Hold when the line goes slack.</source>
        <translation>Maintiens quand le fil se détend.</translation>
    </message>
    <message>
        <source>Hold for longer while it rests.</source>
        <translation>Maintiens plus longtemps quand il se repose.</translation>
    </message>
    <message>
        <source>Hold to aim, let go over a shadow, and press when the bobber dives. Then hold to reel the fish in, and let go whenever the line gets tight.</source>
        <translation>Maintiens pour viser, lâche sur une ombre et appuie quand le bouchon plonge. Puis maintiens pour ramener le poisson, et lâche dès que le fil est trop tendu.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>Maintiens&#xa0;!</translation>
    </message>
    <message>
        <source>Let go!</source>
        <translation>Lâche&#xa0;!</translation>
    </message>
    <message>
        <source>Hold to aim</source>
        <translation>Maintiens et vise</translation>
    </message>
    <message>
        <source>Hold to reel</source>
        <translation>Maintiens</translation>
    </message>
</context>
<context>
    <name>AnglerView</name>
    <message>
        <source>Angler scene</source>
        <translation>Scène du mode Adresse</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>À mon rythme</translation>
    </message>
    <message>
        <source>Press or hold (Space)</source>
        <translation>Appuyer ou maintenir (Espace)</translation>
    </message>
    <message>
        <source>Next shadow, wait or ease (W)</source>
        <translation>Autre ombre, attendre ou relâcher (W)</translation>
    </message>
    <message>
        <source>Nothing moves until you press, and every sign is put into words. The trip is marked on the board.</source>
        <translation>Rien ne bouge avant que tu appuies, et chaque signe est dit en mots. La sortie est marquée au classement.</translation>
    </message>
</context>
<context>
    <name>AquariumView</name>
    <message>
        <source>Aquarium scene</source>
        <translation>Scène de l’aquarium</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Carnet</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>There is not enough memory to make the workbook.</source>
        <translation>La mémoire ne suffit pas pour créer le classeur.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook. Open it in your spreadsheet program, and save it again as .xlsx, .ods or CSV.</source>
        <translation>%1 est un classeur endommagé. Ouvre-le dans ton tableur et enregistre-le de nouveau en .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>%1 is a workbook with a password. Save a copy without the password, as .xlsx, .ods or CSV.</source>
        <translation>%1 est un classeur protégé par un mot de passe. Enregistre une copie sans mot de passe en .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>The workbook %1 unpacks to more than %2 MiB, which is the limit. Save the sheet with the players as CSV.</source>
        <translation>Une fois décompressé, le classeur %1 dépasse la limite de %2 Mio. Enregistre la feuille des joueurs en CSV.</translation>
    </message>
</context>
<context>
    <name>AttendanceDialog</name>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Tap whoever has come or gone. Someone who is away misses turns and keeps their score, and plays again as soon as they are back.</source>
        <translation>Touche ceux qui sont arrivés ou partis. Un absent passe son tour, garde son score et rejoue dès son retour.</translation>
    </message>
</context>
<context>
    <name>AttendancePanel</name>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Visitor’s name</source>
        <translation>Nom du visiteur</translation>
    </message>
    <message>
        <source>Add visitor</source>
        <translation>Ajouter un visiteur</translation>
    </message>
</context>
<context>
    <name>AvatarDialog</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Choisir un avatar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use this avatar</source>
        <translation>Prendre cet avatar</translation>
    </message>
</context>
<context>
    <name>BankingQuestion</name>
    <message>
        <source>Bank at</source>
        <translation>Encaisser à</translation>
    </message>
    <message>
        <source>What the first rule counts</source>
        <translation>Ce que compte la première règle</translation>
    </message>
    <message>
        <source>or at</source>
        <translation>ou à</translation>
    </message>
    <message>
        <source>What the second rule counts</source>
        <translation>Ce que compte la seconde règle</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Show our game</source>
        <translation>Notre partie</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>treasures</source>
        <translation>trésors</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Up for grabs</source>
        <translation>Place à prendre</translation>
    </message>
</context>
<context>
    <name>BoardPdf</name>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>L’imprimante n’a pas pu démarrer.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Overall</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Overall standings</source>
        <translation>Classement général</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Sum of ranks</source>
        <translation>Total des rangs</translation>
    </message>
    <message>
        <source>No rank in a game counts as one past the number of players ranked in it.</source>
        <translation>Sans rang dans un jeu, on compte juste après tous ses joueurs classés.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Equals share a rank.</source>
        <translation>Les ex æquo partagent un rang.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Ranked by the lowest sum of the ranks; a missing rank counts as last.</source>
        <translation>Classement selon la plus petite somme des rangs&#xa0;; sans rang, on compte dernier.</translation>
    </message>
    <message>
        <source>Nobody has a result yet. Any game counts.</source>
        <translation>Personne n’a encore de résultat. Tous les jeux comptent.</translation>
    </message>
    <message>
        <source>sum of ranks</source>
        <translation>somme des rangs</translation>
    </message>
</context>
<context>
    <name>BracketChart</name>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 passe sans jouer.</translation>
    </message>
    <message>
        <source>%1 beat %2.</source>
        <translation>%1 a battu %2.</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>%1 rencontre %2.</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Choose the Lake, the River or the Sea.</source>
        <translation>Choisis le Lac, la Rivière ou la Mer.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported: %1 has %n problem(s).</source>
        <translation>
            <numerusform>Rien n’a été importé&#xa0;: %1 présente %n problème.</numerusform>
            <numerusform>Rien n’a été importé&#xa0;: %1 présente %n problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going on with no scores. Open Parlour&apos;s window to restore a backup.</source>
        <translation>On continue sans les scores. Ouvre la fenêtre de Parlour pour restaurer une sauvegarde.</translation>
    </message>
    <message>
        <source>Bringing the scores up to date…</source>
        <translation>Mise à jour des scores…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be merged.</source>
        <translation>
            <numerusform>%n fichier n’a pas pu être ajouté.</numerusform>
            <numerusform>%n fichiers n’ont pas pu être ajoutés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n autre problème n’est pas affiché.</numerusform>
            <numerusform>%n autres problèmes ne sont pas affichés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 If Excel saved it, try --encoding %2.</source>
        <translation>%1 S’il vient d’Excel, essaie --encoding %2.</translation>
    </message>
    <message>
        <source>Nothing was imported: the names in %1 could be in more than one place. Say what each column holds, as in --columns %2.</source>
        <translation>Rien n’a été importé&#xa0;: les noms de %1 pourraient se trouver à plusieurs endroits. Indique ce que contient chaque colonne, par exemple --columns %2.</translation>
    </message>
    <message>
        <source>%1 Each was taken for the same player.</source>
        <translation>%1 Chacun a été considéré comme le même joueur.</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Strike out this result?</source>
        <translation>Annuler ce résultat&#xa0;?</translation>
    </message>
    <message>
        <source>It goes from every board, for everyone who took part, and adding scores from other computers does not bring it back. Achievements stay, and so do the casts and games within it.</source>
        <translation>Il disparaît de tous les tableaux, pour tous les participants, et l’ajout des scores d’autres ordinateurs ne le ramène pas. Les succès restent, ainsi que les lancers et les parties qu’il contient.</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Annuler le résultat</translation>
    </message>
    <message>
        <source>The result is struck out.</source>
        <translation>Le résultat est annulé.</translation>
    </message>
    <message>
        <source>Remove the season “%1”?</source>
        <translation>Retirer la saison «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>No result is deleted. Its results pass to the season before it, if there is one.</source>
        <translation>Aucun résultat n’est supprimé. Ses résultats passent à la saison précédente, s’il y en a une.</translation>
    </message>
    <message>
        <source>Remove season</source>
        <translation>Retirer la saison</translation>
    </message>
    <message>
        <source>Removed the season “%1”.</source>
        <translation>La saison «&#xa0;%1&#xa0;» a été retirée.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>DaredevilStage</name>
    <message>
        <source>Daredevil</source>
        <translation>Casse-cou</translation>
    </message>
    <message>
        <source>Each roll finds a treasure, and Bank keeps what you have found. Roll again and get a 1 or 2, and it is all lost.</source>
        <translation>Chaque lancer trouve un trésor, et Encaisser garde tes trouvailles. Si tu relances et fais 1 ou 2, tu les perds toutes.</translation>
    </message>
    <message>
        <source>A 1 or 2 loses what is not banked.</source>
        <translation>Un 1 ou un 2 fait perdre ce qui n’est pas encaissé.</translation>
    </message>
    <message>
        <source>Everyone stands, and each roll adds a treasure for all who still do. Sit down to bank them, because a 1 or 2 loses the lot.</source>
        <translation>Tout le monde debout&#xa0;: chaque lancer ajoute un trésor à ceux qui le restent. Assieds-toi pour encaisser, car un 1 ou un 2 fait tout perdre.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>Tap who sits down</source>
        <translation>Touche ceux qui s’assoient</translation>
    </message>
</context>
<context>
    <name>DaredevilView</name>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>Lancer (Espace)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>Bank (B)</source>
        <translation>Encaisser (B)</translation>
    </message>
</context>
<context>
    <name>Derby</name>
    <message>
        <source>Derby</source>
        <translation>Concours de pêche</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Tous lancent</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Tap who goes to the Lake</source>
        <translation>Touche ceux qui vont au Lac</translation>
    </message>
    <message>
        <source>Tap who goes to the River</source>
        <translation>Touche ceux qui vont à la Rivière</translation>
    </message>
    <message>
        <source>Tap who goes to the Sea</source>
        <translation>Touche ceux qui vont en Mer</translation>
    </message>
    <message>
        <source>Choose a water and cast, once in each round. The River is steady, and the Sea is a gamble.</source>
        <translation>Choisis une eau et lance, une fois par manche. La Rivière est sûre et la Mer risquée.</translation>
    </message>
    <message>
        <source>Everyone picks a boat, and one Cast draws a catch for each. The River is steady, and the Sea is a gamble.</source>
        <translation>Chacun choisit un bateau, et un seul lancer tire une prise pour chacun. La Rivière est sûre et la Mer risquée.</translation>
    </message>
</context>
<context>
    <name>DerbyView</name>
    <message>
        <source>Cast</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Cast (Space)</source>
        <translation>Lancer (Espace)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1&#xa0;?</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder. What it holds will be lost.</source>
        <translation>Un fichier de ce nom existe déjà dans ce dossier. Son contenu sera perdu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is the header.</source>
        <translation>C’est l’en-tête.</translation>
    </message>
    <message>
        <source>It stands above the table, like a title.</source>
        <translation>La ligne est au-dessus du tableau, comme un titre.</translation>
    </message>
    <message>
        <source>It is a caption, a comment or a rule.</source>
        <translation>C’est une légende, un commentaire ou un trait.</translation>
    </message>
    <message>
        <source>Gradebooks and spreadsheets add such rows.</source>
        <translation>Les carnets de notes et les tableurs ajoutent de telles lignes.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” joins every studio game anyway, and was passed over.</source>
        <translation>«&#xa0;%1&#xa0;» joue déjà chaque partie au studio&#xa0;; sa ligne a été ignorée.</translation>
    </message>
    <message>
        <source>“%1” has no health, and starts with %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de santé indiquée et commence avec %2.</translation>
    </message>
    <message>
        <source>A cell spans several lines, which were read as one row.</source>
        <translation>Une cellule s’étend sur plusieurs lignes, lues comme une seule.</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <extracomment>%2 is a sentence or two that give the cause and the cure.</extracomment>
        <translation>«&#xa0;%1&#xa0;» est inutilisable. %2</translation>
    </message>
    <message>
        <source>The name “%1” is on line %2 and again on line %3. Tell the two apart, with an initial for example, or leave one out.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» figure à la ligne %2 et à la ligne %3. Distingue-les, par une initiale par exemple, ou écartes-en un.</translation>
    </message>
    <message numerus="yes">
        <source>The file already holds %Ln player(s), which is the limit. Leave this row out.</source>
        <translation>
            <numerusform>Le fichier contient déjà %Ln joueur, soit la limite. Écarte cette ligne.</numerusform>
            <numerusform>Le fichier contient déjà %Ln joueurs, soit la limite. Écarte cette ligne.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was left out. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>«&#xa0;%1&#xa0;» a été écarté. %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln more row(s).</source>
        <translation>
            <numerusform>%Ln autre ligne a été écartée.</numerusform>
            <numerusform>%Ln autres lignes ont été écartées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are notices like these for %Ln more row(s).</source>
        <translation>
            <numerusform>Il y a des remarques semblables pour %Ln autre ligne.</numerusform>
            <numerusform>Il y a des remarques semblables pour %Ln autres lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.</source>
        <translation>Le guillemet ouvert dans «&#xa0;%1&#xa0;» n’est jamais fermé. Retire-le, ou ajoute le guillemet fermant dans le fichier.</translation>
    </message>
    <message>
        <source>“%1” is a formula without a result. Fix it in your spreadsheet program and save again, or type the value.</source>
        <translation>«&#xa0;%1&#xa0;» est une formule sans résultat. Corrige-la dans ton tableur et enregistre de nouveau, ou saisis la valeur.</translation>
    </message>
    <message>
        <source>The health “%1” may be one number or separate cells. Write it without a comma.</source>
        <translation>La santé «&#xa0;%1&#xa0;» peut être un seul nombre ou plusieurs cellules. Écris-la sans virgule.</translation>
    </message>
    <message>
        <source>“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again.</source>
        <translation>«&#xa0;%1&#xa0;» peut être un seul nom ou plusieurs cellules. Mets-le entre guillemets droits dans le fichier, ou retape le nom.</translation>
    </message>
    <message>
        <source>The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name.</source>
        <translation>Les lettres de «&#xa0;%1&#xa0;» ont été perdues à l’enregistrement. Enregistre de nouveau le fichier en CSV UTF-8, ou saisis le nom.</translation>
    </message>
    <message>
        <source>“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à un nom et une santé dans une même cellule. Mets-les dans deux cellules, avec le même séparateur à chaque ligne.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Elle n’a pas de nom.</translation>
    </message>
    <message>
        <source>It is a further header, or stands under one.</source>
        <translation>C’est un autre en-tête, ou elle en suit un.</translation>
    </message>
    <message>
        <source>It is hidden or filtered out in the sheet.</source>
        <translation>Elle est masquée ou filtrée dans la feuille.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <extracomment>A column&apos;s number and its heading, within a sentence.</extracomment>
        <translation>%1 («&#xa0;%2&#xa0;»)</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) was taken as a header.</source>
        <translation>La ligne %1 («&#xa0;%2&#xa0;») a été prise pour un en-tête.</translation>
    </message>
    <message>
        <source>Names were taken from column %1.</source>
        <translation>Les noms viennent de la colonne %1.</translation>
    </message>
    <message>
        <source>There is no health column, so every player starts with %1.</source>
        <translation>Il n’y a pas de colonne de santé&#xa0;: tout le monde commence avec %1.</translation>
    </message>
    <message>
        <source>Health was taken from column %1.</source>
        <translation>La santé provient de la colonne %1.</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n other column(s): %1.</source>
        <translation>
            <numerusform>%n autre colonne ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n autres colonnes ignorées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The addresses after the names were dropped.</source>
        <translation>Les adresses qui suivaient les noms ont été retirées.</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Unicode (%1)</source>
        <translation>Unicode (%1)</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Europe de l’Ouest (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Europe centrale (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cyrillique (%1)</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>Grec (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Turc (%1)</translation>
    </message>
    <message>
        <source>Hebrew (%1)</source>
        <translation>Hébreu (%1)</translation>
    </message>
    <message>
        <source>Arabic (%1)</source>
        <translation>Arabe (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Balte (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Japonais (%1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>Chinois simplifié (%1)</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>Chinois traditionnel (%1)</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>Coréen (%1)</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Use one of these: %2.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu. Utilise l’un de ceux-ci&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>That turn is over, so nothing was played.</source>
        <translation>Ce tour est terminé&#xa0;: rien n’a été joué.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>Ce coup n’existe pas dans ce jeu.</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>%1 is a folder. Choose a player file in it.</source>
        <translation>%1 est un dossier. Choisis-y un fichier de joueurs.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>FishingDescription</name>
    <message>
        <source>Fishing</source>
        <translation>Pêche</translation>
    </message>
    <message>
        <source>Fishing scores</source>
        <translation>Scores de pêche</translation>
    </message>
    <message>
        <source>Ranked by the total of all casts.</source>
        <translation>Classement selon le total de tous les lancers.</translation>
    </message>
    <message>
        <source>Nobody has caught anything yet. The first catch takes the lead.</source>
        <translation>Personne n’a encore rien pêché. Une prise, et te voilà en tête.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Aller pêcher</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lancers</translation>
    </message>
    <message>
        <source>Points per cast</source>
        <translation>Points par lancer</translation>
    </message>
    <message>
        <source>Best trip</source>
        <translation>Record</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln cast(s)</source>
        <translation>
            <numerusform>en %Ln lancer</numerusform>
            <numerusform>en %Ln lancers</numerusform>
        </translation>
    </message>
    <message>
        <source>Total, cast by cast</source>
        <translation>Total, lancer par lancer</translation>
    </message>
    <message>
        <source>Recent casts</source>
        <translation>Derniers lancers</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first cast.</source>
        <translation>Rien pour l’instant. La fiche commence au premier lancer.</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Fishing rank</source>
        <translation>Rang pêche</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>Best fishing trips</source>
        <translation>Meilleures sorties de pêche</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 20 casts.</source>
        <translation>Classement selon la meilleure sortie de 20 lancers.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Twenty casts will put you on top.</source>
        <translation>Personne n’a encore fini de sortie. Vingt lancers, et te voilà en tête.</translation>
    </message>
    <message numerus="yes">
        <source>best of %Ln trip(s)</source>
        <translation>
            <numerusform>en %Ln sortie</numerusform>
            <numerusform>meilleure de %Ln sorties</numerusform>
        </translation>
    </message>
    <message>
        <source>Score, trip by trip</source>
        <translation>Score, sortie par sortie</translation>
    </message>
    <message>
        <source>Recent trips</source>
        <translation>Dernières sorties</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished trip.</source>
        <translation>Rien pour l’instant. La fiche commence à la première sortie terminée.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>A trip is exactly 20 casts, and you may change water before each. Its casts add to your total too, and your best trip is ranked. An unfinished trip waits for you.</source>
        <translation>Une sortie compte exactement 20 lancers, et tu peux changer de lieu avant chacun. Ils s’ajoutent aussi à ton total, et ta meilleure sortie est classée. Une sortie inachevée t’attend.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>You can also play by typing into the command box. Type help there to list the commands.</source>
        <translation>Tu peux aussi jouer en écrivant dans le champ de commande. Tapes-y help pour voir les commandes.</translation>
    </message>
    <message>
        <source>Start a trip</source>
        <translation>Commencer une sortie</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>C’est truqué&#xa0;?</translation>
    </message>
    <message>
        <source>Cast a line and see what bites. There is a Gold Boot down there.</source>
        <translation>Lance ta ligne et vois ce qui mord. Une Botte d’or dort au fond.</translation>
    </message>
    <message>
        <source>Choose your avatar, or Someone new, then press Cast. Each catch adds its points to your total. The strip under the boat shows the chance and the points of everything that lives there.</source>
        <translation>Choisis ton avatar ou «&#xa0;Quelqu’un d’autre&#xa0;», puis appuie sur «&#xa0;Lancer&#xa0;». Chaque prise ajoute ses points à ton total. La bande sous le bateau montre les chances et les points de tout ce qui vit là.</translation>
    </message>
    <message>
        <source>The page says what you need for a best trip. “Show the odds” gives the exact chance of getting it with each water.</source>
        <translation>La page indique ce qu’il te faut pour une meilleure sortie. «&#xa0;Voir les chances&#xa0;» donne les chances exactes d’y arriver dans chaque eau.</translation>
    </message>
    <message>
        <source>Show the odds of a best trip</source>
        <translation>Voir les chances d’une meilleure sortie</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Meilleures sorties d’Adresse</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 10 casts.</source>
        <translation>Classement selon la meilleure sortie de 10 lancers.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Choose Angler on the Fishing page.</source>
        <translation>Personne n’a encore fini de sortie. Choisis Adresse sur la page Pêche.</translation>
    </message>
    <message>
        <source>Where and how</source>
        <translation>Où et comment</translation>
    </message>
    <message>
        <source>Angler is fishing by skill: a trip is 10 casts in one water. Hold Space or the mouse button to aim, and let go over a shadow. A bigger shadow is usually worth more, and fights harder. The water’s great prize comes for the last cast.</source>
        <translation>En mode Adresse, tout dépend de toi&#xa0;: une sortie compte 10 lancers dans une même eau. Maintiens Espace ou le bouton de la souris pour viser, et relâche au-dessus d’une ombre. Une grande ombre vaut souvent plus, et se défend mieux. La grosse prise arrive au dernier lancer.</translation>
    </message>
    <message>
        <source>With Take my time, nothing moves until you press, and every sign is put into words. Space throws, strikes and reels; W picks the next shadow, waits and eases. Such a trip is ranked, and marked on the board.</source>
        <translation>Avec «&#xa0;À mon rythme&#xa0;», rien ne bouge tant que tu n’appuies pas, et chaque signe est dit en mots. Espace lance, ferre et mouline&#xa0;; W choisit une autre ombre, attend et relâche. Une telle sortie est classée, et marquée.</translation>
    </message>
    <message>
        <source>A cast is spent once it is thrown. Leaving the page or the window pauses, but a third pause in one cast counts as Take my time. Angler has its own board, and adds nothing to your total.</source>
        <translation>Un lancer compte dès qu’il est parti. Quitter la page ou la fenêtre met en pause, mais la troisième pause d’un lancer compte comme «&#xa0;À mon rythme&#xa0;». Adresse a son propre classement et n’ajoute rien à ton total.</translation>
    </message>
    <message>
        <source>The aquarium</source>
        <translation>L’aquarium</translation>
    </message>
    <message>
        <source>Angler, with Take my time: next shadow, wait or ease</source>
        <translation>Adresse, avec «&#xa0;À mon rythme&#xa0;»&#xa0;: autre ombre, attendre ou relâcher</translation>
    </message>
    <message>
        <source>Any pace</source>
        <translation>Tout rythme</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Temps réel</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>À mon rythme</translation>
    </message>
    <message>
        <source>The Lake has a bit of everything. The River gives something almost every time; the Sea mostly gives nothing, but hides the Giant Squid. All three average 116 points a cast.</source>
        <translation>Le Lac a un peu de tout. La Rivière donne presque toujours quelque chose&#xa0;; la Mer presque jamais, mais elle cache le Calmar géant. Les trois rapportent en moyenne 116 points par lancer.</translation>
    </message>
    <message>
        <source>Let the bobber nibble, and press when it dives. Then hold to reel in. Let go when the fish is about to run or leap, and hold when it charges. A line that is too tight snaps, and a slack one lets the fish go.</source>
        <translation>Laisse le bouchon frémir, et appuie quand il plonge. Puis maintiens pour mouliner. Lâche quand le poisson va filer ou sauter, et maintiens quand il charge. Un fil trop tendu casse, un fil mou laisse partir le poisson.</translation>
    </message>
    <message>
        <source>Every species that you have caught, in any mode, lives in your aquarium. The journal beside it has your heaviest of each, and who holds the record. Finding 3, 7, 11 and all 16 species earns an ornament.</source>
        <translation>Chaque espèce que tu as prise, dans n’importe quel mode, vit dans ton aquarium. Le carnet à côté donne ta prise la plus lourde de chacune, et qui détient le record. À 3, 7, 11 et 16 espèces, tu gagnes un décor.</translation>
    </message>
    <message>
        <source>Lucky cast · Angler · Aquarium</source>
        <translation>Chance · Adresse · Aquarium</translation>
    </message>
    <message>
        <source>“Is it rigged?” compares real catches, or a trial of up to 100 million casts, with the true odds. Beside it are “Which water is best?” and a mystery lake. None of them changes a score.</source>
        <translation>Le bilan compare de vraies prises, ou un essai de 100 millions de lancers au plus, aux vraies chances. À côté se trouvent «&#xa0;Quelle eau est la meilleure&#xa0;?&#xa0;» et un lac mystère. Rien de cela ne change un score.</translation>
    </message>
</context>
<context>
    <name>FishingPage</name>
    <message>
        <source>Water</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>C’est truqué&#xa0;?</translation>
    </message>
    <message>
        <source>Check the catches against the true odds (Alt+I)</source>
        <translation>Comparer les prises aux chances réelles (Alt+I)</translation>
    </message>
    <message>
        <source>Fishing scene</source>
        <translation>Scène de pêche</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Cast the line (Space)</source>
        <translation>Lancer la ligne (Espace)</translation>
    </message>
    <message>
        <source>Start trip</source>
        <translation>Faire une sortie</translation>
    </message>
    <message>
        <source>Twenty casts for the best trip score (Alt+T)</source>
        <translation>Vingt lancers pour la meilleure sortie (Alt+T)</translation>
    </message>
    <message>
        <source>List the scores</source>
        <translation>Lister les scores</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Logbook</source>
        <translation>Journal de bord</translation>
    </message>
    <message>
        <source>Catches appear here.</source>
        <translation>Les prises s’affichent ici.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Command, e.g. help</source>
        <translation>Commande (ex.&#xa0;: help)</translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation>Lister les commandes</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Pêche</translation>
    </message>
    <message>
        <source>One press, one catch, by luck alone</source>
        <translation>Un appui, une prise, au hasard</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Fishing by skill: aim, strike and reel</source>
        <translation>Pêche d’adresse&#xa0;: vise, ferre et mouline</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquarium</translation>
    </message>
    <message>
        <source>* Take my time</source>
        <translation>* À mon rythme</translation>
    </message>
    <message>
        <source>Lucky cast</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Every species that you have caught, and those still to find (Alt+J)</source>
        <translation>Les espèces que tu as prises, et celles qui manquent (Alt+J)</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Changer</translation>
    </message>
</context>
<context>
    <name>FishingText</name>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Just a strand of weed.</source>
        <translation>Juste un brin d’algue.</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>Vairon</translation>
    </message>
    <message>
        <source>The bait was bigger.</source>
        <translation>L’appât était plus gros.</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>Crapet</translation>
    </message>
    <message>
        <source>Round, blue and rather cross.</source>
        <translation>Rond, bleu et plutôt grognon.</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Black-bass</translation>
    </message>
    <message>
        <source>That big mouth got it into trouble.</source>
        <translation>Il a encore ouvert sa grande bouche.</translation>
    </message>
    <message>
        <source>Trout</source>
        <translation>Truite</translation>
    </message>
    <message>
        <source>Speckled and splendid.</source>
        <translation>Très chic, sa robe à pois.</translation>
    </message>
    <message>
        <source>Salmon</source>
        <translation>Saumon</translation>
    </message>
    <message>
        <source>It all but leapt into the boat.</source>
        <translation>Il a presque sauté dans la barque.</translation>
    </message>
    <message>
        <source>Gold Boot</source>
        <translation>Botte d’or</translation>
    </message>
    <message>
        <source>Solid gold! Now, where is the other one?</source>
        <translation>De l’or massif&#xa0;! Mais où est l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>Perche</translation>
    </message>
    <message>
        <source>It came dressed in stripes.</source>
        <translation>Elle a mis sa marinière.</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Carpe</translation>
    </message>
    <message>
        <source>Slow, stout and shiny.</source>
        <translation>Elle en reste muette.</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>Poisson-chat</translation>
    </message>
    <message>
        <source>Fine whiskers, but no purr.</source>
        <translation>Belles moustaches, mais pas de ronron.</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Brochet</translation>
    </message>
    <message>
        <source>Count your fingers afterwards.</source>
        <translation>Recompte bien tes doigts.</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>Esturgeon</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>Sa famille a connu les dinosaures.</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>Sardine</translation>
    </message>
    <message>
        <source>For once, it has some room.</source>
        <translation>Pour une fois, elle n’est pas serrée.</translation>
    </message>
    <message>
        <source>Mackerel</source>
        <translation>Maquereau</translation>
    </message>
    <message>
        <source>Quick, but not quick enough.</source>
        <translation>Rapide, mais pas assez.</translation>
    </message>
    <message>
        <source>Tuna</source>
        <translation>Thon</translation>
    </message>
    <message>
        <source>It towed the boat halfway home.</source>
        <translation>Il a tiré le bateau presque jusqu’au port.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Espadon</translation>
    </message>
    <message>
        <source>You won the duel.</source>
        <translation>Tu as gagné le duel.</translation>
    </message>
    <message>
        <source>Giant Squid</source>
        <translation>Calmar géant</translation>
    </message>
    <message>
        <source>The old sailors were telling the truth!</source>
        <translation>Les vieux marins disaient vrai&#xa0;!</translation>
    </message>
    <message>
        <source>Not even a nibble.</source>
        <translation>Pas la moindre touche.</translation>
    </message>
    <message>
        <source>The fish send their thanks for the snack.</source>
        <translation>Les poissons te remercient pour le goûter.</translation>
    </message>
    <message>
        <source>Lovely weather, though.</source>
        <translation>Au moins, il fait beau.</translation>
    </message>
    <message>
        <source>Every fish counts.</source>
        <translation>Petit poisson deviendra grand.</translation>
    </message>
    <message>
        <source>Into the bucket it goes.</source>
        <translation>Hop, dans le seau.</translation>
    </message>
    <message>
        <source>It will be bigger in the story.</source>
        <translation>Il grandira quand tu le raconteras.</translation>
    </message>
    <message>
        <source>That one put up a fight.</source>
        <translation>Il s’est bien défendu.</translation>
    </message>
    <message>
        <source>A real keeper!</source>
        <translation>Celui-là, on le garde&#xa0;!</translation>
    </message>
    <message>
        <source>Nicely landed.</source>
        <translation>Joli coup de ligne.</translation>
    </message>
    <message>
        <source>The rod nearly snapped!</source>
        <translation>La canne a failli casser&#xa0;!</translation>
    </message>
    <message>
        <source>Quick, somebody take a picture!</source>
        <translation>Vite, une photo&#xa0;!</translation>
    </message>
    <message>
        <source>What a beauty!</source>
        <translation>Quelle merveille&#xa0;!</translation>
    </message>
    <message>
        <source>One cast in a hundred!</source>
        <translation>Un lancer sur cent&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody will ever believe this!</source>
        <translation>Personne ne va te croire&#xa0;!</translation>
    </message>
    <message>
        <source>They will sing songs about this day!</source>
        <translation>On en fera des chansons&#xa0;!</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lac</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 caught: %2 (%3)</source>
        <translation>%1 a pêché&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>Total: %1.</source>
        <translation>Total&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Trip finished: %1</source>
        <translation>Sortie terminée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Trip: %1 of %2 casts, %3</source>
        <translation>Sortie&#xa0;: lancer %1 sur %2, %3</translation>
    </message>
    <message>
        <source>There are no casts in this water yet. Go fishing, or run a trial.</source>
        <translation>Aucun lancer ici pour l’instant. Va pêcher, ou fais un essai.</translation>
    </message>
    <message numerus="yes">
        <source>Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.</source>
        <translation>
            <numerusform>Trop tôt pour le dire. Rien d’étrange, mais %Ln lancer ne prouve pas grand-chose.</numerusform>
            <numerusform>Trop tôt pour le dire. Rien d’étrange, mais %Ln lancers ne prouvent pas grand-chose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.</source>
        <translation>
            <numerusform>Aucun signe de trucage. Après %Ln lancer, chaque prise reste dans la marge du hasard.</numerusform>
            <numerusform>Aucun signe de trucage. Après %Ln lancers, chaque prise reste dans la marge du hasard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</source>
        <translation>
            <numerusform>Curieux&#xa0;! Après %Ln lancer, une prise sort de la marge du hasard. Dans un jeu honnête, cela arrive jusqu’à une fois sur 100&#xa0;; vois si cela dure.</numerusform>
            <numerusform>Curieux&#xa0;! Après %Ln lancers, une prise sort de la marge du hasard. Dans un jeu honnête, cela arrive jusqu’à une fois sur 100&#xa0;; vois si cela dure.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (true chance %3)</source>
        <translation>%1&#xa0;: %2 (chance réelle %3)</translation>
    </message>
    <message>
        <source>%1 is fishing, with %2.</source>
        <translation>%1 pêche, avec %2.</translation>
    </message>
    <message>
        <source>Nobody is fishing.</source>
        <translation>Personne ne pêche.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 est en tête.</translation>
    </message>
    <message>
        <source>%1 is on the best trip so far.</source>
        <translation>%1 fait la meilleure sortie jusqu’ici.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) for a personal best.</source>
        <translation>
            <numerusform>%1 a besoin de %2 en %Ln lancer pour battre son record.</numerusform>
            <numerusform>%1 a besoin de %2 en %Ln lancers pour battre son record.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to break the record.</source>
        <translation>
            <numerusform>%1 a besoin de %2 en %Ln lancer pour battre le record.</numerusform>
            <numerusform>%1 a besoin de %2 en %Ln lancers pour battre le record.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to take the lead.</source>
        <translation>
            <numerusform>%1 a besoin de %2 en %Ln lancer pour passer en tête.</numerusform>
            <numerusform>%1 a besoin de %2 en %Ln lancers pour passer en tête.</numerusform>
        </translation>
    </message>
    <message>
        <source>For the next cast, with the best waters after it.</source>
        <translation>Pour le prochain lancer, avec les meilleures eaux ensuite.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet, so this one sets the record.</source>
        <translation>Personne n’a encore fini de sortie&#xa0;: celle-ci établira le record.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>Your first! It moves into your aquarium.</source>
        <translation>Ton premier&#xa0;! Il rejoint ton aquarium.</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>Nouveau&#xa0;!</translation>
    </message>
    <message>
        <source>Trip finished</source>
        <translation>Sortie terminée</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texte d’aide</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Players and scores</source>
        <translation>Joueurs et scores</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Importing your list</source>
        <translation>Importer ta liste</translation>
    </message>
    <message>
        <source>Each file becomes a group. The current group plays the studio game. The current player, shown at the bottom left, fishes and plays NIM.</source>
        <translation>Chaque fichier devient un groupe. Le groupe actuel joue au studio. Le joueur actuel, affiché en bas à gauche, pêche et joue à NIM.</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Classements</translation>
    </message>
    <message>
        <source>Your scores are safe</source>
        <translation>Tes scores sont à l’abri</translation>
    </message>
    <message>
        <source>Every result is saved before it is shown, and Parlour makes a backup on each day of use. The File menu can back up and restore by hand.</source>
        <translation>Chaque résultat est enregistré avant d’être affiché, et Parlour fait une sauvegarde chaque jour où il sert. Le menu «&#xa0;Fichier&#xa0;» permet de sauvegarder et de restaurer toi-même.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>The page’s large button: Cast, Roll or Take</source>
        <translation>Le grand bouton de la page&#xa0;: Lancer ou Prendre</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Choisir un joueur</translation>
    </message>
    <message>
        <source>Import players</source>
        <translation>Importer des joueurs</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>The rules of this game</source>
        <translation>Les règles de ce jeu</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Chercher par nom</translation>
    </message>
    <message>
        <source>Find the current player</source>
        <translation>Trouver le joueur actuel</translation>
    </message>
    <message>
        <source>Open a player’s record</source>
        <translation>Ouvrir la fiche d’un joueur</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Choose Import players, drop a file on the window, or paste a list on the Players page. A workbook (.xlsx or .ods) or a text file has one player a row: a name and, if you like, a starting health, as in Ada,100. A preview shows what was understood before anything changes.</source>
        <translation>Choisis Importer des joueurs, dépose un fichier sur la fenêtre ou colle une liste sur la page Joueurs. Un classeur (.xlsx ou .ods) ou un fichier texte contient un joueur par ligne&#xa0;: un nom et, si tu veux, une santé de départ, comme Ada,100. Un aperçu montre ce qui a été compris avant tout changement.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Paste a list of players</source>
        <translation>Coller une liste de joueurs</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save as a workbook</source>
        <translation>Enregistrer comme classeur</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Scores has a tab for each game, and each board says how it ranks. Any board can show today, a season or all time. File → Add scores from other computers gathers a whole class’s results.</source>
        <translation>Scores a un onglet par jeu, et chaque tableau dit comment il classe. Tous peuvent montrer aujourd’hui, une saison ou le total. Fichier → Ajouter les scores d’autres ordinateurs rassemble les résultats de toute une classe.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Importer des joueurs…</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import players</source>
        <translation>Importer des joueurs</translation>
    </message>
    <message>
        <source>Players to import</source>
        <translation>Joueurs à importer</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Groupe</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Nom du groupe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Import the players (Enter)</source>
        <translation>Importer les joueurs (Entrée)</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Feuille</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Séparateur</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>Edit the cell (F2)</source>
        <translation>Modifier la cellule (F2)</translation>
    </message>
    <message>
        <source>Which shows the names rightly?</source>
        <translation>Où les noms sont-ils corrects&#xa0;?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Cells of the file</source>
        <translation>Cellules du fichier</translation>
    </message>
    <message>
        <source>The sa&amp;me</source>
        <translation>Les &amp;mêmes</translation>
    </message>
    <message>
        <source>&amp;Other children</source>
        <translation>D’&amp;autres enfants</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Full-width or Arabic comma</source>
        <translation>Virgule large ou arabe</translation>
    </message>
    <message>
        <source>Any number of tabs</source>
        <translation>Une ou plusieurs tabulations</translation>
    </message>
</context>
<context>
    <name>ImportDraft</name>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>A player, and the roster that they are in.</extracomment>
        <translation>%1 dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Known from another class: %1.</source>
        <translation>Déjà connus dans une autre classe&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>LadderCard</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Back to the map; this game waits for you (M)</source>
        <translation>Retour à la carte&#xa0;; cette partie t’attend (M)</translation>
    </message>
</context>
<context>
    <name>LadderText</name>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>Un tas</translation>
    </message>
    <message>
        <source>Last piece loses</source>
        <translation>Le dernier pion perd</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>Deux tas</translation>
    </message>
    <message>
        <source>Three and four heaps</source>
        <translation>Trois et quatre tas</translation>
    </message>
    <message>
        <source>Heaps with a limit</source>
        <translation>Des tas avec limite</translation>
    </message>
    <message>
        <source>Make groups that are one bigger than the most you may take. Take what is left over, then finish each group that the computer starts.</source>
        <translation>Fais des groupes d’un pion de plus que ce que tu peux prendre. Prends ce qui reste, puis finis chaque groupe que l’ordinateur entame.</translation>
    </message>
    <message>
        <source>Save one piece for the computer, and put the rest in groups as before. Take what is left over, then finish each group that it starts.</source>
        <translation>Garde un pion pour l’ordinateur, et groupe les autres comme avant. Prends ce qui reste, puis finis chaque groupe qu’il entame.</translation>
    </message>
    <message>
        <source>Take from the bigger heap so that both are the same. Then copy each move of the computer in the other heap.</source>
        <translation>Prends dans le plus gros tas pour que les deux soient égaux. Puis copie chaque coup de l’ordinateur dans l’autre tas.</translation>
    </message>
    <message>
        <source>Split each heap into bundles of 4, 2 and 1, biggest first. Take so that all the bundles that are left make pairs of the same size.</source>
        <translation>Partage chaque tas en paquets de 4, 2 et 1, les plus gros d’abord. Prends pour que tous les paquets restants forment des paires de même taille.</translation>
    </message>
    <message>
        <source>Skip the whole groups, which are one bigger than the most you may take. Split the rest into bundles, and take so that they all make pairs.</source>
        <translation>Oublie les groupes entiers, qui ont un pion de plus que la limite. Partage le reste en paquets, et prends pour qu’ils forment tous des paires.</translation>
    </message>
    <message>
        <source>Your game on this level is waiting for you.</source>
        <translation>Ta partie de ce niveau t’attend.</translation>
    </message>
    <message>
        <source>Win for one star. Win without help for two.</source>
        <translation>Gagne pour une étoile, ou deux sans aide.</translation>
    </message>
    <message>
        <source>Win without help for two stars.</source>
        <translation>Gagne sans aide pour deux étoiles.</translation>
    </message>
    <message>
        <source>Win twice in a row without help for three stars.</source>
        <translation>Gagne deux fois de suite sans aide pour trois étoiles.</translation>
    </message>
    <message>
        <source>You have all three stars here.</source>
        <translation>Tu as les trois étoiles ici.</translation>
    </message>
    <message>
        <source>That level is not open yet. Win level %1 first.</source>
        <translation>Ce niveau n’est pas encore ouvert. Gagne d’abord le niveau %1.</translation>
    </message>
    <message>
        <source>The coach can show you how.</source>
        <translation>Le coach peut te montrer comment faire.</translation>
    </message>
    <message numerus="yes">
        <source>That is worth %n star(s).</source>
        <translation>
            <numerusform>Cela vaut %n étoile.</numerusform>
            <numerusform>Cela vaut %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have every star of the Ladder!</source>
        <translation>Tu as toutes les étoiles de l’Échelle&#xa0;!</translation>
    </message>
    <message>
        <source>Win again without help for the third.</source>
        <translation>Gagne encore sans aide pour la troisième.</translation>
    </message>
    <message>
        <source>This level is only being shown, and earns no star.</source>
        <translation>Ce niveau est seulement montré et ne rapporte pas d’étoile.</translation>
    </message>
</context>
<context>
    <name>LadderView</name>
    <message>
        <source>Ladder map</source>
        <translation>Carte de l’Échelle</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>The level to play (arrow keys)</source>
        <translation>Le niveau à jouer (flèches)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play this level (Space)</source>
        <translation>Jouer ce niveau (Espace)</translation>
    </message>
    <message>
        <source>Show a level</source>
        <translation>Montrer un niveau</translation>
    </message>
    <message>
        <source>Show a level that is not open yet. It earns no star.</source>
        <translation>Montrer un niveau qui n’est pas encore ouvert. Il ne rapporte pas d’étoile.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code in the name of this file, such as pt_BR.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>100 × (beaten + ½ × tied + 1) ÷ (met + 2)</source>
        <translation>100 × (battus + ½ × ex æquo + 1) ÷ (rencontrés + 2)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>The League</source>
        <translation>La Ligue</translation>
    </message>
    <message>
        <source>The League begins with the first finished tournament.</source>
        <translation>La Ligue commence au premier tournoi terminé.</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Organiser un tournoi</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln tournament(s)</source>
        <translation>
            <numerusform>en %Ln tournoi</numerusform>
            <numerusform>en %Ln tournois</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponents not ahead, in percent</source>
        <translation>Adversaires qui n’ont pas fait mieux, en pourcentage</translation>
    </message>
    <message>
        <source>Recent tournaments</source>
        <translation>Derniers tournois</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished tournament.</source>
        <translation>Rien pour l’instant. Le palmarès commence au premier tournoi terminé.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Ranked by rating: 100 × (opponents beaten + ½ × tied + 1) ÷ (opponents met + 2).</source>
        <translation>Classement selon la cote&#xa0;: 100 × (adversaires battus + ½ × égalités + 1) ÷ (adversaires rencontrés + 2).</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Look back</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>LosingQuestion</name>
    <message>
        <source>Limit per move</source>
        <translation>Limite par coup</translation>
    </message>
    <message>
        <source>The last piece loses</source>
        <translation>Le dernier pion perd</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Aller</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Import players…</source>
        <translation>&amp;Importer des joueurs…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Choose a player…</source>
        <translation>&amp;Choisir un joueur…</translation>
    </message>
    <message>
        <source>&amp;Achievements…</source>
        <translation>S&amp;uccès…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Raccourcis c&amp;lavier</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>À &amp;propos de Parlour</translation>
    </message>
    <message>
        <source>Leave the projector (F11)</source>
        <translation>Quitter le projecteur (F11)</translation>
    </message>
    <message>
        <source>Leave the projector</source>
        <translation>Quitter le projecteur</translation>
    </message>
    <message>
        <source>&amp;Add scores from other computers…</source>
        <translation>&amp;Ajouter les scores d’autres ordinateurs…</translation>
    </message>
    <message>
        <source>P&amp;rojector</source>
        <translation>P&amp;rojecteur</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>Sound off or on (Ctrl+Shift+M)</source>
        <translation>Couper ou remettre le son (Ctrl+Shift+M)</translation>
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
        <translation>Chercher des joueurs</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Chercher par nom (Ctrl+F)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More actions for the selected players</source>
        <translation>Autres actions pour les joueurs choisis</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Name of the player to add</source>
        <translation>Nom du joueur à ajouter</translation>
    </message>
    <message>
        <source>Name of a player to add</source>
        <translation>Nom d’un joueur à ajouter</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Santé de départ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add the player (Enter)</source>
        <translation>Ajouter le joueur (Entrée)</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>Renommer le joueur</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Rename the selected player; scores follow (F2)</source>
        <translation>Renommer le joueur choisi&#xa0;; ses scores le suivent (F2)</translation>
    </message>
    <message>
        <source>Edit starting health</source>
        <translation>Modifier la santé de départ</translation>
    </message>
    <message>
        <source>Edit the starting health (Ctrl+E)</source>
        <translation>Modifier la santé de départ (Ctrl+E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>Retirer du groupe…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove the selected players from this group (Del)</source>
        <translation>Retirer de ce groupe les joueurs choisis (Suppr)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Reset scores…</source>
        <translation>Effacer les scores…</translation>
    </message>
    <message>
        <source>Delete from Parlour…</source>
        <translation>Supprimer de Parlour…</translation>
    </message>
    <message>
        <source>Shift+Del</source>
        <translation>Shift+Del</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Jouer avec eux</translation>
    </message>
    <message>
        <source>Studio and Tournament then use this group</source>
        <translation>Le Studio et le Tournoi prendront ce groupe</translation>
    </message>
    <message>
        <source>Change avatar…</source>
        <translation>Changer d’avatar…</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Add scores from other computers</source>
        <translation>Ajouter les scores d’autres ordinateurs</translation>
    </message>
    <message>
        <source>Choose their backups or data folders, or drop them here. Scores are only added, each result counts once, and those files are not changed.</source>
        <translation>Choisissez leurs sauvegardes ou dossiers de données, ou déposez-les ici. Les scores sont seulement ajoutés, chaque résultat compte une fois, et ces fichiers ne changent pas.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>Ce qu’apporte chaque fichier</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Choisir des fichiers…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add scores</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Remarques</translation>
    </message>
</context>
<context>
    <name>MysteryQuestion</name>
    <message>
        <source>It is fair</source>
        <translation>Il est honnête</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>Il est truqué</translation>
    </message>
    <message>
        <source>Another lake</source>
        <translation>Un autre lac</translation>
    </message>
</context>
<context>
    <name>NimAdvice</name>
    <message>
        <source>You never had a chance: Classic chose who starts so that it could always leave you a multiple of %1, down to 0.</source>
        <translation>Tu n’avais aucune chance&#xa0;: Classique a choisi qui commence de façon à toujours te laisser un multiple de %1, jusqu’à 0.</translation>
    </message>
    <message>
        <source>You never had a chance: Classic worked out which side wins this game with perfect play, and took that side.</source>
        <translation>Tu n’avais aucune chance&#xa0;: Classique a calculé quel camp gagne en jouant parfaitement, et l’a choisi.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.</source>
        <translation>
            <numerusform>Le coup %1 a coûté la victoire. Il fallait prendre %n pion au lieu de %2.</numerusform>
            <numerusform>Le coup %1 a coûté la victoire. Il fallait prendre %n pions au lieu de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.</source>
        <translation>
            <numerusform>Le coup %1 a coûté la victoire. Il fallait prendre %n pion du tas %2.</numerusform>
            <numerusform>Le coup %1 a coûté la victoire. Il fallait prendre %n pions du tas %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) to stay on course for a win.</source>
        <translation>
            <numerusform>Prends %n pion pour garder le cap sur la victoire.</numerusform>
            <numerusform>Prends %n pions pour garder le cap sur la victoire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) from heap %1 to stay on course for a win.</source>
        <translation>
            <numerusform>Prends %n pion du tas %1 pour garder le cap sur la victoire.</numerusform>
            <numerusform>Prends %n pions du tas %1 pour garder le cap sur la victoire.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can still win.</source>
        <translation>Tu peux encore gagner.</translation>
    </message>
    <message>
        <source>You can win only if your opponent slips.</source>
        <translation>Tu ne peux gagner que si l’adversaire se trompe.</translation>
    </message>
    <message>
        <source>Leave only whole groups of %1.</source>
        <translation>Ne laisse que des paquets entiers de %1.</translation>
    </message>
    <message>
        <source>Leave whole groups of %1, and one piece over.</source>
        <translation>Laisse des paquets entiers de %1, plus un pion.</translation>
    </message>
    <message>
        <source>This game could still have been won.</source>
        <translation>Cette partie pouvait encore être gagnée.</translation>
    </message>
    <message>
        <source>No move threw this game away: the winner never slipped. Try letting the other side start.</source>
        <translation>Aucun coup n’a coûté la partie&#xa0;: le vainqueur ne s’est jamais trompé. Essaie de laisser l’autre camp commencer.</translation>
    </message>
    <message>
        <source>No move wins from here. Press Undo to go back.</source>
        <translation>Aucun coup ne gagne d’ici. Appuie sur Annuler pour revenir.</translation>
    </message>
    <message>
        <source>Groups of %1 do not count.</source>
        <translation>Les groupes de %1 ne comptent pas.</translation>
    </message>
    <message>
        <source>Leave an odd number of ones, and nothing larger.</source>
        <translation>Laisse un nombre impair de uns, et rien de plus gros.</translation>
    </message>
    <message>
        <source>Leave the two heaps the same size.</source>
        <translation>Laisse les deux tas égaux.</translation>
    </message>
    <message>
        <source>Each dot is a bundle: leave an even number of dots in every column.</source>
        <translation>Chaque point est un paquet&#xa0;: laisse un nombre pair de points dans chaque colonne.</translation>
    </message>
    <message>
        <source>No move wins from here: this opponent never slips.</source>
        <translation>Aucun coup ne gagne d’ici&#xa0;: cet adversaire ne se trompe jamais.</translation>
    </message>
    <message>
        <source>You may change the pieces and the limit for the next game.</source>
        <translation>Tu peux changer les pièces et la limite pour la suite.</translation>
    </message>
    <message>
        <source>Game %1 of 3.</source>
        <translation>Partie %1 sur 3.</translation>
    </message>
    <message>
        <source>Press Take to begin.</source>
        <translation>Appuie sur Prendre pour commencer.</translation>
    </message>
</context>
<context>
    <name>NimDescription</name>
    <message>
        <source>Strongest beaten</source>
        <translation>Plus fort battu</translation>
    </message>
    <message>
        <source>The strongest computer opponent beaten in a ranked game.</source>
        <translation>Le plus fort niveau de l’ordinateur battu en partie classée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoire</numerusform>
            <numerusform>%Ln victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>has beaten %1</source>
        <translation>a battu %1</translation>
    </message>
    <message>
        <source>no computer beaten yet</source>
        <translation>aucun ordinateur battu</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Won (practice)</source>
        <translation>Victoire (entraînement)</translation>
    </message>
    <message>
        <source>Lost (practice)</source>
        <translation>Défaite (entraînement)</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>NIM standings</source>
        <translation>Classement de NIM</translation>
    </message>
    <message>
        <source>Ranked by the strongest opponent beaten, then most wins, then fewest losses.</source>
        <translation>Classement selon le plus fort adversaire battu, puis le plus de victoires, puis le moins de défaites.</translation>
    </message>
    <message>
        <source>No ranked game yet. Choose a player and finish one without help.</source>
        <translation>Pas encore de partie classée. Choisis un joueur et finis-en une sans aide.</translation>
    </message>
    <message>
        <source>Play NIM</source>
        <translation>Jouer à NIM</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Wins, game by game</source>
        <translation>Victoires, partie par partie</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Dernières parties</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Rien pour l’instant. La fiche commence à la première partie terminée.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>NIM rank</source>
        <translation>Rang NIM</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>A championship is always three games, and you choose the pieces and the limit for each. Giving up a started game counts as a loss.</source>
        <translation>Un championnat compte toujours trois parties, et tu choisis les pions et la limite pour chacune. Abandonner une partie commencée compte comme une défaite.</translation>
    </message>
    <message>
        <source>Opponents and options</source>
        <translation>Adversaires et options</translation>
    </message>
    <message>
        <source>Classic chooses who starts and never errs, so it always wins. Easy plays at random, Medium is perfect about 7 times in 10, and Perfect always is; against these three, you choose who starts. Two people can also play each other.</source>
        <translation>Classique choisit qui commence et ne se trompe jamais&#xa0;: il gagne donc toujours. Facile joue au hasard, Moyen est parfait environ 7 fois sur 10, et Parfait l’est toujours&#xa0;; contre ces trois-là, tu choisis qui commence. Deux personnes peuvent aussi s’affronter.</translation>
    </message>
    <message>
        <source>In misère, whoever takes the last piece loses. With several heaps, up to seven, each move takes from one heap.</source>
        <translation>En mode misère, qui prend le dernier pion perd. Avec plusieurs tas, jusqu’à sept, chaque coup puise dans un seul tas.</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>Apprendre à gagner</translation>
    </message>
    <message>
        <source>Think of the pieces in groups of one more than the limit. Leave only whole groups: whatever your opponent takes, you can then take the rest of that group.</source>
        <translation>Imagine les pions par paquets d’un de plus que la limite. Ne laisse que des paquets entiers&#xa0;: quoi que prenne ton adversaire, tu pourras prendre le reste du paquet.</translation>
    </message>
    <message>
        <source>Select that many pieces</source>
        <translation>Choisir ce nombre de pions</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Commencer une nouvelle partie</translation>
    </message>
    <message>
        <source>Take your last move back</source>
        <translation>Reprendre ton dernier coup</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Take a few pieces at a time. Whoever takes the last one wins.</source>
        <translation>Prends quelques pions à la fois. Qui prend le dernier gagne.</translation>
    </message>
    <message>
        <source>Hint suggests a move, Undo takes one back, and the coach draws the idea on the table. A game in which you use any of them is practice, and is not ranked. After a loss, the review shows the move that threw the win away.</source>
        <translation>«&#xa0;Indice&#xa0;» suggère un coup, «&#xa0;Annuler&#xa0;» en reprend un, et le coach dessine l’idée sur la table. Si tu utilises l’un d’eux, la partie devient un entraînement et n’est pas classée. Après une défaite, l’analyse montre le coup qui a coûté la victoire.</translation>
    </message>
    <message>
        <source>Between two people, help counts only against the one who had it: a game is practice if its winner had help.</source>
        <translation>À deux, l’aide ne compte que pour la personne qui l’a reçue : la partie est un entraînement si elle a été gagnée avec de l’aide.</translation>
    </message>
    <message>
        <source>has won level %1</source>
        <translation>a gagné le niveau %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Ladder standings</source>
        <translation>Classement de l’Échelle</translation>
    </message>
    <message>
        <source>Ranked by stars. Each level counts once, with its best.</source>
        <translation>Classement selon les étoiles. Chaque niveau compte une fois, à son meilleur.</translation>
    </message>
    <message>
        <source>No stars yet. Choose Ladder on the NIM page, and win its first level.</source>
        <translation>Pas encore d’étoile. Choisis Échelle sur la page NIM, et gagne le premier niveau.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Highest level won</source>
        <translation>Plus haut niveau</translation>
    </message>
    <message>
        <source>Level, win by win</source>
        <translation>Niveau, victoire par victoire</translation>
    </message>
    <message>
        <source>Recent wins</source>
        <translation>Victoires récentes</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first star.</source>
        <translation>Rien pour l’instant. L’historique commence à la première étoile.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>The Ladder</source>
        <translation>L’Échelle</translation>
    </message>
    <message>
        <source>The Ladder teaches NIM in 30 levels and five chapters. You always start, and every table can be won, but the computer never misses a win. Each win opens the next level.</source>
        <translation>L’Échelle enseigne NIM en 30 niveaux et cinq chapitres. Tu commences toujours, et chaque table peut être gagnée, mais l’ordinateur ne rate jamais une victoire. Chaque victoire ouvre le niveau suivant.</translation>
    </message>
    <message>
        <source>A win with Hint, Undo or the coach is worth one star, a win without them two, and two such wins in a row on one level three. A level keeps its best stars.</source>
        <translation>Une victoire avec Indice, Annuler ou le coach vaut une étoile, sans eux deux, et deux telles victoires de suite sur un niveau trois. Un niveau garde ses meilleures étoiles.</translation>
    </message>
    <message>
        <source>A table waits for you until it is finished, so the only way to a new one is to win, lose or give up. Ladder games have a board of their own.</source>
        <translation>Une table t’attend jusqu’à sa fin&#xa0;: pour en avoir une autre, il faut gagner, perdre ou abandonner. L’Échelle a son propre classement.</translation>
    </message>
    <message>
        <source>The map of the Ladder</source>
        <translation>La carte de l’Échelle</translation>
    </message>
    <message>
        <source>Take turns removing from one piece up to the limit: click a piece, then press Take. Whoever takes the last piece wins. Click the other seat to choose your opponent.</source>
        <translation>À tour de rôle, retirez une pièce ou plus, jusqu’à la limite&#xa0;: clique sur une pièce, puis sur Prendre. Qui prend la dernière gagne. Clique sur l’autre place pour choisir ton adversaire.</translation>
    </message>
    <message>
        <source>One game · Championship · Ladder</source>
        <translation>Une partie · Championnat · Échelle</translation>
    </message>
</context>
<context>
    <name>NimOptionsDialog</name>
    <message>
        <source>NIM options</source>
        <translation>Options de NIM</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Classic chooses</source>
        <translation>Classique choisit</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Ton adversaire</translation>
    </message>
    <message>
        <source>Last piece</source>
        <translation>Dernier pion</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>Perd (misère)</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Tas</translation>
    </message>
    <message>
        <source>Pieces in the other heaps</source>
        <translation>Pièces des autres tas</translation>
    </message>
</context>
<context>
    <name>NimPage</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show a good move; the game becomes practice (H)</source>
        <translation>Montrer un bon coup&#xa0;; la partie devient un entraînement (H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take your last move back; the game becomes practice (Ctrl+Z)</source>
        <translation>Reprendre ton dernier coup&#xa0;; la partie devient un entraînement (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Show the idea on the table; the game becomes practice (C)</source>
        <translation>Montrer l’idée sur la table&#xa0;; la partie devient un entraînement (C)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up this game (Ctrl+G)</source>
        <translation>Abandonner cette partie (Ctrl+G)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>One game at a time, on a table of your choice</source>
        <translation>Une partie à la fois, sur la table de ton choix</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>Championnat</translation>
    </message>
    <message>
        <source>Three games in a row, with a counted score</source>
        <translation>Trois parties de suite, en comptant les points</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>30 levels that teach you how to win</source>
        <translation>30 niveaux pour apprendre à gagner</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Une partie</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Ce que la classe a fait, à côté de ce que disent les mathématiques (Alt+I)</translation>
    </message>
</context>
<context>
    <name>NimSetupCard</name>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Limit per move</source>
        <translation>Limite par coup</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Start a new game (Ctrl+N)</source>
        <translation>Commencer une nouvelle partie (Ctrl+N)</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Who starts, misère and more heaps</source>
        <translation>Qui commence, misère et plus de tas</translation>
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
        <translation>Un tas</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>Trois tas</translation>
    </message>
    <message>
        <source>Two players take turns to take pieces from one heap. Whoever takes the last piece wins.</source>
        <translation>Deux joueurs prennent tour à tour des pions dans un tas. Qui prend le dernier gagne.</translation>
    </message>
    <message>
        <source>Find your partner, and lay out this table with counters or pencil strokes. Take turns, and whoever takes the last piece wins.</source>
        <translation>Trouve ton partenaire, et copiez cette table avec des jetons ou des traits. Jouez tour à tour&#xa0;: qui prend le dernier pion gagne.</translation>
    </message>
</context>
<context>
    <name>NimStageView</name>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Take (Space)</source>
        <translation>Prendre (Espace)</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Pions à prendre</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Tas</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Laisser commencer</translation>
    </message>
    <message>
        <source>Let the other start (P)</source>
        <translation>Laisser commencer (P)</translation>
    </message>
</context>
<context>
    <name>NimTable</name>
    <message>
        <source>NIM table</source>
        <translation>Table de NIM</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Tas</translation>
    </message>
    <message>
        <source>The heap to take from (Up and Down)</source>
        <translation>Le tas où prendre (flèches haut et bas)</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Pions à prendre</translation>
    </message>
    <message>
        <source>Type a number, or click a piece on the table</source>
        <translation>Tape un nombre, ou clique sur un pion</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Take the chosen pieces (Space)</source>
        <translation>Prendre les pions choisis (Espace)</translation>
    </message>
</context>
<context>
    <name>NimText</name>
    <message numerus="yes">
        <source>%1 took %n piece(s).</source>
        <translation>
            <numerusform>%1 a pris %n pion.</numerusform>
            <numerusform>%1 a pris %n pions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s).</source>
        <translation>
            <numerusform>Tu as pris %n pion.</numerusform>
            <numerusform>Tu as pris %n pions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s).</source>
        <translation>
            <numerusform>L’ordinateur a pris %n pion.</numerusform>
            <numerusform>L’ordinateur a pris %n pions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n piece(s) from heap %2.</source>
        <translation>
            <numerusform>%1 a pris %n pion du tas %2.</numerusform>
            <numerusform>%1 a pris %n pions du tas %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>Tu as pris %n pion du tas %1.</numerusform>
            <numerusform>Tu as pris %n pions du tas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>L’ordinateur a pris %n pion du tas %1.</numerusform>
            <numerusform>L’ordinateur a pris %n pions du tas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Second joueur</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Deux personnes jouent tour à tour sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Easy plays at random, but takes a win that is one move away.</source>
        <translation>Facile joue au hasard, mais saisit une victoire en un coup.</translation>
    </message>
    <message>
        <source>Medium finds the best move about 7 times in 10.</source>
        <translation>Moyen trouve le meilleur coup environ 7 fois sur 10.</translation>
    </message>
    <message>
        <source>Perfect never slips, but you choose who starts.</source>
        <translation>Parfait ne se trompe jamais, mais tu choisis qui commence.</translation>
    </message>
    <message>
        <source>Classic chooses who starts, and so it always wins.</source>
        <translation>Classique choisit qui commence, et gagne donc toujours.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>%n pion restant</numerusform>
            <numerusform>%n pions restants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece wins.</source>
        <translation>
            <numerusform>Prends %n pion par coup. Le dernier pion gagne.</numerusform>
            <numerusform>Prends jusqu’à %n pions par coup. Le dernier pion gagne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece loses.</source>
        <translation>
            <numerusform>Prends %n pion par coup. Le dernier pion perd.</numerusform>
            <numerusform>Prends jusqu’à %n pions par coup. Le dernier pion perd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heap %1 has %n piece(s).</source>
        <translation>
            <numerusform>Le tas %1 a %n pion.</numerusform>
            <numerusform>Le tas %1 a %n pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 commence.</translation>
    </message>
    <message>
        <source>The computer starts.</source>
        <translation>L’ordinateur commence.</translation>
    </message>
    <message>
        <source>“After you,” says the computer. You start.</source>
        <translation>«&#xa0;Après toi&#xa0;», dit l’ordinateur. Tu commences.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Tu commences.</translation>
    </message>
    <message>
        <source>No pieces are left.</source>
        <translation>Il ne reste aucun pion.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n piece(s).</source>
        <translation>
            <numerusform>Il reste %n pion.</numerusform>
            <numerusform>Il reste %n pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>%1 a gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>À toi, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À toi.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>The computer won!</source>
        <translation>L’ordinateur a gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Tu as abandonné.</translation>
    </message>
    <message>
        <source>Score: You %1 X %2 Computer</source>
        <translation>Score&#xa0;: Toi %1 X %2 Ordinateur</translation>
    </message>
    <message>
        <source>Score: %1 %2 X %3 %4</source>
        <translation>Score&#xa0;: %1 %2 X %3 %4</translation>
    </message>
    <message>
        <source>%1 is the champion!</source>
        <translation>%1 remporte le titre&#xa0;!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Tu remportes le titre&#xa0;!</translation>
    </message>
    <message>
        <source>The computer is the champion!</source>
        <translation>L’ordinateur remporte le titre&#xa0;!</translation>
    </message>
    <message>
        <source>A game needs 1 to %1 heaps of 1 to %2 pieces, and a limit per move of 1 to %2.</source>
        <translation>Il faut de 1 à %1 tas de 1 à %2 pions, et une limite par coup de 1 à %2.</translation>
    </message>
    <message>
        <source>That heap is empty. Take from a heap that has pieces.</source>
        <translation>Ce tas est vide. Choisis un tas qui a des pions.</translation>
    </message>
    <message>
        <source>You cannot take %1. You may take only 1 piece.</source>
        <translation>Tu ne peux pas en prendre %1. Prends 1 seul pion.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take %1. Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Tu ne peux pas en prendre %1. Prends %n pion.</numerusform>
            <numerusform>Tu ne peux pas en prendre %1. Prends de 1 à %n pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>0 pieces left</source>
        <translation>0 pion restant</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece wins.</source>
        <translation>Prends ce que tu veux dans un tas. Le dernier pion gagne.</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece loses.</source>
        <translation>Prends ce que tu veux dans un tas. Le dernier pion perd.</translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) from one heap.</source>
        <translation>
            <numerusform>Prends %n pion dans un tas.</numerusform>
            <numerusform>Prends jusqu’à %n pions dans un tas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as many as you like from one heap.</source>
        <translation>Prends ce que tu veux dans un tas.</translation>
    </message>
    <message>
        <source>Take 1 piece.</source>
        <translation>Prends 1 pion.</translation>
    </message>
    <message numerus="yes">
        <source>Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Prends de 1 à %n pion.</numerusform>
            <numerusform>Prends de 1 à %n pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>Wins and losses</comment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Played on from the review</source>
        <translation>Reprise depuis l’analyse</translation>
    </message>
    <message>
        <source>Championship, game %1</source>
        <translation>Championnat, partie %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Taking %1 wins</source>
        <translation>Prendre %1 gagne</translation>
    </message>
    <message>
        <source>Taking %1 loses</source>
        <translation>Prendre %1 perd</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 wins</source>
        <translation>Prendre %1 au tas %2 gagne</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 loses</source>
        <translation>Prendre %1 au tas %2 perd</translation>
    </message>
    <message numerus="yes">
        <source>Look back at move %1, with %n piece(s) left:</source>
        <translation>
            <numerusform>Revois le coup %1, avec %n pion&#xa0;:</numerusform>
            <numerusform>Revois le coup %1, avec %n pions&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Commence</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
</context>
<context>
    <name>OddsPanel</name>
    <message>
        <source>Show the odds</source>
        <translation>Voir les chances</translation>
    </message>
    <message>
        <source>The exact chance with each choice (O)</source>
        <translation>Les chances exactes pour chaque choix (O)</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Run parlour --help to list the options.</source>
        <translation>Lance parlour --help pour voir les options.</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Trois petits jeux pour une famille ou une classe qui partage un ordinateur.</translation>
    </message>
    <message>
        <source>A player file to open in the import preview.</source>
        <translation>Un fichier de joueurs à ouvrir dans l’aperçu d’import.</translation>
    </message>
    <message>
        <source>Keep the scores, backups and settings in DIR.</source>
        <translation>Garder les scores, sauvegardes et réglages dans DIR.</translation>
    </message>
    <message>
        <source>Open on this page: %1.</source>
        <translation>Ouvrir sur cette page&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reseed the games, so that the same actions give the same results.</source>
        <translation>Fixer la graine du hasard, pour que les mêmes actions donnent les mêmes résultats.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Utiliser cette langue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Import a player file, without a window.</source>
        <translation>Importer un fichier de joueurs, sans fenêtre.</translation>
    </message>
    <message>
        <source>Write a table as CSV to standard output, without a window: %1.</source>
        <translation>Écrire un tableau en CSV sur la sortie standard, sans fenêtre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --%2. Choose one of: %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de --%2. Choisis parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 ne peut figurer qu’une fois.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 demande une valeur.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. One FILE can be opened, and only with a window.</source>
        <translation>Argument inattendu «&#xa0;%1&#xa0;». Un seul fichier (FILE) peut être ouvert, et seulement avec une fenêtre.</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Give --seed a whole number of 0 or more.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une graine. Donne à --seed un entier positif ou nul.</translation>
    </message>
    <message>
        <source>Read this sheet of the imported workbook.</source>
        <translation>Lire cette feuille du classeur importé.</translation>
    </message>
    <message>
        <source>Export only the results from this day on, such as 2026-09-01.</source>
        <translation>N’exporte que les résultats à partir de ce jour, par exemple 2026-09-01.</translation>
    </message>
    <message>
        <source>Add the scores of a backup, a database or a data folder, without a window. May be repeated.</source>
        <translation>Ajoute les scores d’une sauvegarde, d’une base ou d’un dossier de données, sans fenêtre. Peut être répété.</translation>
    </message>
    <message>
        <source>Remove the PIN, without a window.</source>
        <translation>Supprime le code PIN, sans fenêtre.</translation>
    </message>
    <message>
        <source>--since goes with --export.</source>
        <translation>--since s’utilise avec --export.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Give --since one such as 2026-09-01.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Donnez à --since une date comme 2026-09-01.</translation>
    </message>
    <message>
        <source>Say what each column of the imported file holds: name, first, last, health or -.</source>
        <translation>Indiquer ce que contient chaque colonne du fichier importé&#xa0;: name, first, last, health ou -.</translation>
    </message>
    <message>
        <source>Read the imported file in this encoding, if it is not Unicode.</source>
        <translation>Lire le fichier importé dans cet encodage, s’il n’est pas en Unicode.</translation>
    </message>
    <message>
        <source>--%1 goes with --import.</source>
        <translation>--%1 s’utilise avec --import.</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>No printer was found. Save a PDF, and print that elsewhere.</source>
        <translation>Aucune imprimante trouvée. Enregistrez un PDF et imprimez-le ailleurs.</translation>
    </message>
</context>
<context>
    <name>PinGuard</name>
    <message>
        <source>Enter the PIN</source>
        <translation>Saisir le code PIN</translation>
    </message>
    <message>
        <source>This step is for whoever looks after the scores.</source>
        <translation>Cette étape est réservée à la personne qui s’occupe des scores.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>Code PIN</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>The name is empty. Type a name.</source>
        <translation>Le nom est vide. Tape un nom.</translation>
    </message>
    <message>
        <source>The name holds the control character %1. Remove it.</source>
        <translation>Le nom contient le caractère de contrôle %1. Retire-le.</translation>
    </message>
    <message numerus="yes">
        <source>The name has %n character(s), and the limit is %1. Shorten it.</source>
        <translation>
            <numerusform>Le nom a %n caractère, et la limite est de %1. Raccourcis-le.</numerusform>
            <numerusform>Le nom a %n caractères, et la limite est de %1. Raccourcis-le.</numerusform>
        </translation>
    </message>
    <message>
        <source>A name cannot hold a space. Use letters, digits, - and _.</source>
        <translation>Un nom ne peut pas contenir d’espace. Utilise des lettres, des chiffres, - et _.</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”. Use letters, digits, - and _.</source>
        <translation>Un nom ne peut pas contenir «&#xa0;%1&#xa0;». Utilise des lettres, des chiffres, - et _.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Choose a player</source>
        <translation>Choisir un joueur</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Inscrire</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Jouer en invité</translation>
    </message>
    <message>
        <source>My avatar…</source>
        <translation>Mon avatar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>Avatars</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Importer des joueurs…</translation>
    </message>
    <message>
        <source>To bring in a whole class, drop a file here or paste a list.</source>
        <translation>Pour ajouter toute une classe, dépose un fichier ou colle une liste.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo the last removal, reset, deletion or join (Ctrl+Z)</source>
        <translation>Annuler le dernier retrait, effacement, suppression ou réunion (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Preview a workbook or a CSV file of names and starting health (Ctrl+O)</source>
        <translation>Aperçu d’un classeur ou d’un fichier CSV de noms et de santés de départ (Ctrl+O)</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>&amp;Vitesse d’animation</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Vitesse d’animation</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantanée</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>Afficher les &amp;scores en quittant</translation>
    </message>
    <message>
        <source>&amp;Gentle results</source>
        <translation>Résultats en &amp;douceur</translation>
    </message>
    <message>
        <source>Podiums and the projector show only the top three ranks, and “wimpy” becomes “tired”</source>
        <translation>Les podiums et le projecteur ne montrent que les trois premières places, et «&#xa0;raplapla&#xa0;» devient «&#xa0;fatigué&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;PIN…</source>
        <translation>Code PI&amp;N…</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>V&amp;olume</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Nothing could be printed. Check the printer, or save the result as a PDF.</source>
        <translation>Rien n’a pu être imprimé. Vérifie l’imprimante, ou enregistre le résultat en PDF.</translation>
    </message>
    <message>
        <source>Tournament: %1</source>
        <translation>Tournoi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Première place</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Deuxième place</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Troisième place</translation>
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
        <translation>%1 pts</translation>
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
        <translation>À vos dés&#xa0;!</translation>
    </message>
    <message>
        <source>Score = health + treasure</source>
        <translation>Score = santé + trésors</translation>
    </message>
    <message>
        <source>%1 rolls…</source>
        <translation>%1 lance…</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 a fait %2</translation>
    </message>
    <message>
        <source>%1: roll, or bank %2?</source>
        <translation>%1&#xa0;: relancer ou encaisser %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>À toi, %1</translation>
    </message>
    <message>
        <source>%1 points are safe</source>
        <translation>%1 points à l’abri</translation>
    </message>
    <message>
        <source>health %1 · %2</source>
        <translation>santé %1 · %2</translation>
    </message>
    <message>
        <source>Roll, or bank %1?</source>
        <translation>Relancer ou encaisser %1&#xa0;?</translation>
    </message>
    <message>
        <source>same health · %1</source>
        <translation>même santé · %1</translation>
    </message>
    <message>
        <source>health %1 · treasure %2</source>
        <translation>santé %1 · trésors %2</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>Perdu&#xa0;!</translation>
    </message>
    <message>
        <source>Blammed!</source>
        <translation>Paf&#xa0;!</translation>
    </message>
    <message>
        <source>Steady!</source>
        <translation>Ouf !</translation>
    </message>
    <message>
        <source>W00ted!</source>
        <translation>W00t&#xa0;!</translation>
    </message>
    <message>
        <source>Banked!</source>
        <translation>Encaissé&#xa0;!</translation>
    </message>
</context>
<context>
    <name>RankingViewModel</name>
    <message>
        <source>Last</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Round reached</source>
        <translation>Manche atteinte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>away</source>
        <translation>absent</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>%1 holds more than %2 players, which is the limit for a group. Split it into several files.</source>
        <translation>%1 contient plus de %2 joueurs, la limite pour un groupe. Divise-le en plusieurs fichiers.</translation>
    </message>
    <message>
        <source>%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line.</source>
        <translation>%1 ne contient aucun joueur&#xa0;: tout au plus un en-tête, des séparateurs ou les joueurs spéciaux. Mets un nom et une santé par ligne.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a player file.</source>
        <translation>%1 dépasse %2 Mio, la limite pour un fichier de joueurs.</translation>
    </message>
    <message>
        <source>%1 is a ZIP archive, and no workbook. Unpack it, and choose the player file in it.</source>
        <translation>%1 est une archive ZIP, pas un classeur. Décompresse-la et choisis le fichier de joueurs qu’elle contient.</translation>
    </message>
    <message>
        <source>%1 is an empty workbook. A player file has a name and a health in each row.</source>
        <translation>%1 est un classeur vide. Un fichier de joueurs a un nom et une santé sur chaque ligne.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2” with content. Choose one of these: %3.</source>
        <translation>%1 n’a pas de feuille «&#xa0;%2&#xa0;» avec du contenu. Choisis parmi celles-ci&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has these: %2.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» a été lue. Le classeur contient celles-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is a workbook in a format that Parlour does not read, such as .xls. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 est un classeur dans un format que Parlour ne lit pas, comme .xls. Ouvre-le dans ton tableur et enregistre-le en .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>%1 is a document, not a workbook. Copy the players, and paste them on the Players page.</source>
        <translation>%1 est un document, pas un classeur. Copie les joueurs, et colle-les sur la page Joueurs.</translation>
    </message>
    <message>
        <source>The columns that are hidden in the sheet were left out.</source>
        <translation>Les colonnes masquées dans la feuille ont été écartées.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --columns. Give one of %2 for each column, with at least one name, and at most one health for each.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de --columns. Indique pour chaque colonne l’un de %2, avec au moins un nom et au plus une santé par nom.</translation>
    </message>
    <message>
        <source>The health “%1” is not a whole number. Round it up or down.</source>
        <translation>La santé «&#xa0;%1&#xa0;» n’est pas un nombre entier. Arrondis-la.</translation>
    </message>
    <message>
        <source>The health “%1” is out of range. Write a number from %2 to %3.</source>
        <translation>La santé «&#xa0;%1&#xa0;» est hors limites. Écris un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number. Write a whole number, such as 100.</source>
        <translation>La santé «&#xa0;%1&#xa0;» n’est pas un nombre. Écris un nombre entier, comme 100.</translation>
    </message>
    <message>
        <source>The health “%1” is ambiguous: the point may mark thousands or decimals. Write a whole number without a point.</source>
        <translation>La santé «&#xa0;%1&#xa0;» est ambiguë&#xa0;: le point peut marquer les milliers ou les décimales. Écris un nombre entier sans point.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number, because it holds a separator. Use the same separator throughout the file.</source>
        <translation>La santé «&#xa0;%1&#xa0;» n’est pas un nombre, car elle contient un séparateur. Utilise le même séparateur dans tout le fichier.</translation>
    </message>
    <message>
        <source>%1 is a web page or a web table. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 est une page ou un tableau web. Ouvre-le dans ton tableur et enregistre-le en .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV.</source>
        <translation>%1 est un document mis en forme ou binaire, pas du texte brut. Copie les joueurs dans un tableur et enregistre en CSV.</translation>
    </message>
    <message>
        <source>%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one.</source>
        <translation>%1 contient des données binaires, pas du texte. Choisis un fichier CSV ou, si c’en est un, le bon encodage.</translation>
    </message>
    <message>
        <source>%1 is not valid text in %2. Save it as CSV UTF-8, or choose the right encoding.</source>
        <translation>%1 n’est pas du texte valide en %2. Enregistre-le en CSV UTF-8, ou choisis le bon encodage.</translation>
    </message>
    <message>
        <source>%1 is empty. A player file has a name and a health on each line.</source>
        <translation>%1 est vide. Un fichier de joueurs a un nom et une santé par ligne.</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheet to choose.</source>
        <translation>%1 n’est pas un classeur et n’a donc pas de feuille à choisir.</translation>
    </message>
    <message>
        <source>%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.</source>
        <translation>%1 indique le séparateur «&#xa0;%2&#xa0;» en première ligne. Enregistre-le avec des virgules, des points-virgules, des tabulations ou «&#xa0;|&#xa0;».</translation>
    </message>
    <message>
        <source>Several tabs in a row were read as one, because they only line up the columns.</source>
        <translation>Plusieurs tabulations de suite ont été lues comme une seule, car elles ne font qu’aligner les colonnes.</translation>
    </message>
    <message>
        <source>The one line was read as a list of names.</source>
        <translation>L’unique ligne a été lue comme une liste de noms.</translation>
    </message>
    <message>
        <source>The number that ends each row was read as the health.</source>
        <translation>Le nombre à la fin de chaque ligne a été lu comme la santé.</translation>
    </message>
    <message>
        <source>The marker before each name, such as “%1”, was dropped.</source>
        <translation>La marque devant chaque nom, comme «&#xa0;%1&#xa0;», a été retirée.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>This stage is not over yet.</source>
        <translation>Cette étape n’est pas encore finie.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Ce tournoi est terminé.</translation>
    </message>
    <message>
        <source>A tournament has room for %1 entrants.</source>
        <translation>Un tournoi a de la place pour %1 participants.</translation>
    </message>
    <message>
        <source>This stage is over.</source>
        <translation>Cette étape est finie.</translation>
    </message>
    <message>
        <source>Tap the winner of each pair first.</source>
        <translation>Touche d’abord le gagnant de chaque paire.</translation>
    </message>
    <message>
        <source>No round has been played to its end. To stop, abandon the tournament.</source>
        <translation>Aucune manche n’est terminée. Pour arrêter, abandonne le tournoi.</translation>
    </message>
    <message>
        <source>%1 cannot join: the games of the last stage are drawn already.</source>
        <translation>%1 ne peut pas entrer&#xa0;: les parties de la dernière étape sont déjà tirées au sort.</translation>
    </message>
    <message>
        <source>Somebody has to stay. To stop playing, choose End now.</source>
        <translation>Quelqu’un doit rester. Pour arrêter de jouer, choisis Arrêter là.</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Parlour makes these backups by itself.</source>
        <translation>Parlour fait ces sauvegardes tout seul.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Choisir un autre fichier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Ce que la classe a fait, à côté de ce que disent les mathématiques (Alt+I)</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Imprimer</translation>
    </message>
</context>
<context>
    <name>RiggedQuestion</name>
    <message>
        <source>Export casts…</source>
        <translation>Exporter les lancers…</translation>
    </message>
    <message>
        <source>Save these casts for a spreadsheet</source>
        <translation>Enregistrer ces lancers pour un tableur</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Trial casts</source>
        <translation>Lancers d’essai</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>Faire l’essai</translation>
    </message>
    <message>
        <source>Show real casts</source>
        <translation>Vrais lancers</translation>
    </message>
</context>
<context>
    <name>Rolling</name>
    <message>
        <source>There is nothing to bank yet. Roll first.</source>
        <translation>Rien à encaisser pour l’instant. Lance d’abord le dé.</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Finir l’étape</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Finir l’étape (Ctrl+E)</translation>
    </message>
</context>
<context>
    <name>RosterPanel</name>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message>
        <source>Make an empty group</source>
        <translation>Créer un groupe vide</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Renommer le groupe</translation>
    </message>
    <message>
        <source>Rename this group (F2)</source>
        <translation>Renommer ce groupe (F2)</translation>
    </message>
    <message>
        <source>Export group…</source>
        <translation>Exporter le groupe…</translation>
    </message>
    <message>
        <source>Save this group as a CSV file</source>
        <translation>Enregistrer ce groupe dans un fichier CSV</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>Supprimer le groupe…</translation>
    </message>
    <message>
        <source>Delete this group (Del)</source>
        <translation>Supprimer ce groupe (Suppr)</translation>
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
        <translation>Impossible d’enregistrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is a database or a backup, or part of one. Choose another name.</source>
        <translation>%1 est une base de données ou une sauvegarde, ou en fait partie. Choisis un autre nom.</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Classements</translation>
    </message>
    <message>
        <source>Top three</source>
        <translation>Trio de tête</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Chercher par nom (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search players</source>
        <translation>Chercher des joueurs</translation>
    </message>
    <message>
        <source>Rank the members of one group among themselves</source>
        <translation>Classer entre eux les membres d’un groupe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Trier</translation>
    </message>
    <message>
        <source>Sort by a column; choose it again to reverse the order</source>
        <translation>Trier par colonne&#xa0;; choisis-la de nouveau pour inverser l’ordre</translation>
    </message>
    <message>
        <source>Find me</source>
        <translation>Mon rang</translation>
    </message>
    <message>
        <source>Go to the current player’s row</source>
        <translation>Aller à la ligne du joueur actuel</translation>
    </message>
    <message>
        <source>Player record</source>
        <translation>Fiche du joueur</translation>
    </message>
    <message>
        <source>Totals, progress and recent games of the selected player</source>
        <translation>Totaux, progression et dernières parties du joueur choisi</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tableau des scores</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Start a new season…</source>
        <translation>Commencer une saison…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Rename or remove this season</source>
        <translation>Renommer ou retirer cette saison</translation>
    </message>
</context>
<context>
    <name>ScoresRecord</name>
    <message>
        <source>Player record</source>
        <translation>Fiche du joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Strike out…</source>
        <translation>Annuler le résultat…</translation>
    </message>
    <message>
        <source>Take the selected result off every board</source>
        <translation>Retirer le résultat choisi de tous les tableaux</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Retirer au sort</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Computer entrants, who play their own turns</source>
        <translation>Des participants de l’ordinateur, qui jouent tout seuls</translation>
    </message>
    <message>
        <source>Start tournament</source>
        <translation>Lancer le tournoi</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>Dernier résultat</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>À tour de rôle</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Minutes at hand</source>
        <translation>Minutes dispo.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Proposes stages and rounds that fit</source>
        <translation>Propose des étapes et des manches qui tiennent dans ce temps</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Voir les chances</translation>
    </message>
    <message>
        <source>Show the odds (O)</source>
        <translation>Afficher les chances (O)</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Finir l’étape</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Finir l’étape (Ctrl+E)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>Rank %1: %2, %3.</source>
        <translation>Rang %1&#xa0;: %2, %3.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The backup %1 could not be written: %2</source>
        <translation>Impossible d’écrire la sauvegarde %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the disk may be full or read-only.</source>
        <translation>le disque est peut-être plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>That file is the database in use. Choose another.</source>
        <translation>Ce fichier est la base de données en service. Choisis-en un autre.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Check that the place is a folder and is not read-only.</source>
        <translation>Impossible de créer le dossier %1. Vérifie que l’emplacement est un dossier et n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Parlour database.</source>
        <translation>%1 est endommagé, ou n’est pas une base de données Parlour.</translation>
    </message>
    <message>
        <source>%1 could not be set aside: %2.</source>
        <translation>Impossible de mettre %1 de côté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not a Parlour database.</source>
        <translation>%1 n’est pas une base de données Parlour.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.</source>
        <translation>%1 vient d’un Parlour plus récent (format %2&#xa0;; celui-ci lit jusqu’au format %3). Installe la nouvelle version pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Put it back and try again.</source>
        <translation>%1 a été déplacé ou supprimé. Remets-le en place et réessaie.</translation>
    </message>
    <message>
        <source>“%1” would hold more than %2 players, which is the limit for a group.</source>
        <translation>«&#xa0;%1&#xa0;» aurait plus de %2 joueurs, la limite pour un groupe.</translation>
    </message>
    <message>
        <source>That player no longer exists.</source>
        <translation>Ce joueur n’existe plus.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing in an unfinished studio game. Finish that game on the Studio page first.</source>
        <translation>Impossible de supprimer «&#xa0;%1&#xa0;» pendant sa partie au studio. Termine-la d’abord sur la page Studio.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing an unfinished game of NIM. Finish that game on the NIM page first.</source>
        <translation>Impossible de supprimer «&#xa0;%1&#xa0;» pendant sa partie de NIM. Termine-la d’abord sur la page NIM.</translation>
    </message>
    <message>
        <source>The name is already taken by the player “%1”. Choose another.</source>
        <translation>Ce nom est déjà pris par «&#xa0;%1&#xa0;». Choisis-en un autre.</translation>
    </message>
    <message>
        <source>“%1” is reserved for a special player of the studio game. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est réservé à un joueur spécial du studio. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>There is already a group called “%1”. Choose another name.</source>
        <translation>Un groupe s’appelle déjà «&#xa0;%1&#xa0;». Choisis un autre nom.</translation>
    </message>
    <message>
        <source>That group no longer exists.</source>
        <translation>Ce groupe n’existe plus.</translation>
    </message>
    <message>
        <source>The last group cannot be deleted, because the studio game needs one. Make or import another first.</source>
        <translation>Impossible de supprimer le dernier groupe, car il en faut un pour le studio. Crées-en ou importes-en d’abord un autre.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 est endommagé (%2).</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds an impossible value (%2).</source>
        <translation>%1 est endommagé&#xa0;: il contient une valeur impossible (%2).</translation>
    </message>
    <message>
        <source>%1 is busy: another program or a long task is writing to it. Try again in a moment.</source>
        <translation>%1 est occupé&#xa0;: un autre programme ou une longue tâche y écrit. Réessaie dans un instant.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>Le disque qui contient %1 est plein. Libère de la place et réessaie.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only. Allow writing and try again.</source>
        <translation>%1 ou son dossier est en lecture seule. Autorise l’écriture et réessaie.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that it is there, and that it and its folder are not read-only.</source>
        <translation>Impossible d’ouvrir %1. Vérifie qu’il existe, et que ni lui ni son dossier ne sont en lecture seule.</translation>
    </message>
    <message>
        <source>An input/output error occurred on %1. The disk may be full or faulty. Check it and try again.</source>
        <translation>Erreur d’entrée-sortie sur %1. Le disque est peut-être plein ou défectueux. Vérifie-le et réessaie.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2).</source>
        <translation>Impossible d’utiliser %1 (%2).</translation>
    </message>
    <message>
        <source>%1 was not upgraded, because that would break references in %2.</source>
        <translation>%1 n’a pas été mis à niveau, car cela casserait des références dans %2.</translation>
    </message>
    <message>
        <source>%1 is missing, but there are backups in %2.</source>
        <translation>%1 est introuvable, mais il y a des sauvegardes dans %2.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>il manque %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cast(s), with the fishing score and journal</source>
        <translation>
            <numerusform>%Ln lancer, avec le score de pêche et le carnet</numerusform>
            <numerusform>%Ln lancers, avec le score de pêche et le carnet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished trip(s)</source>
        <translation>
            <numerusform>%Ln sortie terminée</numerusform>
            <numerusform>%Ln sorties terminées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s) under way</source>
        <translation>
            <numerusform>%Ln sortie en cours</numerusform>
            <numerusform>%Ln sorties en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIM game result(s)</source>
        <translation>
            <numerusform>%Ln résultat de NIM</numerusform>
            <numerusform>%Ln résultats de NIM</numerusform>
        </translation>
    </message>
    <message>
        <source>The unfinished studio game keeps its line-up; the Studio page offers to finish it and start one with this group.</source>
        <translation>La partie en cours au studio garde ses participants&#xa0;; la page Studio propose de la terminer et d’en commencer une avec ce groupe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln studio game result(s)</source>
        <translation>
            <numerusform>%Ln résultat au studio</numerusform>
            <numerusform>%Ln résultats au studio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln succès</numerusform>
            <numerusform>%Ln succès</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress towards %Ln achievement(s)</source>
        <translation>
            <numerusform>La progression vers %Ln succès</numerusform>
            <numerusform>La progression vers %Ln succès</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is larger than 1 GiB, which is the limit.</source>
        <translation>%1 dépasse la limite de 1 Gio.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>%1 n’a pas pu être copié&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Try again in a moment.</source>
        <translation>%1 change sans cesse. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>%1 is not Parlour’s</source>
        <translation>%1 ne vient pas de Parlour</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Pêche</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds.</source>
        <translation>Un match dure 3, 5 ou 10 manches.</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with. Finish it first.</source>
        <translation>Un match garde la durée choisie au départ. Termine-le d’abord.</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Casse-cou</translation>
    </message>
    <message>
        <source>There is already a season called “%1”. Choose another name.</source>
        <translation>Il existe déjà une saison nommée «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 has that avatar. Choose another figure or colour.</source>
        <translation>%1 a déjà cet avatar. Choisis un autre animal ou une autre couleur.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be joined, because they have met in a game: %3.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ne peuvent pas être réunis, car ils se sont rencontrés dans une partie&#xa0;: %3.</translation>
    </message>
    <message>
        <source>It holds an impossible name. %1</source>
        <translation>Il contient un nom impossible. %1</translation>
    </message>
    <message>
        <source>It holds an impossible value (%1).</source>
        <translation>Il contient une valeur impossible (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tournament result(s)</source>
        <translation>
            <numerusform>%Ln résultat de tournoi</numerusform>
            <numerusform>%Ln résultats de tournoi</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while in an unfinished tournament. Finish it, or mark them as gone under “Who is here”, first.</source>
        <translation>Impossible de supprimer «&#xa0;%1&#xa0;» pendant un tournoi inachevé. Termine-le d’abord, ou signale son départ dans «&#xa0;Qui est là&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has an unfinished tournament. Finish or abandon it first.</source>
        <translation>«&#xa0;%1&#xa0;» a un tournoi en cours. Terminez-le ou abandonnez-le d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fish landed in Angler, with the weights</source>
        <translation>
            <numerusform>%Ln poisson ramené en mode Adresse, avec son poids</numerusform>
            <numerusform>%Ln poissons ramenés en mode Adresse, avec leurs poids</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished Angler trip(s)</source>
        <translation>
            <numerusform>%Ln sortie terminée</numerusform>
            <numerusform>%Ln sorties terminées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Angler trip(s) under way</source>
        <translation>
            <numerusform>%Ln sortie en cours</numerusform>
            <numerusform>%Ln sorties en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) on the Ladder</source>
        <translation>
            <numerusform>%Ln étoile sur l’Échelle</numerusform>
            <numerusform>%Ln étoiles sur l’Échelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Ladder game(s) under way</source>
        <translation>
            <numerusform>%Ln partie de l’Échelle en cours</numerusform>
            <numerusform>%Ln parties de l’Échelle en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed, because no backup could be made first. %1</source>
        <translation>Rien n’a été modifié, faute de pouvoir faire une sauvegarde avant. %1</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>Impossible de créer un dossier temporaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That can no longer be undone, because something else has been saved since.</source>
        <translation>Il n’est plus possible d’annuler, car autre chose a été enregistré depuis.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Erasing has stopped at %1. Remove the cause, and erase again. %2</source>
        <translation>L’effacement s’est arrêté à %1. Corrige la cause, puis efface à nouveau. %2</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message>
        <source>Health must be from %1 to %2.</source>
        <translation>La santé doit être comprise entre %1 et %2.</translation>
    </message>
</context>
<context>
    <name>StudioDescription</name>
    <message>
        <source>Best score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>The rounds that the best game took.</source>
        <translation>Le nombre de manches de la meilleure partie.</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Points par manche</translation>
    </message>
    <message>
        <source>The best score divided by its rounds.</source>
        <translation>Le meilleur score divisé par son nombre de manches.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>Score actuel</translation>
    </message>
    <message>
        <source>The score in the game in progress.</source>
        <translation>Le score de la partie en cours.</translation>
    </message>
    <message>
        <source>Rounds now</source>
        <translation>Manches act.</translation>
    </message>
    <message>
        <source>The rounds played in the game in progress.</source>
        <translation>Les manches jouées dans la partie en cours.</translation>
    </message>
    <message>
        <source>Per round now</source>
        <translation>Moyenne act.</translation>
    </message>
    <message>
        <source>The points per round in the game in progress.</source>
        <translation>Les points par manche de la partie en cours.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), %1 each</source>
        <translation>
            <numerusform>%Ln manche, %1</numerusform>
            <numerusform>%Ln manches, %1 chacune</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Studio scores</source>
        <translation>Scores du studio</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished game.</source>
        <translation>Classement selon le meilleur score d’une partie finie.</translation>
    </message>
    <message>
        <source>No studio game yet. Its scores appear here from the first roll.</source>
        <translation>Pas encore de partie au studio. Ses scores s’affichent ici dès le premier lancer.</translation>
    </message>
    <message>
        <source>Go to the studio</source>
        <translation>Aller au studio</translation>
    </message>
    <message>
        <source>Points per round, game by game</source>
        <translation>Points par manche, partie par partie</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Dernières parties</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Rien pour l’instant. La fiche commence à la première partie terminée.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Par manche</translation>
    </message>
    <message>
        <source>Studio rank</source>
        <translation>Rang studio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Casse-cou</translation>
    </message>
    <message>
        <source>Daredevil scores</source>
        <translation>Scores de Casse-cou</translation>
    </message>
    <message>
        <source>Nobody has dared yet. Choose Daredevil in the studio, and roll.</source>
        <translation>Personne n’a encore osé. Choisis Casse-cou au studio et lance le dé.</translation>
    </message>
    <message>
        <source>Score, match by match</source>
        <translation>Score, match par match</translation>
    </message>
    <message>
        <source>Studio results</source>
        <translation>Résultats du studio</translation>
    </message>
    <message>
        <source>Strong players and their health</source>
        <translation>Joueurs en forme et leur santé</translation>
    </message>
    <message>
        <source>Wimpy players and their health</source>
        <translation>Joueurs raplapla et leur santé</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Totaux des trésors</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>The six treasures are equally likely: pie 5, bottle 25, hammer 50, skillet 100, broomstick 200 and crowbar 400.</source>
        <translation>Les six trésors ont les mêmes chances&#xa0;: tarte 5, bouteille 25, marteau 50, poêle 100, balai 200 et pied-de-biche 400.</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end wimpy.</source>
        <translation>«&#xa0;Lancer&#xa0;» joue un tour, et «&#xa0;Enchaîner&#xa0;» des manches entières. «&#xa0;Terminer&#xa0;» achève la manche et enregistre le résultat. Avec 100 de santé ou plus, on finit en forme&#xa0;; sinon, raplapla.</translation>
    </message>
    <message>
        <source>Klutz and Berserker</source>
        <translation>Klutz et Berserker</translation>
    </message>
    <message>
        <source>Klutz gets only half of each treasure. Once Berserker has been w00ted five times, each later 1 or 2 is a w00t as well.</source>
        <translation>Klutz ne reçoit que la moitié de chaque trésor. Dès que Berserker a eu cinq w00ts, chacun de ses 1 ou 2 est aussi un w00t.</translation>
    </message>
    <message>
        <source>Show the odds of rolling again</source>
        <translation>Voir les chances en cas de relance</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Enchaîner des manches</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Terminer la partie</translation>
    </message>
    <message>
        <source>Roll the die, dodge the blams and race for the treasure.</source>
        <translation>Lance le dé, évite les pafs et cours après les trésors.</translation>
    </message>
    <message>
        <source>Ranked by the most points gained in one game of this length. Starting health does not count.</source>
        <translation>Classement selon le plus grand gain en une partie de cette durée, sans la santé de départ.</translation>
    </message>
    <message>
        <source>Best gain</source>
        <translation>Meilleur gain</translation>
    </message>
    <message>
        <source>Average gain</source>
        <translation>Gain moyen</translation>
    </message>
    <message numerus="yes">
        <source>gained in %Ln round(s)</source>
        <translation>
            <numerusform>gagnés en %Ln manche</numerusform>
            <numerusform>gagnés en %Ln manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln manche</numerusform>
            <numerusform>%Ln manches</numerusform>
        </translation>
    </message>
    <message>
        <source>The page says what you need to take the lead. “Show the odds” gives the exact chance of getting it by rolling on.</source>
        <translation>La page indique ce qu’il te faut pour passer en tête. «&#xa0;Voir les chances&#xa0;» donne les chances exactes d’y arriver en relançant.</translation>
    </message>
    <message>
        <source>On 1 or 2 you are blammed and lose 10 health. On 3 or 4 you skip the blam, and your health stays the same. On 5 or 6 you are w00ted and gain 15. Health may go below zero; nobody drops out.</source>
        <translation>Sur 1 ou 2, paf : tu perds 10 de santé. Sur 3 ou 4, tu évites le paf et ta santé ne change pas. Sur 5 ou 6, w00t : tu en gagnes 15. La santé peut passer sous zéro ; personne n’est éliminé.</translation>
    </message>
    <message>
        <source>Daredevil results</source>
        <translation>Résultats de Casse-cou</translation>
    </message>
    <message>
        <source>Tired players and their health</source>
        <translation>Joueurs fatigués et leur santé</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end tired.</source>
        <translation>«&#xa0;Lancer&#xa0;» joue un tour, et «&#xa0;Enchaîner&#xa0;» des manches entières. «&#xa0;Terminer&#xa0;» achève la manche et enregistre le résultat. Avec 100 de santé ou plus, on finit en forme&#xa0;; sinon, fatigué.</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Toute durée</translation>
    </message>
    <message>
        <source>Everyone who is ticked under “Who is here” plays, in order, followed by Klutz and Berserker. A turn is one roll of the die, then one treasure. Your score is your health plus your treasure points.</source>
        <translation>Ceux qui sont cochés sous «&#xa0;Qui est là&#xa0;» jouent dans l’ordre, puis Klutz et Berserker. Un tour, c’est un lancer de dé, puis un trésor. Ton score est ta santé plus tes points de trésor.</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds and has its own ranking. Unless your roll was a blam, you may Bank this turn’s treasure or roll again. On a further roll, 1 or 2 is a blam that also loses every treasure of that turn.</source>
        <translation>Un match dure 3, 5 ou 10 manches et a son propre classement. Si ton lancer n’est pas un paf, tu peux encaisser les trésors de ce tour ou relancer. En relançant, 1 ou 2 est un paf qui fait aussi perdre tous les trésors du tour.</translation>
    </message>
    <message>
        <source>Each player can be a person or the computer. The computer rolls again while it has under 265 points at stake, where another roll stops paying on average. Klutz and Berserker always roll once.</source>
        <translation>Chaque joueur peut être une personne ou l’ordinateur. L’ordinateur relance tant qu’il a moins de 265 points en jeu&#xa0;; au-delà, relancer ne paie plus en moyenne. Klutz et Berserker ne lancent qu’une fois.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>Dice race · Daredevil</source>
        <translation>Course · Casse-cou</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished match of 10 rounds.</source>
        <translation>Classement selon le meilleur score d’un match fini de 10 manches.</translation>
    </message>
</context>
<context>
    <name>StudioPage</name>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Dernier bilan</translation>
    </message>
    <message>
        <source>One roll and one treasure a turn, for as many rounds as you like</source>
        <translation>Un lancer et un trésor par tour, autant de manches que tu veux</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Casse-cou</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Roll for the next player (Space)</source>
        <translation>Lancer le dé pour le joueur suivant (Espace)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>How many rounds to play; a round in progress counts as the first</source>
        <translation>Nombre de manches à jouer&#xa0;; celle en cours compte pour la première</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Enchaîner</translation>
    </message>
    <message>
        <source>Let the computer play these rounds for everyone (Ctrl+R)</source>
        <translation>Laisser l’ordinateur jouer ces manches pour tous (Ctrl+R)</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Play out the game, record it and show the results (Ctrl+E)</source>
        <translation>Finir la partie, l’enregistrer et voir les résultats (Ctrl+E)</translation>
    </message>
    <message>
        <source>A match of rolling again or banking</source>
        <translation>Un match pour relancer ou encaisser</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>End this game without recording it</source>
        <translation>Terminer cette partie sans l’enregistrer</translation>
    </message>
    <message>
        <source>Dice race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Keep this turn’s treasure and end the turn (B)</source>
        <translation>Garder les trésors de ce tour et le finir (B)</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Ce que la classe a fait, à côté de ce que disent les mathématiques (Alt+I)</translation>
    </message>
</context>
<context>
    <name>StudioPanel</name>
    <message>
        <source>Turn log</source>
        <translation>Journal des tours</translation>
    </message>
    <message>
        <source>Each roll is told here.</source>
        <translation>Chaque lancer est raconté ici.</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Durée du match</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with</source>
        <translation>Un match garde la durée choisie au départ</translation>
    </message>
    <message>
        <source>Klutz &amp;&amp; co. roll by themselves</source>
        <translation>Klutz et Cie lancent seuls</translation>
    </message>
    <message>
        <source>Klutz, Berserker and the computer’s players take their turns by themselves</source>
        <translation>Klutz, Berserker et les joueurs de l’ordinateur jouent leur tour tout seuls</translation>
    </message>
</context>
<context>
    <name>StudioPlay</name>
    <message>
        <source>No turn has been played yet, so there is no game to finish.</source>
        <translation>Aucun tour n’a été joué&#xa0;: il n’y a pas de partie à terminer.</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rounds.</source>
        <translation>Choisis de 1 à %1 manches.</translation>
    </message>
    <message>
        <source>One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.</source>
        <translation>On peut jouer au plus %1 tours d’un coup. Avec ces participants, choisis de 1 à %2 manches.</translation>
    </message>
</context>
<context>
    <name>StudioResults</name>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>Score par manche</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Strong and wimpy</source>
        <translation>En forme ou raplapla</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>Joueurs en forme</translation>
    </message>
    <message>
        <source>Wimpy players</source>
        <translation>Joueurs raplapla</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>Trésors</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Totaux des trésors</translation>
    </message>
</context>
<context>
    <name>StudioText</name>
    <message>
        <source>pie</source>
        <translation>tarte</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>bouteille</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>marteau</translation>
    </message>
    <message>
        <source>skillet</source>
        <translation>poêle</translation>
    </message>
    <message>
        <source>broomstick</source>
        <translation>balai</translation>
    </message>
    <message>
        <source>crowbar</source>
        <translation>pied-de-biche</translation>
    </message>
    <message>
        <source>%1 banked %2 points.</source>
        <translation>%1 a encaissé %2 points.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got blammed.</source>
        <translation>%1 a fait %2&#xa0;: paf&#xa0;!</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got w00ted.</source>
        <translation>%1 a fait %2&#xa0;: w00t&#xa0;!</translation>
    </message>
    <message>
        <source>Found: %1, worth %2.</source>
        <translation>Trouvaille&#xa0;: %1, valeur %2.</translation>
    </message>
    <message>
        <source>At stake: %1.</source>
        <translation>En jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Health %1, points %2, score %3.</source>
        <translation>Santé %1, points %2, score %3.</translation>
    </message>
    <message>
        <source>No treasures yet.</source>
        <translation>Pas encore de trésor.</translation>
    </message>
    <message>
        <source>Treasures: %1.</source>
        <translation>Trésors&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %2 round(s)</source>
        <translation>
            <numerusform>%1, après %2 manche</numerusform>
            <numerusform>%1, après %2 manches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in round %2</source>
        <translation>%1, à la manche %2</translation>
    </message>
    <message>
        <source>%1 rolls once, and has nothing to choose.</source>
        <translation>%1 lance une fois, sans rien à choisir.</translation>
    </message>
    <message>
        <source>%1 needs %2 more to take the lead.</source>
        <translation>%1 a besoin de %2 de plus pour passer en tête.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 est en tête.</translation>
    </message>
    <message>
        <source>%1 takes the lead by banking now.</source>
        <translation>%1 passe en tête en encaissant maintenant.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Nothing is at stake on the first roll of a turn.</source>
        <translation>Rien n’est en jeu au premier lancer d’un tour.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>%1 rolled %2 and skipped the blam: health stays the same.</source>
        <translation>%1 a fait %2 et évite le paf : sa santé ne change pas.</translation>
    </message>
    <message>
        <source>Each roll finds a treasure; a 1 or 2 blams you (10 health less), and a 5 or 6 w00ts you (15 more). Klutz (½) keeps half of each treasure, and once five w00ts fill Berserker’s meter, nothing blams him.</source>
        <translation>Chaque lancer trouve un trésor&#xa0;; 1 ou 2, c’est un paf (10 de santé en moins), 5 ou 6 un w00t (15 en plus). Klutz (½) garde la moitié de chaque trésor, et quand cinq w00ts remplissent la jauge de Berserker, plus aucun paf ne le touche.</translation>
    </message>
    <message>
        <source>%1 rolled %2, got blammed and lost %3 points.</source>
        <translation>%1 fait %2&#xa0;: paf&#xa0;! %3 points perdus.</translation>
    </message>
    <message>
        <source>1 roll in 3 loses this turn’s %1 points. On average, another roll changes the score by %2.</source>
        <translation>1 lancer sur 3 perd les %1 points de ce tour. En moyenne, un lancer de plus donne %2.</translation>
    </message>
    <message>
        <source>Your first roll always finds a treasure; then roll again for more, or bank. From the second roll on, a 1 or 2 loses all that the turn has won.</source>
        <translation>Ton premier lancer trouve toujours un trésor&#xa0;; ensuite, relance ou encaisse. Dès le deuxième, un 1 ou un 2 fait perdre tout ce que le tour a rapporté.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Only the top %1 players are shown.</source>
        <translation>Seuls les %1 premiers joueurs sont affichés.</translation>
    </message>
    <message>
        <source>Ranking by score</source>
        <translation>Classement par score</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Thanks for playing</source>
        <translation>Merci d’avoir joué</translation>
    </message>
    <message>
        <source>Everything is saved, and unfinished games will be waiting.</source>
        <translation>Tout est enregistré, et les parties en cours t’attendront.</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>Afficher les &amp;scores en quittant</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
</context>
<context>
    <name>Taking</name>
    <message>
        <source>It is already settled who starts.</source>
        <translation>On sait déjà qui commence.</translation>
    </message>
</context>
<context>
    <name>TextDialog</name>
    <message>
        <source>The same again</source>
        <translation>Encore une fois</translation>
    </message>
    <message>
        <source>The two differ. Type the same in both.</source>
        <translation>Les deux diffèrent. Saisissez la même chose deux fois.</translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>after a list of names</comment>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Who is here…</source>
        <translation>Qui est là…</translation>
    </message>
    <message>
        <source>Someone has come or gone</source>
        <translation>Quelqu’un est arrivé ou parti</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Abandon the tournament</source>
        <translation>Abandonner le tournoi</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Projector (F11)</source>
        <translation>Projecteur (F11)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Take back the last mark, bank, take or absence (Ctrl+Z)</source>
        <translation>Reprendre la dernière marque, prise, absence ou le dernier encaissement (Ctrl+Z)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Arrêter là</translation>
    </message>
    <message>
        <source>Go to the podium with what has been played</source>
        <translation>Aller au podium avec ce qui a été joué</translation>
    </message>
</context>
<context>
    <name>TournamentPlan</name>
    <message>
        <source>Choose at least one stage.</source>
        <translation>Choisis au moins une étape.</translation>
    </message>
    <message>
        <source>Nobody is here. Tap someone who is, or add a visitor.</source>
        <translation>Personne n’est là. Touche quelqu’un, ou ajoute un visiteur.</translation>
    </message>
    <message>
        <source>That makes %1 entrants, and there is room for %2. Mark some as away, or form teams.</source>
        <translation>Cela fait %1 participants pour %2 places. Marque des absents, ou forme des équipes.</translation>
    </message>
    <message>
        <source>A round robin has room for %1 entrants. Choose a knockout, or form teams.</source>
        <translation>Une poule a de la place pour %1 participants. Choisis l’élimination, ou forme des équipes.</translation>
    </message>
    <message>
        <source>%1: nobody is in this team. Deal again, or choose fewer teams.</source>
        <translation>%1&#xa0;: cette équipe est vide. Retire au sort, ou choisis moins d’équipes.</translation>
    </message>
    <message>
        <source>It takes two. Add someone new, or a robot.</source>
        <translation>Il faut être deux. Ajoute quelqu’un, ou un robot.</translation>
    </message>
</context>
<context>
    <name>TournamentText</name>
    <message>
        <source>Red team</source>
        <translation>Équipe rouge</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Équipe bleue</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Équipe verte</translation>
    </message>
    <message>
        <source>Gold team</source>
        <translation>Équipe dorée</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Équipe violette</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Équipe orange</translation>
    </message>
    <message>
        <source>Pink team</source>
        <translation>Équipe rose</translation>
    </message>
    <message>
        <source>Grey team</source>
        <translation>Équipe grise</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robot %1</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Ancien joueur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Demi-finales</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Quarts de finale</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>In the lead: %1</source>
        <translation>En tête&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next: the points</source>
        <translation>Ensuite&#xa0;: les points</translation>
    </message>
    <message>
        <source>Next: the leader</source>
        <translation>Ensuite&#xa0;: qui est en tête</translation>
    </message>
    <message>
        <source>Next: the winners</source>
        <translation>Ensuite&#xa0;: les gagnants</translation>
    </message>
    <message>
        <source>%1: won by %2</source>
        <translation>%1&#xa0;: victoire pour %2</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the title!</source>
        <translation>%1 se partagent le titre&#xa0;!</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>Tap anyone who is away, add visitors, and press Start tournament. Teams are dealt at random, and a tap on a team’s name moves its player to the next team. A team’s members take its turns in rotation. Robots play by themselves.</source>
        <translation>Touche les absents, ajoute des visiteurs et appuie sur «&#xa0;Lancer le tournoi&#xa0;». Les équipes sont tirées au sort&#xa0;; toucher le nom d’une équipe envoie son joueur dans la suivante. Les membres d’une équipe jouent à tour de rôle. Les robots jouent tout seuls.</translation>
    </message>
    <message>
        <source>In each round of the Derby, everyone chooses a water and casts once. In Daredevil, everyone rolls until they bank or go bust. After the first round the leader goes first, so the others know what they need.</source>
        <translation>À chaque manche du concours de pêche, chacun choisit une eau et lance une fois. Dans Casse-cou, chacun lance jusqu’à encaisser ou tout perdre. Après la première manche, celui qui est en tête commence&#xa0;: les autres savent ainsi ce qu’il leur faut.</translation>
    </message>
    <message>
        <source>NIM is a knockout or a round robin. Whoever wins the toss either takes first or lets the other start. Finish stage has the computer play what is left, equally well for everyone.</source>
        <translation>Le NIM se joue par élimination ou en poule. Qui gagne le tirage joue en premier ou laisse commencer l’autre. Avec «&#xa0;Finir l’étape&#xa0;», l’ordinateur joue le reste, aussi bien pour chacun.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>A stage gives 1 point, plus 1 for each entrant beaten, plus ½ for each one tied. The highest sum wins. Derby casts add to your fishing total, and a NIM game between two people counts on the NIM board.</source>
        <translation>Une étape rapporte 1 point, plus 1 par participant battu et ½ par ex æquo. Le plus grand total gagne. Les lancers du concours s’ajoutent à ton total de pêche, et une partie de NIM entre deux personnes compte au classement du NIM.</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Tous lancent</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Laisser commencer</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Voir les chances</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Finir l’étape</translation>
    </message>
    <message>
        <source>Print the result</source>
        <translation>Imprimer le résultat</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>%1 wins, because %2 is away</source>
        <translation>%1 gagne, car %2 n’est pas là</translation>
    </message>
    <message>
        <source>%1: everyone is level</source>
        <translation>%1&#xa0;: tous à égalité</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Everyone decides in every round, and the host enters it. In the Derby, choose a boat and tap who goes there, then press Cast. In Daredevil, tap who sits down, then press Roll. In NIM, pairs play at their desks, and you tap each winner.</source>
        <translation>Chacun décide à chaque manche, et le meneur le saisit. Au Concours de pêche, choisis un bateau, touche ceux qui y vont, puis appuie sur Lancer. À Casse-cou, touche ceux qui s’assoient, puis appuie sur Lancer. Au NIM, les paires jouent à leur table, et tu touches chaque gagnant.</translation>
    </message>
    <message>
        <source>A second tap rubs a mark out. You can also type the start of a name and press Enter, and up to nine entrants have a number key each. Everyone else marks all the rest.</source>
        <translation>Toucher une seconde fois efface la marque. Tu peux aussi taper le début d’un nom puis Entrée, et jusqu’à neuf participants ont chacun leur chiffre. Tous les autres marque le reste.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>À tour de rôle</translation>
    </message>
    <message>
        <source>Slips, absences and the bell</source>
        <translation>Erreurs, absences et sonnerie</translation>
    </message>
    <message>
        <source>Take back undoes a mark, a bank, a take or an absence, but never a cast or a roll. Use “Who is here” when someone comes or goes: they miss turns and keep their score.</source>
        <translation>Reprendre annule une marque, un encaissement, une prise ou une absence, mais jamais un lancer. Utilise «&#xa0;Qui est là&#xa0;» quand quelqu’un arrive ou part&#xa0;: un absent passe son tour et garde son score.</translation>
    </message>
    <message>
        <source>End now drops the round under way and goes to the podium. An unfinished tournament waits for you, even after a restart.</source>
        <translation>Arrêter là écarte la manche en cours et mène au podium. Un tournoi commencé t’attend, même après un redémarrage.</translation>
    </message>
    <message>
        <source>Choose a water, a number of pieces, a team or an entrant</source>
        <translation>Choisir une eau, un nombre de pions, une équipe ou un participant</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Meneur</translation>
    </message>
</context>
<context>
    <name>WaterQuestion</name>
    <message>
        <source>Show real casts</source>
        <translation>Vrais lancers</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerModel</name>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Choisis d’abord qui pêche.</translation>
    </message>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Une sortie est déjà en cours. Termine-la d’abord.</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerScene</name>
    <message>
        <source>Got away: %1</source>
        <translation>Échappé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::Angling</name>
    <message>
        <source>Finish this cast first.</source>
        <translation>Termine d’abord ce lancer.</translation>
    </message>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Choisis d’abord qui pêche.</translation>
    </message>
</context>
<context>
    <name>parlour::Application</name>
    <message>
        <source>Parlour cannot open a window, because no display can be used. --import and --export need none.</source>
        <translation>Parlour ne peut pas ouvrir de fenêtre, faute d’affichage utilisable. --import et --export n’en ont pas besoin.</translation>
    </message>
    <message>
        <source>Another Parlour is using %1, and does not answer.</source>
        <translation>Un autre Parlour utilise %1 et ne répond pas.</translation>
    </message>
    <message>
        <source>Another user of this computer has Parlour open on %1. Ask them to close it, then try again.</source>
        <translation>Un autre utilisateur de cet ordinateur a ouvert Parlour sur %1. Demande-lui de le fermer, puis réessaie.</translation>
    </message>
    <message>
        <source>This computer had other scores. They are kept in %1, and can be added like another computer&apos;s.</source>
        <translation>Cet ordinateur avait d’autres scores. Ils sont conservés dans %1 et peuvent être ajoutés comme ceux d’un autre ordinateur.</translation>
    </message>
    <message>
        <source>Parlour is bringing your scores up to date. None will be lost, even if you cancel.</source>
        <translation>Parlour met tes scores à jour. Aucun ne sera perdu, même si tu annules.</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumScene</name>
    <message>
        <source>%1’s aquarium: %2 of %3 species</source>
        <translation>Aquarium de %1&#xa0;: %2 espèces sur %3</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumView</name>
    <message>
        <source>Flakes drift down through the water.</source>
        <translation>Des flocons descendent dans l’eau.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Aller pêcher</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>Nourrir</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more species to earn an ornament.</source>
        <translation>
            <numerusform>Trouve encore %n espèce pour gagner un décor.</numerusform>
            <numerusform>Trouve encore %n espèces pour gagner un décor.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have found every species!</source>
        <translation>Tu as trouvé toutes les espèces&#xa0;!</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>Aucune prise</translation>
    </message>
    <message numerus="yes">
        <source>Caught %Ln time(s), first on %1</source>
        <translation>
            <numerusform>%Ln prise, le %1</numerusform>
            <numerusform>%Ln prises, la première le %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your heaviest: %1</source>
        <translation>Ton plus lourd&#xa0;: %1</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Record&#xa0;: %1, par %2</translation>
    </message>
</context>
<context>
    <name>parlour::AvatarDialog</name>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Poussin</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Bleu canard</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Lilas</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Bleu ciel</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Vert anis</translation>
    </message>
</context>
<context>
    <name>parlour::BackupTasks</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Sauvegardes Parlour (*.db);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>The backup is in %1.</source>
        <translation>La sauvegarde est dans %1.</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Vérification de la sauvegarde…</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Restaurer %1&#xa0;?</translation>
    </message>
    <message>
        <source>All players, groups, scores and unfinished games will be replaced by those in this backup. The present ones are backed up first.</source>
        <translation>Tous les joueurs, groupes, scores et parties en cours seront remplacés par ceux de cette sauvegarde. Les données actuelles sont d’abord sauvegardées.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>Il n’y a pas encore de sauvegarde automatique.</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>quotidienne</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>avant une mise à niveau</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>avant une restauration</translation>
    </message>
    <message>
        <source>before a reset or deletion</source>
        <translation>avant un effacement ou une suppression</translation>
    </message>
    <message>
        <source>before a join</source>
        <translation>avant une réunion de joueurs</translation>
    </message>
    <message>
        <source>before adding scores</source>
        <translation>avant un ajout de scores</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>illisible</translation>
    </message>
</context>
<context>
    <name>parlour::BankingQuestion</name>
    <message>
        <source>When should you bank?</source>
        <translation>Quand faut-il encaisser&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>At %Ln point(s)</source>
        <translation>
            <numerusform>À %Ln point</numerusform>
            <numerusform>À %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %Ln treasure(s)</source>
        <translation>
            <numerusform>À %Ln trésor</numerusform>
            <numerusform>À %Ln trésors</numerusform>
        </translation>
    </message>
    <message>
        <source>What was at stake</source>
        <translation>Ce qui était en jeu</translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>Encaissé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>The mean gain so far</source>
        <translation>Le gain moyen jusqu’ici</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Early is safe, and late pays more. Which rule gains the most in the long run?</source>
        <translation>Tôt, c’est sûr&#xa0;; tard, ça rapporte plus. Quelle règle gagne le plus à la longue&#xa0;?</translation>
    </message>
    <message>
        <source>The exact mean gain of a round</source>
        <translation>Le gain moyen exact d’une manche</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Le meilleur</translation>
    </message>
    <message>
        <source>Bank when this much is at stake</source>
        <translation>Encaisser quand cela est en jeu</translation>
    </message>
    <message>
        <source>At %1. Below that, one more roll wins more than it risks. A round that opens with one treasure then gains %2 on average, though only %3% of rounds are banked.</source>
        <translation>À %1. En dessous, un lancer de plus rapporte plus qu’il ne risque. Une manche qui commence avec un trésor gagne alors %2 en moyenne, même si seules %3&#xa0;% des manches sont encaissées.</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Casse-cou</translation>
    </message>
    <message>
        <source>Nothing has been banked or lost in this game. Play Daredevil, or race two rules.</source>
        <translation>Rien n’a été encaissé ni perdu dans cette partie. Joue à Casse-cou, ou fais courir deux règles.</translation>
    </message>
    <message>
        <source>%1, the exact mean gain is %2.</source>
        <translation>%1, le gain moyen exact est %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>parlour::BoardView</name>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
</context>
<context>
    <name>parlour::CastSource</name>
    <message>
        <source>Whose casts</source>
        <translation>Les lancers de qui</translation>
    </message>
    <message>
        <source>This Derby</source>
        <translation>Ce concours</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>Export casts</source>
        <translation>Exporter les lancers</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::CrowdScene</name>
    <message numerus="yes">
        <source>Blam! A %1, and %Ln still standing lost %2.</source>
        <translation>
            <numerusform>Paf&#xa0;! Un %1, et %Ln encore debout perd %2.</numerusform>
            <numerusform>Paf&#xa0;! Un %1, et %Ln encore debout perdent %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone stands again.</source>
        <translation>Tout le monde se relève.</translation>
    </message>
    <message>
        <source>A %1, and another treasure: %2. Sit down now to bank %3.</source>
        <translation>Un %1, et un trésor de plus&#xa0;: %2. Assieds-toi maintenant pour encaisser %3.</translation>
    </message>
    <message>
        <source>Blam!</source>
        <translation>Paf&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone banked</source>
        <translation>Tous ont encaissé</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>banked</source>
        <translation>encaissé</translation>
    </message>
    <message>
        <source>Blam! The treasures are lost, and 10 points</source>
        <translation>Paf&#xa0;! Les trésors sont perdus, et 10 points</translation>
    </message>
    <message>
        <source>One more treasure; 5 and 6 also score 15</source>
        <translation>Un trésor de plus&#xa0;; 5 et 6 donnent aussi 15</translation>
    </message>
</context>
<context>
    <name>parlour::DataSession</name>
    <message>
        <source>Parlour is still checking the scores. Try again in a moment.</source>
        <translation>Parlour vérifie encore les scores. Réessaie dans un instant.</translation>
    </message>
</context>
<context>
    <name>parlour::DesksScene</name>
    <message>
        <source>won</source>
        <translation>gagné</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>choisit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln pion</numerusform>
            <numerusform>%Ln pions</numerusform>
        </translation>
    </message>
    <message>
        <source>Heaps of %1</source>
        <translation>Tas de %1</translation>
    </message>
    <message>
        <source>The first of each pair chooses who starts.</source>
        <translation>Le premier de chaque paire choisit qui commence.</translation>
    </message>
</context>
<context>
    <name>parlour::ExportMenu</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Export CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save XLSX…</source>
        <translation>Export XLSX…</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Classeurs Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Export PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>%Ln ligne copiée, à coller dans un tableur.</numerusform>
            <numerusform>%Ln lignes copiées, à coller dans un tableur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the scoreboard</source>
        <translation>Enregistrer le tableau des scores</translation>
    </message>
</context>
<context>
    <name>parlour::FishingCommands</name>
    <message>
        <source>Adds a player.</source>
        <translation>Ajoute un joueur.</translation>
    </message>
    <message>
        <source>Makes that player the fisher.</source>
        <translation>Passe la canne à ce joueur.</translation>
    </message>
    <message>
        <source>Casts once.</source>
        <translation>Lance une fois.</translation>
    </message>
    <message>
        <source>Shows the scores.</source>
        <translation>Affiche les scores.</translation>
    </message>
    <message>
        <source>Checks the odds with N trial casts, or 10,000. No score changes.</source>
        <translation>Vérifie les chances avec N lancers d’essai, ou 10&#xa0;000. Aucun score ne change.</translation>
    </message>
    <message>
        <source>Lists the commands.</source>
        <translation>Liste les commandes.</translation>
    </message>
    <message>
        <source>Shows the scores, then closes Parlour.</source>
        <translation>Affiche les scores, puis ferme Parlour.</translation>
    </message>
    <message>
        <source>The same as quit, as is Ctrl+D in the empty box.</source>
        <translation>Comme quit, ou Ctrl+D dans le champ vide.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial cast(s): %1</source>
        <translation>
            <numerusform>%Ln lancer d’essai&#xa0;: %1</numerusform>
            <numerusform>%Ln lancers d’essai&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The command “%1” takes nothing after it. Type help to list the commands.</source>
        <translation>La commande «&#xa0;%1&#xa0;» s’écrit seule. Tape help pour voir les commandes.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help to list the commands.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande. Tape help pour voir les commandes.</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>%1 a rejoint les joueurs.</translation>
    </message>
    <message>
        <source>To play, type: fish %1</source>
        <translation>Pour jouer, tape&#xa0;: fish %1</translation>
    </message>
    <message>
        <source>There is no player called “%1”. Register the name first.</source>
        <translation>Aucun joueur ne s’appelle «&#xa0;%1&#xa0;». Inscris d’abord ce nom.</translation>
    </message>
    <message>
        <source>%1 plays only the studio game.</source>
        <translation>%1 ne joue qu’au studio.</translation>
    </message>
    <message>
        <source>%1 is fishing now.</source>
        <translation>C’est %1 qui pêche.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>“%1” is not a number of casts. Give a whole number from 1 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de lancers. Donne un entier de 1 à %2.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <comment>rank, name, points</comment>
        <translation>%1. %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>These are the top 100. The scoreboard has everyone.</source>
        <translation>Voici les 100 premiers. Tout le monde figure au tableau des scores.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingModel</name>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Une sortie est déjà en cours. Termine-la d’abord.</translation>
    </message>
    <message>
        <source>Nobody is fishing yet. Register a name or choose a fisher first.</source>
        <translation>Personne ne pêche encore. Inscris d’abord un nom ou choisis un pêcheur.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingPage</name>
    <message>
        <source>Best trips</source>
        <translation>Top sorties</translation>
    </message>
    <message>
        <source>Top fishers</source>
        <translation>Top pêcheurs</translation>
    </message>
    <message>
        <source>Finish a trip to set the record.</source>
        <translation>Finis une sortie pour établir le record.</translation>
    </message>
    <message>
        <source>The first catch takes the lead.</source>
        <translation>Une prise, et te voilà en tête.</translation>
    </message>
    <message>
        <source>Run the command</source>
        <translation>Exécuter la commande</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Meilleures sorties</translation>
    </message>
    <message>
        <source>Press Cast, and see what bites. The Lake has a bit of everything, the River nearly always gives a fish, and the empty Sea hides the Giant Squid.</source>
        <translation>Appuie sur Lancer, et vois ce qui mord. Le Lac a un peu de tout, la Rivière donne presque toujours un poisson, et la Mer déserte cache le Calmar géant.</translation>
    </message>
</context>
<context>
    <name>parlour::FleetScene</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody caught anything.</source>
        <translation>Personne n’a rien pris.</translation>
    </message>
    <message>
        <source>Rarest catch: %1 (%2), by %3.</source>
        <translation>Prise la plus rare&#xa0;: %1 (%2), par %3.</translation>
    </message>
    <message>
        <source>%1 catch something · top prize %2</source>
        <translation>%1 de prises · gros lot %2</translation>
    </message>
</context>
<context>
    <name>parlour::Gallery</name>
    <message>
        <source>Earned on %1</source>
        <translation>Obtenu le %1</translation>
    </message>
    <message>
        <source>Best so far: %1 of %2</source>
        <translation>Record&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Pas encore obtenu</translation>
    </message>
    <message>
        <source>%1 has earned %2 of %3.</source>
        <translation>%1 en a obtenu %2 sur %3.</translation>
    </message>
    <message>
        <source>Choose a player to start earning these.</source>
        <translation>Choisis un joueur pour commencer la collection.</translation>
    </message>
</context>
<context>
    <name>parlour::GameTile</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>parlour::HomePage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Bonjour, %1</translation>
    </message>
    <message>
        <source>Welcome to Parlour</source>
        <translation>Bienvenue dans Parlour</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>À quoi on joue&#xa0;?</translation>
    </message>
    <message>
        <source>Pick a game, or import your list of players.</source>
        <translation>Choisis un jeu, ou importe ta liste de joueurs.</translation>
    </message>
    <message>
        <source>No leader yet</source>
        <translation>Personne en tête</translation>
    </message>
    <message>
        <source>Joint leader: %1</source>
        <translation>En tête ex æquo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>En tête&#xa0;: %1</translation>
    </message>
    <message>
        <source>Continue the tournament</source>
        <translation>Reprendre le tournoi</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Organiser un tournoi</translation>
    </message>
    <message>
        <source>Everyone plays, and someone wins.</source>
        <translation>Tout le monde joue, quelqu’un gagne.</translation>
    </message>
    <message>
        <source>Last champion: %1</source>
        <translation>Dernier champion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next goal: %1</source>
        <translation>Prochain but&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <translation>Tu en as %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>parlour::IdeaPicture</name>
    <message>
        <source>Groups of %1</source>
        <translation>Groupes de %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>Importer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>L’import a été arrêté. Rien n’a changé.</translation>
    </message>
    <message>
        <source>The file was read anew, so your changes to its rows were undone.</source>
        <translation>Le fichier a été relu&#xa0;: tes modifications des lignes sont annulées.</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %Ln row(s)</source>
        <translation>
            <numerusform>Écarter %Ln ligne</numerusform>
            <numerusform>Écarter %Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>Autre personne…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Import the pasted list</source>
        <translation>Importer la liste collée</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Liste collée</translation>
    </message>
    <message>
        <source>%1 Are these the same children?</source>
        <translation>%1 S’agit-il des mêmes enfants&#xa0;?</translation>
    </message>
    <message>
        <source>The names could be in more than one place. Check what stands above each column.</source>
        <translation>Les noms pourraient se trouver à plusieurs endroits. Vérifie ce qui figure au-dessus de chaque colonne.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s). Tick a row to take it back in.</source>
        <translation>
            <numerusform>%Ln ligne a été écartée. Coche-la pour la reprendre.</numerusform>
            <numerusform>%Ln lignes ont été écartées. Coche une ligne pour la reprendre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes a new group of %Ln player(s).</source>
        <translation>
            <numerusform>Crée un groupe de %Ln joueur.</numerusform>
            <numerusform>Crée un groupe de %Ln joueurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This group exists. Its %Ln member(s) will be replaced; all scores stay.</source>
        <translation>
            <numerusform>Ce groupe existe. Sa liste de %Ln membre sera remplacée&#xa0;; tous les scores restent.</numerusform>
            <numerusform>Ce groupe existe. Sa liste de %Ln membres sera remplacée&#xa0;; tous les scores restent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTableModel</name>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Connu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTasks</name>
    <message>
        <source>Import players</source>
        <translation>Importer des joueurs</translation>
    </message>
    <message>
        <source>Player files (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Fichiers de joueurs (*.xlsx *.ods *.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>Every row is left out, so there is nobody to import.</source>
        <translation>Toutes les lignes sont écartées&#xa0;: il n’y a personne à importer.</translation>
    </message>
    <message>
        <source>The group needs another name. %1</source>
        <translation>Il faut un autre nom pour ce groupe. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln player(s). “%1” is now the current group.</source>
        <translation>
            <numerusform>%Ln joueur importé. «&#xa0;%1&#xa0;» est maintenant le groupe actuel.</numerusform>
            <numerusform>%Ln joueurs importés. «&#xa0;%1&#xa0;» est maintenant le groupe actuel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>Choose Name above the column that holds the names.</source>
        <translation>Choisis «&#xa0;Nom&#xa0;» au-dessus de la colonne qui contient les noms.</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
</context>
<context>
    <name>parlour::LadderMap</name>
    <message>
        <source>%1: %2.</source>
        <comment>A level and its stars</comment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::LadderModel</name>
    <message>
        <source>Choose a player first, so that the stars are theirs.</source>
        <translation>Choisis d’abord qui joue, pour lui donner les étoiles.</translation>
    </message>
</context>
<context>
    <name>parlour::LadderView</name>
    <message>
        <source>%1: %2</source>
        <comment>A level and what to do there</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Chapitre %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>Étoiles&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Try with the coach</source>
        <translation>Essayer avec le coach</translation>
    </message>
</context>
<context>
    <name>parlour::LookBack</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Cacher la réponse</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Montrer la réponse</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save a PDF.</source>
        <translation>Rien n’a pu être imprimé. Vérifie l’imprimante, ou enregistre un PDF.</translation>
    </message>
</context>
<context>
    <name>parlour::LosingQuestion</name>
    <message>
        <source>Which numbers lose?</source>
        <translation>Quels nombres perdent&#xa0;?</translation>
    </message>
    <message>
        <source>Our guesses</source>
        <translation>Nos hypothèses</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Perd</translation>
    </message>
    <message>
        <source>Pieces left when it is your turn</source>
        <translation>Pions restants quand c’est ton tour</translation>
    </message>
    <message>
        <source>Pieces in the last heap when it is your turn, beside heaps of %1</source>
        <translation>Pions du dernier tas quand c’est ton tour, à côté de tas de %1</translation>
    </message>
    <message>
        <source>It is your turn, and the other player never slips. Mark the numbers from which you cannot win.</source>
        <translation>C’est ton tour, et l’autre ne se trompe jamais. Marque les nombres à partir desquels tu ne peux pas gagner.</translation>
    </message>
    <message>
        <source>None of these loses.</source>
        <translation>Aucun de ces nombres ne perd.</translation>
    </message>
    <message>
        <source>These lose: %1. From any other, one move leaves a table that loses.</source>
        <translation>Ceux-ci perdent&#xa0;: %1. Depuis tout autre, un coup laisse une table perdante.</translation>
    </message>
    <message>
        <source>They are %1 apart, because you can always make two moves add up to that.</source>
        <translation>Ils vont de %1 en %1, car tu peux toujours faire que deux coups donnent ce total.</translation>
    </message>
    <message>
        <source>Right guesses: %1. Wrong guesses: %2.</source>
        <translation>Justes&#xa0;: %1. Fausses&#xa0;: %2.</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Current player: %1</source>
        <translation>Joueur actuel&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is playing. Choose another player (%2)</source>
        <translation>%1 joue. Choisir un autre joueur (%2)</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Trois petits jeux pour une famille ou une classe qui partage un ordinateur.</translation>
    </message>
    <message>
        <source>Your scores are kept in %1.</source>
        <translation>Tes scores sont gardés dans %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1, SQLite, libcsv, libzip and SDL.</source>
        <translation>Logiciel libre sous licence MIT, fait avec Qt %1, SQLite, libcsv, libzip et SDL.</translation>
    </message>
    <message>
        <source>Working… If you cancel, nothing changes.</source>
        <translation>En cours… En cas d’annulation, rien ne change.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberPanel</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Add to group</source>
        <translation>Ajouter au groupe</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln player(s).</source>
        <translation>
            <numerusform>%Ln joueur trouvé.</numerusform>
            <numerusform>%Ln joueurs trouvés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, in a group or not.</source>
        <translation>Tout le monde, dans un groupe ou non.</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a name below, or import a file.</source>
        <translation>Personne pour l’instant. Tape un nom ci-dessous, ou importe un fichier.</translation>
    </message>
    <message>
        <source>No name here holds “%1”.</source>
        <translation>Aucun nom ici ne contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Join two players</source>
        <translation>Réunir deux joueurs</translation>
    </message>
    <message>
        <source>Select the two first, with Ctrl held down</source>
        <translation>Sélectionnez d’abord les deux, en maintenant Ctrl</translation>
    </message>
    <message>
        <source>Keep the name “%1”…</source>
        <translation>Garder le nom «&#xa0;%1&#xa0;»…</translation>
    </message>
    <message>
        <source>These players take part in Studio and Tournament.</source>
        <translation>Ces joueurs participent au Studio et au Tournoi.</translation>
    </message>
    <message>
        <source>Another group is playing just now.</source>
        <translation>Un autre groupe joue en ce moment.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberTableModel</name>
    <message>
        <source>“%1” is already in this group. If this is someone else, add an initial or a surname.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans ce groupe. Si c’est quelqu’un d’autre, ajoute une initiale ou un nom de famille.</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>Sans groupe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Santé de départ</translation>
    </message>
    <message>
        <source>Added “%1”, who was already a player and keeps all scores.</source>
        <translation>«&#xa0;%1&#xa0;», qui jouait déjà, rejoint le groupe et garde tous ses scores.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» nous rejoint.</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps all scores.</source>
        <translation>«&#xa0;%1&#xa0;» s’appelle maintenant «&#xa0;%2&#xa0;» et garde tous ses scores.</translation>
    </message>
</context>
<context>
    <name>parlour::MergeDialog</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Sauvegardes Parlour (*.db);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>Ajouté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>To be added: %1.</source>
        <translation>À ajouter&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>File and players</source>
        <translation>Fichier et joueurs</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>Apporte</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Same as %1 here</source>
        <translation>Même personne que %1 ici</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>no results</source>
        <translation>aucun résultat</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>non ajouté</translation>
    </message>
</context>
<context>
    <name>parlour::Merger</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln nouveau joueur</numerusform>
            <numerusform>%Ln nouveaux joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln succès</numerusform>
            <numerusform>%Ln succès</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln nouveau groupe</numerusform>
            <numerusform>%Ln nouveaux groupes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln place dans un groupe</numerusform>
            <numerusform>%Ln places dans des groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>rien de nouveau</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 was not merged. %2</source>
        <translation>%1 n’a pas été ajouté. %2</translation>
    </message>
    <message>
        <source>“%1” seems to be a different person from the “%2” here, and is added as “%3”.</source>
        <translation>Parlour considère que «&#xa0;%1&#xa0;» n’est pas la même personne que «&#xa0;%2&#xa0;» ici, et l’ajoute sous le nom «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”, as on the other computer.</source>
        <translation>«&#xa0;%1&#xa0;» devient «&#xa0;%2&#xa0;», comme sur l’autre ordinateur.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more name(s).</source>
        <translation>
            <numerusform>Il en va de même pour %Ln autre nom.</numerusform>
            <numerusform>Il en va de même pour %Ln autres noms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.</source>
        <translation>
            <numerusform>%Ln résultat est daté dans le futur et ne compte que dans «&#xa0;Depuis le début&#xa0;». Vérifiez l’horloge des deux ordinateurs.</numerusform>
            <numerusform>%Ln résultats sont datés dans le futur et ne comptent que dans «&#xa0;Depuis le début&#xa0;». Vérifiez l’horloge des deux ordinateurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed name(s)</source>
        <translation>
            <numerusform>%Ln nom modifié</numerusform>
            <numerusform>%Ln noms modifiés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MysteryQuestion</name>
    <message>
        <source>Is the mystery lake rigged?</source>
        <translation>Lac mystère truqué&#xa0;?</translation>
    </message>
    <message>
        <source>Cast %1</source>
        <translation>%1 lancers</translation>
    </message>
    <message>
        <source>Mystery lake</source>
        <translation>Lac mystère</translation>
    </message>
    <message>
        <source>Half of all mystery lakes are rigged, and the marks show a fair one. Cast as often as you need, and then decide.</source>
        <translation>Un lac mystère sur deux est truqué, et les traits montrent un lac honnête. Lance autant qu’il faut, puis décide.</translation>
    </message>
    <message>
        <source>“%1” had a chance of %2, not %3.</source>
        <translation>«&#xa0;%1&#xa0;» avait %2 de chances, et non %3.</translation>
    </message>
    <message>
        <source>It was rigged.</source>
        <translation>Il était truqué.</translation>
    </message>
    <message>
        <source>It was fair: any difference was luck.</source>
        <translation>Il était honnête&#xa0;: tout écart était dû au hasard.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
</context>
<context>
    <name>parlour::NimMatchModel</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>Il n’y a aucun coup à reprendre.</translation>
    </message>
    <message>
        <source>No game is in progress. Start a new game first.</source>
        <translation>Aucune partie en cours. Commences-en d’abord une.</translation>
    </message>
</context>
<context>
    <name>parlour::NimModel</name>
    <message>
        <source>%1 cannot play on both sides. Choose another second player.</source>
        <translation>%1 ne peut pas jouer dans les deux camps. Choisis un autre second joueur.</translation>
    </message>
    <message>
        <source>No move of this game threw a win away.</source>
        <translation>Aucun coup de cette partie n’a coûté la victoire.</translation>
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
        <translation>Ce coup a coûté la victoire</translation>
    </message>
    <message>
        <source>The strongest opponent beaten, then wins and losses</source>
        <translation>Le plus fort adversaire battu, puis les victoires et les défaites</translation>
    </message>
    <message>
        <source>Nobody has a star yet.</source>
        <translation>Personne n’a encore d’étoile.</translation>
    </message>
    <message>
        <source>To be ranked, finish a game under your name and without help.</source>
        <translation>Finis une partie sous ton nom et sans aide pour être au classement.</translation>
    </message>
</context>
<context>
    <name>parlour::NimSetupCard</name>
    <message>
        <source>This game is for %1, who began it.</source>
        <translation>Cette partie compte pour %1, qui l’a commencée.</translation>
    </message>
    <message>
        <source>Play one I can win</source>
        <translation>Une partie gagnable</translation>
    </message>
    <message>
        <source>Play on from there</source>
        <translation>Reprendre de là</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Pieces in heap %1</source>
        <translation>Pions du tas %1</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Its secret?</source>
        <translation>Son secret&#xa0;?</translation>
    </message>
    <message>
        <source>Its score is dropped. The game on the table goes on as a single game.</source>
        <translation>Son score est effacé. La partie en cours continue comme partie simple.</translation>
    </message>
    <message>
        <source>Its score is dropped. The games already played still count.</source>
        <translation>Son score est effacé. Les parties déjà jouées comptent toujours.</translation>
    </message>
    <message>
        <source>Leave the championship?</source>
        <translation>Quitter le championnat&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>parlour::NimStageView</name>
    <message>
        <source>%1 won the toss: take first, or let %2 start.</source>
        <translation>%1 a gagné le tirage&#xa0;: jouer en premier, ou laisser %2 commencer.</translation>
    </message>
</context>
<context>
    <name>parlour::NimTable</name>
    <message>
        <source>It counts as a loss for %1.</source>
        <translation>Ce sera une défaite pour %1.</translation>
    </message>
    <message>
        <source>It counts as a loss on this level. Your stars stay.</source>
        <translation>Cela compte comme une défaite à ce niveau. Tes étoiles restent.</translation>
    </message>
    <message>
        <source>It counts as a loss, but a guest is not ranked.</source>
        <translation>Ce sera une défaite, mais un invité n’est pas classé.</translation>
    </message>
    <message>
        <source>It counts as a loss for %1, but practice is not ranked.</source>
        <translation>Ce sera une défaite pour %1, mais l’entraînement n’est pas classé.</translation>
    </message>
    <message>
        <source>That ends the championship.</source>
        <translation>Cela met fin au championnat.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>There are no odds to show just now.</source>
        <translation>Rien à calculer pour l’instant.</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>parlour::PeriodBox</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le code PIN.</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>Tape ton nom, puis Entrée.</translation>
    </message>
    <message>
        <source>Type your name, and pick a face</source>
        <translation>Ton nom et ta tête</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerSession</name>
    <message>
        <source>Our players</source>
        <extracomment>The name of the roster that the first person to register starts.</extracomment>
        <translation>Nos joueurs</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTasks</name>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln place dans un groupe</numerusform>
            <numerusform>%Ln places dans des groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>This will go:
%1</source>
        <translation>Ceci sera supprimé&#xa0;:
%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>The group is empty, so nothing else will go.</source>
        <translation>Le groupe est vide&#xa0;: rien d’autre ne sera supprimé.</translation>
    </message>
    <message numerus="yes">
        <source>Its list of %Ln member(s) will go, with their starting health. The players themselves and all scores stay.</source>
        <translation>
            <numerusform>Sa liste de %Ln membre sera supprimée, avec la santé de départ. Les joueurs eux-mêmes et tous les scores restent.</numerusform>
            <numerusform>Sa liste de %Ln membres sera supprimée, avec la santé de départ. Les joueurs eux-mêmes et tous les scores restent.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” will become the current group.</source>
        <translation>«&#xa0;%1&#xa0;» deviendra le groupe actuel.</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>Supprimer le groupe «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Supprimer le groupe</translation>
    </message>
    <message>
        <source>Deleted the group “%1”.</source>
        <translation>Groupe «&#xa0;%1&#xa0;» supprimé.</translation>
    </message>
    <message>
        <source>Remove “%1” from this group?</source>
        <translation>Retirer «&#xa0;%1&#xa0;» de ce groupe&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s) from this group?</source>
        <translation>
            <numerusform>Retirer %Ln joueur de ce groupe&#xa0;?</numerusform>
            <numerusform>Retirer %Ln joueurs de ce groupe&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the place in “%1” and its starting health will go. All scores stay, and an unfinished studio game keeps its line-up.</source>
        <translation>Seules la place dans «&#xa0;%1&#xa0;» et sa santé de départ disparaissent. Tous les scores restent, et une partie en cours au studio garde ses participants.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Removed “%1” from the group.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait plus partie du groupe.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln player(s) from the group.</source>
        <translation>
            <numerusform>%Ln joueur retiré du groupe.</numerusform>
            <numerusform>%Ln joueurs retirés du groupe.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores to reset.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucun score à effacer.</translation>
    </message>
    <message>
        <source>None of these players has scores to reset.</source>
        <translation>Aucun de ces joueurs n’a de score à effacer.</translation>
    </message>
    <message>
        <source>Reset the scores of “%1”?</source>
        <translation>Effacer les scores de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Reset the scores of %Ln player(s)?</source>
        <translation>
            <numerusform>Effacer les scores de %Ln joueur&#xa0;?</numerusform>
            <numerusform>Effacer les scores de %Ln joueurs&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Places in groups and in unfinished studio and NIM games stay. A backup is made first.</source>
        <translation>Les places dans les groupes et dans les parties en cours au studio et à NIM restent. Une sauvegarde est faite avant.</translation>
    </message>
    <message>
        <source>Reset scores</source>
        <translation>Effacer les scores</translation>
    </message>
    <message>
        <source>The scores of “%1” have been reset.</source>
        <translation>Les scores de «&#xa0;%1&#xa0;» ont été effacés.</translation>
    </message>
    <message numerus="yes">
        <source>The scores of %Ln player(s) have been reset.</source>
        <translation>
            <numerusform>Les scores de %Ln joueur ont été effacés.</numerusform>
            <numerusform>Les scores de %Ln joueurs ont été effacés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Joueur «&#xa0;%1&#xa0;» supprimé.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s).</source>
        <translation>
            <numerusform>%Ln joueur supprimé.</numerusform>
            <numerusform>%Ln joueurs supprimés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>Supprimer le joueur «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)?</source>
        <translation>
            <numerusform>Supprimer %Ln joueur&#xa0;?</numerusform>
            <numerusform>Supprimer %Ln joueurs&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>Une sauvegarde est faite avant.</translation>
    </message>
    <message>
        <source>There are no scores to lose.</source>
        <translation>Il n’y a aucun score à perdre.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln joueur ajouté à «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln joueurs ajoutés à «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone selected is already in “%1”.</source>
        <translation>Tous les joueurs choisis sont déjà dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Saved “%1” as %2.</source>
        <translation>«&#xa0;%1&#xa0;» enregistré sous %2.</translation>
    </message>
    <message>
        <source>The last step has been undone.</source>
        <translation>La dernière étape a été annulée.</translation>
    </message>
    <message>
        <source>Join “%1” to “%2”?</source>
        <translation>Réunir «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.</source>
        <translation>«&#xa0;%2&#xa0;» reçoit les résultats, succès et places des deux, et le nom «&#xa0;%1&#xa0;» disparaît. Une sauvegarde est faite d’abord.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>“%1” is now part of “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» fait maintenant partie de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Since this is everyone, the scores of %1 are reset too.</source>
        <translation>Comme il s’agit de tout le monde, les scores de %1 sont effacés aussi.</translation>
    </message>
    <message>
        <source>Names stay in the backups too. To remove a class for good, choose Erase.</source>
        <translation>Les noms restent aussi dans les sauvegardes. Pour retirer une classe pour de bon, choisis Effacer.</translation>
    </message>
    <message>
        <source>Names and scores stay in the backups. To remove them there too, choose Erase.</source>
        <translation>Les noms et les scores restent dans les sauvegardes. Pour les en retirer aussi, choisis Effacer.</translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, and the %Ln player(s) who are in no other group?</source>
        <translation>
            <numerusform>Effacer «&#xa0;%1&#xa0;» et %Ln joueur qui n’est dans aucun autre groupe&#xa0;?</numerusform>
            <numerusform>Effacer «&#xa0;%1&#xa0;» et les %Ln joueurs qui ne sont dans aucun autre groupe&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase the player “%1”?</source>
        <translation>Effacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln player(s)?</source>
        <translation>
            <numerusform>Effacer %Ln joueur&#xa0;?</numerusform>
            <numerusform>Effacer %Ln joueurs&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. Their names and scores also go from every backup in the data folder, and damaged copies there are deleted.</source>
        <translation>C’est irréversible. Leurs noms et leurs scores disparaissent aussi de chaque sauvegarde du dossier de données, et les copies abîmées qui s’y trouvent sont supprimées.</translation>
    </message>
    <message>
        <source>Delete any backups and exports on sticks yourself, and erase them on each other computer too.</source>
        <translation>Supprime toi-même les sauvegardes et les exports sur les clés USB, et refais l’effacement sur chaque autre ordinateur.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Effacer pour de bon</translation>
    </message>
    <message>
        <source>Erased, from the backups too.</source>
        <translation>Effacé, des sauvegardes aussi.</translation>
    </message>
    <message numerus="yes">
        <source>Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.</source>
        <translation>
            <numerusform>Effacé, des sauvegardes aussi. Le dossier de données contient encore %Ln élément auquel Parlour n’a pas touché&#xa0;: %1. Vérifie toi-même s’il contient des noms.</numerusform>
            <numerusform>Effacé, des sauvegardes aussi. Le dossier de données contient encore %Ln éléments auxquels Parlour n’a pas touché, comme %1. Vérifie toi-même s’ils contiennent des noms.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTiles</name>
    <message>
        <source>Someone new</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersPage</name>
    <message>
        <source>Play now</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Unlocked for two minutes, or until you leave this page.</source>
        <translation>Déverrouillé pour deux minutes, ou jusqu’à ce que tu quittes cette page.</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>Verrouiller</translation>
    </message>
</context>
<context>
    <name>parlour::PodiumScene</name>
    <message>
        <source>Rank %1: %2, with a score of %3.</source>
        <translation>Rang %1&#xa0;: %2, avec un score de %3.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>That’s a wrap!</source>
        <translation>C’est dans la boîte&#xa0;!</translation>
    </message>
    <message>
        <source>A tie for first place!</source>
        <translation>Égalité en tête&#xa0;!</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>A PIN guards players and scores.</source>
        <translation>Un code PIN protège joueurs et scores.</translation>
    </message>
    <message>
        <source>No PIN is set.</source>
        <translation>Aucun code PIN.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Choisir un code PIN</translation>
    </message>
    <message>
        <source>It guards players, groups, scores, backups and the start of a tournament. A turn never asks for it. Leave it empty to have none.</source>
        <translation>Il protège les joueurs, les groupes, les scores, les sauvegardes et le début d’un tournoi. Un tour de jeu ne le demande jamais. Laisse-le vide pour ne pas en avoir.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Nouveau code PIN</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>parlour::RaceScene</name>
    <message>
        <source>Lanes</source>
        <translation>Couloirs</translation>
    </message>
    <message>
        <source>The %1 is worth %2.</source>
        <translation>%1&#xa0;: valeur %2.</translation>
    </message>
    <message>
        <source>Klutz gets half of each treasure.</source>
        <translation>Klutz reçoit la moitié de chaque trésor.</translation>
    </message>
    <message>
        <source>After five w00ts, each of Berserker’s blams is a w00t too.</source>
        <translation>Après cinq w00ts, chaque paf de Berserker devient un w00t.</translation>
    </message>
    <message>
        <source>1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.</source>
        <translation>1 ou 2 : paf, santé −10. 3 ou 4 : ouf, même santé. 5 ou 6 : w00t, santé +15.</translation>
    </message>
</context>
<context>
    <name>parlour::RecordDialog</name>
    <message>
        <source>When</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2.</source>
        <translation>La courbe part de %1 et arrive à %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Recovery</name>
    <message>
        <source>The backup is restored.</source>
        <translation>La sauvegarde est restaurée.</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>La sauvegarde est restaurée. Les données précédentes sont dans %1.</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>La sauvegarde n’a pas été restaurée.</translation>
    </message>
    <message>
        <source>This is a fresh start.</source>
        <translation>On repart de zéro.</translation>
    </message>
    <message>
        <source>This is a fresh start. The old file is kept as %1.</source>
        <translation>On repart de zéro. L’ancien fichier est gardé sous le nom %1.</translation>
    </message>
    <message>
        <source>The scores cannot be opened</source>
        <translation>Impossible d’ouvrir les scores</translation>
    </message>
    <message>
        <source>The newest good backup was made on %1.</source>
        <translation>La dernière sauvegarde valide date du %1.</translation>
    </message>
    <message>
        <source>No good backup was found.</source>
        <translation>Aucune sauvegarde valide n’a été trouvée.</translation>
    </message>
    <message>
        <source>If you go on, the file is kept under another name. Nothing is deleted.</source>
        <translation>Si tu continues, le fichier est gardé sous un autre nom. Rien n’est supprimé.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>parlour::ResultPanel</name>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Next: the podium</source>
        <translation>Ensuite&#xa0;: le podium</translation>
    </message>
    <message>
        <source>1 point a stage, 1 more for each entrant beaten, and ½ for each one tied.</source>
        <translation>1 point par étape, 1 de plus par participant battu, et ½ par ex æquo.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Totals so far</source>
        <translation>Totaux actuels</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Print certificates…</source>
        <translation>Imprimer les diplômes…</translation>
    </message>
    <message>
        <source>Save certificates as PDF…</source>
        <translation>Enregistrer les diplômes en PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplômes</translation>
    </message>
</context>
<context>
    <name>parlour::RiggedQuestion</name>
    <message>
        <source>What chance allows</source>
        <translation>Marge du hasard</translation>
    </message>
    <message>
        <source>Caught, in %</source>
        <translation>Prises, en %</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>C’est truqué&#xa0;?</translation>
    </message>
    <message>
        <source>A trial, which changes no score</source>
        <translation>Un essai, qui ne change aucun score</translation>
    </message>
    <message>
        <source>The bars never meet the true chances exactly. Are they further off than luck could explain?</source>
        <translation>Les barres ne tombent jamais pile sur les vraies chances. S’en écartent-elles plus que le hasard ne l’explique&#xa0;?</translation>
    </message>
    <message>
        <source>Chance if it is fair</source>
        <translation>Chance si c’est honnête</translation>
    </message>
</context>
<context>
    <name>parlour::RoomPanel</name>
    <message>
        <source>The host plays for the robots.</source>
        <translation>Le meneur joue pour les robots.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Mark all who have no mark yet</source>
        <translation>Marquer tous ceux qui n’ont pas encore de marque</translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>C’était la dernière manche</translation>
    </message>
    <message>
        <source>This round is over</source>
        <translation>Cette manche est finie</translation>
    </message>
    <message numerus="yes">
        <source>Tap each winner (%Ln pair(s) to go)</source>
        <translation>
            <numerusform>Touche chaque gagnant (encore %Ln paire)</numerusform>
            <numerusform>Touche chaque gagnant (encore %Ln paires)</numerusform>
        </translation>
    </message>
    <message>
        <source>Or press your own number</source>
        <translation>Ou appuie sur ton chiffre</translation>
    </message>
    <message>
        <source>Or type a name, then Enter</source>
        <translation>Ou tape un nom, puis Entrée</translation>
    </message>
    <message>
        <source>Everyone else: the first of each other pair has won</source>
        <translation>Tous les autres&#xa0;: le premier de chaque paire restante gagne</translation>
    </message>
    <message>
        <source>Press Next, or change a mark.</source>
        <translation>Appuie sur Suivant, ou change une marque.</translation>
    </message>
    <message>
        <source>Or press your own number to change</source>
        <translation>Ou appuie sur ton chiffre pour changer</translation>
    </message>
    <message>
        <source>%1 is away. “Who is here” brings them back.</source>
        <translation>%1 n’est pas là. Son retour se fait par «&#xa0;Qui est là&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlour::RoomScene</name>
    <message>
        <source>away</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marqué</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>score %1</translation>
    </message>
</context>
<context>
    <name>parlour::RosterListModel</name>
    <message>
        <source>New group</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message>
        <source>New group %1</source>
        <translation>Nouveau groupe %1</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2, the current group</source>
        <translation>%1, %2, le groupe actuel</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>parlour::RosterPanel</name>
    <message>
        <source>Playing · %1</source>
        <extracomment>Under the name of the current roster. %1 is its size, such as &quot;3 players&quot;.</extracomment>
        <translation>Joue · %1</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Nom du groupe</translation>
    </message>
    <message>
        <source>Export group</source>
        <translation>Exporter le groupe</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wait for the last step to finish, or cancel it.</source>
        <translation>Attends la fin de la dernière opération, ou annule-la.</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreboardModel</name>
    <message>
        <source>Current player</source>
        <translation>Joueur actuel</translation>
    </message>
</context>
<context>
    <name>parlour::ScoresPage</name>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>The last three columns are the game in progress.</source>
        <translation>Les trois dernières colonnes montrent la partie en cours.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Classement…</translation>
    </message>
    <message>
        <source>No name on this board contains “%1”.</source>
        <translation>Aucun nom de ce tableau ne contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Effacer la recherche</translation>
    </message>
    <message>
        <source>Nobody in “%1” is on this board yet.</source>
        <translation>Personne de «&#xa0;%1&#xa0;» ne figure encore à ce tableau.</translation>
    </message>
    <message>
        <source>Show all players</source>
        <translation>Voir tous les joueurs</translation>
    </message>
    <message>
        <source>%1 is not on this board yet.</source>
        <translation>%1 ne figure pas encore à ce tableau.</translation>
    </message>
    <message>
        <source>%1, names containing “%2”</source>
        <translation>%1, noms contenant «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Progression de l’export</translation>
    </message>
</context>
<context>
    <name>parlour::SeasonMenu</name>
    <message>
        <source>Rename the season…</source>
        <translation>Renommer la saison…</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>Renommer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Name of the season</source>
        <translation>Nom de la saison</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove the season…</source>
        <translation>Retirer la saison…</translation>
    </message>
    <message>
        <source>Start a new season</source>
        <translation>Commencer une saison</translation>
    </message>
    <message>
        <source>Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at.</source>
        <translation>Ses tableaux commencent vides. Rien n’est supprimé&#xa0;: les saisons passées et le total restent consultables.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>parlour::SeatList</name>
    <message>
        <source>Entrants</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>No name starts with “%1”</source>
        <translation>Aucun nom ne commence par «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>parlour::SetupPanel</name>
    <message>
        <source>No teams</source>
        <translation>Sans équipes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln équipe</numerusform>
            <numerusform>%Ln équipes</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the group’s first %1. Add anyone else by name.</source>
        <translation>Voici les %1 premiers du groupe. Ajoute les autres par leur nom.</translation>
    </message>
    <message>
        <source>Tap anyone who is away, or a team to change it.</source>
        <translation>Touche les absents, ou une équipe pour en changer.</translation>
    </message>
    <message>
        <source>Tap anyone who is away.</source>
        <translation>Touche les absents.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s)</source>
        <translation>
            <numerusform>%Ln participant</numerusform>
            <numerusform>%Ln participants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>environ %Ln minute</numerusform>
            <numerusform>environ %Ln minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone decides at once, and one host taps it in.</source>
        <translation>Tous décident à la fois, et un meneur le saisit.</translation>
    </message>
    <message>
        <source>Each comes to the computer for their turn.</source>
        <translation>Chacun vient à l’ordinateur à son tour.</translation>
    </message>
    <message>
        <source>That is more than the time at hand.</source>
        <translation>C’est plus que le temps disponible.</translation>
    </message>
    <message>
        <source>That is longer than a lesson.</source>
        <translation>C’est plus long qu’un cours.</translation>
    </message>
</context>
<context>
    <name>parlour::SheetView</name>
    <message>
        <source>Not used</source>
        <translation>Inutilisée</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nom de famille</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Contenu de la colonne %1</translation>
    </message>
</context>
<context>
    <name>parlour::StageCard</name>
    <message>
        <source>Knockout</source>
        <translation>Élimination</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Poule</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln manche</numerusform>
            <numerusform>%Ln manches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: length</source>
        <translation>%1&#xa0;: durée</translation>
    </message>
    <message>
        <source>%1: level</source>
        <translation>%1&#xa0;: niveau</translation>
    </message>
</context>
<context>
    <name>parlour::StagePanel</name>
    <message>
        <source>%1’s turn</source>
        <translation>À toi, %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The odds come once the others have scores.</source>
        <translation>Les chances s’affichent dès que les autres ont un score.</translation>
    </message>
    <message>
        <source>The odds hold if the others score no more.</source>
        <translation>Ces chances valent si les autres ne marquent plus.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioAttendance</name>
    <message>
        <source>The computer plays for %1</source>
        <translation>L’ordinateur joue pour %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPage</name>
    <message>
        <source>Cancelled. The game stands where it stood.</source>
        <translation>Annulé. La partie en reste où elle était.</translation>
    </message>
    <message>
        <source>Let the computer finish this match?</source>
        <translation>Laisser l’ordinateur finir ce match&#xa0;?</translation>
    </message>
    <message>
        <source>It plays the remaining turns for everyone, and the match is then recorded.</source>
        <translation>Il joue les tours restants pour tous, puis le match est enregistré.</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>Finir le match</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Dernier bilan</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour au jeu</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>The group has changed. This game keeps its own line-up.</source>
        <translation>Le groupe a changé. Cette partie garde ses participants.</translation>
    </message>
    <message>
        <source>Finish it and use the new group</source>
        <translation>Terminer et changer de groupe</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Manche %1 · %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 · %3</source>
        <translation>Manche %1 sur %2 · %3</translation>
    </message>
    <message>
        <source>Let the computer play these rounds?</source>
        <translation>Laisser l’ordinateur jouer ces manches&#xa0;?</translation>
    </message>
    <message>
        <source>It rolls and banks for everyone, the people too, and that cannot be undone.</source>
        <translation>Il lance le dé et décide pour tous, même pour les personnes, et c’est définitif.</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>Le laisser jouer</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>Abandonner cette partie ?</translation>
    </message>
    <message>
        <source>Nobody wins it, and it is not recorded. Finished games stay.</source>
        <translation>Personne ne la gagne, et elle n’est pas enregistrée. Les parties terminées restent.</translation>
    </message>
    <message>
        <source>Discard game</source>
        <translation>Abandonner la partie</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message numerus="yes">
        <source>Match of %Ln round(s)</source>
        <translation>
            <numerusform>Match en %Ln manche</numerusform>
            <numerusform>Match en %Ln manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, next game</source>
        <translation>Tous, à la prochaine</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResults</name>
    <message>
        <source>Strong: %1</source>
        <translation>En forme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Wimpy: %1</source>
        <translation>Raplapla&#xa0;: %1</translation>
    </message>
    <message>
        <source>Strong and tired</source>
        <translation>En forme ou fatigués</translation>
    </message>
    <message>
        <source>Tired players</source>
        <translation>Joueurs fatigués</translation>
    </message>
    <message>
        <source>Tired: %1</source>
        <translation>Fatigués&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 passe de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResultsTable</name>
    <message>
        <source>strong</source>
        <translation>en forme</translation>
    </message>
    <message>
        <source>wimpy</source>
        <translation>raplapla</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Ended</source>
        <comment>heads a column that says strong or wimpy</comment>
        <translation>État final</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Points by treasure</source>
        <translation>Points par trésor</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>tired</source>
        <translation>fatigué</translation>
    </message>
</context>
<context>
    <name>parlour::Toast</name>
    <message>
        <source>“%1” for %2</source>
        <extracomment>An achievement, and those who have just earned it.</extracomment>
        <translation>«&#xa0;%1&#xa0;» pour %2</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentModel</name>
    <message>
        <source>This group has an unfinished tournament. Finish or abandon it first.</source>
        <translation>Ce groupe a un tournoi inachevé. Termine-le ou abandonne-le d’abord.</translation>
    </message>
    <message>
        <source>No tournament is under way.</source>
        <translation>Aucun tournoi n’est en cours.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Il n’y a rien à reprendre.</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentPage</name>
    <message>
        <source>Stage %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Abandon this tournament?</source>
        <translation>Abandonner ce tournoi&#xa0;?</translation>
    </message>
    <message>
        <source>Its points go, and it counts for nothing in the League. Casts and NIM games that have been played still count on their own boards.</source>
        <translation>Ses points sont perdus, et il ne compte pas pour la Ligue. Les lancers et les parties de NIM déjà joués comptent toujours dans leurs classements.</translation>
    </message>
    <message>
        <source>Abandon tournament</source>
        <translation>Abandonner le tournoi</translation>
    </message>
    <message>
        <source>End the tournament now?</source>
        <translation>Arrêter le tournoi maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Arrêter là</translation>
    </message>
    <message>
        <source>A round that is not finished is dropped, and the podium shows what has been played.</source>
        <translation>Une manche inachevée est écartée, et le podium montre ce qui a été joué.</translation>
    </message>
    <message>
        <source>Finish this stage now?</source>
        <translation>Finir cette étape maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>The computer plays what is left of it, equally well for everyone.</source>
        <translation>L’ordinateur joue le reste, aussi bien pour chacun.</translation>
    </message>
    <message>
        <source>Let the computer finish</source>
        <translation>Laisser l’ordinateur finir</translation>
    </message>
</context>
<context>
    <name>parlour::VictoryScene</name>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::WaterQuestion</name>
    <message numerus="yes">
        <source>%Ln cast(s)</source>
        <translation>
            <numerusform>%Ln lancer</numerusform>
            <numerusform>%Ln lancers</numerusform>
        </translation>
    </message>
    <message>
        <source>Which water is best?</source>
        <translation>Quelle eau est la meilleure&#xa0;?</translation>
    </message>
    <message>
        <source>%1 trial casts</source>
        <translation>%1 lancers d’essai</translation>
    </message>
    <message>
        <source>There are no casts yet. Go fishing, or run a trial.</source>
        <translation>Il n’y a pas encore de lancers. Va pêcher, ou fais un essai.</translation>
    </message>
    <message>
        <source>Each dot is one catch, and the line is the mean so far. Where would you fish?</source>
        <translation>Chaque point est une prise, et la ligne est la moyenne jusque-là. Où pêcherais-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>Moyenne jusque-là</translation>
    </message>
    <message>
        <source>%1, with a dot for %2 of them</source>
        <translation>%1, dont %2 dessinés</translation>
    </message>
    <message>
        <source>%1: mean %2</source>
        <translation>%1&#xa0;: moyenne %2</translation>
    </message>
    <message>
        <source>True mean</source>
        <translation>Vraie moyenne</translation>
    </message>
    <message>
        <source>None: in the long run, each gives %1 points a cast. Only the spread differs. The standard deviation is %2 on the Lake, %3 on the River and %4 at Sea.</source>
        <translation>Aucune&#xa0;: à la longue, chacune donne %1 points par lancer. Seule la dispersion change. L’écart type est de %2 au Lac, %3 à la Rivière et %4 en Mer.</translation>
    </message>
    <message>
        <source>Waters</source>
        <translation>Eaux</translation>
    </message>
</context>
</TS>
