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
         base="-5578 -6332 -3957 30 1955 2093 4033">
    <weight gauge="wear" is="-745 -745 -745 -745 -745 -16808 -27211"/>
    <weight gauge="defender-wear" is="27488 73010 61765 45385 33273 9879 1735"/>
    <weight gauge="breaking" is="-40258 -18258 -27589 -54335 -65007 -72532 -50382"/>
    <weight gauge="defender-breaking" is="108554 31996 6943 6845 7874 31231 34074"/>
    <weight gauge="heavy-weapons" is="111 111 111 111 111 111 111"/>
    <weight gauge="defender-heavy-weapons" is="-235 -235 -2510 -1070 -235 -235 -6290"/>
    <weight gauge="heavy-ready" is="100 100 1403 1564 2580 2266 1699"/>
    <weight gauge="defender-heavy-ready" is="-4454 -238 -238 -238 -3068 -4875 -238"/>
    <weight gauge="light-ready" is="571 956 1552 262 59 321 59"/>
    <weight gauge="defender-light-ready" is="-1846 -1112 -649 -488 -582 -71 -531"/>
    <weight gauge="shelter" is="741 302 372 165 3644 1563 988"/>
    <weight gauge="defender-shelter" is="-407 -511 -925 -786 -624 -975 -736"/>
    <weight gauge="odds" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="held" is="6167 933 933 933 933 933 933"/>
    <weight gauge="claimed" is="821 821 821 821 3600 821 821"/>
    <weight gauge="winning" is="13939 10462 10484 12669 15890 11265 7111"/>
    <weight gauge="defender-to-move" is="-3775 -2833 -1819 -2749 -2515 -635 -804"/>
    <weight gauge="all-share" is="2000 2000 2000 10926 9712 2000 2000"/>
    <weight gauge="close-share" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="wide-share" is="2000 2000 2000 2000 2000 2000 2000"/>
    <weight gauge="time-to-spare" is="971 971 971 971 971 22652 10037"/>
    <weight gauge="cleared" is="2000 2000 2000 2000 2000 2000 2000"/>
  </model>

  <model mode="referee" left="0 1 3 6 10 16 24"
         base="-10666 -11165 -5626 -4021 -1076 876 1399">
    <weight gauge="wear" is="-745 -745 -745 -745 -745 -745 -745"/>
    <weight gauge="defender-wear" is="47883 91645 84364 68795 57569 33236 2340"/>
    <weight gauge="breaking" is="-46926 -22935 -39094 -52473 -64116 -80047 -58488"/>
    <weight gauge="defender-breaking" is="105413 25442 902 2014 1813 32085 39542"/>
    <weight gauge="heavy-weapons" is="111 111 774 1625 200 111 111"/>
    <weight gauge="defender-heavy-weapons" is="-235 -235 -439 -235 -1223 -3731 -2901"/>
    <weight gauge="odds" is="2000 48891 2000 2000 2000 2000 2000"/>
    <weight gauge="held" is="4619 2629 933 2469 4899 7164 4523"/>
    <weight gauge="defender-to-move" is="-2352 -1766 -1712 -2768 -2529 -355 -395"/>
  </model>
</estimate>
