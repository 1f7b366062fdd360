#include "app/viewmodels/shell/ThemeViewModel.h"

#include <QApplication>
#include <QQmlExtensionPlugin>
#include <QtQuickTest>

Q_IMPORT_QML_PLUGIN(Pendula_ViewModelsPlugin)
Q_IMPORT_QML_PLUGIN(Pendula_ViewsPlugin)

class ControlsSetup : public QObject
{
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine *engine)
    {
        engine->addImportPath("qrc:/qt/qml");
        engine->setProperty(pendula::ThemeViewModel::preferencesProperty,
                            QVariant::fromValue(&m_preferences));
    }

private:
    pendula::Preferences m_preferences;
};

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ControlsSetup setup;
    return quick_test_main_with_setup(argc, argv, "controls", nullptr, &setup);
}

#include "main.moc"
