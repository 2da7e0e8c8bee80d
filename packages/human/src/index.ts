export { BOOK_PLIES, type Book, bookKey, CLASSES, classOf, sum } from "./book";
export { chancesOf, depthFor, drawFrom } from "./choice";
export { FITTED_DEPTH } from "./core/scores";
export { type Inputs, inputsOf, rowCountOf } from "./inputs";
export { type Level, levelAt, MAX_ELO, MIN_ELO, NAMED_RATINGS } from "./levels";
export { appealsOf, HIDDEN, type Model, SECOND, sizesFor, type Weights } from "./model";
export { decodeModel, encodeModel } from "./model-file";
export { runSurvey, type Survey, type SurveyTask, surveyTask } from "./survey";
