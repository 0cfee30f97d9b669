<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AchievementCard</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Bite</source>
        <translation>¡Picó!</translation>
    </message>
    <message>
        <source>Catch anything at all.</source>
        <translation>Pesca cualquier cosa.</translation>
    </message>
    <message>
        <source>Caught the Gold Boot</source>
        <translation>Pescaste la Bota de Oro</translation>
    </message>
    <message>
        <source>One Fish, Two Fish, Red Fish, Blue Fish</source>
        <translation>Un pez, dos peces, pez rojo, pez azul</translation>
    </message>
    <message>
        <source>Catch Salmon, Bluegill, Bluegill on three casts in a row.</source>
        <translation>Pesca Salmón, Mojarra azul y Mojarra azul en tres lances seguidos.</translation>
    </message>
    <message>
        <source>Just Here for the View</source>
        <translation>Solo vine por el paisaje</translation>
    </message>
    <message>
        <source>Catch nothing five times in a row.</source>
        <translation>No pesques nada cinco veces seguidas.</translation>
    </message>
    <message>
        <source>The Fish Know Your Name</source>
        <translation>Los peces ya te saludan</translation>
    </message>
    <message>
        <source>Cast 100 times.</source>
        <translation>Lanza 100 veces.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <translation>Como pez en el agua</translation>
    </message>
    <message>
        <source>Catch something in the Lake, the River and the Sea.</source>
        <translation>Pesca algo en el Lago, el Río y el Mar.</translation>
    </message>
    <message>
        <source>A Bigger Boat, Please</source>
        <translation>Un barco más grande, por favor</translation>
    </message>
    <message>
        <source>Land the Giant Squid.</source>
        <translation>Pesca el Calamar gigante.</translation>
    </message>
    <message>
        <source>No Blank Pages</source>
        <translation>Álbum completo</translation>
    </message>
    <message>
        <source>Catch one of everything in the journal.</source>
        <translation>Pesca todo lo que hay en el álbum.</translation>
    </message>
    <message>
        <source>A Grand Day Afloat</source>
        <translation>Viento en popa</translation>
    </message>
    <message>
        <source>Finish a trip.</source>
        <translation>Termina una excursión.</translation>
    </message>
    <message>
        <source>Low in the Water</source>
        <translation>A punto de hundirse</translation>
    </message>
    <message>
        <source>Finish a trip with 5,000 points or more.</source>
        <translation>Termina una excursión con 5000 puntos o más.</translation>
    </message>
    <message>
        <source>That’s a Wrap</source>
        <translation>¡Corten!</translation>
    </message>
    <message>
        <source>Finish a studio game.</source>
        <translation>Termina una partida del estudio.</translation>
    </message>
    <message>
        <source>Studio Star</source>
        <translation>Estrella del estudio</translation>
    </message>
    <message>
        <source>Win a dice race in the studio.</source>
        <translation>Gana una partida clásica del estudio.</translation>
    </message>
    <message>
        <source>Wimpy but Wealthy</source>
        <translation>Flojito pero rico</translation>
    </message>
    <message>
        <source>Win a studio game with health under 100.</source>
        <translation>Gana en el estudio con menos de 100 de salud.</translation>
    </message>
    <message>
        <source>Bulging Pockets</source>
        <translation>Bolsillos llenos</translation>
    </message>
    <message>
        <source>Finish a studio game with all six kinds of treasure.</source>
        <translation>Termina una partida del estudio con los seis tipos de tesoro.</translation>
    </message>
    <message>
        <source>Only a Scratch</source>
        <translation>Es solo un rasguño</translation>
    </message>
    <message>
        <source>Finish a studio game with health below zero.</source>
        <translation>Termina una partida del estudio con la salud bajo cero.</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>Nervios de acero</translation>
    </message>
    <message>
        <source>Bank five treasures in one Daredevil turn.</source>
        <translation>Asegura cinco tesoros en un solo turno de Audacia.</translation>
    </message>
    <message>
        <source>Easy Come, Easy Go</source>
        <translation>La avaricia rompe el saco</translation>
    </message>
    <message>
        <source>Lose 500 points or more at once in Daredevil.</source>
        <translation>Pierde un botín de 500 puntos o más en Audacia.</translation>
    </message>
    <message>
        <source>Top Daredevil</source>
        <translation>Quien arriesga, gana</translation>
    </message>
    <message>
        <source>Win a Daredevil match.</source>
        <translation>Gana una partida de Audacia.</translation>
    </message>
    <message>
        <source>You Were Warned</source>
        <translation>El que avisa no es traidor</translation>
    </message>
    <message>
        <source>Play Classic to the end, and lose.</source>
        <translation>Juega contra Clásico hasta el final y pierde.</translation>
    </message>
    <message>
        <source>Mind over Machine</source>
        <translation>Más vale maña que máquina</translation>
    </message>
    <message>
        <source>Beat the computer in a ranked game of NIM.</source>
        <translation>Vence a la computadora en una partida puntuable de NIM.</translation>
    </message>
    <message>
        <source>Nobody’s Perfect</source>
        <translation>Nadie es perfecto</translation>
    </message>
    <message>
        <source>Beat Perfect in a ranked game.</source>
        <translation>Vence a Perfecto en una partida puntuable.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Tres de tres</translation>
    </message>
    <message>
        <source>Win all three games of a championship.</source>
        <translation>Gana las tres partidas de un campeonato.</translation>
    </message>
    <message>
        <source>No, After You</source>
        <translation>No, tú primero</translation>
    </message>
    <message>
        <source>Beat the computer when the last piece loses.</source>
        <translation>Vence a la computadora cuando la última pieza pierde.</translation>
    </message>
    <message>
        <source>Heaps of Fun</source>
        <translation>Diversión a montones</translation>
    </message>
    <message>
        <source>Beat the computer in a game with seven heaps.</source>
        <translation>Vence a la computadora en una partida con siete montones.</translation>
    </message>
    <message>
        <source>Good Sport</source>
        <translation>Buen espíritu</translation>
    </message>
    <message>
        <source>Stay to the end of a tournament.</source>
        <translation>Quédate hasta el final de un torneo.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Win a tournament ahead of three others or more.</source>
        <translation>Gana un torneo por delante de tres rivales o más.</translation>
    </message>
    <message>
        <source>Team Spirit</source>
        <translation>Espíritu de equipo</translation>
    </message>
    <message>
        <source>Win a tournament in a team.</source>
        <translation>Gana un torneo en equipo.</translation>
    </message>
    <message>
        <source>Triple Crown</source>
        <translation>Triple corona</translation>
    </message>
    <message>
        <source>Pull the Gold Boot out of the Lake with a lucky cast.</source>
        <translation>Saca la Bota de Oro del Lago con un lance clásico.</translation>
    </message>
    <message>
        <source>Local Expert</source>
        <translation>Como en casa</translation>
    </message>
    <message>
        <source>Have everything from one water in your aquarium.</source>
        <translation>Ten en tu acuario todo lo de unas mismas aguas.</translation>
    </message>
    <message>
        <source>Mind the Glass</source>
        <translation>No golpear el cristal</translation>
    </message>
    <message>
        <source>Have ten species in your aquarium.</source>
        <translation>Ten diez especies en tu acuario.</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>¡Picó!</translation>
    </message>
    <message>
        <source>Land a fish in Angler.</source>
        <translation>Saca un pez en Destreza.</translation>
    </message>
    <message>
        <source>None Got Away</source>
        <translation>No se escapó ni uno</translation>
    </message>
    <message>
        <source>Land a fish with every cast of a trip.</source>
        <translation>Saca un pez en cada lance de una excursión.</translation>
    </message>
    <message>
        <source>It Was This Big</source>
        <translation>Era así de grande</translation>
    </message>
    <message>
        <source>Land a fish that is very heavy for its kind.</source>
        <translation>Saca un pez muy pesado para su especie.</translation>
    </message>
    <message>
        <source>A Fair Fight</source>
        <translation>Una lucha limpia</translation>
    </message>
    <message>
        <source>Land the Gold Boot or the Giant Squid in Angler.</source>
        <translation>Saca la Bota de Oro o el Calamar gigante en Destreza.</translation>
    </message>
    <message>
        <source>Off the Ground</source>
        <translation>Primeros peldaños</translation>
    </message>
    <message>
        <source>Win the first six levels of the Ladder without help.</source>
        <translation>Gana sin ayuda los seis primeros niveles de la Escalera.</translation>
    </message>
    <message>
        <source>Back on Your Feet</source>
        <translation>De nuevo en pie</translation>
    </message>
    <message>
        <source>Lose a level twice in a row, then win it without help.</source>
        <translation>Pierde un nivel dos veces seguidas y gánalo luego sin ayuda.</translation>
    </message>
    <message>
        <source>Top of the Ladder</source>
        <translation>En lo más alto</translation>
    </message>
    <message>
        <source>Win all 30 levels of the Ladder without help.</source>
        <translation>Gana sin ayuda los 30 niveles de la Escalera.</translation>
    </message>
    <message>
        <source>A Sky Full of Stars</source>
        <translation>Un cielo estrellado</translation>
    </message>
    <message>
        <source>Earn all 90 stars of the Ladder.</source>
        <translation>Consigue las 90 estrellas de la Escalera.</translation>
    </message>
    <message>
        <source>Tired but Wealthy</source>
        <translation>Cansado pero rico</translation>
    </message>
    <message>
        <source>Win three stages of one tournament.</source>
        <translation>Gana tres etapas de un torneo.</translation>
    </message>
</context>
<context>
    <name>AnglerStage</name>
    <message>
        <source>Angler</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Aim at a shadow, strike when the bobber dives, and reel in. Everyone has three casts, and the most points win.</source>
        <translation>Apunta a una sombra, clava cuando se hunda el corcho y recoge. Cada uno tiene tres lances, y gana quien sume más puntos.</translation>
    </message>
    <message>
        <source>Throw the line first.</source>
        <translation>Lanza primero el sedal.</translation>
    </message>
    <message>
        <source>%1 landed nothing.</source>
        <translation>%1 no ha pescado nada.</translation>
    </message>
</context>
<context>
    <name>AnglerText</name>
    <message>
        <source>It rests.</source>
        <translation>Descansa.</translation>
    </message>
    <message>
        <source>It is about to run!</source>
        <translation>¡Va a huir!</translation>
    </message>
    <message>
        <source>It runs!</source>
        <translation>¡Huye!</translation>
    </message>
    <message>
        <source>It is about to leap!</source>
        <translation>¡Va a saltar!</translation>
    </message>
    <message>
        <source>It leaps!</source>
        <translation>¡Salta!</translation>
    </message>
    <message>
        <source>It heads for the bottom.</source>
        <translation>Va hacia el fondo.</translation>
    </message>
    <message>
        <source>It digs in.</source>
        <translation>Se resiste.</translation>
    </message>
    <message>
        <source>It turns on the boat!</source>
        <translation>¡Gira hacia la barca!</translation>
    </message>
    <message>
        <source>It charges!</source>
        <translation>¡Embiste!</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>¡Lo sacaste!</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>No picó</translation>
    </message>
    <message>
        <source>Throw closer to a shadow.</source>
        <translation>Lanza más cerca de una sombra.</translation>
    </message>
    <message>
        <source>Too early!</source>
        <translation>¡Muy pronto!</translation>
    </message>
    <message>
        <source>Wait until the bobber goes right under.</source>
        <translation>Espera a que el corcho se hunda del todo.</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>¡Muy tarde!</translation>
    </message>
    <message>
        <source>Strike as soon as the bobber dives.</source>
        <translation>Tira en cuanto se hunda el corcho.</translation>
    </message>
    <message>
        <source>Snapped!</source>
        <translation>¡Se rompió!</translation>
    </message>
    <message>
        <source>Slipped off!</source>
        <translation>¡Se soltó!</translation>
    </message>
    <message>
        <source>Worked loose!</source>
        <translation>¡Se zafó!</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is tiny, and %3 away.</source>
        <translation>La sombra %1 de %2 es diminuta y está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is small, and %3 away.</source>
        <translation>La sombra %1 de %2 es pequeña y está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is middling, and %3 away.</source>
        <translation>La sombra %1 de %2 es mediana y está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is large, and %3 away.</source>
        <translation>La sombra %1 de %2 es grande y está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is very large, and %3 away.</source>
        <translation>La sombra %1 de %2 es muy grande y está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is huge, and %3 away.</source>
        <translation>La sombra %1 de %2 es enorme y está a %3.</translation>
    </message>
    <message>
        <source>The line is slack, with %1 to go.</source>
        <translation>El sedal está flojo; faltan %1.</translation>
    </message>
    <message>
        <source>The line holds well, with %1 to go.</source>
        <translation>El sedal aguanta bien; faltan %1.</translation>
    </message>
    <message>
        <source>The line is tight, with %1 to go.</source>
        <translation>El sedal está tenso; faltan %1.</translation>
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
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>%1 m</source>
        <comment>metres</comment>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>This cast is not saved yet.</source>
        <translation>Este lance aún no está guardado.</translation>
    </message>
    <message>
        <source>The last cast was cut short.</source>
        <translation>El último lance quedó interrumpido.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Paused. Another pause counts as Take my time.</source>
        <translation>En pausa. Otra más cuenta como «Sin prisa».</translation>
    </message>
    <message>
        <source>Paused. This trip now counts as Take my time.</source>
        <translation>En pausa. Esta excursión ya cuenta como «Sin prisa».</translation>
    </message>
    <message>
        <source>Let go over a shadow.</source>
        <translation>Suelta sobre una sombra.</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button to aim.</source>
        <translation>Mantén Espacio o el botón del ratón para apuntar.</translation>
    </message>
    <message>
        <source>The bobber dives! Strike!</source>
        <translation>¡El corcho se hunde! ¡Tira!</translation>
    </message>
    <message>
        <source>Wait for the bobber to dive.</source>
        <translation>Espera a que se hunda el corcho.</translation>
    </message>
    <message>
        <source>Nibble %1. Wait for the dive.</source>
        <translation>Mordisco %1. Espera a que se hunda.</translation>
    </message>
    <message>
        <source>Too tight!</source>
        <translation>¡Muy tenso!</translation>
    </message>
    <message>
        <source>Reel in!</source>
        <translation>¡Recoge!</translation>
    </message>
    <message>
        <source>Ease off!</source>
        <translation>¡Afloja!</translation>
    </message>
    <message>
        <source>Last cast! The great prize swims far out.</source>
        <translation>¡Último lance! El gran premio nada a lo lejos.</translation>
    </message>
    <message>
        <source>The hook is working loose!</source>
        <translation>¡El anzuelo se está soltando!</translation>
    </message>
    <message>
        <source>Cast %1 of %2</source>
        <translation>Lance %1 de %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Next cast</source>
        <translation>Otro lance</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Finish trip</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Next shadow</source>
        <translation>Otra sombra</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Aflojar</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>%1: the heaviest ever landed!</source>
        <translation>%1: ¡el más pesado de todos!</translation>
    </message>
    <message>
        <source>%1: your heaviest yet!</source>
        <translation>%1: ¡tu mejor peso!</translation>
    </message>
    <message>
        <source>It weighs %1.</source>
        <translation>Pesa %1.</translation>
    </message>
    <message>
        <source>%1 landed: %2 (%3)</source>
        <translation>%1 sacó: %2 (%3)</translation>
    </message>
    <message>
        <source>Slack</source>
        <comment>of a fishing line</comment>
        <translation>Flojo</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>of a fishing line</comment>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Tight</source>
        <comment>of a fishing line</comment>
        <translation>Tenso</translation>
    </message>
    <message>
        <source>Let go before it runs or leaps.</source>
        <translation>Suelta antes de que huya o salte.</translation>
    </message>
    <message>
        <source>Hold when the line goes slack.</source>
        <translation>Mantén cuando el sedal se afloje.</translation>
    </message>
    <message>
        <source>Hold for longer while it rests.</source>
        <translation>Mantén más tiempo cuando descansa.</translation>
    </message>
    <message>
        <source>Hold to aim, let go over a shadow, and press when the bobber dives. Then hold to reel the fish in, and let go whenever the line gets tight.</source>
        <translation>Mantén para apuntar, suelta sobre una sombra y pulsa cuando se hunda el flotador. Luego mantén para recoger, y suelta cuando el sedal se tense.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>¡Mantén!</translation>
    </message>
    <message>
        <source>Let go!</source>
        <translation>¡Suelta!</translation>
    </message>
    <message>
        <source>Hold to aim</source>
        <translation>Mantén y apunta</translation>
    </message>
    <message>
        <source>Hold to reel</source>
        <translation>Mantén y recoge</translation>
    </message>
</context>
<context>
    <name>AnglerView</name>
    <message>
        <source>Angler scene</source>
        <translation>Escena de Destreza</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>Press or hold (Space)</source>
        <translation>Pulsa o mantén (Espacio)</translation>
    </message>
    <message>
        <source>Next shadow, wait or ease (W)</source>
        <translation>Otra sombra, esperar o aflojar (W)</translation>
    </message>
    <message>
        <source>Nothing moves until you press, and every sign is put into words. The trip is marked on the board.</source>
        <translation>Nada se mueve hasta que pulsas, y cada señal se dice con palabras. La excursión queda marcada en la tabla.</translation>
    </message>
</context>
<context>
    <name>AquariumView</name>
    <message>
        <source>Aquarium scene</source>
        <translation>Escena del acuario</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Álbum</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>There is not enough memory to make the workbook.</source>
        <translation>No hay memoria suficiente para crear el libro.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook. Open it in your spreadsheet program, and save it again as .xlsx, .ods or CSV.</source>
        <translation>%1 es un libro dañado. Ábrelo en tu programa de hojas de cálculo y guárdalo de nuevo como .xlsx, .ods o CSV.</translation>
    </message>
    <message>
        <source>%1 is a workbook with a password. Save a copy without the password, as .xlsx, .ods or CSV.</source>
        <translation>%1 es un libro con contraseña. Guarda una copia sin contraseña como .xlsx, .ods o CSV.</translation>
    </message>
    <message>
        <source>The workbook %1 unpacks to more than %2 MiB, which is the limit. Save the sheet with the players as CSV.</source>
        <translation>El libro %1 ocupa descomprimido más de %2 MiB, que es el límite. Guarda la hoja de los jugadores como CSV.</translation>
    </message>
</context>
<context>
    <name>AttendanceDialog</name>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>Tap whoever has come or gone. Someone who is away misses turns and keeps their score, and plays again as soon as they are back.</source>
        <translation>Toca a quien haya llegado o se haya ido. Quien falta pierde turnos, conserva su puntuación y juega de nuevo en cuanto vuelve.</translation>
    </message>
</context>
<context>
    <name>AttendancePanel</name>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>Visitor’s name</source>
        <translation>Nombre de la visita</translation>
    </message>
    <message>
        <source>Add visitor</source>
        <translation>Añadir visita</translation>
    </message>
</context>
<context>
    <name>AvatarDialog</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Elegir un avatar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use this avatar</source>
        <translation>Usar este avatar</translation>
    </message>
</context>
<context>
    <name>BankingQuestion</name>
    <message>
        <source>Bank at</source>
        <translation>Asegurar con</translation>
    </message>
    <message>
        <source>What the first rule counts</source>
        <translation>Qué cuenta la primera regla</translation>
    </message>
    <message>
        <source>or at</source>
        <translation>o con</translation>
    </message>
    <message>
        <source>What the second rule counts</source>
        <translation>Qué cuenta la segunda regla</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Show our game</source>
        <translation>Nuestra partida</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>treasures</source>
        <translation>tesoros</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Up for grabs</source>
        <translation>Puede ser tuyo</translation>
    </message>
</context>
<context>
    <name>BoardPdf</name>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>No se pudo iniciar la impresora.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Overall</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Overall standings</source>
        <translation>Clasificación general</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Sum of ranks</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>No rank in a game counts as one past the number of players ranked in it.</source>
        <translation>No tener puesto en un juego cuenta como ir justo detrás del último clasificado.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Equals share a rank.</source>
        <translation>Los empatados comparten puesto.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Ranked by the lowest sum of the ranks; a missing rank counts as last.</source>
        <translation>Cuenta la menor suma de los puestos; sin puesto equivale al último.</translation>
    </message>
    <message>
        <source>Nobody has a result yet. Any game counts.</source>
        <translation>Nadie tiene resultados aún. Vale cualquier juego.</translation>
    </message>
    <message>
        <source>sum of ranks</source>
        <translation>suma de puestos</translation>
    </message>
</context>
<context>
    <name>BracketChart</name>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 pasa sin jugar.</translation>
    </message>
    <message>
        <source>%1 beat %2.</source>
        <translation>%1 ganó a %2.</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>%1 juega contra %2.</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Choose the Lake, the River or the Sea.</source>
        <translation>Elige el Lago, el Río o el Mar.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>No se pudo escribir en la salida estándar: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported: %1 has %n problem(s).</source>
        <translation>
            <numerusform>No se importó nada: %1 tiene %n problema.</numerusform>
            <numerusform>No se importó nada: %1 tiene %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going on with no scores. Open Parlour&apos;s window to restore a backup.</source>
        <translation>Se continúa sin puntuaciones. Abre la ventana de Parlour para restaurar una copia.</translation>
    </message>
    <message>
        <source>Bringing the scores up to date…</source>
        <translation>Actualizando las puntuaciones…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be merged.</source>
        <translation>
            <numerusform>No se pudo añadir %n archivo.</numerusform>
            <numerusform>No se pudieron añadir %n archivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>Hay %n problema más que no se muestra.</numerusform>
            <numerusform>Hay %n problemas más que no se muestran.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 If Excel saved it, try --encoding %2.</source>
        <translation>%1 Si lo guardó Excel, prueba --encoding %2.</translation>
    </message>
    <message>
        <source>Nothing was imported: the names in %1 could be in more than one place. Say what each column holds, as in --columns %2.</source>
        <translation>No se importó nada: los nombres de %1 podrían estar en más de un lugar. Indica qué contiene cada columna, como en --columns %2.</translation>
    </message>
    <message>
        <source>%1 Each was taken for the same player.</source>
        <translation>%1 En cada caso se tomó por el mismo jugador.</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Strike out this result?</source>
        <translation>¿Anular este resultado?</translation>
    </message>
    <message>
        <source>It goes from every board, for everyone who took part, and adding scores from other computers does not bring it back. Achievements stay, and so do the casts and games within it.</source>
        <translation>Desaparece de todas las tablas para todos los que participaron, y no vuelve al añadir puntuaciones de otros equipos. Los logros se conservan, y también los lances y las partidas que contiene.</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>The result is struck out.</source>
        <translation>El resultado está anulado.</translation>
    </message>
    <message>
        <source>Remove the season “%1”?</source>
        <translation>¿Quitar la temporada “%1”?</translation>
    </message>
    <message>
        <source>No result is deleted. Its results pass to the season before it, if there is one.</source>
        <translation>No se elimina ningún resultado. Sus resultados pasan a la temporada anterior, si la hay.</translation>
    </message>
    <message>
        <source>Remove season</source>
        <translation>Quitar temporada</translation>
    </message>
    <message>
        <source>Removed the season “%1”.</source>
        <translation>Se quitó la temporada “%1”.</translation>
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
        <translation>Audacia</translation>
    </message>
    <message>
        <source>Each roll finds a treasure, and Bank keeps what you have found. Roll again and get a 1 or 2, and it is all lost.</source>
        <translation>Cada tirada encuentra un tesoro, y Asegurar guarda lo encontrado. Si vuelves a tirar y sale 1 o 2, lo pierdes todo.</translation>
    </message>
    <message>
        <source>A 1 or 2 loses what is not banked.</source>
        <translation>Con un 1 o un 2 se pierde lo no asegurado.</translation>
    </message>
    <message>
        <source>Everyone stands, and each roll adds a treasure for all who still do. Sit down to bank them, because a 1 or 2 loses the lot.</source>
        <translation>Todos de pie: cada tirada da un tesoro a quienes sigan así. Siéntate para asegurarlos, porque un 1 o un 2 se los lleva todos.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>Tap who sits down</source>
        <translation>Toca a quien se siente</translation>
    </message>
