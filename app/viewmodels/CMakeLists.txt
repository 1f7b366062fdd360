add_library(pendula_viewmodels STATIC
    AnalysisViewModel.cpp
    AppViewModel.h
    ArrowViewModel.h
    AskedViewModel.h
    AssignmentViewModel.cpp
    ChaosViewModel.cpp
    ChartViewModel.cpp
    CloudViewModel.h
    ControlsViewModel.cpp
    CurveViewModel.h
    DocumentViewModel.cpp
    ExportViewModel.cpp
    FilmViewModel.cpp
    LessonViewModel.cpp
    LinkViewModel.h
    MarkList.cpp
    MarkingViewModel.cpp
    MetersViewModel.cpp
    NotebookViewModel.cpp
    OverlaysViewModel.cpp
    ParameterViewModel.cpp
    PlotViewModel.cpp
    PreviewViewModel.cpp
    PupilViewModel.cpp
    QuestionViewModel.cpp
    ReadoutsViewModel.cpp
    RealViewModel.cpp
    RecoveryViewModel.cpp
    RuleViewModel.h
    ScreenshotViewModel.cpp
    ShareViewModel.cpp
    StageViewModel.cpp
    SweepViewModel.cpp
    TableViewModel.cpp
    TagViewModel.h
    ThemeViewModel.h
    TransportViewModel.cpp
    TrialList.h
    ViewModel.h
)
target_link_libraries(pendula_viewmodels PUBLIC pendula_model pendula_host Qt6::Quick
    PRIVATE ${QRCODEGEN_LIBRARY})
target_include_directories(pendula_viewmodels PRIVATE . ${QRCODEGEN_HEADERS})
qt_add_qml_module(pendula_viewmodels
    URI Pendula.ViewModels
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
)
