# The German invasion of Belgium, August 1914. docs/rules/belgium-1914.md explains the rules and these keys.
# Numbers in comments are rules. The map and the house values are this project's own.
name: belgium-1914
title: Belgium 1914
ruleset: belgium-1914

options:
  zeppelins: turn       # 2.4: how long their +1 lasts, "turn" or "battle"
  cavalry_opens: yes    # 2.1

turns:                  # 2.1
  - 4-6 August 1914
  - 7-9 August 1914
  - 10-12 August 1914
  - 13-15 August 1914
  - 16-18 August 1914
  - 19-21 August 1914
  - 22-24 August 1914
  - 25-27 August 1914

cup:
  turn_ends: 3          # 2.2
  forced_march: 1       # 2.4: movement gained
  sabotage: 1           # 2.4: movement lost

atrocities:             # 2.5
  on: 4                 # this or more on a d6
  limit: 5

victory:                # 6.1
  forts: [Liège, Namur]
  beyond_line: [Ghent, Oudenaarde, Kortrijk, Ath, Tournai, Mons, Lille, Valenciennes, Douai, Cambrai, Le Cateau]
  win_by: 6
  draw_by: 7

arms:                   # 1.2, 3.1
  infantry: {steps: 2, movement: 2}
  cavalry: {steps: 1, movement: 4}
  reduced_penalty: 1

nations:                # 4.6
  - {name: German, seat: german, retreats_toward: Germany}
  - {name: Belgian, seat: entente}
  - {name: French, seat: entente, retreats_toward: France}
  - {name: British, seat: entente, retreats_toward: France}

forts:                  # 1.3
  - {at: Liège, nation: Belgian, steps: 4}
  - {at: Namur, nation: Belgian, steps: 3}
  - {at: Antwerp, nation: Belgian, steps: 4}
  - {at: Maubeuge, nation: French, steps: 2}
  - {at: Givet, nation: French, steps: 1}
  - {at: Longwy, nation: French, steps: 1}

garde_civique:          # 3.3
  markers: [blank, blank, blank, 6, 6, 6, 5, 5]
  boxes: [Tongeren, Hasselt, Sint-Truiden, Waremme, Huy, Diest, Aarschot, Mechelen, Brussels, Aalst, Halle,
          Nivelles, Gembloux, Charleroi, Dinant, Ciney, Marche, Bastogne, Arlon, Neufchâteau]