</context>
<context>
    <name>DaredevilView</name>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>Tirar (Espacio)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>Bank (B)</source>
        <translation>Asegurar (B)</translation>
    </message>
</context>
<context>
    <name>Derby</name>
    <message>
        <source>Derby</source>
        <translation>Concurso de pesca</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Lanzan todos</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Tap who goes to the Lake</source>
        <translation>Toca a quien vaya al Lago</translation>
    </message>
    <message>
        <source>Tap who goes to the River</source>
        <translation>Toca a quien vaya al Río</translation>
    </message>
    <message>
        <source>Tap who goes to the Sea</source>
        <translation>Toca a quien vaya al Mar</translation>
    </message>
    <message>
        <source>Choose a water and cast, once in each round. The River is steady, and the Sea is a gamble.</source>
        <translation>Elige un agua y lanza, una vez por ronda. El Río es seguro y el Mar una apuesta.</translation>
    </message>
    <message>
        <source>Everyone picks a boat, and one Cast draws a catch for each. The River is steady, and the Sea is a gamble.</source>
        <translation>Cada uno elige una barca, y un solo Lanzar saca una captura para cada uno. El Río es seguro y el Mar una apuesta.</translation>
    </message>
</context>
<context>
    <name>DerbyView</name>
    <message>
        <source>Cast</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Cast (Space)</source>
        <translation>Lanzar (Espacio)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace %1?</source>
        <translation>¿Reemplazar %1?</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder. What it holds will be lost.</source>
        <translation>Ya hay un archivo con ese nombre en esta carpeta. Se perderá su contenido.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is the header.</source>
        <translation>Es el encabezado.</translation>
    </message>
    <message>
        <source>It stands above the table, like a title.</source>
        <translation>Está encima de la tabla, como un título.</translation>
    </message>
    <message>
        <source>It is a caption, a comment or a rule.</source>
        <translation>Es un rótulo, un comentario o una raya.</translation>
    </message>
    <message>
        <source>Gradebooks and spreadsheets add such rows.</source>
        <translation>Los cuadernos de notas y las hojas de cálculo añaden filas así.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>“%1” joins every studio game anyway, and was passed over.</source>
        <translation>“%1” ya entra en todas las partidas del estudio, así que se ignoró.</translation>
    </message>
    <message>
        <source>“%1” has no health, and starts with %2.</source>
        <translation>“%1” no tiene valor de salud y empieza con %2.</translation>
    </message>
    <message>
        <source>A cell spans several lines, which were read as one row.</source>
        <translation>Una celda ocupa varias líneas, que se leyeron como una fila.</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <extracomment>%2 is a sentence or two that give the cause and the cure.</extracomment>
        <translation>No se puede usar “%1”. %2</translation>
    </message>
    <message>
        <source>The name “%1” is on line %2 and again on line %3. Tell the two apart, with an initial for example, or leave one out.</source>
        <translation>El nombre “%1” está en la línea %2 y otra vez en la %3. Distínguelos, por ejemplo con una inicial, u omite uno.</translation>
    </message>
    <message numerus="yes">
        <source>The file already holds %Ln player(s), which is the limit. Leave this row out.</source>
        <translation>
            <numerusform>El archivo ya tiene %Ln jugador, que es el límite. Omite esta fila.</numerusform>
            <numerusform>El archivo ya tiene %Ln jugadores, que es el límite. Omite esta fila.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was left out. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>Se omitió “%1”. %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln more row(s).</source>
        <translation>
            <numerusform>Se omitió %Ln fila más.</numerusform>
            <numerusform>Se omitieron %Ln filas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are notices like these for %Ln more row(s).</source>
        <translation>
            <numerusform>Hay avisos como estos para %Ln fila más.</numerusform>
            <numerusform>Hay avisos como estos para %Ln filas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.</source>
        <translation>Las comillas que se abren en “%1” no se cierran. Quítalas o ciérralas en el archivo.</translation>
    </message>
    <message>
        <source>“%1” is a formula without a result. Fix it in your spreadsheet program and save again, or type the value.</source>
        <translation>“%1” es una fórmula sin resultado. Corrígela en la hoja de cálculo y guarda de nuevo, o escribe el valor.</translation>
    </message>
    <message>
        <source>The health “%1” may be one number or separate cells. Write it without a comma.</source>
        <translation>La salud “%1” puede ser un solo número o celdas separadas. Escríbela sin coma.</translation>
    </message>
    <message>
        <source>“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again.</source>
        <translation>“%1” puede ser un solo nombre o varias celdas. Ponlo entre comillas en el archivo o vuelve a escribir el nombre.</translation>
    </message>
    <message>
        <source>The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name.</source>
        <translation>Las letras de “%1” se perdieron al guardar el archivo. Guárdalo de nuevo como CSV UTF-8 o escribe el nombre.</translation>
    </message>
    <message>
        <source>“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row.</source>
        <translation>“%1” parece un nombre y una salud en la misma celda. Ponlos en dos celdas, con el mismo separador en todas las filas.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>No tiene nombre.</translation>
    </message>
    <message>
        <source>It is a further header, or stands under one.</source>
        <translation>Es otro encabezado o está debajo de uno.</translation>
    </message>
    <message>
        <source>It is hidden or filtered out in the sheet.</source>
        <translation>Está oculta o filtrada en la hoja.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <extracomment>A column&apos;s number and its heading, within a sentence.</extracomment>
        <translation>%1 (“%2”)</translation>
    </message>
    <message>
        <source>Line %1 (“%2”) was taken as a header.</source>
        <translation>La línea %1 (“%2”) se tomó como encabezado.</translation>
    </message>
    <message>
        <source>Names were taken from column %1.</source>
        <translation>Los nombres se tomaron de la columna %1.</translation>
    </message>
    <message>
        <source>There is no health column, so every player starts with %1.</source>
        <translation>No hay columna de salud, así que todos empiezan con %1.</translation>
    </message>
    <message>
        <source>Health was taken from column %1.</source>
        <translation>La salud se tomó de la columna %1.</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n other column(s): %1.</source>
        <translation>
            <numerusform>Se ignoró %n columna más: %1.</numerusform>
            <numerusform>Se ignoraron %n columnas más: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The addresses after the names were dropped.</source>
        <translation>Se quitaron las direcciones que seguían a los nombres.</translation>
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
        <translation>Europa occidental (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Europa central (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cirílico (%1)</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>Griego (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Turco (%1)</translation>
    </message>
    <message>
        <source>Hebrew (%1)</source>
        <translation>Hebreo (%1)</translation>
    </message>
    <message>
        <source>Arabic (%1)</source>
        <translation>Árabe (%1)</translation>
    </message>
    <message>
        <source>Baltic (%1)</source>
        <translation>Báltico (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Japonés (%1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>Chino simplificado (%1)</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>Chino tradicional (%1)</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>Coreano (%1)</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Use one of these: %2.</source>
        <translation>La codificación “%1” es desconocida. Usa una de estas: %2.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>That turn is over, so nothing was played.</source>
        <translation>Ese turno ya terminó, así que no se jugó nada.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>Esa jugada no existe en este juego.</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>%1 is a folder. Choose a player file in it.</source>
        <translation>%1 es una carpeta. Elige un archivo de jugadores dentro de ella.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>No se pudo leer %1: %2.</translation>
    </message>
</context>
<context>
    <name>FishingDescription</name>
    <message>
        <source>Fishing</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>Fishing scores</source>
        <translation>Puntuaciones de pesca</translation>
    </message>
    <message>
        <source>Ranked by the total of all casts.</source>
        <translation>Cuenta el total de todos los lances.</translation>
    </message>
    <message>
        <source>Nobody has caught anything yet. The first catch takes the lead.</source>
        <translation>Nadie ha pescado nada aún. Quien pesque primero será líder.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Ir a pescar</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Points per cast</source>
        <translation>Puntos por lance</translation>
    </message>
    <message>
        <source>Best trip</source>
        <translation>Mejor excursión</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln cast(s)</source>
        <translation>
            <numerusform>en %Ln lance</numerusform>
            <numerusform>en %Ln lances</numerusform>
        </translation>
    </message>
    <message>
        <source>Total, cast by cast</source>
        <translation>Total, lance a lance</translation>
    </message>
    <message>
        <source>Recent casts</source>
        <translation>Últimos lances</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first cast.</source>
        <translation>Aún no hay nada. El historial empieza con el primer lance.</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Fishing rank</source>
        <translation>Pos. pesca</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Excursiones</translation>
    </message>
    <message>
        <source>Best fishing trips</source>
        <translation>Mejores excursiones de pesca</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 20 casts.</source>
        <translation>Cuenta la mejor excursión de 20 lances.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Twenty casts will put you on top.</source>
        <translation>Nadie ha terminado una excursión. Veinte lances te llevan a la cima.</translation>
    </message>
    <message numerus="yes">
        <source>best of %Ln trip(s)</source>
        <translation>
            <numerusform>mejor de %Ln excursión</numerusform>
            <numerusform>mejor de %Ln excursiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Score, trip by trip</source>
        <translation>Puntuación por excursión</translation>
    </message>
    <message>
        <source>Recent trips</source>
        <translation>Últimas excursiones</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished trip.</source>
        <translation>Aún no hay nada. El historial empieza con la primera excursión terminada.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>A trip is exactly 20 casts, and you may change water before each. Its casts add to your total too, and your best trip is ranked. An unfinished trip waits for you.</source>
        <translation>Una excursión tiene exactamente 20 lances, y puedes cambiar de lugar antes de cada uno. Sus lances también suman a tu total, y tu mejor excursión entra en la clasificación. Si la dejas a medias, te espera.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>You can also play by typing into the command box. Type help there to list the commands.</source>
        <translation>También puedes jugar escribiendo en el cuadro de comandos. Escribe help para ver la lista.</translation>
    </message>
    <message>
        <source>Start a trip</source>
        <translation>Empezar una excursión</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>¿Hay trampa?</translation>
    </message>
    <message>
        <source>Cast a line and see what bites. There is a Gold Boot down there.</source>
        <translation>Lanza el anzuelo y mira qué pica. Hay una Bota de Oro allá abajo.</translation>
    </message>
    <message>
        <source>Choose your avatar, or Someone new, then press Cast. Each catch adds its points to your total. The strip under the boat shows the chance and the points of everything that lives there.</source>
        <translation>Elige tu avatar, o Alguien nuevo, y pulsa Lanzar. Cada captura suma puntos a tu total. La franja bajo el bote muestra la probabilidad y los puntos de todo lo que vive allí.</translation>
    </message>
    <message>
        <source>The page says what you need for a best trip. “Show the odds” gives the exact chance of getting it with each water.</source>
        <translation>La página dice cuánto te falta para una mejor excursión. «Ver probabilidades» da la probabilidad exacta de lograrlo en cada agua.</translation>
    </message>
    <message>
        <source>Show the odds of a best trip</source>
        <translation>Ver la probabilidad de una mejor excursión</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Mejores excursiones de Destreza</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 10 casts.</source>
        <translation>Cuenta la mejor excursión de 10 lances.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Choose Angler on the Fishing page.</source>
        <translation>Nadie ha terminado una excursión. Elige Destreza en la página de Pesca.</translation>
    </message>
    <message>
        <source>Where and how</source>
        <translation>Dónde y cómo</translation>
    </message>
    <message>
        <source>Angler is fishing by skill: a trip is 10 casts in one water. Hold Space or the mouse button to aim, and let go over a shadow. A bigger shadow is usually worth more, and fights harder. The water’s great prize comes for the last cast.</source>
        <translation>En Destreza se pesca con habilidad: una excursión son 10 lances en unas mismas aguas. Mantén Espacio o el botón del ratón para apuntar y suelta sobre una sombra. Una sombra mayor suele valer más y pelea más. El gran premio de esas aguas llega en el último lance.</translation>
    </message>
    <message>
        <source>With Take my time, nothing moves until you press, and every sign is put into words. Space throws, strikes and reels; W picks the next shadow, waits and eases. Such a trip is ranked, and marked on the board.</source>
        <translation>Con «Sin prisa» nada se mueve hasta que pulsas, y cada señal se dice con palabras. Espacio lanza, tira y recoge; W elige otra sombra, espera y afloja. Esa excursión puntúa y queda marcada en la tabla.</translation>
    </message>
    <message>
        <source>A cast is spent once it is thrown. Leaving the page or the window pauses, but a third pause in one cast counts as Take my time. Angler has its own board, and adds nothing to your total.</source>
        <translation>Un lance se gasta al lanzarlo. Salir de la página o de la ventana pone pausa, pero la tercera pausa de un lance cuenta como «Sin prisa». Destreza tiene su propia tabla y no suma a tu total.</translation>
    </message>
    <message>
        <source>The aquarium</source>
        <translation>El acuario</translation>
    </message>
    <message>
        <source>Angler, with Take my time: next shadow, wait or ease</source>
        <translation>Destreza, con «Sin prisa»: otra sombra, esperar o aflojar</translation>
    </message>
    <message>
        <source>Any pace</source>
        <translation>Todo ritmo</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Tiempo real</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>The Lake has a bit of everything. The River gives something almost every time; the Sea mostly gives nothing, but hides the Giant Squid. All three average 116 points a cast.</source>
        <translation>El Lago tiene de todo. El Río da algo casi siempre; el Mar casi nunca, pero esconde al Calamar gigante. Los tres dan de media 116 puntos por lance.</translation>
    </message>
    <message>
        <source>Let the bobber nibble, and press when it dives. Then hold to reel in. Let go when the fish is about to run or leap, and hold when it charges. A line that is too tight snaps, and a slack one lets the fish go.</source>
        <translation>Deja que el flotador tiemble y pulsa cuando se hunda. Luego mantén para recoger. Suelta cuando el pez vaya a huir o saltar, y mantén cuando embista. Un sedal muy tenso se rompe, y uno flojo deja escapar al pez.</translation>
    </message>
    <message>
        <source>Every species that you have caught, in any mode, lives in your aquarium. The journal beside it has your heaviest of each, and who holds the record. Finding 3, 7, 11 and all 16 species earns an ornament.</source>
        <translation>Cada especie que has pescado, en cualquier modo, vive en tu acuario. El diario de al lado tiene tu pez más pesado de cada una y quién tiene el récord. Con 3, 7, 11 y las 16 especies ganas un adorno.</translation>
    </message>
    <message>
        <source>Lucky cast · Angler · Aquarium</source>
        <translation>Suerte · Destreza · Acuario</translation>
    </message>
    <message>
        <source>“Is it rigged?” compares real catches, or a trial of up to 100 million casts, with the true odds. Beside it are “Which water is best?” and a mystery lake. None of them changes a score.</source>
        <translation>El repaso compara capturas reales, o una prueba de hasta 100 millones de lances, con las probabilidades reales. A su lado están “¿Qué agua es mejor?” y un lago misterioso. Nada de eso cambia una puntuación.</translation>
    </message>
</context>
<context>
    <name>FishingPage</name>
    <message>
        <source>Water</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>¿Hay trampa?</translation>
    </message>
    <message>
        <source>Check the catches against the true odds (Alt+I)</source>
        <translation>Compara las capturas con la probabilidad real (Alt+I)</translation>
    </message>
    <message>
        <source>Fishing scene</source>
        <translation>Escena de pesca</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Cast the line (Space)</source>
        <translation>Lanzar el anzuelo (Espacio)</translation>
    </message>
    <message>
        <source>Start trip</source>
        <translation>Excursión</translation>
    </message>
    <message>
        <source>Twenty casts for the best trip score (Alt+T)</source>
        <translation>Veinte lances para lograr la mejor excursión (Alt+T)</translation>
    </message>
    <message>
        <source>List the scores</source>
        <translation>Ver las puntuaciones</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Logbook</source>
        <translation>Bitácora</translation>
    </message>
    <message>
        <source>Catches appear here.</source>
        <translation>Aquí verás las capturas.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Command, e.g. help</source>
        <translation>Comando, como help</translation>
    </message>
    <message>
        <source>List the commands</source>
        <translation>Ver los comandos</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>One press, one catch, by luck alone</source>
        <translation>Una pulsación, una captura, pura suerte</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Fishing by skill: aim, strike and reel</source>
        <translation>Pesca con habilidad: apunta, tira y recoge</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Acuario</translation>
    </message>
    <message>
        <source>* Take my time</source>
        <translation>* Sin prisa</translation>
    </message>
    <message>
        <source>Lucky cast</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Every species that you have caught, and those still to find (Alt+J)</source>
        <translation>Las especies que has pescado y las que faltan (Alt+J)</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>FishingText</name>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Just a strand of weed.</source>
        <translation>Solo un trocito de alga.</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>Pececillo</translation>
    </message>
    <message>
        <source>The bait was bigger.</source>
        <translation>El cebo era más grande.</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>Mojarra azul</translation>
    </message>
    <message>
        <source>Round, blue and rather cross.</source>
        <translation>Redonda, azul y algo gruñona.</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Lobina</translation>
    </message>
    <message>
        <source>That big mouth got it into trouble.</source>
        <translation>Por la boca muere el pez.</translation>
    </message>
    <message>
        <source>Trout</source>
        <translation>Trucha</translation>
    </message>
    <message>
        <source>Speckled and splendid.</source>
        <translation>Pecosa y preciosa.</translation>
    </message>
    <message>
        <source>Salmon</source>
        <translation>Salmón</translation>
    </message>
    <message>
        <source>It all but leapt into the boat.</source>
        <translation>Casi salta solo al bote.</translation>
    </message>
    <message>
        <source>Gold Boot</source>
        <translation>Bota de Oro</translation>
    </message>
    <message>
        <source>Solid gold! Now, where is the other one?</source>
        <translation>¡Oro macizo! ¿Y dónde está la otra?</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>Perca</translation>
    </message>
    <message>
        <source>It came dressed in stripes.</source>
        <translation>Vino en pijama de rayas.</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Carpa</translation>
    </message>
    <message>
        <source>Slow, stout and shiny.</source>
        <translation>Lenta, rolliza y reluciente.</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>Bagre</translation>
    </message>
    <message>
        <source>Fine whiskers, but no purr.</source>
        <translation>Tiene bigotes, pero no maúlla.</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Lucio</translation>
    </message>
    <message>
        <source>Count your fingers afterwards.</source>
        <translation>Después, cuéntate los dedos.</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>Esturión</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>Su familia conoció a los dinosaurios.</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>Sardina</translation>
    </message>
    <message>
        <source>For once, it has some room.</source>
        <translation>Por fin, sin apreturas.</translation>
    </message>
    <message>
        <source>Mackerel</source>
        <translation>Caballa</translation>
    </message>
    <message>
        <source>Quick, but not quick enough.</source>
        <translation>Rápida, pero no tanto.</translation>
    </message>
    <message>
        <source>Tuna</source>
        <translation>Atún</translation>
    </message>
    <message>
        <source>It towed the boat halfway home.</source>
        <translation>Remolcó el bote medio camino.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Pez espada</translation>
    </message>
    <message>
        <source>You won the duel.</source>
        <translation>Ganaste el duelo.</translation>
    </message>
    <message>
        <source>Giant Squid</source>
        <translation>Calamar gigante</translation>
    </message>
    <message>
        <source>The old sailors were telling the truth!</source>
        <translation>¡Los viejos marinos decían la verdad!</translation>
    </message>
    <message>
        <source>Not even a nibble.</source>
        <translation>Ni un mordisquito.</translation>
    </message>
    <message>
        <source>The fish send their thanks for the snack.</source>
        <translation>Los peces agradecen la merienda.</translation>
    </message>
    <message>
        <source>Lovely weather, though.</source>
        <translation>Al menos hace buen día.</translation>
    </message>
    <message>
        <source>Every fish counts.</source>
        <translation>Pez a pez se llena la red.</translation>
    </message>
    <message>
        <source>Into the bucket it goes.</source>
        <translation>Directo al balde.</translation>
    </message>
    <message>
        <source>It will be bigger in the story.</source>
        <translation>Al contarlo será más grande.</translation>
    </message>
    <message>
        <source>That one put up a fight.</source>
        <translation>Este sí dio pelea.</translation>
    </message>
    <message>
        <source>A real keeper!</source>
        <translation>¡Este vale la pena!</translation>
    </message>
    <message>
        <source>Nicely landed.</source>
        <translation>¡Bien pescado!</translation>
    </message>
    <message>
        <source>The rod nearly snapped!</source>
        <translation>¡Casi se parte la caña!</translation>
    </message>
    <message>
        <source>Quick, somebody take a picture!</source>
        <translation>¡Rápido, una foto!</translation>
    </message>
    <message>
        <source>What a beauty!</source>
        <translation>¡Qué belleza!</translation>
    </message>
    <message>
        <source>One cast in a hundred!</source>
        <translation>¡Un lance entre cien!</translation>
    </message>
    <message>
        <source>Nobody will ever believe this!</source>
        <translation>¡Nadie se lo va a creer!</translation>
    </message>
    <message>
        <source>They will sing songs about this day!</source>
        <translation>¡Este día será leyenda!</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 punto</numerusform>
            <numerusform>%1 puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 caught: %2 (%3)</source>
        <translation>%1 pescó: %2 (%3)</translation>
    </message>
    <message>
        <source>Total: %1.</source>
        <translation>Total: %1.</translation>
    </message>
    <message>
        <source>Trip finished: %1</source>
        <translation>Fin de la excursión: %1</translation>
    </message>
    <message>
        <source>Trip: %1 of %2 casts, %3</source>
        <translation>Excursión: %1 de %2 lances, %3</translation>
    </message>
    <message>
        <source>There are no casts in this water yet. Go fishing, or run a trial.</source>
        <translation>Aún no hay lances en este lugar. Ve a pescar o haz una prueba.</translation>
    </message>
    <message numerus="yes">
        <source>Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.</source>
        <translation>
            <numerusform>Es pronto para saberlo. Nada parece raro, pero %Ln lance no dice mucho.</numerusform>
            <numerusform>Es pronto para saberlo. Nada parece raro, pero %Ln lances no dicen mucho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.</source>
        <translation>
            <numerusform>Ni rastro de trampa. Tras %Ln lance, todas las capturas están dentro del margen del azar.</numerusform>
            <numerusform>Ni rastro de trampa. Tras %Ln lances, todas las capturas están dentro del margen del azar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</source>
        <translation>
            <numerusform>¡Qué raro! Tras %Ln lance, una captura está fuera del margen del azar. En un juego limpio pasa hasta una de cada 100 veces; mira si se mantiene.</numerusform>
            <numerusform>¡Qué raro! Tras %Ln lances, una captura está fuera del margen del azar. En un juego limpio pasa hasta una de cada 100 veces; mira si se mantiene.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (true chance %3)</source>
        <translation>%1: %2 (probabilidad real: %3)</translation>
    </message>
    <message>
        <source>%1 is fishing, with %2.</source>
        <translation>%1 está pescando y lleva %2.</translation>
    </message>
    <message>
        <source>Nobody is fishing.</source>
        <translation>Nadie está pescando.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 va en cabeza.</translation>
    </message>
    <message>
        <source>%1 is on the best trip so far.</source>
        <translation>%1 lleva la mejor excursión hasta ahora.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) for a personal best.</source>
        <translation>
            <numerusform>%1 necesita %2 en %Ln lance para superar su marca.</numerusform>
            <numerusform>%1 necesita %2 en %Ln lances para superar su marca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to break the record.</source>
        <translation>
            <numerusform>%1 necesita %2 en %Ln lance para batir el récord.</numerusform>
            <numerusform>%1 necesita %2 en %Ln lances para batir el récord.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to take the lead.</source>
        <translation>
            <numerusform>%1 necesita %2 en %Ln lance para ir en cabeza.</numerusform>
            <numerusform>%1 necesita %2 en %Ln lances para ir en cabeza.</numerusform>
        </translation>
    </message>
    <message>
        <source>For the next cast, with the best waters after it.</source>
        <translation>Para el próximo lance, con las mejores aguas después.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet, so this one sets the record.</source>
        <translation>Nadie ha terminado aún una excursión, así que esta marca el récord.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>¡Tu mejor marca!</translation>
    </message>
    <message>
        <source>Your first! It moves into your aquarium.</source>
        <translation>¡El primero! Se va a tu acuario.</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>¡Nuevo!</translation>
    </message>
    <message>
        <source>Trip finished</source>
        <translation>Excursión terminada</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texto de ayuda</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Players and scores</source>
        <translation>Jugadores y puntos</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Importing your list</source>
        <translation>Importa tu lista</translation>
    </message>
    <message>
        <source>Each file becomes a group. The current group plays the studio game. The current player, shown at the bottom left, fishes and plays NIM.</source>
        <translation>Cada archivo se convierte en una lista. La lista actual juega en el estudio. El jugador actual, que aparece abajo a la izquierda, pesca y juega al NIM.</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Clasificaciones</translation>
    </message>
    <message>
        <source>Your scores are safe</source>
        <translation>Tus puntos están a salvo</translation>
    </message>
    <message>
        <source>Every result is saved before it is shown, and Parlour makes a backup on each day of use. The File menu can back up and restore by hand.</source>
        <translation>Cada resultado se guarda antes de mostrarse, y Parlour hace una copia de seguridad cada día que se usa. En el menú Archivo puedes crear y restaurar copias cuando quieras.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>The page’s large button: Cast, Roll or Take</source>
        <translation>El botón grande de la página: Lanzar, Tirar o Tomar</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Elegir jugador</translation>
    </message>
    <message>
        <source>Import players</source>
        <translation>Importar jugadores</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>The rules of this game</source>
        <translation>Las reglas de este juego</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Find the current player</source>
        <translation>Buscar al jugador actual</translation>
    </message>
    <message>
        <source>Open a player’s record</source>
        <translation>Abrir el historial de un jugador</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Choose Import players, drop a file on the window, or paste a list on the Players page. A workbook (.xlsx or .ods) or a text file has one player a row: a name and, if you like, a starting health, as in Ada,100. A preview shows what was understood before anything changes.</source>
        <translation>Elige Importar jugadores, suelta un archivo en la ventana o pega una lista en la página Jugadores. Un libro (.xlsx u .ods) o un archivo de texto tiene un jugador por fila: un nombre y, si quieres, una salud inicial, como en Ada,100. Una vista previa muestra lo que se entendió antes de cambiar nada.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>Paste a list of players</source>
        <translation>Pegar una lista de jugadores</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Save as a workbook</source>
        <translation>Guardar como libro</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Scores has a tab for each game, and each board says how it ranks. Any board can show today, a season or all time. File → Add scores from other computers gathers a whole class’s results.</source>
        <translation>Hay una pestaña de puntuaciones para cada juego, y cada tabla dice cómo clasifica. Todas pueden mostrar hoy, una temporada o el total. Archivo → Añadir puntuaciones de otros equipos reúne los resultados de toda una clase.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Importar jugadores…</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import players</source>
        <translation>Importar jugadores</translation>
    </message>
    <message>
        <source>Players to import</source>
        <translation>Jugadores por importar</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Lista</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Nombre de la lista</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Import the players (Enter)</source>
        <translation>Importar los jugadores (Enter)</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separador</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Edit the cell (F2)</source>
        <translation>Editar la celda (F2)</translation>
    </message>
    <message>
        <source>Which shows the names rightly?</source>
        <translation>¿Cuál muestra bien los nombres?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Cells of the file</source>
        <translation>Celdas del archivo</translation>
    </message>
    <message>
        <source>The sa&amp;me</source>
        <translation>Los &amp;mismos</translation>
    </message>
    <message>
        <source>&amp;Other children</source>
        <translation>&amp;Otros niños</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulación</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Full-width or Arabic comma</source>
        <translation>Coma ancha o árabe</translation>
    </message>
    <message>
        <source>Any number of tabs</source>
        <translation>Cualquier número de tabulaciones</translation>
    </message>
</context>
<context>
    <name>ImportDraft</name>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>A player, and the roster that they are in.</extracomment>
        <translation>%1 en “%2”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Known from another class: %1.</source>
        <translation>Ya constan en otra clase: %1.</translation>
    </message>
</context>
<context>
    <name>LadderCard</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Back to the map; this game waits for you (M)</source>
        <translation>Volver al mapa; esta partida te espera (M)</translation>
    </message>
</context>
<context>
    <name>LadderText</name>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>Un montón</translation>
    </message>
    <message>
        <source>Last piece loses</source>
        <translation>La última pierde</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>Dos montones</translation>
    </message>
    <message>
        <source>Three and four heaps</source>
        <translation>Tres y cuatro montones</translation>
    </message>
    <message>
        <source>Heaps with a limit</source>
        <translation>Montones con límite</translation>
    </message>
    <message>
        <source>Make groups that are one bigger than the most you may take. Take what is left over, then finish each group that the computer starts.</source>
        <translation>Haz grupos con una pieza más de las que puedes tomar. Toma las que sobren y luego termina cada grupo que empiece la computadora.</translation>
    </message>
    <message>
        <source>Save one piece for the computer, and put the rest in groups as before. Take what is left over, then finish each group that it starts.</source>
        <translation>Guarda una pieza para la computadora y agrupa las demás como antes. Toma las que sobren y luego termina cada grupo que ella empiece.</translation>
    </message>
    <message>
        <source>Take from the bigger heap so that both are the same. Then copy each move of the computer in the other heap.</source>
        <translation>Toma del montón mayor hasta que los dos sean iguales. Luego copia cada jugada de la computadora en el otro montón.</translation>
    </message>
    <message>
        <source>Split each heap into bundles of 4, 2 and 1, biggest first. Take so that all the bundles that are left make pairs of the same size.</source>
        <translation>Divide cada montón en paquetes de 4, 2 y 1, primero los mayores. Toma de modo que todos los paquetes que queden formen parejas iguales.</translation>
    </message>
    <message>
        <source>Skip the whole groups, which are one bigger than the most you may take. Split the rest into bundles, and take so that they all make pairs.</source>
        <translation>Olvida los grupos enteros, que tienen una pieza más de las que puedes tomar. Divide el resto en paquetes y toma de modo que todos formen parejas.</translation>
    </message>
    <message>
        <source>Your game on this level is waiting for you.</source>
        <translation>Tu partida de este nivel te está esperando.</translation>
    </message>
    <message>
        <source>Win for one star. Win without help for two.</source>
        <translation>Gana y tendrás una estrella, o dos sin ayuda.</translation>
    </message>
    <message>
        <source>Win without help for two stars.</source>
        <translation>Gana sin ayuda para tener dos estrellas.</translation>
    </message>
    <message>
        <source>Win twice in a row without help for three stars.</source>
        <translation>Gana dos veces seguidas sin ayuda para tener tres estrellas.</translation>
    </message>
    <message>
        <source>You have all three stars here.</source>
        <translation>Aquí tienes las tres estrellas.</translation>
    </message>
    <message>
        <source>That level is not open yet. Win level %1 first.</source>
        <translation>Ese nivel aún no está abierto. Gana primero el nivel %1.</translation>
    </message>
    <message>
        <source>The coach can show you how.</source>
        <translation>El guía puede enseñarte cómo.</translation>
    </message>
    <message numerus="yes">
        <source>That is worth %n star(s).</source>
        <translation>
            <numerusform>Eso vale %n estrella.</numerusform>
            <numerusform>Eso vale %n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have every star of the Ladder!</source>
        <translation>¡Tienes todas las estrellas de la Escalera!</translation>
    </message>
    <message>
        <source>Win again without help for the third.</source>
        <translation>Gana otra vez sin ayuda para la tercera.</translation>
    </message>
    <message>
        <source>This level is only being shown, and earns no star.</source>
        <translation>Este nivel solo se muestra y no da estrellas.</translation>
    </message>
</context>
<context>
    <name>LadderView</name>
    <message>
        <source>Ladder map</source>
        <translation>Mapa de la Escalera</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The level to play (arrow keys)</source>
        <translation>El nivel que quieres jugar (flechas)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play this level (Space)</source>
        <translation>Jugar este nivel (Espacio)</translation>
    </message>
    <message>
        <source>Show a level</source>
        <translation>Mostrar un nivel</translation>
    </message>
    <message>
        <source>Show a level that is not open yet. It earns no star.</source>
        <translation>Mostrar un nivel que aún no está abierto. No da estrellas.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code in the name of this file, such as pt_BR.</extracomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Rating</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>100 × (beaten + ½ × tied + 1) ÷ (met + 2)</source>
        <translation>100 × (superados + ½ × empatados + 1) ÷ (rivales + 2)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>The League</source>
        <translation>La Liga</translation>
    </message>
    <message>
        <source>The League begins with the first finished tournament.</source>
        <translation>La Liga empieza con el primer torneo terminado.</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Organizar un torneo</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln tournament(s)</source>
        <translation>
            <numerusform>en %Ln torneo</numerusform>
            <numerusform>en %Ln torneos</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponents not ahead, in percent</source>
        <translation>Rivales que no quedaron por delante, en porcentaje</translation>
    </message>
    <message>
        <source>Recent tournaments</source>
        <translation>Últimos torneos</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished tournament.</source>
        <translation>Aún no hay nada. El historial empieza con el primer torneo terminado.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Ranked by rating: 100 × (opponents beaten + ½ × tied + 1) ÷ (opponents met + 2).</source>
        <translation>Cuenta el nivel: 100 × (rivales superados + ½ × empates + 1) ÷ (rivales enfrentados + 2).</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>LosingQuestion</name>
    <message>
        <source>Limit per move</source>
        <translation>Límite por jugada</translation>
    </message>
    <message>
        <source>The last piece loses</source>
        <translation>La última pieza pierde</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Navigation</source>
        <translation>Navegación</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>I&amp;r</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Import players…</source>
        <translation>&amp;Importar jugadores…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Crear &amp;copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferencias…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Choose a player…</source>
        <translation>Elegir &amp;jugador…</translation>
    </message>
    <message>
        <source>&amp;Achievements…</source>
        <translation>&amp;Logros…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>&amp;Acerca de Parlour</translation>
    </message>
    <message>
        <source>Leave the projector (F11)</source>
        <translation>Salir del proyector (F11)</translation>
    </message>
    <message>
        <source>Leave the projector</source>
        <translation>Salir del proyector</translation>
    </message>
    <message>
        <source>&amp;Add scores from other computers…</source>
        <translation>&amp;Añadir puntuaciones de otros equipos…</translation>
    </message>
    <message>
        <source>P&amp;rojector</source>
        <translation>P&amp;royector</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Si&amp;lenciar</translation>
    </message>
    <message>
        <source>Sound off or on (Ctrl+Shift+M)</source>
        <translation>Quitar o poner el sonido (Ctrl+Shift+M)</translation>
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
        <translation>Buscar jugadores</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Buscar por nombre (Ctrl+F)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>More actions for the selected players</source>
        <translation>Más acciones para los jugadores seleccionados</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Name of the player to add</source>
        <translation>Nombre del jugador que se añadirá</translation>
    </message>
    <message>
        <source>Name of a player to add</source>
        <translation>Nombre del nuevo jugador</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Salud inicial</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Add the player (Enter)</source>
        <translation>Añadir el jugador (Enter)</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>Renombrar jugador</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Rename the selected player; scores follow (F2)</source>
        <translation>Renombrar al jugador seleccionado; conserva sus puntos (F2)</translation>
    </message>
    <message>
        <source>Edit starting health</source>
        <translation>Editar salud inicial</translation>
    </message>
    <message>
        <source>Edit the starting health (Ctrl+E)</source>
        <translation>Editar la salud inicial (Ctrl+E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>Quitar de la lista…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the selected players from this group (Del)</source>
        <translation>Quitar de esta lista a los jugadores seleccionados (Supr)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Reset scores…</source>
        <translation>Borrar puntos…</translation>
    </message>
    <message>
        <source>Delete from Parlour…</source>
        <translation>Eliminar de Parlour…</translation>
    </message>
    <message>
        <source>Shift+Del</source>
        <translation>Shift+Del</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Jugar con estos</translation>
    </message>
    <message>
        <source>Studio and Tournament then use this group</source>
        <translation>El Estudio y el Torneo usarán esta lista</translation>
    </message>
    <message>
        <source>Change avatar…</source>
        <translation>Cambiar avatar…</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Add scores from other computers</source>
        <translation>Añadir puntuaciones de otros equipos</translation>
    </message>
    <message>
        <source>Choose their backups or data folders, or drop them here. Scores are only added, each result counts once, and those files are not changed.</source>
        <translation>Elige sus copias o carpetas de datos, o suéltalas aquí. Solo se añaden puntuaciones, cada resultado cuenta una vez y esos archivos no cambian.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>Lo que añade cada archivo</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Elegir archivos…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add scores</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
</context>
<context>
    <name>MysteryQuestion</name>
    <message>
        <source>It is fair</source>
        <translation>Es justo</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>Está trucado</translation>
    </message>
    <message>
        <source>Another lake</source>
        <translation>Otro lago</translation>
    </message>
</context>
<context>
    <name>NimAdvice</name>
    <message>
        <source>You never had a chance: Classic chose who starts so that it could always leave you a multiple of %1, down to 0.</source>
        <translation>No tenías opción: Clásico eligió quién empezaba para dejarte siempre un múltiplo de %1, hasta llegar a 0.</translation>
    </message>
    <message>
        <source>You never had a chance: Classic worked out which side wins this game with perfect play, and took that side.</source>
        <translation>No tenías opción: Clásico calculó qué lado gana jugando sin fallos y se quedó con él.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.</source>
        <translation>
            <numerusform>La jugada %1 costó la victoria. Bastaba tomar %n pieza en vez de %2.</numerusform>
            <numerusform>La jugada %1 costó la victoria. Bastaba tomar %n piezas en vez de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.</source>
        <translation>
            <numerusform>La jugada %1 costó la victoria. Bastaba tomar %n pieza del montón %2.</numerusform>
            <numerusform>La jugada %1 costó la victoria. Bastaba tomar %n piezas del montón %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) to stay on course for a win.</source>
        <translation>
            <numerusform>Toma %n pieza para seguir rumbo a la victoria.</numerusform>
            <numerusform>Toma %n piezas para seguir rumbo a la victoria.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) from heap %1 to stay on course for a win.</source>
        <translation>
            <numerusform>Toma %n pieza del montón %1 para seguir rumbo a la victoria.</numerusform>
            <numerusform>Toma %n piezas del montón %1 para seguir rumbo a la victoria.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can still win.</source>
        <translation>Aún puedes ganar.</translation>
    </message>
    <message>
        <source>You can win only if your opponent slips.</source>
        <translation>Solo puedes ganar si tu rival falla.</translation>
    </message>
    <message>
        <source>Leave only whole groups of %1.</source>
        <translation>Deja solo grupos completos de %1.</translation>
    </message>
    <message>
        <source>Leave whole groups of %1, and one piece over.</source>
        <translation>Deja grupos completos de %1 y una pieza más.</translation>
    </message>
    <message>
        <source>This game could still have been won.</source>
        <translation>Esta partida aún se podía ganar.</translation>
    </message>
    <message>
        <source>No move threw this game away: the winner never slipped. Try letting the other side start.</source>
        <translation>Ninguna jugada costó la partida: quien ganó no falló nunca. Prueba a que empiece el otro lado.</translation>
    </message>
    <message>
        <source>No move wins from here. Press Undo to go back.</source>
        <translation>Desde aquí no gana ninguna jugada. Pulsa Deshacer para volver.</translation>
    </message>
    <message>
        <source>Groups of %1 do not count.</source>
        <translation>Los grupos de %1 no cuentan.</translation>
    </message>
    <message>
        <source>Leave an odd number of ones, and nothing larger.</source>
        <translation>Deja un número impar de unos, y nada mayor.</translation>
    </message>
    <message>
        <source>Leave the two heaps the same size.</source>
        <translation>Deja los dos montones iguales.</translation>
    </message>
    <message>
        <source>Each dot is a bundle: leave an even number of dots in every column.</source>
        <translation>Cada punto es un paquete: deja un número par de puntos en cada columna.</translation>
    </message>
    <message>
        <source>No move wins from here: this opponent never slips.</source>
        <translation>Desde aquí no gana ninguna jugada: este rival nunca falla.</translation>
    </message>
    <message>
        <source>You may change the pieces and the limit for the next game.</source>
        <translation>Puedes cambiar las piezas y el límite para la próxima.</translation>
    </message>
    <message>
        <source>Game %1 of 3.</source>
        <translation>Partida %1 de 3.</translation>
    </message>
    <message>
        <source>Press Take to begin.</source>
        <translation>Pulsa Tomar para empezar.</translation>
    </message>
</context>
<context>
    <name>NimDescription</name>
    <message>
        <source>Strongest beaten</source>
        <translation>Mejor rival vencido</translation>
    </message>
    <message>
        <source>The strongest computer opponent beaten in a ranked game.</source>
        <translation>El nivel más fuerte de la computadora vencido en una partida puntuable.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln victoria</numerusform>
            <numerusform>%Ln victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>has beaten %1</source>
        <translation>venció a %1</translation>
    </message>
    <message>
        <source>no computer beaten yet</source>
        <translation>sin vencer a la máquina</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Won (practice)</source>
        <translation>Victoria (práctica)</translation>
    </message>
    <message>
        <source>Lost (practice)</source>
        <translation>Derrota (práctica)</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>NIM standings</source>
        <translation>Clasificación de NIM</translation>
    </message>
    <message>
        <source>Ranked by the strongest opponent beaten, then most wins, then fewest losses.</source>
        <translation>Cuenta el rival más fuerte vencido; luego, más victorias y menos derrotas.</translation>
    </message>
    <message>
        <source>No ranked game yet. Choose a player and finish one without help.</source>
        <translation>Aún no hay partidas puntuables. Elige un jugador y termina una sin ayuda.</translation>
    </message>
    <message>
        <source>Play NIM</source>
        <translation>Jugar al NIM</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Wins, game by game</source>
        <translation>Victorias, partida a partida</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Aún no hay nada. El historial empieza con la primera partida terminada.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>NIM rank</source>
        <translation>Pos. NIM</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>A championship is always three games, and you choose the pieces and the limit for each. Giving up a started game counts as a loss.</source>
        <translation>Un campeonato siempre tiene tres partidas, y tú eliges las piezas y el límite de cada una. Rendirse en una partida empezada cuenta como derrota.</translation>
    </message>
    <message>
        <source>Opponents and options</source>
        <translation>Rivales y opciones</translation>
    </message>
    <message>
        <source>Classic chooses who starts and never errs, so it always wins. Easy plays at random, Medium is perfect about 7 times in 10, and Perfect always is; against these three, you choose who starts. Two people can also play each other.</source>
        <translation>Clásico elige quién empieza y nunca falla, así que siempre gana. Fácil juega al azar, Medio acierta unas 7 de cada 10 veces y Perfecto, siempre; contra estos tres, tú eliges quién empieza. También pueden enfrentarse dos personas.</translation>
    </message>
    <message>
        <source>In misère, whoever takes the last piece loses. With several heaps, up to seven, each move takes from one heap.</source>
        <translation>En el modo misère, pierde quien toma la última pieza. Con varios montones, hasta siete, cada jugada toma de uno solo.</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>Aprende a ganar</translation>
    </message>
    <message>
        <source>Think of the pieces in groups of one more than the limit. Leave only whole groups: whatever your opponent takes, you can then take the rest of that group.</source>
        <translation>Imagina las piezas en grupos de una más que el límite. Deja solo grupos completos: tome lo que tome tu rival, podrás tomar el resto de ese grupo.</translation>
    </message>
    <message>
        <source>Select that many pieces</source>
        <translation>Seleccionar ese número de piezas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Empezar una partida nueva</translation>
    </message>
    <message>
        <source>Take your last move back</source>
        <translation>Deshacer tu última jugada</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Take a few pieces at a time. Whoever takes the last one wins.</source>
        <translation>Toma unas piezas cada vez. Gana quien toma la última.</translation>
    </message>
    <message>
        <source>Hint suggests a move, Undo takes one back, and the coach draws the idea on the table. A game in which you use any of them is practice, and is not ranked. After a loss, the review shows the move that threw the win away.</source>
        <translation>Pista sugiere una jugada, Deshacer retira una y la Guía dibuja la idea en la mesa. Si usas alguna, la partida es de práctica y no puntúa. Tras una derrota, el repaso muestra la jugada que costó la victoria.</translation>
    </message>
    <message>
        <source>Between two people, help counts only against the one who had it: a game is practice if its winner had help.</source>
        <translation>Entre dos personas, la ayuda solo afecta a quien la recibió: la partida es de práctica si se ganó con ayuda.</translation>
    </message>
    <message>
        <source>has won level %1</source>
        <translation>ganó el nivel %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Ladder standings</source>
        <translation>Clasificación de la Escalera</translation>
    </message>
    <message>
        <source>Ranked by stars. Each level counts once, with its best.</source>
        <translation>Cuentan las estrellas. Cada nivel cuenta una vez, con su mejor resultado.</translation>
    </message>
    <message>
        <source>No stars yet. Choose Ladder on the NIM page, and win its first level.</source>
        <translation>Aún no hay estrellas. Elige Escalera en la página de NIM y gana el primer nivel.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Highest level won</source>
        <translation>Nivel más alto</translation>
    </message>
    <message>
        <source>Level, win by win</source>
        <translation>Nivel, victoria a victoria</translation>
    </message>
    <message>
        <source>Recent wins</source>
        <translation>Victorias recientes</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first star.</source>
        <translation>Aún no hay nada. El historial empieza con la primera estrella.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The Ladder</source>
        <translation>La Escalera</translation>
    </message>
    <message>
        <source>The Ladder teaches NIM in 30 levels and five chapters. You always start, and every table can be won, but the computer never misses a win. Each win opens the next level.</source>
        <translation>La Escalera enseña NIM en 30 niveles y cinco capítulos. Siempre empiezas tú y toda mesa se puede ganar, pero la computadora nunca deja pasar una victoria. Cada victoria abre el siguiente nivel.</translation>
    </message>
    <message>
        <source>A win with Hint, Undo or the coach is worth one star, a win without them two, and two such wins in a row on one level three. A level keeps its best stars.</source>
        <translation>Ganar con Pista, Deshacer o el guía vale una estrella; sin ellos, dos; y dos victorias así seguidas en un nivel, tres. Cada nivel conserva sus mejores estrellas.</translation>
    </message>
    <message>
        <source>A table waits for you until it is finished, so the only way to a new one is to win, lose or give up. Ladder games have a board of their own.</source>
        <translation>Una mesa te espera hasta que termina, así que solo tendrás otra si ganas, pierdes o te rindes. La Escalera tiene su propia tabla.</translation>
    </message>
    <message>
        <source>The map of the Ladder</source>
        <translation>El mapa de la Escalera</translation>
    </message>
    <message>
        <source>Take turns removing from one piece up to the limit: click a piece, then press Take. Whoever takes the last piece wins. Click the other seat to choose your opponent.</source>
        <translation>Por turnos, quitad desde una pieza hasta el límite: haz clic en una pieza y pulsa Tomar. Gana quien toma la última. Haz clic en el otro asiento para elegir rival.</translation>
    </message>
    <message>
        <source>One game · Championship · Ladder</source>
        <translation>Una partida · Campeonato · Escalera</translation>
    </message>
</context>
<context>
    <name>NimOptionsDialog</name>
    <message>
        <source>NIM options</source>
        <translation>Opciones de NIM</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Classic chooses</source>
        <translation>Clásico elige</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Tu rival</translation>
    </message>
    <message>
        <source>Last piece</source>
        <translation>Última pieza</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>Pierde (misère)</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Montones</translation>
    </message>
    <message>
        <source>Pieces in the other heaps</source>
        <translation>Piezas en los otros montones</translation>
    </message>
</context>
<context>
    <name>NimPage</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show a good move; the game becomes practice (H)</source>
        <translation>Ver una buena jugada; la partida pasa a ser de práctica (H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take your last move back; the game becomes practice (Ctrl+Z)</source>
        <translation>Deshacer tu última jugada; la partida pasa a ser de práctica (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Show the idea on the table; the game becomes practice (C)</source>
        <translation>Ver la idea en la mesa; la partida pasa a ser de práctica (C)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Give up this game (Ctrl+G)</source>
        <translation>Rendirse en esta partida (Ctrl+G)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>One game at a time, on a table of your choice</source>
        <translation>Una partida cada vez, en la mesa que elijas</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>Campeonato</translation>
    </message>
    <message>
        <source>Three games in a row, with a counted score</source>
        <translation>Tres partidas seguidas, con marcador</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>30 levels that teach you how to win</source>
        <translation>30 niveles que te enseñan a ganar</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Lo que hizo la clase, junto a lo que dicen las matemáticas (Alt+I)</translation>
    </message>
</context>
<context>
    <name>NimSetupCard</name>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Limit per move</source>
        <translation>Límite por jugada</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start a new game (Ctrl+N)</source>
        <translation>Empezar una partida nueva (Ctrl+N)</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Who starts, misère and more heaps</source>
        <translation>Quién empieza, misère y más montones</translation>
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
        <translation>Un montón</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>Tres montones</translation>
    </message>
    <message>
        <source>Two players take turns to take pieces from one heap. Whoever takes the last piece wins.</source>
        <translation>Dos jugadores quitan fichas de un montón por turnos. Gana quien quita la última.</translation>
    </message>
    <message>
        <source>Find your partner, and lay out this table with counters or pencil strokes. Take turns, and whoever takes the last piece wins.</source>
        <translation>Busca a tu pareja y copien esta mesa con fichas o rayas de lápiz. Jueguen por turnos: gana quien quita la última ficha.</translation>
    </message>
</context>
<context>
    <name>NimStageView</name>
    <message>
        <source>Take</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>Take (Space)</source>
        <translation>Tomar (Espacio)</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Piezas a tomar</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Montón</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Ceder el turno</translation>
    </message>
    <message>
        <source>Let the other start (P)</source>
        <translation>Ceder el turno (P)</translation>
    </message>
</context>
<context>
    <name>NimTable</name>
    <message>
        <source>NIM table</source>
        <translation>Mesa de NIM</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Montón</translation>
    </message>
    <message>
        <source>The heap to take from (Up and Down)</source>
        <translation>El montón del que tomar (flechas arriba y abajo)</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Piezas a tomar</translation>
    </message>
    <message>
        <source>Type a number, or click a piece on the table</source>
        <translation>Escribe un número o haz clic en una pieza de la mesa</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Tomar</translation>
    </message>
    <message>
        <source>Take the chosen pieces (Space)</source>
        <translation>Tomar las piezas elegidas (Espacio)</translation>
    </message>
</context>
<context>
    <name>NimText</name>
    <message numerus="yes">
        <source>%1 took %n piece(s).</source>
        <translation>
            <numerusform>%1 tomó %n pieza.</numerusform>
            <numerusform>%1 tomó %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s).</source>
        <translation>
            <numerusform>Tomaste %n pieza.</numerusform>
            <numerusform>Tomaste %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s).</source>
        <translation>
            <numerusform>La computadora tomó %n pieza.</numerusform>
            <numerusform>La computadora tomó %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n piece(s) from heap %2.</source>
        <translation>
            <numerusform>%1 tomó %n pieza del montón %2.</numerusform>
            <numerusform>%1 tomó %n piezas del montón %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>Tomaste %n pieza del montón %1.</numerusform>
            <numerusform>Tomaste %n piezas del montón %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>La computadora tomó %n pieza del montón %1.</numerusform>
            <numerusform>La computadora tomó %n piezas del montón %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Segundo jugador</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Dos personas se turnan en esta computadora.</translation>
    </message>
    <message>
        <source>Easy plays at random, but takes a win that is one move away.</source>
        <translation>Fácil juega al azar, pero gana si le falta una sola jugada.</translation>
    </message>
    <message>
        <source>Medium finds the best move about 7 times in 10.</source>
        <translation>Medio halla la mejor jugada unas 7 de cada 10 veces.</translation>
    </message>
    <message>
        <source>Perfect never slips, but you choose who starts.</source>
        <translation>Perfecto nunca falla, pero tú eliges quién empieza.</translation>
    </message>
    <message>
        <source>Classic chooses who starts, and so it always wins.</source>
        <translation>Clásico elige quién empieza, y por eso siempre gana.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computadora</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>Queda %n pieza</numerusform>
            <numerusform>Quedan %n piezas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece wins.</source>
        <translation>
            <numerusform>Toma hasta %n pieza por jugada. La última gana.</numerusform>
            <numerusform>Toma hasta %n piezas por jugada. La última gana.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece loses.</source>
        <translation>
            <numerusform>Toma hasta %n pieza por jugada. La última pierde.</numerusform>
            <numerusform>Toma hasta %n piezas por jugada. La última pierde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heap %1 has %n piece(s).</source>
        <translation>
            <numerusform>El montón %1 tiene %n pieza.</numerusform>
            <numerusform>El montón %1 tiene %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>Empieza %1.</translation>
    </message>
    <message>
        <source>The computer starts.</source>
        <translation>Empieza la computadora.</translation>
    </message>
    <message>
        <source>“After you,” says the computer. You start.</source>
        <translation>“Después de ti”, dice la computadora. Empiezas tú.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Empiezas tú.</translation>
    </message>
    <message>
        <source>No pieces are left.</source>
        <translation>No quedan piezas.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n piece(s).</source>
        <translation>
            <numerusform>Ahora queda %n pieza.</numerusform>
            <numerusform>Ahora quedan %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>¡Ganó %1!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Te toca, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>The computer won!</source>
        <translation>¡Ganó la computadora!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 se rindió.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Te rendiste.</translation>
    </message>
    <message>
        <source>Score: You %1 X %2 Computer</source>
        <translation>Marcador: Tú %1 X %2 Computadora</translation>
    </message>
    <message>
        <source>Score: %1 %2 X %3 %4</source>
        <translation>Marcador: %1 %2 X %3 %4</translation>
    </message>
    <message>
        <source>%1 is the champion!</source>
        <translation>¡%1 gana el campeonato!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>¡Ganaste el campeonato!</translation>
    </message>
    <message>
        <source>The computer is the champion!</source>
        <translation>¡La computadora es la campeona!</translation>
    </message>
    <message>
        <source>A game needs 1 to %1 heaps of 1 to %2 pieces, and a limit per move of 1 to %2.</source>
        <translation>Una partida necesita de 1 a %1 montones de 1 a %2 piezas, y un límite por jugada de 1 a %2.</translation>
    </message>
    <message>
        <source>That heap is empty. Take from a heap that has pieces.</source>
        <translation>Ese montón está vacío. Toma de uno que tenga piezas.</translation>
    </message>
    <message>
        <source>You cannot take %1. You may take only 1 piece.</source>
        <translation>No puedes tomar %1. Solo puedes tomar 1 pieza.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take %1. Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>No puedes tomar %1. Toma de 1 a %n pieza.</numerusform>
            <numerusform>No puedes tomar %1. Toma de 1 a %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>0 pieces left</source>
        <translation>Quedan 0 piezas</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece wins.</source>
        <translation>Toma las que quieras de un montón. La última pieza gana.</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece loses.</source>
        <translation>Toma las que quieras de un montón. La última pieza pierde.</translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) from one heap.</source>
        <translation>
            <numerusform>Toma %n pieza de un montón.</numerusform>
            <numerusform>Toma hasta %n piezas de un montón.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as many as you like from one heap.</source>
        <translation>Toma las que quieras de un montón.</translation>
    </message>
    <message>
        <source>Take 1 piece.</source>
        <translation>Toma 1 pieza.</translation>
    </message>
    <message numerus="yes">
        <source>Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Toma de 1 a %n pieza.</numerusform>
            <numerusform>Toma de 1 a %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>Wins and losses</comment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Played on from the review</source>
        <translation>Retomada desde el repaso</translation>
    </message>
    <message>
        <source>Championship, game %1</source>
        <translation>Campeonato, partida %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Taking %1 wins</source>
        <translation>Tomar %1 gana</translation>
    </message>
    <message>
        <source>Taking %1 loses</source>
        <translation>Tomar %1 pierde</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 wins</source>
        <translation>Tomar %1 del montón %2 gana</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 loses</source>
        <translation>Tomar %1 del montón %2 pierde</translation>
    </message>
    <message numerus="yes">
        <source>Look back at move %1, with %n piece(s) left:</source>
        <translation>
            <numerusform>Mira la jugada %1, con %n pieza:</numerusform>
            <numerusform>Mira la jugada %1, con %n piezas:</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
</context>
<context>
    <name>OddsPanel</name>
    <message>
        <source>Show the odds</source>
        <translation>Ver probabilidades</translation>
    </message>
    <message>
        <source>The exact chance with each choice (O)</source>
        <translation>La probabilidad exacta con cada opción (O)</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Run parlour --help to list the options.</source>
        <translation>Ejecuta parlour --help para ver las opciones.</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Tres pequeños juegos para una familia o una clase que comparte computadora.</translation>
    </message>
    <message>
        <source>A player file to open in the import preview.</source>
        <translation>Un archivo de jugadores para abrir en la vista previa de importación.</translation>
    </message>
    <message>
        <source>Keep the scores, backups and settings in DIR.</source>
        <translation>Guarda las puntuaciones, las copias y los ajustes en DIR.</translation>
    </message>
    <message>
        <source>Open on this page: %1.</source>
        <translation>Abre en esta página: %1.</translation>
    </message>
    <message>
        <source>Reseed the games, so that the same actions give the same results.</source>
        <translation>Fija la semilla de los juegos, para que las mismas acciones den los mismos resultados.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usa este idioma: %1.</translation>
    </message>
    <message>
        <source>Import a player file, without a window.</source>
        <translation>Importa un archivo de jugadores, sin ventana.</translation>
    </message>
    <message>
        <source>Write a table as CSV to standard output, without a window: %1.</source>
        <translation>Escribe una tabla en CSV en la salida estándar, sin ventana: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --%2. Choose one of: %3.</source>
        <translation>“%1” no es un valor de --%2. Elige entre: %3.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 solo puede usarse una vez.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 necesita un valor.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. One FILE can be opened, and only with a window.</source>
        <translation>Argumento inesperado: “%1”. Solo se puede abrir un FILE, y solo con ventana.</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Give --seed a whole number of 0 or more.</source>
        <translation>“%1” no es una semilla. Indica en --seed un número entero de 0 en adelante.</translation>
    </message>
    <message>
        <source>Read this sheet of the imported workbook.</source>
        <translation>Leer esta hoja del libro importado.</translation>
    </message>
    <message>
        <source>Export only the results from this day on, such as 2026-09-01.</source>
        <translation>Exporta solo los resultados desde este día, como 2026-09-01.</translation>
    </message>
    <message>
        <source>Add the scores of a backup, a database or a data folder, without a window. May be repeated.</source>
        <translation>Añade las puntuaciones de una copia, una base de datos o una carpeta de datos, sin ventana. Se puede repetir.</translation>
    </message>
    <message>
        <source>Remove the PIN, without a window.</source>
        <translation>Quita el PIN, sin ventana.</translation>
    </message>
    <message>
        <source>--since goes with --export.</source>
        <translation>--since va con --export.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Give --since one such as 2026-09-01.</source>
        <translation>“%1” no es una fecha. Da a --since una como 2026-09-01.</translation>
    </message>
    <message>
        <source>Say what each column of the imported file holds: name, first, last, health or -.</source>
        <translation>Indicar qué contiene cada columna del archivo importado: name, first, last, health o -.</translation>
    </message>
    <message>
        <source>Read the imported file in this encoding, if it is not Unicode.</source>
        <translation>Leer el archivo importado con esta codificación, si no es Unicode.</translation>
    </message>
    <message>
        <source>--%1 goes with --import.</source>
        <translation>--%1 se usa con --import.</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>No printer was found. Save a PDF, and print that elsewhere.</source>
        <translation>No se ha encontrado ninguna impresora. Guarda un PDF e imprímelo en otro sitio.</translation>
    </message>
</context>
<context>
    <name>PinGuard</name>
    <message>
        <source>Enter the PIN</source>
        <translation>Escribe el PIN</translation>
    </message>
    <message>
        <source>This step is for whoever looks after the scores.</source>
        <translation>Este paso es para quien cuida de las puntuaciones.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>The name is empty. Type a name.</source>
        <translation>El nombre está vacío. Escribe uno.</translation>
    </message>
    <message>
        <source>The name holds the control character %1. Remove it.</source>
        <translation>El nombre contiene el carácter de control %1. Quítalo.</translation>
    </message>
    <message numerus="yes">
        <source>The name has %n character(s), and the limit is %1. Shorten it.</source>
        <translation>
            <numerusform>El nombre tiene %n carácter y el límite es %1. Acórtalo.</numerusform>
            <numerusform>El nombre tiene %n caracteres y el límite es %1. Acórtalo.</numerusform>
        </translation>
    </message>
    <message>
        <source>A name cannot hold a space. Use letters, digits, - and _.</source>
        <translation>Un nombre no puede tener espacios. Usa letras, números, - y _.</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”. Use letters, digits, - and _.</source>
        <translation>Un nombre no puede tener “%1”. Usa letras, números, - y _.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Choose a player</source>
        <translation>Elegir jugador</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Jugar como invitado</translation>
    </message>
    <message>
        <source>My avatar…</source>
        <translation>Mi avatar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>Avatares</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Importar jugadores…</translation>
    </message>
    <message>
        <source>To bring in a whole class, drop a file here or paste a list.</source>
        <translation>Para añadir toda una clase, suelta aquí un archivo o pega una lista.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo the last removal, reset, deletion or join (Ctrl+Z)</source>
        <translation>Deshacer la última retirada, borrado, eliminación o unión (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Preview a workbook or a CSV file of names and starting health (Ctrl+O)</source>
        <translation>Vista previa de un libro o un archivo CSV con nombres y salud inicial (Ctrl+O)</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>&amp;Velocidad de animación</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidad de animación</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantánea</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>Mostrar el &amp;marcador al salir</translation>
    </message>
    <message>
        <source>&amp;Gentle results</source>
        <translation>Resultados a&amp;mables</translation>
    </message>
    <message>
        <source>Podiums and the projector show only the top three ranks, and “wimpy” becomes “tired”</source>
        <translation>Los podios y el proyector muestran solo los tres primeros puestos, y “flojito” pasa a ser “cansado”</translation>
    </message>
    <message>
        <source>&amp;PIN…</source>
        <translation>PI&amp;N…</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Vo&amp;lumen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>Nothing could be printed. Check the printer, or save the result as a PDF.</source>
        <translation>No se pudo imprimir. Revisa la impresora o guarda el resultado como PDF.</translation>
    </message>
    <message>
        <source>Tournament: %1</source>
        <translation>Torneo: %1</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Primer puesto</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Segundo puesto</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Tercer puesto</translation>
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
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>Score = health + treasure</source>
        <translation>Puntuación = salud + tesoros</translation>
    </message>
    <message>
        <source>%1 rolls…</source>
        <translation>%1 tira…</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 sacó %2</translation>
    </message>
    <message>
        <source>%1: roll, or bank %2?</source>
        <translation>%1: ¿tiras o aseguras %2?</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>%1 points are safe</source>
        <translation>%1 puntos a salvo</translation>
    </message>
    <message>
        <source>health %1 · %2</source>
        <translation>salud %1 · %2</translation>
    </message>
    <message>
        <source>Roll, or bank %1?</source>
        <translation>¿Tiras o aseguras %1?</translation>
    </message>
    <message>
        <source>same health · %1</source>
        <translation>misma salud · %1</translation>
    </message>
    <message>
        <source>health %1 · treasure %2</source>
        <translation>salud %1 · tesoros %2</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>¡Adiós, botín!</translation>
    </message>
    <message>
        <source>Blammed!</source>
        <translation>¡Pum!</translation>
    </message>
    <message>
        <source>Steady!</source>
        <translation>¡Firme!</translation>
    </message>
    <message>
        <source>W00ted!</source>
        <translation>¡Yupi!</translation>
    </message>
    <message>
        <source>Banked!</source>
        <translation>¡A salvo!</translation>
    </message>
</context>
<context>
    <name>RankingViewModel</name>
    <message>
        <source>Last</source>
        <translation>Último</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Round reached</source>
        <translation>Hasta ronda</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>The file</source>
        <translation>El archivo</translation>
    </message>
    <message>
        <source>%1 holds more than %2 players, which is the limit for a group. Split it into several files.</source>
        <translation>%1 tiene más de %2 jugadores, el límite de una lista. Divídelo en varios archivos.</translation>
    </message>
    <message>
        <source>%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line.</source>
        <translation>%1 no tiene jugadores: solo un encabezado, separadores o los jugadores especiales. Pon un nombre y una salud en cada línea.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a player file.</source>
        <translation>%1 supera los %2 MiB, el límite para un archivo de jugadores.</translation>
    </message>
    <message>
        <source>%1 is a ZIP archive, and no workbook. Unpack it, and choose the player file in it.</source>
        <translation>%1 es un archivo ZIP, no un libro. Descomprímelo y elige el archivo de jugadores que contiene.</translation>
    </message>
    <message>
        <source>%1 is an empty workbook. A player file has a name and a health in each row.</source>
        <translation>%1 es un libro vacío. Un archivo de jugadores tiene un nombre y una salud en cada fila.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2” with content. Choose one of these: %3.</source>
        <translation>%1 no tiene ninguna hoja “%2” con contenido. Elige una de estas: %3.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has these: %2.</source>
        <translation>Se leyó la hoja “%1”. El libro tiene estas: %2.</translation>
    </message>
    <message>
        <source>%1 is a workbook in a format that Parlour does not read, such as .xls. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 es un libro en un formato que Parlour no lee, como .xls. Ábrelo en tu programa de hojas de cálculo y guárdalo como .xlsx, .ods o CSV.</translation>
    </message>
    <message>
        <source>%1 is a document, not a workbook. Copy the players, and paste them on the Players page.</source>
        <translation>%1 es un documento, no un libro de cálculo. Copia los jugadores y pégalos en la página Jugadores.</translation>
    </message>
    <message>
        <source>The columns that are hidden in the sheet were left out.</source>
        <translation>Se omitieron las columnas ocultas en la hoja.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --columns. Give one of %2 for each column, with at least one name, and at most one health for each.</source>
        <translation>“%1” no es un valor de --columns. Indica para cada columna uno de %2, con al menos un nombre y como mucho una salud por nombre.</translation>
    </message>
    <message>
        <source>The health “%1” is not a whole number. Round it up or down.</source>
        <translation>La salud “%1” no es un número entero. Redondéala.</translation>
    </message>
    <message>
        <source>The health “%1” is out of range. Write a number from %2 to %3.</source>
        <translation>La salud “%1” está fuera de rango. Escribe un número de %2 a %3.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number. Write a whole number, such as 100.</source>
        <translation>La salud “%1” no es un número. Escribe un número entero, como 100.</translation>
    </message>
    <message>
        <source>The health “%1” is ambiguous: the point may mark thousands or decimals. Write a whole number without a point.</source>
        <translation>La salud “%1” es ambigua: el punto puede indicar miles o decimales. Escribe un número entero sin punto.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number, because it holds a separator. Use the same separator throughout the file.</source>
        <translation>La salud “%1” no es un número porque contiene un separador. Usa el mismo separador en todo el archivo.</translation>
    </message>
    <message>
        <source>%1 is a web page or a web table. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 es una página o una tabla web. Ábrela en tu hoja de cálculo y guárdala como .xlsx, .ods o CSV.</translation>
    </message>
    <message>
        <source>%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV.</source>
        <translation>%1 es un documento con formato o binario, no texto simple. Copia los jugadores a una hoja de cálculo y guárdala como CSV.</translation>
    </message>
    <message>
        <source>%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one.</source>
        <translation>%1 contiene datos binarios, no texto. Elige un archivo CSV o, si este ya lo es, la codificación correcta.</translation>
    </message>
    <message>
        <source>%1 is not valid text in %2. Save it as CSV UTF-8, or choose the right encoding.</source>
        <translation>%1 no es texto válido en %2. Guárdalo como CSV UTF-8 o elige la codificación correcta.</translation>
    </message>
    <message>
        <source>%1 is empty. A player file has a name and a health on each line.</source>
        <translation>%1 está vacío. Un archivo de jugadores tiene un nombre y una salud en cada línea.</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheet to choose.</source>
        <translation>%1 no es un libro, así que no tiene hojas que elegir.</translation>
    </message>
    <message>
        <source>%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.</source>
        <translation>%1 indica el separador “%2” en su primera línea. Guárdalo con comas, punto y coma, tabulaciones o “|”.</translation>
    </message>
    <message>
        <source>Several tabs in a row were read as one, because they only line up the columns.</source>
        <translation>Varias tabulaciones seguidas se leyeron como una, porque solo alinean las columnas.</translation>
    </message>
    <message>
        <source>The one line was read as a list of names.</source>
        <translation>La única línea se leyó como una lista de nombres.</translation>
    </message>
    <message>
        <source>The number that ends each row was read as the health.</source>
        <translation>El número al final de cada fila se leyó como la salud.</translation>
    </message>
    <message>
        <source>The marker before each name, such as “%1”, was dropped.</source>
        <translation>Se quitó la marca delante de cada nombre, como “%1”.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>This stage is not over yet.</source>
        <translation>Esta etapa aún no ha terminado.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Este torneo ha terminado.</translation>
    </message>
    <message>
        <source>A tournament has room for %1 entrants.</source>
        <translation>En un torneo caben %1 participantes.</translation>
    </message>
    <message>
        <source>This stage is over.</source>
        <translation>Esta etapa ha terminado.</translation>
    </message>
    <message>
        <source>Tap the winner of each pair first.</source>
        <translation>Toca primero a quien ganó en cada pareja.</translation>
    </message>
    <message>
        <source>No round has been played to its end. To stop, abandon the tournament.</source>
        <translation>Aún no ha terminado ninguna ronda. Para parar, abandona el torneo.</translation>
    </message>
    <message>
        <source>%1 cannot join: the games of the last stage are drawn already.</source>
        <translation>%1 no puede unirse: las partidas de la última etapa ya están sorteadas.</translation>
    </message>
    <message>
        <source>Somebody has to stay. To stop playing, choose End now.</source>
        <translation>Alguien tiene que quedarse. Para dejar de jugar, elige Acabar ya.</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Parlour makes these backups by itself.</source>
        <translation>Parlour hace estas copias por sí solo.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Elegir otro archivo…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Lo que hizo la clase, junto a lo que dicen las matemáticas (Alt+I)</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Imprimir</translation>
    </message>
</context>
<context>
    <name>RiggedQuestion</name>
    <message>
        <source>Export casts…</source>
        <translation>Exportar lances…</translation>
    </message>
    <message>
        <source>Save these casts for a spreadsheet</source>
        <translation>Guardar estos lances para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Trial casts</source>
        <translation>Lances de prueba</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Show real casts</source>
        <translation>Ver lances reales</translation>
    </message>
</context>
<context>
    <name>Rolling</name>
    <message>
        <source>There is nothing to bank yet. Roll first.</source>
        <translation>Aún no hay nada que asegurar. Tira primero.</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Todos los demás</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Terminar etapa</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Terminar etapa (Ctrl+E)</translation>
    </message>
</context>
<context>
    <name>RosterPanel</name>
    <message>
        <source>Groups</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nueva lista</translation>
    </message>
    <message>
        <source>Make an empty group</source>
        <translation>Crear una lista vacía</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Renombrar lista</translation>
    </message>
    <message>
        <source>Rename this group (F2)</source>
        <translation>Renombrar esta lista (F2)</translation>
    </message>
    <message>
        <source>Export group…</source>
        <translation>Exportar lista…</translation>
    </message>
    <message>
        <source>Save this group as a CSV file</source>
        <translation>Guardar esta lista como archivo CSV</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>Eliminar lista…</translation>
    </message>
    <message>
        <source>Delete this group (Del)</source>
        <translation>Eliminar esta lista (Supr)</translation>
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
        <translation>No se pudo guardar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a database or a backup, or part of one. Choose another name.</source>
        <translation>%1 es una base de datos o una copia de seguridad, o parte de una. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Clasificaciones</translation>
    </message>
    <message>
        <source>Top three</source>
        <translation>Los tres mejores</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Buscar por nombre (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search players</source>
        <translation>Buscar jugadores</translation>
    </message>
    <message>
        <source>Rank the members of one group among themselves</source>
        <translation>Clasificar solo a los miembros de una lista</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Sort by a column; choose it again to reverse the order</source>
        <translation>Ordenar por una columna; elígela otra vez para invertir el orden</translation>
    </message>
    <message>
        <source>Find me</source>
        <translation>Buscarme</translation>
    </message>
    <message>
        <source>Go to the current player’s row</source>
        <translation>Ir a la fila del jugador actual</translation>
    </message>
    <message>
        <source>Player record</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Totals, progress and recent games of the selected player</source>
        <translation>Totales, progreso y últimas partidas del jugador seleccionado</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tabla de puntuaciones</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Start a new season…</source>
        <translation>Empezar una temporada…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Rename or remove this season</source>
        <translation>Renombrar o quitar esta temporada</translation>
    </message>
</context>
<context>
    <name>ScoresRecord</name>
    <message>
        <source>Player record</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Strike out…</source>
        <translation>Anular…</translation>
    </message>
    <message>
        <source>Take the selected result off every board</source>
        <translation>Quitar el resultado seleccionado de todas las tablas</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Sortear otra vez</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Computer entrants, who play their own turns</source>
        <translation>Participantes de la computadora, que juegan solos</translation>
    </message>
    <message>
        <source>Start tournament</source>
        <translation>Empezar el torneo</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>Último resultado</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>Minutes at hand</source>
        <translation>Minutos libres</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Proposes stages and rounds that fit</source>
        <translation>Propone etapas y rondas que quepan</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Ver probabilidades</translation>
    </message>
    <message>
        <source>Show the odds (O)</source>
        <translation>Mostrar las probabilidades (O)</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Terminar etapa</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Terminar etapa (Ctrl+E)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>Rank %1: %2, %3.</source>
        <translation>Puesto %1: %2, %3.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The backup %1 could not be written: %2</source>
        <translation>No se pudo escribir la copia de seguridad %1: %2</translation>
    </message>
    <message>
        <source>the disk may be full or read-only.</source>
        <translation>el disco puede estar lleno o ser de solo lectura.</translation>
    </message>
    <message>
        <source>That file is the database in use. Choose another.</source>
        <translation>Ese archivo es la base de datos en uso. Elige otro.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Check that the place is a folder and is not read-only.</source>
        <translation>No se puede crear la carpeta %1. Comprueba que el lugar sea una carpeta y permita escribir.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Parlour database.</source>
        <translation>%1 está dañado o no es una base de datos de Parlour.</translation>
    </message>
    <message>
        <source>%1 could not be set aside: %2.</source>
        <translation>No se pudo apartar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is not a Parlour database.</source>
        <translation>%1 no es una base de datos de Parlour.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.</source>
        <translation>%1 viene de un Parlour más nuevo (formato %2; este lee hasta el %3). Instala la versión nueva para abrirlo.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Put it back and try again.</source>
        <translation>%1 se movió o se eliminó. Devuélvelo a su lugar y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>“%1” would hold more than %2 players, which is the limit for a group.</source>
        <translation>“%1” tendría más de %2 jugadores, el límite de una lista.</translation>
    </message>
    <message>
        <source>That player no longer exists.</source>
        <translation>Ese jugador ya no existe.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing in an unfinished studio game. Finish that game on the Studio page first.</source>
        <translation>No se puede eliminar a “%1” en plena partida del estudio. Termínala primero en la página Estudio.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing an unfinished game of NIM. Finish that game on the NIM page first.</source>
        <translation>No se puede eliminar a “%1” en plena partida de NIM. Termínala primero en la página NIM.</translation>
    </message>
    <message>
        <source>The name is already taken by the player “%1”. Choose another.</source>
        <translation>Ese nombre ya lo usa “%1”. Elige otro.</translation>
    </message>
    <message>
        <source>“%1” is reserved for a special player of the studio game. Choose another name.</source>
        <translation>“%1” está reservado para un jugador especial del estudio. Elige otro nombre.</translation>
    </message>
    <message>
        <source>There is already a group called “%1”. Choose another name.</source>
        <translation>Ya hay una lista llamada “%1”. Elige otro nombre.</translation>
    </message>
    <message>
        <source>That group no longer exists.</source>
        <translation>Esa lista ya no existe.</translation>
    </message>
    <message>
        <source>The last group cannot be deleted, because the studio game needs one. Make or import another first.</source>
        <translation>No se puede eliminar la última lista, porque el estudio necesita una. Crea o importa otra primero.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 está dañado (%2).</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds an impossible value (%2).</source>
        <translation>%1 está dañado: contiene un valor imposible (%2).</translation>
    </message>
    <message>
        <source>%1 is busy: another program or a long task is writing to it. Try again in a moment.</source>
        <translation>%1 está ocupado: otro programa o una tarea larga está escribiendo en él. Inténtalo en un momento.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>El disco que contiene %1 está lleno. Libera espacio y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only. Allow writing and try again.</source>
        <translation>%1 o su carpeta es de solo lectura. Permite la escritura y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that it is there, and that it and its folder are not read-only.</source>
        <translation>No se puede abrir %1. Comprueba que exista y que ni él ni su carpeta sean de solo lectura.</translation>
    </message>
    <message>
        <source>An input/output error occurred on %1. The disk may be full or faulty. Check it and try again.</source>
        <translation>Hubo un error de entrada/salida en %1. El disco puede estar lleno o dañado. Revísalo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2).</source>
        <translation>No se pudo usar %1 (%2).</translation>
    </message>
    <message>
        <source>%1 was not upgraded, because that would break references in %2.</source>
        <translation>%1 no se actualizó, porque eso rompería referencias en %2.</translation>
    </message>
    <message>
        <source>%1 is missing, but there are backups in %2.</source>
        <translation>Falta %1, pero hay copias de seguridad en %2.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cast(s), with the fishing score and journal</source>
        <translation>
            <numerusform>%Ln lance, con la puntuación de pesca y el álbum</numerusform>
            <numerusform>%Ln lances, con la puntuación de pesca y el álbum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished trip(s)</source>
        <translation>
            <numerusform>%Ln excursión terminada</numerusform>
            <numerusform>%Ln excursiones terminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s) under way</source>
        <translation>
            <numerusform>%Ln excursión en curso</numerusform>
            <numerusform>%Ln excursiones en curso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIM game result(s)</source>
        <translation>
            <numerusform>%Ln resultado de NIM</numerusform>
            <numerusform>%Ln resultados de NIM</numerusform>
        </translation>
    </message>
    <message>
        <source>The unfinished studio game keeps its line-up; the Studio page offers to finish it and start one with this group.</source>
        <translation>La partida sin terminar del estudio conserva sus participantes; en la página Estudio puedes terminarla y empezar otra con esta lista.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln studio game result(s)</source>
        <translation>
            <numerusform>%Ln resultado del estudio</numerusform>
            <numerusform>%Ln resultados del estudio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln logro</numerusform>
            <numerusform>%Ln logros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress towards %Ln achievement(s)</source>
        <translation>
            <numerusform>El progreso en %Ln logro</numerusform>
            <numerusform>El progreso en %Ln logros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is larger than 1 GiB, which is the limit.</source>
        <translation>%1 supera el límite de 1 GiB.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>No se pudo copiar %1: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Try again in a moment.</source>
        <translation>%1 no deja de cambiar. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>%1 is not Parlour’s</source>
        <translation>%1 no es de Parlour</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds.</source>
        <translation>La partida dura 3, 5 o 10 rondas.</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with. Finish it first.</source>
        <translation>La partida conserva la duración con la que empezó. Termínala primero.</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audacia</translation>
    </message>
    <message>
        <source>There is already a season called “%1”. Choose another name.</source>
        <translation>Ya hay una temporada llamada “%1”. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 has that avatar. Choose another figure or colour.</source>
        <translation>%1 ya tiene ese avatar. Elige otra figura u otro color.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be joined, because they have met in a game: %3.</source>
        <translation>No se puede unir a “%1” y “%2”, porque han coincidido en una partida: %3.</translation>
    </message>
    <message>
        <source>It holds an impossible name. %1</source>
        <translation>Contiene un nombre imposible. %1</translation>
    </message>
    <message>
        <source>It holds an impossible value (%1).</source>
        <translation>Contiene un valor imposible (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tournament result(s)</source>
        <translation>
            <numerusform>%Ln resultado de torneo</numerusform>
            <numerusform>%Ln resultados de torneo</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while in an unfinished tournament. Finish it, or mark them as gone under “Who is here”, first.</source>
        <translation>No se puede eliminar a «%1» mientras esté en un torneo sin terminar. Termínalo antes, o marca su ausencia en «Quién está».</translation>
    </message>
    <message>
        <source>“%1” has an unfinished tournament. Finish or abandon it first.</source>
        <translation>“%1” tiene un torneo sin terminar. Termínalo o abandónalo antes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fish landed in Angler, with the weights</source>
        <translation>
            <numerusform>%Ln pez sacado en Destreza, con su peso</numerusform>
            <numerusform>%Ln peces sacados en Destreza, con sus pesos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished Angler trip(s)</source>
        <translation>
            <numerusform>%Ln excursión terminada</numerusform>
            <numerusform>%Ln excursiones terminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Angler trip(s) under way</source>
        <translation>
            <numerusform>%Ln excursión en curso</numerusform>
            <numerusform>%Ln excursiones en curso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) on the Ladder</source>
        <translation>
            <numerusform>%Ln estrella en la Escalera</numerusform>
            <numerusform>%Ln estrellas en la Escalera</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Ladder game(s) under way</source>
        <translation>
            <numerusform>%Ln partida de la Escalera en curso</numerusform>
            <numerusform>%Ln partidas de la Escalera en curso</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed, because no backup could be made first. %1</source>
        <translation>No se cambió nada, porque no se pudo hacer antes una copia de seguridad. %1</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>No se pudo crear una carpeta temporal: %1.</translation>
    </message>
    <message>
        <source>That can no longer be undone, because something else has been saved since.</source>
        <translation>Ya no se puede deshacer, porque después se guardó otra cosa.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Erasing has stopped at %1. Remove the cause, and erase again. %2</source>
        <translation>El borrado definitivo se detuvo en %1. Corrige la causa y vuelve a borrar. %2</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nueva lista</translation>
    </message>
    <message>
        <source>Health must be from %1 to %2.</source>
        <translation>La salud debe estar entre %1 y %2.</translation>
    </message>
</context>
<context>
    <name>StudioDescription</name>
    <message>
        <source>Best score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>The rounds that the best game took.</source>
        <translation>Las rondas que duró la mejor partida.</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Puntos por ronda</translation>
    </message>
    <message>
        <source>The best score divided by its rounds.</source>
        <translation>El récord dividido entre sus rondas.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>Pts. ahora</translation>
    </message>
    <message>
        <source>The score in the game in progress.</source>
        <translation>La puntuación en la partida en curso.</translation>
    </message>
    <message>
        <source>Rounds now</source>
        <translation>Rondas ahora</translation>
    </message>
    <message>
        <source>The rounds played in the game in progress.</source>
        <translation>Las rondas jugadas en la partida en curso.</translation>
    </message>
    <message>
        <source>Per round now</source>
        <translation>Media ahora</translation>
    </message>
    <message>
        <source>The points per round in the game in progress.</source>
        <translation>Los puntos por ronda en la partida en curso.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), %1 each</source>
        <translation>
            <numerusform>%Ln ronda, media %1</numerusform>
            <numerusform>%Ln rondas, media %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Studio scores</source>
        <translation>Puntuaciones del estudio</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished game.</source>
        <translation>Cuenta la mejor puntuación en una partida terminada.</translation>
    </message>
    <message>
        <source>No studio game yet. Its scores appear here from the first roll.</source>
        <translation>Aún no hay partidas del estudio. Verás los puntos desde la primera tirada.</translation>
    </message>
    <message>
        <source>Go to the studio</source>
        <translation>Ir al estudio</translation>
    </message>
    <message>
        <source>Points per round, game by game</source>
        <translation>Puntos por ronda, partida a partida</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Aún no hay nada. El historial empieza con la primera partida terminada.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Por ronda</translation>
    </message>
    <message>
        <source>Studio rank</source>
        <translation>Pos. estudio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audacia</translation>
    </message>
    <message>
        <source>Daredevil scores</source>
        <translation>Puntuaciones de Audacia</translation>
    </message>
    <message>
        <source>Nobody has dared yet. Choose Daredevil in the studio, and roll.</source>
        <translation>Nadie se ha atrevido aún. Elige Audacia en el estudio y tira el dado.</translation>
    </message>
    <message>
        <source>Score, match by match</source>
        <translation>Puntuación, partida a partida</translation>
    </message>
    <message>
        <source>Studio results</source>
        <translation>Resultados del estudio</translation>
    </message>
    <message>
        <source>Strong players and their health</source>
        <translation>Jugadores fuertes y su salud</translation>
    </message>
    <message>
        <source>Wimpy players and their health</source>
        <translation>Jugadores flojitos y su salud</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Totales de tesoros</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>The six treasures are equally likely: pie 5, bottle 25, hammer 50, skillet 100, broomstick 200 and crowbar 400.</source>
        <translation>Los seis tesoros son igual de probables: pastel 5, botella 25, martillo 50, sartén 100, escoba 200 y palanca 400.</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end wimpy.</source>
        <translation>Tirar juega un turno, y Jugar rondas juega muchos. Terminar completa la ronda y registra el resultado. Quienes acaban con 100 o más de salud son fuertes; los demás, flojitos.</translation>
    </message>
    <message>
        <source>Klutz and Berserker</source>
        <translation>Klutz y Berserker</translation>
    </message>
    <message>
        <source>Klutz gets only half of each treasure. Once Berserker has been w00ted five times, each later 1 or 2 is a w00t as well.</source>
        <translation>Klutz recibe solo la mitad de cada tesoro. Cuando Berserker lleva cinco yupis, cada 1 o 2 que saque también es un yupi.</translation>
    </message>
    <message>
        <source>Show the odds of rolling again</source>
        <translation>Ver el riesgo de volver a tirar</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Jugar rondas</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>Roll the die, dodge the blams and race for the treasure.</source>
        <translation>Tira el dado, esquiva el pum y corre por el tesoro.</translation>
    </message>
    <message>
        <source>Ranked by the most points gained in one game of this length. Starting health does not count.</source>
        <translation>Cuenta la mayor ganancia de puntos en una partida de esta duración, sin la salud inicial.</translation>
    </message>
    <message>
        <source>Best gain</source>
        <translation>Mejor ganancia</translation>
    </message>
    <message>
        <source>Average gain</source>
        <translation>Ganancia media</translation>
    </message>
    <message numerus="yes">
        <source>gained in %Ln round(s)</source>
        <translation>
            <numerusform>ganados en %Ln ronda</numerusform>
            <numerusform>ganados en %Ln rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>The page says what you need to take the lead. “Show the odds” gives the exact chance of getting it by rolling on.</source>
        <translation>La página dice cuánto te falta para ir en cabeza. «Ver probabilidades» da la probabilidad exacta de lograrlo si sigues tirando.</translation>
    </message>
    <message>
        <source>On 1 or 2 you are blammed and lose 10 health. On 3 or 4 you skip the blam, and your health stays the same. On 5 or 6 you are w00ted and gain 15. Health may go below zero; nobody drops out.</source>
        <translation>Con 1 o 2 recibes un pum y pierdes 10 de salud. Con 3 o 4 esquivas el pum y tu salud no cambia. Con 5 o 6 recibes un yupi y ganas 15. La salud puede bajar de cero; nadie queda fuera.</translation>
    </message>
    <message>
        <source>Daredevil results</source>
        <translation>Resultados de Audacia</translation>
    </message>
    <message>
        <source>Tired players and their health</source>
        <translation>Jugadores cansados y su salud</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end tired.</source>
        <translation>Tirar juega un turno, y Jugar rondas juega muchos. Terminar completa la ronda y registra el resultado. Quienes acaban con 100 o más de salud son fuertes; los demás, cansados.</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Toda duración</translation>
    </message>
    <message>
        <source>Everyone who is ticked under “Who is here” plays, in order, followed by Klutz and Berserker. A turn is one roll of the die, then one treasure. Your score is your health plus your treasure points.</source>
        <translation>Juegan por orden los marcados en «Quién está», y después Klutz y Berserker. Un turno es una tirada y un tesoro. Tu puntuación es tu salud más los puntos de tus tesoros.</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds and has its own ranking. Unless your roll was a blam, you may Bank this turn’s treasure or roll again. On a further roll, 1 or 2 is a blam that also loses every treasure of that turn.</source>
        <translation>Una partida dura 3, 5 o 10 rondas y tiene su propia clasificación. Si tu tirada no fue un pum, puedes asegurar los tesoros del turno o volver a tirar. En otra tirada, 1 o 2 es un pum que además pierde todos los tesoros de ese turno.</translation>
    </message>
    <message>
        <source>Each player can be a person or the computer. The computer rolls again while it has under 265 points at stake, where another roll stops paying on average. Klutz and Berserker always roll once.</source>
        <translation>Cada jugador puede ser una persona o el ordenador. El ordenador sigue tirando mientras arriesga menos de 265 puntos; a partir de ahí, de media, ya no compensa. Klutz y Berserker siempre tiran una vez.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>Dice race · Daredevil</source>
        <translation>Carrera · Audacia</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished match of 10 rounds.</source>
        <translation>Cuenta la mejor puntuación en una partida terminada de 10 rondas.</translation>
    </message>
</context>
<context>
    <name>StudioPage</name>
    <message>
        <source>Studio</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Último resultado</translation>
    </message>
    <message>
        <source>One roll and one treasure a turn, for as many rounds as you like</source>
        <translation>Una tirada y un tesoro por turno, tantas rondas como quieras</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audacia</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll for the next player (Space)</source>
        <translation>Tirar por el siguiente jugador (Espacio)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>How many rounds to play; a round in progress counts as the first</source>
        <translation>Cuántas rondas jugar; la ronda en curso cuenta como la primera</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Jugar rondas</translation>
    </message>
    <message>
        <source>Let the computer play these rounds for everyone (Ctrl+R)</source>
        <translation>Dejar que la computadora juegue estas rondas por todos (Ctrl+R)</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Play out the game, record it and show the results (Ctrl+E)</source>
        <translation>Completar la partida, registrarla y ver los resultados (Ctrl+E)</translation>
    </message>
    <message>
        <source>A match of rolling again or banking</source>
        <translation>Una partida de arriesgar o asegurar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>End this game without recording it</source>
        <translation>Terminar esta partida sin registrarla</translation>
    </message>
    <message>
        <source>Dice race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Keep this turn’s treasure and end the turn (B)</source>
        <translation>Quedarse los tesoros del turno y terminarlo (B)</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>Lo que hizo la clase, junto a lo que dicen las matemáticas (Alt+I)</translation>
    </message>
</context>
<context>
    <name>StudioPanel</name>
    <message>
        <source>Turn log</source>
        <translation>Registro de turnos</translation>
    </message>
    <message>
        <source>Each roll is told here.</source>
        <translation>Aquí se cuenta cada tirada.</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Duración de la partida</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with</source>
        <translation>La partida conserva la duración con la que empezó</translation>
    </message>
    <message>
        <source>Klutz &amp;&amp; co. roll by themselves</source>
        <translation>Klutz y cía. tiran solos</translation>
    </message>
    <message>
        <source>Klutz, Berserker and the computer’s players take their turns by themselves</source>
        <translation>Klutz, Berserker y los jugadores del ordenador juegan solos su turno</translation>
    </message>
</context>
<context>
    <name>StudioPlay</name>
    <message>
        <source>No turn has been played yet, so there is no game to finish.</source>
        <translation>Aún no se ha jugado ningún turno, así que no hay partida que terminar.</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rounds.</source>
        <translation>Elige de 1 a %1 rondas.</translation>
    </message>
    <message>
        <source>One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.</source>
        <translation>Cada pedido juega como máximo %1 turnos. Con estos participantes, elige de 1 a %2 rondas.</translation>
    </message>
</context>
<context>
    <name>StudioResults</name>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>Puntuación por ronda</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Strong and wimpy</source>
        <translation>Fuertes y flojitos</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>Jugadores fuertes</translation>
    </message>
    <message>
        <source>Wimpy players</source>
        <translation>Jugadores flojitos</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>Tesoros</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Totales de tesoros</translation>
    </message>
</context>
<context>
    <name>StudioText</name>
    <message>
        <source>pie</source>
        <translation>pastel</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>botella</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>martillo</translation>
    </message>
    <message>
        <source>skillet</source>
        <translation>sartén</translation>
    </message>
    <message>
        <source>broomstick</source>
        <translation>escoba</translation>
    </message>
    <message>
        <source>crowbar</source>
        <translation>palanca</translation>
    </message>
    <message>
        <source>%1 banked %2 points.</source>
        <translation>%1 aseguró %2 puntos.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got blammed.</source>
        <translation>%1 sacó %2 y recibió un pum.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got w00ted.</source>
        <translation>%1 sacó %2 y recibió un yupi.</translation>
    </message>
    <message>
        <source>Found: %1, worth %2.</source>
        <translation>Encontró: %1, que vale %2.</translation>
    </message>
    <message>
        <source>At stake: %1.</source>
        <translation>En juego: %1.</translation>
    </message>
    <message>
        <source>Health %1, points %2, score %3.</source>
        <translation>Salud %1, puntos %2, puntuación %3.</translation>
    </message>
    <message>
        <source>No treasures yet.</source>
        <translation>Aún sin tesoros.</translation>
    </message>
    <message>
        <source>Treasures: %1.</source>
        <translation>Tesoros: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %2 round(s)</source>
        <translation>
            <numerusform>%1, tras %2 ronda</numerusform>
            <numerusform>%1, tras %2 rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in round %2</source>
        <translation>%1, en la ronda %2</translation>
    </message>
    <message>
        <source>%1 rolls once, and has nothing to choose.</source>
        <translation>%1 tira una vez y no tiene nada que elegir.</translation>
    </message>
    <message>
        <source>%1 needs %2 more to take the lead.</source>
        <translation>%1 necesita %2 más para ir en cabeza.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 va en cabeza.</translation>
    </message>
    <message>
        <source>%1 takes the lead by banking now.</source>
        <translation>%1 se pone en cabeza si asegura ahora.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Nothing is at stake on the first roll of a turn.</source>
        <translation>En la primera tirada del turno no se arriesga nada.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>%1 rolled %2 and skipped the blam: health stays the same.</source>
        <translation>%1 sacó %2 y esquivó el pum: su salud no cambia.</translation>
    </message>
    <message>
        <source>Each roll finds a treasure; a 1 or 2 blams you (10 health less), and a 5 or 6 w00ts you (15 more). Klutz (½) keeps half of each treasure, and once five w00ts fill Berserker’s meter, nothing blams him.</source>
        <translation>Cada tirada halla un tesoro; 1 o 2 es un pum (10 de salud menos), y 5 o 6 un yupi (15 más). Klutz (½) se queda la mitad de cada tesoro y, cuando cinco yupis llenan el medidor de Berserker, ya no le afecta ningún pum.</translation>
    </message>
    <message>
        <source>%1 rolled %2, got blammed and lost %3 points.</source>
        <translation>%1 sacó %2: ¡pum! Pierde %3 puntos.</translation>
    </message>
    <message>
        <source>1 roll in 3 loses this turn’s %1 points. On average, another roll changes the score by %2.</source>
        <translation>1 de cada 3 tiradas pierde los %1 puntos del turno. De media, otra tirada da %2.</translation>
    </message>
    <message>
        <source>Your first roll always finds a treasure; then roll again for more, or bank. From the second roll on, a 1 or 2 loses all that the turn has won.</source>
        <translation>La primera tirada siempre halla un tesoro; luego tira por más tesoros, o asegura. Desde la segunda, un 1 o un 2 pierde todo lo ganado en el turno.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Only the top %1 players are shown.</source>
        <translation>Solo se muestran los %1 mejores jugadores.</translation>
    </message>
    <message>
        <source>Ranking by score</source>
        <translation>Clasificación por puntuación</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Thanks for playing</source>
        <translation>Gracias por jugar</translation>
    </message>
    <message>
        <source>Everything is saved, and unfinished games will be waiting.</source>
        <translation>Todo está guardado, y las partidas sin terminar te esperarán.</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>Mostrar el &amp;marcador al salir</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>Taking</name>
    <message>
        <source>It is already settled who starts.</source>
        <translation>Ya está decidido quién empieza.</translation>
    </message>
</context>
<context>
    <name>TextDialog</name>
    <message>
        <source>The same again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>The two differ. Type the same in both.</source>
        <translation>No coinciden. Escribe lo mismo en ambos.</translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>after a list of names</comment>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Who is here…</source>
        <translation>Quién está…</translation>
    </message>
    <message>
        <source>Someone has come or gone</source>
        <translation>Alguien ha llegado o se ha ido</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Abandon the tournament</source>
        <translation>Abandonar el torneo</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>Projector (F11)</source>
        <translation>Proyector (F11)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back the last mark, bank, take or absence (Ctrl+Z)</source>
        <translation>Deshacer la última marca, jugada, ausencia o lo último asegurado (Ctrl+Z)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Acabar ya</translation>
    </message>
    <message>
        <source>Go to the podium with what has been played</source>
        <translation>Ir al podio con lo que se ha jugado</translation>
    </message>
</context>
<context>
    <name>TournamentPlan</name>
    <message>
        <source>Choose at least one stage.</source>
        <translation>Elige al menos una etapa.</translation>
    </message>
    <message>
        <source>Nobody is here. Tap someone who is, or add a visitor.</source>
        <translation>No hay nadie. Toca a alguien que esté o añade una visita.</translation>
    </message>
    <message>
        <source>That makes %1 entrants, and there is room for %2. Mark some as away, or form teams.</source>
        <translation>Son %1 participantes y caben %2. Marca ausencias o forma equipos.</translation>
    </message>
    <message>
        <source>A round robin has room for %1 entrants. Choose a knockout, or form teams.</source>
        <translation>En una liguilla caben %1 participantes. Elige eliminatoria o forma equipos.</translation>
    </message>
    <message>
        <source>%1: nobody is in this team. Deal again, or choose fewer teams.</source>
        <translation>%1: no hay nadie en este equipo. Sortea otra vez o elige menos equipos.</translation>
    </message>
    <message>
        <source>It takes two. Add someone new, or a robot.</source>
        <translation>Hacen falta dos. Añade a alguien nuevo, o un robot.</translation>
    </message>
</context>
<context>
    <name>TournamentText</name>
    <message>
        <source>Red team</source>
        <translation>Equipo rojo</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipo azul</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Equipo verde</translation>
    </message>
    <message>
        <source>Gold team</source>
        <translation>Equipo dorado</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Equipo morado</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Equipo naranja</translation>
    </message>
    <message>
        <source>Pink team</source>
        <translation>Equipo rosa</translation>
    </message>
    <message>
        <source>Grey team</source>
        <translation>Equipo gris</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robot %1</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Antiguo jugador</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Cuartos de final</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>In the lead: %1</source>
        <translation>En cabeza: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>Next: the points</source>
        <translation>Después: los puntos</translation>
    </message>
    <message>
        <source>Next: the leader</source>
        <translation>Después: quien va en cabeza</translation>
    </message>
    <message>
        <source>Next: the winners</source>
        <translation>Después: los ganadores</translation>
    </message>
    <message>
        <source>%1: won by %2</source>
        <translation>%1: victoria de %2</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 share the title!</source>
        <translation>¡%1 comparten el título!</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Tap anyone who is away, add visitors, and press Start tournament. Teams are dealt at random, and a tap on a team’s name moves its player to the next team. A team’s members take its turns in rotation. Robots play by themselves.</source>
        <translation>Toca a quien falte, añade visitas y pulsa «Empezar el torneo». Los equipos se sortean, y al tocar el nombre de un equipo su jugador pasa al siguiente. Los miembros de un equipo se van turnando. Los robots juegan solos.</translation>
    </message>
    <message>
        <source>In each round of the Derby, everyone chooses a water and casts once. In Daredevil, everyone rolls until they bank or go bust. After the first round the leader goes first, so the others know what they need.</source>
        <translation>En cada ronda del concurso de pesca, cada uno elige unas aguas y lanza una vez. En Audacia, cada uno tira hasta asegurar o perder el botín. Tras la primera ronda empieza quien va en cabeza, y así los demás saben qué necesitan.</translation>
    </message>
    <message>
        <source>NIM is a knockout or a round robin. Whoever wins the toss either takes first or lets the other start. Finish stage has the computer play what is left, equally well for everyone.</source>
        <translation>El NIM es una eliminatoria o una liguilla. Quien gana el sorteo empieza o cede el turno. Con «Terminar etapa», la computadora juega lo que queda, igual de bien para todos.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>A stage gives 1 point, plus 1 for each entrant beaten, plus ½ for each one tied. The highest sum wins. Derby casts add to your fishing total, and a NIM game between two people counts on the NIM board.</source>
        <translation>Una etapa da 1 punto, más 1 por cada participante superado y ½ por cada empate. Gana la suma más alta. Los lances del concurso se suman a tu total de pesca, y una partida de NIM entre dos personas cuenta en la clasificación de NIM.</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Lanzan todos</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Ceder el turno</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Ver probabilidades</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Terminar etapa</translation>
    </message>
    <message>
        <source>Print the result</source>
        <translation>Imprimir el resultado</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>%1 wins, because %2 is away</source>
        <translation>Gana %1, porque %2 no está</translation>
    </message>
    <message>
        <source>%1: everyone is level</source>
        <translation>%1: todos empatan</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>Everyone decides in every round, and the host enters it. In the Derby, choose a boat and tap who goes there, then press Cast. In Daredevil, tap who sits down, then press Roll. In NIM, pairs play at their desks, and you tap each winner.</source>
        <translation>Todos deciden en cada ronda, y el anfitrión lo anota. En el Concurso de pesca, elige una barca, toca a quienes van y pulsa Lanzar. En Audacia, toca a quienes se sientan y pulsa Tirar. En NIM, las parejas juegan en sus mesas y tú tocas a quien gana.</translation>
    </message>
    <message>
        <source>A second tap rubs a mark out. You can also type the start of a name and press Enter, and up to nine entrants have a number key each. Everyone else marks all the rest.</source>
        <translation>Un segundo toque borra la marca. También puedes escribir el principio de un nombre y pulsar Intro, y hasta nueve participantes tienen cada uno su tecla numérica. Todos los demás marca al resto.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Slips, absences and the bell</source>
        <translation>Despistes, ausencias y el timbre</translation>
    </message>
    <message>
        <source>Take back undoes a mark, a bank, a take or an absence, but never a cast or a roll. Use “Who is here” when someone comes or goes: they miss turns and keep their score.</source>
        <translation>Deshacer anula una marca, un Asegurar, una jugada o una ausencia, pero nunca un lance ni una tirada. Usa “Quién está” cuando alguien llegue o se vaya: pierde turnos y conserva su puntuación.</translation>
    </message>
    <message>
        <source>End now drops the round under way and goes to the podium. An unfinished tournament waits for you, even after a restart.</source>
        <translation>Acabar ya descarta la ronda en curso y va al podio. Un torneo sin terminar te espera, incluso tras reiniciar.</translation>
    </message>
    <message>
        <source>Choose a water, a number of pieces, a team or an entrant</source>
        <translation>Elegir agua, número de fichas, equipo o participante</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Todos los demás</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
</context>
<context>
    <name>WaterQuestion</name>
    <message>
        <source>Show real casts</source>
        <translation>Ver lances reales</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerModel</name>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Elige primero quién pesca.</translation>
    </message>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Ya hay una excursión en curso. Termínala primero.</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerScene</name>
    <message>
        <source>Got away: %1</source>
        <translation>Se escapó: %1</translation>
    </message>
</context>
<context>
    <name>parlour::Angling</name>
    <message>
        <source>Finish this cast first.</source>
        <translation>Termina primero este lance.</translation>
    </message>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Elige primero quién pesca.</translation>
    </message>
</context>
<context>
    <name>parlour::Application</name>
    <message>
        <source>Parlour cannot open a window, because no display can be used. --import and --export need none.</source>
        <translation>Parlour no puede abrir una ventana porque no hay ninguna pantalla disponible. --import y --export no la necesitan.</translation>
    </message>
    <message>
        <source>Another Parlour is using %1, and does not answer.</source>
        <translation>Otro Parlour está usando %1 y no responde.</translation>
    </message>
    <message>
        <source>Another user of this computer has Parlour open on %1. Ask them to close it, then try again.</source>
        <translation>Otro usuario de esta computadora tiene Parlour abierto con %1. Pídele que lo cierre y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>This computer had other scores. They are kept in %1, and can be added like another computer&apos;s.</source>
        <translation>Este equipo tenía otras puntuaciones. Están guardadas en %1 y se pueden añadir como las de otro equipo.</translation>
    </message>
    <message>
        <source>Parlour is bringing your scores up to date. None will be lost, even if you cancel.</source>
        <translation>Parlour está actualizando tus puntuaciones. No se perderá ninguna, aunque canceles.</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumScene</name>
    <message>
        <source>%1’s aquarium: %2 of %3 species</source>
        <translation>Acuario de %1: %2 de %3 especies</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumView</name>
    <message>
        <source>Flakes drift down through the water.</source>
        <translation>La comida baja despacio por el agua.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Ir a pescar</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>Dar de comer</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more species to earn an ornament.</source>
        <translation>
            <numerusform>Encuentra %n especie más para ganar un adorno.</numerusform>
            <numerusform>Encuentra %n especies más para ganar un adorno.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have found every species!</source>
        <translation>¡Has encontrado todas las especies!</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>Aún sin pescar</translation>
    </message>
    <message numerus="yes">
        <source>Caught %Ln time(s), first on %1</source>
        <translation>
            <numerusform>%Ln captura, el %1</numerusform>
            <numerusform>%Ln capturas, la primera el %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your heaviest: %1</source>
        <translation>Tu más pesado: %1</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Récord: %1, de %2</translation>
    </message>
</context>
<context>
    <name>parlour::AvatarDialog</name>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pollito</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Verde azulado</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Verde lima</translation>
    </message>
</context>
<context>
    <name>parlour::BackupTasks</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Copias de Parlour (*.db);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Crear copia de seguridad</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Creando la copia…</translation>
    </message>
    <message>
        <source>The backup is in %1.</source>
        <translation>La copia está en %1.</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Comprobando la copia…</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>¿Restaurar %1?</translation>
    </message>
    <message>
        <source>All players, groups, scores and unfinished games will be replaced by those in this backup. The present ones are backed up first.</source>
        <translation>Todos los jugadores, listas, puntuaciones y partidas sin terminar se reemplazarán por los de esta copia. Antes se hace una copia de los actuales.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>Aún no hay ninguna copia automática.</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>diaria</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>antes de una actualización</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>antes de una restauración</translation>
    </message>
    <message>
        <source>before a reset or deletion</source>
        <translation>antes de borrar o eliminar</translation>
    </message>
    <message>
        <source>before a join</source>
        <translation>antes de una unión</translation>
    </message>
    <message>
        <source>before adding scores</source>
        <translation>antes de añadir puntuaciones</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>no se puede leer</translation>
    </message>
</context>
<context>
    <name>parlour::BankingQuestion</name>
    <message>
        <source>When should you bank?</source>
        <translation>¿Cuándo conviene asegurar?</translation>
    </message>
    <message numerus="yes">
        <source>At %Ln point(s)</source>
        <translation>
            <numerusform>Con %Ln punto</numerusform>
            <numerusform>Con %Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %Ln treasure(s)</source>
        <translation>
            <numerusform>Con %Ln tesoro</numerusform>
            <numerusform>Con %Ln tesoros</numerusform>
        </translation>
    </message>
    <message>
        <source>What was at stake</source>
        <translation>Lo que estaba en juego</translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>Asegurado: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdido: %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The mean gain so far</source>
        <translation>La ganancia media hasta ahora</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Early is safe, and late pays more. Which rule gains the most in the long run?</source>
        <translation>Pronto es seguro, y tarde da más. ¿Qué regla gana más a la larga?</translation>
    </message>
    <message>
        <source>The exact mean gain of a round</source>
        <translation>La ganancia media exacta de una ronda</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Lo mejor</translation>
    </message>
    <message>
        <source>Bank when this much is at stake</source>
        <translation>Asegurar cuando haya esto en juego</translation>
    </message>
    <message>
        <source>At %1. Below that, one more roll wins more than it risks. A round that opens with one treasure then gains %2 on average, though only %3% of rounds are banked.</source>
        <translation>Con %1. Por debajo, otra tirada gana más de lo que arriesga. Una ronda que empieza con un tesoro gana así %2 de media, aunque solo se asegura el %3&#xa0;% de las rondas.</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audacia</translation>
    </message>
    <message>
        <source>Nothing has been banked or lost in this game. Play Daredevil, or race two rules.</source>
        <translation>En esta partida no se ha asegurado ni perdido nada. Juega a Audacia, o enfrenta dos reglas.</translation>
    </message>
    <message>
        <source>%1, the exact mean gain is %2.</source>
        <translation>%1, la ganancia media exacta es %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar aviso</translation>
    </message>
</context>
<context>
    <name>parlour::BoardView</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>parlour::CastSource</name>
    <message>
        <source>Whose casts</source>
        <translation>De quién son los lances</translation>
    </message>
    <message>
        <source>This Derby</source>
        <translation>Este concurso</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos los jugadores</translation>
    </message>
    <message>
        <source>Export casts</source>
        <translation>Exportar lances</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::CrowdScene</name>
    <message numerus="yes">
        <source>Blam! A %1, and %Ln still standing lost %2.</source>
        <translation>
            <numerusform>¡Pum! Un %1, y %Ln que seguía de pie pierde %2.</numerusform>
            <numerusform>¡Pum! Un %1, y %Ln que seguían de pie pierden %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone stands again.</source>
        <translation>Todos de pie otra vez.</translation>
    </message>
    <message>
        <source>A %1, and another treasure: %2. Sit down now to bank %3.</source>
        <translation>Un %1, y otro tesoro: %2. Siéntate ahora para asegurar %3.</translation>
    </message>
    <message>
        <source>Blam!</source>
        <translation>¡Pum!</translation>
    </message>
    <message>
        <source>Everyone banked</source>
        <translation>Todos aseguraron</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>banked</source>
        <translation>aseguró</translation>
    </message>
    <message>
        <source>Blam! The treasures are lost, and 10 points</source>
        <translation>¡Pum! Se pierden los tesoros, y 10 puntos</translation>
    </message>
    <message>
        <source>One more treasure; 5 and 6 also score 15</source>
        <translation>Un tesoro más; 5 y 6 dan además 15</translation>
    </message>
</context>
<context>
    <name>parlour::DataSession</name>
    <message>
        <source>Parlour is still checking the scores. Try again in a moment.</source>
        <translation>Parlour aún está comprobando las puntuaciones. Vuelve a intentarlo en un momento.</translation>
    </message>
</context>
<context>
    <name>parlour::DesksScene</name>
    <message>
        <source>won</source>
        <translation>ganó</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>elige</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln ficha</numerusform>
            <numerusform>%Ln fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Heaps of %1</source>
        <translation>Montones de %1</translation>
    </message>
    <message>
        <source>The first of each pair chooses who starts.</source>
        <translation>El primero de cada pareja elige quién empieza.</translation>
    </message>
</context>
<context>
    <name>parlour::ExportMenu</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save XLSX…</source>
        <translation>Guardar XLSX…</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Libros de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>%Ln fila copiada para pegar en una hoja de cálculo.</numerusform>
            <numerusform>%Ln filas copiadas para pegar en una hoja de cálculo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the scoreboard</source>
        <translation>Guardar el marcador</translation>
    </message>
</context>
<context>
    <name>parlour::FishingCommands</name>
    <message>
        <source>Adds a player.</source>
        <translation>Añade un jugador.</translation>
    </message>
    <message>
        <source>Makes that player the fisher.</source>
        <translation>Le da la caña a ese jugador.</translation>
    </message>
    <message>
        <source>Casts once.</source>
        <translation>Lanza una vez.</translation>
    </message>
    <message>
        <source>Shows the scores.</source>
        <translation>Muestra las puntuaciones.</translation>
    </message>
    <message>
        <source>Checks the odds with N trial casts, or 10,000. No score changes.</source>
        <translation>Comprueba las probabilidades con N lances de prueba, o 10 000. Los puntos no cambian.</translation>
    </message>
    <message>
        <source>Lists the commands.</source>
        <translation>Muestra los comandos.</translation>
    </message>
    <message>
        <source>Shows the scores, then closes Parlour.</source>
        <translation>Muestra las puntuaciones y cierra Parlour.</translation>
    </message>
    <message>
        <source>The same as quit, as is Ctrl+D in the empty box.</source>
        <translation>Igual que quit, como Ctrl+D en el cuadro vacío.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial cast(s): %1</source>
        <translation>
            <numerusform>%Ln lance de prueba: %1</numerusform>
            <numerusform>%Ln lances de prueba: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The command “%1” takes nothing after it. Type help to list the commands.</source>
        <translation>El comando “%1” no lleva nada detrás. Escribe help para ver los comandos.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help to list the commands.</source>
        <translation>“%1” no es un comando. Escribe help para ver los comandos.</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>Se registró a %1.</translation>
    </message>
    <message>
        <source>To play, type: fish %1</source>
        <translation>Para jugar, escribe: fish %1</translation>
    </message>
    <message>
        <source>There is no player called “%1”. Register the name first.</source>
        <translation>No hay ningún jugador llamado “%1”. Registra el nombre primero.</translation>
    </message>
    <message>
        <source>%1 plays only the studio game.</source>
        <translation>%1 solo juega en el estudio.</translation>
    </message>
    <message>
        <source>%1 is fishing now.</source>
        <translation>Ahora pesca %1.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>“%1” is not a number of casts. Give a whole number from 1 to %2.</source>
        <translation>“%1” no es un número de lances. Usa un número entero de 1 a %2.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <comment>rank, name, points</comment>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>These are the top 100. The scoreboard has everyone.</source>
        <translation>Estos son los 100 mejores. En el marcador están todos.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingModel</name>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Ya hay una excursión en curso. Termínala primero.</translation>
    </message>
    <message>
        <source>Nobody is fishing yet. Register a name or choose a fisher first.</source>
        <translation>Aún no hay nadie pescando. Registra un nombre o elige un pescador.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingPage</name>
    <message>
        <source>Best trips</source>
        <translation>Mejores excursiones</translation>
    </message>
    <message>
        <source>Top fishers</source>
        <translation>Mejores pescadores</translation>
    </message>
    <message>
        <source>Finish a trip to set the record.</source>
        <translation>Termina una excursión y marca el récord.</translation>
    </message>
    <message>
        <source>The first catch takes the lead.</source>
        <translation>Quien pesque primero será líder.</translation>
    </message>
    <message>
        <source>Run the command</source>
        <translation>Ejecutar el comando</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Mejores excursiones</translation>
    </message>
    <message>
        <source>Press Cast, and see what bites. The Lake has a bit of everything, the River nearly always gives a fish, and the empty Sea hides the Giant Squid.</source>
        <translation>Pulsa Lanzar y mira qué pica. El Lago tiene de todo, el Río casi siempre da un pez, y el Mar vacío esconde al Calamar gigante.</translation>
    </message>
</context>
<context>
    <name>parlour::FleetScene</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody caught anything.</source>
        <translation>Nadie ha pescado nada.</translation>
    </message>
    <message>
        <source>Rarest catch: %1 (%2), by %3.</source>
        <translation>Captura más rara: %1 (%2), de %3.</translation>
    </message>
    <message>
        <source>%1 catch something · top prize %2</source>
        <translation>%1 pescan algo · premio mayor %2</translation>
    </message>
</context>
<context>
    <name>parlour::Gallery</name>
    <message>
        <source>Earned on %1</source>
        <translation>Logrado el %1</translation>
    </message>
    <message>
        <source>Best so far: %1 of %2</source>
        <translation>Mejor marca: %1 de %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Aún por lograr</translation>
    </message>
    <message>
        <source>%1 has earned %2 of %3.</source>
        <translation>%1 ha logrado %2 de %3.</translation>
    </message>
    <message>
        <source>Choose a player to start earning these.</source>
        <translation>Elige un jugador para empezar a conseguirlos.</translation>
    </message>
</context>
<context>
    <name>parlour::GameTile</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>parlour::HomePage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Hola, %1</translation>
    </message>
    <message>
        <source>Welcome to Parlour</source>
        <translation>Te damos la bienvenida a Parlour</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Pick a game, or import your list of players.</source>
        <translation>Elige un juego o importa tu lista de jugadores.</translation>
    </message>
    <message>
        <source>No leader yet</source>
        <translation>Aún sin líder</translation>
    </message>
    <message>
        <source>Joint leader: %1</source>
        <translation>Colíder: %1</translation>
    </message>
    <message>
        <source>Leader: %1</source>
        <translation>Líder: %1</translation>
    </message>
    <message>
        <source>Continue the tournament</source>
        <translation>Continuar el torneo</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Organizar un torneo</translation>
    </message>
    <message>
        <source>Everyone plays, and someone wins.</source>
        <translation>Todos juegan y alguien gana.</translation>
    </message>
    <message>
        <source>Last champion: %1</source>
        <translation>Último campeón: %1</translation>
    </message>
    <message>
        <source>Next goal: %1</source>
        <translation>Próxima meta: %1</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <translation>Llevas %1 de %2.</translation>
    </message>
</context>
<context>
    <name>parlour::IdeaPicture</name>
    <message>
        <source>Groups of %1</source>
        <translation>Grupos de %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>Importar “%1”</translation>
    </message>
    <message>
        <source>The import was stopped. Nothing has changed.</source>
        <translation>La importación se detuvo. No cambió nada.</translation>
    </message>
    <message>
        <source>The file was read anew, so your changes to its rows were undone.</source>
        <translation>El archivo se volvió a leer, así que se deshicieron tus cambios en las filas.</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %Ln row(s)</source>
        <translation>
            <numerusform>Omitir %Ln fila</numerusform>
            <numerusform>Omitir %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>Otra persona…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Import the pasted list</source>
        <translation>Importar la lista pegada</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista pegada</translation>
    </message>
    <message>
        <source>%1 Are these the same children?</source>
        <translation>%1 ¿Son los mismos niños?</translation>
    </message>
    <message>
        <source>The names could be in more than one place. Check what stands above each column.</source>
        <translation>Los nombres podrían estar en más de un lugar. Revisa lo que hay sobre cada columna.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s). Tick a row to take it back in.</source>
        <translation>
            <numerusform>Se omitió %Ln fila. Márcala para incluirla.</numerusform>
            <numerusform>Se omitieron %Ln filas. Marca una fila para incluirla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes a new group of %Ln player(s).</source>
        <translation>
            <numerusform>Crea una lista de %Ln jugador.</numerusform>
            <numerusform>Crea una lista de %Ln jugadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This group exists. Its %Ln member(s) will be replaced; all scores stay.</source>
        <translation>
            <numerusform>Esta lista ya existe. Se reemplazará %Ln miembro; los puntos se conservan.</numerusform>
            <numerusform>Esta lista ya existe. Se reemplazarán %Ln miembros; los puntos se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corregir</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTableModel</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Conocido</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTasks</name>
    <message>
        <source>Import players</source>
        <translation>Importar jugadores</translation>
    </message>
    <message>
        <source>Player files (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Archivos de jugadores (*.xlsx *.ods *.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>Every row is left out, so there is nobody to import.</source>
        <translation>Todas las filas están omitidas; no hay nadie que importar.</translation>
    </message>
    <message>
        <source>The group needs another name. %1</source>
        <translation>La lista necesita otro nombre. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln player(s). “%1” is now the current group.</source>
        <translation>
            <numerusform>Se importó %Ln jugador. “%1” es ahora la lista actual.</numerusform>
            <numerusform>Se importaron %Ln jugadores. “%1” es ahora la lista actual.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>Choose Name above the column that holds the names.</source>
        <translation>Elige “Nombre” sobre la columna que contiene los nombres.</translation>
    </message>
</context>
<context>
    <name>parlour::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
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
        <translation>Elige primero quién juega, para que las estrellas sean suyas.</translation>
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
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Capítulo %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrellas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Try with the coach</source>
        <translation>Probar con el guía</translation>
    </message>
</context>
<context>
    <name>parlour::LookBack</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Ocultar la respuesta</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save a PDF.</source>
        <translation>No se pudo imprimir. Revisa la impresora, o guarda un PDF.</translation>
    </message>
</context>
<context>
    <name>parlour::LosingQuestion</name>
    <message>
        <source>Which numbers lose?</source>
        <translation>¿Qué números pierden?</translation>
    </message>
    <message>
        <source>Our guesses</source>
        <translation>Lo que creemos</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Pieces left when it is your turn</source>
        <translation>Piezas que quedan cuando te toca</translation>
    </message>
    <message>
        <source>Pieces in the last heap when it is your turn, beside heaps of %1</source>
        <translation>Piezas del último montón cuando te toca, junto a montones de %1</translation>
    </message>
    <message>
        <source>It is your turn, and the other player never slips. Mark the numbers from which you cannot win.</source>
        <translation>Te toca, y el otro jugador nunca falla. Marca los números desde los que no puedes ganar.</translation>
    </message>
    <message>
        <source>None of these loses.</source>
        <translation>Ninguno de estos pierde.</translation>
    </message>
    <message>
        <source>These lose: %1. From any other, one move leaves a table that loses.</source>
        <translation>Pierden estos: %1. Desde cualquier otro, una jugada deja una mesa que pierde.</translation>
    </message>
    <message>
        <source>They are %1 apart, because you can always make two moves add up to that.</source>
        <translation>Van de %1 en %1, porque siempre puedes hacer que dos jugadas sumen eso.</translation>
    </message>
    <message>
        <source>Right guesses: %1. Wrong guesses: %2.</source>
        <translation>Aciertos: %1. Fallos: %2.</translation>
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
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Current player: %1</source>
        <translation>Jugador actual: %1</translation>
    </message>
    <message>
        <source>%1 is playing. Choose another player (%2)</source>
        <translation>Está jugando %1. Elegir otro jugador (%2)</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Tres pequeños juegos para una familia o una clase que comparte computadora.</translation>
    </message>
    <message>
        <source>Your scores are kept in %1.</source>
        <translation>Tus puntuaciones se guardan en %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1, SQLite, libcsv, libzip and SDL.</source>
        <translation>Software libre con licencia MIT, hecho con Qt %1, SQLite, libcsv, libzip y SDL.</translation>
    </message>
    <message>
        <source>Working… If you cancel, nothing changes.</source>
        <translation>Trabajando… Si cancelas, no cambia nada.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberPanel</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Add to group</source>
        <translation>Añadir a la lista</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos los jugadores</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln player(s).</source>
        <translation>
            <numerusform>%Ln jugador encontrado.</numerusform>
            <numerusform>%Ln jugadores encontrados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, in a group or not.</source>
        <translation>Todos, estén o no en una lista.</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a name below, or import a file.</source>
        <translation>Aún no hay nadie. Escribe un nombre abajo o importa un archivo.</translation>
    </message>
    <message>
        <source>No name here holds “%1”.</source>
        <translation>Aquí ningún nombre contiene “%1”.</translation>
    </message>
    <message>
        <source>Join two players</source>
        <translation>Unir dos jugadores</translation>
    </message>
    <message>
        <source>Select the two first, with Ctrl held down</source>
        <translation>Selecciona antes a los dos, con Ctrl pulsada</translation>
    </message>
    <message>
        <source>Keep the name “%1”…</source>
        <translation>Conservar el nombre “%1”…</translation>
    </message>
    <message>
        <source>These players take part in Studio and Tournament.</source>
        <translation>Estos jugadores participan en el Estudio y el Torneo.</translation>
    </message>
    <message>
        <source>Another group is playing just now.</source>
        <translation>Ahora juega otra lista.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberTableModel</name>
    <message>
        <source>“%1” is already in this group. If this is someone else, add an initial or a surname.</source>
        <translation>“%1” ya está en esta lista. Si es otra persona, añade una inicial o un apellido.</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>Sin lista</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Salud inicial</translation>
    </message>
    <message>
        <source>Added “%1”, who was already a player and keeps all scores.</source>
        <translation>Se añadió a “%1”, que ya jugaba y conserva sus puntos.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>Se añadió a “%1”.</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps all scores.</source>
        <translation>“%1” ahora se llama “%2” y conserva sus puntos.</translation>
    </message>
</context>
<context>
    <name>parlour::MergeDialog</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Copias de Parlour (*.db);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>Añadido: %1.</translation>
    </message>
    <message>
        <source>To be added: %1.</source>
        <translation>Se añadirá: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>File and players</source>
        <translation>Archivo y jugadores</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>Aporta</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>Same as %1 here</source>
        <translation>La misma persona que %1 aquí</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Jugador nuevo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>no results</source>
        <translation>sin resultados</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>no añadido</translation>
    </message>
</context>
<context>
    <name>parlour::Merger</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln jugador nuevo</numerusform>
            <numerusform>%Ln jugadores nuevos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln logro</numerusform>
            <numerusform>%Ln logros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln lista nueva</numerusform>
            <numerusform>%Ln listas nuevas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln lugar en listas</numerusform>
            <numerusform>%Ln lugares en listas</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>nada nuevo</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 was not merged. %2</source>
        <translation>%1 no se ha añadido. %2</translation>
    </message>
    <message>
        <source>“%1” seems to be a different person from the “%2” here, and is added as “%3”.</source>
        <translation>Se considera que “%1” no es la misma persona que “%2” de aquí, y se añade como “%3”.</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”, as on the other computer.</source>
        <translation>“%1” pasa a llamarse “%2”, como en ese equipo.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more name(s).</source>
        <translation>
            <numerusform>Lo mismo ocurre con %Ln nombre más.</numerusform>
            <numerusform>Lo mismo ocurre con %Ln nombres más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.</source>
        <translation>
            <numerusform>%Ln resultado tiene fecha futura y solo cuenta en “Desde siempre”. Revisa los relojes de ambos equipos.</numerusform>
            <numerusform>%Ln resultados tienen fecha futura y solo cuentan en “Desde siempre”. Revisa los relojes de ambos equipos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed name(s)</source>
        <translation>
            <numerusform>%Ln nombre cambiado</numerusform>
            <numerusform>%Ln nombres cambiados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MysteryQuestion</name>
    <message>
        <source>Is the mystery lake rigged?</source>
        <translation>¿Lago misterioso trucado?</translation>
    </message>
    <message>
        <source>Cast %1</source>
        <translation>Lanzar %1</translation>
    </message>
    <message>
        <source>Mystery lake</source>
        <translation>Lago misterioso</translation>
    </message>
    <message>
        <source>Half of all mystery lakes are rigged, and the marks show a fair one. Cast as often as you need, and then decide.</source>
        <translation>La mitad de los lagos misteriosos están trucados, y las marcas muestran uno justo. Lanza cuanto necesites, y luego decide.</translation>
    </message>
    <message>
        <source>“%1” had a chance of %2, not %3.</source>
        <translation>“%1” tenía una probabilidad del %2, no del %3.</translation>
    </message>
    <message>
        <source>It was rigged.</source>
        <translation>Estaba trucado.</translation>
    </message>
    <message>
        <source>It was fair: any difference was luck.</source>
        <translation>Era justo: toda diferencia fue suerte.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
</context>
<context>
    <name>parlour::NimMatchModel</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>No game is in progress. Start a new game first.</source>
        <translation>No hay ninguna partida en curso. Empieza una nueva.</translation>
    </message>
</context>
<context>
    <name>parlour::NimModel</name>
    <message>
        <source>%1 cannot play on both sides. Choose another second player.</source>
        <translation>%1 no puede jugar en ambos lados. Elige otro segundo jugador.</translation>
    </message>
    <message>
        <source>No move of this game threw a win away.</source>
        <translation>Ninguna jugada de esta partida costó la victoria.</translation>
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
        <translation>Esta jugada costó la victoria</translation>
    </message>
    <message>
        <source>The strongest opponent beaten, then wins and losses</source>
        <translation>El rival más fuerte vencido; luego, victorias y derrotas</translation>
    </message>
    <message>
        <source>Nobody has a star yet.</source>
        <translation>Nadie tiene estrellas aún.</translation>
    </message>
    <message>
        <source>To be ranked, finish a game under your name and without help.</source>
        <translation>Termina una partida con tu nombre y sin ayuda para clasificar.</translation>
    </message>
</context>
<context>
    <name>parlour::NimSetupCard</name>
    <message>
        <source>This game is for %1, who began it.</source>
        <translation>Esta partida cuenta para %1, que la empezó.</translation>
    </message>
    <message>
        <source>Play one I can win</source>
        <translation>Una que pueda ganar</translation>
    </message>
    <message>
        <source>Play on from there</source>
        <translation>Seguir desde ahí</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Pieces in heap %1</source>
        <translation>Piezas del montón %1</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Its secret?</source>
        <translation>¿Su truco?</translation>
    </message>
    <message>
        <source>Its score is dropped. The game on the table goes on as a single game.</source>
        <translation>Su marcador se descarta. La partida en la mesa sigue como partida suelta.</translation>
    </message>
    <message>
        <source>Its score is dropped. The games already played still count.</source>
        <translation>Su marcador se descarta. Las partidas ya jugadas siguen contando.</translation>
    </message>
    <message>
        <source>Leave the championship?</source>
        <translation>¿Dejar el campeonato?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Dejarlo</translation>
    </message>
</context>
<context>
    <name>parlour::NimStageView</name>
    <message>
        <source>%1 won the toss: take first, or let %2 start.</source>
        <translation>%1 ganó el sorteo: puede empezar o dejar que empiece %2.</translation>
    </message>
</context>
<context>
    <name>parlour::NimTable</name>
    <message>
        <source>It counts as a loss for %1.</source>
        <translation>Cuenta como derrota para %1.</translation>
    </message>
    <message>
        <source>It counts as a loss on this level. Your stars stay.</source>
        <translation>Cuenta como derrota en este nivel. Tus estrellas se quedan.</translation>
    </message>
    <message>
        <source>It counts as a loss, but a guest is not ranked.</source>
        <translation>Cuenta como derrota, pero un invitado no se clasifica.</translation>
    </message>
    <message>
        <source>It counts as a loss for %1, but practice is not ranked.</source>
        <translation>Cuenta como derrota para %1, pero la práctica no puntúa.</translation>
    </message>
    <message>
        <source>That ends the championship.</source>
        <translation>Con eso termina el campeonato.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>There are no odds to show just now.</source>
        <translation>Ahora no hay probabilidades que mostrar.</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>parlour::PeriodBox</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>Escribe tu nombre y pulsa Enter.</translation>
    </message>
    <message>
        <source>Type your name, and pick a face</source>
        <translation>Tu nombre y tu cara</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerSession</name>
    <message>
        <source>Our players</source>
        <extracomment>The name of the roster that the first person to register starts.</extracomment>
        <translation>Los nuestros</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTasks</name>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln lugar en listas</numerusform>
            <numerusform>%Ln lugares en listas</numerusform>
        </translation>
    </message>
    <message>
        <source>This will go:
%1</source>
        <translation>Se borrará esto:
%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>The group is empty, so nothing else will go.</source>
        <translation>La lista está vacía, así que no se borrará nada más.</translation>
    </message>
    <message numerus="yes">
        <source>Its list of %Ln member(s) will go, with their starting health. The players themselves and all scores stay.</source>
        <translation>
            <numerusform>Se borrará su relación de %Ln miembro, con la salud inicial. Los jugadores y sus puntos se conservan.</numerusform>
            <numerusform>Se borrará su relación de %Ln miembros, con la salud inicial. Los jugadores y sus puntos se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” will become the current group.</source>
        <translation>“%1” pasará a ser la lista actual.</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>¿Eliminar la lista “%1”?</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Eliminar lista</translation>
    </message>
    <message>
        <source>Deleted the group “%1”.</source>
        <translation>Se eliminó la lista “%1”.</translation>
    </message>
    <message>
        <source>Remove “%1” from this group?</source>
        <translation>¿Quitar a “%1” de esta lista?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s) from this group?</source>
        <translation>
            <numerusform>¿Quitar a %Ln jugador de esta lista?</numerusform>
            <numerusform>¿Quitar a %Ln jugadores de esta lista?</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the place in “%1” and its starting health will go. All scores stay, and an unfinished studio game keeps its line-up.</source>
        <translation>Solo se borrarán el lugar en “%1” y su salud inicial. Los puntos se conservan, y una partida sin terminar del estudio mantiene sus participantes.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Removed “%1” from the group.</source>
        <translation>Se quitó a “%1” de la lista.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln player(s) from the group.</source>
        <translation>
            <numerusform>Se quitó a %Ln jugador de la lista.</numerusform>
            <numerusform>Se quitó a %Ln jugadores de la lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores to reset.</source>
        <translation>“%1” no tiene puntos que borrar.</translation>
    </message>
    <message>
        <source>None of these players has scores to reset.</source>
        <translation>Ninguno de estos jugadores tiene puntos que borrar.</translation>
    </message>
    <message>
        <source>Reset the scores of “%1”?</source>
        <translation>¿Borrar los puntos de “%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Reset the scores of %Ln player(s)?</source>
        <translation>
            <numerusform>¿Borrar los puntos de %Ln jugador?</numerusform>
            <numerusform>¿Borrar los puntos de %Ln jugadores?</numerusform>
        </translation>
    </message>
    <message>
        <source>Places in groups and in unfinished studio and NIM games stay. A backup is made first.</source>
        <translation>Se conservan los lugares en listas y en partidas sin terminar del estudio y de NIM. Antes se hace una copia de seguridad.</translation>
    </message>
    <message>
        <source>Reset scores</source>
        <translation>Borrar puntos</translation>
    </message>
    <message>
        <source>The scores of “%1” have been reset.</source>
        <translation>Se borraron los puntos de “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>The scores of %Ln player(s) have been reset.</source>
        <translation>
            <numerusform>Se borraron los puntos de %Ln jugador.</numerusform>
            <numerusform>Se borraron los puntos de %Ln jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se eliminó a “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s).</source>
        <translation>
            <numerusform>Se eliminó a %Ln jugador.</numerusform>
            <numerusform>Se eliminó a %Ln jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>¿Eliminar a “%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)?</source>
        <translation>
            <numerusform>¿Eliminar a %Ln jugador?</numerusform>
            <numerusform>¿Eliminar a %Ln jugadores?</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>Antes se hace una copia de seguridad.</translation>
    </message>
    <message>
        <source>There are no scores to lose.</source>
        <translation>No hay puntos que perder.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s) to “%1”.</source>
        <translation>
            <numerusform>Se añadió %Ln jugador a “%1”.</numerusform>
            <numerusform>Se añadieron %Ln jugadores a “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone selected is already in “%1”.</source>
        <translation>Todos los seleccionados ya están en “%1”.</translation>
    </message>
    <message>
        <source>Saved “%1” as %2.</source>
        <translation>“%1” se guardó como %2.</translation>
    </message>
    <message>
        <source>The last step has been undone.</source>
        <translation>Se ha deshecho el último paso.</translation>
    </message>
    <message>
        <source>Join “%1” to “%2”?</source>
        <translation>¿Unir “%1” a “%2”?</translation>
    </message>
    <message>
        <source>“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.</source>
        <translation>“%2” recibe los resultados, logros y lugares de ambos, y el nombre “%1” desaparece. Antes se hace una copia.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>“%1” is now part of “%2”.</source>
        <translation>“%1” ahora forma parte de “%2”.</translation>
    </message>
    <message>
        <source>Since this is everyone, the scores of %1 are reset too.</source>
        <translation>Como son todos, también se borran los puntos de %1.</translation>
    </message>
    <message>
        <source>Names stay in the backups too. To remove a class for good, choose Erase.</source>
        <translation>Los nombres siguen también en las copias de seguridad. Para quitar una clase para siempre, elige Borrar del todo.</translation>
    </message>
    <message>
        <source>Names and scores stay in the backups. To remove them there too, choose Erase.</source>
        <translation>Los nombres y las puntuaciones siguen en las copias de seguridad. Para quitarlos también de ahí, elige Borrar del todo.</translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, and the %Ln player(s) who are in no other group?</source>
        <translation>
            <numerusform>¿Borrar del todo “%1” y a %Ln jugador que no está en otra lista?</numerusform>
            <numerusform>¿Borrar del todo “%1” y a los %Ln jugadores que no están en otra lista?</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase the player “%1”?</source>
        <translation>¿Borrar del todo a “%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln player(s)?</source>
        <translation>
            <numerusform>¿Borrar del todo a %Ln jugador?</numerusform>
            <numerusform>¿Borrar del todo a %Ln jugadores?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. Their names and scores also go from every backup in the data folder, and damaged copies there are deleted.</source>
        <translation>No se puede deshacer. Sus nombres y puntuaciones desaparecen también de cada copia de seguridad de la carpeta de datos, y las copias dañadas que haya se eliminan.</translation>
    </message>
    <message>
        <source>Delete any backups and exports on sticks yourself, and erase them on each other computer too.</source>
        <translation>Elimina tú las copias y exportaciones que haya en memorias USB, y repite el borrado en cada uno de los demás equipos.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Borrar para siempre</translation>
    </message>
    <message>
        <source>Erased, from the backups too.</source>
        <translation>Borrado del todo, también de las copias de seguridad.</translation>
    </message>
    <message numerus="yes">
        <source>Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.</source>
        <translation>
            <numerusform>Borrado del todo, también de las copias de seguridad. La carpeta de datos contiene además %Ln elemento que Parlour no ha tocado: %1. Comprueba tú si tiene nombres.</numerusform>
            <numerusform>Borrado del todo, también de las copias de seguridad. La carpeta de datos contiene además %Ln elementos que Parlour no ha tocado, como %1. Comprueba tú si tienen nombres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Borrar del todo…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTiles</name>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersPage</name>
    <message>
        <source>Play now</source>
        <translation>Jugar ya</translation>
    </message>
    <message>
        <source>Unlocked for two minutes, or until you leave this page.</source>
        <translation>Desbloqueado durante dos minutos, o hasta que salgas de esta página.</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>Bloquear ahora</translation>
    </message>
