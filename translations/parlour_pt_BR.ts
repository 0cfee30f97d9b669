<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AchievementCard</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
</context>
<context>
    <name>Achievements</name>
    <message>
        <source>First Bite</source>
        <translation>Primeira fisgada</translation>
    </message>
    <message>
        <source>Catch anything at all.</source>
        <translation>Pesque qualquer coisa.</translation>
    </message>
    <message>
        <source>Caught the Gold Boot</source>
        <translation>Pescou a Bota de Ouro</translation>
    </message>
    <message>
        <source>One Fish, Two Fish, Red Fish, Blue Fish</source>
        <translation>Um peixe, dois peixes, peixe vermelho, peixe azul</translation>
    </message>
    <message>
        <source>Catch Salmon, Bluegill, Bluegill on three casts in a row.</source>
        <translation>Pesque Salmão, Acará-azul e Acará-azul em três lances seguidos.</translation>
    </message>
    <message>
        <source>Just Here for the View</source>
        <translation>Só vim pela paisagem</translation>
    </message>
    <message>
        <source>Catch nothing five times in a row.</source>
        <translation>Não pesque nada cinco vezes seguidas.</translation>
    </message>
    <message>
        <source>The Fish Know Your Name</source>
        <translation>Os peixes já conhecem você</translation>
    </message>
    <message>
        <source>Cast 100 times.</source>
        <translation>Lance a linha 100 vezes.</translation>
    </message>
    <message>
        <source>Well Travelled</source>
        <translation>Por todas as águas</translation>
    </message>
    <message>
        <source>Catch something in the Lake, the River and the Sea.</source>
        <translation>Pesque algo no Lago, no Rio e no Mar.</translation>
    </message>
    <message>
        <source>A Bigger Boat, Please</source>
        <translation>Um barco maior, por favor</translation>
    </message>
    <message>
        <source>Land the Giant Squid.</source>
        <translation>Pesque a Lula-gigante.</translation>
    </message>
    <message>
        <source>No Blank Pages</source>
        <translation>Álbum completo</translation>
    </message>
    <message>
        <source>Catch one of everything in the journal.</source>
        <translation>Pesque um de cada item do álbum.</translation>
    </message>
    <message>
        <source>A Grand Day Afloat</source>
        <translation>Um belo dia de barco</translation>
    </message>
    <message>
        <source>Finish a trip.</source>
        <translation>Termine um passeio.</translation>
    </message>
    <message>
        <source>Low in the Water</source>
        <translation>Quase afundando</translation>
    </message>
    <message>
        <source>Finish a trip with 5,000 points or more.</source>
        <translation>Termine um passeio com 5.000 pontos ou mais.</translation>
    </message>
    <message>
        <source>That’s a Wrap</source>
        <translation>Corta! Valeu!</translation>
    </message>
    <message>
        <source>Finish a studio game.</source>
        <translation>Termine uma partida no estúdio.</translation>
    </message>
    <message>
        <source>Studio Star</source>
        <translation>Estrela do estúdio</translation>
    </message>
    <message>
        <source>Win a dice race in the studio.</source>
        <translation>Vença uma partida clássica no estúdio.</translation>
    </message>
    <message>
        <source>Wimpy but Wealthy</source>
        <translation>Fracote, mas ricaço</translation>
    </message>
    <message>
        <source>Win a studio game with health under 100.</source>
        <translation>Vença no estúdio com saúde abaixo de 100.</translation>
    </message>
    <message>
        <source>Bulging Pockets</source>
        <translation>Bolsos cheios</translation>
    </message>
    <message>
        <source>Finish a studio game with all six kinds of treasure.</source>
        <translation>Termine uma partida no estúdio com os seis tipos de tesouro.</translation>
    </message>
    <message>
        <source>Only a Scratch</source>
        <translation>Foi só um arranhão</translation>
    </message>
    <message>
        <source>Finish a studio game with health below zero.</source>
        <translation>Termine uma partida no estúdio com saúde negativa.</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>Nervos de aço</translation>
    </message>
    <message>
        <source>Bank five treasures in one Daredevil turn.</source>
        <translation>Guarde cinco tesouros em um só turno de Audácia.</translation>
    </message>
    <message>
        <source>Easy Come, Easy Go</source>
        <translation>Quem tudo quer, tudo perde</translation>
    </message>
    <message>
        <source>Lose 500 points or more at once in Daredevil.</source>
        <translation>Perca uma bolada de 500 pontos ou mais em Audácia.</translation>
    </message>
    <message>
        <source>Top Daredevil</source>
        <translation>Quem arrisca petisca</translation>
    </message>
    <message>
        <source>Win a Daredevil match.</source>
        <translation>Vença uma partida de Audácia.</translation>
    </message>
    <message>
        <source>You Were Warned</source>
        <translation>Quem avisa amigo é</translation>
    </message>
    <message>
        <source>Play Classic to the end, and lose.</source>
        <translation>Jogue contra o Clássico até o fim e perca.</translation>
    </message>
    <message>
        <source>Mind over Machine</source>
        <translation>Mais cuca que a máquina</translation>
    </message>
    <message>
        <source>Beat the computer in a ranked game of NIM.</source>
        <translation>Vença o computador no NIM, valendo ranking.</translation>
    </message>
    <message>
        <source>Nobody’s Perfect</source>
        <translation>Ninguém é perfeito</translation>
    </message>
    <message>
        <source>Beat Perfect in a ranked game.</source>
        <translation>Vença o Perfeito, valendo ranking.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Barba, cabelo e bigode</translation>
    </message>
    <message>
        <source>Win all three games of a championship.</source>
        <translation>Vença as três partidas de um campeonato.</translation>
    </message>
    <message>
        <source>No, After You</source>
        <translation>Imagina, você primeiro</translation>
    </message>
    <message>
        <source>Beat the computer when the last piece loses.</source>
        <translation>Vença o computador quando a última peça perde.</translation>
    </message>
    <message>
        <source>Heaps of Fun</source>
        <translation>Diversão aos montes</translation>
    </message>
    <message>
        <source>Beat the computer in a game with seven heaps.</source>
        <translation>Vença o computador em uma partida com sete montes.</translation>
    </message>
    <message>
        <source>Good Sport</source>
        <translation>Espírito esportivo</translation>
    </message>
    <message>
        <source>Stay to the end of a tournament.</source>
        <translation>Fique até o fim de um torneio.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>Win a tournament ahead of three others or more.</source>
        <translation>Vença um torneio à frente de três ou mais.</translation>
    </message>
    <message>
        <source>Team Spirit</source>
        <translation>Espírito de equipe</translation>
    </message>
    <message>
        <source>Win a tournament in a team.</source>
        <translation>Vença um torneio em equipe.</translation>
    </message>
    <message>
        <source>Triple Crown</source>
        <translation>Tríplice coroa</translation>
    </message>
    <message>
        <source>Pull the Gold Boot out of the Lake with a lucky cast.</source>
        <translation>Tire a Bota de Ouro do Lago com um lance clássico.</translation>
    </message>
    <message>
        <source>Local Expert</source>
        <translation>Gente da casa</translation>
    </message>
    <message>
        <source>Have everything from one water in your aquarium.</source>
        <translation>Tenha no aquário tudo o que vive numa mesma água.</translation>
    </message>
    <message>
        <source>Mind the Glass</source>
        <translation>Não bata no vidro</translation>
    </message>
    <message>
        <source>Have ten species in your aquarium.</source>
        <translation>Tenha dez espécies no seu aquário.</translation>
    </message>
    <message>
        <source>Hooked</source>
        <translation>Fisgado</translation>
    </message>
    <message>
        <source>Land a fish in Angler.</source>
        <translation>Tire um peixe da água em Perícia.</translation>
    </message>
    <message>
        <source>None Got Away</source>
        <translation>Nenhum escapou</translation>
    </message>
    <message>
        <source>Land a fish with every cast of a trip.</source>
        <translation>Tire um peixe em cada lance de um passeio.</translation>
    </message>
    <message>
        <source>It Was This Big</source>
        <translation>Era deste tamanho</translation>
    </message>
    <message>
        <source>Land a fish that is very heavy for its kind.</source>
        <translation>Tire um peixe muito pesado para a espécie.</translation>
    </message>
    <message>
        <source>A Fair Fight</source>
        <translation>Luta justa</translation>
    </message>
    <message>
        <source>Land the Gold Boot or the Giant Squid in Angler.</source>
        <translation>Tire a Bota de Ouro ou a Lula-gigante em Perícia.</translation>
    </message>
    <message>
        <source>Off the Ground</source>
        <translation>Primeiros degraus</translation>
    </message>
    <message>
        <source>Win the first six levels of the Ladder without help.</source>
        <translation>Vença sem ajuda os seis primeiros níveis da Escada.</translation>
    </message>
    <message>
        <source>Back on Your Feet</source>
        <translation>De pé outra vez</translation>
    </message>
    <message>
        <source>Lose a level twice in a row, then win it without help.</source>
        <translation>Perca um nível duas vezes seguidas e depois vença sem ajuda.</translation>
    </message>
    <message>
        <source>Top of the Ladder</source>
        <translation>No topo da Escada</translation>
    </message>
    <message>
        <source>Win all 30 levels of the Ladder without help.</source>
        <translation>Vença sem ajuda os 30 níveis da Escada.</translation>
    </message>
    <message>
        <source>A Sky Full of Stars</source>
        <translation>Um céu estrelado</translation>
    </message>
    <message>
        <source>Earn all 90 stars of the Ladder.</source>
        <translation>Ganhe as 90 estrelas da Escada.</translation>
    </message>
    <message>
        <source>Tired but Wealthy</source>
        <translation>Cansado, mas ricaço</translation>
    </message>
    <message>
        <source>Win three stages of one tournament.</source>
        <translation>Vença três etapas de um torneio.</translation>
    </message>
</context>
<context>
    <name>AnglerStage</name>
    <message>
        <source>Angler</source>
        <translation>Perícia</translation>
    </message>
    <message>
        <source>Aim at a shadow, strike when the bobber dives, and reel in. Everyone has three casts, and the most points win.</source>
        <translation>Mire numa sombra, fisgue quando a boia afundar e recolha. Cada um tem três lançamentos, e vence quem fizer mais pontos.</translation>
    </message>
    <message>
        <source>Throw the line first.</source>
        <translation>Lance a linha primeiro.</translation>
    </message>
    <message>
        <source>%1 landed nothing.</source>
        <translation>%1 não pescou nada.</translation>
    </message>
</context>
<context>
    <name>AnglerText</name>
    <message>
        <source>It rests.</source>
        <translation>Ele descansa.</translation>
    </message>
    <message>
        <source>It is about to run!</source>
        <translation>Ele vai correr!</translation>
    </message>
    <message>
        <source>It runs!</source>
        <translation>Ele corre!</translation>
    </message>
    <message>
        <source>It is about to leap!</source>
        <translation>Ele vai saltar!</translation>
    </message>
    <message>
        <source>It leaps!</source>
        <translation>Ele salta!</translation>
    </message>
    <message>
        <source>It heads for the bottom.</source>
        <translation>Ele vai para o fundo.</translation>
    </message>
    <message>
        <source>It digs in.</source>
        <translation>Ele empaca.</translation>
    </message>
    <message>
        <source>It turns on the boat!</source>
        <translation>Ele vira para o barco!</translation>
    </message>
    <message>
        <source>It charges!</source>
        <translation>Ele avança!</translation>
    </message>
    <message>
        <source>Landed!</source>
        <translation>Tirou!</translation>
    </message>
    <message>
        <source>No bite</source>
        <translation>Nada mordeu</translation>
    </message>
    <message>
        <source>Throw closer to a shadow.</source>
        <translation>Lance mais perto de uma sombra.</translation>
    </message>
    <message>
        <source>Too early!</source>
        <translation>Cedo demais!</translation>
    </message>
    <message>
        <source>Wait until the bobber goes right under.</source>
        <translation>Espere a boia afundar de vez.</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>Tarde demais!</translation>
    </message>
    <message>
        <source>Strike as soon as the bobber dives.</source>
        <translation>Fisgue assim que a boia afundar.</translation>
    </message>
    <message>
        <source>Snapped!</source>
        <translation>Arrebentou!</translation>
    </message>
    <message>
        <source>Slipped off!</source>
        <translation>Escapou!</translation>
    </message>
    <message>
        <source>Worked loose!</source>
        <translation>Ele se soltou!</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is tiny, and %3 away.</source>
        <translation>A sombra %1 de %2 é minúscula e está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is small, and %3 away.</source>
        <translation>A sombra %1 de %2 é pequena e está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is middling, and %3 away.</source>
        <translation>A sombra %1 de %2 é média e está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is large, and %3 away.</source>
        <translation>A sombra %1 de %2 é grande e está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is very large, and %3 away.</source>
        <translation>A sombra %1 de %2 é muito grande e está a %3.</translation>
    </message>
    <message>
        <source>Shadow %1 of %2 is huge, and %3 away.</source>
        <translation>A sombra %1 de %2 é enorme e está a %3.</translation>
    </message>
    <message>
        <source>The line is slack, with %1 to go.</source>
        <translation>A linha está frouxa; faltam %1.</translation>
    </message>
    <message>
        <source>The line holds well, with %1 to go.</source>
        <translation>A linha está boa; faltam %1.</translation>
    </message>
    <message>
        <source>The line is tight, with %1 to go.</source>
        <translation>A linha está tensa; faltam %1.</translation>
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
        <translation>Sem pressa</translation>
    </message>
    <message>
        <source>%1 m</source>
        <comment>metres</comment>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>This cast is not saved yet.</source>
        <translation>Este lance ainda não foi salvo.</translation>
    </message>
    <message>
        <source>The last cast was cut short.</source>
        <translation>O último lance foi interrompido.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Em pausa.</translation>
    </message>
    <message>
        <source>Paused. Another pause counts as Take my time.</source>
        <translation>Em pausa. Mais uma conta como “Sem pressa”.</translation>
    </message>
    <message>
        <source>Paused. This trip now counts as Take my time.</source>
        <translation>Em pausa. Este passeio agora conta como “Sem pressa”.</translation>
    </message>
    <message>
        <source>Let go over a shadow.</source>
        <translation>Solte em cima de uma sombra.</translation>
    </message>
    <message>
        <source>Hold Space or the mouse button to aim.</source>
        <translation>Segure Espaço ou o botão do mouse para mirar.</translation>
    </message>
    <message>
        <source>The bobber dives! Strike!</source>
        <translation>A boia afundou! Fisgue!</translation>
    </message>
    <message>
        <source>Wait for the bobber to dive.</source>
        <translation>Espere a boia afundar.</translation>
    </message>
    <message>
        <source>Nibble %1. Wait for the dive.</source>
        <translation>Beliscada %1. Espere afundar.</translation>
    </message>
    <message>
        <source>Too tight!</source>
        <translation>Tensa demais!</translation>
    </message>
    <message>
        <source>Reel in!</source>
        <translation>Recolha!</translation>
    </message>
    <message>
        <source>Ease off!</source>
        <translation>Alivie!</translation>
    </message>
    <message>
        <source>Last cast! The great prize swims far out.</source>
        <translation>Último lance! O grande prêmio nada lá longe.</translation>
    </message>
    <message>
        <source>The hook is working loose!</source>
        <translation>O anzol está se soltando!</translation>
    </message>
    <message>
        <source>Cast %1 of %2</source>
        <translation>Lance %1 de %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lançar</translation>
    </message>
    <message>
        <source>Next cast</source>
        <translation>Próximo lance</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Finish trip</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Reel</source>
        <translation>Recolher</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Fisgar</translation>
    </message>
    <message>
        <source>Next shadow</source>
        <translation>Outra sombra</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>Aliviar</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>%1: the heaviest ever landed!</source>
        <translation>%1: o mais pesado de todos!</translation>
    </message>
    <message>
        <source>%1: your heaviest yet!</source>
        <translation>%1: o seu mais pesado!</translation>
    </message>
    <message>
        <source>It weighs %1.</source>
        <translation>Pesa %1.</translation>
    </message>
    <message>
        <source>%1 landed: %2 (%3)</source>
        <translation>%1 tirou: %2 (%3)</translation>
    </message>
    <message>
        <source>Slack</source>
        <comment>of a fishing line</comment>
        <translation>Frouxa</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>of a fishing line</comment>
        <translation>Boa</translation>
    </message>
    <message>
        <source>Tight</source>
        <comment>of a fishing line</comment>
        <translation>Tensa</translation>
    </message>
    <message>
        <source>Let go before it runs or leaps.</source>
        <translation>Solte antes que ele corra ou salte.</translation>
    </message>
    <message>
        <source>Hold when the line goes slack.</source>
        <translation>Segure quando a linha afrouxar.</translation>
    </message>
    <message>
        <source>Hold for longer while it rests.</source>
        <translation>Segure mais enquanto ele descansa.</translation>
    </message>
    <message>
        <source>Hold to aim, let go over a shadow, and press when the bobber dives. Then hold to reel the fish in, and let go whenever the line gets tight.</source>
        <translation>Segure para mirar, solte sobre uma sombra e aperte quando a boia afundar. Depois segure para recolher, e solte sempre que a linha esticar.</translation>
    </message>
    <message>
        <source>Hold!</source>
        <translation>Segure!</translation>
    </message>
    <message>
        <source>Let go!</source>
        <translation>Solte!</translation>
    </message>
    <message>
        <source>Hold to aim</source>
        <translation>Segure e mire</translation>
    </message>
    <message>
        <source>Hold to reel</source>
        <translation>Segure e recolha</translation>
    </message>
</context>
<context>
    <name>AnglerView</name>
    <message>
        <source>Angler scene</source>
        <translation>Cena de Perícia</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>Sem pressa</translation>
    </message>
    <message>
        <source>Press or hold (Space)</source>
        <translation>Aperte ou segure (Espaço)</translation>
    </message>
    <message>
        <source>Next shadow, wait or ease (W)</source>
        <translation>Outra sombra, esperar ou aliviar (W)</translation>
    </message>
    <message>
        <source>Nothing moves until you press, and every sign is put into words. The trip is marked on the board.</source>
        <translation>Nada se move até você apertar, e cada sinal vem em palavras. O passeio fica marcado no placar.</translation>
    </message>
</context>
<context>
    <name>AquariumView</name>
    <message>
        <source>Aquarium scene</source>
        <translation>Cena do aquário</translation>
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
        <translation>Não há memória suficiente para criar a pasta de trabalho.</translation>
    </message>
    <message>
        <source>%1 is a damaged workbook. Open it in your spreadsheet program, and save it again as .xlsx, .ods or CSV.</source>
        <translation>%1 é uma pasta de trabalho danificada. Abra-a no seu programa de planilhas e salve-a de novo como .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>%1 is a workbook with a password. Save a copy without the password, as .xlsx, .ods or CSV.</source>
        <translation>%1 é uma pasta de trabalho com senha. Salve uma cópia sem a senha, como .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>The workbook %1 unpacks to more than %2 MiB, which is the limit. Save the sheet with the players as CSV.</source>
        <translation>Descompactada, a pasta de trabalho %1 passa de %2 MiB, que é o limite. Salve a planilha dos jogadores como CSV.</translation>
    </message>
</context>
<context>
    <name>AttendanceDialog</name>
    <message>
        <source>Who is here</source>
        <translation>Quem está aqui</translation>
    </message>
    <message>
        <source>Tap whoever has come or gone. Someone who is away misses turns and keeps their score, and plays again as soon as they are back.</source>
        <translation>Toque em quem chegou ou saiu. Quem está fora perde a vez, mantém a pontuação e joga de novo assim que voltar.</translation>
    </message>
</context>
<context>
    <name>AttendancePanel</name>
    <message>
        <source>Who is here</source>
        <translation>Quem está aqui</translation>
    </message>
    <message>
        <source>Visitor’s name</source>
        <translation>Nome do visitante</translation>
    </message>
    <message>
        <source>Add visitor</source>
        <translation>Adicionar visitante</translation>
    </message>
</context>
<context>
    <name>AvatarDialog</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Escolher um avatar</translation>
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
        <translation>Guardar com</translation>
    </message>
    <message>
        <source>What the first rule counts</source>
        <translation>O que a primeira regra conta</translation>
    </message>
    <message>
        <source>or at</source>
        <translation>ou com</translation>
    </message>
    <message>
        <source>What the second rule counts</source>
        <translation>O que a segunda regra conta</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Show our game</source>
        <translation>Nosso jogo</translation>
    </message>
    <message>
        <source>points</source>
        <translation>pontos</translation>
    </message>
    <message>
        <source>treasures</source>
        <translation>tesouros</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Up for grabs</source>
        <translation>Pode ser seu</translation>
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
        <translation>Não foi possível iniciar a impressora.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Overall</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Overall standings</source>
        <translation>Classificação geral</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
    <message>
        <source>Sum of ranks</source>
        <translation>Soma</translation>
    </message>
    <message>
        <source>No rank in a game counts as one past the number of players ranked in it.</source>
        <translation>Quem não tem posição em um jogo conta como o seguinte ao último classificado.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Equals share a rank.</source>
        <translation>Empatados dividem a posição.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Ranked by the lowest sum of the ranks; a missing rank counts as last.</source>
        <translation>Vale a menor soma das posições; sem posição, conta como último.</translation>
    </message>
    <message>
        <source>Nobody has a result yet. Any game counts.</source>
        <translation>Ninguém tem resultado ainda. Vale qualquer jogo.</translation>
    </message>
    <message>
        <source>sum of ranks</source>
        <translation>soma das posições</translation>
    </message>
</context>
<context>
    <name>BracketChart</name>
    <message>
        <source>%1 has a bye.</source>
        <translation>%1 avança sem jogar.</translation>
    </message>
    <message>
        <source>%1 beat %2.</source>
        <translation>%1 venceu %2.</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>%1 enfrenta %2.</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Choose the Lake, the River or the Sea.</source>
        <translation>Escolha o Lago, o Rio ou o Mar.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>Não foi possível escrever na saída padrão: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was imported: %1 has %n problem(s).</source>
        <translation>
            <numerusform>Nada foi importado: %1 tem %n problema.</numerusform>
            <numerusform>Nada foi importado: %1 tem %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Going on with no scores. Open Parlour&apos;s window to restore a backup.</source>
        <translation>Continuando sem as pontuações. Abra a janela do Parlour para restaurar um backup.</translation>
    </message>
    <message>
        <source>Bringing the scores up to date…</source>
        <translation>Atualizando as pontuações…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be merged.</source>
        <translation>
            <numerusform>Não foi possível adicionar %n arquivo.</numerusform>
            <numerusform>Não foi possível adicionar %n arquivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>Há mais %n problema não listado.</numerusform>
            <numerusform>Há mais %n problemas não listados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 If Excel saved it, try --encoding %2.</source>
        <translation>%1 Se foi salvo pelo Excel, tente --encoding %2.</translation>
    </message>
    <message>
        <source>Nothing was imported: the names in %1 could be in more than one place. Say what each column holds, as in --columns %2.</source>
        <translation>Nada foi importado: os nomes em %1 podem estar em mais de um lugar. Diga o que cada coluna contém, como em --columns %2.</translation>
    </message>
    <message>
        <source>%1 Each was taken for the same player.</source>
        <translation>%1 Cada um foi considerado o mesmo jogador.</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Strike out this result?</source>
        <translation>Anular este resultado?</translation>
    </message>
    <message>
        <source>It goes from every board, for everyone who took part, and adding scores from other computers does not bring it back. Achievements stay, and so do the casts and games within it.</source>
        <translation>Ele sai de todas as tabelas, para todos que participaram, e não volta ao adicionar pontuações de outros computadores. As conquistas ficam, assim como os arremessos e as partidas dentro dele.</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>The result is struck out.</source>
        <translation>O resultado foi anulado.</translation>
    </message>
    <message>
        <source>Remove the season “%1”?</source>
        <translation>Remover a temporada “%1”?</translation>
    </message>
    <message>
        <source>No result is deleted. Its results pass to the season before it, if there is one.</source>
        <translation>Nenhum resultado é excluído. Os resultados passam para a temporada anterior, se houver.</translation>
    </message>
    <message>
        <source>Remove season</source>
        <translation>Remover temporada</translation>
    </message>
    <message>
        <source>Removed the season “%1”.</source>
        <translation>A temporada “%1” foi removida.</translation>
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
        <translation>Audácia</translation>
    </message>
    <message>
        <source>Each roll finds a treasure, and Bank keeps what you have found. Roll again and get a 1 or 2, and it is all lost.</source>
        <translation>Cada rolagem acha um tesouro, e Guardar fica com o que você achou. Se rolar de novo e sair 1 ou 2, perde tudo.</translation>
    </message>
    <message>
        <source>A 1 or 2 loses what is not banked.</source>
        <translation>Com 1 ou 2, perde-se o que não foi guardado.</translation>
    </message>
    <message>
        <source>Everyone stands, and each roll adds a treasure for all who still do. Sit down to bank them, because a 1 or 2 loses the lot.</source>
        <translation>Todos de pé: cada rolagem dá um tesouro a quem continuar assim. Sente-se para guardá-los, pois 1 ou 2 leva tudo.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Tap who sits down</source>
        <translation>Toque em quem se sentar</translation>
    </message>
