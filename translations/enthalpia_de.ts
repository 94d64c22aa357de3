<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AnswerField</name>
    <message>
        <source>You made no guess.</source>
        <translation>Keine Vermutung abgegeben.</translation>
    </message>
    <message>
        <source>Your guess: %1</source>
        <translation>Deine Vermutung: %1</translation>
    </message>
    <message>
        <source>Guess first: %1</source>
        <translation>Vermute zuerst: %1</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>Nur die ersten %1 Zeichen werden gespeichert.</translation>
    </message>
    <message>
        <source>Number keys</source>
        <translation>Zifferntasten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Apparatus</name>
    <message>
        <source>Bench</source>
        <translation>Labortisch</translation>
    </message>
    <message>
        <source>60 cm wide and 10 cm deep, for beakers, flasks and a still.</source>
        <translation>60 cm breit und 10 cm tief, für Bechergläser, Kolben und eine Destillationsapparatur.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>4.8 m wide, 3 m high and 0.5 m deep, for a fridge or a heating system.</source>
        <translation>4,8 m breit, 3 m hoch und 0,5 m tief, für einen Kühlschrank oder eine Heizung.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>1.8 m³ of water in insulated ground, open to the air.</source>
        <translation>1,8 m³ Wasser in gedämmtem Boden, offen zur Luft.</translation>
    </message>
    <message>
        <source>Insulated wall</source>
        <translation>Gedämmte Wand</translation>
    </message>
    <message>
        <source>3 cm of foam, which lets little heat through.</source>
        <translation>3 cm Schaumstoff, der wenig Wärme durchlässt.</translation>
    </message>
    <message>
        <source>Glass wall</source>
        <translation>Glaswand</translation>
    </message>
    <message>
        <source>3 mm of glass.</source>
        <translation>3 mm Glas.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>An insulated wall that lets a little gas through, so that no pressure builds up.</source>
        <translation>Eine gedämmte Wand, die etwas Gas durchlässt, sodass sich kein Druck aufbaut.</translation>
    </message>
    <message>
        <source>Loose lid</source>
        <translation>Loser Deckel</translation>
    </message>
    <message>
        <source>Thin steel that lets steam escape.</source>
        <translation>Dünner Stahl, der Dampf entweichen lässt.</translation>
    </message>
    <message>
        <source>Finned pipe</source>
        <translation>Rippenrohr</translation>
    </message>
    <message>
        <source>Its fins give it twenty times the surface, as behind a fridge.</source>
        <translation>Die Rippen geben ihm die zwanzigfache Oberfläche, wie hinter einem Kühlschrank.</translation>
    </message>
    <message>
        <source>Insulated pipe</source>
        <translation>Gedämmtes Rohr</translation>
    </message>
    <message>
        <source>A pipe in 1 cm of foam.</source>
        <translation>Ein Rohr in 1 cm Schaumstoff.</translation>
    </message>
    <message>
        <source>Glass tube</source>
        <translation>Glasrohr</translation>
    </message>
    <message>
        <source>A pipe of glass, which conducts little heat along itself.</source>
        <translation>Ein Rohr aus Glas, das in Längsrichtung wenig Wärme leitet.</translation>
    </message>
    <message>
        <source>Automatic: a size that suits the scene.</source>
        <translation>Automatisch: passend zur Szene.</translation>
    </message>
    <message>
        <source>Insulated cabinet</source>
        <translation>Gedämmter Schrank</translation>
    </message>
    <message>
        <source>The case of a fridge, with a door and a shelf.</source>
        <translation>Das Gehäuse eines Kühlschranks, mit Tür und Ablage.</translation>
    </message>
    <message>
        <source>Finned coil</source>
        <translation>Rohrschlange mit Rippen</translation>
    </message>
    <message>
        <source>A winding pipe with fins: the evaporator or the condenser of a fridge.</source>
        <translation>Ein gewundenes Rohr mit Rippen: der Verdampfer oder der Verflüssiger eines Kühlschranks.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>How often it runs there and back.</source>
        <translation>Wie oft das Rohr hin und zurück läuft.</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>The side on which pipes join it.</source>
        <translation>Die Seite, an der Rohre anschließen.</translation>
    </message>
    <message>
        <source>Automatic: 0.6 m² in all, as in a household fridge.</source>
        <translation>Automatisch: insgesamt 0,6 m², wie in einem Haushaltskühlschrank.</translation>
    </message>
    <message>
        <source>Stopper</source>
        <translation>Stopfen</translation>
    </message>
    <message>
        <source>Click at the mouth of a flask or pot: it fits itself in and closes it tightly.</source>
        <translation>An die Öffnung eines Kolbens oder Topfs klicken: Er passt sich ein und schließt dicht.</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>Röhrchen</translation>
    </message>
    <message>
        <source>Bent to the right</source>
        <translation>Nach rechts gebogen</translation>
    </message>
    <message>
        <source>Bent to the left</source>
        <translation>Nach links gebogen</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>No tube</source>
        <translation>Ohne Röhrchen</translation>
    </message>
    <message>
        <source>A glass tube through it, to which pipes and a condenser join.</source>
        <translation>Ein Glasrohr durch den Stopfen, an das sich Rohre und ein Kühler anschließen lassen.</translation>
    </message>
    <message>
        <source>Automatic: that of the mouth in which it is put.</source>
        <translation>Automatisch: die der Öffnung, in die er gesetzt wird.</translation>
    </message>
    <message>
        <source>Liebig condenser</source>
        <translation>Liebigkühler</translation>
    </message>
    <message>
        <source>A sloping pipe in cooling water. Click at the free end of a tube to join it on.</source>
        <translation>Ein geneigtes Rohr in Kühlwasser. Zum Anschließen an das freie Ende eines Rohrs klicken.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>At this scene&apos;s depth, %1 L is too narrow for its particles. Choose a larger capacity, or make the world&apos;s particles smaller.</source>
        <translation>Bei der Tiefe dieser Szene ist ein Gefäß für %1 L zu schmal für die Stoffportionen. Ein größeres Fassungsvermögen oder kleinere Stoffportionen wählen.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Fassungsvermögen</translation>
    </message>
    <message>
        <source>What it holds at the scene&apos;s depth, with some room above. Automatic: a size that suits the scene.</source>
        <translation>Was es bei der Tiefe der Szene fasst, mit etwas Platz darüber. Automatisch: passend zur Szene.</translation>
    </message>
    <message>
        <source>Beaker</source>
        <translation>Becherglas</translation>
    </message>
    <message>
        <source>An open glass with a scale.</source>
        <translation>Ein offenes Glas mit Skala.</translation>
    </message>
    <message>
        <source>Round flask</source>
        <translation>Stehkolben</translation>
    </message>
    <message>
        <source>A flask to boil in, with a flat foot and a neck for a stopper.</source>
        <translation>Ein runder Kolben zum Sieden, mit flachem Boden und einem Hals für einen Stopfen.</translation>
    </message>
    <message>
        <source>Erlenmeyer flask</source>
        <translation>Erlenmeyerkolben</translation>
    </message>
    <message>
        <source>A conical flask with a scale and a neck for a stopper.</source>
        <translation>Ein kegelförmiger Kolben mit Skala und einem Hals für einen Stopfen.</translation>
    </message>
    <message>
        <source>Pot with lid</source>
        <translation>Topf mit Deckel</translation>
    </message>
    <message>
        <source>A steel pot for the hotplate.</source>
        <translation>Ein Stahltopf für die Heizplatte.</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>Deckel</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>Lose</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>No lid</source>
        <translation>Ohne Deckel</translation>
    </message>
    <message>
        <source>A loose lid lets steam escape. A tight one makes a pressure cooker.</source>
        <translation>Ein loser Deckel lässt Dampf entweichen. Ein dichter ergibt einen Schnellkochtopf.</translation>
    </message>
    <message>
        <source>It would be %1 m wide and %2 m high, and not fit into the scene.</source>
        <translation>Es wäre %1 m breit und %2 m hoch und passte nicht in die Szene.</translation>
    </message>
    <message>
        <source>Dry sand</source>
        <translation>Trockener Sand</translation>
    </message>
    <message>
        <source>A block that runs out into a heap.</source>
        <translation>Ein Block, der zu einem Haufen auseinanderrieselt.</translation>
    </message>
    <message>
        <source>Wet sand</source>
        <translation>Feuchter Sand</translation>
    </message>
    <message>
        <source>Fine, damp sand, which stands until it is flooded.</source>
        <translation>Feiner, feuchter Sand, der steht, bis er überflutet wird.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>10,000 times as viscous as water.</source>
        <translation>10 000-mal so zäh wie Wasser.</translation>
    </message>
    <message>
        <source>Toothpaste</source>
        <translation>Zahnpasta</translation>
    </message>
    <message>
        <source>It flows only under a stress of more than 200 Pa.</source>
        <translation>Sie fließt erst bei einer Spannung über 200 Pa.</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>Wackelpudding</translation>
    </message>
    <message>
        <source>A soft solid that wobbles.</source>
        <translation>Ein weicher Festkörper, der wackelt.</translation>
    </message>
    <message>
        <source>Wax</source>
        <translation>Wachs</translation>
    </message>
    <message>
        <source>A solid that melts at 55 °C.</source>
        <translation>Ein Festkörper, der bei 55 °C schmilzt.</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation>Alkoholgehalt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>ChartData</name>
    <message>
        <source>steps</source>
        <translation>Schritten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Line for %1</source>
        <translation>Ausgleichsgerade zu %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ausgleichsgerade</translation>
    </message>
    <message>
        <source>%1: too few different readings in this range.</source>
        <translation>%1: zu wenige verschiedene Messwerte in diesem Bereich.</translation>
    </message>
    <message>
        <source>%1: slope %2, inverse slope %3, intercept %4, R² = %5</source>
        <translation>%1: Steigung %2; Kehrwert %3; Achsenabschnitt %4; R² = %5</translation>
    </message>
    <message>
        <source>It reaches zero at %1.</source>
        <translation>Sie erreicht null bei %1.</translation>
    </message>
</context>
<context>
    <name>ChartEdits</name>
    <message>
        <source>New chart</source>
        <translation>Neues Diagramm</translation>
    </message>
    <message>
        <source>Change the curves</source>
        <translation>Kurven ändern</translation>
    </message>
    <message>
        <source>Change an axis</source>
        <translation>Achse ändern</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Remove the chart</source>
        <translation>Diagramm entfernen</translation>
    </message>
</context>
<context>
    <name>Circulation</name>
    <message>
        <source>The time step is too long for the mesh. The fluid passes %1 triangles in one step, and the flow changes too much meanwhile to trace its loops back. Use at most %2 ms, or the automatic time step.</source>
        <translation>Der Zeitschritt ist zu lang für das Netz. Das Fluid durchquert in einem Schritt %1 Dreiecke, und die Strömung ändert sich dabei zu stark, um ihre Schleifen zurückzuverfolgen. Höchstens %2 ms oder den automatischen Zeitschritt wählen.</translation>
    </message>
    <message>
        <source>The flow has reached %1 m/s, far more than anything that drives it. Widen its narrowest gap, or use more viscosity or another solver.</source>
        <translation>Die Strömung hat %1 m/s erreicht, weit mehr als alles, was sie antreibt. Die engste Stelle erweitern oder mehr Viskosität oder ein anderes Verfahren wählen.</translation>
    </message>
    <message>
        <source>Circulation on triangles</source>
        <translation>Zirkulation auf Dreiecken</translation>
    </message>
    <message>
        <source>Change in vorticity</source>
        <translation>Änderung der Wirbelstärke</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Wirbelstärke</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>%1 triangles fill the fluid and follow its walls. The flow is stored as what passes through each edge.</source>
        <translation>%1 Dreiecke füllen das Fluid aus und folgen seinen Wänden. Gespeichert ist, was durch jede Kante fließt.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>A loop runs round each corner. Its circulation, divided by its area, is the vorticity there. The marked loop has %1 mm²/s.</source>
        <translation>Um jede Ecke läuft eine Schleife. Ihre Zirkulation, geteilt durch ihre Fläche, ist die Wirbelstärke dort. Die markierte Schleife hat %1 mm²/s.</translation>
    </message>
    <message>
        <source>Tracing back</source>
        <translation>Zurückverfolgen</translation>
    </message>
    <message>
        <source>Each loop is followed back along the flow for %1 ms. By Kelvin&apos;s theorem, the circulation that it had there is the one that it has now.</source>
        <translation>Jede Schleife wird %1 ms weit entlang der Strömung zurückverfolgt. Nach dem Wirbelsatz von Kelvin hat sie jetzt dieselbe Zirkulation wie dort.</translation>
    </message>
    <message>
        <source>New circulations</source>
        <translation>Neue Zirkulationen</translation>
    </message>
    <message>
        <source>Neighbouring loops share their sides, so what one loses another gains. Vortices move on, and keep their strength.</source>
        <translation>Benachbarte Schleifen teilen sich ihre Seiten: Was die eine verliert, gewinnt die andere. Wirbel wandern weiter und behalten ihre Stärke.</translation>
    </message>
    <message>
        <source>Friction and buoyancy</source>
        <translation>Reibung und Auftrieb</translation>
    </message>
    <message>
        <source>Only walls and forces such as buoyancy make new vorticity, and the viscosity of %1 mm²/s spreads it.</source>
        <translation>Nur Wände und Kräfte wie der Auftrieb erzeugen neue Wirbelstärke, und die Viskosität von %1 mm²/s verteilt sie.</translation>
    </message>
    <message>
        <source>Stream function</source>
        <translation>Stromfunktion</translation>
    </message>
    <message>
        <source>One system of %1 equations gives the stream function with these circulations. The flow follows its contours, so it has no divergence and needs no projection.</source>
        <translation>Ein System aus %1 Gleichungen liefert die Stromfunktion mit diesen Zirkulationen. Die Strömung folgt ihren Höhenlinien, ist also divergenzfrei und braucht keine Projektion.</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Results of the class</source>
        <translation>Ergebnisse der Klasse</translation>
    </message>
    <message>
        <source>Step of the lesson</source>
        <translation>Schritt der Lektion</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>Übersprungene Dateien</translation>
    </message>
    <message>
        <source>Export all answers…</source>
        <translation>Alle Antworten exportieren…</translation>
    </message>
    <message>
        <source>Files read: %1. Skipped: %2. The pupils&apos; curves lie over the charts of the step that the main window shows, as far as it does not hide them.</source>
        <translation>Gelesene Dateien: %1. Übersprungen: %2. Die Kurven der Klasse liegen über den Diagrammen des Schritts im Hauptfenster, soweit er sie nicht verbirgt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1: Guess</source>
        <translation>%1: Vermutung</translation>
    </message>
    <message>
        <source>%1: Answer</source>
        <translation>%1: Antwort</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>This step has no questions.</source>
        <translation>Dieser Schritt hat keine Fragen.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>The waves grow without end. Take less gravity or more damping.</source>
        <translation>Die Wellen wachsen ohne Ende. Weniger Schwerkraft oder mehr Dämpfung wählen.</translation>
    </message>
    <message>
        <source>This rule has taken more water from a column than it had.</source>
        <translation>Diese Regel hat einer Säule mehr Wasser entnommen, als sie hatte.</translation>
    </message>
    <message>
        <source>The tank has no column with this number.</source>
        <translation>Das Becken hat keine Säule mit dieser Nummer.</translation>
    </message>
    <message>
        <source>Water columns</source>
        <translation>Wassersäulen</translation>
    </message>
    <message>
        <source>A row of columns that pass water on by a simple rule.</source>
        <translation>Eine Reihe von Säulen, die Wasser nach einer einfachen Regel weitergeben.</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>The row of columns, and the rule by which they pass water on.</source>
        <translation>Die Reihe der Säulen und die Regel, nach der sie Wasser weitergeben.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>How many stand side by side.</source>
        <translation>Wie viele nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>How strongly a difference in height drives water. Above 3 it stays restless.</source>
        <translation>Wie stark ein Höhenunterschied das Wasser antreibt. Über 3 bleibt es unruhig.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>How strongly a flow holds back the flows after it.</source>
        <translation>Wie stark eine Strömung die folgenden bremst.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Levelling</source>
        <translation>Ausgleichend</translation>
    </message>
    <message>
        <source>One-sided</source>
        <translation>Einseitig</translation>
    </message>
    <message>
        <source>The one-sided rule damps the wrong neighbour, so the water never comes level.</source>
        <translation>Die einseitige Regel dämpft den falschen Nachbarn, deshalb gleicht sich das Wasser nie aus.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Wasserstand</translation>
    </message>
    <message>
        <source>The starting height wherever no other is given.</source>
        <translation>Die Anfangshöhe überall dort, wo keine andere angegeben ist.</translation>
    </message>
    <message>
        <source>Steps in the picture</source>
        <translation>Schritte im Bild</translation>
    </message>
    <message>
        <source>How far back the picture of height over place and time reaches.</source>
        <translation>Wie weit das Bild der Höhe über Ort und Zeit zurückreicht.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The top of the drawing. Water can rise above it.</source>
        <translation>Der obere Rand der Zeichnung. Das Wasser kann höher steigen.</translation>
    </message>
    <message>
        <source>No heights below zero</source>
        <translation>Keine Höhen unter null</translation>
    </message>
    <message>
        <source>A column gives no more water than it has.</source>
        <translation>Eine Säule gibt nicht mehr Wasser ab, als sie hat.</translation>
    </message>
    <message>
        <source>Sum of the heights</source>
        <translation>Summe der Höhen</translation>
    </message>
    <message>
        <source>Highest column</source>
        <translation>Höchste Säule</translation>
    </message>
    <message>
        <source>Lowest column</source>
        <translation>Niedrigste Säule</translation>
    </message>
    <message>
        <source>Water surface</source>
        <translation>Wasseroberfläche</translation>
    </message>
    <message>
        <source>A line across the tank. The columns under it start at its height.</source>
        <translation>Eine Linie durch das Becken. Die Säulen darunter beginnen auf ihrer Höhe.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Reads the height of one column, and can set where it starts.</source>
        <translation>Misst die Höhe einer Säule und kann ihre Anfangshöhe festlegen.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Counted from 0 on the left.</source>
        <translation>Von links gezählt, ab 0.</translation>
    </message>
    <message>
        <source>At the start. Without one, it keeps the level or the drawn surface.</source>
        <translation>Am Anfang. Ohne Angabe gilt der Wasserstand oder die gezeichnete Oberfläche.</translation>
    </message>
    <message>
        <source>Draw heights</source>
        <translation>Höhen zeichnen</translation>
    </message>
    <message>
        <source>Drag across the tank. The columns keep the drawn heights until the pointer lets go.</source>
        <translation>Über das Becken ziehen. Die Säulen behalten die gezeichneten Höhen bis zum Loslassen.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 Siehe --help.</translation>
    </message>
    <message>
        <source>This option is given more than once.</source>
        <translation>Diese Option ist mehrfach angegeben.</translation>
    </message>
    <message>
        <source>This option needs a value.</source>
        <translation>Diese Option braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 is missing. See --help.</source>
        <translation>%1 fehlt. Siehe --help.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many. Put a value that holds a space in quotation marks, or write it as in 2kW.</source>
        <translation>„%1“ ist ein Argument zu viel. Ein Wert mit Leerzeichen gehört in Anführungszeichen oder wird geschrieben wie 2kW.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 1 to %2.</source>
        <translation>„%1“ ist keine ganze Zahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>There is no case &quot;%1&quot;. The cases are: %2.</source>
        <translation>Es gibt keinen Fall „%1“. Die Fälle sind: %2.</translation>
    </message>
    <message>
        <source>%1: %2 CPU s for %3 s, or %4 CPU s per simulated s</source>
        <translation>%1: %2 CPU-s für %3&#xa0;s, also %4 CPU-s je simulierter Sekunde</translation>
    </message>
    <message>
        <source>steps: %1, threads: %2, wall time: %3 s, set-up: %4 CPU s</source>
        <translation>Schritte: %1, Threads: %2, Laufzeit: %3&#xa0;s, Aufbau: %4 CPU-s</translation>
    </message>
    <message>
        <source>Use N threads instead of one.</source>
        <translation>N Threads statt eines verwenden.</translation>
    </message>
    <message>
        <source>%1: No problems found.</source>
        <translation>%1: Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Reports errors and doubtful things in a scene.</source>
        <translation>Meldet Fehler und Zweifelhaftes in einem Versuchsaufbau.</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>Öffnet das Fenster.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>FILE is an .elab file or a shipped scene: %1.</source>
        <translation>FILE ist eine .elab-Datei oder ein mitgelieferter Versuch: %1.</translation>
    </message>
    <message>
        <source>The exit code is 0, or 1 for a failed run or check, or 2 for bad input.</source>
        <translation>Der Rückgabewert ist 0, oder 1 bei einem gescheiterten Durchlauf oder Test, oder 2 bei fehlerhafter Eingabe.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. The commands are: %2. See --help.</source>
        <translation>Es gibt keinen Befehl „%1“. Die Befehle sind: %2. Siehe --help.</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: Fehler: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>Only --csv can go to standard output.</source>
        <translation>Nur --csv kann in die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the scene or another output.</source>
        <translation>„%1“ ist schon der Versuch oder eine andere Ausgabe.</translation>
    </message>
    <message>
        <source>%L1 s of %L2 s</source>
        <translation>%L1&#xa0;s von %L2&#xa0;s</translation>
    </message>
    <message>
        <source>Give --temperature or --pressure, not both: in a saturated fluid, one follows from the other.</source>
        <translation>Entweder --temperature oder --pressure angeben: Bei einem gesättigten Stoff folgt das eine aus dem anderen.</translation>
    </message>
    <message>
        <source>Give the strength from 0 to 100 % vol, as in --abv 20.</source>
        <translation>Den Alkoholgehalt von 0 bis 100&#xa0;% vol angeben, etwa --abv 20.</translation>
    </message>
    <message>
        <source>There is no fluid &quot;%1&quot;. The fluids are: %2.</source>
        <translation>Es gibt keinen Stoff „%1“. Die Stoffe sind: %2.</translation>
    </message>
    <message>
        <source>Only %1 has a strength.</source>
        <translation>Nur %1 hat einen Alkoholgehalt.</translation>
    </message>
    <message>
        <source>Prints the properties of a saturated fluid, such as water, r134a or ethanol-water.</source>
        <translation>Gibt die Eigenschaften eines gesättigten Stoffs aus, etwa von water, r134a oder ethanol-water.</translation>
    </message>
    <message>
        <source>In °C, or with a unit: 305K.</source>
        <translation>In °C oder mit Einheit: 305K.</translation>
    </message>
    <message>
        <source>Absolute, in kPa, or with a unit: 2bar. 1 atm unless given.</source>
        <translation>Absolut, in kPa oder mit Einheit: 2bar. Ohne Angabe 1&#xa0;atm.</translation>
    </message>
    <message>
        <source>The strength of ethanol-water, in % vol.</source>
        <translation>Der Alkoholgehalt von ethanol-water, in % vol.</translation>
    </message>
    <message>
        <source>Say how long to run, as in --duration 20min.</source>
        <translation>Die Dauer des Durchlaufs fehlt, etwa --duration 20min.</translation>
    </message>
    <message>
        <source>A run lasts from 0 s to %1 days.</source>
        <translation>Ein Durchlauf dauert 0&#xa0;s bis %1 Tage.</translation>
    </message>
    <message>
        <source>The time between rows must be more than 0 s.</source>
        <translation>Die Zeit zwischen zwei Zeilen muss größer als 0&#xa0;s sein.</translation>
    </message>
    <message>
        <source>A row every %1 s makes %2 rows, but this scene can record %3 at most. Choose a longer time between rows.</source>
        <translation>Eine Zeile alle %1&#xa0;s ergibt %2 Zeilen, aber dieser Versuch kann höchstens %3 aufzeichnen. Bitte mehr Zeit zwischen den Zeilen wählen.</translation>
    </message>
    <message>
        <source>The run stopped at %L1 s and cannot be saved.</source>
        <translation>Der Durchlauf ist bei %L1&#xa0;s abgebrochen und kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Runs a scene without a display, or continues a saved run.</source>
        <translation>Führt einen Versuch ohne Bildschirm durch oder setzt einen gespeicherten Durchlauf fort.</translation>
    </message>
    <message>
        <source>Lab time to run for: 90, 90s, 20min, 4h.</source>
        <translation>Dauer in Laborzeit: 90, 90s, 20min, 4h.</translation>
    </message>
    <message>
        <source>Lab time between rows; 1 s unless given.</source>
        <translation>Laborzeit zwischen zwei Zeilen; ohne Angabe 1&#xa0;s.</translation>
    </message>
    <message>
        <source>Write all readings; &quot;-&quot; is standard output.</source>
        <translation>Alle Messwerte schreiben; „-“ ist die Standardausgabe.</translation>
    </message>
    <message>
        <source>&quot;de&quot; writes semicolons and decimal commas.</source>
        <translation>„de“ schreibt Semikolons und Dezimalkommas.</translation>
    </message>
    <message>
        <source>Draw the last moment.</source>
        <translation>Den letzten Augenblick zeichnen.</translation>
    </message>
    <message>
        <source>Write the scene with its state, to continue it later.</source>
        <translation>Den Versuch mit seinem Zustand speichern, um ihn später fortzusetzen.</translation>
    </message>
    <message>
        <source>Use at most N threads. No result depends on it.</source>
        <translation>Höchstens N Threads verwenden. Kein Ergebnis hängt davon ab.</translation>
    </message>
    <message>
        <source>The case broke off: %1</source>
        <translation>Der Fall ist abgebrochen: %1</translation>
    </message>
    <message>
        <source>The case checked nothing.</source>
        <translation>Der Fall hat nichts geprüft.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>MISS</source>
        <translation>VERFEHLT</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Zulässig</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Cases passed: %1 of %2.</source>
        <translation>Bestandene Fälle: %1 von %2.</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>Verfehlt: %1.</translation>
    </message>
    <message>
        <source>Compares the physics with published values.</source>
        <translation>Vergleicht die Physik mit veröffentlichten Werten.</translation>
    </message>
    <message>
        <source>Try fewer values, at the same tolerances.</source>
        <translation>Weniger Werte prüfen, mit denselben Toleranzen.</translation>
    </message>
    <message>
        <source>Qt&apos;s plug-in &quot;offscreen&quot; is missing.</source>
        <translation>Das Qt-Plug-in „offscreen“ fehlt.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. &quot;enthalpia run&quot; needs none: see --help.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. „enthalpia run“ braucht keinen: siehe --help.</translation>
    </message>
    <message>
        <source>required</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Voreinstellung %1</translation>
    </message>
    <message>
        <source>a reading</source>
        <translation>ein Messwert</translation>
    </message>
    <message>
        <source>Lists the kinds of item, with their properties and readings.</source>
        <translation>Listet die Arten von Bauteilen mit ihren Eigenschaften und Messwerten auf.</translation>
    </message>
    <message>
        <source>This is for a single run, not for a sweep.</source>
        <translation>Das gilt für einen einzelnen Durchlauf, nicht für eine Messreihe.</translation>
    </message>
    <message>
        <source>Change a property first, as in burner.power=2kW. Several values, as in 1kW,2kW or 500:250:1500, make a sweep.</source>
        <translation>Vorher eine Eigenschaft ändern, etwa burner.power=2kW. Mehrere Werte wie 1kW,2kW oder 500:250:1500 ergeben eine Messreihe.</translation>
    </message>
    <message>
        <source>A sweep may have %1 runs at most.</source>
        <translation>Eine Messreihe darf höchstens %1 Durchläufe haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one value or two. Write one with a decimal point, or put a semicolon between two.</source>
        <translation>„%1“ kann ein Wert sein oder zwei. Einen Wert mit Dezimalpunkt schreiben, zwei durch ein Semikolon trennen.</translation>
    </message>
    <message>
        <source>In FROM:STEP:TO, the step must lead from the first value to the last.</source>
        <translation>In VON:SCHRITT:BIS muss der Schritt vom ersten Wert zum letzten führen.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Durchlauf %1</translation>
    </message>
    <message>
        <source>%1: CPU time of the editor&apos;s commands with %2 items</source>
        <translation>%1: CPU-Zeit der Befehle des Editors bei %2 Bauteilen</translation>
    </message>
    <message>
        <source>%1 ns per particle and substep</source>
        <translation>%1 ns je Teilchen und Teilschritt</translation>
    </message>
    <message>
        <source>%1 steps per CPU s</source>
        <translation>%1 Schritte je CPU-s</translation>
    </message>
    <message>
        <source>%1: %2 per CPU s</source>
        <translation>%1: %2 je CPU-s</translation>
    </message>
    <message>
        <source>%1: %2 million cells per CPU s, or %3 GB/s, which is %4 % of a plain copy&apos;s %5 GB/s</source>
        <translation>%1: %2 Millionen Zellen je CPU-s oder %3 GB/s, das sind %4 % der %5 GB/s einer einfachen Kopie</translation>
    </message>
    <message>
        <source>What the colours show in the picture: materials, temperature, strength, pressure, speed or particles; in a wind tunnel smoke, vorticity, pressure, speed or streamlines.</source>
        <translation>Was die Farben im Bild zeigen: materials, temperature, strength, pressure, speed oder particles; im Windkanal smoke, vorticity, pressure, speed oder streamlines.</translation>
    </message>
    <message>
        <source>This kind of scene has no free liquid.</source>
        <translation>Diese Art von Szene hat keine freie Flüssigkeit.</translation>
    </message>
    <message>
        <source>Write the liquid&apos;s surfaces at the last moment, as outlines.</source>
        <translation>Die Oberflächen der Flüssigkeit im letzten Moment als Umrisse schreiben.</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, Schritt %2</translation>
    </message>
    <message>
        <source>%1: %2 = %3 agrees with %4.</source>
        <translation>%1: %2 = %3 passt zu %4.</translation>
    </message>
    <message>
        <source>%1: %2 = %3 misses %4.</source>
        <translation>%1: %2 = %3 verfehlt %4.</translation>
    </message>
    <message>
        <source>This is for a lesson.</source>
        <translation>Das geht nur mit einer Lektion.</translation>
    </message>
    <message>
        <source>Also do a lesson as a pupil would, and compare with the numbers in its texts.</source>
        <translation>Eine Lektion auch durchspielen und mit den Zahlen in ihren Texten vergleichen.</translation>
    </message>
    <message>
        <source>This is for a lesson without anybody&apos;s work.</source>
        <translation>Das geht nur mit einer noch unbearbeiteten Lektion.</translation>
    </message>
    <message>
        <source>The lesson has the steps 1 to %1.</source>
        <translation>Die Lektion hat die Schritte 1 bis %1.</translation>
    </message>
    <message>
        <source>What a lesson hides cannot be changed here.</source>
        <translation>Was eine Lektion verbirgt, lässt sich hier nicht ändern.</translation>
    </message>
    <message>
        <source>Run that step of a lesson, as a pupil finds it.</source>
        <translation>Diesen Schritt einer Lektion so ausführen, wie die Klasse ihn vorfindet.</translation>
    </message>
    <message>
        <source>The language of the window and of all messages.</source>
        <translation>Die Sprache des Fensters und aller Meldungen.</translation>
    </message>
    <message>
        <source>Name a folder that exists, such as resources/gallery.</source>
        <translation>Einen vorhandenen Ordner angeben, etwa resources/gallery.</translation>
    </message>
    <message>
        <source>Renders the gallery&apos;s pictures of the shipped scenes and lessons.</source>
        <translation>Zeichnet die Bilder der mitgelieferten Versuche und Lektionen für die Startseite.</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. The languages are: %2.</source>
        <translation>Es gibt keine Sprache „%1“. Die Sprachen sind: %2.</translation>
    </message>
    <message>
        <source>The schema covers all kinds, so name none.</source>
        <translation>Das Schema umfasst alle Arten. Daher keine angeben.</translation>
    </message>
    <message>
        <source>Print the JSON Schema of .elab files instead.</source>
        <translation>Stattdessen das JSON-Schema der .elab-Dateien ausgeben.</translation>
    </message>
    <message>
        <source>Times the benchmark scenes or a file, per stage.</source>
        <translation>Misst die Rechenzeit der Vergleichsversuche oder einer Datei, je Abschnitt.</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Build</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Show the parts and tools that change the set-up</source>
        <translation>Bauteile und Werkzeuge zum Ändern des Versuchsaufbaus zeigen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Full screen, with large readings and thick lines (F11)</source>
        <translation>Präsentieren: Vollbild mit großen Messwerten und dicken Linien (F11)</translation>
    </message>
