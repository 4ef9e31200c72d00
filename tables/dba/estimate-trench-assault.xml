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
         base="-1811 -4388 -3772 -3170 -4852 -1576"
         tide="-7 -25 43 17 -72 22 -10 5 26 8 -72 60 73 -65 -75 58">
    <weight gauge="wear" is="-707 -707 -707 -707 -4255 -16187"/>
    <weight gauge="defender-wear" is="717 33104 37002 39282 37441 21238"/>
    <weight gauge="breaking" is="-44277 -19713 -29855 -39323 -44508 -52527"/>
    <weight gauge="defender-breaking" is="99087 46271 24962 13680 5911 12090"/>
    <weight gauge="heavy-weapons" is="262 1197 262 262 262 2105"/>
    <weight gauge="defender-heavy-weapons" is="-294 -830 -1489 -1540 -2455 -3395"/>
    <weight gauge="heavy-ready" is="1190 1748 2966 3488 4130 2776"/>
    <weight gauge="defender-heavy-ready" is="-296 -296 -296 -1045 -296 -296"/>
    <weight gauge="light-ready" is="69 69 69 69 69 69"/>
    <weight gauge="defender-light-ready" is="-115 -510 -603 -640 -563 -2494"/>
    <weight gauge="shelter" is="1139 289 745 541 312 796"/>
    <weight gauge="defender-shelter" is="-450 -483 -507 -392 -27 -27"/>
    <weight gauge="odds" is="2000 2000 2000 2000 2000 14721"/>
    <weight gauge="held" is="46774 25677 12906 9086 8939 5805"/>
    <weight gauge="claimed" is="19485 16171 3845 3625 2058 2000"/>
    <weight gauge="winning" is="28470 13668 1759 3171 1841 2983"/>
    <weight gauge="defender-to-move" is="-8614 -6465 -2067 -3914 -2312 -850"/>
    <weight gauge="all-share" is="2000 9404 2000 2000 2000 2000"/>
    <weight gauge="close-share" is="14679 29731 35079 33292 51160 11100"/>
    <weight gauge="wide-share" is="2000 6471 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="1030 2939 4182 7747 6679 13726"/>
    <weight gauge="cleared" is="9086 2000 2000 2000 15014 14940"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16"
         base="-3533 -7011 -5248 -5159 -4642 -5440">
    <weight gauge="wear" is="-707 -707 -707 -707 -2062 -3728"/>
    <weight gauge="defender-wear" is="12189 53541 51508 62289 51829 33012"/>
    <weight gauge="breaking" is="-48746 -20207 -31007 -42501 -50756 -79473"/>
    <weight gauge="defender-breaking" is="103123 37721 27036 8445 4659 15658"/>
    <weight gauge="heavy-weapons" is="1559 3355 3641 4607 5047 5251"/>
    <weight gauge="defender-heavy-weapons" is="-294 -294 -671 -567 -1463 -2276"/>
    <weight gauge="odds" is="2000 20165 2000 2000 10205 38245"/>
    <weight gauge="held" is="205396 104913 47466 30300 18669 11714"/>
    <weight gauge="defender-to-move" is="-6431 -4826 -2467 -3849 -1813 -1073"/>
  </model>
</estimate>
