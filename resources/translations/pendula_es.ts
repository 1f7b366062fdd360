<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>This scene has no text. Write one, and it is saved and shared with the scene.</source>
        <translation>Esta escena no tiene texto. Escribe uno, y se guardará y se compartirá con la escena.</translation>
    </message>
    <message>
        <source>A blank line starts a paragraph, and # starts a heading. Put a symbol between two $ signs, and an equation between $$ and $$.</source>
        <translation>Una línea en blanco inicia un párrafo, y # inicia un título. Pon un símbolo entre dos signos $, y una ecuación entre $$ y $$.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>Editar el texto</translation>
    </message>
</context>
<context>
    <name>AllControls</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>A pin puts a control on the panel. A dot marks a value that you have changed.</source>
        <translation>El alfiler ancla un control al panel. Un punto marca un valor que has cambiado.</translation>
    </message>
    <message>
        <source>No control has those words.</source>
        <translation>Ningún control contiene esas palabras.</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Part of the assignment</source>
        <translation>Parte de la tarea</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Lock and hide</source>
        <translation>Bloquear y ocultar</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Instructions for the pupils</source>
        <translation>Instrucciones para los alumnos</translation>
    </message>
    <message>
        <source>Free all</source>
        <translation>Liberar todo</translation>
    </message>
    <message>
        <source>Lock all</source>
        <translation>Bloquear todo</translation>
    </message>
    <message>
        <source>Hide the period, so that pupils have to time it</source>
        <translation>Ocultar el periodo, para que los alumnos tengan que medirlo</translation>
    </message>
    <message>
        <source>A hidden value is drawn from its range by the group code that pupils type in. A pupil who edits the file could work it out.</source>
        <translation>Un valor oculto se sortea dentro de su intervalo según el código de grupo que escriben los alumnos. Un alumno que edite el archivo podría averiguarlo.</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Añadir número</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir opciones</translation>
    </message>
    <message>
        <source>Add free text</source>
        <translation>Añadir texto libre</translation>
    </message>
    <message>
        <source>The class’s group codes</source>
        <translation>Códigos de grupo de la clase</translation>
    </message>
    <message>
        <source>red, blue… or a column</source>
        <translation>rojo, azul… o una columna</translation>
    </message>
    <message>
        <source>Type them, or paste them from a spreadsheet. A pupil’s code must then be on this list. With no list, any code will do.</source>
        <translation>Escríbelos o pégalos desde una hoja de cálculo. El código de cada alumno deberá estar en esta lista. Sin lista, sirve cualquier código.</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Descartar borrador</translation>
    </message>
    <message>
        <source>Save key…</source>
        <translation>Guardar soluciones…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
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
        <translation>Magnitud vertical %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Axes and theory</source>
        <translation>Ejes y teoría</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>The separatrix appears on the phase space of a single pendulum.</source>
        <translation>La separatriz aparece en el espacio de fases de un péndulo simple.</translation>
    </message>
    <message>
        <source>Choose the columns with Analyse, above the table. The exact period appears where an undriven single pendulum’s period is plotted up.</source>
        <translation>Elige las columnas con Analizar, encima de la tabla. El periodo exacto aparece cuando el eje vertical muestra el periodo de un péndulo simple sin forzamiento.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>Bob</name>
    <message>
        <source>Up and down stretch its spring, and left and right turn it. Enter lets go.</source>
        <translation>Arriba y abajo estiran su resorte, e izquierda y derecha lo giran. Enter la suelta.</translation>
    </message>
    <message>
        <source>Left and right turn its rod. Enter lets go.</source>
        <translation>Izquierda y derecha giran su varilla. Enter la suelta.</translation>
    </message>
    <message>
        <source>Bob %1 of pendulum %2</source>
        <translation>Lenteja %1 del péndulo %2</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>The camera’s picture</source>
        <translation>La imagen de la cámara</translation>
    </message>
    <message>
        <source>The arrow keys move a cross. Press Enter as the bob passes it.</source>
        <translation>Las teclas de flecha mueven una cruz. Pulsa Enter cuando la lenteja pase por ella.</translation>
    </message>
</context>
<context>
    <name>ChaosCard</name>
    <message>
        <source>Forget kept curves</source>
        <translation>Borrar curvas fijadas</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>The tool’s settings</source>
        <translation>Opciones de la herramienta</translation>
    </message>
    <message>
        <source>Make the scene suit it</source>
        <translation>Adaptar la escena</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calculando</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Class results</source>
        <translation>Resultados de la clase</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² frente a L, de todos los grupos</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Valores de g de los grupos</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Guardar libro</translation>
    </message>
    <message>
        <source>Save PDF report</source>
        <translation>Guardar informe PDF</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>A column of your own</source>
        <translation>Una columna propia</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>It is %1, worked out in SI and shown in your unit. Its uncertainty follows from those of its columns, and other formulas can use its name.</source>
        <translation>Es %1; se calcula en el SI y se muestra en tu unidad. Su incertidumbre se deduce de las de sus columnas, y otras fórmulas pueden usar su nombre.</translation>
    </message>
    <message>
        <source>Its uncertainty follows from the timings.</source>
        <translation>Su incertidumbre se deduce de los tiempos.</translation>
    </message>
    <message>
        <source>Type a number in the column’s unit, a percentage, or the name of your own column that holds it.</source>
        <translation>Escribe un número en la unidad de la columna, un porcentaje o el nombre de una columna tuya que la contenga.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Quitar la columna</translation>
    </message>
</context>
<context>
    <name>ColumnMappingDialog</name>
    <message>
        <source>What the table holds</source>
        <translation>Qué contiene la tabla</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>One swing over time</source>
        <translation>Oscilación en el tiempo</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>Las lecturas frente al tiempo</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Filas por segundo</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add as trials</source>
        <translation>Añadir como ensayos</translation>
    </message>
    <message>
        <source>Use as readings</source>
        <translation>Usar como lecturas</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>Incertidumbre de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add a column of your own…</source>
        <translation>Añadir una columna propia…</translation>
    </message>
    <message>
        <source>Add a measurement or a setting</source>
        <translation>Añadir una medida o un parámetro</translation>
    </message>
    <message>
        <source>Add a computed column</source>
        <translation>Añadir columna calculada</translation>
    </message>
    <message>
        <source>Type, say, T^2</source>
        <translation>Por ejemplo, T^2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Use the columns’ symbols or keys, as in T^2, sqrt(L), 4pi^2*L/T^2 or stopwatch/10. Formulas work in SI units and radians. Tap a formula’s heading in the table to give it a name and a unit.</source>
        <translation>Usa los símbolos o las claves de las columnas, como en T^2, sqrt(L), 4pi^2*L/T^2 o stopwatch/10. Las fórmulas trabajan en unidades del SI y radianes. Toca el encabezado de una fórmula en la tabla para darle nombre y unidad.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The gate reads %1.</source>
        <translation>La fotopuerta marca %1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Inicio al azar</translation>
    </message>
    <message>
        <source>Clear trails</source>
        <translation>Borrar estelas</translation>
    </message>
    <message>
        <source>Next trail colouring</source>
        <translation>Siguiente color de estela</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Record a trial</source>
        <translation>Anotar un ensayo</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>Iniciar o parar el cronómetro</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>Describir la escena</translation>
    </message>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Lecturas y gráficas en tablas</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activar o quitar el sonido</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Encuadrar</translation>
    </message>
    <message>
        <source>Pose without starting</source>
        <translation>Colocar sin soltar</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Go on with the assignment’s draft…</source>
        <translation>Seguir con el borrador de la tarea…</translation>
    </message>
    <message>
        <source>Edit the assignment…</source>
        <translation>Editar la tarea…</translation>
    </message>
    <message>
        <source>Make an assignment of this scene…</source>
        <translation>Crear una tarea con esta escena…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Repartir…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Calificar entregas…</translation>
    </message>
    <message>
        <source>Class results…</source>
        <translation>Resultados de la clase…</translation>
    </message>
    <message>
        <source>Recover work…</source>
        <translation>Recuperar trabajo…</translation>
    </message>
    <message>
        <source>Copy scene as text</source>
        <translation>Copiar escena como texto</translation>
    </message>
    <message>
        <source>Paste scene or table</source>
        <translation>Pegar escena o tabla</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Help and keys</source>
        <translation>Ayuda y teclas</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Number of links; in a lesson, the answer</source>
        <translation>Número de eslabones; en una lección, la respuesta</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 a 5</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+flechas</translation>
    </message>
    <message>
        <source>Turn by 1°, or 10° with Shift</source>
        <translation>Girar 1°, o 10° con Mayús</translation>
    </message>
    <message>
        <source>Tab to a bob, ← →</source>
        <translation>Tab hasta una lenteja, ← →</translation>
    </message>
    <message>
        <source>Let go of the bob, put it back</source>
        <translation>Soltar la lenteja, devolverla</translation>
    </message>
    <message>
        <source>Enter, Esc</source>
        <translation>Enter, Esc</translation>
    </message>
    <message>
        <source>Move its cursor; + − F zoom it</source>
        <translation>Mover su cursor; + − F cambian el zoom</translation>
    </message>
    <message>
        <source>Tab to a graph, ← →</source>
        <translation>Tab hasta una gráfica, ← →</translation>
    </message>
</context>
<context>
    <name>ControlSet</name>
    <message>
        <source>With a real pendulum, tap the table and type its length and times. With this one, start the stopwatch, count the swings, and press Keep.</source>
        <translation>Con un péndulo real, toca la tabla y escribe su longitud y sus tiempos. Con este, inicia el cronómetro, cuenta las oscilaciones y pulsa Fijar.</translation>
    </message>
    <message>
        <source>Turn the camera on, and tap the swinging bob. After ten swings, type its length and press Record. Do that for five lengths.</source>
        <translation>Enciende la cámara y toca la lenteja mientras oscila. Tras diez oscilaciones, escribe su longitud y pulsa Anotar. Hazlo con cinco longitudes.</translation>
    </message>
    <message>
        <source>Press Start, let the phone swing ten times, and press Stop. Type its length and press Record. Do that for five lengths.</source>
        <translation>Pulsa Inicio, deja que el teléfono oscile diez veces y pulsa Parar. Escribe su longitud y pulsa Anotar. Hazlo con cinco longitudes.</translation>
    </message>
</context>
<context>
    <name>DampingKinds</name>
    <message>
        <source>Kind of damping</source>
        <translation>Tipo de amortiguamiento</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ligero</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Fuerte</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Another export is still under way.</source>
        <translation>Todavía hay otra exportación en curso.</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
</context>
<context>
    <name>ExportOptions</name>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué exportar</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análisis del caos</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Plot 1</source>
        <translation>Gráfica 1</translation>
    </message>
    <message>
        <source>Plot 2</source>
        <translation>Gráfica 2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Cuánto</translation>
    </message>
    <message>
        <source>Visible trail</source>
        <translation>Estela visible</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Inicio del clip</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Fin del clip</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Página entera</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Ancho (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Alto (mm)</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>Ancho (px)</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>Alto (px)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Way up</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>Tamaño de letra (pt)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Graph’s title</source>
        <translation>Título de la gráfica</translation>
    </message>
    <message>
        <source>Graph’s note</source>
        <translation>Nota de la gráfica</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Cómo leerla</translation>
    </message>
    <message>
        <source>Arrows and instruments</source>
        <translation>Flechas e instrumentos</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Parameter line</source>
        <translation>Línea de parámetros</translation>
    </message>
    <message>
        <source>Interval between rows</source>
        <translation>Intervalo entre filas</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ángulos</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radianes</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>My spreadsheet’s</source>
        <translation>Mi hoja de cálculo</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting: %1 %</source>
        <translation>Exportando: %1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Scenes, pictures, tables and videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;All files (*)</source>
        <translation>Escenas, imágenes, tablas y videos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>«%1» tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Go on with this work?</source>
        <translation>¿Seguir con este trabajo?</translation>
    </message>
    <message>
        <source>Work on this was begun here:
%1

If it is not yours, start afresh. It stays under Recover work, with any earlier work.</source>
        <translation>Aquí ya se empezó a trabajar en esto:
%1

Si el trabajo no es tuyo, empieza de cero. Quedará en Recuperar trabajo, junto con cualquier trabajo anterior.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since it was opened here.</source>
        <translation>Algo externo ha modificado «%1» desde que se abrió aquí.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>%1. No file has been changed.</source>
        <translation>%1. No se ha modificado ningún archivo.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>The video’s frame</source>
        <translation>El fotograma del video</translation>
    </message>
    <message>
        <source>Move the cross onto the bob with the arrow keys, and press Enter.</source>
        <translation>Lleva la cruz a la lenteja con las teclas de flecha y pulsa Enter.</translation>
    </message>
    <message>
        <source>Time in the video</source>
        <translation>Tiempo del video</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>Lentejas</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>Una</translation>
    </message>
    <message>
        <source>Two bobs</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>The bob that a tap is for</source>
        <translation>Lenteja que se marca al tocar</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Next lost frame</source>
        <translation>Siguiente perdido</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>FindingControls</name>
    <message>
        <source>Upper link, to find g</source>
        <translation>Eslabón superior, para g</translation>
    </message>
    <message>
        <source>Length, to find g</source>
        <translation>Longitud, para hallar g</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>Si se sabe</translation>
    </message>
    <message>
        <source>Fitting… Cancel</source>
        <translation>Ajustando… Cancelar</translation>
    </message>
    <message>
        <source>Fit, and find the length</source>
        <translation>Ajustar y hallar la longitud</translation>
    </message>
    <message>
        <source>Fit, and find g</source>
        <translation>Ajustar y hallar g</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Añadir al cuaderno</translation>
    </message>
</context>
<context>
    <name>FitControls</name>
    <message>
        <source>Columns…</source>
        <translation>Columnas…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graficar</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Frente a</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Sin ajuste</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Power law</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>No experiment or lesson has those words.</source>
        <translation>Ningún experimento ni lección contiene esas palabras.</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Mi trabajo</translation>
    </message>
    <message>
        <source>A scene, a table, readings or a video</source>
        <translation>Una escena, una tabla, lecturas o un video</translation>
    </message>
    <message>
        <source>Work that was not saved to a file</source>
        <translation>Trabajo que no se guardó en un archivo</translation>
    </message>
    <message>
        <source>Opened recently</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Para docentes</translation>
    </message>
    <message>
        <source>Ask questions, and lock or hide values</source>
        <translation>Haz preguntas y bloquea u oculta valores</translation>
    </message>
    <message>
        <source>A link or a file for the class</source>
        <translation>Un enlace o un archivo para la clase</translation>
    </message>
    <message>
        <source>A whole class at once</source>
        <translation>Toda una clase a la vez</translation>
    </message>
    <message>
        <source>All groups’ values of g on one graph</source>
        <translation>La g de todos los grupos en una gráfica</translation>
    </message>
</context>
<context>
    <name>GalleryBar</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Mi trabajo</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Para docentes</translation>
    </message>
</context>
<context>
    <name>GateLabel</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Axes and theory…</source>
        <translation>Ejes y teoría…</translation>
    </message>
    <message>
        <source>Forget kept curves</source>
        <translation>Borrar curvas fijadas</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fijar</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Your conclusion</source>
        <translation>Tu conclusión</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Guardar informe</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Hand out</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>The assignment has changes that you have not applied.</source>
        <translation>La tarea tiene cambios que no has aplicado.</translation>
    </message>
    <message>
        <source>Apply them</source>
        <translation>Aplicarlos</translation>
    </message>
    <message>
        <source>Check answers as pupils go</source>
        <translation>Comprobar respuestas al momento</translation>
    </message>
    <message>
        <source>This is for practice: pupils may try again. You see only the tries made in the copy that they hand in.</source>
        <translation>Es para practicar: los alumnos pueden volver a intentarlo. Solo verás los intentos hechos en la copia que entreguen.</translation>
    </message>
    <message>
        <source>The answers are left out of the pupils’ copy.</source>
        <translation>Las respuestas no se incluyen en la copia de los alumnos.</translation>
    </message>
    <message>
        <source>Let pupils reveal what is hidden</source>
        <translation>Permitir que los alumnos revelen lo oculto</translation>
    </message>
    <message>
        <source>A question about a hidden value is then only practice. A pupil can reveal it in another copy, and you will not see that.</source>
        <translation>Así, una pregunta sobre un valor oculto es solo de práctica. Un alumno puede revelarlo en otra copia sin que tú lo veas.</translation>
    </message>
    <message>
        <source>Save the pupils’ copy…</source>
        <translation>Guardar copia para alumnos…</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Crear un enlace…</translation>
    </message>
    <message>
        <source>Save a SCORM package…</source>
        <translation>Guardar paquete SCORM…</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports a score. The pupil’s browser works that out, so it can be forged. For marks that count, stop checking answers, and mark the hand-ins.</source>
        <translation>En Moodle o Canvas envía una puntuación. La calcula el navegador del alumno, así que se puede falsear. Si la nota cuenta, desactiva la comprobación de respuestas y califica las entregas.</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports progress, and no score. Pupils hand in a file, which you mark here.</source>
        <translation>En Moodle o Canvas envía el progreso, sin puntuación. Los alumnos entregan un archivo, que tú calificas aquí.</translation>
    </message>
    <message>
        <source>You are asked for the folder of the built site.</source>
        <translation>Se te pedirá la carpeta del sitio compilado.</translation>
    </message>
    <message>
        <source>Their copy has no editor, no key and no teacher’s note. Keep your own file: marking needs it.</source>
        <translation>Su copia no lleva editor, soluciones ni nota del docente. Conserva tu propio archivo: hace falta para calificar.</translation>
    </message>
    <message>
        <source>Each hand-out draws hidden values of its own. To give out the latest one again, choose Share.</source>
        <translation>Cada reparto sortea sus propios valores ocultos. Para volver a dar el último, elige Compartir.</translation>
    </message>
    <message>
        <source>Save your own file</source>
        <translation>Guardar tu archivo</translation>
    </message>
</context>
<context>
    <name>HeaderBar</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help and keys</source>
        <translation>Ayuda y teclas</translation>
    </message>
    <message>
        <source>Drag a bob and let go. Angles snap to whole degrees unless Shift is held, and with Ctrl the bob stays where you put it. Drag the background to pan, and pinch or turn the wheel to zoom. Fields take what you would write: 0.001, 1e-5, pi/1000, 150 cm or 30°.</source>
        <translation>Arrastra una lenteja y suéltala. Los ángulos se redondean a grados enteros salvo que mantengas pulsada Mayús, y con Ctrl la lenteja se queda donde la dejas. Arrastra el fondo para desplazarte, y pellizca o gira la rueda para hacer zoom. Los campos aceptan lo que escribirías a mano: 0,001; 1e-5; pi/1000; 150 cm o 30°.</translation>
    </message>
    <message>
        <source>Pendula is free software under the GNU General Public License, version 3.</source>
        <translation>Pendula es software libre bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>qwertyuiop</source>
        <extracomment>The rows of letters on the screen, ten at most in each.</extracomment>
        <translation>qwertyuiop</translation>
    </message>
    <message>
        <source>asdfghjkl_</source>
        <translation>asdfghjkl_</translation>
    </message>
    <message>
        <source>zxcvbnm,</source>
        <translation>zxcvbnm,</translation>
    </message>
    <message>
        <source>Show keys</source>
        <translation>Ver teclas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Mayúscula</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Tilde</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Teacher’s note</source>
        <translation>Nota del docente</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Código de grupo</translation>
    </message>
    <message>
        <source>Hand-out %1</source>
        <translation>Reparto %1</translation>
    </message>
    <message>
        <source>Reveal what is hidden</source>
        <translation>Revelar lo oculto</translation>
    </message>
    <message>
        <source>Reveal it?</source>
        <translation>¿Revelarlo?</translation>
    </message>
    <message>
        <source>It cannot be undone. After it, an answer with the hidden value earns no mark in this copy.</source>
        <translation>No se puede deshacer. Después, una respuesta con el valor oculto no puntúa en esta copia.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One pendulum</source>
        <translation>Un péndulo</translation>
    </message>
    <message>
        <source>What sets the period?</source>
        <translation>¿De qué depende el periodo?</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Oscilación</translation>
    </message>
    <message>
        <source>The **period** is the time for one swing, there and back. The gate under the pendulum times it each time that the bob passes.</source>
        <translation>El **periodo** es el tiempo de una oscilación, de ida y vuelta. La fotopuerta que hay bajo el péndulo lo mide cada vez que pasa la lenteja.</translation>
    </message>
    <message>
        <source>For small swings it depends only on the length $L$ and on gravity $g$:</source>
        <translation>En oscilaciones pequeñas solo depende de la longitud $L$ y de la gravedad $g$:</translation>
    </message>
    <message>
        <source># Things to try</source>
        <translation># Para probar</translation>
    </message>
    <message>
        <source>Change the length, and watch the period. What length makes it twice as long?</source>
        <translation>Cambia la longitud y observa el periodo. ¿Con qué longitud se duplica?</translation>
    </message>
    <message>
        <source>Change the mass of the bob. Does the period change?</source>
        <translation>Cambia la masa de la lenteja. ¿Cambia el periodo?</translation>
    </message>
    <message>
        <source>Press Add another, and compare two pendulums side by side.</source>
        <translation>Pulsa Añadir otro y compara dos péndulos, uno junto al otro.</translation>
    </message>
    <message>
        <source>Period and length</source>
        <translation>Periodo y longitud</translation>
    </message>
    <message>
        <source>Four times as long takes twice the time</source>
        <translation>Cuatro veces más largo tarda el doble</translation>
    </message>
    <message>
        <source>Each point of the curve is a pendulum of another length, timed by a gate. The dashed curve is the formula for small swings:</source>
        <translation>Cada punto de la curva es un péndulo de distinta longitud, medido con una fotopuerta. La curva discontinua es la fórmula para oscilaciones pequeñas:</translation>
    </message>
    <message>
        <source>Tap the curve at 0.25 m, and then at 1 m. How do the periods compare?</source>
        <translation>Toca la curva en 0,25 m y luego en 1 m. ¿Qué relación hay entre los periodos?</translation>
    </message>
    <message>
        <source>Press Keep, and then choose the Moon. The curve for Earth stays for comparison.</source>
        <translation>Pulsa Fijar y luego elige la Luna. La curva de la Tierra se queda para comparar.</translation>
    </message>
    <message>
        <source>Find g</source>
        <translation>Halla g</translation>
    </message>
    <message>
        <source>A table, a straight line and its slope</source>
        <translation>Una tabla, una recta y su pendiente</translation>
    </message>
    <message>
        <source>Squaring the formula for the period gives a straight line through the origin:</source>
        <translation>Al elevar al cuadrado la fórmula del periodo se obtiene una recta que pasa por el origen:</translation>
    </message>
    <message>
        <source>So the slope of $T$² against $L$ gives $g$. The four trials in the table were worked out for this pendulum on Earth, and each has an uncertainty of 1 mm and 0.01 s.</source>
        <translation>Así, la pendiente de $T$² frente a $L$ da $g$. Los cuatro ensayos de la tabla se calcularon para este péndulo en la Tierra, y cada uno tiene una incertidumbre de 1 mm y 0,01 s.</translation>
    </message>
    <message>
        <source>Choose another length, wait for the gate, and press Record.</source>
        <translation>Elige otra longitud, espera a la fotopuerta y pulsa Anotar.</translation>
    </message>
    <message>
        <source>Tap a cell to type a reading from a real pendulum. Analyse, above the table, has the columns, the fit and the report.</source>
        <translation>Toca una celda para escribir una lectura de un péndulo real. En Analizar, encima de la tabla, están las columnas, el ajuste y el informe.</translation>
    </message>
    <message>
        <source>Light and heavy</source>
        <translation>Ligero y pesado</translation>
    </message>
    <message>
        <source>Does the mass matter?</source>
        <translation>¿Importa la masa?</translation>
    </message>
    <message>
        <source>For small swings, the time to go there and back depends only on the length $L$ and on gravity $g$:</source>
        <translation>En oscilaciones pequeñas, el tiempo de ida y vuelta solo depende de la longitud $L$ y de la gravedad $g$:</translation>
    </message>
    <message>
        <source>Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much.</source>
        <translation>La masa no aparece. Una lenteja más pesada es atraída con más fuerza, pero cuesta más moverla, justo en la misma proporción.</translation>
    </message>
    <message>
        <source>Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long.</source>
        <translation>Las oscilaciones más amplias duran más de lo que dice la fórmula: un 0,2 % desde 10°, un 4 % desde 45° y un 18 % desde 90°. Desde 179°, una oscilación dura casi el cuádruple.</translation>
    </message>
    <message>
        <source>B starts with five times the mass of A. Look for any difference between their periods.</source>
        <translation>B empieza con cinco veces la masa de A. Busca alguna diferencia entre sus periodos.</translation>
    </message>
    <message>
        <source>Drag a bob out wide, and see the period grow.</source>
        <translation>Arrastra una lenteja hasta un ángulo grande y mira cómo crece el periodo.</translation>
    </message>
    <message>
        <source>Simple harmonic motion</source>
        <translation>Movimiento armónico simple</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Desplazamiento, velocidad, aceleración</translation>
    </message>
    <message>
        <source>A dot over a letter means its rate of change, and two dots the rate of change of that. Along the arc, only a part of the weight pulls the bob back:</source>
        <translation>Un punto sobre una letra indica su ritmo de cambio, y dos puntos, el ritmo de cambio de este. A lo largo del arco, solo una parte del peso hace volver la lenteja:</translation>
    </message>
    <message>
        <source>For a small angle in radians, sin $θ$ is almost $θ$. So the acceleration $a$ is in proportion to the displacement $s$ along the arc, and against it:</source>
        <translation>Para un ángulo pequeño en radianes, sin $θ$ es casi $θ$. Por eso la aceleración $a$ es proporcional al desplazamiento $s$ sobre el arco, y de sentido contrario:</translation>
    </message>
    <message>
        <source>So the graph of acceleration against displacement is a straight line that slopes down. Against time, the velocity is greatest where the displacement is zero, and the acceleration mirrors the displacement.</source>
        <translation>Así, la gráfica de la aceleración frente al desplazamiento es una recta descendente. Frente al tiempo, la velocidad es máxima donde el desplazamiento es cero, y la aceleración es el reflejo del desplazamiento.</translation>
    </message>
    <message>
        <source>Tap a peak of the displacement, and look straight down at the other two curves.</source>
        <translation>Toca un pico del desplazamiento y mira, justo debajo, las otras dos curvas.</translation>
    </message>
    <message>
        <source>Raise the angle to 90°, and watch the straight line bend.</source>
        <translation>Sube el ángulo a 90° y observa cómo se curva la recta.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Kinetic and potential change hands</source>
        <translation>La cinética y la potencial se intercambian</translation>
    </message>
    <message>
        <source>At the top of a swing all the energy is **potential**, and at the bottom all of it is **kinetic**. Without friction their sum never changes:</source>
        <translation>En lo más alto de una oscilación toda la energía es **potencial**, y en lo más bajo toda es **cinética**. Sin fricción, su suma nunca cambia:</translation>
    </message>
    <message>
        <source>Pause at the bottom, and compare the bars.</source>
        <translation>Pausa en el punto más bajo y compara las barras.</translation>
    </message>
    <message>
        <source>Add some damping. Where does the energy go?</source>
        <translation>Añade algo de amortiguamiento. ¿Adónde va la energía?</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Weight, tension and acceleration</source>
        <translation>Peso, tensión y aceleración</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its **weight**, straight down, and the rod’s **tension** $F$, along the rod. The rod holds up a part of the weight, and also bends the path into a circle:</source>
        <translation>Sobre la lenteja actúan dos fuerzas: su **peso**, vertical hacia abajo, y la **tensión** $F$ de la varilla, a lo largo de ella. La varilla sostiene una parte del peso y, además, curva la trayectoria en una circunferencia:</translation>
    </message>
    <message>
        <source>Pause at the bottom. Is the tension more or less than the weight?</source>
        <translation>Pausa en el punto más bajo. ¿Es la tensión mayor o menor que el peso?</translation>
    </message>
    <message>
        <source>Find the starting angle for which the tension at the bottom is three times the weight.</source>
        <translation>Halla el ángulo inicial con el que la tensión en el punto más bajo es el triple del peso.</translation>
    </message>
    <message>
        <source>Large swings</source>
        <translation>Oscilaciones grandes</translation>
    </message>
    <message>
        <source>Where the simple formula fails</source>
        <translation>Donde falla la fórmula sencilla</translation>
    </message>
    <message>
        <source>The usual formula for the period does not mention the angle, and holds only for small swings. With $T_0$ for what it gives, and the starting angle $θ$ in radians, the true period is about</source>
        <translation>La fórmula habitual del periodo no incluye el ángulo, y solo vale para oscilaciones pequeñas. Si $T_0$ es el valor que da y $θ$ es el ángulo inicial en radianes, el periodo real es aproximadamente</translation>
    </message>
    <message>
        <source>Close to the top, the period grows without limit.</source>
        <translation>Cerca del punto más alto, el periodo crece sin límite.</translation>
    </message>
    <message>
        <source>Tap the curve to find the angle at which the formula is wrong by 1 %.</source>
        <translation>Toca la curva para hallar el ángulo en el que la fórmula se equivoca en un 1 %.</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Péndulo simple</translation>
    </message>
    <message>
        <source>One closed loop in phase space</source>
        <translation>Una curva cerrada en el espacio de fases</translation>
    </message>
    <message>
        <source>A **phase plot** shows the angle across and the rate of turning up, so one point tells all about the pendulum. A motion that repeats draws one closed loop.</source>
        <translation>Un **diagrama de fases** muestra el ángulo en horizontal y la velocidad angular en vertical, así que un punto lo dice todo sobre el péndulo. Un movimiento que se repite dibuja una curva cerrada.</translation>
    </message>
    <message>
        <source>Drag the bob higher, and watch the ellipse become an eye.</source>
        <translation>Sube más la lenteja y observa cómo la elipse toma forma de ojo.</translation>
    </message>
    <message>
        <source>Raise the starting rate until the pendulum goes over the top. The loop then opens.</source>
        <translation>Aumenta la velocidad angular inicial hasta que el péndulo pase por arriba. Entonces la curva se abre.</translation>
    </message>
    <message>
        <source>Damped spiral</source>
        <translation>Espiral amortiguada</translation>
    </message>
    <message>
        <source>Light, critical and heavy damping</source>
        <translation>Amortiguamiento ligero, crítico y fuerte</translation>
    </message>
    <message>
        <source>Damping is a torque −$bω$ that always opposes the motion, and turns its energy into heat. What the energy loses, the heat gains.</source>
        <translation>El amortiguamiento es un torque −$bω$ que siempre se opone al movimiento y convierte su energía en calor. Lo que se pierde de energía se gana en calor.</translation>
    </message>
    <message>
        <source>In its phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.</source>
        <translation>En su diagrama de fases, cada vuelta es menor que la anterior. Lo sueltes donde lo sueltes, y con cualquier número de eslabones, la órbita es atraída hacia el origen: colgando en vertical, en reposo.</translation>
    </message>
    <message>
        <source>Choose each kind of damping. Which brings the bob to rest soonest?</source>
        <translation>Elige cada tipo de amortiguamiento. ¿Cuál deja antes la lenteja en reposo?</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonancia</translation>
    </message>
    <message>
        <source>Tap the curve to try a frequency</source>
        <translation>Toca la curva para probar una frecuencia</translation>
    </message>
    <message>
        <source>A **drive** puts back the energy that damping takes. Twist a pendulum to and fro with a torque $τ$, at Ω = 2π$f$. With $I$ for its moment of inertia and $ω_0$ for its natural rate:</source>
        <translation>Un **forzamiento** repone la energía que quita el amortiguamiento. Haz girar un péndulo a un lado y a otro con un torque $τ$, con Ω = 2π$f$. Si $I$ es su momento de inercia y $ω_0$ su frecuencia angular natural:</translation>
    </message>
    <message>
        <source>Its own swing dies away, and it is left swinging at the drive’s frequency, a little late. While the swing is small, its amplitude is</source>
        <translation>Su oscilación propia se extingue, y queda oscilando a la frecuencia del forzamiento, con algo de retraso. Mientras la oscilación es pequeña, su amplitud es</translation>
    </message>
    <message>
        <source>That is greatest near its natural frequency, where only the damping limits it. This is **resonance**. The **quality factor** says how tall and narrow the peak is. At Q = ½ the damping is **critical**, and it no longer swings by itself.</source>
        <translation>Es máxima cerca de su frecuencia natural, donde solo la limita el amortiguamiento. Esto es la **resonancia**. El **factor de calidad** indica lo alto y estrecho que es el pico. Con Q = ½ el amortiguamiento es **crítico**, y el péndulo ya no oscila por sí solo.</translation>
    </message>
    <message>
        <source>Tap the curve, and the pendulum is driven at that frequency.</source>
        <translation>Toca la curva y el péndulo se fuerza a esa frecuencia.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping. The peak becomes lower and wider.</source>
        <translation>Pulsa Fijar y aumenta el amortiguamiento. El pico se vuelve más bajo y más ancho.</translation>
    </message>
    <message>
        <source>Choose Phase lag from the title of the chart.</source>
        <translation>Elige Desfase en el título del diagrama.</translation>
    </message>
    <message>
        <source>Your own pendulum</source>
        <translation>Tu propio péndulo</translation>
    </message>
    <message>
        <source>Fit the model to a video or readings</source>
        <translation>Ajusta el modelo a un video o a lecturas</translation>
    </message>
    <message>
        <source>The points are readings of a swing, such as a phone’s video gives, and the line is the model. These readings are simulated. The other graph has the **residuals**, which are the readings less the model.</source>
        <translation>Los puntos son lecturas de una oscilación, como las que da el video de un teléfono, y la línea es el modelo. Estas lecturas son simuladas. La otra gráfica muestra los **residuos**, que son las lecturas menos el modelo.</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. Then let the computer fit it.</source>
        <translation>Cambia la longitud hasta que la línea pase por los puntos. Luego deja que la computadora haga el ajuste.</translation>
    </message>
    <message>
        <source>Film ten swings of a real pendulum with a camera that stands still, and open the video.</source>
        <translation>Graba diez oscilaciones de un péndulo real con una cámara fija y abre el video.</translation>
    </message>
    <message>
        <source>Example readings</source>
        <translation>Lecturas de ejemplo</translation>
    </message>
    <message>
        <source>Lab sheet</source>
        <translation>Hoja de práctica</translation>
    </message>
    <message>
        <source>Time ten swings at five lengths, and find g</source>
        <translation>Cronometra diez oscilaciones con cinco longitudes y halla g</translation>
    </message>
    <message>
        <source>The practical</source>
        <translation>La práctica</translation>
    </message>
    <message>
        <source>Time ten whole swings three times, at each of five lengths or more. One whole swing is there and back. Keep the swing small, and measure the length to the middle of the bob.</source>
        <translation>Cronometra tres veces diez oscilaciones completas, con cada una de cinco longitudes o más. Una oscilación completa es de ida y vuelta. Procura que la oscilación sea pequeña y mide la longitud hasta el centro de la lenteja.</translation>
    </message>
    <message>
        <source>The sheet takes the mean, and divides by ten. Squaring the formula for the period gives a straight line:</source>
        <translation>La hoja calcula la media y la divide por diez. Al elevar al cuadrado la fórmula del periodo se obtiene una recta:</translation>
    </message>
    <message>
        <source>The best line gives $g$. The steepest and the shallowest line that still meet every error bar give its uncertainty.</source>
        <translation>La mejor recta da $g$. Las rectas de pendiente máxima y mínima que aún cortan todas las barras de error dan su incertidumbre.</translation>
    </message>
    <message>
        <source>With a real pendulum, tap a cell of the table and type. Enter goes on to the next cell. Tap a heading to change its uncertainty.</source>
        <translation>Con un péndulo real, toca una celda de la tabla y escribe. Enter pasa a la celda siguiente. Toca un encabezado para cambiar su incertidumbre.</translation>
    </message>
    <message>
        <source>With the one on the screen, press Start, count ten swings, and press Keep.</source>
        <translation>Con el de la pantalla, pulsa Inicio, cuenta diez oscilaciones y pulsa Fijar.</translation>
    </message>
    <message>
        <source>Choose Camera or Phone, and let that do the timing.</source>
        <translation>Elige Cámara o Teléfono y deja que se encargue de cronometrar.</translation>
    </message>
    <message>
        <source>Time it with a camera</source>
        <translation>Mídelo con una cámara</translation>
    </message>
    <message>
        <source>Point at a real pendulum, and tap the bob</source>
        <translation>Apunta a un péndulo real y toca la lenteja</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture, and does not come towards it. A bob whose colour differs from the wall’s is easiest to follow.</source>
        <translation>Coloca la cámara de modo que el péndulo oscile de lado a lado de la imagen, y no hacia ella. Es más fácil seguir una lenteja de color distinto al de la pared.</translation>
    </message>
    <message>
        <source>Turn the camera on, set the pendulum swinging, and tap the bob. A ring follows it. After ten swings, type the length and press Record. Then change the length, and tap the bob again.</source>
        <translation>Enciende la cámara, haz oscilar el péndulo y toca la lenteja. Un anillo la sigue. Tras diez oscilaciones, escribe la longitud y pulsa Anotar. Luego cambia la longitud y vuelve a tocar la lenteja.</translation>
    </message>
    <message>
        <source>The period comes from a fit to all the swings. A wide swing is a little slower than a small one, and $T$ is corrected for that.</source>
        <translation>El periodo sale de un ajuste a todas las oscilaciones. Una oscilación amplia es algo más lenta que una pequeña, y $T$ se corrige por ello.</translation>
    </message>
    <message>
        <source>No picture is stored, and none leaves this device.</source>
        <translation>No se guarda ninguna imagen, y ninguna sale de este dispositivo.</translation>
    </message>
    <message>
        <source>The phone as the bob</source>
        <translation>El teléfono como lenteja</translation>
    </message>
    <message>
        <source>Its gyroscope gives the period and the damping</source>
        <translation>Su giroscopio da el periodo y el amortiguamiento</translation>
    </message>
    <message>
        <source>Open this experiment in a phone’s browser. Put the phone into a bag or a cardboard tube, and hang that from two threads so that it cannot twist. Put something soft below it.</source>
        <translation>Abre este experimento en el navegador de un teléfono. Mete el teléfono en una bolsa o en un tubo de cartón, y cuélgalo de dos hilos para que no pueda girar sobre sí mismo. Pon algo blando debajo.</translation>
    </message>
    <message>
        <source>Press Start, let it swing ten times or more, and press Stop. The handling at both ends is left out, and is grey in the trace. Type the length, and press Record.</source>
        <translation>Pulsa Inicio, déjalo oscilar diez veces o más y pulsa Parar. La manipulación del principio y del final se excluye, y sale en gris en el trazo. Escribe la longitud y pulsa Anotar.</translation>
    </message>
    <message>
        <source>The length is measured straight down, from the line of the two pivots to the middle of the phone. A phone is no point, so use lengths of 0.4 m and more.</source>
        <translation>La longitud se mide en vertical, desde la línea de los dos pivotes hasta el centro del teléfono. Un teléfono no es un punto, así que usa longitudes de 0,4 m o más.</translation>
    </message>
    <message>
        <source>A swing of amplitude $A$ is slower than a small one, and $T$ is corrected for that:</source>
        <translation>Una oscilación de amplitud $A$ es más lenta que una pequeña, y $T$ se corrige por ello:</translation>
    </message>
    <message>
        <source>No reading leaves this device.</source>
        <translation>Ninguna lectura sale de este dispositivo.</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masa en un resorte</translation>
    </message>
    <message>
        <source>Pull it down, and time the bounce</source>
        <translation>Tira de ella y cronometra el rebote</translation>
    </message>
    <message>
        <source>More oscillators</source>
        <translation>Más osciladores</translation>
    </message>
    <message>
        <source>A spring pulls back in proportion to its stretch. Its **stiffness** $k$ is the force for each metre. Pull the mass down, and it bounces about the dashed line, where it would hang at rest:</source>
        <translation>Un resorte ejerce una fuerza recuperadora proporcional a su estiramiento. Su **rigidez** $k$ es la fuerza por cada metro. Tira de la masa hacia abajo y rebotará en torno a la línea discontinua, donde colgaría en reposo:</translation>
    </message>
    <message>
        <source>A real spring has to move itself as well, which adds a third of its own mass to $m$.</source>
        <translation>Un resorte real también tiene que moverse a sí mismo, lo que añade a $m$ un tercio de su propia masa.</translation>
    </message>
    <message>
        <source>Make the mass four times as large. What happens to the period?</source>
        <translation>Multiplica la masa por cuatro. ¿Qué le pasa al periodo?</translation>
    </message>
    <message>
        <source>Pull it twice as far. Then take it to the Moon. Does either change the period?</source>
        <translation>Estíralo el doble. Luego llévalo a la Luna. ¿Cambia el periodo en algún caso?</translation>
    </message>
    <message>
        <source>The graphs of SHM</source>
        <translation>Las gráficas del MAS</translation>
    </message>
    <message>
        <source>x, v and a, and the energies against x</source>
        <translation>x, v y a, y las energías frente a x</translation>
    </message>
    <message>
        <source>In **simple harmonic motion** the acceleration $a$ is in proportion to the displacement $x$, and against it. A mass on a spring does that exactly. Here $x$ is counted downwards from rest.</source>
        <translation>En el **movimiento armónico simple**, la aceleración $a$ es proporcional al desplazamiento $x$, y de sentido contrario. Una masa en un resorte lo cumple exactamente. Aquí $x$ se mide hacia abajo desde el reposo.</translation>
    </message>
    <message>
        <source>So the graph of $a$ against $x$ is a straight line, whose slope is −$k$/$m$. Against time, the velocity $v$ is a quarter of a cycle ahead of $x$, and $a$ mirrors $x$.</source>
        <translation>Así, la gráfica de $a$ frente a $x$ es una recta de pendiente −$k$/$m$. Frente al tiempo, la velocidad $v$ va un cuarto de ciclo por delante de $x$, y $a$ es el reflejo de $x$.</translation>
    </message>
    <message>
        <source>The potential energy is that of the spring and of gravity together, counted from rest. It is a parabola, and the kinetic energy is what is left of the total:</source>
        <translation>La energía potencial es la del resorte y la de la gravedad juntas, medida desde el reposo. Es una parábola, y la energía cinética es lo que queda del total:</translation>
    </message>
    <message>
        <source>Find where the kinetic and the potential energy are equal. It is not half-way out.</source>
        <translation>Halla dónde son iguales la energía cinética y la potencial. No es a mitad de camino.</translation>
    </message>
    <message>
        <source>Double the starting stretch. By how much does the total energy grow?</source>
        <translation>Duplica el estiramiento inicial. ¿Cuánto crece la energía total?</translation>
    </message>
    <message>
        <source>Add a little damping, and watch the total fall.</source>
        <translation>Añade un poco de amortiguamiento y observa cómo baja el total.</translation>
    </message>
    <message>
        <source>Resonance of a spring</source>
        <translation>Resonancia de un resorte</translation>
    </message>
    <message>
        <source>Shake its top up and down</source>
        <translation>Agita su extremo arriba y abajo</translation>
    </message>
    <message>
        <source>A motor moves the top of the spring up and down by a stroke $A$, at Ω = 2π$f$. The curve shows how far the spring then stretches to either side of its rest:</source>
        <translation>Un motor sube y baja el extremo superior del resorte con un recorrido $A$, con Ω = 2π$f$. La curva muestra cuánto se deforma entonces el resorte a cada lado de su reposo:</translation>
    </message>
    <message>
        <source>When the motor is slow, the mass just follows it, and the spring hardly stretches. When it is fast, the mass stays nearly still, and the spring takes up the whole stroke. Between them lies **resonance**.</source>
        <translation>Cuando el motor va lento, la masa se limita a seguirlo y el resorte apenas se estira. Cuando va rápido, la masa se queda casi quieta y el resorte absorbe todo el recorrido. Entre ambos casos está la **resonancia**.</translation>
    </message>
    <message>
        <source>Tap the curve, and the spring is driven at that frequency.</source>
        <translation>Toca la curva y el resorte se fuerza a esa frecuencia.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping.</source>
        <translation>Pulsa Fijar y aumenta el amortiguamiento.</translation>
    </message>
    <message>
        <source>The swinging spring</source>
        <translation>El péndulo elástico</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back</source>
        <translation>Un rebote se vuelve oscilación, y al revés</translation>
    </message>
    <message>
        <source>A mass on a spring can bounce and swing. Here it bounces just twice in the time of one swing, so each bounce pumps the swing, as a child does by standing up and crouching. The energy passes from one to the other, and back.</source>
        <translation>Una masa en un resorte puede rebotar y oscilar de lado a lado. Aquí rebota justo dos veces en lo que dura una oscilación, así que cada rebote la impulsa, como hace un niño en un columpio al levantarse y agacharse. La energía pasa de un movimiento al otro, y vuelve.</translation>
    </message>
    <message>
        <source>That takes a mass that stretches the spring by a third of its length $L$:</source>
        <translation>Para eso hace falta una masa que estire el resorte un tercio de su longitud $L$:</translation>
    </message>
    <message>
        <source>Change the stiffness to 30 N/m, and restart. The bounce now stays a bounce.</source>
        <translation>Cambia la rigidez a 30 N/m y reinicia. Ahora el rebote sigue siendo un rebote.</translation>
    </message>
    <message>
        <source>Set the starting angle to 0. With no swing to pump, nothing is passed on.</source>
        <translation>Pon el ángulo inicial a 0. Sin oscilación que impulsar, no se transfiere nada.</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Péndulos acoplados</translation>
    </message>
    <message>
        <source>Beats, and two normal modes</source>
        <translation>Pulsaciones y dos modos normales</translation>
    </message>
    <message>
        <source>A spring joins two equal pendulums. Start one, and it hands its whole swing to the other, and then gets it back. These are **beats**.</source>
        <translation>Un resorte une dos péndulos iguales. Pon uno en marcha: le cede toda su oscilación al otro y luego la recupera. Son las **pulsaciones**.</translation>
    </message>
    <message>
        <source>There are two **normal modes**, in which nothing is handed over. In step, the spring never stretches. Opposite, a spring of stiffness $κ$, fixed $z$ below the pivots, helps gravity:</source>
        <translation>Hay dos **modos normales**, en los que no se cede nada. En fase, el resorte nunca se estira. En oposición, un resorte de rigidez $κ$, sujeto a una distancia $z$ bajo los pivotes, ayuda a la gravedad:</translation>
    </message>
    <message>
        <source>Every small motion is a sum of the two. The swing goes over to B and comes back in the time</source>
        <translation>Todo movimiento pequeño es una suma de los dos. La oscilación pasa a B y vuelve en el tiempo</translation>
    </message>
    <message>
        <source>Halve the coupling, and the beats take about twice as long.</source>
        <translation>Reduce el acoplamiento a la mitad y las pulsaciones durarán más o menos el doble.</translation>
    </message>
    <message>
        <source>Tap each mode, and compare their periods. Undo brings the beats back.</source>
        <translation>Toca cada modo y compara sus periodos. Deshacer recupera las pulsaciones.</translation>
    </message>
    <message>
        <source>The compound pendulum</source>
        <translation>El péndulo físico</translation>
    </message>
    <message>
        <source>Where does a metre rule swing quickest?</source>
        <translation>¿Dónde oscila más rápido una regla de un metro?</translation>
    </message>
    <message>
        <source>A metre rule hangs from a pivot that is $h$ above its centre of mass, which is marked. With $K$ for its **radius of gyration**, a small swing takes</source>
        <translation>Una regla de un metro cuelga de un pivote situado a una distancia $h$ por encima de su centro de masa, que está marcado. Si $K$ es su **radio de giro**, una oscilación pequeña dura</translation>
    </message>
    <message>
        <source>A bob on a string of the **equivalent length** $h$ + $K$²/$h$ keeps step with it. The period is least where $h$ = $K$, which for a bare rule is 0.289 of its length.</source>
        <translation>Una lenteja en un hilo con la **longitud equivalente** $h$ + $K$²/$h$ va al compás con ella. El periodo es mínimo cuando $h$ = $K$, que en una regla sola es 0,289 veces su longitud.</translation>
    </message>
    <message>
        <source>Tap the curve to hang the rule from that point. Find two points with the same period.</source>
        <translation>Toca la curva para colgar la regla de ese punto. Busca dos puntos con el mismo periodo.</translation>
    </message>
    <message>
        <source>Move the pivot past the middle, and the rule hangs the other way up.</source>
        <translation>Lleva el pivote más allá del centro y la regla colgará al revés.</translation>
    </message>
    <message>
        <source>The pendulum wave</source>
        <translation>La onda de péndulos</translation>
    </message>
    <message>
        <source>Fifteen pendulums, and how to build them</source>
        <translation>Quince péndulos, y cómo construirlos</translation>
    </message>
    <message>
        <source>These pendulums hang in a row, and you see them from its end. In the time that they take to line up, each makes one swing more than the one before.</source>
        <translation>Estos péndulos cuelgan en fila, y los ves desde un extremo. En el tiempo que tardan en alinearse, cada uno hace una oscilación más que el anterior.</translation>
    </message>
    <message>
        <source>On the way they form a snake, then three rows, and at half time two. The lengths come from the exact period at the starting angle, so the row lines up again however wide the swing.</source>
        <translation>Mientras tanto forman una serpiente, luego tres filas y, a mitad del tiempo, dos. Las longitudes salen del periodo exacto para el ángulo inicial, así que la fila vuelve a alinearse por amplia que sea la oscilación.</translation>
    </message>
    <message>
        <source>Pause at 30 s, and at 20 s. How many rows are there?</source>
        <translation>Pausa a los 30 s y a los 20 s. ¿Cuántas filas hay?</translation>
    </message>
    <message>
        <source>To build one, choose the angle that you will let it go from, and copy the lengths. Friction narrows a real swing, so a small angle works best.</source>
        <translation>Para construir una, elige el ángulo desde el que la soltarás y copia las longitudes. La fricción reduce la amplitud de una oscilación real, así que funciona mejor un ángulo pequeño.</translation>
    </message>
    <message>
        <source>The jump of a resonance</source>
        <translation>El salto de una resonancia</translation>
    </message>
    <message>
        <source>Two swings for one drive: hysteresis</source>
        <translation>Dos oscilaciones para un forzamiento: histéresis</translation>
    </message>
    <message>
        <source>A wide swing is slower than a small one, so under a strong drive the resonance curve leans to the left. Over a range of frequencies there are then two steady swings.</source>
        <translation>Una oscilación amplia es más lenta que una pequeña, así que con un forzamiento intenso la curva de resonancia se inclina a la izquierda. Entonces, en un intervalo de frecuencias hay dos oscilaciones estables.</translation>
    </message>
    <message>
        <source>Which one you get depends on the past. That is **hysteresis**. Going up, the swing stays small until it has to jump. Going down, it grows wider and wider until it drops.</source>
        <translation>Cuál de ellas obtienes depende del pasado. Eso es la **histéresis**. Al subir, la oscilación sigue siendo pequeña hasta que tiene que saltar. Al bajar, se hace cada vez más amplia hasta que cae.</translation>
    </message>
    <message>
        <source>Tap the upper branch, and then the lower one at the same frequency.</source>
        <translation>Toca la rama superior y luego la inferior, a la misma frecuencia.</translation>
    </message>
    <message>
        <source>Start at 0.50 Hz, and lower the frequency in small steps, with a wait after each.</source>
        <translation>Empieza en 0,50 Hz y baja la frecuencia en pasos pequeños, esperando después de cada uno.</translation>
    </message>
    <message>
        <source>Weaken the torque until the two branches are one.</source>
        <translation>Reduce el torque hasta que las dos ramas sean una sola.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Exploración libre</translation>
    </message>
    <message>
        <source>One to five links, and a twin</source>
        <translation>De uno a cinco eslabones, y un gemelo</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Drag any bob and let go. The red pendulum, B, is a twin of A that starts a tiny angle away from it. With one link they keep together. With two or more they soon part for good, which is **chaos**.</source>
        <translation>Arrastra cualquier lenteja y suéltala. El péndulo rojo, B, es un gemelo de A que parte separado de él por un ángulo diminuto. Con un eslabón siguen juntos. Con dos o más, pronto se separan para siempre: eso es el **caos**.</translation>
    </message>
    <message>
        <source>The phase plot shows the last rod’s rate of turning against its angle.</source>
        <translation>El diagrama de fases muestra la velocidad angular de la última varilla frente a su ángulo.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. How much longer do the twins agree?</source>
        <translation>Haz que el gemelo parta mil veces más cerca. ¿Cuánto tiempo más coinciden los gemelos?</translation>
    </message>
    <message>
        <source>All controls has the lengths, the masses and everything else. Measure adds instruments and graphs, and Experiments has many more scenes.</source>
        <translation>En Todos los controles están las longitudes, las masas y todo lo demás. Medir añade instrumentos y gráficas, y en Experimentos hay muchas más escenas.</translation>
    </message>
    <message>
        <source>Butterfly effect</source>
        <translation>Efecto mariposa</translation>
    </message>
    <message>
        <source>Two starts, two futures</source>
        <translation>Dos inicios, dos futuros</translation>
    </message>
    <message>
        <source>Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is **deterministic**.</source>
        <translation>En un péndulo doble nada queda al azar. Reinícialo y dibujará siempre la misma trayectoria: es **determinista**.</translation>
    </message>
    <message>
        <source>Yet let a second one, B, start one millionth of a radian from the first. That is far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is **chaos**: no start is known well enough to predict far ahead.</source>
        <translation>Sin embargo, haz que un segundo péndulo, B, parta a una millonésima de radián del primero. Es mucho menos que el grosor de un cabello. La separación se duplica más o menos cada segundo. Durante un rato ves un solo péndulo; luego hay dos, y nunca vuelven a ir al compás. Eso es el **caos**: ningún inicio se conoce tan bien como para predecir a largo plazo.</translation>
    </message>
    <message>
        <source>The chart shows the gap between them on a log scale, where a straight climb means that it doubles in equal times.</source>
        <translation>El diagrama muestra su separación en escala logarítmica, donde una subida recta significa que se duplica en tiempos iguales.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. It buys only a few seconds.</source>
        <translation>Haz que el gemelo parta mil veces más cerca. Solo se ganan unos segundos.</translation>
    </message>
    <message>
        <source>Start both rods from 10°. Small swings are not chaotic.</source>
        <translation>Suelta ambas varillas desde 10°. Las oscilaciones pequeñas no son caóticas.</translation>
    </message>
    <message>
        <source>Chaotic double</source>
        <translation>Doble caótico</translation>
    </message>
    <message>
        <source>The simplest machine that is chaotic</source>
        <translation>La máquina caótica más sencilla</translation>
    </message>
    <message>
        <source>Hang one pendulum from another, and its wide swings never repeat. The trail’s colour shows the speed of the tip.</source>
        <translation>Cuelga un péndulo de otro y sus oscilaciones amplias nunca se repetirán. El color de la estela indica la rapidez de la punta.</translation>
    </message>
    <message>
        <source>Restart it. The path is the same every time.</source>
        <translation>Reinícialo. La trayectoria es siempre la misma.</translation>
    </message>
    <message>
        <source>Make the lower bob very light, and then very heavy.</source>
        <translation>Haz la lenteja inferior muy ligera, y luego muy pesada.</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Péndulo triple</translation>
    </message>
    <message>
        <source>Three links never settle</source>
        <translation>Tres eslabones nunca se calman</translation>
    </message>
    <message>
        <source>In a wide swing of three links, energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.</source>
        <translation>En una oscilación amplia de tres eslabones, la energía pasa de una varilla a otra, así que la punta vaga y de pronto gira como un látigo. Su trayectoria va sombreando todos los lugares que su energía le permite alcanzar.</translation>
    </message>
    <message>
        <source>A phase plot shows the last rod’s rate $ω$ against its angle $θ$. A motion that repeats draws one closed loop. This one never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.</source>
        <translation>Un diagrama de fases muestra la velocidad angular $ω$ de la última varilla frente a su ángulo $θ$. Un movimiento que se repite dibuja una curva cerrada. Este nunca se repite y, como no pierde energía, nunca se calma. Una línea que sale por 180° y vuelve por −180° es la varilla pasando por arriba.</translation>
    </message>
    <message>
        <source>With $c_{jk}$ for cos($θ_j$ − $θ_k$), the triple’s inertia and potential energy are:</source>
        <translation>Si $c_{jk}$ es cos($θ_j$ − $θ_k$), la inercia y la energía potencial del péndulo triple son:</translation>
    </message>
    <message>
        <source>Under All controls, try four links, and five.</source>
        <translation>En Todos los controles, prueba con cuatro eslabones, y con cinco.</translation>
    </message>
    <message>
        <source>Triple and its twin</source>
        <translation>El triple y su gemelo</translation>
    </message>
    <message>
        <source>A thousandth of a radian apart</source>
        <translation>A una milésima de radián</translation>
    </message>
    <message>
        <source>Two triple pendulums start a thousandth of a radian apart. One graph shows their **separation**, which is the largest difference between an angle of A and of B.</source>
        <translation>Dos péndulos triples parten separados por una milésima de radián. Una gráfica muestra su **separación**, que es la mayor diferencia entre un ángulo de A y el de B.</translation>
    </message>
    <message>
        <source>Drag the timeline back to the moment at which they part.</source>
        <translation>Arrastra la línea de tiempo hacia atrás, hasta el instante en que se separan.</translation>
    </message>
    <message>
        <source>Export that moment as a picture for a worksheet.</source>
        <translation>Exporta ese instante como imagen para una ficha de trabajo.</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Exponente de Lyapunov</translation>
    </message>
    <message>
        <source>One number that measures chaos</source>
        <translation>Un número que mide el caos</translation>
    </message>
    <message>
        <source>On a log scale, the climb of the separation $δ$ of two close starts is roughly straight. The **Lyapunov exponent** is the long-run slope of that climb, for a gap that is kept tiny:</source>
        <translation>En escala logarítmica, la separación $δ$ de dos inicios cercanos sube casi en línea recta. El **exponente de Lyapunov** es la pendiente de esa subida a largo plazo, para una separación que se mantiene diminuta:</translation>
    </message>
    <message>
        <source>Above zero it means chaos, and a gap then doubles in the time ln 2 ÷ $λ$.</source>
        <translation>Si es mayor que cero hay caos, y entonces una separación se duplica en el tiempo ln 2 ÷ $λ$.</translation>
    </message>
    <message>
        <source>A computer’s own tiny errors grow in the same way. The **trust horizon** says for how long the path on the stage is the true one.</source>
        <translation>Los diminutos errores de la propia computadora crecen de la misma manera. El **horizonte fiable** indica durante cuánto tiempo la trayectoria del escenario es la verdadera.</translation>
    </message>
    <message>
        <source>Start both rods from 10°, and the exponent cannot be told from zero.</source>
        <translation>Suelta ambas varillas desde 10° y el exponente no se distinguirá de cero.</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>Mapa de vuelcos</translation>
    </message>
    <message>
        <source>A fractal of every start</source>
        <translation>Un fractal de todos los inicios</translation>
    </message>
    <message>
        <source>Each point is one start of a double pendulum, from rest. Its colour shows how soon a rod flips over the top. In the dark middle there is too little energy for any flip.</source>
        <translation>Cada punto es un inicio de un péndulo doble, desde el reposo. Su color indica cuánto tarda una varilla en volcar, pasando por arriba. En el centro oscuro no hay energía suficiente para ningún vuelco.</translation>
    </message>
    <message>
        <source>Along the edges, neighbouring starts have quite different fates, however far you zoom in. Such an edge is a **fractal**.</source>
        <translation>En los bordes, los inicios vecinos tienen destinos muy distintos, por mucho que amplíes. Un borde así es un **fractal**.</translation>
    </message>
    <message>
        <source>Tap a point to put that start on the stage.</source>
        <translation>Toca un punto para llevar ese inicio al escenario.</translation>
    </message>
    <message>
        <source>Pinch, turn the wheel or press + to zoom in on an edge.</source>
        <translation>Pellizca, gira la rueda o pulsa + para ampliar un borde.</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Sección de Poincaré</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos</source>
        <translation>Islas de orden en un mar de caos</translation>
    </message>
    <message>
        <source>A **Poincaré section** takes one dot of the lower rod’s angle and momentum each time that the upper rod swings through the bottom to the right. All these orbits have the same energy.</source>
        <translation>Una **sección de Poincaré** marca un punto con el ángulo y el momento de la varilla inferior cada vez que la superior pasa por abajo hacia la derecha. Todas estas órbitas tienen la misma energía.</translation>
    </message>
    <message>
        <source>A regular motion draws a ring. A chaotic one scatters its dots over a whole sea.</source>
        <translation>Un movimiento regular dibuja un anillo. Uno caótico esparce sus puntos por todo un mar.</translation>
    </message>
    <message>
        <source>Raise the energy, and watch the rings melt.</source>
        <translation>Aumenta la energía y observa cómo se funden los anillos.</translation>
    </message>
    <message>
        <source>Tap the middle of an island, and then the sea, and watch the pendulum.</source>
        <translation>Toca el centro de una isla, luego el mar, y observa el péndulo.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Twenty thousand pendulums at once</source>
        <translation>Veinte mil péndulos a la vez</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. All start within a hair of each other, and the colour tells which start was which.</source>
        <translation>Cada punto es la punta de un péndulo, y la neblina son sus varillas. Todos parten casi del mismo sitio, y el color indica de qué inicio viene cada uno.</translation>
    </message>
    <message>
        <source>Chaos stretches the cloud and folds it, again and again, until it fills all the room that its energy allows.</source>
        <translation>El caos estira la nube y la pliega, una y otra vez, hasta que llena todo el espacio que su energía permite.</translation>
    </message>
    <message>
        <source>Narrow the spread. The cloud holds together only a little longer.</source>
        <translation>Reduce la dispersión. La nube solo se mantiene unida un poco más.</translation>
    </message>
    <message>
        <source>Choose Single. One link spreads slowly, and never folds.</source>
        <translation>Elige Simple. Con un eslabón se extiende despacio y nunca se pliega.</translation>
    </message>
    <message>
        <source>The driven route to chaos</source>
        <translation>La ruta forzada al caos</translation>
    </message>
    <message>
        <source>Period doubling in a bifurcation diagram</source>
        <translation>Duplicación del periodo en un diagrama de bifurcación</translation>
    </message>
    <message>
        <source>A **bifurcation diagram** shows the angle once in each cycle of the drive, for every torque. One branch means that the motion repeats in every cycle, and two that it takes two cycles.</source>
        <translation>Un **diagrama de bifurcación** muestra el ángulo una vez en cada ciclo del forzamiento, para cada torque. Una rama significa que el movimiento se repite en cada ciclo, y dos, que tarda dos ciclos.</translation>
    </message>
    <message>
        <source>This **period doubling** comes faster and faster, and ends in chaos. Each gap between doublings is about 4.669 times as wide as the next, which is Feigenbaum’s number.</source>
        <translation>Esta **duplicación del periodo** llega cada vez más pronto, y acaba en caos. Cada intervalo entre duplicaciones es unas 4,669 veces el siguiente: es el número de Feigenbaum.</translation>
    </message>
    <message>
        <source>Tap the diagram to put that torque on the stage.</source>
        <translation>Toca el diagrama para llevar ese torque al escenario.</translation>
    </message>
    <message>
        <source>Zoom in on a fork, and find a smaller copy of the whole.</source>
        <translation>Amplía una bifurcación y encuentra una copia más pequeña del conjunto.</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>Atractor extraño</translation>
    </message>
    <message>
        <source>The shape that chaos settles on</source>
        <translation>La forma en la que se asienta el caos</translation>
    </message>
    <message>
        <source>This driven pendulum never repeats itself. Yet its angle and rate, taken once in each cycle of the drive, always fall on one folded shape, a **strange attractor**.</source>
        <translation>Este péndulo forzado nunca se repite. Aun así, su ángulo y su velocidad angular, tomados una vez en cada ciclo del forzamiento, caen siempre sobre una misma figura plegada, un **atractor extraño**.</translation>
    </message>
    <message>
        <source>Zoom in on a band. It is made of finer bands.</source>
        <translation>Amplía una banda. Está hecha de bandas más finas.</translation>
    </message>
    <message>
        <source>Raise the damping, and the attractor grows thin.</source>
        <translation>Aumenta el amortiguamiento y el atractor se hará más delgado.</translation>
    </message>
    <message>
        <source>Long exposure</source>
        <translation>Larga exposición</translation>
    </message>
    <message>
        <source>Make a poster of the whole path</source>
        <translation>Haz un póster de toda la trayectoria</translation>
    </message>
    <message>
        <source>Each pass of the tip adds light, as in a photograph with the shutter left open. The path slowly shades in all the places that its energy lets it reach.</source>
        <translation>Cada pasada de la punta añade luz, como en una fotografía con el obturador abierto. La trayectoria va sombreando todos los lugares que su energía le permite alcanzar.</translation>
    </message>
    <message>
        <source>Let it run for a minute. Then press Export, and save the trails as a large picture.</source>
        <translation>Déjalo en marcha un minuto. Luego pulsa Exportar y guarda las estelas como una imagen grande.</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Modos normales</translation>
    </message>
    <message>
        <source>The simple motions in a tangle</source>
        <translation>Los movimientos sencillos de una maraña</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Para ir más allá</translation>
    </message>
    <message>
        <source>In a **normal mode** all the rods keep step, at one frequency. There is one mode for each link, and every small swing is a sum of them. The **spectrum** has a peak for each mode in the motion.</source>
        <translation>En un **modo normal**, todas las varillas van al compás, con una sola frecuencia. Hay un modo por cada eslabón, y toda oscilación pequeña es una suma de ellos. El **espectro** tiene un pico por cada modo presente en el movimiento.</translation>
    </message>
    <message>
        <source>Start each mode. The tangle becomes a straight line.</source>
        <translation>Inicia cada modo. La maraña se convierte en una recta.</translation>
    </message>
    <message>
        <source>Pushed in time</source>
        <translation>Empujado al compás</translation>
    </message>
    <message>
        <source>One push in time, and one out of time</source>
        <translation>Un empuje al compás y otro a destiempo</translation>
    </message>
    <message>
        <source>A is pushed at first at 0.5 Hz, its natural frequency, and B just as hard at 0.3 Hz.</source>
        <translation>Al principio, A se empuja a 0,5 Hz, su frecuencia natural, y B, con la misma intensidad, a 0,3 Hz.</translation>
    </message>
    <message>
        <source>Compare the two curves once they are steady.</source>
        <translation>Compara las dos curvas cuando se estabilicen.</translation>
    </message>
    <message>
        <source>Halve the length. Which frequency suits the pendulum now?</source>
        <translation>Reduce la longitud a la mitad. ¿Qué frecuencia le va bien ahora al péndulo?</translation>
    </message>
    <message>
        <source>Parametric swing</source>
        <translation>Columpio paramétrico</translation>
    </message>
    <message>
        <source>Pump it up as a child does</source>
        <translation>Dale impulso como hace un niño</translation>
    </message>
    <message>
        <source>Shaking the pivot up and down makes gravity seem to rise and fall. At twice the natural frequency that pumps up any small swing, which is **parametric resonance**.</source>
        <translation>Al agitar el pivote arriba y abajo, parece que la gravedad aumenta y disminuye. Al doble de la frecuencia natural, eso amplifica cualquier oscilación pequeña: es la **resonancia paramétrica**.</translation>
    </message>
    <message>
        <source>Change the frequency a little, and restart. How narrow is the range that works?</source>
        <translation>Cambia un poco la frecuencia y reinicia. ¿Qué anchura tiene el intervalo en el que funciona?</translation>
    </message>
    <message>
        <source>Kapitza’s upright pendulum</source>
        <translation>El péndulo invertido de Kapitza</translation>
    </message>
    <message>
        <source>A fast shake holds it upside down</source>
        <translation>Una vibración rápida lo mantiene invertido</translation>
    </message>
    <message>
        <source>A pivot that shakes up and down fast enough holds a pendulum upright. With $A$ for the stroke and $Ω$ for 2π times the frequency, it stands if</source>
        <translation>Un pivote que sube y baja con suficiente rapidez mantiene un péndulo erguido. Si $A$ es el recorrido y $Ω$ es 2π por la frecuencia, se sostiene cuando</translation>
    </message>
    <message>
        <source>Lower the frequency until it falls, and compare that with the formula.</source>
        <translation>Baja la frecuencia hasta que caiga, y compárala con la fórmula.</translation>
    </message>
    <message>
        <source>A double of two bars</source>
        <translation>Un doble de dos barras</translation>
    </message>
    <message>
        <source>A compound pendulum with friction</source>
        <translation>Un péndulo físico con fricción</translation>
    </message>
    <message>
        <source>Real double pendulums are made of solid bars, whose mass is spread along them. Each bar is a **compound pendulum**. Friction in the joints calms the chaos after a minute or so.</source>
        <translation>Los péndulos dobles reales se hacen con barras macizas, cuya masa se reparte a lo largo de ellas. Cada barra es un **péndulo físico**. La fricción en las articulaciones calma el caos al cabo de un minuto, más o menos.</translation>
    </message>
    <message>
        <source>Take the friction away, and the chaos never ends.</source>
        <translation>Quita la fricción y el caos no acabará nunca.</translation>
    </message>
    <message>
        <source>Two triples part</source>
        <translation>Dos triples se separan</translation>
    </message>
    <message>
        <source>Watch the gap between them grow</source>
        <translation>Observa cómo crece su separación</translation>
    </message>
    <message>
        <source>The large graph shows the gap between two triple pendulums on a log scale. It climbs until it is as wide as a gap between angles can be.</source>
        <translation>La gráfica grande muestra la separación entre dos péndulos triples en escala logarítmica. Sube hasta la mayor separación posible entre ángulos.</translation>
    </message>
    <message>
        <source>Let the twin start a hundred times closer, and compare the time that the climb takes.</source>
        <translation>Haz que el gemelo parta cien veces más cerca y compara el tiempo que dura la subida.</translation>
    </message>
    <message>
        <source>Energy changes hands</source>
        <translation>La energía se intercambia</translation>
    </message>
    <message>
        <source>Where the equations come from</source>
        <translation>De dónde salen las ecuaciones</translation>
    </message>
    <message>
        <source>Rod $j$ has a length $L_j$ and an angle $θ_j$ from straight down. $B_j$ is the mass of its bob and all below it. The **Lagrangian** is the kinetic energy less the potential energy:</source>
        <translation>La varilla $j$ tiene una longitud $L_j$ y forma un ángulo $θ_j$ con la vertical hacia abajo. $B_j$ es la masa de su lenteja y de todo lo que hay debajo. El **lagrangiano** es la energía cinética menos la energía potencial:</translation>
    </message>
    <message>
        <source>Here $n$ is the larger of $j$ and $k$:</source>
        <translation>Aquí $n$ es el mayor de $j$ y $k$:</translation>
    </message>
    <message>
        <source>With a damping $b$, each rod then obeys Lagrange’s equation:</source>
        <translation>Con un amortiguamiento $b$, cada varilla cumple entonces la ecuación de Lagrange:</translation>
    </message>
    <message>
        <source>For two links without damping, that can be solved for the accelerations. With Δ for $θ_1$ − $θ_2$:</source>
        <translation>Con dos eslabones y sin amortiguamiento, se pueden despejar las aceleraciones. Si Δ es $θ_1$ − $θ_2$:</translation>
    </message>
    <message>
        <source>On the graph, the two energies change wildly, and their total does not.</source>
        <translation>En la gráfica, las dos energías cambian bruscamente, pero su total no.</translation>
    </message>
    <message>
        <source>Add some damping. The total then includes the heat.</source>
        <translation>Añade algo de amortiguamiento. El total incluye entonces el calor.</translation>
    </message>
    <message>
        <source>GLRK4 against RK4</source>
        <translation>GLRK4 frente a RK4</translation>
    </message>
    <message>
        <source>Can we trust the computer?</source>
        <translation>¿Podemos confiar en la computadora?</translation>
    </message>
    <message>
        <source>An **integrator** follows the equations in short steps. **Euler** goes straight along the present slope, and soon gains energy. **RK4**, the classical Runge–Kutta method of order 4, blends four slopes, so halving its step makes its error 16 times smaller. **DOP853**, Dormand and Prince’s method of order 8, blends twelve, for 256 times.</source>
        <translation>Un **integrador** sigue las ecuaciones en pasos cortos. **Euler** avanza en línea recta con la pendiente actual, y pronto gana energía. **RK4**, el método clásico de Runge–Kutta de orden 4, combina cuatro pendientes, de modo que al reducir su paso a la mitad su error se hace 16 veces menor. **DOP853**, el método de Dormand y Prince de orden 8, combina doce, y el error se hace 256 veces menor.</translation>
    </message>
    <message>
        <source>**GLRK4** is the Gauss–Legendre Runge–Kutta method, of order 4. Let $y$ hold the angles and momenta, and $f$ give their slopes. A step of $h$ needs two slopes that agree with each other:</source>
        <translation>**GLRK4** es el método de Runge–Kutta de Gauss–Legendre, de orden 4. Sea $y$ el conjunto de ángulos y momentos, y $f$ la función que da sus pendientes. Un paso $h$ necesita dos pendientes coherentes entre sí:</translation>
    </message>
    <message>
        <source>It starts both from the present slope, and works them out again and again, until a round moves the result by no more than 10⁻¹². After 100 rounds it gives up. Then it takes the step:</source>
        <translation>Empieza ambas con la pendiente actual y las recalcula una y otra vez, hasta que una iteración no cambie el resultado en más de 10⁻¹². Tras 100 iteraciones se rinde. Luego da el paso:</translation>
    </message>
    <message>
        <source>RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is **symplectic**: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.</source>
        <translation>Los diminutos errores de RK4 tienden hacia un mismo lado, así que su energía va bajando sin fin. GLRK4 es **simpléctico**: como el movimiento real, cada paso conserva las áreas en el espacio de ángulos y momentos. Por eso sigue casi exactamente un péndulo muy ligeramente distinto, y ese péndulo conserva su energía. Así, su error de energía fluctúa, pero se mantiene acotado.</translation>
    </message>
    <message>
        <source>Here A starts with GLRK4 and B has RK4, with long steps, no guard, and a minute to each second. The **accuracy guard** would redo a step as two halves whenever it spoiled the energy. Euler is never guarded.</source>
        <translation>Aquí A empieza con GLRK4 y B usa RK4, con pasos largos, sin control de precisión y a un minuto por segundo. El **control de precisión** repetiría un paso en dos mitades cada vez que estropeara la energía. A Euler nunca se le aplica.</translation>
    </message>
    <message>
        <source>Halve the step, and restart. How much smaller does each error become?</source>
        <translation>Reduce el paso a la mitad y reinicia. ¿Cuánto disminuye cada error?</translation>
    </message>
    <message>
        <source>Time a swing, and test mass, angle and length one at a time.</source>
        <translation>Cronometra una oscilación y prueba la masa, el ángulo y la longitud por separado.</translation>
    </message>
    <message>
        <source>Aims: to time a repeating motion well, to change one thing at a time, and to find that the length sets the period. About 20 minutes.

Before step 2, take a vote on the prediction. Many pupils expect the heavy bob to win. In step 3, compare the class’s stopwatch results: timing ten swings divides the reaction time by ten.

Answers. Step 2: they keep in step. Steps 3 and 4: 2.01 s. Step 5: neither; from 20° the period is 2.0225 s, only 0.6 % longer. Step 6: 0.25, 0.5 and 1.5 m give 1.00546, 1.42193 and 2.46286 s. Step 7: the power is 0.5. Step 8: about 4 m.

A trial that is recorded before a whole swing has passed the gate has no period. Pupils can tap it and delete it.</source>
        <translation>Objetivos: cronometrar bien un movimiento que se repite, cambiar una sola cosa cada vez y descubrir que la longitud determina el periodo. Unos 20 minutos.

Antes del paso 2, somete la predicción a votación. Muchos alumnos esperan que gane la lenteja pesada. En el paso 3, compara los resultados de cronómetro de la clase: medir diez oscilaciones divide por diez el tiempo de reacción.

Respuestas. Paso 2: van al compás. Pasos 3 y 4: 2,01 s. Paso 5: ninguno; desde 20° el periodo es 2,0225 s, solo un 0,6 % mayor. Paso 6: 0,25 m, 0,5 m y 1,5 m dan 1,00546 s, 1,42193 s y 2,46286 s. Paso 7: el exponente es 0,5. Paso 8: unos 4 m.

Un ensayo anotado antes de que pase una oscilación completa por la fotopuerta no tiene periodo. Los alumnos pueden tocarlo y eliminarlo.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Two pendulums hang side by side. Both are 1 m long, and both start from 10°. A’s bob is 1 kg. B’s is 4 kg.</source>
        <translation>Dos péndulos cuelgan uno junto al otro. Ambos miden 1 m y parten de 10°. La lenteja de A es de 1 kg. La de B, de 4 kg.</translation>
    </message>
    <message>
        <source>Which will get back to the start first?</source>
        <translation>¿Cuál volverá primero al punto de partida?</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>El ligero</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>El pesado</translation>
    </message>
    <message>
        <source>They will arrive together</source>
        <translation>Llegarán a la vez</translation>
    </message>
    <message>
        <source>Press Next to find out.</source>
        <translation>Pulsa Siguiente para averiguarlo.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébalo</translation>
    </message>
    <message>
        <source>Watch both bobs, and their curves on the graph. B is the larger, hollow bob, and its curve is hidden wherever it lies exactly under A’s.</source>
        <translation>Observa las dos lentejas y sus curvas en la gráfica. B es la lenteja más grande y hueca, y su curva no se ve donde queda justo debajo de la de A.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>¿Qué ocurre?</translation>
    </message>
    <message>
        <source>The light one pulls ahead</source>
        <translation>El ligero se adelanta</translation>
    </message>
    <message>
        <source>The heavy one pulls ahead</source>
        <translation>El pesado se adelanta</translation>
    </message>
    <message>
        <source>They keep in step</source>
        <translation>Van al compás</translation>
    </message>
    <message>
        <source>Look for any gap between the two bobs, or between their curves.</source>
        <translation>Busca alguna separación entre las dos lentejas o entre sus curvas.</translation>
    </message>
    <message>
        <source>Gravity pulls four times as hard on B, but B is four times as hard to speed up.</source>
        <translation>La gravedad atrae a B con el cuádruple de fuerza, pero cuesta el cuádruple acelerarlo.</translation>
    </message>
    <message>
        <source>Time ten swings</source>
        <translation>Cronometra diez oscilaciones</translation>
    </message>
    <message>
        <source>The period is the time for one swing, there and back. Start the stopwatch as the bob passes the middle, and stop it ten swings later. The S key works too.</source>
        <translation>El periodo es el tiempo de una oscilación, de ida y vuelta. Inicia el cronómetro cuando la lenteja pase por el centro y páralo diez oscilaciones después. También sirve la tecla S.</translation>
    </message>
    <message>
        <source>What is the period?</source>
        <translation>¿Cuál es el periodo?</translation>
    </message>
    <message>
        <source>Count “zero” as you start, count only when the bob passes in the same direction, and divide by ten.</source>
        <translation>Cuenta «cero» al empezar, cuenta solo cuando la lenteja pase en el mismo sentido y divide por diez.</translation>
    </message>
    <message>
        <source>Timing ten swings makes your reaction time matter ten times less.</source>
        <translation>Al medir diez oscilaciones, tu tiempo de reacción influye diez veces menos.</translation>
    </message>
    <message>
        <source>Use a gate</source>
        <translation>Usa una fotopuerta</translation>
    </message>
    <message>
        <source>A gate times the bob each time it passes the middle, with no reaction time at all.</source>
        <translation>Una fotopuerta cronometra la lenteja cada vez que pasa por el centro, sin ningún tiempo de reacción.</translation>
    </message>
    <message>
        <source>What period does the gate show?</source>
        <translation>¿Qué periodo marca la fotopuerta?</translation>
    </message>
    <message>
        <source>Wait for a whole swing, then copy the number that the gate shows.</source>
        <translation>Espera una oscilación completa y copia el número que marca la fotopuerta.</translation>
    </message>
    <message>
        <source>How close was your stopwatch?</source>
        <translation>¿Cuánto te acercaste con el cronómetro?</translation>
    </message>
    <message>
        <source>Mass and angle</source>
        <translation>Masa y ángulo</translation>
    </message>
    <message>
        <source>Change one thing at a time. Wait for the gate, and press Record (M). Then try 3 kg, and then 20°, and record each.</source>
        <translation>Cambia una sola cosa cada vez. Espera a la fotopuerta y pulsa Anotar (M). Luego prueba con 3 kg, después con 20°, y anota cada caso.</translation>
    </message>
    <message>
        <source>Which changes the period by more than 1 %?</source>
        <translation>¿Qué cambia el periodo en más de un 1 %?</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>La masa</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>El ángulo</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguno de los dos</translation>
    </message>
    <message>
        <source>1 % of 2 s is 0.02 s. Compare the periods in the table.</source>
        <translation>El 1 % de 2 s es 0,02 s. Compara los periodos de la tabla.</translation>
    </message>
    <message>
        <source>Mass changes nothing at all. A small angle changes very little.</source>
        <translation>La masa no cambia nada en absoluto. Un ángulo pequeño cambia muy poco.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Now try lengths of 0.25, 0.5 and 1.5 m. Each time wait for the gate, and press Record (M).</source>
        <translation>Ahora prueba longitudes de 0,25 m, 0,5 m y 1,5 m. Cada vez, espera a la fotopuerta y pulsa Anotar (M).</translation>
    </message>
    <message>
        <source>What is the period at 0.25 m?</source>
        <translation>¿Cuál es el periodo con 0,25 m?</translation>
    </message>
    <message>
        <source>Set the length to 0.25 m, and wait for a whole swing.</source>
        <translation>Pon la longitud en 0,25 m y espera una oscilación completa.</translation>
    </message>
    <message>
        <source>A quarter of the length gives half the period.</source>
        <translation>Un cuarto de la longitud da la mitad del periodo.</translation>
    </message>
    <message>
        <source>Find the rule</source>
        <translation>Encuentra la ley</translation>
    </message>
    <message>
        <source>The points lie on a curve. Choose Power law. It finds the power to which the length must be raised, to be in proportion to the period.</source>
        <translation>Los puntos están sobre una curva. Elige Potencial. Ese ajuste halla el exponente al que hay que elevar la longitud para que sea proporcional al periodo.</translation>
    </message>
    <message>
        <source>What is the power?</source>
        <translation>¿Cuál es el exponente?</translation>
    </message>
    <message>
        <source>It stands on the notebook’s graph. The fit needs at least three trials, of different lengths.</source>
        <translation>Aparece en la gráfica del cuaderno. El ajuste necesita al menos tres ensayos, de longitudes distintas.</translation>
    </message>
    <message>
        <source>A power of one half is a square root. With T for the period and L for the length, T = 2π√(L/g).</source>
        <translation>Elevar a un medio es hacer la raíz cuadrada. Si T es el periodo y L la longitud, T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>Use the rule</source>
        <translation>Usa la ley</translation>
    </message>
    <message>
        <source>A clockmaker wants a pendulum with a period of 4 s. Work out its length, then type that in to test it.</source>
        <translation>Un relojero quiere un péndulo con un periodo de 4 s. Calcula su longitud y escríbela para comprobarla.</translation>
    </message>
    <message>
        <source>How long must it be?</source>
        <translation>¿Cuánto debe medir?</translation>
    </message>
    <message>
        <source>To double the period, the length must do more than double.</source>
        <translation>Para duplicar el periodo no basta con duplicar la longitud.</translation>
    </message>
    <message>
        <source>Twice the period needs four times the length.</source>
        <translation>El doble de periodo requiere el cuádruple de longitud.</translation>
    </message>
    <message>
        <source>Find g on an unknown planet</source>
        <translation>Halla g en un planeta desconocido</translation>
    </message>
    <message>
        <source>The full practical: repeats, error bars, a straight line, and g with its uncertainty.</source>
        <translation>La práctica completa: repeticiones, barras de error, una recta y g con su incertidumbre.</translation>
    </message>
    <message>
        <source>Aims: to take repeats, to turn a curved relation into a straight line, to get a constant and its uncertainty from the slope, and to judge the result. About 45 minutes.

Give each group its own code, such as a colour. The code decides the planet, with g between 2 and 25 m/s². To print a key, choose Menu, Edit the assignment, type the codes and choose Save key. Hand out makes a copy with no key and no note. Mark hand-ins takes this lesson as the teacher’s file.

The gate is a real one: it reads to 0.001 s, and scatters by 0.01 s. For timing by hand, choose By hand under Analyse.

Answers. Step 2: weaker than on Earth if the period is over 2.01 s. Step 3: random. Step 5: T² against L. Step 6: g = 4π² ÷ slope, accepted within 5 %. Step 7: the slope’s percentage uncertainty is g’s. Step 8: a systematic error in L moves the intercept, and leaves the slope. Step 9: these error bars are generous for a mean of three, so nearly every group finds the true value within twice its uncertainty.

The swing is 5°, which makes g 0.1 % low. Lesson 3 finds out why. Forces and energies stay hidden until the reveal, since they would give g away.</source>
        <translation>Objetivos: repetir medidas, convertir una relación curva en una recta, obtener de la pendiente una constante y su incertidumbre, y valorar el resultado. Unos 45 minutos.

Da a cada grupo su propio código, por ejemplo un color. El código decide el planeta, con g entre 2 y 25 m/s². Para imprimir las soluciones, elige Menú, Editar la tarea, escribe los códigos y elige Guardar soluciones. Repartir crea una copia sin soluciones ni nota. Calificar entregas toma esta lección como archivo del docente.

La fotopuerta es real: tiene una resolución de 0,001 s y una dispersión de 0,01 s. Para cronometrar a mano, elige A mano en Analizar.

Respuestas. Paso 2: más débil que en la Tierra si el periodo supera 2,01 s. Paso 3: aleatorio. Paso 5: T² frente a L. Paso 6: g = 4π² ÷ pendiente, con un margen del 5 %. Paso 7: la incertidumbre porcentual de la pendiente es la de g. Paso 8: un error sistemático en L desplaza la ordenada en el origen y no altera la pendiente. Paso 9: estas barras de error son generosas para una media de tres, así que casi todos los grupos hallan el valor real dentro del doble de su incertidumbre.

La oscilación es de 5°, por lo que g sale un 0,1 % baja. La lección 3 averigua por qué. Las fuerzas y las energías quedan ocultas hasta revelar el valor, porque delatarían g.</translation>
    </message>
    <message>
        <source>You have landed</source>
        <translation>Has aterrizado</translation>
    </message>
    <message>
        <source>Nobody knows how strong gravity is here. You have a pendulum, and a gate that times it, though not perfectly. Type your group’s code: each group lands on a different planet.</source>
        <translation>Nadie sabe qué intensidad tiene aquí la gravedad. Tienes un péndulo y una fotopuerta que lo cronometra, aunque no a la perfección. Escribe el código de tu grupo: cada grupo aterriza en un planeta distinto.</translation>
    </message>
    <message>
        <source>On Earth, this 1 m pendulum has a period of 2.01 s. Look at the gate.</source>
        <translation>En la Tierra, este péndulo de 1 m tiene un periodo de 2,01 s. Mira la fotopuerta.</translation>
    </message>
    <message>
        <source>How does gravity here compare with Earth’s?</source>
        <translation>¿Cómo es aquí la gravedad, comparada con la de la Tierra?</translation>
    </message>
    <message>
        <source>It is weaker</source>
        <translation>Es más débil</translation>
    </message>
    <message>
        <source>It is stronger</source>
        <translation>Es más intensa</translation>
    </message>
    <message>
        <source>You will know by the end.</source>
        <translation>Lo sabrás al final.</translation>
    </message>
    <message>
        <source>One reading is not enough</source>
        <translation>Una lectura no basta</translation>
    </message>
    <message>
        <source>Wait for the gate, and press Record (M) three times. Look at the three periods in the table.</source>
        <translation>Espera a la fotopuerta y pulsa Anotar (M) tres veces. Mira los tres periodos de la tabla.</translation>
    </message>
    <message>
        <source>The readings differ. What kind of error is that?</source>
        <translation>Las lecturas son distintas. ¿Qué tipo de error es ese?</translation>
    </message>
    <message>
        <source>Random: a mean reduces it</source>
        <translation>Aleatorio: una media lo reduce</translation>
    </message>
    <message>
        <source>Systematic: a mean leaves it</source>
        <translation>Sistemático: una media no lo cambia</translation>
    </message>
    <message>
        <source>Is every reading off in the same direction?</source>
        <translation>¿Se desvían todas las lecturas en el mismo sentido?</translation>
    </message>
    <message>
        <source>So take the mean. Its uncertainty is half the range, or the gate’s own 0.01 s if that is more.</source>
        <translation>Por eso, toma la media. Su incertidumbre es la mitad del rango, o los 0,01 s de la propia fotopuerta si eso es mayor.</translation>
    </message>
    <message>
        <source>Time five lengths</source>
        <translation>Mide con cinco longitudes</translation>
    </message>
    <message>
        <source>You have timed 1 m. Now set the length to 0.25, 0.5, 0.75 and 1.5 m in turn. Each time wait for the gate, and record three trials. Then average the alike trials: each mean gets an error bar.</source>
        <translation>Ya has medido con 1 m. Ahora pon la longitud en 0,25 m, 0,5 m, 0,75 m y 1,5 m, una tras otra. Cada vez, espera a la fotopuerta y anota tres ensayos. Luego promedia los ensayos iguales: cada media tendrá una barra de error.</translation>
    </message>
    <message>
        <source>Make it straight</source>
        <translation>Conviértela en recta</translation>
    </message>
    <message>
        <source>For small swings T = 2π√(L/g), so your points lie on a curve. A straight line is easier to measure.</source>
        <translation>En oscilaciones pequeñas, T = 2π√(L/g), así que tus puntos están sobre una curva. Una recta es más fácil de medir.</translation>
    </message>
    <message>
        <source>Which graph will be a straight line?</source>
        <translation>¿Qué gráfica será una recta?</translation>
    </message>
    <message>
        <source>T against L²</source>
        <translation>T frente a L²</translation>
    </message>
    <message>
        <source>T² against L</source>
        <translation>T² frente a L</translation>
    </message>
    <message>
        <source>T against 1/L</source>
        <translation>T frente a 1/L</translation>
    </message>
    <message>
        <source>Square both sides of the formula.</source>
        <translation>Eleva al cuadrado los dos lados de la fórmula.</translation>
    </message>
    <message>
        <source>T² = (4π²/g) × L, so the slope is 4π²/g.</source>
        <translation>T² = (4π²/g) × L, así que la pendiente es 4π²/g.</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Ajusta una recta</translation>
    </message>
    <message>
        <source>Choose Columns and add the formula T^2. Under Plot choose T², against Length, and choose Line. Under Result, type g = 4pi^2/slope.</source>
        <translation>Elige Columnas y añade la fórmula T^2. En Graficar elige T², frente a Longitud, y elige Recta. En Resultado, escribe g = 4pi^2/slope.</translation>
    </message>
    <message>
        <source>What is g here?</source>
        <translation>¿Cuánto vale g aquí?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope of T² against L. Check that every trial has a period.</source>
        <translation>Divide 4π² por la pendiente de T² frente a L. Comprueba que todos los ensayos tengan periodo.</translation>
    </message>
    <message>
        <source>Now find out how sure you can be.</source>
        <translation>Ahora averigua qué seguridad puedes tener.</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>¿Qué seguridad tienes?</translation>
    </message>
    <message>
        <source>Switch on the steepest and shallowest lines. They are the worst lines that your error bars allow. Half the difference of their slopes is another measure of the slope’s uncertainty.</source>
        <translation>Activa las rectas de pendiente máxima y mínima. Son las rectas extremas que permiten tus barras de error. La mitad de la diferencia de sus pendientes es otra medida de la incertidumbre de la pendiente.</translation>
    </message>
    <message>
        <source>If the slope is uncertain by 2 %, then g is uncertain by…</source>
        <translation>Si la pendiente tiene una incertidumbre del 2 %, la de g es del…</translation>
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
        <translation>g = 4π² ÷ pendiente, y 4π² es exacto.</translation>
    </message>
    <message>
        <source>Dividing by a number keeps its percentage uncertainty. Squaring T doubled that of T.</source>
        <translation>Al dividir por un número se conserva su incertidumbre porcentual. Al elevar T al cuadrado se duplicó la de T.</translation>
    </message>
    <message>
        <source>Look for a pattern</source>
        <translation>Busca un patrón</translation>
    </message>
    <message>
        <source>Switch on the residuals: how far each point lies above the line. Random errors scatter to both sides. A curve would mean that the law is wrong.</source>
        <translation>Activa los residuos: cuánto queda cada punto por encima de la recta. Los errores aleatorios se reparten a ambos lados. Una curva indicaría que la ley es incorrecta.</translation>
    </message>
    <message>
        <source>Suppose that every length were measured 2 cm too short. What would change?</source>
        <translation>Supón que todas las longitudes se hubieran medido con 2 cm de menos. ¿Qué cambiaría?</translation>
    </message>
    <message>
        <source>The slope, and so g</source>
        <translation>La pendiente y, por tanto, g</translation>
    </message>
    <message>
        <source>The intercept, and not g</source>
        <translation>La ordenada en el origen, pero no g</translation>
    </message>
    <message>
        <source>The residuals</source>
        <translation>Los residuos</translation>
    </message>
    <message>
        <source>Every point would move sideways by the same amount.</source>
        <translation>Todos los puntos se desplazarían lo mismo hacia un lado.</translation>
    </message>
    <message>
        <source>That is why the slope gives a better g than any one trial does.</source>
        <translation>Por eso la pendiente da una g mejor que cualquier ensayo por sí solo.</translation>
    </message>
    <message>
        <source>How close were you?</source>
        <translation>¿Cuánto te acercaste?</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your g with its uncertainty, say whether it agrees, and name one thing that would improve it. Then hand in.</source>
        <translation>Revela el valor real. En tu conclusión, da tu g con su incertidumbre, di si concuerda y menciona algo que la mejoraría. Luego entrega el trabajo.</translation>
    </message>
    <message>
        <source>Which would reduce the uncertainty most?</source>
        <translation>¿Qué reduciría más la incertidumbre?</translation>
    </message>
    <message>
        <source>A heavier bob</source>
        <translation>Una lenteja más pesada</translation>
    </message>
    <message>
        <source>A wider swing</source>
        <translation>Una oscilación más amplia</translation>
    </message>
    <message>
        <source>More repeats, over a wider range of lengths</source>
        <translation>Más repeticiones, en un intervalo mayor de longitudes</translation>
    </message>
    <message>
        <source>Which of them changes the error bars, or how far apart the points lie?</source>
        <translation>¿Cuál de esas opciones cambia las barras de error o la distancia entre los puntos?</translation>
    </message>
    <message>
        <source>The mass makes no difference, and a wide swing would make g too low.</source>
        <translation>La masa no influye, y con una oscilación amplia g saldría demasiado baja.</translation>
    </message>
    <message>
        <source>Where the small-angle formula fails</source>
        <translation>Dónde falla la fórmula de ángulos pequeños</translation>
    </message>
    <message>
        <source>Follow the period from 5° to 179°, and meet the exact curve.</source>
        <translation>Sigue el periodo de 5° a 179° y conoce la curva exacta.</translation>
    </message>
    <message>
        <source>Aims: to see that T = 2π√(L/g) rests on sin θ ≈ θ, to measure how it fails, and to say where it is good enough. About 20 minutes.

The ghost moves as the pendulum would if sin θ were θ. Share the angles of step 4 among the class if time is short. Ask why the period has no limit as the start nears 180°.

Answers. Step 2: it falls behind. Step 3: T₀ = 2.00709 s. Step 4: 30° gives 2.04203 s, 90° gives 2.36905 s, 170° gives 4.89602 s and 179° gives 7.82979 s. Step 5: it grows without limit. Step 6: 22.8°, where T = 2.0272 s.</source>
        <translation>Objetivos: ver que T = 2π√(L/g) se basa en sin θ ≈ θ, medir cómo falla y decir dónde es suficientemente buena. Unos 20 minutos.

El fantasma se mueve como lo haría el péndulo si sin θ fuera θ. Si hay poco tiempo, reparte entre la clase los ángulos del paso 4. Pregunta por qué el periodo no tiene límite cuando el inicio se acerca a 180°.

Respuestas. Paso 2: se retrasa. Paso 3: T₀ = 2,00709 s. Paso 4: 30° da 2,04203 s, 90° da 2,36905 s, 170° da 4,89602 s y 179° da 7,82979 s. Paso 5: crece sin límite. Paso 6: 22,8°, donde T = 2,0272 s.</translation>
    </message>
    <message>
        <source>The formula T = 2π√(L/g) does not mention the angle. The dashed ghost obeys it exactly. Both start from 60°.</source>
        <translation>La fórmula T = 2π√(L/g) no incluye el ángulo. El fantasma de trazo discontinuo la cumple exactamente. Ambos parten de 60°.</translation>
    </message>
    <message>
        <source>What will the real pendulum do?</source>
        <translation>¿Qué hará el péndulo real?</translation>
    </message>
    <message>
        <source>Run ahead of the ghost</source>
        <translation>Adelantarse al fantasma</translation>
    </message>
    <message>
        <source>Keep in step</source>
        <translation>Ir al compás</translation>
    </message>
    <message>
        <source>Fall behind</source>
        <translation>Retrasarse</translation>
    </message>
    <message>
        <source>Press Next to let them go.</source>
        <translation>Pulsa Siguiente para soltarlos.</translation>
    </message>
    <message>
        <source>Watch the ghost</source>
        <translation>Observa el fantasma</translation>
    </message>
    <message>
        <source>Watch a few swings. Then try 5°.</source>
        <translation>Observa unas cuantas oscilaciones. Luego prueba con 5°.</translation>
    </message>
    <message>
        <source>From 60°, the real pendulum…</source>
        <translation>Desde 60°, el péndulo real…</translation>
    </message>
    <message>
        <source>runs ahead</source>
        <translation>se adelanta</translation>
    </message>
    <message>
        <source>keeps in step</source>
        <translation>va al compás</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>se retrasa</translation>
    </message>
    <message>
        <source>Restart (R), and see which gets back to the start first.</source>
        <translation>Reinicia (R) y mira cuál vuelve primero al punto de partida.</translation>
    </message>
    <message>
        <source>The pull along the arc is mg sin θ. The formula takes it to be mg θ, which is always more.</source>
        <translation>La fuerza a lo largo del arco es mg sin θ. La fórmula supone que es mg θ, que siempre es mayor.</translation>
    </message>
    <message>
        <source>The formula’s period</source>
        <translation>El periodo de la fórmula</translation>
    </message>
    <message>
        <source>Here L = 1 m and g = 9.80 m/s². You can type a sum, such as 2*pi*sqrt(3).</source>
        <translation>Aquí L = 1 m y g = 9,80 m/s². Puedes escribir una operación, como 2*pi*sqrt(3).</translation>
    </message>
    <message>
        <source>What period T₀ does the formula give?</source>
        <translation>¿Qué periodo T₀ da la fórmula?</translation>
    </message>
    <message>
        <source>Work out 2π√(1/9.80).</source>
        <translation>Calcula 2π√(1/9,80).</translation>
    </message>
    <message>
        <source>Even from 5°, the gate shows a little more.</source>
        <translation>Incluso desde 5°, la fotopuerta marca un poco más.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Start from 5°, 30°, 60°, 90°, 120°, 150°, 170° and 179°. Each time wait for the gate, then record (M).</source>
        <translation>Parte de 5°, 30°, 60°, 90°, 120°, 150°, 170° y 179°. Cada vez, espera a la fotopuerta y anota (M).</translation>
    </message>
    <message>
        <source>What is the period from 90°?</source>
        <translation>¿Cuál es el periodo desde 90°?</translation>
    </message>
    <message>
        <source>Type 90 as the angle, and wait for a whole swing.</source>
        <translation>Escribe 90 como ángulo y espera una oscilación completa.</translation>
    </message>
    <message>
        <source>That is 18 % more than the formula says.</source>
        <translation>Es un 18 % más de lo que dice la fórmula.</translation>
    </message>
    <message>
        <source>The exact curve</source>
        <translation>La curva exacta</translation>
    </message>
    <message>
        <source>The dashed curve is the exact period, which needs an elliptic integral. Your points should lie on it.</source>
        <translation>La curva discontinua es el periodo exacto, que requiere una integral elíptica. Tus puntos deberían quedar sobre ella.</translation>
    </message>
    <message>
        <source>As the start nears 180°, the period…</source>
        <translation>Cuando el inicio se acerca a 180°, el periodo…</translation>
    </message>
    <message>
        <source>levels off near 8 s</source>
        <translation>se estabiliza cerca de 8 s</translation>
    </message>
    <message>
        <source>grows without limit</source>
        <translation>crece sin límite</translation>
    </message>
    <message>
        <source>falls again</source>
        <translation>vuelve a bajar</translation>
    </message>
    <message>
        <source>Try 179.9° and 179.99°.</source>
        <translation>Prueba con 179,9° y 179,99°.</translation>
    </message>
    <message>
        <source>Near the top there is almost no pull along the arc, so the bob lingers there.</source>
        <translation>Cerca del punto más alto casi no hay fuerza a lo largo del arco, así que la lenteja se demora allí.</translation>
    </message>
    <message>
        <source>How small is small?</source>
        <translation>¿Hasta dónde es pequeño?</translation>
    </message>
    <message>
        <source>Suppose that an error of 1 % is good enough. Hunt for the angle at which the period is 1 % more than T₀.</source>
        <translation>Supón que un error del 1 % es aceptable. Busca el ángulo en el que el periodo es un 1 % mayor que T₀.</translation>
    </message>
    <message>
        <source>What is that angle?</source>
        <translation>¿Cuál es ese ángulo?</translation>
    </message>
    <message>
        <source>You are looking for a period of 2.0272 s. It lies between 20° and 30°.</source>
        <translation>Buscas un periodo de 2,0272 s. Está entre 20° y 30°.</translation>
    </message>
    <message>
        <source>Below it, the formula is good to 1 %. That is why the book says “small swings”.</source>
        <translation>Por debajo de él, el error de la fórmula no pasa del 1 %. Por eso el libro dice «oscilaciones pequeñas».</translation>
    </message>
    <message>
        <source>Energy and forces</source>
        <translation>Energía y fuerzas</translation>
    </message>
    <message>
        <source>Predict the speed and the tension at the bottom, then account for friction.</source>
        <translation>Predice la rapidez y la tensión en el punto más bajo, y luego ten en cuenta la fricción.</translation>
    </message>
    <message>
        <source>Aims: to use conservation of energy to predict a speed, to see that circular motion needs a net force, and to follow energy into heat. About 20 minutes.

Each value is hidden until the pupils have calculated it. Many expect the tension at the bottom to equal the weight. Ask which way the bob accelerates there.

Answers. Step 1: the height is 0.5 m, so 4.9 J. Step 2: √(2 × 9.80 × 0.5) = 3.1305 m/s. Step 4: mg cos 60° = 4.9 N. Step 5: mg + mv²/L = 19.6 N. Step 6: the sum stays at 4.9 J.</source>
        <translation>Objetivos: usar la conservación de la energía para predecir una rapidez, ver que el movimiento circular necesita una fuerza neta y seguir la energía hasta que se convierte en calor. Unos 20 minutos.

Cada valor está oculto hasta que los alumnos lo han calculado. Muchos esperan que la tensión en el punto más bajo sea igual al peso. Pregunta hacia dónde acelera allí la lenteja.

Respuestas. Paso 1: la altura es 0,5 m, así que 4,9 J. Paso 2: √(2 × 9,80 × 0,5) = 3,1305 m/s. Paso 4: mg cos 60° = 4,9 N. Paso 5: mg + mv²/L = 19,6 N. Paso 6: la suma se mantiene en 4,9 J.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Energía almacenada</translation>
    </message>
    <message>
        <source>A 1 kg bob on a 1 m rod is held at 60°. Its height above the lowest point is L(1 − cos 60°), and g = 9.80 m/s².</source>
        <translation>Una lenteja de 1 kg en una varilla de 1 m se sujeta a 60°. Su altura sobre el punto más bajo es L(1 − cos 60°), y g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>How much potential energy has it?</source>
        <translation>¿Cuánta energía potencial tiene?</translation>
    </message>
    <message>
        <source>cos 60° is 0.5. Then use E = mgh. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>cos 60° es 0,5. Luego usa E = mgh. Si escribes una operación, pon cos(60°): un 60 sin más está en radianes.</translation>
    </message>
    <message>
        <source>At rest, that is all the energy that it has.</source>
        <translation>En reposo, esa es toda la energía que tiene.</translation>
    </message>
    <message>
        <source>Predict the speed</source>
        <translation>Predice la rapidez</translation>
    </message>
    <message>
        <source>At the bottom, all of that energy will be kinetic: ½mv².</source>
        <translation>En el punto más bajo, toda esa energía será cinética: ½mv².</translation>
    </message>
    <message>
        <source>How fast will it be going?</source>
        <translation>¿Con qué rapidez se moverá?</translation>
    </message>
    <message>
        <source>Solve ½ × 1 × v² = 4.9.</source>
        <translation>Resuelve ½ × 1 × v² = 4,9.</translation>
    </message>
    <message>
        <source>Press Next to test it.</source>
        <translation>Pulsa Siguiente para comprobarlo.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Compruébalo</translation>
    </message>
    <message>
        <source>The swing pauses exactly at the bottom. Read the speed beside the arrow, and look at the bars. Press Play to go on.</source>
        <translation>La oscilación se pausa justo en el punto más bajo. Lee la rapidez junto a la flecha y mira las barras. Pulsa Reproducir para seguir.</translation>
    </message>
    <message>
        <source>At the bottom, how hard do you think the rod pulls?</source>
        <translation>En el punto más bajo, ¿qué fuerza crees que ejerce la varilla?</translation>
    </message>
    <message>
        <source>Less than the bob’s weight</source>
        <translation>Menos que el peso de la lenteja</translation>
    </message>
    <message>
        <source>Just the bob’s weight</source>
        <translation>Justo el peso de la lenteja</translation>
    </message>
    <message>
        <source>More than the bob’s weight</source>
        <translation>Más que el peso de la lenteja</translation>
    </message>
    <message>
        <source>The next two steps work it out.</source>
        <translation>Se calcula en los dos pasos siguientes.</translation>
    </message>
    <message>
        <source>Forces at release</source>
        <translation>Fuerzas al soltarla</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its weight, straight down, and the rod’s tension, along the rod. At release the bob is not yet moving, so the rod holds only the part of the weight that lies along it.</source>
        <translation>Sobre la lenteja actúan dos fuerzas: su peso, vertical hacia abajo, y la tensión de la varilla, a lo largo de ella. Al soltarla, la lenteja aún no se mueve, así que la varilla solo sostiene la componente del peso en su dirección.</translation>
    </message>
    <message>
        <source>What is the tension at release?</source>
        <translation>¿Cuál es la tensión al soltarla?</translation>
    </message>
    <message>
        <source>The part of the weight along the rod is mg cos 60°. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>La componente del peso en la dirección de la varilla es mg cos 60°. Si escribes una operación, pon cos(60°): un 60 sin más está en radianes.</translation>
    </message>
    <message>
        <source>That is half the weight. Switch on Rod tension to check.</source>
        <translation>Es la mitad del peso. Activa Tensión de varilla para comprobarlo.</translation>
    </message>
    <message>
        <source>Forces at the bottom</source>
        <translation>Fuerzas en el punto más bajo</translation>
    </message>
    <message>
        <source>The swing pauses at the bottom again. There the rod holds the bob up, and also bends its path into a circle, which takes mv²/L.</source>
        <translation>La oscilación vuelve a pausarse en el punto más bajo. Allí la varilla sostiene la lenteja y, además, curva su trayectoria en una circunferencia, lo que requiere mv²/L.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>¿Cuál es ahora la tensión?</translation>
    </message>
    <message>
        <source>Add the weight and mv²/L. The arrows give W and v.</source>
        <translation>Suma el peso y mv²/L. Las flechas dan W y v.</translation>
    </message>
    <message>
        <source>Twice the weight. Switch on Rod tension and Acceleration to check.</source>
        <translation>El doble del peso. Activa Tensión de varilla y Aceleración para comprobarlo.</translation>
    </message>
    <message>
        <source>Add friction</source>
        <translation>Añade fricción</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the swing dies away. Watch the bars and the graph until the run stops at ten seconds.</source>
        <translation>Ahora el pivote tiene fricción y la oscilación se atenúa. Observa las barras y la gráfica hasta que la simulación se detenga, a los diez segundos.</translation>
    </message>
    <message>
        <source>What happens to kinetic + potential + heat?</source>
        <translation>¿Qué le pasa a cinética + potencial + calor?</translation>
    </message>
    <message>
        <source>It falls to zero</source>
        <translation>Baja hasta cero</translation>
    </message>
    <message>
        <source>It stays at 4.9 J</source>
        <translation>Se mantiene en 4,9 J</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Crece</translation>
    </message>
    <message>
        <source>Watch the Total bar.</source>
        <translation>Observa la barra Total.</translation>
    </message>
    <message>
        <source>No energy is lost. What the swing had becomes heat, joule for joule.</source>
        <translation>No se pierde energía. La que tenía la oscilación se convierte en calor, hasta el último julio.</translation>
    </message>
    <message>
        <source>Damping and phase space</source>
        <translation>Amortiguamiento y espacio de fases</translation>
    </message>
    <message>
        <source>Find the border between swinging and looping, then damp the motion.</source>
        <translation>Halla la frontera entre oscilar y dar vueltas, y luego amortigua el movimiento.</translation>
    </message>
    <message>
        <source>Aims: to read a phase portrait, to find the separatrix by experiment and from energy, and to measure decay and critical damping. About 20 minutes.

Keep, above a graph, holds a curve while the next is drawn. In step 5 a tap on a graph pauses there, and the arrow keys then move the cursor by 0.01 s.

Answers. Step 2: 6.3 and 7 rad/s go over the top. Step 3: 2√(g/L) = 6.26099 rad/s. Step 4: a spiral in to the origin. Step 5: with b = 0.2 each small peak is 0.81807 of the last. Step 6: b = 2mL²√(g/L) = 6.261; 5.9 to 6.6 is accepted.</source>
        <translation>Objetivos: leer un diagrama de fases, hallar la separatriz con un experimento y a partir de la energía, y medir el decaimiento y el amortiguamiento crítico. Unos 20 minutos.

Fijar, encima de una gráfica, conserva una curva mientras se dibuja la siguiente. En el paso 5, al tocar una gráfica se pausa en ese punto, y las teclas de flecha mueven entonces el cursor 0,01 s.

Respuestas. Paso 2: con 6,3 y 7 rad/s pasa por arriba. Paso 3: 2√(g/L) = 6,26099 rad/s. Paso 4: una espiral hacia el origen. Paso 5: con b = 0,2, cada pico pequeño es 0,81807 veces el anterior. Paso 6: b = 2mL²√(g/L) = 6,261; se acepta de 5,9 a 6,6.</translation>
    </message>
    <message>
        <source>A phase plot shows the angle across and the rate of turning up, so one point tells all about the pendulum. This one is pushed from the bottom at 3 rad/s.</source>
        <translation>Un diagrama de fases muestra el ángulo en horizontal y la velocidad angular en vertical, así que un punto lo dice todo sobre el péndulo. Este se lanza desde abajo a 3 rad/s.</translation>
    </message>
    <message>
        <source>What shape will it draw?</source>
        <translation>¿Qué forma dibujará?</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Una recta</translation>
    </message>
    <message>
        <source>A closed loop</source>
        <translation>Una curva cerrada</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>Una espiral</translation>
    </message>
    <message>
        <source>Press Next to see.</source>
        <translation>Pulsa Siguiente para verlo.</translation>
    </message>
    <message>
        <source>Push harder</source>
        <translation>Empuja más fuerte</translation>
    </message>
    <message>
        <source>When the curve is whole, press Keep above the phase plot. Then set the rate to 6.2, 6.3 and 7 rad/s, keeping each curve.</source>
        <translation>Cuando la curva esté completa, pulsa Fijar encima del diagrama de fases. Luego pon la velocidad angular en 6,2; 6,3 y 7 rad/s, y fija cada curva.</translation>
    </message>
    <message>
        <source>Which pushes carry it over the top?</source>
        <translation>¿Con qué empujones pasa por arriba?</translation>
    </message>
    <message>
        <source>Only 7 rad/s</source>
        <translation>Solo 7 rad/s</translation>
    </message>
    <message>
        <source>6.3 and 7 rad/s</source>
        <translation>6,3 y 7 rad/s</translation>
    </message>
    <message>
        <source>6.2, 6.3 and 7 rad/s</source>
        <translation>6,2; 6,3 y 7 rad/s</translation>
    </message>
    <message>
        <source>Watch the bob near the top, or see whether its curve closes.</source>
        <translation>Observa la lenteja cerca del punto más alto, o mira si su curva se cierra.</translation>
    </message>
    <message>
        <source>A swing is a closed loop. A rotation runs off one side and comes back on the other.</source>
        <translation>Una oscilación es una curva cerrada. Una rotación sale por un lado y vuelve por el otro.</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>La frontera</translation>
    </message>
    <message>
        <source>The curve between the two kinds of motion is the separatrix. Hunt for it, or work it out: ½mL²ω² must just equal 2mgL. To draw it, open the graph’s title and choose Axes and theory.</source>
        <translation>La curva que hay entre los dos tipos de movimiento es la separatriz. Búscala probando, o calcúlala: ½mL²ω² debe ser justo igual a 2mgL. Para dibujarla, abre el título de la gráfica y elige Ejes y teoría.</translation>
    </message>
    <message>
        <source>Which push just reaches the top?</source>
        <translation>¿Con qué empujón llega justo hasta arriba?</translation>
    </message>
    <message>
        <source>It lies between 6.2 and 6.3. Solve for ω with L = 1 m and g = 9.80 m/s².</source>
        <translation>Está entre 6,2 y 6,3. Despeja ω con L = 1 m y g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>ω = 2√(g/L). With exactly that push, the climb would take for ever.</source>
        <translation>ω = 2√(g/L). Con ese empujón exacto, la subida duraría para siempre.</translation>
    </message>
    <message>
        <source>Add damping</source>
        <translation>Añade amortiguamiento</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the push is 8 rad/s. The dashed curve is the separatrix.</source>
        <translation>Ahora el pivote tiene fricción, y el empujón es de 8 rad/s. La curva discontinua es la separatriz.</translation>
    </message>
    <message>
        <source>Where does the path end?</source>
        <translation>¿Dónde termina la trayectoria?</translation>
    </message>
    <message>
        <source>On the separatrix</source>
        <translation>En la separatriz</translation>
    </message>
    <message>
        <source>On a small loop</source>
        <translation>En una pequeña curva cerrada</translation>
    </message>
    <message>
        <source>At the origin</source>
        <translation>En el origen</translation>
    </message>
    <message>
        <source>Wait half a minute, or raise the speed.</source>
        <translation>Espera medio minuto o aumenta la velocidad de reproducción.</translation>
    </message>
    <message>
        <source>It loses energy, drops inside the separatrix, and spirals in to rest.</source>
        <translation>Pierde energía, cae dentro de la separatriz y va en espiral hasta el reposo.</translation>
    </message>
    <message>
        <source>Measure the decay</source>
        <translation>Mide el decaimiento</translation>
    </message>
    <message>
        <source>This small swing has the same damping, b = 0.2. Tap a peak on the graph against time, and read its height. The arrow keys move the cursor finely. Then read the next peak above zero.</source>
        <translation>Esta oscilación pequeña tiene el mismo amortiguamiento, b = 0,2. Toca un pico de la gráfica frente al tiempo y lee su altura. Las teclas de flecha mueven el cursor poco a poco. Luego lee el siguiente pico por encima de cero.</translation>
    </message>
    <message>
        <source>What is the second height divided by the first?</source>
        <translation>¿Cuánto da la segunda altura dividida por la primera?</translation>
    </message>
    <message>
        <source>Use two neighbouring peaks on the same side. You can type the division itself.</source>
        <translation>Usa dos picos seguidos del mismo lado. Puedes escribir la división directamente.</translation>
    </message>
    <message>
        <source>Every peak is the same share of the last, so the decay is exponential.</source>
        <translation>Cada pico es la misma fracción del anterior, así que el decaimiento es exponencial.</translation>
    </message>
    <message>
        <source>Critical damping</source>
        <translation>Amortiguamiento crítico</translation>
    </message>
    <message>
        <source>A door closer should return fast and never overshoot. On the log graph, each pass through zero shows as a sharp dip. Raise the damping, and restart (R), until the dips are gone.</source>
        <translation>Un cierrapuertas debe volver rápido y no pasarse nunca. En la gráfica logarítmica, cada paso por cero se ve como una caída brusca. Aumenta el amortiguamiento y reinicia (R) hasta que desaparezcan las caídas.</translation>
    </message>
    <message>
        <source>What is the least b with no overshoot?</source>
        <translation>¿Cuál es el menor b con el que no se pasa?</translation>
    </message>
    <message>
        <source>It lies between 5 and 8. Look for the last dip, late in the graph.</source>
        <translation>Está entre 5 y 8. Busca la última caída, hacia el final de la gráfica.</translation>
    </message>
    <message>
        <source>Theory gives b = 2mL²√(g/L) = 6.261. More than that only slows the return.</source>
        <translation>La teoría da b = 2mL²√(g/L) = 6,261. Un valor mayor solo hace más lento el regreso.</translation>
    </message>
    <message>
        <source>Find the two simple motions hidden in a double pendulum, and mix them.</source>
        <translation>Encuentra los dos movimientos sencillos ocultos en un péndulo doble, y mézclalos.</translation>
    </message>
    <message>
        <source>Aims: to find the normal modes of coupled oscillators, and to see any small motion as their sum. About 20 minutes.

The mode buttons start a swing of at most 5°, so the gate reads a little more than the linear theory: 1.5 % in the fastest mode of three links. For equal links ω² = (2 ∓ √2) g/L.

Answers. Step 2: 2.62239 s. Step 3: θ₂/θ₁ = +√2. Step 4: 1.08623 s, with θ₂/θ₁ = −√2. Step 5: two peaks, near 0.38 and 0.92 Hz. Step 6: the swing passes back and forth between the bobs. Step 7: three modes, of 3.113, 1.325 and 0.800 s.</source>
        <translation>Objetivos: hallar los modos normales de osciladores acoplados y ver cualquier movimiento pequeño como suma de ellos. Unos 20 minutos.

Los botones de modo inician una oscilación de 5° como máximo, así que la fotopuerta marca algo más que la teoría lineal: un 1,5 % en el modo más rápido de tres eslabones. Con eslabones iguales, ω² = (2 ∓ √2) g/L.

Respuestas. Paso 2: 2,62239 s. Paso 3: θ₂/θ₁ = +√2. Paso 4: 1,08623 s, con θ₂/θ₁ = −√2. Paso 5: dos picos, cerca de 0,38 y 0,92 Hz. Paso 6: la oscilación va y viene entre las lentejas. Paso 7: tres modos, de 3,113 s, 1,325 s y 0,800 s.</translation>
    </message>
    <message>
        <source>Even a small swing of a double pendulum looks untidy. The first graph plots one angle against the other.</source>
        <translation>Hasta una oscilación pequeña de un péndulo doble parece desordenada. La primera gráfica representa un ángulo frente al otro.</translation>
    </message>
    <message>
        <source>Is there a start from which both rods keep in step?</source>
        <translation>¿Hay algún inicio con el que ambas varillas vayan al compás?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes, one</source>
        <translation>Sí, uno</translation>
    </message>
    <message>
        <source>Yes, two</source>
        <translation>Sí, dos</translation>
    </message>
    <message>
        <source>Press Next to look for one.</source>
        <translation>Pulsa Siguiente para buscar uno.</translation>
    </message>
    <message>
        <source>The slow mode</source>
        <translation>El modo lento</translation>
    </message>
    <message>
        <source>Start mode 1. The tangle becomes a straight line.</source>
        <translation>Inicia el modo 1. La maraña se convierte en una recta.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>¿Cuál es su periodo?</translation>
    </message>
    <message>
        <source>Start mode 1, and wait for the gate.</source>
        <translation>Inicia el modo 1 y espera a la fotopuerta.</translation>
    </message>
    <message>
        <source>Both rods swing with one period. That is a normal mode.</source>
        <translation>Ambas varillas oscilan con un mismo periodo. Eso es un modo normal.</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>Su forma</translation>
    </message>
    <message>
        <source>Tap the line near one end, and read both angles above the graph.</source>
        <translation>Toca la recta cerca de un extremo y lee los dos ángulos encima de la gráfica.</translation>
    </message>
    <message>
        <source>What is θ₂ ÷ θ₁?</source>
        <translation>¿Cuánto vale θ₂ ÷ θ₁?</translation>
    </message>
    <message>
        <source>Start mode 1 first. You can type the division itself.</source>
        <translation>Inicia primero el modo 1. Puedes escribir la división directamente.</translation>
    </message>
    <message>
        <source>It is √2, all through the swing.</source>
        <translation>Vale √2 durante toda la oscilación.</translation>
    </message>
    <message>
        <source>The fast mode</source>
        <translation>El modo rápido</translation>
    </message>
    <message>
        <source>Now start mode 2. The line slopes the other way: θ₂ ÷ θ₁ = −√2.</source>
        <translation>Ahora inicia el modo 2. La recta se inclina hacia el otro lado: θ₂ ÷ θ₁ = −√2.</translation>
    </message>
    <message>
        <source>Start mode 2, press Play, and wait for the gate.</source>
        <translation>Inicia el modo 2, pulsa Reproducir y espera a la fotopuerta.</translation>
    </message>
    <message>
        <source>The rods swing against each other, so the pull back is stronger.</source>
        <translation>Las varillas oscilan en sentidos opuestos, así que la fuerza recuperadora es mayor.</translation>
    </message>
    <message>
        <source>A mixture</source>
        <translation>Una mezcla</translation>
    </message>
    <message>
        <source>This is the untidy start again. The spectrum shows which frequencies are in it. Let it run for a while.</source>
        <translation>Este es otra vez el inicio desordenado. El espectro muestra qué frecuencias contiene. Déjalo en marcha un rato.</translation>
    </message>
    <message>
        <source>What does the spectrum show?</source>
        <translation>¿Qué muestra el espectro?</translation>
    </message>
    <message>
        <source>One peak</source>
        <translation>Un pico</translation>
    </message>
    <message>
        <source>Two peaks, one for each mode</source>
        <translation>Dos picos, uno por cada modo</translation>
    </message>
    <message>
        <source>A broad smear</source>
        <translation>Una banda ancha y difusa</translation>
    </message>
    <message>
        <source>Compare the peaks with 1 ÷ 2.62 s and 1 ÷ 1.09 s.</source>
        <translation>Compara los picos con 1 ÷ 2,62 s y 1 ÷ 1,09 s.</translation>
    </message>
    <message>
        <source>Any small motion is a sum of the two modes.</source>
        <translation>Cualquier movimiento pequeño es una suma de los dos modos.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Pulsaciones</translation>
    </message>
    <message>
        <source>The top bob is now fifty times as heavy as the lower one, which brings the two periods close together.</source>
        <translation>Ahora la lenteja superior pesa cincuenta veces lo que la inferior, lo que acerca mucho los dos periodos.</translation>
    </message>
    <message>
        <source>What does the lower bob’s swing do?</source>
        <translation>¿Qué hace la oscilación de la lenteja inferior?</translation>
    </message>
    <message>
        <source>It stays the same size</source>
        <translation>Mantiene su amplitud</translation>
    </message>
    <message>
        <source>It grows and shrinks in turn</source>
        <translation>Crece y disminuye alternativamente</translation>
    </message>
    <message>
        <source>It dies away for good</source>
        <translation>Se extingue para siempre</translation>
    </message>
    <message>
        <source>Watch the graph of θ₂ for twenty seconds.</source>
        <translation>Observa la gráfica de θ₂ durante veinte segundos.</translation>
    </message>
    <message>
        <source>The two modes drift in and out of step, and pass energy between the bobs.</source>
        <translation>Los dos modos se desfasan y vuelven a ponerse en fase, y pasan la energía de una lenteja a otra.</translation>
    </message>
    <message>
        <source>Three links</source>
        <translation>Tres eslabones</translation>
    </message>
    <message>
        <source>There is one mode for each link. Try all three.</source>
        <translation>Hay un modo por cada eslabón. Prueba los tres.</translation>
    </message>
    <message>
        <source>What is the period of the fastest?</source>
        <translation>¿Cuál es el periodo del más rápido?</translation>
    </message>
    <message>
        <source>Start mode 3, and wait for the gate.</source>
        <translation>Inicia el modo 3 y espera a la fotopuerta.</translation>
    </message>
    <message>
        <source>In the fastest mode, each rod swings against its neighbours. The gate reads 1.5 % more than theory, because even 5° is not tiny.</source>
        <translation>En el modo más rápido, cada varilla oscila en sentido opuesto a sus vecinas. La fotopuerta marca un 1,5 % más que la teoría, porque ni siquiera 5° es un ángulo diminuto.</translation>
    </message>
    <message>
        <source>From order to chaos</source>
        <translation>Del orden al caos</translation>
    </message>
    <message>
        <source>Watch a tiny difference grow, and measure how fast.</source>
        <translation>Observa cómo crece una diferencia diminuta y mide con qué rapidez.</translation>
    </message>
    <message>
        <source>Aims: to tell chaos from randomness, to see that small differences grow exponentially, and to see why better measurement buys little more prediction. About 20 minutes.

A and B have split when one of their angles differs by 0.5 rad. Take a vote in step 4: most pupils expect a thousand times as long. Link the ending to weather forecasts.

Answers. Step 1: exactly the same path. Step 2: from 10° there is no split in 60 s. Step 3: 6.82 s. Step 5: 10.54 s. Step 6: 14.7 s, since the gap grows by a factor of 1000 in 4 to 6 s. Step 7: all over the place. Step 8: at small angles, where there is too little energy to flip.</source>
        <translation>Objetivos: distinguir el caos del azar, ver que las diferencias pequeñas crecen exponencialmente y ver por qué medir mejor apenas alarga la predicción. Unos 20 minutos.

A y B han divergido cuando uno de sus ángulos difiere en 0,5 rad. Haz una votación en el paso 4: la mayoría de los alumnos espera mil veces más tiempo. Relaciona el final con los pronósticos del tiempo.

Respuestas. Paso 1: exactamente la misma trayectoria. Paso 2: desde 10° no divergen en 60 s. Paso 3: 6,82 s. Paso 5: 10,54 s. Paso 6: 14,7 s, porque la separación tarda de 4 a 6 s en multiplicarse por 1000. Paso 7: por todas partes. Paso 8: con ángulos pequeños, donde no hay energía suficiente para volcar.</translation>
    </message>
    <message>
        <source>Twice the same</source>
        <translation>Dos veces lo mismo</translation>
    </message>
    <message>
        <source>This double pendulum stops after 10 s. Press Keep above the large graph, then restart (R) and play it again.</source>
        <translation>Este péndulo doble se detiene a los 10 s. Pulsa Fijar encima de la gráfica grande, luego reinicia (R) y vuelve a reproducirlo.</translation>
    </message>
    <message>
        <source>How does the second run compare?</source>
        <translation>¿Cómo es la segunda simulación, comparada con la primera?</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>Es exactamente igual</translation>
    </message>
    <message>
        <source>It starts the same, then differs</source>
        <translation>Empieza igual y luego cambia</translation>
    </message>
    <message>
        <source>It differs from the start</source>
        <translation>Es distinta desde el principio</translation>
    </message>
    <message>
        <source>Look for any gap between the kept curve and the new one.</source>
        <translation>Busca alguna separación entre la curva fijada y la nueva.</translation>
    </message>
    <message>
        <source>Nothing here is random. The same start always gives the same motion.</source>
        <translation>Aquí nada es aleatorio. El mismo inicio da siempre el mismo movimiento.</translation>
    </message>
    <message>
        <source>A small swing</source>
        <translation>Una oscilación pequeña</translation>
    </message>
    <message>
        <source>B, in red, starts 0.001 rad from A: a millimetre at the first bob. Both start near 10°. The graph shows the gap between them.</source>
        <translation>B, en rojo, parte a 0,001 rad de A: un milímetro en la primera lenteja. Ambos parten cerca de 10°. La gráfica muestra su separación.</translation>
    </message>
    <message>
        <source>What does the gap do in 60 s?</source>
        <translation>¿Qué hace la separación en 60 s?</translation>
    </message>
    <message>
        <source>It stays tiny</source>
        <translation>Sigue siendo diminuta</translation>
    </message>
    <message>
        <source>It grows until they split</source>
        <translation>Crece hasta que divergen</translation>
    </message>
    <message>
        <source>The scale is logarithmic. Look at the numbers on it.</source>
        <translation>La escala es logarítmica. Fíjate en sus números.</translation>
    </message>
    <message>
        <source>In orderly motion, a small error stays small.</source>
        <translation>En un movimiento ordenado, un error pequeño sigue siendo pequeño.</translation>
    </message>
    <message>
        <source>A large swing</source>
        <translation>Una oscilación grande</translation>
    </message>
    <message>
        <source>The gap at the start is the same, but now both start from 120°.</source>
        <translation>La separación inicial es la misma, pero ahora ambos parten de 120°.</translation>
    </message>
    <message>
        <source>When do A and B split?</source>
        <translation>¿Cuándo divergen A y B?</translation>
    </message>
    <message>
        <source>The split is marked on the graph, where the gap reaches 0.5 rad.</source>
        <translation>La divergencia está marcada en la gráfica, donde la separación llega a 0,5 rad.</translation>
    </message>
    <message>
        <source>A millimetre has become a wholly different motion.</source>
        <translation>Un milímetro se ha convertido en un movimiento totalmente distinto.</translation>
    </message>
    <message>
        <source>Now B starts a thousand times closer to A: a thousandth of a millimetre.</source>
        <translation>Ahora B parte mil veces más cerca de A: a una milésima de milímetro.</translation>
    </message>
    <message>
        <source>How long will they stay together?</source>
        <translation>¿Cuánto tiempo seguirán juntos?</translation>
    </message>
    <message>
        <source>A few seconds longer</source>
        <translation>Unos segundos más</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>Alrededor de un minuto</translation>
    </message>
    <message>
        <source>About two hours</source>
        <translation>Unas dos horas</translation>
    </message>
    <message>
        <source>A thousand times closer</source>
        <translation>Mil veces más cerca</translation>
    </message>
    <message>
        <source>Watch the gap climb.</source>
        <translation>Observa cómo sube la separación.</translation>
    </message>
    <message>
        <source>When do they split now?</source>
        <translation>¿Cuándo divergen ahora?</translation>
    </message>
    <message>
        <source>Wait for the mark on the graph.</source>
        <translation>Espera a que aparezca la marca en la gráfica.</translation>
    </message>
    <message>
        <source>A start that is a thousand times better buys less than four seconds.</source>
        <translation>Con un inicio mil veces mejor se ganan menos de cuatro segundos.</translation>
    </message>
    <message>
        <source>Read the slope</source>
        <translation>Lee la pendiente</translation>
    </message>
    <message>
        <source>On this scale, each step up multiplies the gap. So a straight climb means that it doubles in equal times. Suppose that B starts a thousand times closer yet again, at 10⁻⁹ rad.</source>
        <translation>En esta escala, cada división hacia arriba multiplica la separación. Por eso, una subida recta significa que se duplica en tiempos iguales. Supón que B parte otras mil veces más cerca, a 10⁻⁹ rad.</translation>
    </message>
    <message>
        <source>When will they split?</source>
        <translation>¿Cuándo divergirán?</translation>
    </message>
    <message>
        <source>At about 15 s</source>
        <translation>Hacia los 15 s</translation>
    </message>
    <message>
        <source>At about 2 minutes</source>
        <translation>Hacia los 2 minutos</translation>
    </message>
    <message>
        <source>At about 3 hours</source>
        <translation>Hacia las 3 horas</translation>
    </message>
    <message>
        <source>See how long the line takes to climb by a factor of 1000, and add that.</source>
        <translation>Mira cuánto tarda la línea en subir un factor de 1000, y suma ese tiempo.</translation>
    </message>
    <message>
        <source>Each factor of 1000 buys the same few seconds. To test it, let the twin start apart by 1e-9. The long-run rate of this growth is the Lyapunov exponent.</source>
        <translation>Con cada factor de 1000 se ganan los mismos pocos segundos. Para comprobarlo, pon la separación inicial del gemelo en 1e-9. El ritmo de este crecimiento a largo plazo es el exponente de Lyapunov.</translation>
    </message>
    <message>
        <source>A whole cloud</source>
        <translation>Toda una nube</translation>
    </message>
    <message>
        <source>Here are the tips of 20,000 pendulums, all started within a thousandth of a radian.</source>
        <translation>Estas son las puntas de 20 000 péndulos, que parten todos dentro de una milésima de radián.</translation>
    </message>
    <message>
        <source>After 15 s, where could the tip be?</source>
        <translation>Al cabo de 15 s, ¿dónde podría estar la punta?</translation>
    </message>
    <message>
        <source>Still in one place</source>
        <translation>Todavía en un solo lugar</translation>
    </message>
    <message>
        <source>Almost anywhere within reach</source>
        <translation>Casi en cualquier lugar a su alcance</translation>
    </message>
    <message>
        <source>Wait for the cloud to burst.</source>
        <translation>Espera a que la nube estalle.</translation>
    </message>
    <message>
        <source>The law is exact, yet the forecast is useless. The weather is like this too.</source>
        <translation>La ley es exacta y, aun así, el pronóstico no sirve. Con el tiempo atmosférico pasa lo mismo.</translation>
    </message>
    <message>
        <source>A map of all starts</source>
        <translation>Un mapa de todos los inicios</translation>
    </message>
    <message>
        <source>Each point of the map is one start, coloured by how soon a rod flips over. Tap a point to try it. Zoom in on an edge.</source>
        <translation>Cada punto del mapa es un inicio, coloreado según lo que tarda una varilla en volcar. Toca un punto para probarlo. Amplía un borde.</translation>
    </message>
    <message>
        <source>Where do the rods never flip?</source>
        <translation>¿Dónde no vuelcan nunca las varillas?</translation>
    </message>
    <message>
        <source>Near the corners</source>
        <translation>Cerca de las esquinas</translation>
    </message>
    <message>
        <source>Around the middle</source>
        <translation>En torno al centro</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>En ninguna parte</translation>
    </message>
    <message>
        <source>The middle of the map is where both rods start hanging down.</source>
        <translation>En el centro del mapa, ambas varillas parten colgando hacia abajo.</translation>
    </message>
    <message>
        <source>Low starts lack the energy to flip. Outside that region, order and chaos are finely mixed.</source>
        <translation>A los inicios bajos les falta energía para volcar. Fuera de esa región, el orden y el caos están finamente mezclados.</translation>
    </message>
    <message>
        <source>Catch a simulation making errors, and learn which checks to believe.</source>
        <translation>Sorprende a una simulación cometiendo errores y aprende en qué comprobaciones confiar.</translation>
    </message>
    <message>
        <source>Aims: to see that a simulation takes finite steps, to test it by a conserved quantity and by halving the step, and to see that good energy does not prove a true path. About 20 minutes.

The accuracy guard is off throughout, so each method is the textbook one. The energy error is a share of the pendulum’s energy scale, and shows below the stage.

Answers. Step 2: Euler at 0.01 s multiplies the energy by 2.491 in 10 s. Step 3: RK4. Step 4: about 32 times; the path’s error falls 16 times. Step 5: in an hour RK4 loses 10 to 20 % of the energy scale, while GLRK4’s error stays under 2×10⁻⁴. Step 6: about 19 s. Step 7: what holds for all paths.</source>
        <translation>Objetivos: ver que una simulación da pasos finitos, ponerla a prueba con una magnitud conservada y reduciendo el paso a la mitad, y ver que una energía correcta no demuestra que la trayectoria sea la verdadera. Unos 20 minutos.

El control de precisión está siempre desactivado, así que cada método es el de los libros. El error de energía es una fracción de la escala de energía del péndulo, y se muestra bajo el escenario.

Respuestas. Paso 2: Euler con 0,01 s multiplica la energía por 2,491 en 10 s. Paso 3: RK4. Paso 4: unas 32 veces; el error de la trayectoria se reduce 16 veces. Paso 5: en una hora, RK4 pierde del 10 al 20 % de la escala de energía, mientras que el error de GLRK4 se mantiene por debajo de 2×10⁻⁴. Paso 6: unos 19 s. Paso 7: lo que vale para todas las trayectorias.</translation>
    </message>
    <message>
        <source>A computer moves a pendulum in small steps. Euler’s method, the simplest, assumes that nothing changes during a step. Here each step is 0.01 s, and there is no friction.</source>
        <translation>Una computadora mueve un péndulo en pasos pequeños. El método de Euler, el más sencillo, supone que nada cambia durante un paso. Aquí cada paso es de 0,01 s, y no hay fricción.</translation>
    </message>
    <message>
        <source>What will the energy do?</source>
        <translation>¿Qué hará la energía?</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>Mantenerse igual</translation>
    </message>
    <message>
        <source>Creep up</source>
        <translation>Subir poco a poco</translation>
    </message>
    <message>
        <source>Creep down</source>
        <translation>Bajar poco a poco</translation>
    </message>
    <message>
        <source>Press Next to run it.</source>
        <translation>Pulsa Siguiente para ponerlo en marcha.</translation>
    </message>
    <message>
        <source>Euler’s method</source>
        <translation>El método de Euler</translation>
    </message>
    <message>
        <source>The run stops at 10 s. It began with 1.313 J. Read the energy below the stage.</source>
        <translation>La simulación se detiene a los 10 s. Empezó con 1,313 J. Lee la energía bajo el escenario.</translation>
    </message>
    <message>
        <source>By what factor has the energy grown?</source>
        <translation>¿Por qué factor se ha multiplicado la energía?</translation>
    </message>
    <message>
        <source>Divide the energy at 10 s by 1.313 J.</source>
        <translation>Divide la energía a los 10 s por 1,313 J.</translation>
    </message>
    <message>
        <source>A real pendulum cannot do this. Every step errs the same way, outwards.</source>
        <translation>Un péndulo real no puede hacer esto. Todos los pasos se equivocan en el mismo sentido, hacia fuera.</translation>
    </message>
    <message>
        <source>A better method</source>
        <translation>Un método mejor</translation>
    </message>
    <message>
        <source>A still uses Euler. B, in red, uses RK4, which samples the forces four times in each step.</source>
        <translation>A sigue usando Euler. B, en rojo, usa RK4, que evalúa las fuerzas cuatro veces en cada paso.</translation>
    </message>
    <message>
        <source>Which keeps its energy better?</source>
        <translation>¿Cuál conserva mejor su energía?</translation>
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
        <translation>Los dos igual</translation>
    </message>
    <message>
        <source>Look for the level line on the graph of the energy.</source>
        <translation>Busca la línea horizontal en la gráfica de la energía.</translation>
    </message>
    <message>
        <source>For four times the work, its error is millions of times smaller.</source>
        <translation>Con el cuádruple de cálculos, su error es millones de veces menor.</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>Reduce el paso a la mitad</translation>
    </message>
    <message>
        <source>This is RK4 with a long step of 0.04 s. Note the energy error at 10 s. Then set the step to 0.02 s, restart (R) and play.</source>
        <translation>Esto es RK4 con un paso largo, de 0,04 s. Apunta el error de energía a los 10 s. Luego pon el paso en 0,02 s, reinicia (R) y reproduce.</translation>
    </message>
    <message>
        <source>About how many times smaller is the error?</source>
        <translation>¿Cuántas veces menor es el error, aproximadamente?</translation>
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
        <translation>Divide el primer error de energía por el segundo. Ambos aparecen bajo el escenario.</translation>
    </message>
    <message>
        <source>Halving the step is the standard test: a result that hardly changes can be believed.</source>
        <translation>Reducir el paso a la mitad es la prueba habitual: un resultado que apenas cambia es creíble.</translation>
    </message>
    <message>
        <source>An hour in seconds</source>
        <translation>Una hora en segundos</translation>
    </message>
    <message>
        <source>A wild double pendulum runs for an hour, with steps of 0.02 s. A uses RK4. B uses GLRK4, which is built to respect the geometry of mechanics.</source>
        <translation>Un péndulo doble desbocado se mueve durante una hora, con pasos de 0,02 s. A usa RK4. B usa GLRK4, que está diseñado para respetar la geometría de la mecánica.</translation>
    </message>
    <message>
        <source>After the hour…</source>
        <translation>Al cabo de la hora…</translation>
    </message>
    <message>
        <source>both have kept their energy</source>
        <translation>ambos han conservado su energía</translation>
    </message>
    <message>
        <source>RK4 has leaked energy</source>
        <translation>RK4 ha perdido energía</translation>
    </message>
    <message>
        <source>GLRK4 has leaked energy</source>
        <translation>GLRK4 ha perdido energía</translation>
    </message>
    <message>
        <source>A is the blue curve, and B the red.</source>
        <translation>A es la curva azul, y B, la roja.</translation>
    </message>
    <message>
        <source>RK4’s small errors add up. GLRK4’s wobble, but cancel.</source>
        <translation>Los pequeños errores de RK4 se acumulan. Los de GLRK4 fluctúan, pero se compensan.</translation>
    </message>
    <message>
        <source>Good energy, wrong path</source>
        <translation>Energía correcta, trayectoria errónea</translation>
    </message>
    <message>
        <source>GLRK4 keeps this pendulum’s energy almost perfectly. A far finer run follows it unseen, and the timeline marks where the two part.</source>
        <translation>GLRK4 conserva la energía de este péndulo casi a la perfección. Una simulación mucho más fina lo sigue sin que se vea, y la línea de tiempo marca dónde se separan.</translation>
    </message>
    <message>
        <source>Until when is the path on the screen the true one?</source>
        <translation>¿Hasta cuándo es verdadera la trayectoria de la pantalla?</translation>
    </message>
    <message>
        <source>Let it run for 25 s, then read the trust horizon below this text.</source>
        <translation>Déjalo en marcha 25 s y luego lee el horizonte fiable bajo este texto.</translation>
    </message>
    <message>
        <source>After that the energy is still right, but the position is not. Chaos magnifies the computer’s errors too.</source>
        <translation>Después, la energía sigue siendo correcta, pero la posición no. El caos también amplifica los errores de la computadora.</translation>
    </message>
    <message>
        <source>What can we trust?</source>
        <translation>¿En qué podemos confiar?</translation>
    </message>
    <message>
        <source>Past the horizon, the screen shows a motion that this pendulum could make, though not from exactly this start.</source>
        <translation>Pasado el horizonte, la pantalla muestra un movimiento que este péndulo podría hacer, aunque no exactamente desde este inicio.</translation>
    </message>
    <message>
        <source>Which result of a long run is worth believing?</source>
        <translation>¿Qué resultado de una simulación larga es creíble?</translation>
    </message>
    <message>
        <source>Where the tip is at 60 s</source>
        <translation>Dónde está la punta a los 60 s</translation>
    </message>
    <message>
        <source>How fast nearby paths part, on average</source>
        <translation>Con qué rapidez se separan, en promedio, las trayectorias cercanas</translation>
    </message>
    <message>
        <source>Which of them would survive a tiny change of the start?</source>
        <translation>¿Cuál de ellos resistiría un cambio diminuto del inicio?</translation>
    </message>
    <message>
        <source>Averages survive when single paths do not. That is how climate can be forecast beyond the weather.</source>
        <translation>Los promedios resisten aunque las trayectorias individuales no. Así se puede prever el clima más allá del pronóstico del tiempo.</translation>
    </message>
    <message>
        <source>Link displacement, velocity and acceleration, and find the period from a straight line.</source>
        <translation>Relaciona desplazamiento, velocidad y aceleración, y halla el periodo a partir de una recta.</translation>
    </message>
    <message>
        <source>Aims: to read the three graphs of an oscillation together, to meet a = −ω²s as what makes a motion simple harmonic, and to get the period from ω. About 20 minutes.

Many pupils expect the acceleration to be greatest where the bob is fastest. All three quantities are along the arc, so the acceleration towards the pivot is not in them.

Answers. Step 2: at the ends. Step 3: a quarter of a period. Step 4: the slope is −9.8 per s²; at the end of a 5° swing it is −9.79. Step 5: 2π ÷ √9.8 = 2.007 s. Step 6: it doubles, to −19.6 per s². Step 7: it bends, since the pull goes with sin θ and not with θ.</source>
        <translation>Objetivos: leer juntas las tres gráficas de una oscilación, conocer a = −ω²s como lo que hace que un movimiento sea armónico simple y obtener el periodo a partir de ω. Unos 20 minutos.

Muchos alumnos esperan que la aceleración sea máxima donde la lenteja va más rápido. Las tres magnitudes se miden a lo largo del arco, así que no incluyen la aceleración hacia el pivote.

Respuestas. Paso 2: en los extremos. Paso 3: un cuarto de periodo. Paso 4: la pendiente es −9,8 por s²; en el extremo de una oscilación de 5° es −9,79. Paso 5: 2π ÷ √9,8 = 2,007 s. Paso 6: se duplica, a −19,6 por s². Paso 7: se curva, porque la fuerza es proporcional a sin θ y no a θ.</translation>
    </message>
    <message>
        <source>The displacement is how far the bob is from the middle, along its arc. To the right is positive. This bob is about to be let go.</source>
        <translation>El desplazamiento es la distancia de la lenteja al centro, a lo largo de su arco. Hacia la derecha es positivo. Esta lenteja está a punto de soltarse.</translation>
    </message>
    <message>
        <source>Where will its acceleration along the arc be largest?</source>
        <translation>¿Dónde será máxima su aceleración a lo largo del arco?</translation>
    </message>
    <message>
        <source>In the middle, where it is fastest</source>
        <translation>En el centro, donde va más rápido</translation>
    </message>
    <message>
        <source>At the ends, where it stops</source>
        <translation>En los extremos, donde se detiene</translation>
    </message>
    <message>
        <source>It is the same everywhere</source>
        <translation>Es igual en todas partes</translation>
    </message>
    <message>
        <source>Three graphs</source>
        <translation>Tres gráficas</translation>
    </message>
    <message>
        <source>The three graphs share one time axis. Tap a peak of the displacement, and look straight down at the other two.</source>
        <translation>Las tres gráficas comparten el eje del tiempo. Toca un pico del desplazamiento y mira, justo debajo, las otras dos.</translation>
    </message>
    <message>
        <source>Where is the acceleration largest in size?</source>
        <translation>¿Dónde es máxima la aceleración en valor absoluto?</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>En el centro</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>En los extremos</translation>
    </message>
    <message>
        <source>Compare the times of the peaks in the top and bottom graphs.</source>
        <translation>Compara los instantes de los picos en las gráficas de arriba y de abajo.</translation>
    </message>
    <message>
        <source>There the weight pulls hardest along the arc. The acceleration always points back to the middle.</source>
        <translation>Allí es mayor la componente del peso a lo largo del arco. La aceleración apunta siempre hacia el centro.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>Desfasados</translation>
    </message>
    <message>
        <source>Press Play if it has paused. Now compare the displacement with the velocity.</source>
        <translation>Pulsa Reproducir si está en pausa. Ahora compara el desplazamiento con la velocidad.</translation>
    </message>
    <message>
        <source>How long before a peak of the displacement does the velocity peak?</source>
        <translation>¿Cuánto antes de un pico del desplazamiento llega el pico de la velocidad?</translation>
    </message>
    <message>
        <source>No time at all</source>
        <translation>Llegan a la vez</translation>
    </message>
    <message>
        <source>A quarter of a period</source>
        <translation>Un cuarto de periodo</translation>
    </message>
    <message>
        <source>Half a period</source>
        <translation>Medio periodo</translation>
    </message>
    <message>
        <source>The bob is fastest as it passes the middle. How much of a swing is left until it stops?</source>
        <translation>La lenteja va más rápido al pasar por el centro. ¿Qué parte de una oscilación falta para que se detenga?</translation>
    </message>
    <message>
        <source>And the acceleration peaks a quarter of a period before the velocity.</source>
        <translation>Y el pico de la aceleración llega un cuarto de periodo antes que el de la velocidad.</translation>
    </message>
    <message>
        <source>This graph has the acceleration against the displacement. A straight line that slopes down is the mark of simple harmonic motion. Tap it near one end, and divide the acceleration by the displacement.</source>
        <translation>Esta gráfica muestra la aceleración frente al desplazamiento. Una recta descendente es la marca del movimiento armónico simple. Tócala cerca de un extremo y divide la aceleración por el desplazamiento.</translation>
    </message>
    <message>
        <source>What is the slope, per s²?</source>
        <translation>¿Cuál es la pendiente, en unidades por s²?</translation>
    </message>
    <message>
        <source>Both values stand above the graph. One is negative, so the slope is too.</source>
        <translation>Ambos valores aparecen encima de la gráfica. Uno es negativo, así que la pendiente también.</translation>
    </message>
    <message>
        <source>It is −g/L. Its size is called ω², so a = −ω²s.</source>
        <translation>Es −g/L. Su valor absoluto se llama ω², así que a = −ω²s.</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>El periodo</translation>
    </message>
    <message>
        <source>A simple harmonic motion has the period T = 2π ÷ ω. You can type a sum, such as 2*pi/sqrt(4). Then switch on the gate to check.</source>
        <translation>Un movimiento armónico simple tiene el periodo T = 2π ÷ ω. Puedes escribir una operación, como 2*pi/sqrt(4). Luego activa la fotopuerta para comprobarlo.</translation>
    </message>
    <message>
        <source>What period does your slope give?</source>
        <translation>¿Qué periodo da tu pendiente?</translation>
    </message>
    <message>
        <source>ω is the square root of 9.8.</source>
        <translation>ω es la raíz cuadrada de 9,8.</translation>
    </message>
    <message>
        <source>That is T = 2π√(L/g), found from a graph.</source>
        <translation>Eso es T = 2π√(L/g), hallado con una gráfica.</translation>
    </message>
    <message>
        <source>A shorter pendulum</source>
        <translation>Un péndulo más corto</translation>
    </message>
    <message>
        <source>Press Keep above the graph. Then halve the length, to 0.5 m.</source>
        <translation>Pulsa Fijar encima de la gráfica. Luego reduce la longitud a la mitad, a 0,5 m.</translation>
    </message>
    <message>
        <source>What happens to the slope?</source>
        <translation>¿Qué le pasa a la pendiente?</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>Se reduce a la mitad</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>No cambia</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Se duplica</translation>
    </message>
    <message>
        <source>The acceleration at the ends is as before. What about the displacement?</source>
        <translation>La aceleración en los extremos es la de antes. ¿Y el desplazamiento?</translation>
    </message>
    <message>
        <source>So ω is √2 times as large, and the period is shorter by that factor.</source>
        <translation>Así que ω se multiplica por √2, y el periodo se divide por ese factor.</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Dónde deja de valer</translation>
    </message>
    <message>
        <source>Raise the starting angle to 90°, and watch the line.</source>
        <translation>Sube el ángulo inicial a 90° y observa la línea.</translation>
    </message>
    <message>
        <source>For a wide swing, the line…</source>
        <translation>En una oscilación amplia, la línea…</translation>
    </message>
    <message>
        <source>stays straight</source>
        <translation>sigue siendo recta</translation>
    </message>
    <message>
        <source>flattens towards its ends</source>
        <translation>se aplana hacia los extremos</translation>
    </message>
    <message>
        <source>steepens towards its ends</source>
        <translation>se empina hacia los extremos</translation>
    </message>
    <message>
        <source>Look at the far left and right of the graph.</source>
        <translation>Mira los extremos izquierdo y derecho de la gráfica.</translation>
    </message>
    <message>
        <source>The pull goes with sin θ, which falls behind θ. A wide swing is not simple harmonic, and takes longer.</source>
        <translation>La fuerza es proporcional a sin θ, que crece menos que θ. Una oscilación amplia no es armónica simple, y dura más.</translation>
    </message>
    <message>
        <source>Push a pendulum at different frequencies, and see what damping does to its answer.</source>
        <translation>Empuja un péndulo a distintas frecuencias y mira cómo afecta el amortiguamiento a su respuesta.</translation>
    </message>
    <message>
        <source>Aims: to tell natural from driving frequency, to draw the resonance curve for three dampings, to meet the phase lag, and to name light, critical and heavy damping. About 30 minutes.

In step 3 the swing needs some 20 s to settle after each change: ask why the first swings are uneven. The drive is a torque of the same size at every frequency, so the peak moves a little to the left as the damping grows.

Answers. Step 1: 0.50 Hz. Step 3: 10.9° at 0.5 Hz, against 2.1° at 0.2 Hz and 0.6° at 1 Hz. Step 4: 0.494 Hz. Step 5: lower and broader. Step 6: 90°, a quarter of a cycle, whatever the damping. Step 7: critical. Step 8: Q = 6.3.</source>
        <translation>Objetivos: distinguir la frecuencia natural de la del forzamiento, dibujar la curva de resonancia con tres amortiguamientos, conocer el desfase y nombrar el amortiguamiento ligero, el crítico y el fuerte. Unos 30 minutos.

En el paso 3, la oscilación tarda unos 20 s en estabilizarse tras cada cambio: pregunta por qué las primeras oscilaciones son desiguales. El forzamiento es un torque de igual valor a todas las frecuencias, así que el pico se desplaza un poco a la izquierda al crecer el amortiguamiento.

Respuestas. Paso 1: 0,50 Hz. Paso 3: 10,9° a 0,5 Hz, frente a 2,1° a 0,2 Hz y 0,6° a 1 Hz. Paso 4: 0,494 Hz. Paso 5: más bajo y más ancho. Paso 6: 90°, un cuarto de ciclo, sea cual sea el amortiguamiento. Paso 7: crítico. Paso 8: Q = 6,3.</translation>
    </message>
    <message>
        <source>Its own frequency</source>
        <translation>Su frecuencia propia</translation>
    </message>
    <message>
        <source>Let go, a pendulum swings at its natural frequency. The gate gives its period, and the frequency is 1 divided by that.</source>
        <translation>Al soltarlo, un péndulo oscila a su frecuencia natural. La fotopuerta da su periodo, y la frecuencia es 1 dividido por el periodo.</translation>
    </message>
    <message>
        <source>What is its natural frequency?</source>
        <translation>¿Cuál es su frecuencia natural?</translation>
    </message>
    <message>
        <source>Wait for two whole swings, and divide 1 by the period.</source>
        <translation>Espera dos oscilaciones completas y divide 1 por el periodo.</translation>
    </message>
    <message>
        <source>About one swing in two seconds.</source>
        <translation>Más o menos una oscilación cada dos segundos.</translation>
    </message>
    <message>
        <source>Now it hangs at rest, and a motor will twist it gently to and fro. The twist is always as strong, but you choose how often it comes.</source>
        <translation>Ahora cuelga en reposo, y un motor lo hará girar suavemente a un lado y a otro. El torque tiene siempre la misma intensidad, pero tú eliges cada cuánto llega.</translation>
    </message>
    <message>
        <source>Which frequency will make the widest swing?</source>
        <translation>¿Qué frecuencia dará la oscilación más amplia?</translation>
    </message>
    <message>
        <source>0.2 Hz: slow pushes</source>
        <translation>0,2 Hz: empujones lentos</translation>
    </message>
    <message>
        <source>0.5 Hz: its own frequency</source>
        <translation>0,5 Hz: su frecuencia propia</translation>
    </message>
    <message>
        <source>1 Hz: many pushes</source>
        <translation>1 Hz: muchos empujones</translation>
    </message>
    <message>
        <source>Try all three</source>
        <translation>Prueba las tres</translation>
    </message>
    <message>
        <source>The arrow at the pivot is the twist. Wait until the swing is steady, and read its amplitude. Then try 1 Hz, and then 0.5 Hz.</source>
        <translation>La flecha del pivote es el torque. Espera a que la oscilación se estabilice y lee su amplitud. Luego prueba con 1 Hz, y después con 0,5 Hz.</translation>
    </message>
    <message>
        <source>What is the steady amplitude at 0.5 Hz?</source>
        <translation>¿Cuál es la amplitud estable a 0,5 Hz?</translation>
    </message>
    <message>
        <source>Type 0.5 as the frequency, and wait until the amplitude stops changing.</source>
        <translation>Escribe 0,5 como frecuencia y espera a que la amplitud deje de cambiar.</translation>
    </message>
    <message>
        <source>In time with its own swing, every push adds energy. That is resonance.</source>
        <translation>Al compás de su propia oscilación, cada empujón añade energía. Eso es la resonancia.</translation>
    </message>
    <message>
        <source>The whole curve</source>
        <translation>La curva completa</translation>
    </message>
    <message>
        <source>A sweep does that for 401 frequencies at once. Tap the curve anywhere, and the pendulum is driven at that frequency.</source>
        <translation>Un barrido hace eso con 401 frecuencias a la vez. Toca la curva en cualquier punto y el péndulo se fuerza a esa frecuencia.</translation>
    </message>
    <message>
        <source>At what frequency is the peak?</source>
        <translation>¿A qué frecuencia está el pico?</translation>
    </message>
    <message>
        <source>The line above the curve gives it.</source>
        <translation>Lo indica el texto que hay encima de la curva.</translation>
    </message>
    <message>
        <source>With light damping the peak is very near the natural frequency.</source>
        <translation>Con amortiguamiento ligero, el pico está muy cerca de la frecuencia natural.</translation>
    </message>
    <message>
        <source>More damping</source>
        <translation>Más amortiguamiento</translation>
    </message>
    <message>
        <source>Press Keep above the curve, and set the damping to 1. Keep that curve too, and set it to 2.</source>
        <translation>Pulsa Fijar encima de la curva y pon el amortiguamiento en 1. Fija también esa curva y ponlo en 2.</translation>
    </message>
    <message>
        <source>With more damping, the peak is…</source>
        <translation>Con más amortiguamiento, el pico es…</translation>
    </message>
    <message>
        <source>higher and sharper</source>
        <translation>más alto y más agudo</translation>
    </message>
    <message>
        <source>lower and broader</source>
        <translation>más bajo y más ancho</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>exactamente igual</translation>
    </message>
    <message>
        <source>Compare the three curves. The key names each one’s damping.</source>
        <translation>Compara las tres curvas. La leyenda indica el amortiguamiento de cada una.</translation>
    </message>
    <message>
        <source>Damping takes out what the drive puts in. Far from the peak it hardly matters.</source>
        <translation>El amortiguamiento quita lo que aporta el forzamiento. Lejos del pico apenas importa.</translation>
    </message>
    <message>
        <source>The swing comes a little after the twist. This curve shows by how much, with a whole cycle as 360°. The motor is now at the natural frequency. Read the lag, then tap the curve at a low frequency and at a high one, and watch the arrow and the bob.</source>
        <translation>La oscilación va un poco por detrás del torque. Esta curva muestra cuánto, tomando un ciclo completo como 360°. Ahora el motor va a la frecuencia natural. Lee el desfase; luego toca la curva en una frecuencia baja y en una alta, y observa la flecha y la lenteja.</translation>
    </message>
    <message>
        <source>What is the lag at the natural frequency?</source>
        <translation>¿Cuál es el desfase a la frecuencia natural?</translation>
    </message>
    <message>
        <source>Tap the curve just short of 0.5 Hz. Any curves that you kept cross there.</source>
        <translation>Toca la curva justo antes de 0,5 Hz. Las curvas que hayas fijado se cruzan ahí.</translation>
    </message>
    <message>
        <source>A quarter of a cycle: the twist is strongest just as the bob passes the middle, and pushes the way that it is going.</source>
        <translation>Un cuarto de ciclo: el torque es máximo justo cuando la lenteja pasa por el centro, y la empuja en el sentido en que va.</translation>
    </message>
    <message>
        <source>Three kinds of damping</source>
        <translation>Tres tipos de amortiguamiento</translation>
    </message>
    <message>
        <source>The motor is off. A car’s springs must come back to rest quickly, and not bounce. Try each kind of damping.</source>
        <translation>El motor está apagado. La suspensión de un automóvil debe volver rápido al reposo, sin rebotar. Prueba cada tipo de amortiguamiento.</translation>
    </message>
    <message>
        <source>Which gets back soonest without passing the middle?</source>
        <translation>¿Cuál vuelve antes sin pasarse del centro?</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ligero</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Watch the graph after each tap.</source>
        <translation>Observa la gráfica después de cada toque.</translation>
    </message>
    <message>
        <source>Light damping overshoots, and heavy damping creeps.</source>
        <translation>Con amortiguamiento ligero se pasa, y con amortiguamiento fuerte vuelve muy despacio.</translation>
    </message>
    <message>
        <source>One number for it</source>
        <translation>Un número que lo resume</translation>
    </message>
    <message>
        <source>The quality factor Q says how light the damping is. It is about the number of swings that you can see before they die away.</source>
        <translation>El factor de calidad Q indica lo ligero que es el amortiguamiento. Es más o menos el número de oscilaciones que puedes ver antes de que se extingan.</translation>
    </message>
    <message>
        <source>What is Q for this pendulum?</source>
        <translation>¿Cuánto vale Q en este péndulo?</translation>
    </message>
    <message>
        <source>The meter on the stage gives it after two swings.</source>
        <translation>El medidor del escenario lo da tras dos oscilaciones.</translation>
    </message>
    <message>
        <source>At resonance it swings Q times as wide as it does under very slow pushes.</source>
        <translation>En resonancia, su amplitud es Q veces la que tiene con empujones muy lentos.</translation>
    </message>
    <message>
        <source>The swinging metre rule</source>
        <translation>La regla de un metro que oscila</translation>
    </message>
    <message>
        <source>Swing a solid rule beside a bob on a string, and explain its period by its moment of inertia.</source>
        <translation>Haz oscilar una regla maciza junto a una lenteja en un hilo, y explica su periodo con su momento de inercia.</translation>
    </message>
    <message>
        <source>Aims: to see that a solid body is not a bob at its centre of mass, to find its equivalent simple pendulum, and to use T = 2π√(I/Mgd). About 25 minutes. A real metre rule on a nail through its end hole gives nearly the same numbers.

In step 3 most pupils try 0.5 m first, where the centre of mass is. Let them. The point at two thirds is the centre of percussion, the sweet spot of a bat.

Answers. Step 2: 1.64 s. Step 3: 0.667 m. Step 4: no change. Step 5: 1.16 s. Step 6: 1.90 s, from I = 4ML²/3, a mass of 2M and d = 3L/4. Step 7: 2.01 s, that of a bob on a 1 m string.</source>
        <translation>Objetivos: ver que un sólido no es una lenteja situada en su centro de masa, hallar su péndulo simple equivalente y usar T = 2π√(I/Mgd). Unos 25 minutos. Una regla real de un metro, colgada de un clavo por el agujero de su extremo, da casi los mismos números.

En el paso 3, la mayoría de los alumnos prueba primero 0,5 m, donde está el centro de masa. Deja que lo hagan. El punto situado a dos tercios es el centro de percusión, el punto ideal de golpeo de un bate.

Respuestas. Paso 2: 1,64 s. Paso 3: 0,667 m. Paso 4: no cambia. Paso 5: 1,16 s. Paso 6: 1,90 s, con I = 4ML²/3, una masa de 2M y d = 3L/4. Paso 7: 2,01 s, el de una lenteja en un hilo de 1 m.</translation>
    </message>
    <message>
        <source>A is a bob of 0.1 kg on a string of 1 m. B has no bob: it is a metre rule, just as heavy, which hangs from one end. Both start from 10°.</source>
        <translation>A es una lenteja de 0,1 kg en un hilo de 1 m. B no tiene lenteja: es una regla de un metro, igual de pesada, que cuelga de un extremo. Ambos parten de 10°.</translation>
    </message>
    <message>
        <source>The bob</source>
        <translation>La lenteja</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>La regla</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Cronométralos</translation>
    </message>
    <message>
        <source>Each has a gate below it.</source>
        <translation>Cada uno tiene una fotopuerta debajo.</translation>
    </message>
    <message>
        <source>What is the rule’s period?</source>
        <translation>¿Cuál es el periodo de la regla?</translation>
    </message>
    <message>
        <source>It stands below B, after one whole swing.</source>
        <translation>Aparece debajo de B, tras una oscilación completa.</translation>
    </message>
    <message>
        <source>Most of the rule is nearer to the pivot than the bob is, so it swings faster.</source>
        <translation>La mayor parte de la regla está más cerca del pivote que la lenteja, así que oscila más rápido.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>Iguálalos</translation>
    </message>
    <message>
        <source>Shorten the string until the bob keeps step with the rule. You can type a length.</source>
        <translation>Acorta el hilo hasta que la lenteja vaya al compás de la regla. Puedes escribir una longitud.</translation>
    </message>
    <message>
        <source>How long is the string then?</source>
        <translation>¿Cuánto mide entonces el hilo?</translation>
    </message>
    <message>
        <source>Half a metre, where the rule balances, is too short.</source>
        <translation>Medio metro, donde la regla se equilibra, es demasiado poco.</translation>
    </message>
    <message>
        <source>Two thirds of the rule’s length. Its far end is the hardest part to swing, and counts for more.</source>
        <translation>Dos tercios de la longitud de la regla. Su extremo más alejado es la parte que más cuesta hacer oscilar, y cuenta más.</translation>
    </message>
    <message>
        <source>A heavier rule</source>
        <translation>Una regla más pesada</translation>
    </message>
    <message>
        <source>Here is the rule alone, with no bob. Make it of steel: change the rod mass to 0.5 kg.</source>
        <translation>Aquí está la regla sola, sin lenteja. Hazla de acero: cambia la masa de la varilla a 0,5 kg.</translation>
    </message>
    <message>
        <source>What happens to the period?</source>
        <translation>¿Qué le pasa al periodo?</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Disminuye</translation>
    </message>
    <message>
        <source>Wait for a whole swing, and read the gate again.</source>
        <translation>Espera una oscilación completa y vuelve a leer la fotopuerta.</translation>
    </message>
    <message>
        <source>Its weight and its inertia grow together.</source>
        <translation>Su peso y su inercia crecen a la par.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>La fórmula</translation>
    </message>
    <message>
        <source>A body of mass M, whose centre of mass is d from the pivot, has T = 2π√(I/Mgd). For a rule the moment of inertia is I = ML²/3, and d = L/2. Work the next one out, and then test it.</source>
        <translation>Un cuerpo de masa M, con su centro de masa a una distancia d del pivote, tiene T = 2π√(I/Mgd). En una regla, el momento de inercia es I = ML²/3, y d = L/2. Calcula el siguiente caso y luego compruébalo.</translation>
    </message>
    <message>
        <source>What is the period of a half-metre rule?</source>
        <translation>¿Cuál es el periodo de una regla de medio metro?</translation>
    </message>
    <message>
        <source>The mass cancels, and leaves T = 2π√(2L/3g). You can type 2*pi*sqrt(…).</source>
        <translation>La masa se simplifica y queda T = 2π√(2L/3g). Puedes escribir 2*pi*sqrt(…).</translation>
    </message>
    <message>
        <source>Half the length divides the period by √2, as it does for a string.</source>
        <translation>Con la mitad de longitud, el periodo se divide por √2, igual que con un hilo.</translation>
    </message>
    <message>
        <source>Add a lump</source>
        <translation>Añade un trozo de arcilla</translation>
    </message>
    <message>
        <source>A lump of clay as heavy as the rule is stuck to its tip, as a bob. It adds ML² to I, doubles the mass, and moves the centre of mass. Work out the period, and then switch on the gate.</source>
        <translation>Se pega a la punta de la regla, como lenteja, un trozo de arcilla tan pesado como ella. Añade ML² a I, duplica la masa y desplaza el centro de masa. Calcula el periodo y luego activa la fotopuerta.</translation>
    </message>
    <message>
        <source>What is the period now?</source>
        <translation>¿Cuál es ahora el periodo?</translation>
    </message>
    <message>
        <source>I = 4ML²/3, the mass is 2M, and d = 3L/4.</source>
        <translation>I = 4ML²/3, la masa es 2M y d = 3L/4.</translation>
    </message>
    <message>
        <source>It lies between that of the bare rule and that of the bob on a string.</source>
        <translation>Está entre el de la regla sola y el de la lenteja en un hilo.</translation>
    </message>
    <message>
        <source>More and more clay</source>
        <translation>Cada vez más arcilla</translation>
    </message>
    <message>
        <source>This sweep times the rule with every lump from none to 2 kg. Tap the curve to try one.</source>
        <translation>Este barrido cronometra la regla con todas las cantidades de arcilla, desde nada hasta 2 kg. Toca la curva para probar una.</translation>
    </message>
    <message>
        <source>What period does it creep up to?</source>
        <translation>¿A qué periodo se va acercando?</translation>
    </message>
    <message>
        <source>Beside a very heavy lump, the rule’s own mass does not matter. What is left?</source>
        <translation>Junto a un trozo muy pesado, la masa de la propia regla no importa. ¿Qué queda?</translation>
    </message>
    <message>
        <source>That of a bob on a 1 m string. A simple pendulum is the limit of a real one.</source>
        <translation>El de una lenteja en un hilo de 1 m. Un péndulo simple es el caso límite de uno real.</translation>
    </message>
    <message>
        <source>The road to chaos</source>
        <translation>El camino al caos</translation>
    </message>
    <message>
        <source>Push one pendulum harder and harder, and follow its period doubling into chaos.</source>
        <translation>Empuja un péndulo cada vez más fuerte y sigue las duplicaciones de su periodo hasta el caos.</translation>
    </message>
    <message>
        <source>Aims: to meet period doubling, to read a bifurcation diagram, to estimate Feigenbaum’s number, and to see a strange attractor. About 35 minutes.

The pendulum is that of Taylor’s Classical Mechanics, chapter 12, in other units: it is driven at two thirds of its natural frequency, with Q = 2. Its weight gives a torque of 10 N·m when it is level, so the drive’s torque is ten times Taylor’s γ. Close to a doubling the motion settles very slowly, and the very closest points are drawn as undecided.

Answers. Step 1: one. Step 2: two. Step 3: four; 10.826 N·m gives eight. Step 4: 10.664 N·m. Step 5: the next are at 10.793 and 10.821 N·m, which gives 4.6. Step 6: 0.34 per s. Step 7: they lie on folded streaks. Step 8: three.</source>
        <translation>Objetivos: conocer la duplicación del periodo, leer un diagrama de bifurcación, estimar el número de Feigenbaum y ver un atractor extraño. Unos 35 minutos.

El péndulo es el del capítulo 12 de Mecánica clásica, de Taylor, en otras unidades: se fuerza a dos tercios de su frecuencia natural, con Q = 2. Su peso ejerce un torque de 10 N·m cuando está horizontal, así que el torque del forzamiento es diez veces la γ de Taylor. Cerca de una duplicación, el movimiento se estabiliza muy despacio, y los puntos más cercanos se dibujan como sin decidir.

Respuestas. Paso 1: uno. Paso 2: dos. Paso 3: cuatro; 10,826 N·m da ocho. Paso 4: 10,664 N·m. Paso 5: las siguientes están en 10,793 y 10,821 N·m, lo que da 4,6. Paso 6: 0,34 por s. Paso 7: están sobre franjas plegadas. Paso 8: tres.</translation>
    </message>
    <message>
        <source>A hard push</source>
        <translation>Un empuje fuerte</translation>
    </message>
    <message>
        <source>This drive is strong enough to swing the pendulum over the top. Friction soon makes it forget its start. Wait until the phase plot shows one closed path.</source>
        <translation>Este forzamiento es tan intenso que hace pasar el péndulo por arriba. La fricción pronto le hace olvidar su inicio. Espera a que el diagrama de fases muestre una sola trayectoria cerrada.</translation>
    </message>
    <message>
        <source>After how many cycles of the drive does it repeat?</source>
        <translation>¿Cada cuántos ciclos del forzamiento se repite?</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Uno</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>It never does</source>
        <translation>Nunca se repite</translation>
    </message>
    <message>
        <source>Watch the arrow at the pivot. Is the bob in the same place each time that it points farthest left?</source>
        <translation>Observa la flecha del pivote. ¿Está la lenteja en el mismo lugar cada vez que la flecha apunta más a la izquierda?</translation>
    </message>
    <message>
        <source>It has the drive’s own period, as you would expect.</source>
        <translation>Tiene el mismo periodo que el forzamiento, como era de esperar.</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>Un poco más fuerte</translation>
    </message>
    <message>
        <source>The torque is 2 % greater. This chart is like a strobe light: it has one dot for each cycle of the drive, once the motion has settled.</source>
        <translation>El torque es un 2 % mayor. Este diagrama es como una luz estroboscópica: tiene un punto por cada ciclo del forzamiento, una vez estabilizado el movimiento.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat now?</source>
        <translation>¿Cada cuántos ciclos se repite ahora?</translation>
    </message>
    <message>
        <source>Count the dots.</source>
        <translation>Cuenta los puntos.</translation>
    </message>
    <message>
        <source>Every other swing is different. The period has doubled, though the drive’s has not.</source>
        <translation>Una de cada dos oscilaciones es distinta. El periodo se ha duplicado, aunque el del forzamiento no.</translation>
    </message>
    <message>
        <source>Harder still</source>
        <translation>Más fuerte todavía</translation>
    </message>
    <message>
        <source>Type a torque of 10.81 N·m, and zoom in on the dots. Then try 10.826 N·m.</source>
        <translation>Escribe un torque de 10,81 N·m y amplía los puntos. Luego prueba con 10,826 N·m.</translation>
    </message>
    <message>
        <source>How many cycles make one repeat at 10.81 N·m?</source>
        <translation>¿Cuántos ciclos forman una repetición con 10,81 N·m?</translation>
    </message>
    <message>
        <source>Each of the two dots has split.</source>
        <translation>Cada uno de los dos puntos se ha dividido.</translation>
    </message>
    <message>
        <source>It has doubled again, after a far smaller change.</source>
        <translation>Se ha vuelto a duplicar, tras un cambio mucho menor.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Todo a la vez</translation>
    </message>
    <message>
        <source>A bifurcation diagram has the strobed angles for every torque. Tap it to put a torque on the stage, and zoom in to see more.</source>
        <translation>Un diagrama de bifurcación muestra los ángulos muestreados para cada torque. Tócalo para llevar un torque al escenario, y amplía para ver más.</translation>
    </message>
    <message>
        <source>At what torque does one branch first split in two?</source>
        <translation>¿Con qué torque se divide por primera vez una rama en dos?</translation>
    </message>
    <message>
        <source>Tap the fork, and read the torque above the chart.</source>
        <translation>Toca la bifurcación y lee el torque encima del diagrama.</translation>
    </message>
    <message>
        <source>Write that down, for the next step.</source>
        <translation>Apúntalo para el paso siguiente.</translation>
    </message>
    <message>
        <source>Feigenbaum’s number</source>
        <translation>El número de Feigenbaum</translation>
    </message>
    <message>
        <source>Find the torques at which two branches become four, and four become eight. Divide the gap between the first two doublings by the gap between the second and third.</source>
        <translation>Halla los torques con los que dos ramas pasan a ser cuatro, y cuatro pasan a ser ocho. Divide el intervalo entre las dos primeras duplicaciones por el intervalo entre la segunda y la tercera.</translation>
    </message>
    <message>
        <source>What is the ratio?</source>
        <translation>¿Cuál es el cociente?</translation>
    </message>
    <message>
        <source>They are near 10.79 and 10.82 N·m. Zoom in for a third decimal.</source>
        <translation>Están cerca de 10,79 y 10,82 N·m. Amplía para obtener un tercer decimal.</translation>
    </message>
    <message>
        <source>It tends to 4.669, in dripping taps and circuits too. The gaps shrink so fast that there are infinitely many before 10.83 N·m.</source>
        <translation>Tiende a 4,669, también en grifos que gotean y en circuitos. Los intervalos se reducen tan rápido que hay infinitos antes de 10,83 N·m.</translation>
    </message>
    <message>
        <source>Beyond the doublings</source>
        <translation>Más allá de las duplicaciones</translation>
    </message>
    <message>
        <source>At 11.05 N·m the motion never repeats. The Lyapunov exponent says how fast two almost equal starts move apart.</source>
        <translation>Con 11,05 N·m, el movimiento nunca se repite. El exponente de Lyapunov indica con qué rapidez se separan dos inicios casi iguales.</translation>
    </message>
    <message>
        <source>What is the exponent, per second?</source>
        <translation>¿Cuál es el exponente, por segundo?</translation>
    </message>
    <message>
        <source>Wait until the number is steady.</source>
        <translation>Espera a que el número se estabilice.</translation>
    </message>
    <message>
        <source>Above zero is chaos. Any error in the start doubles about once in each cycle.</source>
        <translation>Por encima de cero hay caos. Cualquier error en el inicio se duplica más o menos una vez por ciclo.</translation>
    </message>
    <message>
        <source>A strange attractor</source>
        <translation>Un atractor extraño</translation>
    </message>
    <message>
        <source>With less friction and more torque, here are 32,000 strobes of a chaotic motion. Zoom in on them.</source>
        <translation>Con menos fricción y más torque, aquí hay 32 000 muestras estroboscópicas de un movimiento caótico. Amplíalas.</translation>
    </message>
    <message>
        <source>The dots…</source>
        <translation>Los puntos…</translation>
    </message>
    <message>
        <source>fill the chart evenly</source>
        <translation>llenan el diagrama de manera uniforme</translation>
    </message>
    <message>
        <source>lie on folded streaks</source>
        <translation>están sobre franjas plegadas</translation>
    </message>
    <message>
        <source>come back to a few places</source>
        <translation>vuelven a unos pocos lugares</translation>
    </message>
    <message>
        <source>Look at how much of the chart stays empty.</source>
        <translation>Fíjate en qué parte del diagrama queda vacía.</translation>
    </message>
    <message>
        <source>Nobody can say where the next dot will fall, but it will be on this pattern.</source>
        <translation>Nadie puede decir dónde caerá el siguiente punto, pero será sobre esta figura.</translation>
    </message>
    <message>
        <source>Order again</source>
        <translation>Vuelve el orden</translation>
    </message>
    <message>
        <source>More torque does not always mean more chaos. This diagram goes on past the first one. Find the gap in the chaos near 11.3 N·m, and tap it.</source>
        <translation>Más torque no siempre significa más caos. Este diagrama continúa más allá del primero. Busca el hueco en el caos cerca de 11,3 N·m y tócalo.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat there?</source>
        <translation>¿Cada cuántos ciclos se repite ahí?</translation>
    </message>
    <message>
        <source>The line above the chart gives the period at the torque that you tap.</source>
        <translation>El texto que hay encima del diagrama da el periodo para el torque que toques.</translation>
    </message>
    <message>
        <source>Such windows of order lie all through the chaos, and each ends in doublings of its own.</source>
        <translation>Hay ventanas de orden como esta por todo el caos, y cada una termina con sus propias duplicaciones.</translation>
    </message>
    <message>
        <source>Match a filmed pendulum</source>
        <translation>Imita un péndulo grabado</translation>
    </message>
    <message>
        <source>Lay the model over readings, by hand and by a fit, and then film your own.</source>
        <translation>Superpón el modelo a unas lecturas, a mano y con un ajuste, y luego graba tu propio péndulo.</translation>
    </message>
    <message>
        <source>Aims: to test a model against readings, to read residuals, and to see what a fit can and cannot tell. About 25 minutes, and as long again to film.

The readings here are simulated, and are of no real pendulum: 0.64 m, g = 9.8 m/s², air drag and a little damping, 30 frames a second, and a scatter of 0.3°.

Answers. Step 1: shorter. Step 2: 0.64 m. Step 3: friction. Step 4: scatter. Step 5: only g ÷ L. Step 6: 9.8 m/s², within about 0.02.

For the last step each group needs a bob on a thread, a ruler and a phone that stands still. Opening their clip takes the place of the simulated readings.</source>
        <translation>Objetivos: contrastar un modelo con lecturas, leer residuos y ver qué puede decir un ajuste y qué no. Unos 25 minutos, y otros tantos para grabar.

Estas lecturas son simuladas, no de un péndulo real: 0,64 m, g = 9,8 m/s², roce del aire y un poco de amortiguamiento, 30 fotogramas por segundo y una dispersión de 0,3°.

Respuestas. Paso 1: más corto. Paso 2: 0,64 m. Paso 3: fricción. Paso 4: dispersión. Paso 5: solo g ÷ L. Paso 6: 9,8 m/s², con un margen de 0,02 aproximadamente.

Para el último paso, cada grupo necesita una lenteja en un hilo, una regla y un teléfono bien fijo. Al abrir su clip, este sustituye a las lecturas simuladas.</translation>
    </message>
    <message>
        <source>Two pendulums</source>
        <translation>Dos péndulos</translation>
    </message>
    <message>
        <source>The ring follows 15 s of readings, such as a phone’s video gives. These ones are simulated. The solid bob is your model.</source>
        <translation>El anillo sigue 15 s de lecturas, como las que da el video de un teléfono. Estas son simuladas. La lenteja maciza es tu modelo.</translation>
    </message>
    <message>
        <source>Compared with the model, the ring’s pendulum is…</source>
        <translation>Comparado con el modelo, el péndulo del anillo es…</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>más corto</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>más largo</translation>
    </message>
    <message>
        <source>Which of them swings faster?</source>
        <translation>¿Cuál de los dos oscila más rápido?</translation>
    </message>
    <message>
        <source>It is drawn as long as the model, so that you can compare their angles.</source>
        <translation>Se dibuja tan largo como el modelo, para que puedas comparar sus ángulos.</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>Iguálalo a mano</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. The small graph shows the residuals: each reading less the model. Make the typical miss as small as you can.</source>
        <translation>Cambia la longitud hasta que la línea pase por los puntos. La gráfica pequeña muestra los residuos: cada lectura menos el modelo. Reduce el error típico todo lo que puedas.</translation>
    </message>
    <message>
        <source>Which length fits best?</source>
        <translation>¿Qué longitud se ajusta mejor?</translation>
    </message>
    <message>
        <source>If the model falls behind, shorten it. You can type a length.</source>
        <translation>Si el modelo se retrasa, acórtalo. Puedes escribir una longitud.</translation>
    </message>
    <message>
        <source>A small error in the period adds up, swing after swing.</source>
        <translation>Un pequeño error en el periodo se acumula, oscilación tras oscilación.</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>¿Qué queda?</translation>
    </message>
    <message>
        <source>With the best length, the residuals still grow from swing to swing.</source>
        <translation>Con la mejor longitud, los residuos siguen creciendo de una oscilación a otra.</translation>
    </message>
    <message>
        <source>What does the model lack?</source>
        <translation>¿Qué le falta al modelo?</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Stronger gravity</source>
        <translation>Más gravedad</translation>
    </message>
    <message>
        <source>Compare the heights of the last peaks.</source>
        <translation>Compara las alturas de los últimos picos.</translation>
    </message>
    <message>
        <source>Try a little damping.</source>
        <translation>Prueba con un poco de amortiguamiento.</translation>
    </message>
    <message>
        <source>Let the computer fit it</source>
        <translation>Deja el ajuste a la computadora</translation>
    </message>
    <message>
        <source>Press Fit. It varies the length, the start and three kinds of friction, until the residuals are as small as they can be.</source>
        <translation>Pulsa Ajustar. El ajuste varía la longitud, el inicio y tres tipos de fricción hasta que los residuos son lo más pequeños posible.</translation>
    </message>
    <message>
        <source>What do the residuals look like now?</source>
        <translation>¿Qué aspecto tienen ahora los residuos?</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>Una onda</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>Dispersión sin ningún patrón</translation>
    </message>
    <message>
        <source>Exactly zero</source>
        <translation>Exactamente cero</translation>
    </message>
    <message>
        <source>Look at the residuals after the fit.</source>
        <translation>Mira los residuos después del ajuste.</translation>
    </message>
    <message>
        <source>Only the noise of the readings is left, so the model is good enough for them.</source>
        <translation>Solo queda el ruido de las lecturas, así que el modelo es suficientemente bueno para ellas.</translation>
    </message>
    <message>
        <source>What can it tell?</source>
        <translation>¿Qué puede decirnos?</translation>
    </message>
    <message>
        <source>Double both the length and gravity, and watch the graphs.</source>
        <translation>Duplica la longitud y la gravedad, y observa las gráficas.</translation>
    </message>
    <message>
        <source>The swings alone tell…</source>
        <translation>Por sí solas, las oscilaciones dan…</translation>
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
        <translation>solo g ÷ L</translation>
    </message>
    <message>
        <source>Did the period change?</source>
        <translation>¿Cambió el periodo?</translation>
    </message>
    <message>
        <source>So one of the two must be measured in another way.</source>
        <translation>Así que una de las dos hay que medirla de otra manera.</translation>
    </message>
    <message>
        <source>A ruler gives 0.640 m from the pivot to the middle of the bob. Type that below, and fit again.</source>
        <translation>Una regla da 0,640 m del pivote al centro de la lenteja. Escríbelo abajo y vuelve a ajustar.</translation>
    </message>
    <message>
        <source>What is g?</source>
        <translation>¿Cuánto vale g?</translation>
    </message>
    <message>
        <source>Type the length above the Fit button.</source>
        <translation>Escribe la longitud encima del botón Ajustar.</translation>
    </message>
    <message>
        <source>Most of its uncertainty is the ruler’s.</source>
        <translation>La mayor parte de su incertidumbre se debe a la regla.</translation>
    </message>
    <message>
        <source>Film your own</source>
        <translation>Graba el tuyo</translation>
    </message>
    <message>
        <source>Stand a phone square to the swing, with the whole swing in view. Film ten swings, and measure the length. Then open the video, tap the bob, type the length and fit. Add each clip to the notebook: five lengths give T² against L.</source>
        <translation>Coloca un teléfono de frente al plano de oscilación, de modo que se vea toda la oscilación. Graba diez oscilaciones y mide la longitud. Luego abre el video, toca la lenteja, escribe la longitud y ajusta. Añade cada clip al cuaderno: cinco longitudes dan T² frente a L.</translation>
    </message>
    <message>
        <source>Find k from a bouncing mass</source>
        <translation>Halla k con una masa que rebota</translation>
    </message>
    <message>
        <source>Time a mass on an unknown spring, and get its stiffness from the graph of T² against m.</source>
        <translation>Cronometra una masa en un resorte desconocido y obtén su rigidez de la gráfica de T² frente a m.</translation>
    </message>
    <message>
        <source>Aims: to find what the period of a mass on a spring depends on, to get k from a straight line, and to explain why that line misses the origin. About 35 minutes.

Give each group its own code. The code decides the spring, with k between 15 and 45 N/m. To print a key, choose Menu, Edit the assignment, type the codes and choose Save key.

The spring’s own mass is 0.15 kg, so the line meets the mass axis at −0.05 kg. The gate reads to 0.001 s, and scatters by 0.002 s.

Answers. Step 3: it stays the same. Step 5: T² against m. Step 6: k = 4π² ÷ slope, accepted within 3 %. Step 7: the spring has to move its own mass too. Step 8: the same period, since g only moves the place of rest.</source>
        <translation>Objetivos: descubrir de qué depende el periodo de una masa en un resorte, obtener k de una recta y explicar por qué esa recta no pasa por el origen. Unos 35 minutos.

Da a cada grupo su propio código. El código decide el resorte, con k entre 15 y 45 N/m. Para imprimir las soluciones, elige Menú, Editar la tarea, escribe los códigos y elige Guardar soluciones.

La masa del propio resorte es 0,15 kg, así que la recta corta el eje de la masa en −0,05 kg. La fotopuerta tiene una resolución de 0,001 s y una dispersión de 0,002 s.

Respuestas. Paso 3: no cambia. Paso 5: T² frente a m. Paso 6: k = 4π² ÷ pendiente, con un margen del 3 %. Paso 7: el resorte también tiene que mover su propia masa. Paso 8: el mismo periodo, porque g solo desplaza la posición de reposo.</translation>
    </message>
    <message>
        <source>An unknown spring</source>
        <translation>Un resorte desconocido</translation>
    </message>
    <message>
        <source>The stiffness k of this spring is not known. You will find it with a gate and some masses. Type your group’s code: each group gets a different spring.</source>
        <translation>No se conoce la rigidez k de este resorte. La hallarás con una fotopuerta y unas masas. Escribe el código de tu grupo: a cada grupo le toca un resorte distinto.</translation>
    </message>
    <message>
        <source>The gate times each bounce as the mass passes the dashed line.</source>
        <translation>La fotopuerta cronometra cada rebote cuando la masa pasa por la línea discontinua.</translation>
    </message>
    <message>
        <source>With a larger mass, the period will be…</source>
        <translation>Con una masa mayor, el periodo será…</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>You will soon see.</source>
        <translation>Pronto lo verás.</translation>
    </message>
    <message>
        <source>Pull it farther</source>
        <translation>Estíralo más</translation>
    </message>
    <message>
        <source>Note the period. Then set the starting stretch to 0.2 m, and read the gate again.</source>
        <translation>Apunta el periodo. Luego pon el estiramiento inicial en 0,2 m y vuelve a leer la fotopuerta.</translation>
    </message>
    <message>
        <source>With twice the amplitude, the period…</source>
        <translation>Con el doble de amplitud, el periodo…</translation>
    </message>
    <message>
        <source>doubles</source>
        <translation>se duplica</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>se reduce a la mitad</translation>
    </message>
    <message>
        <source>stays the same</source>
        <translation>no cambia</translation>
    </message>
    <message>
        <source>Readings of one period differ by a few thousandths of a second.</source>
        <translation>Las lecturas de un mismo periodo difieren en unas milésimas de segundo.</translation>
    </message>
    <message>
        <source>It has twice as far to go, and the spring pulls twice as hard.</source>
        <translation>Tiene que recorrer el doble, y el resorte ejerce el doble de fuerza.</translation>
    </message>
    <message>
        <source>Time five masses</source>
        <translation>Mide con cinco masas</translation>
    </message>
    <message>
        <source>Set the mass to 0.2, 0.4, 0.6, 0.8 and 1 kg in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Pon la masa en 0,2; 0,4; 0,6; 0,8 y 1 kg, una tras otra. Cada vez, espera a la fotopuerta y pulsa Anotar (M).</translation>
    </message>
    <message>
        <source>Theory says that T = 2π√(m/k), so your points lie on a curve.</source>
        <translation>La teoría dice que T = 2π√(m/k), así que tus puntos están sobre una curva.</translation>
    </message>
    <message>
        <source>T against m²</source>
        <translation>T frente a m²</translation>
    </message>
    <message>
        <source>T² against m</source>
        <translation>T² frente a m</translation>
    </message>
    <message>
        <source>T against 1/m</source>
        <translation>T frente a 1/m</translation>
    </message>
    <message>
        <source>T² = (4π²/k) × m, so the slope is 4π²/k.</source>
        <translation>T² = (4π²/k) × m, así que la pendiente es 4π²/k.</translation>
    </message>
    <message>
        <source>Here is T² against m, with the best line through your points. Read its slope.</source>
        <translation>Aquí tienes T² frente a m, con la mejor recta que pasa por tus puntos. Lee su pendiente.</translation>
    </message>
    <message>
        <source>What is the stiffness k?</source>
        <translation>¿Cuál es la rigidez k?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope. You can type 4*pi^2/ and then the slope.</source>
        <translation>Divide 4π² por la pendiente. Puedes escribir 4*pi^2/ y luego la pendiente.</translation>
    </message>
    <message>
        <source>The slope uses all your trials at once.</source>
        <translation>La pendiente usa todos tus ensayos a la vez.</translation>
    </message>
    <message>
        <source>It misses the origin</source>
        <translation>No pasa por el origen</translation>
    </message>
    <message>
        <source>Look at the intercept. With no mass on it at all, the spring would still have a period.</source>
        <translation>Mira la ordenada en el origen. Aun sin ninguna masa colgada, el resorte tendría un periodo.</translation>
    </message>
    <message>
        <source>Why is that?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>The gate is slow</source>
        <translation>La fotopuerta es lenta</translation>
    </message>
    <message>
        <source>The spring has to move its own mass too</source>
        <translation>El resorte también tiene que mover su propia masa</translation>
    </message>
    <message>
        <source>Gravity stretches the spring</source>
        <translation>La gravedad estira el resorte</translation>
    </message>
    <message>
        <source>Would the effect be there for a spring that weighed nothing?</source>
        <translation>¿Se daría el efecto con un resorte que no pesara nada?</translation>
    </message>
    <message>
        <source>A third of the spring’s mass counts. That moves the line, and leaves its slope alone.</source>
        <translation>Cuenta un tercio de la masa del resorte. Eso desplaza la recta y no altera su pendiente.</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your k, and say how well it agrees. Then hand in.</source>
        <translation>Revela el valor real. En tu conclusión, da tu k y di hasta qué punto concuerda. Luego entrega el trabajo.</translation>
    </message>
    <message>
        <source>On the Moon, this mass on this spring would have…</source>
        <translation>En la Luna, esta masa en este resorte tendría…</translation>
    </message>
    <message>
        <source>a longer period</source>
        <translation>un periodo mayor</translation>
    </message>
    <message>
        <source>a shorter period</source>
        <translation>un periodo menor</translation>
    </message>
    <message>
        <source>the same period</source>
        <translation>el mismo periodo</translation>
    </message>
    <message>
        <source>Is g in the formula?</source>
        <translation>¿Aparece g en la fórmula?</translation>
    </message>
    <message>
        <source>It would hang higher, and bounce just as fast. Astronauts are weighed in this way.</source>
        <translation>Colgaría más arriba y rebotaría igual de rápido. Así se pesa a los astronautas.</translation>
    </message>
    <message>
        <source>Beats and normal modes</source>
        <translation>Pulsaciones y modos normales</translation>
    </message>
    <message>
        <source>Watch two coupled pendulums trade their swing, and predict the beat from their two modes.</source>
        <translation>Observa cómo dos péndulos acoplados se intercambian la oscilación, y predice la pulsación a partir de sus dos modos.</translation>
    </message>
    <message>
        <source>Aims: to see energy pass between coupled oscillators, to find the two normal modes, and to explain beats as their sum. About 25 minutes.

Both pendulums are 1 m long, with bobs of 1 kg. A spring of 6 N/m joins them half-way down. Two strings tied to a slack line do much the same on a bench.

Answers. Step 2: 14 s. Step 3: 2.01 s. Step 4: 1.76 s. Step 5: the spring adds to the restoring force. Step 6: 0.071 Hz, which is 1 ÷ 14 s. Step 7: about twice as long, 27 s.</source>
        <translation>Objetivos: ver cómo pasa la energía entre osciladores acoplados, hallar los dos modos normales y explicar las pulsaciones como su suma. Unos 25 minutos.

Ambos péndulos miden 1 m y tienen lentejas de 1 kg. Un resorte de 6 N/m los une a media altura. En el laboratorio, dos hilos atados a una cuerda floja hacen casi lo mismo.

Respuestas. Paso 2: 14 s. Paso 3: 2,01 s. Paso 4: 1,76 s. Paso 5: el resorte aumenta la fuerza recuperadora. Paso 6: 0,071 Hz, que es 1 ÷ 14 s. Paso 7: más o menos el doble, 27 s.</translation>
    </message>
    <message>
        <source>A and B are alike, and a light spring joins them. A is pulled aside, and B hangs at rest. There is no friction.</source>
        <translation>A y B son iguales, y los une un resorte ligero. A se aparta a un lado, y B cuelga en reposo. No hay fricción.</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>¿Qué ocurrirá?</translation>
    </message>
    <message>
        <source>A swings, and B stays still</source>
        <translation>A oscila y B se queda quieto</translation>
    </message>
    <message>
        <source>They end up sharing the swing equally</source>
        <translation>Acaban repartiéndose la oscilación por igual</translation>
    </message>
    <message>
        <source>The swing goes over to B, and comes back</source>
        <translation>La oscilación pasa a B y luego vuelve</translation>
    </message>
    <message>
        <source>Watch the graph. The swing of A dies away as that of B grows, and then it returns. Tap the graph to read a time.</source>
        <translation>Observa la gráfica. La oscilación de A se extingue mientras crece la de B, y luego regresa. Toca la gráfica para leer un tiempo.</translation>
    </message>
    <message>
        <source>How long does it take until A has its whole swing back?</source>
        <translation>¿Cuánto tarda A en recuperar toda su oscilación?</translation>
    </message>
    <message>
        <source>Look for the first time after the start at which B is at rest again.</source>
        <translation>Busca el primer instante, tras el inicio, en que B vuelve a estar en reposo.</translation>
    </message>
    <message>
        <source>That is one beat. The energy has gone to B and back.</source>
        <translation>Eso es una pulsación. La energía ha ido a B y ha vuelto.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>En fase</translation>
    </message>
    <message>
        <source>Now both start from the same side. Nothing is handed over, and the motion has one frequency. That is a normal mode.</source>
        <translation>Ahora ambos parten del mismo lado. No se cede nada, y el movimiento tiene una sola frecuencia. Eso es un modo normal.</translation>
    </message>
    <message>
        <source>What is the period of this mode?</source>
        <translation>¿Cuál es el periodo de este modo?</translation>
    </message>
    <message>
        <source>The gates give it after three swings.</source>
        <translation>Las fotopuertas lo dan tras tres oscilaciones.</translation>
    </message>
    <message>
        <source>That of a lone pendulum, since the spring never stretches.</source>
        <translation>El de un péndulo aislado, porque el resorte nunca se estira.</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>En oposición</translation>
    </message>
    <message>
        <source>In the other mode they start from opposite sides.</source>
        <translation>En el otro modo parten de lados opuestos.</translation>
    </message>
    <message>
        <source>It is the quicker of the two.</source>
        <translation>Es el más rápido de los dos.</translation>
    </message>
    <message>
        <source>Why quicker?</source>
        <translation>¿Por qué más rápido?</translation>
    </message>
    <message>
        <source>Tap each mode, and watch the spring.</source>
        <translation>Toca cada modo y observa el resorte.</translation>
    </message>
    <message>
        <source>The opposite mode is quicker because…</source>
        <translation>El modo en oposición es más rápido porque…</translation>
    </message>
    <message>
        <source>the bobs have less far to go</source>
        <translation>las lentejas recorren menos distancia</translation>
    </message>
    <message>
        <source>the spring adds to the force that pulls them back</source>
        <translation>el resorte aumenta la fuerza que las hace volver</translation>
    </message>
    <message>
        <source>the spring makes them lighter</source>
        <translation>el resorte las hace más ligeras</translation>
    </message>
    <message>
        <source>When they are far apart, which way does the spring pull?</source>
        <translation>Cuando están muy separadas, ¿hacia dónde tira el resorte?</translation>
    </message>
    <message>
        <source>A larger restoring force on the same mass gives a higher frequency.</source>
        <translation>Una fuerza recuperadora mayor sobre la misma masa da una frecuencia más alta.</translation>
    </message>
    <message>
        <source>Add the two</source>
        <translation>Suma los dos</translation>
    </message>
    <message>
        <source>Starting A alone is starting both modes at once: they add up for A, and cancel for B. They then drift out of step, and back. Work out each mode’s frequency from its period.</source>
        <translation>Poner en marcha solo A es iniciar ambos modos a la vez: en A se suman, y en B se anulan. Luego se van desfasando, y vuelven a ponerse en fase. Calcula la frecuencia de cada modo a partir de su periodo.</translation>
    </message>
    <message>
        <source>What is the difference of the two frequencies?</source>
        <translation>¿Cuál es la diferencia entre las dos frecuencias?</translation>
    </message>
    <message>
        <source>The periods were 2.01 s and 1.76 s, and f = 1/T.</source>
        <translation>Los periodos eran 2,01 s y 1,76 s, y f = 1/T.</translation>
    </message>
    <message>
        <source>1 divided by that is 14 s, which is the beat that you timed.</source>
        <translation>1 dividido por eso da 14 s, que es la pulsación que cronometraste.</translation>
    </message>
    <message>
        <source>A weaker spring</source>
        <translation>Un resorte más débil</translation>
    </message>
    <message>
        <source>Halve the coupling, to 3 N/m.</source>
        <translation>Reduce el acoplamiento a la mitad, a 3 N/m.</translation>
    </message>
    <message>
        <source>Each beat now takes…</source>
        <translation>Ahora cada pulsación dura…</translation>
    </message>
    <message>
        <source>about half as long</source>
        <translation>más o menos la mitad</translation>
    </message>
    <message>
        <source>just as long</source>
        <translation>lo mismo</translation>
    </message>
    <message>
        <source>about twice as long</source>
        <translation>más o menos el doble</translation>
    </message>
    <message>
        <source>Time it as before.</source>
        <translation>Cronométrala como antes.</translation>
    </message>
    <message>
        <source>The two frequencies are closer, so they take longer to drift apart.</source>
        <translation>Las dos frecuencias están más próximas, así que tardan más en desfasarse.</translation>
    </message>
    <message>
        <source>Move the pivot along a metre rule, find its least period, and get g from a straight line.</source>
        <translation>Mueve el pivote a lo largo de una regla de un metro, halla su periodo mínimo y obtén g de una recta.</translation>
    </message>
    <message>
        <source>Aims: to draw T against h for a rigid body, to find its minimum, and to get g and the radius of gyration from T²h against h². About 40 minutes. A metre rule with holes drilled along it gives nearly the same numbers.

The swing is 3°, and h is how far the centre of mass is below the pivot.

Answers. Step 2: 1.57 s. Step 3: it falls, and then rises. Step 4: 0.289 m, where the period is 1.525 s. Step 5: 0.208 m, since the two values of h multiply to K². Step 6: 9.8 m/s², from a slope of 4.03 s²/m. Step 7: it stays as it is put.</source>
        <translation>Objetivos: representar T frente a h para un sólido rígido, hallar su mínimo y obtener g y el radio de giro a partir de T²h frente a h². Unos 40 minutos. Una regla de un metro con agujeros a lo largo da casi los mismos números.

La oscilación es de 3°, y h es la distancia a la que queda el centro de masa por debajo del pivote.

Respuestas. Paso 2: 1,57 s. Paso 3: baja y luego sube. Paso 4: 0,289 m, donde el periodo es 1,525 s. Paso 5: 0,208 m, porque el producto de los dos valores de h es K². Paso 6: 9,8 m/s², con una pendiente de 4,03 s²/m. Paso 7: se queda como se la deja.</translation>
    </message>
    <message>
        <source>A metre rule hangs from a hole 0.10 m below its top. The mark shows its centre of mass, which is h = 0.40 m below the pivot.</source>
        <translation>Una regla de un metro cuelga de un agujero situado a 0,10 m de su extremo superior. La marca señala su centro de masa, que está h = 0,40 m por debajo del pivote.</translation>
    </message>
    <message>
        <source>As the pivot moves down towards the centre, the period will…</source>
        <translation>A medida que el pivote baje hacia el centro, el periodo…</translation>
    </message>
    <message>
        <source>get shorter all the way</source>
        <translation>disminuirá siempre</translation>
    </message>
    <message>
        <source>get longer all the way</source>
        <translation>aumentará siempre</translation>
    </message>
    <message>
        <source>get shorter, and then longer</source>
        <translation>disminuirá y luego aumentará</translation>
    </message>
    <message>
        <source>You will measure it.</source>
        <translation>Lo vas a medir.</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>Cronométrala</translation>
    </message>
    <message>
        <source>The gate gives the period after one whole swing.</source>
        <translation>La fotopuerta da el periodo tras una oscilación completa.</translation>
    </message>
    <message>
        <source>It stands at the top left of the stage.</source>
        <translation>Aparece arriba a la izquierda del escenario.</translation>
    </message>
    <message>
        <source>A bob on a string of 0.40 m would take only 1.27 s. The rule has to turn as well as to move.</source>
        <translation>Una lenteja en un hilo de 0,40 m tardaría solo 1,27 s. La regla tiene que girar, además de desplazarse.</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>Mueve el pivote</translation>
    </message>
    <message>
        <source>Set the pivot to 0, 0.1, 0.2, 0.3, 0.4 and 0.45 m in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Pon el pivote en 0; 0,1; 0,2; 0,3; 0,4 y 0,45 m, sucesivamente. Cada vez, espera a la fotopuerta y pulsa Anotar (M).</translation>
    </message>
    <message>
        <source>As h gets smaller, the period…</source>
        <translation>A medida que h disminuye, el periodo…</translation>
    </message>
    <message>
        <source>falls all the way</source>
        <translation>baja siempre</translation>
    </message>
    <message>
        <source>rises all the way</source>
        <translation>sube siempre</translation>
    </message>
    <message>
        <source>falls, and then rises</source>
        <translation>baja y luego sube</translation>
    </message>
    <message>
        <source>Read your graph from right to left.</source>
        <translation>Lee tu gráfica de derecha a izquierda.</translation>
    </message>
    <message>
        <source>Near the centre of mass, the weight has hardly any lever to turn the rule with.</source>
        <translation>Cerca del centro de masa, el peso apenas tiene brazo de palanca para hacer girar la regla.</translation>
    </message>
    <message>
        <source>The least period</source>
        <translation>El periodo mínimo</translation>
    </message>
    <message>
        <source>A sweep times the rule from every point. The formula is T = 2π√((K² + h²)/gh), where K is the radius of gyration.</source>
        <translation>Un barrido cronometra la regla colgada de cada punto. La fórmula es T = 2π√((K² + h²)/gh), donde K es el radio de giro.</translation>
    </message>
    <message>
        <source>At what h is the period least?</source>
        <translation>¿Con qué h es mínimo el periodo?</translation>
    </message>
    <message>
        <source>The line above the curve gives it. It asks for h, and not for the pivot’s place.</source>
        <translation>Lo indica el texto que hay encima de la curva. Se pide h, y no la posición del pivote.</translation>
    </message>
    <message>
        <source>There h = K. For a rule, K is its length divided by √12.</source>
        <translation>Ahí h = K. En una regla, K es su longitud dividida por √12.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>Every longer period comes twice. Tap the curve, and read the gate.</source>
        <translation>Cada periodo mayor aparece dos veces. Toca la curva y lee la fotopuerta.</translation>
    </message>
    <message>
        <source>Which other h has the same period as h = 0.40 m?</source>
        <translation>¿Qué otro h tiene el mismo periodo que h = 0,40 m?</translation>
    </message>
    <message>
        <source>Look on the other side of the minimum, for 1.566 s.</source>
        <translation>Busca 1,566 s al otro lado del mínimo.</translation>
    </message>
    <message>
        <source>The two add up to 0.608 m, the length of the string that keeps step with both.</source>
        <translation>Los dos suman 0,608 m, la longitud del hilo que va al compás de ambos.</translation>
    </message>
    <message>
        <source>Squaring the formula gives T²h = (4π²/g) × h² + 4π²K²/g. Here are your trials, with T²h against h².</source>
        <translation>Al elevar la fórmula al cuadrado se obtiene T²h = (4π²/g) × h² + 4π²K²/g. Aquí están tus ensayos, con T²h frente a h².</translation>
    </message>
    <message>
        <source>What is g, from the slope?</source>
        <translation>¿Cuánto vale g, según la pendiente?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope.</source>
        <translation>Divide 4π² por la pendiente.</translation>
    </message>
    <message>
        <source>You needed neither the rule’s mass nor its moment of inertia.</source>
        <translation>No has necesitado ni la masa de la regla ni su momento de inercia.</translation>
    </message>
    <message>
        <source>At the centre</source>
        <translation>En el centro</translation>
    </message>
    <message>
        <source>Move the pivot to 0.5 m, and drag the dot at the rule’s end aside.</source>
        <translation>Lleva el pivote a 0,5 m y arrastra hacia un lado el punto del extremo de la regla.</translation>
    </message>
    <message>
        <source>What does the rule do?</source>
        <translation>¿Qué hace la regla?</translation>
    </message>
    <message>
        <source>It swings very fast</source>
        <translation>Oscila muy rápido</translation>
    </message>
    <message>
        <source>It stays as it is put</source>
        <translation>Se queda como se la deja</translation>
    </message>
    <message>
        <source>It turns over</source>
        <translation>Se da la vuelta</translation>
    </message>
    <message>
        <source>Its weight acts at the pivot.</source>
        <translation>Su peso actúa en el pivote.</translation>
    </message>
    <message>
        <source>With h = 0 there is no torque, so the period has grown without limit.</source>
        <translation>Con h = 0 no hay torque, así que el periodo ha crecido sin límite.</translation>
    </message>
</context>
<context>
    <name>LineControls</name>
    <message>
        <source>Weigh by the error bars</source>
        <translation>Ponderar con barras de error</translation>
    </message>
    <message>
        <source>Steepest and shallowest lines</source>
        <translation>Rectas de pendiente máx. y mín.</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Lecturas y gráficas en tablas</translation>
    </message>
    <message>
        <source>Up and down go from line to line, and left and right from part to part.</source>
        <translation>Arriba y abajo cambian de línea; izquierda y derecha, de apartado.</translation>
    </message>
</context>
<context>
    <name>LivePane</name>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Use the next camera</source>
        <translation>Usar la siguiente cámara</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>Las lecturas frente al tiempo</translation>
    </message>
    <message>
        <source>Camera off</source>
        <translation>Apagar cámara</translation>
    </message>
    <message>
        <source>Camera on</source>
        <translation>Encender cámara</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Longitud (m)</translation>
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
        <translation>Abrir reciente</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark</source>
        <translation>Calificar</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Calificar: %1</translation>
    </message>
    <message>
        <source>Teacher’s file…</source>
        <translation>Archivo del docente…</translation>
    </message>
    <message>
        <source>Scenes (*.pendula);;All files (*)</source>
        <translation>Escenas (*.pendula);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Built-in lesson</source>
        <translation>Lección incluida</translation>
    </message>
    <message>
        <source>Hand-ins…</source>
        <translation>Entregas…</translation>
    </message>
    <message>
        <source>A folder of them…</source>
        <translation>Carpeta de entregas…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Guardar libro</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Guardar CSV</translation>
    </message>
    <message>
        <source>For the platform</source>
        <translation>Para la plataforma</translation>
    </message>
    <message>
        <source>Choose a class list…</source>
        <translation>Elegir lista de clase…</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>Guardar calificaciones</translation>
    </message>
    <message>
        <source>Save feedback, a file for each pupil</source>
        <translation>Guardar comentarios, un archivo por alumno</translation>
    </message>
    <message>
        <source>Save feedback, all in one PDF</source>
        <translation>Guardar comentarios en un solo PDF</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.ods *.txt);;All files (*)</source>
        <translation>Tablas (*.csv *.xlsx *.ods *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Calificar a %1</translation>
    </message>
</context>
<context>
    <name>MeasurePage</name>
    <message>
        <source>Graph 1</source>
        <translation>Gráfica 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Gráfica 2</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Real pendulum…</source>
        <translation>Péndulo real…</translation>
    </message>
    <message>
        <source>Chaos tools</source>
        <translation>Análisis del caos</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Tick at the bottom</source>
        <translation>Clic al pasar por abajo</translation>
    </message>
    <message>
        <source>Pitch follows</source>
        <translation>El tono sigue a</translation>
    </message>
</context>
<context>
    <name>ModeList</name>
    <message>
        <source>Normal modes</source>
        <translation>Modos normales</translation>
    </message>
</context>
<context>
    <name>NotebookPage</name>
    <message>
        <source>Time the swings</source>
        <translation>Cronometrar</translation>
    </message>
    <message>
        <source>By the gate</source>
        <translation>Con fotopuerta</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Paste table</source>
        <translation>Pegar tabla</translation>
    </message>
    <message>
        <source>Open table…</source>
        <translation>Abrir tabla…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copiar tabla</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Guardar CSV</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Guardar libro</translation>
    </message>
</context>
<context>
    <name>OverrideList</name>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Change something else</source>
        <translation>Cambiar otra cosa</translation>
    </message>
</context>
<context>
    <name>OwnText</name>
    <message>
        <source>Read on</source>
        <translation>Leer más</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Pendula cannot reach the activity. Open it again from your course, and keep that page open.</source>
        <translation>Pendula no puede conectar con la actividad. Ábrela de nuevo desde tu curso y deja esa página abierta.</translation>
    </message>
    <message>
        <source>This activity is now open in another tab.</source>
        <translation>Esta actividad está abierta ahora en otra pestaña.</translation>
    </message>
    <message>
        <source>This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later.</source>
        <translation>Este navegador es demasiado antiguo para Pendula. Necesita Chrome o Edge 103, Firefox 114, Safari 16.4 o posterior.</translation>
    </message>
    <message>
        <source>Pendula needs an address that starts with https.</source>
        <translation>Pendula necesita una dirección que empiece por https.</translation>
    </message>
    <message>
        <source>Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data.</source>
        <translation>Pendula necesita guardar sus archivos en este navegador. Sal de la navegación privada o permite que este sitio guarde datos.</translation>
    </message>
    <message>
        <source>Use with a screen reader</source>
        <translation>Usar con un lector de pantalla</translation>
    </message>
    <message>
        <source>Open Pendula in a new tab</source>
        <translation>Abrir Pendula en una pestaña nueva</translation>
    </message>
    <message>
        <source>Licences and source</source>
        <translation>Licencias y código fuente</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Pendula has stopped. Reload the page to carry on.</source>
        <translation>Pendula se ha detenido. Recarga la página para continuar.</translation>
    </message>
    <message>
        <source>Pendula could not be loaded. Check the connection, and reload the page.</source>
        <translation>No se pudo cargar Pendula. Comprueba la conexión y recarga la página.</translation>
    </message>
    <message>
        <source>No learning platform has answered, so your work is kept only in this browser.</source>
        <translation>Ninguna plataforma educativa ha respondido, así que tu trabajo solo se guarda en este navegador.</translation>
    </message>
    <message>
        <source>The activity could not be loaded. Check the connection, and open it again.</source>
        <translation>No se pudo cargar la actividad. Comprueba la conexión y ábrela de nuevo.</translation>
    </message>
    <message>
        <source>Pendula needs a platform whose address starts with https.</source>
        <translation>Pendula necesita una plataforma cuya dirección empiece por https.</translation>
    </message>
</context>
<context>
    <name>PaneButton</name>
    <message>
        <source>Make this pane the large one</source>
        <translation>Hacer de esta la vista grande</translation>
    </message>
    <message>
        <source>Show the other panes</source>
        <translation>Mostrar las demás vistas</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Llenar la ventana</translation>
    </message>
</context>
<context>
    <name>PanelFooter</name>
    <message>
        <source>All controls</source>
        <translation>Todos los controles</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Lower the panel</source>
        <translation>Bajar el panel</translation>
    </message>
    <message>
        <source>Raise the panel</source>
        <translation>Subir el panel</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Graph %1</source>
        <translation>Gráfica %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Vista</translation>
    </message>
</context>
<context>
    <name>PendulumChoice</name>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>Pendulum A</source>
        <translation>Péndulo A</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Péndulo B</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Añadir otro</translation>
    </message>
    <message>
        <source>Remove pendulum B</source>
        <translation>Quitar el péndulo B</translation>
    </message>
</context>
<context>
    <name>PeriodGate</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
</context>
<context>
    <name>PinnableControl</name>
    <message>
        <source>%1 has been changed</source>
        <translation>Se ha cambiado: %1</translation>
    </message>
    <message>
        <source>Pin to the panel: %1</source>
        <translation>Anclar al panel: %1</translation>
    </message>
</context>
<context>
    <name>PlotCard</name>
    <message>
        <source>Choose the graph</source>
        <translation>Elegir la gráfica</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Encuadrar la gráfica</translation>
    </message>
</context>
<context>
    <name>PreferenceList</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and may have mistakes. The manual’s page Languages says how to correct it, or add another.</source>
        <translation>Esta traducción la hizo un modelo de lenguaje y puede tener errores. La página «Languages» del manual explica cómo corregirla o añadir otra.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ángulos</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radianes</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Reduced motion: start paused</source>
        <translation>Menos movimiento: abrir en pausa</translation>
    </message>
</context>
<context>
    <name>Protractor</name>
    <message>
        <source>Protractor at %1</source>
        <translation>Transportador en %1</translation>
    </message>
    <message>
        <source>Left and right turn its arm. Enter lays it on the first rod.</source>
        <translation>Izquierda y derecha giran su brazo. Enter lo coloca sobre la primera varilla.</translation>
    </message>
</context>
<context>
    <name>PupilMarksDialog</name>
    <message>
        <source>Your mark for %1</source>
        <translation>Tu puntuación para %1</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Tu comentario</translation>
    </message>
    <message>
        <source>Leave this hand-in out</source>
        <translation>Excluir esta entrega</translation>
    </message>
    <message>
        <source>Previous pupil</source>
        <translation>Alumno anterior</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Alumno siguiente</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>value ± uncertainty</source>
        <translation>valor ± incertidumbre</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>QuestionDraftRow</name>
    <message>
        <source>%1. A number, for 1 mark</source>
        <translation>%1. Un número, por 1 punto</translation>
    </message>
    <message>
        <source>%1. A choice, for 1 mark</source>
        <translation>%1. Con opciones, por 1 punto</translation>
    </message>
    <message>
        <source>%1. Free text, for you to read</source>
        <translation>%1. Texto libre, para que lo leas tú</translation>
    </message>
    <message>
        <source>Remove question %1</source>
        <translation>Quitar la pregunta %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
    <message>
        <source>The options, one to a line</source>
        <translation>Las opciones, una por línea</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>La opción correcta</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La respuesta correcta</translation>
    </message>
    <message>
        <source>One number for all</source>
        <translation>Un número para todos</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Ask for its uncertainty too</source>
        <translation>Pedir también su incertidumbre</translation>
    </message>
    <message>
        <source>A hint, if you wish</source>
        <translation>Una pista, si quieres</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ReadingsControls</name>
    <message>
        <source>Lay the model over a real pendulum.</source>
        <translation>Superpón el modelo a un péndulo real.</translation>
    </message>
    <message>
        <source>Film ten swings or more with a camera that stands still. Or use readings from a tracker, a phone’s sensors, a data logger or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Graba diez oscilaciones o más con una cámara fija. O usa lecturas de un programa de seguimiento, de los sensores de un teléfono, de un registrador de datos o de una hoja de cálculo. También puedes soltar el archivo en la ventana.</translation>
    </message>
    <message>
        <source>The video is not here. Find it…</source>
        <translation>El video no está aquí. Buscarlo…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a video or readings…</source>
        <translation>Abrir video o lecturas…</translation>
    </message>
    <message>
        <source>Videos and readings (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Videos y lecturas (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>Pegar lecturas</translation>
    </message>
    <message>
        <source>Correct the columns…</source>
        <translation>Corregir las columnas…</translation>
    </message>
    <message>
        <source>Check the tracking…</source>
        <translation>Revisar el seguimiento…</translation>
    </message>
    <message>
        <source>Remove the readings</source>
        <translation>Quitar las lecturas</translation>
    </message>
</context>
<context>
    <name>ReadoutsBar</name>
    <message>
        <source>Fewer readouts</source>
        <translation>Menos valores</translation>
    </message>
    <message>
        <source>All readouts</source>
        <translation>Todos los valores</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>Your replies</source>
        <translation>Tus respuestas</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover work</source>
        <translation>Recuperar trabajo</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>No hay nada que recuperar.</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Eliminar todo…</translation>
    </message>
    <message>
        <source>Delete all?</source>
        <translation>¿Eliminar todo?</translation>
    </message>
    <message>
        <source>Everything in this list will be deleted for good, whoever’s work it is.</source>
        <translation>Todo lo que hay en esta lista se eliminará para siempre, sea de quien sea el trabajo.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Eliminar todo</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Some work was not saved to a file. It has been kept.</source>
        <translation>Había trabajo sin guardar en un archivo. Se ha conservado.</translation>
    </message>
    <message>
        <source>Back to the activity</source>
        <translation>Volver a la actividad</translation>
    </message>
</context>
<context>
    <name>RepeatControls</name>
    <message>
        <source>Average the repeats</source>
        <translation>Promediar repeticiones</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Alike trials</source>
        <translation>Ensayos iguales</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Uncertainty of a mean</source>
        <translation>Incertidumbre de la media</translation>
    </message>
    <message>
        <source>Half-range</source>
        <translation>Semirrango</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Error estándar</translation>
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>Save PDF report</source>
        <translation>Guardar informe PDF</translation>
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
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Drawn for each group between</source>
        <translation>Se sortea para cada grupo entre</translation>
    </message>
    <message>
        <source>%1, smallest</source>
        <translation>%1, mínimo</translation>
    </message>
    <message>
        <source>%1, largest</source>
        <translation>%1, máximo</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>End %1 of the ruler, which reads %2</source>
        <translation>Extremo %1 de la regla, que marca %2</translation>
    </message>
    <message>
        <source>The arrow keys move it. Enter takes it to the pivot or the next bob.</source>
        <translation>Las teclas de flecha lo mueven. Enter lo lleva al pivote o a la siguiente lenteja.</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>Scale bar, %1</source>
        <translation>Escala, %1</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Address of the site</source>
        <translation>Dirección del sitio</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR del enlace</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Embed code</source>
        <translation>Código de inserción</translation>
    </message>
    <message>
        <source>Copy embed code</source>
        <translation>Copiar el código</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>SheetControls</name>
    <message>
        <source>Swings in each timing</source>
        <translation>Oscilaciones por medición</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Los cálculos</translation>
    </message>
    <message>
        <source>It appears once the sheet has three lengths.</source>
        <translation>Aparecen cuando la hoja tiene tres longitudes.</translation>
    </message>
    <message>
        <source>It appears once those rows are corrected.</source>
        <translation>Aparecen cuando se corrigen esas filas.</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Several of its sheets hold numbers. Which do you want?</source>
        <translation>Varias de sus hojas contienen números. ¿Cuál quieres?</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>All controls</source>
        <translation>Todos los controles</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análisis del caos</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Péndulo real</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>Volver al experimento</translation>
    </message>
</context>
<context>
    <name>SpeedLegend</name>
    <message>
        <source>Tip speed, from blue at 0 to red at %1</source>
        <translation>Rapidez de la punta, del azul en 0 al rojo en %1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Rapidez de la punta</translation>
    </message>
</context>
<context>
    <name>SpeedPopup</name>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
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
        <translation>%1 (el anillo)</translation>
    </message>
</context>
<context>
    <name>Stopwatch</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Puts the stopwatch’s reading into the lab sheet</source>
        <translation>Pasa la lectura del cronómetro a la hoja de práctica</translation>
    </message>
    <message>
        <source>Reset the stopwatch</source>
        <translation>Poner a cero el cronómetro</translation>
    </message>
</context>
<context>
    <name>SweepControls</name>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Qué medir</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Medias</translation>
    </message>
</context>
<context>
    <name>TableTools</name>
    <message>
        <source>Readings from outside the simulation are in italics, and hollow on the graph.</source>
        <translation>Las lecturas ajenas a la simulación van en cursiva, y como puntos huecos en la gráfica.</translation>
    </message>
    <message>
        <source>Tap a cell to type in it, a heading for its uncertainty, or a trial’s number for a note.</source>
        <translation>Toca una celda para escribir en ella, un encabezado para su incertidumbre o el número de un ensayo para poner una nota.</translation>
    </message>
</context>
<context>
    <name>ToolChoice</name>
    <message>
        <source>Chaos tool</source>
        <translation>Análisis del caos</translation>
    </message>
</context>
<context>
    <name>ToolControls</name>
    <message>
        <source>Take the pendulum’s own energy</source>
        <translation>Usar la energía del propio péndulo</translation>
    </message>
</context>
<context>
    <name>ToolPage</name>
    <message>
        <source>Remove the tool</source>
        <translation>Quitar la herramienta</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Trial %1</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>Eliminar todos</translation>
    </message>
    <message>
        <source>Delete this one</source>
        <translation>Eliminar este</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>TrialRow</name>
    <message>
        <source>New trial</source>
        <translation>Nuevo ensayo</translation>
    </message>
    <message>
        <source>Trial %1: %2 %3</source>
        <translation>Ensayo %1: %2 %3</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>Means are worked out. Choose Trials to change a reading.</source>
        <translation>Las medias se calculan. Elige Ensayos para cambiar una lectura.</translation>
    </message>
    <message>
        <source>This column is worked out from the others.</source>
        <translation>Esta columna se calcula a partir de las demás.</translation>
    </message>
    <message>
        <source>This period is worked out from the row’s timings.</source>
        <translation>Este periodo se calcula a partir de los tiempos de la fila.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
</context>
<context>
    <name>TrustNote</name>
    <message>
        <source>Trust horizon</source>
        <translation>Horizonte fiable</translation>
    </message>
    <message>
        <source>A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart.</source>
        <translation>Una simulación paralela mucho más fina sigue al péndulo. El horizonte está donde se separan 0,1 rad.</translation>
    </message>
</context>
<context>
    <name>TwinControls</name>
    <message>
        <source>Remove the twin</source>
        <translation>Quitar el gemelo</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Añadir gemelo</translation>
    </message>
</context>
<context>
    <name>WaveLengths</name>
    <message>
        <source>Copy the lengths</source>
        <translation>Copiar longitudes</translation>
    </message>
    <message>
        <source>Each is from the pivot to the middle of the bob.</source>
        <translation>Cada una va del pivote al centro de la lenteja.</translation>
    </message>
    <message>
        <source>The lengths would give the hidden value away.</source>
        <translation>Las longitudes delatarían el valor oculto.</translation>
    </message>
</context>
<context>
    <name>pendula::AboutViewModel</name>
    <message>
        <source>This is the text of “%1”, which you have changed.</source>
        <translation>Este es el texto de «%1», que has modificado.</translation>
    </message>
    <message>
        <source>The text is too long</source>
        <translation>El texto es demasiado largo</translation>
    </message>
</context>
<context>
    <name>pendula::Activity</name>
    <message>
        <source>%1 of %2 answered</source>
        <translation>Respondidas: %1 de %2</translation>
    </message>
    <message>
        <source>Step %1 of %2, %3</source>
        <translation>Paso %1 de %2, %3</translation>
    </message>
    <message>
        <source>Cannot bring back your work from the platform: %1</source>
        <translation>No se puede recuperar tu trabajo de la plataforma: %1</translation>
    </message>
    <message>
        <source>Your latest work was too large for the platform. Open the file that you saved, or go on from this earlier work</source>
        <translation>Tu último trabajo era demasiado grande para la plataforma. Abre el archivo que guardaste o continúa desde este trabajo anterior</translation>
    </message>
</context>
<context>
    <name>pendula::ActivityViewModel</name>
    <message>
        <source>This is not the activity, so the platform does not keep it.</source>
        <translation>Esto no es la actividad, así que la plataforma no lo guarda.</translation>
    </message>
    <message>
        <source>Your work is now too large for the platform. Save it as a file, to go on at another computer.</source>
        <translation>Tu trabajo ya es demasiado grande para la plataforma. Guárdalo en un archivo para continuar en otro equipo.</translation>
    </message>
    <message>
        <source>The platform has not stored your latest work. Pendula keeps trying. To be safe, save it as a file.</source>
        <translation>La plataforma no ha guardado tu último trabajo. Pendula sigue intentándolo. Por si acaso, guárdalo en un archivo.</translation>
    </message>
</context>
<context>
    <name>pendula::AnalysisViewModel</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Oscilaciones</translation>
    </message>
</context>
<context>
    <name>pendula::AssignmentViewModel</name>
    <message>
        <source>Revealed: %1 = %2</source>
        <translation>Revelado: %1 = %2</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Código de grupo</translation>
    </message>
    <message>
        <source>The trials in the notebook were taken under another group code</source>
        <translation>Los ensayos del cuaderno se hicieron con otro código de grupo</translation>
    </message>
    <message>
        <source>Your trials stay with the code that you had, and come back with it</source>
        <translation>Tus ensayos se quedan con el código que tenías, y vuelven con él</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>1 group</source>
        <translation>1 grupo</translation>
    </message>
    <message numerus="yes">
        <source>%n groups</source>
        <translation>
            <numerusform>%n grupo</numerusform>
            <numerusform>%n grupos</numerusform>
        </translation>
    </message>
    <message>
        <source>Each group’s own: %1</source>
        <translation>El de cada grupo: %1</translation>
    </message>
    <message>
        <source>The assignment is set. Try it, and then choose Hand out</source>
        <translation>La tarea está lista. Pruébala y luego elige Repartir</translation>
    </message>
    <message>
        <source>A key needs a hidden value.</source>
        <translation>Para crear las soluciones hace falta un valor oculto.</translation>
    </message>
    <message>
        <source>Group codes: list them with commas between, as in red, green, blue.</source>
        <translation>Códigos de grupo: sepáralos con comas, como en rojo, verde, azul.</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 soluciones</translation>
    </message>
</context>
<context>
    <name>pendula::ChaosViewModel</name>
    <message>
        <source>With a drive, the section is strobed once in each cycle, after the start has died away. Tap a point to start there.</source>
        <translation>Con forzamiento, la sección toma una muestra en cada ciclo, una vez extinguido el efecto del inicio. Toca un punto para empezar ahí.</translation>
    </message>
    <message>
        <source>It is taken as true at the change at %1 s.</source>
        <translation>Se da por verdadera en el cambio hecho a los %1 s.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
</context>
<context>
    <name>pendula::ChartViewModel</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>At the cursor: %1</source>
        <translation>En el cursor: %1</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>Horizontal: %1</translation>
    </message>
    <message>
        <source>Up: %1</source>
        <translation>Vertical: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ClassViewModel</name>
    <message>
        <source>Reading the files…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>Drop the groups’ files here, or add them. Each is a saved lab sheet, a hand-in, or a table of L and T. Nothing leaves this computer.</source>
        <translation>Suelta aquí los archivos de los grupos, o añádelos. Cada uno es una hoja de práctica guardada, una entrega o una tabla de L y T. Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Resultados de la clase</translation>
    </message>
</context>
<context>
    <name>pendula::ColumnMappingViewModel</name>
    <message>
        <source>Cannot add it</source>
        <translation>No se puede añadir</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>Da %1.</translation>
    </message>
    <message>
        <source>To find g from it, open Lab sheet first, under Experiments.</source>
        <translation>Para hallar g con ella, abre primero Hoja de práctica, en Experimentos.</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Filas por segundo</translation>
    </message>
    <message>
        <source>Reading it…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>%1 rows over %2 s.</source>
        <translation>%1 filas en %2 s.</translation>
    </message>
</context>
<context>
    <name>pendula::ControlsViewModel</name>
    <message>
        <source>Swing</source>
        <translation>Oscilación</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>En fase</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>En oposición</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modo %1</translation>
    </message>
    <message>
        <source>Copied the lengths</source>
        <translation>Longitudes copiadas</translation>
    </message>
    <message>
        <source>Without gravity there is no swing to damp</source>
        <translation>Sin gravedad no hay oscilación que amortiguar</translation>
    </message>
    <message>
        <source>The joint damping alone is more than that</source>
        <translation>El amortiguamiento de la articulación ya supera ese valor</translation>
    </message>
    <message>
        <source>That damping is outside the range %1</source>
        <translation>Ese amortiguamiento está fuera del intervalo %1</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>La tarea ha bloqueado esto: %1</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Péndulo B</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>Each starts a small swing in which the rods keep step.</source>
        <translation>Cada uno inicia una oscilación pequeña en la que las varillas van al compás.</translation>
    </message>
    <message>
        <source>Each starts a small motion of one frequency.</source>
        <translation>Cada uno inicia un movimiento pequeño de una sola frecuencia.</translation>
    </message>
    <message>
        <source>Its period is from theory, without friction or a drive.</source>
        <translation>Su periodo es el teórico, sin fricción ni forzamiento.</translation>
    </message>
    <message>
        <source>Modes, forces and energies are off until the hidden values are revealed.</source>
        <translation>Los modos, las fuerzas y las energías están desactivados hasta que se revelen los valores ocultos.</translation>
    </message>
</context>
<context>
    <name>pendula::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>pendula::DocumentViewModel</name>
    <message>
        <source>My work on %1</source>
        <translation>Mi trabajo en %1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>trabajo</translation>
    </message>
    <message>
        <source>Copied the scene as text</source>
        <translation>Escena copiada como texto</translation>
    </message>
    <message>
        <source>The file now has %1. This window has %2.</source>
        <translation>El archivo tiene ahora %1. Esta ventana tiene %2.</translation>
    </message>
    <message>
        <source>The file now holds something that cannot be opened here.</source>
        <translation>El archivo contiene ahora algo que no se puede abrir aquí.</translation>
    </message>
    <message>
        <source>Saved %1. Send that file to your teacher. Recover work keeps a copy</source>
        <translation>Se guardó %1. Envía ese archivo a tu docente. Queda una copia en Recuperar trabajo</translation>
    </message>
    <message>
        <source>%1 holds other work, of which no copy can be kept</source>
        <translation>%1 contiene otro trabajo, del que no se puede conservar una copia</translation>
    </message>
    <message>
        <source>Saved %1, without the assignment’s draft. Apply that under For teachers, and save again</source>
        <translation>Se guardó %1, sin el borrador de la tarea. Aplícalo en Para docentes y vuelve a guardar</translation>
    </message>
    <message>
        <source>Pasted readings</source>
        <translation>Lecturas pegadas</translation>
    </message>
    <message>
        <source>Cannot use that text: %1</source>
        <translation>No se puede usar ese texto: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ExportViewModel</name>
    <message>
        <source>An export is under way. Wait for it, or cancel it</source>
        <translation>Hay una exportación en curso. Espera a que termine o cancélala</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Imagen copiada</translation>
    </message>
    <message>
        <source>Cannot copy with the options in Export. %1</source>
        <translation>No se puede copiar con las opciones de Exportar. %1</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Caption: it is longer than %1 characters.</source>
        <translation>Pie: tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Inicio del clip</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Fin del clip</translation>
    </message>
    <message>
        <source>What came before %1 s is no longer kept.</source>
        <translation>Lo anterior a los %1 s ya no se conserva.</translation>
    </message>
    <message>
        <source>The clip must end after it starts.</source>
        <translation>El clip debe terminar después de empezar.</translation>
    </message>
    <message>
        <source>The cloud from %1 s to %2 s.</source>
        <translation>La nube de %1 s a %2 s.</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s.</source>
        <translation>La simulación de %1 s a %2 s.</translation>
    </message>
    <message>
        <source>At a speed of %1× it plays for %2 s.</source>
        <translation>A una velocidad de %1× dura %2 s.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back its scene.</source>
        <translation>Al abrir esta imagen en Pendula se recupera su escena.</translation>
    </message>
    <message>
        <source>What came before is no longer kept.</source>
        <translation>Lo anterior ya no se conserva.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back the experiment, paused at this moment.</source>
        <translation>Al abrir esta imagen en Pendula se recupera el experimento, en pausa en este instante.</translation>
    </message>
    <message>
        <source>Settings were changed during this run, so opening this picture brings back the present settings but not this moment.</source>
        <translation>Se cambiaron parámetros durante esta simulación, así que al abrir esta imagen se recuperan los parámetros actuales, pero no este instante.</translation>
    </message>
    <message>
        <source>This chart does not move. Choose another format.</source>
        <translation>Este diagrama no se mueve. Elige otro formato.</translation>
    </message>
</context>
<context>
    <name>pendula::FilmViewModel</name>
    <message>
        <source>Following… %1 %</source>
        <translation>Siguiendo… %1 %</translation>
    </message>
    <message>
        <source>Followed in all %1 frames that were read. If the ring is off a bob, tap that bob.</source>
        <translation>Se siguió en los %1 fotogramas leídos. Si el anillo no está sobre una lenteja, toca esa lenteja.</translation>
    </message>
    <message>
        <source>Frames in which it was lost: %1, marked below. They are left out. Tap the bob in one to put it right.</source>
        <translation>Fotogramas en los que se perdió: %1, marcados abajo. Se excluyen. Toca la lenteja en uno para corregirlo.</translation>
    </message>
    <message>
        <source>Tap the bob. The camera says that this plays %1 times slower than life.</source>
        <translation>Toca la lenteja. Según la cámara, esto se reproduce %1 veces más lento que en la realidad.</translation>
    </message>
    <message>
        <source>Tap the bob.</source>
        <translation>Toca la lenteja.</translation>
    </message>
    <message>
        <source>Tap the upper bob, or the joint.</source>
        <translation>Toca la lenteja superior o la articulación.</translation>
    </message>
    <message>
        <source>Now tap the lower bob.</source>
        <translation>Ahora toca la lenteja inferior.</translation>
    </message>
</context>
<context>
    <name>pendula::FitViewModel</name>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulación)</translation>
    </message>
    <message>
        <source>Gravity has changed. Fit again</source>
        <translation>La gravedad ha cambiado. Vuelve a ajustar</translation>
    </message>
    <message>
        <source>These readings are not from that video. Theirs was called “%1”</source>
        <translation>Estas lecturas no son de ese video. El suyo se llamaba «%1»</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Añadir al cuaderno</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Its uncertainty</source>
        <translation>Su incertidumbre</translation>
    </message>
    <message>
        <source>it should be between zero and the length</source>
        <translation>debe estar entre cero y la longitud</translation>
    </message>
    <message>
        <source>If another g is expected, set Gravity to it, and fit again.</source>
        <translation>Si se espera otra g, ponla en Gravedad y vuelve a ajustar.</translation>
    </message>
</context>
<context>
    <name>pendula::GalleryViewModel</name>
    <message>
        <source>More experiments</source>
        <translation>Más experimentos</translation>
    </message>
    <message>
        <source>Age %1 · %2</source>
        <translation>Edad: %1 · %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>pendula::Host</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Choose the folder of the built site</source>
        <translation>Elige la carpeta del sitio compilado</translation>
    </message>
    <message>
        <source>Cannot fetch the site’s files. Check the connection, and reload the page</source>
        <translation>No se pueden descargar los archivos del sitio. Comprueba la conexión y recarga la página</translation>
    </message>
    <message>
        <source>The browser did not allow copying</source>
        <translation>El navegador no permitió copiar</translation>
    </message>
    <message>
        <source>The browser did not allow pasting from the menu. Press Ctrl+V</source>
        <translation>El navegador no permitió pegar desde el menú. Pulsa Ctrl+V</translation>
    </message>
</context>
<context>
    <name>pendula::LanguageViewModel</name>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The language changes when Pendula next starts</source>
        <translation>El idioma cambiará la próxima vez que se inicie Pendula</translation>
    </message>
</context>
<context>
    <name>pendula::LessonViewModel</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (correcta)</translation>
    </message>
    <message>
        <source>%1 (not right yet)</source>
        <translation>%1 (aún no es correcta)</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>Sin respuesta</translation>
    </message>
</context>
<context>
    <name>pendula::LiveLab</name>
    <message>
        <source>There is no period to record yet.</source>
        <translation>Aún no hay un periodo que anotar.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Anotar</translation>
    </message>
</context>
<context>
    <name>pendula::LiveViewModel</name>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n oscilación</numerusform>
            <numerusform>%n oscilaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>The bob is lost. Bring it back into the picture, or tap it to begin again.</source>
        <translation>Se ha perdido la lenteja. Haz que vuelva a la imagen, o tócala para empezar de nuevo.</translation>
    </message>
    <message>
        <source>The whole picture moves. Stand the camera on something, and tap the bob again.</source>
        <translation>Toda la imagen se mueve. Apoya la cámara en algo y vuelve a tocar la lenteja.</translation>
    </message>
    <message>
        <source>The period so far is kept.</source>
        <translation>Se conserva el periodo medido hasta ahora.</translation>
    </message>
    <message>
        <source>This is a poor fit. The phone may wobble, so time it again if you can.</source>
        <translation>El ajuste es malo. Puede que el teléfono se tambalee, así que repite la medición si puedes.</translation>
    </message>
    <message>
        <source>The swings that were timed have ended. Record them, or begin again.</source>
        <translation>Las oscilaciones cronometradas han terminado. Anótalas o empieza de nuevo.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Type the length, and press Record.</source>
        <translation>Con diez oscilaciones basta. Escribe la longitud y pulsa Anotar.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Press Record.</source>
        <translation>Con diez oscilaciones basta. Pulsa Anotar.</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture. No picture leaves this device.</source>
        <translation>Coloca la cámara de modo que el péndulo oscile de lado a lado de la imagen. Ninguna imagen sale de este dispositivo.</translation>
    </message>
    <message>
        <source>Hang the phone safely, from two threads. Press Start, and let it swing. No reading leaves this device.</source>
        <translation>Cuelga el teléfono de dos hilos, bien sujeto. Pulsa Inicio y déjalo oscilar. Ninguna lectura sale de este dispositivo.</translation>
    </message>
    <message>
        <source>Waiting for the camera. If you are asked, allow it.</source>
        <translation>Esperando la cámara. Si se te pide permiso, concédelo.</translation>
    </message>
    <message>
        <source>Set the pendulum swinging, and tap the bob.</source>
        <translation>Haz oscilar el péndulo y toca la lenteja.</translation>
    </message>
    <message>
        <source>Waiting for it to move. If it is swinging and gets no ring, tap it again.</source>
        <translation>Esperando a que se mueva. Si oscila y no aparece un anillo, vuelve a tocarla.</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Déjalo oscilar. El periodo aparece tras unas pocas oscilaciones.</translation>
    </message>
    <message>
        <source>Type the length first, from the pivot to the bob’s middle.</source>
        <translation>Escribe primero la longitud, del pivote al centro de la lenteja.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>There is no period to record yet</source>
        <translation>Aún no hay un periodo que anotar</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Ensayo %1 anotado.</translation>
    </message>
</context>
<context>
    <name>pendula::MarkingViewModel</name>
    <message>
        <source>Marking… %1 %</source>
        <translation>Calificando… %1 %</translation>
    </message>
    <message>
        <source>Writing the feedback… %1 %</source>
        <translation>Escribiendo los comentarios… %1 %</translation>
    </message>
    <message>
        <source>Choose your own file of the assignment, or a built-in lesson.</source>
        <translation>Elige tu propio archivo de la tarea, o una lección incluida.</translation>
    </message>
    <message>
        <source>Choose the hand-ins. Nothing leaves this computer.</source>
        <translation>Elige las entregas. Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>There is no file there.</source>
        <translation>Ahí no hay ningún archivo.</translation>
    </message>
    <message>
        <source>Marked %1 of %2. Tap a row to open that work.</source>
        <translation>Calificadas: %1 de %2. Toca una fila para abrir ese trabajo.</translation>
    </message>
    <message>
        <source>There is no file there</source>
        <translation>Ahí no hay ningún archivo</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1 gradebook</source>
        <translation>%1 calificaciones</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 comentarios</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message numerus="yes">
        <source>The class list has %n names.</source>
        <translation>
            <numerusform>La lista de clase tiene %n nombre.</numerusform>
            <numerusform>La lista de clase tiene %n nombres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pendula::Messages</name>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>pendula::MetersViewModel</name>
    <message>
        <source>Stopwatch</source>
        <translation>Cronómetro</translation>
    </message>
    <message>
        <source>1 swing</source>
        <translation>1 oscilación</translation>
    </message>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n oscilación</numerusform>
            <numerusform>%n oscilaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed in mid-swing: restart for a clean trial.</source>
        <translation>Cambio en plena oscilación: reinicia para un ensayo limpio.</translation>
    </message>
</context>
<context>
    <name>pendula::NotebookViewModel</name>
    <message>
        <source>Record</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>No se ha anotado nada.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Ensayo %1 anotado.</translation>
    </message>
    <message>
        <source>Deleted all trials. Undo brings them back</source>
        <translation>Se eliminaron todos los ensayos. Deshacer los recupera</translation>
    </message>
    <message>
        <source>Formula: %1.</source>
        <translation>Fórmula: %1.</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tabla copiada</translation>
    </message>
    <message>
        <source>The stopwatch’s reading is in an earlier one.</source>
        <translation>La lectura del cronómetro está en uno anterior.</translation>
    </message>
    <message>
        <source>The period is hidden. Time some swings, work it out and type it in.</source>
        <translation>El periodo está oculto. Cronometra varias oscilaciones, calcúlalo y escríbelo.</translation>
    </message>
    <message>
        <source>For a period, start the stopwatch, and stop it after some whole swings.</source>
        <translation>Para obtener un periodo, inicia el cronómetro y páralo tras varias oscilaciones completas.</translation>
    </message>
    <message>
        <source>The period gate is off, so it has no period.</source>
        <translation>La fotopuerta está desactivada, así que no tiene periodo.</translation>
    </message>
    <message>
        <source>A is not shown, so the gate has not timed it.</source>
        <translation>A no se muestra, así que la fotopuerta no lo ha medido.</translation>
    </message>
    <message>
        <source>A and B have not split yet.</source>
        <translation>A y B aún no han divergido.</translation>
    </message>
    <message>
        <source>Settings changed in mid-swing, so its starting angle is left blank.</source>
        <translation>Los parámetros cambiaron en plena oscilación, así que su ángulo inicial queda en blanco.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
</context>
<context>
    <name>pendula::OverlaysViewModel</name>
    <message>
        <source>Drag a bob, then let go</source>
        <translation>Arrastra una lenteja y suéltala</translation>
    </message>
</context>
<context>
    <name>pendula::PanelViewModel</name>
    <message>
        <source>Lengths and masses</source>
        <translation>Longitudes y masas</translation>
    </message>
    <message>
        <source>Gravity and damping</source>
        <translation>Gravedad y amortiguamiento</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the starting conditions</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Second pendulum, B</source>
        <translation>Segundo péndulo, B</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Forzamiento</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>Solid rods</source>
        <translation>Varillas macizas</translation>
    </message>
    <message>
        <source>Spring in place of the rod</source>
        <translation>Resorte en lugar de varilla</translation>
    </message>
    <message>
        <source>Spring between A and B</source>
        <translation>Resorte entre A y B</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Onda de péndulos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Stage and trail</source>
        <translation>Escenario y estela</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análisis del caos</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Péndulo real</translation>
    </message>
    <message>
        <source>Pendulum A or B</source>
        <translation>Péndulo A o B</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Gemelo</translation>
    </message>
    <message>
        <source>Random start and pose</source>
        <translation>Inicio al azar y posición</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Modos normales</translation>
    </message>
    <message>
        <source>Kind of damping</source>
        <translation>Tipo de amortiguamiento</translation>
    </message>
    <message>
        <source>Columns and fit</source>
        <translation>Columnas y ajuste</translation>
    </message>
    <message>
        <source>Average the repeats</source>
        <translation>Promediar repeticiones</translation>
    </message>
    <message>
        <source>Lines and residuals</source>
        <translation>Rectas y residuos</translation>
    </message>
    <message>
        <source>Lab sheet’s working</source>
        <translation>Cálculos de la práctica</translation>
    </message>
    <message>
        <source>Readings and their fit</source>
        <translation>Lecturas y su ajuste</translation>
    </message>
    <message>
        <source>Tool’s settings</source>
        <translation>Opciones de herramienta</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>Horizonte fiable</translation>
    </message>
    <message>
        <source>Equivalent length</source>
        <translation>Longitud equivalente</translation>
    </message>
    <message>
        <source>List of lengths</source>
        <translation>Lista de longitudes</translation>
    </message>
    <message>
        <source>The panel holds six controls. Unpin one first</source>
        <translation>En el panel caben seis controles. Desancla uno primero</translation>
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
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: that would leave the link with no mass. Give some to its bob or its rod.</source>
        <translation>%1: eso dejaría el eslabón sin masa. Dale algo de masa a su lenteja o a su varilla.</translation>
    </message>
</context>
<context>
    <name>pendula::PlotViewModel</name>
    <message>
        <source>it is too large</source>
        <translation>es demasiado grande</translation>
    </message>
    <message>
        <source>a log scale has only values above zero</source>
        <translation>una escala logarítmica solo tiene valores mayores que cero</translation>
    </message>
    <message>
        <source>an axis must end above where it begins</source>
        <translation>un eje debe terminar en un valor mayor que el inicial</translation>
    </message>
</context>
<context>
    <name>pendula::Preferences</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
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
        <translation>Conclusión</translation>
    </message>
</context>
<context>
    <name>pendula::PupilViewModel</name>
    <message>
        <source>Type it to start. If you have none, make one up.</source>
        <translation>Escríbelo para empezar. Si no tienes, invéntate uno.</translation>
    </message>
    <message>
        <source>Type it to start.</source>
        <translation>Escríbelo para empezar.</translation>
    </message>
    <message numerus="yes">
        <source>%n questions have no answer yet.</source>
        <translation>
            <numerusform>Queda %n pregunta sin responder.</numerusform>
            <numerusform>Quedan %n preguntas sin responder.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 question has no answer yet.</source>
        <translation>Queda 1 pregunta sin responder.</translation>
    </message>
    <message>
        <source>A conclusion has at most %1 characters. The rest is not kept</source>
        <translation>Una conclusión tiene como máximo %1 caracteres. El resto no se guarda</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>type your name first</source>
        <translation>escribe primero tu nombre</translation>
    </message>
    <message>
        <source>%1 for pupils</source>
        <translation>%1 para alumnos</translation>
    </message>
    <message>
        <source>That is your own file, which marking needs. Give the pupils’ copy another name</source>
        <translation>Ese es tu propio archivo, que hace falta para calificar. Dale otro nombre a la copia de los alumnos</translation>
    </message>
    <message>
        <source>%1 for a platform</source>
        <translation>%1 para plataforma</translation>
    </message>
</context>
<context>
    <name>pendula::QuestionViewModel</name>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Aún no.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>Anotado.</translation>
    </message>
    <message>
        <source>(Given after the reveal.)</source>
        <translation>(Respondida después de revelar).</translation>
    </message>
</context>
<context>
    <name>pendula::ReadoutsViewModel</name>
    <message>
        <source>Playing, at %1 s.</source>
        <translation>En marcha, a los %1 s.</translation>
    </message>
    <message>
        <source>Paused at %1 s.</source>
        <translation>En pausa a los %1 s.</translation>
    </message>
    <message>
        <source>The spring of %1 is stretched by %2 from rest.</source>
        <translation>El resorte de %1 está estirado %2 desde el reposo.</translation>
    </message>
    <message>
        <source>turning anticlockwise</source>
        <translation>girando en sentido antihorario</translation>
    </message>
    <message>
        <source>turning clockwise</source>
        <translation>girando en sentido horario</translation>
    </message>
    <message>
        <source>Rod %1 of %2 is at %3, %4.</source>
        <translation>La varilla %1 de %2 está a %3, %4.</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>en reposo</translation>
    </message>
    <message>
        <source>%1, with length %2 and gravity %3.</source>
        <translation>%1, con longitud %2 y gravedad %3.</translation>
    </message>
    <message>
        <source>%1 has been bouncing between %2 and %3.</source>
        <translation>%1 ha estado subiendo y bajando entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1 has been going over the top.</source>
        <translation>%1 ha estado dando vueltas por arriba.</translation>
    </message>
    <message>
        <source>%1 has been swinging between %2 and %3.</source>
        <translation>%1 ha estado oscilando entre %2 y %3.</translation>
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
        <translation>Entregas, y trabajo que no estaba en ningún archivo cuando otra cosa ocupó su lugar. Se conservan %1 días, hasta %2 MB en total, y puede abrirlos cualquiera que use esta misma cuenta.</translation>
    </message>
</context>
<context>
    <name>pendula::SceneOpener</name>
    <message>
        <source>The scene is open, but note: %1</source>
        <translation>La escena está abierta, pero ten en cuenta: %1</translation>
    </message>
    <message>
        <source>A hand-in opens read-only. Save makes a copy of it</source>
        <translation>Una entrega se abre en modo de solo lectura. Guardar crea una copia</translation>
    </message>
</context>
<context>
    <name>pendula::ScreenshotViewModel</name>
    <message>
        <source>%1 screenshot</source>
        <translation>%1 captura</translation>
    </message>
</context>
<context>
    <name>pendula::ShareViewModel</name>
    <message>
        <source>This scene is too large for a link. Hand it out as a file.</source>
        <translation>Esta escena es demasiado grande para un enlace. Repártela como archivo.</translation>
    </message>
    <message>
        <source>A link opens Pendula in a browser. Type the address at which your school has put it.</source>
        <translation>Un enlace abre Pendula en un navegador. Escribe la dirección en la que lo ha publicado tu escuela.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>Este enlace es demasiado largo para un código QR.</translation>
    </message>
    <message>
        <source>The link opens the pupils’ copy.</source>
        <translation>El enlace abre la copia de los alumnos.</translation>
    </message>
    <message>
        <source>The link holds the whole scene, but no trials or replies.</source>
        <translation>El enlace contiene toda la escena, pero sin ensayos ni respuestas.</translation>
    </message>
    <message>
        <source>Copied the embed code. Paste it into your page’s HTML</source>
        <translation>Código de inserción copiado. Pégalo en el HTML de tu página</translation>
    </message>
    <message>
        <source>Copied the link</source>
        <translation>Enlace copiado</translation>
    </message>
</context>
<context>
    <name>pendula::SoundViewModel</name>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Sound is on. Measure has its settings</source>
        <translation>El sonido está activado. Sus ajustes están en Medir</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>El sonido está desactivado</translation>
    </message>
</context>
<context>
    <name>pendula::TableViewModel</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>No se puede pegar</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabla pegada</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
</context>
<context>
    <name>pendula::Text</name>
    <message>
        <source>fast</source>
        <translation>rápido</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>igual a</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>más o menos</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>es aproximadamente</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>es menor o igual que</translation>
    </message>
    <message>
        <source>tends to</source>
        <translation>tiende a</translation>
    </message>
    <message>
        <source>times</source>
        <translation>por</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>infinito</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>la suma</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>parcial</translation>
    </message>
    <message>
        <source>the Lagrangian</source>
        <translation>el lagrangiano</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>theta</translation>
    </message>
    <message>
        <source>omega</source>
        <translation>omega</translation>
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
        <translation>omega mayúscula</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>seno</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>coseno</translation>
    </message>
    <message>
        <source>log of</source>
        <translation>logaritmo de</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>el límite</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>kappa</translation>
    </message>
    <message>
        <source>the sum over %1 of</source>
        <translation>la suma sobre %1 de</translation>
    </message>
    <message>
        <source>the limit, as %1, of</source>
        <translation>el límite, cuando %1, de</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 al cuadrado</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 elevado a %2,</translation>
    </message>
    <message>
        <source>the fraction %1, over %2, end of fraction,</source>
        <translation>la fracción %1, dividido por %2, fin de la fracción,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 dividido por %2,</translation>
    </message>
    <message>
        <source>the square root of %1 end of root,</source>
        <translation>la raíz cuadrada de %1 fin de la raíz,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>abre paréntesis %1 cierra paréntesis</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 punto</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 dos puntos</translation>
    </message>
    <message>
        <source>row %1: %2;</source>
        <translation>fila %1: %2;</translation>
    </message>
    <message>
        <source>Time to the first flip, up to %1 s</source>
        <translation>Tiempo hasta el primer vuelco, hasta %1 s</translation>
    </message>
    <message>
        <source>Lyapunov exponent over %1 s</source>
        <translation>Exponente de Lyapunov en %1 s</translation>
    </message>
    <message>
        <source>Final angle after %1 s</source>
        <translation>Ángulo final tras %1 s</translation>
    </message>
    <message>
        <source>Over this time, even regular motion may read %1 per s.</source>
        <translation>En este tiempo, incluso un movimiento regular puede dar %1 por s.</translation>
    </message>
    <message>
        <source>Separation of A and B</source>
        <translation>Separación entre A y B</translation>
    </message>
    <message>
        <source>This needs a twin, B, that starts a little apart from A.</source>
        <translation>Hace falta un gemelo, B, que parta un poco separado de A.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>slope %1 per s</source>
        <translation>pendiente %1 por s</translation>
    </message>
    <message>
        <source>split</source>
        <translation>divergen</translation>
    </message>
    <message>
        <source>Split at %1 s</source>
        <translation>Divergen a los %1 s</translation>
    </message>
    <message>
        <source>Not split yet</source>
        <translation>Aún no divergen</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Exponente de Lyapunov</translation>
    </message>
    <message>
        <source>λ = %1 per s</source>
        <translation>λ = %1 por s</translation>
    </message>
    <message>
        <source>chaos ends near %1 s</source>
        <translation>el caos acaba hacia los %1 s</translation>
    </message>
    <message>
        <source>Chaotic for about %1 s</source>
        <translation>Caótico durante unos %1 s</translation>
    </message>
    <message>
        <source>A Poincaré section needs the double pendulum, or a drive: set links to 2.</source>
        <translation>Una sección de Poincaré necesita el péndulo doble o un forzamiento: pon 2 eslabones.</translation>
    </message>
    <message>
        <source>Poincaré section at %1 J</source>
        <translation>Sección de Poincaré a %1 J</translation>
    </message>
    <message>
        <source>A dot marks each time that the first rod swings through the bottom to the right. Rings are regular motion, and a sea of dots is chaos.</source>
        <translation>Un punto marca cada vez que la primera varilla pasa por abajo hacia la derecha. Los anillos son movimiento regular, y un mar de puntos es caos.</translation>
    </message>
    <message>
        <source>%1, not from rest</source>
        <translation>%1, sin partir del reposo</translation>
    </message>
    <message>
        <source>Every start has %1. For a map from rest, set the starting rates to 0.</source>
        <translation>Todos los inicios tienen %1. Para un mapa desde el reposo, pon a 0 las velocidades angulares iniciales.</translation>
    </message>
    <message>
        <source>%1 pendulums after %2 s</source>
        <translation>%1 péndulos tras %2 s</translation>
    </message>
    <message>
        <source>Try longer rods, more even masses or less damping.</source>
        <translation>Prueba con varillas más largas, masas más parecidas o menos amortiguamiento.</translation>
    </message>
    <message>
        <source>A small difference doubles every %1 s.</source>
        <translation>Una pequeña diferencia se duplica cada %1 s.</translation>
    </message>
    <message>
        <source>A small difference halves every %1 s.</source>
        <translation>Una pequeña diferencia se reduce a la mitad cada %1 s.</translation>
    </message>
    <message>
        <source>That is over the first %1 s. The motion is chaotic for about %2 s, and then friction calms it.</source>
        <translation>Eso es en los primeros %1 s. El movimiento es caótico durante unos %2 s, y luego la fricción lo calma.</translation>
    </message>
    <message>
        <source>The motion is chaotic.</source>
        <translation>El movimiento es caótico.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then it settles.</source>
        <translation>El movimiento es caótico durante unos %1 s, y luego se estabiliza.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then seems regular.</source>
        <translation>El movimiento es caótico durante unos %1 s, y luego parece regular.</translation>
    </message>
    <message>
        <source>After brief signs of chaos, the motion settles.</source>
        <translation>Tras breves indicios de caos, el movimiento se estabiliza.</translation>
    </message>
    <message>
        <source>The motion settles.</source>
        <translation>El movimiento se estabiliza.</translation>
    </message>
    <message>
        <source>So far that cannot be told from zero.</source>
        <translation>Por ahora, eso no se distingue de cero.</translation>
    </message>
    <message>
        <source>That cannot be told from zero: there is no sign of chaos.</source>
        <translation>Eso no se distingue de cero: no hay indicios de caos.</translation>
    </message>
    <message>
        <source>There are signs of chaos, but too few for this run to decide.</source>
        <translation>Hay indicios de caos, pero muy pocos para decidirlo con esta simulación.</translation>
    </message>
    <message>
        <source>This run is too short to tell chaos from order.</source>
        <translation>Esta simulación es demasiado corta para distinguir el caos del orden.</translation>
    </message>
    <message>
        <source>The motion is too stiff to measure.</source>
        <translation>El movimiento es demasiado brusco para medirlo.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>λ = %1 per s.</source>
        <translation>λ = %1 por s.</translation>
    </message>
    <message>
        <source>A and B split at %1 s.</source>
        <translation>A y B divergen a los %1 s.</translation>
    </message>
    <message>
        <source>A and B have not split.</source>
        <translation>A y B no han divergido.</translation>
    </message>
    <message>
        <source>Until then the slope is %1 per s.</source>
        <translation>Hasta entonces, la pendiente es %1 por s.</translation>
    </message>
    <message>
        <source>The slope is %1 per s.</source>
        <translation>La pendiente es %1 por s.</translation>
    </message>
    <message>
        <source>The difference has grown in proportion to time.</source>
        <translation>La diferencia ha crecido en proporción al tiempo.</translation>
    </message>
    <message>
        <source>The run does not show by what law the difference grew.</source>
        <translation>La simulación no muestra según qué ley creció la diferencia.</translation>
    </message>
    <message>
        <source>Of late the difference has hardly grown.</source>
        <translation>Últimamente, la diferencia apenas ha crecido.</translation>
    </message>
    <message>
        <source>So far the difference follows no clear law.</source>
        <translation>Por ahora, la diferencia no sigue una ley clara.</translation>
    </message>
    <message>
        <source>The path is the true one for at least %1 s.</source>
        <translation>La trayectoria es la verdadera durante al menos %1 s.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s. After that it is only a likely one.</source>
        <translation>La trayectoria es la verdadera hasta los %1 s. Después es solo una trayectoria verosímil.</translation>
    </message>
    <message>
        <source>The path is the true one until at least %1 s. After that even the much finer shadow run cannot tell.</source>
        <translation>La trayectoria es la verdadera al menos hasta los %1 s. Después, ni la simulación paralela, mucho más fina, permite saberlo.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s, where the run stops. Try a smaller step, or the guard.</source>
        <translation>La trayectoria es la verdadera hasta los %1 s, donde se detiene la simulación. Prueba con un paso menor o con el control de precisión.</translation>
    </message>
    <message>
        <source>Too stiff to follow</source>
        <translation>Demasiado brusco para seguirlo</translation>
    </message>
    <message>
        <source>No flip within %1 s</source>
        <translation>Sin vuelco en %1 s</translation>
    </message>
    <message>
        <source>Flips after %1 s</source>
        <translation>Vuelca tras %1 s</translation>
    </message>
    <message>
        <source>Exponent %1 per s over %2 s</source>
        <translation>Exponente de %1 por s en %2 s</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>Acaba en %1</translation>
    </message>
    <message>
        <source>Too stiff to follow: %1 of the starts.</source>
        <translation>Demasiado bruscos para seguirlos: %1 de los inicios.</translation>
    </message>
    <message>
        <source>Slow motion: the cloud has reached %1 s.</source>
        <translation>Cámara lenta: la nube ha llegado a los %1 s.</translation>
    </message>
    <message>
        <source>A cloud has 1 to %1 pendulums</source>
        <translation>Una nube tiene de 1 a %1 péndulos</translation>
    </message>
    <message>
        <source>A cloud is from %1 rad to a whole turn wide</source>
        <translation>Una nube abarca desde %1 rad hasta una vuelta entera</translation>
    </message>
    <message>
        <source>Offset of θ₁</source>
        <translation>Desviación de θ₁</translation>
    </message>
    <message>
        <source>Direction of the last rod</source>
        <translation>Dirección de la última varilla</translation>
    </message>
    <message>
        <source>Time to flip</source>
        <translation>Tiempo de vuelco</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponente</translation>
    </message>
    <message>
        <source>no flip</source>
        <translation>sin vuelco</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size</source>
        <translation>No hay memoria suficiente para una imagen de ese tamaño</translation>
    </message>
    <message>
        <source>A map is over two starting angles, and a single pendulum has only one: set links to 2 or more</source>
        <translation>Un mapa recorre dos ángulos iniciales, y un péndulo simple solo tiene uno: pon 2 eslabones o más</translation>
    </message>
    <message>
        <source>A map has 1 to %1 px a side</source>
        <translation>Un mapa tiene de 1 a %1 px de lado</translation>
    </message>
    <message>
        <source>A map&apos;s angles must rise by at least %1 rad, within %2</source>
        <translation>Los ángulos de un mapa deben aumentar al menos %1 rad, dentro de %2</translation>
    </message>
    <message>
        <source>A map needs a duration above 0 s</source>
        <translation>Un mapa necesita una duración mayor que 0 s</translation>
    </message>
    <message>
        <source>A map&apos;s tolerance is from %1 to %2</source>
        <translation>La tolerancia de un mapa va de %1 a %2</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Phase lag</source>
        <translation>Desfase</translation>
    </message>
    <message>
        <source>Strobed angle</source>
        <translation>Ángulo muestreado</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>teoría</translation>
    </message>
    <message>
        <source>small-swing theory</source>
        <translation>teoría de osc. pequeñas</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Se repite</translation>
    </message>
    <message>
        <source>Does not repeat</source>
        <translation>No se repite</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>Al subir</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>Al bajar</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Fijada</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Small-swing theory has no curve for this.</source>
        <translation>La teoría de oscilaciones pequeñas no tiene curva para esto.</translation>
    </message>
    <message>
        <source>Strobed section</source>
        <translation>Sección estroboscópica</translation>
    </message>
    <message>
        <source>A dot marks the last rod once in each cycle of the drive. A few dots are a motion that repeats, and folded streaks are a strange attractor.</source>
        <translation>Un punto marca la última varilla una vez en cada ciclo del forzamiento. Unos pocos puntos son un movimiento que se repite, y unas franjas plegadas son un atractor extraño.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Too stiff</source>
        <translation>Muy brusco</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periodo %1</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>No se repite</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>No estabilizado</translation>
    </message>
    <message>
        <source>No lag</source>
        <translation>Sin desfase</translation>
    </message>
    <message>
        <source>No period</source>
        <translation>Sin periodo</translation>
    </message>
    <message>
        <source>On the way up it jumps at %1.</source>
        <translation>Al subir, salta en %1.</translation>
    </message>
    <message>
        <source>On the way down it jumps at %1.</source>
        <translation>Al bajar, salta en %1.</translation>
    </message>
    <message>
        <source>Where the branches part, the swing depends on its past.</source>
        <translation>Donde las ramas se separan, la oscilación depende de su pasado.</translation>
    </message>
    <message>
        <source>The curve jumps at %1.</source>
        <translation>La curva salta en %1.</translation>
    </message>
    <message>
        <source>The curve has jumps, the first at %1.</source>
        <translation>La curva tiene saltos, el primero en %1.</translation>
    </message>
    <message>
        <source>Beside a jump, another start may keep up quite another swing.</source>
        <translation>Cerca de un salto, otro inicio puede mantener una oscilación muy distinta.</translation>
    </message>
    <message>
        <source>%1 going up, %2 going down, at %3</source>
        <translation>%1 al subir, %2 al bajar, en %3</translation>
    </message>
    <message>
        <source>Peak %1 at %2</source>
        <translation>Pico de %1 en %2</translation>
    </message>
    <message>
        <source>Least %1 at %2</source>
        <translation>Mínimo de %1 en %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The spring shrinks to nothing, or is too violent to follow: %1 of the points.</source>
        <translation>El resorte se encoge del todo, o es demasiado violento para seguirlo: %1 de los puntos.</translation>
    </message>
    <message>
        <source>Not settled, and marked: %1 of the points.</source>
        <translation>Sin estabilizar, y marcados: %1 de los puntos.</translation>
    </message>
    <message>
        <source>Without friction the start never dies away.</source>
        <translation>Sin fricción, el efecto del inicio nunca se extingue.</translation>
    </message>
    <message>
        <source>No steady period: %1 of the points.</source>
        <translation>Sin periodo estable: %1 de los puntos.</translation>
    </message>
    <message>
        <source>A sweep measures at most %1 cycles of the drive: shorten its duration</source>
        <translation>Un barrido mide como máximo %1 ciclos del forzamiento: acorta su duración</translation>
    </message>
    <message>
        <source>A strobe needs a duration of one cycle of the drive or more, which is %1 s</source>
        <translation>El muestreo necesita una duración de al menos un ciclo del forzamiento, es decir, %1 s</translation>
    </message>
    <message>
        <source>A sweep holds at most %1 million strobes: use fewer points, or a shorter duration</source>
        <translation>Un barrido admite como máximo %1 millones de muestras: usa menos puntos o una duración menor</translation>
    </message>
    <message>
        <source>A sweep has 1 to %1 points</source>
        <translation>Un barrido tiene de 1 a %1 puntos</translation>
    </message>
    <message>
        <source>%1 is of a link that the chain does not have</source>
        <translation>%1 es de un eslabón que la cadena no tiene</translation>
    </message>
    <message>
        <source>%1 has no effect unless that kind of drive is on</source>
        <translation>%1 solo tiene efecto si está activado ese tipo de forzamiento</translation>
    </message>
    <message>
        <source>%1 has no effect on this pendulum</source>
        <translation>%1 no tiene efecto en este péndulo</translation>
    </message>
    <message>
        <source>A strobe or a lag needs a drive: choose a torque, or shake the pivot</source>
        <translation>El muestreo y el desfase necesitan un forzamiento: elige un torque o agita el pivote</translation>
    </message>
    <message>
        <source>A sweep that carries the motion on has only one start, so it cannot vary that</source>
        <translation>Un barrido que continúa el movimiento tiene un solo inicio, así que no puede variarlo</translation>
    </message>
    <message>
        <source>Only an amplitude or a lag can be swept both ways at once</source>
        <translation>Solo la amplitud o el desfase se pueden barrer en ambos sentidos a la vez</translation>
    </message>
    <message>
        <source>%1 has the range %2</source>
        <translation>%1 tiene el intervalo %2</translation>
    </message>
    <message>
        <source>A sweep with a spring has no exponent, and a bounce has no strobed angle</source>
        <translation>Un barrido con resorte no tiene exponente, y un rebote no tiene ángulo muestreado</translation>
    </message>
    <message>
        <source>give 2 to %1 options, one to a line</source>
        <translation>escribe de 2 a %1 opciones, una por línea</translation>
    </message>
    <message>
        <source>choose the right option</source>
        <translation>elige la opción correcta</translation>
    </message>
    <message>
        <source>give the right answer</source>
        <translation>escribe la respuesta correcta</translation>
    </message>
    <message>
        <source>give a tolerance, such as 0.01 or 2%</source>
        <translation>indica una tolerancia, como 0,01 o 2%</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>tiene más de %1 caracteres</translation>
    </message>
    <message>
        <source>its answer is a value that is no longer hidden</source>
        <translation>su respuesta es un valor que ya no está oculto</translation>
    </message>
    <message>
        <source>write what it asks</source>
        <translation>escribe lo que pregunta</translation>
    </message>
    <message>
        <source>%1: its range should go from a smaller value to a larger.</source>
        <translation>%1: su intervalo debe ir de un valor menor a uno mayor.</translation>
    </message>
    <message>
        <source>%1: its range would leave the link with no mass.</source>
        <translation>%1: su intervalo dejaría el eslabón sin masa.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Group codes</source>
        <translation>Códigos de grupo</translation>
    </message>
    <message>
        <source>For some groups</source>
        <translation>Para algunos grupos</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>a tolerance cannot be below zero</source>
        <translation>una tolerancia no puede ser negativa</translation>
    </message>
    <message>
        <source>%1 cannot be hidden; a length, a mass, gravity, a stiffness, friction or a number of the drive can</source>
        <translation>%1 no se puede ocultar; sí una longitud, una masa, la gravedad, una rigidez, la fricción o un valor del forzamiento</translation>
    </message>
    <message>
        <source>its range should go from a smaller value to a larger</source>
        <translation>su intervalo debe ir de un valor menor a uno mayor</translation>
    </message>
    <message>
        <source>&quot;option_ids&quot; needs one entry for each option</source>
        <translation>&quot;option_ids&quot; necesita una entrada por cada opción</translation>
    </message>
    <message>
        <source>free text has no &quot;answer&quot; and no &quot;options&quot;</source>
        <translation>el texto libre no lleva &quot;answer&quot; ni &quot;options&quot;</translation>
    </message>
    <message>
        <source>its question needs &quot;ask&quot;</source>
        <translation>su pregunta necesita &quot;ask&quot;</translation>
    </message>
    <message>
        <source>a number&apos;s &quot;answer&quot; needs a &quot;tolerance&quot;, such as 0.01 or &quot;2%&quot;</source>
        <translation>el &quot;answer&quot; de un número necesita una &quot;tolerance&quot;, como 0.01 o &quot;2%&quot;</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>pregunta %1</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters</source>
        <translation>%1 tiene más de %2 caracteres</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>hay más de %1</translation>
    </message>
    <message>
        <source>the code cannot be changed after a reveal</source>
        <translation>el código no se puede cambiar después de revelar</translation>
    </message>
    <message>
        <source>it cannot be left empty</source>
        <translation>no se puede dejar en blanco</translation>
    </message>
    <message>
        <source>%1 is not on your teacher’s list</source>
        <translation>%1 no está en la lista de tu docente</translation>
    </message>
    <message>
        <source>type your group’s code first</source>
        <translation>escribe primero el código de tu grupo</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is wider than careful readings would give.</source>
        <translation>Tu valor es bueno, pero su incertidumbre es mayor que la que darían unas lecturas cuidadosas.</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is too small. Look at the worst lines.</source>
        <translation>Tu valor es bueno, pero su incertidumbre es demasiado pequeña. Fíjate en las rectas extremas.</translation>
    </message>
    <message>
        <source>it needs &quot;text&quot;</source>
        <translation>necesita &quot;text&quot;</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>it needs &quot;steps&quot;</source>
        <translation>necesita &quot;steps&quot;</translation>
    </message>
    <message>
        <source>settings were changed during the run</source>
        <translation>se cambiaron parámetros durante la simulación</translation>
    </message>
    <message>
        <source>Tip speed: 0</source>
        <translation>Rapidez de la punta: 0</translation>
    </message>
    <message>
        <source>%1 timed live</source>
        <translation>%1 en vivo</translation>
    </message>
    <message>
        <source>%1 simulated</source>
        <translation>%1 por simulación</translation>
    </message>
    <message>
        <source>%1 with typed readings</source>
        <translation>%1 con lecturas escritas a mano</translation>
    </message>
    <message>
        <source>Trials: %1.</source>
        <translation>Ensayos: %1.</translation>
    </message>
    <message>
        <source>Each timing is of %1 swings, and the period is their mean over that number.</source>
        <translation>Cada tiempo es de %1 oscilaciones, y el periodo es su media dividida por ese número.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by half their range.</source>
        <translation>Las repeticiones se promedian, y su incertidumbre es la mitad de su rango.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by their standard error.</source>
        <translation>Las repeticiones se promedian, y su incertidumbre es su error estándar.</translation>
    </message>
    <message>
        <source>The result is %1.</source>
        <translation>El resultado es %1.</translation>
    </message>
    <message>
        <source>Left out, as they have the group code %1: %2.</source>
        <translation>Excluidos por tener el código de grupo %1: %2.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>after the reveal</source>
        <translation>después de revelar</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>The hidden values were revealed.</source>
        <translation>Se revelaron los valores ocultos.</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Medias</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>* From a typed reading.</source>
        <translation>* De una lectura escrita a mano.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>A picture of this size has room for a font of %1 pt at most.</source>
        <translation>En una imagen de este tamaño cabe una letra de %1 pt como máximo.</translation>
    </message>
    <message>
        <source>Its text is %1 pt, which is hard to read in print. A larger picture, or one that shows less, has room for more</source>
        <translation>Su texto es de %1 pt, difícil de leer impreso. En una imagen mayor, o que muestre menos, cabe una letra más grande</translation>
    </message>
    <message>
        <source>%1 is no whole site of Pendula, as scripts/package-web makes it: it lacks %2</source>
        <translation>%1 no es un sitio completo de Pendula, como el que crea scripts/package-web: le falta %2</translation>
    </message>
    <message>
        <source>The site is half updated, or is not Pendula’s. Load it afresh, and try again</source>
        <translation>El sitio está a medio actualizar o no es de Pendula. Vuelve a cargarlo e inténtalo de nuevo</translation>
    </message>
    <message>
        <source>A package needs a lesson or an assignment. For an experiment alone, use the embed code</source>
        <translation>Un paquete necesita una lección o una tarea. Para un experimento suelto, usa el código de inserción</translation>
    </message>
    <message>
        <source>This size is above H.264 level 5.1, so some phones, televisions and browsers will not play the video. 2560 × 1440 is within it</source>
        <translation>Este tamaño supera el nivel 5.1 de H.264, así que algunos teléfonos, televisores y navegadores no reproducirán el video. 2560 × 1440 no lo supera</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Déjalo oscilar. El periodo aparece tras unas pocas oscilaciones.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so its period need not be its own. Let it swing freely.</source>
        <translation>La oscilación crece o algo la mantiene, así que su periodo puede no ser el propio. Déjalo oscilar libremente.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let it swing across the picture, and tap the bob again.</source>
        <translation>Eso aún no oscila como un péndulo. Déjalo oscilar de lado a lado de la imagen y vuelve a tocar la lenteja.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let go of the phone, and hang it so that it cannot twist.</source>
        <translation>Eso aún no oscila como un péndulo. Suelta el teléfono y cuélgalo de modo que no pueda girar sobre sí mismo.</translation>
    </message>
    <message>
        <source>The phone swings in two ways, with periods of %1 s and %2 s.</source>
        <translation>El teléfono oscila de dos maneras, con periodos de %1 s y %2 s.</translation>
    </message>
    <message>
        <source>Hang it from two threads, so that it cannot twist.</source>
        <translation>Cuélgalo de dos hilos, para que no pueda girar sobre sí mismo.</translation>
    </message>
    <message>
        <source>Type its length, which tells the swing from the twist.</source>
        <translation>Escribe su longitud, que permite distinguir la oscilación del giro.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle, and that this timing is of that length.</source>
        <translation>Comprueba la longitud, del pivote al centro de la lenteja, y que esta medición sea de esa longitud.</translation>
    </message>
    <message>
        <source>Did you mean %1? Then type the unit too.</source>
        <translation>¿Querías decir %1? Entonces escribe también la unidad.</translation>
    </message>
    <message>
        <source>With %1 m, g would be %2 m/s², so that is no result.</source>
        <translation>Con %1 m, g sería %2 m/s², así que el resultado no vale.</translation>
    </message>
    <message>
        <source>The amplitude is %1 at first, and %2 at last.</source>
        <translation>La amplitud es %1 al principio y %2 al final.</translation>
    </message>
    <message>
        <source>These swings take %1 s. T is for a small swing, which is %2 % quicker.</source>
        <translation>Estas oscilaciones duran %1 s. T es el de una oscilación pequeña, que es un %2 % más rápida.</translation>
    </message>
    <message>
        <source>The picture hardly tells how wide the swing is, which makes T less sure.</source>
        <translation>La imagen apenas indica la amplitud de la oscilación, por lo que T es menos seguro.</translation>
    </message>
    <message>
        <source>The decay constant is %1 per s, and Q is %2.</source>
        <translation>La constante de decaimiento es %1 por s, y Q es %2.</translation>
    </message>
    <message>
        <source>It has not died away enough to give the damping.</source>
        <translation>No se ha atenuado lo bastante para dar el amortiguamiento.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Código de grupo</translation>
    </message>
    <message>
        <source>Hand-out %1, the next that you make</source>
        <translation>Reparto %1, el próximo que hagas</translation>
    </message>
    <message>
        <source>Copies that name no hand-out beside the group code</source>
        <translation>Copias que no indican ningún reparto junto al código de grupo</translation>
    </message>
    <message>
        <source>Hand-out %1, the latest</source>
        <translation>Reparto %1, el último</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² frente a L, de todos los grupos</translation>
    </message>
    <message>
        <source>No group has a result.</source>
        <translation>Ningún grupo tiene resultado.</translation>
    </message>
    <message>
        <source>An outlier’s readings</source>
        <translation>Lecturas de un valor atípico</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Valores de g de los grupos</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>it has more than %1 rows</source>
        <translation>tiene más de %1 filas</translation>
    </message>
    <message>
        <source>none of its rows has an ID or an e-mail address</source>
        <translation>ninguna de sus filas tiene un ID ni una dirección de correo</translation>
    </message>
    <message>
        <source>a class list needs a row of headings, with Name and either ID or Email</source>
        <translation>una lista de clase necesita una fila de encabezados, con Name y con ID o Email</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Resultados de la clase</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>It needs lengths under L, and periods under T or timings under t₁.</source>
        <translation>Necesita longitudes bajo L, y periodos bajo T o tiempos bajo t₁.</translation>
    </message>
    <message>
        <source>Its periods do not grow with its lengths.</source>
        <translation>Sus periodos no crecen con sus longitudes.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>%1, an outlier</source>
        <translation>%1, un valor atípico</translation>
    </message>
    <message>
        <source>It has the same readings as %1, so it counts once.</source>
        <translation>Tiene las mismas lecturas que %1, así que cuenta una sola vez.</translation>
    </message>
    <message>
        <source>A mean needs the results of two groups.</source>
        <translation>Una media necesita los resultados de dos grupos.</translation>
    </message>
    <message numerus="yes">
        <source>That is the mean of %n groups, with its standard error.</source>
        <translation>
            <numerusform>Es la media de %n grupo, con su error estándar.</numerusform>
            <numerusform>Es la media de %n grupos, con su error estándar.</numerusform>
        </translation>
    </message>
    <message>
        <source>One outlier is left out.</source>
        <translation>Se excluye un valor atípico.</translation>
    </message>
    <message numerus="yes">
        <source>%n outliers are left out.</source>
        <translation>
            <numerusform>Se excluye %n valor atípico.</numerusform>
            <numerusform>Se excluyen %n valores atípicos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, for the reasons below.</source>
        <translation>Sin contar: %1, por los motivos de abajo.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>It is an outlier.</source>
        <translation>Es un valor atípico.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Score: %1 out of %2</source>
        <translation>Puntuación: %1 de %2</translation>
    </message>
    <message>
        <source>%1, with some text not marked yet</source>
        <translation>%1, con texto aún sin calificar</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>No respondiste.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
    <message>
        <source>Mark: %1 out of 1</source>
        <translation>Puntos: %1 de 1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
    <message>
        <source>No ID or e-mail address, which a class list can give: %1.</source>
        <translation>Sin ID ni correo, que una lista de clase puede aportar: %1.</translation>
    </message>
    <message>
        <source>No ID or e-mail address, since they match no one or several on the class list: %1.</source>
        <translation>Sin ID ni correo, porque no coinciden con nadie de la lista de clase o coinciden con varios: %1.</translation>
    </message>
    <message>
        <source>No grade, since their hand-ins have different scores. Leave all but one out: %1.</source>
        <translation>Sin calificación, porque sus entregas tienen puntuaciones distintas. Excluye todas menos una: %1.</translation>
    </message>
    <message>
        <source>No grade until you have marked all their text: %1.</source>
        <translation>Sin calificación hasta que califiques todo su texto: %1.</translation>
    </message>
    <message>
        <source>Check these grades against the status in the table of marks: %1.</source>
        <translation>Comprueba estas notas con el estado de la tabla de calificaciones: %1.</translation>
    </message>
    <message>
        <source>They sent nothing that can be marked: %1.</source>
        <translation>No enviaron nada que se pueda calificar: %1.</translation>
    </message>
    <message>
        <source>On the list, with no hand-in: %1.</source>
        <translation>En la lista, sin entrega: %1.</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; y %2 más</translation>
    </message>
    <message>
        <source>it is no Pendula file</source>
        <translation>no es un archivo de Pendula</translation>
    </message>
    <message>
        <source>it is a zip within two others. Unpack it</source>
        <translation>es un zip dentro de otros dos. Descomprímelo</translation>
    </message>
    <message>
        <source>it holds no Pendula file</source>
        <translation>no contiene ningún archivo de Pendula</translation>
    </message>
    <message>
        <source>it is larger than 8 MB, the most that a scene may be</source>
        <translation>ocupa más de 8 MB, el máximo para una escena</translation>
    </message>
    <message>
        <source>its zip holds more than 256 MB. Unpack that</source>
        <translation>su zip contiene más de 256 MB. Descomprímelo</translation>
    </message>
    <message>
        <source>That is a pupils’ copy. Marking needs the teacher’s own file</source>
        <translation>Esa es una copia para alumnos. Para calificar hace falta el archivo del docente</translation>
    </message>
    <message>
        <source>The teacher’s file has no assignment and no lesson</source>
        <translation>El archivo del docente no tiene tarea ni lección</translation>
    </message>
    <message>
        <source>Question %1 is practice, since pupils could reveal its answer.</source>
        <translation>La pregunta %1 es de práctica, porque los alumnos podían revelar su respuesta.</translation>
    </message>
    <message>
        <source>Questions %1 are practice, since pupils could reveal their answers.</source>
        <translation>Las preguntas %1 son de práctica, porque los alumnos podían revelar sus respuestas.</translation>
    </message>
    <message>
        <source>it has no name and no answers</source>
        <translation>no tiene nombre ni respuestas</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>igual que %1</translation>
    </message>
    <message>
        <source>%1 has this name, with other work</source>
        <translation>%1 tiene este nombre, con otro trabajo</translation>
    </message>
    <message>
        <source>its code is not on the list</source>
        <translation>su código no está en la lista</translation>
    </message>
    <message>
        <source>it was not done in a copy that you handed out</source>
        <translation>no se hizo en una copia repartida por ti</translation>
    </message>
    <message>
        <source>it has no assignment and no lesson</source>
        <translation>no tiene tarea ni lección</translation>
    </message>
    <message>
        <source>it is called %1</source>
        <translation>se llama %1</translation>
    </message>
    <message>
        <source>it asks other questions</source>
        <translation>hace otras preguntas</translation>
    </message>
    <message>
        <source>its title or its hidden values differ</source>
        <translation>su título o sus valores ocultos son distintos</translation>
    </message>
    <message>
        <source>it differs in a locked setting: %1</source>
        <translation>difiere en un parámetro bloqueado: %1</translation>
    </message>
    <message>
        <source>question %1 was not asked</source>
        <translation>la pregunta %1 no se planteó</translation>
    </message>
    <message>
        <source>question %1 was asked differently</source>
        <translation>la pregunta %1 se planteó de otra forma</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 · %2 said: %3</source>
        <translation>%1 · %2 con la respuesta: %3</translation>
    </message>
    <message>
        <source>Fewer than half got question %1 right.</source>
        <translation>Menos de la mitad acertó la pregunta %1.</translation>
    </message>
    <message>
        <source>Fewer than half got questions %1 right.</source>
        <translation>Menos de la mitad acertó las preguntas %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>An uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>%1 is not a column; the nearest is %2</source>
        <translation>%1 no es una columna; la más parecida es %2</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>These values are too large to plot.</source>
        <translation>Estos valores son demasiado grandes para representarlos.</translation>
    </message>
    <message>
        <source>Notebook: %1 against %2</source>
        <translation>Cuaderno: %1 frente a %2</translation>
    </message>
    <message>
        <source>Each row of the table becomes a point.</source>
        <translation>Cada fila de la tabla se convierte en un punto.</translation>
    </message>
    <message>
        <source>Record a trial, and it appears here.</source>
        <translation>Anota un ensayo y aparecerá aquí.</translation>
    </message>
    <message>
        <source>No trial has both of these values.</source>
        <translation>Ningún ensayo tiene estos dos valores.</translation>
    </message>
    <message>
        <source>Residuals of %1</source>
        <translation>Residuos de %1</translation>
    </message>
    <message>
        <source>Choose a fit with Analyse, above the table.</source>
        <translation>Elige un ajuste con Analizar, encima de la tabla.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>it is unclear how much is divided by: add brackets</source>
        <translation>no está claro qué abarca el divisor: añade paréntesis</translation>
    </message>
    <message>
        <source>it rests on itself, or on too many other formulas</source>
        <translation>depende de sí misma o de demasiadas fórmulas</translation>
    </message>
    <message>
        <source>a formula works in SI, and is turned into %1 for you. Add it again without the %2</source>
        <translation>una fórmula trabaja en el SI y se convierte sola a %1. Añádela de nuevo sin el %2</translation>
    </message>
    <message>
        <source>this formula gives a number in %1, which cannot be turned into %2</source>
        <translation>esta fórmula da un número en %1, que no se puede convertir a %2</translation>
    </message>
    <message>
        <source>A fit needs at least three different means.</source>
        <translation>Un ajuste necesita al menos tres medias distintas.</translation>
    </message>
    <message>
        <source>A fit needs at least three trials.</source>
        <translation>Un ajuste necesita al menos tres ensayos.</translation>
    </message>
    <message>
        <source>A fit needs trials that differ across the graph.</source>
        <translation>Un ajuste necesita ensayos con distintos valores en el eje horizontal.</translation>
    </message>
    <message>
        <source>A power law needs values above zero.</source>
        <translation>Un ajuste potencial necesita valores mayores que cero.</translation>
    </message>
    <message>
        <source>An exponential needs values above zero.</source>
        <translation>Un ajuste exponencial necesita valores mayores que cero.</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 no está entre %2</translation>
    </message>
    <message>
        <source>These values are too large for a fit.</source>
        <translation>Estos valores son demasiado grandes para un ajuste.</translation>
    </message>
    <message>
        <source>The points scatter more than their error bars allow, so the uncertainties are made %1 times as wide.</source>
        <translation>Los puntos se dispersan más de lo que permiten sus barras de error, así que las incertidumbres se multiplican por %1.</translation>
    </message>
    <message>
        <source>The fit is weighted, and its uncertainties come from the error bars.</source>
        <translation>El ajuste es ponderado, y sus incertidumbres salen de las barras de error.</translation>
    </message>
    <message>
        <source>Some points have no error bar, so all count the same.</source>
        <translation>Algunos puntos no tienen barra de error, así que todos cuentan igual.</translation>
    </message>
    <message>
        <source>Ideal instruments leave no scatter. Try Real instruments, under Measure.</source>
        <translation>Los instrumentos ideales no dan dispersión. Prueba Instrumentos reales, en Medir.</translation>
    </message>
    <message>
        <source>All points count the same, and their scatter gives the uncertainties.</source>
        <translation>Todos los puntos cuentan igual, y su dispersión da las incertidumbres.</translation>
    </message>
    <message>
        <source>slope %1
intercept %2</source>
        <translation>pendiente %1
ordenada en el origen %2</translation>
    </message>
    <message>
        <source>power %1
%2 at %3 = %4</source>
        <translation>exponente %1
%2 en %3 = %4</translation>
    </message>
    <message>
        <source>rate %1
%2 at %3 = 0</source>
        <translation>tasa %1
%2 en %3 = 0</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>The error bars are too wide for a steepest line.</source>
        <translation>Las barras de error son demasiado anchas para una recta de pendiente máxima.</translation>
    </message>
    <message>
        <source>The steepest and shallowest lines need error bars.</source>
        <translation>Las rectas de pendiente máxima y mínima necesitan barras de error.</translation>
    </message>
    <message>
        <source>The points scatter too widely for a steepest and a shallowest line.</source>
        <translation>Los puntos se dispersan demasiado para trazar rectas de pendiente máxima y mínima.</translation>
    </message>
    <message>
        <source>Steepest %1, shallowest %2: half their difference is %3.</source>
        <translation>Máxima %1, mínima %2: la mitad de su diferencia es %3.</translation>
    </message>
    <message>
        <source>No line meets every error bar, so these two use the first and last.</source>
        <translation>Ninguna recta corta todas las barras de error, así que estas dos usan la primera y la última.</translation>
    </message>
    <message>
        <source>With this fit, the result can use %1 and %2.</source>
        <translation>Con este ajuste, el resultado puede usar %1 y %2.</translation>
    </message>
    <message>
        <source>The result has no finite value.</source>
        <translation>El resultado no tiene un valor finito.</translation>
    </message>
    <message>
        <source>With %1 against %2, that formula gives a number in %3, and %4 is in %5. Check what is plotted.</source>
        <translation>Con %1 frente a %2, esa fórmula da un número en %3, y %4 va en %5. Comprueba qué se representa.</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>ninguna unidad</translation>
    </message>
    <message>
        <source>By them, the result is uncertain by %1.</source>
        <translation>Según ellas, la incertidumbre del resultado es %1.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>slope %1, so %2 = %3 = %4</source>
        <translation>pendiente %1, así que %2 = %3 = %4</translation>
    </message>
    <message>
        <source>Best line, weighted: %1</source>
        <translation>Mejor recta, ponderada: %1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>Mejor recta: %1</translation>
    </message>
    <message>
        <source>Steepest line: %1</source>
        <translation>Recta de pendiente máxima: %1</translation>
    </message>
    <message>
        <source>Shallowest line: %1</source>
        <translation>Recta de pendiente mínima: %1</translation>
    </message>
    <message>
        <source>Uncertainty: (%1 − %2) / 2 = %3</source>
        <translation>Incertidumbre: (%1 − %2) / 2 = %3</translation>
    </message>
    <message>
        <source>The best line’s own standard error gives %1. That is larger, so it is used.</source>
        <translation>El error estándar de la mejor recta da %1. Como es mayor, se usa ese.</translation>
    </message>
    <message>
        <source>Uncertainty: the best line’s standard error gives %1.</source>
        <translation>Incertidumbre: el error estándar de la mejor recta da %1.</translation>
    </message>
    <message>
        <source>%1 is not a key such as own1</source>
        <translation>%1 no es una clave como own1</translation>
    </message>
    <message>
        <source>a formula’s uncertainty follows from those of its columns</source>
        <translation>la incertidumbre de una fórmula se deduce de las de sus columnas</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>una incertidumbre no puede ser negativa</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>ensayo %1</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>%1 tiene más de %2 entradas</translation>
    </message>
    <message>
        <source>That looks like the time of ten swings. Divide it by ten to get the period.</source>
        <translation>Eso parece el tiempo de diez oscilaciones. Divídelo por diez para obtener el periodo.</translation>
    </message>
    <message>
        <source>Did you time half swings? One whole swing is there and back.</source>
        <translation>¿Cronometraste medias oscilaciones? Una oscilación completa es de ida y vuelta.</translation>
    </message>
    <message>
        <source>Is the length in centimetres? It must be in metres, so 50 cm is 0.50 m.</source>
        <translation>¿Está la longitud en centímetros? Debe ir en metros: 50 cm son 0,50 m.</translation>
    </message>
    <message>
        <source>One timing is far from another. Was it of half swings, or mistyped?</source>
        <translation>Un tiempo es muy distinto de otro. ¿Era de medias oscilaciones, o está mal escrito?</translation>
    </message>
    <message numerus="yes">
        <source>That looks like the time of one swing. Each timing is of %n swings.</source>
        <translation>
            <numerusform>Eso parece el tiempo de una oscilación. Cada tiempo es de %n oscilación.</numerusform>
            <numerusform>Eso parece el tiempo de una oscilación. Cada tiempo es de %n oscilaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the length in millimetres? It must be in metres, so 500 mm is 0.500 m.</source>
        <translation>¿Está la longitud en milímetros? Debe ir en metros: 500 mm son 0,500 m.</translation>
    </message>
    <message>
        <source>Did you time %1 swings? The sheet divides by %2.</source>
        <translation>¿Cronometraste %1 oscilaciones? La hoja divide por %2.</translation>
    </message>
    <message>
        <source>The length and the period do not go together. Check both, and the count of swings.</source>
        <translation>La longitud y el periodo no concuerdan. Comprueba ambos, y el número de oscilaciones.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>Filas %1</translation>
    </message>
    <message>
        <source>Did you divide the time of ten swings by ten?</source>
        <translation>¿Dividiste por diez el tiempo de diez oscilaciones?</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so a sign in column %1 is lost. Save it as CSV in UTF-8, or copy its cells and paste them</source>
        <translation>no está guardado en UTF-8, así que se pierde un signo de la columna %1. Guárdalo como CSV en UTF-8, o copia sus celdas y pégalas</translation>
    </message>
    <message>
        <source>%1: %2 is not a number</source>
        <translation>%1: %2 no es un número</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>column %1 has no readings of its kind before it</source>
        <translation>la columna %1 no tiene antes lecturas de su tipo</translation>
    </message>
    <message>
        <source>it has no column of readings</source>
        <translation>no tiene ninguna columna de lecturas</translation>
    </message>
    <message>
        <source>a lab sheet has three timings, and column %1 is one more</source>
        <translation>una hoja de práctica tiene tres tiempos, y la columna %1 es uno más</translation>
    </message>
    <message>
        <source>row %1 has more than %2 characters of words</source>
        <translation>la fila %1 tiene más de %2 caracteres de texto</translation>
    </message>
    <message numerus="yes">
        <source>Each time is taken to be that of %n swings.</source>
        <translation>
            <numerusform>Se supone que cada tiempo es el de %n oscilación.</numerusform>
            <numerusform>Se supone que cada tiempo es el de %n oscilaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns are repeats of %2.</source>
        <translation>%1 columnas son repeticiones de %2.</translation>
    </message>
    <message>
        <source>Each blank cell of %1 repeats the one above.</source>
        <translation>Cada celda vacía de %1 repite la de arriba.</translation>
    </message>
    <message>
        <source>it has more columns than can be typed in from that cell on</source>
        <translation>tiene más columnas de las que se pueden rellenar a partir de esa celda</translation>
    </message>
    <message>
        <source>%1 is not a unit of %2</source>
        <translation>%1 no es una unidad de %2</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>Pegado en %1.</translation>
    </message>
    <message>
        <source>T of B</source>
        <translation>T de B</translation>
    </message>
    <message>
        <source>Period of B</source>
        <translation>Periodo de B</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Crono</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Cronómetro</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Brazo</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Transportador</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>θ₁ now</source>
        <translation>θ₁ actual</translation>
    </message>
    <message>
        <source>Present angle of rod 1</source>
        <translation>Ángulo actual de la varilla 1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Rapidez de la punta</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Error de energía</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Divergen</translation>
    </message>
    <message>
        <source>Split time of A and B</source>
        <translation>Tiempo de divergencia de A y B</translation>
    </message>
    <message>
        <source>Amplitude, by the decay meter</source>
        <translation>Amplitud, según el medidor de decaimiento</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Decaim.</translation>
    </message>
    <message>
        <source>Decay constant</source>
        <translation>Constante de decaimiento</translation>
    </message>
    <message>
        <source>Quality factor Q</source>
        <translation>Factor de calidad Q</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Oscilaciones</translation>
    </message>
    <message>
        <source>Swings on the stopwatch</source>
        <translation>Oscilaciones cronometradas</translation>
    </message>
    <message>
        <source>Live error</source>
        <translation>Error en vivo</translation>
    </message>
    <message>
        <source>Uncertainty of a period that was timed live</source>
        <translation>Incertidumbre de un periodo medido en vivo</translation>
    </message>
    <message>
        <source>Mean of the timings</source>
        <translation>Media de los tiempos</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message>
        <source>%1 of B</source>
        <translation>%1 de B</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Amplitude of a bounce, by the decay meter</source>
        <translation>Amplitud de un rebote, según el medidor de decaimiento</translation>
    </message>
    <message>
        <source>From the pivot to the centre of mass</source>
        <translation>Del pivote al centro de masa</translation>
    </message>
    <message>
        <source>A camera followed the bob.</source>
        <translation>Una cámara siguió la lenteja.</translation>
    </message>
    <message>
        <source>A phone was the bob, and its gyroscope recorded the swings.</source>
        <translation>Un teléfono hizo de lenteja, y su giroscopio registró las oscilaciones.</translation>
    </message>
    <message>
        <source>A fit to the swings gives the period, corrected to that of a small swing.</source>
        <translation>Un ajuste a las oscilaciones da el periodo, corregido al de una oscilación pequeña.</translation>
    </message>
    <message>
        <source>The motion is computed by %1.</source>
        <translation>El movimiento se calcula con %1.</translation>
    </message>
    <message>
        <source>Whole swings are timed by hand, with a stopwatch.</source>
        <translation>Se miden a mano oscilaciones completas, con un cronómetro.</translation>
    </message>
    <message>
        <source>A gate gives the period to %1, with a scatter of %2.</source>
        <translation>Una fotopuerta da el periodo con una resolución de %1 y una dispersión de %2.</translation>
    </message>
    <message>
        <source>An ideal gate gives the period.</source>
        <translation>Una fotopuerta ideal da el periodo.</translation>
    </message>
    <message>
        <source>The ruler reads to %1, with a scatter of %2.</source>
        <translation>La regla tiene una resolución de %1 y una dispersión de %2.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>Trials %1</source>
        <translation>Ensayos %1</translation>
    </message>
    <message>
        <source>Phase space, tip</source>
        <translation>Espacio de fases, punta</translation>
    </message>
    <message>
        <source>Phase space, rod %1</source>
        <translation>Espacio de fases, varilla %1</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 frente al tiempo</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>%1 and energy</source>
        <translation>%1 y energía</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>separatrix, undriven</source>
        <translation>separatriz, sin forzar</translation>
    </message>
    <message>
        <source>separatrix</source>
        <translation>separatriz</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>Espectro de %1</translation>
    </message>
    <message>
        <source>The spring is too quick for the spectrum, which goes up to %1 Hz.</source>
        <translation>El resorte es demasiado rápido para el espectro, que llega hasta %1 Hz.</translation>
    </message>
    <message>
        <source>This does not vary, so it has no spectrum.</source>
        <translation>Esto no varía, así que no tiene espectro.</translation>
    </message>
    <message>
        <source>A spectrum needs at least three whole swings of this quantity.</source>
        <translation>Un espectro necesita al menos tres oscilaciones completas de esta magnitud.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Column %1 is headed %2, which its numbers cannot be in. Is it right to read it as “%3”?</source>
        <translation>La columna %1 tiene el encabezado %2, pero sus números no pueden estar en esa unidad. ¿Es correcto leerla como «%3»?</translation>
    </message>
    <message>
        <source>The assignment has locked or hidden settings that a fit would change. Open another scene first.</source>
        <translation>La tarea ha bloqueado u ocultado parámetros que un ajuste cambiaría. Abre primero otra escena.</translation>
    </message>
    <message>
        <source>This is a poor fit: the model misses by %1 % of the swing. Check what the columns are taken for. Or the pendulum may wobble, or the readings be noisy.</source>
        <translation>El ajuste es malo: el modelo se desvía un %1 % de la oscilación. Comprueba cómo se interpretan las columnas. También puede que el péndulo se tambalee o que las lecturas tengan ruido.</translation>
    </message>
    <message>
        <source>The swing does not die away steadily enough to give Q. If something drives it, the result is wrong.</source>
        <translation>La oscilación no se atenúa con la regularidad necesaria para dar Q. Si algo la fuerza, el resultado es erróneo.</translation>
    </message>
    <message>
        <source>These readings hardly tell how wide the swing is, which makes the result less sure.</source>
        <translation>Estas lecturas apenas indican la amplitud de la oscilación, por lo que el resultado es menos seguro.</translation>
    </message>
    <message>
        <source>The record ends before the prediction fails, so that may hold for longer.</source>
        <translation>El registro termina antes de que falle la predicción, así que esta podría valer más tiempo.</translation>
    </message>
    <message>
        <source>The upper link’s mass lies nearer to its pivot than a rod’s, so the scene only comes near to the fit.</source>
        <translation>La masa del eslabón superior está más cerca de su pivote que la de una varilla, así que la escena solo se aproxima al ajuste.</translation>
    </message>
    <message>
        <source>With no gravity, nothing swings. Give its value, or the length.</source>
        <translation>Sin gravedad, nada oscila. Indica su valor, o la longitud.</translation>
    </message>
    <message>
        <source>%1 (poor fit)</source>
        <translation>%1 (mal ajuste)</translation>
    </message>
    <message>
        <source>For a length of %1 ± %2 m.</source>
        <translation>Para una longitud de %1 ± %2 m.</translation>
    </message>
    <message>
        <source>That is the effective length, for g = %1 m/s².</source>
        <translation>Es la longitud efectiva, para g = %1 m/s².</translation>
    </message>
    <message>
        <source>That is from the pivot to the joint, for g = %1 m/s².</source>
        <translation>Es la distancia del pivote a la articulación, para g = %1 m/s².</translation>
    </message>
    <message>
        <source>Its small swings take %1 s and %2 s.</source>
        <translation>Sus oscilaciones pequeñas duran %1 s y %2 s.</translation>
    </message>
    <message>
        <source>Started afresh at other moments, the model typically stays within 10° for %1 s.</source>
        <translation>Si se reinicia en otros instantes, el modelo suele desviarse menos de 10° durante %1 s.</translation>
    </message>
    <message>
        <source>The run that is shown stays within 10° for %1 s.</source>
        <translation>La simulación que se muestra se desvía menos de 10° durante %1 s.</translation>
    </message>
    <message>
        <source>The masses in the scene are not measured: many others move alike.</source>
        <translation>Las masas de la escena no son medidas: muchas otras se mueven igual.</translation>
    </message>
    <message>
        <source>A small swing takes %1 s.</source>
        <translation>Una oscilación pequeña dura %1 s.</translation>
    </message>
    <message>
        <source>Q is %1 at first, and %2 at last.</source>
        <translation>Q es %1 al principio y %2 al final.</translation>
    </message>
    <message>
        <source>The fit missed by %1, as a root mean square.</source>
        <translation>El ajuste se desvió %1, en media cuadrática.</translation>
    </message>
    <message>
        <source>Over short stretches, the fit missed by %1. In a whole run, small errors of the model and of its start add up.</source>
        <translation>En tramos cortos, el ajuste se desvió %1. En una simulación completa se acumulan los pequeños errores del modelo y de su inicio.</translation>
    </message>
    <message>
        <source>it is longer than ten minutes. Trim it to the swings that you need</source>
        <translation>dura más de diez minutos. Recórtalo a las oscilaciones que necesites</translation>
    </message>
    <message>
        <source>The readings may be sideways, and not a height or a tension.</source>
        <translation>Puede que las lecturas sean laterales, y no una altura ni una tensión.</translation>
    </message>
    <message>
        <source>They are sideways</source>
        <translation>Son laterales</translation>
    </message>
    <message>
        <source>The readings may be a height or a tension, which repeats twice in a swing.</source>
        <translation>Puede que las lecturas sean una altura o una tensión, que se repite dos veces por oscilación.</translation>
    </message>
    <message>
        <source>They are a height or a tension</source>
        <translation>Son una altura o una tensión</translation>
    </message>
    <message>
        <source>It may play at its true speed.</source>
        <translation>Puede que se reproduzca a su velocidad real.</translation>
    </message>
    <message>
        <source>It may be slow motion, %1 times slower than life.</source>
        <translation>Puede que esté en cámara lenta, %1 veces más lento que en la realidad.</translation>
    </message>
    <message>
        <source>It is not slow motion</source>
        <translation>No es cámara lenta</translation>
    </message>
    <message>
        <source>It is slowed %1 times</source>
        <translation>Va %1 veces más lento</translation>
    </message>
    <message>
        <source>The length is %1 m</source>
        <translation>La longitud es %1 m</translation>
    </message>
    <message>
        <source>The length may have been meant in cm.</source>
        <translation>Puede que la longitud estuviera en cm.</translation>
    </message>
    <message>
        <source>The length may have been meant in mm.</source>
        <translation>Puede que la longitud estuviera en mm.</translation>
    </message>
    <message>
        <source>The length may have been meant in inches.</source>
        <translation>Puede que la longitud estuviera en pulgadas.</translation>
    </message>
    <message>
        <source>The length may have been meant in feet.</source>
        <translation>Puede que la longitud estuviera en pies.</translation>
    </message>
    <message>
        <source>The length’s decimal mark may have slipped.</source>
        <translation>Puede que el separador decimal de la longitud esté mal colocado.</translation>
    </message>
    <message>
        <source>With that length, g would be %1 times the expected %2 m/s², so that is no result.</source>
        <translation>Con esa longitud, g sería %1 veces el valor esperado de %2 m/s², así que el resultado no vale.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle.</source>
        <translation>Comprueba la longitud, del pivote al centro de la lenteja.</translation>
    </message>
    <message>
        <source>The swing does not die away, so a drive may set its period.</source>
        <translation>La oscilación no se atenúa, así que puede que un forzamiento imponga su periodo.</translation>
    </message>
    <message>
        <source>Check the unit of time too. A rod or a rule swings faster than a bob on a thread as long.</source>
        <translation>Comprueba también la unidad de tiempo. Una varilla o una regla oscila más rápido que una lenteja en un hilo de igual longitud.</translation>
    </message>
    <message>
        <source>Find the length instead</source>
        <translation>Mejor hallar la longitud</translation>
    </message>
    <message>
        <source>Its x and y do not lie on a circle. For a very small swing, use x alone.</source>
        <translation>Sus x e y no están sobre una circunferencia. Para una oscilación muy pequeña, usa solo x.</translation>
    </message>
    <message>
        <source>The bob does not keep to a circle. The camera may have moved, or this is no pendulum.</source>
        <translation>La lenteja no sigue una circunferencia. Puede que la cámara se moviera o que esto no sea un péndulo.</translation>
    </message>
    <message>
        <source>Its x and y do not tell where the pivot is, so only the motion from side to side is used.</source>
        <translation>Sus x e y no indican dónde está el pivote, así que solo se usa el movimiento de lado a lado.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned and cut to %2, which cover %3 s.</source>
        <translation>Sus %1 filas se reducen y se recortan a %2, que cubren %3 s.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned to %2.</source>
        <translation>Sus %1 filas se reducen a %2.</translation>
    </message>
    <message>
        <source>The second angle is taken to be measured from the first link.</source>
        <translation>Se supone que el segundo ángulo se mide desde el primer eslabón.</translation>
    </message>
    <message>
        <source>It takes one angle, rate or sensor; two angles in a known unit; or x and y of one or two bobs.</source>
        <translation>Admite un ángulo, una velocidad angular o un sensor; dos ángulos en una unidad conocida; o x e y de una o dos lentejas.</translation>
    </message>
    <message>
        <source>The whole picture moves, so the camera was not still. Stand it on something, and film again.</source>
        <translation>Toda la imagen se mueve, así que la cámara no estaba quieta. Apóyala en algo y vuelve a grabar.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from there. Tap the middle of the bob.</source>
        <translation>Desde ahí no se pudo seguir nada que se mueva. Toca el centro de la lenteja.</translation>
    </message>
    <message>
        <source>The bob was lost in %1 of %2 frames, which are left out.</source>
        <translation>La lenteja se perdió en %1 de %2 fotogramas, que se excluyen.</translation>
    </message>
    <message>
        <source>It is taken to play %1 times slower than life.</source>
        <translation>Se supone que se reproduce %1 veces más lento que en la realidad.</translation>
    </message>
    <message>
        <source>It has under two whole swings, which is too few to fit. Record ten or more.</source>
        <translation>Tiene menos de dos oscilaciones completas, muy pocas para un ajuste. Registra diez o más.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so something drives it or pushes it again, and its period need not be its own. Keep only one free swing.</source>
        <translation>La oscilación crece o se mantiene, así que algo la fuerza o vuelve a empujarla, y su periodo puede no ser el propio. Deja solo un tramo de oscilación libre.</translation>
    </message>
    <message>
        <source>The middle of the swing wanders, so the camera or the pivot moved. Keep both still.</source>
        <translation>El centro de la oscilación se desplaza, así que la cámara o el pivote se movieron. Mantén quietos los dos.</translation>
    </message>
    <message>
        <source>Its middle sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. If it is one, take its column for that.</source>
        <translation>Su valor central baja a medida que se atenúa, como el de una altura o una tensión. Estas se repiten dos veces por oscilación. Si es una de ellas, indícalo en su columna.</translation>
    </message>
    <message>
        <source>That would be a pendulum of under 1 cm or over 100 m, or a gravity of over 300 m/s². Check the unit of time, and the rate.</source>
        <translation>Sería un péndulo de menos de 1 cm o más de 100 m, o una gravedad de más de 300 m/s². Comprueba la unidad de tiempo y las filas por segundo.</translation>
    </message>
    <message>
        <source>These readings do not swing as a pendulum does. Check what each column is taken for.</source>
        <translation>Estas lecturas no oscilan como un péndulo. Comprueba cómo se interpreta cada columna.</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>It has several runs, and they differ. Which is to be fitted?</source>
        <translation>Tiene varias series, y son distintas. ¿Cuál se debe ajustar?</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so the unit of column %1 is lost. Save it as UTF-8, or say what the column is.</source>
        <translation>No está guardado en UTF-8, así que se pierde la unidad de la columna %1. Guárdalo en UTF-8 o indica qué es la columna.</translation>
    </message>
    <message>
        <source>The middle of column %1 sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. What is it?</source>
        <translation>El valor central de la columna %1 baja a medida que se atenúa, como el de una altura o una tensión. Estas se repiten dos veces por oscilación. ¿Qué es?</translation>
    </message>
    <message>
        <source>The numbers in column %1 do not suit its heading or unit. What is it?</source>
        <translation>Los números de la columna %1 no encajan con su encabezado o su unidad. ¿Qué es?</translation>
    </message>
    <message>
        <source>Column %1 may be several things, which give different answers. What is it?</source>
        <translation>La columna %1 puede ser varias cosas, que dan resultados distintos. ¿Qué es?</translation>
    </message>
    <message>
        <source>Column %1 alone</source>
        <translation>Solo la columna %1</translation>
    </message>
    <message>
        <source>Each of its two angles swings as a single pendulum does. Are they two runs, or the links of a double pendulum?</source>
        <translation>Cada uno de sus dos ángulos oscila como un péndulo simple. ¿Son dos series, o los eslabones de un péndulo doble?</translation>
    </message>
    <message>
        <source>A double pendulum</source>
        <translation>Un péndulo doble</translation>
    </message>
    <message>
        <source>It has several runs, which agree. The uncertainty covers them all.</source>
        <translation>Tiene varias series, que concuerdan. La incertidumbre las abarca todas.</translation>
    </message>
    <message>
        <source>Column %1 could be read in other ways, which adds %2 % to the uncertainty. A unit in its heading would settle that.</source>
        <translation>La columna %1 podría leerse de otras formas, lo que añade un %2 % a la incertidumbre. Una unidad en su encabezado lo resolvería.</translation>
    </message>
    <message>
        <source>Open readings or a video with Measure, under Real pendulum.</source>
        <translation>Abre lecturas o un video con Medir, en Péndulo real.</translation>
    </message>
    <message>
        <source>Simulated readings and the model</source>
        <translation>Lecturas simuladas y modelo</translation>
    </message>
    <message>
        <source>Readings and the model</source>
        <translation>Lecturas y modelo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>There is nothing to compare here. The model needs as many links as the readings, and no drive.</source>
        <translation>Aquí no hay nada que comparar. El modelo debe tener tantos eslabones como las lecturas, y ningún forzamiento.</translation>
    </message>
    <message>
        <source>Typical miss %1</source>
        <translation>Error típico %1</translation>
    </message>
    <message>
        <source>Simulated readings</source>
        <translation>Lecturas simuladas</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Péndulo real</translation>
    </message>
    <message>
        <source>its times should rise, and stay under a million seconds</source>
        <translation>sus tiempos deben ir en aumento y no llegar a un millón de segundos</translation>
    </message>
    <message>
        <source>%1 is not a unit like %2</source>
        <translation>%1 no es una unidad como %2</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>radianes</translation>
    </message>
    <message>
        <source>an unknown unit</source>
        <translation>una unidad desconocida</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>Tiempo en %1</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>N.º de fotograma</translation>
    </message>
    <message>
        <source>Angle in %1</source>
        <translation>Ángulo en %1</translation>
    </message>
    <message>
        <source>Rate in %1</source>
        <translation>Velocidad angular en %1</translation>
    </message>
    <message>
        <source>Acceleration without g, in %1</source>
        <translation>Aceleración sin g, en %1</translation>
    </message>
    <message>
        <source>Sideways position, or a raw sensor</source>
        <translation>Posición lateral, o sensor sin procesar</translation>
    </message>
    <message>
        <source>Height, or tension</source>
        <translation>Altura o tensión</translation>
    </message>
    <message>
        <source>x of the bob</source>
        <translation>x de la lenteja</translation>
    </message>
    <message>
        <source>y of the bob</source>
        <translation>y de la lenteja</translation>
    </message>
    <message>
        <source>Angle of the lower link</source>
        <translation>Ángulo del eslabón inferior</translation>
    </message>
    <message>
        <source>x of the lower bob</source>
        <translation>x de la lenteja inferior</translation>
    </message>
    <message>
        <source>y of the lower bob</source>
        <translation>y de la lenteja inferior</translation>
    </message>
    <message>
        <source>, run %1</source>
        <translation>, serie %1</translation>
    </message>
    <message>
        <source>%1 should be NAME=N, with N from 1 to %2</source>
        <translation>%1 debe ser NAME=N, con N de 1 a %2</translation>
    </message>
    <message>
        <source>run=N needs the column of the time too, as in t=1</source>
        <translation>run=N necesita también la columna del tiempo, como en t=1</translation>
    </message>
    <message>
        <source>One row whose time is out of order is left out.</source>
        <translation>Se excluye una fila cuyo tiempo está fuera de orden.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows whose times are out of order are left out.</source>
        <translation>
            <numerusform>Se excluye %n fila cuyo tiempo está fuera de orden.</numerusform>
            <numerusform>Se excluyen %n filas cuyos tiempos están fuera de orden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its clock does not start %1 times.</source>
        <translation>Su reloj no arranca %1 veces.</translation>
    </message>
    <message>
        <source>Its clock starts %1 times, and run %2 is used.</source>
        <translation>Su reloj arranca %1 veces, y se usa la serie %2.</translation>
    </message>
    <message>
        <source>Its times are rounded, so the rows are taken to be evenly spaced.</source>
        <translation>Sus tiempos están redondeados, así que se supone que las filas van a intervalos iguales.</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so %1 at %2 cannot be read. Save it as UTF-8.</source>
        <translation>No está guardado en UTF-8, así que no se puede leer %1 en %2. Guárdalo en UTF-8.</translation>
    </message>
    <message>
        <source>Many cells are no numbers, such as %1 at %2.</source>
        <translation>Muchas celdas no son números, como %1 en %2.</translation>
    </message>
    <message>
        <source>Rows that are no numbers are left out, the first at %1.</source>
        <translation>Se excluyen las filas que no son números, la primera en %1.</translation>
    </message>
    <message>
        <source>A lone reading of %1 is left out.</source>
        <translation>Se excluye una lectura aislada de %1.</translation>
    </message>
    <message>
        <source>%1 rows that read %2 are taken for gaps, and left out.</source>
        <translation>%1 filas con el valor %2 se toman por huecos y se excluyen.</translation>
    </message>
    <message>
        <source>Two columns are taken for the same thing.</source>
        <translation>Dos columnas se interpretan como lo mismo.</translation>
    </message>
    <message>
        <source>The sensor hangs askew, so its axes are combined.</source>
        <translation>El sensor cuelga torcido, así que se combinan sus ejes.</translation>
    </message>
    <message>
        <source>No column is taken for an angle, a position, a rate or an acceleration.</source>
        <translation>Ninguna columna se interpreta como ángulo, posición, velocidad angular o aceleración.</translation>
    </message>
    <message>
        <source>How many are there in a second?</source>
        <translation>¿Cuántas hay por segundo?</translation>
    </message>
    <message>
        <source>It has its own times, so the rate is not used.</source>
        <translation>Tiene sus propios tiempos, así que no se usan las filas por segundo.</translation>
    </message>
    <message>
        <source>Its newest row is first, so it is read from the end.</source>
        <translation>Su fila más reciente es la primera, así que se lee desde el final.</translation>
    </message>
    <message>
        <source>Column %1 counts frames or ticks, and not a known unit of time.</source>
        <translation>La columna %1 cuenta fotogramas o pulsos, y no una unidad de tiempo conocida.</translation>
    </message>
    <message>
        <source>The times in column %1 do not rise, so only its rows can be counted.</source>
        <translation>Los tiempos de la columna %1 no aumentan, así que solo se pueden contar sus filas.</translation>
    </message>
    <message>
        <source>%1 at %2 is not a time, so only the rows can be counted.</source>
        <translation>%1 en %2 no es un tiempo, así que solo se pueden contar las filas.</translation>
    </message>
    <message>
        <source>It has no time in it, only rows.</source>
        <translation>No contiene tiempos, solo filas.</translation>
    </message>
    <message>
        <source>The pivot is at the centre of mass, so the rod does not swing.</source>
        <translation>El pivote está en el centro de masa, así que la varilla no oscila.</translation>
    </message>
    <message>
        <source>The centre of mass is h = %1 below the pivot. The equivalent length is %2.</source>
        <translation>El centro de masa está h = %1 por debajo del pivote. La longitud equivalente es %2.</translation>
    </message>
    <message>
        <source>The rod now hangs the other way up.</source>
        <translation>Ahora la varilla cuelga al revés.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>theory, without drag</source>
        <translation>teoría, sin roce del aire</translation>
    </message>
    <message>
        <source>small-angle, not shaken</source>
        <translation>ángulo pequeño, sin agitar</translation>
    </message>
    <message>
        <source>small-angle, damping only</source>
        <translation>ángulo pequeño, solo amortiguamiento</translation>
    </message>
    <message>
        <source>small-angle</source>
        <translation>ángulo pequeño</translation>
    </message>
    <message>
        <source>It is hidden. Time the swings yourself.</source>
        <translation>Está oculto. Cronometra tú las oscilaciones.</translation>
    </message>
    <message>
        <source>A real gate: each trial gets a new reading</source>
        <translation>Fotopuerta real: cada ensayo da una lectura nueva</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A: %1
B: %2</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Oscilación</translation>
    </message>
    <message>
        <source>Amplitude %1</source>
        <translation>Amplitud %1</translation>
    </message>
    <message>
        <source>Decay %1 per s</source>
        <translation>Decae %1 por s</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Calor</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Work in</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Energy of %1 (J)</source>
        <translation>Energía de %1 (J)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energía (J)</translation>
    </message>
    <message>
        <source>this picture holds no scene; only a PNG exported by Pendula does</source>
        <translation>esta imagen no contiene una escena; solo la contiene un PNG exportado por Pendula</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>No se puede abrir %1: %2</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1</source>
        <translation>No se puede crear la imagen: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: a scene may not pass 8 MB. Delete some trials</source>
        <translation>No se puede escribir %1: una escena no puede pasar de 8 MB. Elimina algunos ensayos</translation>
    </message>
    <message>
        <source>%1 is now read as it is written; Pendula used to take it for %2</source>
        <translation>%1 se lee ahora tal como está escrito; antes Pendula lo tomaba por %2</translation>
    </message>
    <message>
        <source>%1 is taken for %2, as it used to be, since the file cannot be read as it is written</source>
        <translation>%1 se toma por %2, como antes, porque el archivo no se puede leer tal como está escrito</translation>
    </message>
    <message>
        <source>%1 is not a lesson; there are %2</source>
        <translation>%1 no es una lección; las que hay son %2</translation>
    </message>
    <message>
        <source>%1 is not a preset; choose from %2</source>
        <translation>%1 no es una escena predefinida; elige entre %2</translation>
    </message>
    <message>
        <source>it was made by a newer Pendula (scene version %1). Update Pendula to open it</source>
        <translation>se creó con un Pendula más reciente (versión de escena %1). Actualiza Pendula para abrirlo</translation>
    </message>
    <message>
        <source>there is no scene version %1</source>
        <translation>no existe la versión de escena %1</translation>
    </message>
    <message>
        <source>it is not a scene: &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>no es una escena: &quot;format&quot; debería ser &quot;%1&quot;</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>cuaderno</translation>
    </message>
    <message>
        <source>assignment</source>
        <translation>tarea</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>lecturas</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>borrador</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lección</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>progreso</translation>
    </message>
    <message>
        <source>it holds no scene, which would start with &quot;%1&quot;</source>
        <translation>no contiene una escena, que empezaría por &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is cut short: a whole scene ends with &quot;;end&quot;</source>
        <translation>le falta el final: una escena completa termina en &quot;;end&quot;</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value is used</source>
        <translation>%1 aparece dos veces; se usa el último valor</translation>
    </message>
    <message>
        <source>some of its characters have been changed or lost</source>
        <translation>algunos de sus caracteres se han cambiado o perdido</translation>
    </message>
    <message>
        <source>Cannot open this link: %1</source>
        <translation>No se puede abrir este enlace: %1</translation>
    </message>
    <message>
        <source>%1 is not the address of a web site</source>
        <translation>%1 no es la dirección de un sitio web</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Start from a preset, in place of FILE.</source>
        <translation>Parte de una escena predefinida, en lugar de FILE.</translation>
    </message>
    <message>
        <source>Set a parameter, as in theta1=90deg. May be repeated.</source>
        <translation>Define un parámetro, como en theta1=90deg. Se puede repetir.</translation>
    </message>
    <message>
        <source>%1 is one argument too many: give one FILE</source>
        <translation>Sobra el argumento %1: indica un solo FILE</translation>
    </message>
    <message>
        <source>Give FILE or --preset, not both</source>
        <translation>Indica FILE o --preset, pero no ambos</translation>
    </message>
    <message>
        <source>Warning about %1: %2</source>
        <translation>Aviso sobre %1: %2</translation>
    </message>
    <message>
        <source>%1: the assignment has locked it</source>
        <translation>%1: la tarea lo ha bloqueado</translation>
    </message>
    <message>
        <source>--%1: %2 should be like 1366x768, each side from %3 to %4 px</source>
        <translation>--%1: %2 debe tener la forma 1366x768, con cada lado de %3 a %4 px</translation>
    </message>
    <message>
        <source>the activity now has other questions</source>
        <translation>la actividad tiene ahora otras preguntas</translation>
    </message>
    <message>
        <source>Pendulums for the classroom, from one link to chaos in five.</source>
        <translation>Péndulos para el aula, desde un eslabón hasta el caos con cinco.</translation>
    </message>
    <message>
        <source>A scene, a PNG exported by Pendula, a table or a video.</source>
        <translation>Una escena, un PNG exportado por Pendula, una tabla o un video.</translation>
    </message>
    <message>
        <source>The size of the window in px.</source>
        <translation>El tamaño de la ventana en px.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Ocupa toda la pantalla.</translation>
    </message>
    <message>
        <source>Open every scene paused.</source>
        <translation>Abre todas las escenas en pausa.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Guarda una imagen de la ventana y sale.</translation>
    </message>
    <message>
        <source>The simulated time of that picture.</source>
        <translation>El tiempo simulado de esa imagen.</translation>
    </message>
    <message>
        <source>
Examples:
</source>
        <translation>
Ejemplos:
</translation>
    </message>
    <message>
        <source>--screenshot: %1 should end in .png</source>
        <translation>--screenshot: %1 debe terminar en .png</translation>
    </message>
    <message>
        <source>--at goes with --screenshot</source>
        <translation>--at se usa con --screenshot</translation>
    </message>
    <message>
        <source>There is no display to open a window on. --screenshot and pendula-cli need none</source>
        <translation>No hay pantalla en la que abrir una ventana. --screenshot y pendula-cli no la necesitan</translation>
    </message>
    <message>
        <source>The window could not be loaded; the lines above say what is missing</source>
        <translation>No se pudo cargar la ventana; las líneas de arriba dicen qué falta</translation>
    </message>
    <message>
        <source>The browser has not kept that scene. Any work in it is under Recover work</source>
        <translation>El navegador no ha conservado esa escena. Si tenía trabajo, está en Recuperar trabajo</translation>
    </message>
    <message>
        <source>--renderer gpu: there is no OpenGL here; use --renderer software</source>
        <translation>--renderer gpu: aquí no hay OpenGL; usa --renderer software</translation>
    </message>
    <message>
        <source>Pendula did not start properly last time, so “%1” has been set aside under Recover work</source>
        <translation>Pendula no arrancó bien la última vez, así que «%1» se ha apartado en Recuperar trabajo</translation>
    </message>
    <message>
        <source>The file %1 can no longer be read. Save this copy of it</source>
        <translation>El archivo %1 ya no se puede leer. Guarda esta copia</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save this copy of it</source>
        <translation>El archivo %1 ha desaparecido. Guarda esta copia</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk, and is opened as it now is</source>
        <translation>«%1» ha cambiado en el disco y se abre tal como está ahora</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved scene from last time</source>
        <translation>Deshacer recupera la escena sin guardar de la última vez</translation>
    </message>
    <message>
        <source>It is kept in %1</source>
        <translation>Se conserva en %1</translation>
    </message>
    <message>
        <source>Cannot bring back the scene from last time: %1. %2</source>
        <translation>No se puede recuperar la escena de la última vez: %1. %2</translation>
    </message>
    <message>
        <source>%1, so your work will not come back by itself. Save it to a file</source>
        <translation>%1, así que tu trabajo no se recuperará solo. Guárdalo en un archivo</translation>
    </message>
    <message>
        <source>Cannot open this activity: %1</source>
        <translation>No se puede abrir esta actividad: %1</translation>
    </message>
    <message>
        <source>It does not repeat</source>
        <translation>No se repite</translation>
    </message>
    <message>
        <source>The tips span %1</source>
        <translation>Las puntas abarcan %1</translation>
    </message>
    <message>
        <source>The tips lie within %1</source>
        <translation>Las puntas caben en %1</translation>
    </message>
    <message>
        <source>The cloud has had these settings from its start. Restart to compare it with the pendulum.</source>
        <translation>La nube ha tenido estos parámetros desde el inicio. Reinicia para compararla con el péndulo.</translation>
    </message>
    <message>
        <source>Chaos map</source>
        <translation>Mapa del caos</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Sección de Poincaré</translation>
    </message>
    <message>
        <source>There is too little energy to reach that point</source>
        <translation>No hay energía suficiente para llegar a ese punto</translation>
    </message>
    <message>
        <source>A Poincaré section needs gravity.</source>
        <translation>Una sección de Poincaré necesita gravedad.</translation>
    </message>
    <message>
        <source>A change in mid-swing has changed the pendulum’s energy. Restart to see its section.</source>
        <translation>Un cambio en plena oscilación ha alterado la energía del péndulo. Reinicia para ver su sección.</translation>
    </message>
    <message>
        <source>The pendulum has too little energy for a section. Lift it higher.</source>
        <translation>El péndulo tiene muy poca energía para una sección. Levántalo más.</translation>
    </message>
    <message>
        <source>The pendulum has too much energy for a section. Start it more slowly.</source>
        <translation>El péndulo tiene demasiada energía para una sección. Lánzalo más despacio.</translation>
    </message>
    <message>
        <source>Orbits at %1 J</source>
        <translation>Órbitas a %1 J</translation>
    </message>
    <message>
        <source>Damping is left out.</source>
        <translation>No se incluye el amortiguamiento.</translation>
    </message>
    <message>
        <source>This is for these settings from the start, and they were changed in mid-swing. Restart to compare it with the pendulum.</source>
        <translation>Esto vale para estos parámetros desde el inicio, pero se cambiaron en plena oscilación. Reinicia para compararlo con el péndulo.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Restart to compare</source>
        <translation>Reinicia para comparar</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>Añadido: %1.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Fijar</translation>
    </message>
    <message numerus="yes">
        <source>Start the stopwatch, count %n whole swings, and then press Keep.</source>
        <translation>
            <numerusform>Inicia el cronómetro, cuenta %n oscilación completa y pulsa Fijar.</numerusform>
            <numerusform>Inicia el cronómetro, cuenta %n oscilaciones completas y pulsa Fijar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was not %n whole swings. Time them again.</source>
        <translation>
            <numerusform>No fue %n oscilación completa. Vuelve a cronometrarla.</numerusform>
            <numerusform>No fueron %n oscilaciones completas. Vuelve a cronometrarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was %1 whole swings, and not %2. One whole swing is there and back. Time them again.</source>
        <translation>Fueron %1 oscilaciones completas, y no %2. Una oscilación completa es de ida y vuelta. Vuelve a cronometrarlas.</translation>
    </message>
    <message>
        <source>The count of swings was %1, and the sheet wants %2. Time them again.</source>
        <translation>El número de oscilaciones fue %1, y la hoja pide %2. Vuelve a cronometrarlas.</translation>
    </message>
    <message>
        <source>Kept %1 as %2 in row %3.</source>
        <translation>Se fijó %1 como %2 en la fila %3.</translation>
    </message>
    <message>
        <source>gravity has been changed since the fit, so fit again</source>
        <translation>la gravedad ha cambiado desde el ajuste, así que vuelve a ajustar</translation>
    </message>
    <message>
        <source>This fit is trial %1 already.</source>
        <translation>Este ajuste ya es el ensayo %1.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Ensayo %1 anotado.</translation>
    </message>
    <message>
        <source>Recorded trial %1. Its length was worked out from g, so it cannot test g.</source>
        <translation>Ensayo %1 anotado. Su longitud se calculó a partir de g, así que no sirve para comprobar g.</translation>
    </message>
    <message>
        <source>The assignment has locked the start</source>
        <translation>La tarea ha bloqueado el inicio</translation>
    </message>
    <message>
        <source>That start is too fast for the stage</source>
        <translation>Ese inicio es demasiado rápido para el escenario</translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>1 respuesta</translation>
    </message>
    <message numerus="yes">
        <source>%n replies</source>
        <translation>
            <numerusform>%n respuesta</numerusform>
            <numerusform>%n respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>a text</source>
        <translation>un texto</translation>
    </message>
    <message>
        <source>an assignment’s draft</source>
        <translation>un borrador de tarea</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>una tarea</translation>
    </message>
    <message>
        <source>Cannot keep “%1” for recovery. %2</source>
        <translation>No se puede conservar «%1» para recuperarlo. %2</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>La tarea ha bloqueado esto: %1</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, and try again.</source>
        <translation>No se encontró ninguna cámara. Conecta una e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the camera. Allow it in the settings of the browser or the system, and try again.</source>
        <translation>Pendula no tiene permiso para usar la cámara. Concédelo en la configuración del navegador o del sistema e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The camera was turned off, since this tab was hidden.</source>
        <translation>La cámara se apagó porque esta pestaña quedó oculta.</translation>
    </message>
    <message>
        <source>The camera gives no picture. It may be unplugged, or in use by another program.</source>
        <translation>La cámara no da imagen. Puede que esté desconectada o que la esté usando otro programa.</translation>
    </message>
    <message>
        <source>The camera needs ffmpeg. Install it, or put it beside Pendula.</source>
        <translation>La cámara necesita ffmpeg. Instálalo o ponlo junto a Pendula.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg no pudo crear el video: %1</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>No se puede crear un archivo temporal: %1</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1</source>
        <translation>No se puede leer un archivo temporal: %1</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>No se puede escribir: %1</translation>
    </message>
    <message>
        <source>This computer has no gyroscope. Open this experiment in a phone’s browser: Share has a code to scan.</source>
        <translation>Este equipo no tiene giroscopio. Abre este experimento en el navegador de un teléfono: en Compartir hay un código para escanear.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones can be found</source>
        <translation>No se encuentran altavoces ni auriculares</translation>
    </message>
    <message>
        <source>Sound needs the program aplay, from the package alsa-utils</source>
        <translation>El sonido necesita el programa aplay, del paquete alsa-utils</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg. Install it, or put it beside Pendula</source>
        <translation>Para leer un video hace falta ffmpeg. Instálalo o ponlo junto a Pendula</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later, and this one is older</source>
        <translation>Para leer un video hace falta ffmpeg 5.1 o posterior, y este es más antiguo</translation>
    </message>
    <message>
        <source>ffmpeg finds no video in it (%1)</source>
        <translation>ffmpeg no encuentra ningún video en el archivo (%1)</translation>
    </message>
    <message>
        <source>This ffmpeg cannot make an MP4 that browsers play: it has neither libx264 nor libopenh264. Install one that has, or export a GIF</source>
        <translation>Este ffmpeg no puede crear un MP4 que reproduzcan los navegadores: no tiene libx264 ni libopenh264. Instala uno que tenga alguno de los dos, o exporta un GIF</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. Get it from ffmpeg.org/download.html, and put ffmpeg.exe beside pendula.exe or on the PATH</source>
        <translation>El video necesita el programa gratuito ffmpeg. Descárgalo de ffmpeg.org/download.html y pon ffmpeg.exe junto a pendula.exe o en el PATH</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install ffmpeg. For other systems, see ffmpeg.org/download.html</source>
        <translation>El video necesita el programa gratuito ffmpeg. En Debian o Ubuntu, ejecuta: sudo apt install ffmpeg. Para otros sistemas, consulta ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>This device gives no readings of a gyroscope. Use a phone, and allow motion sensors in its browser. Share has a code to scan.</source>
        <translation>Este dispositivo no da lecturas de giroscopio. Usa un teléfono y permite los sensores de movimiento en su navegador. En Compartir hay un código para escanear.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the motion sensors. Allow them in the browser’s settings, and try again.</source>
        <translation>Pendula no tiene permiso para usar los sensores de movimiento. Concédelo en la configuración del navegador e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The timing has stopped, since this tab was hidden or the screen went off.</source>
        <translation>La medición se ha detenido porque esta pestaña quedó oculta o la pantalla se apagó.</translation>
    </message>
    <message>
        <source>The browser’s storage is full, or turned off</source>
        <translation>El almacenamiento del navegador está lleno o desactivado</translation>
    </message>
    <message>
        <source>the browser’s storage, as %1</source>
        <translation>el almacenamiento del navegador, como %1</translation>
    </message>
    <message>
        <source>this browser cannot play it. Save it as an MP4 with H.264, or use the desktop program</source>
        <translation>este navegador no puede reproducirlo. Guárdalo como MP4 con H.264, o usa el programa de escritorio</translation>
    </message>
    <message>
        <source>this browser is too old to give a video’s frames. Update it: Firefox needs version 132 or later</source>
        <translation>este navegador es demasiado antiguo para dar los fotogramas de un video. Actualízalo: Firefox necesita la versión 132 o posterior</translation>
    </message>
    <message>
        <source>this browser will not play it for the page. Turn off any low power mode, allow this site to play video, and open it again</source>
        <translation>este navegador no deja que la página lo reproduzca. Desactiva el ahorro de energía, permite que este sitio reproduzca video y vuelve a abrirlo</translation>
    </message>
    <message>
        <source>This browser could not make the video. Try a smaller size</source>
        <translation>Este navegador no pudo crear el video. Prueba con un tamaño menor</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>its folder takes no new file. Choose another folder</source>
        <translation>su carpeta no admite archivos nuevos. Elige otra carpeta</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the panel holds at most %1</source>
        <translation>en el panel caben como máximo %1</translation>
    </message>
    <message>
        <source>the spring has shrunk to nothing. Start it with less stretch, or make it longer.</source>
        <translation>el resorte se ha encogido del todo. Empieza con menos estiramiento, o hazlo más largo.</translation>
    </message>
    <message>
        <source>a link has no mass. Give some to its bob or to its rod.</source>
        <translation>un eslabón no tiene masa. Dale algo de masa a su lenteja o a su varilla.</translation>
    </message>
    <message>
        <source>the motion is too violent to follow accurately. Use less damping, more even masses and lengths, or a shorter step.</source>
        <translation>el movimiento es demasiado violento para seguirlo con precisión. Usa menos amortiguamiento, masas y longitudes más parecidas o un paso más corto.</translation>
    </message>
    <message>
        <source>%1 found no solution for its next step.</source>
        <translation>%1 no encontró solución para su siguiente paso.</translation>
    </message>
    <message>
        <source>with %1 the motion grew without limit.</source>
        <translation>con %1, el movimiento creció sin límite.</translation>
    </message>
    <message>
        <source>Turn the accuracy guard on, or use a shorter step.</source>
        <translation>Activa el control de precisión o usa un paso más corto.</translation>
    </message>
    <message>
        <source>Choose another integrator, or use a shorter step.</source>
        <translation>Elige otro integrador o usa un paso más corto.</translation>
    </message>
    <message>
        <source>the step is too long for the spring, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>el paso es demasiado largo para el resorte, que necesita %1 pasos por ciclo. Usa un paso más corto, o Auto.</translation>
    </message>
    <message>
        <source>the step is too long for the drive, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>el paso es demasiado largo para el forzamiento, que necesita %1 pasos por ciclo. Usa un paso más corto, o Auto.</translation>
    </message>
    <message>
        <source>It has not swung back often enough to show a decay.</source>
        <translation>No ha oscilado suficientes veces para mostrar un decaimiento.</translation>
    </message>
    <message>
        <source>Its peaks do not shrink by a steady ratio, so it has no decay constant.</source>
        <translation>Sus picos no disminuyen en una proporción fija, así que no tiene constante de decaimiento.</translation>
    </message>
    <message>
        <source>Turn the drive off to measure the decay.</source>
        <translation>Desactiva el forzamiento para medir el decaimiento.</translation>
    </message>
    <message>
        <source>Without friction it does not decay.</source>
        <translation>Sin fricción no decae.</translation>
    </message>
    <message>
        <source>from its latest peaks</source>
        <translation>según sus últimos picos</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Masa en un resorte</translation>
    </message>
    <message>
        <source>Swinging spring</source>
        <translation>Péndulo elástico</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Péndulos acoplados</translation>
    </message>
    <message>
        <source>Compound pendulum</source>
        <translation>Péndulo físico</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Onda de péndulos</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Péndulo simple</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Péndulo doble</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Péndulo triple</translation>
    </message>
    <message numerus="yes">
        <source>Chain of %n links</source>
        <translation>
            <numerusform>Cadena de %n eslabón</numerusform>
            <numerusform>Cadena de %n eslabones</numerusform>
        </translation>
    </message>
    <message>
        <source>guard off</source>
        <translation>sin control de precisión</translation>
    </message>
    <message>
        <source>Stopped at %1 s: %2</source>
        <translation>Se detuvo a los %1 s: %2</translation>
    </message>
    <message>
        <source>Pendulum %1 stopped at %2 s: %3</source>
        <translation>El péndulo %1 se detuvo a los %2 s: %3</translation>
    </message>
    <message>
        <source>With the pivot at the centre of mass there are no modes.</source>
        <translation>Con el pivote en el centro de masa no hay modos.</translation>
    </message>
    <message>
        <source>Without gravity there are no modes.</source>
        <translation>Sin gravedad no hay modos.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate.</source>
        <translation>No ha pasado ninguna oscilación completa por la fotopuerta.</translation>
    </message>
    <message>
        <source>The motion has no steady period.</source>
        <translation>El movimiento no tiene un periodo estable.</translation>
    </message>
    <message>
        <source>The motion has not repeated often enough to have a period.</source>
        <translation>El movimiento no se ha repetido suficientes veces para tener un periodo.</translation>
    </message>
    <message>
        <source>It is at rest, so it has no period.</source>
        <translation>Está en reposo, así que no tiene periodo.</translation>
    </message>
    <message>
        <source>It is balanced on top, so it has no period: only round-off can topple it.</source>
        <translation>Está en equilibrio arriba, así que no tiene periodo: solo el redondeo puede hacerlo caer.</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate for as long as it remembers.</source>
        <translation>No ha pasado ninguna oscilación completa por la fotopuerta en el tiempo que esta recuerda.</translation>
    </message>
    <message>
        <source>The spring is too quick for the gate, which times up to %1 Hz.</source>
        <translation>El resorte es demasiado rápido para la fotopuerta, que mide hasta %1 Hz.</translation>
    </message>
    <message>
        <source>one bounce</source>
        <translation>un rebote</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n bounces</source>
        <translation>
            <numerusform>media de %n rebote</numerusform>
            <numerusform>media de %n rebotes</numerusform>
        </translation>
    </message>
    <message>
        <source>one rotation</source>
        <translation>una vuelta</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n rotations</source>
        <translation>
            <numerusform>media de %n vuelta</numerusform>
            <numerusform>media de %n vueltas</numerusform>
        </translation>
    </message>
    <message>
        <source>one swing</source>
        <translation>una oscilación</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n swings</source>
        <translation>
            <numerusform>media de %n oscilación</numerusform>
            <numerusform>media de %n oscilaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>It would give the hidden value away.</source>
        <translation>Delataría el valor oculto.</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>1 intento</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>the notebook holds at most %1 columns</source>
        <translation>en el cuaderno caben como máximo %1 columnas</translation>
    </message>
    <message>
        <source>the notebook holds at most %1 trials</source>
        <translation>en el cuaderno caben como máximo %1 ensayos</translation>
    </message>
    <message>
        <source>1 trial</source>
        <translation>1 ensayo</translation>
    </message>
    <message numerus="yes">
        <source>%n trials</source>
        <translation>
            <numerusform>%n ensayo</numerusform>
            <numerusform>%n ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest difference between an angle of A and of B. On this scale, a straight climb doubles in equal times.</source>
        <translation>La mayor diferencia entre un ángulo de A y el de B. En esta escala, una subida recta se duplica en tiempos iguales.</translation>
    </message>
    <message>
        <source>How fast nearby starts move apart, on average over a long run. Above zero is chaos. The thin lines show the error.</source>
        <translation>La rapidez con que se separan inicios cercanos, en promedio, en una simulación larga. Por encima de cero hay caos. Las líneas finas muestran el error.</translation>
    </message>
    <message>
        <source>Raise the energy, and the rings melt into a sea. Tap a point to launch its orbit, or zoom in for more.</source>
        <translation>Aumenta la energía y los anillos se funden en un mar. Toca un punto para lanzar su órbita, o amplía para ver más.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nube</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. They all start almost where A does.</source>
        <translation>Cada punto es la punta de un péndulo, y la neblina son sus varillas. Todos parten casi de donde parte A.</translation>
    </message>
    <message>
        <source>Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel or press + to zoom in.</source>
        <translation>Cada punto es un inicio. Tócalo para llevarlo al escenario. Para ampliar, pellizca, gira la rueda o pulsa +.</translation>
    </message>
    <message>
        <source>Each value of one setting gets a run of its own. Tap the chart to put that value on the stage, or zoom in for more.</source>
        <translation>Cada valor de un parámetro tiene su propia simulación. Toca el diagrama para llevar ese valor al escenario, o amplía para ver más.</translation>
    </message>
    <message>
        <source>link %1 has no mass to speak of: %2 and %3 must add up to %4 kg or more</source>
        <translation>el eslabón %1 casi no tiene masa: %2 y %3 deben sumar %4 kg o más</translation>
    </message>
    <message>
        <source>a spring in place of the rod</source>
        <translation>un resorte en lugar de la varilla</translation>
    </message>
    <message>
        <source>a spring between A and B</source>
        <translation>un resorte entre A y B</translation>
    </message>
    <message>
        <source>a pivot below the rod’s top</source>
        <translation>un pivote bajo el extremo superior de la varilla</translation>
    </message>
    <message>
        <source>a pendulum wave</source>
        <translation>una onda de péndulos</translation>
    </message>
    <message>
        <source>%1 works only with one link</source>
        <translation>%1 solo funciona con un eslabón</translation>
    </message>
    <message>
        <source>%1 does not go together with %2</source>
        <translation>%1 no es compatible con %2</translation>
    </message>
    <message>
        <source>with that starting stretch the spring would have no length</source>
        <translation>con ese estiramiento inicial, el resorte no tendría longitud</translation>
    </message>
    <message>
        <source>the pivot would lie past the end of the rod</source>
        <translation>el pivote quedaría más allá del extremo de la varilla</translation>
    </message>
    <message>
        <source>the spring between A and B would be fixed past the end of a rod</source>
        <translation>el resorte entre A y B quedaría sujeto más allá del extremo de una varilla</translation>
    </message>
    <message>
        <source>with all the mass at the pivot there is nothing to swing: give the rod some mass</source>
        <translation>con toda la masa en el pivote no hay nada que oscile: dale algo de masa a la varilla</translation>
    </message>
    <message>
        <source>coupled pendulums move together, so B cannot have an integrator, a step or a guard of its own</source>
        <translation>los péndulos acoplados se mueven juntos, así que B no puede tener integrador, paso ni control de precisión propios</translation>
    </message>
    <message>
        <source>coupled pendulums cannot be driven at two frequencies</source>
        <translation>los péndulos acoplados no se pueden forzar a dos frecuencias</translation>
    </message>
    <message>
        <source>a wave needs 2 to %1 pendulums, or 0 for none</source>
        <translation>una onda necesita de 2 a %1 péndulos, o 0 para que no haya onda</translation>
    </message>
    <message>
        <source>a wave is let go from rest, and has no added inertia</source>
        <translation>una onda se suelta desde el reposo y no tiene inercia añadida</translation>
    </message>
    <message>
        <source>a wave needs gravity, and a start below the top</source>
        <translation>una onda necesita gravedad y partir por debajo del punto más alto</translation>
    </message>
    <message>
        <source>this wave would need lengths below %1: give it fewer swings, or more time</source>
        <translation>esta onda necesitaría longitudes menores que %1: dale menos oscilaciones o más tiempo</translation>
    </message>
    <message>
        <source>this wave would need lengths above %1: give it more swings, or less time</source>
        <translation>esta onda necesitaría longitudes mayores que %1: dale más oscilaciones o menos tiempo</translation>
    </message>
    <message>
        <source>%1 is not a parameter; the nearest is %2</source>
        <translation>%1 no es un parámetro; el más parecido es %2</translation>
    </message>
    <message>
        <source>the assignment has locked it</source>
        <translation>la tarea lo ha bloqueado</translation>
    </message>
    <message>
        <source>A and B always share %1</source>
        <translation>A y B siempre comparten %1</translation>
    </message>
    <message>
        <source>%1 should have the form KEY=VALUE</source>
        <translation>%1 debe tener la forma KEY=VALUE</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Rígido</translation>
    </message>
    <message>
        <source>Starting stretch</source>
        <translation>Estiramiento inicial</translation>
    </message>
    <message>
        <source>Starting rate of stretch</source>
        <translation>Velocidad inicial de estiramiento</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>Amortig. del resorte</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Acoplamiento</translation>
    </message>
    <message>
        <source>Spacing of the pivots</source>
        <translation>Distancia entre pivotes</translation>
    </message>
    <message>
        <source>Spring fixed at</source>
        <translation>Resorte sujeto en</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Lenteja</translation>
    </message>
    <message>
        <source>Pendulums in the wave</source>
        <translation>Péndulos de la onda</translation>
    </message>
    <message>
        <source>Time to line up</source>
        <translation>Tiempo en alinearse</translation>
    </message>
    <message>
        <source>Swings of the longest</source>
        <translation>Oscilaciones del más largo</translation>
    </message>
    <message>
        <source>Pivot below the top</source>
        <translation>Pivote bajo el extremo</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 está fuera del intervalo %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 no es un número entero</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, o </translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Accuracy guard</source>
        <translation>Control de precisión</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Tiempo final</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Trail colouring</source>
        <translation>Color de la estela</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Liso</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Atenuado</translation>
    </message>
    <message>
        <source>Trail lasts</source>
        <translation>La estela dura</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Pendulums shown</source>
        <translation>Péndulos visibles</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>Varillas</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Graphs shown</source>
        <translation>Gráficas visibles</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primera</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segunda</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Hung from</source>
        <translation>Cuelga de</translation>
    </message>
    <message>
        <source>A pivot</source>
        <translation>Un pivote</translation>
    </message>
    <message>
        <source>A beam</source>
        <translation>Una viga</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análisis del caos</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>Large pane</source>
        <translation>Vista grande</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Graph 1</source>
        <translation>Gráfica 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Gráfica 2</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Readings from</source>
        <translation>Lecturas de</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Real instruments</source>
        <translation>Instrumentos reales</translation>
    </message>
    <message>
        <source>Gate’s resolution</source>
        <translation>Resolución de fotopuerta</translation>
    </message>
    <message>
        <source>Gate’s scatter</source>
        <translation>Dispersión de fotopuerta</translation>
    </message>
    <message>
        <source>Ruler’s resolution</source>
        <translation>Resolución de la regla</translation>
    </message>
    <message>
        <source>Ruler’s scatter</source>
        <translation>Dispersión de la regla</translation>
    </message>
    <message>
        <source>Seed of the scatter</source>
        <translation>Semilla de la dispersión</translation>
    </message>
    <message>
        <source>Period gate</source>
        <translation>Fotopuerta</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>Small-angle ghost</source>
        <translation>Fantasma de ángulo pequeño</translation>
    </message>
    <message>
        <source>Decay meter</source>
        <translation>Decaimiento</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Al volver</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Rod tension</source>
        <translation>Tensión de varilla</translation>
    </message>
    <message>
        <source>Spring tension</source>
        <translation>Tensión del resorte</translation>
    </message>
    <message>
        <source>On bob</source>
        <translation>En lenteja</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Punta</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Readings and model</source>
        <translation>Lecturas y modelo</translation>
    </message>
    <message>
        <source>Readings less model</source>
        <translation>Lecturas menos modelo</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Log scale across</source>
        <translation>Escala log horizontal</translation>
    </message>
    <message>
        <source>Log scale up</source>
        <translation>Escala log vertical</translation>
    </message>
    <message>
        <source>Theory: separatrix or exact period</source>
        <translation>Teoría: separatriz o periodo exacto</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Also up</source>
        <translation>También en Y</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>Tiempo visible</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Reciente</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Eslabones</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Longitud %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Unstretched length</source>
        <translation>Longitud natural</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Masa %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Bob mass</source>
        <translation>Masa de lenteja</translation>
    </message>
    <message>
        <source>Starting angle %1</source>
        <translation>Ángulo inicial %1</translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>Starting rate %1</source>
        <translation>Vel. angular inicial %1</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Vel. angular inicial</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>Twin starts apart by</source>
        <translation>Separación inicial del gemelo</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Forzamiento</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Torque</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Drive frequency</source>
        <translation>Frecuencia forzada</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>Torque aplicado</translation>
    </message>
    <message>
        <source>Drive stroke</source>
        <translation>Recorrido forzado</translation>
    </message>
    <message>
        <source>Joint damping %1</source>
        <translation>Amortig. articular %1</translation>
    </message>
    <message>
        <source>Joint damping</source>
        <translation>Amortig. articular</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Roce del aire</translation>
    </message>
    <message>
        <source>Dry friction</source>
        <translation>Fricción seca</translation>
    </message>
    <message>
        <source>Rod mass %1</source>
        <translation>Masa de varilla %1</translation>
    </message>
    <message>
        <source>Rod mass</source>
        <translation>Masa de varilla</translation>
    </message>
    <message>
        <source>Spring’s own mass</source>
        <translation>Masa del resorte</translation>
    </message>
    <message>
        <source>Added inertia %1</source>
        <translation>Inercia añadida %1</translation>
    </message>
    <message>
        <source>Added inertia</source>
        <translation>Inercia añadida</translation>
    </message>
    <message>
        <source>Energy (1 lifts both rods level)</source>
        <translation>Energía (1 pone ambas varillas horizontales)</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>La propia</translation>
    </message>
    <message>
        <source>Pendulums in the cloud</source>
        <translation>Péndulos de la nube</translation>
    </message>
    <message>
        <source>Spread of their first angles</source>
        <translation>Dispersión del primer ángulo</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>El color indica</translation>
    </message>
    <message>
        <source>First flip</source>
        <translation>Primer vuelco</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Time for each start</source>
        <translation>Tiempo por inicio</translation>
    </message>
    <message>
        <source>θ₁ in the middle of the map</source>
        <translation>θ₁ en el centro del mapa</translation>
    </message>
    <message>
        <source>θ₂ in the middle of the map</source>
        <translation>θ₂ en el centro del mapa</translation>
    </message>
    <message>
        <source>Width of the map</source>
        <translation>Ancho del mapa</translation>
    </message>
    <message>
        <source>Sweep a setting</source>
        <translation>Barrer un parámetro</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Time to settle</source>
        <translation>Espera previa</translation>
    </message>
    <message>
        <source>Time measured</source>
        <translation>Tiempo medido</translation>
    </message>
    <message>
        <source>Carry the motion on</source>
        <translation>Continuar el movimiento</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a sweep</comment>
        <translation>Al subir</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Al bajar</translation>
    </message>
    <message>
        <source>Small-swing theory</source>
        <translation>Teoría de osc. pequeñas</translation>
    </message>
    <message>
        <source>Displacement along the spring</source>
        <translation>Desplazamiento en el eje del resorte</translation>
    </message>
    <message>
        <source>Velocity along the spring</source>
        <translation>Velocidad en el eje del resorte</translation>
    </message>
    <message>
        <source>Acceleration of the stretch</source>
        <translation>Aceleración del estiramiento</translation>
    </message>
    <message>
        <source>Length of the spring</source>
        <translation>Longitud del resorte</translation>
    </message>
    <message>
        <source>In the spring</source>
        <translation>En el resorte</translation>
    </message>
    <message>
        <source>Energy in the coupling spring</source>
        <translation>Energía del resorte de acoplamiento</translation>
    </message>
    <message>
        <source>Angle of the last rod</source>
        <translation>Ángulo de la última varilla</translation>
    </message>
    <message>
        <source>Rate of the last rod</source>
        <translation>Vel. angular de la última varilla</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>Kinetic plus potential</source>
        <translation>Cinética más potencial</translation>
    </message>
    <message>
        <source>Energy plus heat</source>
        <translation>Energía más calor</translation>
    </message>
    <message>
        <source>Angle of rod %1</source>
        <translation>Ángulo de la varilla %1</translation>
    </message>
    <message>
        <source>Rate of rod %1</source>
        <translation>Vel. angular de la varilla %1</translation>
    </message>
    <message>
        <source>x of bob %1</source>
        <translation>x de la lenteja %1</translation>
    </message>
    <message>
        <source>y of bob %1</source>
        <translation>y de la lenteja %1</translation>
    </message>
    <message>
        <source>Speed of bob %1</source>
        <translation>Rapidez de la lenteja %1</translation>
    </message>
    <message>
        <source>Acceleration of bob %1</source>
        <translation>Aceleración de la lenteja %1</translation>
    </message>
    <message>
        <source>Tension in rod %1</source>
        <translation>Tensión de la varilla %1</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Displacement along the arc</source>
        <translation>Desplazamiento sobre el arco</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Velocidad sobre el arco</translation>
    </message>
    <message>
        <source>Acceleration along the arc</source>
        <translation>Aceleración sobre el arco</translation>
    </message>
    <message>
        <source>Work put in by the drive</source>
        <translation>Trabajo del forzamiento</translation>
    </message>
    <message>
        <source>give its uncertainty too, after ± or +-</source>
        <translation>indica también su incertidumbre, después de ± o +-</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Save it or fetch it again</source>
        <translation>está incompleto o dañado. Vuelve a guardarlo o a descargarlo</translation>
    </message>
    <message>
        <source>it holds more than %1 files. Unpack it</source>
        <translation>contiene más de %1 archivos. Descomprímelo</translation>
    </message>
    <message>
        <source>it would unpack to more than 256 MB. Keep only the part that you need</source>
        <translation>descomprimido ocuparía más de 256 MB. Deja solo la parte que necesites</translation>
    </message>
    <message>
        <source>it is damaged, or packed in a rare way. Unpack it</source>
        <translation>está dañado, o comprimido de una forma poco común. Descomprímelo</translation>
    </message>
    <message>
        <source>it is encrypted. Save a copy with no password, and open that</source>
        <translation>está cifrado. Guarda una copia sin contraseña y ábrela</translation>
    </message>
    <message>
        <source>There is too little memory to pack the file</source>
        <translation>No hay memoria suficiente para comprimir el archivo</translation>
    </message>
    <message>
        <source>its commas may separate columns, or mark decimals. Give each column a heading</source>
        <translation>sus comas pueden separar columnas o marcar decimales. Pon un encabezado a cada columna</translation>
    </message>
    <message>
        <source>%1: in %2, the comma may mark decimals or thousands</source>
        <translation>%1: en %2, la coma puede marcar decimales o miles</translation>
    </message>
    <message>
        <source>%1: in %2, the point may mark decimals or thousands</source>
        <translation>%1: en %2, el punto puede marcar decimales o miles</translation>
    </message>
    <message>
        <source>it has more than %1 columns. Give each reading a row of its own</source>
        <translation>tiene más de %1 columnas. Pon cada lectura en su propia fila</translation>
    </message>
    <message>
        <source>It is laid out across, so each of its rows is read as a column.</source>
        <translation>Está dispuesta en horizontal, así que cada fila se lee como una columna.</translation>
    </message>
    <message>
        <source>Rows that sum up others, such as a mean, are left out.</source>
        <translation>Se excluyen las filas que resumen otras, como una media.</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>no contiene ninguna tabla de números</translation>
    </message>
    <message>
        <source>column %1 of the row %2</source>
        <translation>columna %1 de la fila %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>it has more than a million rows, or 120 MB. Keep only the part that you need, or record at a lower rate</source>
        <translation>tiene más de un millón de filas, o de 120 MB. Deja solo la parte que necesites, o registra menos lecturas por segundo</translation>
    </message>
    <message>
        <source>it is Tracker’s own file. In Tracker, choose File, Export, Data File, and open that table</source>
        <translation>es un archivo propio de Tracker. En Tracker, elige Archivo, Exportar, Archivo de datos, y abre esa tabla</translation>
    </message>
    <message>
        <source>it is a workbook of the old kind, .xls. Save or export it as .xlsx or as CSV</source>
        <translation>es un libro del tipo antiguo, .xls. Guárdalo o expórtalo como .xlsx o como CSV</translation>
    </message>
    <message>
        <source>it is a program’s own file, and no table. Export the readings from that program as CSV</source>
        <translation>es un archivo propio de un programa, y no una tabla. Exporta las lecturas desde ese programa como CSV</translation>
    </message>
    <message>
        <source>it is no .xlsx or .ods workbook, and has no CSV file in it</source>
        <translation>no es un libro .xlsx ni .ods, y no contiene ningún archivo CSV</translation>
    </message>
    <message>
        <source>it has no sheet %1; it has %2</source>
        <translation>no tiene la hoja %1; tiene %2</translation>
    </message>
    <message>
        <source>several of its sheets hold numbers: %1</source>
        <translation>varias de sus hojas contienen números: %1</translation>
    </message>
    <message>
        <source>it is no workbook, and so has no sheet %1</source>
        <translation>no es un libro, así que no tiene la hoja %1</translation>
    </message>
    <message>
        <source>It is the sheet %1.</source>
        <translation>Es la hoja %1.</translation>
    </message>
    <message>
        <source>its rows have more cells than it has headings, so its commas seem both to separate columns and to mark decimals. Save it with semicolons or tabs</source>
        <translation>sus filas tienen más celdas que encabezados, así que sus comas parecen separar columnas y también marcar decimales. Guárdalo con punto y coma o con tabuladores</translation>
    </message>
    <message>
        <source>it is a damaged workbook. Open it in a spreadsheet, and save it again</source>
        <translation>es un libro dañado. Ábrelo en una hoja de cálculo y vuelve a guardarlo</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet, and save it again</source>
        <translation>sus fórmulas no tienen valores guardados. Ábrelo en una hoja de cálculo y vuelve a guardarlo</translation>
    </message>
    <message>
        <source>a paragraph may have %1 characters</source>
        <translation>un párrafo puede tener hasta %1 caracteres</translation>
    </message>
    <message>
        <source>it may have %1 paragraphs</source>
        <translation>puede tener hasta %1 párrafos</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>hace falta un número</translation>
    </message>
    <message>
        <source>%1 is unfinished</source>
        <translation>%1 está sin terminar</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number</source>
        <translation>%1 no se puede leer como número</translation>
    </message>
    <message>
        <source>%1 needs a number or a word</source>
        <translation>%1 necesita un número o una palabra</translation>
    </message>
    <message>
        <source>it should be keys and values in curly brackets</source>
        <translation>debe constar de claves y valores entre llaves</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>%1 is not known here; the nearest is %2</source>
        <translation>%1 no se reconoce aquí; lo más parecido es %2</translation>
    </message>
    <message>
        <source>%1: %2 is not one of %3</source>
        <translation>%1: %2 no está entre %3</translation>
    </message>
    <message>
        <source>%1 should be a list in square brackets</source>
        <translation>%1 debe ser una lista entre corchetes</translation>
    </message>
    <message>
        <source>%1 should have %2 to %3 numbers</source>
        <translation>%1 debe tener de %2 a %3 números</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 está fuera del intervalo de %2 a %3</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double</source>
        <translation>las comillas deben ser rectas y dobles</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON no admite comentarios</translation>
    </message>
    <message>
        <source>a comma may be missing before it</source>
        <translation>puede que falte una coma antes</translation>
    </message>
    <message>
        <source>it is cut short at line %1 (%2)</source>
        <translation>se corta en la línea %1 (%2)</translation>
    </message>
    <message>
        <source>there is a comma too many before the bracket in line %1</source>
        <translation>sobra una coma antes del corchete o la llave de la línea %1</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON at %2 (%3)</source>
        <translation>la línea %1 no es JSON válido en %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value, in line %2, is used</source>
        <translation>%1 aparece dos veces; se usa el último valor, el de la línea %2</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so some letters, such as those with accents, are lost. Save it as UTF-8 in the editor that made it</source>
        <translation>no está guardado en UTF-8, así que se pierden algunas letras, como las que llevan tilde. Guárdalo en UTF-8 con el editor que lo creó</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>it is not a scene, which would start with a curly bracket; line %1 has %2</source>
        <translation>no es una escena, que empezaría por una llave; la línea %1 tiene %2</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the point could mark thousands: write %2 or %3</source>
        <translation>%1 es ambiguo, porque el punto podría marcar miles: escribe %2 o %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the comma could mark thousands: write %2 or %3</source>
        <translation>%1 es ambiguo, porque la coma podría marcar miles: escribe %2 o %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the dot could mark decimals: write %2.%3 or %2*%3</source>
        <translation>%1 es ambiguo, porque el punto podría marcar decimales: escribe %2.%3 o %2*%3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <source>%1 is not a number in %2</source>
        <translation>%1 no es un número en %2</translation>
    </message>
    <message>
        <source>%1 has no finite value</source>
        <translation>%1 no tiene un valor finito</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Write &quot;same&quot; if a noun keeps its capital within a sentence, as in German, and else &quot;lower&quot;.</extracomment>
        <translation>lower</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>aún sin calificar</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>sin puntos</translation>
    </message>
    <message>
        <source>%1 mark</source>
        <translation>%1 pto.</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>por ti</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>valor real: %1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>de práctica</translation>
    </message>
    <message>
        <source>signed %1</source>
        <translation>firmada por %1</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>revelado</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>excluida</translation>
    </message>
    <message>
        <source>no trial has %1. The table’s column is called %2</source>
        <translation>ningún ensayo tiene %1. La columna de la tabla se llama %2</translation>
    </message>
    <message>
        <source>no trial has a reading of %1 yet</source>
        <translation>ningún ensayo tiene aún una lectura de %1</translation>
    </message>
    <message>
        <source>no trial has a reading of %1. The table’s own columns are %2</source>
        <translation>ningún ensayo tiene una lectura de %1. Las columnas propias de la tabla son %2</translation>
    </message>
    <message>
        <source>its name needs a letter</source>
        <translation>su nombre necesita una letra</translation>
    </message>
    <message>
        <source>a name has at most %1 characters, and a unit %2</source>
        <translation>un nombre tiene como máximo %1 caracteres, y una unidad, %2</translation>
    </message>
    <message>
        <source>there is a column %1 already</source>
        <translation>ya hay una columna %1</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Desplazamiento, velocidad, aceleración</translation>
    </message>
    <message>
        <source>Acceleration against displacement</source>
        <translation>Aceleración frente a desplazamiento</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <translation>Ángulo frente al tiempo</translation>
    </message>
    <message>
        <source>Kinetic, potential and total energy</source>
        <translation>Energía cinética, potencial y total</translation>
    </message>
    <message>
        <source>Along the spring: x, v and a</source>
        <translation>En el eje del resorte: x, v y a</translation>
    </message>
    <message>
        <source>Along the spring: a against x</source>
        <translation>En el eje del resorte: a frente a x</translation>
    </message>
    <message>
        <source>Along the spring: energies against x</source>
        <translation>En el eje del resorte: energías frente a x</translation>
    </message>
    <message>
        <source>Phase space</source>
        <translation>Espacio de fases</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Energía frente al tiempo</translation>
    </message>
    <message>
        <source>Energy error against time</source>
        <translation>Error de energía frente al tiempo</translation>
    </message>
    <message>
        <source>θ₂ against θ₁</source>
        <translation>θ₂ frente a θ₁</translation>
    </message>
</context>
<context>
    <name>pendula::TransportViewModel</name>
    <message>
        <source>Unknown after %1 s</source>
        <translation>Incierta tras %1 s</translation>
    </message>
    <message>
        <source>True until %1 s</source>
        <translation>Verdadera hasta %1 s</translation>
    </message>
    <message>
        <source>Type a group code first</source>
        <translation>Escribe primero un código de grupo</translation>
    </message>
    <message>
        <source>Slow motion: this computer manages %1×</source>
        <translation>Cámara lenta: este equipo llega a %1×</translation>
    </message>
    <message>
        <source>The accuracy guard is refining steps</source>
        <translation>El control de precisión está afinando los pasos</translation>
    </message>
    <message>
        <source>Paused at the stop time</source>
        <translation>En pausa en el tiempo final</translation>
    </message>
    <message>
        <source>The first %1 s are no longer kept</source>
        <translation>Los primeros %1 s ya no se conservan</translation>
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