</context>
<context>
    <name>Diagrams</name>
    <message>
        <source>Energy flows</source>
        <translation>Energieflüsse</translation>
    </message>
    <message>
        <source>Shows the energy that devices have supplied, and where it has gone.</source>
        <translation>Zeigt die von Geräten zugeführte Energie und ihren Verbleib.</translation>
    </message>
    <message>
        <source>From devices</source>
        <translation>Von Geräten</translation>
    </message>
    <message>
        <source>In liquid</source>
        <translation>In Flüssigkeit</translation>
    </message>
    <message>
        <source>In solids</source>
        <translation>In Festkörpern</translation>
    </message>
    <message>
        <source>In gas, pipes</source>
        <translation>In Gas, Rohren</translation>
    </message>
    <message>
        <source>To coolers</source>
        <translation>An Kühler</translation>
    </message>
    <message>
        <source>To the room</source>
        <translation>An den Raum</translation>
    </message>
    <message>
        <source>Mass balance</source>
        <translation>Massenbilanz</translation>
    </message>
    <message>
        <source>Shows where one substance is, and how much of it has left.</source>
        <translation>Zeigt, wo sich ein Stoff befindet und wie viel davon entwichen ist.</translation>
    </message>
    <message>
        <source>The substance that it counts.</source>
        <translation>Der Stoff, der bilanziert wird.</translation>
    </message>
    <message>
        <source>On walls</source>
        <translation>An Wänden</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Alcohol (% vol)</source>
        <translation>Alkoholgehalt in % vol</translation>
    </message>
    <message>
        <source>Boiling curve, 1: pot</source>
        <translation>Siedelinie, 1: Kolben</translation>
    </message>
    <message>
        <source>Dew curve, 2: vapour</source>
        <translation>Taulinie, 2: Dampf</translation>
    </message>
    <message>
        <source>Boiling diagram</source>
        <translation>Siedediagramm</translation>
    </message>
    <message>
        <source>Shows a pot of ethanol and water, and its vapour, on their curves.</source>
        <translation>Zeigt ein Gemisch aus Ethanol und Wasser und seinen Dampf auf Siede- und Taulinie.</translation>
    </message>
    <message>
        <source>Without one, it takes the scene&apos;s first.</source>
        <translation>Ohne Angabe gilt das erste solche Bauteil der Szene.</translation>
    </message>
    <message>
        <source>Alcohol in the vapour</source>
        <translation>Alkoholgehalt des Dampfes</translation>
    </message>
    <message>
        <source>Specific enthalpy (kJ/kg)</source>
        <translation>Spezifische Enthalpie in kJ/kg</translation>
    </message>
    <message>
        <source>Boiling and dew line</source>
        <translation>Siede- und Taulinie</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Kreisprozess</translation>
    </message>
    <message>
        <source>Pipe contents</source>
        <translation>Rohrinhalt</translation>
    </message>
    <message>
        <source>Log p–h diagram</source>
        <translation>log-p-h-Diagramm</translation>
    </message>
    <message>
        <source>Shows the cycle of a fridge or heat pump, with its four corners.</source>
        <translation>Zeigt den Kreisprozess eines Kühlschranks oder einer Wärmepumpe mit seinen vier Eckpunkten.</translation>
    </message>
    <message>
        <source>1: pressure before the compressor</source>
        <translation>1: Druck vor dem Kompressor</translation>
    </message>
    <message>
        <source>1: enthalpy before the compressor</source>
        <translation>1: Enthalpie vor dem Kompressor</translation>
    </message>
    <message>
        <source>1: temperature before the compressor</source>
        <translation>1: Temperatur vor dem Kompressor</translation>
    </message>
    <message>
        <source>2: pressure after the compressor</source>
        <translation>2: Druck nach dem Kompressor</translation>
    </message>
    <message>
        <source>2: enthalpy after the compressor</source>
        <translation>2: Enthalpie nach dem Kompressor</translation>
    </message>
    <message>
        <source>2: temperature after the compressor</source>
        <translation>2: Temperatur nach dem Kompressor</translation>
    </message>
    <message>
        <source>3: pressure before the throttle</source>
        <translation>3: Druck vor dem Drosselventil</translation>
    </message>
    <message>
        <source>3: enthalpy before the throttle</source>
        <translation>3: Enthalpie vor dem Drosselventil</translation>
    </message>
    <message>
        <source>3: temperature before the throttle</source>
        <translation>3: Temperatur vor dem Drosselventil</translation>
    </message>
    <message>
        <source>4: pressure after the throttle</source>
        <translation>4: Druck nach dem Drosselventil</translation>
    </message>
    <message>
        <source>4: enthalpy after the throttle</source>
        <translation>4: Enthalpie nach dem Drosselventil</translation>
    </message>
    <message>
        <source>4: temperature after the throttle</source>
        <translation>4: Temperatur nach dem Drosselventil</translation>
    </message>
    <message>
        <source>Distance along the line</source>
        <translation>Strecke entlang der Linie</translation>
    </message>
    <message>
        <source>Profile line</source>
        <translation>Profillinie</translation>
    </message>
    <message>
        <source>The line along which a profile is measured.</source>
        <translation>Die Linie, entlang der ein Profil gemessen wird.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Shows temperature, density or alcohol along a profile line.</source>
        <translation>Zeigt Temperatur, Dichte oder Alkoholgehalt entlang einer Profillinie.</translation>
    </message>
    <message>
        <source>Quantity shown</source>
        <translation>Gezeigte Größe</translation>
    </message>
    <message>
        <source>What it measures along the line.</source>
        <translation>Was entlang der Linie gemessen wird.</translation>
    </message>
</context>
<context>
    <name>EditMenu</name>
    <message>
        <source>Save as my &amp;own apparatus…</source>
        <translation>Als &amp;eigene Apparatur speichern…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>The clipboard holds no parts. Select some and copy them first.</source>
        <translation>Die Zwischenablage enthält keine Bauteile. Zuerst welche auswählen und kopieren.</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>U&amp;ngroup</source>
        <translation>Gruppierung auf&amp;heben</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>Unloc&amp;k</source>
        <translation>E&amp;ntsperren</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>Links und re&amp;chts spiegeln</translation>
    </message>
    <message>
        <source>Mirror top to &amp;bottom</source>
        <translation>&amp;Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Save as my own apparatus</source>
        <translation>Als eigene Apparatur speichern</translation>
    </message>
    <message>
        <source>Its name in the palette:</source>
        <translation>Ihr Name in der Liste der Bauteile:</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Apparatus saved on this computer.</source>
        <translation>Auf diesem Rechner gespeicherte Apparatur.</translation>
    </message>
    <message>
        <source>There is no apparatus &quot;%1&quot; for this scene.</source>
        <translation>Für diese Szene gibt es keine Apparatur „%1“.</translation>
    </message>
    <message>
        <source>The apparatus needs a name that no other has.</source>
        <translation>Die Apparatur braucht einen Namen, den keine andere hat.</translation>
    </message>
    <message>
        <source>There is nothing here that can be saved as apparatus.</source>
        <translation>Hier gibt es nichts, was sich als Apparatur speichern lässt.</translation>
    </message>
    <message>
        <source>The file cannot be removed: %1.</source>
        <translation>Die Datei lässt sich nicht entfernen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs in &quot;%2&quot;, which this scene does not have. Copy them together.</source>
        <translation>„%1“ gehört in „%2“, das in dieser Szene fehlt. Beide zusammen kopieren.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot switch &quot;%2&quot;.</source>
        <translation>„%1“ kann „%2“ nicht schalten.</translation>
    </message>
    <message>
        <source>There is nothing here that can be grouped.</source>
        <translation>Hier gibt es nichts, was sich gruppieren lässt.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Nothing has been exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>&amp;Copy the table</source>
        <translation>Messtabelle &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export the table…</source>
        <translation>Messtabelle &amp;exportieren…</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Messtabelle</translation>
    </message>
    <message>
        <source>Export &amp;all readings…</source>
        <translation>&amp;Alle Messwerte exportieren…</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Export the &amp;scene as an image…</source>
        <translation>Aufbau als &amp;Bild exportieren…</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>&amp;Protokoll exportieren…</translation>
    </message>
    <message>
        <source>CSV with decimal points</source>
        <translation>CSV mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>CSV with decimal commas</source>
        <translation>CSV mit Dezimalkomma</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Export the &amp;liquid&apos;s surfaces…</source>
        <translation>&amp;Oberflächen der Flüssigkeit exportieren…</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Neues &amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Open experiment…</source>
        <translation>&amp;Versuch öffnen…</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>&amp;Zuletzt benutzt</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save with the present &amp;moment…</source>
        <translation>Mit dem &amp;aktuellen Stand speichern…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Close window</source>
        <translation>Fenster s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>B&amp;eispiele</translation>
    </message>
    <message>
        <source>Start &amp;page</source>
        <translation>S&amp;tartseite</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file would be larger than the limit of %1 MB.</source>
        <translation>Die Datei wäre größer als die zulässigen %1&#xa0;MB.</translation>
    </message>
    <message>
        <source>There is no such file or shipped scene. The shipped scenes are: %1.</source>
        <translation>Es gibt weder eine solche Datei noch einen solchen mitgelieferten Versuch. Mitgeliefert sind: %1.</translation>
    </message>
    <message>
        <source>This is not an Enthalpia file: it lacks &quot;format&quot;: &quot;enthalpia&quot;.</source>
        <translation>Das ist keine Enthalpia-Datei: Ihr fehlt &quot;format&quot;: &quot;enthalpia&quot;.</translation>
    </message>
    <message>
        <source>The file has format version %1, but this release reads up to version %2. Open it with a newer Enthalpia.</source>
        <translation>Die Datei hat die Formatversion %1, aber dieses Programm liest nur bis Version %2. Bitte mit einem neueren Enthalpia öffnen.</translation>
    </message>
    <message>
        <source>This must be a whole number, from 1 up.</source>
        <translation>Hier muss eine ganze Zahl ab 1 stehen.</translation>
    </message>
    <message>
        <source>Item number %1 needs an &quot;id&quot; in quotation marks.</source>
        <translation>Das Bauteil Nummer %1 braucht eine &quot;id&quot; in Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is no kind &quot;%1&quot;. The kinds are: %2.</source>
        <translation>Es gibt keine Art „%1“. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>The file needs a list of items here.</source>
        <translation>Hier muss eine Liste von Bauteilen stehen.</translation>
    </message>
    <message>
        <source>Line %1, column %2: The key &quot;%3&quot; is given twice.</source>
        <translation>Zeile %1, Spalte %2: Der Schlüssel „%3“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Line %1, column %2: The file is cut off.</source>
        <translation>Zeile %1, Spalte %2: Die Datei bricht hier ab.</translation>
    </message>
    <message>
        <source>Line %1, column %2: This is not valid JSON in UTF-8 (%3).</source>
        <translation>Zeile %1, Spalte %2: Das ist kein gültiges JSON in UTF-8 (%3).</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown. The keys are: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Die Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>The saved run is damaged. Delete &quot;run&quot; from the file to start again.</source>
        <translation>Der gespeicherte Durchlauf ist beschädigt. Für einen Neubeginn &quot;run&quot; aus der Datei löschen.</translation>
    </message>
    <message>
        <source>The items were edited after this run was saved. Undo that and use --set, or delete &quot;run&quot; from the file to start again.</source>
        <translation>Die Bauteile wurden nach dem Speichern dieses Durchlaufs geändert. Das rückgängig machen und --set verwenden, oder für einen Neubeginn &quot;run&quot; aus der Datei löschen.</translation>
    </message>
    <message>
        <source>This run was saved by another release, with other readings. Delete &quot;run&quot; from the file to start again.</source>
        <translation>Dieser Durchlauf stammt aus einer anderen Programmversion mit anderen Messwerten. Für einen Neubeginn &quot;run&quot; aus der Datei löschen.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die zulässigen %1&#xa0;MB.</translation>
    </message>
    <message>
        <source>These parts belong to a scene of the model &quot;%1&quot;, and do not work in one of the model &quot;%2&quot;.</source>
        <translation>Diese Bauteile gehören zu einer Szene des Modells „%1“ und funktionieren nicht in einer des Modells „%2“.</translation>
    </message>
    <message>
        <source>Another window has recovered this work.</source>
        <translation>Ein anderes Fenster hat diese Arbeit wiederhergestellt.</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept in this folder.</source>
        <translation>Ungespeicherte Arbeit lässt sich in diesem Ordner nicht sichern.</translation>
    </message>
    <message>
        <source>This is the original of a lesson. Save your work under another name.</source>
        <translation>Das ist das Original einer Lektion. Die eigene Arbeit bitte unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong type of value.</source>
        <translation>„%1“ hat einen Wert vom falschen Typ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too long: its limit is %2.</source>
        <translation>„%1“ ist zu lang: Die Grenze ist %2.</translation>
    </message>
    <message>
        <source>This must be an object with the keys: %1.</source>
        <translation>Hier muss ein Objekt mit diesen Schlüsseln stehen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must lie between %2 and %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>A file may have %1 values at most.</source>
        <translation>Eine Datei darf höchstens %1 Werte enthalten.</translation>
    </message>
</context>
<context>
    <name>Fluids</name>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Ethanol</source>
        <translation>Ethanol</translation>
    </message>
    <message>
        <source>R-134a</source>
        <translation>R-134a</translation>
    </message>
    <message>
        <source>R-600a (isobutane)</source>
        <translation>R-600a (Isobutan)</translation>
    </message>
    <message>
        <source>Ethanol and water</source>
        <translation>Ethanol und Wasser</translation>
    </message>
    <message>
        <source>%1: the saturation data reach from %2 °C to %3 °C, and %4 °C is outside.</source>
        <translation>%1: Die Sättigungsdaten reichen von %2&#xa0;°C bis %3&#xa0;°C, und %4&#xa0;°C liegt außerhalb.</translation>
    </message>
    <message>
        <source>%1: the saturation data reach from %2 kPa to %3 kPa, and %4 kPa is outside.</source>
        <translation>%1: Die Sättigungsdaten reichen von %2&#xa0;kPa bis %3&#xa0;kPa, und %4&#xa0;kPa liegt außerhalb.</translation>
    </message>
    <message>
        <source>Air has no saturation data.</source>
        <translation>Für Luft gibt es keine Sättigungsdaten.</translation>
    </message>
    <message>
        <source>Alcohol by volume reaches from 0 to 100 % vol, and %1 % vol is outside.</source>
        <translation>Der Alkoholgehalt reicht von 0 bis 100&#xa0;% vol, und %1&#xa0;% vol liegt außerhalb.</translation>
    </message>
    <message>
        <source>It would melt at %1 °C and boil at %2 °C. It must melt at least %3 K lower.</source>
        <translation>Der Stoff würde bei %1 °C schmelzen und bei %2 °C sieden. Er muss mindestens %3 K tiefer schmelzen.</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Quecksilber</translation>
    </message>
    <message>
        <source>Liquid nitrogen</source>
        <translation>Flüssiger Stickstoff</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>&quot;%1&quot; cannot stand there in the formula.</source>
        <translation>„%1“ kann an dieser Stelle der Formel nicht stehen.</translation>
    </message>
    <message>
        <source>A bracket in the formula is not closed.</source>
        <translation>Eine Klammer in der Formel ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation>Die Formel endet zu früh.</translation>
    </message>
    <message>
        <source>A function in the formula has too many or too few arguments.</source>
        <translation>Eine Funktion in der Formel hat zu viele oder zu wenige Argumente.</translation>
    </message>
    <message>
        <source>There is no formula yet.</source>
        <translation>Es ist noch keine Formel eingetragen.</translation>
    </message>
    <message>
        <source>A formula may have %1 characters at most.</source>
        <translation>Eine Formel darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A semicolon or comma may only part the arguments of a function.</source>
        <translation>Semikolon und Komma dürfen nur die Argumente einer Funktion trennen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a reading of the form ID.QUANTITY nor one of: %2.</source>
        <translation>„%1“ ist weder ein Messwert der Form ID.GRÖSSE noch eines von: %2.</translation>
    </message>
    <message>
        <source>A formula can only be shown. It cannot act on the run.</source>
        <translation>Eine Formel lässt sich nur anzeigen. Sie kann nicht in den Versuch eingreifen.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Calculates a quantity from readings, and shows it in the scene.</source>
        <translation>Berechnet eine Größe aus Messwerten und zeigt sie in der Szene.</translation>
    </message>
    <message>
        <source>Such as heater.energy / (pot.mass * (pot.temperature - 20)), in J, kg and °C.</source>
        <translation>Etwa heater.energy / (pot.mass * (pot.temperature - 20)), in J, kg und °C.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The formula goes round in a circle, by way of &quot;%1&quot;.</source>
        <translation>Die Formel enthält einen Zirkelbezug über „%1“.</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Heat and temperature</source>
        <translation>Wärme und Temperatur</translation>
    </message>
    <message>
        <source>Melting and boiling</source>
        <translation>Schmelzen und Sieden</translation>
    </message>
    <message>
        <source>Cooling and distilling</source>
        <translation>Kühlen und Destillieren</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Gases and particles</source>
        <translation>Gase und Teilchen</translation>
    </message>
    <message>
        <source>Liquids and pipes</source>
        <translation>Flüssigkeiten und Rohre</translation>
    </message>
    <message>
        <source>Sand, paste and wax</source>
        <translation>Sand, Paste und Wachs</translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation>Windkanal</translation>
    </message>
    <message>
        <source>Numerical methods</source>
        <translation>Rechenverfahren</translation>
    </message>
    <message>
        <source>More experiments</source>
        <translation>Weitere Versuche</translation>
    </message>
