<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AchievementCard</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Bite</source>
        <translation>Angebissen!</translation>
    </message>
    <message>
        <source>Catch anything at all.</source>
        <translation>Fang irgendetwas.</translation>
    </message>
    <message>
        <source>Caught the Gold Boot</source>
        <translation>Goldstiefel geangelt</translation>
    </message>
    <message>
        <source>One Fish, Two Fish, Red Fish, Blue Fish</source>
        <translation>Eins, zwei, drei, rot und blau dabei</translation>
    </message>
    <message>
        <source>Catch Salmon, Bluegill, Bluegill on three casts in a row.</source>
        <translation>Fang Lachs, Sonnenbarsch, Sonnenbarsch mit drei Würfen in Folge.</translation>
    </message>
    <message>
        <source>Just Here for the View</source>
        <translation>Nur wegen der Aussicht hier</translation>
    </message>
    <message>
        <source>Catch nothing five times in a row.</source>
        <translation>Fang fünfmal in Folge nichts.</translation>
    </message>
    <message>
        <source>The Fish Know Your Name</source>
        <translation>Die Fische grüßen schon</translation>
    </message>
    <message>
        <source>Cast 100 times.</source>
        <translation>Wirf 100-mal aus.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <translation>Mit allen Wassern gewaschen</translation>
    </message>
    <message>
        <source>Catch something in the Lake, the River and the Sea.</source>
        <translation>Fang etwas im See, im Fluss und im Meer.</translation>
    </message>
    <message>
        <source>A Bigger Boat, Please</source>
        <translation>Ein größeres Boot, bitte</translation>
    </message>
    <message>
        <source>Land the Giant Squid.</source>
        <translation>Zieh den Riesenkalmar an Bord.</translation>
    </message>
    <message>
        <source>No Blank Pages</source>
        <translation>Keine Seite leer</translation>
    </message>
    <message>
        <source>Catch one of everything in the journal.</source>
        <translation>Fang jede Art aus dem Fangbuch.</translation>
    </message>
    <message>
        <source>A Grand Day Afloat</source>
        <translation>Eine Bootsfahrt, die ist lustig</translation>
    </message>
    <message>
        <source>Finish a trip.</source>
        <translation>Beende eine Tour.</translation>
    </message>
    <message>
        <source>Low in the Water</source>
        <translation>Ordentlich Tiefgang</translation>
    </message>
    <message>
        <source>Finish a trip with 5,000 points or more.</source>
        <translation>Beende eine Tour mit mindestens 5.000 Punkten.</translation>
    </message>
    <message>
        <source>That’s a Wrap</source>
        <translation>Alles im Kasten</translation>
    </message>
    <message>
        <source>Finish a studio game.</source>
        <translation>Beende ein Studiospiel.</translation>
    </message>
    <message>
        <source>Studio Star</source>
        <translation>Studiostar</translation>
    </message>
    <message>
        <source>Win a dice race in the studio.</source>
        <translation>Gewinne ein klassisches Studiospiel.</translation>
    </message>
    <message>
        <source>Wimpy but Wealthy</source>
        <translation>Schlapp, aber reich</translation>
    </message>
    <message>
        <source>Win a studio game with health under 100.</source>
        <translation>Gewinne ein Studiospiel mit weniger als 100 Energie.</translation>
    </message>
    <message>
        <source>Bulging Pockets</source>
        <translation>Die Taschen voll</translation>
    </message>
    <message>
        <source>Finish a studio game with all six kinds of treasure.</source>
        <translation>Beende ein Studiospiel mit allen sechs Schatzarten.</translation>
    </message>
    <message>
        <source>Only a Scratch</source>
        <translation>Nur ein Kratzer</translation>
    </message>
    <message>
        <source>Finish a studio game with health below zero.</source>
        <translation>Beende ein Studiospiel mit Energie unter null.</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>Nerven wie Drahtseile</translation>
    </message>
    <message>
        <source>Bank five treasures in one Daredevil turn.</source>
        <translation>Sichere fünf Schätze in einem Draufgänger-Zug.</translation>
    </message>
    <message>
        <source>Easy Come, Easy Go</source>
        <translation>Wie gewonnen, so zerronnen</translation>
    </message>
    <message>
        <source>Lose 500 points or more at once in Daredevil.</source>
        <translation>Verliere bei Draufgänger mindestens 500 Punkte Beute.</translation>
    </message>
    <message>
        <source>Top Daredevil</source>
        <translation>Wer wagt, gewinnt</translation>
    </message>
    <message>
        <source>Win a Daredevil match.</source>
        <translation>Gewinne eine Draufgänger-Partie.</translation>
    </message>
    <message>
        <source>You Were Warned</source>
        <translation>Wir haben dich gewarnt</translation>
    </message>
    <message>
        <source>Play Classic to the end, and lose.</source>
        <translation>Spiel gegen „Klassisch“ bis zum Ende und verliere.</translation>
    </message>
    <message>
        <source>Mind over Machine</source>
        <translation>Köpfchen schlägt Chip</translation>
    </message>
    <message>
        <source>Beat the computer in a ranked game of NIM.</source>
        <translation>Besiege den Computer in einem gewerteten NIM-Spiel.</translation>
    </message>
    <message>
        <source>Nobody’s Perfect</source>
        <translation>Niemand ist perfekt</translation>
    </message>
    <message>
        <source>Beat Perfect in a ranked game.</source>
        <translation>Besiege „Perfekt“ in einem gewerteten Spiel.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Alles abgeräumt</translation>
    </message>
    <message>
        <source>Win all three games of a championship.</source>
        <translation>Gewinne alle drei Spiele einer Meisterschaft.</translation>
    </message>
    <message>
        <source>No, After You</source>
        <translation>Nein, nach dir</translation>
    </message>
    <message>
        <source>Beat the computer when the last piece loses.</source>
        <translation>Besiege den Computer, wenn der letzte Stein verliert.</translation>
    </message>
    <message>
        <source>Heaps of Fun</source>
        <translation>Ein Haufen Spaß</translation>
    </message>
    <message>
        <source>Beat the computer in a game with seven heaps.</source>
        <translation>Besiege den Computer in einem Spiel mit sieben Haufen.</translation>
    </message>
    <message>
        <source>Good Sport</source>
        <translation>Dabei sein ist alles</translation>
    </message>
    <message>
        <source>Stay to the end of a tournament.</source>
        <translation>Bleib bis zum Ende eines Turniers dabei.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Win a tournament ahead of three others or more.</source>
        <translation>Gewinne ein Turnier vor mindestens drei anderen.</translation>
    </message>
    <message>
        <source>Team Spirit</source>
        <translation>Teamgeist</translation>
    </message>
    <message>
        <source>Win a tournament in a team.</source>
        <translation>Gewinne ein Turnier in einem Team.</translation>
    </message>
    <message>
        <source>Triple Crown</source>
        <translation>Dreifache Krone</translation>
    </message>
    <message>
        <source>Pull the Gold Boot out of the Lake with a lucky cast.</source>
        <translation>Zieh den Goldstiefel mit einem klassischen Wurf aus dem See.</translation>
    </message>
    <message>
        <source>Local Expert</source>
        <translation>Ortskundig</translation>
    </message>
    <message>
        <source>Have everything from one water in your aquarium.</source>
        <translation>Hab alles aus einem Gewässer in deinem Aquarium.</translation>
    </message>
    <message>
        <source>Mind the Glass</source>
        <translation>Nicht an die Scheibe klopfen</translation>
    </message>
    <message>
        <source>Have ten species in your aquarium.</source>
        <translation>Hab zehn Arten in deinem Aquarium.</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>Am Haken</translation>
    </message>
    <message>
        <source>Land a fish in Angler.</source>
        <translation>Lande einen Fisch beim Sportangeln.</translation>
    </message>
    <message>
        <source>None Got Away</source>
        <translation>Keiner entwischt</translation>
    </message>
    <message>
        <source>Land a fish with every cast of a trip.</source>
        <translation>Lande mit jedem Wurf einer Tour einen Fisch.</translation>
    </message>
    <message>
        <source>It Was This Big</source>
        <translation>Sooo groß war er</translation>
    </message>
    <message>
        <source>Land a fish that is very heavy for its kind.</source>
        <translation>Lande einen Fisch, der für seine Art sehr schwer ist.</translation>
    </message>
    <message>
        <source>A Fair Fight</source>
        <translation>Ein fairer Kampf</translation>
    </message>
    <message>
        <source>Land the Gold Boot or the Giant Squid in Angler.</source>
        <translation>Lande beim Sportangeln den Goldstiefel oder den Riesenkalmar.</translation>
    </message>
    <message>
        <source>Off the Ground</source>
        <translation>Die ersten Sprossen</translation>
    </message>
    <message>
        <source>Win the first six levels of the Ladder without help.</source>
        <translation>Gewinne die ersten sechs Stufen der Leiter ohne Hilfe.</translation>
    </message>
    <message>
        <source>Back on Your Feet</source>
        <translation>Wieder auf den Beinen</translation>
    </message>
    <message>
        <source>Lose a level twice in a row, then win it without help.</source>
        <translation>Verliere eine Stufe zweimal in Folge und gewinne sie dann ohne Hilfe.</translation>
    </message>
    <message>
        <source>Top of the Ladder</source>
        <translation>Ganz oben</translation>
    </message>
    <message>
        <source>Win all 30 levels of the Ladder without help.</source>
        <translation>Gewinne alle 30 Stufen der Leiter ohne Hilfe.</translation>
    </message>
    <message>
        <source>A Sky Full of Stars</source>
        <translation>Ein Himmel voller Sterne</translation>
    </message>
    <message>
        <source>Earn all 90 stars of the Ladder.</source>
        <translation>Hol alle 90 Sterne der Leiter.</translation>
    </message>
    <message>
        <source>Tired but Wealthy</source>
        <translation>Müde, aber reich</translation>
    </message>
    <message>
        <source>Win three stages of one tournament.</source>
        <translation>Gewinne drei Etappen eines Turniers.</translation>
    </message>
</context>
<context>
    <name>AnglerStage</name>
    <message>
        <source>Angler</source>
        <translation>Sportangeln</translation>
    </message>
    <message>
        <source>Aim at a shadow, strike when the bobber dives, and reel in. Everyone has three casts, and the most points win.</source>
        <translation>Ziele auf einen Schatten, schlag an, wenn die Pose abtaucht, und kurble. Alle haben drei Würfe, und die meisten Punkte gewinnen.</translation>
    </message>
    <message>
        <source>Throw the line first.</source>
        <translation>Wirf zuerst die Schnur aus.</translation>
    </message>
    <message>
        <source>%1 landed nothing.</source>
        <translation>%1 hat nichts gefangen.</translation>
    </message>
</context>
<context>
    <name>AnglerText</name>
    <message>
        <source>It rests.</source>
        <translation>Er ruht.</translation>
    </message>
    <message>
        <source>It is about to run!</source>
        <translation>Gleich flieht er!</translation>
    </message>
    <message>
        <source>It runs!</source>
        <translation>Er flieht!</translation>
    </message>
    <message>
        <source>It is about to leap!</source>
        <translation>Gleich springt er!</translation>
    </message>
    <message>
        <source>It leaps!</source>
        <translation>Er springt!</translation>
    </message>
    <message>
        <source>It heads for the bottom.</source>
        <translation>Er will zum Grund.</translation>
    </message>
    <message>
        <source>It digs in.</source>
        <translation>Er stemmt sich dagegen.</translation>
    </message>
    <message>
        <source>It turns on the boat!</source>
        <translation>Er dreht zum Boot!</translation>
    </message>
    <message>
        <source>It charges!</source>
        <translation>Er stürmt heran!</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>Gelandet!</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>Kein Biss</translation>
    </message>
    <message>
        <source>Throw closer to a shadow.</source>
        <translation>Wirf näher an einen Schatten.</translation>
    </message>
    <message>
        <source>Too early!</source>
        <translation>Zu früh!</translation>
    </message>
    <message>
        <source>Wait until the bobber goes right under.</source>
        <translation>Warte, bis die Pose ganz untergeht.</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>Zu spät!</translation>
    </message>
    <message>
        <source>Strike as soon as the bobber dives.</source>
        <translation>Schlag an, sobald die Pose abtaucht.</translation>
    </message>
    <message>
        <source>Snapped!</source>
        <translation>Gerissen!</translation>
    </message>
    <message>
        <source>Slipped off!</source>
        <translation>Entwischt!</translation>
    </message>
    <message>
        <source>Worked loose!</source>
        <translation>Losgekommen!</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is tiny, and %3 away.</source>
        <translation>Schatten %1 von %2 ist winzig und %3 entfernt.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is small, and %3 away.</source>
        <translation>Schatten %1 von %2 ist klein und %3 entfernt.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is middling, and %3 away.</source>
        <translation>Schatten %1 von %2 ist mittelgroß und %3 entfernt.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is large, and %3 away.</source>
        <translation>Schatten %1 von %2 ist groß und %3 entfernt.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is very large, and %3 away.</source>
        <translation>Schatten %1 von %2 ist sehr groß und %3 entfernt.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is huge, and %3 away.</source>
        <translation>Schatten %1 von %2 ist riesig und %3 entfernt.</translation>
    </message>
    <message>
        <source>The line is slack, with %1 to go.</source>
        <translation>Die Schnur ist locker, noch %1.</translation>
    </message>
    <message>
        <source>The line holds well, with %1 to go.</source>
        <translation>Die Schnur hält gut, noch %1.</translation>
    </message>
    <message>
        <source>The line is tight, with %1 to go.</source>
        <translation>Die Schnur ist straff, noch %1.</translation>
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
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>%1 m</source>
        <comment>metres</comment>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>This cast is not saved yet.</source>
        <translation>Dieser Wurf ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>The last cast was cut short.</source>
        <translation>Der letzte Wurf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Paused. Another pause counts as Take my time.</source>
        <translation>Pause. Noch eine zählt als „In Ruhe“.</translation>
    </message>
    <message>
        <source>Paused. This trip now counts as Take my time.</source>
        <translation>Pause. Diese Tour zählt jetzt als „In Ruhe“.</translation>
    </message>
    <message>
        <source>Let go over a shadow.</source>
        <translation>Lass über einem Schatten los.</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button to aim.</source>
        <translation>Halte zum Zielen Leertaste oder Maustaste.</translation>
    </message>
    <message>
        <source>The bobber dives! Strike!</source>
        <translation>Die Pose taucht ab! Anschlagen!</translation>
    </message>
    <message>
        <source>Wait for the bobber to dive.</source>
        <translation>Warte, bis die Pose abtaucht.</translation>
    </message>
    <message>
        <source>Nibble %1. Wait for the dive.</source>
        <translation>%1. Zupfer. Warte aufs Abtauchen.</translation>
    </message>
    <message>
        <source>Too tight!</source>
        <translation>Zu straff!</translation>
    </message>
    <message>
        <source>Reel in!</source>
        <translation>Einholen!</translation>
    </message>
    <message>
        <source>Ease off!</source>
        <translation>Nachgeben!</translation>
    </message>
    <message>
        <source>Last cast! The great prize swims far out.</source>
        <translation>Letzter Wurf! Der große Fang schwimmt weit draußen.</translation>
    </message>
    <message>
        <source>The hook is working loose!</source>
        <translation>Der Haken löst sich!</translation>
    </message>
    <message>
        <source>Cast %1 of %2</source>
        <translation>Wurf %1 von %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Losangeln</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Next cast</source>
        <translation>Nächster Wurf</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Finish trip</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Einholen</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Anschlagen</translation>
    </message>
    <message>
        <source>Next shadow</source>
        <translation>Weiter zielen</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Nachgeben</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>%1: the heaviest ever landed!</source>
        <translation>%1: so schwer war noch keiner!</translation>
    </message>
    <message>
        <source>%1: your heaviest yet!</source>
        <translation>%1: dein schwerster bisher!</translation>
    </message>
    <message>
        <source>It weighs %1.</source>
        <translation>Er wiegt %1.</translation>
    </message>
    <message>
        <source>%1 landed: %2 (%3)</source>
        <translation>%1 landet: %2 (%3)</translation>
    </message>
    <message>
        <source>Slack</source>
        <comment>of a fishing line</comment>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>of a fishing line</comment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Tight</source>
        <comment>of a fishing line</comment>
        <translation>Straff</translation>
    </message>
    <message>
        <source>Let go before it runs or leaps.</source>
        <translation>Lass los, bevor er zieht oder springt.</translation>
    </message>
    <message>
        <source>Hold when the line goes slack.</source>
        <translation>Halte, wenn die Schnur schlaff wird.</translation>
    </message>
    <message>
        <source>Hold for longer while it rests.</source>
        <translation>Halte länger, während er ruht.</translation>
    </message>
    <message>
        <source>Hold to aim, let go over a shadow, and press when the bobber dives. Then hold to reel the fish in, and let go whenever the line gets tight.</source>
        <translation>Halte zum Zielen, lass über einem Schatten los und drücke, wenn die Pose abtaucht. Halte dann, um den Fisch einzuholen, und lass los, sobald die Schnur zu straff wird.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>Halten!</translation>
    </message>
    <message>
        <source>Let go!</source>
        <translation>Loslassen!</translation>
    </message>
    <message>
        <source>Hold to aim</source>
        <translation>Halten: zielen</translation>
    </message>
    <message>
        <source>Hold to reel</source>
        <translation>Halten: einholen</translation>
    </message>
</context>
<context>
    <name>AnglerView</name>
    <message>
        <source>Angler scene</source>
        <translation>Szene beim Sportangeln</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>Press or hold (Space)</source>
        <translation>Drücken oder halten (Leertaste)</translation>
    </message>
    <message>
        <source>Next shadow, wait or ease (W)</source>
        <translation>Nächster Schatten, warten oder nachgeben (W)</translation>
    </message>
    <message>
        <source>Nothing moves until you press, and every sign is put into words. The trip is marked on the board.</source>
        <translation>Nichts bewegt sich, bis du drückst, und jedes Zeichen steht auch in Worten da. Die Tour wird in der Rangliste markiert.</translation>
    </message>
</context>
<context>
    <name>AquariumView</name>
    <message>
        <source>Aquarium scene</source>
        <translation>Szene im Aquarium</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Fangbuch</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>There is not enough memory to make the workbook.</source>
        <translation>Der Speicher reicht nicht, um die Arbeitsmappe zu erstellen.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook. Open it in your spreadsheet program, and save it again as .xlsx, .ods or CSV.</source>
        <translation>%1 ist eine beschädigte Arbeitsmappe. Öffne sie in deiner Tabellenkalkulation und speichere sie erneut als .xlsx, .ods oder CSV.</translation>
    </message>
    <message>
        <source>%1 is a workbook with a password. Save a copy without the password, as .xlsx, .ods or CSV.</source>
        <translation>%1 ist eine Arbeitsmappe mit Passwort. Speichere eine Kopie ohne Passwort als .xlsx, .ods oder CSV.</translation>
    </message>
    <message>
        <source>The workbook %1 unpacks to more than %2 MiB, which is the limit. Save the sheet with the players as CSV.</source>
        <translation>Die Arbeitsmappe %1 ist entpackt größer als die Grenze von %2 MiB. Speichere das Blatt mit den Spielern als CSV.</translation>
    </message>
</context>
<context>
    <name>AttendanceDialog</name>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da</translation>
    </message>
    <message>
        <source>Tap whoever has come or gone. Someone who is away misses turns and keeps their score, and plays again as soon as they are back.</source>
        <translation>Tippe an, wer gekommen oder gegangen ist. Wer fehlt, setzt aus, behält die Punkte und spielt gleich nach der Rückkehr wieder mit.</translation>
    </message>
</context>
<context>
    <name>AttendancePanel</name>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da</translation>
    </message>
    <message>
        <source>Visitor’s name</source>
        <translation>Name des Besuchs</translation>
    </message>
    <message>
        <source>Add visitor</source>
        <translation>Besuch hinzufügen</translation>
    </message>
</context>
<context>
    <name>AvatarDialog</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Avatar wählen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use this avatar</source>
        <translation>Diesen Avatar nehmen</translation>
    </message>
</context>
<context>
    <name>BankingQuestion</name>
    <message>
        <source>Bank at</source>
        <translation>Sichern bei</translation>
    </message>
    <message>
        <source>What the first rule counts</source>
        <translation>Was die erste Regel zählt</translation>
    </message>
    <message>
        <source>or at</source>
        <translation>oder bei</translation>
    </message>
    <message>
        <source>What the second rule counts</source>
        <translation>Was die zweite Regel zählt</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Show our game</source>
        <translation>Unser Spiel</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkten</translation>
    </message>
    <message>
        <source>treasures</source>
        <translation>Schätzen</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Up for grabs</source>
        <translation>Noch zu haben</translation>
    </message>
</context>
<context>
    <name>BoardPdf</name>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>Der Drucker konnte nicht gestartet werden.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Overall standings</source>
        <translation>Gesamtwertung</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Sum of ranks</source>
        <translation>Platzsumme</translation>
    </message>
    <message>
        <source>No rank in a game counts as one past the number of players ranked in it.</source>
        <translation>Wer in einem Spiel keinen Platz hat, kommt dort direkt hinter alle Platzierten.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Equals share a rank.</source>
        <translation>Bei Gleichstand wird der Platz geteilt.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Ranked by the lowest sum of the ranks; a missing rank counts as last.</source>
        <translation>Es zählt die kleinste Summe der Plätze; ohne Platz gilt der letzte.</translation>
    </message>
    <message>
        <source>Nobody has a result yet. Any game counts.</source>
        <translation>Noch hat niemand ein Ergebnis. Jedes Spiel zählt.</translation>
    </message>
    <message>
        <source>sum of ranks</source>
        <translation>Platzsumme</translation>
    </message>
</context>
<context>
    <name>BracketChart</name>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 hat ein Freilos.</translation>
    </message>
    <message>
        <source>%1 beat %2.</source>
        <translation>%1 hat %2 geschlagen.</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>%1 trifft auf %2.</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Choose the Lake, the River or the Sea.</source>
        <translation>Wähle den See, den Fluss oder das Meer.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>Schreiben auf die Standardausgabe fehlgeschlagen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported: %1 has %n problem(s).</source>
        <translation>
            <numerusform>Nichts wurde importiert: %1 hat %n Problem.</numerusform>
            <numerusform>Nichts wurde importiert: %1 hat %n Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going on with no scores. Open Parlour&apos;s window to restore a backup.</source>
        <translation>Es geht ohne Punktestände weiter. Öffne das Fenster von Parlour, um eine Sicherung zu laden.</translation>
    </message>
    <message>
        <source>Bringing the scores up to date…</source>
        <translation>Die Punktestände werden auf den neuen Stand gebracht …</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be merged.</source>
        <translation>
            <numerusform>%n Datei konnte nicht übernommen werden.</numerusform>
            <numerusform>%n Dateien konnten nicht übernommen werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n weiteres Problem ist nicht aufgeführt.</numerusform>
            <numerusform>%n weitere Probleme sind nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 If Excel saved it, try --encoding %2.</source>
        <translation>%1 Wenn Excel sie gespeichert hat, versuche --encoding %2.</translation>
    </message>
    <message>
        <source>Nothing was imported: the names in %1 could be in more than one place. Say what each column holds, as in --columns %2.</source>
        <translation>Nichts wurde importiert: Die Namen in %1 könnten an mehreren Stellen stehen. Gib an, was jede Spalte enthält, etwa mit --columns %2.</translation>
    </message>
    <message>
        <source>%1 Each was taken for the same player.</source>
        <translation>%1 Es wurde jeweils dieselbe Person angenommen.</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Strike out this result?</source>
        <translation>Dieses Ergebnis streichen?</translation>
    </message>
    <message>
        <source>It goes from every board, for everyone who took part, and adding scores from other computers does not bring it back. Achievements stay, and so do the casts and games within it.</source>
        <translation>Es verschwindet für alle Beteiligten aus jeder Bestenliste und kommt auch mit den Punkten anderer Computer nicht zurück. Erfolge bleiben, ebenso die Würfe und Spiele darin.</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>The result is struck out.</source>
        <translation>Das Ergebnis ist gestrichen.</translation>
    </message>
    <message>
        <source>Remove the season “%1”?</source>
        <translation>Die Saison „%1“ entfernen?</translation>
    </message>
    <message>
        <source>No result is deleted. Its results pass to the season before it, if there is one.</source>
        <translation>Kein Ergebnis wird gelöscht. Ihre Ergebnisse gehen an die Saison davor, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Remove season</source>
        <translation>Saison entfernen</translation>
    </message>
    <message>
        <source>Removed the season “%1”.</source>
        <translation>Die Saison „%1“ wurde entfernt.</translation>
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
        <translation>Draufgänger</translation>
    </message>
    <message>
        <source>Each roll finds a treasure, and Bank keeps what you have found. Roll again and get a 1 or 2, and it is all lost.</source>
        <translation>Jeder Wurf bringt einen Schatz, und mit Sichern behältst du deine Funde. Würfelst du weiter und bekommst eine 1 oder 2, sind sie weg.</translation>
    </message>
    <message>
        <source>A 1 or 2 loses what is not banked.</source>
        <translation>Bei 1 oder 2 ist weg, was nicht gesichert ist.</translation>
    </message>
    <message>
        <source>Everyone stands, and each roll adds a treasure for all who still do. Sit down to bank them, because a 1 or 2 loses the lot.</source>
        <translation>Alle stehen auf, und jeder Wurf bringt den Stehenden einen Schatz. Setz dich, um zu sichern, denn bei 1 oder 2 ist alles weg.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Tap who sits down</source>
        <translation>Tippe an, wer sich setzt</translation>
    </message>
