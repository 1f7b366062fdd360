<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>This scene has no text. Write one, and it is saved and shared with the scene.</source>
        <translation>Esta cena não tem texto. Escreva um, e ele será salvo e compartilhado com a cena.</translation>
    </message>
    <message>
        <source>A blank line starts a paragraph, and # starts a heading. Put a symbol between two $ signs, and an equation between $$ and $$.</source>
        <translation>Uma linha em branco inicia um parágrafo, e # inicia um título. Ponha um símbolo entre dois sinais $, e uma equação entre $$ e $$.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>O texto</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>Editar o texto</translation>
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
        <translation>O alfinete fixa um controle no painel. Um ponto marca um valor que você alterou.</translation>
    </message>
    <message>
        <source>No control has those words.</source>
        <translation>Nenhum controle tem essas palavras.</translation>
    </message>
</context>
<context>
    <name>AssignmentDialog</name>
    <message>
        <source>Assignment</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Part of the assignment</source>
        <translation>Parte da tarefa</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Lock and hide</source>
        <translation>Travar e ocultar</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Instructions for the pupils</source>
        <translation>Instruções para os alunos</translation>
    </message>
    <message>
        <source>Free all</source>
        <translation>Liberar tudo</translation>
    </message>
    <message>
        <source>Lock all</source>
        <translation>Travar tudo</translation>
    </message>
    <message>
        <source>Hide the period, so that pupils have to time it</source>
        <translation>Ocultar o período, para que os alunos tenham de medi-lo</translation>
    </message>
    <message>
        <source>A hidden value is drawn from its range by the group code that pupils type in. A pupil who edits the file could work it out.</source>
        <translation>Um valor oculto é sorteado no seu intervalo conforme o código do grupo que os alunos digitam. Um aluno que edite o arquivo pode descobri-lo.</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Incluir numérica</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Incluir objetiva</translation>
    </message>
    <message>
        <source>Add free text</source>
        <translation>Incluir discursiva</translation>
    </message>
    <message>
        <source>The class’s group codes</source>
        <translation>Códigos dos grupos da turma</translation>
    </message>
    <message>
        <source>red, blue… or a column</source>
        <translation>azul, verde… ou uma coluna</translation>
    </message>
    <message>
        <source>Type them, or paste them from a spreadsheet. A pupil’s code must then be on this list. With no list, any code will do.</source>
        <translation>Digite-os ou cole-os de uma planilha. O código de cada aluno terá então de estar nesta lista. Sem lista, qualquer código serve.</translation>
    </message>
    <message>
        <source>Discard draft</source>
        <translation>Descartar rascunho</translation>
    </message>
    <message>
        <source>Save key…</source>
        <translation>Salvar gabarito…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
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
        <translation>Grandeza %1 na vertical</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Axes and theory</source>
        <translation>Eixos e teoria</translation>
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
        <translation>À esquerda</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>À direita</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Embaixo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Em cima</translation>
    </message>
    <message>
        <source>The separatrix appears on the phase space of a single pendulum.</source>
        <translation>A separatriz aparece no espaço de fase de um pêndulo simples.</translation>
    </message>
    <message>
        <source>Choose the columns with Analyse, above the table. The exact period appears where an undriven single pendulum’s period is plotted up.</source>
        <translation>Escolha as colunas em Analisar, acima da tabela. O período exato aparece quando o eixo vertical mostra o período de um pêndulo simples sem excitação.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
</context>
<context>
    <name>Bob</name>
    <message>
        <source>Up and down stretch its spring, and left and right turn it. Enter lets go.</source>
        <translation>As setas para cima e para baixo deformam a mola, e as setas para a esquerda e para a direita a giram. Enter solta.</translation>
    </message>
    <message>
        <source>Left and right turn its rod. Enter lets go.</source>
        <translation>As setas para a esquerda e para a direita giram a haste. Enter solta.</translation>
    </message>
    <message>
        <source>Bob %1 of pendulum %2</source>
        <translation>Esfera %1 do pêndulo %2</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>The camera’s picture</source>
        <translation>A imagem da câmera</translation>
    </message>
    <message>
        <source>The arrow keys move a cross. Press Enter as the bob passes it.</source>
        <translation>As teclas de seta movem uma cruz. Pressione Enter quando a esfera passar por ela.</translation>
    </message>
</context>
<context>
    <name>ChaosCard</name>
    <message>
        <source>Forget kept curves</source>
        <translation>Apagar curvas guardadas</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The tool’s settings</source>
        <translation>Opções da ferramenta</translation>
    </message>
    <message>
        <source>Make the scene suit it</source>
        <translation>Adaptar a cena a ela</translation>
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
        <translation>Resultados da turma</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² versus L, de todos os grupos</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Os valores de g dos grupos</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Incluir arquivos…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Salvar planilha</translation>
    </message>
    <message>
        <source>Save PDF report</source>
        <translation>Salvar relatório PDF</translation>
    </message>
</context>
<context>
    <name>ColumnDialog</name>
    <message>
        <source>A column of your own</source>
        <translation>Uma coluna sua</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incerteza</translation>
    </message>
    <message>
        <source>It is %1, worked out in SI and shown in your unit. Its uncertainty follows from those of its columns, and other formulas can use its name.</source>
        <translation>Ela é %1, calculada no SI e mostrada na sua unidade. A incerteza decorre das incertezas das colunas usadas, e outras fórmulas podem usar o nome dela.</translation>
    </message>
    <message>
        <source>Its uncertainty follows from the timings.</source>
        <translation>A incerteza decorre dos tempos medidos.</translation>
    </message>
    <message>
        <source>Type a number in the column’s unit, a percentage, or the name of your own column that holds it.</source>
        <translation>Digite um número na unidade da coluna, uma porcentagem ou o nome de uma coluna sua que contenha a incerteza.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>Remover a coluna</translation>
    </message>
</context>
<context>
    <name>ColumnMappingDialog</name>
    <message>
        <source>What the table holds</source>
        <translation>O que a tabela contém</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensaios</translation>
    </message>
    <message>
        <source>One swing over time</source>
        <translation>Uma oscilação no tempo</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>As leituras em função do tempo</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Linhas por segundo</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Câmera lenta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add as trials</source>
        <translation>Incluir ensaios</translation>
    </message>
    <message>
        <source>Use as readings</source>
        <translation>Usar como leituras</translation>
    </message>
</context>
<context>
    <name>ColumnsDialog</name>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Uncertainty of %1</source>
        <translation>Incerteza de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Add a column of your own…</source>
        <translation>Incluir uma coluna sua…</translation>
    </message>
    <message>
        <source>Add a measurement or a setting</source>
        <translation>Incluir uma medida ou configuração</translation>
    </message>
    <message>
        <source>Add a computed column</source>
        <translation>Incluir coluna calculada</translation>
    </message>
    <message>
        <source>Type, say, T^2</source>
        <translation>Por exemplo, T^2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Incluir</translation>
    </message>
    <message>
        <source>Use the columns’ symbols or keys, as in T^2, sqrt(L), 4pi^2*L/T^2 or stopwatch/10. Formulas work in SI units and radians. Tap a formula’s heading in the table to give it a name and a unit.</source>
        <translation>Use os símbolos ou as chaves das colunas, como em T^2, sqrt(L), 4pi^2*L/T^2 ou stopwatch/10. As fórmulas usam unidades do SI e radianos. Toque no cabeçalho de uma fórmula na tabela para dar a ela um nome e uma unidade.</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The gate reads %1.</source>
        <translation>O fotossensor marca %1.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Executar ou pausar</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>Passo à frente</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Passo atrás</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Partida aleatória</translation>
    </message>
    <message>
        <source>Clear trails</source>
        <translation>Limpar rastros</translation>
    </message>
    <message>
        <source>Next trail colouring</source>
        <translation>Próxima cor do rastro</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Record a trial</source>
        <translation>Registrar um ensaio</translation>
    </message>
    <message>
        <source>Start or stop the stopwatch</source>
        <translation>Iniciar ou parar o cronômetro</translation>
    </message>
    <message>
        <source>Describe the scene</source>
        <translation>Descrever a cena</translation>
    </message>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Leituras e gráficos em tabelas</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ligar ou desligar o som</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Enquadrar</translation>
    </message>
    <message>
        <source>Pose without starting</source>
        <translation>Posicionar sem iniciar</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Apresentar</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Sair da tela cheia</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartilhar…</translation>
    </message>
    <message>
        <source>Go on with the assignment’s draft…</source>
        <translation>Continuar o rascunho da tarefa…</translation>
    </message>
    <message>
        <source>Edit the assignment…</source>
        <translation>Editar a tarefa…</translation>
    </message>
    <message>
        <source>Make an assignment of this scene…</source>
        <translation>Criar uma tarefa com esta cena…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Distribuir…</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Corrigir entregas…</translation>
    </message>
    <message>
        <source>Class results…</source>
        <translation>Resultados da turma…</translation>
    </message>
    <message>
        <source>Recover work…</source>
        <translation>Recuperar trabalho…</translation>
    </message>
    <message>
        <source>Copy scene as text</source>
        <translation>Copiar cena como texto</translation>
    </message>
    <message>
        <source>Paste scene or table</source>
        <translation>Colar cena ou tabela</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagem</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Capturar tela</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferências…</translation>
    </message>
    <message>
        <source>Help and keys</source>
        <translation>Ajuda e atalhos</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Number of links; in a lesson, the answer</source>
        <translation>Número de elos; em uma lição, a resposta</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 a 5</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Mover a vista</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+setas</translation>
    </message>
    <message>
        <source>Turn by 1°, or 10° with Shift</source>
        <translation>Girar 1°, ou 10° com Shift</translation>
    </message>
    <message>
        <source>Tab to a bob, ← →</source>
        <translation>Tab até uma esfera, ← →</translation>
    </message>
    <message>
        <source>Let go of the bob, put it back</source>
        <translation>Soltar a esfera, pô-la de volta</translation>
    </message>
    <message>
        <source>Enter, Esc</source>
        <translation>Enter, Esc</translation>
    </message>
    <message>
        <source>Move its cursor; + − F zoom it</source>
        <translation>Mover o cursor; + − F dão zoom</translation>
    </message>
    <message>
        <source>Tab to a graph, ← →</source>
        <translation>Tab até um gráfico, ← →</translation>
    </message>
</context>
<context>
    <name>ControlSet</name>
    <message>
        <source>With a real pendulum, tap the table and type its length and times. With this one, start the stopwatch, count the swings, and press Keep.</source>
        <translation>Com um pêndulo real, toque na tabela e digite o comprimento e os tempos. Com este, inicie o cronômetro, conte as oscilações e pressione Guardar.</translation>
    </message>
    <message>
        <source>Turn the camera on, and tap the swinging bob. After ten swings, type its length and press Record. Do that for five lengths.</source>
        <translation>Ligue a câmera e toque na esfera que oscila. Após dez oscilações, digite o comprimento e pressione Registrar. Faça isso para cinco comprimentos.</translation>
    </message>
    <message>
        <source>Press Start, let the phone swing ten times, and press Stop. Type its length and press Record. Do that for five lengths.</source>
        <translation>Pressione Iniciar, deixe o celular oscilar dez vezes e pressione Parar. Digite o comprimento e pressione Registrar. Faça isso para cinco comprimentos.</translation>
    </message>
</context>
<context>
    <name>DampingKinds</name>
    <message>
        <source>Kind of damping</source>
        <translation>Tipo de amortecimento</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Forte</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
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
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Another export is still under way.</source>
        <translation>Outra exportação ainda está em andamento.</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagem</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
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
        <translation>O que exportar</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análise do caos</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Palco</translation>
    </message>
    <message>
        <source>Plot 1</source>
        <translation>Gráfico 1</translation>
    </message>
    <message>
        <source>Plot 2</source>
        <translation>Gráfico 2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Quanto</translation>
    </message>
    <message>
        <source>Visible trail</source>
        <translation>Rastro visível</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Toda a execução</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Início do clipe</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Fim do clipe</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Página inteira</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixels</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Milímetros</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Largura (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Altura (mm)</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>Largura (px)</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>Altura (px)</translation>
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
        <translation>Orientação</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paisagem</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Font size (pt)</source>
        <translation>Fonte (pt)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>Graph’s title</source>
        <translation>Título do gráfico</translation>
    </message>
    <message>
        <source>Graph’s note</source>
        <translation>Nota do gráfico</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Como ler</translation>
    </message>
    <message>
        <source>Arrows and instruments</source>
        <translation>Vetores e instrumentos</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Scale bar</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Parameter line</source>
        <translation>Linha de parâmetros</translation>
    </message>
    <message>
        <source>Interval between rows</source>
        <translation>Intervalo entre linhas</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ângulos</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radianos</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Graus</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>My spreadsheet’s</source>
        <translation>Da minha planilha</translation>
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
        <translation>Cenas, imagens, tabelas e vídeos (*.pendula *.png *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip *.mp4 *.mov *.m4v *.avi *.mkv *.webm);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Salvar suas alterações?</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>“%1” tem alterações não salvas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Não salvar</translation>
    </message>
    <message>
        <source>Go on with this work?</source>
        <translation>Continuar este trabalho?</translation>
    </message>
    <message>
        <source>Work on this was begun here:
%1

If it is not yours, start afresh. It stays under Recover work, with any earlier work.</source>
        <translation>Um trabalho sobre isto foi começado aqui:
%1

Se não for seu, comece do zero. Ele fica em Recuperar trabalho, com os trabalhos anteriores que houver.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Começar do zero</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>O arquivo mudou</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since it was opened here.</source>
        <translation>Algo alterou “%1” depois que ele foi aberto aqui.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salvar uma cópia…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>It is not saved</source>
        <translation>Não foi salvo</translation>
    </message>
    <message>
        <source>%1. No file has been changed.</source>
        <translation>%1. Nenhum arquivo foi alterado.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Salvar em outro local…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>FilmDialog</name>
    <message>
        <source>The video’s frame</source>
        <translation>O quadro do vídeo</translation>
    </message>
    <message>
        <source>Move the cross onto the bob with the arrow keys, and press Enter.</source>
        <translation>Leve a cruz até a esfera com as teclas de seta e pressione Enter.</translation>
    </message>
    <message>
        <source>Time in the video</source>
        <translation>Tempo no vídeo</translation>
    </message>
    <message>
        <source>Bobs</source>
        <translation>Esferas</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>Uma esfera</translation>
    </message>
    <message>
        <source>Two bobs</source>
        <translation>Duas esferas</translation>
    </message>
    <message>
        <source>The bob that a tap is for</source>
        <translation>A esfera que o toque marca</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>De cima</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>De baixo</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Câmera lenta</translation>
    </message>
    <message>
        <source>Next lost frame</source>
        <translation>Próximo quadro perdido</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>FindingControls</name>
    <message>
        <source>Upper link, to find g</source>
        <translation>Elo de cima, para achar g</translation>
    </message>
    <message>
        <source>Length, to find g</source>
        <translation>Comprimento, para achar g</translation>
    </message>
    <message>
        <source>If known</source>
        <translation>Se souber</translation>
    </message>
    <message>
        <source>Fitting… Cancel</source>
        <translation>Ajustando… Cancelar</translation>
    </message>
    <message>
        <source>Fit, and find the length</source>
        <translation>Ajustar e achar o comprimento</translation>
    </message>
    <message>
        <source>Fit, and find g</source>
        <translation>Ajustar e achar g</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Incluir no caderno</translation>
    </message>
</context>
<context>
    <name>FitControls</name>
    <message>
        <source>Columns…</source>
        <translation>Colunas…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Traçar</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Reta</translation>
    </message>
    <message>
        <source>Power law</source>
        <translation>Potência</translation>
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
        <translation>Nenhum experimento ou lição tem essas palavras.</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Meu trabalho</translation>
    </message>
    <message>
        <source>A scene, a table, readings or a video</source>
        <translation>Uma cena, uma tabela, leituras ou um vídeo</translation>
    </message>
    <message>
        <source>Work that was not saved to a file</source>
        <translation>Trabalho que não foi salvo em arquivo</translation>
    </message>
    <message>
        <source>Opened recently</source>
        <translation>Abertos recentemente</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Para professores</translation>
    </message>
    <message>
        <source>Ask questions, and lock or hide values</source>
        <translation>Faça perguntas e trave ou oculte valores</translation>
    </message>
    <message>
        <source>A link or a file for the class</source>
        <translation>Um link ou um arquivo para a turma</translation>
    </message>
    <message>
        <source>A whole class at once</source>
        <translation>A turma inteira de uma vez</translation>
    </message>
    <message>
        <source>All groups’ values of g on one graph</source>
        <translation>Os valores de g de todos os grupos em um gráfico</translation>
    </message>
</context>
<context>
    <name>GalleryBar</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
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
        <translation>Lições</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>Meu trabalho</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Para professores</translation>
    </message>
</context>
<context>
    <name>GateLabel</name>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
</context>
<context>
    <name>GraphCard</name>
    <message>
        <source>Axes and theory…</source>
        <translation>Eixos e teoria…</translation>
    </message>
    <message>
        <source>Forget kept curves</source>
        <translation>Apagar curvas guardadas</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Your conclusion</source>
        <translation>Sua conclusão</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Salvar relatório</translation>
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
        <translation>Distribuir</translation>
    </message>
    <message>
        <source>The assignment has changes that you have not applied.</source>
        <translation>A tarefa tem alterações que você não aplicou.</translation>
    </message>
    <message>
        <source>Apply them</source>
        <translation>Aplicá-las</translation>
    </message>
    <message>
        <source>Check answers as pupils go</source>
        <translation>Verificar as respostas na hora</translation>
    </message>
    <message>
        <source>This is for practice: pupils may try again. You see only the tries made in the copy that they hand in.</source>
        <translation>Serve para treino: os alunos podem tentar de novo. Você só vê as tentativas feitas na cópia que eles entregam.</translation>
    </message>
    <message>
        <source>The answers are left out of the pupils’ copy.</source>
        <translation>As respostas ficam fora da cópia dos alunos.</translation>
    </message>
    <message>
        <source>Let pupils reveal what is hidden</source>
        <translation>Deixar os alunos revelar o que está oculto</translation>
    </message>
    <message>
        <source>A question about a hidden value is then only practice. A pupil can reveal it in another copy, and you will not see that.</source>
        <translation>Uma questão sobre um valor oculto passa a ser só treino. O aluno pode revelá-lo em outra cópia, e você não verá isso.</translation>
    </message>
    <message>
        <source>Save the pupils’ copy…</source>
        <translation>Salvar a cópia dos alunos…</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Criar um link…</translation>
    </message>
    <message>
        <source>Save a SCORM package…</source>
        <translation>Salvar um pacote SCORM…</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports a score. The pupil’s browser works that out, so it can be forged. For marks that count, stop checking answers, and mark the hand-ins.</source>
        <translation>No Moodle ou no Canvas, ele informa uma pontuação. Ela é calculada no navegador do aluno, por isso pode ser falsificada. Para valer nota, desligue a verificação das respostas e corrija as entregas.</translation>
    </message>
    <message>
        <source>In Moodle or Canvas it reports progress, and no score. Pupils hand in a file, which you mark here.</source>
        <translation>No Moodle ou no Canvas, ele informa o progresso, sem pontuação. Os alunos entregam um arquivo, que você corrige aqui.</translation>
    </message>
    <message>
        <source>You are asked for the folder of the built site.</source>
        <translation>Será pedida a pasta do site gerado.</translation>
    </message>
    <message>
        <source>Their copy has no editor, no key and no teacher’s note. Keep your own file: marking needs it.</source>
        <translation>A cópia deles não tem editor, gabarito nem nota do professor. Guarde o seu próprio arquivo: a correção precisa dele.</translation>
    </message>
    <message>
        <source>Each hand-out draws hidden values of its own. To give out the latest one again, choose Share.</source>
        <translation>Cada distribuição sorteia seus próprios valores ocultos. Para distribuir de novo a mais recente, escolha Compartilhar.</translation>
    </message>
    <message>
        <source>Save your own file</source>
        <translation>Salvar o seu arquivo</translation>
    </message>
</context>
<context>
    <name>HeaderBar</name>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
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
        <translation>Ajuda e atalhos</translation>
    </message>
    <message>
        <source>Drag a bob and let go. Angles snap to whole degrees unless Shift is held, and with Ctrl the bob stays where you put it. Drag the background to pan, and pinch or turn the wheel to zoom. Fields take what you would write: 0.001, 1e-5, pi/1000, 150 cm or 30°.</source>
        <translation>Arraste uma esfera e solte. Os ângulos se ajustam a graus inteiros, a menos que você segure Shift, e com Ctrl a esfera fica onde você a puser. Arraste o fundo para mover a vista, e faça o gesto de pinça ou gire a roda do mouse para dar zoom. Os campos aceitam o que você escreveria: 0,001; 1e-5; pi/1000; 150 cm ou 30°.</translation>
    </message>
    <message>
        <source>Pendula is free software under the GNU General Public License, version 3.</source>
        <translation>O Pendula é um software livre sob a Licença Pública Geral GNU, versão 3.</translation>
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
        <translation>Mostrar teclas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Maiúscula</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Acento</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Etapa %1 de %2</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Teacher’s note</source>
        <translation>Nota do professor</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Código do grupo</translation>
    </message>
    <message>
        <source>Hand-out %1</source>
        <translation>Distribuição %1</translation>
    </message>
    <message>
        <source>Reveal what is hidden</source>
        <translation>Revelar o que está oculto</translation>
    </message>
    <message>
        <source>Reveal it?</source>
        <translation>Revelar?</translation>
    </message>
    <message>
        <source>It cannot be undone. After it, an answer with the hidden value earns no mark in this copy.</source>
        <translation>Não é possível desfazer. Depois disso, uma resposta com o valor oculto não vale ponto nesta cópia.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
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
        <translation>Um pêndulo</translation>
    </message>
    <message>
        <source>What sets the period?</source>
        <translation>O que determina o período?</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Oscilação</translation>
    </message>
    <message>
        <source>The **period** is the time for one swing, there and back. The gate under the pendulum times it each time that the bob passes.</source>
        <translation>O **período** é o tempo de uma oscilação, ida e volta. O fotossensor sob o pêndulo o mede cada vez que a esfera passa.</translation>
    </message>
    <message>
        <source>For small swings it depends only on the length $L$ and on gravity $g$:</source>
        <translation>Para pequenas oscilações, ele depende apenas do comprimento $L$ e da gravidade $g$:</translation>
    </message>
    <message>
        <source># Things to try</source>
        <translation># Experimente</translation>
    </message>
    <message>
        <source>Change the length, and watch the period. What length makes it twice as long?</source>
        <translation>Mude o comprimento e observe o período. Que comprimento o faz dobrar?</translation>
    </message>
    <message>
        <source>Change the mass of the bob. Does the period change?</source>
        <translation>Mude a massa da esfera. O período muda?</translation>
    </message>
    <message>
        <source>Press Add another, and compare two pendulums side by side.</source>
        <translation>Pressione Incluir outro e compare dois pêndulos lado a lado.</translation>
    </message>
    <message>
        <source>Period and length</source>
        <translation>Período e comprimento</translation>
    </message>
    <message>
        <source>Four times as long takes twice the time</source>
        <translation>O quádruplo do comprimento leva o dobro do tempo</translation>
    </message>
    <message>
        <source>Each point of the curve is a pendulum of another length, timed by a gate. The dashed curve is the formula for small swings:</source>
        <translation>Cada ponto da curva é um pêndulo de outro comprimento, medido por um fotossensor. A curva tracejada é a fórmula para pequenas oscilações:</translation>
    </message>
    <message>
        <source>Tap the curve at 0.25 m, and then at 1 m. How do the periods compare?</source>
        <translation>Toque na curva em 0,25 m e depois em 1 m. Qual é a relação entre os períodos?</translation>
    </message>
    <message>
        <source>Press Keep, and then choose the Moon. The curve for Earth stays for comparison.</source>
        <translation>Pressione Guardar e depois escolha a Lua. A curva da Terra fica para comparação.</translation>
    </message>
    <message>
        <source>Find g</source>
        <translation>Determine g</translation>
    </message>
    <message>
        <source>A table, a straight line and its slope</source>
        <translation>Uma tabela, uma reta e sua inclinação</translation>
    </message>
    <message>
        <source>Squaring the formula for the period gives a straight line through the origin:</source>
        <translation>Elevando ao quadrado a fórmula do período, obtemos uma reta que passa pela origem:</translation>
    </message>
    <message>
        <source>So the slope of $T$² against $L$ gives $g$. The four trials in the table were worked out for this pendulum on Earth, and each has an uncertainty of 1 mm and 0.01 s.</source>
        <translation>Assim, a inclinação de $T$² em função de $L$ dá $g$. Os quatro ensaios da tabela foram calculados para este pêndulo na Terra, e cada um tem incerteza de 1 mm e 0,01 s.</translation>
    </message>
    <message>
        <source>Choose another length, wait for the gate, and press Record.</source>
        <translation>Escolha outro comprimento, espere o fotossensor e pressione Registrar.</translation>
    </message>
    <message>
        <source>Tap a cell to type a reading from a real pendulum. Analyse, above the table, has the columns, the fit and the report.</source>
        <translation>Toque em uma célula para digitar uma leitura de um pêndulo real. Em Analisar, acima da tabela, estão as colunas, o ajuste e o relatório.</translation>
    </message>
    <message>
        <source>Light and heavy</source>
        <translation>Leve e pesado</translation>
    </message>
    <message>
        <source>Does the mass matter?</source>
        <translation>A massa importa?</translation>
    </message>
    <message>
        <source>For small swings, the time to go there and back depends only on the length $L$ and on gravity $g$:</source>
        <translation>Para pequenas oscilações, o tempo de ida e volta depende apenas do comprimento $L$ e da gravidade $g$:</translation>
    </message>
    <message>
        <source>Mass is not in it. A heavier bob is pulled harder, but is harder to move by just as much.</source>
        <translation>A massa não entra na fórmula. Uma esfera mais pesada é puxada com mais força, mas é mais difícil de mover na mesma proporção.</translation>
    </message>
    <message>
        <source>Wider swings take longer than the formula says: by 0.2 % from 10°, by 4 % from 45° and by 18 % from 90°. From 179° a swing takes almost four times as long.</source>
        <translation>Oscilações mais amplas levam mais tempo do que a fórmula diz: 0,2 % a mais partindo de 10°, 4 % partindo de 45° e 18 % partindo de 90°. Partindo de 179°, uma oscilação leva quase o quádruplo do tempo.</translation>
    </message>
    <message>
        <source>B starts with five times the mass of A. Look for any difference between their periods.</source>
        <translation>B começa com cinco vezes a massa de A. Procure alguma diferença entre os períodos.</translation>
    </message>
    <message>
        <source>Drag a bob out wide, and see the period grow.</source>
        <translation>Arraste uma esfera para bem longe e veja o período aumentar.</translation>
    </message>
    <message>
        <source>Simple harmonic motion</source>
        <translation>Movimento harmônico simples</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Deslocamento, velocidade, aceleração</translation>
    </message>
    <message>
        <source>A dot over a letter means its rate of change, and two dots the rate of change of that. Along the arc, only a part of the weight pulls the bob back:</source>
        <translation>Um ponto sobre uma letra indica sua taxa de variação, e dois pontos, a taxa de variação dessa taxa. Ao longo do arco, só uma parte do peso puxa a esfera de volta:</translation>
    </message>
    <message>
        <source>For a small angle in radians, sin $θ$ is almost $θ$. So the acceleration $a$ is in proportion to the displacement $s$ along the arc, and against it:</source>
        <translation>Para um ângulo pequeno em radianos, sin $θ$ é quase igual a $θ$. Assim, a aceleração $a$ é proporcional ao deslocamento $s$ ao longo do arco, e oposta a ele:</translation>
    </message>
    <message>
        <source>So the graph of acceleration against displacement is a straight line that slopes down. Against time, the velocity is greatest where the displacement is zero, and the acceleration mirrors the displacement.</source>
        <translation>Por isso, o gráfico da aceleração em função do deslocamento é uma reta decrescente. Em função do tempo, a velocidade é máxima onde o deslocamento é zero, e a aceleração espelha o deslocamento.</translation>
    </message>
    <message>
        <source>Tap a peak of the displacement, and look straight down at the other two curves.</source>
        <translation>Toque em um pico do deslocamento e veja, logo abaixo dele, as outras duas curvas.</translation>
    </message>
    <message>
        <source>Raise the angle to 90°, and watch the straight line bend.</source>
        <translation>Aumente o ângulo para 90° e veja a reta se curvar.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Kinetic and potential change hands</source>
        <translation>Cinética e potencial se revezam</translation>
    </message>
    <message>
        <source>At the top of a swing all the energy is **potential**, and at the bottom all of it is **kinetic**. Without friction their sum never changes:</source>
        <translation>No ponto mais alto da oscilação, toda a energia é **potencial**, e no mais baixo, toda ela é **cinética**. Sem atrito, a soma das duas nunca muda:</translation>
    </message>
    <message>
        <source>Pause at the bottom, and compare the bars.</source>
        <translation>Pause no ponto mais baixo e compare as barras.</translation>
    </message>
    <message>
        <source>Add some damping. Where does the energy go?</source>
        <translation>Acrescente um pouco de amortecimento. Para onde vai a energia?</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forças</translation>
    </message>
    <message>
        <source>Weight, tension and acceleration</source>
        <translation>Peso, tração e aceleração</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its **weight**, straight down, and the rod’s **tension** $F$, along the rod. The rod holds up a part of the weight, and also bends the path into a circle:</source>
        <translation>Duas forças atuam na esfera: o **peso**, vertical para baixo, e a **tração** $F$ da haste, ao longo da haste. A haste sustenta uma parte do peso e também curva a trajetória, tornando-a circular:</translation>
    </message>
    <message>
        <source>Pause at the bottom. Is the tension more or less than the weight?</source>
        <translation>Pause no ponto mais baixo. A tração é maior ou menor que o peso?</translation>
    </message>
    <message>
        <source>Find the starting angle for which the tension at the bottom is three times the weight.</source>
        <translation>Descubra o ângulo inicial para o qual a tração no ponto mais baixo é o triplo do peso.</translation>
    </message>
    <message>
        <source>Large swings</source>
        <translation>Grandes oscilações</translation>
    </message>
    <message>
        <source>Where the simple formula fails</source>
        <translation>Onde a fórmula simples falha</translation>
    </message>
    <message>
        <source>The usual formula for the period does not mention the angle, and holds only for small swings. With $T_0$ for what it gives, and the starting angle $θ$ in radians, the true period is about</source>
        <translation>A fórmula usual do período não menciona o ângulo e só vale para pequenas oscilações. Sendo $T_0$ o valor que ela dá, e $θ$ o ângulo inicial em radianos, o período verdadeiro é aproximadamente</translation>
    </message>
    <message>
        <source>Close to the top, the period grows without limit.</source>
        <translation>Perto do topo, o período cresce sem limite.</translation>
    </message>
    <message>
        <source>Tap the curve to find the angle at which the formula is wrong by 1 %.</source>
        <translation>Toque na curva para achar o ângulo em que a fórmula erra por 1 %.</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Pêndulo simples</translation>
    </message>
    <message>
        <source>One closed loop in phase space</source>
        <translation>Uma curva fechada no espaço de fase</translation>
    </message>
    <message>
        <source>A **phase plot** shows the angle across and the rate of turning up, so one point tells all about the pendulum. A motion that repeats draws one closed loop.</source>
        <translation>Um **gráfico de fase** mostra o ângulo na horizontal e a velocidade angular na vertical, de modo que um ponto diz tudo sobre o pêndulo. Um movimento que se repete desenha uma curva fechada.</translation>
    </message>
    <message>
        <source>Drag the bob higher, and watch the ellipse become an eye.</source>
        <translation>Arraste a esfera mais para o alto e veja a elipse ganhar a forma de um olho.</translation>
    </message>
    <message>
        <source>Raise the starting rate until the pendulum goes over the top. The loop then opens.</source>
        <translation>Aumente a velocidade inicial até o pêndulo passar por cima. A curva então se abre.</translation>
    </message>
    <message>
        <source>Damped spiral</source>
        <translation>Espiral amortecida</translation>
    </message>
    <message>
        <source>Light, critical and heavy damping</source>
        <translation>Amortecimento leve, crítico e forte</translation>
    </message>
    <message>
        <source>Damping is a torque −$bω$ that always opposes the motion, and turns its energy into heat. What the energy loses, the heat gains.</source>
        <translation>O amortecimento é um torque −$bω$ que sempre se opõe ao movimento e transforma a energia dele em calor. O que se perde em energia, ganha-se em calor.</translation>
    </message>
    <message>
        <source>In its phase plot each loop is smaller than the last. Wherever you let go, and with any number of links, the orbit is drawn in to the origin: hanging straight down, at rest.</source>
        <translation>No gráfico de fase, cada volta é menor que a anterior. De onde quer que você solte, e com qualquer número de elos, a órbita é atraída para a origem: pendurado na vertical, em repouso.</translation>
    </message>
    <message>
        <source>Choose each kind of damping. Which brings the bob to rest soonest?</source>
        <translation>Escolha cada tipo de amortecimento. Qual leva a esfera ao repouso mais cedo?</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Ressonância</translation>
    </message>
    <message>
        <source>Tap the curve to try a frequency</source>
        <translation>Toque na curva para testar uma frequência</translation>
    </message>
    <message>
        <source>A **drive** puts back the energy that damping takes. Twist a pendulum to and fro with a torque $τ$, at Ω = 2π$f$. With $I$ for its moment of inertia and $ω_0$ for its natural rate:</source>
        <translation>Uma **excitação** repõe a energia que o amortecimento retira. Gire um pêndulo para lá e para cá com um torque $τ$, com Ω = 2π$f$. Sendo $I$ o momento de inércia e $ω_0$ a frequência angular natural dele:</translation>
    </message>
    <message>
        <source>Its own swing dies away, and it is left swinging at the drive’s frequency, a little late. While the swing is small, its amplitude is</source>
        <translation>A oscilação própria se extingue, e ele fica oscilando na frequência da excitação, um pouco atrasado. Enquanto a oscilação é pequena, a amplitude é</translation>
    </message>
    <message>
        <source>That is greatest near its natural frequency, where only the damping limits it. This is **resonance**. The **quality factor** says how tall and narrow the peak is. At Q = ½ the damping is **critical**, and it no longer swings by itself.</source>
        <translation>Ela é máxima perto da frequência natural, onde só o amortecimento a limita. Isso é a **ressonância**. O **fator de qualidade** diz o quanto o pico é alto e estreito. Com Q = ½, o amortecimento é **crítico**, e o pêndulo já não oscila sozinho.</translation>
    </message>
    <message>
        <source>Tap the curve, and the pendulum is driven at that frequency.</source>
        <translation>Toque na curva, e o pêndulo é forçado nessa frequência.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping. The peak becomes lower and wider.</source>
        <translation>Pressione Guardar e aumente o amortecimento. O pico fica mais baixo e mais largo.</translation>
    </message>
    <message>
        <source>Choose Phase lag from the title of the chart.</source>
        <translation>Escolha Defasagem no título do diagrama.</translation>
    </message>
    <message>
        <source>Your own pendulum</source>
        <translation>Seu próprio pêndulo</translation>
    </message>
    <message>
        <source>Fit the model to a video or readings</source>
        <translation>Ajuste o modelo a um vídeo ou a leituras</translation>
    </message>
    <message>
        <source>The points are readings of a swing, such as a phone’s video gives, and the line is the model. These readings are simulated. The other graph has the **residuals**, which are the readings less the model.</source>
        <translation>Os pontos são leituras de uma oscilação, como as de um vídeo de celular, e a linha é o modelo. Estas leituras são simuladas. O outro gráfico mostra os **resíduos**, que são as leituras menos o modelo.</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. Then let the computer fit it.</source>
        <translation>Mude o comprimento até a linha passar pelos pontos. Depois, deixe o computador fazer o ajuste.</translation>
    </message>
    <message>
        <source>Film ten swings of a real pendulum with a camera that stands still, and open the video.</source>
        <translation>Filme dez oscilações de um pêndulo real com a câmera parada e abra o vídeo.</translation>
    </message>
    <message>
        <source>Example readings</source>
        <translation>Leituras de exemplo</translation>
    </message>
    <message>
        <source>Lab sheet</source>
        <translation>Ficha de laboratório</translation>
    </message>
    <message>
        <source>Time ten swings at five lengths, and find g</source>
        <translation>Cronometre dez oscilações com cinco comprimentos e determine g</translation>
    </message>
    <message>
        <source>The practical</source>
        <translation>A prática</translation>
    </message>
    <message>
        <source>Time ten whole swings three times, at each of five lengths or more. One whole swing is there and back. Keep the swing small, and measure the length to the middle of the bob.</source>
        <translation>Cronometre dez oscilações completas três vezes, para cada um de cinco comprimentos ou mais. Uma oscilação completa é ida e volta. Mantenha a oscilação pequena e meça o comprimento até o centro da esfera.</translation>
    </message>
    <message>
        <source>The sheet takes the mean, and divides by ten. Squaring the formula for the period gives a straight line:</source>
        <translation>A ficha tira a média e divide por dez. Elevando ao quadrado a fórmula do período, obtemos uma reta:</translation>
    </message>
    <message>
        <source>The best line gives $g$. The steepest and the shallowest line that still meet every error bar give its uncertainty.</source>
        <translation>A melhor reta dá $g$. As retas de inclinação máxima e mínima que ainda passam por todas as barras de erro dão a incerteza.</translation>
    </message>
    <message>
        <source>With a real pendulum, tap a cell of the table and type. Enter goes on to the next cell. Tap a heading to change its uncertainty.</source>
        <translation>Com um pêndulo real, toque em uma célula da tabela e digite. Enter passa para a próxima célula. Toque em um cabeçalho para mudar a incerteza da coluna.</translation>
    </message>
    <message>
        <source>With the one on the screen, press Start, count ten swings, and press Keep.</source>
        <translation>Com o da tela, pressione Iniciar, conte dez oscilações e pressione Guardar.</translation>
    </message>
    <message>
        <source>Choose Camera or Phone, and let that do the timing.</source>
        <translation>Escolha Câmera ou Celular e deixe o aparelho medir o tempo.</translation>
    </message>
    <message>
        <source>Time it with a camera</source>
        <translation>Meça com uma câmera</translation>
    </message>
    <message>
        <source>Point at a real pendulum, and tap the bob</source>
        <translation>Aponte para um pêndulo real e toque na esfera</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture, and does not come towards it. A bob whose colour differs from the wall’s is easiest to follow.</source>
        <translation>Apoie a câmera de modo que o pêndulo oscile de um lado a outro da imagem, sem vir na direção dela. Uma esfera de cor diferente da cor da parede é mais fácil de rastrear.</translation>
    </message>
    <message>
        <source>Turn the camera on, set the pendulum swinging, and tap the bob. A ring follows it. After ten swings, type the length and press Record. Then change the length, and tap the bob again.</source>
        <translation>Ligue a câmera, ponha o pêndulo para oscilar e toque na esfera. Um anel a acompanha. Após dez oscilações, digite o comprimento e pressione Registrar. Depois, mude o comprimento e toque de novo na esfera.</translation>
    </message>
    <message>
        <source>The period comes from a fit to all the swings. A wide swing is a little slower than a small one, and $T$ is corrected for that.</source>
        <translation>O período vem de um ajuste a todas as oscilações. Uma oscilação ampla é um pouco mais lenta que uma pequena, e $T$ é corrigido para compensar isso.</translation>
    </message>
    <message>
        <source>No picture is stored, and none leaves this device.</source>
        <translation>Nenhuma imagem é armazenada, e nenhuma sai deste aparelho.</translation>
    </message>
    <message>
        <source>The phone as the bob</source>
        <translation>O celular no lugar da esfera</translation>
    </message>
    <message>
        <source>Its gyroscope gives the period and the damping</source>
        <translation>O giroscópio dele dá o período e o amortecimento</translation>
    </message>
    <message>
        <source>Open this experiment in a phone’s browser. Put the phone into a bag or a cardboard tube, and hang that from two threads so that it cannot twist. Put something soft below it.</source>
        <translation>Abra este experimento no navegador de um celular. Ponha o celular em um saco ou em um tubo de papelão e pendure-o por dois fios, para que não possa girar. Ponha algo macio embaixo.</translation>
    </message>
    <message>
        <source>Press Start, let it swing ten times or more, and press Stop. The handling at both ends is left out, and is grey in the trace. Type the length, and press Record.</source>
        <translation>Pressione Iniciar, deixe oscilar dez vezes ou mais e pressione Parar. O manuseio no começo e no fim fica de fora e aparece em cinza no traçado. Digite o comprimento e pressione Registrar.</translation>
    </message>
    <message>
        <source>The length is measured straight down, from the line of the two pivots to the middle of the phone. A phone is no point, so use lengths of 0.4 m and more.</source>
        <translation>O comprimento é medido na vertical, da linha dos dois pivôs até o centro do celular. Um celular não é um ponto, então use comprimentos de 0,4 m ou mais.</translation>
    </message>
    <message>
        <source>A swing of amplitude $A$ is slower than a small one, and $T$ is corrected for that:</source>
        <translation>Uma oscilação de amplitude $A$ é mais lenta que uma pequena, e $T$ é corrigido para compensar isso:</translation>
    </message>
    <message>
        <source>No reading leaves this device.</source>
        <translation>Nenhuma leitura sai deste aparelho.</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Sistema massa-mola</translation>
    </message>
    <message>
        <source>Pull it down, and time the bounce</source>
        <translation>Puxe para baixo e cronometre a vibração</translation>
    </message>
    <message>
        <source>More oscillators</source>
        <translation>Mais osciladores</translation>
    </message>
    <message>
        <source>A spring pulls back in proportion to its stretch. Its **stiffness** $k$ is the force for each metre. Pull the mass down, and it bounces about the dashed line, where it would hang at rest:</source>
        <translation>Uma mola puxa de volta com força proporcional à sua deformação. Sua **constante elástica** $k$ é a força para cada metro. Puxe a massa para baixo, e ela vibra em torno da linha tracejada, onde ficaria em repouso:</translation>
    </message>
    <message>
        <source>A real spring has to move itself as well, which adds a third of its own mass to $m$.</source>
        <translation>Uma mola real também precisa mover a si mesma, o que soma a $m$ um terço da sua própria massa.</translation>
    </message>
    <message>
        <source>Make the mass four times as large. What happens to the period?</source>
        <translation>Quadruplique a massa. O que acontece com o período?</translation>
    </message>
    <message>
        <source>Pull it twice as far. Then take it to the Moon. Does either change the period?</source>
        <translation>Puxe-a o dobro da distância. Depois, leve-a para a Lua. Alguma dessas coisas muda o período?</translation>
    </message>
    <message>
        <source>The graphs of SHM</source>
        <translation>Os gráficos do MHS</translation>
    </message>
    <message>
        <source>x, v and a, and the energies against x</source>
        <translation>x, v e a, e as energias em função de x</translation>
    </message>
    <message>
        <source>In **simple harmonic motion** the acceleration $a$ is in proportion to the displacement $x$, and against it. A mass on a spring does that exactly. Here $x$ is counted downwards from rest.</source>
        <translation>No **movimento harmônico simples**, a aceleração $a$ é proporcional ao deslocamento $x$, e oposta a ele. Uma massa presa a uma mola faz exatamente isso. Aqui, $x$ é medido para baixo a partir do repouso.</translation>
    </message>
    <message>
        <source>So the graph of $a$ against $x$ is a straight line, whose slope is −$k$/$m$. Against time, the velocity $v$ is a quarter of a cycle ahead of $x$, and $a$ mirrors $x$.</source>
        <translation>Por isso, o gráfico de $a$ em função de $x$ é uma reta de inclinação −$k$/$m$. Em função do tempo, a velocidade $v$ está um quarto de ciclo adiantada em relação a $x$, e $a$ espelha $x$.</translation>
    </message>
    <message>
        <source>The potential energy is that of the spring and of gravity together, counted from rest. It is a parabola, and the kinetic energy is what is left of the total:</source>
        <translation>A energia potencial é a da mola e a da gravidade juntas, medida a partir do repouso. Ela é uma parábola, e a energia cinética é o que sobra do total:</translation>
    </message>
    <message>
        <source>Find where the kinetic and the potential energy are equal. It is not half-way out.</source>
        <translation>Descubra onde a energia cinética e a potencial são iguais. Não é na metade da amplitude.</translation>
    </message>
    <message>
        <source>Double the starting stretch. By how much does the total energy grow?</source>
        <translation>Dobre a deformação inicial. Quanto aumenta a energia total?</translation>
    </message>
    <message>
        <source>Add a little damping, and watch the total fall.</source>
        <translation>Acrescente um pouco de amortecimento e veja o total cair.</translation>
    </message>
    <message>
        <source>Resonance of a spring</source>
        <translation>Ressonância de uma mola</translation>
    </message>
    <message>
        <source>Shake its top up and down</source>
        <translation>Sacuda o topo dela para cima e para baixo</translation>
    </message>
    <message>
        <source>A motor moves the top of the spring up and down by a stroke $A$, at Ω = 2π$f$. The curve shows how far the spring then stretches to either side of its rest:</source>
        <translation>Um motor move o topo da mola para cima e para baixo com um curso $A$, com Ω = 2π$f$. A curva mostra o quanto a mola então se deforma para cada lado do repouso:</translation>
    </message>
    <message>
        <source>When the motor is slow, the mass just follows it, and the spring hardly stretches. When it is fast, the mass stays nearly still, and the spring takes up the whole stroke. Between them lies **resonance**.</source>
        <translation>Quando o motor é lento, a massa apenas o acompanha, e a mola quase não se deforma. Quando ele é rápido, a massa fica quase parada, e a mola absorve todo o curso. Entre os dois casos está a **ressonância**.</translation>
    </message>
    <message>
        <source>Tap the curve, and the spring is driven at that frequency.</source>
        <translation>Toque na curva, e a mola é forçada nessa frequência.</translation>
    </message>
    <message>
        <source>Press Keep, and raise the damping.</source>
        <translation>Pressione Guardar e aumente o amortecimento.</translation>
    </message>
    <message>
        <source>The swinging spring</source>
        <translation>O pêndulo elástico</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back</source>
        <translation>A vibração vira oscilação, e vice-versa</translation>
    </message>
    <message>
        <source>A mass on a spring can bounce and swing. Here it bounces just twice in the time of one swing, so each bounce pumps the swing, as a child does by standing up and crouching. The energy passes from one to the other, and back.</source>
        <translation>Uma massa presa a uma mola pode vibrar na vertical e oscilar para os lados. Aqui ela vibra exatamente duas vezes no tempo de uma oscilação, e assim cada vibração impulsiona a oscilação, como faz uma criança no balanço ao se levantar e se agachar. A energia passa de um movimento para o outro, e volta.</translation>
    </message>
    <message>
        <source>That takes a mass that stretches the spring by a third of its length $L$:</source>
        <translation>Para isso, é preciso uma massa que estique a mola em um terço do seu comprimento $L$:</translation>
    </message>
    <message>
        <source>Change the stiffness to 30 N/m, and restart. The bounce now stays a bounce.</source>
        <translation>Mude a constante k para 30 N/m e reinicie. Agora a vibração continua sendo vibração.</translation>
    </message>
    <message>
        <source>Set the starting angle to 0. With no swing to pump, nothing is passed on.</source>
        <translation>Ponha o ângulo inicial em 0. Sem oscilação para impulsionar, nada é transferido.</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Pêndulos acoplados</translation>
    </message>
    <message>
        <source>Beats, and two normal modes</source>
        <translation>Batimentos e dois modos normais</translation>
    </message>
    <message>
        <source>A spring joins two equal pendulums. Start one, and it hands its whole swing to the other, and then gets it back. These are **beats**.</source>
        <translation>Uma mola une dois pêndulos iguais. Ponha um em movimento, e ele passa toda a sua oscilação ao outro e depois a recebe de volta. Esses são os **batimentos**.</translation>
    </message>
    <message>
        <source>There are two **normal modes**, in which nothing is handed over. In step, the spring never stretches. Opposite, a spring of stiffness $κ$, fixed $z$ below the pivots, helps gravity:</source>
        <translation>Há dois **modos normais**, nos quais nada é transferido. Em fase, a mola nunca se deforma. Em oposição, uma mola de constante elástica $κ$, presa a uma distância $z$ abaixo dos pivôs, ajuda a gravidade:</translation>
    </message>
    <message>
        <source>Every small motion is a sum of the two. The swing goes over to B and comes back in the time</source>
        <translation>Todo movimento pequeno é uma soma dos dois. A oscilação passa para B e volta no tempo</translation>
    </message>
    <message>
        <source>Halve the coupling, and the beats take about twice as long.</source>
        <translation>Reduza o acoplamento à metade, e os batimentos levam cerca do dobro do tempo.</translation>
    </message>
    <message>
        <source>Tap each mode, and compare their periods. Undo brings the beats back.</source>
        <translation>Toque em cada modo e compare os períodos. Desfazer traz os batimentos de volta.</translation>
    </message>
    <message>
        <source>The compound pendulum</source>
        <translation>O pêndulo físico</translation>
    </message>
    <message>
        <source>Where does a metre rule swing quickest?</source>
        <translation>Onde uma régua de um metro oscila mais rápido?</translation>
    </message>
    <message>
        <source>A metre rule hangs from a pivot that is $h$ above its centre of mass, which is marked. With $K$ for its **radius of gyration**, a small swing takes</source>
        <translation>Uma régua de um metro pende de um pivô a uma distância $h$ acima do seu centro de massa, que está marcado. Sendo $K$ o seu **raio de giração**, uma oscilação pequena leva</translation>
    </message>
    <message>
        <source>A bob on a string of the **equivalent length** $h$ + $K$²/$h$ keeps step with it. The period is least where $h$ = $K$, which for a bare rule is 0.289 of its length.</source>
        <translation>Uma esfera em um fio com o **comprimento equivalente** $h$ + $K$²/$h$ oscila em sincronia com ela. O período é mínimo onde $h$ = $K$, o que, para a régua sozinha, é 0,289 do seu comprimento.</translation>
    </message>
    <message>
        <source>Tap the curve to hang the rule from that point. Find two points with the same period.</source>
        <translation>Toque na curva para pendurar a régua por esse ponto. Ache dois pontos com o mesmo período.</translation>
    </message>
    <message>
        <source>Move the pivot past the middle, and the rule hangs the other way up.</source>
        <translation>Leve o pivô para além do meio, e a régua fica de cabeça para baixo.</translation>
    </message>
    <message>
        <source>The pendulum wave</source>
        <translation>A onda de pêndulos</translation>
    </message>
    <message>
        <source>Fifteen pendulums, and how to build them</source>
        <translation>Quinze pêndulos, e como construí-los</translation>
    </message>
    <message>
        <source>These pendulums hang in a row, and you see them from its end. In the time that they take to line up, each makes one swing more than the one before.</source>
        <translation>Estes pêndulos estão pendurados em fila, e você os vê de uma das pontas dela. No tempo que levam para se alinhar, cada um faz uma oscilação a mais que o anterior.</translation>
    </message>
    <message>
        <source>On the way they form a snake, then three rows, and at half time two. The lengths come from the exact period at the starting angle, so the row lines up again however wide the swing.</source>
        <translation>No caminho, eles formam uma serpente, depois três fileiras e, na metade do tempo, duas. Os comprimentos vêm do período exato para o ângulo inicial, por isso a fila volta a se alinhar, qualquer que seja a amplitude.</translation>
    </message>
    <message>
        <source>Pause at 30 s, and at 20 s. How many rows are there?</source>
        <translation>Pause em 30 s e em 20 s. Quantas fileiras há?</translation>
    </message>
    <message>
        <source>To build one, choose the angle that you will let it go from, and copy the lengths. Friction narrows a real swing, so a small angle works best.</source>
        <translation>Para construir uma, escolha o ângulo do qual você vai soltá-la e copie os comprimentos. O atrito reduz a amplitude de uma oscilação real, por isso um ângulo pequeno funciona melhor.</translation>
    </message>
    <message>
        <source>The jump of a resonance</source>
        <translation>O salto de uma ressonância</translation>
    </message>
    <message>
        <source>Two swings for one drive: hysteresis</source>
        <translation>Duas oscilações para uma excitação: histerese</translation>
    </message>
    <message>
        <source>A wide swing is slower than a small one, so under a strong drive the resonance curve leans to the left. Over a range of frequencies there are then two steady swings.</source>
        <translation>Uma oscilação ampla é mais lenta que uma pequena, por isso, com uma excitação forte, a curva de ressonância se inclina para a esquerda. Em uma faixa de frequências, há então duas oscilações estáveis.</translation>
    </message>
    <message>
        <source>Which one you get depends on the past. That is **hysteresis**. Going up, the swing stays small until it has to jump. Going down, it grows wider and wider until it drops.</source>
        <translation>Qual delas você obtém depende do passado. Isso é a **histerese**. Subindo, a oscilação continua pequena até ter de saltar. Descendo, ela fica cada vez mais ampla, até despencar.</translation>
    </message>
    <message>
        <source>Tap the upper branch, and then the lower one at the same frequency.</source>
        <translation>Toque no ramo de cima e depois no de baixo, na mesma frequência.</translation>
    </message>
    <message>
        <source>Start at 0.50 Hz, and lower the frequency in small steps, with a wait after each.</source>
        <translation>Comece em 0,50 Hz e diminua a frequência aos poucos, esperando após cada mudança.</translation>
    </message>
    <message>
        <source>Weaken the torque until the two branches are one.</source>
        <translation>Diminua o torque até os dois ramos virarem um só.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Exploração livre</translation>
    </message>
    <message>
        <source>One to five links, and a twin</source>
        <translation>De um a cinco elos, e um gêmeo</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Drag any bob and let go. The red pendulum, B, is a twin of A that starts a tiny angle away from it. With one link they keep together. With two or more they soon part for good, which is **chaos**.</source>
        <translation>Arraste qualquer esfera e solte. O pêndulo vermelho, B, é um gêmeo de A que parte com uma diferença minúscula de ângulo. Com um elo, eles seguem juntos. Com dois ou mais, logo se separam para sempre, e isso é o **caos**.</translation>
    </message>
    <message>
        <source>The phase plot shows the last rod’s rate of turning against its angle.</source>
        <translation>O gráfico de fase mostra a velocidade angular da última haste em função do ângulo dela.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. How much longer do the twins agree?</source>
        <translation>Faça o gêmeo partir mil vezes mais perto. Por quanto tempo a mais os gêmeos coincidem?</translation>
    </message>
    <message>
        <source>All controls has the lengths, the masses and everything else. Measure adds instruments and graphs, and Experiments has many more scenes.</source>
        <translation>Em Mais controles estão os comprimentos, as massas e todo o resto. Medir acrescenta instrumentos e gráficos, e Experimentos tem muitas outras cenas.</translation>
    </message>
    <message>
        <source>Butterfly effect</source>
        <translation>Efeito borboleta</translation>
    </message>
    <message>
        <source>Two starts, two futures</source>
        <translation>Duas partidas, dois futuros</translation>
    </message>
    <message>
        <source>Nothing in a double pendulum is left to chance. Restart it, and it draws the same path every time: it is **deterministic**.</source>
        <translation>Nada em um pêndulo duplo fica por conta do acaso. Reinicie-o, e ele desenha sempre a mesma trajetória: ele é **determinístico**.</translation>
    </message>
    <message>
        <source>Yet let a second one, B, start one millionth of a radian from the first. That is far less than the width of a hair. The gap doubles roughly once a second. For a while you see one pendulum; then there are two, and they never fall into step again. That is **chaos**: no start is known well enough to predict far ahead.</source>
        <translation>Mas faça um segundo, B, partir a um milionésimo de radiano do primeiro. Isso é muito menos que a espessura de um fio de cabelo. O afastamento dobra mais ou menos a cada segundo. Por um tempo, você vê um pêndulo; depois são dois, e eles nunca mais entram em sincronia. Isso é o **caos**: nenhuma partida é conhecida bem o bastante para se prever muito adiante.</translation>
    </message>
    <message>
        <source>The chart shows the gap between them on a log scale, where a straight climb means that it doubles in equal times.</source>
        <translation>O diagrama mostra o afastamento entre eles em escala logarítmica, na qual uma subida reta significa que ele dobra em tempos iguais.</translation>
    </message>
    <message>
        <source>Let the twin start a thousand times closer. It buys only a few seconds.</source>
        <translation>Faça o gêmeo partir mil vezes mais perto. Isso rende só alguns segundos.</translation>
    </message>
    <message>
        <source>Start both rods from 10°. Small swings are not chaotic.</source>
        <translation>Solte as duas hastes de 10°. Pequenas oscilações não são caóticas.</translation>
    </message>
    <message>
        <source>Chaotic double</source>
        <translation>Duplo caótico</translation>
    </message>
    <message>
        <source>The simplest machine that is chaotic</source>
        <translation>A máquina caótica mais simples</translation>
    </message>
    <message>
        <source>Hang one pendulum from another, and its wide swings never repeat. The trail’s colour shows the speed of the tip.</source>
        <translation>Pendure um pêndulo em outro, e suas oscilações amplas nunca se repetem. A cor do rastro mostra a velocidade da ponta.</translation>
    </message>
    <message>
        <source>Restart it. The path is the same every time.</source>
        <translation>Reinicie-o. A trajetória é sempre a mesma.</translation>
    </message>
    <message>
        <source>Make the lower bob very light, and then very heavy.</source>
        <translation>Deixe a esfera de baixo muito leve e, depois, muito pesada.</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Pêndulo triplo</translation>
    </message>
    <message>
        <source>Three links never settle</source>
        <translation>Três elos nunca sossegam</translation>
    </message>
    <message>
        <source>In a wide swing of three links, energy passes from rod to rod, so the tip drifts, then whips round. Its path slowly shades in all the places that its energy lets it reach.</source>
        <translation>Em uma oscilação ampla de três elos, a energia passa de haste em haste, por isso a ponta vagueia e depois gira como um chicote. Sua trajetória vai preenchendo aos poucos todos os lugares que a energia lhe permite alcançar.</translation>
    </message>
    <message>
        <source>A phase plot shows the last rod’s rate $ω$ against its angle $θ$. A motion that repeats draws one closed loop. This one never repeats, and since it loses no energy it never settles. A line that leaves at 180° and returns at −180° is the rod going over the top.</source>
        <translation>Um gráfico de fase mostra a velocidade angular $ω$ da última haste em função do ângulo $θ$ dela. Um movimento que se repete desenha uma curva fechada. Este nunca se repete e, como não perde energia, nunca sossega. Uma linha que sai em 180° e volta em −180° é a haste passando por cima.</translation>
    </message>
    <message>
        <source>With $c_{jk}$ for cos($θ_j$ − $θ_k$), the triple’s inertia and potential energy are:</source>
        <translation>Escrevendo $c_{jk}$ para cos($θ_j$ − $θ_k$), a inércia e a energia potencial do pêndulo triplo são:</translation>
    </message>
    <message>
        <source>Under All controls, try four links, and five.</source>
        <translation>Em Mais controles, experimente quatro elos, e cinco.</translation>
    </message>
    <message>
        <source>Triple and its twin</source>
        <translation>O triplo e seu gêmeo</translation>
    </message>
    <message>
        <source>A thousandth of a radian apart</source>
        <translation>A um milésimo de radiano um do outro</translation>
    </message>
    <message>
        <source>Two triple pendulums start a thousandth of a radian apart. One graph shows their **separation**, which is the largest difference between an angle of A and of B.</source>
        <translation>Dois pêndulos triplos partem a um milésimo de radiano um do outro. Um gráfico mostra o **afastamento** deles, que é a maior diferença entre um ângulo de A e o de B.</translation>
    </message>
    <message>
        <source>Drag the timeline back to the moment at which they part.</source>
        <translation>Arraste a linha do tempo de volta ao instante em que eles se separam.</translation>
    </message>
    <message>
        <source>Export that moment as a picture for a worksheet.</source>
        <translation>Exporte esse instante como imagem para uma folha de exercícios.</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Expoente de Lyapunov</translation>
    </message>
    <message>
        <source>One number that measures chaos</source>
        <translation>Um número que mede o caos</translation>
    </message>
    <message>
        <source>On a log scale, the climb of the separation $δ$ of two close starts is roughly straight. The **Lyapunov exponent** is the long-run slope of that climb, for a gap that is kept tiny:</source>
        <translation>Em escala logarítmica, a subida do afastamento $δ$ entre duas partidas próximas é quase reta. O **expoente de Lyapunov** é a inclinação dessa subida a longo prazo, para um afastamento mantido minúsculo:</translation>
    </message>
    <message>
        <source>Above zero it means chaos, and a gap then doubles in the time ln 2 ÷ $λ$.</source>
        <translation>Acima de zero, ele indica caos, e um afastamento então dobra no tempo ln 2 ÷ $λ$.</translation>
    </message>
    <message>
        <source>A computer’s own tiny errors grow in the same way. The **trust horizon** says for how long the path on the stage is the true one.</source>
        <translation>Os erros minúsculos do próprio computador crescem do mesmo modo. O **horizonte de confiança** diz por quanto tempo a trajetória no palco é a verdadeira.</translation>
    </message>
    <message>
        <source>Start both rods from 10°, and the exponent cannot be told from zero.</source>
        <translation>Solte as duas hastes de 10°, e não será possível distinguir o expoente de zero.</translation>
    </message>
    <message>
        <source>Flip map</source>
        <translation>Mapa de viradas</translation>
    </message>
    <message>
        <source>A fractal of every start</source>
        <translation>Um fractal de todas as partidas</translation>
    </message>
    <message>
        <source>Each point is one start of a double pendulum, from rest. Its colour shows how soon a rod flips over the top. In the dark middle there is too little energy for any flip.</source>
        <translation>Cada ponto é uma partida de um pêndulo duplo, do repouso. A cor mostra quanto tempo uma haste leva para virar por cima. No centro escuro, não há energia suficiente para nenhuma virada.</translation>
    </message>
    <message>
        <source>Along the edges, neighbouring starts have quite different fates, however far you zoom in. Such an edge is a **fractal**.</source>
        <translation>Ao longo das bordas, partidas vizinhas têm destinos bem diferentes, por mais que você amplie. Uma borda assim é um **fractal**.</translation>
    </message>
    <message>
        <source>Tap a point to put that start on the stage.</source>
        <translation>Toque em um ponto para levar essa partida ao palco.</translation>
    </message>
    <message>
        <source>Pinch, turn the wheel or press + to zoom in on an edge.</source>
        <translation>Faça o gesto de pinça, gire a roda do mouse ou pressione + para ampliar uma borda.</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Seção de Poincaré</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos</source>
        <translation>Ilhas de ordem em um mar de caos</translation>
    </message>
    <message>
        <source>A **Poincaré section** takes one dot of the lower rod’s angle and momentum each time that the upper rod swings through the bottom to the right. All these orbits have the same energy.</source>
        <translation>Uma **seção de Poincaré** marca um ponto com o ângulo e o momento da haste de baixo cada vez que a haste de cima passa pela posição mais baixa indo para a direita. Todas estas órbitas têm a mesma energia.</translation>
    </message>
    <message>
        <source>A regular motion draws a ring. A chaotic one scatters its dots over a whole sea.</source>
        <translation>Um movimento regular desenha um anel. Um caótico espalha seus pontos por um mar inteiro.</translation>
    </message>
    <message>
        <source>Raise the energy, and watch the rings melt.</source>
        <translation>Aumente a energia e veja os anéis se dissolverem.</translation>
    </message>
    <message>
        <source>Tap the middle of an island, and then the sea, and watch the pendulum.</source>
        <translation>Toque no meio de uma ilha, depois no mar, e observe o pêndulo.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuvem</translation>
    </message>
    <message>
        <source>Twenty thousand pendulums at once</source>
        <translation>Vinte mil pêndulos de uma vez</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. All start within a hair of each other, and the colour tells which start was which.</source>
        <translation>Cada ponto é a ponta de um pêndulo, e a névoa são as hastes. Todos partem a um fio de cabelo uns dos outros, e a cor indica qual foi a partida de cada um.</translation>
    </message>
    <message>
        <source>Chaos stretches the cloud and folds it, again and again, until it fills all the room that its energy allows.</source>
        <translation>O caos estica e dobra a nuvem, repetidas vezes, até ela ocupar todo o espaço que sua energia permite.</translation>
    </message>
    <message>
        <source>Narrow the spread. The cloud holds together only a little longer.</source>
        <translation>Reduza a dispersão. A nuvem se mantém unida só por um pouco mais de tempo.</translation>
    </message>
    <message>
        <source>Choose Single. One link spreads slowly, and never folds.</source>
        <translation>Escolha Simples. Com um elo, ela se espalha devagar e nunca se dobra.</translation>
    </message>
    <message>
        <source>The driven route to chaos</source>
        <translation>A rota forçada para o caos</translation>
    </message>
    <message>
        <source>Period doubling in a bifurcation diagram</source>
        <translation>Duplicação de período em um diagrama de bifurcação</translation>
    </message>
    <message>
        <source>A **bifurcation diagram** shows the angle once in each cycle of the drive, for every torque. One branch means that the motion repeats in every cycle, and two that it takes two cycles.</source>
        <translation>Um **diagrama de bifurcação** mostra o ângulo uma vez a cada ciclo da excitação, para cada torque. Um ramo significa que o movimento se repete a cada ciclo, e dois, que ele leva dois ciclos.</translation>
    </message>
    <message>
        <source>This **period doubling** comes faster and faster, and ends in chaos. Each gap between doublings is about 4.669 times as wide as the next, which is Feigenbaum’s number.</source>
        <translation>Essa **duplicação de período** ocorre cada vez mais depressa e termina em caos. Cada intervalo entre duplicações é cerca de 4,669 vezes o seguinte, e esse é o número de Feigenbaum.</translation>
    </message>
    <message>
        <source>Tap the diagram to put that torque on the stage.</source>
        <translation>Toque no diagrama para levar esse torque ao palco.</translation>
    </message>
    <message>
        <source>Zoom in on a fork, and find a smaller copy of the whole.</source>
        <translation>Amplie uma bifurcação e encontre uma cópia menor do todo.</translation>
    </message>
    <message>
        <source>Strange attractor</source>
        <translation>Atrator estranho</translation>
    </message>
    <message>
        <source>The shape that chaos settles on</source>
        <translation>A forma em que o caos se acomoda</translation>
    </message>
    <message>
        <source>This driven pendulum never repeats itself. Yet its angle and rate, taken once in each cycle of the drive, always fall on one folded shape, a **strange attractor**.</source>
        <translation>Este pêndulo forçado nunca se repete. Mesmo assim, seu ângulo e sua velocidade angular, tomados uma vez a cada ciclo da excitação, caem sempre sobre uma mesma forma dobrada, um **atrator estranho**.</translation>
    </message>
    <message>
        <source>Zoom in on a band. It is made of finer bands.</source>
        <translation>Amplie uma faixa. Ela é feita de faixas mais finas.</translation>
    </message>
    <message>
        <source>Raise the damping, and the attractor grows thin.</source>
        <translation>Aumente o amortecimento, e o atrator fica mais fino.</translation>
    </message>
    <message>
        <source>Long exposure</source>
        <translation>Longa exposição</translation>
    </message>
    <message>
        <source>Make a poster of the whole path</source>
        <translation>Faça um pôster da trajetória inteira</translation>
    </message>
    <message>
        <source>Each pass of the tip adds light, as in a photograph with the shutter left open. The path slowly shades in all the places that its energy lets it reach.</source>
        <translation>Cada passagem da ponta acrescenta luz, como em uma fotografia com o obturador aberto. A trajetória vai preenchendo aos poucos todos os lugares que a energia lhe permite alcançar.</translation>
    </message>
    <message>
        <source>Let it run for a minute. Then press Export, and save the trails as a large picture.</source>
        <translation>Deixe executar por um minuto. Depois, pressione Exportar e salve os rastros como uma imagem grande.</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Modos normais</translation>
    </message>
    <message>
        <source>The simple motions in a tangle</source>
        <translation>Os movimentos simples em um emaranhado</translation>
    </message>
    <message>
        <source>Further</source>
        <translation>Para ir além</translation>
    </message>
    <message>
        <source>In a **normal mode** all the rods keep step, at one frequency. There is one mode for each link, and every small swing is a sum of them. The **spectrum** has a peak for each mode in the motion.</source>
        <translation>Em um **modo normal**, todas as hastes oscilam em sincronia, com uma só frequência. Há um modo para cada elo, e toda oscilação pequena é uma soma deles. O **espectro** tem um pico para cada modo presente no movimento.</translation>
    </message>
    <message>
        <source>Start each mode. The tangle becomes a straight line.</source>
        <translation>Inicie cada modo. O emaranhado vira uma reta.</translation>
    </message>
    <message>
        <source>Pushed in time</source>
        <translation>Empurrado no ritmo</translation>
    </message>
    <message>
        <source>One push in time, and one out of time</source>
        <translation>Um empurrão no ritmo e outro fora dele</translation>
    </message>
    <message>
        <source>A is pushed at first at 0.5 Hz, its natural frequency, and B just as hard at 0.3 Hz.</source>
        <translation>No início, A é empurrado a 0,5 Hz, sua frequência natural, e B, com a mesma intensidade, a 0,3 Hz.</translation>
    </message>
    <message>
        <source>Compare the two curves once they are steady.</source>
        <translation>Compare as duas curvas depois que se estabilizarem.</translation>
    </message>
    <message>
        <source>Halve the length. Which frequency suits the pendulum now?</source>
        <translation>Reduza o comprimento à metade. Que frequência combina com o pêndulo agora?</translation>
    </message>
    <message>
        <source>Parametric swing</source>
        <translation>Balanço paramétrico</translation>
    </message>
    <message>
        <source>Pump it up as a child does</source>
        <translation>Ganhe impulso como uma criança</translation>
    </message>
    <message>
        <source>Shaking the pivot up and down makes gravity seem to rise and fall. At twice the natural frequency that pumps up any small swing, which is **parametric resonance**.</source>
        <translation>Sacudir o pivô para cima e para baixo faz a gravidade parecer aumentar e diminuir. Com o dobro da frequência natural, isso amplifica qualquer oscilação pequena: é a **ressonância paramétrica**.</translation>
    </message>
    <message>
        <source>Change the frequency a little, and restart. How narrow is the range that works?</source>
        <translation>Mude um pouco a frequência e reinicie. Qual é a largura da faixa que funciona?</translation>
    </message>
    <message>
        <source>Kapitza’s upright pendulum</source>
        <translation>O pêndulo invertido de Kapitza</translation>
    </message>
    <message>
        <source>A fast shake holds it upside down</source>
        <translation>Sacudidas rápidas o mantêm de cabeça para baixo</translation>
    </message>
    <message>
        <source>A pivot that shakes up and down fast enough holds a pendulum upright. With $A$ for the stroke and $Ω$ for 2π times the frequency, it stands if</source>
        <translation>Um pivô sacudido para cima e para baixo com rapidez suficiente mantém um pêndulo em pé. Sendo $A$ o curso e $Ω$ igual a 2π vezes a frequência, ele fica em pé se</translation>
    </message>
    <message>
        <source>Lower the frequency until it falls, and compare that with the formula.</source>
        <translation>Diminua a frequência até ele cair e compare com a fórmula.</translation>
    </message>
    <message>
        <source>A double of two bars</source>
        <translation>Um duplo de duas barras</translation>
    </message>
    <message>
        <source>A compound pendulum with friction</source>
        <translation>Um pêndulo físico com atrito</translation>
    </message>
    <message>
        <source>Real double pendulums are made of solid bars, whose mass is spread along them. Each bar is a **compound pendulum**. Friction in the joints calms the chaos after a minute or so.</source>
        <translation>Pêndulos duplos reais são feitos de barras maciças, com a massa distribuída ao longo delas. Cada barra é um **pêndulo físico**. O atrito nas juntas acalma o caos depois de mais ou menos um minuto.</translation>
    </message>
    <message>
        <source>Take the friction away, and the chaos never ends.</source>
        <translation>Tire o atrito, e o caos nunca acaba.</translation>
    </message>
    <message>
        <source>Two triples part</source>
        <translation>Dois triplos se separam</translation>
    </message>
    <message>
        <source>Watch the gap between them grow</source>
        <translation>Veja crescer o afastamento entre eles</translation>
    </message>
    <message>
        <source>The large graph shows the gap between two triple pendulums on a log scale. It climbs until it is as wide as a gap between angles can be.</source>
        <translation>O gráfico grande mostra o afastamento entre dois pêndulos triplos em escala logarítmica. Ele sobe até atingir a maior diferença possível entre ângulos.</translation>
    </message>
    <message>
        <source>Let the twin start a hundred times closer, and compare the time that the climb takes.</source>
        <translation>Faça o gêmeo partir cem vezes mais perto e compare o tempo que a subida leva.</translation>
    </message>
    <message>
        <source>Energy changes hands</source>
        <translation>A energia muda de mãos</translation>
    </message>
    <message>
        <source>Where the equations come from</source>
        <translation>De onde vêm as equações</translation>
    </message>
    <message>
        <source>Rod $j$ has a length $L_j$ and an angle $θ_j$ from straight down. $B_j$ is the mass of its bob and all below it. The **Lagrangian** is the kinetic energy less the potential energy:</source>
        <translation>A haste $j$ tem comprimento $L_j$ e faz um ângulo $θ_j$ com a vertical para baixo. $B_j$ é a massa da sua esfera e de tudo o que está abaixo dela. A **lagrangiana** é a energia cinética menos a energia potencial:</translation>
    </message>
    <message>
        <source>Here $n$ is the larger of $j$ and $k$:</source>
        <translation>Aqui, $n$ é o maior entre $j$ e $k$:</translation>
    </message>
    <message>
        <source>With a damping $b$, each rod then obeys Lagrange’s equation:</source>
        <translation>Com um amortecimento $b$, cada haste obedece então à equação de Lagrange:</translation>
    </message>
    <message>
        <source>For two links without damping, that can be solved for the accelerations. With Δ for $θ_1$ − $θ_2$:</source>
        <translation>Para dois elos sem amortecimento, é possível isolar as acelerações. Escrevendo Δ para $θ_1$ − $θ_2$:</translation>
    </message>
    <message>
        <source>On the graph, the two energies change wildly, and their total does not.</source>
        <translation>No gráfico, as duas energias variam muito, e o total não varia.</translation>
    </message>
    <message>
        <source>Add some damping. The total then includes the heat.</source>
        <translation>Acrescente um pouco de amortecimento. O total passa a incluir o calor.</translation>
    </message>
    <message>
        <source>GLRK4 against RK4</source>
        <translation>GLRK4 contra RK4</translation>
    </message>
    <message>
        <source>Can we trust the computer?</source>
        <translation>Podemos confiar no computador?</translation>
    </message>
    <message>
        <source>An **integrator** follows the equations in short steps. **Euler** goes straight along the present slope, and soon gains energy. **RK4**, the classical Runge–Kutta method of order 4, blends four slopes, so halving its step makes its error 16 times smaller. **DOP853**, Dormand and Prince’s method of order 8, blends twelve, for 256 times.</source>
        <translation>Um **integrador** segue as equações em passos curtos. O método de **Euler** segue reto pela inclinação atual e logo ganha energia. O **RK4**, o método clássico de Runge–Kutta de ordem 4, combina quatro inclinações, por isso reduzir o passo à metade torna o erro 16 vezes menor. O **DOP853**, o método de Dormand e Prince de ordem 8, combina doze, e o erro fica 256 vezes menor.</translation>
    </message>
    <message>
        <source>**GLRK4** is the Gauss–Legendre Runge–Kutta method, of order 4. Let $y$ hold the angles and momenta, and $f$ give their slopes. A step of $h$ needs two slopes that agree with each other:</source>
        <translation>O **GLRK4** é o método de Runge–Kutta de Gauss–Legendre, de ordem 4. Seja $y$ o conjunto dos ângulos e momentos, e $f$ a função que dá suas inclinações. Um passo $h$ precisa de duas inclinações que concordem entre si:</translation>
    </message>
    <message>
        <source>It starts both from the present slope, and works them out again and again, until a round moves the result by no more than 10⁻¹². After 100 rounds it gives up. Then it takes the step:</source>
        <translation>Ele começa as duas pela inclinação atual e as recalcula repetidas vezes, até que uma rodada mude o resultado em no máximo 10⁻¹². Após 100 rodadas, ele desiste. Depois, dá o passo:</translation>
    </message>
    <message>
        <source>RK4’s tiny errors lean one way, so its energy drifts down for ever. GLRK4 is **symplectic**: like the true motion, each step keeps areas in the space of angles and momenta. It therefore follows a very slightly different pendulum almost exactly, and that pendulum keeps its energy. So its energy error wobbles, but stays bounded.</source>
        <translation>Os erros minúsculos do RK4 tendem para um lado, por isso sua energia vai caindo para sempre. O GLRK4 é **simplético**: como o movimento verdadeiro, cada passo conserva as áreas no espaço dos ângulos e momentos. Assim, ele segue quase exatamente um pêndulo ligeiramente diferente, e esse pêndulo conserva sua energia. Por isso, seu erro de energia flutua, mas permanece limitado.</translation>
    </message>
    <message>
        <source>Here A starts with GLRK4 and B has RK4, with long steps, no guard, and a minute to each second. The **accuracy guard** would redo a step as two halves whenever it spoiled the energy. Euler is never guarded.</source>
        <translation>Aqui, A começa com GLRK4 e B usa RK4, com passos longos, sem proteção e com um minuto a cada segundo. A **proteção de precisão** refaria um passo em duas metades sempre que ele estragasse a energia. O método de Euler nunca tem proteção.</translation>
    </message>
    <message>
        <source>Halve the step, and restart. How much smaller does each error become?</source>
        <translation>Reduza o passo à metade e reinicie. Quanto diminui cada erro?</translation>
    </message>
    <message>
        <source>Time a swing, and test mass, angle and length one at a time.</source>
        <translation>Cronometre uma oscilação e teste a massa, o ângulo e o comprimento, um de cada vez.</translation>
    </message>
    <message>
        <source>Aims: to time a repeating motion well, to change one thing at a time, and to find that the length sets the period. About 20 minutes.

Before step 2, take a vote on the prediction. Many pupils expect the heavy bob to win. In step 3, compare the class’s stopwatch results: timing ten swings divides the reaction time by ten.

Answers. Step 2: they keep in step. Steps 3 and 4: 2.01 s. Step 5: neither; from 20° the period is 2.0225 s, only 0.6 % longer. Step 6: 0.25, 0.5 and 1.5 m give 1.00546, 1.42193 and 2.46286 s. Step 7: the power is 0.5. Step 8: about 4 m.

A trial that is recorded before a whole swing has passed the gate has no period. Pupils can tap it and delete it.</source>
        <translation>Objetivos: cronometrar bem um movimento repetitivo, mudar uma coisa de cada vez e descobrir que o comprimento determina o período. Cerca de 20 minutos.

Antes da etapa 2, faça uma votação sobre a previsão. Muitos alunos esperam que a esfera pesada vença. Na etapa 3, compare os resultados de cronômetro da turma: cronometrar dez oscilações divide o tempo de reação por dez.

Respostas. Etapa 2: eles ficam em sincronia. Etapas 3 e 4: 2,01 s. Etapa 5: nenhum dos dois; partindo de 20°, o período é 2,0225 s, só 0,6 % maior. Etapa 6: 0,25; 0,5 e 1,5 m dão 1,00546; 1,42193 e 2,46286 s. Etapa 7: o expoente é 0,5. Etapa 8: cerca de 4 m.

Um ensaio registrado antes de uma oscilação completa passar pelo fotossensor fica sem período. Os alunos podem tocar nele e excluí-lo.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Faça uma previsão</translation>
    </message>
    <message>
        <source>Two pendulums hang side by side. Both are 1 m long, and both start from 10°. A’s bob is 1 kg. B’s is 4 kg.</source>
        <translation>Dois pêndulos estão pendurados lado a lado. Ambos têm 1 m de comprimento e partem de 10°. A esfera de A tem 1 kg. A de B tem 4 kg.</translation>
    </message>
    <message>
        <source>Which will get back to the start first?</source>
        <translation>Qual voltará primeiro ao ponto de partida?</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>O leve</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>O pesado</translation>
    </message>
    <message>
        <source>They will arrive together</source>
        <translation>Eles chegarão juntos</translation>
    </message>
    <message>
        <source>Press Next to find out.</source>
        <translation>Pressione Avançar para descobrir.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Watch both bobs, and their curves on the graph. B is the larger, hollow bob, and its curve is hidden wherever it lies exactly under A’s.</source>
        <translation>Observe as duas esferas e suas curvas no gráfico. B é a esfera maior e vazada, e sua curva fica escondida onde estiver exatamente sob a de A.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>O que acontece?</translation>
    </message>
    <message>
        <source>The light one pulls ahead</source>
        <translation>O leve passa à frente</translation>
    </message>
    <message>
        <source>The heavy one pulls ahead</source>
        <translation>O pesado passa à frente</translation>
    </message>
    <message>
        <source>They keep in step</source>
        <translation>Eles ficam em sincronia</translation>
    </message>
    <message>
        <source>Look for any gap between the two bobs, or between their curves.</source>
        <translation>Procure algum afastamento entre as duas esferas, ou entre suas curvas.</translation>
    </message>
    <message>
        <source>Gravity pulls four times as hard on B, but B is four times as hard to speed up.</source>
        <translation>A gravidade puxa B com o quádruplo da força, mas B é quatro vezes mais difícil de acelerar.</translation>
    </message>
    <message>
        <source>Time ten swings</source>
        <translation>Cronometre dez oscilações</translation>
    </message>
    <message>
        <source>The period is the time for one swing, there and back. Start the stopwatch as the bob passes the middle, and stop it ten swings later. The S key works too.</source>
        <translation>O período é o tempo de uma oscilação, ida e volta. Inicie o cronômetro quando a esfera passar pelo centro e pare-o dez oscilações depois. A tecla S também funciona.</translation>
    </message>
    <message>
        <source>What is the period?</source>
        <translation>Qual é o período?</translation>
    </message>
    <message>
        <source>Count “zero” as you start, count only when the bob passes in the same direction, and divide by ten.</source>
        <translation>Conte “zero” ao iniciar, conte só quando a esfera passar no mesmo sentido e divida por dez.</translation>
    </message>
    <message>
        <source>Timing ten swings makes your reaction time matter ten times less.</source>
        <translation>Cronometrar dez oscilações faz seu tempo de reação pesar dez vezes menos.</translation>
    </message>
    <message>
        <source>Use a gate</source>
        <translation>Use um fotossensor</translation>
    </message>
    <message>
        <source>A gate times the bob each time it passes the middle, with no reaction time at all.</source>
        <translation>Um fotossensor marca o tempo cada vez que a esfera passa pelo centro, sem nenhum tempo de reação.</translation>
    </message>
    <message>
        <source>What period does the gate show?</source>
        <translation>Que período o fotossensor mostra?</translation>
    </message>
    <message>
        <source>Wait for a whole swing, then copy the number that the gate shows.</source>
        <translation>Espere uma oscilação completa e copie o número que o fotossensor mostra.</translation>
    </message>
    <message>
        <source>How close was your stopwatch?</source>
        <translation>Seu cronômetro chegou perto?</translation>
    </message>
    <message>
        <source>Mass and angle</source>
        <translation>Massa e ângulo</translation>
    </message>
    <message>
        <source>Change one thing at a time. Wait for the gate, and press Record (M). Then try 3 kg, and then 20°, and record each.</source>
        <translation>Mude uma coisa de cada vez. Espere o fotossensor e pressione Registrar (M). Depois, experimente 3 kg e, em seguida, 20°, e registre cada caso.</translation>
    </message>
    <message>
        <source>Which changes the period by more than 1 %?</source>
        <translation>O que muda o período em mais de 1 %?</translation>
    </message>
    <message>
        <source>The mass</source>
        <translation>A massa</translation>
    </message>
    <message>
        <source>The angle</source>
        <translation>O ângulo</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Nenhum dos dois</translation>
    </message>
    <message>
        <source>1 % of 2 s is 0.02 s. Compare the periods in the table.</source>
        <translation>1 % de 2 s é 0,02 s. Compare os períodos na tabela.</translation>
    </message>
    <message>
        <source>Mass changes nothing at all. A small angle changes very little.</source>
        <translation>A massa não muda absolutamente nada. Um ângulo pequeno muda muito pouco.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Now try lengths of 0.25, 0.5 and 1.5 m. Each time wait for the gate, and press Record (M).</source>
        <translation>Agora experimente comprimentos de 0,25; 0,5 e 1,5 m. A cada vez, espere o fotossensor e pressione Registrar (M).</translation>
    </message>
    <message>
        <source>What is the period at 0.25 m?</source>
        <translation>Qual é o período com 0,25 m?</translation>
    </message>
    <message>
        <source>Set the length to 0.25 m, and wait for a whole swing.</source>
        <translation>Ponha o comprimento em 0,25 m e espere uma oscilação completa.</translation>
    </message>
    <message>
        <source>A quarter of the length gives half the period.</source>
        <translation>Um quarto do comprimento dá metade do período.</translation>
    </message>
    <message>
        <source>Find the rule</source>
        <translation>Descubra a regra</translation>
    </message>
    <message>
        <source>The points lie on a curve. Choose Power law. It finds the power to which the length must be raised, to be in proportion to the period.</source>
        <translation>Os pontos ficam sobre uma curva. Escolha Potência. Esse ajuste acha o expoente ao qual o comprimento deve ser elevado para ser proporcional ao período.</translation>
    </message>
    <message>
        <source>What is the power?</source>
        <translation>Qual é o expoente?</translation>
    </message>
    <message>
        <source>It stands on the notebook’s graph. The fit needs at least three trials, of different lengths.</source>
        <translation>Ele aparece no gráfico do caderno. O ajuste precisa de pelo menos três ensaios, com comprimentos diferentes.</translation>
    </message>
    <message>
        <source>A power of one half is a square root. With T for the period and L for the length, T = 2π√(L/g).</source>
        <translation>O expoente um meio é uma raiz quadrada. Sendo T o período e L o comprimento, T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>Use the rule</source>
        <translation>Use a regra</translation>
    </message>
    <message>
        <source>A clockmaker wants a pendulum with a period of 4 s. Work out its length, then type that in to test it.</source>
        <translation>Um relojoeiro quer um pêndulo com período de 4 s. Calcule o comprimento e depois digite-o para testar.</translation>
    </message>
    <message>
        <source>How long must it be?</source>
        <translation>Qual deve ser o comprimento?</translation>
    </message>
    <message>
        <source>To double the period, the length must do more than double.</source>
        <translation>Para dobrar o período, o comprimento precisa mais do que dobrar.</translation>
    </message>
    <message>
        <source>Twice the period needs four times the length.</source>
        <translation>O dobro do período exige o quádruplo do comprimento.</translation>
    </message>
    <message>
        <source>Find g on an unknown planet</source>
        <translation>Determine g em um planeta desconhecido</translation>
    </message>
    <message>
        <source>The full practical: repeats, error bars, a straight line, and g with its uncertainty.</source>
        <translation>A prática completa: repetições, barras de erro, uma reta e g com sua incerteza.</translation>
    </message>
    <message>
        <source>Aims: to take repeats, to turn a curved relation into a straight line, to get a constant and its uncertainty from the slope, and to judge the result. About 45 minutes.

Give each group its own code, such as a colour. The code decides the planet, with g between 2 and 25 m/s². To print a key, choose Menu, Edit the assignment, type the codes and choose Save key. Hand out makes a copy with no key and no note. Mark hand-ins takes this lesson as the teacher’s file.

The gate is a real one: it reads to 0.001 s, and scatters by 0.01 s. For timing by hand, choose By hand under Analyse.

Answers. Step 2: weaker than on Earth if the period is over 2.01 s. Step 3: random. Step 5: T² against L. Step 6: g = 4π² ÷ slope, accepted within 5 %. Step 7: the slope’s percentage uncertainty is g’s. Step 8: a systematic error in L moves the intercept, and leaves the slope. Step 9: these error bars are generous for a mean of three, so nearly every group finds the true value within twice its uncertainty.

The swing is 5°, which makes g 0.1 % low. Lesson 3 finds out why. Forces and energies stay hidden until the reveal, since they would give g away.</source>
        <translation>Objetivos: fazer repetições, transformar uma relação curva em uma reta, obter da inclinação uma constante e sua incerteza, e avaliar o resultado. Cerca de 45 minutos.

Dê a cada grupo um código próprio, como uma cor. O código define o planeta, com g entre 2 e 25 m/s². Para imprimir um gabarito, escolha Menu, Editar a tarefa, digite os códigos e escolha Salvar gabarito. Distribuir cria uma cópia sem gabarito e sem nota do professor. Corrigir entregas aceita esta lição como arquivo do professor.

O fotossensor é real: tem resolução de 0,001 s e dispersão de 0,01 s. Para cronometrar à mão, escolha À mão em Analisar.

Respostas. Etapa 2: mais fraca que na Terra se o período passar de 2,01 s. Etapa 3: aleatório. Etapa 5: T² em função de L. Etapa 6: g = 4π² ÷ inclinação, aceito com tolerância de 5 %. Etapa 7: a incerteza percentual da inclinação é a de g. Etapa 8: um erro sistemático em L muda o intercepto, e não a inclinação. Etapa 9: estas barras de erro são generosas para uma média de três, por isso quase todo grupo encontra o valor verdadeiro dentro do dobro da sua incerteza.

A oscilação é de 5°, o que deixa g 0,1 % mais baixo. A lição 3 descobre por quê. Forças e energias ficam ocultas até a revelação, pois entregariam o valor de g.</translation>
    </message>
    <message>
        <source>You have landed</source>
        <translation>Você pousou</translation>
    </message>
    <message>
        <source>Nobody knows how strong gravity is here. You have a pendulum, and a gate that times it, though not perfectly. Type your group’s code: each group lands on a different planet.</source>
        <translation>Ninguém sabe qual é a intensidade da gravidade aqui. Você tem um pêndulo e um fotossensor que o cronometra, embora não com perfeição. Digite o código do seu grupo: cada grupo pousa em um planeta diferente.</translation>
    </message>
    <message>
        <source>On Earth, this 1 m pendulum has a period of 2.01 s. Look at the gate.</source>
        <translation>Na Terra, este pêndulo de 1 m tem período de 2,01 s. Olhe o fotossensor.</translation>
    </message>
    <message>
        <source>How does gravity here compare with Earth’s?</source>
        <translation>Como é a gravidade aqui, comparada com a da Terra?</translation>
    </message>
    <message>
        <source>It is weaker</source>
        <translation>É mais fraca</translation>
    </message>
    <message>
        <source>It is stronger</source>
        <translation>É mais forte</translation>
    </message>
    <message>
        <source>You will know by the end.</source>
        <translation>Você saberá até o final.</translation>
    </message>
    <message>
        <source>One reading is not enough</source>
        <translation>Uma leitura não basta</translation>
    </message>
    <message>
        <source>Wait for the gate, and press Record (M) three times. Look at the three periods in the table.</source>
        <translation>Espere o fotossensor e pressione Registrar (M) três vezes. Veja os três períodos na tabela.</translation>
    </message>
    <message>
        <source>The readings differ. What kind of error is that?</source>
        <translation>As leituras são diferentes. Que tipo de erro é esse?</translation>
    </message>
    <message>
        <source>Random: a mean reduces it</source>
        <translation>Aleatório: a média o reduz</translation>
    </message>
    <message>
        <source>Systematic: a mean leaves it</source>
        <translation>Sistemático: a média não o muda</translation>
    </message>
    <message>
        <source>Is every reading off in the same direction?</source>
        <translation>Todas as leituras erram no mesmo sentido?</translation>
    </message>
    <message>
        <source>So take the mean. Its uncertainty is half the range, or the gate’s own 0.01 s if that is more.</source>
        <translation>Então tire a média. A incerteza dela é metade da diferença entre a maior e a menor leitura, ou os 0,01 s do próprio fotossensor, se isso for maior.</translation>
    </message>
    <message>
        <source>Time five lengths</source>
        <translation>Meça com cinco comprimentos</translation>
    </message>
    <message>
        <source>You have timed 1 m. Now set the length to 0.25, 0.5, 0.75 and 1.5 m in turn. Each time wait for the gate, and record three trials. Then average the alike trials: each mean gets an error bar.</source>
        <translation>Você já mediu com 1 m. Agora ponha o comprimento em 0,25; 0,5; 0,75 e 1,5 m, um por vez. A cada vez, espere o fotossensor e registre três ensaios. Depois, tire a média dos ensaios iguais: cada média ganha uma barra de erro.</translation>
    </message>
    <message>
        <source>Make it straight</source>
        <translation>Transforme em reta</translation>
    </message>
    <message>
        <source>For small swings T = 2π√(L/g), so your points lie on a curve. A straight line is easier to measure.</source>
        <translation>Para pequenas oscilações, T = 2π√(L/g), por isso seus pontos ficam sobre uma curva. Uma reta é mais fácil de medir.</translation>
    </message>
    <message>
        <source>Which graph will be a straight line?</source>
        <translation>Qual gráfico será uma reta?</translation>
    </message>
    <message>
        <source>T against L²</source>
        <translation>T em função de L²</translation>
    </message>
    <message>
        <source>T² against L</source>
        <translation>T² em função de L</translation>
    </message>
    <message>
        <source>T against 1/L</source>
        <translation>T em função de 1/L</translation>
    </message>
    <message>
        <source>Square both sides of the formula.</source>
        <translation>Eleve ao quadrado os dois lados da fórmula.</translation>
    </message>
    <message>
        <source>T² = (4π²/g) × L, so the slope is 4π²/g.</source>
        <translation>T² = (4π²/g) × L, logo a inclinação é 4π²/g.</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <translation>Ajuste uma reta</translation>
    </message>
    <message>
        <source>Choose Columns and add the formula T^2. Under Plot choose T², against Length, and choose Line. Under Result, type g = 4pi^2/slope.</source>
        <translation>Escolha Colunas e inclua a fórmula T^2. Em Traçar, escolha T², versus Comprimento, e escolha Reta. Em Resultado, digite g = 4pi^2/slope.</translation>
    </message>
    <message>
        <source>What is g here?</source>
        <translation>Quanto vale g aqui?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope of T² against L. Check that every trial has a period.</source>
        <translation>Divida 4π² pela inclinação de T² em função de L. Confira se todo ensaio tem um período.</translation>
    </message>
    <message>
        <source>Now find out how sure you can be.</source>
        <translation>Agora descubra quanta certeza você pode ter.</translation>
    </message>
    <message>
        <source>How sure are you?</source>
        <translation>Quanta certeza você tem?</translation>
    </message>
    <message>
        <source>Switch on the steepest and shallowest lines. They are the worst lines that your error bars allow. Half the difference of their slopes is another measure of the slope’s uncertainty.</source>
        <translation>Ative as retas de inclinação máxima e mínima. Elas são as retas extremas que suas barras de erro permitem. Metade da diferença entre as inclinações delas é outra medida da incerteza da inclinação.</translation>
    </message>
    <message>
        <source>If the slope is uncertain by 2 %, then g is uncertain by…</source>
        <translation>Se a inclinação tem incerteza de 2 %, então g tem incerteza de…</translation>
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
        <translation>g = 4π² ÷ inclinação, e 4π² é exato.</translation>
    </message>
    <message>
        <source>Dividing by a number keeps its percentage uncertainty. Squaring T doubled that of T.</source>
        <translation>Dividir por um número mantém a incerteza percentual dele. Elevar T ao quadrado dobrou a de T.</translation>
    </message>
    <message>
        <source>Look for a pattern</source>
        <translation>Procure um padrão</translation>
    </message>
    <message>
        <source>Switch on the residuals: how far each point lies above the line. Random errors scatter to both sides. A curve would mean that the law is wrong.</source>
        <translation>Ative os resíduos: o quanto cada ponto fica acima da reta. Erros aleatórios se espalham para os dois lados. Uma curva indicaria que a lei está errada.</translation>
    </message>
    <message>
        <source>Suppose that every length were measured 2 cm too short. What would change?</source>
        <translation>Suponha que todos os comprimentos fossem medidos com 2 cm a menos. O que mudaria?</translation>
    </message>
    <message>
        <source>The slope, and so g</source>
        <translation>A inclinação e, portanto, g</translation>
    </message>
    <message>
        <source>The intercept, and not g</source>
        <translation>O intercepto, mas não g</translation>
    </message>
    <message>
        <source>The residuals</source>
        <translation>Os resíduos</translation>
    </message>
    <message>
        <source>Every point would move sideways by the same amount.</source>
        <translation>Todos os pontos se deslocariam igualmente para o lado.</translation>
    </message>
    <message>
        <source>That is why the slope gives a better g than any one trial does.</source>
        <translation>É por isso que a inclinação dá um g melhor do que qualquer ensaio isolado.</translation>
    </message>
    <message>
        <source>How close were you?</source>
        <translation>Você chegou perto?</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your g with its uncertainty, say whether it agrees, and name one thing that would improve it. Then hand in.</source>
        <translation>Revele o valor verdadeiro. Na conclusão, dê o seu g com a incerteza, diga se ele concorda com o verdadeiro e cite uma coisa que o melhoraria. Depois, entregue.</translation>
    </message>
    <message>
        <source>Which would reduce the uncertainty most?</source>
        <translation>O que mais reduziria a incerteza?</translation>
    </message>
    <message>
        <source>A heavier bob</source>
        <translation>Uma esfera mais pesada</translation>
    </message>
    <message>
        <source>A wider swing</source>
        <translation>Uma oscilação mais ampla</translation>
    </message>
    <message>
        <source>More repeats, over a wider range of lengths</source>
        <translation>Mais repetições, em uma faixa maior de comprimentos</translation>
    </message>
    <message>
        <source>Which of them changes the error bars, or how far apart the points lie?</source>
        <translation>Qual delas muda as barras de erro, ou a distância entre os pontos?</translation>
    </message>
    <message>
        <source>The mass makes no difference, and a wide swing would make g too low.</source>
        <translation>A massa não faz diferença, e uma oscilação ampla daria um g baixo demais.</translation>
    </message>
    <message>
        <source>Where the small-angle formula fails</source>
        <translation>Onde falha a fórmula de ângulos pequenos</translation>
    </message>
    <message>
        <source>Follow the period from 5° to 179°, and meet the exact curve.</source>
        <translation>Acompanhe o período de 5° a 179° e conheça a curva exata.</translation>
    </message>
    <message>
        <source>Aims: to see that T = 2π√(L/g) rests on sin θ ≈ θ, to measure how it fails, and to say where it is good enough. About 20 minutes.

The ghost moves as the pendulum would if sin θ were θ. Share the angles of step 4 among the class if time is short. Ask why the period has no limit as the start nears 180°.

Answers. Step 2: it falls behind. Step 3: T₀ = 2.00709 s. Step 4: 30° gives 2.04203 s, 90° gives 2.36905 s, 170° gives 4.89602 s and 179° gives 7.82979 s. Step 5: it grows without limit. Step 6: 22.8°, where T = 2.0272 s.</source>
        <translation>Objetivos: ver que T = 2π√(L/g) se baseia em sin θ ≈ θ, medir como ela falha e dizer onde é boa o bastante. Cerca de 20 minutos.

O fantasma se move como o pêndulo se moveria se sin θ fosse θ. Reparta os ângulos da etapa 4 entre a turma se houver pouco tempo. Pergunte por que o período não tem limite quando a partida se aproxima de 180°.

Respostas. Etapa 2: ele fica para trás. Etapa 3: T₀ = 2,00709 s. Etapa 4: 30° dá 2,04203 s, 90° dá 2,36905 s, 170° dá 4,89602 s e 179° dá 7,82979 s. Etapa 5: ele cresce sem limite. Etapa 6: 22,8°, onde T = 2,0272 s.</translation>
    </message>
    <message>
        <source>The formula T = 2π√(L/g) does not mention the angle. The dashed ghost obeys it exactly. Both start from 60°.</source>
        <translation>A fórmula T = 2π√(L/g) não menciona o ângulo. O fantasma tracejado obedece a ela exatamente. Os dois partem de 60°.</translation>
    </message>
    <message>
        <source>What will the real pendulum do?</source>
        <translation>O que o pêndulo real vai fazer?</translation>
    </message>
    <message>
        <source>Run ahead of the ghost</source>
        <translation>Passar à frente do fantasma</translation>
    </message>
    <message>
        <source>Keep in step</source>
        <translation>Ficar em sincronia</translation>
    </message>
    <message>
        <source>Fall behind</source>
        <translation>Ficar para trás</translation>
    </message>
    <message>
        <source>Press Next to let them go.</source>
        <translation>Pressione Avançar para soltá-los.</translation>
    </message>
    <message>
        <source>Watch the ghost</source>
        <translation>Observe o fantasma</translation>
    </message>
    <message>
        <source>Watch a few swings. Then try 5°.</source>
        <translation>Observe algumas oscilações. Depois, experimente 5°.</translation>
    </message>
    <message>
        <source>From 60°, the real pendulum…</source>
        <translation>Partindo de 60°, o pêndulo real…</translation>
    </message>
    <message>
        <source>runs ahead</source>
        <translation>passa à frente</translation>
    </message>
    <message>
        <source>keeps in step</source>
        <translation>fica em sincronia</translation>
    </message>
    <message>
        <source>falls behind</source>
        <translation>fica para trás</translation>
    </message>
    <message>
        <source>Restart (R), and see which gets back to the start first.</source>
        <translation>Reinicie (R) e veja qual volta primeiro ao ponto de partida.</translation>
    </message>
    <message>
        <source>The pull along the arc is mg sin θ. The formula takes it to be mg θ, which is always more.</source>
        <translation>A força ao longo do arco é mg sin θ. A fórmula supõe que ela seja mg θ, que é sempre maior.</translation>
    </message>
    <message>
        <source>The formula’s period</source>
        <translation>O período da fórmula</translation>
    </message>
    <message>
        <source>Here L = 1 m and g = 9.80 m/s². You can type a sum, such as 2*pi*sqrt(3).</source>
        <translation>Aqui, L = 1 m e g = 9,80 m/s². Você pode digitar uma conta, como 2*pi*sqrt(3).</translation>
    </message>
    <message>
        <source>What period T₀ does the formula give?</source>
        <translation>Que período T₀ a fórmula dá?</translation>
    </message>
    <message>
        <source>Work out 2π√(1/9.80).</source>
        <translation>Calcule 2π√(1/9,80).</translation>
    </message>
    <message>
        <source>Even from 5°, the gate shows a little more.</source>
        <translation>Mesmo partindo de 5°, o fotossensor mostra um pouco mais.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Start from 5°, 30°, 60°, 90°, 120°, 150°, 170° and 179°. Each time wait for the gate, then record (M).</source>
        <translation>Parta de 5°, 30°, 60°, 90°, 120°, 150°, 170° e 179°. A cada vez, espere o fotossensor e depois registre (M).</translation>
    </message>
    <message>
        <source>What is the period from 90°?</source>
        <translation>Qual é o período partindo de 90°?</translation>
    </message>
    <message>
        <source>Type 90 as the angle, and wait for a whole swing.</source>
        <translation>Digite 90 como ângulo e espere uma oscilação completa.</translation>
    </message>
    <message>
        <source>That is 18 % more than the formula says.</source>
        <translation>Isso é 18 % a mais do que a fórmula diz.</translation>
    </message>
    <message>
        <source>The exact curve</source>
        <translation>A curva exata</translation>
    </message>
    <message>
        <source>The dashed curve is the exact period, which needs an elliptic integral. Your points should lie on it.</source>
        <translation>A curva tracejada é o período exato, que exige uma integral elíptica. Seus pontos devem ficar sobre ela.</translation>
    </message>
    <message>
        <source>As the start nears 180°, the period…</source>
        <translation>Quando a partida se aproxima de 180°, o período…</translation>
    </message>
    <message>
        <source>levels off near 8 s</source>
        <translation>se estabiliza perto de 8 s</translation>
    </message>
    <message>
        <source>grows without limit</source>
        <translation>cresce sem limite</translation>
    </message>
    <message>
        <source>falls again</source>
        <translation>volta a diminuir</translation>
    </message>
    <message>
        <source>Try 179.9° and 179.99°.</source>
        <translation>Experimente 179,9° e 179,99°.</translation>
    </message>
    <message>
        <source>Near the top there is almost no pull along the arc, so the bob lingers there.</source>
        <translation>Perto do topo, quase não há força ao longo do arco, por isso a esfera se demora ali.</translation>
    </message>
    <message>
        <source>How small is small?</source>
        <translation>O que é pequeno?</translation>
    </message>
    <message>
        <source>Suppose that an error of 1 % is good enough. Hunt for the angle at which the period is 1 % more than T₀.</source>
        <translation>Suponha que um erro de 1 % seja aceitável. Procure o ângulo em que o período é 1 % maior que T₀.</translation>
    </message>
    <message>
        <source>What is that angle?</source>
        <translation>Qual é esse ângulo?</translation>
    </message>
    <message>
        <source>You are looking for a period of 2.0272 s. It lies between 20° and 30°.</source>
        <translation>Você procura um período de 2,0272 s. Ele fica entre 20° e 30°.</translation>
    </message>
    <message>
        <source>Below it, the formula is good to 1 %. That is why the book says “small swings”.</source>
        <translation>Abaixo dele, a fórmula erra menos de 1 %. É por isso que o livro diz “pequenas oscilações”.</translation>
    </message>
    <message>
        <source>Energy and forces</source>
        <translation>Energia e forças</translation>
    </message>
    <message>
        <source>Predict the speed and the tension at the bottom, then account for friction.</source>
        <translation>Preveja a velocidade e a tração no ponto mais baixo e depois leve em conta o atrito.</translation>
    </message>
    <message>
        <source>Aims: to use conservation of energy to predict a speed, to see that circular motion needs a net force, and to follow energy into heat. About 20 minutes.

Each value is hidden until the pupils have calculated it. Many expect the tension at the bottom to equal the weight. Ask which way the bob accelerates there.

Answers. Step 1: the height is 0.5 m, so 4.9 J. Step 2: √(2 × 9.80 × 0.5) = 3.1305 m/s. Step 4: mg cos 60° = 4.9 N. Step 5: mg + mv²/L = 19.6 N. Step 6: the sum stays at 4.9 J.</source>
        <translation>Objetivos: usar a conservação da energia para prever uma velocidade, ver que o movimento circular exige uma força resultante e acompanhar a transformação da energia em calor. Cerca de 20 minutos.

Cada valor fica oculto até os alunos o calcularem. Muitos esperam que a tração no ponto mais baixo seja igual ao peso. Pergunte para onde a esfera acelera ali.

Respostas. Etapa 1: a altura é 0,5 m, logo 4,9 J. Etapa 2: √(2 × 9,80 × 0,5) = 3,1305 m/s. Etapa 4: mg cos 60° = 4,9 N. Etapa 5: mg + mv²/L = 19,6 N. Etapa 6: a soma continua em 4,9 J.</translation>
    </message>
    <message>
        <source>Stored energy</source>
        <translation>Energia armazenada</translation>
    </message>
    <message>
        <source>A 1 kg bob on a 1 m rod is held at 60°. Its height above the lowest point is L(1 − cos 60°), and g = 9.80 m/s².</source>
        <translation>Uma esfera de 1 kg em uma haste de 1 m é mantida a 60°. Sua altura acima do ponto mais baixo é L(1 − cos 60°), e g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>How much potential energy has it?</source>
        <translation>Quanta energia potencial ela tem?</translation>
    </message>
    <message>
        <source>cos 60° is 0.5. Then use E = mgh. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>cos 60° vale 0,5. Depois, use E = mgh. Ao digitar uma conta, escreva cos(60°): 60 sozinho está em radianos.</translation>
    </message>
    <message>
        <source>At rest, that is all the energy that it has.</source>
        <translation>Em repouso, essa é toda a energia que ela tem.</translation>
    </message>
    <message>
        <source>Predict the speed</source>
        <translation>Preveja a velocidade</translation>
    </message>
    <message>
        <source>At the bottom, all of that energy will be kinetic: ½mv².</source>
        <translation>No ponto mais baixo, toda essa energia será cinética: ½mv².</translation>
    </message>
    <message>
        <source>How fast will it be going?</source>
        <translation>Qual será a velocidade dela?</translation>
    </message>
    <message>
        <source>Solve ½ × 1 × v² = 4.9.</source>
        <translation>Resolva ½ × 1 × v² = 4,9.</translation>
    </message>
    <message>
        <source>Press Next to test it.</source>
        <translation>Pressione Avançar para testar.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Faça o teste</translation>
    </message>
    <message>
        <source>The swing pauses exactly at the bottom. Read the speed beside the arrow, and look at the bars. Press Play to go on.</source>
        <translation>A oscilação pausa exatamente no ponto mais baixo. Leia a velocidade ao lado do vetor e observe as barras. Pressione Executar para continuar.</translation>
    </message>
    <message>
        <source>At the bottom, how hard do you think the rod pulls?</source>
        <translation>No ponto mais baixo, com que força você acha que a haste puxa?</translation>
    </message>
    <message>
        <source>Less than the bob’s weight</source>
        <translation>Menor que o peso da esfera</translation>
    </message>
    <message>
        <source>Just the bob’s weight</source>
        <translation>Igual ao peso da esfera</translation>
    </message>
    <message>
        <source>More than the bob’s weight</source>
        <translation>Maior que o peso da esfera</translation>
    </message>
    <message>
        <source>The next two steps work it out.</source>
        <translation>As duas próximas etapas fazem esse cálculo.</translation>
    </message>
    <message>
        <source>Forces at release</source>
        <translation>Forças ao soltar</translation>
    </message>
    <message>
        <source>Two forces act on the bob: its weight, straight down, and the rod’s tension, along the rod. At release the bob is not yet moving, so the rod holds only the part of the weight that lies along it.</source>
        <translation>Duas forças atuam na esfera: o peso, vertical para baixo, e a tração da haste, ao longo da haste. Ao ser solta, a esfera ainda não se move, por isso a haste sustenta apenas a componente do peso na sua direção.</translation>
    </message>
    <message>
        <source>What is the tension at release?</source>
        <translation>Qual é a tração ao soltar?</translation>
    </message>
    <message>
        <source>The part of the weight along the rod is mg cos 60°. In a typed sum, write cos(60°): a bare 60 is in radians.</source>
        <translation>A componente do peso ao longo da haste é mg cos 60°. Ao digitar uma conta, escreva cos(60°): 60 sozinho está em radianos.</translation>
    </message>
    <message>
        <source>That is half the weight. Switch on Rod tension to check.</source>
        <translation>Isso é metade do peso. Ative Tração na haste para conferir.</translation>
    </message>
    <message>
        <source>Forces at the bottom</source>
        <translation>Forças no ponto mais baixo</translation>
    </message>
    <message>
        <source>The swing pauses at the bottom again. There the rod holds the bob up, and also bends its path into a circle, which takes mv²/L.</source>
        <translation>A oscilação pausa de novo no ponto mais baixo. Ali, a haste sustenta a esfera e também curva sua trajetória, tornando-a circular, o que exige mv²/L.</translation>
    </message>
    <message>
        <source>What is the tension now?</source>
        <translation>Qual é a tração agora?</translation>
    </message>
    <message>
        <source>Add the weight and mv²/L. The arrows give W and v.</source>
        <translation>Some o peso e mv²/L. Os vetores dão W e v.</translation>
    </message>
    <message>
        <source>Twice the weight. Switch on Rod tension and Acceleration to check.</source>
        <translation>O dobro do peso. Ative Tração na haste e Aceleração para conferir.</translation>
    </message>
    <message>
        <source>Add friction</source>
        <translation>Acrescente atrito</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the swing dies away. Watch the bars and the graph until the run stops at ten seconds.</source>
        <translation>Agora o pivô tem atrito, e a oscilação vai se extinguindo. Observe as barras e o gráfico até a execução parar, aos dez segundos.</translation>
    </message>
    <message>
        <source>What happens to kinetic + potential + heat?</source>
        <translation>O que acontece com cinética + potencial + calor?</translation>
    </message>
    <message>
        <source>It falls to zero</source>
        <translation>Cai a zero</translation>
    </message>
    <message>
        <source>It stays at 4.9 J</source>
        <translation>Continua em 4,9 J</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>Watch the Total bar.</source>
        <translation>Observe a barra Total.</translation>
    </message>
    <message>
        <source>No energy is lost. What the swing had becomes heat, joule for joule.</source>
        <translation>Nenhuma energia se perde. A que a oscilação tinha vira calor, joule por joule.</translation>
    </message>
    <message>
        <source>Damping and phase space</source>
        <translation>Amortecimento e espaço de fase</translation>
    </message>
    <message>
        <source>Find the border between swinging and looping, then damp the motion.</source>
        <translation>Ache a fronteira entre oscilar e dar voltas e depois amorteça o movimento.</translation>
    </message>
    <message>
        <source>Aims: to read a phase portrait, to find the separatrix by experiment and from energy, and to measure decay and critical damping. About 20 minutes.

Keep, above a graph, holds a curve while the next is drawn. In step 5 a tap on a graph pauses there, and the arrow keys then move the cursor by 0.01 s.

Answers. Step 2: 6.3 and 7 rad/s go over the top. Step 3: 2√(g/L) = 6.26099 rad/s. Step 4: a spiral in to the origin. Step 5: with b = 0.2 each small peak is 0.81807 of the last. Step 6: b = 2mL²√(g/L) = 6.261; 5.9 to 6.6 is accepted.</source>
        <translation>Objetivos: ler um retrato de fase, achar a separatriz pelo experimento e pela energia, e medir o decaimento e o amortecimento crítico. Cerca de 20 minutos.

Guardar, acima de um gráfico, mantém uma curva enquanto a próxima é desenhada. Na etapa 5, um toque no gráfico pausa naquele ponto, e as teclas de seta passam a mover o cursor de 0,01 s em 0,01 s.

Respostas. Etapa 2: 6,3 e 7 rad/s passam por cima. Etapa 3: 2√(g/L) = 6,26099 rad/s. Etapa 4: uma espiral até a origem. Etapa 5: com b = 0,2, cada pico pequeno é 0,81807 do anterior. Etapa 6: b = 2mL²√(g/L) = 6,261; aceita-se de 5,9 a 6,6.</translation>
    </message>
    <message>
        <source>A phase plot shows the angle across and the rate of turning up, so one point tells all about the pendulum. This one is pushed from the bottom at 3 rad/s.</source>
        <translation>Um gráfico de fase mostra o ângulo na horizontal e a velocidade angular na vertical, de modo que um ponto diz tudo sobre o pêndulo. Este é empurrado do ponto mais baixo a 3 rad/s.</translation>
    </message>
    <message>
        <source>What shape will it draw?</source>
        <translation>Que forma ele vai desenhar?</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Uma reta</translation>
    </message>
    <message>
        <source>A closed loop</source>
        <translation>Uma curva fechada</translation>
    </message>
    <message>
        <source>A spiral</source>
        <translation>Uma espiral</translation>
    </message>
    <message>
        <source>Press Next to see.</source>
        <translation>Pressione Avançar para ver.</translation>
    </message>
    <message>
        <source>Push harder</source>
        <translation>Empurre mais forte</translation>
    </message>
    <message>
        <source>When the curve is whole, press Keep above the phase plot. Then set the rate to 6.2, 6.3 and 7 rad/s, keeping each curve.</source>
        <translation>Quando a curva estiver completa, pressione Guardar acima do gráfico de fase. Depois, ponha a velocidade inicial em 6,2; 6,3 e 7 rad/s, guardando cada curva.</translation>
    </message>
    <message>
        <source>Which pushes carry it over the top?</source>
        <translation>Quais empurrões o fazem passar por cima?</translation>
    </message>
    <message>
        <source>Only 7 rad/s</source>
        <translation>Só 7 rad/s</translation>
    </message>
    <message>
        <source>6.3 and 7 rad/s</source>
        <translation>6,3 e 7 rad/s</translation>
    </message>
    <message>
        <source>6.2, 6.3 and 7 rad/s</source>
        <translation>6,2; 6,3 e 7 rad/s</translation>
    </message>
    <message>
        <source>Watch the bob near the top, or see whether its curve closes.</source>
        <translation>Observe a esfera perto do topo, ou veja se a curva se fecha.</translation>
    </message>
    <message>
        <source>A swing is a closed loop. A rotation runs off one side and comes back on the other.</source>
        <translation>Uma oscilação é uma curva fechada. Uma rotação sai por um lado e volta pelo outro.</translation>
    </message>
    <message>
        <source>The border</source>
        <translation>A fronteira</translation>
    </message>
    <message>
        <source>The curve between the two kinds of motion is the separatrix. Hunt for it, or work it out: ½mL²ω² must just equal 2mgL. To draw it, open the graph’s title and choose Axes and theory.</source>
        <translation>A curva entre os dois tipos de movimento é a separatriz. Procure-a ou calcule-a: ½mL²ω² deve ser exatamente igual a 2mgL. Para desenhá-la, abra o título do gráfico e escolha Eixos e teoria.</translation>
    </message>
    <message>
        <source>Which push just reaches the top?</source>
        <translation>Que empurrão basta exatamente para chegar ao topo?</translation>
    </message>
    <message>
        <source>It lies between 6.2 and 6.3. Solve for ω with L = 1 m and g = 9.80 m/s².</source>
        <translation>Ele fica entre 6,2 e 6,3. Calcule ω com L = 1 m e g = 9,80 m/s².</translation>
    </message>
    <message>
        <source>ω = 2√(g/L). With exactly that push, the climb would take for ever.</source>
        <translation>ω = 2√(g/L). Com exatamente esse empurrão, a subida levaria um tempo infinito.</translation>
    </message>
    <message>
        <source>Add damping</source>
        <translation>Acrescente amortecimento</translation>
    </message>
    <message>
        <source>Now the pivot has friction, and the push is 8 rad/s. The dashed curve is the separatrix.</source>
        <translation>Agora o pivô tem atrito, e o empurrão é de 8 rad/s. A curva tracejada é a separatriz.</translation>
    </message>
    <message>
        <source>Where does the path end?</source>
        <translation>Onde a trajetória termina?</translation>
    </message>
    <message>
        <source>On the separatrix</source>
        <translation>Na separatriz</translation>
    </message>
    <message>
        <source>On a small loop</source>
        <translation>Em uma pequena curva fechada</translation>
    </message>
    <message>
        <source>At the origin</source>
        <translation>Na origem</translation>
    </message>
    <message>
        <source>Wait half a minute, or raise the speed.</source>
        <translation>Espere meio minuto, ou aumente a velocidade da simulação.</translation>
    </message>
    <message>
        <source>It loses energy, drops inside the separatrix, and spirals in to rest.</source>
        <translation>Ele perde energia, cai para dentro da separatriz e segue em espiral até o repouso.</translation>
    </message>
    <message>
        <source>Measure the decay</source>
        <translation>Meça o decaimento</translation>
    </message>
    <message>
        <source>This small swing has the same damping, b = 0.2. Tap a peak on the graph against time, and read its height. The arrow keys move the cursor finely. Then read the next peak above zero.</source>
        <translation>Esta oscilação pequena tem o mesmo amortecimento, b = 0,2. Toque em um pico do gráfico em função do tempo e leia a altura dele. As teclas de seta movem o cursor com precisão. Depois, leia o próximo pico acima de zero.</translation>
    </message>
    <message>
        <source>What is the second height divided by the first?</source>
        <translation>Quanto dá a segunda altura dividida pela primeira?</translation>
    </message>
    <message>
        <source>Use two neighbouring peaks on the same side. You can type the division itself.</source>
        <translation>Use dois picos vizinhos do mesmo lado. Você pode digitar a própria divisão.</translation>
    </message>
    <message>
        <source>Every peak is the same share of the last, so the decay is exponential.</source>
        <translation>Cada pico é a mesma fração do anterior, portanto o decaimento é exponencial.</translation>
    </message>
    <message>
        <source>Critical damping</source>
        <translation>Amortecimento crítico</translation>
    </message>
    <message>
        <source>A door closer should return fast and never overshoot. On the log graph, each pass through zero shows as a sharp dip. Raise the damping, and restart (R), until the dips are gone.</source>
        <translation>Uma mola de porta deve voltar depressa e nunca passar do ponto. No gráfico logarítmico, cada passagem pelo zero aparece como um vale agudo. Aumente o amortecimento e reinicie (R), até os vales sumirem.</translation>
    </message>
    <message>
        <source>What is the least b with no overshoot?</source>
        <translation>Qual é o menor b com que ele não passa do ponto?</translation>
    </message>
    <message>
        <source>It lies between 5 and 8. Look for the last dip, late in the graph.</source>
        <translation>Ele fica entre 5 e 8. Procure o último vale, perto do fim do gráfico.</translation>
    </message>
    <message>
        <source>Theory gives b = 2mL²√(g/L) = 6.261. More than that only slows the return.</source>
        <translation>A teoria dá b = 2mL²√(g/L) = 6,261. Mais do que isso só torna a volta mais lenta.</translation>
    </message>
    <message>
        <source>Find the two simple motions hidden in a double pendulum, and mix them.</source>
        <translation>Ache os dois movimentos simples escondidos em um pêndulo duplo e misture-os.</translation>
    </message>
    <message>
        <source>Aims: to find the normal modes of coupled oscillators, and to see any small motion as their sum. About 20 minutes.

The mode buttons start a swing of at most 5°, so the gate reads a little more than the linear theory: 1.5 % in the fastest mode of three links. For equal links ω² = (2 ∓ √2) g/L.

Answers. Step 2: 2.62239 s. Step 3: θ₂/θ₁ = +√2. Step 4: 1.08623 s, with θ₂/θ₁ = −√2. Step 5: two peaks, near 0.38 and 0.92 Hz. Step 6: the swing passes back and forth between the bobs. Step 7: three modes, of 3.113, 1.325 and 0.800 s.</source>
        <translation>Objetivos: achar os modos normais de osciladores acoplados e ver qualquer movimento pequeno como a soma deles. Cerca de 20 minutos.

Os botões dos modos iniciam uma oscilação de no máximo 5°, por isso o fotossensor indica um pouco mais que a teoria linear: 1,5 % no modo mais rápido de três elos. Para elos iguais, ω² = (2 ∓ √2) g/L.

Respostas. Etapa 2: 2,62239 s. Etapa 3: θ₂/θ₁ = +√2. Etapa 4: 1,08623 s, com θ₂/θ₁ = −√2. Etapa 5: dois picos, perto de 0,38 e 0,92 Hz. Etapa 6: a oscilação vai e volta entre as esferas. Etapa 7: três modos, de 3,113; 1,325 e 0,800 s.</translation>
    </message>
    <message>
        <source>Even a small swing of a double pendulum looks untidy. The first graph plots one angle against the other.</source>
        <translation>Até uma oscilação pequena de um pêndulo duplo parece desordenada. O primeiro gráfico mostra um ângulo em função do outro.</translation>
    </message>
    <message>
        <source>Is there a start from which both rods keep in step?</source>
        <translation>Existe uma partida com a qual as duas hastes ficam em sincronia?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes, one</source>
        <translation>Sim, uma</translation>
    </message>
    <message>
        <source>Yes, two</source>
        <translation>Sim, duas</translation>
    </message>
    <message>
        <source>Press Next to look for one.</source>
        <translation>Pressione Avançar para procurar uma.</translation>
    </message>
    <message>
        <source>The slow mode</source>
        <translation>O modo lento</translation>
    </message>
    <message>
        <source>Start mode 1. The tangle becomes a straight line.</source>
        <translation>Inicie o modo 1. O emaranhado vira uma reta.</translation>
    </message>
    <message>
        <source>What is its period?</source>
        <translation>Qual é o período dele?</translation>
    </message>
    <message>
        <source>Start mode 1, and wait for the gate.</source>
        <translation>Inicie o modo 1 e espere o fotossensor.</translation>
    </message>
    <message>
        <source>Both rods swing with one period. That is a normal mode.</source>
        <translation>As duas hastes oscilam com o mesmo período. Isso é um modo normal.</translation>
    </message>
    <message>
        <source>Its shape</source>
        <translation>A forma do modo</translation>
    </message>
    <message>
        <source>Tap the line near one end, and read both angles above the graph.</source>
        <translation>Toque na reta perto de uma ponta e leia os dois ângulos acima do gráfico.</translation>
    </message>
    <message>
        <source>What is θ₂ ÷ θ₁?</source>
        <translation>Quanto vale θ₂ ÷ θ₁?</translation>
    </message>
    <message>
        <source>Start mode 1 first. You can type the division itself.</source>
        <translation>Inicie primeiro o modo 1. Você pode digitar a própria divisão.</translation>
    </message>
    <message>
        <source>It is √2, all through the swing.</source>
        <translation>Vale √2, durante toda a oscilação.</translation>
    </message>
    <message>
        <source>The fast mode</source>
        <translation>O modo rápido</translation>
    </message>
    <message>
        <source>Now start mode 2. The line slopes the other way: θ₂ ÷ θ₁ = −√2.</source>
        <translation>Agora inicie o modo 2. A reta se inclina para o outro lado: θ₂ ÷ θ₁ = −√2.</translation>
    </message>
    <message>
        <source>Start mode 2, press Play, and wait for the gate.</source>
        <translation>Inicie o modo 2, pressione Executar e espere o fotossensor.</translation>
    </message>
    <message>
        <source>The rods swing against each other, so the pull back is stronger.</source>
        <translation>As hastes oscilam em sentidos opostos, por isso a força restauradora é maior.</translation>
    </message>
    <message>
        <source>A mixture</source>
        <translation>Uma mistura</translation>
    </message>
    <message>
        <source>This is the untidy start again. The spectrum shows which frequencies are in it. Let it run for a while.</source>
        <translation>Esta é de novo a partida desordenada. O espectro mostra que frequências há nela. Deixe executar por um tempo.</translation>
    </message>
    <message>
        <source>What does the spectrum show?</source>
        <translation>O que o espectro mostra?</translation>
    </message>
    <message>
        <source>One peak</source>
        <translation>Um pico</translation>
    </message>
    <message>
        <source>Two peaks, one for each mode</source>
        <translation>Dois picos, um para cada modo</translation>
    </message>
    <message>
        <source>A broad smear</source>
        <translation>Um borrão largo</translation>
    </message>
    <message>
        <source>Compare the peaks with 1 ÷ 2.62 s and 1 ÷ 1.09 s.</source>
        <translation>Compare os picos com 1 ÷ 2,62 s e 1 ÷ 1,09 s.</translation>
    </message>
    <message>
        <source>Any small motion is a sum of the two modes.</source>
        <translation>Qualquer movimento pequeno é uma soma dos dois modos.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Batimentos</translation>
    </message>
    <message>
        <source>The top bob is now fifty times as heavy as the lower one, which brings the two periods close together.</source>
        <translation>A esfera de cima agora é cinquenta vezes mais pesada que a de baixo, o que aproxima os dois períodos.</translation>
    </message>
    <message>
        <source>What does the lower bob’s swing do?</source>
        <translation>O que acontece com a oscilação da esfera de baixo?</translation>
    </message>
    <message>
        <source>It stays the same size</source>
        <translation>Mantém a mesma amplitude</translation>
    </message>
    <message>
        <source>It grows and shrinks in turn</source>
        <translation>Aumenta e diminui alternadamente</translation>
    </message>
    <message>
        <source>It dies away for good</source>
        <translation>Extingue-se de vez</translation>
    </message>
    <message>
        <source>Watch the graph of θ₂ for twenty seconds.</source>
        <translation>Observe o gráfico de θ₂ por vinte segundos.</translation>
    </message>
    <message>
        <source>The two modes drift in and out of step, and pass energy between the bobs.</source>
        <translation>Os dois modos entram e saem de fase e passam energia de uma esfera para a outra.</translation>
    </message>
    <message>
        <source>Three links</source>
        <translation>Três elos</translation>
    </message>
    <message>
        <source>There is one mode for each link. Try all three.</source>
        <translation>Há um modo para cada elo. Experimente os três.</translation>
    </message>
    <message>
        <source>What is the period of the fastest?</source>
        <translation>Qual é o período do mais rápido?</translation>
    </message>
    <message>
        <source>Start mode 3, and wait for the gate.</source>
        <translation>Inicie o modo 3 e espere o fotossensor.</translation>
    </message>
    <message>
        <source>In the fastest mode, each rod swings against its neighbours. The gate reads 1.5 % more than theory, because even 5° is not tiny.</source>
        <translation>No modo mais rápido, cada haste oscila em sentido oposto ao das vizinhas. O fotossensor indica 1,5 % a mais que a teoria, porque nem 5° é um ângulo minúsculo.</translation>
    </message>
    <message>
        <source>From order to chaos</source>
        <translation>Da ordem ao caos</translation>
    </message>
    <message>
        <source>Watch a tiny difference grow, and measure how fast.</source>
        <translation>Veja uma diferença minúscula crescer e meça com que rapidez.</translation>
    </message>
    <message>
        <source>Aims: to tell chaos from randomness, to see that small differences grow exponentially, and to see why better measurement buys little more prediction. About 20 minutes.

A and B have split when one of their angles differs by 0.5 rad. Take a vote in step 4: most pupils expect a thousand times as long. Link the ending to weather forecasts.

Answers. Step 1: exactly the same path. Step 2: from 10° there is no split in 60 s. Step 3: 6.82 s. Step 5: 10.54 s. Step 6: 14.7 s, since the gap grows by a factor of 1000 in 4 to 6 s. Step 7: all over the place. Step 8: at small angles, where there is too little energy to flip.</source>
        <translation>Objetivos: distinguir o caos do acaso, ver que pequenas diferenças crescem exponencialmente e ver por que medir melhor rende pouca previsão a mais. Cerca de 20 minutos.

A e B estão separados quando um de seus ângulos difere em 0,5 rad. Faça uma votação na etapa 4: a maioria dos alunos espera um tempo mil vezes maior. Relacione o final com a previsão do tempo.

Respostas. Etapa 1: exatamente a mesma trajetória. Etapa 2: partindo de 10°, não há separação em 60 s. Etapa 3: 6,82 s. Etapa 5: 10,54 s. Etapa 6: 14,7 s, pois o afastamento é multiplicado por 1000 em 4 a 6 s. Etapa 7: por toda parte. Etapa 8: em ângulos pequenos, onde não há energia suficiente para virar.</translation>
    </message>
    <message>
        <source>Twice the same</source>
        <translation>Duas vezes o mesmo</translation>
    </message>
    <message>
        <source>This double pendulum stops after 10 s. Press Keep above the large graph, then restart (R) and play it again.</source>
        <translation>Este pêndulo duplo para após 10 s. Pressione Guardar acima do gráfico grande, depois reinicie (R) e execute de novo.</translation>
    </message>
    <message>
        <source>How does the second run compare?</source>
        <translation>Como é a segunda execução, comparada com a primeira?</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>É exatamente igual</translation>
    </message>
    <message>
        <source>It starts the same, then differs</source>
        <translation>Começa igual e depois fica diferente</translation>
    </message>
    <message>
        <source>It differs from the start</source>
        <translation>É diferente desde o início</translation>
    </message>
    <message>
        <source>Look for any gap between the kept curve and the new one.</source>
        <translation>Procure algum afastamento entre a curva guardada e a nova.</translation>
    </message>
    <message>
        <source>Nothing here is random. The same start always gives the same motion.</source>
        <translation>Nada aqui é aleatório. A mesma partida sempre dá o mesmo movimento.</translation>
    </message>
    <message>
        <source>A small swing</source>
        <translation>Uma oscilação pequena</translation>
    </message>
    <message>
        <source>B, in red, starts 0.001 rad from A: a millimetre at the first bob. Both start near 10°. The graph shows the gap between them.</source>
        <translation>B, em vermelho, parte a 0,001 rad de A: um milímetro na primeira esfera. Os dois partem de perto de 10°. O gráfico mostra o afastamento entre eles.</translation>
    </message>
    <message>
        <source>What does the gap do in 60 s?</source>
        <translation>O que acontece com o afastamento em 60 s?</translation>
    </message>
    <message>
        <source>It stays tiny</source>
        <translation>Continua minúsculo</translation>
    </message>
    <message>
        <source>It grows until they split</source>
        <translation>Cresce até eles se separarem</translation>
    </message>
    <message>
        <source>The scale is logarithmic. Look at the numbers on it.</source>
        <translation>A escala é logarítmica. Olhe os números dela.</translation>
    </message>
    <message>
        <source>In orderly motion, a small error stays small.</source>
        <translation>Em um movimento ordenado, um erro pequeno continua pequeno.</translation>
    </message>
    <message>
        <source>A large swing</source>
        <translation>Uma oscilação grande</translation>
    </message>
    <message>
        <source>The gap at the start is the same, but now both start from 120°.</source>
        <translation>O afastamento inicial é o mesmo, mas agora os dois partem de 120°.</translation>
    </message>
    <message>
        <source>When do A and B split?</source>
        <translation>Quando A e B se separam?</translation>
    </message>
    <message>
        <source>The split is marked on the graph, where the gap reaches 0.5 rad.</source>
        <translation>A separação está marcada no gráfico, onde o afastamento chega a 0,5 rad.</translation>
    </message>
    <message>
        <source>A millimetre has become a wholly different motion.</source>
        <translation>Um milímetro virou um movimento totalmente diferente.</translation>
    </message>
    <message>
        <source>Now B starts a thousand times closer to A: a thousandth of a millimetre.</source>
        <translation>Agora B parte mil vezes mais perto de A: a um milésimo de milímetro.</translation>
    </message>
    <message>
        <source>How long will they stay together?</source>
        <translation>Por quanto tempo eles ficarão juntos?</translation>
    </message>
    <message>
        <source>A few seconds longer</source>
        <translation>Alguns segundos a mais</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>Cerca de um minuto</translation>
    </message>
    <message>
        <source>About two hours</source>
        <translation>Cerca de duas horas</translation>
    </message>
    <message>
        <source>A thousand times closer</source>
        <translation>Mil vezes mais perto</translation>
    </message>
    <message>
        <source>Watch the gap climb.</source>
        <translation>Veja o afastamento subir.</translation>
    </message>
    <message>
        <source>When do they split now?</source>
        <translation>Quando eles se separam agora?</translation>
    </message>
    <message>
        <source>Wait for the mark on the graph.</source>
        <translation>Espere a marca no gráfico.</translation>
    </message>
    <message>
        <source>A start that is a thousand times better buys less than four seconds.</source>
        <translation>Uma partida mil vezes melhor rende menos de quatro segundos.</translation>
    </message>
    <message>
        <source>Read the slope</source>
        <translation>Leia a inclinação</translation>
    </message>
    <message>
        <source>On this scale, each step up multiplies the gap. So a straight climb means that it doubles in equal times. Suppose that B starts a thousand times closer yet again, at 10⁻⁹ rad.</source>
        <translation>Nesta escala, cada degrau acima multiplica o afastamento. Assim, uma subida reta significa que ele dobra em tempos iguais. Suponha que B parta outras mil vezes mais perto, a 10⁻⁹ rad.</translation>
    </message>
    <message>
        <source>When will they split?</source>
        <translation>Quando eles vão se separar?</translation>
    </message>
    <message>
        <source>At about 15 s</source>
        <translation>Em cerca de 15 s</translation>
    </message>
    <message>
        <source>At about 2 minutes</source>
        <translation>Em cerca de 2 minutos</translation>
    </message>
    <message>
        <source>At about 3 hours</source>
        <translation>Em cerca de 3 horas</translation>
    </message>
    <message>
        <source>See how long the line takes to climb by a factor of 1000, and add that.</source>
        <translation>Veja quanto tempo a linha leva para subir por um fator de 1000 e some esse tempo.</translation>
    </message>
    <message>
        <source>Each factor of 1000 buys the same few seconds. To test it, let the twin start apart by 1e-9. The long-run rate of this growth is the Lyapunov exponent.</source>
        <translation>Cada fator de 1000 rende os mesmos poucos segundos. Para testar, ponha o desvio inicial do gêmeo em 1e-9. A taxa desse crescimento a longo prazo é o expoente de Lyapunov.</translation>
    </message>
    <message>
        <source>A whole cloud</source>
        <translation>Uma nuvem inteira</translation>
    </message>
    <message>
        <source>Here are the tips of 20,000 pendulums, all started within a thousandth of a radian.</source>
        <translation>Aqui estão as pontas de 20 000 pêndulos, todos soltos dentro de um milésimo de radiano.</translation>
    </message>
    <message>
        <source>After 15 s, where could the tip be?</source>
        <translation>Após 15 s, onde a ponta pode estar?</translation>
    </message>
    <message>
        <source>Still in one place</source>
        <translation>Ainda em um só lugar</translation>
    </message>
    <message>
        <source>Almost anywhere within reach</source>
        <translation>Em quase qualquer lugar ao seu alcance</translation>
    </message>
    <message>
        <source>Wait for the cloud to burst.</source>
        <translation>Espere a nuvem se espalhar.</translation>
    </message>
    <message>
        <source>The law is exact, yet the forecast is useless. The weather is like this too.</source>
        <translation>A lei é exata, mas a previsão é inútil. Com o tempo atmosférico também é assim.</translation>
    </message>
    <message>
        <source>A map of all starts</source>
        <translation>Um mapa de todas as partidas</translation>
    </message>
    <message>
        <source>Each point of the map is one start, coloured by how soon a rod flips over. Tap a point to try it. Zoom in on an edge.</source>
        <translation>Cada ponto do mapa é uma partida, colorida conforme o tempo que uma haste leva para virar. Toque em um ponto para testá-lo. Amplie uma borda.</translation>
    </message>
    <message>
        <source>Where do the rods never flip?</source>
        <translation>Onde as hastes nunca viram?</translation>
    </message>
    <message>
        <source>Near the corners</source>
        <translation>Perto dos cantos</translation>
    </message>
    <message>
        <source>Around the middle</source>
        <translation>Em torno do centro</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Em lugar nenhum</translation>
    </message>
    <message>
        <source>The middle of the map is where both rods start hanging down.</source>
        <translation>O centro do mapa é onde as duas hastes partem penduradas para baixo.</translation>
    </message>
    <message>
        <source>Low starts lack the energy to flip. Outside that region, order and chaos are finely mixed.</source>
        <translation>Partidas baixas não têm energia para virar. Fora dessa região, ordem e caos estão finamente misturados.</translation>
    </message>
    <message>
        <source>Catch a simulation making errors, and learn which checks to believe.</source>
        <translation>Flagre uma simulação errando e aprenda em quais testes acreditar.</translation>
    </message>
    <message>
        <source>Aims: to see that a simulation takes finite steps, to test it by a conserved quantity and by halving the step, and to see that good energy does not prove a true path. About 20 minutes.

The accuracy guard is off throughout, so each method is the textbook one. The energy error is a share of the pendulum’s energy scale, and shows below the stage.

Answers. Step 2: Euler at 0.01 s multiplies the energy by 2.491 in 10 s. Step 3: RK4. Step 4: about 32 times; the path’s error falls 16 times. Step 5: in an hour RK4 loses 10 to 20 % of the energy scale, while GLRK4’s error stays under 2×10⁻⁴. Step 6: about 19 s. Step 7: what holds for all paths.</source>
        <translation>Objetivos: ver que uma simulação dá passos finitos, testá-la com uma grandeza conservada e com a redução do passo à metade, e ver que uma energia correta não prova que a trajetória é verdadeira. Cerca de 20 minutos.

A proteção de precisão fica desligada o tempo todo, por isso cada método é o dos livros. O erro de energia é uma fração da escala de energia do pêndulo e aparece abaixo do palco.

Respostas. Etapa 2: Euler com 0,01 s multiplica a energia por 2,491 em 10 s. Etapa 3: RK4. Etapa 4: cerca de 32 vezes; o erro da trajetória cai 16 vezes. Etapa 5: em uma hora, o RK4 perde de 10 a 20 % da escala de energia, enquanto o erro do GLRK4 fica abaixo de 2×10⁻⁴. Etapa 6: cerca de 19 s. Etapa 7: o que vale para todas as trajetórias.</translation>
    </message>
    <message>
        <source>A computer moves a pendulum in small steps. Euler’s method, the simplest, assumes that nothing changes during a step. Here each step is 0.01 s, and there is no friction.</source>
        <translation>Um computador move um pêndulo em pequenos passos. O método de Euler, o mais simples, supõe que nada muda durante um passo. Aqui, cada passo é de 0,01 s, e não há atrito.</translation>
    </message>
    <message>
        <source>What will the energy do?</source>
        <translation>O que a energia vai fazer?</translation>
    </message>
    <message>
        <source>Stay the same</source>
        <translation>Continuar igual</translation>
    </message>
    <message>
        <source>Creep up</source>
        <translation>Subir aos poucos</translation>
    </message>
    <message>
        <source>Creep down</source>
        <translation>Cair aos poucos</translation>
    </message>
    <message>
        <source>Press Next to run it.</source>
        <translation>Pressione Avançar para executar.</translation>
    </message>
    <message>
        <source>Euler’s method</source>
        <translation>O método de Euler</translation>
    </message>
    <message>
        <source>The run stops at 10 s. It began with 1.313 J. Read the energy below the stage.</source>
        <translation>A execução para em 10 s. Ela começou com 1,313 J. Leia a energia abaixo do palco.</translation>
    </message>
    <message>
        <source>By what factor has the energy grown?</source>
        <translation>Por qual fator a energia foi multiplicada?</translation>
    </message>
    <message>
        <source>Divide the energy at 10 s by 1.313 J.</source>
        <translation>Divida a energia em 10 s por 1,313 J.</translation>
    </message>
    <message>
        <source>A real pendulum cannot do this. Every step errs the same way, outwards.</source>
        <translation>Um pêndulo real não pode fazer isso. Todo passo erra para o mesmo lado, para fora.</translation>
    </message>
    <message>
        <source>A better method</source>
        <translation>Um método melhor</translation>
    </message>
    <message>
        <source>A still uses Euler. B, in red, uses RK4, which samples the forces four times in each step.</source>
        <translation>A ainda usa Euler. B, em vermelho, usa RK4, que avalia as forças quatro vezes em cada passo.</translation>
    </message>
    <message>
        <source>Which keeps its energy better?</source>
        <translation>Qual conserva melhor a energia?</translation>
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
        <translation>São iguais</translation>
    </message>
    <message>
        <source>Look for the level line on the graph of the energy.</source>
        <translation>Procure a linha horizontal no gráfico da energia.</translation>
    </message>
    <message>
        <source>For four times the work, its error is millions of times smaller.</source>
        <translation>Com o quádruplo do trabalho, o erro é milhões de vezes menor.</translation>
    </message>
    <message>
        <source>Halve the step</source>
        <translation>Reduza o passo à metade</translation>
    </message>
    <message>
        <source>This is RK4 with a long step of 0.04 s. Note the energy error at 10 s. Then set the step to 0.02 s, restart (R) and play.</source>
        <translation>Este é o RK4 com um passo longo, de 0,04 s. Anote o erro de energia em 10 s. Depois, ponha o passo em 0,02 s, reinicie (R) e execute.</translation>
    </message>
    <message>
        <source>About how many times smaller is the error?</source>
        <translation>Cerca de quantas vezes menor fica o erro?</translation>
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
        <translation>Divida o primeiro erro de energia pelo segundo. Os dois aparecem abaixo do palco.</translation>
    </message>
    <message>
        <source>Halving the step is the standard test: a result that hardly changes can be believed.</source>
        <translation>Reduzir o passo à metade é o teste padrão: pode-se acreditar em um resultado que quase não muda.</translation>
    </message>
    <message>
        <source>An hour in seconds</source>
        <translation>Uma hora em segundos</translation>
    </message>
    <message>
        <source>A wild double pendulum runs for an hour, with steps of 0.02 s. A uses RK4. B uses GLRK4, which is built to respect the geometry of mechanics.</source>
        <translation>Um pêndulo duplo agitado se move por uma hora, com passos de 0,02 s. A usa RK4. B usa GLRK4, que foi feito para respeitar a geometria da mecânica.</translation>
    </message>
    <message>
        <source>After the hour…</source>
        <translation>Depois dessa hora…</translation>
    </message>
    <message>
        <source>both have kept their energy</source>
        <translation>os dois conservaram a energia</translation>
    </message>
    <message>
        <source>RK4 has leaked energy</source>
        <translation>o RK4 perdeu energia</translation>
    </message>
    <message>
        <source>GLRK4 has leaked energy</source>
        <translation>o GLRK4 perdeu energia</translation>
    </message>
    <message>
        <source>A is the blue curve, and B the red.</source>
        <translation>A é a curva azul, e B, a vermelha.</translation>
    </message>
    <message>
        <source>RK4’s small errors add up. GLRK4’s wobble, but cancel.</source>
        <translation>Os pequenos erros do RK4 se acumulam. Os do GLRK4 flutuam, mas se cancelam.</translation>
    </message>
    <message>
        <source>Good energy, wrong path</source>
        <translation>Energia certa, trajetória errada</translation>
    </message>
    <message>
        <source>GLRK4 keeps this pendulum’s energy almost perfectly. A far finer run follows it unseen, and the timeline marks where the two part.</source>
        <translation>O GLRK4 conserva a energia deste pêndulo quase perfeitamente. Uma execução muito mais precisa o acompanha sem ser vista, e a linha do tempo marca onde os dois se separam.</translation>
    </message>
    <message>
        <source>Until when is the path on the screen the true one?</source>
        <translation>Até quando a trajetória na tela é a verdadeira?</translation>
    </message>
    <message>
        <source>Let it run for 25 s, then read the trust horizon below this text.</source>
        <translation>Deixe executar por 25 s e depois leia o horizonte de confiança abaixo deste texto.</translation>
    </message>
    <message>
        <source>After that the energy is still right, but the position is not. Chaos magnifies the computer’s errors too.</source>
        <translation>Depois disso, a energia continua certa, mas a posição não. O caos amplia também os erros do computador.</translation>
    </message>
    <message>
        <source>What can we trust?</source>
        <translation>Em que podemos confiar?</translation>
    </message>
    <message>
        <source>Past the horizon, the screen shows a motion that this pendulum could make, though not from exactly this start.</source>
        <translation>Além do horizonte, a tela mostra um movimento que este pêndulo poderia fazer, embora não exatamente com esta partida.</translation>
    </message>
    <message>
        <source>Which result of a long run is worth believing?</source>
        <translation>Em qual resultado de uma execução longa vale a pena acreditar?</translation>
    </message>
    <message>
        <source>Where the tip is at 60 s</source>
        <translation>Onde a ponta está em 60 s</translation>
    </message>
    <message>
        <source>How fast nearby paths part, on average</source>
        <translation>Com que rapidez trajetórias próximas se afastam, em média</translation>
    </message>
    <message>
        <source>Which of them would survive a tiny change of the start?</source>
        <translation>Qual deles resistiria a uma mudança minúscula na partida?</translation>
    </message>
    <message>
        <source>Averages survive when single paths do not. That is how climate can be forecast beyond the weather.</source>
        <translation>As médias resistem quando as trajetórias isoladas não resistem. É assim que se pode prever o clima além do alcance da previsão do tempo.</translation>
    </message>
    <message>
        <source>Link displacement, velocity and acceleration, and find the period from a straight line.</source>
        <translation>Relacione deslocamento, velocidade e aceleração e ache o período a partir de uma reta.</translation>
    </message>
    <message>
        <source>Aims: to read the three graphs of an oscillation together, to meet a = −ω²s as what makes a motion simple harmonic, and to get the period from ω. About 20 minutes.

Many pupils expect the acceleration to be greatest where the bob is fastest. All three quantities are along the arc, so the acceleration towards the pivot is not in them.

Answers. Step 2: at the ends. Step 3: a quarter of a period. Step 4: the slope is −9.8 per s²; at the end of a 5° swing it is −9.79. Step 5: 2π ÷ √9.8 = 2.007 s. Step 6: it doubles, to −19.6 per s². Step 7: it bends, since the pull goes with sin θ and not with θ.</source>
        <translation>Objetivos: ler em conjunto os três gráficos de uma oscilação, conhecer a = −ω²s como o que torna um movimento harmônico simples e obter o período a partir de ω. Cerca de 20 minutos.

Muitos alunos esperam que a aceleração seja máxima onde a esfera é mais rápida. As três grandezas são medidas ao longo do arco, por isso não incluem a aceleração em direção ao pivô.

Respostas. Etapa 2: nos extremos. Etapa 3: um quarto de período. Etapa 4: a inclinação é −9,8 por s²; no extremo de uma oscilação de 5°, é −9,79. Etapa 5: 2π ÷ √9,8 = 2,007 s. Etapa 6: ela dobra, para −19,6 por s². Etapa 7: ela se curva, pois a força é proporcional a sin θ, e não a θ.</translation>
    </message>
    <message>
        <source>The displacement is how far the bob is from the middle, along its arc. To the right is positive. This bob is about to be let go.</source>
        <translation>O deslocamento é a distância da esfera ao centro, ao longo do arco. Para a direita, ele é positivo. Esta esfera está prestes a ser solta.</translation>
    </message>
    <message>
        <source>Where will its acceleration along the arc be largest?</source>
        <translation>Onde a aceleração dela ao longo do arco será maior?</translation>
    </message>
    <message>
        <source>In the middle, where it is fastest</source>
        <translation>No centro, onde ela é mais rápida</translation>
    </message>
    <message>
        <source>At the ends, where it stops</source>
        <translation>Nos extremos, onde ela para</translation>
    </message>
    <message>
        <source>It is the same everywhere</source>
        <translation>É igual em toda parte</translation>
    </message>
    <message>
        <source>Three graphs</source>
        <translation>Três gráficos</translation>
    </message>
    <message>
        <source>The three graphs share one time axis. Tap a peak of the displacement, and look straight down at the other two.</source>
        <translation>Os três gráficos têm o mesmo eixo do tempo. Toque em um pico do deslocamento e veja, logo abaixo dele, os outros dois.</translation>
    </message>
    <message>
        <source>Where is the acceleration largest in size?</source>
        <translation>Onde o módulo da aceleração é maior?</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>No centro</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>Nos extremos</translation>
    </message>
    <message>
        <source>Compare the times of the peaks in the top and bottom graphs.</source>
        <translation>Compare os instantes dos picos no gráfico de cima e no de baixo.</translation>
    </message>
    <message>
        <source>There the weight pulls hardest along the arc. The acceleration always points back to the middle.</source>
        <translation>Ali o peso puxa com mais força ao longo do arco. A aceleração sempre aponta de volta para o centro.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>Fora de fase</translation>
    </message>
    <message>
        <source>Press Play if it has paused. Now compare the displacement with the velocity.</source>
        <translation>Pressione Executar se estiver em pausa. Agora compare o deslocamento com a velocidade.</translation>
    </message>
    <message>
        <source>How long before a peak of the displacement does the velocity peak?</source>
        <translation>Quanto tempo antes de um pico do deslocamento ocorre o pico da velocidade?</translation>
    </message>
    <message>
        <source>No time at all</source>
        <translation>Tempo nenhum</translation>
    </message>
    <message>
        <source>A quarter of a period</source>
        <translation>Um quarto de período</translation>
    </message>
    <message>
        <source>Half a period</source>
        <translation>Meio período</translation>
    </message>
    <message>
        <source>The bob is fastest as it passes the middle. How much of a swing is left until it stops?</source>
        <translation>A esfera é mais rápida ao passar pelo centro. Que parte de uma oscilação falta até ela parar?</translation>
    </message>
    <message>
        <source>And the acceleration peaks a quarter of a period before the velocity.</source>
        <translation>E o pico da aceleração ocorre um quarto de período antes do da velocidade.</translation>
    </message>
    <message>
        <source>This graph has the acceleration against the displacement. A straight line that slopes down is the mark of simple harmonic motion. Tap it near one end, and divide the acceleration by the displacement.</source>
        <translation>Este gráfico mostra a aceleração em função do deslocamento. Uma reta decrescente é a marca do movimento harmônico simples. Toque nela perto de uma ponta e divida a aceleração pelo deslocamento.</translation>
    </message>
    <message>
        <source>What is the slope, per s²?</source>
        <translation>Qual é a inclinação, por s²?</translation>
    </message>
    <message>
        <source>Both values stand above the graph. One is negative, so the slope is too.</source>
        <translation>Os dois valores aparecem acima do gráfico. Um é negativo, então a inclinação também é.</translation>
    </message>
    <message>
        <source>It is −g/L. Its size is called ω², so a = −ω²s.</source>
        <translation>Ela é −g/L. Seu módulo é chamado de ω², logo a = −ω²s.</translation>
    </message>
    <message>
        <source>The period</source>
        <translation>O período</translation>
    </message>
    <message>
        <source>A simple harmonic motion has the period T = 2π ÷ ω. You can type a sum, such as 2*pi/sqrt(4). Then switch on the gate to check.</source>
        <translation>Um movimento harmônico simples tem período T = 2π ÷ ω. Você pode digitar uma conta, como 2*pi/sqrt(4). Depois, ligue o fotossensor para conferir.</translation>
    </message>
    <message>
        <source>What period does your slope give?</source>
        <translation>Que período a sua inclinação dá?</translation>
    </message>
    <message>
        <source>ω is the square root of 9.8.</source>
        <translation>ω é a raiz quadrada de 9,8.</translation>
    </message>
    <message>
        <source>That is T = 2π√(L/g), found from a graph.</source>
        <translation>Isso é T = 2π√(L/g), obtido de um gráfico.</translation>
    </message>
    <message>
        <source>A shorter pendulum</source>
        <translation>Um pêndulo mais curto</translation>
    </message>
    <message>
        <source>Press Keep above the graph. Then halve the length, to 0.5 m.</source>
        <translation>Pressione Guardar acima do gráfico. Depois, reduza o comprimento à metade, para 0,5 m.</translation>
    </message>
    <message>
        <source>What happens to the slope?</source>
        <translation>O que acontece com a inclinação?</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>Cai à metade</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Continua igual</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Dobra</translation>
    </message>
    <message>
        <source>The acceleration at the ends is as before. What about the displacement?</source>
        <translation>A aceleração nos extremos é a mesma de antes. E o deslocamento?</translation>
    </message>
    <message>
        <source>So ω is √2 times as large, and the period is shorter by that factor.</source>
        <translation>Assim, ω é multiplicado por √2, e o período é dividido por esse fator.</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Até onde vale</translation>
    </message>
    <message>
        <source>Raise the starting angle to 90°, and watch the line.</source>
        <translation>Aumente o ângulo inicial para 90° e observe a linha.</translation>
    </message>
    <message>
        <source>For a wide swing, the line…</source>
        <translation>Em uma oscilação ampla, a linha…</translation>
    </message>
    <message>
        <source>stays straight</source>
        <translation>continua reta</translation>
    </message>
    <message>
        <source>flattens towards its ends</source>
        <translation>fica menos inclinada nas pontas</translation>
    </message>
    <message>
        <source>steepens towards its ends</source>
        <translation>fica mais inclinada nas pontas</translation>
    </message>
    <message>
        <source>Look at the far left and right of the graph.</source>
        <translation>Olhe as extremidades esquerda e direita do gráfico.</translation>
    </message>
    <message>
        <source>The pull goes with sin θ, which falls behind θ. A wide swing is not simple harmonic, and takes longer.</source>
        <translation>A força é proporcional a sin θ, que cresce menos que θ. Uma oscilação ampla não é harmônica simples e leva mais tempo.</translation>
    </message>
    <message>
        <source>Push a pendulum at different frequencies, and see what damping does to its answer.</source>
        <translation>Empurre um pêndulo com diferentes frequências e veja o que o amortecimento faz com a resposta dele.</translation>
    </message>
    <message>
        <source>Aims: to tell natural from driving frequency, to draw the resonance curve for three dampings, to meet the phase lag, and to name light, critical and heavy damping. About 30 minutes.

In step 3 the swing needs some 20 s to settle after each change: ask why the first swings are uneven. The drive is a torque of the same size at every frequency, so the peak moves a little to the left as the damping grows.

Answers. Step 1: 0.50 Hz. Step 3: 10.9° at 0.5 Hz, against 2.1° at 0.2 Hz and 0.6° at 1 Hz. Step 4: 0.494 Hz. Step 5: lower and broader. Step 6: 90°, a quarter of a cycle, whatever the damping. Step 7: critical. Step 8: Q = 6.3.</source>
        <translation>Objetivos: distinguir a frequência natural da frequência de excitação, traçar a curva de ressonância para três amortecimentos, conhecer a defasagem e nomear os amortecimentos leve, crítico e forte. Cerca de 30 minutos.

Na etapa 3, a oscilação precisa de uns 20 s para se estabilizar após cada mudança: pergunte por que as primeiras oscilações são irregulares. A excitação é um torque de mesma intensidade em todas as frequências, por isso o pico se desloca um pouco para a esquerda quando o amortecimento aumenta.

Respostas. Etapa 1: 0,50 Hz. Etapa 3: 10,9° a 0,5 Hz, contra 2,1° a 0,2 Hz e 0,6° a 1 Hz. Etapa 4: 0,494 Hz. Etapa 5: mais baixo e mais largo. Etapa 6: 90°, um quarto de ciclo, qualquer que seja o amortecimento. Etapa 7: crítico. Etapa 8: Q = 6,3.</translation>
    </message>
    <message>
        <source>Its own frequency</source>
        <translation>Sua própria frequência</translation>
    </message>
    <message>
        <source>Let go, a pendulum swings at its natural frequency. The gate gives its period, and the frequency is 1 divided by that.</source>
        <translation>Quando solto, um pêndulo oscila na sua frequência natural. O fotossensor dá o período, e a frequência é 1 dividido por ele.</translation>
    </message>
    <message>
        <source>What is its natural frequency?</source>
        <translation>Qual é a frequência natural dele?</translation>
    </message>
    <message>
        <source>Wait for two whole swings, and divide 1 by the period.</source>
        <translation>Espere duas oscilações completas e divida 1 pelo período.</translation>
    </message>
    <message>
        <source>About one swing in two seconds.</source>
        <translation>Cerca de uma oscilação a cada dois segundos.</translation>
    </message>
    <message>
        <source>Now it hangs at rest, and a motor will twist it gently to and fro. The twist is always as strong, but you choose how often it comes.</source>
        <translation>Agora ele está em repouso, e um motor vai girá-lo suavemente para lá e para cá. O torque tem sempre a mesma intensidade, mas você escolhe com que frequência ele atua.</translation>
    </message>
    <message>
        <source>Which frequency will make the widest swing?</source>
        <translation>Qual frequência vai produzir a oscilação mais ampla?</translation>
    </message>
    <message>
        <source>0.2 Hz: slow pushes</source>
        <translation>0,2 Hz: empurrões lentos</translation>
    </message>
    <message>
        <source>0.5 Hz: its own frequency</source>
        <translation>0,5 Hz: sua própria frequência</translation>
    </message>
    <message>
        <source>1 Hz: many pushes</source>
        <translation>1 Hz: muitos empurrões</translation>
    </message>
    <message>
        <source>Try all three</source>
        <translation>Teste as três</translation>
    </message>
    <message>
        <source>The arrow at the pivot is the twist. Wait until the swing is steady, and read its amplitude. Then try 1 Hz, and then 0.5 Hz.</source>
        <translation>A seta no pivô é o torque. Espere a oscilação se estabilizar e leia a amplitude. Depois, experimente 1 Hz e, em seguida, 0,5 Hz.</translation>
    </message>
    <message>
        <source>What is the steady amplitude at 0.5 Hz?</source>
        <translation>Qual é a amplitude estável a 0,5 Hz?</translation>
    </message>
    <message>
        <source>Type 0.5 as the frequency, and wait until the amplitude stops changing.</source>
        <translation>Digite 0,5 como frequência e espere a amplitude parar de mudar.</translation>
    </message>
    <message>
        <source>In time with its own swing, every push adds energy. That is resonance.</source>
        <translation>No ritmo da oscilação própria, cada empurrão acrescenta energia. Isso é a ressonância.</translation>
    </message>
    <message>
        <source>The whole curve</source>
        <translation>A curva inteira</translation>
    </message>
    <message>
        <source>A sweep does that for 401 frequencies at once. Tap the curve anywhere, and the pendulum is driven at that frequency.</source>
        <translation>Uma varredura faz isso para 401 frequências de uma vez. Toque em qualquer ponto da curva, e o pêndulo é forçado nessa frequência.</translation>
    </message>
    <message>
        <source>At what frequency is the peak?</source>
        <translation>Em que frequência fica o pico?</translation>
    </message>
    <message>
        <source>The line above the curve gives it.</source>
        <translation>A linha de texto acima da curva dá esse valor.</translation>
    </message>
    <message>
        <source>With light damping the peak is very near the natural frequency.</source>
        <translation>Com amortecimento leve, o pico fica muito perto da frequência natural.</translation>
    </message>
    <message>
        <source>More damping</source>
        <translation>Mais amortecimento</translation>
    </message>
    <message>
        <source>Press Keep above the curve, and set the damping to 1. Keep that curve too, and set it to 2.</source>
        <translation>Pressione Guardar acima da curva e ponha o amortecimento em 1. Guarde essa curva também e ponha-o em 2.</translation>
    </message>
    <message>
        <source>With more damping, the peak is…</source>
        <translation>Com mais amortecimento, o pico fica…</translation>
    </message>
    <message>
        <source>higher and sharper</source>
        <translation>mais alto e mais estreito</translation>
    </message>
    <message>
        <source>lower and broader</source>
        <translation>mais baixo e mais largo</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>exatamente igual</translation>
    </message>
    <message>
        <source>Compare the three curves. The key names each one’s damping.</source>
        <translation>Compare as três curvas. A legenda indica o amortecimento de cada uma.</translation>
    </message>
    <message>
        <source>Damping takes out what the drive puts in. Far from the peak it hardly matters.</source>
        <translation>O amortecimento retira o que a excitação fornece. Longe do pico, ele quase não importa.</translation>
    </message>
    <message>
        <source>The swing comes a little after the twist. This curve shows by how much, with a whole cycle as 360°. The motor is now at the natural frequency. Read the lag, then tap the curve at a low frequency and at a high one, and watch the arrow and the bob.</source>
        <translation>A oscilação vem um pouco depois do torque. Esta curva mostra quanto, com um ciclo completo valendo 360°. O motor agora está na frequência natural. Leia a defasagem, depois toque na curva em uma frequência baixa e em uma alta, e observe a seta e a esfera.</translation>
    </message>
    <message>
        <source>What is the lag at the natural frequency?</source>
        <translation>Qual é a defasagem na frequência natural?</translation>
    </message>
    <message>
        <source>Tap the curve just short of 0.5 Hz. Any curves that you kept cross there.</source>
        <translation>Toque na curva um pouco antes de 0,5 Hz. As curvas que você tiver guardado se cruzam ali.</translation>
    </message>
    <message>
        <source>A quarter of a cycle: the twist is strongest just as the bob passes the middle, and pushes the way that it is going.</source>
        <translation>Um quarto de ciclo: o torque é máximo bem quando a esfera passa pelo centro, e empurra no sentido em que ela se move.</translation>
    </message>
    <message>
        <source>Three kinds of damping</source>
        <translation>Três tipos de amortecimento</translation>
    </message>
    <message>
        <source>The motor is off. A car’s springs must come back to rest quickly, and not bounce. Try each kind of damping.</source>
        <translation>O motor está desligado. As molas de um carro devem voltar depressa ao repouso, sem ficar vibrando. Experimente cada tipo de amortecimento.</translation>
    </message>
    <message>
        <source>Which gets back soonest without passing the middle?</source>
        <translation>Qual volta mais cedo sem passar do centro?</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Watch the graph after each tap.</source>
        <translation>Observe o gráfico após cada toque.</translation>
    </message>
    <message>
        <source>Light damping overshoots, and heavy damping creeps.</source>
        <translation>Com amortecimento leve, ele passa do ponto; com amortecimento forte, volta devagar.</translation>
    </message>
    <message>
        <source>One number for it</source>
        <translation>Um número para isso</translation>
    </message>
    <message>
        <source>The quality factor Q says how light the damping is. It is about the number of swings that you can see before they die away.</source>
        <translation>O fator de qualidade Q diz o quanto o amortecimento é leve. Ele é mais ou menos o número de oscilações que você consegue ver antes de elas se extinguirem.</translation>
    </message>
    <message>
        <source>What is Q for this pendulum?</source>
        <translation>Quanto vale Q para este pêndulo?</translation>
    </message>
    <message>
        <source>The meter on the stage gives it after two swings.</source>
        <translation>O medidor no palco dá esse valor após duas oscilações.</translation>
    </message>
    <message>
        <source>At resonance it swings Q times as wide as it does under very slow pushes.</source>
        <translation>Na ressonância, a amplitude é Q vezes a que ele tem com empurrões muito lentos.</translation>
    </message>
    <message>
        <source>The swinging metre rule</source>
        <translation>A régua de um metro que oscila</translation>
    </message>
    <message>
        <source>Swing a solid rule beside a bob on a string, and explain its period by its moment of inertia.</source>
        <translation>Faça uma régua maciça oscilar ao lado de uma esfera em um fio e explique o período dela pelo momento de inércia.</translation>
    </message>
    <message>
        <source>Aims: to see that a solid body is not a bob at its centre of mass, to find its equivalent simple pendulum, and to use T = 2π√(I/Mgd). About 25 minutes. A real metre rule on a nail through its end hole gives nearly the same numbers.

In step 3 most pupils try 0.5 m first, where the centre of mass is. Let them. The point at two thirds is the centre of percussion, the sweet spot of a bat.

Answers. Step 2: 1.64 s. Step 3: 0.667 m. Step 4: no change. Step 5: 1.16 s. Step 6: 1.90 s, from I = 4ML²/3, a mass of 2M and d = 3L/4. Step 7: 2.01 s, that of a bob on a 1 m string.</source>
        <translation>Objetivos: ver que um corpo rígido não é uma esfera no seu centro de massa, achar seu pêndulo simples equivalente e usar T = 2π√(I/Mgd). Cerca de 25 minutos. Uma régua real de um metro, pendurada em um prego pelo furo da ponta, dá quase os mesmos números.

Na etapa 3, a maioria dos alunos tenta primeiro 0,5 m, onde fica o centro de massa. Deixe-os tentar. O ponto a dois terços é o centro de percussão, o ponto ideal de batida de um taco.

Respostas. Etapa 2: 1,64 s. Etapa 3: 0,667 m. Etapa 4: não muda. Etapa 5: 1,16 s. Etapa 6: 1,90 s, com I = 4ML²/3, massa 2M e d = 3L/4. Etapa 7: 2,01 s, o de uma esfera em um fio de 1 m.</translation>
    </message>
    <message>
        <source>A is a bob of 0.1 kg on a string of 1 m. B has no bob: it is a metre rule, just as heavy, which hangs from one end. Both start from 10°.</source>
        <translation>A é uma esfera de 0,1 kg em um fio de 1 m. B não tem esfera: é uma régua de um metro, de mesmo peso, pendurada por uma ponta. Os dois partem de 10°.</translation>
    </message>
    <message>
        <source>The bob</source>
        <translation>A esfera</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>A régua</translation>
    </message>
    <message>
        <source>Time them</source>
        <translation>Meça os tempos</translation>
    </message>
    <message>
        <source>Each has a gate below it.</source>
        <translation>Cada um tem um fotossensor embaixo.</translation>
    </message>
    <message>
        <source>What is the rule’s period?</source>
        <translation>Qual é o período da régua?</translation>
    </message>
    <message>
        <source>It stands below B, after one whole swing.</source>
        <translation>Ele aparece abaixo de B, após uma oscilação completa.</translation>
    </message>
    <message>
        <source>Most of the rule is nearer to the pivot than the bob is, so it swings faster.</source>
        <translation>A maior parte da régua está mais perto do pivô do que a esfera, por isso ela oscila mais rápido.</translation>
    </message>
    <message>
        <source>Match it</source>
        <translation>Iguale os dois</translation>
    </message>
    <message>
        <source>Shorten the string until the bob keeps step with the rule. You can type a length.</source>
        <translation>Encurte o fio até a esfera oscilar em sincronia com a régua. Você pode digitar um comprimento.</translation>
    </message>
    <message>
        <source>How long is the string then?</source>
        <translation>Qual é então o comprimento do fio?</translation>
    </message>
    <message>
        <source>Half a metre, where the rule balances, is too short.</source>
        <translation>Meio metro, onde a régua se equilibra, é curto demais.</translation>
    </message>
    <message>
        <source>Two thirds of the rule’s length. Its far end is the hardest part to swing, and counts for more.</source>
        <translation>Dois terços do comprimento da régua. A ponta mais distante é a parte mais difícil de fazer oscilar, e conta mais.</translation>
    </message>
    <message>
        <source>A heavier rule</source>
        <translation>Uma régua mais pesada</translation>
    </message>
    <message>
        <source>Here is the rule alone, with no bob. Make it of steel: change the rod mass to 0.5 kg.</source>
        <translation>Aqui está a régua sozinha, sem esfera. Faça-a de aço: mude a massa da haste para 0,5 kg.</translation>
    </message>
    <message>
        <source>What happens to the period?</source>
        <translation>O que acontece com o período?</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Diminui</translation>
    </message>
    <message>
        <source>Wait for a whole swing, and read the gate again.</source>
        <translation>Espere uma oscilação completa e leia de novo o fotossensor.</translation>
    </message>
    <message>
        <source>Its weight and its inertia grow together.</source>
        <translation>O peso e a inércia dela crescem juntos.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>A fórmula</translation>
    </message>
    <message>
        <source>A body of mass M, whose centre of mass is d from the pivot, has T = 2π√(I/Mgd). For a rule the moment of inertia is I = ML²/3, and d = L/2. Work the next one out, and then test it.</source>
        <translation>Um corpo de massa M, cujo centro de massa está a uma distância d do pivô, tem T = 2π√(I/Mgd). Para uma régua, o momento de inércia é I = ML²/3, e d = L/2. Calcule o próximo caso e depois teste-o.</translation>
    </message>
    <message>
        <source>What is the period of a half-metre rule?</source>
        <translation>Qual é o período de uma régua de meio metro?</translation>
    </message>
    <message>
        <source>The mass cancels, and leaves T = 2π√(2L/3g). You can type 2*pi*sqrt(…).</source>
        <translation>A massa se cancela, e sobra T = 2π√(2L/3g). Você pode digitar 2*pi*sqrt(…).</translation>
    </message>
    <message>
        <source>Half the length divides the period by √2, as it does for a string.</source>
        <translation>Metade do comprimento divide o período por √2, como acontece com um fio.</translation>
    </message>
    <message>
        <source>Add a lump</source>
        <translation>Acrescente argila</translation>
    </message>
    <message>
        <source>A lump of clay as heavy as the rule is stuck to its tip, as a bob. It adds ML² to I, doubles the mass, and moves the centre of mass. Work out the period, and then switch on the gate.</source>
        <translation>Um pedaço de argila tão pesado quanto a régua é grudado na ponta dela, como esfera. Ele soma ML² a I, dobra a massa e desloca o centro de massa. Calcule o período e depois ligue o fotossensor.</translation>
    </message>
    <message>
        <source>What is the period now?</source>
        <translation>Qual é o período agora?</translation>
    </message>
    <message>
        <source>I = 4ML²/3, the mass is 2M, and d = 3L/4.</source>
        <translation>I = 4ML²/3, a massa é 2M, e d = 3L/4.</translation>
    </message>
    <message>
        <source>It lies between that of the bare rule and that of the bob on a string.</source>
        <translation>Ele fica entre o da régua sozinha e o da esfera em um fio.</translation>
    </message>
    <message>
        <source>More and more clay</source>
        <translation>Cada vez mais argila</translation>
    </message>
    <message>
        <source>This sweep times the rule with every lump from none to 2 kg. Tap the curve to try one.</source>
        <translation>Esta varredura cronometra a régua com cada quantidade de argila, de zero a 2 kg. Toque na curva para testar uma.</translation>
    </message>
    <message>
        <source>What period does it creep up to?</source>
        <translation>De que período ela vai se aproximando?</translation>
    </message>
    <message>
        <source>Beside a very heavy lump, the rule’s own mass does not matter. What is left?</source>
        <translation>Perto de um pedaço muito pesado, a massa da própria régua não importa. O que sobra?</translation>
    </message>
    <message>
        <source>That of a bob on a 1 m string. A simple pendulum is the limit of a real one.</source>
        <translation>O de uma esfera em um fio de 1 m. Um pêndulo simples é o caso limite de um real.</translation>
    </message>
    <message>
        <source>The road to chaos</source>
        <translation>O caminho para o caos</translation>
    </message>
    <message>
        <source>Push one pendulum harder and harder, and follow its period doubling into chaos.</source>
        <translation>Empurre um pêndulo cada vez mais forte e acompanhe a duplicação de período até o caos.</translation>
    </message>
    <message>
        <source>Aims: to meet period doubling, to read a bifurcation diagram, to estimate Feigenbaum’s number, and to see a strange attractor. About 35 minutes.

The pendulum is that of Taylor’s Classical Mechanics, chapter 12, in other units: it is driven at two thirds of its natural frequency, with Q = 2. Its weight gives a torque of 10 N·m when it is level, so the drive’s torque is ten times Taylor’s γ. Close to a doubling the motion settles very slowly, and the very closest points are drawn as undecided.

Answers. Step 1: one. Step 2: two. Step 3: four; 10.826 N·m gives eight. Step 4: 10.664 N·m. Step 5: the next are at 10.793 and 10.821 N·m, which gives 4.6. Step 6: 0.34 per s. Step 7: they lie on folded streaks. Step 8: three.</source>
        <translation>Objetivos: conhecer a duplicação de período, ler um diagrama de bifurcação, estimar o número de Feigenbaum e ver um atrator estranho. Cerca de 35 minutos.

O pêndulo é o do capítulo 12 de Mecânica Clássica, de Taylor, em outras unidades: ele é forçado a dois terços da sua frequência natural, com Q = 2. Seu peso dá um torque de 10 N·m quando ele está na horizontal, por isso o torque de excitação é dez vezes o γ de Taylor. Perto de uma duplicação, o movimento se estabiliza muito devagar, e os pontos mais próximos são desenhados como indefinidos.

Respostas. Etapa 1: um. Etapa 2: dois. Etapa 3: quatro; 10,826 N·m dá oito. Etapa 4: 10,664 N·m. Etapa 5: as seguintes ficam em 10,793 e 10,821 N·m, o que dá 4,6. Etapa 6: 0,34 por s. Etapa 7: eles ficam sobre faixas dobradas. Etapa 8: três.</translation>
    </message>
    <message>
        <source>A hard push</source>
        <translation>Um empurrão forte</translation>
    </message>
    <message>
        <source>This drive is strong enough to swing the pendulum over the top. Friction soon makes it forget its start. Wait until the phase plot shows one closed path.</source>
        <translation>Esta excitação é forte o bastante para fazer o pêndulo passar por cima. O atrito logo o faz esquecer a partida. Espere até o gráfico de fase mostrar uma só trajetória fechada.</translation>
    </message>
    <message>
        <source>After how many cycles of the drive does it repeat?</source>
        <translation>Após quantos ciclos da excitação ele se repete?</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dois</translation>
    </message>
    <message>
        <source>It never does</source>
        <translation>Nunca se repete</translation>
    </message>
    <message>
        <source>Watch the arrow at the pivot. Is the bob in the same place each time that it points farthest left?</source>
        <translation>Observe a seta no pivô. A esfera está no mesmo lugar cada vez que a seta aponta mais para a esquerda?</translation>
    </message>
    <message>
        <source>It has the drive’s own period, as you would expect.</source>
        <translation>Ele tem o período da própria excitação, como era de esperar.</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>Um pouco mais forte</translation>
    </message>
    <message>
        <source>The torque is 2 % greater. This chart is like a strobe light: it has one dot for each cycle of the drive, once the motion has settled.</source>
        <translation>O torque é 2 % maior. Este diagrama é como uma luz estroboscópica: tem um ponto para cada ciclo da excitação, depois que o movimento se estabiliza.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat now?</source>
        <translation>Após quantos ciclos ele se repete agora?</translation>
    </message>
    <message>
        <source>Count the dots.</source>
        <translation>Conte os pontos.</translation>
    </message>
    <message>
        <source>Every other swing is different. The period has doubled, though the drive’s has not.</source>
        <translation>Uma oscilação sim, outra não, é diferente. O período dobrou, embora o da excitação não tenha dobrado.</translation>
    </message>
    <message>
        <source>Harder still</source>
        <translation>Mais forte ainda</translation>
    </message>
    <message>
        <source>Type a torque of 10.81 N·m, and zoom in on the dots. Then try 10.826 N·m.</source>
        <translation>Digite um torque de 10,81 N·m e amplie os pontos. Depois, experimente 10,826 N·m.</translation>
    </message>
    <message>
        <source>How many cycles make one repeat at 10.81 N·m?</source>
        <translation>Quantos ciclos formam uma repetição com 10,81 N·m?</translation>
    </message>
    <message>
        <source>Each of the two dots has split.</source>
        <translation>Cada um dos dois pontos se dividiu.</translation>
    </message>
    <message>
        <source>It has doubled again, after a far smaller change.</source>
        <translation>Ele dobrou de novo, após uma mudança muito menor.</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>Tudo de uma vez</translation>
    </message>
    <message>
        <source>A bifurcation diagram has the strobed angles for every torque. Tap it to put a torque on the stage, and zoom in to see more.</source>
        <translation>Um diagrama de bifurcação mostra os ângulos amostrados para cada torque. Toque nele para levar um torque ao palco e amplie para ver mais.</translation>
    </message>
    <message>
        <source>At what torque does one branch first split in two?</source>
        <translation>Com que torque um ramo se divide em dois pela primeira vez?</translation>
    </message>
    <message>
        <source>Tap the fork, and read the torque above the chart.</source>
        <translation>Toque na bifurcação e leia o torque acima do diagrama.</translation>
    </message>
    <message>
        <source>Write that down, for the next step.</source>
        <translation>Anote esse valor para a próxima etapa.</translation>
    </message>
    <message>
        <source>Feigenbaum’s number</source>
        <translation>O número de Feigenbaum</translation>
    </message>
    <message>
        <source>Find the torques at which two branches become four, and four become eight. Divide the gap between the first two doublings by the gap between the second and third.</source>
        <translation>Ache os torques em que dois ramos viram quatro, e quatro viram oito. Divida o intervalo entre as duas primeiras duplicações pelo intervalo entre a segunda e a terceira.</translation>
    </message>
    <message>
        <source>What is the ratio?</source>
        <translation>Qual é a razão?</translation>
    </message>
    <message>
        <source>They are near 10.79 and 10.82 N·m. Zoom in for a third decimal.</source>
        <translation>Eles ficam perto de 10,79 e 10,82 N·m. Amplie para obter a terceira casa decimal.</translation>
    </message>
    <message>
        <source>It tends to 4.669, in dripping taps and circuits too. The gaps shrink so fast that there are infinitely many before 10.83 N·m.</source>
        <translation>Ela tende a 4,669, também em torneiras pingando e em circuitos. Os intervalos encolhem tão depressa que há infinitos deles antes de 10,83 N·m.</translation>
    </message>
    <message>
        <source>Beyond the doublings</source>
        <translation>Além das duplicações</translation>
    </message>
    <message>
        <source>At 11.05 N·m the motion never repeats. The Lyapunov exponent says how fast two almost equal starts move apart.</source>
        <translation>Com 11,05 N·m, o movimento nunca se repete. O expoente de Lyapunov diz com que rapidez duas partidas quase iguais se afastam.</translation>
    </message>
    <message>
        <source>What is the exponent, per second?</source>
        <translation>Qual é o expoente, por segundo?</translation>
    </message>
    <message>
        <source>Wait until the number is steady.</source>
        <translation>Espere o número se estabilizar.</translation>
    </message>
    <message>
        <source>Above zero is chaos. Any error in the start doubles about once in each cycle.</source>
        <translation>Acima de zero é caos. Qualquer erro na partida dobra mais ou menos uma vez por ciclo.</translation>
    </message>
    <message>
        <source>A strange attractor</source>
        <translation>Um atrator estranho</translation>
    </message>
    <message>
        <source>With less friction and more torque, here are 32,000 strobes of a chaotic motion. Zoom in on them.</source>
        <translation>Com menos atrito e mais torque, aqui estão 32 000 amostras estroboscópicas de um movimento caótico. Amplie-as.</translation>
    </message>
    <message>
        <source>The dots…</source>
        <translation>Os pontos…</translation>
    </message>
    <message>
        <source>fill the chart evenly</source>
        <translation>preenchem o diagrama por igual</translation>
    </message>
    <message>
        <source>lie on folded streaks</source>
        <translation>ficam sobre faixas dobradas</translation>
    </message>
    <message>
        <source>come back to a few places</source>
        <translation>voltam a uns poucos lugares</translation>
    </message>
    <message>
        <source>Look at how much of the chart stays empty.</source>
        <translation>Veja quanto do diagrama fica vazio.</translation>
    </message>
    <message>
        <source>Nobody can say where the next dot will fall, but it will be on this pattern.</source>
        <translation>Ninguém sabe dizer onde o próximo ponto vai cair, mas será sobre este padrão.</translation>
    </message>
    <message>
        <source>Order again</source>
        <translation>Ordem de novo</translation>
    </message>
    <message>
        <source>More torque does not always mean more chaos. This diagram goes on past the first one. Find the gap in the chaos near 11.3 N·m, and tap it.</source>
        <translation>Mais torque nem sempre significa mais caos. Este diagrama continua além do primeiro. Ache a brecha no caos perto de 11,3 N·m e toque nela.</translation>
    </message>
    <message>
        <source>After how many cycles does it repeat there?</source>
        <translation>Após quantos ciclos ele se repete ali?</translation>
    </message>
    <message>
        <source>The line above the chart gives the period at the torque that you tap.</source>
        <translation>A linha de texto acima do diagrama dá o período para o torque em que você tocar.</translation>
    </message>
    <message>
        <source>Such windows of order lie all through the chaos, and each ends in doublings of its own.</source>
        <translation>Há janelas de ordem como essa por todo o caos, e cada uma termina em suas próprias duplicações.</translation>
    </message>
    <message>
        <source>Match a filmed pendulum</source>
        <translation>Reproduza um pêndulo filmado</translation>
    </message>
    <message>
        <source>Lay the model over readings, by hand and by a fit, and then film your own.</source>
        <translation>Sobreponha o modelo a leituras, à mão e com um ajuste, e depois filme o seu.</translation>
    </message>
    <message>
        <source>Aims: to test a model against readings, to read residuals, and to see what a fit can and cannot tell. About 25 minutes, and as long again to film.

The readings here are simulated, and are of no real pendulum: 0.64 m, g = 9.8 m/s², air drag and a little damping, 30 frames a second, and a scatter of 0.3°.

Answers. Step 1: shorter. Step 2: 0.64 m. Step 3: friction. Step 4: scatter. Step 5: only g ÷ L. Step 6: 9.8 m/s², within about 0.02.

For the last step each group needs a bob on a thread, a ruler and a phone that stands still. Opening their clip takes the place of the simulated readings.</source>
        <translation>Objetivos: testar um modelo com leituras, interpretar resíduos e ver o que um ajuste pode e não pode dizer. Cerca de 25 minutos, e outro tanto para filmar.

As leituras aqui são simuladas e não são de nenhum pêndulo real: 0,64 m, g = 9,8 m/s², arrasto do ar e um pouco de amortecimento, 30 quadros por segundo e dispersão de 0,3°.

Respostas. Etapa 1: mais curto. Etapa 2: 0,64 m. Etapa 3: atrito. Etapa 4: dispersão. Etapa 5: apenas g ÷ L. Etapa 6: 9,8 m/s², com margem de cerca de 0,02.

Para a última etapa, cada grupo precisa de uma esfera em um fio, uma régua e um celular que fique parado. Ao ser aberto, o vídeo do grupo substitui as leituras simuladas.</translation>
    </message>
    <message>
        <source>Two pendulums</source>
        <translation>Dois pêndulos</translation>
    </message>
    <message>
        <source>The ring follows 15 s of readings, such as a phone’s video gives. These ones are simulated. The solid bob is your model.</source>
        <translation>O anel segue 15 s de leituras, como as de um vídeo de celular. Estas são simuladas. A esfera cheia é o seu modelo.</translation>
    </message>
    <message>
        <source>Compared with the model, the ring’s pendulum is…</source>
        <translation>Comparado com o modelo, o pêndulo do anel é…</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>mais curto</translation>
    </message>
    <message>
        <source>longer</source>
        <translation>mais longo</translation>
    </message>
    <message>
        <source>Which of them swings faster?</source>
        <translation>Qual deles oscila mais rápido?</translation>
    </message>
    <message>
        <source>It is drawn as long as the model, so that you can compare their angles.</source>
        <translation>Ele é desenhado com o mesmo comprimento do modelo, para você poder comparar os ângulos.</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>Iguale à mão</translation>
    </message>
    <message>
        <source>Change the length until the line runs through the points. The small graph shows the residuals: each reading less the model. Make the typical miss as small as you can.</source>
        <translation>Mude o comprimento até a linha passar pelos pontos. O gráfico pequeno mostra os resíduos: cada leitura menos o modelo. Deixe o desvio típico o menor que puder.</translation>
    </message>
    <message>
        <source>Which length fits best?</source>
        <translation>Qual comprimento se ajusta melhor?</translation>
    </message>
    <message>
        <source>If the model falls behind, shorten it. You can type a length.</source>
        <translation>Se o modelo ficar para trás, encurte-o. Você pode digitar um comprimento.</translation>
    </message>
    <message>
        <source>A small error in the period adds up, swing after swing.</source>
        <translation>Um pequeno erro no período se acumula, oscilação após oscilação.</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>O que sobra?</translation>
    </message>
    <message>
        <source>With the best length, the residuals still grow from swing to swing.</source>
        <translation>Com o melhor comprimento, os resíduos ainda crescem a cada oscilação.</translation>
    </message>
    <message>
        <source>What does the model lack?</source>
        <translation>O que falta ao modelo?</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Atrito</translation>
    </message>
    <message>
        <source>Stronger gravity</source>
        <translation>Gravidade mais forte</translation>
    </message>
    <message>
        <source>Compare the heights of the last peaks.</source>
        <translation>Compare as alturas dos últimos picos.</translation>
    </message>
    <message>
        <source>Try a little damping.</source>
        <translation>Experimente um pouco de amortecimento.</translation>
    </message>
    <message>
        <source>Let the computer fit it</source>
        <translation>Deixe o computador ajustar</translation>
    </message>
    <message>
        <source>Press Fit. It varies the length, the start and three kinds of friction, until the residuals are as small as they can be.</source>
        <translation>Pressione Ajustar. Isso varia o comprimento, a partida e três tipos de atrito, até os resíduos ficarem os menores possíveis.</translation>
    </message>
    <message>
        <source>What do the residuals look like now?</source>
        <translation>Como estão os resíduos agora?</translation>
    </message>
    <message>
        <source>A wave</source>
        <translation>Uma onda</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>Dispersão sem padrão</translation>
    </message>
    <message>
        <source>Exactly zero</source>
        <translation>Exatamente zero</translation>
    </message>
    <message>
        <source>Look at the residuals after the fit.</source>
        <translation>Observe os resíduos após o ajuste.</translation>
    </message>
    <message>
        <source>Only the noise of the readings is left, so the model is good enough for them.</source>
        <translation>Só resta o ruído das leituras, portanto o modelo é bom o bastante para elas.</translation>
    </message>
    <message>
        <source>What can it tell?</source>
        <translation>O que ele pode dizer?</translation>
    </message>
    <message>
        <source>Double both the length and gravity, and watch the graphs.</source>
        <translation>Dobre o comprimento e também a gravidade, e observe os gráficos.</translation>
    </message>
    <message>
        <source>The swings alone tell…</source>
        <translation>As oscilações, sozinhas, informam…</translation>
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
        <translation>apenas g ÷ L</translation>
    </message>
    <message>
        <source>Did the period change?</source>
        <translation>O período mudou?</translation>
    </message>
    <message>
        <source>So one of the two must be measured in another way.</source>
        <translation>Portanto, um dos dois precisa ser medido de outro modo.</translation>
    </message>
    <message>
        <source>A ruler gives 0.640 m from the pivot to the middle of the bob. Type that below, and fit again.</source>
        <translation>Uma régua indica 0,640 m do pivô ao centro da esfera. Digite isso abaixo e ajuste de novo.</translation>
    </message>
    <message>
        <source>What is g?</source>
        <translation>Quanto vale g?</translation>
    </message>
    <message>
        <source>Type the length above the Fit button.</source>
        <translation>Digite o comprimento acima do botão Ajustar.</translation>
    </message>
    <message>
        <source>Most of its uncertainty is the ruler’s.</source>
        <translation>A maior parte da incerteza vem da régua.</translation>
    </message>
    <message>
        <source>Film your own</source>
        <translation>Filme o seu</translation>
    </message>
    <message>
        <source>Stand a phone square to the swing, with the whole swing in view. Film ten swings, and measure the length. Then open the video, tap the bob, type the length and fit. Add each clip to the notebook: five lengths give T² against L.</source>
        <translation>Apoie um celular bem de frente para o plano da oscilação, com toda ela à vista. Filme dez oscilações e meça o comprimento. Depois, abra o vídeo, toque na esfera, digite o comprimento e ajuste. Inclua cada vídeo no caderno: cinco comprimentos dão T² em função de L.</translation>
    </message>
    <message>
        <source>Find k from a bouncing mass</source>
        <translation>Determine k com uma massa que vibra</translation>
    </message>
    <message>
        <source>Time a mass on an unknown spring, and get its stiffness from the graph of T² against m.</source>
        <translation>Cronometre uma massa em uma mola desconhecida e obtenha a constante elástica pelo gráfico de T² em função de m.</translation>
    </message>
    <message>
        <source>Aims: to find what the period of a mass on a spring depends on, to get k from a straight line, and to explain why that line misses the origin. About 35 minutes.

Give each group its own code. The code decides the spring, with k between 15 and 45 N/m. To print a key, choose Menu, Edit the assignment, type the codes and choose Save key.

The spring’s own mass is 0.15 kg, so the line meets the mass axis at −0.05 kg. The gate reads to 0.001 s, and scatters by 0.002 s.

Answers. Step 3: it stays the same. Step 5: T² against m. Step 6: k = 4π² ÷ slope, accepted within 3 %. Step 7: the spring has to move its own mass too. Step 8: the same period, since g only moves the place of rest.</source>
        <translation>Objetivos: descobrir de que depende o período de uma massa presa a uma mola, obter k a partir de uma reta e explicar por que essa reta não passa pela origem. Cerca de 35 minutos.

Dê a cada grupo um código próprio. O código define a mola, com k entre 15 e 45 N/m. Para imprimir um gabarito, escolha Menu, Editar a tarefa, digite os códigos e escolha Salvar gabarito.

A massa da própria mola é 0,15 kg, por isso a reta corta o eixo da massa em −0,05 kg. O fotossensor tem resolução de 0,001 s e dispersão de 0,002 s.

Respostas. Etapa 3: continua igual. Etapa 5: T² em função de m. Etapa 6: k = 4π² ÷ inclinação, aceito com tolerância de 3 %. Etapa 7: a mola também precisa mover sua própria massa. Etapa 8: o mesmo período, pois g só muda a posição de repouso.</translation>
    </message>
    <message>
        <source>An unknown spring</source>
        <translation>Uma mola desconhecida</translation>
    </message>
    <message>
        <source>The stiffness k of this spring is not known. You will find it with a gate and some masses. Type your group’s code: each group gets a different spring.</source>
        <translation>A constante elástica k desta mola é desconhecida. Você vai determiná-la com um fotossensor e algumas massas. Digite o código do seu grupo: cada grupo recebe uma mola diferente.</translation>
    </message>
    <message>
        <source>The gate times each bounce as the mass passes the dashed line.</source>
        <translation>O fotossensor cronometra cada vibração quando a massa passa pela linha tracejada.</translation>
    </message>
    <message>
        <source>With a larger mass, the period will be…</source>
        <translation>Com uma massa maior, o período será…</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>o mesmo</translation>
    </message>
    <message>
        <source>You will soon see.</source>
        <translation>Você logo verá.</translation>
    </message>
    <message>
        <source>Pull it farther</source>
        <translation>Puxe mais</translation>
    </message>
    <message>
        <source>Note the period. Then set the starting stretch to 0.2 m, and read the gate again.</source>
        <translation>Anote o período. Depois, ponha a deformação inicial em 0,2 m e leia de novo o fotossensor.</translation>
    </message>
    <message>
        <source>With twice the amplitude, the period…</source>
        <translation>Com o dobro da amplitude, o período…</translation>
    </message>
    <message>
        <source>doubles</source>
        <translation>dobra</translation>
    </message>
    <message>
        <source>halves</source>
        <translation>cai à metade</translation>
    </message>
    <message>
        <source>stays the same</source>
        <translation>continua igual</translation>
    </message>
    <message>
        <source>Readings of one period differ by a few thousandths of a second.</source>
        <translation>As leituras de um mesmo período diferem em alguns milésimos de segundo.</translation>
    </message>
    <message>
        <source>It has twice as far to go, and the spring pulls twice as hard.</source>
        <translation>A massa tem o dobro da distância a percorrer, e a mola puxa com o dobro da força.</translation>
    </message>
    <message>
        <source>Time five masses</source>
        <translation>Meça com cinco massas</translation>
    </message>
    <message>
        <source>Set the mass to 0.2, 0.4, 0.6, 0.8 and 1 kg in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Ponha a massa em 0,2; 0,4; 0,6; 0,8 e 1 kg, uma por vez. A cada vez, espere o fotossensor e pressione Registrar (M).</translation>
    </message>
    <message>
        <source>Theory says that T = 2π√(m/k), so your points lie on a curve.</source>
        <translation>A teoria diz que T = 2π√(m/k), por isso seus pontos ficam sobre uma curva.</translation>
    </message>
    <message>
        <source>T against m²</source>
        <translation>T em função de m²</translation>
    </message>
    <message>
        <source>T² against m</source>
        <translation>T² em função de m</translation>
    </message>
    <message>
        <source>T against 1/m</source>
        <translation>T em função de 1/m</translation>
    </message>
    <message>
        <source>T² = (4π²/k) × m, so the slope is 4π²/k.</source>
        <translation>T² = (4π²/k) × m, logo a inclinação é 4π²/k.</translation>
    </message>
    <message>
        <source>Here is T² against m, with the best line through your points. Read its slope.</source>
        <translation>Aqui está T² em função de m, com a melhor reta pelos seus pontos. Leia a inclinação dela.</translation>
    </message>
    <message>
        <source>What is the stiffness k?</source>
        <translation>Qual é a constante elástica k?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope. You can type 4*pi^2/ and then the slope.</source>
        <translation>Divida 4π² pela inclinação. Você pode digitar 4*pi^2/ e depois a inclinação.</translation>
    </message>
    <message>
        <source>The slope uses all your trials at once.</source>
        <translation>A inclinação usa todos os seus ensaios de uma vez.</translation>
    </message>
    <message>
        <source>It misses the origin</source>
        <translation>Ela não passa pela origem</translation>
    </message>
    <message>
        <source>Look at the intercept. With no mass on it at all, the spring would still have a period.</source>
        <translation>Observe o intercepto. Mesmo sem massa nenhuma pendurada, a mola ainda teria um período.</translation>
    </message>
    <message>
        <source>Why is that?</source>
        <translation>Por que isso acontece?</translation>
    </message>
    <message>
        <source>The gate is slow</source>
        <translation>O fotossensor é lento</translation>
    </message>
    <message>
        <source>The spring has to move its own mass too</source>
        <translation>A mola também precisa mover sua própria massa</translation>
    </message>
    <message>
        <source>Gravity stretches the spring</source>
        <translation>A gravidade estica a mola</translation>
    </message>
    <message>
        <source>Would the effect be there for a spring that weighed nothing?</source>
        <translation>O efeito existiria em uma mola que não pesasse nada?</translation>
    </message>
    <message>
        <source>A third of the spring’s mass counts. That moves the line, and leaves its slope alone.</source>
        <translation>Um terço da massa da mola conta. Isso desloca a reta, sem mudar sua inclinação.</translation>
    </message>
    <message>
        <source>Reveal the true value. In your conclusion, give your k, and say how well it agrees. Then hand in.</source>
        <translation>Revele o valor verdadeiro. Na conclusão, dê o seu k e diga o quanto ele concorda com o verdadeiro. Depois, entregue.</translation>
    </message>
    <message>
        <source>On the Moon, this mass on this spring would have…</source>
        <translation>Na Lua, esta massa nesta mola teria…</translation>
    </message>
    <message>
        <source>a longer period</source>
        <translation>um período maior</translation>
    </message>
    <message>
        <source>a shorter period</source>
        <translation>um período menor</translation>
    </message>
    <message>
        <source>the same period</source>
        <translation>o mesmo período</translation>
    </message>
    <message>
        <source>Is g in the formula?</source>
        <translation>O g aparece na fórmula?</translation>
    </message>
    <message>
        <source>It would hang higher, and bounce just as fast. Astronauts are weighed in this way.</source>
        <translation>Ela ficaria pendurada mais alto e vibraria com a mesma rapidez. É assim que os astronautas são pesados.</translation>
    </message>
    <message>
        <source>Beats and normal modes</source>
        <translation>Batimentos e modos normais</translation>
    </message>
    <message>
        <source>Watch two coupled pendulums trade their swing, and predict the beat from their two modes.</source>
        <translation>Veja dois pêndulos acoplados trocarem sua oscilação e preveja o batimento a partir dos dois modos.</translation>
    </message>
    <message>
        <source>Aims: to see energy pass between coupled oscillators, to find the two normal modes, and to explain beats as their sum. About 25 minutes.

Both pendulums are 1 m long, with bobs of 1 kg. A spring of 6 N/m joins them half-way down. Two strings tied to a slack line do much the same on a bench.

Answers. Step 2: 14 s. Step 3: 2.01 s. Step 4: 1.76 s. Step 5: the spring adds to the restoring force. Step 6: 0.071 Hz, which is 1 ÷ 14 s. Step 7: about twice as long, 27 s.</source>
        <translation>Objetivos: ver a energia passar entre osciladores acoplados, achar os dois modos normais e explicar os batimentos como a soma deles. Cerca de 25 minutos.

Os dois pêndulos têm 1 m de comprimento, com esferas de 1 kg. Uma mola de 6 N/m os une a meia altura. Dois fios amarrados a um barbante frouxo fazem quase o mesmo na bancada.

Respostas. Etapa 2: 14 s. Etapa 3: 2,01 s. Etapa 4: 1,76 s. Etapa 5: a mola aumenta a força restauradora. Etapa 6: 0,071 Hz, que é 1 ÷ 14 s. Etapa 7: cerca do dobro do tempo, 27 s.</translation>
    </message>
    <message>
        <source>A and B are alike, and a light spring joins them. A is pulled aside, and B hangs at rest. There is no friction.</source>
        <translation>A e B são iguais, e uma mola leve os une. A é puxado para o lado, e B está em repouso. Não há atrito.</translation>
    </message>
    <message>
        <source>What will happen?</source>
        <translation>O que vai acontecer?</translation>
    </message>
    <message>
        <source>A swings, and B stays still</source>
        <translation>A oscila, e B fica parado</translation>
    </message>
    <message>
        <source>They end up sharing the swing equally</source>
        <translation>Eles acabam dividindo a oscilação igualmente</translation>
    </message>
    <message>
        <source>The swing goes over to B, and comes back</source>
        <translation>A oscilação passa para B e volta</translation>
    </message>
    <message>
        <source>Watch the graph. The swing of A dies away as that of B grows, and then it returns. Tap the graph to read a time.</source>
        <translation>Observe o gráfico. A oscilação de A se extingue enquanto a de B cresce, e depois ela volta. Toque no gráfico para ler um tempo.</translation>
    </message>
    <message>
        <source>How long does it take until A has its whole swing back?</source>
        <translation>Quanto tempo leva até A recuperar toda a sua oscilação?</translation>
    </message>
    <message>
        <source>Look for the first time after the start at which B is at rest again.</source>
        <translation>Procure o primeiro instante após a partida em que B está de novo em repouso.</translation>
    </message>
    <message>
        <source>That is one beat. The energy has gone to B and back.</source>
        <translation>Isso é um batimento. A energia foi para B e voltou.</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>Em fase</translation>
    </message>
    <message>
        <source>Now both start from the same side. Nothing is handed over, and the motion has one frequency. That is a normal mode.</source>
        <translation>Agora os dois partem do mesmo lado. Nada é transferido, e o movimento tem uma só frequência. Isso é um modo normal.</translation>
    </message>
    <message>
        <source>What is the period of this mode?</source>
        <translation>Qual é o período deste modo?</translation>
    </message>
    <message>
        <source>The gates give it after three swings.</source>
        <translation>Os fotossensores o dão após três oscilações.</translation>
    </message>
    <message>
        <source>That of a lone pendulum, since the spring never stretches.</source>
        <translation>O de um pêndulo sozinho, pois a mola nunca se deforma.</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Em oposição</translation>
    </message>
    <message>
        <source>In the other mode they start from opposite sides.</source>
        <translation>No outro modo, eles partem de lados opostos.</translation>
    </message>
    <message>
        <source>It is the quicker of the two.</source>
        <translation>Ele é o mais rápido dos dois.</translation>
    </message>
    <message>
        <source>Why quicker?</source>
        <translation>Por que mais rápido?</translation>
    </message>
    <message>
        <source>Tap each mode, and watch the spring.</source>
        <translation>Toque em cada modo e observe a mola.</translation>
    </message>
    <message>
        <source>The opposite mode is quicker because…</source>
        <translation>O modo em oposição é mais rápido porque…</translation>
    </message>
    <message>
        <source>the bobs have less far to go</source>
        <translation>as esferas têm menos distância a percorrer</translation>
    </message>
    <message>
        <source>the spring adds to the force that pulls them back</source>
        <translation>a mola aumenta a força que as puxa de volta</translation>
    </message>
    <message>
        <source>the spring makes them lighter</source>
        <translation>a mola as deixa mais leves</translation>
    </message>
    <message>
        <source>When they are far apart, which way does the spring pull?</source>
        <translation>Quando elas estão bem afastadas, para que lado a mola puxa?</translation>
    </message>
    <message>
        <source>A larger restoring force on the same mass gives a higher frequency.</source>
        <translation>Uma força restauradora maior sobre a mesma massa dá uma frequência mais alta.</translation>
    </message>
    <message>
        <source>Add the two</source>
        <translation>Some os dois</translation>
    </message>
    <message>
        <source>Starting A alone is starting both modes at once: they add up for A, and cancel for B. They then drift out of step, and back. Work out each mode’s frequency from its period.</source>
        <translation>Soltar apenas A é iniciar os dois modos ao mesmo tempo: eles se somam em A e se cancelam em B. Depois, vão saindo de fase e voltam a entrar. Calcule a frequência de cada modo a partir do período dele.</translation>
    </message>
    <message>
        <source>What is the difference of the two frequencies?</source>
        <translation>Qual é a diferença entre as duas frequências?</translation>
    </message>
    <message>
        <source>The periods were 2.01 s and 1.76 s, and f = 1/T.</source>
        <translation>Os períodos eram 2,01 s e 1,76 s, e f = 1/T.</translation>
    </message>
    <message>
        <source>1 divided by that is 14 s, which is the beat that you timed.</source>
        <translation>1 dividido por isso dá 14 s, que é o batimento que você cronometrou.</translation>
    </message>
    <message>
        <source>A weaker spring</source>
        <translation>Uma mola mais fraca</translation>
    </message>
    <message>
        <source>Halve the coupling, to 3 N/m.</source>
        <translation>Reduza o acoplamento à metade, para 3 N/m.</translation>
    </message>
    <message>
        <source>Each beat now takes…</source>
        <translation>Agora cada batimento leva…</translation>
    </message>
    <message>
        <source>about half as long</source>
        <translation>cerca da metade do tempo</translation>
    </message>
    <message>
        <source>just as long</source>
        <translation>o mesmo tempo</translation>
    </message>
    <message>
        <source>about twice as long</source>
        <translation>cerca do dobro do tempo</translation>
    </message>
    <message>
        <source>Time it as before.</source>
        <translation>Cronometre como antes.</translation>
    </message>
    <message>
        <source>The two frequencies are closer, so they take longer to drift apart.</source>
        <translation>As duas frequências estão mais próximas, por isso os modos levam mais tempo para sair de fase.</translation>
    </message>
    <message>
        <source>Move the pivot along a metre rule, find its least period, and get g from a straight line.</source>
        <translation>Mova o pivô ao longo de uma régua de um metro, ache o período mínimo e obtenha g a partir de uma reta.</translation>
    </message>
    <message>
        <source>Aims: to draw T against h for a rigid body, to find its minimum, and to get g and the radius of gyration from T²h against h². About 40 minutes. A metre rule with holes drilled along it gives nearly the same numbers.

The swing is 3°, and h is how far the centre of mass is below the pivot.

Answers. Step 2: 1.57 s. Step 3: it falls, and then rises. Step 4: 0.289 m, where the period is 1.525 s. Step 5: 0.208 m, since the two values of h multiply to K². Step 6: 9.8 m/s², from a slope of 4.03 s²/m. Step 7: it stays as it is put.</source>
        <translation>Objetivos: traçar T em função de h para um corpo rígido, achar seu mínimo e obter g e o raio de giração a partir de T²h em função de h². Cerca de 40 minutos. Uma régua de um metro com furos ao longo dela dá quase os mesmos números.

A oscilação é de 3°, e h é a distância do centro de massa abaixo do pivô.

Respostas. Etapa 2: 1,57 s. Etapa 3: diminui e depois aumenta. Etapa 4: 0,289 m, onde o período é 1,525 s. Etapa 5: 0,208 m, pois o produto dos dois valores de h é K². Etapa 6: 9,8 m/s², a partir de uma inclinação de 4,03 s²/m. Etapa 7: ela fica como for deixada.</translation>
    </message>
    <message>
        <source>A metre rule hangs from a hole 0.10 m below its top. The mark shows its centre of mass, which is h = 0.40 m below the pivot.</source>
        <translation>Uma régua de um metro está pendurada por um furo 0,10 m abaixo do topo. A marca mostra o centro de massa, que está h = 0,40 m abaixo do pivô.</translation>
    </message>
    <message>
        <source>As the pivot moves down towards the centre, the period will…</source>
        <translation>À medida que o pivô desce em direção ao centro, o período vai…</translation>
    </message>
    <message>
        <source>get shorter all the way</source>
        <translation>diminuir sempre</translation>
    </message>
    <message>
        <source>get longer all the way</source>
        <translation>aumentar sempre</translation>
    </message>
    <message>
        <source>get shorter, and then longer</source>
        <translation>diminuir e depois aumentar</translation>
    </message>
    <message>
        <source>You will measure it.</source>
        <translation>Você vai medir isso.</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>Meça o tempo</translation>
    </message>
    <message>
        <source>The gate gives the period after one whole swing.</source>
        <translation>O fotossensor dá o período após uma oscilação completa.</translation>
    </message>
    <message>
        <source>It stands at the top left of the stage.</source>
        <translation>Ele aparece no canto superior esquerdo do palco.</translation>
    </message>
    <message>
        <source>A bob on a string of 0.40 m would take only 1.27 s. The rule has to turn as well as to move.</source>
        <translation>Uma esfera em um fio de 0,40 m levaria só 1,27 s. A régua precisa girar, além de se deslocar.</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>Mova o pivô</translation>
    </message>
    <message>
        <source>Set the pivot to 0, 0.1, 0.2, 0.3, 0.4 and 0.45 m in turn. Each time wait for the gate, and press Record (M).</source>
        <translation>Ponha o pivô em 0; 0,1; 0,2; 0,3; 0,4 e 0,45 m, um por vez. A cada vez, espere o fotossensor e pressione Registrar (M).</translation>
    </message>
    <message>
        <source>As h gets smaller, the period…</source>
        <translation>À medida que h diminui, o período…</translation>
    </message>
    <message>
        <source>falls all the way</source>
        <translation>diminui sempre</translation>
    </message>
    <message>
        <source>rises all the way</source>
        <translation>aumenta sempre</translation>
    </message>
    <message>
        <source>falls, and then rises</source>
        <translation>diminui e depois aumenta</translation>
    </message>
    <message>
        <source>Read your graph from right to left.</source>
        <translation>Leia seu gráfico da direita para a esquerda.</translation>
    </message>
    <message>
        <source>Near the centre of mass, the weight has hardly any lever to turn the rule with.</source>
        <translation>Perto do centro de massa, o peso quase não tem braço de alavanca para girar a régua.</translation>
    </message>
    <message>
        <source>The least period</source>
        <translation>O período mínimo</translation>
    </message>
    <message>
        <source>A sweep times the rule from every point. The formula is T = 2π√((K² + h²)/gh), where K is the radius of gyration.</source>
        <translation>Uma varredura cronometra a régua pendurada por cada ponto. A fórmula é T = 2π√((K² + h²)/gh), onde K é o raio de giração.</translation>
    </message>
    <message>
        <source>At what h is the period least?</source>
        <translation>Para qual h o período é mínimo?</translation>
    </message>
    <message>
        <source>The line above the curve gives it. It asks for h, and not for the pivot’s place.</source>
        <translation>A linha de texto acima da curva dá esse valor. A pergunta pede h, e não a posição do pivô.</translation>
    </message>
    <message>
        <source>There h = K. For a rule, K is its length divided by √12.</source>
        <translation>Ali, h = K. Para uma régua, K é o comprimento dividido por √12.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gêmeos</translation>
    </message>
    <message>
        <source>Every longer period comes twice. Tap the curve, and read the gate.</source>
        <translation>Todo período maior aparece duas vezes. Toque na curva e leia o fotossensor.</translation>
    </message>
    <message>
        <source>Which other h has the same period as h = 0.40 m?</source>
        <translation>Que outro h tem o mesmo período que h = 0,40 m?</translation>
    </message>
    <message>
        <source>Look on the other side of the minimum, for 1.566 s.</source>
        <translation>Procure 1,566 s do outro lado do mínimo.</translation>
    </message>
    <message>
        <source>The two add up to 0.608 m, the length of the string that keeps step with both.</source>
        <translation>Os dois somam 0,608 m, o comprimento do fio que oscila em sincronia com ambos.</translation>
    </message>
    <message>
        <source>Squaring the formula gives T²h = (4π²/g) × h² + 4π²K²/g. Here are your trials, with T²h against h².</source>
        <translation>Elevando a fórmula ao quadrado, obtemos T²h = (4π²/g) × h² + 4π²K²/g. Aqui estão seus ensaios, com T²h em função de h².</translation>
    </message>
    <message>
        <source>What is g, from the slope?</source>
        <translation>Quanto vale g, pela inclinação?</translation>
    </message>
    <message>
        <source>Divide 4π² by the slope.</source>
        <translation>Divida 4π² pela inclinação.</translation>
    </message>
    <message>
        <source>You needed neither the rule’s mass nor its moment of inertia.</source>
        <translation>Você não precisou da massa da régua nem do seu momento de inércia.</translation>
    </message>
    <message>
        <source>At the centre</source>
        <translation>No centro</translation>
    </message>
    <message>
        <source>Move the pivot to 0.5 m, and drag the dot at the rule’s end aside.</source>
        <translation>Leve o pivô para 0,5 m e arraste para o lado o ponto na extremidade da régua.</translation>
    </message>
    <message>
        <source>What does the rule do?</source>
        <translation>O que a régua faz?</translation>
    </message>
    <message>
        <source>It swings very fast</source>
        <translation>Oscila muito rápido</translation>
    </message>
    <message>
        <source>It stays as it is put</source>
        <translation>Fica como for deixada</translation>
    </message>
    <message>
        <source>It turns over</source>
        <translation>Vira de cabeça para baixo</translation>
    </message>
    <message>
        <source>Its weight acts at the pivot.</source>
        <translation>O peso dela atua no pivô.</translation>
    </message>
    <message>
        <source>With h = 0 there is no torque, so the period has grown without limit.</source>
        <translation>Com h = 0, não há torque, por isso o período cresceu sem limite.</translation>
    </message>
</context>
<context>
    <name>LineControls</name>
    <message>
        <source>Weigh by the error bars</source>
        <translation>Ponderar pelas barras de erro</translation>
    </message>
    <message>
        <source>Steepest and shallowest lines</source>
        <translation>Retas de inclinação máxima e mínima</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Resíduos</translation>
    </message>
</context>
<context>
    <name>LineSheet</name>
    <message>
        <source>Readings and graphs as tables</source>
        <translation>Leituras e gráficos em tabelas</translation>
    </message>
    <message>
        <source>Up and down go from line to line, and left and right from part to part.</source>
        <translation>Para cima e para baixo mudam de linha; esquerda e direita mudam de parte.</translation>
    </message>
</context>
<context>
    <name>LivePane</name>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Celular</translation>
    </message>
    <message>
        <source>Use the next camera</source>
        <translation>Usar a próxima câmera</translation>
    </message>
    <message>
        <source>The readings against time</source>
        <translation>As leituras em função do tempo</translation>
    </message>
    <message>
        <source>Camera off</source>
        <translation>Desligar câmera</translation>
    </message>
    <message>
        <source>Camera on</source>
        <translation>Ligar câmera</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Comprimento (m)</translation>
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
        <translation>Abrir recente</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark</source>
        <translation>Corrigir</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Corrigir: %1</translation>
    </message>
    <message>
        <source>Teacher’s file…</source>
        <translation>Arquivo do professor…</translation>
    </message>
    <message>
        <source>Scenes (*.pendula);;All files (*)</source>
        <translation>Cenas (*.pendula);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Built-in lesson</source>
        <translation>Lição do Pendula</translation>
    </message>
    <message>
        <source>Hand-ins…</source>
        <translation>Entregas…</translation>
    </message>
    <message>
        <source>A folder of them…</source>
        <translation>Pasta de entregas…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Salvar planilha</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Salvar CSV</translation>
    </message>
    <message>
        <source>For the platform</source>
        <translation>Para a plataforma</translation>
    </message>
    <message>
        <source>Choose a class list…</source>
        <translation>Escolher lista da turma…</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>Salvar o livro de notas</translation>
    </message>
    <message>
        <source>Save feedback, a file for each pupil</source>
        <translation>Salvar devolutivas, um arquivo por aluno</translation>
    </message>
    <message>
        <source>Save feedback, all in one PDF</source>
        <translation>Salvar devolutivas, todas em um PDF</translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.ods *.txt);;All files (*)</source>
        <translation>Tabelas (*.csv *.xlsx *.ods *.txt);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Corrigir %1</translation>
    </message>
</context>
<context>
    <name>MeasurePage</name>
    <message>
        <source>Graph 1</source>
        <translation>Gráfico 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Gráfico 2</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
    <message>
        <source>Real pendulum…</source>
        <translation>Pêndulo real…</translation>
    </message>
    <message>
        <source>Chaos tools</source>
        <translation>Análise do caos</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Vetores</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Tick at the bottom</source>
        <translation>Clique no ponto mais baixo</translation>
    </message>
    <message>
        <source>Pitch follows</source>
        <translation>O tom acompanha</translation>
    </message>
</context>
<context>
    <name>ModeList</name>
    <message>
        <source>Normal modes</source>
        <translation>Modos normais</translation>
    </message>
</context>
<context>
    <name>NotebookPage</name>
    <message>
        <source>Time the swings</source>
        <translation>Medir as oscilações</translation>
    </message>
    <message>
        <source>By the gate</source>
        <translation>Fotossensor</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À mão</translation>
    </message>
    <message>
        <source>Paste table</source>
        <translation>Colar tabela</translation>
    </message>
    <message>
        <source>Open table…</source>
        <translation>Abrir tabela…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Tabelas (*.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copiar tabela</translation>
    </message>
    <message>
        <source>Save CSV</source>
        <translation>Salvar CSV</translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation>Salvar planilha</translation>
    </message>
</context>
<context>
    <name>OverrideList</name>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Change something else</source>
        <translation>Mudar outra coisa</translation>
    </message>
</context>
<context>
    <name>OwnText</name>
    <message>
        <source>Read on</source>
        <translation>Ler mais</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Pendula cannot reach the activity. Open it again from your course, and keep that page open.</source>
        <translation>O Pendula não consegue acessar a atividade. Abra-a de novo pelo seu curso e deixe essa página aberta.</translation>
    </message>
    <message>
        <source>This activity is now open in another tab.</source>
        <translation>Esta atividade agora está aberta em outra aba.</translation>
    </message>
    <message>
        <source>This browser is too old for Pendula. It needs Chrome or Edge 103, Firefox 114, Safari 16.4, or later.</source>
        <translation>Este navegador é antigo demais para o Pendula. É preciso Chrome ou Edge 103, Firefox 114, Safari 16.4 ou mais recente.</translation>
    </message>
    <message>
        <source>Pendula needs an address that starts with https.</source>
        <translation>O Pendula precisa de um endereço que comece com https.</translation>
    </message>
    <message>
        <source>Pendula needs to store its files in this browser. Leave private browsing, or allow this site to store data.</source>
        <translation>O Pendula precisa guardar seus arquivos neste navegador. Saia da navegação privada ou permita que este site guarde dados.</translation>
    </message>
    <message>
        <source>Use with a screen reader</source>
        <translation>Usar com um leitor de tela</translation>
    </message>
    <message>
        <source>Open Pendula in a new tab</source>
        <translation>Abrir o Pendula em uma nova aba</translation>
    </message>
    <message>
        <source>Licences and source</source>
        <translation>Licenças e código-fonte</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Carregando…</translation>
    </message>
    <message>
        <source>Pendula has stopped. Reload the page to carry on.</source>
        <translation>O Pendula parou. Recarregue a página para continuar.</translation>
    </message>
    <message>
        <source>Pendula could not be loaded. Check the connection, and reload the page.</source>
        <translation>Não foi possível carregar o Pendula. Verifique a conexão e recarregue a página.</translation>
    </message>
    <message>
        <source>No learning platform has answered, so your work is kept only in this browser.</source>
        <translation>Nenhuma plataforma de ensino respondeu, por isso seu trabalho fica só neste navegador.</translation>
    </message>
    <message>
        <source>The activity could not be loaded. Check the connection, and open it again.</source>
        <translation>Não foi possível carregar a atividade. Verifique a conexão e abra-a de novo.</translation>
    </message>
    <message>
        <source>Pendula needs a platform whose address starts with https.</source>
        <translation>O Pendula precisa de uma plataforma cujo endereço comece com https.</translation>
    </message>
</context>
<context>
    <name>PaneButton</name>
    <message>
        <source>Make this pane the large one</source>
        <translation>Tornar esta a área grande</translation>
    </message>
    <message>
        <source>Show the other panes</source>
        <translation>Mostrar as outras áreas</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Preencher a janela</translation>
    </message>
</context>
<context>
    <name>PanelFooter</name>
    <message>
        <source>All controls</source>
        <translation>Mais controles</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Lower the panel</source>
        <translation>Baixar o painel</translation>
    </message>
    <message>
        <source>Raise the panel</source>
        <translation>Subir o painel</translation>
    </message>
</context>
<context>
    <name>Panes</name>
    <message>
        <source>Graph %1</source>
        <translation>Gráfico %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Celular</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pêndulo</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Área</translation>
    </message>
</context>
<context>
    <name>PendulumChoice</name>
    <message>
        <source>Pendulum</source>
        <translation>Pêndulo</translation>
    </message>
    <message>
        <source>Pendulum A</source>
        <translation>Pêndulo A</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Pêndulo B</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Incluir outro</translation>
    </message>
    <message>
        <source>Remove pendulum B</source>
        <translation>Remover o pêndulo B</translation>
    </message>
</context>
<context>
    <name>PeriodGate</name>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
</context>
<context>
    <name>PinnableControl</name>
    <message>
        <source>%1 has been changed</source>
        <translation>%1: valor alterado</translation>
    </message>
    <message>
        <source>Pin to the panel: %1</source>
        <translation>Fixar no painel: %1</translation>
    </message>
</context>
<context>
    <name>PlotCard</name>
    <message>
        <source>Choose the graph</source>
        <translation>Escolher o gráfico</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Enquadrar o gráfico</translation>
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
        <translation>Esta tradução foi feita por um modelo de linguagem e pode ter erros. A página “Languages” do manual explica como corrigi-la ou acrescentar outra.</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ângulos</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Graus</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>Radianos</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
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
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Reduced motion: start paused</source>
        <translation>Menos movimento: começar em pausa</translation>
    </message>
</context>
<context>
    <name>Protractor</name>
    <message>
        <source>Protractor at %1</source>
        <translation>Transferidor em %1</translation>
    </message>
    <message>
        <source>Left and right turn its arm. Enter lays it on the first rod.</source>
        <translation>As setas para a esquerda e para a direita giram o braço. Enter o põe sobre a primeira haste.</translation>
    </message>
</context>
<context>
    <name>PupilMarksDialog</name>
    <message>
        <source>Your mark for %1</source>
        <translation>Sua nota para %1</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Como está</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Seu comentário</translation>
    </message>
    <message>
        <source>Leave this hand-in out</source>
        <translation>Desconsiderar esta entrega</translation>
    </message>
    <message>
        <source>Previous pupil</source>
        <translation>Aluno anterior</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Próximo aluno</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>value ± uncertainty</source>
        <translation>valor ± incerteza</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>QuestionDraftRow</name>
    <message>
        <source>%1. A number, for 1 mark</source>
        <translation>%1. Numérica, vale 1 ponto</translation>
    </message>
    <message>
        <source>%1. A choice, for 1 mark</source>
        <translation>%1. Objetiva, vale 1 ponto</translation>
    </message>
    <message>
        <source>%1. Free text, for you to read</source>
        <translation>%1. Discursiva, para você ler</translation>
    </message>
    <message>
        <source>Remove question %1</source>
        <translation>Remover a questão %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>A pergunta</translation>
    </message>
    <message>
        <source>The options, one to a line</source>
        <translation>As alternativas, uma por linha</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>A alternativa correta</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>A resposta correta</translation>
    </message>
    <message>
        <source>One number for all</source>
        <translation>Um número para todos</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>Ask for its uncertainty too</source>
        <translation>Pedir também a incerteza</translation>
    </message>
    <message>
        <source>A hint, if you wish</source>
        <translation>Uma dica, se quiser</translation>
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
        <translation>Sobreponha o modelo a um pêndulo real.</translation>
    </message>
    <message>
        <source>Film ten swings or more with a camera that stands still. Or use readings from a tracker, a phone’s sensors, a data logger or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Filme dez oscilações ou mais com a câmera parada. Ou use leituras de um programa de rastreamento, dos sensores de um celular, de um coletor de dados ou de uma planilha. Você também pode soltar o arquivo na janela.</translation>
    </message>
    <message>
        <source>The video is not here. Find it…</source>
        <translation>O vídeo não está aqui. Localizar…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open a video or readings…</source>
        <translation>Abrir vídeo ou leituras…</translation>
    </message>
    <message>
        <source>Videos and readings (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;All files (*)</source>
        <translation>Vídeos e leituras (*.mp4 *.mov *.m4v *.avi *.mkv *.webm *.csv *.tsv *.txt *.dat *.xlsx *.ods *.zip);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>Colar leituras</translation>
    </message>
    <message>
        <source>Correct the columns…</source>
        <translation>Corrigir as colunas…</translation>
    </message>
    <message>
        <source>Check the tracking…</source>
        <translation>Conferir o rastreamento…</translation>
    </message>
    <message>
        <source>Remove the readings</source>
        <translation>Remover as leituras</translation>
    </message>
</context>
<context>
    <name>ReadoutsBar</name>
    <message>
        <source>Fewer readouts</source>
        <translation>Menos indicadores</translation>
    </message>
    <message>
        <source>All readouts</source>
        <translation>Todos os indicadores</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>Your replies</source>
        <translation>Suas respostas</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover work</source>
        <translation>Recuperar trabalho</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>Não há nada para recuperar.</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Excluir tudo…</translation>
    </message>
    <message>
        <source>Delete all?</source>
        <translation>Excluir tudo?</translation>
    </message>
    <message>
        <source>Everything in this list will be deleted for good, whoever’s work it is.</source>
        <translation>Tudo o que está nesta lista será excluído para sempre, seja de quem for o trabalho.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Excluir tudo</translation>
    </message>
</context>
<context>
    <name>Regions</name>
    <message>
        <source>Some work was not saved to a file. It has been kept.</source>
        <translation>Um trabalho não foi salvo em arquivo. Ele foi guardado.</translation>
    </message>
    <message>
        <source>Back to the activity</source>
        <translation>Voltar à atividade</translation>
    </message>
</context>
<context>
    <name>RepeatControls</name>
    <message>
        <source>Average the repeats</source>
        <translation>Média das repetições</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Alike trials</source>
        <translation>Ensaios iguais</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Uncertainty of a mean</source>
        <translation>Incerteza da média</translation>
    </message>
    <message>
        <source>Half-range</source>
        <translation>Meio intervalo</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Erro padrão</translation>
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>Save PDF report</source>
        <translation>Salvar relatório PDF</translation>
    </message>
</context>
<context>
    <name>RuleRow</name>
    <message>
        <source>Free</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Travado</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Drawn for each group between</source>
        <translation>Sorteado para cada grupo entre</translation>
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
        <translation>Extremidade %1 da régua, que indica %2</translation>
    </message>
    <message>
        <source>The arrow keys move it. Enter takes it to the pivot or the next bob.</source>
        <translation>As teclas de seta a movem. Enter a leva ao pivô ou à próxima esfera.</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>Scale bar, %1</source>
        <translation>Barra de escala, %1</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Address of the site</source>
        <translation>Endereço do site</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>Código QR do link</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar link</translation>
    </message>
    <message>
        <source>Embed code</source>
        <translation>Código de incorporação</translation>
    </message>
    <message>
        <source>Copy embed code</source>
        <translation>Copiar o código</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>SheetControls</name>
    <message>
        <source>Swings in each timing</source>
        <translation>Oscilações por medição</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Os cálculos</translation>
    </message>
    <message>
        <source>It appears once the sheet has three lengths.</source>
        <translation>Eles aparecem quando a ficha tiver três comprimentos.</translation>
    </message>
    <message>
        <source>It appears once those rows are corrected.</source>
        <translation>Eles aparecem quando essas linhas forem corrigidas.</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Several of its sheets hold numbers. Which do you want?</source>
        <translation>Várias abas contêm números. Qual você quer?</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>All controls</source>
        <translation>Mais controles</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análise do caos</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Pêndulo real</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>Voltar ao experimento</translation>
    </message>
</context>
<context>
    <name>SpeedLegend</name>
    <message>
        <source>Tip speed, from blue at 0 to red at %1</source>
        <translation>Velocidade da ponta, do azul em 0 ao vermelho em %1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Vel. da ponta</translation>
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
        <translation>%1 (o anel)</translation>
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
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Puts the stopwatch’s reading into the lab sheet</source>
        <translation>Põe a leitura do cronômetro na ficha de laboratório</translation>
    </message>
    <message>
        <source>Reset the stopwatch</source>
        <translation>Zerar o cronômetro</translation>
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
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>O que medir</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensaios</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Médias</translation>
    </message>
</context>
<context>
    <name>TableTools</name>
    <message>
        <source>Readings from outside the simulation are in italics, and hollow on the graph.</source>
        <translation>As leituras de fora da simulação aparecem em itálico, e vazadas no gráfico.</translation>
    </message>
    <message>
        <source>Tap a cell to type in it, a heading for its uncertainty, or a trial’s number for a note.</source>
        <translation>Toque em uma célula para digitar nela, em um cabeçalho para a incerteza, ou no número de um ensaio para uma anotação.</translation>
    </message>
</context>
<context>
    <name>ToolChoice</name>
    <message>
        <source>Chaos tool</source>
        <translation>Análise do caos</translation>
    </message>
</context>
<context>
    <name>ToolControls</name>
    <message>
        <source>Take the pendulum’s own energy</source>
        <translation>Usar a energia do próprio pêndulo</translation>
    </message>
</context>
<context>
    <name>ToolPage</name>
    <message>
        <source>Remove the tool</source>
        <translation>Remover a ferramenta</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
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
        <translation>Ensaio %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anotação</translation>
    </message>
    <message>
        <source>Delete all trials</source>
        <translation>Excluir todos os ensaios</translation>
    </message>
    <message>
        <source>Delete this one</source>
        <translation>Excluir este</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>TrialRow</name>
    <message>
        <source>New trial</source>
        <translation>Novo ensaio</translation>
    </message>
    <message>
        <source>Trial %1: %2 %3</source>
        <translation>Ensaio %1: %2 %3</translation>
    </message>
</context>
<context>
    <name>TrialTable</name>
    <message>
        <source>Means are worked out. Choose Trials to change a reading.</source>
        <translation>As médias são calculadas. Escolha Ensaios para alterar uma leitura.</translation>
    </message>
    <message>
        <source>This column is worked out from the others.</source>
        <translation>Esta coluna é calculada a partir das outras.</translation>
    </message>
    <message>
        <source>This period is worked out from the row’s timings.</source>
        <translation>Este período é calculado a partir dos tempos da linha.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensaios</translation>
    </message>
</context>
<context>
    <name>TrustNote</name>
    <message>
        <source>Trust horizon</source>
        <translation>Horizonte de confiança</translation>
    </message>
    <message>
        <source>A much finer shadow run follows the pendulum. The horizon is where they are 0.1 rad apart.</source>
        <translation>Uma execução paralela muito mais precisa acompanha o pêndulo. O horizonte é onde eles ficam a 0,1 rad um do outro.</translation>
    </message>
</context>
<context>
    <name>TwinControls</name>
    <message>
        <source>Remove the twin</source>
        <translation>Remover o gêmeo</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Incluir gêmeo</translation>
    </message>
</context>
<context>
    <name>WaveLengths</name>
    <message>
        <source>Copy the lengths</source>
        <translation>Copiar comprimentos</translation>
    </message>
    <message>
        <source>Each is from the pivot to the middle of the bob.</source>
        <translation>Cada um vai do pivô ao centro da esfera.</translation>
    </message>
    <message>
        <source>The lengths would give the hidden value away.</source>
        <translation>Os comprimentos revelariam o valor oculto.</translation>
    </message>
</context>
<context>
    <name>pendula::AboutViewModel</name>
    <message>
        <source>This is the text of “%1”, which you have changed.</source>
        <translation>Este é o texto de “%1”, cena que você alterou.</translation>
    </message>
    <message>
        <source>The text is too long</source>
        <translation>O texto é longo demais</translation>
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
        <translation>Etapa %1 de %2, %3</translation>
    </message>
    <message>
        <source>Cannot bring back your work from the platform: %1</source>
        <translation>Não é possível recuperar seu trabalho da plataforma: %1</translation>
    </message>
    <message>
        <source>Your latest work was too large for the platform. Open the file that you saved, or go on from this earlier work</source>
        <translation>Seu trabalho mais recente era grande demais para a plataforma. Abra o arquivo que você salvou, ou continue a partir deste trabalho anterior</translation>
    </message>
</context>
<context>
    <name>pendula::ActivityViewModel</name>
    <message>
        <source>This is not the activity, so the platform does not keep it.</source>
        <translation>Esta não é a atividade, por isso a plataforma não a guarda.</translation>
    </message>
    <message>
        <source>Your work is now too large for the platform. Save it as a file, to go on at another computer.</source>
        <translation>Seu trabalho ficou grande demais para a plataforma. Salve-o em um arquivo para continuar em outro computador.</translation>
    </message>
    <message>
        <source>The platform has not stored your latest work. Pendula keeps trying. To be safe, save it as a file.</source>
        <translation>A plataforma não guardou seu trabalho mais recente. O Pendula continua tentando. Por segurança, salve-o em um arquivo.</translation>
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
        <translation>Oscilações</translation>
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
        <translation>Código do grupo</translation>
    </message>
    <message>
        <source>The trials in the notebook were taken under another group code</source>
        <translation>Os ensaios do caderno foram feitos com outro código de grupo</translation>
    </message>
    <message>
        <source>Your trials stay with the code that you had, and come back with it</source>
        <translation>Seus ensaios ficam com o código que você tinha e voltam com ele</translation>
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
        <translation>Próprio de cada grupo: %1</translation>
    </message>
    <message>
        <source>The assignment is set. Try it, and then choose Hand out</source>
        <translation>A tarefa está pronta. Teste-a e depois escolha Distribuir</translation>
    </message>
    <message>
        <source>A key needs a hidden value.</source>
        <translation>Um gabarito precisa de um valor oculto.</translation>
    </message>
    <message>
        <source>Group codes: list them with commas between, as in red, green, blue.</source>
        <translation>Códigos dos grupos: separe-os por vírgulas, como em vermelho, verde, azul.</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 gabarito</translation>
    </message>
</context>
<context>
    <name>pendula::ChaosViewModel</name>
    <message>
        <source>With a drive, the section is strobed once in each cycle, after the start has died away. Tap a point to start there.</source>
        <translation>Com excitação, a seção é amostrada uma vez por ciclo, depois que o efeito da partida desaparece. Toque em um ponto para partir dali.</translation>
    </message>
    <message>
        <source>It is taken as true at the change at %1 s.</source>
        <translation>Ela é considerada verdadeira na mudança feita em %1 s.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Medindo…</translation>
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
        <translation>No cursor: %1</translation>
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
        <translation>Lendo os arquivos…</translation>
    </message>
    <message>
        <source>Drop the groups’ files here, or add them. Each is a saved lab sheet, a hand-in, or a table of L and T. Nothing leaves this computer.</source>
        <translation>Solte aqui os arquivos dos grupos, ou inclua-os. Cada um é uma ficha de laboratório salva, uma entrega ou uma tabela de L e T. Nada sai deste computador.</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Resultados da turma</translation>
    </message>
</context>
<context>
    <name>pendula::ColumnMappingViewModel</name>
    <message>
        <source>Cannot add it</source>
        <translation>Não é possível incluir</translation>
    </message>
    <message>
        <source>It makes %1.</source>
        <translation>Isso dá %1.</translation>
    </message>
    <message>
        <source>To find g from it, open Lab sheet first, under Experiments.</source>
        <translation>Para achar g com ela, abra primeiro Ficha de laboratório, em Experimentos.</translation>
    </message>
    <message>
        <source>Rows a second</source>
        <translation>Linhas por segundo</translation>
    </message>
    <message>
        <source>Reading it…</source>
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>%1 rows over %2 s.</source>
        <translation>%1 linhas em %2 s.</translation>
    </message>
</context>
<context>
    <name>pendula::ControlsViewModel</name>
    <message>
        <source>Swing</source>
        <translation>Oscilação</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Vibração</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>Em fase</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Em oposição</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modo %1</translation>
    </message>
    <message>
        <source>Copied the lengths</source>
        <translation>Comprimentos copiados</translation>
    </message>
    <message>
        <source>Without gravity there is no swing to damp</source>
        <translation>Sem gravidade, não há oscilação para amortecer</translation>
    </message>
    <message>
        <source>The joint damping alone is more than that</source>
        <translation>Só o amortecimento das juntas já é maior que isso</translation>
    </message>
    <message>
        <source>That damping is outside the range %1</source>
        <translation>Esse amortecimento está fora do intervalo %1</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>A tarefa travou isto: %1</translation>
    </message>
    <message>
        <source>Pendulum B</source>
        <translation>Pêndulo B</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>Each starts a small swing in which the rods keep step.</source>
        <translation>Cada um inicia uma pequena oscilação em que as hastes ficam em sincronia.</translation>
    </message>
    <message>
        <source>Each starts a small motion of one frequency.</source>
        <translation>Cada um inicia um pequeno movimento de uma só frequência.</translation>
    </message>
    <message>
        <source>Its period is from theory, without friction or a drive.</source>
        <translation>O período é o da teoria, sem atrito nem excitação.</translation>
    </message>
    <message>
        <source>Modes, forces and energies are off until the hidden values are revealed.</source>
        <translation>Modos, forças e energias ficam desativados até os valores ocultos serem revelados.</translation>
    </message>
</context>
<context>
    <name>pendula::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
</context>
<context>
    <name>pendula::DocumentViewModel</name>
    <message>
        <source>My work on %1</source>
        <translation>Meu trabalho em %1</translation>
    </message>
    <message>
        <source>work</source>
        <translation>trabalho</translation>
    </message>
    <message>
        <source>Copied the scene as text</source>
        <translation>Cena copiada como texto</translation>
    </message>
    <message>
        <source>The file now has %1. This window has %2.</source>
        <translation>O arquivo agora tem %1. Esta janela tem %2.</translation>
    </message>
    <message>
        <source>The file now holds something that cannot be opened here.</source>
        <translation>O arquivo agora contém algo que não pode ser aberto aqui.</translation>
    </message>
    <message>
        <source>Saved %1. Send that file to your teacher. Recover work keeps a copy</source>
        <translation>Salvo: %1. Envie esse arquivo ao seu professor. Uma cópia fica em Recuperar trabalho</translation>
    </message>
    <message>
        <source>%1 holds other work, of which no copy can be kept</source>
        <translation>%1 contém outro trabalho, do qual não é possível guardar uma cópia</translation>
    </message>
    <message>
        <source>Saved %1, without the assignment’s draft. Apply that under For teachers, and save again</source>
        <translation>Salvo: %1, sem o rascunho da tarefa. Aplique-o em Para professores e salve de novo</translation>
    </message>
    <message>
        <source>Pasted readings</source>
        <translation>Leituras coladas</translation>
    </message>
    <message>
        <source>Cannot use that text: %1</source>
        <translation>Não é possível usar esse texto: %1</translation>
    </message>
</context>
<context>
    <name>pendula::ExportViewModel</name>
    <message>
        <source>An export is under way. Wait for it, or cancel it</source>
        <translation>Há uma exportação em andamento. Aguarde ou cancele-a</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Imagem copiada</translation>
    </message>
    <message>
        <source>Cannot copy with the options in Export. %1</source>
        <translation>Não é possível copiar com as opções de Exportar. %1</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Caption: it is longer than %1 characters.</source>
        <translation>Descrição: tem mais de %1 caracteres.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamanho da fonte</translation>
    </message>
    <message>
        <source>Clip starts at</source>
        <translation>Início do clipe</translation>
    </message>
    <message>
        <source>Clip ends at</source>
        <translation>Fim do clipe</translation>
    </message>
    <message>
        <source>What came before %1 s is no longer kept.</source>
        <translation>O que veio antes de %1 s não está mais guardado.</translation>
    </message>
    <message>
        <source>The clip must end after it starts.</source>
        <translation>O clipe deve terminar depois de começar.</translation>
    </message>
    <message>
        <source>The cloud from %1 s to %2 s.</source>
        <translation>A nuvem de %1 s a %2 s.</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s.</source>
        <translation>A execução de %1 s a %2 s.</translation>
    </message>
    <message>
        <source>At a speed of %1× it plays for %2 s.</source>
        <translation>Na velocidade de %1×, dura %2 s.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back its scene.</source>
        <translation>Abrir esta imagem no Pendula recupera a cena dela.</translation>
    </message>
    <message>
        <source>What came before is no longer kept.</source>
        <translation>O que veio antes não está mais guardado.</translation>
    </message>
    <message>
        <source>Opening this picture in Pendula brings back the experiment, paused at this moment.</source>
        <translation>Abrir esta imagem no Pendula recupera o experimento, pausado neste instante.</translation>
    </message>
    <message>
        <source>Settings were changed during this run, so opening this picture brings back the present settings but not this moment.</source>
        <translation>As configurações foram alteradas durante esta execução, por isso abrir esta imagem recupera as configurações atuais, mas não este instante.</translation>
    </message>
    <message>
        <source>This chart does not move. Choose another format.</source>
        <translation>Este diagrama não se move. Escolha outro formato.</translation>
    </message>
</context>
<context>
    <name>pendula::FilmViewModel</name>
    <message>
        <source>Following… %1 %</source>
        <translation>Rastreando… %1 %</translation>
    </message>
    <message>
        <source>Followed in all %1 frames that were read. If the ring is off a bob, tap that bob.</source>
        <translation>Rastreada em todos os %1 quadros lidos. Se o anel estiver fora de uma esfera, toque nessa esfera.</translation>
    </message>
    <message>
        <source>Frames in which it was lost: %1, marked below. They are left out. Tap the bob in one to put it right.</source>
        <translation>Quadros em que ela foi perdida: %1, marcados abaixo. Eles ficam de fora. Toque na esfera em um deles para corrigi-lo.</translation>
    </message>
    <message>
        <source>Tap the bob. The camera says that this plays %1 times slower than life.</source>
        <translation>Toque na esfera. Segundo a câmera, este vídeo é %1 vezes mais lento que a realidade.</translation>
    </message>
    <message>
        <source>Tap the bob.</source>
        <translation>Toque na esfera.</translation>
    </message>
    <message>
        <source>Tap the upper bob, or the joint.</source>
        <translation>Toque na esfera de cima, ou na junta.</translation>
    </message>
    <message>
        <source>Now tap the lower bob.</source>
        <translation>Agora toque na esfera de baixo.</translation>
    </message>
</context>
<context>
    <name>pendula::FitViewModel</name>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulação)</translation>
    </message>
    <message>
        <source>Gravity has changed. Fit again</source>
        <translation>A gravidade mudou. Ajuste de novo</translation>
    </message>
    <message>
        <source>These readings are not from that video. Theirs was called “%1”</source>
        <translation>Estas leituras não são desse vídeo. O vídeo delas se chamava “%1”</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Incluir no caderno</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Its uncertainty</source>
        <translation>Sua incerteza</translation>
    </message>
    <message>
        <source>it should be between zero and the length</source>
        <translation>deve ficar entre zero e o comprimento</translation>
    </message>
    <message>
        <source>If another g is expected, set Gravity to it, and fit again.</source>
        <translation>Se o g esperado for outro, ponha esse valor em Gravidade e ajuste de novo.</translation>
    </message>
</context>
<context>
    <name>pendula::GalleryViewModel</name>
    <message>
        <source>More experiments</source>
        <translation>Mais experimentos</translation>
    </message>
    <message>
        <source>Age %1 · %2</source>
        <translation>Idade %1 · %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
</context>
<context>
    <name>pendula::Host</name>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 já existe. Você quer substituí-lo?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Choose the folder of the built site</source>
        <translation>Escolha a pasta do site gerado</translation>
    </message>
    <message>
        <source>Cannot fetch the site’s files. Check the connection, and reload the page</source>
        <translation>Não é possível baixar os arquivos do site. Verifique a conexão e recarregue a página</translation>
    </message>
    <message>
        <source>The browser did not allow copying</source>
        <translation>O navegador não permitiu copiar</translation>
    </message>
    <message>
        <source>The browser did not allow pasting from the menu. Press Ctrl+V</source>
        <translation>O navegador não permitiu colar pelo menu. Pressione Ctrl+V</translation>
    </message>
</context>
<context>
    <name>pendula::LanguageViewModel</name>
    <message>
        <source>As the system</source>
        <translation>O do sistema</translation>
    </message>
    <message>
        <source>The language changes when Pendula next starts</source>
        <translation>O idioma mudará na próxima vez que o Pendula iniciar</translation>
    </message>
</context>
<context>
    <name>pendula::LessonViewModel</name>
    <message>
        <source>%1 (right)</source>
        <translation>%1 (correta)</translation>
    </message>
    <message>
        <source>%1 (not right yet)</source>
        <translation>%1 (ainda incorreta)</translation>
    </message>
    <message>
        <source>No reply</source>
        <translation>Sem resposta</translation>
    </message>
</context>
<context>
    <name>pendula::LiveLab</name>
    <message>
        <source>There is no period to record yet.</source>
        <translation>Ainda não há período para registrar.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registrar</translation>
    </message>
</context>
<context>
    <name>pendula::LiveViewModel</name>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n oscilação</numerusform>
            <numerusform>%n oscilações</numerusform>
        </translation>
    </message>
    <message>
        <source>The bob is lost. Bring it back into the picture, or tap it to begin again.</source>
        <translation>A esfera foi perdida. Traga-a de volta para a imagem, ou toque nela para recomeçar.</translation>
    </message>
    <message>
        <source>The whole picture moves. Stand the camera on something, and tap the bob again.</source>
        <translation>A imagem inteira se move. Apoie a câmera em algo e toque de novo na esfera.</translation>
    </message>
    <message>
        <source>The period so far is kept.</source>
        <translation>O período medido até agora fica guardado.</translation>
    </message>
    <message>
        <source>This is a poor fit. The phone may wobble, so time it again if you can.</source>
        <translation>Este ajuste está ruim. O celular pode estar bamboleando, então meça de novo se puder.</translation>
    </message>
    <message>
        <source>The swings that were timed have ended. Record them, or begin again.</source>
        <translation>As oscilações cronometradas terminaram. Registre-as ou recomece.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Type the length, and press Record.</source>
        <translation>Dez oscilações bastam. Digite o comprimento e pressione Registrar.</translation>
    </message>
    <message>
        <source>Ten swings are enough. Press Record.</source>
        <translation>Dez oscilações bastam. Pressione Registrar.</translation>
    </message>
    <message>
        <source>Stand the camera so that the pendulum swings across its picture. No picture leaves this device.</source>
        <translation>Apoie a câmera de modo que o pêndulo oscile de um lado a outro da imagem. Nenhuma imagem sai deste aparelho.</translation>
    </message>
    <message>
        <source>Hang the phone safely, from two threads. Press Start, and let it swing. No reading leaves this device.</source>
        <translation>Pendure o celular com segurança, por dois fios. Pressione Iniciar e deixe-o oscilar. Nenhuma leitura sai deste aparelho.</translation>
    </message>
    <message>
        <source>Waiting for the camera. If you are asked, allow it.</source>
        <translation>Aguardando a câmera. Se for pedida permissão, conceda-a.</translation>
    </message>
    <message>
        <source>Set the pendulum swinging, and tap the bob.</source>
        <translation>Ponha o pêndulo para oscilar e toque na esfera.</translation>
    </message>
    <message>
        <source>Waiting for it to move. If it is swinging and gets no ring, tap it again.</source>
        <translation>Aguardando a esfera se mover. Se ela estiver oscilando e não ganhar um anel, toque nela de novo.</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Deixe oscilar. O período aparece após algumas oscilações.</translation>
    </message>
    <message>
        <source>Type the length first, from the pivot to the bob’s middle.</source>
        <translation>Digite primeiro o comprimento, do pivô ao centro da esfera.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>There is no period to record yet</source>
        <translation>Ainda não há período para registrar</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Ensaio %1 registrado.</translation>
    </message>
</context>
<context>
    <name>pendula::MarkingViewModel</name>
    <message>
        <source>Marking… %1 %</source>
        <translation>Corrigindo… %1 %</translation>
    </message>
    <message>
        <source>Writing the feedback… %1 %</source>
        <translation>Escrevendo as devolutivas… %1 %</translation>
    </message>
    <message>
        <source>Choose your own file of the assignment, or a built-in lesson.</source>
        <translation>Escolha o seu próprio arquivo da tarefa, ou uma lição do Pendula.</translation>
    </message>
    <message>
        <source>Choose the hand-ins. Nothing leaves this computer.</source>
        <translation>Escolha as entregas. Nada sai deste computador.</translation>
    </message>
    <message>
        <source>There is no file there.</source>
        <translation>Não há nenhum arquivo ali.</translation>
    </message>
    <message>
        <source>Marked %1 of %2. Tap a row to open that work.</source>
        <translation>Corrigidas: %1 de %2. Toque em uma linha para abrir aquele trabalho.</translation>
    </message>
    <message>
        <source>There is no file there</source>
        <translation>Não há nenhum arquivo ali</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 notas</translation>
    </message>
    <message>
        <source>%1 gradebook</source>
        <translation>%1 livro de notas</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 devolutiva</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusão</translation>
    </message>
    <message numerus="yes">
        <source>The class list has %n names.</source>
        <translation>
            <numerusform>A lista da turma tem %n nome.</numerusform>
            <numerusform>A lista da turma tem %n nomes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pendula::Messages</name>
    <message>
        <source>Saved %1</source>
        <translation>Salvo: %1</translation>
    </message>
</context>
<context>
    <name>pendula::MetersViewModel</name>
    <message>
        <source>Stopwatch</source>
        <translation>Cronômetro</translation>
    </message>
    <message>
        <source>1 swing</source>
        <translation>1 oscilação</translation>
    </message>
    <message numerus="yes">
        <source>%n swings</source>
        <translation>
            <numerusform>%n oscilação</numerusform>
            <numerusform>%n oscilações</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed in mid-swing: restart for a clean trial.</source>
        <translation>Alterado durante a oscilação: reinicie para um ensaio limpo.</translation>
    </message>
</context>
<context>
    <name>pendula::NotebookViewModel</name>
    <message>
        <source>Record</source>
        <translation>Registrar</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>Nada foi registrado.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Ensaio %1 registrado.</translation>
    </message>
    <message>
        <source>Deleted all trials. Undo brings them back</source>
        <translation>Todos os ensaios foram excluídos. Desfazer os recupera</translation>
    </message>
    <message>
        <source>Formula: %1.</source>
        <translation>Fórmula: %1.</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tabela copiada</translation>
    </message>
    <message>
        <source>The stopwatch’s reading is in an earlier one.</source>
        <translation>A leitura do cronômetro está em um ensaio anterior.</translation>
    </message>
    <message>
        <source>The period is hidden. Time some swings, work it out and type it in.</source>
        <translation>O período está oculto. Cronometre algumas oscilações, calcule-o e digite-o.</translation>
    </message>
    <message>
        <source>For a period, start the stopwatch, and stop it after some whole swings.</source>
        <translation>Para obter um período, inicie o cronômetro e pare-o após algumas oscilações completas.</translation>
    </message>
    <message>
        <source>The period gate is off, so it has no period.</source>
        <translation>O fotossensor está desligado, por isso o ensaio não tem período.</translation>
    </message>
    <message>
        <source>A is not shown, so the gate has not timed it.</source>
        <translation>A não está visível, por isso o fotossensor não o cronometrou.</translation>
    </message>
    <message>
        <source>A and B have not split yet.</source>
        <translation>A e B ainda não se separaram.</translation>
    </message>
    <message>
        <source>Settings changed in mid-swing, so its starting angle is left blank.</source>
        <translation>As configurações mudaram durante a oscilação, por isso o ângulo inicial fica em branco.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
</context>
<context>
    <name>pendula::OverlaysViewModel</name>
    <message>
        <source>Drag a bob, then let go</source>
        <translation>Arraste uma esfera e solte</translation>
    </message>
</context>
<context>
    <name>pendula::PanelViewModel</name>
    <message>
        <source>Lengths and masses</source>
        <translation>Comprimentos e massas</translation>
    </message>
    <message>
        <source>Gravity and damping</source>
        <translation>Gravidade e amortecimento</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the starting conditions</comment>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Second pendulum, B</source>
        <translation>Segundo pêndulo, B</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Excitação</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Atrito</translation>
    </message>
    <message>
        <source>Solid rods</source>
        <translation>Hastes maciças</translation>
    </message>
    <message>
        <source>Spring in place of the rod</source>
        <translation>Mola no lugar da haste</translation>
    </message>
    <message>
        <source>Spring between A and B</source>
        <translation>Mola entre A e B</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Onda de pêndulos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Stage and trail</source>
        <translation>Palco e rastro</translation>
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
        <translation>Vetores</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análise do caos</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Pêndulo real</translation>
    </message>
    <message>
        <source>Pendulum A or B</source>
        <translation>Pêndulo A ou B</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Gêmeo</translation>
    </message>
    <message>
        <source>Random start and pose</source>
        <translation>Partida aleatória e posição</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Modos normais</translation>
    </message>
    <message>
        <source>Kind of damping</source>
        <translation>Tipo de amortecimento</translation>
    </message>
    <message>
        <source>Columns and fit</source>
        <translation>Colunas e ajuste</translation>
    </message>
    <message>
        <source>Average the repeats</source>
        <translation>Média das repetições</translation>
    </message>
    <message>
        <source>Lines and residuals</source>
        <translation>Retas e resíduos</translation>
    </message>
    <message>
        <source>Lab sheet’s working</source>
        <translation>Cálculos da ficha</translation>
    </message>
    <message>
        <source>Readings and their fit</source>
        <translation>Leituras e seu ajuste</translation>
    </message>
    <message>
        <source>Tool’s settings</source>
        <translation>Opções da ferramenta</translation>
    </message>
    <message>
        <source>Trust horizon</source>
        <translation>Horizonte de confiança</translation>
    </message>
    <message>
        <source>Equivalent length</source>
        <translation>Comprimento equivalente</translation>
    </message>
    <message>
        <source>List of lengths</source>
        <translation>Lista de comprimentos</translation>
    </message>
    <message>
        <source>The panel holds six controls. Unpin one first</source>
        <translation>O painel comporta seis controles. Desafixe um primeiro</translation>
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
        <translation>%1: isso deixaria o elo sem massa. Dê alguma massa à esfera ou à haste dele.</translation>
    </message>
</context>
<context>
    <name>pendula::PlotViewModel</name>
    <message>
        <source>it is too large</source>
        <translation>é grande demais</translation>
    </message>
    <message>
        <source>a log scale has only values above zero</source>
        <translation>uma escala logarítmica só tem valores maiores que zero</translation>
    </message>
    <message>
        <source>an axis must end above where it begins</source>
        <translation>um eixo deve terminar acima de onde começa</translation>
    </message>
</context>
<context>
    <name>pendula::Preferences</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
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
        <translation>Conclusão</translation>
    </message>
</context>
<context>
    <name>pendula::PupilViewModel</name>
    <message>
        <source>Type it to start. If you have none, make one up.</source>
        <translation>Digite-o para começar. Se não tiver um, invente.</translation>
    </message>
    <message>
        <source>Type it to start.</source>
        <translation>Digite-o para começar.</translation>
    </message>
    <message numerus="yes">
        <source>%n questions have no answer yet.</source>
        <translation>
            <numerusform>%n questão ainda está sem resposta.</numerusform>
            <numerusform>%n questões ainda estão sem resposta.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 question has no answer yet.</source>
        <translation>1 questão ainda está sem resposta.</translation>
    </message>
    <message>
        <source>A conclusion has at most %1 characters. The rest is not kept</source>
        <translation>Uma conclusão tem no máximo %1 caracteres. O resto não é guardado</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>type your name first</source>
        <translation>digite primeiro o seu nome</translation>
    </message>
    <message>
        <source>%1 for pupils</source>
        <translation>%1 para os alunos</translation>
    </message>
    <message>
        <source>That is your own file, which marking needs. Give the pupils’ copy another name</source>
        <translation>Esse é o seu próprio arquivo, necessário para a correção. Dê outro nome à cópia dos alunos</translation>
    </message>
    <message>
        <source>%1 for a platform</source>
        <translation>%1 para uma plataforma</translation>
    </message>
</context>
<context>
    <name>pendula::QuestionViewModel</name>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Ainda não.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correto.</translation>
    </message>
    <message>
        <source>Noted.</source>
        <translation>Anotado.</translation>
    </message>
    <message>
        <source>(Given after the reveal.)</source>
        <translation>(Dada após a revelação.)</translation>
    </message>
</context>
<context>
    <name>pendula::ReadoutsViewModel</name>
    <message>
        <source>Playing, at %1 s.</source>
        <translation>Em execução, em %1 s.</translation>
    </message>
    <message>
        <source>Paused at %1 s.</source>
        <translation>Pausado em %1 s.</translation>
    </message>
    <message>
        <source>The spring of %1 is stretched by %2 from rest.</source>
        <translation>A mola de %1 está esticada %2 em relação ao repouso.</translation>
    </message>
    <message>
        <source>turning anticlockwise</source>
        <translation>girando no sentido anti-horário</translation>
    </message>
    <message>
        <source>turning clockwise</source>
        <translation>girando no sentido horário</translation>
    </message>
    <message>
        <source>Rod %1 of %2 is at %3, %4.</source>
        <translation>A haste %1 de %2 está em %3, %4.</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>em repouso</translation>
    </message>
    <message>
        <source>%1, with length %2 and gravity %3.</source>
        <translation>%1, com comprimento %2 e gravidade %3.</translation>
    </message>
    <message>
        <source>%1 has been bouncing between %2 and %3.</source>
        <translation>%1 tem subido e descido entre %2 e %3.</translation>
    </message>
    <message>
        <source>%1 has been going over the top.</source>
        <translation>%1 tem passado por cima.</translation>
    </message>
    <message>
        <source>%1 has been swinging between %2 and %3.</source>
        <translation>%1 tem oscilado entre %2 e %3.</translation>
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
        <translation>Entregas, e trabalhos que não estavam em nenhum arquivo quando algo tomou o lugar deles. Ficam guardados por %1 dias, até %2 MB no total, e qualquer pessoa que use este login pode abri-los.</translation>
    </message>
</context>
<context>
    <name>pendula::SceneOpener</name>
    <message>
        <source>The scene is open, but note: %1</source>
        <translation>A cena foi aberta, mas atenção: %1</translation>
    </message>
    <message>
        <source>A hand-in opens read-only. Save makes a copy of it</source>
        <translation>Uma entrega abre somente para leitura. Salvar cria uma cópia dela</translation>
    </message>
</context>
<context>
    <name>pendula::ScreenshotViewModel</name>
    <message>
        <source>%1 screenshot</source>
        <translation>%1 captura de tela</translation>
    </message>
</context>
<context>
    <name>pendula::ShareViewModel</name>
    <message>
        <source>This scene is too large for a link. Hand it out as a file.</source>
        <translation>Esta cena é grande demais para um link. Distribua-a como arquivo.</translation>
    </message>
    <message>
        <source>A link opens Pendula in a browser. Type the address at which your school has put it.</source>
        <translation>Um link abre o Pendula em um navegador. Digite o endereço em que a sua escola o publicou.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code.</source>
        <translation>Este link é longo demais para um código QR.</translation>
    </message>
    <message>
        <source>The link opens the pupils’ copy.</source>
        <translation>O link abre a cópia dos alunos.</translation>
    </message>
    <message>
        <source>The link holds the whole scene, but no trials or replies.</source>
        <translation>O link contém a cena inteira, mas sem ensaios nem respostas.</translation>
    </message>
    <message>
        <source>Copied the embed code. Paste it into your page’s HTML</source>
        <translation>Código de incorporação copiado. Cole-o no HTML da sua página</translation>
    </message>
    <message>
        <source>Copied the link</source>
        <translation>Link copiado</translation>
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
        <translation>O som está ligado. Seus ajustes ficam em Medir</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>O som está desligado</translation>
    </message>
</context>
<context>
    <name>pendula::TableViewModel</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Linha %1, coluna %2</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>Não é possível colar</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabela colada</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incerteza</translation>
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
        <translation>é igual a</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>mais</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <translation>mais ou menos</translation>
    </message>
    <message>
        <source>is about</source>
        <translation>é aproximadamente</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>é menor ou igual a</translation>
    </message>
    <message>
        <source>tends to</source>
        <translation>tende a</translation>
    </message>
    <message>
        <source>times</source>
        <translation>vezes</translation>
    </message>
    <message>
        <source>infinity</source>
        <translation>infinito</translation>
    </message>
    <message>
        <source>the sum</source>
        <translation>o somatório</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>parcial</translation>
    </message>
    <message>
        <source>the Lagrangian</source>
        <translation>a lagrangiana</translation>
    </message>
    <message>
        <source>theta</source>
        <translation>teta</translation>
    </message>
    <message>
        <source>omega</source>
        <translation>ômega</translation>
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
        <translation>ômega maiúsculo</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>seno</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>cosseno</translation>
    </message>
    <message>
        <source>log of</source>
        <translation>logaritmo de</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>o limite</translation>
    </message>
    <message>
        <source>kappa</source>
        <translation>capa</translation>
    </message>
    <message>
        <source>the sum over %1 of</source>
        <translation>o somatório em %1 de</translation>
    </message>
    <message>
        <source>the limit, as %1, of</source>
        <translation>o limite, quando %1, de</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 ao quadrado</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 elevado a %2,</translation>
    </message>
    <message>
        <source>the fraction %1, over %2, end of fraction,</source>
        <translation>a fração %1, sobre %2, fim da fração,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 sobre %2,</translation>
    </message>
    <message>
        <source>the square root of %1 end of root,</source>
        <translation>a raiz quadrada de %1 fim da raiz,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>abre parênteses %1 fecha parênteses</translation>
    </message>
    <message>
        <source>%1 dot</source>
        <translation>%1 ponto</translation>
    </message>
    <message>
        <source>%1 double dot</source>
        <translation>%1 dois pontos</translation>
    </message>
    <message>
        <source>row %1: %2;</source>
        <translation>linha %1: %2;</translation>
    </message>
    <message>
        <source>Time to the first flip, up to %1 s</source>
        <translation>Tempo até a primeira virada, até %1 s</translation>
    </message>
    <message>
        <source>Lyapunov exponent over %1 s</source>
        <translation>Expoente de Lyapunov em %1 s</translation>
    </message>
    <message>
        <source>Final angle after %1 s</source>
        <translation>Ângulo final após %1 s</translation>
    </message>
    <message>
        <source>Over this time, even regular motion may read %1 per s.</source>
        <translation>Nesse tempo, até um movimento regular pode indicar %1 por s.</translation>
    </message>
    <message>
        <source>Separation of A and B</source>
        <translation>Afastamento entre A e B</translation>
    </message>
    <message>
        <source>This needs a twin, B, that starts a little apart from A.</source>
        <translation>É preciso um gêmeo, B, que comece um pouco afastado de A.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Afastamento</translation>
    </message>
    <message>
        <source>slope %1 per s</source>
        <translation>inclinação %1 por s</translation>
    </message>
    <message>
        <source>split</source>
        <translation>separação</translation>
    </message>
    <message>
        <source>Split at %1 s</source>
        <translation>Separação em %1 s</translation>
    </message>
    <message>
        <source>Not split yet</source>
        <translation>Ainda sem separação</translation>
    </message>
    <message>
        <source>Lyapunov exponent</source>
        <translation>Expoente de Lyapunov</translation>
    </message>
    <message>
        <source>λ = %1 per s</source>
        <translation>λ = %1 por s</translation>
    </message>
    <message>
        <source>chaos ends near %1 s</source>
        <translation>o caos acaba perto de %1 s</translation>
    </message>
    <message>
        <source>Chaotic for about %1 s</source>
        <translation>Caótico por cerca de %1 s</translation>
    </message>
    <message>
        <source>A Poincaré section needs the double pendulum, or a drive: set links to 2.</source>
        <translation>Uma seção de Poincaré precisa do pêndulo duplo ou de uma excitação: use 2 elos.</translation>
    </message>
    <message>
        <source>Poincaré section at %1 J</source>
        <translation>Seção de Poincaré com %1 J</translation>
    </message>
    <message>
        <source>A dot marks each time that the first rod swings through the bottom to the right. Rings are regular motion, and a sea of dots is chaos.</source>
        <translation>Um ponto marca cada vez que a primeira haste passa pela posição mais baixa indo para a direita. Anéis são movimento regular, e um mar de pontos é caos.</translation>
    </message>
    <message>
        <source>%1, not from rest</source>
        <translation>%1, sem partir do repouso</translation>
    </message>
    <message>
        <source>Every start has %1. For a map from rest, set the starting rates to 0.</source>
        <translation>Toda partida tem %1. Para um mapa a partir do repouso, ponha as velocidades iniciais em 0.</translation>
    </message>
    <message>
        <source>%1 pendulums after %2 s</source>
        <translation>%1 pêndulos após %2 s</translation>
    </message>
    <message>
        <source>Try longer rods, more even masses or less damping.</source>
        <translation>Tente hastes mais longas, massas mais parecidas ou menos amortecimento.</translation>
    </message>
    <message>
        <source>A small difference doubles every %1 s.</source>
        <translation>Uma pequena diferença dobra a cada %1 s.</translation>
    </message>
    <message>
        <source>A small difference halves every %1 s.</source>
        <translation>Uma pequena diferença cai à metade a cada %1 s.</translation>
    </message>
    <message>
        <source>That is over the first %1 s. The motion is chaotic for about %2 s, and then friction calms it.</source>
        <translation>Isso vale para os primeiros %1 s. O movimento é caótico por cerca de %2 s, e depois o atrito o acalma.</translation>
    </message>
    <message>
        <source>The motion is chaotic.</source>
        <translation>O movimento é caótico.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then it settles.</source>
        <translation>O movimento é caótico por cerca de %1 s e depois se estabiliza.</translation>
    </message>
    <message>
        <source>The motion is chaotic for about %1 s, and then seems regular.</source>
        <translation>O movimento é caótico por cerca de %1 s e depois parece regular.</translation>
    </message>
    <message>
        <source>After brief signs of chaos, the motion settles.</source>
        <translation>Após breves sinais de caos, o movimento se estabiliza.</translation>
    </message>
    <message>
        <source>The motion settles.</source>
        <translation>O movimento se estabiliza.</translation>
    </message>
    <message>
        <source>So far that cannot be told from zero.</source>
        <translation>Até agora, não é possível distinguir isso de zero.</translation>
    </message>
    <message>
        <source>That cannot be told from zero: there is no sign of chaos.</source>
        <translation>Não é possível distinguir isso de zero: não há sinal de caos.</translation>
    </message>
    <message>
        <source>There are signs of chaos, but too few for this run to decide.</source>
        <translation>Há sinais de caos, mas são poucos para decidir com esta execução.</translation>
    </message>
    <message>
        <source>This run is too short to tell chaos from order.</source>
        <translation>Esta execução é curta demais para distinguir o caos da ordem.</translation>
    </message>
    <message>
        <source>The motion is too stiff to measure.</source>
        <translation>O movimento é brusco demais para ser medido.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Medindo…</translation>
    </message>
    <message>
        <source>λ = %1 per s.</source>
        <translation>λ = %1 por s.</translation>
    </message>
    <message>
        <source>A and B split at %1 s.</source>
        <translation>A e B se separaram em %1 s.</translation>
    </message>
    <message>
        <source>A and B have not split.</source>
        <translation>A e B não se separaram.</translation>
    </message>
    <message>
        <source>Until then the slope is %1 per s.</source>
        <translation>Até então, a inclinação é de %1 por s.</translation>
    </message>
    <message>
        <source>The slope is %1 per s.</source>
        <translation>A inclinação é de %1 por s.</translation>
    </message>
    <message>
        <source>The difference has grown in proportion to time.</source>
        <translation>A diferença cresceu proporcionalmente ao tempo.</translation>
    </message>
    <message>
        <source>The run does not show by what law the difference grew.</source>
        <translation>A execução não mostra segundo que lei a diferença cresceu.</translation>
    </message>
    <message>
        <source>Of late the difference has hardly grown.</source>
        <translation>Nos últimos instantes, a diferença quase não cresceu.</translation>
    </message>
    <message>
        <source>So far the difference follows no clear law.</source>
        <translation>Até agora, a diferença não segue uma lei clara.</translation>
    </message>
    <message>
        <source>The path is the true one for at least %1 s.</source>
        <translation>A trajetória é a verdadeira por pelo menos %1 s.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s. After that it is only a likely one.</source>
        <translation>A trajetória é a verdadeira até %1 s. Depois disso, é apenas uma trajetória plausível.</translation>
    </message>
    <message>
        <source>The path is the true one until at least %1 s. After that even the much finer shadow run cannot tell.</source>
        <translation>A trajetória é a verdadeira pelo menos até %1 s. Depois disso, nem a execução paralela, muito mais precisa, permite saber.</translation>
    </message>
    <message>
        <source>The path is the true one until %1 s, where the run stops. Try a smaller step, or the guard.</source>
        <translation>A trajetória é a verdadeira até %1 s, quando a execução para. Tente um passo menor ou a proteção.</translation>
    </message>
    <message>
        <source>Too stiff to follow</source>
        <translation>Brusco demais para acompanhar</translation>
    </message>
    <message>
        <source>No flip within %1 s</source>
        <translation>Sem virada em %1 s</translation>
    </message>
    <message>
        <source>Flips after %1 s</source>
        <translation>Vira após %1 s</translation>
    </message>
    <message>
        <source>Exponent %1 per s over %2 s</source>
        <translation>Expoente de %1 por s em %2 s</translation>
    </message>
    <message>
        <source>Ends at %1</source>
        <translation>Termina em %1</translation>
    </message>
    <message>
        <source>Too stiff to follow: %1 of the starts.</source>
        <translation>Brusco demais para acompanhar: %1 das partidas.</translation>
    </message>
    <message>
        <source>Slow motion: the cloud has reached %1 s.</source>
        <translation>Câmera lenta: a nuvem chegou a %1 s.</translation>
    </message>
    <message>
        <source>A cloud has 1 to %1 pendulums</source>
        <translation>Uma nuvem tem de 1 a %1 pêndulos</translation>
    </message>
    <message>
        <source>A cloud is from %1 rad to a whole turn wide</source>
        <translation>A largura de uma nuvem vai de %1 rad a uma volta inteira</translation>
    </message>
    <message>
        <source>Offset of θ₁</source>
        <translation>Desvio de θ₁</translation>
    </message>
    <message>
        <source>Direction of the last rod</source>
        <translation>Direção da última haste</translation>
    </message>
    <message>
        <source>Time to flip</source>
        <translation>Tempo até virar</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Expoente</translation>
    </message>
    <message>
        <source>no flip</source>
        <translation>não vira</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falhou</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size</source>
        <translation>Não há memória suficiente para uma imagem desse tamanho</translation>
    </message>
    <message>
        <source>A map is over two starting angles, and a single pendulum has only one: set links to 2 or more</source>
        <translation>Um mapa usa dois ângulos iniciais, e um pêndulo simples só tem um: use 2 elos ou mais</translation>
    </message>
    <message>
        <source>A map has 1 to %1 px a side</source>
        <translation>Um mapa tem de 1 a %1 px de lado</translation>
    </message>
    <message>
        <source>A map&apos;s angles must rise by at least %1 rad, within %2</source>
        <translation>Os ângulos de um mapa devem aumentar pelo menos %1 rad, dentro de %2</translation>
    </message>
    <message>
        <source>A map needs a duration above 0 s</source>
        <translation>Um mapa precisa de uma duração maior que 0 s</translation>
    </message>
    <message>
        <source>A map&apos;s tolerance is from %1 to %2</source>
        <translation>A tolerância de um mapa vai de %1 a %2</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Phase lag</source>
        <translation>Defasagem</translation>
    </message>
    <message>
        <source>Strobed angle</source>
        <translation>Ângulo amostrado</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>teoria</translation>
    </message>
    <message>
        <source>small-swing theory</source>
        <translation>teoria de pequenas oscilações</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repete-se</translation>
    </message>
    <message>
        <source>Does not repeat</source>
        <translation>Não se repete</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indefinido</translation>
    </message>
    <message>
        <source>Going up</source>
        <translation>Subindo</translation>
    </message>
    <message>
        <source>Going down</source>
        <translation>Descendo</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 versus %2</translation>
    </message>
    <message>
        <source>Small-swing theory has no curve for this.</source>
        <translation>A teoria de pequenas oscilações não tem curva para isto.</translation>
    </message>
    <message>
        <source>Strobed section</source>
        <translation>Seção estroboscópica</translation>
    </message>
    <message>
        <source>A dot marks the last rod once in each cycle of the drive. A few dots are a motion that repeats, and folded streaks are a strange attractor.</source>
        <translation>Um ponto marca a última haste uma vez a cada ciclo da excitação. Poucos pontos são um movimento que se repete, e faixas dobradas são um atrator estranho.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parou</translation>
    </message>
    <message>
        <source>Too stiff</source>
        <translation>Brusco demais</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Período %1</translation>
    </message>
    <message>
        <source>No repeat</source>
        <translation>Não repete</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>Não estabilizou</translation>
    </message>
    <message>
        <source>No lag</source>
        <translation>Sem defasagem</translation>
    </message>
    <message>
        <source>No period</source>
        <translation>Sem período</translation>
    </message>
    <message>
        <source>On the way up it jumps at %1.</source>
        <translation>Na subida, há um salto em %1.</translation>
    </message>
    <message>
        <source>On the way down it jumps at %1.</source>
        <translation>Na descida, há um salto em %1.</translation>
    </message>
    <message>
        <source>Where the branches part, the swing depends on its past.</source>
        <translation>Onde os ramos se separam, a oscilação depende do seu passado.</translation>
    </message>
    <message>
        <source>The curve jumps at %1.</source>
        <translation>A curva dá um salto em %1.</translation>
    </message>
    <message>
        <source>The curve has jumps, the first at %1.</source>
        <translation>A curva tem saltos, o primeiro em %1.</translation>
    </message>
    <message>
        <source>Beside a jump, another start may keep up quite another swing.</source>
        <translation>Perto de um salto, outra partida pode manter uma oscilação bem diferente.</translation>
    </message>
    <message>
        <source>%1 going up, %2 going down, at %3</source>
        <translation>%1 subindo, %2 descendo, em %3</translation>
    </message>
    <message>
        <source>Peak %1 at %2</source>
        <translation>Pico de %1 em %2</translation>
    </message>
    <message>
        <source>Least %1 at %2</source>
        <translation>Mínimo de %1 em %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>The spring shrinks to nothing, or is too violent to follow: %1 of the points.</source>
        <translation>A mola encolhe até zero, ou é violenta demais para acompanhar: %1 dos pontos.</translation>
    </message>
    <message>
        <source>Not settled, and marked: %1 of the points.</source>
        <translation>Não estabilizados, e marcados: %1 dos pontos.</translation>
    </message>
    <message>
        <source>Without friction the start never dies away.</source>
        <translation>Sem atrito, o efeito da partida nunca desaparece.</translation>
    </message>
    <message>
        <source>No steady period: %1 of the points.</source>
        <translation>Sem período estável: %1 dos pontos.</translation>
    </message>
    <message>
        <source>A sweep measures at most %1 cycles of the drive: shorten its duration</source>
        <translation>Uma varredura mede no máximo %1 ciclos da excitação: reduza a duração</translation>
    </message>
    <message>
        <source>A strobe needs a duration of one cycle of the drive or more, which is %1 s</source>
        <translation>Uma amostragem estroboscópica precisa durar pelo menos um ciclo da excitação, ou seja, %1 s</translation>
    </message>
    <message>
        <source>A sweep holds at most %1 million strobes: use fewer points, or a shorter duration</source>
        <translation>Uma varredura comporta no máximo %1 milhões de amostras: use menos pontos ou uma duração menor</translation>
    </message>
    <message>
        <source>A sweep has 1 to %1 points</source>
        <translation>Uma varredura tem de 1 a %1 pontos</translation>
    </message>
    <message>
        <source>%1 is of a link that the chain does not have</source>
        <translation>%1 é de um elo que a cadeia não tem</translation>
    </message>
    <message>
        <source>%1 has no effect unless that kind of drive is on</source>
        <translation>%1 só tem efeito com esse tipo de excitação ligado</translation>
    </message>
    <message>
        <source>%1 has no effect on this pendulum</source>
        <translation>%1 não tem efeito neste pêndulo</translation>
    </message>
    <message>
        <source>A strobe or a lag needs a drive: choose a torque, or shake the pivot</source>
        <translation>Uma amostragem estroboscópica ou uma defasagem precisa de excitação: escolha um torque ou sacuda o pivô</translation>
    </message>
    <message>
        <source>A sweep that carries the motion on has only one start, so it cannot vary that</source>
        <translation>Uma varredura que dá continuidade ao movimento tem uma só partida, por isso não pode variá-la</translation>
    </message>
    <message>
        <source>Only an amplitude or a lag can be swept both ways at once</source>
        <translation>Só uma amplitude ou uma defasagem pode ser varrida nos dois sentidos de uma vez</translation>
    </message>
    <message>
        <source>%1 has the range %2</source>
        <translation>%1 tem o intervalo %2</translation>
    </message>
    <message>
        <source>A sweep with a spring has no exponent, and a bounce has no strobed angle</source>
        <translation>Uma varredura com mola não tem expoente, e uma vibração não tem ângulo amostrado</translation>
    </message>
    <message>
        <source>give 2 to %1 options, one to a line</source>
        <translation>dê de 2 a %1 alternativas, uma por linha</translation>
    </message>
    <message>
        <source>choose the right option</source>
        <translation>escolha a alternativa correta</translation>
    </message>
    <message>
        <source>give the right answer</source>
        <translation>dê a resposta correta</translation>
    </message>
    <message>
        <source>give a tolerance, such as 0.01 or 2%</source>
        <translation>dê uma tolerância, como 0,01 ou 2%</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>tem mais de %1 caracteres</translation>
    </message>
    <message>
        <source>its answer is a value that is no longer hidden</source>
        <translation>a resposta é um valor que não está mais oculto</translation>
    </message>
    <message>
        <source>write what it asks</source>
        <translation>escreva o que ela pergunta</translation>
    </message>
    <message>
        <source>%1: its range should go from a smaller value to a larger.</source>
        <translation>%1: o intervalo deve ir de um valor menor a um maior.</translation>
    </message>
    <message>
        <source>%1: its range would leave the link with no mass.</source>
        <translation>%1: o intervalo deixaria o elo sem massa.</translation>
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
        <translation>Instruções</translation>
    </message>
    <message>
        <source>Group codes</source>
        <translation>Códigos dos grupos</translation>
    </message>
    <message>
        <source>For some groups</source>
        <translation>Para alguns grupos</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Questão %1</translation>
    </message>
    <message>
        <source>a tolerance cannot be below zero</source>
        <translation>uma tolerância não pode ser menor que zero</translation>
    </message>
    <message>
        <source>%1 cannot be hidden; a length, a mass, gravity, a stiffness, friction or a number of the drive can</source>
        <translation>não é possível ocultar %1; é possível ocultar um comprimento, uma massa, a gravidade, uma constante elástica, o atrito ou um valor da excitação</translation>
    </message>
    <message>
        <source>its range should go from a smaller value to a larger</source>
        <translation>o intervalo deve ir de um valor menor a um maior</translation>
    </message>
    <message>
        <source>&quot;option_ids&quot; needs one entry for each option</source>
        <translation>&quot;option_ids&quot; precisa de um item para cada alternativa</translation>
    </message>
    <message>
        <source>free text has no &quot;answer&quot; and no &quot;options&quot;</source>
        <translation>uma questão discursiva não tem &quot;answer&quot; nem &quot;options&quot;</translation>
    </message>
    <message>
        <source>its question needs &quot;ask&quot;</source>
        <translation>a questão precisa de &quot;ask&quot;</translation>
    </message>
    <message>
        <source>a number&apos;s &quot;answer&quot; needs a &quot;tolerance&quot;, such as 0.01 or &quot;2%&quot;</source>
        <translation>o &quot;answer&quot; de uma questão numérica precisa de &quot;tolerance&quot;, como 0.01 ou &quot;2%&quot;</translation>
    </message>
    <message>
        <source>question %1</source>
        <translation>questão %1</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters</source>
        <translation>%1 tem mais de %2 caracteres</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>há mais de %1</translation>
    </message>
    <message>
        <source>the code cannot be changed after a reveal</source>
        <translation>o código não pode ser alterado depois de uma revelação</translation>
    </message>
    <message>
        <source>it cannot be left empty</source>
        <translation>não pode ficar em branco</translation>
    </message>
    <message>
        <source>%1 is not on your teacher’s list</source>
        <translation>%1 não está na lista do seu professor</translation>
    </message>
    <message>
        <source>type your group’s code first</source>
        <translation>digite primeiro o código do seu grupo</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is wider than careful readings would give.</source>
        <translation>Seu valor está bom, mas a incerteza é maior do que leituras cuidadosas dariam.</translation>
    </message>
    <message>
        <source>Your value is good, but its uncertainty is too small. Look at the worst lines.</source>
        <translation>Seu valor está bom, mas a incerteza é pequena demais. Observe as retas extremas.</translation>
    </message>
    <message>
        <source>it needs &quot;text&quot;</source>
        <translation>precisa de &quot;text&quot;</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>etapa %1</translation>
    </message>
    <message>
        <source>it needs &quot;steps&quot;</source>
        <translation>precisa de &quot;steps&quot;</translation>
    </message>
    <message>
        <source>settings were changed during the run</source>
        <translation>as configurações foram alteradas durante a execução</translation>
    </message>
    <message>
        <source>Tip speed: 0</source>
        <translation>Velocidade da ponta: 0</translation>
    </message>
    <message>
        <source>%1 timed live</source>
        <translation>%1 com medição ao vivo</translation>
    </message>
    <message>
        <source>%1 simulated</source>
        <translation>%1 por simulação</translation>
    </message>
    <message>
        <source>%1 with typed readings</source>
        <translation>%1 com leituras digitadas</translation>
    </message>
    <message>
        <source>Trials: %1.</source>
        <translation>Ensaios: %1.</translation>
    </message>
    <message>
        <source>Each timing is of %1 swings, and the period is their mean over that number.</source>
        <translation>Cada tempo medido é de %1 oscilações, e o período é a média dos tempos dividida por esse número.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by half their range.</source>
        <translation>Faz-se a média das repetições, e a incerteza é metade da diferença entre a maior e a menor.</translation>
    </message>
    <message>
        <source>Repeats are averaged, and uncertain by their standard error.</source>
        <translation>Faz-se a média das repetições, e a incerteza é o erro padrão delas.</translation>
    </message>
    <message>
        <source>The result is %1.</source>
        <translation>O resultado é %1.</translation>
    </message>
    <message>
        <source>Left out, as they have the group code %1: %2.</source>
        <translation>Ficaram de fora, por terem o código de grupo %1: %2.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>after the reveal</source>
        <translation>após a revelação</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Resposta: %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>The hidden values were revealed.</source>
        <translation>Os valores ocultos foram revelados.</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusão</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anotação</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Médias</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensaios</translation>
    </message>
    <message>
        <source>* From a typed reading.</source>
        <translation>* De uma leitura digitada.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>A picture of this size has room for a font of %1 pt at most.</source>
        <translation>Em uma imagem deste tamanho cabe uma fonte de no máximo %1 pt.</translation>
    </message>
    <message>
        <source>Its text is %1 pt, which is hard to read in print. A larger picture, or one that shows less, has room for more</source>
        <translation>O texto tem %1 pt, o que é difícil de ler quando impresso. Em uma imagem maior, ou que mostre menos coisas, cabe um texto maior</translation>
    </message>
    <message>
        <source>%1 is no whole site of Pendula, as scripts/package-web makes it: it lacks %2</source>
        <translation>%1 não é um site completo do Pendula, como o que scripts/package-web gera: falta %2</translation>
    </message>
    <message>
        <source>The site is half updated, or is not Pendula’s. Load it afresh, and try again</source>
        <translation>O site está atualizado pela metade, ou não é o do Pendula. Recarregue-o e tente de novo</translation>
    </message>
    <message>
        <source>A package needs a lesson or an assignment. For an experiment alone, use the embed code</source>
        <translation>Um pacote precisa de uma lição ou de uma tarefa. Para apenas um experimento, use o código de incorporação</translation>
    </message>
    <message>
        <source>This size is above H.264 level 5.1, so some phones, televisions and browsers will not play the video. 2560 × 1440 is within it</source>
        <translation>Este tamanho excede o nível 5.1 do H.264, por isso alguns celulares, televisores e navegadores não reproduzirão o vídeo. 2560 × 1440 está dentro do limite</translation>
    </message>
    <message>
        <source>Let it swing. The period comes after a few swings.</source>
        <translation>Deixe oscilar. O período aparece após algumas oscilações.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so its period need not be its own. Let it swing freely.</source>
        <translation>A oscilação cresce ou está sendo mantida, então o período pode não ser o natural. Deixe oscilar livremente.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let it swing across the picture, and tap the bob again.</source>
        <translation>Isso ainda não oscila como um pêndulo. Deixe oscilar de um lado a outro da imagem e toque de novo na esfera.</translation>
    </message>
    <message>
        <source>That does not swing as a pendulum does yet. Let go of the phone, and hang it so that it cannot twist.</source>
        <translation>Isso ainda não oscila como um pêndulo. Solte o celular e pendure-o de modo que ele não possa girar.</translation>
    </message>
    <message>
        <source>The phone swings in two ways, with periods of %1 s and %2 s.</source>
        <translation>O celular oscila de duas maneiras, com períodos de %1 s e %2 s.</translation>
    </message>
    <message>
        <source>Hang it from two threads, so that it cannot twist.</source>
        <translation>Pendure-o por dois fios, para que ele não possa girar.</translation>
    </message>
    <message>
        <source>Type its length, which tells the swing from the twist.</source>
        <translation>Digite o comprimento, que permite distinguir a oscilação da torção.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle, and that this timing is of that length.</source>
        <translation>Confira o comprimento, do pivô ao centro da esfera, e se esta medição é desse comprimento.</translation>
    </message>
    <message>
        <source>Did you mean %1? Then type the unit too.</source>
        <translation>Você quis dizer %1? Então digite também a unidade.</translation>
    </message>
    <message>
        <source>With %1 m, g would be %2 m/s², so that is no result.</source>
        <translation>Com %1 m, g seria %2 m/s², então esse resultado não vale.</translation>
    </message>
    <message>
        <source>The amplitude is %1 at first, and %2 at last.</source>
        <translation>A amplitude é %1 no início e %2 no fim.</translation>
    </message>
    <message>
        <source>These swings take %1 s. T is for a small swing, which is %2 % quicker.</source>
        <translation>Estas oscilações levam %1 s. T é o de uma oscilação pequena, que é %2 % mais rápida.</translation>
    </message>
    <message>
        <source>The picture hardly tells how wide the swing is, which makes T less sure.</source>
        <translation>A imagem mal permite saber a amplitude da oscilação, o que torna T mais incerto.</translation>
    </message>
    <message>
        <source>The decay constant is %1 per s, and Q is %2.</source>
        <translation>A constante de decaimento é %1 por s, e Q é %2.</translation>
    </message>
    <message>
        <source>It has not died away enough to give the damping.</source>
        <translation>A oscilação não diminuiu o bastante para dar o amortecimento.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Gabarito: %1</translation>
    </message>
    <message>
        <source>Group code</source>
        <translation>Código do grupo</translation>
    </message>
    <message>
        <source>Hand-out %1, the next that you make</source>
        <translation>Distribuição %1, a próxima que você fizer</translation>
    </message>
    <message>
        <source>Copies that name no hand-out beside the group code</source>
        <translation>Cópias que não indicam a distribuição ao lado do código do grupo</translation>
    </message>
    <message>
        <source>Hand-out %1, the latest</source>
        <translation>Distribuição %1, a mais recente</translation>
    </message>
    <message>
        <source>T² against L, for all groups</source>
        <translation>T² versus L, de todos os grupos</translation>
    </message>
    <message>
        <source>No group has a result.</source>
        <translation>Nenhum grupo tem resultado.</translation>
    </message>
    <message>
        <source>An outlier’s readings</source>
        <translation>Leituras de um grupo discrepante</translation>
    </message>
    <message>
        <source>The groups’ values of g</source>
        <translation>Os valores de g dos grupos</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>it has more than %1 rows</source>
        <translation>tem mais de %1 linhas</translation>
    </message>
    <message>
        <source>none of its rows has an ID or an e-mail address</source>
        <translation>nenhuma das linhas tem ID ou endereço de e-mail</translation>
    </message>
    <message>
        <source>a class list needs a row of headings, with Name and either ID or Email</source>
        <translation>uma lista da turma precisa de uma linha de cabeçalho, com Name e também ID ou Email</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Resultados da turma</translation>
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
        <translation>É preciso ter comprimentos em L, e períodos em T ou tempos em t₁.</translation>
    </message>
    <message>
        <source>Its periods do not grow with its lengths.</source>
        <translation>Os períodos não aumentam com os comprimentos.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Não é possível lê-lo: %1.</translation>
    </message>
    <message>
        <source>%1, an outlier</source>
        <translation>%1, discrepante</translation>
    </message>
    <message>
        <source>It has the same readings as %1, so it counts once.</source>
        <translation>Tem as mesmas leituras que %1, por isso conta uma só vez.</translation>
    </message>
    <message>
        <source>A mean needs the results of two groups.</source>
        <translation>Uma média precisa dos resultados de dois grupos.</translation>
    </message>
    <message numerus="yes">
        <source>That is the mean of %n groups, with its standard error.</source>
        <translation>
            <numerusform>Essa é a média de %n grupo, com seu erro padrão.</numerusform>
            <numerusform>Essa é a média de %n grupos, com seu erro padrão.</numerusform>
        </translation>
    </message>
    <message>
        <source>One outlier is left out.</source>
        <translation>Um valor discrepante ficou de fora.</translation>
    </message>
    <message numerus="yes">
        <source>%n outliers are left out.</source>
        <translation>
            <numerusform>%n valor discrepante ficou de fora.</numerusform>
            <numerusform>%n valores discrepantes ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not counted: %1, for the reasons below.</source>
        <translation>Fora da conta: %1, pelos motivos abaixo.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observação</translation>
    </message>
    <message>
        <source>It is an outlier.</source>
        <translation>É um valor discrepante.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Score: %1 out of %2</source>
        <translation>Pontuação: %1 de %2</translation>
    </message>
    <message>
        <source>%1, with some text not marked yet</source>
        <translation>%1, com algum texto ainda não corrigido</translation>
    </message>
    <message>
        <source>You gave no answer.</source>
        <translation>Você não respondeu.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Sua resposta: %1</translation>
    </message>
    <message>
        <source>Mark: %1 out of 1</source>
        <translation>Pontos: %1 de 1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>A resposta correta: %1</translation>
    </message>
    <message>
        <source>No ID or e-mail address, which a class list can give: %1.</source>
        <translation>Sem ID nem e-mail, que uma lista da turma pode fornecer: %1.</translation>
    </message>
    <message>
        <source>No ID or e-mail address, since they match no one or several on the class list: %1.</source>
        <translation>Sem ID nem e-mail, pois não correspondem a ninguém da lista da turma, ou correspondem a vários: %1.</translation>
    </message>
    <message>
        <source>No grade, since their hand-ins have different scores. Leave all but one out: %1.</source>
        <translation>Sem nota, pois suas entregas têm pontuações diferentes. Desconsidere todas, menos uma: %1.</translation>
    </message>
    <message>
        <source>No grade until you have marked all their text: %1.</source>
        <translation>Sem nota até você corrigir todos os textos deles: %1.</translation>
    </message>
    <message>
        <source>Check these grades against the status in the table of marks: %1.</source>
        <translation>Confira estas notas com a situação na tabela de notas: %1.</translation>
    </message>
    <message>
        <source>They sent nothing that can be marked: %1.</source>
        <translation>Não enviaram nada que possa ser corrigido: %1.</translation>
    </message>
    <message>
        <source>On the list, with no hand-in: %1.</source>
        <translation>Na lista, sem entrega: %1.</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; e mais %2</translation>
    </message>
    <message>
        <source>it is no Pendula file</source>
        <translation>não é um arquivo do Pendula</translation>
    </message>
    <message>
        <source>it is a zip within two others. Unpack it</source>
        <translation>é um zip dentro de outros dois. Descompacte-o</translation>
    </message>
    <message>
        <source>it holds no Pendula file</source>
        <translation>não contém nenhum arquivo do Pendula</translation>
    </message>
    <message>
        <source>it is larger than 8 MB, the most that a scene may be</source>
        <translation>tem mais de 8 MB, o máximo para uma cena</translation>
    </message>
    <message>
        <source>its zip holds more than 256 MB. Unpack that</source>
        <translation>o zip contém mais de 256 MB. Descompacte-o</translation>
    </message>
    <message>
        <source>That is a pupils’ copy. Marking needs the teacher’s own file</source>
        <translation>Essa é uma cópia dos alunos. A correção precisa do arquivo do próprio professor</translation>
    </message>
    <message>
        <source>The teacher’s file has no assignment and no lesson</source>
        <translation>O arquivo do professor não tem tarefa nem lição</translation>
    </message>
    <message>
        <source>Question %1 is practice, since pupils could reveal its answer.</source>
        <translation>A questão %1 é de treino, pois os alunos podiam revelar a resposta.</translation>
    </message>
    <message>
        <source>Questions %1 are practice, since pupils could reveal their answers.</source>
        <translation>As questões %1 são de treino, pois os alunos podiam revelar as respostas.</translation>
    </message>
    <message>
        <source>it has no name and no answers</source>
        <translation>não tem nome nem respostas</translation>
    </message>
    <message>
        <source>the same as %1</source>
        <translation>igual a %1</translation>
    </message>
    <message>
        <source>%1 has this name, with other work</source>
        <translation>%1 tem este nome, com outro trabalho</translation>
    </message>
    <message>
        <source>its code is not on the list</source>
        <translation>o código não está na lista</translation>
    </message>
    <message>
        <source>it was not done in a copy that you handed out</source>
        <translation>não foi feita em uma cópia que você distribuiu</translation>
    </message>
    <message>
        <source>it has no assignment and no lesson</source>
        <translation>não tem tarefa nem lição</translation>
    </message>
    <message>
        <source>it is called %1</source>
        <translation>chama-se %1</translation>
    </message>
    <message>
        <source>it asks other questions</source>
        <translation>tem outras questões</translation>
    </message>
    <message>
        <source>its title or its hidden values differ</source>
        <translation>o título ou os valores ocultos são diferentes</translation>
    </message>
    <message>
        <source>it differs in a locked setting: %1</source>
        <translation>difere em uma configuração travada: %1</translation>
    </message>
    <message>
        <source>question %1 was not asked</source>
        <translation>a questão %1 não foi apresentada</translation>
    </message>
    <message>
        <source>question %1 was asked differently</source>
        <translation>a questão %1 foi formulada de outro modo</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Acertos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 · %2 said: %3</source>
        <translation>%1 · resposta de %2: %3</translation>
    </message>
    <message>
        <source>Fewer than half got question %1 right.</source>
        <translation>Menos da metade acertou a questão %1.</translation>
    </message>
    <message>
        <source>Fewer than half got questions %1 right.</source>
        <translation>Menos da metade acertou as questões %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Não usada</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Leituras</translation>
    </message>
    <message>
        <source>A repeat</source>
        <translation>Repetição</translation>
    </message>
    <message>
        <source>An uncertainty</source>
        <translation>Uma incerteza</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>%1 is not a column; the nearest is %2</source>
        <translation>%1 não é uma coluna; a mais parecida é %2</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exato</translation>
    </message>
    <message>
        <source>These values are too large to plot.</source>
        <translation>Estes valores são grandes demais para o gráfico.</translation>
    </message>
    <message>
        <source>Notebook: %1 against %2</source>
        <translation>Caderno: %1 versus %2</translation>
    </message>
    <message>
        <source>Each row of the table becomes a point.</source>
        <translation>Cada linha da tabela vira um ponto.</translation>
    </message>
    <message>
        <source>Record a trial, and it appears here.</source>
        <translation>Registre um ensaio, e ele aparece aqui.</translation>
    </message>
    <message>
        <source>No trial has both of these values.</source>
        <translation>Nenhum ensaio tem esses dois valores.</translation>
    </message>
    <message>
        <source>Residuals of %1</source>
        <translation>Resíduos de %1</translation>
    </message>
    <message>
        <source>Choose a fit with Analyse, above the table.</source>
        <translation>Escolha um ajuste em Analisar, acima da tabela.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Resíduo</translation>
    </message>
    <message>
        <source>it is unclear how much is divided by: add brackets</source>
        <translation>não está claro qual é o divisor: use parênteses</translation>
    </message>
    <message>
        <source>it rests on itself, or on too many other formulas</source>
        <translation>ela depende de si mesma, ou de fórmulas demais</translation>
    </message>
    <message>
        <source>a formula works in SI, and is turned into %1 for you. Add it again without the %2</source>
        <translation>uma fórmula usa o SI e é convertida em %1 para você. Inclua-a de novo sem o %2</translation>
    </message>
    <message>
        <source>this formula gives a number in %1, which cannot be turned into %2</source>
        <translation>esta fórmula dá um número em %1, que não pode ser convertido em %2</translation>
    </message>
    <message>
        <source>A fit needs at least three different means.</source>
        <translation>Um ajuste precisa de pelo menos três médias diferentes.</translation>
    </message>
    <message>
        <source>A fit needs at least three trials.</source>
        <translation>Um ajuste precisa de pelo menos três ensaios.</translation>
    </message>
    <message>
        <source>A fit needs trials that differ across the graph.</source>
        <translation>Um ajuste precisa de ensaios com valores diferentes no eixo horizontal.</translation>
    </message>
    <message>
        <source>A power law needs values above zero.</source>
        <translation>Uma lei de potência precisa de valores maiores que zero.</translation>
    </message>
    <message>
        <source>An exponential needs values above zero.</source>
        <translation>Uma exponencial precisa de valores maiores que zero.</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 não está entre %2</translation>
    </message>
    <message>
        <source>These values are too large for a fit.</source>
        <translation>Estes valores são grandes demais para um ajuste.</translation>
    </message>
    <message>
        <source>The points scatter more than their error bars allow, so the uncertainties are made %1 times as wide.</source>
        <translation>Os pontos se dispersam mais do que as barras de erro permitem, por isso as incertezas são multiplicadas por %1.</translation>
    </message>
    <message>
        <source>The fit is weighted, and its uncertainties come from the error bars.</source>
        <translation>O ajuste é ponderado, e suas incertezas vêm das barras de erro.</translation>
    </message>
    <message>
        <source>Some points have no error bar, so all count the same.</source>
        <translation>Alguns pontos não têm barra de erro, por isso todos têm o mesmo peso.</translation>
    </message>
    <message>
        <source>Ideal instruments leave no scatter. Try Real instruments, under Measure.</source>
        <translation>Instrumentos ideais não deixam dispersão. Experimente Instrumentos reais, em Medir.</translation>
    </message>
    <message>
        <source>All points count the same, and their scatter gives the uncertainties.</source>
        <translation>Todos os pontos têm o mesmo peso, e a dispersão deles dá as incertezas.</translation>
    </message>
    <message>
        <source>slope %1
intercept %2</source>
        <translation>inclinação %1
intercepto %2</translation>
    </message>
    <message>
        <source>power %1
%2 at %3 = %4</source>
        <translation>expoente %1
%2 em %3 = %4</translation>
    </message>
    <message>
        <source>rate %1
%2 at %3 = 0</source>
        <translation>taxa %1
%2 em %3 = 0</translation>
    </message>
    <message>
        <source>per %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>The error bars are too wide for a steepest line.</source>
        <translation>As barras de erro são grandes demais para uma reta de inclinação máxima.</translation>
    </message>
    <message>
        <source>The steepest and shallowest lines need error bars.</source>
        <translation>As retas de inclinação máxima e mínima precisam de barras de erro.</translation>
    </message>
    <message>
        <source>The points scatter too widely for a steepest and a shallowest line.</source>
        <translation>Os pontos estão dispersos demais para retas de inclinação máxima e mínima.</translation>
    </message>
    <message>
        <source>Steepest %1, shallowest %2: half their difference is %3.</source>
        <translation>Inclinação máxima %1, mínima %2: metade da diferença é %3.</translation>
    </message>
    <message>
        <source>No line meets every error bar, so these two use the first and last.</source>
        <translation>Nenhuma reta passa por todas as barras de erro, por isso estas duas usam a primeira e a última.</translation>
    </message>
    <message>
        <source>With this fit, the result can use %1 and %2.</source>
        <translation>Com este ajuste, o resultado pode usar %1 e %2.</translation>
    </message>
    <message>
        <source>The result has no finite value.</source>
        <translation>O resultado não tem valor finito.</translation>
    </message>
    <message>
        <source>With %1 against %2, that formula gives a number in %3, and %4 is in %5. Check what is plotted.</source>
        <translation>Com %1 em função de %2, essa fórmula dá um número em %3, e %4 é em %5. Confira o que está no gráfico.</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>sem unidade</translation>
    </message>
    <message>
        <source>By them, the result is uncertain by %1.</source>
        <translation>Segundo elas, a incerteza do resultado é %1.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>slope %1, so %2 = %3 = %4</source>
        <translation>inclinação %1, logo %2 = %3 = %4</translation>
    </message>
    <message>
        <source>Best line, weighted: %1</source>
        <translation>Melhor reta, ponderada: %1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>Melhor reta: %1</translation>
    </message>
    <message>
        <source>Steepest line: %1</source>
        <translation>Reta mais inclinada: %1</translation>
    </message>
    <message>
        <source>Shallowest line: %1</source>
        <translation>Reta menos inclinada: %1</translation>
    </message>
    <message>
        <source>Uncertainty: (%1 − %2) / 2 = %3</source>
        <translation>Incerteza: (%1 − %2) / 2 = %3</translation>
    </message>
    <message>
        <source>The best line’s own standard error gives %1. That is larger, so it is used.</source>
        <translation>O erro padrão da própria melhor reta dá %1. Como esse valor é maior, ele é o usado.</translation>
    </message>
    <message>
        <source>Uncertainty: the best line’s standard error gives %1.</source>
        <translation>Incerteza: o erro padrão da melhor reta dá %1.</translation>
    </message>
    <message>
        <source>%1 is not a key such as own1</source>
        <translation>%1 não é uma chave como own1</translation>
    </message>
    <message>
        <source>a formula’s uncertainty follows from those of its columns</source>
        <translation>a incerteza de uma fórmula decorre das incertezas das colunas usadas</translation>
    </message>
    <message>
        <source>an uncertainty cannot be below zero</source>
        <translation>uma incerteza não pode ser menor que zero</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>ensaio %1</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>%1 tem mais de %2 itens</translation>
    </message>
    <message>
        <source>That looks like the time of ten swings. Divide it by ten to get the period.</source>
        <translation>Isso parece o tempo de dez oscilações. Divida-o por dez para obter o período.</translation>
    </message>
    <message>
        <source>Did you time half swings? One whole swing is there and back.</source>
        <translation>Você cronometrou meias oscilações? Uma oscilação completa é ida e volta.</translation>
    </message>
    <message>
        <source>Is the length in centimetres? It must be in metres, so 50 cm is 0.50 m.</source>
        <translation>O comprimento está em centímetros? Ele deve estar em metros: 50 cm são 0,50 m.</translation>
    </message>
    <message>
        <source>One timing is far from another. Was it of half swings, or mistyped?</source>
        <translation>Um tempo está muito longe de outro. Foi de meias oscilações, ou houve erro de digitação?</translation>
    </message>
    <message numerus="yes">
        <source>That looks like the time of one swing. Each timing is of %n swings.</source>
        <translation>
            <numerusform>Isso parece o tempo de uma oscilação. Cada tempo medido é de %n oscilação.</numerusform>
            <numerusform>Isso parece o tempo de uma oscilação. Cada tempo medido é de %n oscilações.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is the length in millimetres? It must be in metres, so 500 mm is 0.500 m.</source>
        <translation>O comprimento está em milímetros? Ele deve estar em metros: 500 mm são 0,500 m.</translation>
    </message>
    <message>
        <source>Did you time %1 swings? The sheet divides by %2.</source>
        <translation>Você cronometrou %1 oscilações? A ficha divide por %2.</translation>
    </message>
    <message>
        <source>The length and the period do not go together. Check both, and the count of swings.</source>
        <translation>O comprimento e o período não combinam. Confira os dois e a contagem das oscilações.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>Rows %1</source>
        <translation>Linhas %1</translation>
    </message>
    <message>
        <source>Did you divide the time of ten swings by ten?</source>
        <translation>Você dividiu por dez o tempo de dez oscilações?</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so a sign in column %1 is lost. Save it as CSV in UTF-8, or copy its cells and paste them</source>
        <translation>não está salvo em UTF-8, por isso um símbolo da coluna %1 se perdeu. Salve-o como CSV em UTF-8, ou copie as células e cole-as</translation>
    </message>
    <message>
        <source>%1: %2 is not a number</source>
        <translation>%1: %2 não é um número</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leitura</translation>
    </message>
    <message>
        <source>column %1 has no readings of its kind before it</source>
        <translation>a coluna %1 não tem leituras do mesmo tipo antes dela</translation>
    </message>
    <message>
        <source>it has no column of readings</source>
        <translation>não tem nenhuma coluna de leituras</translation>
    </message>
    <message>
        <source>a lab sheet has three timings, and column %1 is one more</source>
        <translation>uma ficha de laboratório tem três tempos, e a coluna %1 é um a mais</translation>
    </message>
    <message>
        <source>row %1 has more than %2 characters of words</source>
        <translation>a linha %1 tem mais de %2 caracteres de texto</translation>
    </message>
    <message numerus="yes">
        <source>Each time is taken to be that of %n swings.</source>
        <translation>
            <numerusform>Cada tempo é considerado o de %n oscilação.</numerusform>
            <numerusform>Cada tempo é considerado o de %n oscilações.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 columns are repeats of %2.</source>
        <translation>%1 colunas são repetições de %2.</translation>
    </message>
    <message>
        <source>Each blank cell of %1 repeats the one above.</source>
        <translation>Cada célula em branco de %1 repete a de cima.</translation>
    </message>
    <message>
        <source>it has more columns than can be typed in from that cell on</source>
        <translation>tem mais colunas do que é possível preencher a partir dessa célula</translation>
    </message>
    <message>
        <source>%1 is not a unit of %2</source>
        <translation>%1 não é uma unidade de %2</translation>
    </message>
    <message>
        <source>Pasted into %1.</source>
        <translation>Colado em %1.</translation>
    </message>
    <message>
        <source>T of B</source>
        <translation>T de B</translation>
    </message>
    <message>
        <source>Period of B</source>
        <translation>Período de B</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Cronôm.</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Cronômetro</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Régua</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Braço</translation>
    </message>
    <message>
        <source>Protractor</source>
        <translation>Transferidor</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>θ₁ now</source>
        <translation>θ₁ atual</translation>
    </message>
    <message>
        <source>Present angle of rod 1</source>
        <translation>Ângulo atual da haste 1</translation>
    </message>
    <message>
        <source>Tip speed</source>
        <translation>Vel. da ponta</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Energy error</source>
        <translation>Erro de energia</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separação</translation>
    </message>
    <message>
        <source>Split time of A and B</source>
        <translation>Instante da separação de A e B</translation>
    </message>
    <message>
        <source>Amplitude, by the decay meter</source>
        <translation>Amplitude, pelo medidor de decaimento</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Decaimento</translation>
    </message>
    <message>
        <source>Decay constant</source>
        <translation>Constante de decaimento</translation>
    </message>
    <message>
        <source>Quality factor Q</source>
        <translation>Fator de qualidade Q</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Oscilações</translation>
    </message>
    <message>
        <source>Swings on the stopwatch</source>
        <translation>Oscilações no cronômetro</translation>
    </message>
    <message>
        <source>Live error</source>
        <translation>Erro ao vivo</translation>
    </message>
    <message>
        <source>Uncertainty of a period that was timed live</source>
        <translation>Incerteza de um período medido ao vivo</translation>
    </message>
    <message>
        <source>Mean of the timings</source>
        <translation>Média dos tempos</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>%1 of B</source>
        <translation>%1 de B</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Vibração</translation>
    </message>
    <message>
        <source>Amplitude of a bounce, by the decay meter</source>
        <translation>Amplitude de uma vibração, pelo medidor de decaimento</translation>
    </message>
    <message>
        <source>From the pivot to the centre of mass</source>
        <translation>Do pivô ao centro de massa</translation>
    </message>
    <message>
        <source>A camera followed the bob.</source>
        <translation>Uma câmera acompanhou a esfera.</translation>
    </message>
    <message>
        <source>A phone was the bob, and its gyroscope recorded the swings.</source>
        <translation>Um celular fez o papel da esfera, e seu giroscópio registrou as oscilações.</translation>
    </message>
    <message>
        <source>A fit to the swings gives the period, corrected to that of a small swing.</source>
        <translation>Um ajuste às oscilações dá o período, corrigido para o de uma oscilação pequena.</translation>
    </message>
    <message>
        <source>The motion is computed by %1.</source>
        <translation>O movimento é calculado por %1.</translation>
    </message>
    <message>
        <source>Whole swings are timed by hand, with a stopwatch.</source>
        <translation>Oscilações completas são medidas à mão, com um cronômetro.</translation>
    </message>
    <message>
        <source>A gate gives the period to %1, with a scatter of %2.</source>
        <translation>Um fotossensor dá o período com resolução de %1 e dispersão de %2.</translation>
    </message>
    <message>
        <source>An ideal gate gives the period.</source>
        <translation>Um fotossensor ideal dá o período.</translation>
    </message>
    <message>
        <source>The ruler reads to %1, with a scatter of %2.</source>
        <translation>A régua tem resolução de %1 e dispersão de %2.</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Ensaio %1</translation>
    </message>
    <message>
        <source>Trials %1</source>
        <translation>Ensaios %1</translation>
    </message>
    <message>
        <source>Phase space, tip</source>
        <translation>Espaço de fase, ponta</translation>
    </message>
    <message>
        <source>Phase space, rod %1</source>
        <translation>Espaço de fase, haste %1</translation>
    </message>
    <message>
        <source>%1 against time</source>
        <translation>%1 versus tempo</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>%1 and energy</source>
        <translation>%1 e energia</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>separatrix, undriven</source>
        <translation>separatriz, sem excitação</translation>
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
        <translation>Execução %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Agora: %1</translation>
    </message>
    <message>
        <source>Spectrum of %1</source>
        <translation>Espectro de %1</translation>
    </message>
    <message>
        <source>The spring is too quick for the spectrum, which goes up to %1 Hz.</source>
        <translation>A mola é rápida demais para o espectro, que vai até %1 Hz.</translation>
    </message>
    <message>
        <source>This does not vary, so it has no spectrum.</source>
        <translation>Isto não varia, por isso não tem espectro.</translation>
    </message>
    <message>
        <source>A spectrum needs at least three whole swings of this quantity.</source>
        <translation>Um espectro precisa de pelo menos três oscilações completas desta grandeza.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Column %1 is headed %2, which its numbers cannot be in. Is it right to read it as “%3”?</source>
        <translation>A coluna %1 tem o cabeçalho %2, unidade em que seus números não podem estar. Está certo lê-la como “%3”?</translation>
    </message>
    <message>
        <source>The assignment has locked or hidden settings that a fit would change. Open another scene first.</source>
        <translation>A tarefa travou ou ocultou configurações que um ajuste alteraria. Abra primeiro outra cena.</translation>
    </message>
    <message>
        <source>This is a poor fit: the model misses by %1 % of the swing. Check what the columns are taken for. Or the pendulum may wobble, or the readings be noisy.</source>
        <translation>Este ajuste está ruim: o modelo erra por %1 % da oscilação. Confira como as colunas foram interpretadas. Ou então o pêndulo pode estar bamboleando, ou as leituras podem ter ruído.</translation>
    </message>
    <message>
        <source>The swing does not die away steadily enough to give Q. If something drives it, the result is wrong.</source>
        <translation>A oscilação não diminui com regularidade suficiente para dar Q. Se algo a estiver forçando, o resultado está errado.</translation>
    </message>
    <message>
        <source>These readings hardly tell how wide the swing is, which makes the result less sure.</source>
        <translation>Estas leituras mal permitem saber a amplitude da oscilação, o que torna o resultado mais incerto.</translation>
    </message>
    <message>
        <source>The record ends before the prediction fails, so that may hold for longer.</source>
        <translation>O registro termina antes de a previsão falhar, então ela pode valer por mais tempo.</translation>
    </message>
    <message>
        <source>The upper link’s mass lies nearer to its pivot than a rod’s, so the scene only comes near to the fit.</source>
        <translation>A massa do elo de cima fica mais perto do pivô que a de uma haste, por isso a cena apenas se aproxima do ajuste.</translation>
    </message>
    <message>
        <source>With no gravity, nothing swings. Give its value, or the length.</source>
        <translation>Sem gravidade, nada oscila. Informe o valor dela ou o comprimento.</translation>
    </message>
    <message>
        <source>%1 (poor fit)</source>
        <translation>%1 (ajuste ruim)</translation>
    </message>
    <message>
        <source>For a length of %1 ± %2 m.</source>
        <translation>Para um comprimento de %1 ± %2 m.</translation>
    </message>
    <message>
        <source>That is the effective length, for g = %1 m/s².</source>
        <translation>Esse é o comprimento efetivo, para g = %1 m/s².</translation>
    </message>
    <message>
        <source>That is from the pivot to the joint, for g = %1 m/s².</source>
        <translation>Essa é a distância do pivô à junta, para g = %1 m/s².</translation>
    </message>
    <message>
        <source>Its small swings take %1 s and %2 s.</source>
        <translation>Suas pequenas oscilações levam %1 s e %2 s.</translation>
    </message>
    <message>
        <source>Started afresh at other moments, the model typically stays within 10° for %1 s.</source>
        <translation>Reiniciado em outros instantes, o modelo costuma ficar dentro de 10° por %1 s.</translation>
    </message>
    <message>
        <source>The run that is shown stays within 10° for %1 s.</source>
        <translation>A execução mostrada fica dentro de 10° por %1 s.</translation>
    </message>
    <message>
        <source>The masses in the scene are not measured: many others move alike.</source>
        <translation>As massas da cena não foram medidas: muitas outras dão o mesmo movimento.</translation>
    </message>
    <message>
        <source>A small swing takes %1 s.</source>
        <translation>Uma oscilação pequena leva %1 s.</translation>
    </message>
    <message>
        <source>Q is %1 at first, and %2 at last.</source>
        <translation>Q é %1 no início e %2 no fim.</translation>
    </message>
    <message>
        <source>The fit missed by %1, as a root mean square.</source>
        <translation>O ajuste errou por %1, em média quadrática.</translation>
    </message>
    <message>
        <source>Over short stretches, the fit missed by %1. In a whole run, small errors of the model and of its start add up.</source>
        <translation>Em trechos curtos, o ajuste errou por %1. Em uma execução inteira, pequenos erros do modelo e da partida se acumulam.</translation>
    </message>
    <message>
        <source>it is longer than ten minutes. Trim it to the swings that you need</source>
        <translation>tem mais de dez minutos. Corte-o, deixando só as oscilações de que você precisa</translation>
    </message>
    <message>
        <source>The readings may be sideways, and not a height or a tension.</source>
        <translation>As leituras podem ser laterais, e não de altura ou de tração.</translation>
    </message>
    <message>
        <source>They are sideways</source>
        <translation>São laterais</translation>
    </message>
    <message>
        <source>The readings may be a height or a tension, which repeats twice in a swing.</source>
        <translation>As leituras podem ser de altura ou de tração, que se repetem duas vezes por oscilação.</translation>
    </message>
    <message>
        <source>They are a height or a tension</source>
        <translation>São de altura ou de tração</translation>
    </message>
    <message>
        <source>It may play at its true speed.</source>
        <translation>O vídeo pode estar na velocidade real.</translation>
    </message>
    <message>
        <source>It may be slow motion, %1 times slower than life.</source>
        <translation>Pode ser câmera lenta, %1 vezes mais lenta que a realidade.</translation>
    </message>
    <message>
        <source>It is not slow motion</source>
        <translation>Não é câmera lenta</translation>
    </message>
    <message>
        <source>It is slowed %1 times</source>
        <translation>Está %1 vezes mais lento</translation>
    </message>
    <message>
        <source>The length is %1 m</source>
        <translation>O comprimento é %1 m</translation>
    </message>
    <message>
        <source>The length may have been meant in cm.</source>
        <translation>Talvez o comprimento esteja em cm.</translation>
    </message>
    <message>
        <source>The length may have been meant in mm.</source>
        <translation>Talvez o comprimento esteja em mm.</translation>
    </message>
    <message>
        <source>The length may have been meant in inches.</source>
        <translation>Talvez o comprimento esteja em polegadas.</translation>
    </message>
    <message>
        <source>The length may have been meant in feet.</source>
        <translation>Talvez o comprimento esteja em pés.</translation>
    </message>
    <message>
        <source>The length’s decimal mark may have slipped.</source>
        <translation>Talvez o separador decimal do comprimento esteja no lugar errado.</translation>
    </message>
    <message>
        <source>With that length, g would be %1 times the expected %2 m/s², so that is no result.</source>
        <translation>Com esse comprimento, g seria %1 vezes o valor esperado de %2 m/s², então esse resultado não vale.</translation>
    </message>
    <message>
        <source>Check the length, from the pivot to the bob’s middle.</source>
        <translation>Confira o comprimento, do pivô ao centro da esfera.</translation>
    </message>
    <message>
        <source>The swing does not die away, so a drive may set its period.</source>
        <translation>A oscilação não diminui, então uma excitação pode estar impondo o período.</translation>
    </message>
    <message>
        <source>Check the unit of time too. A rod or a rule swings faster than a bob on a thread as long.</source>
        <translation>Confira também a unidade de tempo. Uma haste ou uma régua oscila mais rápido que uma esfera em um fio do mesmo comprimento.</translation>
    </message>
    <message>
        <source>Find the length instead</source>
        <translation>Achar o comprimento em vez disso</translation>
    </message>
    <message>
        <source>Its x and y do not lie on a circle. For a very small swing, use x alone.</source>
        <translation>Os valores de x e y não ficam sobre uma circunferência. Para uma oscilação muito pequena, use apenas x.</translation>
    </message>
    <message>
        <source>The bob does not keep to a circle. The camera may have moved, or this is no pendulum.</source>
        <translation>A esfera não segue uma circunferência. A câmera pode ter se movido, ou isto não é um pêndulo.</translation>
    </message>
    <message>
        <source>Its x and y do not tell where the pivot is, so only the motion from side to side is used.</source>
        <translation>Os valores de x e y não indicam onde está o pivô, por isso só o movimento lateral é usado.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned and cut to %2, which cover %3 s.</source>
        <translation>As %1 linhas foram espaçadas e cortadas, restando %2, que cobrem %3 s.</translation>
    </message>
    <message>
        <source>Its %1 rows are thinned to %2.</source>
        <translation>As %1 linhas foram espaçadas, restando %2.</translation>
    </message>
    <message>
        <source>The second angle is taken to be measured from the first link.</source>
        <translation>Considera-se que o segundo ângulo é medido a partir do primeiro elo.</translation>
    </message>
    <message>
        <source>It takes one angle, rate or sensor; two angles in a known unit; or x and y of one or two bobs.</source>
        <translation>É preciso um ângulo, uma velocidade angular ou um sensor; dois ângulos em uma unidade conhecida; ou x e y de uma ou duas esferas.</translation>
    </message>
    <message>
        <source>The whole picture moves, so the camera was not still. Stand it on something, and film again.</source>
        <translation>A imagem inteira se move, portanto a câmera não estava parada. Apoie-a em algo e filme de novo.</translation>
    </message>
    <message>
        <source>Nothing that moves could be followed from there. Tap the middle of the bob.</source>
        <translation>Não foi possível rastrear nada em movimento a partir dali. Toque no centro da esfera.</translation>
    </message>
    <message>
        <source>The bob was lost in %1 of %2 frames, which are left out.</source>
        <translation>A esfera foi perdida em %1 de %2 quadros, que ficam de fora.</translation>
    </message>
    <message>
        <source>It is taken to play %1 times slower than life.</source>
        <translation>Considera-se que o vídeo é %1 vezes mais lento que a realidade.</translation>
    </message>
    <message>
        <source>It has under two whole swings, which is too few to fit. Record ten or more.</source>
        <translation>Há menos de duas oscilações completas, o que é pouco para um ajuste. Registre dez ou mais.</translation>
    </message>
    <message>
        <source>The swing grows or is kept up, so something drives it or pushes it again, and its period need not be its own. Keep only one free swing.</source>
        <translation>A oscilação cresce ou se mantém, portanto algo a força ou volta a empurrá-la, e o período pode não ser o natural. Deixe apenas um trecho de oscilação livre.</translation>
    </message>
    <message>
        <source>The middle of the swing wanders, so the camera or the pivot moved. Keep both still.</source>
        <translation>O centro da oscilação se desloca, portanto a câmera ou o pivô se moveu. Mantenha os dois parados.</translation>
    </message>
    <message>
        <source>Its middle sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. If it is one, take its column for that.</source>
        <translation>O valor central desce à medida que a oscilação diminui, como o de uma altura ou de uma tração. Essas se repetem duas vezes por oscilação. Se for o caso, indique isso para a coluna.</translation>
    </message>
    <message>
        <source>That would be a pendulum of under 1 cm or over 100 m, or a gravity of over 300 m/s². Check the unit of time, and the rate.</source>
        <translation>Isso seria um pêndulo de menos de 1 cm ou mais de 100 m, ou uma gravidade de mais de 300 m/s². Confira a unidade de tempo e a taxa de amostragem.</translation>
    </message>
    <message>
        <source>These readings do not swing as a pendulum does. Check what each column is taken for.</source>
        <translation>Estas leituras não oscilam como um pêndulo. Confira como cada coluna foi interpretada.</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Câmera lenta</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>It has several runs, and they differ. Which is to be fitted?</source>
        <translation>Há várias séries, e elas são diferentes. Qual deve ser ajustada?</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so the unit of column %1 is lost. Save it as UTF-8, or say what the column is.</source>
        <translation>O arquivo não está salvo em UTF-8, por isso a unidade da coluna %1 se perdeu. Salve-o em UTF-8, ou diga o que é a coluna.</translation>
    </message>
    <message>
        <source>The middle of column %1 sinks as it dies away, as that of a height or a tension does. Those repeat twice in a swing. What is it?</source>
        <translation>O valor central da coluna %1 desce à medida que a oscilação diminui, como o de uma altura ou de uma tração. Essas se repetem duas vezes por oscilação. O que é essa coluna?</translation>
    </message>
    <message>
        <source>The numbers in column %1 do not suit its heading or unit. What is it?</source>
        <translation>Os números da coluna %1 não combinam com o cabeçalho ou a unidade. O que é essa coluna?</translation>
    </message>
    <message>
        <source>Column %1 may be several things, which give different answers. What is it?</source>
        <translation>A coluna %1 pode ser várias coisas, que dão respostas diferentes. O que ela é?</translation>
    </message>
    <message>
        <source>Column %1 alone</source>
        <translation>Só a coluna %1</translation>
    </message>
    <message>
        <source>Each of its two angles swings as a single pendulum does. Are they two runs, or the links of a double pendulum?</source>
        <translation>Cada um dos dois ângulos oscila como um pêndulo simples. São duas séries, ou os elos de um pêndulo duplo?</translation>
    </message>
    <message>
        <source>A double pendulum</source>
        <translation>Um pêndulo duplo</translation>
    </message>
    <message>
        <source>It has several runs, which agree. The uncertainty covers them all.</source>
        <translation>Há várias séries, que concordam entre si. A incerteza abrange todas.</translation>
    </message>
    <message>
        <source>Column %1 could be read in other ways, which adds %2 % to the uncertainty. A unit in its heading would settle that.</source>
        <translation>A coluna %1 poderia ser lida de outros modos, o que acrescenta %2 % à incerteza. Uma unidade no cabeçalho resolveria isso.</translation>
    </message>
    <message>
        <source>Open readings or a video with Measure, under Real pendulum.</source>
        <translation>Abra leituras ou um vídeo em Medir, na opção Pêndulo real.</translation>
    </message>
    <message>
        <source>Simulated readings and the model</source>
        <translation>Leituras simuladas e o modelo</translation>
    </message>
    <message>
        <source>Readings and the model</source>
        <translation>Leituras e o modelo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Resíduos</translation>
    </message>
    <message>
        <source>There is nothing to compare here. The model needs as many links as the readings, and no drive.</source>
        <translation>Não há nada para comparar aqui. O modelo precisa ter tantos elos quanto as leituras, e nenhuma excitação.</translation>
    </message>
    <message>
        <source>Typical miss %1</source>
        <translation>Desvio típico %1</translation>
    </message>
    <message>
        <source>Simulated readings</source>
        <translation>Leituras simuladas</translation>
    </message>
    <message>
        <source>Real pendulum</source>
        <translation>Pêndulo real</translation>
    </message>
    <message>
        <source>its times should rise, and stay under a million seconds</source>
        <translation>os tempos devem ser crescentes e ficar abaixo de um milhão de segundos</translation>
    </message>
    <message>
        <source>%1 is not a unit like %2</source>
        <translation>%1 não é uma unidade como %2</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>graus</translation>
    </message>
    <message>
        <source>radians</source>
        <translation>radianos</translation>
    </message>
    <message>
        <source>an unknown unit</source>
        <translation>unidade desconhecida</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>Tempo em %1</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Número do quadro</translation>
    </message>
    <message>
        <source>Angle in %1</source>
        <translation>Ângulo em %1</translation>
    </message>
    <message>
        <source>Rate in %1</source>
        <translation>Vel. angular em %1</translation>
    </message>
    <message>
        <source>Acceleration without g, in %1</source>
        <translation>Aceleração sem g, em %1</translation>
    </message>
    <message>
        <source>Sideways position, or a raw sensor</source>
        <translation>Posição lateral, ou sensor bruto</translation>
    </message>
    <message>
        <source>Height, or tension</source>
        <translation>Altura, ou tração</translation>
    </message>
    <message>
        <source>x of the bob</source>
        <translation>x da esfera</translation>
    </message>
    <message>
        <source>y of the bob</source>
        <translation>y da esfera</translation>
    </message>
    <message>
        <source>Angle of the lower link</source>
        <translation>Ângulo do elo de baixo</translation>
    </message>
    <message>
        <source>x of the lower bob</source>
        <translation>x da esfera de baixo</translation>
    </message>
    <message>
        <source>y of the lower bob</source>
        <translation>y da esfera de baixo</translation>
    </message>
    <message>
        <source>, run %1</source>
        <translation>, série %1</translation>
    </message>
    <message>
        <source>%1 should be NAME=N, with N from 1 to %2</source>
        <translation>%1 deve ser NAME=N, com N de 1 a %2</translation>
    </message>
    <message>
        <source>run=N needs the column of the time too, as in t=1</source>
        <translation>run=N precisa também da coluna do tempo, como em t=1</translation>
    </message>
    <message>
        <source>One row whose time is out of order is left out.</source>
        <translation>Uma linha com o tempo fora de ordem ficou de fora.</translation>
    </message>
    <message numerus="yes">
        <source>%n rows whose times are out of order are left out.</source>
        <translation>
            <numerusform>%n linha com o tempo fora de ordem ficou de fora.</numerusform>
            <numerusform>%n linhas com o tempo fora de ordem ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its clock does not start %1 times.</source>
        <translation>A contagem do tempo não começa %1 vezes.</translation>
    </message>
    <message>
        <source>Its clock starts %1 times, and run %2 is used.</source>
        <translation>A contagem do tempo começa %1 vezes, e a série %2 é a usada.</translation>
    </message>
    <message>
        <source>Its times are rounded, so the rows are taken to be evenly spaced.</source>
        <translation>Os tempos estão arredondados, por isso as linhas são consideradas igualmente espaçadas.</translation>
    </message>
    <message>
        <source>It is not saved as UTF-8, so %1 at %2 cannot be read. Save it as UTF-8.</source>
        <translation>O arquivo não está salvo em UTF-8, por isso não é possível ler %1 na %2. Salve-o em UTF-8.</translation>
    </message>
    <message>
        <source>Many cells are no numbers, such as %1 at %2.</source>
        <translation>Muitas células não são números, como %1 na %2.</translation>
    </message>
    <message>
        <source>Rows that are no numbers are left out, the first at %1.</source>
        <translation>As linhas que não são números ficam de fora, a primeira na %1.</translation>
    </message>
    <message>
        <source>A lone reading of %1 is left out.</source>
        <translation>Uma leitura isolada de %1 ficou de fora.</translation>
    </message>
    <message>
        <source>%1 rows that read %2 are taken for gaps, and left out.</source>
        <translation>%1 linhas com o valor %2 são consideradas lacunas e ficam de fora.</translation>
    </message>
    <message>
        <source>Two columns are taken for the same thing.</source>
        <translation>Duas colunas foram interpretadas como a mesma coisa.</translation>
    </message>
    <message>
        <source>The sensor hangs askew, so its axes are combined.</source>
        <translation>O sensor está pendurado torto, por isso seus eixos são combinados.</translation>
    </message>
    <message>
        <source>No column is taken for an angle, a position, a rate or an acceleration.</source>
        <translation>Nenhuma coluna foi interpretada como ângulo, posição, velocidade angular ou aceleração.</translation>
    </message>
    <message>
        <source>How many are there in a second?</source>
        <translation>Quantos há em um segundo?</translation>
    </message>
    <message>
        <source>It has its own times, so the rate is not used.</source>
        <translation>A tabela tem seus próprios tempos, por isso a taxa de amostragem não é usada.</translation>
    </message>
    <message>
        <source>Its newest row is first, so it is read from the end.</source>
        <translation>A linha mais recente vem primeiro, por isso a tabela é lida a partir do fim.</translation>
    </message>
    <message>
        <source>Column %1 counts frames or ticks, and not a known unit of time.</source>
        <translation>A coluna %1 conta quadros ou pulsos, e não uma unidade de tempo conhecida.</translation>
    </message>
    <message>
        <source>The times in column %1 do not rise, so only its rows can be counted.</source>
        <translation>Os tempos da coluna %1 não são crescentes, por isso só é possível contar as linhas.</translation>
    </message>
    <message>
        <source>%1 at %2 is not a time, so only the rows can be counted.</source>
        <translation>%1 na %2 não é um tempo, por isso só é possível contar as linhas.</translation>
    </message>
    <message>
        <source>It has no time in it, only rows.</source>
        <translation>A tabela não tem tempos, apenas linhas.</translation>
    </message>
    <message>
        <source>The pivot is at the centre of mass, so the rod does not swing.</source>
        <translation>O pivô está no centro de massa, por isso a haste não oscila.</translation>
    </message>
    <message>
        <source>The centre of mass is h = %1 below the pivot. The equivalent length is %2.</source>
        <translation>O centro de massa está h = %1 abaixo do pivô. O comprimento equivalente é %2.</translation>
    </message>
    <message>
        <source>The rod now hangs the other way up.</source>
        <translation>A haste agora fica pendurada de cabeça para baixo.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>theory, without drag</source>
        <translation>teoria, sem arrasto</translation>
    </message>
    <message>
        <source>small-angle, not shaken</source>
        <translation>ângulo pequeno, sem sacudir</translation>
    </message>
    <message>
        <source>small-angle, damping only</source>
        <translation>ângulo pequeno, só amortecimento</translation>
    </message>
    <message>
        <source>small-angle</source>
        <translation>ângulo pequeno</translation>
    </message>
    <message>
        <source>It is hidden. Time the swings yourself.</source>
        <translation>Está oculto. Cronometre você mesmo as oscilações.</translation>
    </message>
    <message>
        <source>A real gate: each trial gets a new reading</source>
        <translation>Fotossensor real: cada ensaio tem uma nova leitura</translation>
    </message>
    <message>
        <source>A: %1
B: %2</source>
        <translation>A: %1
B: %2</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Oscilação</translation>
    </message>
    <message>
        <source>Amplitude %1</source>
        <translation>Amplitude %1</translation>
    </message>
    <message>
        <source>Decay %1 per s</source>
        <translation>Decaimento %1 por s</translation>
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
        <translation>Trabalho</translation>
    </message>
    <message>
        <source>Energy of %1 (J)</source>
        <translation>Energia de %1 (J)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>Energia (J)</translation>
    </message>
    <message>
        <source>this picture holds no scene; only a PNG exported by Pendula does</source>
        <translation>esta imagem não contém uma cena; só um PNG exportado pelo Pendula contém</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Não é possível abrir %1: %2</translation>
    </message>
    <message>
        <source>Cannot make the picture: %1</source>
        <translation>Não é possível criar a imagem: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: a scene may not pass 8 MB. Delete some trials</source>
        <translation>Não é possível gravar %1: uma cena não pode passar de 8 MB. Exclua alguns ensaios</translation>
    </message>
    <message>
        <source>%1 is now read as it is written; Pendula used to take it for %2</source>
        <translation>%1 agora é lido como está escrito; antes o Pendula o interpretava como %2</translation>
    </message>
    <message>
        <source>%1 is taken for %2, as it used to be, since the file cannot be read as it is written</source>
        <translation>%1 é interpretado como %2, como antes, pois o arquivo não pode ser lido como está escrito</translation>
    </message>
    <message>
        <source>%1 is not a lesson; there are %2</source>
        <translation>%1 não é uma lição; as que existem são %2</translation>
    </message>
    <message>
        <source>%1 is not a preset; choose from %2</source>
        <translation>%1 não é uma predefinição; escolha entre %2</translation>
    </message>
    <message>
        <source>it was made by a newer Pendula (scene version %1). Update Pendula to open it</source>
        <translation>foi criado por um Pendula mais novo (versão de cena %1). Atualize o Pendula para abri-lo</translation>
    </message>
    <message>
        <source>there is no scene version %1</source>
        <translation>não existe a versão de cena %1</translation>
    </message>
    <message>
        <source>it is not a scene: &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>não é uma cena: &quot;format&quot; deveria ser &quot;%1&quot;</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>caderno</translation>
    </message>
    <message>
        <source>assignment</source>
        <translation>tarefa</translation>
    </message>
    <message>
        <source>readings</source>
        <translation>leituras</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>rascunho</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lição</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>progresso</translation>
    </message>
    <message>
        <source>it holds no scene, which would start with &quot;%1&quot;</source>
        <translation>não contém uma cena, que começaria com &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is cut short: a whole scene ends with &quot;;end&quot;</source>
        <translation>está incompleto: uma cena inteira termina com &quot;;end&quot;</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value is used</source>
        <translation>%1 aparece duas vezes; vale o último valor</translation>
    </message>
    <message>
        <source>some of its characters have been changed or lost</source>
        <translation>alguns caracteres foram alterados ou perdidos</translation>
    </message>
    <message>
        <source>Cannot open this link: %1</source>
        <translation>Não é possível abrir este link: %1</translation>
    </message>
    <message>
        <source>%1 is not the address of a web site</source>
        <translation>%1 não é o endereço de um site</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Start from a preset, in place of FILE.</source>
        <translation>Começa com uma predefinição, em vez de FILE.</translation>
    </message>
    <message>
        <source>Set a parameter, as in theta1=90deg. May be repeated.</source>
        <translation>Define um parâmetro, como em theta1=90deg. Pode ser repetido.</translation>
    </message>
    <message>
        <source>%1 is one argument too many: give one FILE</source>
        <translation>%1 é um argumento a mais: informe um só FILE</translation>
    </message>
    <message>
        <source>Give FILE or --preset, not both</source>
        <translation>Informe FILE ou --preset, não os dois</translation>
    </message>
    <message>
        <source>Warning about %1: %2</source>
        <translation>Aviso sobre %1: %2</translation>
    </message>
    <message>
        <source>%1: the assignment has locked it</source>
        <translation>%1: a tarefa travou esse valor</translation>
    </message>
    <message>
        <source>--%1: %2 should be like 1366x768, each side from %3 to %4 px</source>
        <translation>--%1: %2 deve ser como 1366x768, com cada lado de %3 a %4 px</translation>
    </message>
    <message>
        <source>the activity now has other questions</source>
        <translation>a atividade agora tem outras questões</translation>
    </message>
    <message>
        <source>Pendulums for the classroom, from one link to chaos in five.</source>
        <translation>Pêndulos para a sala de aula, de um elo ao caos com cinco.</translation>
    </message>
    <message>
        <source>A scene, a PNG exported by Pendula, a table or a video.</source>
        <translation>Uma cena, um PNG exportado pelo Pendula, uma tabela ou um vídeo.</translation>
    </message>
    <message>
        <source>The size of the window in px.</source>
        <translation>O tamanho da janela em px.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Ocupa a tela inteira.</translation>
    </message>
    <message>
        <source>Open every scene paused.</source>
        <translation>Abre todas as cenas em pausa.</translation>
    </message>
    <message>
        <source>Save a picture of the window, and exit.</source>
        <translation>Salva uma imagem da janela e sai.</translation>
    </message>
    <message>
        <source>The simulated time of that picture.</source>
        <translation>O tempo simulado dessa imagem.</translation>
    </message>
    <message>
        <source>
Examples:
</source>
        <translation>
Exemplos:
</translation>
    </message>
    <message>
        <source>--screenshot: %1 should end in .png</source>
        <translation>--screenshot: %1 deve terminar em .png</translation>
    </message>
    <message>
        <source>--at goes with --screenshot</source>
        <translation>--at é usado com --screenshot</translation>
    </message>
    <message>
        <source>There is no display to open a window on. --screenshot and pendula-cli need none</source>
        <translation>Não há tela onde abrir uma janela. --screenshot e pendula-cli não precisam de uma</translation>
    </message>
    <message>
        <source>The window could not be loaded; the lines above say what is missing</source>
        <translation>Não foi possível carregar a janela; as linhas acima dizem o que falta</translation>
    </message>
    <message>
        <source>The browser has not kept that scene. Any work in it is under Recover work</source>
        <translation>O navegador não guardou essa cena. Se havia trabalho nela, ele está em Recuperar trabalho</translation>
    </message>
    <message>
        <source>--renderer gpu: there is no OpenGL here; use --renderer software</source>
        <translation>--renderer gpu: não há OpenGL aqui; use --renderer software</translation>
    </message>
    <message>
        <source>Pendula did not start properly last time, so “%1” has been set aside under Recover work</source>
        <translation>O Pendula não iniciou corretamente da última vez, por isso “%1” foi posto em Recuperar trabalho</translation>
    </message>
    <message>
        <source>The file %1 can no longer be read. Save this copy of it</source>
        <translation>Não é mais possível ler o arquivo %1. Salve esta cópia dele</translation>
    </message>
    <message>
        <source>The file %1 is gone. Save this copy of it</source>
        <translation>O arquivo %1 não existe mais. Salve esta cópia dele</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk, and is opened as it now is</source>
        <translation>“%1” mudou no disco e foi aberto como está agora</translation>
    </message>
    <message>
        <source>Undo brings back the unsaved scene from last time</source>
        <translation>Desfazer recupera a cena não salva da última vez</translation>
    </message>
    <message>
        <source>It is kept in %1</source>
        <translation>Ela está guardada em %1</translation>
    </message>
    <message>
        <source>Cannot bring back the scene from last time: %1. %2</source>
        <translation>Não é possível recuperar a cena da última vez: %1. %2</translation>
    </message>
    <message>
        <source>%1, so your work will not come back by itself. Save it to a file</source>
        <translation>%1, por isso seu trabalho não voltará sozinho. Salve-o em um arquivo</translation>
    </message>
    <message>
        <source>Cannot open this activity: %1</source>
        <translation>Não é possível abrir esta atividade: %1</translation>
    </message>
    <message>
        <source>It does not repeat</source>
        <translation>Não se repete</translation>
    </message>
    <message>
        <source>The tips span %1</source>
        <translation>As pontas se espalham por %1</translation>
    </message>
    <message>
        <source>The tips lie within %1</source>
        <translation>As pontas cabem em %1</translation>
    </message>
    <message>
        <source>The cloud has had these settings from its start. Restart to compare it with the pendulum.</source>
        <translation>A nuvem tem estas configurações desde o início. Reinicie para compará-la com o pêndulo.</translation>
    </message>
    <message>
        <source>Chaos map</source>
        <translation>Mapa do caos</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Seção de Poincaré</translation>
    </message>
    <message>
        <source>There is too little energy to reach that point</source>
        <translation>Não há energia suficiente para chegar a esse ponto</translation>
    </message>
    <message>
        <source>A Poincaré section needs gravity.</source>
        <translation>Uma seção de Poincaré precisa de gravidade.</translation>
    </message>
    <message>
        <source>A change in mid-swing has changed the pendulum’s energy. Restart to see its section.</source>
        <translation>Uma mudança durante a oscilação alterou a energia do pêndulo. Reinicie para ver a seção dele.</translation>
    </message>
    <message>
        <source>The pendulum has too little energy for a section. Lift it higher.</source>
        <translation>O pêndulo não tem energia suficiente para uma seção. Levante-o mais.</translation>
    </message>
    <message>
        <source>The pendulum has too much energy for a section. Start it more slowly.</source>
        <translation>O pêndulo tem energia demais para uma seção. Faça-o partir mais devagar.</translation>
    </message>
    <message>
        <source>Orbits at %1 J</source>
        <translation>Órbitas com %1 J</translation>
    </message>
    <message>
        <source>Damping is left out.</source>
        <translation>O amortecimento é desprezado.</translation>
    </message>
    <message>
        <source>This is for these settings from the start, and they were changed in mid-swing. Restart to compare it with the pendulum.</source>
        <translation>Isto vale para estas configurações desde o início, e elas foram alteradas durante a oscilação. Reinicie para comparar com o pêndulo.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>Restart to compare</source>
        <translation>Reinicie para comparar</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>Inclusão de %1 concluída.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message numerus="yes">
        <source>Start the stopwatch, count %n whole swings, and then press Keep.</source>
        <translation>
            <numerusform>Inicie o cronômetro, conte %n oscilação completa e depois pressione Guardar.</numerusform>
            <numerusform>Inicie o cronômetro, conte %n oscilações completas e depois pressione Guardar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was not %n whole swings. Time them again.</source>
        <translation>
            <numerusform>Isso não foi %n oscilação completa. Cronometre de novo.</numerusform>
            <numerusform>Não foram %n oscilações completas. Cronometre-as de novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was %1 whole swings, and not %2. One whole swing is there and back. Time them again.</source>
        <translation>Foram %1 oscilações completas, e não %2. Uma oscilação completa é ida e volta. Cronometre-as de novo.</translation>
    </message>
    <message>
        <source>The count of swings was %1, and the sheet wants %2. Time them again.</source>
        <translation>A contagem de oscilações foi %1, e a ficha pede %2. Cronometre-as de novo.</translation>
    </message>
    <message>
        <source>Kept %1 as %2 in row %3.</source>
        <translation>%1 guardado como %2 na linha %3.</translation>
    </message>
    <message>
        <source>gravity has been changed since the fit, so fit again</source>
        <translation>a gravidade foi alterada depois do ajuste, então ajuste de novo</translation>
    </message>
    <message>
        <source>This fit is trial %1 already.</source>
        <translation>Este ajuste já é o ensaio %1.</translation>
    </message>
    <message>
        <source>Recorded trial %1.</source>
        <translation>Ensaio %1 registrado.</translation>
    </message>
    <message>
        <source>Recorded trial %1. Its length was worked out from g, so it cannot test g.</source>
        <translation>Ensaio %1 registrado. O comprimento foi calculado a partir de g, por isso não serve para testar g.</translation>
    </message>
    <message>
        <source>The assignment has locked the start</source>
        <translation>A tarefa travou a partida</translation>
    </message>
    <message>
        <source>That start is too fast for the stage</source>
        <translation>Essa partida é rápida demais para o palco</translation>
    </message>
    <message>
        <source>1 reply</source>
        <translation>1 resposta</translation>
    </message>
    <message numerus="yes">
        <source>%n replies</source>
        <translation>
            <numerusform>%n resposta</numerusform>
            <numerusform>%n respostas</numerusform>
        </translation>
    </message>
    <message>
        <source>a text</source>
        <translation>um texto</translation>
    </message>
    <message>
        <source>an assignment’s draft</source>
        <translation>um rascunho de tarefa</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>uma tarefa</translation>
    </message>
    <message>
        <source>Cannot keep “%1” for recovery. %2</source>
        <translation>Não é possível guardar “%1” para recuperação. %2</translation>
    </message>
    <message>
        <source>The assignment has locked this: %1</source>
        <translation>A tarefa travou isto: %1</translation>
    </message>
    <message>
        <source>No camera was found. Plug one in, and try again.</source>
        <translation>Nenhuma câmera foi encontrada. Conecte uma e tente de novo.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the camera. Allow it in the settings of the browser or the system, and try again.</source>
        <translation>O Pendula não tem permissão para usar a câmera. Dê a permissão nas configurações do navegador ou do sistema e tente de novo.</translation>
    </message>
    <message>
        <source>The camera was turned off, since this tab was hidden.</source>
        <translation>A câmera foi desligada porque esta aba ficou oculta.</translation>
    </message>
    <message>
        <source>The camera gives no picture. It may be unplugged, or in use by another program.</source>
        <translation>A câmera não envia imagem. Ela pode estar desconectada ou em uso por outro programa.</translation>
    </message>
    <message>
        <source>The camera needs ffmpeg. Install it, or put it beside Pendula.</source>
        <translation>A câmera precisa do ffmpeg. Instale-o ou coloque-o na pasta do Pendula.</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>O ffmpeg não conseguiu criar o vídeo: %1</translation>
    </message>
    <message>
        <source>Cannot make a temporary file: %1</source>
        <translation>Não é possível criar um arquivo temporário: %1</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1</source>
        <translation>Não é possível ler um arquivo temporário: %1</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>Não é possível gravar: %1</translation>
    </message>
    <message>
        <source>This computer has no gyroscope. Open this experiment in a phone’s browser: Share has a code to scan.</source>
        <translation>Este computador não tem giroscópio. Abra este experimento no navegador de um celular: em Compartilhar há um código para escanear.</translation>
    </message>
    <message>
        <source>No loudspeaker or headphones can be found</source>
        <translation>Nenhum alto-falante ou fone foi encontrado</translation>
    </message>
    <message>
        <source>Sound needs the program aplay, from the package alsa-utils</source>
        <translation>O som precisa do programa aplay, do pacote alsa-utils</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg. Install it, or put it beside Pendula</source>
        <translation>Para ler um vídeo, é preciso o ffmpeg. Instale-o ou coloque-o na pasta do Pendula</translation>
    </message>
    <message>
        <source>Reading a video needs ffmpeg 5.1 or later, and this one is older</source>
        <translation>Para ler um vídeo, é preciso o ffmpeg 5.1 ou posterior, e este é mais antigo</translation>
    </message>
    <message>
        <source>ffmpeg finds no video in it (%1)</source>
        <translation>o ffmpeg não encontra vídeo nele (%1)</translation>
    </message>
    <message>
        <source>This ffmpeg cannot make an MP4 that browsers play: it has neither libx264 nor libopenh264. Install one that has, or export a GIF</source>
        <translation>Este ffmpeg não consegue criar um MP4 que os navegadores reproduzam: ele não tem libx264 nem libopenh264. Instale um que tenha, ou exporte um GIF</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. Get it from ffmpeg.org/download.html, and put ffmpeg.exe beside pendula.exe or on the PATH</source>
        <translation>Para vídeo, é preciso o programa livre ffmpeg. Baixe-o em ffmpeg.org/download.html e coloque o ffmpeg.exe na pasta do pendula.exe ou no PATH</translation>
    </message>
    <message>
        <source>Video needs the free program ffmpeg. On Debian or Ubuntu, run: sudo apt install ffmpeg. For other systems, see ffmpeg.org/download.html</source>
        <translation>Para vídeo, é preciso o programa livre ffmpeg. No Debian ou no Ubuntu, execute: sudo apt install ffmpeg. Para outros sistemas, veja ffmpeg.org/download.html</translation>
    </message>
    <message>
        <source>This device gives no readings of a gyroscope. Use a phone, and allow motion sensors in its browser. Share has a code to scan.</source>
        <translation>Este aparelho não fornece leituras de giroscópio. Use um celular e permita os sensores de movimento no navegador dele. Em Compartilhar há um código para escanear.</translation>
    </message>
    <message>
        <source>Pendula is not allowed to use the motion sensors. Allow them in the browser’s settings, and try again.</source>
        <translation>O Pendula não tem permissão para usar os sensores de movimento. Dê a permissão nas configurações do navegador e tente de novo.</translation>
    </message>
    <message>
        <source>The timing has stopped, since this tab was hidden or the screen went off.</source>
        <translation>A medição parou porque esta aba ficou oculta ou a tela se apagou.</translation>
    </message>
    <message>
        <source>The browser’s storage is full, or turned off</source>
        <translation>O armazenamento do navegador está cheio ou desativado</translation>
    </message>
    <message>
        <source>the browser’s storage, as %1</source>
        <translation>armazenamento do navegador, como %1</translation>
    </message>
    <message>
        <source>this browser cannot play it. Save it as an MP4 with H.264, or use the desktop program</source>
        <translation>este navegador não consegue reproduzi-lo. Salve-o como MP4 com H.264, ou use o programa para computador</translation>
    </message>
    <message>
        <source>this browser is too old to give a video’s frames. Update it: Firefox needs version 132 or later</source>
        <translation>este navegador é antigo demais para fornecer os quadros de um vídeo. Atualize-o: o Firefox precisa da versão 132 ou posterior</translation>
    </message>
    <message>
        <source>this browser will not play it for the page. Turn off any low power mode, allow this site to play video, and open it again</source>
        <translation>este navegador não o reproduz para a página. Desative o modo de economia de energia, se houver, permita que este site reproduza vídeo e abra-o de novo</translation>
    </message>
    <message>
        <source>This browser could not make the video. Try a smaller size</source>
        <translation>Este navegador não conseguiu criar o vídeo. Tente um tamanho menor</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Não é possível gravar %1: %2</translation>
    </message>
    <message>
        <source>its folder takes no new file. Choose another folder</source>
        <translation>a pasta não aceita arquivos novos. Escolha outra pasta</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>the panel holds at most %1</source>
        <translation>o painel comporta no máximo %1</translation>
    </message>
    <message>
        <source>the spring has shrunk to nothing. Start it with less stretch, or make it longer.</source>
        <translation>a mola encolheu até zero. Comece com menos deformação, ou aumente o comprimento dela.</translation>
    </message>
    <message>
        <source>a link has no mass. Give some to its bob or to its rod.</source>
        <translation>um elo está sem massa. Dê alguma massa à esfera ou à haste dele.</translation>
    </message>
    <message>
        <source>the motion is too violent to follow accurately. Use less damping, more even masses and lengths, or a shorter step.</source>
        <translation>o movimento é violento demais para ser acompanhado com precisão. Use menos amortecimento, massas e comprimentos mais parecidos, ou um passo menor.</translation>
    </message>
    <message>
        <source>%1 found no solution for its next step.</source>
        <translation>%1 não encontrou solução para o próximo passo.</translation>
    </message>
    <message>
        <source>with %1 the motion grew without limit.</source>
        <translation>com %1, o movimento cresceu sem limite.</translation>
    </message>
    <message>
        <source>Turn the accuracy guard on, or use a shorter step.</source>
        <translation>Ligue a proteção de precisão, ou use um passo menor.</translation>
    </message>
    <message>
        <source>Choose another integrator, or use a shorter step.</source>
        <translation>Escolha outro integrador, ou use um passo menor.</translation>
    </message>
    <message>
        <source>the step is too long for the spring, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>o passo é longo demais para a mola, que precisa de %1 passos por ciclo. Use um passo menor, ou Auto.</translation>
    </message>
    <message>
        <source>the step is too long for the drive, which needs %1 steps in each cycle. Use a shorter step, or Auto.</source>
        <translation>o passo é longo demais para a excitação, que precisa de %1 passos por ciclo. Use um passo menor, ou Auto.</translation>
    </message>
    <message>
        <source>It has not swung back often enough to show a decay.</source>
        <translation>Ele não foi e voltou vezes suficientes para mostrar um decaimento.</translation>
    </message>
    <message>
        <source>Its peaks do not shrink by a steady ratio, so it has no decay constant.</source>
        <translation>Os picos não diminuem em uma razão constante, por isso não há constante de decaimento.</translation>
    </message>
    <message>
        <source>Turn the drive off to measure the decay.</source>
        <translation>Desligue a excitação para medir o decaimento.</translation>
    </message>
    <message>
        <source>Without friction it does not decay.</source>
        <translation>Sem atrito, não há decaimento.</translation>
    </message>
    <message>
        <source>from its latest peaks</source>
        <translation>pelos últimos picos</translation>
    </message>
    <message>
        <source>Mass on a spring</source>
        <translation>Sistema massa-mola</translation>
    </message>
    <message>
        <source>Swinging spring</source>
        <translation>Pêndulo elástico</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Pêndulos acoplados</translation>
    </message>
    <message>
        <source>Compound pendulum</source>
        <translation>Pêndulo físico</translation>
    </message>
    <message>
        <source>Pendulum wave</source>
        <translation>Onda de pêndulos</translation>
    </message>
    <message>
        <source>Single pendulum</source>
        <translation>Pêndulo simples</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Pêndulo duplo</translation>
    </message>
    <message>
        <source>Triple pendulum</source>
        <translation>Pêndulo triplo</translation>
    </message>
    <message numerus="yes">
        <source>Chain of %n links</source>
        <translation>
            <numerusform>Cadeia de %n elo</numerusform>
            <numerusform>Cadeia de %n elos</numerusform>
        </translation>
    </message>
    <message>
        <source>guard off</source>
        <translation>sem proteção</translation>
    </message>
    <message>
        <source>Stopped at %1 s: %2</source>
        <translation>Parou em %1 s: %2</translation>
    </message>
    <message>
        <source>Pendulum %1 stopped at %2 s: %3</source>
        <translation>O pêndulo %1 parou em %2 s: %3</translation>
    </message>
    <message>
        <source>With the pivot at the centre of mass there are no modes.</source>
        <translation>Com o pivô no centro de massa, não há modos.</translation>
    </message>
    <message>
        <source>Without gravity there are no modes.</source>
        <translation>Sem gravidade, não há modos.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate.</source>
        <translation>Nenhuma oscilação completa passou pelo fotossensor.</translation>
    </message>
    <message>
        <source>The motion has no steady period.</source>
        <translation>O movimento não tem período estável.</translation>
    </message>
    <message>
        <source>The motion has not repeated often enough to have a period.</source>
        <translation>O movimento não se repetiu vezes suficientes para ter um período.</translation>
    </message>
    <message>
        <source>It is at rest, so it has no period.</source>
        <translation>Ele está em repouso, por isso não tem período.</translation>
    </message>
    <message>
        <source>It is balanced on top, so it has no period: only round-off can topple it.</source>
        <translation>Ele está equilibrado no topo, por isso não tem período: só um erro de arredondamento pode derrubá-lo.</translation>
    </message>
    <message>
        <source>No whole swing has passed the gate for as long as it remembers.</source>
        <translation>Nenhuma oscilação completa passou pelo fotossensor no tempo que a memória dele abrange.</translation>
    </message>
    <message>
        <source>The spring is too quick for the gate, which times up to %1 Hz.</source>
        <translation>A mola é rápida demais para o fotossensor, que mede até %1 Hz.</translation>
    </message>
    <message>
        <source>one bounce</source>
        <translation>uma vibração</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n bounces</source>
        <translation>
            <numerusform>média de %n vibração</numerusform>
            <numerusform>média de %n vibrações</numerusform>
        </translation>
    </message>
    <message>
        <source>one rotation</source>
        <translation>uma rotação</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n rotations</source>
        <translation>
            <numerusform>média de %n rotação</numerusform>
            <numerusform>média de %n rotações</numerusform>
        </translation>
    </message>
    <message>
        <source>one swing</source>
        <translation>uma oscilação</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n swings</source>
        <translation>
            <numerusform>média de %n oscilação</numerusform>
            <numerusform>média de %n oscilações</numerusform>
        </translation>
    </message>
    <message>
        <source>It would give the hidden value away.</source>
        <translation>Isso revelaria o valor oculto.</translation>
    </message>
    <message>
        <source>1 try</source>
        <translation>1 tentativa</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n tentativa</numerusform>
            <numerusform>%n tentativas</numerusform>
        </translation>
    </message>
    <message>
        <source>the notebook holds at most %1 columns</source>
        <translation>o caderno comporta no máximo %1 colunas</translation>
    </message>
    <message>
        <source>the notebook holds at most %1 trials</source>
        <translation>o caderno comporta no máximo %1 ensaios</translation>
    </message>
    <message>
        <source>1 trial</source>
        <translation>1 ensaio</translation>
    </message>
    <message numerus="yes">
        <source>%n trials</source>
        <translation>
            <numerusform>%n ensaio</numerusform>
            <numerusform>%n ensaios</numerusform>
        </translation>
    </message>
    <message>
        <source>The largest difference between an angle of A and of B. On this scale, a straight climb doubles in equal times.</source>
        <translation>A maior diferença entre um ângulo de A e o de B. Nesta escala, uma subida reta dobra em tempos iguais.</translation>
    </message>
    <message>
        <source>How fast nearby starts move apart, on average over a long run. Above zero is chaos. The thin lines show the error.</source>
        <translation>A rapidez com que partidas próximas se afastam, em média, em uma execução longa. Acima de zero é caos. As linhas finas mostram o erro.</translation>
    </message>
    <message>
        <source>Raise the energy, and the rings melt into a sea. Tap a point to launch its orbit, or zoom in for more.</source>
        <translation>Aumente a energia, e os anéis se dissolvem em um mar. Toque em um ponto para lançar a órbita dele, ou amplie para ver mais.</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuvem</translation>
    </message>
    <message>
        <source>Each dot is the tip of one pendulum, and the haze is their rods. They all start almost where A does.</source>
        <translation>Cada ponto é a ponta de um pêndulo, e a névoa são as hastes. Todos partem quase do mesmo lugar que A.</translation>
    </message>
    <message>
        <source>Each point is one start. Tap it to put it on the stage. Pinch, turn the wheel or press + to zoom in.</source>
        <translation>Cada ponto é uma partida. Toque nele para levá-la ao palco. Faça o gesto de pinça, gire a roda do mouse ou pressione + para ampliar.</translation>
    </message>
    <message>
        <source>Each value of one setting gets a run of its own. Tap the chart to put that value on the stage, or zoom in for more.</source>
        <translation>Cada valor de uma configuração ganha sua própria execução. Toque no diagrama para levar esse valor ao palco, ou amplie para ver mais.</translation>
    </message>
    <message>
        <source>link %1 has no mass to speak of: %2 and %3 must add up to %4 kg or more</source>
        <translation>o elo %1 quase não tem massa: %2 e %3 devem somar %4 kg ou mais</translation>
    </message>
    <message>
        <source>a spring in place of the rod</source>
        <translation>uma mola no lugar da haste</translation>
    </message>
    <message>
        <source>a spring between A and B</source>
        <translation>uma mola entre A e B</translation>
    </message>
    <message>
        <source>a pivot below the rod’s top</source>
        <translation>um pivô abaixo do topo da haste</translation>
    </message>
    <message>
        <source>a pendulum wave</source>
        <translation>uma onda de pêndulos</translation>
    </message>
    <message>
        <source>%1 works only with one link</source>
        <translation>%1 só funciona com um elo</translation>
    </message>
    <message>
        <source>%1 does not go together with %2</source>
        <translation>%1 não é compatível com %2</translation>
    </message>
    <message>
        <source>with that starting stretch the spring would have no length</source>
        <translation>com essa deformação inicial, a mola ficaria sem comprimento</translation>
    </message>
    <message>
        <source>the pivot would lie past the end of the rod</source>
        <translation>o pivô ficaria além da extremidade da haste</translation>
    </message>
    <message>
        <source>the spring between A and B would be fixed past the end of a rod</source>
        <translation>a mola entre A e B ficaria presa além da extremidade de uma haste</translation>
    </message>
    <message>
        <source>with all the mass at the pivot there is nothing to swing: give the rod some mass</source>
        <translation>com toda a massa no pivô, não há o que oscilar: dê alguma massa à haste</translation>
    </message>
    <message>
        <source>coupled pendulums move together, so B cannot have an integrator, a step or a guard of its own</source>
        <translation>pêndulos acoplados se movem juntos, por isso B não pode ter integrador, passo nem proteção próprios</translation>
    </message>
    <message>
        <source>coupled pendulums cannot be driven at two frequencies</source>
        <translation>pêndulos acoplados não podem ser forçados em duas frequências</translation>
    </message>
    <message>
        <source>a wave needs 2 to %1 pendulums, or 0 for none</source>
        <translation>uma onda precisa de 2 a %1 pêndulos, ou 0 para nenhuma</translation>
    </message>
    <message>
        <source>a wave is let go from rest, and has no added inertia</source>
        <translation>uma onda é solta do repouso e não tem inércia extra</translation>
    </message>
    <message>
        <source>a wave needs gravity, and a start below the top</source>
        <translation>uma onda precisa de gravidade e de uma partida abaixo do topo</translation>
    </message>
    <message>
        <source>this wave would need lengths below %1: give it fewer swings, or more time</source>
        <translation>esta onda exigiria comprimentos menores que %1: dê a ela menos oscilações ou mais tempo</translation>
    </message>
    <message>
        <source>this wave would need lengths above %1: give it more swings, or less time</source>
        <translation>esta onda exigiria comprimentos maiores que %1: dê a ela mais oscilações ou menos tempo</translation>
    </message>
    <message>
        <source>%1 is not a parameter; the nearest is %2</source>
        <translation>%1 não é um parâmetro; o mais parecido é %2</translation>
    </message>
    <message>
        <source>the assignment has locked it</source>
        <translation>a tarefa travou esse valor</translation>
    </message>
    <message>
        <source>A and B always share %1</source>
        <translation>A e B sempre compartilham %1</translation>
    </message>
    <message>
        <source>%1 should have the form KEY=VALUE</source>
        <translation>%1 deve ter a forma KEY=VALUE</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Constante k</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Rígida</translation>
    </message>
    <message>
        <source>Starting stretch</source>
        <translation>Deformação inicial</translation>
    </message>
    <message>
        <source>Starting rate of stretch</source>
        <translation>Velocidade inicial da mola</translation>
    </message>
    <message>
        <source>Spring damping</source>
        <translation>Amortecimento da mola</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Acoplamento</translation>
    </message>
    <message>
        <source>Spacing of the pivots</source>
        <translation>Distância entre os pivôs</translation>
    </message>
    <message>
        <source>Spring fixed at</source>
        <translation>Mola presa em</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Pendulums in the wave</source>
        <translation>Pêndulos na onda</translation>
    </message>
    <message>
        <source>Time to line up</source>
        <translation>Tempo até alinhar</translation>
    </message>
    <message>
        <source>Swings of the longest</source>
        <translation>Oscilações do mais longo</translation>
    </message>
    <message>
        <source>Pivot below the top</source>
        <translation>Pivô abaixo do topo</translation>
    </message>
    <message>
        <source>%1 is outside the range %2</source>
        <translation>%1 está fora do intervalo %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 não é um número inteiro</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ligado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligado</translation>
    </message>
    <message>
        <source>Integrator</source>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Accuracy guard</source>
        <translation>Proteção de precisão</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Tempo final</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Trail colouring</source>
        <translation>Cor do rastro</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólida</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>Esmaecida</translation>
    </message>
    <message>
        <source>Trail lasts</source>
        <translation>Rastro dura</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Pendulums shown</source>
        <translation>Pêndulos visíveis</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Rods</source>
        <translation>Hastes</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Graphs shown</source>
        <translation>Gráficos visíveis</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primeiro</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Indicadores</translation>
    </message>
    <message>
        <source>Hung from</source>
        <translation>Suspenso de</translation>
    </message>
    <message>
        <source>A pivot</source>
        <translation>Um pivô</translation>
    </message>
    <message>
        <source>A beam</source>
        <translation>Uma viga</translation>
    </message>
    <message>
        <source>Chaos tool</source>
        <translation>Análise do caos</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
    <message>
        <source>Large pane</source>
        <translation>Área grande</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Palco</translation>
    </message>
    <message>
        <source>Graph 1</source>
        <translation>Gráfico 1</translation>
    </message>
    <message>
        <source>Graph 2</source>
        <translation>Gráfico 2</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Readings from</source>
        <translation>Leituras de</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulação</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Celular</translation>
    </message>
    <message>
        <source>Instruments</source>
        <translation>Instrumentos</translation>
    </message>
    <message>
        <source>Real instruments</source>
        <translation>Instrumentos reais</translation>
    </message>
    <message>
        <source>Gate’s resolution</source>
        <translation>Resolução do sensor</translation>
    </message>
    <message>
        <source>Gate’s scatter</source>
        <translation>Dispersão do sensor</translation>
    </message>
    <message>
        <source>Ruler’s resolution</source>
        <translation>Resolução da régua</translation>
    </message>
    <message>
        <source>Ruler’s scatter</source>
        <translation>Dispersão da régua</translation>
    </message>
    <message>
        <source>Seed of the scatter</source>
        <translation>Semente da dispersão</translation>
    </message>
    <message>
        <source>Period gate</source>
        <translation>Fotossensor</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energia</translation>
    </message>
    <message>
        <source>Small-angle ghost</source>
        <translation>Fantasma (ângulo pequeno)</translation>
    </message>
    <message>
        <source>Decay meter</source>
        <translation>Medir decaimento</translation>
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
        <translation>Embaixo</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Rod tension</source>
        <translation>Tração na haste</translation>
    </message>
    <message>
        <source>Spring tension</source>
        <translation>Tração na mola</translation>
    </message>
    <message>
        <source>On bob</source>
        <translation>Na esfera</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Ponta</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Readings and model</source>
        <translation>Leituras e modelo</translation>
    </message>
    <message>
        <source>Readings less model</source>
        <translation>Leituras menos modelo</translation>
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
        <translation>Teoria: separatriz ou período exato</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Also up</source>
        <translation>Também na vertical</translation>
    </message>
    <message>
        <source>Time shown</source>
        <translation>Tempo exibido</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recente</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Toda a execução</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>À esquerda</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>À direita</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Em cima</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Elos</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Duplo</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triplo</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Comprimento %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Unstretched length</source>
        <translation>Comprimento natural</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Massa %1</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Bob mass</source>
        <translation>Massa da esfera</translation>
    </message>
    <message>
        <source>Starting angle %1</source>
        <translation>Ângulo inicial %1</translation>
    </message>
    <message>
        <source>Starting angle</source>
        <translation>Ângulo inicial</translation>
    </message>
    <message>
        <source>Starting rate %1</source>
        <translation>Velocidade inicial %1</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortecimento</translation>
    </message>
    <message>
        <source>Twin starts apart by</source>
        <translation>Desvio inicial do gêmeo</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Excitação</translation>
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
        <translation>Frequência de excitação</translation>
    </message>
    <message>
        <source>Drive torque</source>
        <translation>Torque de excitação</translation>
    </message>
    <message>
        <source>Drive stroke</source>
        <translation>Curso da excitação</translation>
    </message>
    <message>
        <source>Joint damping %1</source>
        <translation>Amortecimento da junta %1</translation>
    </message>
    <message>
        <source>Joint damping</source>
        <translation>Amortecimento da junta</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Arrasto do ar</translation>
    </message>
    <message>
        <source>Dry friction</source>
        <translation>Atrito seco</translation>
    </message>
    <message>
        <source>Rod mass %1</source>
        <translation>Massa da haste %1</translation>
    </message>
    <message>
        <source>Rod mass</source>
        <translation>Massa da haste</translation>
    </message>
    <message>
        <source>Spring’s own mass</source>
        <translation>Massa da mola</translation>
    </message>
    <message>
        <source>Added inertia %1</source>
        <translation>Inércia extra %1</translation>
    </message>
    <message>
        <source>Added inertia</source>
        <translation>Inércia extra</translation>
    </message>
    <message>
        <source>Energy (1 lifts both rods level)</source>
        <translation>Energia (1 ergue as hastes à horizontal)</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>A própria</translation>
    </message>
    <message>
        <source>Pendulums in the cloud</source>
        <translation>Pêndulos na nuvem</translation>
    </message>
    <message>
        <source>Spread of their first angles</source>
        <translation>Dispersão do primeiro ângulo</translation>
    </message>
    <message>
        <source>Colour shows</source>
        <translation>A cor mostra</translation>
    </message>
    <message>
        <source>First flip</source>
        <translation>1ª virada</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Time for each start</source>
        <translation>Tempo de cada partida</translation>
    </message>
    <message>
        <source>θ₁ in the middle of the map</source>
        <translation>θ₁ no centro do mapa</translation>
    </message>
    <message>
        <source>θ₂ in the middle of the map</source>
        <translation>θ₂ no centro do mapa</translation>
    </message>
    <message>
        <source>Width of the map</source>
        <translation>Largura do mapa</translation>
    </message>
    <message>
        <source>Sweep a setting</source>
        <translation>Varrer um parâmetro</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Time to settle</source>
        <translation>Tempo até estabilizar</translation>
    </message>
    <message>
        <source>Time measured</source>
        <translation>Tempo medido</translation>
    </message>
    <message>
        <source>Carry the motion on</source>
        <translation>Continuar o movimento</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a sweep</comment>
        <translation>Subindo</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendo</translation>
    </message>
    <message>
        <source>Small-swing theory</source>
        <translation>Teoria de pequenas oscilações</translation>
    </message>
    <message>
        <source>Displacement along the spring</source>
        <translation>Deslocamento ao longo da mola</translation>
    </message>
    <message>
        <source>Velocity along the spring</source>
        <translation>Velocidade ao longo da mola</translation>
    </message>
    <message>
        <source>Acceleration of the stretch</source>
        <translation>Aceleração da deformação</translation>
    </message>
    <message>
        <source>Length of the spring</source>
        <translation>Comprimento da mola</translation>
    </message>
    <message>
        <source>In the spring</source>
        <translation>Na mola</translation>
    </message>
    <message>
        <source>Energy in the coupling spring</source>
        <translation>Energia na mola de acoplamento</translation>
    </message>
    <message>
        <source>Angle of the last rod</source>
        <translation>Ângulo da última haste</translation>
    </message>
    <message>
        <source>Rate of the last rod</source>
        <translation>Vel. angular da última haste</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energia cinética</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energia potencial</translation>
    </message>
    <message>
        <source>Kinetic plus potential</source>
        <translation>Cinética mais potencial</translation>
    </message>
    <message>
        <source>Energy plus heat</source>
        <translation>Energia mais calor</translation>
    </message>
    <message>
        <source>Angle of rod %1</source>
        <translation>Ângulo da haste %1</translation>
    </message>
    <message>
        <source>Rate of rod %1</source>
        <translation>Vel. angular da haste %1</translation>
    </message>
    <message>
        <source>x of bob %1</source>
        <translation>x da esfera %1</translation>
    </message>
    <message>
        <source>y of bob %1</source>
        <translation>y da esfera %1</translation>
    </message>
    <message>
        <source>Speed of bob %1</source>
        <translation>Velocidade da esfera %1</translation>
    </message>
    <message>
        <source>Acceleration of bob %1</source>
        <translation>Aceleração da esfera %1</translation>
    </message>
    <message>
        <source>Tension in rod %1</source>
        <translation>Tração na haste %1</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>Displacement along the arc</source>
        <translation>Deslocamento ao longo do arco</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Velocidade ao longo do arco</translation>
    </message>
    <message>
        <source>Acceleration along the arc</source>
        <translation>Aceleração ao longo do arco</translation>
    </message>
    <message>
        <source>Work put in by the drive</source>
        <translation>Trabalho feito pela excitação</translation>
    </message>
    <message>
        <source>give its uncertainty too, after ± or +-</source>
        <translation>dê também a incerteza, depois de ± ou +-</translation>
    </message>
    <message>
        <source>it is cut short or damaged. Save it or fetch it again</source>
        <translation>está incompleto ou danificado. Salve-o ou baixe-o de novo</translation>
    </message>
    <message>
        <source>it holds more than %1 files. Unpack it</source>
        <translation>contém mais de %1 arquivos. Descompacte-o</translation>
    </message>
    <message>
        <source>it would unpack to more than 256 MB. Keep only the part that you need</source>
        <translation>descompactado, teria mais de 256 MB. Deixe só a parte de que você precisa</translation>
    </message>
    <message>
        <source>it is damaged, or packed in a rare way. Unpack it</source>
        <translation>está danificado, ou compactado de um modo incomum. Descompacte-o</translation>
    </message>
    <message>
        <source>it is encrypted. Save a copy with no password, and open that</source>
        <translation>está criptografado. Salve uma cópia sem senha e abra essa cópia</translation>
    </message>
    <message>
        <source>There is too little memory to pack the file</source>
        <translation>Não há memória suficiente para compactar o arquivo</translation>
    </message>
    <message>
        <source>its commas may separate columns, or mark decimals. Give each column a heading</source>
        <translation>as vírgulas podem separar colunas ou marcar decimais. Dê um cabeçalho a cada coluna</translation>
    </message>
    <message>
        <source>%1: in %2, the comma may mark decimals or thousands</source>
        <translation>%1: em %2, a vírgula pode marcar decimais ou milhares</translation>
    </message>
    <message>
        <source>%1: in %2, the point may mark decimals or thousands</source>
        <translation>%1: em %2, o ponto pode marcar decimais ou milhares</translation>
    </message>
    <message>
        <source>it has more than %1 columns. Give each reading a row of its own</source>
        <translation>tem mais de %1 colunas. Ponha cada leitura em sua própria linha</translation>
    </message>
    <message>
        <source>It is laid out across, so each of its rows is read as a column.</source>
        <translation>A tabela está na horizontal, por isso cada linha é lida como uma coluna.</translation>
    </message>
    <message>
        <source>Rows that sum up others, such as a mean, are left out.</source>
        <translation>As linhas que resumem outras, como uma média, ficam de fora.</translation>
    </message>
    <message>
        <source>it holds no table of numbers</source>
        <translation>não contém nenhuma tabela de números</translation>
    </message>
    <message>
        <source>column %1 of the row %2</source>
        <translation>coluna %1 da linha %2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>linha %1, coluna %2</translation>
    </message>
    <message>
        <source>it has more than a million rows, or 120 MB. Keep only the part that you need, or record at a lower rate</source>
        <translation>tem mais de um milhão de linhas, ou de 120 MB. Deixe só a parte de que você precisa, ou registre com uma taxa de amostragem menor</translation>
    </message>
    <message>
        <source>it is Tracker’s own file. In Tracker, choose File, Export, Data File, and open that table</source>
        <translation>é um arquivo próprio do Tracker. No Tracker, escolha Arquivo, Exportar, Arquivo de dados, e abra essa tabela</translation>
    </message>
    <message>
        <source>it is a workbook of the old kind, .xls. Save or export it as .xlsx or as CSV</source>
        <translation>é uma planilha do tipo antigo, .xls. Salve-a ou exporte-a como .xlsx ou CSV</translation>
    </message>
    <message>
        <source>it is a program’s own file, and no table. Export the readings from that program as CSV</source>
        <translation>é um arquivo próprio de um programa, e não uma tabela. Exporte as leituras desse programa como CSV</translation>
    </message>
    <message>
        <source>it is no .xlsx or .ods workbook, and has no CSV file in it</source>
        <translation>não é uma planilha .xlsx ou .ods e não contém nenhum arquivo CSV</translation>
    </message>
    <message>
        <source>it has no sheet %1; it has %2</source>
        <translation>não tem a aba %1; tem %2</translation>
    </message>
    <message>
        <source>several of its sheets hold numbers: %1</source>
        <translation>várias abas contêm números: %1</translation>
    </message>
    <message>
        <source>it is no workbook, and so has no sheet %1</source>
        <translation>não é uma planilha, por isso não tem a aba %1</translation>
    </message>
    <message>
        <source>It is the sheet %1.</source>
        <translation>É a aba %1.</translation>
    </message>
    <message>
        <source>its rows have more cells than it has headings, so its commas seem both to separate columns and to mark decimals. Save it with semicolons or tabs</source>
        <translation>as linhas têm mais células do que há cabeçalhos, então as vírgulas parecem tanto separar colunas quanto marcar decimais. Salve-o com ponto e vírgula ou tabulações</translation>
    </message>
    <message>
        <source>it is a damaged workbook. Open it in a spreadsheet, and save it again</source>
        <translation>é uma planilha danificada. Abra-a em um editor de planilhas e salve-a de novo</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet, and save it again</source>
        <translation>as fórmulas não têm valores salvos. Abra-o em um editor de planilhas e salve-o de novo</translation>
    </message>
    <message>
        <source>a paragraph may have %1 characters</source>
        <translation>um parágrafo pode ter até %1 caracteres</translation>
    </message>
    <message>
        <source>it may have %1 paragraphs</source>
        <translation>pode ter até %1 parágrafos</translation>
    </message>
    <message>
        <source>a number is needed</source>
        <translation>é preciso um número</translation>
    </message>
    <message>
        <source>%1 is unfinished</source>
        <translation>%1 está incompleto</translation>
    </message>
    <message>
        <source>%1 cannot be read as a number</source>
        <translation>não é possível ler %1 como um número</translation>
    </message>
    <message>
        <source>%1 needs a number or a word</source>
        <translation>%1 precisa de um número ou de uma palavra</translation>
    </message>
    <message>
        <source>it should be keys and values in curly brackets</source>
        <translation>deve ter chaves e valores entre os sinais { e }</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece duas vezes</translation>
    </message>
    <message>
        <source>%1 is not known here; the nearest is %2</source>
        <translation>%1 não é reconhecido aqui; o mais parecido é %2</translation>
    </message>
    <message>
        <source>%1: %2 is not one of %3</source>
        <translation>%1: %2 não está entre %3</translation>
    </message>
    <message>
        <source>%1 should be a list in square brackets</source>
        <translation>%1 deve ser uma lista entre colchetes</translation>
    </message>
    <message>
        <source>%1 should have %2 to %3 numbers</source>
        <translation>%1 deve ter de %2 a %3 números</translation>
    </message>
    <message>
        <source>%1 is outside the range %2 to %3</source>
        <translation>%1 está fora do intervalo de %2 a %3</translation>
    </message>
    <message>
        <source>quotation marks must be straight and double</source>
        <translation>as aspas devem ser retas e duplas</translation>
    </message>
    <message>
        <source>JSON has no comments</source>
        <translation>JSON não tem comentários</translation>
    </message>
    <message>
        <source>a comma may be missing before it</source>
        <translation>pode estar faltando uma vírgula antes</translation>
    </message>
    <message>
        <source>it is cut short at line %1 (%2)</source>
        <translation>está cortado na linha %1 (%2)</translation>
    </message>
    <message>
        <source>there is a comma too many before the bracket in line %1</source>
        <translation>há uma vírgula a mais antes do colchete ou da chave na linha %1</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON at %2 (%3)</source>
        <translation>a linha %1 não é JSON válido em %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is given twice; the later value, in line %2, is used</source>
        <translation>%1 aparece duas vezes; vale o último valor, na linha %2</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8, so some letters, such as those with accents, are lost. Save it as UTF-8 in the editor that made it</source>
        <translation>não está salvo em UTF-8, por isso algumas letras, como as acentuadas, se perderam. Salve-o em UTF-8 no editor que o criou</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vazio</translation>
    </message>
    <message>
        <source>it is not a scene, which would start with a curly bracket; line %1 has %2</source>
        <translation>não é uma cena, que começaria com uma chave; a linha %1 tem %2</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the point could mark thousands: write %2 or %3</source>
        <translation>%1 é ambíguo, pois o ponto pode marcar milhares: escreva %2 ou %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the comma could mark thousands: write %2 or %3</source>
        <translation>%1 é ambíguo, pois a vírgula pode marcar milhares: escreva %2 ou %3</translation>
    </message>
    <message>
        <source>%1 is ambiguous, as the dot could mark decimals: write %2.%3 or %2*%3</source>
        <translation>%1 é ambíguo, pois o ponto pode marcar decimais: escreva %2.%3 ou %2*%3</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 não é um número</translation>
    </message>
    <message>
        <source>%1 is not a number in %2</source>
        <translation>%1 não é um número em %2</translation>
    </message>
    <message>
        <source>%1 has no finite value</source>
        <translation>%1 não tem valor finito</translation>
    </message>
    <message>
        <source>lower</source>
        <comment>letter case</comment>
        <extracomment>Write &quot;same&quot; if a noun keeps its capital within a sentence, as in German, and else &quot;lower&quot;.</extracomment>
        <translation>lower</translation>
    </message>
    <message>
        <source>not marked yet</source>
        <translation>ainda sem correção</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>sem ponto</translation>
    </message>
    <message>
        <source>%1 mark</source>
        <translation>%1 ponto</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>por você</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>verdadeiro: %1</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>treino</translation>
    </message>
    <message>
        <source>signed %1</source>
        <translation>assinada por %1</translation>
    </message>
    <message>
        <source>revealed</source>
        <translation>revelado</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>desconsiderada</translation>
    </message>
    <message>
        <source>no trial has %1. The table’s column is called %2</source>
        <translation>nenhum ensaio tem %1. A coluna da tabela se chama %2</translation>
    </message>
    <message>
        <source>no trial has a reading of %1 yet</source>
        <translation>nenhum ensaio tem ainda uma leitura de %1</translation>
    </message>
    <message>
        <source>no trial has a reading of %1. The table’s own columns are %2</source>
        <translation>nenhum ensaio tem uma leitura de %1. As colunas próprias da tabela são %2</translation>
    </message>
    <message>
        <source>its name needs a letter</source>
        <translation>o nome precisa de uma letra</translation>
    </message>
    <message>
        <source>a name has at most %1 characters, and a unit %2</source>
        <translation>um nome tem no máximo %1 caracteres, e uma unidade, %2</translation>
    </message>
    <message>
        <source>there is a column %1 already</source>
        <translation>já existe uma coluna %1</translation>
    </message>
    <message>
        <source>Displacement, velocity, acceleration</source>
        <translation>Deslocamento, velocidade, aceleração</translation>
    </message>
    <message>
        <source>Acceleration against displacement</source>
        <translation>Aceleração versus deslocamento</translation>
    </message>
    <message>
        <source>Angle against time</source>
        <translation>Ângulo versus tempo</translation>
    </message>
    <message>
        <source>Kinetic, potential and total energy</source>
        <translation>Energia cinética, potencial e total</translation>
    </message>
    <message>
        <source>Along the spring: x, v and a</source>
        <translation>Ao longo da mola: x, v e a</translation>
    </message>
    <message>
        <source>Along the spring: a against x</source>
        <translation>Ao longo da mola: a versus x</translation>
    </message>
    <message>
        <source>Along the spring: energies against x</source>
        <translation>Ao longo da mola: energias versus x</translation>
    </message>
    <message>
        <source>Phase space</source>
        <translation>Espaço de fase</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Energia versus tempo</translation>
    </message>
    <message>
        <source>Energy error against time</source>
        <translation>Erro de energia versus tempo</translation>
    </message>
    <message>
        <source>θ₂ against θ₁</source>
        <translation>θ₂ versus θ₁</translation>
    </message>
</context>
<context>
    <name>pendula::TransportViewModel</name>
    <message>
        <source>Unknown after %1 s</source>
        <translation>Incerta após %1 s</translation>
    </message>
    <message>
        <source>True until %1 s</source>
        <translation>Verdadeira até %1 s</translation>
    </message>
    <message>
        <source>Type a group code first</source>
        <translation>Digite primeiro um código de grupo</translation>
    </message>
    <message>
        <source>Slow motion: this computer manages %1×</source>
        <translation>Câmera lenta: este computador consegue %1×</translation>
    </message>
    <message>
        <source>The accuracy guard is refining steps</source>
        <translation>A proteção de precisão está refinando os passos</translation>
    </message>
    <message>
        <source>Paused at the stop time</source>
        <translation>Pausado no tempo final</translation>
    </message>
    <message>
        <source>The first %1 s are no longer kept</source>
        <translation>Os primeiros %1 s não estão mais guardados</translation>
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