</context>
<context>
    <name>Gas</name>
    <message>
        <source>Delay</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>The real time from one step to the next, at the usual speed.</source>
        <translation>Die echte Zeit von einem Schritt zum nächsten, bei normalem Tempo.</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moleküle</translation>
    </message>
    <message>
        <source>How many it holds at the start.</source>
        <translation>Wie viele am Anfang darin sind.</translation>
    </message>
    <message>
        <source>Gas chamber</source>
        <translation>Gaskammer</translation>
    </message>
    <message>
        <source>Single molecules in two dimensions, 40 × 25 cm.</source>
        <translation>Einzelne Moleküle in zwei Dimensionen, 40 × 25 cm.</translation>
    </message>
    <message>
        <source>Box of gas</source>
        <translation>Kammer mit Gas</translation>
    </message>
    <message>
        <source>A square chamber with nitrogen and a readout.</source>
        <translation>Eine quadratische Kammer mit Stickstoff und einer Anzeige.</translation>
    </message>
    <message>
        <source>Two boxes</source>
        <translation>Zwei Kammern</translation>
    </message>
    <message>
        <source>Two chambers with a hole between them, one filled with nitrogen.</source>
        <translation>Zwei Kammern mit einem Loch dazwischen, eine davon mit Stickstoff gefüllt.</translation>
    </message>
    <message>
        <source>Cylinder with piston</source>
        <translation>Zylinder mit Kolben</translation>
    </message>
    <message>
        <source>Nitrogen behind a piston, with a gas meter.</source>
        <translation>Stickstoff hinter einem Kolben, mit einem Gasmessgerät.</translation>
    </message>
    <message>
        <source>The walls may have %1 straight pieces in all.</source>
        <translation>Die Wände dürfen zusammen %1 gerade Stücke haben.</translation>
    </message>
    <message>
        <source>The gas has no room here. Put it into a chamber, away from the walls.</source>
        <translation>Das Gas hat hier keinen Platz. In eine Kammer setzen, mit Abstand zu den Wänden.</translation>
    </message>
    <message>
        <source>No closed chamber holds this gas, so it fills the scene.</source>
        <translation>Keine geschlossene Kammer hält dieses Gas, deshalb füllt es die Szene.</translation>
    </message>
    <message>
        <source>This hole is not on a wall.</source>
        <translation>Dieses Loch liegt auf keiner Wand.</translation>
    </message>
    <message>
        <source>Gas can pass this piston. Draw it from wall to wall.</source>
        <translation>Gas kommt an diesem Kolben vorbei. Von Wand zu Wand zeichnen.</translation>
    </message>
    <message>
        <source>Walls are in this piston&apos;s way. It needs parallel ones.</source>
        <translation>Wände stehen diesem Kolben im Weg. Er braucht parallele Wände.</translation>
    </message>
    <message>
        <source>Only a piston can hold the pressure constant.</source>
        <translation>Nur ein Kolben kann den Druck konstant halten.</translation>
    </message>
    <message>
        <source>The molecules are jammed, so some pass through each other.</source>
        <translation>Die Moleküle sind verkeilt, deshalb durchdringen sich manche.</translation>
    </message>
    <message>
        <source>The gas has been pumped to over a million kelvin.</source>
        <translation>Das Gas wurde auf über eine Million Kelvin aufgepumpt.</translation>
    </message>
    <message>
        <source>No more molecules can be added.</source>
        <translation>Es lassen sich keine weiteren Moleküle hinzufügen.</translation>
    </message>
    <message>
        <source>This leaves the gas no room.</source>
        <translation>So bleibt dem Gas kein Platz.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Measured from its bottom left corner.</source>
        <translation>Von der linken unteren Ecke aus gemessen.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>At a set temperature</source>
        <translation>Mit fester Temperatur</translation>
    </message>
    <message>
        <source>Insulated</source>
        <translation>Gedämmt</translation>
    </message>
    <message>
        <source>An insulated wall leaves the speed of a molecule as it is.</source>
        <translation>Eine gedämmte Wand ändert den Betrag der Geschwindigkeit eines Moleküls nicht.</translation>
    </message>
    <message>
        <source>Molecules leave the wall with this temperature.</source>
        <translation>Moleküle verlassen die Wand mit dieser Temperatur.</translation>
    </message>
    <message>
        <source>Temperature of the gas</source>
        <translation>Temperatur des Gases</translation>
    </message>
    <message>
        <source>Absolute temperature</source>
        <translation>Absolute Temperatur</translation>
    </message>
    <message>
        <source>Amount of substance</source>
        <translation>Stoffmenge</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>The size of the scene, its clock, and how molecules bounce.</source>
        <translation>Die Größe der Szene, ihre Uhr und wie Moleküle abprallen.</translation>
    </message>
    <message>
        <source>Hold constant</source>
        <translation>Konstant halten</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Locks all pistons, keeps the gas at one temperature, or loads all pistons.</source>
        <translation>Stellt alle Kolben fest, hält das Gas auf einer Temperatur oder belastet alle Kolben.</translation>
    </message>
    <message>
        <source>The gas is kept at this temperature.</source>
        <translation>Das Gas wird auf dieser Temperatur gehalten.</translation>
    </message>
    <message>
        <source>The load on every piston.</source>
        <translation>Die Last auf jedem Kolben.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>It takes about 1,000,000 m/s² to show in a chamber of this size.</source>
        <translation>In einer so kleinen Kammer zeigt sie sich erst bei etwa 1 000 000 m/s².</translation>
    </message>
    <message>
        <source>Colour of molecules</source>
        <translation>Farbe der Moleküle</translation>
    </message>
    <message>
        <source>By gas</source>
        <translation>Nach Gas</translation>
    </message>
    <message>
        <source>By energy</source>
        <translation>Nach Energie</translation>
    </message>
    <message>
        <source>By energy, slow molecules are blue and fast ones orange.</source>
        <translation>Nach Energie sind langsame Moleküle blau und schnelle orange.</translation>
    </message>
    <message>
        <source>Random bounce</source>
        <translation>Zufälliger Abprall</translation>
    </message>
    <message>
        <source>The chance that a wall sends a molecule off at a random angle.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Molekül unter einem zufälligen Winkel von der Wand abprallt.</translation>
    </message>
    <message>
        <source>Heat exchange</source>
        <translation>Wärmeaustausch</translation>
    </message>
    <message>
        <source>The chance that a molecule takes on the temperature of a heated wall.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Molekül die Temperatur einer beheizten Wand annimmt.</translation>
    </message>
    <message>
        <source>Averaging time</source>
        <translation>Mittelungszeit</translation>
    </message>
    <message>
        <source>Pressures are the mean of the impacts over about this time.</source>
        <translation>Drücke sind das Mittel der Stöße über etwa diese Zeit.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>The lab time of one step. Impacts are found exactly at any step.</source>
        <translation>Die Laborzeit eines Schritts. Stöße werden bei jeder Schrittweite genau gefunden.</translation>
    </message>
    <message>
        <source>Most molecules</source>
        <translation>Höchstzahl der Moleküle</translation>
    </message>
    <message>
        <source>The pointer adds no molecules beyond this number.</source>
        <translation>Über diese Zahl hinaus fügt der Zeiger keine Moleküle hinzu.</translation>
    </message>
    <message>
        <source>It turns areas into volumes, and forces into pressures.</source>
        <translation>Sie macht aus Flächen Volumen und aus Kräften Drücke.</translation>
    </message>
    <message>
        <source>Molecules per dot</source>
        <translation>Moleküle je Punkt</translation>
    </message>
    <message>
        <source>How many real molecules one drawn molecule stands for.</source>
        <translation>Für wie viele echte Moleküle ein gezeichnetes steht.</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Startwert des Zufalls</translation>
    </message>
    <message>
        <source>Another number gives another run of the same experiment.</source>
        <translation>Eine andere Zahl ergibt einen anderen Durchlauf desselben Versuchs.</translation>
    </message>
    <message>
        <source>Energy balance</source>
        <translation>Energiebilanz</translation>
    </message>
    <message>
        <source>The energy of all molecules, and where it came from.</source>
        <translation>Die Energie aller Moleküle und woher sie stammt.</translation>
    </message>
    <message>
        <source>Internal energy</source>
        <translation>Innere Energie</translation>
    </message>
    <message>
        <source>Heat taken up</source>
        <translation>Aufgenommene Wärme</translation>
    </message>
    <message>
        <source>Work done on the gas</source>
        <translation>Am Gas verrichtete Arbeit</translation>
    </message>
    <message>
        <source>Error in the energy</source>
        <translation>Fehler der Energie</translation>
    </message>
    <message>
        <source>Share of molecules lost</source>
        <translation>Anteil verlorener Moleküle</translation>
    </message>
    <message>
        <source>Chamber</source>
        <translation>Kammer</translation>
    </message>
    <message>
        <source>A closed wall of any shape, which also measures the gas within.</source>
        <translation>Eine geschlossene Wand beliebiger Form, die auch das Gas darin misst.</translation>
    </message>
    <message>
        <source>Turns molecules back. It can be taken away, like a divider.</source>
        <translation>Wirft Moleküle zurück. Sie lässt sich entfernen wie eine Trennwand.</translation>
    </message>
    <message>
        <source>Taken away</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Molecules pass until it is put back.</source>
        <translation>Moleküle kommen durch, bis sie wieder eingesetzt wird.</translation>
    </message>
    <message>
        <source>Take away at</source>
        <translation>Entfernen nach</translation>
    </message>
    <message>
        <source>The time at which it goes. Without one, it stays.</source>
        <translation>Der Zeitpunkt, zu dem sie verschwindet. Ohne Angabe bleibt sie.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>An opening in the wall that it lies on.</source>
        <translation>Eine Öffnung in der Wand, auf der es liegt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Its share of that straight piece of wall.</source>
        <translation>Sein Anteil an diesem geraden Wandstück.</translation>
    </message>
    <message>
        <source>Piston</source>
        <translation>Kolben</translation>
    </message>
    <message>
        <source>An insulated wall that slides. Draw it across a chamber with parallel walls.</source>
        <translation>Eine gedämmte Wand, die gleitet. Quer durch eine Kammer mit parallelen Wänden zeichnen.</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>Ein Ende</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Anderes Ende</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Belastet</translation>
    </message>
    <message>
        <source>It stays where it is, travels at a set speed, or gives way to the gas.</source>
        <translation>Er bleibt stehen, fährt mit fester Geschwindigkeit oder gibt dem Gas nach.</translation>
    </message>
    <message>
        <source>Travel</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>How far it moves into the gas. A negative value draws it out.</source>
        <translation>Wie weit er in das Gas fährt. Ein negativer Wert zieht ihn heraus.</translation>
    </message>
    <message>
        <source>Up to about 15 m/s it is slow for molecules at room temperature.</source>
        <translation>Bis etwa 15 m/s ist er für Moleküle bei Raumtemperatur langsam.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Startet nach</translation>
    </message>
    <message>
        <source>Until this time it stands still.</source>
        <translation>Bis zu diesem Zeitpunkt steht er still.</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>Hin und her</translation>
    </message>
    <message>
        <source>It turns round at each end of its travel.</source>
        <translation>Er kehrt an jedem Ende seines Wegs um.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>The pressure with which it is pushed into the gas.</source>
        <translation>Der Druck, mit dem er in das Gas gedrückt wird.</translation>
    </message>
    <message>
        <source>Distance moved</source>
        <translation>Zurückgelegter Weg</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderer</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Molecules that start evenly spread over the space around this place.</source>
        <translation>Moleküle, die anfangs gleichmäßig im Raum um diese Stelle verteilt sind.</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>Stoff</translation>
    </message>
    <message>
        <source>It sets the mass of the molecules. They neither spin nor vibrate.</source>
        <translation>Er bestimmt die Masse der Moleküle. Sie drehen sich nicht und schwingen nicht.</translation>
    </message>
    <message>
        <source>Molar mass</source>
        <translation>Molare Masse</translation>
    </message>
    <message>
        <source>At one temperature, heavier molecules are slower.</source>
        <translation>Bei gleicher Temperatur sind schwerere Moleküle langsamer.</translation>
    </message>
    <message>
        <source>How many are drawn. In a run, the difference is added or taken out.</source>
        <translation>Wie viele gezeichnet werden. Während eines Versuchs wird der Unterschied ergänzt oder entnommen.</translation>
    </message>
    <message>
        <source>The temperature with which it starts.</source>
        <translation>Die Temperatur, mit der es beginnt.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>With them the molecules are hard discs, and without them points.</source>
        <translation>Mit Stößen sind die Moleküle harte Scheiben, ohne sie Punkte.</translation>
    </message>
    <message>
        <source>Trace a molecule</source>
        <translation>Ein Molekül verfolgen</translation>
    </message>
    <message>
        <source>Draws the path that it has taken.</source>
        <translation>Zeichnet den zurückgelegten Weg.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Of a disc. Unless it is given, the discs cover 0.1 % of the chambers.</source>
        <translation>Gilt für eine Scheibe. Ohne Angabe bedecken die Scheiben 0,1 % der Kammern.</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Füllt</translation>
    </message>
    <message>
        <source>The space around it</source>
        <translation>Den Raum ringsum</translation>
    </message>
    <message>
        <source>All closed spaces</source>
        <translation>Alle geschlossenen Räume</translation>
    </message>
    <message>
        <source>Where it starts. For this, holes count as closed.</source>
        <translation>Wo es anfangs ist. Löcher gelten dabei als geschlossen.</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Mittlere Geschwindigkeit</translation>
    </message>
    <message>
        <source>Root mean square speed</source>
        <translation>Quadratisch gemittelte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Height of the centre of mass</source>
        <translation>Höhe des Schwerpunkts</translation>
    </message>
    <message>
        <source>Speed of the traced molecule</source>
        <translation>Geschwindigkeit des verfolgten Moleküls</translation>
    </message>
    <message>
        <source>Its distance from the start</source>
        <translation>Sein Abstand vom Start</translation>
    </message>
    <message>
        <source>Heavy particle</source>
        <translation>Schweres Teilchen</translation>
    </message>
    <message>
        <source>A large disc that the molecules push about: Brownian motion.</source>
        <translation>Eine große Scheibe, die von den Molekülen umhergestoßen wird: Brownsche Bewegung.</translation>
    </message>
    <message>
        <source>A larger particle is hit more often, and wanders less.</source>
        <translation>Ein größeres Teilchen wird öfter getroffen und wandert weniger.</translation>
    </message>
    <message>
        <source>To compare: nitrogen has 28 g/mol.</source>
        <translation>Zum Vergleich: Stickstoff hat 28 g/mol.</translation>
    </message>
    <message>
        <source>Trace it</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Distance from the start</source>
        <translation>Abstand vom Start</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Gas meter</source>
        <translation>Gasmessgerät</translation>
    </message>
    <message>
        <source>Measures the pressure, volume and temperature of the space around it.</source>
        <translation>Misst Druck, Volumen und Temperatur des Raums ringsum.</translation>
    </message>
    <message>
        <source>Counting frame</source>
        <translation>Zählrahmen</translation>
    </message>
    <message>
        <source>Counts the molecules in a rectangle, without being in their way.</source>
        <translation>Zählt die Moleküle in einem Rechteck, ohne ihnen im Weg zu sein.</translation>
    </message>
    <message>
        <source>The one gas that it counts. Without one, it counts all.</source>
        <translation>Das eine Gas, das er zählt. Ohne Angabe zählt er alle.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Shows how the speeds or heights are spread, with the curve that theory expects.</source>
        <translation>Zeigt die Verteilung der Geschwindigkeiten oder Höhen, mit der Kurve der Theorie.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>The curve is Maxwell&apos;s distribution, or the barometric formula.</source>
        <translation>Die Kurve ist die Maxwell-Verteilung oder die barometrische Höhenformel.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>Where it counts. Without one, it counts in the whole scene.</source>
        <translation>Wo es zählt. Ohne Angabe zählt es in der ganzen Szene.</translation>
    </message>
    <message>
        <source>Highest speed</source>
        <translation>Höchste Geschwindigkeit</translation>
    </message>
    <message>
        <source>The end of the axis. Set it to compare two histograms.</source>
        <translation>Das Ende der Achse. Festlegen, um zwei Histogramme zu vergleichen.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Fewer bars scatter less.</source>
        <translation>Weniger Balken streuen weniger.</translation>
    </message>
    <message>
        <source>As in the scene</source>
        <translation>Wie in der Szene</translation>
    </message>
    <message>
        <source>Add molecules</source>
        <translation>Moleküle hinzufügen</translation>
    </message>
    <message>
        <source>Click to add molecules, and hold to add more.</source>
        <translation>Klicken, um Moleküle hinzuzufügen; gedrückt halten für mehr.</translation>
    </message>
    <message>
        <source>They join the first gas of this substance.</source>
        <translation>Sie kommen zum ersten Gas dieses Stoffs hinzu.</translation>
    </message>
    <message>
        <source>How many one click adds.</source>
        <translation>Wie viele ein Klick hinzufügt.</translation>
    </message>
    <message>
        <source>Unless it is given, that of the chamber&apos;s walls.</source>
        <translation>Ohne Angabe die der Kammerwände.</translation>
    </message>
    <message>
        <source>Push a piston</source>
        <translation>Kolben schieben</translation>
    </message>
    <message>
        <source>Drag, and the nearest piston follows.</source>
        <translation>Ziehen, und der nächste Kolben folgt.</translation>
    </message>
    <message>
        <source>Click a molecule to draw its path.</source>
        <translation>Ein Molekül anklicken, um seinen Weg zu zeichnen.</translation>
    </message>
    <message>
        <source>Insulated chamber</source>
        <translation>Gedämmte Kammer</translation>
    </message>
    <message>
        <source>A chamber whose walls pass no heat.</source>
        <translation>Eine Kammer, deren Wände keine Wärme durchlassen.</translation>
    </message>
    <message>
        <source>Heated wall</source>
        <translation>Beheizte Wand</translation>
    </message>
    <message>
        <source>A wall that is kept hot.</source>
        <translation>Eine Wand, die heiß gehalten wird.</translation>
    </message>
    <message>
        <source>Helium</source>
        <translation>Helium</translation>
    </message>
    <message>
        <source>A light gas, whose molecules are fast.</source>
        <translation>Ein leichtes Gas mit schnellen Teilchen.</translation>
    </message>
    <message>
        <source>This gas is two-dimensional: a molecule&apos;s mean energy is kT.</source>
        <translation>Dieses Gas ist zweidimensional: Die mittlere Energie eines Moleküls ist kT.</translation>
    </message>
    <message>
        <source>One dot stands for %1 · %2 molecules, in a chamber %3 cm deep.</source>
        <translation>Ein Punkt steht für %1 · %2 Moleküle, bei %3 cm Kammertiefe.</translation>
    </message>
    <message>
        <source>Gravity is %1 m/s².</source>
        <translation>Die Fallbeschleunigung beträgt %1 m/s².</translation>
    </message>
    <message>
        <source>The walls cross and wind too often. Draw fewer or simpler ones.</source>
        <translation>Die Wände kreuzen und winden sich zu oft. Weniger oder einfachere zeichnen.</translation>
    </message>
    <message>
        <source>Nitrogen</source>
        <translation>Stickstoff</translation>
    </message>
    <message>
        <source>Hydrogen</source>
        <translation>Wasserstoff</translation>
    </message>
    <message>
        <source>Oxygen</source>
        <translation>Sauerstoff</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>Argon</translation>
    </message>
    <message>
        <source>Xenon</source>
        <translation>Xenon</translation>
    </message>
    <message>
        <source>A scene may have %1 items of this kind at most.</source>
        <translation>Eine Szene darf höchstens %1 Bauteile dieser Art haben.</translation>
    </message>
    <message>
        <source>A scene may have %1 molecules at most.</source>
        <translation>Eine Szene darf höchstens %1 Moleküle haben.</translation>
    </message>
    <message>
        <source>The molecules would cover more than half of the chambers. Take fewer or smaller ones.</source>
        <translation>Die Moleküle würden mehr als die Hälfte der Kammern bedecken. Weniger oder kleinere wählen.</translation>
    </message>
</context>
<context>
    <name>Hiding</name>
    <message>
        <source>Hidden by the lesson</source>
        <translation>Von der Lektion verborgen</translation>
    </message>
    <message>
        <source>Readings and settings that a step of a lesson keeps secret.</source>
        <translation>Messwerte und Einstellungen, die ein Schritt einer Lektion geheim hält.</translation>
    </message>
    <message>
        <source>Hidden readings</source>
        <translation>Verborgene Messwerte</translation>
    </message>
    <message>
        <source>All other readings of the same quantity are hidden with them.</source>
        <translation>Mit ihnen sind alle anderen Messwerte derselben Größe verborgen.</translation>
    </message>
    <message>
        <source>Shown all the same</source>
        <translation>Trotzdem sichtbar</translation>
    </message>
    <message>
        <source>These stay although their quantity is hidden.</source>
        <translation>Diese bleiben sichtbar, obwohl ihre Größe verborgen ist.</translation>
    </message>
    <message>
        <source>Unknown parts</source>
        <translation>Unbekannte Teile</translation>
    </message>
    <message>
        <source>Their settings and their material are not shown.</source>
        <translation>Ihre Einstellungen und ihr Material werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>Unknown substance</source>
        <translation>Unbekannter Stoff</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>These pipes hold %1 kg of it at most.</source>
        <translation>Diese Rohre fassen davon höchstens %1&#xa0;kg.</translation>
    </message>
    <message>
        <source>The charge escapes through the open joint at (%1; %2).</source>
        <translation>Die Füllung entweicht durch die offene Verbindung bei (%1; %2).</translation>
    </message>
    <message>
        <source>Its circuit has no throttle, so it cannot cool.</source>
        <translation>Sein Kreislauf hat kein Drosselventil und kann daher nicht kühlen.</translation>
    </message>
    <message>
        <source>The compressor has cut out: it could no longer deliver against the pressure at its outlet.</source>
        <translation>Der Kompressor hat abgeschaltet: Er konnte nicht mehr gegen den Druck an seinem Ausgang fördern.</translation>
    </message>
    <message>
        <source>The strength has no effect, since the substance is not &quot;ethanol-water&quot;.</source>
        <translation>Der Alkoholgehalt hat keine Wirkung, weil der Stoff nicht Ethanol und Wasser ist.</translation>
    </message>
    <message>
        <source>This takes %1 particles, and the limit is %2. Use less liquid or larger particles.</source>
        <translation>Das ergibt %1 Stoffportionen, zulässig sind %2. Bitte weniger Flüssigkeit oder größere Stoffportionen wählen.</translation>
    </message>
    <message>
        <source>There is no room for %1 kg of liquid at this place.</source>
        <translation>An dieser Stelle ist kein Platz für %1&#xa0;kg Flüssigkeit.</translation>
    </message>
    <message>
        <source>The column reaches out of the scene.</source>
        <translation>Die Säule ragt aus dem Versuchsraum heraus.</translation>
    </message>
    <message>
        <source>The line must be at least %1 m long.</source>
        <translation>Die Linie muss mindestens %1&#xa0;m lang sein.</translation>
    </message>
    <message>
        <source>The heater has reached its highest temperature and gives less than its set power.</source>
        <translation>Die Heizung hat ihre Höchsttemperatur erreicht und gibt weniger als die eingestellte Leistung ab.</translation>
    </message>
    <message>
        <source>The point (%1; %2) lies outside the scene, which is %3 m wide and %4 m high.</source>
        <translation>Der Punkt (%1; %2) liegt außerhalb des Versuchsraums, der %3&#xa0;m breit und %4&#xa0;m hoch ist.</translation>
    </message>
    <message>
        <source>The walls are %1 m long in all. At this resolution the limit is %2 m.</source>
        <translation>Die Wände sind zusammen %1&#xa0;m lang. Bei dieser Auflösung sind %2&#xa0;m zulässig.</translation>
    </message>
    <message>
        <source>The pipes are %1 m long in all. At this resolution the limit is %2 m.</source>
        <translation>Die Rohre sind zusammen %1&#xa0;m lang. Bei dieser Auflösung sind %2&#xa0;m zulässig.</translation>
    </message>
    <message>
        <source>Mass or energy no longer add up, so the readings cannot be trusted.</source>
        <translation>Die Massen- oder Energiebilanz geht nicht mehr auf, daher sind die Messwerte nicht verlässlich.</translation>
    </message>
    <message>
        <source>This takes %1 grid cells, and the limit is %2. Make it larger or the scene smaller.</source>
        <translation>Das ergibt %1 Gitterzellen, zulässig sind %2. Bitte den Wert vergrößern oder den Versuchsraum verkleinern.</translation>
    </message>
    <message>
        <source>In a scene of this size, particles can be %1 m at most.</source>
        <translation>In einem Versuchsraum dieser Größe dürfen Stoffportionen höchstens %1&#xa0;m groß sein.</translation>
    </message>
    <message>
        <source>The thermostat is not wired to any device.</source>
        <translation>Der Thermostat ist an kein Gerät angeschlossen.</translation>
    </message>
    <message>
        <source>These pipes already have a charge.</source>
        <translation>Diese Rohre haben schon eine Füllung.</translation>
    </message>
    <message>
        <source>Nothing holds this liquid, so it starts out on the bench. To fill a vessel that has a hole, use a &quot;column&quot;.</source>
        <translation>Nichts hält diese Flüssigkeit, daher liegt sie zu Beginn auf dem Tisch. Ein Gefäß mit Loch lässt sich mit einer Flüssigkeitssäule füllen.</translation>
    </message>
    <message>
        <source>Nothing that conducts heat stands on the hotplate, so it heats only what surrounds it.</source>
        <translation>Auf der Heizplatte steht nichts, das Wärme leitet. Sie erwärmt daher nur ihre Umgebung.</translation>
    </message>
    <message>
        <source>The closed vessel at (%1; %2) would burst: its pressure has passed %3 kPa.</source>
        <translation>Das geschlossene Gefäß bei (%1; %2) würde platzen: Sein Druck hat %3&#xa0;kPa überschritten.</translation>
    </message>
    <message>
        <source>The closed vessel at (%1; %2) would burst: its liquid has no room to expand.</source>
        <translation>Das geschlossene Gefäß bei (%1; %2) würde platzen: Seine Flüssigkeit hat keinen Platz, sich auszudehnen.</translation>
    </message>
    <message>
        <source>This place holds no more liquid. Is there a gap in the vessel?</source>
        <translation>Hier hält sich keine weitere Flüssigkeit. Hat das Gefäß eine Lücke?</translation>
    </message>
    <message>
        <source>There is a gap of %1 mm between the walls at (%2; %3).</source>
        <translation>Zwischen den Wänden bei (%2; %3) ist eine Lücke von %1 mm.</translation>
    </message>
    <message>
        <source>A wall of this size and material can weigh from %1 to %2 kg.</source>
        <translation>Eine Wand dieser Größe aus diesem Material kann %1 bis %2 kg wiegen.</translation>
    </message>
    <message>
        <source>There is no room for liquid at this place.</source>
        <translation>An dieser Stelle ist kein Platz für Flüssigkeit.</translation>
    </message>
    <message>
        <source>The event watches no reading, so it never happens.</source>
        <translation>Das Ereignis beobachtet keinen Messwert und tritt daher nie ein.</translation>
    </message>
    <message>
        <source>The event names no item to change.</source>
        <translation>Das Ereignis nennt kein Bauteil, das es ändern soll.</translation>
    </message>
    <message>
        <source>The event has changed nothing, since the scene cannot be built that way. Setting the same value by hand shows why.</source>
        <translation>Das Ereignis hat nichts geändert, weil sich der Versuch so nicht aufbauen lässt. Den Grund zeigt derselbe Wert, von Hand eingestellt.</translation>
    </message>
    <message>
        <source>The saved events do not fit the scene.</source>
        <translation>Die gespeicherten Ereignisse passen nicht zum Versuchsaufbau.</translation>
    </message>
    <message>
        <source>The chiller has reached its lowest temperature and takes less than its set power.</source>
        <translation>Das Kühlgerät hat seine tiefste Temperatur erreicht und kühlt mit weniger als der eingestellten Leistung.</translation>
    </message>
    <message>
        <source>Nothing that conducts heat stands on the plate, so it cools only what surrounds it.</source>
        <translation>Auf der Kühlplatte steht nichts, was Wärme leitet. Sie kühlt daher nur ihre Umgebung.</translation>
    </message>
    <message>
        <source>The relief valve sits neither on a pipe nor on the wall of a closed vessel.</source>
        <translation>Das Überdruckventil sitzt weder an einem Rohr noch an der Wand eines geschlossenen Gefäßes.</translation>
    </message>
    <message>
        <source>A packed column must rise all the way, or its reflux cannot run back. Shorten its stretch.</source>
        <translation>Eine Füllkörperkolonne muss durchgehend ansteigen, sonst kann der Rücklauf nicht zurückfließen. Ihren Abschnitt kürzen.</translation>
    </message>
    <message>
        <source>It must end further along its pipe than it starts.</source>
        <translation>Das Ende muss weiter hinten am Rohr liegen als der Anfang.</translation>
    </message>
    <message>
        <source>The pump cavitates: the pressure at its intake has fallen to that at which the liquid boils.</source>
        <translation>Die Pumpe kavitiert: Der Druck an ihrem Einlass ist bis auf den Dampfdruck der Flüssigkeit gefallen.</translation>
    </message>
    <message>
        <source>Solid oil</source>
        <translation>Festes Öl</translation>
    </message>
    <message>
        <source>Solid mercury</source>
        <translation>Festes Quecksilber</translation>
    </message>
    <message>
        <source>Solid nitrogen</source>
        <translation>Fester Stickstoff</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>It must be aimed at a point other than its own place.</source>
        <translation>Das Ziel muss ein anderer Punkt sein als der eigene Ort.</translation>
    </message>
    <message>
        <source>There is no room for %1 kg of ice at this place.</source>
        <translation>An dieser Stelle ist kein Platz für %1 kg Eis.</translation>
    </message>
    <message>
        <source>This mixture freezes bit by bit, and at %1 °C most of it is still liquid.</source>
        <translation>Dieses Gemisch erstarrt nach und nach, und bei %1 °C ist das meiste noch flüssig.</translation>
    </message>
    <message>
        <source>It starts at its melting point, %1 °C, since no solid is warmer.</source>
        <translation>Der Stoff beginnt bei seiner Schmelztemperatur, %1 °C, denn wärmer ist er nicht fest.</translation>
    </message>
    <message>
        <source>It starts at its boiling point, %1 °C, since no liquid is hotter.</source>
        <translation>Der Stoff beginnt bei seiner Siedetemperatur, %1 °C, denn heißer ist er nicht flüssig.</translation>
    </message>
    <message>
        <source>A built-in fluid has this id. Choose another.</source>
        <translation>Ein eingebauter Stoff hat diese Kennung. Eine andere wählen.</translation>
    </message>
    <message>
        <source>A scene can have %1 fluids besides water and ethanol.</source>
        <translation>Eine Szene kann außer Wasser und Ethanol %1 Stoffe haben.</translation>
    </message>
    <message>
        <source>The scene&apos;s own fluids leave no room for &quot;%1&quot;.</source>
        <translation>Die eigenen Stoffe der Szene lassen keinen Platz für „%1“.</translation>
    </message>
    <message>
        <source>The diagram needs a vessel.</source>
        <translation>Das Diagramm braucht ein Gefäß.</translation>
    </message>
    <message>
        <source>The diagram needs a charged circuit with compressor and throttle.</source>
        <translation>Das Diagramm braucht einen gefüllten Kreislauf mit Kompressor und Drosselventil.</translation>
    </message>
    <message>
        <source>The heat-flow meter lies on no wall or pipe.</source>
        <translation>Der Wärmestrommesser liegt an keiner Wand und keinem Rohr.</translation>
    </message>
    <message>
        <source>The diagram needs a profile line.</source>
        <translation>Das Diagramm braucht eine Profillinie.</translation>
    </message>
    <message>
        <source>The vessel is too small for this much, and the rest lies on the bench.</source>
        <translation>Das Gefäß ist dafür zu klein, der Rest liegt auf dem Tisch.</translation>
    </message>
    <message>
        <source>A time step of %1 ms is unstable: at this moment the limit is %2 ms. %3 Choose a shorter or the automatic time step, or larger particles.</source>
        <translation>Ein Zeitschritt von %1&#xa0;ms ist instabil: Die Grenze liegt gerade bei %2&#xa0;ms. %3 Einen kürzeren oder den automatischen Zeitschritt wählen, oder größere Stoffportionen.</translation>
    </message>
    <message>
        <source>With the iterations set to %1, the pressure is so far off that cells gain or lose %2 % of their volume in one step. Choose more iterations, or the automatic number.</source>
        <translation>Mit der Iterationszahl %1 ist der Druck so ungenau, dass Zellen in einem Schritt %2 % ihres Volumens gewinnen oder verlieren. Mehr Iterationen oder die automatische Zahl wählen.</translation>
    </message>
    <message>
        <source>Only free liquid and loose bodies feel this gravity. Pipes, taps, gauges and the flow of heat are calculated with the earth&apos;s.</source>
        <translation>Diese Fallbeschleunigung wirkt nur auf freie Flüssigkeit und lose Körper. Rohre, Hähne, Messgeräte und Wärmeströme werden mit der der Erde berechnet.</translation>
    </message>
    <message>
        <source>This body would measure %1 m. In this scene the limit is %2 m.</source>
        <translation>Dieser Körper wäre %1 m groß. In dieser Szene liegt die Grenze bei %2 m.</translation>
    </message>
    <message>
        <source>A wall runs through this body.</source>
        <translation>Eine Wand verläuft durch diesen Körper.</translation>
    </message>
    <message>
        <source>This bubble is empty and collapses. It needs air as a second phase, with the solver APIC, PIC or FLIP.</source>
        <translation>Diese Blase ist leer und fällt zusammen. Sie braucht Luft als zweite Phase, mit dem Löser APIC, PIC oder FLIP.</translation>
    </message>
    <message>
        <source>A bubble less than twelve particles wide soon vanishes. Use smaller particles.</source>
        <translation>Eine Blase, die schmaler als zwölf Teilchen ist, verschwindet bald. Kleinere Teilchen verwenden.</translation>
    </message>
    <message>
        <source>This body is less than four particles thick, so it will not float at its true draught. Use smaller particles.</source>
        <translation>Dieser Körper ist dünner als vier Teilchen und schwimmt daher nicht mit seinem wahren Tiefgang. Kleinere Teilchen verwenden.</translation>
    </message>
    <message>
        <source>With this stroke the paddle runs through a wall.</source>
        <translation>Mit diesem Hub läuft das Paddel durch eine Wand.</translation>
    </message>
    <message>
        <source>With a FLIP blend of %1, the particles&apos; velocities differ from the grid&apos;s by %2 m/s. That noise now holds more energy than the flow. Choose a lower blend: its share of PIC damps the noise.</source>
        <translation>Mit dem FLIP-Anteil %1 weichen die Geschwindigkeiten der Teilchen um %2 m/s von denen des Gitters ab. Dieses Rauschen enthält jetzt mehr Energie als die Strömung. Einen kleineren Anteil wählen: Der Rest an PIC dämpft das Rauschen.</translation>
    </message>
    <message>
        <source>In one step, liquid must not fall by much of a cell, nor jump an opening or a body.</source>
        <translation>In einem Schritt darf Flüssigkeit nur um einen Teil einer Zelle fallen und weder eine Öffnung noch einen Körper überspringen.</translation>
    </message>
    <message>
        <source>In one step, neither sound nor a particle may get past a particle&apos;s neighbours.</source>
        <translation>In einem Schritt dürfen weder der Schall noch ein Teilchen über die Nachbarn eines Teilchens hinauskommen.</translation>
    </message>
    <message>
        <source>The blob reaches out of the scene.</source>
        <translation>Der Tropfen ragt aus der Szene.</translation>
    </message>
    <message>
        <source>The transfer needs a vessel to empty and one to fill.</source>
        <translation>Zum Umfüllen fehlt das Gefäß, das geleert wird, oder das, das gefüllt wird.</translation>
    </message>
    <message>
        <source>In this explicit method, sound may cross less than half a cell in one step.</source>
        <translation>Bei diesem expliziten Verfahren darf der Schall in einem Schritt nur knapp eine halbe Zelle weit kommen.</translation>
    </message>
    <message>
        <source>Melt</source>
        <translation>Schmelze</translation>
    </message>
    <message>
        <source>Only the liquid solver MPM can move this material, so the scene runs with that one instead of the one that is chosen.</source>
        <translation>Nur der Flüssigkeitslöser MPM kann dieses Material bewegen. Die Szene läuft deshalb mit ihm statt mit dem gewählten.</translation>
    </message>
    <message>
        <source>The fastest particle would jump past its neighbours.</source>
        <translation>Das schnellste Teilchen würde an seinen Nachbarn vorbeispringen.</translation>
    </message>
    <message>
        <source>Under this pressure, neighbours would shake each other ever harder.</source>
        <translation>Unter diesem Druck würden sich Nachbarn immer heftiger aufschaukeln.</translation>
    </message>
    <message>
        <source>The shortest ripples of the surface would swing faster than that.</source>
        <translation>Die kürzesten Kräuselwellen der Oberfläche würden schneller schwingen.</translation>
    </message>
    <message>
        <source>The pipe would burst at (%1; %2): its pressure has passed %3 kPa.</source>
        <translation>Das Rohr würde bei (%1; %2) bersten: Der Druck hat %3 kPa überschritten.</translation>
    </message>
    <message>
        <source>The pressure in the material can no longer be calculated.</source>
        <translation>Der Druck im Material lässt sich nicht mehr berechnen.</translation>
    </message>