</context>
<context>
    <name>DaredevilView</name>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>Würfeln (Leertaste)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Bank (B)</source>
        <translation>Sichern (B)</translation>
    </message>
</context>
<context>
    <name>Derby</name>
    <message>
        <source>Derby</source>
        <translation>Wettangeln</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Alle werfen aus</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Auswerfen</translation>
    </message>
    <message>
        <source>Tap who goes to the Lake</source>
        <translation>Tippe an, wer zum See geht</translation>
    </message>
    <message>
        <source>Tap who goes to the River</source>
        <translation>Tippe an, wer zum Fluss geht</translation>
    </message>
    <message>
        <source>Tap who goes to the Sea</source>
        <translation>Tippe an, wer aufs Meer geht</translation>
    </message>
    <message>
        <source>Choose a water and cast, once in each round. The River is steady, and the Sea is a gamble.</source>
        <translation>Wähle ein Gewässer und wirf aus, einmal pro Runde. Der Fluss ist verlässlich und das Meer ein Wagnis.</translation>
    </message>
    <message>
        <source>Everyone picks a boat, and one Cast draws a catch for each. The River is steady, and the Sea is a gamble.</source>
        <translation>Alle wählen ein Boot, und einmal Auswerfen bringt allen einen Fang. Der Fluss ist verlässlich und das Meer ein Wagnis.</translation>
    </message>