armies:                 # 1.5, 2.3
  - name: 1st Army
    also: [First Army, von Kluck]
    general: Kluck
    nation: German
    at: Aachen
    units:
      - {name: II, label: II Corps, hits: 4}
      - {name: III, label: III Corps, hits: 4}
      - {name: IV, label: IV Corps, hits: 4}
      - {name: IX, label: IX Corps, hits: 4}
      - {name: IIIR, label: III Reserve Corps, hits: 5}
      - {name: IVR, label: IV Reserve Corps, hits: 5}
      - {name: LB, label: 1st Army Landwehr, hits: 6, also: [LB1]}
      - {name: Cav1, label: 1st Army Cavalry, hits: 5, arm: cavalry}
  - name: 2nd Army
    also: [Second Army, Buelow, von Bülow]
    general: Bülow
    nation: German
    at: Monschau
    units:
      - {name: Guard, label: Guard Corps, hits: 4}
      - {name: VII, label: VII Corps, hits: 4}
      - {name: X, label: X Corps, hits: 4}
      - {name: GR, label: Guard Reserve Corps, hits: 5}
      - {name: VIIR, label: VII Reserve Corps, hits: 5}
      - {name: XR, label: X Reserve Corps, hits: 5}
      - {name: LB2, label: 2nd Army Landwehr, hits: 6}
      - {name: Cav2, label: 2nd Army Cavalry, hits: 5, arm: cavalry}
  - name: 3rd Army
    also: [Third Army, von Hausen]
    general: Hausen
    nation: German
    at: Prüm
    units:
      - {name: XI, label: XI Corps, hits: 4}
      - {name: XII, label: XII Corps, hits: 4}
      - {name: XIX, label: XIX Corps, hits: 4}
      - {name: XIIR, label: XII Reserve Corps, hits: 5}
      - {name: LB3, label: 3rd Army Landwehr, hits: 6}
      - {name: Cav3, label: 3rd Army Cavalry, hits: 5, arm: cavalry}
  - name: 4th Army
    also: [Fourth Army]
    general: Albrecht
    nation: German
    joins: 3
    at: Trier
    units:
      - {name: VI, label: VI Corps, hits: 4}
      - {name: VIII, label: VIII Corps, hits: 4}
      - {name: XVIII, label: XVIII Corps, hits: 4}
      - {name: VIIIR, label: VIII Reserve Corps, hits: 5}
      - {name: XVIIIR, label: XVIII Reserve Corps, hits: 5}
      - {name: LB4, label: 4th Army Landwehr, hits: 6}
      - {name: Cav4, label: 4th Army Cavalry, hits: 5, arm: cavalry}
  - name: Belgian Army
    also: [Belgians, King Albert]
    general: Albert
    nation: Belgian
    at: Leuven
    units:
      - {name: 1st, label: 1st Division, hits: 5, at: Tienen}
      - {name: 2nd, label: 2nd Division, hits: 5}
      - {name: 3rd, label: 3rd Division, hits: 5, at: Liège}
      - {name: 4th, label: 4th Division, hits: 5, at: Namur}
      - {name: 5th, label: 5th Division, hits: 5, at: Éghezée}
      - {name: 6th, label: 6th Division, hits: 5, at: Wavre}
      - {name: BCav, label: Belgian Cavalry, hits: 6, arm: cavalry, at: Gembloux}
  - name: French 5th Army
    general: Lanrezac
    nation: French
    joins: 4
    at: Philippeville
    units:
      - {name: F-I, label: French I Corps, hits: 4}
      - {name: F-III, label: French III Corps, hits: 4}
      - {name: F-X, label: French X Corps, hits: 4}
      - {name: F-XVIII, label: French XVIII Corps, hits: 4, at: Chimay}
      - {name: FCav5, label: French 5th Army Cavalry, hits: 5, arm: cavalry}
  - name: French 4th Army
    also: [de Langle, Langle]
    general: de Langle de Cary
    nation: French
    joins: 5
    at: Stenay
    units:
      - {name: F-XII, label: French XII Corps, hits: 4}
      - {name: F-XVII, label: French XVII Corps, hits: 4}
      - {name: Colonial, label: Colonial Corps, hits: 4}
      - {name: FCav4, label: French 4th Army Cavalry, hits: 5, arm: cavalry}
  - name: BEF
    also: [British Expeditionary Force]
    general: Sir John French
    nation: British
    joins: 6
    together: 1         # 4.2
    at: Maubeuge
    units:
      - {name: UK-I, label: British I Corps, hits: 4}
      - {name: UK-II, label: British II Corps, hits: 4}
      - {name: UKCav, label: British Cavalry, hits: 5, arm: cavalry}