</context>
<context>
    <name>DaredevilView</name>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Roll (Space)</source>
        <translation>Rolar (Espaço)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Bank (B)</source>
        <translation>Guardar (B)</translation>
    </message>
</context>
<context>
    <name>Derby</name>
    <message>
        <source>Derby</source>
        <translation>Pescaria</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Todos lançam</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lançar</translation>
    </message>
    <message>
        <source>Tap who goes to the Lake</source>
        <translation>Toque em quem vai para o Lago</translation>
    </message>
    <message>
        <source>Tap who goes to the River</source>
        <translation>Toque em quem vai para o Rio</translation>
    </message>
    <message>
        <source>Tap who goes to the Sea</source>
        <translation>Toque em quem vai para o Mar</translation>
    </message>
    <message>
        <source>Choose a water and cast, once in each round. The River is steady, and the Sea is a gamble.</source>
        <translation>Escolha uma água e lance, uma vez por rodada. O Rio é seguro e o Mar uma aposta.</translation>
    </message>
    <message>
        <source>Everyone picks a boat, and one Cast draws a catch for each. The River is steady, and the Sea is a gamble.</source>
        <translation>Cada um escolhe um barco, e um só Lançar sorteia uma captura para cada um. O Rio é seguro e o Mar uma aposta.</translation>
    </message>
