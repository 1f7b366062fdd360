#pragma once

#include "app/model/Messages.h"
#include "app/model/live/LiveLab.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// The pane in which a camera or a phone times a real pendulum.
class LiveViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(bool isCamera READ isCamera NOTIFY changed)
    Q_PROPERTY(bool on READ isOn NOTIFY changed)
    Q_PROPERTY(QSize pictureSize READ pictureSize NOTIFY changed)
    Q_PROPERTY(bool hasOtherCameras READ hasOtherCameras NOTIFY changed)
    Q_PROPERTY(QRectF bob READ bob NOTIFY moved)
    Q_PROPERTY(QString period READ period NOTIFY changed)
    Q_PROPERTY(QString swings READ swings NOTIFY changed)
    Q_PROPERTY(QString details READ details NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool hasFault READ hasFault NOTIFY changed)
    Q_PROPERTY(QString length READ length WRITE setLength NOTIFY lengthChanged)

public:
    LiveViewModel(Document &document, Preferences &preferences, LiveLab &lab, Messages &messages,
                  QObject *parent);

    using ViewModel::preferences;
    [[nodiscard]] const LiveLab &lab() const { return m_lab; }
    [[nodiscard]] bool isShown() const { return m_lab.source() != ReadingSource::Simulation; }
    [[nodiscard]] bool isCamera() const { return m_lab.source() == ReadingSource::Camera; }
    [[nodiscard]] bool isOn() const { return m_lab.isOn(); }
    /// It is empty unless the camera is giving a picture.
    [[nodiscard]] QSize pictureSize() const { return m_lab.view().picture.size(); }
    [[nodiscard]] bool hasOtherCameras() const { return m_lab.view().cameraCount > 1; }
    /// This is in the picture's px, and is empty unless the bob is seen.
    [[nodiscard]] QRectF bob() const;
    // These three are empty until there is a timing.
    [[nodiscard]] QString period() const;
    [[nodiscard]] QString swings() const;
    [[nodiscard]] QString details() const;
    /// Says what is wrong, or else what to do next.
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool hasFault() const;
    /// It is as it was typed.
    [[nodiscard]] QString length() const { return m_length; }
    void setLength(const QString &typed);

    Q_INVOKABLE void turnOn();
    Q_INVOKABLE void turnOff() { m_lab.turnOff(); }
    Q_INVOKABLE void useNextCamera() { m_lab.useNextCamera(); }
    /// `pixel` is in the picture's px.
    Q_INVOKABLE void tap(QPointF pixel);
    Q_INVOKABLE void record();

signals:
    void changed();
    void moved();
    void lengthChanged();
    /// Record was refused because of the length.
    void lengthWanted();

private:
    /// Throws InputError.
    [[nodiscard]] double typedLength() const;
    [[nodiscard]] QString nextStep() const;

    LiveLab &m_lab;
    Messages &m_messages;
    QString m_length;
    QString m_refusal;
};

} // namespace pendula