</context>
<context>
    <name>parlour::PodiumScene</name>
    <message>
        <source>Rank %1: %2, with a score of %3.</source>
        <translation>Puesto %1: %2, con una puntuación de %3.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>That’s a wrap!</source>
        <translation>¡Corten!</translation>
    </message>
    <message>
        <source>A tie for first place!</source>
        <translation>¡Empate en el primer puesto!</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>A PIN guards players and scores.</source>
        <translation>Un PIN protege jugadores y puntuaciones.</translation>
    </message>
    <message>
        <source>No PIN is set.</source>
        <translation>No hay ningún PIN.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Elige un PIN</translation>
    </message>
    <message>
        <source>It guards players, groups, scores, backups and the start of a tournament. A turn never asks for it. Leave it empty to have none.</source>
        <translation>Protege a los jugadores, las listas, las puntuaciones, las copias de seguridad y el inicio de un torneo. Un turno nunca lo pide. Déjalo vacío para no tener ninguno.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>PIN nuevo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>parlour::RaceScene</name>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>The %1 is worth %2.</source>
        <translation>El tesoro %1 vale %2.</translation>
    </message>
    <message>
        <source>Klutz gets half of each treasure.</source>
        <translation>Klutz recibe la mitad de cada tesoro.</translation>
    </message>
    <message>
        <source>After five w00ts, each of Berserker’s blams is a w00t too.</source>
        <translation>Tras cinco yupis, cada pum de Berserker también es un yupi.</translation>
    </message>
    <message>
        <source>1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.</source>
        <translation>1 o 2: pum, salud −10. 3 o 4: firme, misma salud. 5 o 6: yupi, salud +15.</translation>
    </message>