</context>
<context>
    <name>DerbyView</name>
    <message>
        <source>Cast</source>
        <translation>Lançar</translation>
    </message>
    <message>
        <source>Cast (Space)</source>
        <translation>Lançar (Espaço)</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Replace %1?</source>
        <translation>Substituir %1?</translation>
    </message>
    <message>
        <source>A file of that name is already in this folder. What it holds will be lost.</source>
        <translation>Já existe um arquivo com esse nome nesta pasta. O conteúdo dele será perdido.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is the header.</source>
        <translation>É o cabeçalho.</translation>
    </message>
    <message>
        <source>It stands above the table, like a title.</source>
        <translation>Está acima da tabela, como um título.</translation>
    </message>
    <message>
        <source>It is a caption, a comment or a rule.</source>
        <translation>É uma legenda, um comentário ou um traço.</translation>
    </message>
    <message>
        <source>Gradebooks and spreadsheets add such rows.</source>
        <translation>Diários de notas e planilhas acrescentam linhas assim.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>“%1” joins every studio game anyway, and was passed over.</source>
        <translation>“%1” já entra em toda partida do estúdio, por isso a linha foi ignorada.</translation>
    </message>
    <message>
        <source>“%1” has no health, and starts with %2.</source>
        <translation>“%1” não tem valor de saúde e começa com %2.</translation>
    </message>
    <message>
        <source>A cell spans several lines, which were read as one row.</source>
        <translation>Uma célula ocupa várias linhas, que foram lidas como uma só.</translation>
    </message>
    <message>
        <source>“%1” cannot be used. %2</source>
        <extracomment>%2 is a sentence or two that give the cause and the cure.</extracomment>
        <translation>Não é possível usar “%1”. %2</translation>
    </message>
    <message>
        <source>The name “%1” is on line %2 and again on line %3. Tell the two apart, with an initial for example, or leave one out.</source>
        <translation>O nome “%1” está na linha %2 e de novo na linha %3. Diferencie os dois, com uma inicial, por exemplo, ou omita um.</translation>
    </message>
    <message numerus="yes">
        <source>The file already holds %Ln player(s), which is the limit. Leave this row out.</source>
        <translation>
            <numerusform>O arquivo já tem %Ln jogador, que é o limite. Omita esta linha.</numerusform>
            <numerusform>O arquivo já tem %Ln jogadores, que é o limite. Omita esta linha.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was left out. %2</source>
        <extracomment>%2 is a sentence that gives the reason.</extracomment>
        <translation>“%1” ficou de fora. %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln more row(s).</source>
        <translation>
            <numerusform>Mais %Ln linha ficou de fora.</numerusform>
            <numerusform>Mais %Ln linhas ficaram de fora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are notices like these for %Ln more row(s).</source>
        <translation>
            <numerusform>Há avisos como estes para mais %Ln linha.</numerusform>
            <numerusform>Há avisos como estes para mais %Ln linhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The quote that opens in “%1” is never closed. Remove it, or add the closing quote in the file.</source>
        <translation>As aspas abertas em “%1” nunca se fecham. Remova-as ou feche-as no arquivo.</translation>
    </message>
    <message>
        <source>“%1” is a formula without a result. Fix it in your spreadsheet program and save again, or type the value.</source>
        <translation>“%1” é uma fórmula sem resultado. Corrija-a no programa de planilhas e salve de novo, ou digite o valor.</translation>
    </message>
    <message>
        <source>The health “%1” may be one number or separate cells. Write it without a comma.</source>
        <translation>A saúde “%1” pode ser um número só ou células separadas. Escreva-a sem vírgula.</translation>
    </message>
    <message>
        <source>“%1” may be one name or separate cells. Put it in quotes in the file, or type the name again.</source>
        <translation>“%1” pode ser um só nome ou várias células. Coloque entre aspas no arquivo ou digite o nome de novo.</translation>
    </message>
    <message>
        <source>The letters of “%1” were lost when the file was saved. Save it again as CSV UTF-8, or type the name.</source>
        <translation>As letras de “%1” se perderam quando o arquivo foi salvo. Salve-o de novo como CSV UTF-8 ou digite o nome.</translation>
    </message>
    <message>
        <source>“%1” looks like a name and a health in one cell. Put them in two cells, with the same separator in every row.</source>
        <translation>“%1” parece ter nome e saúde na mesma célula. Use duas células, com o mesmo separador em todas as linhas.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Não tem nome.</translation>
    </message>
    <message>
        <source>It is a further header, or stands under one.</source>
        <translation>É outro cabeçalho ou está abaixo de um.</translation>
    </message>
    <message>
        <source>It is hidden or filtered out in the sheet.</source>
        <translation>Está oculta ou filtrada na planilha.</translation>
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
        <translation>A linha %1 (“%2”) foi considerada um cabeçalho.</translation>
    </message>
    <message>
        <source>Names were taken from column %1.</source>
        <translation>Os nomes vieram da coluna %1.</translation>
    </message>
    <message>
        <source>There is no health column, so every player starts with %1.</source>
        <translation>Não há coluna de saúde, então todos começam com %1.</translation>
    </message>
    <message>
        <source>Health was taken from column %1.</source>
        <translation>A vida foi tirada da coluna %1.</translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n other column(s): %1.</source>
        <translation>
            <numerusform>Mais %n coluna ignorada: %1.</numerusform>
            <numerusform>Mais %n colunas ignoradas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The addresses after the names were dropped.</source>
        <translation>Os endereços depois dos nomes foram removidos.</translation>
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
        <translation>Europa Ocidental (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Europa Central (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cirílico (%1)</translation>
    </message>
    <message>
        <source>Greek (%1)</source>
        <translation>Grego (%1)</translation>
    </message>
    <message>
        <source>Turkish (%1)</source>
        <translation>Turco (%1)</translation>
    </message>
    <message>
        <source>Hebrew (%1)</source>
        <translation>Hebraico (%1)</translation>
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
        <translation>Japonês (%1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>Chinês simplificado (%1)</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>Chinês tradicional (%1)</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>Coreano (%1)</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown. Use one of these: %2.</source>
        <translation>A codificação “%1” é desconhecida. Use uma destas: %2.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>That turn is over, so nothing was played.</source>
        <translation>Essa vez já passou, então nada foi jogado.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>Essa jogada não existe neste jogo.</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>%1 is a folder. Choose a player file in it.</source>
        <translation>%1 é uma pasta. Escolha um arquivo de jogadores dentro dela.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Não foi possível ler %1: %2.</translation>
    </message>
</context>
<context>
    <name>FishingDescription</name>
    <message>
        <source>Fishing</source>
        <translation>Pescaria</translation>
    </message>
    <message>
        <source>Fishing scores</source>
        <translation>Placar da pescaria</translation>
    </message>
    <message>
        <source>Ranked by the total of all casts.</source>
        <translation>Vale o total de todos os lances.</translation>
    </message>
    <message>
        <source>Nobody has caught anything yet. The first catch takes the lead.</source>
        <translation>Ninguém pescou nada ainda. Quem pescar primeiro lidera.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Ir pescar</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Points per cast</source>
        <translation>Pontos por lance</translation>
    </message>
    <message>
        <source>Best trip</source>
        <translation>Melhor passeio</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln cast(s)</source>
        <translation>
            <numerusform>em %Ln lance</numerusform>
            <numerusform>em %Ln lances</numerusform>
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
        <translation>Nada ainda. O histórico começa no primeiro lance.</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Fishing rank</source>
        <translation>Pos. pescaria</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Passeios</translation>
    </message>
    <message>
        <source>Best fishing trips</source>
        <translation>Melhores passeios de pesca</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 20 casts.</source>
        <translation>Vale o melhor passeio de 20 lances.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Twenty casts will put you on top.</source>
        <translation>Ninguém terminou um passeio ainda. Vinte lances levam você ao topo.</translation>
    </message>
    <message numerus="yes">
        <source>best of %Ln trip(s)</source>
        <translation>
            <numerusform>melhor de %Ln passeio</numerusform>
            <numerusform>melhor de %Ln passeios</numerusform>
        </translation>
    </message>
    <message>
        <source>Score, trip by trip</source>
        <translation>Pontuação, passeio a passeio</translation>
    </message>
    <message>
        <source>Recent trips</source>
        <translation>Últimos passeios</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished trip.</source>
        <translation>Nada ainda. O histórico começa no primeiro passeio terminado.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>A trip is exactly 20 casts, and you may change water before each. Its casts add to your total too, and your best trip is ranked. An unfinished trip waits for you.</source>
        <translation>Um passeio tem exatamente 20 lances, e você pode mudar de local antes de cada um. Os lances também somam ao seu total, e seu melhor passeio entra no ranking. Um passeio inacabado espera por você.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>You can also play by typing into the command box. Type help there to list the commands.</source>
        <translation>Você também pode jogar digitando na caixa de comando. Digite help para listar os comandos.</translation>
    </message>
    <message>
        <source>Start a trip</source>
        <translation>Começar um passeio</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>Tem truque?</translation>
    </message>
    <message>
        <source>Cast a line and see what bites. There is a Gold Boot down there.</source>
        <translation>Lance a linha e veja o que morde. Há uma Bota de Ouro lá no fundo.</translation>
    </message>
    <message>
        <source>Choose your avatar, or Someone new, then press Cast. Each catch adds its points to your total. The strip under the boat shows the chance and the points of everything that lives there.</source>
        <translation>Escolha seu avatar, ou Alguém novo, e aperte Lançar. Cada captura soma pontos ao seu total. A faixa sob o barco mostra a chance e os pontos de tudo o que vive ali.</translation>
    </message>
    <message>
        <source>The page says what you need for a best trip. “Show the odds” gives the exact chance of getting it with each water.</source>
        <translation>A página diz quanto falta para um melhor passeio. “Ver as chances” dá a chance exata de conseguir em cada água.</translation>
    </message>
    <message>
        <source>Show the odds of a best trip</source>
        <translation>Mostrar as chances de um melhor passeio</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Perícia</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Melhores passeios de Perícia</translation>
    </message>
    <message>
        <source>Ranked by the best trip of 10 casts.</source>
        <translation>Vale o melhor passeio de 10 lances.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet. Choose Angler on the Fishing page.</source>
        <translation>Ninguém terminou um passeio ainda. Escolha Perícia na página de Pesca.</translation>
    </message>
    <message>
        <source>Where and how</source>
        <translation>Onde e como</translation>
    </message>
    <message>
        <source>Angler is fishing by skill: a trip is 10 casts in one water. Hold Space or the mouse button to aim, and let go over a shadow. A bigger shadow is usually worth more, and fights harder. The water’s great prize comes for the last cast.</source>
        <translation>Em Perícia vale a habilidade: um passeio tem 10 lances numa só água. Segure Espaço ou o botão do mouse para mirar e solte em cima de uma sombra. Uma sombra maior costuma valer mais e luta mais. O grande prêmio da água aparece no último lance.</translation>
    </message>
    <message>
        <source>With Take my time, nothing moves until you press, and every sign is put into words. Space throws, strikes and reels; W picks the next shadow, waits and eases. Such a trip is ranked, and marked on the board.</source>
        <translation>Com “Sem pressa”, nada se mexe até você apertar, e cada sinal vem em palavras. Espaço lança, fisga e recolhe; W escolhe outra sombra, espera e alivia. Esse passeio vale, e fica marcado no placar.</translation>
    </message>
    <message>
        <source>A cast is spent once it is thrown. Leaving the page or the window pauses, but a third pause in one cast counts as Take my time. Angler has its own board, and adds nothing to your total.</source>
        <translation>Um lance é gasto assim que é feito. Sair da página ou da janela pausa, mas a terceira pausa num lance conta como “Sem pressa”. Perícia tem placar próprio e não soma ao seu total.</translation>
    </message>
    <message>
        <source>The aquarium</source>
        <translation>O aquário</translation>
    </message>
    <message>
        <source>Angler, with Take my time: next shadow, wait or ease</source>
        <translation>Perícia, com “Sem pressa”: outra sombra, esperar ou aliviar</translation>
    </message>
    <message>
        <source>Any pace</source>
        <translation>Todo ritmo</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Tempo real</translation>
    </message>
    <message>
        <source>Take my time</source>
        <translation>Sem pressa</translation>
    </message>
    <message>
        <source>The Lake has a bit of everything. The River gives something almost every time; the Sea mostly gives nothing, but hides the Giant Squid. All three average 116 points a cast.</source>
        <translation>O Lago tem um pouco de tudo. O Rio dá algo quase sempre; o Mar quase nunca, mas esconde a Lula-gigante. Os três dão em média 116 pontos por lance.</translation>
    </message>
    <message>
        <source>Let the bobber nibble, and press when it dives. Then hold to reel in. Let go when the fish is about to run or leap, and hold when it charges. A line that is too tight snaps, and a slack one lets the fish go.</source>
        <translation>Deixe a boia tremer e aperte quando ela afundar. Depois segure para recolher. Solte quando o peixe for correr ou saltar, e segure quando ele avançar. Linha esticada demais arrebenta, e frouxa deixa o peixe escapar.</translation>
    </message>
    <message>
        <source>Every species that you have caught, in any mode, lives in your aquarium. The journal beside it has your heaviest of each, and who holds the record. Finding 3, 7, 11 and all 16 species earns an ornament.</source>
        <translation>Cada espécie que você pescou, em qualquer modo, mora no seu aquário. O diário ao lado traz o seu peixe mais pesado de cada uma e quem tem o recorde. Com 3, 7, 11 e todas as 16 espécies você ganha um enfeite.</translation>
    </message>
    <message>
        <source>Lucky cast · Angler · Aquarium</source>
        <translation>Sorte · Perícia · Aquário</translation>
    </message>
    <message>
        <source>“Is it rigged?” compares real catches, or a trial of up to 100 million casts, with the true odds. Beside it are “Which water is best?” and a mystery lake. None of them changes a score.</source>
        <translation>A revisão compara capturas reais, ou um teste de até 100 milhões de lançamentos, com as chances reais. Ao lado ficam “Qual água é a melhor?” e um lago misterioso. Nada disso muda uma pontuação.</translation>
    </message>
</context>
<context>
    <name>FishingPage</name>
    <message>
        <source>Water</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>Tem truque?</translation>
    </message>
    <message>
        <source>Check the catches against the true odds (Alt+I)</source>
        <translation>Compare as capturas com as chances reais (Alt+I)</translation>
    </message>
    <message>
        <source>Fishing scene</source>
        <translation>Cena da pescaria</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Lançar</translation>
    </message>
    <message>
        <source>Cast the line (Space)</source>
        <translation>Lançar a linha (Espaço)</translation>
    </message>
    <message>
        <source>Start trip</source>
        <translation>Novo passeio</translation>
    </message>
    <message>
        <source>Twenty casts for the best trip score (Alt+T)</source>
        <translation>Vinte lances em busca do melhor passeio (Alt+T)</translation>
    </message>
    <message>
        <source>List the scores</source>
        <translation>Listar as pontuações</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Logbook</source>
        <translation>Diário de bordo</translation>
    </message>
    <message>
        <source>Catches appear here.</source>
        <translation>As capturas aparecem aqui.</translation>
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
        <translation>Listar os comandos</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Pescaria</translation>
    </message>
    <message>
        <source>One press, one catch, by luck alone</source>
        <translation>Um toque, uma captura, pura sorte</translation>
    </message>
    <message>
        <source>Angler</source>
        <translation>Perícia</translation>
    </message>
    <message>
        <source>Fishing by skill: aim, strike and reel</source>
        <translation>Pesca com habilidade: mire, fisgue e recolha</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquário</translation>
    </message>
    <message>
        <source>* Take my time</source>
        <translation>* Sem pressa</translation>
    </message>
    <message>
        <source>Lucky cast</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Every species that you have caught, and those still to find (Alt+J)</source>
        <translation>As espécies que você pescou e as que faltam (Alt+J)</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Trocar</translation>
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
        <translation>Só um fiapo de alga.</translation>
    </message>
    <message>
        <source>Minnow</source>
        <translation>Lambari</translation>
    </message>
    <message>
        <source>The bait was bigger.</source>
        <translation>A isca era maior.</translation>
    </message>
    <message>
        <source>Bluegill</source>
        <translation>Acará-azul</translation>
    </message>
    <message>
        <source>Round, blue and rather cross.</source>
        <translation>Redondo, azul e emburrado.</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Robalo</translation>
    </message>
    <message>
        <source>That big mouth got it into trouble.</source>
        <translation>Quem mandou abrir o bocão?</translation>
    </message>
    <message>
        <source>Trout</source>
        <translation>Truta</translation>
    </message>
    <message>
        <source>Speckled and splendid.</source>
        <translation>Pintadinha e elegante.</translation>
    </message>
    <message>
        <source>Salmon</source>
        <translation>Salmão</translation>
    </message>
    <message>
        <source>It all but leapt into the boat.</source>
        <translation>Só faltou pular no barco.</translation>
    </message>
    <message>
        <source>Gold Boot</source>
        <translation>Bota de Ouro</translation>
    </message>
    <message>
        <source>Solid gold! Now, where is the other one?</source>
        <translation>Ouro maciço! E cadê o outro pé?</translation>
    </message>
    <message>
        <source>Perch</source>
        <translation>Perca</translation>
    </message>
    <message>
        <source>It came dressed in stripes.</source>
        <translation>Veio de pijama listrado.</translation>
    </message>
    <message>
        <source>Carp</source>
        <translation>Carpa</translation>
    </message>
    <message>
        <source>Slow, stout and shiny.</source>
        <translation>Lenta, roliça e reluzente.</translation>
    </message>
    <message>
        <source>Catfish</source>
        <translation>Bagre</translation>
    </message>
    <message>
        <source>Fine whiskers, but no purr.</source>
        <translation>Tem bigode, mas não mia.</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Lúcio</translation>
    </message>
    <message>
        <source>Count your fingers afterwards.</source>
        <translation>Depois, conte os dedos.</translation>
    </message>
    <message>
        <source>Sturgeon</source>
        <translation>Esturjão</translation>
    </message>
    <message>
        <source>Its family knew the dinosaurs.</source>
        <translation>A família dele viu os dinossauros.</translation>
    </message>
    <message>
        <source>Sardine</source>
        <translation>Sardinha</translation>
    </message>
    <message>
        <source>For once, it has some room.</source>
        <translation>Enfim, longe do aperto da lata.</translation>
    </message>
    <message>
        <source>Mackerel</source>
        <translation>Cavala</translation>
    </message>
    <message>
        <source>Quick, but not quick enough.</source>
        <translation>Rápida, mas nem tanto.</translation>
    </message>
    <message>
        <source>Tuna</source>
        <translation>Atum</translation>
    </message>
    <message>
        <source>It towed the boat halfway home.</source>
        <translation>Rebocou o barco por meio caminho.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Espadarte</translation>
    </message>
    <message>
        <source>You won the duel.</source>
        <translation>Você venceu o duelo.</translation>
    </message>
    <message>
        <source>Giant Squid</source>
        <translation>Lula-gigante</translation>
    </message>
    <message>
        <source>The old sailors were telling the truth!</source>
        <translation>Não era história de pescador!</translation>
    </message>
    <message>
        <source>Not even a nibble.</source>
        <translation>Nem uma beliscada.</translation>
    </message>
    <message>
        <source>The fish send their thanks for the snack.</source>
        <translation>Os peixes agradecem o lanche.</translation>
    </message>
    <message>
        <source>Lovely weather, though.</source>
        <translation>Pelo menos o dia está lindo.</translation>
    </message>
    <message>
        <source>Every fish counts.</source>
        <translation>Caiu na rede, é peixe.</translation>
    </message>
    <message>
        <source>Into the bucket it goes.</source>
        <translation>Direto para o balde.</translation>
    </message>
    <message>
        <source>It will be bigger in the story.</source>
        <translation>Na hora de contar, ele cresce.</translation>
    </message>
    <message>
        <source>That one put up a fight.</source>
        <translation>Esse deu trabalho.</translation>
    </message>
    <message>
        <source>A real keeper!</source>
        <translation>Esse vale a pena!</translation>
    </message>
    <message>
        <source>Nicely landed.</source>
        <translation>Bela fisgada.</translation>
    </message>
    <message>
        <source>The rod nearly snapped!</source>
        <translation>A vara quase quebrou!</translation>
    </message>
    <message>
        <source>Quick, somebody take a picture!</source>
        <translation>Rápido, alguém tire uma foto!</translation>
    </message>
    <message>
        <source>What a beauty!</source>
        <translation>Que beleza!</translation>
    </message>
    <message>
        <source>One cast in a hundred!</source>
        <translation>Um lance em cem!</translation>
    </message>
    <message>
        <source>Nobody will ever believe this!</source>
        <translation>Ninguém vai acreditar!</translation>
    </message>
    <message>
        <source>They will sing songs about this day!</source>
        <translation>Este dia vai virar música!</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Lago</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rio</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 ponto</numerusform>
            <numerusform>%1 pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 caught: %2 (%3)</source>
        <translation>%1 pescou: %2 (%3)</translation>
    </message>
    <message>
        <source>Total: %1.</source>
        <translation>Total: %1.</translation>
    </message>
    <message>
        <source>Trip finished: %1</source>
        <translation>Fim do passeio: %1</translation>
    </message>
    <message>
        <source>Trip: %1 of %2 casts, %3</source>
        <translation>Passeio: %1 de %2 lances, %3</translation>
    </message>
    <message>
        <source>There are no casts in this water yet. Go fishing, or run a trial.</source>
        <translation>Ainda não há lances neste local. Vá pescar ou faça um teste.</translation>
    </message>
    <message numerus="yes">
        <source>Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.</source>
        <translation>
            <numerusform>É cedo para dizer. Nada parece estranho, mas %Ln lance não mostra muito.</numerusform>
            <numerusform>É cedo para dizer. Nada parece estranho, mas %Ln lances não mostram muito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.</source>
        <translation>
            <numerusform>Nenhum sinal de truque. Após %Ln lance, todas as capturas estão na margem do acaso.</numerusform>
            <numerusform>Nenhum sinal de truque. Após %Ln lances, todas as capturas estão na margem do acaso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</source>
        <translation>
            <numerusform>Incomum! Após %Ln lance, uma captura está fora da margem do acaso. Num jogo honesto, isso ocorre até uma vez em 100 testes; veja se continua.</numerusform>
            <numerusform>Incomum! Após %Ln lances, uma captura está fora da margem do acaso. Num jogo honesto, isso ocorre até uma vez em 100 testes; veja se continua.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 (true chance %3)</source>
        <translation>%1: %2 (chance real: %3)</translation>
    </message>
    <message>
        <source>%1 is fishing, with %2.</source>
        <translation>%1 está pescando, com %2.</translation>
    </message>
    <message>
        <source>Nobody is fishing.</source>
        <translation>Ninguém está pescando.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 está na liderança.</translation>
    </message>
    <message>
        <source>%1 is on the best trip so far.</source>
        <translation>%1 está fazendo o melhor passeio até agora.</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) for a personal best.</source>
        <translation>
            <numerusform>%1 precisa de %2 em %Ln lance para superar a própria marca.</numerusform>
            <numerusform>%1 precisa de %2 em %Ln lances para superar a própria marca.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to break the record.</source>
        <translation>
            <numerusform>%1 precisa de %2 em %Ln lance para bater o recorde.</numerusform>
            <numerusform>%1 precisa de %2 em %Ln lances para bater o recorde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to take the lead.</source>
        <translation>
            <numerusform>%1 precisa de %2 em %Ln lance para liderar.</numerusform>
            <numerusform>%1 precisa de %2 em %Ln lances para liderar.</numerusform>
        </translation>
    </message>
    <message>
        <source>For the next cast, with the best waters after it.</source>
        <translation>Para o próximo lance, com as melhores águas depois.</translation>
    </message>
    <message>
        <source>Nobody has finished a trip yet, so this one sets the record.</source>
        <translation>Ninguém terminou um passeio ainda, então este faz o recorde.</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Recorde pessoal!</translation>
    </message>
    <message>
        <source>Your first! It moves into your aquarium.</source>
        <translation>O primeiro! Vai para o seu aquário.</translation>
    </message>
    <message>
        <source>New!</source>
        <translation>Novo!</translation>
    </message>
    <message>
        <source>Trip finished</source>
        <translation>Passeio terminado</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Assunto</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texto da ajuda</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>Players and scores</source>
        <translation>Jogadores e placar</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>Importing your list</source>
        <translation>Importe sua lista</translation>
    </message>
    <message>
        <source>Each file becomes a group. The current group plays the studio game. The current player, shown at the bottom left, fishes and plays NIM.</source>
        <translation>Cada arquivo vira uma turma. A turma atual joga no estúdio. O jogador atual, mostrado no canto inferior esquerdo, pesca e joga NIM.</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rankings</translation>
    </message>
    <message>
        <source>Your scores are safe</source>
        <translation>Seus pontos estão seguros</translation>
    </message>
    <message>
        <source>Every result is saved before it is shown, and Parlour makes a backup on each day of use. The File menu can back up and restore by hand.</source>
        <translation>Todo resultado é salvo antes de aparecer, e o Parlour faz um backup a cada dia de uso. No menu Arquivo, você mesmo pode fazer e restaurar backups.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em qualquer página</translation>
    </message>
    <message>
        <source>The page’s large button: Cast, Roll or Take</source>
        <translation>O botão grande da página: Lançar, Rolar ou Tirar</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Escolher jogador</translation>
    </message>
    <message>
        <source>Import players</source>
        <translation>Importar jogadores</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>The rules of this game</source>
        <translation>As regras deste jogo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nome</translation>
    </message>
    <message>
        <source>Find the current player</source>
        <translation>Achar o jogador atual</translation>
    </message>
    <message>
        <source>Open a player’s record</source>
        <translation>Abrir o histórico de um jogador</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Choose Import players, drop a file on the window, or paste a list on the Players page. A workbook (.xlsx or .ods) or a text file has one player a row: a name and, if you like, a starting health, as in Ada,100. A preview shows what was understood before anything changes.</source>
        <translation>Escolha Importar jogadores, solte um arquivo na janela ou cole uma lista na página Jogadores. Uma pasta de trabalho (.xlsx ou .ods) ou um arquivo de texto tem um jogador por linha: um nome e, se quiser, uma saúde inicial, como em Ada,100. Uma prévia mostra o que foi entendido antes que algo mude.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projetor</translation>
    </message>
    <message>
        <source>Paste a list of players</source>
        <translation>Colar uma lista de jogadores</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Save as a workbook</source>
        <translation>Salvar como pasta de trabalho</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Scores has a tab for each game, and each board says how it ranks. Any board can show today, a season or all time. File → Add scores from other computers gathers a whole class’s results.</source>
        <translation>O placar tem uma aba para cada jogo, e cada tabela diz como classifica. Todas podem mostrar hoje, uma temporada ou o total. Arquivo → Adicionar pontuações de outros computadores reúne os resultados de uma turma inteira.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Importar jogadores…</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import players</source>
        <translation>Importar jogadores</translation>
    </message>
    <message>
        <source>Players to import</source>
        <translation>Jogadores a importar</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Turma</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Nome da turma</translation>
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
        <translation>Importar os jogadores (Enter)</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Planilha</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planilha</translation>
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
        <translation>Editar a célula (F2)</translation>
    </message>
    <message>
        <source>Which shows the names rightly?</source>
        <translation>Qual mostra os nomes certos?</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>Cells of the file</source>
        <translation>Células do arquivo</translation>
    </message>
    <message>
        <source>The sa&amp;me</source>
        <translation>As &amp;mesmas</translation>
    </message>
    <message>
        <source>&amp;Other children</source>
        <translation>&amp;Outras crianças</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulação</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Full-width or Arabic comma</source>
        <translation>Vírgula larga ou árabe</translation>
    </message>
    <message>
        <source>Any number of tabs</source>
        <translation>Qualquer número de tabulações</translation>
    </message>
</context>
<context>
    <name>ImportDraft</name>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>A player, and the roster that they are in.</extracomment>
        <translation>%1 em “%2”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>mais %Ln</numerusform>
            <numerusform>mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Known from another class: %1.</source>
        <translation>Já constam em outra turma: %1.</translation>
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
        <translation>Voltar ao mapa; esta partida espera por você (M)</translation>
    </message>
</context>
<context>
    <name>LadderText</name>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>One heap</source>
        <translation>Um monte</translation>
    </message>
    <message>
        <source>Last piece loses</source>
        <translation>A última perde</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>Dois montes</translation>
    </message>
    <message>
        <source>Three and four heaps</source>
        <translation>Três e quatro montes</translation>
    </message>
    <message>
        <source>Heaps with a limit</source>
        <translation>Montes com limite</translation>
    </message>
    <message>
        <source>Make groups that are one bigger than the most you may take. Take what is left over, then finish each group that the computer starts.</source>
        <translation>Faça grupos com uma peça a mais do que você pode tirar. Tire o que sobrar e depois termine cada grupo que o computador começar.</translation>
    </message>
    <message>
        <source>Save one piece for the computer, and put the rest in groups as before. Take what is left over, then finish each group that it starts.</source>
        <translation>Guarde uma peça para o computador e agrupe as outras como antes. Tire o que sobrar e depois termine cada grupo que ele começar.</translation>
    </message>
    <message>
        <source>Take from the bigger heap so that both are the same. Then copy each move of the computer in the other heap.</source>
        <translation>Tire do monte maior até os dois ficarem iguais. Depois copie cada jogada do computador no outro monte.</translation>
    </message>
    <message>
        <source>Split each heap into bundles of 4, 2 and 1, biggest first. Take so that all the bundles that are left make pairs of the same size.</source>
        <translation>Divida cada monte em pacotes de 4, 2 e 1, os maiores primeiro. Tire de modo que todos os pacotes que sobrarem formem pares iguais.</translation>
    </message>
    <message>
        <source>Skip the whole groups, which are one bigger than the most you may take. Split the rest into bundles, and take so that they all make pairs.</source>
        <translation>Ignore os grupos inteiros, que têm uma peça a mais do que você pode tirar. Divida o resto em pacotes e tire de modo que todos formem pares.</translation>
    </message>
    <message>
        <source>Your game on this level is waiting for you.</source>
        <translation>A sua partida neste nível está esperando.</translation>
    </message>
    <message>
        <source>Win for one star. Win without help for two.</source>
        <translation>Vença para ganhar uma estrela, ou duas sem ajuda.</translation>
    </message>
    <message>
        <source>Win without help for two stars.</source>
        <translation>Vença sem ajuda para ter duas estrelas.</translation>
    </message>
    <message>
        <source>Win twice in a row without help for three stars.</source>
        <translation>Vença duas vezes seguidas sem ajuda para ter três estrelas.</translation>
    </message>
    <message>
        <source>You have all three stars here.</source>
        <translation>Você já tem as três estrelas aqui.</translation>
    </message>
    <message>
        <source>That level is not open yet. Win level %1 first.</source>
        <translation>Esse nível ainda não abriu. Vença primeiro o nível %1.</translation>
    </message>
    <message>
        <source>The coach can show you how.</source>
        <translation>O guia pode mostrar como.</translation>
    </message>
    <message numerus="yes">
        <source>That is worth %n star(s).</source>
        <translation>
            <numerusform>Isso vale %n estrela.</numerusform>
            <numerusform>Isso vale %n estrelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have every star of the Ladder!</source>
        <translation>Você tem todas as estrelas da Escada!</translation>
    </message>
    <message>
        <source>Win again without help for the third.</source>
        <translation>Vença de novo sem ajuda para a terceira.</translation>
    </message>
    <message>
        <source>This level is only being shown, and earns no star.</source>
        <translation>Este nível está só sendo mostrado e não vale estrela.</translation>
    </message>
</context>
<context>
    <name>LadderView</name>
    <message>
        <source>Ladder map</source>
        <translation>Mapa da Escada</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>The level to play (arrow keys)</source>
        <translation>O nível a jogar (setas)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play this level (Space)</source>
        <translation>Jogar este nível (Espaço)</translation>
    </message>
    <message>
        <source>Show a level</source>
        <translation>Mostrar um nível</translation>
    </message>
    <message>
        <source>Show a level that is not open yet. It earns no star.</source>
        <translation>Mostrar um nível que ainda não está aberto. Não vale estrela.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code in the name of this file, such as pt_BR.</extracomment>
        <translation>pt_BR</translation>
    </message>
</context>
<context>
    <name>League</name>
    <message>
        <source>Rating</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>100 × (beaten + ½ × tied + 1) ÷ (met + 2)</source>
        <translation>100 × (superados + ½ × empatados + 1) ÷ (enfrentados + 2)</translation>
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
        <translation>A Liga</translation>
    </message>
    <message>
        <source>The League begins with the first finished tournament.</source>
        <translation>A Liga começa com o primeiro torneio concluído.</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Fazer um torneio</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneios</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message numerus="yes">
        <source>from %Ln tournament(s)</source>
        <translation>
            <numerusform>em %Ln torneio</numerusform>
            <numerusform>em %Ln torneios</numerusform>
        </translation>
    </message>
    <message>
        <source>Opponents not ahead, in percent</source>
        <translation>Adversários que não ficaram à frente, em porcentagem</translation>
    </message>
    <message>
        <source>Recent tournaments</source>
        <translation>Últimos torneios</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished tournament.</source>
        <translation>Ainda não há nada. O histórico começa com o primeiro torneio concluído.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Ranked by rating: 100 × (opponents beaten + ½ × tied + 1) ÷ (opponents met + 2).</source>
        <translation>Vale a nota: 100 × (adversários superados + ½ × empates + 1) ÷ (adversários enfrentados + 2).</translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Look back</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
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
        <translation>Salvar PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>LosingQuestion</name>
    <message>
        <source>Limit per move</source>
        <translation>Limite por jogada</translation>
    </message>
    <message>
        <source>The last piece loses</source>
        <translation>A última peça perde</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Navigation</source>
        <translation>Navegação</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>I&amp;r</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Import players…</source>
        <translation>&amp;Importar jogadores…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurar…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Choose a player…</source>
        <translation>&amp;Escolher jogador…</translation>
    </message>
    <message>
        <source>&amp;Achievements…</source>
        <translation>&amp;Conquistas…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regras</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Parlour</source>
        <translation>&amp;Sobre o Parlour</translation>
    </message>
    <message>
        <source>Leave the projector (F11)</source>
        <translation>Sair do projetor (F11)</translation>
    </message>
    <message>
        <source>Leave the projector</source>
        <translation>Sair do projetor</translation>
    </message>
    <message>
        <source>&amp;Add scores from other computers…</source>
        <translation>&amp;Adicionar pontuações de outros computadores…</translation>
    </message>
    <message>
        <source>P&amp;rojector</source>
        <translation>P&amp;rojetor</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Si&amp;lenciar</translation>
    </message>
    <message>
        <source>Sound off or on (Ctrl+Shift+M)</source>
        <translation>Desligar ou ligar o som (Ctrl+Shift+M)</translation>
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
        <translation>Buscar jogadores</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Buscar por nome (Ctrl+F)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>More actions for the selected players</source>
        <translation>Mais ações para os jogadores selecionados</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Name of the player to add</source>
        <translation>Nome do jogador a adicionar</translation>
    </message>
    <message>
        <source>Name of a player to add</source>
        <translation>Nome do novo jogador</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Saúde inicial</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Adicionar jogador</translation>
    </message>
    <message>
        <source>Add the player (Enter)</source>
        <translation>Adicionar o jogador (Enter)</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>Renomear jogador</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Rename the selected player; scores follow (F2)</source>
        <translation>Renomear o jogador selecionado, mantendo os pontos (F2)</translation>
    </message>
    <message>
        <source>Edit starting health</source>
        <translation>Editar saúde inicial</translation>
    </message>
    <message>
        <source>Edit the starting health (Ctrl+E)</source>
        <translation>Editar a saúde inicial (Ctrl+E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>Remover da turma…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove the selected players from this group (Del)</source>
        <translation>Remover os jogadores selecionados desta turma (Del)</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Reset scores…</source>
        <translation>Zerar pontos…</translation>
    </message>
    <message>
        <source>Delete from Parlour…</source>
        <translation>Excluir do Parlour…</translation>
    </message>
    <message>
        <source>Shift+Del</source>
        <translation>Shift+Del</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Jogar com estes</translation>
    </message>
    <message>
        <source>Studio and Tournament then use this group</source>
        <translation>O Estúdio e o Torneio passam a usar esta turma</translation>
    </message>
    <message>
        <source>Change avatar…</source>
        <translation>Trocar avatar…</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Add scores from other computers</source>
        <translation>Adicionar pontuações de outros computadores</translation>
    </message>
    <message>
        <source>Choose their backups or data folders, or drop them here. Scores are only added, each result counts once, and those files are not changed.</source>
        <translation>Escolha os backups ou as pastas de dados deles, ou solte-os aqui. As pontuações são apenas somadas, cada resultado conta uma vez e esses arquivos não mudam.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>O que cada arquivo acrescenta</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Escolher arquivos…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Escolher pasta…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add scores</source>
        <translation>Adicionar</translation>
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
        <translation>É honesto</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>É viciado</translation>
    </message>
    <message>
        <source>Another lake</source>
        <translation>Outro lago</translation>
    </message>
</context>
<context>
    <name>NimAdvice</name>
    <message>
        <source>You never had a chance: Classic chose who starts so that it could always leave you a multiple of %1, down to 0.</source>
        <translation>Você não tinha chance: o Clássico escolheu quem começa para sempre deixar a você um múltiplo de %1, até chegar a 0.</translation>
    </message>
    <message>
        <source>You never had a chance: Classic worked out which side wins this game with perfect play, and took that side.</source>
        <translation>Você não tinha chance: o Clássico calculou qual lado ganha jogando sem errar e ficou com ele.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.</source>
        <translation>
            <numerusform>A jogada %1 custou a vitória. Bastava tirar %n peça em vez de %2.</numerusform>
            <numerusform>A jogada %1 custou a vitória. Bastava tirar %n peças em vez de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.</source>
        <translation>
            <numerusform>A jogada %1 custou a vitória. Bastava tirar %n peça do monte %2.</numerusform>
            <numerusform>A jogada %1 custou a vitória. Bastava tirar %n peças do monte %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) to stay on course for a win.</source>
        <translation>
            <numerusform>Tire %n peça para seguir rumo à vitória.</numerusform>
            <numerusform>Tire %n peças para seguir rumo à vitória.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) from heap %1 to stay on course for a win.</source>
        <translation>
            <numerusform>Tire %n peça do monte %1 para seguir rumo à vitória.</numerusform>
            <numerusform>Tire %n peças do monte %1 para seguir rumo à vitória.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can still win.</source>
        <translation>Você ainda pode ganhar.</translation>
    </message>
    <message>
        <source>You can win only if your opponent slips.</source>
        <translation>Você só ganha se o adversário errar.</translation>
    </message>
    <message>
        <source>Leave only whole groups of %1.</source>
        <translation>Deixe só grupos completos de %1.</translation>
    </message>
    <message>
        <source>Leave whole groups of %1, and one piece over.</source>
        <translation>Deixe grupos completos de %1 e mais uma peça.</translation>
    </message>
    <message>
        <source>This game could still have been won.</source>
        <translation>Ainda dava para ganhar esta partida.</translation>
    </message>
    <message>
        <source>No move threw this game away: the winner never slipped. Try letting the other side start.</source>
        <translation>Nenhuma jogada custou a partida: quem ganhou não errou. Tente deixar o outro lado começar.</translation>
    </message>
    <message>
        <source>No move wins from here. Press Undo to go back.</source>
        <translation>Daqui nenhuma jogada vence. Aperte Desfazer para voltar.</translation>
    </message>
    <message>
        <source>Groups of %1 do not count.</source>
        <translation>Grupos de %1 não contam.</translation>
    </message>
    <message>
        <source>Leave an odd number of ones, and nothing larger.</source>
        <translation>Deixe um número ímpar de uns, e nada maior.</translation>
    </message>
    <message>
        <source>Leave the two heaps the same size.</source>
        <translation>Deixe os dois montes iguais.</translation>
    </message>
    <message>
        <source>Each dot is a bundle: leave an even number of dots in every column.</source>
        <translation>Cada ponto é um pacote: deixe um número par de pontos em cada coluna.</translation>
    </message>
    <message>
        <source>No move wins from here: this opponent never slips.</source>
        <translation>Daqui nenhuma jogada vence: este adversário nunca erra.</translation>
    </message>
    <message>
        <source>You may change the pieces and the limit for the next game.</source>
        <translation>Você pode mudar as peças e o limite para o próximo jogo.</translation>
    </message>
    <message>
        <source>Game %1 of 3.</source>
        <translation>Jogo %1 de 3.</translation>
    </message>
    <message>
        <source>Press Take to begin.</source>
        <translation>Aperte Tirar para começar.</translation>
    </message>
</context>
<context>
    <name>NimDescription</name>
    <message>
        <source>Strongest beaten</source>
        <translation>Maior rival vencido</translation>
    </message>
    <message>
        <source>The strongest computer opponent beaten in a ranked game.</source>
        <translation>O nível mais forte do computador vencido valendo ranking.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln vitória</numerusform>
            <numerusform>%Ln vitórias</numerusform>
        </translation>
    </message>
    <message>
        <source>has beaten %1</source>
        <translation>já venceu o %1</translation>
    </message>
    <message>
        <source>no computer beaten yet</source>
        <translation>não venceu o computador</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Won (practice)</source>
        <translation>Vitória (treino)</translation>
    </message>
    <message>
        <source>Lost (practice)</source>
        <translation>Derrota (treino)</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>NIM standings</source>
        <translation>Classificação do NIM</translation>
    </message>
    <message>
        <source>Ranked by the strongest opponent beaten, then most wins, then fewest losses.</source>
        <translation>Vale o rival mais forte vencido; depois, mais vitórias e menos derrotas.</translation>
    </message>
    <message>
        <source>No ranked game yet. Choose a player and finish one without help.</source>
        <translation>Nenhuma partida no ranking. Escolha um jogador e termine uma sem ajuda.</translation>
    </message>
    <message>
        <source>Play NIM</source>
        <translation>Jogar NIM</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Wins, game by game</source>
        <translation>Vitórias, partida a partida</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Nada ainda. O histórico começa na primeira partida terminada.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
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
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>A championship is always three games, and you choose the pieces and the limit for each. Giving up a started game counts as a loss.</source>
        <translation>Um campeonato tem sempre três partidas, e você escolhe as peças e o limite de cada uma. Desistir de uma partida iniciada conta como derrota.</translation>
    </message>
    <message>
        <source>Opponents and options</source>
        <translation>Adversários e opções</translation>
    </message>
    <message>
        <source>Classic chooses who starts and never errs, so it always wins. Easy plays at random, Medium is perfect about 7 times in 10, and Perfect always is; against these three, you choose who starts. Two people can also play each other.</source>
        <translation>O Clássico escolhe quem começa e nunca erra, por isso sempre ganha. O Fácil joga ao acaso, o Médio acerta cerca de 7 vezes em 10, e o Perfeito, sempre; contra esses três, você escolhe quem começa. Duas pessoas também podem se enfrentar.</translation>
    </message>
    <message>
        <source>In misère, whoever takes the last piece loses. With several heaps, up to seven, each move takes from one heap.</source>
        <translation>No modo misère, quem tira a última peça perde. Com vários montes, até sete, cada jogada tira de um só monte.</translation>
    </message>
    <message>
        <source>Learning to win</source>
        <translation>Aprenda a ganhar</translation>
    </message>
    <message>
        <source>Think of the pieces in groups of one more than the limit. Leave only whole groups: whatever your opponent takes, you can then take the rest of that group.</source>
        <translation>Pense nas peças em grupos com uma a mais que o limite. Deixe só grupos completos: tire o adversário o que tirar, você poderá tirar o resto daquele grupo.</translation>
    </message>
    <message>
        <source>Select that many pieces</source>
        <translation>Selecionar esse número de peças</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Guia</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Começar nova partida</translation>
    </message>
    <message>
        <source>Take your last move back</source>
        <translation>Desfazer sua última jogada</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Take a few pieces at a time. Whoever takes the last one wins.</source>
        <translation>Tire algumas peças por vez. Quem tirar a última ganha.</translation>
    </message>
    <message>
        <source>Hint suggests a move, Undo takes one back, and the coach draws the idea on the table. A game in which you use any of them is practice, and is not ranked. After a loss, the review shows the move that threw the win away.</source>
        <translation>Dica sugere uma jogada, Desfazer volta uma, e o Guia desenha a ideia na mesa. Se você usar algum deles, a partida vira treino e não vale ranking. Após uma derrota, a revisão mostra a jogada que custou a vitória.</translation>
    </message>
    <message>
        <source>Between two people, help counts only against the one who had it: a game is practice if its winner had help.</source>
        <translation>Entre duas pessoas, a ajuda só pesa para quem a recebeu: a partida vira treino se foi vencida com ajuda.</translation>
    </message>
    <message>
        <source>has won level %1</source>
        <translation>venceu o nível %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Ladder standings</source>
        <translation>Classificação da Escada</translation>
    </message>
    <message>
        <source>Ranked by stars. Each level counts once, with its best.</source>
        <translation>Valem as estrelas. Cada nível conta uma vez, com o melhor resultado.</translation>
    </message>
    <message>
        <source>No stars yet. Choose Ladder on the NIM page, and win its first level.</source>
        <translation>Ainda não há estrelas. Escolha Escada na página do NIM e vença o primeiro nível.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Highest level won</source>
        <translation>Nível mais alto</translation>
    </message>
    <message>
        <source>Level, win by win</source>
        <translation>Nível, vitória a vitória</translation>
    </message>
    <message>
        <source>Recent wins</source>
        <translation>Vitórias recentes</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first star.</source>
        <translation>Nada ainda. O histórico começa com a primeira estrela.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>The Ladder</source>
        <translation>A Escada</translation>
    </message>
    <message>
        <source>The Ladder teaches NIM in 30 levels and five chapters. You always start, and every table can be won, but the computer never misses a win. Each win opens the next level.</source>
        <translation>A Escada ensina NIM em 30 níveis e cinco capítulos. Você sempre começa, e toda mesa pode ser vencida, mas o computador nunca deixa passar uma vitória. Cada vitória abre o próximo nível.</translation>
    </message>
    <message>
        <source>A win with Hint, Undo or the coach is worth one star, a win without them two, and two such wins in a row on one level three. A level keeps its best stars.</source>
        <translation>Vencer com Dica, Desfazer ou o guia vale uma estrela; sem eles, duas; e duas vitórias assim seguidas num nível, três. Cada nível guarda as suas melhores estrelas.</translation>
    </message>
    <message>
        <source>A table waits for you until it is finished, so the only way to a new one is to win, lose or give up. Ladder games have a board of their own.</source>
        <translation>Uma mesa espera por você até terminar; só há outra se você vencer, perder ou desistir. A Escada tem placar próprio.</translation>
    </message>
    <message>
        <source>The map of the Ladder</source>
        <translation>O mapa da Escada</translation>
    </message>
    <message>
        <source>Take turns removing from one piece up to the limit: click a piece, then press Take. Whoever takes the last piece wins. Click the other seat to choose your opponent.</source>
        <translation>Cada um na sua vez tira de uma peça até o limite: clique numa peça e aperte Tirar. Quem tira a última vence. Clique no outro lugar para escolher o adversário.</translation>
    </message>
    <message>
        <source>One game · Championship · Ladder</source>
        <translation>Um jogo · Campeonato · Escada</translation>
    </message>
</context>
<context>
    <name>NimOptionsDialog</name>
    <message>
        <source>NIM options</source>
        <translation>Opções do NIM</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quem começa</translation>
    </message>
    <message>
        <source>Classic chooses</source>
        <translation>O Clássico escolhe</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>Seu adversário</translation>
    </message>
    <message>
        <source>Last piece</source>
        <translation>Última peça</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ganha</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>Perde (misère)</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Montes</translation>
    </message>
    <message>
        <source>Pieces in the other heaps</source>
        <translation>Peças nos outros montes</translation>
    </message>
</context>
<context>
    <name>NimPage</name>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show a good move; the game becomes practice (H)</source>
        <translation>Mostrar uma boa jogada; a partida vira treino (H)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Take your last move back; the game becomes practice (Ctrl+Z)</source>
        <translation>Desfazer sua última jogada; a partida vira treino (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Guia</translation>
    </message>
    <message>
        <source>Show the idea on the table; the game becomes practice (C)</source>
        <translation>Mostrar a ideia na mesa; a partida vira treino (C)</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Give up this game (Ctrl+G)</source>
        <translation>Desistir desta partida (Ctrl+G)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>One game at a time, on a table of your choice</source>
        <translation>Uma partida por vez, na mesa que você escolher</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>Campeonato</translation>
    </message>
    <message>
        <source>Three games in a row, with a counted score</source>
        <translation>Três partidas seguidas, com placar</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>30 levels that teach you how to win</source>
        <translation>30 níveis que ensinam a vencer</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Um jogo</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>O que a turma fez, ao lado do que diz a matemática (Alt+I)</translation>
    </message>
</context>
<context>
    <name>NimSetupCard</name>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Limit per move</source>
        <translation>Limite por jogada</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opções…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Start a new game (Ctrl+N)</source>
        <translation>Começar nova partida (Ctrl+N)</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Who starts, misère and more heaps</source>
        <translation>Quem começa, misère e mais montes</translation>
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
        <translation>Um monte</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>Três montes</translation>
    </message>
    <message>
        <source>Two players take turns to take pieces from one heap. Whoever takes the last piece wins.</source>
        <translation>Dois jogadores tiram peças de um monte, um de cada vez. Vence quem tirar a última.</translation>
    </message>
    <message>
        <source>Find your partner, and lay out this table with counters or pencil strokes. Take turns, and whoever takes the last piece wins.</source>
        <translation>Ache sua dupla e montem esta mesa com fichas ou riscos de lápis. Joguem um de cada vez: vence quem tirar a última peça.</translation>
    </message>
</context>
<context>
    <name>NimStageView</name>
    <message>
        <source>Take</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Take (Space)</source>
        <translation>Tirar (Espaço)</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Peças a tirar</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Passar a vez</translation>
    </message>
    <message>
        <source>Let the other start (P)</source>
        <translation>Passar a vez (P)</translation>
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
        <translation>Monte</translation>
    </message>
    <message>
        <source>The heap to take from (Up and Down)</source>
        <translation>O monte de onde tirar (setas para cima e para baixo)</translation>
    </message>
    <message>
        <source>Pieces to take</source>
        <translation>Peças a tirar</translation>
    </message>
    <message>
        <source>Type a number, or click a piece on the table</source>
        <translation>Digite um número ou clique em uma peça na mesa</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Take the chosen pieces (Space)</source>
        <translation>Tirar as peças escolhidas (Espaço)</translation>
    </message>
</context>
<context>
    <name>NimText</name>
    <message numerus="yes">
        <source>%1 took %n piece(s).</source>
        <translation>
            <numerusform>%1 tirou %n peça.</numerusform>
            <numerusform>%1 tirou %n peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s).</source>
        <translation>
            <numerusform>Você tirou %n peça.</numerusform>
            <numerusform>Você tirou %n peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s).</source>
        <translation>
            <numerusform>O computador tirou %n peça.</numerusform>
            <numerusform>O computador tirou %n peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n piece(s) from heap %2.</source>
        <translation>
            <numerusform>%1 tirou %n peça do monte %2.</numerusform>
            <numerusform>%1 tirou %n peças do monte %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>Você tirou %n peça do monte %1.</numerusform>
            <numerusform>Você tirou %n peças do monte %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>O computador tirou %n peça do monte %1.</numerusform>
            <numerusform>O computador tirou %n peças do monte %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Segundo jogador</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfeito</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Duas pessoas se revezam neste computador.</translation>
    </message>
    <message>
        <source>Easy plays at random, but takes a win that is one move away.</source>
        <translation>O Fácil joga ao acaso, mas ganha se faltar uma só jogada.</translation>
    </message>
    <message>
        <source>Medium finds the best move about 7 times in 10.</source>
        <translation>O Médio acha a melhor jogada cerca de 7 vezes em 10.</translation>
    </message>
    <message>
        <source>Perfect never slips, but you choose who starts.</source>
        <translation>O Perfeito nunca erra, mas você escolhe quem começa.</translation>
    </message>
    <message>
        <source>Classic chooses who starts, and so it always wins.</source>
        <translation>O Clássico escolhe quem começa, por isso sempre ganha.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>Resta %n peça</numerusform>
            <numerusform>Restam %n peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece wins.</source>
        <translation>
            <numerusform>Tire até %n peça por jogada. A última peça ganha.</numerusform>
            <numerusform>Tire até %n peças por jogada. A última peça ganha.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece loses.</source>
        <translation>
            <numerusform>Tire até %n peça por jogada. A última peça perde.</numerusform>
            <numerusform>Tire até %n peças por jogada. A última peça perde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heap %1 has %n piece(s).</source>
        <translation>
            <numerusform>O monte %1 tem %n peça.</numerusform>
            <numerusform>O monte %1 tem %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 começa.</translation>
    </message>
    <message>
        <source>The computer starts.</source>
        <translation>O computador começa.</translation>
    </message>
    <message>
        <source>“After you,” says the computer. You start.</source>
        <translation>“Primeiro você”, diz o computador. Você começa.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Você começa.</translation>
    </message>
    <message>
        <source>No pieces are left.</source>
        <translation>Não restam peças.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n piece(s).</source>
        <translation>
            <numerusform>Agora resta %n peça.</numerusform>
            <numerusform>Agora restam %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>%1 ganhou!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Sua vez, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sua vez.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você ganhou!</translation>
    </message>
    <message>
        <source>The computer won!</source>
        <translation>O computador ganhou!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 desistiu.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Você desistiu.</translation>
    </message>
    <message>
        <source>Score: You %1 X %2 Computer</source>
        <translation>Placar: Você %1 X %2 Computador</translation>
    </message>
    <message>
        <source>Score: %1 %2 X %3 %4</source>
        <translation>Placar: %1 %2 X %3 %4</translation>
    </message>
    <message>
        <source>%1 is the champion!</source>
        <translation>%1 venceu o campeonato!</translation>
    </message>
    <message>
        <source>You are the champion!</source>
        <translation>Você venceu o campeonato!</translation>
    </message>
    <message>
        <source>The computer is the champion!</source>
        <translation>O computador é o campeão!</translation>
    </message>
    <message>
        <source>A game needs 1 to %1 heaps of 1 to %2 pieces, and a limit per move of 1 to %2.</source>
        <translation>Uma partida precisa de 1 a %1 montes de 1 a %2 peças e de um limite por jogada de 1 a %2.</translation>
    </message>
    <message>
        <source>That heap is empty. Take from a heap that has pieces.</source>
        <translation>Esse monte está vazio. Tire de um que tenha peças.</translation>
    </message>
    <message>
        <source>You cannot take %1. You may take only 1 piece.</source>
        <translation>Você não pode tirar %1. Só pode tirar 1 peça.</translation>
    </message>
    <message numerus="yes">
        <source>You cannot take %1. Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Você não pode tirar %1. Tire de 1 a %n peça.</numerusform>
            <numerusform>Você não pode tirar %1. Tire de 1 a %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>0 pieces left</source>
        <translation>Restam 0 peças</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece wins.</source>
        <translation>Tire quantas quiser de um monte. A última peça vence.</translation>
    </message>
    <message>
        <source>Take any number from one heap. The last piece loses.</source>
        <translation>Tire quantas quiser de um monte. A última peça perde.</translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) from one heap.</source>
        <translation>
            <numerusform>Tire %n peça de um monte.</numerusform>
            <numerusform>Tire até %n peças de um monte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take as many as you like from one heap.</source>
        <translation>Tire quantas quiser de um monte.</translation>
    </message>
    <message>
        <source>Take 1 piece.</source>
        <translation>Tire 1 peça.</translation>
    </message>
    <message numerus="yes">
        <source>Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Tire de 1 a %n peça.</numerusform>
            <numerusform>Tire de 1 a %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1–%2</source>
        <comment>Wins and losses</comment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Played on from the review</source>
        <translation>Retomada a partir da revisão</translation>
    </message>
    <message>
        <source>Championship, game %1</source>
        <translation>Campeonato, rodada %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Taking %1 wins</source>
        <translation>Tirar %1 vence</translation>
    </message>
    <message>
        <source>Taking %1 loses</source>
        <translation>Tirar %1 perde</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 wins</source>
        <translation>Tirar %1 do monte %2 vence</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 loses</source>
        <translation>Tirar %1 do monte %2 perde</translation>
    </message>
    <message numerus="yes">
        <source>Look back at move %1, with %n piece(s) left:</source>
        <translation>
            <numerusform>Veja a jogada %1, com %n peça:</numerusform>
            <numerusform>Veja a jogada %1, com %n peças:</numerusform>
        </translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Começa</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
