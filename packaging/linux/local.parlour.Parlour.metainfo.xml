<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.parlour.Parlour</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Parlour</name>
  <developer_name>The Parlour developers</developer_name>
  <summary>Three small games for one shared computer</summary>
  <summary xml:lang="ar">ثلاث ألعاب صغيرة لحاسوب واحد مشترك</summary>
  <summary xml:lang="de">Drei kleine Spiele für einen gemeinsamen Computer</summary>
  <summary xml:lang="es">Tres pequeños juegos para un equipo compartido</summary>
  <summary xml:lang="fr">Trois petits jeux pour un ordinateur partagé</summary>
  <summary xml:lang="pt_BR">Três pequenos jogos para um computador compartilhado</summary>
  <summary xml:lang="zh_CN">共用一台电脑的三个小游戏</summary>
  <description>
    <p>Go fishing, roll the dice in the studio, or play NIM against the computer. Players come from a workbook or a CSV file or are typed in, and every score is saved as it is made.</p>
    <p xml:lang="ar">اذهب إلى الصيد، أو ارمِ النرد في الاستوديو، أو العب NIM ضد الحاسوب. يأتي اللاعبون من مصنف أو ملف CSV أو تُكتب أسماؤهم، وتُحفظ كل نتيجة فور تسجيلها.</p>
    <p xml:lang="de">Angeln, im Studio würfeln oder NIM gegen den Computer spielen. Die Spieler kommen aus einer Arbeitsmappe oder CSV-Datei oder werden eingetippt, und jeder Punktestand wird sofort gespeichert.</p>
    <p xml:lang="es">Sal a pescar, tira los dados en el estudio o juega al NIM contra el equipo. Los jugadores se importan de un libro de cálculo o un archivo CSV o se escriben a mano, y cada puntuación se guarda al instante.</p>
    <p xml:lang="fr">Partez à la pêche, lancez les dés au studio ou jouez au NIM contre l’ordinateur. Les joueurs viennent d’un classeur ou d’un fichier CSV ou sont saisis à la main, et chaque score est enregistré aussitôt.</p>
    <p xml:lang="pt_BR">Vá pescar, role os dados no estúdio ou jogue NIM contra o computador. Os jogadores vêm de uma planilha ou de um arquivo CSV ou são digitados, e cada pontuação é salva na hora.</p>
    <p xml:lang="zh_CN">去钓鱼、在演播室掷骰子，或者和电脑玩 NIM。玩家可以来自工作簿或 CSV 文件，也可以直接输入，每个成绩都会立即保存。</p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-03"/>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