</context>
<context>
    <name>parlour::RecordDialog</name>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2.</source>
        <translation>Empieza en %1 y termina en %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Recovery</name>
    <message>
        <source>The backup is restored.</source>
        <translation>La copia se restauró.</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>La copia se restauró. Lo que había antes se guardó en %1.</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>La copia no se restauró.</translation>
    </message>
    <message>
        <source>This is a fresh start.</source>
        <translation>Empiezas de cero.</translation>
    </message>
    <message>
        <source>This is a fresh start. The old file is kept as %1.</source>
        <translation>Empiezas de cero. El archivo anterior se guardó como %1.</translation>
    </message>
    <message>
        <source>The scores cannot be opened</source>
        <translation>No se pueden abrir las puntuaciones</translation>
    </message>
    <message>
        <source>The newest good backup was made on %1.</source>
        <translation>La última copia válida se hizo el %1.</translation>
    </message>
    <message>
        <source>No good backup was found.</source>
        <translation>No se encontró ninguna copia válida.</translation>
    </message>
    <message>
        <source>If you go on, the file is kept under another name. Nothing is deleted.</source>
        <translation>Si continúas, el archivo se guarda con otro nombre. No se elimina nada.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurar la copia</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>parlour::ResultPanel</name>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Next: the podium</source>
        <translation>Después: el podio</translation>
    </message>
    <message>
        <source>1 point a stage, 1 more for each entrant beaten, and ½ for each one tied.</source>
        <translation>1 punto por etapa, 1 más por cada participante superado y ½ por cada empate.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>Totals so far</source>
        <translation>Totales hasta ahora</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Print certificates…</source>
        <translation>Imprimir diplomas…</translation>
    </message>
    <message>
        <source>Save certificates as PDF…</source>
        <translation>Guardar diplomas como PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplomas</translation>
    </message>