</context>
<context>
    <name>OddsPanel</name>
    <message>
        <source>Show the odds</source>
        <translation>Ver as chances</translation>
    </message>
    <message>
        <source>The exact chance with each choice (O)</source>
        <translation>A chance exata de cada escolha (O)</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Run parlour --help to list the options.</source>
        <translation>Execute parlour --help para listar as opções.</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Três joguinhos para uma família ou turma que divide um computador.</translation>
    </message>
    <message>
        <source>A player file to open in the import preview.</source>
        <translation>Um arquivo de jogadores para abrir na prévia de importação.</translation>
    </message>
    <message>
        <source>Keep the scores, backups and settings in DIR.</source>
        <translation>Guarda pontuações, backups e configurações em DIR.</translation>
    </message>
    <message>
        <source>Open on this page: %1.</source>
        <translation>Abre nesta página: %1.</translation>
    </message>
    <message>
        <source>Reseed the games, so that the same actions give the same results.</source>
        <translation>Redefine a semente dos jogos, para que as mesmas ações deem os mesmos resultados.</translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation>Usa este idioma: %1.</translation>
    </message>
    <message>
        <source>Import a player file, without a window.</source>
        <translation>Importa um arquivo de jogadores, sem janela.</translation>
    </message>
    <message>
        <source>Write a table as CSV to standard output, without a window: %1.</source>
        <translation>Escreve uma tabela em CSV na saída padrão, sem janela: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --%2. Choose one of: %3.</source>
        <translation>“%1” não é um valor de --%2. Escolha entre: %3.</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 só pode ser usado uma vez.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 precisa de um valor.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. One FILE can be opened, and only with a window.</source>
        <translation>Argumento inesperado: “%1”. Só é possível abrir um FILE, e apenas com janela.</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Give --seed a whole number of 0 or more.</source>
        <translation>“%1” não é uma semente. Passe a --seed um número inteiro a partir de 0.</translation>
    </message>
    <message>
        <source>Read this sheet of the imported workbook.</source>
        <translation>Ler esta planilha da pasta de trabalho importada.</translation>
    </message>
    <message>
        <source>Export only the results from this day on, such as 2026-09-01.</source>
        <translation>Exporta só os resultados a partir deste dia, como 2026-09-01.</translation>
    </message>
    <message>
        <source>Add the scores of a backup, a database or a data folder, without a window. May be repeated.</source>
        <translation>Adiciona as pontuações de um backup, um banco de dados ou uma pasta de dados, sem janela. Pode ser repetido.</translation>
    </message>
    <message>
        <source>Remove the PIN, without a window.</source>
        <translation>Remove o PIN, sem janela.</translation>
    </message>
    <message>
        <source>--since goes with --export.</source>
        <translation>--since é usado com --export.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Give --since one such as 2026-09-01.</source>
        <translation>“%1” não é uma data. Informe em --since uma como 2026-09-01.</translation>
    </message>
    <message>
        <source>Say what each column of the imported file holds: name, first, last, health or -.</source>
        <translation>Dizer o que cada coluna do arquivo importado contém: name, first, last, health ou -.</translation>
    </message>
    <message>
        <source>Read the imported file in this encoding, if it is not Unicode.</source>
        <translation>Ler o arquivo importado nesta codificação, se não for Unicode.</translation>
    </message>
    <message>
        <source>--%1 goes with --import.</source>
        <translation>--%1 é usado com --import.</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>No printer was found. Save a PDF, and print that elsewhere.</source>
        <translation>Nenhuma impressora foi encontrada. Salve um PDF e imprima-o em outro lugar.</translation>
    </message>
