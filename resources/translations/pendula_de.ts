<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>This scene has no text. Write one, and it is saved and shared with the scene.</source>
        <translation>Diese Szene hat keinen Text. Schreibe einen, dann wird er mit der Szene gespeichert und geteilt.</translation>
    </message>
    <message>
        <source>A blank line starts a paragraph, and # starts a heading. Put a symbol between two $ signs, and an equation between $$ and $$.</source>
        <translation>Eine Leerzeile beginnt einen Absatz, und # beginnt eine Überschrift. Setze ein Symbol zwischen zwei $-Zeichen und eine Gleichung zwischen $$ und $$.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>Text bearbeiten</translation>
    </message>
</context>
<context>
    <name>AllControls</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>A pin puts a control on the panel. A dot marks a value that you have changed.</source>
        <translation>Eine Nadel heftet einen Regler an die Leiste. Ein Punkt markiert einen Wert, den du geändert hast.</translation>
    </message>
    <message>
        <source>No control has those words.</source>
        <translation>Kein Regler passt zu diesen Wörtern.</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Assignment</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Part of the assignment</source>
        <translation>Teil der Aufgabe</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Lock and hide</source>
        <translation>Sperren, verbergen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Instructions for the pupils</source>
        <translation>Anleitung für die Lernenden</translation>
    </message>
    <message>
        <source>Free all</source>
        <translation>Alle freigeben</translation>
    </message>
    <message>
        <source>Lock all</source>
        <translation>Alle sperren</translation>
    </message>
    <message>
        <source>Hide the period, so that pupils have to time it</source>
        <translation>Periodendauer verbergen, damit die Lernenden sie messen müssen</translation>
    </message>
    <message>
        <source>A hidden value is drawn from its range by the group code that pupils type in. A pupil who edits the file could work it out.</source>
        <translation>Ein verborgener Wert wird anhand des Gruppencodes, den die Lernenden eingeben, aus seinem Bereich gezogen. Wer die Datei bearbeitet, könnte ihn herausfinden.</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Neu: Zahl</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Neu: Auswahl</translation>
    </message>
    <message>
        <source>Add free text</source>
        <translation>Neu: Freitext</translation>
    </message>
    <message>
        <source>The class’s group codes</source>
        <translation>Gruppencodes der Klasse</translation>
    </message>
    <message>
        <source>red, blue… or a column</source>
        <translation>rot, blau… oder eine Spalte</translation>
    </message>
    <message>
        <source>Type them, or paste them from a spreadsheet. A pupil’s code must then be on this list. With no list, any code will do.</source>
        <translation>Eintippen oder aus einer Tabelle einfügen. Die Codes der Lernenden müssen dann auf dieser Liste stehen. Ohne Liste gilt jeder Code.</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>Save key…</source>
        <translation>Lösung speichern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>AxesDialog</name>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Quantity %1 up</source>
        <translation>Größe %1 nach oben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Axes and theory</source>
        <translation>Achsen und Theorie</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>The separatrix appears on the phase space of a single pendulum.</source>
        <translation>Die Separatrix erscheint im Phasenraum eines einfachen Pendels.</translation>
    </message>
    <message>
        <source>Choose the columns with Analyse, above the table. The exact period appears where an undriven single pendulum’s period is plotted up.</source>
        <translation>Wähle die Spalten mit „Auswerten“ über der Tabelle. Die exakte Periodendauer erscheint, wenn die Periodendauer eines einfachen Pendels ohne Anregung nach oben aufgetragen ist.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Bob</name>
    <message>
        <source>Up and down stretch its spring, and left and right turn it. Enter lets go.</source>
        <translation>Die Pfeiltasten oben und unten dehnen seine Feder, links und rechts drehen sie. Enter lässt los.</translation>
    </message>
    <message>
        <source>Left and right turn its rod. Enter lets go.</source>
        <translation>Die Pfeiltasten links und rechts drehen seinen Stab. Enter lässt los.</translation>
    </message>
    <message>
        <source>Bob %1 of pendulum %2</source>
        <translation>Körper %1 von Pendel %2</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>The camera’s picture</source>
        <translation>Das Kamerabild</translation>
    </message>
    <message>
        <source>The arrow keys move a cross. Press Enter as the bob passes it.</source>
        <translation>Die Pfeiltasten bewegen ein Kreuz. Drücke Enter, wenn der Pendelkörper es passiert.</translation>
    </message>
</context>
<context>
    <name>ChaosCard</name>
    <message>
        <source>Forget kept curves</source>
        <translation>Gemerkte Kurven löschen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>The tool’s settings</source>
        <translation>Werkzeug einstellen</translation>
    </message>
    <message>
        <source>Make the scene suit it</source>
        <translation>Szene passend machen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechnet</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class results</source>
        <translation>Klassenergebnisse</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² gegen L, für alle Gruppen</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Die g-Werte der Gruppen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien laden…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Mappe speichern</translation>
    </message>
    <message>
        <source>Save PDF report</source>
        <translation>PDF-Bericht speichern</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>A column of your own</source>
        <translation>Eine eigene Spalte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>It is %1, worked out in SI and shown in your unit. Its uncertainty follows from those of its columns, and other formulas can use its name.</source>
        <translation>Sie ist %1, in SI berechnet und in deiner Einheit angezeigt. Ihre Unsicherheit folgt aus denen ihrer Spalten, und andere Formeln können ihren Namen verwenden.</translation>
    </message>
    <message>
        <source>Its uncertainty follows from the timings.</source>
        <translation>Ihre Unsicherheit folgt aus den Zeitmessungen.</translation>
    </message>
    <message>
        <source>Type a number in the column’s unit, a percentage, or the name of your own column that holds it.</source>
        <translation>Gib eine Zahl in der Einheit der Spalte ein, einen Prozentwert oder den Namen deiner eigenen Spalte, in der sie steht.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Spalte entfernen</translation>
    </message>
</context>
<context>
    <name>ColumnMappingDialog</name>
    <message>
        <source>What the table holds</source>
        <translation>Inhalt der Tabelle</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>One swing over time</source>
        <translation>Verlauf einer Schwingung</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>Die Messwerte gegen die Zeit</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add as trials</source>
        <translation>Als Messungen laden</translation>
    </message>
    <message>
        <source>Use as readings</source>
        <translation>Als Messwerte nutzen</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>Unsicherheit von %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add a column of your own…</source>
        <translation>Eigene Spalte hinzufügen…</translation>
    </message>
    <message>
        <source>Add a measurement or a setting</source>
        <translation>Messgröße oder Einstellung hinzufügen</translation>
    </message>
    <message>
        <source>Add a computed column</source>
        <translation>Formelspalte hinzufügen</translation>
    </message>
    <message>
        <source>Type, say, T^2</source>
        <translation>Zum Beispiel T^2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Use the columns’ symbols or keys, as in T^2, sqrt(L), 4pi^2*L/T^2 or stopwatch/10. Formulas work in SI units and radians. Tap a formula’s heading in the table to give it a name and a unit.</source>
        <translation>Verwende die Symbole oder Schlüssel der Spalten, etwa T^2, sqrt(L), 4pi^2*L/T^2 oder stopwatch/10. Formeln rechnen in SI-Einheiten und im Bogenmaß. Tippe in der Tabelle auf den Spaltenkopf einer Formel, um ihr einen Namen und eine Einheit zu geben.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The gate reads %1.</source>
        <translation>Die Lichtschranke zeigt %1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen, Pause</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Zufallsstart</translation>
    </message>
    <message>
        <source>Clear trails</source>
        <translation>Spuren löschen</translation>
    </message>
    <message>
        <source>Next trail colouring</source>
        <translation>Nächste Spurfarbe</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Record a trial</source>
        <translation>Messung erfassen</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>Stoppuhr starten oder anhalten</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>Szene beschreiben</translation>
    </message>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Messwerte und Diagramme als Tabellen</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Pose without starting</source>
        <translation>Stellen, ohne zu starten</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild verlassen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern als…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Go on with the assignment’s draft…</source>
        <translation>Entwurf der Aufgabe fortsetzen…</translation>
    </message>
    <message>
        <source>Edit the assignment…</source>
        <translation>Aufgabe bearbeiten…</translation>
    </message>
    <message>
        <source>Make an assignment of this scene…</source>
        <translation>Aufgabe aus dieser Szene machen…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Austeilen…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Abgaben bewerten…</translation>
    </message>
    <message>
        <source>Class results…</source>
        <translation>Klassenergebnisse…</translation>
    </message>
    <message>
        <source>Recover work…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Copy scene as text</source>
        <translation>Szene als Text kopieren</translation>
    </message>
    <message>
        <source>Paste scene or table</source>
        <translation>Szene oder Tabelle einfügen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Screenshot</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Help and keys</source>
        <translation>Hilfe und Tasten</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Number of links; in a lesson, the answer</source>
        <translation>Zahl der Glieder; in einer Lektion die Antwort</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 bis 5</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Strg+Pfeile</translation>
    </message>
    <message>
        <source>Turn by 1°, or 10° with Shift</source>
        <translation>Um 1° drehen, mit Umschalt um 10°</translation>
    </message>
    <message>
        <source>Tab to a bob, ← →</source>
        <translation>Tab zum Körper, ← →</translation>
    </message>
    <message>
        <source>Let go of the bob, put it back</source>
        <translation>Körper loslassen, zurücksetzen</translation>
    </message>
    <message>
        <source>Enter, Esc</source>
        <translation>Enter, Esc</translation>
    </message>
    <message>
        <source>Move its cursor; + − F zoom it</source>
        <translation>Cursor bewegen; + − F zoomen</translation>
    </message>
    <message>
        <source>Tab to a graph, ← →</source>
        <translation>Tab zum Graphen, ← →</translation>
    </message>
</context>
<context>
    <name>ControlSet</name>
    <message>
        <source>With a real pendulum, tap the table and type its length and times. With this one, start the stopwatch, count the swings, and press Keep.</source>
        <translation>Bei einem echten Pendel tippe auf die Tabelle und gib Länge und Zeiten ein. Bei diesem hier starte die Stoppuhr, zähle die Schwingungen und drücke „Merken“.</translation>
    </message>
    <message>
        <source>Turn the camera on, and tap the swinging bob. After ten swings, type its length and press Record. Do that for five lengths.</source>
        <translation>Schalte die Kamera ein und tippe auf den schwingenden Pendelkörper. Gib nach zehn Schwingungen die Länge ein und drücke „Erfassen“. Mach das für fünf Längen.</translation>
    </message>
    <message>
        <source>Press Start, let the phone swing ten times, and press Stop. Type its length and press Record. Do that for five lengths.</source>
        <translation>Drücke „Start“, lass das Handy zehnmal schwingen und drücke „Stopp“. Gib die Länge ein und drücke „Erfassen“. Mach das für fünf Längen.</translation>
    </message>
</context>
<context>
    <name>DampingKinds</name>
    <message>
        <source>Kind of damping</source>
        <translation>Art der Dämpfung</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Stark</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Another export is still under way.</source>
        <translation>Ein anderer Export läuft noch.</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportieren</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Chaos-Werkzeug</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Plot 1</source>
        <translation>Graph 1</translation>
    </message>
    <message>
        <source>Plot 2</source>
        <translation>Graph 2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Wie viel</translation>
    </message>
    <message>
        <source>Visible trail</source>
        <translation>Sichtbare Spur</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Clip beginnt bei</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Clip endet bei</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Ganze Seite</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Breite (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Höhe (mm)</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>Breite (px)</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>Höhe (px)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Way up</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>Schriftgröße (pt)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildtext</translation>
    </message>
    <message>
        <source>Graph’s title</source>
        <translation>Titel des Graphen</translation>
    </message>
    <message>
        <source>Graph’s note</source>
        <translation>Notiz zum Graphen</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Lesehilfe</translation>
    </message>
    <message>
        <source>Arrows and instruments</source>
        <translation>Pfeile und Messgeräte</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Parameter line</source>
        <translation>Parameterzeile</translation>
    </message>
    <message>
        <source>Interval between rows</source>
        <translation>Zeit zwischen Zeilen</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radiant</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>My spreadsheet’s</source>
        <translation>Wie meine Tabellen</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting: %1 %</source>
        <translation>Export: %1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Scenes, pictures, tables and videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;All files (*)</source>
        <translation>Szenen, Bilder, Tabellen und Videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>„%1“ hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Go on with this work?</source>
        <translation>Diese Arbeit fortsetzen?</translation>
    </message>
    <message>
        <source>Work on this was begun here:
%1

If it is not yours, start afresh. It stays under Recover work, with any earlier work.</source>
        <translation>Hier wurde schon daran gearbeitet:
%1

Wenn das nicht deine Arbeit ist, beginne neu. Sie bleibt mit allen früheren Arbeiten unter „Wiederherstellen“.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since it was opened here.</source>
        <translation>„%1“ wurde anderswo geändert, seit die Datei hier geöffnet wurde.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>%1. No file has been changed.</source>
        <translation>%1. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neu versuchen</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>The video’s frame</source>
        <translation>Das Einzelbild des Videos</translation>
    </message>
    <message>
        <source>Move the cross onto the bob with the arrow keys, and press Enter.</source>
        <translation>Bewege das Kreuz mit den Pfeiltasten auf den Pendelkörper und drücke Enter.</translation>
    </message>
    <message>
        <source>Time in the video</source>
        <translation>Zeit im Video</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>Ein Körper</translation>
    </message>
    <message>
        <source>Two bobs</source>
        <translation>Zwei Körper</translation>
    </message>
    <message>
        <source>The bob that a tap is for</source>
        <translation>Körper, für den das Tippen gilt</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>Oberer</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Unterer</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Next lost frame</source>
        <translation>Nächste Lücke</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>FindingControls</name>
    <message>
        <source>Upper link, to find g</source>
        <translation>Oberes Glied, für g</translation>
    </message>
    <message>
        <source>Length, to find g</source>
        <translation>Länge, für g</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>Falls bekannt</translation>
    </message>
    <message>
        <source>Fitting… Cancel</source>
        <translation>Passt an… Abbrechen</translation>
    </message>
    <message>
        <source>Fit, and find the length</source>
        <translation>Anpassen, Länge bestimmen</translation>
    </message>
    <message>
        <source>Fit, and find g</source>
        <translation>Anpassen, g bestimmen</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Ins Laborbuch eintragen</translation>
    </message>
</context>
<context>
    <name>FitControls</name>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Auftragen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Power law</source>
        <translation>Potenzgesetz</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>No experiment or lesson has those words.</source>
        <translation>Kein Experiment und keine Lektion passt zu diesen Wörtern.</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Meine Arbeit</translation>
    </message>
    <message>
        <source>A scene, a table, readings or a video</source>
        <translation>Szene, Tabelle, Messwerte oder Video</translation>
    </message>
    <message>
        <source>Work that was not saved to a file</source>
        <translation>Arbeit, die in keiner Datei gespeichert wurde</translation>
    </message>
    <message>
        <source>Opened recently</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Für Lehrkräfte</translation>
    </message>
    <message>
        <source>Ask questions, and lock or hide values</source>
        <translation>Fragen stellen, Werte sperren oder verbergen</translation>
    </message>
    <message>
        <source>A link or a file for the class</source>
        <translation>Ein Link oder eine Datei für die Klasse</translation>
    </message>
    <message>
        <source>A whole class at once</source>
        <translation>Eine ganze Klasse auf einmal</translation>
    </message>
    <message>
        <source>All groups’ values of g on one graph</source>
        <translation>Die g-Werte aller Gruppen in einem Graphen</translation>
    </message>
</context>
<context>
    <name>GalleryBar</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Meine Arbeit</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Für Lehrkräfte</translation>
    </message>
</context>
<context>
    <name>GateLabel</name>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Axes and theory…</source>
        <translation>Achsen und Theorie…</translation>
    </message>
    <message>
        <source>Forget kept curves</source>
        <translation>Gemerkte Kurven löschen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Your conclusion</source>
        <translation>Dein Fazit</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Hand out</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>The assignment has changes that you have not applied.</source>
        <translation>Die Aufgabe hat Änderungen, die noch nicht angewendet sind.</translation>
    </message>
    <message>
        <source>Apply them</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Check answers as pupils go</source>
        <translation>Antworten beim Bearbeiten prüfen</translation>
    </message>
    <message>
        <source>This is for practice: pupils may try again. You see only the tries made in the copy that they hand in.</source>
        <translation>Das dient zum Üben: Die Lernenden dürfen es erneut versuchen. Sichtbar sind nur die Versuche in der Kopie, die sie abgeben.</translation>
    </message>
    <message>
        <source>The answers are left out of the pupils’ copy.</source>
        <translation>Die Schülerkopie enthält die Antworten nicht.</translation>
    </message>
    <message>
        <source>Let pupils reveal what is hidden</source>
        <translation>Lernende dürfen Verborgenes aufdecken</translation>
    </message>
    <message>
        <source>A question about a hidden value is then only practice. A pupil can reveal it in another copy, and you will not see that.</source>
        <translation>Eine Frage nach einem verborgenen Wert ist dann nur eine Übung. Lernende können ihn in einer anderen Kopie aufdecken, ohne dass es zu sehen ist.</translation>
    </message>
    <message>
        <source>Save the pupils’ copy…</source>
        <translation>Schülerkopie speichern…</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Link erstellen…</translation>
    </message>
    <message>
        <source>Save a SCORM package…</source>
        <translation>SCORM-Paket speichern…</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports a score. The pupil’s browser works that out, so it can be forged. For marks that count, stop checking answers, and mark the hand-ins.</source>
        <translation>In Moodle oder Canvas meldet es eine Punktzahl. Die berechnet der Browser der Lernenden, sie lässt sich also fälschen. Für Noten, die zählen, das Prüfen der Antworten ausschalten und die Abgaben bewerten.</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports progress, and no score. Pupils hand in a file, which you mark here.</source>
        <translation>In Moodle oder Canvas meldet es den Fortschritt, aber keine Punktzahl. Die Lernenden geben eine Datei ab, die hier bewertet wird.</translation>
    </message>
    <message>
        <source>You are asked for the folder of the built site.</source>
        <translation>Es wird nach dem Ordner der erstellten Website gefragt.</translation>
    </message>
    <message>
        <source>Their copy has no editor, no key and no teacher’s note. Keep your own file: marking needs it.</source>
        <translation>Die Schülerkopie hat keinen Editor, keine Lösung und keinen Hinweis für Lehrkräfte. Die eigene Datei aufbewahren: Sie wird zum Bewerten gebraucht.</translation>
    </message>
    <message>
        <source>Each hand-out draws hidden values of its own. To give out the latest one again, choose Share.</source>
        <translation>Jede Ausgabe zieht eigene verborgene Werte. Um die letzte noch einmal auszuteilen, „Teilen“ wählen.</translation>
    </message>
    <message>
        <source>Save your own file</source>
        <translation>Eigene Datei speichern</translation>
    </message>
</context>
<context>
    <name>HeaderBar</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help and keys</source>
        <translation>Hilfe und Tasten</translation>
    </message>
    <message>
        <source>Drag a bob and let go. Angles snap to whole degrees unless Shift is held, and with Ctrl the bob stays where you put it. Drag the background to pan, and pinch or turn the wheel to zoom. Fields take what you would write: 0.001, 1e-5, pi/1000, 150 cm or 30°.</source>
        <translation>Ziehe einen Pendelkörper und lass ihn los. Winkel rasten auf ganze Grad ein, außer du hältst Umschalt, und mit Strg bleibt der Körper, wo du ihn hinsetzt. Ziehe den Hintergrund zum Verschieben, und zoome mit zwei Fingern oder dem Mausrad. Felder verstehen, was du schreiben würdest: 0,001; 1e-5; pi/1000; 150 cm oder 30°.</translation>
    </message>
    <message>
        <source>Pendula is free software under the GNU General Public License, version 3.</source>
        <translation>Pendula ist freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>qwertyuiop</source>
        <extracomment>The rows of letters on the screen, ten at most in each.</extracomment>
        <translation>qwertzuiop</translation>
    </message>
    <message>
        <source>asdfghjkl_</source>
        <translation>asdfghjkl_</translation>
    </message>
    <message>
        <source>zxcvbnm,</source>
        <translation>yxcvbnm,</translation>
    </message>
    <message>
        <source>Show keys</source>
        <translation>Tasten zeigen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Akzent</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Teacher’s note</source>
        <translation>Für die Lehrkraft</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Gruppencode</translation>
    </message>
    <message>
        <source>Hand-out %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>Reveal what is hidden</source>
        <translation>Verborgenes aufdecken</translation>
    </message>
    <message>
        <source>Reveal it?</source>
        <translation>Aufdecken?</translation>
    </message>
    <message>
        <source>It cannot be undone. After it, an answer with the hidden value earns no mark in this copy.</source>
        <translation>Das lässt sich nicht rückgängig machen. Danach bringt eine Antwort mit dem verborgenen Wert in dieser Kopie keinen Punkt mehr.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One pendulum</source>
        <translation>Ein Pendel</translation>
    </message>
    <message>
        <source>What sets the period?</source>
        <translation>Wovon hängt die Periodendauer ab?</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>The **period** is the time for one swing, there and back. The gate under the pendulum times it each time that the bob passes.</source>
        <translation>Die **Periodendauer** ist die Zeit für eine Schwingung, hin und zurück. Die Lichtschranke unter dem Pendel misst sie jedes Mal, wenn der Pendelkörper vorbeikommt.</translation>
    </message>
    <message>
        <source>For small swings it depends only on the length $L$ and on gravity $g$:</source>
        <translation>Bei kleinen Schwingungen hängt sie nur von der Länge $L$ und vom Ortsfaktor $g$ ab:</translation>
    </message>
    <message>
        <source># Things to try</source>
        <translation># Zum Ausprobieren</translation>
    </message>
    <message>
        <source>Change the length, and watch the period. What length makes it twice as long?</source>
        <translation>Ändere die Länge und beobachte die Periodendauer. Bei welcher Länge ist sie doppelt so groß?</translation>
    </message>
    <message>
        <source>Change the mass of the bob. Does the period change?</source>
        <translation>Ändere die Masse des Pendelkörpers. Ändert sich die Periodendauer?</translation>
    </message>
    <message>
        <source>Press Add another, and compare two pendulums side by side.</source>
        <translation>Drücke „Zweites Pendel“ und vergleiche zwei Pendel nebeneinander.</translation>
    </message>
    <message>
        <source>Period and length</source>
        <translation>Periodendauer und Länge</translation>
    </message>
    <message>
        <source>Four times as long takes twice the time</source>
        <translation>Vierfache Länge, doppelte Zeit</translation>
    </message>
    <message>
        <source>Each point of the curve is a pendulum of another length, timed by a gate. The dashed curve is the formula for small swings:</source>
        <translation>Jeder Punkt der Kurve ist ein Pendel anderer Länge, gemessen mit einer Lichtschranke. Die gestrichelte Kurve ist die Formel für kleine Schwingungen:</translation>
    </message>
    <message>
        <source>Tap the curve at 0.25 m, and then at 1 m. How do the periods compare?</source>
        <translation>Tippe bei 0,25 m auf die Kurve und dann bei 1 m. Wie verhalten sich die Periodendauern zueinander?</translation>
    </message>
    <message>
        <source>Press Keep, and then choose the Moon. The curve for Earth stays for comparison.</source>
        <translation>Drücke „Merken“ und wähle dann den Mond. Die Kurve für die Erde bleibt zum Vergleich stehen.</translation>
    </message>
    <message>
        <source>Find g</source>
        <translation>g bestimmen</translation>
    </message>
    <message>
        <source>A table, a straight line and its slope</source>
        <translation>Eine Tabelle, eine Gerade und ihre Steigung</translation>
    </message>
    <message>
        <source>Squaring the formula for the period gives a straight line through the origin:</source>
        <translation>Quadriert man die Formel für die Periodendauer, erhält man eine Ursprungsgerade:</translation>
    </message>
    <message>
        <source>So the slope of $T$² against $L$ gives $g$. The four trials in the table were worked out for this pendulum on Earth, and each has an uncertainty of 1 mm and 0.01 s.</source>
        <translation>Die Steigung von $T$² gegen $L$ liefert also $g$. Die vier Messungen in der Tabelle wurden für dieses Pendel auf der Erde berechnet, jede mit einer Unsicherheit von 1 mm und 0,01 s.</translation>
    </message>
    <message>
        <source>Choose another length, wait for the gate, and press Record.</source>
        <translation>Wähle eine andere Länge, warte auf die Lichtschranke und drücke „Erfassen“.</translation>
    </message>
    <message>
        <source>Tap a cell to type a reading from a real pendulum. Analyse, above the table, has the columns, the fit and the report.</source>
        <translation>Tippe auf eine Zelle, um einen Messwert eines echten Pendels einzugeben. Unter „Auswerten“ über der Tabelle findest du die Spalten, die Anpassung und den Bericht.</translation>
    </message>
    <message>
        <source>Light and heavy</source>
        <translation>Leicht und schwer</translation>
    </message>
    <message>
        <source>Does the mass matter?</source>
        <translation>Spielt die Masse eine Rolle?</translation>
    </message>
    <message>
        <source>For small swings, the time to go there and back depends only on the length $L$ and on gravity $g$:</source>
        <translation>Bei kleinen Schwingungen hängt die Zeit für hin und zurück nur von der Länge $L$ und vom Ortsfaktor $g$ ab:</translation>
    </message>
    <message>
        <source>Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much.</source>
        <translation>Die Masse kommt darin nicht vor. Ein schwererer Pendelkörper wird stärker angezogen, ist aber im selben Maß schwerer in Bewegung zu setzen.</translation>
    </message>
    <message>
        <source>Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long.</source>
        <translation>Größere Schwingungen dauern länger, als die Formel sagt: um 0,2 % bei 10°, um 4 % bei 45° und um 18 % bei 90°. Bei 179° dauert eine Schwingung fast viermal so lang.</translation>
    </message>
    <message>
        <source>B starts with five times the mass of A. Look for any difference between their periods.</source>
        <translation>B startet mit der fünffachen Masse von A. Suche nach einem Unterschied zwischen ihren Periodendauern.</translation>
    </message>
    <message>
        <source>Drag a bob out wide, and see the period grow.</source>
        <translation>Ziehe einen Pendelkörper weit hinaus und sieh zu, wie die Periodendauer wächst.</translation>
    </message>
    <message>
        <source>Simple harmonic motion</source>
        <translation>Harmonische Schwingung</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Auslenkung, Geschwindigkeit, Beschleunigung</translation>
    </message>
    <message>
        <source>A dot over a letter means its rate of change, and two dots the rate of change of that. Along the arc, only a part of the weight pulls the bob back:</source>
        <translation>Ein Punkt über einem Buchstaben steht für dessen Änderungsrate, zwei Punkte für die Änderungsrate davon. Längs des Bogens zieht nur ein Teil der Gewichtskraft den Pendelkörper zurück:</translation>
    </message>
    <message>
        <source>For a small angle in radians, sin $θ$ is almost $θ$. So the acceleration $a$ is in proportion to the displacement $s$ along the arc, and against it:</source>
        <translation>Für einen kleinen Winkel im Bogenmaß ist sin $θ$ fast gleich $θ$. Die Beschleunigung $a$ ist also proportional zur Auslenkung $s$ längs des Bogens und ihr entgegengerichtet:</translation>
    </message>
    <message>
        <source>So the graph of acceleration against displacement is a straight line that slopes down. Against time, the velocity is greatest where the displacement is zero, and the acceleration mirrors the displacement.</source>
        <translation>Der Graph der Beschleunigung gegen die Auslenkung ist also eine fallende Gerade. Im Zeitverlauf ist die Geschwindigkeit dort am größten, wo die Auslenkung null ist, und die Beschleunigung ist das Spiegelbild der Auslenkung.</translation>
    </message>
    <message>
        <source>Tap a peak of the displacement, and look straight down at the other two curves.</source>
        <translation>Tippe auf ein Maximum der Auslenkung und sieh dir senkrecht darunter die beiden anderen Kurven an.</translation>
    </message>
    <message>
        <source>Raise the angle to 90°, and watch the straight line bend.</source>
        <translation>Erhöhe den Winkel auf 90° und beobachte, wie sich die Gerade krümmt.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Kinetic and potential change hands</source>
        <translation>Kinetisch und potenziell im Wechsel</translation>
    </message>
    <message>
        <source>At the top of a swing all the energy is **potential**, and at the bottom all of it is **kinetic**. Without friction their sum never changes:</source>
        <translation>Im höchsten Punkt einer Schwingung ist die ganze Energie **potenziell**, im tiefsten Punkt ist sie ganz **kinetisch**. Ohne Reibung ändert sich die Summe nie:</translation>
    </message>
    <message>
        <source>Pause at the bottom, and compare the bars.</source>
        <translation>Pausiere im tiefsten Punkt und vergleiche die Balken.</translation>
    </message>
    <message>
        <source>Add some damping. Where does the energy go?</source>
        <translation>Füge etwas Dämpfung hinzu. Wo bleibt die Energie?</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Weight, tension and acceleration</source>
        <translation>Gewichtskraft, Zugkraft und Beschleunigung</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its **weight**, straight down, and the rod’s **tension** $F$, along the rod. The rod holds up a part of the weight, and also bends the path into a circle:</source>
        <translation>Auf den Pendelkörper wirken zwei Kräfte: seine **Gewichtskraft** senkrecht nach unten und die **Zugkraft** $F$ des Stabs längs des Stabs. Der Stab trägt einen Teil der Gewichtskraft und krümmt außerdem die Bahn zu einem Kreis:</translation>
    </message>
    <message>
        <source>Pause at the bottom. Is the tension more or less than the weight?</source>
        <translation>Pausiere im tiefsten Punkt. Ist die Zugkraft größer oder kleiner als die Gewichtskraft?</translation>
    </message>
    <message>
        <source>Find the starting angle for which the tension at the bottom is three times the weight.</source>
        <translation>Finde den Startwinkel, bei dem die Zugkraft im tiefsten Punkt dreimal so groß ist wie die Gewichtskraft.</translation>
    </message>
    <message>
        <source>Large swings</source>
        <translation>Große Schwingungen</translation>
    </message>
    <message>
        <source>Where the simple formula fails</source>
        <translation>Wo die einfache Formel versagt</translation>
    </message>
    <message>
        <source>The usual formula for the period does not mention the angle, and holds only for small swings. With $T_0$ for what it gives, and the starting angle $θ$ in radians, the true period is about</source>
        <translation>Die übliche Formel für die Periodendauer enthält den Winkel nicht und gilt nur für kleine Schwingungen. Mit ihrem Ergebnis $T_0$ und dem Startwinkel $θ$ im Bogenmaß ist die wahre Periodendauer etwa</translation>
    </message>
    <message>
        <source>Close to the top, the period grows without limit.</source>
        <translation>Nahe dem höchsten Punkt wächst die Periodendauer unbegrenzt.</translation>
    </message>
    <message>
        <source>Tap the curve to find the angle at which the formula is wrong by 1 %.</source>
        <translation>Tippe auf die Kurve, um den Winkel zu finden, bei dem die Formel um 1 % falsch liegt.</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Einfaches Pendel</translation>
    </message>
    <message>
        <source>One closed loop in phase space</source>
        <translation>Eine geschlossene Schleife im Phasenraum</translation>
    </message>
    <message>
        <source>A **phase plot** shows the angle across and the rate of turning up, so one point tells all about the pendulum. A motion that repeats draws one closed loop.</source>
        <translation>Ein **Phasendiagramm** zeigt nach rechts den Winkel und nach oben die Drehrate, sodass ein Punkt alles über das Pendel sagt. Eine Bewegung, die sich wiederholt, zeichnet eine geschlossene Schleife.</translation>
    </message>
    <message>
        <source>Drag the bob higher, and watch the ellipse become an eye.</source>
        <translation>Ziehe den Pendelkörper höher und beobachte, wie aus der Ellipse ein Auge wird.</translation>
    </message>
    <message>
        <source>Raise the starting rate until the pendulum goes over the top. The loop then opens.</source>
        <translation>Erhöhe die Start-Drehrate, bis sich das Pendel überschlägt. Dann öffnet sich die Schleife.</translation>
    </message>
    <message>
        <source>Damped spiral</source>
        <translation>Gedämpfte Spirale</translation>
    </message>
    <message>
        <source>Light, critical and heavy damping</source>
        <translation>Schwache, kritische und starke Dämpfung</translation>
    </message>
    <message>
        <source>Damping is a torque −$bω$ that always opposes the motion, and turns its energy into heat. What the energy loses, the heat gains.</source>
        <translation>Dämpfung ist ein Drehmoment −$bω$, das der Bewegung immer entgegenwirkt und ihre Energie in Wärme umwandelt. Was an Energie verloren geht, kommt als Wärme hinzu.</translation>
    </message>
    <message>
        <source>In its phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.</source>
        <translation>Im Phasendiagramm ist jede Schleife kleiner als die vorige. Egal wo du loslässt und wie viele Glieder es sind: Die Bahn wird in den Ursprung gezogen, wo das Pendel in Ruhe senkrecht nach unten hängt.</translation>
    </message>
    <message>
        <source>Choose each kind of damping. Which brings the bob to rest soonest?</source>
        <translation>Wähle jede Art der Dämpfung. Welche bringt den Pendelkörper am schnellsten zur Ruhe?</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>Tap the curve to try a frequency</source>
        <translation>Tippe auf die Kurve und teste eine Frequenz</translation>
    </message>
    <message>
        <source>A **drive** puts back the energy that damping takes. Twist a pendulum to and fro with a torque $τ$, at Ω = 2π$f$. With $I$ for its moment of inertia and $ω_0$ for its natural rate:</source>
        <translation>Eine **Anregung** führt die Energie wieder zu, die die Dämpfung entzieht. Drehe ein Pendel mit einem Drehmoment $τ$ hin und her, mit Ω = 2π$f$. Mit seinem Trägheitsmoment $I$ und seiner Eigenkreisfrequenz $ω_0$ gilt:</translation>
    </message>
    <message>
        <source>Its own swing dies away, and it is left swinging at the drive’s frequency, a little late. While the swing is small, its amplitude is</source>
        <translation>Seine eigene Schwingung klingt ab, und es schwingt nur noch mit der Frequenz der Anregung, etwas verspätet. Solange die Schwingung klein ist, beträgt ihre Amplitude</translation>
    </message>
    <message>
        <source>That is greatest near its natural frequency, where only the damping limits it. This is **resonance**. The **quality factor** says how tall and narrow the peak is. At Q = ½ the damping is **critical**, and it no longer swings by itself.</source>
        <translation>Sie ist nahe der Eigenfrequenz am größten, wo nur die Dämpfung sie begrenzt. Das ist **Resonanz**. Die **Güte** gibt an, wie hoch und schmal das Maximum ist. Bei Q = ½ ist die Dämpfung **kritisch**, und das Pendel schwingt nicht mehr von selbst.</translation>
    </message>
    <message>
        <source>Tap the curve, and the pendulum is driven at that frequency.</source>
        <translation>Tippe auf die Kurve, und das Pendel wird mit dieser Frequenz angeregt.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping. The peak becomes lower and wider.</source>
        <translation>Drücke „Merken“ und erhöhe die Dämpfung. Das Maximum wird niedriger und breiter.</translation>
    </message>
    <message>
        <source>Choose Phase lag from the title of the chart.</source>
        <translation>Wähle im Titel des Diagramms „Phasenverzug“.</translation>
    </message>
    <message>
        <source>Your own pendulum</source>
        <translation>Dein eigenes Pendel</translation>
    </message>
    <message>
        <source>Fit the model to a video or readings</source>
        <translation>Passe das Modell an ein Video oder an Messwerte an</translation>
    </message>
    <message>
        <source>The points are readings of a swing, such as a phone’s video gives, and the line is the model. These readings are simulated. The other graph has the **residuals**, which are the readings less the model.</source>
        <translation>Die Punkte sind Messwerte einer Schwingung, wie ein Handyvideo sie liefert, und die Linie ist das Modell. Diese Messwerte sind simuliert. Der andere Graph zeigt die **Residuen**, also die Messwerte minus das Modell.</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. Then let the computer fit it.</source>
        <translation>Ändere die Länge, bis die Linie durch die Punkte läuft. Lass sie dann vom Computer anpassen.</translation>
    </message>
    <message>
        <source>Film ten swings of a real pendulum with a camera that stands still, and open the video.</source>
        <translation>Filme zehn Schwingungen eines echten Pendels mit einer Kamera, die still steht, und öffne das Video.</translation>
    </message>
    <message>
        <source>Example readings</source>
        <translation>Beispiel-Messwerte</translation>
    </message>
    <message>
        <source>Lab sheet</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Time ten swings at five lengths, and find g</source>
        <translation>Stoppe zehn Schwingungen bei fünf Längen und bestimme g</translation>
    </message>
    <message>
        <source>The practical</source>
        <translation>Praktikum</translation>
    </message>
    <message>
        <source>Time ten whole swings three times, at each of five lengths or more. One whole swing is there and back. Keep the swing small, and measure the length to the middle of the bob.</source>
        <translation>Stoppe dreimal zehn ganze Schwingungen, und das bei mindestens fünf Längen. Eine ganze Schwingung geht hin und zurück. Halte den Ausschlag klein und miss die Länge bis zur Mitte des Pendelkörpers.</translation>
    </message>
    <message>
        <source>The sheet takes the mean, and divides by ten. Squaring the formula for the period gives a straight line:</source>
        <translation>Das Protokoll bildet den Mittelwert und teilt durch zehn. Quadriert man die Formel für die Periodendauer, erhält man eine Gerade:</translation>
    </message>
    <message>
        <source>The best line gives $g$. The steepest and the shallowest line that still meet every error bar give its uncertainty.</source>
        <translation>Die Ausgleichsgerade liefert $g$. Die steilste und die flachste Gerade, die noch alle Fehlerbalken treffen, liefern seine Unsicherheit.</translation>
    </message>
    <message>
        <source>With a real pendulum, tap a cell of the table and type. Enter goes on to the next cell. Tap a heading to change its uncertainty.</source>
        <translation>Bei einem echten Pendel tippe auf eine Zelle der Tabelle und gib den Wert ein. Enter springt zur nächsten Zelle. Tippe auf einen Spaltenkopf, um die Unsicherheit zu ändern.</translation>
    </message>
    <message>
        <source>With the one on the screen, press Start, count ten swings, and press Keep.</source>
        <translation>Beim Pendel auf dem Bildschirm drücke „Start“, zähle zehn Schwingungen und drücke „Merken“.</translation>
    </message>
    <message>
        <source>Choose Camera or Phone, and let that do the timing.</source>
        <translation>Wähle „Kamera“ oder „Handy“ und überlass dem Gerät die Zeitmessung.</translation>
    </message>
    <message>
        <source>Time it with a camera</source>
        <translation>Mit der Kamera messen</translation>
    </message>
    <message>
        <source>Point at a real pendulum, and tap the bob</source>
        <translation>Richte sie auf ein echtes Pendel und tippe auf den Körper</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture, and does not come towards it. A bob whose colour differs from the wall’s is easiest to follow.</source>
        <translation>Stell die Kamera so auf, dass das Pendel quer durchs Bild schwingt und nicht auf sie zu. Ein Pendelkörper, dessen Farbe sich von der Wand abhebt, lässt sich am leichtesten verfolgen.</translation>
    </message>
    <message>
        <source>Turn the camera on, set the pendulum swinging, and tap the bob. A ring follows it. After ten swings, type the length and press Record. Then change the length, and tap the bob again.</source>
        <translation>Schalte die Kamera ein, lass das Pendel schwingen und tippe auf den Pendelkörper. Ein Ring folgt ihm. Gib nach zehn Schwingungen die Länge ein und drücke „Erfassen“. Ändere dann die Länge und tippe wieder auf den Pendelkörper.</translation>
    </message>
    <message>
        <source>The period comes from a fit to all the swings. A wide swing is a little slower than a small one, and $T$ is corrected for that.</source>
        <translation>Die Periodendauer stammt aus einer Anpassung an alle Schwingungen. Eine weite Schwingung ist etwas langsamer als eine kleine, und $T$ wird entsprechend korrigiert.</translation>
    </message>
    <message>
        <source>No picture is stored, and none leaves this device.</source>
        <translation>Kein Bild wird gespeichert, und keines verlässt dieses Gerät.</translation>
    </message>
    <message>
        <source>The phone as the bob</source>
        <translation>Das Handy als Pendelkörper</translation>
    </message>
    <message>
        <source>Its gyroscope gives the period and the damping</source>
        <translation>Sein Gyroskop liefert Periodendauer und Dämpfung</translation>
    </message>
    <message>
        <source>Open this experiment in a phone’s browser. Put the phone into a bag or a cardboard tube, and hang that from two threads so that it cannot twist. Put something soft below it.</source>
        <translation>Öffne dieses Experiment im Browser eines Handys. Stecke das Handy in einen Beutel oder eine Papprolle und hänge das Ganze an zwei Fäden auf, damit es sich nicht verdrehen kann. Lege etwas Weiches darunter.</translation>
    </message>
    <message>
        <source>Press Start, let it swing ten times or more, and press Stop. The handling at both ends is left out, and is grey in the trace. Type the length, and press Record.</source>
        <translation>Drücke „Start“, lass es mindestens zehnmal schwingen und drücke „Stopp“. Das Hantieren am Anfang und am Ende wird weggelassen und ist in der Kurve grau. Gib die Länge ein und drücke „Erfassen“.</translation>
    </message>
    <message>
        <source>The length is measured straight down, from the line of the two pivots to the middle of the phone. A phone is no point, so use lengths of 0.4 m and more.</source>
        <translation>Die Länge wird senkrecht nach unten gemessen, von der Linie durch die beiden Drehpunkte bis zur Mitte des Handys. Ein Handy ist kein Punkt, nimm also Längen ab 0,4 m.</translation>
    </message>
    <message>
        <source>A swing of amplitude $A$ is slower than a small one, and $T$ is corrected for that:</source>
        <translation>Eine Schwingung mit der Amplitude $A$ ist langsamer als eine kleine, und $T$ wird entsprechend korrigiert:</translation>
    </message>
    <message>
        <source>No reading leaves this device.</source>
        <translation>Kein Messwert verlässt dieses Gerät.</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masse an einer Feder</translation>
    </message>
    <message>
        <source>Pull it down, and time the bounce</source>
        <translation>Zieh sie nach unten und stoppe die Schwingung</translation>
    </message>
    <message>
        <source>More oscillators</source>
        <translation>Weitere Oszillatoren</translation>
    </message>
    <message>
        <source>A spring pulls back in proportion to its stretch. Its **stiffness** $k$ is the force for each metre. Pull the mass down, and it bounces about the dashed line, where it would hang at rest:</source>
        <translation>Eine Feder zieht proportional zu ihrer Dehnung zurück. Ihre **Federhärte** $k$ ist die Kraft pro Meter. Zieh die Masse nach unten, und sie schwingt um die gestrichelte Linie, an der sie in Ruhe hängen würde:</translation>
    </message>
    <message>
        <source>A real spring has to move itself as well, which adds a third of its own mass to $m$.</source>
        <translation>Eine echte Feder muss auch sich selbst bewegen. Dadurch kommt ein Drittel ihrer eigenen Masse zu $m$ hinzu.</translation>
    </message>
    <message>
        <source>Make the mass four times as large. What happens to the period?</source>
        <translation>Mach die Masse viermal so groß. Was passiert mit der Periodendauer?</translation>
    </message>
    <message>
        <source>Pull it twice as far. Then take it to the Moon. Does either change the period?</source>
        <translation>Zieh sie doppelt so weit. Bring sie dann auf den Mond. Ändert eines davon die Periodendauer?</translation>
    </message>
    <message>
        <source>The graphs of SHM</source>
        <translation>Graphen der harmonischen Schwingung</translation>
    </message>
    <message>
        <source>x, v and a, and the energies against x</source>
        <translation>x, v und a sowie die Energien gegen x</translation>
    </message>
    <message>
        <source>In **simple harmonic motion** the acceleration $a$ is in proportion to the displacement $x$, and against it. A mass on a spring does that exactly. Here $x$ is counted downwards from rest.</source>
        <translation>Bei einer **harmonischen Schwingung** ist die Beschleunigung $a$ proportional zur Auslenkung $x$ und ihr entgegengerichtet. Für eine Masse an einer Feder gilt das exakt. Hier zählt $x$ von der Ruhelage aus nach unten.</translation>
    </message>
    <message>
        <source>So the graph of $a$ against $x$ is a straight line, whose slope is −$k$/$m$. Against time, the velocity $v$ is a quarter of a cycle ahead of $x$, and $a$ mirrors $x$.</source>
        <translation>Der Graph von $a$ gegen $x$ ist also eine Gerade mit der Steigung −$k$/$m$. Im Zeitverlauf eilt die Geschwindigkeit $v$ der Auslenkung $x$ um eine Viertelperiode voraus, und $a$ ist das Spiegelbild von $x$.</translation>
    </message>
    <message>
        <source>The potential energy is that of the spring and of gravity together, counted from rest. It is a parabola, and the kinetic energy is what is left of the total:</source>
        <translation>Die potenzielle Energie ist die der Feder und der Schwerkraft zusammen, von der Ruhelage aus gezählt. Sie ist eine Parabel, und die kinetische Energie ist der Rest der Gesamtenergie:</translation>
    </message>
    <message>
        <source>Find where the kinetic and the potential energy are equal. It is not half-way out.</source>
        <translation>Finde die Stelle, an der kinetische und potenzielle Energie gleich sind. Sie liegt nicht bei der halben Auslenkung.</translation>
    </message>
    <message>
        <source>Double the starting stretch. By how much does the total energy grow?</source>
        <translation>Verdopple die Startdehnung. Um wie viel wächst die Gesamtenergie?</translation>
    </message>
    <message>
        <source>Add a little damping, and watch the total fall.</source>
        <translation>Füge etwas Dämpfung hinzu und beobachte, wie die Gesamtenergie sinkt.</translation>
    </message>
    <message>
        <source>Resonance of a spring</source>
        <translation>Resonanz einer Feder</translation>
    </message>
    <message>
        <source>Shake its top up and down</source>
        <translation>Rüttle ihr oberes Ende auf und ab</translation>
    </message>
    <message>
        <source>A motor moves the top of the spring up and down by a stroke $A$, at Ω = 2π$f$. The curve shows how far the spring then stretches to either side of its rest:</source>
        <translation>Ein Motor bewegt das obere Ende der Feder mit dem Hub $A$ auf und ab, mit Ω = 2π$f$. Die Kurve zeigt, wie weit sich die Feder dann zu beiden Seiten ihrer Ruhelage dehnt:</translation>
    </message>
    <message>
        <source>When the motor is slow, the mass just follows it, and the spring hardly stretches. When it is fast, the mass stays nearly still, and the spring takes up the whole stroke. Between them lies **resonance**.</source>
        <translation>Ist der Motor langsam, folgt ihm die Masse einfach, und die Feder dehnt sich kaum. Ist er schnell, bleibt die Masse fast still, und die Feder nimmt den ganzen Hub auf. Dazwischen liegt die **Resonanz**.</translation>
    </message>
    <message>
        <source>Tap the curve, and the spring is driven at that frequency.</source>
        <translation>Tippe auf die Kurve, und die Feder wird mit dieser Frequenz angeregt.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping.</source>
        <translation>Drücke „Merken“ und erhöhe die Dämpfung.</translation>
    </message>
    <message>
        <source>The swinging spring</source>
        <translation>Das elastische Pendel</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back</source>
        <translation>Aus Federn wird Pendeln und umgekehrt</translation>
    </message>
    <message>
        <source>A mass on a spring can bounce and swing. Here it bounces just twice in the time of one swing, so each bounce pumps the swing, as a child does by standing up and crouching. The energy passes from one to the other, and back.</source>
        <translation>Eine Masse an einer Feder kann federn und pendeln. Hier federt sie genau zweimal, während sie einmal pendelt. So schaukelt jedes Federn das Pendeln auf, wie es ein Kind durch Aufstehen und Hocken tut. Die Energie wandert von der einen Bewegung zur anderen und zurück.</translation>
    </message>
    <message>
        <source>That takes a mass that stretches the spring by a third of its length $L$:</source>
        <translation>Dazu braucht es eine Masse, die die Feder um ein Drittel ihrer Länge $L$ dehnt:</translation>
    </message>
    <message>
        <source>Change the stiffness to 30 N/m, and restart. The bounce now stays a bounce.</source>
        <translation>Ändere die Federhärte auf 30 N/m und starte neu. Jetzt bleibt es beim Federn.</translation>
    </message>
    <message>
        <source>Set the starting angle to 0. With no swing to pump, nothing is passed on.</source>
        <translation>Stelle den Startwinkel auf 0. Wo kein Pendeln aufzuschaukeln ist, wird nichts übertragen.</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Gekoppelte Pendel</translation>
    </message>
    <message>
        <source>Beats, and two normal modes</source>
        <translation>Schwebung und zwei Eigenschwingungen</translation>
    </message>
    <message>
        <source>A spring joins two equal pendulums. Start one, and it hands its whole swing to the other, and then gets it back. These are **beats**.</source>
        <translation>Eine Feder verbindet zwei gleiche Pendel. Startest du eines, gibt es seine ganze Schwingung an das andere ab und bekommt sie dann zurück. Das ist eine **Schwebung**.</translation>
    </message>
    <message>
        <source>There are two **normal modes**, in which nothing is handed over. In step, the spring never stretches. Opposite, a spring of stiffness $κ$, fixed $z$ below the pivots, helps gravity:</source>
        <translation>Es gibt zwei **Eigenschwingungen** (Moden), bei denen nichts übertragen wird. Gleichphasig wird die Feder nie gedehnt. Gegenphasig hilft der Schwerkraft eine Feder der Härte $κ$, die im Abstand $z$ unter den Drehpunkten befestigt ist:</translation>
    </message>
    <message>
        <source>Every small motion is a sum of the two. The swing goes over to B and comes back in the time</source>
        <translation>Jede kleine Bewegung ist eine Summe der beiden. Die Schwingung wandert zu B und wieder zurück in der Zeit</translation>
    </message>
    <message>
        <source>Halve the coupling, and the beats take about twice as long.</source>
        <translation>Halbiere die Kopplung, und die Schwebung dauert etwa doppelt so lang.</translation>
    </message>
    <message>
        <source>Tap each mode, and compare their periods. Undo brings the beats back.</source>
        <translation>Tippe auf jede Mode und vergleiche die Periodendauern. „Rückgängig“ holt die Schwebung zurück.</translation>
    </message>
    <message>
        <source>The compound pendulum</source>
        <translation>Das physikalische Pendel</translation>
    </message>
    <message>
        <source>Where does a metre rule swing quickest?</source>
        <translation>Wo schwingt ein Meterstab am schnellsten?</translation>
    </message>
    <message>
        <source>A metre rule hangs from a pivot that is $h$ above its centre of mass, which is marked. With $K$ for its **radius of gyration**, a small swing takes</source>
        <translation>Ein Meterstab hängt an einem Drehpunkt im Abstand $h$ über seinem markierten Schwerpunkt. Mit seinem **Trägheitsradius** $K$ dauert eine kleine Schwingung</translation>
    </message>
    <message>
        <source>A bob on a string of the **equivalent length** $h$ + $K$²/$h$ keeps step with it. The period is least where $h$ = $K$, which for a bare rule is 0.289 of its length.</source>
        <translation>Ein Fadenpendel mit der **reduzierten Pendellänge** $h$ + $K$²/$h$ bleibt mit ihm im Takt. Die Periodendauer ist bei $h$ = $K$ am kleinsten; beim bloßen Stab ist das das 0,289-Fache seiner Länge.</translation>
    </message>
    <message>
        <source>Tap the curve to hang the rule from that point. Find two points with the same period.</source>
        <translation>Tippe auf die Kurve, um den Stab an diesem Punkt aufzuhängen. Finde zwei Punkte mit derselben Periodendauer.</translation>
    </message>
    <message>
        <source>Move the pivot past the middle, and the rule hangs the other way up.</source>
        <translation>Schiebe den Drehpunkt über die Mitte hinaus, und der Stab hängt andersherum.</translation>
    </message>
    <message>
        <source>The pendulum wave</source>
        <translation>Die Pendelwelle</translation>
    </message>
    <message>
        <source>Fifteen pendulums, and how to build them</source>
        <translation>Fünfzehn Pendel und wie man sie baut</translation>
    </message>
    <message>
        <source>These pendulums hang in a row, and you see them from its end. In the time that they take to line up, each makes one swing more than the one before.</source>
        <translation>Diese Pendel hängen in einer Reihe, und du siehst sie von deren Ende aus. In der Zeit, bis sie wieder gleich stehen, macht jedes eine Schwingung mehr als das vorige.</translation>
    </message>
    <message>
        <source>On the way they form a snake, then three rows, and at half time two. The lengths come from the exact period at the starting angle, so the row lines up again however wide the swing.</source>
        <translation>Unterwegs bilden sie eine Schlange, dann drei Reihen und zur Halbzeit zwei. Die Längen folgen aus der exakten Periodendauer beim Startwinkel, daher stehen alle wieder in einer Reihe, egal wie weit sie schwingen.</translation>
    </message>
    <message>
        <source>Pause at 30 s, and at 20 s. How many rows are there?</source>
        <translation>Pausiere bei 30 s und bei 20 s. Wie viele Reihen sind es?</translation>
    </message>
    <message>
        <source>To build one, choose the angle that you will let it go from, and copy the lengths. Friction narrows a real swing, so a small angle works best.</source>
        <translation>Um eine zu bauen, wähle den Winkel, bei dem du sie loslassen willst, und kopiere die Längen. Reibung verkleinert eine echte Schwingung, daher klappt es mit einem kleinen Winkel am besten.</translation>
    </message>
    <message>
        <source>The jump of a resonance</source>
        <translation>Der Sprung einer Resonanz</translation>
    </message>
    <message>
        <source>Two swings for one drive: hysteresis</source>
        <translation>Zwei Schwingungen bei einer Anregung: Hysterese</translation>
    </message>
    <message>
        <source>A wide swing is slower than a small one, so under a strong drive the resonance curve leans to the left. Over a range of frequencies there are then two steady swings.</source>
        <translation>Eine weite Schwingung ist langsamer als eine kleine, daher neigt sich die Resonanzkurve bei starker Anregung nach links. In einem Bereich von Frequenzen gibt es dann zwei stationäre Schwingungen.</translation>
    </message>
    <message>
        <source>Which one you get depends on the past. That is **hysteresis**. Going up, the swing stays small until it has to jump. Going down, it grows wider and wider until it drops.</source>
        <translation>Welche du bekommst, hängt von der Vorgeschichte ab. Das ist **Hysterese**. Aufwärts bleibt die Schwingung klein, bis sie springen muss. Abwärts wird sie immer weiter, bis sie zusammenbricht.</translation>
    </message>
    <message>
        <source>Tap the upper branch, and then the lower one at the same frequency.</source>
        <translation>Tippe auf den oberen Ast und dann bei derselben Frequenz auf den unteren.</translation>
    </message>
    <message>
        <source>Start at 0.50 Hz, and lower the frequency in small steps, with a wait after each.</source>
        <translation>Beginne bei 0,50 Hz und senke die Frequenz in kleinen Schritten. Warte nach jedem Schritt.</translation>
    </message>
    <message>
        <source>Weaken the torque until the two branches are one.</source>
        <translation>Verringere das Drehmoment, bis die beiden Äste zu einem werden.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Spielwiese</translation>
    </message>
    <message>
        <source>One to five links, and a twin</source>
        <translation>Ein bis fünf Glieder und ein Zwilling</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Drag any bob and let go. The red pendulum, B, is a twin of A that starts a tiny angle away from it. With one link they keep together. With two or more they soon part for good, which is **chaos**.</source>
        <translation>Ziehe einen beliebigen Pendelkörper und lass los. Das rote Pendel B ist ein Zwilling von A, der um einen winzigen Winkel versetzt startet. Mit einem Glied bleiben sie zusammen. Mit zwei oder mehr trennen sie sich bald für immer: Das ist **Chaos**.</translation>
    </message>
    <message>
        <source>The phase plot shows the last rod’s rate of turning against its angle.</source>
        <translation>Das Phasendiagramm zeigt die Drehrate des letzten Stabs gegen seinen Winkel.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. How much longer do the twins agree?</source>
        <translation>Lass den Zwilling tausendmal näher starten. Wie viel länger stimmen die Zwillinge überein?</translation>
    </message>
    <message>
        <source>All controls has the lengths, the masses and everything else. Measure adds instruments and graphs, and Experiments has many more scenes.</source>
        <translation>Unter „Alle Regler“ findest du Längen, Massen und alles andere. „Messen“ fügt Messgeräte und Graphen hinzu, und unter „Experimente“ gibt es viele weitere Szenen.</translation>
    </message>
    <message>
        <source>Butterfly effect</source>
        <translation>Schmetterlingseffekt</translation>
    </message>
    <message>
        <source>Two starts, two futures</source>
        <translation>Zwei Starts, zweierlei Zukunft</translation>
    </message>
    <message>
        <source>Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is **deterministic**.</source>
        <translation>Beim Doppelpendel bleibt nichts dem Zufall überlassen. Starte es neu, und es zeichnet jedes Mal dieselbe Bahn: Es ist **deterministisch**.</translation>
    </message>
    <message>
        <source>Yet let a second one, B, start one millionth of a radian from the first. That is far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is **chaos**: no start is known well enough to predict far ahead.</source>
        <translation>Lass nun aber ein zweites, B, um ein millionstel Radiant versetzt starten. Das ist weit weniger als eine Haaresbreite. Der Abstand verdoppelt sich etwa einmal pro Sekunde. Eine Weile siehst du ein Pendel; dann sind es zwei, und sie finden nie wieder in den gleichen Takt. Das ist **Chaos**: Kein Start ist genau genug bekannt, um weit vorauszusagen.</translation>
    </message>
    <message>
        <source>The chart shows the gap between them on a log scale, where a straight climb means that it doubles in equal times.</source>
        <translation>Das Diagramm zeigt ihren Abstand auf einer logarithmischen Skala. Ein gerader Anstieg bedeutet dort, dass er sich in gleichen Zeiten verdoppelt.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. It buys only a few seconds.</source>
        <translation>Lass den Zwilling tausendmal näher starten. Das bringt nur ein paar Sekunden.</translation>
    </message>
    <message>
        <source>Start both rods from 10°. Small swings are not chaotic.</source>
        <translation>Starte beide Stäbe bei 10°. Kleine Schwingungen sind nicht chaotisch.</translation>
    </message>
    <message>
        <source>Chaotic double</source>
        <translation>Doppelpendel im Chaos</translation>
    </message>
    <message>
        <source>The simplest machine that is chaotic</source>
        <translation>Die einfachste chaotische Maschine</translation>
    </message>
    <message>
        <source>Hang one pendulum from another, and its wide swings never repeat. The trail’s colour shows the speed of the tip.</source>
        <translation>Hänge ein Pendel an ein anderes, und seine weiten Schwingungen wiederholen sich nie. Die Farbe der Spur zeigt das Tempo der Spitze.</translation>
    </message>
    <message>
        <source>Restart it. The path is the same every time.</source>
        <translation>Starte es neu. Die Bahn ist jedes Mal dieselbe.</translation>
    </message>
    <message>
        <source>Make the lower bob very light, and then very heavy.</source>
        <translation>Mach den unteren Pendelkörper sehr leicht und dann sehr schwer.</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Dreifachpendel</translation>
    </message>
    <message>
        <source>Three links never settle</source>
        <translation>Drei Glieder kommen nie zur Ruhe</translation>
    </message>
    <message>
        <source>In a wide swing of three links, energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.</source>
        <translation>Bei einer weiten Schwingung mit drei Gliedern wandert Energie von Stab zu Stab, sodass die Spitze mal dahintreibt und dann herumpeitscht. Ihre Bahn füllt langsam alle Orte aus, die sie mit ihrer Energie erreichen kann.</translation>
    </message>
    <message>
        <source>A phase plot shows the last rod’s rate $ω$ against its angle $θ$. A motion that repeats draws one closed loop. This one never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.</source>
        <translation>Ein Phasendiagramm zeigt die Drehrate $ω$ des letzten Stabs gegen seinen Winkel $θ$. Eine Bewegung, die sich wiederholt, zeichnet eine geschlossene Schleife. Diese hier wiederholt sich nie, und da sie keine Energie verliert, kommt sie nie zur Ruhe. Eine Linie, die bei 180° hinausläuft und bei −180° zurückkommt, ist ein Überschlag des Stabs.</translation>
    </message>
    <message>
        <source>With $c_{jk}$ for cos($θ_j$ − $θ_k$), the triple’s inertia and potential energy are:</source>
        <translation>Mit $c_{jk}$ für cos($θ_j$ − $θ_k$) lauten Trägheit und potenzielle Energie des Dreifachpendels:</translation>
    </message>
    <message>
        <source>Under All controls, try four links, and five.</source>
        <translation>Probiere unter „Alle Regler“ vier und fünf Glieder aus.</translation>
    </message>
    <message>
        <source>Triple and its twin</source>
        <translation>Dreifachpendel mit Zwilling</translation>
    </message>
    <message>
        <source>A thousandth of a radian apart</source>
        <translation>Ein tausendstel Radiant auseinander</translation>
    </message>
    <message>
        <source>Two triple pendulums start a thousandth of a radian apart. One graph shows their **separation**, which is the largest difference between an angle of A and of B.</source>
        <translation>Zwei Dreifachpendel starten ein tausendstel Radiant auseinander. Ein Graph zeigt ihren **Abstand**, also den größten Unterschied zwischen einem Winkel von A und von B.</translation>
    </message>
    <message>
        <source>Drag the timeline back to the moment at which they part.</source>
        <translation>Ziehe die Zeitleiste zurück zu dem Moment, in dem sie sich trennen.</translation>
    </message>
    <message>
        <source>Export that moment as a picture for a worksheet.</source>
        <translation>Exportiere diesen Moment als Bild für ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Ljapunow-Exponent</translation>
    </message>
    <message>
        <source>One number that measures chaos</source>
        <translation>Eine Zahl, die Chaos misst</translation>
    </message>
    <message>
        <source>On a log scale, the climb of the separation $δ$ of two close starts is roughly straight. The **Lyapunov exponent** is the long-run slope of that climb, for a gap that is kept tiny:</source>
        <translation>Auf einer logarithmischen Skala steigt der Abstand $δ$ zweier naher Starts ungefähr geradlinig an. Der **Ljapunow-Exponent** ist die langfristige Steigung dieses Anstiegs, für einen Abstand, der winzig gehalten wird:</translation>
    </message>
    <message>
        <source>Above zero it means chaos, and a gap then doubles in the time ln 2 ÷ $λ$.</source>
        <translation>Über null bedeutet er Chaos, und ein Abstand verdoppelt sich dann in der Zeit ln 2 ÷ $λ$.</translation>
    </message>
    <message>
        <source>A computer’s own tiny errors grow in the same way. The **trust horizon** says for how long the path on the stage is the true one.</source>
        <translation>Die winzigen Fehler des Computers wachsen genauso. Der **Vertrauenshorizont** gibt an, wie lange die Bahn auf der Bühne die wahre ist.</translation>
    </message>
    <message>
        <source>Start both rods from 10°, and the exponent cannot be told from zero.</source>
        <translation>Starte beide Stäbe bei 10°, und der Exponent ist nicht von null zu unterscheiden.</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>Überschlagkarte</translation>
    </message>
    <message>
        <source>A fractal of every start</source>
        <translation>Ein Fraktal aus allen Starts</translation>
    </message>
    <message>
        <source>Each point is one start of a double pendulum, from rest. Its colour shows how soon a rod flips over the top. In the dark middle there is too little energy for any flip.</source>
        <translation>Jeder Punkt ist ein Start eines Doppelpendels aus der Ruhe. Seine Farbe zeigt, wie bald sich ein Stab überschlägt. In der dunklen Mitte reicht die Energie für keinen Überschlag.</translation>
    </message>
    <message>
        <source>Along the edges, neighbouring starts have quite different fates, however far you zoom in. Such an edge is a **fractal**.</source>
        <translation>An den Rändern haben benachbarte Starts ganz verschiedene Schicksale, egal wie weit du hineinzoomst. So ein Rand ist ein **Fraktal**.</translation>
    </message>
    <message>
        <source>Tap a point to put that start on the stage.</source>
        <translation>Tippe auf einen Punkt, um diesen Start auf die Bühne zu holen.</translation>
    </message>
    <message>
        <source>Pinch, turn the wheel or press + to zoom in on an edge.</source>
        <translation>Zoome mit zwei Fingern, dem Mausrad oder + in einen Rand hinein.</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Poincaré-Schnitt</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos</source>
        <translation>Inseln der Ordnung in einem Meer aus Chaos</translation>
    </message>
    <message>
        <source>A **Poincaré section** takes one dot of the lower rod’s angle and momentum each time that the upper rod swings through the bottom to the right. All these orbits have the same energy.</source>
        <translation>Ein **Poincaré-Schnitt** setzt jedes Mal einen Punkt für Winkel und Impuls des unteren Stabs, wenn der obere Stab nach rechts durch die tiefste Lage schwingt. Alle diese Bahnen haben dieselbe Energie.</translation>
    </message>
    <message>
        <source>A regular motion draws a ring. A chaotic one scatters its dots over a whole sea.</source>
        <translation>Eine reguläre Bewegung zeichnet einen Ring. Eine chaotische verstreut ihre Punkte über ein ganzes Meer.</translation>
    </message>
    <message>
        <source>Raise the energy, and watch the rings melt.</source>
        <translation>Erhöhe die Energie und beobachte, wie die Ringe zerfließen.</translation>
    </message>
    <message>
        <source>Tap the middle of an island, and then the sea, and watch the pendulum.</source>
        <translation>Tippe auf die Mitte einer Insel und dann ins Meer, und beobachte das Pendel.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Twenty thousand pendulums at once</source>
        <translation>Zwanzigtausend Pendel auf einmal</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. All start within a hair of each other, and the colour tells which start was which.</source>
        <translation>Jeder Punkt ist die Spitze eines Pendels, und der Schleier sind ihre Stäbe. Alle starten um Haaresbreite nebeneinander, und die Farbe zeigt, welcher Start welcher war.</translation>
    </message>
    <message>
        <source>Chaos stretches the cloud and folds it, again and again, until it fills all the room that its energy allows.</source>
        <translation>Das Chaos dehnt und faltet die Wolke immer wieder, bis sie den ganzen Raum füllt, den ihre Energie erlaubt.</translation>
    </message>
    <message>
        <source>Narrow the spread. The cloud holds together only a little longer.</source>
        <translation>Verringere die Streuung. Die Wolke hält nur wenig länger zusammen.</translation>
    </message>
    <message>
        <source>Choose Single. One link spreads slowly, and never folds.</source>
        <translation>Wähle „Einfach“. Mit einem Glied breitet sie sich langsam aus und faltet sich nie.</translation>
    </message>
    <message>
        <source>The driven route to chaos</source>
        <translation>Mit Anregung ins Chaos</translation>
    </message>
    <message>
        <source>Period doubling in a bifurcation diagram</source>
        <translation>Periodenverdopplung im Bifurkationsdiagramm</translation>
    </message>
    <message>
        <source>A **bifurcation diagram** shows the angle once in each cycle of the drive, for every torque. One branch means that the motion repeats in every cycle, and two that it takes two cycles.</source>
        <translation>Ein **Bifurkationsdiagramm** zeigt für jedes Drehmoment den Winkel einmal pro Zyklus der Anregung. Ein Ast bedeutet, dass sich die Bewegung in jedem Zyklus wiederholt, zwei Äste, dass sie dafür zwei Zyklen braucht.</translation>
    </message>
    <message>
        <source>This **period doubling** comes faster and faster, and ends in chaos. Each gap between doublings is about 4.669 times as wide as the next, which is Feigenbaum’s number.</source>
        <translation>Diese **Periodenverdopplung** folgt immer schneller und endet im Chaos. Jeder Abstand zwischen Verdopplungen ist etwa 4,669-mal so groß wie der nächste. Das ist die Feigenbaum-Konstante.</translation>
    </message>
    <message>
        <source>Tap the diagram to put that torque on the stage.</source>
        <translation>Tippe auf das Diagramm, um dieses Drehmoment auf die Bühne zu holen.</translation>
    </message>
    <message>
        <source>Zoom in on a fork, and find a smaller copy of the whole.</source>
        <translation>Zoome in eine Gabelung hinein und finde eine kleinere Kopie des Ganzen.</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>Seltsamer Attraktor</translation>
    </message>
    <message>
        <source>The shape that chaos settles on</source>
        <translation>Die Form, auf die das Chaos zuläuft</translation>
    </message>
    <message>
        <source>This driven pendulum never repeats itself. Yet its angle and rate, taken once in each cycle of the drive, always fall on one folded shape, a **strange attractor**.</source>
        <translation>Dieses angeregte Pendel wiederholt sich nie. Doch sein Winkel und seine Drehrate, einmal pro Zyklus der Anregung aufgenommen, liegen immer auf einer gefalteten Form, einem **seltsamen Attraktor**.</translation>
    </message>
    <message>
        <source>Zoom in on a band. It is made of finer bands.</source>
        <translation>Zoome in ein Band hinein. Es besteht aus feineren Bändern.</translation>
    </message>
    <message>
        <source>Raise the damping, and the attractor grows thin.</source>
        <translation>Erhöhe die Dämpfung, und der Attraktor wird dünn.</translation>
    </message>
    <message>
        <source>Long exposure</source>
        <translation>Langzeitbelichtung</translation>
    </message>
    <message>
        <source>Make a poster of the whole path</source>
        <translation>Mach ein Poster aus der ganzen Bahn</translation>
    </message>
    <message>
        <source>Each pass of the tip adds light, as in a photograph with the shutter left open. The path slowly shades in all the places that its energy lets it reach.</source>
        <translation>Jeder Durchgang der Spitze fügt Licht hinzu, wie bei einem Foto mit offenem Verschluss. Die Bahn füllt langsam alle Orte aus, die die Spitze mit ihrer Energie erreichen kann.</translation>
    </message>
    <message>
        <source>Let it run for a minute. Then press Export, and save the trails as a large picture.</source>
        <translation>Lass es eine Minute laufen. Drücke dann „Exportieren“ und speichere die Spuren als großes Bild.</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Eigenschwingungen</translation>
    </message>
    <message>
        <source>The simple motions in a tangle</source>
        <translation>Die einfachen Bewegungen in einem Knäuel</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Vertiefung</translation>
    </message>
    <message>
        <source>In a **normal mode** all the rods keep step, at one frequency. There is one mode for each link, and every small swing is a sum of them. The **spectrum** has a peak for each mode in the motion.</source>
        <translation>Bei einer **Eigenschwingung** (Mode) bleiben alle Stäbe mit einer Frequenz im Takt. Es gibt eine Mode pro Glied, und jede kleine Schwingung ist eine Summe aus ihnen. Das **Spektrum** hat eine Spitze für jede Mode in der Bewegung.</translation>
    </message>
    <message>
        <source>Start each mode. The tangle becomes a straight line.</source>
        <translation>Starte jede Mode. Aus dem Knäuel wird eine Gerade.</translation>
    </message>
    <message>
        <source>Pushed in time</source>
        <translation>Im Takt angestoßen</translation>
    </message>
    <message>
        <source>One push in time, and one out of time</source>
        <translation>Einmal im Takt und einmal nicht</translation>
    </message>
    <message>
        <source>A is pushed at first at 0.5 Hz, its natural frequency, and B just as hard at 0.3 Hz.</source>
        <translation>A wird zunächst mit 0,5 Hz angestoßen, seiner Eigenfrequenz, und B genauso stark mit 0,3 Hz.</translation>
    </message>
    <message>
        <source>Compare the two curves once they are steady.</source>
        <translation>Vergleiche die beiden Kurven, sobald sie eingeschwungen sind.</translation>
    </message>
    <message>
        <source>Halve the length. Which frequency suits the pendulum now?</source>
        <translation>Halbiere die Länge. Welche Frequenz passt jetzt zum Pendel?</translation>
    </message>
    <message>
        <source>Parametric swing</source>
        <translation>Parametrische Schaukel</translation>
    </message>
    <message>
        <source>Pump it up as a child does</source>
        <translation>Schwung holen wie ein Kind</translation>
    </message>
    <message>
        <source>Shaking the pivot up and down makes gravity seem to rise and fall. At twice the natural frequency that pumps up any small swing, which is **parametric resonance**.</source>
        <translation>Rüttelt man den Drehpunkt auf und ab, scheint die Schwerkraft zu- und abzunehmen. Bei der doppelten Eigenfrequenz schaukelt das jede kleine Schwingung auf. Das ist **parametrische Resonanz**.</translation>
    </message>
    <message>
        <source>Change the frequency a little, and restart. How narrow is the range that works?</source>
        <translation>Ändere die Frequenz ein wenig und starte neu. Wie schmal ist der Bereich, in dem es klappt?</translation>
    </message>
    <message>
        <source>Kapitza’s upright pendulum</source>
        <translation>Kapizas stehendes Pendel</translation>
    </message>
    <message>
        <source>A fast shake holds it upside down</source>
        <translation>Schnelles Rütteln hält es kopfüber</translation>
    </message>
    <message>
        <source>A pivot that shakes up and down fast enough holds a pendulum upright. With $A$ for the stroke and $Ω$ for 2π times the frequency, it stands if</source>
        <translation>Ein Drehpunkt, der schnell genug auf und ab rüttelt, hält ein Pendel aufrecht. Mit dem Hub $A$ und $Ω$ für 2π mal die Frequenz bleibt es stehen, wenn</translation>
    </message>
    <message>
        <source>Lower the frequency until it falls, and compare that with the formula.</source>
        <translation>Senke die Frequenz, bis es umfällt, und vergleiche das mit der Formel.</translation>
    </message>
    <message>
        <source>A double of two bars</source>
        <translation>Doppelpendel aus zwei Stangen</translation>
    </message>
    <message>
        <source>A compound pendulum with friction</source>
        <translation>Ein physikalisches Pendel mit Reibung</translation>
    </message>
    <message>
        <source>Real double pendulums are made of solid bars, whose mass is spread along them. Each bar is a **compound pendulum**. Friction in the joints calms the chaos after a minute or so.</source>
        <translation>Echte Doppelpendel bestehen aus massiven Stangen, deren Masse über ihre Länge verteilt ist. Jede Stange ist ein **physikalisches Pendel**. Die Reibung in den Gelenken beruhigt das Chaos nach etwa einer Minute.</translation>
    </message>
    <message>
        <source>Take the friction away, and the chaos never ends.</source>
        <translation>Nimm die Reibung weg, und das Chaos endet nie.</translation>
    </message>
    <message>
        <source>Two triples part</source>
        <translation>Zwei Dreifachpendel trennen sich</translation>
    </message>
    <message>
        <source>Watch the gap between them grow</source>
        <translation>Sieh zu, wie ihr Abstand wächst</translation>
    </message>
    <message>
        <source>The large graph shows the gap between two triple pendulums on a log scale. It climbs until it is as wide as a gap between angles can be.</source>
        <translation>Der große Graph zeigt den Abstand zweier Dreifachpendel auf einer logarithmischen Skala. Er steigt, bis er so groß ist, wie ein Abstand zwischen Winkeln sein kann.</translation>
    </message>
    <message>
        <source>Let the twin start a hundred times closer, and compare the time that the climb takes.</source>
        <translation>Lass den Zwilling hundertmal näher starten und vergleiche, wie lange der Anstieg dauert.</translation>
    </message>
    <message>
        <source>Energy changes hands</source>
        <translation>Energie im Wechsel</translation>
    </message>
    <message>
        <source>Where the equations come from</source>
        <translation>Woher die Gleichungen kommen</translation>
    </message>
    <message>
        <source>Rod $j$ has a length $L_j$ and an angle $θ_j$ from straight down. $B_j$ is the mass of its bob and all below it. The **Lagrangian** is the kinetic energy less the potential energy:</source>
        <translation>Stab $j$ hat die Länge $L_j$ und den Winkel $θ_j$ zur Senkrechten nach unten. $B_j$ ist die Masse seines Pendelkörpers und aller darunter. Die **Lagrange-Funktion** ist die kinetische minus die potenzielle Energie:</translation>
    </message>
    <message>
        <source>Here $n$ is the larger of $j$ and $k$:</source>
        <translation>Dabei ist $n$ der größere Wert von $j$ und $k$:</translation>
    </message>
    <message>
        <source>With a damping $b$, each rod then obeys Lagrange’s equation:</source>
        <translation>Mit einer Dämpfung $b$ gehorcht dann jeder Stab der Lagrange-Gleichung:</translation>
    </message>
    <message>
        <source>For two links without damping, that can be solved for the accelerations. With Δ for $θ_1$ − $θ_2$:</source>
        <translation>Für zwei Glieder ohne Dämpfung lässt sich das nach den Beschleunigungen auflösen. Mit Δ für $θ_1$ − $θ_2$:</translation>
    </message>
    <message>
        <source>On the graph, the two energies change wildly, and their total does not.</source>
        <translation>Im Graphen ändern sich die beiden Energien wild, ihre Summe aber nicht.</translation>
    </message>
    <message>
        <source>Add some damping. The total then includes the heat.</source>
        <translation>Füge etwas Dämpfung hinzu. Die Summe enthält dann auch die Wärme.</translation>
    </message>
    <message>
        <source>GLRK4 against RK4</source>
        <translation>GLRK4 gegen RK4</translation>
    </message>
    <message>
        <source>Can we trust the computer?</source>
        <translation>Können wir dem Computer trauen?</translation>
    </message>
    <message>
        <source>An **integrator** follows the equations in short steps. **Euler** goes straight along the present slope, and soon gains energy. **RK4**, the classical Runge–Kutta method of order 4, blends four slopes, so halving its step makes its error 16 times smaller. **DOP853**, Dormand and Prince’s method of order 8, blends twelve, for 256 times.</source>
        <translation>Ein **Integrator** folgt den Gleichungen in kurzen Schritten. **Euler** geht geradeaus entlang der momentanen Steigung und gewinnt bald Energie. **RK4**, das klassische Runge-Kutta-Verfahren der Ordnung 4, mischt vier Steigungen; ein halb so langer Schritt macht seinen Fehler daher 16-mal kleiner. **DOP853**, das Verfahren der Ordnung 8 von Dormand und Prince, mischt zwölf und macht ihn so 256-mal kleiner.</translation>
    </message>
    <message>
        <source>**GLRK4** is the Gauss–Legendre Runge–Kutta method, of order 4. Let $y$ hold the angles and momenta, and $f$ give their slopes. A step of $h$ needs two slopes that agree with each other:</source>
        <translation>**GLRK4** ist das Gauß-Legendre-Runge-Kutta-Verfahren der Ordnung 4. In $y$ stehen die Winkel und Impulse, und $f$ liefert ihre Steigungen. Ein Schritt der Länge $h$ braucht zwei Steigungen, die zueinander passen:</translation>
    </message>
    <message>
        <source>It starts both from the present slope, and works them out again and again, until a round moves the result by no more than 10⁻¹². After 100 rounds it gives up. Then it takes the step:</source>
        <translation>Es beginnt für beide mit der momentanen Steigung und berechnet sie immer wieder neu, bis eine Runde das Ergebnis um höchstens 10⁻¹² ändert. Nach 100 Runden gibt es auf. Dann macht es den Schritt:</translation>
    </message>
    <message>
        <source>RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is **symplectic**: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.</source>
        <translation>Die winzigen Fehler von RK4 gehen in eine Richtung, daher sinkt seine Energie immer weiter. GLRK4 ist **symplektisch**: Wie die wahre Bewegung erhält jeder Schritt die Flächen im Raum der Winkel und Impulse. Es folgt deshalb fast exakt einem ganz leicht veränderten Pendel, und dieses Pendel behält seine Energie. Sein Energiefehler schwankt also, bleibt aber beschränkt.</translation>
    </message>
    <message>
        <source>Here A starts with GLRK4 and B has RK4, with long steps, no guard, and a minute to each second. The **accuracy guard** would redo a step as two halves whenever it spoiled the energy. Euler is never guarded.</source>
        <translation>Hier startet A mit GLRK4 und B mit RK4, mit langen Schritten, ohne Wächter und mit einer Minute pro Sekunde. Der **Fehlerwächter** würde jeden Schritt, der die Energie verfälscht, in zwei Hälften wiederholen. Euler wird nie überwacht.</translation>
    </message>
    <message>
        <source>Halve the step, and restart. How much smaller does each error become?</source>
        <translation>Halbiere den Schritt und starte neu. Wie viel kleiner wird jeder Fehler?</translation>
    </message>
    <message>
        <source>Time a swing, and test mass, angle and length one at a time.</source>
        <translation>Stoppe eine Schwingung und untersuche nacheinander Masse, Winkel und Länge.</translation>
    </message>
    <message>
        <source>Aims: to time a repeating motion well, to change one thing at a time, and to find that the length sets the period. About 20 minutes.

Before step 2, take a vote on the prediction. Many pupils expect the heavy bob to win. In step 3, compare the class’s stopwatch results: timing ten swings divides the reaction time by ten.

Answers. Step 2: they keep in step. Steps 3 and 4: 2.01 s. Step 5: neither; from 20° the period is 2.0225 s, only 0.6 % longer. Step 6: 0.25, 0.5 and 1.5 m give 1.00546, 1.42193 and 2.46286 s. Step 7: the power is 0.5. Step 8: about 4 m.

A trial that is recorded before a whole swing has passed the gate has no period. Pupils can tap it and delete it.</source>
        <translation>Ziele: eine periodische Bewegung genau stoppen, immer nur eine Größe ändern und herausfinden, dass die Länge die Periodendauer bestimmt. Etwa 20 Minuten.

Vor Schritt 2 über die Vorhersage abstimmen lassen. Viele Lernende erwarten, dass der schwere Pendelkörper gewinnt. In Schritt 3 die Stoppuhr-Ergebnisse der Klasse vergleichen: Wer zehn Schwingungen stoppt, teilt die Reaktionszeit durch zehn.

Lösungen. Schritt 2: Sie bleiben im Takt. Schritte 3 und 4: 2,01 s. Schritt 5: keines von beiden; bei 20° beträgt die Periodendauer 2,0225 s, nur 0,6 % mehr. Schritt 6: 0,25 m, 0,5 m und 1,5 m ergeben 1,00546 s, 1,42193 s und 2,46286 s. Schritt 7: Der Exponent ist 0,5. Schritt 8: etwa 4 m.

Eine Messung, die erfasst wird, bevor die Lichtschranke eine ganze Schwingung gemessen hat, hat keine Periodendauer. Die Lernenden können darauf tippen und sie löschen.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Two pendulums hang side by side. Both are 1 m long, and both start from 10°. A’s bob is 1 kg. B’s is 4 kg.</source>
        <translation>Zwei Pendel hängen nebeneinander. Beide sind 1 m lang, und beide starten bei 10°. Der Pendelkörper von A hat 1 kg, der von B hat 4 kg.</translation>
    </message>
    <message>
        <source>Which will get back to the start first?</source>
        <translation>Welches Pendel ist zuerst wieder am Start?</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>Das leichte</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>Das schwere</translation>
    </message>
    <message>
        <source>They will arrive together</source>
        <translation>Beide kommen gleichzeitig an</translation>
    </message>
    <message>
        <source>Press Next to find out.</source>
        <translation>Drücke „Weiter“, um es herauszufinden.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probiere es aus</translation>
    </message>
    <message>
        <source>Watch both bobs, and their curves on the graph. B is the larger, hollow bob, and its curve is hidden wherever it lies exactly under A’s.</source>
        <translation>Beobachte beide Pendelkörper und ihre Kurven im Graphen. B ist der größere, hohle Körper, und seine Kurve ist überall verdeckt, wo sie genau unter der von A liegt.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Was passiert?</translation>
    </message>
    <message>
        <source>The light one pulls ahead</source>
        <translation>Das leichte eilt voraus</translation>
    </message>
    <message>
        <source>The heavy one pulls ahead</source>
        <translation>Das schwere eilt voraus</translation>
    </message>
    <message>
        <source>They keep in step</source>
        <translation>Sie bleiben im Takt</translation>
    </message>
    <message>
        <source>Look for any gap between the two bobs, or between their curves.</source>
        <translation>Suche nach einem Abstand zwischen den beiden Pendelkörpern oder ihren Kurven.</translation>
    </message>
    <message>
        <source>Gravity pulls four times as hard on B, but B is four times as hard to speed up.</source>
        <translation>Die Schwerkraft zieht viermal so stark an B, aber B ist auch viermal so schwer zu beschleunigen.</translation>
    </message>
    <message>
        <source>Time ten swings</source>
        <translation>Stoppe zehn Schwingungen</translation>
    </message>
    <message>
        <source>The period is the time for one swing, there and back. Start the stopwatch as the bob passes the middle, and stop it ten swings later. The S key works too.</source>
        <translation>Die Periodendauer ist die Zeit für eine Schwingung, hin und zurück. Starte die Stoppuhr, wenn der Pendelkörper durch die Mitte geht, und halte sie zehn Schwingungen später an. Das geht auch mit der Taste S.</translation>
    </message>
    <message>
        <source>What is the period?</source>
        <translation>Wie groß ist die Periodendauer?</translation>
    </message>
    <message>
        <source>Count “zero” as you start, count only when the bob passes in the same direction, and divide by ten.</source>
        <translation>Zähle beim Start „null“, zähle nur, wenn der Pendelkörper in derselben Richtung vorbeikommt, und teile durch zehn.</translation>
    </message>
    <message>
        <source>Timing ten swings makes your reaction time matter ten times less.</source>
        <translation>Wenn du zehn Schwingungen stoppst, fällt deine Reaktionszeit zehnmal weniger ins Gewicht.</translation>
    </message>
    <message>
        <source>Use a gate</source>
        <translation>Nimm eine Lichtschranke</translation>
    </message>
    <message>
        <source>A gate times the bob each time it passes the middle, with no reaction time at all.</source>
        <translation>Eine Lichtschranke misst die Zeit jedes Mal, wenn der Pendelkörper durch die Mitte geht, ganz ohne Reaktionszeit.</translation>
    </message>
    <message>
        <source>What period does the gate show?</source>
        <translation>Welche Periodendauer zeigt die Lichtschranke?</translation>
    </message>
    <message>
        <source>Wait for a whole swing, then copy the number that the gate shows.</source>
        <translation>Warte eine ganze Schwingung ab und übernimm dann die Zahl, die die Lichtschranke zeigt.</translation>
    </message>
    <message>
        <source>How close was your stopwatch?</source>
        <translation>Wie nah warst du mit der Stoppuhr dran?</translation>
    </message>
    <message>
        <source>Mass and angle</source>
        <translation>Masse und Winkel</translation>
    </message>
    <message>
        <source>Change one thing at a time. Wait for the gate, and press Record (M). Then try 3 kg, and then 20°, and record each.</source>
        <translation>Ändere immer nur eine Größe. Warte auf die Lichtschranke und drücke „Erfassen“ (M). Probiere dann 3 kg und danach 20°, und erfasse jedes Mal.</translation>
    </message>
    <message>
        <source>Which changes the period by more than 1 %?</source>
        <translation>Was ändert die Periodendauer um mehr als 1 %?</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>Die Masse</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>Der Winkel</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keines von beiden</translation>
    </message>
    <message>
        <source>1 % of 2 s is 0.02 s. Compare the periods in the table.</source>
        <translation>1 % von 2 s sind 0,02 s. Vergleiche die Periodendauern in der Tabelle.</translation>
    </message>
    <message>
        <source>Mass changes nothing at all. A small angle changes very little.</source>
        <translation>Die Masse ändert gar nichts. Ein kleiner Winkel ändert sehr wenig.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Now try lengths of 0.25, 0.5 and 1.5 m. Each time wait for the gate, and press Record (M).</source>
        <translation>Probiere jetzt die Längen 0,25 m, 0,5 m und 1,5 m. Warte jedes Mal auf die Lichtschranke und drücke „Erfassen“ (M).</translation>
    </message>
    <message>
        <source>What is the period at 0.25 m?</source>
        <translation>Wie groß ist die Periodendauer bei 0,25 m?</translation>
    </message>
    <message>
        <source>Set the length to 0.25 m, and wait for a whole swing.</source>
        <translation>Stelle die Länge auf 0,25 m und warte eine ganze Schwingung ab.</translation>
    </message>
    <message>
        <source>A quarter of the length gives half the period.</source>
        <translation>Ein Viertel der Länge ergibt die halbe Periodendauer.</translation>
    </message>
    <message>
        <source>Find the rule</source>
        <translation>Finde die Regel</translation>
    </message>
    <message>
        <source>The points lie on a curve. Choose Power law. It finds the power to which the length must be raised, to be in proportion to the period.</source>
        <translation>Die Punkte liegen auf einer Kurve. Wähle „Potenzgesetz“. Es findet den Exponenten, mit dem man die Länge potenzieren muss, damit das Ergebnis proportional zur Periodendauer ist.</translation>
    </message>
    <message>
        <source>What is the power?</source>
        <translation>Wie groß ist der Exponent?</translation>
    </message>
    <message>
        <source>It stands on the notebook’s graph. The fit needs at least three trials, of different lengths.</source>
        <translation>Er steht im Graphen des Laborbuchs. Die Anpassung braucht mindestens drei Messungen mit verschiedenen Längen.</translation>
    </message>
    <message>
        <source>A power of one half is a square root. With T for the period and L for the length, T = 2π√(L/g).</source>
        <translation>Der Exponent ein halb bedeutet eine Quadratwurzel. Mit der Periodendauer T und der Länge L gilt T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>Use the rule</source>
        <translation>Wende die Regel an</translation>
    </message>
    <message>
        <source>A clockmaker wants a pendulum with a period of 4 s. Work out its length, then type that in to test it.</source>
        <translation>Ein Uhrmacher möchte ein Pendel mit einer Periodendauer von 4 s. Berechne seine Länge und gib sie dann zur Probe ein.</translation>
    </message>
    <message>
        <source>How long must it be?</source>
        <translation>Wie lang muss es sein?</translation>
    </message>
    <message>
        <source>To double the period, the length must do more than double.</source>
        <translation>Um die Periodendauer zu verdoppeln, muss sich die Länge mehr als verdoppeln.</translation>
    </message>
    <message>
        <source>Twice the period needs four times the length.</source>
        <translation>Die doppelte Periodendauer braucht die vierfache Länge.</translation>
    </message>
    <message>
        <source>Find g on an unknown planet</source>
        <translation>g auf einem unbekannten Planeten bestimmen</translation>
    </message>
    <message>
        <source>The full practical: repeats, error bars, a straight line, and g with its uncertainty.</source>
        <translation>Das ganze Praktikum: Wiederholungen, Fehlerbalken, eine Gerade und g mit seiner Unsicherheit.</translation>
    </message>
    <message>
        <source>Aims: to take repeats, to turn a curved relation into a straight line, to get a constant and its uncertainty from the slope, and to judge the result. About 45 minutes.

Give each group its own code, such as a colour. The code decides the planet, with g between 2 and 25 m/s². To print a key, choose Menu, Edit the assignment, type the codes and choose Save key. Hand out makes a copy with no key and no note. Mark hand-ins takes this lesson as the teacher’s file.

The gate is a real one: it reads to 0.001 s, and scatters by 0.01 s. For timing by hand, choose By hand under Analyse.

Answers. Step 2: weaker than on Earth if the period is over 2.01 s. Step 3: random. Step 5: T² against L. Step 6: g = 4π² ÷ slope, accepted within 5 %. Step 7: the slope’s percentage uncertainty is g’s. Step 8: a systematic error in L moves the intercept, and leaves the slope. Step 9: these error bars are generous for a mean of three, so nearly every group finds the true value within twice its uncertainty.

The swing is 5°, which makes g 0.1 % low. Lesson 3 finds out why. Forces and energies stay hidden until the reveal, since they would give g away.</source>
        <translation>Ziele: Messungen wiederholen, einen gekrümmten Zusammenhang in eine Gerade überführen, aus der Steigung eine Konstante und ihre Unsicherheit gewinnen und das Ergebnis beurteilen. Etwa 45 Minuten.

Jeder Gruppe einen eigenen Code geben, etwa eine Farbe. Der Code bestimmt den Planeten, mit g zwischen 2 und 25 m/s². Zum Drucken einer Lösung „Menü“ und „Aufgabe bearbeiten“ wählen, die Codes eingeben und „Lösung speichern“ wählen. „Austeilen“ erstellt eine Kopie ohne Lösung und ohne diesen Hinweis. „Abgaben bewerten“ nimmt diese Lektion als Datei der Lehrkraft.

Die Lichtschranke ist eine echte: Sie hat eine Auflösung von 0,001 s und streut um 0,01 s. Zum Stoppen von Hand unter „Auswerten“ „Von Hand“ wählen.

Lösungen. Schritt 2: schwächer als auf der Erde, wenn die Periodendauer über 2,01 s liegt. Schritt 3: zufällig. Schritt 5: T² gegen L. Schritt 6: g = 4π² ÷ Steigung, akzeptiert bis 5 % Abweichung. Schritt 7: Die prozentuale Unsicherheit der Steigung ist auch die von g. Schritt 8: Ein systematischer Fehler in L verschiebt den Achsenabschnitt und lässt die Steigung unverändert. Schritt 9: Diese Fehlerbalken sind für einen Mittelwert aus drei Werten großzügig, daher findet fast jede Gruppe den wahren Wert innerhalb ihrer doppelten Unsicherheit.

Der Ausschlag beträgt 5°, wodurch g um 0,1 % zu klein ausfällt. Lektion 3 klärt, warum. Kräfte und Energien bleiben bis zum Aufdecken verborgen, da sie g verraten würden.</translation>
    </message>
    <message>
        <source>You have landed</source>
        <translation>Du bist gelandet</translation>
    </message>
    <message>
        <source>Nobody knows how strong gravity is here. You have a pendulum, and a gate that times it, though not perfectly. Type your group’s code: each group lands on a different planet.</source>
        <translation>Niemand weiß, wie stark die Schwerkraft hier ist. Du hast ein Pendel und eine Lichtschranke, die seine Zeit misst, wenn auch nicht perfekt. Gib den Code deiner Gruppe ein: Jede Gruppe landet auf einem anderen Planeten.</translation>
    </message>
    <message>
        <source>On Earth, this 1 m pendulum has a period of 2.01 s. Look at the gate.</source>
        <translation>Auf der Erde hat dieses 1 m lange Pendel eine Periodendauer von 2,01 s. Sieh auf die Lichtschranke.</translation>
    </message>
    <message>
        <source>How does gravity here compare with Earth’s?</source>
        <translation>Wie ist die Schwerkraft hier im Vergleich zur Erde?</translation>
    </message>
    <message>
        <source>It is weaker</source>
        <translation>Sie ist schwächer</translation>
    </message>
    <message>
        <source>It is stronger</source>
        <translation>Sie ist stärker</translation>
    </message>
    <message>
        <source>You will know by the end.</source>
        <translation>Am Ende wirst du es wissen.</translation>
    </message>
    <message>
        <source>One reading is not enough</source>
        <translation>Ein Messwert genügt nicht</translation>
    </message>
    <message>
        <source>Wait for the gate, and press Record (M) three times. Look at the three periods in the table.</source>
        <translation>Warte auf die Lichtschranke und drücke dreimal „Erfassen“ (M). Sieh dir die drei Periodendauern in der Tabelle an.</translation>
    </message>
    <message>
        <source>The readings differ. What kind of error is that?</source>
        <translation>Die Messwerte unterscheiden sich. Was für ein Fehler ist das?</translation>
    </message>
    <message>
        <source>Random: a mean reduces it</source>
        <translation>Zufällig: Mitteln verringert ihn</translation>
    </message>
    <message>
        <source>Systematic: a mean leaves it</source>
        <translation>Systematisch: Mitteln ändert ihn nicht</translation>
    </message>
    <message>
        <source>Is every reading off in the same direction?</source>
        <translation>Weicht jeder Messwert in dieselbe Richtung ab?</translation>
    </message>
    <message>
        <source>So take the mean. Its uncertainty is half the range, or the gate’s own 0.01 s if that is more.</source>
        <translation>Bilde also den Mittelwert. Seine Unsicherheit ist die halbe Spannweite oder, falls das mehr ist, die 0,01 s der Lichtschranke selbst.</translation>
    </message>
    <message>
        <source>Time five lengths</source>
        <translation>Miss bei fünf Längen</translation>
    </message>
    <message>
        <source>You have timed 1 m. Now set the length to 0.25, 0.5, 0.75 and 1.5 m in turn. Each time wait for the gate, and record three trials. Then average the alike trials: each mean gets an error bar.</source>
        <translation>Bei 1 m hast du schon gemessen. Stelle die Länge jetzt nacheinander auf 0,25 m, 0,5 m, 0,75 m und 1,5 m. Warte jedes Mal auf die Lichtschranke und erfasse drei Messungen. Mittle dann die gleichen Messungen: Jeder Mittelwert bekommt einen Fehlerbalken.</translation>
    </message>
    <message>
        <source>Make it straight</source>
        <translation>Mach eine Gerade daraus</translation>
    </message>
    <message>
        <source>For small swings T = 2π√(L/g), so your points lie on a curve. A straight line is easier to measure.</source>
        <translation>Für kleine Schwingungen gilt T = 2π√(L/g), deine Punkte liegen also auf einer Kurve. Eine Gerade lässt sich leichter auswerten.</translation>
    </message>
    <message>
        <source>Which graph will be a straight line?</source>
        <translation>Welcher Graph wird eine Gerade?</translation>
    </message>
    <message>
        <source>T against L²</source>
        <translation>T gegen L²</translation>
    </message>
    <message>
        <source>T² against L</source>
        <translation>T² gegen L</translation>
    </message>
    <message>
        <source>T against 1/L</source>
        <translation>T gegen 1/L</translation>
    </message>
    <message>
        <source>Square both sides of the formula.</source>
        <translation>Quadriere beide Seiten der Formel.</translation>
    </message>
    <message>
        <source>T² = (4π²/g) × L, so the slope is 4π²/g.</source>
        <translation>T² = (4π²/g) × L, die Steigung ist also 4π²/g.</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Passe eine Gerade an</translation>
    </message>
    <message>
        <source>Choose Columns and add the formula T^2. Under Plot choose T², against Length, and choose Line. Under Result, type g = 4pi^2/slope.</source>
        <translation>Wähle „Spalten“ und füge die Formel T^2 hinzu. Wähle unter „Auftragen“ T², gegen „Länge“, und wähle „Gerade“. Gib unter „Ergebnis“ g = 4pi^2/slope ein.</translation>
    </message>
    <message>
        <source>What is g here?</source>
        <translation>Wie groß ist g hier?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope of T² against L. Check that every trial has a period.</source>
        <translation>Teile 4π² durch die Steigung von T² gegen L. Prüfe, ob jede Messung eine Periodendauer hat.</translation>
    </message>
    <message>
        <source>Now find out how sure you can be.</source>
        <translation>Finde jetzt heraus, wie sicher du sein kannst.</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>Wie sicher bist du?</translation>
    </message>
    <message>
        <source>Switch on the steepest and shallowest lines. They are the worst lines that your error bars allow. Half the difference of their slopes is another measure of the slope’s uncertainty.</source>
        <translation>Schalte die steilste und die flachste Gerade ein. Sie sind die Grenzgeraden, die deine Fehlerbalken gerade noch erlauben. Die halbe Differenz ihrer Steigungen ist ein weiteres Maß für die Unsicherheit der Steigung.</translation>
    </message>
    <message>
        <source>If the slope is uncertain by 2 %, then g is uncertain by…</source>
        <translation>Ist die Steigung um 2 % unsicher, dann ist g unsicher um…</translation>
    </message>
    <message>
        <source>1 %</source>
        <translation>1 %</translation>
    </message>
    <message>
        <source>2 %</source>
        <translation>2 %</translation>
    </message>
    <message>
        <source>4 %</source>
        <translation>4 %</translation>
    </message>
    <message>
        <source>g = 4π² ÷ slope, and 4π² is exact.</source>
        <translation>g = 4π² ÷ Steigung, und 4π² ist exakt.</translation>
    </message>
    <message>
        <source>Dividing by a number keeps its percentage uncertainty. Squaring T doubled that of T.</source>
        <translation>Teilt man durch eine Zahl, bleibt ihre prozentuale Unsicherheit erhalten. Das Quadrieren von T hat die von T verdoppelt.</translation>
    </message>
    <message>
        <source>Look for a pattern</source>
        <translation>Suche nach einem Muster</translation>
    </message>
    <message>
        <source>Switch on the residuals: how far each point lies above the line. Random errors scatter to both sides. A curve would mean that the law is wrong.</source>
        <translation>Schalte die Residuen ein: Sie zeigen, wie weit jeder Punkt über der Geraden liegt. Zufällige Fehler streuen nach beiden Seiten. Eine Krümmung hieße, dass das Gesetz falsch ist.</translation>
    </message>
    <message>
        <source>Suppose that every length were measured 2 cm too short. What would change?</source>
        <translation>Angenommen, jede Länge wäre 2 cm zu kurz gemessen. Was würde sich ändern?</translation>
    </message>
    <message>
        <source>The slope, and so g</source>
        <translation>Die Steigung und damit g</translation>
    </message>
    <message>
        <source>The intercept, and not g</source>
        <translation>Der Achsenabschnitt, aber nicht g</translation>
    </message>
    <message>
        <source>The residuals</source>
        <translation>Die Residuen</translation>
    </message>
    <message>
        <source>Every point would move sideways by the same amount.</source>
        <translation>Jeder Punkt würde gleich weit zur Seite rücken.</translation>
    </message>
    <message>
        <source>That is why the slope gives a better g than any one trial does.</source>
        <translation>Deshalb liefert die Steigung ein besseres g als jede einzelne Messung.</translation>
    </message>
    <message>
        <source>How close were you?</source>
        <translation>Wie nah warst du dran?</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your g with its uncertainty, say whether it agrees, and name one thing that would improve it. Then hand in.</source>
        <translation>Decke den wahren Wert auf. Nenne in deinem Fazit dein g mit seiner Unsicherheit, sage, ob es übereinstimmt, und nenne eine Sache, die es verbessern würde. Gib dann ab.</translation>
    </message>
    <message>
        <source>Which would reduce the uncertainty most?</source>
        <translation>Was würde die Unsicherheit am stärksten verringern?</translation>
    </message>
    <message>
        <source>A heavier bob</source>
        <translation>Ein schwererer Pendelkörper</translation>
    </message>
    <message>
        <source>A wider swing</source>
        <translation>Ein größerer Ausschlag</translation>
    </message>
    <message>
        <source>More repeats, over a wider range of lengths</source>
        <translation>Mehr Wiederholungen über einen größeren Bereich von Längen</translation>
    </message>
    <message>
        <source>Which of them changes the error bars, or how far apart the points lie?</source>
        <translation>Was davon ändert die Fehlerbalken oder den Abstand der Punkte?</translation>
    </message>
    <message>
        <source>The mass makes no difference, and a wide swing would make g too low.</source>
        <translation>Die Masse spielt keine Rolle, und ein großer Ausschlag würde g zu klein machen.</translation>
    </message>
    <message>
        <source>Where the small-angle formula fails</source>
        <translation>Wo die Kleinwinkel-Formel versagt</translation>
    </message>
    <message>
        <source>Follow the period from 5° to 179°, and meet the exact curve.</source>
        <translation>Verfolge die Periodendauer von 5° bis 179° und lerne die exakte Kurve kennen.</translation>
    </message>
    <message>
        <source>Aims: to see that T = 2π√(L/g) rests on sin θ ≈ θ, to measure how it fails, and to say where it is good enough. About 20 minutes.

The ghost moves as the pendulum would if sin θ were θ. Share the angles of step 4 among the class if time is short. Ask why the period has no limit as the start nears 180°.

Answers. Step 2: it falls behind. Step 3: T₀ = 2.00709 s. Step 4: 30° gives 2.04203 s, 90° gives 2.36905 s, 170° gives 4.89602 s and 179° gives 7.82979 s. Step 5: it grows without limit. Step 6: 22.8°, where T = 2.0272 s.</source>
        <translation>Ziele: erkennen, dass T = 2π√(L/g) auf sin θ ≈ θ beruht, messen, wie die Formel versagt, und angeben, wo sie gut genug ist. Etwa 20 Minuten.

Der Geist bewegt sich so, wie es das Pendel täte, wenn sin θ gleich θ wäre. Bei Zeitmangel die Winkel aus Schritt 4 in der Klasse aufteilen. Fragen, warum die Periodendauer unbegrenzt wächst, wenn sich der Start 180° nähert.

Lösungen. Schritt 2: Es bleibt zurück. Schritt 3: T₀ = 2,00709 s. Schritt 4: 30° ergibt 2,04203 s, 90° ergibt 2,36905 s, 170° ergibt 4,89602 s und 179° ergibt 7,82979 s. Schritt 5: Sie wächst unbegrenzt. Schritt 6: 22,8°, mit T = 2,0272 s.</translation>
    </message>
    <message>
        <source>The formula T = 2π√(L/g) does not mention the angle. The dashed ghost obeys it exactly. Both start from 60°.</source>
        <translation>In der Formel T = 2π√(L/g) kommt der Winkel nicht vor. Der gestrichelte Geist hält sich exakt an sie. Beide starten bei 60°.</translation>
    </message>
    <message>
        <source>What will the real pendulum do?</source>
        <translation>Was wird das echte Pendel tun?</translation>
    </message>
    <message>
        <source>Run ahead of the ghost</source>
        <translation>Dem Geist vorauseilen</translation>
    </message>
    <message>
        <source>Keep in step</source>
        <translation>Im Takt bleiben</translation>
    </message>
    <message>
        <source>Fall behind</source>
        <translation>Zurückbleiben</translation>
    </message>
    <message>
        <source>Press Next to let them go.</source>
        <translation>Drücke „Weiter“, um sie loszulassen.</translation>
    </message>
    <message>
        <source>Watch the ghost</source>
        <translation>Beobachte den Geist</translation>
    </message>
    <message>
        <source>Watch a few swings. Then try 5°.</source>
        <translation>Beobachte einige Schwingungen. Probiere dann 5°.</translation>
    </message>
    <message>
        <source>From 60°, the real pendulum…</source>
        <translation>Start bei 60°: Das echte Pendel…</translation>
    </message>
    <message>
        <source>runs ahead</source>
        <translation>eilt voraus</translation>
    </message>
    <message>
        <source>keeps in step</source>
        <translation>bleibt im Takt</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>bleibt zurück</translation>
    </message>
    <message>
        <source>Restart (R), and see which gets back to the start first.</source>
        <translation>Starte neu (R) und sieh nach, welches zuerst wieder am Start ist.</translation>
    </message>
    <message>
        <source>The pull along the arc is mg sin θ. The formula takes it to be mg θ, which is always more.</source>
        <translation>Die Kraft längs des Bogens ist mg sin θ. Die Formel setzt dafür mg θ an, und das ist immer mehr.</translation>
    </message>
    <message>
        <source>The formula’s period</source>
        <translation>Die Periodendauer laut Formel</translation>
    </message>
    <message>
        <source>Here L = 1 m and g = 9.80 m/s². You can type a sum, such as 2*pi*sqrt(3).</source>
        <translation>Hier ist L = 1 m und g = 9,80 m/s². Du kannst eine Rechnung eingeben, etwa 2*pi*sqrt(3).</translation>
    </message>
    <message>
        <source>What period T₀ does the formula give?</source>
        <translation>Welche Periodendauer T₀ liefert die Formel?</translation>
    </message>
    <message>
        <source>Work out 2π√(1/9.80).</source>
        <translation>Berechne 2π√(1/9,80).</translation>
    </message>
    <message>
        <source>Even from 5°, the gate shows a little more.</source>
        <translation>Selbst bei 5° zeigt die Lichtschranke etwas mehr.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Start from 5°, 30°, 60°, 90°, 120°, 150°, 170° and 179°. Each time wait for the gate, then record (M).</source>
        <translation>Starte bei 5°, 30°, 60°, 90°, 120°, 150°, 170° und 179°. Warte jedes Mal auf die Lichtschranke und erfasse dann (M).</translation>
    </message>
    <message>
        <source>What is the period from 90°?</source>
        <translation>Wie groß ist die Periodendauer bei 90°?</translation>
    </message>
    <message>
        <source>Type 90 as the angle, and wait for a whole swing.</source>
        <translation>Gib 90 als Winkel ein und warte eine ganze Schwingung ab.</translation>
    </message>
    <message>
        <source>That is 18 % more than the formula says.</source>
        <translation>Das sind 18 % mehr, als die Formel sagt.</translation>
    </message>
    <message>
        <source>The exact curve</source>
        <translation>Die exakte Kurve</translation>
    </message>
    <message>
        <source>The dashed curve is the exact period, which needs an elliptic integral. Your points should lie on it.</source>
        <translation>Die gestrichelte Kurve ist die exakte Periodendauer, für die man ein elliptisches Integral braucht. Deine Punkte sollten auf ihr liegen.</translation>
    </message>
    <message>
        <source>As the start nears 180°, the period…</source>
        <translation>Der Start nähert sich 180°: Die Periodendauer…</translation>
    </message>
    <message>
        <source>levels off near 8 s</source>
        <translation>flacht bei etwa 8 s ab</translation>
    </message>
    <message>
        <source>grows without limit</source>
        <translation>wächst unbegrenzt</translation>
    </message>
    <message>
        <source>falls again</source>
        <translation>sinkt wieder</translation>
    </message>
    <message>
        <source>Try 179.9° and 179.99°.</source>
        <translation>Probiere 179,9° und 179,99°.</translation>
    </message>
    <message>
        <source>Near the top there is almost no pull along the arc, so the bob lingers there.</source>
        <translation>Nahe dem höchsten Punkt wirkt längs des Bogens fast keine Kraft, daher verweilt der Pendelkörper dort.</translation>
    </message>
    <message>
        <source>How small is small?</source>
        <translation>Wie klein ist klein?</translation>
    </message>
    <message>
        <source>Suppose that an error of 1 % is good enough. Hunt for the angle at which the period is 1 % more than T₀.</source>
        <translation>Angenommen, ein Fehler von 1 % ist gut genug. Suche den Winkel, bei dem die Periodendauer 1 % größer ist als T₀.</translation>
    </message>
    <message>
        <source>What is that angle?</source>
        <translation>Wie groß ist dieser Winkel?</translation>
    </message>
    <message>
        <source>You are looking for a period of 2.0272 s. It lies between 20° and 30°.</source>
        <translation>Du suchst eine Periodendauer von 2,0272 s. Der Winkel liegt zwischen 20° und 30°.</translation>
    </message>
    <message>
        <source>Below it, the formula is good to 1 %. That is why the book says “small swings”.</source>
        <translation>Darunter stimmt die Formel auf 1 % genau. Deshalb steht im Buch „kleine Schwingungen“.</translation>
    </message>
    <message>
        <source>Energy and forces</source>
        <translation>Energie und Kräfte</translation>
    </message>
    <message>
        <source>Predict the speed and the tension at the bottom, then account for friction.</source>
        <translation>Sage Geschwindigkeit und Zugkraft im tiefsten Punkt voraus und berücksichtige dann die Reibung.</translation>
    </message>
    <message>
        <source>Aims: to use conservation of energy to predict a speed, to see that circular motion needs a net force, and to follow energy into heat. About 20 minutes.

Each value is hidden until the pupils have calculated it. Many expect the tension at the bottom to equal the weight. Ask which way the bob accelerates there.

Answers. Step 1: the height is 0.5 m, so 4.9 J. Step 2: √(2 × 9.80 × 0.5) = 3.1305 m/s. Step 4: mg cos 60° = 4.9 N. Step 5: mg + mv²/L = 19.6 N. Step 6: the sum stays at 4.9 J.</source>
        <translation>Ziele: mit der Energieerhaltung eine Geschwindigkeit vorhersagen, erkennen, dass eine Kreisbewegung eine resultierende Kraft braucht, und die Energie bis zur Wärme verfolgen. Etwa 20 Minuten.

Jeder Wert bleibt verborgen, bis die Lernenden ihn berechnet haben. Viele erwarten, dass die Zugkraft im tiefsten Punkt gleich der Gewichtskraft ist. Fragen, in welche Richtung der Pendelkörper dort beschleunigt wird.

Lösungen. Schritt 1: Die Höhe ist 0,5 m, also 4,9 J. Schritt 2: √(2 × 9,80 × 0,5) = 3,1305 m/s. Schritt 4: mg cos 60° = 4,9 N. Schritt 5: mg + mv²/L = 19,6 N. Schritt 6: Die Summe bleibt bei 4,9 J.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Gespeicherte Energie</translation>
    </message>
    <message>
        <source>A 1 kg bob on a 1 m rod is held at 60°. Its height above the lowest point is L(1 − cos 60°), and g = 9.80 m/s².</source>
        <translation>Ein Pendelkörper von 1 kg wird an einem 1 m langen Stab bei 60° festgehalten. Seine Höhe über dem tiefsten Punkt ist L(1 − cos 60°), und g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>How much potential energy has it?</source>
        <translation>Wie viel potenzielle Energie hat er?</translation>
    </message>
    <message>
        <source>cos 60° is 0.5. Then use E = mgh. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>cos 60° ist 0,5. Verwende dann E = mgh. Schreibe in einer eingegebenen Rechnung cos(60°): Eine bloße 60 gilt als Bogenmaß.</translation>
    </message>
    <message>
        <source>At rest, that is all the energy that it has.</source>
        <translation>In Ruhe ist das seine ganze Energie.</translation>
    </message>
    <message>
        <source>Predict the speed</source>
        <translation>Sage die Geschwindigkeit voraus</translation>
    </message>
    <message>
        <source>At the bottom, all of that energy will be kinetic: ½mv².</source>
        <translation>Im tiefsten Punkt ist diese ganze Energie kinetisch: ½mv².</translation>
    </message>
    <message>
        <source>How fast will it be going?</source>
        <translation>Wie schnell ist er dann?</translation>
    </message>
    <message>
        <source>Solve ½ × 1 × v² = 4.9.</source>
        <translation>Löse ½ × 1 × v² = 4,9.</translation>
    </message>
    <message>
        <source>Press Next to test it.</source>
        <translation>Drücke „Weiter“, um es zu prüfen.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Prüfe es</translation>
    </message>
    <message>
        <source>The swing pauses exactly at the bottom. Read the speed beside the arrow, and look at the bars. Press Play to go on.</source>
        <translation>Die Schwingung pausiert genau im tiefsten Punkt. Lies die Geschwindigkeit neben dem Pfeil ab und sieh dir die Balken an. Drücke „Abspielen“, um fortzufahren.</translation>
    </message>
    <message>
        <source>At the bottom, how hard do you think the rod pulls?</source>
        <translation>Was meinst du: Wie stark zieht der Stab im tiefsten Punkt?</translation>
    </message>
    <message>
        <source>Less than the bob’s weight</source>
        <translation>Schwächer als die Gewichtskraft des Körpers</translation>
    </message>
    <message>
        <source>Just the bob’s weight</source>
        <translation>Genauso stark wie die Gewichtskraft des Körpers</translation>
    </message>
    <message>
        <source>More than the bob’s weight</source>
        <translation>Stärker als die Gewichtskraft des Körpers</translation>
    </message>
    <message>
        <source>The next two steps work it out.</source>
        <translation>In den nächsten zwei Schritten wird das berechnet.</translation>
    </message>
    <message>
        <source>Forces at release</source>
        <translation>Kräfte beim Loslassen</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its weight, straight down, and the rod’s tension, along the rod. At release the bob is not yet moving, so the rod holds only the part of the weight that lies along it.</source>
        <translation>Auf den Pendelkörper wirken zwei Kräfte: seine Gewichtskraft senkrecht nach unten und die Zugkraft des Stabs längs des Stabs. Beim Loslassen bewegt sich der Körper noch nicht, daher hält der Stab nur den Teil der Gewichtskraft, der in seine Richtung zeigt.</translation>
    </message>
    <message>
        <source>What is the tension at release?</source>
        <translation>Wie groß ist die Zugkraft beim Loslassen?</translation>
    </message>
    <message>
        <source>The part of the weight along the rod is mg cos 60°. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>Der Teil der Gewichtskraft längs des Stabs ist mg cos 60°. Schreibe in einer eingegebenen Rechnung cos(60°): Eine bloße 60 gilt als Bogenmaß.</translation>
    </message>
    <message>
        <source>That is half the weight. Switch on Rod tension to check.</source>
        <translation>Das ist die halbe Gewichtskraft. Schalte zur Kontrolle „Zug im Stab“ ein.</translation>
    </message>
    <message>
        <source>Forces at the bottom</source>
        <translation>Kräfte im tiefsten Punkt</translation>
    </message>
    <message>
        <source>The swing pauses at the bottom again. There the rod holds the bob up, and also bends its path into a circle, which takes mv²/L.</source>
        <translation>Die Schwingung pausiert wieder im tiefsten Punkt. Dort trägt der Stab den Pendelkörper und krümmt außerdem seine Bahn zu einem Kreis, wozu mv²/L nötig ist.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>Wie groß ist die Zugkraft jetzt?</translation>
    </message>
    <message>
        <source>Add the weight and mv²/L. The arrows give W and v.</source>
        <translation>Addiere die Gewichtskraft und mv²/L. Die Pfeile geben W und v an.</translation>
    </message>
    <message>
        <source>Twice the weight. Switch on Rod tension and Acceleration to check.</source>
        <translation>Die doppelte Gewichtskraft. Schalte zur Kontrolle „Zug im Stab“ und „Beschleunigung“ ein.</translation>
    </message>
    <message>
        <source>Add friction</source>
        <translation>Mit Reibung</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the swing dies away. Watch the bars and the graph until the run stops at ten seconds.</source>
        <translation>Jetzt hat der Drehpunkt Reibung, und die Schwingung klingt ab. Beobachte die Balken und den Graphen, bis der Lauf nach zehn Sekunden anhält.</translation>
    </message>
    <message>
        <source>What happens to kinetic + potential + heat?</source>
        <translation>Was passiert mit der Summe kinetisch + potenziell + Wärme?</translation>
    </message>
    <message>
        <source>It falls to zero</source>
        <translation>Sie sinkt auf null</translation>
    </message>
    <message>
        <source>It stays at 4.9 J</source>
        <translation>Sie bleibt bei 4,9 J</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Sie wächst</translation>
    </message>
    <message>
        <source>Watch the Total bar.</source>
        <translation>Beobachte den Balken „Gesamt“.</translation>
    </message>
    <message>
        <source>No energy is lost. What the swing had becomes heat, joule for joule.</source>
        <translation>Es geht keine Energie verloren. Was die Schwingung hatte, wird zu Wärme, Joule für Joule.</translation>
    </message>
    <message>
        <source>Damping and phase space</source>
        <translation>Dämpfung und Phasenraum</translation>
    </message>
    <message>
        <source>Find the border between swinging and looping, then damp the motion.</source>
        <translation>Finde die Grenze zwischen Schwingen und Überschlagen und dämpfe dann die Bewegung.</translation>
    </message>
    <message>
        <source>Aims: to read a phase portrait, to find the separatrix by experiment and from energy, and to measure decay and critical damping. About 20 minutes.

Keep, above a graph, holds a curve while the next is drawn. In step 5 a tap on a graph pauses there, and the arrow keys then move the cursor by 0.01 s.

Answers. Step 2: 6.3 and 7 rad/s go over the top. Step 3: 2√(g/L) = 6.26099 rad/s. Step 4: a spiral in to the origin. Step 5: with b = 0.2 each small peak is 0.81807 of the last. Step 6: b = 2mL²√(g/L) = 6.261; 5.9 to 6.6 is accepted.</source>
        <translation>Ziele: ein Phasendiagramm lesen, die Separatrix im Experiment und aus der Energie finden sowie Abklingen und kritische Dämpfung messen. Etwa 20 Minuten.

„Merken“ über einem Graphen hält eine Kurve fest, während die nächste gezeichnet wird. In Schritt 5 pausiert ein Tippen auf einen Graphen an dieser Stelle, und die Pfeiltasten bewegen den Cursor dann um 0,01 s.

Lösungen. Schritt 2: 6,3 und 7 rad/s führen zum Überschlag. Schritt 3: 2√(g/L) = 6,26099 rad/s. Schritt 4: eine Spirale zum Ursprung. Schritt 5: Mit b = 0,2 ist jedes kleine Maximum das 0,81807-Fache des vorigen. Schritt 6: b = 2mL²√(g/L) = 6,261; akzeptiert wird 5,9 bis 6,6.</translation>
    </message>
    <message>
        <source>A phase plot shows the angle across and the rate of turning up, so one point tells all about the pendulum. This one is pushed from the bottom at 3 rad/s.</source>
        <translation>Ein Phasendiagramm zeigt nach rechts den Winkel und nach oben die Drehrate, sodass ein Punkt alles über das Pendel sagt. Dieses wird im tiefsten Punkt mit 3 rad/s angestoßen.</translation>
    </message>
    <message>
        <source>What shape will it draw?</source>
        <translation>Welche Form wird es zeichnen?</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Eine Gerade</translation>
    </message>
    <message>
        <source>A closed loop</source>
        <translation>Eine geschlossene Schleife</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>Eine Spirale</translation>
    </message>
    <message>
        <source>Press Next to see.</source>
        <translation>Drücke „Weiter“, um es zu sehen.</translation>
    </message>
    <message>
        <source>Push harder</source>
        <translation>Stoße stärker an</translation>
    </message>
    <message>
        <source>When the curve is whole, press Keep above the phase plot. Then set the rate to 6.2, 6.3 and 7 rad/s, keeping each curve.</source>
        <translation>Wenn die Kurve vollständig ist, drücke „Merken“ über dem Phasendiagramm. Stelle dann die Drehrate auf 6,2 rad/s, 6,3 rad/s und 7 rad/s und merke jede Kurve.</translation>
    </message>
    <message>
        <source>Which pushes carry it over the top?</source>
        <translation>Welche Stöße führen zum Überschlag?</translation>
    </message>
    <message>
        <source>Only 7 rad/s</source>
        <translation>Nur 7 rad/s</translation>
    </message>
    <message>
        <source>6.3 and 7 rad/s</source>
        <translation>6,3 und 7 rad/s</translation>
    </message>
    <message>
        <source>6.2, 6.3 and 7 rad/s</source>
        <translation>6,2; 6,3 und 7 rad/s</translation>
    </message>
    <message>
        <source>Watch the bob near the top, or see whether its curve closes.</source>
        <translation>Beobachte den Pendelkörper nahe dem höchsten Punkt oder sieh nach, ob sich seine Kurve schließt.</translation>
    </message>
    <message>
        <source>A swing is a closed loop. A rotation runs off one side and comes back on the other.</source>
        <translation>Eine Schwingung ist eine geschlossene Schleife. Eine Umdrehung läuft auf einer Seite hinaus und kommt auf der anderen zurück.</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>Die Grenze</translation>
    </message>
    <message>
        <source>The curve between the two kinds of motion is the separatrix. Hunt for it, or work it out: ½mL²ω² must just equal 2mgL. To draw it, open the graph’s title and choose Axes and theory.</source>
        <translation>Die Kurve zwischen den beiden Arten der Bewegung heißt Separatrix. Suche sie oder berechne sie: ½mL²ω² muss genau gleich 2mgL sein. Um sie zu zeichnen, öffne den Titel des Graphen und wähle „Achsen und Theorie“.</translation>
    </message>
    <message>
        <source>Which push just reaches the top?</source>
        <translation>Welcher Stoß reicht gerade bis zum höchsten Punkt?</translation>
    </message>
    <message>
        <source>It lies between 6.2 and 6.3. Solve for ω with L = 1 m and g = 9.80 m/s².</source>
        <translation>Er liegt zwischen 6,2 und 6,3. Löse nach ω auf, mit L = 1 m und g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>ω = 2√(g/L). With exactly that push, the climb would take for ever.</source>
        <translation>ω = 2√(g/L). Mit genau diesem Stoß würde der Aufstieg ewig dauern.</translation>
    </message>
    <message>
        <source>Add damping</source>
        <translation>Mit Dämpfung</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the push is 8 rad/s. The dashed curve is the separatrix.</source>
        <translation>Jetzt hat der Drehpunkt Reibung, und der Stoß beträgt 8 rad/s. Die gestrichelte Kurve ist die Separatrix.</translation>
    </message>
    <message>
        <source>Where does the path end?</source>
        <translation>Wo endet die Bahn?</translation>
    </message>
    <message>
        <source>On the separatrix</source>
        <translation>Auf der Separatrix</translation>
    </message>
    <message>
        <source>On a small loop</source>
        <translation>Auf einer kleinen Schleife</translation>
    </message>
    <message>
        <source>At the origin</source>
        <translation>Im Ursprung</translation>
    </message>
    <message>
        <source>Wait half a minute, or raise the speed.</source>
        <translation>Warte eine halbe Minute oder erhöhe das Tempo.</translation>
    </message>
    <message>
        <source>It loses energy, drops inside the separatrix, and spirals in to rest.</source>
        <translation>Das Pendel verliert Energie, gerät ins Innere der Separatrix und läuft in einer Spirale zur Ruhelage.</translation>
    </message>
    <message>
        <source>Measure the decay</source>
        <translation>Miss das Abklingen</translation>
    </message>
    <message>
        <source>This small swing has the same damping, b = 0.2. Tap a peak on the graph against time, and read its height. The arrow keys move the cursor finely. Then read the next peak above zero.</source>
        <translation>Diese kleine Schwingung hat dieselbe Dämpfung, b = 0,2. Tippe im Graphen gegen die Zeit auf ein Maximum und lies seine Höhe ab. Die Pfeiltasten bewegen den Cursor in feinen Schritten. Lies dann das nächste Maximum über null ab.</translation>
    </message>
    <message>
        <source>What is the second height divided by the first?</source>
        <translation>Was ergibt die zweite Höhe geteilt durch die erste?</translation>
    </message>
    <message>
        <source>Use two neighbouring peaks on the same side. You can type the division itself.</source>
        <translation>Nimm zwei benachbarte Maxima auf derselben Seite. Du kannst die Division direkt eingeben.</translation>
    </message>
    <message>
        <source>Every peak is the same share of the last, so the decay is exponential.</source>
        <translation>Jedes Maximum ist derselbe Bruchteil des vorigen, das Abklingen ist also exponentiell.</translation>
    </message>
    <message>
        <source>Critical damping</source>
        <translation>Kritische Dämpfung</translation>
    </message>
    <message>
        <source>A door closer should return fast and never overshoot. On the log graph, each pass through zero shows as a sharp dip. Raise the damping, and restart (R), until the dips are gone.</source>
        <translation>Ein Türschließer soll schnell zurückkehren und nie überschwingen. Im logarithmischen Graphen erscheint jeder Nulldurchgang als scharfer Einbruch. Erhöhe die Dämpfung und starte neu (R), bis die Einbrüche verschwunden sind.</translation>
    </message>
    <message>
        <source>What is the least b with no overshoot?</source>
        <translation>Was ist das kleinste b ohne Überschwingen?</translation>
    </message>
    <message>
        <source>It lies between 5 and 8. Look for the last dip, late in the graph.</source>
        <translation>Es liegt zwischen 5 und 8. Suche den letzten Einbruch, spät im Graphen.</translation>
    </message>
    <message>
        <source>Theory gives b = 2mL²√(g/L) = 6.261. More than that only slows the return.</source>
        <translation>Die Theorie ergibt b = 2mL²√(g/L) = 6,261. Mehr verlangsamt nur die Rückkehr.</translation>
    </message>
    <message>
        <source>Find the two simple motions hidden in a double pendulum, and mix them.</source>
        <translation>Finde die zwei einfachen Bewegungen, die in einem Doppelpendel stecken, und mische sie.</translation>
    </message>
    <message>
        <source>Aims: to find the normal modes of coupled oscillators, and to see any small motion as their sum. About 20 minutes.

The mode buttons start a swing of at most 5°, so the gate reads a little more than the linear theory: 1.5 % in the fastest mode of three links. For equal links ω² = (2 ∓ √2) g/L.

Answers. Step 2: 2.62239 s. Step 3: θ₂/θ₁ = +√2. Step 4: 1.08623 s, with θ₂/θ₁ = −√2. Step 5: two peaks, near 0.38 and 0.92 Hz. Step 6: the swing passes back and forth between the bobs. Step 7: three modes, of 3.113, 1.325 and 0.800 s.</source>
        <translation>Ziele: die Eigenschwingungen (Moden) gekoppelter Oszillatoren finden und jede kleine Bewegung als ihre Summe verstehen. Etwa 20 Minuten.

Die Schaltflächen der Moden starten eine Schwingung von höchstens 5°, daher zeigt die Lichtschranke etwas mehr als die lineare Theorie: 1,5 % bei der schnellsten Mode von drei Gliedern. Für gleiche Glieder gilt ω² = (2 ∓ √2) g/L.

Lösungen. Schritt 2: 2,62239 s. Schritt 3: θ₂/θ₁ = +√2. Schritt 4: 1,08623 s, mit θ₂/θ₁ = −√2. Schritt 5: zwei Spitzen, nahe 0,38 und 0,92 Hz. Schritt 6: Die Schwingung wandert zwischen den Pendelkörpern hin und her. Schritt 7: drei Moden, mit 3,113 s, 1,325 s und 0,800 s.</translation>
    </message>
    <message>
        <source>Even a small swing of a double pendulum looks untidy. The first graph plots one angle against the other.</source>
        <translation>Selbst eine kleine Schwingung eines Doppelpendels sieht unordentlich aus. Der erste Graph trägt den einen Winkel gegen den anderen auf.</translation>
    </message>
    <message>
        <source>Is there a start from which both rods keep in step?</source>
        <translation>Gibt es einen Start, bei dem beide Stäbe im Takt bleiben?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes, one</source>
        <translation>Ja, einen</translation>
    </message>
    <message>
        <source>Yes, two</source>
        <translation>Ja, zwei</translation>
    </message>
    <message>
        <source>Press Next to look for one.</source>
        <translation>Drücke „Weiter“, um danach zu suchen.</translation>
    </message>
    <message>
        <source>The slow mode</source>
        <translation>Die langsame Mode</translation>
    </message>
    <message>
        <source>Start mode 1. The tangle becomes a straight line.</source>
        <translation>Starte Mode 1. Aus dem Knäuel wird eine Gerade.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>Wie groß ist ihre Periodendauer?</translation>
    </message>
    <message>
        <source>Start mode 1, and wait for the gate.</source>
        <translation>Starte Mode 1 und warte auf die Lichtschranke.</translation>
    </message>
    <message>
        <source>Both rods swing with one period. That is a normal mode.</source>
        <translation>Beide Stäbe schwingen mit derselben Periodendauer. Das ist eine Eigenschwingung oder Mode.</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>Ihre Form</translation>
    </message>
    <message>
        <source>Tap the line near one end, and read both angles above the graph.</source>
        <translation>Tippe nahe einem Ende auf die Gerade und lies beide Winkel über dem Graphen ab.</translation>
    </message>
    <message>
        <source>What is θ₂ ÷ θ₁?</source>
        <translation>Wie groß ist θ₂ ÷ θ₁?</translation>
    </message>
    <message>
        <source>Start mode 1 first. You can type the division itself.</source>
        <translation>Starte zuerst Mode 1. Du kannst die Division direkt eingeben.</translation>
    </message>
    <message>
        <source>It is √2, all through the swing.</source>
        <translation>Es ist √2, während der ganzen Schwingung.</translation>
    </message>
    <message>
        <source>The fast mode</source>
        <translation>Die schnelle Mode</translation>
    </message>
    <message>
        <source>Now start mode 2. The line slopes the other way: θ₂ ÷ θ₁ = −√2.</source>
        <translation>Starte jetzt Mode 2. Die Gerade neigt sich zur anderen Seite: θ₂ ÷ θ₁ = −√2.</translation>
    </message>
    <message>
        <source>Start mode 2, press Play, and wait for the gate.</source>
        <translation>Starte Mode 2, drücke „Abspielen“ und warte auf die Lichtschranke.</translation>
    </message>
    <message>
        <source>The rods swing against each other, so the pull back is stronger.</source>
        <translation>Die Stäbe schwingen gegeneinander, daher ist die Rückstellkraft größer.</translation>
    </message>
    <message>
        <source>A mixture</source>
        <translation>Eine Mischung</translation>
    </message>
    <message>
        <source>This is the untidy start again. The spectrum shows which frequencies are in it. Let it run for a while.</source>
        <translation>Das ist wieder der unordentliche Start. Das Spektrum zeigt, welche Frequenzen darin stecken. Lass es eine Weile laufen.</translation>
    </message>
    <message>
        <source>What does the spectrum show?</source>
        <translation>Was zeigt das Spektrum?</translation>
    </message>
    <message>
        <source>One peak</source>
        <translation>Eine Spitze</translation>
    </message>
    <message>
        <source>Two peaks, one for each mode</source>
        <translation>Zwei Spitzen, eine für jede Mode</translation>
    </message>
    <message>
        <source>A broad smear</source>
        <translation>Ein breites, verschmiertes Band</translation>
    </message>
    <message>
        <source>Compare the peaks with 1 ÷ 2.62 s and 1 ÷ 1.09 s.</source>
        <translation>Vergleiche die Spitzen mit 1 ÷ 2,62 s und 1 ÷ 1,09 s.</translation>
    </message>
    <message>
        <source>Any small motion is a sum of the two modes.</source>
        <translation>Jede kleine Bewegung ist eine Summe der beiden Eigenschwingungen.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Schwebung</translation>
    </message>
    <message>
        <source>The top bob is now fifty times as heavy as the lower one, which brings the two periods close together.</source>
        <translation>Der obere Pendelkörper ist jetzt fünfzigmal so schwer wie der untere. Dadurch liegen die beiden Periodendauern nah beieinander.</translation>
    </message>
    <message>
        <source>What does the lower bob’s swing do?</source>
        <translation>Was macht die Schwingung des unteren Pendelkörpers?</translation>
    </message>
    <message>
        <source>It stays the same size</source>
        <translation>Sie bleibt gleich groß</translation>
    </message>
    <message>
        <source>It grows and shrinks in turn</source>
        <translation>Sie wächst und schrumpft abwechselnd</translation>
    </message>
    <message>
        <source>It dies away for good</source>
        <translation>Sie klingt endgültig ab</translation>
    </message>
    <message>
        <source>Watch the graph of θ₂ for twenty seconds.</source>
        <translation>Beobachte den Graphen von θ₂ zwanzig Sekunden lang.</translation>
    </message>
    <message>
        <source>The two modes drift in and out of step, and pass energy between the bobs.</source>
        <translation>Die beiden Eigenschwingungen geraten abwechselnd in und aus dem Takt und übertragen Energie zwischen den Pendelkörpern.</translation>
    </message>
    <message>
        <source>Three links</source>
        <translation>Drei Glieder</translation>
    </message>
    <message>
        <source>There is one mode for each link. Try all three.</source>
        <translation>Es gibt eine Mode pro Glied. Probiere alle drei aus.</translation>
    </message>
    <message>
        <source>What is the period of the fastest?</source>
        <translation>Wie groß ist die Periodendauer der schnellsten?</translation>
    </message>
    <message>
        <source>Start mode 3, and wait for the gate.</source>
        <translation>Starte Mode 3 und warte auf die Lichtschranke.</translation>
    </message>
    <message>
        <source>In the fastest mode, each rod swings against its neighbours. The gate reads 1.5 % more than theory, because even 5° is not tiny.</source>
        <translation>In der schnellsten Mode schwingt jeder Stab gegen seine Nachbarn. Die Lichtschranke zeigt 1,5 % mehr als die Theorie, weil selbst 5° nicht winzig sind.</translation>
    </message>
    <message>
        <source>From order to chaos</source>
        <translation>Von der Ordnung zum Chaos</translation>
    </message>
    <message>
        <source>Watch a tiny difference grow, and measure how fast.</source>
        <translation>Sieh zu, wie ein winziger Unterschied wächst, und miss, wie schnell.</translation>
    </message>
    <message>
        <source>Aims: to tell chaos from randomness, to see that small differences grow exponentially, and to see why better measurement buys little more prediction. About 20 minutes.

A and B have split when one of their angles differs by 0.5 rad. Take a vote in step 4: most pupils expect a thousand times as long. Link the ending to weather forecasts.

Answers. Step 1: exactly the same path. Step 2: from 10° there is no split in 60 s. Step 3: 6.82 s. Step 5: 10.54 s. Step 6: 14.7 s, since the gap grows by a factor of 1000 in 4 to 6 s. Step 7: all over the place. Step 8: at small angles, where there is too little energy to flip.</source>
        <translation>Ziele: Chaos von Zufall unterscheiden, erkennen, dass kleine Unterschiede exponentiell wachsen, und verstehen, warum genaueres Messen die Vorhersage kaum verlängert. Etwa 20 Minuten.

A und B gelten als getrennt, wenn sich einer ihrer Winkel um 0,5 rad unterscheidet. In Schritt 4 abstimmen lassen: Die meisten Lernenden erwarten die tausendfache Zeit. Am Ende den Bezug zur Wettervorhersage herstellen.

Lösungen. Schritt 1: genau dieselbe Bahn. Schritt 2: Bei 10° gibt es in 60 s keine Trennung. Schritt 3: 6,82 s. Schritt 5: 10,54 s. Schritt 6: 14,7 s, da der Abstand in 4 bis 6 s um den Faktor 1000 wächst. Schritt 7: überall. Schritt 8: bei kleinen Winkeln, wo die Energie für einen Überschlag nicht reicht.</translation>
    </message>
    <message>
        <source>Twice the same</source>
        <translation>Zweimal dasselbe</translation>
    </message>
    <message>
        <source>This double pendulum stops after 10 s. Press Keep above the large graph, then restart (R) and play it again.</source>
        <translation>Dieses Doppelpendel hält nach 10 s an. Drücke „Merken“ über dem großen Graphen, starte dann neu (R) und spiele es noch einmal ab.</translation>
    </message>
    <message>
        <source>How does the second run compare?</source>
        <translation>Wie verläuft der zweite Lauf im Vergleich?</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>Er ist genau gleich</translation>
    </message>
    <message>
        <source>It starts the same, then differs</source>
        <translation>Er beginnt gleich und weicht dann ab</translation>
    </message>
    <message>
        <source>It differs from the start</source>
        <translation>Er weicht von Anfang an ab</translation>
    </message>
    <message>
        <source>Look for any gap between the kept curve and the new one.</source>
        <translation>Suche nach einem Abstand zwischen der gemerkten und der neuen Kurve.</translation>
    </message>
    <message>
        <source>Nothing here is random. The same start always gives the same motion.</source>
        <translation>Hier ist nichts zufällig. Derselbe Start ergibt immer dieselbe Bewegung.</translation>
    </message>
    <message>
        <source>A small swing</source>
        <translation>Eine kleine Schwingung</translation>
    </message>
    <message>
        <source>B, in red, starts 0.001 rad from A: a millimetre at the first bob. Both start near 10°. The graph shows the gap between them.</source>
        <translation>B, in Rot, startet 0,001 rad neben A: Am ersten Pendelkörper ist das ein Millimeter. Beide starten nahe 10°. Der Graph zeigt ihren Abstand.</translation>
    </message>
    <message>
        <source>What does the gap do in 60 s?</source>
        <translation>Was macht der Abstand in 60 s?</translation>
    </message>
    <message>
        <source>It stays tiny</source>
        <translation>Er bleibt winzig</translation>
    </message>
    <message>
        <source>It grows until they split</source>
        <translation>Er wächst, bis sie sich trennen</translation>
    </message>
    <message>
        <source>The scale is logarithmic. Look at the numbers on it.</source>
        <translation>Die Skala ist logarithmisch. Sieh dir die Zahlen daran an.</translation>
    </message>
    <message>
        <source>In orderly motion, a small error stays small.</source>
        <translation>Bei geordneter Bewegung bleibt ein kleiner Fehler klein.</translation>
    </message>
    <message>
        <source>A large swing</source>
        <translation>Eine große Schwingung</translation>
    </message>
    <message>
        <source>The gap at the start is the same, but now both start from 120°.</source>
        <translation>Der Abstand am Start ist derselbe, aber jetzt starten beide bei 120°.</translation>
    </message>
    <message>
        <source>When do A and B split?</source>
        <translation>Wann trennen sich A und B?</translation>
    </message>
    <message>
        <source>The split is marked on the graph, where the gap reaches 0.5 rad.</source>
        <translation>Die Trennung ist im Graphen markiert, dort, wo der Abstand 0,5 rad erreicht.</translation>
    </message>
    <message>
        <source>A millimetre has become a wholly different motion.</source>
        <translation>Aus einem Millimeter ist eine völlig andere Bewegung geworden.</translation>
    </message>
    <message>
        <source>Now B starts a thousand times closer to A: a thousandth of a millimetre.</source>
        <translation>Jetzt startet B tausendmal näher an A: ein tausendstel Millimeter.</translation>
    </message>
    <message>
        <source>How long will they stay together?</source>
        <translation>Wie lange werden sie zusammenbleiben?</translation>
    </message>
    <message>
        <source>A few seconds longer</source>
        <translation>Ein paar Sekunden länger</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>Etwa eine Minute</translation>
    </message>
    <message>
        <source>About two hours</source>
        <translation>Etwa zwei Stunden</translation>
    </message>
    <message>
        <source>A thousand times closer</source>
        <translation>Tausendmal näher</translation>
    </message>
    <message>
        <source>Watch the gap climb.</source>
        <translation>Beobachte, wie der Abstand steigt.</translation>
    </message>
    <message>
        <source>When do they split now?</source>
        <translation>Wann trennen sie sich jetzt?</translation>
    </message>
    <message>
        <source>Wait for the mark on the graph.</source>
        <translation>Warte auf die Markierung im Graphen.</translation>
    </message>
    <message>
        <source>A start that is a thousand times better buys less than four seconds.</source>
        <translation>Ein tausendmal genauerer Start bringt weniger als vier Sekunden.</translation>
    </message>
    <message>
        <source>Read the slope</source>
        <translation>Lies die Steigung ab</translation>
    </message>
    <message>
        <source>On this scale, each step up multiplies the gap. So a straight climb means that it doubles in equal times. Suppose that B starts a thousand times closer yet again, at 10⁻⁹ rad.</source>
        <translation>Auf dieser Skala vervielfacht jede Stufe nach oben den Abstand. Ein gerader Anstieg bedeutet also, dass er sich in gleichen Zeiten verdoppelt. Angenommen, B startet noch einmal tausendmal näher, bei 10⁻⁹ rad.</translation>
    </message>
    <message>
        <source>When will they split?</source>
        <translation>Wann werden sie sich trennen?</translation>
    </message>
    <message>
        <source>At about 15 s</source>
        <translation>Nach etwa 15 s</translation>
    </message>
    <message>
        <source>At about 2 minutes</source>
        <translation>Nach etwa 2 Minuten</translation>
    </message>
    <message>
        <source>At about 3 hours</source>
        <translation>Nach etwa 3 Stunden</translation>
    </message>
    <message>
        <source>See how long the line takes to climb by a factor of 1000, and add that.</source>
        <translation>Sieh nach, wie lange die Linie braucht, um auf das 1000-Fache zu steigen, und addiere das.</translation>
    </message>
    <message>
        <source>Each factor of 1000 buys the same few seconds. To test it, let the twin start apart by 1e-9. The long-run rate of this growth is the Lyapunov exponent.</source>
        <translation>Jeder Faktor 1000 bringt dieselben paar Sekunden. Stelle zur Probe den Startabstand des Zwillings auf 1e-9. Die langfristige Rate dieses Wachstums ist der Ljapunow-Exponent.</translation>
    </message>
    <message>
        <source>A whole cloud</source>
        <translation>Eine ganze Wolke</translation>
    </message>
    <message>
        <source>Here are the tips of 20,000 pendulums, all started within a thousandth of a radian.</source>
        <translation>Hier sind die Spitzen von 20 000 Pendeln, alle innerhalb eines tausendstel Radiant gestartet.</translation>
    </message>
    <message>
        <source>After 15 s, where could the tip be?</source>
        <translation>Wo könnte die Spitze nach 15 s sein?</translation>
    </message>
    <message>
        <source>Still in one place</source>
        <translation>Immer noch an einem Ort</translation>
    </message>
    <message>
        <source>Almost anywhere within reach</source>
        <translation>Fast überall in Reichweite</translation>
    </message>
    <message>
        <source>Wait for the cloud to burst.</source>
        <translation>Warte, bis die Wolke zerstiebt.</translation>
    </message>
    <message>
        <source>The law is exact, yet the forecast is useless. The weather is like this too.</source>
        <translation>Das Gesetz ist exakt, und doch ist die Vorhersage nutzlos. Beim Wetter ist es genauso.</translation>
    </message>
    <message>
        <source>A map of all starts</source>
        <translation>Eine Karte aller Starts</translation>
    </message>
    <message>
        <source>Each point of the map is one start, coloured by how soon a rod flips over. Tap a point to try it. Zoom in on an edge.</source>
        <translation>Jeder Punkt der Karte ist ein Start, gefärbt danach, wie bald sich ein Stab überschlägt. Tippe auf einen Punkt, um ihn auszuprobieren. Zoome in einen Rand hinein.</translation>
    </message>
    <message>
        <source>Where do the rods never flip?</source>
        <translation>Wo überschlagen sich die Stäbe nie?</translation>
    </message>
    <message>
        <source>Near the corners</source>
        <translation>Nahe den Ecken</translation>
    </message>
    <message>
        <source>Around the middle</source>
        <translation>Rund um die Mitte</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nirgends</translation>
    </message>
    <message>
        <source>The middle of the map is where both rods start hanging down.</source>
        <translation>In der Mitte der Karte hängen beide Stäbe beim Start nach unten.</translation>
    </message>
    <message>
        <source>Low starts lack the energy to flip. Outside that region, order and chaos are finely mixed.</source>
        <translation>Niedrigen Starts fehlt die Energie zum Überschlag. Außerhalb dieses Gebiets sind Ordnung und Chaos fein vermischt.</translation>
    </message>
    <message>
        <source>Catch a simulation making errors, and learn which checks to believe.</source>
        <translation>Ertappe eine Simulation bei Fehlern und lerne, welchen Prüfungen du trauen kannst.</translation>
    </message>
    <message>
        <source>Aims: to see that a simulation takes finite steps, to test it by a conserved quantity and by halving the step, and to see that good energy does not prove a true path. About 20 minutes.

The accuracy guard is off throughout, so each method is the textbook one. The energy error is a share of the pendulum’s energy scale, and shows below the stage.

Answers. Step 2: Euler at 0.01 s multiplies the energy by 2.491 in 10 s. Step 3: RK4. Step 4: about 32 times; the path’s error falls 16 times. Step 5: in an hour RK4 loses 10 to 20 % of the energy scale, while GLRK4’s error stays under 2×10⁻⁴. Step 6: about 19 s. Step 7: what holds for all paths.</source>
        <translation>Ziele: erkennen, dass eine Simulation endliche Schritte macht, sie mit einer Erhaltungsgröße und durch Halbieren des Schritts prüfen und erkennen, dass eine richtige Energie keine wahre Bahn beweist. Etwa 20 Minuten.

Der Fehlerwächter ist durchgehend aus, jedes Verfahren ist also das aus dem Lehrbuch. Der Energiefehler ist ein Anteil der Energieskala des Pendels und steht unter der Bühne.

Lösungen. Schritt 2: Euler mit 0,01 s multipliziert die Energie in 10 s mit 2,491. Schritt 3: RK4. Schritt 4: etwa 32-mal; der Fehler der Bahn wird 16-mal kleiner. Schritt 5: In einer Stunde verliert RK4 10 bis 20 % der Energieskala, während der Fehler von GLRK4 unter 2×10⁻⁴ bleibt. Schritt 6: etwa 19 s. Schritt 7: was für alle Bahnen gilt.</translation>
    </message>
    <message>
        <source>A computer moves a pendulum in small steps. Euler’s method, the simplest, assumes that nothing changes during a step. Here each step is 0.01 s, and there is no friction.</source>
        <translation>Ein Computer bewegt ein Pendel in kleinen Schritten. Das einfachste Verfahren, das Euler-Verfahren, nimmt an, dass sich während eines Schritts nichts ändert. Hier dauert jeder Schritt 0,01 s, und es gibt keine Reibung.</translation>
    </message>
    <message>
        <source>What will the energy do?</source>
        <translation>Was wird die Energie tun?</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>Gleich bleiben</translation>
    </message>
    <message>
        <source>Creep up</source>
        <translation>Langsam steigen</translation>
    </message>
    <message>
        <source>Creep down</source>
        <translation>Langsam sinken</translation>
    </message>
    <message>
        <source>Press Next to run it.</source>
        <translation>Drücke „Weiter“, um es laufen zu lassen.</translation>
    </message>
    <message>
        <source>Euler’s method</source>
        <translation>Das Euler-Verfahren</translation>
    </message>
    <message>
        <source>The run stops at 10 s. It began with 1.313 J. Read the energy below the stage.</source>
        <translation>Der Lauf hält bei 10 s an. Er begann mit 1,313 J. Lies die Energie unter der Bühne ab.</translation>
    </message>
    <message>
        <source>By what factor has the energy grown?</source>
        <translation>Um welchen Faktor ist die Energie gewachsen?</translation>
    </message>
    <message>
        <source>Divide the energy at 10 s by 1.313 J.</source>
        <translation>Teile die Energie bei 10 s durch 1,313 J.</translation>
    </message>
    <message>
        <source>A real pendulum cannot do this. Every step errs the same way, outwards.</source>
        <translation>Ein echtes Pendel kann das nicht. Jeder Schritt irrt in dieselbe Richtung, nach außen.</translation>
    </message>
    <message>
        <source>A better method</source>
        <translation>Ein besseres Verfahren</translation>
    </message>
    <message>
        <source>A still uses Euler. B, in red, uses RK4, which samples the forces four times in each step.</source>
        <translation>A nutzt weiterhin Euler. B, in Rot, nutzt RK4, das die Kräfte in jedem Schritt viermal auswertet.</translation>
    </message>
    <message>
        <source>Which keeps its energy better?</source>
        <translation>Welches Verfahren erhält die Energie besser?</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>They are alike</source>
        <translation>Beide gleich gut</translation>
    </message>
    <message>
        <source>Look for the level line on the graph of the energy.</source>
        <translation>Suche die waagerechte Linie im Graphen der Energie.</translation>
    </message>
    <message>
        <source>For four times the work, its error is millions of times smaller.</source>
        <translation>Bei vierfachem Aufwand ist sein Fehler millionenfach kleiner.</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>Halbiere den Schritt</translation>
    </message>
    <message>
        <source>This is RK4 with a long step of 0.04 s. Note the energy error at 10 s. Then set the step to 0.02 s, restart (R) and play.</source>
        <translation>Das ist RK4 mit einem langen Schritt von 0,04 s. Notiere den Energiefehler bei 10 s. Stelle dann den Schritt auf 0,02 s, starte neu (R) und spiele ab.</translation>
    </message>
    <message>
        <source>About how many times smaller is the error?</source>
        <translation>Um welchen Faktor ist der Fehler ungefähr kleiner?</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>32</source>
        <translation>32</translation>
    </message>
    <message>
        <source>Divide the first energy error by the second. Both are below the stage.</source>
        <translation>Teile den ersten Energiefehler durch den zweiten. Beide stehen unter der Bühne.</translation>
    </message>
    <message>
        <source>Halving the step is the standard test: a result that hardly changes can be believed.</source>
        <translation>Den Schritt zu halbieren ist die übliche Prüfung: Einem Ergebnis, das sich kaum ändert, kann man trauen.</translation>
    </message>
    <message>
        <source>An hour in seconds</source>
        <translation>Eine Stunde in Sekunden</translation>
    </message>
    <message>
        <source>A wild double pendulum runs for an hour, with steps of 0.02 s. A uses RK4. B uses GLRK4, which is built to respect the geometry of mechanics.</source>
        <translation>Ein wildes Doppelpendel läuft eine Stunde lang, mit Schritten von 0,02 s. A nutzt RK4. B nutzt GLRK4, das so gebaut ist, dass es die Geometrie der Mechanik wahrt.</translation>
    </message>
    <message>
        <source>After the hour…</source>
        <translation>Nach der Stunde…</translation>
    </message>
    <message>
        <source>both have kept their energy</source>
        <translation>haben beide ihre Energie behalten</translation>
    </message>
    <message>
        <source>RK4 has leaked energy</source>
        <translation>hat RK4 Energie verloren</translation>
    </message>
    <message>
        <source>GLRK4 has leaked energy</source>
        <translation>hat GLRK4 Energie verloren</translation>
    </message>
    <message>
        <source>A is the blue curve, and B the red.</source>
        <translation>A ist die blaue Kurve und B die rote.</translation>
    </message>
    <message>
        <source>RK4’s small errors add up. GLRK4’s wobble, but cancel.</source>
        <translation>Die kleinen Fehler von RK4 summieren sich. Die von GLRK4 schwanken, heben sich aber auf.</translation>
    </message>
    <message>
        <source>Good energy, wrong path</source>
        <translation>Richtige Energie, falsche Bahn</translation>
    </message>
    <message>
        <source>GLRK4 keeps this pendulum’s energy almost perfectly. A far finer run follows it unseen, and the timeline marks where the two part.</source>
        <translation>GLRK4 erhält die Energie dieses Pendels fast perfekt. Ein viel feinerer Lauf folgt ihm unsichtbar, und die Zeitleiste markiert, wo sich beide trennen.</translation>
    </message>
    <message>
        <source>Until when is the path on the screen the true one?</source>
        <translation>Bis wann ist die Bahn auf dem Bildschirm die wahre?</translation>
    </message>
    <message>
        <source>Let it run for 25 s, then read the trust horizon below this text.</source>
        <translation>Lass es 25 s laufen und lies dann den Vertrauenshorizont unter diesem Text ab.</translation>
    </message>
    <message>
        <source>After that the energy is still right, but the position is not. Chaos magnifies the computer’s errors too.</source>
        <translation>Danach stimmt die Energie noch, aber die Position nicht mehr. Chaos vergrößert auch die Fehler des Computers.</translation>
    </message>
    <message>
        <source>What can we trust?</source>
        <translation>Worauf ist Verlass?</translation>
    </message>
    <message>
        <source>Past the horizon, the screen shows a motion that this pendulum could make, though not from exactly this start.</source>
        <translation>Hinter dem Horizont zeigt der Bildschirm eine Bewegung, die dieses Pendel machen könnte, nur nicht von genau diesem Start aus.</translation>
    </message>
    <message>
        <source>Which result of a long run is worth believing?</source>
        <translation>Welchem Ergebnis eines langen Laufs kann man trauen?</translation>
    </message>
    <message>
        <source>Where the tip is at 60 s</source>
        <translation>Wo die Spitze bei 60 s ist</translation>
    </message>
    <message>
        <source>How fast nearby paths part, on average</source>
        <translation>Wie schnell sich benachbarte Bahnen im Mittel trennen</translation>
    </message>
    <message>
        <source>Which of them would survive a tiny change of the start?</source>
        <translation>Was davon würde eine winzige Änderung des Starts überstehen?</translation>
    </message>
    <message>
        <source>Averages survive when single paths do not. That is how climate can be forecast beyond the weather.</source>
        <translation>Mittelwerte bleiben gültig, auch wenn einzelne Bahnen es nicht tun. So lässt sich das Klima weiter vorhersagen als das Wetter.</translation>
    </message>
    <message>
        <source>Link displacement, velocity and acceleration, and find the period from a straight line.</source>
        <translation>Verknüpfe Auslenkung, Geschwindigkeit und Beschleunigung und bestimme die Periodendauer aus einer Geraden.</translation>
    </message>
    <message>
        <source>Aims: to read the three graphs of an oscillation together, to meet a = −ω²s as what makes a motion simple harmonic, and to get the period from ω. About 20 minutes.

Many pupils expect the acceleration to be greatest where the bob is fastest. All three quantities are along the arc, so the acceleration towards the pivot is not in them.

Answers. Step 2: at the ends. Step 3: a quarter of a period. Step 4: the slope is −9.8 per s²; at the end of a 5° swing it is −9.79. Step 5: 2π ÷ √9.8 = 2.007 s. Step 6: it doubles, to −19.6 per s². Step 7: it bends, since the pull goes with sin θ and not with θ.</source>
        <translation>Ziele: die drei Graphen einer Schwingung zusammen lesen, a = −ω²s als Kennzeichen der harmonischen Schwingung kennenlernen und die Periodendauer aus ω gewinnen. Etwa 20 Minuten.

Viele Lernende erwarten die größte Beschleunigung dort, wo der Pendelkörper am schnellsten ist. Alle drei Größen gelten längs des Bogens, die Beschleunigung zum Drehpunkt hin steckt also nicht darin.

Lösungen. Schritt 2: in den Umkehrpunkten. Schritt 3: eine Viertelperiode. Schritt 4: Die Steigung ist −9,8 pro s²; im Umkehrpunkt einer Schwingung von 5° ist sie −9,79. Schritt 5: 2π ÷ √9,8 = 2,007 s. Schritt 6: Sie verdoppelt sich, auf −19,6 pro s². Schritt 7: Die Linie krümmt sich, da die Kraft zu sin θ proportional ist und nicht zu θ.</translation>
    </message>
    <message>
        <source>The displacement is how far the bob is from the middle, along its arc. To the right is positive. This bob is about to be let go.</source>
        <translation>Die Auslenkung gibt an, wie weit der Pendelkörper längs seines Bogens von der Mitte entfernt ist. Nach rechts zählt sie positiv. Dieser Körper wird gleich losgelassen.</translation>
    </message>
    <message>
        <source>Where will its acceleration along the arc be largest?</source>
        <translation>Wo wird seine Beschleunigung längs des Bogens am größten sein?</translation>
    </message>
    <message>
        <source>In the middle, where it is fastest</source>
        <translation>In der Mitte, wo er am schnellsten ist</translation>
    </message>
    <message>
        <source>At the ends, where it stops</source>
        <translation>In den Umkehrpunkten, wo er anhält</translation>
    </message>
    <message>
        <source>It is the same everywhere</source>
        <translation>Sie ist überall gleich</translation>
    </message>
    <message>
        <source>Three graphs</source>
        <translation>Drei Graphen</translation>
    </message>
    <message>
        <source>The three graphs share one time axis. Tap a peak of the displacement, and look straight down at the other two.</source>
        <translation>Die drei Graphen haben eine gemeinsame Zeitachse. Tippe auf ein Maximum der Auslenkung und sieh dir senkrecht darunter die beiden anderen an.</translation>
    </message>
    <message>
        <source>Where is the acceleration largest in size?</source>
        <translation>Wo ist der Betrag der Beschleunigung am größten?</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>In der Mitte</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>In den Umkehrpunkten</translation>
    </message>
    <message>
        <source>Compare the times of the peaks in the top and bottom graphs.</source>
        <translation>Vergleiche die Zeiten der Extremwerte im oberen und im unteren Graphen.</translation>
    </message>
    <message>
        <source>There the weight pulls hardest along the arc. The acceleration always points back to the middle.</source>
        <translation>Dort zieht die Gewichtskraft am stärksten längs des Bogens. Die Beschleunigung zeigt immer zur Mitte zurück.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>Zeitlich versetzt</translation>
    </message>
    <message>
        <source>Press Play if it has paused. Now compare the displacement with the velocity.</source>
        <translation>Drücke „Abspielen“, falls es pausiert ist. Vergleiche jetzt die Auslenkung mit der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>How long before a peak of the displacement does the velocity peak?</source>
        <translation>Wie lange vor einem Maximum der Auslenkung hat die Geschwindigkeit ihr Maximum?</translation>
    </message>
    <message>
        <source>No time at all</source>
        <translation>Genau gleichzeitig</translation>
    </message>
    <message>
        <source>A quarter of a period</source>
        <translation>Eine Viertelperiode</translation>
    </message>
    <message>
        <source>Half a period</source>
        <translation>Eine halbe Periode</translation>
    </message>
    <message>
        <source>The bob is fastest as it passes the middle. How much of a swing is left until it stops?</source>
        <translation>Der Pendelkörper ist beim Durchgang durch die Mitte am schnellsten. Welcher Teil einer Schwingung bleibt, bis er anhält?</translation>
    </message>
    <message>
        <source>And the acceleration peaks a quarter of a period before the velocity.</source>
        <translation>Und die Beschleunigung hat ihr Maximum eine Viertelperiode vor der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>This graph has the acceleration against the displacement. A straight line that slopes down is the mark of simple harmonic motion. Tap it near one end, and divide the acceleration by the displacement.</source>
        <translation>Dieser Graph zeigt die Beschleunigung gegen die Auslenkung. Eine fallende Gerade ist das Kennzeichen der harmonischen Schwingung. Tippe nahe einem Ende darauf und teile die Beschleunigung durch die Auslenkung.</translation>
    </message>
    <message>
        <source>What is the slope, per s²?</source>
        <translation>Wie groß ist die Steigung, pro s²?</translation>
    </message>
    <message>
        <source>Both values stand above the graph. One is negative, so the slope is too.</source>
        <translation>Beide Werte stehen über dem Graphen. Einer ist negativ, also auch die Steigung.</translation>
    </message>
    <message>
        <source>It is −g/L. Its size is called ω², so a = −ω²s.</source>
        <translation>Sie ist −g/L. Ihr Betrag heißt ω², also gilt a = −ω²s.</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>Die Periodendauer</translation>
    </message>
    <message>
        <source>A simple harmonic motion has the period T = 2π ÷ ω. You can type a sum, such as 2*pi/sqrt(4). Then switch on the gate to check.</source>
        <translation>Eine harmonische Schwingung hat die Periodendauer T = 2π ÷ ω. Du kannst eine Rechnung eingeben, etwa 2*pi/sqrt(4). Schalte dann zur Kontrolle die Lichtschranke ein.</translation>
    </message>
    <message>
        <source>What period does your slope give?</source>
        <translation>Welche Periodendauer ergibt deine Steigung?</translation>
    </message>
    <message>
        <source>ω is the square root of 9.8.</source>
        <translation>ω ist die Wurzel aus 9,8.</translation>
    </message>
    <message>
        <source>That is T = 2π√(L/g), found from a graph.</source>
        <translation>Das ist T = 2π√(L/g), aus einem Graphen gewonnen.</translation>
    </message>
    <message>
        <source>A shorter pendulum</source>
        <translation>Ein kürzeres Pendel</translation>
    </message>
    <message>
        <source>Press Keep above the graph. Then halve the length, to 0.5 m.</source>
        <translation>Drücke „Merken“ über dem Graphen. Halbiere dann die Länge auf 0,5 m.</translation>
    </message>
    <message>
        <source>What happens to the slope?</source>
        <translation>Was passiert mit der Steigung?</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>Sie halbiert sich</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Sie bleibt gleich</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Sie verdoppelt sich</translation>
    </message>
    <message>
        <source>The acceleration at the ends is as before. What about the displacement?</source>
        <translation>Die Beschleunigung in den Umkehrpunkten ist wie vorher. Und die Auslenkung?</translation>
    </message>
    <message>
        <source>So ω is √2 times as large, and the period is shorter by that factor.</source>
        <translation>ω ist also √2-mal so groß, und die Periodendauer ist um diesen Faktor kürzer.</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Wo es aufhört</translation>
    </message>
    <message>
        <source>Raise the starting angle to 90°, and watch the line.</source>
        <translation>Erhöhe den Startwinkel auf 90° und beobachte die Linie.</translation>
    </message>
    <message>
        <source>For a wide swing, the line…</source>
        <translation>Bei einer weiten Schwingung gilt: Die Linie…</translation>
    </message>
    <message>
        <source>stays straight</source>
        <translation>bleibt gerade</translation>
    </message>
    <message>
        <source>flattens towards its ends</source>
        <translation>wird zu den Enden hin flacher</translation>
    </message>
    <message>
        <source>steepens towards its ends</source>
        <translation>wird zu den Enden hin steiler</translation>
    </message>
    <message>
        <source>Look at the far left and right of the graph.</source>
        <translation>Sieh dir den Graphen ganz links und ganz rechts an.</translation>
    </message>
    <message>
        <source>The pull goes with sin θ, which falls behind θ. A wide swing is not simple harmonic, and takes longer.</source>
        <translation>Die Kraft ist proportional zu sin θ, und das bleibt hinter θ zurück. Eine weite Schwingung ist nicht harmonisch und dauert länger.</translation>
    </message>
    <message>
        <source>Push a pendulum at different frequencies, and see what damping does to its answer.</source>
        <translation>Rege ein Pendel mit verschiedenen Frequenzen an und sieh, wie die Dämpfung seine Antwort verändert.</translation>
    </message>
    <message>
        <source>Aims: to tell natural from driving frequency, to draw the resonance curve for three dampings, to meet the phase lag, and to name light, critical and heavy damping. About 30 minutes.

In step 3 the swing needs some 20 s to settle after each change: ask why the first swings are uneven. The drive is a torque of the same size at every frequency, so the peak moves a little to the left as the damping grows.

Answers. Step 1: 0.50 Hz. Step 3: 10.9° at 0.5 Hz, against 2.1° at 0.2 Hz and 0.6° at 1 Hz. Step 4: 0.494 Hz. Step 5: lower and broader. Step 6: 90°, a quarter of a cycle, whatever the damping. Step 7: critical. Step 8: Q = 6.3.</source>
        <translation>Ziele: Eigenfrequenz und Anregungsfrequenz unterscheiden, die Resonanzkurve für drei Dämpfungen zeichnen, den Phasenverzug kennenlernen sowie schwache, kritische und starke Dämpfung benennen. Etwa 30 Minuten.

In Schritt 3 braucht das Pendel nach jeder Änderung rund 20 s zum Einschwingen: Fragen, warum die ersten Schwingungen ungleichmäßig sind. Die Anregung ist ein Drehmoment, das bei jeder Frequenz gleich groß ist, daher rückt das Maximum mit wachsender Dämpfung etwas nach links.

Lösungen. Schritt 1: 0,50 Hz. Schritt 3: 10,9° bei 0,5 Hz, gegenüber 2,1° bei 0,2 Hz und 0,6° bei 1 Hz. Schritt 4: 0,494 Hz. Schritt 5: niedriger und breiter. Schritt 6: 90°, ein Viertel eines Zyklus, bei jeder Dämpfung. Schritt 7: kritisch. Schritt 8: Q = 6,3.</translation>
    </message>
    <message>
        <source>Its own frequency</source>
        <translation>Seine eigene Frequenz</translation>
    </message>
    <message>
        <source>Let go, a pendulum swings at its natural frequency. The gate gives its period, and the frequency is 1 divided by that.</source>
        <translation>Lässt man ein Pendel los, schwingt es mit seiner Eigenfrequenz. Die Lichtschranke liefert seine Periodendauer, und die Frequenz ist 1 geteilt durch diese.</translation>
    </message>
    <message>
        <source>What is its natural frequency?</source>
        <translation>Wie groß ist seine Eigenfrequenz?</translation>
    </message>
    <message>
        <source>Wait for two whole swings, and divide 1 by the period.</source>
        <translation>Warte zwei ganze Schwingungen ab und teile 1 durch die Periodendauer.</translation>
    </message>
    <message>
        <source>About one swing in two seconds.</source>
        <translation>Etwa eine Schwingung in zwei Sekunden.</translation>
    </message>
    <message>
        <source>Now it hangs at rest, and a motor will twist it gently to and fro. The twist is always as strong, but you choose how often it comes.</source>
        <translation>Jetzt hängt es in Ruhe, und ein Motor wird es sanft hin und her drehen. Das Drehmoment ist immer gleich stark, aber du wählst, wie oft es kommt.</translation>
    </message>
    <message>
        <source>Which frequency will make the widest swing?</source>
        <translation>Welche Frequenz ergibt den größten Ausschlag?</translation>
    </message>
    <message>
        <source>0.2 Hz: slow pushes</source>
        <translation>0,2 Hz: langsame Stöße</translation>
    </message>
    <message>
        <source>0.5 Hz: its own frequency</source>
        <translation>0,5 Hz: seine eigene Frequenz</translation>
    </message>
    <message>
        <source>1 Hz: many pushes</source>
        <translation>1 Hz: viele Stöße</translation>
    </message>
    <message>
        <source>Try all three</source>
        <translation>Probiere alle drei</translation>
    </message>
    <message>
        <source>The arrow at the pivot is the twist. Wait until the swing is steady, and read its amplitude. Then try 1 Hz, and then 0.5 Hz.</source>
        <translation>Der Pfeil am Drehpunkt ist das Drehmoment. Warte, bis das Pendel eingeschwungen ist, und lies die Amplitude ab. Probiere dann 1 Hz und danach 0,5 Hz.</translation>
    </message>
    <message>
        <source>What is the steady amplitude at 0.5 Hz?</source>
        <translation>Wie groß ist die Amplitude bei 0,5 Hz nach dem Einschwingen?</translation>
    </message>
    <message>
        <source>Type 0.5 as the frequency, and wait until the amplitude stops changing.</source>
        <translation>Gib 0,5 als Frequenz ein und warte, bis sich die Amplitude nicht mehr ändert.</translation>
    </message>
    <message>
        <source>In time with its own swing, every push adds energy. That is resonance.</source>
        <translation>Im Takt seiner eigenen Schwingung führt jeder Stoß Energie zu. Das ist Resonanz.</translation>
    </message>
    <message>
        <source>The whole curve</source>
        <translation>Die ganze Kurve</translation>
    </message>
    <message>
        <source>A sweep does that for 401 frequencies at once. Tap the curve anywhere, and the pendulum is driven at that frequency.</source>
        <translation>Ein Scan macht das für 401 Frequenzen auf einmal. Tippe irgendwo auf die Kurve, und das Pendel wird mit dieser Frequenz angeregt.</translation>
    </message>
    <message>
        <source>At what frequency is the peak?</source>
        <translation>Bei welcher Frequenz liegt das Maximum?</translation>
    </message>
    <message>
        <source>The line above the curve gives it.</source>
        <translation>Die Zeile über der Kurve gibt sie an.</translation>
    </message>
    <message>
        <source>With light damping the peak is very near the natural frequency.</source>
        <translation>Bei schwacher Dämpfung liegt das Maximum sehr nah an der Eigenfrequenz.</translation>
    </message>
    <message>
        <source>More damping</source>
        <translation>Mehr Dämpfung</translation>
    </message>
    <message>
        <source>Press Keep above the curve, and set the damping to 1. Keep that curve too, and set it to 2.</source>
        <translation>Drücke „Merken“ über der Kurve und stelle die Dämpfung auf 1. Merke auch diese Kurve und stelle die Dämpfung auf 2.</translation>
    </message>
    <message>
        <source>With more damping, the peak is…</source>
        <translation>Mit mehr Dämpfung ist das Maximum…</translation>
    </message>
    <message>
        <source>higher and sharper</source>
        <translation>höher und schärfer</translation>
    </message>
    <message>
        <source>lower and broader</source>
        <translation>niedriger und breiter</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>genau gleich</translation>
    </message>
    <message>
        <source>Compare the three curves. The key names each one’s damping.</source>
        <translation>Vergleiche die drei Kurven. Die Legende nennt zu jeder die Dämpfung.</translation>
    </message>
    <message>
        <source>Damping takes out what the drive puts in. Far from the peak it hardly matters.</source>
        <translation>Die Dämpfung entzieht, was die Anregung zuführt. Weit weg vom Maximum spielt sie kaum eine Rolle.</translation>
    </message>
    <message>
        <source>The swing comes a little after the twist. This curve shows by how much, with a whole cycle as 360°. The motor is now at the natural frequency. Read the lag, then tap the curve at a low frequency and at a high one, and watch the arrow and the bob.</source>
        <translation>Die Schwingung folgt dem Drehmoment etwas verspätet. Diese Kurve zeigt, um wie viel; ein ganzer Zyklus sind 360°. Der Motor läuft jetzt mit der Eigenfrequenz. Lies den Phasenverzug ab, tippe dann bei einer niedrigen und einer hohen Frequenz auf die Kurve und beobachte den Pfeil und den Pendelkörper.</translation>
    </message>
    <message>
        <source>What is the lag at the natural frequency?</source>
        <translation>Wie groß ist der Phasenverzug bei der Eigenfrequenz?</translation>
    </message>
    <message>
        <source>Tap the curve just short of 0.5 Hz. Any curves that you kept cross there.</source>
        <translation>Tippe knapp unter 0,5 Hz auf die Kurve. Alle gemerkten Kurven schneiden sich dort.</translation>
    </message>
    <message>
        <source>A quarter of a cycle: the twist is strongest just as the bob passes the middle, and pushes the way that it is going.</source>
        <translation>Ein Viertel eines Zyklus: Das Drehmoment ist genau dann am größten, wenn der Pendelkörper durch die Mitte geht, und schiebt in seine Bewegungsrichtung.</translation>
    </message>
    <message>
        <source>Three kinds of damping</source>
        <translation>Drei Arten der Dämpfung</translation>
    </message>
    <message>
        <source>The motor is off. A car’s springs must come back to rest quickly, and not bounce. Try each kind of damping.</source>
        <translation>Der Motor ist aus. Die Federung eines Autos muss schnell zur Ruhe kommen und darf nicht nachschwingen. Probiere jede Art der Dämpfung aus.</translation>
    </message>
    <message>
        <source>Which gets back soonest without passing the middle?</source>
        <translation>Welche führt am schnellsten zurück, ohne über die Mitte hinauszugehen?</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Watch the graph after each tap.</source>
        <translation>Beobachte nach jedem Tippen den Graphen.</translation>
    </message>
    <message>
        <source>Light damping overshoots, and heavy damping creeps.</source>
        <translation>Bei schwacher Dämpfung schwingt das Pendel über, bei starker kriecht es.</translation>
    </message>
    <message>
        <source>One number for it</source>
        <translation>Eine Zahl dafür</translation>
    </message>
    <message>
        <source>The quality factor Q says how light the damping is. It is about the number of swings that you can see before they die away.</source>
        <translation>Die Güte Q gibt an, wie schwach die Dämpfung ist. Sie ist ungefähr die Zahl der Schwingungen, die du sehen kannst, bevor sie abgeklungen sind.</translation>
    </message>
    <message>
        <source>What is Q for this pendulum?</source>
        <translation>Wie groß ist Q bei diesem Pendel?</translation>
    </message>
    <message>
        <source>The meter on the stage gives it after two swings.</source>
        <translation>Das Messgerät auf der Bühne zeigt es nach zwei Schwingungen.</translation>
    </message>
    <message>
        <source>At resonance it swings Q times as wide as it does under very slow pushes.</source>
        <translation>In Resonanz schwingt es Q-mal so weit wie bei sehr langsamen Stößen.</translation>
    </message>
    <message>
        <source>The swinging metre rule</source>
        <translation>Der schwingende Meterstab</translation>
    </message>
    <message>
        <source>Swing a solid rule beside a bob on a string, and explain its period by its moment of inertia.</source>
        <translation>Lass einen massiven Stab neben einem Fadenpendel schwingen und erkläre seine Periodendauer mit seinem Trägheitsmoment.</translation>
    </message>
    <message>
        <source>Aims: to see that a solid body is not a bob at its centre of mass, to find its equivalent simple pendulum, and to use T = 2π√(I/Mgd). About 25 minutes. A real metre rule on a nail through its end hole gives nearly the same numbers.

In step 3 most pupils try 0.5 m first, where the centre of mass is. Let them. The point at two thirds is the centre of percussion, the sweet spot of a bat.

Answers. Step 2: 1.64 s. Step 3: 0.667 m. Step 4: no change. Step 5: 1.16 s. Step 6: 1.90 s, from I = 4ML²/3, a mass of 2M and d = 3L/4. Step 7: 2.01 s, that of a bob on a 1 m string.</source>
        <translation>Ziele: erkennen, dass ein starrer Körper kein Pendelkörper in seinem Schwerpunkt ist, das gleichwertige Fadenpendel finden und T = 2π√(I/Mgd) anwenden. Etwa 25 Minuten. Ein echter Meterstab, der mit dem Loch an seinem Ende an einem Nagel hängt, liefert fast dieselben Zahlen.

In Schritt 3 probieren die meisten Lernenden zuerst 0,5 m, wo der Schwerpunkt liegt. Das ruhig zulassen. Der Punkt bei zwei Dritteln ist der Stoßmittelpunkt, der ideale Treffpunkt eines Schlägers.

Lösungen. Schritt 2: 1,64 s. Schritt 3: 0,667 m. Schritt 4: keine Änderung. Schritt 5: 1,16 s. Schritt 6: 1,90 s, aus I = 4ML²/3, der Masse 2M und d = 3L/4. Schritt 7: 2,01 s, wie bei einem Fadenpendel von 1 m.</translation>
    </message>
    <message>
        <source>A is a bob of 0.1 kg on a string of 1 m. B has no bob: it is a metre rule, just as heavy, which hangs from one end. Both start from 10°.</source>
        <translation>A ist ein Pendelkörper von 0,1 kg an einem 1 m langen Faden. B hat keinen Pendelkörper: Es ist ein gleich schwerer Meterstab, der an einem Ende hängt. Beide starten bei 10°.</translation>
    </message>
    <message>
        <source>The bob</source>
        <translation>Das Fadenpendel</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Der Meterstab</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Miss ihre Zeiten</translation>
    </message>
    <message>
        <source>Each has a gate below it.</source>
        <translation>Unter jedem steht eine Lichtschranke.</translation>
    </message>
    <message>
        <source>What is the rule’s period?</source>
        <translation>Wie groß ist die Periodendauer des Meterstabs?</translation>
    </message>
    <message>
        <source>It stands below B, after one whole swing.</source>
        <translation>Sie steht nach einer ganzen Schwingung unter B.</translation>
    </message>
    <message>
        <source>Most of the rule is nearer to the pivot than the bob is, so it swings faster.</source>
        <translation>Der größte Teil des Stabs liegt näher am Drehpunkt als der Pendelkörper, daher schwingt er schneller.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>Gleiche sie an</translation>
    </message>
    <message>
        <source>Shorten the string until the bob keeps step with the rule. You can type a length.</source>
        <translation>Kürze den Faden, bis der Pendelkörper mit dem Stab im Takt bleibt. Du kannst eine Länge eingeben.</translation>
    </message>
    <message>
        <source>How long is the string then?</source>
        <translation>Wie lang ist der Faden dann?</translation>
    </message>
    <message>
        <source>Half a metre, where the rule balances, is too short.</source>
        <translation>Ein halber Meter, wo der Stab im Gleichgewicht ist, ist zu kurz.</translation>
    </message>
    <message>
        <source>Two thirds of the rule’s length. Its far end is the hardest part to swing, and counts for more.</source>
        <translation>Zwei Drittel der Stablänge. Das ferne Ende ist am schwersten in Schwung zu bringen und zählt daher mehr.</translation>
    </message>
    <message>
        <source>A heavier rule</source>
        <translation>Ein schwererer Stab</translation>
    </message>
    <message>
        <source>Here is the rule alone, with no bob. Make it of steel: change the rod mass to 0.5 kg.</source>
        <translation>Hier ist der Meterstab allein, ohne Pendelkörper. Mach ihn aus Stahl: Ändere die Stabmasse auf 0,5 kg.</translation>
    </message>
    <message>
        <source>What happens to the period?</source>
        <translation>Was passiert mit der Periodendauer?</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Sie wird länger</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Sie wird kürzer</translation>
    </message>
    <message>
        <source>Wait for a whole swing, and read the gate again.</source>
        <translation>Warte eine ganze Schwingung ab und lies die Lichtschranke noch einmal ab.</translation>
    </message>
    <message>
        <source>Its weight and its inertia grow together.</source>
        <translation>Seine Gewichtskraft und seine Trägheit wachsen im selben Maß.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>Die Formel</translation>
    </message>
    <message>
        <source>A body of mass M, whose centre of mass is d from the pivot, has T = 2π√(I/Mgd). For a rule the moment of inertia is I = ML²/3, and d = L/2. Work the next one out, and then test it.</source>
        <translation>Für einen Körper der Masse M, dessen Schwerpunkt den Abstand d vom Drehpunkt hat, gilt T = 2π√(I/Mgd). Bei einem Stab ist das Trägheitsmoment I = ML²/3, und d = L/2. Berechne den nächsten Fall und prüfe ihn dann.</translation>
    </message>
    <message>
        <source>What is the period of a half-metre rule?</source>
        <translation>Wie groß ist die Periodendauer eines Stabs von einem halben Meter?</translation>
    </message>
    <message>
        <source>The mass cancels, and leaves T = 2π√(2L/3g). You can type 2*pi*sqrt(…).</source>
        <translation>Die Masse kürzt sich heraus, und es bleibt T = 2π√(2L/3g). Du kannst 2*pi*sqrt(…) eingeben.</translation>
    </message>
    <message>
        <source>Half the length divides the period by √2, as it does for a string.</source>
        <translation>Die halbe Länge teilt die Periodendauer durch √2, wie beim Fadenpendel.</translation>
    </message>
    <message>
        <source>Add a lump</source>
        <translation>Ein Klumpen dazu</translation>
    </message>
    <message>
        <source>A lump of clay as heavy as the rule is stuck to its tip, as a bob. It adds ML² to I, doubles the mass, and moves the centre of mass. Work out the period, and then switch on the gate.</source>
        <translation>Ein Klumpen Knete, so schwer wie der Stab, klebt als Pendelkörper an seiner Spitze. Er erhöht I um ML², verdoppelt die Masse und verschiebt den Schwerpunkt. Berechne die Periodendauer und schalte dann die Lichtschranke ein.</translation>
    </message>
    <message>
        <source>What is the period now?</source>
        <translation>Wie groß ist die Periodendauer jetzt?</translation>
    </message>
    <message>
        <source>I = 4ML²/3, the mass is 2M, and d = 3L/4.</source>
        <translation>I = 4ML²/3, die Masse ist 2M, und d = 3L/4.</translation>
    </message>
    <message>
        <source>It lies between that of the bare rule and that of the bob on a string.</source>
        <translation>Sie liegt zwischen der des bloßen Stabs und der des Fadenpendels.</translation>
    </message>
    <message>
        <source>More and more clay</source>
        <translation>Immer mehr Knete</translation>
    </message>
    <message>
        <source>This sweep times the rule with every lump from none to 2 kg. Tap the curve to try one.</source>
        <translation>Dieser Scan misst den Stab mit jedem Klumpen von null bis 2 kg. Tippe auf die Kurve, um einen auszuprobieren.</translation>
    </message>
    <message>
        <source>What period does it creep up to?</source>
        <translation>Welcher Periodendauer nähert er sich langsam an?</translation>
    </message>
    <message>
        <source>Beside a very heavy lump, the rule’s own mass does not matter. What is left?</source>
        <translation>Neben einem sehr schweren Klumpen spielt die Masse des Stabs keine Rolle. Was bleibt übrig?</translation>
    </message>
    <message>
        <source>That of a bob on a 1 m string. A simple pendulum is the limit of a real one.</source>
        <translation>Der eines Fadenpendels von 1 m. Ein mathematisches Pendel ist der Grenzfall eines echten.</translation>
    </message>
    <message>
        <source>The road to chaos</source>
        <translation>Der Weg ins Chaos</translation>
    </message>
    <message>
        <source>Push one pendulum harder and harder, and follow its period doubling into chaos.</source>
        <translation>Rege ein Pendel immer stärker an und verfolge seine Periodenverdopplung bis ins Chaos.</translation>
    </message>
    <message>
        <source>Aims: to meet period doubling, to read a bifurcation diagram, to estimate Feigenbaum’s number, and to see a strange attractor. About 35 minutes.

The pendulum is that of Taylor’s Classical Mechanics, chapter 12, in other units: it is driven at two thirds of its natural frequency, with Q = 2. Its weight gives a torque of 10 N·m when it is level, so the drive’s torque is ten times Taylor’s γ. Close to a doubling the motion settles very slowly, and the very closest points are drawn as undecided.

Answers. Step 1: one. Step 2: two. Step 3: four; 10.826 N·m gives eight. Step 4: 10.664 N·m. Step 5: the next are at 10.793 and 10.821 N·m, which gives 4.6. Step 6: 0.34 per s. Step 7: they lie on folded streaks. Step 8: three.</source>
        <translation>Ziele: die Periodenverdopplung kennenlernen, ein Bifurkationsdiagramm lesen, die Feigenbaum-Konstante abschätzen und einen seltsamen Attraktor sehen. Etwa 35 Minuten.

Das Pendel ist das aus Taylors „Klassische Mechanik“, Kapitel 12, in anderen Einheiten: Es wird mit zwei Dritteln seiner Eigenfrequenz angeregt, mit Q = 2. Seine Gewichtskraft ergibt in waagerechter Lage ein Drehmoment von 10 N·m, das Drehmoment der Anregung ist also das Zehnfache von Taylors γ. Nahe einer Verdopplung schwingt sich die Bewegung sehr langsam ein, und die allernächsten Punkte werden als unklar gezeichnet.

Lösungen. Schritt 1: einer. Schritt 2: zwei. Schritt 3: vier; 10,826 N·m ergibt acht. Schritt 4: 10,664 N·m. Schritt 5: Die nächsten liegen bei 10,793 und 10,821 N·m, das ergibt 4,6. Schritt 6: 0,34 pro s. Schritt 7: Sie liegen auf gefalteten Streifen. Schritt 8: drei.</translation>
    </message>
    <message>
        <source>A hard push</source>
        <translation>Ein kräftiger Stoß</translation>
    </message>
    <message>
        <source>This drive is strong enough to swing the pendulum over the top. Friction soon makes it forget its start. Wait until the phase plot shows one closed path.</source>
        <translation>Diese Anregung ist stark genug für einen Überschlag des Pendels. Durch die Reibung vergisst es bald seinen Start. Warte, bis das Phasendiagramm eine einzige geschlossene Bahn zeigt.</translation>
    </message>
    <message>
        <source>After how many cycles of the drive does it repeat?</source>
        <translation>Nach wie vielen Zyklen der Anregung wiederholt sich die Bewegung?</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Nach einem</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Nach zwei</translation>
    </message>
    <message>
        <source>It never does</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Watch the arrow at the pivot. Is the bob in the same place each time that it points farthest left?</source>
        <translation>Beobachte den Pfeil am Drehpunkt. Ist der Pendelkörper jedes Mal am selben Ort, wenn der Pfeil am weitesten nach links zeigt?</translation>
    </message>
    <message>
        <source>It has the drive’s own period, as you would expect.</source>
        <translation>Sie hat die Periodendauer der Anregung, wie zu erwarten.</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>Etwas stärker</translation>
    </message>
    <message>
        <source>The torque is 2 % greater. This chart is like a strobe light: it has one dot for each cycle of the drive, once the motion has settled.</source>
        <translation>Das Drehmoment ist 2 % größer. Dieses Diagramm ist wie ein Stroboskop: Es hat einen Punkt für jeden Zyklus der Anregung, sobald die Bewegung eingeschwungen ist.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat now?</source>
        <translation>Nach wie vielen Zyklen wiederholt sie sich jetzt?</translation>
    </message>
    <message>
        <source>Count the dots.</source>
        <translation>Zähle die Punkte.</translation>
    </message>
    <message>
        <source>Every other swing is different. The period has doubled, though the drive’s has not.</source>
        <translation>Jede zweite Schwingung ist anders. Die Periodendauer hat sich verdoppelt, die der Anregung aber nicht.</translation>
    </message>
    <message>
        <source>Harder still</source>
        <translation>Noch stärker</translation>
    </message>
    <message>
        <source>Type a torque of 10.81 N·m, and zoom in on the dots. Then try 10.826 N·m.</source>
        <translation>Gib ein Drehmoment von 10,81 N·m ein und zoome auf die Punkte. Probiere dann 10,826 N·m.</translation>
    </message>
    <message>
        <source>How many cycles make one repeat at 10.81 N·m?</source>
        <translation>Wie viele Zyklen dauert eine Wiederholung bei 10,81 N·m?</translation>
    </message>
    <message>
        <source>Each of the two dots has split.</source>
        <translation>Jeder der beiden Punkte hat sich geteilt.</translation>
    </message>
    <message>
        <source>It has doubled again, after a far smaller change.</source>
        <translation>Sie hat sich wieder verdoppelt, nach einer viel kleineren Änderung.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Alles auf einmal</translation>
    </message>
    <message>
        <source>A bifurcation diagram has the strobed angles for every torque. Tap it to put a torque on the stage, and zoom in to see more.</source>
        <translation>Ein Bifurkationsdiagramm zeigt die Strobo-Winkel für jedes Drehmoment. Tippe darauf, um ein Drehmoment auf die Bühne zu holen, und zoome hinein, um mehr zu sehen.</translation>
    </message>
    <message>
        <source>At what torque does one branch first split in two?</source>
        <translation>Bei welchem Drehmoment teilt sich ein Ast zum ersten Mal in zwei?</translation>
    </message>
    <message>
        <source>Tap the fork, and read the torque above the chart.</source>
        <translation>Tippe auf die Gabelung und lies das Drehmoment über dem Diagramm ab.</translation>
    </message>
    <message>
        <source>Write that down, for the next step.</source>
        <translation>Schreib dir das für den nächsten Schritt auf.</translation>
    </message>
    <message>
        <source>Feigenbaum’s number</source>
        <translation>Die Feigenbaum-Konstante</translation>
    </message>
    <message>
        <source>Find the torques at which two branches become four, and four become eight. Divide the gap between the first two doublings by the gap between the second and third.</source>
        <translation>Finde die Drehmomente, bei denen aus zwei Ästen vier und aus vier acht werden. Teile den Abstand zwischen den ersten beiden Verdopplungen durch den Abstand zwischen der zweiten und der dritten.</translation>
    </message>
    <message>
        <source>What is the ratio?</source>
        <translation>Wie groß ist das Verhältnis?</translation>
    </message>
    <message>
        <source>They are near 10.79 and 10.82 N·m. Zoom in for a third decimal.</source>
        <translation>Sie liegen nahe 10,79 und 10,82 N·m. Zoome hinein, um eine dritte Nachkommastelle zu erhalten.</translation>
    </message>
    <message>
        <source>It tends to 4.669, in dripping taps and circuits too. The gaps shrink so fast that there are infinitely many before 10.83 N·m.</source>
        <translation>Es strebt gegen 4,669, auch bei tropfenden Wasserhähnen und in Stromkreisen. Die Abstände schrumpfen so schnell, dass unendlich viele vor 10,83 N·m liegen.</translation>
    </message>
    <message>
        <source>Beyond the doublings</source>
        <translation>Jenseits der Verdopplungen</translation>
    </message>
    <message>
        <source>At 11.05 N·m the motion never repeats. The Lyapunov exponent says how fast two almost equal starts move apart.</source>
        <translation>Bei 11,05 N·m wiederholt sich die Bewegung nie. Der Ljapunow-Exponent gibt an, wie schnell zwei fast gleiche Starts auseinanderlaufen.</translation>
    </message>
    <message>
        <source>What is the exponent, per second?</source>
        <translation>Wie groß ist der Exponent, pro Sekunde?</translation>
    </message>
    <message>
        <source>Wait until the number is steady.</source>
        <translation>Warte, bis die Zahl stabil ist.</translation>
    </message>
    <message>
        <source>Above zero is chaos. Any error in the start doubles about once in each cycle.</source>
        <translation>Über null ist Chaos. Jeder Fehler im Start verdoppelt sich etwa einmal pro Zyklus.</translation>
    </message>
    <message>
        <source>A strange attractor</source>
        <translation>Ein seltsamer Attraktor</translation>
    </message>
    <message>
        <source>With less friction and more torque, here are 32,000 strobes of a chaotic motion. Zoom in on them.</source>
        <translation>Hier sind 32 000 Strobo-Punkte einer chaotischen Bewegung, bei weniger Reibung und mehr Drehmoment. Zoome hinein.</translation>
    </message>
    <message>
        <source>The dots…</source>
        <translation>Die Punkte…</translation>
    </message>
    <message>
        <source>fill the chart evenly</source>
        <translation>füllen das Diagramm gleichmäßig</translation>
    </message>
    <message>
        <source>lie on folded streaks</source>
        <translation>liegen auf gefalteten Streifen</translation>
    </message>
    <message>
        <source>come back to a few places</source>
        <translation>kehren an wenige Stellen zurück</translation>
    </message>
    <message>
        <source>Look at how much of the chart stays empty.</source>
        <translation>Sieh dir an, wie viel vom Diagramm leer bleibt.</translation>
    </message>
    <message>
        <source>Nobody can say where the next dot will fall, but it will be on this pattern.</source>
        <translation>Niemand kann sagen, wohin der nächste Punkt fällt, aber er wird auf diesem Muster liegen.</translation>
    </message>
    <message>
        <source>Order again</source>
        <translation>Wieder Ordnung</translation>
    </message>
    <message>
        <source>More torque does not always mean more chaos. This diagram goes on past the first one. Find the gap in the chaos near 11.3 N·m, and tap it.</source>
        <translation>Mehr Drehmoment bedeutet nicht immer mehr Chaos. Dieses Diagramm reicht weiter als das erste. Finde die Lücke im Chaos nahe 11,3 N·m und tippe darauf.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat there?</source>
        <translation>Nach wie vielen Zyklen wiederholt sich die Bewegung dort?</translation>
    </message>
    <message>
        <source>The line above the chart gives the period at the torque that you tap.</source>
        <translation>Die Zeile über dem Diagramm nennt die Periode bei dem Drehmoment, auf das du tippst.</translation>
    </message>
    <message>
        <source>Such windows of order lie all through the chaos, and each ends in doublings of its own.</source>
        <translation>Solche Fenster der Ordnung liegen überall im Chaos, und jedes endet in eigenen Verdopplungen.</translation>
    </message>
    <message>
        <source>Match a filmed pendulum</source>
        <translation>Ein gefilmtes Pendel nachbilden</translation>
    </message>
    <message>
        <source>Lay the model over readings, by hand and by a fit, and then film your own.</source>
        <translation>Lege das Modell über Messwerte, von Hand und mit einer Anpassung, und filme dann dein eigenes Pendel.</translation>
    </message>
    <message>
        <source>Aims: to test a model against readings, to read residuals, and to see what a fit can and cannot tell. About 25 minutes, and as long again to film.

The readings here are simulated, and are of no real pendulum: 0.64 m, g = 9.8 m/s², air drag and a little damping, 30 frames a second, and a scatter of 0.3°.

Answers. Step 1: shorter. Step 2: 0.64 m. Step 3: friction. Step 4: scatter. Step 5: only g ÷ L. Step 6: 9.8 m/s², within about 0.02.

For the last step each group needs a bob on a thread, a ruler and a phone that stands still. Opening their clip takes the place of the simulated readings.</source>
        <translation>Ziele: ein Modell an Messwerten prüfen, Residuen lesen und erkennen, was eine Anpassung aussagen kann und was nicht. Etwa 25 Minuten, und noch einmal so lang zum Filmen.

Die Messwerte hier sind simuliert und stammen von keinem echten Pendel: 0,64 m, g = 9,8 m/s², Luftreibung und etwas Dämpfung, 30 Bilder pro Sekunde und eine Streuung von 0,3°.

Lösungen. Schritt 1: kürzer. Schritt 2: 0,64 m. Schritt 3: Reibung. Schritt 4: Streuung. Schritt 5: nur g ÷ L. Schritt 6: 9,8 m/s², auf etwa 0,02 genau.

Für den letzten Schritt braucht jede Gruppe einen Pendelkörper an einem Faden, ein Lineal und ein Handy, das still steht. Beim Öffnen ersetzt ihr Clip die simulierten Messwerte.</translation>
    </message>
    <message>
        <source>Two pendulums</source>
        <translation>Zwei Pendel</translation>
    </message>
    <message>
        <source>The ring follows 15 s of readings, such as a phone’s video gives. These ones are simulated. The solid bob is your model.</source>
        <translation>Der Ring folgt 15 s lang Messwerten, wie ein Handyvideo sie liefert. Diese hier sind simuliert. Der ausgefüllte Pendelkörper ist dein Modell.</translation>
    </message>
    <message>
        <source>Compared with the model, the ring’s pendulum is…</source>
        <translation>Im Vergleich zum Modell ist das Pendel des Rings…</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>kürzer</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>länger</translation>
    </message>
    <message>
        <source>Which of them swings faster?</source>
        <translation>Welches von beiden schwingt schneller?</translation>
    </message>
    <message>
        <source>It is drawn as long as the model, so that you can compare their angles.</source>
        <translation>Es ist so lang gezeichnet wie das Modell, damit du die Winkel vergleichen kannst.</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>Passe es von Hand an</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. The small graph shows the residuals: each reading less the model. Make the typical miss as small as you can.</source>
        <translation>Ändere die Länge, bis die Linie durch die Punkte läuft. Der kleine Graph zeigt die Residuen: jeden Messwert minus das Modell. Mach die typische Abweichung so klein wie möglich.</translation>
    </message>
    <message>
        <source>Which length fits best?</source>
        <translation>Welche Länge passt am besten?</translation>
    </message>
    <message>
        <source>If the model falls behind, shorten it. You can type a length.</source>
        <translation>Wenn das Modell zurückbleibt, mach es kürzer. Du kannst eine Länge eingeben.</translation>
    </message>
    <message>
        <source>A small error in the period adds up, swing after swing.</source>
        <translation>Ein kleiner Fehler in der Periodendauer summiert sich, Schwingung für Schwingung.</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>Was bleibt übrig?</translation>
    </message>
    <message>
        <source>With the best length, the residuals still grow from swing to swing.</source>
        <translation>Auch mit der besten Länge wachsen die Residuen von Schwingung zu Schwingung.</translation>
    </message>
    <message>
        <source>What does the model lack?</source>
        <translation>Was fehlt dem Modell?</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Stronger gravity</source>
        <translation>Stärkere Schwerkraft</translation>
    </message>
    <message>
        <source>Compare the heights of the last peaks.</source>
        <translation>Vergleiche die Höhen der letzten Maxima.</translation>
    </message>
    <message>
        <source>Try a little damping.</source>
        <translation>Probiere etwas Dämpfung.</translation>
    </message>
    <message>
        <source>Let the computer fit it</source>
        <translation>Lass den Computer anpassen</translation>
    </message>
    <message>
        <source>Press Fit. It varies the length, the start and three kinds of friction, until the residuals are as small as they can be.</source>
        <translation>Drücke „Anpassen“. Das verändert die Länge, den Start und drei Arten von Reibung, bis die Residuen so klein wie möglich sind.</translation>
    </message>
    <message>
        <source>What do the residuals look like now?</source>
        <translation>Wie sehen die Residuen jetzt aus?</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>Eine Welle</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>Streuung ohne Muster</translation>
    </message>
    <message>
        <source>Exactly zero</source>
        <translation>Genau null</translation>
    </message>
    <message>
        <source>Look at the residuals after the fit.</source>
        <translation>Sieh dir die Residuen nach der Anpassung an.</translation>
    </message>
    <message>
        <source>Only the noise of the readings is left, so the model is good enough for them.</source>
        <translation>Nur das Rauschen der Messwerte bleibt übrig, das Modell ist also gut genug für sie.</translation>
    </message>
    <message>
        <source>What can it tell?</source>
        <translation>Was sagt sie aus?</translation>
    </message>
    <message>
        <source>Double both the length and gravity, and watch the graphs.</source>
        <translation>Verdopple sowohl die Länge als auch den Ortsfaktor und beobachte die Graphen.</translation>
    </message>
    <message>
        <source>The swings alone tell…</source>
        <translation>Die Schwingungen allein verraten…</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>only g ÷ L</source>
        <translation>nur g ÷ L</translation>
    </message>
    <message>
        <source>Did the period change?</source>
        <translation>Hat sich die Periodendauer geändert?</translation>
    </message>
    <message>
        <source>So one of the two must be measured in another way.</source>
        <translation>Eine der beiden Größen muss man also auf andere Weise messen.</translation>
    </message>
    <message>
        <source>A ruler gives 0.640 m from the pivot to the middle of the bob. Type that below, and fit again.</source>
        <translation>Ein Lineal zeigt 0,640 m vom Drehpunkt bis zur Mitte des Pendelkörpers. Gib das unten ein und passe neu an.</translation>
    </message>
    <message>
        <source>What is g?</source>
        <translation>Wie groß ist g?</translation>
    </message>
    <message>
        <source>Type the length above the Fit button.</source>
        <translation>Gib die Länge über der Schaltfläche „Anpassen“ ein.</translation>
    </message>
    <message>
        <source>Most of its uncertainty is the ruler’s.</source>
        <translation>Der größte Teil der Unsicherheit stammt vom Lineal.</translation>
    </message>
    <message>
        <source>Film your own</source>
        <translation>Filme selbst</translation>
    </message>
    <message>
        <source>Stand a phone square to the swing, with the whole swing in view. Film ten swings, and measure the length. Then open the video, tap the bob, type the length and fit. Add each clip to the notebook: five lengths give T² against L.</source>
        <translation>Stell ein Handy so auf, dass es senkrecht auf die Schwingungsebene blickt und die ganze Schwingung im Bild hat. Filme zehn Schwingungen und miss die Länge. Öffne dann das Video, tippe auf den Pendelkörper, gib die Länge ein und passe an. Trage jeden Clip ins Laborbuch ein: Fünf Längen ergeben T² gegen L.</translation>
    </message>
    <message>
        <source>Find k from a bouncing mass</source>
        <translation>k mit einem Federpendel bestimmen</translation>
    </message>
    <message>
        <source>Time a mass on an unknown spring, and get its stiffness from the graph of T² against m.</source>
        <translation>Miss die Periodendauer einer Masse an einer unbekannten Feder und bestimme die Federhärte aus dem Graphen von T² gegen m.</translation>
    </message>
    <message>
        <source>Aims: to find what the period of a mass on a spring depends on, to get k from a straight line, and to explain why that line misses the origin. About 35 minutes.

Give each group its own code. The code decides the spring, with k between 15 and 45 N/m. To print a key, choose Menu, Edit the assignment, type the codes and choose Save key.

The spring’s own mass is 0.15 kg, so the line meets the mass axis at −0.05 kg. The gate reads to 0.001 s, and scatters by 0.002 s.

Answers. Step 3: it stays the same. Step 5: T² against m. Step 6: k = 4π² ÷ slope, accepted within 3 %. Step 7: the spring has to move its own mass too. Step 8: the same period, since g only moves the place of rest.</source>
        <translation>Ziele: herausfinden, wovon die Periodendauer einer Masse an einer Feder abhängt, k aus einer Geraden gewinnen und erklären, warum diese Gerade den Ursprung verfehlt. Etwa 35 Minuten.

Jeder Gruppe einen eigenen Code geben. Der Code bestimmt die Feder, mit k zwischen 15 und 45 N/m. Zum Drucken einer Lösung „Menü“ und „Aufgabe bearbeiten“ wählen, die Codes eingeben und „Lösung speichern“ wählen.

Die Eigenmasse der Feder beträgt 0,15 kg, daher schneidet die Gerade die Massenachse bei −0,05 kg. Die Lichtschranke hat eine Auflösung von 0,001 s und streut um 0,002 s.

Lösungen. Schritt 3: Sie bleibt gleich. Schritt 5: T² gegen m. Schritt 6: k = 4π² ÷ Steigung, akzeptiert bis 3 % Abweichung. Schritt 7: Die Feder muss auch ihre eigene Masse bewegen. Schritt 8: dieselbe Periodendauer, da g nur die Ruhelage verschiebt.</translation>
    </message>
    <message>
        <source>An unknown spring</source>
        <translation>Eine unbekannte Feder</translation>
    </message>
    <message>
        <source>The stiffness k of this spring is not known. You will find it with a gate and some masses. Type your group’s code: each group gets a different spring.</source>
        <translation>Die Federhärte k dieser Feder ist unbekannt. Du bestimmst sie mit einer Lichtschranke und einigen Massen. Gib den Code deiner Gruppe ein: Jede Gruppe bekommt eine andere Feder.</translation>
    </message>
    <message>
        <source>The gate times each bounce as the mass passes the dashed line.</source>
        <translation>Die Lichtschranke misst jede Schwingung, wenn die Masse die gestrichelte Linie passiert.</translation>
    </message>
    <message>
        <source>With a larger mass, the period will be…</source>
        <translation>Mit einer größeren Masse ist die Periodendauer…</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>You will soon see.</source>
        <translation>Das siehst du gleich.</translation>
    </message>
    <message>
        <source>Pull it farther</source>
        <translation>Zieh sie weiter</translation>
    </message>
    <message>
        <source>Note the period. Then set the starting stretch to 0.2 m, and read the gate again.</source>
        <translation>Notiere die Periodendauer. Stelle dann die Startdehnung auf 0,2 m und lies die Lichtschranke noch einmal ab.</translation>
    </message>
    <message>
        <source>With twice the amplitude, the period…</source>
        <translation>Bei doppelter Amplitude gilt: Die Periodendauer…</translation>
    </message>
    <message>
        <source>doubles</source>
        <translation>verdoppelt sich</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>halbiert sich</translation>
    </message>
    <message>
        <source>stays the same</source>
        <translation>bleibt gleich</translation>
    </message>
    <message>
        <source>Readings of one period differ by a few thousandths of a second.</source>
        <translation>Messwerte derselben Periodendauer unterscheiden sich um einige tausendstel Sekunden.</translation>
    </message>
    <message>
        <source>It has twice as far to go, and the spring pulls twice as hard.</source>
        <translation>Die Masse hat den doppelten Weg, und die Feder zieht doppelt so stark.</translation>
    </message>
    <message>
        <source>Time five masses</source>
        <translation>Miss mit fünf Massen</translation>
    </message>
    <message>
        <source>Set the mass to 0.2, 0.4, 0.6, 0.8 and 1 kg in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Stelle die Masse nacheinander auf 0,2 kg, 0,4 kg, 0,6 kg, 0,8 kg und 1 kg. Warte jedes Mal auf die Lichtschranke und drücke „Erfassen“ (M).</translation>
    </message>
    <message>
        <source>Theory says that T = 2π√(m/k), so your points lie on a curve.</source>
        <translation>Laut Theorie gilt T = 2π√(m/k), deine Punkte liegen also auf einer Kurve.</translation>
    </message>
    <message>
        <source>T against m²</source>
        <translation>T gegen m²</translation>
    </message>
    <message>
        <source>T² against m</source>
        <translation>T² gegen m</translation>
    </message>
    <message>
        <source>T against 1/m</source>
        <translation>T gegen 1/m</translation>
    </message>
    <message>
        <source>T² = (4π²/k) × m, so the slope is 4π²/k.</source>
        <translation>T² = (4π²/k) × m, die Steigung ist also 4π²/k.</translation>
    </message>
    <message>
        <source>Here is T² against m, with the best line through your points. Read its slope.</source>
        <translation>Hier ist T² gegen m aufgetragen, mit der Ausgleichsgeraden durch deine Punkte. Lies ihre Steigung ab.</translation>
    </message>
    <message>
        <source>What is the stiffness k?</source>
        <translation>Wie groß ist die Federhärte k?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope. You can type 4*pi^2/ and then the slope.</source>
        <translation>Teile 4π² durch die Steigung. Du kannst 4*pi^2/ und dann die Steigung eingeben.</translation>
    </message>
    <message>
        <source>The slope uses all your trials at once.</source>
        <translation>Die Steigung nutzt alle deine Messungen zugleich.</translation>
    </message>
    <message>
        <source>It misses the origin</source>
        <translation>Sie verfehlt den Ursprung</translation>
    </message>
    <message>
        <source>Look at the intercept. With no mass on it at all, the spring would still have a period.</source>
        <translation>Sieh dir den Achsenabschnitt an. Ganz ohne angehängte Masse hätte die Feder immer noch eine Periodendauer.</translation>
    </message>
    <message>
        <source>Why is that?</source>
        <translation>Woran liegt das?</translation>
    </message>
    <message>
        <source>The gate is slow</source>
        <translation>Die Lichtschranke ist langsam</translation>
    </message>
    <message>
        <source>The spring has to move its own mass too</source>
        <translation>Die Feder muss auch ihre eigene Masse bewegen</translation>
    </message>
    <message>
        <source>Gravity stretches the spring</source>
        <translation>Die Schwerkraft dehnt die Feder</translation>
    </message>
    <message>
        <source>Would the effect be there for a spring that weighed nothing?</source>
        <translation>Gäbe es den Effekt auch bei einer Feder, die nichts wiegt?</translation>
    </message>
    <message>
        <source>A third of the spring’s mass counts. That moves the line, and leaves its slope alone.</source>
        <translation>Ein Drittel der Federmasse zählt mit. Das verschiebt die Gerade und lässt ihre Steigung unverändert.</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your k, and say how well it agrees. Then hand in.</source>
        <translation>Decke den wahren Wert auf. Nenne in deinem Fazit dein k und sage, wie gut es übereinstimmt. Gib dann ab.</translation>
    </message>
    <message>
        <source>On the Moon, this mass on this spring would have…</source>
        <translation>Auf dem Mond hätte diese Masse an dieser Feder…</translation>
    </message>
    <message>
        <source>a longer period</source>
        <translation>eine längere Periodendauer</translation>
    </message>
    <message>
        <source>a shorter period</source>
        <translation>eine kürzere Periodendauer</translation>
    </message>
    <message>
        <source>the same period</source>
        <translation>dieselbe Periodendauer</translation>
    </message>
    <message>
        <source>Is g in the formula?</source>
        <translation>Kommt g in der Formel vor?</translation>
    </message>
    <message>
        <source>It would hang higher, and bounce just as fast. Astronauts are weighed in this way.</source>
        <translation>Sie hinge höher und würde genauso schnell schwingen. So werden Astronauten gewogen.</translation>
    </message>
    <message>
        <source>Beats and normal modes</source>
        <translation>Schwebung und Eigenschwingungen</translation>
    </message>
    <message>
        <source>Watch two coupled pendulums trade their swing, and predict the beat from their two modes.</source>
        <translation>Sieh zu, wie zwei gekoppelte Pendel ihre Schwingung austauschen, und sage die Schwebung aus ihren zwei Eigenschwingungen voraus.</translation>
    </message>
    <message>
        <source>Aims: to see energy pass between coupled oscillators, to find the two normal modes, and to explain beats as their sum. About 25 minutes.

Both pendulums are 1 m long, with bobs of 1 kg. A spring of 6 N/m joins them half-way down. Two strings tied to a slack line do much the same on a bench.

Answers. Step 2: 14 s. Step 3: 2.01 s. Step 4: 1.76 s. Step 5: the spring adds to the restoring force. Step 6: 0.071 Hz, which is 1 ÷ 14 s. Step 7: about twice as long, 27 s.</source>
        <translation>Ziele: sehen, wie Energie zwischen gekoppelten Oszillatoren wandert, die beiden Eigenschwingungen finden und die Schwebung als ihre Summe erklären. Etwa 25 Minuten.

Beide Pendel sind 1 m lang und haben Pendelkörper von 1 kg. Eine Feder mit 6 N/m verbindet sie auf halber Höhe. Zwei Fadenpendel an einer locker gespannten Schnur zeigen auf dem Experimentiertisch fast dasselbe.

Lösungen. Schritt 2: 14 s. Schritt 3: 2,01 s. Schritt 4: 1,76 s. Schritt 5: Die Feder vergrößert die Rückstellkraft. Schritt 6: 0,071 Hz, also 1 ÷ 14 s. Schritt 7: etwa doppelt so lang, 27 s.</translation>
    </message>
    <message>
        <source>A and B are alike, and a light spring joins them. A is pulled aside, and B hangs at rest. There is no friction.</source>
        <translation>A und B sind gleich, und eine leichte Feder verbindet sie. A wird zur Seite gezogen, und B hängt in Ruhe. Es gibt keine Reibung.</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>Was wird passieren?</translation>
    </message>
    <message>
        <source>A swings, and B stays still</source>
        <translation>A schwingt, und B bleibt in Ruhe</translation>
    </message>
    <message>
        <source>They end up sharing the swing equally</source>
        <translation>Am Ende teilen sie sich die Schwingung zu gleichen Teilen</translation>
    </message>
    <message>
        <source>The swing goes over to B, and comes back</source>
        <translation>Die Schwingung wandert zu B und kommt zurück</translation>
    </message>
    <message>
        <source>Watch the graph. The swing of A dies away as that of B grows, and then it returns. Tap the graph to read a time.</source>
        <translation>Beobachte den Graphen. Die Schwingung von A klingt ab, während die von B wächst, und kommt dann zurück. Tippe auf den Graphen, um eine Zeit abzulesen.</translation>
    </message>
    <message>
        <source>How long does it take until A has its whole swing back?</source>
        <translation>Wie lange dauert es, bis A seine ganze Schwingung zurückhat?</translation>
    </message>
    <message>
        <source>Look for the first time after the start at which B is at rest again.</source>
        <translation>Suche den ersten Zeitpunkt nach dem Start, zu dem B wieder in Ruhe ist.</translation>
    </message>
    <message>
        <source>That is one beat. The energy has gone to B and back.</source>
        <translation>Das ist eine Schwebung. Die Energie ist zu B und zurück gewandert.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>Gleichphasig</translation>
    </message>
    <message>
        <source>Now both start from the same side. Nothing is handed over, and the motion has one frequency. That is a normal mode.</source>
        <translation>Jetzt starten beide von derselben Seite. Nichts wird übertragen, und die Bewegung hat nur eine Frequenz. Das ist eine Eigenschwingung oder Mode.</translation>
    </message>
    <message>
        <source>What is the period of this mode?</source>
        <translation>Wie groß ist die Periodendauer dieser Mode?</translation>
    </message>
    <message>
        <source>The gates give it after three swings.</source>
        <translation>Die Lichtschranken zeigen sie nach drei Schwingungen.</translation>
    </message>
    <message>
        <source>That of a lone pendulum, since the spring never stretches.</source>
        <translation>Die eines einzelnen Pendels, da die Feder nie gedehnt wird.</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Gegenphasig</translation>
    </message>
    <message>
        <source>In the other mode they start from opposite sides.</source>
        <translation>Bei der anderen Mode starten sie von entgegengesetzten Seiten.</translation>
    </message>
    <message>
        <source>It is the quicker of the two.</source>
        <translation>Sie ist die schnellere von beiden.</translation>
    </message>
    <message>
        <source>Why quicker?</source>
        <translation>Warum schneller?</translation>
    </message>
    <message>
        <source>Tap each mode, and watch the spring.</source>
        <translation>Tippe auf jede Mode und beobachte die Feder.</translation>
    </message>
    <message>
        <source>The opposite mode is quicker because…</source>
        <translation>Die gegenphasige Mode ist schneller, weil…</translation>
    </message>
    <message>
        <source>the bobs have less far to go</source>
        <translation>die Pendelkörper einen kürzeren Weg haben</translation>
    </message>
    <message>
        <source>the spring adds to the force that pulls them back</source>
        <translation>die Feder die Kraft vergrößert, die sie zurückzieht</translation>
    </message>
    <message>
        <source>the spring makes them lighter</source>
        <translation>die Feder sie leichter macht</translation>
    </message>
    <message>
        <source>When they are far apart, which way does the spring pull?</source>
        <translation>In welche Richtung zieht die Feder, wenn sie weit auseinander sind?</translation>
    </message>
    <message>
        <source>A larger restoring force on the same mass gives a higher frequency.</source>
        <translation>Eine größere Rückstellkraft auf dieselbe Masse ergibt eine höhere Frequenz.</translation>
    </message>
    <message>
        <source>Add the two</source>
        <translation>Addiere beide</translation>
    </message>
    <message>
        <source>Starting A alone is starting both modes at once: they add up for A, and cancel for B. They then drift out of step, and back. Work out each mode’s frequency from its period.</source>
        <translation>Wer nur A startet, startet beide Moden zugleich: Bei A addieren sie sich, bei B heben sie sich auf. Dann geraten sie aus dem Takt und wieder hinein. Berechne die Frequenz jeder Mode aus ihrer Periodendauer.</translation>
    </message>
    <message>
        <source>What is the difference of the two frequencies?</source>
        <translation>Wie groß ist die Differenz der beiden Frequenzen?</translation>
    </message>
    <message>
        <source>The periods were 2.01 s and 1.76 s, and f = 1/T.</source>
        <translation>Die Periodendauern waren 2,01 s und 1,76 s, und f = 1/T.</translation>
    </message>
    <message>
        <source>1 divided by that is 14 s, which is the beat that you timed.</source>
        <translation>1 geteilt durch diesen Wert ergibt 14 s, die Dauer der Schwebung, die du gemessen hast.</translation>
    </message>
    <message>
        <source>A weaker spring</source>
        <translation>Eine weichere Feder</translation>
    </message>
    <message>
        <source>Halve the coupling, to 3 N/m.</source>
        <translation>Halbiere die Kopplung auf 3 N/m.</translation>
    </message>
    <message>
        <source>Each beat now takes…</source>
        <translation>Jede Schwebung dauert jetzt…</translation>
    </message>
    <message>
        <source>about half as long</source>
        <translation>etwa halb so lang</translation>
    </message>
    <message>
        <source>just as long</source>
        <translation>genauso lang</translation>
    </message>
    <message>
        <source>about twice as long</source>
        <translation>etwa doppelt so lang</translation>
    </message>
    <message>
        <source>Time it as before.</source>
        <translation>Miss die Zeit wie vorher.</translation>
    </message>
    <message>
        <source>The two frequencies are closer, so they take longer to drift apart.</source>
        <translation>Die beiden Frequenzen liegen näher beieinander, daher dauert es länger, bis sie aus dem Takt geraten.</translation>
    </message>
    <message>
        <source>Move the pivot along a metre rule, find its least period, and get g from a straight line.</source>
        <translation>Verschiebe den Drehpunkt längs eines Meterstabs, finde seine kleinste Periodendauer und bestimme g aus einer Geraden.</translation>
    </message>
    <message>
        <source>Aims: to draw T against h for a rigid body, to find its minimum, and to get g and the radius of gyration from T²h against h². About 40 minutes. A metre rule with holes drilled along it gives nearly the same numbers.

The swing is 3°, and h is how far the centre of mass is below the pivot.

Answers. Step 2: 1.57 s. Step 3: it falls, and then rises. Step 4: 0.289 m, where the period is 1.525 s. Step 5: 0.208 m, since the two values of h multiply to K². Step 6: 9.8 m/s², from a slope of 4.03 s²/m. Step 7: it stays as it is put.</source>
        <translation>Ziele: T gegen h für einen starren Körper auftragen, das Minimum finden sowie g und den Trägheitsradius aus T²h gegen h² gewinnen. Etwa 40 Minuten. Ein Meterstab mit einer Reihe gebohrter Löcher liefert fast dieselben Zahlen.

Der Ausschlag beträgt 3°, und h gibt an, wie weit der Schwerpunkt unter dem Drehpunkt liegt.

Lösungen. Schritt 2: 1,57 s. Schritt 3: Sie sinkt und steigt dann. Schritt 4: 0,289 m, mit der Periodendauer 1,525 s. Schritt 5: 0,208 m, da das Produkt der beiden Werte von h gleich K² ist. Schritt 6: 9,8 m/s², aus einer Steigung von 4,03 s²/m. Schritt 7: Er bleibt, wie man ihn hinstellt.</translation>
    </message>
    <message>
        <source>A metre rule hangs from a hole 0.10 m below its top. The mark shows its centre of mass, which is h = 0.40 m below the pivot.</source>
        <translation>Ein Meterstab hängt an einem Loch 0,10 m unter seinem oberen Ende. Die Markierung zeigt seinen Schwerpunkt, der h = 0,40 m unter dem Drehpunkt liegt.</translation>
    </message>
    <message>
        <source>As the pivot moves down towards the centre, the period will…</source>
        <translation>Wandert der Drehpunkt nach unten zur Mitte, wird die Periodendauer…</translation>
    </message>
    <message>
        <source>get shorter all the way</source>
        <translation>immer kürzer</translation>
    </message>
    <message>
        <source>get longer all the way</source>
        <translation>immer länger</translation>
    </message>
    <message>
        <source>get shorter, and then longer</source>
        <translation>erst kürzer und dann länger</translation>
    </message>
    <message>
        <source>You will measure it.</source>
        <translation>Du wirst es messen.</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>Miss die Zeit</translation>
    </message>
    <message>
        <source>The gate gives the period after one whole swing.</source>
        <translation>Die Lichtschranke zeigt die Periodendauer nach einer ganzen Schwingung.</translation>
    </message>
    <message>
        <source>It stands at the top left of the stage.</source>
        <translation>Sie steht oben links auf der Bühne.</translation>
    </message>
    <message>
        <source>A bob on a string of 0.40 m would take only 1.27 s. The rule has to turn as well as to move.</source>
        <translation>Ein Fadenpendel von 0,40 m bräuchte nur 1,27 s. Der Stab muss sich nicht nur bewegen, sondern auch drehen.</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>Verschiebe den Drehpunkt</translation>
    </message>
    <message>
        <source>Set the pivot to 0, 0.1, 0.2, 0.3, 0.4 and 0.45 m in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Stelle den Drehpunkt nacheinander auf 0 m, 0,1 m, 0,2 m, 0,3 m, 0,4 m und 0,45 m. Warte jedes Mal auf die Lichtschranke und drücke „Erfassen“ (M).</translation>
    </message>
    <message>
        <source>As h gets smaller, the period…</source>
        <translation>Wird h kleiner, gilt: Die Periodendauer…</translation>
    </message>
    <message>
        <source>falls all the way</source>
        <translation>sinkt durchgehend</translation>
    </message>
    <message>
        <source>rises all the way</source>
        <translation>steigt durchgehend</translation>
    </message>
    <message>
        <source>falls, and then rises</source>
        <translation>sinkt und steigt dann</translation>
    </message>
    <message>
        <source>Read your graph from right to left.</source>
        <translation>Lies deinen Graphen von rechts nach links.</translation>
    </message>
    <message>
        <source>Near the centre of mass, the weight has hardly any lever to turn the rule with.</source>
        <translation>Nahe dem Schwerpunkt hat die Gewichtskraft kaum einen Hebelarm, um den Stab zu drehen.</translation>
    </message>
    <message>
        <source>The least period</source>
        <translation>Die kleinste Periodendauer</translation>
    </message>
    <message>
        <source>A sweep times the rule from every point. The formula is T = 2π√((K² + h²)/gh), where K is the radius of gyration.</source>
        <translation>Ein Scan misst den Stab für jeden Drehpunkt. Die Formel lautet T = 2π√((K² + h²)/gh), wobei K der Trägheitsradius ist.</translation>
    </message>
    <message>
        <source>At what h is the period least?</source>
        <translation>Bei welchem h ist die Periodendauer am kleinsten?</translation>
    </message>
    <message>
        <source>The line above the curve gives it. It asks for h, and not for the pivot’s place.</source>
        <translation>Die Zeile über der Kurve gibt es an. Gefragt ist h und nicht die Lage des Drehpunkts.</translation>
    </message>
    <message>
        <source>There h = K. For a rule, K is its length divided by √12.</source>
        <translation>Dort ist h = K. Bei einem Stab ist K seine Länge geteilt durch √12.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Every longer period comes twice. Tap the curve, and read the gate.</source>
        <translation>Jede längere Periodendauer kommt zweimal vor. Tippe auf die Kurve und lies die Lichtschranke ab.</translation>
    </message>
    <message>
        <source>Which other h has the same period as h = 0.40 m?</source>
        <translation>Welches andere h hat dieselbe Periodendauer wie h = 0,40 m?</translation>
    </message>
    <message>
        <source>Look on the other side of the minimum, for 1.566 s.</source>
        <translation>Suche auf der anderen Seite des Minimums nach 1,566 s.</translation>
    </message>
    <message>
        <source>The two add up to 0.608 m, the length of the string that keeps step with both.</source>
        <translation>Die beiden ergeben zusammen 0,608 m, die Länge des Fadenpendels, das mit beiden im Takt bleibt.</translation>
    </message>
    <message>
        <source>Squaring the formula gives T²h = (4π²/g) × h² + 4π²K²/g. Here are your trials, with T²h against h².</source>
        <translation>Quadriert man die Formel, erhält man T²h = (4π²/g) × h² + 4π²K²/g. Hier sind deine Messungen, mit T²h gegen h².</translation>
    </message>
    <message>
        <source>What is g, from the slope?</source>
        <translation>Welches g ergibt sich aus der Steigung?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope.</source>
        <translation>Teile 4π² durch die Steigung.</translation>
    </message>
    <message>
        <source>You needed neither the rule’s mass nor its moment of inertia.</source>
        <translation>Du hast weder die Masse des Stabs noch sein Trägheitsmoment gebraucht.</translation>
    </message>
    <message>
        <source>At the centre</source>
        <translation>Im Schwerpunkt</translation>
    </message>
    <message>
        <source>Move the pivot to 0.5 m, and drag the dot at the rule’s end aside.</source>
        <translation>Schiebe den Drehpunkt auf 0,5 m und ziehe den Punkt am Ende des Stabs zur Seite.</translation>
    </message>
    <message>
        <source>What does the rule do?</source>
        <translation>Was macht der Stab?</translation>
    </message>
    <message>
        <source>It swings very fast</source>
        <translation>Er schwingt sehr schnell</translation>
    </message>
    <message>
        <source>It stays as it is put</source>
        <translation>Er bleibt, wie man ihn hinstellt</translation>
    </message>
    <message>
        <source>It turns over</source>
        <translation>Er kippt um</translation>
    </message>
    <message>
        <source>Its weight acts at the pivot.</source>
        <translation>Seine Gewichtskraft greift im Drehpunkt an.</translation>
    </message>
    <message>
        <source>With h = 0 there is no torque, so the period has grown without limit.</source>
        <translation>Mit h = 0 gibt es kein Drehmoment, daher ist die Periodendauer unbegrenzt gewachsen.</translation>
    </message>
</context>
<context>
    <name>LineControls</name>
    <message>
        <source>Weigh by the error bars</source>
        <translation>Nach Fehlerbalken gewichten</translation>
    </message>
    <message>
        <source>Steepest and shallowest lines</source>
        <translation>Steilste und flachste Gerade</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Messwerte und Diagramme als Tabellen</translation>
    </message>
    <message>
        <source>Up and down go from line to line, and left and right from part to part.</source>
        <translation>Auf und ab wechseln die Zeile, links und rechts den Abschnitt.</translation>
    </message>
</context>
<context>
    <name>LivePane</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Use the next camera</source>
        <translation>Nächste Kamera nutzen</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>Die Messwerte gegen die Zeit</translation>
    </message>
    <message>
        <source>Camera off</source>
        <translation>Kamera aus</translation>
    </message>
    <message>
        <source>Camera on</source>
        <translation>Kamera an</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Länge (m)</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Pendula</source>
        <translation>%1 – Pendula</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Bewerten: %1</translation>
    </message>
    <message>
        <source>Teacher’s file…</source>
        <translation>Datei der Lehrkraft…</translation>
    </message>
    <message>
        <source>Scenes (*.pendula);;All files (*)</source>
        <translation>Szenen (*.pendula);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Built-in lesson</source>
        <translation>Fertige Lektion</translation>
    </message>
    <message>
        <source>Hand-ins…</source>
        <translation>Abgaben…</translation>
    </message>
    <message>
        <source>A folder of them…</source>
        <translation>Ein ganzer Ordner…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Mappe speichern</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>CSV speichern</translation>
    </message>
    <message>
        <source>For the platform</source>
        <translation>Für die Plattform</translation>
    </message>
    <message>
        <source>Choose a class list…</source>
        <translation>Klassenliste wählen…</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>Notenliste speichern</translation>
    </message>
    <message>
        <source>Save feedback, a file for each pupil</source>
        <translation>Feedback speichern, eine Datei pro Person</translation>
    </message>
    <message>
        <source>Save feedback, all in one PDF</source>
        <translation>Feedback speichern, alles in einem PDF</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.ods *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.xlsx *.ods *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>%1 bewerten</translation>
    </message>
</context>
<context>
    <name>MeasurePage</name>
    <message>
        <source>Graph 1</source>
        <translation>Graph 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Graph 2</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Laborbuch</translation>
    </message>
    <message>
        <source>Real pendulum…</source>
        <translation>Echtes Pendel…</translation>
    </message>
    <message>
        <source>Chaos tools</source>
        <translation>Chaos-Werkzeuge</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Messgeräte</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Tick at the bottom</source>
        <translation>Klick am tiefsten Punkt</translation>
    </message>
    <message>
        <source>Pitch follows</source>
        <translation>Die Tonhöhe folgt</translation>
    </message>
</context>
<context>
    <name>ModeList</name>
    <message>
        <source>Normal modes</source>
        <translation>Eigenschwingungen</translation>
    </message>
</context>
<context>
    <name>NotebookPage</name>
    <message>
        <source>Time the swings</source>
        <translation>Zeit messen</translation>
    </message>
    <message>
        <source>By the gate</source>
        <translation>Lichtschranke</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Paste table</source>
        <translation>Tabelle einfügen</translation>
    </message>
    <message>
        <source>Open table…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>CSV speichern</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Mappe speichern</translation>
    </message>
</context>
<context>
    <name>OverrideList</name>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Change something else</source>
        <translation>Etwas anderes ändern</translation>
    </message>
</context>
<context>
    <name>OwnText</name>
    <message>
        <source>Read on</source>
        <translation>Mehr lesen</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Pendula cannot reach the activity. Open it again from your course, and keep that page open.</source>
        <translation>Pendula erreicht die Aktivität nicht. Öffne sie erneut aus deinem Kurs und lass diese Seite offen.</translation>
    </message>
    <message>
        <source>This activity is now open in another tab.</source>
        <translation>Diese Aktivität ist jetzt in einem anderen Tab geöffnet.</translation>
    </message>
    <message>
        <source>This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later.</source>
        <translation>Dieser Browser ist zu alt für Pendula. Nötig ist Chrome oder Edge 103, Firefox 114, Safari 16.4 oder neuer.</translation>
    </message>
    <message>
        <source>Pendula needs an address that starts with https.</source>
        <translation>Pendula braucht eine Adresse, die mit https beginnt.</translation>
    </message>
    <message>
        <source>Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data.</source>
        <translation>Pendula muss seine Dateien in diesem Browser speichern. Verlasse den privaten Modus oder erlaube dieser Website, Daten zu speichern.</translation>
    </message>
    <message>
        <source>Use with a screen reader</source>
        <translation>Mit Screenreader verwenden</translation>
    </message>
    <message>
        <source>Open Pendula in a new tab</source>
        <translation>Pendula in einem neuen Tab öffnen</translation>
    </message>
    <message>
        <source>Licences and source</source>
        <translation>Lizenzen und Quelltext</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Pendula has stopped. Reload the page to carry on.</source>
        <translation>Pendula wurde angehalten. Lade die Seite neu, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Pendula could not be loaded. Check the connection, and reload the page.</source>
        <translation>Pendula konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.</translation>
    </message>
    <message>
        <source>No learning platform has answered, so your work is kept only in this browser.</source>
        <translation>Keine Lernplattform hat geantwortet, daher bleibt deine Arbeit nur in diesem Browser.</translation>
    </message>
    <message>
        <source>The activity could not be loaded. Check the connection, and open it again.</source>
        <translation>Die Aktivität konnte nicht geladen werden. Prüfe die Verbindung und öffne sie erneut.</translation>
    </message>
    <message>
        <source>Pendula needs a platform whose address starts with https.</source>
        <translation>Pendula braucht eine Plattform, deren Adresse mit https beginnt.</translation>
    </message>
</context>
<context>
    <name>PaneButton</name>
    <message>
        <source>Make this pane the large one</source>
        <translation>Diesen Bereich groß zeigen</translation>
    </message>
    <message>
        <source>Show the other panes</source>
        <translation>Die anderen Bereiche zeigen</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Fenster füllen</translation>
    </message>
</context>
<context>
    <name>PanelFooter</name>
    <message>
        <source>All controls</source>
        <translation>Alle Regler</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Lower the panel</source>
        <translation>Leiste einklappen</translation>
    </message>
    <message>
        <source>Raise the panel</source>
        <translation>Leiste ausklappen</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Graph %1</source>
        <translation>Graph %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Bereich</translation>
    </message>
</context>
<context>
    <name>PendulumChoice</name>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Pendulum A</source>
        <translation>Pendel A</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Pendel B</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Zweites Pendel</translation>
    </message>
    <message>
        <source>Remove pendulum B</source>
        <translation>Pendel B entfernen</translation>
    </message>
</context>
<context>
    <name>PeriodGate</name>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
</context>
<context>
    <name>PinnableControl</name>
    <message>
        <source>%1 has been changed</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>Pin to the panel: %1</source>
        <translation>An die Leiste heften: %1</translation>
    </message>
</context>
<context>
    <name>PlotCard</name>
    <message>
        <source>Choose the graph</source>
        <translation>Graph wählen</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Graph einpassen</translation>
    </message>
</context>
<context>
    <name>PreferenceList</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes. The manual’s page Languages says how to correct it, or add another.</source>
        <translation>Diese Übersetzung stammt von einem Sprachmodell und kann Fehler enthalten. Die Seite „Languages“ im Handbuch erklärt, wie man sie verbessert oder eine weitere hinzufügt.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radiant</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Reduced motion: start paused</source>
        <translation>Weniger Bewegung: pausiert starten</translation>
    </message>
</context>
<context>
    <name>Protractor</name>
    <message>
        <source>Protractor at %1</source>
        <translation>Winkelmesser bei %1</translation>
    </message>
    <message>
        <source>Left and right turn its arm. Enter lays it on the first rod.</source>
        <translation>Die Pfeiltasten links und rechts drehen seinen Zeiger. Enter legt ihn auf den ersten Stab.</translation>
    </message>
</context>
<context>
    <name>PupilMarksDialog</name>
    <message>
        <source>Your mark for %1</source>
        <translation>Eigene Bewertung für %1</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Leave this hand-in out</source>
        <translation>Diese Abgabe weglassen</translation>
    </message>
    <message>
        <source>Previous pupil</source>
        <translation>Vorige Person</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Nächste Person</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>value ± uncertainty</source>
        <translation>Wert ± Unsicherheit</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>QuestionDraftRow</name>
    <message>
        <source>%1. A number, for 1 mark</source>
        <translation>%1. Eine Zahl, für 1 Punkt</translation>
    </message>
    <message>
        <source>%1. A choice, for 1 mark</source>
        <translation>%1. Eine Auswahl, für 1 Punkt</translation>
    </message>
    <message>
        <source>%1. Free text, for you to read</source>
        <translation>%1. Freitext, zum Selbstlesen</translation>
    </message>
    <message>
        <source>Remove question %1</source>
        <translation>Frage %1 entfernen</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>The options, one to a line</source>
        <translation>Die Optionen, eine pro Zeile</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>Die richtige Option</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>One number for all</source>
        <translation>Eine Zahl für alle</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Ask for its uncertainty too</source>
        <translation>Auch nach der Unsicherheit fragen</translation>
    </message>
    <message>
        <source>A hint, if you wish</source>
        <translation>Ein Tipp, falls gewünscht</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ReadingsControls</name>
    <message>
        <source>Lay the model over a real pendulum.</source>
        <translation>Lege das Modell über ein echtes Pendel.</translation>
    </message>
    <message>
        <source>Film ten swings or more with a camera that stands still. Or use readings from a tracker, a phone’s sensors, a data logger or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Filme zehn oder mehr Schwingungen mit einer Kamera, die still steht. Oder nimm Messwerte aus einer Videoanalyse, von Handysensoren, einem Datenlogger oder aus einer Tabelle. Du kannst die Datei auch auf das Fenster ziehen.</translation>
    </message>
    <message>
        <source>The video is not here. Find it…</source>
        <translation>Das Video fehlt hier. Suchen…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a video or readings…</source>
        <translation>Video oder Messwerte öffnen…</translation>
    </message>
    <message>
        <source>Videos and readings (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Videos und Messwerte (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>Messwerte einfügen</translation>
    </message>
    <message>
        <source>Correct the columns…</source>
        <translation>Spalten korrigieren…</translation>
    </message>
    <message>
        <source>Check the tracking…</source>
        <translation>Verfolgung prüfen…</translation>
    </message>
    <message>
        <source>Remove the readings</source>
        <translation>Messwerte entfernen</translation>
    </message>
</context>
<context>
    <name>ReadoutsBar</name>
    <message>
        <source>Fewer readouts</source>
        <translation>Weniger Anzeigen</translation>
    </message>
    <message>
        <source>All readouts</source>
        <translation>Alle Anzeigen</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>Your replies</source>
        <translation>Deine Antworten</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover work</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Alle löschen…</translation>
    </message>
    <message>
        <source>Delete all?</source>
        <translation>Alle löschen?</translation>
    </message>
    <message>
        <source>Everything in this list will be deleted for good, whoever’s work it is.</source>
        <translation>Alles in dieser Liste wird endgültig gelöscht, egal wessen Arbeit es ist.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Alle löschen</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Some work was not saved to a file. It has been kept.</source>
        <translation>Eine Arbeit wurde nicht in einer Datei gespeichert. Sie wurde aufbewahrt.</translation>
    </message>
    <message>
        <source>Back to the activity</source>
        <translation>Zurück zur Aktivität</translation>
    </message>
</context>
<context>
    <name>RepeatControls</name>
    <message>
        <source>Average the repeats</source>
        <translation>Wiederholungen mitteln</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Alike trials</source>
        <translation>Gleiche Messungen</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Alle Messungen</translation>
    </message>
    <message>
        <source>Uncertainty of a mean</source>
        <translation>Unsicherheit des Mittels</translation>
    </message>
    <message>
        <source>Half-range</source>
        <translation>Halbe Spannweite</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standardfehler</translation>
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>Save PDF report</source>
        <translation>PDF-Bericht speichern</translation>
    </message>
</context>
<context>
    <name>RuleRow</name>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Drawn for each group between</source>
        <translation>Für jede Gruppe gezogen zwischen</translation>
    </message>
    <message>
        <source>%1, smallest</source>
        <translation>%1, kleinster Wert</translation>
    </message>
    <message>
        <source>%1, largest</source>
        <translation>%1, größter Wert</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>End %1 of the ruler, which reads %2</source>
        <translation>Ende %1 des Lineals, das %2 anzeigt</translation>
    </message>
    <message>
        <source>The arrow keys move it. Enter takes it to the pivot or the next bob.</source>
        <translation>Die Pfeiltasten bewegen es. Enter setzt es auf den Drehpunkt oder den nächsten Pendelkörper.</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>Scale bar, %1</source>
        <translation>Maßstab, %1</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Address of the site</source>
        <translation>Adresse der Website</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>QR-Code des Links</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Embed code</source>
        <translation>Einbettcode</translation>
    </message>
    <message>
        <source>Copy embed code</source>
        <translation>Einbettcode kopieren</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>SheetControls</name>
    <message>
        <source>Swings in each timing</source>
        <translation>Schwingungen je Zeitmessung</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>It appears once the sheet has three lengths.</source>
        <translation>Er erscheint, sobald das Protokoll drei Längen hat.</translation>
    </message>
    <message>
        <source>It appears once those rows are corrected.</source>
        <translation>Er erscheint, sobald diese Zeilen korrigiert sind.</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Several of its sheets hold numbers. Which do you want?</source>
        <translation>Mehrere Blätter enthalten Zahlen. Welches möchtest du?</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>All controls</source>
        <translation>Alle Regler</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Chaos-Werkzeug</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Echtes Pendel</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>Zurück zum Experiment</translation>
    </message>
</context>
<context>
    <name>SpeedLegend</name>
    <message>
        <source>Tip speed, from blue at 0 to red at %1</source>
        <translation>Tempo der Spitze, von Blau bei 0 bis Rot bei %1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Tempo der Spitze</translation>
    </message>
</context>
<context>
    <name>SpeedPopup</name>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
</context>
<context>
    <name>StageBand</name>
    <message>
        <source>%1 (the ring)</source>
        <translation>%1 (der Ring)</translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Puts the stopwatch’s reading into the lab sheet</source>
        <translation>Trägt den Wert der Stoppuhr ins Protokoll ein</translation>
    </message>
    <message>
        <source>Reset the stopwatch</source>
        <translation>Stoppuhr zurücksetzen</translation>
    </message>
</context>
<context>
    <name>SweepControls</name>
    <message>
        <source>Vary</source>
        <translation>Ändern</translation>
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
        <source>What to measure</source>
        <translation>Messgröße</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Analyse</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Mittel</translation>
    </message>
</context>
<context>
    <name>TableTools</name>
    <message>
        <source>Readings from outside the simulation are in italics, and hollow on the graph.</source>
        <translation>Messwerte, die nicht aus der Simulation stammen, sind kursiv und im Graphen hohl.</translation>
    </message>
    <message>
        <source>Tap a cell to type in it, a heading for its uncertainty, or a trial’s number for a note.</source>
        <translation>Tippe auf eine Zelle für eine Eingabe, auf einen Spaltenkopf für die Unsicherheit oder auf die Nummer einer Messung für eine Notiz.</translation>
    </message>
</context>
<context>
    <name>ToolChoice</name>
    <message>
        <source>Chaos tool</source>
        <translation>Chaos-Werkzeug</translation>
    </message>
</context>
<context>
    <name>ToolControls</name>
    <message>
        <source>Take the pendulum’s own energy</source>
        <translation>Energie des Pendels übernehmen</translation>
    </message>
</context>
<context>
    <name>ToolPage</name>
    <message>
        <source>Remove the tool</source>
        <translation>Werkzeug entfernen</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Trial %1</source>
        <translation>Messung %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>Alle Messungen löschen</translation>
    </message>
    <message>
        <source>Delete this one</source>
        <translation>Diese löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>TrialRow</name>
    <message>
        <source>New trial</source>
        <translation>Neue Messung</translation>
    </message>
    <message>
        <source>Trial %1: %2 %3</source>
        <translation>Messung %1: %2 %3</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>Means are worked out. Choose Trials to change a reading.</source>
        <translation>Mittelwerte werden berechnet. Wähle „Messungen“, um einen Messwert zu ändern.</translation>
    </message>
    <message>
        <source>This column is worked out from the others.</source>
        <translation>Diese Spalte wird aus den anderen berechnet.</translation>
    </message>
    <message>
        <source>This period is worked out from the row’s timings.</source>
        <translation>Diese Periodendauer wird aus den Zeiten der Zeile berechnet.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Messungen</translation>
    </message>
</context>
<context>
    <name>TrustNote</name>
    <message>
        <source>Trust horizon</source>
        <translation>Vertrauenshorizont</translation>
    </message>
    <message>
        <source>A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart.</source>
        <translation>Ein viel feinerer Vergleichslauf folgt dem Pendel. Der Horizont ist dort, wo beide 0,1 rad auseinanderliegen.</translation>
    </message>
</context>
<context>
    <name>TwinControls</name>
    <message>
        <source>Remove the twin</source>
        <translation>Zwilling entfernen</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Neuer Zwilling</translation>
    </message>
</context>
<context>
    <name>WaveLengths</name>
    <message>
        <source>Copy the lengths</source>
        <translation>Längen kopieren</translation>
    </message>
    <message>
        <source>Each is from the pivot to the middle of the bob.</source>
        <translation>Jede reicht vom Drehpunkt bis zur Mitte des Pendelkörpers.</translation>
    </message>
    <message>
        <source>The lengths would give the hidden value away.</source>
        <translation>Die Längen würden den verborgenen Wert verraten.</translation>
    </message>
</context>
<context>
    <name>pendula::AboutViewModel</name>
    <message>
        <source>This is the text of “%1”, which you have changed.</source>
        <translation>Das ist der Text zur Szene „%1“, die du verändert hast.</translation>
    </message>
    <message>
        <source>The text is too long</source>
        <translation>Der Text ist zu lang</translation>
    </message>
</context>
<context>
    <name>pendula::Activity</name>
    <message>
        <source>%1 of %2 answered</source>
        <translation>%1 von %2 beantwortet</translation>
    </message>
    <message>
        <source>Step %1 of %2, %3</source>
        <translation>Schritt %1 von %2, %3</translation>
    </message>
    <message>
        <source>Cannot bring back your work from the platform: %1</source>
        <translation>Deine Arbeit lässt sich nicht von der Plattform zurückholen: %1</translation>
    </message>
    <message>
        <source>Your latest work was too large for the platform. Open the file that you saved, or go on from this earlier work</source>
        <translation>Deine letzte Arbeit war zu groß für die Plattform. Öffne die Datei, die du gespeichert hast, oder mach mit diesem früheren Stand weiter</translation>
    </message>
</context>
<context>
    <name>pendula::ActivityViewModel</name>
    <message>
        <source>This is not the activity, so the platform does not keep it.</source>
        <translation>Das ist nicht die Aktivität, daher speichert die Plattform es nicht.</translation>
    </message>
    <message>
        <source>Your work is now too large for the platform. Save it as a file, to go on at another computer.</source>
        <translation>Deine Arbeit ist jetzt zu groß für die Plattform. Speichere sie als Datei, um an einem anderen Computer weiterzumachen.</translation>
    </message>
    <message>
        <source>The platform has not stored your latest work. Pendula keeps trying. To be safe, save it as a file.</source>
        <translation>Die Plattform hat deine letzte Arbeit nicht gespeichert. Pendula versucht es weiter. Speichere sie zur Sicherheit als Datei.</translation>
    </message>
</context>
<context>
    <name>pendula::AnalysisViewModel</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Schwingungen</translation>
    </message>
</context>
<context>
    <name>pendula::AssignmentViewModel</name>
    <message>
        <source>Revealed: %1 = %2</source>
        <translation>Aufgedeckt: %1 = %2</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Gruppencode</translation>
    </message>
    <message>
        <source>The trials in the notebook were taken under another group code</source>
        <translation>Die Messungen im Laborbuch wurden mit einem anderen Gruppencode gemacht</translation>
    </message>
    <message>
        <source>Your trials stay with the code that you had, and come back with it</source>
        <translation>Deine Messungen bleiben bei deinem bisherigen Code und kommen mit ihm zurück</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>1 group</source>
        <translation>1 Gruppe</translation>
    </message>
    <message numerus="yes">
        <source>%n groups</source>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>Each group’s own: %1</source>
        <translation>Je nach Gruppe: %1</translation>
    </message>
    <message>
        <source>The assignment is set. Try it, and then choose Hand out</source>
        <translation>Die Aufgabe steht. Ausprobieren und dann „Austeilen“ wählen</translation>
    </message>
    <message>
        <source>A key needs a hidden value.</source>
        <translation>Eine Lösung braucht einen verborgenen Wert.</translation>
    </message>
    <message>
        <source>Group codes: list them with commas between, as in red, green, blue.</source>
        <translation>Gruppencodes: mit Kommas dazwischen aufzählen, etwa rot, grün, blau.</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 Lösung</translation>
    </message>
</context>
<context>
    <name>pendula::ChaosViewModel</name>
    <message>
        <source>With a drive, the section is strobed once in each cycle, after the start has died away. Tap a point to start there.</source>
        <translation>Mit Anregung wird der Schnitt einmal pro Zyklus aufgenommen, nachdem der Start abgeklungen ist. Tippe auf einen Punkt, um dort zu starten.</translation>
    </message>
    <message>
        <source>It is taken as true at the change at %1 s.</source>
        <translation>Bei der Änderung bei %1 s wird sie als wahr angenommen.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Misst…</translation>
    </message>
</context>
<context>
    <name>pendula::ChartViewModel</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>At the cursor: %1</source>
        <translation>Am Cursor: %1</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>Nach rechts: %1</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>Nach oben: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ClassViewModel</name>
    <message>
        <source>Reading the files…</source>
        <translation>Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>Drop the groups’ files here, or add them. Each is a saved lab sheet, a hand-in, or a table of L and T. Nothing leaves this computer.</source>
        <translation>Die Dateien der Gruppen hier ablegen oder laden. Jede ist ein gespeichertes Protokoll, eine Abgabe oder eine Tabelle mit L und T. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Klassenergebnisse</translation>
    </message>
</context>
<context>
    <name>pendula::ColumnMappingViewModel</name>
    <message>
        <source>Cannot add it</source>
        <translation>Hinzufügen nicht möglich</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>Das ergibt %1.</translation>
    </message>
    <message>
        <source>To find g from it, open Lab sheet first, under Experiments.</source>
        <translation>Um daraus g zu bestimmen, öffne zuerst „Protokoll“ unter „Experimente“.</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Zeilen pro Sekunde</translation>
    </message>
    <message>
        <source>Reading it…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%1 rows over %2 s.</source>
        <translation>%1 Zeilen über %2 s.</translation>
    </message>
</context>
<context>
    <name>pendula::ControlsViewModel</name>
    <message>
        <source>Swing</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>Gleichphasig</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Gegenphasig</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>Copied the lengths</source>
        <translation>Längen kopiert</translation>
    </message>
    <message>
        <source>Without gravity there is no swing to damp</source>
        <translation>Ohne Schwerkraft gibt es keine Schwingung zu dämpfen</translation>
    </message>
    <message>
        <source>The joint damping alone is more than that</source>
        <translation>Schon die Gelenkdämpfung allein ist größer</translation>
    </message>
    <message>
        <source>That damping is outside the range %1</source>
        <translation>Diese Dämpfung liegt außerhalb des Bereichs %1</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>Die Aufgabe hat dies gesperrt: %1</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Pendel B</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>Each starts a small swing in which the rods keep step.</source>
        <translation>Jede startet eine kleine Schwingung, bei der die Stäbe im Takt bleiben.</translation>
    </message>
    <message>
        <source>Each starts a small motion of one frequency.</source>
        <translation>Jede startet eine kleine Bewegung mit nur einer Frequenz.</translation>
    </message>
    <message>
        <source>Its period is from theory, without friction or a drive.</source>
        <translation>Ihre Periodendauer stammt aus der Theorie, ohne Reibung und Anregung.</translation>
    </message>
    <message>
        <source>Modes, forces and energies are off until the hidden values are revealed.</source>
        <translation>Eigenschwingungen, Kräfte und Energien sind aus, bis die verborgenen Werte aufgedeckt sind.</translation>
    </message>
</context>
<context>
    <name>pendula::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>pendula::DocumentViewModel</name>
    <message>
        <source>My work on %1</source>
        <translation>Meine Arbeit zu %1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Copied the scene as text</source>
        <translation>Szene als Text kopiert</translation>
    </message>
    <message>
        <source>The file now has %1. This window has %2.</source>
        <translation>In der Datei ist jetzt: %1. In diesem Fenster: %2.</translation>
    </message>
    <message>
        <source>The file now holds something that cannot be opened here.</source>
        <translation>Die Datei enthält jetzt etwas, das sich hier nicht öffnen lässt.</translation>
    </message>
    <message>
        <source>Saved %1. Send that file to your teacher. Recover work keeps a copy</source>
        <translation>%1 gespeichert. Schicke diese Datei deiner Lehrkraft. Unter „Wiederherstellen“ bleibt eine Kopie</translation>
    </message>
    <message>
        <source>%1 holds other work, of which no copy can be kept</source>
        <translation>%1 enthält eine andere Arbeit, von der sich keine Kopie aufbewahren lässt</translation>
    </message>
    <message>
        <source>Saved %1, without the assignment’s draft. Apply that under For teachers, and save again</source>
        <translation>%1 gespeichert, ohne den Entwurf der Aufgabe. Diesen unter „Für Lehrkräfte“ anwenden und erneut speichern</translation>
    </message>
    <message>
        <source>Pasted readings</source>
        <translation>Eingefügte Messwerte</translation>
    </message>
    <message>
        <source>Cannot use that text: %1</source>
        <translation>Dieser Text ist nicht verwendbar: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ExportViewModel</name>
    <message>
        <source>An export is under way. Wait for it, or cancel it</source>
        <translation>Ein Export läuft. Warte darauf oder brich ihn ab</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Bild kopiert</translation>
    </message>
    <message>
        <source>Cannot copy with the options in Export. %1</source>
        <translation>Mit den Optionen unter „Exportieren“ ist Kopieren nicht möglich. %1</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Caption: it is longer than %1 characters.</source>
        <translation>Bildtext: Er ist länger als %1 Zeichen.</translation>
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
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Clip beginnt bei</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Clip endet bei</translation>
    </message>
    <message>
        <source>What came before %1 s is no longer kept.</source>
        <translation>Was vor %1 s war, ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>The clip must end after it starts.</source>
        <translation>Das Ende des Clips muss nach seinem Anfang liegen.</translation>
    </message>
    <message>
        <source>The cloud from %1 s to %2 s.</source>
        <translation>Die Wolke von %1 s bis %2 s.</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s.</source>
        <translation>Der Lauf von %1 s bis %2 s.</translation>
    </message>
    <message>
        <source>At a speed of %1× it plays for %2 s.</source>
        <translation>Bei Tempo %1× dauert das Abspielen %2 s.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back its scene.</source>
        <translation>Öffnet man dieses Bild in Pendula, kommt seine Szene zurück.</translation>
    </message>
    <message>
        <source>What came before is no longer kept.</source>
        <translation>Was davor war, ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back the experiment, paused at this moment.</source>
        <translation>Öffnet man dieses Bild in Pendula, kommt das Experiment zurück, pausiert in diesem Moment.</translation>
    </message>
    <message>
        <source>Settings were changed during this run, so opening this picture brings back the present settings but not this moment.</source>
        <translation>Während dieses Laufs wurden Einstellungen geändert. Öffnet man dieses Bild, kommen daher die jetzigen Einstellungen zurück, aber nicht dieser Moment.</translation>
    </message>
    <message>
        <source>This chart does not move. Choose another format.</source>
        <translation>Dieses Diagramm bewegt sich nicht. Wähle ein anderes Format.</translation>
    </message>
</context>
<context>
    <name>pendula::FilmViewModel</name>
    <message>
        <source>Following… %1 %</source>
        <translation>Wird verfolgt… %1 %</translation>
    </message>
    <message>
        <source>Followed in all %1 frames that were read. If the ring is off a bob, tap that bob.</source>
        <translation>In allen %1 gelesenen Einzelbildern verfolgt. Liegt der Ring neben einem Pendelkörper, tippe auf diesen Körper.</translation>
    </message>
    <message>
        <source>Frames in which it was lost: %1, marked below. They are left out. Tap the bob in one to put it right.</source>
        <translation>Einzelbilder, in denen er verloren ging: %1, unten markiert. Sie werden weggelassen. Tippe in einem davon auf den Pendelkörper, um es zu korrigieren.</translation>
    </message>
    <message>
        <source>Tap the bob. The camera says that this plays %1 times slower than life.</source>
        <translation>Tippe auf den Pendelkörper. Laut Kamera läuft dieses Video %1-mal langsamer als in Wirklichkeit.</translation>
    </message>
    <message>
        <source>Tap the bob.</source>
        <translation>Tippe auf den Pendelkörper.</translation>
    </message>
    <message>
        <source>Tap the upper bob, or the joint.</source>
        <translation>Tippe auf den oberen Pendelkörper oder das Gelenk.</translation>
    </message>
    <message>
        <source>Now tap the lower bob.</source>
        <translation>Tippe jetzt auf den unteren Pendelkörper.</translation>
    </message>
</context>
<context>
    <name>pendula::FitViewModel</name>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Gravity has changed. Fit again</source>
        <translation>Der Ortsfaktor hat sich geändert. Passe neu an</translation>
    </message>
    <message>
        <source>These readings are not from that video. Theirs was called “%1”</source>
        <translation>Diese Messwerte stammen nicht aus jenem Video. Ihres hieß „%1“</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Ins Laborbuch eintragen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Its uncertainty</source>
        <translation>Ihre Unsicherheit</translation>
    </message>
    <message>
        <source>it should be between zero and the length</source>
        <translation>sie muss zwischen null und der Länge liegen</translation>
    </message>
    <message>
        <source>If another g is expected, set Gravity to it, and fit again.</source>
        <translation>Wenn ein anderes g zu erwarten ist, stelle es bei „Ortsfaktor“ ein und passe neu an.</translation>
    </message>
</context>
<context>
    <name>pendula::GalleryViewModel</name>
    <message>
        <source>More experiments</source>
        <translation>Weitere Experimente</translation>
    </message>
    <message>
        <source>Age %1 · %2</source>
        <translation>Alter %1 · %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>pendula::Host</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 gibt es schon. Möchtest du die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Choose the folder of the built site</source>
        <translation>Ordner der erstellten Website wählen</translation>
    </message>
    <message>
        <source>Cannot fetch the site’s files. Check the connection, and reload the page</source>
        <translation>Die Dateien der Website lassen sich nicht abrufen. Prüfe die Verbindung und lade die Seite neu</translation>
    </message>
    <message>
        <source>The browser did not allow copying</source>
        <translation>Der Browser hat das Kopieren nicht erlaubt</translation>
    </message>
    <message>
        <source>The browser did not allow pasting from the menu. Press Ctrl+V</source>
        <translation>Der Browser hat das Einfügen über das Menü nicht erlaubt. Drücke Strg+V</translation>
    </message>
</context>
<context>
    <name>pendula::LanguageViewModel</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Pendula next starts</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Pendula</translation>
    </message>
</context>
<context>
    <name>pendula::LessonViewModel</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (richtig)</translation>
    </message>
    <message>
        <source>%1 (not right yet)</source>
        <translation>%1 (noch nicht richtig)</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>Keine Antwort</translation>
    </message>
</context>
<context>
    <name>pendula::LiveLab</name>
    <message>
        <source>There is no period to record yet.</source>
        <translation>Es gibt noch keine Periodendauer zu erfassen.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Erfassen</translation>
    </message>
</context>
<context>
    <name>pendula::LiveViewModel</name>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n Schwingung</numerusform>
            <numerusform>%n Schwingungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The bob is lost. Bring it back into the picture, or tap it to begin again.</source>
        <translation>Der Pendelkörper ist verloren gegangen. Bring ihn wieder ins Bild oder tippe auf ihn, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>The whole picture moves. Stand the camera on something, and tap the bob again.</source>
        <translation>Das ganze Bild bewegt sich. Stell die Kamera fest hin und tippe noch einmal auf den Pendelkörper.</translation>
    </message>
    <message>
        <source>The period so far is kept.</source>
        <translation>Die bisherige Periodendauer bleibt erhalten.</translation>
    </message>
    <message>
        <source>This is a poor fit. The phone may wobble, so time it again if you can.</source>
        <translation>Die Anpassung ist schlecht. Vielleicht wackelt das Handy, also miss möglichst noch einmal.</translation>
    </message>
    <message>
        <source>The swings that were timed have ended. Record them, or begin again.</source>
        <translation>Die gemessenen Schwingungen sind zu Ende. Erfasse sie oder beginne neu.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Type the length, and press Record.</source>
        <translation>Zehn Schwingungen genügen. Gib die Länge ein und drücke „Erfassen“.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Press Record.</source>
        <translation>Zehn Schwingungen genügen. Drücke „Erfassen“.</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture. No picture leaves this device.</source>
        <translation>Stell die Kamera so auf, dass das Pendel quer durchs Bild schwingt. Kein Bild verlässt dieses Gerät.</translation>
    </message>
    <message>
        <source>Hang the phone safely, from two threads. Press Start, and let it swing. No reading leaves this device.</source>
        <translation>Hänge das Handy sicher an zwei Fäden auf. Drücke „Start“ und lass es schwingen. Kein Messwert verlässt dieses Gerät.</translation>
    </message>
    <message>
        <source>Waiting for the camera. If you are asked, allow it.</source>
        <translation>Warten auf die Kamera. Erlaube den Zugriff, wenn du gefragt wirst.</translation>
    </message>
    <message>
        <source>Set the pendulum swinging, and tap the bob.</source>
        <translation>Lass das Pendel schwingen und tippe auf den Pendelkörper.</translation>
    </message>
    <message>
        <source>Waiting for it to move. If it is swinging and gets no ring, tap it again.</source>
        <translation>Warten auf Bewegung. Wenn er schwingt und keinen Ring bekommt, tippe noch einmal auf ihn.</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Lass es schwingen. Die Periodendauer erscheint nach einigen Schwingungen.</translation>
    </message>
    <message>
        <source>Type the length first, from the pivot to the bob’s middle.</source>
        <translation>Gib zuerst die Länge ein, vom Drehpunkt bis zur Mitte des Pendelkörpers.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>There is no period to record yet</source>
        <translation>Es gibt noch keine Periodendauer zu erfassen</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Messung %1 erfasst.</translation>
    </message>
</context>
<context>
    <name>pendula::MarkingViewModel</name>
    <message>
        <source>Marking… %1 %</source>
        <translation>Wird bewertet… %1 %</translation>
    </message>
    <message>
        <source>Writing the feedback… %1 %</source>
        <translation>Feedback wird erstellt… %1 %</translation>
    </message>
    <message>
        <source>Choose your own file of the assignment, or a built-in lesson.</source>
        <translation>Die eigene Datei der Aufgabe oder eine fertige Lektion wählen.</translation>
    </message>
    <message>
        <source>Choose the hand-ins. Nothing leaves this computer.</source>
        <translation>Die Abgaben wählen. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>There is no file there.</source>
        <translation>Dort ist keine Datei.</translation>
    </message>
    <message>
        <source>Marked %1 of %2. Tap a row to open that work.</source>
        <translation>%1 von %2 bewertet. Auf eine Zeile tippen, um diese Arbeit zu öffnen.</translation>
    </message>
    <message>
        <source>There is no file there</source>
        <translation>Dort ist keine Datei</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 gradebook</source>
        <translation>%1 Notenliste</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 Feedback</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
    <message numerus="yes">
        <source>The class list has %n names.</source>
        <translation>
            <numerusform>Die Klassenliste hat %n Namen.</numerusform>
            <numerusform>Die Klassenliste hat %n Namen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pendula::Messages</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>pendula::MetersViewModel</name>
    <message>
        <source>Stopwatch</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>1 swing</source>
        <translation>1 Schwingung</translation>
    </message>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n Schwingung</numerusform>
            <numerusform>%n Schwingungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed in mid-swing: restart for a clean trial.</source>
        <translation>Beim Schwingen geändert: Starte neu für eine saubere Messung.</translation>
    </message>
</context>
<context>
    <name>pendula::NotebookViewModel</name>
    <message>
        <source>Record</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>Es wurde nichts erfasst.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Messung %1 erfasst.</translation>
    </message>
    <message>
        <source>Deleted all trials. Undo brings them back</source>
        <translation>Alle Messungen gelöscht. „Rückgängig“ holt sie zurück</translation>
    </message>
    <message>
        <source>Formula: %1.</source>
        <translation>Formel: %1.</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tabelle kopiert</translation>
    </message>
    <message>
        <source>The stopwatch’s reading is in an earlier one.</source>
        <translation>Der Wert der Stoppuhr steht in einer früheren Messung.</translation>
    </message>
    <message>
        <source>The period is hidden. Time some swings, work it out and type it in.</source>
        <translation>Die Periodendauer ist verborgen. Stoppe einige Schwingungen, berechne sie und gib sie ein.</translation>
    </message>
    <message>
        <source>For a period, start the stopwatch, and stop it after some whole swings.</source>
        <translation>Für eine Periodendauer starte die Stoppuhr und halte sie nach einigen ganzen Schwingungen an.</translation>
    </message>
    <message>
        <source>The period gate is off, so it has no period.</source>
        <translation>Die Lichtschranke ist aus, daher fehlt die Periodendauer.</translation>
    </message>
    <message>
        <source>A is not shown, so the gate has not timed it.</source>
        <translation>A wird nicht gezeigt, daher hat die Lichtschranke es nicht gemessen.</translation>
    </message>
    <message>
        <source>A and B have not split yet.</source>
        <translation>A und B haben sich noch nicht getrennt.</translation>
    </message>
    <message>
        <source>Settings changed in mid-swing, so its starting angle is left blank.</source>
        <translation>Einstellungen wurden mitten in der Schwingung geändert, daher bleibt der Startwinkel leer.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
</context>
<context>
    <name>pendula::OverlaysViewModel</name>
    <message>
        <source>Drag a bob, then let go</source>
        <translation>Zieh einen Körper und lass los</translation>
    </message>
</context>
<context>
    <name>pendula::PanelViewModel</name>
    <message>
        <source>Lengths and masses</source>
        <translation>Längen und Massen</translation>
    </message>
    <message>
        <source>Gravity and damping</source>
        <translation>Ortsfaktor und Dämpfung</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the starting conditions</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Second pendulum, B</source>
        <translation>Zweites Pendel, B</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Anregung</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Solid rods</source>
        <translation>Massive Stäbe</translation>
    </message>
    <message>
        <source>Spring in place of the rod</source>
        <translation>Feder statt Stab</translation>
    </message>
    <message>
        <source>Spring between A and B</source>
        <translation>Feder zwischen A und B</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Pendelwelle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Stage and trail</source>
        <translation>Bühne und Spur</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrator</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Messgeräte</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Chaos-Werkzeug</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Laborbuch</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Echtes Pendel</translation>
    </message>
    <message>
        <source>Pendulum A or B</source>
        <translation>Pendel A oder B</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>Random start and pose</source>
        <translation>Zufallsstart und Stellung</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Eigenschwingungen</translation>
    </message>
    <message>
        <source>Kind of damping</source>
        <translation>Art der Dämpfung</translation>
    </message>
    <message>
        <source>Columns and fit</source>
        <translation>Spalten, Anpassung</translation>
    </message>
    <message>
        <source>Average the repeats</source>
        <translation>Wiederholungen mitteln</translation>
    </message>
    <message>
        <source>Lines and residuals</source>
        <translation>Geraden und Residuen</translation>
    </message>
    <message>
        <source>Lab sheet’s working</source>
        <translation>Rechenweg im Protokoll</translation>
    </message>
    <message>
        <source>Readings and their fit</source>
        <translation>Messwerte und Anpassung</translation>
    </message>
    <message>
        <source>Tool’s settings</source>
        <translation>Werkzeug einstellen</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>Vertrauenshorizont</translation>
    </message>
    <message>
        <source>Equivalent length</source>
        <translation>Reduzierte Länge</translation>
    </message>
    <message>
        <source>List of lengths</source>
        <translation>Liste der Längen</translation>
    </message>
    <message>
        <source>The panel holds six controls. Unpin one first</source>
        <translation>Die Leiste fasst sechs Regler. Löse zuerst einen</translation>
    </message>
</context>
<context>
    <name>pendula::ParameterViewModel</name>
    <message>
        <source>%1 of B</source>
        <translation>%1 von B</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: that would leave the link with no mass. Give some to its bob or its rod.</source>
        <translation>%1: Damit bliebe das Glied ohne Masse. Gib seinem Pendelkörper oder seinem Stab Masse.</translation>
    </message>
</context>
<context>
    <name>pendula::PlotViewModel</name>
    <message>
        <source>it is too large</source>
        <translation>der Wert ist zu groß</translation>
    </message>
    <message>
        <source>a log scale has only values above zero</source>
        <translation>eine logarithmische Skala hat nur Werte über null</translation>
    </message>
    <message>
        <source>an axis must end above where it begins</source>
        <translation>das Ende einer Achse muss über ihrem Anfang liegen</translation>
    </message>
</context>
<context>
    <name>pendula::Preferences</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>pendula::PupilMarksViewModel</name>
    <message>
        <source>%1: %2 / %3</source>
        <translation>%1: %2 / %3</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
</context>
<context>
    <name>pendula::PupilViewModel</name>
    <message>
        <source>Type it to start. If you have none, make one up.</source>
        <translation>Gib ihn ein, um zu beginnen. Wenn du keinen hast, denk dir einen aus.</translation>
    </message>
    <message>
        <source>Type it to start.</source>
        <translation>Gib ihn ein, um zu beginnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n questions have no answer yet.</source>
        <translation>
            <numerusform>%n Frage ist noch nicht beantwortet.</numerusform>
            <numerusform>%n Fragen sind noch nicht beantwortet.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 question has no answer yet.</source>
        <translation>1 Frage ist noch nicht beantwortet.</translation>
    </message>
    <message>
        <source>A conclusion has at most %1 characters. The rest is not kept</source>
        <translation>Ein Fazit hat höchstens %1 Zeichen. Der Rest wird nicht gespeichert</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>type your name first</source>
        <translation>gib zuerst deinen Namen ein</translation>
    </message>
    <message>
        <source>%1 for pupils</source>
        <translation>%1 für Lernende</translation>
    </message>
    <message>
        <source>That is your own file, which marking needs. Give the pupils’ copy another name</source>
        <translation>Das ist die eigene Datei, die zum Bewerten gebraucht wird. Der Schülerkopie einen anderen Namen geben</translation>
    </message>
    <message>
        <source>%1 for a platform</source>
        <translation>%1 für eine Plattform</translation>
    </message>
</context>
<context>
    <name>pendula::QuestionViewModel</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Noch nicht.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>Notiert.</translation>
    </message>
    <message>
        <source>(Given after the reveal.)</source>
        <translation>(Nach dem Aufdecken gegeben.)</translation>
    </message>
</context>
<context>
    <name>pendula::ReadoutsViewModel</name>
    <message>
        <source>Playing, at %1 s.</source>
        <translation>Läuft, bei %1 s.</translation>
    </message>
    <message>
        <source>Paused at %1 s.</source>
        <translation>Pausiert bei %1 s.</translation>
    </message>
    <message>
        <source>The spring of %1 is stretched by %2 from rest.</source>
        <translation>Die Feder von %1 ist gegenüber der Ruhelage um %2 gedehnt.</translation>
    </message>
    <message>
        <source>turning anticlockwise</source>
        <translation>in Drehung gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>turning clockwise</source>
        <translation>in Drehung im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Rod %1 of %2 is at %3, %4.</source>
        <translation>Stab %1 von %2 steht bei %3, %4.</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>in Ruhe</translation>
    </message>
    <message>
        <source>%1, with length %2 and gravity %3.</source>
        <translation>%1, Länge %2, Ortsfaktor %3.</translation>
    </message>
    <message>
        <source>%1 has been bouncing between %2 and %3.</source>
        <translation>%1 federt zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>%1 has been going over the top.</source>
        <translation>%1 überschlägt sich.</translation>
    </message>
    <message>
        <source>%1 has been swinging between %2 and %3.</source>
        <translation>%1 schwingt zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>A: %1, B: %2</source>
        <translation>A: %1, B: %2</translation>
    </message>
</context>
<context>
    <name>pendula::RecoveryViewModel</name>
    <message>
        <source>Hand-ins, and work that was in no file when something took its place. They are kept for %1 days, up to %2 MB in all, and anyone who shares this login can open them.</source>
        <translation>Abgaben sowie Arbeiten, die in keiner Datei standen, als etwas anderes sie ersetzte. Sie werden %1 Tage aufbewahrt, insgesamt bis %2 MB, und alle, die dieses Benutzerkonto nutzen, können sie öffnen.</translation>
    </message>
</context>
<context>
    <name>pendula::SceneOpener</name>
    <message>
        <source>The scene is open, but note: %1</source>
        <translation>Die Szene ist geöffnet, aber beachte: %1</translation>
    </message>
    <message>
        <source>A hand-in opens read-only. Save makes a copy of it</source>
        <translation>Eine Abgabe öffnet sich schreibgeschützt. „Speichern“ legt eine Kopie an</translation>
    </message>
</context>
<context>
    <name>pendula::ScreenshotViewModel</name>
    <message>
        <source>%1 screenshot</source>
        <translation>%1 Screenshot</translation>
    </message>
</context>
<context>
    <name>pendula::ShareViewModel</name>
    <message>
        <source>This scene is too large for a link. Hand it out as a file.</source>
        <translation>Diese Szene ist zu groß für einen Link. Stattdessen als Datei austeilen.</translation>
    </message>
    <message>
        <source>A link opens Pendula in a browser. Type the address at which your school has put it.</source>
        <translation>Ein Link öffnet Pendula im Browser. Die Adresse eingeben, unter der die Schule es bereitstellt.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>Dieser Link ist zu lang für einen QR-Code.</translation>
    </message>
    <message>
        <source>The link opens the pupils’ copy.</source>
        <translation>Der Link öffnet die Schülerkopie.</translation>
    </message>
    <message>
        <source>The link holds the whole scene, but no trials or replies.</source>
        <translation>Der Link enthält die ganze Szene, aber keine Messungen oder Antworten.</translation>
    </message>
    <message>
        <source>Copied the embed code. Paste it into your page’s HTML</source>
        <translation>Einbettcode kopiert. In das HTML der eigenen Seite einfügen</translation>
    </message>
    <message>
        <source>Copied the link</source>
        <translation>Link kopiert</translation>
    </message>
</context>
<context>
    <name>pendula::SoundViewModel</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Sound is on. Measure has its settings</source>
        <translation>Der Ton ist an. Seine Einstellungen stehen unter Messen</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Der Ton ist aus</translation>
    </message>
</context>
<context>
    <name>pendula::TableViewModel</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Einfügen nicht möglich</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Eingefügte Tabelle</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
</context>
<context>
    <name>pendula::Text</name>
    <message>
        <source>fast</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>plus minus</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>ist ungefähr</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>tends to</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>unendlich</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>die Summe</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>partiell</translation>
    </message>
    <message>
        <source>the Lagrangian</source>
        <translation>die Lagrange-Funktion</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>Theta</translation>
    </message>
    <message>
        <source>omega</source>
        <translation>Omega</translation>
    </message>
    <message>
        <source>pi</source>
        <translation>Pi</translation>
    </message>
    <message>
        <source>lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>tau</source>
        <translation>Tau</translation>
    </message>
    <message>
        <source>capital omega</source>
        <translation>groß Omega</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>log of</source>
        <translation>Logarithmus von</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>der Grenzwert</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>the sum over %1 of</source>
        <translation>die Summe über %1 von</translation>
    </message>
    <message>
        <source>the limit, as %1, of</source>
        <translation>der Grenzwert, für %1, von</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 zum Quadrat</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 hoch %2,</translation>
    </message>
    <message>
        <source>the fraction %1, over %2, end of fraction,</source>
        <translation>der Bruch %1, durch %2, Ende des Bruchs,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 durch %2,</translation>
    </message>
    <message>
        <source>the square root of %1 end of root,</source>
        <translation>die Wurzel aus %1 Ende der Wurzel,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>Klammer auf %1 Klammer zu</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 Punkt</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 zwei Punkt</translation>
    </message>
    <message>
        <source>row %1: %2;</source>
        <translation>Zeile %1: %2;</translation>
    </message>
    <message>
        <source>Time to the first flip, up to %1 s</source>
        <translation>Zeit bis zum ersten Überschlag, bis %1 s</translation>
    </message>
    <message>
        <source>Lyapunov exponent over %1 s</source>
        <translation>Ljapunow-Exponent über %1 s</translation>
    </message>
    <message>
        <source>Final angle after %1 s</source>
        <translation>Endwinkel nach %1 s</translation>
    </message>
    <message>
        <source>Over this time, even regular motion may read %1 per s.</source>
        <translation>Über diese Zeit kann selbst eine reguläre Bewegung %1 pro s ergeben.</translation>
    </message>
    <message>
        <source>Separation of A and B</source>
        <translation>Abstand von A und B</translation>
    </message>
    <message>
        <source>This needs a twin, B, that starts a little apart from A.</source>
        <translation>Dafür braucht es einen Zwilling B, der ein wenig anders startet als A.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>slope %1 per s</source>
        <translation>Steigung %1 pro s</translation>
    </message>
    <message>
        <source>split</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>Split at %1 s</source>
        <translation>Trennung bei %1 s</translation>
    </message>
    <message>
        <source>Not split yet</source>
        <translation>Noch nicht getrennt</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Ljapunow-Exponent</translation>
    </message>
    <message>
        <source>λ = %1 per s</source>
        <translation>λ = %1 pro s</translation>
    </message>
    <message>
        <source>chaos ends near %1 s</source>
        <translation>Chaos endet um %1 s</translation>
    </message>
    <message>
        <source>Chaotic for about %1 s</source>
        <translation>Etwa %1 s lang chaotisch</translation>
    </message>
    <message>
        <source>A Poincaré section needs the double pendulum, or a drive: set links to 2.</source>
        <translation>Ein Poincaré-Schnitt braucht das Doppelpendel oder eine Anregung: Stelle die Glieder auf 2.</translation>
    </message>
    <message>
        <source>Poincaré section at %1 J</source>
        <translation>Poincaré-Schnitt bei %1 J</translation>
    </message>
    <message>
        <source>A dot marks each time that the first rod swings through the bottom to the right. Rings are regular motion, and a sea of dots is chaos.</source>
        <translation>Ein Punkt markiert jeden Durchgang des ersten Stabs durch die tiefste Lage nach rechts. Ringe sind reguläre Bewegung, ein Meer von Punkten ist Chaos.</translation>
    </message>
    <message>
        <source>%1, not from rest</source>
        <translation>%1, nicht aus der Ruhe</translation>
    </message>
    <message>
        <source>Every start has %1. For a map from rest, set the starting rates to 0.</source>
        <translation>Jeder Start hat %1. Für eine Karte aus der Ruhe stelle die Start-Drehraten auf 0.</translation>
    </message>
    <message>
        <source>%1 pendulums after %2 s</source>
        <translation>%1 Pendel nach %2 s</translation>
    </message>
    <message>
        <source>Try longer rods, more even masses or less damping.</source>
        <translation>Versuche es mit längeren Stäben, ähnlicheren Massen oder weniger Dämpfung.</translation>
    </message>
    <message>
        <source>A small difference doubles every %1 s.</source>
        <translation>Ein kleiner Unterschied verdoppelt sich alle %1 s.</translation>
    </message>
    <message>
        <source>A small difference halves every %1 s.</source>
        <translation>Ein kleiner Unterschied halbiert sich alle %1 s.</translation>
    </message>
    <message>
        <source>That is over the first %1 s. The motion is chaotic for about %2 s, and then friction calms it.</source>
        <translation>Das gilt für die ersten %1 s. Die Bewegung ist etwa %2 s lang chaotisch, dann beruhigt die Reibung sie.</translation>
    </message>
    <message>
        <source>The motion is chaotic.</source>
        <translation>Die Bewegung ist chaotisch.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then it settles.</source>
        <translation>Die Bewegung ist etwa %1 s lang chaotisch und beruhigt sich dann.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then seems regular.</source>
        <translation>Die Bewegung ist etwa %1 s lang chaotisch und scheint dann regulär.</translation>
    </message>
    <message>
        <source>After brief signs of chaos, the motion settles.</source>
        <translation>Nach kurzen Anzeichen von Chaos beruhigt sich die Bewegung.</translation>
    </message>
    <message>
        <source>The motion settles.</source>
        <translation>Die Bewegung beruhigt sich.</translation>
    </message>
    <message>
        <source>So far that cannot be told from zero.</source>
        <translation>Bisher ist das nicht von null zu unterscheiden.</translation>
    </message>
    <message>
        <source>That cannot be told from zero: there is no sign of chaos.</source>
        <translation>Das ist nicht von null zu unterscheiden: Es gibt kein Anzeichen von Chaos.</translation>
    </message>
    <message>
        <source>There are signs of chaos, but too few for this run to decide.</source>
        <translation>Es gibt Anzeichen von Chaos, aber zu wenige, um es mit diesem Lauf zu entscheiden.</translation>
    </message>
    <message>
        <source>This run is too short to tell chaos from order.</source>
        <translation>Dieser Lauf ist zu kurz, um Chaos von Ordnung zu unterscheiden.</translation>
    </message>
    <message>
        <source>The motion is too stiff to measure.</source>
        <translation>Die Bewegung ist numerisch zu steif zum Messen.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Misst…</translation>
    </message>
    <message>
        <source>λ = %1 per s.</source>
        <translation>λ = %1 pro s.</translation>
    </message>
    <message>
        <source>A and B split at %1 s.</source>
        <translation>A und B haben sich bei %1 s getrennt.</translation>
    </message>
    <message>
        <source>A and B have not split.</source>
        <translation>A und B haben sich nicht getrennt.</translation>
    </message>
    <message>
        <source>Until then the slope is %1 per s.</source>
        <translation>Bis dahin beträgt die Steigung %1 pro s.</translation>
    </message>
    <message>
        <source>The slope is %1 per s.</source>
        <translation>Die Steigung beträgt %1 pro s.</translation>
    </message>
    <message>
        <source>The difference has grown in proportion to time.</source>
        <translation>Der Unterschied ist proportional zur Zeit gewachsen.</translation>
    </message>
    <message>
        <source>The run does not show by what law the difference grew.</source>
        <translation>Der Lauf zeigt nicht, nach welchem Gesetz der Unterschied gewachsen ist.</translation>
    </message>
    <message>
        <source>Of late the difference has hardly grown.</source>
        <translation>Zuletzt ist der Unterschied kaum gewachsen.</translation>
    </message>
    <message>
        <source>So far the difference follows no clear law.</source>
        <translation>Bisher folgt der Unterschied keinem klaren Gesetz.</translation>
    </message>
    <message>
        <source>The path is the true one for at least %1 s.</source>
        <translation>Die Bahn ist mindestens %1 s lang die wahre.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s. After that it is only a likely one.</source>
        <translation>Die Bahn ist bis %1 s die wahre. Danach ist sie nur noch eine plausible.</translation>
    </message>
    <message>
        <source>The path is the true one until at least %1 s. After that even the much finer shadow run cannot tell.</source>
        <translation>Die Bahn ist mindestens bis %1 s die wahre. Danach kann es auch der viel feinere Vergleichslauf nicht mehr sagen.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s, where the run stops. Try a smaller step, or the guard.</source>
        <translation>Die Bahn ist bis %1 s die wahre; dort bricht der Lauf ab. Versuche es mit einem kleineren Schritt oder dem Wächter.</translation>
    </message>
    <message>
        <source>Too stiff to follow</source>
        <translation>Zu steif zum Berechnen</translation>
    </message>
    <message>
        <source>No flip within %1 s</source>
        <translation>Kein Überschlag in %1 s</translation>
    </message>
    <message>
        <source>Flips after %1 s</source>
        <translation>Überschlag nach %1 s</translation>
    </message>
    <message>
        <source>Exponent %1 per s over %2 s</source>
        <translation>Exponent %1 pro s über %2 s</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>Endet bei %1</translation>
    </message>
    <message>
        <source>Too stiff to follow: %1 of the starts.</source>
        <translation>Zu steif zum Berechnen: %1 der Starts.</translation>
    </message>
    <message>
        <source>Slow motion: the cloud has reached %1 s.</source>
        <translation>Zeitlupe: Die Wolke ist bei %1 s.</translation>
    </message>
    <message>
        <source>A cloud has 1 to %1 pendulums</source>
        <translation>Eine Wolke hat 1 bis %1 Pendel</translation>
    </message>
    <message>
        <source>A cloud is from %1 rad to a whole turn wide</source>
        <translation>Eine Wolke ist zwischen %1 rad und einer ganzen Umdrehung breit</translation>
    </message>
    <message>
        <source>Offset of θ₁</source>
        <translation>Versatz von θ₁</translation>
    </message>
    <message>
        <source>Direction of the last rod</source>
        <translation>Richtung des letzten Stabs</translation>
    </message>
    <message>
        <source>Time to flip</source>
        <translation>Zeit bis Überschlag</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>no flip</source>
        <translation>kein Überschlag</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size</source>
        <translation>Für ein Bild dieser Größe reicht der Speicher nicht</translation>
    </message>
    <message>
        <source>A map is over two starting angles, and a single pendulum has only one: set links to 2 or more</source>
        <translation>Eine Karte zeigt zwei Startwinkel, ein einfaches Pendel hat aber nur einen: Stelle die Glieder auf 2 oder mehr</translation>
    </message>
    <message>
        <source>A map has 1 to %1 px a side</source>
        <translation>Eine Karte hat 1 bis %1 px pro Seite</translation>
    </message>
    <message>
        <source>A map&apos;s angles must rise by at least %1 rad, within %2</source>
        <translation>Die Winkel einer Karte müssen um mindestens %1 rad steigen, innerhalb von %2</translation>
    </message>
    <message>
        <source>A map needs a duration above 0 s</source>
        <translation>Eine Karte braucht eine Dauer über 0 s</translation>
    </message>
    <message>
        <source>A map&apos;s tolerance is from %1 to %2</source>
        <translation>Die Toleranz einer Karte liegt zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Phase lag</source>
        <translation>Phasenverzug</translation>
    </message>
    <message>
        <source>Strobed angle</source>
        <translation>Strobo-Winkel</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>small-swing theory</source>
        <translation>Kleinwinkel-Theorie</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Periodisch</translation>
    </message>
    <message>
        <source>Does not repeat</source>
        <translation>Nicht periodisch</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Small-swing theory has no curve for this.</source>
        <translation>Die Kleinwinkel-Theorie hat dafür keine Kurve.</translation>
    </message>
    <message>
        <source>Strobed section</source>
        <translation>Strobo-Schnitt</translation>
    </message>
    <message>
        <source>A dot marks the last rod once in each cycle of the drive. A few dots are a motion that repeats, and folded streaks are a strange attractor.</source>
        <translation>Ein Punkt markiert den letzten Stab einmal in jedem Zyklus der Anregung. Wenige Punkte sind eine Bewegung, die sich wiederholt, gefaltete Streifen ein seltsamer Attraktor.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Too stiff</source>
        <translation>Zu steif</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periode %1</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>Aperiodisch</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Nicht stationär</translation>
    </message>
    <message>
        <source>No lag</source>
        <translation>Kein Verzug</translation>
    </message>
    <message>
        <source>No period</source>
        <translation>Keine Periode</translation>
    </message>
    <message>
        <source>On the way up it jumps at %1.</source>
        <translation>Aufwärts springt die Kurve bei %1.</translation>
    </message>
    <message>
        <source>On the way down it jumps at %1.</source>
        <translation>Abwärts springt die Kurve bei %1.</translation>
    </message>
    <message>
        <source>Where the branches part, the swing depends on its past.</source>
        <translation>Wo sich die Äste trennen, hängt die Schwingung von ihrer Vorgeschichte ab.</translation>
    </message>
    <message>
        <source>The curve jumps at %1.</source>
        <translation>Die Kurve springt bei %1.</translation>
    </message>
    <message>
        <source>The curve has jumps, the first at %1.</source>
        <translation>Die Kurve hat Sprünge, den ersten bei %1.</translation>
    </message>
    <message>
        <source>Beside a jump, another start may keep up quite another swing.</source>
        <translation>Nahe einem Sprung kann ein anderer Start zu einer ganz anderen dauerhaften Schwingung führen.</translation>
    </message>
    <message>
        <source>%1 going up, %2 going down, at %3</source>
        <translation>%1 aufwärts, %2 abwärts, bei %3</translation>
    </message>
    <message>
        <source>Peak %1 at %2</source>
        <translation>Maximum %1 bei %2</translation>
    </message>
    <message>
        <source>Least %1 at %2</source>
        <translation>Minimum %1 bei %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>The spring shrinks to nothing, or is too violent to follow: %1 of the points.</source>
        <translation>Die Feder schrumpft auf null oder bewegt sich zu heftig zum Berechnen: %1 der Punkte.</translation>
    </message>
    <message>
        <source>Not settled, and marked: %1 of the points.</source>
        <translation>Nicht eingeschwungen und markiert: %1 der Punkte.</translation>
    </message>
    <message>
        <source>Without friction the start never dies away.</source>
        <translation>Ohne Reibung klingt der Start nie ab.</translation>
    </message>
    <message>
        <source>No steady period: %1 of the points.</source>
        <translation>Keine feste Periodendauer: %1 der Punkte.</translation>
    </message>
    <message>
        <source>A sweep measures at most %1 cycles of the drive: shorten its duration</source>
        <translation>Ein Scan misst höchstens %1 Zyklen der Anregung: Verkürze seine Dauer</translation>
    </message>
    <message>
        <source>A strobe needs a duration of one cycle of the drive or more, which is %1 s</source>
        <translation>Ein Stroboskop braucht als Dauer mindestens einen Zyklus der Anregung, also %1 s</translation>
    </message>
    <message>
        <source>A sweep holds at most %1 million strobes: use fewer points, or a shorter duration</source>
        <translation>Ein Scan fasst höchstens %1 Millionen Strobo-Werte: Nimm weniger Punkte oder eine kürzere Dauer</translation>
    </message>
    <message>
        <source>A sweep has 1 to %1 points</source>
        <translation>Ein Scan hat 1 bis %1 Punkte</translation>
    </message>
    <message>
        <source>%1 is of a link that the chain does not have</source>
        <translation>%1 gehört zu einem Glied, das die Kette nicht hat</translation>
    </message>
    <message>
        <source>%1 has no effect unless that kind of drive is on</source>
        <translation>%1 wirkt nur, wenn diese Art der Anregung eingeschaltet ist</translation>
    </message>
    <message>
        <source>%1 has no effect on this pendulum</source>
        <translation>%1 hat bei diesem Pendel keine Wirkung</translation>
    </message>
    <message>
        <source>A strobe or a lag needs a drive: choose a torque, or shake the pivot</source>
        <translation>Stroboskop und Phasenverzug brauchen eine Anregung: Wähle ein Drehmoment oder rüttle am Drehpunkt</translation>
    </message>
    <message>
        <source>A sweep that carries the motion on has only one start, so it cannot vary that</source>
        <translation>Ein Scan, der die Bewegung fortführt, hat nur einen Start und kann diesen daher nicht ändern</translation>
    </message>
    <message>
        <source>Only an amplitude or a lag can be swept both ways at once</source>
        <translation>Nur Amplitude und Phasenverzug lassen sich in beide Richtungen zugleich scannen</translation>
    </message>
    <message>
        <source>%1 has the range %2</source>
        <translation>%1 hat den Bereich %2</translation>
    </message>
    <message>
        <source>A sweep with a spring has no exponent, and a bounce has no strobed angle</source>
        <translation>Ein Scan mit Feder hat keinen Exponenten, und eine Federschwingung hat keinen Strobo-Winkel</translation>
    </message>
    <message>
        <source>give 2 to %1 options, one to a line</source>
        <translation>2 bis %1 Optionen angeben, eine pro Zeile</translation>
    </message>
    <message>
        <source>choose the right option</source>
        <translation>die richtige Option wählen</translation>
    </message>
    <message>
        <source>give the right answer</source>
        <translation>die richtige Antwort angeben</translation>
    </message>
    <message>
        <source>give a tolerance, such as 0.01 or 2%</source>
        <translation>eine Toleranz angeben, etwa 0,01 oder 2%</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>der Text ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>its answer is a value that is no longer hidden</source>
        <translation>ihre Antwort ist ein Wert, der nicht mehr verborgen ist</translation>
    </message>
    <message>
        <source>write what it asks</source>
        <translation>den Text der Frage eingeben</translation>
    </message>
    <message>
        <source>%1: its range should go from a smaller value to a larger.</source>
        <translation>%1: Der Bereich muss von einem kleineren zu einem größeren Wert gehen.</translation>
    </message>
    <message>
        <source>%1: its range would leave the link with no mass.</source>
        <translation>%1: Mit diesem Bereich bliebe das Glied ohne Masse.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Group codes</source>
        <translation>Gruppencodes</translation>
    </message>
    <message>
        <source>For some groups</source>
        <translation>Bei manchen Gruppen</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>a tolerance cannot be below zero</source>
        <translation>eine Toleranz kann nicht unter null liegen</translation>
    </message>
    <message>
        <source>%1 cannot be hidden; a length, a mass, gravity, a stiffness, friction or a number of the drive can</source>
        <translation>%1 lässt sich nicht verbergen; möglich sind eine Länge, eine Masse, der Ortsfaktor, eine Federhärte, die Reibung oder ein Wert der Anregung</translation>
    </message>
    <message>
        <source>its range should go from a smaller value to a larger</source>
        <translation>der Bereich muss von einem kleineren zu einem größeren Wert gehen</translation>
    </message>
    <message>
        <source>&quot;option_ids&quot; needs one entry for each option</source>
        <translation>&quot;option_ids&quot; braucht einen Eintrag für jede Option</translation>
    </message>
    <message>
        <source>free text has no &quot;answer&quot; and no &quot;options&quot;</source>
        <translation>Freitext hat weder &quot;answer&quot; noch &quot;options&quot;</translation>
    </message>
    <message>
        <source>its question needs &quot;ask&quot;</source>
        <translation>die Frage braucht &quot;ask&quot;</translation>
    </message>
    <message>
        <source>a number&apos;s &quot;answer&quot; needs a &quot;tolerance&quot;, such as 0.01 or &quot;2%&quot;</source>
        <translation>bei einer Zahl braucht &quot;answer&quot; eine &quot;tolerance&quot;, etwa 0.01 oder &quot;2%&quot;</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters</source>
        <translation>%1 ist länger als %2 Zeichen</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>es sind mehr als %1</translation>
    </message>
    <message>
        <source>the code cannot be changed after a reveal</source>
        <translation>nach dem Aufdecken lässt sich der Code nicht mehr ändern</translation>
    </message>
    <message>
        <source>it cannot be left empty</source>
        <translation>das Feld darf nicht leer bleiben</translation>
    </message>
    <message>
        <source>%1 is not on your teacher’s list</source>
        <translation>%1 steht nicht auf der Liste deiner Lehrkraft</translation>
    </message>
    <message>
        <source>type your group’s code first</source>
        <translation>gib zuerst den Code deiner Gruppe ein</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is wider than careful readings would give.</source>
        <translation>Dein Wert ist gut, aber seine Unsicherheit ist größer, als sorgfältiges Messen ergeben würde.</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is too small. Look at the worst lines.</source>
        <translation>Dein Wert ist gut, aber seine Unsicherheit ist zu klein. Sieh dir die Grenzgeraden an.</translation>
    </message>
    <message>
        <source>it needs &quot;text&quot;</source>
        <translation>&quot;text&quot; fehlt</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>it needs &quot;steps&quot;</source>
        <translation>&quot;steps&quot; fehlt</translation>
    </message>
    <message>
        <source>settings were changed during the run</source>
        <translation>Einstellungen wurden während des Laufs geändert</translation>
    </message>
    <message>
        <source>Tip speed: 0</source>
        <translation>Tempo der Spitze: 0</translation>
    </message>
    <message>
        <source>%1 timed live</source>
        <translation>%1 live gemessen</translation>
    </message>
    <message>
        <source>%1 simulated</source>
        <translation>%1 simuliert</translation>
    </message>
    <message>
        <source>%1 with typed readings</source>
        <translation>%1 mit eingetippten Messwerten</translation>
    </message>
    <message>
        <source>Trials: %1.</source>
        <translation>Messungen: %1.</translation>
    </message>
    <message>
        <source>Each timing is of %1 swings, and the period is their mean over that number.</source>
        <translation>Jede Zeitmessung umfasst %1 Schwingungen, und die Periodendauer ist der Mittelwert der Zeiten geteilt durch diese Zahl.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by half their range.</source>
        <translation>Wiederholungen werden gemittelt; ihre Unsicherheit ist die halbe Spannweite.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by their standard error.</source>
        <translation>Wiederholungen werden gemittelt; ihre Unsicherheit ist der Standardfehler.</translation>
    </message>
    <message>
        <source>The result is %1.</source>
        <translation>Das Ergebnis ist %1.</translation>
    </message>
    <message>
        <source>Left out, as they have the group code %1: %2.</source>
        <translation>Weggelassen, da sie den Gruppencode %1 haben: %2.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>after the reveal</source>
        <translation>nach dem Aufdecken</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>The hidden values were revealed.</source>
        <translation>Die verborgenen Werte wurden aufgedeckt.</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>* From a typed reading.</source>
        <translation>* Aus einem eingetippten Messwert.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>A picture of this size has room for a font of %1 pt at most.</source>
        <translation>Ein Bild dieser Größe hat Platz für eine Schrift von höchstens %1 pt.</translation>
    </message>
    <message>
        <source>Its text is %1 pt, which is hard to read in print. A larger picture, or one that shows less, has room for more</source>
        <translation>Der Text hat %1 pt und ist gedruckt schwer zu lesen. Ein größeres Bild oder eines, das weniger zeigt, hat Platz für größere Schrift</translation>
    </message>
    <message>
        <source>%1 is no whole site of Pendula, as scripts/package-web makes it: it lacks %2</source>
        <translation>%1 ist keine vollständige Pendula-Website, wie scripts/package-web sie erstellt: Es fehlt %2</translation>
    </message>
    <message>
        <source>The site is half updated, or is not Pendula’s. Load it afresh, and try again</source>
        <translation>Die Website ist nur halb aktualisiert oder nicht die von Pendula. Neu laden und noch einmal versuchen</translation>
    </message>
    <message>
        <source>A package needs a lesson or an assignment. For an experiment alone, use the embed code</source>
        <translation>Ein Paket braucht eine Lektion oder eine Aufgabe. Für ein Experiment allein den Einbettcode verwenden</translation>
    </message>
    <message>
        <source>This size is above H.264 level 5.1, so some phones, televisions and browsers will not play the video. 2560 × 1440 is within it</source>
        <translation>Diese Größe liegt über H.264 Level 5.1, daher spielen manche Handys, Fernseher und Browser das Video nicht ab. 2560 × 1440 liegt noch darin</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Lass es schwingen. Die Periodendauer erscheint nach einigen Schwingungen.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so its period need not be its own. Let it swing freely.</source>
        <translation>Die Schwingung wächst oder wird in Gang gehalten, ihre Periodendauer muss also nicht ihre eigene sein. Lass das Pendel frei schwingen.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let it swing across the picture, and tap the bob again.</source>
        <translation>Das schwingt noch nicht wie ein Pendel. Lass es quer durchs Bild schwingen und tippe noch einmal auf den Pendelkörper.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let go of the phone, and hang it so that it cannot twist.</source>
        <translation>Das schwingt noch nicht wie ein Pendel. Lass das Handy los und hänge es so auf, dass es sich nicht verdrehen kann.</translation>
    </message>
    <message>
        <source>The phone swings in two ways, with periods of %1 s and %2 s.</source>
        <translation>Das Handy schwingt auf zwei Arten, mit Periodendauern von %1 s und %2 s.</translation>
    </message>
    <message>
        <source>Hang it from two threads, so that it cannot twist.</source>
        <translation>Hänge es an zwei Fäden auf, damit es sich nicht verdrehen kann.</translation>
    </message>
    <message>
        <source>Type its length, which tells the swing from the twist.</source>
        <translation>Gib die Länge ein; damit lässt sich das Pendeln vom Verdrehen unterscheiden.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle, and that this timing is of that length.</source>
        <translation>Prüfe die Länge vom Drehpunkt bis zur Mitte des Pendelkörpers und ob diese Zeitmessung zu dieser Länge gehört.</translation>
    </message>
    <message>
        <source>Did you mean %1? Then type the unit too.</source>
        <translation>Meinst du %1? Dann gib auch die Einheit ein.</translation>
    </message>
    <message>
        <source>With %1 m, g would be %2 m/s², so that is no result.</source>
        <translation>Mit %1 m wäre g = %2 m/s², das ist also kein Ergebnis.</translation>
    </message>
    <message>
        <source>The amplitude is %1 at first, and %2 at last.</source>
        <translation>Die Amplitude beträgt anfangs %1 und zuletzt %2.</translation>
    </message>
    <message>
        <source>These swings take %1 s. T is for a small swing, which is %2 % quicker.</source>
        <translation>Diese Schwingungen dauern %1 s. T gilt für eine kleine Schwingung, die %2 % schneller ist.</translation>
    </message>
    <message>
        <source>The picture hardly tells how wide the swing is, which makes T less sure.</source>
        <translation>Das Bild zeigt kaum, wie weit die Schwingung ist; das macht T unsicherer.</translation>
    </message>
    <message>
        <source>The decay constant is %1 per s, and Q is %2.</source>
        <translation>Die Abklingkonstante beträgt %1 pro s, und Q ist %2.</translation>
    </message>
    <message>
        <source>It has not died away enough to give the damping.</source>
        <translation>Die Schwingung ist nicht genug abgeklungen, um die Dämpfung zu bestimmen.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Gruppencode</translation>
    </message>
    <message>
        <source>Hand-out %1, the next that you make</source>
        <translation>Ausgabe %1, die als nächste erstellt wird</translation>
    </message>
    <message>
        <source>Copies that name no hand-out beside the group code</source>
        <translation>Kopien, die neben dem Gruppencode keine Ausgabe nennen</translation>
    </message>
    <message>
        <source>Hand-out %1, the latest</source>
        <translation>Ausgabe %1, die neueste</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² gegen L, für alle Gruppen</translation>
    </message>
    <message>
        <source>No group has a result.</source>
        <translation>Keine Gruppe hat ein Ergebnis.</translation>
    </message>
    <message>
        <source>An outlier’s readings</source>
        <translation>Messwerte eines Ausreißers</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Die g-Werte der Gruppen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>it has more than %1 rows</source>
        <translation>sie hat mehr als %1 Zeilen</translation>
    </message>
    <message>
        <source>none of its rows has an ID or an e-mail address</source>
        <translation>keine ihrer Zeilen hat eine ID oder eine E-Mail-Adresse</translation>
    </message>
    <message>
        <source>a class list needs a row of headings, with Name and either ID or Email</source>
        <translation>eine Klassenliste braucht eine Kopfzeile mit Name und entweder ID oder Email</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Klassenergebnisse</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>It needs lengths under L, and periods under T or timings under t₁.</source>
        <translation>Nötig sind Längen unter L sowie Periodendauern unter T oder Zeiten unter t₁.</translation>
    </message>
    <message>
        <source>Its periods do not grow with its lengths.</source>
        <translation>Die Periodendauern wachsen nicht mit den Längen.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>%1, an outlier</source>
        <translation>%1, ein Ausreißer</translation>
    </message>
    <message>
        <source>It has the same readings as %1, so it counts once.</source>
        <translation>Sie hat dieselben Messwerte wie %1 und zählt daher nur einmal.</translation>
    </message>
    <message>
        <source>A mean needs the results of two groups.</source>
        <translation>Ein Mittelwert braucht die Ergebnisse von zwei Gruppen.</translation>
    </message>
    <message numerus="yes">
        <source>That is the mean of %n groups, with its standard error.</source>
        <translation>
            <numerusform>Das ist der Mittelwert von %n Gruppe, mit seinem Standardfehler.</numerusform>
            <numerusform>Das ist der Mittelwert von %n Gruppen, mit seinem Standardfehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>One outlier is left out.</source>
        <translation>Ein Ausreißer ist weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n outliers are left out.</source>
        <translation>
            <numerusform>%n Ausreißer ist weggelassen.</numerusform>
            <numerusform>%n Ausreißer sind weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, for the reasons below.</source>
        <translation>Nicht gezählt: %1, aus den unten genannten Gründen.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>It is an outlier.</source>
        <translation>Das ist ein Ausreißer.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Score: %1 out of %2</source>
        <translation>Punkte: %1 von %2</translation>
    </message>
    <message>
        <source>%1, with some text not marked yet</source>
        <translation>%1, ein Teil des Textes ist noch nicht bewertet</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>Du hast nicht geantwortet.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Deine Antwort: %1</translation>
    </message>
    <message>
        <source>Mark: %1 out of 1</source>
        <translation>Punkte: %1 von 1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>Die richtige Antwort: %1</translation>
    </message>
    <message>
        <source>No ID or e-mail address, which a class list can give: %1.</source>
        <translation>Keine ID oder E-Mail-Adresse; eine Klassenliste kann sie liefern: %1.</translation>
    </message>
    <message>
        <source>No ID or e-mail address, since they match no one or several on the class list: %1.</source>
        <translation>Keine ID oder E-Mail-Adresse, da sie zu niemandem oder zu mehreren auf der Klassenliste passen: %1.</translation>
    </message>
    <message>
        <source>No grade, since their hand-ins have different scores. Leave all but one out: %1.</source>
        <translation>Keine Note, da ihre Abgaben verschiedene Punktzahlen haben. Alle bis auf eine weglassen: %1.</translation>
    </message>
    <message>
        <source>No grade until you have marked all their text: %1.</source>
        <translation>Keine Note, bis ihr ganzer Text bewertet ist: %1.</translation>
    </message>
    <message>
        <source>Check these grades against the status in the table of marks: %1.</source>
        <translation>Diese Noten anhand des Status in der Bewertungstabelle prüfen: %1.</translation>
    </message>
    <message>
        <source>They sent nothing that can be marked: %1.</source>
        <translation>Sie haben nichts geschickt, was sich bewerten lässt: %1.</translation>
    </message>
    <message>
        <source>On the list, with no hand-in: %1.</source>
        <translation>Auf der Liste, aber ohne Abgabe: %1.</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; und %2 weitere</translation>
    </message>
    <message>
        <source>it is no Pendula file</source>
        <translation>das ist keine Pendula-Datei</translation>
    </message>
    <message>
        <source>it is a zip within two others. Unpack it</source>
        <translation>das ist eine ZIP-Datei in zwei weiteren. Bitte entpacken</translation>
    </message>
    <message>
        <source>it holds no Pendula file</source>
        <translation>darin ist keine Pendula-Datei</translation>
    </message>
    <message>
        <source>it is larger than 8 MB, the most that a scene may be</source>
        <translation>sie ist größer als 8 MB, die Höchstgröße einer Szene</translation>
    </message>
    <message>
        <source>its zip holds more than 256 MB. Unpack that</source>
        <translation>ihre ZIP-Datei enthält mehr als 256 MB. Diese bitte entpacken</translation>
    </message>
    <message>
        <source>That is a pupils’ copy. Marking needs the teacher’s own file</source>
        <translation>Das ist eine Schülerkopie. Zum Bewerten ist die eigene Datei der Lehrkraft nötig</translation>
    </message>
    <message>
        <source>The teacher’s file has no assignment and no lesson</source>
        <translation>Die Datei der Lehrkraft hat weder Aufgabe noch Lektion</translation>
    </message>
    <message>
        <source>Question %1 is practice, since pupils could reveal its answer.</source>
        <translation>Frage %1 ist eine Übung, da die Lernenden ihre Antwort aufdecken konnten.</translation>
    </message>
    <message>
        <source>Questions %1 are practice, since pupils could reveal their answers.</source>
        <translation>Die Fragen %1 sind Übungen, da die Lernenden ihre Antworten aufdecken konnten.</translation>
    </message>
    <message>
        <source>it has no name and no answers</source>
        <translation>sie hat weder Namen noch Antworten</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>gleich wie %1</translation>
    </message>
    <message>
        <source>%1 has this name, with other work</source>
        <translation>%1 hat diesen Namen, aber eine andere Arbeit</translation>
    </message>
    <message>
        <source>its code is not on the list</source>
        <translation>ihr Code steht nicht auf der Liste</translation>
    </message>
    <message>
        <source>it was not done in a copy that you handed out</source>
        <translation>sie wurde nicht in einer ausgeteilten Kopie bearbeitet</translation>
    </message>
    <message>
        <source>it has no assignment and no lesson</source>
        <translation>sie hat weder Aufgabe noch Lektion</translation>
    </message>
    <message>
        <source>it is called %1</source>
        <translation>sie heißt %1</translation>
    </message>
    <message>
        <source>it asks other questions</source>
        <translation>sie stellt andere Fragen</translation>
    </message>
    <message>
        <source>its title or its hidden values differ</source>
        <translation>ihr Titel oder ihre verborgenen Werte weichen ab</translation>
    </message>
    <message>
        <source>it differs in a locked setting: %1</source>
        <translation>sie weicht in einer gesperrten Einstellung ab: %1</translation>
    </message>
    <message>
        <source>question %1 was not asked</source>
        <translation>Frage %1 wurde nicht gestellt</translation>
    </message>
    <message>
        <source>question %1 was asked differently</source>
        <translation>Frage %1 wurde anders gestellt</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>%1 · %2 said: %3</source>
        <translation>%1 · %2-mal genannt: %3</translation>
    </message>
    <message>
        <source>Fewer than half got question %1 right.</source>
        <translation>Weniger als die Hälfte hat Frage %1 richtig.</translation>
    </message>
    <message>
        <source>Fewer than half got questions %1 right.</source>
        <translation>Weniger als die Hälfte hat die Fragen %1 richtig.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>An uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>%1 is not a column; the nearest is %2</source>
        <translation>%1 ist keine Spalte; am ähnlichsten ist %2</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>These values are too large to plot.</source>
        <translation>Diese Werte sind zu groß zum Auftragen.</translation>
    </message>
    <message>
        <source>Notebook: %1 against %2</source>
        <translation>Laborbuch: %1 gegen %2</translation>
    </message>
    <message>
        <source>Each row of the table becomes a point.</source>
        <translation>Jede Zeile der Tabelle wird ein Punkt.</translation>
    </message>
    <message>
        <source>Record a trial, and it appears here.</source>
        <translation>Erfasse eine Messung, dann erscheint sie hier.</translation>
    </message>
    <message>
        <source>No trial has both of these values.</source>
        <translation>Keine Messung hat diese beiden Werte.</translation>
    </message>
    <message>
        <source>Residuals of %1</source>
        <translation>Residuen von %1</translation>
    </message>
    <message>
        <source>Choose a fit with Analyse, above the table.</source>
        <translation>Wähle eine Anpassung mit „Auswerten“ über der Tabelle.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>it is unclear how much is divided by: add brackets</source>
        <translation>es ist unklar, wodurch geteilt wird: Setze Klammern</translation>
    </message>
    <message>
        <source>it rests on itself, or on too many other formulas</source>
        <translation>sie beruht auf sich selbst oder auf zu vielen anderen Formeln</translation>
    </message>
    <message>
        <source>a formula works in SI, and is turned into %1 for you. Add it again without the %2</source>
        <translation>eine Formel rechnet in SI und wird für dich in %1 umgerechnet. Füge sie noch einmal ohne %2 hinzu</translation>
    </message>
    <message>
        <source>this formula gives a number in %1, which cannot be turned into %2</source>
        <translation>diese Formel ergibt eine Zahl in %1, die sich nicht in %2 umrechnen lässt</translation>
    </message>
    <message>
        <source>A fit needs at least three different means.</source>
        <translation>Eine Anpassung braucht mindestens drei verschiedene Mittelwerte.</translation>
    </message>
    <message>
        <source>A fit needs at least three trials.</source>
        <translation>Eine Anpassung braucht mindestens drei Messungen.</translation>
    </message>
    <message>
        <source>A fit needs trials that differ across the graph.</source>
        <translation>Eine Anpassung braucht Messungen, die sich auf der waagerechten Achse unterscheiden.</translation>
    </message>
    <message>
        <source>A power law needs values above zero.</source>
        <translation>Ein Potenzgesetz braucht Werte über null.</translation>
    </message>
    <message>
        <source>An exponential needs values above zero.</source>
        <translation>Eine Exponentialfunktion braucht Werte über null.</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 gehört nicht zu %2</translation>
    </message>
    <message>
        <source>These values are too large for a fit.</source>
        <translation>Diese Werte sind zu groß für eine Anpassung.</translation>
    </message>
    <message>
        <source>The points scatter more than their error bars allow, so the uncertainties are made %1 times as wide.</source>
        <translation>Die Punkte streuen stärker, als ihre Fehlerbalken erlauben, daher werden die Unsicherheiten %1-mal so groß angesetzt.</translation>
    </message>
    <message>
        <source>The fit is weighted, and its uncertainties come from the error bars.</source>
        <translation>Die Anpassung ist gewichtet, und ihre Unsicherheiten stammen aus den Fehlerbalken.</translation>
    </message>
    <message>
        <source>Some points have no error bar, so all count the same.</source>
        <translation>Einige Punkte haben keinen Fehlerbalken, daher zählen alle gleich.</translation>
    </message>
    <message>
        <source>Ideal instruments leave no scatter. Try Real instruments, under Measure.</source>
        <translation>Ideale Messgeräte streuen nicht. Probiere „Echte Messgeräte“ unter „Messen“.</translation>
    </message>
    <message>
        <source>All points count the same, and their scatter gives the uncertainties.</source>
        <translation>Alle Punkte zählen gleich, und ihre Streuung ergibt die Unsicherheiten.</translation>
    </message>
    <message>
        <source>slope %1
intercept %2</source>
        <translation>Steigung %1
Achsenabschnitt %2</translation>
    </message>
    <message>
        <source>power %1
%2 at %3 = %4</source>
        <translation>Exponent %1
%2 bei %3 = %4</translation>
    </message>
    <message>
        <source>rate %1
%2 at %3 = 0</source>
        <translation>Rate %1
%2 bei %3 = 0</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>pro %1</translation>
    </message>
    <message>
        <source>The error bars are too wide for a steepest line.</source>
        <translation>Die Fehlerbalken sind zu breit für eine steilste Gerade.</translation>
    </message>
    <message>
        <source>The steepest and shallowest lines need error bars.</source>
        <translation>Die steilste und die flachste Gerade brauchen Fehlerbalken.</translation>
    </message>
    <message>
        <source>The points scatter too widely for a steepest and a shallowest line.</source>
        <translation>Die Punkte streuen zu stark für eine steilste und eine flachste Gerade.</translation>
    </message>
    <message>
        <source>Steepest %1, shallowest %2: half their difference is %3.</source>
        <translation>Steilste %1, flachste %2: Ihre halbe Differenz ist %3.</translation>
    </message>
    <message>
        <source>No line meets every error bar, so these two use the first and last.</source>
        <translation>Keine Gerade trifft alle Fehlerbalken, daher nutzen diese beiden den ersten und den letzten.</translation>
    </message>
    <message>
        <source>With this fit, the result can use %1 and %2.</source>
        <translation>Bei dieser Anpassung kann das Ergebnis %1 und %2 verwenden.</translation>
    </message>
    <message>
        <source>The result has no finite value.</source>
        <translation>Das Ergebnis hat keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>With %1 against %2, that formula gives a number in %3, and %4 is in %5. Check what is plotted.</source>
        <translation>Mit %1 gegen %2 ergibt diese Formel eine Zahl in %3, aber %4 ist in %5. Prüfe, was aufgetragen ist.</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>keiner Einheit</translation>
    </message>
    <message>
        <source>By them, the result is uncertain by %1.</source>
        <translation>Demnach ist das Ergebnis um %1 unsicher.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>slope %1, so %2 = %3 = %4</source>
        <translation>Steigung %1, also %2 = %3 = %4</translation>
    </message>
    <message>
        <source>Best line, weighted: %1</source>
        <translation>Ausgleichsgerade, gewichtet: %1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>Ausgleichsgerade: %1</translation>
    </message>
    <message>
        <source>Steepest line: %1</source>
        <translation>Steilste Gerade: %1</translation>
    </message>
    <message>
        <source>Shallowest line: %1</source>
        <translation>Flachste Gerade: %1</translation>
    </message>
    <message>
        <source>Uncertainty: (%1 − %2) / 2 = %3</source>
        <translation>Unsicherheit: (%1 − %2) / 2 = %3</translation>
    </message>
    <message>
        <source>The best line’s own standard error gives %1. That is larger, so it is used.</source>
        <translation>Der Standardfehler der Ausgleichsgeraden selbst ergibt %1. Das ist mehr und wird daher verwendet.</translation>
    </message>
    <message>
        <source>Uncertainty: the best line’s standard error gives %1.</source>
        <translation>Unsicherheit: Der Standardfehler der Ausgleichsgeraden ergibt %1.</translation>
    </message>
    <message>
        <source>%1 is not a key such as own1</source>
        <translation>%1 ist kein Schlüssel wie own1</translation>
    </message>
    <message>
        <source>a formula’s uncertainty follows from those of its columns</source>
        <translation>die Unsicherheit einer Formel folgt aus denen ihrer Spalten</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>eine Unsicherheit kann nicht unter null liegen</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>Messung %1</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>%1 hat mehr als %2 Einträge</translation>
    </message>
    <message>
        <source>That looks like the time of ten swings. Divide it by ten to get the period.</source>
        <translation>Das sieht nach der Zeit für zehn Schwingungen aus. Teile sie durch zehn, um die Periodendauer zu erhalten.</translation>
    </message>
    <message>
        <source>Did you time half swings? One whole swing is there and back.</source>
        <translation>Hast du halbe Schwingungen gestoppt? Eine ganze Schwingung geht hin und zurück.</translation>
    </message>
    <message>
        <source>Is the length in centimetres? It must be in metres, so 50 cm is 0.50 m.</source>
        <translation>Ist die Länge in Zentimetern? Sie muss in Metern stehen: 50 cm sind 0,50 m.</translation>
    </message>
    <message>
        <source>One timing is far from another. Was it of half swings, or mistyped?</source>
        <translation>Eine Zeit weicht stark von einer anderen ab. Waren es halbe Schwingungen, oder ist es ein Tippfehler?</translation>
    </message>
    <message numerus="yes">
        <source>That looks like the time of one swing. Each timing is of %n swings.</source>
        <translation>
            <numerusform>Das sieht nach der Zeit für eine Schwingung aus. Jede Zeitmessung umfasst %n Schwingung.</numerusform>
            <numerusform>Das sieht nach der Zeit für eine Schwingung aus. Jede Zeitmessung umfasst %n Schwingungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the length in millimetres? It must be in metres, so 500 mm is 0.500 m.</source>
        <translation>Ist die Länge in Millimetern? Sie muss in Metern stehen: 500 mm sind 0,500 m.</translation>
    </message>
    <message>
        <source>Did you time %1 swings? The sheet divides by %2.</source>
        <translation>Hast du %1 Schwingungen gestoppt? Das Protokoll teilt durch %2.</translation>
    </message>
    <message>
        <source>The length and the period do not go together. Check both, and the count of swings.</source>
        <translation>Länge und Periodendauer passen nicht zusammen. Prüfe beide und die Zahl der Schwingungen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>Zeilen %1</translation>
    </message>
    <message>
        <source>Did you divide the time of ten swings by ten?</source>
        <translation>Hast du die Zeit für zehn Schwingungen durch zehn geteilt?</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so a sign in column %1 is lost. Save it as CSV in UTF-8, or copy its cells and paste them</source>
        <translation>sie ist nicht als UTF-8 gespeichert, daher fehlt ein Zeichen in Spalte %1. Speichere sie als CSV in UTF-8 oder kopiere ihre Zellen und füge sie ein</translation>
    </message>
    <message>
        <source>%1: %2 is not a number</source>
        <translation>%1: %2 ist keine Zahl</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>column %1 has no readings of its kind before it</source>
        <translation>vor Spalte %1 stehen keine Messwerte ihrer Art</translation>
    </message>
    <message>
        <source>it has no column of readings</source>
        <translation>sie hat keine Spalte mit Messwerten</translation>
    </message>
    <message>
        <source>a lab sheet has three timings, and column %1 is one more</source>
        <translation>ein Protokoll hat drei Zeitmessungen, und Spalte %1 ist eine zu viel</translation>
    </message>
    <message>
        <source>row %1 has more than %2 characters of words</source>
        <translation>Zeile %1 hat mehr als %2 Zeichen Text</translation>
    </message>
    <message numerus="yes">
        <source>Each time is taken to be that of %n swings.</source>
        <translation>
            <numerusform>Jede Zeit gilt als Dauer von %n Schwingung.</numerusform>
            <numerusform>Jede Zeit gilt als Dauer von %n Schwingungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns are repeats of %2.</source>
        <translation>%1 Spalten sind Wiederholungen von %2.</translation>
    </message>
    <message>
        <source>Each blank cell of %1 repeats the one above.</source>
        <translation>Jede leere Zelle von %1 wiederholt die darüber.</translation>
    </message>
    <message>
        <source>it has more columns than can be typed in from that cell on</source>
        <translation>sie hat mehr Spalten, als sich ab dieser Zelle eintragen lassen</translation>
    </message>
    <message>
        <source>%1 is not a unit of %2</source>
        <translation>%1 ist keine Einheit für %2</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>In %1 eingefügt.</translation>
    </message>
    <message>
        <source>T of B</source>
        <translation>T von B</translation>
    </message>
    <message>
        <source>Period of B</source>
        <translation>Periode von B</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Winkelmesser</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>θ₁ now</source>
        <translation>θ₁ jetzt</translation>
    </message>
    <message>
        <source>Present angle of rod 1</source>
        <translation>Aktueller Winkel von Stab 1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Tempo der Spitze</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Energiefehler</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>Split time of A and B</source>
        <translation>Trennzeit von A und B</translation>
    </message>
    <message>
        <source>Amplitude, by the decay meter</source>
        <translation>Amplitude laut Abklingmesser</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Abklingen</translation>
    </message>
    <message>
        <source>Decay constant</source>
        <translation>Abklingkonstante</translation>
    </message>
    <message>
        <source>Quality factor Q</source>
        <translation>Güte Q</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Schwingungen</translation>
    </message>
    <message>
        <source>Swings on the stopwatch</source>
        <translation>Schwingungen auf der Stoppuhr</translation>
    </message>
    <message>
        <source>Live error</source>
        <translation>Live-Fehler</translation>
    </message>
    <message>
        <source>Uncertainty of a period that was timed live</source>
        <translation>Unsicherheit einer live gemessenen Periodendauer</translation>
    </message>
    <message>
        <source>Mean of the timings</source>
        <translation>Mittel der Zeitmessungen</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>Zeit %1</translation>
    </message>
    <message>
        <source>%1 of B</source>
        <translation>%1 von B</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>Amplitude of a bounce, by the decay meter</source>
        <translation>Amplitude des Federns laut Abklingmesser</translation>
    </message>
    <message>
        <source>From the pivot to the centre of mass</source>
        <translation>Vom Drehpunkt zum Schwerpunkt</translation>
    </message>
    <message>
        <source>A camera followed the bob.</source>
        <translation>Eine Kamera hat den Pendelkörper verfolgt.</translation>
    </message>
    <message>
        <source>A phone was the bob, and its gyroscope recorded the swings.</source>
        <translation>Ein Handy war der Pendelkörper, und sein Gyroskop hat die Schwingungen aufgezeichnet.</translation>
    </message>
    <message>
        <source>A fit to the swings gives the period, corrected to that of a small swing.</source>
        <translation>Eine Anpassung an die Schwingungen liefert die Periodendauer, umgerechnet auf die einer kleinen Schwingung.</translation>
    </message>
    <message>
        <source>The motion is computed by %1.</source>
        <translation>Die Bewegung wird mit %1 berechnet.</translation>
    </message>
    <message>
        <source>Whole swings are timed by hand, with a stopwatch.</source>
        <translation>Ganze Schwingungen werden von Hand mit einer Stoppuhr gemessen.</translation>
    </message>
    <message>
        <source>A gate gives the period to %1, with a scatter of %2.</source>
        <translation>Eine Lichtschranke liefert die Periodendauer mit einer Auflösung von %1 und einer Streuung von %2.</translation>
    </message>
    <message>
        <source>An ideal gate gives the period.</source>
        <translation>Eine ideale Lichtschranke liefert die Periodendauer.</translation>
    </message>
    <message>
        <source>The ruler reads to %1, with a scatter of %2.</source>
        <translation>Das Lineal hat eine Auflösung von %1 und eine Streuung von %2.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Messung %1</translation>
    </message>
    <message>
        <source>Trials %1</source>
        <translation>Messungen %1</translation>
    </message>
    <message>
        <source>Phase space, tip</source>
        <translation>Phasenraum, Spitze</translation>
    </message>
    <message>
        <source>Phase space, rod %1</source>
        <translation>Phasenraum, Stab %1</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 gegen Zeit</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>%1 and energy</source>
        <translation>%1 und Energie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>separatrix, undriven</source>
        <translation>Separatrix, ohne Anregung</translation>
    </message>
    <message>
        <source>separatrix</source>
        <translation>Separatrix</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>Spektrum von %1</translation>
    </message>
    <message>
        <source>The spring is too quick for the spectrum, which goes up to %1 Hz.</source>
        <translation>Die Feder ist zu schnell für das Spektrum, das bis %1 Hz reicht.</translation>
    </message>
    <message>
        <source>This does not vary, so it has no spectrum.</source>
        <translation>Diese Größe ändert sich nicht und hat daher kein Spektrum.</translation>
    </message>
    <message>
        <source>A spectrum needs at least three whole swings of this quantity.</source>
        <translation>Ein Spektrum braucht mindestens drei ganze Schwingungen dieser Größe.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Column %1 is headed %2, which its numbers cannot be in. Is it right to read it as “%3”?</source>
        <translation>Spalte %1 ist mit %2 überschrieben, wozu ihre Zahlen nicht passen können. Ist es richtig, sie als „%3“ zu lesen?</translation>
    </message>
    <message>
        <source>The assignment has locked or hidden settings that a fit would change. Open another scene first.</source>
        <translation>Die Aufgabe hat Einstellungen gesperrt oder verborgen, die eine Anpassung ändern würde. Öffne zuerst eine andere Szene.</translation>
    </message>
    <message>
        <source>This is a poor fit: the model misses by %1 % of the swing. Check what the columns are taken for. Or the pendulum may wobble, or the readings be noisy.</source>
        <translation>Die Anpassung ist schlecht: Das Modell weicht um %1 % des Ausschlags ab. Prüfe, als was die Spalten gelesen werden. Vielleicht wackelt auch das Pendel, oder die Messwerte sind verrauscht.</translation>
    </message>
    <message>
        <source>The swing does not die away steadily enough to give Q. If something drives it, the result is wrong.</source>
        <translation>Die Schwingung klingt nicht gleichmäßig genug ab, um Q zu bestimmen. Wenn etwas sie anregt, ist das Ergebnis falsch.</translation>
    </message>
    <message>
        <source>These readings hardly tell how wide the swing is, which makes the result less sure.</source>
        <translation>Diese Messwerte zeigen kaum, wie weit die Schwingung ist; das macht das Ergebnis unsicherer.</translation>
    </message>
    <message>
        <source>The record ends before the prediction fails, so that may hold for longer.</source>
        <translation>Die Aufzeichnung endet, bevor die Vorhersage versagt; diese kann also länger stimmen.</translation>
    </message>
    <message>
        <source>The upper link’s mass lies nearer to its pivot than a rod’s, so the scene only comes near to the fit.</source>
        <translation>Die Masse des oberen Glieds liegt näher am Drehpunkt als bei einem Stab, daher kommt die Szene der Anpassung nur nahe.</translation>
    </message>
    <message>
        <source>With no gravity, nothing swings. Give its value, or the length.</source>
        <translation>Ohne Schwerkraft schwingt nichts. Gib den Ortsfaktor oder die Länge an.</translation>
    </message>
    <message>
        <source>%1 (poor fit)</source>
        <translation>%1 (schlechte Anpassung)</translation>
    </message>
    <message>
        <source>For a length of %1 ± %2 m.</source>
        <translation>Für eine Länge von %1 ± %2 m.</translation>
    </message>
    <message>
        <source>That is the effective length, for g = %1 m/s².</source>
        <translation>Das ist die wirksame Länge für g = %1 m/s².</translation>
    </message>
    <message>
        <source>That is from the pivot to the joint, for g = %1 m/s².</source>
        <translation>Das ist die Länge vom Drehpunkt bis zum Gelenk für g = %1 m/s².</translation>
    </message>
    <message>
        <source>Its small swings take %1 s and %2 s.</source>
        <translation>Seine kleinen Schwingungen dauern %1 s und %2 s.</translation>
    </message>
    <message>
        <source>Started afresh at other moments, the model typically stays within 10° for %1 s.</source>
        <translation>Zu anderen Zeitpunkten neu gestartet, weicht das Modell typischerweise %1 s lang um höchstens 10° ab.</translation>
    </message>
    <message>
        <source>The run that is shown stays within 10° for %1 s.</source>
        <translation>Der gezeigte Lauf weicht %1 s lang um höchstens 10° ab.</translation>
    </message>
    <message>
        <source>The masses in the scene are not measured: many others move alike.</source>
        <translation>Die Massen in der Szene sind nicht gemessen: Viele andere bewegen sich genauso.</translation>
    </message>
    <message>
        <source>A small swing takes %1 s.</source>
        <translation>Eine kleine Schwingung dauert %1 s.</translation>
    </message>
    <message>
        <source>Q is %1 at first, and %2 at last.</source>
        <translation>Q ist anfangs %1 und zuletzt %2.</translation>
    </message>
    <message>
        <source>The fit missed by %1, as a root mean square.</source>
        <translation>Die Anpassung wich im quadratischen Mittel um %1 ab.</translation>
    </message>
    <message>
        <source>Over short stretches, the fit missed by %1. In a whole run, small errors of the model and of its start add up.</source>
        <translation>Über kurze Abschnitte wich die Anpassung um %1 ab. In einem ganzen Lauf summieren sich kleine Fehler des Modells und seines Starts.</translation>
    </message>
    <message>
        <source>it is longer than ten minutes. Trim it to the swings that you need</source>
        <translation>es ist länger als zehn Minuten. Kürze es auf die Schwingungen, die du brauchst</translation>
    </message>
    <message>
        <source>The readings may be sideways, and not a height or a tension.</source>
        <translation>Die Messwerte könnten seitlich gemessen sein und keine Höhe oder Zugkraft.</translation>
    </message>
    <message>
        <source>They are sideways</source>
        <translation>Sie sind seitlich</translation>
    </message>
    <message>
        <source>The readings may be a height or a tension, which repeats twice in a swing.</source>
        <translation>Die Messwerte könnten eine Höhe oder Zugkraft sein, die sich zweimal pro Schwingung wiederholt.</translation>
    </message>
    <message>
        <source>They are a height or a tension</source>
        <translation>Sie sind eine Höhe oder Zugkraft</translation>
    </message>
    <message>
        <source>It may play at its true speed.</source>
        <translation>Vielleicht läuft es im wahren Tempo.</translation>
    </message>
    <message>
        <source>It may be slow motion, %1 times slower than life.</source>
        <translation>Vielleicht ist es Zeitlupe, %1-mal langsamer als in Wirklichkeit.</translation>
    </message>
    <message>
        <source>It is not slow motion</source>
        <translation>Es ist keine Zeitlupe</translation>
    </message>
    <message>
        <source>It is slowed %1 times</source>
        <translation>Es ist %1-fach verlangsamt</translation>
    </message>
    <message>
        <source>The length is %1 m</source>
        <translation>Die Länge ist %1 m</translation>
    </message>
    <message>
        <source>The length may have been meant in cm.</source>
        <translation>Die Länge war vielleicht in cm gemeint.</translation>
    </message>
    <message>
        <source>The length may have been meant in mm.</source>
        <translation>Die Länge war vielleicht in mm gemeint.</translation>
    </message>
    <message>
        <source>The length may have been meant in inches.</source>
        <translation>Die Länge war vielleicht in Zoll gemeint.</translation>
    </message>
    <message>
        <source>The length may have been meant in feet.</source>
        <translation>Die Länge war vielleicht in Fuß gemeint.</translation>
    </message>
    <message>
        <source>The length’s decimal mark may have slipped.</source>
        <translation>Bei der Länge ist vielleicht das Komma verrutscht.</translation>
    </message>
    <message>
        <source>With that length, g would be %1 times the expected %2 m/s², so that is no result.</source>
        <translation>Mit dieser Länge wäre g das %1-Fache der erwarteten %2 m/s², das ist also kein Ergebnis.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle.</source>
        <translation>Prüfe die Länge vom Drehpunkt bis zur Mitte des Pendelkörpers.</translation>
    </message>
    <message>
        <source>The swing does not die away, so a drive may set its period.</source>
        <translation>Die Schwingung klingt nicht ab, vielleicht bestimmt also eine Anregung ihre Periodendauer.</translation>
    </message>
    <message>
        <source>Check the unit of time too. A rod or a rule swings faster than a bob on a thread as long.</source>
        <translation>Prüfe auch die Zeiteinheit. Ein Stab oder Lineal schwingt schneller als ein Pendelkörper an einem gleich langen Faden.</translation>
    </message>
    <message>
        <source>Find the length instead</source>
        <translation>Stattdessen Länge bestimmen</translation>
    </message>
    <message>
        <source>Its x and y do not lie on a circle. For a very small swing, use x alone.</source>
        <translation>x und y liegen nicht auf einem Kreis. Nimm bei einer sehr kleinen Schwingung nur x.</translation>
    </message>
    <message>
        <source>The bob does not keep to a circle. The camera may have moved, or this is no pendulum.</source>
        <translation>Der Pendelkörper bleibt nicht auf einem Kreis. Vielleicht hat sich die Kamera bewegt, oder das ist kein Pendel.</translation>
    </message>
    <message>
        <source>Its x and y do not tell where the pivot is, so only the motion from side to side is used.</source>
        <translation>x und y zeigen nicht, wo der Drehpunkt liegt, daher wird nur die seitliche Bewegung verwendet.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned and cut to %2, which cover %3 s.</source>
        <translation>Die %1 Zeilen werden ausgedünnt und auf %2 gekürzt, die %3 s abdecken.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned to %2.</source>
        <translation>Die %1 Zeilen werden auf %2 ausgedünnt.</translation>
    </message>
    <message>
        <source>The second angle is taken to be measured from the first link.</source>
        <translation>Der zweite Winkel gilt als vom ersten Glied aus gemessen.</translation>
    </message>
    <message>
        <source>It takes one angle, rate or sensor; two angles in a known unit; or x and y of one or two bobs.</source>
        <translation>Nötig ist ein Winkel, eine Drehrate oder ein Sensor; zwei Winkel in einer bekannten Einheit; oder x und y von einem oder zwei Pendelkörpern.</translation>
    </message>
    <message>
        <source>The whole picture moves, so the camera was not still. Stand it on something, and film again.</source>
        <translation>Das ganze Bild bewegt sich, die Kamera stand also nicht still. Stell sie fest hin und filme noch einmal.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from there. Tap the middle of the bob.</source>
        <translation>Von dort aus ließ sich nichts Bewegtes verfolgen. Tippe auf die Mitte des Pendelkörpers.</translation>
    </message>
    <message>
        <source>The bob was lost in %1 of %2 frames, which are left out.</source>
        <translation>Der Pendelkörper ging in %1 von %2 Einzelbildern verloren; sie werden weggelassen.</translation>
    </message>
    <message>
        <source>It is taken to play %1 times slower than life.</source>
        <translation>Es wird angenommen, dass es %1-mal langsamer läuft als in Wirklichkeit.</translation>
    </message>
    <message>
        <source>It has under two whole swings, which is too few to fit. Record ten or more.</source>
        <translation>Es sind weniger als zwei ganze Schwingungen, zu wenige für eine Anpassung. Nimm zehn oder mehr auf.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so something drives it or pushes it again, and its period need not be its own. Keep only one free swing.</source>
        <translation>Die Schwingung wächst oder wird in Gang gehalten. Etwas regt sie also an oder stößt sie erneut an, und ihre Periodendauer muss nicht ihre eigene sein. Behalte nur einen Abschnitt mit freier Schwingung.</translation>
    </message>
    <message>
        <source>The middle of the swing wanders, so the camera or the pivot moved. Keep both still.</source>
        <translation>Die Mitte der Schwingung wandert, also hat sich die Kamera oder der Drehpunkt bewegt. Halte beide still.</translation>
    </message>
    <message>
        <source>Its middle sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. If it is one, take its column for that.</source>
        <translation>Die Mitte sinkt beim Abklingen, wie bei einer Höhe oder Zugkraft. Diese wiederholen sich zweimal pro Schwingung. Wenn es so eine Größe ist, ordne die Spalte entsprechend zu.</translation>
    </message>
    <message>
        <source>That would be a pendulum of under 1 cm or over 100 m, or a gravity of over 300 m/s². Check the unit of time, and the rate.</source>
        <translation>Das wäre ein Pendel unter 1 cm oder über 100 m oder ein Ortsfaktor über 300 m/s². Prüfe die Zeiteinheit und die Messrate.</translation>
    </message>
    <message>
        <source>These readings do not swing as a pendulum does. Check what each column is taken for.</source>
        <translation>Diese Messwerte schwingen nicht wie ein Pendel. Prüfe, als was jede Spalte gelesen wird.</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>It has several runs, and they differ. Which is to be fitted?</source>
        <translation>Es gibt mehrere Läufe, die sich unterscheiden. Welcher soll für die Anpassung dienen?</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so the unit of column %1 is lost. Save it as UTF-8, or say what the column is.</source>
        <translation>Die Datei ist nicht als UTF-8 gespeichert, daher fehlt die Einheit von Spalte %1. Speichere sie als UTF-8 oder gib an, was die Spalte ist.</translation>
    </message>
    <message>
        <source>The middle of column %1 sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. What is it?</source>
        <translation>Die Mitte von Spalte %1 sinkt beim Abklingen, wie bei einer Höhe oder Zugkraft. Diese wiederholen sich zweimal pro Schwingung. Was ist es?</translation>
    </message>
    <message>
        <source>The numbers in column %1 do not suit its heading or unit. What is it?</source>
        <translation>Die Zahlen in Spalte %1 passen nicht zu ihrer Überschrift oder Einheit. Was ist es?</translation>
    </message>
    <message>
        <source>Column %1 may be several things, which give different answers. What is it?</source>
        <translation>Spalte %1 kann Verschiedenes sein, mit verschiedenen Ergebnissen. Was ist es?</translation>
    </message>
    <message>
        <source>Column %1 alone</source>
        <translation>Nur Spalte %1</translation>
    </message>
    <message>
        <source>Each of its two angles swings as a single pendulum does. Are they two runs, or the links of a double pendulum?</source>
        <translation>Jeder der beiden Winkel schwingt wie ein einfaches Pendel. Sind es zwei Läufe oder die Glieder eines Doppelpendels?</translation>
    </message>
    <message>
        <source>A double pendulum</source>
        <translation>Ein Doppelpendel</translation>
    </message>
    <message>
        <source>It has several runs, which agree. The uncertainty covers them all.</source>
        <translation>Es gibt mehrere Läufe, die übereinstimmen. Die Unsicherheit deckt alle ab.</translation>
    </message>
    <message>
        <source>Column %1 could be read in other ways, which adds %2 % to the uncertainty. A unit in its heading would settle that.</source>
        <translation>Spalte %1 ließe sich auch anders lesen, was die Unsicherheit um %2 % erhöht. Eine Einheit in ihrer Überschrift würde das klären.</translation>
    </message>
    <message>
        <source>Open readings or a video with Measure, under Real pendulum.</source>
        <translation>Öffne Messwerte oder ein Video mit „Messen“ unter „Echtes Pendel“.</translation>
    </message>
    <message>
        <source>Simulated readings and the model</source>
        <translation>Simulierte Messwerte und das Modell</translation>
    </message>
    <message>
        <source>Readings and the model</source>
        <translation>Messwerte und das Modell</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>There is nothing to compare here. The model needs as many links as the readings, and no drive.</source>
        <translation>Hier gibt es nichts zu vergleichen. Das Modell braucht so viele Glieder wie die Messwerte und darf keine Anregung haben.</translation>
    </message>
    <message>
        <source>Typical miss %1</source>
        <translation>Typische Abweichung %1</translation>
    </message>
    <message>
        <source>Simulated readings</source>
        <translation>Simulierte Messwerte</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Echtes Pendel</translation>
    </message>
    <message>
        <source>its times should rise, and stay under a million seconds</source>
        <translation>die Zeiten müssen steigen und unter einer Million Sekunden bleiben</translation>
    </message>
    <message>
        <source>%1 is not a unit like %2</source>
        <translation>%1 ist keine Einheit wie %2</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>Radiant</translation>
    </message>
    <message>
        <source>an unknown unit</source>
        <translation>unbekannter Einheit</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>Zeit in %1</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Bildnummer</translation>
    </message>
    <message>
        <source>Angle in %1</source>
        <translation>Winkel in %1</translation>
    </message>
    <message>
        <source>Rate in %1</source>
        <translation>Drehrate in %1</translation>
    </message>
    <message>
        <source>Acceleration without g, in %1</source>
        <translation>Beschleunigung ohne g, in %1</translation>
    </message>
    <message>
        <source>Sideways position, or a raw sensor</source>
        <translation>Seitliche Position oder Sensor-Rohwert</translation>
    </message>
    <message>
        <source>Height, or tension</source>
        <translation>Höhe oder Zugkraft</translation>
    </message>
    <message>
        <source>x of the bob</source>
        <translation>x des Körpers</translation>
    </message>
    <message>
        <source>y of the bob</source>
        <translation>y des Körpers</translation>
    </message>
    <message>
        <source>Angle of the lower link</source>
        <translation>Winkel des unteren Glieds</translation>
    </message>
    <message>
        <source>x of the lower bob</source>
        <translation>x des unteren Körpers</translation>
    </message>
    <message>
        <source>y of the lower bob</source>
        <translation>y des unteren Körpers</translation>
    </message>
    <message>
        <source>, run %1</source>
        <translation>, Lauf %1</translation>
    </message>
    <message>
        <source>%1 should be NAME=N, with N from 1 to %2</source>
        <translation>%1 muss NAME=N lauten, mit N von 1 bis %2</translation>
    </message>
    <message>
        <source>run=N needs the column of the time too, as in t=1</source>
        <translation>run=N braucht auch die Spalte der Zeit, etwa t=1</translation>
    </message>
    <message>
        <source>One row whose time is out of order is left out.</source>
        <translation>Eine Zeile, deren Zeit nicht in die Reihenfolge passt, wird weggelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows whose times are out of order are left out.</source>
        <translation>
            <numerusform>%n Zeile, deren Zeit nicht in die Reihenfolge passt, wird weggelassen.</numerusform>
            <numerusform>%n Zeilen, deren Zeiten nicht in die Reihenfolge passen, werden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its clock does not start %1 times.</source>
        <translation>Die Uhr startet darin nicht %1-mal.</translation>
    </message>
    <message>
        <source>Its clock starts %1 times, and run %2 is used.</source>
        <translation>Die Uhr startet darin %1-mal, und Lauf %2 wird verwendet.</translation>
    </message>
    <message>
        <source>Its times are rounded, so the rows are taken to be evenly spaced.</source>
        <translation>Die Zeiten sind gerundet, daher werden gleiche Abstände zwischen den Zeilen angenommen.</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so %1 at %2 cannot be read. Save it as UTF-8.</source>
        <translation>Die Datei ist nicht als UTF-8 gespeichert, daher ist %1 in %2 nicht lesbar. Speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>Many cells are no numbers, such as %1 at %2.</source>
        <translation>Viele Zellen sind keine Zahlen, etwa %1 in %2.</translation>
    </message>
    <message>
        <source>Rows that are no numbers are left out, the first at %1.</source>
        <translation>Zeilen ohne Zahlen werden weggelassen, die erste bei %1.</translation>
    </message>
    <message>
        <source>A lone reading of %1 is left out.</source>
        <translation>Ein vereinzelter Messwert von %1 wird weggelassen.</translation>
    </message>
    <message>
        <source>%1 rows that read %2 are taken for gaps, and left out.</source>
        <translation>%1 Zeilen mit dem Wert %2 gelten als Lücken und werden weggelassen.</translation>
    </message>
    <message>
        <source>Two columns are taken for the same thing.</source>
        <translation>Zwei Spalten werden als dieselbe Größe gelesen.</translation>
    </message>
    <message>
        <source>The sensor hangs askew, so its axes are combined.</source>
        <translation>Der Sensor hängt schief, daher werden seine Achsen kombiniert.</translation>
    </message>
    <message>
        <source>No column is taken for an angle, a position, a rate or an acceleration.</source>
        <translation>Keine Spalte wird als Winkel, Position, Drehrate oder Beschleunigung gelesen.</translation>
    </message>
    <message>
        <source>How many are there in a second?</source>
        <translation>Wie viele sind es pro Sekunde?</translation>
    </message>
    <message>
        <source>It has its own times, so the rate is not used.</source>
        <translation>Die Tabelle hat eigene Zeiten, daher wird die Messrate nicht verwendet.</translation>
    </message>
    <message>
        <source>Its newest row is first, so it is read from the end.</source>
        <translation>Die neueste Zeile steht zuerst, daher wird vom Ende her gelesen.</translation>
    </message>
    <message>
        <source>Column %1 counts frames or ticks, and not a known unit of time.</source>
        <translation>Spalte %1 zählt Einzelbilder oder Takte und keine bekannte Zeiteinheit.</translation>
    </message>
    <message>
        <source>The times in column %1 do not rise, so only its rows can be counted.</source>
        <translation>Die Zeiten in Spalte %1 steigen nicht, daher lassen sich nur die Zeilen zählen.</translation>
    </message>
    <message>
        <source>%1 at %2 is not a time, so only the rows can be counted.</source>
        <translation>%1 in %2 ist keine Zeit, daher lassen sich nur die Zeilen zählen.</translation>
    </message>
    <message>
        <source>It has no time in it, only rows.</source>
        <translation>Die Tabelle enthält keine Zeit, nur Zeilen.</translation>
    </message>
    <message>
        <source>The pivot is at the centre of mass, so the rod does not swing.</source>
        <translation>Der Drehpunkt liegt im Schwerpunkt, daher schwingt der Stab nicht.</translation>
    </message>
    <message>
        <source>The centre of mass is h = %1 below the pivot. The equivalent length is %2.</source>
        <translation>Der Schwerpunkt liegt h = %1 unter dem Drehpunkt. Die reduzierte Pendellänge ist %2.</translation>
    </message>
    <message>
        <source>The rod now hangs the other way up.</source>
        <translation>Der Stab hängt jetzt andersherum.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>theory, without drag</source>
        <translation>Theorie, ohne Luftreibung</translation>
    </message>
    <message>
        <source>small-angle, not shaken</source>
        <translation>Kleinwinkel, ohne Rütteln</translation>
    </message>
    <message>
        <source>small-angle, damping only</source>
        <translation>Kleinwinkel, nur Dämpfung</translation>
    </message>
    <message>
        <source>small-angle</source>
        <translation>Kleinwinkel</translation>
    </message>
    <message>
        <source>It is hidden. Time the swings yourself.</source>
        <translation>Sie ist verborgen. Stoppe die Schwingungen selbst.</translation>
    </message>
    <message>
        <source>A real gate: each trial gets a new reading</source>
        <translation>Echte Lichtschranke: Jede Messung gibt einen neuen Wert</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A: %1
B: %2</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>Amplitude %1</source>
        <translation>Amplitude %1</translation>
    </message>
    <message>
        <source>Decay %1 per s</source>
        <translation>Abklingen %1 pro s</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Work in</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Energy of %1 (J)</source>
        <translation>Energie von %1 (J)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energie (J)</translation>
    </message>
    <message>
        <source>this picture holds no scene; only a PNG exported by Pendula does</source>
        <translation>dieses Bild enthält keine Szene; das tut nur ein von Pendula exportiertes PNG</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1</source>
        <translation>Das Bild lässt sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: a scene may not pass 8 MB. Delete some trials</source>
        <translation>%1 lässt sich nicht schreiben: Eine Szene darf höchstens 8 MB groß sein. Lösche einige Messungen</translation>
    </message>
    <message>
        <source>%1 is now read as it is written; Pendula used to take it for %2</source>
        <translation>%1 wird jetzt so gelesen, wie es dasteht; früher verstand Pendula es als %2</translation>
    </message>
    <message>
        <source>%1 is taken for %2, as it used to be, since the file cannot be read as it is written</source>
        <translation>%1 wird wie früher als %2 verstanden, da sich die Datei nicht so lesen lässt, wie sie geschrieben ist</translation>
    </message>
    <message>
        <source>%1 is not a lesson; there are %2</source>
        <translation>%1 ist keine Lektion; es gibt %2</translation>
    </message>
    <message>
        <source>%1 is not a preset; choose from %2</source>
        <translation>%1 ist keine Vorlage; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>it was made by a newer Pendula (scene version %1). Update Pendula to open it</source>
        <translation>sie stammt von einem neueren Pendula (Szenenversion %1). Aktualisiere Pendula, um sie zu öffnen</translation>
    </message>
    <message>
        <source>there is no scene version %1</source>
        <translation>es gibt keine Szenenversion %1</translation>
    </message>
    <message>
        <source>it is not a scene: &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>das ist keine Szene: &quot;format&quot; muss &quot;%1&quot; sein</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>Laborbuch</translation>
    </message>
    <message>
        <source>assignment</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>it holds no scene, which would start with &quot;%1&quot;</source>
        <translation>darin ist keine Szene, denn die begänne mit &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is cut short: a whole scene ends with &quot;;end&quot;</source>
        <translation>der Text ist abgeschnitten: Eine vollständige Szene endet mit &quot;;end&quot;</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value is used</source>
        <translation>%1 ist zweimal angegeben; der spätere Wert gilt</translation>
    </message>
    <message>
        <source>some of its characters have been changed or lost</source>
        <translation>einige seiner Zeichen wurden verändert oder fehlen</translation>
    </message>
    <message>
        <source>Cannot open this link: %1</source>
        <translation>Dieser Link lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>%1 is not the address of a web site</source>
        <translation>%1 ist nicht die Adresse einer Website</translation>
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
        <source>Start from a preset, in place of FILE.</source>
        <translation>Mit einer Vorlage statt mit FILE starten.</translation>
    </message>
    <message>
        <source>Set a parameter, as in theta1=90deg. May be repeated.</source>
        <translation>Einen Parameter setzen, etwa theta1=90deg. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>%1 is one argument too many: give one FILE</source>
        <translation>%1 ist ein Argument zu viel: nur ein FILE angeben</translation>
    </message>
    <message>
        <source>Give FILE or --preset, not both</source>
        <translation>FILE oder --preset angeben, nicht beides</translation>
    </message>
    <message>
        <source>Warning about %1: %2</source>
        <translation>Warnung zu %1: %2</translation>
    </message>
    <message>
        <source>%1: the assignment has locked it</source>
        <translation>%1: von der Aufgabe gesperrt</translation>
    </message>
    <message>
        <source>--%1: %2 should be like 1366x768, each side from %3 to %4 px</source>
        <translation>--%1: %2 muss die Form 1366x768 haben, jede Seite von %3 bis %4 px</translation>
    </message>
    <message>
        <source>the activity now has other questions</source>
        <translation>die Aktivität hat jetzt andere Fragen</translation>
    </message>
    <message>
        <source>Pendulums for the classroom, from one link to chaos in five.</source>
        <translation>Pendel für den Unterricht, von einem Glied bis zum Chaos mit fünf.</translation>
    </message>
    <message>
        <source>A scene, a PNG exported by Pendula, a table or a video.</source>
        <translation>Eine Szene, ein von Pendula exportiertes PNG, eine Tabelle oder ein Video.</translation>
    </message>
    <message>
        <source>The size of the window in px.</source>
        <translation>Die Größe des Fensters in px.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Den Bildschirm füllen.</translation>
    </message>
    <message>
        <source>Open every scene paused.</source>
        <translation>Jede Szene pausiert öffnen.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Ein Bild des Fensters speichern und beenden.</translation>
    </message>
    <message>
        <source>The simulated time of that picture.</source>
        <translation>Die simulierte Zeit dieses Bilds.</translation>
    </message>
    <message>
        <source>
Examples:
</source>
        <translation>
Beispiele:
</translation>
    </message>
    <message>
        <source>--screenshot: %1 should end in .png</source>
        <translation>--screenshot: %1 muss auf .png enden</translation>
    </message>
    <message>
        <source>--at goes with --screenshot</source>
        <translation>--at gehört zu --screenshot</translation>
    </message>
    <message>
        <source>There is no display to open a window on. --screenshot and pendula-cli need none</source>
        <translation>Es gibt keinen Bildschirm, um ein Fenster zu öffnen. --screenshot und pendula-cli brauchen keinen</translation>
    </message>
    <message>
        <source>The window could not be loaded; the lines above say what is missing</source>
        <translation>Das Fenster ließ sich nicht laden; die Zeilen darüber sagen, was fehlt</translation>
    </message>
    <message>
        <source>The browser has not kept that scene. Any work in it is under Recover work</source>
        <translation>Der Browser hat diese Szene nicht behalten. Arbeit daran findest du unter „Wiederherstellen“</translation>
    </message>
    <message>
        <source>--renderer gpu: there is no OpenGL here; use --renderer software</source>
        <translation>--renderer gpu: Hier gibt es kein OpenGL; nimm --renderer software</translation>
    </message>
    <message>
        <source>Pendula did not start properly last time, so “%1” has been set aside under Recover work</source>
        <translation>Pendula ist beim letzten Mal nicht richtig gestartet, daher wurde „%1“ unter „Wiederherstellen“ abgelegt</translation>
    </message>
    <message>
        <source>The file %1 can no longer be read. Save this copy of it</source>
        <translation>Die Datei %1 lässt sich nicht mehr lesen. Speichere diese Kopie davon</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save this copy of it</source>
        <translation>Die Datei %1 ist nicht mehr da. Speichere diese Kopie davon</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk, and is opened as it now is</source>
        <translation>„%1“ wurde auf dem Datenträger geändert und wird im jetzigen Stand geöffnet</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved scene from last time</source>
        <translation>„Rückgängig“ holt die ungespeicherte Szene vom letzten Mal zurück</translation>
    </message>
    <message>
        <source>It is kept in %1</source>
        <translation>Sie liegt hier: %1</translation>
    </message>
    <message>
        <source>Cannot bring back the scene from last time: %1. %2</source>
        <translation>Die Szene vom letzten Mal lässt sich nicht zurückholen: %1. %2</translation>
    </message>
    <message>
        <source>%1, so your work will not come back by itself. Save it to a file</source>
        <translation>%1, daher kommt deine Arbeit nicht von selbst zurück. Speichere sie in einer Datei</translation>
    </message>
    <message>
        <source>Cannot open this activity: %1</source>
        <translation>Diese Aktivität lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>It does not repeat</source>
        <translation>Keine Wiederholung</translation>
    </message>
    <message>
        <source>The tips span %1</source>
        <translation>Die Spitzen verteilen sich über %1</translation>
    </message>
    <message>
        <source>The tips lie within %1</source>
        <translation>Die Spitzen liegen innerhalb von %1</translation>
    </message>
    <message>
        <source>The cloud has had these settings from its start. Restart to compare it with the pendulum.</source>
        <translation>Die Wolke hatte diese Einstellungen von Anfang an. Starte neu, um sie mit dem Pendel zu vergleichen.</translation>
    </message>
    <message>
        <source>Chaos map</source>
        <translation>Chaoskarte</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Poincaré-Schnitt</translation>
    </message>
    <message>
        <source>There is too little energy to reach that point</source>
        <translation>Die Energie reicht nicht, um diesen Punkt zu erreichen</translation>
    </message>
    <message>
        <source>A Poincaré section needs gravity.</source>
        <translation>Ein Poincaré-Schnitt braucht Schwerkraft.</translation>
    </message>
    <message>
        <source>A change in mid-swing has changed the pendulum’s energy. Restart to see its section.</source>
        <translation>Eine Änderung mitten in der Schwingung hat die Energie des Pendels verändert. Starte neu, um seinen Schnitt zu sehen.</translation>
    </message>
    <message>
        <source>The pendulum has too little energy for a section. Lift it higher.</source>
        <translation>Das Pendel hat zu wenig Energie für einen Schnitt. Hebe es höher.</translation>
    </message>
    <message>
        <source>The pendulum has too much energy for a section. Start it more slowly.</source>
        <translation>Das Pendel hat zu viel Energie für einen Schnitt. Starte es langsamer.</translation>
    </message>
    <message>
        <source>Orbits at %1 J</source>
        <translation>Bahnen bei %1 J</translation>
    </message>
    <message>
        <source>Damping is left out.</source>
        <translation>Die Dämpfung bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>This is for these settings from the start, and they were changed in mid-swing. Restart to compare it with the pendulum.</source>
        <translation>Das gilt für diese Einstellungen von Anfang an, sie wurden aber mitten in der Schwingung geändert. Starte neu, um es mit dem Pendel zu vergleichen.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Restart to compare</source>
        <translation>Zum Vergleich neu starten</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message numerus="yes">
        <source>Start the stopwatch, count %n whole swings, and then press Keep.</source>
        <translation>
            <numerusform>Starte die Stoppuhr, zähle %n ganze Schwingung und drücke dann „Merken“.</numerusform>
            <numerusform>Starte die Stoppuhr, zähle %n ganze Schwingungen und drücke dann „Merken“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was not %n whole swings. Time them again.</source>
        <translation>
            <numerusform>Das war nicht %n ganze Schwingung. Miss noch einmal.</numerusform>
            <numerusform>Das waren nicht %n ganze Schwingungen. Miss noch einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was %1 whole swings, and not %2. One whole swing is there and back. Time them again.</source>
        <translation>Das waren %1 ganze Schwingungen und nicht %2. Eine ganze Schwingung geht hin und zurück. Miss noch einmal.</translation>
    </message>
    <message>
        <source>The count of swings was %1, and the sheet wants %2. Time them again.</source>
        <translation>Die Zahl der Schwingungen war %1, das Protokoll verlangt aber %2. Miss noch einmal.</translation>
    </message>
    <message>
        <source>Kept %1 as %2 in row %3.</source>
        <translation>%1 als %2 in Zeile %3 gemerkt.</translation>
    </message>
    <message>
        <source>gravity has been changed since the fit, so fit again</source>
        <translation>der Ortsfaktor wurde seit der Anpassung geändert, also passe neu an</translation>
    </message>
    <message>
        <source>This fit is trial %1 already.</source>
        <translation>Diese Anpassung ist schon Messung %1.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Messung %1 erfasst.</translation>
    </message>
    <message>
        <source>Recorded trial %1. Its length was worked out from g, so it cannot test g.</source>
        <translation>Messung %1 erfasst. Ihre Länge wurde aus g berechnet, daher lässt sich g damit nicht prüfen.</translation>
    </message>
    <message>
        <source>The assignment has locked the start</source>
        <translation>Die Aufgabe hat den Start gesperrt</translation>
    </message>
    <message>
        <source>That start is too fast for the stage</source>
        <translation>Dieser Start ist zu schnell für die Bühne</translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>1 Antwort</translation>
    </message>
    <message numerus="yes">
        <source>%n replies</source>
        <translation>
            <numerusform>%n Antwort</numerusform>
            <numerusform>%n Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>an assignment’s draft</source>
        <translation>ein Entwurf einer Aufgabe</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>eine Aufgabe</translation>
    </message>
    <message>
        <source>Cannot keep “%1” for recovery. %2</source>
        <translation>„%1“ lässt sich nicht zum Wiederherstellen aufbewahren. %2</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>Die Aufgabe hat dies gesperrt: %1</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, and try again.</source>
        <translation>Es wurde keine Kamera gefunden. Schließe eine an und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the camera. Allow it in the settings of the browser or the system, and try again.</source>
        <translation>Pendula darf die Kamera nicht nutzen. Erlaube es in den Einstellungen des Browsers oder des Systems und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The camera was turned off, since this tab was hidden.</source>
        <translation>Die Kamera wurde ausgeschaltet, weil dieser Tab im Hintergrund war.</translation>
    </message>
    <message>
        <source>The camera gives no picture. It may be unplugged, or in use by another program.</source>
        <translation>Die Kamera liefert kein Bild. Vielleicht ist sie nicht angeschlossen, oder ein anderes Programm nutzt sie.</translation>
    </message>
    <message>
        <source>The camera needs ffmpeg. Install it, or put it beside Pendula.</source>
        <translation>Die Kamera braucht ffmpeg. Installiere es oder lege es neben Pendula.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg konnte das Video nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>Temporäre Datei lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1</source>
        <translation>Temporäre Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>This computer has no gyroscope. Open this experiment in a phone’s browser: Share has a code to scan.</source>
        <translation>Dieser Computer hat kein Gyroskop. Öffne dieses Experiment im Browser eines Handys: Unter „Teilen“ gibt es einen Code zum Scannen.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones can be found</source>
        <translation>Es sind keine Lautsprecher oder Kopfhörer zu finden</translation>
    </message>
    <message>
        <source>Sound needs the program aplay, from the package alsa-utils</source>
        <translation>Für den Ton wird das Programm aplay aus dem Paket alsa-utils gebraucht</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg. Install it, or put it beside Pendula</source>
        <translation>Zum Lesen eines Videos ist ffmpeg nötig. Installiere es oder lege es neben Pendula</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later, and this one is older</source>
        <translation>Zum Lesen eines Videos ist ffmpeg 5.1 oder neuer nötig, und dieses ist älter</translation>
    </message>
    <message>
        <source>ffmpeg finds no video in it (%1)</source>
        <translation>ffmpeg findet darin kein Video (%1)</translation>
    </message>
    <message>
        <source>This ffmpeg cannot make an MP4 that browsers play: it has neither libx264 nor libopenh264. Install one that has, or export a GIF</source>
        <translation>Dieses ffmpeg kann kein MP4 erstellen, das Browser abspielen: Es hat weder libx264 noch libopenh264. Installiere eine Version, die eines davon hat, oder exportiere ein GIF</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. Get it from ffmpeg.org/download.html, and put ffmpeg.exe beside pendula.exe or on the PATH</source>
        <translation>Für Videos ist das freie Programm ffmpeg nötig. Lade es von ffmpeg.org/download.html und lege ffmpeg.exe neben pendula.exe oder in den PATH</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install ffmpeg. For other systems, see ffmpeg.org/download.html</source>
        <translation>Für Videos ist das freie Programm ffmpeg nötig. Führe unter Debian oder Ubuntu aus: sudo apt install ffmpeg. Für andere Systeme siehe ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>This device gives no readings of a gyroscope. Use a phone, and allow motion sensors in its browser. Share has a code to scan.</source>
        <translation>Dieses Gerät liefert keine Messwerte eines Gyroskops. Nimm ein Handy und erlaube in seinem Browser die Bewegungssensoren. Unter „Teilen“ gibt es einen Code zum Scannen.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the motion sensors. Allow them in the browser’s settings, and try again.</source>
        <translation>Pendula darf die Bewegungssensoren nicht nutzen. Erlaube sie in den Einstellungen des Browsers und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The timing has stopped, since this tab was hidden or the screen went off.</source>
        <translation>Die Zeitmessung wurde beendet, weil dieser Tab im Hintergrund war oder der Bildschirm ausging.</translation>
    </message>
    <message>
        <source>The browser’s storage is full, or turned off</source>
        <translation>Der Speicher des Browsers ist voll oder ausgeschaltet</translation>
    </message>
    <message>
        <source>the browser’s storage, as %1</source>
        <translation>Speicher des Browsers, als %1</translation>
    </message>
    <message>
        <source>this browser cannot play it. Save it as an MP4 with H.264, or use the desktop program</source>
        <translation>dieser Browser kann das Video nicht abspielen. Speichere es als MP4 mit H.264 oder nutze das Desktop-Programm</translation>
    </message>
    <message>
        <source>this browser is too old to give a video’s frames. Update it: Firefox needs version 132 or later</source>
        <translation>dieser Browser ist zu alt, um die Einzelbilder eines Videos zu liefern. Aktualisiere ihn: Firefox braucht Version 132 oder neuer</translation>
    </message>
    <message>
        <source>this browser will not play it for the page. Turn off any low power mode, allow this site to play video, and open it again</source>
        <translation>dieser Browser spielt das Video für die Seite nicht ab. Schalte den Stromsparmodus aus, erlaube dieser Website das Abspielen von Videos und öffne es noch einmal</translation>
    </message>
    <message>
        <source>This browser could not make the video. Try a smaller size</source>
        <translation>Dieser Browser konnte das Video nicht erstellen. Versuche eine kleinere Größe</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>its folder takes no new file. Choose another folder</source>
        <translation>der Ordner nimmt keine neue Datei an. Wähle einen anderen Ordner</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the panel holds at most %1</source>
        <translation>die Leiste fasst höchstens %1</translation>
    </message>
    <message>
        <source>the spring has shrunk to nothing. Start it with less stretch, or make it longer.</source>
        <translation>die Feder ist auf null geschrumpft. Starte sie mit weniger Dehnung oder mach sie länger.</translation>
    </message>
    <message>
        <source>a link has no mass. Give some to its bob or to its rod.</source>
        <translation>ein Glied hat keine Masse. Gib seinem Pendelkörper oder seinem Stab Masse.</translation>
    </message>
    <message>
        <source>the motion is too violent to follow accurately. Use less damping, more even masses and lengths, or a shorter step.</source>
        <translation>die Bewegung ist zu heftig, um sie genau zu berechnen. Nimm weniger Dämpfung, ähnlichere Massen und Längen oder einen kürzeren Schritt.</translation>
    </message>
    <message>
        <source>%1 found no solution for its next step.</source>
        <translation>%1 hat für den nächsten Schritt keine Lösung gefunden.</translation>
    </message>
    <message>
        <source>with %1 the motion grew without limit.</source>
        <translation>mit %1 ist die Bewegung unbegrenzt gewachsen.</translation>
    </message>
    <message>
        <source>Turn the accuracy guard on, or use a shorter step.</source>
        <translation>Schalte den Fehlerwächter ein oder nimm einen kürzeren Schritt.</translation>
    </message>
    <message>
        <source>Choose another integrator, or use a shorter step.</source>
        <translation>Wähle einen anderen Integrator oder nimm einen kürzeren Schritt.</translation>
    </message>
    <message>
        <source>the step is too long for the spring, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>der Schritt ist zu lang für die Feder, die %1 Schritte pro Zyklus braucht. Nimm einen kürzeren Schritt oder „Auto“.</translation>
    </message>
    <message>
        <source>the step is too long for the drive, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>der Schritt ist zu lang für die Anregung, die %1 Schritte pro Zyklus braucht. Nimm einen kürzeren Schritt oder „Auto“.</translation>
    </message>
    <message>
        <source>It has not swung back often enough to show a decay.</source>
        <translation>Es ist nicht oft genug zurückgeschwungen, um ein Abklingen zu zeigen.</translation>
    </message>
    <message>
        <source>Its peaks do not shrink by a steady ratio, so it has no decay constant.</source>
        <translation>Seine Maxima schrumpfen nicht in festem Verhältnis, daher hat es keine Abklingkonstante.</translation>
    </message>
    <message>
        <source>Turn the drive off to measure the decay.</source>
        <translation>Schalte die Anregung aus, um das Abklingen zu messen.</translation>
    </message>
    <message>
        <source>Without friction it does not decay.</source>
        <translation>Ohne Reibung klingt es nicht ab.</translation>
    </message>
    <message>
        <source>from its latest peaks</source>
        <translation>aus den letzten Maxima</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masse an einer Feder</translation>
    </message>
    <message>
        <source>Swinging spring</source>
        <translation>Elastisches Pendel</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Gekoppelte Pendel</translation>
    </message>
    <message>
        <source>Compound pendulum</source>
        <translation>Physikalisches Pendel</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Pendelwelle</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Einfaches Pendel</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Doppelpendel</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Dreifachpendel</translation>
    </message>
    <message numerus="yes">
        <source>Chain of %n links</source>
        <translation>
            <numerusform>Kette aus %n Glied</numerusform>
            <numerusform>Kette aus %n Gliedern</numerusform>
        </translation>
    </message>
    <message>
        <source>guard off</source>
        <translation>Wächter aus</translation>
    </message>
    <message>
        <source>Stopped at %1 s: %2</source>
        <translation>Abbruch bei %1 s: %2</translation>
    </message>
    <message>
        <source>Pendulum %1 stopped at %2 s: %3</source>
        <translation>Abbruch von Pendel %1 bei %2 s: %3</translation>
    </message>
    <message>
        <source>With the pivot at the centre of mass there are no modes.</source>
        <translation>Mit dem Drehpunkt im Schwerpunkt gibt es keine Eigenschwingungen.</translation>
    </message>
    <message>
        <source>Without gravity there are no modes.</source>
        <translation>Ohne Schwerkraft gibt es keine Eigenschwingungen.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate.</source>
        <translation>Die Lichtschranke hat noch keine ganze Schwingung gemessen.</translation>
    </message>
    <message>
        <source>The motion has no steady period.</source>
        <translation>Die Bewegung hat keine feste Periodendauer.</translation>
    </message>
    <message>
        <source>The motion has not repeated often enough to have a period.</source>
        <translation>Die Bewegung hat sich für eine Periodendauer nicht oft genug wiederholt.</translation>
    </message>
    <message>
        <source>It is at rest, so it has no period.</source>
        <translation>Es ist in Ruhe und hat daher keine Periodendauer.</translation>
    </message>
    <message>
        <source>It is balanced on top, so it has no period: only round-off can topple it.</source>
        <translation>Es balanciert oben und hat daher keine Periodendauer: Nur Rundungsfehler können es umkippen.</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate for as long as it remembers.</source>
        <translation>So weit ihr Speicher zurückreicht, hat die Lichtschranke keine ganze Schwingung gemessen.</translation>
    </message>
    <message>
        <source>The spring is too quick for the gate, which times up to %1 Hz.</source>
        <translation>Die Feder ist zu schnell für die Lichtschranke, die bis %1 Hz misst.</translation>
    </message>
    <message>
        <source>one bounce</source>
        <translation>eine Federschwingung</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n bounces</source>
        <translation>
            <numerusform>Mittel aus %n Federschwingung</numerusform>
            <numerusform>Mittel aus %n Federschwingungen</numerusform>
        </translation>
    </message>
    <message>
        <source>one rotation</source>
        <translation>eine Umdrehung</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n rotations</source>
        <translation>
            <numerusform>Mittel aus %n Umdrehung</numerusform>
            <numerusform>Mittel aus %n Umdrehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>one swing</source>
        <translation>eine Schwingung</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n swings</source>
        <translation>
            <numerusform>Mittel aus %n Schwingung</numerusform>
            <numerusform>Mittel aus %n Schwingungen</numerusform>
        </translation>
    </message>
    <message>
        <source>It would give the hidden value away.</source>
        <translation>Das würde den verborgenen Wert verraten.</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>1 Versuch</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>the notebook holds at most %1 columns</source>
        <translation>das Laborbuch fasst höchstens %1 Spalten</translation>
    </message>
    <message>
        <source>the notebook holds at most %1 trials</source>
        <translation>das Laborbuch fasst höchstens %1 Messungen</translation>
    </message>
    <message>
        <source>1 trial</source>
        <translation>1 Messung</translation>
    </message>
    <message numerus="yes">
        <source>%n trials</source>
        <translation>
            <numerusform>%n Messung</numerusform>
            <numerusform>%n Messungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest difference between an angle of A and of B. On this scale, a straight climb doubles in equal times.</source>
        <translation>Der größte Unterschied zwischen einem Winkel von A und von B. Auf dieser Skala bedeutet ein gerader Anstieg Verdopplung in gleichen Zeiten.</translation>
    </message>
    <message>
        <source>How fast nearby starts move apart, on average over a long run. Above zero is chaos. The thin lines show the error.</source>
        <translation>Wie schnell benachbarte Starts auseinanderlaufen, im Mittel über einen langen Lauf. Über null ist Chaos. Die dünnen Linien zeigen den Fehler.</translation>
    </message>
    <message>
        <source>Raise the energy, and the rings melt into a sea. Tap a point to launch its orbit, or zoom in for more.</source>
        <translation>Erhöhe die Energie, und die Ringe zerfließen zu einem Meer. Tippe auf einen Punkt, um seine Bahn zu starten, oder zoome hinein, um mehr zu sehen.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Wolke</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. They all start almost where A does.</source>
        <translation>Jeder Punkt ist die Spitze eines Pendels, und der Schleier sind ihre Stäbe. Alle starten fast dort, wo A startet.</translation>
    </message>
    <message>
        <source>Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel or press + to zoom in.</source>
        <translation>Jeder Punkt ist ein Start. Tippe darauf, um ihn auf die Bühne zu holen. Zoome mit zwei Fingern, dem Mausrad oder + hinein.</translation>
    </message>
    <message>
        <source>Each value of one setting gets a run of its own. Tap the chart to put that value on the stage, or zoom in for more.</source>
        <translation>Jeder Wert einer Einstellung bekommt einen eigenen Lauf. Tippe auf das Diagramm, um diesen Wert auf die Bühne zu holen, oder zoome hinein, um mehr zu sehen.</translation>
    </message>
    <message>
        <source>link %1 has no mass to speak of: %2 and %3 must add up to %4 kg or more</source>
        <translation>Glied %1 hat so gut wie keine Masse: %2 und %3 müssen zusammen mindestens %4 kg ergeben</translation>
    </message>
    <message>
        <source>a spring in place of the rod</source>
        <translation>eine Feder statt des Stabs</translation>
    </message>
    <message>
        <source>a spring between A and B</source>
        <translation>eine Feder zwischen A und B</translation>
    </message>
    <message>
        <source>a pivot below the rod’s top</source>
        <translation>ein Drehpunkt unter dem oberen Stabende</translation>
    </message>
    <message>
        <source>a pendulum wave</source>
        <translation>eine Pendelwelle</translation>
    </message>
    <message>
        <source>%1 works only with one link</source>
        <translation>%1 geht nur mit einem einzigen Glied</translation>
    </message>
    <message>
        <source>%1 does not go together with %2</source>
        <translation>%1 und %2 passen nicht zusammen</translation>
    </message>
    <message>
        <source>with that starting stretch the spring would have no length</source>
        <translation>mit dieser Startdehnung hätte die Feder keine Länge</translation>
    </message>
    <message>
        <source>the pivot would lie past the end of the rod</source>
        <translation>der Drehpunkt läge hinter dem Ende des Stabs</translation>
    </message>
    <message>
        <source>the spring between A and B would be fixed past the end of a rod</source>
        <translation>die Feder zwischen A und B wäre hinter dem Ende eines Stabs befestigt</translation>
    </message>
    <message>
        <source>with all the mass at the pivot there is nothing to swing: give the rod some mass</source>
        <translation>mit der ganzen Masse im Drehpunkt kann nichts schwingen: Gib dem Stab etwas Masse</translation>
    </message>
    <message>
        <source>coupled pendulums move together, so B cannot have an integrator, a step or a guard of its own</source>
        <translation>gekoppelte Pendel bewegen sich gemeinsam, daher kann B keinen eigenen Integrator, Schritt oder Wächter haben</translation>
    </message>
    <message>
        <source>coupled pendulums cannot be driven at two frequencies</source>
        <translation>gekoppelte Pendel lassen sich nicht mit zwei Frequenzen anregen</translation>
    </message>
    <message>
        <source>a wave needs 2 to %1 pendulums, or 0 for none</source>
        <translation>eine Welle braucht 2 bis %1 Pendel, oder 0 für keine Welle</translation>
    </message>
    <message>
        <source>a wave is let go from rest, and has no added inertia</source>
        <translation>eine Welle wird aus der Ruhe losgelassen und hat keine Zusatzträgheit</translation>
    </message>
    <message>
        <source>a wave needs gravity, and a start below the top</source>
        <translation>eine Welle braucht Schwerkraft und einen Start unterhalb des höchsten Punkts</translation>
    </message>
    <message>
        <source>this wave would need lengths below %1: give it fewer swings, or more time</source>
        <translation>diese Welle bräuchte Längen unter %1: Gib ihr weniger Schwingungen oder mehr Zeit</translation>
    </message>
    <message>
        <source>this wave would need lengths above %1: give it more swings, or less time</source>
        <translation>diese Welle bräuchte Längen über %1: Gib ihr mehr Schwingungen oder weniger Zeit</translation>
    </message>
    <message>
        <source>%1 is not a parameter; the nearest is %2</source>
        <translation>%1 ist kein Parameter; am ähnlichsten ist %2</translation>
    </message>
    <message>
        <source>the assignment has locked it</source>
        <translation>die Aufgabe hat das gesperrt</translation>
    </message>
    <message>
        <source>A and B always share %1</source>
        <translation>%1 ist für A und B immer gleich</translation>
    </message>
    <message>
        <source>%1 should have the form KEY=VALUE</source>
        <translation>%1 muss die Form KEY=VALUE haben</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Federhärte</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Starr</translation>
    </message>
    <message>
        <source>Starting stretch</source>
        <translation>Startdehnung</translation>
    </message>
    <message>
        <source>Starting rate of stretch</source>
        <translation>Starttempo der Dehnung</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>Federdämpfung</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Spacing of the pivots</source>
        <translation>Abstand der Drehpunkte</translation>
    </message>
    <message>
        <source>Spring fixed at</source>
        <translation>Feder befestigt bei</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Pendulums in the wave</source>
        <translation>Pendel in der Welle</translation>
    </message>
    <message>
        <source>Time to line up</source>
        <translation>Zeit bis Gleichstand</translation>
    </message>
    <message>
        <source>Swings of the longest</source>
        <translation>Schwingungen des längsten</translation>
    </message>
    <message>
        <source>Pivot below the top</source>
        <translation>Drehpunkt von oben</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 liegt außerhalb des Bereichs %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrator</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Accuracy guard</source>
        <translation>Fehlerwächter</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Stoppzeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Trail colouring</source>
        <translation>Spurfarbe</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Verblassend</translation>
    </message>
    <message>
        <source>Trail lasts</source>
        <translation>Spurdauer</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Pendulums shown</source>
        <translation>Gezeigte Pendel</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>Stäbe</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Graphs shown</source>
        <translation>Gezeigte Graphen</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Hung from</source>
        <translation>Hängt an</translation>
    </message>
    <message>
        <source>A pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>A beam</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Chaos-Werkzeug</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Laborbuch</translation>
    </message>
    <message>
        <source>Large pane</source>
        <translation>Großer Bereich</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Graph 1</source>
        <translation>Graph 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Graph 2</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Readings from</source>
        <translation>Messwerte von</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Messgeräte</translation>
    </message>
    <message>
        <source>Real instruments</source>
        <translation>Echte Messgeräte</translation>
    </message>
    <message>
        <source>Gate’s resolution</source>
        <translation>Auflösung der Schranke</translation>
    </message>
    <message>
        <source>Gate’s scatter</source>
        <translation>Streuung der Schranke</translation>
    </message>
    <message>
        <source>Ruler’s resolution</source>
        <translation>Auflösung des Lineals</translation>
    </message>
    <message>
        <source>Ruler’s scatter</source>
        <translation>Streuung des Lineals</translation>
    </message>
    <message>
        <source>Seed of the scatter</source>
        <translation>Startwert der Streuung</translation>
    </message>
    <message>
        <source>Period gate</source>
        <translation>Lichtschranke</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>Small-angle ghost</source>
        <translation>Kleinwinkel-Geist</translation>
    </message>
    <message>
        <source>Decay meter</source>
        <translation>Abklingmesser</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Pause bei</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Umkehr</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>Rod tension</source>
        <translation>Zug im Stab</translation>
    </message>
    <message>
        <source>Spring tension</source>
        <translation>Federkraft</translation>
    </message>
    <message>
        <source>On bob</source>
        <translation>Am Körper</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Readings and model</source>
        <translation>Messwerte und Modell</translation>
    </message>
    <message>
        <source>Readings less model</source>
        <translation>Messwerte minus Modell</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Log scale across</source>
        <translation>Log-Skala waagerecht</translation>
    </message>
    <message>
        <source>Log scale up</source>
        <translation>Log-Skala senkrecht</translation>
    </message>
    <message>
        <source>Theory: separatrix or exact period</source>
        <translation>Theorie: Separatrix oder exakte Periode</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Also up</source>
        <translation>Auch nach oben</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Dreifach</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Unstretched length</source>
        <translation>Ungedehnte Länge</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Masse %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Bob mass</source>
        <translation>Körpermasse</translation>
    </message>
    <message>
        <source>Starting angle %1</source>
        <translation>Startwinkel %1</translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation>Startwinkel</translation>
    </message>
    <message>
        <source>Starting rate %1</source>
        <translation>Start-Drehrate %1</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Start-Drehrate</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Ortsfaktor</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Twin starts apart by</source>
        <translation>Startabstand des Zwillings</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Anregung</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Seitlich</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Anregungsfrequenz</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>Anregungsmoment</translation>
    </message>
    <message>
        <source>Drive stroke</source>
        <translation>Anregungshub</translation>
    </message>
    <message>
        <source>Joint damping %1</source>
        <translation>Gelenkdämpfung %1</translation>
    </message>
    <message>
        <source>Joint damping</source>
        <translation>Gelenkdämpfung</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Luftreibung</translation>
    </message>
    <message>
        <source>Dry friction</source>
        <translation>Gleitreibung</translation>
    </message>
    <message>
        <source>Rod mass %1</source>
        <translation>Stabmasse %1</translation>
    </message>
    <message>
        <source>Rod mass</source>
        <translation>Stabmasse</translation>
    </message>
    <message>
        <source>Spring’s own mass</source>
        <translation>Eigenmasse der Feder</translation>
    </message>
    <message>
        <source>Added inertia %1</source>
        <translation>Zusatzträgheit %1</translation>
    </message>
    <message>
        <source>Added inertia</source>
        <translation>Zusatzträgheit</translation>
    </message>
    <message>
        <source>Energy (1 lifts both rods level)</source>
        <translation>Energie (1 hebt beide Stäbe waagerecht)</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Pendulums in the cloud</source>
        <translation>Pendel in der Wolke</translation>
    </message>
    <message>
        <source>Spread of their first angles</source>
        <translation>Streuung der ersten Winkel</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>Farbe zeigt</translation>
    </message>
    <message>
        <source>First flip</source>
        <translation>1. Überschlag</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Time for each start</source>
        <translation>Zeit pro Start</translation>
    </message>
    <message>
        <source>θ₁ in the middle of the map</source>
        <translation>θ₁ in der Kartenmitte</translation>
    </message>
    <message>
        <source>θ₂ in the middle of the map</source>
        <translation>θ₂ in der Kartenmitte</translation>
    </message>
    <message>
        <source>Width of the map</source>
        <translation>Breite der Karte</translation>
    </message>
    <message>
        <source>Sweep a setting</source>
        <translation>Einstellung scannen</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Ändern</translation>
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
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Time to settle</source>
        <translation>Einschwingzeit</translation>
    </message>
    <message>
        <source>Time measured</source>
        <translation>Messzeit</translation>
    </message>
    <message>
        <source>Carry the motion on</source>
        <translation>Bewegung fortführen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a sweep</comment>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Small-swing theory</source>
        <translation>Kleinwinkel-Theorie</translation>
    </message>
    <message>
        <source>Displacement along the spring</source>
        <translation>Auslenkung längs der Feder</translation>
    </message>
    <message>
        <source>Velocity along the spring</source>
        <translation>Geschwindigkeit längs der Feder</translation>
    </message>
    <message>
        <source>Acceleration of the stretch</source>
        <translation>Beschleunigung der Dehnung</translation>
    </message>
    <message>
        <source>Length of the spring</source>
        <translation>Länge der Feder</translation>
    </message>
    <message>
        <source>In the spring</source>
        <translation>In der Feder</translation>
    </message>
    <message>
        <source>Energy in the coupling spring</source>
        <translation>Energie in der Kopplungsfeder</translation>
    </message>
    <message>
        <source>Angle of the last rod</source>
        <translation>Winkel des letzten Stabs</translation>
    </message>
    <message>
        <source>Rate of the last rod</source>
        <translation>Drehrate des letzten Stabs</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potenzielle Energie</translation>
    </message>
    <message>
        <source>Kinetic plus potential</source>
        <translation>Kinetisch plus potenziell</translation>
    </message>
    <message>
        <source>Energy plus heat</source>
        <translation>Energie plus Wärme</translation>
    </message>
    <message>
        <source>Angle of rod %1</source>
        <translation>Winkel von Stab %1</translation>
    </message>
    <message>
        <source>Rate of rod %1</source>
        <translation>Drehrate von Stab %1</translation>
    </message>
    <message>
        <source>x of bob %1</source>
        <translation>x von Körper %1</translation>
    </message>
    <message>
        <source>y of bob %1</source>
        <translation>y von Körper %1</translation>
    </message>
    <message>
        <source>Speed of bob %1</source>
        <translation>Tempo von Körper %1</translation>
    </message>
    <message>
        <source>Acceleration of bob %1</source>
        <translation>Beschleunigung von Körper %1</translation>
    </message>
    <message>
        <source>Tension in rod %1</source>
        <translation>Zugkraft in Stab %1</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Displacement along the arc</source>
        <translation>Auslenkung längs des Bogens</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Geschwindigkeit längs des Bogens</translation>
    </message>
    <message>
        <source>Acceleration along the arc</source>
        <translation>Beschleunigung längs des Bogens</translation>
    </message>
    <message>
        <source>Work put in by the drive</source>
        <translation>Arbeit der Anregung</translation>
    </message>
    <message>
        <source>give its uncertainty too, after ± or +-</source>
        <translation>gib auch die Unsicherheit an, nach ± oder +-</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Save it or fetch it again</source>
        <translation>die Datei ist abgeschnitten oder beschädigt. Speichere oder lade sie noch einmal</translation>
    </message>
    <message>
        <source>it holds more than %1 files. Unpack it</source>
        <translation>die Datei enthält mehr als %1 Dateien. Entpacke sie</translation>
    </message>
    <message>
        <source>it would unpack to more than 256 MB. Keep only the part that you need</source>
        <translation>entpackt wären es mehr als 256 MB. Behalte nur den Teil, den du brauchst</translation>
    </message>
    <message>
        <source>it is damaged, or packed in a rare way. Unpack it</source>
        <translation>die Datei ist beschädigt oder ungewöhnlich gepackt. Entpacke sie</translation>
    </message>
    <message>
        <source>it is encrypted. Save a copy with no password, and open that</source>
        <translation>die Datei ist verschlüsselt. Speichere eine Kopie ohne Passwort und öffne diese</translation>
    </message>
    <message>
        <source>There is too little memory to pack the file</source>
        <translation>Der Speicher reicht nicht, um die Datei zu packen</translation>
    </message>
    <message>
        <source>its commas may separate columns, or mark decimals. Give each column a heading</source>
        <translation>die Kommas können Spalten trennen oder Dezimalkommas sein. Gib jeder Spalte eine Überschrift</translation>
    </message>
    <message>
        <source>%1: in %2, the comma may mark decimals or thousands</source>
        <translation>%1: In %2 kann das Komma Dezimalstellen oder Tausender abtrennen</translation>
    </message>
    <message>
        <source>%1: in %2, the point may mark decimals or thousands</source>
        <translation>%1: In %2 kann der Punkt Dezimalstellen oder Tausender abtrennen</translation>
    </message>
    <message>
        <source>it has more than %1 columns. Give each reading a row of its own</source>
        <translation>die Tabelle hat mehr als %1 Spalten. Gib jedem Messwert eine eigene Zeile</translation>
    </message>
    <message>
        <source>It is laid out across, so each of its rows is read as a column.</source>
        <translation>Die Tabelle ist quer angelegt, daher wird jede Zeile als Spalte gelesen.</translation>
    </message>
    <message>
        <source>Rows that sum up others, such as a mean, are left out.</source>
        <translation>Zeilen, die andere zusammenfassen, etwa ein Mittelwert, werden weggelassen.</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>darin ist keine Tabelle mit Zahlen</translation>
    </message>
    <message>
        <source>column %1 of the row %2</source>
        <translation>Spalte %1 der Zeile %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>it has more than a million rows, or 120 MB. Keep only the part that you need, or record at a lower rate</source>
        <translation>die Tabelle hat mehr als eine Million Zeilen oder 120 MB. Behalte nur den Teil, den du brauchst, oder nimm mit geringerer Messrate auf</translation>
    </message>
    <message>
        <source>it is Tracker’s own file. In Tracker, choose File, Export, Data File, and open that table</source>
        <translation>das ist eine Datei in Trackers eigenem Format. Wähle in Tracker „Datei“, „Exportieren“, „Datendatei“ und öffne diese Tabelle</translation>
    </message>
    <message>
        <source>it is a workbook of the old kind, .xls. Save or export it as .xlsx or as CSV</source>
        <translation>das ist eine Arbeitsmappe im alten Format .xls. Speichere oder exportiere sie als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>it is a program’s own file, and no table. Export the readings from that program as CSV</source>
        <translation>das ist eine programmeigene Datei und keine Tabelle. Exportiere die Messwerte aus diesem Programm als CSV</translation>
    </message>
    <message>
        <source>it is no .xlsx or .ods workbook, and has no CSV file in it</source>
        <translation>das ist keine Arbeitsmappe im Format .xlsx oder .ods, und es ist keine CSV-Datei darin</translation>
    </message>
    <message>
        <source>it has no sheet %1; it has %2</source>
        <translation>die Datei hat kein Blatt %1; sie hat %2</translation>
    </message>
    <message>
        <source>several of its sheets hold numbers: %1</source>
        <translation>mehrere ihrer Blätter enthalten Zahlen: %1</translation>
    </message>
    <message>
        <source>it is no workbook, and so has no sheet %1</source>
        <translation>die Datei ist keine Arbeitsmappe und hat daher kein Blatt %1</translation>
    </message>
    <message>
        <source>It is the sheet %1.</source>
        <translation>Es ist das Blatt %1.</translation>
    </message>
    <message>
        <source>its rows have more cells than it has headings, so its commas seem both to separate columns and to mark decimals. Save it with semicolons or tabs</source>
        <translation>die Zeilen haben mehr Zellen, als es Überschriften gibt; die Kommas scheinen also sowohl Spalten zu trennen als auch Dezimalkommas zu sein. Speichere die Tabelle mit Semikolons oder Tabulatoren</translation>
    </message>
    <message>
        <source>it is a damaged workbook. Open it in a spreadsheet, and save it again</source>
        <translation>die Arbeitsmappe ist beschädigt. Öffne sie in einer Tabellenkalkulation und speichere sie neu</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet, and save it again</source>
        <translation>die Formeln der Datei haben keine gespeicherten Werte. Öffne sie in einer Tabellenkalkulation und speichere sie neu</translation>
    </message>
    <message>
        <source>a paragraph may have %1 characters</source>
        <translation>ein Absatz darf %1 Zeichen haben</translation>
    </message>
    <message>
        <source>it may have %1 paragraphs</source>
        <translation>der Text darf %1 Absätze haben</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>eine Zahl ist nötig</translation>
    </message>
    <message>
        <source>%1 is unfinished</source>
        <translation>%1 ist unvollständig</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number</source>
        <translation>%1 lässt sich nicht als Zahl lesen</translation>
    </message>
    <message>
        <source>%1 needs a number or a word</source>
        <translation>%1 braucht eine Zahl oder ein Wort</translation>
    </message>
    <message>
        <source>it should be keys and values in curly brackets</source>
        <translation>erwartet werden Schlüssel und Werte in geschweiften Klammern</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist zweimal angegeben</translation>
    </message>
    <message>
        <source>%1 is not known here; the nearest is %2</source>
        <translation>%1 ist hier unbekannt; am ähnlichsten ist %2</translation>
    </message>
    <message>
        <source>%1: %2 is not one of %3</source>
        <translation>%1: %2 gehört nicht zu %3</translation>
    </message>
    <message>
        <source>%1 should be a list in square brackets</source>
        <translation>%1 muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>%1 should have %2 to %3 numbers</source>
        <translation>%1 muss %2 bis %3 Zahlen haben</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 liegt außerhalb des Bereichs %2 bis %3</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double</source>
        <translation>Anführungszeichen müssen gerade und doppelt sein</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON kennt keine Kommentare</translation>
    </message>
    <message>
        <source>a comma may be missing before it</source>
        <translation>davor fehlt vielleicht ein Komma</translation>
    </message>
    <message>
        <source>it is cut short at line %1 (%2)</source>
        <translation>der Text bricht in Zeile %1 ab (%2)</translation>
    </message>
    <message>
        <source>there is a comma too many before the bracket in line %1</source>
        <translation>vor der Klammer in Zeile %1 steht ein Komma zu viel</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON at %2 (%3)</source>
        <translation>Zeile %1 ist bei %2 kein gültiges JSON (%3)</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value, in line %2, is used</source>
        <translation>%1 ist zweimal angegeben; der spätere Wert, in Zeile %2, gilt</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so some letters, such as those with accents, are lost. Save it as UTF-8 in the editor that made it</source>
        <translation>die Datei ist nicht als UTF-8 gespeichert, daher fehlen manche Buchstaben, etwa solche mit Akzenten oder Umlaute. Speichere sie in dem Editor, mit dem sie erstellt wurde, als UTF-8</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>der Inhalt ist leer</translation>
    </message>
    <message>
        <source>it is not a scene, which would start with a curly bracket; line %1 has %2</source>
        <translation>das ist keine Szene, denn die begänne mit einer geschweiften Klammer; in Zeile %1 steht %2</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the point could mark thousands: write %2 or %3</source>
        <translation>%1 ist mehrdeutig, da der Punkt Tausender abtrennen könnte: Schreibe %2 oder %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the comma could mark thousands: write %2 or %3</source>
        <translation>%1 ist mehrdeutig, da das Komma Tausender abtrennen könnte: Schreibe %2 oder %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the dot could mark decimals: write %2.%3 or %2*%3</source>
        <translation>%1 ist mehrdeutig, da der Punkt ein Dezimalpunkt sein könnte: Schreibe %2.%3 oder %2*%3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is not a number in %2</source>
        <translation>%1 ist keine Zahl in %2</translation>
    </message>
    <message>
        <source>%1 has no finite value</source>
        <translation>%1 hat keinen endlichen Wert</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Write &quot;same&quot; if a noun keeps its capital within a sentence, as in German, and else &quot;lower&quot;.</extracomment>
        <translation>same</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>noch nicht bewertet</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>kein Punkt</translation>
    </message>
    <message>
        <source>%1 mark</source>
        <translation>%1 Pkt.</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>von Hand</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>wahrer Wert: %1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>signed %1</source>
        <translation>unterschrieben mit %1</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>aufgedeckt</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>no trial has %1. The table’s column is called %2</source>
        <translation>keine Messung hat %1. Die Spalte der Tabelle heißt %2</translation>
    </message>
    <message>
        <source>no trial has a reading of %1 yet</source>
        <translation>noch keine Messung hat einen Wert für %1</translation>
    </message>
    <message>
        <source>no trial has a reading of %1. The table’s own columns are %2</source>
        <translation>keine Messung hat einen Wert für %1. Die eigenen Spalten der Tabelle sind %2</translation>
    </message>
    <message>
        <source>its name needs a letter</source>
        <translation>der Name braucht einen Buchstaben</translation>
    </message>
    <message>
        <source>a name has at most %1 characters, and a unit %2</source>
        <translation>ein Name hat höchstens %1 Zeichen, eine Einheit %2</translation>
    </message>
    <message>
        <source>there is a column %1 already</source>
        <translation>es gibt schon eine Spalte %1</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Auslenkung, Geschwindigkeit, Beschleunigung</translation>
    </message>
    <message>
        <source>Acceleration against displacement</source>
        <translation>Beschleunigung gegen Auslenkung</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <translation>Winkel gegen Zeit</translation>
    </message>
    <message>
        <source>Kinetic, potential and total energy</source>
        <translation>Kinetische, potenzielle und gesamte Energie</translation>
    </message>
    <message>
        <source>Along the spring: x, v and a</source>
        <translation>Längs der Feder: x, v und a</translation>
    </message>
    <message>
        <source>Along the spring: a against x</source>
        <translation>Längs der Feder: a gegen x</translation>
    </message>
    <message>
        <source>Along the spring: energies against x</source>
        <translation>Längs der Feder: Energien gegen x</translation>
    </message>
    <message>
        <source>Phase space</source>
        <translation>Phasenraum</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Energie gegen Zeit</translation>
    </message>
    <message>
        <source>Energy error against time</source>
        <translation>Energiefehler gegen Zeit</translation>
    </message>
    <message>
        <source>θ₂ against θ₁</source>
        <translation>θ₂ gegen θ₁</translation>
    </message>
</context>
<context>
    <name>pendula::TransportViewModel</name>
    <message>
        <source>Unknown after %1 s</source>
        <translation>Nach %1 s unbekannt</translation>
    </message>
    <message>
        <source>True until %1 s</source>
        <translation>Wahr bis %1 s</translation>
    </message>
    <message>
        <source>Type a group code first</source>
        <translation>Gib zuerst einen Gruppencode ein</translation>
    </message>
    <message>
        <source>Slow motion: this computer manages %1×</source>
        <translation>Zeitlupe: Dieser Computer schafft %1×</translation>
    </message>
    <message>
        <source>The accuracy guard is refining steps</source>
        <translation>Der Fehlerwächter verfeinert die Schritte</translation>
    </message>
    <message>
        <source>Paused at the stop time</source>
        <translation>An der Stoppzeit pausiert</translation>
    </message>
    <message>
        <source>The first %1 s are no longer kept</source>
        <translation>Die ersten %1 s sind nicht mehr gespeichert</translation>
    </message>
</context>
<context>
    <name>pendula::ViewModel</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
</TS>