</context>
<context>
    <name>parlour::RiggedQuestion</name>
    <message>
        <source>What chance allows</source>
        <translation>Margen del azar</translation>
    </message>
    <message>
        <source>Caught, in %</source>
        <translation>Capturas, en %</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>¿Hay trampa?</translation>
    </message>
    <message>
        <source>A trial, which changes no score</source>
        <translation>Una prueba, que no cambia los puntos</translation>
    </message>
    <message>
        <source>The bars never meet the true chances exactly. Are they further off than luck could explain?</source>
        <translation>Las barras nunca dan justo la probabilidad real. ¿Se alejan más de lo que la suerte puede explicar?</translation>
    </message>
    <message>
        <source>Chance if it is fair</source>
        <translation>Probabilidad si es justo</translation>
    </message>
</context>
<context>
    <name>parlour::RoomPanel</name>
    <message>
        <source>The host plays for the robots.</source>
        <translation>El anfitrión juega por los robots.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Mark all who have no mark yet</source>
        <translation>Marcar a todos los que aún no tienen marca</translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>Esa fue la última ronda</translation>
    </message>
    <message>
        <source>This round is over</source>
        <translation>Esta ronda ha terminado</translation>
    </message>
    <message numerus="yes">
        <source>Tap each winner (%Ln pair(s) to go)</source>
        <translation>
            <numerusform>Toca a quien gane (falta %Ln pareja)</numerusform>
            <numerusform>Toca a quien gane (faltan %Ln parejas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Or press your own number</source>
        <translation>O pulsa tu número</translation>
    </message>
    <message>
        <source>Or type a name, then Enter</source>
        <translation>O escribe un nombre e Intro</translation>
    </message>
    <message>
        <source>Everyone else: the first of each other pair has won</source>
        <translation>Todos los demás: gana el primero de cada pareja restante</translation>
    </message>
    <message>
        <source>Press Next, or change a mark.</source>
        <translation>Pulsa Siguiente, o cambia una marca.</translation>
    </message>
    <message>
        <source>Or press your own number to change</source>
        <translation>O pulsa tu número para cambiar</translation>
    </message>
    <message>
        <source>%1 is away. “Who is here” brings them back.</source>
        <translation>%1 no está. Puede volver desde “Quién está”.</translation>
    </message>
</context>
<context>
    <name>parlour::RoomScene</name>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marcado</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puntuación %1</translation>
    </message>
</context>
<context>
    <name>parlour::RosterListModel</name>
    <message>
        <source>New group</source>
        <translation>Nueva lista</translation>
    </message>
    <message>
        <source>New group %1</source>
        <translation>Nueva lista %1</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos los jugadores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2, the current group</source>
        <translation>%1, %2, la lista actual</translation>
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
        <translation>Juega · %1</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Nombre de la lista</translation>
    </message>
    <message>
        <source>Export group</source>
        <translation>Exportar lista</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wait for the last step to finish, or cancel it.</source>
        <translation>Espera a que termine el último paso o cancélalo.</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreboardModel</name>
    <message>
        <source>Current player</source>
        <translation>Jugador actual</translation>
    </message>
</context>
<context>
    <name>parlour::ScoresPage</name>
    <message>
        <source>All players</source>
        <translation>Todos los jugadores</translation>
    </message>
    <message>
        <source>The last three columns are the game in progress.</source>
        <translation>Las tres últimas columnas son de la partida en curso.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Clasificando…</translation>
    </message>
    <message>
        <source>No name on this board contains “%1”.</source>
        <translation>Ningún nombre de esta tabla contiene “%1”.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Nobody in “%1” is on this board yet.</source>
        <translation>Aún no hay nadie de “%1” en esta tabla.</translation>
    </message>
    <message>
        <source>Show all players</source>
        <translation>Mostrar todos</translation>
    </message>
    <message>
        <source>%1 is not on this board yet.</source>
        <translation>%1 aún no está en esta tabla.</translation>
    </message>
    <message>
        <source>%1, names containing “%2”</source>
        <translation>%1, nombres que contienen “%2”</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Progreso de la exportación</translation>
    </message>
</context>
<context>
    <name>parlour::SeasonMenu</name>
    <message>
        <source>Rename the season…</source>
        <translation>Renombrar la temporada…</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>Renombrar “%1”</translation>
    </message>
    <message>
        <source>Name of the season</source>
        <translation>Nombre de la temporada</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove the season…</source>
        <translation>Quitar la temporada…</translation>
    </message>
    <message>
        <source>Start a new season</source>
        <translation>Empezar una temporada</translation>
    </message>
    <message>
        <source>Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at.</source>
        <translation>Sus tablas empiezan vacías. No se borra nada: las temporadas anteriores y el total se pueden seguir viendo.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>parlour::SeatList</name>
    <message>
        <source>Entrants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>No name starts with “%1”</source>
        <translation>Ningún nombre empieza por “%1”</translation>
    </message>
</context>
<context>
    <name>parlour::SetupPanel</name>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln equipo</numerusform>
            <numerusform>%Ln equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the group’s first %1. Add anyone else by name.</source>
        <translation>Son los primeros %1 de la lista. Añade a los demás por su nombre.</translation>
    </message>
    <message>
        <source>Tap anyone who is away, or a team to change it.</source>
        <translation>Toca a quien falte, o un equipo para cambiarlo.</translation>
    </message>
    <message>
        <source>Tap anyone who is away.</source>
        <translation>Toca a quien falte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s)</source>
        <translation>
            <numerusform>%Ln participante</numerusform>
            <numerusform>%Ln participantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>cerca de %Ln minuto</numerusform>
            <numerusform>unos %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone decides at once, and one host taps it in.</source>
        <translation>Todos deciden a la vez, y una persona lo anota.</translation>
    </message>
    <message>
        <source>Each comes to the computer for their turn.</source>
        <translation>Cada uno va al equipo en su turno.</translation>
    </message>
    <message>
        <source>That is more than the time at hand.</source>
        <translation>Es más que el tiempo disponible.</translation>
    </message>
    <message>
        <source>That is longer than a lesson.</source>
        <translation>Es más largo que una clase.</translation>
    </message>