</context>
<context>
    <name>PinGuard</name>
    <message>
        <source>Enter the PIN</source>
        <translation>Digite o PIN</translation>
    </message>
    <message>
        <source>This step is for whoever looks after the scores.</source>
        <translation>Este passo é para quem cuida das pontuações.</translation>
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
        <translation>O nome está vazio. Digite um nome.</translation>
    </message>
    <message>
        <source>The name holds the control character %1. Remove it.</source>
        <translation>O nome contém o caractere de controle %1. Remova-o.</translation>
    </message>
    <message numerus="yes">
        <source>The name has %n character(s), and the limit is %1. Shorten it.</source>
        <translation>
            <numerusform>O nome tem %n caractere, e o limite é %1. Encurte-o.</numerusform>
            <numerusform>O nome tem %n caracteres, e o limite é %1. Encurte-o.</numerusform>
        </translation>
    </message>
    <message>
        <source>A name cannot hold a space. Use letters, digits, - and _.</source>
        <translation>Um nome não pode ter espaço. Use letras, números, - e _.</translation>
    </message>
    <message>
        <source>A name cannot hold “%1”. Use letters, digits, - and _.</source>
        <translation>Um nome não pode ter “%1”. Use letras, números, - e _.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Choose a player</source>
        <translation>Escolher jogador</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Cadastrar</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>Jogar como visitante</translation>
    </message>
    <message>
        <source>My avatar…</source>
        <translation>Meu avatar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>Avatares</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Import players…</source>
        <translation>Importar jogadores…</translation>
    </message>
    <message>
        <source>To bring in a whole class, drop a file here or paste a list.</source>
        <translation>Para trazer uma turma inteira, solte um arquivo ou cole uma lista.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo the last removal, reset, deletion or join (Ctrl+Z)</source>
        <translation>Desfazer o último passo de remover, zerar, excluir ou unir (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Preview a workbook or a CSV file of names and starting health (Ctrl+O)</source>
        <translation>Prévia de uma pasta de trabalho ou de um arquivo CSV com nomes e saúde inicial (Ctrl+O)</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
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
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>&amp;Velocidade da animação</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidade da animação</translation>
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
        <translation>Instantânea</translation>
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
        <translation>Mostrar o &amp;placar ao sair</translation>
    </message>
    <message>
        <source>&amp;Gentle results</source>
        <translation>Resultados &amp;gentis</translation>
    </message>
    <message>
        <source>Podiums and the projector show only the top three ranks, and “wimpy” becomes “tired”</source>
        <translation>Os pódios e o projetor mostram só os três primeiros lugares, e “fracote” vira “cansado”</translation>
    </message>
    <message>
        <source>&amp;PIN…</source>
        <translation>PI&amp;N…</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Vo&amp;lume</translation>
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
        <translation>Não foi possível imprimir. Verifique a impressora ou salve o resultado como PDF.</translation>
    </message>
    <message>
        <source>Tournament: %1</source>
        <translation>Torneio: %1</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>Primeiro lugar</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>Segundo lugar</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>Terceiro lugar</translation>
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
        <translation>Tudo pronto</translation>
    </message>
    <message>
        <source>Score = health + treasure</source>
        <translation>Pontuação = saúde + tesouros</translation>
    </message>
    <message>
        <source>%1 rolls…</source>
        <translation>%1 rola o dado…</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 tirou %2</translation>
    </message>
    <message>
        <source>%1: roll, or bank %2?</source>
        <translation>%1: rolar ou guardar %2?</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>Vez de %1</translation>
    </message>
    <message>
        <source>%1 points are safe</source>
        <translation>%1 pontos a salvo</translation>
    </message>
    <message>
        <source>health %1 · %2</source>
        <translation>saúde %1 · %2</translation>
    </message>
    <message>
        <source>Roll, or bank %1?</source>
        <translation>Rolar ou guardar %1?</translation>
    </message>
    <message>
        <source>same health · %1</source>
        <translation>mesma saúde · %1</translation>
    </message>
    <message>
        <source>health %1 · treasure %2</source>
        <translation>saúde %1 · tesouros %2</translation>
    </message>
    <message>
        <source>Bust!</source>
        <translation>Já era!</translation>
    </message>
    <message>
        <source>Blammed!</source>
        <translation>Bum!</translation>
    </message>
    <message>
        <source>Steady!</source>
        <translation>Firme!</translation>
    </message>
    <message>
        <source>W00ted!</source>
        <translation>Oba!</translation>
    </message>
    <message>
        <source>Banked!</source>
        <translation>Guardou!</translation>
    </message>
</context>
<context>
    <name>RankingViewModel</name>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Round reached</source>
        <translation>Até a rodada</translation>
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
        <translation>O arquivo</translation>
    </message>
    <message>
        <source>%1 holds more than %2 players, which is the limit for a group. Split it into several files.</source>
        <translation>%1 tem mais de %2 jogadores, o limite de uma turma. Divida-o em vários arquivos.</translation>
    </message>
    <message>
        <source>%1 holds no players: it is empty but for a header, separators or the special players. Put a name and a health on each line.</source>
        <translation>%1 não tem jogadores: só cabeçalho, separadores ou os jogadores especiais. Ponha um nome e uma saúde em cada linha.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB, which is the limit for a player file.</source>
        <translation>%1 passa de %2 MiB, o limite para um arquivo de jogadores.</translation>
    </message>
    <message>
        <source>%1 is a ZIP archive, and no workbook. Unpack it, and choose the player file in it.</source>
        <translation>%1 é um arquivo ZIP, não uma pasta de trabalho. Descompacte-o e escolha o arquivo de jogadores dentro dele.</translation>
    </message>
    <message>
        <source>%1 is an empty workbook. A player file has a name and a health in each row.</source>
        <translation>%1 é uma pasta de trabalho vazia. Um arquivo de jogadores tem um nome e uma saúde em cada linha.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2” with content. Choose one of these: %3.</source>
        <translation>%1 não tem uma planilha “%2” com conteúdo. Escolha uma destas: %3.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has these: %2.</source>
        <translation>A planilha “%1” foi lida. A pasta de trabalho tem estas: %2.</translation>
    </message>
    <message>
        <source>%1 is a workbook in a format that Parlour does not read, such as .xls. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 é uma pasta de trabalho em um formato que o Parlour não lê, como .xls. Abra-a no seu programa de planilhas e salve-a como .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>%1 is a document, not a workbook. Copy the players, and paste them on the Players page.</source>
        <translation>%1 é um documento, não uma planilha. Copie os jogadores e cole na página Jogadores.</translation>
    </message>
    <message>
        <source>The columns that are hidden in the sheet were left out.</source>
        <translation>As colunas ocultas na planilha ficaram de fora.</translation>
    </message>
    <message>
        <source>“%1” is not a value of --columns. Give one of %2 for each column, with at least one name, and at most one health for each.</source>
        <translation>“%1” não é um valor de --columns. Indique para cada coluna um de %2, com pelo menos um nome e no máximo uma vida por nome.</translation>
    </message>
    <message>
        <source>The health “%1” is not a whole number. Round it up or down.</source>
        <translation>A saúde “%1” não é um número inteiro. Arredonde-a.</translation>
    </message>
    <message>
        <source>The health “%1” is out of range. Write a number from %2 to %3.</source>
        <translation>A saúde “%1” está fora dos limites. Escreva um número de %2 a %3.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number. Write a whole number, such as 100.</source>
        <translation>A saúde “%1” não é um número. Escreva um número inteiro, como 100.</translation>
    </message>
    <message>
        <source>The health “%1” is ambiguous: the point may mark thousands or decimals. Write a whole number without a point.</source>
        <translation>A saúde “%1” é ambígua: o ponto pode indicar milhares ou decimais. Escreva um número inteiro sem ponto.</translation>
    </message>
    <message>
        <source>The health “%1” is not a number, because it holds a separator. Use the same separator throughout the file.</source>
        <translation>A saúde “%1” não é um número, pois contém um separador. Use o mesmo separador em todo o arquivo.</translation>
    </message>
    <message>
        <source>%1 is a web page or a web table. Open it in your spreadsheet program, and save it as .xlsx, .ods or CSV.</source>
        <translation>%1 é uma página ou tabela da web. Abra-a no programa de planilhas e salve como .xlsx, .ods ou CSV.</translation>
    </message>
    <message>
        <source>%1 is a formatted or binary document, not plain text. Copy the players into a spreadsheet and save it as CSV.</source>
        <translation>%1 é um documento formatado ou binário, e não texto simples. Copie os jogadores para uma planilha e salve como CSV.</translation>
    </message>
    <message>
        <source>%1 holds binary data, not text. Choose a CSV file, or the right encoding if this is one.</source>
        <translation>%1 contém dados binários, e não texto. Escolha um arquivo CSV ou, se este já for um, a codificação certa.</translation>
    </message>
    <message>
        <source>%1 is not valid text in %2. Save it as CSV UTF-8, or choose the right encoding.</source>
        <translation>%1 não é texto válido em %2. Salve como CSV UTF-8 ou escolha a codificação certa.</translation>
    </message>
    <message>
        <source>%1 is empty. A player file has a name and a health on each line.</source>
        <translation>%1 está vazio. Um arquivo de jogadores tem um nome e uma saúde em cada linha.</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheet to choose.</source>
        <translation>%1 não é uma pasta de trabalho, por isso não há planilha a escolher.</translation>
    </message>
    <message>
        <source>%1 names the separator “%2” in its first line. Save it with commas, semicolons, tabs or “|”.</source>
        <translation>%1 indica o separador “%2” na primeira linha. Salve-o com vírgulas, ponto e vírgula, tabulações ou “|”.</translation>
    </message>
    <message>
        <source>Several tabs in a row were read as one, because they only line up the columns.</source>
        <translation>Várias tabulações seguidas foram lidas como uma, pois só alinham as colunas.</translation>
    </message>
    <message>
        <source>The one line was read as a list of names.</source>
        <translation>A única linha foi lida como uma lista de nomes.</translation>
    </message>
    <message>
        <source>The number that ends each row was read as the health.</source>
        <translation>O número no fim de cada linha foi lido como a saúde.</translation>
    </message>
    <message>
        <source>The marker before each name, such as “%1”, was dropped.</source>
        <translation>O marcador antes de cada nome, como “%1”, foi removido.</translation>
    </message>
</context>
<context>
    <name>Referee</name>
    <message>
        <source>This stage is not over yet.</source>
        <translation>Esta etapa ainda não terminou.</translation>
    </message>
    <message>
        <source>This tournament is over.</source>
        <translation>Este torneio terminou.</translation>
    </message>
    <message>
        <source>A tournament has room for %1 entrants.</source>
        <translation>Um torneio comporta %1 participantes.</translation>
    </message>
    <message>
        <source>This stage is over.</source>
        <translation>Esta etapa terminou.</translation>
    </message>
    <message>
        <source>Tap the winner of each pair first.</source>
        <translation>Toque primeiro em quem venceu em cada dupla.</translation>
    </message>
    <message>
        <source>No round has been played to its end. To stop, abandon the tournament.</source>
        <translation>Nenhuma rodada terminou ainda. Para parar, abandone o torneio.</translation>
    </message>
    <message>
        <source>%1 cannot join: the games of the last stage are drawn already.</source>
        <translation>%1 não pode entrar: as partidas da última etapa já foram sorteadas.</translation>
    </message>
    <message>
        <source>Somebody has to stay. To stop playing, choose End now.</source>
        <translation>Alguém precisa ficar. Para parar de jogar, escolha Acabar já.</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar um backup</translation>
    </message>
    <message>
        <source>Parlour makes these backups by itself.</source>
        <translation>O Parlour faz estes backups sozinho.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Escolher outro arquivo…</translation>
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
        <translation>Pódio</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>O que a turma fez, ao lado do que diz a matemática (Alt+I)</translation>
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
        <translation>Salvar estes lances para uma planilha</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Trial casts</source>
        <translation>Lances de teste</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Show real casts</source>
        <translation>Ver lances reais</translation>
    </message>
</context>
<context>
    <name>Rolling</name>
    <message>
        <source>There is nothing to bank yet. Roll first.</source>
        <translation>Ainda não há o que guardar. Role o dado primeiro.</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>Turn</source>
        <translation>Vez</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Todos os outros</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Encerrar etapa</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Encerrar etapa (Ctrl+E)</translation>
    </message>
</context>
<context>
    <name>RosterPanel</name>
    <message>
        <source>Groups</source>
        <translation>Turmas</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nova turma</translation>
    </message>
    <message>
        <source>Make an empty group</source>
        <translation>Criar uma turma vazia</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Renomear turma</translation>
    </message>
    <message>
        <source>Rename this group (F2)</source>
        <translation>Renomear esta turma (F2)</translation>
    </message>
    <message>
        <source>Export group…</source>
        <translation>Exportar turma…</translation>
    </message>
    <message>
        <source>Save this group as a CSV file</source>
        <translation>Salvar esta turma como arquivo CSV</translation>
    </message>
    <message>
        <source>Delete group…</source>
        <translation>Excluir turma…</translation>
    </message>
    <message>
        <source>Delete this group (Del)</source>
        <translation>Excluir esta turma (Del)</translation>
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
        <translation>Não foi possível salvar %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a database or a backup, or part of one. Choose another name.</source>
        <translation>%1 é um banco de dados ou um backup, ou parte de um deles. Escolha outro nome.</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rankings</translation>
    </message>
    <message>
        <source>Top three</source>
        <translation>Os três primeiros</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Buscar por nome (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search players</source>
        <translation>Buscar jogadores</translation>
    </message>
    <message>
        <source>Rank the members of one group among themselves</source>
        <translation>Classificar só os membros de uma turma</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Sort by a column; choose it again to reverse the order</source>
        <translation>Ordenar por uma coluna; escolha-a de novo para inverter</translation>
    </message>
    <message>
        <source>Find me</source>
        <translation>Cadê eu?</translation>
    </message>
    <message>
        <source>Go to the current player’s row</source>
        <translation>Ir à linha do jogador atual</translation>
    </message>
    <message>
        <source>Player record</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Totals, progress and recent games of the selected player</source>
        <translation>Totais, progresso e últimas partidas do jogador selecionado</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tabela do placar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>Start a new season…</source>
        <translation>Começar uma temporada…</translation>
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
        <translation>Renomear ou remover esta temporada</translation>
    </message>
</context>
<context>
    <name>ScoresRecord</name>
    <message>
        <source>Player record</source>
        <translation>Histórico</translation>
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
        <translation>Tirar o resultado selecionado de todas as tabelas</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Quem está aqui</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipes</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Robôs</translation>
    </message>
    <message>
        <source>Computer entrants, who play their own turns</source>
        <translation>Participantes do computador, que jogam sozinhos</translation>
    </message>
    <message>
        <source>Start tournament</source>
        <translation>Começar o torneio</translation>
    </message>
    <message>
        <source>Last result</source>
        <translation>Último resultado</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Um por vez</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Minutes at hand</source>
        <translation>Minutos livres</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Proposes stages and rounds that fit</source>
        <translation>Sugere etapas e rodadas que caibam</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguém novo</translation>
    </message>
</context>
<context>
    <name>StagePanel</name>
    <message>
        <source>Turn</source>
        <translation>Vez</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Ver as chances</translation>
    </message>
    <message>
        <source>Show the odds (O)</source>
        <translation>Mostrar as chances (O)</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Encerrar etapa</translation>
    </message>
    <message>
        <source>Finish stage (Ctrl+E)</source>
        <translation>Encerrar etapa (Ctrl+E)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
</context>
<context>
    <name>StandingsView</name>
    <message>
        <source>Rank %1: %2, %3.</source>
        <translation>Posição %1: %2, %3.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The backup %1 could not be written: %2</source>
        <translation>Não foi possível gravar o backup %1: %2</translation>
    </message>
    <message>
        <source>the disk may be full or read-only.</source>
        <translation>o disco pode estar cheio ou ser somente leitura.</translation>
    </message>
    <message>
        <source>That file is the database in use. Choose another.</source>
        <translation>Esse arquivo é o banco de dados em uso. Escolha outro.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Check that the place is a folder and is not read-only.</source>
        <translation>Não é possível criar a pasta %1. Veja se o local é uma pasta e permite gravação.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Parlour database.</source>
        <translation>%1 está danificado ou não é um banco de dados do Parlour.</translation>
    </message>
    <message>
        <source>%1 could not be set aside: %2.</source>
        <translation>Não foi possível pôr %1 de lado: %2.</translation>
    </message>
    <message>
        <source>%1 is not a Parlour database.</source>
        <translation>%1 não é um banco de dados do Parlour.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Parlour (format %2; this one reads up to %3). Install the newer version to open it.</source>
        <translation>%1 vem de um Parlour mais novo (formato %2; este lê até o %3). Instale a versão mais nova para abri-lo.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted. Put it back and try again.</source>
        <translation>%1 foi movido ou excluído. Ponha-o de volta e tente de novo.</translation>
    </message>
    <message>
        <source>“%1” would hold more than %2 players, which is the limit for a group.</source>
        <translation>“%1” ficaria com mais de %2 jogadores, o limite de uma turma.</translation>
    </message>
    <message>
        <source>That player no longer exists.</source>
        <translation>Esse jogador não existe mais.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing in an unfinished studio game. Finish that game on the Studio page first.</source>
        <translation>Não é possível excluir “%1” no meio de uma partida do estúdio. Termine-a primeiro na página Estúdio.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while playing an unfinished game of NIM. Finish that game on the NIM page first.</source>
        <translation>Não é possível excluir “%1” no meio de uma partida de NIM. Termine-a primeiro na página NIM.</translation>
    </message>
    <message>
        <source>The name is already taken by the player “%1”. Choose another.</source>
        <translation>Esse nome já é de “%1”. Escolha outro.</translation>
    </message>
    <message>
        <source>“%1” is reserved for a special player of the studio game. Choose another name.</source>
        <translation>“%1” é reservado a um jogador especial do estúdio. Escolha outro nome.</translation>
    </message>
    <message>
        <source>There is already a group called “%1”. Choose another name.</source>
        <translation>Já existe uma turma chamada “%1”. Escolha outro nome.</translation>
    </message>
    <message>
        <source>That group no longer exists.</source>
        <translation>Essa turma não existe mais.</translation>
    </message>
    <message>
        <source>The last group cannot be deleted, because the studio game needs one. Make or import another first.</source>
        <translation>Não é possível excluir a última turma, pois o estúdio precisa de uma. Crie ou importe outra antes.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).</source>
        <translation>%1 está danificado (%2).</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds an impossible value (%2).</source>
        <translation>%1 está danificado: contém um valor impossível (%2).</translation>
    </message>
    <message>
        <source>%1 is busy: another program or a long task is writing to it. Try again in a moment.</source>
        <translation>%1 está ocupado: outro programa ou uma tarefa longa está gravando nele. Tente de novo daqui a pouco.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>O disco onde está %1 está cheio. Libere espaço e tente de novo.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only. Allow writing and try again.</source>
        <translation>%1 ou sua pasta é somente leitura. Permita a gravação e tente de novo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that it is there, and that it and its folder are not read-only.</source>
        <translation>Não é possível abrir %1. Veja se ele existe e se ele e sua pasta permitem gravação.</translation>
    </message>
    <message>
        <source>An input/output error occurred on %1. The disk may be full or faulty. Check it and try again.</source>
        <translation>Houve um erro de entrada/saída em %1. O disco pode estar cheio ou com defeito. Verifique-o e tente de novo.</translation>
    </message>
    <message>
        <source>%1 could not be used (%2).</source>
        <translation>Não foi possível usar %1 (%2).</translation>
    </message>
    <message>
        <source>%1 was not upgraded, because that would break references in %2.</source>
        <translation>%1 não foi atualizado, porque isso quebraria referências em %2.</translation>
    </message>
    <message>
        <source>%1 is missing, but there are backups in %2.</source>
        <translation>%1 não foi encontrado, mas há backups em %2.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cast(s), with the fishing score and journal</source>
        <translation>
            <numerusform>%Ln lance, com a pontuação da pescaria e o álbum</numerusform>
            <numerusform>%Ln lances, com a pontuação da pescaria e o álbum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished trip(s)</source>
        <translation>
            <numerusform>%Ln passeio terminado</numerusform>
            <numerusform>%Ln passeios terminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s) under way</source>
        <translation>
            <numerusform>%Ln passeio em andamento</numerusform>
            <numerusform>%Ln passeios em andamento</numerusform>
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
        <translation>A partida inacabada do estúdio mantém seus participantes; na página Estúdio, você pode encerrá-la e começar outra com esta turma.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln studio game result(s)</source>
        <translation>
            <numerusform>%Ln resultado do estúdio</numerusform>
            <numerusform>%Ln resultados do estúdio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln conquista</numerusform>
            <numerusform>%Ln conquistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress towards %Ln achievement(s)</source>
        <translation>
            <numerusform>O progresso em %Ln conquista</numerusform>
            <numerusform>O progresso em %Ln conquistas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is larger than 1 GiB, which is the limit.</source>
        <translation>%1 passa do limite de 1 GiB.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>Não foi possível copiar %1: %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>O arquivo %1 não existe.</translation>
    </message>
    <message>
        <source>%1 keeps changing. Try again in a moment.</source>
        <translation>%1 não para de mudar. Tente de novo daqui a pouco.</translation>
    </message>
    <message>
        <source>%1 is not Parlour’s</source>
        <translation>%1 não é do Parlour</translation>
    </message>
    <message>
        <source>Fishing</source>
        <translation>Pescaria</translation>
    </message>
    <message>
        <source>NIM</source>
        <translation>NIM</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds.</source>
        <translation>A partida dura 3, 5 ou 10 rodadas.</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with. Finish it first.</source>
        <translation>A partida mantém a duração com que começou. Termine-a primeiro.</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estúdio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audácia</translation>
    </message>
    <message>
        <source>There is already a season called “%1”. Choose another name.</source>
        <translation>Já existe uma temporada chamada “%1”. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 has that avatar. Choose another figure or colour.</source>
        <translation>%1 já tem esse avatar. Escolha outra figura ou outra cor.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be joined, because they have met in a game: %3.</source>
        <translation>“%1” e “%2” não podem ser unidos, porque se enfrentaram em uma partida: %3.</translation>
    </message>
    <message>
        <source>It holds an impossible name. %1</source>
        <translation>Ele contém um nome impossível. %1</translation>
    </message>
    <message>
        <source>It holds an impossible value (%1).</source>
        <translation>Ele contém um valor impossível (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tournament result(s)</source>
        <translation>
            <numerusform>%Ln resultado de torneio</numerusform>
            <numerusform>%Ln resultados de torneio</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be deleted while in an unfinished tournament. Finish it, or mark them as gone under “Who is here”, first.</source>
        <translation>Não é possível excluir “%1” durante um torneio inacabado. Termine-o antes, ou marque a saída em “Quem está aqui”.</translation>
    </message>
    <message>
        <source>“%1” has an unfinished tournament. Finish or abandon it first.</source>
        <translation>“%1” tem um torneio em andamento. Termine-o ou abandone-o primeiro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fish landed in Angler, with the weights</source>
        <translation>
            <numerusform>%Ln peixe tirado em Perícia, com o peso</numerusform>
            <numerusform>%Ln peixes tirados em Perícia, com os pesos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished Angler trip(s)</source>
        <translation>
            <numerusform>%Ln passeio terminado</numerusform>
            <numerusform>%Ln passeios terminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Angler trip(s) under way</source>
        <translation>
            <numerusform>%Ln passeio em andamento</numerusform>
            <numerusform>%Ln passeios em andamento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) on the Ladder</source>
        <translation>
            <numerusform>%Ln estrela na Escada</numerusform>
            <numerusform>%Ln estrelas na Escada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Ladder game(s) under way</source>
        <translation>
            <numerusform>%Ln partida da Escada em andamento</numerusform>
            <numerusform>%Ln partidas da Escada em andamento</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed, because no backup could be made first. %1</source>
        <translation>Nada foi alterado, pois não foi possível fazer um backup antes. %1</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>Não foi possível criar uma pasta temporária: %1.</translation>
    </message>
    <message>
        <source>That can no longer be undone, because something else has been saved since.</source>
        <translation>Não dá mais para desfazer, pois outra coisa foi salva depois.</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Erasing has stopped at %1. Remove the cause, and erase again. %2</source>
        <translation>O apagamento parou em %1. Resolva a causa e apague de novo. %2</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>Nova turma</translation>
    </message>
    <message>
        <source>Health must be from %1 to %2.</source>
        <translation>A saúde deve ser de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>StudioDescription</name>
    <message>
        <source>Best score</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>The rounds that the best game took.</source>
        <translation>Quantas rodadas durou a melhor partida.</translation>
    </message>
    <message>
        <source>Points per round</source>
        <translation>Pontos por rodada</translation>
    </message>
    <message>
        <source>The best score divided by its rounds.</source>
        <translation>O recorde dividido por suas rodadas.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>Pts. agora</translation>
    </message>
    <message>
        <source>The score in the game in progress.</source>
        <translation>A pontuação na partida em andamento.</translation>
    </message>
    <message>
        <source>Rounds now</source>
        <translation>Rod. agora</translation>
    </message>
    <message>
        <source>The rounds played in the game in progress.</source>
        <translation>As rodadas jogadas na partida em andamento.</translation>
    </message>
    <message>
        <source>Per round now</source>
        <translation>Média agora</translation>
    </message>
    <message>
        <source>The points per round in the game in progress.</source>
        <translation>Os pontos por rodada na partida em andamento.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s), %1 each</source>
        <translation>
            <numerusform>%Ln rodada, média %1</numerusform>
            <numerusform>%Ln rodadas, média %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Estúdio</translation>
    </message>
    <message>
        <source>Studio scores</source>
        <translation>Placar do estúdio</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished game.</source>
        <translation>Vale a melhor pontuação em partida terminada.</translation>
    </message>
    <message>
        <source>No studio game yet. Its scores appear here from the first roll.</source>
        <translation>Nenhuma partida no estúdio ainda. O placar aparece na primeira jogada.</translation>
    </message>
    <message>
        <source>Go to the studio</source>
        <translation>Ir ao estúdio</translation>
    </message>
    <message>
        <source>Points per round, game by game</source>
        <translation>Pontos por rodada, partida a partida</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Nothing here yet. The record begins with the first finished game.</source>
        <translation>Nada ainda. O histórico começa na primeira partida terminada.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Per round</source>
        <translation>Por rodada</translation>
    </message>
    <message>
        <source>Studio rank</source>
        <translation>Pos. estúdio</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audácia</translation>
    </message>
    <message>
        <source>Daredevil scores</source>
        <translation>Placar de Audácia</translation>
    </message>
    <message>
        <source>Nobody has dared yet. Choose Daredevil in the studio, and roll.</source>
        <translation>Ninguém se arriscou ainda. Escolha Audácia no estúdio e role o dado.</translation>
    </message>
    <message>
        <source>Score, match by match</source>
        <translation>Pontuação, partida a partida</translation>
    </message>
    <message>
        <source>Studio results</source>
        <translation>Resultados do estúdio</translation>
    </message>
    <message>
        <source>Strong players and their health</source>
        <translation>Jogadores fortes e sua saúde</translation>
    </message>
    <message>
        <source>Wimpy players and their health</source>
        <translation>Jogadores fracotes e sua saúde</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Totais de tesouros</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>The six treasures are equally likely: pie 5, bottle 25, hammer 50, skillet 100, broomstick 200 and crowbar 400.</source>
        <translation>Os seis tesouros têm a mesma chance: torta 5, garrafa 25, martelo 50, frigideira 100, vassoura 200 e pé de cabra 400.</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end wimpy.</source>
        <translation>Rolar joga um turno, e Jogar rodadas joga vários. Encerrar completa a rodada e registra o resultado. Quem termina com saúde de 100 ou mais é forte; os outros são fracotes.</translation>
    </message>
    <message>
        <source>Klutz and Berserker</source>
        <translation>Klutz e Berserker</translation>
    </message>
    <message>
        <source>Klutz gets only half of each treasure. Once Berserker has been w00ted five times, each later 1 or 2 is a w00t as well.</source>
        <translation>Klutz fica só com metade de cada tesouro. Depois que Berserker ganha cinco obas, todo 1 ou 2 também vira oba.</translation>
    </message>
    <message>
        <source>Show the odds of rolling again</source>
        <translation>Mostrar as chances de rolar de novo</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Jogar rodadas</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Encerrar a partida</translation>
    </message>
    <message>
        <source>Roll the die, dodge the blams and race for the treasure.</source>
        <translation>Role o dado, escape do bum e corra atrás do tesouro.</translation>
    </message>
    <message>
        <source>Ranked by the most points gained in one game of this length. Starting health does not count.</source>
        <translation>Vale o maior ganho de pontos em uma partida desta duração, sem a saúde inicial.</translation>
    </message>
    <message>
        <source>Best gain</source>
        <translation>Melhor ganho</translation>
    </message>
    <message>
        <source>Average gain</source>
        <translation>Ganho médio</translation>
    </message>
    <message numerus="yes">
        <source>gained in %Ln round(s)</source>
        <translation>
            <numerusform>ganhos em %Ln rodada</numerusform>
            <numerusform>ganhos em %Ln rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The page says what you need to take the lead. “Show the odds” gives the exact chance of getting it by rolling on.</source>
        <translation>A página diz quanto falta para liderar. “Ver as chances” dá a chance exata de conseguir rolando de novo.</translation>
    </message>
    <message>
        <source>On 1 or 2 you are blammed and lose 10 health. On 3 or 4 you skip the blam, and your health stays the same. On 5 or 6 you are w00ted and gain 15. Health may go below zero; nobody drops out.</source>
        <translation>Com 1 ou 2, você leva um bum e perde 10 de saúde. Com 3 ou 4, escapa do bum e a saúde não muda. Com 5 ou 6, ganha um oba e mais 15. A saúde pode ficar negativa; ninguém sai do jogo.</translation>
    </message>
    <message>
        <source>Daredevil results</source>
        <translation>Resultados de Audácia</translation>
    </message>
    <message>
        <source>Tired players and their health</source>
        <translation>Jogadores cansados e sua saúde</translation>
    </message>
    <message>
        <source>Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end tired.</source>
        <translation>Rolar joga um turno, e Jogar rodadas joga vários. Encerrar completa a rodada e registra o resultado. Quem termina com saúde de 100 ou mais é forte; os outros estão cansados.</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Toda duração</translation>
    </message>
    <message>
        <source>Everyone who is ticked under “Who is here” plays, in order, followed by Klutz and Berserker. A turn is one roll of the die, then one treasure. Your score is your health plus your treasure points.</source>
        <translation>Jogam em ordem os marcados em “Quem está aqui”, e depois Klutz e Berserker. Uma vez é uma jogada do dado e um tesouro. Sua pontuação é a sua saúde mais os pontos dos tesouros.</translation>
    </message>
    <message>
        <source>A match lasts 3, 5 or 10 rounds and has its own ranking. Unless your roll was a blam, you may Bank this turn’s treasure or roll again. On a further roll, 1 or 2 is a blam that also loses every treasure of that turn.</source>
        <translation>Uma partida dura 3, 5 ou 10 rodadas e tem seu próprio placar. Se a jogada não foi um bum, você pode guardar os tesouros da vez ou rolar de novo. Numa nova jogada, 1 ou 2 é um bum que também perde todos os tesouros daquela vez.</translation>
    </message>
    <message>
        <source>Each player can be a person or the computer. The computer rolls again while it has under 265 points at stake, where another roll stops paying on average. Klutz and Berserker always roll once.</source>
        <translation>Cada jogador pode ser uma pessoa ou o computador. O computador rola de novo enquanto arrisca menos de 265 pontos; daí em diante, em média, não compensa. Klutz e Berserker sempre rolam uma vez.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Dice race · Daredevil</source>
        <translation>Corrida · Audácia</translation>
    </message>
    <message>
        <source>Ranked by the best score of a finished match of 10 rounds.</source>
        <translation>Vale a melhor pontuação em partida terminada de 10 rodadas.</translation>
    </message>
