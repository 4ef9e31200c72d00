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
         base="-4460 -5302 -678 1400 2429 841 960"
         tide="-4 -21 37 49 -95 -15 -7 12 66 29 -73 7 -57 45 51 57
               -34 -47 -65 -27 72 23 100 -106">
    <weight gauge="wear" is="-751 -1459 -751 -751 -6230 -21781 -31038"/>
    <weight gauge="defender-wear" is="4982 57849 48824 35041 24344 12523 4810"/>
    <weight gauge="breaking" is="-46965 -18713 -29384 -53419 -58426 -62866 -44200"/>
    <weight gauge="defender-breaking" is="89424 21591 795 3541 7985 31459 35420"/>
    <weight gauge="heavy-weapons" is="2378 716 461 1027 2715 461 461"/>
    <weight gauge="defender-heavy-weapons" is="-194 -194 -209 -194 -194 -194 -3630"/>
    <weight gauge="heavy-ready" is="5651 2743 472 448 448 800 448"/>
    <weight gauge="defender-heavy-ready" is="-5284 -212 -212 -212 -839 -2707 -212"/>
    <weight gauge="light-ready" is="62 62 246 62 62 62 62"/>
    <weight gauge="defender-light-ready" is="-2712 -2120 -1602 -1624 -2203 -1462 -1079"/>
    <weight gauge="shelter" is="178 1530 178 178 2862 1005 637"/>
    <weight gauge="defender-shelter" is="-178 -36 -278 -118 -36 -107 -420"/>
    <weight gauge="odds" is="2000 3502 2000 2000 2013 3084 2000"/>
    <weight gauge="held" is="3308 725 3381 725 725 725 824"/>
    <weight gauge="claimed" is="4279 655 1278 4787 2744 1046 1012"/>
    <weight gauge="winning" is="2665 2000 2000 2000 8430 8639 5453"/>
    <weight gauge="defender-to-move" is="-3811 -2860 -2361 -3105 -2803 -663 -646"/>
    <weight gauge="all-share" is="22710 10021 2000 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="30371 17447 2000 2000 2000 2000 2000"/>
    <weight gauge="wide-share" is="29851 17057 2000 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="1870 12018 1870 1872 6631 36402 29646"/>
    <weight gauge="cleared" is="21729 6610 2000 2000 2000 2000 2000"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="-11128 -11241 -3845 -2570 -2994 -2456 -1600">
    <weight gauge="wear" is="-751 -3745 -751 -751 -12559 -21193 -24144"/>
    <weight gauge="defender-wear" is="659 57079 50565 35092 22931 25802 8592"/>
    <weight gauge="breaking" is="-43086 -9909 -30270 -51666 -48525 -56099 -45733"/>
    <weight gauge="defender-breaking" is="98023 25228 795 5726 13823 28358 41985"/>
    <weight gauge="heavy-weapons" is="8566 1830 461 766 3197 461 461"/>
    <weight gauge="defender-heavy-weapons" is="-194 -194 -194 -194 -194 -452 -1582"/>
    <weight gauge="odds" is="47269 90825 27077 36999 50487 57228 45390"/>
    <weight gauge="held" is="3025 1224 7747 6111 2435 1636 1117"/>
    <weight gauge="defender-to-move" is="-1268 -953 -3345 -2651 -2978 -1048 -159"/>
  </model>
</estimate>