</context>
<context>
    <name>parlour::SheetView</name>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Nombre de pila</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Contenido de la columna %1</translation>
    </message>
</context>
<context>
    <name>parlour::StageCard</name>
    <message>
        <source>Knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liguilla</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: length</source>
        <translation>%1: duración</translation>
    </message>
    <message>
        <source>%1: level</source>
        <translation>%1: nivel</translation>
    </message>
</context>
<context>
    <name>parlour::StagePanel</name>
    <message>
        <source>%1’s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The odds come once the others have scores.</source>
        <translation>Las probabilidades saldrán cuando los demás tengan puntos.</translation>
    </message>
    <message>
        <source>The odds hold if the others score no more.</source>
        <translation>Las probabilidades valen si los demás no suman más.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioAttendance</name>
    <message>
        <source>The computer plays for %1</source>
        <translation>El ordenador juega por %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computadora</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPage</name>
    <message>
        <source>Cancelled. The game stands where it stood.</source>
        <translation>Cancelado. La partida sigue donde estaba.</translation>
    </message>
    <message>
        <source>Let the computer finish this match?</source>
        <translation>¿Dejar que la computadora termine esta partida?</translation>
    </message>
    <message>
        <source>It plays the remaining turns for everyone, and the match is then recorded.</source>
        <translation>Jugará los turnos restantes por todos y luego se registrará la partida.</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Último resultado</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>The group has changed. This game keeps its own line-up.</source>
        <translation>La lista cambió. Esta partida conserva sus participantes.</translation>
    </message>
    <message>
        <source>Finish it and use the new group</source>
        <translation>Terminar y usar la nueva lista</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Ronda %1 · %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 · %3</source>
        <translation>Ronda %1 de %2 · %3</translation>
    </message>
    <message>
        <source>Let the computer play these rounds?</source>
        <translation>¿Dejar que la computadora juegue estas rondas?</translation>
    </message>
    <message>
        <source>It rolls and banks for everyone, the people too, and that cannot be undone.</source>
        <translation>Tirará y decidirá por todos, también por las personas, y no se puede deshacer.</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>Dejar que juegue</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>¿Descartar esta partida?</translation>
    </message>
    <message>
        <source>Nobody wins it, and it is not recorded. Finished games stay.</source>
        <translation>Nadie la gana y no se registra. Las partidas terminadas se conservan.</translation>
    </message>
    <message>
        <source>Discard game</source>
        <translation>Descartar partida</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message numerus="yes">
        <source>Match of %Ln round(s)</source>
        <translation>
            <numerusform>Partida de %Ln ronda</numerusform>
            <numerusform>Partida de %Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, next game</source>
        <translation>Todos, en la próxima</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResults</name>
    <message>
        <source>Strong: %1</source>
        <translation>Fuertes: %1</translation>
    </message>
    <message>
        <source>Wimpy: %1</source>
        <translation>Flojitos: %1</translation>
    </message>
    <message>
        <source>Strong and tired</source>
        <translation>Fuertes y cansados</translation>
    </message>
    <message>
        <source>Tired players</source>
        <translation>Jugadores cansados</translation>
    </message>
    <message>
        <source>Tired: %1</source>
        <translation>Cansados: %1</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 pasó de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResultsTable</name>
    <message>
        <source>strong</source>
        <translation>fuerte</translation>
    </message>
    <message>
        <source>wimpy</source>
        <translation>flojito</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Ended</source>
        <comment>heads a column that says strong or wimpy</comment>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Points by treasure</source>
        <translation>Puntos por tesoro</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>tired</source>
        <translation>cansado</translation>
    </message>