</context>
<context>
    <name>StudioPage</name>
    <message>
        <source>Studio</source>
        <translation>Estúdio</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Último resultado</translation>
    </message>
    <message>
        <source>One roll and one treasure a turn, for as many rounds as you like</source>
        <translation>Um dado e um tesouro por turno, por quantas rodadas você quiser</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audácia</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Roll for the next player (Space)</source>
        <translation>Rolar o dado do próximo jogador (Espaço)</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>How many rounds to play; a round in progress counts as the first</source>
        <translation>Quantas rodadas jogar; a rodada em andamento conta como a primeira</translation>
    </message>
    <message>
        <source>Play rounds</source>
        <translation>Jogar rodadas</translation>
    </message>
    <message>
        <source>Let the computer play these rounds for everyone (Ctrl+R)</source>
        <translation>Deixar o computador jogar estas rodadas por todos (Ctrl+R)</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Play out the game, record it and show the results (Ctrl+E)</source>
        <translation>Concluir a partida, registrá-la e mostrar os resultados (Ctrl+E)</translation>
    </message>
    <message>
        <source>A match of rolling again or banking</source>
        <translation>Uma partida de arriscar ou guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>End this game without recording it</source>
        <translation>Encerrar este jogo sem registrá-lo</translation>
    </message>
    <message>
        <source>Dice race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Keep this turn’s treasure and end the turn (B)</source>
        <translation>Ficar com os tesouros da vez e encerrá-la (B)</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>What the room did, beside what the mathematics says (Alt+I)</source>
        <translation>O que a turma fez, ao lado do que diz a matemática (Alt+I)</translation>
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
        <translation>Cada jogada é narrada aqui.</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Painel lateral</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Quem está aqui</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguém novo</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>Duração da partida</translation>
    </message>
    <message>
        <source>A match keeps the length that it began with</source>
        <translation>A partida mantém a duração com que começou</translation>
    </message>
    <message>
        <source>Klutz &amp;&amp; co. roll by themselves</source>
        <translation>Klutz e cia. rolam sozinhos</translation>
    </message>
    <message>
        <source>Klutz, Berserker and the computer’s players take their turns by themselves</source>
        <translation>Klutz, Berserker e os jogadores do computador jogam a vez sozinhos</translation>
    </message>
</context>
<context>
    <name>StudioPlay</name>
    <message>
        <source>No turn has been played yet, so there is no game to finish.</source>
        <translation>Nenhum turno foi jogado, então não há partida para encerrar.</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rounds.</source>
        <translation>Escolha de 1 a %1 rodadas.</translation>
    </message>
    <message>
        <source>One request plays at most %1 turns. With this line-up, choose from 1 to %2 rounds.</source>
        <translation>Cada pedido joga no máximo %1 turnos. Com estes participantes, escolha de 1 a %2 rodadas.</translation>
    </message>
</context>
<context>
    <name>StudioResults</name>
    <message>
        <source>Podium</source>
        <translation>Pódio</translation>
    </message>
    <message>
        <source>Score by round</source>
        <translation>Pontuação por rodada</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Strong and wimpy</source>
        <translation>Fortes e fracotes</translation>
    </message>
    <message>
        <source>Strong players</source>
        <translation>Jogadores fortes</translation>
    </message>
    <message>
        <source>Wimpy players</source>
        <translation>Jogadores fracotes</translation>
    </message>
    <message>
        <source>Treasures</source>
        <translation>Tesouros</translation>
    </message>
    <message>
        <source>Treasure totals</source>
        <translation>Totais de tesouros</translation>
    </message>
</context>
<context>
    <name>StudioText</name>
    <message>
        <source>pie</source>
        <translation>torta</translation>
    </message>
    <message>
        <source>bottle</source>
        <translation>garrafa</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>martelo</translation>
    </message>
    <message>
        <source>skillet</source>
        <translation>frigideira</translation>
    </message>
    <message>
        <source>broomstick</source>
        <translation>vassoura</translation>
    </message>
    <message>
        <source>crowbar</source>
        <translation>pé de cabra</translation>
    </message>
    <message>
        <source>%1 banked %2 points.</source>
        <translation>%1 guardou %2 pontos.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got blammed.</source>
        <translation>%1 tirou %2 e levou um bum.</translation>
    </message>
    <message>
        <source>%1 rolled %2 and got w00ted.</source>
        <translation>%1 tirou %2 e ganhou um oba.</translation>
    </message>
    <message>
        <source>Found: %1, worth %2.</source>
        <translation>Achou: %1, que vale %2.</translation>
    </message>
    <message>
        <source>At stake: %1.</source>
        <translation>Em jogo: %1.</translation>
    </message>
    <message>
        <source>Health %1, points %2, score %3.</source>
        <translation>Saúde %1, pontos %2, pontuação %3.</translation>
    </message>
    <message>
        <source>No treasures yet.</source>
        <translation>Nenhum tesouro ainda.</translation>
    </message>
    <message>
        <source>Treasures: %1.</source>
        <translation>Tesouros: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %2 round(s)</source>
        <translation>
            <numerusform>%1, após %2 rodada</numerusform>
            <numerusform>%1, após %2 rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in round %2</source>
        <translation>%1, na rodada %2</translation>
    </message>
    <message>
        <source>%1 rolls once, and has nothing to choose.</source>
        <translation>%1 rola uma vez e não tem o que escolher.</translation>
    </message>
    <message>
        <source>%1 needs %2 more to take the lead.</source>
        <translation>%1 precisa de mais %2 para liderar.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 está na liderança.</translation>
    </message>
    <message>
        <source>%1 takes the lead by banking now.</source>
        <translation>%1 assume a liderança se guardar agora.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Nothing is at stake on the first roll of a turn.</source>
        <translation>Não há risco na primeira jogada do turno.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1 rolled %2 and skipped the blam: health stays the same.</source>
        <translation>%1 tirou %2 e escapou do bum: a saúde não muda.</translation>
    </message>
    <message>
        <source>Each roll finds a treasure; a 1 or 2 blams you (10 health less), and a 5 or 6 w00ts you (15 more). Klutz (½) keeps half of each treasure, and once five w00ts fill Berserker’s meter, nothing blams him.</source>
        <translation>Cada jogada acha um tesouro; 1 ou 2 é um bum (10 de saúde a menos), e 5 ou 6 um oba (15 a mais). Klutz (½) fica com metade de cada tesouro e, quando cinco obas enchem o medidor do Berserker, nenhum bum o atinge.</translation>
    </message>
    <message>
        <source>%1 rolled %2, got blammed and lost %3 points.</source>
        <translation>%1 tirou %2: bum! Perdeu %3 pontos.</translation>
    </message>
    <message>
        <source>1 roll in 3 loses this turn’s %1 points. On average, another roll changes the score by %2.</source>
        <translation>1 em cada 3 jogadas perde os %1 pontos da vez. Em média, mais uma jogada dá %2.</translation>
    </message>
    <message>
        <source>Your first roll always finds a treasure; then roll again for more, or bank. From the second roll on, a 1 or 2 loses all that the turn has won.</source>
        <translation>A primeira rolagem sempre acha um tesouro; depois role por mais tesouros, ou guarde. Da segunda em diante, 1 ou 2 perde tudo o que a vez rendeu.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Only the top %1 players are shown.</source>
        <translation>Só aparecem os %1 primeiros jogadores.</translation>
    </message>
    <message>
        <source>Ranking by score</source>
        <translation>Ranking por pontuação</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Thanks for playing</source>
        <translation>Obrigado por jogar</translation>
    </message>
    <message>
        <source>Everything is saved, and unfinished games will be waiting.</source>
        <translation>Está tudo salvo, e as partidas inacabadas esperam por você.</translation>
    </message>
    <message>
        <source>Show the &amp;scores when quitting</source>
        <translation>Mostrar o &amp;placar ao sair</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
</context>
<context>
    <name>Taking</name>
    <message>
        <source>It is already settled who starts.</source>
        <translation>Já está decidido quem começa.</translation>
    </message>
</context>
<context>
    <name>TextDialog</name>
    <message>
        <source>The same again</source>
        <translation>Mais uma vez</translation>
    </message>
    <message>
        <source>The two differ. Type the same in both.</source>
        <translation>Os dois são diferentes. Digite o mesmo nos dois.</translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>after a list of names</comment>
        <translation>
            <numerusform>mais %Ln</numerusform>
            <numerusform>mais %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TournamentPage</name>
    <message>
        <source>Who is here…</source>
        <translation>Quem está aqui…</translation>
    </message>
    <message>
        <source>Someone has come or gone</source>
        <translation>Alguém chegou ou saiu</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Abandon the tournament</source>
        <translation>Abandonar o torneio</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projetor</translation>
    </message>
    <message>
        <source>Projector (F11)</source>
        <translation>Projetor (F11)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Take back the last mark, bank, take or absence (Ctrl+Z)</source>
        <translation>Desfazer a última marca, jogada, ausência ou o último Guardar (Ctrl+Z)</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Acabar já</translation>
    </message>
    <message>
        <source>Go to the podium with what has been played</source>
        <translation>Ir ao pódio com o que já foi jogado</translation>
    </message>
</context>
<context>
    <name>TournamentPlan</name>
    <message>
        <source>Choose at least one stage.</source>
        <translation>Escolha pelo menos uma etapa.</translation>
    </message>
    <message>
        <source>Nobody is here. Tap someone who is, or add a visitor.</source>
        <translation>Não há ninguém. Toque em alguém ou adicione um visitante.</translation>
    </message>
    <message>
        <source>That makes %1 entrants, and there is room for %2. Mark some as away, or form teams.</source>
        <translation>São %1 participantes e cabem %2. Marque ausências ou forme equipes.</translation>
    </message>
    <message>
        <source>A round robin has room for %1 entrants. Choose a knockout, or form teams.</source>
        <translation>Em todos contra todos cabem %1 participantes. Escolha mata-mata ou forme equipes.</translation>
    </message>
    <message>
        <source>%1: nobody is in this team. Deal again, or choose fewer teams.</source>
        <translation>%1: não há ninguém nesta equipe. Sorteie de novo ou escolha menos equipes.</translation>
    </message>
    <message>
        <source>It takes two. Add someone new, or a robot.</source>
        <translation>São precisos dois. Adicione alguém novo, ou um robô.</translation>
    </message>
</context>
<context>
    <name>TournamentText</name>
    <message>
        <source>Red team</source>
        <translation>Equipe vermelha</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>Equipe azul</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>Equipe verde</translation>
    </message>
    <message>
        <source>Gold team</source>
        <translation>Equipe dourada</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>Equipe roxa</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>Equipe laranja</translation>
    </message>
    <message>
        <source>Pink team</source>
        <translation>Equipe rosa</translation>
    </message>
    <message>
        <source>Grey team</source>
        <translation>Equipe cinza</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robô %1</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Ex-jogador</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>mais %Ln</numerusform>
            <numerusform>mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinais</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Quartas de final</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>In the lead: %1</source>
        <translation>Na liderança: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Depois: %1</translation>
    </message>
    <message>
        <source>Next: the points</source>
        <translation>Depois: os pontos</translation>
    </message>
    <message>
        <source>Next: the leader</source>
        <translation>Depois: quem lidera</translation>
    </message>
    <message>
        <source>Next: the winners</source>
        <translation>Depois: os vencedores</translation>
    </message>
    <message>
        <source>%1: won by %2</source>
        <translation>%1: vitória de %2</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 ganhou!</translation>
    </message>
    <message>
        <source>%1 share the title!</source>
        <translation>%1 dividem o título!</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Preparação</translation>
    </message>
    <message>
        <source>Tap anyone who is away, add visitors, and press Start tournament. Teams are dealt at random, and a tap on a team’s name moves its player to the next team. A team’s members take its turns in rotation. Robots play by themselves.</source>
        <translation>Toque em quem faltou, adicione visitantes e aperte “Começar o torneio”. As equipes são sorteadas, e um toque no nome da equipe passa o jogador para a seguinte. Os membros de uma equipe se revezam. Os robôs jogam sozinhos.</translation>
    </message>
    <message>
        <source>In each round of the Derby, everyone chooses a water and casts once. In Daredevil, everyone rolls until they bank or go bust. After the first round the leader goes first, so the others know what they need.</source>
        <translation>Em cada rodada da pescaria, cada um escolhe uma água e lança uma vez. Na Audácia, cada um rola até guardar ou perder tudo. Depois da primeira rodada, quem lidera começa, e assim os outros sabem do que precisam.</translation>
    </message>
    <message>
        <source>NIM is a knockout or a round robin. Whoever wins the toss either takes first or lets the other start. Finish stage has the computer play what is left, equally well for everyone.</source>
        <translation>O NIM é um mata-mata ou todos contra todos. Quem ganha o sorteio começa ou passa a vez. Com “Encerrar etapa”, o computador joga o que falta, igualmente bem para todos.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>A stage gives 1 point, plus 1 for each entrant beaten, plus ½ for each one tied. The highest sum wins. Derby casts add to your fishing total, and a NIM game between two people counts on the NIM board.</source>
        <translation>Uma etapa dá 1 ponto, mais 1 por participante superado e ½ por empate. Vence a maior soma. Os lançamentos da pescaria entram no seu total de pesca, e uma partida de NIM entre duas pessoas conta no placar do NIM.</translation>
    </message>
    <message>
        <source>Everyone casts</source>
        <translation>Todos lançam</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Let the other start</source>
        <translation>Passar a vez</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Ver as chances</translation>
    </message>
    <message>
        <source>Finish stage</source>
        <translation>Encerrar etapa</translation>
    </message>
    <message>
        <source>Print the result</source>
        <translation>Imprimir o resultado</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>%1 wins, because %2 is away</source>
        <translation>%1 vence, porque %2 não está</translation>
    </message>
    <message>
        <source>%1: everyone is level</source>
        <translation>%1: todos empatados</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Everyone decides in every round, and the host enters it. In the Derby, choose a boat and tap who goes there, then press Cast. In Daredevil, tap who sits down, then press Roll. In NIM, pairs play at their desks, and you tap each winner.</source>
        <translation>Todos decidem em cada rodada, e o anfitrião anota. Na Pescaria, escolha um barco, toque em quem vai nele e aperte Lançar. Em Audácia, toque em quem se senta e aperte Rolar. No NIM, as duplas jogam nas carteiras, e você toca em quem vence.</translation>
    </message>
    <message>
        <source>A second tap rubs a mark out. You can also type the start of a name and press Enter, and up to nine entrants have a number key each. Everyone else marks all the rest.</source>
        <translation>Um segundo toque apaga a marca. Você também pode digitar o começo de um nome e apertar Enter, e até nove participantes têm cada um sua tecla de número. Todos os outros marca o resto.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Um por vez</translation>
    </message>
    <message>
        <source>Slips, absences and the bell</source>
        <translation>Enganos, ausências e o sinal</translation>
    </message>
    <message>
        <source>Take back undoes a mark, a bank, a take or an absence, but never a cast or a roll. Use “Who is here” when someone comes or goes: they miss turns and keep their score.</source>
        <translation>Desfazer anula uma marca, um Guardar, uma jogada ou uma ausência, mas nunca um lançamento ou uma rolagem. Use “Quem está aqui” quando alguém chegar ou sair: a pessoa perde a vez e mantém a pontuação.</translation>
    </message>
    <message>
        <source>End now drops the round under way and goes to the podium. An unfinished tournament waits for you, even after a restart.</source>
        <translation>Acabar já descarta a rodada em curso e vai ao pódio. Um torneio inacabado espera por você, mesmo depois de reiniciar.</translation>
    </message>
    <message>
        <source>Choose a water, a number of pieces, a team or an entrant</source>
        <translation>Escolher água, número de peças, equipe ou participante</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>Todos os outros</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrião</translation>
    </message>
</context>
<context>
    <name>WaterQuestion</name>
    <message>
        <source>Show real casts</source>
        <translation>Ver lances reais</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerModel</name>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Escolha primeiro quem pesca.</translation>
    </message>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Já há um passeio em andamento. Termine-o primeiro.</translation>
    </message>
</context>
<context>
    <name>parlour::AnglerScene</name>
    <message>
        <source>Got away: %1</source>
        <translation>Escapou: %1</translation>
    </message>
</context>
<context>
    <name>parlour::Angling</name>
    <message>
        <source>Finish this cast first.</source>
        <translation>Termine este lance primeiro.</translation>
    </message>
    <message>
        <source>Choose a fisher first.</source>
        <translation>Escolha primeiro quem pesca.</translation>
    </message>
</context>
<context>
    <name>parlour::Application</name>
    <message>
        <source>Parlour cannot open a window, because no display can be used. --import and --export need none.</source>
        <translation>O Parlour não pode abrir uma janela, pois não há tela disponível. --import e --export não precisam de uma.</translation>
    </message>
    <message>
        <source>Another Parlour is using %1, and does not answer.</source>
        <translation>Outro Parlour está usando %1 e não responde.</translation>
    </message>
    <message>
        <source>Another user of this computer has Parlour open on %1. Ask them to close it, then try again.</source>
        <translation>Outro usuário deste computador está com o Parlour aberto em %1. Peça que ele o feche e tente de novo.</translation>
    </message>
    <message>
        <source>This computer had other scores. They are kept in %1, and can be added like another computer&apos;s.</source>
        <translation>Este computador tinha outras pontuações. Elas estão guardadas em %1 e podem ser adicionadas como as de outro computador.</translation>
    </message>
    <message>
        <source>Parlour is bringing your scores up to date. None will be lost, even if you cancel.</source>
        <translation>O Parlour está atualizando as suas pontuações. Nenhuma será perdida, mesmo que você cancele.</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumScene</name>
    <message>
        <source>%1’s aquarium: %2 of %3 species</source>
        <translation>Aquário de %1: %2 de %3 espécies</translation>
    </message>
</context>
<context>
    <name>parlour::AquariumView</name>
    <message>
        <source>Flakes drift down through the water.</source>
        <translation>A ração desce devagar pela água.</translation>
    </message>
    <message>
        <source>Go fishing</source>
        <translation>Ir pescar</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>Dar comida</translation>
    </message>
    <message numerus="yes">
        <source>Find %n more species to earn an ornament.</source>
        <translation>
            <numerusform>Ache mais %n espécie para ganhar um enfeite.</numerusform>
            <numerusform>Ache mais %n espécies para ganhar um enfeite.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have found every species!</source>
        <translation>Você achou todas as espécies!</translation>
    </message>
    <message>
        <source>Not caught yet</source>
        <translation>Falta pescar</translation>
    </message>
    <message numerus="yes">
        <source>Caught %Ln time(s), first on %1</source>
        <translation>
            <numerusform>%Ln captura, em %1</numerusform>
            <numerusform>%Ln capturas, a primeira em %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your heaviest: %1</source>
        <translation>Seu mais pesado: %1</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Recorde: %1, de %2</translation>
    </message>
</context>
<context>
    <name>parlour::AvatarDialog</name>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Urso</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Porco</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Coala</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Macaco</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pintinho</translation>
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
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Verde-azulado</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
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
        <translation>Lilás</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Azul-celeste</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Verde-limão</translation>
    </message>
</context>
<context>
    <name>parlour::BackupTasks</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Backups do Parlour (*.db);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar um backup</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Fazendo backup…</translation>
    </message>
    <message>
        <source>The backup is in %1.</source>
        <translation>O backup está em %1.</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Verificando o backup…</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Restaurar %1?</translation>
    </message>
    <message>
        <source>All players, groups, scores and unfinished games will be replaced by those in this backup. The present ones are backed up first.</source>
        <translation>Todos os jogadores, turmas, pontuações e partidas inacabadas serão substituídos pelos deste backup. Antes, é feito um backup dos atuais.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>Ainda não há backup automático.</translation>
    </message>
    <message>
        <source>daily</source>
        <translation>diário</translation>
    </message>
    <message>
        <source>before an upgrade</source>
        <translation>antes de uma atualização</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>antes de uma restauração</translation>
    </message>
    <message>
        <source>before a reset or deletion</source>
        <translation>antes de zerar ou excluir</translation>
    </message>
    <message>
        <source>before a join</source>
        <translation>antes de uma união</translation>
    </message>
    <message>
        <source>before adding scores</source>
        <translation>antes de adicionar pontuações</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ontem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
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
        <translation>não pode ser lido</translation>
    </message>
</context>
<context>
    <name>parlour::BankingQuestion</name>
    <message>
        <source>When should you bank?</source>
        <translation>Quando vale guardar?</translation>
    </message>
    <message numerus="yes">
        <source>At %Ln point(s)</source>
        <translation>
            <numerusform>Com %Ln ponto</numerusform>
            <numerusform>Com %Ln pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %Ln treasure(s)</source>
        <translation>
            <numerusform>Com %Ln tesouro</numerusform>
            <numerusform>Com %Ln tesouros</numerusform>
        </translation>
    </message>
    <message>
        <source>What was at stake</source>
        <translation>O que estava em jogo</translation>
    </message>
    <message>
        <source>Banked: %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdido: %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>The mean gain so far</source>
        <translation>O ganho médio até agora</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Early is safe, and late pays more. Which rule gains the most in the long run?</source>
        <translation>Cedo é seguro, e tarde rende mais. Que regra ganha mais a longo prazo?</translation>
    </message>
    <message>
        <source>The exact mean gain of a round</source>
        <translation>O ganho médio exato de uma rodada</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>O melhor</translation>
    </message>
    <message>
        <source>Bank when this much is at stake</source>
        <translation>Guardar quando isto estiver em jogo</translation>
    </message>
    <message>
        <source>At %1. Below that, one more roll wins more than it risks. A round that opens with one treasure then gains %2 on average, though only %3% of rounds are banked.</source>
        <translation>Com %1. Abaixo disso, mais uma rolagem ganha mais do que arrisca. Uma rodada que começa com um tesouro rende então %2 em média, embora só %3% das rodadas sejam guardadas.</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Audácia</translation>
    </message>
    <message>
        <source>Nothing has been banked or lost in this game. Play Daredevil, or race two rules.</source>
        <translation>Nada foi guardado nem perdido neste jogo. Jogue Audácia, ou ponha duas regras para correr.</translation>
    </message>
    <message>
        <source>%1, the exact mean gain is %2.</source>
        <translation>%1, o ganho médio exato é %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar aviso</translation>
    </message>
