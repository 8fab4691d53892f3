import HandMotion
import LassoKit
import TestSupport
import Testing

struct PredictionTests {
    var pad = Sketchpad()
    var hand = Hand(seed: 2)

    @Test(arguments: GeneratedDrawing.Sort.allCases) mutating func theLastPredictionIsTheResultAndChangesNothing(
        sort: GeneratedDrawing.Sort
    ) throws {
        let stroke = GeneratedDrawing(sort, seed: 3).strokes[0]
        var plain = pad
        pad.settings.predicts = true
        try pad.draw(stroke, ending: .moved)
        let prediction = try #require(pad.feedback.prediction)
        #expect(pad.model.count == 0)
        let update = try pad.handle(Touch(.ended, at: stroke[stroke.count - 1]))
        try plain.draw(stroke)
        #expect(prediction.shape == update.finished?.shape)
        #expect(prediction.measure?.area == update.finished?.area?.size)
        #expect(update.feedback == Feedback())
        #expect(pad.model == plain.model)
    }

    @Test mutating func aHeldSnapShowsOnceTheFingerHasRested() throws {
        pad.settings.snapping.moment = .hold
        let stroke = hand.circle(Ideal.ellipse(200, 200).placed())
        try pad.draw(stroke, ending: .moved)
        #expect(pad.feedback.prediction == nil)
        #expect(
            try pad.handle(Touch(.stationary, at: stroke[stroke.count - 1], time: 9)).feedback?.prediction?.shape
                == .circle)
    }

    @Test mutating func aScribbleIsNotPredictedButIsStillDrawn() throws {
        let scribble = (0..<41).map { Point.zero + Vector(angle: Double($0) * 2.4) * 150 }
        pad = Sketchpad(tool: .lasso)
        pad.settings.predicts = true
        try pad.draw(scribble, ending: .moved)
        #expect(pad.feedback.prediction == nil)
        #expect(try pad.finish().finished?.area?.isValid == true)
    }

    @Test mutating func aRestingFingersTremorIsNoScribble() throws {
        pad.settings.predicts = true
        let stroke = hand.circle(Ideal.ellipse(200, 200).placed())
        let tremor = (0..<120).map { stroke[stroke.count - 1] + Vector(angle: Double($0) * 2.4) * 1.5 }
        try pad.draw(stroke + tremor, ending: .moved)
        #expect(pad.feedback.prediction?.shape == .circle)
    }
}
