<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>This scene has no text. Write one, and it is saved and shared with the scene.</source>
        <translation>Cette scène n’a pas de texte. Écrivez-en un&#xa0;: il sera enregistré et partagé avec la scène.</translation>
    </message>
    <message>
        <source>A blank line starts a paragraph, and # starts a heading. Put a symbol between two $ signs, and an equation between $$ and $$.</source>
        <translation>Une ligne vide commence un paragraphe, et # commence un titre. Placez un symbole entre deux signes $, et une équation entre $$ et $$.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>Modifier le texte</translation>
    </message>
</context>
<context>
    <name>AllControls</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>A pin puts a control on the panel. A dot marks a value that you have changed.</source>
        <translation>Une épingle place un réglage sur le panneau. Un point signale une valeur que vous avez modifiée.</translation>
    </message>
    <message>
        <source>No control has those words.</source>
        <translation>Aucun réglage ne contient ces mots.</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Assignment</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Part of the assignment</source>
        <translation>Partie du devoir</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Lock and hide</source>
        <translation>Bloquer, masquer</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Instructions for the pupils</source>
        <translation>Consignes pour les élèves</translation>
    </message>
    <message>
        <source>Free all</source>
        <translation>Tout libérer</translation>
    </message>
    <message>
        <source>Lock all</source>
        <translation>Tout bloquer</translation>
    </message>
    <message>
        <source>Hide the period, so that pupils have to time it</source>
        <translation>Masquer la période, pour que les élèves aient à la mesurer</translation>
    </message>
    <message>
        <source>A hidden value is drawn from its range by the group code that pupils type in. A pupil who edits the file could work it out.</source>
        <translation>Une valeur masquée est tirée dans sa plage d’après le code de groupe que saisissent les élèves. Un élève qui modifie le fichier pourrait la retrouver.</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Ajouter un nombre</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Ajouter un QCM</translation>
    </message>
    <message>
        <source>Add free text</source>
        <translation>Ajouter un texte libre</translation>
    </message>
    <message>
        <source>The class’s group codes</source>
        <translation>Codes des groupes de la classe</translation>
    </message>
    <message>
        <source>red, blue… or a column</source>
        <translation>rouge, bleu… ou une colonne</translation>
    </message>
    <message>
        <source>Type them, or paste them from a spreadsheet. A pupil’s code must then be on this list. With no list, any code will do.</source>
        <translation>Saisissez-les, ou collez-les depuis un tableur. Le code d’un élève devra alors figurer dans cette liste. Sans liste, tout code est accepté.</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Jeter le brouillon</translation>
    </message>
    <message>
        <source>Save key…</source>
        <translation>Créer le corrigé…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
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
        <translation>Grandeur %1 en ordonnée</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Axes and theory</source>
        <translation>Axes et théorie</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>The separatrix appears on the phase space of a single pendulum.</source>
        <translation>La séparatrice apparaît dans l’espace des phases d’un pendule simple.</translation>
    </message>
    <message>
        <source>Choose the columns with Analyse, above the table. The exact period appears where an undriven single pendulum’s period is plotted up.</source>
        <translation>Choisissez les colonnes avec «&#xa0;Analyser&#xa0;», au-dessus du tableau. La période exacte apparaît quand la période d’un pendule simple sans excitation est en ordonnée.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ignorer</translation>
    </message>
</context>
<context>
    <name>Bob</name>
    <message>
        <source>Up and down stretch its spring, and left and right turn it. Enter lets go.</source>
        <translation>Haut et bas étirent son ressort, gauche et droite le font tourner. Entrée la lâche.</translation>
    </message>
    <message>
        <source>Left and right turn its rod. Enter lets go.</source>
        <translation>Gauche et droite font tourner sa tige. Entrée la lâche.</translation>
    </message>
    <message>
        <source>Bob %1 of pendulum %2</source>
        <translation>Bille %1 du pendule %2</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>The camera’s picture</source>
        <translation>L’image de la caméra</translation>
    </message>
    <message>
        <source>The arrow keys move a cross. Press Enter as the bob passes it.</source>
        <translation>Les touches fléchées déplacent une croix. Appuyez sur Entrée quand la bille y passe.</translation>
    </message>
</context>
<context>
    <name>ChaosCard</name>
    <message>
        <source>Forget kept curves</source>
        <translation>Oublier les courbes gardées</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>The tool’s settings</source>
        <translation>Réglages de l’outil</translation>
    </message>
    <message>
        <source>Make the scene suit it</source>
        <translation>Adapter la scène à l’outil</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul…</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class results</source>
        <translation>Bilan de la classe</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² en fonction de L, pour tous les groupes</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Les valeurs de g des groupes</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter fichiers…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Créer le classeur</translation>
    </message>
    <message>
        <source>Save PDF report</source>
        <translation>Créer le rapport PDF</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>A column of your own</source>
        <translation>Colonne personnelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertitude</translation>
    </message>
    <message>
        <source>It is %1, worked out in SI and shown in your unit. Its uncertainty follows from those of its columns, and other formulas can use its name.</source>
        <translation>Elle vaut %1, calculé en unités SI et affiché dans votre unité. Son incertitude découle de celles de ses colonnes, et d’autres formules peuvent utiliser son nom.</translation>
    </message>
    <message>
        <source>Its uncertainty follows from the timings.</source>
        <translation>Son incertitude découle des chronométrages.</translation>
    </message>
    <message>
        <source>Type a number in the column’s unit, a percentage, or the name of your own column that holds it.</source>
        <translation>Saisissez un nombre dans l’unité de la colonne, un pourcentage, ou le nom de la colonne personnelle qui la contient.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Retirer la colonne</translation>
    </message>
</context>
<context>
    <name>ColumnMappingDialog</name>
    <message>
        <source>What the table holds</source>
        <translation>Contenu du tableau</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>One swing over time</source>
        <translation>Un mouvement dans le temps</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>Les mesures en fonction du temps</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Lignes par seconde</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add as trials</source>
        <translation>Ajouter en essais</translation>
    </message>
    <message>
        <source>Use as readings</source>
        <translation>Utiliser en mesures</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>Incertitude sur %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Add a column of your own…</source>
        <translation>Ajouter une colonne personnelle…</translation>
    </message>
    <message>
        <source>Add a measurement or a setting</source>
        <translation>Ajouter une mesure ou un réglage</translation>
    </message>
    <message>
        <source>Add a computed column</source>
        <translation>Ajouter une colonne calculée</translation>
    </message>
    <message>
        <source>Type, say, T^2</source>
        <translation>Par exemple T^2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Use the columns’ symbols or keys, as in T^2, sqrt(L), 4pi^2*L/T^2 or stopwatch/10. Formulas work in SI units and radians. Tap a formula’s heading in the table to give it a name and a unit.</source>
        <translation>Utilisez les symboles ou les clés des colonnes, comme dans T^2, sqrt(L), 4pi^2*L/T^2 ou stopwatch/10. Les formules calculent en unités SI et en radians. Touchez l’en-tête d’une formule dans le tableau pour lui donner un nom et une unité.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The gate reads %1.</source>
        <translation>La barrière indique %1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lire ou mettre en pause</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Pas suivant</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Pas précédent</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Départ au hasard</translation>
    </message>
    <message>
        <source>Clear trails</source>
        <translation>Effacer les traces</translation>
    </message>
    <message>
        <source>Next trail colouring</source>
        <translation>Couleur de trace suivante</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>Record a trial</source>
        <translation>Relever un essai</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>Démarrer ou arrêter le chronomètre</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>Décrire la scène</translation>
    </message>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Mesures et graphiques en tableaux</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Dézoomer</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Cadrer</translation>
    </message>
    <message>
        <source>Pose without starting</source>
        <translation>Placer sans lancer</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Expériences</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Go on with the assignment’s draft…</source>
        <translation>Reprendre le brouillon du devoir…</translation>
    </message>
    <message>
        <source>Edit the assignment…</source>
        <translation>Modifier le devoir…</translation>
    </message>
    <message>
        <source>Make an assignment of this scene…</source>
        <translation>Faire un devoir de cette scène…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Distribuer…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Corriger les copies…</translation>
    </message>
    <message>
        <source>Class results…</source>
        <translation>Bilan de la classe…</translation>
    </message>
    <message>
        <source>Recover work…</source>
        <translation>Récupérer un travail…</translation>
    </message>
    <message>
        <source>Copy scene as text</source>
        <translation>Copier la scène en texte</translation>
    </message>
    <message>
        <source>Paste scene or table</source>
        <translation>Coller une scène ou un tableau</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Capture d’écran</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>Help and keys</source>
        <translation>Aide et touches</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Number of links; in a lesson, the answer</source>
        <translation>Nombre de segments&#xa0;; dans une leçon, la réponse</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 à 5</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+flèches</translation>
    </message>
    <message>
        <source>Turn by 1°, or 10° with Shift</source>
        <translation>Tourner de 1°, ou de 10° avec Maj</translation>
    </message>
    <message>
        <source>Tab to a bob, ← →</source>
        <translation>Tab vers une bille, ← →</translation>
    </message>
    <message>
        <source>Let go of the bob, put it back</source>
        <translation>Lâcher la bille, la remettre en place</translation>
    </message>
    <message>
        <source>Enter, Esc</source>
        <translation>Entrée, Échap</translation>
    </message>
    <message>
        <source>Move its cursor; + − F zoom it</source>
        <translation>Déplacer son curseur&#xa0;; + − F pour le zoom</translation>
    </message>
    <message>
        <source>Tab to a graph, ← →</source>
        <translation>Tab vers un graphe, ← →</translation>
    </message>
</context>
<context>
    <name>ControlSet</name>
    <message>
        <source>With a real pendulum, tap the table and type its length and times. With this one, start the stopwatch, count the swings, and press Keep.</source>
        <translation>Avec un pendule réel, touchez le tableau et saisissez sa longueur et ses durées. Avec celui-ci, démarrez le chronomètre, comptez les oscillations, puis appuyez sur «&#xa0;Garder&#xa0;».</translation>
    </message>
    <message>
        <source>Turn the camera on, and tap the swinging bob. After ten swings, type its length and press Record. Do that for five lengths.</source>
        <translation>Allumez la caméra, et touchez la bille qui oscille. Après dix oscillations, saisissez la longueur et appuyez sur «&#xa0;Relever&#xa0;». Faites-le pour cinq longueurs.</translation>
    </message>
    <message>
        <source>Press Start, let the phone swing ten times, and press Stop. Type its length and press Record. Do that for five lengths.</source>
        <translation>Appuyez sur «&#xa0;Départ&#xa0;», laissez le téléphone osciller dix fois, puis appuyez sur «&#xa0;Arrêt&#xa0;». Saisissez la longueur et appuyez sur «&#xa0;Relever&#xa0;». Faites-le pour cinq longueurs.</translation>
    </message>
</context>
<context>
    <name>DampingKinds</name>
    <message>
        <source>Kind of damping</source>
        <translation>Type d’amortissement</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Critique</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Fort</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Another export is still under way.</source>
        <translation>Un autre export est encore en cours.</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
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
        <translation>Élément à exporter</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Outil du chaos</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Montre</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Plot 1</source>
        <translation>Graphe 1</translation>
    </message>
    <message>
        <source>Plot 2</source>
        <translation>Graphe 2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>Visible trail</source>
        <translation>Trace visible</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Toute la durée</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Début de l’extrait</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Fin de l’extrait</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Page entière</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimètres</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Largeur (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Hauteur (mm)</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>Largeur (px)</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>Hauteur (px)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Way up</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>Police (pt)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Intitulé</translation>
    </message>
    <message>
        <source>Graph’s title</source>
        <translation>Titre du graphe</translation>
    </message>
    <message>
        <source>Graph’s note</source>
        <translation>Note du graphe</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Aide à la lecture</translation>
    </message>
    <message>
        <source>Arrows and instruments</source>
        <translation>Flèches et instruments</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Parameter line</source>
        <translation>Ligne des paramètres</translation>
    </message>
    <message>
        <source>Interval between rows</source>
        <translation>Intervalle entre les lignes</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Angles</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radians</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>My spreadsheet’s</source>
        <translation>Celle de mon tableur</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting: %1 %</source>
        <translation>Export&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Scenes, pictures, tables and videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;All files (*)</source>
        <translation>Scènes, images, tableaux et vidéos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Enregistrer vos modifications&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>«&#xa0;%1&#xa0;» comporte des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Go on with this work?</source>
        <translation>Reprendre ce travail&#xa0;?</translation>
    </message>
    <message>
        <source>Work on this was begun here:
%1

If it is not yours, start afresh. It stays under Recover work, with any earlier work.</source>
        <translation>Un travail a déjà été commencé ici&#xa0;:
%1

Si ce n’est pas le vôtre, repartez de zéro. Il reste dans «&#xa0;Récupérer un travail&#xa0;», avec les éventuels travaux plus anciens.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Le fichier a changé</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since it was opened here.</source>
        <translation>Quelque chose d’autre a modifié «&#xa0;%1&#xa0;» depuis son ouverture ici.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Créer un double…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>%1. No file has been changed.</source>
        <translation>%1. Aucun fichier n’a été modifié.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>The video’s frame</source>
        <translation>L’image de la vidéo</translation>
    </message>
    <message>
        <source>Move the cross onto the bob with the arrow keys, and press Enter.</source>
        <translation>Amenez la croix sur la bille avec les touches fléchées, et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Time in the video</source>
        <translation>Instant de la vidéo</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>Billes</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>Une bille</translation>
    </message>
    <message>
        <source>Two bobs</source>
        <translation>Deux billes</translation>
    </message>
    <message>
        <source>The bob that a tap is for</source>
        <translation>La bille désignée en touchant</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Next lost frame</source>
        <translation>Image perdue suivante</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>FindingControls</name>
    <message>
        <source>Upper link, to find g</source>
        <translation>Segment du haut, pour g</translation>
    </message>
    <message>
        <source>Length, to find g</source>
        <translation>Longueur, pour trouver g</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>Si connue</translation>
    </message>
    <message>
        <source>Fitting… Cancel</source>
        <translation>Calcul… Annuler</translation>
    </message>
    <message>
        <source>Fit, and find the length</source>
        <translation>Ajuster et trouver la longueur</translation>
    </message>
    <message>
        <source>Fit, and find g</source>
        <translation>Ajuster et trouver g</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Ajouter au cahier</translation>
    </message>
</context>
<context>
    <name>FitControls</name>
    <message>
        <source>Columns…</source>
        <translation>Colonnes…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Selon</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Power law</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentielle</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Experiments</source>
        <translation>Expériences</translation>
    </message>
    <message>
        <source>No experiment or lesson has those words.</source>
        <translation>Aucune expérience ni leçon ne contient ces mots.</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Mon travail</translation>
    </message>
    <message>
        <source>A scene, a table, readings or a video</source>
        <translation>Une scène, un tableau, des mesures ou une vidéo</translation>
    </message>
    <message>
        <source>Work that was not saved to a file</source>
        <translation>Travail non enregistré dans un fichier</translation>
    </message>
    <message>
        <source>Opened recently</source>
        <translation>Ouverts récemment</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Professeurs</translation>
    </message>
    <message>
        <source>Ask questions, and lock or hide values</source>
        <translation>Poser des questions, bloquer ou masquer des valeurs</translation>
    </message>
    <message>
        <source>A link or a file for the class</source>
        <translation>Un lien ou un fichier pour la classe</translation>
    </message>
    <message>
        <source>A whole class at once</source>
        <translation>Toute une classe à la fois</translation>
    </message>
    <message>
        <source>All groups’ values of g on one graph</source>
        <translation>Les valeurs de g de tous les groupes sur un graphe</translation>
    </message>
</context>
<context>
    <name>GalleryBar</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Expériences</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Mon travail</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Professeurs</translation>
    </message>
</context>
<context>
    <name>GateLabel</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Axes and theory…</source>
        <translation>Axes et théorie…</translation>
    </message>
    <message>
        <source>Forget kept curves</source>
        <translation>Oublier les courbes gardées</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Your conclusion</source>
        <translation>Votre conclusion</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Créer le rapport</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Hand out</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>The assignment has changes that you have not applied.</source>
        <translation>Le devoir comporte des modifications que vous n’avez pas appliquées.</translation>
    </message>
    <message>
        <source>Apply them</source>
        <translation>Les appliquer</translation>
    </message>
    <message>
        <source>Check answers as pupils go</source>
        <translation>Vérifier les réponses au fur et à mesure</translation>
    </message>
    <message>
        <source>This is for practice: pupils may try again. You see only the tries made in the copy that they hand in.</source>
        <translation>C’est pour s’entraîner&#xa0;: les élèves peuvent réessayer. Vous ne voyez que les tentatives faites dans l’exemplaire qu’ils rendent.</translation>
    </message>
    <message>
        <source>The answers are left out of the pupils’ copy.</source>
        <translation>Les réponses ne figurent pas dans la version élève.</translation>
    </message>
    <message>
        <source>Let pupils reveal what is hidden</source>
        <translation>Laisser les élèves révéler ce qui est masqué</translation>
    </message>
    <message>
        <source>A question about a hidden value is then only practice. A pupil can reveal it in another copy, and you will not see that.</source>
        <translation>Une question sur une valeur masquée n’est alors qu’un entraînement. Un élève peut la révéler dans un autre exemplaire, et vous ne le verrez pas.</translation>
    </message>
    <message>
        <source>Save the pupils’ copy…</source>
        <translation>Enregistrer la version élève…</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Créer un lien…</translation>
    </message>
    <message>
        <source>Save a SCORM package…</source>
        <translation>Créer un paquet SCORM…</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports a score. The pupil’s browser works that out, so it can be forged. For marks that count, stop checking answers, and mark the hand-ins.</source>
        <translation>Dans Moodle ou Canvas, il transmet un score. C’est le navigateur de l’élève qui le calcule, il peut donc être falsifié. Pour des notes qui comptent, désactivez la vérification des réponses, et corrigez les copies.</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports progress, and no score. Pupils hand in a file, which you mark here.</source>
        <translation>Dans Moodle ou Canvas, il transmet la progression, sans score. Les élèves rendent un fichier, que vous corrigez ici.</translation>
    </message>
    <message>
        <source>You are asked for the folder of the built site.</source>
        <translation>Le dossier du site généré vous sera demandé.</translation>
    </message>
    <message>
        <source>Their copy has no editor, no key and no teacher’s note. Keep your own file: marking needs it.</source>
        <translation>Leur version n’a ni éditeur, ni corrigé, ni note du professeur. Gardez votre propre fichier&#xa0;: il est nécessaire à la correction.</translation>
    </message>
    <message>
        <source>Each hand-out draws hidden values of its own. To give out the latest one again, choose Share.</source>
        <translation>Chaque distribution tire ses propres valeurs masquées. Pour redonner la dernière, choisissez «&#xa0;Partager&#xa0;».</translation>
    </message>
    <message>
        <source>Save your own file</source>
        <translation>Enregistrer votre fichier</translation>
    </message>
</context>
<context>
    <name>HeaderBar</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help and keys</source>
        <translation>Aide et touches</translation>
    </message>
    <message>
        <source>Drag a bob and let go. Angles snap to whole degrees unless Shift is held, and with Ctrl the bob stays where you put it. Drag the background to pan, and pinch or turn the wheel to zoom. Fields take what you would write: 0.001, 1e-5, pi/1000, 150 cm or 30°.</source>
        <translation>Faites glisser une bille et lâchez-la. Les angles sont arrondis au degré, sauf si Maj est enfoncée, et avec Ctrl la bille reste où vous la placez. Faites glisser le fond pour déplacer la vue, et pincez ou tournez la molette pour zoomer. Les champs acceptent ce que vous écririez&#xa0;: 0,001&#xa0;; 1e-5&#xa0;; pi/1000&#xa0;; 150 cm ou 30°.</translation>
    </message>
    <message>
        <source>Pendula is free software under the GNU General Public License, version 3.</source>
        <translation>Pendula est un logiciel libre sous licence publique générale GNU, version 3.</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>qwertyuiop</source>
        <extracomment>The rows of letters on the screen, ten at most in each.</extracomment>
        <translation>azertyuiop</translation>
    </message>
    <message>
        <source>asdfghjkl_</source>
        <translation>qsdfghjklm</translation>
    </message>
    <message>
        <source>zxcvbnm,</source>
        <translation>wxcvbn_,</translation>
    </message>
    <message>
        <source>Show keys</source>
        <translation>Voir le clavier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Accent</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Teacher’s note</source>
        <translation>Note du professeur</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Code de groupe</translation>
    </message>
    <message>
        <source>Hand-out %1</source>
        <translation>Distribution %1</translation>
    </message>
    <message>
        <source>Reveal what is hidden</source>
        <translation>Révéler ce qui est masqué</translation>
    </message>
    <message>
        <source>Reveal it?</source>
        <translation>Révéler&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot be undone. After it, an answer with the hidden value earns no mark in this copy.</source>
        <translation>Cette action est définitive. Ensuite, une réponse qui donne la valeur masquée ne rapporte aucun point dans cet exemplaire.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One pendulum</source>
        <translation>Un pendule</translation>
    </message>
    <message>
        <source>What sets the period?</source>
        <translation>De quoi dépend la période&#xa0;?</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Oscillation</translation>
    </message>
    <message>
        <source>The **period** is the time for one swing, there and back. The gate under the pendulum times it each time that the bob passes.</source>
        <translation>La **période** est la durée d’une oscillation, c’est-à-dire d’un aller-retour. La barrière optique placée sous le pendule la mesure à chaque passage de la bille.</translation>
    </message>
    <message>
        <source>For small swings it depends only on the length $L$ and on gravity $g$:</source>
        <translation>Pour de petites oscillations, elle ne dépend que de la longueur $L$ et de la pesanteur $g$&#xa0;:</translation>
    </message>
    <message>
        <source># Things to try</source>
        <translation># À essayer</translation>
    </message>
    <message>
        <source>Change the length, and watch the period. What length makes it twice as long?</source>
        <translation>Changez la longueur, et observez la période. Quelle longueur la fait doubler&#xa0;?</translation>
    </message>
    <message>
        <source>Change the mass of the bob. Does the period change?</source>
        <translation>Changez la masse de la bille. La période change-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Press Add another, and compare two pendulums side by side.</source>
        <translation>Appuyez sur «&#xa0;En ajouter un&#xa0;», et comparez deux pendules côte à côte.</translation>
    </message>
    <message>
        <source>Period and length</source>
        <translation>Période et longueur</translation>
    </message>
    <message>
        <source>Four times as long takes twice the time</source>
        <translation>Quatre fois plus long, deux fois plus de temps</translation>
    </message>
    <message>
        <source>Each point of the curve is a pendulum of another length, timed by a gate. The dashed curve is the formula for small swings:</source>
        <translation>Chaque point de la courbe est un pendule d’une autre longueur, chronométré par une barrière optique. La courbe en pointillés est la formule des petites oscillations&#xa0;:</translation>
    </message>
    <message>
        <source>Tap the curve at 0.25 m, and then at 1 m. How do the periods compare?</source>
        <translation>Touchez la courbe à 0,25 m, puis à 1 m. Quel est le rapport entre les périodes&#xa0;?</translation>
    </message>
    <message>
        <source>Press Keep, and then choose the Moon. The curve for Earth stays for comparison.</source>
        <translation>Appuyez sur «&#xa0;Garder&#xa0;», puis choisissez la Lune. La courbe de la Terre reste affichée pour comparer.</translation>
    </message>
    <message>
        <source>Find g</source>
        <translation>Trouver g</translation>
    </message>
    <message>
        <source>A table, a straight line and its slope</source>
        <translation>Un tableau, une droite et sa pente</translation>
    </message>
    <message>
        <source>Squaring the formula for the period gives a straight line through the origin:</source>
        <translation>En élevant au carré la formule de la période, on obtient une droite qui passe par l’origine&#xa0;:</translation>
    </message>
    <message>
        <source>So the slope of $T$² against $L$ gives $g$. The four trials in the table were worked out for this pendulum on Earth, and each has an uncertainty of 1 mm and 0.01 s.</source>
        <translation>La pente de $T$² en fonction de $L$ donne donc $g$. Les quatre essais du tableau ont été calculés pour ce pendule sur Terre, et chacun a une incertitude de 1 mm et de 0,01 s.</translation>
    </message>
    <message>
        <source>Choose another length, wait for the gate, and press Record.</source>
        <translation>Choisissez une autre longueur, attendez la mesure de la barrière, et appuyez sur «&#xa0;Relever&#xa0;».</translation>
    </message>
    <message>
        <source>Tap a cell to type a reading from a real pendulum. Analyse, above the table, has the columns, the fit and the report.</source>
        <translation>Touchez une cellule pour saisir une mesure faite sur un pendule réel. «&#xa0;Analyser&#xa0;», au-dessus du tableau, donne accès aux colonnes, à l’ajustement et au rapport.</translation>
    </message>
    <message>
        <source>Light and heavy</source>
        <translation>Léger et lourd</translation>
    </message>
    <message>
        <source>Does the mass matter?</source>
        <translation>La masse compte-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>For small swings, the time to go there and back depends only on the length $L$ and on gravity $g$:</source>
        <translation>Pour de petites oscillations, la durée d’un aller-retour ne dépend que de la longueur $L$ et de la pesanteur $g$&#xa0;:</translation>
    </message>
    <message>
        <source>Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much.</source>
        <translation>La masse n’y figure pas. Une bille plus lourde est attirée plus fort, mais elle est d’autant plus difficile à mettre en mouvement.</translation>
    </message>
    <message>
        <source>Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long.</source>
        <translation>Les oscillations plus amples durent plus longtemps que ne le dit la formule&#xa0;: de 0,2&#xa0;% en partant de 10°, de 4&#xa0;% en partant de 45° et de 18&#xa0;% en partant de 90°. En partant de 179°, une oscillation dure presque quatre fois plus longtemps.</translation>
    </message>
    <message>
        <source>B starts with five times the mass of A. Look for any difference between their periods.</source>
        <translation>Au départ, la masse de B vaut cinq fois celle de A. Cherchez une différence entre leurs périodes.</translation>
    </message>
    <message>
        <source>Drag a bob out wide, and see the period grow.</source>
        <translation>Écartez beaucoup une bille, et voyez la période augmenter.</translation>
    </message>
    <message>
        <source>Simple harmonic motion</source>
        <translation>Mouvement harmonique simple</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Déplacement, vitesse, accélération</translation>
    </message>
    <message>
        <source>A dot over a letter means its rate of change, and two dots the rate of change of that. Along the arc, only a part of the weight pulls the bob back:</source>
        <translation>Un point sur une lettre désigne sa vitesse de variation, et deux points la vitesse de variation de celle-ci. Le long de l’arc, seule une partie du poids ramène la bille&#xa0;:</translation>
    </message>
    <message>
        <source>For a small angle in radians, sin $θ$ is almost $θ$. So the acceleration $a$ is in proportion to the displacement $s$ along the arc, and against it:</source>
        <translation>Pour un petit angle en radians, sin $θ$ est presque égal à $θ$. L’accélération $a$ est donc proportionnelle au déplacement $s$ le long de l’arc, et de sens opposé&#xa0;:</translation>
    </message>
    <message>
        <source>So the graph of acceleration against displacement is a straight line that slopes down. Against time, the velocity is greatest where the displacement is zero, and the acceleration mirrors the displacement.</source>
        <translation>Le graphe de l’accélération en fonction du déplacement est donc une droite décroissante. Au cours du temps, la vitesse est maximale quand le déplacement est nul, et l’accélération est le reflet inversé du déplacement.</translation>
    </message>
    <message>
        <source>Tap a peak of the displacement, and look straight down at the other two curves.</source>
        <translation>Touchez un pic du déplacement, et regardez les deux autres courbes juste en dessous.</translation>
    </message>
    <message>
        <source>Raise the angle to 90°, and watch the straight line bend.</source>
        <translation>Portez l’angle à 90°, et regardez la droite se courber.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Kinetic and potential change hands</source>
        <translation>Cinétique et potentielle s’échangent</translation>
    </message>
    <message>
        <source>At the top of a swing all the energy is **potential**, and at the bottom all of it is **kinetic**. Without friction their sum never changes:</source>
        <translation>Au point le plus haut d’une oscillation, toute l’énergie est **potentielle**, et au point le plus bas, elle est entièrement **cinétique**. Sans frottement, leur somme ne change jamais&#xa0;:</translation>
    </message>
    <message>
        <source>Pause at the bottom, and compare the bars.</source>
        <translation>Mettez en pause au point le plus bas, et comparez les barres.</translation>
    </message>
    <message>
        <source>Add some damping. Where does the energy go?</source>
        <translation>Ajoutez un peu d’amortissement. Où va l’énergie&#xa0;?</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Weight, tension and acceleration</source>
        <translation>Poids, tension et accélération</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its **weight**, straight down, and the rod’s **tension** $F$, along the rod. The rod holds up a part of the weight, and also bends the path into a circle:</source>
        <translation>Deux forces s’exercent sur la bille&#xa0;: son **poids**, vertical et vers le bas, et la **tension** $F$ de la tige, le long de celle-ci. La tige compense une partie du poids, et courbe aussi la trajectoire en un cercle&#xa0;:</translation>
    </message>
    <message>
        <source>Pause at the bottom. Is the tension more or less than the weight?</source>
        <translation>Mettez en pause au point le plus bas. La tension est-elle plus grande ou plus petite que le poids&#xa0;?</translation>
    </message>
    <message>
        <source>Find the starting angle for which the tension at the bottom is three times the weight.</source>
        <translation>Trouvez l’angle initial pour lequel la tension au point le plus bas vaut trois fois le poids.</translation>
    </message>
    <message>
        <source>Large swings</source>
        <translation>Grandes oscillations</translation>
    </message>
    <message>
        <source>Where the simple formula fails</source>
        <translation>Quand la formule simple ne suffit plus</translation>
    </message>
    <message>
        <source>The usual formula for the period does not mention the angle, and holds only for small swings. With $T_0$ for what it gives, and the starting angle $θ$ in radians, the true period is about</source>
        <translation>La formule habituelle de la période ne contient pas l’angle, et n’est valable que pour de petites oscillations. En notant $T_0$ la valeur qu’elle donne, et $θ$ l’angle initial en radians, la vraie période vaut environ</translation>
    </message>
    <message>
        <source>Close to the top, the period grows without limit.</source>
        <translation>Près du sommet, la période augmente sans limite.</translation>
    </message>
    <message>
        <source>Tap the curve to find the angle at which the formula is wrong by 1 %.</source>
        <translation>Touchez la courbe pour trouver l’angle où la formule se trompe de 1&#xa0;%.</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Pendule simple</translation>
    </message>
    <message>
        <source>One closed loop in phase space</source>
        <translation>Une boucle fermée dans l’espace des phases</translation>
    </message>
    <message>
        <source>A **phase plot** shows the angle across and the rate of turning up, so one point tells all about the pendulum. A motion that repeats draws one closed loop.</source>
        <translation>Un **portrait de phase** porte l’angle en abscisse et la vitesse angulaire en ordonnée&#xa0;: un seul point dit donc tout sur le pendule. Un mouvement qui se répète trace une boucle fermée.</translation>
    </message>
    <message>
        <source>Drag the bob higher, and watch the ellipse become an eye.</source>
        <translation>Tirez la bille plus haut, et regardez l’ellipse prendre la forme d’un œil.</translation>
    </message>
    <message>
        <source>Raise the starting rate until the pendulum goes over the top. The loop then opens.</source>
        <translation>Augmentez la vitesse initiale jusqu’à ce que le pendule passe par-dessus le sommet. La boucle s’ouvre alors.</translation>
    </message>
    <message>
        <source>Damped spiral</source>
        <translation>Spirale amortie</translation>
    </message>
    <message>
        <source>Light, critical and heavy damping</source>
        <translation>Amortissement faible, critique et fort</translation>
    </message>
    <message>
        <source>Damping is a torque −$bω$ that always opposes the motion, and turns its energy into heat. What the energy loses, the heat gains.</source>
        <translation>L’amortissement est un couple −$bω$ qui s’oppose toujours au mouvement, et transforme son énergie en chaleur. Ce que l’énergie perd, la chaleur le gagne.</translation>
    </message>
    <message>
        <source>In its phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.</source>
        <translation>Dans son portrait de phase, chaque boucle est plus petite que la précédente. D’où que vous lâchiez le pendule, et quel que soit le nombre de segments, l’orbite est attirée vers l’origine&#xa0;: le pendule pend à la verticale, au repos.</translation>
    </message>
    <message>
        <source>Choose each kind of damping. Which brings the bob to rest soonest?</source>
        <translation>Choisissez chaque type d’amortissement. Lequel ramène la bille au repos le plus tôt&#xa0;?</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Résonance</translation>
    </message>
    <message>
        <source>Tap the curve to try a frequency</source>
        <translation>Touchez la courbe pour essayer une fréquence</translation>
    </message>
    <message>
        <source>A **drive** puts back the energy that damping takes. Twist a pendulum to and fro with a torque $τ$, at Ω = 2π$f$. With $I$ for its moment of inertia and $ω_0$ for its natural rate:</source>
        <translation>Une **excitation** restitue l’énergie que prend l’amortissement. Faites tourner un pendule dans un sens puis dans l’autre avec un couple $τ$, à Ω = 2π$f$. En notant $I$ son moment d’inertie et $ω_0$ sa pulsation propre&#xa0;:</translation>
    </message>
    <message>
        <source>Its own swing dies away, and it is left swinging at the drive’s frequency, a little late. While the swing is small, its amplitude is</source>
        <translation>Son oscillation propre s’éteint, et il finit par osciller à la fréquence de l’excitation, avec un peu de retard. Tant que l’oscillation est petite, son amplitude vaut</translation>
    </message>
    <message>
        <source>That is greatest near its natural frequency, where only the damping limits it. This is **resonance**. The **quality factor** says how tall and narrow the peak is. At Q = ½ the damping is **critical**, and it no longer swings by itself.</source>
        <translation>Elle est maximale près de la fréquence propre, où seul l’amortissement la limite. C’est la **résonance**. Le **facteur de qualité** indique à quel point le pic est haut et étroit. Pour Q = ½, l’amortissement est **critique**, et le pendule n’oscille plus de lui-même.</translation>
    </message>
    <message>
        <source>Tap the curve, and the pendulum is driven at that frequency.</source>
        <translation>Touchez la courbe, et le pendule est excité à cette fréquence.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping. The peak becomes lower and wider.</source>
        <translation>Appuyez sur «&#xa0;Garder&#xa0;», et augmentez l’amortissement. Le pic devient plus bas et plus large.</translation>
    </message>
    <message>
        <source>Choose Phase lag from the title of the chart.</source>
        <translation>Choisissez «&#xa0;Retard de phase&#xa0;» dans le titre du diagramme.</translation>
    </message>
    <message>
        <source>Your own pendulum</source>
        <translation>Votre propre pendule</translation>
    </message>
    <message>
        <source>Fit the model to a video or readings</source>
        <translation>Ajustez le modèle à une vidéo ou à des mesures</translation>
    </message>
    <message>
        <source>The points are readings of a swing, such as a phone’s video gives, and the line is the model. These readings are simulated. The other graph has the **residuals**, which are the readings less the model.</source>
        <translation>Les points sont des mesures d’une oscillation, comme en donne la vidéo d’un téléphone, et la courbe est le modèle. Ces mesures sont simulées. L’autre graphe montre les **résidus**, c’est-à-dire les mesures moins le modèle.</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. Then let the computer fit it.</source>
        <translation>Changez la longueur jusqu’à ce que la courbe passe par les points. Laissez ensuite l’ordinateur l’ajuster.</translation>
    </message>
    <message>
        <source>Film ten swings of a real pendulum with a camera that stands still, and open the video.</source>
        <translation>Filmez dix oscillations d’un pendule réel avec une caméra immobile, et ouvrez la vidéo.</translation>
    </message>
    <message>
        <source>Example readings</source>
        <translation>Exemple de mesures</translation>
    </message>
    <message>
        <source>Lab sheet</source>
        <translation>Fiche de TP</translation>
    </message>
    <message>
        <source>Time ten swings at five lengths, and find g</source>
        <translation>Chronométrez dix oscillations pour cinq longueurs, et trouvez g</translation>
    </message>
    <message>
        <source>The practical</source>
        <translation>Travaux pratiques</translation>
    </message>
    <message>
        <source>Time ten whole swings three times, at each of five lengths or more. One whole swing is there and back. Keep the swing small, and measure the length to the middle of the bob.</source>
        <translation>Chronométrez trois fois dix oscillations complètes, pour chacune d’au moins cinq longueurs. Une oscillation complète est un aller-retour. Gardez une petite amplitude, et mesurez la longueur jusqu’au centre de la bille.</translation>
    </message>
    <message>
        <source>The sheet takes the mean, and divides by ten. Squaring the formula for the period gives a straight line:</source>
        <translation>La fiche calcule la moyenne, et la divise par dix. En élevant au carré la formule de la période, on obtient une droite&#xa0;:</translation>
    </message>
    <message>
        <source>The best line gives $g$. The steepest and the shallowest line that still meet every error bar give its uncertainty.</source>
        <translation>La meilleure droite donne $g$. La droite la plus pentue et la moins pentue qui passent encore par toutes les barres d’erreur donnent son incertitude.</translation>
    </message>
    <message>
        <source>With a real pendulum, tap a cell of the table and type. Enter goes on to the next cell. Tap a heading to change its uncertainty.</source>
        <translation>Avec un pendule réel, touchez une cellule du tableau et saisissez la valeur. Entrée passe à la cellule suivante. Touchez un en-tête pour changer son incertitude.</translation>
    </message>
    <message>
        <source>With the one on the screen, press Start, count ten swings, and press Keep.</source>
        <translation>Avec celui de l’écran, appuyez sur «&#xa0;Départ&#xa0;», comptez dix oscillations, et appuyez sur «&#xa0;Garder&#xa0;».</translation>
    </message>
    <message>
        <source>Choose Camera or Phone, and let that do the timing.</source>
        <translation>Choisissez «&#xa0;Caméra&#xa0;» ou «&#xa0;Téléphone&#xa0;», et laissez l’appareil chronométrer.</translation>
    </message>
    <message>
        <source>Time it with a camera</source>
        <translation>Chronométrer à la caméra</translation>
    </message>
    <message>
        <source>Point at a real pendulum, and tap the bob</source>
        <translation>Visez un pendule réel, et touchez la bille</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture, and does not come towards it. A bob whose colour differs from the wall’s is easiest to follow.</source>
        <translation>Posez la caméra de sorte que le pendule oscille d’un côté à l’autre de l’image, sans venir vers elle. Une bille dont la couleur diffère de celle du mur est la plus facile à suivre.</translation>
    </message>
    <message>
        <source>Turn the camera on, set the pendulum swinging, and tap the bob. A ring follows it. After ten swings, type the length and press Record. Then change the length, and tap the bob again.</source>
        <translation>Allumez la caméra, faites osciller le pendule, et touchez la bille. Un anneau la suit. Après dix oscillations, saisissez la longueur et appuyez sur «&#xa0;Relever&#xa0;». Changez ensuite la longueur, et touchez de nouveau la bille.</translation>
    </message>
    <message>
        <source>The period comes from a fit to all the swings. A wide swing is a little slower than a small one, and $T$ is corrected for that.</source>
        <translation>La période vient d’un ajustement sur toutes les oscillations. Une grande oscillation est un peu plus lente qu’une petite, et $T$ est corrigée de cet effet.</translation>
    </message>
    <message>
        <source>No picture is stored, and none leaves this device.</source>
        <translation>Aucune image n’est conservée, et aucune ne quitte cet appareil.</translation>
    </message>
    <message>
        <source>The phone as the bob</source>
        <translation>Le téléphone sert de bille</translation>
    </message>
    <message>
        <source>Its gyroscope gives the period and the damping</source>
        <translation>Son gyroscope donne la période et l’amortissement</translation>
    </message>
    <message>
        <source>Open this experiment in a phone’s browser. Put the phone into a bag or a cardboard tube, and hang that from two threads so that it cannot twist. Put something soft below it.</source>
        <translation>Ouvrez cette expérience dans le navigateur d’un téléphone. Mettez le téléphone dans un sac ou un tube en carton, et suspendez le tout à deux fils pour qu’il ne puisse pas tourner sur lui-même. Placez quelque chose de mou dessous.</translation>
    </message>
    <message>
        <source>Press Start, let it swing ten times or more, and press Stop. The handling at both ends is left out, and is grey in the trace. Type the length, and press Record.</source>
        <translation>Appuyez sur «&#xa0;Départ&#xa0;», laissez-le osciller au moins dix fois, puis appuyez sur «&#xa0;Arrêt&#xa0;». Les manipulations du début et de la fin sont écartées, et apparaissent en gris sur le tracé. Saisissez la longueur, et appuyez sur «&#xa0;Relever&#xa0;».</translation>
    </message>
    <message>
        <source>The length is measured straight down, from the line of the two pivots to the middle of the phone. A phone is no point, so use lengths of 0.4 m and more.</source>
        <translation>La longueur se mesure à la verticale, de la droite qui joint les deux pivots jusqu’au centre du téléphone. Un téléphone n’est pas un point&#xa0;: prenez donc des longueurs d’au moins 0,4 m.</translation>
    </message>
    <message>
        <source>A swing of amplitude $A$ is slower than a small one, and $T$ is corrected for that:</source>
        <translation>Une oscillation d’amplitude $A$ est plus lente qu’une petite, et $T$ est corrigée de cet effet&#xa0;:</translation>
    </message>
    <message>
        <source>No reading leaves this device.</source>
        <translation>Aucune mesure ne quitte cet appareil.</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masse sur un ressort</translation>
    </message>
    <message>
        <source>Pull it down, and time the bounce</source>
        <translation>Tirez-la vers le bas, et chronométrez l’oscillation</translation>
    </message>
    <message>
        <source>More oscillators</source>
        <translation>Autres oscillateurs</translation>
    </message>
    <message>
        <source>A spring pulls back in proportion to its stretch. Its **stiffness** $k$ is the force for each metre. Pull the mass down, and it bounces about the dashed line, where it would hang at rest:</source>
        <translation>Un ressort exerce une force de rappel proportionnelle à son allongement. Sa **raideur** $k$ est la force par mètre. Tirez la masse vers le bas&#xa0;: elle oscille autour de la ligne en pointillés, où elle pendrait au repos&#xa0;:</translation>
    </message>
    <message>
        <source>A real spring has to move itself as well, which adds a third of its own mass to $m$.</source>
        <translation>Un ressort réel doit aussi se mettre lui-même en mouvement, ce qui ajoute à $m$ le tiers de sa propre masse.</translation>
    </message>
    <message>
        <source>Make the mass four times as large. What happens to the period?</source>
        <translation>Multipliez la masse par quatre. Que devient la période&#xa0;?</translation>
    </message>
    <message>
        <source>Pull it twice as far. Then take it to the Moon. Does either change the period?</source>
        <translation>Tirez-la deux fois plus loin. Puis emmenez-la sur la Lune. L’un ou l’autre change-t-il la période&#xa0;?</translation>
    </message>
    <message>
        <source>The graphs of SHM</source>
        <translation>Graphes du mouvement harmonique</translation>
    </message>
    <message>
        <source>x, v and a, and the energies against x</source>
        <translation>x, v et a, et les énergies en fonction de x</translation>
    </message>
    <message>
        <source>In **simple harmonic motion** the acceleration $a$ is in proportion to the displacement $x$, and against it. A mass on a spring does that exactly. Here $x$ is counted downwards from rest.</source>
        <translation>Dans un **mouvement harmonique simple**, l’accélération $a$ est proportionnelle au déplacement $x$, et de sens opposé. C’est exactement le cas d’une masse sur un ressort. Ici, $x$ est compté vers le bas à partir de la position de repos.</translation>
    </message>
    <message>
        <source>So the graph of $a$ against $x$ is a straight line, whose slope is −$k$/$m$. Against time, the velocity $v$ is a quarter of a cycle ahead of $x$, and $a$ mirrors $x$.</source>
        <translation>Le graphe de $a$ en fonction de $x$ est donc une droite, de pente −$k$/$m$. Au cours du temps, la vitesse $v$ est en avance d’un quart de cycle sur $x$, et $a$ est le reflet inversé de $x$.</translation>
    </message>
    <message>
        <source>The potential energy is that of the spring and of gravity together, counted from rest. It is a parabola, and the kinetic energy is what is left of the total:</source>
        <translation>L’énergie potentielle réunit celle du ressort et celle de pesanteur, comptée à partir de la position de repos. C’est une parabole, et l’énergie cinétique est ce qui reste du total&#xa0;:</translation>
    </message>
    <message>
        <source>Find where the kinetic and the potential energy are equal. It is not half-way out.</source>
        <translation>Trouvez où l’énergie cinétique et l’énergie potentielle sont égales. Ce n’est pas à mi-chemin.</translation>
    </message>
    <message>
        <source>Double the starting stretch. By how much does the total energy grow?</source>
        <translation>Doublez l’allongement initial. De combien l’énergie totale augmente-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Add a little damping, and watch the total fall.</source>
        <translation>Ajoutez un peu d’amortissement, et regardez le total diminuer.</translation>
    </message>
    <message>
        <source>Resonance of a spring</source>
        <translation>Résonance d’un ressort</translation>
    </message>
    <message>
        <source>Shake its top up and down</source>
        <translation>Agitez son sommet de haut en bas</translation>
    </message>
    <message>
        <source>A motor moves the top of the spring up and down by a stroke $A$, at Ω = 2π$f$. The curve shows how far the spring then stretches to either side of its rest:</source>
        <translation>Un moteur fait monter et descendre le haut du ressort avec une amplitude $A$, à Ω = 2π$f$. La courbe montre de combien le ressort s’allonge alors de part et d’autre de son repos&#xa0;:</translation>
    </message>
    <message>
        <source>When the motor is slow, the mass just follows it, and the spring hardly stretches. When it is fast, the mass stays nearly still, and the spring takes up the whole stroke. Between them lies **resonance**.</source>
        <translation>Quand le moteur est lent, la masse ne fait que le suivre, et le ressort s’allonge à peine. Quand il est rapide, la masse reste presque immobile, et le ressort absorbe tout le déplacement. Entre les deux se trouve la **résonance**.</translation>
    </message>
    <message>
        <source>Tap the curve, and the spring is driven at that frequency.</source>
        <translation>Touchez la courbe, et le ressort est excité à cette fréquence.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping.</source>
        <translation>Appuyez sur «&#xa0;Garder&#xa0;», et augmentez l’amortissement.</translation>
    </message>
    <message>
        <source>The swinging spring</source>
        <translation>Le pendule élastique</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back</source>
        <translation>Un rebond devient balancement, et inversement</translation>
    </message>
    <message>
        <source>A mass on a spring can bounce and swing. Here it bounces just twice in the time of one swing, so each bounce pumps the swing, as a child does by standing up and crouching. The energy passes from one to the other, and back.</source>
        <translation>Une masse sur un ressort peut rebondir et se balancer. Ici, elle rebondit exactement deux fois pendant un balancement, si bien que chaque rebond amplifie le balancement, comme le fait un enfant qui se lève et s’accroupit sur une balançoire. L’énergie passe de l’un à l’autre, puis revient.</translation>
    </message>
    <message>
        <source>That takes a mass that stretches the spring by a third of its length $L$:</source>
        <translation>Il faut pour cela une masse qui allonge le ressort du tiers de sa longueur $L$&#xa0;:</translation>
    </message>
    <message>
        <source>Change the stiffness to 30 N/m, and restart. The bounce now stays a bounce.</source>
        <translation>Réglez la raideur sur 30 N/m, et relancez. Le rebond reste maintenant un rebond.</translation>
    </message>
    <message>
        <source>Set the starting angle to 0. With no swing to pump, nothing is passed on.</source>
        <translation>Réglez l’angle initial sur 0. Sans balancement à amplifier, rien n’est transmis.</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Pendules couplés</translation>
    </message>
    <message>
        <source>Beats, and two normal modes</source>
        <translation>Des battements, et deux modes propres</translation>
    </message>
    <message>
        <source>A spring joins two equal pendulums. Start one, and it hands its whole swing to the other, and then gets it back. These are **beats**.</source>
        <translation>Un ressort relie deux pendules identiques. Lancez-en un&#xa0;: il cède toute son oscillation à l’autre, puis la récupère. Ce sont des **battements**.</translation>
    </message>
    <message>
        <source>There are two **normal modes**, in which nothing is handed over. In step, the spring never stretches. Opposite, a spring of stiffness $κ$, fixed $z$ below the pivots, helps gravity:</source>
        <translation>Il existe deux **modes propres**, dans lesquels rien n’est échangé. En phase, le ressort ne s’allonge jamais. En opposition de phase, un ressort de raideur $κ$, fixé à une distance $z$ sous les pivots, aide la pesanteur&#xa0;:</translation>
    </message>
    <message>
        <source>Every small motion is a sum of the two. The swing goes over to B and comes back in the time</source>
        <translation>N’importe quel petit mouvement est une somme des deux. L’oscillation passe à B et revient en une durée</translation>
    </message>
    <message>
        <source>Halve the coupling, and the beats take about twice as long.</source>
        <translation>Divisez le couplage par deux, et les battements durent environ deux fois plus longtemps.</translation>
    </message>
    <message>
        <source>Tap each mode, and compare their periods. Undo brings the beats back.</source>
        <translation>Touchez chaque mode, et comparez leurs périodes. «&#xa0;Annuler&#xa0;» rétablit les battements.</translation>
    </message>
    <message>
        <source>The compound pendulum</source>
        <translation>Le pendule pesant</translation>
    </message>
    <message>
        <source>Where does a metre rule swing quickest?</source>
        <translation>Où suspendre une règle d’un mètre pour qu’elle oscille le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>A metre rule hangs from a pivot that is $h$ above its centre of mass, which is marked. With $K$ for its **radius of gyration**, a small swing takes</source>
        <translation>Une règle d’un mètre est suspendue à un pivot situé à une distance $h$ au-dessus de son centre de masse, qui est repéré. En notant $K$ son **rayon de giration**, une petite oscillation dure</translation>
    </message>
    <message>
        <source>A bob on a string of the **equivalent length** $h$ + $K$²/$h$ keeps step with it. The period is least where $h$ = $K$, which for a bare rule is 0.289 of its length.</source>
        <translation>Une bille au bout d’un fil de **longueur équivalente** $h$ + $K$²/$h$ oscille au même rythme. La période est minimale pour $h$ = $K$, soit, pour une règle nue, 0,289 fois sa longueur.</translation>
    </message>
    <message>
        <source>Tap the curve to hang the rule from that point. Find two points with the same period.</source>
        <translation>Touchez la courbe pour suspendre la règle en ce point. Trouvez deux points de même période.</translation>
    </message>
    <message>
        <source>Move the pivot past the middle, and the rule hangs the other way up.</source>
        <translation>Déplacez le pivot au-delà du milieu, et la règle pend dans l’autre sens.</translation>
    </message>
    <message>
        <source>The pendulum wave</source>
        <translation>L’onde de pendules</translation>
    </message>
    <message>
        <source>Fifteen pendulums, and how to build them</source>
        <translation>Quinze pendules, et comment les construire</translation>
    </message>
    <message>
        <source>These pendulums hang in a row, and you see them from its end. In the time that they take to line up, each makes one swing more than the one before.</source>
        <translation>Ces pendules sont suspendus en une rangée, que vous voyez par le bout. Pendant le temps qu’ils mettent à se réaligner, chacun fait une oscillation de plus que le précédent.</translation>
    </message>
    <message>
        <source>On the way they form a snake, then three rows, and at half time two. The lengths come from the exact period at the starting angle, so the row lines up again however wide the swing.</source>
        <translation>Entre-temps, ils forment un serpent, puis trois rangées, et deux à mi-parcours. Les longueurs viennent de la période exacte pour l’angle initial&#xa0;: la rangée se réaligne donc quelle que soit l’amplitude.</translation>
    </message>
    <message>
        <source>Pause at 30 s, and at 20 s. How many rows are there?</source>
        <translation>Mettez en pause à 30 s, et à 20 s. Combien y a-t-il de rangées&#xa0;?</translation>
    </message>
    <message>
        <source>To build one, choose the angle that you will let it go from, and copy the lengths. Friction narrows a real swing, so a small angle works best.</source>
        <translation>Pour en construire une, choisissez l’angle d’où vous la lâcherez, et copiez les longueurs. Les frottements réduisent l’amplitude d’une oscillation réelle&#xa0;: un petit angle convient donc le mieux.</translation>
    </message>
    <message>
        <source>The jump of a resonance</source>
        <translation>Le saut d’une résonance</translation>
    </message>
    <message>
        <source>Two swings for one drive: hysteresis</source>
        <translation>Deux oscillations pour une même excitation&#xa0;: l’hystérésis</translation>
    </message>
    <message>
        <source>A wide swing is slower than a small one, so under a strong drive the resonance curve leans to the left. Over a range of frequencies there are then two steady swings.</source>
        <translation>Une grande oscillation est plus lente qu’une petite&#xa0;: sous une forte excitation, la courbe de résonance penche donc vers la gauche. Sur une plage de fréquences, il existe alors deux oscillations stables.</translation>
    </message>
    <message>
        <source>Which one you get depends on the past. That is **hysteresis**. Going up, the swing stays small until it has to jump. Going down, it grows wider and wider until it drops.</source>
        <translation>Celle que vous obtenez dépend du passé. C’est l’**hystérésis**. Quand la fréquence monte, l’oscillation reste petite jusqu’à ce qu’elle doive sauter. Quand elle descend, l’oscillation devient de plus en plus ample jusqu’à ce qu’elle s’effondre.</translation>
    </message>
    <message>
        <source>Tap the upper branch, and then the lower one at the same frequency.</source>
        <translation>Touchez la branche du haut, puis celle du bas à la même fréquence.</translation>
    </message>
    <message>
        <source>Start at 0.50 Hz, and lower the frequency in small steps, with a wait after each.</source>
        <translation>Partez de 0,50 Hz, et baissez la fréquence par petits pas, en attendant après chacun.</translation>
    </message>
    <message>
        <source>Weaken the torque until the two branches are one.</source>
        <translation>Réduisez le couple jusqu’à ce que les deux branches n’en fassent plus qu’une.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Bac à sable</translation>
    </message>
    <message>
        <source>One to five links, and a twin</source>
        <translation>De un à cinq segments, et un jumeau</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Drag any bob and let go. The red pendulum, B, is a twin of A that starts a tiny angle away from it. With one link they keep together. With two or more they soon part for good, which is **chaos**.</source>
        <translation>Tirez n’importe quelle bille et lâchez-la. Le pendule rouge, B, est un jumeau de A qui part avec un écart d’angle infime. Avec un segment, ils restent ensemble. Avec deux ou plus, ils se séparent vite pour de bon&#xa0;: c’est le **chaos**.</translation>
    </message>
    <message>
        <source>The phase plot shows the last rod’s rate of turning against its angle.</source>
        <translation>Le portrait de phase montre la vitesse angulaire de la dernière tige en fonction de son angle.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. How much longer do the twins agree?</source>
        <translation>Faites partir le jumeau mille fois plus près. Combien de temps de plus les jumeaux restent-ils ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>All controls has the lengths, the masses and everything else. Measure adds instruments and graphs, and Experiments has many more scenes.</source>
        <translation>«&#xa0;Tous les réglages&#xa0;» contient les longueurs, les masses et tout le reste. «&#xa0;Mesurer&#xa0;» ajoute des instruments et des graphes, et «&#xa0;Expériences&#xa0;» propose bien d’autres scènes.</translation>
    </message>
    <message>
        <source>Butterfly effect</source>
        <translation>Effet papillon</translation>
    </message>
    <message>
        <source>Two starts, two futures</source>
        <translation>Deux départs, deux avenirs</translation>
    </message>
    <message>
        <source>Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is **deterministic**.</source>
        <translation>Dans un pendule double, rien n’est laissé au hasard. Relancez-le, et il trace chaque fois la même trajectoire&#xa0;: il est **déterministe**.</translation>
    </message>
    <message>
        <source>Yet let a second one, B, start one millionth of a radian from the first. That is far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is **chaos**: no start is known well enough to predict far ahead.</source>
        <translation>Faites pourtant partir un second pendule, B, à un millionième de radian du premier. C’est bien moins que l’épaisseur d’un cheveu. L’écart double environ toutes les secondes. Pendant un moment, vous ne voyez qu’un pendule&#xa0;; puis il y en a deux, et ils ne se resynchronisent jamais. C’est le **chaos**&#xa0;: aucun départ n’est assez bien connu pour prévoir à long terme.</translation>
    </message>
    <message>
        <source>The chart shows the gap between them on a log scale, where a straight climb means that it doubles in equal times.</source>
        <translation>Le diagramme montre leur écart sur une échelle logarithmique, où une montée en ligne droite signifie qu’il double en des temps égaux.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. It buys only a few seconds.</source>
        <translation>Faites partir le jumeau mille fois plus près. Vous ne gagnez que quelques secondes.</translation>
    </message>
    <message>
        <source>Start both rods from 10°. Small swings are not chaotic.</source>
        <translation>Faites partir les deux tiges de 10°. Les petites oscillations ne sont pas chaotiques.</translation>
    </message>
    <message>
        <source>Chaotic double</source>
        <translation>Double chaotique</translation>
    </message>
    <message>
        <source>The simplest machine that is chaotic</source>
        <translation>La plus simple des machines chaotiques</translation>
    </message>
    <message>
        <source>Hang one pendulum from another, and its wide swings never repeat. The trail’s colour shows the speed of the tip.</source>
        <translation>Suspendez un pendule à un autre, et ses grandes oscillations ne se répètent jamais. La couleur de la trace indique la vitesse de l’extrémité.</translation>
    </message>
    <message>
        <source>Restart it. The path is the same every time.</source>
        <translation>Relancez-le. La trajectoire est chaque fois la même.</translation>
    </message>
    <message>
        <source>Make the lower bob very light, and then very heavy.</source>
        <translation>Rendez la bille du bas très légère, puis très lourde.</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Pendule triple</translation>
    </message>
    <message>
        <source>Three links never settle</source>
        <translation>Trois segments ne se calment jamais</translation>
    </message>
    <message>
        <source>In a wide swing of three links, energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.</source>
        <translation>Dans une grande oscillation à trois segments, l’énergie passe de tige en tige&#xa0;: l’extrémité flâne, puis tourne comme un fouet. Sa trajectoire couvre peu à peu tous les endroits que son énergie lui permet d’atteindre.</translation>
    </message>
    <message>
        <source>A phase plot shows the last rod’s rate $ω$ against its angle $θ$. A motion that repeats draws one closed loop. This one never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.</source>
        <translation>Un portrait de phase montre la vitesse angulaire $ω$ de la dernière tige en fonction de son angle $θ$. Un mouvement qui se répète trace une boucle fermée. Celui-ci ne se répète jamais, et comme il ne perd pas d’énergie, il ne se calme jamais. Une ligne qui sort à 180° et revient à −180° correspond à la tige qui passe par-dessus le sommet.</translation>
    </message>
    <message>
        <source>With $c_{jk}$ for cos($θ_j$ − $θ_k$), the triple’s inertia and potential energy are:</source>
        <translation>En notant $c_{jk}$ pour cos($θ_j$ − $θ_k$), l’inertie et l’énergie potentielle du pendule triple sont&#xa0;:</translation>
    </message>
    <message>
        <source>Under All controls, try four links, and five.</source>
        <translation>Dans «&#xa0;Tous les réglages&#xa0;», essayez quatre segments, puis cinq.</translation>
    </message>
    <message>
        <source>Triple and its twin</source>
        <translation>Le triple et son jumeau</translation>
    </message>
    <message>
        <source>A thousandth of a radian apart</source>
        <translation>Un millième de radian d’écart</translation>
    </message>
    <message>
        <source>Two triple pendulums start a thousandth of a radian apart. One graph shows their **separation**, which is the largest difference between an angle of A and of B.</source>
        <translation>Deux pendules triples partent à un millième de radian l’un de l’autre. Un graphe montre leur **écart**, qui est la plus grande différence entre un angle de A et le même angle de B.</translation>
    </message>
    <message>
        <source>Drag the timeline back to the moment at which they part.</source>
        <translation>Ramenez la barre de temps à l’instant où ils se séparent.</translation>
    </message>
    <message>
        <source>Export that moment as a picture for a worksheet.</source>
        <translation>Exportez cet instant en image pour une fiche d’exercices.</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Exposant de Lyapunov</translation>
    </message>
    <message>
        <source>One number that measures chaos</source>
        <translation>Un nombre qui mesure le chaos</translation>
    </message>
    <message>
        <source>On a log scale, the climb of the separation $δ$ of two close starts is roughly straight. The **Lyapunov exponent** is the long-run slope of that climb, for a gap that is kept tiny:</source>
        <translation>Sur une échelle logarithmique, l’écart $δ$ entre deux départs voisins monte à peu près en ligne droite. L’**exposant de Lyapunov** est la pente à long terme de cette montée, pour un écart maintenu infime&#xa0;:</translation>
    </message>
    <message>
        <source>Above zero it means chaos, and a gap then doubles in the time ln 2 ÷ $λ$.</source>
        <translation>Au-dessus de zéro, il signifie le chaos, et un écart double alors en une durée ln 2 ÷ $λ$.</translation>
    </message>
    <message>
        <source>A computer’s own tiny errors grow in the same way. The **trust horizon** says for how long the path on the stage is the true one.</source>
        <translation>Les infimes erreurs de l’ordinateur grandissent de la même façon. L’**horizon de confiance** indique pendant combien de temps la trajectoire de l’animation est la vraie.</translation>
    </message>
    <message>
        <source>Start both rods from 10°, and the exponent cannot be told from zero.</source>
        <translation>Faites partir les deux tiges de 10°, et l’exposant ne se distingue plus de zéro.</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>Carte des basculements</translation>
    </message>
    <message>
        <source>A fractal of every start</source>
        <translation>Une fractale de tous les départs</translation>
    </message>
    <message>
        <source>Each point is one start of a double pendulum, from rest. Its colour shows how soon a rod flips over the top. In the dark middle there is too little energy for any flip.</source>
        <translation>Chaque point est un départ d’un pendule double, sans vitesse initiale. Sa couleur indique au bout de combien de temps une tige bascule par-dessus le sommet. Dans la zone sombre du centre, il y a trop peu d’énergie pour le moindre basculement.</translation>
    </message>
    <message>
        <source>Along the edges, neighbouring starts have quite different fates, however far you zoom in. Such an edge is a **fractal**.</source>
        <translation>Le long des bords, des départs voisins ont des destins très différents, aussi loin que vous zoomiez. Un tel bord est une **fractale**.</translation>
    </message>
    <message>
        <source>Tap a point to put that start on the stage.</source>
        <translation>Touchez un point pour voir ce départ dans l’animation.</translation>
    </message>
    <message>
        <source>Pinch, turn the wheel or press + to zoom in on an edge.</source>
        <translation>Pincez, tournez la molette ou appuyez sur + pour zoomer sur un bord.</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Section de Poincaré</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos</source>
        <translation>Des îlots d’ordre dans une mer de chaos</translation>
    </message>
    <message>
        <source>A **Poincaré section** takes one dot of the lower rod’s angle and momentum each time that the upper rod swings through the bottom to the right. All these orbits have the same energy.</source>
        <translation>Une **section de Poincaré** marque d’un point l’angle et le moment conjugué de la tige du bas chaque fois que la tige du haut passe en bas vers la droite. Toutes ces orbites ont la même énergie.</translation>
    </message>
    <message>
        <source>A regular motion draws a ring. A chaotic one scatters its dots over a whole sea.</source>
        <translation>Un mouvement régulier trace un anneau. Un mouvement chaotique disperse ses points sur toute une mer.</translation>
    </message>
    <message>
        <source>Raise the energy, and watch the rings melt.</source>
        <translation>Augmentez l’énergie, et regardez les anneaux fondre.</translation>
    </message>
    <message>
        <source>Tap the middle of an island, and then the sea, and watch the pendulum.</source>
        <translation>Touchez le centre d’un îlot, puis la mer, et observez le pendule.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>Twenty thousand pendulums at once</source>
        <translation>Vingt mille pendules à la fois</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. All start within a hair of each other, and the colour tells which start was which.</source>
        <translation>Chaque point est l’extrémité d’un pendule, et le halo est formé par leurs tiges. Tous partent à un cheveu les uns des autres, et la couleur permet de reconnaître chaque départ.</translation>
    </message>
    <message>
        <source>Chaos stretches the cloud and folds it, again and again, until it fills all the room that its energy allows.</source>
        <translation>Le chaos étire le nuage et le replie, encore et encore, jusqu’à ce qu’il remplisse tout l’espace que son énergie autorise.</translation>
    </message>
    <message>
        <source>Narrow the spread. The cloud holds together only a little longer.</source>
        <translation>Réduisez l’étalement. Le nuage ne reste groupé qu’un peu plus longtemps.</translation>
    </message>
    <message>
        <source>Choose Single. One link spreads slowly, and never folds.</source>
        <translation>Choisissez «&#xa0;Simple&#xa0;». Avec un seul segment, le nuage s’étale lentement, et ne se replie jamais.</translation>
    </message>
    <message>
        <source>The driven route to chaos</source>
        <translation>Vers le chaos par l’excitation</translation>
    </message>
    <message>
        <source>Period doubling in a bifurcation diagram</source>
        <translation>Le doublement de période dans un diagramme de bifurcation</translation>
    </message>
    <message>
        <source>A **bifurcation diagram** shows the angle once in each cycle of the drive, for every torque. One branch means that the motion repeats in every cycle, and two that it takes two cycles.</source>
        <translation>Un **diagramme de bifurcation** montre l’angle une fois par cycle de l’excitation, pour chaque couple. Une branche signifie que le mouvement se répète à chaque cycle, et deux branches qu’il lui faut deux cycles.</translation>
    </message>
    <message>
        <source>This **period doubling** comes faster and faster, and ends in chaos. Each gap between doublings is about 4.669 times as wide as the next, which is Feigenbaum’s number.</source>
        <translation>Ce **doublement de période** revient de plus en plus vite, et aboutit au chaos. Chaque intervalle entre deux doublements est environ 4,669 fois plus large que le suivant&#xa0;: c’est la constante de Feigenbaum.</translation>
    </message>
    <message>
        <source>Tap the diagram to put that torque on the stage.</source>
        <translation>Touchez le diagramme pour voir ce couple dans l’animation.</translation>
    </message>
    <message>
        <source>Zoom in on a fork, and find a smaller copy of the whole.</source>
        <translation>Zoomez sur une fourche, et trouvez une copie réduite de l’ensemble.</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>Attracteur étrange</translation>
    </message>
    <message>
        <source>The shape that chaos settles on</source>
        <translation>La forme vers laquelle tend le chaos</translation>
    </message>
    <message>
        <source>This driven pendulum never repeats itself. Yet its angle and rate, taken once in each cycle of the drive, always fall on one folded shape, a **strange attractor**.</source>
        <translation>Ce pendule excité ne se répète jamais. Pourtant, son angle et sa vitesse angulaire, relevés une fois par cycle de l’excitation, tombent toujours sur une même forme repliée, un **attracteur étrange**.</translation>
    </message>
    <message>
        <source>Zoom in on a band. It is made of finer bands.</source>
        <translation>Zoomez sur une bande. Elle est faite de bandes plus fines.</translation>
    </message>
    <message>
        <source>Raise the damping, and the attractor grows thin.</source>
        <translation>Augmentez l’amortissement, et l’attracteur s’amincit.</translation>
    </message>
    <message>
        <source>Long exposure</source>
        <translation>Pose longue</translation>
    </message>
    <message>
        <source>Make a poster of the whole path</source>
        <translation>Faites une affiche de toute la trajectoire</translation>
    </message>
    <message>
        <source>Each pass of the tip adds light, as in a photograph with the shutter left open. The path slowly shades in all the places that its energy lets it reach.</source>
        <translation>Chaque passage de l’extrémité ajoute de la lumière, comme sur une photo prise obturateur ouvert. La trajectoire couvre peu à peu tous les endroits que son énergie lui permet d’atteindre.</translation>
    </message>
    <message>
        <source>Let it run for a minute. Then press Export, and save the trails as a large picture.</source>
        <translation>Laissez tourner une minute. Appuyez ensuite sur «&#xa0;Exporter&#xa0;», et enregistrez les traces dans une grande image.</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Modes propres</translation>
    </message>
    <message>
        <source>The simple motions in a tangle</source>
        <translation>Les mouvements simples d’un enchevêtrement</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Pour aller plus loin</translation>
    </message>
    <message>
        <source>In a **normal mode** all the rods keep step, at one frequency. There is one mode for each link, and every small swing is a sum of them. The **spectrum** has a peak for each mode in the motion.</source>
        <translation>Dans un **mode propre**, toutes les tiges vont au même rythme, à une seule fréquence. Il y a un mode par segment, et toute petite oscillation est une somme de ces modes. Le **spectre** présente un pic pour chaque mode contenu dans le mouvement.</translation>
    </message>
    <message>
        <source>Start each mode. The tangle becomes a straight line.</source>
        <translation>Lancez chaque mode. L’enchevêtrement devient une droite.</translation>
    </message>
    <message>
        <source>Pushed in time</source>
        <translation>Poussé en rythme</translation>
    </message>
    <message>
        <source>One push in time, and one out of time</source>
        <translation>Une poussée en rythme, et une à contretemps</translation>
    </message>
    <message>
        <source>A is pushed at first at 0.5 Hz, its natural frequency, and B just as hard at 0.3 Hz.</source>
        <translation>Au départ, A est poussé à 0,5 Hz, sa fréquence propre, et B tout aussi fort à 0,3 Hz.</translation>
    </message>
    <message>
        <source>Compare the two curves once they are steady.</source>
        <translation>Comparez les deux courbes une fois qu’elles sont stabilisées.</translation>
    </message>
    <message>
        <source>Halve the length. Which frequency suits the pendulum now?</source>
        <translation>Divisez la longueur par deux. Quelle fréquence convient maintenant au pendule&#xa0;?</translation>
    </message>
    <message>
        <source>Parametric swing</source>
        <translation>Balançoire paramétrique</translation>
    </message>
    <message>
        <source>Pump it up as a child does</source>
        <translation>Donnez de l’élan comme le fait un enfant</translation>
    </message>
    <message>
        <source>Shaking the pivot up and down makes gravity seem to rise and fall. At twice the natural frequency that pumps up any small swing, which is **parametric resonance**.</source>
        <translation>Quand on fait vibrer le pivot de haut en bas, la pesanteur semble augmenter et diminuer. Au double de la fréquence propre, cela amplifie la moindre oscillation&#xa0;: c’est la **résonance paramétrique**.</translation>
    </message>
    <message>
        <source>Change the frequency a little, and restart. How narrow is the range that works?</source>
        <translation>Changez un peu la fréquence, et relancez. Quelle est la largeur de la plage qui convient&#xa0;?</translation>
    </message>
    <message>
        <source>Kapitza’s upright pendulum</source>
        <translation>Le pendule inversé de Kapitza</translation>
    </message>
    <message>
        <source>A fast shake holds it upside down</source>
        <translation>Une vibration rapide le tient à l’envers</translation>
    </message>
    <message>
        <source>A pivot that shakes up and down fast enough holds a pendulum upright. With $A$ for the stroke and $Ω$ for 2π times the frequency, it stands if</source>
        <translation>Un pivot qui vibre assez vite de haut en bas maintient un pendule dressé. En notant $A$ l’amplitude de la vibration et $Ω$ le produit de la fréquence par 2π, il tient debout si</translation>
    </message>
    <message>
        <source>Lower the frequency until it falls, and compare that with the formula.</source>
        <translation>Baissez la fréquence jusqu’à ce qu’il tombe, et comparez avec la formule.</translation>
    </message>
    <message>
        <source>A double of two bars</source>
        <translation>Un double à deux barres</translation>
    </message>
    <message>
        <source>A compound pendulum with friction</source>
        <translation>Un pendule pesant avec frottements</translation>
    </message>
    <message>
        <source>Real double pendulums are made of solid bars, whose mass is spread along them. Each bar is a **compound pendulum**. Friction in the joints calms the chaos after a minute or so.</source>
        <translation>Les vrais pendules doubles sont faits de barres pleines, dont la masse est répartie sur toute la longueur. Chaque barre est un **pendule pesant**. Les frottements dans les articulations calment le chaos au bout d’une minute environ.</translation>
    </message>
    <message>
        <source>Take the friction away, and the chaos never ends.</source>
        <translation>Supprimez les frottements, et le chaos ne s’arrête jamais.</translation>
    </message>
    <message>
        <source>Two triples part</source>
        <translation>Deux triples se séparent</translation>
    </message>
    <message>
        <source>Watch the gap between them grow</source>
        <translation>Regardez leur écart grandir</translation>
    </message>
    <message>
        <source>The large graph shows the gap between two triple pendulums on a log scale. It climbs until it is as wide as a gap between angles can be.</source>
        <translation>Le grand graphe montre l’écart entre deux pendules triples sur une échelle logarithmique. Il monte jusqu’à être aussi grand qu’un écart entre deux angles peut l’être.</translation>
    </message>
    <message>
        <source>Let the twin start a hundred times closer, and compare the time that the climb takes.</source>
        <translation>Faites partir le jumeau cent fois plus près, et comparez la durée de la montée.</translation>
    </message>
    <message>
        <source>Energy changes hands</source>
        <translation>L’énergie s’échange</translation>
    </message>
    <message>
        <source>Where the equations come from</source>
        <translation>D’où viennent les équations</translation>
    </message>
    <message>
        <source>Rod $j$ has a length $L_j$ and an angle $θ_j$ from straight down. $B_j$ is the mass of its bob and all below it. The **Lagrangian** is the kinetic energy less the potential energy:</source>
        <translation>La tige $j$ a une longueur $L_j$ et fait un angle $θ_j$ avec la verticale descendante. $B_j$ est la masse de sa bille et de tout ce qui se trouve en dessous. Le **lagrangien** est l’énergie cinétique moins l’énergie potentielle&#xa0;:</translation>
    </message>
    <message>
        <source>Here $n$ is the larger of $j$ and $k$:</source>
        <translation>Ici, $n$ est le plus grand de $j$ et $k$&#xa0;:</translation>
    </message>
    <message>
        <source>With a damping $b$, each rod then obeys Lagrange’s equation:</source>
        <translation>Avec un amortissement $b$, chaque tige obéit alors à l’équation de Lagrange&#xa0;:</translation>
    </message>
    <message>
        <source>For two links without damping, that can be solved for the accelerations. With Δ for $θ_1$ − $θ_2$:</source>
        <translation>Pour deux segments sans amortissement, on peut en tirer les accélérations. En notant Δ pour $θ_1$ − $θ_2$&#xa0;:</translation>
    </message>
    <message>
        <source>On the graph, the two energies change wildly, and their total does not.</source>
        <translation>Sur le graphe, les deux énergies varient violemment, mais pas leur total.</translation>
    </message>
    <message>
        <source>Add some damping. The total then includes the heat.</source>
        <translation>Ajoutez un peu d’amortissement. Le total comprend alors la chaleur.</translation>
    </message>
    <message>
        <source>GLRK4 against RK4</source>
        <translation>GLRK4 contre RK4</translation>
    </message>
    <message>
        <source>Can we trust the computer?</source>
        <translation>Peut-on se fier à l’ordinateur&#xa0;?</translation>
    </message>
    <message>
        <source>An **integrator** follows the equations in short steps. **Euler** goes straight along the present slope, and soon gains energy. **RK4**, the classical Runge–Kutta method of order 4, blends four slopes, so halving its step makes its error 16 times smaller. **DOP853**, Dormand and Prince’s method of order 8, blends twelve, for 256 times.</source>
        <translation>Un **intégrateur** suit les équations par petits pas. **Euler** avance tout droit selon la pente actuelle, et gagne vite de l’énergie. **RK4**, la méthode classique de Runge–Kutta d’ordre 4, combine quatre pentes&#xa0;: diviser son pas par deux rend donc son erreur 16 fois plus petite. **DOP853**, la méthode d’ordre 8 de Dormand et Prince, en combine douze, pour une erreur 256 fois plus petite.</translation>
    </message>
    <message>
        <source>**GLRK4** is the Gauss–Legendre Runge–Kutta method, of order 4. Let $y$ hold the angles and momenta, and $f$ give their slopes. A step of $h$ needs two slopes that agree with each other:</source>
        <translation>**GLRK4** est la méthode de Runge–Kutta de Gauss–Legendre, d’ordre 4. Notons $y$ l’ensemble des angles et des moments conjugués, et $f$ la fonction qui donne leurs pentes. Un pas $h$ demande deux pentes cohérentes entre elles&#xa0;:</translation>
    </message>
    <message>
        <source>It starts both from the present slope, and works them out again and again, until a round moves the result by no more than 10⁻¹². After 100 rounds it gives up. Then it takes the step:</source>
        <translation>La méthode part de la pente actuelle pour les deux, et les recalcule encore et encore, jusqu’à ce qu’une itération ne déplace pas le résultat de plus de 10⁻¹². Après 100 itérations, elle abandonne. Puis elle fait le pas&#xa0;:</translation>
    </message>
    <message>
        <source>RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is **symplectic**: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.</source>
        <translation>Les infimes erreurs de RK4 vont dans le même sens&#xa0;: son énergie dérive donc sans fin vers le bas. GLRK4 est **symplectique**&#xa0;: comme le vrai mouvement, chaque pas conserve les aires dans l’espace des angles et des moments conjugués. Elle suit donc presque exactement un pendule très légèrement différent, et ce pendule conserve son énergie. Son erreur d’énergie fluctue donc, mais reste bornée.</translation>
    </message>
    <message>
        <source>Here A starts with GLRK4 and B has RK4, with long steps, no guard, and a minute to each second. The **accuracy guard** would redo a step as two halves whenever it spoiled the energy. Euler is never guarded.</source>
        <translation>Ici, A part avec GLRK4 et B avec RK4, avec de longs pas, sans contrôle, et à raison d’une minute par seconde. Le **contrôle de précision** referait un pas en deux moitiés chaque fois que celui-ci fausse l’énergie. Euler n’est jamais contrôlé.</translation>
    </message>
    <message>
        <source>Halve the step, and restart. How much smaller does each error become?</source>
        <translation>Divisez le pas par deux, et relancez. De combien chaque erreur diminue-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Time a swing, and test mass, angle and length one at a time.</source>
        <translation>Chronométrez une oscillation, et testez tour à tour la masse, l’angle et la longueur.</translation>
    </message>
    <message>
        <source>Aims: to time a repeating motion well, to change one thing at a time, and to find that the length sets the period. About 20 minutes.

Before step 2, take a vote on the prediction. Many pupils expect the heavy bob to win. In step 3, compare the class’s stopwatch results: timing ten swings divides the reaction time by ten.

Answers. Step 2: they keep in step. Steps 3 and 4: 2.01 s. Step 5: neither; from 20° the period is 2.0225 s, only 0.6 % longer. Step 6: 0.25, 0.5 and 1.5 m give 1.00546, 1.42193 and 2.46286 s. Step 7: the power is 0.5. Step 8: about 4 m.

A trial that is recorded before a whole swing has passed the gate has no period. Pupils can tap it and delete it.</source>
        <translation>Objectifs&#xa0;: bien chronométrer un mouvement périodique, ne changer qu’une chose à la fois, et découvrir que la longueur fixe la période. Environ 20 minutes.

Avant l’étape 2, faites voter la classe sur la prévision. Beaucoup d’élèves s’attendent à ce que la bille lourde gagne. À l’étape 3, comparez les résultats de la classe au chronomètre&#xa0;: chronométrer dix oscillations divise le temps de réaction par dix.

Réponses. Étape 2&#xa0;: elles restent ensemble. Étapes 3 et 4&#xa0;: 2,01 s. Étape 5&#xa0;: ni l’un ni l’autre&#xa0;; en partant de 20°, la période est de 2,0225 s, soit seulement 0,6&#xa0;% de plus. Étape 6&#xa0;: 0,25 m, 0,5 m et 1,5 m donnent 1,00546 s, 1,42193 s et 2,46286 s. Étape 7&#xa0;: l’exposant est 0,5. Étape 8&#xa0;: environ 4 m.

Un essai relevé avant que la barrière ait vu passer une oscillation complète n’a pas de période. Les élèves peuvent le toucher et le supprimer.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>Two pendulums hang side by side. Both are 1 m long, and both start from 10°. A’s bob is 1 kg. B’s is 4 kg.</source>
        <translation>Deux pendules sont suspendus côte à côte. Tous deux mesurent 1 m, et tous deux partent de 10°. La bille de A a une masse de 1 kg. Celle de B a une masse de 4 kg.</translation>
    </message>
    <message>
        <source>Which will get back to the start first?</source>
        <translation>Qui reviendra en premier au point de départ&#xa0;?</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>La bille légère</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>La bille lourde</translation>
    </message>
    <message>
        <source>They will arrive together</source>
        <translation>Elles arriveront ensemble</translation>
    </message>
    <message>
        <source>Press Next to find out.</source>
        <translation>Appuyez sur «&#xa0;Suivant&#xa0;» pour le savoir.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Watch both bobs, and their curves on the graph. B is the larger, hollow bob, and its curve is hidden wherever it lies exactly under A’s.</source>
        <translation>Observez les deux billes, et leurs courbes sur le graphe. B est la grosse bille creuse, et sa courbe est cachée partout où elle se trouve exactement sous celle de A.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Que se passe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The light one pulls ahead</source>
        <translation>La légère prend de l’avance</translation>
    </message>
    <message>
        <source>The heavy one pulls ahead</source>
        <translation>La lourde prend de l’avance</translation>
    </message>
    <message>
        <source>They keep in step</source>
        <translation>Elles restent ensemble</translation>
    </message>
    <message>
        <source>Look for any gap between the two bobs, or between their curves.</source>
        <translation>Cherchez un écart entre les deux billes, ou entre leurs courbes.</translation>
    </message>
    <message>
        <source>Gravity pulls four times as hard on B, but B is four times as hard to speed up.</source>
        <translation>La pesanteur attire B quatre fois plus fort, mais B est quatre fois plus difficile à accélérer.</translation>
    </message>
    <message>
        <source>Time ten swings</source>
        <translation>Chronométrer dix oscillations</translation>
    </message>
    <message>
        <source>The period is the time for one swing, there and back. Start the stopwatch as the bob passes the middle, and stop it ten swings later. The S key works too.</source>
        <translation>La période est la durée d’une oscillation, c’est-à-dire d’un aller-retour. Démarrez le chronomètre quand la bille passe au milieu, et arrêtez-le dix oscillations plus tard. La touche S fonctionne aussi.</translation>
    </message>
    <message>
        <source>What is the period?</source>
        <translation>Quelle est la période&#xa0;?</translation>
    </message>
    <message>
        <source>Count “zero” as you start, count only when the bob passes in the same direction, and divide by ten.</source>
        <translation>Comptez «&#xa0;zéro&#xa0;» en démarrant, ne comptez que lorsque la bille passe dans le même sens, et divisez par dix.</translation>
    </message>
    <message>
        <source>Timing ten swings makes your reaction time matter ten times less.</source>
        <translation>En chronométrant dix oscillations, votre temps de réaction compte dix fois moins.</translation>
    </message>
    <message>
        <source>Use a gate</source>
        <translation>Utiliser une barrière optique</translation>
    </message>
    <message>
        <source>A gate times the bob each time it passes the middle, with no reaction time at all.</source>
        <translation>Une barrière optique chronomètre la bille à chaque passage au milieu, sans aucun temps de réaction.</translation>
    </message>
    <message>
        <source>What period does the gate show?</source>
        <translation>Quelle période la barrière indique-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Wait for a whole swing, then copy the number that the gate shows.</source>
        <translation>Attendez une oscillation complète, puis recopiez le nombre qu’indique la barrière.</translation>
    </message>
    <message>
        <source>How close was your stopwatch?</source>
        <translation>Votre chronomètre en était-il proche&#xa0;?</translation>
    </message>
    <message>
        <source>Mass and angle</source>
        <translation>Masse et angle</translation>
    </message>
    <message>
        <source>Change one thing at a time. Wait for the gate, and press Record (M). Then try 3 kg, and then 20°, and record each.</source>
        <translation>Ne changez qu’une chose à la fois. Attendez la mesure de la barrière, et appuyez sur «&#xa0;Relever&#xa0;» (M). Essayez ensuite 3 kg, puis 20°, et relevez chaque essai.</translation>
    </message>
    <message>
        <source>Which changes the period by more than 1 %?</source>
        <translation>Qu’est-ce qui change la période de plus de 1&#xa0;%&#xa0;?</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>La masse</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>L’angle</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ni l’un ni l’autre</translation>
    </message>
    <message>
        <source>1 % of 2 s is 0.02 s. Compare the periods in the table.</source>
        <translation>1&#xa0;% de 2 s fait 0,02 s. Comparez les périodes dans le tableau.</translation>
    </message>
    <message>
        <source>Mass changes nothing at all. A small angle changes very little.</source>
        <translation>La masse ne change rien du tout. Un petit angle change très peu de chose.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Now try lengths of 0.25, 0.5 and 1.5 m. Each time wait for the gate, and press Record (M).</source>
        <translation>Essayez maintenant des longueurs de 0,25 m, 0,5 m et 1,5 m. Chaque fois, attendez la mesure de la barrière, et appuyez sur «&#xa0;Relever&#xa0;» (M).</translation>
    </message>
    <message>
        <source>What is the period at 0.25 m?</source>
        <translation>Quelle est la période pour 0,25 m&#xa0;?</translation>
    </message>
    <message>
        <source>Set the length to 0.25 m, and wait for a whole swing.</source>
        <translation>Réglez la longueur sur 0,25 m, et attendez une oscillation complète.</translation>
    </message>
    <message>
        <source>A quarter of the length gives half the period.</source>
        <translation>Le quart de la longueur donne la moitié de la période.</translation>
    </message>
    <message>
        <source>Find the rule</source>
        <translation>Trouver la loi</translation>
    </message>
    <message>
        <source>The points lie on a curve. Choose Power law. It finds the power to which the length must be raised, to be in proportion to the period.</source>
        <translation>Les points sont sur une courbe. Choisissez «&#xa0;Puissance&#xa0;». Cet ajustement trouve l’exposant qu’il faut donner à la longueur pour qu’elle soit proportionnelle à la période.</translation>
    </message>
    <message>
        <source>What is the power?</source>
        <translation>Quel est l’exposant&#xa0;?</translation>
    </message>
    <message>
        <source>It stands on the notebook’s graph. The fit needs at least three trials, of different lengths.</source>
        <translation>Il figure sur le graphe du cahier. L’ajustement demande au moins trois essais, de longueurs différentes.</translation>
    </message>
    <message>
        <source>A power of one half is a square root. With T for the period and L for the length, T = 2π√(L/g).</source>
        <translation>Un exposant un demi est une racine carrée. En notant T la période et L la longueur, T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>Use the rule</source>
        <translation>Utiliser la loi</translation>
    </message>
    <message>
        <source>A clockmaker wants a pendulum with a period of 4 s. Work out its length, then type that in to test it.</source>
        <translation>Un horloger veut un pendule de période 4 s. Calculez sa longueur, puis saisissez-la pour vérifier.</translation>
    </message>
    <message>
        <source>How long must it be?</source>
        <translation>Quelle doit être sa longueur&#xa0;?</translation>
    </message>
    <message>
        <source>To double the period, the length must do more than double.</source>
        <translation>Pour doubler la période, il faut plus que doubler la longueur.</translation>
    </message>
    <message>
        <source>Twice the period needs four times the length.</source>
        <translation>Une période double demande une longueur quatre fois plus grande.</translation>
    </message>
    <message>
        <source>Find g on an unknown planet</source>
        <translation>Trouver g sur une planète inconnue</translation>
    </message>
    <message>
        <source>The full practical: repeats, error bars, a straight line, and g with its uncertainty.</source>
        <translation>Le TP complet&#xa0;: mesures répétées, barres d’erreur, droite, et g avec son incertitude.</translation>
    </message>
    <message>
        <source>Aims: to take repeats, to turn a curved relation into a straight line, to get a constant and its uncertainty from the slope, and to judge the result. About 45 minutes.

Give each group its own code, such as a colour. The code decides the planet, with g between 2 and 25 m/s². To print a key, choose Menu, Edit the assignment, type the codes and choose Save key. Hand out makes a copy with no key and no note. Mark hand-ins takes this lesson as the teacher’s file.

The gate is a real one: it reads to 0.001 s, and scatters by 0.01 s. For timing by hand, choose By hand under Analyse.

Answers. Step 2: weaker than on Earth if the period is over 2.01 s. Step 3: random. Step 5: T² against L. Step 6: g = 4π² ÷ slope, accepted within 5 %. Step 7: the slope’s percentage uncertainty is g’s. Step 8: a systematic error in L moves the intercept, and leaves the slope. Step 9: these error bars are generous for a mean of three, so nearly every group finds the true value within twice its uncertainty.

The swing is 5°, which makes g 0.1 % low. Lesson 3 finds out why. Forces and energies stay hidden until the reveal, since they would give g away.</source>
        <translation>Objectifs&#xa0;: répéter des mesures, transformer une relation courbe en droite, tirer de la pente une constante et son incertitude, et juger le résultat. Environ 45 minutes.

Donnez à chaque groupe son propre code, par exemple une couleur. Le code détermine la planète, avec g entre 2 et 25 m/s². Pour imprimer un corrigé, choisissez «&#xa0;Menu&#xa0;», «&#xa0;Modifier le devoir&#xa0;», saisissez les codes et choisissez «&#xa0;Créer le corrigé&#xa0;». «&#xa0;Distribuer&#xa0;» crée une version sans corrigé ni note du professeur. «&#xa0;Corriger les copies&#xa0;» prend cette leçon comme fichier du professeur.

La barrière est une barrière réelle&#xa0;: elle mesure à 0,001 s près, avec une dispersion de 0,01 s. Pour chronométrer à la main, choisissez «&#xa0;À la main&#xa0;» dans «&#xa0;Analyser&#xa0;».

Réponses. Étape 2&#xa0;: plus faible que sur Terre si la période dépasse 2,01 s. Étape 3&#xa0;: aléatoire. Étape 5&#xa0;: T² en fonction de L. Étape 6&#xa0;: g = 4π² ÷ pente, accepté à 5&#xa0;% près. Étape 7&#xa0;: l’incertitude relative de la pente est celle de g. Étape 8&#xa0;: une erreur systématique sur L déplace l’ordonnée à l’origine, sans changer la pente. Étape 9&#xa0;: ces barres d’erreur sont généreuses pour une moyenne de trois mesures, si bien que presque tous les groupes trouvent la vraie valeur à moins de deux fois leur incertitude.

L’amplitude est de 5°, ce qui sous-estime g de 0,1&#xa0;%. La leçon 3 en cherche la raison. Les forces et les énergies restent masquées jusqu’à la révélation, car elles trahiraient g.</translation>
    </message>
    <message>
        <source>You have landed</source>
        <translation>Vous avez atterri</translation>
    </message>
    <message>
        <source>Nobody knows how strong gravity is here. You have a pendulum, and a gate that times it, though not perfectly. Type your group’s code: each group lands on a different planet.</source>
        <translation>Personne ne connaît l’intensité de la pesanteur ici. Vous avez un pendule, et une barrière optique qui le chronomètre, mais pas parfaitement. Saisissez le code de votre groupe&#xa0;: chaque groupe atterrit sur une planète différente.</translation>
    </message>
    <message>
        <source>On Earth, this 1 m pendulum has a period of 2.01 s. Look at the gate.</source>
        <translation>Sur Terre, ce pendule de 1 m a une période de 2,01 s. Regardez la barrière.</translation>
    </message>
    <message>
        <source>How does gravity here compare with Earth’s?</source>
        <translation>Comment est la pesanteur ici, par rapport à celle de la Terre&#xa0;?</translation>
    </message>
    <message>
        <source>It is weaker</source>
        <translation>Elle est plus faible</translation>
    </message>
    <message>
        <source>It is stronger</source>
        <translation>Elle est plus forte</translation>
    </message>
    <message>
        <source>You will know by the end.</source>
        <translation>Vous le saurez à la fin.</translation>
    </message>
    <message>
        <source>One reading is not enough</source>
        <translation>Une mesure ne suffit pas</translation>
    </message>
    <message>
        <source>Wait for the gate, and press Record (M) three times. Look at the three periods in the table.</source>
        <translation>Attendez la mesure de la barrière, et appuyez trois fois sur «&#xa0;Relever&#xa0;» (M). Regardez les trois périodes dans le tableau.</translation>
    </message>
    <message>
        <source>The readings differ. What kind of error is that?</source>
        <translation>Les mesures diffèrent. De quel type d’erreur s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Random: a mean reduces it</source>
        <translation>Aléatoire&#xa0;: une moyenne la réduit</translation>
    </message>
    <message>
        <source>Systematic: a mean leaves it</source>
        <translation>Systématique&#xa0;: une moyenne ne la change pas</translation>
    </message>
    <message>
        <source>Is every reading off in the same direction?</source>
        <translation>Toutes les mesures sont-elles décalées dans le même sens&#xa0;?</translation>
    </message>
    <message>
        <source>So take the mean. Its uncertainty is half the range, or the gate’s own 0.01 s if that is more.</source>
        <translation>Prenez donc la moyenne. Son incertitude est la demi-étendue, ou les 0,01 s de la barrière si cette valeur est plus grande.</translation>
    </message>
    <message>
        <source>Time five lengths</source>
        <translation>Chronométrer cinq longueurs</translation>
    </message>
    <message>
        <source>You have timed 1 m. Now set the length to 0.25, 0.5, 0.75 and 1.5 m in turn. Each time wait for the gate, and record three trials. Then average the alike trials: each mean gets an error bar.</source>
        <translation>Vous avez chronométré 1 m. Réglez maintenant la longueur tour à tour sur 0,25 m, 0,5 m, 0,75 m et 1,5 m. Chaque fois, attendez la mesure de la barrière, et relevez trois essais. Faites ensuite la moyenne des essais semblables&#xa0;: chaque moyenne reçoit une barre d’erreur.</translation>
    </message>
    <message>
        <source>Make it straight</source>
        <translation>Obtenir une droite</translation>
    </message>
    <message>
        <source>For small swings T = 2π√(L/g), so your points lie on a curve. A straight line is easier to measure.</source>
        <translation>Pour de petites oscillations, T = 2π√(L/g)&#xa0;: vos points sont donc sur une courbe. Une droite est plus facile à exploiter.</translation>
    </message>
    <message>
        <source>Which graph will be a straight line?</source>
        <translation>Quel graphe sera une droite&#xa0;?</translation>
    </message>
    <message>
        <source>T against L²</source>
        <translation>T en fonction de L²</translation>
    </message>
    <message>
        <source>T² against L</source>
        <translation>T² en fonction de L</translation>
    </message>
    <message>
        <source>T against 1/L</source>
        <translation>T en fonction de 1/L</translation>
    </message>
    <message>
        <source>Square both sides of the formula.</source>
        <translation>Élevez au carré les deux membres de la formule.</translation>
    </message>
    <message>
        <source>T² = (4π²/g) × L, so the slope is 4π²/g.</source>
        <translation>T² = (4π²/g) × L, donc la pente vaut 4π²/g.</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Ajuster une droite</translation>
    </message>
    <message>
        <source>Choose Columns and add the formula T^2. Under Plot choose T², against Length, and choose Line. Under Result, type g = 4pi^2/slope.</source>
        <translation>Choisissez «&#xa0;Colonnes&#xa0;» et ajoutez la formule T^2. Dans «&#xa0;Tracer&#xa0;», choisissez T², selon «&#xa0;Longueur&#xa0;», puis choisissez «&#xa0;Droite&#xa0;». Dans «&#xa0;Résultat&#xa0;», saisissez g = 4pi^2/slope.</translation>
    </message>
    <message>
        <source>What is g here?</source>
        <translation>Que vaut g ici&#xa0;?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope of T² against L. Check that every trial has a period.</source>
        <translation>Divisez 4π² par la pente de T² en fonction de L. Vérifiez que chaque essai a une période.</translation>
    </message>
    <message>
        <source>Now find out how sure you can be.</source>
        <translation>Cherchez maintenant à quel point ce résultat est sûr.</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>Votre résultat est-il sûr&#xa0;?</translation>
    </message>
    <message>
        <source>Switch on the steepest and shallowest lines. They are the worst lines that your error bars allow. Half the difference of their slopes is another measure of the slope’s uncertainty.</source>
        <translation>Activez les droites de pentes extrêmes. Ce sont les pires droites que permettent vos barres d’erreur. La moitié de la différence de leurs pentes est une autre mesure de l’incertitude sur la pente.</translation>
    </message>
    <message>
        <source>If the slope is uncertain by 2 %, then g is uncertain by…</source>
        <translation>Si l’incertitude sur la pente est de 2&#xa0;%, celle sur g est de…</translation>
    </message>
    <message>
        <source>1 %</source>
        <translation>1&#xa0;%</translation>
    </message>
    <message>
        <source>2 %</source>
        <translation>2&#xa0;%</translation>
    </message>
    <message>
        <source>4 %</source>
        <translation>4&#xa0;%</translation>
    </message>
    <message>
        <source>g = 4π² ÷ slope, and 4π² is exact.</source>
        <translation>g = 4π² ÷ pente, et 4π² est exact.</translation>
    </message>
    <message>
        <source>Dividing by a number keeps its percentage uncertainty. Squaring T doubled that of T.</source>
        <translation>Diviser par un nombre conserve son incertitude relative. Élever T au carré a doublé celle de T.</translation>
    </message>
    <message>
        <source>Look for a pattern</source>
        <translation>Chercher une tendance</translation>
    </message>
    <message>
        <source>Switch on the residuals: how far each point lies above the line. Random errors scatter to both sides. A curve would mean that the law is wrong.</source>
        <translation>Activez les résidus&#xa0;: ils indiquent de combien chaque point est au-dessus de la droite. Les erreurs aléatoires se dispersent des deux côtés. Une courbe signifierait que la loi est fausse.</translation>
    </message>
    <message>
        <source>Suppose that every length were measured 2 cm too short. What would change?</source>
        <translation>Supposez que chaque longueur mesurée soit trop courte de 2 cm. Qu’est-ce qui changerait&#xa0;?</translation>
    </message>
    <message>
        <source>The slope, and so g</source>
        <translation>La pente, et donc g</translation>
    </message>
    <message>
        <source>The intercept, and not g</source>
        <translation>L’ordonnée à l’origine, mais pas g</translation>
    </message>
    <message>
        <source>The residuals</source>
        <translation>Les résidus</translation>
    </message>
    <message>
        <source>Every point would move sideways by the same amount.</source>
        <translation>Chaque point se décalerait horizontalement de la même quantité.</translation>
    </message>
    <message>
        <source>That is why the slope gives a better g than any one trial does.</source>
        <translation>Voilà pourquoi la pente donne une meilleure valeur de g que n’importe quel essai isolé.</translation>
    </message>
    <message>
        <source>How close were you?</source>
        <translation>Étiez-vous proche&#xa0;?</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your g with its uncertainty, say whether it agrees, and name one thing that would improve it. Then hand in.</source>
        <translation>Révélez la vraie valeur. Dans votre conclusion, donnez votre valeur de g avec son incertitude, dites si elle est compatible, et citez une chose qui l’améliorerait. Rendez ensuite votre copie.</translation>
    </message>
    <message>
        <source>Which would reduce the uncertainty most?</source>
        <translation>Qu’est-ce qui réduirait le plus l’incertitude&#xa0;?</translation>
    </message>
    <message>
        <source>A heavier bob</source>
        <translation>Une bille plus lourde</translation>
    </message>
    <message>
        <source>A wider swing</source>
        <translation>Une oscillation plus ample</translation>
    </message>
    <message>
        <source>More repeats, over a wider range of lengths</source>
        <translation>Plus de répétitions, sur une plus grande plage de longueurs</translation>
    </message>
    <message>
        <source>Which of them changes the error bars, or how far apart the points lie?</source>
        <translation>Lequel de ces choix change les barres d’erreur, ou l’espacement des points&#xa0;?</translation>
    </message>
    <message>
        <source>The mass makes no difference, and a wide swing would make g too low.</source>
        <translation>La masse ne change rien, et une grande amplitude donnerait un g trop faible.</translation>
    </message>
    <message>
        <source>Where the small-angle formula fails</source>
        <translation>Les limites de la formule des petits angles</translation>
    </message>
    <message>
        <source>Follow the period from 5° to 179°, and meet the exact curve.</source>
        <translation>Suivez la période de 5° à 179°, et découvrez la courbe exacte.</translation>
    </message>
    <message>
        <source>Aims: to see that T = 2π√(L/g) rests on sin θ ≈ θ, to measure how it fails, and to say where it is good enough. About 20 minutes.

The ghost moves as the pendulum would if sin θ were θ. Share the angles of step 4 among the class if time is short. Ask why the period has no limit as the start nears 180°.

Answers. Step 2: it falls behind. Step 3: T₀ = 2.00709 s. Step 4: 30° gives 2.04203 s, 90° gives 2.36905 s, 170° gives 4.89602 s and 179° gives 7.82979 s. Step 5: it grows without limit. Step 6: 22.8°, where T = 2.0272 s.</source>
        <translation>Objectifs&#xa0;: voir que T = 2π√(L/g) repose sur sin θ ≈ θ, mesurer de combien la formule se trompe, et dire où elle est suffisante. Environ 20 minutes.

Le fantôme se déplace comme le ferait le pendule si sin θ était égal à θ. Si le temps manque, répartissez les angles de l’étape 4 dans la classe. Demandez pourquoi la période n’a pas de limite quand le départ approche de 180°.

Réponses. Étape 2&#xa0;: il prend du retard. Étape 3&#xa0;: T₀ = 2,00709 s. Étape 4&#xa0;: 30° donne 2,04203 s, 90° donne 2,36905 s, 170° donne 4,89602 s et 179° donne 7,82979 s. Étape 5&#xa0;: elle augmente sans limite. Étape 6&#xa0;: 22,8°, où T = 2,0272 s.</translation>
    </message>
    <message>
        <source>The formula T = 2π√(L/g) does not mention the angle. The dashed ghost obeys it exactly. Both start from 60°.</source>
        <translation>La formule T = 2π√(L/g) ne contient pas l’angle. Le fantôme en pointillés lui obéit exactement. Tous deux partent de 60°.</translation>
    </message>
    <message>
        <source>What will the real pendulum do?</source>
        <translation>Que va faire le vrai pendule&#xa0;?</translation>
    </message>
    <message>
        <source>Run ahead of the ghost</source>
        <translation>Devancer le fantôme</translation>
    </message>
    <message>
        <source>Keep in step</source>
        <translation>Garder le même rythme</translation>
    </message>
    <message>
        <source>Fall behind</source>
        <translation>Prendre du retard</translation>
    </message>
    <message>
        <source>Press Next to let them go.</source>
        <translation>Appuyez sur «&#xa0;Suivant&#xa0;» pour les lâcher.</translation>
    </message>
    <message>
        <source>Watch the ghost</source>
        <translation>Observer le fantôme</translation>
    </message>
    <message>
        <source>Watch a few swings. Then try 5°.</source>
        <translation>Observez quelques oscillations. Essayez ensuite 5°.</translation>
    </message>
    <message>
        <source>From 60°, the real pendulum…</source>
        <translation>En partant de 60°, le vrai pendule…</translation>
    </message>
    <message>
        <source>runs ahead</source>
        <translation>prend de l’avance</translation>
    </message>
    <message>
        <source>keeps in step</source>
        <translation>garde le même rythme</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>prend du retard</translation>
    </message>
    <message>
        <source>Restart (R), and see which gets back to the start first.</source>
        <translation>Relancez (R), et regardez lequel revient en premier au point de départ.</translation>
    </message>
    <message>
        <source>The pull along the arc is mg sin θ. The formula takes it to be mg θ, which is always more.</source>
        <translation>La force de rappel le long de l’arc vaut mg sin θ. La formule la remplace par mg θ, qui est toujours plus grand.</translation>
    </message>
    <message>
        <source>The formula’s period</source>
        <translation>La période de la formule</translation>
    </message>
    <message>
        <source>Here L = 1 m and g = 9.80 m/s². You can type a sum, such as 2*pi*sqrt(3).</source>
        <translation>Ici, L = 1 m et g = 9,80 m/s². Vous pouvez saisir un calcul, par exemple 2*pi*sqrt(3).</translation>
    </message>
    <message>
        <source>What period T₀ does the formula give?</source>
        <translation>Quelle période T₀ la formule donne-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Work out 2π√(1/9.80).</source>
        <translation>Calculez 2π√(1/9,80).</translation>
    </message>
    <message>
        <source>Even from 5°, the gate shows a little more.</source>
        <translation>Même en partant de 5°, la barrière indique un peu plus.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Start from 5°, 30°, 60°, 90°, 120°, 150°, 170° and 179°. Each time wait for the gate, then record (M).</source>
        <translation>Partez de 5°, 30°, 60°, 90°, 120°, 150°, 170° et 179°. Chaque fois, attendez la mesure de la barrière, puis relevez (M).</translation>
    </message>
    <message>
        <source>What is the period from 90°?</source>
        <translation>Quelle est la période en partant de 90°&#xa0;?</translation>
    </message>
    <message>
        <source>Type 90 as the angle, and wait for a whole swing.</source>
        <translation>Saisissez 90 pour l’angle, et attendez une oscillation complète.</translation>
    </message>
    <message>
        <source>That is 18 % more than the formula says.</source>
        <translation>C’est 18&#xa0;% de plus que ne le dit la formule.</translation>
    </message>
    <message>
        <source>The exact curve</source>
        <translation>La courbe exacte</translation>
    </message>
    <message>
        <source>The dashed curve is the exact period, which needs an elliptic integral. Your points should lie on it.</source>
        <translation>La courbe en pointillés est la période exacte, qui demande une intégrale elliptique. Vos points devraient se trouver dessus.</translation>
    </message>
    <message>
        <source>As the start nears 180°, the period…</source>
        <translation>Quand le départ approche de 180°, la période…</translation>
    </message>
    <message>
        <source>levels off near 8 s</source>
        <translation>plafonne vers 8 s</translation>
    </message>
    <message>
        <source>grows without limit</source>
        <translation>augmente sans limite</translation>
    </message>
    <message>
        <source>falls again</source>
        <translation>diminue de nouveau</translation>
    </message>
    <message>
        <source>Try 179.9° and 179.99°.</source>
        <translation>Essayez 179,9° et 179,99°.</translation>
    </message>
    <message>
        <source>Near the top there is almost no pull along the arc, so the bob lingers there.</source>
        <translation>Près du sommet, il n’y a presque pas de force le long de l’arc&#xa0;: la bille s’y attarde donc.</translation>
    </message>
    <message>
        <source>How small is small?</source>
        <translation>Petit, jusqu’où&#xa0;?</translation>
    </message>
    <message>
        <source>Suppose that an error of 1 % is good enough. Hunt for the angle at which the period is 1 % more than T₀.</source>
        <translation>Supposez qu’une erreur de 1&#xa0;% soit acceptable. Cherchez l’angle pour lequel la période dépasse T₀ de 1&#xa0;%.</translation>
    </message>
    <message>
        <source>What is that angle?</source>
        <translation>Quel est cet angle&#xa0;?</translation>
    </message>
    <message>
        <source>You are looking for a period of 2.0272 s. It lies between 20° and 30°.</source>
        <translation>Vous cherchez une période de 2,0272 s. L’angle est compris entre 20° et 30°.</translation>
    </message>
    <message>
        <source>Below it, the formula is good to 1 %. That is why the book says “small swings”.</source>
        <translation>En dessous, la formule est juste à 1&#xa0;% près. Voilà pourquoi le manuel parle de «&#xa0;petites oscillations&#xa0;».</translation>
    </message>
    <message>
        <source>Energy and forces</source>
        <translation>Énergie et forces</translation>
    </message>
    <message>
        <source>Predict the speed and the tension at the bottom, then account for friction.</source>
        <translation>Prévoyez la vitesse et la tension au point le plus bas, puis tenez compte des frottements.</translation>
    </message>
    <message>
        <source>Aims: to use conservation of energy to predict a speed, to see that circular motion needs a net force, and to follow energy into heat. About 20 minutes.

Each value is hidden until the pupils have calculated it. Many expect the tension at the bottom to equal the weight. Ask which way the bob accelerates there.

Answers. Step 1: the height is 0.5 m, so 4.9 J. Step 2: √(2 × 9.80 × 0.5) = 3.1305 m/s. Step 4: mg cos 60° = 4.9 N. Step 5: mg + mv²/L = 19.6 N. Step 6: the sum stays at 4.9 J.</source>
        <translation>Objectifs&#xa0;: utiliser la conservation de l’énergie pour prévoir une vitesse, voir qu’un mouvement circulaire demande une force résultante, et suivre l’énergie jusqu’à sa transformation en chaleur. Environ 20 minutes.

Chaque valeur est masquée jusqu’à ce que les élèves l’aient calculée. Beaucoup s’attendent à ce que la tension au point le plus bas soit égale au poids. Demandez dans quel sens la bille accélère à cet endroit.

Réponses. Étape 1&#xa0;: la hauteur est de 0,5 m, donc 4,9 J. Étape 2&#xa0;: √(2 × 9,80 × 0,5) = 3,1305 m/s. Étape 4&#xa0;: mg cos 60° = 4,9 N. Étape 5&#xa0;: mg + mv²/L = 19,6 N. Étape 6&#xa0;: la somme reste égale à 4,9 J.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Énergie emmagasinée</translation>
    </message>
    <message>
        <source>A 1 kg bob on a 1 m rod is held at 60°. Its height above the lowest point is L(1 − cos 60°), and g = 9.80 m/s².</source>
        <translation>Une bille de 1 kg au bout d’une tige de 1 m est tenue à 60°. Sa hauteur au-dessus du point le plus bas vaut L(1 − cos 60°), et g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>How much potential energy has it?</source>
        <translation>Quelle est son énergie potentielle&#xa0;?</translation>
    </message>
    <message>
        <source>cos 60° is 0.5. Then use E = mgh. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>cos 60° vaut 0,5. Utilisez ensuite E = mgh. Dans un calcul saisi, écrivez cos(60°)&#xa0;: 60 tout seul est en radians.</translation>
    </message>
    <message>
        <source>At rest, that is all the energy that it has.</source>
        <translation>Au repos, c’est toute l’énergie qu’elle possède.</translation>
    </message>
    <message>
        <source>Predict the speed</source>
        <translation>Prévoir la vitesse</translation>
    </message>
    <message>
        <source>At the bottom, all of that energy will be kinetic: ½mv².</source>
        <translation>Au point le plus bas, toute cette énergie sera cinétique&#xa0;: ½mv².</translation>
    </message>
    <message>
        <source>How fast will it be going?</source>
        <translation>Quelle sera sa vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>Solve ½ × 1 × v² = 4.9.</source>
        <translation>Résolvez ½ × 1 × v² = 4,9.</translation>
    </message>
    <message>
        <source>Press Next to test it.</source>
        <translation>Appuyez sur «&#xa0;Suivant&#xa0;» pour vérifier.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>The swing pauses exactly at the bottom. Read the speed beside the arrow, and look at the bars. Press Play to go on.</source>
        <translation>L’oscillation se met en pause exactement au point le plus bas. Lisez la vitesse à côté de la flèche, et regardez les barres. Appuyez sur «&#xa0;Lire&#xa0;» pour continuer.</translation>
    </message>
    <message>
        <source>At the bottom, how hard do you think the rod pulls?</source>
        <translation>À votre avis, avec quelle force la tige tire-t-elle au point le plus bas&#xa0;?</translation>
    </message>
    <message>
        <source>Less than the bob’s weight</source>
        <translation>Moins que le poids de la bille</translation>
    </message>
    <message>
        <source>Just the bob’s weight</source>
        <translation>Exactement le poids de la bille</translation>
    </message>
    <message>
        <source>More than the bob’s weight</source>
        <translation>Plus que le poids de la bille</translation>
    </message>
    <message>
        <source>The next two steps work it out.</source>
        <translation>Les deux étapes suivantes font le calcul.</translation>
    </message>
    <message>
        <source>Forces at release</source>
        <translation>Forces au lâcher</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its weight, straight down, and the rod’s tension, along the rod. At release the bob is not yet moving, so the rod holds only the part of the weight that lies along it.</source>
        <translation>Deux forces s’exercent sur la bille&#xa0;: son poids, vertical et vers le bas, et la tension de la tige, le long de celle-ci. Au lâcher, la bille ne bouge pas encore&#xa0;: la tige ne compense donc que la composante du poids qui est dans sa direction.</translation>
    </message>
    <message>
        <source>What is the tension at release?</source>
        <translation>Quelle est la tension au lâcher&#xa0;?</translation>
    </message>
    <message>
        <source>The part of the weight along the rod is mg cos 60°. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>La composante du poids le long de la tige vaut mg cos 60°. Dans un calcul saisi, écrivez cos(60°)&#xa0;: 60 tout seul est en radians.</translation>
    </message>
    <message>
        <source>That is half the weight. Switch on Rod tension to check.</source>
        <translation>C’est la moitié du poids. Activez «&#xa0;Tension de la tige&#xa0;» pour vérifier.</translation>
    </message>
    <message>
        <source>Forces at the bottom</source>
        <translation>Forces au point le plus bas</translation>
    </message>
    <message>
        <source>The swing pauses at the bottom again. There the rod holds the bob up, and also bends its path into a circle, which takes mv²/L.</source>
        <translation>L’oscillation se met de nouveau en pause au point le plus bas. Là, la tige soutient la bille, et courbe aussi sa trajectoire en un cercle, ce qui demande mv²/L.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>Quelle est la tension maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Add the weight and mv²/L. The arrows give W and v.</source>
        <translation>Additionnez le poids et mv²/L. Les flèches donnent W et v.</translation>
    </message>
    <message>
        <source>Twice the weight. Switch on Rod tension and Acceleration to check.</source>
        <translation>Le double du poids. Activez «&#xa0;Tension de la tige&#xa0;» et «&#xa0;Accélération&#xa0;» pour vérifier.</translation>
    </message>
    <message>
        <source>Add friction</source>
        <translation>Ajouter des frottements</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the swing dies away. Watch the bars and the graph until the run stops at ten seconds.</source>
        <translation>Il y a maintenant des frottements au pivot, et l’oscillation s’éteint. Observez les barres et le graphe jusqu’à l’arrêt de la simulation, à dix secondes.</translation>
    </message>
    <message>
        <source>What happens to kinetic + potential + heat?</source>
        <translation>Que devient la somme cinétique + potentielle + chaleur&#xa0;?</translation>
    </message>
    <message>
        <source>It falls to zero</source>
        <translation>Elle tombe à zéro</translation>
    </message>
    <message>
        <source>It stays at 4.9 J</source>
        <translation>Elle reste égale à 4,9 J</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Elle augmente</translation>
    </message>
    <message>
        <source>Watch the Total bar.</source>
        <translation>Observez la barre «&#xa0;Total&#xa0;».</translation>
    </message>
    <message>
        <source>No energy is lost. What the swing had becomes heat, joule for joule.</source>
        <translation>Aucune énergie n’est perdue. Celle de l’oscillation devient de la chaleur, joule pour joule.</translation>
    </message>
    <message>
        <source>Damping and phase space</source>
        <translation>Amortissement et espace des phases</translation>
    </message>
    <message>
        <source>Find the border between swinging and looping, then damp the motion.</source>
        <translation>Trouvez la frontière entre osciller et faire des tours, puis amortissez le mouvement.</translation>
    </message>
    <message>
        <source>Aims: to read a phase portrait, to find the separatrix by experiment and from energy, and to measure decay and critical damping. About 20 minutes.

Keep, above a graph, holds a curve while the next is drawn. In step 5 a tap on a graph pauses there, and the arrow keys then move the cursor by 0.01 s.

Answers. Step 2: 6.3 and 7 rad/s go over the top. Step 3: 2√(g/L) = 6.26099 rad/s. Step 4: a spiral in to the origin. Step 5: with b = 0.2 each small peak is 0.81807 of the last. Step 6: b = 2mL²√(g/L) = 6.261; 5.9 to 6.6 is accepted.</source>
        <translation>Objectifs&#xa0;: lire un portrait de phase, trouver la séparatrice par l’expérience et par l’énergie, et mesurer la décroissance et l’amortissement critique. Environ 20 minutes.

«&#xa0;Garder&#xa0;», au-dessus d’un graphe, conserve une courbe pendant que la suivante se trace. À l’étape 5, toucher un graphe met en pause à cet endroit, et les touches fléchées déplacent ensuite le curseur de 0,01 s.

Réponses. Étape 2&#xa0;: 6,3 et 7 rad/s font passer par-dessus le sommet. Étape 3&#xa0;: 2√(g/L) = 6,26099 rad/s. Étape 4&#xa0;: une spirale vers l’origine. Étape 5&#xa0;: avec b = 0,2, chaque petit pic vaut 0,81807 fois le précédent. Étape 6&#xa0;: b = 2mL²√(g/L) = 6,261&#xa0;; les valeurs de 5,9 à 6,6 sont acceptées.</translation>
    </message>
    <message>
        <source>A phase plot shows the angle across and the rate of turning up, so one point tells all about the pendulum. This one is pushed from the bottom at 3 rad/s.</source>
        <translation>Un portrait de phase porte l’angle en abscisse et la vitesse angulaire en ordonnée&#xa0;: un seul point dit donc tout sur le pendule. Celui-ci est lancé du point le plus bas à 3 rad/s.</translation>
    </message>
    <message>
        <source>What shape will it draw?</source>
        <translation>Quelle forme va-t-il tracer&#xa0;?</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Une droite</translation>
    </message>
    <message>
        <source>A closed loop</source>
        <translation>Une boucle fermée</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>Une spirale</translation>
    </message>
    <message>
        <source>Press Next to see.</source>
        <translation>Appuyez sur «&#xa0;Suivant&#xa0;» pour voir.</translation>
    </message>
    <message>
        <source>Push harder</source>
        <translation>Pousser plus fort</translation>
    </message>
    <message>
        <source>When the curve is whole, press Keep above the phase plot. Then set the rate to 6.2, 6.3 and 7 rad/s, keeping each curve.</source>
        <translation>Quand la courbe est complète, appuyez sur «&#xa0;Garder&#xa0;» au-dessus du portrait de phase. Réglez ensuite la vitesse initiale sur 6,2, puis 6,3 et 7 rad/s, en gardant chaque courbe.</translation>
    </message>
    <message>
        <source>Which pushes carry it over the top?</source>
        <translation>Quelles poussées le font passer par-dessus le sommet&#xa0;?</translation>
    </message>
    <message>
        <source>Only 7 rad/s</source>
        <translation>Seulement 7 rad/s</translation>
    </message>
    <message>
        <source>6.3 and 7 rad/s</source>
        <translation>6,3 et 7 rad/s</translation>
    </message>
    <message>
        <source>6.2, 6.3 and 7 rad/s</source>
        <translation>6,2&#xa0;; 6,3 et 7 rad/s</translation>
    </message>
    <message>
        <source>Watch the bob near the top, or see whether its curve closes.</source>
        <translation>Observez la bille près du sommet, ou regardez si sa courbe se referme.</translation>
    </message>
    <message>
        <source>A swing is a closed loop. A rotation runs off one side and comes back on the other.</source>
        <translation>Une oscillation est une boucle fermée. Une rotation sort d’un côté et revient de l’autre.</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>La frontière</translation>
    </message>
    <message>
        <source>The curve between the two kinds of motion is the separatrix. Hunt for it, or work it out: ½mL²ω² must just equal 2mgL. To draw it, open the graph’s title and choose Axes and theory.</source>
        <translation>La courbe qui sépare les deux types de mouvement est la séparatrice. Cherchez-la, ou calculez-la&#xa0;: ½mL²ω² doit être tout juste égal à 2mgL. Pour la tracer, ouvrez le titre du graphe et choisissez «&#xa0;Axes et théorie&#xa0;».</translation>
    </message>
    <message>
        <source>Which push just reaches the top?</source>
        <translation>Quelle poussée atteint tout juste le sommet&#xa0;?</translation>
    </message>
    <message>
        <source>It lies between 6.2 and 6.3. Solve for ω with L = 1 m and g = 9.80 m/s².</source>
        <translation>Elle est comprise entre 6,2 et 6,3. Calculez ω avec L = 1 m et g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>ω = 2√(g/L). With exactly that push, the climb would take for ever.</source>
        <translation>ω = 2√(g/L). Avec exactement cette poussée, la montée durerait indéfiniment.</translation>
    </message>
    <message>
        <source>Add damping</source>
        <translation>Amortir</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the push is 8 rad/s. The dashed curve is the separatrix.</source>
        <translation>Il y a maintenant des frottements au pivot, et la poussée est de 8 rad/s. La courbe en pointillés est la séparatrice.</translation>
    </message>
    <message>
        <source>Where does the path end?</source>
        <translation>Où finit la trajectoire&#xa0;?</translation>
    </message>
    <message>
        <source>On the separatrix</source>
        <translation>Sur la séparatrice</translation>
    </message>
    <message>
        <source>On a small loop</source>
        <translation>Sur une petite boucle</translation>
    </message>
    <message>
        <source>At the origin</source>
        <translation>À l’origine</translation>
    </message>
    <message>
        <source>Wait half a minute, or raise the speed.</source>
        <translation>Attendez une demi-minute, ou augmentez la vitesse de lecture.</translation>
    </message>
    <message>
        <source>It loses energy, drops inside the separatrix, and spirals in to rest.</source>
        <translation>Le pendule perd de l’énergie, passe à l’intérieur de la séparatrice, et rejoint le repos en spirale.</translation>
    </message>
    <message>
        <source>Measure the decay</source>
        <translation>Mesurer la décroissance</translation>
    </message>
    <message>
        <source>This small swing has the same damping, b = 0.2. Tap a peak on the graph against time, and read its height. The arrow keys move the cursor finely. Then read the next peak above zero.</source>
        <translation>Cette petite oscillation a le même amortissement, b = 0,2. Touchez un pic sur le graphe en fonction du temps, et lisez sa hauteur. Les touches fléchées déplacent finement le curseur. Lisez ensuite le pic positif suivant.</translation>
    </message>
    <message>
        <source>What is the second height divided by the first?</source>
        <translation>Que vaut la seconde hauteur divisée par la première&#xa0;?</translation>
    </message>
    <message>
        <source>Use two neighbouring peaks on the same side. You can type the division itself.</source>
        <translation>Prenez deux pics voisins du même côté. Vous pouvez saisir directement la division.</translation>
    </message>
    <message>
        <source>Every peak is the same share of the last, so the decay is exponential.</source>
        <translation>Chaque pic est la même fraction du précédent&#xa0;: la décroissance est donc exponentielle.</translation>
    </message>
    <message>
        <source>Critical damping</source>
        <translation>Amortissement critique</translation>
    </message>
    <message>
        <source>A door closer should return fast and never overshoot. On the log graph, each pass through zero shows as a sharp dip. Raise the damping, and restart (R), until the dips are gone.</source>
        <translation>Un ferme-porte doit revenir vite et ne jamais dépasser sa position de repos. Sur le graphe logarithmique, chaque passage par zéro apparaît comme un creux étroit. Augmentez l’amortissement, et relancez (R), jusqu’à ce que les creux disparaissent.</translation>
    </message>
    <message>
        <source>What is the least b with no overshoot?</source>
        <translation>Quel est le plus petit b sans dépassement&#xa0;?</translation>
    </message>
    <message>
        <source>It lies between 5 and 8. Look for the last dip, late in the graph.</source>
        <translation>Il est compris entre 5 et 8. Cherchez le dernier creux, vers la fin du graphe.</translation>
    </message>
    <message>
        <source>Theory gives b = 2mL²√(g/L) = 6.261. More than that only slows the return.</source>
        <translation>La théorie donne b = 2mL²√(g/L) = 6,261. Au-delà, le retour est seulement plus lent.</translation>
    </message>
    <message>
        <source>Find the two simple motions hidden in a double pendulum, and mix them.</source>
        <translation>Trouvez les deux mouvements simples cachés dans un pendule double, et mélangez-les.</translation>
    </message>
    <message>
        <source>Aims: to find the normal modes of coupled oscillators, and to see any small motion as their sum. About 20 minutes.

The mode buttons start a swing of at most 5°, so the gate reads a little more than the linear theory: 1.5 % in the fastest mode of three links. For equal links ω² = (2 ∓ √2) g/L.

Answers. Step 2: 2.62239 s. Step 3: θ₂/θ₁ = +√2. Step 4: 1.08623 s, with θ₂/θ₁ = −√2. Step 5: two peaks, near 0.38 and 0.92 Hz. Step 6: the swing passes back and forth between the bobs. Step 7: three modes, of 3.113, 1.325 and 0.800 s.</source>
        <translation>Objectifs&#xa0;: trouver les modes propres d’oscillateurs couplés, et voir n’importe quel petit mouvement comme leur somme. Environ 20 minutes.

Les boutons des modes lancent une oscillation d’au plus 5°&#xa0;: la barrière indique donc un peu plus que la théorie linéaire, soit 1,5&#xa0;% de plus dans le mode le plus rapide à trois segments. Pour des segments identiques, ω² = (2 ∓ √2) g/L.

Réponses. Étape 2&#xa0;: 2,62239 s. Étape 3&#xa0;: θ₂/θ₁ = +√2. Étape 4&#xa0;: 1,08623 s, avec θ₂/θ₁ = −√2. Étape 5&#xa0;: deux pics, vers 0,38 et 0,92 Hz. Étape 6&#xa0;: l’oscillation va et vient d’une bille à l’autre. Étape 7&#xa0;: trois modes, de 3,113 s, 1,325 s et 0,800 s.</translation>
    </message>
    <message>
        <source>Even a small swing of a double pendulum looks untidy. The first graph plots one angle against the other.</source>
        <translation>Même une petite oscillation d’un pendule double paraît désordonnée. Le premier graphe trace un angle en fonction de l’autre.</translation>
    </message>
    <message>
        <source>Is there a start from which both rods keep in step?</source>
        <translation>Existe-t-il un départ pour lequel les deux tiges vont au même rythme&#xa0;?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes, one</source>
        <translation>Oui, un</translation>
    </message>
    <message>
        <source>Yes, two</source>
        <translation>Oui, deux</translation>
    </message>
    <message>
        <source>Press Next to look for one.</source>
        <translation>Appuyez sur «&#xa0;Suivant&#xa0;» pour en chercher un.</translation>
    </message>
    <message>
        <source>The slow mode</source>
        <translation>Le mode lent</translation>
    </message>
    <message>
        <source>Start mode 1. The tangle becomes a straight line.</source>
        <translation>Lancez le mode 1. L’enchevêtrement devient une droite.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>Quelle est sa période&#xa0;?</translation>
    </message>
    <message>
        <source>Start mode 1, and wait for the gate.</source>
        <translation>Lancez le mode 1, et attendez la mesure de la barrière.</translation>
    </message>
    <message>
        <source>Both rods swing with one period. That is a normal mode.</source>
        <translation>Les deux tiges oscillent avec la même période. C’est un mode propre.</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>Sa forme</translation>
    </message>
    <message>
        <source>Tap the line near one end, and read both angles above the graph.</source>
        <translation>Touchez la droite près d’une extrémité, et lisez les deux angles au-dessus du graphe.</translation>
    </message>
    <message>
        <source>What is θ₂ ÷ θ₁?</source>
        <translation>Que vaut θ₂ ÷ θ₁&#xa0;?</translation>
    </message>
    <message>
        <source>Start mode 1 first. You can type the division itself.</source>
        <translation>Lancez d’abord le mode 1. Vous pouvez saisir directement la division.</translation>
    </message>
    <message>
        <source>It is √2, all through the swing.</source>
        <translation>Ce rapport vaut √2, pendant toute l’oscillation.</translation>
    </message>
    <message>
        <source>The fast mode</source>
        <translation>Le mode rapide</translation>
    </message>
    <message>
        <source>Now start mode 2. The line slopes the other way: θ₂ ÷ θ₁ = −√2.</source>
        <translation>Lancez maintenant le mode 2. La droite penche dans l’autre sens&#xa0;: θ₂ ÷ θ₁ = −√2.</translation>
    </message>
    <message>
        <source>Start mode 2, press Play, and wait for the gate.</source>
        <translation>Lancez le mode 2, appuyez sur «&#xa0;Lire&#xa0;», et attendez la mesure de la barrière.</translation>
    </message>
    <message>
        <source>The rods swing against each other, so the pull back is stronger.</source>
        <translation>Les tiges oscillent en sens opposés&#xa0;: la force de rappel est donc plus grande.</translation>
    </message>
    <message>
        <source>A mixture</source>
        <translation>Un mélange</translation>
    </message>
    <message>
        <source>This is the untidy start again. The spectrum shows which frequencies are in it. Let it run for a while.</source>
        <translation>Voici de nouveau le départ désordonné. Le spectre montre les fréquences qu’il contient. Laissez tourner un moment.</translation>
    </message>
    <message>
        <source>What does the spectrum show?</source>
        <translation>Que montre le spectre&#xa0;?</translation>
    </message>
    <message>
        <source>One peak</source>
        <translation>Un seul pic</translation>
    </message>
    <message>
        <source>Two peaks, one for each mode</source>
        <translation>Deux pics, un par mode</translation>
    </message>
    <message>
        <source>A broad smear</source>
        <translation>Une large bande floue</translation>
    </message>
    <message>
        <source>Compare the peaks with 1 ÷ 2.62 s and 1 ÷ 1.09 s.</source>
        <translation>Comparez les pics à 1 ÷ 2,62 s et à 1 ÷ 1,09 s.</translation>
    </message>
    <message>
        <source>Any small motion is a sum of the two modes.</source>
        <translation>N’importe quel petit mouvement est une somme des deux modes.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Battements</translation>
    </message>
    <message>
        <source>The top bob is now fifty times as heavy as the lower one, which brings the two periods close together.</source>
        <translation>La bille du haut est maintenant cinquante fois plus lourde que celle du bas, ce qui rapproche les deux périodes.</translation>
    </message>
    <message>
        <source>What does the lower bob’s swing do?</source>
        <translation>Que fait l’oscillation de la bille du bas&#xa0;?</translation>
    </message>
    <message>
        <source>It stays the same size</source>
        <translation>Elle garde la même amplitude</translation>
    </message>
    <message>
        <source>It grows and shrinks in turn</source>
        <translation>Elle grandit et diminue tour à tour</translation>
    </message>
    <message>
        <source>It dies away for good</source>
        <translation>Elle s’éteint pour de bon</translation>
    </message>
    <message>
        <source>Watch the graph of θ₂ for twenty seconds.</source>
        <translation>Observez le graphe de θ₂ pendant vingt secondes.</translation>
    </message>
    <message>
        <source>The two modes drift in and out of step, and pass energy between the bobs.</source>
        <translation>Les deux modes se décalent puis se remettent en phase, et font passer l’énergie d’une bille à l’autre.</translation>
    </message>
    <message>
        <source>Three links</source>
        <translation>Trois segments</translation>
    </message>
    <message>
        <source>There is one mode for each link. Try all three.</source>
        <translation>Il y a un mode par segment. Essayez les trois.</translation>
    </message>
    <message>
        <source>What is the period of the fastest?</source>
        <translation>Quelle est la période du plus rapide&#xa0;?</translation>
    </message>
    <message>
        <source>Start mode 3, and wait for the gate.</source>
        <translation>Lancez le mode 3, et attendez la mesure de la barrière.</translation>
    </message>
    <message>
        <source>In the fastest mode, each rod swings against its neighbours. The gate reads 1.5 % more than theory, because even 5° is not tiny.</source>
        <translation>Dans le mode le plus rapide, chaque tige oscille en sens inverse de ses voisines. La barrière indique 1,5&#xa0;% de plus que la théorie, car même 5° n’est pas un angle infime.</translation>
    </message>
    <message>
        <source>From order to chaos</source>
        <translation>De l’ordre au chaos</translation>
    </message>
    <message>
        <source>Watch a tiny difference grow, and measure how fast.</source>
        <translation>Regardez grandir une différence infime, et mesurez à quelle vitesse.</translation>
    </message>
    <message>
        <source>Aims: to tell chaos from randomness, to see that small differences grow exponentially, and to see why better measurement buys little more prediction. About 20 minutes.

A and B have split when one of their angles differs by 0.5 rad. Take a vote in step 4: most pupils expect a thousand times as long. Link the ending to weather forecasts.

Answers. Step 1: exactly the same path. Step 2: from 10° there is no split in 60 s. Step 3: 6.82 s. Step 5: 10.54 s. Step 6: 14.7 s, since the gap grows by a factor of 1000 in 4 to 6 s. Step 7: all over the place. Step 8: at small angles, where there is too little energy to flip.</source>
        <translation>Objectifs&#xa0;: distinguer le chaos du hasard, voir que de petites différences croissent exponentiellement, et comprendre pourquoi de meilleures mesures prolongent à peine la prévision. Environ 20 minutes.

A et B sont séparés quand l’un de leurs angles diffère de 0,5 rad. Faites voter à l’étape 4&#xa0;: la plupart des élèves attendent une durée mille fois plus longue. Reliez la fin aux prévisions météo.

Réponses. Étape 1&#xa0;: exactement la même trajectoire. Étape 2&#xa0;: en partant de 10°, il n’y a pas de séparation en 60 s. Étape 3&#xa0;: 6,82 s. Étape 5&#xa0;: 10,54 s. Étape 6&#xa0;: 14,7 s, car l’écart est multiplié par 1000 en 4 à 6 s. Étape 7&#xa0;: un peu partout. Étape 8&#xa0;: aux petits angles, où il y a trop peu d’énergie pour basculer.</translation>
    </message>
    <message>
        <source>Twice the same</source>
        <translation>Deux fois la même chose</translation>
    </message>
    <message>
        <source>This double pendulum stops after 10 s. Press Keep above the large graph, then restart (R) and play it again.</source>
        <translation>Ce pendule double s’arrête après 10 s. Appuyez sur «&#xa0;Garder&#xa0;» au-dessus du grand graphe, puis relancez (R) et reprenez la lecture.</translation>
    </message>
    <message>
        <source>How does the second run compare?</source>
        <translation>Comment est la seconde simulation par rapport à la première&#xa0;?</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>Elle est exactement identique</translation>
    </message>
    <message>
        <source>It starts the same, then differs</source>
        <translation>Elle commence de même, puis diffère</translation>
    </message>
    <message>
        <source>It differs from the start</source>
        <translation>Elle diffère dès le départ</translation>
    </message>
    <message>
        <source>Look for any gap between the kept curve and the new one.</source>
        <translation>Cherchez un écart entre la courbe gardée et la nouvelle.</translation>
    </message>
    <message>
        <source>Nothing here is random. The same start always gives the same motion.</source>
        <translation>Rien ici n’est dû au hasard. Le même départ donne toujours le même mouvement.</translation>
    </message>
    <message>
        <source>A small swing</source>
        <translation>Une petite oscillation</translation>
    </message>
    <message>
        <source>B, in red, starts 0.001 rad from A: a millimetre at the first bob. Both start near 10°. The graph shows the gap between them.</source>
        <translation>B, en rouge, part à 0,001 rad de A&#xa0;: un millimètre au niveau de la première bille. Tous deux partent d’environ 10°. Le graphe montre leur écart.</translation>
    </message>
    <message>
        <source>What does the gap do in 60 s?</source>
        <translation>Que fait l’écart en 60 s&#xa0;?</translation>
    </message>
    <message>
        <source>It stays tiny</source>
        <translation>Il reste infime</translation>
    </message>
    <message>
        <source>It grows until they split</source>
        <translation>Il grandit jusqu’à leur séparation</translation>
    </message>
    <message>
        <source>The scale is logarithmic. Look at the numbers on it.</source>
        <translation>L’échelle est logarithmique. Regardez ses graduations.</translation>
    </message>
    <message>
        <source>In orderly motion, a small error stays small.</source>
        <translation>Dans un mouvement ordonné, une petite erreur reste petite.</translation>
    </message>
    <message>
        <source>A large swing</source>
        <translation>Une grande oscillation</translation>
    </message>
    <message>
        <source>The gap at the start is the same, but now both start from 120°.</source>
        <translation>L’écart initial est le même, mais tous deux partent maintenant de 120°.</translation>
    </message>
    <message>
        <source>When do A and B split?</source>
        <translation>Quand A et B se séparent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>The split is marked on the graph, where the gap reaches 0.5 rad.</source>
        <translation>La séparation est repérée sur le graphe, là où l’écart atteint 0,5 rad.</translation>
    </message>
    <message>
        <source>A millimetre has become a wholly different motion.</source>
        <translation>Un millimètre est devenu un mouvement tout différent.</translation>
    </message>
    <message>
        <source>Now B starts a thousand times closer to A: a thousandth of a millimetre.</source>
        <translation>B part maintenant mille fois plus près de A&#xa0;: à un millième de millimètre.</translation>
    </message>
    <message>
        <source>How long will they stay together?</source>
        <translation>Combien de temps resteront-ils ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>A few seconds longer</source>
        <translation>Quelques secondes de plus</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>Environ une minute</translation>
    </message>
    <message>
        <source>About two hours</source>
        <translation>Environ deux heures</translation>
    </message>
    <message>
        <source>A thousand times closer</source>
        <translation>Mille fois plus près</translation>
    </message>
    <message>
        <source>Watch the gap climb.</source>
        <translation>Regardez l’écart monter.</translation>
    </message>
    <message>
        <source>When do they split now?</source>
        <translation>Quand se séparent-ils maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Wait for the mark on the graph.</source>
        <translation>Attendez le repère sur le graphe.</translation>
    </message>
    <message>
        <source>A start that is a thousand times better buys less than four seconds.</source>
        <translation>Un départ mille fois plus précis fait gagner moins de quatre secondes.</translation>
    </message>
    <message>
        <source>Read the slope</source>
        <translation>Lire la pente</translation>
    </message>
    <message>
        <source>On this scale, each step up multiplies the gap. So a straight climb means that it doubles in equal times. Suppose that B starts a thousand times closer yet again, at 10⁻⁹ rad.</source>
        <translation>Sur cette échelle, chaque graduation vers le haut multiplie l’écart. Une montée en ligne droite signifie donc qu’il double en des temps égaux. Supposez que B parte encore mille fois plus près, à 10⁻⁹ rad.</translation>
    </message>
    <message>
        <source>When will they split?</source>
        <translation>Quand se sépareront-ils&#xa0;?</translation>
    </message>
    <message>
        <source>At about 15 s</source>
        <translation>Vers 15 s</translation>
    </message>
    <message>
        <source>At about 2 minutes</source>
        <translation>Vers 2 minutes</translation>
    </message>
    <message>
        <source>At about 3 hours</source>
        <translation>Vers 3 heures</translation>
    </message>
    <message>
        <source>See how long the line takes to climb by a factor of 1000, and add that.</source>
        <translation>Regardez combien de temps la courbe met à monter d’un facteur 1000, et ajoutez cette durée.</translation>
    </message>
    <message>
        <source>Each factor of 1000 buys the same few seconds. To test it, let the twin start apart by 1e-9. The long-run rate of this growth is the Lyapunov exponent.</source>
        <translation>Chaque facteur 1000 fait gagner les mêmes quelques secondes. Pour le vérifier, réglez l’écart initial du jumeau sur 1e-9. Le taux de cette croissance à long terme est l’exposant de Lyapunov.</translation>
    </message>
    <message>
        <source>A whole cloud</source>
        <translation>Tout un nuage</translation>
    </message>
    <message>
        <source>Here are the tips of 20,000 pendulums, all started within a thousandth of a radian.</source>
        <translation>Voici les extrémités de 20&#xa0;000 pendules, tous partis à moins d’un millième de radian les uns des autres.</translation>
    </message>
    <message>
        <source>After 15 s, where could the tip be?</source>
        <translation>Après 15 s, où l’extrémité peut-elle se trouver&#xa0;?</translation>
    </message>
    <message>
        <source>Still in one place</source>
        <translation>Toujours en un seul endroit</translation>
    </message>
    <message>
        <source>Almost anywhere within reach</source>
        <translation>Presque partout où elle peut aller</translation>
    </message>
    <message>
        <source>Wait for the cloud to burst.</source>
        <translation>Attendez que le nuage éclate.</translation>
    </message>
    <message>
        <source>The law is exact, yet the forecast is useless. The weather is like this too.</source>
        <translation>La loi est exacte, et pourtant la prévision ne sert à rien. Il en va de même pour la météo.</translation>
    </message>
    <message>
        <source>A map of all starts</source>
        <translation>Une carte de tous les départs</translation>
    </message>
    <message>
        <source>Each point of the map is one start, coloured by how soon a rod flips over. Tap a point to try it. Zoom in on an edge.</source>
        <translation>Chaque point de la carte est un départ, coloré selon le temps que met une tige à basculer. Touchez un point pour l’essayer. Zoomez sur un bord.</translation>
    </message>
    <message>
        <source>Where do the rods never flip?</source>
        <translation>Où les tiges ne basculent-elles jamais&#xa0;?</translation>
    </message>
    <message>
        <source>Near the corners</source>
        <translation>Près des coins</translation>
    </message>
    <message>
        <source>Around the middle</source>
        <translation>Autour du centre</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nulle part</translation>
    </message>
    <message>
        <source>The middle of the map is where both rods start hanging down.</source>
        <translation>Au centre de la carte, les deux tiges partent en pendant vers le bas.</translation>
    </message>
    <message>
        <source>Low starts lack the energy to flip. Outside that region, order and chaos are finely mixed.</source>
        <translation>Les départs bas n’ont pas assez d’énergie pour basculer. Hors de cette région, l’ordre et le chaos sont finement mêlés.</translation>
    </message>
    <message>
        <source>Catch a simulation making errors, and learn which checks to believe.</source>
        <translation>Prenez une simulation en défaut, et apprenez à quelles vérifications vous fier.</translation>
    </message>
    <message>
        <source>Aims: to see that a simulation takes finite steps, to test it by a conserved quantity and by halving the step, and to see that good energy does not prove a true path. About 20 minutes.

The accuracy guard is off throughout, so each method is the textbook one. The energy error is a share of the pendulum’s energy scale, and shows below the stage.

Answers. Step 2: Euler at 0.01 s multiplies the energy by 2.491 in 10 s. Step 3: RK4. Step 4: about 32 times; the path’s error falls 16 times. Step 5: in an hour RK4 loses 10 to 20 % of the energy scale, while GLRK4’s error stays under 2×10⁻⁴. Step 6: about 19 s. Step 7: what holds for all paths.</source>
        <translation>Objectifs&#xa0;: voir qu’une simulation avance par pas finis, la tester avec une grandeur conservée et en divisant le pas par deux, et voir qu’une bonne énergie ne prouve pas que la trajectoire est la vraie. Environ 20 minutes.

Le contrôle de précision est désactivé du début à la fin&#xa0;: chaque méthode est donc celle des manuels. L’erreur d’énergie est une fraction de l’échelle d’énergie du pendule, et s’affiche sous l’animation.

Réponses. Étape 2&#xa0;: Euler à 0,01 s multiplie l’énergie par 2,491 en 10 s. Étape 3&#xa0;: RK4. Étape 4&#xa0;: environ 32 fois&#xa0;; l’erreur sur la trajectoire est divisée par 16. Étape 5&#xa0;: en une heure, RK4 perd 10 à 20&#xa0;% de l’échelle d’énergie, tandis que l’erreur de GLRK4 reste inférieure à 2×10⁻⁴. Étape 6&#xa0;: environ 19 s. Étape 7&#xa0;: ce qui vaut pour toutes les trajectoires.</translation>
    </message>
    <message>
        <source>A computer moves a pendulum in small steps. Euler’s method, the simplest, assumes that nothing changes during a step. Here each step is 0.01 s, and there is no friction.</source>
        <translation>Un ordinateur fait avancer un pendule par petits pas. La méthode d’Euler, la plus simple, suppose que rien ne change pendant un pas. Ici, chaque pas dure 0,01 s, et il n’y a pas de frottement.</translation>
    </message>
    <message>
        <source>What will the energy do?</source>
        <translation>Que va faire l’énergie&#xa0;?</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>Rester la même</translation>
    </message>
    <message>
        <source>Creep up</source>
        <translation>Augmenter peu à peu</translation>
    </message>
    <message>
        <source>Creep down</source>
        <translation>Diminuer peu à peu</translation>
    </message>
    <message>
        <source>Press Next to run it.</source>
        <translation>Appuyez sur «&#xa0;Suivant&#xa0;» pour lancer la simulation.</translation>
    </message>
    <message>
        <source>Euler’s method</source>
        <translation>La méthode d’Euler</translation>
    </message>
    <message>
        <source>The run stops at 10 s. It began with 1.313 J. Read the energy below the stage.</source>
        <translation>La simulation s’arrête à 10 s. Elle a commencé avec 1,313 J. Lisez l’énergie sous l’animation.</translation>
    </message>
    <message>
        <source>By what factor has the energy grown?</source>
        <translation>Par quel facteur l’énergie a-t-elle été multipliée&#xa0;?</translation>
    </message>
    <message>
        <source>Divide the energy at 10 s by 1.313 J.</source>
        <translation>Divisez l’énergie à 10 s par 1,313 J.</translation>
    </message>
    <message>
        <source>A real pendulum cannot do this. Every step errs the same way, outwards.</source>
        <translation>Un pendule réel ne peut pas faire cela. Chaque pas se trompe dans le même sens, vers l’extérieur.</translation>
    </message>
    <message>
        <source>A better method</source>
        <translation>Une meilleure méthode</translation>
    </message>
    <message>
        <source>A still uses Euler. B, in red, uses RK4, which samples the forces four times in each step.</source>
        <translation>A utilise toujours Euler. B, en rouge, utilise RK4, qui évalue les forces quatre fois par pas.</translation>
    </message>
    <message>
        <source>Which keeps its energy better?</source>
        <translation>Quelle méthode conserve le mieux l’énergie&#xa0;?</translation>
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
        <translation>Elles se valent</translation>
    </message>
    <message>
        <source>Look for the level line on the graph of the energy.</source>
        <translation>Cherchez la ligne horizontale sur le graphe de l’énergie.</translation>
    </message>
    <message>
        <source>For four times the work, its error is millions of times smaller.</source>
        <translation>Pour quatre fois plus de calculs, son erreur est des millions de fois plus petite.</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>Diviser le pas par deux</translation>
    </message>
    <message>
        <source>This is RK4 with a long step of 0.04 s. Note the energy error at 10 s. Then set the step to 0.02 s, restart (R) and play.</source>
        <translation>Voici RK4 avec un long pas de 0,04 s. Notez l’erreur d’énergie à 10 s. Réglez ensuite le pas sur 0,02 s, relancez (R) et reprenez la lecture.</translation>
    </message>
    <message>
        <source>About how many times smaller is the error?</source>
        <translation>Par combien environ l’erreur est-elle divisée&#xa0;?</translation>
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
        <translation>Divisez la première erreur d’énergie par la seconde. Les deux se lisent sous l’animation.</translation>
    </message>
    <message>
        <source>Halving the step is the standard test: a result that hardly changes can be believed.</source>
        <translation>Diviser le pas par deux est le test classique&#xa0;: on peut se fier à un résultat qui change à peine.</translation>
    </message>
    <message>
        <source>An hour in seconds</source>
        <translation>Une heure en quelques secondes</translation>
    </message>
    <message>
        <source>A wild double pendulum runs for an hour, with steps of 0.02 s. A uses RK4. B uses GLRK4, which is built to respect the geometry of mechanics.</source>
        <translation>Un pendule double très agité évolue pendant une heure, par pas de 0,02 s. A utilise RK4. B utilise GLRK4, une méthode conçue pour respecter la géométrie de la mécanique.</translation>
    </message>
    <message>
        <source>After the hour…</source>
        <translation>Au bout d’une heure…</translation>
    </message>
    <message>
        <source>both have kept their energy</source>
        <translation>les deux ont conservé leur énergie</translation>
    </message>
    <message>
        <source>RK4 has leaked energy</source>
        <translation>RK4 a perdu de l’énergie</translation>
    </message>
    <message>
        <source>GLRK4 has leaked energy</source>
        <translation>GLRK4 a perdu de l’énergie</translation>
    </message>
    <message>
        <source>A is the blue curve, and B the red.</source>
        <translation>A est la courbe bleue, et B la rouge.</translation>
    </message>
    <message>
        <source>RK4’s small errors add up. GLRK4’s wobble, but cancel.</source>
        <translation>Les petites erreurs de RK4 s’accumulent. Celles de GLRK4 fluctuent, mais se compensent.</translation>
    </message>
    <message>
        <source>Good energy, wrong path</source>
        <translation>Bonne énergie, fausse trajectoire</translation>
    </message>
    <message>
        <source>GLRK4 keeps this pendulum’s energy almost perfectly. A far finer run follows it unseen, and the timeline marks where the two part.</source>
        <translation>GLRK4 conserve presque parfaitement l’énergie de ce pendule. Une simulation bien plus fine le suit sans être affichée, et la barre de temps marque l’instant où les deux se séparent.</translation>
    </message>
    <message>
        <source>Until when is the path on the screen the true one?</source>
        <translation>Jusqu’à quand la trajectoire à l’écran est-elle la vraie&#xa0;?</translation>
    </message>
    <message>
        <source>Let it run for 25 s, then read the trust horizon below this text.</source>
        <translation>Laissez tourner 25 s, puis lisez l’horizon de confiance sous ce texte.</translation>
    </message>
    <message>
        <source>After that the energy is still right, but the position is not. Chaos magnifies the computer’s errors too.</source>
        <translation>Ensuite, l’énergie est encore juste, mais pas la position. Le chaos amplifie aussi les erreurs de l’ordinateur.</translation>
    </message>
    <message>
        <source>What can we trust?</source>
        <translation>À quoi se fier&#xa0;?</translation>
    </message>
    <message>
        <source>Past the horizon, the screen shows a motion that this pendulum could make, though not from exactly this start.</source>
        <translation>Au-delà de l’horizon, l’écran montre un mouvement que ce pendule pourrait avoir, mais pas exactement à partir de ce départ.</translation>
    </message>
    <message>
        <source>Which result of a long run is worth believing?</source>
        <translation>Quel résultat d’une longue simulation est digne de confiance&#xa0;?</translation>
    </message>
    <message>
        <source>Where the tip is at 60 s</source>
        <translation>La position de l’extrémité à 60 s</translation>
    </message>
    <message>
        <source>How fast nearby paths part, on average</source>
        <translation>La rapidité moyenne avec laquelle des trajectoires voisines s’écartent</translation>
    </message>
    <message>
        <source>Which of them would survive a tiny change of the start?</source>
        <translation>Lequel résisterait à un changement infime du départ&#xa0;?</translation>
    </message>
    <message>
        <source>Averages survive when single paths do not. That is how climate can be forecast beyond the weather.</source>
        <translation>Les moyennes résistent là où les trajectoires individuelles échouent. C’est ainsi qu’on peut prévoir le climat plus loin que la météo.</translation>
    </message>
    <message>
        <source>Link displacement, velocity and acceleration, and find the period from a straight line.</source>
        <translation>Reliez déplacement, vitesse et accélération, et trouvez la période à partir d’une droite.</translation>
    </message>
    <message>
        <source>Aims: to read the three graphs of an oscillation together, to meet a = −ω²s as what makes a motion simple harmonic, and to get the period from ω. About 20 minutes.

Many pupils expect the acceleration to be greatest where the bob is fastest. All three quantities are along the arc, so the acceleration towards the pivot is not in them.

Answers. Step 2: at the ends. Step 3: a quarter of a period. Step 4: the slope is −9.8 per s²; at the end of a 5° swing it is −9.79. Step 5: 2π ÷ √9.8 = 2.007 s. Step 6: it doubles, to −19.6 per s². Step 7: it bends, since the pull goes with sin θ and not with θ.</source>
        <translation>Objectifs&#xa0;: lire ensemble les trois graphes d’une oscillation, découvrir que a = −ω²s caractérise un mouvement harmonique simple, et déduire la période de ω. Environ 20 minutes.

Beaucoup d’élèves s’attendent à ce que l’accélération soit maximale là où la bille va le plus vite. Les trois grandeurs sont prises le long de l’arc&#xa0;: l’accélération dirigée vers le pivot n’y figure donc pas.

Réponses. Étape 2&#xa0;: aux extrémités. Étape 3&#xa0;: un quart de période. Étape 4&#xa0;: la pente est de −9,8 par s²&#xa0;; à l’extrémité d’une oscillation de 5°, elle est de −9,79. Étape 5&#xa0;: 2π ÷ √9,8 = 2,007 s. Étape 6&#xa0;: elle double, et passe à −19,6 par s². Étape 7&#xa0;: elle se courbe, car la force de rappel varie comme sin θ et non comme θ.</translation>
    </message>
    <message>
        <source>The displacement is how far the bob is from the middle, along its arc. To the right is positive. This bob is about to be let go.</source>
        <translation>Le déplacement est la distance de la bille au milieu, le long de son arc. Il est positif vers la droite. Cette bille est sur le point d’être lâchée.</translation>
    </message>
    <message>
        <source>Where will its acceleration along the arc be largest?</source>
        <translation>Où son accélération le long de l’arc sera-t-elle la plus grande&#xa0;?</translation>
    </message>
    <message>
        <source>In the middle, where it is fastest</source>
        <translation>Au milieu, où elle va le plus vite</translation>
    </message>
    <message>
        <source>At the ends, where it stops</source>
        <translation>Aux extrémités, où elle s’arrête</translation>
    </message>
    <message>
        <source>It is the same everywhere</source>
        <translation>Elle est la même partout</translation>
    </message>
    <message>
        <source>Three graphs</source>
        <translation>Trois graphes</translation>
    </message>
    <message>
        <source>The three graphs share one time axis. Tap a peak of the displacement, and look straight down at the other two.</source>
        <translation>Les trois graphes ont le même axe des temps. Touchez un pic du déplacement, et regardez les deux autres juste en dessous.</translation>
    </message>
    <message>
        <source>Where is the acceleration largest in size?</source>
        <translation>Où l’accélération est-elle la plus grande en valeur absolue&#xa0;?</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>Au milieu</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>Aux extrémités</translation>
    </message>
    <message>
        <source>Compare the times of the peaks in the top and bottom graphs.</source>
        <translation>Comparez les instants des pics sur le graphe du haut et sur celui du bas.</translation>
    </message>
    <message>
        <source>There the weight pulls hardest along the arc. The acceleration always points back to the middle.</source>
        <translation>C’est là que le poids tire le plus fort le long de l’arc. L’accélération est toujours dirigée vers le milieu.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>En décalage</translation>
    </message>
    <message>
        <source>Press Play if it has paused. Now compare the displacement with the velocity.</source>
        <translation>Appuyez sur «&#xa0;Lire&#xa0;» si la simulation est en pause. Comparez maintenant le déplacement et la vitesse.</translation>
    </message>
    <message>
        <source>How long before a peak of the displacement does the velocity peak?</source>
        <translation>Combien de temps avant un pic du déplacement la vitesse atteint-elle son pic&#xa0;?</translation>
    </message>
    <message>
        <source>No time at all</source>
        <translation>Au même instant</translation>
    </message>
    <message>
        <source>A quarter of a period</source>
        <translation>Un quart de période</translation>
    </message>
    <message>
        <source>Half a period</source>
        <translation>Une demi-période</translation>
    </message>
    <message>
        <source>The bob is fastest as it passes the middle. How much of a swing is left until it stops?</source>
        <translation>La bille va le plus vite quand elle passe au milieu. Quelle fraction d’oscillation reste-t-il avant qu’elle s’arrête&#xa0;?</translation>
    </message>
    <message>
        <source>And the acceleration peaks a quarter of a period before the velocity.</source>
        <translation>Et l’accélération atteint son pic un quart de période avant la vitesse.</translation>
    </message>
    <message>
        <source>This graph has the acceleration against the displacement. A straight line that slopes down is the mark of simple harmonic motion. Tap it near one end, and divide the acceleration by the displacement.</source>
        <translation>Ce graphe montre l’accélération en fonction du déplacement. Une droite décroissante est la marque d’un mouvement harmonique simple. Touchez-la près d’une extrémité, et divisez l’accélération par le déplacement.</translation>
    </message>
    <message>
        <source>What is the slope, per s²?</source>
        <translation>Quelle est la pente, par s²&#xa0;?</translation>
    </message>
    <message>
        <source>Both values stand above the graph. One is negative, so the slope is too.</source>
        <translation>Les deux valeurs figurent au-dessus du graphe. L’une est négative, donc la pente l’est aussi.</translation>
    </message>
    <message>
        <source>It is −g/L. Its size is called ω², so a = −ω²s.</source>
        <translation>Elle vaut −g/L. Sa valeur absolue est notée ω², donc a = −ω²s.</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>La période</translation>
    </message>
    <message>
        <source>A simple harmonic motion has the period T = 2π ÷ ω. You can type a sum, such as 2*pi/sqrt(4). Then switch on the gate to check.</source>
        <translation>Un mouvement harmonique simple a pour période T = 2π ÷ ω. Vous pouvez saisir un calcul, par exemple 2*pi/sqrt(4). Activez ensuite la barrière pour vérifier.</translation>
    </message>
    <message>
        <source>What period does your slope give?</source>
        <translation>Quelle période votre pente donne-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>ω is the square root of 9.8.</source>
        <translation>ω est la racine carrée de 9,8.</translation>
    </message>
    <message>
        <source>That is T = 2π√(L/g), found from a graph.</source>
        <translation>C’est T = 2π√(L/g), retrouvé à partir d’un graphe.</translation>
    </message>
    <message>
        <source>A shorter pendulum</source>
        <translation>Un pendule plus court</translation>
    </message>
    <message>
        <source>Press Keep above the graph. Then halve the length, to 0.5 m.</source>
        <translation>Appuyez sur «&#xa0;Garder&#xa0;» au-dessus du graphe. Divisez ensuite la longueur par deux, pour obtenir 0,5 m.</translation>
    </message>
    <message>
        <source>What happens to the slope?</source>
        <translation>Que devient la pente&#xa0;?</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>Elle diminue de moitié</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Elle reste la même</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Elle double</translation>
    </message>
    <message>
        <source>The acceleration at the ends is as before. What about the displacement?</source>
        <translation>L’accélération aux extrémités est la même qu’avant. Et le déplacement&#xa0;?</translation>
    </message>
    <message>
        <source>So ω is √2 times as large, and the period is shorter by that factor.</source>
        <translation>ω est donc multiplié par √2, et la période est divisée par ce même facteur.</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Les limites</translation>
    </message>
    <message>
        <source>Raise the starting angle to 90°, and watch the line.</source>
        <translation>Portez l’angle initial à 90°, et observez la ligne.</translation>
    </message>
    <message>
        <source>For a wide swing, the line…</source>
        <translation>Pour une grande oscillation, la ligne…</translation>
    </message>
    <message>
        <source>stays straight</source>
        <translation>reste droite</translation>
    </message>
    <message>
        <source>flattens towards its ends</source>
        <translation>s’aplatit vers ses extrémités</translation>
    </message>
    <message>
        <source>steepens towards its ends</source>
        <translation>devient plus pentue vers ses extrémités</translation>
    </message>
    <message>
        <source>Look at the far left and right of the graph.</source>
        <translation>Regardez tout à gauche et tout à droite du graphe.</translation>
    </message>
    <message>
        <source>The pull goes with sin θ, which falls behind θ. A wide swing is not simple harmonic, and takes longer.</source>
        <translation>La force de rappel varie comme sin θ, qui croît moins vite que θ. Une grande oscillation n’est pas harmonique, et dure plus longtemps.</translation>
    </message>
    <message>
        <source>Push a pendulum at different frequencies, and see what damping does to its answer.</source>
        <translation>Poussez un pendule à différentes fréquences, et voyez l’effet de l’amortissement sur sa réponse.</translation>
    </message>
    <message>
        <source>Aims: to tell natural from driving frequency, to draw the resonance curve for three dampings, to meet the phase lag, and to name light, critical and heavy damping. About 30 minutes.

In step 3 the swing needs some 20 s to settle after each change: ask why the first swings are uneven. The drive is a torque of the same size at every frequency, so the peak moves a little to the left as the damping grows.

Answers. Step 1: 0.50 Hz. Step 3: 10.9° at 0.5 Hz, against 2.1° at 0.2 Hz and 0.6° at 1 Hz. Step 4: 0.494 Hz. Step 5: lower and broader. Step 6: 90°, a quarter of a cycle, whatever the damping. Step 7: critical. Step 8: Q = 6.3.</source>
        <translation>Objectifs&#xa0;: distinguer fréquence propre et fréquence d’excitation, tracer la courbe de résonance pour trois amortissements, découvrir le retard de phase, et nommer les amortissements faible, critique et fort. Environ 30 minutes.

À l’étape 3, l’oscillation met environ 20 s à se stabiliser après chaque changement&#xa0;: demandez pourquoi les premières oscillations sont irrégulières. L’excitation est un couple de même intensité à toutes les fréquences&#xa0;: le pic se décale donc un peu vers la gauche quand l’amortissement augmente.

Réponses. Étape 1&#xa0;: 0,50 Hz. Étape 3&#xa0;: 10,9° à 0,5 Hz, contre 2,1° à 0,2 Hz et 0,6° à 1 Hz. Étape 4&#xa0;: 0,494 Hz. Étape 5&#xa0;: plus bas et plus large. Étape 6&#xa0;: 90°, un quart de cycle, quel que soit l’amortissement. Étape 7&#xa0;: critique. Étape 8&#xa0;: Q = 6,3.</translation>
    </message>
    <message>
        <source>Its own frequency</source>
        <translation>Sa fréquence propre</translation>
    </message>
    <message>
        <source>Let go, a pendulum swings at its natural frequency. The gate gives its period, and the frequency is 1 divided by that.</source>
        <translation>Une fois lâché, un pendule oscille à sa fréquence propre. La barrière donne sa période, et la fréquence est 1 divisé par celle-ci.</translation>
    </message>
    <message>
        <source>What is its natural frequency?</source>
        <translation>Quelle est sa fréquence propre&#xa0;?</translation>
    </message>
    <message>
        <source>Wait for two whole swings, and divide 1 by the period.</source>
        <translation>Attendez deux oscillations complètes, et divisez 1 par la période.</translation>
    </message>
    <message>
        <source>About one swing in two seconds.</source>
        <translation>Environ une oscillation en deux secondes.</translation>
    </message>
    <message>
        <source>Now it hangs at rest, and a motor will twist it gently to and fro. The twist is always as strong, but you choose how often it comes.</source>
        <translation>Il pend maintenant au repos, et un moteur va le faire tourner doucement dans un sens puis dans l’autre. Le couple a toujours la même intensité, mais vous choisissez à quelle fréquence il revient.</translation>
    </message>
    <message>
        <source>Which frequency will make the widest swing?</source>
        <translation>Quelle fréquence donnera l’oscillation la plus ample&#xa0;?</translation>
    </message>
    <message>
        <source>0.2 Hz: slow pushes</source>
        <translation>0,2 Hz&#xa0;: des poussées lentes</translation>
    </message>
    <message>
        <source>0.5 Hz: its own frequency</source>
        <translation>0,5 Hz&#xa0;: sa fréquence propre</translation>
    </message>
    <message>
        <source>1 Hz: many pushes</source>
        <translation>1 Hz&#xa0;: beaucoup de poussées</translation>
    </message>
    <message>
        <source>Try all three</source>
        <translation>Essayer les trois</translation>
    </message>
    <message>
        <source>The arrow at the pivot is the twist. Wait until the swing is steady, and read its amplitude. Then try 1 Hz, and then 0.5 Hz.</source>
        <translation>La flèche au pivot représente le couple. Attendez que l’oscillation soit stable, et lisez son amplitude. Essayez ensuite 1 Hz, puis 0,5 Hz.</translation>
    </message>
    <message>
        <source>What is the steady amplitude at 0.5 Hz?</source>
        <translation>Quelle est l’amplitude stabilisée à 0,5 Hz&#xa0;?</translation>
    </message>
    <message>
        <source>Type 0.5 as the frequency, and wait until the amplitude stops changing.</source>
        <translation>Saisissez 0,5 pour la fréquence, et attendez que l’amplitude ne change plus.</translation>
    </message>
    <message>
        <source>In time with its own swing, every push adds energy. That is resonance.</source>
        <translation>En rythme avec son oscillation propre, chaque poussée apporte de l’énergie. C’est la résonance.</translation>
    </message>
    <message>
        <source>The whole curve</source>
        <translation>La courbe entière</translation>
    </message>
    <message>
        <source>A sweep does that for 401 frequencies at once. Tap the curve anywhere, and the pendulum is driven at that frequency.</source>
        <translation>Un balayage fait cela pour 401 fréquences à la fois. Touchez la courbe n’importe où, et le pendule est excité à cette fréquence.</translation>
    </message>
    <message>
        <source>At what frequency is the peak?</source>
        <translation>À quelle fréquence se trouve le pic&#xa0;?</translation>
    </message>
    <message>
        <source>The line above the curve gives it.</source>
        <translation>La ligne au-dessus de la courbe l’indique.</translation>
    </message>
    <message>
        <source>With light damping the peak is very near the natural frequency.</source>
        <translation>Avec un amortissement faible, le pic est très proche de la fréquence propre.</translation>
    </message>
    <message>
        <source>More damping</source>
        <translation>Plus d’amortissement</translation>
    </message>
    <message>
        <source>Press Keep above the curve, and set the damping to 1. Keep that curve too, and set it to 2.</source>
        <translation>Appuyez sur «&#xa0;Garder&#xa0;» au-dessus de la courbe, et réglez l’amortissement sur 1. Gardez aussi cette courbe, et réglez-le sur 2.</translation>
    </message>
    <message>
        <source>With more damping, the peak is…</source>
        <translation>Avec plus d’amortissement, le pic est…</translation>
    </message>
    <message>
        <source>higher and sharper</source>
        <translation>plus haut et plus étroit</translation>
    </message>
    <message>
        <source>lower and broader</source>
        <translation>plus bas et plus large</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>exactement le même</translation>
    </message>
    <message>
        <source>Compare the three curves. The key names each one’s damping.</source>
        <translation>Comparez les trois courbes. La légende donne l’amortissement de chacune.</translation>
    </message>
    <message>
        <source>Damping takes out what the drive puts in. Far from the peak it hardly matters.</source>
        <translation>L’amortissement retire ce que l’excitation apporte. Loin du pic, il ne compte presque pas.</translation>
    </message>
    <message>
        <source>The swing comes a little after the twist. This curve shows by how much, with a whole cycle as 360°. The motor is now at the natural frequency. Read the lag, then tap the curve at a low frequency and at a high one, and watch the arrow and the bob.</source>
        <translation>L’oscillation suit le couple avec un peu de retard. Cette courbe montre de combien, un cycle entier valant 360°. Le moteur est maintenant à la fréquence propre. Lisez le retard, puis touchez la courbe à une fréquence basse et à une fréquence élevée, et observez la flèche et la bille.</translation>
    </message>
    <message>
        <source>What is the lag at the natural frequency?</source>
        <translation>Quel est le retard à la fréquence propre&#xa0;?</translation>
    </message>
    <message>
        <source>Tap the curve just short of 0.5 Hz. Any curves that you kept cross there.</source>
        <translation>Touchez la courbe juste avant 0,5 Hz. Les courbes que vous avez pu garder s’y croisent.</translation>
    </message>
    <message>
        <source>A quarter of a cycle: the twist is strongest just as the bob passes the middle, and pushes the way that it is going.</source>
        <translation>Un quart de cycle&#xa0;: le couple est maximal juste quand la bille passe au milieu, et il pousse dans le sens où elle va.</translation>
    </message>
    <message>
        <source>Three kinds of damping</source>
        <translation>Trois types d’amortissement</translation>
    </message>
    <message>
        <source>The motor is off. A car’s springs must come back to rest quickly, and not bounce. Try each kind of damping.</source>
        <translation>Le moteur est arrêté. Les ressorts d’une voiture doivent revenir vite au repos, sans rebondir. Essayez chaque type d’amortissement.</translation>
    </message>
    <message>
        <source>Which gets back soonest without passing the middle?</source>
        <translation>Lequel revient le plus tôt sans dépasser le milieu&#xa0;?</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Critique</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Watch the graph after each tap.</source>
        <translation>Observez le graphe après chaque choix.</translation>
    </message>
    <message>
        <source>Light damping overshoots, and heavy damping creeps.</source>
        <translation>Avec un amortissement faible, le pendule dépasse le milieu, et avec un amortissement fort, il se traîne.</translation>
    </message>
    <message>
        <source>One number for it</source>
        <translation>Un seul nombre pour le dire</translation>
    </message>
    <message>
        <source>The quality factor Q says how light the damping is. It is about the number of swings that you can see before they die away.</source>
        <translation>Le facteur de qualité Q indique à quel point l’amortissement est faible. C’est à peu près le nombre d’oscillations que l’on peut voir avant qu’elles s’éteignent.</translation>
    </message>
    <message>
        <source>What is Q for this pendulum?</source>
        <translation>Que vaut Q pour ce pendule&#xa0;?</translation>
    </message>
    <message>
        <source>The meter on the stage gives it after two swings.</source>
        <translation>L’afficheur de l’animation le donne après deux oscillations.</translation>
    </message>
    <message>
        <source>At resonance it swings Q times as wide as it does under very slow pushes.</source>
        <translation>À la résonance, l’amplitude est Q fois plus grande qu’avec des poussées très lentes.</translation>
    </message>
    <message>
        <source>The swinging metre rule</source>
        <translation>La règle qui oscille</translation>
    </message>
    <message>
        <source>Swing a solid rule beside a bob on a string, and explain its period by its moment of inertia.</source>
        <translation>Faites osciller une règle rigide à côté d’une bille au bout d’un fil, et expliquez sa période par son moment d’inertie.</translation>
    </message>
    <message>
        <source>Aims: to see that a solid body is not a bob at its centre of mass, to find its equivalent simple pendulum, and to use T = 2π√(I/Mgd). About 25 minutes. A real metre rule on a nail through its end hole gives nearly the same numbers.

In step 3 most pupils try 0.5 m first, where the centre of mass is. Let them. The point at two thirds is the centre of percussion, the sweet spot of a bat.

Answers. Step 2: 1.64 s. Step 3: 0.667 m. Step 4: no change. Step 5: 1.16 s. Step 6: 1.90 s, from I = 4ML²/3, a mass of 2M and d = 3L/4. Step 7: 2.01 s, that of a bob on a 1 m string.</source>
        <translation>Objectifs&#xa0;: voir qu’un solide n’est pas une bille placée en son centre de masse, trouver son pendule simple équivalent, et utiliser T = 2π√(I/Mgd). Environ 25 minutes. Une vraie règle d’un mètre, accrochée à un clou par le trou de son extrémité, donne presque les mêmes valeurs.

À l’étape 3, la plupart des élèves essaient d’abord 0,5 m, là où se trouve le centre de masse. Laissez-les faire. Le point situé aux deux tiers est le centre de percussion, le point de frappe idéal d’une batte.

Réponses. Étape 2&#xa0;: 1,64 s. Étape 3&#xa0;: 0,667 m. Étape 4&#xa0;: aucun changement. Étape 5&#xa0;: 1,16 s. Étape 6&#xa0;: 1,90 s, avec I = 4ML²/3, une masse de 2M et d = 3L/4. Étape 7&#xa0;: 2,01 s, la période d’une bille au bout d’un fil de 1 m.</translation>
    </message>
    <message>
        <source>A is a bob of 0.1 kg on a string of 1 m. B has no bob: it is a metre rule, just as heavy, which hangs from one end. Both start from 10°.</source>
        <translation>A est une bille de 0,1 kg au bout d’un fil de 1 m. B n’a pas de bille&#xa0;: c’est une règle d’un mètre, tout aussi lourde, suspendue par une extrémité. Tous deux partent de 10°.</translation>
    </message>
    <message>
        <source>The bob</source>
        <translation>La bille</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>La règle</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Les chronométrer</translation>
    </message>
    <message>
        <source>Each has a gate below it.</source>
        <translation>Une barrière optique est placée sous chacun.</translation>
    </message>
    <message>
        <source>What is the rule’s period?</source>
        <translation>Quelle est la période de la règle&#xa0;?</translation>
    </message>
    <message>
        <source>It stands below B, after one whole swing.</source>
        <translation>Elle s’affiche sous B, après une oscillation complète.</translation>
    </message>
    <message>
        <source>Most of the rule is nearer to the pivot than the bob is, so it swings faster.</source>
        <translation>La plus grande partie de la règle est plus proche du pivot que la bille&#xa0;: elle oscille donc plus vite.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>Les accorder</translation>
    </message>
    <message>
        <source>Shorten the string until the bob keeps step with the rule. You can type a length.</source>
        <translation>Raccourcissez le fil jusqu’à ce que la bille oscille au même rythme que la règle. Vous pouvez saisir une longueur.</translation>
    </message>
    <message>
        <source>How long is the string then?</source>
        <translation>Quelle est alors la longueur du fil&#xa0;?</translation>
    </message>
    <message>
        <source>Half a metre, where the rule balances, is too short.</source>
        <translation>Un demi-mètre, là où la règle tient en équilibre, c’est trop court.</translation>
    </message>
    <message>
        <source>Two thirds of the rule’s length. Its far end is the hardest part to swing, and counts for more.</source>
        <translation>Les deux tiers de la longueur de la règle. Son extrémité libre est la partie la plus difficile à faire osciller, et compte davantage.</translation>
    </message>
    <message>
        <source>A heavier rule</source>
        <translation>Une règle plus lourde</translation>
    </message>
    <message>
        <source>Here is the rule alone, with no bob. Make it of steel: change the rod mass to 0.5 kg.</source>
        <translation>Voici la règle seule, sans bille. Faites-la en acier&#xa0;: réglez la masse de la tige sur 0,5 kg.</translation>
    </message>
    <message>
        <source>What happens to the period?</source>
        <translation>Que devient la période&#xa0;?</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Elle augmente</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Elle diminue</translation>
    </message>
    <message>
        <source>Wait for a whole swing, and read the gate again.</source>
        <translation>Attendez une oscillation complète, et lisez de nouveau la barrière.</translation>
    </message>
    <message>
        <source>Its weight and its inertia grow together.</source>
        <translation>Son poids et son inertie augmentent ensemble.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>La formule</translation>
    </message>
    <message>
        <source>A body of mass M, whose centre of mass is d from the pivot, has T = 2π√(I/Mgd). For a rule the moment of inertia is I = ML²/3, and d = L/2. Work the next one out, and then test it.</source>
        <translation>Un solide de masse M, dont le centre de masse est à la distance d du pivot, a pour période T = 2π√(I/Mgd). Pour une règle, le moment d’inertie est I = ML²/3, et d = L/2. Calculez le cas suivant, puis vérifiez.</translation>
    </message>
    <message>
        <source>What is the period of a half-metre rule?</source>
        <translation>Quelle est la période d’une règle d’un demi-mètre&#xa0;?</translation>
    </message>
    <message>
        <source>The mass cancels, and leaves T = 2π√(2L/3g). You can type 2*pi*sqrt(…).</source>
        <translation>La masse se simplifie, et il reste T = 2π√(2L/3g). Vous pouvez saisir 2*pi*sqrt(…).</translation>
    </message>
    <message>
        <source>Half the length divides the period by √2, as it does for a string.</source>
        <translation>Diviser la longueur par deux divise la période par √2, comme pour un fil.</translation>
    </message>
    <message>
        <source>Add a lump</source>
        <translation>Ajouter un lest</translation>
    </message>
    <message>
        <source>A lump of clay as heavy as the rule is stuck to its tip, as a bob. It adds ML² to I, doubles the mass, and moves the centre of mass. Work out the period, and then switch on the gate.</source>
        <translation>Un lest en pâte à modeler, aussi lourd que la règle, est collé à son extrémité, comme une bille. Il ajoute ML² à I, double la masse, et déplace le centre de masse. Calculez la période, puis activez la barrière.</translation>
    </message>
    <message>
        <source>What is the period now?</source>
        <translation>Quelle est la période maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>I = 4ML²/3, the mass is 2M, and d = 3L/4.</source>
        <translation>I = 4ML²/3, la masse vaut 2M, et d = 3L/4.</translation>
    </message>
    <message>
        <source>It lies between that of the bare rule and that of the bob on a string.</source>
        <translation>Elle est comprise entre celle de la règle nue et celle de la bille au bout d’un fil.</translation>
    </message>
    <message>
        <source>More and more clay</source>
        <translation>De plus en plus de pâte</translation>
    </message>
    <message>
        <source>This sweep times the rule with every lump from none to 2 kg. Tap the curve to try one.</source>
        <translation>Ce balayage chronomètre la règle avec tous les lests de zéro à 2 kg. Touchez la courbe pour en essayer un.</translation>
    </message>
    <message>
        <source>What period does it creep up to?</source>
        <translation>Vers quelle valeur la période monte-t-elle peu à peu&#xa0;?</translation>
    </message>
    <message>
        <source>Beside a very heavy lump, the rule’s own mass does not matter. What is left?</source>
        <translation>À côté d’un lest très lourd, la masse de la règle ne compte pas. Que reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>That of a bob on a 1 m string. A simple pendulum is the limit of a real one.</source>
        <translation>Celle d’une bille au bout d’un fil de 1 m. Un pendule simple est le cas limite d’un pendule réel.</translation>
    </message>
    <message>
        <source>The road to chaos</source>
        <translation>La route vers le chaos</translation>
    </message>
    <message>
        <source>Push one pendulum harder and harder, and follow its period doubling into chaos.</source>
        <translation>Poussez un pendule de plus en plus fort, et suivez ses doublements de période jusqu’au chaos.</translation>
    </message>
    <message>
        <source>Aims: to meet period doubling, to read a bifurcation diagram, to estimate Feigenbaum’s number, and to see a strange attractor. About 35 minutes.

The pendulum is that of Taylor’s Classical Mechanics, chapter 12, in other units: it is driven at two thirds of its natural frequency, with Q = 2. Its weight gives a torque of 10 N·m when it is level, so the drive’s torque is ten times Taylor’s γ. Close to a doubling the motion settles very slowly, and the very closest points are drawn as undecided.

Answers. Step 1: one. Step 2: two. Step 3: four; 10.826 N·m gives eight. Step 4: 10.664 N·m. Step 5: the next are at 10.793 and 10.821 N·m, which gives 4.6. Step 6: 0.34 per s. Step 7: they lie on folded streaks. Step 8: three.</source>
        <translation>Objectifs&#xa0;: découvrir le doublement de période, lire un diagramme de bifurcation, estimer la constante de Feigenbaum, et voir un attracteur étrange. Environ 35 minutes.

Le pendule est celui du chapitre 12 de Classical Mechanics de Taylor, dans d’autres unités&#xa0;: il est excité aux deux tiers de sa fréquence propre, avec Q = 2. Son poids exerce un moment de 10 N·m quand il est horizontal&#xa0;: le couple d’excitation vaut donc dix fois le γ de Taylor. Près d’un doublement, le mouvement se stabilise très lentement, et les points les plus proches sont tracés comme indéterminés.

Réponses. Étape 1&#xa0;: un. Étape 2&#xa0;: deux. Étape 3&#xa0;: quatre&#xa0;; 10,826 N·m en donne huit. Étape 4&#xa0;: 10,664 N·m. Étape 5&#xa0;: les suivants sont à 10,793 et 10,821 N·m, ce qui donne 4,6. Étape 6&#xa0;: 0,34 par s. Étape 7&#xa0;: ils sont sur des filaments repliés. Étape 8&#xa0;: trois.</translation>
    </message>
    <message>
        <source>A hard push</source>
        <translation>Une forte poussée</translation>
    </message>
    <message>
        <source>This drive is strong enough to swing the pendulum over the top. Friction soon makes it forget its start. Wait until the phase plot shows one closed path.</source>
        <translation>Cette excitation est assez forte pour faire passer le pendule par-dessus le sommet. Les frottements lui font vite oublier son départ. Attendez que le portrait de phase montre une seule trajectoire fermée.</translation>
    </message>
    <message>
        <source>After how many cycles of the drive does it repeat?</source>
        <translation>Au bout de combien de cycles de l’excitation le mouvement se répète-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Un</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>It never does</source>
        <translation>Il ne se répète jamais</translation>
    </message>
    <message>
        <source>Watch the arrow at the pivot. Is the bob in the same place each time that it points farthest left?</source>
        <translation>Observez la flèche au pivot. La bille est-elle au même endroit chaque fois que la flèche pointe le plus à gauche&#xa0;?</translation>
    </message>
    <message>
        <source>It has the drive’s own period, as you would expect.</source>
        <translation>Il a la période de l’excitation, comme on pouvait s’y attendre.</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>Un peu plus fort</translation>
    </message>
    <message>
        <source>The torque is 2 % greater. This chart is like a strobe light: it has one dot for each cycle of the drive, once the motion has settled.</source>
        <translation>Le couple est plus grand de 2&#xa0;%. Ce diagramme fonctionne comme un stroboscope&#xa0;: il a un point par cycle de l’excitation, une fois le mouvement stabilisé.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat now?</source>
        <translation>Au bout de combien de cycles se répète-t-il maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Count the dots.</source>
        <translation>Comptez les points.</translation>
    </message>
    <message>
        <source>Every other swing is different. The period has doubled, though the drive’s has not.</source>
        <translation>Une oscillation sur deux est différente. La période a doublé, mais pas celle de l’excitation.</translation>
    </message>
    <message>
        <source>Harder still</source>
        <translation>Encore plus fort</translation>
    </message>
    <message>
        <source>Type a torque of 10.81 N·m, and zoom in on the dots. Then try 10.826 N·m.</source>
        <translation>Saisissez un couple de 10,81 N·m, et zoomez sur les points. Essayez ensuite 10,826 N·m.</translation>
    </message>
    <message>
        <source>How many cycles make one repeat at 10.81 N·m?</source>
        <translation>Combien de cycles faut-il pour une répétition à 10,81 N·m&#xa0;?</translation>
    </message>
    <message>
        <source>Each of the two dots has split.</source>
        <translation>Chacun des deux points s’est dédoublé.</translation>
    </message>
    <message>
        <source>It has doubled again, after a far smaller change.</source>
        <translation>La période a encore doublé, après un changement bien plus petit.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>A bifurcation diagram has the strobed angles for every torque. Tap it to put a torque on the stage, and zoom in to see more.</source>
        <translation>Un diagramme de bifurcation montre les angles stroboscopés pour chaque couple. Touchez-le pour voir un couple dans l’animation, et zoomez pour en voir plus.</translation>
    </message>
    <message>
        <source>At what torque does one branch first split in two?</source>
        <translation>Pour quel couple une branche se divise-t-elle en deux pour la première fois&#xa0;?</translation>
    </message>
    <message>
        <source>Tap the fork, and read the torque above the chart.</source>
        <translation>Touchez la fourche, et lisez le couple au-dessus du diagramme.</translation>
    </message>
    <message>
        <source>Write that down, for the next step.</source>
        <translation>Notez cette valeur, pour l’étape suivante.</translation>
    </message>
    <message>
        <source>Feigenbaum’s number</source>
        <translation>La constante de Feigenbaum</translation>
    </message>
    <message>
        <source>Find the torques at which two branches become four, and four become eight. Divide the gap between the first two doublings by the gap between the second and third.</source>
        <translation>Trouvez les couples pour lesquels on passe de deux branches à quatre, puis de quatre à huit. Divisez l’intervalle entre les deux premiers doublements par l’intervalle entre le deuxième et le troisième.</translation>
    </message>
    <message>
        <source>What is the ratio?</source>
        <translation>Que vaut le rapport&#xa0;?</translation>
    </message>
    <message>
        <source>They are near 10.79 and 10.82 N·m. Zoom in for a third decimal.</source>
        <translation>Ils sont proches de 10,79 et 10,82 N·m. Zoomez pour obtenir une troisième décimale.</translation>
    </message>
    <message>
        <source>It tends to 4.669, in dripping taps and circuits too. The gaps shrink so fast that there are infinitely many before 10.83 N·m.</source>
        <translation>Il tend vers 4,669, y compris pour les robinets qui gouttent et les circuits. Les intervalles rétrécissent si vite qu’il y en a une infinité avant 10,83 N·m.</translation>
    </message>
    <message>
        <source>Beyond the doublings</source>
        <translation>Au-delà des doublements</translation>
    </message>
    <message>
        <source>At 11.05 N·m the motion never repeats. The Lyapunov exponent says how fast two almost equal starts move apart.</source>
        <translation>À 11,05 N·m, le mouvement ne se répète jamais. L’exposant de Lyapunov indique à quelle vitesse deux départs presque identiques s’écartent.</translation>
    </message>
    <message>
        <source>What is the exponent, per second?</source>
        <translation>Que vaut l’exposant, par seconde&#xa0;?</translation>
    </message>
    <message>
        <source>Wait until the number is steady.</source>
        <translation>Attendez que le nombre soit stable.</translation>
    </message>
    <message>
        <source>Above zero is chaos. Any error in the start doubles about once in each cycle.</source>
        <translation>Au-dessus de zéro, c’est le chaos. Toute erreur sur le départ double environ une fois par cycle.</translation>
    </message>
    <message>
        <source>A strange attractor</source>
        <translation>Un attracteur étrange</translation>
    </message>
    <message>
        <source>With less friction and more torque, here are 32,000 strobes of a chaotic motion. Zoom in on them.</source>
        <translation>Avec moins de frottement et un couple plus fort, voici 32&#xa0;000 relevés stroboscopiques d’un mouvement chaotique. Zoomez dessus.</translation>
    </message>
    <message>
        <source>The dots…</source>
        <translation>Les points…</translation>
    </message>
    <message>
        <source>fill the chart evenly</source>
        <translation>remplissent uniformément le diagramme</translation>
    </message>
    <message>
        <source>lie on folded streaks</source>
        <translation>sont sur des filaments repliés</translation>
    </message>
    <message>
        <source>come back to a few places</source>
        <translation>reviennent en quelques endroits</translation>
    </message>
    <message>
        <source>Look at how much of the chart stays empty.</source>
        <translation>Regardez quelle part du diagramme reste vide.</translation>
    </message>
    <message>
        <source>Nobody can say where the next dot will fall, but it will be on this pattern.</source>
        <translation>Personne ne peut dire où tombera le prochain point, mais ce sera sur ce motif.</translation>
    </message>
    <message>
        <source>Order again</source>
        <translation>Le retour de l’ordre</translation>
    </message>
    <message>
        <source>More torque does not always mean more chaos. This diagram goes on past the first one. Find the gap in the chaos near 11.3 N·m, and tap it.</source>
        <translation>Un couple plus fort ne donne pas toujours plus de chaos. Ce diagramme prolonge le premier. Trouvez la trouée dans le chaos vers 11,3 N·m, et touchez-la.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat there?</source>
        <translation>Au bout de combien de cycles le mouvement s’y répète-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The line above the chart gives the period at the torque that you tap.</source>
        <translation>La ligne au-dessus du diagramme donne la période pour le couple que vous touchez.</translation>
    </message>
    <message>
        <source>Such windows of order lie all through the chaos, and each ends in doublings of its own.</source>
        <translation>De telles fenêtres d’ordre parsèment tout le chaos, et chacune se termine par ses propres doublements.</translation>
    </message>
    <message>
        <source>Match a filmed pendulum</source>
        <translation>Modéliser un pendule filmé</translation>
    </message>
    <message>
        <source>Lay the model over readings, by hand and by a fit, and then film your own.</source>
        <translation>Superposez le modèle à des mesures, à la main puis par un ajustement, et filmez ensuite votre propre pendule.</translation>
    </message>
    <message>
        <source>Aims: to test a model against readings, to read residuals, and to see what a fit can and cannot tell. About 25 minutes, and as long again to film.

The readings here are simulated, and are of no real pendulum: 0.64 m, g = 9.8 m/s², air drag and a little damping, 30 frames a second, and a scatter of 0.3°.

Answers. Step 1: shorter. Step 2: 0.64 m. Step 3: friction. Step 4: scatter. Step 5: only g ÷ L. Step 6: 9.8 m/s², within about 0.02.

For the last step each group needs a bob on a thread, a ruler and a phone that stands still. Opening their clip takes the place of the simulated readings.</source>
        <translation>Objectifs&#xa0;: confronter un modèle à des mesures, lire des résidus, et voir ce qu’un ajustement peut dire ou non. Environ 25 minutes, et autant pour filmer.

Les mesures sont ici simulées, et ne viennent d’aucun pendule réel&#xa0;: 0,64 m, g = 9,8 m/s², traînée de l’air et un peu d’amortissement, 30 images par seconde, et une dispersion de 0,3°.

Réponses. Étape 1&#xa0;: plus court. Étape 2&#xa0;: 0,64 m. Étape 3&#xa0;: des frottements. Étape 4&#xa0;: une dispersion. Étape 5&#xa0;: seulement g ÷ L. Étape 6&#xa0;: 9,8 m/s², à environ 0,02 près.

Pour la dernière étape, chaque groupe a besoin d’une bille au bout d’un fil, d’une règle et d’un téléphone immobile. Sa vidéo, une fois ouverte, remplace les mesures simulées.</translation>
    </message>
    <message>
        <source>Two pendulums</source>
        <translation>Deux pendules</translation>
    </message>
    <message>
        <source>The ring follows 15 s of readings, such as a phone’s video gives. These ones are simulated. The solid bob is your model.</source>
        <translation>L’anneau suit 15 s de mesures, comme en donne la vidéo d’un téléphone. Celles-ci sont simulées. La bille pleine est votre modèle.</translation>
    </message>
    <message>
        <source>Compared with the model, the ring’s pendulum is…</source>
        <translation>Par rapport au modèle, le pendule de l’anneau est…</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>plus court</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>plus long</translation>
    </message>
    <message>
        <source>Which of them swings faster?</source>
        <translation>Lequel des deux oscille le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>It is drawn as long as the model, so that you can compare their angles.</source>
        <translation>Il est dessiné aussi long que le modèle, pour que vous puissiez comparer leurs angles.</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>Ajuster à la main</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. The small graph shows the residuals: each reading less the model. Make the typical miss as small as you can.</source>
        <translation>Changez la longueur jusqu’à ce que la courbe passe par les points. Le petit graphe montre les résidus&#xa0;: chaque mesure moins le modèle. Rendez l’écart typique aussi petit que possible.</translation>
    </message>
    <message>
        <source>Which length fits best?</source>
        <translation>Quelle longueur convient le mieux&#xa0;?</translation>
    </message>
    <message>
        <source>If the model falls behind, shorten it. You can type a length.</source>
        <translation>Si le modèle prend du retard, raccourcissez-le. Vous pouvez saisir une longueur.</translation>
    </message>
    <message>
        <source>A small error in the period adds up, swing after swing.</source>
        <translation>Une petite erreur sur la période s’accumule, oscillation après oscillation.</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>Que reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>With the best length, the residuals still grow from swing to swing.</source>
        <translation>Avec la meilleure longueur, les résidus grandissent encore d’une oscillation à l’autre.</translation>
    </message>
    <message>
        <source>What does the model lack?</source>
        <translation>Que manque-t-il au modèle&#xa0;?</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Des frottements</translation>
    </message>
    <message>
        <source>Stronger gravity</source>
        <translation>Une pesanteur plus forte</translation>
    </message>
    <message>
        <source>Compare the heights of the last peaks.</source>
        <translation>Comparez les hauteurs des derniers pics.</translation>
    </message>
    <message>
        <source>Try a little damping.</source>
        <translation>Essayez un peu d’amortissement.</translation>
    </message>
    <message>
        <source>Let the computer fit it</source>
        <translation>Laisser l’ordinateur ajuster</translation>
    </message>
    <message>
        <source>Press Fit. It varies the length, the start and three kinds of friction, until the residuals are as small as they can be.</source>
        <translation>Appuyez sur «&#xa0;Ajuster&#xa0;». L’ordinateur fait varier la longueur, le départ et trois types de frottement, jusqu’à ce que les résidus soient aussi petits que possible.</translation>
    </message>
    <message>
        <source>What do the residuals look like now?</source>
        <translation>À quoi ressemblent maintenant les résidus&#xa0;?</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>À une onde</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>À une dispersion sans tendance</translation>
    </message>
    <message>
        <source>Exactly zero</source>
        <translation>Ils sont exactement nuls</translation>
    </message>
    <message>
        <source>Look at the residuals after the fit.</source>
        <translation>Regardez les résidus après l’ajustement.</translation>
    </message>
    <message>
        <source>Only the noise of the readings is left, so the model is good enough for them.</source>
        <translation>Il ne reste que le bruit des mesures&#xa0;: le modèle est donc assez bon pour elles.</translation>
    </message>
    <message>
        <source>What can it tell?</source>
        <translation>Que peut-on en déduire&#xa0;?</translation>
    </message>
    <message>
        <source>Double both the length and gravity, and watch the graphs.</source>
        <translation>Doublez à la fois la longueur et la pesanteur, et observez les graphes.</translation>
    </message>
    <message>
        <source>The swings alone tell…</source>
        <translation>À elles seules, les oscillations donnent…</translation>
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
        <translation>seulement g ÷ L</translation>
    </message>
    <message>
        <source>Did the period change?</source>
        <translation>La période a-t-elle changé&#xa0;?</translation>
    </message>
    <message>
        <source>So one of the two must be measured in another way.</source>
        <translation>Il faut donc mesurer l’une des deux grandeurs d’une autre façon.</translation>
    </message>
    <message>
        <source>A ruler gives 0.640 m from the pivot to the middle of the bob. Type that below, and fit again.</source>
        <translation>Une règle donne 0,640 m du pivot au centre de la bille. Saisissez cette valeur ci-dessous, et refaites l’ajustement.</translation>
    </message>
    <message>
        <source>What is g?</source>
        <translation>Que vaut g&#xa0;?</translation>
    </message>
    <message>
        <source>Type the length above the Fit button.</source>
        <translation>Saisissez la longueur au-dessus du bouton «&#xa0;Ajuster&#xa0;».</translation>
    </message>
    <message>
        <source>Most of its uncertainty is the ruler’s.</source>
        <translation>L’essentiel de son incertitude vient de la règle.</translation>
    </message>
    <message>
        <source>Film your own</source>
        <translation>Filmer votre pendule</translation>
    </message>
    <message>
        <source>Stand a phone square to the swing, with the whole swing in view. Film ten swings, and measure the length. Then open the video, tap the bob, type the length and fit. Add each clip to the notebook: five lengths give T² against L.</source>
        <translation>Posez un téléphone bien en face du plan d’oscillation, avec tout le mouvement dans le champ. Filmez dix oscillations, et mesurez la longueur. Ouvrez ensuite la vidéo, touchez la bille, saisissez la longueur et ajustez. Ajoutez chaque vidéo au cahier&#xa0;: cinq longueurs donnent T² en fonction de L.</translation>
    </message>
    <message>
        <source>Find k from a bouncing mass</source>
        <translation>Trouver k avec une masse qui oscille</translation>
    </message>
    <message>
        <source>Time a mass on an unknown spring, and get its stiffness from the graph of T² against m.</source>
        <translation>Chronométrez une masse sur un ressort inconnu, et déduisez sa raideur du graphe de T² en fonction de m.</translation>
    </message>
    <message>
        <source>Aims: to find what the period of a mass on a spring depends on, to get k from a straight line, and to explain why that line misses the origin. About 35 minutes.

Give each group its own code. The code decides the spring, with k between 15 and 45 N/m. To print a key, choose Menu, Edit the assignment, type the codes and choose Save key.

The spring’s own mass is 0.15 kg, so the line meets the mass axis at −0.05 kg. The gate reads to 0.001 s, and scatters by 0.002 s.

Answers. Step 3: it stays the same. Step 5: T² against m. Step 6: k = 4π² ÷ slope, accepted within 3 %. Step 7: the spring has to move its own mass too. Step 8: the same period, since g only moves the place of rest.</source>
        <translation>Objectifs&#xa0;: trouver de quoi dépend la période d’une masse sur un ressort, déduire k d’une droite, et expliquer pourquoi cette droite ne passe pas par l’origine. Environ 35 minutes.

Donnez à chaque groupe son propre code. Le code détermine le ressort, avec k entre 15 et 45 N/m. Pour imprimer un corrigé, choisissez «&#xa0;Menu&#xa0;», «&#xa0;Modifier le devoir&#xa0;», saisissez les codes et choisissez «&#xa0;Créer le corrigé&#xa0;».

La masse du ressort est de 0,15 kg&#xa0;: la droite coupe donc l’axe des masses à −0,05 kg. La barrière mesure à 0,001 s près, avec une dispersion de 0,002 s.

Réponses. Étape 3&#xa0;: elle reste la même. Étape 5&#xa0;: T² en fonction de m. Étape 6&#xa0;: k = 4π² ÷ pente, accepté à 3&#xa0;% près. Étape 7&#xa0;: le ressort doit aussi déplacer sa propre masse. Étape 8&#xa0;: la même période, car g ne fait que déplacer la position de repos.</translation>
    </message>
    <message>
        <source>An unknown spring</source>
        <translation>Un ressort inconnu</translation>
    </message>
    <message>
        <source>The stiffness k of this spring is not known. You will find it with a gate and some masses. Type your group’s code: each group gets a different spring.</source>
        <translation>La raideur k de ce ressort est inconnue. Vous allez la trouver avec une barrière optique et quelques masses. Saisissez le code de votre groupe&#xa0;: chaque groupe reçoit un ressort différent.</translation>
    </message>
    <message>
        <source>The gate times each bounce as the mass passes the dashed line.</source>
        <translation>La barrière chronomètre chaque oscillation quand la masse franchit la ligne en pointillés.</translation>
    </message>
    <message>
        <source>With a larger mass, the period will be…</source>
        <translation>Avec une masse plus grande, le temps d’une oscillation sera…</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>le même</translation>
    </message>
    <message>
        <source>You will soon see.</source>
        <translation>Vous le verrez bientôt.</translation>
    </message>
    <message>
        <source>Pull it farther</source>
        <translation>Tirer plus loin</translation>
    </message>
    <message>
        <source>Note the period. Then set the starting stretch to 0.2 m, and read the gate again.</source>
        <translation>Notez la période. Réglez ensuite l’allongement initial sur 0,2 m, et lisez de nouveau la barrière.</translation>
    </message>
    <message>
        <source>With twice the amplitude, the period…</source>
        <translation>Avec une amplitude double, la période…</translation>
    </message>
    <message>
        <source>doubles</source>
        <translation>double</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>diminue de moitié</translation>
    </message>
    <message>
        <source>stays the same</source>
        <translation>reste la même</translation>
    </message>
    <message>
        <source>Readings of one period differ by a few thousandths of a second.</source>
        <translation>Les mesures d’une même période diffèrent de quelques millièmes de seconde.</translation>
    </message>
    <message>
        <source>It has twice as far to go, and the spring pulls twice as hard.</source>
        <translation>La masse a deux fois plus de chemin à faire, et le ressort tire deux fois plus fort.</translation>
    </message>
    <message>
        <source>Time five masses</source>
        <translation>Chronométrer cinq masses</translation>
    </message>
    <message>
        <source>Set the mass to 0.2, 0.4, 0.6, 0.8 and 1 kg in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Réglez la masse tour à tour sur 0,2 kg, 0,4 kg, 0,6 kg, 0,8 kg et 1 kg. Chaque fois, attendez la mesure de la barrière, et appuyez sur «&#xa0;Relever&#xa0;» (M).</translation>
    </message>
    <message>
        <source>Theory says that T = 2π√(m/k), so your points lie on a curve.</source>
        <translation>D’après la théorie, T = 2π√(m/k)&#xa0;: vos points sont donc sur une courbe.</translation>
    </message>
    <message>
        <source>T against m²</source>
        <translation>T en fonction de m²</translation>
    </message>
    <message>
        <source>T² against m</source>
        <translation>T² en fonction de m</translation>
    </message>
    <message>
        <source>T against 1/m</source>
        <translation>T en fonction de 1/m</translation>
    </message>
    <message>
        <source>T² = (4π²/k) × m, so the slope is 4π²/k.</source>
        <translation>T² = (4π²/k) × m, donc la pente vaut 4π²/k.</translation>
    </message>
    <message>
        <source>Here is T² against m, with the best line through your points. Read its slope.</source>
        <translation>Voici T² en fonction de m, avec la meilleure droite passant par vos points. Lisez sa pente.</translation>
    </message>
    <message>
        <source>What is the stiffness k?</source>
        <translation>Quelle est la raideur k&#xa0;?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope. You can type 4*pi^2/ and then the slope.</source>
        <translation>Divisez 4π² par la pente. Vous pouvez saisir 4*pi^2/ puis la valeur de la pente.</translation>
    </message>
    <message>
        <source>The slope uses all your trials at once.</source>
        <translation>La pente utilise tous vos essais à la fois.</translation>
    </message>
    <message>
        <source>It misses the origin</source>
        <translation>Elle manque l’origine</translation>
    </message>
    <message>
        <source>Look at the intercept. With no mass on it at all, the spring would still have a period.</source>
        <translation>Regardez l’ordonnée à l’origine. Sans aucune masse accrochée, le ressort aurait encore une période.</translation>
    </message>
    <message>
        <source>Why is that?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>The gate is slow</source>
        <translation>La barrière est lente</translation>
    </message>
    <message>
        <source>The spring has to move its own mass too</source>
        <translation>Le ressort doit aussi déplacer sa propre masse</translation>
    </message>
    <message>
        <source>Gravity stretches the spring</source>
        <translation>La pesanteur allonge le ressort</translation>
    </message>
    <message>
        <source>Would the effect be there for a spring that weighed nothing?</source>
        <translation>Cet effet existerait-il avec un ressort sans masse&#xa0;?</translation>
    </message>
    <message>
        <source>A third of the spring’s mass counts. That moves the line, and leaves its slope alone.</source>
        <translation>Un tiers de la masse du ressort compte. Cela décale la droite, sans changer sa pente.</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your k, and say how well it agrees. Then hand in.</source>
        <translation>Révélez la vraie valeur. Dans votre conclusion, donnez votre valeur de k, et dites dans quelle mesure elle concorde. Rendez ensuite votre copie.</translation>
    </message>
    <message>
        <source>On the Moon, this mass on this spring would have…</source>
        <translation>Sur la Lune, cette masse sur ce ressort aurait…</translation>
    </message>
    <message>
        <source>a longer period</source>
        <translation>une période plus longue</translation>
    </message>
    <message>
        <source>a shorter period</source>
        <translation>une période plus courte</translation>
    </message>
    <message>
        <source>the same period</source>
        <translation>la même période</translation>
    </message>
    <message>
        <source>Is g in the formula?</source>
        <translation>g figure-t-il dans la formule&#xa0;?</translation>
    </message>
    <message>
        <source>It would hang higher, and bounce just as fast. Astronauts are weighed in this way.</source>
        <translation>Elle pendrait plus haut, et oscillerait tout aussi vite. C’est ainsi qu’on pèse les astronautes.</translation>
    </message>
    <message>
        <source>Beats and normal modes</source>
        <translation>Battements et modes propres</translation>
    </message>
    <message>
        <source>Watch two coupled pendulums trade their swing, and predict the beat from their two modes.</source>
        <translation>Regardez deux pendules couplés échanger leur oscillation, et prévoyez le battement à partir de leurs deux modes.</translation>
    </message>
    <message>
        <source>Aims: to see energy pass between coupled oscillators, to find the two normal modes, and to explain beats as their sum. About 25 minutes.

Both pendulums are 1 m long, with bobs of 1 kg. A spring of 6 N/m joins them half-way down. Two strings tied to a slack line do much the same on a bench.

Answers. Step 2: 14 s. Step 3: 2.01 s. Step 4: 1.76 s. Step 5: the spring adds to the restoring force. Step 6: 0.071 Hz, which is 1 ÷ 14 s. Step 7: about twice as long, 27 s.</source>
        <translation>Objectifs&#xa0;: voir l’énergie passer entre des oscillateurs couplés, trouver les deux modes propres, et expliquer les battements comme leur somme. Environ 25 minutes.

Les deux pendules mesurent 1 m, avec des billes de 1 kg. Un ressort de 6 N/m les relie à mi-hauteur. Sur une paillasse, deux fils noués à une cordelette détendue donnent à peu près la même chose.

Réponses. Étape 2&#xa0;: 14 s. Étape 3&#xa0;: 2,01 s. Étape 4&#xa0;: 1,76 s. Étape 5&#xa0;: le ressort augmente la force de rappel. Étape 6&#xa0;: 0,071 Hz, soit 1 ÷ 14 s. Étape 7&#xa0;: environ deux fois plus longtemps, 27 s.</translation>
    </message>
    <message>
        <source>A and B are alike, and a light spring joins them. A is pulled aside, and B hangs at rest. There is no friction.</source>
        <translation>A et B sont identiques, et un ressort léger les relie. A est écarté sur le côté, et B pend au repos. Il n’y a pas de frottement.</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>Que va-t-il se passer&#xa0;?</translation>
    </message>
    <message>
        <source>A swings, and B stays still</source>
        <translation>A oscille, et B reste immobile</translation>
    </message>
    <message>
        <source>They end up sharing the swing equally</source>
        <translation>Ils finissent par se partager l’oscillation à parts égales</translation>
    </message>
    <message>
        <source>The swing goes over to B, and comes back</source>
        <translation>L’oscillation passe à B, puis revient</translation>
    </message>
    <message>
        <source>Watch the graph. The swing of A dies away as that of B grows, and then it returns. Tap the graph to read a time.</source>
        <translation>Observez le graphe. L’oscillation de A s’éteint à mesure que celle de B grandit, puis elle revient. Touchez le graphe pour lire un temps.</translation>
    </message>
    <message>
        <source>How long does it take until A has its whole swing back?</source>
        <translation>Combien de temps faut-il pour que A retrouve toute son oscillation&#xa0;?</translation>
    </message>
    <message>
        <source>Look for the first time after the start at which B is at rest again.</source>
        <translation>Cherchez le premier instant après le départ où B est de nouveau au repos.</translation>
    </message>
    <message>
        <source>That is one beat. The energy has gone to B and back.</source>
        <translation>C’est un battement. L’énergie est passée à B, puis est revenue.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>En phase</translation>
    </message>
    <message>
        <source>Now both start from the same side. Nothing is handed over, and the motion has one frequency. That is a normal mode.</source>
        <translation>Tous deux partent maintenant du même côté. Rien n’est échangé, et le mouvement a une seule fréquence. C’est un mode propre.</translation>
    </message>
    <message>
        <source>What is the period of this mode?</source>
        <translation>Quelle est la période de ce mode&#xa0;?</translation>
    </message>
    <message>
        <source>The gates give it after three swings.</source>
        <translation>Les barrières la donnent après trois oscillations.</translation>
    </message>
    <message>
        <source>That of a lone pendulum, since the spring never stretches.</source>
        <translation>Celle d’un pendule seul, puisque le ressort ne s’allonge jamais.</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>En opposition</translation>
    </message>
    <message>
        <source>In the other mode they start from opposite sides.</source>
        <translation>Dans l’autre mode, ils partent de côtés opposés.</translation>
    </message>
    <message>
        <source>It is the quicker of the two.</source>
        <translation>C’est le plus rapide des deux.</translation>
    </message>
    <message>
        <source>Why quicker?</source>
        <translation>Pourquoi plus rapide&#xa0;?</translation>
    </message>
    <message>
        <source>Tap each mode, and watch the spring.</source>
        <translation>Touchez chaque mode, et observez le ressort.</translation>
    </message>
    <message>
        <source>The opposite mode is quicker because…</source>
        <translation>Le mode en opposition est plus rapide parce que…</translation>
    </message>
    <message>
        <source>the bobs have less far to go</source>
        <translation>les billes ont moins de chemin à faire</translation>
    </message>
    <message>
        <source>the spring adds to the force that pulls them back</source>
        <translation>le ressort augmente la force qui les ramène</translation>
    </message>
    <message>
        <source>the spring makes them lighter</source>
        <translation>le ressort les rend plus légères</translation>
    </message>
    <message>
        <source>When they are far apart, which way does the spring pull?</source>
        <translation>Quand elles sont éloignées l’une de l’autre, dans quel sens le ressort tire-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>A larger restoring force on the same mass gives a higher frequency.</source>
        <translation>Une force de rappel plus grande sur la même masse donne une fréquence plus élevée.</translation>
    </message>
    <message>
        <source>Add the two</source>
        <translation>Additionner les deux</translation>
    </message>
    <message>
        <source>Starting A alone is starting both modes at once: they add up for A, and cancel for B. They then drift out of step, and back. Work out each mode’s frequency from its period.</source>
        <translation>Lancer A seul revient à lancer les deux modes à la fois&#xa0;: ils s’ajoutent pour A, et s’annulent pour B. Ils se décalent ensuite, puis se remettent en phase. Calculez la fréquence de chaque mode à partir de sa période.</translation>
    </message>
    <message>
        <source>What is the difference of the two frequencies?</source>
        <translation>Quelle est la différence entre les deux fréquences&#xa0;?</translation>
    </message>
    <message>
        <source>The periods were 2.01 s and 1.76 s, and f = 1/T.</source>
        <translation>Les périodes étaient de 2,01 s et 1,76 s, et f = 1/T.</translation>
    </message>
    <message>
        <source>1 divided by that is 14 s, which is the beat that you timed.</source>
        <translation>1 divisé par cette valeur donne 14 s, soit le battement que vous avez chronométré.</translation>
    </message>
    <message>
        <source>A weaker spring</source>
        <translation>Un ressort plus souple</translation>
    </message>
    <message>
        <source>Halve the coupling, to 3 N/m.</source>
        <translation>Divisez le couplage par deux, pour obtenir 3 N/m.</translation>
    </message>
    <message>
        <source>Each beat now takes…</source>
        <translation>Chaque battement dure maintenant…</translation>
    </message>
    <message>
        <source>about half as long</source>
        <translation>environ deux fois moins longtemps</translation>
    </message>
    <message>
        <source>just as long</source>
        <translation>tout aussi longtemps</translation>
    </message>
    <message>
        <source>about twice as long</source>
        <translation>environ deux fois plus longtemps</translation>
    </message>
    <message>
        <source>Time it as before.</source>
        <translation>Chronométrez-le comme avant.</translation>
    </message>
    <message>
        <source>The two frequencies are closer, so they take longer to drift apart.</source>
        <translation>Les deux fréquences sont plus proches&#xa0;: elles mettent donc plus de temps à se décaler.</translation>
    </message>
    <message>
        <source>Move the pivot along a metre rule, find its least period, and get g from a straight line.</source>
        <translation>Déplacez le pivot le long d’une règle d’un mètre, trouvez sa période minimale, et déduisez g d’une droite.</translation>
    </message>
    <message>
        <source>Aims: to draw T against h for a rigid body, to find its minimum, and to get g and the radius of gyration from T²h against h². About 40 minutes. A metre rule with holes drilled along it gives nearly the same numbers.

The swing is 3°, and h is how far the centre of mass is below the pivot.

Answers. Step 2: 1.57 s. Step 3: it falls, and then rises. Step 4: 0.289 m, where the period is 1.525 s. Step 5: 0.208 m, since the two values of h multiply to K². Step 6: 9.8 m/s², from a slope of 4.03 s²/m. Step 7: it stays as it is put.</source>
        <translation>Objectifs&#xa0;: tracer T en fonction de h pour un solide, trouver son minimum, et déduire g et le rayon de giration de T²h en fonction de h². Environ 40 minutes. Une règle d’un mètre percée de trous sur sa longueur donne presque les mêmes valeurs.

L’amplitude est de 3°, et h est la distance du centre de masse sous le pivot.

Réponses. Étape 2&#xa0;: 1,57 s. Étape 3&#xa0;: elle diminue, puis augmente. Étape 4&#xa0;: 0,289 m, où la période est de 1,525 s. Étape 5&#xa0;: 0,208 m, car le produit des deux valeurs de h vaut K². Étape 6&#xa0;: 9,8 m/s², avec une pente de 4,03 s²/m. Étape 7&#xa0;: elle reste comme on la place.</translation>
    </message>
    <message>
        <source>A metre rule hangs from a hole 0.10 m below its top. The mark shows its centre of mass, which is h = 0.40 m below the pivot.</source>
        <translation>Une règle d’un mètre est suspendue par un trou situé à 0,10 m sous son sommet. Le repère indique son centre de masse, qui est à h = 0,40 m sous le pivot.</translation>
    </message>
    <message>
        <source>As the pivot moves down towards the centre, the period will…</source>
        <translation>À mesure que le pivot descend vers le centre, la période va…</translation>
    </message>
    <message>
        <source>get shorter all the way</source>
        <translation>diminuer tout du long</translation>
    </message>
    <message>
        <source>get longer all the way</source>
        <translation>augmenter tout du long</translation>
    </message>
    <message>
        <source>get shorter, and then longer</source>
        <translation>diminuer, puis augmenter</translation>
    </message>
    <message>
        <source>You will measure it.</source>
        <translation>Vous allez la mesurer.</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>Chronométrer</translation>
    </message>
    <message>
        <source>The gate gives the period after one whole swing.</source>
        <translation>La barrière donne la période après une oscillation complète.</translation>
    </message>
    <message>
        <source>It stands at the top left of the stage.</source>
        <translation>Elle s’affiche en haut à gauche de l’animation.</translation>
    </message>
    <message>
        <source>A bob on a string of 0.40 m would take only 1.27 s. The rule has to turn as well as to move.</source>
        <translation>Une bille au bout d’un fil de 0,40 m ne mettrait que 1,27 s. La règle doit tourner en plus de se déplacer.</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>Déplacer le pivot</translation>
    </message>
    <message>
        <source>Set the pivot to 0, 0.1, 0.2, 0.3, 0.4 and 0.45 m in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Réglez le pivot tour à tour sur 0&#xa0;; 0,1&#xa0;; 0,2&#xa0;; 0,3&#xa0;; 0,4 et 0,45 m. Chaque fois, attendez la mesure de la barrière, et appuyez sur «&#xa0;Relever&#xa0;» (M).</translation>
    </message>
    <message>
        <source>As h gets smaller, the period…</source>
        <translation>Quand h diminue, la période…</translation>
    </message>
    <message>
        <source>falls all the way</source>
        <translation>diminue tout du long</translation>
    </message>
    <message>
        <source>rises all the way</source>
        <translation>augmente tout du long</translation>
    </message>
    <message>
        <source>falls, and then rises</source>
        <translation>diminue, puis augmente</translation>
    </message>
    <message>
        <source>Read your graph from right to left.</source>
        <translation>Lisez votre graphe de droite à gauche.</translation>
    </message>
    <message>
        <source>Near the centre of mass, the weight has hardly any lever to turn the rule with.</source>
        <translation>Près du centre de masse, le poids n’a presque plus de bras de levier pour faire tourner la règle.</translation>
    </message>
    <message>
        <source>The least period</source>
        <translation>La période minimale</translation>
    </message>
    <message>
        <source>A sweep times the rule from every point. The formula is T = 2π√((K² + h²)/gh), where K is the radius of gyration.</source>
        <translation>Un balayage chronomètre la règle suspendue en chaque point. La formule est T = 2π√((K² + h²)/gh), où K est le rayon de giration.</translation>
    </message>
    <message>
        <source>At what h is the period least?</source>
        <translation>Pour quelle valeur de h la période est-elle minimale&#xa0;?</translation>
    </message>
    <message>
        <source>The line above the curve gives it. It asks for h, and not for the pivot’s place.</source>
        <translation>La ligne au-dessus de la courbe l’indique. On demande h, et non la position du pivot.</translation>
    </message>
    <message>
        <source>There h = K. For a rule, K is its length divided by √12.</source>
        <translation>En ce point, h = K. Pour une règle, K est sa longueur divisée par √12.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Jumeaux</translation>
    </message>
    <message>
        <source>Every longer period comes twice. Tap the curve, and read the gate.</source>
        <translation>Chaque période plus longue apparaît deux fois. Touchez la courbe, et lisez la barrière.</translation>
    </message>
    <message>
        <source>Which other h has the same period as h = 0.40 m?</source>
        <translation>Quelle autre valeur de h donne la même période que h = 0,40 m&#xa0;?</translation>
    </message>
    <message>
        <source>Look on the other side of the minimum, for 1.566 s.</source>
        <translation>Cherchez 1,566 s de l’autre côté du minimum.</translation>
    </message>
    <message>
        <source>The two add up to 0.608 m, the length of the string that keeps step with both.</source>
        <translation>Leur somme vaut 0,608 m, la longueur du fil qui oscille au même rythme que les deux.</translation>
    </message>
    <message>
        <source>Squaring the formula gives T²h = (4π²/g) × h² + 4π²K²/g. Here are your trials, with T²h against h².</source>
        <translation>En élevant la formule au carré, on obtient T²h = (4π²/g) × h² + 4π²K²/g. Voici vos essais, avec T²h en fonction de h².</translation>
    </message>
    <message>
        <source>What is g, from the slope?</source>
        <translation>Que vaut g, d’après la pente&#xa0;?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope.</source>
        <translation>Divisez 4π² par la pente.</translation>
    </message>
    <message>
        <source>You needed neither the rule’s mass nor its moment of inertia.</source>
        <translation>Vous n’avez eu besoin ni de la masse de la règle ni de son moment d’inertie.</translation>
    </message>
    <message>
        <source>At the centre</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Move the pivot to 0.5 m, and drag the dot at the rule’s end aside.</source>
        <translation>Placez le pivot à 0,5 m, et tirez sur le côté le point situé au bout de la règle.</translation>
    </message>
    <message>
        <source>What does the rule do?</source>
        <translation>Que fait la règle&#xa0;?</translation>
    </message>
    <message>
        <source>It swings very fast</source>
        <translation>Elle oscille très vite</translation>
    </message>
    <message>
        <source>It stays as it is put</source>
        <translation>Elle reste comme on la place</translation>
    </message>
    <message>
        <source>It turns over</source>
        <translation>Elle se retourne</translation>
    </message>
    <message>
        <source>Its weight acts at the pivot.</source>
        <translation>Son poids s’applique au pivot.</translation>
    </message>
    <message>
        <source>With h = 0 there is no torque, so the period has grown without limit.</source>
        <translation>Avec h = 0, le moment du poids est nul&#xa0;: la période a donc augmenté sans limite.</translation>
    </message>
</context>
<context>
    <name>LineControls</name>
    <message>
        <source>Weigh by the error bars</source>
        <translation>Pondérer par les barres d’erreur</translation>
    </message>
    <message>
        <source>Steepest and shallowest lines</source>
        <translation>Droites de pentes extrêmes</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Résidus</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Mesures et graphiques en tableaux</translation>
    </message>
    <message>
        <source>Up and down go from line to line, and left and right from part to part.</source>
        <translation>Haut et bas passent d’une ligne à l’autre, gauche et droite d’une partie à l’autre.</translation>
    </message>
</context>
<context>
    <name>LivePane</name>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Use the next camera</source>
        <translation>Passer à la caméra suivante</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>Les mesures en fonction du temps</translation>
    </message>
    <message>
        <source>Camera off</source>
        <translation>Éteindre</translation>
    </message>
    <message>
        <source>Camera on</source>
        <translation>Allumer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Longueur (m)</translation>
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
        <translation>Fichiers récents</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Corriger&#xa0;: %1</translation>
    </message>
    <message>
        <source>Teacher’s file…</source>
        <translation>Fichier professeur…</translation>
    </message>
    <message>
        <source>Scenes (*.pendula);;All files (*)</source>
        <translation>Scènes (*.pendula);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Built-in lesson</source>
        <translation>Leçon intégrée</translation>
    </message>
    <message>
        <source>Hand-ins…</source>
        <translation>Copies…</translation>
    </message>
    <message>
        <source>A folder of them…</source>
        <translation>Dossier de copies…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Créer le classeur</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Créer le CSV</translation>
    </message>
    <message>
        <source>For the platform</source>
        <translation>Pour la plateforme</translation>
    </message>
    <message>
        <source>Choose a class list…</source>
        <translation>Choisir la liste de classe…</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>Créer le relevé de notes</translation>
    </message>
    <message>
        <source>Save feedback, a file for each pupil</source>
        <translation>Créer les appréciations, un fichier par élève</translation>
    </message>
    <message>
        <source>Save feedback, all in one PDF</source>
        <translation>Créer les appréciations, en un seul PDF</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.ods *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.xlsx *.ods *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Corriger %1</translation>
    </message>
</context>
<context>
    <name>MeasurePage</name>
    <message>
        <source>Graph 1</source>
        <translation>Graphe 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Graphe 2</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cahier</translation>
    </message>
    <message>
        <source>Real pendulum…</source>
        <translation>Pendule réel…</translation>
    </message>
    <message>
        <source>Chaos tools</source>
        <translation>Outils du chaos</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instruments</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Tick at the bottom</source>
        <translation>Clic au point bas</translation>
    </message>
    <message>
        <source>Pitch follows</source>
        <translation>La hauteur du son suit</translation>
    </message>
</context>
<context>
    <name>ModeList</name>
    <message>
        <source>Normal modes</source>
        <translation>Modes propres</translation>
    </message>
</context>
<context>
    <name>NotebookPage</name>
    <message>
        <source>Time the swings</source>
        <translation>Chronométrer</translation>
    </message>
    <message>
        <source>By the gate</source>
        <translation>À la barrière</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À la main</translation>
    </message>
    <message>
        <source>Paste table</source>
        <translation>Coller tableau</translation>
    </message>
    <message>
        <source>Open table…</source>
        <translation>Ouvrir tableau…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copier tableau</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Créer le CSV</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Créer le classeur</translation>
    </message>
</context>
<context>
    <name>OverrideList</name>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Change something else</source>
        <translation>Modifier autre chose</translation>
    </message>
</context>
<context>
    <name>OwnText</name>
    <message>
        <source>Read on</source>
        <translation>Lire la suite</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Pendula cannot reach the activity. Open it again from your course, and keep that page open.</source>
        <translation>Pendula ne peut pas joindre l’activité. Rouvrez-la depuis votre cours, et laissez cette page ouverte.</translation>
    </message>
    <message>
        <source>This activity is now open in another tab.</source>
        <translation>Cette activité est maintenant ouverte dans un autre onglet.</translation>
    </message>
    <message>
        <source>This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later.</source>
        <translation>Ce navigateur est trop ancien pour Pendula. Il faut Chrome ou Edge 103, Firefox 114, Safari 16.4, ou plus récent.</translation>
    </message>
    <message>
        <source>Pendula needs an address that starts with https.</source>
        <translation>Pendula a besoin d’une adresse qui commence par https.</translation>
    </message>
    <message>
        <source>Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data.</source>
        <translation>Pendula doit garder ses fichiers dans ce navigateur. Quittez la navigation privée, ou autorisez ce site à stocker des données.</translation>
    </message>
    <message>
        <source>Use with a screen reader</source>
        <translation>Utiliser avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>Open Pendula in a new tab</source>
        <translation>Ouvrir Pendula dans un nouvel onglet</translation>
    </message>
    <message>
        <source>Licences and source</source>
        <translation>Licences et code source</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Pendula has stopped. Reload the page to carry on.</source>
        <translation>Pendula s’est arrêté. Rechargez la page pour continuer.</translation>
    </message>
    <message>
        <source>Pendula could not be loaded. Check the connection, and reload the page.</source>
        <translation>Pendula n’a pas pu être chargé. Vérifiez la connexion, et rechargez la page.</translation>
    </message>
    <message>
        <source>No learning platform has answered, so your work is kept only in this browser.</source>
        <translation>Aucune plateforme n’a répondu, votre travail n’est donc gardé que dans ce navigateur.</translation>
    </message>
    <message>
        <source>The activity could not be loaded. Check the connection, and open it again.</source>
        <translation>L’activité n’a pas pu être chargée. Vérifiez la connexion, et rouvrez-la.</translation>
    </message>
    <message>
        <source>Pendula needs a platform whose address starts with https.</source>
        <translation>Pendula a besoin d’une plateforme dont l’adresse commence par https.</translation>
    </message>
</context>
<context>
    <name>PaneButton</name>
    <message>
        <source>Make this pane the large one</source>
        <translation>Faire de ce volet le grand</translation>
    </message>
    <message>
        <source>Show the other panes</source>
        <translation>Afficher les autres volets</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Remplir la fenêtre</translation>
    </message>
</context>
<context>
    <name>PanelFooter</name>
    <message>
        <source>All controls</source>
        <translation>Tous les réglages</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Lower the panel</source>
        <translation>Baisser le panneau</translation>
    </message>
    <message>
        <source>Raise the panel</source>
        <translation>Monter le panneau</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Graph %1</source>
        <translation>Graphe %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Volet</translation>
    </message>
</context>
<context>
    <name>PendulumChoice</name>
    <message>
        <source>Pendulum</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Pendulum A</source>
        <translation>Pendule A</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Pendule B</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>En ajouter un</translation>
    </message>
    <message>
        <source>Remove pendulum B</source>
        <translation>Retirer le pendule B</translation>
    </message>
</context>
<context>
    <name>PeriodGate</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
</context>
<context>
    <name>PinnableControl</name>
    <message>
        <source>%1 has been changed</source>
        <translation>%1&#xa0;: valeur modifiée</translation>
    </message>
    <message>
        <source>Pin to the panel: %1</source>
        <translation>Épingler au panneau&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PlotCard</name>
    <message>
        <source>Choose the graph</source>
        <translation>Choisir le graphe</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Cadrer le graphe</translation>
    </message>
</context>
<context>
    <name>PreferenceList</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes. The manual’s page Languages says how to correct it, or add another.</source>
        <translation>Cette traduction a été faite par un modèle de langage et peut contenir des erreurs. La page « Languages » du manuel explique comment la corriger ou en ajouter une.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Angles</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radians</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Reduced motion: start paused</source>
        <translation>Moins d’animation&#xa0;: ouvrir en pause</translation>
    </message>
</context>
<context>
    <name>Protractor</name>
    <message>
        <source>Protractor at %1</source>
        <translation>Rapporteur à %1</translation>
    </message>
    <message>
        <source>Left and right turn its arm. Enter lays it on the first rod.</source>
        <translation>Gauche et droite font tourner son bras. Entrée le pose sur la première tige.</translation>
    </message>
</context>
<context>
    <name>PupilMarksDialog</name>
    <message>
        <source>Your mark for %1</source>
        <translation>Votre note pour %1</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Tel quel</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Votre commentaire</translation>
    </message>
    <message>
        <source>Leave this hand-in out</source>
        <translation>Écarter cette copie</translation>
    </message>
    <message>
        <source>Previous pupil</source>
        <translation>Élève précédent</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Élève suivant</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>value ± uncertainty</source>
        <translation>valeur ± incertitude</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>QuestionDraftRow</name>
    <message>
        <source>%1. A number, for 1 mark</source>
        <translation>%1. Un nombre, sur 1 point</translation>
    </message>
    <message>
        <source>%1. A choice, for 1 mark</source>
        <translation>%1. Un QCM, sur 1 point</translation>
    </message>
    <message>
        <source>%1. Free text, for you to read</source>
        <translation>%1. Un texte libre, que vous lirez</translation>
    </message>
    <message>
        <source>Remove question %1</source>
        <translation>Retirer la question %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La question</translation>
    </message>
    <message>
        <source>The options, one to a line</source>
        <translation>Les choix, un par ligne</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>Le bon choix</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La bonne réponse</translation>
    </message>
    <message>
        <source>One number for all</source>
        <translation>Un même nombre pour tous</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Ask for its uncertainty too</source>
        <translation>Demander aussi son incertitude</translation>
    </message>
    <message>
        <source>A hint, if you wish</source>
        <translation>Un indice, si vous voulez</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ReadingsControls</name>
    <message>
        <source>Lay the model over a real pendulum.</source>
        <translation>Superposez le modèle à un pendule réel.</translation>
    </message>
    <message>
        <source>Film ten swings or more with a camera that stands still. Or use readings from a tracker, a phone’s sensors, a data logger or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Filmez au moins dix oscillations avec une caméra immobile. Ou utilisez les mesures d’un logiciel de pointage, des capteurs d’un téléphone, d’une centrale d’acquisition ou d’un tableur. Vous pouvez aussi déposer le fichier sur la fenêtre.</translation>
    </message>
    <message>
        <source>The video is not here. Find it…</source>
        <translation>Vidéo introuvable. La chercher…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a video or readings…</source>
        <translation>Ouvrir une vidéo ou des mesures…</translation>
    </message>
    <message>
        <source>Videos and readings (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Vidéos et mesures (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>Coller des mesures</translation>
    </message>
    <message>
        <source>Correct the columns…</source>
        <translation>Corriger les colonnes…</translation>
    </message>
    <message>
        <source>Check the tracking…</source>
        <translation>Vérifier le suivi…</translation>
    </message>
    <message>
        <source>Remove the readings</source>
        <translation>Retirer les mesures</translation>
    </message>
</context>
<context>
    <name>ReadoutsBar</name>
    <message>
        <source>Fewer readouts</source>
        <translation>Moins de valeurs</translation>
    </message>
    <message>
        <source>All readouts</source>
        <translation>Toutes les valeurs</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>Your replies</source>
        <translation>Vos réponses</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover work</source>
        <translation>Récupérer un travail</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>Il n’y a rien à récupérer.</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Tout supprimer…</translation>
    </message>
    <message>
        <source>Delete all?</source>
        <translation>Tout supprimer&#xa0;?</translation>
    </message>
    <message>
        <source>Everything in this list will be deleted for good, whoever’s work it is.</source>
        <translation>Tout le contenu de cette liste sera supprimé définitivement, quel qu’en soit l’auteur.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Tout supprimer</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Some work was not saved to a file. It has been kept.</source>
        <translation>Un travail n’a pas été enregistré dans un fichier. Il a été conservé.</translation>
    </message>
    <message>
        <source>Back to the activity</source>
        <translation>Retour à l’activité</translation>
    </message>
</context>
<context>
    <name>RepeatControls</name>
    <message>
        <source>Average the repeats</source>
        <translation>Moyenne des répétitions</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Alike trials</source>
        <translation>Essais semblables</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Tous les essais</translation>
    </message>
    <message>
        <source>Uncertainty of a mean</source>
        <translation>Incertitude d’une moyenne</translation>
    </message>
    <message>
        <source>Half-range</source>
        <translation>Demi-étendue</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Erreur type</translation>
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>Save PDF report</source>
        <translation>Créer le rapport PDF</translation>
    </message>
</context>
<context>
    <name>RuleRow</name>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>Drawn for each group between</source>
        <translation>Tirage pour chaque groupe entre</translation>
    </message>
    <message>
        <source>%1, smallest</source>
        <translation>%1, minimum</translation>
    </message>
    <message>
        <source>%1, largest</source>
        <translation>%1, maximum</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>End %1 of the ruler, which reads %2</source>
        <translation>Extrémité %1 de la règle, qui indique %2</translation>
    </message>
    <message>
        <source>The arrow keys move it. Enter takes it to the pivot or the next bob.</source>
        <translation>Les touches fléchées la déplacent. Entrée l’amène au pivot ou à la bille suivante.</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>Scale bar, %1</source>
        <translation>Échelle, %1</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Address of the site</source>
        <translation>Adresse du site</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Code QR du lien</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Embed code</source>
        <translation>Code d’intégration</translation>
    </message>
    <message>
        <source>Copy embed code</source>
        <translation>Copier le code HTML</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>SheetControls</name>
    <message>
        <source>Swings in each timing</source>
        <translation>Oscillations par mesure</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Les calculs</translation>
    </message>
    <message>
        <source>It appears once the sheet has three lengths.</source>
        <translation>Ils apparaissent dès que la fiche a trois longueurs.</translation>
    </message>
    <message>
        <source>It appears once those rows are corrected.</source>
        <translation>Ils apparaissent dès que ces lignes sont corrigées.</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Several of its sheets hold numbers. Which do you want?</source>
        <translation>Plusieurs de ses feuilles contiennent des nombres. Laquelle voulez-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>All controls</source>
        <translation>Tous les réglages</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Outil du chaos</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Pendule réel</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>Retour à l’expérience</translation>
    </message>
</context>
<context>
    <name>SpeedLegend</name>
    <message>
        <source>Tip speed, from blue at 0 to red at %1</source>
        <translation>Vitesse de l’extrémité, du bleu à 0 au rouge à %1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Vitesse à l’extrémité</translation>
    </message>
</context>
<context>
    <name>SpeedPopup</name>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
</context>
<context>
    <name>StageBand</name>
    <message>
        <source>%1 (the ring)</source>
        <translation>%1 (l’anneau)</translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message>
        <source>Stop</source>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Puts the stopwatch’s reading into the lab sheet</source>
        <translation>Reporte la mesure du chronomètre dans la fiche de TP</translation>
    </message>
    <message>
        <source>Reset the stopwatch</source>
        <translation>Remettre le chronomètre à zéro</translation>
    </message>
</context>
<context>
    <name>SweepControls</name>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Grandeur mesurée</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Moyennes</translation>
    </message>
</context>
<context>
    <name>TableTools</name>
    <message>
        <source>Readings from outside the simulation are in italics, and hollow on the graph.</source>
        <translation>Les mesures extérieures à la simulation sont en italique, et en points creux sur le graphe.</translation>
    </message>
    <message>
        <source>Tap a cell to type in it, a heading for its uncertainty, or a trial’s number for a note.</source>
        <translation>Touchez une cellule pour y écrire, un en-tête pour son incertitude, ou le numéro d’un essai pour une remarque.</translation>
    </message>
</context>
<context>
    <name>ToolChoice</name>
    <message>
        <source>Chaos tool</source>
        <translation>Outil du chaos</translation>
    </message>
</context>
<context>
    <name>ToolControls</name>
    <message>
        <source>Take the pendulum’s own energy</source>
        <translation>Prendre l’énergie du pendule</translation>
    </message>
</context>
<context>
    <name>ToolPage</name>
    <message>
        <source>Remove the tool</source>
        <translation>Retirer l’outil</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>Barre de temps</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Trial %1</source>
        <translation>Essai %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>Supprimer tous les essais</translation>
    </message>
    <message>
        <source>Delete this one</source>
        <translation>Supprimer celui-ci</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>TrialRow</name>
    <message>
        <source>New trial</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>Trial %1: %2 %3</source>
        <translation>Essai %1&#xa0;: %2 %3</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>Means are worked out. Choose Trials to change a reading.</source>
        <translation>Les moyennes sont calculées. Choisissez «&#xa0;Essais&#xa0;» pour modifier une mesure.</translation>
    </message>
    <message>
        <source>This column is worked out from the others.</source>
        <translation>Cette colonne est calculée à partir des autres.</translation>
    </message>
    <message>
        <source>This period is worked out from the row’s timings.</source>
        <translation>Cette période est calculée à partir des durées de la ligne.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
</context>
<context>
    <name>TrustNote</name>
    <message>
        <source>Trust horizon</source>
        <translation>Horizon de confiance</translation>
    </message>
    <message>
        <source>A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart.</source>
        <translation>Une simulation témoin, bien plus fine, suit le pendule. L’horizon est l’instant où leur écart atteint 0,1 rad.</translation>
    </message>
</context>
<context>
    <name>TwinControls</name>
    <message>
        <source>Remove the twin</source>
        <translation>Retirer le jumeau</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Ajouter un jumeau</translation>
    </message>
</context>
<context>
    <name>WaveLengths</name>
    <message>
        <source>Copy the lengths</source>
        <translation>Copier les longueurs</translation>
    </message>
    <message>
        <source>Each is from the pivot to the middle of the bob.</source>
        <translation>Chacune va du pivot au centre de la bille.</translation>
    </message>
    <message>
        <source>The lengths would give the hidden value away.</source>
        <translation>Les longueurs trahiraient la valeur masquée.</translation>
    </message>
</context>
<context>
    <name>pendula::AboutViewModel</name>
    <message>
        <source>This is the text of “%1”, which you have changed.</source>
        <translation>Ceci est le texte de «&#xa0;%1&#xa0;», que vous avez modifié.</translation>
    </message>
    <message>
        <source>The text is too long</source>
        <translation>Le texte est trop long</translation>
    </message>
</context>
<context>
    <name>pendula::Activity</name>
    <message>
        <source>%1 of %2 answered</source>
        <translation>Réponses&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Step %1 of %2, %3</source>
        <translation>Étape %1 sur %2, %3</translation>
    </message>
    <message>
        <source>Cannot bring back your work from the platform: %1</source>
        <translation>Impossible de récupérer votre travail sur la plateforme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your latest work was too large for the platform. Open the file that you saved, or go on from this earlier work</source>
        <translation>Votre dernier travail était trop volumineux pour la plateforme. Ouvrez le fichier que vous avez enregistré, ou reprenez à partir de ce travail plus ancien</translation>
    </message>
</context>
<context>
    <name>pendula::ActivityViewModel</name>
    <message>
        <source>This is not the activity, so the platform does not keep it.</source>
        <translation>Ceci n’est pas l’activité, donc la plateforme ne le conserve pas.</translation>
    </message>
    <message>
        <source>Your work is now too large for the platform. Save it as a file, to go on at another computer.</source>
        <translation>Votre travail est maintenant trop volumineux pour la plateforme. Enregistrez-le dans un fichier pour continuer sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>The platform has not stored your latest work. Pendula keeps trying. To be safe, save it as a file.</source>
        <translation>La plateforme n’a pas conservé votre dernier travail. Pendula continue d’essayer. Par prudence, enregistrez-le dans un fichier.</translation>
    </message>
</context>
<context>
    <name>pendula::AnalysisViewModel</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Oscillations</translation>
    </message>
</context>
<context>
    <name>pendula::AssignmentViewModel</name>
    <message>
        <source>Revealed: %1 = %2</source>
        <translation>Valeur révélée&#xa0;: %1 = %2</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Code de groupe</translation>
    </message>
    <message>
        <source>The trials in the notebook were taken under another group code</source>
        <translation>Les essais du cahier ont été faits avec un autre code de groupe</translation>
    </message>
    <message>
        <source>Your trials stay with the code that you had, and come back with it</source>
        <translation>Vos essais restent liés au code que vous aviez, et reviennent avec lui</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>1 group</source>
        <translation>1 groupe</translation>
    </message>
    <message numerus="yes">
        <source>%n groups</source>
        <translation>
            <numerusform>%n groupe</numerusform>
            <numerusform>%n groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>Each group’s own: %1</source>
        <translation>Propre à chaque groupe&#xa0;: %1</translation>
    </message>
    <message>
        <source>The assignment is set. Try it, and then choose Hand out</source>
        <translation>Le devoir est prêt. Essayez-le, puis choisissez «&#xa0;Distribuer&#xa0;»</translation>
    </message>
    <message>
        <source>A key needs a hidden value.</source>
        <translation>Un corrigé demande une valeur masquée.</translation>
    </message>
    <message>
        <source>Group codes: list them with commas between, as in red, green, blue.</source>
        <translation>Codes de groupe&#xa0;: séparez-les par des virgules, comme dans rouge, vert, bleu.</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 corrigé</translation>
    </message>
</context>
<context>
    <name>pendula::ChaosViewModel</name>
    <message>
        <source>With a drive, the section is strobed once in each cycle, after the start has died away. Tap a point to start there.</source>
        <translation>Avec une excitation, la section est relevée une fois par cycle, après la fin du régime transitoire. Touchez un point pour partir de là.</translation>
    </message>
    <message>
        <source>It is taken as true at the change at %1 s.</source>
        <translation>Elle est supposée vraie au moment du changement, à %1 s.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
</context>
<context>
    <name>pendula::ChartViewModel</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>At the cursor: %1</source>
        <translation>Au curseur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>Abscisse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>Ordonnée&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ClassViewModel</name>
    <message>
        <source>Reading the files…</source>
        <translation>Lecture des fichiers…</translation>
    </message>
    <message>
        <source>Drop the groups’ files here, or add them. Each is a saved lab sheet, a hand-in, or a table of L and T. Nothing leaves this computer.</source>
        <translation>Déposez ici les fichiers des groupes, ou ajoutez-les. Chacun est une fiche de TP enregistrée, une copie, ou un tableau de L et T. Rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Bilan de la classe</translation>
    </message>
</context>
<context>
    <name>pendula::ColumnMappingViewModel</name>
    <message>
        <source>Cannot add it</source>
        <translation>Impossible de l’ajouter</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>Cela donne %1.</translation>
    </message>
    <message>
        <source>To find g from it, open Lab sheet first, under Experiments.</source>
        <translation>Pour en déduire g, ouvrez d’abord «&#xa0;Fiche de TP&#xa0;», dans «&#xa0;Expériences&#xa0;».</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Lignes par seconde</translation>
    </message>
    <message>
        <source>Reading it…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>%1 rows over %2 s.</source>
        <translation>%1 lignes sur %2 s.</translation>
    </message>
</context>
<context>
    <name>pendula::ControlsViewModel</name>
    <message>
        <source>Swing</source>
        <translation>Oscillation</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>En phase</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>En opposition</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>Copied the lengths</source>
        <translation>Longueurs copiées</translation>
    </message>
    <message>
        <source>Without gravity there is no swing to damp</source>
        <translation>Sans pesanteur, il n’y a pas d’oscillation à amortir</translation>
    </message>
    <message>
        <source>The joint damping alone is more than that</source>
        <translation>L’amortissement de l’articulation dépasse déjà cette valeur à lui seul</translation>
    </message>
    <message>
        <source>That damping is outside the range %1</source>
        <translation>Cet amortissement est hors de la plage %1</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>Le devoir a bloqué ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Pendule B</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1&#xa0;: %2 s</translation>
    </message>
    <message>
        <source>Each starts a small swing in which the rods keep step.</source>
        <translation>Chacun lance une petite oscillation où les tiges vont au même rythme.</translation>
    </message>
    <message>
        <source>Each starts a small motion of one frequency.</source>
        <translation>Chacun lance un petit mouvement à une seule fréquence.</translation>
    </message>
    <message>
        <source>Its period is from theory, without friction or a drive.</source>
        <translation>Sa période est celle de la théorie, sans frottement ni excitation.</translation>
    </message>
    <message>
        <source>Modes, forces and energies are off until the hidden values are revealed.</source>
        <translation>Les modes, les forces et les énergies sont désactivés tant que les valeurs masquées ne sont pas révélées.</translation>
    </message>
</context>
<context>
    <name>pendula::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>pendula::DocumentViewModel</name>
    <message>
        <source>My work on %1</source>
        <translation>Mon travail sur %1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>travail</translation>
    </message>
    <message>
        <source>Copied the scene as text</source>
        <translation>Scène copiée en texte</translation>
    </message>
    <message>
        <source>The file now has %1. This window has %2.</source>
        <translation>Le fichier contient maintenant %1. Cette fenêtre contient %2.</translation>
    </message>
    <message>
        <source>The file now holds something that cannot be opened here.</source>
        <translation>Le fichier contient maintenant quelque chose qui ne peut pas être ouvert ici.</translation>
    </message>
    <message>
        <source>Saved %1. Send that file to your teacher. Recover work keeps a copy</source>
        <translation>%1 enregistré. Envoyez ce fichier à votre professeur. «&#xa0;Récupérer un travail&#xa0;» en garde un double</translation>
    </message>
    <message>
        <source>%1 holds other work, of which no copy can be kept</source>
        <translation>%1 contient un autre travail, dont aucun double ne peut être conservé</translation>
    </message>
    <message>
        <source>Saved %1, without the assignment’s draft. Apply that under For teachers, and save again</source>
        <translation>%1 enregistré, sans le brouillon du devoir. Appliquez celui-ci dans «&#xa0;Professeurs&#xa0;», puis enregistrez de nouveau</translation>
    </message>
    <message>
        <source>Pasted readings</source>
        <translation>Mesures collées</translation>
    </message>
    <message>
        <source>Cannot use that text: %1</source>
        <translation>Impossible d’utiliser ce texte&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ExportViewModel</name>
    <message>
        <source>An export is under way. Wait for it, or cancel it</source>
        <translation>Un export est en cours. Attendez la fin, ou annulez-le</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Image copiée</translation>
    </message>
    <message>
        <source>Cannot copy with the options in Export. %1</source>
        <translation>Impossible de copier avec les options choisies dans «&#xa0;Exporter&#xa0;». %1</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Caption: it is longer than %1 characters.</source>
        <translation>Intitulé&#xa0;: il dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Taille de police</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Début de l’extrait</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Fin de l’extrait</translation>
    </message>
    <message>
        <source>What came before %1 s is no longer kept.</source>
        <translation>Ce qui précède %1 s n’est plus conservé.</translation>
    </message>
    <message>
        <source>The clip must end after it starts.</source>
        <translation>L’extrait doit finir après son début.</translation>
    </message>
    <message>
        <source>The cloud from %1 s to %2 s.</source>
        <translation>Le nuage de %1 s à %2 s.</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s.</source>
        <translation>La simulation de %1 s à %2 s.</translation>
    </message>
    <message>
        <source>At a speed of %1× it plays for %2 s.</source>
        <translation>À la vitesse %1×, la lecture dure %2 s.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back its scene.</source>
        <translation>Ouvrir cette image dans Pendula rétablit sa scène.</translation>
    </message>
    <message>
        <source>What came before is no longer kept.</source>
        <translation>Ce qui précède n’est plus conservé.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back the experiment, paused at this moment.</source>
        <translation>Ouvrir cette image dans Pendula rétablit l’expérience, en pause à cet instant.</translation>
    </message>
    <message>
        <source>Settings were changed during this run, so opening this picture brings back the present settings but not this moment.</source>
        <translation>Des réglages ont changé pendant cette simulation&#xa0;: ouvrir cette image rétablit donc les réglages actuels, mais pas cet instant.</translation>
    </message>
    <message>
        <source>This chart does not move. Choose another format.</source>
        <translation>Ce diagramme ne bouge pas. Choisissez un autre format.</translation>
    </message>
</context>
<context>
    <name>pendula::FilmViewModel</name>
    <message>
        <source>Following… %1 %</source>
        <translation>Suivi… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Followed in all %1 frames that were read. If the ring is off a bob, tap that bob.</source>
        <translation>Suivi réussi sur les %1 images lues. Si l’anneau n’est pas sur une bille, touchez cette bille.</translation>
    </message>
    <message>
        <source>Frames in which it was lost: %1, marked below. They are left out. Tap the bob in one to put it right.</source>
        <translation>Images où elle a été perdue&#xa0;: %1, signalées ci-dessous. Elles sont écartées. Touchez la bille dans l’une d’elles pour la corriger.</translation>
    </message>
    <message>
        <source>Tap the bob. The camera says that this plays %1 times slower than life.</source>
        <translation>Touchez la bille. D’après la caméra, cette vidéo est %1 fois plus lente que la réalité.</translation>
    </message>
    <message>
        <source>Tap the bob.</source>
        <translation>Touchez la bille.</translation>
    </message>
    <message>
        <source>Tap the upper bob, or the joint.</source>
        <translation>Touchez la bille du haut, ou l’articulation.</translation>
    </message>
    <message>
        <source>Now tap the lower bob.</source>
        <translation>Touchez maintenant la bille du bas.</translation>
    </message>
</context>
<context>
    <name>pendula::FitViewModel</name>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulation)</translation>
    </message>
    <message>
        <source>Gravity has changed. Fit again</source>
        <translation>La pesanteur a changé. Refaites l’ajustement</translation>
    </message>
    <message>
        <source>These readings are not from that video. Theirs was called “%1”</source>
        <translation>Ces mesures ne viennent pas de cette vidéo. La leur s’appelait «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Ajouter au cahier</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Its uncertainty</source>
        <translation>Son incertitude</translation>
    </message>
    <message>
        <source>it should be between zero and the length</source>
        <translation>elle doit être comprise entre zéro et la longueur</translation>
    </message>
    <message>
        <source>If another g is expected, set Gravity to it, and fit again.</source>
        <translation>Si vous attendez une autre valeur de g, réglez «&#xa0;Pesanteur&#xa0;» sur celle-ci, et refaites l’ajustement.</translation>
    </message>
</context>
<context>
    <name>pendula::GalleryViewModel</name>
    <message>
        <source>More experiments</source>
        <translation>Autres expériences</translation>
    </message>
    <message>
        <source>Age %1 · %2</source>
        <translation>Âge&#xa0;: %1 · %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
</context>
<context>
    <name>pendula::Host</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 existe déjà. Voulez-vous le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Choose the folder of the built site</source>
        <translation>Choisissez le dossier du site généré</translation>
    </message>
    <message>
        <source>Cannot fetch the site’s files. Check the connection, and reload the page</source>
        <translation>Impossible de télécharger les fichiers du site. Vérifiez la connexion, et rechargez la page</translation>
    </message>
    <message>
        <source>The browser did not allow copying</source>
        <translation>Le navigateur n’a pas permis de copier</translation>
    </message>
    <message>
        <source>The browser did not allow pasting from the menu. Press Ctrl+V</source>
        <translation>Le navigateur n’a pas permis de coller depuis le menu. Appuyez sur Ctrl+V</translation>
    </message>
</context>
<context>
    <name>pendula::LanguageViewModel</name>
    <message>
        <source>As the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>The language changes when Pendula next starts</source>
        <translation>La langue changera au prochain démarrage de Pendula</translation>
    </message>
</context>
<context>
    <name>pendula::LessonViewModel</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (juste)</translation>
    </message>
    <message>
        <source>%1 (not right yet)</source>
        <translation>%1 (pas encore juste)</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>Sans réponse</translation>
    </message>
</context>
<context>
    <name>pendula::LiveLab</name>
    <message>
        <source>There is no period to record yet.</source>
        <translation>Il n’y a pas encore de période à relever.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Relever</translation>
    </message>
</context>
<context>
    <name>pendula::LiveViewModel</name>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n oscillation</numerusform>
            <numerusform>%n oscillations</numerusform>
        </translation>
    </message>
    <message>
        <source>The bob is lost. Bring it back into the picture, or tap it to begin again.</source>
        <translation>La bille est perdue. Ramenez-la dans l’image, ou touchez-la pour recommencer.</translation>
    </message>
    <message>
        <source>The whole picture moves. Stand the camera on something, and tap the bob again.</source>
        <translation>Toute l’image bouge. Posez la caméra sur un support, et touchez de nouveau la bille.</translation>
    </message>
    <message>
        <source>The period so far is kept.</source>
        <translation>La période obtenue jusqu’ici est conservée.</translation>
    </message>
    <message>
        <source>This is a poor fit. The phone may wobble, so time it again if you can.</source>
        <translation>L’ajustement est médiocre. Le téléphone ballotte peut-être&#xa0;: refaites la mesure si vous le pouvez.</translation>
    </message>
    <message>
        <source>The swings that were timed have ended. Record them, or begin again.</source>
        <translation>Les oscillations chronométrées sont terminées. Relevez-les, ou recommencez.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Type the length, and press Record.</source>
        <translation>Dix oscillations suffisent. Saisissez la longueur, et appuyez sur «&#xa0;Relever&#xa0;».</translation>
    </message>
    <message>
        <source>Ten swings are enough. Press Record.</source>
        <translation>Dix oscillations suffisent. Appuyez sur «&#xa0;Relever&#xa0;».</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture. No picture leaves this device.</source>
        <translation>Posez la caméra de sorte que le pendule oscille d’un côté à l’autre de l’image. Aucune image ne quitte cet appareil.</translation>
    </message>
    <message>
        <source>Hang the phone safely, from two threads. Press Start, and let it swing. No reading leaves this device.</source>
        <translation>Suspendez solidement le téléphone à deux fils. Appuyez sur «&#xa0;Départ&#xa0;», et laissez-le osciller. Aucune mesure ne quitte cet appareil.</translation>
    </message>
    <message>
        <source>Waiting for the camera. If you are asked, allow it.</source>
        <translation>En attente de la caméra. Si on vous le demande, autorisez-la.</translation>
    </message>
    <message>
        <source>Set the pendulum swinging, and tap the bob.</source>
        <translation>Faites osciller le pendule, et touchez la bille.</translation>
    </message>
    <message>
        <source>Waiting for it to move. If it is swinging and gets no ring, tap it again.</source>
        <translation>En attente d’un mouvement. Si la bille oscille sans être entourée d’un anneau, touchez-la de nouveau.</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Laissez osciller. La période apparaît après quelques oscillations.</translation>
    </message>
    <message>
        <source>Type the length first, from the pivot to the bob’s middle.</source>
        <translation>Saisissez d’abord la longueur, du pivot au centre de la bille.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>There is no period to record yet</source>
        <translation>Il n’y a pas encore de période à relever</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Essai %1 relevé.</translation>
    </message>
</context>
<context>
    <name>pendula::MarkingViewModel</name>
    <message>
        <source>Marking… %1 %</source>
        <translation>Correction… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Writing the feedback… %1 %</source>
        <translation>Écriture des appréciations… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Choose your own file of the assignment, or a built-in lesson.</source>
        <translation>Choisissez votre propre fichier du devoir, ou une leçon intégrée.</translation>
    </message>
    <message>
        <source>Choose the hand-ins. Nothing leaves this computer.</source>
        <translation>Choisissez les copies. Rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>There is no file there.</source>
        <translation>Il n’y a aucun fichier à cet endroit.</translation>
    </message>
    <message>
        <source>Marked %1 of %2. Tap a row to open that work.</source>
        <translation>Copies corrigées&#xa0;: %1 sur %2. Touchez une ligne pour ouvrir ce travail.</translation>
    </message>
    <message>
        <source>There is no file there</source>
        <translation>Il n’y a aucun fichier à cet endroit</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 notes</translation>
    </message>
    <message>
        <source>%1 gradebook</source>
        <translation>%1 relevé de notes</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 appréciations</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusion</translation>
    </message>
    <message numerus="yes">
        <source>The class list has %n names.</source>
        <translation>
            <numerusform>La liste de classe compte %n nom.</numerusform>
            <numerusform>La liste de classe compte %n noms.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pendula::Messages</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
</context>
<context>
    <name>pendula::MetersViewModel</name>
    <message>
        <source>Stopwatch</source>
        <translation>Chronomètre</translation>
    </message>
    <message>
        <source>1 swing</source>
        <translation>1 oscillation</translation>
    </message>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n oscillation</numerusform>
            <numerusform>%n oscillations</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed in mid-swing: restart for a clean trial.</source>
        <translation>Changement en cours d’oscillation&#xa0;: relancez pour un essai valable.</translation>
    </message>
</context>
<context>
    <name>pendula::NotebookViewModel</name>
    <message>
        <source>Record</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>Rien n’est relevé.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Essai %1 relevé.</translation>
    </message>
    <message>
        <source>Deleted all trials. Undo brings them back</source>
        <translation>Tous les essais sont supprimés. «&#xa0;Annuler&#xa0;» les rétablit</translation>
    </message>
    <message>
        <source>Formula: %1.</source>
        <translation>Formule&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tableau copié</translation>
    </message>
    <message>
        <source>The stopwatch’s reading is in an earlier one.</source>
        <translation>La mesure du chronomètre figure dans un essai précédent.</translation>
    </message>
    <message>
        <source>The period is hidden. Time some swings, work it out and type it in.</source>
        <translation>La période est masquée. Chronométrez quelques oscillations, calculez-la et saisissez-la.</translation>
    </message>
    <message>
        <source>For a period, start the stopwatch, and stop it after some whole swings.</source>
        <translation>Pour obtenir une période, démarrez le chronomètre, et arrêtez-le après quelques oscillations complètes.</translation>
    </message>
    <message>
        <source>The period gate is off, so it has no period.</source>
        <translation>La barrière optique est désactivée&#xa0;: l’essai n’a donc pas de période.</translation>
    </message>
    <message>
        <source>A is not shown, so the gate has not timed it.</source>
        <translation>A n’est pas affiché&#xa0;: la barrière ne l’a donc pas chronométré.</translation>
    </message>
    <message>
        <source>A and B have not split yet.</source>
        <translation>A et B ne se sont pas encore séparés.</translation>
    </message>
    <message>
        <source>Settings changed in mid-swing, so its starting angle is left blank.</source>
        <translation>Les réglages ont changé en cours d’oscillation&#xa0;: son angle initial reste donc vide.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
</context>
<context>
    <name>pendula::OverlaysViewModel</name>
    <message>
        <source>Drag a bob, then let go</source>
        <translation>Tirez une bille, puis lâchez-la</translation>
    </message>
</context>
<context>
    <name>pendula::PanelViewModel</name>
    <message>
        <source>Lengths and masses</source>
        <translation>Longueurs et masses</translation>
    </message>
    <message>
        <source>Gravity and damping</source>
        <translation>Pesanteur et amortissement</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the starting conditions</comment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Second pendulum, B</source>
        <translation>Second pendule, B</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Excitation</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Des frottements</translation>
    </message>
    <message>
        <source>Solid rods</source>
        <translation>Tiges pesantes</translation>
    </message>
    <message>
        <source>Spring in place of the rod</source>
        <translation>Ressort à la place de la tige</translation>
    </message>
    <message>
        <source>Spring between A and B</source>
        <translation>Ressort entre A et B</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Onde de pendules</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Stage and trail</source>
        <translation>Animation et trace</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Intégrateur</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instruments</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Outil du chaos</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cahier</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Pendule réel</translation>
    </message>
    <message>
        <source>Pendulum A or B</source>
        <translation>Pendule A ou B</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Jumeau</translation>
    </message>
    <message>
        <source>Random start and pose</source>
        <translation>Départ au hasard et pose</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Modes propres</translation>
    </message>
    <message>
        <source>Kind of damping</source>
        <translation>Type d’amortissement</translation>
    </message>
    <message>
        <source>Columns and fit</source>
        <translation>Colonnes, ajustement</translation>
    </message>
    <message>
        <source>Average the repeats</source>
        <translation>Moyenne des répétitions</translation>
    </message>
    <message>
        <source>Lines and residuals</source>
        <translation>Droites et résidus</translation>
    </message>
    <message>
        <source>Lab sheet’s working</source>
        <translation>Calculs de la fiche de TP</translation>
    </message>
    <message>
        <source>Readings and their fit</source>
        <translation>Mesures et ajustement</translation>
    </message>
    <message>
        <source>Tool’s settings</source>
        <translation>Réglages de l’outil</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>Horizon de confiance</translation>
    </message>
    <message>
        <source>Equivalent length</source>
        <translation>Longueur équivalente</translation>
    </message>
    <message>
        <source>List of lengths</source>
        <translation>Liste des longueurs</translation>
    </message>
    <message>
        <source>The panel holds six controls. Unpin one first</source>
        <translation>Le panneau contient six réglages. Détachez-en d’abord un</translation>
    </message>
</context>
<context>
    <name>pendula::ParameterViewModel</name>
    <message>
        <source>%1 of B</source>
        <translation>%1 de B</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: that would leave the link with no mass. Give some to its bob or its rod.</source>
        <translation>%1&#xa0;: le segment n’aurait plus de masse. Donnez-en à sa bille ou à sa tige.</translation>
    </message>
</context>
<context>
    <name>pendula::PlotViewModel</name>
    <message>
        <source>it is too large</source>
        <translation>la valeur est trop grande</translation>
    </message>
    <message>
        <source>a log scale has only values above zero</source>
        <translation>une échelle logarithmique n’a que des valeurs strictement positives</translation>
    </message>
    <message>
        <source>an axis must end above where it begins</source>
        <translation>la fin d’un axe doit être supérieure à son début</translation>
    </message>
</context>
<context>
    <name>pendula::Preferences</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>pendula::PupilMarksViewModel</name>
    <message>
        <source>%1: %2 / %3</source>
        <translation>%1&#xa0;: %2 / %3</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusion</translation>
    </message>
</context>
<context>
    <name>pendula::PupilViewModel</name>
    <message>
        <source>Type it to start. If you have none, make one up.</source>
        <translation>Saisissez-le pour commencer. Si vous n’en avez pas, inventez-en un.</translation>
    </message>
    <message>
        <source>Type it to start.</source>
        <translation>Saisissez-le pour commencer.</translation>
    </message>
    <message numerus="yes">
        <source>%n questions have no answer yet.</source>
        <translation>
            <numerusform>%n question n’a pas encore de réponse.</numerusform>
            <numerusform>%n questions n’ont pas encore de réponse.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 question has no answer yet.</source>
        <translation>1 question n’a pas encore de réponse.</translation>
    </message>
    <message>
        <source>A conclusion has at most %1 characters. The rest is not kept</source>
        <translation>Une conclusion compte au plus %1 caractères. Le reste n’est pas conservé</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>type your name first</source>
        <translation>saisissez d’abord votre nom</translation>
    </message>
    <message>
        <source>%1 for pupils</source>
        <translation>%1 pour les élèves</translation>
    </message>
    <message>
        <source>That is your own file, which marking needs. Give the pupils’ copy another name</source>
        <translation>C’est votre propre fichier, nécessaire à la correction. Donnez un autre nom à la version élève</translation>
    </message>
    <message>
        <source>%1 for a platform</source>
        <translation>%1 pour une plateforme</translation>
    </message>
</context>
<context>
    <name>pendula::QuestionViewModel</name>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Pas encore.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>C’est juste.</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>C’est noté.</translation>
    </message>
    <message>
        <source>(Given after the reveal.)</source>
        <translation>(Donnée après la révélation.)</translation>
    </message>
</context>
<context>
    <name>pendula::ReadoutsViewModel</name>
    <message>
        <source>Playing, at %1 s.</source>
        <translation>En lecture, à %1 s.</translation>
    </message>
    <message>
        <source>Paused at %1 s.</source>
        <translation>En pause à %1 s.</translation>
    </message>
    <message>
        <source>The spring of %1 is stretched by %2 from rest.</source>
        <translation>Le ressort de %1 est allongé de %2 par rapport au repos.</translation>
    </message>
    <message>
        <source>turning anticlockwise</source>
        <translation>en rotation dans le sens antihoraire</translation>
    </message>
    <message>
        <source>turning clockwise</source>
        <translation>en rotation dans le sens horaire</translation>
    </message>
    <message>
        <source>Rod %1 of %2 is at %3, %4.</source>
        <translation>La tige %1 de %2 est à %3, %4.</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>au repos</translation>
    </message>
    <message>
        <source>%1, with length %2 and gravity %3.</source>
        <translation>%1, longueur %2, pesanteur %3.</translation>
    </message>
    <message>
        <source>%1 has been bouncing between %2 and %3.</source>
        <translation>%1 monte et descend entre %2 et %3.</translation>
    </message>
    <message>
        <source>%1 has been going over the top.</source>
        <translation>%1 passe par-dessus le pivot.</translation>
    </message>
    <message>
        <source>%1 has been swinging between %2 and %3.</source>
        <translation>%1 oscille entre %2 et %3.</translation>
    </message>
    <message>
        <source>A: %1, B: %2</source>
        <translation>A&#xa0;: %1, B&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>pendula::RecoveryViewModel</name>
    <message>
        <source>Hand-ins, and work that was in no file when something took its place. They are kept for %1 days, up to %2 MB in all, and anyone who shares this login can open them.</source>
        <translation>Les copies rendues, et les travaux qui n’étaient dans aucun fichier quand autre chose les a remplacés. Ils sont conservés %1 jours, jusqu’à %2 MB en tout, et toute personne qui partage cette session peut les ouvrir.</translation>
    </message>
</context>
<context>
    <name>pendula::SceneOpener</name>
    <message>
        <source>The scene is open, but note: %1</source>
        <translation>La scène est ouverte, mais attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>A hand-in opens read-only. Save makes a copy of it</source>
        <translation>Une copie rendue s’ouvre en lecture seule. «&#xa0;Enregistrer&#xa0;» en crée un double</translation>
    </message>
</context>
<context>
    <name>pendula::ScreenshotViewModel</name>
    <message>
        <source>%1 screenshot</source>
        <translation>%1 capture d’écran</translation>
    </message>
</context>
<context>
    <name>pendula::ShareViewModel</name>
    <message>
        <source>This scene is too large for a link. Hand it out as a file.</source>
        <translation>Cette scène est trop volumineuse pour un lien. Distribuez-la sous forme de fichier.</translation>
    </message>
    <message>
        <source>A link opens Pendula in a browser. Type the address at which your school has put it.</source>
        <translation>Un lien ouvre Pendula dans un navigateur. Saisissez l’adresse à laquelle votre établissement l’a installé.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>Ce lien est trop long pour un code QR.</translation>
    </message>
    <message>
        <source>The link opens the pupils’ copy.</source>
        <translation>Le lien ouvre la version élève.</translation>
    </message>
    <message>
        <source>The link holds the whole scene, but no trials or replies.</source>
        <translation>Le lien contient toute la scène, mais ni essais ni réponses.</translation>
    </message>
    <message>
        <source>Copied the embed code. Paste it into your page’s HTML</source>
        <translation>Code d’intégration copié. Collez-le dans le HTML de votre page</translation>
    </message>
    <message>
        <source>Copied the link</source>
        <translation>Lien copié</translation>
    </message>
</context>
<context>
    <name>pendula::SoundViewModel</name>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Sound is on. Measure has its settings</source>
        <translation>Le son est activé. Ses réglages sont dans Mesurer</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Le son est coupé</translation>
    </message>
</context>
<context>
    <name>pendula::TableViewModel</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Impossible de coller</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tableau collé</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertitude</translation>
    </message>
</context>
<context>
    <name>pendula::Text</name>
    <message>
        <source>fast</source>
        <translation>rapide</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>égale</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>plus ou moins</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>vaut environ</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>est inférieur ou égal à</translation>
    </message>
    <message>
        <source>tends to</source>
        <translation>tend vers</translation>
    </message>
    <message>
        <source>times</source>
        <translation>fois</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>l’infini</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>la somme</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>d rond</translation>
    </message>
    <message>
        <source>the Lagrangian</source>
        <translation>le lagrangien</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>thêta</translation>
    </message>
    <message>
        <source>omega</source>
        <translation>oméga</translation>
    </message>
    <message>
        <source>pi</source>
        <translation>pi</translation>
    </message>
    <message>
        <source>lambda</source>
        <translation>lambda</translation>
    </message>
    <message>
        <source>delta</source>
        <translation>delta</translation>
    </message>
    <message>
        <source>tau</source>
        <translation>tau</translation>
    </message>
    <message>
        <source>capital omega</source>
        <translation>grand oméga</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>sinus</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>cosinus</translation>
    </message>
    <message>
        <source>log of</source>
        <translation>logarithme népérien de</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>la limite</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>kappa</translation>
    </message>
    <message>
        <source>the sum over %1 of</source>
        <translation>la somme sur %1 de</translation>
    </message>
    <message>
        <source>the limit, as %1, of</source>
        <translation>la limite, quand %1, de</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 au carré</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 puissance %2,</translation>
    </message>
    <message>
        <source>the fraction %1, over %2, end of fraction,</source>
        <translation>la fraction %1, sur %2, fin de fraction,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 sur %2,</translation>
    </message>
    <message>
        <source>the square root of %1 end of root,</source>
        <translation>racine carrée de %1 fin de racine,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>parenthèse ouvrante %1 parenthèse fermante</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 point</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 deux points</translation>
    </message>
    <message>
        <source>row %1: %2;</source>
        <translation>ligne %1&#xa0;: %2&#xa0;;</translation>
    </message>
    <message>
        <source>Time to the first flip, up to %1 s</source>
        <translation>Temps avant le premier basculement, jusqu’à %1 s</translation>
    </message>
    <message>
        <source>Lyapunov exponent over %1 s</source>
        <translation>Exposant de Lyapunov sur %1 s</translation>
    </message>
    <message>
        <source>Final angle after %1 s</source>
        <translation>Angle final après %1 s</translation>
    </message>
    <message>
        <source>Over this time, even regular motion may read %1 per s.</source>
        <translation>Sur cette durée, même un mouvement régulier peut donner %1 par s.</translation>
    </message>
    <message>
        <source>Separation of A and B</source>
        <translation>Écart entre A et B</translation>
    </message>
    <message>
        <source>This needs a twin, B, that starts a little apart from A.</source>
        <translation>Il faut un jumeau, B, qui parte légèrement à l’écart de A.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>slope %1 per s</source>
        <translation>pente %1 par s</translation>
    </message>
    <message>
        <source>split</source>
        <translation>séparation</translation>
    </message>
    <message>
        <source>Split at %1 s</source>
        <translation>Séparation à %1 s</translation>
    </message>
    <message>
        <source>Not split yet</source>
        <translation>Pas encore séparés</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Exposant de Lyapunov</translation>
    </message>
    <message>
        <source>λ = %1 per s</source>
        <translation>λ = %1 par s</translation>
    </message>
    <message>
        <source>chaos ends near %1 s</source>
        <translation>fin du chaos vers %1 s</translation>
    </message>
    <message>
        <source>Chaotic for about %1 s</source>
        <translation>Chaotique pendant environ %1 s</translation>
    </message>
    <message>
        <source>A Poincaré section needs the double pendulum, or a drive: set links to 2.</source>
        <translation>Une section de Poincaré demande le pendule double, ou une excitation&#xa0;: réglez le nombre de segments sur 2.</translation>
    </message>
    <message>
        <source>Poincaré section at %1 J</source>
        <translation>Section de Poincaré à %1 J</translation>
    </message>
    <message>
        <source>A dot marks each time that the first rod swings through the bottom to the right. Rings are regular motion, and a sea of dots is chaos.</source>
        <translation>Un point marque chaque passage de la première tige en bas, vers la droite. Les anneaux sont des mouvements réguliers, et une mer de points est du chaos.</translation>
    </message>
    <message>
        <source>%1, not from rest</source>
        <translation>%1, avec vitesse initiale</translation>
    </message>
    <message>
        <source>Every start has %1. For a map from rest, set the starting rates to 0.</source>
        <translation>Chaque départ se fait avec %1. Pour une carte depuis le repos, réglez les vitesses angulaires initiales sur 0.</translation>
    </message>
    <message>
        <source>%1 pendulums after %2 s</source>
        <translation>%1 pendules après %2 s</translation>
    </message>
    <message>
        <source>Try longer rods, more even masses or less damping.</source>
        <translation>Essayez des tiges plus longues, des masses plus proches ou moins d’amortissement.</translation>
    </message>
    <message>
        <source>A small difference doubles every %1 s.</source>
        <translation>Un petit écart double toutes les %1 s.</translation>
    </message>
    <message>
        <source>A small difference halves every %1 s.</source>
        <translation>Un petit écart diminue de moitié toutes les %1 s.</translation>
    </message>
    <message>
        <source>That is over the first %1 s. The motion is chaotic for about %2 s, and then friction calms it.</source>
        <translation>Cela vaut pour les %1 premières secondes. Le mouvement est chaotique pendant environ %2 s, puis les frottements le calment.</translation>
    </message>
    <message>
        <source>The motion is chaotic.</source>
        <translation>Le mouvement est chaotique.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then it settles.</source>
        <translation>Le mouvement est chaotique pendant environ %1 s, puis il se stabilise.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then seems regular.</source>
        <translation>Le mouvement est chaotique pendant environ %1 s, puis semble régulier.</translation>
    </message>
    <message>
        <source>After brief signs of chaos, the motion settles.</source>
        <translation>Après de brefs signes de chaos, le mouvement se stabilise.</translation>
    </message>
    <message>
        <source>The motion settles.</source>
        <translation>Le mouvement se stabilise.</translation>
    </message>
    <message>
        <source>So far that cannot be told from zero.</source>
        <translation>Pour l’instant, cette valeur ne se distingue pas de zéro.</translation>
    </message>
    <message>
        <source>That cannot be told from zero: there is no sign of chaos.</source>
        <translation>Cette valeur ne se distingue pas de zéro&#xa0;: il n’y a aucun signe de chaos.</translation>
    </message>
    <message>
        <source>There are signs of chaos, but too few for this run to decide.</source>
        <translation>Il y a des signes de chaos, mais trop peu pour que cette simulation tranche.</translation>
    </message>
    <message>
        <source>This run is too short to tell chaos from order.</source>
        <translation>Cette simulation est trop courte pour distinguer le chaos de l’ordre.</translation>
    </message>
    <message>
        <source>The motion is too stiff to measure.</source>
        <translation>Le mouvement est trop raide pour être mesuré.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>λ = %1 per s.</source>
        <translation>λ = %1 par s.</translation>
    </message>
    <message>
        <source>A and B split at %1 s.</source>
        <translation>A et B se séparent à %1 s.</translation>
    </message>
    <message>
        <source>A and B have not split.</source>
        <translation>A et B ne se sont pas séparés.</translation>
    </message>
    <message>
        <source>Until then the slope is %1 per s.</source>
        <translation>Jusque-là, la pente est de %1 par s.</translation>
    </message>
    <message>
        <source>The slope is %1 per s.</source>
        <translation>La pente est de %1 par s.</translation>
    </message>
    <message>
        <source>The difference has grown in proportion to time.</source>
        <translation>L’écart a augmenté proportionnellement au temps.</translation>
    </message>
    <message>
        <source>The run does not show by what law the difference grew.</source>
        <translation>La simulation ne montre pas selon quelle loi l’écart a augmenté.</translation>
    </message>
    <message>
        <source>Of late the difference has hardly grown.</source>
        <translation>Ces derniers instants, l’écart n’a presque pas augmenté.</translation>
    </message>
    <message>
        <source>So far the difference follows no clear law.</source>
        <translation>Pour l’instant, l’écart ne suit aucune loi nette.</translation>
    </message>
    <message>
        <source>The path is the true one for at least %1 s.</source>
        <translation>La trajectoire est la vraie pendant au moins %1 s.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s. After that it is only a likely one.</source>
        <translation>La trajectoire est la vraie jusqu’à %1 s. Ensuite, elle n’est que plausible.</translation>
    </message>
    <message>
        <source>The path is the true one until at least %1 s. After that even the much finer shadow run cannot tell.</source>
        <translation>La trajectoire est la vraie jusqu’à %1 s au moins. Ensuite, même la simulation témoin, bien plus fine, ne permet pas de le dire.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s, where the run stops. Try a smaller step, or the guard.</source>
        <translation>La trajectoire est la vraie jusqu’à %1 s, où la simulation s’arrête. Essayez un pas plus petit, ou le contrôle de précision.</translation>
    </message>
    <message>
        <source>Too stiff to follow</source>
        <translation>Trop raide à suivre</translation>
    </message>
    <message>
        <source>No flip within %1 s</source>
        <translation>Aucun basculement en %1 s</translation>
    </message>
    <message>
        <source>Flips after %1 s</source>
        <translation>Bascule après %1 s</translation>
    </message>
    <message>
        <source>Exponent %1 per s over %2 s</source>
        <translation>Exposant de %1 par s sur %2 s</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>Finit à %1</translation>
    </message>
    <message>
        <source>Too stiff to follow: %1 of the starts.</source>
        <translation>Départs trop raides à suivre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Slow motion: the cloud has reached %1 s.</source>
        <translation>Ralenti&#xa0;: le nuage en est à %1 s.</translation>
    </message>
    <message>
        <source>A cloud has 1 to %1 pendulums</source>
        <translation>Un nuage compte de 1 à %1 pendules</translation>
    </message>
    <message>
        <source>A cloud is from %1 rad to a whole turn wide</source>
        <translation>La largeur d’un nuage va de %1 rad à un tour complet</translation>
    </message>
    <message>
        <source>Offset of θ₁</source>
        <translation>Décalage de θ₁</translation>
    </message>
    <message>
        <source>Direction of the last rod</source>
        <translation>Direction de la dernière tige</translation>
    </message>
    <message>
        <source>Time to flip</source>
        <translation>Temps avant basculement</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exposant</translation>
    </message>
    <message>
        <source>no flip</source>
        <translation>ne bascule pas</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size</source>
        <translation>Il n’y a pas assez de mémoire pour une image de cette taille</translation>
    </message>
    <message>
        <source>A map is over two starting angles, and a single pendulum has only one: set links to 2 or more</source>
        <translation>Une carte porte sur deux angles initiaux, et un pendule simple n’en a qu’un&#xa0;: réglez le nombre de segments sur 2 ou plus</translation>
    </message>
    <message>
        <source>A map has 1 to %1 px a side</source>
        <translation>Une carte mesure de 1 à %1 px de côté</translation>
    </message>
    <message>
        <source>A map&apos;s angles must rise by at least %1 rad, within %2</source>
        <translation>Les angles d’une carte doivent croître d’au moins %1 rad, dans les limites %2</translation>
    </message>
    <message>
        <source>A map needs a duration above 0 s</source>
        <translation>Une carte demande une durée supérieure à 0 s</translation>
    </message>
    <message>
        <source>A map&apos;s tolerance is from %1 to %2</source>
        <translation>La tolérance d’une carte va de %1 à %2</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Phase lag</source>
        <translation>Retard de phase</translation>
    </message>
    <message>
        <source>Strobed angle</source>
        <translation>Angle stroboscopé</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>théorie</translation>
    </message>
    <message>
        <source>small-swing theory</source>
        <translation>théorie des petits angles</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Se répète</translation>
    </message>
    <message>
        <source>Does not repeat</source>
        <translation>Ne se répète pas</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indéterminé</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>En montée</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>En descente</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardée</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 en fonction de %2</translation>
    </message>
    <message>
        <source>Small-swing theory has no curve for this.</source>
        <translation>La théorie des petits angles ne donne pas de courbe dans ce cas.</translation>
    </message>
    <message>
        <source>Strobed section</source>
        <translation>Section stroboscopique</translation>
    </message>
    <message>
        <source>A dot marks the last rod once in each cycle of the drive. A few dots are a motion that repeats, and folded streaks are a strange attractor.</source>
        <translation>Un point marque la dernière tige une fois par cycle de l’excitation. Quelques points indiquent un mouvement qui se répète, et des filaments repliés un attracteur étrange.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Too stiff</source>
        <translation>Trop raide</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Période %1</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>Apériodique</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Non stabilisé</translation>
    </message>
    <message>
        <source>No lag</source>
        <translation>Pas de retard</translation>
    </message>
    <message>
        <source>No period</source>
        <translation>Sans période</translation>
    </message>
    <message>
        <source>On the way up it jumps at %1.</source>
        <translation>À la montée, il y a un saut à %1.</translation>
    </message>
    <message>
        <source>On the way down it jumps at %1.</source>
        <translation>À la descente, il y a un saut à %1.</translation>
    </message>
    <message>
        <source>Where the branches part, the swing depends on its past.</source>
        <translation>Là où les branches se séparent, l’oscillation dépend de son passé.</translation>
    </message>
    <message>
        <source>The curve jumps at %1.</source>
        <translation>La courbe fait un saut à %1.</translation>
    </message>
    <message>
        <source>The curve has jumps, the first at %1.</source>
        <translation>La courbe fait des sauts, le premier à %1.</translation>
    </message>
    <message>
        <source>Beside a jump, another start may keep up quite another swing.</source>
        <translation>Près d’un saut, un autre départ peut entretenir une tout autre oscillation.</translation>
    </message>
    <message>
        <source>%1 going up, %2 going down, at %3</source>
        <translation>%1 en montée, %2 en descente, à %3</translation>
    </message>
    <message>
        <source>Peak %1 at %2</source>
        <translation>Pic de %1 à %2</translation>
    </message>
    <message>
        <source>Least %1 at %2</source>
        <translation>Minimum de %1 à %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>The spring shrinks to nothing, or is too violent to follow: %1 of the points.</source>
        <translation>Points où le ressort se réduit à rien, ou est trop violent pour être suivi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not settled, and marked: %1 of the points.</source>
        <translation>Points non stabilisés, et signalés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Without friction the start never dies away.</source>
        <translation>Sans frottement, le régime transitoire ne disparaît jamais.</translation>
    </message>
    <message>
        <source>No steady period: %1 of the points.</source>
        <translation>Points sans période stable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A sweep measures at most %1 cycles of the drive: shorten its duration</source>
        <translation>Un balayage mesure au plus %1 cycles de l’excitation&#xa0;: réduisez sa durée</translation>
    </message>
    <message>
        <source>A strobe needs a duration of one cycle of the drive or more, which is %1 s</source>
        <translation>La stroboscopie demande une durée d’au moins un cycle de l’excitation, soit %1 s</translation>
    </message>
    <message>
        <source>A sweep holds at most %1 million strobes: use fewer points, or a shorter duration</source>
        <translation>Un balayage contient au plus %1 millions de relevés stroboscopiques&#xa0;: prenez moins de points, ou une durée plus courte</translation>
    </message>
    <message>
        <source>A sweep has 1 to %1 points</source>
        <translation>Un balayage compte de 1 à %1 points</translation>
    </message>
    <message>
        <source>%1 is of a link that the chain does not have</source>
        <translation>%1 concerne un segment que la chaîne n’a pas</translation>
    </message>
    <message>
        <source>%1 has no effect unless that kind of drive is on</source>
        <translation>%1 n’a d’effet que si ce type d’excitation est activé</translation>
    </message>
    <message>
        <source>%1 has no effect on this pendulum</source>
        <translation>%1 n’a aucun effet sur ce pendule</translation>
    </message>
    <message>
        <source>A strobe or a lag needs a drive: choose a torque, or shake the pivot</source>
        <translation>La stroboscopie et le retard demandent une excitation&#xa0;: choisissez un couple, ou faites vibrer le pivot</translation>
    </message>
    <message>
        <source>A sweep that carries the motion on has only one start, so it cannot vary that</source>
        <translation>Un balayage qui poursuit le mouvement n’a qu’un seul départ, et ne peut donc pas faire varier ce réglage</translation>
    </message>
    <message>
        <source>Only an amplitude or a lag can be swept both ways at once</source>
        <translation>Seuls une amplitude ou un retard peuvent être balayés dans les deux sens à la fois</translation>
    </message>
    <message>
        <source>%1 has the range %2</source>
        <translation>%1 a pour plage %2</translation>
    </message>
    <message>
        <source>A sweep with a spring has no exponent, and a bounce has no strobed angle</source>
        <translation>Un balayage avec un ressort n’a pas d’exposant, et un rebond n’a pas d’angle stroboscopé</translation>
    </message>
    <message>
        <source>give 2 to %1 options, one to a line</source>
        <translation>donnez de 2 à %1 choix, un par ligne</translation>
    </message>
    <message>
        <source>choose the right option</source>
        <translation>indiquez le bon choix</translation>
    </message>
    <message>
        <source>give the right answer</source>
        <translation>donnez la bonne réponse</translation>
    </message>
    <message>
        <source>give a tolerance, such as 0.01 or 2%</source>
        <translation>donnez une tolérance, par exemple 0,01 ou 2&#xa0;%</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>le texte dépasse %1 caractères</translation>
    </message>
    <message>
        <source>its answer is a value that is no longer hidden</source>
        <translation>sa réponse est une valeur qui n’est plus masquée</translation>
    </message>
    <message>
        <source>write what it asks</source>
        <translation>écrivez son énoncé</translation>
    </message>
    <message>
        <source>%1: its range should go from a smaller value to a larger.</source>
        <translation>%1&#xa0;: sa plage doit aller d’une valeur plus petite à une plus grande.</translation>
    </message>
    <message>
        <source>%1: its range would leave the link with no mass.</source>
        <translation>%1&#xa0;: sa plage laisserait le segment sans masse.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Group codes</source>
        <translation>Codes de groupe</translation>
    </message>
    <message>
        <source>For some groups</source>
        <translation>Pour certains groupes</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>a tolerance cannot be below zero</source>
        <translation>une tolérance ne peut pas être négative</translation>
    </message>
    <message>
        <source>%1 cannot be hidden; a length, a mass, gravity, a stiffness, friction or a number of the drive can</source>
        <translation>impossible de masquer %1&#xa0;; on peut masquer une longueur, une masse, la pesanteur, une raideur, un frottement ou une valeur de l’excitation</translation>
    </message>
    <message>
        <source>its range should go from a smaller value to a larger</source>
        <translation>sa plage doit aller d’une valeur plus petite à une plus grande</translation>
    </message>
    <message>
        <source>&quot;option_ids&quot; needs one entry for each option</source>
        <translation>&quot;option_ids&quot; demande une entrée pour chaque choix</translation>
    </message>
    <message>
        <source>free text has no &quot;answer&quot; and no &quot;options&quot;</source>
        <translation>un texte libre n’a ni &quot;answer&quot; ni &quot;options&quot;</translation>
    </message>
    <message>
        <source>its question needs &quot;ask&quot;</source>
        <translation>sa question demande &quot;ask&quot;</translation>
    </message>
    <message>
        <source>a number&apos;s &quot;answer&quot; needs a &quot;tolerance&quot;, such as 0.01 or &quot;2%&quot;</source>
        <translation>le champ &quot;answer&quot; d’un nombre demande une &quot;tolerance&quot;, par exemple 0.01 ou &quot;2%&quot;</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>question %1</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters</source>
        <translation>%1 dépasse %2 caractères</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>il y en a plus de %1</translation>
    </message>
    <message>
        <source>the code cannot be changed after a reveal</source>
        <translation>le code ne peut plus être changé après une révélation</translation>
    </message>
    <message>
        <source>it cannot be left empty</source>
        <translation>ce champ ne peut pas rester vide</translation>
    </message>
    <message>
        <source>%1 is not on your teacher’s list</source>
        <translation>%1 n’est pas dans la liste de votre professeur</translation>
    </message>
    <message>
        <source>type your group’s code first</source>
        <translation>saisissez d’abord le code de votre groupe</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is wider than careful readings would give.</source>
        <translation>Votre valeur est bonne, mais son incertitude est plus grande que ne le donneraient des mesures soignées.</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is too small. Look at the worst lines.</source>
        <translation>Votre valeur est bonne, mais son incertitude est trop petite. Regardez les droites extrêmes.</translation>
    </message>
    <message>
        <source>it needs &quot;text&quot;</source>
        <translation>il lui faut &quot;text&quot;</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>étape %1</translation>
    </message>
    <message>
        <source>it needs &quot;steps&quot;</source>
        <translation>il lui faut &quot;steps&quot;</translation>
    </message>
    <message>
        <source>settings were changed during the run</source>
        <translation>des réglages ont changé pendant la simulation</translation>
    </message>
    <message>
        <source>Tip speed: 0</source>
        <translation>Vitesse de l’extrémité&#xa0;: 0</translation>
    </message>
    <message>
        <source>%1 timed live</source>
        <translation>%1 en direct</translation>
    </message>
    <message>
        <source>%1 simulated</source>
        <translation>%1 en simulation</translation>
    </message>
    <message>
        <source>%1 with typed readings</source>
        <translation>%1 avec des mesures saisies</translation>
    </message>
    <message>
        <source>Trials: %1.</source>
        <translation>Essais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each timing is of %1 swings, and the period is their mean over that number.</source>
        <translation>Chaque chronométrage porte sur %1 oscillations, et la période est la moyenne des durées divisée par ce nombre.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by half their range.</source>
        <translation>On fait la moyenne des mesures répétées, avec pour incertitude leur demi-étendue.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by their standard error.</source>
        <translation>On fait la moyenne des mesures répétées, avec pour incertitude leur erreur type.</translation>
    </message>
    <message>
        <source>The result is %1.</source>
        <translation>Le résultat est %1.</translation>
    </message>
    <message>
        <source>Left out, as they have the group code %1: %2.</source>
        <translation>Essais écartés, car ils ont le code de groupe %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>after the reveal</source>
        <translation>après la révélation</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>The hidden values were revealed.</source>
        <translation>Les valeurs masquées ont été révélées.</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusion</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Moyennes</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>* From a typed reading.</source>
        <translation>* D’après une mesure saisie.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>A picture of this size has room for a font of %1 pt at most.</source>
        <translation>Une image de cette taille admet une police de %1 pt au plus.</translation>
    </message>
    <message>
        <source>Its text is %1 pt, which is hard to read in print. A larger picture, or one that shows less, has room for more</source>
        <translation>Son texte est en %1 pt, ce qui est difficile à lire une fois imprimé. Une image plus grande, ou moins chargée, permet un texte plus gros</translation>
    </message>
    <message>
        <source>%1 is no whole site of Pendula, as scripts/package-web makes it: it lacks %2</source>
        <translation>%1 n’est pas un site Pendula complet, tel que le produit scripts/package-web&#xa0;: il y manque %2</translation>
    </message>
    <message>
        <source>The site is half updated, or is not Pendula’s. Load it afresh, and try again</source>
        <translation>Le site n’est qu’à moitié mis à jour, ou n’est pas celui de Pendula. Rechargez-le, puis réessayez</translation>
    </message>
    <message>
        <source>A package needs a lesson or an assignment. For an experiment alone, use the embed code</source>
        <translation>Un paquet demande une leçon ou un devoir. Pour une expérience seule, utilisez le code d’intégration</translation>
    </message>
    <message>
        <source>This size is above H.264 level 5.1, so some phones, televisions and browsers will not play the video. 2560 × 1440 is within it</source>
        <translation>Cette taille dépasse le niveau 5.1 de H.264&#xa0;: certains téléphones, téléviseurs et navigateurs ne liront donc pas la vidéo. 2560 × 1440 reste dans la limite</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Laissez osciller. La période apparaît après quelques oscillations.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so its period need not be its own. Let it swing freely.</source>
        <translation>L’oscillation grandit ou est entretenue&#xa0;: sa période n’est donc pas forcément sa période propre. Laissez osciller librement.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let it swing across the picture, and tap the bob again.</source>
        <translation>Cela n’oscille pas encore comme un pendule. Faites-le osciller d’un côté à l’autre de l’image, et touchez de nouveau la bille.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let go of the phone, and hang it so that it cannot twist.</source>
        <translation>Cela n’oscille pas encore comme un pendule. Lâchez le téléphone, et suspendez-le de sorte qu’il ne puisse pas tourner sur lui-même.</translation>
    </message>
    <message>
        <source>The phone swings in two ways, with periods of %1 s and %2 s.</source>
        <translation>Le téléphone oscille de deux façons, avec des périodes de %1 s et de %2 s.</translation>
    </message>
    <message>
        <source>Hang it from two threads, so that it cannot twist.</source>
        <translation>Suspendez-le à deux fils, pour qu’il ne puisse pas tourner sur lui-même.</translation>
    </message>
    <message>
        <source>Type its length, which tells the swing from the twist.</source>
        <translation>Saisissez la longueur, qui permet de distinguer le balancement de la torsion.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle, and that this timing is of that length.</source>
        <translation>Vérifiez la longueur, du pivot au centre de la bille, et que ce chronométrage correspond bien à cette longueur.</translation>
    </message>
    <message>
        <source>Did you mean %1? Then type the unit too.</source>
        <translation>Vouliez-vous dire %1&#xa0;? Dans ce cas, saisissez aussi l’unité.</translation>
    </message>
    <message>
        <source>With %1 m, g would be %2 m/s², so that is no result.</source>
        <translation>Avec %1 m, g vaudrait %2 m/s²&#xa0;: ce n’est donc pas un résultat valable.</translation>
    </message>
    <message>
        <source>The amplitude is %1 at first, and %2 at last.</source>
        <translation>L’amplitude est de %1 au début, et de %2 à la fin.</translation>
    </message>
    <message>
        <source>These swings take %1 s. T is for a small swing, which is %2 % quicker.</source>
        <translation>Ces oscillations durent %1 s. T correspond à une petite oscillation, plus brève de %2&#xa0;%.</translation>
    </message>
    <message>
        <source>The picture hardly tells how wide the swing is, which makes T less sure.</source>
        <translation>L’image renseigne mal sur l’amplitude, ce qui rend T moins sûre.</translation>
    </message>
    <message>
        <source>The decay constant is %1 per s, and Q is %2.</source>
        <translation>La constante de décroissance est de %1 par s, et Q vaut %2.</translation>
    </message>
    <message>
        <source>It has not died away enough to give the damping.</source>
        <translation>L’oscillation n’a pas assez diminué pour donner l’amortissement.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Corrigé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Code de groupe</translation>
    </message>
    <message>
        <source>Hand-out %1, the next that you make</source>
        <translation>Distribution %1, la prochaine que vous ferez</translation>
    </message>
    <message>
        <source>Copies that name no hand-out beside the group code</source>
        <translation>Exemplaires sans mention de distribution à côté du code de groupe</translation>
    </message>
    <message>
        <source>Hand-out %1, the latest</source>
        <translation>Distribution %1, la dernière</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² en fonction de L, pour tous les groupes</translation>
    </message>
    <message>
        <source>No group has a result.</source>
        <translation>Aucun groupe n’a de résultat.</translation>
    </message>
    <message>
        <source>An outlier’s readings</source>
        <translation>Mesures d’un résultat aberrant</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Les valeurs de g des groupes</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>it has more than %1 rows</source>
        <translation>il y a plus de %1 lignes</translation>
    </message>
    <message>
        <source>none of its rows has an ID or an e-mail address</source>
        <translation>aucune de ses lignes n’a d’identifiant ni d’adresse e-mail</translation>
    </message>
    <message>
        <source>a class list needs a row of headings, with Name and either ID or Email</source>
        <translation>une liste de classe demande une ligne d’en-têtes, avec Name et soit ID, soit Email</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Bilan de la classe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>It needs lengths under L, and periods under T or timings under t₁.</source>
        <translation>Il faut des longueurs sous L, et des périodes sous T ou des durées sous t₁.</translation>
    </message>
    <message>
        <source>Its periods do not grow with its lengths.</source>
        <translation>Ses périodes n’augmentent pas avec ses longueurs.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Il est illisible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, an outlier</source>
        <translation>%1, résultat aberrant</translation>
    </message>
    <message>
        <source>It has the same readings as %1, so it counts once.</source>
        <translation>Il a les mêmes mesures que %1, et ne compte donc qu’une fois.</translation>
    </message>
    <message>
        <source>A mean needs the results of two groups.</source>
        <translation>Une moyenne demande les résultats de deux groupes.</translation>
    </message>
    <message numerus="yes">
        <source>That is the mean of %n groups, with its standard error.</source>
        <translation>
            <numerusform>C’est la moyenne de %n groupe, avec son erreur type.</numerusform>
            <numerusform>C’est la moyenne de %n groupes, avec son erreur type.</numerusform>
        </translation>
    </message>
    <message>
        <source>One outlier is left out.</source>
        <translation>Un résultat aberrant est écarté.</translation>
    </message>
    <message numerus="yes">
        <source>%n outliers are left out.</source>
        <translation>
            <numerusform>%n résultat aberrant est écarté.</numerusform>
            <numerusform>%n résultats aberrants sont écartés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, for the reasons below.</source>
        <translation>Non comptés&#xa0;: %1, pour les raisons ci-dessous.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>It is an outlier.</source>
        <translation>C’est un résultat aberrant.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Score: %1 out of %2</source>
        <translation>Note&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1, with some text not marked yet</source>
        <translation>%1, avec du texte pas encore corrigé</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>Vous n’avez pas répondu.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Votre réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Mark: %1 out of 1</source>
        <translation>Points&#xa0;: %1 sur 1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>La bonne réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>No ID or e-mail address, which a class list can give: %1.</source>
        <translation>Sans identifiant ni adresse e-mail, qu’une liste de classe peut fournir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No ID or e-mail address, since they match no one or several on the class list: %1.</source>
        <translation>Sans identifiant ni adresse e-mail, car leur nom ne correspond à personne ou à plusieurs élèves de la liste de classe&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No grade, since their hand-ins have different scores. Leave all but one out: %1.</source>
        <translation>Sans note, car leurs copies ont des notes différentes. Écartez-les toutes sauf une&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No grade until you have marked all their text: %1.</source>
        <translation>Sans note tant que vous n’avez pas corrigé tout leur texte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check these grades against the status in the table of marks: %1.</source>
        <translation>Vérifiez ces notes d’après l’état indiqué dans le tableau des notes : %1.</translation>
    </message>
    <message>
        <source>They sent nothing that can be marked: %1.</source>
        <translation>N’ont rien envoyé qui puisse être corrigé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>On the list, with no hand-in: %1.</source>
        <translation>Dans la liste, mais sans copie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1&#xa0;; et %2 de plus</translation>
    </message>
    <message>
        <source>it is no Pendula file</source>
        <translation>ce n’est pas un fichier Pendula</translation>
    </message>
    <message>
        <source>it is a zip within two others. Unpack it</source>
        <translation>c’est un zip contenu dans deux autres. Décompressez-le</translation>
    </message>
    <message>
        <source>it holds no Pendula file</source>
        <translation>il ne contient aucun fichier Pendula</translation>
    </message>
    <message>
        <source>it is larger than 8 MB, the most that a scene may be</source>
        <translation>il dépasse 8 MB, la taille maximale d’une scène</translation>
    </message>
    <message>
        <source>its zip holds more than 256 MB. Unpack that</source>
        <translation>son zip contient plus de 256 MB. Décompressez-le</translation>
    </message>
    <message>
        <source>That is a pupils’ copy. Marking needs the teacher’s own file</source>
        <translation>C’est une version élève. La correction demande le fichier du professeur</translation>
    </message>
    <message>
        <source>The teacher’s file has no assignment and no lesson</source>
        <translation>Le fichier du professeur n’a ni devoir ni leçon</translation>
    </message>
    <message>
        <source>Question %1 is practice, since pupils could reveal its answer.</source>
        <translation>La question %1 est un entraînement, car les élèves pouvaient en révéler la réponse.</translation>
    </message>
    <message>
        <source>Questions %1 are practice, since pupils could reveal their answers.</source>
        <translation>Les questions %1 sont des entraînements, car les élèves pouvaient en révéler les réponses.</translation>
    </message>
    <message>
        <source>it has no name and no answers</source>
        <translation>il n’y a ni nom ni réponses</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>identique à %1</translation>
    </message>
    <message>
        <source>%1 has this name, with other work</source>
        <translation>%1 porte ce nom, avec un autre travail</translation>
    </message>
    <message>
        <source>its code is not on the list</source>
        <translation>son code n’est pas dans la liste</translation>
    </message>
    <message>
        <source>it was not done in a copy that you handed out</source>
        <translation>ce travail n’a pas été fait dans un exemplaire que vous avez distribué</translation>
    </message>
    <message>
        <source>it has no assignment and no lesson</source>
        <translation>il n’y a ni devoir ni leçon</translation>
    </message>
    <message>
        <source>it is called %1</source>
        <translation>son titre est %1</translation>
    </message>
    <message>
        <source>it asks other questions</source>
        <translation>ses questions sont différentes</translation>
    </message>
    <message>
        <source>its title or its hidden values differ</source>
        <translation>son titre ou ses valeurs masquées diffèrent</translation>
    </message>
    <message>
        <source>it differs in a locked setting: %1</source>
        <translation>un réglage bloqué y est différent&#xa0;: %1</translation>
    </message>
    <message>
        <source>question %1 was not asked</source>
        <translation>la question %1 n’a pas été posée</translation>
    </message>
    <message>
        <source>question %1 was asked differently</source>
        <translation>la question %1 a été posée autrement</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Réussite&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 · %2 said: %3</source>
        <translation>%1 · %2 fois la réponse&#xa0;: %3</translation>
    </message>
    <message>
        <source>Fewer than half got question %1 right.</source>
        <translation>Moins de la moitié a réussi la question %1.</translation>
    </message>
    <message>
        <source>Fewer than half got questions %1 right.</source>
        <translation>Moins de la moitié a réussi les questions %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Inutilisée</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>Une répétition</translation>
    </message>
    <message>
        <source>An uncertainty</source>
        <translation>Une incertitude</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>%1 is not a column; the nearest is %2</source>
        <translation>%1 n’est pas une colonne&#xa0;; la plus proche est %2</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacte</translation>
    </message>
    <message>
        <source>These values are too large to plot.</source>
        <translation>Ces valeurs sont trop grandes pour être tracées.</translation>
    </message>
    <message>
        <source>Notebook: %1 against %2</source>
        <translation>Cahier&#xa0;: %1 en fonction de %2</translation>
    </message>
    <message>
        <source>Each row of the table becomes a point.</source>
        <translation>Chaque ligne du tableau devient un point.</translation>
    </message>
    <message>
        <source>Record a trial, and it appears here.</source>
        <translation>Relevez un essai, et il apparaîtra ici.</translation>
    </message>
    <message>
        <source>No trial has both of these values.</source>
        <translation>Aucun essai n’a ces deux valeurs à la fois.</translation>
    </message>
    <message>
        <source>Residuals of %1</source>
        <translation>Résidus de %1</translation>
    </message>
    <message>
        <source>Choose a fit with Analyse, above the table.</source>
        <translation>Choisissez un ajustement avec «&#xa0;Analyser&#xa0;», au-dessus du tableau.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Résidu</translation>
    </message>
    <message>
        <source>it is unclear how much is divided by: add brackets</source>
        <translation>on ne sait pas où s’arrête le diviseur&#xa0;: ajoutez des parenthèses</translation>
    </message>
    <message>
        <source>it rests on itself, or on too many other formulas</source>
        <translation>elle dépend d’elle-même, ou de trop d’autres formules</translation>
    </message>
    <message>
        <source>a formula works in SI, and is turned into %1 for you. Add it again without the %2</source>
        <translation>une formule calcule en unités SI, et la conversion en %1 est faite pour vous. Ajoutez-la de nouveau sans le %2</translation>
    </message>
    <message>
        <source>this formula gives a number in %1, which cannot be turned into %2</source>
        <translation>cette formule donne un nombre en %1, qui ne peut pas être converti en %2</translation>
    </message>
    <message>
        <source>A fit needs at least three different means.</source>
        <translation>Un ajustement demande au moins trois moyennes différentes.</translation>
    </message>
    <message>
        <source>A fit needs at least three trials.</source>
        <translation>Un ajustement demande au moins trois essais.</translation>
    </message>
    <message>
        <source>A fit needs trials that differ across the graph.</source>
        <translation>Un ajustement demande des essais d’abscisses différentes.</translation>
    </message>
    <message>
        <source>A power law needs values above zero.</source>
        <translation>Une loi de puissance demande des valeurs strictement positives.</translation>
    </message>
    <message>
        <source>An exponential needs values above zero.</source>
        <translation>Une exponentielle demande des valeurs strictement positives.</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 ne figure pas parmi %2</translation>
    </message>
    <message>
        <source>These values are too large for a fit.</source>
        <translation>Ces valeurs sont trop grandes pour un ajustement.</translation>
    </message>
    <message>
        <source>The points scatter more than their error bars allow, so the uncertainties are made %1 times as wide.</source>
        <translation>Les points sont plus dispersés que ne le permettent leurs barres d’erreur&#xa0;: les incertitudes sont donc multipliées par %1.</translation>
    </message>
    <message>
        <source>The fit is weighted, and its uncertainties come from the error bars.</source>
        <translation>L’ajustement est pondéré, et ses incertitudes viennent des barres d’erreur.</translation>
    </message>
    <message>
        <source>Some points have no error bar, so all count the same.</source>
        <translation>Certains points n’ont pas de barre d’erreur&#xa0;: tous ont donc le même poids.</translation>
    </message>
    <message>
        <source>Ideal instruments leave no scatter. Try Real instruments, under Measure.</source>
        <translation>Des instruments idéaux ne donnent aucune dispersion. Essayez «&#xa0;Instruments réels&#xa0;», dans «&#xa0;Mesurer&#xa0;».</translation>
    </message>
    <message>
        <source>All points count the same, and their scatter gives the uncertainties.</source>
        <translation>Tous les points ont le même poids, et leur dispersion donne les incertitudes.</translation>
    </message>
    <message>
        <source>slope %1
intercept %2</source>
        <translation>pente %1
ordonnée à l’origine %2</translation>
    </message>
    <message>
        <source>power %1
%2 at %3 = %4</source>
        <translation>exposant %1
%2 pour %3 = %4</translation>
    </message>
    <message>
        <source>rate %1
%2 at %3 = 0</source>
        <translation>taux %1
%2 pour %3 = 0</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>The error bars are too wide for a steepest line.</source>
        <translation>Les barres d’erreur sont trop larges pour une droite de pente maximale.</translation>
    </message>
    <message>
        <source>The steepest and shallowest lines need error bars.</source>
        <translation>Les droites de pentes extrêmes demandent des barres d’erreur.</translation>
    </message>
    <message>
        <source>The points scatter too widely for a steepest and a shallowest line.</source>
        <translation>Les points sont trop dispersés pour des droites de pentes extrêmes.</translation>
    </message>
    <message>
        <source>Steepest %1, shallowest %2: half their difference is %3.</source>
        <translation>Pente maximale %1, minimale %2&#xa0;: la moitié de leur différence vaut %3.</translation>
    </message>
    <message>
        <source>No line meets every error bar, so these two use the first and last.</source>
        <translation>Aucune droite ne passe par toutes les barres d’erreur&#xa0;: ces deux-ci utilisent donc la première et la dernière.</translation>
    </message>
    <message>
        <source>With this fit, the result can use %1 and %2.</source>
        <translation>Avec cet ajustement, le résultat peut utiliser %1 et %2.</translation>
    </message>
    <message>
        <source>The result has no finite value.</source>
        <translation>Le résultat n’a pas de valeur finie.</translation>
    </message>
    <message>
        <source>With %1 against %2, that formula gives a number in %3, and %4 is in %5. Check what is plotted.</source>
        <translation>Avec %1 en fonction de %2, cette formule donne un nombre en %3, alors que %4 est en %5. Vérifiez ce qui est tracé.</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>sans unité</translation>
    </message>
    <message>
        <source>By them, the result is uncertain by %1.</source>
        <translation>D’après ces droites, l’incertitude sur le résultat est de %1.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>résultat</translation>
    </message>
    <message>
        <source>slope %1, so %2 = %3 = %4</source>
        <translation>pente %1, donc %2 = %3 = %4</translation>
    </message>
    <message>
        <source>Best line, weighted: %1</source>
        <translation>Meilleure droite, pondérée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>Meilleure droite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Steepest line: %1</source>
        <translation>Droite la plus pentue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Shallowest line: %1</source>
        <translation>Droite la moins pentue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Uncertainty: (%1 − %2) / 2 = %3</source>
        <translation>Incertitude&#xa0;: (%1 − %2) / 2 = %3</translation>
    </message>
    <message>
        <source>The best line’s own standard error gives %1. That is larger, so it is used.</source>
        <translation>L’erreur type de la meilleure droite donne %1. Cette valeur est plus grande, c’est donc elle qui est retenue.</translation>
    </message>
    <message>
        <source>Uncertainty: the best line’s standard error gives %1.</source>
        <translation>Incertitude&#xa0;: l’erreur type de la meilleure droite donne %1.</translation>
    </message>
    <message>
        <source>%1 is not a key such as own1</source>
        <translation>%1 n’est pas une clé telle que own1</translation>
    </message>
    <message>
        <source>a formula’s uncertainty follows from those of its columns</source>
        <translation>l’incertitude d’une formule découle de celles de ses colonnes</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>une incertitude ne peut pas être négative</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>essai %1</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>%1 a plus de %2 entrées</translation>
    </message>
    <message>
        <source>That looks like the time of ten swings. Divide it by ten to get the period.</source>
        <translation>Cela ressemble à la durée de dix oscillations. Divisez-la par dix pour obtenir la période.</translation>
    </message>
    <message>
        <source>Did you time half swings? One whole swing is there and back.</source>
        <translation>Avez-vous chronométré des demi-oscillations&#xa0;? Une oscillation complète est un aller-retour.</translation>
    </message>
    <message>
        <source>Is the length in centimetres? It must be in metres, so 50 cm is 0.50 m.</source>
        <translation>La longueur est-elle en centimètres&#xa0;? Elle doit être en mètres&#xa0;: 50 cm font 0,50 m.</translation>
    </message>
    <message>
        <source>One timing is far from another. Was it of half swings, or mistyped?</source>
        <translation>Une durée est très éloignée d’une autre. S’agit-il de demi-oscillations, ou d’une faute de frappe&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>That looks like the time of one swing. Each timing is of %n swings.</source>
        <translation>
            <numerusform>Cela ressemble à la durée d’une seule oscillation. Chaque chronométrage porte sur %n oscillation.</numerusform>
            <numerusform>Cela ressemble à la durée d’une seule oscillation. Chaque chronométrage porte sur %n oscillations.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the length in millimetres? It must be in metres, so 500 mm is 0.500 m.</source>
        <translation>La longueur est-elle en millimètres&#xa0;? Elle doit être en mètres&#xa0;: 500 mm font 0,500 m.</translation>
    </message>
    <message>
        <source>Did you time %1 swings? The sheet divides by %2.</source>
        <translation>Avez-vous chronométré %1 oscillations&#xa0;? La fiche divise par %2.</translation>
    </message>
    <message>
        <source>The length and the period do not go together. Check both, and the count of swings.</source>
        <translation>La longueur et la période ne concordent pas. Vérifiez les deux, ainsi que le nombre d’oscillations.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>Lignes %1</translation>
    </message>
    <message>
        <source>Did you divide the time of ten swings by ten?</source>
        <translation>Avez-vous divisé par dix la durée de dix oscillations&#xa0;?</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so a sign in column %1 is lost. Save it as CSV in UTF-8, or copy its cells and paste them</source>
        <translation>il n’est pas enregistré en UTF-8, si bien qu’un signe de la colonne %1 est perdu. Enregistrez-le en CSV UTF-8, ou copiez ses cellules et collez-les</translation>
    </message>
    <message>
        <source>%1: %2 is not a number</source>
        <translation>%1&#xa0;: %2 n’est pas un nombre</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>column %1 has no readings of its kind before it</source>
        <translation>la colonne %1 n’est précédée d’aucune mesure du même type</translation>
    </message>
    <message>
        <source>it has no column of readings</source>
        <translation>il n’y a aucune colonne de mesures</translation>
    </message>
    <message>
        <source>a lab sheet has three timings, and column %1 is one more</source>
        <translation>une fiche de TP a trois durées, et la colonne %1 en fait une de plus</translation>
    </message>
    <message>
        <source>row %1 has more than %2 characters of words</source>
        <translation>la ligne %1 a plus de %2 caractères de texte</translation>
    </message>
    <message numerus="yes">
        <source>Each time is taken to be that of %n swings.</source>
        <translation>
            <numerusform>Chaque durée est prise pour celle de %n oscillation.</numerusform>
            <numerusform>Chaque durée est prise pour celle de %n oscillations.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns are repeats of %2.</source>
        <translation>%1 colonnes sont des répétitions de %2.</translation>
    </message>
    <message>
        <source>Each blank cell of %1 repeats the one above.</source>
        <translation>Chaque cellule vide de %1 reprend celle du dessus.</translation>
    </message>
    <message>
        <source>it has more columns than can be typed in from that cell on</source>
        <translation>il y a plus de colonnes qu’on ne peut en remplir à partir de cette cellule</translation>
    </message>
    <message>
        <source>%1 is not a unit of %2</source>
        <translation>%1 n’est pas une unité de %2</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>Collé dans %1.</translation>
    </message>
    <message>
        <source>T of B</source>
        <translation>T de B</translation>
    </message>
    <message>
        <source>Period of B</source>
        <translation>Période de B</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Chronomètre</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Bras</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Rapporteur</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>θ₁ now</source>
        <translation>θ₁ actuel</translation>
    </message>
    <message>
        <source>Present angle of rod 1</source>
        <translation>Angle actuel de la tige 1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Vitesse à l’extrémité</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Erreur d’énergie</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>Split time of A and B</source>
        <translation>Instant de séparation de A et B</translation>
    </message>
    <message>
        <source>Amplitude, by the decay meter</source>
        <translation>Amplitude, d’après la mesure de décroissance</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Décroissance</translation>
    </message>
    <message>
        <source>Decay constant</source>
        <translation>Constante de décroissance</translation>
    </message>
    <message>
        <source>Quality factor Q</source>
        <translation>Facteur de qualité Q</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Oscillations</translation>
    </message>
    <message>
        <source>Swings on the stopwatch</source>
        <translation>Oscillations au chronomètre</translation>
    </message>
    <message>
        <source>Live error</source>
        <translation>Erreur en direct</translation>
    </message>
    <message>
        <source>Uncertainty of a period that was timed live</source>
        <translation>Incertitude d’une période mesurée en direct</translation>
    </message>
    <message>
        <source>Mean of the timings</source>
        <translation>Moyenne des durées</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>Durée %1</translation>
    </message>
    <message>
        <source>%1 of B</source>
        <translation>%1 de B</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Amplitude of a bounce, by the decay meter</source>
        <translation>Amplitude d’un rebond, d’après la mesure de décroissance</translation>
    </message>
    <message>
        <source>From the pivot to the centre of mass</source>
        <translation>Du pivot au centre de masse</translation>
    </message>
    <message>
        <source>A camera followed the bob.</source>
        <translation>Une caméra a suivi la bille.</translation>
    </message>
    <message>
        <source>A phone was the bob, and its gyroscope recorded the swings.</source>
        <translation>Un téléphone servait de bille, et son gyroscope a enregistré les oscillations.</translation>
    </message>
    <message>
        <source>A fit to the swings gives the period, corrected to that of a small swing.</source>
        <translation>Un ajustement sur les oscillations donne la période, ramenée à celle d’une petite oscillation.</translation>
    </message>
    <message>
        <source>The motion is computed by %1.</source>
        <translation>Le mouvement est calculé par %1.</translation>
    </message>
    <message>
        <source>Whole swings are timed by hand, with a stopwatch.</source>
        <translation>Des oscillations complètes sont chronométrées à la main.</translation>
    </message>
    <message>
        <source>A gate gives the period to %1, with a scatter of %2.</source>
        <translation>Une barrière optique donne la période à %1 près, avec une dispersion de %2.</translation>
    </message>
    <message>
        <source>An ideal gate gives the period.</source>
        <translation>Une barrière optique idéale donne la période.</translation>
    </message>
    <message>
        <source>The ruler reads to %1, with a scatter of %2.</source>
        <translation>La règle se lit à %1 près, avec une dispersion de %2.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Essai %1</translation>
    </message>
    <message>
        <source>Trials %1</source>
        <translation>Essais %1</translation>
    </message>
    <message>
        <source>Phase space, tip</source>
        <translation>Espace des phases, extrémité</translation>
    </message>
    <message>
        <source>Phase space, rod %1</source>
        <translation>Espace des phases, tige %1</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 en fonction du temps</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>%1 and energy</source>
        <translation>%1 et énergie</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>separatrix, undriven</source>
        <translation>séparatrice, sans excitation</translation>
    </message>
    <message>
        <source>separatrix</source>
        <translation>séparatrice</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Actuel&#xa0;: %1</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>Spectre de %1</translation>
    </message>
    <message>
        <source>The spring is too quick for the spectrum, which goes up to %1 Hz.</source>
        <translation>Le ressort est trop rapide pour le spectre, qui va jusqu’à %1 Hz.</translation>
    </message>
    <message>
        <source>This does not vary, so it has no spectrum.</source>
        <translation>Cette grandeur ne varie pas&#xa0;: elle n’a donc pas de spectre.</translation>
    </message>
    <message>
        <source>A spectrum needs at least three whole swings of this quantity.</source>
        <translation>Un spectre demande au moins trois oscillations complètes de cette grandeur.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Column %1 is headed %2, which its numbers cannot be in. Is it right to read it as “%3”?</source>
        <translation>La colonne %1 a pour en-tête %2, une unité qui ne peut pas être celle de ses nombres. Faut-il bien la lire comme «&#xa0;%3&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The assignment has locked or hidden settings that a fit would change. Open another scene first.</source>
        <translation>Le devoir a bloqué ou masqué des réglages qu’un ajustement modifierait. Ouvrez d’abord une autre scène.</translation>
    </message>
    <message>
        <source>This is a poor fit: the model misses by %1 % of the swing. Check what the columns are taken for. Or the pendulum may wobble, or the readings be noisy.</source>
        <translation>L’ajustement est médiocre&#xa0;: le modèle s’écarte de %1&#xa0;% de l’amplitude. Vérifiez le rôle attribué aux colonnes. Il se peut aussi que le pendule ballotte, ou que les mesures soient bruitées.</translation>
    </message>
    <message>
        <source>The swing does not die away steadily enough to give Q. If something drives it, the result is wrong.</source>
        <translation>L’oscillation ne décroît pas assez régulièrement pour donner Q. Si quelque chose l’entretient, le résultat est faux.</translation>
    </message>
    <message>
        <source>These readings hardly tell how wide the swing is, which makes the result less sure.</source>
        <translation>Ces mesures renseignent mal sur l’amplitude, ce qui rend le résultat moins sûr.</translation>
    </message>
    <message>
        <source>The record ends before the prediction fails, so that may hold for longer.</source>
        <translation>L’enregistrement s’arrête avant que la prédiction n’échoue&#xa0;: elle tient donc peut-être plus longtemps.</translation>
    </message>
    <message>
        <source>The upper link’s mass lies nearer to its pivot than a rod’s, so the scene only comes near to the fit.</source>
        <translation>La masse du segment supérieur est plus proche de son pivot que celle d’une tige&#xa0;: la scène ne fait donc qu’approcher l’ajustement.</translation>
    </message>
    <message>
        <source>With no gravity, nothing swings. Give its value, or the length.</source>
        <translation>Sans pesanteur, rien n’oscille. Donnez sa valeur, ou la longueur.</translation>
    </message>
    <message>
        <source>%1 (poor fit)</source>
        <translation>%1 (ajustement médiocre)</translation>
    </message>
    <message>
        <source>For a length of %1 ± %2 m.</source>
        <translation>Pour une longueur de %1 ± %2 m.</translation>
    </message>
    <message>
        <source>That is the effective length, for g = %1 m/s².</source>
        <translation>C’est la longueur effective, pour g = %1 m/s².</translation>
    </message>
    <message>
        <source>That is from the pivot to the joint, for g = %1 m/s².</source>
        <translation>C’est la distance du pivot à l’articulation, pour g = %1 m/s².</translation>
    </message>
    <message>
        <source>Its small swings take %1 s and %2 s.</source>
        <translation>Ses petites oscillations durent %1 s et %2 s.</translation>
    </message>
    <message>
        <source>Started afresh at other moments, the model typically stays within 10° for %1 s.</source>
        <translation>Relancé à d’autres instants, le modèle reste en général à moins de 10° pendant %1 s.</translation>
    </message>
    <message>
        <source>The run that is shown stays within 10° for %1 s.</source>
        <translation>La simulation affichée reste à moins de 10° pendant %1 s.</translation>
    </message>
    <message>
        <source>The masses in the scene are not measured: many others move alike.</source>
        <translation>Les masses de la scène ne sont pas mesurées&#xa0;: beaucoup d’autres donnent le même mouvement.</translation>
    </message>
    <message>
        <source>A small swing takes %1 s.</source>
        <translation>Une petite oscillation dure %1 s.</translation>
    </message>
    <message>
        <source>Q is %1 at first, and %2 at last.</source>
        <translation>Q vaut %1 au début, et %2 à la fin.</translation>
    </message>
    <message>
        <source>The fit missed by %1, as a root mean square.</source>
        <translation>L’ajustement s’écarte de %1, en moyenne quadratique.</translation>
    </message>
    <message>
        <source>Over short stretches, the fit missed by %1. In a whole run, small errors of the model and of its start add up.</source>
        <translation>Sur de courts intervalles, l’ajustement s’écarte de %1. Sur toute la durée, les petites erreurs du modèle et de son départ s’accumulent.</translation>
    </message>
    <message>
        <source>it is longer than ten minutes. Trim it to the swings that you need</source>
        <translation>elle dure plus de dix minutes. Ne gardez que les oscillations dont vous avez besoin</translation>
    </message>
    <message>
        <source>The readings may be sideways, and not a height or a tension.</source>
        <translation>Les mesures sont peut-être latérales, et non une hauteur ou une tension.</translation>
    </message>
    <message>
        <source>They are sideways</source>
        <translation>Elles sont latérales</translation>
    </message>
    <message>
        <source>The readings may be a height or a tension, which repeats twice in a swing.</source>
        <translation>Les mesures sont peut-être une hauteur ou une tension, qui se répète deux fois par oscillation.</translation>
    </message>
    <message>
        <source>They are a height or a tension</source>
        <translation>C’est une hauteur ou une tension</translation>
    </message>
    <message>
        <source>It may play at its true speed.</source>
        <translation>La vidéo est peut-être à vitesse réelle.</translation>
    </message>
    <message>
        <source>It may be slow motion, %1 times slower than life.</source>
        <translation>C’est peut-être un ralenti, %1 fois plus lent que la réalité.</translation>
    </message>
    <message>
        <source>It is not slow motion</source>
        <translation>Ce n’est pas un ralenti</translation>
    </message>
    <message>
        <source>It is slowed %1 times</source>
        <translation>C’est ralenti %1 fois</translation>
    </message>
    <message>
        <source>The length is %1 m</source>
        <translation>La longueur est de %1 m</translation>
    </message>
    <message>
        <source>The length may have been meant in cm.</source>
        <translation>La longueur était peut-être donnée en cm.</translation>
    </message>
    <message>
        <source>The length may have been meant in mm.</source>
        <translation>La longueur était peut-être donnée en mm.</translation>
    </message>
    <message>
        <source>The length may have been meant in inches.</source>
        <translation>La longueur était peut-être donnée en pouces.</translation>
    </message>
    <message>
        <source>The length may have been meant in feet.</source>
        <translation>La longueur était peut-être donnée en pieds.</translation>
    </message>
    <message>
        <source>The length’s decimal mark may have slipped.</source>
        <translation>Le séparateur décimal de la longueur est peut-être mal placé.</translation>
    </message>
    <message>
        <source>With that length, g would be %1 times the expected %2 m/s², so that is no result.</source>
        <translation>Avec cette longueur, g vaudrait %1 fois les %2 m/s² attendus&#xa0;: ce n’est donc pas un résultat valable.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle.</source>
        <translation>Vérifiez la longueur, du pivot au centre de la bille.</translation>
    </message>
    <message>
        <source>The swing does not die away, so a drive may set its period.</source>
        <translation>L’oscillation ne décroît pas&#xa0;: une excitation impose peut-être sa période.</translation>
    </message>
    <message>
        <source>Check the unit of time too. A rod or a rule swings faster than a bob on a thread as long.</source>
        <translation>Vérifiez aussi l’unité de temps. Une tige ou une règle oscille plus vite qu’une bille au bout d’un fil de même longueur.</translation>
    </message>
    <message>
        <source>Find the length instead</source>
        <translation>Trouver plutôt la longueur</translation>
    </message>
    <message>
        <source>Its x and y do not lie on a circle. For a very small swing, use x alone.</source>
        <translation>Ses x et y ne sont pas sur un cercle. Pour une très petite oscillation, utilisez x seul.</translation>
    </message>
    <message>
        <source>The bob does not keep to a circle. The camera may have moved, or this is no pendulum.</source>
        <translation>La bille ne reste pas sur un cercle. La caméra a peut-être bougé, ou bien ce n’est pas un pendule.</translation>
    </message>
    <message>
        <source>Its x and y do not tell where the pivot is, so only the motion from side to side is used.</source>
        <translation>Ses x et y ne permettent pas de situer le pivot&#xa0;: seul le mouvement latéral est donc utilisé.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned and cut to %2, which cover %3 s.</source>
        <translation>Ses %1 lignes sont sous-échantillonnées et coupées pour en garder %2, qui couvrent %3 s.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned to %2.</source>
        <translation>Ses %1 lignes sont sous-échantillonnées pour en garder %2.</translation>
    </message>
    <message>
        <source>The second angle is taken to be measured from the first link.</source>
        <translation>Le second angle est supposé mesuré par rapport au premier segment.</translation>
    </message>
    <message>
        <source>It takes one angle, rate or sensor; two angles in a known unit; or x and y of one or two bobs.</source>
        <translation>Il faut un angle, une vitesse angulaire ou un capteur&#xa0;; deux angles dans une unité connue&#xa0;; ou x et y d’une ou de deux billes.</translation>
    </message>
    <message>
        <source>The whole picture moves, so the camera was not still. Stand it on something, and film again.</source>
        <translation>Toute l’image bouge&#xa0;: la caméra n’était donc pas immobile. Posez-la sur un support, et filmez de nouveau.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from there. Tap the middle of the bob.</source>
        <translation>Rien de mobile n’a pu être suivi à partir de là. Touchez le centre de la bille.</translation>
    </message>
    <message>
        <source>The bob was lost in %1 of %2 frames, which are left out.</source>
        <translation>La bille a été perdue dans %1 des %2 images&#xa0;; ces images sont écartées.</translation>
    </message>
    <message>
        <source>It is taken to play %1 times slower than life.</source>
        <translation>La vidéo est supposée %1 fois plus lente que la réalité.</translation>
    </message>
    <message>
        <source>It has under two whole swings, which is too few to fit. Record ten or more.</source>
        <translation>Il y a moins de deux oscillations complètes, ce qui est trop peu pour un ajustement. Enregistrez-en au moins dix.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so something drives it or pushes it again, and its period need not be its own. Keep only one free swing.</source>
        <translation>L’oscillation grandit ou est entretenue&#xa0;: quelque chose l’excite ou la relance, et sa période n’est pas forcément sa période propre. Ne gardez qu’un seul mouvement libre.</translation>
    </message>
    <message>
        <source>The middle of the swing wanders, so the camera or the pivot moved. Keep both still.</source>
        <translation>Le milieu de l’oscillation se déplace&#xa0;: la caméra ou le pivot a donc bougé. Gardez-les tous deux immobiles.</translation>
    </message>
    <message>
        <source>Its middle sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. If it is one, take its column for that.</source>
        <translation>Sa valeur centrale baisse à mesure que l’oscillation décroît, comme celle d’une hauteur ou d’une tension. Celles-ci se répètent deux fois par oscillation. Si c’en est une, donnez ce rôle à sa colonne.</translation>
    </message>
    <message>
        <source>That would be a pendulum of under 1 cm or over 100 m, or a gravity of over 300 m/s². Check the unit of time, and the rate.</source>
        <translation>Ce serait un pendule de moins de 1 cm ou de plus de 100 m, ou une pesanteur de plus de 300 m/s². Vérifiez l’unité de temps, et la cadence.</translation>
    </message>
    <message>
        <source>These readings do not swing as a pendulum does. Check what each column is taken for.</source>
        <translation>Ces mesures n’oscillent pas comme un pendule. Vérifiez le rôle attribué à chaque colonne.</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>It has several runs, and they differ. Which is to be fitted?</source>
        <translation>Il y a plusieurs séries, et elles diffèrent. Laquelle faut-il ajuster&#xa0;?</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so the unit of column %1 is lost. Save it as UTF-8, or say what the column is.</source>
        <translation>Le fichier n’est pas enregistré en UTF-8, si bien que l’unité de la colonne %1 est perdue. Enregistrez-le en UTF-8, ou indiquez ce que contient la colonne.</translation>
    </message>
    <message>
        <source>The middle of column %1 sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. What is it?</source>
        <translation>La valeur centrale de la colonne %1 baisse à mesure que l’oscillation décroît, comme celle d’une hauteur ou d’une tension. Celles-ci se répètent deux fois par oscillation. Que contient-elle&#xa0;?</translation>
    </message>
    <message>
        <source>The numbers in column %1 do not suit its heading or unit. What is it?</source>
        <translation>Les nombres de la colonne %1 ne correspondent pas à son en-tête ou à son unité. Que contient-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 may be several things, which give different answers. What is it?</source>
        <translation>La colonne %1 peut être plusieurs choses, qui donnent des résultats différents. Que contient-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 alone</source>
        <translation>Colonne %1 seule</translation>
    </message>
    <message>
        <source>Each of its two angles swings as a single pendulum does. Are they two runs, or the links of a double pendulum?</source>
        <translation>Chacun de ses deux angles oscille comme un pendule simple. S’agit-il de deux séries, ou des segments d’un pendule double&#xa0;?</translation>
    </message>
    <message>
        <source>A double pendulum</source>
        <translation>Un pendule double</translation>
    </message>
    <message>
        <source>It has several runs, which agree. The uncertainty covers them all.</source>
        <translation>Il y a plusieurs séries, qui concordent. L’incertitude les couvre toutes.</translation>
    </message>
    <message>
        <source>Column %1 could be read in other ways, which adds %2 % to the uncertainty. A unit in its heading would settle that.</source>
        <translation>La colonne %1 pourrait être lue autrement, ce qui ajoute %2&#xa0;% à l’incertitude. Une unité dans son en-tête lèverait le doute.</translation>
    </message>
    <message>
        <source>Open readings or a video with Measure, under Real pendulum.</source>
        <translation>Ouvrez des mesures ou une vidéo avec «&#xa0;Mesurer&#xa0;», puis «&#xa0;Pendule réel&#xa0;».</translation>
    </message>
    <message>
        <source>Simulated readings and the model</source>
        <translation>Mesures simulées et modèle</translation>
    </message>
    <message>
        <source>Readings and the model</source>
        <translation>Mesures et modèle</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Résidus</translation>
    </message>
    <message>
        <source>There is nothing to compare here. The model needs as many links as the readings, and no drive.</source>
        <translation>Il n’y a rien à comparer ici. Le modèle doit avoir autant de segments que les mesures, et aucune excitation.</translation>
    </message>
    <message>
        <source>Typical miss %1</source>
        <translation>Écart typique %1</translation>
    </message>
    <message>
        <source>Simulated readings</source>
        <translation>Mesures simulées</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Pendule réel</translation>
    </message>
    <message>
        <source>its times should rise, and stay under a million seconds</source>
        <translation>ses temps doivent croître, et rester sous un million de secondes</translation>
    </message>
    <message>
        <source>%1 is not a unit like %2</source>
        <translation>%1 n’est pas une unité comme %2</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>degrés</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>radians</translation>
    </message>
    <message>
        <source>an unknown unit</source>
        <translation>unité inconnue</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>Temps en %1</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Numéro d’image</translation>
    </message>
    <message>
        <source>Angle in %1</source>
        <translation>Angle en %1</translation>
    </message>
    <message>
        <source>Rate in %1</source>
        <translation>Vitesse angulaire en %1</translation>
    </message>
    <message>
        <source>Acceleration without g, in %1</source>
        <translation>Accélération sans g, en %1</translation>
    </message>
    <message>
        <source>Sideways position, or a raw sensor</source>
        <translation>Position latérale, ou capteur brut</translation>
    </message>
    <message>
        <source>Height, or tension</source>
        <translation>Hauteur, ou tension</translation>
    </message>
    <message>
        <source>x of the bob</source>
        <translation>x de la bille</translation>
    </message>
    <message>
        <source>y of the bob</source>
        <translation>y de la bille</translation>
    </message>
    <message>
        <source>Angle of the lower link</source>
        <translation>Angle du segment du bas</translation>
    </message>
    <message>
        <source>x of the lower bob</source>
        <translation>x de la bille du bas</translation>
    </message>
    <message>
        <source>y of the lower bob</source>
        <translation>y de la bille du bas</translation>
    </message>
    <message>
        <source>, run %1</source>
        <translation>, série %1</translation>
    </message>
    <message>
        <source>%1 should be NAME=N, with N from 1 to %2</source>
        <translation>%1 doit être de la forme NAME=N, avec N de 1 à %2</translation>
    </message>
    <message>
        <source>run=N needs the column of the time too, as in t=1</source>
        <translation>run=N demande aussi la colonne du temps, comme dans t=1</translation>
    </message>
    <message>
        <source>One row whose time is out of order is left out.</source>
        <translation>Une ligne dont le temps n’est pas dans l’ordre est écartée.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows whose times are out of order are left out.</source>
        <translation>
            <numerusform>%n ligne dont le temps n’est pas dans l’ordre est écartée.</numerusform>
            <numerusform>%n lignes dont les temps ne sont pas dans l’ordre sont écartées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its clock does not start %1 times.</source>
        <translation>Son horloge ne démarre pas %1 fois.</translation>
    </message>
    <message>
        <source>Its clock starts %1 times, and run %2 is used.</source>
        <translation>Son horloge démarre %1 fois, et la série %2 est utilisée.</translation>
    </message>
    <message>
        <source>Its times are rounded, so the rows are taken to be evenly spaced.</source>
        <translation>Ses temps sont arrondis&#xa0;: les lignes sont donc supposées régulièrement espacées.</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so %1 at %2 cannot be read. Save it as UTF-8.</source>
        <translation>Le fichier n’est pas enregistré en UTF-8, si bien que %1 est illisible (%2). Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Many cells are no numbers, such as %1 at %2.</source>
        <translation>Beaucoup de cellules ne sont pas des nombres, par exemple %1 (%2).</translation>
    </message>
    <message>
        <source>Rows that are no numbers are left out, the first at %1.</source>
        <translation>Les lignes qui ne sont pas des nombres sont écartées (la première&#xa0;: %1).</translation>
    </message>
    <message>
        <source>A lone reading of %1 is left out.</source>
        <translation>Une mesure isolée de %1 est écartée.</translation>
    </message>
    <message>
        <source>%1 rows that read %2 are taken for gaps, and left out.</source>
        <translation>%1 lignes qui indiquent %2 sont prises pour des valeurs manquantes, et écartées.</translation>
    </message>
    <message>
        <source>Two columns are taken for the same thing.</source>
        <translation>Deux colonnes ont le même rôle.</translation>
    </message>
    <message>
        <source>The sensor hangs askew, so its axes are combined.</source>
        <translation>Le capteur pend de travers&#xa0;: ses axes sont donc combinés.</translation>
    </message>
    <message>
        <source>No column is taken for an angle, a position, a rate or an acceleration.</source>
        <translation>Aucune colonne n’est prise pour un angle, une position, une vitesse angulaire ou une accélération.</translation>
    </message>
    <message>
        <source>How many are there in a second?</source>
        <translation>Combien y en a-t-il par seconde&#xa0;?</translation>
    </message>
    <message>
        <source>It has its own times, so the rate is not used.</source>
        <translation>Le tableau a ses propres temps&#xa0;: la cadence n’est donc pas utilisée.</translation>
    </message>
    <message>
        <source>Its newest row is first, so it is read from the end.</source>
        <translation>Sa ligne la plus récente est en premier&#xa0;: il est donc lu à partir de la fin.</translation>
    </message>
    <message>
        <source>Column %1 counts frames or ticks, and not a known unit of time.</source>
        <translation>La colonne %1 compte des images ou des tops d’horloge, et non une unité de temps connue.</translation>
    </message>
    <message>
        <source>The times in column %1 do not rise, so only its rows can be counted.</source>
        <translation>Les temps de la colonne %1 ne croissent pas&#xa0;: on ne peut donc que compter ses lignes.</translation>
    </message>
    <message>
        <source>%1 at %2 is not a time, so only the rows can be counted.</source>
        <translation>%1 (%2) n’est pas un temps&#xa0;: on ne peut donc que compter les lignes.</translation>
    </message>
    <message>
        <source>It has no time in it, only rows.</source>
        <translation>Le tableau ne contient pas de temps, seulement des lignes.</translation>
    </message>
    <message>
        <source>The pivot is at the centre of mass, so the rod does not swing.</source>
        <translation>Le pivot est au centre de masse&#xa0;: la tige n’oscille donc pas.</translation>
    </message>
    <message>
        <source>The centre of mass is h = %1 below the pivot. The equivalent length is %2.</source>
        <translation>Le centre de masse est à h = %1 sous le pivot. La longueur équivalente est de %2.</translation>
    </message>
    <message>
        <source>The rod now hangs the other way up.</source>
        <translation>La tige pend maintenant dans l’autre sens.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>theory, without drag</source>
        <translation>théorie, sans traînée</translation>
    </message>
    <message>
        <source>small-angle, not shaken</source>
        <translation>petits angles, sans vibration</translation>
    </message>
    <message>
        <source>small-angle, damping only</source>
        <translation>petits angles, amortissement seul</translation>
    </message>
    <message>
        <source>small-angle</source>
        <translation>petits angles</translation>
    </message>
    <message>
        <source>It is hidden. Time the swings yourself.</source>
        <translation>Elle est masquée. Chronométrez vous-même les oscillations.</translation>
    </message>
    <message>
        <source>A real gate: each trial gets a new reading</source>
        <translation>Barrière réelle&#xa0;: chaque essai donne une nouvelle mesure</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A&#xa0;: %1
B&#xa0;: %2</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Oscillation</translation>
    </message>
    <message>
        <source>Amplitude %1</source>
        <translation>Amplitude %1</translation>
    </message>
    <message>
        <source>Decay %1 per s</source>
        <translation>Décroissance %1 par s</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Chaleur</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Work in</source>
        <translation>Travail reçu</translation>
    </message>
    <message>
        <source>Energy of %1 (J)</source>
        <translation>Énergie de %1 (J)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Énergie (J)</translation>
    </message>
    <message>
        <source>this picture holds no scene; only a PNG exported by Pendula does</source>
        <translation>cette image ne contient pas de scène&#xa0;; seul un PNG exporté par Pendula en contient une</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1</source>
        <translation>Impossible de créer l’image&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: a scene may not pass 8 MB. Delete some trials</source>
        <translation>Impossible d’écrire %1&#xa0;: une scène ne doit pas dépasser 8 MB. Supprimez des essais</translation>
    </message>
    <message>
        <source>%1 is now read as it is written; Pendula used to take it for %2</source>
        <translation>%1 est désormais lu tel qu’il est écrit&#xa0;; Pendula le prenait auparavant pour %2</translation>
    </message>
    <message>
        <source>%1 is taken for %2, as it used to be, since the file cannot be read as it is written</source>
        <translation>%1 est pris pour %2, comme auparavant, car le fichier ne peut pas être lu tel qu’il est écrit</translation>
    </message>
    <message>
        <source>%1 is not a lesson; there are %2</source>
        <translation>%1 n’est pas une leçon&#xa0;; il y a %2</translation>
    </message>
    <message>
        <source>%1 is not a preset; choose from %2</source>
        <translation>%1 n’est pas une scène prédéfinie&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>it was made by a newer Pendula (scene version %1). Update Pendula to open it</source>
        <translation>ce fichier vient d’un Pendula plus récent (version de scène %1). Mettez Pendula à jour pour l’ouvrir</translation>
    </message>
    <message>
        <source>there is no scene version %1</source>
        <translation>la version de scène %1 n’existe pas</translation>
    </message>
    <message>
        <source>it is not a scene: &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>ce n’est pas une scène&#xa0;: &quot;format&quot; doit valoir &quot;%1&quot;</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>cahier</translation>
    </message>
    <message>
        <source>assignment</source>
        <translation>devoir</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>mesures</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>brouillon</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>leçon</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>progression</translation>
    </message>
    <message>
        <source>it holds no scene, which would start with &quot;%1&quot;</source>
        <translation>il n’y a pas de scène, qui commencerait par &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is cut short: a whole scene ends with &quot;;end&quot;</source>
        <translation>le texte est tronqué&#xa0;: une scène complète se termine par &quot;;end&quot;</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value is used</source>
        <translation>%1 figure deux fois&#xa0;; la dernière valeur est utilisée</translation>
    </message>
    <message>
        <source>some of its characters have been changed or lost</source>
        <translation>certains de ses caractères ont été modifiés ou perdus</translation>
    </message>
    <message>
        <source>Cannot open this link: %1</source>
        <translation>Impossible d’ouvrir ce lien&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not the address of a web site</source>
        <translation>%1 n’est pas l’adresse d’un site web</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>Start from a preset, in place of FILE.</source>
        <translation>Part d’une scène prédéfinie, au lieu de FILE.</translation>
    </message>
    <message>
        <source>Set a parameter, as in theta1=90deg. May be repeated.</source>
        <translation>Règle un paramètre, comme dans theta1=90deg. Peut être répété.</translation>
    </message>
    <message>
        <source>%1 is one argument too many: give one FILE</source>
        <translation>%1 est un argument de trop&#xa0;: donnez un seul FILE</translation>
    </message>
    <message>
        <source>Give FILE or --preset, not both</source>
        <translation>Donnez FILE ou --preset, pas les deux</translation>
    </message>
    <message>
        <source>Warning about %1: %2</source>
        <translation>Avertissement sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: the assignment has locked it</source>
        <translation>%1&#xa0;: le devoir a bloqué ce réglage</translation>
    </message>
    <message>
        <source>--%1: %2 should be like 1366x768, each side from %3 to %4 px</source>
        <translation>--%1&#xa0;: %2 doit être de la forme 1366x768, chaque côté allant de %3 à %4 px</translation>
    </message>
    <message>
        <source>the activity now has other questions</source>
        <translation>l’activité a maintenant d’autres questions</translation>
    </message>
    <message>
        <source>Pendulums for the classroom, from one link to chaos in five.</source>
        <translation>Des pendules pour la classe, d’un seul segment au chaos à cinq.</translation>
    </message>
    <message>
        <source>A scene, a PNG exported by Pendula, a table or a video.</source>
        <translation>Une scène, un PNG exporté par Pendula, un tableau ou une vidéo.</translation>
    </message>
    <message>
        <source>The size of the window in px.</source>
        <translation>La taille de la fenêtre en px.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Occupe tout l’écran.</translation>
    </message>
    <message>
        <source>Open every scene paused.</source>
        <translation>Ouvre chaque scène en pause.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Enregistre une image de la fenêtre, puis quitte.</translation>
    </message>
    <message>
        <source>The simulated time of that picture.</source>
        <translation>L’instant simulé de cette image.</translation>
    </message>
    <message>
        <source>
Examples:
</source>
        <translation>
Exemples&#xa0;:
</translation>
    </message>
    <message>
        <source>--screenshot: %1 should end in .png</source>
        <translation>--screenshot&#xa0;: %1 doit se terminer par .png</translation>
    </message>
    <message>
        <source>--at goes with --screenshot</source>
        <translation>--at s’utilise avec --screenshot</translation>
    </message>
    <message>
        <source>There is no display to open a window on. --screenshot and pendula-cli need none</source>
        <translation>Il n’y a pas d’écran où ouvrir une fenêtre. --screenshot et pendula-cli n’en ont pas besoin</translation>
    </message>
    <message>
        <source>The window could not be loaded; the lines above say what is missing</source>
        <translation>La fenêtre n’a pas pu être chargée&#xa0;; les lignes ci-dessus indiquent ce qui manque</translation>
    </message>
    <message>
        <source>The browser has not kept that scene. Any work in it is under Recover work</source>
        <translation>Le navigateur n’a pas conservé cette scène. Le travail qu’elle pouvait contenir est dans «&#xa0;Récupérer un travail&#xa0;»</translation>
    </message>
    <message>
        <source>--renderer gpu: there is no OpenGL here; use --renderer software</source>
        <translation>--renderer gpu&#xa0;: OpenGL n’est pas disponible ici&#xa0;; utilisez --renderer software</translation>
    </message>
    <message>
        <source>Pendula did not start properly last time, so “%1” has been set aside under Recover work</source>
        <translation>Pendula n’a pas démarré correctement la dernière fois&#xa0;: «&#xa0;%1&#xa0;» a donc été mis de côté dans «&#xa0;Récupérer un travail&#xa0;»</translation>
    </message>
    <message>
        <source>The file %1 can no longer be read. Save this copy of it</source>
        <translation>Le fichier %1 n’est plus lisible. Enregistrez cet exemplaire</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save this copy of it</source>
        <translation>Le fichier %1 a disparu. Enregistrez cet exemplaire</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk, and is opened as it now is</source>
        <translation>«&#xa0;%1&#xa0;» a changé sur le disque, et s’ouvre dans son état actuel</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved scene from last time</source>
        <translation>«&#xa0;Annuler&#xa0;» rétablit la scène non enregistrée de la dernière fois</translation>
    </message>
    <message>
        <source>It is kept in %1</source>
        <translation>Elle est conservée dans %1</translation>
    </message>
    <message>
        <source>Cannot bring back the scene from last time: %1. %2</source>
        <translation>Impossible de rétablir la scène de la dernière fois&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>%1, so your work will not come back by itself. Save it to a file</source>
        <translation>%1, donc votre travail ne reviendra pas tout seul. Enregistrez-le dans un fichier</translation>
    </message>
    <message>
        <source>Cannot open this activity: %1</source>
        <translation>Impossible d’ouvrir cette activité&#xa0;: %1</translation>
    </message>
    <message>
        <source>It does not repeat</source>
        <translation>Il ne se répète pas</translation>
    </message>
    <message>
        <source>The tips span %1</source>
        <translation>Les extrémités s’étalent sur %1</translation>
    </message>
    <message>
        <source>The tips lie within %1</source>
        <translation>Les extrémités tiennent dans %1</translation>
    </message>
    <message>
        <source>The cloud has had these settings from its start. Restart to compare it with the pendulum.</source>
        <translation>Le nuage a ces réglages depuis son départ. Relancez pour le comparer au pendule.</translation>
    </message>
    <message>
        <source>Chaos map</source>
        <translation>Carte du chaos</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Section de Poincaré</translation>
    </message>
    <message>
        <source>There is too little energy to reach that point</source>
        <translation>Il y a trop peu d’énergie pour atteindre ce point</translation>
    </message>
    <message>
        <source>A Poincaré section needs gravity.</source>
        <translation>Une section de Poincaré demande de la pesanteur.</translation>
    </message>
    <message>
        <source>A change in mid-swing has changed the pendulum’s energy. Restart to see its section.</source>
        <translation>Un changement en cours d’oscillation a modifié l’énergie du pendule. Relancez pour voir sa section.</translation>
    </message>
    <message>
        <source>The pendulum has too little energy for a section. Lift it higher.</source>
        <translation>Le pendule a trop peu d’énergie pour une section. Levez-le plus haut.</translation>
    </message>
    <message>
        <source>The pendulum has too much energy for a section. Start it more slowly.</source>
        <translation>Le pendule a trop d’énergie pour une section. Lancez-le moins vite.</translation>
    </message>
    <message>
        <source>Orbits at %1 J</source>
        <translation>Orbites à %1 J</translation>
    </message>
    <message>
        <source>Damping is left out.</source>
        <translation>L’amortissement est ignoré.</translation>
    </message>
    <message>
        <source>This is for these settings from the start, and they were changed in mid-swing. Restart to compare it with the pendulum.</source>
        <translation>Ceci vaut pour ces réglages dès le départ, or ils ont changé en cours d’oscillation. Relancez pour comparer au pendule.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Restart to compare</source>
        <translation>Relancer pour comparer</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>Ajout de %1.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message numerus="yes">
        <source>Start the stopwatch, count %n whole swings, and then press Keep.</source>
        <translation>
            <numerusform>Démarrez le chronomètre, comptez %n oscillation complète, puis appuyez sur «&#xa0;Garder&#xa0;».</numerusform>
            <numerusform>Démarrez le chronomètre, comptez %n oscillations complètes, puis appuyez sur «&#xa0;Garder&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was not %n whole swings. Time them again.</source>
        <translation>
            <numerusform>Cela ne faisait pas %n oscillation complète. Recommencez le chronométrage.</numerusform>
            <numerusform>Cela ne faisait pas %n oscillations complètes. Recommencez le chronométrage.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was %1 whole swings, and not %2. One whole swing is there and back. Time them again.</source>
        <translation>Cela faisait %1 oscillations complètes, et non %2. Une oscillation complète est un aller-retour. Recommencez le chronométrage.</translation>
    </message>
    <message>
        <source>The count of swings was %1, and the sheet wants %2. Time them again.</source>
        <translation>Le nombre d’oscillations était de %1, et la fiche en demande %2. Recommencez le chronométrage.</translation>
    </message>
    <message>
        <source>Kept %1 as %2 in row %3.</source>
        <translation>Valeur %1 gardée comme %2 à la ligne %3.</translation>
    </message>
    <message>
        <source>gravity has been changed since the fit, so fit again</source>
        <translation>la pesanteur a changé depuis l’ajustement&#xa0;: refaites-le</translation>
    </message>
    <message>
        <source>This fit is trial %1 already.</source>
        <translation>Cet ajustement est déjà l’essai %1.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Essai %1 relevé.</translation>
    </message>
    <message>
        <source>Recorded trial %1. Its length was worked out from g, so it cannot test g.</source>
        <translation>Essai %1 relevé. Sa longueur a été calculée à partir de g&#xa0;: il ne peut donc pas servir à tester g.</translation>
    </message>
    <message>
        <source>The assignment has locked the start</source>
        <translation>Le devoir a bloqué le départ</translation>
    </message>
    <message>
        <source>That start is too fast for the stage</source>
        <translation>Ce départ est trop rapide pour l’animation</translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>1 réponse</translation>
    </message>
    <message numerus="yes">
        <source>%n replies</source>
        <translation>
            <numerusform>%n réponse</numerusform>
            <numerusform>%n réponses</numerusform>
        </translation>
    </message>
    <message>
        <source>a text</source>
        <translation>un texte</translation>
    </message>
    <message>
        <source>an assignment’s draft</source>
        <translation>un brouillon de devoir</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>un devoir</translation>
    </message>
    <message>
        <source>Cannot keep “%1” for recovery. %2</source>
        <translation>Impossible de conserver «&#xa0;%1&#xa0;» pour le récupérer plus tard. %2</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>Le devoir a bloqué ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, and try again.</source>
        <translation>Aucune caméra n’a été trouvée. Branchez-en une, puis réessayez.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the camera. Allow it in the settings of the browser or the system, and try again.</source>
        <translation>Pendula n’a pas l’autorisation d’utiliser la caméra. Accordez-la dans les paramètres du navigateur ou du système, puis réessayez.</translation>
    </message>
    <message>
        <source>The camera was turned off, since this tab was hidden.</source>
        <translation>La caméra a été éteinte, car cet onglet était masqué.</translation>
    </message>
    <message>
        <source>The camera gives no picture. It may be unplugged, or in use by another program.</source>
        <translation>La caméra ne donne aucune image. Elle est peut-être débranchée, ou utilisée par un autre programme.</translation>
    </message>
    <message>
        <source>The camera needs ffmpeg. Install it, or put it beside Pendula.</source>
        <translation>La caméra a besoin de ffmpeg. Installez-le, ou placez-le à côté de Pendula.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg n’a pas pu créer la vidéo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>Impossible de créer un fichier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1</source>
        <translation>Impossible de lire un fichier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>Impossible d’écrire&#xa0;: %1</translation>
    </message>
    <message>
        <source>This computer has no gyroscope. Open this experiment in a phone’s browser: Share has a code to scan.</source>
        <translation>Cet ordinateur n’a pas de gyroscope. Ouvrez cette expérience dans le navigateur d’un téléphone&#xa0;: «&#xa0;Partager&#xa0;» donne un code à scanner.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones can be found</source>
        <translation>Aucun haut-parleur ni casque n’a été trouvé</translation>
    </message>
    <message>
        <source>Sound needs the program aplay, from the package alsa-utils</source>
        <translation>Le son nécessite le programme aplay, du paquet alsa-utils</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg. Install it, or put it beside Pendula</source>
        <translation>Il faut ffmpeg pour lire une vidéo. Installez-le, ou placez-le à côté de Pendula</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later, and this one is older</source>
        <translation>Il faut ffmpeg 5.1 ou plus récent pour lire une vidéo, et celui-ci est plus ancien</translation>
    </message>
    <message>
        <source>ffmpeg finds no video in it (%1)</source>
        <translation>ffmpeg n’y trouve aucune vidéo (%1)</translation>
    </message>
    <message>
        <source>This ffmpeg cannot make an MP4 that browsers play: it has neither libx264 nor libopenh264. Install one that has, or export a GIF</source>
        <translation>Ce ffmpeg ne peut pas créer de MP4 lisible par les navigateurs&#xa0;: il n’a ni libx264 ni libopenh264. Installez-en un qui a l’un des deux, ou exportez un GIF</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. Get it from ffmpeg.org/download.html, and put ffmpeg.exe beside pendula.exe or on the PATH</source>
        <translation>La vidéo demande le logiciel libre ffmpeg. Téléchargez-le sur ffmpeg.org/download.html, et placez ffmpeg.exe à côté de pendula.exe ou dans le PATH</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install ffmpeg. For other systems, see ffmpeg.org/download.html</source>
        <translation>La vidéo demande le logiciel libre ffmpeg. Sous Debian ou Ubuntu, exécutez&#xa0;: sudo apt install ffmpeg. Pour les autres systèmes, voyez ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>This device gives no readings of a gyroscope. Use a phone, and allow motion sensors in its browser. Share has a code to scan.</source>
        <translation>Cet appareil ne fournit aucune mesure de gyroscope. Utilisez un téléphone, et autorisez les capteurs de mouvement dans son navigateur. «&#xa0;Partager&#xa0;» donne un code à scanner.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the motion sensors. Allow them in the browser’s settings, and try again.</source>
        <translation>Pendula n’a pas l’autorisation d’utiliser les capteurs de mouvement. Accordez-la dans les paramètres du navigateur, puis réessayez.</translation>
    </message>
    <message>
        <source>The timing has stopped, since this tab was hidden or the screen went off.</source>
        <translation>Le chronométrage s’est arrêté, car cet onglet a été masqué ou l’écran s’est éteint.</translation>
    </message>
    <message>
        <source>The browser’s storage is full, or turned off</source>
        <translation>Le stockage du navigateur est plein, ou désactivé</translation>
    </message>
    <message>
        <source>the browser’s storage, as %1</source>
        <translation>le stockage du navigateur, sous le nom %1</translation>
    </message>
    <message>
        <source>this browser cannot play it. Save it as an MP4 with H.264, or use the desktop program</source>
        <translation>ce navigateur ne peut pas la lire. Enregistrez-la en MP4 avec H.264, ou utilisez l’application de bureau</translation>
    </message>
    <message>
        <source>this browser is too old to give a video’s frames. Update it: Firefox needs version 132 or later</source>
        <translation>ce navigateur est trop ancien pour fournir les images d’une vidéo. Mettez-le à jour&#xa0;: pour Firefox, il faut la version 132 ou une plus récente</translation>
    </message>
    <message>
        <source>this browser will not play it for the page. Turn off any low power mode, allow this site to play video, and open it again</source>
        <translation>ce navigateur refuse de la lire pour la page. Désactivez tout mode d’économie d’énergie, autorisez ce site à lire des vidéos, puis rouvrez-la</translation>
    </message>
    <message>
        <source>This browser could not make the video. Try a smaller size</source>
        <translation>Ce navigateur n’a pas pu créer la vidéo. Essayez une taille plus petite</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>its folder takes no new file. Choose another folder</source>
        <translation>son dossier n’accepte aucun nouveau fichier. Choisissez un autre dossier</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the panel holds at most %1</source>
        <translation>le panneau en contient au plus %1</translation>
    </message>
    <message>
        <source>the spring has shrunk to nothing. Start it with less stretch, or make it longer.</source>
        <translation>le ressort s’est réduit à rien. Partez d’un allongement plus faible, ou prenez un ressort plus long.</translation>
    </message>
    <message>
        <source>a link has no mass. Give some to its bob or to its rod.</source>
        <translation>un segment n’a pas de masse. Donnez-en à sa bille ou à sa tige.</translation>
    </message>
    <message>
        <source>the motion is too violent to follow accurately. Use less damping, more even masses and lengths, or a shorter step.</source>
        <translation>le mouvement est trop violent pour être suivi avec précision. Prenez moins d’amortissement, des masses et des longueurs plus proches, ou un pas plus court.</translation>
    </message>
    <message>
        <source>%1 found no solution for its next step.</source>
        <translation>%1 n’a pas trouvé de solution pour son pas suivant.</translation>
    </message>
    <message>
        <source>with %1 the motion grew without limit.</source>
        <translation>avec %1, le mouvement a grandi sans limite.</translation>
    </message>
    <message>
        <source>Turn the accuracy guard on, or use a shorter step.</source>
        <translation>Activez le contrôle de précision, ou prenez un pas plus court.</translation>
    </message>
    <message>
        <source>Choose another integrator, or use a shorter step.</source>
        <translation>Choisissez un autre intégrateur, ou prenez un pas plus court.</translation>
    </message>
    <message>
        <source>the step is too long for the spring, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>le pas est trop long pour le ressort, qui demande %1 pas par cycle. Prenez un pas plus court, ou «&#xa0;Auto&#xa0;».</translation>
    </message>
    <message>
        <source>the step is too long for the drive, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>le pas est trop long pour l’excitation, qui demande %1 pas par cycle. Prenez un pas plus court, ou «&#xa0;Auto&#xa0;».</translation>
    </message>
    <message>
        <source>It has not swung back often enough to show a decay.</source>
        <translation>Il n’a pas fait assez d’allers-retours pour montrer une décroissance.</translation>
    </message>
    <message>
        <source>Its peaks do not shrink by a steady ratio, so it has no decay constant.</source>
        <translation>Ses pics ne diminuent pas dans un rapport constant&#xa0;: il n’a donc pas de constante de décroissance.</translation>
    </message>
    <message>
        <source>Turn the drive off to measure the decay.</source>
        <translation>Coupez l’excitation pour mesurer la décroissance.</translation>
    </message>
    <message>
        <source>Without friction it does not decay.</source>
        <translation>Sans frottement, il n’y a pas de décroissance.</translation>
    </message>
    <message>
        <source>from its latest peaks</source>
        <translation>d’après ses derniers pics</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masse sur un ressort</translation>
    </message>
    <message>
        <source>Swinging spring</source>
        <translation>Pendule élastique</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Pendules couplés</translation>
    </message>
    <message>
        <source>Compound pendulum</source>
        <translation>Pendule pesant</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Onde de pendules</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Pendule simple</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Pendule double</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Pendule triple</translation>
    </message>
    <message numerus="yes">
        <source>Chain of %n links</source>
        <translation>
            <numerusform>Chaîne de %n segment</numerusform>
            <numerusform>Chaîne de %n segments</numerusform>
        </translation>
    </message>
    <message>
        <source>guard off</source>
        <translation>sans contrôle</translation>
    </message>
    <message>
        <source>Stopped at %1 s: %2</source>
        <translation>Arrêt à %1 s&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pendulum %1 stopped at %2 s: %3</source>
        <translation>Le pendule %1 s’est arrêté à %2 s&#xa0;: %3</translation>
    </message>
    <message>
        <source>With the pivot at the centre of mass there are no modes.</source>
        <translation>Avec le pivot au centre de masse, il n’y a pas de modes.</translation>
    </message>
    <message>
        <source>Without gravity there are no modes.</source>
        <translation>Sans pesanteur, il n’y a pas de modes.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>masqué</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate.</source>
        <translation>La barrière n’a vu passer aucune oscillation complète.</translation>
    </message>
    <message>
        <source>The motion has no steady period.</source>
        <translation>Le mouvement n’a pas de période stable.</translation>
    </message>
    <message>
        <source>The motion has not repeated often enough to have a period.</source>
        <translation>Le mouvement ne s’est pas assez répété pour avoir une période.</translation>
    </message>
    <message>
        <source>It is at rest, so it has no period.</source>
        <translation>Il est au repos&#xa0;: il n’a donc pas de période.</translation>
    </message>
    <message>
        <source>It is balanced on top, so it has no period: only round-off can topple it.</source>
        <translation>Il est en équilibre au sommet, et n’a donc pas de période&#xa0;: seules les erreurs d’arrondi peuvent le faire tomber.</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate for as long as it remembers.</source>
        <translation>Aussi loin que remonte sa mémoire, la barrière n’a vu passer aucune oscillation complète.</translation>
    </message>
    <message>
        <source>The spring is too quick for the gate, which times up to %1 Hz.</source>
        <translation>Le ressort est trop rapide pour la barrière, qui mesure jusqu’à %1 Hz.</translation>
    </message>
    <message>
        <source>one bounce</source>
        <translation>un rebond</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n bounces</source>
        <translation>
            <numerusform>moyenne de %n rebond</numerusform>
            <numerusform>moyenne de %n rebonds</numerusform>
        </translation>
    </message>
    <message>
        <source>one rotation</source>
        <translation>un tour</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n rotations</source>
        <translation>
            <numerusform>moyenne de %n tour</numerusform>
            <numerusform>moyenne de %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>one swing</source>
        <translation>une oscillation</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n swings</source>
        <translation>
            <numerusform>moyenne de %n oscillation</numerusform>
            <numerusform>moyenne de %n oscillations</numerusform>
        </translation>
    </message>
    <message>
        <source>It would give the hidden value away.</source>
        <translation>Cela trahirait la valeur masquée.</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>1 tentative</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n tentative</numerusform>
            <numerusform>%n tentatives</numerusform>
        </translation>
    </message>
    <message>
        <source>the notebook holds at most %1 columns</source>
        <translation>le cahier contient au plus %1 colonnes</translation>
    </message>
    <message>
        <source>the notebook holds at most %1 trials</source>
        <translation>le cahier contient au plus %1 essais</translation>
    </message>
    <message>
        <source>1 trial</source>
        <translation>1 essai</translation>
    </message>
    <message numerus="yes">
        <source>%n trials</source>
        <translation>
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest difference between an angle of A and of B. On this scale, a straight climb doubles in equal times.</source>
        <translation>La plus grande différence entre un angle de A et le même angle de B. Sur cette échelle, une montée en ligne droite double en des temps égaux.</translation>
    </message>
    <message>
        <source>How fast nearby starts move apart, on average over a long run. Above zero is chaos. The thin lines show the error.</source>
        <translation>La rapidité avec laquelle des départs voisins s’écartent, en moyenne sur une longue durée. Au-dessus de zéro, c’est le chaos. Les traits fins montrent l’erreur.</translation>
    </message>
    <message>
        <source>Raise the energy, and the rings melt into a sea. Tap a point to launch its orbit, or zoom in for more.</source>
        <translation>Augmentez l’énergie, et les anneaux se fondent en une mer. Touchez un point pour lancer son orbite, ou zoomez pour en voir plus.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. They all start almost where A does.</source>
        <translation>Chaque point est l’extrémité d’un pendule, et le halo est formé par leurs tiges. Tous partent presque du même endroit que A.</translation>
    </message>
    <message>
        <source>Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel or press + to zoom in.</source>
        <translation>Chaque point est un départ. Touchez-le pour le voir dans l’animation. Pincez, tournez la molette ou appuyez sur + pour zoomer.</translation>
    </message>
    <message>
        <source>Each value of one setting gets a run of its own. Tap the chart to put that value on the stage, or zoom in for more.</source>
        <translation>Chaque valeur d’un réglage a sa propre simulation. Touchez le diagramme pour voir cette valeur dans l’animation, ou zoomez pour en voir plus.</translation>
    </message>
    <message>
        <source>link %1 has no mass to speak of: %2 and %3 must add up to %4 kg or more</source>
        <translation>le segment %1 n’a pratiquement pas de masse&#xa0;: la somme de %2 et %3 doit valoir au moins %4 kg</translation>
    </message>
    <message>
        <source>a spring in place of the rod</source>
        <translation>un ressort à la place de la tige</translation>
    </message>
    <message>
        <source>a spring between A and B</source>
        <translation>un ressort entre A et B</translation>
    </message>
    <message>
        <source>a pivot below the rod’s top</source>
        <translation>un pivot sous le haut de la tige</translation>
    </message>
    <message>
        <source>a pendulum wave</source>
        <translation>une onde de pendules</translation>
    </message>
    <message>
        <source>%1 works only with one link</source>
        <translation>%1 ne fonctionne qu’avec un seul segment</translation>
    </message>
    <message>
        <source>%1 does not go together with %2</source>
        <translation>%1 n’est pas compatible avec %2</translation>
    </message>
    <message>
        <source>with that starting stretch the spring would have no length</source>
        <translation>avec cet allongement initial, le ressort aurait une longueur nulle</translation>
    </message>
    <message>
        <source>the pivot would lie past the end of the rod</source>
        <translation>le pivot serait au-delà du bout de la tige</translation>
    </message>
    <message>
        <source>the spring between A and B would be fixed past the end of a rod</source>
        <translation>le ressort entre A et B serait fixé au-delà du bout d’une tige</translation>
    </message>
    <message>
        <source>with all the mass at the pivot there is nothing to swing: give the rod some mass</source>
        <translation>avec toute la masse au pivot, rien ne peut osciller&#xa0;: donnez de la masse à la tige</translation>
    </message>
    <message>
        <source>coupled pendulums move together, so B cannot have an integrator, a step or a guard of its own</source>
        <translation>des pendules couplés évoluent ensemble&#xa0;: B ne peut donc pas avoir son propre intégrateur, son propre pas ni son propre contrôle de précision</translation>
    </message>
    <message>
        <source>coupled pendulums cannot be driven at two frequencies</source>
        <translation>des pendules couplés ne peuvent pas être excités à deux fréquences</translation>
    </message>
    <message>
        <source>a wave needs 2 to %1 pendulums, or 0 for none</source>
        <translation>une onde demande de 2 à %1 pendules, ou 0 pour ne pas en avoir</translation>
    </message>
    <message>
        <source>a wave is let go from rest, and has no added inertia</source>
        <translation>une onde est lâchée sans vitesse initiale, et n’a pas d’inertie ajoutée</translation>
    </message>
    <message>
        <source>a wave needs gravity, and a start below the top</source>
        <translation>une onde demande de la pesanteur, et un départ plus bas que le sommet</translation>
    </message>
    <message>
        <source>this wave would need lengths below %1: give it fewer swings, or more time</source>
        <translation>cette onde demanderait des longueurs inférieures à %1&#xa0;: donnez-lui moins d’oscillations, ou plus de temps</translation>
    </message>
    <message>
        <source>this wave would need lengths above %1: give it more swings, or less time</source>
        <translation>cette onde demanderait des longueurs supérieures à %1&#xa0;: donnez-lui plus d’oscillations, ou moins de temps</translation>
    </message>
    <message>
        <source>%1 is not a parameter; the nearest is %2</source>
        <translation>%1 n’est pas un paramètre&#xa0;; le plus proche est %2</translation>
    </message>
    <message>
        <source>the assignment has locked it</source>
        <translation>le devoir a bloqué ce réglage</translation>
    </message>
    <message>
        <source>A and B always share %1</source>
        <translation>A et B ont toujours en commun %1</translation>
    </message>
    <message>
        <source>%1 should have the form KEY=VALUE</source>
        <translation>%1 doit être de la forme KEY=VALUE</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Rigide</translation>
    </message>
    <message>
        <source>Starting stretch</source>
        <translation>Allongement initial</translation>
    </message>
    <message>
        <source>Starting rate of stretch</source>
        <translation>Vitesse initiale d’allongement</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>Amortissement du ressort</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Couplage</translation>
    </message>
    <message>
        <source>Spacing of the pivots</source>
        <translation>Écart entre les pivots</translation>
    </message>
    <message>
        <source>Spring fixed at</source>
        <translation>Attache du ressort</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bille</translation>
    </message>
    <message>
        <source>Pendulums in the wave</source>
        <translation>Pendules dans l’onde</translation>
    </message>
    <message>
        <source>Time to line up</source>
        <translation>Temps de réalignement</translation>
    </message>
    <message>
        <source>Swings of the longest</source>
        <translation>Oscillations du plus long</translation>
    </message>
    <message>
        <source>Pivot below the top</source>
        <translation>Pivot sous le sommet</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 est hors de la plage %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 n’est pas un nombre entier</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Intégrateur</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Accuracy guard</source>
        <translation>Contrôle de précision</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Temps d’arrêt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Trail colouring</source>
        <translation>Couleur de la trace</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Unie</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Fondu</translation>
    </message>
    <message>
        <source>Trail lasts</source>
        <translation>Durée de trace</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Pendulums shown</source>
        <translation>Pendules affichés</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>Tiges</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphes</translation>
    </message>
    <message>
        <source>Graphs shown</source>
        <translation>Graphes affichés</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Second</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Hung from</source>
        <translation>Suspendu à</translation>
    </message>
    <message>
        <source>A pivot</source>
        <translation>Un pivot</translation>
    </message>
    <message>
        <source>A beam</source>
        <translation>Une barre</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Outil du chaos</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cahier</translation>
    </message>
    <message>
        <source>Large pane</source>
        <translation>Grand volet</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Graph 1</source>
        <translation>Graphe 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Graphe 2</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Readings from</source>
        <translation>Source des mesures</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instruments</translation>
    </message>
    <message>
        <source>Real instruments</source>
        <translation>Instruments réels</translation>
    </message>
    <message>
        <source>Gate’s resolution</source>
        <translation>Résolution (barrière)</translation>
    </message>
    <message>
        <source>Gate’s scatter</source>
        <translation>Dispersion (barrière)</translation>
    </message>
    <message>
        <source>Ruler’s resolution</source>
        <translation>Résolution (règle)</translation>
    </message>
    <message>
        <source>Ruler’s scatter</source>
        <translation>Dispersion (règle)</translation>
    </message>
    <message>
        <source>Seed of the scatter</source>
        <translation>Graine de la dispersion</translation>
    </message>
    <message>
        <source>Period gate</source>
        <translation>Barrière optique</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barres d’énergie</translation>
    </message>
    <message>
        <source>Small-angle ghost</source>
        <translation>Fantôme petits angles</translation>
    </message>
    <message>
        <source>Decay meter</source>
        <translation>Décroissance</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Point de pause</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Rod tension</source>
        <translation>Tension de la tige</translation>
    </message>
    <message>
        <source>Spring tension</source>
        <translation>Tension du ressort</translation>
    </message>
    <message>
        <source>On bob</source>
        <translation>Sur la bille</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Extrémité</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Montre</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spectre</translation>
    </message>
    <message>
        <source>Readings and model</source>
        <translation>Mesures et modèle</translation>
    </message>
    <message>
        <source>Readings less model</source>
        <translation>Mesures moins modèle</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Abscisse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordonnée</translation>
    </message>
    <message>
        <source>Log scale across</source>
        <translation>Abscisse en log</translation>
    </message>
    <message>
        <source>Log scale up</source>
        <translation>Ordonnée en log</translation>
    </message>
    <message>
        <source>Theory: separatrix or exact period</source>
        <translation>Théorie&#xa0;: séparatrice ou période exacte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Also up</source>
        <translation>Autre ordonnée</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>Durée affichée</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récent</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Toute la durée</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longueur %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Unstretched length</source>
        <translation>Longueur à vide</translation>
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
        <translation>Masse de la bille</translation>
    </message>
    <message>
        <source>Starting angle %1</source>
        <translation>Angle initial %1</translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation>Angle initial</translation>
    </message>
    <message>
        <source>Starting rate %1</source>
        <translation>Vitesse initiale %1</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortissement</translation>
    </message>
    <message>
        <source>Twin starts apart by</source>
        <translation>Écart initial du jumeau</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Excitation</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Couple</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Latérale</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Fréquence imposée</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>Couple imposé</translation>
    </message>
    <message>
        <source>Drive stroke</source>
        <translation>Amplitude imposée</translation>
    </message>
    <message>
        <source>Joint damping %1</source>
        <translation>Amortissement d’axe %1</translation>
    </message>
    <message>
        <source>Joint damping</source>
        <translation>Amortissement d’axe</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Dry friction</source>
        <translation>Frottement sec</translation>
    </message>
    <message>
        <source>Rod mass %1</source>
        <translation>Masse de la tige %1</translation>
    </message>
    <message>
        <source>Rod mass</source>
        <translation>Masse de la tige</translation>
    </message>
    <message>
        <source>Spring’s own mass</source>
        <translation>Masse du ressort</translation>
    </message>
    <message>
        <source>Added inertia %1</source>
        <translation>Inertie ajoutée %1</translation>
    </message>
    <message>
        <source>Added inertia</source>
        <translation>Inertie ajoutée</translation>
    </message>
    <message>
        <source>Energy (1 lifts both rods level)</source>
        <translation>Énergie (1&#xa0;: les deux tiges à l’horizontale)</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>La sienne</translation>
    </message>
    <message>
        <source>Pendulums in the cloud</source>
        <translation>Pendules dans le nuage</translation>
    </message>
    <message>
        <source>Spread of their first angles</source>
        <translation>Étalement des premiers angles</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>Couleur selon</translation>
    </message>
    <message>
        <source>First flip</source>
        <translation>Basculement</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Time for each start</source>
        <translation>Durée par départ</translation>
    </message>
    <message>
        <source>θ₁ in the middle of the map</source>
        <translation>θ₁ au centre de la carte</translation>
    </message>
    <message>
        <source>θ₂ in the middle of the map</source>
        <translation>θ₂ au centre de la carte</translation>
    </message>
    <message>
        <source>Width of the map</source>
        <translation>Largeur de la carte</translation>
    </message>
    <message>
        <source>Sweep a setting</source>
        <translation>Balayer un réglage</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Time to settle</source>
        <translation>Durée transitoire</translation>
    </message>
    <message>
        <source>Time measured</source>
        <translation>Durée mesurée</translation>
    </message>
    <message>
        <source>Carry the motion on</source>
        <translation>Poursuivre le mouvement</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a sweep</comment>
        <translation>Montée</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descente</translation>
    </message>
    <message>
        <source>Small-swing theory</source>
        <translation>Théorie des petits angles</translation>
    </message>
    <message>
        <source>Displacement along the spring</source>
        <translation>Déplacement le long du ressort</translation>
    </message>
    <message>
        <source>Velocity along the spring</source>
        <translation>Vitesse le long du ressort</translation>
    </message>
    <message>
        <source>Acceleration of the stretch</source>
        <translation>Accélération de l’allongement</translation>
    </message>
    <message>
        <source>Length of the spring</source>
        <translation>Longueur du ressort</translation>
    </message>
    <message>
        <source>In the spring</source>
        <translation>Dans le ressort</translation>
    </message>
    <message>
        <source>Energy in the coupling spring</source>
        <translation>Énergie du ressort de couplage</translation>
    </message>
    <message>
        <source>Angle of the last rod</source>
        <translation>Angle de la dernière tige</translation>
    </message>
    <message>
        <source>Rate of the last rod</source>
        <translation>Vitesse angulaire de la dernière tige</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Kinetic plus potential</source>
        <translation>Cinétique plus potentielle</translation>
    </message>
    <message>
        <source>Energy plus heat</source>
        <translation>Énergie plus chaleur</translation>
    </message>
    <message>
        <source>Angle of rod %1</source>
        <translation>Angle de la tige %1</translation>
    </message>
    <message>
        <source>Rate of rod %1</source>
        <translation>Vitesse angulaire de la tige %1</translation>
    </message>
    <message>
        <source>x of bob %1</source>
        <translation>x de la bille %1</translation>
    </message>
    <message>
        <source>y of bob %1</source>
        <translation>y de la bille %1</translation>
    </message>
    <message>
        <source>Speed of bob %1</source>
        <translation>Vitesse de la bille %1</translation>
    </message>
    <message>
        <source>Acceleration of bob %1</source>
        <translation>Accélération de la bille %1</translation>
    </message>
    <message>
        <source>Tension in rod %1</source>
        <translation>Tension de la tige %1</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Displacement along the arc</source>
        <translation>Déplacement le long de l’arc</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Vitesse le long de l’arc</translation>
    </message>
    <message>
        <source>Acceleration along the arc</source>
        <translation>Accélération le long de l’arc</translation>
    </message>
    <message>
        <source>Work put in by the drive</source>
        <translation>Travail fourni par l’excitation</translation>
    </message>
    <message>
        <source>give its uncertainty too, after ± or +-</source>
        <translation>donnez aussi son incertitude, après ± ou +-</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Save it or fetch it again</source>
        <translation>il est tronqué ou endommagé. Enregistrez-le ou téléchargez-le de nouveau</translation>
    </message>
    <message>
        <source>it holds more than %1 files. Unpack it</source>
        <translation>il contient plus de %1 fichiers. Décompressez-le</translation>
    </message>
    <message>
        <source>it would unpack to more than 256 MB. Keep only the part that you need</source>
        <translation>il dépasserait 256 MB une fois décompressé. Ne gardez que la partie dont vous avez besoin</translation>
    </message>
    <message>
        <source>it is damaged, or packed in a rare way. Unpack it</source>
        <translation>il est endommagé, ou compressé d’une façon inhabituelle. Décompressez-le</translation>
    </message>
    <message>
        <source>it is encrypted. Save a copy with no password, and open that</source>
        <translation>il est chiffré. Enregistrez-en un double sans mot de passe, et ouvrez celui-ci</translation>
    </message>
    <message>
        <source>There is too little memory to pack the file</source>
        <translation>Il n’y a pas assez de mémoire pour compresser le fichier</translation>
    </message>
    <message>
        <source>its commas may separate columns, or mark decimals. Give each column a heading</source>
        <translation>ses virgules peuvent séparer des colonnes, ou marquer des décimales. Donnez un en-tête à chaque colonne</translation>
    </message>
    <message>
        <source>%1: in %2, the comma may mark decimals or thousands</source>
        <translation>%1&#xa0;: dans %2, la virgule peut marquer les décimales ou les milliers</translation>
    </message>
    <message>
        <source>%1: in %2, the point may mark decimals or thousands</source>
        <translation>%1&#xa0;: dans %2, le point peut marquer les décimales ou les milliers</translation>
    </message>
    <message>
        <source>it has more than %1 columns. Give each reading a row of its own</source>
        <translation>il a plus de %1 colonnes. Mettez chaque mesure sur sa propre ligne</translation>
    </message>
    <message>
        <source>It is laid out across, so each of its rows is read as a column.</source>
        <translation>Le tableau est disposé à l’horizontale&#xa0;: chacune de ses lignes est donc lue comme une colonne.</translation>
    </message>
    <message>
        <source>Rows that sum up others, such as a mean, are left out.</source>
        <translation>Les lignes qui en résument d’autres, comme une moyenne, sont écartées.</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>il ne contient aucun tableau de nombres</translation>
    </message>
    <message>
        <source>column %1 of the row %2</source>
        <translation>colonne %1 de la ligne %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>it has more than a million rows, or 120 MB. Keep only the part that you need, or record at a lower rate</source>
        <translation>il dépasse un million de lignes, ou 120 MB. Ne gardez que la partie dont vous avez besoin, ou enregistrez à une cadence plus faible</translation>
    </message>
    <message>
        <source>it is Tracker’s own file. In Tracker, choose File, Export, Data File, and open that table</source>
        <translation>c’est un fichier propre à Tracker. Dans Tracker, choisissez Fichier, Exporter, Fichier de données, puis ouvrez ce tableau</translation>
    </message>
    <message>
        <source>it is a workbook of the old kind, .xls. Save or export it as .xlsx or as CSV</source>
        <translation>c’est un classeur de l’ancien format, .xls. Enregistrez-le ou exportez-le en .xlsx ou en CSV</translation>
    </message>
    <message>
        <source>it is a program’s own file, and no table. Export the readings from that program as CSV</source>
        <translation>c’est un fichier propre à un logiciel, et non un tableau. Exportez les mesures en CSV depuis ce logiciel</translation>
    </message>
    <message>
        <source>it is no .xlsx or .ods workbook, and has no CSV file in it</source>
        <translation>ce n’est pas un classeur .xlsx ou .ods, et il ne contient aucun fichier CSV</translation>
    </message>
    <message>
        <source>it has no sheet %1; it has %2</source>
        <translation>il n’a pas de feuille %1&#xa0;; il a %2</translation>
    </message>
    <message>
        <source>several of its sheets hold numbers: %1</source>
        <translation>plusieurs de ses feuilles contiennent des nombres&#xa0;: %1</translation>
    </message>
    <message>
        <source>it is no workbook, and so has no sheet %1</source>
        <translation>ce n’est pas un classeur, et il n’a donc pas de feuille %1</translation>
    </message>
    <message>
        <source>It is the sheet %1.</source>
        <translation>C’est la feuille %1.</translation>
    </message>
    <message>
        <source>its rows have more cells than it has headings, so its commas seem both to separate columns and to mark decimals. Save it with semicolons or tabs</source>
        <translation>ses lignes ont plus de cellules qu’il n’y a d’en-têtes&#xa0;: ses virgules semblent donc à la fois séparer les colonnes et marquer les décimales. Enregistrez-le avec des points-virgules ou des tabulations</translation>
    </message>
    <message>
        <source>it is a damaged workbook. Open it in a spreadsheet, and save it again</source>
        <translation>c’est un classeur endommagé. Ouvrez-le dans un tableur, et enregistrez-le de nouveau</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet, and save it again</source>
        <translation>ses formules n’ont pas de valeurs enregistrées. Ouvrez-le dans un tableur, et enregistrez-le de nouveau</translation>
    </message>
    <message>
        <source>a paragraph may have %1 characters</source>
        <translation>un paragraphe peut compter au plus %1 caractères</translation>
    </message>
    <message>
        <source>it may have %1 paragraphs</source>
        <translation>il peut compter au plus %1 paragraphes</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>il faut un nombre</translation>
    </message>
    <message>
        <source>%1 is unfinished</source>
        <translation>%1 est incomplet</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number</source>
        <translation>%1 ne peut pas être lu comme un nombre</translation>
    </message>
    <message>
        <source>%1 needs a number or a word</source>
        <translation>%1 demande un nombre ou un mot</translation>
    </message>
    <message>
        <source>it should be keys and values in curly brackets</source>
        <translation>il faut des clés et des valeurs entre accolades</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 figure deux fois</translation>
    </message>
    <message>
        <source>%1 is not known here; the nearest is %2</source>
        <translation>%1 est inconnu ici&#xa0;; le plus proche est %2</translation>
    </message>
    <message>
        <source>%1: %2 is not one of %3</source>
        <translation>%1&#xa0;: %2 ne figure pas parmi %3</translation>
    </message>
    <message>
        <source>%1 should be a list in square brackets</source>
        <translation>%1 doit être une liste entre crochets</translation>
    </message>
    <message>
        <source>%1 should have %2 to %3 numbers</source>
        <translation>%1 doit contenir de %2 à %3 nombres</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 est hors de la plage de %2 à %3</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double</source>
        <translation>les guillemets doivent être droits et doubles</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON n’admet pas de commentaires</translation>
    </message>
    <message>
        <source>a comma may be missing before it</source>
        <translation>il manque peut-être une virgule avant</translation>
    </message>
    <message>
        <source>it is cut short at line %1 (%2)</source>
        <translation>il est tronqué à la ligne %1 (%2)</translation>
    </message>
    <message>
        <source>there is a comma too many before the bracket in line %1</source>
        <translation>il y a une virgule de trop avant le crochet ou l’accolade de la ligne %1</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON at %2 (%3)</source>
        <translation>la ligne %1 n’est pas du JSON valide au niveau de %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value, in line %2, is used</source>
        <translation>%1 figure deux fois&#xa0;; la dernière valeur, à la ligne %2, est utilisée</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so some letters, such as those with accents, are lost. Save it as UTF-8 in the editor that made it</source>
        <translation>il n’est pas enregistré en UTF-8, si bien que certaines lettres, comme les lettres accentuées, sont perdues. Enregistrez-le en UTF-8 dans l’éditeur qui l’a créé</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>it is not a scene, which would start with a curly bracket; line %1 has %2</source>
        <translation>ce n’est pas une scène, qui commencerait par une accolade&#xa0;; la ligne %1 contient %2</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the point could mark thousands: write %2 or %3</source>
        <translation>%1 est ambigu, car le point pourrait marquer les milliers&#xa0;: écrivez %2 ou %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the comma could mark thousands: write %2 or %3</source>
        <translation>%1 est ambigu, car la virgule pourrait marquer les milliers&#xa0;: écrivez %2 ou %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the dot could mark decimals: write %2.%3 or %2*%3</source>
        <translation>%1 est ambigu, car le point pourrait marquer les décimales&#xa0;: écrivez %2.%3 ou %2*%3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 n’est pas un nombre</translation>
    </message>
    <message>
        <source>%1 is not a number in %2</source>
        <translation>%1 n’est pas un nombre en %2</translation>
    </message>
    <message>
        <source>%1 has no finite value</source>
        <translation>%1 n’a pas de valeur finie</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Write &quot;same&quot; if a noun keeps its capital within a sentence, as in German, and else &quot;lower&quot;.</extracomment>
        <translation>lower</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>pas encore corrigé</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>aucun point</translation>
    </message>
    <message>
        <source>%1 mark</source>
        <translation>%1 point</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>par vous</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>vraie valeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>entraînement</translation>
    </message>
    <message>
        <source>signed %1</source>
        <translation>signée %1</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>révélé</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>écarté</translation>
    </message>
    <message>
        <source>no trial has %1. The table’s column is called %2</source>
        <translation>aucun essai n’a %1. La colonne du tableau s’appelle %2</translation>
    </message>
    <message>
        <source>no trial has a reading of %1 yet</source>
        <translation>aucun essai n’a encore de mesure de %1</translation>
    </message>
    <message>
        <source>no trial has a reading of %1. The table’s own columns are %2</source>
        <translation>aucun essai n’a de mesure de %1. Les colonnes propres au tableau sont %2</translation>
    </message>
    <message>
        <source>its name needs a letter</source>
        <translation>son nom doit contenir une lettre</translation>
    </message>
    <message>
        <source>a name has at most %1 characters, and a unit %2</source>
        <translation>un nom compte au plus %1 caractères, et une unité %2</translation>
    </message>
    <message>
        <source>there is a column %1 already</source>
        <translation>il y a déjà une colonne %1</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Déplacement, vitesse, accélération</translation>
    </message>
    <message>
        <source>Acceleration against displacement</source>
        <translation>Accélération en fonction du déplacement</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <translation>Angle en fonction du temps</translation>
    </message>
    <message>
        <source>Kinetic, potential and total energy</source>
        <translation>Énergies cinétique, potentielle et totale</translation>
    </message>
    <message>
        <source>Along the spring: x, v and a</source>
        <translation>Le long du ressort&#xa0;: x, v et a</translation>
    </message>
    <message>
        <source>Along the spring: a against x</source>
        <translation>Le long du ressort&#xa0;: a en fonction de x</translation>
    </message>
    <message>
        <source>Along the spring: energies against x</source>
        <translation>Le long du ressort&#xa0;: énergies en fonction de x</translation>
    </message>
    <message>
        <source>Phase space</source>
        <translation>Espace des phases</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Énergie en fonction du temps</translation>
    </message>
    <message>
        <source>Energy error against time</source>
        <translation>Erreur d’énergie en fonction du temps</translation>
    </message>
    <message>
        <source>θ₂ against θ₁</source>
        <translation>θ₂ en fonction de θ₁</translation>
    </message>
</context>
<context>
    <name>pendula::TransportViewModel</name>
    <message>
        <source>Unknown after %1 s</source>
        <translation>Inconnue après %1 s</translation>
    </message>
    <message>
        <source>True until %1 s</source>
        <translation>Vraie jusqu’à %1 s</translation>
    </message>
    <message>
        <source>Type a group code first</source>
        <translation>Saisissez d’abord un code de groupe</translation>
    </message>
    <message>
        <source>Slow motion: this computer manages %1×</source>
        <translation>Ralenti&#xa0;: cet ordinateur atteint %1×</translation>
    </message>
    <message>
        <source>The accuracy guard is refining steps</source>
        <translation>Le contrôle de précision affine les pas</translation>
    </message>
    <message>
        <source>Paused at the stop time</source>
        <translation>En pause au temps d’arrêt</translation>
    </message>
    <message>
        <source>The first %1 s are no longer kept</source>
        <translation>Les %1 premières secondes ne sont plus conservées</translation>
    </message>
</context>
<context>
    <name>pendula::ViewModel</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
</context>
</TS>