</context>
<context>
    <name>parlour::BoardView</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>parlour::CastSource</name>
    <message>
        <source>Whose casts</source>
        <translation>De quem são os lances</translation>
    </message>
    <message>
        <source>This Derby</source>
        <translation>Esta pescaria</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>Export casts</source>
        <translation>Exportar lances</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlour::CrowdScene</name>
    <message numerus="yes">
        <source>Blam! A %1, and %Ln still standing lost %2.</source>
        <translation>
            <numerusform>Bum! Saiu %1, e %Ln ainda de pé perdeu %2.</numerusform>
            <numerusform>Bum! Saiu %1, e %Ln ainda de pé perderam %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone stands again.</source>
        <translation>Todos de pé outra vez.</translation>
    </message>
    <message>
        <source>A %1, and another treasure: %2. Sit down now to bank %3.</source>
        <translation>Saiu %1, e mais um tesouro: %2. Sente-se agora para guardar %3.</translation>
    </message>
    <message>
        <source>Blam!</source>
        <translation>Bum!</translation>
    </message>
    <message>
        <source>Everyone banked</source>
        <translation>Todos guardaram</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>Em jogo</translation>
    </message>
    <message>
        <source>banked</source>
        <translation>guardou</translation>
    </message>
    <message>
        <source>Blam! The treasures are lost, and 10 points</source>
        <translation>Bum! Perdem-se os tesouros, e 10 pontos</translation>
    </message>
    <message>
        <source>One more treasure; 5 and 6 also score 15</source>
        <translation>Mais um tesouro; 5 e 6 dão também 15</translation>
    </message>
</context>
<context>
    <name>parlour::DataSession</name>
    <message>
        <source>Parlour is still checking the scores. Try again in a moment.</source>
        <translation>O Parlour ainda está verificando as pontuações. Tente de novo daqui a pouco.</translation>
    </message>
</context>
<context>
    <name>parlour::DesksScene</name>
    <message>
        <source>won</source>
        <translation>venceu</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>escolhe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln peça</numerusform>
            <numerusform>%Ln peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Heaps of %1</source>
        <translation>Montes de %1</translation>
    </message>
    <message>
        <source>The first of each pair chooses who starts.</source>
        <translation>O primeiro de cada dupla escolhe quem começa.</translation>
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
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save XLSX…</source>
        <translation>Salvar XLSX…</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Pastas de trabalho do Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Salvar PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Arquivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>%Ln linha copiada; é só colar em uma planilha.</numerusform>
            <numerusform>%Ln linhas copiadas; é só colar em uma planilha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the scoreboard</source>
        <translation>Salvar o placar</translation>
    </message>
</context>
<context>
    <name>parlour::FishingCommands</name>
    <message>
        <source>Adds a player.</source>
        <translation>Adiciona um jogador.</translation>
    </message>
    <message>
        <source>Makes that player the fisher.</source>
        <translation>Passa a vara a esse jogador.</translation>
    </message>
    <message>
        <source>Casts once.</source>
        <translation>Lança uma vez.</translation>
    </message>
    <message>
        <source>Shows the scores.</source>
        <translation>Mostra o placar.</translation>
    </message>
    <message>
        <source>Checks the odds with N trial casts, or 10,000. No score changes.</source>
        <translation>Confere as chances com N lances de teste, ou 10.000. O placar não muda.</translation>
    </message>
    <message>
        <source>Lists the commands.</source>
        <translation>Lista os comandos.</translation>
    </message>
    <message>
        <source>Shows the scores, then closes Parlour.</source>
        <translation>Mostra o placar e fecha o Parlour.</translation>
    </message>
    <message>
        <source>The same as quit, as is Ctrl+D in the empty box.</source>
        <translation>O mesmo que quit, assim como Ctrl+D na caixa vazia.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trial cast(s): %1</source>
        <translation>
            <numerusform>%Ln lance de teste: %1</numerusform>
            <numerusform>%Ln lances de teste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The command “%1” takes nothing after it. Type help to list the commands.</source>
        <translation>O comando “%1” não leva nada depois. Digite help para listar os comandos.</translation>
    </message>
    <message>
        <source>“%1” is not a command. Type help to list the commands.</source>
        <translation>“%1” não é um comando. Digite help para listar os comandos.</translation>
    </message>
    <message>
        <source>%1 is registered.</source>
        <translation>Cadastro de %1 feito.</translation>
    </message>
    <message>
        <source>To play, type: fish %1</source>
        <translation>Para jogar, digite: fish %1</translation>
    </message>
    <message>
        <source>There is no player called “%1”. Register the name first.</source>
        <translation>Não há jogador chamado “%1”. Cadastre o nome primeiro.</translation>
    </message>
    <message>
        <source>%1 plays only the studio game.</source>
        <translation>%1 só joga no estúdio.</translation>
    </message>
    <message>
        <source>%1 is fishing now.</source>
        <translation>Agora quem pesca é %1.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>“%1” is not a number of casts. Give a whole number from 1 to %2.</source>
        <translation>“%1” não é um número de lances. Use um número inteiro de 1 a %2.</translation>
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
        <translation>Estes são os 100 primeiros. O placar mostra todos.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingModel</name>
    <message>
        <source>A trip is already under way. Finish it first.</source>
        <translation>Já há um passeio em andamento. Termine-o primeiro.</translation>
    </message>
    <message>
        <source>Nobody is fishing yet. Register a name or choose a fisher first.</source>
        <translation>Ninguém está pescando ainda. Cadastre um nome ou escolha um pescador.</translation>
    </message>
</context>
<context>
    <name>parlour::FishingPage</name>
    <message>
        <source>Best trips</source>
        <translation>Melhores passeios</translation>
    </message>
    <message>
        <source>Top fishers</source>
        <translation>Melhores pescadores</translation>
    </message>
    <message>
        <source>Finish a trip to set the record.</source>
        <translation>Termine um passeio e faça o recorde.</translation>
    </message>
    <message>
        <source>The first catch takes the lead.</source>
        <translation>Quem pescar primeiro lidera.</translation>
    </message>
    <message>
        <source>Run the command</source>
        <translation>Executar o comando</translation>
    </message>
    <message>
        <source>Best Angler trips</source>
        <translation>Melhores passeios</translation>
    </message>
    <message>
        <source>Press Cast, and see what bites. The Lake has a bit of everything, the River nearly always gives a fish, and the empty Sea hides the Giant Squid.</source>
        <translation>Aperte Lançar e veja o que morde. O Lago tem um pouco de tudo, o Rio quase sempre dá peixe, e o Mar vazio esconde a Lula-gigante.</translation>
    </message>
</context>
<context>
    <name>parlour::FleetScene</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>mais %Ln</numerusform>
            <numerusform>mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody caught anything.</source>
        <translation>Ninguém pescou nada.</translation>
    </message>
    <message>
        <source>Rarest catch: %1 (%2), by %3.</source>
        <translation>Captura mais rara: %1 (%2), de %3.</translation>
    </message>
    <message>
        <source>%1 catch something · top prize %2</source>
        <translation>%1 pescam algo · prêmio máximo %2</translation>
    </message>
</context>
<context>
    <name>parlour::Gallery</name>
    <message>
        <source>Earned on %1</source>
        <translation>Obtida em %1</translation>
    </message>
    <message>
        <source>Best so far: %1 of %2</source>
        <translation>Melhor marca: %1 de %2</translation>
    </message>
    <message>
        <source>Not earned yet</source>
        <translation>Ainda não obtida</translation>
    </message>
    <message>
        <source>%1 has earned %2 of %3.</source>
        <translation>%1 conquistou %2 de %3.</translation>
    </message>
    <message>
        <source>Choose a player to start earning these.</source>
        <translation>Escolha um jogador para começar a conquistá-las.</translation>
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
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>parlour::HomePage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Olá, %1</translation>
    </message>
    <message>
        <source>Welcome to Parlour</source>
        <translation>Boas-vindas ao Parlour</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>Vamos jogar o quê?</translation>
    </message>
    <message>
        <source>Pick a game, or import your list of players.</source>
        <translation>Escolha um jogo ou importe sua lista de jogadores.</translation>
    </message>
    <message>
        <source>No leader yet</source>
        <translation>Ainda sem líder</translation>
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
        <translation>Continuar o torneio</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Fazer um torneio</translation>
    </message>
    <message>
        <source>Everyone plays, and someone wins.</source>
        <translation>Todos jogam, e alguém vence.</translation>
    </message>
    <message>
        <source>Last champion: %1</source>
        <translation>Último campeão: %1</translation>
    </message>
    <message>
        <source>Next goal: %1</source>
        <translation>Próxima meta: %1</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <translation>Você tem %1 de %2.</translation>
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
        <translation>A importação foi interrompida. Nada mudou.</translation>
    </message>
    <message>
        <source>The file was read anew, so your changes to its rows were undone.</source>
        <translation>O arquivo foi lido de novo, e suas alterações nas linhas foram desfeitas.</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %Ln row(s)</source>
        <translation>
            <numerusform>Omitir %Ln linha</numerusform>
            <numerusform>Omitir %Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone else…</source>
        <translation>Outra pessoa…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Import the pasted list</source>
        <translation>Importar a lista colada</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista colada</translation>
    </message>
    <message>
        <source>%1 Are these the same children?</source>
        <translation>%1 São as mesmas crianças?</translation>
    </message>
    <message>
        <source>The names could be in more than one place. Check what stands above each column.</source>
        <translation>Os nomes podem estar em mais de um lugar. Confira o que está acima de cada coluna.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s). Tick a row to take it back in.</source>
        <translation>
            <numerusform>%Ln linha ficou de fora. Marque-a para incluí-la.</numerusform>
            <numerusform>%Ln linhas ficaram de fora. Marque uma linha para incluí-la.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes a new group of %Ln player(s).</source>
        <translation>
            <numerusform>Cria uma turma com %Ln jogador.</numerusform>
            <numerusform>Cria uma turma com %Ln jogadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This group exists. Its %Ln member(s) will be replaced; all scores stay.</source>
        <translation>
            <numerusform>Esta turma já existe. %Ln membro será substituído; todos os pontos ficam.</numerusform>
            <numerusform>Esta turma já existe. %Ln membros serão substituídos; todos os pontos ficam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corrigir</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTableModel</name>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Conhecido</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
</context>
<context>
    <name>parlour::ImportTasks</name>
    <message>
        <source>Import players</source>
        <translation>Importar jogadores</translation>
    </message>
    <message>
        <source>Player files (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Arquivos de jogadores (*.xlsx *.ods *.csv *.tsv *.txt);;Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message>
        <source>Every row is left out, so there is nobody to import.</source>
        <translation>Todas as linhas foram omitidas; não há ninguém para importar.</translation>
    </message>
    <message>
        <source>The group needs another name. %1</source>
        <translation>A turma precisa de outro nome. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln player(s). “%1” is now the current group.</source>
        <translation>
            <numerusform>%Ln jogador importado. “%1” agora é a turma atual.</numerusform>
            <numerusform>%Ln jogadores importados. “%1” agora é a turma atual.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>O texto colado</translation>
    </message>
    <message>
        <source>Choose Name above the column that holds the names.</source>
        <translation>Escolha “Nome” acima da coluna que contém os nomes.</translation>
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
        <translation>Progresso</translation>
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
        <translation>Escolha primeiro quem joga, para que as estrelas sejam suas.</translation>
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
        <translation>Entendi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation>Capítulo %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrelas</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Try with the coach</source>
        <translation>Tentar com o guia</translation>
    </message>
</context>
<context>
    <name>parlour::LookBack</name>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Arquivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Esconder a resposta</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar a resposta</translation>
    </message>
    <message>
        <source>Nothing could be printed. Check the printer, or save a PDF.</source>
        <translation>Nada pôde ser impresso. Confira a impressora, ou salve um PDF.</translation>
    </message>
</context>
<context>
    <name>parlour::LosingQuestion</name>
    <message>
        <source>Which numbers lose?</source>
        <translation>Que números perdem?</translation>
    </message>
    <message>
        <source>Our guesses</source>
        <translation>Nossos palpites</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Perde</translation>
    </message>
    <message>
        <source>Pieces left when it is your turn</source>
        <translation>Peças que restam na sua vez</translation>
    </message>
    <message>
        <source>Pieces in the last heap when it is your turn, beside heaps of %1</source>
        <translation>Peças do último monte na sua vez, ao lado de montes de %1</translation>
    </message>
    <message>
        <source>It is your turn, and the other player never slips. Mark the numbers from which you cannot win.</source>
        <translation>É a sua vez, e o outro jogador nunca erra. Marque os números dos quais você não consegue vencer.</translation>
    </message>
    <message>
        <source>None of these loses.</source>
        <translation>Nenhum destes perde.</translation>
    </message>
    <message>
        <source>These lose: %1. From any other, one move leaves a table that loses.</source>
        <translation>Estes perdem: %1. De qualquer outro, uma jogada deixa uma mesa que perde.</translation>
    </message>
    <message>
        <source>They are %1 apart, because you can always make two moves add up to that.</source>
        <translation>Vão de %1 em %1, porque você sempre pode fazer duas jogadas somarem isso.</translation>
    </message>
    <message>
        <source>Right guesses: %1. Wrong guesses: %2.</source>
        <translation>Acertos: %1. Erros: %2.</translation>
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
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Current player: %1</source>
        <translation>Jogador atual: %1</translation>
    </message>
    <message>
        <source>%1 is playing. Choose another player (%2)</source>
        <translation>%1 está jogando. Escolher outro jogador (%2)</translation>
    </message>
    <message>
        <source>Three small games for a family or a class that shares one computer.</source>
        <translation>Três joguinhos para uma família ou turma que divide um computador.</translation>
    </message>
    <message>
        <source>Your scores are kept in %1.</source>
        <translation>Suas pontuações ficam em %1.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt %1, SQLite, libcsv, libzip and SDL.</source>
        <translation>Software livre sob a licença MIT, feito com Qt %1, SQLite, libcsv, libzip e SDL.</translation>
    </message>
    <message>
        <source>Working… If you cancel, nothing changes.</source>
        <translation>Trabalhando… Se você cancelar, nada muda.</translation>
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
        <translation>Adicionar à turma</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln player(s).</source>
        <translation>
            <numerusform>%Ln jogador encontrado.</numerusform>
            <numerusform>%Ln jogadores encontrados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, in a group or not.</source>
        <translation>Todo mundo, com ou sem turma.</translation>
    </message>
    <message>
        <source>Nobody is here yet. Type a name below, or import a file.</source>
        <translation>Ninguém aqui ainda. Digite um nome abaixo ou importe um arquivo.</translation>
    </message>
    <message>
        <source>No name here holds “%1”.</source>
        <translation>Nenhum nome aqui contém “%1”.</translation>
    </message>
    <message>
        <source>Join two players</source>
        <translation>Unir dois jogadores</translation>
    </message>
    <message>
        <source>Select the two first, with Ctrl held down</source>
        <translation>Selecione antes os dois, segurando Ctrl</translation>
    </message>
    <message>
        <source>Keep the name “%1”…</source>
        <translation>Manter o nome “%1”…</translation>
    </message>
    <message>
        <source>These players take part in Studio and Tournament.</source>
        <translation>Estes jogadores participam do Estúdio e do Torneio.</translation>
    </message>
    <message>
        <source>Another group is playing just now.</source>
        <translation>Outra turma está jogando agora.</translation>
    </message>
</context>
<context>
    <name>parlour::MemberTableModel</name>
    <message>
        <source>“%1” is already in this group. If this is someone else, add an initial or a surname.</source>
        <translation>“%1” já está nesta turma. Se for outra pessoa, acrescente uma inicial ou um sobrenome.</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>Sem turma</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Turmas</translation>
    </message>
    <message>
        <source>Starting health</source>
        <translation>Saúde inicial</translation>
    </message>
    <message>
        <source>Added “%1”, who was already a player and keeps all scores.</source>
        <translation>“%1” entrou; já jogava antes e mantém todos os pontos.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>“%1” entrou.</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps all scores.</source>
        <translation>“%1” agora se chama “%2” e mantém todos os pontos.</translation>
    </message>
</context>
<context>
    <name>parlour::MergeDialog</name>
    <message>
        <source>Parlour backups (*.db);;All files (*)</source>
        <translation>Backups do Parlour (*.db);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>Adicionado: %1.</translation>
    </message>
    <message>
        <source>To be added: %1.</source>
        <translation>Será adicionado: %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>File and players</source>
        <translation>Arquivo e jogadores</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>Traz</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Quem é?</translation>
    </message>
    <message>
        <source>Same as %1 here</source>
        <translation>A mesma pessoa que %1 aqui</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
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
        <translation>sem resultados</translation>
    </message>
    <message>
        <source>not added</source>
        <translation>não adicionado</translation>
    </message>
</context>
<context>
    <name>parlour::Merger</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln novo jogador</numerusform>
            <numerusform>%Ln novos jogadores</numerusform>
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
            <numerusform>%Ln conquista</numerusform>
            <numerusform>%Ln conquistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln nova turma</numerusform>
            <numerusform>%Ln novas turmas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln vaga em turmas</numerusform>
            <numerusform>%Ln vagas em turmas</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>nada de novo</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 was not merged. %2</source>
        <translation>%1 não foi adicionado. %2</translation>
    </message>
    <message>
        <source>“%1” seems to be a different person from the “%2” here, and is added as “%3”.</source>
        <translation>Considera-se que “%1” não é a mesma pessoa que “%2” daqui, e por isso entra como “%3”.</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”, as on the other computer.</source>
        <translation>“%1” passa a se chamar “%2”, como naquele computador.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more name(s).</source>
        <translation>
            <numerusform>O mesmo vale para mais %Ln nome.</numerusform>
            <numerusform>O mesmo vale para mais %Ln nomes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.</source>
        <translation>
            <numerusform>%Ln resultado tem data no futuro e só conta em “Desde sempre”. Confira os relógios dos dois computadores.</numerusform>
            <numerusform>%Ln resultados têm data no futuro e só contam em “Desde sempre”. Confira os relógios dos dois computadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed name(s)</source>
        <translation>
            <numerusform>%Ln nome alterado</numerusform>
            <numerusform>%Ln nomes alterados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MysteryQuestion</name>
    <message>
        <source>Is the mystery lake rigged?</source>
        <translation>Lago misterioso viciado?</translation>
    </message>
    <message>
        <source>Cast %1</source>
        <translation>Lançar %1</translation>
    </message>
    <message>
        <source>Mystery lake</source>
        <translation>Lago misterioso</translation>
    </message>
    <message>
        <source>Half of all mystery lakes are rigged, and the marks show a fair one. Cast as often as you need, and then decide.</source>
        <translation>Metade dos lagos misteriosos é viciada, e as marcas mostram um honesto. Lance quanto precisar, e depois decida.</translation>
    </message>
    <message>
        <source>“%1” had a chance of %2, not %3.</source>
        <translation>“%1” tinha chance de %2, e não de %3.</translation>
    </message>
    <message>
        <source>It was rigged.</source>
        <translation>Era viciado.</translation>
    </message>
    <message>
        <source>It was fair: any difference was luck.</source>
        <translation>Era honesto: qualquer diferença foi sorte.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Certo!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Desta vez não.</translation>
    </message>
</context>
<context>
    <name>parlour::NimMatchModel</name>
    <message>
        <source>There is no move to take back.</source>
        <translation>Não há jogada para desfazer.</translation>
    </message>
    <message>
        <source>No game is in progress. Start a new game first.</source>
        <translation>Não há partida em andamento. Comece uma nova.</translation>
    </message>
</context>
<context>
    <name>parlour::NimModel</name>
    <message>
        <source>%1 cannot play on both sides. Choose another second player.</source>
        <translation>%1 não pode jogar dos dois lados. Escolha outro segundo jogador.</translation>
    </message>
    <message>
        <source>No move of this game threw a win away.</source>
        <translation>Nenhuma jogada desta partida custou a vitória.</translation>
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
        <translation>Esta jogada custou a vitória</translation>
    </message>
    <message>
        <source>The strongest opponent beaten, then wins and losses</source>
        <translation>O rival mais forte vencido; depois, vitórias e derrotas</translation>
    </message>
    <message>
        <source>Nobody has a star yet.</source>
        <translation>Ninguém tem estrelas ainda.</translation>
    </message>
    <message>
        <source>To be ranked, finish a game under your name and without help.</source>
        <translation>Termine uma partida com seu nome e sem ajuda para entrar no ranking.</translation>
    </message>
</context>
<context>
    <name>parlour::NimSetupCard</name>
    <message>
        <source>This game is for %1, who began it.</source>
        <translation>Esta partida vale para %1, que a começou.</translation>
    </message>
    <message>
        <source>Play one I can win</source>
        <translation>Quero ter chance</translation>
    </message>
    <message>
        <source>Play on from there</source>
        <translation>Retomar dali</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Pieces in heap %1</source>
        <translation>Peças no monte %1</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Próxima partida</translation>
    </message>
    <message>
        <source>Its secret?</source>
        <translation>O segredo?</translation>
    </message>
    <message>
        <source>Its score is dropped. The game on the table goes on as a single game.</source>
        <translation>O placar é descartado. A partida na mesa segue como partida isolada.</translation>
    </message>
    <message>
        <source>Its score is dropped. The games already played still count.</source>
        <translation>O placar é descartado. As partidas já jogadas continuam valendo.</translation>
    </message>
    <message>
        <source>Leave the championship?</source>
        <translation>Sair do campeonato?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>parlour::NimStageView</name>
    <message>
        <source>%1 won the toss: take first, or let %2 start.</source>
        <translation>%1 ganhou o sorteio: pode começar ou deixar %2 começar.</translation>
    </message>
</context>
<context>
    <name>parlour::NimTable</name>
    <message>
        <source>It counts as a loss for %1.</source>
        <translation>Conta como derrota para %1.</translation>
    </message>
    <message>
        <source>It counts as a loss on this level. Your stars stay.</source>
        <translation>Conta como derrota neste nível. As suas estrelas ficam.</translation>
    </message>
    <message>
        <source>It counts as a loss, but a guest is not ranked.</source>
        <translation>Conta como derrota, mas visitantes não entram no ranking.</translation>
    </message>
    <message>
        <source>It counts as a loss for %1, but practice is not ranked.</source>
        <translation>Conta como derrota para %1, mas treino não vale ranking.</translation>
    </message>
    <message>
        <source>That ends the championship.</source>
        <translation>Isso encerra o campeonato.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Desistir desta partida?</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
</context>
<context>
    <name>parlour::OddsPanel</name>
    <message>
        <source>There are no odds to show just now.</source>
        <translation>Não há chances para mostrar agora.</translation>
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
        <translation>Período</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde sempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
</context>
<context>
    <name>parlour::PinLock</name>
    <message>
        <source>That is not the PIN.</source>
        <translation>Esse não é o PIN.</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerPicker</name>
    <message>
        <source>Type your name, and press Enter.</source>
        <translation>Digite seu nome e tecle Enter.</translation>
    </message>
    <message>
        <source>Type your name, and pick a face</source>
        <translation>Seu nome e seu rosto</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerSession</name>
    <message>
        <source>Our players</source>
        <extracomment>The name of the roster that the first person to register starts.</extracomment>
        <translation>Nossa turma</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTasks</name>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln vaga em turmas</numerusform>
            <numerusform>%Ln vagas em turmas</numerusform>
        </translation>
    </message>
    <message>
        <source>This will go:
%1</source>
        <translation>Isto será apagado:
%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>mais %Ln</numerusform>
            <numerusform>mais %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>The group is empty, so nothing else will go.</source>
        <translation>A turma está vazia, então nada mais será apagado.</translation>
    </message>
    <message numerus="yes">
        <source>Its list of %Ln member(s) will go, with their starting health. The players themselves and all scores stay.</source>
        <translation>
            <numerusform>A lista de %Ln membro será apagada, com a saúde inicial. Os jogadores e todos os pontos ficam.</numerusform>
            <numerusform>A lista de %Ln membros será apagada, com a saúde inicial. Os jogadores e todos os pontos ficam.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” will become the current group.</source>
        <translation>“%1” passará a ser a turma atual.</translation>
    </message>
    <message>
        <source>Delete the group “%1”?</source>
        <translation>Excluir a turma “%1”?</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Excluir turma</translation>
    </message>
    <message>
        <source>Deleted the group “%1”.</source>
        <translation>A turma “%1” foi excluída.</translation>
    </message>
    <message>
        <source>Remove “%1” from this group?</source>
        <translation>Remover “%1” desta turma?</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s) from this group?</source>
        <translation>
            <numerusform>Remover %Ln jogador desta turma?</numerusform>
            <numerusform>Remover %Ln jogadores desta turma?</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the place in “%1” and its starting health will go. All scores stay, and an unfinished studio game keeps its line-up.</source>
        <translation>Só a vaga em “%1” e sua saúde inicial serão apagadas. Todos os pontos ficam, e uma partida inacabada do estúdio mantém seus participantes.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Removed “%1” from the group.</source>
        <translation>“%1” saiu da turma.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln player(s) from the group.</source>
        <translation>
            <numerusform>%Ln jogador removido da turma.</numerusform>
            <numerusform>%Ln jogadores removidos da turma.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no scores to reset.</source>
        <translation>“%1” não tem pontos para zerar.</translation>
    </message>
    <message>
        <source>None of these players has scores to reset.</source>
        <translation>Nenhum destes jogadores tem pontos para zerar.</translation>
    </message>
    <message>
        <source>Reset the scores of “%1”?</source>
        <translation>Zerar os pontos de “%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Reset the scores of %Ln player(s)?</source>
        <translation>
            <numerusform>Zerar os pontos de %Ln jogador?</numerusform>
            <numerusform>Zerar os pontos de %Ln jogadores?</numerusform>
        </translation>
    </message>
    <message>
        <source>Places in groups and in unfinished studio and NIM games stay. A backup is made first.</source>
        <translation>As vagas em turmas e em partidas inacabadas do estúdio e de NIM ficam. Antes, é feito um backup.</translation>
    </message>
    <message>
        <source>Reset scores</source>
        <translation>Zerar pontos</translation>
    </message>
    <message>
        <source>The scores of “%1” have been reset.</source>
        <translation>Os pontos de “%1” foram zerados.</translation>
    </message>
    <message numerus="yes">
        <source>The scores of %Ln player(s) have been reset.</source>
        <translation>
            <numerusform>Os pontos de %Ln jogador foram zerados.</numerusform>
            <numerusform>Os pontos de %Ln jogadores foram zerados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>O cadastro de “%1” foi excluído.</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s).</source>
        <translation>
            <numerusform>%Ln jogador excluído.</numerusform>
            <numerusform>%Ln jogadores excluídos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>Excluir o cadastro de “%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)?</source>
        <translation>
            <numerusform>Excluir %Ln jogador?</numerusform>
            <numerusform>Excluir %Ln jogadores?</numerusform>
        </translation>
    </message>
    <message>
        <source>A backup is made first.</source>
        <translation>Antes, é feito um backup.</translation>
    </message>
    <message>
        <source>There are no scores to lose.</source>
        <translation>Não há pontos a perder.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln jogador adicionado a “%1”.</numerusform>
            <numerusform>%Ln jogadores adicionados a “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone selected is already in “%1”.</source>
        <translation>Todos os selecionados já estão em “%1”.</translation>
    </message>
    <message>
        <source>Saved “%1” as %2.</source>
        <translation>“%1” foi salva como %2.</translation>
    </message>
    <message>
        <source>The last step has been undone.</source>
        <translation>O último passo foi desfeito.</translation>
    </message>
    <message>
        <source>Join “%1” to “%2”?</source>
        <translation>Unir “%1” a “%2”?</translation>
    </message>
    <message>
        <source>“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.</source>
        <translation>“%2” fica com os resultados, conquistas e vagas dos dois, e o nome “%1” some. Antes é feito um backup.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>“%1” is now part of “%2”.</source>
        <translation>“%1” agora faz parte de “%2”.</translation>
    </message>
    <message>
        <source>Since this is everyone, the scores of %1 are reset too.</source>
        <translation>Como são todos, %1 também são zerados.</translation>
    </message>
    <message>
        <source>Names stay in the backups too. To remove a class for good, choose Erase.</source>
        <translation>Os nomes também ficam nos backups. Para remover uma turma de vez, escolha Apagar de vez.</translation>
    </message>
    <message>
        <source>Names and scores stay in the backups. To remove them there too, choose Erase.</source>
        <translation>Os nomes e as pontuações ficam nos backups. Para removê-los de lá também, escolha Apagar de vez.</translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, and the %Ln player(s) who are in no other group?</source>
        <translation>
            <numerusform>Apagar de vez “%1” e %Ln jogador que não está em outra turma?</numerusform>
            <numerusform>Apagar de vez “%1” e os %Ln jogadores que não estão em outra turma?</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase the player “%1”?</source>
        <translation>Apagar de vez “%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln player(s)?</source>
        <translation>
            <numerusform>Apagar de vez %Ln jogador?</numerusform>
            <numerusform>Apagar de vez %Ln jogadores?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone. Their names and scores also go from every backup in the data folder, and damaged copies there are deleted.</source>
        <translation>Não dá para desfazer. Os nomes e as pontuações também saem de todos os backups da pasta de dados, e as cópias danificadas que houver lá são excluídas.</translation>
    </message>
    <message>
        <source>Delete any backups and exports on sticks yourself, and erase them on each other computer too.</source>
        <translation>Exclua você os backups e as exportações em pen drives, e repita o apagamento em cada um dos outros computadores.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Apagar de vez</translation>
    </message>
    <message>
        <source>Erased, from the backups too.</source>
        <translation>Apagado de vez, inclusive dos backups.</translation>
    </message>
    <message numerus="yes">
        <source>Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.</source>
        <translation>
            <numerusform>Apagado de vez, inclusive dos backups. A pasta de dados tem ainda %Ln item em que o Parlour não mexeu: %1. Confira você se há nomes nele.</numerusform>
            <numerusform>Apagado de vez, inclusive dos backups. A pasta de dados tem ainda %Ln itens em que o Parlour não mexeu, como %1. Confira você se há nomes neles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Apagar de vez…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTiles</name>
    <message>
        <source>Someone new</source>
        <translation>Alguém novo</translation>
    </message>