</context>
<context>
    <name>Lattice</name>
    <message>
        <source>The lattice Boltzmann method cannot do without viscosity. It adds some wherever the fluid is sheared, so vortices slowly spread.</source>
        <translation>Das Lattice-Boltzmann-Verfahren kommt nicht ohne Viskosität aus. Wo das Fluid geschert wird, fügt es etwas hinzu, sodass Wirbel langsam zerfließen.</translation>
    </message>
    <message>
        <source>The flow has sped up faster than the lattice can follow. Use weaker forces, more viscosity or another solver.</source>
        <translation>Die Strömung hat stärker beschleunigt, als das Gitter folgen kann. Schwächere Kräfte, mehr Viskosität oder ein anderes Verfahren wählen.</translation>
    </message>
    <message>
        <source>The time step is too long for the lattice. Its sound moves 0.58 cells in a step, which is now %1 m/s, and the flow must stay well below that, but has reached %2 m/s. Use at most %3 ms, or the automatic time step.</source>
        <translation>Der Zeitschritt ist zu lang für das Gitter. Sein Schall legt je Schritt 0,58 Zellen zurück, jetzt also %1 m/s. Die Strömung muss deutlich darunter bleiben, hat aber %2 m/s erreicht. Höchstens %3 ms oder den automatischen Zeitschritt wählen.</translation>
    </message>
    <message>
        <source>Lattice Boltzmann</source>
        <translation>Lattice-Boltzmann</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>Populationen</translation>
    </message>
    <message>
        <source>Each of the %1 cells holds nine populations: one at rest, and eight that move to its neighbours. Where more move one way than the other, the fluid flows. The arrows show them for some cells, with the differences exaggerated.</source>
        <translation>Jede der %1 Zellen enthält neun Populationen: eine ruhende und acht, die zu ihren Nachbarn ziehen. Wo mehr in die eine Richtung ziehen als in die andere, strömt das Fluid. Die Pfeile zeigen sie für einige Zellen, mit übertriebenen Unterschieden.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Within each cell the populations relax towards equilibrium, with a time of %1 lattice steps. That gives the viscosity of %2 mm²/s. Where the shear is too sharp for the cells, the time is longer, which adds up to %3 mm²/s.</source>
        <translation>In jeder Zelle nähern sich die Populationen dem Gleichgewicht, mit einer Relaxationszeit von %1 Gitterschritten. Das ergibt die Viskosität von %2 mm²/s. Wo die Scherung für die Zellen zu scharf ist, ist die Zeit länger; so kommen bis zu %3 mm²/s hinzu.</translation>
    </message>
    <message>
        <source>Added viscosity</source>
        <translation>Zusätzliche Viskosität</translation>
    </message>
    <message>
        <source>Streaming</source>
        <translation>Weiterziehen</translation>
    </message>
    <message>
        <source>Every population moves on by exactly one cell in %1 ms, so nothing is interpolated. A cell only ever hears from its eight neighbours.</source>
        <translation>Jede Population zieht in %1 ms um genau eine Zelle weiter; interpoliert wird nichts. Eine Zelle erfährt immer nur etwas von ihren acht Nachbarn.</translation>
    </message>
    <message>
        <source>Bounce-back</source>
        <translation>Zurückprallen</translation>
    </message>
    <message>
        <source>Along %1 ways a population meets a wall or an inflow and turns back, with a push if that moves. The momentum that they leave behind is the force on an obstacle.</source>
        <translation>Auf %1 Wegen trifft eine Population auf eine Wand oder einen Einlass und kehrt um; was sich bewegt, gibt ihr einen Schub. Der Impuls, den sie zurücklassen, ergibt die Kraft auf ein Hindernis.</translation>
    </message>
    <message>
        <source>Pressure and velocity</source>
        <translation>Druck und Geschwindigkeit</translation>
    </message>
    <message>
        <source>Lattice steps in this time step: %1. Then the sum of a cell&apos;s populations gives its pressure, and their momentum its velocity. No system of equations is solved.</source>
        <translation>Gitterschritte in diesem Zeitschritt: %1. Danach ergibt die Summe der Populationen einer Zelle ihren Druck und deren Impuls ihre Geschwindigkeit. Ein Gleichungssystem wird nicht gelöst.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Nothing is projected, so the fluid is slightly compressible: pressure travels as sound, here at %1 m/s. The divergence that remains is %2 1/s on average.</source>
        <translation>Es wird nichts projiziert, daher ist das Fluid etwas kompressibel: Druck breitet sich als Schall aus, hier mit %1 m/s. Die verbleibende Divergenz beträgt im Mittel %2 1/s.</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Hidden and locked</source>
        <translation>Verborgen und gesperrt</translation>
    </message>
    <message>
        <source>Whole lesson</source>
        <translation>Ganze Lektion</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Change a question</source>
        <translation>Frage ändern</translation>
    </message>
    <message>
        <source>Guess: %1</source>
        <translation>Vermutung: %1</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>Frage: %1</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Remove a question</source>
        <translation>Frage entfernen</translation>
    </message>
    <message>
        <source>Move a question</source>
        <translation>Frage verschieben</translation>
    </message>
    <message>
        <source>A guess, made before the run</source>
        <translation>Vermutung vor dem Versuch</translation>
    </message>
    <message>
        <source>Sort of answer</source>
        <translation>Art der Antwort</translation>
    </message>
    <message>
        <source>Answer in words</source>
        <translation>Antwort in Worten</translation>
    </message>
    <message>
        <source>Answer with a number</source>
        <translation>Antwort als Zahl</translation>
    </message>
    <message>
        <source>Answer by choosing</source>
        <translation>Antwort zum Ankreuzen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Choices,
one a line</source>
        <translation>Antworten,
eine je Zeile</translation>
    </message>
    <message>
        <source>Lock all parts but the charts</source>
        <translation>Alle Teile außer den Diagrammen sperren</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Parts and readings</source>
        <translation>Teile und Messwerte</translation>
    </message>
    <message>
        <source>until the guess</source>
        <translation>bis zur Vermutung</translation>
    </message>
    <message>
        <source>until the result</source>
        <translation>bis zum Ergebnis</translation>
    </message>
    <message>
        <source>in the whole step</source>
        <translation>im ganzen Schritt</translation>
    </message>
    <message>
        <source>The selected row:</source>
        <translation>Gewählte Zeile:</translation>
    </message>
    <message>
        <source>A hidden reading also hides all others of its quantity that no readout or chart of the step shows. A hidden part keeps its settings and its material secret. Controls work on locked parts too.</source>
        <translation>Ein verborgener Messwert verbirgt auch alle anderen seiner Größe, die keine Anzeige und kein Diagramm des Schritts zeigt. Ein verborgenes Teil hält Einstellungen und Material geheim. Regler wirken auch auf gesperrte Teile.</translation>
    </message>
    <message>
        <source>Change what is locked</source>
        <translation>Sperren ändern</translation>
    </message>
    <message>
        <source>Change what is hidden</source>
        <translation>Verborgenes ändern</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>Move a step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The step&apos;s set-up is the one in the main window. Change it there.</source>
        <translation>Der Aufbau des Schritts steht im Hauptfenster und wird dort geändert.</translation>
    </message>
    <message>
        <source>Numbers for the original set-up: %1</source>
        <translation>Zahlen für den ursprünglichen Aufbau: %1</translation>
    </message>
    <message>
        <source>The run of the step before goes on</source>
        <translation>Der Versuch des vorigen Schritts läuft weiter</translation>
    </message>
    <message>
        <source>Time between the table&apos;s rows</source>
        <translation>Zeit zwischen den Zeilen der Messtabelle</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>LessonMenu</name>
    <message>
        <source>The step cannot be opened</source>
        <translation>Der Schritt lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>&amp;Voriger Schritt</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>&amp;Switch between task and scene</source>
        <translation>&amp;Zwischen Aufgabe und Versuch wechseln</translation>
    </message>
    <message>
        <source>&amp;Try it as a pupil</source>
        <translation>&amp;Wie die Klasse ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Open the results of a class…</source>
        <translation>&amp;Ergebnisse einer Klasse öffnen…</translation>
    </message>
    <message>
        <source>Show the class&apos;s &amp;answers</source>
        <translation>&amp;Antworten der Klasse zeigen</translation>
    </message>
    <message>
        <source>&amp;Close the class&apos;s results</source>
        <translation>Ergebnisse der Klasse &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Edit the lesson…</source>
        <translation>Lektion &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Make a lesson of this experiment…</source>
        <translation>Aus diesem Versuch eine Lektion &amp;machen…</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Lektion anlegen</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>This is for teachers. It opens a copy of the lesson without any answers, and shows its results and all that it hides.</source>
        <translation>Das ist für Lehrkräfte. Es öffnet eine Kopie der Lektion ohne Antworten und zeigt ihre Ergebnisse und alles Verborgene.</translation>
    </message>
    <message>
        <source>Folder with the pupils&apos; files</source>
        <translation>Ordner mit den Dateien der Klasse</translation>
    </message>
    <message>
        <source>The results cannot be opened</source>
        <translation>Die Ergebnisse lassen sich nicht öffnen</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lektion</translation>
    </message>
</context>
<context>
    <name>LessonReport</name>
    <message>
        <source>Guess: %1</source>
        <translation>Vermutung: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>This step was not opened.</source>
        <translation>Dieser Schritt wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>The lesson&apos;s result</source>
        <translation>Ergebnis laut Lektion</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The text is too long: the limit is %1 bytes.</source>
        <translation>Der Text ist zu lang: Die Grenze liegt bei %1 Bytes.</translation>
    </message>
    <message>
        <source>A question can have %1 choices at most.</source>
        <translation>Eine Frage kann höchstens %1 Antworten zur Wahl stellen.</translation>
    </message>
    <message>
        <source>What the lesson keeps secret cannot be copied.</source>
        <translation>Was die Lektion geheim hält, lässt sich nicht kopieren.</translation>
    </message>
    <message>
        <source>The set-up has no part or reading &quot;%1&quot; to hide or to lock.</source>
        <translation>Der Aufbau hat kein Teil und keinen Messwert „%1“ zum Verbergen oder Sperren.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is used twice.</source>
        <translation>Die Kennung „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>It does not belong to this lesson.</source>
        <translation>Sie gehört nicht zu dieser Lektion.</translation>
    </message>
    <message>
        <source>It is the lesson itself, without anybody&apos;s work.</source>
        <translation>Sie ist die Lektion selbst, noch unbearbeitet.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The folder has %1 experiments, but the limit is %2.</source>
        <translation>Der Ordner enthält %1 Versuche, die Grenze ist aber %2.</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot;, line &quot;%2&quot;: %3</source>
        <translation>Schritt „%1“, Zeile „%2“: %3</translation>
    </message>
    <message>
        <source>This takes more than %1 minutes to watch.</source>
        <translation>Dabei müsste man länger als %1 Minuten zusehen.</translation>
    </message>
    <message>
        <source>This step of the lesson has locked &quot;%1&quot;.</source>
        <translation>Dieser Schritt der Lektion hat „%1“ gesperrt.</translation>
    </message>
    <message>
        <source>This step of the lesson hides that reading.</source>
        <translation>Dieser Schritt der Lektion verbirgt diesen Messwert.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Enthalpia</source>
        <translation>Über &amp;Enthalpia</translation>
    </message>
    <message>
        <source>Enthalpia %1

A laboratory for physics classes. Every number on the screen can be checked with a textbook formula.</source>
        <translation>Enthalpia %1