</context>
<context>
    <name>parlour::Toast</name>
    <message>
        <source>“%1” for %2</source>
        <extracomment>An achievement, and those who have just earned it.</extracomment>
        <translation>«%1» para %2</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentModel</name>
    <message>
        <source>This group has an unfinished tournament. Finish or abandon it first.</source>
        <translation>Esta lista tiene un torneo sin terminar. Termínalo o abandónalo antes.</translation>
    </message>
    <message>
        <source>No tournament is under way.</source>
        <translation>No hay ningún torneo en marcha.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentPage</name>
    <message>
        <source>Stage %1 of %2</source>
        <translation>Etapa %1 de %2</translation>
    </message>
    <message>
        <source>Abandon this tournament?</source>
        <translation>¿Abandonar este torneo?</translation>
    </message>
    <message>
        <source>Its points go, and it counts for nothing in the League. Casts and NIM games that have been played still count on their own boards.</source>
        <translation>Sus puntos se pierden y no cuenta para la Liga. Los lances y las partidas de NIM ya jugados siguen contando en sus clasificaciones.</translation>
    </message>
    <message>
        <source>Abandon tournament</source>
        <translation>Abandonar torneo</translation>
    </message>
    <message>
        <source>End the tournament now?</source>
        <translation>¿Acabar el torneo ahora?</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Acabar ya</translation>
    </message>
    <message>
        <source>A round that is not finished is dropped, and the podium shows what has been played.</source>
        <translation>Una ronda sin terminar se descarta, y el podio muestra lo que se ha jugado.</translation>
    </message>
    <message>
        <source>Finish this stage now?</source>
        <translation>¿Terminar esta etapa ahora?</translation>
    </message>
    <message>
        <source>The computer plays what is left of it, equally well for everyone.</source>
        <translation>La computadora juega lo que queda, igual de bien para todos.</translation>
    </message>
    <message>
        <source>Let the computer finish</source>
        <translation>Que termine la computadora</translation>
    </message>