</context>
<context>
    <name>DerbyView</name>
    <message>
        <source>Cast</source>
        <translation>Auswerfen</translation>
    </message>
    <message>
        <source>Cast (Space)</source>
        <translation>Auswerfen (Leertaste)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder. What it holds will be lost.</source>
        <translation>In diesem Ordner gibt es schon eine Datei mit diesem Namen. Ihr Inhalt geht verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is the header.</source>
        <translation>Das ist die Kopfzeile.</translation>
    </message>
    <message>
        <source>It stands above the table, like a title.</source>
        <translation>Die Zeile steht wie ein Titel über der Tabelle.</translation>
    </message>
    <message>
        <source>It is a caption, a comment or a rule.</source>
        <translation>Das ist eine Beschriftung, ein Kommentar oder eine Linie.</translation>
    </message>
    <message>
        <source>Gradebooks and spreadsheets add such rows.</source>
        <translation>Notenlisten und Tabellenkalkulationen fügen solche Zeilen hinzu.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” joins every studio game anyway, and was passed over.</source>
        <translation>„%1“ ist ohnehin in jedem Studiospiel dabei und wurde übersprungen.</translation>
    </message>
    <message>
        <source>“%1” has no health, and starts with %2.</source>
        <translation>„%1“ hat keine Energieangabe und startet mit %2.</translation>
    </message>
    <message>
        <source>A cell spans several lines, which were read as one row.</source>
        <translation>Eine Zelle reicht über mehrere Zeilen, die als eine gelesen wurden.</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <extracomment>%2 is a sentence or two that give the cause and the cure.</extracomment>
        <translation>„%1“ ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>The name “%1” is on line %2 and again on line %3. Tell the two apart, with an initial for example, or leave one out.</source>
        <translation>Der Name „%1“ steht in Zeile %2 und noch einmal in Zeile %3. Unterscheide die beiden, etwa mit einer Initiale, oder lass einen aus.</translation>
    </message>
    <message numerus="yes">
        <source>The file already holds %Ln player(s), which is the limit. Leave this row out.</source>
        <translation>
            <numerusform>Die Datei enthält schon %Ln Spieler, mehr geht nicht. Lass diese Zeile aus.</numerusform>
            <numerusform>Die Datei enthält schon %Ln Spieler, mehr geht nicht. Lass diese Zeile aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was left out. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>„%1“ wurde ausgelassen. %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln more row(s).</source>
        <translation>
            <numerusform>%Ln weitere Zeile wurde ausgelassen.</numerusform>
            <numerusform>%Ln weitere Zeilen wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are notices like these for %Ln more row(s).</source>
        <translation>
            <numerusform>Solche Hinweise gibt es für %Ln weitere Zeile.</numerusform>
            <numerusform>Solche Hinweise gibt es für %Ln weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.</source>
        <translation>Das Anführungszeichen in „%1“ wird nie geschlossen. Entferne es oder ergänze das schließende in der Datei.</translation>
    </message>
    <message>
        <source>“%1” is a formula without a result. Fix it in your spreadsheet program and save again, or type the value.</source>
        <translation>„%1“ ist eine Formel ohne Ergebnis. Korrigiere sie in der Tabellenkalkulation und speichere erneut, oder tippe den Wert ein.</translation>
    </message>
    <message>
        <source>The health “%1” may be one number or separate cells. Write it without a comma.</source>
        <translation>Die Energie „%1“ kann eine Zahl oder mehrere Zellen sein. Schreib sie ohne Komma.</translation>
    </message>
    <message>
        <source>“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again.</source>
        <translation>„%1“ kann ein Name oder mehrere Zellen sein. Setz es in der Datei in Anführungszeichen, oder tipp den Namen neu.</translation>
    </message>
    <message>
        <source>The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name.</source>
        <translation>Die Buchstaben von „%1“ gingen beim Speichern verloren. Speichere die Datei erneut als CSV UTF-8, oder tippe den Namen ein.</translation>
    </message>
    <message>
        <source>“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row.</source>
        <translation>„%1“ sieht aus wie Name und Energie in einer Zelle. Verteile sie auf zwei Zellen, mit demselben Trennzeichen in jeder Zeile.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Sie hat keinen Namen.</translation>
    </message>
    <message>
        <source>It is a further header, or stands under one.</source>
        <translation>Sie ist eine weitere Kopfzeile oder steht unter einer.</translation>
    </message>
    <message>
        <source>It is hidden or filtered out in the sheet.</source>
        <translation>Sie ist im Blatt ausgeblendet oder weggefiltert.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <extracomment>A column&apos;s number and its heading, within a sentence.</extracomment>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) was taken as a header.</source>
        <translation>Zeile %1 („%2“) wurde als Kopfzeile gelesen.</translation>
    </message>
    <message>
        <source>Names were taken from column %1.</source>
        <translation>Die Namen stammen aus Spalte %1.</translation>
    </message>
    <message>
        <source>There is no health column, so every player starts with %1.</source>
        <translation>Es gibt keine Energiespalte, also starten alle mit %1.</translation>
    </message>
    <message>
        <source>Health was taken from column %1.</source>
        <translation>Die Energie stammt aus Spalte %1.</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n other column(s): %1.</source>
        <translation>
            <numerusform>%n weitere Spalte ignoriert: %1.</numerusform>
            <numerusform>%n weitere Spalten ignoriert: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The addresses after the names were dropped.</source>
        <translation>Die Adressen hinter den Namen wurden entfernt.</translation>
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
        <translation>Westeuropäisch (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Mitteleuropäisch (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Kyrillisch (%1)</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>Griechisch (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Türkisch (%1)</translation>
    </message>
    <message>
        <source>Hebrew (%1)</source>
        <translation>Hebräisch (%1)</translation>
    </message>
    <message>
        <source>Arabic (%1)</source>
        <translation>Arabisch (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Baltisch (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Japanisch (%1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>Chinesisch, vereinfacht (%1)</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>Chinesisch, traditionell (%1)</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>Koreanisch (%1)</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Use one of these: %2.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Nimm eine von diesen: %2.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>That turn is over, so nothing was played.</source>
        <translation>Dieser Zug ist schon vorbei, daher wurde nichts gespielt.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>Diesen Zug gibt es in diesem Spiel nicht.</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>%1 is a folder. Choose a player file in it.</source>
        <translation>%1 ist ein Ordner. Wähle eine Spielerdatei darin.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
</context>
<context>
    <name>FishingDescription</name>
    <message>
        <source>Fishing</source>
        <translation>Angeln</translation>
    </message>
    <message>
        <source>Fishing scores</source>
        <translation>Punkte beim Angeln</translation>
    </message>
    <message>
        <source>Ranked by the total of all casts.</source>
        <translation>Es zählt die Summe aller Würfe.</translation>
    </message>
    <message>
        <source>Nobody has caught anything yet. The first catch takes the lead.</source>
        <translation>Noch hat niemand etwas gefangen. Der erste Fang bringt die Führung.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Angeln gehen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Points per cast</source>
        <translation>Punkte je Wurf</translation>
    </message>
    <message>
        <source>Best trip</source>
        <translation>Beste Tour</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln cast(s)</source>
        <translation>
            <numerusform>aus %Ln Wurf</numerusform>
            <numerusform>aus %Ln Würfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Total, cast by cast</source>
        <translation>Summe, Wurf für Wurf</translation>
    </message>
    <message>
        <source>Recent casts</source>
        <translation>Letzte Würfe</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first cast.</source>
        <translation>Noch nichts da. Die Bilanz beginnt mit dem ersten Wurf.</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Fang</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Fishing rank</source>
        <translation>Platz Angeln</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Touren</translation>
    </message>
    <message>
        <source>Best fishing trips</source>
        <translation>Beste Angeltouren</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 20 casts.</source>
        <translation>Es zählt die beste Tour mit 20 Würfen.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Twenty casts will put you on top.</source>
        <translation>Noch hat niemand eine Tour beendet. Zwanzig Würfe, und du bist vorn.</translation>
    </message>
    <message numerus="yes">
        <source>best of %Ln trip(s)</source>
        <translation>
            <numerusform>aus %Ln Tour</numerusform>
            <numerusform>beste von %Ln Touren</numerusform>
        </translation>
    </message>
    <message>
        <source>Score, trip by trip</source>
        <translation>Punkte, Tour für Tour</translation>
    </message>
    <message>
        <source>Recent trips</source>
        <translation>Letzte Touren</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished trip.</source>
        <translation>Noch nichts da. Die Bilanz beginnt mit der ersten beendeten Tour.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>A trip is exactly 20 casts, and you may change water before each. Its casts add to your total too, and your best trip is ranked. An unfinished trip waits for you.</source>
        <translation>Eine Tour hat genau 20 Würfe, und vor jedem darfst du das Gewässer wechseln. Die Würfe zählen auch zu deiner Summe, und deine beste Tour wird gewertet. Eine angefangene Tour wartet auf dich.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>You can also play by typing into the command box. Type help there to list the commands.</source>
        <translation>Du kannst auch über das Befehlsfeld spielen. Tippe dort help, um die Befehle zu sehen.</translation>
    </message>
    <message>
        <source>Start a trip</source>
        <translation>Eine Tour starten</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>Geschummelt?</translation>
    </message>
    <message>
        <source>Cast a line and see what bites. There is a Gold Boot down there.</source>
        <translation>Wirf die Angel aus und schau, was beißt. Da unten liegt ein Goldstiefel.</translation>
    </message>
    <message>
        <source>Choose your avatar, or Someone new, then press Cast. Each catch adds its points to your total. The strip under the boat shows the chance and the points of everything that lives there.</source>
        <translation>Wähle deinen Avatar oder „Jemand Neues“ und drücke „Auswerfen“. Jeder Fang bringt Punkte für deine Summe. Die Leiste unter dem Boot zeigt Chance und Punkte für alles, was dort lebt.</translation>
    </message>
    <message>
        <source>The page says what you need for a best trip. “Show the odds” gives the exact chance of getting it with each water.</source>
        <translation>Die Seite sagt, was dir zur besten Tour fehlt. „Chancen zeigen“ nennt die genaue Chance dafür in jedem Gewässer.</translation>
    </message>
    <message>
        <source>Show the odds of a best trip</source>
        <translation>Die Chancen auf eine beste Tour zeigen</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Sportangeln</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Beste Touren</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 10 casts.</source>
        <translation>Es zählt die beste Tour mit 10 Würfen.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Choose Angler on the Fishing page.</source>
        <translation>Noch hat niemand eine Tour beendet. Wähle beim Angeln „Sportangeln“.</translation>
    </message>
    <message>
        <source>Where and how</source>
        <translation>Wo und wie</translation>
    </message>
    <message>
        <source>Angler is fishing by skill: a trip is 10 casts in one water. Hold Space or the mouse button to aim, and let go over a shadow. A bigger shadow is usually worth more, and fights harder. The water’s great prize comes for the last cast.</source>
        <translation>Beim Sportangeln zählt Geschick: Eine Tour hat 10 Würfe in einem Gewässer. Halte zum Zielen die Leertaste oder die Maustaste und lass über einem Schatten los. Ein größerer Schatten ist meist mehr wert und kämpft härter. Der große Fang des Gewässers kommt zum letzten Wurf.</translation>
    </message>
    <message>
        <source>With Take my time, nothing moves until you press, and every sign is put into words. Space throws, strikes and reels; W picks the next shadow, waits and eases. Such a trip is ranked, and marked on the board.</source>
        <translation>Mit „In Ruhe“ bewegt sich nichts, bis du drückst, und jedes Zeichen steht auch in Worten da. Die Leertaste wirft, schlägt an und holt ein; W wählt den nächsten Schatten, wartet und gibt nach. So eine Tour wird gewertet und in der Rangliste markiert.</translation>
    </message>
    <message>
        <source>A cast is spent once it is thrown. Leaving the page or the window pauses, but a third pause in one cast counts as Take my time. Angler has its own board, and adds nothing to your total.</source>
        <translation>Ein Wurf ist verbraucht, sobald er geworfen ist. Wer Seite oder Fenster verlässt, pausiert; die dritte Pause in einem Wurf zählt aber als „In Ruhe“. Sportangeln hat eine eigene Rangliste und ändert deine Summe nicht.</translation>
    </message>
    <message>
        <source>The aquarium</source>
        <translation>Das Aquarium</translation>
    </message>
    <message>
        <source>Angler, with Take my time: next shadow, wait or ease</source>
        <translation>Sportangeln mit „In Ruhe“: nächster Schatten, warten oder nachgeben</translation>
    </message>
    <message>
        <source>Any pace</source>
        <translation>Jedes Tempo</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>In Ruhe</translation>
    </message>
    <message>
        <source>The Lake has a bit of everything. The River gives something almost every time; the Sea mostly gives nothing, but hides the Giant Squid. All three average 116 points a cast.</source>
        <translation>Der See hat von allem etwas. Der Fluss gibt fast jedes Mal etwas; das Meer meist nichts, doch dort lauert der Riesenkalmar. Alle drei bringen im Schnitt 116 Punkte je Wurf.</translation>
    </message>
    <message>
        <source>Let the bobber nibble, and press when it dives. Then hold to reel in. Let go when the fish is about to run or leap, and hold when it charges. A line that is too tight snaps, and a slack one lets the fish go.</source>
        <translation>Lass die Pose zucken und drücke, wenn sie abtaucht. Halte dann zum Einholen. Lass los, wenn der Fisch gleich zieht oder springt, und halte, wenn er aufs Boot zukommt. Eine zu straffe Schnur reißt, eine schlaffe lässt ihn entkommen.</translation>
    </message>
    <message>
        <source>Every species that you have caught, in any mode, lives in your aquarium. The journal beside it has your heaviest of each, and who holds the record. Finding 3, 7, 11 and all 16 species earns an ornament.</source>
        <translation>Jede Art, die du gefangen hast, egal wie, lebt in deinem Aquarium. Das Fangbuch daneben nennt deinen schwersten Fang jeder Art und wer den Rekord hält. Für 3, 7, 11 und alle 16 Arten gibt es je ein Schmuckstück.</translation>
    </message>
    <message>
        <source>Lucky cast · Angler · Aquarium</source>
        <translation>Glückswurf · Sportangeln · Aquarium</translation>
    </message>
    <message>
        <source>“Is it rigged?” compares real catches, or a trial of up to 100 million casts, with the true odds. Beside it are “Which water is best?” and a mystery lake. None of them changes a score.</source>
        <translation>Der Rückblick vergleicht echte Fänge oder eine Probe von bis zu 100 Millionen Würfen mit den wahren Chancen. Daneben stehen „Welches Gewässer ist am besten?“ und ein Rätselsee. Nichts davon ändert einen Punktestand.</translation>
    </message>
</context>
<context>
    <name>FishingPage</name>
    <message>
        <source>Water</source>
        <translation>Gewässer</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>Geschummelt?</translation>
    </message>
    <message>
        <source>Check the catches against the true odds (Alt+I)</source>
        <translation>Fänge mit den echten Chancen vergleichen (Alt+I)</translation>
    </message>
    <message>
        <source>Fishing scene</source>
        <translation>Angelplatz</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Auswerfen</translation>
    </message>
    <message>
        <source>Cast the line (Space)</source>
        <translation>Die Angel auswerfen (Leertaste)</translation>
    </message>
    <message>
        <source>Start trip</source>
        <translation>Tour starten</translation>
    </message>
    <message>
        <source>Twenty casts for the best trip score (Alt+T)</source>
        <translation>Zwanzig Würfe um die beste Tour (Alt+T)</translation>
    </message>
    <message>
        <source>List the scores</source>
        <translation>Punkte auflisten</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Logbook</source>
        <translation>Logbuch</translation>
    </message>
    <message>
        <source>Catches appear here.</source>
        <translation>Hier erscheinen die Fänge.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Command, e.g. help</source>
        <translation>Befehl, z.&#xa0;B. help</translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation>Befehle auflisten</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Angeln</translation>
    </message>
    <message>
        <source>One press, one catch, by luck alone</source>
        <translation>Ein Druck, ein Fang, reines Glück</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Sportangeln</translation>
    </message>
    <message>
        <source>Fishing by skill: aim, strike and reel</source>
        <translation>Angeln mit Geschick: zielen, anschlagen, einholen</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquarium</translation>
    </message>
    <message>
        <source>* Take my time</source>
        <translation>* In Ruhe</translation>
    </message>
    <message>
        <source>Lucky cast</source>
        <translation>Glückswurf</translation>
    </message>
    <message>
        <source>Every species that you have caught, and those still to find (Alt+J)</source>
        <translation>Alle Arten, die du gefangen hast, und die noch fehlen (Alt+J)</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Wechseln</translation>
    </message>
</context>
<context>
    <name>FishingText</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Just a strand of weed.</source>
        <translation>Nur ein bisschen Grünzeug.</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>Elritze</translation>
    </message>
    <message>
        <source>The bait was bigger.</source>
        <translation>Der Köder war größer.</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>Sonnenbarsch</translation>
    </message>
    <message>
        <source>Round, blue and rather cross.</source>
        <translation>Rund, blau und ziemlich sauer.</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Schwarzbarsch</translation>
    </message>
    <message>
        <source>That big mouth got it into trouble.</source>
        <translation>Das kommt von der großen Klappe.</translation>
    </message>
    <message>
        <source>Trout</source>
        <translation>Forelle</translation>
    </message>
    <message>
        <source>Speckled and splendid.</source>
        <translation>Tipptopp getupft.</translation>
    </message>
    <message>
        <source>Salmon</source>
        <translation>Lachs</translation>
    </message>
    <message>
        <source>It all but leapt into the boat.</source>
        <translation>Er sprang fast von selbst ins Boot.</translation>
    </message>
    <message>
        <source>Gold Boot</source>
        <translation>Goldstiefel</translation>
    </message>
    <message>
        <source>Solid gold! Now, where is the other one?</source>
        <translation>Pures Gold! Und wo ist der zweite?</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>Flussbarsch</translation>
    </message>
    <message>
        <source>It came dressed in stripes.</source>
        <translation>Er kam im Streifenpulli.</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Karpfen</translation>
    </message>
    <message>
        <source>Slow, stout and shiny.</source>
        <translation>Gemütlich, rund und glänzend.</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>Wels</translation>
    </message>
    <message>
        <source>Fine whiskers, but no purr.</source>
        <translation>Toller Schnurrbart, schnurrt aber nicht.</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Hecht</translation>
    </message>
    <message>
        <source>Count your fingers afterwards.</source>
        <translation>Toller Hecht! Zähl mal deine Finger.</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>Stör</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>Seine Familie kannte noch die Dinos.</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>Sardine</translation>
    </message>
    <message>
        <source>For once, it has some room.</source>
        <translation>Endlich hat sie mal Platz.</translation>
    </message>
    <message>
        <source>Mackerel</source>
        <translation>Makrele</translation>
    </message>
    <message>
        <source>Quick, but not quick enough.</source>
        <translation>Flink, aber nicht flink genug.</translation>
    </message>
    <message>
        <source>Tuna</source>
        <translation>Thunfisch</translation>
    </message>
    <message>
        <source>It towed the boat halfway home.</source>
        <translation>Er zog das Boot halb nach Hause.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Schwertfisch</translation>
    </message>
    <message>
        <source>You won the duel.</source>
        <translation>Das Duell geht an dich.</translation>
    </message>
    <message>
        <source>Giant Squid</source>
        <translation>Riesenkalmar</translation>
    </message>
    <message>
        <source>The old sailors were telling the truth!</source>
        <translation>Von wegen Seemannsgarn!</translation>
    </message>
    <message>
        <source>Not even a nibble.</source>
        <translation>Nicht mal ein Zupfen.</translation>
    </message>
    <message>
        <source>The fish send their thanks for the snack.</source>
        <translation>Die Fische danken für den Imbiss.</translation>
    </message>
    <message>
        <source>Lovely weather, though.</source>
        <translation>Aber schönes Wetter heute.</translation>
    </message>
    <message>
        <source>Every fish counts.</source>
        <translation>Kleinfisch macht auch Mist.</translation>
    </message>
    <message>
        <source>Into the bucket it goes.</source>
        <translation>Ab in den Eimer.</translation>
    </message>
    <message>
        <source>It will be bigger in the story.</source>
        <translation>Beim Erzählen wächst er noch.</translation>
    </message>
    <message>
        <source>That one put up a fight.</source>
        <translation>Der hat sich gewehrt.</translation>
    </message>
    <message>
        <source>A real keeper!</source>
        <translation>Ein Prachtstück!</translation>
    </message>
    <message>
        <source>Nicely landed.</source>
        <translation>Petri Heil!</translation>
    </message>
    <message>
        <source>The rod nearly snapped!</source>
        <translation>Fast wäre die Rute gebrochen!</translation>
    </message>
    <message>
        <source>Quick, somebody take a picture!</source>
        <translation>Schnell, ein Foto!</translation>
    </message>
    <message>
        <source>What a beauty!</source>
        <translation>Was für ein Fang!</translation>
    </message>
    <message>
        <source>One cast in a hundred!</source>
        <translation>Ein Wurf unter hundert!</translation>
    </message>
    <message>
        <source>Nobody will ever believe this!</source>
        <translation>Das glaubt dir keiner!</translation>
    </message>
    <message>
        <source>They will sing songs about this day!</source>
        <translation>Von diesem Tag wird man noch singen!</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 Punkt</numerusform>
            <numerusform>%1 Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 caught: %2 (%3)</source>
        <translation>%1 fängt: %2 (%3)</translation>
    </message>
    <message>
        <source>Total: %1.</source>
        <translation>Gesamt: %1.</translation>
    </message>
    <message>
        <source>Trip finished: %1</source>
        <translation>Tour beendet: %1</translation>
    </message>
    <message>
        <source>Trip: %1 of %2 casts, %3</source>
        <translation>Tour: %1 von %2 Würfen, %3</translation>
    </message>
    <message>
        <source>There are no casts in this water yet. Go fishing, or run a trial.</source>
        <translation>Hier wurde noch nicht ausgeworfen. Geh angeln oder starte einen Test.</translation>
    </message>
    <message numerus="yes">
        <source>Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.</source>
        <translation>
            <numerusform>Zu früh für ein Urteil. Nichts fällt auf, aber %Ln Wurf sagt nicht viel.</numerusform>
            <numerusform>Zu früh für ein Urteil. Nichts fällt auf, aber %Ln Würfe sagen nicht viel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.</source>
        <translation>
            <numerusform>Keine Spur von Schummelei. Nach %Ln Wurf liegt jeder Fang im Spielraum des Zufalls.</numerusform>
            <numerusform>Keine Spur von Schummelei. Nach %Ln Würfen liegt jeder Fang im Spielraum des Zufalls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</source>
        <translation>
            <numerusform>Ungewöhnlich! Nach %Ln Wurf liegt ein Fang außerhalb des Zufallsspielraums. Bei einem fairen Spiel passiert das in bis zu 1 von 100 Prüfungen; schau, ob es so bleibt.</numerusform>
            <numerusform>Ungewöhnlich! Nach %Ln Würfen liegt ein Fang außerhalb des Zufallsspielraums. Bei einem fairen Spiel passiert das in bis zu 1 von 100 Prüfungen; schau, ob es so bleibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (true chance %3)</source>
        <translation>%1: %2 (echte Chance %3)</translation>
    </message>
    <message>
        <source>%1 is fishing, with %2.</source>
        <translation>%1 angelt und hat %2.</translation>
    </message>
    <message>
        <source>Nobody is fishing.</source>
        <translation>Niemand angelt.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 liegt vorn.</translation>
    </message>
    <message>
        <source>%1 is on the best trip so far.</source>
        <translation>%1 ist auf der bisher besten Tour.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) for a personal best.</source>
        <translation>
            <numerusform>%1 braucht %2 in %Ln Wurf für eine neue Bestleistung.</numerusform>
            <numerusform>%1 braucht %2 in %Ln Würfen für eine neue Bestleistung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to break the record.</source>
        <translation>
            <numerusform>%1 braucht %2 in %Ln Wurf für den Rekord.</numerusform>
            <numerusform>%1 braucht %2 in %Ln Würfen für den Rekord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to take the lead.</source>
        <translation>
            <numerusform>%1 braucht %2 in %Ln Wurf für die Führung.</numerusform>
            <numerusform>%1 braucht %2 in %Ln Würfen für die Führung.</numerusform>
        </translation>
    </message>
    <message>
        <source>For the next cast, with the best waters after it.</source>
        <translation>Für den nächsten Wurf, danach mit den besten Gewässern.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet, so this one sets the record.</source>
        <translation>Noch hat niemand eine Tour beendet, also setzt diese den Rekord.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Persönliche Bestleistung!</translation>
    </message>
    <message>
        <source>Your first! It moves into your aquarium.</source>
        <translation>Dein erster! Ab ins Aquarium.</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>Neu!</translation>
    </message>
    <message>
        <source>Trip finished</source>
        <translation>Tour beendet</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Hilfetext</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Players and scores</source>
        <translation>Spieler und Punkte</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Importing your list</source>
        <translation>Deine Liste importieren</translation>
    </message>
    <message>
        <source>Each file becomes a group. The current group plays the studio game. The current player, shown at the bottom left, fishes and plays NIM.</source>
        <translation>Jede Datei wird eine Gruppe. Die aktuelle Gruppe spielt das Studiospiel. Der aktuelle Spieler, unten links zu sehen, angelt und spielt NIM.</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Ranglisten</translation>
    </message>
    <message>
        <source>Your scores are safe</source>
        <translation>Deine Punkte sind sicher</translation>
    </message>
    <message>
        <source>Every result is saved before it is shown, and Parlour makes a backup on each day of use. The File menu can back up and restore by hand.</source>
        <translation>Jedes Ergebnis wird gespeichert, bevor es erscheint, und Parlour legt an jedem Spieltag eine Sicherung an. Im Menü „Datei“ kannst du auch selbst sichern und wiederherstellen.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>The page’s large button: Cast, Roll or Take</source>
        <translation>Der große Knopf der Seite: Auswerfen, Würfeln oder Nehmen</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Spieler wählen</translation>
    </message>
    <message>
        <source>Import players</source>
        <translation>Spieler importieren</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The rules of this game</source>
        <translation>Die Regeln dieses Spiels</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Find the current player</source>
        <translation>Den aktuellen Spieler finden</translation>
    </message>
    <message>
        <source>Open a player’s record</source>
        <translation>Die Bilanz eines Spielers öffnen</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Choose Import players, drop a file on the window, or paste a list on the Players page. A workbook (.xlsx or .ods) or a text file has one player a row: a name and, if you like, a starting health, as in Ada,100. A preview shows what was understood before anything changes.</source>
        <translation>Wähle „Spieler importieren“, ziehe eine Datei auf das Fenster oder füge auf der Seite „Spieler“ eine Liste ein. Eine Arbeitsmappe (.xlsx oder .ods) oder Textdatei hat einen Spieler pro Zeile: einen Namen und, wenn du magst, eine Startenergie, etwa Ada,100. Eine Vorschau zeigt, was verstanden wurde, bevor sich etwas ändert.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Paste a list of players</source>
        <translation>Eine Spielerliste einfügen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Save as a workbook</source>
        <translation>Als Arbeitsmappe speichern</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Scores has a tab for each game, and each board says how it ranks. Any board can show today, a season or all time. File → Add scores from other computers gathers a whole class’s results.</source>
        <translation>Unter Punkte hat jedes Spiel einen Reiter, und jede Rangliste sagt, was zählt. Jede kann heute, eine Saison oder alles seit Beginn zeigen. Datei → Ergebnisse anderer Computer hinzufügen sammelt die Ergebnisse einer ganzen Klasse.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Spieler importieren…</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import players</source>
        <translation>Spieler importieren</translation>
    </message>
    <message>
        <source>Players to import</source>
        <translation>Zu importierende Spieler</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppe</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Gruppenname</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import the players (Enter)</source>
        <translation>Die Spieler importieren (Enter)</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Trennzeichen</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Edit the cell (F2)</source>
        <translation>Zelle bearbeiten (F2)</translation>
    </message>
    <message>
        <source>Which shows the names rightly?</source>
        <translation>Wo stimmen die Namen?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Cells of the file</source>
        <translation>Zellen der Datei</translation>
    </message>
    <message>
        <source>The sa&amp;me</source>
        <translation>&amp;Dieselben</translation>
    </message>
    <message>
        <source>&amp;Other children</source>
        <translation>&amp;Andere Kinder</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Full-width or Arabic comma</source>
        <translation>Breites oder arabisches Komma</translation>
    </message>
    <message>
        <source>Any number of tabs</source>
        <translation>Beliebig viele Tabulatoren</translation>
    </message>
</context>
<context>
    <name>ImportDraft</name>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>A player, and the roster that they are in.</extracomment>
        <translation>%1 in „%2“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiteres Kind</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Known from another class: %1.</source>
        <translation>Aus einer anderen Klasse bekannt: %1.</translation>
    </message>
</context>
<context>
    <name>LadderCard</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Back to the map; this game waits for you (M)</source>
        <translation>Zurück zur Karte; dieses Spiel wartet auf dich (M)</translation>
    </message>
</context>
<context>
    <name>LadderText</name>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>Ein Haufen</translation>
    </message>
    <message>
        <source>Last piece loses</source>
        <translation>Letzter Stein verliert</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>Zwei Haufen</translation>
    </message>
    <message>
        <source>Three and four heaps</source>
        <translation>Drei und vier Haufen</translation>
    </message>
    <message>
        <source>Heaps with a limit</source>
        <translation>Haufen mit Limit</translation>
    </message>
    <message>
        <source>Make groups that are one bigger than the most you may take. Take what is left over, then finish each group that the computer starts.</source>
        <translation>Bilde Gruppen, die um eins größer sind als das, was du höchstens nehmen darfst. Nimm den Rest, und leere dann jede Gruppe, die der Computer anfängt.</translation>
    </message>
    <message>
        <source>Save one piece for the computer, and put the rest in groups as before. Take what is left over, then finish each group that it starts.</source>
        <translation>Heb einen Stein für den Computer auf und teile die anderen wie vorher in Gruppen. Nimm den Rest, und leere dann jede Gruppe, die er anfängt.</translation>
    </message>
    <message>
        <source>Take from the bigger heap so that both are the same. Then copy each move of the computer in the other heap.</source>
        <translation>Nimm vom größeren Haufen, bis beide gleich sind. Mach dann jeden Zug des Computers im anderen Haufen nach.</translation>
    </message>
    <message>
        <source>Split each heap into bundles of 4, 2 and 1, biggest first. Take so that all the bundles that are left make pairs of the same size.</source>
        <translation>Teile jeden Haufen in Bündel zu 4, 2 und 1, die größten zuerst. Nimm so, dass alle übrigen Bündel gleich große Paare bilden.</translation>
    </message>
    <message>
        <source>Skip the whole groups, which are one bigger than the most you may take. Split the rest into bundles, and take so that they all make pairs.</source>
        <translation>Lass die vollen Gruppen weg, die um eins größer sind als das Limit. Teile den Rest in Bündel und nimm so, dass alle Paare bilden.</translation>
    </message>
    <message>
        <source>Your game on this level is waiting for you.</source>
        <translation>Dein Spiel auf dieser Stufe wartet auf dich.</translation>
    </message>
    <message>
        <source>Win for one star. Win without help for two.</source>
        <translation>Ein Sieg bringt einen Stern, ohne Hilfe zwei.</translation>
    </message>
    <message>
        <source>Win without help for two stars.</source>
        <translation>Gewinne ohne Hilfe für zwei Sterne.</translation>
    </message>
    <message>
        <source>Win twice in a row without help for three stars.</source>
        <translation>Gewinne zweimal in Folge ohne Hilfe für drei Sterne.</translation>
    </message>
    <message>
        <source>You have all three stars here.</source>
        <translation>Hier hast du alle drei Sterne.</translation>
    </message>
    <message>
        <source>That level is not open yet. Win level %1 first.</source>
        <translation>Diese Stufe ist noch zu. Gewinne zuerst Stufe %1.</translation>
    </message>
    <message>
        <source>The coach can show you how.</source>
        <translation>Der Trainer kann dir zeigen, wie es geht.</translation>
    </message>
    <message numerus="yes">
        <source>That is worth %n star(s).</source>
        <translation>
            <numerusform>Das bringt %n Stern.</numerusform>
            <numerusform>Das bringt %n Sterne.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have every star of the Ladder!</source>
        <translation>Du hast alle Sterne der Leiter!</translation>
    </message>
    <message>
        <source>Win again without help for the third.</source>
        <translation>Gewinne noch einmal ohne Hilfe für den dritten.</translation>
    </message>
    <message>
        <source>This level is only being shown, and earns no star.</source>
        <translation>Diese Stufe wird nur gezeigt und bringt keinen Stern.</translation>
    </message>
</context>
<context>
    <name>LadderView</name>
    <message>
        <source>Ladder map</source>
        <translation>Karte der Leiter</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The level to play (arrow keys)</source>
        <translation>Die Stufe, die du spielen willst (Pfeiltasten)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play this level (Space)</source>
        <translation>Diese Stufe spielen (Leertaste)</translation>
    </message>
    <message>
        <source>Show a level</source>
        <translation>Stufe zeigen</translation>
    </message>
    <message>
        <source>Show a level that is not open yet. It earns no star.</source>
        <translation>Eine Stufe zeigen, die noch nicht offen ist. Sie bringt keinen Stern.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code in the name of this file, such as pt_BR.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>100 × (beaten + ½ × tied + 1) ÷ (met + 2)</source>
        <translation>100 × (besiegt + ½ × gleichauf + 1) ÷ (getroffen + 2)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>The League</source>
        <translation>Die Liga</translation>
    </message>
    <message>
        <source>The League begins with the first finished tournament.</source>
        <translation>Die Liga beginnt mit dem ersten beendeten Turnier.</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Turnier austragen</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln tournament(s)</source>
        <translation>
            <numerusform>aus %Ln Turnier</numerusform>
            <numerusform>aus %Ln Turnieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponents not ahead, in percent</source>
        <translation>Gegner, die nicht vorn lagen, in Prozent</translation>
    </message>
    <message>
        <source>Recent tournaments</source>
        <translation>Letzte Turniere</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished tournament.</source>
        <translation>Noch nichts da. Die Bilanz beginnt mit dem ersten beendeten Turnier.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Ranked by rating: 100 × (opponents beaten + ½ × tied + 1) ÷ (opponents met + 2).</source>
        <translation>Es zählt die Wertung: 100 × (besiegte Gegner + ½ × Gleichstände + 1) ÷ (alle bisherigen Gegner + 2).</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>LosingQuestion</name>
    <message>
        <source>Limit per move</source>
        <translation>Limit je Zug</translation>
    </message>
    <message>
        <source>The last piece loses</source>
        <translation>Der letzte Stein verliert</translation>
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
        <translation>Menü</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import players…</source>
        <translation>Spieler &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Sicherung anlegen…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Choose a player…</source>
        <translation>S&amp;pieler wählen…</translation>
    </message>
    <message>
        <source>&amp;Achievements…</source>
        <translation>Er&amp;folge…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>Über &amp;Parlour</translation>
    </message>
    <message>
        <source>Leave the projector (F11)</source>
        <translation>Beamer-Ansicht verlassen (F11)</translation>
    </message>
    <message>
        <source>Leave the projector</source>
        <translation>Beamer-Ansicht verlassen</translation>
    </message>
    <message>
        <source>&amp;Add scores from other computers…</source>
        <translation>Ergebnisse anderer &amp;Computer hinzufügen…</translation>
    </message>
    <message>
        <source>P&amp;rojector</source>
        <translation>&amp;Beamer</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>S&amp;tumm</translation>
    </message>
    <message>
        <source>Sound off or on (Ctrl+Shift+M)</source>
        <translation>Ton aus oder an (Strg+Umschalt+M)</translation>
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
        <translation>Spieler suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Nach Namen suchen (Ctrl+F)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More actions for the selected players</source>
        <translation>Weitere Aktionen für die gewählten Spieler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Name of the player to add</source>
        <translation>Name des neuen Spielers</translation>
    </message>
    <message>
        <source>Name of a player to add</source>
        <translation>Name eines neuen Spielers</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Startenergie</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add the player (Enter)</source>
        <translation>Den Spieler hinzufügen (Enter)</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename the selected player; scores follow (F2)</source>
        <translation>Gewählten Spieler umbenennen; die Punkte bleiben (F2)</translation>
    </message>
    <message>
        <source>Edit starting health</source>
        <translation>Startenergie ändern</translation>
    </message>
    <message>
        <source>Edit the starting health (Ctrl+E)</source>
        <translation>Die Startenergie ändern (Ctrl+E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>Aus der Gruppe entfernen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the selected players from this group (Del)</source>
        <translation>Gewählte Spieler aus dieser Gruppe entfernen (Entf)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Reset scores…</source>
        <translation>Punkte zurücksetzen…</translation>
    </message>
    <message>
        <source>Delete from Parlour…</source>
        <translation>Aus Parlour löschen…</translation>
    </message>
    <message>
        <source>Shift+Del</source>
        <translation>Shift+Del</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Damit spielen</translation>
    </message>
    <message>
        <source>Studio and Tournament then use this group</source>
        <translation>Studio und Turnier nehmen dann diese Gruppe</translation>
    </message>
    <message>
        <source>Change avatar…</source>
        <translation>Avatar ändern…</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Add scores from other computers</source>
        <translation>Ergebnisse anderer Computer hinzufügen</translation>
    </message>
    <message>
        <source>Choose their backups or data folders, or drop them here. Scores are only added, each result counts once, and those files are not changed.</source>
        <translation>Wähle ihre Sicherungen oder Datenordner, oder ziehe sie hierher. Ergebnisse kommen nur hinzu, jedes zählt einmal, und die Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>Was jede Datei hinzufügt</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add scores</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Hinweise</translation>
    </message>
</context>
<context>
    <name>MysteryQuestion</name>
    <message>
        <source>It is fair</source>
        <translation>Er ist fair</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>Er ist gezinkt</translation>
    </message>
    <message>
        <source>Another lake</source>
        <translation>Neuer See</translation>
    </message>
</context>
<context>
    <name>NimAdvice</name>
    <message>
        <source>You never had a chance: Classic chose who starts so that it could always leave you a multiple of %1, down to 0.</source>
        <translation>Du hattest nie eine Chance: „Klassisch“ hat den Anfang so gewählt, dass dir immer ein Vielfaches von %1 blieb, bis hinunter zur 0.</translation>
    </message>
    <message>
        <source>You never had a chance: Classic worked out which side wins this game with perfect play, and took that side.</source>
        <translation>Du hattest nie eine Chance: „Klassisch“ hat ausgerechnet, welche Seite bei perfektem Spiel gewinnt, und diese genommen.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.</source>
        <translation>
            <numerusform>Zug %1 hat den Sieg verschenkt. Mit %n Stein statt %2 hättest du ihn behalten.</numerusform>
            <numerusform>Zug %1 hat den Sieg verschenkt. Mit %n Steinen statt %2 hättest du ihn behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.</source>
        <translation>
            <numerusform>Zug %1 hat den Sieg verschenkt. Mit %n Stein von Haufen %2 hättest du ihn behalten.</numerusform>
            <numerusform>Zug %1 hat den Sieg verschenkt. Mit %n Steinen von Haufen %2 hättest du ihn behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) to stay on course for a win.</source>
        <translation>
            <numerusform>Nimm %n Stein, um auf Siegkurs zu bleiben.</numerusform>
            <numerusform>Nimm %n Steine, um auf Siegkurs zu bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) from heap %1 to stay on course for a win.</source>
        <translation>
            <numerusform>Nimm %n Stein von Haufen %1, um auf Siegkurs zu bleiben.</numerusform>
            <numerusform>Nimm %n Steine von Haufen %1, um auf Siegkurs zu bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can still win.</source>
        <translation>Du kannst noch gewinnen.</translation>
    </message>
    <message>
        <source>You can win only if your opponent slips.</source>
        <translation>Du gewinnst nur, wenn dein Gegner patzt.</translation>
    </message>
    <message>
        <source>Leave only whole groups of %1.</source>
        <translation>Lass nur ganze %1er-Päckchen übrig.</translation>
    </message>
    <message>
        <source>Leave whole groups of %1, and one piece over.</source>
        <translation>Lass ganze %1er-Päckchen übrig und einen Stein dazu.</translation>
    </message>
    <message>
        <source>This game could still have been won.</source>
        <translation>Dieses Spiel war noch zu gewinnen.</translation>
    </message>
    <message>
        <source>No move threw this game away: the winner never slipped. Try letting the other side start.</source>
        <translation>Kein Zug hat dieses Spiel verschenkt: Der Sieger hat nie gepatzt. Lass doch mal die andere Seite anfangen.</translation>
    </message>
    <message>
        <source>No move wins from here. Press Undo to go back.</source>
        <translation>Von hier gewinnt kein Zug. Geh mit „Rückgängig“ zurück.</translation>
    </message>
    <message>
        <source>Groups of %1 do not count.</source>
        <translation>Gruppen zu %1 zählen nicht.</translation>
    </message>
    <message>
        <source>Leave an odd number of ones, and nothing larger.</source>
        <translation>Lass eine ungerade Zahl von Einern übrig und nichts Größeres.</translation>
    </message>
    <message>
        <source>Leave the two heaps the same size.</source>
        <translation>Lass beide Haufen gleich groß.</translation>
    </message>
    <message>
        <source>Each dot is a bundle: leave an even number of dots in every column.</source>
        <translation>Jeder Punkt ist ein Bündel: Lass in jeder Spalte eine gerade Zahl von Punkten.</translation>
    </message>
    <message>
        <source>No move wins from here: this opponent never slips.</source>
        <translation>Von hier gewinnt kein Zug: Dieser Gegner irrt sich nie.</translation>
    </message>
    <message>
        <source>You may change the pieces and the limit for the next game.</source>
        <translation>Fürs nächste Spiel kannst du Steine und Limit ändern.</translation>
    </message>
    <message>
        <source>Game %1 of 3.</source>
        <translation>Spiel %1 von 3.</translation>
    </message>
    <message>
        <source>Press Take to begin.</source>
        <translation>Drücke Nehmen, um zu beginnen.</translation>
    </message>
</context>
<context>
    <name>NimDescription</name>
    <message>
        <source>Strongest beaten</source>
        <translation>Stärkster Besiegter</translation>
    </message>
    <message>
        <source>The strongest computer opponent beaten in a ranked game.</source>
        <translation>Der stärkste Computergegner, der in einem gewerteten Spiel besiegt wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln Sieg</numerusform>
            <numerusform>%Ln Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>has beaten %1</source>
        <translation>hat „%1“ besiegt</translation>
    </message>
    <message>
        <source>no computer beaten yet</source>
        <translation>noch kein Computer besiegt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Won (practice)</source>
        <translation>Sieg (Übung)</translation>
    </message>
    <message>
        <source>Lost (practice)</source>
        <translation>Niederlage (Übung)</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>NIM standings</source>
        <translation>NIM-Rangliste</translation>
    </message>
    <message>
        <source>Ranked by the strongest opponent beaten, then most wins, then fewest losses.</source>
        <translation>Es zählt der stärkste besiegte Gegner, dann mehr Siege, dann weniger Niederlagen.</translation>
    </message>
    <message>
        <source>No ranked game yet. Choose a player and finish one without help.</source>
        <translation>Noch kein gewertetes Spiel. Wähle einen Spieler und beende eins ohne Hilfe.</translation>
    </message>
    <message>
        <source>Play NIM</source>
        <translation>NIM spielen</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Wins, game by game</source>
        <translation>Siege, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Noch nichts da. Die Bilanz beginnt mit dem ersten beendeten Spiel.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>NIM rank</source>
        <translation>Platz NIM</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>A championship is always three games, and you choose the pieces and the limit for each. Giving up a started game counts as a loss.</source>
        <translation>Eine Meisterschaft hat immer drei Spiele, und du wählst für jedes Steine und Limit. Ein begonnenes Spiel aufzugeben zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Opponents and options</source>
        <translation>Gegner und Optionen</translation>
    </message>
    <message>
        <source>Classic chooses who starts and never errs, so it always wins. Easy plays at random, Medium is perfect about 7 times in 10, and Perfect always is; against these three, you choose who starts. Two people can also play each other.</source>
        <translation>„Klassisch“ bestimmt, wer anfängt, irrt sich nie und gewinnt daher immer. „Leicht“ spielt zufällig, „Mittel“ in etwa 7 von 10 Zügen perfekt und „Perfekt“ immer; gegen diese drei bestimmst du, wer anfängt. Ihr könnt auch zu zweit gegeneinander spielen.</translation>
    </message>
    <message>
        <source>In misère, whoever takes the last piece loses. With several heaps, up to seven, each move takes from one heap.</source>
        <translation>Bei Misère verliert, wer den letzten Stein nimmt. Bei mehreren Haufen (bis zu sieben) nimmst du je Zug von einem Haufen.</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>Gewinnen lernen</translation>
    </message>
    <message>
        <source>Think of the pieces in groups of one more than the limit. Leave only whole groups: whatever your opponent takes, you can then take the rest of that group.</source>
        <translation>Denk dir die Steine in Päckchen, die um eins größer sind als das Limit. Lass nur ganze Päckchen übrig: Was dein Gegner auch nimmt, du nimmst den Rest des Päckchens.</translation>
    </message>
    <message>
        <source>Select that many pieces</source>
        <translation>So viele Steine wählen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Ein neues Spiel starten</translation>
    </message>
    <message>
        <source>Take your last move back</source>
        <translation>Deinen letzten Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Take a few pieces at a time. Whoever takes the last one wins.</source>
        <translation>Nimm immer ein paar Steine. Wer den letzten nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Hint suggests a move, Undo takes one back, and the coach draws the idea on the table. A game in which you use any of them is practice, and is not ranked. After a loss, the review shows the move that threw the win away.</source>
        <translation>„Tipp“ schlägt einen Zug vor, „Rückgängig“ nimmt einen zurück, und der Trainer zeichnet die Idee auf den Tisch. Nutzt du etwas davon, gilt das Spiel als Übung und wird nicht gewertet. Nach einer Niederlage zeigt der Rückblick, welcher Zug den Sieg verschenkt hat.</translation>
    </message>
    <message>
        <source>Between two people, help counts only against the one who had it: a game is practice if its winner had help.</source>
        <translation>Zu zweit zählt Hilfe nur für die Person, die sie hatte: Ein Spiel gilt als Übung, wenn es mit Hilfe gewonnen wurde.</translation>
    </message>
    <message>
        <source>has won level %1</source>
        <translation>hat Stufe %1 gewonnen</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Ladder standings</source>
        <translation>Rangliste der Leiter</translation>
    </message>
    <message>
        <source>Ranked by stars. Each level counts once, with its best.</source>
        <translation>Es zählen die Sterne. Jede Stufe zählt einmal, mit dem besten Ergebnis.</translation>
    </message>
    <message>
        <source>No stars yet. Choose Ladder on the NIM page, and win its first level.</source>
        <translation>Noch keine Sterne. Wähle bei NIM „Leiter“ und gewinne die erste Stufe.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Highest level won</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>Level, win by win</source>
        <translation>Stufe, Sieg für Sieg</translation>
    </message>
    <message>
        <source>Recent wins</source>
        <translation>Letzte Siege</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first star.</source>
        <translation>Noch nichts da. Es beginnt mit dem ersten Stern.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>The Ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>The Ladder teaches NIM in 30 levels and five chapters. You always start, and every table can be won, but the computer never misses a win. Each win opens the next level.</source>
        <translation>Die Leiter lehrt NIM in 30 Stufen und fünf Kapiteln. Du beginnst immer, und jeder Tisch lässt sich gewinnen, aber der Computer lässt keinen Sieg aus. Jeder Sieg öffnet die nächste Stufe.</translation>
    </message>
    <message>
        <source>A win with Hint, Undo or the coach is worth one star, a win without them two, and two such wins in a row on one level three. A level keeps its best stars.</source>
        <translation>Ein Sieg mit Tipp, Rückgängig oder Trainer bringt einen Stern, einer ohne sie zwei, und zwei solche Siege in Folge auf einer Stufe drei. Eine Stufe behält ihre besten Sterne.</translation>
    </message>
    <message>
        <source>A table waits for you until it is finished, so the only way to a new one is to win, lose or give up. Ladder games have a board of their own.</source>
        <translation>Ein Tisch wartet auf dich, bis er zu Ende gespielt ist: Einen neuen gibt es nur nach Sieg, Niederlage oder Aufgabe. Die Leiter hat eine eigene Rangliste.</translation>
    </message>
    <message>
        <source>The map of the Ladder</source>
        <translation>Die Karte der Leiter</translation>
    </message>
    <message>
        <source>Take turns removing from one piece up to the limit: click a piece, then press Take. Whoever takes the last piece wins. Click the other seat to choose your opponent.</source>
        <translation>Nehmt abwechselnd einen Stein oder mehr, bis zum Limit: Klicke auf einen Stein und drücke Nehmen. Wer den letzten Stein nimmt, gewinnt. Ein Klick auf den anderen Platz wählt den Gegner.</translation>
    </message>
    <message>
        <source>One game · Championship · Ladder</source>
        <translation>Ein Spiel · Meisterschaft · Leiter</translation>
    </message>
</context>
<context>
    <name>NimOptionsDialog</name>
    <message>
        <source>NIM options</source>
        <translation>NIM-Optionen</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer anfängt</translation>
    </message>
    <message>
        <source>Classic chooses</source>
        <translation>„Klassisch“ wählt</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Dein Gegner</translation>
    </message>
    <message>
        <source>Last piece</source>
        <translation>Letzter Stein</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>Verliert (Misère)</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>Pieces in the other heaps</source>
        <translation>Steine in den anderen Haufen</translation>
    </message>
</context>
<context>
    <name>NimPage</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show a good move; the game becomes practice (H)</source>
        <translation>Einen guten Zug zeigen; das Spiel wird zur Übung (H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take your last move back; the game becomes practice (Ctrl+Z)</source>
        <translation>Deinen letzten Zug zurücknehmen; das Spiel wird zur Übung (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Show the idea on the table; the game becomes practice (C)</source>
        <translation>Die Idee auf dem Tisch zeigen; das Spiel wird zur Übung (C)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Give up this game (Ctrl+G)</source>
        <translation>Dieses Spiel aufgeben (Ctrl+G)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>One game at a time, on a table of your choice</source>
        <translation>Ein Spiel nach dem anderen, an einem Tisch deiner Wahl</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>Meisterschaft</translation>
    </message>
    <message>
        <source>Three games in a row, with a counted score</source>
        <translation>Drei Spiele in Folge, mit Spielstand</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>30 levels that teach you how to win</source>
        <translation>30 Stufen, die dir das Gewinnen beibringen</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Was ihr gemacht habt, neben dem, was die Mathematik sagt (Alt+I)</translation>
    </message>
</context>
<context>
    <name>NimSetupCard</name>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Limit per move</source>
        <translation>Limit je Zug</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Start a new game (Ctrl+N)</source>
        <translation>Ein neues Spiel starten (Ctrl+N)</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Who starts, misère and more heaps</source>
        <translation>Wer beginnt, Misère und mehr Haufen</translation>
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
        <translation>Ein Haufen</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>Drei Haufen</translation>
    </message>
    <message>
        <source>Two players take turns to take pieces from one heap. Whoever takes the last piece wins.</source>
        <translation>Zwei nehmen abwechselnd Steine von einem Haufen. Wer den letzten Stein nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>Find your partner, and lay out this table with counters or pencil strokes. Take turns, and whoever takes the last piece wins.</source>
        <translation>Findet euch zu zweit und legt diesen Tisch mit Plättchen oder Strichen nach. Nehmt abwechselnd, und wer den letzten Stein nimmt, gewinnt.</translation>
    </message>
</context>
<context>
    <name>NimStageView</name>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Take (Space)</source>
        <translation>Nehmen (Leertaste)</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Steine zum Nehmen</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Vortritt lassen</translation>
    </message>
    <message>
        <source>Let the other start (P)</source>
        <translation>Vortritt lassen (P)</translation>
    </message>
</context>
<context>
    <name>NimTable</name>
    <message>
        <source>NIM table</source>
        <translation>NIM-Tisch</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>The heap to take from (Up and Down)</source>
        <translation>Von diesem Haufen wird genommen (Pfeil hoch und runter)</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Steine zum Nehmen</translation>
    </message>
    <message>
        <source>Type a number, or click a piece on the table</source>
        <translation>Tippe eine Zahl ein oder klicke auf einen Stein</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Take the chosen pieces (Space)</source>
        <translation>Die gewählten Steine nehmen (Leertaste)</translation>
    </message>
</context>
<context>
    <name>NimText</name>
    <message numerus="yes">
        <source>%1 took %n piece(s).</source>
        <translation>
            <numerusform>%1 nimmt %n Stein.</numerusform>
            <numerusform>%1 nimmt %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s).</source>
        <translation>
            <numerusform>Du nimmst %n Stein.</numerusform>
            <numerusform>Du nimmst %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s).</source>
        <translation>
            <numerusform>Der Computer nimmt %n Stein.</numerusform>
            <numerusform>Der Computer nimmt %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n piece(s) from heap %2.</source>
        <translation>
            <numerusform>%1 nimmt %n Stein von Haufen %2.</numerusform>
            <numerusform>%1 nimmt %n Steine von Haufen %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>Du nimmst %n Stein von Haufen %1.</numerusform>
            <numerusform>Du nimmst %n Steine von Haufen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>Der Computer nimmt %n Stein von Haufen %1.</numerusform>
            <numerusform>Der Computer nimmt %n Steine von Haufen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Zweiter Spieler</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Zwei Personen wechseln sich an diesem Computer ab.</translation>
    </message>
    <message>
        <source>Easy plays at random, but takes a win that is one move away.</source>
        <translation>„Leicht“ spielt zufällig, nutzt aber einen Sieg in einem Zug.</translation>
    </message>
    <message>
        <source>Medium finds the best move about 7 times in 10.</source>
        <translation>„Mittel“ findet in etwa 7 von 10 Fällen den besten Zug.</translation>
    </message>
    <message>
        <source>Perfect never slips, but you choose who starts.</source>
        <translation>„Perfekt“ patzt nie, aber du wählst, wer anfängt.</translation>
    </message>
    <message>
        <source>Classic chooses who starts, and so it always wins.</source>
        <translation>„Klassisch“ wählt, wer anfängt, und gewinnt daher immer.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>Noch %n Stein</numerusform>
            <numerusform>Noch %n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece wins.</source>
        <translation>
            <numerusform>Nimm %n Stein je Zug. Der letzte Stein gewinnt.</numerusform>
            <numerusform>Nimm bis zu %n Steine je Zug. Der letzte Stein gewinnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece loses.</source>
        <translation>
            <numerusform>Nimm %n Stein je Zug. Der letzte Stein verliert.</numerusform>
            <numerusform>Nimm bis zu %n Steine je Zug. Der letzte Stein verliert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heap %1 has %n piece(s).</source>
        <translation>
            <numerusform>Haufen %1 hat %n Stein.</numerusform>
            <numerusform>Haufen %1 hat %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 fängt an.</translation>
    </message>
    <message>
        <source>The computer starts.</source>
        <translation>Der Computer fängt an.</translation>
    </message>
    <message>
        <source>“After you,” says the computer. You start.</source>
        <translation>„Nach dir“, sagt der Computer. Du fängst an.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Du fängst an.</translation>
    </message>
    <message>
        <source>No pieces are left.</source>
        <translation>Kein Stein ist mehr übrig.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n piece(s).</source>
        <translation>
            <numerusform>Es bleibt %n Stein.</numerusform>
            <numerusform>Es bleiben %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>%1 hat gewonnen!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Du bist dran, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>The computer won!</source>
        <translation>Der Computer hat gewonnen!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>Score: You %1 X %2 Computer</source>
        <translation>Stand: Du %1 X %2 Computer</translation>
    </message>
    <message>
        <source>Score: %1 %2 X %3 %4</source>
        <translation>Stand: %1 %2 X %3 %4</translation>
    </message>
    <message>
        <source>%1 is the champion!</source>
        <translation>%1 holt den Titel!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Du holst den Titel!</translation>
    </message>
    <message>
        <source>The computer is the champion!</source>
        <translation>Der Computer holt den Titel!</translation>
    </message>
    <message>
        <source>A game needs 1 to %1 heaps of 1 to %2 pieces, and a limit per move of 1 to %2.</source>
        <translation>Ein Spiel braucht 1 bis %1 Haufen mit 1 bis %2 Steinen und ein Limit je Zug von 1 bis %2.</translation>
    </message>
    <message>
        <source>That heap is empty. Take from a heap that has pieces.</source>
        <translation>Dieser Haufen ist leer. Nimm von einem mit Steinen.</translation>
    </message>
    <message>
        <source>You cannot take %1. You may take only 1 piece.</source>
        <translation>Du kannst nicht %1 nehmen. Erlaubt ist nur 1 Stein.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take %1. Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Du kannst nicht %1 nehmen. Nimm %n Stein.</numerusform>
            <numerusform>Du kannst nicht %1 nehmen. Nimm 1 bis %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>0 pieces left</source>
        <translation>Noch 0 Steine</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece wins.</source>
        <translation>Nimm beliebig viele von einem Haufen. Der letzte Stein gewinnt.</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece loses.</source>
        <translation>Nimm beliebig viele von einem Haufen. Der letzte Stein verliert.</translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) from one heap.</source>
        <translation>
            <numerusform>Nimm %n Stein von einem Haufen.</numerusform>
            <numerusform>Nimm bis zu %n Steine von einem Haufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as many as you like from one heap.</source>
        <translation>Nimm von einem Haufen, so viele du willst.</translation>
    </message>
    <message>
        <source>Take 1 piece.</source>
        <translation>Nimm 1 Stein.</translation>
    </message>
    <message numerus="yes">
        <source>Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Nimm 1 bis %n Stein.</numerusform>
            <numerusform>Nimm 1 bis %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>Wins and losses</comment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Played on from the review</source>
        <translation>Ab dem Rückblick weitergespielt</translation>
    </message>
    <message>
        <source>Championship, game %1</source>
        <translation>Meisterschaft, Spiel %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Taking %1 wins</source>
        <translation>%1 nehmen gewinnt</translation>
    </message>
    <message>
        <source>Taking %1 loses</source>
        <translation>%1 nehmen verliert</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 wins</source>
        <translation>%1 von Haufen %2 gewinnt</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 loses</source>
        <translation>%1 von Haufen %2 verliert</translation>
    </message>
    <message numerus="yes">
        <source>Look back at move %1, with %n piece(s) left:</source>
        <translation>
            <numerusform>Schau auf Zug %1 zurück, mit %n Stein:</numerusform>
            <numerusform>Schau auf Zug %1 zurück, mit %n Steinen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
</context>
<context>
    <name>OddsPanel</name>
    <message>
        <source>Show the odds</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>The exact chance with each choice (O)</source>
        <translation>Die genaue Chance bei jeder Wahl (O)</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Run parlour --help to list the options.</source>
        <translation>parlour --help listet die Optionen auf.</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Drei kleine Spiele für eine Familie oder Klasse, die sich einen Computer teilt.</translation>
    </message>
    <message>
        <source>A player file to open in the import preview.</source>
        <translation>Eine Spielerdatei, die in der Importvorschau geöffnet wird.</translation>
    </message>
    <message>
        <source>Keep the scores, backups and settings in DIR.</source>
        <translation>Punkte, Sicherungen und Einstellungen in DIR ablegen.</translation>
    </message>
    <message>
        <source>Open on this page: %1.</source>
        <translation>Auf dieser Seite starten: %1.</translation>
    </message>
    <message>
        <source>Reseed the games, so that the same actions give the same results.</source>
        <translation>Den Zufall neu setzen, sodass gleiche Aktionen gleiche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Diese Sprache verwenden: %1.</translation>
    </message>
    <message>
        <source>Import a player file, without a window.</source>
        <translation>Eine Spielerdatei importieren, ohne Fenster.</translation>
    </message>
    <message>
        <source>Write a table as CSV to standard output, without a window: %1.</source>
        <translation>Eine Tabelle als CSV auf die Standardausgabe schreiben, ohne Fenster: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --%2. Choose one of: %3.</source>
        <translation>„%1“ ist kein Wert für --%2. Wähle aus: %3.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 darf nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. One FILE can be opened, and only with a window.</source>
        <translation>Unerwartetes Argument „%1“. Nur eine Datei (FILE) lässt sich öffnen, und nur mit Fenster.</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Give --seed a whole number of 0 or more.</source>
        <translation>„%1“ ist kein Startwert. Gib --seed eine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>Read this sheet of the imported workbook.</source>
        <translation>Dieses Blatt der importierten Arbeitsmappe lesen.</translation>
    </message>
    <message>
        <source>Export only the results from this day on, such as 2026-09-01.</source>
        <translation>Nur die Ergebnisse ab diesem Tag exportieren, etwa 2026-09-01.</translation>
    </message>
    <message>
        <source>Add the scores of a backup, a database or a data folder, without a window. May be repeated.</source>
        <translation>Die Ergebnisse einer Sicherung, einer Datenbank oder eines Datenordners hinzufügen, ohne Fenster. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Remove the PIN, without a window.</source>
        <translation>Die PIN entfernen, ohne Fenster.</translation>
    </message>
    <message>
        <source>--since goes with --export.</source>
        <translation>--since gehört zu --export.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Give --since one such as 2026-09-01.</source>
        <translation>„%1“ ist kein Datum. Gib --since eines wie 2026-09-01.</translation>
    </message>
    <message>
        <source>Say what each column of the imported file holds: name, first, last, health or -.</source>
        <translation>Angeben, was jede Spalte der importierten Datei enthält: name, first, last, health oder -.</translation>
    </message>
    <message>
        <source>Read the imported file in this encoding, if it is not Unicode.</source>
        <translation>Die importierte Datei in dieser Kodierung lesen, wenn sie kein Unicode ist.</translation>
    </message>
    <message>
        <source>--%1 goes with --import.</source>
        <translation>--%1 gehört zu --import.</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>No printer was found. Save a PDF, and print that elsewhere.</source>
        <translation>Es wurde kein Drucker gefunden. Speichere ein PDF und drucke es anderswo.</translation>
    </message>
</context>
<context>
    <name>PinGuard</name>
    <message>
        <source>Enter the PIN</source>
        <translation>PIN eingeben</translation>
    </message>
    <message>
        <source>This step is for whoever looks after the scores.</source>
        <translation>Dieser Schritt ist für die Person, die sich um die Ergebnisse kümmert.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>The name is empty. Type a name.</source>
        <translation>Der Name ist leer. Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>The name holds the control character %1. Remove it.</source>
        <translation>Der Name enthält das Steuerzeichen %1. Entferne es.</translation>
    </message>
    <message numerus="yes">
        <source>The name has %n character(s), and the limit is %1. Shorten it.</source>
        <translation>
            <numerusform>Der Name hat %n Zeichen, erlaubt sind %1. Kürze ihn.</numerusform>
            <numerusform>Der Name hat %n Zeichen, erlaubt sind %1. Kürze ihn.</numerusform>
        </translation>
    </message>
    <message>
        <source>A name cannot hold a space. Use letters, digits, - and _.</source>
        <translation>Ein Name darf kein Leerzeichen enthalten. Nimm Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”. Use letters, digits, - and _.</source>
        <translation>Ein Name darf kein „%1“ enthalten. Nimm Buchstaben, Ziffern, - und _.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Choose a player</source>
        <translation>Spieler wählen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Als Gast spielen</translation>
    </message>
    <message>
        <source>My avatar…</source>
        <translation>Mein Avatar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>Avatare</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Spieler importieren…</translation>
    </message>
    <message>
        <source>To bring in a whole class, drop a file here or paste a list.</source>
        <translation>Für eine ganze Klasse: Datei hierher ziehen oder Liste einfügen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo the last removal, reset, deletion or join (Ctrl+Z)</source>
        <translation>Das letzte Entfernen, Zurücksetzen, Löschen oder Zusammenlegen rückgängig machen (Strg+Z)</translation>
    </message>
    <message>
        <source>Preview a workbook or a CSV file of names and starting health (Ctrl+O)</source>
        <translation>Vorschau einer Arbeitsmappe oder CSV-Datei mit Namen und Startenergie (Strg+O)</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>&amp;Animationstempo</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animationstempo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>Beim Beenden die &amp;Punkte zeigen</translation>
    </message>
    <message>
        <source>&amp;Gentle results</source>
        <translation>Sch&amp;onende Ergebnisse</translation>
    </message>
    <message>
        <source>Podiums and the projector show only the top three ranks, and “wimpy” becomes “tired”</source>
        <translation>Siegerpodeste und der Projektor zeigen nur die ersten drei Plätze, und aus „schlapp“ wird „müde“</translation>
    </message>
    <message>
        <source>&amp;PIN…</source>
        <translation>PI&amp;N…</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Nothing could be printed. Check the printer, or save the result as a PDF.</source>
        <translation>Es konnte nichts gedruckt werden. Prüfe den Drucker oder speichere das Ergebnis als PDF.</translation>
    </message>
    <message>
        <source>Tournament: %1</source>
        <translation>Turnier: %1</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Erster Platz</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Zweiter Platz</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Dritter Platz</translation>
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
        <translation>%1 Pkt.</translation>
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
        <translation>Bereit zum Würfeln</translation>
    </message>
    <message>
        <source>Score = health + treasure</source>
        <translation>Ergebnis = Energie + Schätze</translation>
    </message>
    <message>
        <source>%1 rolls…</source>
        <translation>%1 würfelt…</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 würfelt eine %2</translation>
    </message>
    <message>
        <source>%1: roll, or bank %2?</source>
        <translation>%1: würfeln oder %2 sichern?</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>%1 points are safe</source>
        <translation>%1 Punkte sind sicher</translation>
    </message>
    <message>
        <source>health %1 · %2</source>
        <translation>Energie %1 · %2</translation>
    </message>
    <message>
        <source>Roll, or bank %1?</source>
        <translation>Würfeln oder %1 sichern?</translation>
    </message>
    <message>
        <source>same health · %1</source>
        <translation>Energie bleibt · %1</translation>
    </message>
    <message>
        <source>health %1 · treasure %2</source>
        <translation>Energie %1 · Schätze %2</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>Futsch!</translation>
    </message>
    <message>
        <source>Blammed!</source>
        <translation>Peng!</translation>
    </message>
    <message>
        <source>Steady!</source>
        <translation>Gehalten!</translation>
    </message>
    <message>
        <source>W00ted!</source>
        <translation>W00t!</translation>
    </message>
    <message>
        <source>Banked!</source>
        <translation>Gesichert!</translation>
    </message>
</context>
<context>
    <name>RankingViewModel</name>
    <message>
        <source>Last</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Round reached</source>
        <translation>Bis Runde</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>away</source>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>%1 holds more than %2 players, which is the limit for a group. Split it into several files.</source>
        <translation>%1 enthält mehr als %2 Spieler, die Grenze für eine Gruppe. Teile sie in mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line.</source>
        <translation>%1 enthält keine Spieler, höchstens eine Kopfzeile, Trennzeichen oder die Sonderspieler. Schreib in jede Zeile einen Namen und eine Energie.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a player file.</source>
        <translation>%1 ist größer als %2 MiB, die Grenze für eine Spielerdatei.</translation>
    </message>
    <message>
        <source>%1 is a ZIP archive, and no workbook. Unpack it, and choose the player file in it.</source>
        <translation>%1 ist ein ZIP-Archiv und keine Arbeitsmappe. Entpacke es und wähle die Spielerdatei darin.</translation>
    </message>
    <message>
        <source>%1 is an empty workbook. A player file has a name and a health in each row.</source>
        <translation>%1 ist eine leere Arbeitsmappe. Eine Spielerdatei hat in jeder Zeile einen Namen und eine Energie.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2” with content. Choose one of these: %3.</source>
        <translation>%1 hat kein Blatt „%2“ mit Inhalt. Wähle eines von diesen: %3.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has these: %2.</source>
        <translation>Das Blatt „%1“ wurde gelesen. Die Arbeitsmappe hat diese: %2.</translation>
    </message>
    <message>
        <source>%1 is a workbook in a format that Parlour does not read, such as .xls. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 ist eine Arbeitsmappe in einem Format, das Parlour nicht liest, etwa .xls. Öffne sie in deiner Tabellenkalkulation und speichere sie als .xlsx, .ods oder CSV.</translation>
    </message>
    <message>
        <source>%1 is a document, not a workbook. Copy the players, and paste them on the Players page.</source>
        <translation>%1 ist ein Dokument, keine Arbeitsmappe. Kopiere die Spieler und füge sie auf der Seite „Spieler“ ein.</translation>
    </message>
    <message>
        <source>The columns that are hidden in the sheet were left out.</source>
        <translation>Die im Blatt ausgeblendeten Spalten wurden weggelassen.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --columns. Give one of %2 for each column, with at least one name, and at most one health for each.</source>
        <translation>„%1“ ist kein Wert für --columns. Gib für jede Spalte eines von %2 an, mit mindestens einem Namen und höchstens einer Energie je Name.</translation>
    </message>
    <message>
        <source>The health “%1” is not a whole number. Round it up or down.</source>
        <translation>Die Energie „%1“ ist keine ganze Zahl. Runde sie auf oder ab.</translation>
    </message>
    <message>
        <source>The health “%1” is out of range. Write a number from %2 to %3.</source>
        <translation>Die Energie „%1“ liegt außerhalb des Bereichs. Schreib eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number. Write a whole number, such as 100.</source>
        <translation>Die Energie „%1“ ist keine Zahl. Schreib eine ganze Zahl, etwa 100.</translation>
    </message>
    <message>
        <source>The health “%1” is ambiguous: the point may mark thousands or decimals. Write a whole number without a point.</source>
        <translation>Die Energie „%1“ ist mehrdeutig: Der Punkt kann Tausender oder Dezimalstellen abtrennen. Schreib eine ganze Zahl ohne Punkt.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number, because it holds a separator. Use the same separator throughout the file.</source>
        <translation>Die Energie „%1“ ist keine Zahl, weil sie ein Trennzeichen enthält. Nimm in der ganzen Datei dasselbe Trennzeichen.</translation>
    </message>
    <message>
        <source>%1 is a web page or a web table. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 ist eine Webseite oder eine Webtabelle. Öffne sie in der Tabellenkalkulation und speichere sie als .xlsx, .ods oder CSV.</translation>
    </message>
    <message>
        <source>%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV.</source>
        <translation>%1 ist ein formatiertes oder binäres Dokument, kein reiner Text. Kopiere die Spieler in eine Tabelle und speichere sie als CSV.</translation>
    </message>
    <message>
        <source>%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one.</source>
        <translation>%1 enthält Binärdaten, keinen Text. Wähle eine CSV-Datei oder, falls es eine ist, die richtige Kodierung.</translation>
    </message>
    <message>
        <source>%1 is not valid text in %2. Save it as CSV UTF-8, or choose the right encoding.</source>
        <translation>%1 ist kein gültiger Text in %2. Speichere die Datei als CSV UTF-8 oder wähle die richtige Kodierung.</translation>
    </message>
    <message>
        <source>%1 is empty. A player file has a name and a health on each line.</source>
        <translation>%1 ist leer. Eine Spielerdatei hat in jeder Zeile einen Namen und eine Energie.</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheet to choose.</source>
        <translation>%1 ist keine Arbeitsmappe und hat daher kein Blatt zur Auswahl.</translation>
    </message>
    <message>
        <source>%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.</source>
        <translation>%1 nennt in der ersten Zeile das Trennzeichen „%2“. Speichere sie mit Kommas, Semikolons, Tabulatoren oder „|“.</translation>
    </message>
    <message>
        <source>Several tabs in a row were read as one, because they only line up the columns.</source>
        <translation>Mehrere Tabulatoren in Folge wurden als einer gelesen, weil sie nur die Spalten ausrichten.</translation>
    </message>
    <message>
        <source>The one line was read as a list of names.</source>
        <translation>Die einzige Zeile wurde als Namensliste gelesen.</translation>
    </message>
    <message>
        <source>The number that ends each row was read as the health.</source>
        <translation>Die Zahl am Ende jeder Zeile wurde als Energie gelesen.</translation>
    </message>
    <message>
        <source>The marker before each name, such as “%1”, was dropped.</source>
        <translation>Das Listenzeichen vor jedem Namen, etwa „%1“, wurde entfernt.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>This stage is not over yet.</source>
        <translation>Diese Etappe ist noch nicht vorbei.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Dieses Turnier ist vorbei.</translation>
    </message>
    <message>
        <source>A tournament has room for %1 entrants.</source>
        <translation>Ein Turnier hat Platz für %1 Teilnehmer.</translation>
    </message>
    <message>
        <source>This stage is over.</source>
        <translation>Diese Etappe ist vorbei.</translation>
    </message>
    <message>
        <source>Tap the winner of each pair first.</source>
        <translation>Tippe zuerst bei jedem Paar an, wer gewonnen hat.</translation>
    </message>
    <message>
        <source>No round has been played to its end. To stop, abandon the tournament.</source>
        <translation>Noch ist keine Runde zu Ende gespielt. Um aufzuhören, gib das Turnier auf.</translation>
    </message>
    <message>
        <source>%1 cannot join: the games of the last stage are drawn already.</source>
        <translation>%1 kann nicht mehr mitspielen: Die Spiele der letzten Etappe sind schon ausgelost.</translation>
    </message>
    <message>
        <source>Somebody has to stay. To stop playing, choose End now.</source>
        <translation>Jemand muss bleiben. Um aufzuhören, wähle „Jetzt enden“.</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Parlour makes these backups by itself.</source>
        <translation>Diese Sicherungen legt Parlour selbst an.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Andere Datei wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Was ihr gemacht habt, neben dem, was die Mathematik sagt (Alt+I)</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Drucken</translation>
    </message>
</context>
<context>
    <name>RiggedQuestion</name>
    <message>
        <source>Export casts…</source>
        <translation>Würfe exportieren…</translation>
    </message>
    <message>
        <source>Save these casts for a spreadsheet</source>
        <translation>Diese Würfe für eine Tabellenkalkulation speichern</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Gewässer</translation>
    </message>
    <message>
        <source>Trial casts</source>
        <translation>Testwürfe</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>Test starten</translation>
    </message>
    <message>
        <source>Show real casts</source>
        <translation>Echte Würfe</translation>
    </message>
</context>
<context>
    <name>Rolling</name>
    <message>
        <source>There is nothing to bank yet. Roll first.</source>
        <translation>Es gibt noch nichts zu sichern. Würfle zuerst.</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>Turn</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Etappe beenden</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Etappe beenden (Strg+E)</translation>
    </message>
</context>
<context>
    <name>RosterPanel</name>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>Make an empty group</source>
        <translation>Eine leere Gruppe anlegen</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>Rename this group (F2)</source>
        <translation>Diese Gruppe umbenennen (F2)</translation>
    </message>
    <message>
        <source>Export group…</source>
        <translation>Gruppe exportieren…</translation>
    </message>
    <message>
        <source>Save this group as a CSV file</source>
        <translation>Diese Gruppe als CSV-Datei speichern</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>Gruppe löschen…</translation>
    </message>
    <message>
        <source>Delete this group (Del)</source>
        <translation>Diese Gruppe löschen (Entf)</translation>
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
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>%1 is a database or a backup, or part of one. Choose another name.</source>
        <translation>%1 ist eine Datenbank, eine Sicherung oder ein Teil davon. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Ranglisten</translation>
    </message>
    <message>
        <source>Top three</source>
        <translation>Die besten drei</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Nach Namen suchen (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search players</source>
        <translation>Spieler suchen</translation>
    </message>
    <message>
        <source>Rank the members of one group among themselves</source>
        <translation>Die Mitglieder einer Gruppe untereinander werten</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Sort by a column; choose it again to reverse the order</source>
        <translation>Nach einer Spalte sortieren; erneutes Wählen kehrt die Reihenfolge um</translation>
    </message>
    <message>
        <source>Find me</source>
        <translation>Mein Platz</translation>
    </message>
    <message>
        <source>Go to the current player’s row</source>
        <translation>Zur Zeile des aktuellen Spielers</translation>
    </message>
    <message>
        <source>Player record</source>
        <translation>Spielerbilanz</translation>
    </message>
    <message>
        <source>Totals, progress and recent games of the selected player</source>
        <translation>Summen, Verlauf und letzte Spiele des gewählten Spielers</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Ranglisten</translation>
    </message>
    <message>
        <source>Start a new season…</source>
        <translation>Neue Saison beginnen…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Rename or remove this season</source>
        <translation>Diese Saison umbenennen oder entfernen</translation>
    </message>
</context>
<context>
    <name>ScoresRecord</name>
    <message>
        <source>Player record</source>
        <translation>Spielerbilanz</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Strike out…</source>
        <translation>Streichen…</translation>
    </message>
    <message>
        <source>Take the selected result off every board</source>
        <translation>Das gewählte Ergebnis aus jeder Bestenliste nehmen</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Neu losen</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Computer entrants, who play their own turns</source>
        <translation>Computer-Teilnehmer, die ihre Züge selbst spielen</translation>
    </message>
    <message>
        <source>Start tournament</source>
        <translation>Turnier starten</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>Letztes Ergebnis</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Minutes at hand</source>
        <translation>Minuten Zeit</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Proposes stages and rounds that fit</source>
        <translation>Schlägt passende Etappen und Runden vor</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>Turn</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>Show the odds (O)</source>
        <translation>Chancen zeigen (O)</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Etappe beenden</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Etappe beenden (Strg+E)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>Rank %1: %2, %3.</source>
        <translation>Platz %1: %2, %3.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The backup %1 could not be written: %2</source>
        <translation>Die Sicherung %1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>the disk may be full or read-only.</source>
        <translation>Der Datenträger ist vielleicht voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>That file is the database in use. Choose another.</source>
        <translation>Diese Datei ist die Datenbank, die gerade benutzt wird. Wähle eine andere.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Check that the place is a folder and is not read-only.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen. Prüfe, ob der Ort ein Ordner und nicht schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Parlour database.</source>
        <translation>%1 ist beschädigt oder keine Parlour-Datenbank.</translation>
    </message>
    <message>
        <source>%1 could not be set aside: %2.</source>
        <translation>%1 konnte nicht beiseitegelegt werden: %2.</translation>
    </message>
    <message>
        <source>%1 is not a Parlour database.</source>
        <translation>%1 ist keine Parlour-Datenbank.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.</source>
        <translation>%1 stammt von einem neueren Parlour (Format %2; dieses liest bis %3). Installiere die neuere Version, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Put it back and try again.</source>
        <translation>%1 wurde verschoben oder gelöscht. Leg die Datei zurück und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>“%1” would hold more than %2 players, which is the limit for a group.</source>
        <translation>„%1“ hätte dann mehr als %2 Spieler, die Grenze für eine Gruppe.</translation>
    </message>
    <message>
        <source>That player no longer exists.</source>
        <translation>Diesen Spieler gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing in an unfinished studio game. Finish that game on the Studio page first.</source>
        <translation>„%1“ spielt noch in einem Studiospiel und kann nicht gelöscht werden. Beende es zuerst auf der Seite Studio.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing an unfinished game of NIM. Finish that game on the NIM page first.</source>
        <translation>„%1“ spielt noch ein NIM-Spiel und kann nicht gelöscht werden. Beende es zuerst auf der Seite NIM.</translation>
    </message>
    <message>
        <source>The name is already taken by the player “%1”. Choose another.</source>
        <translation>Der Name ist schon an „%1“ vergeben. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>“%1” is reserved for a special player of the studio game. Choose another name.</source>
        <translation>„%1“ ist für einen Sonderspieler des Studiospiels reserviert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is already a group called “%1”. Choose another name.</source>
        <translation>Es gibt schon eine Gruppe namens „%1“. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>That group no longer exists.</source>
        <translation>Diese Gruppe gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The last group cannot be deleted, because the studio game needs one. Make or import another first.</source>
        <translation>Die letzte Gruppe lässt sich nicht löschen, denn das Studiospiel braucht eine. Erstelle oder importiere zuerst eine andere.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 ist beschädigt (%2).</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds an impossible value (%2).</source>
        <translation>%1 ist beschädigt und enthält einen unmöglichen Wert (%2).</translation>
    </message>
    <message>
        <source>%1 is busy: another program or a long task is writing to it. Try again in a moment.</source>
        <translation>%1 ist belegt: Ein anderes Programm oder eine lange Aufgabe schreibt gerade hinein. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>Der Datenträger mit %1 ist voll. Schaffe Platz und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only. Allow writing and try again.</source>
        <translation>%1 oder der Ordner dazu ist schreibgeschützt. Erlaube das Schreiben und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that it is there, and that it and its folder are not read-only.</source>
        <translation>%1 lässt sich nicht öffnen. Prüfe, ob die Datei da ist und weder sie noch ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>An input/output error occurred on %1. The disk may be full or faulty. Check it and try again.</source>
        <translation>Bei %1 gab es einen Ein-/Ausgabefehler. Der Datenträger ist vielleicht voll oder defekt. Prüfe ihn und versuch es noch einmal.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2).</source>
        <translation>%1 konnte nicht verwendet werden (%2).</translation>
    </message>
    <message>
        <source>%1 was not upgraded, because that would break references in %2.</source>
        <translation>%1 wurde nicht aktualisiert, weil das Verweise in %2 zerstören würde.</translation>
    </message>
    <message>
        <source>%1 is missing, but there are backups in %2.</source>
        <translation>%1 fehlt, aber in %2 gibt es Sicherungen.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cast(s), with the fishing score and journal</source>
        <translation>
            <numerusform>%Ln Wurf, samt Angelpunkten und Fangbuch</numerusform>
            <numerusform>%Ln Würfe, samt Angelpunkten und Fangbuch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished trip(s)</source>
        <translation>
            <numerusform>%Ln beendete Tour</numerusform>
            <numerusform>%Ln beendete Touren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s) under way</source>
        <translation>
            <numerusform>%Ln laufende Tour</numerusform>
            <numerusform>%Ln laufende Touren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIM game result(s)</source>
        <translation>
            <numerusform>%Ln NIM-Ergebnis</numerusform>
            <numerusform>%Ln NIM-Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>The unfinished studio game keeps its line-up; the Studio page offers to finish it and start one with this group.</source>
        <translation>Das laufende Studiospiel behält seine Aufstellung; auf der Seite Studio kannst du es beenden und eins mit dieser Gruppe starten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln studio game result(s)</source>
        <translation>
            <numerusform>%Ln Studio-Ergebnis</numerusform>
            <numerusform>%Ln Studio-Ergebnisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln Erfolg</numerusform>
            <numerusform>%Ln Erfolge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress towards %Ln achievement(s)</source>
        <translation>
            <numerusform>Fortschritt bei %Ln Erfolg</numerusform>
            <numerusform>Fortschritt bei %Ln Erfolgen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is larger than 1 GiB, which is the limit.</source>
        <translation>%1 ist größer als die Grenze von 1 GiB.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>%1 konnte nicht kopiert werden: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Die Datei %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Try again in a moment.</source>
        <translation>%1 ändert sich ständig. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>%1 is not Parlour’s</source>
        <translation>%1 stammt nicht von Parlour</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Angeln</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds.</source>
        <translation>Eine Partie dauert 3, 5 oder 10 Runden.</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with. Finish it first.</source>
        <translation>Eine Partie behält die Länge, mit der sie begann. Beende sie zuerst.</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Draufgänger</translation>
    </message>
    <message>
        <source>There is already a season called “%1”. Choose another name.</source>
        <translation>Es gibt schon eine Saison namens „%1“. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 has that avatar. Choose another figure or colour.</source>
        <translation>Diesen Avatar hat %1. Wähle eine andere Figur oder Farbe.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be joined, because they have met in a game: %3.</source>
        <translation>„%1“ und „%2“ lassen sich nicht zusammenlegen, weil sie sich in einem Spiel begegnet sind: %3.</translation>
    </message>
    <message>
        <source>It holds an impossible name. %1</source>
        <translation>Sie enthält einen unmöglichen Namen. %1</translation>
    </message>
    <message>
        <source>It holds an impossible value (%1).</source>
        <translation>Sie enthält einen unmöglichen Wert (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tournament result(s)</source>
        <translation>
            <numerusform>%Ln Turnierergebnis</numerusform>
            <numerusform>%Ln Turnierergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while in an unfinished tournament. Finish it, or mark them as gone under “Who is here”, first.</source>
        <translation>„%1“ kann während eines laufenden Turniers nicht gelöscht werden. Beende es zuerst, oder melde die Person unter „Wer ist da“ ab.</translation>
    </message>
    <message>
        <source>“%1” has an unfinished tournament. Finish or abandon it first.</source>
        <translation>„%1“ hat ein unbeendetes Turnier. Beende es zuerst oder brich es ab.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fish landed in Angler, with the weights</source>
        <translation>
            <numerusform>%Ln Fisch vom Sportangeln, mit Gewicht</numerusform>
            <numerusform>%Ln Fische vom Sportangeln, mit Gewichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished Angler trip(s)</source>
        <translation>
            <numerusform>%Ln beendete Tour</numerusform>
            <numerusform>%Ln beendete Touren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Angler trip(s) under way</source>
        <translation>
            <numerusform>%Ln laufende Tour</numerusform>
            <numerusform>%Ln laufende Touren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) on the Ladder</source>
        <translation>
            <numerusform>%Ln Stern auf der Leiter</numerusform>
            <numerusform>%Ln Sterne auf der Leiter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Ladder game(s) under way</source>
        <translation>
            <numerusform>%Ln laufendes Spiel auf der Leiter</numerusform>
            <numerusform>%Ln laufende Spiele auf der Leiter</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed, because no backup could be made first. %1</source>
        <translation>Nichts wurde geändert, weil vorher keine Sicherung möglich war. %1</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>Es konnte kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
    <message>
        <source>That can no longer be undone, because something else has been saved since.</source>
        <translation>Das lässt sich nicht mehr rückgängig machen, weil inzwischen etwas anderes gespeichert wurde.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Erasing has stopped at %1. Remove the cause, and erase again. %2</source>
        <translation>Das endgültige Löschen hat bei %1 angehalten. Behebe die Ursache und lösche noch einmal. %2</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>Health must be from %1 to %2.</source>
        <translation>Die Energie muss zwischen %1 und %2 liegen.</translation>
    </message>
</context>
<context>
    <name>StudioDescription</name>
    <message>
        <source>Best score</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The rounds that the best game took.</source>
        <translation>So viele Runden dauerte das beste Spiel.</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Punkte je Runde</translation>
    </message>
    <message>
        <source>The best score divided by its rounds.</source>
        <translation>Das beste Ergebnis, geteilt durch seine Runden.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>Stand jetzt</translation>
    </message>
    <message>
        <source>The score in the game in progress.</source>
        <translation>Der Stand im laufenden Spiel.</translation>
    </message>
    <message>
        <source>Rounds now</source>
        <translation>Runden jetzt</translation>
    </message>
    <message>
        <source>The rounds played in the game in progress.</source>
        <translation>Die gespielten Runden im laufenden Spiel.</translation>
    </message>
    <message>
        <source>Per round now</source>
        <translation>Je Runde jetzt</translation>
    </message>
    <message>
        <source>The points per round in the game in progress.</source>
        <translation>Die Punkte je Runde im laufenden Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), %1 each</source>
        <translation>
            <numerusform>%Ln Runde, %1</numerusform>
            <numerusform>%Ln Runden, je %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Studio scores</source>
        <translation>Studio-Ergebnisse</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished game.</source>
        <translation>Es zählt das beste Ergebnis eines beendeten Spiels.</translation>
    </message>
    <message>
        <source>No studio game yet. Its scores appear here from the first roll.</source>
        <translation>Noch kein Studiospiel. Die Ergebnisse stehen ab dem ersten Wurf hier.</translation>
    </message>
    <message>
        <source>Go to the studio</source>
        <translation>Ins Studio</translation>
    </message>
    <message>
        <source>Points per round, game by game</source>
        <translation>Punkte je Runde, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Noch nichts da. Die Bilanz beginnt mit dem ersten beendeten Spiel.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>Studio rank</source>
        <translation>Platz Studio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Draufgänger</translation>
    </message>
    <message>
        <source>Daredevil scores</source>
        <translation>Draufgänger-Ergebnisse</translation>
    </message>
    <message>
        <source>Nobody has dared yet. Choose Daredevil in the studio, and roll.</source>
        <translation>Noch hat sich niemand getraut. Wähle im Studio Draufgänger und würfle.</translation>
    </message>
    <message>
        <source>Score, match by match</source>
        <translation>Ergebnis, Partie für Partie</translation>
    </message>
    <message>
        <source>Studio results</source>
        <translation>Studio-Ergebnisse</translation>
    </message>
    <message>
        <source>Strong players and their health</source>
        <translation>Starke Spieler und ihre Energie</translation>
    </message>
    <message>
        <source>Wimpy players and their health</source>
        <translation>Schlappe Spieler und ihre Energie</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Schatzsummen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>The six treasures are equally likely: pie 5, bottle 25, hammer 50, skillet 100, broomstick 200 and crowbar 400.</source>
        <translation>Die sechs Schätze sind gleich wahrscheinlich: Kuchen 5, Flasche 25, Hammer 50, Pfanne 100, Besen 200 und Brecheisen 400.</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end wimpy.</source>
        <translation>„Würfeln“ spielt einen Zug, „Runden spielen“ viele. „Spiel beenden“ spielt die Runde zu Ende und speichert das Ergebnis. Wer dann mindestens 100 Energie hat, ist stark; die anderen sind schlapp.</translation>
    </message>
    <message>
        <source>Klutz and Berserker</source>
        <translation>Klutz und Berserker</translation>
    </message>
    <message>
        <source>Klutz gets only half of each treasure. Once Berserker has been w00ted five times, each later 1 or 2 is a w00t as well.</source>
        <translation>Klutz bekommt von jedem Schatz nur die Hälfte. Hat Berserker fünf W00ts, ist danach auch jede 1 oder 2 ein W00t.</translation>
    </message>
    <message>
        <source>Show the odds of rolling again</source>
        <translation>Die Chancen beim Weiterwürfeln zeigen</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Runden spielen</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Das Spiel beenden</translation>
    </message>
    <message>
        <source>Roll the die, dodge the blams and race for the treasure.</source>
        <translation>Würfle, weich jedem Peng aus und jag den Schätzen nach.</translation>
    </message>
    <message>
        <source>Ranked by the most points gained in one game of this length. Starting health does not count.</source>
        <translation>Es zählt der größte Punktgewinn in einem Spiel dieser Länge, ohne die Startenergie.</translation>
    </message>
    <message>
        <source>Best gain</source>
        <translation>Bester Gewinn</translation>
    </message>
    <message>
        <source>Average gain</source>
        <translation>Mittlerer Gewinn</translation>
    </message>
    <message numerus="yes">
        <source>gained in %Ln round(s)</source>
        <translation>
            <numerusform>in %Ln Runde gewonnen</numerusform>
            <numerusform>in %Ln Runden gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>The page says what you need to take the lead. “Show the odds” gives the exact chance of getting it by rolling on.</source>
        <translation>Die Seite sagt, was dir zur Führung fehlt. „Chancen zeigen“ nennt die genaue Chance, es durch Weiterwürfeln zu schaffen.</translation>
    </message>
    <message>
        <source>On 1 or 2 you are blammed and lose 10 health. On 3 or 4 you skip the blam, and your health stays the same. On 5 or 6 you are w00ted and gain 15. Health may go below zero; nobody drops out.</source>
        <translation>Bei 1 oder 2 macht es Peng, und du verlierst 10 Energie. Bei 3 oder 4 bleibt deine Energie gleich. Bei 5 oder 6 gibt es ein W00t und 15 dazu. Die Energie darf unter null fallen; niemand scheidet aus.</translation>
    </message>
    <message>
        <source>Daredevil results</source>
        <translation>Draufgänger-Ergebnisse</translation>
    </message>
    <message>
        <source>Tired players and their health</source>
        <translation>Müde Spieler und ihre Energie</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end tired.</source>
        <translation>„Würfeln“ spielt einen Zug, „Runden spielen“ viele. „Spiel beenden“ spielt die Runde zu Ende und speichert das Ergebnis. Wer dann mindestens 100 Energie hat, ist stark; die anderen sind müde.</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Jede Länge</translation>
    </message>
    <message>
        <source>Everyone who is ticked under “Who is here” plays, in order, followed by Klutz and Berserker. A turn is one roll of the die, then one treasure. Your score is your health plus your treasure points.</source>
        <translation>Wer unter „Wer ist da“ ein Häkchen hat, spielt der Reihe nach, danach Klutz und Berserker. Ein Zug ist ein Wurf und dann ein Schatz. Dein Ergebnis ist deine Energie plus deine Schatzpunkte.</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds and has its own ranking. Unless your roll was a blam, you may Bank this turn’s treasure or roll again. On a further roll, 1 or 2 is a blam that also loses every treasure of that turn.</source>
        <translation>Eine Partie dauert 3, 5 oder 10 Runden und hat ihre eigene Rangliste. War dein Wurf kein Peng, darfst du die Schätze dieses Zugs sichern oder weiterwürfeln. Bei einem weiteren Wurf ist 1 oder 2 ein Peng, das auch alle Schätze des Zugs kostet.</translation>
    </message>
    <message>
        <source>Each player can be a person or the computer. The computer rolls again while it has under 265 points at stake, where another roll stops paying on average. Klutz and Berserker always roll once.</source>
        <translation>Für jeden kann ein Mensch oder der Computer spielen. Der Computer würfelt weiter, solange weniger als 265 Punkte auf dem Spiel stehen; ab da lohnt es sich im Schnitt nicht mehr. Klutz und Berserker würfeln immer einmal.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Dice race · Daredevil</source>
        <translation>Würfelrennen · Draufgänger</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished match of 10 rounds.</source>
        <translation>Es zählt das beste Ergebnis einer beendeten Partie über 10 Runden.</translation>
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
        <translation>Letztes Spiel</translation>
    </message>
    <message>
        <source>One roll and one treasure a turn, for as many rounds as you like</source>
        <translation>Je Zug ein Wurf und ein Schatz, so viele Runden du magst</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Draufgänger</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll for the next player (Space)</source>
        <translation>Für den nächsten Spieler würfeln (Leertaste)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>How many rounds to play; a round in progress counts as the first</source>
        <translation>So viele Runden werden gespielt; eine laufende zählt als erste</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Runden spielen</translation>
    </message>
    <message>
        <source>Let the computer play these rounds for everyone (Ctrl+R)</source>
        <translation>Der Computer spielt diese Runden für alle (Ctrl+R)</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Play out the game, record it and show the results (Ctrl+E)</source>
        <translation>Zu Ende spielen, speichern und die Ergebnisse zeigen (Ctrl+E)</translation>
    </message>
    <message>
        <source>A match of rolling again or banking</source>
        <translation>Eine Partie: weiterwürfeln oder sichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>End this game without recording it</source>
        <translation>Dieses Spiel beenden, ohne es zu werten</translation>
    </message>
    <message>
        <source>Dice race</source>
        <translation>Würfelrennen</translation>
    </message>
    <message>
        <source>Keep this turn’s treasure and end the turn (B)</source>
        <translation>Die Schätze dieses Zugs behalten und den Zug beenden (B)</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Was ihr gemacht habt, neben dem, was die Mathematik sagt (Alt+I)</translation>
    </message>
</context>
<context>
    <name>StudioPanel</name>
    <message>
        <source>Turn log</source>
        <translation>Zugprotokoll</translation>
    </message>
    <message>
        <source>Each roll is told here.</source>
        <translation>Hier erscheint jeder Wurf.</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Länge der Partie</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with</source>
        <translation>Eine Partie behält die Länge, mit der sie begann</translation>
    </message>
    <message>
        <source>Klutz &amp;&amp; co. roll by themselves</source>
        <translation>Klutz &amp;&amp; Co. würfeln selbst</translation>
    </message>
    <message>
        <source>Klutz, Berserker and the computer’s players take their turns by themselves</source>
        <translation>Klutz, Berserker und die Spieler des Computers ziehen von selbst</translation>
    </message>
</context>
<context>
    <name>StudioPlay</name>
    <message>
        <source>No turn has been played yet, so there is no game to finish.</source>
        <translation>Noch wurde kein Zug gespielt, also gibt es kein Spiel zu beenden.</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rounds.</source>
        <translation>Wähle 1 bis %1 Runden.</translation>
    </message>
    <message>
        <source>One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.</source>
        <translation>Auf einmal gehen höchstens %1 Züge. Wähle bei dieser Aufstellung 1 bis %2 Runden.</translation>
    </message>
</context>
<context>
    <name>StudioResults</name>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>Stand je Runde</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Strong and wimpy</source>
        <translation>Stark und schlapp</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>Starke Spieler</translation>
    </message>
    <message>
        <source>Wimpy players</source>
        <translation>Schlappe Spieler</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>Schätze</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Schatzsummen</translation>
    </message>
</context>
<context>
    <name>StudioText</name>
    <message>
        <source>pie</source>
        <translation>Kuchen</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>skillet</source>
        <translation>Pfanne</translation>
    </message>
    <message>
        <source>broomstick</source>
        <translation>Besen</translation>
    </message>
    <message>
        <source>crowbar</source>
        <translation>Brecheisen</translation>
    </message>
    <message>
        <source>%1 banked %2 points.</source>
        <translation>%1 sichert %2 Punkte.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got blammed.</source>
        <translation>%1 würfelt eine %2: Peng!</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got w00ted.</source>
        <translation>%1 würfelt eine %2: W00t!</translation>
    </message>
    <message>
        <source>Found: %1, worth %2.</source>
        <translation>Gefunden: %1, Wert %2.</translation>
    </message>
    <message>
        <source>At stake: %1.</source>
        <translation>Auf dem Spiel: %1.</translation>
    </message>
    <message>
        <source>Health %1, points %2, score %3.</source>
        <translation>Energie %1, Punkte %2, Ergebnis %3.</translation>
    </message>
    <message>
        <source>No treasures yet.</source>
        <translation>Noch keine Schätze.</translation>
    </message>
    <message>
        <source>Treasures: %1.</source>
        <translation>Schätze: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %2 round(s)</source>
        <translation>
            <numerusform>%1, nach %2 Runde</numerusform>
            <numerusform>%1, nach %2 Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in round %2</source>
        <translation>%1, in Runde %2</translation>
    </message>
    <message>
        <source>%1 rolls once, and has nothing to choose.</source>
        <translation>%1 würfelt einmal und hat keine Wahl.</translation>
    </message>
    <message>
        <source>%1 needs %2 more to take the lead.</source>
        <translation>%1 braucht noch %2 für die Führung.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 liegt vorn.</translation>
    </message>
    <message>
        <source>%1 takes the lead by banking now.</source>
        <translation>%1 geht in Führung, wenn jetzt gesichert wird.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Nothing is at stake on the first roll of a turn.</source>
        <translation>Beim ersten Wurf eines Zuges steht nichts auf dem Spiel.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>%1 rolled %2 and skipped the blam: health stays the same.</source>
        <translation>%1 würfelt eine %2: Die Energie bleibt gleich.</translation>
    </message>
    <message>
        <source>Each roll finds a treasure; a 1 or 2 blams you (10 health less), and a 5 or 6 w00ts you (15 more). Klutz (½) keeps half of each treasure, and once five w00ts fill Berserker’s meter, nothing blams him.</source>
        <translation>Jeder Wurf findet einen Schatz; 1 oder 2 ist ein Peng (10 Energie weniger), 5 oder 6 ein W00t (15 mehr). Klutz (½) behält von jedem Schatz die Hälfte, und füllen fünf W00ts Berserkers Anzeige, trifft ihn kein Peng mehr.</translation>
    </message>
    <message>
        <source>%1 rolled %2, got blammed and lost %3 points.</source>
        <translation>%1 würfelt %2: Peng! %3 Punkte sind weg.</translation>
    </message>
    <message>
        <source>1 roll in 3 loses this turn’s %1 points. On average, another roll changes the score by %2.</source>
        <translation>Jeder dritte Wurf kostet die %1 Punkte dieses Zugs. Im Schnitt bringt noch ein Wurf %2.</translation>
    </message>
    <message>
        <source>Your first roll always finds a treasure; then roll again for more, or bank. From the second roll on, a 1 or 2 loses all that the turn has won.</source>
        <translation>Dein erster Wurf findet immer einen Schatz; würfle dann weiter oder sichere. Ab dem zweiten Wurf ist bei 1 oder 2 alles weg, was der Zug gebracht hat.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Only the top %1 players are shown.</source>
        <translation>Nur die besten %1 Spieler werden gezeigt.</translation>
    </message>
    <message>
        <source>Ranking by score</source>
        <translation>Rangliste nach Ergebnis</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Thanks for playing</source>
        <translation>Danke fürs Spielen</translation>
    </message>
    <message>
        <source>Everything is saved, and unfinished games will be waiting.</source>
        <translation>Alles ist gespeichert, und angefangene Spiele warten auf dich.</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>Beim Beenden die &amp;Punkte zeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>Taking</name>
    <message>
        <source>It is already settled who starts.</source>
        <translation>Wer anfängt, steht schon fest.</translation>
    </message>
</context>
<context>
    <name>TextDialog</name>
    <message>
        <source>The same again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>The two differ. Type the same in both.</source>
        <translation>Die beiden sind verschieden. Gib zweimal dasselbe ein.</translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>after a list of names</comment>
        <translation>
            <numerusform>%Ln weiteres Kind</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Who is here…</source>
        <translation>Wer ist da…</translation>
    </message>
    <message>
        <source>Someone has come or gone</source>
        <translation>Jemand ist gekommen oder gegangen</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Abandon the tournament</source>
        <translation>Das Turnier abbrechen</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Projector (F11)</source>
        <translation>Beamer (F11)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take back the last mark, bank, take or absence (Ctrl+Z)</source>
        <translation>Die letzte Markierung, Sicherung, Abwesenheit oder den letzten Zug zurücknehmen (Strg+Z)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Jetzt enden</translation>
    </message>
    <message>
        <source>Go to the podium with what has been played</source>
        <translation>Mit dem bisher Gespielten zum Podest</translation>
    </message>
</context>
<context>
    <name>TournamentPlan</name>
    <message>
        <source>Choose at least one stage.</source>
        <translation>Wähle mindestens eine Etappe.</translation>
    </message>
    <message>
        <source>Nobody is here. Tap someone who is, or add a visitor.</source>
        <translation>Niemand ist da. Tippe jemanden an oder füge Besuch hinzu.</translation>
    </message>
    <message>
        <source>That makes %1 entrants, and there is room for %2. Mark some as away, or form teams.</source>
        <translation>Das sind %1 Teilnehmer, und Platz ist für %2. Melde einige ab oder bilde Teams.</translation>
    </message>
    <message>
        <source>A round robin has room for %1 entrants. Choose a knockout, or form teams.</source>
        <translation>„Jeder gegen jeden“ hat Platz für %1 Teilnehmer. Wähle K.-o.-System oder bilde Teams.</translation>
    </message>
    <message>
        <source>%1: nobody is in this team. Deal again, or choose fewer teams.</source>
        <translation>%1: In diesem Team ist niemand. Lose neu oder wähle weniger Teams.</translation>
    </message>
    <message>
        <source>It takes two. Add someone new, or a robot.</source>
        <translation>Es braucht zwei. Füge jemand Neues hinzu, oder einen Roboter.</translation>
    </message>
</context>
<context>
    <name>TournamentText</name>
    <message>
        <source>Red team</source>
        <translation>Team Rot</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Team Blau</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Team Grün</translation>
    </message>
    <message>
        <source>Gold team</source>
        <translation>Team Gold</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Team Lila</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Team Orange</translation>
    </message>
    <message>
        <source>Pink team</source>
        <translation>Team Pink</translation>
    </message>
    <message>
        <source>Grey team</source>
        <translation>Team Grau</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Roboter %1</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Ehemaliger Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Viertelfinale</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>In the lead: %1</source>
        <translation>In Führung: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>Next: the points</source>
        <translation>Danach: die Punkte</translation>
    </message>
    <message>
        <source>Next: the leader</source>
        <translation>Danach: wer führt</translation>
    </message>
    <message>
        <source>Next: the winners</source>
        <translation>Danach: die Sieger</translation>
    </message>
    <message>
        <source>%1: won by %2</source>
        <translation>%1: Sieg für %2</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 share the title!</source>
        <translation>%1 teilen sich den Titel!</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Tap anyone who is away, add visitors, and press Start tournament. Teams are dealt at random, and a tap on a team’s name moves its player to the next team. A team’s members take its turns in rotation. Robots play by themselves.</source>
        <translation>Tippe an, wer fehlt, füge Besuch hinzu und drücke „Turnier starten“. Teams werden ausgelost; ein Tipp auf den Teamnamen schickt den Spieler ins nächste Team. Die Mitglieder eines Teams sind reihum am Zug. Roboter spielen von selbst.</translation>
    </message>
    <message>
        <source>In each round of the Derby, everyone chooses a water and casts once. In Daredevil, everyone rolls until they bank or go bust. After the first round the leader goes first, so the others know what they need.</source>
        <translation>Beim Wettangeln wählen alle in jeder Runde ein Gewässer und werfen einmal aus. Bei Draufgänger würfeln alle, bis sie sichern oder die Beute verlieren. Nach der ersten Runde beginnt, wer führt, damit die anderen wissen, was sie brauchen.</translation>
    </message>
    <message>
        <source>NIM is a knockout or a round robin. Whoever wins the toss either takes first or lets the other start. Finish stage has the computer play what is left, equally well for everyone.</source>
        <translation>NIM wird im K.-o.-System oder jeder gegen jeden gespielt. Wer das Los gewinnt, nimmt zuerst oder lässt den Vortritt. Mit „Etappe beenden“ spielt der Computer den Rest, für alle gleich gut.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A stage gives 1 point, plus 1 for each entrant beaten, plus ½ for each one tied. The highest sum wins. Derby casts add to your fishing total, and a NIM game between two people counts on the NIM board.</source>
        <translation>Eine Etappe bringt 1 Punkt, dazu 1 für jeden geschlagenen Teilnehmer und ½ für jeden Gleichstand. Die höchste Summe gewinnt. Fänge beim Wettangeln zählen zu deinen Angelpunkten, und ein NIM-Spiel zwischen zwei Personen zählt für die NIM-Rangliste.</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Alle werfen aus</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Vortritt lassen</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Etappe beenden</translation>
    </message>
    <message>
        <source>Print the result</source>
        <translation>Ergebnis drucken</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>%1 wins, because %2 is away</source>
        <translation>%1 gewinnt, weil %2 fehlt</translation>
    </message>
    <message>
        <source>%1: everyone is level</source>
        <translation>%1: alle gleichauf</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Everyone decides in every round, and the host enters it. In the Derby, choose a boat and tap who goes there, then press Cast. In Daredevil, tap who sits down, then press Roll. In NIM, pairs play at their desks, and you tap each winner.</source>
        <translation>Alle entscheiden in jeder Runde, und die Spielleitung gibt es ein. Wähle beim Wettangeln ein Boot, tippe an, wer einsteigt, und drücke Auswerfen. Tippe bei Draufgänger an, wer sich setzt, und drücke Würfeln. Bei NIM spielen Paare am Platz, und du tippst an, wer gewinnt.</translation>
    </message>
    <message>
        <source>A second tap rubs a mark out. You can also type the start of a name and press Enter, and up to nine entrants have a number key each. Everyone else marks all the rest.</source>
        <translation>Ein zweites Tippen löscht die Markierung. Du kannst auch den Anfang eines Namens eingeben und Enter drücken, und bis zu neun Teilnehmer haben je eine Zifferntaste. „Alle anderen“ markiert den Rest.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Slips, absences and the bell</source>
        <translation>Versehen, Abwesenheit und der Gong</translation>
    </message>
    <message>
        <source>Take back undoes a mark, a bank, a take or an absence, but never a cast or a roll. Use “Who is here” when someone comes or goes: they miss turns and keep their score.</source>
        <translation>„Zurück“ nimmt eine Markierung, eine Sicherung, einen Zug oder eine Abwesenheit zurück, aber nie einen Wurf. Nutze „Wer ist da“, wenn jemand kommt oder geht: Wer fehlt, setzt aus und behält die Punkte.</translation>
    </message>
    <message>
        <source>End now drops the round under way and goes to the podium. An unfinished tournament waits for you, even after a restart.</source>
        <translation>„Jetzt enden“ streicht die laufende Runde und führt zum Podest. Ein begonnenes Turnier wartet auf dich, auch nach einem Neustart.</translation>
    </message>
    <message>
        <source>Choose a water, a number of pieces, a team or an entrant</source>
        <translation>Gewässer, Anzahl Steine, Team oder Teilnehmer wählen</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Alle anderen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Spielleitung</translation>
    </message>
</context>
<context>
    <name>WaterQuestion</name>
    <message>
        <source>Show real casts</source>
        <translation>Echte Würfe</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerModel</name>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Wähle zuerst, wer angelt.</translation>
    </message>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Eine Tour läuft schon. Beende sie zuerst.</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerScene</name>
    <message>
        <source>Got away: %1</source>
        <translation>Entwischt: %1</translation>
    </message>
</context>
<context>
    <name>parlour::Angling</name>
    <message>
        <source>Finish this cast first.</source>
        <translation>Beende zuerst diesen Wurf.</translation>
    </message>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Wähle zuerst, wer angelt.</translation>
    </message>
</context>
<context>
    <name>parlour::Application</name>
    <message>
        <source>Parlour cannot open a window, because no display can be used. --import and --export need none.</source>
        <translation>Parlour kann kein Fenster öffnen, weil keine Anzeige verfügbar ist. --import und --export brauchen keine.</translation>
    </message>
    <message>
        <source>Another Parlour is using %1, and does not answer.</source>
        <translation>Ein anderes Parlour benutzt %1 und antwortet nicht.</translation>
    </message>
    <message>
        <source>Another user of this computer has Parlour open on %1. Ask them to close it, then try again.</source>
        <translation>Ein anderer Benutzer dieses Computers hat Parlour mit %1 geöffnet. Bitte ihn, es zu schließen, und versuch es dann noch einmal.</translation>
    </message>
    <message>
        <source>This computer had other scores. They are kept in %1, and can be added like another computer&apos;s.</source>
        <translation>Auf diesem Computer gab es weitere Ergebnisse. Sie liegen in %1 und lassen sich wie die eines anderen Computers hinzufügen.</translation>
    </message>
    <message>
        <source>Parlour is bringing your scores up to date. None will be lost, even if you cancel.</source>
        <translation>Parlour bringt deine Punktestände auf den neuen Stand. Nichts geht verloren, auch wenn du abbrichst.</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumScene</name>
    <message>
        <source>%1’s aquarium: %2 of %3 species</source>
        <translation>Aquarium von %1: %2 von %3 Arten</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumView</name>
    <message>
        <source>Flakes drift down through the water.</source>
        <translation>Futterflocken sinken durchs Wasser.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Angeln gehen</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>Fische füttern</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more species to earn an ornament.</source>
        <translation>
            <numerusform>Noch %n Art bis zum nächsten Schmuckstück.</numerusform>
            <numerusform>Noch %n Arten bis zum nächsten Schmuckstück.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have found every species!</source>
        <translation>Du hast alle Arten gefunden!</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>Noch nicht gefangen</translation>
    </message>
    <message numerus="yes">
        <source>Caught %Ln time(s), first on %1</source>
        <translation>
            <numerusform>%Ln-mal gefangen, am %1</numerusform>
            <numerusform>%Ln-mal gefangen, zuerst am %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your heaviest: %1</source>
        <translation>Dein schwerster: %1</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Rekord: %1, von %2</translation>
    </message>
</context>
<context>
    <name>parlour::AvatarDialog</name>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tiger</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Flieder</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Hellgrün</translation>
    </message>
</context>
<context>
    <name>parlour::BackupTasks</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Parlour-Sicherungen (*.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sicherung anlegen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sicherung läuft…</translation>
    </message>
    <message>
        <source>The backup is in %1.</source>
        <translation>Die Sicherung liegt in %1.</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Sicherung wird geprüft…</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 wiederherstellen?</translation>
    </message>
    <message>
        <source>All players, groups, scores and unfinished games will be replaced by those in this backup. The present ones are backed up first.</source>
        <translation>Alle Spieler, Gruppen, Punkte und angefangenen Spiele werden durch die aus dieser Sicherung ersetzt. Die jetzigen werden vorher gesichert.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>Es gibt noch keine automatische Sicherung.</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>täglich</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>vor einer Aktualisierung</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>vor einer Wiederherstellung</translation>
    </message>
    <message>
        <source>before a reset or deletion</source>
        <translation>vor dem Zurücksetzen oder Löschen</translation>
    </message>
    <message>
        <source>before a join</source>
        <translation>vor dem Zusammenlegen</translation>
    </message>
    <message>
        <source>before adding scores</source>
        <translation>vor dem Hinzufügen von Ergebnissen</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
</context>
<context>
    <name>parlour::BankingQuestion</name>
    <message>
        <source>When should you bank?</source>
        <translation>Wann solltest du sichern?</translation>
    </message>
    <message numerus="yes">
        <source>At %Ln point(s)</source>
        <translation>
            <numerusform>Bei %Ln Punkt</numerusform>
            <numerusform>Bei %Ln Punkten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %Ln treasure(s)</source>
        <translation>
            <numerusform>Bei %Ln Schatz</numerusform>
            <numerusform>Bei %Ln Schätzen</numerusform>
        </translation>
    </message>
    <message>
        <source>What was at stake</source>
        <translation>Was auf dem Spiel stand</translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>Gesichert: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verloren: %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The mean gain so far</source>
        <translation>Der mittlere Gewinn bisher</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Early is safe, and late pays more. Which rule gains the most in the long run?</source>
        <translation>Früh ist sicher, und spät bringt mehr. Welche Regel gewinnt auf Dauer am meisten?</translation>
    </message>
    <message>
        <source>The exact mean gain of a round</source>
        <translation>Der genaue mittlere Gewinn einer Runde</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>Bank when this much is at stake</source>
        <translation>Sichern, wenn so viel auf dem Spiel steht</translation>
    </message>
    <message>
        <source>At %1. Below that, one more roll wins more than it risks. A round that opens with one treasure then gains %2 on average, though only %3% of rounds are banked.</source>
        <translation>Bei %1. Darunter bringt ein weiterer Wurf mehr, als er riskiert. Eine Runde, die mit einem Schatz beginnt, bringt dann im Mittel %2, obwohl nur %3&#xa0;% der Runden gesichert werden.</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Draufgänger</translation>
    </message>
    <message>
        <source>Nothing has been banked or lost in this game. Play Daredevil, or race two rules.</source>
        <translation>In diesem Spiel wurde nichts gesichert oder verloren. Spiele Draufgänger, oder lass zwei Regeln gegeneinander antreten.</translation>
    </message>
    <message>
        <source>%1, the exact mean gain is %2.</source>
        <translation>%1 ist der mittlere Gewinn genau %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>parlour::BoardView</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>parlour::CastSource</name>
    <message>
        <source>Whose casts</source>
        <translation>Wessen Würfe</translation>
    </message>
    <message>
        <source>This Derby</source>
        <translation>Dieses Wettangeln</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Export casts</source>
        <translation>Würfe exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::CrowdScene</name>
    <message numerus="yes">
        <source>Blam! A %1, and %Ln still standing lost %2.</source>
        <translation>
            <numerusform>Peng! Eine %1, und %Ln stand noch und verliert %2.</numerusform>
            <numerusform>Peng! Eine %1, und %Ln standen noch und verlieren %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone stands again.</source>
        <translation>Alle stehen wieder auf.</translation>
    </message>
    <message>
        <source>A %1, and another treasure: %2. Sit down now to bank %3.</source>
        <translation>Eine %1, und noch ein Schatz: %2. Setz dich jetzt, um %3 zu sichern.</translation>
    </message>
    <message>
        <source>Blam!</source>
        <translation>Peng!</translation>
    </message>
    <message>
        <source>Everyone banked</source>
        <translation>Alle haben gesichert</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>banked</source>
        <translation>gesichert</translation>
    </message>
    <message>
        <source>Blam! The treasures are lost, and 10 points</source>
        <translation>Peng! Die Schätze sind weg, und 10 Punkte</translation>
    </message>
    <message>
        <source>One more treasure; 5 and 6 also score 15</source>
        <translation>Noch ein Schatz; 5 und 6 bringen 15 dazu</translation>
    </message>
</context>
<context>
    <name>parlour::DataSession</name>
    <message>
        <source>Parlour is still checking the scores. Try again in a moment.</source>
        <translation>Parlour prüft noch die Punktestände. Versuch es gleich noch einmal.</translation>
    </message>
</context>
<context>
    <name>parlour::DesksScene</name>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>wählt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln Stein</numerusform>
            <numerusform>%Ln Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Heaps of %1</source>
        <translation>Haufen mit %1</translation>
    </message>
    <message>
        <source>The first of each pair chooses who starts.</source>
        <translation>Wer im Paar vorn steht, wählt, wer beginnt.</translation>
    </message>
</context>
<context>
    <name>parlour::ExportMenu</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Als CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Save XLSX…</source>
        <translation>Als XLSX…</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel-Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>%Ln Zeile kopiert, bereit zum Einfügen in eine Tabelle.</numerusform>
            <numerusform>%Ln Zeilen kopiert, bereit zum Einfügen in eine Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the scoreboard</source>
        <translation>Bestenliste speichern</translation>
    </message>
</context>
<context>
    <name>parlour::FishingCommands</name>
    <message>
        <source>Adds a player.</source>
        <translation>Fügt einen Spieler hinzu.</translation>
    </message>
    <message>
        <source>Makes that player the fisher.</source>
        <translation>Gibt diesem Spieler die Angel.</translation>
    </message>
    <message>
        <source>Casts once.</source>
        <translation>Wirft einmal aus.</translation>
    </message>
    <message>
        <source>Shows the scores.</source>
        <translation>Zeigt die Punkte.</translation>
    </message>
    <message>
        <source>Checks the odds with N trial casts, or 10,000. No score changes.</source>
        <translation>Prüft die Chancen mit N Testwürfen, sonst 10.000. Die Punkte bleiben gleich.</translation>
    </message>
    <message>
        <source>Lists the commands.</source>
        <translation>Listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Shows the scores, then closes Parlour.</source>
        <translation>Zeigt die Punkte und schließt Parlour.</translation>
    </message>
    <message>
        <source>The same as quit, as is Ctrl+D in the empty box.</source>
        <translation>Dasselbe wie quit oder Ctrl+D im leeren Feld.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial cast(s): %1</source>
        <translation>
            <numerusform>%Ln Testwurf: %1</numerusform>
            <numerusform>%Ln Testwürfe: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The command “%1” takes nothing after it. Type help to list the commands.</source>
        <translation>Nach dem Befehl „%1“ darf nichts folgen. Tippe help, um die Befehle zu sehen.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help to list the commands.</source>
        <translation>„%1“ ist kein Befehl. Tippe help, um die Befehle zu sehen.</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>%1 ist angemeldet.</translation>
    </message>
    <message>
        <source>To play, type: fish %1</source>
        <translation>Zum Spielen tippe: fish %1</translation>
    </message>
    <message>
        <source>There is no player called “%1”. Register the name first.</source>
        <translation>Es gibt keinen Spieler namens „%1“. Melde den Namen zuerst an.</translation>
    </message>
    <message>
        <source>%1 plays only the studio game.</source>
        <translation>%1 spielt nur im Studio.</translation>
    </message>
    <message>
        <source>%1 is fishing now.</source>
        <translation>Jetzt angelt %1.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>“%1” is not a number of casts. Give a whole number from 1 to %2.</source>
        <translation>„%1“ ist keine Anzahl von Würfen. Gib eine ganze Zahl von 1 bis %2 an.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <comment>rank, name, points</comment>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>These are the top 100. The scoreboard has everyone.</source>
        <translation>Das sind die besten 100. In der Bestenliste stehen alle.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingModel</name>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Eine Tour läuft schon. Beende sie zuerst.</translation>
    </message>
    <message>
        <source>Nobody is fishing yet. Register a name or choose a fisher first.</source>
        <translation>Noch angelt niemand. Melde zuerst einen Namen an oder wähle einen Angler.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingPage</name>
    <message>
        <source>Best trips</source>
        <translation>Beste Touren</translation>
    </message>
    <message>
        <source>Top fishers</source>
        <translation>Beste Angler</translation>
    </message>
    <message>
        <source>Finish a trip to set the record.</source>
        <translation>Beende eine Tour und setz den Rekord.</translation>
    </message>
    <message>
        <source>The first catch takes the lead.</source>
        <translation>Der erste Fang bringt die Führung.</translation>
    </message>
    <message>
        <source>Run the command</source>
        <translation>Befehl ausführen</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Beste Touren</translation>
    </message>
    <message>
        <source>Press Cast, and see what bites. The Lake has a bit of everything, the River nearly always gives a fish, and the empty Sea hides the Giant Squid.</source>
        <translation>Drücke Auswerfen und schau, was anbeißt. Der See hat von allem etwas, der Fluss gibt fast immer einen Fisch, und im leeren Meer lauert der Riesenkalmar.</translation>
    </message>
</context>
<context>
    <name>parlour::FleetScene</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody caught anything.</source>
        <translation>Niemand hat etwas gefangen.</translation>
    </message>
    <message>
        <source>Rarest catch: %1 (%2), by %3.</source>
        <translation>Seltenster Fang: %1 (%2), von %3.</translation>
    </message>
    <message>
        <source>%1 catch something · top prize %2</source>
        <translation>%1 fangen etwas · Hauptpreis %2</translation>
    </message>
</context>
<context>
    <name>parlour::Gallery</name>
    <message>
        <source>Earned on %1</source>
        <translation>Erreicht am %1</translation>
    </message>
    <message>
        <source>Best so far: %1 of %2</source>
        <translation>Bisher: %1 von %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Noch nicht erreicht</translation>
    </message>
    <message>
        <source>%1 has earned %2 of %3.</source>
        <translation>%1 hat %2 von %3 erreicht.</translation>
    </message>
    <message>
        <source>Choose a player to start earning these.</source>
        <translation>Wähle einen Spieler, um Erfolge zu sammeln.</translation>
    </message>
</context>
<context>
    <name>parlour::GameTile</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>parlour::HomePage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Hallo, %1</translation>
    </message>
    <message>
        <source>Welcome to Parlour</source>
        <translation>Willkommen bei Parlour</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>Was spielen wir?</translation>
    </message>
    <message>
        <source>Pick a game, or import your list of players.</source>
        <translation>Wähle ein Spiel oder importiere deine Spielerliste.</translation>
    </message>
    <message>
        <source>No leader yet</source>
        <translation>Noch führt niemand</translation>
    </message>
    <message>
        <source>Joint leader: %1</source>
        <translation>Mit vorn: %1</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>Vorn: %1</translation>
    </message>
    <message>
        <source>Continue the tournament</source>
        <translation>Turnier fortsetzen</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Turnier austragen</translation>
    </message>
    <message>
        <source>Everyone plays, and someone wins.</source>
        <translation>Alle spielen, und jemand gewinnt.</translation>
    </message>
    <message>
        <source>Last champion: %1</source>
        <translation>Letzter Champion: %1</translation>
    </message>
    <message>
        <source>Next goal: %1</source>
        <translation>Nächstes Ziel: %1</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <translation>Du hast %1 von %2.</translation>
    </message>
</context>
<context>
    <name>parlour::IdeaPicture</name>
    <message>
        <source>Groups of %1</source>
        <translation>Gruppen zu %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>Der Import wurde gestoppt. Nichts hat sich geändert.</translation>
    </message>
    <message>
        <source>The file was read anew, so your changes to its rows were undone.</source>
        <translation>Die Datei wurde neu gelesen; deine Änderungen an den Zeilen wurden verworfen.</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile auslassen</numerusform>
            <numerusform>%Ln Zeilen auslassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>Jemand anderes…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Import the pasted list</source>
        <translation>Eingefügte Liste importieren</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Eingefügte Liste</translation>
    </message>
    <message>
        <source>%1 Are these the same children?</source>
        <translation>%1 Sind das dieselben Kinder?</translation>
    </message>
    <message>
        <source>The names could be in more than one place. Check what stands above each column.</source>
        <translation>Die Namen könnten an mehreren Stellen stehen. Prüfe, was über jeder Spalte steht.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s). Tick a row to take it back in.</source>
        <translation>
            <numerusform>%Ln Zeile wurde weggelassen. Hake sie an, um sie aufzunehmen.</numerusform>
            <numerusform>%Ln Zeilen wurden weggelassen. Hake eine Zeile an, um sie aufzunehmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes a new group of %Ln player(s).</source>
        <translation>
            <numerusform>Legt eine neue Gruppe mit %Ln Spieler an.</numerusform>
            <numerusform>Legt eine neue Gruppe mit %Ln Spielern an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This group exists. Its %Ln member(s) will be replaced; all scores stay.</source>
        <translation>
            <numerusform>Diese Gruppe gibt es schon. Ihr einziges Mitglied wird ersetzt; alle Punkte bleiben.</numerusform>
            <numerusform>Diese Gruppe gibt es schon. Ihre %Ln Mitglieder werden ersetzt; alle Punkte bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrigieren</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTableModel</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTasks</name>
    <message>
        <source>Import players</source>
        <translation>Spieler importieren</translation>
    </message>
    <message>
        <source>Player files (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Spielerdateien (*.xlsx *.ods *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>Every row is left out, so there is nobody to import.</source>
        <translation>Alle Zeilen sind ausgelassen, also gibt es niemanden zu importieren.</translation>
    </message>
    <message>
        <source>The group needs another name. %1</source>
        <translation>Die Gruppe braucht einen anderen Namen. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln player(s). “%1” is now the current group.</source>
        <translation>
            <numerusform>%Ln Spieler importiert. „%1“ ist jetzt die aktuelle Gruppe.</numerusform>
            <numerusform>%Ln Spieler importiert. „%1“ ist jetzt die aktuelle Gruppe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>Choose Name above the column that holds the names.</source>
        <translation>Wähle „Name“ über der Spalte mit den Namen.</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>parlour::LadderMap</name>
    <message>
        <source>%1: %2.</source>
        <comment>A level and its stars</comment>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>parlour::LadderModel</name>
    <message>
        <source>Choose a player first, so that the stars are theirs.</source>
        <translation>Wähle zuerst, wer spielt und die Sterne bekommt.</translation>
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
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Kapitel %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 von %2 Sternen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Try with the coach</source>
        <translation>Mit Trainer versuchen</translation>
    </message>
</context>
<context>
    <name>parlour::LookBack</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Antwort verbergen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save a PDF.</source>
        <translation>Es konnte nichts gedruckt werden. Prüfe den Drucker, oder speichere ein PDF.</translation>
    </message>
</context>
<context>
    <name>parlour::LosingQuestion</name>
    <message>
        <source>Which numbers lose?</source>
        <translation>Welche Zahlen verlieren?</translation>
    </message>
    <message>
        <source>Our guesses</source>
        <translation>Unsere Tipps</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>Pieces left when it is your turn</source>
        <translation>Übrige Steine, wenn du dran bist</translation>
    </message>
    <message>
        <source>Pieces in the last heap when it is your turn, beside heaps of %1</source>
        <translation>Steine im letzten Haufen, wenn du dran bist, neben Haufen mit %1</translation>
    </message>
    <message>
        <source>It is your turn, and the other player never slips. Mark the numbers from which you cannot win.</source>
        <translation>Du bist dran, und dein Gegenüber macht nie Fehler. Markiere die Zahlen, bei denen du nicht gewinnen kannst.</translation>
    </message>
    <message>
        <source>None of these loses.</source>
        <translation>Keine davon verliert.</translation>
    </message>
    <message>
        <source>These lose: %1. From any other, one move leaves a table that loses.</source>
        <translation>Diese verlieren: %1. Von jeder anderen führt ein Zug zu einem Tisch, der verliert.</translation>
    </message>
    <message>
        <source>They are %1 apart, because you can always make two moves add up to that.</source>
        <translation>Ihr Abstand ist %1, weil du zwei Züge immer zu dieser Summe ergänzen kannst.</translation>
    </message>
    <message>
        <source>Right guesses: %1. Wrong guesses: %2.</source>
        <translation>Richtige Tipps: %1. Falsche Tipps: %2.</translation>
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
        <translation>Gast</translation>
    </message>
    <message>
        <source>Current player: %1</source>
        <translation>Aktueller Spieler: %1</translation>
    </message>
    <message>
        <source>%1 is playing. Choose another player (%2)</source>
        <translation>%1 spielt. Anderen Spieler wählen (%2)</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Drei kleine Spiele für eine Familie oder Klasse, die sich einen Computer teilt.</translation>
    </message>
    <message>
        <source>Your scores are kept in %1.</source>
        <translation>Deine Punkte liegen in %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1, SQLite, libcsv, libzip and SDL.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1, SQLite, libcsv, libzip und SDL.</translation>
    </message>
    <message>
        <source>Working… If you cancel, nothing changes.</source>
        <translation>In Arbeit… Wenn du abbrichst, ändert sich nichts.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberPanel</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Add to group</source>
        <translation>Zur Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln player(s).</source>
        <translation>
            <numerusform>%Ln Spieler gefunden.</numerusform>
            <numerusform>%Ln Spieler gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, in a group or not.</source>
        <translation>Alle, ob in einer Gruppe oder nicht.</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a name below, or import a file.</source>
        <translation>Noch ist niemand da. Gib unten einen Namen ein oder importiere eine Datei.</translation>
    </message>
    <message>
        <source>No name here holds “%1”.</source>
        <translation>Kein Name hier enthält „%1“.</translation>
    </message>
    <message>
        <source>Join two players</source>
        <translation>Zwei Spieler zusammenlegen</translation>
    </message>
    <message>
        <source>Select the two first, with Ctrl held down</source>
        <translation>Wähle zuerst beide aus, mit gedrückter Strg-Taste</translation>
    </message>
    <message>
        <source>Keep the name “%1”…</source>
        <translation>Den Namen „%1“ behalten…</translation>
    </message>
    <message>
        <source>These players take part in Studio and Tournament.</source>
        <translation>Diese Spieler machen im Studio und im Turnier mit.</translation>
    </message>
    <message>
        <source>Another group is playing just now.</source>
        <translation>Gerade spielt eine andere Gruppe.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberTableModel</name>
    <message>
        <source>“%1” is already in this group. If this is someone else, add an initial or a surname.</source>
        <translation>„%1“ ist schon in dieser Gruppe. Ist das jemand anderes, ergänze eine Initiale oder den Nachnamen.</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>In keiner Gruppe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Startenergie</translation>
    </message>
    <message>
        <source>Added “%1”, who was already a player and keeps all scores.</source>
        <translation>„%1“ hinzugefügt: war schon bekannt und behält alle Punkte.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>„%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps all scores.</source>
        <translation>„%1“ heißt jetzt „%2“ und behält alle Punkte.</translation>
    </message>
</context>
<context>
    <name>parlour::MergeDialog</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Parlour-Sicherungen (*.db);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>Hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>To be added: %1.</source>
        <translation>Hinzu kommt: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>File and players</source>
        <translation>Datei und Spieler</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>Bringt mit</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>Same as %1 here</source>
        <translation>Dieselbe Person wie %1 hier</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>no results</source>
        <translation>keine Ergebnisse</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>nicht hinzugefügt</translation>
    </message>
</context>
<context>
    <name>parlour::Merger</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln neuer Spieler</numerusform>
            <numerusform>%Ln neue Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln Erfolg</numerusform>
            <numerusform>%Ln Erfolge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln neue Gruppe</numerusform>
            <numerusform>%Ln neue Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln Platz in einer Gruppe</numerusform>
            <numerusform>%Ln Plätze in Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>nichts Neues</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 was not merged. %2</source>
        <translation>%1 wurde nicht übernommen. %2</translation>
    </message>
    <message>
        <source>“%1” seems to be a different person from the “%2” here, and is added as “%3”.</source>
        <translation>„%1“ gilt als eine andere Person als „%2“ hier und wird als „%3“ hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”, as on the other computer.</source>
        <translation>„%1“ heißt nun „%2“, wie auf dem anderen Computer.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more name(s).</source>
        <translation>
            <numerusform>Dasselbe gilt für %Ln weiteren Namen.</numerusform>
            <numerusform>Dasselbe gilt für %Ln weitere Namen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.</source>
        <translation>
            <numerusform>%Ln Ergebnis hat ein Datum in der Zukunft und zählt nur unter „Seit Beginn“. Prüfe die Uhren beider Computer.</numerusform>
            <numerusform>%Ln Ergebnisse haben ein Datum in der Zukunft und zählen nur unter „Seit Beginn“. Prüfe die Uhren beider Computer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed name(s)</source>
        <translation>
            <numerusform>%Ln geänderter Name</numerusform>
            <numerusform>%Ln geänderte Namen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MysteryQuestion</name>
    <message>
        <source>Is the mystery lake rigged?</source>
        <translation>Ist der Rätselsee gezinkt?</translation>
    </message>
    <message>
        <source>Cast %1</source>
        <translation>%1 Würfe</translation>
    </message>
    <message>
        <source>Mystery lake</source>
        <translation>Rätselsee</translation>
    </message>
    <message>
        <source>Half of all mystery lakes are rigged, and the marks show a fair one. Cast as often as you need, and then decide.</source>
        <translation>Jeder zweite Rätselsee ist gezinkt, und die Striche zeigen einen fairen. Wirf aus, so oft du willst, und entscheide dann.</translation>
    </message>
    <message>
        <source>“%1” had a chance of %2, not %3.</source>
        <translation>„%1“ hatte eine Chance von %2 statt %3.</translation>
    </message>
    <message>
        <source>It was rigged.</source>
        <translation>Er war gezinkt.</translation>
    </message>
    <message>
        <source>It was fair: any difference was luck.</source>
        <translation>Er war fair: Jeder Unterschied war Zufall.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
</context>
<context>
    <name>parlour::NimMatchModel</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>No game is in progress. Start a new game first.</source>
        <translation>Es läuft kein Spiel. Starte zuerst ein neues.</translation>
    </message>
</context>
<context>
    <name>parlour::NimModel</name>
    <message>
        <source>%1 cannot play on both sides. Choose another second player.</source>
        <translation>%1 kann nicht auf beiden Seiten spielen. Wähle einen anderen zweiten Spieler.</translation>
    </message>
    <message>
        <source>No move of this game threw a win away.</source>
        <translation>Kein Zug dieses Spiels hat einen Sieg verschenkt.</translation>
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
        <translation>Dieser Zug hat den Sieg verschenkt</translation>
    </message>
    <message>
        <source>The strongest opponent beaten, then wins and losses</source>
        <translation>Der stärkste besiegte Gegner, dann Siege und Niederlagen</translation>
    </message>
    <message>
        <source>Nobody has a star yet.</source>
        <translation>Noch hat niemand einen Stern.</translation>
    </message>
    <message>
        <source>To be ranked, finish a game under your name and without help.</source>
        <translation>Gewertet werden Spiele unter deinem Namen und ohne Hilfe.</translation>
    </message>
</context>
<context>
    <name>parlour::NimSetupCard</name>
    <message>
        <source>This game is for %1, who began it.</source>
        <translation>Dieses Spiel zählt für %1, denn %1 hat es begonnen.</translation>
    </message>
    <message>
        <source>Play one I can win</source>
        <translation>Eins, das ich gewinnen kann</translation>
    </message>
    <message>
        <source>Play on from there</source>
        <translation>Ab da weiterspielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Pieces in heap %1</source>
        <translation>Steine in Haufen %1</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Its secret?</source>
        <translation>Sein Trick?</translation>
    </message>
    <message>
        <source>Its score is dropped. The game on the table goes on as a single game.</source>
        <translation>Ihr Spielstand verfällt. Das Spiel auf dem Tisch läuft als Einzelspiel weiter.</translation>
    </message>
    <message>
        <source>Its score is dropped. The games already played still count.</source>
        <translation>Ihr Spielstand verfällt. Die schon gespielten Spiele zählen weiter.</translation>
    </message>
    <message>
        <source>Leave the championship?</source>
        <translation>Die Meisterschaft verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>parlour::NimStageView</name>
    <message>
        <source>%1 won the toss: take first, or let %2 start.</source>
        <translation>%1 hat das Los gewonnen: zuerst nehmen oder %2 anfangen lassen.</translation>
    </message>
</context>
<context>
    <name>parlour::NimTable</name>
    <message>
        <source>It counts as a loss for %1.</source>
        <translation>Das zählt als Niederlage für %1.</translation>
    </message>
    <message>
        <source>It counts as a loss on this level. Your stars stay.</source>
        <translation>Das zählt auf dieser Stufe als Niederlage. Deine Sterne bleiben.</translation>
    </message>
    <message>
        <source>It counts as a loss, but a guest is not ranked.</source>
        <translation>Das zählt als Niederlage, aber Gäste werden nicht gewertet.</translation>
    </message>
    <message>
        <source>It counts as a loss for %1, but practice is not ranked.</source>
        <translation>Das zählt als Niederlage für %1, aber Übungen werden nicht gewertet.</translation>
    </message>
    <message>
        <source>That ends the championship.</source>
        <translation>Damit endet die Meisterschaft.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Dieses Spiel aufgeben?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>There are no odds to show just now.</source>
        <translation>Gerade gibt es keine Chancen zu zeigen.</translation>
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
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Seit Beginn</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>Tippe deinen Namen ein und drücke Enter.</translation>
    </message>
    <message>
        <source>Type your name, and pick a face</source>
        <translation>Dein Name und dein Bild</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Wer spielt?</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerSession</name>
    <message>
        <source>Our players</source>
        <extracomment>The name of the roster that the first person to register starts.</extracomment>
        <translation>Unsere Runde</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTasks</name>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln Platz in einer Gruppe</numerusform>
            <numerusform>%Ln Plätze in Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>This will go:
%1</source>
        <translation>Das wird gelöscht:
%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The group is empty, so nothing else will go.</source>
        <translation>Die Gruppe ist leer, also geht sonst nichts verloren.</translation>
    </message>
    <message numerus="yes">
        <source>Its list of %Ln member(s) will go, with their starting health. The players themselves and all scores stay.</source>
        <translation>
            <numerusform>Ihre Liste mit %Ln Mitglied wird samt Startenergie gelöscht. Die Spieler selbst und alle Punkte bleiben.</numerusform>
            <numerusform>Ihre Liste mit %Ln Mitgliedern wird samt Startenergie gelöscht. Die Spieler selbst und alle Punkte bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” will become the current group.</source>
        <translation>„%1“ wird die aktuelle Gruppe.</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>Die Gruppe „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Gruppe löschen</translation>
    </message>
    <message>
        <source>Deleted the group “%1”.</source>
        <translation>Gruppe „%1“ gelöscht.</translation>
    </message>
    <message>
        <source>Remove “%1” from this group?</source>
        <translation>„%1“ aus dieser Gruppe entfernen?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s) from this group?</source>
        <translation>
            <numerusform>%Ln Spieler aus dieser Gruppe entfernen?</numerusform>
            <numerusform>%Ln Spieler aus dieser Gruppe entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the place in “%1” and its starting health will go. All scores stay, and an unfinished studio game keeps its line-up.</source>
        <translation>Nur der Platz in „%1“ und die Startenergie dazu entfallen. Alle Punkte bleiben, und ein laufendes Studiospiel behält seine Aufstellung.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removed “%1” from the group.</source>
        <translation>„%1“ aus der Gruppe entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln player(s) from the group.</source>
        <translation>
            <numerusform>%Ln Spieler aus der Gruppe entfernt.</numerusform>
            <numerusform>%Ln Spieler aus der Gruppe entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores to reset.</source>
        <translation>„%1“ hat keine Punkte zum Zurücksetzen.</translation>
    </message>
    <message>
        <source>None of these players has scores to reset.</source>
        <translation>Keiner dieser Spieler hat Punkte zum Zurücksetzen.</translation>
    </message>
    <message>
        <source>Reset the scores of “%1”?</source>
        <translation>Die Punkte von „%1“ zurücksetzen?</translation>
    </message>
    <message numerus="yes">
        <source>Reset the scores of %Ln player(s)?</source>
        <translation>
            <numerusform>Die Punkte von %Ln Spieler zurücksetzen?</numerusform>
            <numerusform>Die Punkte von %Ln Spielern zurücksetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Places in groups and in unfinished studio and NIM games stay. A backup is made first.</source>
        <translation>Plätze in Gruppen und in laufenden Studio- und NIM-Spielen bleiben. Vorher wird eine Sicherung angelegt.</translation>
    </message>
    <message>
        <source>Reset scores</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The scores of “%1” have been reset.</source>
        <translation>Die Punkte von „%1“ wurden zurückgesetzt.</translation>
    </message>
    <message numerus="yes">
        <source>The scores of %Ln player(s) have been reset.</source>
        <translation>
            <numerusform>Die Punkte von %Ln Spieler wurden zurückgesetzt.</numerusform>
            <numerusform>Die Punkte von %Ln Spielern wurden zurückgesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s).</source>
        <translation>
            <numerusform>%Ln Spieler gelöscht.</numerusform>
            <numerusform>%Ln Spieler gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>Den Spieler „%1“ löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)?</source>
        <translation>
            <numerusform>%Ln Spieler löschen?</numerusform>
            <numerusform>%Ln Spieler löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>Vorher wird eine Sicherung angelegt.</translation>
    </message>
    <message>
        <source>There are no scores to lose.</source>
        <translation>Es gehen keine Punkte verloren.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln Spieler zu „%1“ hinzugefügt.</numerusform>
            <numerusform>%Ln Spieler zu „%1“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone selected is already in “%1”.</source>
        <translation>Alle Gewählten sind schon in „%1“.</translation>
    </message>
    <message>
        <source>Saved “%1” as %2.</source>
        <translation>„%1“ als %2 gespeichert.</translation>
    </message>
    <message>
        <source>The last step has been undone.</source>
        <translation>Der letzte Schritt wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Join “%1” to “%2”?</source>
        <translation>„%1“ mit „%2“ zusammenlegen?</translation>
    </message>
    <message>
        <source>“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.</source>
        <translation>„%2“ erhält die Ergebnisse, Erfolge und Plätze beider, und der Name „%1“ entfällt. Vorher wird eine Sicherung angelegt.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Zusammenlegen</translation>
    </message>
    <message>
        <source>“%1” is now part of “%2”.</source>
        <translation>„%1“ gehört jetzt zu „%2“.</translation>
    </message>
    <message>
        <source>Since this is everyone, the scores of %1 are reset too.</source>
        <translation>Da das alle sind, werden auch %1 zurückgesetzt.</translation>
    </message>
    <message>
        <source>Names stay in the backups too. To remove a class for good, choose Erase.</source>
        <translation>Die Namen bleiben auch in den Sicherungen. Soll eine Klasse ganz verschwinden, wähle „Endgültig löschen“.</translation>
    </message>
    <message>
        <source>Names and scores stay in the backups. To remove them there too, choose Erase.</source>
        <translation>Namen und Punkte bleiben in den Sicherungen. Sollen sie auch dort verschwinden, wähle „Endgültig löschen“.</translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, and the %Ln player(s) who are in no other group?</source>
        <translation>
            <numerusform>„%1“ und %Ln Person, die in keiner anderen Gruppe ist, endgültig löschen?</numerusform>
            <numerusform>„%1“ und die %Ln Personen, die in keiner anderen Gruppe sind, endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase the player “%1”?</source>
        <translation>„%1“ endgültig löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln player(s)?</source>
        <translation>
            <numerusform>%Ln Person endgültig löschen?</numerusform>
            <numerusform>%Ln Personen endgültig löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. Their names and scores also go from every backup in the data folder, and damaged copies there are deleted.</source>
        <translation>Das lässt sich nicht rückgängig machen. Namen und Punkte verschwinden auch aus jeder Sicherung im Datenordner, und beschädigte Kopien dort werden gelöscht.</translation>
    </message>
    <message>
        <source>Delete any backups and exports on sticks yourself, and erase them on each other computer too.</source>
        <translation>Lösche Sicherungen und Exporte auf Sticks selbst, und wiederhole das endgültige Löschen auf jedem anderen Computer.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Erased, from the backups too.</source>
        <translation>Endgültig gelöscht, auch aus den Sicherungen.</translation>
    </message>
    <message numerus="yes">
        <source>Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.</source>
        <translation>
            <numerusform>Endgültig gelöscht, auch aus den Sicherungen. Im Datenordner liegt noch %Ln Eintrag, den Parlour nicht angerührt hat: %1. Prüfe ihn selbst auf Namen.</numerusform>
            <numerusform>Endgültig gelöscht, auch aus den Sicherungen. Im Datenordner liegen noch %Ln Einträge, die Parlour nicht angerührt hat, etwa %1. Prüfe sie selbst auf Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTiles</name>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersPage</name>
    <message>
        <source>Play now</source>
        <translation>Jetzt spielen</translation>
    </message>
    <message>
        <source>Unlocked for two minutes, or until you leave this page.</source>
        <translation>Für zwei Minuten entsperrt, oder bis du diese Seite verlässt.</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>Jetzt sperren</translation>
    </message>