Ein Labor für den Physikunterricht. Jede Zahl auf dem Bildschirm lässt sich mit einer Formel aus dem Schulbuch nachprüfen.</translation>
    </message>
    <message>
        <source>About Enthalpia</source>
        <translation>Über Enthalpia</translation>
    </message>
    <message>
        <source>Run &amp;until…</source>
        <translation>Laufen lassen &amp;bis…</translation>
    </message>
    <message>
        <source>Colour Range</source>
        <translation>Farbbereich</translation>
    </message>
    <message>
        <source>Follow the liquid&apos;s temperatures</source>
        <translation>Den Temperaturen der Flüssigkeit folgen</translation>
    </message>
    <message>
        <source>Colour Ran&amp;ge…</source>
        <translation>Far&amp;bbereich…</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Table and readings</source>
        <translation>Mess&amp;tabelle und Messgrößen</translation>
    </message>
    <message>
        <source>Take &amp;reading</source>
        <translation>Mess&amp;wert aufnehmen</translation>
    </message>
    <message>
        <source>&amp;New chart</source>
        <translation>&amp;Neues Diagramm</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>Ein&amp;heiten</translation>
    </message>
    <message>
        <source>&amp;Compare Methods…</source>
        <translation>Verfahren &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Stage by Sta&amp;ge…</source>
        <translation>&amp;Teilschritte zeigen…</translation>
    </message>
    <message>
        <source>&amp;Mouse, keys and touch</source>
        <translation>&amp;Maus, Tasten und Finger</translation>
    </message>
    <message>
        <source>&amp;How this model works</source>
        <translation>&amp;So rechnet dieses Modell</translation>
    </message>
    <message>
        <source>&amp;Parts reference</source>
        <translation>&amp;Bauteile nachschlagen</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>&quot;%1&quot; is not a point. Write one on each line, as x; y.</source>
        <translation>„%1“ ist kein Punkt. In jede Zeile gehört einer, in der Form x; y.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Voreinstellung: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the scene and the charts call it.</source>
        <translation>So heißt es im Versuch und in den Diagrammen.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>What files, tables and the command line call it.</source>
        <translation>So heißt es in Dateien, in Tabellen und auf der Kommandozeile.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The heading above the scene.</source>
        <translation>Die Überschrift des Versuchs.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Its first</source>
        <translation>Die erste</translation>
    </message>
    <message>
        <source>What to watch and, in a new line, what to try. It stands below the title, except while building.</source>
        <translation>Was zu beobachten und, in einer neuen Zeile, was auszuprobieren ist. Es steht unter dem Titel, außer beim Aufbauen.</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Linke untere Ecke</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Starting temperature</source>
        <translation>Anfangstemperatur</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Readout</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Rohrfüllung</translation>
    </message>
    <message>
        <source>Substance</source>
        <translation>Stoff</translation>
    </message>
    <message>
        <source>R-134a</source>
        <translation>R-134a</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Ethanol</source>
        <translation>Ethanol</translation>
    </message>
    <message>
        <source>Mass filled in</source>
        <translation>Eingefüllte Masse</translation>
    </message>
    <message>
        <source>Compressor</source>
        <translation>Kompressor</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>Umgekehrte Richtung</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Hubvolumenstrom</translation>
    </message>
    <message>
        <source>Isentropic efficiency</source>
        <translation>Isentroper Wirkungsgrad</translation>
    </message>
    <message>
        <source>Cut-out pressure</source>
        <translation>Abschaltdruck</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Sicherheitsabschaltung</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Suction pressure</source>
        <translation>Druck der Niederdruckseite</translation>
    </message>
    <message>
        <source>Discharge pressure</source>
        <translation>Druck der Hochdruckseite</translation>
    </message>
    <message>
        <source>Cooling COP</source>
        <translation>Leistungszahl (Kühlen)</translation>
    </message>
    <message>
        <source>Ethanol and water</source>
        <translation>Ethanol und Wasser</translation>
    </message>
    <message>
        <source>Alcohol by volume</source>
        <translation>Alkoholgehalt</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Poured in at</source>
        <translation>Eingegossen bei</translation>
    </message>
    <message>
        <source>Column of liquid</source>
        <translation>Flüssigkeitssäule</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Highest temperature</source>
        <translation>Höchsttemperatur</translation>
    </message>
    <message>
        <source>Hotplate</source>
        <translation>Heizplatte</translation>
    </message>
    <message>
        <source>Immersion heater</source>
        <translation>Tauchsieder</translation>
    </message>
    <message>
        <source>Cooling jacket</source>
        <translation>Kühlmantel</translation>
    </message>
    <message>
        <source>Start along the pipe</source>
        <translation>Anfang am Rohr</translation>
    </message>
    <message>
        <source>End along the pipe</source>
        <translation>Ende am Rohr</translation>
    </message>
    <message>
        <source>Flow rate</source>
        <translation>Volumenstrom</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <translation>Temperatur am Zulauf</translation>
    </message>
    <message>
        <source>Outlet temperature</source>
        <translation>Temperatur am Ablauf</translation>
    </message>
    <message>
        <source>Heat carried off</source>
        <translation>Abgeführte Wärme</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Place along the pipe</source>
        <translation>Stelle am Rohr</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Bore</source>
        <translation>Innendurchmesser</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Surface with fins, as a multiple</source>
        <translation>Oberfläche mit Rippen, als Vielfaches</translation>
    </message>
    <message>
        <source>Thickness of the insulation</source>
        <translation>Dicke der Wärmedämmung</translation>
    </message>
    <message>
        <source>Closed at the start</source>
        <translation>Am Anfang verschlossen</translation>
    </message>
    <message>
        <source>Closed at the end</source>
        <translation>Am Ende verschlossen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>Alcohol meter</source>
        <translation>Alkoholometer</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Versuchsraum</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Time-lapse</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Particle size</source>
        <translation>Größe der Stoffportionen</translation>
    </message>
    <message>
        <source>Air cell size</source>
        <translation>Größe der Luftzellen</translation>
    </message>
    <message>
        <source>Liquid solver</source>
        <translation>Rechenverfahren für Flüssigkeit</translation>
    </message>
    <message>
        <source>APIC</source>
        <translation>APIC</translation>
    </message>
    <message>
        <source>Drag of the front and back</source>
        <translation>Reibung an Vorder- und Rückwand</translation>
    </message>
    <message>
        <source>Present time-lapse</source>
        <translation>Momentaner Zeitraffer</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Ambient pressure</source>
        <translation>Luftdruck</translation>
    </message>
    <message>
        <source>Relative humidity</source>
        <translation>Relative Luftfeuchtigkeit</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Fehler der Energiebilanz</translation>
    </message>
    <message>
        <source>Mass error</source>
        <translation>Fehler der Massenbilanz</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schaltet</translation>
    </message>
    <message>
        <source>Set point</source>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>Hysteresis</source>
        <translation>Schaltdifferenz</translation>
    </message>
    <message>
        <source>Throttle valve</source>
        <translation>Drosselventil</translation>
    </message>
    <message>
        <source>Diameter of the opening</source>
        <translation>Durchmesser der Öffnung</translation>
    </message>
    <message>
        <source>Hand valve</source>
        <translation>Hahn</translation>
    </message>
    <message>
        <source>Share that is open</source>
        <translation>Geöffneter Anteil</translation>
    </message>
    <message>
        <source>Vessel</source>
        <translation>Gefäß</translation>
    </message>
    <message>
        <source>Graduated</source>
        <translation>Mit Skala</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Reflux</source>
        <translation>Rücklauf</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Height of the centre of mass</source>
        <translation>Höhe des Schwerpunkts</translation>
    </message>
    <message>
        <source>Root-mean-square speed</source>
        <translation>Quadratisch gemittelte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Airtight</source>
        <translation>Luftdicht</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Insulation</source>
        <translation>Dämmstoff</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Lebensmittel</translation>
    </message>
    <message>
        <source>Ideal insulator</source>
        <translation>Idealer Dämmstoff</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Points at</source>
        <translation>Zeigt auf</translation>
    </message>
    <message>
        <source>Closes while the compressor rests</source>
        <translation>Schließt, solange der Kompressor steht</translation>
    </message>
    <message>
        <source>A fixed solid of one temperature, such as food in a fridge.</source>
        <translation>Ein fester Körper mit einheitlicher Temperatur, etwa Lebensmittel im Kühlschrank.</translation>
    </message>
    <message>
        <source>From left to right.</source>
        <translation>Von links nach rechts.</translation>
    </message>
    <message>
        <source>From bottom to top.</source>
        <translation>Von unten nach oben.</translation>
    </message>
    <message>
        <source>Automatic: that of a block as deep as the scene.</source>
        <translation>Automatisch: die eines Blocks, der so tief ist wie die Szene.</translation>
    </message>
    <message>
        <source>Automatic: that of the room.</source>
        <translation>Automatisch: die des Raums.</translation>
    </message>
    <message>
        <source>Shows readings as numbers in the scene.</source>
        <translation>Zeigt Messwerte als Zahlen in der Szene.</translation>
    </message>
    <message>
        <source>Fills a closed circuit of pipes with refrigerant or a liquid, in place of air.</source>
        <translation>Füllt einen geschlossenen Rohrkreislauf statt mit Luft mit Kältemittel oder einer Flüssigkeit.</translation>
    </message>
    <message>
        <source>What the pipes are filled with.</source>
        <translation>Womit die Rohre gefüllt sind.</translation>
    </message>
    <message>
        <source>Automatic: a refrigerant fills a fifth of the pipes, and a liquid all.</source>
        <translation>Automatisch: Ein Kältemittel füllt ein Fünftel der Rohre, eine Flüssigkeit alles.</translation>
    </message>
    <message>
        <source>Pumps vapour to a higher pressure.</source>
        <translation>Pumpt Dampf auf einen höheren Druck.</translation>
    </message>
    <message>
        <source>It works against the direction in which the pipe was drawn.</source>
        <translation>Es fördert gegen die Richtung, in der das Rohr gezeichnet wurde.</translation>
    </message>
    <message>
        <source>The volume of vapour that it takes in each second.</source>
        <translation>Das Dampfvolumen, das er in jeder Sekunde ansaugt.</translation>
    </message>
    <message>
        <source>The ideal work divided by the real work.</source>
        <translation>Die ideale Arbeit geteilt durch die wirkliche.</translation>
    </message>
    <message>
        <source>It switches itself off near this pressure.</source>
        <translation>Nahe diesem Druck schaltet er sich ab.</translation>
    </message>
    <message>
        <source>What the liquid is.</source>
        <translation>Um welche Flüssigkeit es sich handelt.</translation>
    </message>
    <message>
        <source>The share of ethanol by volume, at 20 °C.</source>
        <translation>Der Volumenanteil des Ethanols bei 20 °C.</translation>
    </message>
    <message>
        <source>Liquid that lies in a vessel from the start.</source>
        <translation>Flüssigkeit, die von Anfang an in einem Gefäß ist.</translation>
    </message>
    <message>
        <source>How much liquid there is.</source>
        <translation>Wie viel Flüssigkeit es ist.</translation>
    </message>
    <message>
        <source>A rectangle of liquid that is let go at the start.</source>
        <translation>Ein Rechteck aus Flüssigkeit, das zu Beginn losgelassen wird.</translation>
    </message>
    <message>
        <source>The electric power, all of which becomes heat.</source>
        <translation>Die elektrische Leistung. Sie wird ganz zu Wärme.</translation>
    </message>
    <message>
        <source>Its protector lowers the power at this temperature.</source>
        <translation>Bei dieser Temperatur senkt der Überhitzungsschutz die Leistung.</translation>
    </message>
    <message>
        <source>Heats the vessel or pipe that stands on it.</source>
        <translation>Heizt das Gefäß oder Rohr, das darauf steht.</translation>
    </message>
    <message>
        <source>A rod that heats whatever surrounds it.</source>
        <translation>Ein Stab, der seine Umgebung heizt.</translation>
    </message>
    <message>
        <source>Tap water around a stretch of pipe, as in a Liebig condenser.</source>
        <translation>Leitungswasser um ein Rohrstück, wie bei einem Liebigkühler.</translation>
    </message>
    <message>
        <source>0 is the start of the pipe and 1 its end.</source>
        <translation>0 ist der Anfang des Rohrs und 1 sein Ende.</translation>
    </message>
    <message>
        <source>Of the cooling water.</source>
        <translation>Gilt für das Kühlwasser.</translation>
    </message>
    <message>
        <source>A thermostat can run it only while this is on.</source>
        <translation>Nur dann kann ein Thermostat das Gerät laufen lassen.</translation>
    </message>
    <message>
        <source>The pipe that it belongs to.</source>
        <translation>Das Rohr, zu dem es gehört.</translation>
    </message>
    <message>
        <source>Carries liquid and gas. It passes through walls sealed, and joins where its end meets a pipe.</source>
        <translation>Leitet Flüssigkeit und Gas. Es geht dicht durch Wände und verbindet sich, wo sein Ende ein Rohr trifft.</translation>
    </message>
    <message>
        <source>The inner diameter.</source>
        <translation>Der Durchmesser ohne die Rohrwand.</translation>
    </message>
    <message>
        <source>Of the pipe&apos;s wall.</source>
        <translation>Gilt für die Rohrwand.</translation>
    </message>
    <message>
        <source>1 for a bare pipe. Fins pass more heat to the air.</source>
        <translation>1 für ein blankes Rohr. Rippen geben mehr Wärme an die Luft ab.</translation>
    </message>
    <message>
        <source>Foam around the pipe; 0 for none.</source>
        <translation>Schaumstoff um das Rohr; 0 für keinen.</translation>
    </message>
    <message>
        <source>Nothing passes this end.</source>
        <translation>Durch dieses Ende strömt nichts.</translation>
    </message>
    <message>
        <source>Reads the temperature at its tip, or in a pipe.</source>
        <translation>Misst die Temperatur an seiner Spitze oder in einem Rohr.</translation>
    </message>
    <message>
        <source>Reads the strength of a liquid, or of what drips from a pipe.</source>
        <translation>Misst den Alkoholgehalt einer Flüssigkeit oder der Tropfen aus einem Rohr.</translation>
    </message>
    <message>
        <source>The size of the scene, and how finely it is calculated.</source>
        <translation>Wie groß die Szene ist und wie fein sie berechnet wird.</translation>
    </message>
    <message>
        <source>From front to back. It turns areas into litres.</source>
        <translation>Von vorn nach hinten. So werden aus Flächen Liter.</translation>
    </message>
    <message>
        <source>The most lab time that passes in one second of visible motion.</source>
        <translation>So viel Laborzeit vergeht höchstens in einer Sekunde sichtbarer Bewegung.</translation>
    </message>
    <message>
        <source>Smaller particles show more detail and take longer.</source>
        <translation>Kleinere Stoffportionen zeigen mehr Einzelheiten und brauchen länger.</translation>
    </message>
    <message>
        <source>Smaller cells show more detail and take longer.</source>
        <translation>Kleinere Zellen zeigen mehr Einzelheiten und brauchen länger.</translation>
    </message>
    <message>
        <source>The method that moves free liquid.</source>
        <translation>Das Verfahren, das freie Flüssigkeit bewegt.</translation>
    </message>
    <message>
        <source>It calms sloshing, as the walls in front and behind would.</source>
        <translation>Sie beruhigt das Schwappen, wie es Vorder- und Rückwand täten.</translation>
    </message>
    <message>
        <source>The air around the apparatus.</source>
        <translation>Die Luft um den Aufbau.</translation>
    </message>
    <message>
        <source>Of the air far from the apparatus.</source>
        <translation>Gilt für die Luft weit weg vom Aufbau.</translation>
    </message>
    <message>
        <source>It sets the boiling points in open vessels.</source>
        <translation>Er bestimmt die Siedetemperaturen in offenen Gefäßen.</translation>
    </message>
    <message>
        <source>0 is dry and 1 saturated.</source>
        <translation>0 ist trocken und 1 gesättigt.</translation>
    </message>
    <message>
        <source>Checks that no mass or energy appears or vanishes.</source>
        <translation>Prüft, dass weder Masse noch Energie entsteht oder verschwindet.</translation>
    </message>
    <message>
        <source>Switches the devices that are wired to it, by the temperature at its place.</source>
        <translation>Schaltet die angeschlossenen Geräte nach der Temperatur an seinem Ort.</translation>
    </message>
    <message>
        <source>The devices that are wired to it.</source>
        <translation>Die angeschlossenen Geräte.</translation>
    </message>
    <message>
        <source>The temperature that it keeps.</source>
        <translation>Die Temperatur, die er hält.</translation>
    </message>
    <message>
        <source>The difference between switching on and off.</source>
        <translation>Der Abstand zwischen Ein- und Ausschalten.</translation>
    </message>
    <message>
        <source>A narrow opening behind which the refrigerant expands and grows cold.</source>
        <translation>Eine enge Öffnung, hinter der sich das Kältemittel entspannt und kalt wird.</translation>
    </message>
    <message>
        <source>Automatic: it suits the compressor, for −20 °C inside and 35 °C outside.</source>
        <translation>Automatisch: passend zum Kompressor, für −20 °C innen und 35 °C außen.</translation>
    </message>
    <message>
        <source>Like an expansion valve. A capillary tube stays open.</source>
        <translation>Wie ein Expansionsventil. Ein Kapillarrohr bleibt offen.</translation>
    </message>
    <message>
        <source>0 is shut and 1 wide open.</source>
        <translation>0 ist geschlossen und 1 ganz offen.</translation>
    </message>
    <message>
        <source>A wall that measures the liquid within its outline, and takes it along when it moves.</source>
        <translation>Eine Wand, die die Flüssigkeit in ihrem Umriss misst und beim Verschieben mitnimmt.</translation>
    </message>
    <message>
        <source>Draws a scale on it.</source>
        <translation>Zeichnet eine Skala darauf.</translation>
    </message>
    <message>
        <source>Holds back liquid and air, and conducts heat.</source>
        <translation>Hält Flüssigkeit und Luft zurück und leitet Wärme.</translation>
    </message>
    <message>
        <source>It sets how much heat the wall stores and lets through.</source>
        <translation>Sie bestimmt, wie viel Wärme die Wand speichert und durchlässt.</translation>
    </message>
    <message>
        <source>Switch it off for a door or a loose lid, which let a little gas through.</source>
        <translation>Ausschalten für eine Tür oder einen losen Deckel, die etwas Gas durchlassen.</translation>
    </message>
    <message>
        <source>It sets the density, the heat capacity and the conductivity.</source>
        <translation>Es bestimmt Dichte, Wärmekapazität und Wärmeleitfähigkeit.</translation>
    </message>
    <message>
        <source>Draws readings as curves beside the scene.</source>
        <translation>Zeichnet Messwerte als Kurven neben der Szene.</translation>
    </message>
    <message>
        <source>What it shows.</source>
        <translation>Was angezeigt wird.</translation>
    </message>
    <message>
        <source>Shows its name as a text in the scene.</source>
        <translation>Zeigt ihren Namen als Text in der Szene.</translation>
    </message>
    <message>
        <source>A line leads from the text to this place.</source>
        <translation>Vom Text führt eine Linie zu dieser Stelle.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Parts that are selected and moved as one.</source>
        <translation>Bauteile, die gemeinsam ausgewählt und verschoben werden.</translation>
    </message>
    <message>
        <source>Measured from the bottom left corner of the scene.</source>
        <translation>Von der linken unteren Ecke der Szene aus gemessen.</translation>
    </message>
    <message>
        <source>The corners of its centre line.</source>
        <translation>Die Ecken der Mittellinie.</translation>
    </message>
    <message>
        <source>Up to this place</source>
        <translation>Bis zu dieser Stelle</translation>
    </message>
    <message>
        <source>It fills the vessel up to the place where it is poured in.</source>
        <translation>Füllt das Gefäß bis zu der Stelle, an der eingefüllt wird.</translation>
    </message>
    <message>
        <source>Mass of the wall</source>
        <translation>Masse der Wand</translation>
    </message>
    <message>
        <source>In place of the thickness, which then follows from it.</source>
        <translation>Anstelle der Dicke, die sich dann daraus ergibt.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Automatic: it suits the size of the scene.</source>
        <translation>Automatisch: passend zur Größe des Versuchs.</translation>
    </message>
    <message>
        <source>It takes nothing beyond this temperature.</source>
        <translation>Über diese Temperatur hinaus wirkt es nicht.</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Gießen</translation>
    </message>
    <message>
        <source>Pours liquid for as long as the pointer is down.</source>
        <translation>Gießt Flüssigkeit ein, solange der Zeiger gedrückt ist.</translation>
    </message>
    <message>
        <source>Add an amount</source>
        <translation>Menge zugeben</translation>
    </message>
    <message>
        <source>Puts a measured amount of liquid into the vessel under the pointer.</source>
        <translation>Gibt eine abgemessene Menge Flüssigkeit in das Gefäß unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Rühren</translation>
    </message>
    <message>
        <source>Mixes the liquid around the pointer.</source>
        <translation>Mischt die Flüssigkeit um den Zeiger.</translation>
    </message>
    <message>
        <source>Heat up</source>
        <translation>Erwärmen</translation>
    </message>
    <message>
        <source>Heats the liquid, solid or air under the pointer.</source>
        <translation>Erwärmt die Flüssigkeit, den Körper oder die Luft unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Cool down</source>
        <translation>Abkühlen</translation>
    </message>
    <message>
        <source>Cools the liquid, solid or air under the pointer.</source>
        <translation>Kühlt die Flüssigkeit, den Körper oder die Luft unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Lowest temperature</source>
        <translation>Tiefste Temperatur</translation>
    </message>
    <message>
        <source>Happens</source>
        <translation>Tritt ein</translation>
    </message>
    <message>
        <source>At a time</source>
        <translation>Zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>When a reading rises to a value</source>
        <translation>Wenn ein Messwert auf einen Wert steigt</translation>
    </message>
    <message>
        <source>When a reading falls to a value</source>
        <translation>Wenn ein Messwert auf einen Wert fällt</translation>
    </message>
    <message>
        <source>It happens once in each run.</source>
        <translation>Es tritt in jedem Durchlauf einmal ein.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>On the lab clock.</source>
        <translation>In Laborzeit.</translation>
    </message>
    <message>
        <source>Watched readings</source>
        <translation>Beobachtete Messwerte</translation>
    </message>
    <message>
        <source>The first of them to reach the threshold sets it off.</source>
        <translation>Der erste, der die Schwelle erreicht, löst es aus.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>In the reading&apos;s default unit, such as °C, kg, L or kPa.</source>
        <translation>In der Standardeinheit des Messwerts, etwa °C, kg, L oder kPa.</translation>
    </message>
    <message>
        <source>Has happened</source>
        <translation>Eingetreten</translation>
    </message>
    <message>
        <source>Happened at</source>
        <translation>Eingetreten bei</translation>
    </message>
    <message>
        <source>Scheduled change</source>
        <translation>Geplante Änderung</translation>
    </message>
    <message>
        <source>Sets a property of any item, at a time or when a reading passes a value.</source>
        <translation>Ändert eine beliebige Eigenschaft, zu einem Zeitpunkt oder wenn ein Messwert eine Schwelle erreicht.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>The item that it changes.</source>
        <translation>Das Bauteil, das geändert wird.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Its key, such as power or on.</source>
        <translation>Ihr englischer Schlüssel, etwa power oder on.</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Such as 2 kW or false.</source>
        <translation>Etwa 2 kW oder false.</translation>
    </message>
    <message>
        <source>Scheduled amount</source>
        <translation>Geplante Zugabe</translation>
    </message>
    <message>
        <source>Adds liquid to the vessel under it, at a time or when a reading passes a value.</source>
        <translation>Gibt Flüssigkeit in das Gefäß darunter, zu einem Zeitpunkt oder wenn ein Messwert eine Schwelle erreicht.</translation>
    </message>
    <message>
        <source>Manometer</source>
        <translation>Manometer</translation>
    </message>
    <message>
        <source>Reads the pressure in a vessel, under liquid or in a pipe.</source>
        <translation>Misst den Druck in einem Gefäß, in einer Flüssigkeit oder in einem Rohr.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Pressure above the room&apos;s</source>
        <translation>Überdruck</translation>
    </message>
    <message>
        <source>Flow meter</source>
        <translation>Durchflussmesser</translation>
    </message>
    <message>
        <source>Reads the flow in a pipe, counted the way the pipe was drawn.</source>
        <translation>Misst den Volumenstrom in einem Rohr, positiv in Zeichenrichtung.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Mass flow</source>
        <translation>Massenstrom</translation>
    </message>
    <message>
        <source>Volume passed</source>
        <translation>Durchgeflossenes Volumen</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>It keeps either its power or its own temperature.</source>
        <translation>Entweder die Leistung oder die eigene Temperatur bleibt fest.</translation>
    </message>
    <message>
        <source>The heat that it takes away each second.</source>
        <translation>Die Wärme, die je Sekunde abgeführt wird.</translation>
    </message>
    <message>
        <source>It takes whatever power holds it there.</source>
        <translation>Die Leistung richtet sich danach, was diese Temperatur hält.</translation>
    </message>
    <message>
        <source>Heating sleeve</source>
        <translation>Heizmanschette</translation>
    </message>
    <message>
        <source>Heats a stretch of pipe.</source>
        <translation>Heizt einen Rohrabschnitt.</translation>
    </message>
    <message>
        <source>Cooling plate</source>
        <translation>Kühlplatte</translation>
    </message>
    <message>
        <source>Cools the vessel or pipe that stands on it.</source>
        <translation>Kühlt das Gefäß oder Rohr, das darauf steht.</translation>
    </message>
    <message>
        <source>Immersion cooler</source>
        <translation>Tauchkühler</translation>
    </message>
    <message>
        <source>A rod that cools whatever surrounds it.</source>
        <translation>Ein Stab, der kühlt, was ihn umgibt.</translation>
    </message>
    <message>
        <source>Cooling sleeve</source>
        <translation>Kühlmanschette</translation>
    </message>
    <message>
        <source>Cools a stretch of pipe.</source>
        <translation>Kühlt einen Rohrabschnitt.</translation>
    </message>
    <message>
        <source>Opening pressure</source>
        <translation>Öffnungsdruck</translation>
    </message>
    <message>
        <source>Is open</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Mass passed</source>
        <translation>Durchgeflossene Masse</translation>
    </message>
    <message>
        <source>Check valve</source>
        <translation>Rückschlagventil</translation>
    </message>
    <message>
        <source>Lets a pipe flow one way only.</source>
        <translation>Lässt ein Rohr nur in einer Richtung durch.</translation>
    </message>
    <message>
        <source>Above the pressure behind the valve.</source>
        <translation>Über dem Druck hinter dem Ventil.</translation>
    </message>
    <message>
        <source>Relief valve</source>
        <translation>Überdruckventil</translation>
    </message>
    <message>
        <source>Blows off from a closed vessel or a pipe when the pressure gets too high.</source>
        <translation>Bläst aus einem geschlossenen Gefäß oder einem Rohr ab, wenn der Druck zu hoch wird.</translation>
    </message>
    <message>
        <source>Above the pressure of the room.</source>
        <translation>Über dem Luftdruck.</translation>
    </message>
    <message>
        <source>With too small an opening the pressure still rises.</source>
        <translation>Bei zu kleiner Öffnung steigt der Druck trotzdem.</translation>
    </message>
    <message>
        <source>Packed column</source>
        <translation>Füllkörperkolonne</translation>
    </message>
    <message>
        <source>In a rising pipe, each of its stages distils the vapour once more.</source>
        <translation>In einem steigenden Rohr destilliert jede ihrer Stufen den Dampf ein weiteres Mal.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Trennstufen</translation>
    </message>
    <message>
        <source>The number of theoretical plates, not counting the pot.</source>
        <translation>Die Zahl der theoretischen Böden, ohne den Destillierkolben.</translation>
    </message>
    <message>
        <source>The share of the vapour that its head condenses and returns. 0.75 is a reflux ratio of 3.</source>
        <translation>Der Anteil des Dampfs, der am Kopf kondensiert und zurückläuft. 0,75 ist ein Rücklaufverhältnis von 3.</translation>
    </message>
    <message>
        <source>Inline pump</source>
        <translation>Umwälzpumpe</translation>
    </message>
    <message>
        <source>Drives liquid along a pipe. The more it delivers, the less high it lifts.</source>
        <translation>Treibt Flüssigkeit durch ein Rohr. Je mehr sie fördert, desto geringer ist ihre Förderhöhe.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Förderhöhe</translation>
    </message>
    <message>
        <source>How high it lifts when nothing flows. Automatic: the height of the scene.</source>
        <translation>So hoch hebt sie, wenn nichts fließt. Automatisch: die Höhe des Versuchs.</translation>
    </message>
    <message>
        <source>Largest flow rate</source>
        <translation>Größter Volumenstrom</translation>
    </message>
    <message>
        <source>Pressure rise</source>
        <translation>Druckerhöhung</translation>
    </message>
    <message>
        <source>Cavitating</source>
        <translation>Kavitation</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Zulauf</translation>
    </message>
    <message>
        <source>Lets any liquid run in, at a set rate and temperature.</source>
        <translation>Lässt eine Flüssigkeit einlaufen, mit eingestelltem Volumenstrom und eingestellter Temperatur.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Lets the liquid above it run out of the scene. Placed higher, it is an overflow.</source>
        <translation>Lässt die Flüssigkeit darüber aus dem Versuch ablaufen. Höher angebracht ist er ein Überlauf.</translation>
    </message>
    <message>
        <source>Liquid pump</source>
        <translation>Pumpe</translation>
    </message>
    <message>
        <source>Moves liquid from its intake to its outlet at a set rate. It needs no pipe.</source>
        <translation>Fördert Flüssigkeit mit eingestelltem Volumenstrom vom Einlass zum Auslass. Sie braucht kein Rohr.</translation>
    </message>
    <message>
        <source>Intake</source>
        <translation>Einlass</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Auslass</translation>
    </message>
    <message>
        <source>Switches on</source>
        <translation>Schaltet ein</translation>
    </message>
    <message>
        <source>As suits the device</source>
        <translation>Passend zum Gerät</translation>
    </message>
    <message>
        <source>When too warm</source>
        <translation>Wenn es zu warm ist</translation>
    </message>
    <message>
        <source>When too cold</source>
        <translation>Wenn es zu kalt ist</translation>
    </message>
    <message>
        <source>By itself it runs heaters when it is too cold, and all else when too warm.</source>
        <translation>Von sich aus schaltet er Heizgeräte ein, wenn es zu kalt ist, und alles andere, wenn es zu warm ist.</translation>
    </message>
    <message>
        <source>Opens, narrows or shuts a pipe. Switched off, it is shut.</source>
        <translation>Öffnet, verengt oder schließt ein Rohr. Ausgeschaltet ist er geschlossen.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>A loose solid that sinks or floats, and exchanges heat with what is around it.</source>
        <translation>Ein loser Festkörper, der sinkt oder schwimmt und mit seiner Umgebung Wärme austauscht.</translation>
    </message>
    <message>
        <source>Let go at</source>
        <translation>Losgelassen bei</translation>
    </message>
    <message>
        <source>It sets the size, since a sample is as deep as the scene.</source>
        <translation>Sie bestimmt die Größe, denn eine Probe ist so tief wie die Szene.</translation>
    </message>
    <message>
        <source>R-600a</source>
        <translation>R-600a</translation>
    </message>
    <message>
        <source>Oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Quecksilber</translation>
    </message>
    <message>
        <source>Liquid nitrogen</source>
        <translation>Flüssiger Stickstoff</translation>
    </message>
    <message>
        <source>An end of the temperature view&apos;s scale. Automatic: it follows the liquid.</source>
        <translation>Ein Ende der Skala in der Temperaturansicht. Automatisch: Es folgt der Flüssigkeit.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>What the liquid&apos;s colours show when the scene opens.</source>
        <translation>Was die Farben der Flüssigkeit beim Öffnen der Szene zeigen.</translation>
    </message>
    <message>
        <source>Colours from</source>
        <translation>Farben von</translation>
    </message>
    <message>
        <source>Colours to</source>
        <translation>Farben bis</translation>
    </message>
    <message>
        <source>Double-density relaxation</source>
        <translation>Doppeldichte-Relaxation</translation>
    </message>
    <message>
        <source>Visible thermal expansion</source>
        <translation>Sichtbare Wärmeausdehnung</translation>
    </message>
    <message>
        <source>It exaggerates the currents that heat drives in a liquid. 1 is true to life.</source>
        <translation>Sie übertreibt die Strömungen, die Wärme in einer Flüssigkeit antreibt. 1 ist naturgetreu.</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Blei</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Aimed at</source>
        <translation>Gerichtet auf</translation>
    </message>
    <message>
        <source>Dew and frost</source>
        <translation>Tau und Reif</translation>
    </message>
    <message>
        <source>Cold spot</source>
        <translation>Kältequelle</translation>
    </message>
    <message>
        <source>Drives liquid, solids and air within its radius towards its temperature.</source>
        <translation>Bringt Flüssigkeit, feste Körper und Luft in ihrem Radius auf ihre Temperatur.</translation>
    </message>
    <message>
        <source>Above the room&apos;s, it is a hot spot.</source>
        <translation>Über der Raumtemperatur wird sie zur Wärmequelle.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far it reaches, also through walls.</source>
        <translation>Wie weit sie wirkt, auch durch Wände.</translation>
    </message>
    <message>
        <source>Response time</source>
        <translation>Ansprechzeit</translation>
    </message>
    <message>
        <source>In this time a body gets 63 % of the way to its temperature.</source>
        <translation>In dieser Zeit legt ein Körper 63 % des Wegs zu ihrer Temperatur zurück.</translation>
    </message>
    <message>
        <source>Cooling power</source>
        <translation>Kälteleistung</translation>
    </message>
    <message>
        <source>Heat removed</source>
        <translation>Entzogene Wärme</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Ventilator</translation>
    </message>
    <message>
        <source>Blows air. A draught carries off more heat and vapour.</source>
        <translation>Bläst Luft. Ein Luftzug führt mehr Wärme und Dampf ab.</translation>
    </message>
    <message>
        <source>Air speed</source>
        <translation>Luftgeschwindigkeit</translation>
    </message>
    <message>
        <source>In its blades, as long as the air can get away.</source>
        <translation>An den Flügeln, solange die Luft abströmen kann.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>The width of its stream of air.</source>
        <translation>Die Breite des Luftstroms.</translation>
    </message>
    <message>
        <source>Hygrometer</source>
        <translation>Hygrometer</translation>
    </message>
    <message>
        <source>Reads the humidity of the air, other vapours in it, fog and draught.</source>
        <translation>Misst Luftfeuchtigkeit, andere Dämpfe, Nebel und Luftzug.</translation>
    </message>
    <message>
        <source>Dew point</source>
        <translation>Taupunkt</translation>
    </message>
    <message>
        <source>Share of other vapours</source>
        <translation>Anteil anderer Dämpfe</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Heat lamp</source>
        <translation>Wärmelampe</translation>
    </message>
    <message>
        <source>Warms what its light falls on. Walls and blocks cast shadows.</source>
        <translation>Erwärmt, worauf ihr Licht fällt. Wände und Blöcke werfen Schatten.</translation>
    </message>
    <message>
        <source>All of it goes into the beam.</source>
        <translation>Sie geht ganz in den Lichtkegel.</translation>
    </message>
    <message>
        <source>Beam angle</source>
        <translation>Öffnungswinkel</translation>
    </message>
    <message>
        <source>From one edge of the beam to the other.</source>
        <translation>Von einem Rand des Lichtkegels zum anderen.</translation>
    </message>
    <message>
        <source>Absorbed power</source>
        <translation>Absorbierte Leistung</translation>
    </message>
    <message>
        <source>Standing open</source>
        <translation>Steht offen</translation>
    </message>
    <message>
        <source>A door swings open and a divider or lid is taken away, also during a run.</source>
        <translation>Eine Tür schwingt auf, eine Trennwand oder ein Deckel wird weggenommen, auch während des Versuchs.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Unbehandelt</translation>
    </message>
    <message>
        <source>Matt black</source>
        <translation>Mattschwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Shiny</source>
        <translation>Blank</translation>
    </message>
    <message>
        <source>It sets how much radiation the surface takes up and gives off.</source>
        <translation>Sie bestimmt, wie viel Strahlung aufgenommen und abgegeben wird.</translation>
    </message>
    <message>
        <source>Absorptivity</source>
        <translation>Absorptionsgrad</translation>
    </message>
    <message>
        <source>The share of a lamp&apos;s light that it takes up. Automatic: that of the finish.</source>
        <translation>Der aufgenommene Anteil des Lampenlichts. Automatisch: passend zur Oberfläche.</translation>
    </message>
    <message>
        <source>Ice cube</source>
        <translation>Eiswürfel</translation>
    </message>
    <message>
        <source>A square piece of a frozen fluid. It floats or sinks, and melts.</source>
        <translation>Ein quadratisches Stück eines erstarrten Stoffes. Es schwimmt oder sinkt und schmilzt.</translation>
    </message>
    <message>
        <source>How much ice there is.</source>
        <translation>Wie viel Eis es ist.</translation>
    </message>
    <message>
        <source>Of its steel, which stores heat. Automatic: it follows from the size.</source>
        <translation>Die seines Stahls, der Energie speichert. Automatisch: Sie folgt aus der Größe.</translation>
    </message>
    <message>
        <source>Below the melting point it is frozen. Automatic: as near to the room&apos;s temperature as its state allows.</source>
        <translation>Unter der Schmelztemperatur ist der Stoff fest. Automatisch: so nah an der Raumtemperatur, wie der Aggregatzustand es zulässt.</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Farbstoff</translation>
    </message>
    <message>
        <source>No dye</source>
        <translation>Kein Farbstoff</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>It shows where the liquid goes, and does not evaporate.</source>
        <translation>Er zeigt, wohin die Flüssigkeit gelangt, und verdampft nicht.</translation>
    </message>
    <message>
        <source>State of matter</source>
        <translation>Aggregatzustand</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssig</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>At the melting point it can be either.</source>
        <translation>Bei der Schmelztemperatur ist beides möglich.</translation>
    </message>
    <message>
        <source>Automatic: that of the original.</source>
        <translation>Automatisch: wie beim Original.</translation>
    </message>
    <message>
        <source>Of the liquid at 20 °C, or as near as it gets. Automatic: that of the original.</source>
        <translation>Für die Flüssigkeit bei 20 °C oder möglichst nahe daran. Automatisch: wie beim Original.</translation>
    </message>
    <message>
        <source>Own fluid</source>
        <translation>Eigener Stoff</translation>
    </message>
    <message>
        <source>A copy of a fluid with other constants. Fills, taps and charges can name it.</source>
        <translation>Die Kopie eines Stoffes mit anderen Stoffwerten. Füllungen und Zuläufe können ihn verwenden.</translation>
    </message>
    <message>
        <source>Copy of</source>
        <translation>Kopie von</translation>
    </message>
    <message>
        <source>The original, which gives all that is left automatic.</source>
        <translation>Das Original. Von ihm stammt alles, was auf automatisch steht.</translation>
    </message>
    <message>
        <source>Melting point</source>
        <translation>Schmelztemperatur</translation>
    </message>
    <message>
        <source>Boiling point</source>
        <translation>Siedetemperatur</translation>
    </message>
    <message>
        <source>At standard pressure. Automatic: that of the original.</source>
        <translation>Bei Normdruck. Automatisch: wie beim Original.</translation>
    </message>
    <message>
        <source>Heat of fusion</source>
        <translation>Spezifische Schmelzwärme</translation>
    </message>
    <message>
        <source>Heat of vaporisation</source>
        <translation>Spezifische Verdampfungswärme</translation>
    </message>
    <message>
        <source>Specific heat capacity</source>
        <translation>Spezifische Wärmekapazität</translation>
    </message>
    <message>
        <source>Specific heat capacity when frozen</source>
        <translation>Spezifische Wärmekapazität, fest</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Density when frozen</source>
        <translation>Dichte, fest</translation>
    </message>
    <message>
        <source>Automatic: in the same ratio to the liquid as in the original.</source>
        <translation>Automatisch: im selben Verhältnis zur Flüssigkeit wie beim Original.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>Thermal conductivity</source>
        <translation>Wärmeleitfähigkeit</translation>
    </message>
    <message>
        <source>Thermal expansion per kelvin</source>
        <translation>Wärmeausdehnung je Kelvin</translation>
    </message>
    <message>
        <source>The share by which the volume grows. Automatic: as in the original.</source>
        <translation>Der Anteil, um den das Volumen wächst. Automatisch: wie beim Original.</translation>
    </message>
    <message>
        <source>Density anomaly</source>
        <translation>Anomalie des Wassers</translation>
    </message>
    <message>
        <source>Without it, water is densest at its melting point and not at 4 °C.</source>
        <translation>Ohne sie ist Wasser bei seiner Schmelztemperatur am dichtesten und nicht bei 4 °C.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>As the original</source>
        <translation>Wie das Original</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>It tells the copy from the original.</source>
        <translation>Sie unterscheidet die Kopie vom Original.</translation>
    </message>
    <message>
        <source>Own material</source>
        <translation>Eigenes Material</translation>
    </message>
    <message>
        <source>A copy of a material with other constants. Walls, pipes and blocks can name it.</source>
        <translation>Die Kopie eines Materials mit anderen Stoffwerten. Wände, Rohre und Blöcke können es verwenden.</translation>
    </message>
    <message>
        <source>Emissivity</source>
        <translation>Emissionsgrad</translation>
    </message>
    <message>
        <source>Stirrer</source>
        <translation>Rührer</translation>
    </message>
    <message>
        <source>Keeps liquid and ice at one temperature and one strength.</source>
        <translation>Hält Flüssigkeit und Eis auf einer Temperatur und einem Alkoholgehalt.</translation>
    </message>
    <message>
        <source>Automatic: all the liquid that it dips into.</source>
        <translation>Automatisch: die ganze Flüssigkeit, in die er eintaucht.</translation>
    </message>
    <message>
        <source>Ideal cover on the liquid</source>
        <translation>Ideale Abdeckung der Flüssigkeit</translation>
    </message>
    <message>
        <source>The surface passes no heat, and no vapour unless the liquid boils.</source>
        <translation>Die Oberfläche lässt keine Wärme durch und Dampf nur beim Sieden.</translation>
    </message>
    <message>
        <source>Frozen share</source>
        <translation>Gefrorener Anteil</translation>
    </message>
    <message>
        <source>What it delivers against no head. Automatic: 15 m/s in its pipe.</source>
        <translation>So viel fördert sie ohne Gegendruck. Automatisch: 15 m/s in ihrem Rohr.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Waage</translation>
    </message>
    <message>
        <source>Weighs the vessels and blocks that stand on it, with their contents.</source>
        <translation>Wiegt die Gefäße und Blöcke, die auf ihr stehen, samt Inhalt.</translation>
    </message>
    <message>
        <source>Tare</source>
        <translation>Tara</translation>
    </message>
    <message>
        <source>The empty vessels</source>
        <translation>Die leeren Gefäße</translation>
    </message>
    <message>
        <source>The present load</source>
        <translation>Die jetzige Last</translation>
    </message>
    <message>
        <source>No tare</source>
        <translation>Keine Tara</translation>
    </message>
    <message>
        <source>What the balance leaves out of its reading.</source>
        <translation>Was die Waage von ihrer Anzeige abzieht.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>It hides what lies behind the diagram.</source>
        <translation>Er verdeckt, was hinter dem Diagramm liegt.</translation>
    </message>
    <message>
        <source>Heat-flow meter</source>
        <translation>Wärmestrommesser</translation>
    </message>
    <message>
        <source>Reads the heat that passes a whole wall towards its side, or enters a whole pipe.</source>
        <translation>Misst die Wärme, die durch eine ganze Wand zu seiner Seite oder in ein ganzes Rohr fließt.</translation>
    </message>
    <message>
        <source>Heat flow</source>
        <translation>Wärmestrom</translation>
    </message>
    <message>
        <source>Heat passed</source>
        <translation>Übertragene Wärme</translation>
    </message>
    <message>
        <source>Energy meter</source>
        <translation>Energiemessgerät</translation>
    </message>
    <message>
        <source>Reads the power and energy of the devices that are wired to it.</source>
        <translation>Misst Leistung und Energie der angeschlossenen Geräte.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>Counts the lab time for which it runs.</source>
        <translation>Zählt die Laborzeit, solange sie läuft.</translation>
    </message>
    <message>
        <source>Starts and stops it, by hand or by an event.</source>
        <translation>Startet und stoppt sie, von Hand oder durch ein Ereignis.</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Changing it sets the stopwatch to this time.</source>
        <translation>Eine Änderung stellt die Stoppuhr auf diese Zeit.</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Gestoppte Zeit</translation>
    </message>
    <message>
        <source>Level gauge</source>
        <translation>Füllstandsmesser</translation>
    </message>
    <message>
        <source>Reads how high the liquid stands on the floor below it.</source>
        <translation>Misst, wie hoch die Flüssigkeit über dem Boden darunter steht.</translation>
    </message>
    <message>
        <source>Liquid level</source>
        <translation>Füllstand</translation>
    </message>
    <message>
        <source>Density probe</source>
        <translation>Dichtefühler</translation>
    </message>
    <message>
        <source>Reads the density of the liquid or gas at its tip, or in a pipe.</source>
        <translation>Misst die Dichte von Flüssigkeit oder Gas an seiner Spitze oder in einem Rohr.</translation>
    </message>
    <message>
        <source>Vapour-fraction probe</source>
        <translation>Dampfgehaltsfühler</translation>
    </message>
    <message>
        <source>Reads how much of what a pipe holds is vapour.</source>
        <translation>Misst, welcher Anteil des Rohrinhalts Dampf ist.</translation>
    </message>
    <message>
        <source>Vapour by mass</source>
        <translation>Massenanteil des Dampfes</translation>
    </message>
    <message>
        <source>Gas by volume</source>
        <translation>Volumenanteil des Gases</translation>
    </message>
    <message>
        <source>Heating COP</source>
        <translation>Leistungszahl (Heizen)</translation>
    </message>
    <message>
        <source>Radius of the region</source>
        <translation>Radius des Bereichs</translation>
    </message>
    <message>
        <source>Above 0 it reads the mean within this circle, except in a pipe.</source>
        <translation>Über 0 wird der Mittelwert in diesem Kreis gemessen, außer in einem Rohr.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Auftragen gegen</translation>
    </message>
    <message>
        <source>The first of these readings takes the place of time on the horizontal axis.</source>
        <translation>Die erste dieser Messgrößen ersetzt die Zeit auf der waagerechten Achse.</translation>
    </message>
    <message>
        <source>On a second axis</source>
        <translation>Auf einer zweiten Achse</translation>
    </message>
    <message>
        <source>These curves do not share an axis with the others of their quantity.</source>
        <translation>Diese Kurven teilen ihre Achse nicht mit den übrigen derselben Größe.</translation>
    </message>
    <message>
        <source>Mark events and edits</source>
        <translation>Ereignisse und Änderungen markieren</translation>
    </message>
    <message>
        <source>Draws a line where something was done to the run.</source>
        <translation>Zeichnet eine Linie, wo in den Versuch eingegriffen wurde.</translation>
    </message>
    <message>
        <source>Show earlier runs</source>
        <translation>Frühere Durchläufe zeigen</translation>
    </message>
    <message>
        <source>After Back to start, the curves stay as thin lines.</source>
        <translation>Nach dem Zurücksetzen bleiben die Kurven als dünne Linien stehen.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Puts one property of a part on the apparatus, as a slider, a switch or a choice.</source>
        <translation>Bringt eine Eigenschaft eines Bauteils an den Aufbau: als Schieberegler, Schalter oder Auswahl.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>The part that it controls.</source>
        <translation>Das Bauteil, auf das er wirkt.</translation>
    </message>
    <message>
        <source>The number, switch or choice of that part which it sets.</source>
        <translation>Die Zahl, der Schalter oder die Auswahl dieses Bauteils, die er einstellt.</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>Kleinster Wert</translation>
    </message>
    <message>
        <source>The left end of the slider, in the property&apos;s unit in files.</source>
        <translation>Das linke Ende des Schiebereglers, in der Einheit, die die Eigenschaft in Dateien hat.</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Größter Wert</translation>
    </message>
    <message>
        <source>The right end of the slider, in the property&apos;s unit in files.</source>
        <translation>Das rechte Ende des Schiebereglers, in der Einheit, die die Eigenschaft in Dateien hat.</translation>
    </message>
    <message>
        <source>Starts the run anew</source>
        <translation>Startet den Versuch neu</translation>
    </message>
    <message>
        <source>For a starting condition: after a change the experiment begins again.</source>
        <translation>Für eine Anfangsbedingung: Nach einer Änderung beginnt der Versuch von vorn.</translation>
    </message>
    <message>
        <source>Step of the slider</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>From one place of the slider to the next, in the same unit.</source>
        <translation>Von einer Stellung des Schiebereglers zur nächsten, in derselben Einheit.</translation>
    </message>
    <message>
        <source>Logarithmic slider</source>
        <translation>Logarithmische Teilung</translation>
    </message>
    <message>
        <source>Each power of ten gets the same length. The lowest value must be above 0.</source>
        <translation>Jede Zehnerpotenz bekommt dieselbe Länge. Der kleinste Wert muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Choices offered</source>
        <translation>Angebotene Auswahl</translation>
    </message>
    <message>
        <source>Their keys, with commas between them. Empty offers all.</source>
        <translation>Die Schlüsselwörter, durch Kommas getrennt. Ein leeres Feld bietet alle an.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Of the liquid solver. Automatic: as long as is stable, and 1/60 s at most.</source>
        <translation>Gilt für die Flüssigkeit. Automatisch: so lang, wie es stabil bleibt, höchstens 1/60&#xa0;s.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Of each pressure solve. Automatic: until the residual is small.</source>
        <translation>Je Druckberechnung. Automatisch: bis das Residuum klein ist.</translation>
    </message>
    <message>
        <source>FLIP blend</source>
        <translation>FLIP-Anteil</translation>
    </message>
    <message>
        <source>0 is PIC, which is calm and viscous. 1 is pure FLIP, which is lively and noisy.</source>
        <translation>0 ist PIC: ruhig und zäh. 1 ist reines FLIP: lebhaft und verrauscht.</translation>
    </message>
    <message>
        <source>Gravity on free liquid</source>
        <translation>Fallbeschleunigung freier Flüssigkeit</translation>
    </message>
    <message>
        <source>It acts on loose bodies too. Air, pipes and gauges keep the earth&apos;s.</source>
        <translation>Sie wirkt auch auf lose Körper. Luft, Rohre und Messgeräte behalten die der Erde.</translation>
    </message>
    <message>
        <source>Damping of small eddies</source>
        <translation>Dämpfung kleiner Wirbel</translation>
    </message>
    <message>
        <source>It stands for the viscosity of water, which is too small to be resolved.</source>
        <translation>Sie steht für die Viskosität des Wassers, die zu klein ist, um aufgelöst zu werden.</translation>
    </message>
    <message>
        <source>Residual of the pressure solve</source>
        <translation>Residuum der Druckberechnung</translation>
    </message>
    <message>
        <source>Kinetic energy of the liquid</source>
        <translation>Kinetische Energie der Flüssigkeit</translation>
    </message>
    <message>
        <source>Angular momentum of the liquid</source>
        <translation>Drehimpuls der Flüssigkeit</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Blase</translation>
    </message>
    <message>
        <source>Air that is let go under liquid. The world must have air as a second phase.</source>
        <translation>Luft, die unter Flüssigkeit losgelassen wird. Die Welt muss Luft als zweite Phase haben.</translation>
    </message>
    <message>
        <source>It is a cylinder that reaches from the front to the back.</source>
        <translation>Die Form ist ein Zylinder, der von vorn bis hinten reicht.</translation>
    </message>
    <message>
        <source>Height of the centre</source>
        <translation>Höhe der Mitte</translation>
    </message>
    <message>
        <source>Speed of rise</source>
        <translation>Steiggeschwindigkeit</translation>
    </message>
    <message>
        <source>Floating body</source>
        <translation>Schwimmkörper</translation>
    </message>
    <message>
        <source>A plank or a boat. It floats or sinks, and turns to its stable side.</source>
        <translation>Ein Brett oder ein Boot. Es schwimmt oder sinkt und dreht sich in seine stabile Lage.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>It reaches from the front to the back. Sails and cabins are only drawn.</source>
        <translation>Sie reicht von vorn bis hinten. Segel und Kajüten sind nur gezeichnet.</translation>
    </message>
    <message>
        <source>Mean density</source>
        <translation>Mittlere Dichte</translation>
    </message>
    <message>
        <source>Its mass over the volume within its outline.</source>
        <translation>Seine Masse geteilt durch das Volumen innerhalb seines Umrisses.</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>Ballast</translation>
    </message>
    <message>
        <source>This share of its mass is moved into the lowest quarter of its height.</source>
        <translation>Dieser Anteil seiner Masse wird in das unterste Viertel seiner Höhe verlegt.</translation>
    </message>
    <message>
        <source>Starting tilt</source>
        <translation>Anfangsneigung</translation>
    </message>
    <message>
        <source>Anticlockwise, about its middle.</source>
        <translation>Gegen den Uhrzeigersinn, um seine Mitte.</translation>
    </message>
    <message>
        <source>Draught</source>
        <translation>Tiefgang</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Round log</source>
        <translation>Rundholz</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Dinghy, from the side</source>
        <translation>Jolle, von der Seite</translation>
    </message>
    <message>
        <source>Tug, from the side</source>
        <translation>Schlepper, von der Seite</translation>
    </message>
    <message>
        <source>Yacht, from the side</source>
        <translation>Jacht, von der Seite</translation>
    </message>
    <message>
        <source>Keelboat, from the front</source>
        <translation>Kielboot, von vorn</translation>
    </message>
    <message>
        <source>Wave maker</source>
        <translation>Wellenmaschine</translation>
    </message>
    <message>
        <source>An upright wall that moves to and fro. No liquid gets through it.</source>
        <translation>Eine senkrechte Wand, die sich hin und her bewegt. Sie lässt keine Flüssigkeit durch.</translation>
    </message>
    <message>
        <source>It is at least four particles thick.</source>
        <translation>Sie ist mindestens vier Teilchen dick.</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>From one end of its way to the other.</source>
        <translation>Von einem Ende ihres Wegs bis zum anderen.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodendauer</translation>
    </message>
    <message>
        <source>The time for going there and back.</source>
        <translation>Die Zeit für Hin- und Rückweg.</translation>
    </message>
    <message>
        <source>While it moves, the clock runs in real time.</source>
        <translation>Solange sie sich bewegt, läuft die Uhr in Echtzeit.</translation>
    </message>
    <message>
        <source>PIC</source>
        <translation>PIC</translation>
    </message>
    <message>
        <source>FLIP</source>
        <translation>FLIP</translation>
    </message>
    <message>
        <source>Air as a second phase</source>
        <translation>Luft als zweite Phase</translation>
    </message>
    <message>
        <source>Air, 1000 times lighter than water, flows with the liquid. Bubbles then last.</source>
        <translation>Luft, 1000-mal leichter als Wasser, strömt mit der Flüssigkeit. Blasen bleiben dann erhalten.</translation>
    </message>
    <message>
        <source>Blob of liquid</source>
        <translation>Großer Tropfen</translation>
    </message>
    <message>
        <source>A disc of liquid that is thrown or spun at the start.</source>
        <translation>Eine Scheibe aus Flüssigkeit, die zu Beginn geworfen oder in Drehung versetzt wird.</translation>
    </message>
    <message>
        <source>Speed to the right</source>
        <translation>Geschwindigkeit nach rechts</translation>
    </message>
    <message>
        <source>Of its centre, at the start.</source>
        <translation>Seiner Mitte, zu Beginn.</translation>
    </message>
    <message>
        <source>Speed upwards</source>
        <translation>Geschwindigkeit nach oben</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>In radians per second and anticlockwise, at the start.</source>
        <translation>In Radiant pro Sekunde und gegen den Uhrzeigersinn, zu Beginn.</translation>
    </message>
    <message>
        <source>Vapour in the flow</source>
        <translation>Dampfanteil</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Umfüllen</translation>
    </message>
    <message>
        <source>Moves the contents of a vessel to another, or to several in turn, as fractions.</source>
        <translation>Füllt den Inhalt eines Gefäßes in ein anderes um oder als Fraktionen der Reihe nach in mehrere.</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>The vessel that it empties.</source>
        <translation>Das Gefäß, das geleert wird.</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Each of these vessels gets one portion, in their order.</source>
        <translation>Jedes dieser Gefäße bekommt der Reihe nach eine Portion.</translation>
    </message>
    <message>
        <source>Portion</source>
        <translation>Portion</translation>
    </message>
    <message>
        <source>It waits until there is this much. Automatic: all that is there.</source>
        <translation>Es wird gewartet, bis so viel da ist. Automatisch: alles, was da ist.</translation>
    </message>
    <message>
        <source>Vessels filled</source>
        <translation>Gefüllte Gefäße</translation>
    </message>
    <message>
        <source>Regulates itself</source>
        <translation>Regelt sich selbst</translation>
    </message>
    <message>
        <source>It sets its own opening, so that the refrigerant just boils away at any pressures.</source>
        <translation>Es stellt seine Öffnung so ein, dass das Kältemittel bei jedem Druck gerade ganz verdampft.</translation>
    </message>
    <message>
        <source>Extend fitted lines to zero</source>
        <translation>Ausgleichsgeraden bis null verlängern</translation>
    </message>
    <message>
        <source>The axes reach to where a fitted line comes to zero.</source>
        <translation>Die Achsen reichen bis dorthin, wo eine Ausgleichsgerade null erreicht.</translation>
    </message>
    <message>
        <source>DFSPH</source>
        <translation>DFSPH</translation>
    </message>
    <message>
        <source>MPM</source>
        <translation>MPM</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>Oberflächenspannung</translation>
    </message>
    <message>
        <source>Contact angle</source>
        <translation>Randwinkel</translation>
    </message>
    <message>
        <source>Below 90° the liquid wets the walls, and above it rolls off them.</source>
        <translation>Unter 90° benetzt die Flüssigkeit die Wände, darüber perlt sie ab.</translation>
    </message>
    <message>
        <source>Shear stress</source>
        <translation>Schubspannung</translation>
    </message>
    <message>
        <source>Ochre</source>
        <translation>Ocker</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Minzgrün</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>It tells the materials apart.</source>
        <translation>Sie unterscheidet die Materialien.</translation>
    </message>
    <message>
        <source>Of a heap, with any air between the grains.</source>
        <translation>Eines Haufens, samt der Luft zwischen den Körnern.</translation>
    </message>
    <message>
        <source>The heat that warms one kilogram by one kelvin.</source>
        <translation>Die Wärme, die ein Kilogramm um ein Kelvin erwärmt.</translation>
    </message>
    <message>
        <source>How well heat passes through it.</source>
        <translation>Wie gut es Wärme leitet.</translation>
    </message>
    <message>
        <source>Run-out</source>
        <translation>Auslaufweite</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>The shear modulus: shear stress over shear strain. Stiffer takes longer to run.</source>
        <translation>Der Schubmodul: Schubspannung durch Scherung. Steiferes braucht mehr Rechenzeit.</translation>
    </message>
    <message>
        <source>Spring back</source>
        <translation>Zurückfedern</translation>
    </message>
    <message>
        <source>While this is on, it is drawn back into its first shape and place.</source>
        <translation>Solange dies eingeschaltet ist, wird es in seine erste Form und Lage zurückgezogen.</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Grains that heap up, and that water runs through. Columns, fills and taps can name it.</source>
        <translation>Körner, die Haufen bilden und Wasser durchlassen. In Säulen, Füllungen und Hähnen wählbar.</translation>
    </message>
    <message>
        <source>Friction angle</source>
        <translation>Reibungswinkel</translation>
    </message>
    <message>
        <source>The slope of a slowly poured heap.</source>
        <translation>Die Neigung eines langsam geschütteten Haufens.</translation>
    </message>
    <message>
        <source>Grain size</source>
        <translation>Korngröße</translation>
    </message>
    <message>
        <source>Finer sand lets less water through, and holds together better when damp.</source>
        <translation>Feinerer Sand lässt weniger Wasser durch und hält feucht besser zusammen.</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>The share of the pores that is wet from the start. A twentieth makes it stick.</source>
        <translation>Der Anteil der Poren, der von Anfang an nass ist. Ein Zwanzigstel lässt ihn kleben.</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Böschungswinkel</translation>
    </message>
    <message>
        <source>Viscoelastic material</source>
        <translation>Viskoelastisches Material</translation>
    </message>
    <message>
        <source>It springs at first and flows in the end. Columns, fills and taps can name it.</source>
        <translation>Es federt zuerst und fließt mit der Zeit. In Säulen, Füllungen und Hähnen wählbar.</translation>
    </message>
    <message>
        <source>At 20 °C, beside the stiffness. It falls with warmth as that of oil does.</source>
        <translation>Bei 20 °C, zusätzlich zur Steifigkeit. Sie sinkt mit der Temperatur wie die von Öl.</translation>
    </message>
    <message>
        <source>Relaxation time</source>
        <translation>Relaxationszeit</translation>
    </message>
    <message>
        <source>In this time a held stress falls to 37 %. Automatic: never, or at once beyond a yield stress.</source>
        <translation>In dieser Zeit fällt die Spannung bei fester Verformung auf 37 %. Automatisch: nie, über einer Fließgrenze sofort.</translation>
    </message>
    <message>
        <source>Yield stress</source>
        <translation>Fließgrenze</translation>
    </message>
    <message>
        <source>Only stress beyond this relaxes. Below it, the material keeps its shape.</source>
        <translation>Nur die Spannung darüber klingt ab. Darunter behält das Material seine Form.</translation>
    </message>
    <message>
        <source>Shear at the start</source>
        <translation>Scherung am Anfang</translation>
    </message>
    <message>
        <source>It starts as if its top had just been pushed aside by this share of its height.</source>
        <translation>Es beginnt, als wäre seine Oberseite eben um diesen Anteil der Höhe zur Seite geschoben worden.</translation>
    </message>
    <message>
        <source>Meltable solid</source>
        <translation>Schmelzbarer Festkörper</translation>
    </message>
    <message>
        <source>An elastic solid that runs when it melts. Columns, fills and taps can name it.</source>
        <translation>Ein elastischer Festkörper, der beim Schmelzen zerfließt. In Säulen, Füllungen und Hähnen wählbar.</translation>
    </message>
    <message>
        <source>Below it, the material is solid.</source>
        <translation>Darunter ist das Material fest.</translation>
    </message>
    <message>
        <source>The heat that melts one kilogram.</source>
        <translation>Die Wärme, die ein Kilogramm schmilzt.</translation>
    </message>
    <message>
        <source>Of the melt at its melting point.</source>
        <translation>Der Schmelze am Schmelzpunkt.</translation>
    </message>
    <message>
        <source>Melted share</source>
        <translation>Geschmolzener Anteil</translation>
    </message>
    <message>
        <source>It acts with DFSPH, and against air as a second phase. Water has 0.073 N/m.</source>
        <translation>Sie wirkt bei DFSPH und gegen Luft als zweite Phase. Wasser hat 0,073 N/m.</translation>
    </message>