# 1.4. x = (longitude - 2.85) * 400 and y = (51.40 - latitude) * 627, so a kilometre is about 5.6 both ways.
# Countries and borders are those of 1914.
map:
  size: [1600, 1270]
  countries: [Germany, Luxembourg, Belgium, France]
  costs: {path: 1, difficult: 2}    # 3.1
  boxes:
    - {name: Aachen, country: Germany, at: [1294, 391], also: [Aix-la-Chapelle, Aken]}
    - {name: Jülich, country: Germany, at: [1404, 300], also: [Juliers, Gulik, Juelich]}
    - {name: Düren, country: Germany, at: [1453, 374], also: [Dueren]}
    - {name: Monschau, country: Germany, at: [1356, 530], also: [Montjoie]}
    - {name: Malmedy, country: Germany, at: [1271, 611], also: [Malmünd]}
    - {name: St. Vith, country: Germany, at: [1311, 702], also: [Sankt Vith, Saint-Vith]}
    - {name: Prüm, country: Germany, at: [1428, 747], also: [Pruem]}
    - {name: Bitburg, country: Germany, at: [1470, 894], also: [Bitbourg]}
    - {name: Trier, country: Germany, at: [1516, 1031], also: [Trèves]}
    - {name: Clervaux, country: Luxembourg, at: [1272, 844], also: [Clerf, Klierf]}
    - {name: Diekirch, country: Luxembourg, at: [1323, 961], also: [Dikrech]}
    - {name: Luxembourg, country: Luxembourg, at: [1312, 1122], also: [Luxemburg, Lëtzebuerg]}
    - {name: Visé, country: Belgium, at: [1138, 416], also: [Wezet]}
    - {name: Verviers, country: Belgium, at: [1205, 508]}
    - {name: Liège, country: Belgium, at: [1087, 481], also: [Luik, Lüttich, Luettich]}
    - {name: Tongeren, country: Belgium, at: [1046, 388], also: [Tongres, Tongern]}
    - {name: Hasselt, country: Belgium, at: [995, 295]}
    - {name: Leopoldsburg, country: Belgium, at: [964, 177], also: [Bourg-Léopold]}
    - {name: Sint-Truiden, country: Belgium, at: [934, 366], also: [Saint-Trond, St. Truiden, St. Trond]}
    - {name: Waremme, country: Belgium, at: [962, 441], also: [Borgworm]}
    - {name: Huy, country: Belgium, at: [956, 552], also: [Hoei]}
    - {name: Diest, country: Belgium, at: [880, 258]}
    - {name: Tienen, country: Belgium, at: [835, 372], also: [Tirlemont]}
    - {name: Aarschot, country: Belgium, at: [795, 259], also: [Aerschot]}
    - {name: Herentals, country: Belgium, at: [794, 140]}
    - {name: Leuven, country: Belgium, at: [740, 327], also: [Louvain, Löwen]}
    - {name: Mechelen, country: Belgium, at: [651, 234], also: [Malines, Mecheln]}
    - {name: Antwerp, country: Belgium, at: [621, 113], also: [Antwerpen, Anvers]}
    - {name: Sint-Niklaas, country: Belgium, at: [517, 147], also: [Saint-Nicolas, St. Niklaas]}
    - {name: Brussels, country: Belgium, at: [601, 347], also: [Bruxelles, Brussel, Brüssel]}
    - {name: Aalst, country: Belgium, at: [476, 290], also: [Alost]}
    - {name: Ghent, country: Belgium, at: [350, 217], also: [Gent, Gand]}
    - {name: Oudenaarde, country: Belgium, at: [302, 348], also: [Audenarde]}
    - {name: Kortrijk, country: Belgium, at: [166, 359], also: [Courtrai]}
    - {name: Geraardsbergen, country: Belgium, at: [413, 393], also: [Grammont]}
    - {name: Halle, country: Belgium, at: [554, 418], also: [Hal]}
    - {name: Wavre, country: Belgium, at: [704, 428], also: [Waver]}
    - {name: Éghezée, country: Belgium, at: [824, 507]}
    - {name: Gembloux, country: Belgium, at: [736, 526], also: [Gembloers]}
    - {name: Namur, country: Belgium, at: [807, 585], also: [Namen]}
    - {name: Nivelles, country: Belgium, at: [592, 503], also: [Nijvel]}
    - {name: Soignies, country: Belgium, at: [488, 515], also: [Zinnik]}
    - {name: Ath, country: Belgium, at: [371, 483], also: [Aat]}
    - {name: Tournai, country: Belgium, at: [215, 498], also: [Doornik]}
    - {name: Mons, country: Belgium, at: [441, 593], also: [Bergen]}
    - {name: Binche, country: Belgium, at: [526, 620]}
    - {name: Charleroi, country: Belgium, at: [638, 620]}
    - {name: Beaumont, country: Belgium, at: [555, 729]}
    - {name: Philippeville, country: Belgium, at: [677, 755]}
    - {name: Chimay, country: Belgium, at: [587, 848]}
    - {name: Dinant, country: Belgium, at: [825, 715]}
    - {name: Ciney, country: Belgium, at: [900, 693]}
    - {name: Marche, country: Belgium, at: [998, 735], also: [Marche-en-Famenne]}
    - {name: Durbuy, country: Belgium, at: [1042, 656]}
    - {name: Aywaille, country: Belgium, at: [1130, 581]}
    - {name: Vielsalm, country: Belgium, at: [1226, 699]}
    - {name: La Roche, country: Belgium, at: [1090, 763], also: [La Roche-en-Ardenne]}
    - {name: Houffalize, country: Belgium, at: [1176, 795]}
    - {name: Bastogne, country: Belgium, at: [1148, 876], also: [Bastenaken, Bastnach]}
    - {name: Saint-Hubert, country: Belgium, at: [1010, 861], also: [St. Hubert]}
    - {name: Gedinne, country: Belgium, at: [835, 890]}
    - {name: Bouillon, country: Belgium, at: [887, 1007]}
    - {name: Neufchâteau, country: Belgium, at: [1034, 977]}
    - {name: Arlon, country: Belgium, at: [1186, 1077], also: [Aarlen, Arel]}
    - {name: Virton, country: Belgium, at: [1073, 1149]}
    - {name: Longwy, country: France, at: [1164, 1179]}
    - {name: Stenay, country: France, at: [935, 1198]}
    - {name: Sedan, country: France, at: [836, 1065]}
    - {name: Mézières, country: France, at: [748, 1028], also: [Charleville, Charleville-Mézières]}
    - {name: Givet, country: France, at: [790, 791], also: [Charlemont]}
    - {name: Rocroi, country: France, at: [669, 924]}
    - {name: Hirson, country: France, at: [493, 927]}
    - {name: Avesnes, country: France, at: [432, 800], also: [Avesnes-sur-Helpe]}
    - {name: Maubeuge, country: France, at: [449, 703]}
    - {name: Le Cateau, country: France, at: [278, 813], also: [Le Cateau-Cambrésis]}
    - {name: Valenciennes, country: France, at: [269, 653], also: [Valencijn]}
    - {name: Cambrai, country: France, at: [154, 767], also: [Kamerijk]}
    - {name: Douai, country: France, at: [92, 646], also: [Dowaai]}
    - {name: Lille, country: France, at: [83, 483], also: [Rijsel]}
  paths:                # each line joins every box in it to the next
    - [Aachen, Visé, Tongeren, Sint-Truiden, Tienen, Leuven, Brussels, Aalst, Ghent]
    - [Aachen, Verviers, Liège, Huy, Namur, Charleroi, Binche, Mons, Valenciennes, Douai]
    - [Aachen, Jülich, Düren, Aachen, Monschau, Verviers]
    - [Düren, Monschau, Malmedy, St. Vith, Prüm, Bitburg, Trier, Luxembourg, Arlon, Neufchâteau]
    - [Visé, Liège, Tongeren, Hasselt, Diest, Aarschot, Mechelen, Antwerp, Sint-Niklaas, Ghent]
    - [Hasselt, Leopoldsburg, Herentals, Antwerp]
    - [Leopoldsburg, Diest, Tienen, Éghezée, Namur, Dinant, Givet]
    - [Herentals, Aarschot, Leuven, Mechelen, Brussels, Halle, Soignies, Mons, Maubeuge]
    - [Hasselt, Sint-Truiden, Waremme, Huy, Ciney, Dinant, Philippeville, Beaumont, Maubeuge]
    - [Liège, Waremme, Éghezée, Gembloux, Nivelles, Soignies, Ath, Tournai, Lille]
    - [Tongeren, Waremme]
    - [Tienen, Wavre, Gembloux, Namur, Ciney, Marche, Durbuy, Aywaille, Liège]
    - [Leuven, Wavre, Brussels]
    - [Wavre, Nivelles, Halle, Geraardsbergen, Oudenaarde, Kortrijk, Lille, Douai, Cambrai]
    - [Sint-Niklaas, Aalst, Geraardsbergen, Ath, Mons]
    - [Ghent, Oudenaarde, Tournai, Valenciennes, Cambrai, Le Cateau, Avesnes, Hirson]
    - [Kortrijk, Tournai]
    - [Gembloux, Charleroi, Nivelles, Binche, Beaumont, Chimay, Hirson, Rocroi, Mézières]
    - [Beaumont, Charleroi, Philippeville, Chimay, Rocroi]
    - [Philippeville, Givet]
    - [Le Cateau, Valenciennes, Maubeuge, Avesnes, Chimay]
    - [Mézières, Sedan, Stenay, Virton, Longwy, Luxembourg, Diekirch, Bitburg]
    - [Longwy, Arlon, Virton, Neufchâteau, Bastogne, Houffalize, Vielsalm, St. Vith]
    - [Verviers, Aywaille, Malmedy]
    - [Huy, Durbuy]
    - [Diekirch, Clervaux, Bastogne, Arlon]
    - [Marche, Saint-Hubert, Neufchâteau, Bouillon, Sedan]
    - [Houffalize, La Roche, Marche]
  difficult_paths:
    - [Verviers, Malmedy, Vielsalm, Aywaille]
    - [Vielsalm, La Roche, Durbuy]
    - [St. Vith, Clervaux, Prüm]
    - [Clervaux, Houffalize]
    - [La Roche, Bastogne, Saint-Hubert, Gedinne, Bouillon]
    - [Rocroi, Givet, Gedinne, Mézières]
    - [Diekirch, Arlon]
  features:
    - kind: woods
      label: Ardennes
      area: [[1240, 552], [1380, 564], [1400, 815], [1280, 972], [1100, 1053], [900, 1035], [700, 972],
             [680, 865], [880, 828], [1060, 721], [1120, 614]]
    - kind: river
      label: Meuse
      line: [[936, 1241], [935, 1198], [892, 1129], [836, 1065], [748, 1028], [756, 959], [716, 915],
             [744, 878], [790, 791], [825, 715], [808, 646], [807, 585], [900, 571], [956, 552],
             [1028, 508], [1087, 481], [1138, 416], [1140, 345], [1168, 251], [1180, 188], [1252, 125],
             [1324, 19]]
    - kind: river
      label: Sambre
      line: [[336, 799], [396, 752], [449, 703], [504, 683], [575, 665], [638, 620], [708, 602], [764, 602],
             [807, 585]]
    - kind: river
      label: Scheldt
      line: [[148, 846], [154, 767], [192, 696], [269, 653], [296, 596], [240, 552], [215, 498], [208, 426],
             [302, 348], [350, 217], [412, 245], [500, 232], [548, 176], [588, 169], [616, 113], [564, 31]]
    - kind: border
      line: [[0, 426], [112, 382], [160, 439], [176, 545], [300, 571], [332, 671], [468, 658], [520, 715],
             [528, 796], [532, 897], [640, 915], [732, 878], [772, 771], [812, 777], [792, 897],
             [808, 1003], [880, 1028], [988, 1116], [1048, 1185], [1188, 1160], [1260, 1223], [1408, 1210]]
    - kind: border
      line: [[1188, 1160], [1216, 1066], [1160, 991], [1192, 890], [1248, 771], [1272, 765], [1260, 671],
             [1244, 614], [1284, 552], [1252, 483], [1268, 404], [1136, 401], [1116, 364], [1156, 276],
             [1196, 157], [1100, 132], [1056, 69], [952, 88], [892, 0]]
    - kind: border
      line: [[1272, 765], [1316, 796], [1328, 890], [1392, 966], [1464, 997], [1460, 1060], [1408, 1210]]
    - kind: border
      line: [[1268, 404], [1292, 314], [1220, 257], [1212, 219], [1324, 138], [1348, 0]]
    - kind: border
      line: [[208, 19], [240, 94], [308, 69], [380, 119], [480, 100], [552, 25], [620, 0]]
    - kind: victory line
      label: Victory line
      line: [[412, 132], [396, 282], [356, 376], [412, 451], [468, 564], [480, 627], [380, 671], [348, 878]]
    - {kind: label, label: NETHERLANDS, at: [1148, 38]}
    - {kind: label, label: GERMANY, at: [1500, 596]}
    - {kind: label, label: FRANCE, at: [300, 1066]}
    - {kind: label, label: BELGIUM, at: [180, 157]}