</context>
<context>
    <name>parlour::PlayersPage</name>
    <message>
        <source>Play now</source>
        <translation>Jogar agora</translation>
    </message>
    <message>
        <source>Unlocked for two minutes, or until you leave this page.</source>
        <translation>Desbloqueado por dois minutos, ou até você sair desta página.</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>Bloquear agora</translation>
    </message>
</context>
<context>
    <name>parlour::PodiumScene</name>
    <message>
        <source>Rank %1: %2, with a score of %3.</source>
        <translation>Posição %1: %2, com pontuação %3.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 ganhou!</translation>
    </message>
    <message>
        <source>That’s a wrap!</source>
        <translation>Corta! Valeu!</translation>
    </message>
    <message>
        <source>A tie for first place!</source>
        <translation>Empate em primeiro lugar!</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesDialog</name>
    <message>
        <source>A PIN guards players and scores.</source>
        <translation>Um PIN protege jogadores e pontuações.</translation>
    </message>
    <message>
        <source>No PIN is set.</source>
        <translation>Não há PIN.</translation>
    </message>
    <message>
        <source>Choose a PIN</source>
        <translation>Escolha um PIN</translation>
    </message>
    <message>
        <source>It guards players, groups, scores, backups and the start of a tournament. A turn never asks for it. Leave it empty to have none.</source>
        <translation>Ele protege jogadores, turmas, pontuações, backups e o início de um torneio. Uma jogada nunca o pede. Deixe vazio para não ter nenhum.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Novo PIN</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>parlour::RaceScene</name>
    <message>
        <source>Lanes</source>
        <translation>Raias</translation>
    </message>
    <message>
        <source>The %1 is worth %2.</source>
        <translation>O tesouro %1 vale %2.</translation>
    </message>
    <message>
        <source>Klutz gets half of each treasure.</source>
        <translation>Klutz fica com metade de cada tesouro.</translation>
    </message>
    <message>
        <source>After five w00ts, each of Berserker’s blams is a w00t too.</source>
        <translation>Após cinco obas, todo bum de Berserker também vira oba.</translation>
    </message>
    <message>
        <source>1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.</source>
        <translation>1 ou 2: bum, saúde −10. 3 ou 4: firme, mesma saúde. 5 ou 6: oba, saúde +15.</translation>
    </message>
</context>
<context>
    <name>parlour::RecordDialog</name>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>It starts at %1 and ends at %2.</source>
        <translation>Começa em %1 e termina em %2.</translation>
    </message>
</context>
<context>
    <name>parlour::Recovery</name>
    <message>
        <source>The backup is restored.</source>
        <translation>O backup foi restaurado.</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>O backup foi restaurado. O que havia antes está guardado em %1.</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>O backup não foi restaurado.</translation>
    </message>
    <message>
        <source>This is a fresh start.</source>
        <translation>Este é um novo começo.</translation>
    </message>
    <message>
        <source>This is a fresh start. The old file is kept as %1.</source>
        <translation>Este é um novo começo. O arquivo antigo foi guardado como %1.</translation>
    </message>
    <message>
        <source>The scores cannot be opened</source>
        <translation>Não é possível abrir as pontuações</translation>
    </message>
    <message>
        <source>The newest good backup was made on %1.</source>
        <translation>O último backup válido foi feito em %1.</translation>
    </message>
    <message>
        <source>No good backup was found.</source>
        <translation>Nenhum backup válido foi encontrado.</translation>
    </message>
    <message>
        <source>If you go on, the file is kept under another name. Nothing is deleted.</source>
        <translation>Se você continuar, o arquivo será guardado com outro nome. Nada é excluído.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurar o backup</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Começar do zero</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>parlour::ResultPanel</name>
    <message>
        <source>Podium</source>
        <translation>Pódio</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Next: the podium</source>
        <translation>Depois: o pódio</translation>
    </message>
    <message>
        <source>1 point a stage, 1 more for each entrant beaten, and ½ for each one tied.</source>
        <translation>1 ponto por etapa, mais 1 por participante superado e ½ por empate.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Arquivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Totals so far</source>
        <translation>Totais até agora</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar PDF…</translation>
    </message>
    <message>
        <source>Print certificates…</source>
        <translation>Imprimir certificados…</translation>
    </message>
    <message>
        <source>Save certificates as PDF…</source>
        <translation>Salvar certificados como PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificados</translation>
    </message>
</context>
<context>
    <name>parlour::RiggedQuestion</name>
    <message>
        <source>What chance allows</source>
        <translation>Margem do acaso</translation>
    </message>
    <message>
        <source>Caught, in %</source>
        <translation>Capturas, em %</translation>
    </message>
    <message>
        <source>Is it rigged?</source>
        <translation>Tem truque?</translation>
    </message>
    <message>
        <source>A trial, which changes no score</source>
        <translation>Um teste, que não muda o placar</translation>
    </message>
    <message>
        <source>The bars never meet the true chances exactly. Are they further off than luck could explain?</source>
        <translation>As barras nunca batem exatamente com as chances reais. Estão mais longe do que a sorte explicaria?</translation>
    </message>
    <message>
        <source>Chance if it is fair</source>
        <translation>Chance se for honesto</translation>
    </message>
</context>
<context>
    <name>parlour::RoomPanel</name>
    <message>
        <source>The host plays for the robots.</source>
        <translation>O anfitrião joga pelos robôs.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Mark all who have no mark yet</source>
        <translation>Marcar todos os que ainda não têm marca</translation>
    </message>
    <message>
        <source>That was the last round</source>
        <translation>Essa foi a última rodada</translation>
    </message>
    <message>
        <source>This round is over</source>
        <translation>Esta rodada acabou</translation>
    </message>
    <message numerus="yes">
        <source>Tap each winner (%Ln pair(s) to go)</source>
        <translation>
            <numerusform>Toque em quem vencer (falta %Ln dupla)</numerusform>
            <numerusform>Toque em quem vencer (faltam %Ln duplas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Or press your own number</source>
        <translation>Ou aperte o seu número</translation>
    </message>
    <message>
        <source>Or type a name, then Enter</source>
        <translation>Ou digite um nome e Enter</translation>
    </message>
    <message>
        <source>Everyone else: the first of each other pair has won</source>
        <translation>Todos os outros: vence o primeiro de cada dupla restante</translation>
    </message>
    <message>
        <source>Press Next, or change a mark.</source>
        <translation>Aperte Avançar, ou mude uma marca.</translation>
    </message>
    <message>
        <source>Or press your own number to change</source>
        <translation>Ou aperte o seu número para trocar</translation>
    </message>
    <message>
        <source>%1 is away. “Who is here” brings them back.</source>
        <translation>%1 não está. Pode voltar por “Quem está aqui”.</translation>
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
        <translation>pontuação %1</translation>
    </message>
</context>
<context>
    <name>parlour::RosterListModel</name>
    <message>
        <source>New group</source>
        <translation>Nova turma</translation>
    </message>
    <message>
        <source>New group %1</source>
        <translation>Nova turma %1</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2, the current group</source>
        <translation>%1, %2, a turma atual</translation>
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
        <translation>Jogando · %1</translation>
    </message>
    <message>
        <source>Group name</source>
        <translation>Nome da turma</translation>
    </message>
    <message>
        <source>Export group</source>
        <translation>Exportar turma</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wait for the last step to finish, or cancel it.</source>
        <translation>Espere a última operação terminar ou cancele-a.</translation>
    </message>
</context>
<context>
    <name>parlour::ScoreboardModel</name>
    <message>
        <source>Current player</source>
        <translation>Jogador atual</translation>
    </message>
</context>
<context>
    <name>parlour::ScoresPage</name>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>The last three columns are the game in progress.</source>
        <translation>As três últimas colunas são da partida em andamento.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>Classificando…</translation>
    </message>
    <message>
        <source>No name on this board contains “%1”.</source>
        <translation>Nenhum nome neste placar contém “%1”.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Limpar a busca</translation>
    </message>
    <message>
        <source>Nobody in “%1” is on this board yet.</source>
        <translation>Ninguém de “%1” está neste placar ainda.</translation>
    </message>
    <message>
        <source>Show all players</source>
        <translation>Mostrar todos</translation>
    </message>
    <message>
        <source>%1 is not on this board yet.</source>
        <translation>%1 ainda não está neste placar.</translation>
    </message>
    <message>
        <source>%1, names containing “%2”</source>
        <translation>%1, nomes que contêm “%2”</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Progresso da exportação</translation>
    </message>
</context>
<context>
    <name>parlour::SeasonMenu</name>
    <message>
        <source>Rename the season…</source>
        <translation>Renomear a temporada…</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>Renomear “%1”</translation>
    </message>
    <message>
        <source>Name of the season</source>
        <translation>Nome da temporada</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Remove the season…</source>
        <translation>Remover a temporada…</translation>
    </message>
    <message>
        <source>Start a new season</source>
        <translation>Começar uma temporada</translation>
    </message>
    <message>
        <source>Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at.</source>
        <translation>As tabelas dela começam vazias. Nada é excluído: as temporadas anteriores e o total continuam disponíveis.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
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
        <translation>Nenhum nome começa com “%1”</translation>
    </message>
</context>
<context>
    <name>parlour::SetupPanel</name>
    <message>
        <source>No teams</source>
        <translation>Sem equipes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln equipe</numerusform>
            <numerusform>%Ln equipes</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the group’s first %1. Add anyone else by name.</source>
        <translation>Estes são os primeiros %1 da turma. Adicione os outros pelo nome.</translation>
    </message>
    <message>
        <source>Tap anyone who is away, or a team to change it.</source>
        <translation>Toque em quem faltou, ou em uma equipe para trocá-la.</translation>
    </message>
    <message>
        <source>Tap anyone who is away.</source>
        <translation>Toque em quem faltou.</translation>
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
            <numerusform>cerca de %Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone decides at once, and one host taps it in.</source>
        <translation>Todos decidem juntos, e uma pessoa anota.</translation>
    </message>
    <message>
        <source>Each comes to the computer for their turn.</source>
        <translation>Cada um vem ao computador na sua vez.</translation>
    </message>
    <message>
        <source>That is more than the time at hand.</source>
        <translation>É mais que o tempo disponível.</translation>
    </message>
    <message>
        <source>That is longer than a lesson.</source>
        <translation>É mais longo que uma aula.</translation>
    </message>
</context>
<context>
    <name>parlour::SheetView</name>
    <message>
        <source>Not used</source>
        <translation>Não usada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Primeiro nome</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Sobrenome</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Conteúdo da coluna %1</translation>
    </message>
</context>
<context>
    <name>parlour::StageCard</name>
    <message>
        <source>Knockout</source>
        <translation>Mata-mata</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Todos contra todos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln rodada</numerusform>
            <numerusform>%Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: length</source>
        <translation>%1: duração</translation>
    </message>
    <message>
        <source>%1: level</source>
        <translation>%1: nível</translation>
    </message>
</context>
<context>
    <name>parlour::StagePanel</name>
    <message>
        <source>%1’s turn</source>
        <translation>Vez de %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The odds come once the others have scores.</source>
        <translation>As chances aparecem quando os outros tiverem pontos.</translation>
    </message>
    <message>
        <source>The odds hold if the others score no more.</source>
        <translation>As chances valem se os outros não pontuarem mais.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioAttendance</name>
    <message>
        <source>The computer plays for %1</source>
        <translation>O computador joga por %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPage</name>
    <message>
        <source>Cancelled. The game stands where it stood.</source>
        <translation>Cancelado. A partida continua onde estava.</translation>
    </message>
    <message>
        <source>Let the computer finish this match?</source>
        <translation>Deixar o computador terminar esta partida?</translation>
    </message>
    <message>
        <source>It plays the remaining turns for everyone, and the match is then recorded.</source>
        <translation>Ele joga os turnos restantes por todos, e a partida é registrada.</translation>
    </message>
    <message>
        <source>Finish match</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Último resultado</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Próxima partida</translation>
    </message>
    <message>
        <source>The group has changed. This game keeps its own line-up.</source>
        <translation>A turma mudou. Esta partida mantém seus participantes.</translation>
    </message>
    <message>
        <source>Finish it and use the new group</source>
        <translation>Encerrar e usar a nova turma</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Rodada %1 · %2</translation>
    </message>
    <message>
        <source>Round %1 of %2 · %3</source>
        <translation>Rodada %1 de %2 · %3</translation>
    </message>
    <message>
        <source>Let the computer play these rounds?</source>
        <translation>Deixar o computador jogar estas rodadas?</translation>
    </message>
    <message>
        <source>It rolls and banks for everyone, the people too, and that cannot be undone.</source>
        <translation>Ele rola o dado e decide por todos, inclusive pelas pessoas, e isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>Deixar jogar</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>Descartar este jogo?</translation>
    </message>
    <message>
        <source>Nobody wins it, and it is not recorded. Finished games stay.</source>
        <translation>Ninguém vence, e ele não é registrado. Os jogos terminados continuam.</translation>
    </message>
    <message>
        <source>Discard game</source>
        <translation>Descartar jogo</translation>
    </message>
</context>
<context>
    <name>parlour::StudioPanel</name>
    <message>
        <source>Who is here</source>
        <translation>Quem está aqui</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message numerus="yes">
        <source>Match of %Ln round(s)</source>
        <translation>
            <numerusform>Partida de %Ln rodada</numerusform>
            <numerusform>Partida de %Ln rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone, next game</source>
        <translation>Todos, no próximo jogo</translation>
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
        <translation>Fortes: %1</translation>
    </message>
    <message>
        <source>Wimpy: %1</source>
        <translation>Fracotes: %1</translation>
    </message>
    <message>
        <source>Strong and tired</source>
        <translation>Fortes e cansados</translation>
    </message>
    <message>
        <source>Tired players</source>
        <translation>Jogadores cansados</translation>
    </message>
    <message>
        <source>Tired: %1</source>
        <translation>Cansados: %1</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 foi de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>parlour::StudioResultsTable</name>
    <message>
        <source>strong</source>
        <translation>forte</translation>
    </message>
    <message>
        <source>wimpy</source>
        <translation>fracote</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Ended</source>
        <comment>heads a column that says strong or wimpy</comment>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Saúde</translation>
    </message>
    <message>
        <source>Points by treasure</source>
        <translation>Pontos por tesouro</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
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
        <translation>“%1” para %2</translation>
    </message>
</context>
<context>
    <name>parlour::TournamentModel</name>
    <message>
        <source>This group has an unfinished tournament. Finish or abandon it first.</source>
        <translation>Esta turma tem um torneio inacabado. Termine-o ou abandone-o antes.</translation>
    </message>
    <message>
        <source>No tournament is under way.</source>
        <translation>Nenhum torneio está em andamento.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Não há nada para desfazer.</translation>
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
        <translation>Abandonar este torneio?</translation>
    </message>
    <message>
        <source>Its points go, and it counts for nothing in the League. Casts and NIM games that have been played still count on their own boards.</source>
        <translation>Os pontos se perdem e ele não conta para a Liga. Os lançamentos e as partidas de NIM já jogados continuam contando nos seus placares.</translation>
    </message>
    <message>
        <source>Abandon tournament</source>
        <translation>Abandonar torneio</translation>
    </message>
    <message>
        <source>End the tournament now?</source>
        <translation>Acabar o torneio agora?</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Acabar já</translation>
    </message>
    <message>
        <source>A round that is not finished is dropped, and the podium shows what has been played.</source>
        <translation>Uma rodada inacabada é descartada, e o pódio mostra o que foi jogado.</translation>
    </message>
    <message>
        <source>Finish this stage now?</source>
        <translation>Encerrar esta etapa agora?</translation>
    </message>
    <message>
        <source>The computer plays what is left of it, equally well for everyone.</source>
        <translation>O computador joga o que falta, igualmente bem para todos.</translation>
    </message>
    <message>
        <source>Let the computer finish</source>
        <translation>Deixar o computador terminar</translation>
    </message>
</context>
<context>
    <name>parlour::VictoryScene</name>
    <message>
        <source>Points: %1</source>
        <translation>Pontos: %1</translation>
    </message>
</context>
<context>
    <name>parlour::WaterQuestion</name>
    <message numerus="yes">
        <source>%Ln cast(s)</source>
        <translation>
            <numerusform>%Ln lançamento</numerusform>
            <numerusform>%Ln lançamentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Which water is best?</source>
        <translation>Qual água é a melhor?</translation>
    </message>
    <message>
        <source>%1 trial casts</source>
        <translation>%1 lançamentos de teste</translation>
    </message>
    <message>
        <source>There are no casts yet. Go fishing, or run a trial.</source>
        <translation>Ainda não há lançamentos. Vá pescar, ou faça um teste.</translation>
    </message>
    <message>
        <source>Each dot is one catch, and the line is the mean so far. Where would you fish?</source>
        <translation>Cada ponto é uma captura, e a linha é a média até ali. Onde você pescaria?</translation>
    </message>
    <message>
        <source>Mean so far</source>
        <translation>Média até ali</translation>
    </message>
    <message>
        <source>%1, with a dot for %2 of them</source>
        <translation>%1, com um ponto para %2</translation>
    </message>
    <message>
        <source>%1: mean %2</source>
        <translation>%1: média %2</translation>
    </message>
    <message>
        <source>True mean</source>
        <translation>Média real</translation>
    </message>
    <message>
        <source>None: in the long run, each gives %1 points a cast. Only the spread differs. The standard deviation is %2 on the Lake, %3 on the River and %4 at Sea.</source>
        <translation>Nenhuma: a longo prazo, cada uma dá %1 pontos por lançamento. Só a dispersão muda. O desvio-padrão é %2 no Lago, %3 no Rio e %4 no Mar.</translation>
    </message>
    <message>
        <source>Waters</source>
        <translation>Águas</translation>
    </message>
</context>
</TS>