</context>
<context>
    <name>PlotView</name>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1 (rechte Achse)</translation>
    </message>
    <message>
        <source>Earlier runs, by number</source>
        <translation>Frühere Durchläufe, nummeriert</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The class, by name</source>
        <translation>Die Klasse, mit Namen</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Enthalpia ended before &quot;%1&quot; was saved. There is a copy from %2.</source>
        <translation>Enthalpia wurde beendet, bevor „%1“ gespeichert war. Es gibt eine Kopie vom %2.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>Bauteile: %1</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Ready-made apparatus</source>
        <translation>Fertige Apparaturen</translation>
    </message>
    <message>
        <source>While it runs</source>
        <translation>Während des Versuchs</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Further parts: %1</source>
        <translation>Weitere Bauteile: %1</translation>
    </message>
    <message>
        <source>Further charts: %1</source>
        <translation>Weitere Diagramme: %1</translation>
    </message>
    <message>
        <source>This shows %1 of the table&apos;s %2 rows and %3 of its %4 columns.</source>
        <translation>Auszug aus der Messtabelle: %1 von %2 Zeilen und %3 von %4 Spalten.</translation>
    </message>
</context>
<context>
    <name>RunBar</name>
    <message>
        <source>%1 steps per s</source>
        <translation>%1 Schritte je s</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ gehört nicht zu: %2.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;. The models are: %2.</source>
        <translation>Es gibt kein Modell „%1“. Die Modelle sind: %2.</translation>
    </message>
    <message>
        <source>There is no reading &quot;%1&quot;. The readings are: %2.</source>
        <translation>Es gibt keinen Messwert „%1“. Die Messwerte sind: %2.</translation>
    </message>
    <message>
        <source>This must be a number or &quot;auto&quot;.</source>
        <translation>Hier muss eine Zahl oder &quot;auto&quot; stehen.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Hier muss eine Zahl stehen.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Hier muss true oder false stehen.</translation>
    </message>
    <message>
        <source>This must be a word in quotation marks.</source>
        <translation>Hier muss ein Wort in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>This must be a text by language, such as {&quot;en&quot;: &quot;Pot&quot;, &quot;de&quot;: &quot;Topf&quot;}.</source>
        <translation>Hier muss ein Text je Sprache stehen, etwa {&quot;en&quot;: &quot;Pot&quot;, &quot;de&quot;: &quot;Topf&quot;}.</translation>
    </message>
    <message>
        <source>This must be a point, such as [0.1, 0.2].</source>
        <translation>Hier muss ein Punkt stehen, etwa [0.1, 0.2].</translation>
    </message>
    <message>
        <source>This must be a list of points, such as [[0.1, 0.2], [0.3, 0.2]].</source>
        <translation>Hier muss eine Liste von Punkten stehen, etwa [[0.1, 0.2], [0.3, 0.2]].</translation>
    </message>
    <message>
        <source>This must be the id of an item.</source>
        <translation>Hier muss die Kennung eines Bauteils stehen.</translation>
    </message>
    <message>
        <source>This must be a list of names in quotation marks.</source>
        <translation>Hier muss eine Liste von Namen in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>%1%4 is outside the range from %2 to %3%4.</source>
        <translation>%1%4 liegt außerhalb des Bereichs von %2 bis %3%4.</translation>
    </message>
    <message>
        <source>A text may have %1 bytes at most.</source>
        <translation>Ein Text darf höchstens %1 Bytes lang sein.</translation>
    </message>
    <message>
        <source>The point (%1 | %2) must lie within %3 m of the origin.</source>
        <translation>Der Punkt (%1 | %2) darf höchstens %3&#xa0;m vom Ursprung entfernt sein.</translation>
    </message>
    <message>
        <source>A line needs 2 to %1 points, but this one has %2.</source>
        <translation>Eine Linie braucht 2 bis %1 Punkte, diese hat aber %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of the kind &quot;%2&quot;, but must be one of: %3.</source>
        <translation>„%1“ ist von der Art „%2“, muss aber eines hiervon sein: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a reading of the form ID.QUANTITY.</source>
        <translation>„%1“ ist kein Messwert der Form ID.GRÖSSE.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no reading &quot;%2&quot;. Its readings are: %3.</source>
        <translation>„%1“ hat keinen Messwert „%2“. Die Messwerte sind: %3.</translation>
    </message>
    <message>
        <source>A list may have %1 entries at most.</source>
        <translation>Eine Liste darf höchstens %1 Einträge haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice.</source>
        <translation>„%1“ ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>An id starts with a letter and has up to %1 letters, digits, &quot;-&quot; and &quot;_&quot;.</source>
        <translation>Eine Kennung beginnt mit einem Buchstaben und besteht aus bis zu %1 Buchstaben, Ziffern, „-“ und „_“.</translation>
    </message>
    <message>
        <source>A scene has one item of the kind &quot;%1&quot;, and its id is &quot;%1&quot;.</source>
        <translation>Ein Versuch hat genau ein Bauteil der Art „%1“, und dessen Kennung ist „%1“.</translation>
    </message>
    <message>
        <source>An item cannot be a part of itself.</source>
        <translation>Ein Bauteil kann nicht zu sich selbst gehören.</translation>
    </message>
    <message>
        <source>This property is missing.</source>
        <translation>Diese Eigenschaft fehlt.</translation>
    </message>
    <message>
        <source>A scene may have %1 items at most.</source>
        <translation>Ein Versuch darf höchstens %1 Bauteile haben.</translation>
    </message>
    <message>
        <source>Two items have this id.</source>
        <translation>Zwei Bauteile haben diese Kennung.</translation>
    </message>
    <message>
        <source>Each point needs two numbers, as in 0.1,0.2 or 0,1;0,2.</source>
        <translation>Jeder Punkt braucht zwei Zahlen, etwa 0.1,0.2 oder 0,1;0,2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form ID.KEY=VALUE.</source>
        <translation>„%1“ hat nicht die Form ID.KEY=VALUE.</translation>
    </message>
    <message>
        <source>The kind &quot;%1&quot; has no property &quot;%2&quot;. Its properties are: %3.</source>
        <translation>Die Art „%1“ hat keine Eigenschaft „%2“. Ihre Eigenschaften sind: %3.</translation>
    </message>
    <message>
        <source>There is no item &quot;%1&quot;. The items are: %2.</source>
        <translation>Es gibt kein Bauteil „%1“. Die Bauteile sind: %2.</translation>
    </message>
    <message>
        <source>Give either this or &quot;%1&quot;, not both.</source>
        <translation>Entweder dies oder „%1“ angeben, nicht beides.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no number, switch or choice &quot;%2&quot;. A control can set: %3.</source>
        <translation>„%1“ hat keine Zahl, keinen Schalter und keine Auswahl „%2“. Ein Regler kann einstellen: %3.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritten</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>The run cannot go on: %1</source>
        <translation>Der Durchlauf kann nicht fortgesetzt werden: %1</translation>
    </message>