</context>
<context>
    <name>parlour::PodiumScene</name>
    <message>
        <source>Rank %1: %2, with a score of %3.</source>
        <translation>Platz %1: %2, mit dem Ergebnis %3.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>That’s a wrap!</source>
        <translation>Alles im Kasten!</translation>
    </message>
    <message>
        <source>A tie for first place!</source>
        <translation>Gleichstand an der Spitze!</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>A PIN guards players and scores.</source>
        <translation>Eine PIN schützt Spieler und Ergebnisse.</translation>
    </message>
    <message>
        <source>No PIN is set.</source>
        <translation>Es ist keine PIN gesetzt.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>PIN wählen</translation>
    </message>
    <message>
        <source>It guards players, groups, scores, backups and the start of a tournament. A turn never asks for it. Leave it empty to have none.</source>
        <translation>Sie schützt Personen, Gruppen, Punkte, Sicherungen und den Start eines Turniers. Ein Zug fragt nie danach. Lass sie leer, wenn du keine willst.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Neue PIN</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>parlour::RaceScene</name>
    <message>
        <source>Lanes</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>The %1 is worth %2.</source>
        <translation>%1: Wert %2.</translation>
    </message>
    <message>
        <source>Klutz gets half of each treasure.</source>
        <translation>Klutz bekommt von jedem Schatz die Hälfte.</translation>
    </message>
    <message>
        <source>After five w00ts, each of Berserker’s blams is a w00t too.</source>
        <translation>Nach fünf W00ts wird für Berserker auch jedes Peng zum W00t.</translation>
    </message>
    <message>
        <source>1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.</source>
        <translation>1 oder 2: Peng, Energie −10. 3 oder 4: Energie bleibt. 5 oder 6: W00t, Energie +15.</translation>
    </message>
