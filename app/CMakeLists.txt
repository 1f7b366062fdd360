# One target for each layer. A layer links only to those above it in this file.

add_library(pendula_scene STATIC
    scene/Assignment.cpp
    scene/AssignmentDraft.cpp
    scene/ChaosTools.cpp
    scene/Checks.cpp
    scene/ColumnWords.cpp
    scene/Descriptions.cpp
    scene/Formula.cpp
    scene/FormulaUnit.cpp
    scene/Hiding.cpp
    scene/KeyValue.cpp
    scene/Lesson.cpp
    scene/MeasuredMotion.cpp
    scene/Notation.cpp
    scene/Notebook.cpp
    scene/NotebookColumn.cpp
    scene/NotebookFit.cpp
    scene/NotebookRow.cpp
    scene/NumberReader.cpp
    scene/NumberText.cpp
    scene/Parameter.cpp
    scene/ParameterTable.cpp
    scene/PhysicalRows.cpp
    scene/Quantity.cpp
    scene/Question.cpp
    scene/RealInstruments.cpp
    scene/Recordable.cpp
    scene/Scene.cpp
    scene/SliderScale.cpp
    scene/StudyRows.cpp
    scene/TypedUnits.cpp
    scene/Unit.cpp
)
target_link_libraries(pendula_scene PUBLIC pendula_fit Qt6::Core PRIVATE muparser::muparser)
qt_disable_unicode_defines(pendula_scene) # They would make muparser's strings wide on Windows.

add_subdirectory(platform)

add_library(pendula_jobs STATIC jobs/BackgroundJob.cpp jobs/Footage.cpp jobs/WorkPool.cpp)
target_link_libraries(pendula_jobs PUBLIC pendula_platform)

add_library(pendula_figure STATIC
    figure/Axis.cpp
    figure/Chart.cpp
    figure/ChartPainter.cpp
    figure/ColorLegend.cpp
    figure/Curve.cpp
    figure/CurvePainter.cpp
    figure/DataCharts.cpp
    figure/Figure.cpp
    figure/Fonts.cpp
    figure/Graph.cpp
    figure/Ink.cpp
    figure/Math.cpp
    figure/MathSpeech.cpp
    figure/MathTree.cpp
    figure/MeasuredCharts.cpp
    figure/MeasuredPainter.cpp
    figure/NotebookCharts.cpp
    figure/Overlays.cpp
    figure/Palette.cpp
    figure/Readings.cpp
    figure/Sketch.cpp
    figure/SketchMarks.cpp
    figure/StagePainter.cpp
    figure/SvgText.cpp
    figure/Viewport.cpp
)
target_link_libraries(pendula_figure PUBLIC pendula_jobs)

add_library(pendula_chaos STATIC
    chaos/ChaosCharts.cpp
    chaos/ChaosText.cpp
    chaos/CloudJob.cpp
    chaos/CloudPicture.cpp
    chaos/MapColors.cpp
    chaos/MapCrew.cpp
    chaos/MapJob.cpp
    chaos/MapPicture.cpp
    chaos/SweepCharts.cpp
    chaos/SweepJob.cpp
    chaos/SweepPlan.cpp
)
target_link_libraries(pendula_chaos PUBLIC pendula_figure pendula_chaos_core pendula_jobs)

