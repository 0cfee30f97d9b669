<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>Nothing was imported: %1 has %n problem(s).</source>
        <translation>
            <numerusform>Nothing was imported: %1 has %n problem.</numerusform>
            <numerusform>Nothing was imported: %1 has %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be merged.</source>
        <translation>
            <numerusform>%n file could not be merged.</numerusform>
            <numerusform>%n files could not be merged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not listed.</source>
        <translation>
            <numerusform>%n more problem is not listed.</numerusform>
            <numerusform>%n more problems are not listed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message numerus="yes">
        <source>The file already holds %Ln player(s), which is the limit. Leave this row out.</source>
        <translation>
            <numerusform>The file already holds %Ln player, which is the limit. Leave this row out.</numerusform>
            <numerusform>The file already holds %Ln players, which is the limit. Leave this row out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln more row(s).</source>
        <translation>
            <numerusform>Left out %Ln more row.</numerusform>
            <numerusform>Left out %Ln more rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are notices like these for %Ln more row(s).</source>
        <translation>
            <numerusform>There are notices like these for %Ln more row.</numerusform>
            <numerusform>There are notices like these for %Ln more rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignored %n other column(s): %1.</source>
        <translation>
            <numerusform>Ignored %n other column: %1.</numerusform>
            <numerusform>Ignored %n other columns: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FishingDescription</name>
    <message numerus="yes">
        <source>from %Ln cast(s)</source>
        <translation>
            <numerusform>from %Ln cast</numerusform>
            <numerusform>from %Ln casts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>best of %Ln trip(s)</source>
        <translation>
            <numerusform>from %Ln trip</numerusform>
            <numerusform>best of %Ln trips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FishingText</name>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.</source>
        <translation>
            <numerusform>Too early to tell. Nothing looks odd, but %Ln cast cannot show much.</numerusform>
            <numerusform>Too early to tell. Nothing looks odd, but %Ln casts cannot show much.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.</source>
        <translation>
            <numerusform>No sign of rigging. After %Ln cast, every catch is within the range that chance allows.</numerusform>
            <numerusform>No sign of rigging. After %Ln casts, every catch is within the range that chance allows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</source>
        <translation>
            <numerusform>Unusual! After %Ln cast, a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</numerusform>
            <numerusform>Unusual! After %Ln casts, a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) for a personal best.</source>
        <translation>
            <numerusform>%1 needs %2 in %Ln cast for a personal best.</numerusform>
            <numerusform>%1 needs %2 in %Ln casts for a personal best.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to break the record.</source>
        <translation>
            <numerusform>%1 needs %2 in %Ln cast to break the record.</numerusform>
            <numerusform>%1 needs %2 in %Ln casts to break the record.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 in %Ln cast(s) to take the lead.</source>
        <translation>
            <numerusform>%1 needs %2 in %Ln cast to take the lead.</numerusform>
            <numerusform>%1 needs %2 in %Ln casts to take the lead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDraft</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderText</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is worth %n star(s).</source>
        <translation>
            <numerusform>That is worth %n star.</numerusform>
            <numerusform>That is worth %n stars.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>League</name>
    <message numerus="yes">
        <source>from %Ln tournament(s)</source>
        <translation>
            <numerusform>from %Ln tournament</numerusform>
            <numerusform>from %Ln tournaments</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NimAdvice</name>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.</source>
        <translation>
            <numerusform>Move %1 threw the win away. Taking %n piece instead of %2 would have kept it.</numerusform>
            <numerusform>Move %1 threw the win away. Taking %n pieces instead of %2 would have kept it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.</source>
        <translation>
            <numerusform>Move %1 threw the win away. Taking %n piece from heap %2 would have kept it.</numerusform>
            <numerusform>Move %1 threw the win away. Taking %n pieces from heap %2 would have kept it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) to stay on course for a win.</source>
        <translation>
            <numerusform>Take %n piece to stay on course for a win.</numerusform>
            <numerusform>Take %n pieces to stay on course for a win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n piece(s) from heap %1 to stay on course for a win.</source>
        <translation>
            <numerusform>Take %n piece from heap %1 to stay on course for a win.</numerusform>
            <numerusform>Take %n pieces from heap %1 to stay on course for a win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NimDescription</name>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NimText</name>
    <message numerus="yes">
        <source>%1 took %n piece(s).</source>
        <translation>
            <numerusform>%1 took %n piece.</numerusform>
            <numerusform>%1 took %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s).</source>
        <translation>
            <numerusform>You took %n piece.</numerusform>
            <numerusform>You took %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s).</source>
        <translation>
            <numerusform>The computer took %n piece.</numerusform>
            <numerusform>The computer took %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 took %n piece(s) from heap %2.</source>
        <translation>
            <numerusform>%1 took %n piece from heap %2.</numerusform>
            <numerusform>%1 took %n pieces from heap %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>You took %n piece from heap %1.</numerusform>
            <numerusform>You took %n pieces from heap %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer took %n piece(s) from heap %1.</source>
        <translation>
            <numerusform>The computer took %n piece from heap %1.</numerusform>
            <numerusform>The computer took %n pieces from heap %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) left</source>
        <translation>
            <numerusform>%n piece left</numerusform>
            <numerusform>%n pieces left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece wins.</source>
        <translation>
            <numerusform>Take %n piece a move. The last piece wins.</numerusform>
            <numerusform>Take up to %n pieces a move. The last piece wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) a move. The last piece loses.</source>
        <translation>
            <numerusform>Take %n piece a move. The last piece loses.</numerusform>
            <numerusform>Take up to %n pieces a move. The last piece loses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Heap %1 has %n piece(s).</source>
        <translation>
            <numerusform>Heap %1 has %n piece.</numerusform>
            <numerusform>Heap %1 has %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n piece(s).</source>
        <translation>
            <numerusform>That leaves %n piece.</numerusform>
            <numerusform>That leaves %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cannot take %1. Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>You cannot take %1. You can only take %n piece.</numerusform>
            <numerusform>You cannot take %1. Take from 1 to %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n piece(s) from one heap.</source>
        <translation>
            <numerusform>Take %n piece from one heap.</numerusform>
            <numerusform>Take up to %n pieces from one heap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take from 1 to %n piece(s).</source>
        <translation>
            <numerusform>Take %n piece.</numerusform>
            <numerusform>Take from 1 to %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look back at move %1, with %n piece(s) left:</source>
        <translation>
            <numerusform>Look back at move %1, with %n piece left:</numerusform>
            <numerusform>Look back at move %1, with %n pieces left:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message numerus="yes">
        <source>The name has %n character(s), and the limit is %1. Shorten it.</source>
        <translation>
            <numerusform>The name has %n character, and the limit is %1. Shorten it.</numerusform>
            <numerusform>The name has %n characters, and the limit is %1. Shorten it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message numerus="yes">
        <source>%Ln cast(s), with the fishing score and journal</source>
        <translation>
            <numerusform>%Ln cast, with the fishing score and journal</numerusform>
            <numerusform>%Ln casts, with the fishing score and journal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished trip(s)</source>
        <translation>
            <numerusform>%Ln finished trip</numerusform>
            <numerusform>%Ln finished trips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s) under way</source>
        <translation>
            <numerusform>%Ln trip under way</numerusform>
            <numerusform>%Ln trips under way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NIM game result(s)</source>
        <translation>
            <numerusform>%Ln NIM game result</numerusform>
            <numerusform>%Ln NIM game results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln studio game result(s)</source>
        <translation>
            <numerusform>%Ln studio game result</numerusform>
            <numerusform>%Ln studio game results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln achievement</numerusform>
            <numerusform>%Ln achievements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Progress towards %Ln achievement(s)</source>
        <translation>
            <numerusform>Progress towards %Ln achievement</numerusform>
            <numerusform>Progress towards %Ln achievements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tournament result(s)</source>
        <translation>
            <numerusform>%Ln tournament result</numerusform>
            <numerusform>%Ln tournament results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fish landed in Angler, with the weights</source>
        <translation>
            <numerusform>%Ln fish landed in Angler, with its weight</numerusform>
            <numerusform>%Ln fish landed in Angler, with their weights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished Angler trip(s)</source>
        <translation>
            <numerusform>%Ln finished Angler trip</numerusform>
            <numerusform>%Ln finished Angler trips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Angler trip(s) under way</source>
        <translation>
            <numerusform>%Ln Angler trip under way</numerusform>
            <numerusform>%Ln Angler trips under way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s) on the Ladder</source>
        <translation>
            <numerusform>%Ln star on the Ladder</numerusform>
            <numerusform>%Ln stars on the Ladder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln Ladder game(s) under way</source>
        <translation>
            <numerusform>%Ln Ladder game under way</numerusform>
            <numerusform>%Ln Ladder games under way</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudioDescription</name>
    <message numerus="yes">
        <source>%Ln round(s), %1 each</source>
        <translation>
            <numerusform>%Ln round, %1</numerusform>
            <numerusform>%Ln rounds, %1 each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gained in %Ln round(s)</source>
        <translation>
            <numerusform>gained in %Ln round</numerusform>
            <numerusform>gained in %Ln rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudioText</name>
    <message numerus="yes">
        <source>%1, after %2 round(s)</source>
        <translation>
            <numerusform>%1, after %2 round</numerusform>
            <numerusform>%1, after %2 rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TextFormat</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <comment>after a list of names</comment>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TournamentText</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln other</numerusform>
            <numerusform>%Ln others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::AquariumView</name>
    <message numerus="yes">
        <source>Find %n more species to earn an ornament.</source>
        <translation>
            <numerusform>Find %n more species to earn an ornament.</numerusform>
            <numerusform>Find %n more species to earn an ornament.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught %Ln time(s), first on %1</source>
        <translation>
            <numerusform>Caught %Ln time, first on %1</numerusform>
            <numerusform>Caught %Ln times, first on %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::BackupTasks</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::BankingQuestion</name>
    <message numerus="yes">
        <source>At %Ln point(s)</source>
        <translation>
            <numerusform>At %Ln point</numerusform>
            <numerusform>At %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %Ln treasure(s)</source>
        <translation>
            <numerusform>At %Ln treasure</numerusform>
            <numerusform>At %Ln treasures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::CrowdScene</name>
    <message numerus="yes">
        <source>Blam! A %1, and %Ln still standing lost %2.</source>
        <translation>
            <numerusform>Blam! A %1, and the %Ln still standing lost %2.</numerusform>
            <numerusform>Blam! A %1, and the %Ln still standing lost %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::DesksScene</name>
    <message numerus="yes">
        <source>%Ln piece(s)</source>
        <translation>
            <numerusform>%Ln piece</numerusform>
            <numerusform>%Ln pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ExportMenu</name>
    <message numerus="yes">
        <source>Copied %Ln row(s), ready to paste into a spreadsheet.</source>
        <translation>
            <numerusform>Copied %Ln row, ready to paste into a spreadsheet.</numerusform>
            <numerusform>Copied %Ln rows, ready to paste into a spreadsheet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::FishingCommands</name>
    <message numerus="yes">
        <source>%Ln trial cast(s): %1</source>
        <translation>
            <numerusform>%Ln trial cast: %1</numerusform>
            <numerusform>%Ln trial casts: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::FleetScene</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln other</numerusform>
            <numerusform>%Ln others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ImportDialog</name>
    <message numerus="yes">
        <source>Leave out %Ln row(s)</source>
        <translation>
            <numerusform>Leave out %Ln row</numerusform>
            <numerusform>Leave out %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s). Tick a row to take it back in.</source>
        <translation>
            <numerusform>Left out %Ln row. Tick it to take it back in.</numerusform>
            <numerusform>Left out %Ln rows. Tick a row to take it back in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Makes a new group of %Ln player(s).</source>
        <translation>
            <numerusform>Makes a new group of %Ln player.</numerusform>
            <numerusform>Makes a new group of %Ln players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This group exists. Its %Ln member(s) will be replaced; all scores stay.</source>
        <translation>
            <numerusform>This group exists. Its one member will be replaced; all scores stay.</numerusform>
            <numerusform>This group exists. Its %Ln members will be replaced; all scores stay.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ImportTableModel</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Importer</name>
    <message numerus="yes">
        <source>Imported %Ln player(s). “%1” is now the current group.</source>
        <translation>
            <numerusform>Imported %Ln player. “%1” is now the current group.</numerusform>
            <numerusform>Imported %Ln players. “%1” is now the current group.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MemberPanel</name>
    <message numerus="yes">
        <source>Found %Ln player(s).</source>
        <translation>
            <numerusform>Found %Ln player.</numerusform>
            <numerusform>Found %Ln players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::MergeDialog</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Merger</name>
    <message numerus="yes">
        <source>%Ln new player(s)</source>
        <translation>
            <numerusform>%Ln new player</numerusform>
            <numerusform>%Ln new players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln achievement(s)</source>
        <translation>
            <numerusform>%Ln achievement</numerusform>
            <numerusform>%Ln achievements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new group(s)</source>
        <translation>
            <numerusform>%Ln new group</numerusform>
            <numerusform>%Ln new groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln place in groups</numerusform>
            <numerusform>%Ln places in groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more name(s).</source>
        <translation>
            <numerusform>The same goes for %Ln more name.</numerusform>
            <numerusform>The same goes for %Ln more names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.</source>
        <translation>
            <numerusform>%Ln result is dated in the future, and counts only in “All time”. Check the clocks of both computers.</numerusform>
            <numerusform>%Ln results are dated in the future, and count only in “All time”. Check the clocks of both computers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed name(s)</source>
        <translation>
            <numerusform>%Ln changed name</numerusform>
            <numerusform>%Ln changed names</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::PlayerTasks</name>
    <message numerus="yes">
        <source>%Ln place(s) in groups</source>
        <translation>
            <numerusform>%Ln place in groups</numerusform>
            <numerusform>%Ln places in groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln other</numerusform>
            <numerusform>%Ln others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its list of %Ln member(s) will go, with their starting health. The players themselves and all scores stay.</source>
        <translation>
            <numerusform>Its list of %Ln member will go, with the starting health. The player and all scores stay.</numerusform>
            <numerusform>Its list of %Ln members will go, with their starting health. The players themselves and all scores stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln player(s) from this group?</source>
        <translation>
            <numerusform>Remove %Ln player from this group?</numerusform>
            <numerusform>Remove %Ln players from this group?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln player(s) from the group.</source>
        <translation>
            <numerusform>Removed %Ln player from the group.</numerusform>
            <numerusform>Removed %Ln players from the group.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reset the scores of %Ln player(s)?</source>
        <translation>
            <numerusform>Reset the scores of %Ln player?</numerusform>
            <numerusform>Reset the scores of %Ln players?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scores of %Ln player(s) have been reset.</source>
        <translation>
            <numerusform>The scores of %Ln player have been reset.</numerusform>
            <numerusform>The scores of %Ln players have been reset.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s).</source>
        <translation>
            <numerusform>Deleted %Ln player.</numerusform>
            <numerusform>Deleted %Ln players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)?</source>
        <translation>
            <numerusform>Delete %Ln player?</numerusform>
            <numerusform>Delete %Ln players?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln player(s) to “%1”.</source>
        <translation>
            <numerusform>Added %Ln player to “%1”.</numerusform>
            <numerusform>Added %Ln players to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, and the %Ln player(s) who are in no other group?</source>
        <translation>
            <numerusform>Erase “%1”, and the %Ln player who is in no other group?</numerusform>
            <numerusform>Erase “%1”, and the %Ln players who are in no other group?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %Ln player(s)?</source>
        <translation>
            <numerusform>Erase %Ln player?</numerusform>
            <numerusform>Erase %Ln players?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.</source>
        <translation>
            <numerusform>Erased, from the backups too. The data folder also holds %Ln item that Parlour has left alone: %1. Check it for names yourself.</numerusform>
            <numerusform>Erased, from the backups too. The data folder also holds %Ln items that Parlour has left alone, such as %1. Check those for names yourself.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::RoomPanel</name>
    <message numerus="yes">
        <source>Tap each winner (%Ln pair(s) to go)</source>
        <translation>
            <numerusform>Tap each winner (%Ln pair to go)</numerusform>
            <numerusform>Tap each winner (%Ln pairs to go)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::RosterListModel</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::ScoresPage</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::SetupPanel</name>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln team</numerusform>
            <numerusform>%Ln teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entrant(s)</source>
        <translation>
            <numerusform>%Ln entrant</numerusform>
            <numerusform>%Ln entrants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s)</source>
        <translation>
            <numerusform>about %Ln minute</numerusform>
            <numerusform>about %Ln minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::StageCard</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::StudioPanel</name>
    <message numerus="yes">
        <source>Match of %Ln round(s)</source>
        <translation>
            <numerusform>Match of %Ln round</numerusform>
            <numerusform>Match of %Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::WaterQuestion</name>
    <message numerus="yes">
        <source>%Ln cast(s)</source>
        <translation>
            <numerusform>%Ln cast</numerusform>
            <numerusform>%Ln casts</numerusform>
        </translation>
    </message>
</context>
</TS>
