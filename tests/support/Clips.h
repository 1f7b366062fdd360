#pragma once

#include "tests/support/Swinging.h"

#include <QImage>
#include <QPainter>
#include <QProcess>
#include <QRandomGenerator>

namespace pendula {

/// A video of a red bob before a patterned wall. It needs ffmpeg.
struct Clip {
    QSize size{480, 360};
    double seconds = 8;
    Swinging swinging{.length = 0.5};
    double tilt = 0;       ///< rad by which the camera is turned
    double shake = 0;      ///< px by which it wanders
    bool hasPost = false;  ///< Part of the swing is behind it.
    bool isUneven = false; ///< A third of the frames of the second half are missing.

    [[nodiscard]] QPointF bobAt(double angle) const
    {
        return QPointF(0.5 * size.width(), 0.05 * size.height())
               + 0.8 * size.height() * QPointF(std::sin(angle + tilt), std::cos(angle + tilt));
    }

    [[nodiscard]] QPointF firstPlace() const { return bobAt(swinging.amplitude); }

    [[nodiscard]] bool write(const QString &path) const
    {
        const QString missing = QString("select='lt(t,%1)+mod(n,3)',").arg(seconds / 2);
        QProcess ffmpeg;
        ffmpeg.start("ffmpeg",
                     {"-v",
                      "error",
                      "-y",
                      "-f",
                      "rawvideo",
                      "-pix_fmt",
                      "bgra",
                      "-r",
                      "30",
                      "-s",
                      QString("%1x%2").arg(size.width()).arg(size.height()),
                      "-i",
                      "-",
                      "-vf",
                      (isUneven ? missing : QString()) + "noise=alls=6:allf=t,format=yuv420p",
                      "-fps_mode",
                      "vfr",
                      "-preset",
                      "veryfast",
                      path});
        const QImage wall = paintedWall();
        const std::vector<double> times = evenTimes(seconds, 30);
        const auto states = swinging.at(times);
        for (std::size_t frame = 0; frame < times.size(); ++frame) {
            const QImage picture = frameAt(wall, times[frame], states[frame][0]);
            ffmpeg.write(reinterpret_cast<const char *>(picture.constBits()),
                         picture.sizeInBytes());
            while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) {
            }
        }
        ffmpeg.closeWriteChannel();
        return ffmpeg.waitForFinished(-1) && ffmpeg.exitCode() == 0;
    }

    [[nodiscard]] QImage frameAt(const QImage &wall, double time, double angle) const
    {
        const double radius = size.height() / 32.0;
        QImage picture = wall;
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(shake * std::sin(0.9 * time), shake * std::sin(1.4 * time));
        painter.drawImage(0, 0, wall);
        const QPointF bob = bobAt(angle);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(210, 30, 30));
        painter.drawEllipse(bob, radius, radius);
        if (const double gone = std::max(0.0, time - swinging.held); swinging.held > 0)
            painter.fillRect(QRectF(firstPlace() + QPointF(0.8 + 40 * gone, -1.5) * radius,
                                    QSizeF(8, 3) * radius),
                             QColor(225, 170, 135));
        if (hasPost)
            painter.fillRect(QRectF(0.4 * size.width(), 0, 4 * radius, size.height()),
                             Qt::darkGray);
        painter.end();
        return picture;
    }

    [[nodiscard]] QImage paintedWall() const
    {
        QRandomGenerator random(1);
        QImage tiles(24, 18, QImage::Format_RGB32);
        for (int tile = 0; tile < 24 * 18; ++tile)
            tiles.setPixelColor(tile % 24, tile / 24,
                                QColor::fromHsv(200, 40, random.bounded(130, 250)));
        return tiles.scaled(size);
    }
};

} // namespace pendula