</context>
<context>
    <name>parlour::RecordDialog</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2.</source>
        <translation>Der Verlauf beginnt bei %1 und endet bei %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Recovery</name>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>Die Sicherung ist wiederhergestellt. Der vorige Stand liegt in %1.</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>Die Sicherung wurde nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>This is a fresh start.</source>
        <translation>Alles beginnt von vorn.</translation>
    </message>
    <message>
        <source>This is a fresh start. The old file is kept as %1.</source>
        <translation>Alles beginnt von vorn. Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The scores cannot be opened</source>
        <translation>Die Punkte lassen sich nicht öffnen</translation>
    </message>
    <message>
        <source>The newest good backup was made on %1.</source>
        <translation>Die neueste intakte Sicherung ist vom %1.</translation>
    </message>
    <message>
        <source>No good backup was found.</source>
        <translation>Keine intakte Sicherung gefunden.</translation>
    </message>
    <message>
        <source>If you go on, the file is kept under another name. Nothing is deleted.</source>
        <translation>Wenn du fortfährst, bleibt die Datei unter anderem Namen erhalten. Nichts wird gelöscht.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Sicherung laden</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>parlour::ResultPanel</name>
    <message>
        <source>Podium</source>
        <translation>Podest</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>Next: the podium</source>
        <translation>Danach: das Podest</translation>
    </message>
    <message>
        <source>1 point a stage, 1 more for each entrant beaten, and ½ for each one tied.</source>
        <translation>1 Punkt pro Etappe, 1 mehr für jeden Geschlagenen und ½ für jeden Gleichstand.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Totals so far</source>
        <translation>Zwischenstand</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Print certificates…</source>
        <translation>Urkunden drucken…</translation>
    </message>
    <message>
        <source>Save certificates as PDF…</source>
        <translation>Urkunden als PDF speichern…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Urkunden</translation>
    </message>