</context>
<context>
    <name>StageWindow</name>
    <message>
        <source>No stages</source>
        <translation>Keine Teilschritte</translation>
    </message>
    <message>
        <source>This step has no free liquid, or a lesson hides its figures.</source>
        <translation>In diesem Schritt gibt es keine freie Flüssigkeit, oder eine Lektion verbirgt seine Werte.</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The scene 1/60 s later. Any further time steps of the liquid have followed, and then heat and pipes.</source>
        <translation>Die Szene 1/60 s später. Etwaige weitere Zeitschritte der Flüssigkeit sind gefolgt, danach Wärme und Rohre.</translation>
    </message>
    <message>
        <source>PIC: each particle takes the velocity of the faces around it. What the grid cannot hold is lost, which acts like viscosity.</source>
        <translation>PIC: Jedes Teilchen übernimmt die Geschwindigkeit der Zellflächen ringsum. Was das Gitter nicht darstellen kann, geht verloren; das wirkt wie Viskosität.</translation>
    </message>
    <message>
        <source>FLIP: each particle keeps its velocity and adds the change on the faces around it. That counts %1 %, and their new velocity the rest.</source>
        <translation>FLIP: Jedes Teilchen behält seine Geschwindigkeit und addiert die Änderung auf den Zellflächen ringsum. Das zählt zu %1 %, deren neue Geschwindigkeit zum Rest.</translation>
    </message>
    <message>
        <source>APIC: each particle takes the velocity of the faces around it, and its gradient too. So rotation and shear survive.</source>
        <translation>APIC: Jedes Teilchen übernimmt die Geschwindigkeit der Zellflächen ringsum und auch deren Gradienten. So bleiben Drehung und Scherung erhalten.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>%1 particles carry the liquid&apos;s mass and velocity. They never push one another: neighbours only share the faces of the grid.</source>
        <translation>%1 Teilchen tragen Masse und Geschwindigkeit der Flüssigkeit. Sie stoßen einander nie: Nachbarn teilen sich nur die Zellflächen des Gitters.</translation>
    </message>
    <message>
        <source>Filling of the cell</source>
        <translation>Füllung der Zelle</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>The particles share out their volume among cells of %1 mm. The %2 cells that are over half full count as liquid.</source>
        <translation>Die Teilchen verteilen ihr Volumen auf Zellen von %1 mm. Die %2 Zellen, die mehr als halb voll sind, gelten als Flüssigkeit.</translation>
    </message>
    <message>
        <source>Face velocities</source>
        <translation>Geschwindigkeiten an den Zellwänden</translation>
    </message>
    <message>
        <source>Each face holds only the velocity across it: the weighted mean of the particles within one cell. The highest is %1 m/s.</source>
        <translation>Jede Zellfläche speichert nur die Geschwindigkeit senkrecht zu ihr: das gewichtete Mittel der Teilchen im Abstand einer Zelle. Die höchste ist %1 m/s.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>In a time step of %1 ms, gravity adds %2 m/s downwards on every level face that is open.</source>
        <translation>In einem Zeitschritt von %1 ms addiert die Schwerkraft auf jeder offenen waagerechten Zellfläche %2 m/s nach unten.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Divergence before</source>
        <translation>Divergenz vorher</translation>
    </message>
    <message>
        <source>More flows into some cells than out of them, and less into others. The divergence is %1 per second (root mean square).</source>
        <translation>In manche Zellen fließt mehr hinein als heraus, in andere weniger. Die Divergenz beträgt %1 pro Sekunde (quadratisches Mittel).</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>One equation for each cell gives the pressure that cancels its divergence. Iterations of conjugate gradients: %1.</source>
        <translation>Eine Gleichung je Zelle liefert den Druck, der ihre Divergenz aufhebt. Iterationen des CG-Verfahrens: %1.</translation>
    </message>
    <message>
        <source>Divergence after</source>
        <translation>Divergenz nachher</translation>
    </message>
    <message>
        <source>The difference of pressure has accelerated each face. The divergence has fallen from %1 to %2 per second; the colours have the same scale.</source>
        <translation>Der Druckunterschied hat die Strömung durch jede Zellfläche beschleunigt. Die Divergenz ist von %1 auf %2 pro Sekunde gefallen; die Farbskala ist dieselbe.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>In thick liquid, neighbouring faces even out their velocities, and walls hold them back.</source>
        <translation>In zäher Flüssigkeit gleichen benachbarte Zellflächen ihre Geschwindigkeiten an, und Wände bremsen sie.</translation>
    </message>
    <message>
        <source>Back to the particles</source>
        <translation>Zurück zu den Teilchen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The particles follow the flow for %1 ms, by up to %2 cells. A small shift evens out crowding, and walls stop them. Time steps in 1/60 s: %3.</source>
        <translation>Die Teilchen folgen der Strömung %1 ms lang, um bis zu %2 Zellen. Eine kleine Verschiebung gleicht Gedränge aus, und Wände halten sie auf. Zeitschritte in 1/60 s: %3.</translation>
    </message>
    <message>
        <source>%1 particles carry the liquid&apos;s mass and velocity. No grid moves them.</source>
        <translation>%1 Teilchen tragen Masse und Geschwindigkeit der Flüssigkeit. Kein Gitter bewegt sie.</translation>
    </message>
    <message>
        <source>Each particle looks for those within %1 mm, in its own cell and the eight around.</source>
        <translation>Jedes Teilchen sucht die anderen im Umkreis von %1 mm, in seiner Zelle und den acht ringsum.</translation>
    </message>
    <message>
        <source>Each particle looks for those within %1 mm, in its own cell and the eight around. The marked one finds %2.</source>
        <translation>Jedes Teilchen sucht die anderen im Umkreis von %1 mm, in seiner Zelle und den acht ringsum. Das markierte findet %2.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Its neighbours give each particle a density, and the nearest a second one. The first is up to %1 times that at rest.</source>
        <translation>Aus seinen Nachbarn erhält jedes Teilchen eine Dichte, aus den nächsten eine zweite. Die erste ist bis zu %1-mal so groß wie in Ruhe.</translation>
    </message>
    <message>
        <source>Density over that at rest</source>
        <translation>Dichte durch Ruhedichte</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>Relaxation</translation>
    </message>
    <message>
        <source>Neighbours push one another apart where they are too dense, and pull a little where they are too thin. The strongest push is %1 m/s².</source>
        <translation>Nachbarn stoßen einander ab, wo sie zu dicht liegen, und ziehen sich leicht an, wo sie zu locker liegen. Der stärkste Schub beträgt %1 m/s².</translation>
    </message>
    <message>
        <source>The pushes and gravity change the velocities, and the particles move for %1 ms. Time steps in 1/60 s: %2.</source>
        <translation>Schub und Schwerkraft ändern die Geschwindigkeiten, und die Teilchen bewegen sich %1 ms lang. Zeitschritte in 1/60 s: %2.</translation>
    </message>
    <message>
        <source>Material points</source>
        <translation>Materialpunkte</translation>
    </message>
    <message>
        <source>Each of the %1 particles carries its mass, velocity, pressure and shear stress. Neighbours meet only through the nodes of the grid that they share.</source>
        <translation>Jedes der %1 Teilchen trägt Masse, Geschwindigkeit, Druck und Schubspannung. Nachbarn wirken nur über gemeinsame Gitterknoten aufeinander.</translation>
    </message>
    <message>
        <source>To the grid</source>
        <translation>Zum Gitter</translation>
    </message>
    <message>
        <source>The particles hand their mass and pressure to the centres of the cells, and their momentum to the faces. Sand has a grid of its own.</source>
        <translation>Die Teilchen geben Masse und Druck an die Zellmitten und ihren Impuls an die Zellränder. Sand hat ein eigenes Gitter.</translation>
    </message>
    <message>
        <source>Stress and strain</source>
        <translation>Spannung und Verformung</translation>
    </message>
    <message>
        <source>In %1 ticks of %2 ms, stress and gravity change the velocities, and the velocities strain the material. No equations are solved: pressure spreads as sound, at %3 m/s.</source>
        <translation>In %1 Takten von %2 ms ändern Spannung und Schwerkraft die Geschwindigkeiten, und diese verformen das Material. Kein Gleichungssystem wird gelöst: Der Druck breitet sich als Schall mit %3 m/s aus.</translation>
    </message>
    <message>
        <source>To the particles</source>
        <translation>Zu den Teilchen</translation>
    </message>
    <message>
        <source>The particles take the new velocities and move. Each keeps as much shear stress as its material can bear, here up to %1 Pa. Water keeps none.</source>
        <translation>Die Teilchen übernehmen die neuen Geschwindigkeiten und bewegen sich. Jedes behält so viel Schubspannung, wie sein Material trägt, hier bis zu %1 Pa. Wasser behält keine.</translation>
    </message>
    <message>
        <source>Each particle finds the others within two spacings, on its side of all walls. On average it pushes against %1 of them.</source>
        <translation>Jedes Teilchen sucht die anderen im Umkreis von zwei Teilchenabständen, auf seiner Seite aller Wände. Im Mittel drückt es gegen %1 davon.</translation>
    </message>
    <message>
        <source>The neighbours&apos; masses add up to a density, the nearer ones counting more. A wall counts as a mirror image. The most crowded particle has %1 % of its rest density.</source>
        <translation>Die Massen der Nachbarn ergeben eine Dichte, wobei nähere mehr zählen. Eine Wand zählt als Spiegelbild. Das am stärksten bedrängte Teilchen hat %1 % seiner Ruhedichte.</translation>
    </message>
    <message>
        <source>Gravity, viscosity and surface tension act for %1 ms. Where the divergence is negative, these velocities would squeeze the liquid.</source>
        <translation>Schwerkraft, Viskosität und Oberflächenspannung wirken %1 ms lang. Wo die Divergenz negativ ist, würden diese Geschwindigkeiten die Flüssigkeit zusammendrücken.</translation>
    </message>
    <message>
        <source>Divergence-free solve</source>
        <translation>Divergenz beseitigen</translation>
    </message>
    <message>
        <source>In %1 iterations the particles find the pressure under which none is squeezed further. On average, an error of %2 % of their volume is left.</source>
        <translation>In %1 Iterationen finden die Teilchen den Druck, bei dem keines weiter zusammengedrückt wird. Im Mittel bleibt ein Fehler von %2 % ihres Volumens.</translation>
    </message>
    <message>
        <source>Constant-density solve</source>
        <translation>Dichte ausgleichen</translation>
    </message>
    <message>
        <source>A second solve of %1 iterations shifts apart those that are too dense already. The arrows are much enlarged. Then all particles move.</source>
        <translation>Eine zweite Rechnung mit %1 Iterationen schiebt Teilchen auseinander, die schon zu dicht liegen. Die Pfeile sind stark vergrößert. Dann bewegen sich alle Teilchen.</translation>
    </message>
</context>
<context>
    <name>State</name>
    <message>
        <source>The saved run does not fit the scene: see its field &quot;%1&quot;.</source>
        <translation>Der gespeicherte Durchlauf passt nicht zum Versuch: siehe sein Feld „%1“.</translation>
    </message>
    <message>
        <source>The saved readings do not fit the scene.</source>
        <translation>Die gespeicherten Messwerte passen nicht zum Versuch.</translation>
    </message>
    <message>
        <source>Readings cannot be taken every %1 s.</source>
        <translation>Messwerte lassen sich nicht alle %1&#xa0;s aufnehmen.</translation>
    </message>
    <message>
        <source>The saved run has impossible numbers in &quot;%1&quot;.</source>
        <translation>Der gespeicherte Lauf enthält in „%1“ unmögliche Zahlen.</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>Zurücksetzen: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n Bauteil</numerusform>
            <numerusform>%n Bauteile</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the properties that they all have.</source>
        <translation>Diese Eigenschaften haben sie alle.</translation>
    </message>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (gesperrt)</translation>
    </message>
    <message>
        <source>To change it, first unlock it in the outline or the Edit menu.</source>
        <translation>Zum Ändern erst in der Übersicht oder im Menü „Bearbeiten“ entsperren.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Select an item to see its properties.</source>
        <translation>Ein Bauteil auswählen, um seine Eigenschaften zu sehen.</translation>
    </message>
    <message>
        <source>The lesson keeps its settings secret.</source>
        <translation>Die Lektion hält seine Einstellungen geheim.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The interval must lie between %1 s and 30 years.</source>
        <translation>Der Zeitabstand muss zwischen %1 s und 30 Jahren liegen.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Click to set it down. It snaps onto the bench and walls, into necks and to pipe ends.</source>
        <translation>Zum Abstellen klicken. Es rastet auf Tisch und Wänden, in Hälsen und an Rohrenden ein.</translation>
    </message>
    <message>
        <source>At %1 it does not fit into this scene. Choose a smaller one, or a larger scene.</source>
        <translation>Mit %1 passt es nicht in diese Szene. Eine kleinere Größe oder eine größere Szene wählen.</translation>
    </message>
    <message>
        <source>Click a place that the arc passes through.</source>
        <translation>Eine Stelle anklicken, durch die der Bogen läuft.</translation>
    </message>
    <message>
        <source>Click where the arc starts.</source>
        <translation>Den Anfang des Bogens anklicken.</translation>
    </message>
    <message>
        <source>Click where the arc ends.</source>
        <translation>Das Ende des Bogens anklicken.</translation>
    </message>
    <message>
        <source>Let go to select what lies wholly inside.</source>
        <translation>Loslassen wählt aus, was ganz im Rahmen liegt.</translation>
    </message>
    <message>
        <source>Click to place it, or drag from one corner to the opposite one.</source>
        <translation>Zum Platzieren klicken oder von einer Ecke zur gegenüberliegenden ziehen.</translation>
    </message>
    <message>
        <source>Type the text, and press Enter.</source>
        <translation>Den Text eingeben und die Eingabetaste drücken.</translation>
    </message>
    <message>
        <source>Click where the text is to stand, or drag there from what it points at.</source>
        <translation>Den Platz für den Text anklicken oder von der Stelle, auf die er zeigt, dorthin ziehen.</translation>
    </message>
    <message>
        <source>Click the part whose reading it is to show.</source>
        <translation>Das Bauteil anklicken, dessen Messwert zu sehen sein soll.</translation>
    </message>
    <message>
        <source>Click anywhere to add it.</source>
        <translation>Zum Hinzufügen an eine beliebige Stelle klicken.</translation>
    </message>
    <message>
        <source>Change text</source>
        <translation>Text ändern</translation>
    </message>
    <message>
        <source>Let go where the coil ends. The up and down keys change its number of turns.</source>
        <translation>Am Ende der Schlange loslassen. Die Pfeiltasten auf und ab ändern die Zahl der Windungen.</translation>
    </message>
    <message>
        <source>Drag from where the coil starts to the opposite corner, where it ends.</source>
        <translation>Vom Anfang der Schlange zur gegenüberliegenden Ecke ziehen, wo sie endet.</translation>
    </message>
    <message>
        <source>Click a part to erase it, or drag across several.</source>
        <translation>Ein Bauteil zum Radieren anklicken oder über mehrere ziehen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Click a pipe to fill it and all that are joined to it.</source>
        <translation>Ein Rohr anklicken, um es und alle verbundenen Rohre zu füllen.</translation>
    </message>
    <message>
        <source>Click a pipe, or drag along the stretch that it is to cover.</source>
        <translation>Ein Rohr anklicken oder an dem Stück entlangziehen, das umhüllt werden soll.</translation>
    </message>
    <message>
        <source>Click a pipe to put it in. Elsewhere it comes with a short pipe of its own.</source>
        <translation>Zum Einbauen ein Rohr anklicken. An anderer Stelle bringt es ein kurzes Rohr mit.</translation>
    </message>
    <message>
        <source>There is no pipe here. Click on a pipe.</source>
        <translation>Hier ist kein Rohr. Ein Rohr anklicken.</translation>
    </message>
    <message>
        <source>Drag to draw the line.</source>
        <translation>Ziehen zeichnet die Linie.</translation>
    </message>
    <message>
        <source>Drag to move the view.</source>
        <translation>Ziehen verschiebt die Ansicht.</translation>
    </message>
    <message>
        <source>Drag between two places for their distance and angle.</source>
        <translation>Zwischen zwei Stellen ziehen, um Abstand und Winkel zu messen.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Let go to set it down. Ctrl stops the snapping, and Esc takes it back.</source>
        <translation>Zum Abstellen loslassen. Strg verhindert das Einrasten, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click a line, a jacket or a text to see its points.</source>
        <translation>Eine Linie, einen Kühlmantel oder einen Text anklicken, um die Punkte zu sehen.</translation>
    </message>
    <message>
        <source>Drag a point to move it, or a plus to add one. A double click removes a point.</source>
        <translation>Einen Punkt zum Verschieben ziehen, ein Plus für einen neuen. Ein Doppelklick entfernt einen Punkt.</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>It cannot do without this point.</source>
        <translation>Dieser Punkt wird gebraucht.</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Click where the line starts, or drag a straight one.</source>
        <translation>Den Anfang der Linie anklicken oder eine gerade Linie ziehen.</translation>
    </message>
    <message>
        <source>Click the next corner. Click a pipe to join it, or the last corner again to finish.</source>
        <translation>Die nächste Ecke anklicken. Ein Klick auf ein Rohr schließt an, ein zweiter auf die letzte Ecke beendet.</translation>
    </message>
    <message>
        <source>Click the next corner. Click a wall to meet it, or the last corner again to finish.</source>
        <translation>Die nächste Ecke anklicken. Ein Klick auf eine Wand schließt an, ein zweiter auf die letzte Ecke beendet.</translation>
    </message>
    <message>
        <source>Drag from one corner to the opposite one.</source>
        <translation>Von einer Ecke zur gegenüberliegenden ziehen.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Drag to resize it. Shift keeps its proportions.</source>
        <translation>Ziehen ändert die Größe. Die Umschalttaste erhält die Proportionen.</translation>
    </message>
    <message>
        <source>Click to put it under the vessel.</source>
        <translation>Klicken, um es unter das Gefäß zu stellen.</translation>
    </message>
    <message>
        <source>Click to place it, or drag from one end to the other.</source>
        <translation>Zum Platzieren klicken oder von einem Ende zum anderen ziehen.</translation>
    </message>
    <message>
        <source>The parts of this group are picked one by one. Esc leaves it.</source>
        <translation>Die Bauteile dieser Gruppe werden einzeln ausgewählt. Esc verlässt sie.</translation>
    </message>
    <message>
        <source>Choose a part from the palette, or click one in the scene to change it.</source>
        <translation>Ein Bauteil aus der Liste wählen oder eines in der Szene zum Ändern anklicken.</translation>
    </message>
    <message>
        <source>Drag to move it, or drag a handle. A double click opens a group, a line or a text.</source>
        <translation>Zum Verschieben ziehen oder einen Griff ziehen. Ein Doppelklick öffnet eine Gruppe, eine Linie oder einen Text.</translation>
    </message>
    <message>
        <source>The flow goes this way. Click the arrow to turn it around.</source>
        <translation>In diese Richtung geht die Strömung. Ein Klick auf den Pfeil kehrt sie um.</translation>
    </message>
    <message>
        <source>This is locked, so it stays where it is.</source>
        <translation>Das ist gesperrt und bleibt an seinem Platz.</translation>
    </message>
    <message>
        <source>Reverse the flow</source>
        <translation>Strömung umkehren</translation>
    </message>
    <message>
        <source>Click into a vessel, as high as the liquid is to stand.</source>
        <translation>So hoch in ein Gefäß klicken, wie die Flüssigkeit stehen soll.</translation>
    </message>
    <message>
        <source>Click into a vessel to fill it.</source>
        <translation>Zum Füllen in ein Gefäß klicken.</translation>
    </message>
    <message>
        <source>Click where it is to measure. On a pipe it measures inside the pipe.</source>
        <translation>Die Messstelle anklicken. Auf einem Rohr wird im Rohr gemessen.</translation>
    </message>
    <message>
        <source>Click to place it. With Shift, place several.</source>
        <translation>Zum Platzieren klicken. Mit der Umschalttaste lassen sich mehrere platzieren.</translation>
    </message>
    <message>
        <source>The loop is complete. Its arrow shows the way: out of the enclosed coil first, which will grow cold.</source>
        <translation>Der Kreislauf ist geschlossen. Der Pfeil zeigt die Richtung: Abgesaugt wird aus der Schlange im Inneren, die dadurch kalt wird.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>Punkte bearbeiten</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Linienzug</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Like this it does not fit into the scene.</source>
        <translation>So passt es nicht in die Szene.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag around it to turn it. In a run, a vessel pours as it tilts.</source>
        <translation>Zum Drehen im Kreis ziehen. Im laufenden Versuch gießt ein gekipptes Gefäß aus.</translation>
    </message>
    <message>
        <source>Drag from a thermostat to the device that it switches. Click a wire to remove it.</source>
        <translation>Von einem Thermostat zu dem Gerät ziehen, das er schaltet. Ein Klick auf ein Kabel entfernt es.</translation>
    </message>
    <message>
        <source>Lead the wire to the device that it switches. Esc leaves it unwired.</source>
        <translation>Das Kabel zu dem Gerät führen, das geschaltet werden soll. Esc lässt es weg.</translation>
    </message>
    <message>
        <source>Lead the wire to a thermostat.</source>
        <translation>Das Kabel zu einem Thermostat führen.</translation>
    </message>
    <message>
        <source>Remove wire</source>
        <translation>Kabel entfernen</translation>
    </message>
    <message>
        <source>Add wire</source>
        <translation>Kabel hinzufügen</translation>
    </message>
    <message>
        <source>Here it would reach out of the scene.</source>
        <translation>Hier würde es aus der Szene ragen.</translation>
    </message>
    <message>
        <source>Click the part that it is to control, or drag from there to its place.</source>
        <translation>Auf das Bauteil klicken, auf das er wirken soll, oder von dort an seinen Platz ziehen.</translation>
    </message>
