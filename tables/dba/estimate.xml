<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="dba" source="house"
          title="Who is winning in any scenario" games="1500" seed="1">
  <!-- The gauges:
    wear                   the attacker's losses, as a share of those that break his divisions
    defender-wear          the defender's
    breaking               the cube of that share, in the division whose breaking would lose the battle
    defender-breaking      the defender's
    heavy-weapons          the attacker's tanks, guns and gunboats, for each loss that the enemy can bear
    defender-heavy-weapons the defender's
    heavy-ready            the same, by how soon each could have an enemy in range
    defender-heavy-ready   the defender's
    light-ready            the same, of the attacker's other troops
    defender-light-ready   the defender's
    shelter                the cover of the attacker's stands, for each loss that he can bear
    defender-shelter       the defender's
    odds                   the attacker's share of the stands that are left
    held                   his lead in objectives, as a share of them all
    claimed                the same, if the turn ended now
    winning                whether that is a lead, a tie or neither
    defender-to-move       whether it is the defender's half of the turn
    all-share              the mean of `wide-share` over all the objectives
    close-share            the attacker's share of the troops close to the objective
    wide-share             his share of those that could reach it in time
    time-to-spare          the share of the time left that he does not need to reach it
    cleared                how few defenders are close to it -->
  <fitted table="outcomes" digest="ee3726905d140964"/>
  <fitted table="units" digest="926ca10e7d7d3111"/>
  <fitted table="figures" digest="fab420edd19f8edf"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="-175 -2082 -94 2170 2227 1687 -1565">
    <weight gauge="wear" is="-725 -725 -725 -725 -725 -11221 -15211"/>
    <weight gauge="defender-wear" is="40011 34556 36144 41186 38321 22534 10386"/>
    <weight gauge="breaking" is="-63396 -17220 -25080 -45405 -55406 -59504 -41510"/>
    <weight gauge="defender-breaking" is="104039 31641 21380 8533 831 9050 7363"/>
    <weight gauge="heavy-weapons" is="115 1160 115 115 115 115 258"/>
    <weight gauge="defender-heavy-weapons" is="-224 -1704 -3014 -335 -224 -1486 -2285"/>
    <weight gauge="heavy-ready" is="107 139 2360 2950 903 107 234"/>
    <weight gauge="defender-heavy-ready" is="-8439 -3574 -3380 -3318 -2288 -1908 -227"/>
    <weight gauge="light-ready" is="58 58 58 58 58 58 58"/>
    <weight gauge="defender-light-ready" is="-5001 -1989 -1676 -2173 -1913 -1608 -648"/>
    <weight gauge="shelter" is="675 213 186 186 1363 1471 962"/>
    <weight gauge="defender-shelter" is="-621 -391 -707 -813 -316 -358 -146"/>
    <weight gauge="odds" is="2000 2000 2000 2000 2000 12079 20930"/>
    <weight gauge="held" is="10883 4155 1100 513 513 513 513"/>
    <weight gauge="claimed" is="522 5264 1250 522 522 522 522"/>
    <weight gauge="winning" is="9201 3231 1382 1382 1382 2529 1596"/>
    <weight gauge="defender-to-move" is="-8798 -6603 -1816 -3632 -2044 -639 864"/>
    <weight gauge="all-share" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="1497 23952 19783 3920 1497 1497 1497"/>
    <weight gauge="wide-share" is="2000 12508 3120 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="2526 1294 3268 1294 1294 20009 26499"/>
    <weight gauge="cleared" is="17436 2000 2000 2000 2000 2000 2000"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="-8565 -7540 -4920 -4221 -1519 -1667 -1799">
    <weight gauge="wear" is="-725 -725 -725 -725 -725 -862 -17438"/>
    <weight gauge="defender-wear" is="39576 58721 56604 68802 54387 35648 10928"/>
    <weight gauge="breaking" is="-66348 -16874 -26438 -46258 -56592 -83098 -64834"/>
    <weight gauge="defender-breaking" is="127056 30061 23700 5938 831 13464 14374"/>
    <weight gauge="heavy-weapons" is="115 2070 2395 2031 115 115 115"/>
    <weight gauge="defender-heavy-weapons" is="-2594 -2016 -4048 -563 -224 -1279 -2741"/>
    <weight gauge="odds" is="2000 19531 2000 2000 2000 29637 60639"/>
    <weight gauge="held" is="67898 26636 5136 513 513 513 513"/>
    <weight gauge="defender-to-move" is="-9019 -6769 -1489 -3886 -2260 -726 574"/>
  </model>
</estimate>
