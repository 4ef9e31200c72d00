<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-trench-assault" system="dba" source="house"
          title="Who is winning in trench-assault" games="6000" seed="1">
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
  <fitted table="trench-assault" digest="f7495bfe03edb57d"/>
  <fitted table="outcomes" digest="ee3726905d140964"/>
  <fitted table="units" digest="926ca10e7d7d3111"/>
  <fitted table="figures" digest="fab420edd19f8edf"/>
  <fitted option="hmg-kills" value="broken"/>
  <fitted option="bombardment" value="yes"/>

  <model mode="play" left="0 1 3 6 10 16"
         base="-1863 -4626 -3636 -2586 -6080 852"
         tide="-7 -16 24 1 -34 22 -6 6 8 -26 -95 62 115 -1 -47 -19">
    <weight gauge="wear" is="-708 -708 -708 -708 -5652 -19670"/>
    <weight gauge="defender-wear" is="716 33114 41201 37673 35292 19649"/>
    <weight gauge="breaking" is="-41050 -20984 -29720 -39726 -39399 -34306"/>
    <weight gauge="defender-breaking" is="97089 49693 20235 13712 10054 9696"/>
    <weight gauge="heavy-weapons" is="261 797 261 261 261 774"/>
    <weight gauge="defender-heavy-weapons" is="-294 -824 -1439 -2055 -2081 -3961"/>
    <weight gauge="heavy-ready" is="849 2020 2936 3499 4408 4514"/>
    <weight gauge="defender-heavy-ready" is="-296 -296 -296 -296 -296 -296"/>
    <weight gauge="light-ready" is="69 69 69 69 69 69"/>
    <weight gauge="defender-light-ready" is="-941 -468 -642 -884 -309 -3210"/>
    <weight gauge="shelter" is="703 255 505 485 255 761"/>
    <weight gauge="defender-shelter" is="-242 -452 -612 -397 -27 -27"/>
    <weight gauge="odds" is="2000 2000 2000 2000 2000 9337"/>
    <weight gauge="held" is="91038 33568 14509 12061 13965 9228"/>
    <weight gauge="claimed" is="8758 11527 2000 3875 2000 2000"/>
    <weight gauge="winning" is="17274 11903 975 2238 975 2026"/>
    <weight gauge="defender-to-move" is="-6941 -5209 -2898 -3801 -2561 -641"/>
    <weight gauge="all-share" is="2000 7563 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="7205 16489 37210 29424 57375 4611"/>
    <weight gauge="wide-share" is="9766 21160 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="1030 2015 3413 6346 9785 1030"/>
    <weight gauge="cleared" is="3578 2000 6140 2000 31528 29041"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-3017 -5877 -5545 -4597 -6716 -7622">
    <weight gauge="wear" is="-708 -708 -708 -708 -1263 -8046"/>
    <weight gauge="defender-wear" is="716 53185 57121 56039 45701 28314"/>
    <weight gauge="breaking" is="-42480 -23739 -31781 -41143 -39735 -73796"/>
    <weight gauge="defender-breaking" is="103476 45891 22527 12741 12874 21731"/>
    <weight gauge="heavy-weapons" is="995 3305 3562 4392 4887 6527"/>
    <weight gauge="defender-heavy-weapons" is="-294 -294 -294 -502 -1285 -2537"/>
    <weight gauge="odds" is="2000 2000 2000 2000 53683 65428"/>
    <weight gauge="held" is="184666 118644 41903 42132 32329 20637"/>
    <weight gauge="defender-to-move" is="-4662 -3499 -3144 -3593 -1798 -1041"/>
  </model>
</estimate>