add_library(pendula_io STATIC
    io/Cells.cpp
    io/ChaosCsv.cpp
    io/ChartPage.cpp
    io/Csv.cpp
    io/CsvTable.cpp
    io/EarlierNumbers.cpp
    io/Export.cpp
    io/Files.cpp
    io/Json.cpp
    io/JsonText.cpp
    io/LessonFile.cpp
    io/Marking.cpp
    io/MeasuredSection.cpp
    io/NotebookSection.cpp
    io/NumberTable.cpp
    io/Page.cpp
    io/Pages.cpp
    io/Presets.cpp
    io/Reports.cpp
    io/SceneFile.cpp
    io/SceneLink.cpp
    io/SceneOptions.cpp
    io/SceneSections.cpp
    io/TableImport.cpp
    io/Translation.cpp
    io/Video.cpp
)
target_link_libraries(pendula_io PUBLIC pendula_chaos PRIVATE Qt6::Svg ${CSV_LIBRARY})
target_include_directories(pendula_io SYSTEM PRIVATE ${CSV_HEADERS})
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resource_files CONFIGURE_DEPENDS
    ${resources}/presets/* ${resources}/lessons/* ${resources}/reading/*
    ${resources}/icons/* ${resources}/fonts/*.ttf)
qt_add_resources(pendula_io resources PREFIX / BASE ${resources} FILES ${resource_files}
    OPTIONS --no-compress) # So that a font is used where it lies, and a download packs it better.

add_library(pendula_measured STATIC
    measured/ColumnRoles.cpp
    measured/ColumnTraits.cpp
    measured/Comparison.cpp
    measured/Following.cpp
    measured/Intake.cpp
)
target_link_libraries(pendula_measured PUBLIC pendula_io)

add_executable(pendula-cli
    cli/Command.cpp
    cli/FitCommand.cpp
    cli/MapCommand.cpp
    cli/MarkCommand.cpp
    cli/MeasureCommand.cpp
    cli/ParametersCommand.cpp
    cli/ProgressBar.cpp
    cli/RenderCommand.cpp
    cli/RunCommand.cpp
    cli/SceneCommand.cpp
    cli/SectionCommand.cpp
    cli/SweepCommand.cpp
    cli/main.cpp
)
target_link_libraries(pendula-cli PRIVATE pendula_measured)

add_library(pendula_model STATIC
    model/Data.cpp
    model/Document.cpp
    model/FrameClock.cpp
    model/Grab.cpp
    model/Instruments.cpp
    model/Playback.cpp
    model/Preferences.cpp
    model/Recovery.cpp
    model/SettingsWriter.cpp
    model/SimulationWorker.cpp
    model/StoredScene.cpp
    model/StoredState.cpp
    model/Trials.cpp
    model/Views.cpp
    model/Work.cpp
    model/Workspace.cpp
    model/chaos/AttractorStudy.cpp
    model/chaos/ChaosLab.cpp
    model/chaos/CloudStudy.cpp
    model/chaos/LyapunovStudy.cpp
    model/chaos/MapStudy.cpp
    model/chaos/SectionStudy.cpp
    model/chaos/SeparationStudy.cpp
    model/chaos/Study.cpp
    model/chaos/SweepStudy.cpp
    model/chaos/TrustWatch.cpp
)
target_link_libraries(pendula_model PUBLIC pendula_measured)

add_subdirectory(viewmodels)
add_subdirectory(items)

add_library(pendula_gui STATIC gui/Launch.cpp gui/MainWindow.cpp gui/Renderer.cpp gui/Session.cpp)
target_link_libraries(pendula_gui PUBLIC
    pendula_viewmodelsplugin pendula_itemsplugin pendula_viewsplugin pendula_items
    Qt6::QuickControls2
)

if(EMSCRIPTEN)
    # These do no heavy work, so the size of the download counts for more.
    foreach(layer scene io measured model viewmodels)
        target_compile_options(pendula_${layer} PRIVATE -Os)
    endforeach()
    qt_add_executable(pendula gui/WebMain.cpp)
    # An iPad refuses Qt's 4 GB of shared memory. Two threads must be there at the start: the
    # simulation's, and the one that loads QML.
    set_target_properties(pendula PROPERTIES
        QT_WASM_INITIAL_MEMORY 96MB QT_WASM_MAXIMUM_MEMORY 1GB QT_WASM_PTHREAD_POOL_SIZE 2)
    target_link_options(pendula PRIVATE -sPTHREAD_POOL_SIZE_STRICT=0 ${PENDULA_WEB_LINKING})
    qt_import_plugins(pendula EXCLUDE_BY_TYPE iconengines)
else()
    qt_add_executable(pendula gui/main.cpp)
endif()
target_link_libraries(pendula PRIVATE pendula_gui)
