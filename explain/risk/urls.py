from django.urls import path

from explain.risk import api
from explain.risk.views import catalogue, cohorts, explanations

app_name = "risk"
urlpatterns = [
    path("risk/", catalogue.home, name="home"),
    path("risk/new/", explanations.calculate, name="calculate"),
    path("risk/new/<uuid:patient_id>/", explanations.calculate, name="calculate"),
    path("risk/models/new/", catalogue.upload_model, name="upload_model"),
    path("risk/models/<slug:sha256>/", catalogue.card, name="card"),
    path("risk/models/<slug:sha256>/check/", catalogue.check_model, name="check_model"),
    path("risk/cohorts/new/", cohorts.upload_cohort, name="upload_cohort"),
    path("risk/cohorts/<uuid:job_id>/", cohorts.cohort, name="cohort"),
    path("risk/cohorts/<uuid:job_id>/scores.csv", cohorts.cohort_download, name="cohort_download"),
    path("risk/<uuid:explanation_id>/", explanations.explanation_page, name="explanation"),
    path("risk/<uuid:explanation_id>/what-if/", explanations.what_if, name="what_if"),
    path("risk/<uuid:explanation_id>/ask/", explanations.ask, name="ask"),
    path("risk/<uuid:explanation_id>/release/", explanations.release, name="release"),
    path("risk/<uuid:explanation_id>/again/", explanations.rework, name="rework"),
    path("risk/<uuid:explanation_id>/withdraw/", explanations.withdraw, name="withdraw"),
    path("risk/<uuid:explanation_id>/restore/", explanations.restore, name="restore"),
    path("risk/<uuid:explanation_id>/replay/", explanations.replay, name="replay"),
    path("risk/<uuid:explanation_id>/bundle.zip", explanations.bundle, name="bundle"),
    path("api/risk/schema/", api.Contract.as_view(), name="api_schema"),
    path("api/risk/models/", api.Models.as_view(), name="api_models"),
    path("api/risk/explanations/", api.Explanations.as_view(), name="api_explanations"),
    path(
        "api/risk/explanations/<uuid:explanation_id>/",
        api.ExplanationDetail.as_view(),
        name="api_explanation",
    ),
    path("api/risk/explanations/<uuid:explanation_id>/replay/", api.Replay.as_view(), name="api_replay"),
    path("api/risk/explanations/<uuid:explanation_id>/bundle/", api.Bundle.as_view(), name="api_bundle"),
    path("api/patients/<uuid:patient_id>/risk-trend/", api.TrendDetail.as_view(), name="api_trend"),
]