</context>
<context>
    <name>parlour::VictoryScene</name>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
</context>
<context>
    <name>parlour::WaterQuestion</name>
    <message numerus="yes">
        <source>%Ln cast(s)</source>
        <translation>
            <numerusform>%Ln lance</numerusform>
            <numerusform>%Ln lances</numerusform>
        </translation>
    </message>
    <message>
        <source>Which water is best?</source>
        <translation>¿Qué agua es mejor?</translation>
    </message>
    <message>
        <source>%1 trial casts</source>
        <translation>%1 lances de prueba</translation>
    </message>
    <message>
        <source>There are no casts yet. Go fishing, or run a trial.</source>
        <translation>Aún no hay lances. Ve a pescar, o haz una prueba.</translation>
    </message>
    <message>
        <source>Each dot is one catch, and the line is the mean so far. Where would you fish?</source>
        <translation>Cada punto es una captura, y la línea es la media hasta ahí. ¿Dónde pescarías?</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>Media hasta ahí</translation>
    </message>
    <message>
        <source>%1, with a dot for %2 of them</source>
        <translation>%1, con un punto para %2</translation>
    </message>
    <message>
        <source>%1: mean %2</source>
        <translation>%1: media %2</translation>
    </message>
    <message>
        <source>True mean</source>
        <translation>Media real</translation>
    </message>
    <message>
        <source>None: in the long run, each gives %1 points a cast. Only the spread differs. The standard deviation is %2 on the Lake, %3 on the River and %4 at Sea.</source>
        <translation>Ninguna: a la larga, cada una da %1 puntos por lance. Solo cambia la dispersión. La desviación típica es %2 en el Lago, %3 en el Río y %4 en el Mar.</translation>
    </message>
    <message>
        <source>Waters</source>
        <translation>Aguas</translation>
    </message>
</context>
</TS>