</context>
<context>
    <name>Tunnel</name>
    <message>
        <source>Density of the smoke</source>
        <translation>Rauchdichte</translation>
    </message>
    <message>
        <source>At 0 it gives no smoke.</source>
        <translation>Bei 0 kommt kein Rauch.</translation>
    </message>
    <message>
        <source>Speed of the surface</source>
        <translation>Geschwindigkeit der Oberfläche</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Widerstandsbeiwert</translation>
    </message>
    <message>
        <source>Lift coefficient</source>
        <translation>Auftriebsbeiwert</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstandskraft</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Auftriebskraft</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>Shedding frequency</source>
        <translation>Ablösefrequenz</translation>
    </message>
    <message>
        <source>Strouhal number</source>
        <translation>Strouhal-Zahl</translation>
    </message>
    <message>
        <source>Typical length</source>
        <translation>Bezugslänge</translation>
    </message>
    <message>
        <source>Its coefficients refer to this. Unless it is given, its height across the wind.</source>
        <translation>Darauf beziehen sich die Beiwerte. Ohne Angabe die Höhe quer zum Wind.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>As a share of the tunnel&apos;s shorter side.</source>
        <translation>Als Anteil der kürzeren Seite des Kanals.</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Rühren</translation>
    </message>
    <message>
        <source>Drag through the fluid to take it along.</source>
        <translation>Durch das Fluid ziehen, um es mitzunehmen.</translation>
    </message>
    <message>
        <source>Puff smoke</source>
        <translation>Rauch einblasen</translation>
    </message>
    <message>
        <source>Click or drag to leave smoke in the flow.</source>
        <translation>Klicken oder ziehen, um Rauch in die Strömung zu geben.</translation>
    </message>
    <message>
        <source>A thin wall of any shape, which the fluid sticks to on both sides.</source>
        <translation>Eine dünne Wand beliebiger Form, an der das Fluid beidseitig haftet.</translation>
    </message>
    <message>
        <source>It slides like a belt, in the direction in which it was drawn.</source>
        <translation>Sie läuft wie ein Band in die Richtung, in der sie gezeichnet wurde.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>A solid body of any outline. A straight line closes what is left open.</source>
        <translation>Ein fester Körper mit beliebigem Umriss. Eine Gerade schließt, was offen bleibt.</translation>
    </message>
    <message>
        <source>Its surface runs around it like a belt, anticlockwise.</source>
        <translation>Die Oberfläche läuft wie ein Band gegen den Uhrzeigersinn um.</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>A round body, which can spin.</source>
        <translation>Ein runder Körper, der sich drehen kann.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Its coefficients refer to this.</source>
        <translation>Darauf beziehen sich die Beiwerte.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>The speed of its surface over that of the flow, ω·r/U, anticlockwise.</source>
        <translation>Umfangsgeschwindigkeit geteilt durch die der Strömung, ω·r/U, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>Tragflügel</translation>
    </message>
    <message>
        <source>A four-digit NACA profile, held a quarter of the way from its nose.</source>
        <translation>Ein vierstelliges NACA-Profil, gehalten bei einem Viertel seiner Tiefe.</translation>
    </message>
    <message>
        <source>Angle of attack</source>
        <translation>Anstellwinkel</translation>
    </message>
    <message>
        <source>Nose up, for wind from the left.</source>
        <translation>Nase nach oben, bei Wind von links.</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Profiltiefe</translation>
    </message>
    <message>
        <source>From nose to tail. Its coefficients refer to this.</source>
        <translation>Von der Nase bis zur Hinterkante. Darauf beziehen sich die Beiwerte.</translation>
    </message>
    <message>
        <source>Camber</source>
        <translation>Wölbung</translation>
    </message>
    <message>
        <source>How far its middle line arches, over the chord: 2 % for NACA 2412.</source>
        <translation>Höhe der Mittellinie, bezogen auf die Profiltiefe: 2 % bei NACA 2412.</translation>
    </message>
    <message>
        <source>Place of the camber</source>
        <translation>Wölbungsrücklage</translation>
    </message>
    <message>
        <source>Where the middle line is highest: at 40 % of the chord for NACA 2412.</source>
        <translation>Wo die Mittellinie am höchsten ist: bei NACA 2412 bei 40 % der Profiltiefe.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Over the chord: 12 % for NACA 2412.</source>
        <translation>Bezogen auf die Profiltiefe: 12 % bei NACA 2412.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The grid makes it about two cells wide at least.</source>
        <translation>Auf dem Gitter ist sie mindestens etwa zwei Zellen breit.</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Einlass</translation>
    </message>
    <message>
        <source>Blows in through a stretch of the nearest side.</source>
        <translation>Bläst durch ein Stück der nächsten Seite herein.</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Mittlere Geschwindigkeit</translation>
    </message>
    <message>
        <source>Unless it is given, the tunnel&apos;s speed. Below 0 it sucks.</source>
        <translation>Ohne Angabe die Geschwindigkeit des Kanals. Unter 0 wird abgesaugt.</translation>
    </message>
    <message>
        <source>Parabolic inflow</source>
        <translation>Parabelförmiger Zustrom</translation>
    </message>
    <message>
        <source>Fastest in the middle, as after a long channel.</source>
        <translation>In der Mitte am schnellsten, wie nach einem langen Kanal.</translation>
    </message>
    <message>
        <source>Outflow</source>
        <translation>Auslass</translation>
    </message>
    <message>
        <source>Opens a stretch of the nearest side.</source>
        <translation>Öffnet ein Stück der nächsten Seite.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Fluid wells up here, as through a hole in the back wall.</source>
        <translation>Hier quillt Fluid hervor, wie durch ein Loch in der Rückwand.</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ergiebigkeit</translation>
    </message>
    <message>
        <source>Volume per second and metre of depth. Below 0 it is a sink.</source>
        <translation>Volumen je Sekunde und Meter Tiefe. Unter 0 ist es eine Senke.</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Sets the fluid turning at the start, or when it is placed in a run.</source>
        <translation>Versetzt das Fluid beim Start in Drehung, oder wenn er während des Versuchs gesetzt wird.</translation>
    </message>
    <message>
        <source>Circulation</source>
        <translation>Zirkulation</translation>
    </message>
    <message>
        <source>Γ, anticlockwise. Outside the core the speed is Γ/(2π·r).</source>
        <translation>Γ, gegen den Uhrzeigersinn. Außerhalb des Kerns beträgt die Geschwindigkeit Γ/(2π·r).</translation>
    </message>
    <message>
        <source>Radius of the core</source>
        <translation>Kernradius</translation>
    </message>
    <message>
        <source>The vorticity falls off like a bell curve, to 37 % at this distance.</source>
        <translation>Die Wirbelstärke fällt glockenförmig ab, in diesem Abstand auf 37 %.</translation>
    </message>
    <message>
        <source>Smoke source</source>
        <translation>Rauchquelle</translation>
    </message>
    <message>
        <source>Keeps a spot full of smoke, which the flow takes along.</source>
        <translation>Hält eine Stelle voller Rauch, den die Strömung mitnimmt.</translation>
    </message>
    <message>
        <source>Smoke rake</source>
        <translation>Rauchrechen</translation>
    </message>
    <message>
        <source>A row of nozzles, which draw threads of smoke.</source>
        <translation>Eine Reihe von Düsen, die Rauchfäden ziehen.</translation>
    </message>
    <message>
        <source>Nozzles</source>
        <translation>Düsen</translation>
    </message>
    <message>
        <source>They are spread evenly from end to end.</source>
        <translation>Sie sind gleichmäßig von einem Ende zum anderen verteilt.</translation>
    </message>
    <message>
        <source>Place x</source>
        <translation>Ort x</translation>
    </message>
    <message>
        <source>Place y</source>
        <translation>Ort y</translation>
    </message>
    <message>
        <source>Flow probe</source>
        <translation>Strömungssonde</translation>
    </message>
    <message>
        <source>Reads the flow at one point, without disturbing it.</source>
        <translation>Misst die Strömung an einem Punkt, ohne sie zu stören.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Velocity to the right</source>
        <translation>Geschwindigkeit nach rechts</translation>
    </message>
    <message>
        <source>Velocity upwards</source>
        <translation>Geschwindigkeit nach oben</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Wirbelstärke</translation>
    </message>
    <message>
        <source>Circulation loop</source>
        <translation>Zirkulationsschleife</translation>
    </message>
    <message>
        <source>Sums the velocity along a closed line, anticlockwise, and what flows out through it.</source>
        <translation>Summiert die Geschwindigkeit gegen den Uhrzeigersinn längs einer geschlossenen Linie, und was durch sie hinausströmt.</translation>
    </message>
    <message>
        <source>Net outflow</source>
        <translation>Ausstrom insgesamt</translation>
    </message>
    <message>
        <source>Circulation ring</source>
        <translation>Zirkulationsring</translation>
    </message>
    <message>
        <source>Measures the circulation around a circle, which can stay with a vortex.</source>
        <translation>Misst die Zirkulation längs eines Kreises, der einem Wirbel folgen kann.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Twice the radius of a vortex&apos;s core takes in 98 % of it.</source>
        <translation>Der doppelte Kernradius eines Wirbels erfasst 98 % von ihm.</translation>
    </message>
    <message>
        <source>Follows the vortex</source>
        <translation>Folgt dem Wirbel</translation>
    </message>
    <message>
        <source>It keeps the vorticity within it at its middle.</source>
        <translation>Er hält den eingeschlossenen Wirbel in seiner Mitte.</translation>
    </message>
    <message>
        <source>Moving wall</source>
        <translation>Bewegte Wand</translation>
    </message>
    <message>
        <source>A wall that slides like a belt, and drags the fluid along.</source>
        <translation>Eine Wand, die wie ein Band läuft und das Fluid mitnimmt.</translation>
    </message>
    <message>
        <source>Sink</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>Fluid drains away here, as through a hole in the back wall.</source>
        <translation>Hier fließt Fluid ab, wie durch ein Loch in der Rückwand.</translation>
    </message>
    <message>
        <source>The grid would have %1 × %2 cells, and this method takes %3 at most.</source>
        <translation>Das Gitter hätte %1 × %2 Zellen; dieses Verfahren erlaubt höchstens %3.</translation>
    </message>
    <message>
        <source>This probe lies outside the tunnel.</source>
        <translation>Diese Sonde liegt außerhalb des Kanals.</translation>
    </message>
    <message>
        <source>This opening is narrower than a cell, so it stays shut.</source>
        <translation>Diese Öffnung ist schmaler als eine Zelle und bleibt deshalb geschlossen.</translation>
    </message>
    <message>
        <source>A tunnel takes %1 obstacles and walls at most, with %2 corners in all.</source>
        <translation>Ein Kanal fasst höchstens %1 Hindernisse und Wände mit zusammen %2 Ecken.</translation>
    </message>
    <message>
        <source>This is less than four cells across, too small for the grid. Take more cells.</source>
        <translation>Das ist keine vier Zellen groß, zu klein für das Gitter. Mehr Zellen wählen.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How the flow is computed. Another method takes over the flow as it is.</source>
        <translation>Wie die Strömung berechnet wird. Ein anderes Verfahren übernimmt sie, wie sie ist.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Wall without friction</source>
        <translation>Wand ohne Reibung</translation>
    </message>
    <message>
        <source>Even inflow</source>
        <translation>Gleichmäßiger Zustrom</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>What the fluid meets at this side of the tunnel.</source>
        <translation>Was das Fluid an dieser Seite des Kanals vorfindet.</translation>
    </message>
    <message>
        <source>Inwards, or for a wall to the right or up. Unless it is given, the tunnel&apos;s speed.</source>
        <translation>Nach innen, bei einer Wand nach rechts oder oben. Ohne Angabe die Geschwindigkeit des Kanals.</translation>
    </message>
    <message>
        <source>Speed of the flow</source>
        <translation>Strömungsgeschwindigkeit</translation>
    </message>
    <message>
        <source>U: the mean speed of inflows and moving sides. Coefficients refer to it.</source>
        <translation>U: die mittlere Geschwindigkeit von Zustrom und bewegten Seiten. Darauf beziehen sich die Beiwerte.</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>From the Reynolds number</source>
        <translation>Aus der Reynolds-Zahl</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Vorgegeben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Without viscosity, the fluid slips along all walls.</source>
        <translation>Ohne Viskosität gleitet das Fluid an allen Wänden entlang.</translation>
    </message>
    <message>
        <source>Reynolds number</source>
        <translation>Reynolds-Zahl</translation>
    </message>
    <message>
        <source>Re = U·L/ν. It sets the viscosity ν.</source>
        <translation>Re = U·L/ν. Sie legt die Viskosität ν fest.</translation>
    </message>
    <message>
        <source>Kinematic viscosity</source>
        <translation>Kinematische Viskosität</translation>
    </message>
    <message>
        <source>Air has 0.000015 m²/s, water 0.000001 m²/s and honey 0.007 m²/s.</source>
        <translation>Luft hat 0,000015 m²/s, Wasser 0,000001 m²/s und Honig 0,007 m²/s.</translation>
    </message>
    <message>
        <source>The L in the Reynolds number, such as a cylinder&apos;s diameter.</source>
        <translation>Das L in der Reynolds-Zahl, etwa der Durchmesser eines Zylinders.</translation>
    </message>
    <message>
        <source>Buoyancy of smoke</source>
        <translation>Auftrieb des Rauchs</translation>
    </message>
    <message>
        <source>Of the densest smoke: g·ΔT/T, or 1 m/s² for air that is 30 K warmer.</source>
        <translation>Für den dichtesten Rauch: g·ΔT/T, also 1 m/s² bei 30 K wärmerer Luft.</translation>
    </message>
    <message>
        <source>Diffusion of smoke</source>
        <translation>Diffusion des Rauchs</translation>
    </message>
    <message>
        <source>How fast smoke spreads by itself.</source>
        <translation>Wie schnell sich Rauch von selbst ausbreitet.</translation>
    </message>
    <message>
        <source>Fading of smoke</source>
        <translation>Verblassen des Rauchs</translation>
    </message>
    <message>
        <source>The share that vanishes per second, so that a closed box stays clear.</source>
        <translation>Der Anteil, der je Sekunde verschwindet, damit ein geschlossener Kasten klar bleibt.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>It scales pressures, forces and energy, and leaves the flow as it is.</source>
        <translation>Drücke, Kräfte und Energie wachsen mit ihr; die Strömung bleibt gleich.</translation>
    </message>
    <message>
        <source>Space outside the tunnel, for readouts and controls.</source>
        <translation>Platz außerhalb des Kanals für Anzeigen und Regler.</translation>
    </message>
    <message>
        <source>The longer side is rounded to whole cells.</source>
        <translation>Die längere Seite wird auf ganze Zellen gerundet.</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Speed on the left</source>
        <translation>Geschwindigkeit links</translation>
    </message>
    <message>
        <source>Speed on the right</source>
        <translation>Geschwindigkeit rechts</translation>
    </message>
    <message>
        <source>Speed at the floor</source>
        <translation>Geschwindigkeit am Boden</translation>
    </message>
    <message>
        <source>Speed at the ceiling</source>
        <translation>Geschwindigkeit an der Decke</translation>
    </message>
    <message>
        <source>Forces and energy are those of a slice this deep.</source>
        <translation>Kräfte und Energie gelten für eine Scheibe dieser Tiefe.</translation>
    </message>
    <message>
        <source>Room above</source>
        <translation>Platz darüber</translation>
    </message>
    <message>
        <source>Room on the right</source>
        <translation>Platz rechts</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>What the colours in the tunnel stand for.</source>
        <translation>Wofür die Farben im Kanal stehen.</translation>
    </message>
    <message>
        <source>Cells across</source>
        <translation>Zellen quer</translation>
    </message>
    <message>
        <source>Along the shorter side. Twice as many take eight times as long.</source>
        <translation>Längs der kürzeren Seite. Doppelt so viele brauchen achtmal so lange.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Unless it is given, it follows the flow and is always stable.</source>
        <translation>Ohne Angabe richtet er sich nach der Strömung und ist immer stabil.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>The most for one pressure solve. Too few leave a residual.</source>
        <translation>Höchstzahl für eine Druckberechnung. Zu wenige hinterlassen ein Residuum.</translation>
    </message>
    <message>
        <source>Show the mesh</source>
        <translation>Gitter zeigen</translation>
    </message>
    <message>
        <source>Draws the cells that the method works with.</source>
        <translation>Zeichnet die Zellen, mit denen das Verfahren rechnet.</translation>
    </message>
    <message>
        <source>Time-lapse</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Seconds of flow per second on the screen. Below 1 it is slow motion.</source>
        <translation>Sekunden der Strömung je Sekunde am Bildschirm. Unter 1 ist es Zeitlupe.</translation>
    </message>
    <message>
        <source>Wind tunnel</source>
        <translation>Windkanal</translation>
    </message>
    <message>
        <source>The fluid, the four sides, and the method that computes the flow.</source>
        <translation>Das Fluid, die vier Seiten und das Verfahren, das die Strömung berechnet.</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Residual divergence</source>
        <translation>Verbleibende Divergenz</translation>
    </message>
    <message>
        <source>Amount of smoke</source>
        <translation>Rauchmenge</translation>
    </message>
    <message>
        <source>Wind from the left with threads of smoke, 1.6 × 0.8 m.</source>
        <translation>Wind von links mit Rauchfäden, 1,6 × 0,8 m.</translation>
    </message>
    <message>
        <source>Box of still air</source>
        <translation>Kasten mit ruhender Luft</translation>
    </message>
    <message>
        <source>Closed on all sides, for rising smoke, vortices and stirring, 1.2 × 0.8 m.</source>
        <translation>Rundum geschlossen, für aufsteigenden Rauch, Wirbel und zum Rühren, 1,2 × 0,8 m.</translation>
    </message>
    <message>
        <source>Staggered grid (MAC)</source>
        <translation>Versetztes Gitter (MAC)</translation>
    </message>
    <message>
        <source>The flow has run away to %1 m/s. Go back to the start, and leave the time step and the iterations automatic.</source>
        <translation>Die Strömung hat sich auf %1 m/s aufgeschaukelt. Zum Anfang zurückgehen und Zeitschritt und Iterationen automatisch lassen.</translation>
    </message>
    <message>
        <source>The time step is unstable: the fluid would cross %1 cells in one step, and this method follows it across %2 at most. Take %3 s or less.</source>
        <translation>Der Zeitschritt ist instabil: Das Fluid würde in einem Schritt %1 Zellen durchqueren, das Verfahren folgt ihm aber höchstens über %2. Höchstens %3 s wählen.</translation>
    </message>
    <message>
        <source>The time step is unstable: at a diffusion number ν·Δt/Δx² of %1 and a Courant number of %2, ripples overshoot and grow. Take %3 s or less.</source>
        <translation>Der Zeitschritt ist instabil: Bei der Diffusionszahl ν·Δt/Δx² = %1 und der Courant-Zahl %2 schießen kleine Wellen über und wachsen. Höchstens %3 s wählen.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>Closed share of the faces</source>
        <translation>Geschlossener Anteil der Zellwände</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>The tunnel is cut into %1 × %2 cells of %3 mm. Each holds one pressure, and exchanges fluid with its four neighbours through the part of a face that no obstacle covers.</source>
        <translation>Der Kanal ist in %1 × %2 Zellen von %3 mm geteilt. Jede hat einen Druck und tauscht mit ihren vier Nachbarn Fluid aus, durch den Teil der Zellwand, den kein Hindernis verdeckt.</translation>
    </message>
    <message>
        <source>Face velocities</source>
        <translation>Geschwindigkeiten an den Zellwänden</translation>
    </message>
    <message>
        <source>Each face holds only the velocity across it. The marked cell has u = %1 m/s on the left and %2 m/s on the right, v = %3 m/s below and %4 m/s above.</source>
        <translation>Jede Zellwand kennt nur die Geschwindigkeit senkrecht zu ihr. Die markierte Zelle hat links u = %1 m/s und rechts %2 m/s, unten v = %3 m/s und oben %4 m/s.</translation>
    </message>
    <message>
        <source>Advection</source>
        <translation>Advektion</translation>
    </message>
    <message>
        <source>For %1 ms the flow carries its own velocity along. The arrows show the change, at most %2 m/s. On the marked cell&apos;s left face it is %3 m/s, on its lower one %4 m/s.</source>
        <translation>%1 ms lang trägt die Strömung ihre eigene Geschwindigkeit weiter. Die Pfeile zeigen die Änderung, höchstens %2 m/s. An der linken Wand der markierten Zelle sind es %3 m/s, an der unteren %4 m/s.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>The viscosity of %1 m²/s, buoyancy and the pressure of the step before add at most %2 m/s. On the marked cell&apos;s left face it is %3 m/s, on its lower one %4 m/s.</source>
        <translation>Die Viskosität von %1 m²/s, der Auftrieb und der Druck des vorigen Schritts fügen höchstens %2 m/s hinzu. An der linken Wand der markierten Zelle sind es %3 m/s, an der unteren %4 m/s.</translation>
    </message>
    <message>
        <source>Divergence before the projection</source>
        <translation>Divergenz vor der Projektion</translation>
    </message>
    <message>
        <source>Now more leaves some cells than enters them, and less leaves others. The divergence has a root mean square of %1 per second. In the marked cell it is %2 per second.</source>
        <translation>Nun strömt aus manchen Zellen mehr hinaus als hinein, aus anderen weniger. Das quadratische Mittel der Divergenz beträgt %1 je Sekunde, in der markierten Zelle sind es %2 je Sekunde.</translation>
    </message>
    <message>
        <source>One equation per cell ties its pressure to those of its neighbours. Conjugate gradients solve them all at once; iterations needed: %1. The marked cell has %2 Pa.</source>
        <translation>Eine Gleichung je Zelle verknüpft ihren Druck mit dem der Nachbarn. Konjugierte Gradienten lösen alle zugleich; nötige Iterationen: %1. Die markierte Zelle hat %2 Pa.</translation>
    </message>
    <message>
        <source>Divergence after the projection</source>
        <translation>Divergenz nach der Projektion</translation>
    </message>
    <message>
        <source>The change in pressure has pushed fluid across each face. The divergence is left with a root mean square of %1 per second. In the marked cell it is %2 per second.</source>
        <translation>Die Druckänderung hat Fluid durch jede Zellwand geschoben. Von der Divergenz bleiben im quadratischen Mittel %1 je Sekunde, in der markierten Zelle %2 je Sekunde.</translation>
    </message>
    <message>
        <source>Here %1 m²/s flow in and cannot get out, but the fluid cannot be compressed. Open a side, clear the way or add a sink.</source>
        <translation>Hier strömen %1 m²/s ein und können nicht hinaus, doch das Fluid lässt sich nicht zusammendrücken. Eine Seite öffnen, den Weg frei machen oder eine Senke setzen.</translation>
    </message>
    <message>
        <source>Here %1 m²/s are drawn off and nothing can follow, but the fluid cannot expand. Open a side, clear the way or add a source.</source>
        <translation>Hier werden %1 m²/s abgesaugt und nichts kann nachströmen, doch das Fluid kann sich nicht ausdehnen. Eine Seite öffnen, den Weg frei machen oder eine Quelle setzen.</translation>
    </message>
    <message>
        <source>There is no fluid here, so this has no effect.</source>
        <translation>Hier ist kein Fluid, deshalb bleibt das ohne Wirkung.</translation>
    </message>
    <message>
        <source>Boundary layers are thinner than a cell, so forces are only rough.</source>
        <translation>Grenzschichten sind dünner als eine Zelle, deshalb stimmen Kräfte nur grob.</translation>
    </message>
    <message>
        <source>The smoke falls behind: it diffuses too fast for this grid and time step.</source>
        <translation>Der Rauch hinkt nach: Er diffundiert zu schnell für dieses Gitter und diesen Zeitschritt.</translation>
    </message>
    <message>
        <source>The grid makes it six cells wide at least.</source>
        <translation>Auf dem Gitter ist sie mindestens sechs Zellen breit.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>This number takes no unit, but &quot;%1&quot; follows it.</source>
        <translation>Diese Zahl hat keine Einheit, aber auf sie folgt „%1“.</translation>
    </message>
    <message>
        <source>The unit &quot;%1&quot; does not fit here. Use one of: %2.</source>
        <translation>Die Einheit „%1“ passt hier nicht. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot; with one decimal mark at most, and no thousands separator.</source>
        <translation>„%1“ bitte mit höchstens einem Dezimalzeichen und ohne Tausendertrennzeichen schreiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write %2 or %3.</source>
        <translation>„%1“ ist zweideutig. Bitte %2 oder %3 schreiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large.</source>
        <translation>„%1“ ist zu groß.</translation>
    </message>
    <message>
        <source>% mass</source>
        <translation>% Masse</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Materials</source>
        <translation>Stoffe</translation>
    </message>
    <message>
        <source>Temperature of the liquid</source>
        <translation>Temperatur der Flüssigkeit</translation>
    </message>
    <message>
        <source>Alcohol by volume</source>
        <translation>Alkoholgehalt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>There is no view &quot;%1&quot;. Known views: %2.</source>
        <translation>Es gibt keine Ansicht „%1“. Bekannte Ansichten: %2.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Wirbelstärke</translation>
    </message>
    <message>
        <source>Streamlines</source>
        <translation>Stromlinien</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Canvas</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole scene</source>
        <translation>Ganze Szene zeigen</translation>
    </message>
    <message>
        <source>Show the grid</source>
        <translation>Raster zeigen</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source>Point with the arrow keys</source>
        <translation>Mit den Pfeiltasten zeigen</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Chart</name>
    <message>
        <source>Click to read a value, or drag to choose a range.</source>
        <translation>Klicken, um einen Wert abzulesen, oder ziehen, um einen Bereich zu wählen.</translation>
    </message>
    <message>
        <source>Zoom in, to the chosen range if there is one</source>
        <translation>Vergrößern, falls gewählt auf den Bereich</translation>
    </message>
    <message>
        <source>Show everything, without cursors</source>
        <translation>Alles zeigen, ohne Ableselinien</translation>
    </message>
    <message>
        <source>Fit a line to the chosen range</source>
        <translation>Ausgleichsgerade durch den gewählten Bereich legen</translation>
    </message>
    <message>
        <source>Add or remove curves</source>
        <translation>Kurven hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>Axes, options and export</source>
        <translation>Achsen, Optionen und Export</translation>
    </message>
    <message>
        <source>Forget the earlier runs</source>
        <translation>Frühere Durchläufe verwerfen</translation>
    </message>
    <message>
        <source>Copy as an image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The arrow keys move a cursor, with Shift they choose a range, and Escape removes it.</source>
        <translation>Die Pfeiltasten bewegen eine Ableselinie, mit der Umschalttaste wählen sie einen Bereich, und Esc entfernt ihn.</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::CompareWindow</name>
    <message>
        <source>Compare methods</source>
        <translation>Verfahren vergleichen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>Außerdem zeichnen</translation>
    </message>
    <message>
        <source>Back to start</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::ControlBoard</name>
    <message>
        <source>Change: %1</source>
        <translation>Ändern: %1</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::ControlCard</name>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>A change starts the experiment anew.</source>
        <translation>Nach einer Änderung beginnt der Versuch von vorn.</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::DataPanel</name>
    <message>
        <source>All readings</source>
        <translation>Alle Messgrößen</translation>
    </message>
    <message>
        <source>Drag a reading into a chart, or onto its horizontal axis.</source>
        <translation>Eine Messgröße in ein Diagramm oder auf dessen waagerechte Achse ziehen.</translation>
    </message>
    <message>
        <source>Show in a new chart</source>
        <translation>In neuem Diagramm zeigen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Messtabelle</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Zeilen der Messtabelle</translation>
    </message>
    <message>
        <source>A row every</source>
        <translation>Eine Zeile alle</translation>
    </message>
    <message>
        <source>Taken by hand</source>
        <translation>Von Hand aufgenommen</translation>
    </message>
    <message>
        <source>Sampling interval</source>
        <translation>Zeitabstand der Messungen</translation>
    </message>
    <message>
        <source>Take reading</source>
        <translation>Messwert aufnehmen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the selected rows, or else the last one.</source>
        <translation>Entfernt die gewählten Zeilen, sonst die letzte.</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Docks</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Seitenleisten</translation>
    </message>
    <message>
        <source>&amp;Arrange as at first</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>&amp;Find a part</source>
        <translation>&amp;Bauteil suchen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Filing</name>
    <message>
        <source>No safety copy</source>
        <translation>Keine Sicherungskopie</translation>
    </message>
    <message>
        <source>The copy for recovery after a crash cannot be written.</source>
        <translation>Die Kopie zum Wiederherstellen nach einem Absturz lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>The experiment cannot be opened</source>
        <translation>Der Versuch lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>Versuch öffnen</translation>
    </message>
    <message>
        <source>Experiments (*.elab);;All files (*)</source>
        <translation>Versuche (*.elab);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save with the present moment</source>
        <translation>Mit dem aktuellen Stand speichern</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Versuch speichern</translation>
    </message>
    <message>
        <source>The experiment has not been saved</source>
        <translation>Der Versuch wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Save without the run?</source>
        <translation>Ohne den Durchlauf speichern?</translation>
    </message>
    <message>
        <source>There is no run to save: the experiment is at its start, or cannot go on. The file will hold only the set-up, without any earlier run and its readings.</source>
        <translation>Es gibt keinen Durchlauf zu speichern: Der Versuch steht am Anfang oder kann nicht weiterlaufen. Die Datei enthält dann nur den Aufbau, ohne einen früheren Durchlauf und dessen Messwerte.</translation>
    </message>
    <message>
        <source>Save the set-up only</source>
        <translation>Nur den Aufbau speichern</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::GoalDialog</name>
    <message>
        <source>Run until</source>
        <translation>Laufen lassen bis</translation>
    </message>
    <message>
        <source>Lab time</source>
        <translation>Laborzeit</translation>
    </message>
    <message>
        <source>Pause when</source>
        <translation>Anhalten, wenn</translation>
    </message>
    <message>
        <source>reaches</source>
        <translation>diesen Wert erreicht</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Heading</name>
    <message>
        <source>Try this:</source>
        <translation>Aufgabe:</translation>
    </message>
    <message>
        <source>The clock runs up to this many times as fast as in nature. In the laboratory, free liquid and air are still shown moving at their natural speed.</source>
        <translation>Die Uhr läuft bis zu diesem Faktor schneller als in Wirklichkeit. Im Labor bewegen sich freie Flüssigkeit und Luft trotzdem im natürlichen Tempo.</translation>
    </message>
    <message>
        <source>In nature this happens far faster. The clock shows the true time.</source>
        <translation>In Wirklichkeit geschieht das viel schneller. Die Uhr zeigt die wahre Zeit.</translation>
    </message>
    <message>
        <source>Warm liquid rises as if it expanded this many times as much as it does, so that the current can be seen. Densities and volumes are the true ones.</source>
        <translation>Warme Flüssigkeit steigt auf, als dehnte sie sich um diesen Faktor stärker aus. So wird die Strömung sichtbar. Dichte und Volumen bleiben richtig.</translation>
    </message>
    <message>
        <source>Time-lapse ×%1</source>
        <translation>Zeitraffer ×%1</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Expansion ×%1</source>
        <translation>Ausdehnung ×%1</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::HelpWindow</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the help</source>
        <translation>Die Hilfe durchsuchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Step of the lesson</source>
        <translation>Schritt der Lektion</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Take reading</source>
        <translation>Messwert aufnehmen</translation>
    </message>
    <message>
        <source>Edit the steps…</source>
        <translation>Schritte bearbeiten…</translation>
    </message>
    <message>
        <source>Try it as a pupil</source>
        <translation>Wie die Klasse ausprobieren</translation>
    </message>
    <message>
        <source>Go on without a guess?</source>
        <translation>Ohne Vermutung weitergehen?</translation>
    </message>
    <message>
        <source>An earlier step still waits for a guess. It cannot be made afterwards.</source>
        <translation>Ein früherer Schritt wartet noch auf eine Vermutung. Sie lässt sich später nicht nachholen.</translation>
    </message>
    <message>
        <source>The step cannot be opened</source>
        <translation>Der Schritt lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Hand in the guess</source>
        <translation>Vermutung abgeben</translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The experiment starts only after the guess.</source>
        <translation>Der Versuch startet erst nach der Vermutung.</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::LessonSession</name>
    <message>
        <source>Go to step %1</source>
        <translation>Zu Schritt %1 gehen</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Language / Sprache</source>
        <translation>S&amp;prache / Language</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Farbsc&amp;hema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::RunActions</name>
    <message>
        <source>Single step</source>
        <translation>Einzelschritt</translation>
    </message>
    <message>
        <source>Back to start</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::RunBar</name>
    <message>
        <source>Lab time</source>
        <translation>Laborzeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>How much lab time passes in one second. It changes no result.</source>
        <translation>Wie viel Laborzeit in einer Sekunde vergeht. Das ändert kein Ergebnis.</translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation>So schnell wie möglich</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::RunStatus</name>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>The clock runs slower while liquid is moving.</source>
        <translation>Die Uhr läuft langsamer, solange sich Flüssigkeit bewegt.</translation>
    </message>
    <message>
        <source>This computer cannot keep up, so the clock runs slower.</source>
        <translation>Dieser Rechner kommt nicht nach, daher läuft die Uhr langsamer.</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (weitere Meldungen: %2)</translation>
    </message>
    <message>
        <source>Still calculating…</source>
        <translation>Es wird noch gerechnet …</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::SidePanel</name>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Sight</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole scene</source>
        <translation>Ganze Szene zeigen</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::StageWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>One time step, stage by stage</source>
        <translation>Ein Zeitschritt in Teilschritten</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Teilschritte</translation>
    </message>
    <message>
        <source>Click into the picture to mark a particle or a cell with its neighbours.</source>
        <translation>Ein Klick ins Bild markiert ein Teilchen oder eine Zelle samt Nachbarn.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>From %1 s to %2 s</source>
        <translation>Von %1 s bis %2 s</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächster Teilschritt</translation>
    </message>
    <message>
        <source>Next time step</source>
        <translation>Nächster Zeitschritt</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::StartPage</name>
    <message>
        <source>Back to the experiment</source>
        <translation>Zurück zum Versuch</translation>
    </message>
    <message>
        <source>Build an experiment</source>
        <translation>Selbst aufbauen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt benutzt</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::StateTips</name>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>In the pipe</source>
        <translation>Im Rohr</translation>
    </message>
    <message>
        <source>Share of liquid, by volume</source>
        <translation>Volumenanteil der Flüssigkeit</translation>
    </message>
    <message>
        <source>Share of vapour in the gas</source>
        <translation>Dampfanteil im Gas</translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation>Alkoholgehalt</translation>
    </message>
    <message>
        <source>Air or vapour</source>
        <translation>Luft oder Dampf</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to wind the run back. It goes on from there as before, until something is changed.</source>
        <translation>Ziehen, um den Versuch zurückzuspulen. Er läuft von dort weiter wie zuvor, bis etwas geändert wird.</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Units</name>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Alcohol</source>
        <translation>Alkoholgehalt</translation>
    </message>
    <message>
        <source>% by volume</source>
        <translation>Volumenprozent</translation>
    </message>
    <message>
        <source>% by mass</source>
        <translation>Massenprozent</translation>
    </message>
    <message>
        <source>Mole fraction</source>
        <translation>Stoffmengenanteil</translation>
    </message>
</context>
<context>
    <name>enthalpia::app::Viewport</name>
    <message>
        <source>Experiment</source>
        <translation>Versuch</translation>
    </message>
</context>
<context>
    <name>enthalpia::editor::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>enthalpia::editor::Field</name>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>from: %1</source>
        <translation>aus: %1</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>ohne Angabe</translation>
    </message>
</context>
<context>
    <name>enthalpia::editor::Outline</name>
    <message>
        <source>Outline</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>enthalpia::editor::OutlineModel</name>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Take out of the group</source>
        <translation>Aus der Gruppe nehmen</translation>
    </message>
    <message>
        <source>Put into the group</source>
        <translation>In die Gruppe aufnehmen</translation>
    </message>
</context>
<context>
    <name>enthalpia::editor::PartsPalette</name>
    <message>
        <source>Remove from my apparatus</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Search parts</source>
        <translation>Bauteile suchen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>My apparatus</source>
        <translation>Eigene Apparaturen</translation>
    </message>
    <message>
        <source>Apparatus</source>
        <translation>Apparaturen</translation>
    </message>
    <message>
        <source>Walls and solids</source>
        <translation>Wände und Körper</translation>
    </message>
    <message>
        <source>Substances</source>
        <translation>Stoffe</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Rohre</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Messgeräte</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>While it runs</source>
        <translation>Während des Versuchs</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the palette for good? Experiments that contain it stay as they are.</source>
        <translation>„%1“ endgültig aus der Liste entfernen? Versuche, die diese Apparatur enthalten, bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>enthalpia::editor::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
</context>
<context>
    <name>enthalpia::editor::PropertyForm</name>
    <message>
        <source>Reset to the default</source>
        <translation>Auf die Voreinstellung zurücksetzen</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>or: %1</source>
        <translation>oder: %1</translation>
    </message>
</context>
</TS>
