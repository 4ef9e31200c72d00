<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-tigris" system="dba" source="house"
          title="Who is winning in tigris" games="2500" seed="1">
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
  <fitted table="tigris" digest="7f11e78df54a4305"/>
  <fitted table="outcomes" digest="ee3726905d140964"/>
  <fitted table="units" digest="926ca10e7d7d3111"/>
  <fitted table="figures" digest="fab420edd19f8edf"/>
  <fitted option="hmg-kills" value="broken"/>
  <fitted option="bombardment" value="no"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="-2332 -1733 1175 2244 944 -1320 -3985"
         tide="-10 -27 45 19 -25 -79 69 -9 29 -65 -94 12 36 134 52 75
               5 -76 -65 -78 -75 7 25 79">
    <weight gauge="wear" is="-737 -1663 -828 -991 -3660 -17192 -19705"/>
    <weight gauge="defender-wear" is="30311 29751 32875 37361 32931 20958 10438"/>
    <weight gauge="breaking" is="-74213 -32354 -35479 -51938 -59717 -63667 -44448"/>
    <weight gauge="defender-breaking" is="92472 27729 20353 7967 801 10397 8891"/>
    <weight gauge="heavy-weapons" is="7801 5155 2213 3130 3212 1535 981"/>
    <weight gauge="defender-heavy-weapons" is="-194 -1092 -2257 -194 -194 -1253 -2401"/>
    <weight gauge="heavy-ready" is="409 409 409 1203 1004 409 509"/>
    <weight gauge="defender-heavy-ready" is="-3921 -288 -412 -1026 -547 -1271 -212"/>
    <weight gauge="light-ready" is="265 67 67 67 67 67 67"/>
    <weight gauge="defender-light-ready" is="-5122 -2557 -2598 -3168 -2837 -1965 -811"/>
    <weight gauge="shelter" is="168 168 168 168 1160 1252 827"/>
    <weight gauge="defender-shelter" is="-92 -36 -485 -579 -36 -36 -36"/>
    <weight gauge="odds" is="2000 2645 2000 2000 2000 17289 25932"/>
    <weight gauge="held" is="18606 9239 4034 779 779 779 779"/>
    <weight gauge="claimed" is="693 5911 1991 693 693 693 693"/>
    <weight gauge="winning" is="2000 2000 2000 2000 3273 3757 2371"/>
    <weight gauge="defender-to-move" is="-8320 -6244 -1615 -3485 -2029 -660 835"/>
    <weight gauge="all-share" is="2000 2413 2000 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="2000 13447 8338 2000 2000 2000 2000"/>
    <weight gauge="wide-share" is="2000 8563 2000 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="8571 1861 1861 7000 19217 43886 44922"/>
    <weight gauge="cleared" is="17629 2813 2000 2000 2000 2000 2000"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="-8558 -7374 -3848 -4302 -3005 -6519 -5721">
    <weight gauge="wear" is="-737 -737 -737 -737 -1156 -12398 -27138"/>
    <weight gauge="defender-wear" is="659 44907 48725 55633 17846 23346 10864"/>
    <weight gauge="breaking" is="-45978 -54973 -41008 -51322 -56271 -61086 -63310"/>
    <weight gauge="defender-breaking" is="66914 29665 22182 5673 15832 21877 39164"/>
    <weight gauge="heavy-weapons" is="15378 11492 1884 5724 4605 447 447"/>
    <weight gauge="defender-heavy-weapons" is="-194 -194 -194 -194 -194 -194 -1850"/>
    <weight gauge="odds" is="2000 2000 2000 2000 33734 125125 122492"/>
    <weight gauge="held" is="18821 22270 10510 779 779 779 779"/>
    <weight gauge="defender-to-move" is="-2269 -1703 -2356 -2560 -2579 -856 -408"/>
  </model>
</estimate>