</context>
<context>
    <name>parlour::RiggedQuestion</name>
    <message>
        <source>What chance allows</source>
        <translation>Spielraum des Zufalls</translation>
    </message>
    <message>
        <source>Caught, in %</source>
        <translation>Gefangen, in %</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>Geschummelt?</translation>
    </message>
    <message>
        <source>A trial, which changes no score</source>
        <translation>Ein Test, der keine Punkte ändert</translation>
    </message>
    <message>
        <source>The bars never meet the true chances exactly. Are they further off than luck could explain?</source>
        <translation>Die Balken treffen die wahren Chancen nie genau. Liegen sie weiter daneben, als der Zufall erklären kann?</translation>
    </message>
    <message>
        <source>Chance if it is fair</source>
        <translation>Chance, wenn es fair ist</translation>
    </message>
</context>
<context>
    <name>parlour::RoomPanel</name>
    <message>
        <source>The host plays for the robots.</source>
        <translation>Die Spielleitung spielt für die Roboter.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Mark all who have no mark yet</source>
        <translation>Alle markieren, die noch keine Markierung haben</translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>Das war die letzte Runde</translation>
    </message>
    <message>
        <source>This round is over</source>
        <translation>Diese Runde ist vorbei</translation>
    </message>
    <message numerus="yes">
        <source>Tap each winner (%Ln pair(s) to go)</source>
        <translation>
            <numerusform>Tippe an, wer gewinnt (noch %Ln Paar)</numerusform>
            <numerusform>Tippe an, wer gewinnt (noch %Ln Paare)</numerusform>
        </translation>
    </message>
    <message>
        <source>Or press your own number</source>
        <translation>Oder drücke deine Ziffer</translation>
    </message>
    <message>
        <source>Or type a name, then Enter</source>
        <translation>Oder Name tippen, dann Enter</translation>
    </message>
    <message>
        <source>Everyone else: the first of each other pair has won</source>
        <translation>Alle anderen: Im Rest gewinnt, wer vorn steht</translation>
    </message>
    <message>
        <source>Press Next, or change a mark.</source>
        <translation>Drücke Weiter, oder ändere eine Markierung.</translation>
    </message>
    <message>
        <source>Or press your own number to change</source>
        <translation>Oder wechsle mit deiner Ziffer</translation>
    </message>
    <message>
        <source>%1 is away. “Who is here” brings them back.</source>
        <translation>%1 fehlt. Über „Wer ist da“ geht es zurück ins Spiel.</translation>
    </message>
</context>
<context>
    <name>parlour::RoomScene</name>
    <message>
        <source>away</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Punktestand %1</translation>
    </message>
</context>
<context>
    <name>parlour::RosterListModel</name>
    <message>
        <source>New group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>New group %1</source>
        <translation>Neue Gruppe %1</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2, the current group</source>
        <translation>%1, %2, die aktuelle Gruppe</translation>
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
        <translation>Spielt · %1</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Gruppenname</translation>
    </message>
    <message>
        <source>Export group</source>
        <translation>Gruppe exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Wait for the last step to finish, or cancel it.</source>
        <translation>Warte, bis der letzte Schritt fertig ist, oder brich ihn ab.</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreboardModel</name>
    <message>
        <source>Current player</source>
        <translation>Aktueller Spieler</translation>
    </message>
</context>
<context>
    <name>parlour::ScoresPage</name>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>The last three columns are the game in progress.</source>
        <translation>Die letzten drei Spalten zeigen das laufende Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Wird gewertet…</translation>
    </message>
    <message>
        <source>No name on this board contains “%1”.</source>
        <translation>Kein Name in dieser Liste enthält „%1“.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Nobody in “%1” is on this board yet.</source>
        <translation>Aus „%1“ steht noch niemand in dieser Liste.</translation>
    </message>
    <message>
        <source>Show all players</source>
        <translation>Alle Spieler zeigen</translation>
    </message>
    <message>
        <source>%1 is not on this board yet.</source>
        <translation>%1 steht noch nicht in dieser Liste.</translation>
    </message>
    <message>
        <source>%1, names containing “%2”</source>
        <translation>%1, Namen mit „%2“</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Exportfortschritt</translation>
    </message>
</context>
<context>
    <name>parlour::SeasonMenu</name>
    <message>
        <source>Rename the season…</source>
        <translation>Saison umbenennen…</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>Name of the season</source>
        <translation>Name der Saison</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove the season…</source>
        <translation>Saison entfernen…</translation>
    </message>
    <message>
        <source>Start a new season</source>
        <translation>Neue Saison beginnen</translation>
    </message>
    <message>
        <source>Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at.</source>
        <translation>Ihre Ranglisten beginnen leer. Nichts wird gelöscht: Frühere Saisons und die Gesamtzeit bleiben einsehbar.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
</context>
<context>
    <name>parlour::SeatList</name>
    <message>
        <source>Entrants</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>No name starts with “%1”</source>
        <translation>Kein Name beginnt mit „%1“</translation>
    </message>
</context>
<context>
    <name>parlour::SetupPanel</name>
    <message>
        <source>No teams</source>
        <translation>Keine Teams</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln Team</numerusform>
            <numerusform>%Ln Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the group’s first %1. Add anyone else by name.</source>
        <translation>Das sind die ersten %1 der Gruppe. Füge andere mit ihrem Namen hinzu.</translation>
    </message>
    <message>
        <source>Tap anyone who is away, or a team to change it.</source>
        <translation>Tippe an, wer fehlt, oder ein Team, um es zu wechseln.</translation>
    </message>
    <message>
        <source>Tap anyone who is away.</source>
        <translation>Tippe an, wer fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s)</source>
        <translation>
            <numerusform>%Ln Teilnehmer</numerusform>
            <numerusform>%Ln Teilnehmer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>etwa %Ln Minute</numerusform>
            <numerusform>etwa %Ln Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone decides at once, and one host taps it in.</source>
        <translation>Alle entscheiden zugleich, eine Person gibt es ein.</translation>
    </message>
    <message>
        <source>Each comes to the computer for their turn.</source>
        <translation>Wer dran ist, kommt an den Computer.</translation>
    </message>
    <message>
        <source>That is more than the time at hand.</source>
        <translation>Dafür reicht die Zeit nicht.</translation>
    </message>
    <message>
        <source>That is longer than a lesson.</source>
        <translation>Das ist länger als eine Schulstunde.</translation>
    </message>
</context>
<context>
    <name>parlour::SheetView</name>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Inhalt von Spalte %1</translation>
    </message>
</context>
<context>
    <name>parlour::StageCard</name>
    <message>
        <source>Knockout</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: length</source>
        <translation>%1: Länge</translation>
    </message>
    <message>
        <source>%1: level</source>
        <translation>%1: Stufe</translation>
    </message>
</context>
<context>
    <name>parlour::StagePanel</name>
    <message>
        <source>%1’s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>The odds come once the others have scores.</source>
        <translation>Die Chancen erscheinen, sobald die anderen Punkte haben.</translation>
    </message>
    <message>
        <source>The odds hold if the others score no more.</source>
        <translation>Die Chancen gelten, wenn die anderen nicht mehr punkten.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioAttendance</name>
    <message>
        <source>The computer plays for %1</source>
        <translation>Der Computer spielt für %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPage</name>
    <message>
        <source>Cancelled. The game stands where it stood.</source>
        <translation>Abgebrochen. Das Spiel steht, wo es stand.</translation>
    </message>
    <message>
        <source>Let the computer finish this match?</source>
        <translation>Soll der Computer diese Partie zu Ende spielen?</translation>
    </message>
    <message>
        <source>It plays the remaining turns for everyone, and the match is then recorded.</source>
        <translation>Er spielt die restlichen Züge für alle, dann wird die Partie gespeichert.</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>Partie beenden</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Letztes Spiel</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>The group has changed. This game keeps its own line-up.</source>
        <translation>Die Gruppe hat sich geändert. Dieses Spiel behält seine Aufstellung.</translation>
    </message>
    <message>
        <source>Finish it and use the new group</source>
        <translation>Beenden und Gruppe wechseln</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Runde %1 · %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 · %3</source>
        <translation>Runde %1 von %2 · %3</translation>
    </message>
    <message>
        <source>Let the computer play these rounds?</source>
        <translation>Soll der Computer diese Runden spielen?</translation>
    </message>
    <message>
        <source>It rolls and banks for everyone, the people too, and that cannot be undone.</source>
        <translation>Er würfelt und entscheidet für alle, auch für die Menschen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>Spielen lassen</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>Dieses Spiel verwerfen?</translation>
    </message>
    <message>
        <source>Nobody wins it, and it is not recorded. Finished games stay.</source>
        <translation>Niemand gewinnt es, und es wird nicht gewertet. Beendete Spiele bleiben.</translation>
    </message>
    <message>
        <source>Discard game</source>
        <translation>Spiel verwerfen</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message numerus="yes">
        <source>Match of %Ln round(s)</source>
        <translation>
            <numerusform>Partie mit %Ln Runde</numerusform>
            <numerusform>Partie mit %Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, next game</source>
        <translation>Alle, im nächsten Spiel</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResults</name>
    <message>
        <source>Strong: %1</source>
        <translation>Stark: %1</translation>
    </message>
    <message>
        <source>Wimpy: %1</source>
        <translation>Schlapp: %1</translation>
    </message>
    <message>
        <source>Strong and tired</source>
        <translation>Stark und müde</translation>
    </message>
    <message>
        <source>Tired players</source>
        <translation>Müde Spieler</translation>
    </message>
    <message>
        <source>Tired: %1</source>
        <translation>Müde: %1</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 kam von %2 auf %3.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResultsTable</name>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>wimpy</source>
        <translation>schlapp</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Ended</source>
        <comment>heads a column that says strong or wimpy</comment>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Points by treasure</source>
        <translation>Punkte je Schatz</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>tired</source>
        <translation>müde</translation>
    </message>
</context>
<context>
    <name>parlour::Toast</name>
    <message>
        <source>“%1” for %2</source>
        <extracomment>An achievement, and those who have just earned it.</extracomment>
        <translation>„%1“ für %2</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentModel</name>
    <message>
        <source>This group has an unfinished tournament. Finish or abandon it first.</source>
        <translation>Diese Gruppe hat ein angefangenes Turnier. Beende es zuerst oder brich es ab.</translation>
    </message>
    <message>
        <source>No tournament is under way.</source>
        <translation>Es läuft kein Turnier.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Es gibt nichts zum Zurücknehmen.</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentPage</name>
    <message>
        <source>Stage %1 of %2</source>
        <translation>Etappe %1 von %2</translation>
    </message>
    <message>
        <source>Abandon this tournament?</source>
        <translation>Dieses Turnier abbrechen?</translation>
    </message>
    <message>
        <source>Its points go, and it counts for nothing in the League. Casts and NIM games that have been played still count on their own boards.</source>
        <translation>Seine Punkte verfallen, und es zählt nicht für die Liga. Gespielte Würfe und NIM-Spiele zählen weiter in ihren eigenen Ranglisten.</translation>
    </message>
    <message>
        <source>Abandon tournament</source>
        <translation>Turnier abbrechen</translation>
    </message>
    <message>
        <source>End the tournament now?</source>
        <translation>Das Turnier jetzt beenden?</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Jetzt enden</translation>
    </message>
    <message>
        <source>A round that is not finished is dropped, and the podium shows what has been played.</source>
        <translation>Eine Runde, die nicht fertig ist, zählt nicht, und das Podest zeigt, was gespielt wurde.</translation>
    </message>
    <message>
        <source>Finish this stage now?</source>
        <translation>Diese Etappe jetzt beenden?</translation>
    </message>
    <message>
        <source>The computer plays what is left of it, equally well for everyone.</source>
        <translation>Der Computer spielt den Rest, für alle gleich gut.</translation>
    </message>
    <message>
        <source>Let the computer finish</source>
        <translation>Computer zu Ende spielen lassen</translation>
    </message>
</context>
<context>
    <name>parlour::VictoryScene</name>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
</context>
<context>
    <name>parlour::WaterQuestion</name>
    <message numerus="yes">
        <source>%Ln cast(s)</source>
        <translation>
            <numerusform>%Ln Wurf</numerusform>
            <numerusform>%Ln Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Which water is best?</source>
        <translation>Welches Gewässer ist am besten?</translation>
    </message>
    <message>
        <source>%1 trial casts</source>
        <translation>%1 Probewürfe</translation>
    </message>
    <message>
        <source>There are no casts yet. Go fishing, or run a trial.</source>
        <translation>Es gibt noch keine Würfe. Geh angeln, oder mach eine Probe.</translation>
    </message>
    <message>
        <source>Each dot is one catch, and the line is the mean so far. Where would you fish?</source>
        <translation>Jeder Punkt ist ein Fang, und die Linie ist der bisherige Mittelwert. Wo würdest du angeln?</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>Mittelwert bisher</translation>
    </message>
    <message>
        <source>%1, with a dot for %2 of them</source>
        <translation>%1, davon %2 als Punkte</translation>
    </message>
    <message>
        <source>%1: mean %2</source>
        <translation>%1: Mittel %2</translation>
    </message>
    <message>
        <source>True mean</source>
        <translation>Wahrer Mittelwert</translation>
    </message>
    <message>
        <source>None: in the long run, each gives %1 points a cast. Only the spread differs. The standard deviation is %2 on the Lake, %3 on the River and %4 at Sea.</source>
        <translation>Keines: Auf Dauer bringt jedes %1 Punkte pro Wurf. Nur die Streuung ist anders. Die Standardabweichung ist %2 am See, %3 am Fluss und %4 auf dem Meer.</translation>
    </message>
    <message>
        <source>Waters</source>
        <translation>Gewässer</translation>
    </message>
</context>
</TS>
